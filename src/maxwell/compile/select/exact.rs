//! Arithmetic and conversions that name their formats and their rounding.

use super::super::machine::encode::{self, FloatRounding, FloatType, IntegerType, Rounding, Scale};
use super::operand::Operand;
use super::{Held, Selector};
use crate::ir::{Direction, FloatMode, Format, Instruction, Value};
use crate::{Error, Result};

fn float_type(format: Format) -> FloatType {
    match format {
        Format::F16 => FloatType::F16,
        Format::F64 => FloatType::F64,
        _ => FloatType::F32,
    }
}

impl Selector<'_> {
    pub(super) fn exact(&mut self, value: Value) -> Result<Held> {
        use Instruction as I;

        let (node, operands) = (&self.program[value], self.program.operands(value));
        let FloatMode { from, to, rounding, scale } = node.detail();
        let (rounding, float_rounding) = match rounding {
            Direction::Nearest => (Rounding::Nearest, FloatRounding::Nearest),
            Direction::Down => (Rounding::Down, FloatRounding::Down),
            Direction::Up => (Rounding::Up, FloatRounding::Up),
            Direction::TowardZero => (Rounding::TowardZero, FloatRounding::TowardZero),
        };
        let refusal = || Error::unsupported("no instruction has these formats, or this scale");
        let scale = match (scale.0, node.instruction, to) {
            (0, ..) => Scale::None,
            (doublings @ -3..=3, I::ExactMul, Format::F32) => {
                use Scale::*;
                [Divide8, Divide4, Divide2, None, Multiply2, Multiply4, Multiply8]
                    [(doublings + 3) as usize]
            }
            _ => return Err(refusal()),
        };
        let words = [self.code.word(), self.code.word()];
        let (dest, held) = match to {
            Format::F64 => (self.code.vector(&words), Held::Pair(words)),
            _ => (words[0], words[0].into()),
        };
        if node.instruction == I::ExactConvert {
            let lanes = [0, 1].map(|index| self.word(operands[index]));
            let b = self.code.vector(&lanes[..from.bits().div_ceil(u32::BITS) as usize]).into();
            let to_float = float_type(to);
            let from_integer = match from {
                Format::U32 => IntegerType::U32,
                Format::I32 => IntegerType::S32,
                Format::U64 => IntegerType::U64,
                Format::I64 => IntegerType::S64,
                _ => {
                    let fields =
                        encode::F2f { dest, b, to_float, float_rounding, ..Default::default() };
                    self.code.emit(encode::F2f { from_float: float_type(from), ..fields });
                    return Ok(held);
                }
            };
            self.code.emit(encode::I2f {
                dest,
                b,
                to_float,
                from_integer,
                rounding,
                ..Default::default()
            });
            return Ok(held);
        }
        let [a, b, c] = [0, 1, 2].map(|index| match operands.get(index) {
            Some(&operand) => self.float(operand, true, false),
            None => Operand::bits(0),
        });
        macro_rules! emit {
            ($method:ident($($operand:ident),*) $entry:ident $($field:ident)*) => {
                self.$method($($operand,)* encode::$entry { dest, rounding, $($field,)* ..Default::default() })
            };
        }
        match (node.instruction, from, to) {
            (I::ExactAdd, Format::F32, Format::F32) => emit!(emit_fadd(a, b) Fadd),
            (I::ExactMul, Format::F32, Format::F32) => emit!(emit_fmul(a, b) Fmul scale),
            (I::ExactFma, Format::F32, Format::F32) => emit!(emit_ffma(a, b, c) Ffma),
            (I::ExactAdd, Format::F64, Format::F64) => emit!(emit_dadd(a, b) Dadd),
            (I::ExactMul, Format::F64, Format::F64) => emit!(emit_dmul(a, b) Dmul),
            (I::ExactFma, Format::F64, Format::F64) => emit!(emit_dfma(a, b, c) Dfma),
            _ => return Err(refusal()),
        }
        Ok(held)
    }
}
