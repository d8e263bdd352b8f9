//! Shifts. The IR's give any value for a count of 32 or more; the guest's clamp or wrap it.

use super::Word;
use super::bits::has_bits;
use super::wide::{Wide, integer, wide};
use crate::ir::{Builder, Value};

/// Shifts left. With `wrap` the distance is taken modulo 32, and otherwise 32 or more gives 0.
#[inline]
pub(crate) fn shift_left(ir: &mut Builder, a: Word, distance: Word, wrap: bool) -> Word {
    shift_in_zeros(ir, Builder::shl, a, distance, wrap)
}

/// Shifts right. With `wrap` the distance is taken modulo 32, and otherwise 32 or more leaves only the sign.
#[inline]
pub(crate) fn shift_right(
    ir: &mut Builder,
    a: Word,
    distance: Word,
    signed: bool,
    wrap: bool,
) -> Word {
    if !signed {
        return shift_in_zeros(ir, Builder::ushr, a, distance, wrap);
    }
    let count = count(ir, distance, 32, wrap, 31);
    ir.sshr(a, count)
}

/// Shifts 64 bits left. The distance is held to `limit`, which is 32 or 64, or with `wrap` taken modulo that.
pub(crate) fn shift_wide_left(
    ir: &mut Builder,
    a: Wide,
    distance: Word,
    limit: u32,
    wrap: bool,
) -> Wide {
    let count = count(ir, distance, limit, wrap, limit);
    let (a, bits) =
        move_words(ir, a, wide(Value::ZERO, a.low), Value::ZERO, count, limit - u32::from(wrap));
    wide(ir.shl(a.low, bits), ir.funnel_left(a.low, a.high, bits))
}

/// Shifts 64 bits right. The distance is held to `limit`, which is 32 or 64, or with `wrap` taken modulo that.
pub(crate) fn shift_wide_right(
    ir: &mut Builder,
    a: Wide,
    distance: Word,
    signed: bool,
    limit: u32,
    wrap: bool,
) -> Wide {
    let count = count(ir, distance, limit, wrap, limit);
    let fill = integer(a.high, signed).extension(ir);
    let (a, bits) = move_words(ir, a, wide(a.high, fill), fill, count, limit - u32::from(wrap));
    scale_down(ir, a, bits, signed)
}

/// Shifts 64 bits right by a distance that is below 32.
pub(crate) fn scale_down(ir: &mut Builder, a: Wide, distance: Word, signed: bool) -> Wide {
    let low = ir.funnel_right(a.low, a.high, distance);
    wide(low, if signed { ir.sshr(a.high, distance) } else { ir.ushr(a.high, distance) })
}

/// Shifts by the whole words in `distance`, which is at most `most`, and gives the bits that remain.
fn move_words(
    ir: &mut Builder,
    mut a: Wide,
    moved: Wide,
    fill: Word,
    distance: Word,
    most: u32,
) -> (Wide, Word) {
    for (bits, shifted) in [(32, moved), (64, wide(fill, fill))] {
        if most >= bits {
            let moves = has_bits(ir, distance, bits);
            a = Wide::select(ir, moves, shifted, a);
        }
    }
    (a, count(ir, distance, 32, true, 31))
}

#[inline]
fn shift_in_zeros(
    ir: &mut Builder,
    shift: impl Fn(&mut Builder, Word, Word) -> Word,
    a: Word,
    distance: Word,
    wrap: bool,
) -> Word {
    if wrap {
        let count = count(ir, distance, 32, true, 31);
        return shift(ir, a, count);
    }
    match ir.program().constant(distance) {
        Some(0..32) => shift(ir, a, distance),
        Some(_) => Value::ZERO,
        None => {
            let (shifted, width) = (shift(ir, a, distance), ir.constant(32));
            let is_short = ir.ult(distance, width);
            ir.select(is_short, shifted, Value::ZERO)
        }
    }
}

/// `distance` modulo `width` if it wraps, and otherwise held to `most`.
#[inline]
fn count(ir: &mut Builder, distance: Word, width: u32, wrap: bool, most: u32) -> Word {
    if ir.program().constant(distance).is_some_and(|count| count < width) {
        return distance;
    }
    if wrap {
        ir.masked(distance, width - 1)
    } else {
        ir.with_literal(Builder::umin, distance, most)
    }
}
