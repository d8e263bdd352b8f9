//! Picking bytes from a pair of words.
//!
//! A selector has a nibble for each byte of the result. Its low three bits number a byte of the
//! pair, and its top bit asks for that byte's sign in every bit.

use crate::Result;
use crate::ir::{Builder, Value};
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::wide::{Integer, Wide};
use crate::maxwell::modifiers::Permutation;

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

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn prmt(&mut self, fields: fields::Prmt) -> Result<()> {
        let pair: Wide = Wide { low: self.read(fields.a), high: self.read(fields.c) };
        let mut selector: Value = self.read(fields.b);
        if let Some(patterns) = patterns(fields.permutation) {
            let [first, second, third, fourth] =
                patterns.map(|pattern: u32| self.ir.constant(pattern));
            let (is_odd, is_late) = (self.has_bits(selector, 1), self.has_bits(selector, 2));
            let (early, late) =
                (self.ir.select(is_odd, second, first), self.ir.select(is_odd, fourth, third));
            selector = self.ir.select(is_late, late, early);
        }
        let result: Value = match self.ir.program().constant(selector) {
            Some(selector) => pick_known_bytes(self.ir, pair, selector),
            None => self.pick_bytes(pair, selector),
        };
        self.write(fields.dest, result);
        Ok(())
    }

    fn pick_bytes(&mut self, pair: Wide, selector: Value) -> Value {
        let [three, seven, eight] = [3, 7, 8].map(|number: u32| self.ir.constant(number));
        let mut result: Value = Value::ZERO;
        for byte in 0..4 {
            let [is_high, wants_sign] =
                [HIGH_WORD, SIGN].map(|bit: u32| self.has_bits(selector, bit << (4 * byte)));
            let ir: &mut Builder = self.ir;
            let word: Value = ir.select(is_high, pair.high, pair.low);
            let number: Value = Integer::field(ir, selector, 4 * byte, 2, false).value;
            let offset: Value = ir.shl(number, three);
            let picked: Value = ir.sbfe(word, offset, eight);
            let sign: Value = ir.sshr(picked, seven);
            let (picked, place) = (ir.select(wants_sign, sign, picked), ir.constant(8 * byte));
            result = ir.bit_insert(result, picked, place, eight);
        }
        result
    }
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

/// Bytes that come from the same word and move as far take one shift and one mask between them.
pub(super) fn pick_known_bytes(ir: &mut Builder, pair: Wide, selector: u32) -> Value {
    if let Some(&(_, offset, width)) =
        SIGNED_FIELDS.iter().find(|field: &&(u32, u32, u32)| field.0 == selector)
    {
        return Integer::field(ir, pair.low, offset, width, true).value;
    }
    let origins: [(Value, i32); 4] = [0, 1, 2, 3].map(|byte: u32| {
        let nibble: u32 = selector >> (4 * byte);
        let word: Value = if nibble & HIGH_WORD == 0 { pair.low } else { pair.high };
        let offset: u32 = 8 * (nibble & BYTE_IN_WORD);
        match nibble & SIGN {
            0 => (word, (8 * byte) as i32 - offset as i32),
            _ => (Integer::field(ir, word, offset + 7, 1, true).value, 0),
        }
    });
    let mut result: Value = Value::ZERO;
    for (byte, &(word, distance)) in origins.iter().enumerate() {
        if origins[..byte].contains(&(word, distance)) {
            continue;
        }
        let mask: [u8; 4] =
            origins.map(|origin: (Value, i32)| if origin == (word, distance) { 0xff } else { 0 });
        let (mask, count) =
            (ir.constant(u32::from_le_bytes(mask)), ir.constant(distance.unsigned_abs()));
        let moved: Value = if distance < 0 { ir.ushr(word, count) } else { ir.shl(word, count) };
        let bytes: Value = ir.bit_and(moved, mask);
        result = ir.bit_or(result, bytes);
    }
    result
}
