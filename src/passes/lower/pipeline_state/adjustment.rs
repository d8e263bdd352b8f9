//! Converts between the guest's render target and the host's, as a uniform buffer says.

use std::mem::offset_of;

use crate::ir::{Attribute, Builder, Builtin, Instruction, Node, Slot, Type, Value};
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::{ConstantAddress, RenderTargetAdjustment as Uniform};

/// A word of the uniform buffer: the one for `axis` in the field at `offset`.
pub(crate) fn field(ir: &mut Builder, offset: usize, axis: u8) -> Value {
    let offset = offset as u16 + 4 * u16::from(axis);
    ir.constant_word(ConstantAddress { cbuf: ADJUSTMENT_BUFFER, offset })
}

/// The host's clip-space x or y for the guest's.
pub(super) fn position(ir: &mut Builder, axis: u8, coordinate: Value, w: Value) -> Value {
    let scale = field(ir, offset_of!(Uniform, position_scale), axis);
    let offset = field(ir, offset_of!(Uniform, position_offset), axis);
    let (scaled, distance) = (ir.fmul(coordinate, scale), ir.fmul(w, offset));
    ir.fadd(scaled, distance)
}

/// The host's size of a point for the guest's.
pub(super) fn point_size(ir: &mut Builder, size: Value) -> Value {
    let scale = field(ir, offset_of!(Uniform, point_size_scale), 0);
    ir.fmul(size, scale)
}

/// The guest's pixels in one of the host's along `axis`. It is negative if that is mirrored.
pub(crate) fn frag_coord_scale(ir: &mut Builder, axis: u8) -> Value {
    field(ir, offset_of!(Uniform, frag_coord_scale), axis)
}

/// The guest's x or y of this fragment.
pub(crate) fn frag_coord(ir: &mut Builder, axis: u8) -> Value {
    let (own, scale) = (ir.builtin(Builtin::FragCoord, axis), frag_coord_scale(ir, axis));
    let offset = field(ir, offset_of!(Uniform, frag_coord_offset), axis);
    let scaled = ir.fmul(own, scale);
    ir.fadd(scaled, offset)
}

/// What the guest would get from `node`, if that depends on where its fragments are.
pub(super) fn fragment_input(ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
    match (node.instruction, operands) {
        (Instruction::Input, _) => builtin_input(ir, node.detail()),
        (Instruction::Dfdx | Instruction::DfdxCoarse | Instruction::DfdxAny, _) => {
            derivative(ir, 0, node, operands)
        }
        (Instruction::Dfdy | Instruction::DfdyCoarse | Instruction::DfdyAny, _) => {
            derivative(ir, 1, node, operands)
        }
        // An offset keeps its length, since hosts interpolate only within the pixel.
        (Instruction::InputAtOffset, &[x, y]) => {
            let [x, y] = [(0, x), (1, y)].map(|(axis, offset)| {
                let opposite = ir.fneg(offset);
                if_mirrored(ir, axis, opposite, offset)
            });
            Some(ir.input_at_offset(node.detail(), x, y))
        }
        _ => None,
    }
}

fn builtin_input(ir: &mut Builder, input: Attribute) -> Option<Value> {
    let Attribute { slot: Slot::Builtin(builtin), component: axis } = input else { return None };
    Some(match builtin {
        Builtin::FragCoord if axis < 2 => frag_coord(ir, axis),
        Builtin::PointCoord | Builtin::SamplePosition => {
            let (own, one) = (ir.input(input, Type::F32), ir.float(1.0));
            let opposite = ir.fsub(one, own);
            if_mirrored(ir, axis, opposite, own)
        }
        Builtin::FrontFacing => {
            let swaps = field(ir, offset_of!(Uniform, swaps_faces), 0);
            let (own, swaps) = (ir.input(input, Type::Bool), ir.ine(swaps, Value::ZERO));
            ir.xor(own, swaps)
        }
        _ => return None,
    })
}

fn derivative(ir: &mut Builder, axis: u8, node: &Node, operands: &[Value]) -> Option<Value> {
    let own = ir.build_like(node, operands)?;
    let scale = field(ir, offset_of!(Uniform, derivative_scale), axis);
    Some(ir.fmul(own, scale))
}

fn if_mirrored(ir: &mut Builder, axis: u8, mirrored: Value, otherwise: Value) -> Value {
    let scale = frag_coord_scale(ir, axis);
    let is_mirrored = ir.flt(scale, Value::ZERO);
    ir.select(is_mirrored, mirrored, otherwise)
}
