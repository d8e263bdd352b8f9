//! Warp operations and barrier reductions, through shared memory.
//!
//! Every thread of the workgroup runs these, and `active` says whether it takes part. Each exchange
//! ends with a barrier, so all can use the same words, which lie after the guest's own.

use super::fit::{masked, thread_index, vote, warp_of};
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
    pub fn lower(
        self,
        builder: &mut Builder,
        node: &Node,
        operands: &[Value],
        active: Value,
    ) -> Value {
        let ballot = |builder: &mut Builder, condition: Value| {
            let condition = builder.and(active, condition);
            self.ballot(builder, condition)
        };
        match (node.instruction, operands) {
            (Instruction::SubgroupShuffle, &[value, source]) => {
                self.shuffle(builder, value, source)
            }
            (Instruction::SubgroupBallot, &[condition, _]) => ballot(builder, condition),
            (Instruction::BarrierReduce, &[condition]) => {
                let result: Value = self.reduce(builder, node.detail(), condition, active);
                let result = builder.select(active, result, builder.get(self.reduction));
                builder.set(self.reduction, result);
                Value::NONE
            }
            (poll, &[condition]) => vote(builder, poll, condition, ballot),
            _ => builder.get(self.reduction),
        }
    }

    /// For how many threads of the workgroup `condition` holds.
    pub fn count(self, builder: &mut Builder, condition: Value) -> Value {
        let counter = self.word(builder, Value::ZERO, 1);
        let (thread, one) = (thread_index(builder), builder.constant(1));
        let is_first = builder.ieq(thread, Value::ZERO);
        builder
            .when(is_first, |builder| _ = builder.store(SHARED, counter, Value::NONE, Value::ZERO));
        builder.barrier();
        builder.when(condition, |builder| update(builder, AtomicOperation::Add, counter, one));
        collect(builder, counter)
    }

    fn reduce(
        self,
        builder: &mut Builder,
        reduction: Reduction,
        condition: Value,
        active: Value,
    ) -> Value {
        let counted = if reduction == Reduction::All { builder.not(condition) } else { condition };
        let counted = builder.and(active, counted);
        let count = self.count(builder, counted);
        let verdict = match reduction {
            Reduction::Count => return count,
            Reduction::All => builder.ieq(count, Value::ZERO),
            Reduction::Any => builder.ine(count, Value::ZERO),
        };
        let one = builder.constant(1);
        builder.select(verdict, one, Value::ZERO)
    }

    fn shuffle(self, builder: &mut Builder, value: Value, source: Value) -> Value {
        let words = builder.program.interface.workgroup_threads().next_multiple_of(WARP_SIZE);
        let thread = thread_index(builder);
        let own = self.word(builder, thread, words);
        builder.store(SHARED, own, Value::NONE, value);
        let first = masked(builder, thread, !(WARP_SIZE - 1));
        // A thread that takes no part may ask for any lane at all.
        let source = masked(builder, source, WARP_SIZE - 1);
        let other = builder.bit_or(first, source);
        let other = self.word(builder, other, words);
        collect(builder, other)
    }

    /// Each thread sets or clears its own bit of its warp's word, which so needs no clearing first.
    fn ballot(self, builder: &mut Builder, condition: Value) -> Value {
        let threads = builder.program.interface.workgroup_threads();
        let thread = thread_index(builder);
        let warp = warp_of(builder, thread);
        let word = self.word(builder, warp, threads.div_ceil(WARP_SIZE));
        let (one, lane) = (builder.constant(1), masked(builder, thread, WARP_SIZE - 1));
        let bit = builder.shl(one, lane);
        builder.begin_if(condition);
        update(builder, AtomicOperation::Or, word, bit);
        builder.begin_else();
        let others = builder.bit_not(bit);
        update(builder, AtomicOperation::And, word, others);
        builder.end_if();
        let ballot = collect(builder, word);
        if threads.is_multiple_of(WARP_SIZE) {
            return ballot;
        }
        // No thread looks after the upper bits of the last word.
        let whole_warps = builder.constant(threads / WARP_SIZE);
        let is_whole = builder.ult(warp, whole_warps);
        let partial = masked(builder, ballot, (1 << (threads % WARP_SIZE)) - 1);
        builder.select(is_whole, ballot, partial)
    }

    /// The address of word `index`, of the `words` that shared memory is made to have room for.
    fn word(self, builder: &mut Builder, index: Value, words: u32) -> Value {
        let size = &mut builder.program.interface.shared_memory_size;
        *size = (*size).max(4 * (self.base + words));
        let base = builder.constant(self.base);
        builder.iadd(index, base)
    }
}

fn update(builder: &mut Builder, operation: AtomicOperation, address: Value, value: Value) {
    let access = AtomicAccess { operation, space: Space::Shared, resource: ResourceId::NONE };
    builder.atomic(access, address, Value::NONE, value, Value::NONE);
}

/// Reads a word once every thread has written, and waits until every thread has read.
fn collect(builder: &mut Builder, address: Value) -> Value {
    builder.barrier();
    let word = builder.load(SHARED, address, Value::NONE);
    builder.barrier();
    word
}
