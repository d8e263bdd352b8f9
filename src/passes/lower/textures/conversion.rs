//! What the guest's sampler does and the host's does not: coordinates in texels, and SNORM buffers.

use super::binder::{Binder, Descriptor};
use super::sampling::Texture;
use super::texel_bits;
use crate::environment::{ComposedHandle, ImageFormat, TextureConversion};
use crate::ir::{Texel, TexelOperands, Value};
use crate::model::image_format::TexelEncoding;
use crate::{Error, ErrorKind, Result};

impl Descriptor {
    /// The handle of each of its elements. A pool has none.
    fn handles(self) -> impl Iterator<Item = ComposedHandle> {
        let (sampler, formula) = (self.sampler, self.formula.unwrap_or_default());
        (0..self.count as u16).filter_map(move |element| {
            let mut address = self.address?;
            address.offset += 4 * element;
            Some(ComposedHandle { address, sampler, formula })
        })
    }
}

impl Binder<'_, '_> {
    /// Divides the coordinates and their derivatives by the size, if they count texels.
    pub fn normalize(
        &mut self,
        descriptor: &Descriptor,
        texture: Texture,
        operands: &mut TexelOperands,
    ) {
        let is_unnormalized = self.is_unnormalized(descriptor);
        if is_unnormalized == Value::FALSE {
            return;
        }
        let size = self.ir.texture_size(texture.id, operands.index, Value::ZERO);
        for vector in [&mut operands.position, &mut operands.dx, &mut operands.dy] {
            for (axis, texels) in (0..).zip(vector).filter(|(_, texels)| texels.is_some()) {
                let extent = self.float_extent(size, axis);
                let fraction = self.ir.div(*texels, extent);
                *texels = self.ir.select(is_unnormalized, fraction, *texels);
            }
        }
    }

    /// Whether coordinates count texels. It is an IR value, since the elements of an array may differ.
    fn is_unnormalized(&mut self, descriptor: &Descriptor) -> Value {
        let mut is_unnormalized = Value::FALSE;
        for (element, handle) in (0..).zip(descriptor.handles()) {
            if self.state.texture_conversion(handle) != TextureConversion::Unnormalized {
                continue;
            }
            if descriptor.count == 1 {
                return Value::TRUE;
            }
            let is_this_one = self.ir.equals(descriptor.index, element);
            is_unnormalized = self.ir.or(is_unnormalized, is_this_one);
        }
        is_unnormalized
    }

    /// The SNORM format of a texel buffer that the host binds as integers.
    pub fn snorm_format(&mut self, descriptor: &Descriptor) -> Result<Option<ImageFormat>> {
        let mut common = None;
        for handle in descriptor.handles() {
            let format = match self.state.texture_conversion(handle) {
                TextureConversion::Snorm(format) => Some(format),
                // A gap between an array's handles.
                _ if common.is_some() && self.state.texture(handle.address).is_none() => continue,
                _ => None,
            };
            if *common.get_or_insert(format) != format {
                let message = "the texel buffers of an array differ in their `snorm_format`";
                return Err(Error::unsupported(message));
            }
        }
        match common.flatten() {
            Some(format) if format.encoding() != TexelEncoding::Snorm => {
                let message = format!("the `snorm_format` `{}` is not SNORM", format.name());
                Err(Error::new(ErrorKind::Environment, message))
            }
            format => Ok(format),
        }
    }

    /// The guest's texel, from the host's integers.
    pub fn snorm_texel(&mut self, format: ImageFormat, mut texel: Texel) -> Texel {
        for component in (0..4).filter(|&component| self.request.wants(component)) {
            let value = &mut texel[component as usize];
            *value = match format.component_bits().get(component as usize) {
                Some(&width) => {
                    let unit = texel_bits::unit(TexelEncoding::Snorm, width.into());
                    let [unit, least] = [unit, -1.0].map(|it| self.ir.float(it));
                    let whole = self.ir.i32_to_f32(*value);
                    let fraction = self.ir.div(whole, unit);
                    self.ir.fmax(fraction, least)
                }
                None => self.ir.float(f32::from(component == 3)),
            };
        }
        texel
    }
}
