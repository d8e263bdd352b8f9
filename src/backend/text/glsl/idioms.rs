//! The decompiler's functions that have no template.

use super::uniforms;
use crate::backend::text::expression::As;
use crate::backend::text::idiom::Idiom;
use crate::backend::text::printer::{Printer, put};
use crate::backend::text::shape::Shape;
use crate::ir::{Node, Type, Value};

/// Each overload of `toHalf` after those that it calls, and the widths that need it.
const TO_HALF: [(&str, &[u8]); 4] = [
    ("vec2 toHalf(vec2 v) { return unpackHalf2x16(packHalf2x16(v)); }", &[1, 2, 3, 4]),
    ("float toHalf(float v) { return toHalf(vec2(v)).x; }", &[1, 3]),
    ("vec3 toHalf(vec3 v) { return vec3(toHalf(v.xy), toHalf(v.z)); }", &[3]),
    ("vec4 toHalf(vec4 v) { return vec4(toHalf(v.xy), toHalf(v.zw)); }", &[4]),
];

/// The vector that an idiom with several results gives.
pub(super) fn tuple_shape(node: &Node) -> Shape {
    match Idiom::of(node) {
        Some(Idiom::GlobalId) => Shape::vector(Type::U32, 3),
        _ => Shape::vector(Type::F32, 2),
    }
}

pub(super) fn expression(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    let operand = |ty| As(node.inline[0], ty);
    match Idiom::of(node) {
        Some(Idiom::GlobalId) => put!(printer, "gl_GlobalInvocationID"),
        Some(Idiom::InstanceId) => put!(printer, "gl_InstanceID"),
        Some(Idiom::UnpackHalves) => put!(printer, "unpackHalf2x16(", operand(Type::U32), ")"),
        Some(Idiom::PackHalves) => put!(printer, "packHalf2x16(", operand(Type::F32), ")"),
        Some(Idiom::ToHalf) => {
            let lanes = printer.plan[value].shape.lanes;
            for (definition, _) in TO_HALF.iter().filter(|(_, widths)| widths.contains(&lanes)) {
                printer.require(definition);
            }
            put!(printer, "toHalf(", operand(Type::F32), ")");
        }
        _ => uniforms::matrix(printer, value),
    }
}
