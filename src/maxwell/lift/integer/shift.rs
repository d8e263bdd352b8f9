//! Shifts. The IR's give any value for a count of 32 or more; the guest's clamp or wrap it.

use crate::ir::{Builder, Value};
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::wide::{Integer, Wide};
use crate::maxwell::modifiers::{FunnelMode, FunnelType};
use crate::{Error, Result};

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn shl(&mut self, fields: fields::Shl) -> Result<()> {
        let (a, b) = (self.read(fields.a), self.read(fields.b));
        let result: Value = self.shift_in_zeros(Builder::shl, a, b, fields.wrap);
        self.write_integer(fields.dest, result, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn shr(&mut self, fields: fields::Shr) -> Result<()> {
        let (mut a, b) = (self.read(fields.a), self.read(fields.b));
        if fields.reverse {
            a = self.ir.bit_reverse(a);
        }
        let result: Value = if fields.signed {
            let count: Value = self.shift_count(b, 32, fields.wrap, 31);
            self.ir.sshr(a, count)
        } else {
            self.shift_in_zeros(Builder::ushr, a, b, fields.wrap)
        };
        self.write_integer(fields.dest, result, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn shf(&mut self, fields: fields::Shf) -> Result<()> {
        let takes_high: bool = match fields.funnel_mode {
            FunnelMode::Plain => fields.left,
            FunnelMode::High => true,
            FunnelMode::Extended | FunnelMode::ExtendedHigh => {
                return Err(Error::unsupported(
                    "what X makes of the flags in a shift is not known",
                ));
            }
        };
        let source: Wide = Wide { low: self.read(fields.a), high: self.read(fields.c) };
        let b: Value = self.read(fields.b);
        let width: u32 = if fields.funnel_type == FunnelType::B32 { 32 } else { 64 };
        let signed: bool = fields.funnel_type == FunnelType::S64;
        let shifted: Wide = self.shift_wide(
            source,
            b,
            WideShift { left: fields.left, signed, width, wrap: fields.wrap },
        );
        let result: Value = if takes_high { shifted.high } else { shifted.low };
        self.write_integer(fields.dest, result, fields.write_flags);
        Ok(())
    }

    pub(super) fn shift_wide(
        &mut self,
        mut source: Wide,
        distance: Value,
        shift: WideShift,
    ) -> Wide {
        let count: Value = self.shift_count(distance, shift.width, shift.wrap, shift.width);
        let is_signed: bool = shift.signed && !shift.left;
        let fill: Value = Integer { value: source.high, signed: is_signed }.extension(self.ir);

        // Whole words first, then the bits that remain.
        let most: u32 = shift.width - u32::from(shift.wrap);
        if most >= 32 {
            let moved: Wide = if shift.left {
                Wide { low: fill, high: source.low }
            } else {
                Wide { low: source.high, high: fill }
            };
            let moves: Value = self.has_bits(count, 32);
            source = Wide::select(self.ir, moves, moved, source);
        }
        if most >= 64 {
            let empties: Value = self.has_bits(count, 64);
            source = Wide::select(self.ir, empties, Wide { low: fill, high: fill }, source);
        }
        let bits: Value = self.shift_count(count, 32, true, 31);
        if shift.left {
            source.shift_left(self.ir, bits)
        } else {
            source.shift_right(self.ir, bits, is_signed)
        }
    }

    #[inline]
    fn shift_in_zeros(
        &mut self,
        shift: impl Fn(&mut Builder, Value, Value) -> Value,
        a: Value,
        distance: Value,
        wrap: bool,
    ) -> Value {
        if wrap {
            let count: Value = self.shift_count(distance, 32, true, 31);
            return shift(self.ir, a, count);
        }
        match self.ir.program().constant(distance) {
            Some(0..32) => shift(self.ir, a, distance),
            Some(_) => Value::ZERO,
            None => {
                let (shifted, width) = (shift(self.ir, a, distance), self.ir.constant(32));
                let is_short: Value = self.ir.ult(distance, width);
                self.ir.select(is_short, shifted, Value::ZERO)
            }
        }
    }

    /// `distance` modulo `width` if it wraps, and otherwise held to `most`.
    #[inline]
    fn shift_count(&mut self, distance: Value, width: u32, wrap: bool, most: u32) -> Value {
        if self.ir.program().constant(distance).is_some_and(|count: u32| count < width) {
            return distance;
        }
        let limit: Value = self.ir.constant(if wrap { width - 1 } else { most });
        if wrap { self.ir.bit_and(distance, limit) } else { self.ir.umin(distance, limit) }
    }
}

/// How 64 bits are shifted.
#[derive(Clone, Copy)]
pub(super) struct WideShift {
    pub left: bool,
    pub signed: bool,
    /// 32 or 64: what the distance is held to, or taken modulo.
    pub width: u32,
    pub wrap: bool,
}
