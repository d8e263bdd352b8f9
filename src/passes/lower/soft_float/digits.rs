//! Quotients and square roots of 64-bit integers, as loops that find one bit in each round.

use super::long::Long;
use crate::ir::{Builder, Value, Variable};

impl Long {
    /// The quotient and the remainder of `self:low` by `divisor`, which is greater than `self`.
    /// Either `self` is zero, or the top bit of `divisor` is.
    pub fn divide_joined(self, ir: &mut Builder, low: Self, divisor: Self) -> (Self, Self) {
        let [remainder, quotient] = repeat(ir, self.bits(), [self, low], |ir, [remainder, low]| {
            let (remainder, low) = shift_joined(ir, remainder, low, 1);
            let (remainder, bit) = take_if_possible(ir, remainder, divisor);
            [remainder, Self::new(&[ir.bit_or(low.word(0), bit), low.word(1)])]
        });
        (quotient, remainder)
    }

    /// The first `bits` of the square root, which has 32 before its point, and what remains.
    pub fn square_root(self, ir: &mut Builder, bits: u32) -> (Self, Self) {
        let zero = Self::constant(ir, 2, 0);
        let [root, remainder, _] =
            repeat(ir, bits, [zero, zero, self], |ir, [root, remainder, rest]| {
                let (remainder, rest) = shift_joined(ir, remainder, rest, 2);
                let one = ir.constant(1);
                let trial = append_bits(ir, root, 2, one);
                let (remainder, bit) = take_if_possible(ir, remainder, trial);
                [append_bits(ir, root, 1, bit), remainder, rest]
            });
        (root, remainder)
    }
}

/// Shifts `high:low` left.
fn shift_joined(ir: &mut Builder, high: Long, low: Long, count: u32) -> (Long, Long) {
    let moved = ir.with_literal(Builder::ushr, low.top(), u32::BITS - count);
    (append_bits(ir, high, count, moved), append_bits(ir, low, count, Value::ZERO))
}

/// Shifts `number` left by `count`, and brings in `bits`.
fn append_bits(ir: &mut Builder, number: Long, count: u32, bits: Value) -> Long {
    let count = ir.constant(count);
    let low = ir.shl(number.word(0), count);
    Long::new(&[ir.bit_or(low, bits), ir.funnel_left(number.word(0), number.word(1), count)])
}

/// `from - amount` and 1, or if that would be negative, `from` and 0.
fn take_if_possible(ir: &mut Builder, from: Long, amount: Long) -> (Long, Value) {
    let (is_short, one) = (from.is_less(ir, amount), ir.constant(1));
    let complement = amount.inverted(ir);
    let difference = from.add(ir, complement, Value::TRUE);
    (Long::select(ir, is_short, from, difference), ir.select(is_short, Value::ZERO, one))
}

/// Applies `step` to numbers of two words, `rounds` times.
fn repeat<const N: usize>(
    ir: &mut Builder,
    rounds: u32,
    initial: [Long; N],
    step: impl FnOnce(&mut Builder, [Long; N]) -> [Long; N],
) -> [Long; N] {
    let rounds = ir.constant(rounds);
    let left = ir.declare(rounds);
    let variables = initial.map(|number| [0, 1].map(|index| ir.declare(number.word(index))));
    let read = |ir: &Builder| variables.map(|words| Long::new(&words.map(|word| ir.get(word))));
    ir.begin_loop((left.0..ir.next_variable().0).map(Variable));
    let current = read(ir);
    for (words, number) in variables.into_iter().zip(step(ir, current)) {
        words.into_iter().zip(number.words()).for_each(|(variable, &word)| ir.set(variable, word));
    }
    let fewer = ir.with_literal(Builder::isub, ir.get(left), 1);
    ir.set(left, fewer);
    let is_done = ir.ieq(fewer, Value::ZERO);
    ir.break_if(is_done);
    ir.end_loop();
    let results = read(ir);
    ir.release(left);
    results
}
