mod check;
mod outputs;
mod sharing;
mod text;

use serde_json::{Value, json};

use crate::command::Scratch;
use crate::{COMPUTE, FRAGMENT, SWITCH, VERTEX, shader, synthetic};

const SPIRV_MAGIC: [u8; 4] = 0x0723_0203_u32.to_le_bytes();

#[test]
fn translate_writes_a_module_and_its_reflection() {
    let env = br#"{"textures": [{"cbuf": 0, "offset": 1752, "type": "uint"}], "subgroup_size": 8}"#;
    let scratch = Scratch::with(&[("a.dksh", FRAGMENT), ("env.json", env)]);
    scratch.succeed(
        "translate a.dksh --target spirv --env env.json --set 3 -o a.spv --reflect a.json",
    );
    assert!(scratch.read("a.spv").starts_with(&SPIRV_MAGIC));
    let texture = &scratch.json("a.json")["resources"][0];
    let found = ["kind", "cbuf", "offset", "count", "set"].map(|key| texture[key].clone());
    assert_eq!(found, [json!("texture"), json!(0), json!(1752), json!(1), json!(3)]);
    assert_eq!(texture["texture_type"]["type"], "uint");
}

#[test]
fn a_dash_is_a_standard_stream() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX)]);
    assert_eq!(
        scratch.feed("translate - -o -", VERTEX).stdout,
        scratch.succeed("translate a.dksh")
    );
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let scratch = Scratch::with(&[("a.dksh", crate::COMPUTE)]);
    for arguments in ["info a.dksh", "completions bash", "translate a.dksh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = scratch.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn bad_input_gets_one_error_and_no_output() {
    let mut unknown = FRAGMENT.to_vec();
    unknown[0x188..0x190].fill(0xFF);
    let files: [(&str, &[u8]); 4] = [
        ("empty", b""),
        ("cut", &VERTEX[..300]),
        ("text", b"void main() {}"),
        ("unknown", &unknown),
    ];
    let scratch = Scratch::with(&files);
    for (name, cause) in [
        ("empty", "empty"),
        ("cut", "truncated"),
        ("text", "--stage"),
        ("unknown", "at 0x0008"),
        ("missing", ""),
    ] {
        let message = scratch.fail(&format!("translate {name} -o out --reflect out.json"), cause);
        assert!(
            message.starts_with(&format!("error: {name}: ")) && message.lines().count() == 1,
            "{message}"
        );
    }
    assert_eq!(scratch.list("."), ["cut", "empty", "text", "unknown"]);
}

#[test]
fn an_output_and_its_reflection_appear_together() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX)]);
    scratch.fail("translate a.dksh -o a.spv --reflect missing/a.json", "cannot write missing");
    scratch.fail("translate a.dksh -o a.spv --reflect a.spv", "different places");
    assert_eq!(scratch.list("."), ["a.dksh"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX), ("env.json", b"{}")]);
    scratch.fail("translate a.dksh -o ./a.dksh", "one of the inputs");
    scratch
        .fail("translate a.dksh --env env.json -o a.spv --reflect env.json", "one of the inputs");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a.dksh", scratch.0.join("link")).unwrap();
        scratch.fail("translate a.dksh -o link", "one of the inputs");
    }
    assert_eq!(
        (scratch.read("a.dksh"), scratch.read("env.json")),
        (VERTEX.to_vec(), b"{}".to_vec())
    );
}

#[test]
fn faults_in_settings_are_named() {
    let scratch = Scratch::with(&[
        ("a.dksh", VERTEX),
        ("key.json", br#"{"pointsize": 1}"#),
        ("size.json", br#"{"subgroup_size": 3}"#),
    ]);
    scratch.fail("translate a.dksh --env key.json", "key.json: unknown field `pointsize`");
    scratch.fail(
        "translate a.dksh --env size.json",
        "size.json: `subgroup_size` must be a power of two",
    );
    scratch.fail("translate a.dksh --env a.dksh", "a.dksh: not valid JSON");
    scratch.fail("translate a.dksh --host-option flaot64=false", "unknown host setting `flaot64`");
    scratch.fail("translate a.dksh --host-option float64=maybe", "`true` or `false`");
}

#[test]
fn json_may_start_with_a_byte_order_mark() {
    let json = "\u{FEFF}{\"vertex_inputs\": [{\"location\": 1, \"type\": \"sint\"}]}\r\n";
    let utf16: Vec<u8> = json.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let scratch =
        Scratch::with(&[("a.dksh", VERTEX), ("8.json", json.as_bytes()), ("16.json", &utf16)]);
    for env in ["8.json", "16.json"] {
        scratch.succeed(&format!("translate a.dksh --env {env} --reflect out.json"));
        assert_eq!(scratch.json("out.json")["inputs"][1]["type"], "sint");
    }
}

#[test]
fn one_of_several_programs_must_be_chosen() {
    let scratch =
        Scratch::with(&[("both", &synthetic::dksh(&[VERTEX, FRAGMENT])), ("frag", FRAGMENT)]);
    scratch.fail("translate both", "2 programs: choose one with --program");
    scratch.fail("translate both --program 2", "no program 2");
    scratch.fail("translate both --stage comp", "no program of that stage");
    assert_eq!(scratch.succeed("translate both --program 1"), scratch.succeed("translate frag"));
    assert_eq!(scratch.succeed("translate both --stage frag"), scratch.succeed("translate frag"));
}

#[test]
fn every_wrapping_of_a_program_translates_alike() {
    let (control, code) = synthetic::nvn(&shader(COMPUTE));
    let scratch = Scratch::with(&[
        ("a.dksh", COMPUTE),
        ("x_control.bin", &control),
        ("x_bytecode.bin", &code),
        ("control", &control),
        ("code", &code),
        ("bare", shader(COMPUTE).code),
        ("0123456789abcdef_CS_0123456789abcdef.ash", shader(COMPUTE).code),
        ("archive", &[b"pak", COMPUTE].concat()),
    ]);
    for input in [
        "x_control.bin",
        "x_bytecode.bin",
        "code --control control",
        "code --workgroup-size 8",
        "bare --stage comp --workgroup-size 8,1,1",
        "0123456789abcdef_CS_0123456789abcdef.ash --workgroup-size 8",
        "archive --scan",
    ] {
        assert!(
            scratch.succeed(&format!("translate {input}")) == scratch.succeed("translate a.dksh"),
            "{input}"
        );
    }
    scratch.fail("translate control", "--control");
    assert!(String::from_utf8(scratch.succeed("info code")).unwrap().contains("guessed  "));
    let warning = scratch.command("translate code").output().unwrap().stderr;
    assert!(String::from_utf8(warning).unwrap().contains("give --workgroup-size"));
}

#[test]
fn assembly_and_ir_are_inputs() {
    let scratch =
        Scratch::with(&[("a.dksh", SWITCH), ("a.sass", include_bytes!("data/switch.comp.sass"))]);
    assert_eq!(scratch.succeed("translate a.sass"), scratch.succeed("translate a.dksh"));
    scratch.succeed("translate a.dksh --target ir -o a.ir");
    assert!(scratch.succeed("translate a.ir").starts_with(&SPIRV_MAGIC));
    assert_eq!(
        scratch.feed("translate - --from ir", &scratch.read("a.ir")).stdout,
        scratch.succeed("translate a.ir")
    );
}

#[test]
fn info_lists_programs_resources_and_names() {
    let scratch =
        Scratch::with(&[("a.bnsh", &synthetic::bnsh(&[&[shader(COMPUTE)], &[shader(FRAGMENT)]]))]);
    let text = String::from_utf8(scratch.succeed("info a.bnsh")).unwrap();
    for line in [
        "BNSH file",
        "program 0: compute",
        "8,1,1",
        "at c[0][0x200], read and written",
        "location 0.xyzw",
        "sampler 18: albedo",
    ] {
        assert!(text.contains(line), "{line} is not in\n{text}");
    }
    let info: Value =
        serde_json::from_slice(&scratch.succeed("info a.bnsh --json --program 1")).unwrap();
    let program = &info["programs"][0];
    assert_eq!(
        [&info["format"], &program["stage"], &program["name"]],
        ["bnsh", "fragment", "effects"]
    );
    assert_eq!([&program["program"], &program["reflection"]["resources"][0]["cbuf"]], [1, 2]);
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    let scratch = Scratch::with(&[]);
    for command in ["--help", "translate --help", "decompile --help", "info --help"] {
        assert!(
            String::from_utf8(scratch.succeed(command)).unwrap().contains("Examples:\n  sasslift")
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            String::from_utf8(scratch.succeed(&format!("completions {shell}")))
                .unwrap()
                .contains("out-dir")
        );
    }
}

#[test]
fn a_wrong_type_in_json_gives_its_line_and_key() {
    let scratch = Scratch::with(&[
        ("a.dksh", VERTEX),
        ("names", b"{\"version\": 1,\n\"inputs\": [\n{\"number\": \"0\", \"name\": \"a\"}]}"),
        ("env", b"{\n\n\"alpha_test\": {\"function\": \"less\", \"reference\": \"half\"}}"),
        ("bindings", b"[\n\n{\"kind\": \"texture\", \"binding\": -1}]"),
        ("later", b"{\"blocks\": [], \"version\": 2}"),
    ]);
    for (option, key) in [
        ("names", "inputs[0].number"),
        ("env", "alpha_test.reference"),
        ("bindings", "[0].binding"),
    ] {
        let message = scratch.fail(&format!("decompile a.dksh --{option} {option}"), "at line 3");
        assert!(message.contains(&format!("in `{key}`")), "{message}");
    }
    scratch.fail("decompile a.dksh --names later", "expected `\"version\": 1`");
}

#[test]
fn code_that_starts_like_a_header_is_still_code() {
    let mut code = shader(COMPUTE).code.to_vec();
    code[..2].copy_from_slice(&[0x61, 0x04]);
    let scratch = Scratch::with(&[("disguised", &code), ("plain", shader(COMPUTE).code)]);
    assert_eq!(
        scratch.succeed("translate disguised --stage comp"),
        scratch.succeed("translate plain --stage comp")
    );
    scratch.fail("translate disguised", "needs --stage");
}

#[test]
fn a_listing_translates_as_its_program_does() {
    let scratch = Scratch::with(&[
        ("nvn.frag", &synthetic::epicsh(&shader(FRAGMENT))),
        ("nvn.tese", &synthetic::epicsh(&shader(crate::EVALUATION))),
        ("0_FS_0.ash", shader(FRAGMENT).code),
        ("0_VB_0.ash", shader(VERTEX).code),
        ("0_CS_0.ash", shader(COMPUTE).code),
    ]);
    for program in scratch.list(".") {
        scratch.succeed(&format!("disasm {program} -o a.sass"));
        scratch.succeed("asm a.sass -o a.dksh");
        let [original, listing, assembled] = [&program, "a.sass", "a.dksh"].map(|input| {
            let module = scratch.succeed(&format!("translate {input} --reflect a.json"));
            (scratch.json("a.json"), module)
        });
        assert_eq!((&listing, &assembled), (&original, &original), "{program}");
    }
}

#[test]
fn json_as_people_type_it_gets_its_cause() {
    for (text, cause) in [
        ("{\n  // the sky\n}", "line 2 column 3; it has no comments"),
        ("{\"handle_cbuf\": 0x2}", "its numbers are decimal"),
        ("{\"handle_cbuf\": 2,\n}", "no comma before a closing bracket"),
        (
            "{\"textures\": [{\"dim\": 2}]}",
            "a name in quotes at line 1 column 23, in `textures[0].dim`",
        ),
    ] {
        let scratch = Scratch::with(&[("a.dksh", VERTEX), ("env", text.as_bytes())]);
        scratch.fail("translate a.dksh --env env", cause);
    }
}

#[test]
fn text_may_have_any_line_ends() {
    let scratch = Scratch::with(&[("a.dksh", SWITCH)]);
    let ir = String::from_utf8(scratch.succeed("translate a.dksh -t ir")).unwrap();
    for (command, text) in [("translate - --from ir", &ir[..]), ("disasm --words", "0\n1\n")] {
        let expected = scratch.feed(command, text.as_bytes()).stdout;
        assert!(!expected.is_empty());
        for end in ["\r\n", "\r"] {
            assert_eq!(scratch.feed(command, text.replace('\n', end).as_bytes()).stdout, expected);
        }
    }
}
