//! Texture and surface instructions. This module knows where their operands and results lie; what
//! they come to on a host is up to the texture pass.

mod access;
mod form;
mod gradient;
mod surface;

use self::access::Handle;
use self::form::{Form, LAYER_BITS, LEVEL_CLAMP_BITS, LEVEL_UNIT, Offsets, Words};
pub(super) use self::gradient::QuadNotes;
use super::Lifter;
use crate::ir::{Action, Channel, RESIDENCY, Request, Texel, TexelOperands, Value};
use crate::maxwell::modifiers::{
    Component, GatherOffsets, Level, ShortFetch, ShortSample, TextureQuery, TextureShape,
};
use crate::maxwell::{Predicate, Register, fields};
use crate::{Dimension, Error, Result, Stage};

impl Lifter<'_> {
    pub(super) fn tex(&mut self, tex: fields::Tex) -> Result<()> {
        let fields::Tex { bindless, level_clamp, depth_compare, level, .. } = tex;
        let form = Form { bindless, level_clamp, depth_compare, ..Form::new(tex.shape, level) }
            .with_offsets(tex.has_offset, Offsets::Near);
        let request = form.request(Action::Sample, tex.mask, tex.dest_predicate)?;
        let mut words = self.long_words(form, tex.a, tex.b);
        if matches!(level, Level::BiasAverage | Level::ExplicitAverage)
            && self.ir.program.stage() == Stage::Fragment
        {
            let level = &mut words[form.coordinates().end + usize::from(bindless)];
            *level = self.quad_average(*level);
        }
        let is_implicit = matches!(level, Level::Automatic | Level::Bias | Level::BiasAverage);
        let texel = if tex.no_divergence && is_implicit {
            self.sample_across_quad(form, words, tex.index, request)?
        } else {
            self.texel(form, &words, tex.index, request)?
        };
        self.write_texel(tex.dest, tex.dest_predicate, request, texel);
        Ok(())
    }

    fn quad_average(&mut self, own: Value) -> Value {
        let beside = self.ir.quad_swap_x(own);
        let row = self.ir.fadd(own, beside);
        let other_row = self.ir.quad_swap_y(row);
        let sum = self.ir.fadd(row, other_row);
        self.ir.fmul_by(sum, 0.25)
    }

    pub(super) fn texs(&mut self, texs: fields::Texs) -> Result<()> {
        use {Level as L, ShortSample as S, TextureShape as T};

        let (shape, level, depth_compare) = match texs.sample {
            S::D1LevelZero => (T::D1, L::Zero, false),
            S::D2 => (T::D2, L::Automatic, false),
            S::D2LevelZero => (T::D2, L::Zero, false),
            S::D2Level => (T::D2, L::Explicit, false),
            S::D2Compare => (T::D2, L::Automatic, true),
            S::D2LevelCompare => (T::D2, L::Explicit, true),
            S::D2LevelZeroCompare => (T::D2, L::Zero, true),
            S::Array2d => (T::Array2d, L::Automatic, false),
            S::Array2dLevelZero => (T::Array2d, L::Zero, false),
            S::Array2dLevelZeroCompare => (T::Array2d, L::Zero, true),
            S::D3 => (T::D3, L::Automatic, false),
            S::D3LevelZero => (T::D3, L::Zero, false),
            S::Cube => (T::Cube, L::Automatic, false),
            S::CubeLevel => (T::Cube, L::Explicit, false),
        };
        let form = Form { depth_compare, ..Form::new(shape, level) };
        let request = form.request(Action::Sample, texs.components as u32, Predicate::TRUE)?;
        let words = self.short_words(form, texs.a, texs.b);
        let texel = self.texel(form, &words, texs.index, request)?;
        self.write_pairs([texs.dest, texs.second_dest], texs.half, request, texel);
        Ok(())
    }

    pub(super) fn tld(&mut self, tld: fields::Tld) -> Result<()> {
        let fields::Tld { bindless, multisample, .. } = tld;
        let level = if tld.has_level { Level::Explicit } else { Level::Zero };
        let form = Form { bindless, multisample, ..Form::new(tld.shape, level) }
            .with_offsets(tld.has_offset, Offsets::Near);
        let mut request = form.request(Action::Fetch, tld.mask, tld.dest_predicate)?;
        request.clamps = tld.clamp_coordinates;
        let words = self.long_words(form, tld.a, tld.b);
        let texel = self.texel(form, &words, tld.index, request)?;
        self.write_texel(tld.dest, tld.dest_predicate, request, texel);
        Ok(())
    }

    pub(super) fn tlds(&mut self, tlds: fields::Tlds) -> Result<()> {
        use {Level as L, ShortFetch as S, TextureShape as T};

        let (shape, level, has_offset) = match tlds.fetch {
            S::D1LevelZero => (T::D1, L::Zero, false),
            S::D1Level => (T::D1, L::Explicit, false),
            S::D2LevelZero | S::D2Multisample => (T::D2, L::Zero, false),
            S::D2LevelZeroOffset => (T::D2, L::Zero, true),
            S::D2Level => (T::D2, L::Explicit, false),
            S::D2LevelOffset => (T::D2, L::Explicit, true),
            S::D3LevelZero => (T::D3, L::Zero, false),
            S::Array2dLevelZero => (T::Array2d, L::Zero, false),
        };
        let multisample = tlds.fetch == S::D2Multisample;
        let form =
            Form { multisample, ..Form::new(shape, level) }.with_offsets(has_offset, Offsets::Near);
        let words = match form.is_array() {
            // This is the one short form that has only the layer in `a`, and the pair in `b`.
            true => self.words(form, [tlds.a, tlds.b], 1),
            false => self.short_words(form, tlds.a, tlds.b),
        };
        let request = form.request(Action::Fetch, tlds.components as u32, Predicate::TRUE)?;
        let texel = self.texel(form, &words, tlds.index, request)?;
        self.write_pairs([tlds.dest, tlds.second_dest], tlds.half, request, texel);
        Ok(())
    }

    pub(super) fn tld4(&mut self, tld4: fields::Tld4) -> Result<()> {
        let fields::Tld4 { bindless, depth_compare, .. } = tld4;
        let offsets = match tld4.offsets {
            GatherOffsets::None => Offsets::None,
            GatherOffsets::One => Offsets::Far,
            GatherOffsets::PerTexel => Offsets::PerTexel,
        };
        let form =
            Form { bindless, offsets, depth_compare, ..Form::new(tld4.shape, Level::Automatic) };
        let mut request = form.request(Action::Gather, tld4.mask, tld4.dest_predicate)?;
        request.channel = channel(tld4.component);
        let words = self.long_words(form, tld4.a, tld4.b);
        let texel = match offsets {
            Offsets::PerTexel => self.gather_per_texel(form, &words, tld4.index, request)?,
            _ => self.texel(form, &words, tld4.index, request)?,
        };
        self.write_texel(tld4.dest, tld4.dest_predicate, request, texel);
        Ok(())
    }

    pub(super) fn tld4s(&mut self, tld4s: fields::Tld4s) -> Result<()> {
        let plain = Form::new(TextureShape::D2, Level::Automatic);
        let form = Form { depth_compare: tld4s.depth_compare, ..plain }
            .with_offsets(tld4s.has_offset, Offsets::Far);
        let mut request = form.request(Action::Gather, 0xf, Predicate::TRUE)?;
        request.channel = channel(tld4s.component);
        let words = self.short_words(form, tld4s.a, tld4s.b);
        let texel = self.texel(form, &words, tld4s.index, request)?;
        self.write_pairs([tld4s.dest, tld4s.second_dest], tld4s.half, request, texel);
        Ok(())
    }

    /// Unlike the others, it has the handle first, and the layer after the coordinates.
    pub(super) fn txd(&mut self, txd: fields::Txd) -> Result<()> {
        let form = Form::new(txd.shape, Level::Automatic);
        if form.axes() > 2 {
            return Err(Error::invalid("the guest has derivatives for two axes at most"));
        }
        let request = form.request(Action::Sample, txd.mask, txd.dest_predicate)?;
        let (handle, first) = self.leading_handle(txd.bindless, txd.index, txd.a);
        let mut operands = TexelOperands::default();
        for axis in 0..form.axes() {
            operands.position[axis] = self.read(first.offset(axis as u8));
            [operands.dx[axis], operands.dy[axis]] = self.read_pair(txd.b.offset(2 * axis as u8));
        }
        // From the bottom up: the layer, the offsets, the clamp.
        let packed = self.read(first.offset(form.axes() as u8));
        let layer_bits = if txd.level_clamp { 12 } else { LAYER_BITS };
        if form.is_array() {
            operands.layer = self.ir.unsigned_field(packed, 0, layer_bits);
        }
        if txd.has_offset {
            operands.offset = self.offsets(packed, layer_bits, Offsets::Near, form.axes());
        }
        if txd.level_clamp {
            operands.min_level = self.level_clamp(packed, 32 - LEVEL_CLAMP_BITS);
        }
        let texel = self.request(handle, request, &mut operands)?;
        self.write_texel(txd.dest, txd.dest_predicate, request, texel);
        Ok(())
    }

    /// Gives the level of detail before it is clamped, then the level that would be read.
    pub(super) fn tmml(&mut self, tmml: fields::Tmml) -> Result<()> {
        if tmml.mask > 0b11 {
            return Err(Error::unsupported("no host reports a sample's anisotropy"));
        }
        let form = Form { bindless: tmml.bindless, ..Form::new(tmml.shape, Level::Automatic) };
        let mut request = form.request(Action::LevelOfDetail, 0b11, Predicate::TRUE)?;
        let words = self.long_words(form, tmml.a, tmml.b);
        let mut texel = self.texel(form, &words, tmml.index, request)?;
        texel.swap(0, 1);
        let [unit, least, most] =
            [LEVEL_UNIT, i16::MIN.into(), i16::MAX.into()].map(|float| self.ir.float(float));
        for level in &mut texel[..2] {
            let scaled = self.ir.fmul(*level, unit);
            let fitting = self.ir.fclamp(scaled, least, most);
            *level = self.ir.f32_to_i32(fitting);
        }
        request.wanted = tmml.mask as u8;
        self.write_texel(tmml.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    pub(super) fn txq(&mut self, txq: fields::Txq) -> Result<()> {
        /// The one part of a texture's type that hosts can tell.
        const SAMPLE_COUNT: u32 = 0b100;

        let (handle, level) = self.leading_handle(txq.bindless, txq.index, txq.a);
        let mut operands = TexelOperands::default();
        let request = match (txq.query, txq.mask) {
            (TextureQuery::Size, mask) => {
                operands.level = self.read(level);
                Request::new(Action::Size, Dimension::D2, mask as u8)
            }
            (TextureQuery::Type, SAMPLE_COUNT) => Request::new(Action::Samples, Dimension::D2, 1),
            _ => {
                return Err(Error::unsupported(
                    "hosts tell a shader only a texture's size, levels and number of samples",
                ));
            }
        };
        let texel = self.request(handle, request, &mut operands)?;
        self.write_texel(txq.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    fn texel(&mut self, form: Form, words: &Words, index: u32, request: Request) -> Result<Texel> {
        let mut operands = TexelOperands::default();
        let handle = self.unpack(form, words, index, &mut operands);
        self.request(handle, request, &mut operands)
    }

    /// Each result is the corner texel of a gather of its own, which every host can say.
    fn gather_per_texel(
        &mut self,
        form: Form,
        words: &Words,
        index: u32,
        request: Request,
    ) -> Result<Texel> {
        const CORNER: usize = 3;
        const RESIDENT: usize = RESIDENCY as usize;

        let mut operands = TexelOperands::default();
        let handle = self.unpack(form, words, index, &mut operands);
        let packed = &words[form.coordinates().end + usize::from(form.bindless)..];
        let corner = Request { wanted: request.wanted & !0xf | 1 << CORNER, ..request };
        let mut texel = [Value::NONE, Value::NONE, Value::NONE, Value::NONE, Value::TRUE];
        for element in (0..4).filter(|&element| request.wants(element)) {
            let word = packed[element as usize / 2];
            let offset = self.offsets(word, element % 2 * 16, Offsets::Far, 2);
            let gathered =
                self.request(handle, corner, &mut TexelOperands { offset, ..operands })?;
            texel[element as usize] = gathered[CORNER];
            if request.wants(RESIDENCY) {
                texel[RESIDENT] = self.ir.and(texel[RESIDENT], gathered[RESIDENT]);
            }
        }
        Ok(texel)
    }

    /// The handle of an instruction that has it first in `a`, and the register after that.
    fn leading_handle(&mut self, is_bindless: bool, index: u32, a: Register) -> (Handle, Register) {
        if is_bindless {
            (Handle::Bindless(self.read(a)), a.offset(1))
        } else {
            (Handle::Bound(index), a)
        }
    }
}

fn channel(component: Component) -> Channel {
    match component {
        Component::R => Channel::Red,
        Component::G => Channel::Green,
        Component::B => Channel::Blue,
        Component::A => Channel::Alpha,
    }
}
