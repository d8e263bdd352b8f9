//! Runs one pass at a time, for tests. A translation runs most of them together, in the builder.

use super::dead_code::DeadCode;
use super::inline::Inliner;
use crate::Result;
use crate::ir::{Builder, Optimizations, Program, Rebuilder, Verifier, keep};

/// An optimization that leaves a program's results as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    ConstantFolding,
    CopyPropagation,
    Simplification,
    ValueNumbering,
    DeadCode,
    UnreachableCode,
    Flattening,
    Inlining,
}

impl Pass {
    pub const ALL: [Self; 8] = [
        Self::ConstantFolding,
        Self::CopyPropagation,
        Self::Simplification,
        Self::ValueNumbering,
        Self::DeadCode,
        Self::UnreachableCode,
        Self::Flattening,
        Self::Inlining,
    ];

    /// What this pass alone makes of `program`, verified.
    pub fn run(self, program: &Program) -> Result<Program> {
        let mut builder = Builder::default();
        builder.program = program.clone();
        let rebuilder = &mut Rebuilder::default();
        builder.optimizations = match self {
            Self::ConstantFolding => Optimizations::FOLD,
            Self::Simplification => Optimizations::SIMPLIFY,
            Self::ValueNumbering => Optimizations::NUMBER,
            Self::UnreachableCode => Optimizations::PRUNE,
            Self::Flattening => Optimizations::FLATTEN,
            Self::CopyPropagation => Optimizations::COPIES,
            Self::Inlining | Self::DeadCode => builder.optimizations,
        };
        match self {
            Self::Inlining => _ = Inliner::default().run(&mut builder, rebuilder)?,
            Self::DeadCode => DeadCode::default().run(&mut builder.program),
            _ => rebuilder.rewrite(&mut builder, |_| {}, keep)?,
        }
        Verifier::default().verify(&builder.program)?;
        Ok(builder.program)
    }
}
