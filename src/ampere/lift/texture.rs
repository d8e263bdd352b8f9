//! Texture instructions: where their handles and operands are, and where their results go.

use super::Lifter;
use crate::ampere::Predicate;
use crate::ampere::fields::{Tex, Tld, Tld4, Tmml, Txd, Txq};
use crate::ampere::modifiers::Level;
use crate::ampere::operand::Source;
use crate::ir::{Action, Request, Texel};
use crate::sass::lift::texture::{Form, Handle, Offsets, Words};
use crate::sass::operand::Register;
use crate::sass::semantics::Word;
use crate::{Error, Result};

/// The most operands that `.SCR` is known to split.
const MOST_SCALARS: usize = 4;

impl Lifter<'_> {
    /// The handle of a texture or an image. Even a bound one is a value here, which the texture pass
    /// traces to its place in a constant buffer.
    pub fn handle_of(&self, word: Word) -> Handle {
        Handle::Bindless(word)
    }

    pub(super) fn tex(&mut self, tex: Tex) -> Result<()> {
        let Tex { bindless, level_clamp, depth_compare, has_offset, .. } = tex;
        let plain = Form::new(tex.shape, tex.level).with_offsets(has_offset, Offsets::Near);
        let form = Form { bindless, level_clamp, depth_compare, ..plain };
        let (words, handle) =
            (self.operands(form, tex.a, tex.b, tex.scalar)?, self.bound(tex.handle));
        let request = form.request(Action::Sample, tex.mask, tex.dest_predicate)?;
        let texel = self.sampled(form, words, handle, request, tex.no_divergence)?;
        self.deliver([tex.dest, tex.second_dest], tex.dest_predicate, (request, texel))
    }

    pub(super) fn tld(&mut self, tld: Tld) -> Result<()> {
        let plain = Form::new(tld.shape, if tld.has_level { Level::Explicit } else { Level::Zero });
        let form = Form {
            bindless: tld.bindless,
            multisample: tld.multisample,
            ..plain.with_offsets(tld.has_offset, Offsets::Near)
        };
        let (words, handle) =
            (self.operands(form, tld.a, tld.b, tld.scalar)?, self.bound(tld.handle));
        let request = Request {
            clamps: tld.clamp_coordinates,
            ..form.request(Action::Fetch, tld.mask, tld.dest_predicate)?
        };
        let texel = self.texel(form, &words, handle, request)?;
        self.deliver([tld.dest, tld.second_dest], tld.dest_predicate, (request, texel))
    }

    pub(super) fn tld4(&mut self, tld4: Tld4) -> Result<()> {
        let (Tld4 { bindless, depth_compare, .. }, offsets) = (tld4, tld4.offsets.into());
        let form =
            Form { bindless, offsets, depth_compare, ..Form::new(tld4.shape, Level::Automatic) };
        let (words, handle) =
            (self.operands(form, tld4.a, tld4.b, tld4.scalar)?, self.bound(tld4.handle));
        let request = form.request(Action::Gather, tld4.mask, tld4.dest_predicate)?;
        let texel = self.gathered(form, &words, handle, request, tld4.component)?;
        self.deliver([tld4.dest, tld4.second_dest], tld4.dest_predicate, (request, texel))
    }

    pub(super) fn txd(&mut self, txd: Txd) -> Result<()> {
        let plain =
            Form::new(txd.shape, Level::Automatic).with_offsets(txd.has_offset, Offsets::Near);
        let (form, handle) = (Form { bindless: txd.bindless, ..plain }, self.bound(txd.handle));
        let request = form.request(Action::Sample, txd.mask, txd.dest_predicate)?;
        let texel = self.sampled_with_gradients(form, [txd.a, txd.b], handle, request)?;
        self.deliver([txd.dest, txd.second_dest], txd.dest_predicate, (request, texel))
    }

    pub(super) fn tmml(&mut self, tmml: Tmml) -> Result<()> {
        let form = Form { bindless: tmml.bindless, ..Form::new(tmml.shape, Level::Automatic) };
        let handle = self.bound(tmml.handle);
        let levels = self.levels_of_detail(form, [tmml.a, tmml.b], handle, tmml.mask)?;
        self.deliver([tmml.dest, tmml.second_dest], Predicate::TRUE, levels)
    }

    pub(super) fn txq(&mut self, txq: Txq) -> Result<()> {
        let handle = self.bound(txq.handle);
        let answer = self.queried(txq.query, txq.a, txq.bindless, handle, txq.mask)?;
        self.deliver([txq.dest, txq.second_dest], Predicate::TRUE, answer)
    }

    /// The handle that an instruction names itself, which a bindless one has no use for.
    fn bound(&mut self, handle: Source) -> Handle {
        let word = self.read(handle);
        self.handle_of(word)
    }

    #[inline]
    fn operands(&mut self, form: Form, a: Register, b: Register, is_scalar: bool) -> Result<Words> {
        match is_scalar {
            false => Ok(self.long_words(form, a, b)),
            true if form.length() <= MOST_SCALARS => Ok(self.short_words(form, a, b)),
            true => {
                Err(Error::unsupported("no source says how SCR splits more than four operands"))
            }
        }
    }

    #[inline]
    fn deliver(
        &mut self,
        dests: [Register; 2],
        missing: Predicate,
        (request, texel): (Request, Texel),
    ) -> Result<()> {
        self.write_pairs(dests, false, request, texel);
        self.write_residency(missing, request, texel);
        Ok(())
    }
}
