//! Draws full-screen passes on Vulkan, at other resolutions and with coordinates in texels.

use std::fs;
use std::process::Command;

use sasslift::HostUniforms;
use serde_json::{Value, json};

use crate::blob;

/// The runner knows push constants only as bytes in the reflection, so this puts them there.
const TRANSLATOR: &str = r#"
import json, subprocess, sys
push_constants, *command = sys.argv[1:]
subprocess.run(command, check=True)
path = command[command.index("--reflect") + 1]
reflection = json.load(open(path))
reflection["resources"] = [it for it in reflection["resources"] if it["kind"] != "push_constants"]
json.dump({**reflection, "push_constants": push_constants}, open(path, "w"))
"#;

const VERTEX: &str = ".stage vertex\nALD.128 R0, a[0x80]; AST.128 a[0x70], R0; EXIT";
const START: &str = ".stage fragment\n.input a[0x70].xy\n.output color0.x
    IPA.PASS R4, a[0x70]; IPA.PASS R5, a[0x74]";
const OWN_PIXEL: &str = "F2I.S32.F32.TRUNC R4, R4; F2I.S32.F32.TRUNC R5, R5";

/// A square of words.
fn picture(side: u32, pixel: impl Fn(u32, u32) -> u32) -> Vec<u32> {
    (0..side * side).map(|at| pixel(at % side, at / side)).collect()
}

fn texture(texels: &[u32]) -> Value {
    let side = texels.len().isqrt();
    json!({"dim": "2d", "format": "R32_UINT", "size": [side, side, 1], "data": blob(texels)})
}

/// Checks that `body` draws `expected` in every target. Handles 8 and 9 have the two `textures`.
fn draw(body: &str, textures: [&[u32]; 2], uniforms: Option<HostUniforms>, expected: &[u32]) {
    let corners = [-1, -1, 0, 1, 3, -1, 0, 1, -1, 3, 0, 1].map(|it| (it as f32).to_bits());
    let side = expected.len().isqrt();
    let case = json!({
        "stages": {"vert": {"env": {}}, "frag": {"env": {
            "textures": [
                {"cbuf": 0, "offset": 32, "type": "uint", "normalized": false},
                {"cbuf": 0, "offset": 36, "type": "uint"},
            ],
            "color_outputs": [{"location": 0, "type": "uint"}],
        }}},
        "textures": {"first": texture(textures[0]), "second": texture(textures[1])},
        "handles": [
            {"stage": "frag", "cbuf": 0, "offset": 32, "texture": "first"},
            {"stage": "frag", "cbuf": 0, "offset": 36, "texture": "second"},
        ],
        "framebuffer": {"size": [side, side], "color": ["R32_UINT"]},
        "steps": [{
            "draw": {"topology": "triangle_list", "vertices": 3, "attributes": [
                {"location": 0, "format": "R32G32B32A32_SFLOAT", "data": blob(&corners)},
            ]},
            "expect": [{"color": 0, "as": "u32", "data": blob(expected)}],
        }],
    });
    let corpus = tempfile::tempdir().unwrap();
    let (folder, script) =
        (corpus.path().join("pictures/pass"), corpus.path().join("translate.py"));
    fs::create_dir_all(&folder).unwrap();
    fs::write(&script, TRANSLATOR).unwrap();
    fs::write(folder.join("case.json"), case.to_string()).unwrap();
    for (name, text) in [("vert.dksh", VERTEX), ("frag.dksh", &format!("{START}; {body}; EXIT"))] {
        fs::write(folder.join(name), sasslift::maxwell::assemble(text).unwrap()).unwrap();
    }

    let (words, command) =
        (uniforms.unwrap_or_default().to_words(), env!("CARGO_BIN_EXE_sasslift"));
    let translator = format!("python3 '{}' {} '{command}'", script.display(), blob(&words));
    let scaling = if uniforms.is_some() { "--scale-resolution --push-constants" } else { "" };
    for (target, flavor) in [("spirv", ""), ("glsl", ""), ("hlsl", "--hlsl-flavor vulkan")] {
        let run = Command::new(crate::conformance().join("run"))
            .args(["--translator", &translator, "--target", target, "-j", "1"])
            .args([&format!("--extra={scaling} {flavor}"), "--corpus"])
            .arg(corpus.path())
            .output()
            .expect("the conformance runner starts");
        let [report, errors] = [&run.stdout, &run.stderr].map(|it| String::from_utf8_lossy(it));
        assert!(report.contains("1 passed, 0 failed"), "{target}: {report}{errors}");
    }
}

/// Twice the resolution, with the first texture scaled.
fn doubled() -> Option<HostUniforms> {
    let mut uniforms = HostUniforms::scaled([2.0; 2]);
    uniforms.mark_scaled(0);
    Some(uniforms)
}

#[test]
fn at_twice_the_resolution_a_pass_draws_its_picture_doubled() {
    // Mirrors an earlier target by its width, and adds a table that is not scaled.
    let body = format!(
        "{OWN_PIXEL}; MOV R7, R5; TLD.LZ R2, R4, RZ, 8, 2D, 0x1; TLD.LZ R3, R4, RZ, 9, 2D, 0x1
        TXQ R6, RZ, TEX_HEADER_DIMENSION, 8, 0x1; IADD R6, R6, -R4; IADD R6, R6, -1
        TLD.LZ R0, R6, RZ, 8, 2D, 0x1; SHL R0, R0, 8; IADD3 R0, R0, R2, R3"
    );
    let (earlier, table) = (|x, y| x + 10 * y, |x, y| (x + 4 * y) << 16);
    let drawn = |x, y| (earlier(3 - x, y) << 8) + earlier(x, y) + table(x, y);
    draw(&body, [&picture(4, earlier), &picture(4, table)], None, &picture(4, drawn));
    let textures: [&[u32]; 2] = [&picture(8, |x, y| earlier(x / 2, y / 2)), &picture(4, table)];
    draw(&body, textures, doubled(), &picture(8, |x, y| drawn(x / 2, y / 2)));
}

#[test]
fn a_copy_keeps_the_detail_of_a_scaled_target() {
    let detailed = picture(8, |x, y| x + 10 * y);
    draw(
        &format!("{OWN_PIXEL}; TLD.LZ R0, R4, RZ, 8, 2D, 0x1"),
        [&detailed, &[0]],
        doubled(),
        &detailed,
    );
}

#[test]
fn coordinates_in_texels_are_the_guests_at_any_scale() {
    for (side, uniforms) in [(4, None), (8, doubled())] {
        let texels = picture(side, |x, y| x + 10 * y);
        draw("TEX R0, R4, RZ, 8, 2D, 0x1", [&texels, &[0]], uniforms, &texels);
    }
}
