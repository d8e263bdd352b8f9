//! Makes a request of a handle, and puts the results in registers.

use crate::ir::{Instruction, Node, RESIDENCY, Request, Texel, TexelOperands, Type, Value};
use crate::sass::lift::{Architecture, Lifter};
use crate::sass::operand::{Predicate, Register};
use crate::sass::semantics::operand::Words;
use crate::{ConstantAddress, Result};

/// Where an instruction finds its texture or image.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handle {
    /// In this word of the handle buffer.
    Bound(u32),
    Bindless(Value),
}

impl<A: Architecture> Lifter<'_, A> {
    /// Meets the request at once if that is possible, and else leaves it to the texture pass.
    pub(crate) fn request(
        &mut self,
        handle: Handle,
        request: Request,
        operands: &mut TexelOperands,
    ) -> Result<Texel> {
        let address = match handle {
            Handle::Bound(index) => {
                ConstantAddress { cbuf: self.state.handle_cbuf(), offset: (index * 4) as u16 }
            }
            Handle::Bindless(value) => match &self.ir.program[value] {
                word @ Node { instruction: Instruction::ConstantWord, .. } => word.detail(),
                _ => return Ok(self.ir.defer(request, value, *operands)),
            },
        };
        let bound = (self.bind)(self.ir, &mut self.state, self.profile, address, request, operands);
        bound.unwrap_or_else(|| {
            let handle = self.ir.constant_word(address);
            Ok(self.ir.defer(request, handle, *operands))
        })
    }

    /// Writes the wanted components to consecutive registers, and whether a texel was missing.
    pub(crate) fn write_texel(
        &mut self,
        dest: Register,
        predicate: Predicate,
        request: Request,
        texel: Texel,
    ) {
        for (distance, component) in (0..).zip(wanted_components(request, texel)) {
            self.write(dest.offset(distance), component);
        }
        self.write_residency(predicate, request, texel);
    }

    /// Writes whether a texel was missing, if that was asked.
    #[inline]
    pub(crate) fn write_residency(&mut self, predicate: Predicate, request: Request, texel: Texel) {
        if request.wants(RESIDENCY) {
            let is_missing = self.ir.not(texel[RESIDENCY as usize]);
            self.write_predicate(predicate, is_missing);
        }
    }

    /// Writes the wanted components two to each of `dests`: as a pair of registers, or as halves.
    #[inline]
    pub(crate) fn write_pairs(
        &mut self,
        dests: [Register; 2],
        as_halves: bool,
        request: Request,
        texel: Texel,
    ) {
        let mut components = wanted_components(request, texel);
        for dest in dests {
            let Some(first) = components.next() else { break };
            let second = components.next();
            if as_halves {
                let packed = self.pack_components(first, second.unwrap_or(Value::ZERO));
                self.write(dest, packed);
            } else {
                self.write_words(dest, Words(first, second));
            }
        }
    }

    fn pack_components(&mut self, low: Value, high: Value) -> Value {
        if !matches!(self.ir.program[low].ty, Type::U32 | Type::I32) {
            return self.ir.pack_halves(low, high);
        }
        let (low, high) = (self.ir.unsigned_field(low, 0, 16), self.ir.shl_by(high, 16));
        self.ir.bit_or(low, high)
    }
}

#[inline]
fn wanted_components(request: Request, texel: Texel) -> impl Iterator<Item = Value> {
    (0..RESIDENCY)
        .filter(move |&element| request.wants(element))
        .map(move |element| texel[element as usize])
}
