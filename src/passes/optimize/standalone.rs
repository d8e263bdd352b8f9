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
        match self {
            Self::ConstantFolding => rebuild(&mut builder, Optimizations::FOLD)?,
            Self::Simplification => rebuild(&mut builder, Optimizations::SIMPLIFY)?,
            Self::ValueNumbering => rebuild(&mut builder, Optimizations::NUMBER)?,
            Self::UnreachableCode => rebuild(&mut builder, Optimizations::PRUNE)?,
            Self::Flattening => rebuild(&mut builder, Optimizations::FLATTEN)?,
            Self::CopyPropagation => rebuild(&mut builder, Optimizations::COPIES)?,
            Self::Inlining => {
                _ = Inliner::default().run(&mut builder, &mut Rebuilder::default())?
            }
            Self::DeadCode => DeadCode::default().run(&mut builder.program),
        }
        Verifier::default().verify(&builder.program)?;
        Ok(builder.program)
    }
}

fn rebuild(builder: &mut Builder, optimizations: Optimizations) -> Result<()> {
    builder.optimizations = optimizations;
    Rebuilder::default().rewrite(builder, |_| {}, keep)
}
