//! The types and variables of textures, samplers, storage images and input attachments.

use spirv::{Capability, Decoration, Dim, Op, StorageClass};

use super::Emitter;
use super::module::Id;
use super::slots::Slots;
use crate::backend::declared::Origin;
use crate::environment::{ImageFormat, TextureType};
use crate::ir::{Type, Value};
use crate::{Dimension, Features, Resource, ResourceKind, ScalarType};

const CLASS: StorageClass = StorageClass::UniformConstant;

/// What an instruction needs of a descriptor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ImageUse {
    /// The image alone.
    Image,
    /// The image with its sampler.
    Sampled,
}

/// What is declared for one descriptor. It is all zeros until its first use.
#[derive(Clone, Copy, Default)]
pub(super) struct ImageVariable {
    variable: Id,
    image_type: Id,
    /// The type of the variable or of its elements: the image's, or else that with a sampler.
    element_type: Id,
    /// A pool's array of samplers, or the sampler that source declares apart.
    pub samplers: Id,
}

/// The type in which the program has components of this kind.
pub(super) fn component_type(scalar_type: ScalarType) -> Type {
    if scalar_type == ScalarType::Float { Type::F32 } else { Type::U32 }
}

impl Emitter<'_> {
    /// The type of `count` components of an image.
    pub(super) fn texel_type(&mut self, scalar_type: ScalarType, count: usize) -> Id {
        if scalar_type != ScalarType::Sint {
            return self.module.vector(component_type(scalar_type), count);
        }
        let int = self.module.signed();
        if count == 1 { int } else { self.module.shared_type(Op::TypeVector, &[int, count as u32]) }
    }

    /// Loads the element of `usage.descriptors[place]` that these indices pick, with its sampler.
    #[inline]
    pub(super) fn load_image(
        &mut self,
        place: usize,
        [index, sampler]: [Value; 2],
        need: ImageUse,
    ) -> Id {
        let owner = self.usage.owner(place);
        let key = Slots::image_key(owner, index);
        let loaded = self.ids.loaded(key).unwrap_or_else(|| {
            let pointer = self.image_pointer(place, index);
            let loaded = self.module.op(Op::Load, self.images[owner].element_type, [pointer]);
            self.mark_if_indexed(loaded, index);
            self.ids.remember_load(key, loaded)
        });
        let ImageVariable { image_type, element_type, .. } = self.images[owner];
        let converted = match (need, element_type == image_type) {
            (ImageUse::Image, true) | (ImageUse::Sampled, false) => return loaded,
            (ImageUse::Image, false) => self.module.op(Op::Image, image_type, [loaded]),
            (ImageUse::Sampled, true) => {
                let sampler = match self.usage.link(place).and_then(|link| link.sampler) {
                    Some(origin) => self.load_declared_sampler(origin),
                    None => self.load_pool_sampler(place, sampler),
                };
                let ty = self.module.shared_type(Op::TypeSampledImage, &[image_type]);
                self.module.op(Op::SampledImage, ty, [loaded, sampler])
            }
        };
        self.mark_if_indexed(converted, index);
        converted
    }

    pub(super) fn image_pointer(&mut self, place: usize, index: Value) -> Id {
        let place = self.usage.owner(place);
        if self.images[place].variable == 0 {
            self.declare_image(place);
        }
        let ImageVariable { variable, element_type, .. } = self.images[place];
        if index.is_some() { self.element_of(variable, element_type, index) } else { variable }
    }

    /// Says that `id` may differ between threads, if it depends on an index and the host can hear it.
    pub(super) fn mark_if_indexed(&mut self, id: Id, index: Value) {
        if index.is_some() && self.options.host.has(Features::DESCRIPTOR_INDEXING) {
            self.module.decorate(id, Decoration::NonUniform, &[]);
        }
    }

    fn element_of(&mut self, array: Id, element_type: Id, index: Value) -> Id {
        let (ty, id) = (self.module.pointer(CLASS, element_type), self.operand(index, Type::U32));
        let pointer = self.module.op(Op::AccessChain, ty, [array, id]);
        self.mark_if_indexed(pointer, index);
        pointer
    }

    fn load_declared_sampler(&mut self, origin: Origin) -> Id {
        let (ty, owner) = (self.module.shared_type(Op::TypeSampler, &[]), origin.owner);
        if self.images[owner].samplers == 0 {
            let length = self.usage.length(origin);
            let pointee = if origin.is_picked { self.module.array(ty, length) } else { ty };
            self.declare_samplers(owner, pointee);
        }
        let mut pointer = self.images[owner].samplers;
        if let Some(element) = origin.pick() {
            let (to_one, element) = (self.module.pointer(CLASS, ty), self.module.uint(element));
            pointer = self.module.op(Op::AccessChain, to_one, [pointer, element]);
        }
        self.module.op(Op::Load, ty, [pointer])
    }

    fn declare_samplers(&mut self, place: usize, pointee: Id) {
        let Resource { set, sampler_binding, .. } = self.usage.descriptors[place];
        let set = self.usage.link(place).map_or(set, |link| link.sampler_set);
        let variable = self.module.variable(CLASS, pointee);
        self.module.decorate(variable, Decoration::DescriptorSet, &[set]);
        self.module.decorate(variable, Decoration::Binding, sampler_binding.as_slice());
        self.images[place].samplers = variable;
    }

    fn load_pool_sampler(&mut self, place: usize, index: Value) -> Id {
        let sampler_type = self.module.shared_type(Op::TypeSampler, &[]);
        if self.images[place].samplers == 0 {
            let array = self.module.shared_type(Op::TypeRuntimeArray, &[sampler_type]);
            self.declare_samplers(place, array);
        }
        let pointer = self.element_of(self.images[place].samplers, sampler_type, index);
        let sampler = self.module.op(Op::Load, sampler_type, [pointer]);
        self.mark_if_indexed(sampler, index);
        sampler
    }

    #[inline(never)]
    fn declare_image(&mut self, place: usize) {
        let descriptor = &self.usage.descriptors[place];
        let shape = descriptor.texture_type.unwrap_or_default();
        let image_type = self.declare_image_type(descriptor, shape);
        let is_combined = descriptor.kind == ResourceKind::Texture
            && shape.dimension != Dimension::Buffer
            && !self.usage.link(place).is_some_and(|link| link.is_bare);
        let element_type = match is_combined {
            true => self.module.shared_type(Op::TypeSampledImage, &[image_type]),
            false => image_type,
        };
        let pointee = match descriptor.count {
            1 => element_type,
            0 => {
                self.module.require(Capability::RuntimeDescriptorArray);
                self.module.shared_type(Op::TypeRuntimeArray, &[element_type])
            }
            count => self.module.array(element_type, count),
        };
        if descriptor.count != 1 {
            self.require_indexing(descriptor.kind.is_image(), shape.dimension == Dimension::Buffer);
        }
        let variable = self.declare_descriptor(place, CLASS, pointee);
        if let Some(color_target) = descriptor.color_target {
            self.module.decorate(
                variable,
                Decoration::InputAttachmentIndex,
                &[color_target.into()],
            );
        }
        if descriptor.kind.is_image() {
            for (decoration, applies) in [
                (Decoration::NonWritable, !descriptor.written),
                (Decoration::NonReadable, !descriptor.read),
                (Decoration::Coherent, self.usage.textures.images_are_coherent()),
            ] {
                if applies {
                    self.module.decorate(variable, decoration, &[]);
                }
            }
        }
        self.images[place] =
            ImageVariable { variable, image_type, element_type, ..self.images[place] };
    }

    fn declare_image_type(&mut self, descriptor: &Resource, shape: TextureType) -> Id {
        use Capability as C;

        let is_image = descriptor.kind.is_image();
        let is_attachment = descriptor.kind == ResourceKind::InputAttachment;
        let either = |sampled: C, storage: C| Some(if is_image { storage } else { sampled });
        let (dim, capability) = match shape.dimension {
            _ if is_attachment => (Dim::DimSubpassData, Some(C::InputAttachment)),
            Dimension::D1 => (Dim::Dim1D, either(C::Sampled1D, C::Image1D)),
            Dimension::D2 => (Dim::Dim2D, None),
            Dimension::D3 => (Dim::Dim3D, None),
            Dimension::Cube => (
                Dim::DimCube,
                either(C::SampledCubeArray, C::ImageCubeArray).filter(|_| shape.array),
            ),
            Dimension::Buffer => (Dim::DimBuffer, either(C::SampledBuffer, C::ImageBuffer)),
        };
        capability.into_iter().for_each(|capability| self.module.require(capability));
        if is_image {
            self.require_storage(descriptor, shape);
        }
        let operands: [u32; 7] = [
            self.texel_type(shape.scalar_type, 1),
            dim as u32,
            descriptor.depth_compare.into(),
            shape.array.into(),
            shape.multisample.into(),
            if is_image || is_attachment { 2 } else { 1 },
            descriptor.format.map_or(0, |format| format as u32),
        ];
        self.module.shared_type(Op::TypeImage, &operands)
    }

    fn require_storage(&mut self, descriptor: &Resource, shape: TextureType) {
        use Capability as C;

        let lacks_format = |feature: Features| -> bool {
            descriptor.format.is_none() && self.usage.features.contains(feature)
        };
        for (capability, is_needed) in [
            (C::StorageImageMultisample, shape.multisample),
            (C::ImageMSArray, shape.multisample && shape.array),
            (
                C::StorageImageExtendedFormats,
                descriptor.format.is_some_and(ImageFormat::is_extended),
            ),
            (C::StorageImageReadWithoutFormat, lacks_format(Features::IMAGE_READ_WITHOUT_FORMAT)),
            (C::StorageImageWriteWithoutFormat, lacks_format(Features::IMAGE_WRITE_WITHOUT_FORMAT)),
        ] {
            if is_needed {
                self.module.require(capability);
            }
        }
    }

    fn require_indexing(&mut self, is_image: bool, is_buffer: bool) {
        use Capability as C;

        let (uniform, non_uniform) = match (is_image, is_buffer) {
            (false, false) => {
                (C::SampledImageArrayDynamicIndexing, C::SampledImageArrayNonUniformIndexing)
            }
            (true, false) => {
                (C::StorageImageArrayDynamicIndexing, C::StorageImageArrayNonUniformIndexing)
            }
            (false, true) => (
                C::UniformTexelBufferArrayDynamicIndexing,
                C::UniformTexelBufferArrayNonUniformIndexing,
            ),
            (true, true) => (
                C::StorageTexelBufferArrayDynamicIndexing,
                C::StorageTexelBufferArrayNonUniformIndexing,
            ),
        };
        self.module.require(uniform);
        if self.options.host.has(Features::DESCRIPTOR_INDEXING) {
            self.module.require(C::ShaderNonUniform);
            self.module.require(non_uniform);
        }
    }
}
