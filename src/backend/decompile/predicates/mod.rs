//! Undoes predication, which NVIDIA's compiler prefers to branches.
//!
//! It interleaves the instructions under a predicate with others, and lets them share registers. That
//! lifts to many `if`s on one condition, with values between them that no path uses. [`known`] drops
//! those values, and [`runs`] joins the `if`s.

mod facts;
mod known;
mod runs;

use self::facts::Meanings;
use crate::Result;
use crate::ir::edges::Edges;
use crate::ir::{Builder, Instruction, Optimizations, Rebuilder};
use crate::passes::optimize::dead_code::DeadCode;

/// The step's working memory.
#[derive(Default)]
pub(super) struct Predicates {
    meanings: Meanings,
    known: known::Workspace,
    runs: runs::Runs,
    rebuilder: Rebuilder,
}

impl Predicates {
    /// Rewrites the builder's program, and keeps `edges` true to the structure that is left.
    pub fn undo(
        &mut self,
        builder: &mut Builder,
        edges: &mut Edges,
        dead_code: &mut DeadCode,
    ) -> Result<()> {
        if ![Instruction::If, Instruction::Select].iter().any(|&it| builder.program.may_contain(it))
        {
            return Ok(());
        }
        // Joining moves values out of their arms, and so shows more of them to the second round.
        for _ in 0..2 {
            self.meanings.find(&builder.program);
            let has_changed =
                known::apply(&mut builder.program, edges, &self.meanings, &mut self.known);
            dead_code.run(&mut builder.program);
            let may_rebuild = has_changed || self.runs.may_join(&builder.program, &self.meanings);
            let has_joined = may_rebuild && self.runs.find(&builder.program, edges, &self.meanings);
            if !has_joined && !has_changed {
                break;
            }
            // The builder prunes what was decided. What was an `if` stays one, unless it is short.
            builder.optimizations = Optimizations::all() - Optimizations::FLATTEN;
            self.rebuilder.drive(builder, |rebuilder, builder, old| {
                self.runs.copy(rebuilder, builder, old, edges, &self.meanings)
            })?;
            dead_code.run(&mut builder.program);
            edges.find(&builder.program);
        }
        Ok(())
    }
}
