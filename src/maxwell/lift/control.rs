//! What the shared walk and lifter need of Maxwell.

use super::Lifter;
use crate::Result;
use crate::ir::Value;
use crate::maxwell::flow::Test;
use crate::maxwell::{Decoded, Maxwell, Opcode, Predicate, Register};
use crate::sass::encoding::AnyWord;
use crate::sass::lift::Architecture;
use crate::sass::walk::{self, Role};

impl walk::Instruction for Decoded {
    type Encoding = Maxwell;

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

impl Architecture for Maxwell {
    const HAS_COMPILER_CBUF: bool = true;

    #[inline(always)]
    fn lift(lifter: &mut Lifter<'_>, instruction: Decoded) -> Result<()> {
        lifter.dispatch(instruction)
    }

    #[inline(always)]
    fn lift_unguarded(lifter: &mut Lifter<'_>, word: AnyWord) -> Option<Result<()>> {
        lifter.dispatch_unguarded(word as u64)
    }

    fn test(lifter: &mut Lifter<'_>, Test { guard, condition }: Test) -> Result<Value> {
        let (guard, condition) = (lifter.predicate(guard), lifter.condition(condition)?);
        Ok(if condition == Value::TRUE { guard } else { lifter.ir.and(guard, condition) })
    }
}
