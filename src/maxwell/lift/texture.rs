//! Texture instructions: which operands each has, and where its results go.

use super::Lifter;
use crate::Result;
use crate::ir::Action;
use crate::maxwell::modifiers::{Level, ShortFetch, ShortSample, TextureShape};
use crate::maxwell::{Predicate, Source, fields};
use crate::sass::lift::texture::{Form, Handle, Offsets};

impl Lifter<'_> {
    pub(super) fn tex(&mut self, tex: fields::Tex) -> Result<()> {
        let fields::Tex { bindless, level_clamp, depth_compare, level, .. } = tex;
        let form = Form { bindless, level_clamp, depth_compare, ..Form::new(tex.shape, level) }
            .with_offsets(tex.has_offset, Offsets::Near);
        let request = form.request(Action::Sample, tex.mask, tex.dest_predicate)?;
        let words = self.long_words(form, tex.a, tex.b);
        let texel =
            self.sampled(form, words, Handle::Bound(tex.index), request, tex.no_divergence)?;
        self.write_texel(tex.dest, tex.dest_predicate, request, texel);
        Ok(())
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
        let texel = self.texel(form, &words, Handle::Bound(texs.index), request)?;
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
        let texel = self.texel(form, &words, Handle::Bound(tld.index), request)?;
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
        let texel = self.texel(form, &words, Handle::Bound(tlds.index), request)?;
        self.write_pairs([tlds.dest, tlds.second_dest], tlds.half, request, texel);
        Ok(())
    }

    pub(super) fn tld4(&mut self, tld4: fields::Tld4) -> Result<()> {
        let fields::Tld4 { bindless, depth_compare, .. } = tld4;
        let offsets = tld4.offsets.into();
        let form =
            Form { bindless, offsets, depth_compare, ..Form::new(tld4.shape, Level::Automatic) };
        let request = form.request(Action::Gather, tld4.mask, tld4.dest_predicate)?;
        let words = self.long_words(form, tld4.a, tld4.b);
        let texel =
            self.gathered(form, &words, Handle::Bound(tld4.index), request, tld4.component)?;
        self.write_texel(tld4.dest, tld4.dest_predicate, request, texel);
        Ok(())
    }

    pub(super) fn tld4s(&mut self, tld4s: fields::Tld4s) -> Result<()> {
        let plain = Form::new(TextureShape::D2, Level::Automatic);
        let form = Form { depth_compare: tld4s.depth_compare, ..plain }
            .with_offsets(tld4s.has_offset, Offsets::Far);
        let request = form.request(Action::Gather, 0xf, Predicate::TRUE)?;

        let words = self.short_words(form, tld4s.a, tld4s.b);
        let texel =
            self.gathered(form, &words, Handle::Bound(tld4s.index), request, tld4s.component)?;
        self.write_pairs([tld4s.dest, tld4s.second_dest], tld4s.half, request, texel);
        Ok(())
    }

    pub(super) fn txd(&mut self, txd: fields::Txd) -> Result<()> {
        let fields::Txd { bindless, level_clamp, .. } = txd;
        let form = Form { bindless, level_clamp, ..Form::new(txd.shape, Level::Automatic) }
            .with_offsets(txd.has_offset, Offsets::Near);
        let request = form.request(Action::Sample, txd.mask, txd.dest_predicate)?;
        let texel =
            self.sampled_with_gradients(form, [txd.a, txd.b], Handle::Bound(txd.index), request)?;
        self.write_texel(txd.dest, txd.dest_predicate, request, texel);
        Ok(())
    }

    pub(super) fn tmml(&mut self, tmml: fields::Tmml) -> Result<()> {
        let form = Form { bindless: tmml.bindless, ..Form::new(tmml.shape, Level::Automatic) };
        let (request, texel) =
            self.levels_of_detail(form, [tmml.a, tmml.b], Handle::Bound(tmml.index), tmml.mask)?;
        self.write_texel(tmml.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    pub(super) fn txq(&mut self, txq: fields::Txq) -> Result<()> {
        let (request, texel) =
            self.queried(txq.query, txq.a, txq.bindless, Handle::Bound(txq.index), txq.mask)?;
        self.write_texel(txq.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    /// The handle in a register, or in the word of the handle buffer that an immediate names.
    pub fn surface_handle(&mut self, handle: Source) -> Handle {
        match handle {
            Source::Immediate(index) => Handle::Bound(index),
            register => Handle::Bindless(self.read(register)),
        }
    }
}
