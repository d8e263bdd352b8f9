//! 64-bit atomics, from accesses to their two words.

use super::emulation::AccessEmulator;
use crate::ir::memory::{Access, AtomicAccess, AtomicOperation, MemoryScope, Space};
use crate::ir::memory_operation::{Action, Operation, Place, swap_until_stored};
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Value, keep};
use crate::{Error, Result};

type Pair = [Value; 2];

impl AccessEmulator {
    /// Decides whether 64-bit atomics on buffers can be split in two, and adds a word to shared
    /// memory for a lock if any works there.
    pub fn prepare_wide_atomics(&mut self, program: &mut Program) {
        if !program.may_contain(Instruction::WideAtomic) {
            return;
        }
        self.can_split_atomics = can_split(program);
        let needs_lock = |node: &Node| {
            node.instruction == Instruction::WideAtomic && node.space() == Some(Space::Shared)
        };
        if program.nodes().iter().any(needs_lock) {
            let word = self.guest_shared_bytes.div_ceil(4);
            self.lock = Some(word);
            program.interface.shared_memory_size = word.saturating_add(1).saturating_mul(4);
        }
    }

    /// Shared memory starts with any contents, so the entry point must first open the lock.
    pub fn clear_lock(&self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
        let Some(lock) = self.lock else { return Ok(()) };
        let mut functions_left = builder.program.functions().count();
        let prologue = |ir: &mut Builder| {
            functions_left -= 1;
            if functions_left == 0 {
                let index = ir.constant(lock);
                ir.store(Access::word(Space::Shared), index, Value::NONE, Value::ZERO);
                ir.barrier();
            }
        };
        rebuilder.rewrite(builder, prologue, keep)
    }

    /// Gives the words that memory held.
    pub fn wide_atomic(
        &self,
        ir: &mut Builder,
        place: Place,
        operation: AtomicOperation,
        value: Pair,
        expected: Pair,
    ) -> Result<Pair> {
        let words = place.halves(ir);
        if place.space == Space::Shared {
            return Ok(self.holding_lock(ir, place, |ir| {
                let old = words.map(|word| word.load(ir));
                let new = combine(ir, operation, old, value, expected);
                words.into_iter().zip(new).for_each(|(word, new)| word.store(ir, new));
                old
            }));
        }
        if !self.can_split_atomics {
            return Err(Error::unsupported(
                "without int64_atomics, 64-bit atomics on buffers can be done only if all are the \
                 same one of add, and, or and xor, and no result is used",
            ));
        }
        let low = words[0].atomic(ir, operation, value[0], Value::NONE);
        let high = match operation {
            AtomicOperation::Add => add_carry(ir, value[1], low, value[0]),
            _ => value[1],
        };
        Ok([low, words[1].atomic(ir, operation, high, Value::NONE)])
    }

    /// Runs `body` while no other thread does, if `place` is in memory that has a lock.
    ///
    /// The lock is taken and given back in one round of the loop, so threads that run in lockstep
    /// never wait for one that cannot go on.
    pub fn holding_lock<const N: usize>(
        &self,
        ir: &mut Builder,
        place: Place,
        body: impl FnOnce(&mut Builder) -> [Value; N],
    ) -> [Value; N] {
        let Some(lock) = self.lock.filter(|_| place.space == Space::Shared) else {
            return body(ir);
        };
        let lock = Place { address: ir.constant(lock), ..place };
        let is_done = ir.declare(Value::FALSE);
        let results = [Value::ZERO; N].map(|initial| ir.declare(initial));
        ir.begin_loop(results.into_iter().chain([is_done]));
        ir.break_if(ir.get(is_done));
        let one = ir.constant(1);
        let was_held = lock.atomic(ir, AtomicOperation::Exchange, one, Value::NONE);
        let is_ours = ir.ieq(was_held, Value::ZERO);
        ir.when(is_ours, |ir| {
            ir.memory_barrier(MemoryScope::Workgroup);
            let words = body(ir);
            ir.memory_barrier(MemoryScope::Workgroup);
            lock.atomic(ir, AtomicOperation::Exchange, Value::ZERO, Value::NONE);
            results.into_iter().zip(words).for_each(|(result, word)| ir.set(result, word));
        });
        ir.set(is_done, is_ours);
        ir.end_loop();
        let words = results.map(|result| ir.get(result));
        ir.release(is_done);
        words
    }
}

/// Whether memory ends up the same if each 64-bit atomic on a buffer is one on each of its words.
///
/// That takes operations whose order does not matter, and no thread that looks between the two.
fn can_split(program: &Program) -> bool {
    use AtomicOperation::{Add, And, Or, Xor};

    let is_concerned = |node: &Node| {
        node.instruction == Instruction::WideAtomic && node.space() != Some(Space::Shared)
    };
    let is_result = |&operand: &Value| {
        let node = &program[operand];
        node.instruction == Instruction::Extract && is_concerned(&program[node.inline[0]])
    };
    let mut operations = (program.nodes().iter().filter(|node| is_concerned(node)))
        .map(|node| node.detail::<AtomicAccess>().operation);
    let first = operations.next();
    matches!(first, Some(Add | And | Or | Xor))
        && operations.all(|operation| Some(operation) == first)
        && !program.nodes().iter().any(|node| program.operands_of(node).iter().any(is_result))
}

/// `operation`, as a loop around the host's 64-bit compare-and-swap.
pub(super) fn wide_update(
    ir: &mut Builder,
    place: Place,
    operation: AtomicOperation,
    value: Pair,
) -> Pair {
    // Zero is only a guess, which the first swap corrects.
    swap_until_stored(ir, [Value::ZERO; 2], |ir, expected| {
        let value = combine(ir, operation, expected, value, [Value::NONE; 2]);
        let operation = AtomicOperation::CompareExchange;
        Operation { place, action: Action::WideAtomic { operation, value, expected } }.build(ir)
    })
}

/// What memory holds afterwards.
fn combine(
    ir: &mut Builder,
    operation: AtomicOperation,
    old: Pair,
    value: Pair,
    expected: Pair,
) -> Pair {
    let is_less = |ir: &mut Builder, a: Pair, b: Pair| {
        let (is_tie, by_low) = (ir.ieq(a[1], b[1]), ir.ult(a[0], b[0]));
        let is_signed = operation.description().is_signed;
        let by_high = if is_signed { ir.slt(a[1], b[1]) } else { ir.ult(a[1], b[1]) };
        ir.select(is_tie, by_low, by_high)
    };
    let takes_value = match operation {
        AtomicOperation::Add => {
            let high = ir.iadd(old[1], value[1]);
            return [ir.iadd(old[0], value[0]), add_carry(ir, high, old[0], value[0])];
        }
        AtomicOperation::Umin | AtomicOperation::Smin => is_less(ir, value, old),
        AtomicOperation::Umax | AtomicOperation::Smax => is_less(ir, old, value),
        AtomicOperation::CompareExchange => {
            let [low, high] = [0, 1].map(|word| ir.ieq(old[word], expected[word]));
            ir.and(low, high)
        }
        _ => {
            return [0, 1].map(|word| operation.combine(ir, old[word], value[word], Value::NONE));
        }
    };
    [0, 1].map(|word| ir.select(takes_value, value[word], old[word]))
}

/// `high`, plus the carry out of `a + b`.
fn add_carry(ir: &mut Builder, high: Value, a: Value, b: Value) -> Value {
    let sum = ir.iadd(a, b);
    let carries = ir.ult(sum, a);
    let carry = ir.constant_if(carries, 1);
    ir.iadd(high, carry)
}
