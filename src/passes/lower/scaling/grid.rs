//! Between the guest's texels and the host's, in one texture or image that may be scaled.

use std::mem::offset_of;

use crate::ir::{Builder, ResourceId, Type, Value};
use crate::passes::lower::pipeline_state::adjustment::{self, field};
use crate::{HostUniforms, Stage};

/// Beyond any texture, and near enough for a float to hold a part of a texel too.
const FURTHEST: i32 = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    resource: ResourceId,
    is_image: bool,
    /// The element of an array.
    index: Value,
    is_scaled: Value,
}

impl Grid {
    /// None if the resource has no bit in the mask.
    pub fn of(ir: &mut Builder, id: ResourceId, index: Value) -> Option<Self> {
        let resource = ir.program.resource(id)?;
        let (first, count, is_image) =
            (u32::from(resource.scale_bit?), resource.count, resource.kind.is_image());
        let mask_word = |ir: &mut Builder, word: u32| {
            field(ir, offset_of!(HostUniforms, scaled_textures), word as u8)
        };
        let bit = if index.is_some() { ir.offset_by(index, first) } else { ir.constant(first) };
        // Push constants take no index that differs between threads.
        let mut word = mask_word(ir, first / 32);
        for later in first / 32 + 1..(first + count).div_ceil(32) {
            let (is_reached, other) =
                (ir.with_literal(Builder::uge, bit, 32 * later), mask_word(ir, later));
            word = ir.select(is_reached, other, word);
        }
        let (one, place) = (ir.constant(1), ir.masked(bit, 31));
        let alone = ir.shl(one, place);
        let marked = ir.bit_and(word, alone);
        Some(Self { resource: id, is_image, index, is_scaled: ir.ine(marked, Value::ZERO) })
    }

    /// The host's size at `level`, which counts only where the resource has levels.
    pub fn size(self, ir: &mut Builder, level: Value) -> Value {
        if self.is_image {
            ir.image_size(self.resource, self.index)
        } else {
            ir.texture_size(self.resource, self.index, level)
        }
    }

    /// The guest's extent at `level`, where the host has `size`.
    pub fn guest_extent(self, ir: &mut Builder, axis: u8, size: Value, level: Value) -> Value {
        // Halving rounds down, so smaller levels no longer show the scale exactly.
        let is_reduced = level.is_some() && level != Value::ZERO;
        let whole = if is_reduced { self.size(ir, Value::ZERO) } else { size };
        let (texels, scale) = (float_extent(ir, axis, whole), self.scale(ir, axis));
        let (exact, half) = (ir.div(texels, scale), ir.float(0.5));
        let raised = ir.fadd(exact, half);
        let mut extent = ir.f32_to_i32(raised);
        if is_reduced {
            let level = ir.masked(level, 31);
            extent = ir.ushr(extent, level);
        }
        let (extent, own) = (ir.with_literal(Builder::smax, extent, 1), int_extent(ir, axis, size));
        ir.select(self.is_scaled, extent, own)
    }

    /// The host's texel that lies in the guest's `texel` as this thread lies in its pixel.
    pub fn texel_to_read(self, ir: &mut Builder, axis: u8, texel: Value, size: Value) -> Value {
        let (corner, within, scale) =
            (as_float(ir, texel), place_in_pixel(ir, axis), self.scale(ir, axis));
        let [first, wanted] = [corner, ir.fadd(corner, within)].map(|place| {
            let scaled = ir.fmul(place, scale);
            let whole = ir.floor(scaled);
            ir.f32_to_i32(whole)
        });
        // The last of the guest's texels may be cut short, but one that is outside stays outside.
        let extent = int_extent(ir, axis, size);
        let last = ir.with_literal(Builder::isub, extent, 1);
        let limit = ir.smax(first, last);
        let found = ir.smin(wanted, limit);
        ir.select(self.is_scaled, found, texel)
    }

    /// The start and the end of the host's texels whose centres lie in this thread's part of the
    /// guest's `texel`, as far as they exist. With `at_least_one`, a part too small for any has one.
    pub fn texels_to_write(
        self,
        ir: &mut Builder,
        axis: u8,
        texel: Value,
        size: Value,
        at_least_one: bool,
    ) -> [Value; 2] {
        let (corner, within, scale) =
            (as_float(ir, texel), place_in_pixel(ir, axis), self.scale(ir, axis));
        let (centre, reach, half) = (ir.fadd(corner, within), half_width(ir, axis), ir.float(0.5));
        let [start, mut end] = [ir.fsub(centre, reach), ir.fadd(centre, reach)].map(|edge| {
            let scaled = ir.fmul(edge, scale);
            let lowered = ir.fsub(scaled, half);
            let whole = ir.ceil(lowered);
            ir.f32_to_i32(whole)
        });
        let start = ir.select(self.is_scaled, start, texel);
        let next = ir.offset_by(start, 1);
        if at_least_one {
            end = ir.smax(end, next);
        }
        let (end, extent) = (ir.select(self.is_scaled, end, next), int_extent(ir, axis, size));
        [ir.smax(start, Value::ZERO), ir.smin(end, extent)]
    }

    /// How much longer `offset` of the guest's texels are than as many of the host's, as a part of
    /// the host's `size`.
    pub fn rest_of_offset(self, ir: &mut Builder, axis: u8, offset: Value, size: Value) -> Value {
        let scale = self.scale(ir, axis);
        let whole = ir.fmul(offset, scale);
        let (rest, extent) = (ir.fsub(whole, offset), float_extent(ir, axis, size));
        ir.div(rest, extent)
    }

    /// The host's texels for each of the guest's.
    fn scale(self, ir: &mut Builder, axis: u8) -> Value {
        let (scale, one) =
            (field(ir, offset_of!(HostUniforms, texture_scale), axis), ir.float(1.0));
        ir.select(self.is_scaled, scale, one)
    }
}

fn int_extent(ir: &mut Builder, axis: u8, size: Value) -> Value {
    ir.extract(axis.into(), Type::I32, size)
}

fn float_extent(ir: &mut Builder, axis: u8, size: Value) -> Value {
    let extent = int_extent(ir, axis, size);
    ir.i32_to_f32(extent)
}

/// A coordinate that can be scaled and made an integer again.
fn as_float(ir: &mut Builder, texel: Value) -> Value {
    let below = ir.with_literal(Builder::smin, texel, FURTHEST as u32);
    let near = ir.with_literal(Builder::smax, below, -FURTHEST as u32);
    ir.i32_to_f32(near)
}

/// Where this thread lies in the guest's pixel. Any but a fragment stands for a whole one.
fn place_in_pixel(ir: &mut Builder, axis: u8) -> Value {
    if ir.program.stage() != Stage::Fragment {
        return ir.float(0.5);
    }
    let coordinate = adjustment::frag_coord(ir, axis);
    ir.fract(coordinate)
}

/// Half of what this thread stands for, in the guest's pixels.
fn half_width(ir: &mut Builder, axis: u8) -> Value {
    if ir.program.stage() != Stage::Fragment {
        return ir.float(0.5);
    }
    let step = adjustment::frag_coord_scale(ir, axis);
    let width = ir.fabs(step);
    ir.fmul_by(width, 0.5)
}
