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
//! 7. [`labels`] names everything, with the members that [`blocks`] infers.
//! 8. [`losses`] says what the text does not keep, in its preface.

mod blocks;
mod branches;
#[rustfmt::skip]
mod generated {
    pub mod rules;
}
mod graph;
mod kinship;
mod labels;
mod losses;
mod masks;
mod normalize;
mod packs;
mod pattern;
mod products;
mod rows;
mod rules;
mod schedule;
mod scopes;
mod types;
mod variables;
mod vectorize;

use self::graph::Graph;
use self::packs::Packs;
use super::text::dialect::Dialect;
use super::text::edges::Edges;
use super::text::printer::Printer;
use super::text::{Annotator, TextBackend, glsl};
use crate::backend::usage::Usage;
use crate::ir::Program;
use crate::passes::optimize::dead_code::DeadCode;
use crate::{Error, Options, Reflection, Result, Target};

/// The programs between the steps, and each step's working memory.
#[derive(Default)]
pub(crate) struct Decompiler {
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
    labeller: labels::Labeller,
    said: Vec<usize>,
}

impl Decompiler {
    /// `program` as GLSL for a human reader, which `text` prints.
    pub fn emit(
        &mut self,
        text: &mut TextBackend,
        program: &Program,
        usage: &Usage,
        reflection: &Reflection,
        options: &Options,
        annotator: Annotator<'_>,
    ) -> Result<String> {
        if options.target != Target::Glsl {
            return Err(Error::unsupported("only GLSL can be made readable"));
        }
        let dialect: &'static dyn Dialect =
            if options.writes_source() { &glsl::SOURCE } else { &glsl::READABLE };
        let TextBackend { plan, scratch, .. } = text;
        self.edges.find(program);
        normalize::run(program, &self.edges, &mut self.scalars, &mut self.normalize);
        self.dead_code.run(&mut self.scalars.program);
        types::infer(&mut self.scalars.program, &mut self.classes);

        let scalars = &self.scalars.program;
        self.edges.find(scalars);
        let mut packs = Packs::find(scalars, dialect, &mut self.packs);
        let schedule = schedule::run(&mut packs, &self.edges, &mut self.schedule);
        vectorize::run(&mut packs, schedule, &self.edges, &mut self.vectors, &mut self.vectorize);
        self.dead_code.run(&mut self.vectors.program);

        let vectors = &self.vectors.program;
        plan.build(vectors, &self.vectors.swizzles, dialect);
        variables::share(vectors, plan, &mut self.variables);
        self.labeller.choose(vectors, plan, usage, options);
        let labels::Labeller { names, labels, .. } = &mut self.labeller;
        losses::describe(
            program,
            vectors,
            reflection,
            options,
            &mut self.said,
            &mut labels.preface,
        );
        let mut printer = Printer::new(dialect, vectors, plan, usage, options, scratch);
        (printer.names, printer.labels) = (Some(&*names), Some(&*labels));
        printer.module(annotator)
    }
}
