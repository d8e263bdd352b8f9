//! `sasslift check`.

use serde_json::{Value, json};

use crate::command::Scratch;

const MISSPELT: &[u8] = b"#version 460\nout vec4 color;\nvoid main() {\n    colour = vec4(1);\n}\n";

#[test]
fn an_error_starts_with_its_place_and_shows_its_line() {
    let scratch =
        Scratch::with(&[("a.frag", MISSPELT), ("b.sksl", b"half4 main(half4 c) { return c; }")]);
    assert!(scratch.succeed("check b.sksl").is_empty());
    let output = scratch.command("check b.sksl a.frag").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        String::from_utf8(output.stderr).unwrap().lines().collect::<Vec<_>>(),
        [
            "a.frag:4:5: error: the variable `colour` is not declared",
            "  |",
            "4 |     colour = vec4(1);",
            "  |     ^^^^^^ did you mean `color`?",
        ]
    );
}

#[test]
fn json_has_every_diagnostic_and_every_file_that_could_not_be_checked() {
    let scratch = Scratch::with(&[("a.frag", MISSPELT)]);
    let output = scratch.command("check --json missing.vert a.frag").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let found = ["file", "line", "column", "length", "severity", "suggestion"]
        .map(|key| &report["diagnostics"][0][key]);
    assert_eq!(json!(found), json!(["a.frag", 4, 5, 6, "error", "color"]));
    assert_eq!(report["failures"][0]["file"], "missing.vert");
}

#[test]
fn includes_and_macros_come_from_the_command_line() {
    let main = b"#version 460\n#include \"near.h\"\n#include <far.h>\n#include \"../src/near.h\"\nvoid main() { near[N - 1] = far; }";
    let scratch = Scratch::with(&[
        ("src/a.glsl", main),
        ("src/near.h", b"#pragma once\nfloat near[3];"),
        ("lib/far.h", b"\xef\xbb\xbf// Gr\xfc\xdfe\r\nfloat far = FLAG;"),
    ]);
    scratch.succeed("check src/a.glsl --stage vert -I lib -DN=3 -D FLAG");
    scratch.fail(
        "check src/a.glsl --stage vert -I lib -DN=4 -D FLAG",
        "a.glsl:5:20: error: the index 3",
    );
    scratch.fail(
        "check src/a.glsl --stage vert -I lib -DN=3",
        "a.glsl:3:10: note: included from here",
    );
    scratch.fail("check src/a.glsl --stage vert", "name its folder with `-I`");
    scratch.fail("check src/a.glsl", "`--stage`");
}

#[test]
fn control_characters_and_very_long_lines_are_shown_safely() {
    let text =
        format!("#version 460\n/* \x1b[2J\u{202e} {} */ int x = y; /* \x1b */", "é".repeat(9000));
    let scratch = Scratch::with(&[("a.vert", text.as_bytes())]);
    let message = scratch.fail("check a.vert", "a.vert:2:9022: error");
    assert!(!message.contains(['\x1b', '\u{202e}']) && message.len() < 1000, "{message}");
}
