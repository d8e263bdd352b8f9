//! Conversions to and from floats. A direction of rounding is honoured even without exact floats.

use super::{DOUBLE, Precision, SINGLE};
use crate::ir::{Builder, Direction, FloatMode, Format, Value};
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::denormals;
use crate::maxwell::lift::wide::{Integer, Wide};
use crate::maxwell::modifiers::{FloatRounding, FloatType, IntegerRounding, IntegerType};
use crate::maxwell::{Register, Source, fields};
use crate::{Error, Result};

/// The word that NaN gives, or its high word, if either side of a conversion has 64 bits.
const WIDE_NAN: u32 = 0x8000_0000;

impl FloatType {
    fn format(self) -> Format {
        match self {
            Self::F16 => Format::F16,
            Self::F32 => Format::F32,
            Self::F64 => Format::F64,
        }
    }

    /// What holds its values.
    fn precision(self) -> &'static Precision {
        if self == Self::F64 { &DOUBLE } else { &SINGLE }
    }
}

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn f2f(&mut self, fields: fields::F2f) -> Result<()> {
        let (from, to) = (fields.from_float, fields.to_float);
        let precision: &Precision = from.precision();
        // Only floats are flushed, and not on their way to or from a double.
        let ftz: bool = fields.ftz && from == FloatType::F32 && to != FloatType::F64;
        let value: Value = self.read_float(from, fields.b, fields.high_b, ftz);
        let mut value: Value = precision.modify(self.ir, value, fields.negate_b, fields.absolute_b);

        let (integral, rounding) = match fields.float_rounding {
            FloatRounding::Nearest => (None, Direction::Nearest),
            FloatRounding::Down => (None, Direction::Down),
            FloatRounding::Up => (None, Direction::Up),
            FloatRounding::TowardZero => (None, Direction::TowardZero),
            FloatRounding::Round => (Some(IntegerRounding::Round), Direction::Nearest),
            FloatRounding::Floor => (Some(IntegerRounding::Floor), Direction::Nearest),
            FloatRounding::Ceil => (Some(IntegerRounding::Ceil), Direction::Nearest),
            FloatRounding::Trunc => (Some(IntegerRounding::Trunc), Direction::Nearest),
        };
        if let Some(integral) = integral {
            value = self.integral(from, ftz, integral, value);
        }
        if fields.saturate {
            value = match from {
                FloatType::F64 => clamp_double(self.ir, value, 0.0, 1.0),
                _ if self.must_keep(from, ftz, value) => {
                    denormals::saturate_keeping(self.ir, value)
                }
                _ => self.ir.saturate(value),
            };
        }
        let value: Value = self.change_format(from, to, rounding, value);
        self.write_float(to, fields.dest, value, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn f2i(&mut self, fields: fields::F2i) -> Result<()> {
        let from: FloatType = fields.from_float;
        let value: Value = self.read_float(from, fields.b, fields.high_b, fields.ftz);
        let value: Value =
            from.precision().modify(self.ir, value, fields.negate_b, fields.absolute_b);
        let value: Value = match fields.integer_rounding {
            IntegerRounding::Trunc => value,
            rounding => self.integral(from, fields.ftz, rounding, value),
        };
        let (width, is_signed) = fields.to_integer.shape();
        let words: &[Value] = match width {
            64 => &to_wide_integer(self.ir, from.precision(), is_signed, value),
            _ => &[to_integer(self.ir, from, width, is_signed, value)],
        };
        if fields.write_flags
            && let (Some(&low), Some(&high)) = (words.first(), words.last())
        {
            let bits: Value = self.ir.bit_or(low, high);
            let (zero, sign) = (self.ir.ieq(bits, Value::ZERO), self.ir.slt(high, Value::ZERO));
            self.write_zero_and_sign(zero, sign);
        }
        self.write_all(fields.dest, words);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn i2f(&mut self, fields: fields::I2f) -> Result<()> {
        let (width, is_signed) = fields.from_integer.shape();
        let offset: u32 = fields.byte as u32 * u8::BITS;
        if !offset.is_multiple_of(width) {
            return Err(Error::invalid("the operand is not aligned in its register"));
        }
        // A signed operand is negated in its own width, and an unsigned one once it is a float.
        let (negate, absolute) = (fields.negate_b && is_signed, fields.absolute_b && is_signed);
        let negates_result: bool = fields.negate_b && !is_signed;
        let words: [Value; 2] = if width == 64 {
            let [low, high] = self.read_wide(fields.b);
            let mut wide: Wide = Wide { low, high };
            wide = if absolute { wide.magnitude(self.ir) } else { wide };
            wide = if negate { wide.negate(self.ir) } else { wide };
            [wide.low, wide.high]
        } else {
            let word: Value = self.read(fields.b);
            let mut word: Value = Integer::field(self.ir, word, offset, width, is_signed).value;
            if negate || absolute {
                word = if absolute { self.ir.iabs(word) } else { word };
                word = if negate { self.ir.ineg(word) } else { word };
                word = Integer::field(self.ir, word, 0, width, is_signed).value;
            }
            [word, Value::ZERO]
        };
        let rounding: Direction = match fields.rounding.into() {
            Direction::Down if negates_result => Direction::Up,
            Direction::Up if negates_result => Direction::Down,
            rounding => rounding,
        };
        let mut value: Value =
            self.integer_to_float(fields.from_integer, fields.to_float, rounding, words);
        if negates_result {
            // Subtraction, since no integer gives -0.
            let precision: &Precision = fields.to_float.precision();
            let (zero, negated) =
                ((precision.constant)(self.ir, 0.0), (precision.negate)(self.ir, value));
            value = (precision.add)(self.ir, zero, negated);
        }
        self.write_float(fields.to_float, fields.dest, value, fields.write_flags);
        Ok(())
    }

    fn must_keep(&mut self, ty: FloatType, ftz: bool, value: Value) -> bool {
        let may_meet = || denormals::may_be_denormal(self.ir.program(), value);
        ty == FloatType::F32 && self.floats.must_keep(ftz, may_meet)
    }

    fn integral(
        &mut self,
        ty: FloatType,
        ftz: bool,
        rounding: IntegerRounding,
        mut value: Value,
    ) -> Value {
        if matches!(rounding, IntegerRounding::Floor | IntegerRounding::Ceil)
            && self.must_keep(ty, ftz, value)
        {
            [value, _] = denormals::magnified(self.ir, [value, Value::ZERO]);
        }
        ty.precision().integral(self.ir, rounding, value)
    }

    fn read_float(&mut self, ty: FloatType, source: Source, is_high: bool, ftz: bool) -> Value {
        if ty == FloatType::F64 {
            return self.read_double(source, false, false);
        }
        let word: Value = self.read(source);
        match ty {
            FloatType::F16 if is_high => self.ir.high_half(word),
            FloatType::F16 => self.ir.low_half(word),
            _ => {
                self.floats.must_keep(ftz, || false);
                self.flush(ftz, word)
            }
        }
    }

    fn write_float(&mut self, ty: FloatType, dest: Register, value: Value, write_flags: bool) {
        match ty {
            FloatType::F64 => self.write_double(dest, value, write_flags),
            FloatType::F32 => self.write_single(dest, value, false, write_flags),
            FloatType::F16 => {
                let half: Value = self.ir.pack_halves(value, Value::ZERO);
                if write_flags {
                    let rounded: Value = self.ir.low_half(half);
                    self.write_float_flags(&SINGLE, rounded);
                }
                self.write(dest, half);
            }
        }
    }

    /// A half may be left as a float for `write_float` to round to nearest.
    fn change_format(
        &mut self,
        from: FloatType,
        to: FloatType,
        rounding: Direction,
        value: Value,
    ) -> Value {
        use FloatType::{F16, F32, F64};

        let is_plain: bool = !self.options.exact_floats
            && (rounding == Direction::Nearest || to.format().bits() >= from.format().bits());
        match (from, to) {
            (F16 | F32, F16 | F32) | (F64, F64) if is_plain => value,
            (F16 | F32, F64) => self.ir.f32_to_f64(value),
            (F64, F32) if is_plain => self.ir.f64_to_f32(value),
            (F64, _) => {
                let words: [Value; 2] = [self.ir.f64_low(value), self.ir.f64_high(value)];
                self.convert_exactly(Format::F64, to, rounding, words)
            }
            _ => self.convert_exactly(Format::F32, to, rounding, [value, Value::ZERO]),
        }
    }

    /// A half may be left as a float here too: every integer that a half can reach is exact in one.
    fn integer_to_float(
        &mut self,
        from: IntegerType,
        to: FloatType,
        rounding: Direction,
        [low, high]: [Value; 2],
    ) -> Value {
        let precision: &Precision = to.precision();
        let (width, is_signed) = from.shape();
        let (format, convert) = match (width, is_signed) {
            (64, true) => (Format::I64, precision.from_i64),
            (64, false) => (Format::U64, precision.from_u64),
            (_, true) => (Format::I32, precision.from_i32),
            (_, false) => (Format::U32, precision.from_u32),
        };
        if rounding != Direction::Nearest && width > to.format().fraction_bits() {
            return self.convert_exactly(format, to, rounding, [low, high]);
        }
        let integer: Value = if width == 64 { self.ir.pack_u64(low, high) } else { low };
        convert(self.ir, integer)
    }

    fn convert_exactly(
        &mut self,
        from: Format,
        to: FloatType,
        rounding: Direction,
        [low, high]: [Value; 2],
    ) -> Value {
        let mode: FloatMode = FloatMode::new(from, to.format(), rounding);
        let value: Value = self.ir.exact_convert(mode, mode.to.ty(), low, high);
        if to == FloatType::F16 { self.ir.low_half(value) } else { value }
    }
}

/// NaN gives `least`.
fn clamp_double(ir: &mut Builder, value: Value, least: f64, greatest: f64) -> Value {
    let (least, greatest) = ((DOUBLE.constant)(ir, least), (DOUBLE.constant)(ir, greatest));
    let raised: Value = ir.dmax(value, least);
    ir.dmin(raised, greatest)
}

/// Truncates and saturates to an integer of at most 32 bits, extended to a word.
fn to_integer(
    ir: &mut Builder,
    from: FloatType,
    width: u32,
    is_signed: bool,
    value: Value,
) -> Value {
    let word: Value = match (from, is_signed) {
        (FloatType::F64, true) => {
            let clamped: Value = clamp_double(ir, value, i32::MIN.into(), i32::MAX.into());
            ir.f64_to_i32(clamped)
        }
        (FloatType::F64, false) => {
            let clamped: Value = clamp_double(ir, value, 0.0, u32::MAX.into());
            let word: Value = ir.f64_to_u32(clamped);
            let (is_nan, nan) = (ir.d_is_nan(value), ir.constant(WIDE_NAN));
            ir.select(is_nan, nan, word)
        }
        (_, true) => ir.f32_to_i32_sat(value),
        (_, false) => ir.f32_to_u32_sat(value),
    };
    if width == u32::BITS {
        return word;
    }
    let greatest: u32 = (1 << (width - u32::from(is_signed))) - 1;
    let upper: Value = ir.constant(greatest);
    if !is_signed {
        return ir.umin(word, upper);
    }
    let (lowered, lower) = (ir.smin(word, upper), ir.constant(!greatest));
    ir.smax(lowered, lower)
}

/// Truncates and saturates to the two words of a 64-bit integer.
fn to_wide_integer(
    ir: &mut Builder,
    precision: &Precision,
    is_signed: bool,
    value: Value,
) -> [Value; 2] {
    let limit: f64 = 2_f64.powi(64 - i32::from(is_signed));
    let least: Value = (precision.constant)(ir, if is_signed { -limit } else { 0.0 });
    let limit: Value = (precision.constant)(ir, limit);
    let overflows: Value = (precision.greater_or_equal)(ir, value, limit);
    let raised: Value = (precision.max)(ir, value, least);
    let in_range: Value = ir.select(overflows, least, raised);
    let integer: Value = if is_signed { precision.to_i64 } else { precision.to_u64 }(ir, in_range);

    let (low, mut high) = (ir.u64_low(integer), ir.u64_high(integer));
    if !is_signed {
        let (is_nan, nan) = ((precision.is_nan)(ir, value), ir.constant(WIDE_NAN));
        high = ir.select(is_nan, nan, high);
    }
    [(low, u32::MAX), (high, u32::MAX >> u32::from(is_signed))].map(
        |(word, greatest): (Value, u32)| {
            let greatest: Value = ir.constant(greatest);
            ir.select(overflows, greatest, word)
        },
    )
}
