mod caching;
mod guesses;
mod handles;

use sasslift::environment::{AlphaTest, Comparison, Dependency, StaticEnvironment};
use sasslift::{
    Binding, Code, Compiler, ConstantAddress, Dependencies, Environment, GlslFlavor, Options,
    ResourceKind, Shader, Target, Translation,
};

use crate::{FRAGMENT, SWITCH, shader};

const TEXTURE_HANDLE: ConstantAddress = ConstantAddress { cbuf: 0, offset: 1752 };

fn environment(json: &str) -> StaticEnvironment {
    serde_json::from_str(json).unwrap()
}

fn translate(shader: &Shader, environment: &dyn Environment) -> Translation {
    Compiler::new().translate(shader, environment, &Options::default()).unwrap()
}

struct GuestMemory {
    code: Vec<u8>,
    constants: Vec<u8>,
}

impl Environment for GuestMemory {
    fn read_code(&self, offset: u32, buffer: &mut [u8]) -> usize {
        std::io::Read::read(&mut self.code.get(offset as usize..).unwrap_or(&[]), buffer).unwrap()
    }

    fn constant(&self, address: ConstantAddress) -> Option<u32> {
        let word = self.constants.get(address.offset.into()..)?.first_chunk()?;
        (address.cbuf == 1).then_some(u32::from_le_bytes(*word))
    }
}

#[test]
fn code_and_jump_tables_can_come_from_guest_memory() {
    let whole = shader(SWITCH);
    let mut memory = GuestMemory { code: whole.code.to_vec(), constants: whole.constants.to_vec() };
    let mut empty = whole.clone();
    (empty.code, empty.constants) = (&[], &[]);
    let Translation { code, dependencies, .. } = translate(&empty, &memory);
    assert_eq!(code, translate(&whole, &()).code);

    *memory.code.last_mut().unwrap() ^= 1;
    assert!(dependencies.hold_for(&memory), "bytes past the program do not matter");
    memory.constants[4] ^= 8;
    assert!(!dependencies.hold_for(&memory), "the jump table does");
    memory.constants[4] ^= 8;
    memory.code[8] ^= 1;
    assert!(!dependencies.hold_for(&memory), "and so does the code");
}

#[test]
fn dependencies_cover_what_was_read_and_no_more() {
    let state = |extra: &str| {
        environment(&format!(r#"{{"textures": [{{"cbuf": 0, "offset": 1752 {extra}}}]}}"#))
    };
    let dependencies = translate(&shader(FRAGMENT), &state("")).dependencies;
    assert!(
        dependencies
            .as_slice()
            .contains(&Dependency::Texture(TEXTURE_HANDLE, state("").texture(TEXTURE_HANDLE)))
    );
    assert!(dependencies.hold_for(&state(r#"}, {"cbuf": 0, "offset": 4, "dim": "cube""#)));
    assert!(!dependencies.hold_for(&state(r#", "type": "uint""#)));
    assert!(!dependencies.hold_for(&()));

    let stored = serde_json::to_string(&dependencies).unwrap();
    assert_eq!(serde_json::from_str::<Dependencies>(&stored).unwrap(), dependencies);
}

#[test]
fn floats_that_json_lacks_are_stored_and_hold() {
    let state = |float: f32| {
        let mut state = StaticEnvironment::default();
        state.alpha_test = Some(AlphaTest::new(Comparison::Less, float));
        state.point_size = Some(float);
        state
    };
    for file in [FRAGMENT, crate::VERTEX] {
        for float in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.1] {
            let dependencies = translate(&shader(file), &state(float)).dependencies;
            let stored = serde_json::to_string(&dependencies).unwrap();
            let opened: Dependencies = serde_json::from_str(&stored).unwrap();
            assert_eq!([float, 2.0].map(|now| opened.hold_for(&state(now))), [true, false]);
        }
    }
}

#[test]
fn the_colour_targets_follow_from_their_types_unless_they_are_given() {
    let types =
        r#""color_outputs": [{"location": 0, "type": "float"}, {"location": 2, "type": "uint"}]"#;
    assert_eq!(environment("{}").color_targets(), None);
    assert_eq!(environment(&format!("{{{types}}}")).color_targets(), Some(0b101));
    assert_eq!(
        environment(&format!(r#"{{{types}, "color_targets": 7}}"#)).color_targets(),
        Some(7)
    );
}

#[test]
fn glsl_for_opengl_gets_its_host_by_default() {
    let file = sasslift::maxwell::assemble(include_str!("../c/high-half.frag.sass")).unwrap();
    let demotes = |flavor| {
        let mut options = Options::new(Target::Glsl);
        options.glsl_flavor = flavor;
        let code = Compiler::new().translate(&shader(&file), &(), &options).unwrap().code;
        matches!(code, Code::Text(text) if text.contains("demote"))
    };
    assert_eq!([GlslFlavor::Vulkan, GlslFlavor::OpenGl].map(demotes), [true, false]);
}

#[test]
fn the_caller_chooses_bindings() {
    let mut options = Options::default();
    options.descriptor_set = 2;
    options.bindings.push(Binding::new(ResourceKind::Texture, TEXTURE_HANDLE, 41));
    let reflection =
        Compiler::new().translate(&shader(FRAGMENT), &(), &options).unwrap().reflection;
    let texture = reflection
        .resources
        .iter()
        .find(|resource| resource.kind == ResourceKind::Texture)
        .unwrap();
    assert_eq!((texture.set, texture.binding), (2, 41));
}

#[test]
fn a_misspelt_key_is_named_at_any_depth() {
    for (json, key) in [
        (r#"{"texture": []}"#, "`texture`"),
        (r#"{"textures": [{"cbuf": 0, "offset": 0, "dims": "2d"}]}"#, "`dims`"),
        (r#"{"images": [{"cbuf": 0, "offset": 0, "format": "rgba9"}]}"#, "`rgba9`"),
        (r#"{"draw_parameters": {"draw_id": {"cbuf": 0, "ofset": 8}}}"#, "`ofset`"),
        (r#"{"alpha_test": {"function": "less", "ref": 0.5}}"#, "`ref`"),
        (r#"{"next_stage_inputs": [130]}"#, "130"),
    ] {
        let error = serde_json::from_str::<StaticEnvironment>(json).unwrap_err().to_string();
        assert!(error.contains(key), "{error}");
    }
}

#[test]
fn the_manuals_example_has_every_key() {
    let manual = include_str!("../../docs/cli.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let keys =
        |value: serde_json::Value| value.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(
        keys(serde_json::from_str(example).unwrap()),
        keys(serde_json::to_value(environment(example)).unwrap())
    );
}
