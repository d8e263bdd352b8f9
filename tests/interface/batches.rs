use crate::command::Scratch;
use crate::{COMPUTE, FRAGMENT, VERTEX, shader, synthetic};

#[test]
fn a_folder_is_mirrored_and_one_bad_shader_stops_nothing() {
    let (control, code) = synthetic::nvn(&shader(COMPUTE));
    let scratch = Scratch::with(&[
        ("in/a.dksh", VERTEX),
        ("in/bad.dksh", b""),
        ("in/deep/a.dksh", FRAGMENT),
        ("in/deep/worse.dksh", b""),
        ("in/menu.bin", &synthetic::overlay_bundle(&shader(VERTEX), &shader(FRAGMENT))),
        ("in/notes.txt", b"not a shader"),
        ("in/x_bytecode.bin", &code),
        ("in/x_control.bin", &control),
    ]);
    let summary = scratch
        .fail("translate in --out-dir out --report report.json", "2 x error: the file is empty");
    assert!(summary.contains("5 succeeded, 2 failed, 1 other files skipped"), "{summary}");
    assert_eq!(
        scratch.list("out"),
        ["a.spv", "deep/a.spv", "menu.0.vert.spv", "menu.1.frag.spv", "x_bytecode.spv"]
    );
    assert_eq!(scratch.read("out/deep/a.spv"), scratch.succeed("translate in/deep/a.dksh"));

    let report = scratch.json("report.json");
    let statuses: Vec<_> =
        report["results"].as_array().unwrap().iter().map(|result| &result["status"]).collect();
    assert_eq!(
        statuses,
        [
            "succeeded",
            "failed",
            "succeeded",
            "failed",
            "succeeded",
            "succeeded",
            "skipped",
            "succeeded"
        ]
    );
    assert_eq!(report["results"][1]["cause"], "the file is empty");
}

#[test]
fn inputs_with_like_names_get_their_own_outputs() {
    let scratch =
        Scratch::with(&[("x/s.dksh", VERTEX), ("y/s.dksh", FRAGMENT), ("y/s.bin", COMPUTE)]);
    scratch
        .succeed("translate x/s.dksh x/../y/s.dksh y/s.bin ./x/s.dksh --out-dir out --reflect out");
    assert_eq!(
        scratch.list("out"),
        ["x/s.json", "x/s.spv", "y/s.bin.json", "y/s.bin.spv", "y/s.dksh.json", "y/s.dksh.spv"]
    );
    assert_eq!(scratch.json("out/y/s.bin.json")["stage"], "compute");
}

#[test]
fn outputs_that_would_collide_are_an_error() {
    let scratch = Scratch::with(&[
        ("s.dksh", &synthetic::dksh(&[VERTEX, FRAGMENT])),
        ("s.0.vert.dksh", COMPUTE),
    ]);
    scratch.fail("translate . --out-dir out", "the same name");
}

#[test]
fn the_output_folder_is_not_read_as_input() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX), ("out/old.dksh", FRAGMENT)]);
    scratch.succeed("translate . --out-dir out");
    assert_eq!(scratch.list("out"), ["a.spv", "old.dksh"]);
}

#[test]
fn a_batch_never_overwrites_a_shader() {
    let scratch = Scratch::with(&[("a.spv", VERTEX)]);
    scratch.fail("translate . --out-dir .", "one of the inputs");
    assert_eq!(scratch.read("a.spv"), VERTEX);
}

#[test]
fn a_source_beside_its_binary_changes_no_name_and_is_kept() {
    let scratch = Scratch::with(&[("in/a.dksh", VERTEX), ("in/a.json", b"notes")]);
    scratch.succeed("translate in --out-dir out");
    assert_eq!(scratch.list("out"), ["a.spv"]);
    scratch.fail("translate in --out-dir in --reflect in", "one of the inputs");
    assert_eq!((scratch.list("in").len(), scratch.read("in/a.json")), (2, b"notes".to_vec()));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let stages = [shader(VERTEX), shader(FRAGMENT)];
    let scratch = Scratch::with(&[("a.bnsh", &synthetic::bnsh(&[&stages[..]; 10]))]);
    let run = |threads: u32| {
        scratch
            .succeed(&format!("translate a.bnsh --out-dir out --report report.json -j {threads}"));
        let outputs: Vec<_> =
            scratch.list("out").iter().map(|name| scratch.read(&format!("out/{name}"))).collect();
        (scratch.json("report.json"), outputs)
    };
    assert_eq!(run(1).1.len(), 20);
    assert_eq!(run(1), run(4));
}

#[test]
fn each_command_has_its_extension() {
    let scratch = Scratch::with(&[("in/a.dksh", VERTEX)]);
    for command in [
        "disasm",
        "decompile",
        "translate --target ir",
        "translate --target hlsl",
        "translate --target msl",
    ] {
        scratch.succeed(&format!("{command} in --out-dir out"));
    }
    assert_eq!(scratch.list("out"), ["a.glsl", "a.hlsl", "a.ir", "a.metal", "a.sass"]);
    assert_eq!(scratch.read("out/a.sass"), scratch.succeed("disasm in/a.dksh"));
}

#[test]
fn a_batch_needs_a_folder_and_some_shader() {
    let scratch = Scratch::with(&[("in/notes.txt", b"not a shader")]);
    scratch.fail("translate in", "--out-dir");
    scratch.fail("translate in --out-dir out", "no shaders were found");
    scratch.fail("translate in/notes.txt --out-dir out", "not a known shader container");
}
