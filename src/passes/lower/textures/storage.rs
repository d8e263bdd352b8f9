//! Loads, stores and atomics on storage images.

use super::binder::{Binder, COMPONENTS, Descriptor, match_layer};
use super::texel_bits;
use super::typing::Kind;
use crate::environment::{ImageFormat, ImageType, TextureType};
use crate::ir::memory::AtomicOperation as A;
use crate::ir::memory_operation::swap_until_stored;
use crate::ir::{
    Action, AtomicData, Builder, ImageAtomic, Request, ResourceId, Texel, TexelOperands, Value,
};
use crate::model::guest::CUBE_FACES;
use crate::{Dimension, Error, Features, Resource, Result, ScalarType};

impl Binder<'_, '_> {
    pub fn access_image(
        &mut self,
        descriptor: &Descriptor,
        operands: &mut TexelOperands,
    ) -> Result<Texel> {
        let image = self.image_type(descriptor, operands);
        let request = typed_by_format(self.request, image.format)?;
        let format = view_format(image, request)?;
        let resource = self.image_resource(descriptor, image, format);
        let shape = resource.texture_type.unwrap_or_default();
        let id = self.ir.program.declare_resource(resource)?;

        match_layer(operands, shape.array || shape.dimension == Dimension::Cube);
        let mut is_inside = Value::TRUE;
        if request.clamps {
            let extents = self.surface_extents(id, operands.index, shape);
            self.clamp_coordinates(operands, extents);
        } else if request.action == Action::Atomic {
            // Robust access does not cover atomics on every host.
            let extents = self.surface_extents(id, operands.index, shape);
            for (coordinate, extent) in operands.coordinates().zip(extents) {
                let is_below = self.ir.ult(coordinate, extent);
                is_inside = self.ir.and(is_inside, is_below);
            }
        }
        if shape.multisample {
            let samples = self.ir.image_samples(id, operands.index);
            self.find_sample(operands, samples);
        }

        let raw_format = request.view.bytes().and(format);
        if let Some(loss) = raw_format.and_then(texel_bits::loss) {
            self.ir.warn(format!("the host converts this image's texels, which loses {loss}"));
        }
        let TexelOperands { index, position: [x, y, z], layer, sample, data, .. } = *operands;
        let mut texel = Texel::default();
        match request.action {
            Action::Store => {
                let [red, green, blue, alpha] =
                    raw_format.map_or(data, |format| texel_bits::decode(self.ir, format, data));
                self.ir.image_store(id, index, x, y, z, layer, sample, red, green, blue, alpha);
            }
            Action::Atomic => {
                let old = self.ir.declare(Value::ZERO);
                self.ir.begin_if(is_inside);
                let held = self.atomic(id, shape.scalar_type, request, operands);
                self.ir.set(old, held);
                self.ir.end_if();
                texel[0] = self.ir.release(old);
            }
            _ => {
                let tuple = self.ir.image_load(id, index, x, y, z, layer, sample);
                let wanted = raw_format.map_or(request.wanted, |_| COMPONENTS);
                texel = self.texel(tuple, shape.scalar_type, wanted, false);
                if let Some(format) = raw_format {
                    let words = texel_bits::encode(self.ir, format, &texel);
                    texel[..words.len()].copy_from_slice(&words);
                }
            }
        }
        Ok(texel)
    }

    /// What the environment says that the image is, as far as the request allows.
    fn image_type(&mut self, descriptor: &Descriptor, operands: &TexelOperands) -> ImageType {
        let expected = ImageType {
            array: operands.layer.is_some(),
            ..ImageType::new(self.request.dimension, None)
        };
        match self.known_kind(descriptor) {
            Some(kind @ Kind::Image(known)) if kind.suits(self.request) => known,
            Some(Kind::Image(known)) => {
                self.ir.warn("the image's dimension is not the instruction's: bind a view that is");
                ImageType { format: known.format, ..expected }
            }
            _ => expected,
        }
    }

    /// The declaration of `image`, seen in `format`.
    pub fn image_resource(
        &self,
        descriptor: &Descriptor,
        ImageType { dimension, array, multisample, .. }: ImageType,
        format: Option<ImageFormat>,
    ) -> Resource {
        let scalar_type = format.map_or(ScalarType::Float, ImageFormat::scalar_type);
        let shape = TextureType { dimension, array, multisample, scalar_type };
        let can_declare = |format: &ImageFormat| {
            !format.is_extended() || self.profile.host.has(Features::EXTENDED_IMAGE_FORMATS)
        };
        Resource {
            format: format.map(ImageFormat::in_words).filter(can_declare),
            ..descriptor.resource(true, shape.normalized())
        }
    }

    /// An image's extents as the guest has them: cubes are layers of faces, and samples are texels.
    pub fn surface_extents(
        &mut self,
        id: ResourceId,
        index: Value,
        shape: TextureType,
    ) -> [Value; 3] {
        let size = self.ir.image_size(id, index);
        let mut extents = self.extents(size, shape);
        if shape.dimension == Dimension::Cube {
            let faces = self.ir.constant(CUBE_FACES);
            extents[2] = if shape.array { self.ir.imul(extents[2], faces) } else { faces };
        }
        if shape.multisample {
            let samples = self.ir.image_samples(id, index);
            for (extent, shift) in extents.iter_mut().zip(self.sample_block(samples)) {
                *extent = self.ir.shl(*extent, shift);
            }
        }
        extents
    }

    /// An atomic on a texel that exists: the host's own, or else a loop of compare-and-swap.
    fn atomic(
        &mut self,
        resource: ResourceId,
        scalar_type: ScalarType,
        request: Request,
        operands: &TexelOperands,
    ) -> Value {
        let TexelOperands { index, position: [x, y, z], layer, sample, .. } = *operands;
        let [value, expected, ..] = operands.data;
        let build = |ir: &mut Builder, operation: A, value: Value, expected: Value| {
            let atomic = ImageAtomic { operation, resource };
            ir.image_atomic(atomic, index, x, y, z, layer, sample, value, expected)
        };
        let with_format_sign = match (request.operation, scalar_type) {
            (A::Smin | A::Umin, ScalarType::Sint) => A::Smin,
            (A::Smax | A::Umax, ScalarType::Sint) => A::Smax,
            (A::Smin, _) => A::Umin,
            (A::Smax, _) => A::Umax,
            (other, _) => other,
        };
        let is_native = with_format_sign.description().glsl_image.is_some()
            && match request.data {
                AtomicData::Word => with_format_sign == request.operation,
                AtomicData::FormatInteger | AtomicData::Format => true,
                AtomicData::Halves => false,
            };
        if is_native {
            return build(self.ir, with_format_sign, value, expected);
        }

        let operation = match (request.data, request.operation) {
            (AtomicData::Halves, A::Smin | A::Umin) => A::HalvesMin,
            (AtomicData::Halves, A::Smax | A::Umax) => A::HalvesMax,
            (AtomicData::Halves, _) => A::HalvesAdd,
            (_, operation) => operation,
        };
        let [old] = swap_until_stored(self.ir, [Value::ZERO], |ir, [old]| {
            let new = match self.profile.exact_floats {
                true => operation.combine_exactly(ir, old, value, expected),
                false => operation.combine(ir, old, value, expected),
            };
            [build(ir, A::CompareExchange, new, old)]
        });
        old
    }
}

/// Gives an atomic that has no type of its own that of the image's `format`.
fn typed_by_format(request: Request, format: Option<ImageFormat>) -> Result<Request> {
    if request.data != AtomicData::Format {
        return Ok(request);
    }
    let (operation, data) = match (request.operation, format) {
        (A::Add, Some(ImageFormat::R32f)) => (A::FloatAdd, AtomicData::Word),
        (A::Add | A::Umin | A::Umax, Some(ImageFormat::Rg16f)) => {
            (request.operation, AtomicData::Halves)
        }
        (A::Umin | A::Umax, Some(ImageFormat::R32f)) => {
            return Err(Error::invalid("an image of floats has no such atomic operation"));
        }
        (operation, _) => (operation, AtomicData::FormatInteger),
    };
    Ok(Request { operation, data, ..request })
}

/// The format in which the host is to see `image` for this request.
fn view_format(image: ImageType, request: Request) -> Result<Option<ImageFormat>> {
    let own = image.format.map(ImageFormat::in_words);
    let Some(bytes) = request.view.bytes() else { return Ok(own) };
    let fitting = own.filter(|format| format.bytes() == bytes);
    if let (Some(format), None) = (own, fitting)
        && image.dimension != Dimension::Buffer
    {
        let name = format.name();
        return Err(Error::unsupported(format!(
            "no host has a {bytes}-byte view of `{name}` texels"
        )));
    }
    let is_signed =
        own.map_or(request.operation.description().is_signed, |own| own == ImageFormat::R32i);
    Ok(Some(match (request.action, fitting, bytes) {
        (Action::Atomic, ..) if is_signed => ImageFormat::R32i,
        (Action::Atomic, ..) => ImageFormat::R32ui,
        (_, Some(format), _) => format,
        (_, None, 1) => ImageFormat::R8ui,
        (_, None, 2) => ImageFormat::R16ui,
        (_, None, 4) => ImageFormat::R32ui,
        (_, None, 8) => ImageFormat::Rg32ui,
        (_, None, _) => ImageFormat::Rgba32ui,
    }))
}
