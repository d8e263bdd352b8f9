//! Conversions between the formats of numbers.

use super::Word;
use super::flags::{Flags, f32_flags, f64_flags};
use super::float::f64_bits;
use super::operand::{Operand, Words};
use super::precision::Precision::{self, Double, Single};
use super::wide::{Wide, clamp, field, is_negative, wide, widen};
use crate::ir::{Builder, Direction, FloatMode, Format, Value};
use crate::sass::denormals::{self, Floats};
use crate::sass::modifiers::{
    Byte, FloatComparison, FloatType, IntegerRounding, IntegerType, Rounding,
};
use crate::{Error, Result};

/// The word that NaN gives, or its high word, if either side of a conversion has 64 bits.
const WIDE_NAN: u32 = 0x8000_0000;

type Unary = fn(&mut Builder, Value) -> Value;

impl FloatType {
    fn format(self) -> Format {
        match self {
            Self::F16 => Format::F16,
            Self::F32 => Format::F32,
            Self::F64 => Format::F64,
        }
    }

    /// The IR's type for its values. A half is held as a float.
    fn precision(self) -> Precision {
        if self == Self::F64 { Double } else { Single }
    }
}

impl IntegerType {
    /// Its width, and whether it is signed.
    fn shape(self) -> (u32, bool) {
        match self {
            Self::U8 => (8, false),
            Self::U16 => (16, false),
            Self::U32 => (32, false),
            Self::U64 => (64, false),
            Self::S8 => (8, true),
            Self::S16 => (16, true),
            Self::S32 => (32, true),
            Self::S64 => (64, true),
        }
    }
}

/// A half, a float or a double that is being converted.
#[derive(Clone, Copy)]
pub(crate) struct Float {
    /// A half is held as the float of the same value.
    value: Value,
    ty: FloatType,
    ftz: bool,
}

impl Float {
    fn must_keep(self, ir: &Builder, floats: &mut Floats) -> bool {
        self.ty == FloatType::F32
            && floats.must_keep(self.ftz, || denormals::may_be_denormal(ir.program(), self.value))
    }
}

/// A half, a float or a double that a conversion gives.
#[derive(Clone, Copy)]
pub(crate) struct Converted {
    /// A half is packed into a word.
    value: Value,
    ty: FloatType,
}

impl Converted {
    /// For a half, `value` is a float, which this rounds to nearest.
    fn new(ir: &mut Builder, value: Value, ty: FloatType) -> Self {
        let value = if ty == FloatType::F16 { ir.pack_halves(value, Value::ZERO) } else { value };
        Self { value, ty }
    }
}

/// The registers that hold a conversion's result.
#[inline]
pub(crate) fn converted_bits(ir: &mut Builder, result: Converted) -> Words {
    if result.ty != FloatType::F64 {
        return Words(result.value, None);
    }
    let Wide { low, high } = f64_bits(ir, result.value);
    Words(low, Some(high))
}

/// The flags of a conversion's result, as for a float or a double.
pub(crate) fn converted_flags(ir: &mut Builder, floats: &Floats, result: Converted) -> Flags {
    match result.ty {
        FloatType::F64 => f64_flags(ir, result.value),
        FloatType::F32 => f32_flags(ir, floats, result.value),
        FloatType::F16 => {
            let value = ir.low_half(result.value);
            Flags::of_float(ir, Single, value)
        }
    }
}

/// Whether an integer takes two registers.
pub(crate) fn is_wide(format: IntegerType) -> bool {
    format.shape().0 == 64
}

/// An operand in this format. A half may be the `high` one of its word. `ftz` applies to 32 bits alone.
#[inline]
pub(crate) fn float_operand(
    ir: &mut Builder,
    floats: &mut Floats,
    operand: Operand,
    format: FloatType,
    high: bool,
    ftz: bool,
) -> Float {
    let word = operand.bits.low;
    let value = match format {
        FloatType::F64 => ir.pack_f64(word, operand.bits.high),
        FloatType::F16 if high => ir.high_half(word),
        FloatType::F16 => ir.low_half(word),
        FloatType::F32 => {
            // This only notes `.FTZ`. The operations that follow ask again if they can meet a denormal.
            floats.must_keep(ftz, || false);
            floats.flush(ir, word, ftz)
        }
    };
    let value = format.precision().modify(ir, value, operand.negate, operand.absolute);
    Float { value, ty: format, ftz }
}

/// Rounded to an integer, in the same format.
pub(crate) fn integral(
    ir: &mut Builder,
    floats: &mut Floats,
    mut a: Float,
    rounding: IntegerRounding,
) -> Float {
    if matches!(rounding, IntegerRounding::Floor | IntegerRounding::Ceil) && a.must_keep(ir, floats)
    {
        [a.value, _] = denormals::magnified(ir, [a.value, Value::ZERO]);
    }
    Float { value: a.ty.precision().integral(ir, rounding, a.value), ..a }
}

/// Held to 0..1. NaN gives 0.
pub(crate) fn float_saturated(ir: &mut Builder, floats: &mut Floats, a: Float) -> Float {
    let value = match a.ty {
        FloatType::F64 => clamp_double(ir, a.value, 0.0, 1.0),
        _ if a.must_keep(ir, floats) => denormals::saturate_keeping(ir, a.value),
        _ => ir.saturate(a.value),
    };
    Float { value, ..a }
}

/// Rounded to another float format.
pub(crate) fn float_to_float(
    ir: &mut Builder,
    floats: &Floats,
    a: Float,
    to: FloatType,
    rounding: Rounding,
) -> Converted {
    use FloatType::{F16, F32, F64};

    let is_plain = !floats.is_exact()
        && (rounding == Rounding::Nearest || to.format().bits() >= a.ty.format().bits());
    let value = match (a.ty, to) {
        (F16 | F32, F16 | F32) | (F64, F64) if is_plain => a.value,
        (F16 | F32, F64) => ir.f32_to_f64(a.value),
        (F64, F32) if is_plain => ir.f64_to_f32(a.value),
        (F64, _) => {
            let bits = f64_bits(ir, a.value);
            convert_exactly(ir, bits, Format::F64, to, rounding.into())
        }
        _ => convert_exactly(ir, wide(a.value, Value::ZERO), Format::F32, to, rounding.into()),
    };
    Converted::new(ir, value, to)
}

/// Rounded to an integer, and held to the range of its format. NaN gives 0, or only the top bit if
/// either format has 64 bits.
pub(crate) fn float_to_integer(
    ir: &mut Builder,
    floats: &mut Floats,
    mut a: Float,
    to: IntegerType,
    rounding: IntegerRounding,
) -> Words {
    if rounding != IntegerRounding::Trunc {
        a = integral(ir, floats, a, rounding);
    }
    match to.shape() {
        (64, is_signed) => to_wide_integer(ir, a, is_signed),
        (width, is_signed) => Words(to_integer(ir, a, width, is_signed), None),
    }
}

/// The integer that starts at `byte` of an operand, rounded to a float. A signed one is negated in
/// its own width, and an unsigned one once it is a float.
pub(crate) fn integer_to_float(
    ir: &mut Builder,
    operand: Operand,
    from: IntegerType,
    byte: Byte,
    to: FloatType,
    rounding: Rounding,
) -> Result<Converted> {
    let ((width, is_signed), precision) = (from.shape(), to.precision());
    let offset = aligned_offset(byte, width)?;
    let (negate, absolute) = (operand.negate && is_signed, operand.absolute && is_signed);
    let negates_result = operand.negate && !is_signed;
    let bits = if width == 64 {
        operand.bits.modify(ir, negate, absolute)
    } else {
        let mut word = field(ir, operand.bits.low, offset, width, is_signed).value;
        if negate || absolute {
            word = modify_word(ir, word, negate, absolute);
            word = field(ir, word, 0, width, is_signed).value;
        }
        wide(word, Value::ZERO)
    };
    let rounding = match rounding.into() {
        Direction::Down if negates_result => Direction::Up,
        Direction::Up if negates_result => Direction::Down,
        rounding => rounding,
    };
    let (format, to_single, to_double): (_, Unary, Unary) = match (width, is_signed) {
        (64, true) => (Format::I64, Builder::i64_to_f32, Builder::i64_to_f64),
        (64, false) => (Format::U64, Builder::u64_to_f32, Builder::u64_to_f64),
        (_, true) => (Format::I32, Builder::i32_to_f32, Builder::i32_to_f64),
        (_, false) => (Format::U32, Builder::u32_to_f32, Builder::u32_to_f64),
    };
    // A half may go by way of a float: every integer that a half can reach is exact in one.
    let mut value = if rounding != Direction::Nearest && width > to.format().fraction_bits() {
        convert_exactly(ir, bits, format, to, rounding)
    } else {
        let integer = if width == 64 { ir.pack_u64(bits.low, bits.high) } else { bits.low };
        if precision == Single { to_single(ir, integer) } else { to_double(ir, integer) }
    };
    if negates_result {
        // Adding zero turns -0 into +0, since no integer converts to -0.
        let (zero, negated) =
            (precision.constant(ir, 0.0), precision.modify(ir, value, true, false));
        value = if precision == Single { ir.fadd(zero, negated) } else { ir.dadd(zero, negated) };
    }
    Ok(Converted::new(ir, value, to))
}

/// The integer that starts at `byte` of an operand, in another format of at most 32 bits. It is held
/// to that format's range with `saturate`, and otherwise the bits above the format are cleared.
pub(crate) fn integer_to_integer(
    ir: &mut Builder,
    operand: Operand,
    from: IntegerType,
    byte: Byte,
    to: IntegerType,
    saturate: bool,
) -> Result<Word> {
    if is_wide(from) || is_wide(to) {
        return Err(Error::invalid("a conversion between integers has no 64-bit formats"));
    }
    let ((from_width, from_signed), (width, signed)) = (from.shape(), to.shape());
    let source =
        field(ir, operand.bits.low, aligned_offset(byte, from_width)?, from_width, from_signed);
    let (negate, absolute) = (operand.negate, operand.absolute && from_signed);
    if !saturate {
        let value = modify_word(ir, source.value, negate, absolute);
        return Ok(field(ir, value, 0, width, false).value);
    }
    let exact = widen(ir, source).modify(ir, negate, absolute);
    let is_negative = is_negative(ir, exact);
    Ok(clamp(ir, exact, is_negative, width, signed))
}

fn aligned_offset(byte: Byte, width: u32) -> Result<u32> {
    let offset = byte as u32 * u8::BITS;
    if !offset.is_multiple_of(width) {
        return Err(Error::invalid("the operand is not aligned in its register"));
    }
    Ok(offset)
}

fn modify_word(ir: &mut Builder, word: Word, negate: bool, absolute: bool) -> Word {
    let word = if absolute { ir.iabs(word) } else { word };
    if negate { ir.ineg(word) } else { word }
}

fn convert_exactly(
    ir: &mut Builder,
    bits: Wide,
    from: Format,
    to: FloatType,
    rounding: Direction,
) -> Value {
    let mode = FloatMode::new(from, to.format(), rounding);
    let value = ir.exact_convert(mode, mode.to.ty(), bits.low, bits.high);
    if to == FloatType::F16 { ir.low_half(value) } else { value }
}

/// NaN gives `least`.
fn clamp_double(ir: &mut Builder, value: Value, least: f64, greatest: f64) -> Value {
    let (least, greatest) = (Double.constant(ir, least), Double.constant(ir, greatest));
    let raised = ir.dmax(value, least);
    ir.dmin(raised, greatest)
}

/// Truncates and saturates to an integer of at most 32 bits, extended to a word.
fn to_integer(ir: &mut Builder, Float { value, ty, .. }: Float, width: u32, signed: bool) -> Word {
    let word = match (ty, signed) {
        (FloatType::F64, true) => {
            let clamped = clamp_double(ir, value, i32::MIN.into(), i32::MAX.into());
            ir.f64_to_i32(clamped)
        }
        (FloatType::F64, false) => {
            let clamped = clamp_double(ir, value, 0.0, u32::MAX.into());
            let word = ir.f64_to_u32(clamped);
            let (is_nan, nan) = (ir.d_is_nan(value), ir.constant(WIDE_NAN));
            ir.select(is_nan, nan, word)
        }
        (_, true) => ir.f32_to_i32_sat(value),
        (_, false) => ir.f32_to_u32_sat(value),
    };
    if width == u32::BITS {
        return word;
    }
    let greatest = (1 << (width - u32::from(signed))) - 1;
    let upper = ir.constant(greatest);
    if !signed {
        return ir.umin(word, upper);
    }
    let (lowered, lower) = (ir.smin(word, upper), ir.constant(!greatest));
    ir.smax(lowered, lower)
}

/// Truncates and saturates to the two words of a 64-bit integer.
fn to_wide_integer(ir: &mut Builder, Float { value, ty, .. }: Float, is_signed: bool) -> Words {
    let (precision, limit) = (ty.precision(), 2_f64.powi(64 - i32::from(is_signed)));
    let least = precision.constant(ir, if is_signed { -limit } else { 0.0 });
    let limit = precision.constant(ir, limit);
    let overflows = precision.compare(ir, FloatComparison::Ge, value, limit);
    let raised = if precision == Single { ir.fmax(value, least) } else { ir.dmax(value, least) };
    let in_range = ir.select(overflows, least, raised);
    let integer = match (precision, is_signed) {
        (Single, true) => ir.f32_to_i64(in_range),
        (Single, false) => ir.f32_to_u64(in_range),
        (Double, true) => ir.f64_to_i64(in_range),
        (Double, false) => ir.f64_to_u64(in_range),
    };

    let (low, mut high) = (ir.u64_low(integer), ir.u64_high(integer));
    if !is_signed {
        let (is_nan, nan) = (precision.is_nan(ir, value), ir.constant(WIDE_NAN));
        high = ir.select(is_nan, nan, high);
    }
    let [low, high] =
        [(low, u32::MAX), (high, u32::MAX >> u32::from(is_signed))].map(|(word, most)| {
            let most = ir.constant(most);
            ir.select(overflows, most, word)
        });
    Words(low, Some(high))
}
