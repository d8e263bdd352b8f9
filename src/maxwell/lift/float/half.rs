//! Pairs of halves. Each lane is unpacked to a float, computed and packed again.

use super::{Arithmetic, SINGLE, flush_if};
use crate::Result;
use crate::ir::{FloatMode, Format, Value};
use crate::maxwell::lift::Lifter;
use crate::maxwell::modifiers::{Denormals, FloatComparison, HalfOutput, Swizzle};
use crate::maxwell::{Predicate, Register, Source, fields};

const HALF_ONE: u32 = 0x3c00;
const LOW_LANE: u32 = 0xffff;

#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Low,
    High,
}

/// An operand that gives two lanes.
#[derive(Clone, Copy)]
struct Lanes {
    source: Source,
    swizzle: Swizzle,
    negate: bool,
    absolute: bool,
}

fn lanes(source: impl Into<Source>, swizzle: Swizzle, negate: bool, absolute: bool) -> Lanes {
    Lanes { source: source.into(), swizzle, negate, absolute }
}

fn packed(source: impl Into<Source>, negate: bool) -> Lanes {
    lanes(source, Swizzle::H1H0, negate, false)
}

/// What becomes of the lanes' results.
#[derive(Clone, Copy)]
struct Destination {
    dest: Register,
    output: HalfOutput,
    denormals: Denormals,
    saturate: bool,
}

fn add([a, b]: [Value; 2]) -> Arithmetic {
    Arithmetic::Add(a, b)
}

fn multiply([a, b]: [Value; 2]) -> Arithmetic {
    Arithmetic::Multiply(a, b)
}

fn multiply_add([a, b, c]: [Value; 3]) -> Arithmetic {
    Arithmetic::MultiplyAdd(a, b, c)
}

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn hadd2(&mut self, fields: fields::Hadd2) -> Result<()> {
        let fields::Hadd2 { dest, output, saturate, .. } = fields;
        let a: Lanes = lanes(fields.a, fields.swizzle_a, fields.negate_a, fields.absolute_a);
        let b: Lanes = lanes(fields.b, fields.swizzle_b, fields.negate_b, fields.absolute_b);
        self.compute_lanes(
            add,
            [a, b],
            Destination { dest, output, denormals: flush_if(fields.ftz), saturate },
        );
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hadd2_immediate(
        &mut self,
        fields: fields::Hadd2Immediate,
    ) -> Result<()> {
        let fields::Hadd2Immediate { dest, saturate, .. } = fields;
        let (output, denormals) = (HalfOutput::Packed, flush_if(fields.ftz));
        let operands: [Lanes; 2] =
            [lanes(fields.a, fields.swizzle_a, fields.negate_a, false), packed(fields.b, false)];
        self.compute_lanes(add, operands, Destination { dest, output, denormals, saturate });
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hmul2(&mut self, fields: fields::Hmul2) -> Result<()> {
        let fields::Hmul2 { dest, output, denormals, saturate, .. } = fields;
        let a: Lanes = lanes(fields.a, fields.swizzle_a, fields.negate_a, fields.absolute_a);
        let b: Lanes = lanes(fields.b, fields.swizzle_b, fields.negate_b, fields.absolute_b);
        self.compute_lanes(multiply, [a, b], Destination { dest, output, denormals, saturate });
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hmul2_immediate(
        &mut self,
        fields: fields::Hmul2Immediate,
    ) -> Result<()> {
        let fields::Hmul2Immediate { dest, denormals, saturate, .. } = fields;
        let output: HalfOutput = HalfOutput::Packed;
        let operands: [Lanes; 2] =
            [lanes(fields.a, fields.swizzle_a, false, false), packed(fields.b, false)];
        self.compute_lanes(multiply, operands, Destination { dest, output, denormals, saturate });
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hfma2(&mut self, fields: fields::Hfma2) -> Result<()> {
        let fields::Hfma2 { dest, output, denormals, saturate, .. } = fields;
        let operands: [Lanes; 3] = [
            lanes(fields.a, fields.swizzle_a, false, false),
            lanes(fields.b, fields.swizzle_b, fields.negate_b, false),
            lanes(fields.c, fields.swizzle_c, fields.negate_c, false),
        ];
        self.compute_lanes(
            multiply_add,
            operands,
            Destination { dest, output, denormals, saturate },
        );
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hfma2_immediate(
        &mut self,
        fields: fields::Hfma2Immediate,
    ) -> Result<()> {
        let fields::Hfma2Immediate { dest, denormals, .. } = fields;
        let (output, saturate) = (HalfOutput::Packed, false);
        let operands: [Lanes; 3] = [
            lanes(fields.a, fields.swizzle_a, false, false),
            packed(fields.b, false),
            packed(fields.c, fields.negate_c),
        ];
        self.compute_lanes(
            multiply_add,
            operands,
            Destination { dest, output, denormals, saturate },
        );
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hset2(&mut self, fields: fields::Hset2) -> Result<()> {
        let a: Lanes = lanes(fields.a, fields.swizzle_a, fields.negate_a, fields.absolute_a);
        let b: Lanes = lanes(fields.b, fields.swizzle_b, fields.negate_b, fields.absolute_b);
        let [low, high] = self.compare_lanes(fields.comparison, fields.ftz, a, b);
        let truth: u32 = if fields.as_float { HALF_ONE } else { LOW_LANE };
        let [low, high] = [(low, truth), (high, truth << 16)].map(|(test, truth): (Value, u32)| {
            let holds: Value = self.combine_test(test, fields.combine, fields.predicate);
            let truth: Value = self.ir.constant(truth);
            self.ir.select(holds, truth, Value::ZERO)
        });
        let both: Value = self.ir.bit_or(low, high);
        self.write(fields.dest, both);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn hsetp2(&mut self, fields: fields::Hsetp2) -> Result<()> {
        let a: Lanes = lanes(fields.a, fields.swizzle_a, fields.negate_a, fields.absolute_a);
        let b: Lanes = lanes(fields.b, fields.swizzle_b, fields.negate_b, fields.absolute_b);
        let mut results: [Value; 2] = self
            .compare_lanes(fields.comparison, fields.ftz, a, b)
            .map(|test: Value| self.combine_test(test, fields.combine, fields.predicate));
        if fields.both_lanes {
            let both: Value = self.ir.and(results[0], results[1]);
            results = [both, self.ir.not(both)];
        }
        let destinations: [Predicate; 2] = [fields.dest_predicate, fields.dest_complement];
        for (destination, result) in destinations.into_iter().zip(results) {
            self.write_predicate(destination, result);
        }
        Ok(())
    }

    fn read_lane(&mut self, operand: Lanes, lane: Lane, ftz: bool) -> Value {
        let mut word: Value = self.read(operand.source);
        if ftz && operand.swizzle != Swizzle::F32 {
            word = self.ir.flush_halves(word);
        }
        let value: Value = match (operand.swizzle, lane) {
            (Swizzle::F32, _) => self.flush(ftz, word),
            (Swizzle::H0H0, _) | (Swizzle::H1H0, Lane::Low) => self.ir.low_half(word),
            (Swizzle::H1H1, _) | (Swizzle::H1H0, Lane::High) => self.ir.high_half(word),
        };
        SINGLE.modify(self.ir, value, operand.negate, operand.absolute)
    }

    fn pack_lanes(&mut self, low: Value, high: Value, denormals: Denormals) -> Value {
        let word = self.ir.pack_halves(low, high);
        // Exact arithmetic has flushed each lane already.
        if denormals == Denormals::Keep || self.floats.is_exact() {
            word
        } else {
            self.ir.flush_halves(word)
        }
    }

    fn compare_lanes(
        &mut self,
        comparison: FloatComparison,
        ftz: bool,
        a: Lanes,
        b: Lanes,
    ) -> [Value; 2] {
        [Lane::Low, Lane::High].map(|lane: Lane| {
            let (a, b) = (self.read_lane(a, lane, ftz), self.read_lane(b, lane, ftz));
            SINGLE.compare(self.ir, comparison, a, b)
        })
    }

    /// Computes those lanes that the destination takes, and writes them.
    fn compute_lanes<const N: usize>(
        &mut self,
        arithmetic: fn([Value; N]) -> Arithmetic,
        operands: [Lanes; N],
        Destination { dest, output, denormals, saturate }: Destination,
    ) {
        let format: Format = if output == HalfOutput::F32 { Format::F32 } else { Format::F16 };
        let unwanted: Option<Lane> = match output {
            HalfOutput::Packed => None,
            HalfOutput::F32 | HalfOutput::MergeH0 => Some(Lane::High),
            HalfOutput::MergeH1 => Some(Lane::Low),
        };
        let [low, high] = [Lane::Low, Lane::High].map(|lane: Lane| {
            if unwanted == Some(lane) {
                return Value::ZERO;
            }
            let ftz: bool = denormals != Denormals::Keep;
            let values: [Value; N] =
                operands.map(|operand: Lanes| self.read_lane(operand, lane, ftz));
            let mode: FloatMode = FloatMode::nearest(Format::F32, format);
            let result: Value = self.compute(arithmetic(values), mode, denormals);
            if saturate { self.saturate(result) } else { result }
        });
        let word: Value = match output {
            HalfOutput::F32 => low,
            HalfOutput::Packed => self.pack_lanes(low, high, denormals),
            HalfOutput::MergeH0 | HalfOutput::MergeH1 => {
                let mask: u32 = if output == HalfOutput::MergeH0 { !LOW_LANE } else { LOW_LANE };
                let (old, mask) = (self.read(dest), self.ir.constant(mask));
                let (kept, new) =
                    (self.ir.bit_and(old, mask), self.pack_lanes(low, high, denormals));
                self.ir.bit_or(kept, new)
            }
        };
        self.write(dest, word);
    }
}
