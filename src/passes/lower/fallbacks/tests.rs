use crate::environment::{ImageEntry, ImageFormat};
use crate::ir::interpreter::{Attributes, Interpreter, Memory, Thread};
use crate::passes::tests::{attribute, attributes, reflection, shader, text, warnings, without};
use crate::testing::Kernel;
use crate::{ConstantAddress, Features, GlslFlavor, Guess, Host, Options, Target};

const ONE: u32 = 1f32.to_bits();

/// The shader on a host without `feature`, which it uses elsewhere. No target may then need it.
#[track_caller]
fn lacking(shader: &Kernel, feature: Features) -> Kernel {
    let lacking = without(shader, feature);
    for target in [Target::Spirv, Target::Glsl] {
        let uses = |it: &Kernel| {
            reflection(&it.clone().options(|options| options.target = target))
                .features
                .contains(feature)
        };
        assert!(!uses(&lacking), "{feature:?}");
    }
    lacking
}

fn run(shader: &Kernel, inputs: Attributes) -> Thread {
    shader.run_threads([inputs]).remove(0)
}

#[track_caller]
fn expect_warning(shader: &Kernel, expected: &str) {
    assert_eq!(warnings(shader), [expected]);
}

#[test]
fn an_output_that_the_host_lacks_is_dropped_with_a_warning() {
    let layered = Kernel::assembly(
        ".stage vertex\nMOV R0, 3; AST a[0x64], R0; AST a[0x68], R0; AST a[0x80], R0; EXIT",
    );
    let written = |shader: &Kernel| {
        let outputs = run(shader, attributes(&[])).outputs;
        ["layer", "viewport_index", "generic0.0"].map(|name| outputs.get(attribute(name)))
    };
    assert_eq!(written(&layered), [Some(3); 3]);
    let one_viewport = lacking(&layered, Features::MULTI_VIEWPORT);
    assert_eq!(written(&one_viewport), [Some(3), None, Some(3)]);
    expect_warning(&one_viewport, "the host lacks multi_viewport, so `viewport_index` is dropped");
    let flat = lacking(&layered, Features::VERTEX_LAYER_VIEWPORT);
    assert_eq!((written(&flat), warnings(&flat).len()), ([None, None, Some(3)], 2));
}

#[test]
fn a_cull_distance_that_the_host_lacks_is_dropped() {
    let culled = Kernel::ir(
        "interface stage=vertex; function
        output[cull_distance.0] 1.0; output[generic0.0] 1.0; return; end",
    );
    let written = |shader: &Kernel| {
        let outputs = run(shader, attributes(&[])).outputs;
        ["cull_distance.0", "generic0.0"].map(|name| outputs.get(attribute(name)))
    };
    assert_eq!(written(&culled), [Some(ONE); 2]);
    let culled = lacking(&culled, Features::CULL_DISTANCE);
    assert_eq!(written(&culled), [None, Some(ONE)]);
    expect_warning(&culled, "the host lacks cull_distance, so `cull_distance` is dropped");
}

#[test]
fn without_post_depth_coverage_a_shader_runs_with_a_warning() {
    let covered = Kernel::ir(
        "interface stage=fragment early_fragment_tests=true post_depth_coverage=true; function
        output[generic0.0] 1.0; return; end",
    );
    assert!(reflection(&covered).features.contains(Features::POST_DEPTH_COVERAGE));
    let covered = lacking(&covered, Features::POST_DEPTH_COVERAGE);
    assert_eq!(run(&covered, attributes(&[])).outputs.get(attribute("generic0.0")), Some(ONE));
    assert!(warnings(&covered)[0].contains("the sample mask is from before the tests"));
}

#[test]
fn an_input_that_the_host_lacks_reads_a_neutral_value() {
    let points = Kernel::assembly(
        ".stage geometry\n.output_topology points\n.header max_output_vertices 1
        ALD R0, a[0x6c], RZ; AST a[0x80], R0; OUT.EMIT R9, RZ, RZ; EXIT",
    );
    let points = lacking(&points, Features::GEOMETRY_POINT_SIZE);
    let mut thread = Thread::default();
    thread.vertices = vec![[(attribute("point_size"), 9)].into_iter().collect(); 3];
    let (_, vertex) = points.run_prepared(vec![thread]).remove(0).emitted.remove(0);
    assert_eq!(vertex.get(attribute("generic0.0")), Some(ONE));
    expect_warning(&points, "the host lacks geometry_point_size, so `point_size` reads as 1");
}

/// Writes clip distances 0 and 4 from attribute 0.
const CLIPPED: &str = ".stage vertex\nALD.64 R0, a[0x80]; AST a[0x2c0], R0; AST a[0x2d0], R1";

/// Whether a fragment with the vertex's outputs is discarded, and the distance 4 that it read.
fn clipped(vertex: &Kernel, distances: [f32; 2]) -> (bool, Option<u32>) {
    let outputs = run(vertex, attributes(&[("generic0", &distances.map(f32::to_bits))])).outputs;
    let text = ".stage fragment\n.output color0.x\nIPA.CONSTANT R0, a[0x2d0]; EXIT";
    let written = reflection(vertex).attributes_written;
    let fragment = shader(text, |state| state.previous_stage_outputs = Some(written));
    let thread = run(&lacking(&fragment, Features::CLIP_DISTANCE), outputs);
    (thread.is_discarded, thread.outputs.get(attribute("generic0.0")))
}

#[test]
fn without_clip_distances_the_fragment_stage_clips() {
    let vertex = lacking(&Kernel::assembly(&format!("{CLIPPED}; EXIT")), Features::CLIP_DISTANCE);
    assert_eq!(clipped(&vertex, [0.0, 1.0]), (false, Some(ONE)));
    assert!(clipped(&vertex, [-1.0, 1.0]).0 && clipped(&vertex, [1.0, -1.0]).0);
    assert!(warnings(&vertex)[0].contains("previous_stage_outputs"));
}

#[test]
fn distances_with_no_free_location_are_dropped_in_both_stages() {
    let crowded = format!("{CLIPPED}; MOV32I R2, 0xbf800000; AST a[0x260], R2; EXIT");
    let vertex = lacking(&Kernel::assembly(&crowded), Features::CLIP_DISTANCE);
    assert_eq!(clipped(&vertex, [1.0, -1.0]), (false, Some(0)));
    assert!(clipped(&vertex, [-1.0, 1.0]).0);
    assert!(warnings(&vertex)[1].ends_with("`clip_distance` is dropped"));
}

const IDS: &str =
    ".stage vertex\nALD.64 R0, a[0x2f8]; MOV R2, c[0][8]; MOV R3, RZ; AST.128 a[0x80], R0; EXIT";

fn with_draw_words() -> Kernel {
    let word = |offset| Some(ConstantAddress { cbuf: 0, offset });
    shader(IDS, |state| {
        let draw = &mut state.draw_parameters;
        (draw.base_vertex, draw.base_instance, draw.draw_id) = (word(0), word(4), word(8));
    })
    .constants(0, &[100, 20, 3])
}

fn indices(instance: u32) -> Attributes {
    [(attribute("instance_index"), instance), (attribute("vertex_index"), 105)]
        .into_iter()
        .collect()
}

#[test]
fn without_draw_parameters_the_bases_are_the_guests_words_or_a_guess() {
    let named = lacking(&with_draw_words(), Features::DRAW_PARAMETERS);
    assert_eq!(run(&named, indices(22)).outputs, attributes(&[("generic0", &[2, 105, 3, 0])]));
    assert_eq!(reflection(&named).guesses, []);
    let unnamed = lacking(&Kernel::assembly(IDS), Features::DRAW_PARAMETERS);
    assert_eq!(run(&unnamed, indices(2)).outputs, attributes(&[("generic0", &[2, 105, 0, 0])]));
    assert_eq!(reflection(&unnamed).guesses, [Guess::DrawBases]);
}

#[test]
fn opengls_instances_count_from_zero_without_them() {
    let host =
        Host { features: Host::opengl().features - Features::DRAW_PARAMETERS, ..Host::opengl() };
    let options = Options { host, glsl_flavor: GlslFlavor::OpenGl, ..Options::new(Target::Glsl) };
    let program = with_draw_words().options(|old| *old = options.clone()).finished().unwrap();
    let (mut memory, mut threads) = (Memory::default(), [Thread::new(indices(2))]);
    memory.set_constants(ConstantAddress::default(), &[100, 20, 3]);
    Interpreter::new(&program, memory).run(&mut threads).unwrap();
    assert_eq!(threads[0].outputs, attributes(&[("generic0", &[2, 105, 3, 0])]));
    let glsl = text(&with_draw_words(), options);
    assert!(glsl.contains("gl_InstanceID") && !glsl.contains("ARB"), "{glsl}");
}

#[test]
fn without_vertex_stores_memory_is_only_read() {
    let text = ".stage vertex\nLDC.64 R8, c[0][0x140]; MOV R4, 7; MOV R5, 8
        STG.E [R8], R4; ATOM.E.ADD.U64 R0, [R8], R4; LDG.E R2, [R8]
        SUST.P.2D.R.IGN [R6], R4, 0; SUATOM.D.2D.ADD.U32.IGN R3, [R6], R4, 0; AST.128 a[0x80], R0; EXIT";
    let image = ImageEntry { format: Some(ImageFormat::R32ui), ..Default::default() };
    let storing = shader(text, |state| state.images = vec![image]).input(&[1, 2]);
    let outputs = |shader: &Kernel| run(shader, attributes(&[])).outputs;
    assert_eq!(outputs(&storing), attributes(&[("generic0", &[7, 2, 14, 7])]));
    let reading = lacking(&storing, Features::VERTEX_STORES);
    assert_eq!(outputs(&reading), attributes(&[("generic0", &[1, 2, 1, 0])]));
    expect_warning(
        &reading,
        "the host lacks vertex_stores, so stores are dropped and atomics only load",
    );
}
