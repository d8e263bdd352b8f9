//! Turns a program back into something like its source. `docs/decompiler.md` shows the results.
//!
//! The steps run once each, in this order:
//!
//! 1. [`predicates`] joins runs of predicated code, and drops what a known condition decides.
//! 2. [`texels`] and [`halves`] drop packing that is only undone again.
//! 3. [`normalize`] copies the program through the [`rules`], straightens its [`branches`] and
//!    [`loops`], and recovers [`division`] and built-in [`ids`].
//! 4. [`types`] says which untyped words and [`varyings`] are floats and which integers.
//! 5. [`packs`] finds the scalars that were one vector, by their [`kinship`], and the dot, cross
//!    and matrix [`products`].
//! 6. [`schedule`] puts each just before its first use.
//! 7. [`vectorize`] writes a program of vectors in that order, again through the rules.
//! 8. The printer's own plan inlines, and [`variables`] lets one variable hold values in turn.
//! 9. [`labels`] names the resources, with the members that [`blocks`] infers, and [`naming`] the
//!    variables.
//! 10. [`losses`] says what the text does not keep, in its preface.

mod blocks;
mod branches;
mod division;
#[rustfmt::skip]
mod generated {
    pub mod rules;
}
mod graph;
mod halves;
mod ids;
mod kinship;
mod labels;
mod loops;
mod losses;
mod masks;
mod naming;
mod normalize;
mod packs;
mod pattern;
mod predicates;
mod products;
mod rows;
mod rules;
mod schedule;
mod scopes;
mod sums;
mod texels;
mod types;
mod variables;
mod varyings;
mod vectorize;

use self::graph::Graph;
use self::packs::Packs;
use self::predicates::Predicates;
use self::varyings::Varyings;
use super::text::dialect::Dialect;
use super::text::printer::Printer;
use super::text::{Annotator, TextBackend, glsl};
use crate::backend::usage::Usage;
use crate::ir::edges::Edges;
use crate::ir::{Builder, Program};
use crate::passes::optimize::dead_code::DeadCode;
use crate::{Error, Options, Reflection, Result, Target};

/// The programs between the steps, and each step's working memory.
#[derive(Default)]
pub(crate) struct Decompiler {
    builder: Builder,
    split: Graph,
    halves: halves::Workspace,
    predicates: Predicates,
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
        reflection: &mut Reflection,
        options: &Options,
        annotator: Annotator<'_>,
    ) -> Result<String> {
        if options.target != Target::Glsl {
            return Err(Error::unsupported("only GLSL can be made readable"));
        }
        let dialect: &'static dyn Dialect =
            if options.writes_source() { &glsl::SOURCE } else { &glsl::READABLE };
        let TextBackend { plan, scratch, .. } = text;
        let skips_rounding = self.find_scalars(program, options)?;
        let varyings = match options.writes_source() {
            true => Varyings::untyped(program, &reflection.guesses),
            false => Varyings::default(),
        };
        types::infer(&mut self.scalars.program, varyings, &mut self.classes);
        varyings::reflect(&self.scalars.program, reflection);

        let scalars = &self.scalars.program;
        self.edges.find(scalars);
        let mut packs = Packs::find(scalars, dialect, &mut self.packs);
        let schedule = schedule::run(&mut packs, &self.edges, &mut self.schedule);
        vectorize::run(&mut packs, schedule, &self.edges, &mut self.vectors, &mut self.vectorize);
        self.dead_code.run(&mut self.vectors.program);

        let vectors = &self.vectors.program;
        plan.build(vectors, &self.vectors.swizzles, dialect);
        variables::share(vectors, plan, &mut self.variables);
        self.labeller.choose(vectors, plan, usage, options)?;
        let labels::Labeller { names, labels, .. } = &mut self.labeller;
        losses::describe(
            program,
            vectors,
            skips_rounding,
            reflection,
            options,
            &mut self.said,
            &mut labels.preface,
        );
        let mut printer = Printer::new(dialect, vectors, plan, usage, options, scratch);
        (printer.names, printer.labels) = (Some(&*names), Some(&*labels));
        printer.module(annotator)
    }

    /// The steps up to the normalized program. Says whether they left out any rounding of halves.
    fn find_scalars(&mut self, program: &Program, options: &Options) -> Result<bool> {
        let Self { builder, edges, dead_code, .. } = self;
        graph::copy(program, &mut builder.program);
        edges.find(&builder.program);
        self.predicates.undo(builder, edges, dead_code)?;
        texels::cancel_packing(&mut builder.program);
        let (mut program, mut skips_rounding) = (&builder.program, false);
        if halves::are_in(program) {
            edges.find(program);
            skips_rounding =
                halves::run(program, edges, &mut self.split, dead_code, &mut self.halves);
            program = &self.split.program;
            edges.find(program);
        }
        normalize::run(program, edges, options, &mut self.scalars, &mut self.normalize);
        dead_code.run(&mut self.scalars.program);
        Ok(skips_rounding)
    }
}
