//! The generator on a small 128-bit architecture: sound, then with one fault at a time.

mod expression;

use std::fs;
use std::path::Path;
use std::process::Command;

use sasslift_codegen::isa::generate_architecture;
use sasslift_codegen::isa::meaning::Library;
use sasslift_codegen::output::{self, GeneratedFile};
use sasslift_codegen::repository_root;
use sasslift_codegen::source::SpecFile;

/// Generates from the specs in `wide/`, with each `old` text replaced by its `new`.
fn generate(edits: &[(&str, &str)]) -> anyhow::Result<Vec<GeneratedFile>> {
    let mut specs = SpecFile::read_folder(&repository_root().join("codegen/tests/isa"), "wide")?;
    for (old, new) in edits {
        let spec = specs.iter_mut().find(|spec| spec.text.contains(old)).expect(old);
        spec.text = spec.text.replacen(old, new, 1);
    }
    generate_architecture("wide", "wide.md", &specs, &Library::read(repository_root(), "maxwell")?)
}

fn fault(edits: &[(&str, &str)]) -> String {
    format!("{:#}", generate(edits).unwrap_err())
}

#[test]
fn a_128_bit_architecture_compiles_and_decodes() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wide");
    output::write(&root, &generate(&[]).unwrap()).unwrap();
    let write = |path: &str, text: &str| fs::write(root.join(path), text).unwrap();
    fs::create_dir_all(root.join("src/sass")).unwrap();
    write("src/main.rs", include_str!("wide/program.rs"));
    for shared in ["encoding.rs", "form.rs", "operand.rs", "assembly/print.rs"] {
        let text = fs::read_to_string(repository_root().join("src/sass").join(shared)).unwrap();
        write(&format!("src/sass/{}", shared.trim_start_matches("assembly/")), &text);
    }
    let program = root.join("program").with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.arg("--edition=2024").arg(root.join("src/main.rs")).arg("-o").arg(&program);
    for mut command in [rustc, Command::new(&program)] {
        let result = command.output().unwrap();
        assert!(result.status.success(), "{}", String::from_utf8_lossy(&result.stderr));
    }
}

#[test]
fn the_reference_gives_bits_and_status() {
    let page = generate(&[]).unwrap().pop().unwrap().text;
    for expected in [
        "| `c` | The third operand. | R 64..71 | float 32..63 | `c[54..58][_2 40..53]` |",
        "| `saturate` | `SAT`. Clamps. Refused: it is an example. | 77 | 77 | 77 |",
        "Branches. Translated as control flow.",
    ] {
        assert!(page.contains(expected), "{expected} is not in:\n{page}");
    }
}

#[test]
fn overlapping_patterns_name_both_entries() {
    assert_eq!(
        fault(&[("0x947", "0x423")]),
        "wide/core.ron: Bra: form 0x0423 overlaps form 0x0423 of Ffma in wide/core.ron"
    );
}

#[test]
fn every_faulty_entry_is_reported() {
    assert_eq!(
        fault(&[("72..74 76", "72"), ("16..49", "17..49")]),
        "wide/core.ron: Ffma: bits 73..74 76 are not opcode, field or `unused`\n\
         wide/core.ron: Bra: bits 16 are not opcode, field or `unused`"
    );
}

#[test]
fn faults_name_their_file_entry_and_cause() {
    let opcodes = "opcodes: [0x947],\n            unused: \"16..49";
    let fixed = "forms: [(opcode: 0x947, fixed: \"16=1\")], unused: \"17..49";
    for (old, new, expected) in [
        ("a: 24", "a: 23", "Ffma: form 0x0223: `a` and `dest` both take bits 23"),
        ("a: 24", "a: 12", "Ffma: form 0x0223: `a` and `guard` both take bits 12..15"),
        ("saturate: 77", "saturate: 110", "`saturate` and `scheduling` both take bits 110"),
        ("72..74 76", "72..74 76..77", "Ffma: bits 77 are `unused`, but every form uses them"),
        ("0x947", "0x1947", "Bra: form 0x1947: the opcode sets bits 12, which are not its own"),
        (opcodes, fixed, "Bra: form 0x0947 leaves some values of bits 16 without a form"),
        ("0x223, ", "", "Ffma: 3 shapes, but 2 opcodes"),
        ("\"float_bc\"", "\"float\"", "Ffma: no shapes `float`"),
        ("\"relative\"", "\"far\"", "Bra: form 0x0947: `target`: no slot `far`"),
        ("\"relative\"", "\"float32\"", "`target`: the slot cannot hold a field of kind Target"),
        (".rounding.saturate", ".saturate", "Ffma: `rounding` is not in the syntax"),
        ("BRA target", "BRA a, target", "Bra: no form has a place for `a`"),
        ("target: (is", "goal: (is", "Bra: no field `target` is declared"),
        (
            "dest, a, -b",
            "dest.a, -b",
            "Ffma: `a` follows a dot, but is not a flag or an enumeration",
        ),
        ("saturate: 77", "saturate: \"77=0\"", "`saturate`: `=0` cannot be encoded as false"),
        ("Up: \"RP\"", "Up: (0, \"RP\")", "Ffma: Rounding: the code of Up must rise"),
        ("a: 24", "a: 24, a: 25", "`a` is given twice"),
        ("16..49", "49..16", "bad bits `49..16`"),
        ("16..49", "16..49 16=1", "Bra: form 0x0947: `unused` takes only ranges of bits"),
        (
            "opcodes: [0x947]",
            "forms: [(opcode: 0x947, fixed: \"16\")]",
            "`fixed` takes only values",
        ),
        ("a: 24", "a: \"24..31 31\"", "`a`: it takes a bit twice"),
        ("refused: (", "spans: (a: 2), refused: (", "Ffma: `a` has a span, but is no result"),
        ("refused: (", "ignored: (saturate: \"x\"), refused: (", "both ignored and refused"),
    ] {
        let message = fault(&[(old, new)]);
        assert!(message.starts_with("wide/core.ron: ") && message.contains(expected), "{message}");
    }
    assert_eq!(
        fault(&[("word_bits: 128", "word_bits: 64")]),
        "wide/architecture.ron: the scheduling fields do not fit a word"
    );
}

#[test]
fn the_common_files_declare_a_field_once() {
    let mut specs =
        SpecFile::read_folder(&repository_root().join("codegen/tests/isa"), "wide").unwrap();
    specs.extend(["first", "second"].map(|name| SpecFile {
        name: format!("isa/common/{name}.ron"),
        text: r#"(fields: (count: (is: Unsigned, doc: "How many.")))"#.to_owned(),
    }));
    let library = Library::read(repository_root(), "maxwell").unwrap();
    let Err(error) = generate_architecture("wide", "wide.md", &specs, &library) else {
        panic!("no fault");
    };
    let expected = "isa/common/second.ron: count: another common file has a field of this name";
    assert_eq!(error.to_string(), expected);
}
