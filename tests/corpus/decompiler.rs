//! Random shaders give the same on Vulkan when decompiled and compiled again as when translated.
//!
//! `SASSLIFT_DECOMPILER_SEEDS=0..2000` runs more. The files are left in `target/tmp/decompiler`.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::blob;
use super::random_shader::{
    FLOAT_TARGETS, INTEGER_TARGETS, POINTER, RandomShader, SIDE, STORED_WORDS,
};

const USUAL_SEEDS: Range<u64> = 0..60;
const TARGETS: usize = FLOAT_TARGETS + INTEGER_TARGETS;

const VERTEX_SHADER: &str = "\
    .stage vertex\n.input a[0x80].xyzw\n.output a[0x70].xyzw\nALD.128 R0, a[0x80]; AST.128 a[0x70], R0; EXIT";

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("SASSLIFT_DECOMPILER_SEEDS") else { return USUAL_SEEDS };
    let (first, end) = text.split_once("..").expect("seeds are a range, as in 0..100");
    first.parse().unwrap()..end.parse().unwrap()
}

/// A case that expects each colour target and then the stored words to be as `result` says.
fn case(seed: u64, shader: &RandomShader, result: impl Fn(usize) -> Vec<u32>) -> Value {
    let is_float = |target| target < FLOAT_TARGETS;
    let types = [&["float"; FLOAT_TARGETS][..], &["sint", "uint"]].concat();
    let formats = types
        .iter()
        .map(|name| format!("R32G32B32A32_{}", name.replace("float", "sfloat").to_uppercase()));
    let outputs = (0..TARGETS).map(|target| json!({"location": target, "type": types[target]}));
    let colors = (0..TARGETS).map(|target| {
        json!({"color": target, "as": if is_float(target) { "f32" } else { "u32" }, "abs": 0, "rel": 0, "data": blob(&result(target))})
    });
    let stored = json!({"buffer": "stored", "as": "u32", "data": blob(&result(TARGETS))});
    let corners = [-1., -1., 0., 1., 3., -1., 0., 1., -1., 3., 0., 1.].map(f32::to_bits);
    let [floats, words, rows, lanes] = shader.buffers.each_ref().map(|words| blob(words));
    let args: &[&str] = if seed.is_multiple_of(2) { &[] } else { &["--no-inline"] };
    json!({
        "stages": {"vert": {"env": {}}, "frag": {"env": {"color_outputs": outputs.collect::<Value>()}, "args": args}},
        "buffers": {"stored": blob(&[0; SIDE * SIDE * STORED_WORDS])},
        "pointers": [{"stage": "frag", "cbuf": 0, "offset": POINTER, "buffer": "stored"}],
        "framebuffer": {"size": [SIDE, SIDE], "color": formats.collect::<Value>(), "depth": false, "clear": [0, 0, 0, 0]},
        "steps": [{
            "cbufs": {"frag": {"2": floats, "3": words, "4": rows, "5": lanes}},
            "draw": {
                "topology": "triangle_list", "vertices": 3, "instances": 1,
                "attributes": [{"location": 0, "format": "R32G32B32A32_SFLOAT", "data": blob(&corners)}],
            },
            "expect": colors.chain([stored]).collect::<Value>(),
        }],
    })
}

/// Runs the corpus in `folder`, keeps what it made in `folder/kept`, and gives the report.
fn run(folder: &Path, kept: &str, options: &[&str]) -> String {
    let run = Command::new(super::conformance().join("run"))
        .args([
            "--translator",
            env!("CARGO_BIN_EXE_sasslift"),
            "--corpus",
            "corpus",
            "--keep",
            kept,
        ])
        .args(options)
        .current_dir(folder)
        .output()
        .expect("the conformance runner starts");
    String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned()
}

#[test]
fn random_shaders_mean_the_same_when_decompiled() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("decompiler");
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    let shaders: Vec<_> = seeds().map(|seed| (seed, RandomShader::new(seed))).collect();
    assert!(!shaders.is_empty(), "there are no seeds");
    let place = |part: &str, seed: u64| folder.join(format!("{part}/random/{seed}"));
    let write_case = |seed, case: Value| {
        fs::write(place("corpus", seed).join("case.json"), case.to_string()).unwrap()
    };
    for (seed, shader) in &shaders {
        let files = place("corpus", *seed);
        fs::create_dir_all(&files).unwrap();
        fs::write(files.join("frag.sass"), &shader.assembly).unwrap();
        for (name, assembly) in [("vert.dksh", VERTEX_SHADER), ("frag.dksh", &shader.assembly)] {
            let binary = sasslift::maxwell::assemble(assembly)
                .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            fs::write(files.join(name), binary).unwrap();
        }
        write_case(*seed, case(*seed, shader, |_| vec![0; SIDE * SIDE * 4]));
    }

    // The runner has no way to record, so this run mismatches, and leaves what it got.
    let report = run(&folder, "translated", &["--target", "spirv"]);
    for (seed, shader) in &shaders {
        let result = |number: usize| {
            let bytes = fs::read(place("translated", *seed).join(format!("step0.{number}.actual")));
            let bytes = bytes.unwrap_or_else(|_| panic!("seed {seed} did not run:\n{report}"));
            let words: Vec<_> =
                bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
            let is_whole = |&word: &u32| f32::from_bits(word).fract() == 0.0;
            assert!(
                number >= FLOAT_TARGETS || words.iter().all(is_whole),
                "seed {seed} is not exact"
            );
            words
        };
        assert!((0..TARGETS).flat_map(result).any(|word| word != 0), "seed {seed} drew nothing");
        write_case(*seed, case(*seed, shader, result));
    }

    let report = run(&folder, "decompiled", &["--target", "glsl", "--extra=--readable"]);
    let all_passed = format!("\n{} passed, 0 failed", shaders.len());
    assert!(report.contains(&all_passed), "{report}\nThe files are in {}", folder.display());
}
