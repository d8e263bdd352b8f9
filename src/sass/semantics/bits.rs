//! Fields and bytes of words.

use super::wide::{Wide, field};
use super::{Truth, Word};
use crate::ir::{Builder, Value};
use crate::sass::modifiers::Permutation;

// The parts of a selector's nibble.
const SIGN: u32 = 8;
const HIGH_WORD: u32 = 4;
const BYTE_IN_WORD: u32 = 3;
/// The selectors that extend a byte or a half with its sign, and that field's offset and width.
const SIGNED_FIELDS: [(u32, u32, u32); 6] = [
    (0x8880, 0, 8),
    (0x9991, 8, 8),
    (0xaaa2, 16, 8),
    (0xbbb3, 24, 8),
    (0x9910, 0, 16),
    (0xbb32, 16, 16),
];

/// Whether `word` has any of `bits`.
pub(crate) fn has_bits(ir: &mut Builder, word: Word, bits: u32) -> Truth {
    let common = ir.masked(word, bits);
    ir.ine(common, Value::ZERO)
}

/// One half of a word, extended.
pub(crate) fn half_word(ir: &mut Builder, word: Word, high: bool, signed: bool) -> Word {
    let operand = ir.constant(if high || signed { 16 } else { 0xffff });
    match (high, signed) {
        (false, false) => ir.bit_and(word, operand),
        (false, true) => ir.sbfe(word, Value::ZERO, operand),
        (true, false) => ir.ushr(word, operand),
        (true, true) => ir.sshr(word, operand),
    }
}

/// A field of `word`, extended. It is cut off at the top of the word, but a signed field that
/// starts past the top still reads the sign bit.
pub(crate) fn extract_bits(
    ir: &mut Builder,
    word: Word,
    position: Word,
    width: Word,
    signed: bool,
) -> Word {
    let (last_offset, word_bits) = (ir.constant(32 - u32::from(signed)), ir.constant(32));
    let offset = ir.umin(position, last_offset);
    let room = ir.isub(word_bits, offset);
    let count = ir.umin(width, room);
    if signed { ir.sbfe(word, offset, count) } else { ir.ubfe(word, offset, count) }
}

/// Four of the eight bytes of `pair`. With `Index`, `selector` has a nibble for each: three bits
/// number the byte, and the top one asks for its sign in every bit. Otherwise two bits choose a pattern.
pub(crate) fn permute(
    ir: &mut Builder,
    pair: Wide,
    mut selector: Word,
    permutation: Permutation,
) -> Word {
    if let Some(patterns) = patterns(permutation) {
        let [first, second, third, fourth] = patterns.map(|pattern| ir.constant(pattern));
        let (is_odd, is_late) = (has_bits(ir, selector, 1), has_bits(ir, selector, 2));
        let (early, late) = (ir.select(is_odd, second, first), ir.select(is_odd, fourth, third));
        selector = ir.select(is_late, late, early);
    }
    match ir.program().constant(selector) {
        Some(selector) => pick_bytes(ir, pair, selector),
        None => pick_unknown_bytes(ir, pair, selector),
    }
}

fn pick_unknown_bytes(ir: &mut Builder, pair: Wide, selector: Word) -> Word {
    let [three, seven, eight] = [3, 7, 8].map(|number| ir.constant(number));
    let mut result = Value::ZERO;
    for byte in 0..4 {
        let [is_high, wants_sign] =
            [HIGH_WORD, SIGN].map(|bit| has_bits(ir, selector, bit << (4 * byte)));
        let word = ir.select(is_high, pair.high, pair.low);
        let number = field(ir, selector, 4 * byte, 2, false).value;
        let offset = ir.shl(number, three);
        let picked = ir.sbfe(word, offset, eight);
        let sign = ir.sshr(picked, seven);
        let (picked, place) = (ir.select(wants_sign, sign, picked), ir.constant(8 * byte));
        result = ir.bit_insert(result, picked, place, eight);
    }
    result
}

/// The selector that a mode makes of each value of its operand's low two bits.
fn patterns(permutation: Permutation) -> Option<[u32; 4]> {
    Some(match permutation {
        Permutation::Index => return None,
        Permutation::Forward => [0x3210, 0x4321, 0x5432, 0x6543],
        Permutation::Backward => [0x5670, 0x6701, 0x7012, 0x0123],
        Permutation::ReplicateByte => [0x0000, 0x1111, 0x2222, 0x3333],
        Permutation::ClampLeft => [0x3210, 0x3211, 0x3222, 0x3333],
        Permutation::ClampRight => [0x0000, 0x1110, 0x2210, 0x3210],
        Permutation::ReplicateHalf => [0x1010, 0x3232, 0x1010, 0x3232],
    })
}

/// The four bytes of `pair` that the nibbles of a fixed `selector` name, as for `permute`.
pub(crate) fn pick_bytes(ir: &mut Builder, pair: Wide, selector: u32) -> Word {
    if let Some(&(_, offset, width)) = SIGNED_FIELDS.iter().find(|known| known.0 == selector) {
        return field(ir, pair.low, offset, width, true).value;
    }
    let origins = [0_u32, 1, 2, 3].map(|byte| {
        let nibble = selector >> (4 * byte);
        let word = if nibble & HIGH_WORD == 0 { pair.low } else { pair.high };
        let offset = 8 * (nibble & BYTE_IN_WORD);
        match nibble & SIGN {
            0 => (word, (8 * byte) as i32 - offset as i32),
            _ => (field(ir, word, offset + 7, 1, true).value, 0),
        }
    });
    // Bytes that come from the same word and move equally far share one shift and one mask.
    let mut result = Value::ZERO;
    for (byte, &(word, distance)) in origins.iter().enumerate() {
        if origins[..byte].contains(&(word, distance)) {
            continue;
        }
        let mask = origins.map(|origin| if origin == (word, distance) { 0xff } else { 0 });
        let (mask, count) = (ir.constant(u32::from_le_bytes(mask)), distance.unsigned_abs());
        let moved = if distance < 0 { ir.ushr_by(word, count) } else { ir.shl_by(word, count) };
        let bytes = ir.bit_and(moved, mask);
        result = ir.bit_or(result, bytes);
    }
    result
}
