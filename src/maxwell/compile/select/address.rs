//! Addresses, as a register and an offset.

use super::super::machine::encode::{self, DataSize};
use super::super::machine::{Source, Word};
use super::Selector;
use super::operand::Operand;
use super::recent::Derived;
use crate::ir::memory::{Coherence, Space};
use crate::ir::memory_operation::Place;
use crate::ir::{Instruction, Program, ResourceId, Value};
use crate::{ConstantAddress, Error, Result};

/// No instruction's offset has fewer bits than LDC's, which are 16 with the sign.
const OFFSETS: std::ops::Range<i32> = -0x8000..0x7ff0;
pub(super) const WORD_SHIFT: u32 = 2;

/// A [`Place`], with the constant part of its address apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Location {
    pub space: Space,
    resource: ResourceId,
    pub coherence: Coherence,
    variable: Value,
    constant: u32,
    upper: Value,
}

impl Location {
    pub(super) fn new(
        program: &Program,
        Place { space, resource, coherence, address, upper }: Place,
    ) -> Self {
        let (mut variable, mut constant) = program.split_constant(address);
        let mut upper = upper;
        if space == Space::Global {
            match high_word_before(program, address, upper) {
                Some(high) if OFFSETS.contains(&constant.cast_signed()) => upper = high,
                _ => (variable, constant) = (address, 0),
            }
        }
        Self { space, resource, coherence, variable, constant, upper }
    }

    /// The most words that an access here is known to be aligned for.
    fn alignment(self, program: &Program) -> usize {
        let divides =
            |&words: &u32| self.space != Space::Global && program.is_multiple(self.variable, words);
        [4, 2].into_iter().find(divides).unwrap_or(1) as usize
    }

    /// The start of the aligned words that this one is among, and its lane in them.
    pub(super) fn in_vector(self, program: &Program) -> (Self, usize) {
        let lane = self.constant as usize % self.alignment(program);
        (Self { constant: self.constant - lane as u32, ..self }, lane)
    }
}

/// `high`, if `upper` is that plus the carry of adding a small constant to make `address`.
fn high_word_before(program: &Program, address: Value, upper: Value) -> Option<Value> {
    let (low, constant) = program.with_constant(address, Instruction::Iadd)?;
    let [high, carry] = program.matches(upper, Instruction::Iadd)?;
    let [carries, with, without] = program.matches(carry, Instruction::Select)?;
    let sign = (constant.cast_signed() >> 31).cast_unsigned();
    let is_carry = program.matches(carries, Instruction::Ult)? == [address, low]
        && [with, without].map(|it| program.constant(it))
            == [Some(sign.wrapping_add(1)), Some(sign)];
    is_carry.then_some(high)
}

impl Selector<'_> {
    /// `(index + constant) << shift`, as a word and a shift that is still to be made.
    fn scaled(&mut self, index: Value, constant: u32, shift: u32) -> (Operand, u32) {
        let (inner, distance) = match self.program.with_constant(index, Instruction::Shl) {
            Some((inner, distance)) if distance < u32::BITS - shift && constant == 0 => {
                (inner, distance)
            }
            _ => (index, 0),
        };
        let a = self.operand(inner);
        if constant == 0 {
            return (a, shift + distance);
        }
        let (a, b) = (self.in_register(a).word(), Source::Immediate(constant));
        (self.define(|dest| encode::Iadd32i { dest, a, b, ..Default::default() }).into(), shift)
    }

    /// The register and the offset for an index of units that have `1 << shift` bytes.
    pub(super) fn indexed(&mut self, index: Value, constant: u32, shift: u32) -> (Word, i32) {
        let bytes = (constant << shift).cast_signed();
        let (added, offset) = if OFFSETS.contains(&bytes) { (0, bytes) } else { (constant, 0) };
        let base = self.derive(Derived::Bytes(index, added, shift), |this| {
            let (a, shift) = this.scaled(index, added, shift);
            let (a, b) = (this.in_register(a).word(), Source::Immediate(shift));
            match a == Word::ZERO || shift == 0 {
                true => a,
                false => this.define(|dest| encode::Shl { dest, a, b, ..Default::default() }),
            }
        });
        (base, offset)
    }

    /// The same for any memory. The register of a buffer or a global address is a pair.
    pub(super) fn address(&mut self, at: Location, shift: u32) -> Result<(Word, i32)> {
        self.needs.loads_or_stores = true;
        self.needs.has_local_memory |= at.space == Space::Local;
        match at.space {
            Space::Local | Space::Shared => Ok(self.indexed(at.variable, at.constant, shift)),
            Space::Global => Ok((self.vector(&[at.variable, at.upper]), at.constant.cast_signed())),
            Space::Storage => self.in_buffer(at, shift),
            Space::Generic => Err(Error::unsupported("a generic address names no kind of memory")),
        }
    }

    fn in_buffer(&mut self, at: Location, shift: u32) -> Result<(Word, i32)> {
        let Location { resource, variable, constant, upper, .. } = at;
        let buffer = self
            .program
            .resource(resource)
            .ok_or_else(|| Error::invalid("there is no such buffer"))?;
        let pointer = buffer.address();
        // The offset is added in 64 bits, so the register must not have wrapped below zero.
        let is_small = constant < OFFSETS.end.cast_unsigned() >> shift;
        let kept = match is_small && self.program.bounds(variable).1 <= u32::MAX >> (shift + 1) {
            true => constant,
            false => constant % at.alignment(self.program) as u32,
        };
        let base = self.derive(
            Derived::Address(resource, upper, variable, constant - kept, shift),
            |this| {
                let [low, high] = this.pointer(pointer, upper);
                if variable == Value::ZERO && constant == kept {
                    let words = [this.moved(low), this.moved(high)];
                    return this.code.vector(&words);
                }
                let (a, shift) = this.scaled(variable, constant - kept, shift);
                let a = this.in_register(a).word();
                let (first, carried) = (
                    encode::Iscadd { a, b: low, shift, ..Default::default() },
                    encode::Iadd::default(),
                );
                let words = [
                    this.define(|dest| encode::Iscadd { dest, write_flags: true, ..first }),
                    this.define(|dest| encode::Iadd { dest, b: high, extended: true, ..carried }),
                ];
                this.code.vector(&words)
            },
        );
        Ok((base, (kept << shift).cast_signed()))
    }

    /// The two words of the pointer at `first`, or of this element of the table that starts there.
    fn pointer(&mut self, first: ConstantAddress, element: Value) -> [Source; 2] {
        if !element.is_some() {
            return [0, 4].map(|distance| {
                ConstantAddress { offset: first.offset.wrapping_add(distance), ..first }.into()
            });
        }
        let stride = self.driver.storage_table(self.program.stage()).stride;
        let (base, _) = self.indexed(element, 0, stride.ilog2());
        let words = [self.code.word(), self.code.word()];
        let (dest, buffer, offset) =
            (self.code.vector(&words), first.cbuf.into(), first.offset.into());
        self.code.emit(encode::Ldc {
            dest,
            buffer,
            base,
            offset,
            size: DataSize::B64,
            ..Default::default()
        });
        words.map(Source::Word)
    }
}
