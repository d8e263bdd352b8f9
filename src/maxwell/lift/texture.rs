//! Texture instructions. This file knows where their operands and results lie; what they come to
//! on a host is up to [`Binder`].

use super::Lifter;
use crate::ir::{
    Action, Channel, Instruction, Node, RESIDENCY, Request, Texel, TexelOperands, Type, Value,
};
use crate::maxwell::modifiers::{
    Component, GatherOffsets, Level, ShortFetch, ShortSample, TextureQuery, TextureShape,
};
use crate::maxwell::{Predicate, Register, fields};
use crate::passes::textures::{Binder, Descriptor};
use crate::{ConstantAddress, Dimension, Error, Result, Stage};

/// Levels of detail are passed in fixed point, with this for 1.
const LEVEL_UNIT: f32 = 256.0;
/// Bits in a lower bound on the level of detail.
const LEVEL_CLAMP_BITS: u32 = 12;
pub(super) const LAYER_BITS: u32 = 16;

/// Where an instruction finds its texture or image.
#[derive(Clone, Copy)]
pub(super) enum Handle {
    /// In this word of the handle buffer.
    Bound(u32),
    Bindless(Value),
}

/// Which operands an instruction has. They come in the order of these fields, with the layer and
/// the clamp in one register, and then the coordinates, standing for `shape`.
#[derive(Clone, Copy)]
struct Form {
    shape: TextureShape,
    level_clamp: bool,
    bindless: bool,
    level: Level,
    offsets: Offsets,
    multisample: bool,
    depth_compare: bool,
}

/// How texel offsets are packed.
#[derive(Clone, Copy, PartialEq)]
enum Offsets {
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
    fn new(shape: TextureShape, level: Level) -> Self {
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
    fn with_offsets(self, is_wanted: bool, offsets: Offsets) -> Self {
        if is_wanted { Self { offsets, ..self } } else { self }
    }

    #[inline]
    fn is_array(self) -> bool {
        use TextureShape as S;

        matches!(self.shape, S::Array1d | S::Array2d | S::Array3d | S::ArrayCube)
    }

    #[inline]
    fn axes(self) -> usize {
        match self.shape {
            TextureShape::D1 | TextureShape::Array1d => 1,
            TextureShape::D2 | TextureShape::Array2d => 2,
            _ => 3,
        }
    }

    /// How many registers hold the layer and the coordinates.
    #[inline]
    fn place_registers(self) -> u8 {
        u8::from(self.is_array() || self.level_clamp) + self.axes() as u8
    }

    /// The registers of the long instructions: the place from `a`, and the rest from `b`.
    #[inline]
    fn long_sources(self, a: Register, b: Register) -> Sources {
        Sources { next: a, left: self.place_registers(), second: b }
    }

    /// The registers of the short instructions: two operands take one each, and more take pairs.
    #[inline]
    fn short_sources(self, a: Register, b: Register) -> Sources {
        let has_more: bool = !matches!(self.level, Level::Automatic | Level::Zero)
            || self.offsets != Offsets::None
            || self.multisample
            || self.depth_compare;
        let count: u8 = self.place_registers() + u8::from(has_more);
        Sources { next: a, left: if count > 2 { 2 } else { 1 }, second: b }
    }

    /// The request for the components in `mask`, and for residency unless `predicate` is PT.
    #[inline]
    fn request(self, action: Action, mask: u32, predicate: Predicate) -> Result<Request> {
        let dimension: Dimension = match self.shape {
            TextureShape::D1 | TextureShape::Array1d => Dimension::D1,
            TextureShape::D2 | TextureShape::Array2d => Dimension::D2,
            TextureShape::D3 => Dimension::D3,
            TextureShape::Cube | TextureShape::ArrayCube => Dimension::Cube,
            TextureShape::Array3d => {
                return Err(Error::unsupported("no host has arrays of 3D textures"));
            }
        };
        let is_sparse: bool = predicate.index != Predicate::TRUE.index;
        Ok(Request::new(action, dimension, mask as u8 | u8::from(is_sparse) << RESIDENCY))
    }
}

/// Two runs of consecutive registers, read as one.
struct Sources {
    next: Register,
    /// How many the first run has left.
    left: u8,
    second: Register,
}

impl Sources {
    #[inline]
    fn take(&mut self) -> Register {
        let register: Register = self.next;
        self.left = self.left.wrapping_sub(1);
        self.next = if self.left == 0 { self.second } else { register.offset(1) };
        register
    }
}

impl Lifter<'_> {
    pub(super) fn tex(&mut self, tex: fields::Tex) -> Result<()> {
        let fields::Tex { bindless, level_clamp, depth_compare, level, .. } = tex;
        let form: Form =
            Form { bindless, level_clamp, depth_compare, ..Form::new(tex.shape, level) }
                .with_offsets(tex.has_offset, Offsets::Near);
        let is_averaged: bool = matches!(level, Level::BiasAverage | Level::ExplicitAverage);
        if is_averaged && self.ir.program.stage() == Stage::Fragment {
            self.ir.warn("each thread uses its own level of detail, not the quad's average");
        }
        let mut request: Request = form.request(Action::Sample, tex.mask, tex.dest_predicate)?;
        request.across_quad = tex.no_divergence
            && matches!(level, Level::Automatic | Level::Bias | Level::BiasAverage);
        let texel: Texel = self.texel(form, form.long_sources(tex.a, tex.b), tex.index, request)?;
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
        let form: Form = Form { depth_compare, ..Form::new(shape, level) };
        let request: Request =
            form.request(Action::Sample, texs.components as u32, Predicate::TRUE)?;
        let texel: Texel =
            self.texel(form, form.short_sources(texs.a, texs.b), texs.index, request)?;
        self.write_pairs([texs.dest, texs.second_dest], texs.half, request, texel);
        Ok(())
    }

    pub(super) fn tld(&mut self, tld: fields::Tld) -> Result<()> {
        let fields::Tld { bindless, multisample, .. } = tld;
        let level: Level = if tld.has_level { Level::Explicit } else { Level::Zero };
        let form: Form = Form { bindless, multisample, ..Form::new(tld.shape, level) }
            .with_offsets(tld.has_offset, Offsets::Near);
        let mut request: Request = form.request(Action::Fetch, tld.mask, tld.dest_predicate)?;
        request.clamps = tld.clamp_coordinates;
        let texel: Texel = self.texel(form, form.long_sources(tld.a, tld.b), tld.index, request)?;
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
        let multisample: bool = tlds.fetch == S::D2Multisample;
        let form: Form =
            Form { multisample, ..Form::new(shape, level) }.with_offsets(has_offset, Offsets::Near);
        let mut sources: Sources = form.short_sources(tlds.a, tlds.b);
        if form.is_array() {
            // Here alone the pair is the second group: the layer has `a` to itself.
            sources.left = 1;
        }
        let request: Request =
            form.request(Action::Fetch, tlds.components as u32, Predicate::TRUE)?;
        let texel: Texel = self.texel(form, sources, tlds.index, request)?;
        self.write_pairs([tlds.dest, tlds.second_dest], tlds.half, request, texel);
        Ok(())
    }

    pub(super) fn tld4(&mut self, tld4: fields::Tld4) -> Result<()> {
        let fields::Tld4 { bindless, depth_compare, .. } = tld4;
        let offsets: Offsets = match tld4.offsets {
            GatherOffsets::None => Offsets::None,
            GatherOffsets::One => Offsets::Far,
            GatherOffsets::PerTexel => Offsets::PerTexel,
        };
        let form: Form =
            Form { bindless, offsets, depth_compare, ..Form::new(tld4.shape, Level::Automatic) };
        let mut request: Request = form.request(Action::Gather, tld4.mask, tld4.dest_predicate)?;
        request.channel = channel(tld4.component);
        let texel: Texel =
            self.texel(form, form.long_sources(tld4.a, tld4.b), tld4.index, request)?;
        self.write_texel(tld4.dest, tld4.dest_predicate, request, texel);
        Ok(())
    }

    pub(super) fn tld4s(&mut self, tld4s: fields::Tld4s) -> Result<()> {
        let plain: Form = Form::new(TextureShape::D2, Level::Automatic);
        let form: Form = Form { depth_compare: tld4s.depth_compare, ..plain }
            .with_offsets(tld4s.has_offset, Offsets::Far);
        let mut request: Request = form.request(Action::Gather, 0xf, Predicate::TRUE)?;
        request.channel = channel(tld4s.component);
        let texel: Texel =
            self.texel(form, form.short_sources(tld4s.a, tld4s.b), tld4s.index, request)?;
        self.write_pairs([tld4s.dest, tld4s.second_dest], tld4s.half, request, texel);
        Ok(())
    }

    /// Unlike the others, it has the handle first, and the layer after the coordinates.
    pub(super) fn txd(&mut self, txd: fields::Txd) -> Result<()> {
        let form: Form = Form::new(txd.shape, Level::Automatic);
        if form.axes() > 2 {
            return Err(Error::invalid("the guest has derivatives for two axes at most"));
        }
        let request: Request = form.request(Action::Sample, txd.mask, txd.dest_predicate)?;
        let mut sources: Sources = Sources { next: txd.a, left: u8::MAX, second: txd.b };
        let handle: Handle = self.handle(txd.bindless, txd.index, &mut sources);
        let mut operands: TexelOperands = TexelOperands::default();
        for axis in 0..form.axes() {
            operands.position[axis] = self.read(sources.take());
            [operands.dx[axis], operands.dy[axis]] = self.read_pair(txd.b.offset(2 * axis as u8));
        }
        // From the bottom up: the layer, the offsets, the clamp.
        let packed: Value = self.read(sources.take());
        let layer_bits: u32 = if txd.level_clamp { 12 } else { LAYER_BITS };
        if form.is_array() {
            operands.layer = self.ir.unsigned_field(packed, 0, layer_bits);
        }
        if txd.has_offset {
            operands.offset = self.offsets(packed, layer_bits, Offsets::Near, form.axes());
        }
        if txd.level_clamp {
            operands.min_level = self.level_clamp(packed, 32 - LEVEL_CLAMP_BITS);
        }
        let texel: Texel = self.request(handle, request, &mut operands)?;
        self.write_texel(txd.dest, txd.dest_predicate, request, texel);
        Ok(())
    }

    /// Gives the level of detail before it is clamped, then the level that would be read.
    pub(super) fn tmml(&mut self, tmml: fields::Tmml) -> Result<()> {
        if tmml.mask > 0b11 {
            return Err(Error::unsupported("no host reports a sample's anisotropy"));
        }
        let form: Form =
            Form { bindless: tmml.bindless, ..Form::new(tmml.shape, Level::Automatic) };
        let mut request: Request = form.request(Action::LevelOfDetail, 0b11, Predicate::TRUE)?;
        let mut texel: Texel =
            self.texel(form, form.long_sources(tmml.a, tmml.b), tmml.index, request)?;
        texel.swap(0, 1);
        let [unit, least, most] =
            [LEVEL_UNIT, i16::MIN.into(), i16::MAX.into()].map(|float: f32| self.ir.float(float));
        for level in &mut texel[..2] {
            let scaled: Value = self.ir.fmul(*level, unit);
            let fitting: Value = self.ir.fclamp(scaled, least, most);
            *level = self.ir.f32_to_i32(fitting);
        }
        request.wanted = tmml.mask as u8;
        self.write_texel(tmml.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    pub(super) fn txq(&mut self, txq: fields::Txq) -> Result<()> {
        /// The one part of a texture's type that hosts can tell.
        const SAMPLE_COUNT: u32 = 0b100;

        let mut sources: Sources = Sources { next: txq.a, left: u8::MAX, second: Register::ZERO };
        let handle: Handle = self.handle(txq.bindless, txq.index, &mut sources);
        let mut operands: TexelOperands = TexelOperands::default();
        let request: Request = match (txq.query, txq.mask) {
            (TextureQuery::Size, mask) => {
                operands.level = self.read(sources.take());
                Request::new(Action::Size, Dimension::D2, mask as u8)
            }
            (TextureQuery::Type, SAMPLE_COUNT) => Request::new(Action::Samples, Dimension::D2, 1),
            _ => {
                return Err(Error::unsupported(
                    "hosts tell a shader only a texture's size, levels and number of samples",
                ));
            }
        };
        let texel: Texel = self.request(handle, request, &mut operands)?;
        self.write_texel(txq.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    /// Reads the operands that `form` has, and makes the request.
    fn texel(
        &mut self,
        form: Form,
        mut sources: Sources,
        index: u32,
        request: Request,
    ) -> Result<Texel> {
        let mut operands: TexelOperands = TexelOperands::default();
        if form.is_array() || form.level_clamp {
            let packed: Value = self.read(sources.take());
            if form.is_array() {
                operands.layer = self.ir.unsigned_field(packed, 0, LAYER_BITS);
            }
            if form.level_clamp {
                operands.min_level = self.level_clamp(packed, LAYER_BITS);
            }
        }
        for coordinate in &mut operands.position[..form.axes()] {
            *coordinate = self.read(sources.take());
        }
        let handle: Handle = self.handle(form.bindless, index, &mut sources);
        match form.level {
            Level::Automatic => {}
            Level::Zero => operands.level = Value::ZERO,
            Level::Bias | Level::BiasAverage => operands.bias = self.read(sources.take()),
            Level::Explicit | Level::ExplicitAverage => operands.level = self.read(sources.take()),
        }
        let mut per_texel: Option<[Value; 2]> = None;
        match form.offsets {
            Offsets::None => {}
            Offsets::PerTexel => per_texel = Some([(); 2].map(|()| self.read(sources.take()))),
            Offsets::Near | Offsets::Far => {
                let packed: Value = self.read(sources.take());
                operands.offset = self.offsets(packed, 0, form.offsets, form.axes());
            }
        }
        if form.multisample {
            operands.sample = self.read(sources.take());
        }
        if form.depth_compare {
            operands.reference = self.read(sources.take());
        }
        match per_texel {
            Some(packed) => self.gather_per_texel(handle, request, operands, packed),
            None => self.request(handle, request, &mut operands),
        }
    }

    /// Each result is the corner texel of a gather of its own, which every host can say.
    fn gather_per_texel(
        &mut self,
        handle: Handle,
        request: Request,
        operands: TexelOperands,
        packed: [Value; 2],
    ) -> Result<Texel> {
        const CORNER: usize = 3;
        const RESIDENT: usize = RESIDENCY as usize;

        let corner: Request = Request { wanted: request.wanted & !0xf | 1 << CORNER, ..request };
        let mut texel: Texel = [Value::NONE, Value::NONE, Value::NONE, Value::NONE, Value::TRUE];
        for element in (0..4).filter(|&element: &u32| request.wants(element)) {
            let word: Value = packed[element as usize / 2];
            let offset: [Value; 3] = self.offsets(word, element % 2 * 16, Offsets::Far, 2);
            let gathered: Texel =
                self.request(handle, corner, &mut TexelOperands { offset, ..operands })?;
            texel[element as usize] = gathered[CORNER];
            if request.wants(RESIDENCY) {
                texel[RESIDENT] = self.ir.and(texel[RESIDENT], gathered[RESIDENT]);
            }
        }
        Ok(texel)
    }

    #[inline]
    fn handle(&mut self, is_bindless: bool, index: u32, sources: &mut Sources) -> Handle {
        if is_bindless { Handle::Bindless(self.read(sources.take())) } else { Handle::Bound(index) }
    }

    fn offsets(&mut self, packed: Value, start: u32, packing: Offsets, axes: usize) -> [Value; 3] {
        let (stride, width): (u32, u32) = if packing == Offsets::Near { (4, 4) } else { (8, 6) };
        let mut offsets: [Value; 3] = [Value::NONE; 3];
        for (axis, offset) in (0..).zip(&mut offsets[..axes]) {
            *offset = self.ir.signed_field(packed, start + axis * stride, width);
        }
        offsets
    }

    fn level_clamp(&mut self, packed: Value, start: u32) -> Value {
        let fixed: Value = self.ir.unsigned_field(packed, start, LEVEL_CLAMP_BITS);
        let (scaled, step) = (self.ir.u32_to_f32(fixed), self.ir.float(1.0 / LEVEL_UNIT));
        self.ir.fmul(scaled, step)
    }

    /// Meets the request at once if that is possible, and else leaves it to the texture pass.
    pub(super) fn request(
        &mut self,
        handle: Handle,
        request: Request,
        operands: &mut TexelOperands,
    ) -> Result<Texel> {
        let address: ConstantAddress = match handle {
            Handle::Bound(index) => {
                ConstantAddress { cbuf: self.state.handle_cbuf(), offset: (index * 4) as u16 }
            }
            Handle::Bindless(value) => match &self.ir.program[value] {
                word @ Node { instruction: Instruction::ConstantWord, .. } => word.detail(),
                _ => return Ok(self.ir.defer(request, value, *operands)),
            },
        };
        let descriptor: Descriptor = Descriptor::at(address);
        let mut binder: Binder<'_, '_> =
            Binder { ir: self.ir, state: &mut self.state, host: &self.options.host };
        // A later access may yet say what a query is about.
        let is_early: bool = request.action.is_query() && binder.declaration(&descriptor).is_none();
        if is_early || request.across_quad {
            let handle: Value = self.ir.constant_word(address);
            return Ok(self.ir.defer(request, handle, *operands));
        }
        binder.access(&descriptor, request, operands)
    }

    /// Writes the wanted components to consecutive registers, and whether a texel was missing.
    pub(super) fn write_texel(
        &mut self,
        dest: Register,
        predicate: Predicate,
        request: Request,
        texel: Texel,
    ) {
        for (distance, component) in (0..).zip(wanted_components(request, texel)) {
            self.write(dest.offset(distance), component);
        }
        if request.wants(RESIDENCY) {
            let is_missing: Value = self.ir.not(texel[RESIDENCY as usize]);
            self.write_predicate(predicate, is_missing);
        }
    }

    /// Writes the wanted components two to each of `dests`: as a pair of registers, or as halves.
    #[inline]
    fn write_pairs(
        &mut self,
        dests: [Register; 2],
        as_halves: bool,
        request: Request,
        texel: Texel,
    ) {
        let mut components = wanted_components(request, texel);
        for dest in dests {
            let Some(first) = components.next() else { break };
            let second: Option<Value> = components.next();
            if as_halves {
                let packed: Value = self.pack_components(first, second.unwrap_or(Value::ZERO));
                self.write(dest, packed);
            } else {
                self.write(dest, first);
                if let Some(second) = second {
                    self.write(dest.offset(1), second);
                }
            }
        }
    }

    fn pack_components(&mut self, low: Value, high: Value) -> Value {
        if !matches!(self.ir.program[low].ty, Type::U32 | Type::I32) {
            return self.ir.pack_halves(low, high);
        }
        let (low, distance) = (self.ir.unsigned_field(low, 0, 16), self.ir.constant(16));
        let high: Value = self.ir.shl(high, distance);
        self.ir.bit_or(low, high)
    }
}

#[inline]
fn wanted_components(request: Request, texel: Texel) -> impl Iterator<Item = Value> {
    (0..RESIDENCY)
        .filter(move |&element: &u32| request.wants(element))
        .map(move |element: u32| texel[element as usize])
}

fn channel(component: Component) -> Channel {
    match component {
        Component::R => Channel::Red,
        Component::G => Channel::Green,
        Component::B => Channel::Blue,
        Component::A => Channel::Alpha,
    }
}
