//! What users stored with a release opens in every later one. The files in `stored/` never change:
//! a new version of a format gets a new folder.

use std::fs;
use std::path::{Path, PathBuf};

use sasslift::environment::StaticEnvironment;
use sasslift::ir::Instruction;
use sasslift::{Compiler, ConstantAddress, Dependencies, Environment, Options, Reflection};
use serde_json::Value;

use crate::command::Scratch;
use crate::{EVALUATION, FRAGMENT, SWITCH, shader};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/interface/stored/1")
}

fn stored(name: &str) -> String {
    fs::read_to_string(folder().join(name)).unwrap()
}

#[test]
fn ir_text_translates() {
    for name in
        ["histogram.comp", "line.geom", "modes.frag", "palette.vert", "patch.tesc", "switch.comp"]
    {
        let translation =
            Compiler::new().translate_ir(&stored(&format!("{name}.ir")), &(), &Options::default());
        assert!(name.ends_with(translation.unwrap().reflection.stage.abbreviation()));
    }
}

#[test]
fn every_operation_keeps_its_name() {
    let names = stored("operations.txt");
    let lost: Vec<_> =
        names.split_whitespace().filter(|name| Instruction::from_name(name).is_none()).collect();
    assert_eq!(lost, [""; 0]);
}

#[test]
fn assembly_gives_the_same_program() {
    for (name, file) in
        [("texture.frag", FRAGMENT), ("storage.tese", EVALUATION), ("switch.comp", SWITCH)]
    {
        let assembled = sasslift::maxwell::assemble(&stored(&format!("{name}.sass"))).unwrap();
        assert_eq!(shader(&assembled), shader(file), "{name}");
    }
}

#[test]
fn dependencies_hold_where_they_did() {
    let dependencies: Dependencies = serde_json::from_str(&stored("dependencies.json")).unwrap();
    let same: StaticEnvironment = serde_json::from_str(
        r#"{"color_outputs": [{"location": 0, "type": "uint"}], "constants": [{"cbuf": 1, "offset": 4, "words": [6, 7]}]}"#,
    )
    .unwrap();
    assert!(dependencies.hold_for(&same) && !dependencies.hold_for(&()));
}

#[test]
fn dependencies_of_version_2_are_replayed_and_keep_what_they_ignore() {
    let dependencies: Dependencies =
        serde_json::from_str(&stored("../2/dependencies.json")).unwrap();
    let (replay, mut code) = (dependencies.replay(), [0; 3]);
    assert_eq!((replay.read_code(8, &mut code), code), (3, [1, 2, 3]));
    assert_eq!(replay.constant(ConstantAddress { cbuf: 2, offset: 32 }), Some(7));
    assert_eq!(replay.known_color_outputs(), 1);
    let holds_after = |written: &str| {
        let text = stored("../2/dependencies.json").replace("[128]", written);
        dependencies.hold_for(&serde_json::from_str::<Dependencies>(&text).unwrap().replay())
    };
    assert_eq!(["[128, 136]", "[128, 132]"].map(holds_after), [true, false]);
}

/// Whether `new` has all that `old` has.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn reflection_keeps_its_keys() {
    let old: Value = serde_json::from_str(&stored("reflection.json")).unwrap();
    let reflection: Reflection = serde_json::from_value(old.clone()).unwrap();
    assert!(extends(&serde_json::to_value(reflection).unwrap(), &old));
}

#[test]
fn the_command_reads_environments_names_and_bindings() {
    let names = ["environment.json", "names.json", "bindings.json"];
    let [environment, symbols, bindings] = names.map(stored);
    let scratch = Scratch::with(&[
        ("shader.dksh", FRAGMENT),
        (names[0], environment.as_bytes()),
        (names[1], symbols.as_bytes()),
        (names[2], bindings.as_bytes()),
    ]);
    let text =
        scratch.succeed("decompile shader.dksh --env environment.json --bindings bindings.json");
    let text = String::from_utf8(text).unwrap();
    assert!(
        text.contains("layout(binding = 4) uniform sampler2D") && text.contains("out uvec4"),
        "{text}"
    );
    let text =
        String::from_utf8(scratch.succeed("decompile shader.dksh --names names.json")).unwrap();
    assert!(text.contains("in vec2 normal;"), "{text}");
}
