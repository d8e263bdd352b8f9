//! Integers of one, two or four words, as code on 32-bit integers.

use crate::ir::{Builder, Value};
use crate::support::array_vec::ArrayVec;

/// A builder's method for an operation with two operands.
pub(super) type Binary = fn(&mut Builder, Value, Value) -> Value;

/// Enough for the product of two doubles' significands.
const MOST_WORDS: usize = 4;

/// An unsigned integer, low word first. The operands of one operation are equally long.
#[derive(Clone, Copy, Debug)]
pub(super) struct Long {
    words: ArrayVec<Value, MOST_WORDS>,
}

impl Long {
    /// A format decides `length`, and the input never does.
    pub fn from_fn(length: usize, word: impl FnMut(usize) -> Value) -> Self {
        debug_assert!(length <= MOST_WORDS);
        Self { words: ArrayVec::take((0..length).map(word)) }
    }

    pub fn new(words: &[Value]) -> Self {
        Self::from_fn(words.len(), |index| words[index])
    }

    pub fn constant(ir: &mut Builder, length: usize, bits: u64) -> Self {
        Self::from_fn(length, |index| ir.constant(bits.unbounded_shr(32 * index as u32) as u32))
    }

    /// The length that holds so many bits.
    pub fn length_for(bits: u32) -> usize {
        bits.div_ceil(u32::BITS).next_power_of_two() as usize
    }

    pub fn length(self) -> usize {
        self.words.len()
    }

    pub fn bits(self) -> u32 {
        self.length() as u32 * u32::BITS
    }

    pub fn words(&self) -> &[Value] {
        &self.words
    }

    /// Zero past the end.
    pub fn word(self, index: usize) -> Value {
        self.words.get(index).copied().unwrap_or(Value::ZERO)
    }

    /// The word `distance` below `index`, or zero.
    fn word_below(self, index: usize, distance: usize) -> Value {
        index.checked_sub(distance).map_or(Value::ZERO, |index| self.word(index))
    }

    pub fn top(self) -> Value {
        self.word(self.length() - 1)
    }

    pub fn with_top(mut self, top: Value) -> Self {
        let last = self.length() - 1;
        self.words[last] = top;
        self
    }

    /// Adds or drops high words.
    pub fn resize(self, length: usize) -> Self {
        Self::from_fn(length, |index| self.word(index))
    }

    /// Applies a bitwise operation.
    pub fn zip(self, ir: &mut Builder, operation: Binary, other: Self) -> Self {
        Self::from_fn(self.length(), |index| operation(ir, self.word(index), other.word(index)))
    }

    pub fn inverted(self, ir: &mut Builder) -> Self {
        Self::from_fn(self.length(), |index| ir.bit_not(self.word(index)))
    }

    pub fn select(ir: &mut Builder, condition: Value, a: Self, b: Self) -> Self {
        Self::from_fn(a.length(), |index| ir.select(condition, a.word(index), b.word(index)))
    }

    /// A constant if `condition` holds, else itself.
    pub fn unless(self, ir: &mut Builder, condition: Value, bits: u64) -> Self {
        let constant = Self::constant(ir, self.length(), bits);
        Self::select(ir, condition, constant, self)
    }

    pub fn is_nonzero(self, ir: &mut Builder) -> Value {
        let any = self.words()[1..].iter().fold(self.word(0), |any, &word| ir.bit_or(any, word));
        ir.ine(any, Value::ZERO)
    }

    pub fn is_zero(self, ir: &mut Builder) -> Value {
        let is_nonzero = self.is_nonzero(ir);
        ir.not(is_nonzero)
    }

    pub fn has_top_bit(self, ir: &mut Builder) -> Value {
        ir.slt(self.top(), Value::ZERO)
    }

    pub fn is_less(self, ir: &mut Builder, other: Self) -> Value {
        let lowest = ir.ult(self.word(0), other.word(0));
        (1..self.length()).fold(lowest, |below, index| {
            let (a, b) = (self.word(index), other.word(index));
            let (is_less, is_tied) = (ir.ult(a, b), ir.ieq(a, b));
            let is_less_below = ir.and(is_tied, below);
            ir.or(is_less, is_less_below)
        })
    }

    pub fn exceeds(self, ir: &mut Builder, bits: u64) -> Value {
        Self::constant(ir, self.length(), bits).is_less(ir, self)
    }

    /// The sum, and one more if `carry` holds. It wraps.
    pub fn add(self, ir: &mut Builder, other: Self, mut carry: Value) -> Self {
        Self::from_fn(self.length(), |index| {
            let (partial, carried) =
                (ir.iadd(self.word(index), other.word(index)), ir.constant_if(carry, 1));
            let total = ir.iadd(partial, carried);
            let (first, second) = (ir.ult(partial, other.word(index)), ir.ult(total, carried));
            carry = ir.or(first, second);
            total
        })
    }

    /// Adds `other`, or subtracts it if `subtracts` holds.
    pub fn add_or_subtract(self, ir: &mut Builder, subtracts: Value, other: Self) -> Self {
        let all_ones = ir.constant(u32::MAX);
        let flips = ir.select(subtracts, all_ones, Value::ZERO);
        let addend: Self = other.zip(ir, Builder::bit_xor, Self::from_fn(self.length(), |_| flips));
        self.add(ir, addend, subtracts)
    }

    pub fn negate_if(self, ir: &mut Builder, condition: Value) -> Self {
        Self::from_fn(self.length(), |_| Value::ZERO).add_or_subtract(ir, condition, self)
    }

    /// The whole product, which is twice as long.
    pub fn multiply(self, ir: &mut Builder, other: Self) -> Self {
        let length: usize = 2 * self.length();
        let mut total: Self = Self::from_fn(length, |_| Value::ZERO);
        for (row, &a) in self.words().iter().enumerate() {
            for (place, &b) in (row..).zip(other.words()) {
                let product = Self::new(&[ir.imul(a, b), ir.umul_high(a, b)]);
                let placed: Self = Self::from_fn(length, |index| product.word_below(index, place));
                total = if place == 0 { placed } else { total.add(ir, placed, Value::FALSE) };
            }
        }
        total
    }

    /// For zero, its number of bits.
    pub fn leading_zeros(self, ir: &mut Builder) -> Value {
        let mut highest = ir.ufind_msb(self.word(0));
        for (base, &word) in (0..).step_by(32).zip(self.words()).skip(1) {
            let (is_nonzero, bit) = (ir.ine(word, Value::ZERO), ir.ufind_msb(word));
            let position = ir.with_literal(Builder::iadd, bit, base);
            highest = ir.select(is_nonzero, position, highest);
        }
        let last = ir.constant(self.bits() - 1);
        ir.isub(last, highest)
    }

    /// Shifts by `count` modulo its number of bits.
    pub fn shift_left(mut self, ir: &mut Builder, count: Value) -> Self {
        for distance in self.word_distances() {
            let moves = moves_words(ir, count, distance);
            let moved: Self =
                Self::from_fn(self.length(), |index| self.word_below(index, distance));
            self = Self::select(ir, moves, moved, self);
        }
        let count = ir.with_literal(Builder::bit_and, count, u32::BITS - 1);
        Self::from_fn(self.length(), |index| match index {
            0 => ir.shl(self.word(0), count),
            _ => ir.funnel_left(self.word(index - 1), self.word(index), count),
        })
    }

    /// Shifts by `count` or by one less than its number of bits, whichever is less. Also gives a
    /// word that is zero only if every bit shifted out was.
    pub fn shift_right(mut self, ir: &mut Builder, count: Value) -> (Self, Value) {
        let count = ir.with_literal(Builder::umin, count, self.bits() - 1);
        let mut lost = Value::ZERO;
        for distance in self.word_distances() {
            let moves = moves_words(ir, count, distance);
            let with_dropped =
                self.words[..distance].iter().fold(lost, |any, &word| ir.bit_or(any, word));
            lost = ir.select(moves, with_dropped, lost);
            let moved: Self = Self::from_fn(self.length(), |index| self.word(index + distance));
            self = Self::select(ir, moves, moved, self);
        }
        let count = ir.with_literal(Builder::bit_and, count, u32::BITS - 1);
        let dropped = ir.funnel_right(Value::ZERO, self.word(0), count);
        let shifted: Self = Self::from_fn(self.length(), |index| match self.word(index + 1) {
            Value::ZERO => ir.ushr(self.word(index), count),
            above => ir.funnel_right(self.word(index), above, count),
        });
        (shifted, ir.bit_or(lost, dropped))
    }

    /// Shifts right, and sets the lowest bit if any that was set is lost. Rounding two or more bits
    /// further up then gives what it would with none lost.
    pub fn shift_right_sticky(self, ir: &mut Builder, count: Value) -> Self {
        let (shifted, lost) = self.shift_right(ir, count);
        shifted.stick(ir, Self::new(&[lost]))
    }

    /// The highest `length` words, with the same stickiness.
    pub fn top_words(self, ir: &mut Builder, length: usize) -> Self {
        match self.length() - length {
            0 => self,
            dropped => Self::new(&self.words()[dropped..]).stick(ir, self.resize(dropped)),
        }
    }

    /// Sets the lowest bit if any of `lost` is set.
    pub fn stick(mut self, ir: &mut Builder, lost: Self) -> Self {
        let is_inexact = lost.is_nonzero(ir);
        let sticky = ir.constant_if(is_inexact, 1);
        self.words[0] = ir.bit_or(self.words[0], sticky);
        self
    }

    /// The moves by whole words that a shift is made of.
    fn word_distances(self) -> impl Iterator<Item = usize> {
        (0..self.length().ilog2()).map(|power| 1 << power)
    }
}

/// Whether a shift by `count` bits includes a move by `distance` words.
fn moves_words(ir: &mut Builder, count: Value, distance: usize) -> Value {
    let bit = ir.with_literal(Builder::bit_and, count, distance as u32 * u32::BITS);
    ir.ine(bit, Value::ZERO)
}
