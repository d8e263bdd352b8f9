use super::host::JUNK;
use super::*;
use crate::environment::DepthRange;

#[test]
fn a_draw_appends_whole_primitives_until_a_buffer_is_full() {
    let shader = ir(NUMBERED).environment(capturing(&[(0, &[0x80]), (0, &[0x84, 0x80])]));
    let guest = Guest::new(Draw { instances: 2, ..connected(Connection::Strip, 3, 2) })
        .with(Role::Counters, 0, &[4, 0, 0, 0, 10, 0, 0, 0, 20, 0, 0, 0])
        .with(Role::Feedback, 0, &[JUNK; 10])
        .with(Role::Feedback, 1, &[JUNK; 15]);
    let outcome = guest.run(&[shader]);
    assert_eq!(outcome.buffer(Role::Feedback, 0), [JUNK, 0, 1, 1, 2, 0, 1, JUNK, JUNK, JUNK]);
    assert_eq!(
        outcome.buffer(Role::Feedback, 1),
        [0, 0, 0, 1, 0, 1, 0, 2, 1, 0, 1, 1, JUNK, JUNK, JUNK]
    );
    assert_eq!(outcome.buffer(Role::Counters, 0)[..12], [28, 48, 0, 0, 14, 0, 0, 0, 23, 0, 0, 0]);
    assert_eq!(outcome.drawn.len(), 8, "what does not fit is still drawn");
}

#[test]
fn the_position_is_captured_as_the_guest_wrote_it() {
    let text = "interface stage=vertex; function; output[position.2] 0.5; output[position.3] 1.0; return; end";
    let mut state = capturing(&[(0, &[0x78])]);
    state.depth_range = DepthRange::MinusOneToOne;
    let outcome = Guest::new(Draw::new(1, 1))
        .with(Role::Feedback, 0, &[0])
        .run(&[ir(text).environment(state)]);
    assert_eq!(outcome.buffer(Role::Feedback, 0), [0.5_f32.to_bits()]);
    assert_eq!(outcome.each("position.2"), [0.75_f32.to_bits()]);
}

#[test]
fn streams_are_captured_in_order_and_only_the_first_is_drawn() {
    let body = "%own = vertex_input[generic0.0] 0; %rest = urem %own, 3; %is_third = ieq %rest, 0
        output[generic0.0] %own; if %is_third; emit_vertex[0]; else; emit_vertex[2]; end; emit_vertex[3]";
    let shader = geometry(
        "input_topology=points input_vertices=1 output_topology=points output_vertices=2",
        body,
    );
    // More than a scan has threads.
    let (thirds, others): (Vec<u32>, Vec<u32>) = (0..300).partition(|number| number % 3 == 0);
    let guest = Guest::new(Draw::new(300, 1)).with(Role::Feedback, 0, &[JUNK; 100]).with(
        Role::Feedback,
        1,
        &[JUNK; 150],
    );
    let outcome =
        guest.run(&[ir(NUMBERED), shader.environment(capturing(&[(0, &[0x80]), (2, &[0x80])]))]);
    assert_eq!(
        (outcome.buffer(Role::Feedback, 0), outcome.buffer(Role::Feedback, 1)),
        (&thirds[..], &others[..150])
    );
    assert_eq!(outcome.buffer(Role::Counters, 0)[4..12], [100, 0, 200, 0, 100, 0, 150, 0]);
    assert_eq!(outcome.each("generic0.0"), thirds);
}
