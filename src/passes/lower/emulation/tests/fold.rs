use super::*;
use crate::environment::DepthRange;
use crate::ir::interpreter::Attributes;
use crate::passes::tests::attributes;

const ONE: u32 = 1_f32.to_bits();
const TRIANGLES: &str =
    "input_topology=triangles input_vertices=3 output_topology=triangle_strip output_vertices=3";

/// Runs `body` for each `%corner`, and emits a vertex.
fn looping(properties: &str, body: &str) -> Kernel {
    let text = format!(
        "loop; %corner = phi 0, %next; {body}; emit_vertex[0]
        %next = iadd %corner, 1; %done = uge %next, 3; if %done; break; end; end"
    );
    geometry(&format!("{TRIANGLES} {properties}"), &text)
}

const COPY: &str = "%own = vertex_input[generic0.0] %corner; output[generic0.0] %own";

/// The outputs of a vertex shader that `shader` is folded into. Its own are a position, 5 and 6.
#[track_caller]
fn folded(shader: &Kernel) -> Attributes {
    // A fragment reads the layer by itself there, so nothing is relayed.
    let Emulation { steps, previous_part, .. } =
        plan(&shader.clone().options(|options| options.target = crate::Target::Msl));
    assert!(steps.is_empty());
    let vertex =
        ir("interface stage=vertex; function; output[position.2] 0.5; output[position.3] 1.0
        output[generic0.0] 5; %is_early = ieq input[vertex_index], 0
        if %is_early; output[generic1.0] 6; return; end; output[generic1.0] 9; return; end");
    let vertex = with_part(&vertex, &previous_part.to_string().parse().unwrap());
    assert_eq!(reflection(&vertex).emulation, None);
    vertex.run_threads([Attributes::default()]).remove(0).outputs
}

#[test]
fn the_vertex_stage_takes_over_moves_and_arithmetic() {
    let body = "%own = vertex_input[generic1.0] %corner; %twice = iadd %own, %own; output[generic4.1] %twice
        %unwritten = vertex_input[generic7.3] %corner; output[generic4.0] %unwritten";
    assert_eq!(folded(&looping("", body)), attributes(&[("generic4", &[ONE, 12, 0, ONE])]));
}

#[test]
fn the_layer_may_be_each_vertexs_own_or_the_firsts() {
    for vertex in ["%corner", "0"] {
        let shader = looping(
            "",
            &format!("{COPY}; %layer = vertex_input[generic1.0] {vertex}; output[layer] %layer"),
        );
        assert_eq!(folded(&shader), attributes(&[("generic0", &[5, 0, 0, ONE]), ("layer", &[6])]));
    }
}

#[test]
fn branches_on_the_corner_are_followed() {
    let body = "%own = vertex_input[generic0.0] %corner; %is_first = ieq %corner, 0; if %is_first; output[layer] 2; end
        switch %corner; case 0, 1; output[generic0.0] %own; case; %again = vertex_input[generic0.0] 2; output[generic0.0] %again; end";
    assert_eq!(
        folded(&looping("", body)),
        attributes(&[("generic0", &[5, 0, 0, ONE]), ("layer", &[2])])
    );
}

#[test]
fn a_passthrough_shader_folds_with_its_pipeline_state() {
    let text = ".stage geometry\n.header passthrough 1\n.input a[0x90].x\n.output a[0x64]
        ALD R0, a[0x90], RZ; AST a[0x64], R0; EXIT";
    let shader = Kernel::assembly(text)
        .environment(state(|state| state.depth_range = DepthRange::MinusOneToOne));
    let outputs = folded(&on_metal(shader));
    let expected = [Some(6), Some(6), Some(0.75_f32.to_bits())];
    assert_eq!(
        ["layer", "generic1.0", "position.2"].map(|name| outputs.get(attribute(name))),
        expected
    );
}

#[test]
fn whatever_the_vertex_stage_could_not_do_runs_as_compute() {
    let with = |line: &str| looping("", &format!("{COPY}; {line}"));
    for (why, shader) in [
        ("another vertex", with("%other = vertex_input[generic1.0] 0; output[generic1.0] %other")),
        (
            "the last vertex's layer",
            with("%last = vertex_input[generic1.0] 2; output[layer] %last"),
        ),
        ("a layer for each corner", with("output[layer] %corner")),
        ("a value for each corner", with("output[generic1.0] %corner")),
        ("its own constants", with("output[layer] constant_word[2:0x0]")),
        ("indexed constants", with("%word = indexed_constant_word[2] 4; output[layer] %word")),
        ("the primitive's id", with("output[layer] input[primitive_id]")),
        ("a store", with("store[space=storage resource=2] 0, _, 1")),
        ("a cut", with("end_primitive[0]")),
        ("more vertices", with("emit_vertex[0]")),
        ("culling", with("%is_culled = ieq %own, 4; if %is_culled; return; end")),
        (
            "an endless loop",
            with("loop; output[generic1.0] 0; %never = ult %corner, 0; if %never; break; end; end"),
        ),
        ("invocations", looping("invocations=2", COPY)),
        ("another primitive", looping("output_topology=line_strip", COPY)),
        ("too little room", looping("output_vertices=2", COPY)),
        ("feedback", looping("", COPY).environment(capturing(&[(0, &[0x80])]))),
        ("the host's wish", with_part(&looping("", COPY), &Part::Kernel)),
    ] {
        let plan = plan(&shader);
        assert_eq!((plan.previous_part, plan.steps.is_empty()), (Part::Kernel, false), "{why}");
    }
}

#[test]
fn only_work_that_a_reflection_could_give_is_taken() {
    let header =
        format!("sasslift-ir 1;interface stage=geometry invocations=1 {TRIANGLES};function");
    for text in [
        "",
        "nonsense",
        &format!("{header};emit_vertex[0];return;end"),
        &format!("{header};output[primitive_id] 0;return;end"),
    ] {
        expect_refusal(
            &with_part(&ir(NUMBERED), &Part::Fold(text.to_owned())),
            &["not one that a reflection gave"],
        );
    }
    let captured = ir(NUMBERED).environment(capturing(&[(0, &[0x80])]));
    expect_refusal(
        &with_part(&captured, &plan(&looping("", COPY)).previous_part),
        &["for the last stage"],
    );
}

#[test]
fn the_layer_and_an_id_are_relayed_from_the_vertex_stage() {
    let body = "%first = vertex_input[generic0.1] 0; output[layer] %first; output[primitive_id] 8";
    let plan = plan(&looping("", &format!("{COPY}; {body}")));
    assert_eq!(plan.fragment_part, Part::Relay(1));
    let vertex = with_part(&ir(NUMBERED), &plan.previous_part);
    let outputs = vertex.run_threads([attributes(&[("instance_index", &[4])])]).remove(0).outputs;
    assert_eq!(
        ["layer", "generic1.0", "generic1.1"].map(|name| outputs.get(attribute(name))),
        [Some(4), Some(8), Some(4)]
    );
}
