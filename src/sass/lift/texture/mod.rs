//! Texture and surface instructions. This module knows where their operands and results lie; what
//! they come to on a host is up to the texture pass.

mod access;
mod form;
mod gradient;
mod surface;

pub(crate) use self::access::Handle;
pub(crate) use self::form::{Form, Offsets, Words};
use self::form::{LAYER_BITS, LEVEL_CLAMP_BITS, LEVEL_UNIT};
pub(super) use self::gradient::QuadNotes;
use super::{Architecture, Lifter};
use crate::ir::{Action, Channel, RESIDENCY, Request, Texel, TexelOperands, Value};
use crate::sass::modifiers::{Component, GatherOffsets, Level, TextureQuery};
use crate::sass::operand::{Predicate, Register};
use crate::{Dimension, Error, Result, Stage};

impl<A: Architecture> Lifter<'_, A> {
    /// A sample. With `no_divergence` its derivatives come from the whole quad, in any stage.
    #[inline]
    pub(crate) fn sampled(
        &mut self,
        form: Form,
        mut words: Words,
        bound: Handle,
        request: Request,
        no_divergence: bool,
    ) -> Result<Texel> {
        if matches!(form.level, Level::BiasAverage | Level::ExplicitAverage)
            && self.ir.program.stage() == Stage::Fragment
        {
            let level = &mut words[form.coordinates().end + usize::from(form.bindless)];
            *level = self.quad_average(*level);
        }
        if no_divergence
            && matches!(form.level, Level::Automatic | Level::Bias | Level::BiasAverage)
        {
            self.sample_across_quad(form, words, bound, request)
        } else {
            self.texel(form, &words, bound, request)
        }
    }

    /// One component of four texels.
    pub(crate) fn gathered(
        &mut self,
        form: Form,
        words: &Words,
        bound: Handle,
        mut request: Request,
        component: Component,
    ) -> Result<Texel> {
        request.channel = channel(component);
        match form.offsets {
            Offsets::PerTexel => self.gather_per_texel(form, words, bound, request),
            _ => self.texel(form, words, bound, request),
        }
    }

    /// A sample with derivatives in `b`. Unlike the others, it has the handle first in `a`, and the
    /// layer after the coordinates.
    pub(crate) fn sampled_with_gradients(
        &mut self,
        form: Form,
        [a, b]: [Register; 2],
        bound: Handle,
        request: Request,
    ) -> Result<Texel> {
        if form.axes() > 2 {
            return Err(Error::invalid("the guest has derivatives for two axes at most"));
        }
        let (handle, first) = self.leading_handle(form.bindless, bound, a);
        let mut operands = TexelOperands::default();
        for axis in 0..form.axes() {
            operands.position[axis] = self.read(first.offset(axis as u8));
            [operands.dx[axis], operands.dy[axis]] = self.read_pair(b.offset(2 * axis as u8));
        }
        // From the bottom up: the layer, the offsets, the clamp.
        let packed = self.read(first.offset(form.axes() as u8));
        let layer_bits = if form.level_clamp { 12 } else { LAYER_BITS };
        if form.is_array() {
            operands.layer = self.ir.unsigned_field(packed, 0, layer_bits);
        }
        if form.offsets != Offsets::None {
            operands.offset = self.offsets(packed, layer_bits, Offsets::Near, form.axes());
        }
        if form.level_clamp {
            operands.min_level = self.level_clamp(packed, 32 - LEVEL_CLAMP_BITS);
        }
        self.request(handle, request, &mut operands)
    }

    /// The level of detail before it is clamped, then the level that would be read.
    pub(crate) fn levels_of_detail(
        &mut self,
        form: Form,
        [a, b]: [Register; 2],
        bound: Handle,
        mask: u32,
    ) -> Result<(Request, Texel)> {
        if mask > 0b11 {
            return Err(Error::unsupported("no host reports a sample's anisotropy"));
        }
        let mut request = form.request(Action::LevelOfDetail, 0b11, Predicate::TRUE)?;
        let words = self.long_words(form, a, b);
        let mut texel = self.texel(form, &words, bound, request)?;
        texel.swap(0, 1);
        let [unit, least, most] =
            [LEVEL_UNIT, i16::MIN.into(), i16::MAX.into()].map(|float| self.ir.float(float));
        for level in &mut texel[..2] {
            let scaled = self.ir.fmul(*level, unit);
            let fitting = self.ir.fclamp(scaled, least, most);
            *level = self.ir.f32_to_i32(fitting);
        }
        request.wanted = mask as u8;
        Ok((request, texel))
    }

    /// What a texture's header says. `a` has any handle, and then the level.
    pub(crate) fn queried(
        &mut self,
        query: TextureQuery,
        a: Register,
        bindless: bool,
        bound: Handle,
        mask: u32,
    ) -> Result<(Request, Texel)> {
        /// The one part of a texture's type that hosts can tell.
        const SAMPLE_COUNT: u32 = 0b100;

        let (handle, level) = self.leading_handle(bindless, bound, a);
        let mut operands = TexelOperands::default();
        let request = match (query, mask) {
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
        Ok((request, self.request(handle, request, &mut operands)?))
    }

    fn quad_average(&mut self, own: Value) -> Value {
        let beside = self.ir.quad_swap_x(own);
        let row = self.ir.fadd(own, beside);
        let other_row = self.ir.quad_swap_y(row);
        let sum = self.ir.fadd(row, other_row);
        self.ir.fmul_by(sum, 0.25)
    }

    pub(crate) fn texel(
        &mut self,
        form: Form,
        words: &Words,
        bound: Handle,
        request: Request,
    ) -> Result<Texel> {
        let mut operands = TexelOperands::default();
        let handle = self.unpack(form, words, bound, &mut operands);
        self.request(handle, request, &mut operands)
    }

    /// Each result is the corner texel of a gather of its own, which every host can say.
    fn gather_per_texel(
        &mut self,
        form: Form,
        words: &Words,
        bound: Handle,
        request: Request,
    ) -> Result<Texel> {
        const CORNER: usize = 3;
        const RESIDENT: usize = RESIDENCY as usize;

        let mut operands = TexelOperands::default();
        let handle = self.unpack(form, words, bound, &mut operands);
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
    fn leading_handle(
        &mut self,
        is_bindless: bool,
        bound: Handle,
        a: Register,
    ) -> (Handle, Register) {
        if is_bindless { (Handle::Bindless(self.read(a)), a.offset(1)) } else { (bound, a) }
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

impl From<GatherOffsets> for Offsets {
    fn from(offsets: GatherOffsets) -> Self {
        match offsets {
            GatherOffsets::None => Self::None,
            GatherOffsets::One => Self::Far,
            GatherOffsets::PerTexel => Self::PerTexel,
        }
    }
}
