//! Arithmetic on addresses and indices, for the lifters and passes that deal with memory.

use super::memory::{Size, Space};
use super::{Builder, Instruction, Program, Value};

/// Words in a constant buffer. Those past the end read as zero.
pub(crate) const BUFFER_WORDS: u32 = 0x4000;
/// How many operations deep an address is looked into. It keeps the cost of each access constant.
pub(crate) const ADDRESS_DEPTH: u32 = 4;

impl Program {
    /// `value` as a variable part and a constant that is added to it.
    pub(crate) fn split_constant(&self, value: Value) -> (Value, u32) {
        if let Some(constant) = self.constant(value) {
            return (Value::ZERO, constant);
        }
        self.with_constant(value, Instruction::Iadd).unwrap_or((value, 0))
    }

    /// The operands of `value`, if `instruction` computes it and the second is a constant.
    pub(crate) fn with_constant(
        &self,
        value: Value,
        instruction: Instruction,
    ) -> Option<(Value, u32)> {
        let [variable, constant] = self.matches(value, instruction)?;
        Some((variable, self.constant(constant)?))
    }

    /// The least and the greatest that `value` can be, unsigned, as far as a short look shows.
    pub(crate) fn bounds(&self, value: Value) -> (u32, u32) {
        self.bounds_within(value, ADDRESS_DEPTH + 2)
    }

    fn bounds_within(&self, value: Value, depth: u32) -> (u32, u32) {
        const ANY: (u32, u32) = (0, u32::MAX);
        if let Some(constant) = self.constant(value) {
            return (constant, constant);
        }
        let (node, Some(depth)) = (&self[value], depth.checked_sub(1)) else { return ANY };
        let constant = |index: usize| self.constant(node.inline[index]);
        // Constants are the commonest operands, and this spares them a call.
        let operand = |index: usize| match constant(index) {
            Some(constant) => (constant, constant),
            None => self.bounds_within(node.inline[index], depth),
        };
        // For an operation that never falls as an operand rises.
        let rising = |step: fn(u32, u32) -> Option<u32>| {
            let (a, b) = (operand(0), operand(1));
            step(a.0, b.0).zip(step(a.1, b.1)).unwrap_or(ANY)
        };
        let is_non_negative = |bounds: (u32, u32)| bounds.1.cast_signed() >= 0;
        match node.instruction {
            Instruction::BitAnd => (0, operand(0).1.min(operand(1).1)),
            Instruction::Umin => rising(|a, b| Some(a.min(b))),
            Instruction::Iadd => rising(u32::checked_add),
            Instruction::Imul => rising(u32::checked_mul),
            Instruction::Shl => rising(|a, b| a.checked_mul(1u32.checked_shl(b)?)),
            Instruction::Ushr if constant(1).is_some() => rising(u32::checked_shr),
            Instruction::Sshr => match (operand(0), constant(1)) {
                (a, Some(count @ ..32)) if is_non_negative(a) => (a.0 >> count, a.1 >> count),
                _ => ANY,
            },
            Instruction::Ubfe => match constant(2) {
                Some(count @ ..32) => (0, (1 << count) - 1),
                _ => ANY,
            },
            Instruction::Select => {
                let (a, b) = (operand(1), operand(2));
                (a.0.min(b.0), a.1.max(b.1))
            }
            // The two halves of a signed clamp, in either order.
            Instruction::Smax if is_non_negative(operand(1)) => {
                let ceiling = self.with_constant(node.inline[0], Instruction::Smin);
                let ceiling = ceiling.map_or(i32::MAX, |(_, limit)| limit.cast_signed().max(0));
                let (least, greatest) = operand(1);
                (least, greatest.max(ceiling.cast_unsigned()))
            }
            Instruction::Smin => match (operand(0), operand(1)) {
                (a, b) if is_non_negative(a) && is_non_negative(b) => (a.0.min(b.0), a.1.min(b.1)),
                _ => ANY,
            },
            _ => ANY,
        }
    }

    /// Which word of a vector of four the one at `index` is, if that is fixed.
    pub(crate) fn fixed_component(&self, index: Value) -> Option<u32> {
        let (variable, constant) = self.split_constant(index);
        let is_masked = self
            .with_constant(variable, Instruction::BitAnd)
            .is_some_and(|(_, mask)| mask % 4 == 0);
        (is_masked || self.is_multiple(variable, 4)).then_some(constant % 4)
    }

    /// Whether `value` is plainly a sum of multiples of `unit`, a power of two.
    pub(crate) fn is_multiple(&self, value: Value, unit: u32) -> bool {
        self.is_multiple_within(value, unit, ADDRESS_DEPTH)
    }

    fn is_multiple_within(&self, value: Value, unit: u32, depth: u32) -> bool {
        match self.matches(value, Instruction::Iadd) {
            Some([a, b]) => {
                depth > 0
                    && self.is_multiple_within(a, unit, depth - 1)
                    && self.is_multiple_within(b, unit, depth - 1)
            }
            None => self.scaled(value).is_some_and(|(_, factor)| factor % unit == 0),
        }
    }

    /// `value` as something times a constant factor. For a constant, that something is `NONE`.
    fn scaled(&self, value: Value) -> Option<(Value, u32)> {
        match self.with_constant(value, Instruction::Shl) {
            Some((inner, count)) => Some((inner, 1u32.checked_shl(count)?)),
            None => (self.with_constant(value, Instruction::Imul))
                .or_else(|| Some((Value::NONE, self.constant(value)?))),
        }
    }
}

impl Builder {
    /// `value + constant`.
    pub(crate) fn offset_by(&mut self, value: Value, constant: u32) -> Value {
        if constant == 0 {
            return value;
        }
        if let Some(known) = self.program.constant(value) {
            return self.constant(known.wrapping_add(constant));
        }
        let constant = self.constant(constant);
        self.iadd(value, constant)
    }

    /// How many whole `unit`s, a power of two, there are in `bytes`.
    ///
    /// Where the guest scaled an index, this gives the index back. It differs from a shift only if
    /// that scaling overflowed.
    pub(crate) fn index_of(&mut self, bytes: Value, unit: u32) -> Value {
        if unit == 1 {
            bytes
        } else if self.program.is_multiple(bytes, unit) {
            self.divide_multiple(bytes, unit)
        } else {
            let count = self.constant(unit.ilog2());
            self.ushr(bytes, count)
        }
    }

    /// It recurses no deeper than [`Program::is_multiple`], which has accepted `bytes`.
    pub(super) fn divide_multiple(&mut self, bytes: Value, unit: u32) -> Value {
        if let Some([a, b]) = self.program.matches(bytes, Instruction::Iadd) {
            let (a, b) = (self.divide_multiple(a, unit), self.divide_multiple(b, unit));
            return self.iadd(a, b);
        }
        let (inner, factor) = self.program.scaled(bytes).unwrap_or_default();
        // A negative term stays negative.
        let factor = (factor as i32 >> unit.ilog2()) as u32;
        if inner == Value::NONE {
            self.constant(factor)
        } else if factor.is_power_of_two() {
            let count = self.constant(factor.ilog2());
            self.shl(inner, count)
        } else {
            let factor = self.constant(factor);
            self.imul(inner, factor)
        }
    }

    /// `index`, held below `count`, which is not zero.
    pub(crate) fn clamp_index(&mut self, index: Value, count: u32) -> Value {
        if self.program.bounds(index).1 < count {
            return index;
        }
        let last = self.constant(count - 1);
        self.umin(index, last)
    }

    /// `index`, held to the `unit`s that shared or local memory has.
    pub(crate) fn clamp_to(&mut self, space: Space, index: Value, unit: u32) -> Value {
        let bytes = self.program.interface.memory_size(space);
        self.clamp_index(index, (bytes / unit).max(1))
    }

    /// The byte or halfword with this index in memory, from the `word` that it lies in.
    pub(crate) fn part_of_word(&mut self, word: Value, size: Size, index: Value) -> Value {
        let (offset, count) = self.bits_of_part(size, index);
        self.ubfe(word, offset, count)
    }

    /// `word`, with the low bits of `part` for the byte or halfword that has this index in memory.
    pub(crate) fn with_part(
        &mut self,
        word: Value,
        size: Size,
        index: Value,
        part: Value,
    ) -> Value {
        let (offset, count) = self.bits_of_part(size, index);
        self.bit_insert(word, part, offset, count)
    }

    fn bits_of_part(&mut self, size: Size, index: Value) -> (Value, Value) {
        let count: u32 = 8 * size.bytes();
        let (last, scale) = (self.constant(32 / count - 1), self.constant(count.ilog2()));
        let position = self.bit_and(index, last);
        (self.shl(position, scale), self.constant(count))
    }
}
