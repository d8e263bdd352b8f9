//! Texture instructions: which one says a request, and the order and packing of its operands.

use super::super::machine::encode::{
    self, Component, Components, GatherOffsets, IntegerType, Level, ShortFetch, ShortSample,
    TextureQuery, TextureShape,
};
use super::super::machine::{Source, Truth, Word};
use super::{Held, Selector};
use crate::ir::{Action, RESIDENCY, Request, TexelOperands, Value};
use crate::{Dimension, Error, Result};

/// Levels of detail are passed in fixed point, with this for 1.
const LEVEL_UNIT: f32 = 256.0;
const LEVEL_CLAMP_BITS: u32 = 12;
const LAYER_BITS: u32 = 16;
/// The words of the handle buffer that an instruction can name.
const BOUND_HANDLES: u16 = 1 << 13;

/// The registers that an instruction reads, in order.
struct Words {
    list: [Word; 8],
    length: usize,
}

impl Words {
    fn new() -> Self {
        Self { list: [Word::UNDEFINED; 8], length: 0 }
    }

    fn extend(&mut self, words: impl IntoIterator<Item = Word>) {
        for word in words {
            self.list[self.length] = word;
            self.length += 1;
        }
    }
}

/// Part of a packed operand: a value, and where its bits go.
#[derive(Clone, Copy)]
struct Field {
    source: Source,
    start: u32,
    width: u32,
}

/// The registers that an instruction writes.
pub(super) struct Results {
    /// One for each bit of `mask`, in order.
    pub words: [Word; 4],
    pub mask: u32,
    /// Whether a texel was missing, or PT if that is not wanted.
    pub is_missing: Truth,
}

impl Results {
    pub fn count(&self) -> usize {
        self.mask.count_ones() as usize
    }
}

pub(super) fn components(mask: u32) -> Components {
    use Components::*;
    [R, R, G, Rg, B, Rb, Gb, Rgb, A, Ra, Ga, Rga, Ba, Rba, Gba, Rgba][mask as usize % 16]
}

fn shape_of(dimension: Dimension, is_array: bool) -> TextureShape {
    match (dimension, is_array) {
        (Dimension::D1 | Dimension::Buffer, false) => TextureShape::D1,
        (Dimension::D1 | Dimension::Buffer, true) => TextureShape::Array1d,
        (Dimension::D2, false) => TextureShape::D2,
        (Dimension::D2, true) => TextureShape::Array2d,
        (Dimension::D3, _) => TextureShape::D3,
        (Dimension::Cube, false) => TextureShape::Cube,
        (Dimension::Cube, true) => TextureShape::ArrayCube,
    }
}

fn short_sample(shape: TextureShape, level: Level, compares: bool) -> Option<ShortSample> {
    use {Level as L, ShortSample as S, TextureShape as T};

    Some(match (shape, level, compares) {
        (T::D1, L::Zero, false) => S::D1LevelZero,
        (T::D2, L::Automatic, false) => S::D2,
        (T::D2, L::Zero, false) => S::D2LevelZero,
        (T::D2, L::Explicit, false) => S::D2Level,
        (T::D2, L::Automatic, true) => S::D2Compare,
        (T::D2, L::Explicit, true) => S::D2LevelCompare,
        (T::D2, L::Zero, true) => S::D2LevelZeroCompare,
        (T::Array2d, L::Automatic, false) => S::Array2d,
        (T::Array2d, L::Zero, false) => S::Array2dLevelZero,
        (T::Array2d, L::Zero, true) => S::Array2dLevelZeroCompare,
        (T::D3, L::Automatic, false) => S::D3,
        (T::D3, L::Zero, false) => S::D3LevelZero,
        (T::Cube, L::Automatic, false) => S::Cube,
        (T::Cube, L::Explicit, false) => S::CubeLevel,
        _ => return None,
    })
}

fn short_fetch(
    shape: TextureShape,
    level: Level,
    has_offset: bool,
    has_sample: bool,
) -> Option<ShortFetch> {
    use {Level as L, ShortFetch as S, TextureShape as T};

    Some(match (shape, level, has_offset, has_sample) {
        (T::D1, L::Explicit, false, false) => S::D1Level,
        (T::D2, L::Zero, false, false) => S::D2LevelZero,
        (T::D2, L::Zero, true, false) => S::D2LevelZeroOffset,
        (T::D2, L::Explicit, false, false) => S::D2Level,
        (T::D2, L::Explicit, true, false) => S::D2LevelOffset,
        (T::D2, L::Zero, false, true) => S::D2Multisample,
        (T::D3, L::Zero, false, false) => S::D3LevelZero,
        (T::Array2d, L::Zero, false, false) => S::Array2dLevelZero,
        _ => return None,
    })
}

impl Selector<'_> {
    /// The word of the handle buffer that holds `handle`, if an instruction can name it so.
    pub(super) fn bound_handle(&self, handle: Value) -> Option<u32> {
        let address = self.program.constant_address(handle)?;
        let is_bound = address.cbuf == self.driver.conventions().textures.cbuf
            && address.offset / 4 < BOUND_HANDLES;
        is_bound.then_some(u32::from(address.offset / 4))
    }

    /// New registers for the components in `mask`, and the tuple that they make.
    pub(super) fn texel(&mut self, mask: u32, is_sparse: bool) -> (Results, Held) {
        let is_missing = if is_sparse { self.code.truth() } else { Truth::TRUE };
        let mut results = Results { words: [Word::ZERO; 4], mask, is_missing };
        let mut elements = [Held::Word(Word::UNDEFINED); RESIDENCY as usize + 1];
        for (word, component) in
            results.words.iter_mut().zip((0..4).filter(|it| mask >> it & 1 != 0))
        {
            *word = self.code.word();
            elements[component] = Held::Word(*word);
        }
        elements[RESIDENCY as usize] = Held::Truth(!is_missing);
        (results, self.tuple(elements))
    }

    pub(super) fn texture(
        &mut self,
        value: Value,
        request: Request,
        handle: Value,
        operands: &TexelOperands,
    ) -> Result<Held> {
        let wanted = u32::from(self.own.survey[value].extracted);
        let (index, is_sparse) = (self.bound_handle(handle), wanted >> RESIDENCY & 1 != 0);
        let handle = index.is_none().then(|| self.lane(handle));
        let (results, texel) = self.texel((wanted & 0xf).max(1), is_sparse);
        let shape = shape_of(request.dimension, operands.layer.is_some());
        let access =
            Access { request, operands, shape, index: index.unwrap_or(0), handle, results };
        match request.action {
            Action::Size | Action::Samples => self.query(&access),
            Action::LevelOfDetail => return Ok(self.level_of_detail(&access)),
            _ if operands.dx[0].is_some() => self.gradient(&access)?,
            _ => self.read_texels(&access)?,
        }
        Ok(texel)
    }

    fn present(&mut self, words: &mut Words, values: &[Value]) {
        words.extend(values.iter().filter(|it| it.is_some()).map(|&it| self.lane(it)));
    }

    /// The two operands that hold `words`, with the first `split` of them in the first.
    fn split(&mut self, words: &Words, split: usize) -> Result<(Word, Word)> {
        let (a, b) = words.list[..words.length].split_at(split.min(words.length));
        if a.len().max(b.len()) > 4 {
            return Err(Error::unsupported("no texture instruction has all these operands"));
        }
        Ok((self.code.vector(a), self.code.vector(b)))
    }

    fn pack(&mut self, fields: impl Iterator<Item = Field> + Clone) -> Word {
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

    fn part(&mut self, value: Value, start: u32, width: u32) -> Option<Field> {
        value.is_some().then(|| Field { source: self.operand(value).source, start, width })
    }

    /// The offset along each axis, `stride` bits apart from `start` up.
    fn offsets(&mut self, operands: &TexelOperands, start: u32, stride: u32) -> [Option<Field>; 3] {
        [0, 1, 2].map(|axis| self.part(operands.offset[axis], start + axis as u32 * stride, stride))
    }

    fn level_clamp(&mut self, operands: &TexelOperands, start: u32) -> Option<Field> {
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
    fn coordinates(&mut self, operands: &TexelOperands) -> Words {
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

    /// A sample with no derivatives of its own, a gather or a fetch.
    fn read_texels(&mut self, access: &Access<'_>) -> Result<()> {
        let &Access { request, operands, shape, index, handle, ref results } = access;
        let mut words = self.coordinates(operands);
        let split = words.length;
        words.extend(handle);
        let level = match (operands.level, operands.bias) {
            (Value::NONE, Value::NONE) if request.action != Action::Fetch => Level::Automatic,
            (Value::NONE | Value::ZERO, Value::NONE) => Level::Zero,
            (_, Value::NONE) => Level::Explicit,
            _ => Level::Bias,
        };
        if level != Level::Zero {
            self.present(&mut words, &[operands.level, operands.bias]);
        }
        let has_offset = operands.offset.iter().any(|&it| it.is_some() && it != Value::ZERO);
        if has_offset {
            let fields =
                self.offsets(operands, 0, if request.action == Action::Gather { 8 } else { 4 });
            words.extend([self.pack(fields.into_iter().flatten())]);
        }
        self.present(&mut words, &[operands.sample, operands.reference]);
        if self.read_briefly(access, &words, level, has_offset)?.is_some() {
            return Ok(());
        }
        let (a, b) = self.split(&words, split)?;
        let dest = self.code.vector(&results.words[..results.count()]);
        let (bindless, depth_compare) = (handle.is_some(), operands.reference.is_some());
        let (mask, dest_predicate, level_clamp) =
            (results.mask, results.is_missing, operands.min_level.is_some());
        macro_rules! emit {
            ($entry:ident { $($field:tt)* }) => {
                self.guarded(encode::$entry { dest_predicate, dest, a, b, index, shape, mask, bindless, $($field)*, ..Default::default() })
            };
        }
        let offsets = if has_offset { GatherOffsets::One } else { GatherOffsets::None };
        match request.action {
            Action::Gather => emit!(Tld4 { component: gathered(request), offsets, depth_compare }),
            Action::Fetch => emit!(Tld {
                has_level: level == Level::Explicit,
                has_offset,
                multisample: operands.sample.is_some(),
                clamp_coordinates: request.clamps
            }),
            _ => emit!(Tex { level, level_clamp, has_offset, depth_compare }),
        }
        Ok(())
    }

    /// The same by a short form, if there is one. Those need pairs of registers at most.
    fn read_briefly(
        &mut self,
        access: &Access<'_>,
        words: &Words,
        level: Level,
        has_offset: bool,
    ) -> Result<Option<()>> {
        let &Access { request, operands, shape, index, handle, ref results } = access;
        let components = components(results.mask);
        if handle.is_some()
            || request.clamps
            || operands.min_level.is_some()
            || results.is_missing != Truth::TRUE
            || matches!(components, Components::Rb | Components::Gb)
            || words.length > 4
        {
            return Ok(None);
        }
        // The one short form that has only the layer in `a`, and the pair in `b`.
        let has_lone_layer = request.action == Action::Fetch && operands.layer.is_some();
        let (a, b) = self.split(words, if words.length > 2 && !has_lone_layer { 2 } else { 1 })?;
        let (first, second) = results.words[..results.count()].split_at(results.count().min(2));
        let (dest, second_dest) = (self.code.vector(first), self.code.vector(second));
        let depth_compare = operands.reference.is_some();
        macro_rules! emit {
            ($entry:ident { $($field:tt)* }) => {
                self.guarded(encode::$entry { dest, second_dest, a, b, index, $($field)*, ..Default::default() })
            };
        }
        Ok(match request.action {
            Action::Gather => (shape == TextureShape::D2 && components == Components::Rgba)
                .then(|| emit!(Tld4s { component: gathered(request), has_offset, depth_compare })),
            Action::Fetch => short_fetch(shape, level, has_offset, operands.sample.is_some())
                .map(|fetch| emit!(Tlds { fetch, components })),
            _ => (short_sample(shape, level, depth_compare).filter(|_| !has_offset))
                .map(|sample| emit!(Texs { sample, components })),
        })
    }

    /// Unlike the others, TXD has the handle first, and the layer after the coordinates.
    fn gradient(&mut self, access: &Access<'_>) -> Result<()> {
        let &Access { operands, shape, index, handle, ref results, .. } = access;
        if operands.position[2].is_some() || operands.reference.is_some() {
            return Err(Error::unsupported("TXD has two axes at most, and compares no depths"));
        }
        let mut words = Words::new();
        words.extend(handle);
        self.present(&mut words, &operands.position);
        let (level_clamp, has_offset) =
            (operands.min_level.is_some(), operands.offset[0].is_some());
        let layer_bits = if level_clamp { LEVEL_CLAMP_BITS } else { LAYER_BITS };
        if level_clamp || has_offset {
            let [x, y, _] = self.offsets(operands, layer_bits, 4);
            let clamp = self.level_clamp(operands, u32::BITS - LEVEL_CLAMP_BITS);
            let fields = [self.part(operands.layer, 0, layer_bits), x, y, clamp];
            words.extend([self.pack(fields.into_iter().flatten())]);
        } else {
            self.present(&mut words, &[operands.layer]);
        }
        let (split, TexelOperands { dx, dy, .. }) = (words.length, *operands);
        self.present(&mut words, &[dx[0], dy[0], dx[1], dy[1]]);
        let ((a, b), dest) =
            (self.split(&words, split)?, self.code.vector(&results.words[..results.count()]));
        let (mask, dest_predicate, bindless) = (results.mask, results.is_missing, handle.is_some());
        let fields = encode::Txd { dest, a, b, index, shape, mask, bindless, ..Default::default() };
        self.guarded(encode::Txd { dest_predicate, level_clamp, has_offset, ..fields });
        Ok(())
    }

    /// TMML gives the level of detail before it is clamped, then the level that would be read.
    fn level_of_detail(&mut self, access: &Access<'_>) -> Held {
        let &Access { operands, shape, index, handle, .. } = access;
        let (words, levels) = (self.coordinates(operands), [self.code.word(), self.code.word()]);
        let (dest, a) =
            (self.code.vector(&levels), self.code.vector(&words.list[..words.length.min(4)]));
        let (b, bindless) = (handle.unwrap_or(Word::ZERO), handle.is_some());
        self.guarded(encode::Tmml {
            dest,
            a,
            b,
            index,
            shape,
            mask: 0b11,
            bindless,
            ..Default::default()
        });
        let elements = [(levels[1], IntegerType::U16), (levels[0], IntegerType::S16)].map(
            |(level, from_integer)| {
                let a = self.define(|dest| encode::I2f {
                    dest,
                    b: level.into(),
                    from_integer,
                    ..Default::default()
                });
                let (b, denormals) =
                    (Source::Immediate(LEVEL_UNIT.recip().to_bits()), self.denormals());
                Held::Word(self.define(|dest| encode::Fmul {
                    dest,
                    a,
                    b,
                    denormals,
                    ..Default::default()
                }))
            },
        );
        self.tuple(elements.into_iter().chain([Held::Nowhere; 3]))
    }

    fn query(&mut self, access: &Access<'_>) {
        /// The part of a texture's type that is its number of samples.
        const SAMPLE_COUNT: u32 = 0b100;

        let &Access { request, operands, index, handle, ref results, .. } = access;
        let mut words = Words::new();
        words.extend(handle);
        let (query, mask, count) = match request.action {
            Action::Samples => (TextureQuery::Type, SAMPLE_COUNT, 1),
            _ => {
                self.present(
                    &mut words,
                    &[if operands.level.is_some() { operands.level } else { Value::ZERO }],
                );
                (TextureQuery::Size, results.mask, results.count())
            }
        };
        let (dest, a) = (
            self.code.vector(&results.words[..count]),
            self.code.vector(&words.list[..words.length]),
        );
        self.guarded(encode::Txq {
            dest,
            a,
            query,
            index,
            mask,
            bindless: handle.is_some(),
            ..Default::default()
        });
    }
}

/// One request, with its results.
struct Access<'a> {
    request: Request,
    operands: &'a TexelOperands,
    shape: TextureShape,
    /// The word of the handle buffer, unless a register has the `handle`.
    index: u32,
    handle: Option<Word>,
    results: Results,
}

fn gathered(request: Request) -> Component {
    [Component::R, Component::G, Component::B, Component::A][request.channel as usize]
}
