//! Runs the walk-through in the manual.

use sasslift::container::Container;

use super::relocatable::{self, Model, assert_loadable};
use crate::command::Scratch;
use crate::{VERTEX, shader};

const MANUAL: &str = include_str!("../../../docs/modding.md");

const CLOTH: &str = "#version 460
layout(binding = 18) uniform sampler2D albedo;
layout(binding = 2) uniform Scene { vec4 tint; };
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = texture(albedo, uv) + tint;
#ifdef DENSE
    color *= vec4(0.875, 0.5, 0.125, 0.75);
#endif
}";

fn archive() -> Vec<u8> {
    let scratch = Scratch::with(&[("a.frag", CLOTH.as_bytes())]);
    let [clear, dense] = ["", " -D DENSE"]
        .map(|define| scratch.succeed(&format!("compile a.frag --driver nvn -o -{define}")));
    let variations = [&clear, &dense].map(|fragment| [shader(VERTEX), shader(fragment)]);
    let bnsh = relocatable::bnsh(&[&variations[0], &variations[1]], false);
    relocatable::bfsha(9, &[Model { name: "cloth", bnsh, keys: &[([0, 1], 0), ([2, 1], 1)] }])
}

#[test]
fn the_walk_through_changes_the_tint_and_nothing_else() {
    let original = archive();
    let scratch = Scratch::with(&[("materials.bfsha", &original)]);
    let section = MANUAL.split("\n## ").find(|it| it.starts_with("A walk-through")).unwrap();
    let (mut output, mut kinds) = (String::new(), Vec::new());
    for block in section.split("```").skip(1).step_by(2) {
        let (kind, body) = block.trim_end().split_once('\n').unwrap();
        match kind {
            "sh" => {
                let arguments = body.strip_prefix("sasslift ").unwrap();
                output = String::from_utf8(scratch.succeed(arguments)).unwrap();
            }
            "text" => assert!(body.lines().all(|line| output.contains(line)), "{output}"),
            _ => {
                let (old, new) = body.strip_prefix('-').unwrap().split_once("\n+").unwrap();
                let text = String::from_utf8(scratch.read("cloth.frag")).unwrap();
                assert!(text.contains(old), "{text}");
                std::fs::write(scratch.0.join("cloth.frag"), text.replace(old, new)).unwrap();
            }
        }
        kinds.push(kind);
    }
    assert_eq!(kinds, ["sh", "text", "sh", "diff", "sh", "sh", "text"]);
    assert!(!output.contains("0.875"), "{output}");

    let modded = scratch.read("modded.bfsha");
    assert_loadable(&modded);
    let [before, after] = [&original, &modded].map(|file| Container::parse(file).unwrap().programs);
    let is_same = |number: usize| {
        before[number].as_ref().unwrap().shader == after[number].as_ref().unwrap().shader
    };
    assert_eq!([0, 1, 2, 3].map(is_same), [true, true, true, false]);
    let [before, after] = ["materials", "modded"].map(|name| {
        scratch.succeed(&format!("translate {name}.bfsha --program 3 -o x --reflect x.json"));
        scratch.json("x.json")
    });
    assert_eq!(before, after);
}
