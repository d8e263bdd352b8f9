//! Truth values: how a test reaches predicates and registers, and the instructions that only move them.

use super::Lifter;
use super::flags::Flag;
use crate::Result;
use crate::ir::Value;
use crate::maxwell::modifiers::Combination;
use crate::maxwell::{Predicate, Register, fields};

impl Lifter<'_> {
    pub(super) fn pset(&mut self, fields: fields::Pset) -> Result<()> {
        let first: Value = self.predicate(fields.first);
        let test: Value = self.combine_test(first, fields.inner, fields.second);
        let truth: Value = self.combine_test(test, fields.combine, fields.predicate);
        self.write_truth(fields.dest, truth, fields.as_float, fields.write_flags);
        Ok(())
    }

    pub(super) fn psetp(&mut self, fields: fields::Psetp) -> Result<()> {
        let first: Value = self.predicate(fields.first);
        let test: Value = self.combine_test(first, fields.inner, fields.second);
        // The complement is that of `first` alone, not of the inner combination.
        let opposite: Value = self.ir.not(first);
        let opposite: Value = self.combine_test(opposite, fields.inner, fields.second);
        let [truth, complement] = [test, opposite]
            .map(|test: Value| self.combine_test(test, fields.combine, fields.predicate));
        self.write_predicate(fields.dest_predicate, truth);
        self.write_predicate(fields.dest_complement, complement);
        Ok(())
    }

    pub(super) fn cset(&mut self, fields: fields::Cset) -> Result<()> {
        let test: Value = self.condition(fields.condition)?;
        let truth: Value = self.combine_test(test, fields.combine, fields.predicate);
        self.write_truth(fields.dest, truth, fields.as_float, fields.write_flags);
        Ok(())
    }

    pub(super) fn csetp(&mut self, fields: fields::Csetp) -> Result<()> {
        let test: Value = self.condition(fields.condition)?;
        self.write_test(
            [fields.dest_predicate, fields.dest_complement],
            test,
            fields.combine,
            fields.predicate,
        );
        Ok(())
    }

    pub(super) fn p2r(&mut self, fields: fields::P2r) -> Result<()> {
        let (a, mask) = (self.read(fields.a), self.read(fields.b));
        let first_bit: u32 = 8 * fields.byte as u32;
        let mut bits: Value = Value::ZERO;
        for index in self.masked_truths(fields.flags, mask) {
            let (truth, bit) =
                (self.truth(fields.flags, index), self.ir.constant(1 << index << first_bit));
            let bit: Value = self.ir.select(truth, bit, Value::ZERO);
            bits = self.ir.bit_or(bits, bit);
        }
        let (byte, first_bit) = (self.ir.constant(0xff), self.ir.constant(first_bit));
        let mask: Value = self.ir.bit_and(mask, byte);
        let mask: Value = self.ir.shl(mask, first_bit);
        let others: Value = self.ir.bit_not(mask);
        let (kept, bits) = (self.ir.bit_and(a, others), self.ir.bit_and(bits, mask));
        let result: Value = self.ir.bit_or(kept, bits);
        self.write(fields.dest, result);
        Ok(())
    }

    pub(super) fn r2p(&mut self, fields: fields::R2p) -> Result<()> {
        let (a, mask) = (self.read(fields.a), self.read(fields.b));
        for index in self.masked_truths(fields.flags, mask) {
            let is_named: Value = self.has_bits(mask, 1 << index);
            let new: Value = self.has_bits(a, 1 << index << (8 * fields.byte as u32));
            let old: Value = self.truth(fields.flags, index);
            let truth: Value = self.ir.select(is_named, new, old);
            match Flag::ALL.get(usize::from(index)) {
                Some(&flag) if fields.flags => self.write_flag(flag, truth),
                _ => self.write_predicate(Predicate { index, negated: false }, truth),
            }
        }
        Ok(())
    }

    /// The numbers of the flags or predicates that `mask` may name.
    fn masked_truths(&self, flags: bool, mask: Value) -> impl Iterator<Item = u8> + use<> {
        let count: u8 = if flags { Flag::ALL.len() as u8 } else { Predicate::TRUE.index };
        let possible: u32 = self.ir.program().constant(mask).unwrap_or(u32::MAX);
        (0..count).filter(move |&index: &u8| possible >> index & 1 != 0)
    }

    /// A flag or a predicate, by its number.
    fn truth(&mut self, flags: bool, index: u8) -> Value {
        match Flag::ALL.get(usize::from(index)) {
            Some(&flag) if flags => self.flag(flag),
            _ => self.predicate(Predicate { index, negated: false }),
        }
    }

    /// Whether `word` has any of `bits`.
    pub(super) fn has_bits(&mut self, word: Value, bits: u32) -> Value {
        let bits: Value = self.ir.constant(bits);
        let common: Value = self.ir.bit_and(word, bits);
        self.ir.ine(common, Value::ZERO)
    }

    /// A test, combined with a predicate operand.
    #[inline]
    pub(super) fn combine_test(&mut self, test: Value, how: Combination, with: Predicate) -> Value {
        let other: Value = self.predicate(with);
        match how {
            Combination::And if other == Value::TRUE => test,
            Combination::And => self.ir.and(test, other),
            Combination::Or => self.ir.or(test, other),
            Combination::Xor => self.ir.xor(test, other),
        }
    }

    /// Writes a test to one predicate and its opposite to another, each combined with an operand.
    #[inline]
    pub(super) fn write_test(
        &mut self,
        [dest, complement]: [Predicate; 2],
        test: Value,
        how: Combination,
        with: Predicate,
    ) {
        let truth: Value = self.combine_test(test, how, with);
        if complement == Predicate::TRUE {
            return self.write_predicate(dest, truth);
        }
        let opposite: Value = self.ir.not(test);
        let opposite: Value = self.combine_test(opposite, how, with);
        self.write_predicate(dest, truth);
        self.write_predicate(complement, opposite);
    }

    /// Writes a truth value to a register: zero for false, and 1.0 or all ones for true.
    pub(super) fn write_truth(
        &mut self,
        dest: Register,
        truth: Value,
        as_float: bool,
        write_flags: bool,
    ) {
        let set: Value = if as_float { self.ir.float(1.0) } else { self.ir.constant(u32::MAX) };
        let result: Value = self.ir.select(truth, set, Value::ZERO);
        self.write(dest, result);
        if write_flags {
            let zero: Value = self.ir.not(truth);
            self.write_zero_and_sign(zero, if as_float { Value::FALSE } else { truth });
        }
    }
}
