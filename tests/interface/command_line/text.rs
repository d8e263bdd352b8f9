//! Names from files, and names of files, stay text.

use serde_json::Value;

use crate::command::Scratch;
use crate::synthetic::{self, Image};
use crate::{VERTEX, shader};

const HOSTILE: &str = "a\nprogram 7: forged\r\u{1b}[2J\u{9b}\u{202e}\u{7f}*/\"";
const ESCAPED: &str = r#"a\nprogram 7: forged\r\u{1b}[2J\u{9b}\u{202e}\u{7f}*/""#;

#[track_caller]
fn plain(output: Vec<u8>) -> String {
    let text = String::from_utf8(output).unwrap();
    assert!(text.chars().all(|character| matches!(character, ' '..='~' | '\n')), "{text:?}");
    assert!(!text.contains("\nprogram 7"), "{text}");
    text
}

#[test]
fn names_from_a_container_stay_text() {
    let file = synthetic::bnsh_sharing(&shader(VERTEX), 2, &[HOSTILE, "../../x"]);
    let scratch = Scratch::with(&[("a.bnsh", &file)]);
    assert!(plain(scratch.succeed("info a.bnsh")).contains(&format!("input 0: {ESCAPED}\n")));
    let info: Value = serde_json::from_str(&plain(scratch.succeed("info a.bnsh --json"))).unwrap();
    assert_eq!(info["programs"][1]["symbols"]["inputs"][0]["name"], HOSTILE);
    for command in ["disasm", "graph", "decompile --annotate", "translate -t glsl --readable"] {
        plain(scratch.succeed(&format!("{command} a.bnsh --program 0")));
    }
    scratch.succeed("decompile a.bnsh --out-dir o");
    assert_eq!(scratch.list("."), ["a.bnsh", "o/a.0.vert.glsl", "o/a.1.vert.glsl"]);
}

#[test]
fn a_compilers_listing_stays_text() {
    let (control, code) = synthetic::nvn(&shader(VERTEX));
    let control =
        Image(control).words(0x18, &[HOSTILE.len()]).bytes(0x7C8, HOSTILE.as_bytes()).done();
    let scratch = Scratch::with(&[("control.bin", &control), ("program.bin", &code)]);
    assert!(plain(scratch.succeed("info program.bin --listing")).contains("   program 7: forged"));
}

#[test]
fn keys_from_json_stay_text() {
    let env = serde_json::json!({HOSTILE: 1}).to_string();
    let scratch = Scratch::with(&[("a.dksh", VERTEX), ("env", env.as_bytes())]);
    plain(scratch.fail("translate a.dksh --env env", ESCAPED).into_bytes());
}

#[cfg(unix)]
#[test]
fn names_of_files_stay_text() {
    let name = HOSTILE.replace('/', "");
    let (good, bad) = (format!("{name}.dksh"), format!("{name}-bad.dksh"));
    let scratch = Scratch::with(&[(&good, VERTEX), (&bad, b""), ("a.dksh", VERTEX)]);
    for (command, last) in [
        ("info", &bad),
        ("graph", &bad),
        ("asm -o x", &bad),
        ("translate", &bad),
        ("info a.dksh", &bad),
        ("translate a.dksh --env", &bad),
        ("translate a.dksh -o", &format!("{name}/x")),
        ("translate . --out-dir o --report report.json", &bad),
    ] {
        let message = plain(scratch.command(command).arg(last).output().unwrap().stderr);
        assert!(message.contains(&ESCAPED.replace('/', "")), "{command}: {message}");
    }
    let report: Value = serde_json::from_str(&plain(scratch.read("report.json"))).unwrap();
    assert_eq!(report["results"][1]["input"], format!("./{good}"));
    assert_eq!(report["results"][1]["output"], format!("o/{name}.spv"));
}
