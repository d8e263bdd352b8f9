//! Samples with derivatives that TXD cannot say. Like NAK, this works out their level of detail.

use super::textures::{inverse_major, size};
use crate::Dimension;
use crate::ir::{Builder, TexelOperands, Value};

/// TXD has two axes at most, and compares no depths.
pub(super) fn needs_level(operands: &TexelOperands) -> bool {
    operands.dx[0].is_some() && (operands.position[2].is_some() || operands.reference.is_some())
}

/// Puts the level that they give in the place of the derivatives.
pub(super) fn to_level(
    ir: &mut Builder,
    dimension: Dimension,
    handle: Value,
    operands: &mut TexelOperands,
) {
    let (extents, is_cube) = (size(ir, handle, Value::ZERO), dimension == Dimension::Cube);
    let [across, down] = [&mut operands.dx, &mut operands.dy].map(std::mem::take).map(|step| {
        let step = if is_cube { on_face(ir, operands.position, step) } else { step };
        let axes = step.into_iter().enumerate().filter(|(_, part)| part.is_some());
        axes.fold(ir.float(-0.0), |square, (axis, part)| {
            let extent = ir.i32_to_f32(extents[if is_cube { 0 } else { axis }]);
            let texels = ir.fmul(part, extent);
            ir.ffma(texels, texels, square)
        })
    });
    let square = ir.fmax(across, down);
    // A face runs from -1 to 1, so a step on it crosses half as many texels.
    let (twice, half, shift) =
        (ir.log2(square), ir.float(0.5), ir.float(if is_cube { -1.0 } else { -0.0 }));
    operands.level = ir.ffma(twice, half, shift);
    let least = std::mem::take(&mut operands.min_level);
    if least.is_some() {
        operands.level = ir.fmax(operands.level, least);
    }
}

/// How far a `step` of a direction moves its point on the cube, by the rule for a quotient.
fn on_face(ir: &mut Builder, direction: [Value; 3], step: [Value; 3]) -> [Value; 3] {
    let [x, y, z] = direction.map(|component| ir.fabs(component));
    let wider = ir.fmax(x, y);
    let (is_z, is_y) = (ir.fge(z, wider), ir.fge(y, x));
    let [major, major_step] = [direction, step].map(|[x, y, z]| {
        let flat = ir.select(is_y, y, x);
        ir.select(is_z, z, flat)
    });
    let (growth, scale) = (ir.div(major_step, major), inverse_major(ir, direction));
    let shrinking = ir.fneg(growth);
    [0, 1, 2].map(|axis| {
        let moved = ir.ffma(direction[axis], shrinking, step[axis]);
        ir.fmul(moved, scale)
    })
}
