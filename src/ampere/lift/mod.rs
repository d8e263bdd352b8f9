//! Ampere's part of [the lifter](crate::sass::lift): the methods that are generated from its specs,
//! and what those call that Maxwell has no use for.

mod constants;
#[rustfmt::skip]
mod generated {
    mod dispatch;
    mod expressions;
}
mod memory;
mod registers;
mod semantics;
mod texture;
mod warp;

use super::decode::pattern_of;
use super::flow::Test;
use super::generated::decoder;
use super::{Ampere, Decoded, Opcode, Predicate};
use crate::container::{Header, HeaderField};
use crate::ir::{Value, Variable};
use crate::sass::encoding::AnyWord;
use crate::sass::lift::{self, Architecture, Destination};
use crate::sass::operand::Register;
use crate::sass::walk::{self, Role};
use crate::{Error, Result, Stage};

type Lifter<'a> = lift::Lifter<'a, Ampere>;

impl walk::Instruction for Decoded {
    type Encoding = Ampere;

    #[inline(always)]
    fn guard(self) -> Predicate {
        decoder::guard(self.opcode(), self.word())
    }

    fn role(self) -> Role {
        use Opcode::*;
        let reads_memory = || pattern_of(self.word()).is_none_or(|pattern| pattern.is_bindless);
        match self.opcode() {
            Fadd | Fmul | Ffma | Fmnmx | Mufu | Iadd3 | Imad | Lea | Imnmx | Lop3 | Shf | Prmt
            | Mov | F2f | Frnd | F2i | I2f | I2fp
                if !reads_memory() =>
            {
                Role::Arithmetic
            }
            Isetp | Fsetp | Plop3 => Role::Test,
            Stl => Role::LocalStore,
            _ => Role::Other,
        }
    }

    #[inline(always)]
    fn written_registers(self, visit: impl FnMut(Register, u8)) {
        decoder::written_registers(self.opcode(), self.word(), visit);
    }

    #[inline(always)]
    fn written_uniforms(self, mut visit: impl FnMut(Variable)) {
        decoder::written_uniform_registers(self.opcode(), self.word(), |first, count| {
            (0..count)
                .filter_map(|distance| first.after(distance).variable::<Ampere>())
                .for_each(&mut visit);
        });
    }
}

impl Architecture for Ampere {
    const HAS_COMPILER_CBUF: bool = false;

    #[inline(always)]
    fn lift(lifter: &mut Lifter<'_>, instruction: Decoded) -> Result<()> {
        lifter.dispatch(instruction)
    }

    #[inline(always)]
    fn lift_unguarded(lifter: &mut Lifter<'_>, word: AnyWord) -> Option<Result<()>> {
        lifter.dispatch_unguarded(word)
    }

    fn vet(lifter: &mut Lifter<'_>) -> Result<()> {
        if lifter
            .shader
            .header
            .is_some_and(|header| header.architecture() != lifter.shader.architecture)
        {
            return Err(Error::invalid(
                "the program has a Maxwell header, so its code is not Ampere's",
            ));
        }
        if !lifter.shader.is_unchecked {
            return Ok(());
        }
        lifter.ir.warn(
            "the Switch 2 control section was opened by a description that nobody has checked",
        );
        if lifter.shader.stage == Stage::Fragment
            && lifter.shader.header.as_ref().is_some_and(has_gap_in_outputs)
        {
            return Err(Error::unsupported(
                "a colour output lacks a component, and sources disagree on whether the Switch 2 leaves a register for that",
            ));
        }
        Ok(())
    }

    fn test(lifter: &mut Lifter<'_>, Test([guard, own]): Test) -> Result<Value> {
        let (guard, own) = (lifter.predicate(guard), lifter.predicate(own));
        Ok(if own == Value::TRUE { guard } else { lifter.ir.and(guard, own) })
    }
}

/// Whether some fragment output comes after a missing component of a colour.
fn has_gap_in_outputs(header: &Header) -> bool {
    let masks = (0..8).map(|target| header.color_mask(target)).filter(|&mask| mask != 0);
    let has_more =
        header.has(HeaderField::WRITES_SAMPLE_MASK) || header.has(HeaderField::WRITES_DEPTH);
    let registers = masks.rfold(u64::from(has_more), |later, mask| later << 4 | u64::from(mask));
    !(registers + 1).is_power_of_two()
}
