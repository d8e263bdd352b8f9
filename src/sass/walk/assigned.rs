//! The variables that the parts of a plan may assign, found before it is lifted.

use std::ops::Range;

use super::functions::Functions;
use super::{Blocks, Exit, Instruction, Lifter, Role, Variables};
use crate::ir::Variable;
use crate::sass::encoding::Encoding;
use crate::structure::{BlockId, FlowGraph, Step};

/// A plan's phis may have this many operands, and `OPERANDS_A_STEP` more for each instruction.
const FREE_OPERANDS: usize = 1 << 14;
const OPERANDS_A_STEP: usize = 8;
/// About the most words of local memory that later become variables.
const LOCAL_WORDS: usize = 256;

/// A set of variables, with room for those of any architecture.
pub(super) type VariableSet = [u64; 6];

/// Predicates and flags are few, so they are taken to be assigned everywhere.
pub(super) fn always_assigned<E: Encoding>() -> VariableSet {
    const { assert!((E::SELECTOR.0 as usize) < 8 * size_of::<VariableSet>()) };
    [(1 << E::FIRST_UNIFORM) - 1, 0, 0, 0, 0, 0]
}

/// What is found, and the memory to find it.
#[derive(Default)]
pub(super) struct Assigned {
    /// For each loop of a plan, in order, the variables that it may assign.
    pub loops: Vec<VariableSet>,
    open_loops: Vec<usize>,
    constructs: Vec<Construct>,
}

/// What an open construct has assigned so far, and the edges into its joins.
#[derive(Clone, Copy, Default)]
struct Construct {
    variables: VariableSet,
    local_stores: usize,
    edges: usize,
}

/// The blocks that a plan names, and what it takes to look into them.
pub(super) struct Code<'a, L: Lifter> {
    pub lifter: &'a mut L,
    pub graph: &'a L::Graph,
    pub functions: &'a Functions,
}

impl<L: Lifter> Code<'_, L> {
    /// Adds what a block may assign, itself or by its call.
    fn add_all(&mut self, set: &mut VariableSet, block: BlockId) {
        add_assigned(self.lifter, set, self.graph, block);
        if let Exit::Call(subroutine) = self.graph.exit(block) {
            self.functions.results(subroutine).iter().for_each(|&variable| add(set, variable));
        }
    }
}

impl Assigned {
    /// Fills `loops`.
    pub fn find_carried<L: Lifter>(&mut self, steps: &[Step], mut code: Code<'_, L>) {
        let Self { loops, open_loops, .. } = self;
        loops.clear();
        for &step in steps {
            match (step, open_loops.last()) {
                (Step::Loop { .. }, _) => {
                    open_loops.push(loops.len());
                    loops.push(always_assigned::<L::Encoding>());
                }
                (Step::EndLoop, Some(&inner)) => {
                    open_loops.pop();
                    if let Some(&outer) = open_loops.last() {
                        loops[outer] = union(loops[outer], loops[inner]);
                    }
                }
                (Step::Block(block), Some(&inner)) => {
                    code.add_all(&mut loops[inner], block);
                }
                _ => {}
            }
        }
    }

    /// Whether the plan's phis would be out of all proportion to its code. A join has an operand
    /// for each edge and each variable that any of those edges changes.
    #[cold]
    pub fn has_too_many_phis<L: Lifter>(&mut self, steps: &[Step], mut code: Code<'_, L>) -> bool {
        let Self { open_loops, constructs, .. } = self;
        let (mut operands, mut allowed) = (0, FREE_OPERANDS);
        let mut current = Construct::default();
        for &step in steps {
            match step {
                Step::Block(block) => {
                    code.add_all(&mut current.variables, block);
                    allowed += OPERANDS_A_STEP;
                    for instruction in decoded(code.lifter, code.graph.code(block)) {
                        allowed += OPERANDS_A_STEP;
                        current.local_stores += usize::from(instruction.role() == Role::LocalStore);
                    }
                }
                Step::If { .. } | Step::IfRoute(_) | Step::Switch | Step::Loop { .. } => {
                    constructs.push(current);
                    current = Construct { edges: 2, ..Construct::default() };
                    if matches!(step, Step::Loop { .. }) {
                        open_loops.push(constructs.len());
                    }
                }
                Step::Case { .. } => current.edges += 1,
                Step::Break => {
                    let outer = open_loops.last().and_then(|&place| constructs.get_mut(place));
                    outer.unwrap_or(&mut current).edges += 1;
                }
                Step::EndIf | Step::EndSwitch | Step::EndLoop => {
                    open_loops.pop_if(|place| *place == constructs.len());
                    let Construct { variables, local_stores, edges } = current;
                    let count: u32 = variables.iter().map(|word| word.count_ones()).sum();
                    operands += edges * (count as usize + local_stores.min(LOCAL_WORDS));
                    current = constructs.pop().unwrap_or_default();
                    current.variables = union(current.variables, variables);
                    current.local_stores += local_stores;
                }
                _ => {}
            }
        }
        operands > allowed
    }
}

/// Adds what the block's own instructions may assign, but for predicates and flags.
pub(super) fn add_assigned<L: Lifter>(
    lifter: &mut L,
    set: &mut VariableSet,
    graph: &L::Graph,
    block: BlockId,
) {
    for instruction in decoded(lifter, graph.code(block)) {
        instruction.written_variables(|variable| add(set, variable));
    }
    if matches!(graph.exit(block), Exit::ToSharedSwitch(_)) {
        add(set, L::Encoding::SELECTOR);
    }
}

fn decoded<L: Lifter>(lifter: &mut L, code: Range<u32>) -> impl Iterator<Item = L::Instruction> {
    L::Encoding::addresses(code).filter_map(|address| lifter.instruction_at(address))
}

fn add(set: &mut VariableSet, Variable(index): Variable) {
    set[index as usize / 64] |= 1 << (index % 64);
}

fn union(first: VariableSet, second: VariableSet) -> VariableSet {
    std::array::from_fn(|word| first[word] | second[word])
}

pub(super) fn members(set: &VariableSet) -> impl Iterator<Item = Variable> {
    (0..).step_by(64).zip(set).flat_map(|(base, &word)| {
        let rests = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| Variable(base + rest.trailing_zeros()))
    })
}
