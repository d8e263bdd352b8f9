use super::*;
use crate::model::emulation::{Action, AttributeFormat, Step, Unit, VertexAttribute};

/// A vertex shader runs as a kernel if something is captured.
fn captured(text: &str) -> [Kernel; 1] {
    [ir(text).environment(capturing(&[(0, &[0x80])]))]
}

fn run(guest: Guest, text: &str) -> Outcome {
    guest.with(Role::Feedback, 0, &[0]).run(&captured(text))
}

#[test]
fn indices_of_any_size_count_from_the_base_vertex() {
    for (index_size, bytes) in [
        (1, &[9, 7, 5, 200][..]),
        (2, &[9, 0, 7, 0, 5, 0, 200, 0]),
        (4, &[9, 0, 0, 0, 7, 0, 0, 0, 5, 0, 0, 0, 200]),
    ] {
        let draw = Draw {
            index_size,
            first_index: 1,
            base_vertex: -5_i32 as u32,
            instances: 2,
            base_instance: 10,
            ..Draw::new(3, 1)
        };
        let outcome = run(Guest::new(draw).with(Role::Indices, 0, &words_of(bytes)), NUMBERED);
        assert_eq!(outcome.each("generic0.0"), [2, 0, 195, 2, 0, 195]);
        assert_eq!(outcome.each("generic0.1"), [10, 10, 10, 11, 11, 11]);
    }
}

#[test]
fn the_draws_parameters_are_its_built_ins() {
    let text = "interface stage=vertex; function; output[generic0.0] input[base_vertex]
        output[generic0.1] input[base_instance]; output[generic0.2] input[draw_index]; return; end";
    let outcome = run(
        Guest::new(Draw { base_vertex: 4, base_instance: 5, draw_index: 6, ..Draw::new(1, 1) }),
        text,
    );
    assert_eq!(
        ["generic0.0", "generic0.1", "generic0.2"].map(|name| outcome.each(name)),
        [[4], [5], [6]]
    );
}

#[test]
fn what_is_drawn_has_no_adjacent_vertices() {
    for (draw, expected) in [
        (connected(Connection::Strip, 5, 4), &[1, 2, 2, 3][..]),
        (connected(Connection::List, 13, 6), &[0, 2, 4, 6, 8, 10]),
        (connected(Connection::Loop, 3, 2), &[0, 1, 1, 2, 2, 0]),
        (connected(Connection::Strip, 2, 3), &[]),
    ] {
        let outcome = run(Guest::new(draw), NUMBERED);
        assert_eq!(
            (outcome.action, outcome.each("generic0.0")),
            (Action::DrawCorners, expected.to_vec())
        );
    }
}

const COPIES: &str = "interface stage=vertex; function
    output[generic0.0] input[generic3.0]; output[generic0.1] input[generic3.1]
    output[generic0.2] input[generic3.2]; output[generic0.3] input[generic3.3]; return; end";

fn fetch(mut draw: Draw, attribute: VertexAttribute, bytes: &[u8]) -> Outcome {
    draw.attributes[3] = VertexAttribute { buffer_size: bytes.len() as u32, ..attribute };
    run(Guest::new(draw).with(Role::Attribute, 3, &words_of(bytes)), COPIES)
}

#[test]
fn attributes_are_fetched_in_any_format_at_any_address() {
    use AttributeFormat::*;

    let floats = |values: [f32; 4]| values.map(f32::to_bits);
    let packed = (1023_u32 | 341 << 20 | 2 << 30).to_le_bytes();
    let tiny = (0x3C0_u32 | 0x400 << 11 | 0x1C0 << 22).to_le_bytes();
    for (format, bits, swaps_x_and_z, bytes, expected) in [
        (Float, [32, 0, 0, 0], 0, &1.5_f32.to_le_bytes()[..], floats([1.5, 0.0, 0.0, 1.0])),
        (Float, [16, 16, 0, 0], 0, &[0, 0x3C, 0, 0xC0], floats([1.0, -2.0, 0.0, 1.0])),
        (Float, [11, 11, 10, 0], 0, &tiny, floats([1.0, 2.0, 0.5, 1.0])),
        (Unorm, [8; 4], 1, &[255, 51, 0, 255], floats([0.0, 0.2, 1.0, 1.0])),
        (Unorm, [10, 10, 10, 2], 0, &packed, floats([1.0, 0.0, 1.0 / 3.0, 2.0 / 3.0])),
        (Snorm, [8, 8, 8, 0], 0, &[128, 129, 127], floats([-1.0, -1.0, 1.0, 1.0])),
        (Uint, [16, 0, 0, 0], 0, &[0xFE, 0xFF], [0xFFFE, 0, 0, 1]),
        (Sint, [8, 32, 0, 0], 0, &[0xFE, 1, 2, 3, 4], [!1, 0x0403_0201, 0, 1]),
        (Uscaled, [8, 0, 0, 0], 0, &[254], floats([254.0, 0.0, 0.0, 1.0])),
        (Sscaled, [8, 0, 0, 0], 0, &[254], floats([-2.0, 0.0, 0.0, 1.0])),
        (Uint, [32; 4], 0, &[7, 0, 0, 0], [7, 0, 0, 1]),
    ] {
        let attribute = VertexAttribute {
            offset: 3,
            bits,
            format,
            swaps_x_and_z,
            ..VertexAttribute::default()
        };
        let outcome = fetch(Draw::new(1, 1), attribute, &[&[0xFF; 3], bytes].concat());
        let actual =
            [0, 1, 2, 3].map(|component| outcome.each(&format!("generic0.{component}"))[0]);
        assert_eq!(actual, expected, "{format:?} {bits:?}");
    }
}

#[test]
fn an_element_belongs_to_a_vertex_or_to_several_instances() {
    let draw = Draw { instances: 3, base_vertex: 4, base_instance: 1, ..Draw::new(2, 1) };
    for (divisor, expected) in [(0, [14, 0, 14, 0, 14, 0]), (2, [11, 11, 11, 11, 12, 12])] {
        let attribute = VertexAttribute {
            stride: 1,
            divisor,
            bits: [8, 0, 0, 0],
            format: AttributeFormat::Uint,
            ..Default::default()
        };
        assert_eq!(fetch(draw, attribute, &[10, 11, 12, 13, 14]).each("generic0.0"), expected);
    }
}

#[test]
fn a_long_dispatch_goes_on_in_a_second_row() {
    use crate::ir::interpreter::{Interpreter, Memory, Thread};

    let step = Step { per: Unit::Vertex, times: 1, workgroup_size: 64, ..Step::default() };
    assert_eq!(step.size(&Draw::new(64 * 65_535 + 1, 1)), [65_535, 2, 1]);

    let mut builder = crate::ir::Builder::default();
    builder.start(0);
    builder.begin_function();
    let thread = builder.begin_kernel(64);
    builder.output(attribute("generic0.0"), thread);
    builder.end_function();
    let inputs = [("workgroup_id.0", 2), ("workgroup_id.1", 1), ("local_index", 3)];
    let mut threads =
        [Thread::new(inputs.map(|(name, bits)| (attribute(name), bits)).into_iter().collect())];
    Interpreter::new(&builder.program, Memory::default()).run(&mut threads).unwrap();
    assert_eq!(threads[0].outputs.get(attribute("generic0.0")), Some(64 * 65_537 + 3));
}
