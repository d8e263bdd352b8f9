//! The video instructions: arithmetic on bytes, halves or words of either sign.
//!
//! The first stage is exact, here in 64 bits. Its high word is dead unless the result is clamped.

use crate::ir::{Builder, Value};
use crate::maxwell::modifiers::{SecondStage, VideoPart};
use crate::sass::semantics::compare::word_extreme;
use crate::sass::semantics::wide::{Integer, Wide, clamp, field};
use crate::sass::semantics::{Truth, Word};

/// A byte or a half of a word, or all of it, extended.
pub(crate) fn video_part(ir: &mut Builder, word: Word, part: VideoPart) -> Integer {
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
    let signed =
        matches!(part, P::S8B0 | P::S8B1 | P::S8B2 | P::S8B3 | P::S16H0 | P::S16H1 | P::S32);
    field(ir, word, offset, width, signed)
}

/// The distances between the bytes of `a` and `b` that `lanes` has a bit for, each held to `most`.
/// With `accumulate` they are added to `c`, and otherwise they replace its bytes.
pub(crate) fn byte_distances(
    ir: &mut Builder,
    a: Integer,
    b: Integer,
    lanes: u32,
    most: u32,
    accumulate: bool,
    c: Word,
) -> Word {
    let (eight, limit) = (ir.constant(8), ir.constant(most));
    (0..4).filter(|lane| lanes >> lane & 1 != 0).fold(c, |result, lane| {
        let [left, right] = [a, b].map(|of| field(ir, of.value, 8 * lane, 8, of.signed).value);
        let difference = ir.isub(left, right);
        let distance = ir.iabs(difference);
        let distance = if most == u32::MAX { distance } else { ir.umin(distance, limit) };
        let offset = ir.constant(8 * lane);
        match accumulate {
            true => ir.iadd(result, distance),
            false => ir.bit_insert(result, distance, offset, eight),
        }
    })
}

/// Brings an exact result together with `c`. With `saturate` it is first held to the range of the
/// byte, half or word that it fills.
pub(crate) fn video_result(
    ir: &mut Builder,
    exact: Wide,
    is_negative: Truth,
    signed: bool,
    saturate: bool,
    stage: SecondStage,
    c: Word,
) -> Word {
    let (offset, width) = match stage {
        SecondStage::MergeHigh => (16, 16),
        SecondStage::MergeLow => (0, 16),
        SecondStage::MergeByte0 => (0, 8),
        SecondStage::MergeByte2 => (16, 8),
        _ => (0, 32),
    };
    let first = if saturate { clamp(ir, exact, is_negative, width, signed) } else { exact.low };
    match stage {
        SecondStage::Pass => first,
        SecondStage::Accumulate => ir.iadd(first, c),
        SecondStage::Min => word_extreme(ir, first, c, Value::TRUE, signed),
        SecondStage::Max => word_extreme(ir, first, c, Value::FALSE, signed),
        _ => {
            let (offset, width) = (ir.constant(offset), ir.constant(width));
            ir.bit_insert(c, first, offset, width)
        }
    }
}
