//! XMAD, the 16-bit multiply-add, and the sequences of it that stand for a 32-bit one.
//!
//! The last instruction of a sequence finds the earlier ones in its operands. It asks the builder
//! for the partial products that it expects, and value numbering answers with the same nodes if
//! they are there. Registers, scheduling, constant factors and the order of factors therefore make no
//! difference.

use super::Lifter;
use crate::Result;
use crate::ir::{Builder, Instruction, Optimizations, Program, Value};
use crate::maxwell::fields;
use crate::maxwell::modifiers::{Addend, HalfSigns};
use crate::sass::semantics::add::{add, carry_in, sum_bits, sum_flags};
use crate::sass::semantics::bits::half_word;
use crate::sass::semantics::operand::negated_if;

impl Lifter<'_> {
    pub(super) fn xmad(&mut self, fields: fields::Xmad) -> Result<()> {
        let (a, b, c) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        if let Some(sum) = self.whole_multiply_add(&fields, a, b, c) {
            self.write(fields.dest, sum);
            return Ok(());
        }
        let (signed_a, signed_b) = signs(fields.signs);
        let left = half_word(self.ir, a, fields.high_a, signed_a);
        let right = half_word(self.ir, b, fields.high_b, signed_b);
        let mut product = self.ir.imul(left, right);
        if fields.shift_product {
            product = shift_up(self.ir, product);
        }
        let addend = match fields.addend {
            Addend::Whole => c,
            Addend::Low | Addend::High => {
                half_word(self.ir, c, fields.addend == Addend::High, false)
            }
            Addend::SignFixUp => fix_signs(self.ir, left, right, c),
            Addend::PlusShiftedB => {
                let shifted = shift_up(self.ir, b);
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
    fn whole_multiply_add(
        &mut self,
        fields: &fields::Xmad,
        a: Value,
        b: Value,
        c: Value,
    ) -> Option<Value> {
        let is_plain = !(fields.merge || fields.extended || fields.write_flags);
        if !(fields.shift_product && is_plain && self.ir.optimizes(Optimizations::SIMPLIFY)) {
            return None;
        }
        let (signed_a, signed_b) = signs(fields.signs);
        match (fields.addend, fields.high_a, fields.high_b) {
            // XMAD c, a, y, rest; XMAD.MRG b, a, y.H1, RZ; XMAD.PSL.CBCC a.H1, b.H1, c
            (Addend::PlusShiftedB, true, true) => {
                let (cross, y) = unmerge(self.ir, b)?;
                let a_low = half_word(self.ir, a, false, false);
                let [y_low, y_high] = [false, true].map(|high| half_word(self.ir, y, high, false));
                let expected = self.ir.imul(a_low, y_high);
                is_same_product(self.ir.program(), cross, expected).then_some(())?;
                replace_product(self.ir, c, [a_low, y_low], [a, y])
            }
            // XMAD c, a, b, rest; XMAD.PSL a.H1, b, c. An XMAD.PSL a, b.H1 may have made `b` whole.
            (Addend::Whole, true, false) => {
                let (a_low, b_low) =
                    (half_word(self.ir, a, false, false), half_word(self.ir, b, false, signed_b));
                replace_product(self.ir, c, [a_low, b_low], [a, b_low])
                    .or_else(|| replace_product(self.ir, c, [a_low, b], [a, b]))
            }
            (Addend::Whole, false, true) => {
                let (a_low, b_low) =
                    (half_word(self.ir, a, false, signed_a), half_word(self.ir, b, false, false));
                replace_product(self.ir, c, [a_low, b_low], [a_low, b])
                    .or_else(|| replace_product(self.ir, c, [a, b_low], [a, b]))
            }
            _ => None,
        }
    }
}

fn signs(signs: HalfSigns) -> (bool, bool) {
    (
        matches!(signs, HalfSigns::A | HalfSigns::Both),
        matches!(signs, HalfSigns::B | HalfSigns::Both),
    )
}

fn shift_up(ir: &mut Builder, word: Value) -> Value {
    let sixteen = ir.constant(16);
    ir.shl(word, sixteen)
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
    let top = ir.constant(31);
    let (left_sign, right_sign) = (ir.ushr(left, top), ir.ushr(right, top));
    let negatives = ir.iadd(left_sign, right_sign);
    let correction = shift_up(ir, negatives);
    let (product, fixed) = (ir.imul(left, right), ir.isub(c, correction));
    let is_zero = ir.ieq(product, Value::ZERO);
    ir.select(is_zero, c, fixed)
}

/// Whether two values are one, or are products of the same factors in opposite orders.
fn is_same_product(program: &Program, first: Value, second: Value) -> bool {
    let factors = |value| program.matches(value, Instruction::Imul);
    first == second || factors(first).is_some_and(|[a, b]| factors(second) == Some([b, a]))
}

/// `sum` with the product of `whole` in place of that of `partial`, if that is one of its terms.
fn replace_product(
    ir: &mut Builder,
    sum: Value,
    partial: [Value; 2],
    whole: [Value; 2],
) -> Option<Value> {
    let term = ir.imul(partial[0], partial[1]);
    let is_term = |value| is_same_product(ir.program(), value, term);
    let rest = match (ir.program()[sum].instruction, ir.program().operands(sum)) {
        _ if is_term(sum) => Value::ZERO,
        _ if term == Value::ZERO => sum,
        (Instruction::Iadd, &[first, second]) if is_term(first) => second,
        (Instruction::Iadd, &[first, second]) if is_term(second) => first,
        (Instruction::Isub, &[first, second]) if is_term(first) => ir.ineg(second),
        _ => return None,
    };
    let product = ir.imul(whole[0], whole[1]);
    Some(ir.iadd(product, rest))
}
