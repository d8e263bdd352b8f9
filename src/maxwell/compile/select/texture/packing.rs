//! The order of a texture instruction's operands, and those that share a register.

use super::super::super::machine::encode::{self, IntegerType};
use super::super::super::machine::{Source, Word};
use super::Selector;
use crate::ir::{TexelOperands, Value};
use crate::{Error, Result};

/// Levels of detail are passed in fixed point, with this for 1.
pub(super) const LEVEL_UNIT: f32 = 256.0;
pub(super) const LEVEL_CLAMP_BITS: u32 = 12;
pub(super) const LAYER_BITS: u32 = 16;
/// The registers that an instruction reads, in order.
pub(super) struct Words {
    pub list: [Word; 8],
    pub length: usize,
}

impl Words {
    pub(super) fn new() -> Self {
        Self { list: [Word::UNDEFINED; 8], length: 0 }
    }

    pub(super) fn extend(&mut self, words: impl IntoIterator<Item = Word>) {
        for word in words {
            self.list[self.length] = word;
            self.length += 1;
        }
    }
}

/// Part of a packed operand: a value, and where its bits go.
#[derive(Clone, Copy)]
pub(super) struct Field {
    source: Source,
    start: u32,
    width: u32,
}

impl Selector<'_> {
    pub(super) fn present(&mut self, words: &mut Words, values: &[Value]) {
        words.extend(values.iter().filter(|it| it.is_some()).map(|&it| self.lane(it)));
    }

    /// The two operands that hold `words`, with the first `split` of them in the first.
    pub(super) fn split(&mut self, words: &Words, split: usize) -> Result<(Word, Word)> {
        let (a, b) = words.list[..words.length].split_at(split.min(words.length));
        if a.len().max(b.len()) > 4 {
            return Err(Error::unsupported("no texture instruction has all these operands"));
        }
        Ok((self.code.vector(a), self.code.vector(b)))
    }

    pub(super) fn pack(&mut self, fields: impl Iterator<Item = Field> + Clone) -> Word {
        let fixed = fields.clone().fold(0, |bits, Field { source, start, width }| match source {
            Source::Immediate(part) => bits | (part & ((1 << width) - 1)) << start,
            _ => bits,
        });
        let mut packed = self.moved(Source::Immediate(fixed));
        for Field { source, start, width } in fields {
            if !matches!(source, Source::Immediate(_) | Source::ZERO) {
                let (a, b, c) =
                    (self.moved(source), Source::Immediate(width << 8 | start), packed.into());
                packed = self.define(|dest| encode::Bfi { dest, a, b, c, ..Default::default() });
            }
        }
        packed
    }

    pub(super) fn part(&mut self, value: Value, start: u32, width: u32) -> Option<Field> {
        value.is_some().then(|| Field { source: self.operand(value).source, start, width })
    }

    /// The offset along each axis, `stride` bits apart from `start` up.
    pub(super) fn offsets(
        &mut self,
        operands: &TexelOperands,
        start: u32,
        stride: u32,
    ) -> [Option<Field>; 3] {
        [0, 1, 2].map(|axis| self.part(operands.offset[axis], start + axis as u32 * stride, stride))
    }

    pub(super) fn level_clamp(&mut self, operands: &TexelOperands, start: u32) -> Option<Field> {
        let a = operands.min_level.is_some().then(|| self.word(operands.min_level))?;
        let b = Source::Immediate(LEVEL_UNIT.to_bits());
        let b = self.define(|dest| encode::Fmul { dest, a, b, ..Default::default() }).into();
        let a = self.define(|dest| encode::F2i {
            dest,
            b,
            to_integer: IntegerType::U32,
            ..Default::default()
        });
        let b = Source::Immediate((1 << LEVEL_CLAMP_BITS) - 1);
        let fixed =
            self.define(|dest| encode::Imnmx { dest, a, b, signed: false, ..Default::default() });
        Some(Field { source: fixed.into(), start, width: LEVEL_CLAMP_BITS })
    }

    /// The layer with the level clamp, and then the coordinates.
    pub(super) fn coordinates(&mut self, operands: &TexelOperands) -> Words {
        let mut words = Words::new();
        match self.level_clamp(operands, LAYER_BITS) {
            Some(clamp) => {
                let fields = [self.part(operands.layer, 0, LAYER_BITS), Some(clamp)];
                words.extend([self.pack(fields.into_iter().flatten())]);
            }
            None => self.present(&mut words, &[operands.layer]),
        }
        self.present(&mut words, &operands.position);
        words
    }
}
