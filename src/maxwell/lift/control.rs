//! What the shared walk needs of Maxwell, and KIL.

use std::ops::Range;

use super::Lifter;
use crate::Result;
use crate::ir::{Builder, Value};
use crate::maxwell::flow::{Graph, Test};
use crate::maxwell::{Decoded, Maxwell, Opcode, Predicate, Register, decode, fields};
use crate::sass::encoding::Encoding;
use crate::sass::walk::{self, Role};

impl walk::Instruction for Decoded {
    #[inline(always)]
    fn guard(self) -> Predicate {
        self.guard()
    }

    #[inline(always)]
    fn role(self) -> Role {
        use Opcode::*;
        match self.opcode() {
            Fadd | Fadd32i | Fmul | Fmul32i | Ffma | Ffma32i | Fmnmx | Mufu | Rro | Iadd
            | Iadd32i | Iadd3 | Iscadd | Imnmx | Xmad | Lop | Lop32i | Lop3 | Shl | Shr | Bfe
            | Bfi | Mov | Mov32i | F2f | F2i | I2f | I2i => Role::Arithmetic,
            Isetp | Fsetp | Psetp => Role::Test,
            Stl => Role::LocalStore,
            _ => Role::Other,
        }
    }

    #[inline(always)]
    fn written_registers(self, visit: impl FnMut(Register, u8)) {
        self.written_registers(visit);
    }
}

impl walk::Lifter for Lifter<'_> {
    type Encoding = Maxwell;
    type Instruction = Decoded;
    type Graph = Graph;

    #[inline(always)]
    fn ir(&mut self) -> &mut Builder {
        self.ir
    }

    #[inline(always)]
    fn instruction_at(&mut self, address: u32) -> Option<Decoded> {
        decode(u64::from_le_bytes(self.code.word(&mut self.state, address)?))
    }

    // Not `inline`: other codegen units could then call each lifter, which would stop the compiler
    // from inlining the lifters into `dispatch`.
    fn instruction(&mut self, instruction: Decoded) -> Result<()> {
        self.dispatch(instruction)
    }

    #[inline(never)]
    fn unguarded(&mut self, code: Range<u32>) -> Result<u32> {
        let words = self.code.own_words;
        let words = &words[..words.len().min((code.end / Maxwell::WORD_BYTES) as usize)];
        let mut index = (code.start / Maxwell::WORD_BYTES) as usize;
        while let Some(&word) = words.get(index)
            && let Some(instruction) =
                decode(u64::from_le_bytes(word)).filter(|instruction| instruction.always_runs())
        {
            self.ir.address = index as u32 * Maxwell::WORD_BYTES;
            self.dispatch_in_line(instruction)?;
            index += 1;
            index += usize::from(Maxwell::is_scheduling_word(index as u32 * Maxwell::WORD_BYTES));
        }
        Ok(index as u32 * Maxwell::WORD_BYTES)
    }

    #[inline(always)]
    fn predicate(&mut self, predicate: Predicate) -> Value {
        Lifter::predicate(self, predicate)
    }

    fn test(&mut self, Test { guard, condition }: Test) -> Result<Value> {
        let (guard, condition) = (self.predicate(guard), self.condition(condition)?);
        Ok(if condition == Value::TRUE { guard } else { self.ir.and(guard, condition) })
    }

    fn finish_thread(&mut self) -> Result<()> {
        self.finish_stage()
    }
}

impl Lifter<'_> {
    pub(super) fn kil(&mut self, fields: fields::Kil) -> Result<()> {
        self.require_stage(crate::Stage::Fragment)?;
        let condition = self.condition(fields.condition)?;
        if condition == Value::TRUE {
            self.ir.discard();
        } else {
            self.ir.when(condition, |ir| _ = ir.discard());
        }
        Ok(())
    }
}
