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
fn a_name_that_another_output_has_keeps_its_extension() {
    let scratch = Scratch::with(&[
        ("a.dksh", VERTEX),
        ("a.bin", FRAGMENT),
        ("a.dksh.dksh", COMPUTE),
        ("a.dksh.dksh.bin", VERTEX),
        ("b.dksh", VERTEX),
        ("b.dksh.dksh", VERTEX),
        ("b.0.vert.dksh", VERTEX),
        ("s.dksh", &synthetic::dksh(&[VERTEX, FRAGMENT])),
        ("s.0.vert.dksh", COMPUTE),
    ]);
    scratch.succeed("translate . --out-dir out");
    let names = "a.bin a.dksh.dksh.bin a.dksh.dksh a.dksh b.0.vert b.dksh b s.0.vert.dksh s.0.vert s.1.frag";
    assert_eq!(
        scratch.list("out"),
        names.split(' ').map(|name| format!("{name}.spv")).collect::<Vec<_>>()
    );
    assert_eq!(scratch.read("out/a.dksh.dksh.spv"), scratch.succeed("translate a.dksh.dksh"));
}

#[test]
fn outputs_that_would_collide_are_an_error() {
    let scratch = Scratch::with(&[
        ("s.dksh", &synthetic::dksh(&[VERTEX, FRAGMENT])),
        ("s.0.vert", COMPUTE),
        ("s.0.bin", COMPUTE),
    ]);
    scratch.fail("translate . --out-dir out", "the same file");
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

#[test]
fn the_report_and_a_reflection_cannot_be_one_file() {
    let scratch = Scratch::with(&[("in/report.dksh", VERTEX), ("in/b.dksh", VERTEX)]);
    scratch.fail("translate in --out-dir o --reflect o --report ./o/report.json", "the same file");
    assert_eq!(scratch.list("o"), ["b.json", "b.spv", "report.json"]);
    assert_eq!(scratch.json("o/report.json")["failed"], 1);
}

#[cfg(unix)]
#[test]
fn links_in_a_folder_are_followed_or_counted() {
    let scratch = Scratch::with(&[("in/real/a.dksh", VERTEX), ("elsewhere/b.dksh", FRAGMENT)]);
    scratch.link("../elsewhere", "in/outside");
    scratch.link("real", "in/again");
    scratch.link("..", "in/real/loop");
    scratch.link("nothing", "in/notes.txt");
    scratch.link("nothing", "in/lost.dksh");
    let summary = scratch.fail("translate in --out-dir out", "first in in/lost.dksh");
    assert!(summary.contains("2 succeeded, 1 failed, 3 other files skipped"), "{summary}");
    assert_eq!(scratch.list("out"), ["outside/b.spv", "real/a.spv"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_file_that_is_no_shader_is_not_read() {
    // The second starts like a program's header. Both are sparse.
    let scratch =
        Scratch::with(&[("in/a.dksh", VERTEX), ("in/a.mp4", b"video"), ("in/b.mkv", b"\x61\x04")]);
    let videos = ["in/a.mp4", "in/b.mkv"].map(|name| scratch.0.join(name));
    for video in &videos {
        std::fs::File::options().write(true).open(video).unwrap().set_len(3 << 30).unwrap();
    }
    let commands = ["in --out-dir out -j 1", "in --out-dir out -j 1 --stage vert", "in/a.mp4"];
    let runs = commands.map(|arguments| scratch.capped(1024, &format!("translate {arguments}")));
    videos.iter().for_each(|video| std::fs::remove_file(video).unwrap());
    let batch = "1 succeeded, 0 failed, 2 other files skipped";
    for (run, expected) in runs.iter().zip([batch, batch, "not a known shader container"]) {
        assert!(String::from_utf8_lossy(&run.stderr).contains(expected), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_output_folder_is_one_cause() {
    use std::fs::{self, Permissions};
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};

    // Nothing is read-only to root, so then another user runs it, from a folder that they can reach.
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::copy(env!("CARGO_BIN_EXE_sasslift"), at("sasslift")).unwrap();
    fs::create_dir(at("out")).unwrap();
    fs::create_dir(at("sub")).unwrap();
    let inputs = ["a.dksh", "b.dksh", "sub/c.dksh"];
    inputs.iter().for_each(|name| fs::write(at(name), VERTEX).unwrap());
    for (name, mode) in inputs
        .into_iter()
        .chain([".", "sub", "sasslift"])
        .map(|name| (name, 0o755))
        .chain([("out", 0o555)])
    {
        fs::set_permissions(at(name), Permissions::from_mode(mode)).unwrap();
    }
    let mut command = std::process::Command::new(at("sasslift"));
    if fs::create_dir(at("out/probe")).is_ok() {
        command.uid(65534);
    }
    command.current_dir(&folder).args(["translate", "--out-dir", "out"]).args(inputs);
    // The copy is busy while a child that another test has just started still holds it open.
    let is_busy = |error: &std::io::Error| error.kind() == std::io::ErrorKind::ExecutableFileBusy;
    let output =
        std::iter::repeat_with(|| command.output()).find(|run| !run.as_ref().is_err_and(is_busy));
    let summary = String::from_utf8(output.unwrap().unwrap().stderr).unwrap();
    assert!(summary.contains("3 x error: Permission denied"), "{summary}");
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_no_drafts() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let scratch = Scratch::with(&[("a.dksh", VERTEX), ("out/kept", b"")]);
        // Nobody reads this pipe, so the run waits with the module still a draft.
        assert!(
            Command::new("mkfifo").arg(scratch.0.join("out/a.json")).status().unwrap().success()
        );
        let mut run =
            scratch.command("translate a.dksh --out-dir out --reflect out").spawn().unwrap();
        while !scratch.list("out").iter().any(|file| file.starts_with(".sasslift-")) {
            assert_eq!(run.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill -{name} {}", run.id())]).status().unwrap();
        assert_eq!(run.wait().unwrap().signal(), Some(number));
        assert_eq!(std::fs::read_dir(scratch.0.join("out")).unwrap().count(), 2);
    }
}
