//! The generator on the IR's own specs, with one fault added at a time.

use sasslift_codegen::ir::{Spec, Targets, generate_from};
use sasslift_codegen::output::GeneratedFile;
use sasslift_codegen::repository_root;
use sasslift_codegen::source::SpecFile;

/// Generates with one more file of operations, and one more of rules.
fn generate(operations: &str, rules: &str) -> anyhow::Result<Vec<GeneratedFile>> {
    let file =
        |name: &str, entries| SpecFile { name: name.to_owned(), text: format!("[{entries}]") };
    let mut spec = Spec::read(repository_root())?;
    spec.extend(&[file("more.ron", operations)], &[file("more_rules.ron", rules)])?;
    generate_from(&spec)
}

#[track_caller]
fn assert_fault<T>(outcome: anyhow::Result<T>, place: &str, cause: &str) {
    let Err(error) = outcome else { panic!("no fault, but expected: {cause}") };
    let message = format!("{error:#}");
    assert!(message.starts_with(place) && message.contains(cause), "{message}");
}

const TWICE: &str = r#"(name: "twice", signature: "(a: u32) -> u32", doc: "Double.", fold: "a << 1",
    spirv: Op("Not"), text: "a + a")"#;

#[test]
fn a_plain_operation_takes_one_entry() {
    let files = generate(TWICE, r#"(from: "twice(0)", to: "0")"#).unwrap();
    for (name, expected) in [
        ("instruction.rs", r#""twice" => Self::Twice"#),
        ("builder.rs", "fn twice(&mut self, a: Value)"),
        ("fold.rs", "Instruction::Twice"),
        ("cases.rs", r#""twice(0)""#),
        ("ir.md", "| `twice(a: u32) -> u32` | Double. |"),
    ] {
        let file = files.iter().find(|file| file.path.ends_with(name)).unwrap();
        assert!(file.text.contains(expected), "{expected} is not in {name}");
    }
}

#[test]
fn a_faulty_operation_is_named_with_its_file() {
    for (old, new, cause) in [
        ("a: u32", "a: u33", "unknown type `u33`"),
        ("(a: u32)", "(a: [u32], b: u32)", "a list must be the only operand"),
        (r#"fold: "a << 1","#, "", "a pure operation needs `fold`"),
        ("a << 1", "a <<", "fold"),
        ("fold:", r#"domain: "a <", fold:"#, "domain"),
        ("fold:", "traits: [Commutative], fold:", "needs two operands"),
        ("fold:", "traits: [Resource], fold:", "the trait `Resource` needs an `immediate`"),
        ("fold:", r#"inexact: "It rounds.", fold:"#, "`inexact` needs `expand`"),
        (r#"spirv: Op("Not")"#, r#"capability: "Int64", custom: true"#, "needs `spirv`"),
        ("text:", "glsl:", "Hlsl cannot spell it"),
        (r#"Op("Not")"#, r#"Op("Knot")"#, "SPIR-V has no `Knot`"),
        ("a + a", "a + b", "`b` in `a + b` is not an operand"),
        ("a + a", "2", "leaves out the operand `a`"),
        ("fold:", r#"expand: "iadd(a, a)", fold:"#, "`expand` and `lower` go together"),
        ("fold:", r#"expand: "iadd(a)", lower: [Msl], fold:"#, "`iadd` takes 2 operands, not 1"),
        ("fold:", r#"expand: "iadd(a, z)", lower: [Msl], fold:"#, "`z` is not defined"),
    ] {
        assert_fault(generate(&TWICE.replacen(old, new, 1), ""), "more.ron: `twice`", cause);
    }
    assert_fault(
        generate(&TWICE.replace("twice", "iadd"), ""),
        "more.ron: `iadd`",
        "has this name",
    );
    assert_fault(generate(&TWICE.replace("fold:", "flod:"), ""), "more.ron: 1:", "flod");
}

#[test]
fn a_faulty_rule_is_named_with_its_file() {
    for (from, to, cause) in [
        ("iadd(x)", "x", "`iadd` takes 2 operands, not 1"),
        ("plus(x, 0)", "x", "there is no operation `plus`"),
        ("iadd(x, 0)", "y", "`y` is not defined"),
        ("iadd(x, y + 1)", "x", "is not an operation, a name or a literal"),
        ("fmul(x, 2)", "fadd(x, x)", "expected f32, but `2` has no decimal point"),
        ("dadd(x, x)", "dmul(x, 2)", "expected f64, but `2` has no decimal point"),
        ("and(x, -true)", "x", "is not a number or a boolean"),
    ] {
        let rule = format!(r#"(from: "{from}", to: "{to}")"#);
        assert_fault(generate("", &rule), &format!("more_rules.ron: `{from}`"), cause);
    }
}

#[test]
fn a_target_states_every_ability_and_no_other() {
    let file = SpecFile::read(repository_root(), "ir-spec/targets.ron").unwrap();
    for (new, cause) in [
        ("", "it does not state `wide_points`"),
        (r#""wide_points": false, "flight": true,"#, "there is no ability `flight`"),
    ] {
        let text = file.text.replacen(r#""wide_points": false,"#, new, 1);
        let faulty = Targets::parse(&SpecFile { text, ..file.clone() });
        assert_fault(faulty, "ir-spec/targets.ron: `hlsl_direct3d`", cause);
    }
}

#[test]
fn an_ability_is_stated_once() {
    let file = SpecFile::read(repository_root(), "ir-spec/targets.ron").unwrap();
    let once = r#""wide_points": false,"#;
    let text = file.text.replacen(once, &format!(r#"{once} "wide_points": true,"#), 1);
    let faulty = Targets::parse(&SpecFile { text, ..file });
    assert_fault(faulty, "ir-spec/targets.ron", "`wide_points` is given twice");
}
