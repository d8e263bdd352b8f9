use super::*;
use crate::environment::DepthRange;
use crate::{ConstantAddress, ErrorKind};

fn opengl_depth(state: &mut StaticEnvironment) {
    state.depth_range = DepthRange::MinusOneToOne;
}

#[test]
fn depth_is_converted_once_on_every_way_out() {
    let text = ".stage vertex
        ALD.128 R0, a[0x80]; CAL write; FSETP.LT.AND P0, PT, R0, RZ, PT; @P0 EXIT
        AST a[0x78], RZ; EXIT
        write: AST.128 a[0x70], R0; RET";
    for (x, depth) in [(-1.0, 1.0), (1.0, 2.0)] {
        let inputs = floats(&[("generic0", &[x, 0.0, -2.0, 4.0])]);
        let outputs = run(&shader(text, opengl_depth), inputs).outputs;
        assert_eq!(outputs, floats(&[("position", &[x, 0.0, depth, 4.0])]));
    }
}

#[test]
fn each_emitted_vertex_has_its_depth_converted_and_its_point_size() {
    let points = shader(GEOMETRY, |state| {
        opengl_depth(state);
        state.point_size = Some(3.0);
    });
    let vertices = [-2.0, 1.0].map(|z| floats(&[("position", &[0.0, 0.0, z, 2.0])]));
    let expected = [0.0, 1.5]
        .map(|z| (0, floats(&[("position", &[0.0, 0.0, z, 2.0]), ("point_size", &[3.0])])));
    assert_eq!(emitted(&points, floats(&[]), &vertices), expected);
}

#[test]
fn the_shaders_own_point_size_wins() {
    for (body, size) in [("", 3.0), ("MOV32I R0, 0x40a00000; AST a[0x6c], R0;", 5.0)] {
        let text = format!(".stage vertex\n{body} EXIT");
        let points = shader(&text, |state| state.point_size = Some(3.0));
        assert_eq!(run(&points, floats(&[])).outputs, floats(&[("point_size", &[size])]));
    }
}

#[test]
fn an_invariant_position_is_declared_and_keeps_its_value() {
    let inputs = floats(&[("generic0", &[2.0; 4])]);
    for is_invariant in [false, true] {
        let vertex = shader(VERTEX, |state| state.invariant_position = is_invariant);
        assert_eq!(glsl(&vertex).contains("invariant gl_Position;"), is_invariant);
        assert_eq!(
            decorations(&vertex, spirv::Decoration::Invariant).len(),
            usize::from(is_invariant)
        );
        let x = run(&vertex, inputs.clone()).outputs.get(attribute("position.0"));
        assert_eq!(x, Some(2_f32.to_bits()));
    }
}

#[test]
fn draw_parameters_come_from_the_host() {
    let text = ".stage vertex
        MOV R0, c[0][0]; LDC R1, c[0][4]; MOV R2, c[0][8]; MOV R3, c[0][12]; AST.128 a[0x80], R0
        ALD.64 R0, a[0x2f8]; AST.64 a[0x90], R0; EXIT";
    let drawn = shader(text, |state| {
        let draw = &mut state.draw_parameters;
        [draw.base_vertex, draw.base_instance, draw.draw_id] =
            [0, 4, 8].map(|offset| Some(ConstantAddress { cbuf: 0, offset }));
        (draw.vertex_id_includes_base, draw.instance_id_includes_base) = (false, true);
    });
    let bases = [("base_vertex", 100), ("base_instance", 20), ("draw_index", 3)];
    let inputs = with(with(floats(&[]), &bases), &[("vertex_index", 107), ("instance_index", 25)]);
    let expected = floats(&[
        ("generic0", &[100, 20, 3, 9].map(f32::from_bits)),
        ("generic1", &[25, 7, 0, 1f32.to_bits()].map(f32::from_bits)),
    ]);
    assert_eq!(run(&drawn.constants(0, &[9; 4]), inputs).outputs, expected);
}

#[test]
fn the_viewport_mask_picks_its_first_viewport() {
    let masked = shader(".stage vertex\nALD R0, a[0x80]; AST a[0x3a0], R0; EXIT", |_| {});
    for (mask, index) in [(1, 0), (0b10100, 2), (0, 0)] {
        let outputs = run(&masked, with(floats(&[]), &[("generic0.0", mask)])).outputs;
        assert_eq!(outputs, with(floats(&[]), &[("viewport_index", index)]));
    }
    assert_eq!(reflection(&masked).warnings.len(), 1);
}

const PART_A: &str = ".stage vertex
    ALD.128 R0, a[0x80]; CAL double; AST.128 a[0x70], R0; AST a[0x90], R0; EXIT
    double: FADD R0, R0, R0; RET
    .vertex_part_b\n.stage vertex\n";

#[test]
fn both_parts_of_a_vertex_shader_run_and_the_second_reads_what_the_first_wrote() {
    let part_b = "AST a[0x90], R3; ALD R0, a[0x90]; CAL fetch; AST.64 a[0xa0], R0; EXIT
        fetch: ALD R1, a[0x94]; RET";
    let inputs = floats(&[("generic0", &[1.5, 2.0, 2.0, 4.0]), ("generic1", &[7.0, 8.0])]);
    let expected = floats(&[
        ("position", &[3.0, 2.0, 3.0, 4.0]),
        ("generic1", &[0.0, 0.0, 0.0, 1.0]),
        ("generic2", &[3.0, 8.0, 0.0, 1.0]),
    ]);
    assert_eq!(run(&shader(&format!("{PART_A}{part_b}"), opengl_depth), inputs).outputs, expected);

    let refused = format!("{PART_A}CAL fetch; EXIT\nfetch: ALD R1, a[0x90]; RET");
    assert_eq!(shader(&refused, |_| {}).translate().unwrap_err().kind(), ErrorKind::Unsupported);
}
