//! The passes that are the same for every target.
//!
//! Folding, rewriting, numbering and pruning look at one node at a time, so they are parts of the
//! builder, and none costs a walk of its own.

pub(crate) mod dead_code;
pub(super) mod inline;
mod promotion;
#[cfg(test)]
pub(crate) mod standalone;
#[cfg(test)]
mod tests;

use self::dead_code::DeadCode;
use self::inline::Inliner;
use self::promotion::Promotion;
use crate::Result;
use crate::ir::{Builder, Optimizations, Rebuilder, Verifier, copies, keep};
use crate::support::limits::{self, MAX_NODES};

/// Simplifies a builder's program, and knows no host or target. Each step is skipped when it has no work.
#[derive(Default)]
pub(crate) struct Optimizer {
    pub(super) rebuilder: Rebuilder,
    pub(super) inliner: Inliner,
    dead_code: DeadCode,
    promotion: Promotion,
    verifier: Verifier,
}

impl Optimizer {
    /// Sends a program that was not written by this builder through it, for the builder's own passes.
    pub fn rebuild(&mut self, builder: &mut Builder) -> Result<()> {
        self.rebuilder.rewrite(builder, |_| {}, keep)
    }

    /// Every step, for a program that is not lowered. The lowerer has its own passes between them.
    #[cfg(any(test, feature = "compile"))]
    pub fn run(&mut self, builder: &mut Builder) -> Result<()> {
        self.tidy(builder)?;
        self.inline(builder)?;
        self.promote_local(builder)
    }

    /// Leaves only the entry point, or fails if that would be too large.
    #[cfg(feature = "compile")]
    pub fn inline_all(&mut self, builder: &mut Builder) -> Result<()> {
        if builder.program.functions().nth(1).is_none() {
            return Ok(());
        }
        self.inliner.inline_all(builder, &mut self.rebuilder)?;
        self.tidy(builder)?;
        self.promote_local(builder)
    }

    /// Copies subroutines into their callers, within a budget.
    pub fn inline(&mut self, builder: &mut Builder) -> Result<()> {
        if self.inliner.run(builder, &mut self.rebuilder)? { self.tidy(builder) } else { Ok(()) }
    }

    /// Turns the words of local memory that only constant addresses reach into values.
    pub fn promote_local(&mut self, builder: &mut Builder) -> Result<()> {
        if self.promotion.run(builder, &mut self.rebuilder)? { self.tidy(builder) } else { Ok(()) }
    }

    /// Clears up after a builder that optimizes, and in debug builds checks what it made.
    pub fn tidy(&mut self, builder: &mut Builder) -> Result<()> {
        limits::check(builder.program.nodes().len(), MAX_NODES, "operations")?;
        if builder.optimizes(Optimizations::COPIES) {
            // Nearly all copies are dead, and this way cost no sweep.
            self.dead_code.run(&mut builder.program);
            copies::run(&mut builder.program);
        }
        if cfg!(debug_assertions) { self.verifier.verify(&builder.program) } else { Ok(()) }
    }
}
