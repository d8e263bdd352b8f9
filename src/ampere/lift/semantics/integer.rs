//! The adder of three words, whose carries are predicates, and tables of predicates.

use crate::ir::{Builder, Value};
use crate::sass::semantics::operand::Operand;
use crate::sass::semantics::truth_table::Gates;
use crate::sass::semantics::wide::as_integer;
use crate::sass::semantics::{Truth, Word};

/// What one addition takes in.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    words: [Operand; 3],
    /// The carries from below, if it continues a wider sum.
    earlier: Option<[Truth; 2]>,
}

impl Terms {
    /// Adds the terms one at a time. `step` sees the sum so far, the term, whether that is subtracted,
    /// and the new sum.
    #[inline(always)]
    fn add(
        self,
        ir: &mut Builder,
        mut step: impl FnMut(&mut Builder, Word, Word, bool, Word),
    ) -> Word {
        let mut sum = None;
        let mut take = |ir: &mut Builder, term: Word, subtracts: bool| {
            sum = match sum {
                // Subtracting zero still carries, since the adder inverts it and adds one.
                _ if term == Value::ZERO && !subtracts => sum,
                None if !subtracts => Some(term),
                _ => {
                    let before = sum.unwrap_or(Value::ZERO);
                    let after =
                        if subtracts { ir.isub(before, term) } else { ir.iadd(before, term) };
                    step(ir, before, term, subtracts, after);
                    Some(after)
                }
            };
        };
        for is_negated in [false, true] {
            for operand in
                self.words.into_iter().filter(|operand| operand.is_negated() == is_negated)
            {
                let word = operand.unnegated(ir);
                let inverts = is_negated && self.earlier.is_some();
                let word = if inverts { ir.bit_not(word) } else { word };
                take(ir, word, is_negated && !inverts);
            }
        }
        for carry in self.earlier.into_iter().flatten() {
            let one = as_integer(ir, carry);
            take(ir, one, false);
        }
        sum.unwrap_or(Value::ZERO)
    }
}

/// Three words to add. A `-` inverts one and adds 1, in 33 bits. If the sum is `extended` it only
/// inverts, and the two carries are added too.
#[inline(always)]
pub(crate) fn terms(
    a: Operand,
    b: Operand,
    c: Operand,
    extended: bool,
    carry: Truth,
    second_carry: Truth,
) -> Terms {
    Terms { words: [a, b, c], earlier: extended.then_some([carry, second_carry]) }
}

/// The low word of a sum.
#[inline(always)]
pub(crate) fn total(ir: &mut Builder, terms: Terms) -> Word {
    terms.add(ir, |_, _, _, _, _| {})
}

/// Whether a sum carries out of its word at all, or with `twice` whether it does so twice.
pub(crate) fn carries(ir: &mut Builder, terms: Terms, twice: bool) -> Truth {
    let (mut once, mut again) = (Value::FALSE, Value::FALSE);
    terms.add(ir, |ir, before, term, subtracts, after| {
        let carry = if subtracts { ir.uge(before, term) } else { ir.ult(after, before) };
        if twice {
            let is_second = ir.and(once, carry);
            again = ir.or(again, is_second);
        }
        once = ir.or(once, carry);
    });
    if twice { again } else { once }
}

/// Applies a truth table to three predicates. The table is the operation's result for 0xf0, 0xcc and 0xaa.
pub(crate) fn predicate_table(
    ir: &mut Builder,
    first: Truth,
    second: Truth,
    third: Truth,
    table: u32,
) -> Truth {
    const LOGICAL: Gates = Gates {
        constant: |_, is_set| Value::from_bool(is_set),
        not: Builder::not,
        and: Builder::and,
        or: Builder::or,
        xor: Builder::xor,
    };
    LOGICAL.apply(ir, table as u8, [first, second, third])
}
