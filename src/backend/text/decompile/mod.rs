//! Turns a program back into something like its source. `docs/decompiler.md` shows the results.
//!
//! The steps run once each, in this order:
//!
//! 1. [`normalize`] copies the program through the [`rules`], and straightens its [`branches`].
//! 2. [`types`] says which untyped words are floats and which integers.
//! 3. [`packs`] finds the scalars that were one vector, by their [`kinship`], and the dot, cross
//!    and matrix [`products`].
//! 4. [`schedule`] puts each just before its first use.
//! 5. [`vectorize`] writes a program of vectors in that order, again through the rules.
//! 6. The printer's own plan inlines, and [`variables`] lets one variable hold values in turn.
//! 7. [`labels`] names everything, with the members that [`blocks`] infers, in safe [`identifiers`].
//! 8. [`losses`] says what the text does not keep, for its [`preface`].

mod blocks;
mod branches;
mod few;
mod graph;
mod identifiers;
mod kinship;
mod labels;
mod losses;
mod masks;
mod normalize;
mod packs;
pub(super) mod preface;
mod products;
mod rows;
mod rules;
mod schedule;
mod scopes;
mod table;
mod types;
mod variables;
mod vectorize;

pub(super) use self::blocks::{Block, Member};
use self::graph::Graph;
pub(super) use self::identifiers::Identifier;
pub(super) use self::labels::{Labels, Pair};
pub(crate) use self::losses::note_guesses;
use self::packs::Packs;
pub(super) use self::table::TableType;
use super::dialect::Dialect;
use super::edges::Edges;
use super::plan::Plan;
use crate::Options;
use crate::backend::usage::Usage;
use crate::ir::{Program, Value};
use crate::passes::optimize::dead_code::DeadCode;

/// The programs between the steps, and each step's working memory.
#[derive(Default)]
pub(super) struct Decompiler {
    scalars: Graph,
    vectors: Graph,
    edges: Edges,
    dead_code: DeadCode,
    normalize: normalize::Workspace,
    classes: types::Classes,
    packs: packs::Workspace,
    schedule: schedule::Workspace,
    vectorize: vectorize::Workspace,
    variables: variables::Workspace,
    labels: Labels,
}

impl Decompiler {
    /// The program to print in the place of `program`, and its names. It is left planned in `plan`.
    pub fn run(
        &mut self,
        program: &Program,
        usage: &Usage,
        options: &Options,
        dialect: &dyn Dialect,
        plan: &mut Plan,
    ) -> (&Program, &Labels) {
        self.edges.find(program);
        normalize::run(program, &self.edges, &mut self.scalars, &mut self.normalize);
        self.dead_code.run(&mut self.scalars.program);
        types::infer(&mut self.scalars.program, &mut self.classes);

        let scalars: &Program = &self.scalars.program;
        self.edges.find(scalars);
        let mut packs: Packs<'_> = Packs::find(scalars, dialect, &mut self.packs);
        let schedule: &[Value] = schedule::run(&mut packs, &self.edges, &mut self.schedule);
        vectorize::run(&mut packs, schedule, &self.edges, &mut self.vectors, &mut self.vectorize);
        self.dead_code.run(&mut self.vectors.program);

        let vectors: &Program = &self.vectors.program;
        plan.build(vectors, &self.vectors.swizzles, dialect);
        variables::share(vectors, plan, &mut self.variables);
        self.labels.choose(vectors, plan, usage, options);
        losses::describe(program, vectors, usage, options, &mut self.labels.losses);
        (vectors, &self.labels)
    }
}
