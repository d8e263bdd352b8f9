//! `lift: Expression(..)` on instructions that Maxwell does not have.

use std::fs;
use std::path::Path;

use sasslift_codegen::isa::generate_architecture;
use sasslift_codegen::isa::meaning::Library;
use sasslift_codegen::output::GeneratedFile;
use sasslift_codegen::repository_root;
use sasslift_codegen::source::SpecFile;

const ARITHMETIC: &str = r#"
    syntax: "NEW.rounding.saturate dest.write_flags, -|a|, -b",
    at: (dest: 0, a: 8, b: 20, negate_a: 28, absolute_a: 29, negate_b: 30, saturate: 31, write_flags: 32, rounding: 33),
    unused: "35..50","#;
const TEST: &str = r#"
    syntax: "NEW.ftz dest_predicate, dest_complement, a, predicate",
    at: (dest_predicate: 0, dest_complement: 3, a: 8, predicate: 20, ftz: 24),
    unused: "6..7 25..50","#;
const NO_ROUNDING: &str = r#"ignored: (rounding: "no"),"#;

fn generate(keys: &str, meaning: &str) -> anyhow::Result<Vec<GeneratedFile>> {
    let root = repository_root();
    let mut specs = SpecFile::read_folder(root, "isa/common")?;
    specs.push(SpecFile::read(root, "isa/maxwell/architecture.ron")?);
    let text = format!(
        r##"(title: "New", instructions: (New: (
            doc: "An example.", opcodes: [0x5c70], {keys} lift: Expression(r#"{meaning}"#))))"##
    );
    specs.push(SpecFile { name: "new.ron".into(), text });
    generate_architecture("maxwell", "page.md", &specs, &Library::read(root, "maxwell")?)
}

fn file(keys: &str, meaning: &str, name: &str) -> String {
    let files = generate(keys, meaning).unwrap();
    files.into_iter().find(|file| file.path.ends_with(name)).unwrap().text
}

/// Checks that the lifter has these pieces, in this order.
#[track_caller]
fn check_steps(keys: &str, meaning: &str, steps: &[&str]) {
    let lifter: String = file(keys, meaning, "expressions.rs").split_whitespace().collect();
    steps.iter().fold(lifter.as_str(), |rest, step| {
        rest.split_once(step).unwrap_or_else(|| panic!("no {step} in {rest}")).1
    });
}

#[track_caller]
fn check_faults(keys: &str, cases: &[(&str, &str)]) {
    for (meaning, expected) in cases {
        let message = format!("{:#}", generate(keys, meaning).expect_err(meaning));
        assert_eq!(message, format!("new.ron: New: {expected}"), "{meaning}");
    }
}

#[test]
fn modifiers_follow_the_types_of_operands_and_results() {
    check_steps(
        ARITHMETIC,
        "float_multiply(a, b, None, rounding, Keep)",
        &[
            "fabs(a)",
            "fneg(a)",
            "fneg(b)",
            "float_multiply(",
            "f32_saturated(",
            "f32_flags(",
            "self.write(",
        ],
    );
    check_steps(
        &format!(r#"{ARITHMETIC} ignored: (rounding: "no", saturate: "no"),"#),
        "smin(a, b)",
        &["iabs(a)", "ineg(a)", "ineg(b)", "smin(a,b)", "word_flags(", "self.write("],
    );
    check_steps(
        &format!(r#"{ARITHMETIC} ignored: (saturate: "no"), spans: (dest: 2),"#),
        "double_add(a, b, rounding)",
        &["read_wide(fields.a)", "dabs(a)", "dneg(b)", "f64_flags(", "f64_bits(", "write_all("],
    );
}

#[test]
fn a_flag_that_is_named_has_no_other_effect() {
    let keys = format!("{ARITHMETIC} {NO_ROUNDING}");
    let meaning = "if negate_b || saturate { fmin(a, b) } else { fmax(a, b) }";
    let lifter = file(&keys, meaning, "expressions.rs");
    assert!(
        lifter.contains("fneg(a)") && !lifter.contains("fneg(b)") && !lifter.contains("saturated"),
        "{lifter}"
    );
}

#[test]
fn results_are_written_after_every_operand_is_read() {
    check_steps(
        TEST,
        "dest_predicate = compare_floats(a, Lt, 1.0, ftz); dest_complement = and(dest_predicate, predicate)",
        &[
            "compare_floats(",
            "self.predicate(",
            "write_predicate(fields.dest_predicate",
            "write_predicate(fields.dest_complement",
        ],
    );
}

#[test]
fn the_reference_shows_the_meaning_and_what_it_calls() {
    let page =
        file(ARITHMETIC, "\n    let x = fabs(a);\n    float_add(x, b, rounding, true)", "page.md");
    for expected in [
        "```rust\nlet x = fabs(a);\nfloat_add(x, b, rounding, true)\n```",
        "With `saturate`, `dest` goes through `f32_saturated`. With `write_flags`, `CC = f32_flags(dest)`.",
        "[`float_add`](#fn-float_add)",
        "`float_add(a: F32, b: Operand, rounding: Rounding, ftz: bool) -> F32` | `a + b`, rounded.",
    ] {
        assert!(page.contains(expected), "{expected} is not in:\n{page}");
    }
}

#[test]
fn no_field_is_dropped() {
    let unread = |name| {
        format!("`{name}` is not used by the expression, and is neither ignored nor refused")
    };
    check_faults(
        ARITHMETIC,
        &[
            ("float_add(a, b, Nearest, false)", &unread("rounding")),
            ("float_add(a, 1.0, rounding, false)", &unread("b")),
            ("let unused = rounding; fmin(a, b)", "`let unused` is never used"),
            ("rounding; fmin(a, b)", "the value of `rounding;` goes nowhere"),
        ],
    );
    check_faults(
        &format!("{ARITHMETIC} {NO_ROUNDING}"),
        &[
            (
                "float_add(a, b, rounding, false)",
                "`rounding` of `float_add`: `rounding` is used, and also ignored or refused",
            ),
            ("smin(a, b)", "the result is Word, and there is no function `word_saturated` for it"),
        ],
    );
    check_faults(
        TEST,
        &[
            ("and(predicate, compare_floats(a, Lt, 0.0, ftz))", &unread("dest_complement")),
            ("dest_predicate = true; dest_predicate = false", "`dest_predicate` is assigned twice"),
            (
                "dest_predicate = dest_complement",
                "`dest_predicate`: `dest_complement` is read before it is assigned",
            ),
            ("predicate = true", "`predicate` is not a result of the entry"),
            ("CC = word_flags(a)", "`CC` is assigned, but the entry has no `write_flags`"),
        ],
    );
}

#[test]
fn types_are_checked() {
    check_faults(
        ARITHMETIC,
        &[
            (
                "float_add(a, b, saturate, false)",
                "`rounding` of `float_add`: expected Rounding, but `saturate` is bool",
            ),
            (
                "float_add(a, b, Floor, false)",
                "`rounding` of `float_add`: Rounding has no `Floor`, only Nearest, Down, Up, TowardZero",
            ),
            ("float_add(a, b)", "`float_add(a, b, rounding, ftz)` takes 4 arguments, not 2"),
            ("fmin(a, 1)", "`b` of `fmin`: expected F32, but `1` has no decimal point"),
            ("fmin(a, dneg(b))", "`b` of `fmin`: expected F32, but `dneg(b)` is F64"),
            (
                "fmin(a, ineg(a))",
                "`b` of `fmin`: `a` of `ineg`: `a` is taken both as F32 and as Word",
            ),
            (
                "select(saturate, fneg(a), dneg(b))",
                "`b` of `select`: expected F32, but `dneg(b)` is F64",
            ),
            ("flt(a, b)", "`dest` cannot hold Truth"),
            ("wide(a, b).middle", "Wide has no `middle`"),
            (
                "if flt(a, b) { a } else { b }",
                "`if` tests modifiers, and `select` values: expected bool, but `flt(a, b)` is Truth",
            ),
            ("if saturate { fneg(a) } else { dneg(b) }", "one arm is F32, and another F64"),
            (
                "if fneg(a) == b { a } else { b }",
                "`if` tests modifiers, and `select` values: `==` compares modifiers, but `fneg(a)` is F32",
            ),
        ],
    );
    check_faults(
        &format!(r#"{ARITHMETIC} ignored: (saturate: "no"),"#),
        &[
            ("a", "`absolute_a` needs a type: write `a as F32` or `a as Word`"),
            (
                "double_add(a, b, rounding)",
                "`dest` may take two registers, which needs `spans: (dest: 2)`",
            ),
        ],
    );
}

#[test]
fn a_choice_covers_every_value_once() {
    check_faults(
        ARITHMETIC,
        &[
            (
                "match rounding { Down => floor(a), Up => ceil(b) }",
                "`match rounding` leaves out Nearest, TowardZero",
            ),
            (
                "match rounding { Down => a, Up | Down => b, _ => a }",
                "the arm `Down` is never taken",
            ),
            ("match saturate { _ => a }", "`match` takes an enumeration, but `saturate` is bool"),
            ("if saturate { a }", "an `if` needs an `else`"),
        ],
    );
}

#[test]
fn only_what_the_language_has_is_accepted() {
    check_faults(
        ARITHMETIC,
        &[
            ("least(a, b)", "there is no semantic function or IR operation `least`"),
            ("fmin(a, c)", "`b` of `fmin`: `c` is not a field of the entry, nor defined by `let`"),
            (
                "fadd(a, b)",
                "`fadd` knows nothing of rounding, denormals and exact floats: call a semantic function, such as `float_add`",
            ),
            (
                "exact_add(a, b)",
                "`exact_add` is more than a function of its operands, and needs a lifter in Rust",
            ),
            ("a + b", "expressions have no `+`: call an operation"),
            ("a.max(b)", "expressions have nothing like `a.max(b)`"),
            ("let x = fneg(a);\n fmin(x b)", "expected `,`, in `fmin(x b)`"),
        ],
    );
}

#[test]
fn a_semantic_function_must_be_fit_to_call() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("library");
    for folder in
        ["ir-spec/operations", "ir-spec/rules", "src/sass/semantics", "src/new/lift/semantics"]
    {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    for file in SpecFile::read_folder(repository_root(), "ir-spec").unwrap() {
        fs::write(root.join(file.name), file.text).unwrap();
    }
    for (function, expected) in [
        ("pub(crate) fn f(a: Word) -> Word { a }", "it has no documentation for the reference"),
        (
            "/// A.\npub(crate) fn f(a: Value) -> Word { a }",
            "say which `Value` it is: `Word`, `F32`, `F64` or `Truth`",
        ),
        (
            "/// A.\npub(crate) fn f(a: [Word; 2]) -> Word { a[0] }",
            "expressions have no type `[Word;2]`",
        ),
    ] {
        fs::write(root.join("src/sass/semantics/new.rs"), function).unwrap();
        let message = format!("{:#}", Library::read(&root, "new").err().unwrap());
        assert_eq!(message, format!("src/sass/semantics/new.rs: `f`: {expected}"));
    }
}

#[test]
fn a_shared_enumeration_is_declared_once() {
    let root = repository_root();
    let mut specs = SpecFile::read_folder(root, "isa/common").unwrap();
    let mut header = SpecFile::read(root, "isa/maxwell/architecture.ron").unwrap();
    header.text = header.text.replacen("LoadCache: (", "Rounding: (", 1);
    specs.push(header);
    assert_eq!(
        sasslift_codegen::isa::resolve(&specs).unwrap_err().to_string(),
        "isa/common/arithmetic.ron: Rounding: another file has an enumeration of this name"
    );
}
