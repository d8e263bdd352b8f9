//! Keys, what a record holds for, and translating again from a record alone.

use std::collections::{BTreeSet, HashSet};

use sasslift::container::Driver;
use sasslift::environment::StaticEnvironment;
use sasslift::maxwell::assemble;
use sasslift::{
    Architecture, Compiler, Dependencies, Environment, FirstBinding, Options, ResourceKind, Shader,
    Target, Translation,
};
use serde_json::{Value, json};

use super::{GuestMemory, environment, translate};
use crate::command::Scratch;
use crate::{FRAGMENT, SWITCH, shader};

const VERTEX: &str = ".stage vertex
    ALD R0, a[0x80]; FADD R0, R0, c[3][0]; AST a[0x70], R0; ALD R1, a[0x90]; AST a[0x80], R1; EXIT";
const POINTS: &str = ".stage vertex
    MOV R0, c[0][0x640]; ALD R1, a[0x2f8]; AST a[0x70], R0; AST a[0x6c], R1; EXIT";
const COLOR: &str = ".stage fragment\n.input a[0x80].xy flat\n.output color0.xw
    IPA.CONSTANT R0, a[0x80]; IPA.CONSTANT R3, a[0x84]; EXIT";

/// Between them, they ask every question.
const PROGRAMS: [&str; 13] = [
    VERTEX,
    POINTS,
    COLOR,
    ".stage fragment\n.input a[0x280].x flat\n.output color0.x\nIPA.CONSTANT R0, a[0x280]; EXIT",
    ".stage fragment\n.output color0.xy\n.output color1.x
        PIXLD.MSCOUNT R0; S2R R1, SR_Y_DIRECTION; MOV R4, c[1][0]; EXIT",
    ".stage fragment\n.output color0.x\nTEX.LZ R0, R0, RZ, 0x8, 2D, 0x1; EXIT",
    ".stage fragment\n.output color0.x\nMOV R4, c[3][0]; SHR.U32 R4, R4, 16; TEX.B.LZ R0, R0, R4, 0, 2D, 0x1; EXIT",
    ".stage fragment\n.input a[0x80].x flat\n.output color0.x
        IPA.CONSTANT R4, a[0x80]; TEX.B.LZ R0, R0, R4, 0, 2D, 0x1; EXIT",
    ".stage fragment\n.output color0.x\nMOV R0, c[3][0]; LDC.IL R0, c[0][R0]; EXIT",
    include_str!("../../snapshots/image.comp.sass"),
    include_str!("../../snapshots/line.geom.sass"),
    include_str!("../../snapshots/patch.tesc.sass"),
    include_str!("../../snapshots/patch.tese.sass"),
];

/// States that each give one key.
fn states() -> Vec<(&'static str, Value)> {
    let texture = |key: &str, value: Value| json!([{"cbuf": 0, "offset": 32, key: value}]);
    let words = |first: u16, count: u16| Value::from_iter((0..count).map(|at| first + 4 * at));
    vec![
        ("constants", json!([{"cbuf": 1, "offset": 0, "words": [7]}])),
        ("constant_buffers", json!(9)),
        ("textures", texture("type", json!("uint"))),
        ("textures", texture("normalized", json!(false))),
        ("textures", texture("render_target", json!(0))),
        ("textures", json!([{"cbuf": 3, "offset": 0, "shift": -16, "type": "sint"}])),
        ("images", json!([{"cbuf": 0, "offset": 288, "format": "rgba8"}])),
        ("handle_cbuf", json!(5)),
        ("pool_sizes", json!({"textures": 64, "samplers": 8})),
        ("vertex_inputs", json!([{"location": 0, "type": "sint"}])),
        ("vertex_inputs", json!([{"location": 0, "type": "uscaled"}])),
        ("vertex_inputs", json!([{"location": 1, "type": "sscaled"}])),
        ("vertex_inputs", json!([{"location": 1, "type": "disabled"}])),
        ("color_outputs", json!([{"location": 0, "type": "uint"}])),
        ("color_outputs", json!([{"location": 0, "type": "float", "bgra": true}])),
        ("color_targets", json!(5)),
        ("sample_count", json!(4)),
        ("input_topology", json!("lines_adjacency")),
        ("input_patch_vertices", json!(1)),
        (
            "tessellation",
            json!({"domain": "isolines", "spacing": "fractional_odd", "output": "points"}),
        ),
        ("previous_stage_outputs", json!([])),
        ("previous_stage_outputs", words(0x80, 1)),
        ("previous_stage_outputs", words(0x60, 32)),
        ("previous_stage_outputs", words(0x270, 1)),
        ("next_stage_inputs", json!([])),
        ("next_stage_inputs", words(0x60, 8)),
        ("next_stage_inputs", words(0x80, 8)),
        ("alpha_test", json!({"function": "less", "reference": 0.5})),
        ("alpha_test", json!({"function": "less", "reference": 0.25})),
        ("alpha_test", json!({"function": "never", "reference": 0.5})),
        ("alpha_to_coverage_dither", json!(true)),
        ("depth_range", json!("minus_one_to_one")),
        ("point_size", json!(2.0)),
        ("early_fragment_tests", json!(true)),
        ("dual_source_blending", json!(true)),
        ("transform_feedback", json!([{"address": 112, "buffer": 0, "offset": 0, "stride": 4}])),
        ("invariant_position", json!(true)),
        ("draw_parameters", json!({"base_vertex": {"cbuf": 0, "offset": 1600}})),
        ("draw_parameters", json!({"draw_id": {"cbuf": 3, "offset": 0}})),
        ("draw_parameters", json!({"instance_id_includes_base": true})),
        ("y_direction", json!("negative")),
    ]
}

fn reopened(dependencies: &Dependencies) -> Dependencies {
    serde_json::from_str(&serde_json::to_string(dependencies).unwrap()).unwrap()
}

/// Checks that the stored record of `first` gives all of that translation again.
#[track_caller]
pub(super) fn assert_rebuilds(shader: &Shader, options: &Options, first: &Translation) {
    let record = reopened(&first.dependencies);
    let second = Compiler::new().translate(shader, &record.replay(), options).unwrap();
    assert_eq!(&second, first);
    assert_eq!(record.replay().unanswered(&second.dependencies), [""; 0]);
}

#[test]
fn every_key_is_checked_and_replayed() {
    let mut states = states();
    states.insert(0, ("subgroup_size", Value::Null));
    let environments: Vec<_> =
        states.iter().map(|(key, value)| environment(&json!({*key: value}).to_string())).collect();
    // The command line moves that key to the host, and no translation reads it.
    let mut effective = BTreeSet::from(["subgroup_size"]);
    let mut compiler = Compiler::new();
    for text in PROGRAMS {
        let file = assemble(text).unwrap();
        let shader = Shader::parse(&file).unwrap();
        for options in [Target::Spirv, Target::Hlsl, Target::Msl].map(Options::new) {
            let results: Vec<_> = environments
                .iter()
                .map(|it| compiler.translate(&shader, it, &options).ok())
                .collect();
            let code = |index: usize| {
                results[index].as_ref().map(|it| (&it.code, &it.reflection.resources))
            };
            for (index, first) in results.iter().enumerate() {
                let Some(first) = first else { continue };
                if code(index) != code(0) {
                    effective.insert(states[index].0);
                }
                assert_rebuilds(&shader, &options, first);
                let record = reopened(&first.dependencies);
                for (other, now) in environments.iter().enumerate() {
                    let (is_same, pair) =
                        (code(other) == code(index), [&states[index], &states[other]]);
                    assert!(
                        is_same || !record.hold_for(now),
                        "{pair:?} for {:?} in {text}",
                        options.target
                    );
                }
            }
        }
    }
    let keys = serde_json::to_value(StaticEnvironment::default()).unwrap();
    assert_eq!(effective, keys.as_object().unwrap().keys().map(String::as_str).collect());
}

#[test]
fn what_does_not_change_the_output_is_no_dependency() {
    let base_vertex = json!({"draw_parameters": {"base_vertex": {"cbuf": 0, "offset": 1600}}});
    let test =
        |function, reference| json!({"alpha_test": {"function": function, "reference": reference}});
    let unread =
        |kind| json!({"next_stage_inputs": [], "vertex_inputs": [{"location": 1, "type": kind}]});
    let integers = json!([{"location": 0, "type": "uint"}]);
    for (text, a, b) in [
        (COLOR, json!({}), json!({"previous_stage_outputs": [112, 128, 132, 160]})),
        (
            COLOR,
            json!({"previous_stage_outputs": [128]}),
            json!({"previous_stage_outputs": [128, 144]}),
        ),
        (COLOR, json!({}), test("always", 0.5)),
        (COLOR, test("never", 0.25), test("never", 0.5)),
        (
            COLOR,
            json!({"color_outputs": integers}),
            json!({"color_outputs": integers, "alpha_to_coverage_dither": true}),
        ),
        (
            VERTEX,
            json!({"next_stage_inputs": [128]}),
            json!({"next_stage_inputs": [124, 128, 1020]}),
        ),
        (VERTEX, json!({}), base_vertex),
        (VERTEX, unread("float"), unread("uint")),
        (VERTEX, unread("float"), unread("uscaled")),
        (POINTS, json!({}), json!({"point_size": 4})),
    ] {
        let file = assemble(text).unwrap();
        let states = [&a, &b].map(|state| environment(&state.to_string()));
        let [first, second] = states.each_ref().map(|state| translate(&shader(&file), state));
        assert_eq!(first.code, second.code, "{a} and {b}");
        assert!(reopened(&first.dependencies).hold_for(&states[1]), "{a} for {b}");
        assert!(reopened(&second.dependencies).hold_for(&states[0]), "{b} for {a}");
    }
}

#[test]
fn code_and_constants_from_guest_memory_are_replayed() {
    let mut shader = shader(SWITCH);
    let size = shader.program_size().unwrap();
    let memory = GuestMemory { code: shader.code.to_vec(), constants: shader.constants.to_vec() };
    for own in [0, 32] {
        (shader.code, shader.constants) = (&memory.code[..own], &[]);
        let first = translate(&shader, &memory);
        assert!((size / 2..size).contains(&first.dependencies.code_end()));
        assert_rebuilds(&shader, &Options::default(), &first);
    }
}

#[test]
fn a_question_that_the_record_lacks_is_named_and_its_default_is_checked() {
    let old: Dependencies = serde_json::from_str(
        r#"{"v1": [{"color_output": [0, "uint"]}, {"code": [8, [1, 2, 3]]}]}"#,
    )
    .unwrap();
    let mut bytes = [0; 4];
    assert_eq!((old.replay().read_code(9, &mut bytes), bytes), (2, [2, 3, 0, 0]));

    let file = assemble(&COLOR.replace(".output", ".output color1.x\n.output")).unwrap();
    let rebuilt = translate(&shader(&file), &old.replay()).dependencies;
    let open = old.replay().unanswered(&rebuilt);
    assert!(open.contains(&"bgra_targets") && !open.contains(&"read_code"), "{open:?}");
    let game = |bgra: bool| {
        let target = json!({"color_outputs": [{"location": 0, "type": "uint", "bgra": bgra}]});
        environment(&target.to_string())
    };
    assert_eq!([false, true].map(|bgra| rebuilt.hold_for(&game(bgra))), [true, false]);
}

#[test]
fn digests_tell_keys_apart() {
    let reflection = translate(&shader(FRAGMENT), &()).reflection;
    let changes: [&dyn Fn(&mut Options); 8] = [
        &|_| {},
        &|it| it.target = Target::Ir,
        &|it| it.host.limits.max_images -= 1,
        &|it| it.first_bindings.push(FirstBinding::new(ResourceKind::Texture, 1)),
        &|it| it.continue_after(&reflection),
        &|it| it.names.inputs.push(Default::default()),
        &|it| it.part = "kernel".parse().unwrap(),
        &|it| it.driver = Some(Driver::Nvn),
    ];
    let options = changes.map(|change| {
        let mut options = Options::default();
        change(&mut options);
        options
    });
    let changes: [fn(&mut Shader); 6] = [
        |_| {},
        |it| it.code = &it.code[8..],
        |it| it.constants = &[1],
        |it| it.header = None,
        |it| it.architecture = Architecture::Ampere,
        |it| it.per_sample_shading = true,
    ];
    let shaders = changes.map(|change| {
        let mut shader = shader(FRAGMENT);
        change(&mut shader);
        shader
    });
    let digests = options.iter().map(Options::digest).chain(shaders.iter().map(Shader::digest));
    assert_eq!(digests.collect::<HashSet<_>>().len(), options.len() + shaders.len());

    let copy = FRAGMENT.to_vec();
    assert_eq!(shader(&copy).digest(), shaders[0].digest());
    let keys: HashSet<_> = shaders.into_iter().zip(options).collect();
    assert!(keys.contains(&(shader(&copy), Options::default())));
}

#[test]
fn the_command_writes_dependencies_and_takes_them_as_its_environment() {
    let mut headed = shader(FRAGMENT);
    let memory = GuestMemory { code: headed.code.to_vec(), constants: Vec::new() };
    headed.code = &[];
    let record = serde_json::to_vec(&translate(&headed, &memory).dependencies).unwrap();
    let scratch = Scratch::with(&[
        ("a.dksh", FRAGMENT),
        ("header.bin", headed.header.unwrap().as_bytes()),
        ("guest.json", &record),
        ("state.json", br#"{"color_outputs": [{"location": 0, "type": "uint"}]}"#),
        ("old.json", br#"{"v1": []}"#),
        ("later.json", br#"{"v99": []}"#),
    ]);
    let plain = scratch.succeed("translate a.dksh");
    let first = scratch.succeed("translate a.dksh --env state.json --dependencies a.json");
    assert_ne!(first, plain);
    assert_eq!(scratch.succeed("translate a.dksh --env a.json"), first);
    assert_eq!(scratch.succeed("translate header.bin --driver deko3d --env guest.json"), plain);

    scratch.succeed("translate a.dksh --env a.json --out-dir out --dependencies out");
    assert_eq!(scratch.read("out/a.deps.json"), scratch.read("a.json"));

    let warnings = scratch.command("translate a.dksh --env old.json").output().unwrap().stderr;
    assert!(String::from_utf8(warnings).unwrap().contains("do not say `alpha_test`, "));
    scratch.fail("translate a.dksh --env later.json", "v99");
}
