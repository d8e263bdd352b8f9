//! Every way through a program, with calls and returns as plain edges.

use std::ops::Range;

use crate::environment::{Facts, ReadLog, Recorder};
use crate::maxwell::flow::Graph;
use crate::maxwell::modifiers::Condition;
use crate::maxwell::timing::controls::index_at;
use crate::maxwell::{Predicate, Words};
use crate::sass::walk::{Blocks, Exit};
use crate::structure::{BlockId, FlowGraph};
use crate::{Result, Shader};

/// Instructions that run one after another.
#[derive(Default)]
pub(super) struct Stretch {
    /// Their indices.
    pub steps: Range<usize>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    /// A guard that is false in every lane that goes this way.
    pub excludes: Option<Predicate>,
}

/// A program's stretches. The first is its entry.
pub(in crate::maxwell::timing) struct Paths {
    pub(super) stretches: Vec<Stretch>,
}

impl Paths {
    pub fn find(shader: &Shader<'_>) -> Result<Self> {
        shader.require(crate::container::Architecture::Maxwell)?;
        let (mut graph, mut log) = (Graph::default(), ReadLog::default());
        let mut state = Recorder::new(Facts::of(shader), &(), &mut log);
        graph.build(&Words::closed(shader.code), &mut state)?;

        // Two empty stretches follow for each subroutine: where it returns, and where it ends the thread.
        let subroutines = graph.subroutines();
        let blocks = subroutines.last().map_or(0, |last| last.blocks.end as usize);
        let (returns, ends) = (|index| blocks + 2 * index, |index| blocks + 2 * index + 1);
        let mut stretches: Vec<Stretch> = Vec::new();
        stretches.resize_with(returns(subroutines.len()), Stretch::default);
        let edge = |to: usize| Edge { to, excludes: None };
        let mut repeats = Vec::new();
        for (index, subroutine) in subroutines.iter().enumerate() {
            for block in subroutine.blocks.clone() {
                let next = graph.successors(block);
                let mut edges: Vec<Edge> = next.iter().map(|&to| edge(to as usize)).collect();
                match graph.exit(block) {
                    Exit::Branch(test) => {
                        edges[0].excludes = Some(opposite(test.guard));
                        edges[1].excludes =
                            (test.condition == Condition::True).then_some(test.guard);
                    }
                    Exit::Call(callee) => {
                        stretches[ends(callee)].edges.push(edges[0]);
                        stretches[returns(callee)].edges.push(edges[1]);
                        edges = vec![edge(subroutines[callee].blocks.start as usize)];
                    }
                    Exit::Return => edges.push(edge(returns(index))),
                    Exit::End => edges.push(edge(ends(index))),
                    _ => {}
                }
                repeats.extend(next.first().filter(|&&taken| repeats_end(&graph, block, taken)));
                stretches[block as usize] = Stretch { steps: steps_of(&graph, block), edges };
            }
        }
        repeats.into_iter().for_each(|block: BlockId| stretches[block as usize].steps = 0..0);
        Ok(Self { stretches })
    }

    /// One more than the index of the last instruction that can run.
    pub fn end(&self) -> usize {
        self.stretches.iter().map(|stretch| stretch.steps.end).max().unwrap_or(0)
    }

    /// The indices of the instructions that can run, in order.
    pub(super) fn reached(&self) -> impl Iterator<Item = usize> + use<> {
        let mut is_reached = vec![false; self.end()];
        self.stretches.iter().for_each(|stretch| is_reached[stretch.steps.clone()].fill(true));
        (0..is_reached.len()).filter(move |&index| is_reached[index])
    }
}

pub(super) fn opposite(mut guard: Predicate) -> Predicate {
    guard.negated = !guard.negated;
    guard
}

/// A block's instructions, with the transfer that ends it.
fn steps_of(graph: &Graph, block: BlockId) -> Range<usize> {
    let code = graph.code(block);
    let falls_through = matches!(graph.exit(block), Exit::Jump)
        && !code.is_empty()
        && graph.code(graph.successors(block)[0]).start == code.end;
    index_at(code.start)..index_at(code.end) + usize::from(!falls_through)
}

/// Whether `taken` only says where the transfer that ends `block` goes.
fn repeats_end(graph: &Graph, block: BlockId, taken: BlockId) -> bool {
    match (graph.exit(block), graph.exit(taken)) {
        (Exit::ToSharedSwitch(_), _) => true,
        (Exit::Jump | Exit::Switch(_), _) | (_, Exit::Jump | Exit::Branch(_) | Exit::Call(_)) => {
            false
        }
        _ => graph.code(taken).start == graph.code(block).end,
    }
}
