//! XMAD, the 16-bit multiply-add, and the sequences of it that stand for a 32-bit one.
//!
//! The last instruction of a sequence finds the earlier ones in its operands. It asks the builder
//! for the partial products that it expects, and value numbering answers with the same nodes if
//! they are there. Registers, scheduling, constant factors and the order of factors therefore make no
//! difference.

use super::Lifter;
use crate::Result;
use crate::ir::{Builder, Instruction, Optimizations, Program, Value};
use crate::maxwell::fields::Xmad;
use crate::maxwell::modifiers::{Addend, HalfSigns};
use crate::sass::semantics::add::{add, carry_in, sum_bits, sum_flags};
use crate::sass::semantics::bits::half_word;
use crate::sass::semantics::operand::negated_if;

impl Lifter<'_> {
    pub(super) fn xmad(&mut self, fields: Xmad) -> Result<()> {
        let (a, b, c) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        if let Some(sum) = self.whole_multiply_add(&fields, [a, b, c]) {
            self.write(fields.dest, sum);
            return Ok(());
        }
        let (signed_a, signed_b) = signs(fields.signs);
        let left = half_word(self.ir, a, fields.high_a, signed_a);
        let right = half_word(self.ir, b, fields.high_b, signed_b);
        let mut product = self.ir.imul(left, right);
        if fields.shift_product {
            product = self.ir.shl_by(product, 16);
        }
        let addend = match fields.addend {
            Addend::Whole => c,
            Addend::Low | Addend::High => {
                half_word(self.ir, c, fields.addend == Addend::High, false)
            }
            Addend::SignFixUp => fix_signs(self.ir, left, right, c),
            Addend::PlusShiftedB => {
                let shifted = self.ir.shl_by(b, 16);
                self.ir.iadd(c, shifted)
            }
        };
        let carry = carry_in(false, fields.extended, self.flags())?;
        let sum = add(self.ir, negated_if(false, product), negated_if(false, addend), carry);
        if fields.write_flags {
            let flags = sum_flags(self.ir, sum);
            self.write_flags(flags);
        }
        let mut sum = sum_bits(sum);
        if fields.merge {
            sum = merge(self.ir, sum, b);
        }
        self.write(fields.dest, sum);
        Ok(())
    }

    /// The result as one multiplication and an addition, if this XMAD completes them.
    fn whole_multiply_add(&mut self, fields: &Xmad, [a, b, c]: [Value; 3]) -> Option<Value> {
        let is_plain = !(fields.merge || fields.extended || fields.write_flags);
        if !(fields.shift_product && is_plain && self.ir.optimizes(Optimizations::SIMPLIFY)) {
            return None;
        }
        let ((signed_a, signed_b), ir) = (signs(fields.signs), &mut *self.ir);
        let low = |ir: &mut Builder, word, signed| half_word(ir, word, false, signed);
        match (fields.addend, fields.high_a, fields.high_b) {
            // XMAD c, a, y, rest; XMAD.MRG b, a, y.H1, RZ; XMAD.PSL.CBCC a.H1, b.H1, c
            (Addend::PlusShiftedB, true, true) => {
                let (cross, y) = unmerge(ir, b)?;
                let (a_low, y_low) = (low(ir, a, false), low(ir, y, false));
                let y_high = half_word(ir, y, true, false);
                let expected = ir.imul(a_low, y_high);
                is_same_product(ir.program(), cross, expected).then_some(())?;
                replace_product(ir, c, [a_low, y_low], [a, y])
            }
            // XMAD c, a, b, rest; XMAD.PSL a.H1, b, c. An XMAD.PSL a, b.H1 may have made `b` whole.
            (Addend::Whole, true, false) => {
                let (a_low, b_low) = (low(ir, a, false), low(ir, b, signed_b));
                replace_product(ir, c, [a_low, b_low], [a, b_low])
                    .or_else(|| replace_product(ir, c, [a_low, b], [a, b]))
            }
            (Addend::Whole, false, true) => {
                let (a_low, b_low) = (low(ir, a, signed_a), low(ir, b, false));
                replace_product(ir, c, [a_low, b_low], [a_low, b])
                    .or_else(|| replace_product(ir, c, [a, b_low], [a, b]))
            }
            _ => None,
        }
    }
}

fn signs(signs: HalfSigns) -> (bool, bool) {
    use HalfSigns::{A, B, Both};
    (matches!(signs, A | Both), matches!(signs, B | Both))
}

/// The low half of `low` under the low half of `high`.
fn merge(ir: &mut Builder, low: Value, high: Value) -> Value {
    let sixteen = ir.constant(16);
    ir.bit_insert(low, high, sixteen, sixteen)
}

/// The operands of [`merge`], if that gave `merged`.
fn unmerge(ir: &mut Builder, merged: Value) -> Option<(Value, Value)> {
    let program = ir.program();
    if let Some(bits) = program.constant(merged) {
        return Some((ir.constant(bits & 0xffff), ir.constant(bits >> 16)));
    }
    let &[low, high, offset, count] = program.operands(merged) else { return None };
    let is_merge = program[merged].instruction == Instruction::BitInsert
        && program.constant(offset) == Some(16)
        && offset == count;
    is_merge.then_some((low, high))
}

/// `c`, less 2^16 for each negative factor unless their product is zero.
fn fix_signs(ir: &mut Builder, left: Value, right: Value, c: Value) -> Value {
    let (left_sign, right_sign) = (ir.ushr_by(left, 31), ir.ushr_by(right, 31));
    let negatives = ir.iadd(left_sign, right_sign);
    let correction = ir.shl_by(negatives, 16);
    let (product, fixed) = (ir.imul(left, right), ir.isub(c, correction));
    let is_zero = ir.ieq(product, Value::ZERO);
    ir.select(is_zero, c, fixed)
}

/// Whether two values are one, or are products of the same factors in opposite orders.
fn is_same_product(program: &Program, first: Value, second: Value) -> bool {
    let factors = |value| program.matches(value, Instruction::Imul);
    first == second || factors(first).is_some_and(|[a, b]| factors(second) == Some([b, a]))
}

/// `sum` with the product of `new` in place of that of `old`, if that is one of its terms.
fn replace_product(
    ir: &mut Builder,
    sum: Value,
    old: [Value; 2],
    new: [Value; 2],
) -> Option<Value> {
    let term = ir.imul(old[0], old[1]);
    let is_term = |value| is_same_product(ir.program(), value, term);
    let rest = match (ir.program()[sum].instruction, ir.program().operands(sum)) {
        _ if is_term(sum) => Value::ZERO,
        _ if term == Value::ZERO => sum,
        (Instruction::Iadd, &[first, second]) if is_term(first) => second,
        (Instruction::Iadd, &[first, second]) if is_term(second) => first,
        (Instruction::Isub, &[first, second]) if is_term(first) => ir.ineg(second),
        _ => return None,
    };
    let product = ir.imul(new[0], new[1]);
    Some(ir.iadd(product, rest))
}
