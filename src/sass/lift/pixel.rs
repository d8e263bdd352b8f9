//! PIXLD: facts about the samples of a fragment's pixel.

use super::fragment::OFFSET_STEPS;
use super::{Architecture, Lifter};
use crate::ir::{Builtin, Value};
use crate::sass::modifiers::PixelQuery;
use crate::sass::semantics::Word;
use crate::{Error, ErrorKind, Features, Result, Stage};

/// Where Vulkan, Direct3D and Metal put 1, 2, 4, 8 and 16 samples: x and y in sixteenths of a pixel.
const PATTERNS: [&[u8]; 5] = [
    &[0x88],
    &[0xCC, 0x44],
    &[0x62, 0xE6, 0x2A, 0xAE],
    &[0x95, 0x7B, 0xD9, 0x53, 0x3D, 0x17, 0xBF, 0xF1],
    &[
        0x99, 0x75, 0x5A, 0xC7, 0x36, 0xAD, 0xDB, 0xB3, 0x6E, 0x81, 0x42, 0x2C, 0x08, 0xF4, 0xEF,
        0x10,
    ],
];

impl<A: Architecture> Lifter<'_, A> {
    /// A fact about the pixel's samples, or about the sample `base + offset`.
    pub fn pixel_fact(&mut self, query: PixelQuery, base: Word, offset: u32) -> Result<Word> {
        self.require_stage(Stage::Fragment)?;
        let sample = self.ir.offset_by(base, offset);
        Ok(match query {
            PixelQuery::CoverageMask => self.ir.builtin(Builtin::SampleMask, 0),
            PixelQuery::SampleIndex => self.ir.builtin(Builtin::SampleId, 0),
            PixelQuery::Covered => {
                let (mask, one) = (self.ir.builtin(Builtin::SampleMask, 0), self.ir.constant(1));
                let shifted = self.ir.ushr(mask, sample);
                self.ir.bit_and(shifted, one)
            }
            PixelQuery::SampleCount => {
                let count = self.sample_pattern()?.len();
                self.ir.constant(count as u32)
            }
            PixelQuery::SampleOffset if self.host_knows_place_of(sample) => self.own_offset(),
            PixelQuery::SampleOffset => {
                let pattern = self.sample_pattern()?;
                self.offset_of(pattern, sample)
            }
            PixelQuery::CentroidOffset => self.centroid_offset()?,
        })
    }

    fn sample_pattern(&mut self) -> Result<&'static [u8]> {
        let count = self.state.sample_count().unwrap_or_else(|| {
            self.ir
                .warn("the environment has no `sample_count`: a pixel is taken to have one sample");
            1
        });
        PATTERNS.into_iter().find(|pattern| pattern.len() == count as usize).ok_or_else(|| {
            let message = format!("`sample_count` must be 1, 2, 4, 8 or 16, not {count}");
            Error::new(ErrorKind::Environment, message)
        })
    }

    /// Whether to take the sample's position from the host's built-in. That serves only the
    /// fragment's own sample, and is needed only if the environment gives no sample count.
    fn host_knows_place_of(&mut self, sample: Value) -> bool {
        self.profile.host.has(Features::SAMPLE_RATE_SHADING)
            && sample == self.ir.builtin(Builtin::SampleId, 0)
            && self.state.sample_count().is_none()
    }

    /// In the form that IPA takes: x in the low half and y in the high one.
    fn own_offset(&mut self) -> Value {
        let [x, y] = [0, 1].map(|axis| {
            let place = self.ir.builtin(Builtin::SamplePosition, axis);
            let (scale, centre) = (self.ir.float(OFFSET_STEPS), self.ir.float(-OFFSET_STEPS / 2.0));
            let steps = self.ir.ffma(place, scale, centre);
            self.ir.f32_to_i32(steps)
        });
        let half = self.ir.constant(16);
        self.ir.bit_insert(x, y, half, half)
    }

    /// The same for any sample. One that the pixel lacks is at its centre.
    fn offset_of(&mut self, pattern: &[u8], sample: Value) -> Value {
        let steps = |sixteenths: u8| (i16::from(sixteenths) - 8) * (OFFSET_STEPS as i16 / 16);
        (0..).zip(pattern).fold(Value::ZERO, |other, (number, place)| {
            let [x, y] = [place >> 4, place & 0xF].map(|at| u32::from(steps(at).cast_unsigned()));
            let (offset, is_this) = (self.ir.constant(y << 16 | x), self.ir.equals(sample, number));
            self.ir.select(is_this, offset, other)
        })
    }

    /// The centre of a pixel that is covered whole, and else its first covered sample.
    fn centroid_offset(&mut self) -> Result<Value> {
        let (pattern, mask) = (self.sample_pattern()?, self.ir.builtin(Builtin::SampleMask, 0));
        let (first, all) = (self.ir.find_lsb(mask), self.ir.constant((1 << pattern.len()) - 1));
        let (offset, is_whole) = (self.offset_of(pattern, first), self.ir.ieq(mask, all));
        Ok(self.ir.select(is_whole, Value::ZERO, offset))
    }
}
