//! Texel offsets and bounds on the level of detail, where a host cannot take them as they are.

use super::binder::Binder;
use super::sampling::Texture;
use crate::ir::{Builder, TexelOffset, TexelOperands, Type, Value};
use crate::{Dimension, Features};

impl Binder<'_, '_> {
    /// Folds `min_level` into an explicit level, unless the host takes it as it is. With a cube's
    /// gradients it stays too, since their level cannot be worked out here.
    pub fn apply_min_level(&mut self, texture: Texture, operands: &mut TexelOperands) {
        let is_cube_gradient =
            operands.dx[0].is_some() && texture.shape.dimension == Dimension::Cube;
        if operands.level.is_some()
            || !self.profile.host.has(Features::MIN_LOD) && !is_cube_gradient
        {
            self.make_level_explicit(texture, operands);
        }
    }

    /// The offset for a sample's immediate. One that varies goes into the coordinates instead.
    pub fn apply_sample_offset(
        &mut self,
        texture: Texture,
        operands: &mut TexelOperands,
    ) -> TexelOffset {
        if let Some(offset) = self.take_constant_offset(operands) {
            return offset;
        }
        // Offsets that differ within a quad must not reach the derivatives.
        self.make_level_explicit(texture, operands);
        let level = if operands.level == Value::ZERO {
            Value::ZERO
        } else {
            self.ir.warn("an offset that varies is exact only in the nearest level of detail");
            self.nearest_level(texture, operands)
        };
        self.move_by_offset(texture, operands, level);
        TexelOffset::default()
    }

    /// The offset for a gather's immediate. Any other stays an operand, if the host allows that.
    pub fn apply_gather_offset(
        &mut self,
        texture: Texture,
        operands: &mut TexelOperands,
    ) -> TexelOffset {
        let constant = self.take_constant_offset(operands);
        if constant.is_none() && !self.profile.host.has(Features::VARIABLE_GATHER_OFFSETS) {
            self.move_by_offset(texture, operands, Value::ZERO);
        }
        constant.unwrap_or_default()
    }

    /// Removes the offset, if an immediate can hold it.
    fn take_constant_offset(&self, operands: &mut TexelOperands) -> Option<TexelOffset> {
        let mut offset = TexelOffset::default();
        for (axis, value) in offset.0.iter_mut().zip(operands.offset) {
            if value.is_some() {
                let texels = self.ir.program.constant(value)? as i32;
                *axis = (-8..8).contains(&texels).then_some(texels as i8)?;
            }
        }
        operands.offset = [Value::NONE; 3];
        Some(offset)
    }

    /// Adds the offset, in texels of `level`, to the coordinates.
    fn move_by_offset(&mut self, texture: Texture, operands: &mut TexelOperands, level: Value) {
        let size = self.ir.texture_size(texture.id, operands.index, level);
        let offsets = std::mem::take(&mut operands.offset);
        for ((axis, coordinate), offset) in (0..).zip(&mut operands.position).zip(offsets) {
            if offset.is_some() {
                let (texels, extent) = (self.ir.i32_to_f32(offset), self.float_extent(size, axis));
                let distance = self.ir.div(texels, extent);
                *coordinate = self.ir.fadd(*coordinate, distance);
            }
        }
    }

    /// Two coordinates along x and two along y, at which a sample touches only the gather's texels
    /// under any filter: each lies in one of the two texels, and between their centres.
    pub fn gathered_places(
        &mut self,
        texture: Texture,
        operands: &TexelOperands,
    ) -> [[Value; 2]; 2] {
        let size = self.ir.texture_size(texture.id, operands.index, Value::ZERO);
        [0, 1].map(|axis| {
            let (extent, half) = (self.float_extent(size, axis as u32), self.ir.float(0.5));
            let texels = self.ir.fmul(operands.position[axis], extent);
            let lowered = self.ir.fsub(texels, half);
            let mut first = self.ir.floor(lowered);
            if operands.offset[axis].is_some() {
                let offset = self.ir.i32_to_f32(operands.offset[axis]);
                first = self.ir.fadd(first, offset);
            }
            [0.75, 1.25].map(|distance| {
                let distance = self.ir.float(distance);
                let place = self.ir.fadd(first, distance);
                self.ir.div(place, extent)
            })
        })
    }

    pub fn float_extent(&mut self, size: Value, axis: u32) -> Value {
        let extent = self.ir.extract(axis, Type::I32, size);
        self.ir.i32_to_f32(extent)
    }

    /// The level that a sampler which does not blend levels would read.
    fn nearest_level(&mut self, texture: Texture, operands: &TexelOperands) -> Value {
        let half = self.ir.float(0.5);
        let levels = self.ir.texture_levels(texture.id, operands.index);
        let last = self.ir.with_literal(Builder::isub, levels, 1);
        let last = self.ir.i32_to_f32(last);
        let lowered = self.ir.fsub(operands.level, half);
        let nearest = self.ir.ceil(lowered);
        let existing = self.ir.fclamp(nearest, Value::ZERO, last);
        self.ir.f32_to_i32(existing)
    }

    /// Replaces the bias, derivatives and `min_level` by the level of detail that they come to.
    fn make_level_explicit(&mut self, texture: Texture, operands: &mut TexelOperands) {
        let mut level = operands.level;
        if operands.dx[0].is_some() {
            level = self.gradient_level(texture, operands);
        } else if !level.is_some() {
            let TexelOperands { index, sampler, position: [x, y, z], bias, .. } = *operands;
            let levels = self.ir.level_of_detail(texture.id, index, sampler, x, y, z);
            level = self.ir.extract(1, Type::F32, levels);
            if bias.is_some() {
                level = self.ir.fadd(level, bias);
            }
        }
        if operands.min_level.is_some() {
            level = self.ir.fmax(level, operands.min_level);
        }
        (operands.level, operands.bias, operands.min_level) = (level, Value::NONE, Value::NONE);
        [operands.dx, operands.dy] = [[Value::NONE; 3]; 2];
    }

    /// The logarithm of the longer derivative, in texels.
    fn gradient_level(&mut self, texture: Texture, operands: &TexelOperands) -> Value {
        let size = self.ir.texture_size(texture.id, operands.index, Value::ZERO);
        let [across, down] = [operands.dx, operands.dy].map(|derivative| {
            let steps = (0..).zip(derivative).filter(|(_, step)| step.is_some());
            steps.fold(Value::ZERO, |sum, (axis, step)| {
                let extent = self.float_extent(size, axis);
                let texels = self.ir.fmul(step, extent);
                self.ir.ffma(texels, texels, sum)
            })
        });
        let (square, half) = (self.ir.fmax(across, down), self.ir.float(0.5));
        let twice = self.ir.log2(square);
        self.ir.fmul(twice, half)
    }
}
