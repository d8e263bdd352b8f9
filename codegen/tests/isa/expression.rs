//! `lift: Expression(..)` on an instruction that Maxwell does not have.

use sasslift_codegen::ir::Spec;
use sasslift_codegen::isa::{expression, resolve};
use sasslift_codegen::repository_root;
use sasslift_codegen::source::SpecFile;

/// The lifter of an entry that ends with `tail`, without white space, or the generator's error.
fn lifter(tail: &str) -> String {
    let header = SpecFile::read(repository_root(), "isa/maxwell/architecture.ron").unwrap();
    let text = format!(
        r#"(title: "New", instructions: (New: (
            doc: "An example.", syntax: "NEW.saturate dest.write_flags, -|a|, -b",
            at: (dest: 0, a: 8, b: 20, negate_a: 28, absolute_a: 29, negate_b: 30, saturate: 31, write_flags: 32),
            opcodes: [0x5c70], unused: "33..50", {tail})))"#
    );
    let isa = resolve(&[header, SpecFile { name: "new.ron".into(), text }]).unwrap();
    match expression::generate("maxwell", &isa, &Spec::read(repository_root()).unwrap()) {
        Ok(file) => file.text.split_whitespace().collect(),
        Err(error) => format!("{error:#}"),
    }
}

#[test]
fn modifiers_follow_the_type_of_the_operation() {
    let float = lifter(r#"refused: (write_flags: "no"), lift: Expression("fmin(a, b)")"#);
    let steps =
        ["fabs(a)", "fneg(a)", "fneg(b)", "fmin(a,b)", "saturate(result)", "write(fields.dest"];
    assert!(steps.map(|step| float.find(step).expect(step)).is_sorted(), "{float}");

    let integer = lifter(r#"ignored: (saturate: "no"), lift: Expression("smin(a, b)")"#);
    let steps = ["iabs(a)", "ineg(a)", "ineg(b)", "smin(a,b)", "fields.write_flags"];
    assert!(steps.map(|step| integer.find(step).expect(step)).is_sorted(), "{integer}");
}

#[test]
fn faults_name_the_file_and_the_entry() {
    let unread = "is not used by the expression, and is neither ignored nor refused";
    for (tail, expected) in [
        (r#"lift: Expression("fmin(a, b)")"#, format!("`write_flags` {unread}")),
        (r#"lift: Expression("smin(a, b)")"#, format!("`saturate` {unread}")),
        (
            r#"ignored: (saturate: "no", negate_b: "no"), lift: Expression("bit_not(a)")"#,
            format!("`b` {unread}"),
        ),
        (
            r#"ignored: (b: "no"), lift: Expression("smin(a, b)")"#,
            "`b` is used, and also ignored or refused".into(),
        ),
        (r#"lift: Expression("smin(a)")"#, "`smin` takes 2 operands, not 1".into()),
        (r#"lift: Expression("smin(a, c)")"#, "`c` is not defined".into()),
        (r#"lift: Expression("least(a, b)")"#, "there is no operation `least`".into()),
        (r#"lift: Expression("slt(a, b)")"#, "a truth value needs `dest_predicate`".into()),
        (
            r#"lift: Expression("select(saturate, a, b)")"#,
            "`saturate` is not an operand or a number: a choice needs a lifter in Rust".into(),
        ),
    ] {
        assert_eq!(lifter(tail), format!("new.ron: New: {expected}"));
    }
}
