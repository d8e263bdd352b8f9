//! Which operands a texture instruction has, and how they are packed into registers.

use super::access::Handle;
use crate::ir::{Action, RESIDENCY, Request, TexelOperands, Value};
use crate::sass::lift::{Architecture, Lifter};
use crate::sass::modifiers::{Level, TextureShape};
use crate::sass::operand::{Predicate, Register};
use crate::{Dimension, Error, Result};

/// Levels of detail are passed in fixed point, with this for 1.
pub(super) const LEVEL_UNIT: f32 = 256.0;
pub(super) const LEVEL_CLAMP_BITS: u32 = 12;
pub(super) const LAYER_BITS: u32 = 16;

/// What an instruction's source registers hold, in order. Those past its last are `NONE`.
pub(crate) type Words = [Value; 8];

/// An instruction's operands. They come in this order, each only if it is there: the layer with the
/// level clamp, the coordinates, the handle, the level, the offsets, the sample, the reference.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Form {
    pub shape: TextureShape,
    pub level_clamp: bool,
    pub bindless: bool,
    pub level: Level,
    pub offsets: Offsets,
    pub multisample: bool,
    pub depth_compare: bool,
}

/// How texel offsets are packed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Offsets {
    None,
    /// Four bits an axis.
    Near,
    /// Six bits an axis, in a byte each.
    Far,
    /// Two registers, with far offsets for each of a gather's texels.
    PerTexel,
}

impl Form {
    #[inline]
    pub fn new(shape: TextureShape, level: Level) -> Self {
        Self {
            shape,
            level_clamp: false,
            bindless: false,
            level,
            offsets: Offsets::None,
            multisample: false,
            depth_compare: false,
        }
    }

    #[inline]
    pub fn with_offsets(self, is_wanted: bool, offsets: Offsets) -> Self {
        if is_wanted { Self { offsets, ..self } } else { self }
    }

    #[inline]
    pub fn is_array(self) -> bool {
        use TextureShape as S;

        matches!(self.shape, S::Array1d | S::Array2d | S::Array3d | S::ArrayCube)
    }

    #[inline]
    pub fn axes(self) -> usize {
        match self.shape {
            TextureShape::D1 | TextureShape::Array1d => 1,
            TextureShape::D2 | TextureShape::Array2d => 2,
            _ => 3,
        }
    }

    /// Where the coordinates are among the [`Words`].
    #[inline]
    pub fn coordinates(self) -> std::ops::Range<usize> {
        let first: usize = (self.is_array() || self.level_clamp).into();
        first..first + self.axes()
    }

    /// How many [`Words`] it has.
    #[inline]
    pub fn length(self) -> usize {
        let singles = [
            self.bindless,
            !matches!(self.level, Level::Automatic | Level::Zero),
            self.offsets != Offsets::None,
            self.offsets == Offsets::PerTexel,
            self.multisample,
            self.depth_compare,
        ];
        self.coordinates().end + singles.into_iter().map(usize::from).sum::<usize>()
    }

    /// The request for the components in `mask`, and for residency unless `predicate` is PT.
    #[inline]
    pub fn request(self, action: Action, mask: u32, predicate: Predicate) -> Result<Request> {
        let dimension = match self.shape {
            TextureShape::D1 | TextureShape::Array1d => Dimension::D1,
            TextureShape::D2 | TextureShape::Array2d => Dimension::D2,
            TextureShape::D3 => Dimension::D3,
            TextureShape::Cube | TextureShape::ArrayCube => Dimension::Cube,
            TextureShape::Array3d => {
                return Err(Error::unsupported("no host has arrays of 3D textures"));
            }
        };
        let is_sparse = predicate.index != Predicate::TRUE.index;
        Ok(Request::new(action, dimension, mask as u8 | u8::from(is_sparse) << RESIDENCY))
    }
}

impl<A: Architecture> Lifter<'_, A> {
    /// The words of a long instruction: the layer and coordinates from `a`, and the rest from `b`.
    pub(crate) fn long_words(&mut self, form: Form, a: Register, b: Register) -> Words {
        self.words(form, [a, b], form.coordinates().end)
    }

    /// The words of a short instruction: two take a register each, and more take pairs.
    #[inline]
    pub(crate) fn short_words(&mut self, form: Form, a: Register, b: Register) -> Words {
        self.words(form, [a, b], if form.length() > 2 { 2 } else { 1 })
    }

    /// The first `split` words from `a`, and the rest from `b`.
    #[inline]
    pub(crate) fn words(&mut self, form: Form, [a, b]: [Register; 2], split: usize) -> Words {
        let mut words = Words::default();
        for (place, word) in words.iter_mut().enumerate().take(form.length()) {
            let (first, distance) = if place < split { (a, place) } else { (b, place - split) };
            *word = self.read(first.offset(distance as u8));
        }
        words
    }

    /// Fills `operands` from `words`, all but offsets for each texel. Gives the handle, which is
    /// `bound` unless it is an operand.
    #[inline]
    pub(super) fn unpack(
        &mut self,
        form: Form,
        words: &Words,
        bound: Handle,
        operands: &mut TexelOperands,
    ) -> Handle {
        if form.is_array() {
            operands.layer = self.ir.unsigned_field(words[0], 0, LAYER_BITS);
        }
        if form.level_clamp {
            operands.min_level = self.level_clamp(words[0], LAYER_BITS);
        }
        let mut rest = words[form.coordinates().start..].iter().copied();
        let mut take = |is_there: bool| is_there.then(|| rest.next()).flatten().unwrap_or_default();
        operands.position = [take(true), take(form.axes() > 1), take(form.axes() > 2)];
        let handle = if form.bindless { Handle::Bindless(take(true)) } else { bound };
        match form.level {
            Level::Automatic => {}
            Level::Zero => operands.level = Value::ZERO,
            Level::Bias | Level::BiasAverage => operands.bias = take(true),
            Level::Explicit | Level::ExplicitAverage => operands.level = take(true),
        }
        match form.offsets {
            Offsets::None => {}
            Offsets::Near | Offsets::Far => {
                operands.offset = self.offsets(take(true), 0, form.offsets, form.axes());
            }
            Offsets::PerTexel => _ = (take(true), take(true)),
        }
        operands.sample = take(form.multisample);
        operands.reference = take(form.depth_compare);
        handle
    }

    /// The offsets in `packed`, from the bit `start` up.
    pub(super) fn offsets(
        &mut self,
        packed: Value,
        start: u32,
        packing: Offsets,
        axes: usize,
    ) -> [Value; 3] {
        let (stride, width) = if packing == Offsets::Near { (4, 4) } else { (8, 6) };
        let mut offsets = [Value::NONE; 3];
        for (axis, offset) in (0..).zip(&mut offsets[..axes]) {
            *offset = self.ir.signed_field(packed, start + axis * stride, width);
        }
        offsets
    }

    /// The least level of detail, which is in `packed` from the bit `start` up.
    pub(super) fn level_clamp(&mut self, packed: Value, start: u32) -> Value {
        let fixed = self.ir.unsigned_field(packed, start, LEVEL_CLAMP_BITS);
        let scaled = self.ir.u32_to_f32(fixed);
        self.ir.fmul_by(scaled, 1.0 / LEVEL_UNIT)
    }
}
