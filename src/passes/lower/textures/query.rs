//! Sizes and sample counts. The guest does not say what shape it expects, or even that it asks
//! about a texture and not an image.

use super::binder::{Binder, Descriptor};
use super::sampling::Texture;
use super::typing::Kind;
use crate::environment::TextureType;
use crate::ir::{Action, Texel, Value};
use crate::model::driver::TEXTURE_MASK;
use crate::{
    ConstantAddress, Dimension, HandleFormula, Resource, ResourceKind, Result, ScalarType,
};

/// The element of a size that is the number of levels.
const LEVELS: u32 = 3;

impl Binder<'_, '_> {
    pub fn query(&mut self, descriptor: &Descriptor, level: Value) -> Result<Texel> {
        let resource = match self.declaration(descriptor) {
            Some(declared) => declared.clone(),
            None => self.undeclared(descriptor),
        };
        let shape = resource.texture_type.unwrap_or_default();
        let is_image = resource.kind.is_image();
        let id = self.ir.program.declare_resource(resource)?;
        let (index, one) = (descriptor.index, self.ir.constant(1));

        let texture = Texture { id, shape, sparse: false };
        let mut texel = [Value::ZERO, Value::ZERO, Value::ZERO, one, Value::TRUE];
        match (self.request.action, is_image) {
            (Action::Samples, _) if !shape.multisample => texel[0] = one,
            (Action::Samples, true) => texel[0] = self.ir.image_samples(id, index),
            (Action::Samples, false) => texel[0] = self.ir.texture_samples(id, index),
            (_, true) => {
                let extents = self.surface_extents(id, index, shape);
                for (result, extent) in texel.iter_mut().zip(extents) {
                    *result = if extent.is_some() { extent } else { Value::ZERO };
                }
            }
            (_, false) => self.measure_texture(texture, index, level, &mut texel),
        }
        Ok(texel)
    }

    /// What some other access has declared the texture or image of `descriptor` to be.
    pub fn declaration(&self, descriptor: &Descriptor) -> Option<&Resource> {
        // If either of two words may hold the texture, a declaration must have both in common.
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
    fn undeclared(&mut self, descriptor: &Descriptor) -> Resource {
        if let Some(kind) = self.known_kind(descriptor) {
            return match kind {
                Kind::Texture(texture) => descriptor.resource(false, texture.normalized()),
                Kind::Image(image) => self.image_resource(descriptor, image, image.format),
            };
        }
        if let Some(texture) = self.declared_at(descriptor).find_map(|alike| alike.texture_type) {
            return descriptor.resource(false, texture);
        }
        let multisample = self.request.action == Action::Samples;
        let (dimension, name) =
            if self.request.wants(2) { (Dimension::D3, "3D") } else { (Dimension::D2, "2D") };
        self.ir.warn(format!("nothing says what this texture is, so it is declared as {name}"));
        let guess = TextureType { multisample, ..TextureType::new(dimension, ScalarType::Float) };
        descriptor.resource(false, guess)
    }

    fn measure_texture(&mut self, texture: Texture, index: Value, level: Value, texel: &mut Texel) {
        let Texture { id, shape, .. } = texture;
        let level = if shape.has_levels() { level } else { Value::NONE };
        let may_be_missing = level.is_some() && level != Value::ZERO;
        if shape.has_levels() && (may_be_missing || self.request.wants(LEVELS)) {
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
