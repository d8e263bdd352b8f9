//! Files whose programs share their code, names or padding.

use sasslift::maxwell::assemble;

use crate::command::Scratch;
use crate::{COMPUTE, shader, synthetic};

const LIMIT: &str = "limit of 64 times the file's size";

fn program_of(instructions: usize) -> Vec<u8> {
    assemble(&("IADD R0, R0, 1\n".repeat(instructions) + "EXIT")).unwrap()
}

fn count(text: &[u8], wanted: &str) -> usize {
    String::from_utf8_lossy(text).matches(wanted).count()
}

#[test]
fn shared_code_meets_the_limit_in_every_container_and_command() {
    let module = program_of(6000);
    let bnsh = synthetic::bnsh_sharing(&shader(&module), 1000, &[]);
    let scratch = Scratch::with(&[
        ("dksh", &synthetic::dksh_sharing(&module, 1000)),
        ("glslc", &synthetic::glslc_sharing(&shader(&module), 1000)),
        ("bnsh", &bnsh),
        ("bfsha", &synthetic::bfsha(9, &bnsh)),
    ]);
    for file in ["dksh", "glslc", "bnsh", "bfsha", "bnsh --scan"] {
        for command in [
            "info",
            "disasm",
            "disasm --out-dir o",
            "translate --out-dir o",
            "decompile --out-dir o",
        ] {
            scratch.fail(&format!("{command} {file}"), LIMIT);
        }
        assert_eq!(count(&scratch.succeed(&format!("disasm {file} --program 999")), "IADD"), 6000);
    }
}

#[test]
fn shared_names_meet_the_limit_where_they_are_read() {
    let name = "n".repeat(256);
    let with =
        |names: usize| synthetic::bnsh_sharing(&shader(COMPUTE), 100, &vec![&name[..]; names]);
    let scratch = Scratch::with(&[("few", &with(10)), ("many", &with(1000))]);
    assert_eq!(count(&scratch.succeed("info few"), &name), 1000);
    for command in ["info many", "info many --json", "decompile many --out-dir o"] {
        scratch.fail(command, LIMIT);
    }
    scratch.succeed("translate many --out-dir o");
    assert_eq!(scratch.list("o").len(), 100);
}

#[test]
fn padding_belongs_to_none_of_several_programs() {
    let module = assemble("EXIT\n.zeros 1000000").unwrap();
    let scratch = Scratch::with(&[("a", &synthetic::dksh_sharing(&module, 500))]);
    let text = scratch.succeed("disasm a");
    assert_eq!((count(&text, "EXIT"), count(&text, ".zeros")), (500, 0));
}

#[test]
fn the_listing_of_several_programs_has_each_once() {
    let module = program_of(5);
    let scratch = Scratch::with(&[("a", &synthetic::dksh(&[&module[..]; 7]))]);
    assert_eq!(count(&scratch.succeed("disasm a"), "EXIT"), 7);
}

#[cfg(target_os = "linux")]
#[test]
fn output_larger_than_memory_is_streamed() {
    let name = "n".repeat(256);
    let mut file = synthetic::bnsh_sharing(&shader(COMPUTE), 250, &vec![&name[..]; 1000]);
    // A file of this size is within the limit.
    file.resize(2 << 20, 0);
    let scratch = Scratch::with(&[("a", &file)]);
    let run = scratch.capped(56, "info a --json");
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    assert!(run.stdout.len() > 250 * 1000 * 256);
}
