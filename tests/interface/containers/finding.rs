//! Finding one shader among many: options, channels, and files that are packed in some way.

use sasslift::maxwell;
use serde_json::{Value, json};

use super::relocatable::{self, Model};
use crate::command::Scratch;
use crate::{COMPUTE, FRAGMENT, SWITCH, VERTEX, shader};

/// Programs 0 to 3 are of `cloth`, where two keys lead to the second pair, and 4 is of `glass`.
fn archive(version: u8) -> Vec<u8> {
    let pair = [shader(VERTEX), shader(FRAGMENT)];
    let cloth = relocatable::bnsh(&[&pair, &pair], false);
    let glass = relocatable::bnsh(&[&[shader(SWITCH)]], false);
    let models = [
        Model { name: "cloth", bnsh: cloth, keys: &[([1, 0], 1), ([0, 1], 0), ([2, 1], 1)] },
        Model { name: "glass", bnsh: glass, keys: &[([2, 0], 0)] },
    ];
    relocatable::bfsha(version, &models)
}

fn info(scratch: &Scratch, arguments: &str) -> Value {
    serde_json::from_slice(&scratch.succeed(&format!("info --json {arguments}"))).unwrap()
}

fn text(scratch: &Scratch, arguments: &str) -> String {
    String::from_utf8(scratch.succeed(arguments)).unwrap()
}

#[test]
fn info_lists_options_and_the_choices_of_each_program() {
    for version in 4..=9 {
        let scratch = Scratch::with(&[("a.bfsha", &archive(version))]);
        let found = info(&scratch, "a.bfsha");
        let options = json!([
            {"name": "fog", "choices": ["off", "linear", "dense"], "default": "off", "dynamic": false},
            {"name": "skin", "choices": ["0", "1"], "default": "1", "dynamic": true},
        ]);
        assert_eq!(found["models"][1], json!({"name": "glass", "options": options}));
        let ways = json!([{"fog": "linear", "skin": "0"}, {"fog": "dense", "skin": "1"}]);
        assert_eq!(found["programs"][3]["options"], ways);
    }
    let listing = text(&Scratch::with(&[("a.bfsha", &archive(9))]), "info a.bfsha");
    for row in
        ["model cloth\n", "fog: off, linear, dense (default off)", " fog=dense\n", "the defaults"]
    {
        assert!(listing.contains(row), "{listing}");
    }
}

#[test]
fn options_pick_programs_in_every_command() {
    let packed = [b"pak", &archive(5)[..]].concat();
    let scratch =
        Scratch::with(&[("in/a.bfsha", &archive(9)), ("in/b.dksh", VERTEX), ("pak", &packed)]);
    for (options, numbers) in [
        ("fog=dense", &[2, 3, 4][..]),
        ("skin=1", &[0, 1, 2, 3]),
        ("fog=dense --option skin=0", &[4]),
        ("fog=off --stage frag", &[1]),
    ] {
        for file in ["in/a.bfsha", "pak --scan"] {
            let found = info(&scratch, &format!("{file} --option {options}"));
            let programs = found["programs"].as_array().unwrap().iter();
            assert_eq!(
                programs.map(|it| it["program"].as_u64().unwrap()).collect::<Vec<_>>(),
                numbers
            );
        }
    }
    for command in ["translate -t glsl", "decompile", "disasm", "graph"] {
        let chosen =
            text(&scratch, &format!("{command} in/a.bfsha --option fog=dense --option skin=0"));
        assert_eq!(chosen, text(&scratch, &format!("{command} in/a.bfsha --program 4")));
    }
    scratch.succeed("disasm in --option fog=off --out-dir out");
    assert_eq!(scratch.list("out"), ["a.0.vert.sass", "a.1.frag.sass"]);
    for (arguments, cause) in [
        ("a.bfsha --option fgo=off", "no model has an option `fgo`"),
        ("a.bfsha --option skim=0", "did you mean `skin`?"),
        ("a.bfsha --option fog=thin", "it has off, linear, dense"),
        ("a.bfsha --option fog=off --option skin=0", "no program with those options"),
        ("a.bfsha --option fog", "NAME=VALUE"),
        ("b.dksh --option fog=off", "it has no options"),
    ] {
        scratch.fail(&format!("decompile in/{arguments}"), cause);
    }
}

/// Red is a texel times a uniform, green is picked by a branch, blue is indexed, and alpha is summed
/// in a loop through local memory.
const CHANNELS: &str = "#version 460
layout(binding = 18) uniform sampler2D albedo;
layout(binding = 2) uniform Scene { vec4 tint; vec4 unused; vec4 bones[8]; };
layout(location = 1) in vec4 uv;
layout(location = 2) flat in ivec4 color;
layout(location = 0) out vec4 result;
void main() {
    if (uv.w < 0.0) discard;
    result.r = texture(albedo, uv.xy).b * tint.y;
    if (uv.z > tint.x) result.g = textureLod(albedo, vec2(0.5), 0.0).a; else result.g = 1.0;
    result.b = bones[color.x].z;
    float sums[4] = float[](0.0, 0.0, 0.0, 0.0);
    for (int i = 0; i < color.y; i++) sums[i & 3] += tint.w;
    result.a = sums[color.z & 3];
}";

/// Each output's sources, as short names.
fn sources(program: &Value) -> Vec<String> {
    let describe = |sources: &Value| {
        let lists =
            ["inputs", "uniforms", "textures"].map(|list| sources[list].as_array().unwrap());
        let names = lists.into_iter().flatten().map(|it| {
            let name = [&it["name"], &it["member"], &it["location"], &it["offset"]];
            let name = name.into_iter().find(|name| !name.is_null()).unwrap();
            let index = if it["indexed"] == true { "[]" } else { "" };
            format!("{}{index}.{}", name.to_string().trim_matches('"'), it["channel"])
        });
        format!("{}: {}", sources["output"]["channel"], names.collect::<Vec<_>>().join(" "))
    };
    program["dependencies"].as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn dependencies_follow_values_branches_loops_and_memory() {
    let scratch = Scratch::with(&[("a.frag", CHANNELS.as_bytes())]);
    scratch.succeed("translate a.frag -t ir -o a.ir");
    let expected = [
        "0: 1.0 1.1 4.null 1752.2",
        "1: 1.2 0.null 1752.3",
        "2: 2.0 40[].null",
        "3: 2.1 2.2 12.null",
        "null: 1.3",
    ];
    assert_eq!(sources(&info(&scratch, "a.ir --dependencies")["programs"][0]), expected);
    assert!(info(&scratch, "a.ir")["programs"][0].get("dependencies").is_none());
    scratch.fail("info a.ir --dependencies", "--json");
}

#[test]
fn dependencies_have_the_names_of_the_container() {
    let code = ".stage fragment\n.driver nvn\n.input a[0x90].x flat\n.input a[0xa0].y flat\n.output color0.xy
        IPA.CONSTANT R2, a[0x90]; IPA.CONSTANT R4, a[0xa4]; MOV R3, RZ; MOV R1, RZ; MOV R0, c[5][0x8];
        ISETP.EQ.AND P0, PT, R4, RZ, PT; @P0 EXIT;
        TEX.LZ R1, R2, RZ, 0x2c, 2D, 0x4; EXIT;";
    let bnsh = relocatable::bnsh(&[&[shader(&maxwell::assemble(code).unwrap())]], false);
    let file = relocatable::bfsha(9, &[Model { name: "a", bnsh, keys: &[([0, 0], 0)] }]);
    let found = info(&Scratch::with(&[("a.bfsha", &file)]), "a.bfsha --dependencies");
    assert_eq!(sources(&found["programs"][0])[..2], ["0: tint.2", "1: uv.0 color.1 albedo.2"]);
    assert_eq!(found["programs"][0]["dependencies"][0]["uniforms"][0]["block"], "Scene");
}

#[test]
fn only_keeps_what_some_channels_need() {
    let scratch = Scratch::with(&[("a.frag", CHANNELS.as_bytes()), ("a.dksh", VERTEX)]);
    for (name, channels) in
        [("result.x", "0"), ("out_color0.ga", "13"), ("0.z", "2"), ("0", "0123")]
    {
        let ir = text(&scratch, &format!("translate a.frag -t ir --only {name}"));
        let is_written = |channel: &char| ir.contains(&format!("output[generic0.{channel}]"));
        assert_eq!("0123".chars().filter(is_written).collect::<String>(), channels);
        assert_eq!(ir.contains("sample["), channels.contains('0'), "{ir}");
    }
    let position = text(&scratch, "decompile a.dksh --only gl_Position.y");
    assert!(position.contains("gl_Position.y =") && !position.contains("out_attr"), "{position}");
    for name in ["gl_Position.q", "gl_Position.", "out_attr7.x", "gl_Position[9]"] {
        scratch.fail(&format!("decompile a.dksh --only {name}"), "writes no output");
    }
}

#[test]
fn compressed_files_are_named_as_such() {
    for (magic, name) in
        [(&b"\x28\xB5\x2F\xFD"[..], "zstd"), (b"Yaz0", "Yaz0"), (b"\x1F\x8B\x08", "gzip")]
    {
        // Data that does not shrink is stored as it is.
        let file = [magic, &[0; 12], VERTEX].concat();
        let files = [("in/a.bnsh.zs", &file[..]), ("in/notes.gz", &file), ("in/b.dksh", VERTEX)];
        let scratch = Scratch::with(&files);
        for options in ["", " --scan", " --stage frag", " --from glsl", " --control in/b.dksh"] {
            scratch.fail(
                &format!("decompile in/a.bnsh.zs{options}"),
                &format!("compressed with {name}"),
            );
        }
        scratch.fail("disasm in --out-dir out", "1 succeeded, 1 failed, 1 other files skipped");
    }
}

#[test]
fn a_dksh_in_two_arrays_opens_with_its_control_part() {
    for file in [COMPUTE, SWITCH, FRAGMENT] {
        let unpadded =
            |part: &[u8]| part[..=part.iter().rposition(|&it| it != 0).unwrap()].to_vec();
        let (control, code) = (unpadded(&file[..0x100]), unpadded(&file[0x100..]));
        let scratch = Scratch::with(&[("whole", file), ("control", &control), ("code", &code)]);
        assert_eq!(text(&scratch, "disasm code --control control"), text(&scratch, "disasm whole"));
        scratch.fail("disasm code --control whole", "control part needs 0x100 bytes");
    }
    Scratch::with(&[("control", &COMPUTE[..0x58])])
        .fail("disasm control", "this file as --control");
}
