//! Reads and queries of textures and images, and stores to images.

use super::Call;
use crate::environment::{ImageFormat, TextureType};
use crate::ir::{self, RESIDENCY, ResourceId, TexelOffset, TexelOperands, TextureAccess, Value};
use crate::model::driver::{TEXTURE_BITS, TEXTURE_MASK};
use crate::source::generated::names::{Intrinsic, Role};
use crate::source::lower::Lowerer;
use crate::source::lower::addresses::compose_handle;
use crate::source::lower::arithmetic::{convert, ir_type};
use crate::source::lower::place::{Place, PlaceId, Root};
use crate::source::tree::{Class, GlobalId, Opaque, Scalar, Shape, Span, Type};
use crate::{Dimension, Error, Resource, ResourceKind, Result, ScalarType, Stage};

/// A texture or an image that is declared.
#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub id: ResourceId,
    /// Its element, if it is in an array.
    index: Value,
    /// Its element of the pool of samplers, if it is in the pool of textures.
    sampler: Value,
    opaque: Opaque,
    shape: TextureType,
}

impl Handle {
    /// Whether it is sampled at coordinates that count texels.
    fn counts_texels(self) -> bool {
        self.opaque.shape == Shape::Rectangle || self.opaque.class == Class::Child
    }

    fn is_image(self) -> bool {
        self.opaque.class == Class::Image
    }

    fn is_shadow(self) -> bool {
        self.opaque.class == Class::CombinedShadow
    }

    /// How many of a place's coordinates come before its layer. An image's cube is layers of faces.
    fn axes(self) -> usize {
        self.shape.axes() - usize::from(self.has_faces())
    }

    fn has_faces(self) -> bool {
        self.is_image() && self.shape.dimension == Dimension::Cube
    }
}

fn texture_type(Opaque { shape, texel, .. }: Opaque) -> TextureType {
    TextureType {
        dimension: match shape {
            Shape::D1 | Shape::D1Array => Dimension::D1,
            Shape::D3 => Dimension::D3,
            Shape::Cube | Shape::CubeArray => Dimension::Cube,
            Shape::Buffer => Dimension::Buffer,
            _ => Dimension::D2,
        },
        array: matches!(
            shape,
            Shape::D1Array | Shape::D2Array | Shape::CubeArray | Shape::MultisampleArray
        ),
        multisample: matches!(shape, Shape::Multisample | Shape::MultisampleArray),
        scalar_type: match texel {
            Scalar::Int => ScalarType::Sint,
            Scalar::Uint => ScalarType::Uint,
            _ => ScalarType::Float,
        },
    }
}

/// The uniform that holds a handle, and the handle's type.
fn origin(place: &Place) -> Result<(GlobalId, Opaque)> {
    match (place.root, place.ty) {
        (Root::Handle(global) | Root::Uniform(global), Type::Opaque(opaque)) => {
            Ok((global, opaque))
        }
        _ => Err(Error::unsupported(
            "a texture or an image must be a uniform, or a parameter that stands for one",
        )),
    }
}

impl Lowerer<'_> {
    /// Declares the texture or the image at `place`, once `adjust` has had its say.
    pub(super) fn handle(
        &mut self,
        place: PlaceId,
        adjust: impl FnOnce(&mut Resource) -> Result<()>,
    ) -> Result<Handle> {
        let place = *self.at(place);
        if let (Root::Address, Type::Opaque(opaque)) = (place.root, place.ty) {
            return self.bindless(place.outer, opaque, adjust);
        }
        let (id, opaque) = origin(&place)?;
        let (global, shape) = (&self.tree.globals[id.0 as usize], texture_type(opaque));
        let kind = match opaque.class {
            Class::Image => ResourceKind::Image,
            Class::SubpassInput => ResourceKind::InputAttachment,
            _ => ResourceKind::Texture,
        };
        let mut resource = Resource {
            count: place.outer_count,
            texture_type: Some(shape),
            depth_compare: opaque.class == Class::CombinedShadow,
            format: global.format.and_then(|name| {
                ImageFormat::ALL.iter().copied().find(|format| format.name() == name)
            }),
            ..Resource::new(kind, self.own.addresses.descriptor(id, place.part, 0)?)
        };
        if let Some(placement) = self.tree.pragmas.placement(id) {
            compose_handle(placement.site, &mut resource);
        }
        if place.sampler != PlaceId::NONE {
            let sampler = self.at(place.sampler);
            let element = self.fixed_element(sampler, "a sampler")?;
            resource.sampler =
                Some(self.own.addresses.descriptor(origin(sampler)?.0, sampler.part, element)?);
        }
        if kind == ResourceKind::InputAttachment {
            let element = self.fixed_element(&place, "a subpass input")?;
            let target = u8::try_from(global.index.saturating_add(element));
            resource.color_target =
                Some(target.map_err(|_| Error::unsupported("no host has so many attachments"))?);
            (resource.count, resource.offset) =
                (1, self.own.addresses.descriptor(id, place.part, element)?.offset);
        }
        adjust(&mut resource)?;
        let index = if resource.count > 1 { place.outer } else { Value::NONE };
        let id = self.ir.program.declare_resource(resource)?;
        Ok(Handle { id, index, sampler: Value::NONE, opaque, shape })
    }

    /// Declares the guest's pool, of which `handle` names an entry.
    fn bindless(
        &mut self,
        handle: Value,
        opaque: Opaque,
        adjust: impl FnOnce(&mut Resource) -> Result<()>,
    ) -> Result<Handle> {
        let (is_image, shape) = (opaque.class == Class::Image, texture_type(opaque));
        let mut pool = Resource {
            kind: if is_image { ResourceKind::ImagePool } else { ResourceKind::TexturePool },
            texture_type: Some(shape),
            depth_compare: opaque.class == Class::CombinedShadow,
            ..Resource::default()
        };
        adjust(&mut pool)?;
        let index = self.ir.masked(handle, TEXTURE_MASK);
        let sampler = if is_image { Value::NONE } else { self.ir.ushr_by(handle, TEXTURE_BITS) };
        Ok(Handle { id: self.ir.program.declare_resource(pool)?, index, sampler, opaque, shape })
    }

    fn fixed_element(&self, place: &Place, what: &str) -> Result<u32> {
        let element =
            if place.outer_count > 1 { self.ir.program.constant(place.outer) } else { Some(0) };
        element.ok_or_else(|| {
            Error::unsupported(format!("the index of {what} in an array must be constant"))
        })
    }

    /// The operands that say which texel a call means.
    pub(super) fn texel_operands(&self, handle: Handle, call: Call) -> TexelOperands {
        let (given, axes) = (self.words::<4>(call, Role::Position), handle.axes());
        let is_layered = handle.shape.array || handle.has_faces();
        TexelOperands {
            index: handle.index,
            sampler: handle.sampler,
            position: [0, 1, 2].map(|axis| if axis < axes { given[axis] } else { Value::NONE }),
            layer: if is_layered { given[axes] } else { Value::NONE },
            sample: if handle.shape.multisample {
                self.word(call, Role::SampleNumber)
            } else {
                Value::NONE
            },
            ..TexelOperands::default()
        }
    }

    pub(super) fn read_texel(&mut self, intrinsic: Intrinsic, call: Call) -> Result<Span> {
        let handle = self.handle(self.object(call), |_| Ok(()))?;
        let mut operands = self.texel_operands(handle, call);
        let sparse_texel = call.find(Role::Texel);
        let access = TextureAccess {
            sparse: sparse_texel.is_some(),
            resource: handle.id,
            ..Default::default()
        };
        let TexelOperands { index, position: [x, y, z], layer, sample, .. } = operands;
        let tuple = match intrinsic {
            Intrinsic::Load => self.ir.image_load(handle.id, index, x, y, z, layer, sample),
            Intrinsic::ReadAttachment => self.ir.read_attachment(handle.id, sample),
            Intrinsic::Fetch => self.fetch(handle, access, &operands, call),
            _ => {
                self.place_sample(handle, &mut operands, intrinsic == Intrinsic::Project, call);
                if intrinsic == Intrinsic::Gather {
                    return self.gather(handle, &operands, call);
                }
                self.sample(handle, access, &operands, call)?
            }
        };
        let count = if handle.is_shadow() { 1 } else { 4 };
        let texel = self.elements(tuple, ir_type(handle.opaque.texel), count);
        let Some(argument) = sparse_texel else { return Ok(texel) };
        self.own.arguments[argument].0 = texel;
        let is_resident = self.ir.extract(RESIDENCY, ir::Type::Bool, tuple);
        let code = convert(self.ir, is_resident, Scalar::Bool, Scalar::Int);
        Ok(self.add_value(&[code]))
    }

    fn elements(&mut self, tuple: Value, ty: ir::Type, count: u32) -> Span {
        let start = self.mark();
        self.own.values.extend((0..count).map(|element| self.ir.extract(element, ty, tuple)));
        Span(start, self.mark())
    }

    fn fetch(
        &mut self,
        handle: Handle,
        access: TextureAccess,
        operands: &TexelOperands,
        call: Call,
    ) -> Value {
        let TexelOperands { index, mut position, layer, sample, .. } = *operands;
        for (coordinate, offset) in position.iter_mut().zip(self.words::<3>(call, Role::Offset)) {
            if offset.is_some() {
                *coordinate = self.ir.iadd(*coordinate, offset);
            }
        }
        let ([x, y, z], level) = (position, self.level(handle, call));
        self.ir.fetch(access, index, x, y, z, layer, level, sample)
    }

    /// The integer level that a call names. A rectangle has only the first.
    fn level(&self, handle: Handle, call: Call) -> Value {
        match self.word(call, Role::Level) {
            Value::NONE if handle.shape.has_levels() => Value::ZERO,
            level => level,
        }
    }

    /// Adds the reference and the derivatives, and brings all into the range that hosts sample in.
    fn place_sample(
        &mut self,
        handle: Handle,
        operands: &mut TexelOperands,
        projects: bool,
        call: Call,
    ) {
        if handle.is_shadow() {
            let after_layer = handle.axes() + usize::from(handle.shape.array);
            operands.reference = match self.word(call, Role::Reference) {
                Value::NONE => self.components(call, Role::Position)[after_layer.max(2)],
                apart => apart,
            };
        }
        if call.find(Role::Dx).is_some() {
            (operands.dx, operands.dy) = (self.words(call, Role::Dx), self.words(call, Role::Dy));
        }
        if projects && let Some(&divisor) = self.components(call, Role::Position).last() {
            let coordinates = operands.position.iter_mut().chain([&mut operands.reference]);
            for coordinate in coordinates.filter(|coordinate| coordinate.is_some()) {
                *coordinate = self.ir.div(*coordinate, divisor);
            }
        }
        if handle.counts_texels() {
            let size = self.ir.texture_size(handle.id, handle.index, Value::ZERO);
            for axis in 0..2 {
                let extent = self.ir.extract(axis as u32, ir::Type::I32, size);
                let extent = self.ir.i32_to_f32(extent);
                let texels =
                    [&mut operands.position[axis], &mut operands.dx[axis], &mut operands.dy[axis]];
                for texels in texels.into_iter().filter(|texels| texels.is_some()) {
                    *texels = self.ir.div(*texels, extent);
                }
            }
        }
    }

    /// The offset as an immediate, if one can hold it.
    fn fixed_offset(&self, offsets: [Value; 3]) -> Option<TexelOffset> {
        let mut fixed = TexelOffset::default();
        for (axis, offset) in fixed.0.iter_mut().zip(offsets).filter(|(_, offset)| offset.is_some())
        {
            let texels = self.ir.program.constant(offset)?.cast_signed();
            *axis = (-8..8).contains(&texels).then_some(texels as i8)?;
        }
        Some(fixed)
    }

    fn sample(
        &mut self,
        handle: Handle,
        mut access: TextureAccess,
        operands: &TexelOperands,
        call: Call,
    ) -> Result<Value> {
        let TexelOperands { index, sampler, position: [x, y, z], layer, reference, dx, dy, .. } =
            *operands;
        let [mut level, mut bias, mut min_level] = [Value::NONE; 3];
        if call.parameters.len() > 2 {
            [level, bias, min_level] =
                [Role::Level, Role::Bias, Role::MinLevel].map(|role| self.word(call, role));
            access.offset = (self.fixed_offset(self.words(call, Role::Offset)))
                .ok_or_else(|| Error::invalid("a texel offset must be from -8 to 7"))?;
        }
        let has_derivatives =
            self.tree.stage == Stage::Fragment && handle.opaque.class != Class::Child;
        Ok(if dx[0].is_some() {
            let ([x_dx, y_dx, z_dx], [x_dy, y_dy, z_dy]) = (dx, dy);
            self.ir.sample_gradient(
                access, index, sampler, x, y, z, layer, reference, min_level, x_dx, y_dx, z_dx,
                x_dy, y_dy, z_dy,
            )
        } else if level.is_some() || !has_derivatives {
            let level = if level.is_some() { level } else { Value::ZERO };
            self.ir.sample_level(access, index, sampler, x, y, z, layer, reference, level)
        } else {
            self.ir.sample(access, index, sampler, x, y, z, layer, reference, bias, min_level)
        })
    }

    fn gather(&mut self, handle: Handle, operands: &TexelOperands, call: Call) -> Result<Span> {
        let component = self.ir.program.constant(self.word(call, Role::Component)).unwrap_or(0);
        if component > 3 {
            return Err(Error::invalid("the component to gather must be from 0 to 3"));
        }
        let TexelOperands { index, sampler, position: [x, y, z], layer, reference, .. } = *operands;
        let gather = |this: &mut Self, [across, down]: [Value; 2]| {
            let fixed = this.fixed_offset([across, down, Value::NONE]);
            let [across, down] = if fixed.is_some() { [Value::NONE; 2] } else { [across, down] };
            let (component, offset) = (component as u8, fixed.unwrap_or_default());
            let access = TextureAccess { sparse: false, component, offset, resource: handle.id };
            this.ir.gather(access, index, sampler, x, y, z, layer, reference, across, down)
        };
        let ty = ir_type(handle.opaque.texel);
        if call.find(Role::Offsets).is_none() {
            let tuple = gather(self, self.words(call, Role::Offset));
            return Ok(self.elements(tuple, ty, 4));
        }
        // The last texel of a gather is the one that its offset names.
        let offsets = self.words::<8>(call, Role::Offsets);
        let texels = [0, 2, 4, 6].map(|first| {
            let tuple = gather(self, [offsets[first], offsets[first + 1]]);
            self.ir.extract(3, ty, tuple)
        });
        Ok(self.add_value(&texels))
    }

    pub(super) fn query(&mut self, intrinsic: Intrinsic, call: Call) -> Result<Span> {
        let handle = self.handle(self.object(call), |_| Ok(()))?;
        let Handle { id, index, sampler, .. } = handle;
        let count = match (intrinsic, handle.is_image()) {
            (Intrinsic::Levels, _) => self.ir.texture_levels(id, index),
            (Intrinsic::Samples, true) => self.ir.image_samples(id, index),
            (Intrinsic::Samples, false) => self.ir.texture_samples(id, index),
            (Intrinsic::LevelOfDetail, _) => {
                let [x, y, z] = self.words(call, Role::Position);
                let levels = self.ir.level_of_detail(id, index, sampler, x, y, z);
                return Ok(self.elements(levels, ir::Type::F32, 2));
            }
            (_, is_image) => {
                let level = self.level(handle, call);
                let size = if is_image {
                    self.ir.image_size(id, index)
                } else {
                    self.ir.texture_size(id, index, level)
                };
                return Ok(self.elements(size, ir::Type::I32, handle.shape.size_elements() as u32));
            }
        };
        Ok(self.add_value(&[count]))
    }

    pub(super) fn store_texel(&mut self, call: Call) -> Result<()> {
        let handle = self.handle(self.object(call), |_| Ok(()))?;
        let TexelOperands { index, position: [x, y, z], layer, sample, .. } =
            self.texel_operands(handle, call);
        let [red, green, blue, alpha] = self.words(call, Role::Data);
        self.ir.image_store(handle.id, index, x, y, z, layer, sample, red, green, blue, alpha);
        Ok(())
    }
}
