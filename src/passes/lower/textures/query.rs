//! Sizes and sample counts. The guest does not say what shape it expects, or even that it asks
//! about a texture and not an image.

use super::binder::{Binder, Descriptor};
use super::tracing::TEXTURE_MASK;
use super::typing::Kind;
use crate::environment::TextureType;
use crate::ir::{Action, Request, ResourceId, Texel, Value};
use crate::{
    ConstantAddress, Dimension, HandleFormula, Resource, ResourceKind, Result, ScalarType,
};

/// The element of a size that is the number of levels.
const LEVELS: u32 = 3;

impl Binder<'_, '_> {
    pub(super) fn query(
        &mut self,
        descriptor: &Descriptor,
        request: Request,
        level: Value,
    ) -> Result<Texel> {
        let resource = match self.declaration(descriptor) {
            Some(declared) => declared.clone(),
            None => self.undeclared(descriptor, request),
        };
        let shape = resource.texture_type.unwrap_or_default();
        let is_image = resource.kind.is_image();
        let id = self.ir.program.declare_resource(resource)?;
        let (index, one) = (descriptor.index, self.ir.constant(1));

        let mut texel = [Value::ZERO, Value::ZERO, Value::ZERO, one, Value::TRUE];
        match (request.action, is_image) {
            (Action::Samples, _) if !shape.multisample => texel[0] = one,
            (Action::Samples, true) => texel[0] = self.ir.image_samples(id, index),
            (Action::Samples, false) => texel[0] = self.ir.texture_samples(id, index),
            (_, true) => {
                let extents = self.surface_extents(id, index, shape);
                for (result, extent) in texel.iter_mut().zip(extents) {
                    *result = if extent.is_some() { extent } else { Value::ZERO };
                }
            }
            (_, false) => self.measure_texture(id, index, shape, level, request, &mut texel),
        }
        Ok(texel)
    }

    /// What some other access has declared the texture or image of `descriptor` to be.
    pub fn declaration(&self, descriptor: &Descriptor) -> Option<&Resource> {
        // Beside a word that is a whole handle by itself, another can only be a sampler's.
        let has_rival = descriptor.composed().is_some_and(|handle| handle.rival().is_some());
        self.declared_at(descriptor).find(|resource| {
            let may_differ = resource.handle.is_some_and(|formula| {
                formula.sampler_mask & TEXTURE_MASK != 0 && resource.sampler != descriptor.sampler
            });
            !(has_rival && may_differ)
        })
    }

    /// The declarations that take the same bits from the same first word as `descriptor`.
    fn declared_at(&self, descriptor: &Descriptor) -> impl Iterator<Item = &Resource> {
        let texture_bits = |formula: Option<HandleFormula>| {
            let HandleFormula { shift, mask, literal, .. } = formula.unwrap_or_default();
            (shift, mask & TEXTURE_MASK, literal & TEXTURE_MASK)
        };
        self.ir.program.resources.iter().filter(move |&resource| {
            let &Resource { kind, cbuf, offset, count, .. } = resource;
            matches!(kind, ResourceKind::Texture | ResourceKind::Image)
                && (Some(ConstantAddress { cbuf, offset }), count)
                    == (descriptor.address, descriptor.count)
                && texture_bits(resource.handle) == texture_bits(descriptor.formula)
        })
    }

    /// What the environment says that it is, or else a guess.
    fn undeclared(&mut self, descriptor: &Descriptor, request: Request) -> Resource {
        match self.known_kind(descriptor, request) {
            Some(Kind::Texture(texture)) => {
                return descriptor.resource(false, texture.normalized());
            }
            Some(Kind::Image(image)) => {
                return self.image_resource(descriptor, image, image.format);
            }
            None => {}
        }
        if let Some(texture) = self.declared_at(descriptor).find_map(|alike| alike.texture_type) {
            return descriptor.resource(false, texture);
        }
        let multisample = request.action == Action::Samples;
        let (dimension, name) =
            if request.wants(2) { (Dimension::D3, "3D") } else { (Dimension::D2, "2D") };
        self.ir.warn(format!("nothing says what this texture is, so it is declared as {name}"));
        let guess = TextureType { multisample, ..TextureType::new(dimension, ScalarType::Float) };
        descriptor.resource(false, guess)
    }

    fn measure_texture(
        &mut self,
        id: ResourceId,
        index: Value,
        shape: TextureType,
        level: Value,
        request: Request,
        texel: &mut Texel,
    ) {
        let level = if shape.has_levels() { level } else { Value::NONE };
        let may_be_missing = level.is_some() && level != Value::ZERO;
        if shape.has_levels() && (may_be_missing || request.wants(LEVELS)) {
            texel[LEVELS as usize] = self.ir.texture_levels(id, index);
        }
        let size = self.ir.texture_size(id, index, level);
        let extents = self.extents(size, shape);
        // Past the last level the guest gives zeros, and a host anything at all.
        let exists = may_be_missing.then(|| self.ir.ult(level, texel[LEVELS as usize]));
        for (result, extent) in texel.iter_mut().zip(extents).take(shape.size_elements()) {
            *result = exists.map_or(extent, |exists| self.ir.select(exists, extent, Value::ZERO));
        }
    }
}
