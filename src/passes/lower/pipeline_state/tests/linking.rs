use super::*;
use crate::AttributeSet;

fn set(addresses: &[u16]) -> Option<AttributeSet> {
    Some(addresses.iter().copied().collect())
}

#[test]
fn inputs_that_nothing_wrote_read_as_the_default_vector() {
    let inputs = || floats(&[("generic0", &[5.0, 6.0, 7.0, 8.0])]);
    let partial = shader(FRAGMENT, |state| state.previous_stage_outputs = set(&[0x84]));
    assert_eq!(run(&partial, inputs()).outputs, floats(&[("generic0", &[0.0, 6.0, 0.0, 1.0])]));
    let none = shader(FRAGMENT, |state| state.previous_stage_outputs = set(&[]));
    assert_eq!(run(&none, inputs()).outputs, floats(&[("generic0", &[0.0, 0.0, 0.0, 1.0])]));
    assert_eq!(reflection(&none).inputs, []);
}

#[test]
fn a_geometry_shaders_missing_inputs_include_clip_distances() {
    let text = ".stage geometry\n.output_topology points
        ALD R0, a[0x8c], RZ; ALD R1, a[0x2cc], RZ; ALD R2, a[0x80], RZ
        AST.96 a[0x80], R0; OUT.EMIT R9, RZ, RZ; EXIT";
    let linked = shader(text, |state| state.previous_stage_outputs = set(&[0x80]));
    let vertex = floats(&[("generic0", &[5.0; 4]), ("clip_distance", &[6.0; 4])]);
    let expected = floats(&[("generic0", &[1.0, 0.0, 5.0, 1.0])]);
    assert_eq!(emitted(&linked, floats(&[]), &[vertex]), [(0, expected)]);
}

#[test]
fn unread_outputs_go_and_unwritten_ones_get_defaults() {
    let linked = shader(VERTEX, |state| state.next_stage_inputs = set(&[0x7c, 0x90, 0xa0, 0xac]));
    let inputs = floats(&[("generic0", &[1.0, 2.0, 3.0, 4.0]), ("generic1", &[5.0; 4])]);
    let expected =
        floats(&[("position", &[1.0, 2.0, 3.0, 4.0]), ("generic1", &[5.0]), ("generic2", &[0.0])]);
    assert_eq!(run(&linked, inputs).outputs, with(expected, &[("generic2.3", 1_f32.to_bits())]));

    let alone = shader(VERTEX, |state| state.next_stage_inputs = set(&[]));
    let reflection = reflection(&alone);
    assert_eq!((reflection.inputs.len(), reflection.outputs.len()), (1, 0));
}

#[test]
fn an_output_that_is_read_back_stays() {
    let text =
        ".stage vertex\nALD R0, a[0x80]; AST a[0x90], R0; ALD.O R1, a[0x90]; AST a[0x70], R1; EXIT";
    let linked = shader(text, |state| state.next_stage_inputs = set(&[]));
    let outputs = run(&linked, floats(&[("generic0", &[3.0])])).outputs;
    assert_eq!(outputs, floats(&[("position", &[3.0, 0.0, 0.0, 1.0]), ("generic1", &[3.0])]));
}

#[test]
fn every_emitted_vertex_and_every_control_point_gets_the_defaults() {
    let link = |state: &mut StaticEnvironment| state.next_stage_inputs = set(&[0x8c]);
    let default = [("generic0.3", 1_f32.to_bits())];
    let vertices = [1.0, 2.0].map(|x| floats(&[("position", &[x; 4])]));
    let expected = vertices.clone().map(|vertex| (0, with(vertex, &default)));
    assert_eq!(emitted(&shader(GEOMETRY, link), floats(&[]), &vertices), expected);

    let control = shader(".stage tessellation_control\nAST a[0x90], RZ; EXIT", link);
    assert_eq!(run(&control, floats(&[])).outputs, with(floats(&[]), &default));
}

const PASSTHROUGH: &str = ".stage geometry\n.header passthrough 1\n.input a[0x80].x
    MOV32I R0, 3; AST a[0x64], R0; MOV32I R0, 4; AST a[0x3a0], R0; EXIT";

#[test]
fn a_passthrough_shader_emits_its_primitive_with_its_layer_and_viewport() {
    let vertex = |x: usize, names: &[&str]| {
        let mut attributes = floats(&[("position", &[x as f32; 4])]);
        for name in names {
            for (component, bits) in [x as u32, 0, 0, 1f32.to_bits()].into_iter().enumerate() {
                attributes.set(attribute(&format!("{name}.{component}")), bits);
            }
        }
        attributes
    };
    let inputs: Vec<_> = (0..6).map(|x| vertex(x, &["generic0", "generic1"])).collect();
    let check = |shader: Kernel, copied: &[&str], extra: &[(&str, u32)]| {
        let expected = [0, 2, 4].map(|x| {
            (0, with(with(vertex(x, copied), &[("layer", 3), ("viewport_index", 2)]), extra))
        });
        assert_eq!(emitted(&shader, with(floats(&[]), &[("primitive_id", 9)]), &inputs), expected);
    };
    let linked = |previous, next| {
        shader(PASSTHROUGH, |state| {
            state.input_topology = Some(crate::InputTopology::TrianglesAdjacency);
            (state.previous_stage_outputs, state.next_stage_inputs) = (previous, next);
        })
    };
    check(linked(None, None), &["generic0"], &[]);
    check(linked(set(&[0x80, 0x90]), None), &["generic0", "generic1"], &[]);
    check(
        linked(None, set(&[0x60, 0x90, 0x94, 0x98, 0x9c])),
        &["generic1"],
        &[("primitive_id", 9)],
    );
}
