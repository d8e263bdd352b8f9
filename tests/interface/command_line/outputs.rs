//! Two paths to one file.

use std::fs;

use crate::command::Scratch;
use crate::{COMPUTE, VERTEX, shader, synthetic};

#[test]
fn two_outputs_cannot_be_one_file() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX), ("sub/kept", b"")]);
    for places in ["-o x --reflect ./x", "-o sub/../x --reflect x", "--reflect -"] {
        scratch.fail(&format!("translate a.dksh {places}"), "the same file");
    }
    assert_eq!(scratch.list("."), ["a.dksh", "sub/kept"]);
}

#[test]
fn neither_half_of_an_nvn_pair_is_overwritten() {
    let (control, code) = synthetic::nvn(&shader(COMPUTE));
    let scratch = Scratch::with(&[("control.bin", &control), ("program.bin", &code)]);
    for command in
        ["graph program.bin -o", "disasm program.bin -o", "translate . --out-dir o --report"]
    {
        scratch.fail(&format!("{command} control.bin"), "one of the inputs");
    }
    assert_eq!(scratch.read("control.bin"), control);
}

#[cfg(unix)]
#[test]
fn links_hide_neither_an_input_nor_another_output() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX)]);
    fs::hard_link(scratch.0.join("a.dksh"), scratch.0.join("hard")).unwrap();
    scratch.link("hard", "soft");
    scratch.link("x", "to-x");
    scratch.link(".", "here");
    for command in ["translate", "disasm", "graph"] {
        scratch.fail(&format!("{command} a.dksh -o soft"), "one of the inputs");
    }
    scratch.fail("translate a.dksh -o x --reflect to-x", "the same file");
    scratch.fail("translate a.dksh -o here/x --reflect x", "the same file");
    assert_eq!(scratch.read("a.dksh"), VERTEX);
}

#[cfg(target_os = "linux")]
#[test]
fn a_redirection_hides_neither_an_input_nor_another_output() {
    let scratch = Scratch::with(&[("a.dksh", VERTEX)]);
    let mut from_input = scratch.command("translate - -o a.dksh");
    from_input.stdin(fs::File::open(scratch.0.join("a.dksh")).unwrap());
    let mut to_output = scratch.command("translate a.dksh --reflect x");
    to_output.stdout(fs::File::create(scratch.0.join("x")).unwrap());
    for (mut command, cause) in [(from_input, "one of the inputs"), (to_output, "the same file")] {
        assert!(String::from_utf8(command.output().unwrap().stderr).unwrap().contains(cause));
    }
    assert_eq!(scratch.read("a.dksh"), VERTEX);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_link_and_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::with(&[("a.dksh", VERTEX), ("sub/x", b"old")]);
    fs::set_permissions(scratch.0.join("sub/x"), fs::Permissions::from_mode(0o600)).unwrap();
    scratch.link("x", "sub/link");
    scratch.succeed("translate a.dksh -o sub/link");
    assert_eq!(scratch.read("sub/x"), scratch.succeed("translate a.dksh -o /dev/stdout"));
    assert_eq!(scratch.0.join("sub/x").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(scratch.0.join("sub/link").is_symlink());
}
