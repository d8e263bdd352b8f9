//! Parts of integer instructions that go by Maxwell's own modifiers.

use crate::ir::{Builder, Value};
use crate::maxwell::modifiers::{Half, ResultTest, WordPart};
use crate::sass::semantics::bits::half_word;
use crate::sass::semantics::flags::{Flags, is_zero_so_far};
use crate::sass::semantics::operand::Operand;
use crate::sass::semantics::{Truth, Word};

/// An operand or a half of it, negated if it is marked so. If the sum is `extended` it is only
/// inverted: the one that completes the negation went into the lowest word.
pub(crate) fn term(ir: &mut Builder, operand: Operand, half: Half, extended: bool) -> Word {
    let word = operand.unnegated(ir);
    let part =
        if half == Half::Whole { word } else { half_word(ir, word, half == Half::High, false) };
    match (operand.is_negated(), extended) {
        (false, _) => part,
        (true, false) => ir.ineg(part),
        (true, true) => ir.bit_not(part),
    }
}

/// Compares two wide numbers one word at a time, from the highest. The zero flag says that they are
/// equal so far, and otherwise the sign flag says that `a` is the lesser.
pub(crate) fn order_so_far(
    ir: &mut Builder,
    a: Word,
    b: Word,
    signed: bool,
    part: WordPart,
    earlier: Flags,
) -> Flags {
    let is_first = part == WordPart::High;
    let less = if signed && is_first { ir.slt(a, b) } else { ir.ult(a, b) };
    let equal = ir.ieq(a, b);
    if is_first {
        return Flags::new(equal, less);
    }
    let less = ir.select(earlier.zero, less, earlier.sign);
    Flags::new(ir.and(earlier.zero, equal), less)
}

/// A test of a logical instruction's result. If it is `extended`, the lower words set `earlier`.
#[inline]
pub(crate) fn test_result(
    ir: &mut Builder,
    result: Word,
    test: ResultTest,
    extended: bool,
    earlier: Flags,
) -> Truth {
    match test {
        ResultTest::False => Value::FALSE,
        ResultTest::True => Value::TRUE,
        ResultTest::Zero | ResultTest::NonZero => {
            let zero = is_zero_so_far(ir, result, extended, earlier);
            if test == ResultTest::Zero { zero } else { ir.not(zero) }
        }
    }
}
