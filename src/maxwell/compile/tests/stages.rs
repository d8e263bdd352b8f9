//! What a GPU needs and the lifter would forgive, read from the listings of small shaders.

use super::listing;
use crate::container::Driver;
use crate::source::Source;
use crate::testing::Kernel;
use crate::{Code, Compiler, Options, Result, Shader, Stage, Target, Translation};

fn translate(stage: Stage, driver: Driver, text: &str) -> Result<Translation> {
    let text = format!("#version 460\n{text}");
    let options = Options { driver: Some(driver), ..Options::new(Target::Maxwell) };
    Compiler::new().translate_source(
        &Source::new("a.glsl", &text, stage),
        &mut |_| Err(String::new()),
        &(),
        &options,
    )
}

#[track_caller]
fn compile(stage: Stage, text: &str) -> String {
    listing(&translate(stage, Driver::Deko3d, text).unwrap())
}

fn fragment(body: &str) -> String {
    let declarations = "layout(location = 0) in vec4 v; layout(location = 0) out vec4 color;
        layout(binding = 1) uniform sampler2D image; layout(binding = 0) uniform Block { vec4 u; };";
    compile(Stage::Fragment, &format!("{declarations} void main() {{ color = v; {body} }}"))
}

#[track_caller]
fn assert_counts(assembly: &str, counts: &[(&str, usize)]) {
    for &(text, count) in counts {
        assert_eq!(assembly.matches(text).count(), count, "of `{text}` in\n{assembly}");
    }
}

const LONG_ARM: &str =
    "{ color = texture(image, sin(v.xy)) * exp(v) + cos(v) * texture(image, v.zw); }";

#[test]
fn a_product_is_fused_unless_it_is_precise_or_also_needed_alone() {
    assert_counts(&fragment("color.x = v.x * v.y + v.z;"), &[("FFMA", 1), ("FMUL", 0)]);
    assert_counts(
        &fragment("precise float p = v.x * v.y + v.z; color.x = p;"),
        &[("FFMA", 0), ("FMUL", 1)],
    );
    assert_counts(&fragment("float p = v.x * v.y; color.x = p - floor(p);"), &[("FFMA", 0)]);
}

#[test]
fn modifiers_saturation_and_constants_cost_no_instruction() {
    let assembly =
        fragment("color.x = clamp(-abs(v.x) + u.y, 0.0, 1.0); color.y = v.y * 0.123 + v.z;");
    assert_counts(
        &assembly,
        &[("FADD.FTZ.SAT", 1), ("-|R", 1), ("c[0x2][0x4]", 1), ("c[0x1][0x0]", 1), ("MOV32I", 0)],
    );
}

#[test]
fn sines_and_powers_have_their_range_reduced() {
    assert_counts(
        &fragment("color.x = sin(v.x) + exp2(v.y) + log2(v.z);"),
        &[("RRO.SINCOS", 1), ("RRO.EX2", 1)],
    );
}

#[test]
fn only_a_long_branch_that_parts_threads_has_a_token() {
    assert_counts(&fragment(&format!("if (v.x > 0.0) {LONG_ARM}")), &[("SSY", 1), ("SYNC", 2)]);
    assert_counts(&fragment(&format!("if (u.x > 0.0) {LONG_ARM}")), &[("SSY", 0), ("SYNC", 0)]);
    let short = fragment("if (v.x > 0.0) color = texture(image, v.xy);");
    assert_counts(&short, &[("SSY", 0), ("P0 TEXS", 1)]);
}

#[test]
fn a_discarded_thread_goes_on_as_a_helper_outside_loops() {
    let plain = fragment("if (v.x > 0.0) discard; color = texture(image, v.xy);");
    assert_counts(&plain, &[("KIL", 1), ("EXIT", 1), (".header discards 1", 1)]);
    assert_counts(
        &fragment("for (float x = v.x; x != v.y; x++) if (x > v.z) discard;"),
        &[("KIL", 1), ("EXIT", 2)],
    );
}

#[test]
fn deep_nesting_gets_memory_for_its_stack() {
    let nested = |depth: usize| {
        let open =
            (0..depth).map(|level| format!("while (color.x < v.y + {level}.0) {{ color.x += v.z;"));
        fragment(&(open.collect::<String>() + &"}".repeat(depth)))
    };
    assert_counts(&nested(16), &[("PBK", 16), ("call_stack", 0)]);
    assert_counts(&nested(17), &[("PBK", 17), ("call_stack 1024", 1)]);
}

#[test]
fn a_geometry_shader_hands_its_state_on_and_ends_with_it_in_r0() {
    let assembly = compile(
        Stage::Geometry,
        "layout(points) in; layout(points, max_vertices = 1) out;
        void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); EndPrimitive(); }",
    );
    assert_counts(&assembly, &[("ISBERD", 1), ("ALD.128", 1), ("AST.128", 1), ("OUT.EMIT.CUT", 1)]);
    assert!(assembly.contains("OUT.EMIT.CUT R0,") || assembly.contains("MOV R0,"), "{assembly}");
}

#[test]
fn neighbouring_words_move_together() {
    let assembly = compile(
        Stage::Compute,
        "layout(local_size_x = 8) in; layout(binding = 0) buffer B { vec4 data[]; };
        void main() { data[gl_LocalInvocationIndex] *= 3.0; }",
    );
    assert_counts(&assembly, &[("LDG.E.128", 1), ("STG.E.128", 1), ("IADD.X", 1)]);
}

#[test]
fn a_large_workgroup_gets_only_the_registers_that_it_can_have() {
    let assembly = compile(
        Stage::Compute,
        "layout(local_size_x = 1024) in; layout(binding = 0) buffer B { mat4 data[]; };
        void main() { mat4 a = data[0], b = data[1], c = data[2]; barrier(); data[3] = a * b * c; }",
    );
    assert!(assembly.contains("STL") && !assembly.contains("R32"), "{assembly}");
}

const BOUND: &str = "layout(binding = 1) uniform Block { vec2 place; }; layout(binding = 3) uniform sampler2D image;
    layout(binding = 2) buffer B { float data; }; out float red;
    void main() { red = data * texture(image, place).x; }";

#[test]
fn each_driver_has_its_own_bindings_and_a_binary_moves_between_them() {
    let expected = [
        (Driver::Deko3d, ["c[0x3][0x0]", ", 0x1a7, 2D", "c[0x0][0x750]"]),
        (Driver::Nvn, ["c[0x4][0x0]", ", 0xe, 2D", "c[0x0][0x530]"]),
    ];
    for (driver, places) in expected {
        let assembly = listing(&translate(Stage::Fragment, driver, BOUND).unwrap());
        assert_counts(&assembly, &places.map(|place| (place, 1)));
        for (from, _) in expected {
            let Code::Binary(file) = translate(Stage::Fragment, from, BOUND).unwrap().code else {
                unreachable!()
            };
            let options = Options { driver: Some(driver), ..Options::new(Target::Maxwell) };
            let moved =
                Compiler::new().translate(&Shader::parse(&file).unwrap(), &(), &options).unwrap();
            assert_counts(&listing(&moved), &places.map(|place| (place, 1)));
        }
    }
}

#[test]
fn a_compute_shader_reads_its_later_blocks_through_pointers() {
    let text = "layout(local_size_x = 1) in; layout(binding = 7) uniform Block { uint word; };
        layout(binding = 0) buffer B { uint data; }; void main() { data = word; }";
    assert_counts(&compile(Stage::Compute, text), &[("LDG", 1), ("c[0x0][0x58]", 1)]);
    assert!(
        translate(Stage::Compute, Driver::Nvn, text).unwrap_err().message().contains("block 7")
    );
}

#[test]
fn what_no_file_can_say_is_refused() {
    for (text, cause) in [
        (
            "layout(xfb_offset = 0, location = 0) out float x; void main() { x = 1.0; }",
            "transform feedback",
        ),
        ("out float gl_CullDistance[1]; void main() { gl_CullDistance[0] = 1.0; }", "cull"),
        (
            "uniform sampler2D many[40]; void main() { gl_Position = texture(many[39], vec2(0)); }",
            "slots",
        ),
    ] {
        let error = translate(Stage::Vertex, Driver::Deko3d, text).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_chain_of_matrices_is_applied_to_the_vector_unless_it_is_invariant() {
    let text = "layout(binding = 0) uniform B { mat4 a; mat3x4 b; }; in vec3 v; void main() { gl_Position = a * b * v; }";
    assert_counts(&compile(Stage::Vertex, text), &[("FMUL", 8), ("FFMA", 20)]);
    assert_counts(
        &compile(Stage::Vertex, &format!("invariant gl_Position; {text}")),
        &[("FMUL", 60), ("FFMA", 0)],
    );
}

#[test]
fn an_array_of_constants_is_read_from_the_compilers_buffer() {
    let squares: Vec<String> = (0..40).map(|number| format!("{}u", number * number)).collect();
    let text = format!(
        "layout(local_size_x = 4) in; layout(binding = 0) buffer I {{ uint given[]; }};
        layout(binding = 1) buffer O {{ uint results[]; }}; const uint squares[] = {{ {} }};
        void main() {{
            uint i = gl_LocalInvocationIndex, own[40];
            for (uint j = 0; j < 40; j++) own[j] = j + i;
            results[i] = squares[given[i]] + own[given[i]];
        }}",
        squares.join(", ")
    );
    let assembly = compile(Stage::Compute, &text);
    assert_counts(&assembly, &[("LDC", 1), ("STL", 1), ("LDL", 1)]);
    assert_eq!(Kernel::assembly(&assembly).input(&[0, 39, 7, 2]).run(4), [0, 1561, 58, 9]);
}

#[test]
fn nvn_has_derivatives_follow_the_window_and_a_binary_keeps_that() {
    let text = "in float v; out float color; void main() { color = dFdy(v); }";
    assert_counts(&compile(Stage::Fragment, text), &[("SR_Y_DIRECTION", 0)]);
    let Code::Binary(file) = translate(Stage::Fragment, Driver::Nvn, text).unwrap().code else {
        unreachable!()
    };
    let again = Compiler::new().translate(
        &Shader::parse(&file).unwrap(),
        &(),
        &Options::new(Target::Maxwell),
    );
    assert_counts(&listing(&again.unwrap()), &[("SR_Y_DIRECTION", 1), ("FSWZADD", 1), ("FMUL", 1)]);
}
