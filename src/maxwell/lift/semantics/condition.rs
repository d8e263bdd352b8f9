//! Tests of the condition flags.

use crate::ir::{Builder, Value};
use crate::maxwell::modifiers::Condition;
use crate::sass::semantics::Truth;
use crate::sass::semantics::flags::Flags;
use crate::{Error, Result};

/// Whether the flags pass a test. Those of the clipping state are refused.
pub(crate) fn passes(ir: &mut Builder, flags: Flags, condition: Condition) -> Result<Truth> {
    use Condition as C;

    let Flags { zero, sign, carry, overflow } = flags;
    // The tests come in pairs: each arm gives the first one's value, and names its opposite. Zero
    // and sign together stand for NaN.
    let (value, opposite) = match condition {
        // A vertex shader's early cull is never taken: the host culls for itself.
        C::False | C::FcsmTr => return Ok(Value::FALSE),
        C::True => return Ok(Value::TRUE),
        C::Lt | C::Geu => {
            let nonzero = ir.not(zero);
            let negative = ir.and(sign, nonzero);
            (ir.xor(negative, overflow), C::Geu)
        }
        C::Eq | C::Neu => {
            let positive = ir.not(sign);
            (ir.and(zero, positive), C::Neu)
        }
        C::Le | C::Gtu => {
            let inverts = ir.or(zero, overflow);
            (ir.xor(sign, inverts), C::Gtu)
        }
        C::Leu | C::Gt => {
            let less = ir.xor(sign, overflow);
            (ir.or(less, zero), C::Gt)
        }
        C::Equ | C::Ne => (zero, C::Ne),
        C::Ltu | C::Ge => (ir.xor(sign, overflow), C::Ge),
        C::Unordered | C::Ordered => (ir.and(sign, zero), C::Ordered),
        C::Overflow | C::NoOverflow => (overflow, C::NoOverflow),
        C::HigherOrSame | C::Lower => (carry, C::Lower),
        C::Sign | C::NoSign => (sign, C::NoSign),
        C::Higher | C::LowerOrSame => {
            let nonzero = ir.not(zero);
            (ir.and(carry, nonzero), C::LowerOrSame)
        }
        C::Rle | C::Rgt => (ir.or(sign, zero), C::Rgt),
        C::CsmTa | C::CsmTr | C::CsmMx | C::FcsmTa | C::FcsmMx => {
            return Err(Error::unsupported("the host does not reveal the clipping state"));
        }
    };
    Ok(if condition == opposite { ir.not(value) } else { value })
}
