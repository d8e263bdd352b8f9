//! Checks that no pop needs a token that the analysis forgot.
//!
//! A loop that pushes a token in each round and never pops it would have endlessly many stacks. So the
//! analysis gives every round the first round's stack, and forgets the extra tokens. That is exact
//! unless the program later pops one of them.

use std::cmp::Reverse;

use super::Graph;
use super::tokens::Forgotten;
use crate::structure::{BlockId, FlowGraph};
use crate::support::limits::{self, MAX_INSTRUCTIONS};
use crate::support::table::Table;
use crate::{Error, Result};

/// The check's working memory.
#[derive(Default)]
pub(super) struct ForgottenCheck {
    /// The blocks that forget tokens.
    pub origins: Vec<BlockId>,
    /// For each block: the latest tokens that were followed through it.
    followed: Vec<Forgotten>,
    pending: Vec<BlockId>,
}

impl ForgottenCheck {
    /// Follows each run of forgotten tokens until a pop drops it.
    #[cold]
    pub fn run(&mut self, graph: &mut Graph) -> Result<()> {
        self.followed.refill(graph.blocks.len(), Forgotten::NONE);
        self.origins
            .sort_unstable_by_key(|&origin| Reverse(graph.block(origin).notes.forgets.depth));
        let mut visits = 0;
        for &origin in &self.origins {
            let forgotten = graph.block(origin).notes.forgets;
            self.pending.refill(1, origin);
            while let Some(id) = self.pending.pop() {
                let block = &mut graph.blocks[id as usize];
                // An outer loop forgets them again, together with its own.
                if block.notes.forgets.depth < forgotten.depth {
                    block.notes.forgets = block.notes.forgets.and(forgotten);
                    continue;
                }
                let followed = &mut self.followed[id as usize];
                let before = std::mem::replace(followed, followed.and(forgotten));
                if before.depth != forgotten.depth {
                    *followed = forgotten;
                } else if before == *followed {
                    continue;
                }
                if block.notes.pop.is_some_and(|pop| forgotten.would_answer(pop)) {
                    let message = "it pops a token that an earlier round of a loop pushed, \
                        so where it goes depends on the number of rounds";
                    return Err(Error::unsupported(message).at(block.code.end));
                }
                visits += 1;
                limits::check(visits, MAX_INSTRUCTIONS, "instructions")
                    .map_err(|error| error.at(block.code.end))?;
                let keeps_them = |&&next: &&BlockId| {
                    graph.stacks.depth(graph.block(next).stack) >= forgotten.depth
                };
                self.pending.extend(graph.successors(id).iter().filter(keeps_them));
            }
        }
        Ok(())
    }
}
