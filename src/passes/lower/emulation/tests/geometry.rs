use super::*;
use crate::model::emulation::Action;
use crate::passes::tests::attributes;

/// Emits each vertex of its primitive as a point, with the primitive's id.
fn listing(size: u32) -> Kernel {
    let topology = ["points", "lines", "triangles", "lines_adjacency", "", "triangles_adjacency"]
        [size as usize - 1];
    let body = format!(
        "loop; %corner = phi 0, %next; %done = ieq %corner, {size}; if %done; break; end
        %vertex = vertex_input[generic0.0] %corner; output[generic0.0] %vertex
        output[generic0.1] input[primitive_id]; emit_vertex[0]; %next = iadd %corner, 1; end"
    );
    geometry(
        &format!(
            "input_topology={topology} input_vertices={size} output_topology=points output_vertices=6"
        ),
        &body,
    )
}

#[test]
fn primitives_have_the_vertices_that_vulkan_gives_them() {
    use Connection::{Fan, List, Loop, Strip};

    for (connection, vertices, size, last_vertex_provokes, expected) in [
        (List, 2, 1, 0, &[0, 1][..]),
        (List, 5, 2, 0, &[0, 1, 2, 3]),
        (Strip, 3, 2, 0, &[0, 1, 1, 2]),
        (Loop, 3, 2, 0, &[0, 1, 1, 2, 2, 0]),
        (List, 7, 3, 1, &[0, 1, 2, 3, 4, 5]),
        (Strip, 5, 3, 0, &[0, 1, 2, 1, 3, 2, 2, 3, 4]),
        (Strip, 5, 3, 1, &[0, 1, 2, 2, 1, 3, 2, 3, 4]),
        (Fan, 4, 3, 0, &[1, 2, 0, 2, 3, 0]),
        (Fan, 4, 3, 1, &[0, 1, 2, 0, 2, 3]),
        (Strip, 5, 4, 0, &[0, 1, 2, 3, 1, 2, 3, 4]),
        (List, 6, 6, 0, &[0, 1, 2, 3, 4, 5]),
        (Strip, 7, 6, 0, &[0, 1, 2, 5, 4, 3]),
        (Strip, 10, 6, 0, &[0, 1, 2, 6, 4, 3, 2, 5, 6, 8, 4, 0, 4, 2, 6, 9, 8, 7]),
        (Strip, 8, 6, 1, &[0, 1, 2, 6, 4, 3, 4, 0, 2, 5, 6, 7]),
    ] {
        let draw = Draw { last_vertex_provokes, ..connected(connection, vertices, size) };
        let outcome = Guest::new(draw).run(&[ir(NUMBERED), listing(size)]);
        assert_eq!(outcome.each("generic0.0"), expected, "{connection:?} of {size}");
    }
}

#[test]
fn a_restart_starts_a_new_strip_and_ids_run_on() {
    let indices = words_of(&[255, 1, 2, 3, 4, 255, 255, 5, 6, 255, 7, 8, 9, 255]);
    let draw = Draw {
        index_size: 1,
        restarts: 1,
        restart_index: u32::MAX,
        instances: 2,
        ..connected(Connection::Strip, 14, 3)
    };
    let outcome =
        Guest::new(draw).with(Role::Indices, 0, &indices).run(&[ir(NUMBERED), listing(3)]);
    assert_eq!(outcome.each("generic0.0"), [1, 2, 3, 2, 4, 3, 7, 8, 9].repeat(2));
    assert_eq!(outcome.each("generic0.1"), [0, 0, 0, 1, 1, 1, 2, 2, 2].repeat(2));
}

const ON_POINTS: &str = "input_topology=points input_vertices=1";

/// Emits a vertex for each number, with that added to its input's. `None` ends the strip.
fn emitting(numbers: &[Option<u32>]) -> String {
    let line = |number: &Option<u32>| match number {
        Some(number) => format!(
            "%v{number} = iadd %first, {number}; output[generic0.0] %v{number}; emit_vertex[0];"
        ),
        None => "end_primitive[0];".to_owned(),
    };
    let lines: String = numbers.iter().map(line).collect();
    format!("%own = vertex_input[generic0.0] 0; %ten = imul %own, 10; %hundred = imul input[invocation_id], 100
        %first = iadd %ten, %hundred; {lines}")
}

#[test]
fn emitted_strips_become_lists_without_their_loose_ends() {
    let body = emitting(&[
        Some(0),
        Some(1),
        Some(2),
        Some(3),
        None,
        Some(4),
        None,
        Some(5),
        Some(6),
        Some(7),
        Some(8),
    ]);
    for (topology, last_vertex_provokes, action, expected) in [
        ("points", 0, Action::DrawPoints, &[0, 1, 2, 3, 4, 5, 6, 7][..]),
        ("line_strip", 0, Action::DrawLines, &[0, 1, 1, 2, 2, 3, 5, 6, 6, 7]),
        ("triangle_strip", 0, Action::DrawTriangles, &[0, 1, 2, 1, 3, 2, 5, 6, 7]),
        ("triangle_strip", 1, Action::DrawTriangles, &[0, 1, 2, 2, 1, 3, 5, 6, 7]),
    ] {
        // The ninth vertex is one too many.
        let shader =
            geometry(&format!("{ON_POINTS} output_topology={topology} output_vertices=8"), &body);
        let outcome = Guest::new(Draw { last_vertex_provokes, ..Draw::new(1, 1) })
            .run(&[ir(NUMBERED), shader]);
        assert_eq!((outcome.action, outcome.each("generic0.0")), (action, expected.to_vec()));
        let size = outcome.drawn[0].get(attribute("point_size"));
        assert_eq!(size, (topology == "points").then_some(1_f32.to_bits()));
    }
}

#[test]
fn primitives_keep_the_order_of_instances_inputs_and_invocations() {
    let properties = format!("{ON_POINTS} output_topology=points output_vertices=3 invocations=2");
    let shader = geometry(&properties, &emitting(&[Some(0), Some(1)]));
    let outcome =
        Guest::new(Draw { instances: 2, ..Draw::new(40, 1) }).run(&[ir(NUMBERED), shader]);
    let instance: Vec<u32> =
        (0..40).flat_map(|point| [0, 1, 100, 101].map(|it| 10 * point + it)).collect();
    assert_eq!(outcome.each("generic0.0"), instance.repeat(2));
}

#[test]
fn the_layer_holds_for_later_vertices_and_the_id_reaches_the_fragment() {
    let body =
        format!("output[layer] 3; output[primitive_id] 77; {}", emitting(&[Some(0), Some(1)]));
    let shader =
        geometry(&format!("{ON_POINTS} output_topology=line_strip output_vertices=2"), &body);
    let part = plan(&shader).fragment_part;
    assert_eq!(part, Part::Relay(1));
    let outcome = Guest::new(Draw::new(1, 1)).run(&[ir(NUMBERED), shader]);
    assert_eq!(
        ["layer", "generic1.0", "generic1.1"].map(|name| outcome.each(name)),
        [[3, 3], [77, 77], [3, 3]]
    );

    let fragment = ir(
        "interface stage=fragment; function; output[generic0.0] input[primitive_id]; output[generic0.1] input[layer]; return; end",
    );
    let fragment = with_part(&fragment, &part);
    let threads =
        fragment.run_threads([attributes(&[("generic1", &[77, 3]), ("primitive_id", &[5])])]);
    assert_eq!(
        ["generic0.0", "generic0.1"].map(|name| threads[0].outputs.get(attribute(name))),
        [Some(77), Some(3)]
    );
    assert_eq!(reflection(&fragment).inputs[0].interpolation, Some(crate::Interpolation::Flat));
}
