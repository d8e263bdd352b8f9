//! Samples, gathers and fetches.

use super::binder::{Binder, COMPONENTS, Descriptor, match_layer};
use crate::environment::TextureType;
use crate::ir::{
    Action, Builtin, RESIDENCY, Request, ResourceId, Texel, TexelOperands, TextureAccess, Type,
    Value,
};
use crate::{Dimension, Error, Features, Resource, ResourceKind, Result, ScalarType};

/// What a read of a texture of the wrong dimension gives.
const ZEROS: Texel = [Value::ZERO, Value::ZERO, Value::ZERO, Value::ZERO, Value::TRUE];

/// A texture that is declared.
#[derive(Clone, Copy)]
pub(super) struct Texture {
    pub id: ResourceId,
    pub shape: TextureType,
    /// Whether reads of it give their residency too.
    pub sparse: bool,
}

impl Texture {
    #[inline]
    fn access(self) -> TextureAccess {
        TextureAccess { sparse: self.sparse, resource: self.id, ..Default::default() }
    }
}

impl Binder<'_, '_> {
    pub fn read_texture(
        &mut self,
        descriptor: &Descriptor,
        operands: &mut TexelOperands,
    ) -> Result<Texel> {
        let known = self.known_texture(descriptor);
        let Some(mut shape) = self.texture_type(known, operands) else {
            self.ir.warn("the texture's dimension is not the instruction's, so it reads as zeros");
            return Ok(ZEROS);
        };
        check_possible(self.request, operands)?;
        if let Some(color_target) = self.color_target(descriptor, operands) {
            return self.read_color_target(descriptor, color_target, shape, operands);
        }
        let is_known_buffer = known.is_some() && shape.dimension == Dimension::Buffer;
        let snorm_format = if is_known_buffer { self.snorm_format(descriptor)? } else { None };
        if snorm_format.is_some() {
            shape.scalar_type = ScalarType::Sint;
        }
        let depth_compare = operands.reference.is_some();
        let id = (self.ir.program)
            .declare_resource(Resource { depth_compare, ..descriptor.resource(false, shape) })?;
        let sparse = self.request.wants(RESIDENCY)
            && shape.axes() > 1
            && self.profile.host.has(Features::SPARSE_RESIDENCY);
        let texture = Texture { id, shape, sparse };

        if known.is_some()
            && self.request.action != Action::Fetch
            && shape.dimension != Dimension::Cube
        {
            self.normalize(descriptor, texture, operands);
        }
        if shape.dimension == Dimension::Cube
            && !operands.dx[0].is_some()
            && let Some(direction) = self.ir.program.undivided_direction(operands.position)
        {
            operands.position = direction;
        }
        match_layer(operands, shape.array);
        if shape.array && matches!(self.request.action, Action::Sample | Action::Gather) {
            operands.layer = self.ir.u32_to_f32(operands.layer);
        }
        let tuple = match self.request.action {
            Action::Gather if sparse => return self.sparse_gather(texture, operands),
            Action::Gather => self.gather(texture, operands),
            Action::Fetch => self.fetch(texture, operands),
            Action::LevelOfDetail if !self.is_fragment() => return Ok(ZEROS),
            Action::LevelOfDetail => {
                let [x, y, z] = operands.position;
                let levels = self.ir.level_of_detail(id, operands.index, operands.sampler, x, y, z);
                return Ok(self.texel(levels, ScalarType::Float, self.request.wanted, false));
            }
            _ => self.sample(texture, operands),
        };
        if depth_compare && self.request.action == Action::Sample {
            // The guest gives the comparison in red, green and blue, and 1 in alpha.
            let wanted = self.request.wanted & !COMPONENTS | 1;
            let [passed, .., resident] = self.texel(tuple, ScalarType::Float, wanted, sparse);
            return Ok([passed, passed, passed, self.ir.float(1.0), resident]);
        }
        let texel = self.texel(tuple, shape.scalar_type, self.request.wanted, sparse);
        Ok(snorm_format.map_or(texel, |format| self.snorm_texel(format, texel)))
    }

    /// The type to declare, or `None` if the texture contradicts the request.
    #[inline]
    fn texture_type(
        &mut self,
        known: Option<TextureType>,
        operands: &TexelOperands,
    ) -> Option<TextureType> {
        let Some(mut known) = known else {
            return Some(TextureType {
                dimension: self.request.dimension,
                array: operands.layer.is_some(),
                multisample: operands.sample.is_some(),
                scalar_type: ScalarType::Float,
            });
        };
        if !known.is_read_as(self.request) {
            return None;
        }
        if known.multisample && self.request.action != Action::Fetch {
            self.ir.warn("no host filters a multisample texture: bind its samples as the texels of a larger one");
            known.multisample = false;
        }
        if operands.reference.is_some() {
            known.scalar_type = ScalarType::Float;
        }
        Some(known.normalized())
    }

    #[inline]
    fn sample(&mut self, texture: Texture, operands: &mut TexelOperands) -> Value {
        let mut access = texture.access();
        if !self.is_fragment() && !operands.level.is_some() && !operands.dx[0].is_some() {
            // With no derivatives the guest reads level 0, whatever the bias.
            operands.level = Value::ZERO;
        }
        if operands.min_level.is_some() {
            self.apply_min_level(texture, operands);
        }
        if operands.offset[0].is_some() {
            access.offset = self.apply_sample_offset(texture, operands);
        }
        let TexelOperands { index, sampler, position: [x, y, z], layer, reference, .. } = *operands;
        let TexelOperands { level, bias, min_level, .. } = *operands;
        if level.is_some() {
            self.ir.sample_level(access, index, sampler, x, y, z, layer, reference, level)
        } else if operands.dx[0].is_some() {
            let ([x_dx, y_dx, z_dx], [x_dy, y_dy, z_dy]) = (operands.dx, operands.dy);
            self.ir.sample_gradient(
                access, index, sampler, x, y, z, layer, reference, min_level, x_dx, y_dx, z_dx,
                x_dy, y_dy, z_dy,
            )
        } else {
            self.ir.sample(access, index, sampler, x, y, z, layer, reference, bias, min_level)
        }
    }

    fn gather(&mut self, texture: Texture, operands: &mut TexelOperands) -> Value {
        let mut access = texture.access();
        if !operands.reference.is_some() {
            access.component = self.request.channel as u8;
        }
        if operands.offset[0].is_some() {
            access.offset = self.apply_gather_offset(texture, operands);
        }
        let TexelOperands { index, sampler, position: [x, y, z], layer, reference, .. } = *operands;
        let [offset_x, offset_y, _] = operands.offset;
        self.ir.gather(access, index, sampler, x, y, z, layer, reference, offset_x, offset_y)
    }

    /// Mesa's software driver crashes on a sparse gather, so samples ask for the residency.
    fn sparse_gather(&mut self, texture: Texture, operands: &mut TexelOperands) -> Result<Texel> {
        if texture.shape.dimension == Dimension::Cube {
            return Err(Error::unsupported(
                "the residency of a gather from a cube is not portable",
            ));
        }
        let scalar_type = texture.shape.scalar_type;
        let [columns, rows] = self.gathered_places(texture, operands);
        let mut resident = Value::TRUE;
        for (x, y) in columns.into_iter().flat_map(|x| rows.map(|y| (x, y))) {
            let (position, offset) = ([x, y, Value::NONE], [Value::NONE; 3]);
            let mut probe = TexelOperands { position, offset, level: Value::ZERO, ..*operands };
            let probe = self.sample(texture, &mut probe);
            let [.., is_there] = self.texel(probe, scalar_type, 1 << RESIDENCY, true);
            resident = self.ir.and(resident, is_there);
        }
        let tuple = self.gather(Texture { sparse: false, ..texture }, operands);
        let mut texel = self.texel(tuple, scalar_type, self.request.wanted, false);
        texel[RESIDENCY as usize] = resident;
        Ok(texel)
    }

    fn fetch(&mut self, texture: Texture, operands: &mut TexelOperands) -> Value {
        let Texture { id, shape, .. } = texture;
        for (coordinate, offset) in operands.position.iter_mut().zip(operands.offset) {
            if offset.is_some() {
                *coordinate = self.ir.iadd(*coordinate, offset);
            }
        }
        if !shape.has_levels() {
            operands.level = Value::NONE;
        }
        if !shape.multisample {
            operands.sample = Value::NONE;
        } else if !operands.sample.is_some() {
            let samples = self.ir.texture_samples(id, operands.index);
            self.find_sample(operands, samples);
        }
        if self.request.clamps {
            let size = self.ir.texture_size(id, operands.index, operands.level);
            let extents = self.extents(size, shape);
            self.clamp_coordinates(operands, extents);
        }
        let TexelOperands { index, position: [x, y, z], layer, level, sample, .. } = *operands;
        self.ir.fetch(texture.access(), index, x, y, z, layer, level, sample)
    }

    /// The colour target that the texture is, if this read can be a framebuffer fetch.
    #[inline]
    fn color_target(&mut self, descriptor: &Descriptor, operands: &TexelOperands) -> Option<u8> {
        let is_possible = self.profile.host.has(Features::FRAMEBUFFER_FETCH)
            && matches!(self.request.action, Action::Sample | Action::Fetch)
            && self.request.dimension == Dimension::D2
            && !operands.reference.is_some()
            && descriptor.count == 1
            && descriptor.composed().is_none_or(|handle| handle.has_plain_texture())
            && self.is_fragment();
        self.state.render_target(descriptor.address.filter(|_| is_possible)?)
    }

    fn read_color_target(
        &mut self,
        descriptor: &Descriptor,
        color_target: u8,
        shape: TextureType,
        operands: &TexelOperands,
    ) -> Result<Texel> {
        let id = self.ir.program.declare_resource(Resource {
            texture_type: Some(TextureType { array: false, ..shape }),
            color_target: Some(color_target),
            ..Resource::new(ResourceKind::InputAttachment, descriptor.address.unwrap_or_default())
        })?;
        let sample = match (shape.multisample, operands.sample) {
            (false, _) => Value::NONE,
            (true, Value::NONE) => self.ir.input(Builtin::SampleId.component(0), Type::I32),
            (true, sample) => sample,
        };
        let tuple = self.ir.read_attachment(id, sample);
        Ok(self.texel(tuple, shape.scalar_type, self.request.wanted, false))
    }
}

/// Refuses the combinations that no host has, and that no compiler writes for the guest.
#[inline]
fn check_possible(request: Request, operands: &TexelOperands) -> Result<()> {
    let problem = match (request.action, request.dimension) {
        (_, Dimension::D2) => return Ok(()),
        _ if operands.sample.is_some() => "a multisample texture that is not 2D",
        (Action::Gather, Dimension::D1 | Dimension::D3) => "a gather from a 1D or 3D texture",
        (Action::Fetch, Dimension::Cube) => "a fetch from a cube",
        (_, Dimension::Cube) if operands.offset[0].is_some() => "a texel offset in a cube",
        (_, Dimension::D3) if operands.reference.is_some() => "a 3D depth texture",
        _ => return Ok(()),
    };
    Err(Error::unsupported(format!("no host has {problem}")))
}
