//! The generator on one selection pattern at a time.

use sasslift_codegen::ir::Spec;
use sasslift_codegen::isa::maxwell;
use sasslift_codegen::repository_root;
use sasslift_codegen::selection::generate_from;
use sasslift_codegen::source::SpecFile;

/// The generated patterns, or the error.
fn generate(freedoms: &str, pattern: &str) -> Result<String, String> {
    let root = repository_root();
    let file = |name, text| SpecFile { name: format!("isa/maxwell/selection/{name}.ron"), text };
    let files =
        [file("instructions", format!("{{{freedoms}}}")), file("more", format!("[({pattern})]"))];
    let files = generate_from(&maxwell(root).unwrap(), &Spec::read(root).unwrap(), &files);
    let files = files.map_err(|error| format!("{error:#}"))?;
    Ok(files.into_iter().find(|file| file.path.ends_with("patterns.rs")).unwrap().text)
}

#[track_caller]
fn assert_fault(freedoms: &str, pattern: &str, cause: &str) {
    let message = generate(freedoms, pattern).expect_err(cause);
    assert!(message.starts_with("isa/maxwell/selection/") && message.contains(cause), "{message}");
}

const SUM: &str = r#"from: "iadd(a, b)", to: "Iadd { a, b }""#;

#[test]
fn a_row_fills_the_guard_too() {
    let pattern = r#"each: ["17"], from: "iadd(a, K)", when: "K < $1", to: "Iadd { a, b: K }""#;
    assert!(generate("", pattern).unwrap().contains("K < 17"));
}

#[test]
fn a_family_has_only_rows_and_patterns() {
    for key in [r#"when: "false""#, r#"inexact: "It rounds.""#, "shared: true", r#"to: "Mov {}""#] {
        assert_fault("", &format!("{key}, family: [({SUM})]"), "a family has only `each`");
    }
    assert_fault("", &format!(r#"family: [(each: ["x"], {SUM})]"#), "has no `each` or `family`");
}

#[test]
fn a_faulty_pattern_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("iadd(a, b)", "Iadd { a, b, negate_a: true }", "`negate_a` is written on its operand"),
        ("iadd(a, b)", "Iadd { a, b, b: a }", "`b` is given twice"),
        ("iadd(a, b)", "Iadd { a, ..b }", "takes no `..`"),
        ("bit_and(a, b)", "Lop { a, b: *b }", "is not an operand"),
        ("select(p, a, b)", "Sel { a, b, predicate: !p }", "is not a name, `true` or `false`"),
        ("iadd(1, 2)", "Mov32i { b: 3 }", "a pattern needs a name"),
        (
            "ineg(indexed_constant_word(x, a))",
            "Mov { b: a }",
            "cannot hold `indexed_constant_word`",
        ),
        ("ineg(bit_insert(a, b, c, d))", "Mov { b: d }", "three operands at most"),
    ] {
        assert_fault("", &format!(r#"from: "{from}", to: "{to}""#), cause);
    }
}

#[test]
fn a_faulty_freedom_is_refused_with_its_cause() {
    for (freedoms, cause) in [
        (r#""Iadd": (), "Iadd": (trades: true)"#, "`Iadd` is given twice"),
        (r#""Sel": (mirrors: "predicate")"#, "Sel: `mirrors` needs `trades`"),
        (r#""Sel": (in_registers: ["z"])"#, "Sel: there is no field `z`"),
    ] {
        assert_fault(freedoms, SUM, cause);
    }
}
