//! The video instructions: arithmetic on bytes, halves or words of either sign.
//!
//! The first stage is exact, here in 64 bits. Its high word is dead unless the result is clamped.

use super::compare::{compare, extreme, from_order};
use super::permute::pick_known_bytes;
use super::shift::WideShift;
use crate::Result;
use crate::ir::{Builder, Value};
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::wide::{Integer, Wide, as_integer};
use crate::maxwell::modifiers::{
    IntegerComparison, LanesA, LanesB, SecondStage, VideoPart, VideoScale,
};
use crate::maxwell::{Register, Source, fields};

/// What becomes of the first stage's result.
#[derive(Clone, Copy)]
struct Destination {
    dest: Register,
    c: Register,
    signed_result: bool,
    saturate: bool,
    second_stage: SecondStage,
}

/// The [`Destination`] in an instruction's fields.
macro_rules! destination {
    ($fields:ident) => {
        Destination {
            dest: $fields.dest,
            c: $fields.c,
            signed_result: $fields.signed_result,
            saturate: $fields.saturate,
            second_stage: $fields.second_stage,
        }
    };
}

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn vadd(&mut self, fields: fields::Vadd) -> Result<()> {
        let a: Wide = self.read_part(fields.a, fields.part_a).widen(self.ir);
        let b: Wide = self.read_part(fields.b, fields.part_b).widen(self.ir);
        let sum: Wide =
            add_exactly(self.ir, [a, b], [fields.negate_a, fields.negate_b], fields.plus_one);
        let is_negative: Value = sum.is_negative(self.ir);
        self.write_video(destination!(fields), sum, is_negative);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vabsdiff(&mut self, fields: fields::Vabsdiff) -> Result<()> {
        let a: Wide = self.read_part(fields.a, fields.part_a).widen(self.ir);
        let b: Wide = self.read_part(fields.b, fields.part_b).widen(self.ir);
        let distance: Wide = a.subtract(self.ir, b).magnitude(self.ir);
        self.write_video(destination!(fields), distance, Value::FALSE);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vmnmx(&mut self, fields: fields::Vmnmx) -> Result<()> {
        let (a, b) =
            (self.read_part(fields.a, fields.part_a), self.read_part(fields.b, fields.part_b));
        let ir: &mut Builder = self.ir;
        let choice: Wide = if a.signed == b.signed {
            let value: Value = extreme(ir, a.value, b.value, a.signed, !fields.maximum);
            Integer { value, signed: a.signed }.widen(ir)
        } else {
            let wanted: IntegerComparison =
                if fields.maximum { IntegerComparison::Ge } else { IntegerComparison::Lt };
            let (takes_a, a, b) = (compare_exactly(ir, wanted, a, b), a.widen(ir), b.widen(ir));
            Wide::select(ir, takes_a, a, b)
        };
        let is_negative: Value = choice.is_negative(ir);
        self.write_video(destination!(fields), choice, is_negative);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vshl(&mut self, fields: fields::Vshl) -> Result<()> {
        let (a, b) =
            (self.read_part(fields.a, fields.part_a), self.read_part(fields.b, fields.part_b));
        self.shift_video(destination!(fields), a, b, true, fields.wrap);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vshr(&mut self, fields: fields::Vshr) -> Result<()> {
        let (a, b) =
            (self.read_part(fields.a, fields.part_a), self.read_part(fields.b, fields.part_b));
        self.shift_video(destination!(fields), a, b, false, fields.wrap);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vmad(&mut self, fields: fields::Vmad) -> Result<()> {
        let (a, b) =
            (self.read_part(fields.a, fields.part_a), self.read_part(fields.b, fields.part_b));
        let signed: bool = a.signed || b.signed || fields.negate_a || fields.negate_c;
        let c: Integer = Integer { value: self.read(fields.c), signed };
        let ir: &mut Builder = self.ir;
        let terms: [Wide; 2] = [a.multiply(ir, b), c.widen(ir)];
        let sum: Wide = add_exactly(ir, terms, [fields.negate_a, fields.negate_c], fields.plus_one);
        let count: Value = ir.constant(match fields.scale {
            VideoScale::None => 0,
            VideoScale::Right7 => 7,
            VideoScale::Right15 => 15,
        });
        let scaled: Wide = sum.shift_right(ir, count, signed);
        let is_negative: Value = if signed { scaled.is_negative(ir) } else { Value::FALSE };
        let result: Value =
            if fields.saturate { scaled.clamp(ir, is_negative, 32, signed) } else { scaled.low };
        self.write(fields.dest, result);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vset(&mut self, fields: fields::Vset) -> Result<()> {
        let (a, b) =
            (self.read_part(fields.a, fields.part_a), self.read_part(fields.b, fields.part_b));
        let test: Value = compare_exactly(self.ir, fields.integer_comparison, a, b);
        let truth: Wide = Wide { low: as_integer(self.ir, test), high: Value::ZERO };
        let fields::Vset { dest, c, second_stage, .. } = fields;
        let destination: Destination =
            Destination { dest, c, second_stage, signed_result: false, saturate: false };
        self.write_video(destination, truth, Value::FALSE);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vsetp(&mut self, fields: fields::Vsetp) -> Result<()> {
        let (a, b) =
            (self.read_part(fields.a, fields.part_a), self.read_part(fields.b, fields.part_b));
        let test: Value = compare_exactly(self.ir, fields.integer_comparison, a, b);
        self.write_test(
            [fields.dest_predicate, fields.dest_complement],
            test,
            fields.combine,
            fields.predicate,
        );
        Ok(())
    }

    pub(in crate::maxwell::lift) fn vabsdiff4(&mut self, fields: fields::Vabsdiff4) -> Result<()> {
        let pair: Wide = Wide { low: self.read(fields.a), high: self.read(fields.b) };
        let mut result: Value = self.read(fields.c);
        let ir: &mut Builder = self.ir;
        let a: Value = pick_known_bytes(ir, pair, first_lanes(fields.lanes_a));
        let b: Value = pick_known_bytes(ir, pair, second_lanes(fields.lanes_b));
        let (eight, most) =
            (ir.constant(8), ir.constant(if fields.signed_result { 0x7f } else { 0xff }));
        for lane in (0..4).filter(|&lane: &u32| fields.lane_mask >> lane & 1 != 0) {
            let left: Integer = Integer::field(ir, a, 8 * lane, 8, fields.signed_a);
            let right: Integer = Integer::field(ir, b, 8 * lane, 8, fields.signed_b);
            let difference: Value = ir.isub(left.value, right.value);
            let distance: Value = ir.iabs(difference);
            let distance: Value = if fields.saturate { ir.umin(distance, most) } else { distance };
            let offset: Value = ir.constant(8 * lane);
            result = if fields.accumulate {
                ir.iadd(result, distance)
            } else {
                ir.bit_insert(result, distance, offset, eight)
            };
        }
        self.write(fields.dest, result);
        Ok(())
    }

    fn read_part(&mut self, source: impl Into<Source>, part: VideoPart) -> Integer {
        use VideoPart as P;

        let (offset, width) = match part {
            P::U8B0 | P::S8B0 => (0, 8),
            P::U8B1 | P::S8B1 => (8, 8),
            P::U8B2 | P::S8B2 => (16, 8),
            P::U8B3 | P::S8B3 => (24, 8),
            P::U16H0 | P::S16H0 => (0, 16),
            P::U16H1 | P::S16H1 => (16, 16),
            P::U32 | P::S32 => (0, 32),
        };
        let signed: bool =
            matches!(part, P::S8B0 | P::S8B1 | P::S8B2 | P::S8B3 | P::S16H0 | P::S16H1 | P::S32);
        let word: Value = self.read(source);
        Integer::field(self.ir, word, offset, width, signed)
    }

    fn shift_video(
        &mut self,
        destination: Destination,
        a: Integer,
        b: Integer,
        left: bool,
        wrap: bool,
    ) {
        let source: Wide = a.widen(self.ir);
        let shifted: Wide =
            self.shift_wide(source, b.value, WideShift { left, signed: true, width: 32, wrap });
        let is_negative: Value = source.is_negative(self.ir);
        self.write_video(destination, shifted, is_negative);
    }

    /// Clamps the first stage's result if asked, and takes it through the second stage.
    fn write_video(&mut self, destination: Destination, exact: Wide, is_negative: Value) {
        let Destination { dest, c, signed_result, saturate, second_stage } = destination;
        let c: Value = self.read(c);
        let ir: &mut Builder = self.ir;
        let (offset, width) = match second_stage {
            SecondStage::MergeHigh => (16, 16),
            SecondStage::MergeLow => (0, 16),
            SecondStage::MergeByte0 => (0, 8),
            SecondStage::MergeByte2 => (16, 8),
            SecondStage::Accumulate | SecondStage::Min | SecondStage::Max | SecondStage::Pass => {
                (0, 32)
            }
        };
        let first: Value =
            if saturate { exact.clamp(ir, is_negative, width, signed_result) } else { exact.low };
        let result: Value = match second_stage {
            SecondStage::Pass => first,
            SecondStage::Accumulate => ir.iadd(first, c),
            SecondStage::Min | SecondStage::Max => {
                extreme(ir, first, c, signed_result, second_stage == SecondStage::Min)
            }
            _ => {
                let (offset, width) = (ir.constant(offset), ir.constant(width));
                ir.bit_insert(c, first, offset, width)
            }
        };
        self.write(dest, result);
    }
}

/// The sum of two terms, of which one may be negated.
fn add_exactly(ir: &mut Builder, [a, b]: [Wide; 2], negate: [bool; 2], plus_one: bool) -> Wide {
    let sum: Wide = match negate {
        [true, _] => b.subtract(ir, a),
        [_, true] => a.subtract(ir, b),
        _ => a.add(ir, b),
    };
    if !plus_one {
        return sum;
    }
    let one: Wide = Wide { low: ir.constant(1), high: Value::ZERO };
    sum.add(ir, one)
}

/// Compares two integers by their values, even if only one is signed.
fn compare_exactly(
    ir: &mut Builder,
    comparison: IntegerComparison,
    a: Integer,
    b: Integer,
) -> Value {
    if a.signed == b.signed {
        return compare(ir, comparison, a.value, b.value, a.signed);
    }
    let is_negative: Value = ir.slt(if a.signed { a.value } else { b.value }, Value::ZERO);
    let (below, same) = (ir.ult(a.value, b.value), ir.ieq(a.value, b.value));
    let less: Value = ir.select(is_negative, Value::from_bool(a.signed), below);
    let equal: Value = ir.select(is_negative, Value::FALSE, same);
    from_order(ir, comparison, less, equal)
}

fn first_lanes(lanes: LanesA) -> u32 {
    match lanes {
        LanesA::B0000 => 0x0000,
        LanesA::B1111 => 0x1111,
        LanesA::B2222 => 0x2222,
        LanesA::B3333 => 0x3333,
        LanesA::B3210 => 0x3210,
        LanesA::B4321 => 0x4321,
        LanesA::B5432 => 0x5432,
        LanesA::B6543 => 0x6543,
        LanesA::B3201 => 0x3201,
        LanesA::B3012 => 0x3012,
        LanesA::B0213 => 0x0213,
        LanesA::B3120 => 0x3120,
        LanesA::B1230 => 0x1230,
        LanesA::B2310 => 0x2310,
    }
}

fn second_lanes(lanes: LanesB) -> u32 {
    match lanes {
        LanesB::B4444 => 0x4444,
        LanesB::B5555 => 0x5555,
        LanesB::B6666 => 0x6666,
        LanesB::B7777 => 0x7777,
        LanesB::B7654 => 0x7654,
        LanesB::B6543 => 0x6543,
        LanesB::B5432 => 0x5432,
        LanesB::B4321 => 0x4321,
        LanesB::B4567 => 0x4567,
        LanesB::B6745 => 0x6745,
        LanesB::B5476 => 0x5476,
    }
}
