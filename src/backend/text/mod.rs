//! GLSL, HLSL and MSL, from one printer.
//!
//! [`plan`] decides which values get a variable. The [`Printer`] then writes each function:
//! [`control`] the control flow, [`copies`] the phis' values, and [`expression`] the rest, from the
//! [templates](template) that `ir-spec/` generates for each language.
//!
//! A caller may give it [`labels`], and a program of vectors and [idioms](idiom).
//!
//! # Dialects
//!
//! What the C-like languages share is here. A [`Dialect`] says what differs:
//!
//! - **Words**, as data, in a [`Syntax`](dialect::Syntax): templates, types, casts and suffixes.
//! - **Operations with no template**, such as inputs, loads and samples, in `expression` and
//!   `statement`. [`put!`](printer::put) writes their operands in the types that they want.
//! - **What surrounds the functions**, in `prologue` and `epilogue`. Both run after the functions
//!   are printed, so they know which templates and [helpers](Printer::require) those used.
//!
//! Functions name inputs, outputs and resources as if they were global, and the entry point's body
//! is a function with no parameters. In GLSL that is `main`. Elsewhere the prologue declares them
//! (as statics in HLSL, as members of a struct around the functions in MSL), and the epilogue
//! writes the real entry point, which fills them, calls the body and returns the outputs.

pub(super) mod block;
mod control;
mod copies;
mod descriptor;
pub(super) mod dialect;
mod expression;
mod fields;
pub(super) mod identifiers;
pub(super) mod labels;
#[rustfmt::skip]
mod generated {
    pub mod idioms;
    pub mod templates;
}
pub(super) mod glsl;
mod hlsl;
pub(super) mod idiom;
pub(super) mod literal;
mod msl;
pub(super) mod plan;
pub(super) mod printer;
mod reserved;
pub(super) mod shape;
mod source_names;
mod statement;
mod template;
mod texel;
mod variables;

use self::dialect::Dialect;
pub(crate) use self::glsl::output_named;
use self::plan::Plan;
use self::printer::{Printer, Scratch};
use self::source_names::SourceNames;
use super::usage::Usage;
use crate::ir::Program;
use crate::{Error, HlslFlavor, Options, Result, Target};

/// Appends the text of the guest instruction at an address, for [`Options::annotate`].
pub(crate) type Annotator<'a> = &'a dyn Fn(u32, &mut String);

/// Writes programs as source text, and keeps its memory for the next.
#[derive(Default)]
pub(crate) struct TextBackend {
    pub(super) plan: Plan,
    pub(super) scratch: Scratch,
    source_names: SourceNames,
}

impl TextBackend {
    /// `program` in the language of `options.target`.
    pub fn emit(
        &mut self,
        program: &Program,
        usage: &Usage,
        options: &Options,
        annotator: Annotator<'_>,
    ) -> Result<String> {
        let dialect: &'static dyn Dialect = match options.target {
            Target::Glsl if glsl::uses_arb_ballot(program, options) => &glsl::ARB_BALLOT,
            Target::Glsl => &glsl::EXACT,
            Target::Hlsl if options.hlsl_flavor == HlslFlavor::Vulkan => &hlsl::VULKAN,
            Target::Hlsl => &hlsl::DIRECT3D,
            Target::Msl => &msl::Msl,
            target => return Err(Error::unsupported(format!("{target:?} has no dialect"))),
        };
        self.plan.build(program, &[], dialect);
        if !usage.declared.is_present {
            let printer =
                Printer::new(dialect, program, &self.plan, usage, options, &mut self.scratch);
            return printer.module(annotator);
        }
        fields::type_reads(program, usage, &mut self.plan);
        self.source_names.avoided.clear();
        loop {
            self.source_names.choose(program.stage(), usage, options);
            let mut printer =
                Printer::new(dialect, program, &self.plan, usage, options, &mut self.scratch);
            printer.names = Some(&self.source_names.names);
            let mut text = printer.module(annotator)?;
            if self.source_names.settle(&mut text) {
                return Ok(text);
            }
        }
    }
}
