//! Offsets, locations and sizes.

use super::accepted;
use crate::source::tree::*;

/// The offset and stride of each member of the first global.
fn members(qualifier: &str) -> Vec<(u32, u32)> {
    let tree = accepted(
        "frag",
        &format!(
            "struct S {{ float a; vec2 b; }};
            layout({qualifier}) buffer B {{
                float a; vec3 b; float c; float d[2]; mat2x3 e; layout(row_major) mat2x3 f;
                S g; dvec3 h; layout(offset = 256) int i; layout(align = 64) bool j; S rest[];
            }};"
        ),
    );
    let first = tree.layouts[tree.globals[0].layout.unwrap().0 as usize].inner.0 as usize;
    tree.layouts[first..first + 11].iter().map(|it| (it.offset, it.stride)).collect()
}

#[test]
fn blocks_follow_std140_and_std430() {
    assert_eq!(
        members("std140"),
        [
            (0, 0),
            (16, 0),
            (28, 0),
            (32, 16),
            (64, 16),
            (96, 16),
            (144, 0),
            (160, 0),
            (256, 0),
            (320, 0),
            (336, 16)
        ]
    );
    assert_eq!(
        members("std430"),
        [
            (0, 0),
            (16, 0),
            (28, 0),
            (32, 4),
            (48, 16),
            (80, 8),
            (104, 0),
            (128, 0),
            (256, 0),
            (320, 0),
            (328, 16)
        ]
    );
}

#[test]
fn loose_uniforms_are_padded_in_glsl_and_not_in_sksl() {
    let offsets = |tree: Tree| {
        let offsets =
            tree.globals.iter().filter_map(|it| Some(tree.layouts[it.layout?.0 as usize].offset));
        offsets.chain([tree.loose_uniforms_size]).collect::<Vec<_>>()
    };
    let uniforms = "uniform float a; uniform vec3 b[2]; uniform mat3 c;";
    assert_eq!(offsets(accepted("frag", uniforms)), [0, 16, 48, 96]);
    assert_eq!(
        offsets(accepted("sksl", &format!("{uniforms} vec4 main(vec2 p) {{ return p.xyxy; }}"))),
        [0, 4, 28, 64]
    );
}

#[test]
fn undeclared_locations_take_the_first_that_are_free() {
    let tree = accepted(
        "vert",
        "out mat2 a; layout(location = 1) out float b; out float c; out B { dvec4 d; float e; } f;",
    );
    let locations: Vec<_> =
        tree.globals.iter().map(|it| it.decorations.location.unwrap()).collect();
    assert_eq!(locations, [2, 1, 0, 4]);
    assert_eq!(
        tree.types.members.iter().map(|it| it.decorations.location.unwrap()).collect::<Vec<_>>(),
        [4, 6]
    );
}

#[test]
fn arrays_get_their_sizes_from_uses_and_from_the_stage() {
    let tree = accepted(
        "geom",
        "in float before[]; layout(triangles) in; in float after[]; float used[];
        void main() { used[4] = 1.0; gl_ClipDistance[1] = gl_in[0].gl_Position.x; }",
    );
    let types: Vec<_> = tree.globals.iter().map(|it| tree.describe(it.ty).to_string()).collect();
    assert_eq!(types, ["float[3]", "float[3]", "float[5]", "float[2]", "gl_PerVertex[3]"]);
}

#[test]
fn captures_and_counters_follow_one_another() {
    let tree = accepted(
        "vert",
        "layout(binding = 1, offset = 8) uniform atomic_uint a[2]; layout(binding = 1) uniform atomic_uint b;
        layout(xfb_buffer = 2, xfb_offset = 4) out B { vec3 c; float d; };",
    );
    assert_eq!(tree.globals[1].counter_offset, 16);
    assert_eq!(tree.types.members[1].decorations.capture, Some((2, 16)));
    assert_eq!(tree.modes.capture_strides, [None, None, Some(20), None]);
}

#[test]
fn a_buffer_that_captures_a_double_is_padded_to_eight_bytes() {
    let tree = accepted(
        "vert",
        "layout(xfb_offset = 0) out double a; layout(xfb_offset = 8) out float b;
        layout(xfb_buffer = 1, xfb_offset = 8) out float c;",
    );
    assert_eq!(tree.modes.capture_strides, [Some(16), Some(12), None, None]);
}
