//! Warp operations and barrier reductions, through shared memory.
//!
//! Every thread of the workgroup runs these, and `active` says whether it takes part. Each exchange
//! ends with a barrier, so all can use the same words, which lie after the guest's own.

use super::fit::{thread_index, vote};
use crate::ir::memory::{Access, AtomicAccess, AtomicOperation, Space};
use crate::ir::{Builder, Instruction, Node, Reduction, ResourceId, Value, Variable, WARP_SIZE};

const SHARED: Access = Access::word(Space::Shared);

/// Where a function's exchanges take place.
#[derive(Clone, Copy)]
pub(super) struct Exchange {
    /// The index of the first word.
    pub base: u32,
    /// Holds what `barrier_result` gives.
    pub reduction: Variable,
}

impl Exchange {
    /// Builds what stands for a node whose method is `Method::Memory`.
    pub fn lower(self, ir: &mut Builder, node: &Node, operands: &[Value], active: Value) -> Value {
        let ballot = |ir: &mut Builder, condition: Value| {
            let condition = ir.and(active, condition);
            self.ballot(ir, condition)
        };
        match (node.instruction, operands) {
            (Instruction::SubgroupShuffle, &[value, source]) => self.shuffle(ir, value, source),
            (Instruction::SubgroupBallot, &[condition, _]) => ballot(ir, condition),
            (Instruction::BarrierReduce, &[condition]) => {
                let result = self.reduce(ir, node.detail(), condition, active);
                let result = ir.select(active, result, ir.get(self.reduction));
                ir.set(self.reduction, result);
                Value::NONE
            }
            (poll, &[condition]) => vote(ir, poll, condition, ballot),
            _ => ir.get(self.reduction),
        }
    }

    /// For how many threads of the workgroup `condition` holds.
    pub fn count(self, ir: &mut Builder, condition: Value) -> Value {
        let counter = self.word(ir, Value::ZERO, 1);
        let (thread, one) = (thread_index(ir), ir.constant(1));
        let is_first = ir.ieq(thread, Value::ZERO);
        ir.when(is_first, |ir| _ = ir.store(SHARED, counter, Value::NONE, Value::ZERO));
        ir.barrier();
        ir.when(condition, |ir| update(ir, AtomicOperation::Add, counter, one));
        collect(ir, counter)
    }

    fn reduce(
        self,
        ir: &mut Builder,
        reduction: Reduction,
        condition: Value,
        active: Value,
    ) -> Value {
        let counted = if reduction == Reduction::All { ir.not(condition) } else { condition };
        let counted = ir.and(active, counted);
        let count = self.count(ir, counted);
        let verdict = match reduction {
            Reduction::Count => return count,
            Reduction::All => ir.ieq(count, Value::ZERO),
            Reduction::Any => ir.ine(count, Value::ZERO),
        };
        ir.constant_if(verdict, 1)
    }

    fn shuffle(self, ir: &mut Builder, value: Value, source: Value) -> Value {
        let words = ir.program.interface.workgroup_threads().next_multiple_of(WARP_SIZE);
        let thread = thread_index(ir);
        let own = self.word(ir, thread, words);
        ir.store(SHARED, own, Value::NONE, value);
        let first = ir.masked(thread, !(WARP_SIZE - 1));
        // A thread that takes no part may ask for any lane at all.
        let source = ir.masked(source, WARP_SIZE - 1);
        let other = ir.bit_or(first, source);
        let other = self.word(ir, other, words);
        collect(ir, other)
    }

    /// Each thread sets or clears its own bit of its warp's word, so the word needs no clearing first.
    fn ballot(self, ir: &mut Builder, condition: Value) -> Value {
        let threads = ir.program.interface.workgroup_threads();
        let thread = thread_index(ir);
        let warp = ir.ushr_by(thread, WARP_SIZE.ilog2());
        let word = self.word(ir, warp, threads.div_ceil(WARP_SIZE));
        let (one, lane) = (ir.constant(1), ir.masked(thread, WARP_SIZE - 1));
        let bit = ir.shl(one, lane);
        ir.begin_if(condition);
        update(ir, AtomicOperation::Or, word, bit);
        ir.begin_else();
        let others = ir.bit_not(bit);
        update(ir, AtomicOperation::And, word, others);
        ir.end_if();
        let ballot = collect(ir, word);
        if threads.is_multiple_of(WARP_SIZE) {
            return ballot;
        }
        // In a partly filled warp no thread clears the upper bits, so they are masked off.
        let is_whole = ir.with_literal(Builder::ult, warp, threads / WARP_SIZE);
        let partial = ir.masked(ballot, (1 << (threads % WARP_SIZE)) - 1);
        ir.select(is_whole, ballot, partial)
    }

    /// The address of word `index`, of the `words` that shared memory is made to have room for.
    fn word(self, ir: &mut Builder, index: Value, words: u32) -> Value {
        let size = &mut ir.program.interface.shared_memory_size;
        *size = (*size).max(4 * (self.base + words));
        ir.with_literal(Builder::iadd, index, self.base)
    }
}

fn update(ir: &mut Builder, operation: AtomicOperation, address: Value, value: Value) {
    let access = AtomicAccess { operation, space: Space::Shared, resource: ResourceId::NONE };
    ir.atomic(access, address, Value::NONE, value, Value::NONE);
}

/// Reads a word once every thread has written, and waits until every thread has read.
fn collect(ir: &mut Builder, address: Value) -> Value {
    ir.barrier();
    let word = ir.load(SHARED, address, Value::NONE);
    ir.barrier();
    word
}
