//! Runs one pass at a time, for tests. A translation runs most of them together, in the builder.

use super::dead_code::DeadCode;
use super::inline::Inliner;
use crate::Result;
use crate::ir::{Builder, Optimizations, Program, Rebuilder, Verifier, keep};

/// An optimization that leaves a program's results as they are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    /// A copy through a builder that does only this.
    Rebuild(Optimizations),
    DeadCode,
    Inlining,
}

impl Pass {
    pub const ALL: [Self; 8] = [
        Self::Rebuild(Optimizations::FOLD),
        Self::Rebuild(Optimizations::COPIES),
        Self::Rebuild(Optimizations::SIMPLIFY),
        Self::Rebuild(Optimizations::NUMBER),
        Self::Rebuild(Optimizations::PRUNE),
        Self::Rebuild(Optimizations::FLATTEN),
        Self::DeadCode,
        Self::Inlining,
    ];

    /// What this pass alone makes of `program`, verified.
    pub fn run(self, program: &Program) -> Result<Program> {
        let mut builder = Builder::default();
        builder.program = program.clone();
        let rebuilder = &mut Rebuilder::default();
        match self {
            Self::Rebuild(optimizations) => {
                builder.optimizations = optimizations;
                rebuilder.rewrite(&mut builder, |_| {}, keep)?;
            }
            Self::Inlining => _ = Inliner::default().run(&mut builder, rebuilder)?,
            Self::DeadCode => DeadCode::default().run(&mut builder.program),
        }
        Verifier::default().verify(&builder.program)?;
        Ok(builder.program)
    }
}
