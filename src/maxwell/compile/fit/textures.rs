//! Turns accesses to declared textures and images into requests of their handles, as a binary has them.

use super::constants::fixed_offset;
use super::{Fitter, gradients};
use crate::environment::{ImageFormat, TextureType};
use crate::ir::{
    Action, Builder, Channel, ImageAtomic, Instruction, Node, RESIDENCY, Request, Texel,
    TexelOperands, TexelView, TextureAccess, Type, Value,
};
use crate::model::driver::{Driver, TEXTURE_BITS};
use crate::model::guest::CUBE_FACES;
use crate::{ConstantAddress, Dimension, Error, HandleFormula, Resource, Result};

/// The element of a size that is the number of levels.
const LEVELS: usize = 3;
/// Bits in the number of a sample.
const SAMPLE_BITS: u32 = 4;

impl Fitter<'_> {
    /// The operands of an old node by name, given them in order.
    fn named(&self, node: &Node, mut named: TexelOperands, operands: &[Value]) -> TexelOperands {
        let old = self.old.operands_of(node);
        for field in named.fields().filter(|field| field.is_some()) {
            *field =
                old.iter().position(|it| it == field).map_or(Value::NONE, |place| operands[place]);
        }
        named
    }

    pub(super) fn lifted_request(
        &mut self,
        value: Value,
        operands: &[Value],
    ) -> Result<Option<Value>> {
        let node = &self.old[value];
        let request =
            Request::of(self.old, node).filter(|(.., named)| gradients::needs_level(named));
        let Some((request, _, named)) = request else { return Ok(None) };
        let mut named = self.named(node, named, operands);
        gradients::to_level(self.ir, request.dimension, operands[0], &mut named);
        if request.dimension == Dimension::Cube {
            named.position = onto_cube(self.ir, named.position);
        }
        let texel = self.ir.defer(request, operands[0], named);
        Ok(Some(self.replace_tuple(value, texel)))
    }

    pub(super) fn texture(&mut self, value: Value, operands: &[Value]) -> Result<Value> {
        use Instruction as I;

        let node = &self.old[value];
        let unknown = || Error::invalid("there is no such texture");
        let resource = self.ir.program.resource(node.resource()).ok_or_else(unknown)?.clone();
        let mut named =
            self.named(node, TexelOperands::of(self.old, node).ok_or_else(unknown)?, operands);
        let (shape, handle) =
            (resource.texture_type.unwrap_or_default(), self.handle(&resource, &named));
        (named.index, named.sampler) = (Value::NONE, Value::NONE);
        let ir = &mut *self.ir;
        let texel = match node.instruction {
            I::ReadAttachment => {
                return Err(Error::unsupported("the GPU cannot read the target that it draws to"));
            }
            I::TextureLevels => return Ok(size(ir, handle, Value::ZERO)[LEVELS]),
            I::TextureSamples | I::ImageSamples => return Ok(samples(ir, handle)),
            I::TextureSize => size(ir, handle, named.level),
            I::ImageSize => image_size(ir, handle, shape),
            I::ImageLoad | I::ImageStore | I::ImageAtomic => {
                // Only NVIDIA's compiler is known to store bits.
                let may_be_raw = node.instruction == I::ImageLoad || self.driver == Driver::Nvn;
                let view = raw_view(resource.format.filter(|_| may_be_raw));
                let texel = image(ir, node, handle, (shape, view), named);
                if node.ty != Type::Tuple {
                    return Ok(texel[0]);
                }
                texel
            }
            _ => read(ir, node, handle, shape, named),
        };
        Ok(self.replace_tuple(value, texel))
    }

    fn handle(&mut self, resource: &Resource, named: &TexelOperands) -> Value {
        let ir = &mut *self.ir;
        if resource.count == 0 {
            let sampler = if named.sampler.is_some() {
                ir.shl_by(named.sampler, TEXTURE_BITS)
            } else {
                Value::ZERO
            };
            return ir.bit_or(named.index, sampler);
        }
        // The passes for hosts count each word of a table as an element, and source each handle.
        let first = resource.address();
        let stride = self.driver.stride_at(self.old.stage(), resource.kind, first);
        let step = if self.old.interface.from_source { stride / 4 } else { 1 };
        let index =
            if named.index.is_some() { ir.shl_by(named.index, step.ilog2()) } else { Value::ZERO };
        let index = ir.offset_by(index, u32::from(resource.offset / 4));
        let texture = match fixed_offset(&ir.program, index) {
            Some(offset) => ir.constant_word(ConstantAddress { cbuf: resource.cbuf, offset }),
            None => ir.indexed_constant_word(resource.cbuf.into(), index),
        };
        let sampler = resource.sampler.map_or(Value::ZERO, |address| ir.constant_word(address));
        let Some(HandleFormula { shift, mask, sampler_shift, sampler_mask, literal }) =
            resource.handle
        else {
            return ir.bit_or(texture, sampler);
        };
        let literal = ir.constant(literal);
        [(texture, shift, mask), (sampler, sampler_shift, sampler_mask)].into_iter().fold(
            literal,
            |handle, (word, shift, mask)| {
                let distance = u32::from(shift.unsigned_abs());
                let moved =
                    if shift < 0 { ir.ushr_by(word, distance) } else { ir.shl_by(word, distance) };
                let part = ir.masked(moved, mask);
                ir.bit_or(part, handle)
            },
        )
    }
}

/// Three extents and the number of levels.
pub(super) fn size(ir: &mut Builder, handle: Value, level: Value) -> Texel {
    let level = if level.is_some() { level } else { Value::ZERO };
    ir.defer(
        Request::new(Action::Size, Dimension::D2, 0xf),
        handle,
        TexelOperands { level, ..Default::default() },
    )
}

fn samples(ir: &mut Builder, handle: Value) -> Value {
    ir.defer(Request::new(Action::Samples, Dimension::D2, 1), handle, TexelOperands::default())[0]
}

/// A multisample image is a larger one, with a block of texels for each pixel. These are the
/// logarithms of a block's width and height.
fn sample_block(ir: &mut Builder, handle: Value) -> [Value; 2] {
    let count = samples(ir, handle);
    let bits = ir.ufind_msb(count);
    let down = ir.ushr_by(bits, 1);
    [ir.isub(bits, down), down]
}

fn image_size(ir: &mut Builder, handle: Value, shape: TextureType) -> Texel {
    let mut extents = size(ir, handle, Value::ZERO);
    if shape.dimension == Dimension::Cube {
        let faces = ir.constant(CUBE_FACES);
        extents[2] = super::division::by_constant(ir, Instruction::Udiv, extents[2], faces)
            .unwrap_or(Value::ZERO);
    }
    if shape.multisample {
        for (axis, shift) in sample_block(ir, handle).into_iter().enumerate() {
            extents[axis] = ir.ushr(extents[axis], shift);
        }
    }
    extents
}

/// These formats are a texel's bits. Decompiled code declares them where it does not know the
/// image's own, so they must not be converted from that.
fn raw_view(format: Option<ImageFormat>) -> TexelView {
    match format {
        Some(ImageFormat::R8ui) => TexelView::Bytes1,
        Some(ImageFormat::R16ui) => TexelView::Bytes2,
        Some(ImageFormat::R32ui) => TexelView::Bytes4,
        Some(ImageFormat::Rg32ui) => TexelView::Bytes8,
        Some(ImageFormat::Rgba32ui) => TexelView::Bytes16,
        _ => TexelView::Components,
    }
}

fn image(
    ir: &mut Builder,
    node: &Node,
    handle: Value,
    (shape, view): (TextureType, TexelView),
    mut named: TexelOperands,
) -> Texel {
    let sample = std::mem::take(&mut named.sample);
    if sample.is_some() {
        // The bits of a sample's number go to x and y in turn.
        for (axis, shift) in sample_block(ir, handle).into_iter().enumerate() {
            let corner = ir.shl(named.position[axis], shift);
            named.position[axis] = (0..SAMPLE_BITS / 2).fold(corner, |place, bit| {
                let moved = ir.ushr_by(sample, bit + axis as u32);
                let part = ir.masked(moved, 1 << bit);
                ir.bit_or(place, part)
            });
        }
    }
    let dimension =
        if shape.dimension == Dimension::Cube { Dimension::D2 } else { shape.dimension };
    let request = match node.instruction {
        Instruction::ImageLoad => {
            let words = view.bytes().map_or(4, |bytes| bytes.div_ceil(4) as usize);
            let request = Request::new(Action::Load, dimension, (1 << words) - 1);
            let mut texel = ir.defer(Request { view, ..request }, handle, named);
            let absent = [Value::ZERO, Value::ZERO, Value::ZERO, ir.constant(1)];
            texel[words..4].copy_from_slice(&absent[words..]);
            return texel;
        }
        Instruction::ImageStore => {
            if let Some(bytes @ ..4) = view.bytes() {
                named.data[0] =
                    ir.with_literal(Builder::umin, named.data[0], (1 << (8 * bytes)) - 1);
            }
            Request { view, ..Request::new(Action::Store, dimension, 0) }
        }
        _ => {
            let ImageAtomic { operation, .. } = node.detail();
            Request {
                operation,
                view: TexelView::Bytes4,
                ..Request::new(Action::Atomic, dimension, 1)
            }
        }
    };
    ir.defer(request, handle, named)
}

/// A sample, a gather, a fetch or a level of detail.
fn read(
    ir: &mut Builder,
    node: &Node,
    handle: Value,
    shape: TextureType,
    mut named: TexelOperands,
) -> Texel {
    let (action, access) = match node.instruction {
        Instruction::LevelOfDetail => (Action::LevelOfDetail, TextureAccess::default()),
        Instruction::Gather => (Action::Gather, node.detail()),
        Instruction::Fetch => (Action::Fetch, node.detail()),
        _ => (Action::Sample, node.detail()),
    };
    if !access.offset.is_zero() {
        for axis in 0..shape.axes() {
            named.offset[axis] = ir.constant(i32::from(access.offset.0[axis]).cast_unsigned());
        }
    }
    if gradients::needs_level(&named) {
        gradients::to_level(ir, shape.dimension, handle, &mut named);
    }
    if shape.dimension == Dimension::Cube {
        named.position = onto_cube(ir, named.position);
    }
    if action == Action::LevelOfDetail && shape.array {
        named.layer = Value::ZERO;
    } else if action != Action::Fetch && named.layer.is_some() {
        let nearest = ir.round(named.layer);
        let whole = ir.f32_to_u32_sat(nearest);
        named.layer = ir.with_literal(Builder::umin, whole, u16::MAX.into());
    }
    let components = match action {
        Action::LevelOfDetail => 0b11,
        Action::Sample if named.reference.is_some() => 1,
        _ => 0xf,
    };
    let dimension =
        if shape.dimension == Dimension::Buffer { Dimension::D1 } else { shape.dimension };
    let channel = [Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha]
        [usize::from(access.component % 4)];
    let wanted = components | u8::from(access.sparse) << RESIDENCY;
    ir.defer(Request { channel, ..Request::new(action, dimension, wanted) }, handle, named)
}

/// One over the greatest magnitude among a direction's components.
pub(super) fn inverse_major(ir: &mut Builder, direction: [Value; 3]) -> Value {
    let [x, y, z] = direction.map(|component| ir.fabs(component));
    let wider = ir.fmax(x, y);
    let major = ir.fmax(z, wider);
    ir.rcp(major)
}

/// The texture unit takes a point on the cube, and not any direction.
fn onto_cube(ir: &mut Builder, direction: [Value; 3]) -> [Value; 3] {
    let scale = inverse_major(ir, direction);
    direction.map(|component| ir.fmul(component, scale))
}
