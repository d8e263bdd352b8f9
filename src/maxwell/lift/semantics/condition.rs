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
    // Each test has an opposite. Zero and sign together stand for NaN.
    let value = match condition {
        // A vertex shader's early cull is never taken: the host culls for itself.
        C::False | C::True | C::FcsmTr => Value::FALSE,
        C::Lt | C::Geu => {
            let nonzero = ir.not(zero);
            let negative = ir.and(sign, nonzero);
            ir.xor(negative, overflow)
        }
        C::Eq | C::Neu => {
            let positive = ir.not(sign);
            ir.and(zero, positive)
        }
        C::Le | C::Gtu => {
            let inverts = ir.or(zero, overflow);
            ir.xor(sign, inverts)
        }
        C::Leu | C::Gt => {
            let less = ir.xor(sign, overflow);
            ir.or(less, zero)
        }
        C::Equ | C::Ne => zero,
        C::Ltu | C::Ge => ir.xor(sign, overflow),
        C::Unordered | C::Ordered => ir.and(sign, zero),
        C::Overflow | C::NoOverflow => overflow,
        C::HigherOrSame | C::Lower => carry,
        C::Sign | C::NoSign => sign,
        C::Higher | C::LowerOrSame => {
            let nonzero = ir.not(zero);
            ir.and(carry, nonzero)
        }
        C::Rle | C::Rgt => ir.or(sign, zero),
        C::CsmTa | C::CsmTr | C::CsmMx | C::FcsmTa | C::FcsmMx => {
            return Err(Error::unsupported("the host does not reveal the clipping state"));
        }
    };
    let is_opposite = matches!(
        condition,
        C::Geu
            | C::Neu
            | C::Gtu
            | C::Gt
            | C::Ne
            | C::Ge
            | C::Ordered
            | C::NoOverflow
            | C::Lower
            | C::NoSign
            | C::LowerOrSame
            | C::Rgt
    );
    Ok(match condition {
        C::True => Value::TRUE,
        _ if is_opposite => ir.not(value),
        _ => value,
    })
}
