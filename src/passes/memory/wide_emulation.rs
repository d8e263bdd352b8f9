//! 64-bit atomics, from accesses to their two words.

use super::emulation::Emulator;
use super::operation::Place;
use crate::Result;
use crate::ir::memory::{Access, AtomicOperation, MemoryScope, Space};
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Value, Variable};

type Pair = [Value; 2];

impl Emulator {
    /// Adds a word to shared memory, if a 64-bit atomic may work on that.
    pub fn reserve_lock(&mut self, program: &mut Program) {
        let needs_lock = |node: &Node| {
            node.instruction == Instruction::WideAtomic && node.space() == Some(Space::Shared)
        };
        if program.may_contain(Instruction::WideAtomic) && program.nodes().iter().any(needs_lock) {
            let word: u32 = self.guest_shared_bytes.div_ceil(4);
            self.lock = Some(word);
            program.interface.shared_memory_size = word.saturating_add(1).saturating_mul(4);
        }
    }

    /// Shared memory starts with any contents, so the entry point must first open the lock.
    pub fn clear_lock(&self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
        let Some(lock) = self.lock else { return Ok(()) };
        let mut functions_left: usize = builder.program.functions().count();
        let prologue = |ir: &mut Builder| {
            functions_left -= 1;
            if functions_left == 0 {
                let index: Value = ir.constant(lock);
                ir.store(Access::word(Space::Shared), index, Value::NONE, Value::ZERO);
                ir.barrier();
            }
        };
        rebuilder.rewrite(
            builder,
            prologue,
            |_: &mut Builder, _: &Program, _: Value, _: &[Value]| Ok(None),
        )
    }

    /// Gives the words that memory held.
    pub fn wide_atomic(
        &self,
        ir: &mut Builder,
        place: Place,
        operation: AtomicOperation,
        value: Pair,
        expected: Pair,
    ) -> Pair {
        let words: [Place; 2] = place.halves(ir);
        let in_steps = |ir: &mut Builder| {
            let old: Pair = words.map(|word: Place| word.load(ir));
            let new: Pair = combine(ir, operation, old, value, expected);
            words.into_iter().zip(new).for_each(|(word, new)| word.store(ir, new));
            old
        };
        match (place.space, self.lock, operation) {
            (Space::Shared, Some(lock), _) => {
                let lock: Place = Place { address: ir.constant(lock), ..place };
                holding(ir, lock, in_steps)
            }
            (
                ..,
                AtomicOperation::Add
                | AtomicOperation::And
                | AtomicOperation::Or
                | AtomicOperation::Xor,
            ) => {
                ir.warn("with no 64-bit atomics, memory ends up right but the result may mix two updates");
                let low: Value = words[0].atomic(ir, operation, value[0], Value::NONE);
                let high: Value = match operation {
                    AtomicOperation::Add => add_carry(ir, value[1], low, value[0]),
                    _ => value[1],
                };
                [low, words[1].atomic(ir, operation, high, Value::NONE)]
            }
            _ => {
                ir.warn("with no 64-bit atomics, this is not atomic: threads that meet here may lose updates");
                in_steps(ir)
            }
        }
    }
}

/// Runs `body` while no other thread of the workgroup does.
///
/// The lock is taken and given back in one round of the loop, so threads that run in lockstep never
/// wait for one that cannot go on.
fn holding(ir: &mut Builder, lock: Place, body: impl FnOnce(&mut Builder) -> Pair) -> Pair {
    let results: [Variable; 2] = [Value::ZERO; 2].map(|initial: Value| ir.declare(initial));
    let is_done: Variable = ir.declare(Value::FALSE);
    ir.begin_loop([results[0], results[1], is_done]);
    ir.break_if(ir.get(is_done));
    let one: Value = ir.constant(1);
    let was_held: Value = lock.atomic(ir, AtomicOperation::Exchange, one, Value::NONE);
    let is_ours: Value = ir.ieq(was_held, Value::ZERO);
    ir.when(is_ours, |ir: &mut Builder| {
        ir.memory_barrier(MemoryScope::Workgroup);
        let words: Pair = body(ir);
        ir.memory_barrier(MemoryScope::Workgroup);
        lock.atomic(ir, AtomicOperation::Exchange, Value::ZERO, Value::NONE);
        results.into_iter().zip(words).for_each(|(result, word)| ir.set(result, word));
    });
    ir.set(is_done, is_ours);
    ir.end_loop();
    let words: Pair = results.map(|result: Variable| ir.get(result));
    ir.release(results[0]);
    words
}

/// What memory holds afterwards.
fn combine(
    ir: &mut Builder,
    operation: AtomicOperation,
    old: Pair,
    value: Pair,
    expected: Pair,
) -> Pair {
    let takes_value: Value = match operation {
        AtomicOperation::Add => {
            let high: Value = ir.iadd(old[1], value[1]);
            return [ir.iadd(old[0], value[0]), add_carry(ir, high, old[0], value[0])];
        }
        AtomicOperation::Umin => is_less(ir, value, old, Builder::ult),
        AtomicOperation::Smin => is_less(ir, value, old, Builder::slt),
        AtomicOperation::Umax => is_less(ir, old, value, Builder::ult),
        AtomicOperation::Smax => is_less(ir, old, value, Builder::slt),
        AtomicOperation::CompareExchange => {
            let [low, high] = [0, 1].map(|word: usize| ir.ieq(old[word], expected[word]));
            ir.and(low, high)
        }
        _ => {
            return [0, 1]
                .map(|word: usize| operation.combine(ir, old[word], value[word], Value::NONE));
        }
    };
    [0, 1].map(|word: usize| ir.select(takes_value, value[word], old[word]))
}

/// `high`, plus the carry out of `a + b`.
fn add_carry(ir: &mut Builder, high: Value, a: Value, b: Value) -> Value {
    let (sum, one) = (ir.iadd(a, b), ir.constant(1));
    let carries: Value = ir.ult(sum, a);
    let carry: Value = ir.select(carries, one, Value::ZERO);
    ir.iadd(high, carry)
}

fn is_less(
    ir: &mut Builder,
    a: Pair,
    b: Pair,
    compare_high: fn(&mut Builder, Value, Value) -> Value,
) -> Value {
    let (is_tie, by_low) = (ir.ieq(a[1], b[1]), ir.ult(a[0], b[0]));
    let by_high: Value = compare_high(ir, a[1], b[1]);
    ir.select(is_tie, by_low, by_high)
}
