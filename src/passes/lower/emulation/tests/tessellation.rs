use super::host::DOMAIN_POINTS;
use super::*;
use crate::model::emulation::Action;

/// Each of two invocations takes an input vertex from the end, and adds the other's to its own.
const CONTROL: &str = "interface stage=tessellation_control input_vertices=32 output_vertices=2; function
    %last = isub input[patch_vertices], 1; %from = isub %last, input[invocation_id]
    %own = vertex_input[generic0.0] %from; output[generic0.0] %own
    %neighbour = bit_xor input[invocation_id], 1; %other = read_output[generic0.0] %neighbour
    %scaled = imul %other, 100; %sum = iadd %scaled, %own; output[generic0.1] %sum
    %past = vertex_input[generic0.0] 20; output[patch29.2] %past; output[patch3.0] input[primitive_id]
    output[tess_level_outer.0] 3.0001; output[tess_level_outer.1] 0.000000001; output[tess_level_outer.2] 1000.0
    output[tess_level_outer.3] -1.0; output[tess_level_inner.0] 2.5; output[tess_level_inner.1] 0x7fc00000
    return; end";

fn evaluation(domain: &str) -> Kernel {
    ir(&format!(
        "interface stage=tessellation_evaluation input_vertices=32 tessellation=(domain={domain}); function
        %first = vertex_input[generic0.1] 0; %past = vertex_input[generic0.1] 5; %unwritten = vertex_input[generic9.0] 0
        output[generic0.0] %first; output[generic0.1] %past; output[generic0.2] input[patch29.2]
        output[generic0.3] input[patch3.0]; output[generic1.0] input[tess_coord.2]; output[generic1.1] input[patch_vertices]
        output[generic1.2] input[tess_level_inner.0]; output[generic1.3] %unwritten; output[point_size] 2.0; return; end"
    ))
}

fn run(domain: &str) -> Outcome {
    Guest::new(Draw { instances: 2, ..Draw::new(7, 3) }).run(&[
        ir(NUMBERED),
        ir(CONTROL),
        evaluation(domain),
    ])
}

#[test]
fn evaluation_reads_what_control_wrote() {
    let outcome = run("triangles");
    let for_patches = |[first, second]: [u32; 2]| [first, first, second, second].repeat(2);
    assert_eq!(outcome.action, Action::DrawPatches);
    for (name, expected) in [
        ("generic0.0", [102, 405]),
        ("generic0.1", [201, 504]),
        ("generic0.2", [2, 5]),
        ("generic0.3", [0, 1]),
        ("generic1.1", [2; 2]),
        ("generic1.2", [2.5_f32.to_bits(); 2]),
        // The primitive's id, for the fragment shader.
        ("generic2.0", [0, 1]),
    ] {
        assert_eq!(outcome.each(name), for_patches(expected), "{name}");
    }
    assert_eq!(outcome.each("generic1.0"), DOMAIN_POINTS.map(|point| point[2].to_bits()).repeat(4));
    assert_eq!(outcome.drawn[0].get(attribute("point_size")), None);
    assert_eq!(plan(&evaluation("quads")).fragment_part, Part::Relay(2));
}

#[test]
fn factors_are_halves_that_keep_each_levels_segments() {
    // Just above 3, then 1, 64, 0, 2.5 and 0.
    for (domain, patch) in [
        ("quads", &[0x3C00_4201, 0x0000_5400, 0x0000_4100][..]),
        ("triangles", &[0x3C00_4201, 0x4100_5400]),
        ("isolines", &[0x3C00_4201]),
    ] {
        assert_eq!(run(domain).buffer(Role::Factors, 0), patch.repeat(4), "{domain}");
    }
}

#[test]
fn a_geometry_shader_folds_into_evaluation() {
    let properties =
        "input_topology=points input_vertices=1 output_topology=points output_vertices=1";
    let shader = geometry(
        properties,
        "%own = vertex_input[generic0.3] 0; output[layer] %own; emit_vertex[0]",
    );
    let outcome = Guest::new(Draw::new(6, 3)).run(&[
        ir(NUMBERED),
        ir(CONTROL),
        evaluation("triangles"),
        shader,
    ]);
    assert_eq!(outcome.each("layer"), [0, 0, 1, 1]);
}

#[test]
fn what_a_tessellator_makes_goes_only_to_the_rasterizer() {
    expect_refusal(
        &with_part(&evaluation("quads"), &Part::Kernel),
        &["cannot feed a geometry shader"],
    );
    expect_refusal(
        &evaluation("quads").environment(capturing(&[(0, &[0x80])])),
        &["can be captured only"],
    );
}

pub(super) fn stages() -> [Kernel; 2] {
    [ir(CONTROL), evaluation("quads")]
}
