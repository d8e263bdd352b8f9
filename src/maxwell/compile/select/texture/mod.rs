//! Texture instructions: which one says a request, and where its results go.

mod packing;
mod short;

use self::packing::{LAYER_BITS, LEVEL_CLAMP_BITS, LEVEL_UNIT, Words};
use super::super::machine::encode::{
    self, Component, Components, GatherOffsets, IntegerType, Level, TextureQuery, TextureShape,
};
use super::super::machine::{Source, Truth, Word};
use super::{Held, Selector};
use crate::ir::{Action, RESIDENCY, Request, TexelOperands, Value};
use crate::{Dimension, Error, Result};

/// The words of the handle buffer that an instruction can name.
const BOUND_HANDLES: u16 = 1 << 13;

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
        if self.try_short_form(access, &words, level, has_offset)? {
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
