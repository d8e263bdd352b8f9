//! Any text gives a result or an error, on a small stack.

use super::*;
use crate::source::limits;

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 << 10).spawn(test).unwrap().join().unwrap();
}

/// What comes before, what opens and closes one level, what is innermost, and what comes after.
const NESTS: [[&str; 5]; 14] = [
    ["int x = ", "(", "1", ")", ";"],
    ["int x = ", "- ", "1", "", ";"],
    ["int x; int y = ", "1 + abs(", "x", ")", ";"],
    ["int x = ", "int(", "1", ")", ";"],
    ["int a[1]; int x = ", "a[", "0", "]", ";"],
    ["int x = ", "true ? 1 : ", "1", "", ";"],
    ["int x; int y = ", "x = ", "1", "", ";"],
    ["void main() {", "{", "", "}", "}"],
    ["void main() {", "if (true) {", "", "}", "}"],
    ["void main() {", "for (;;) {", "", "}", "}"],
    ["void main() {", "do {", "", "} while (true);", "}"],
    ["void main() {", "switch (1) { case 1: ", ";", "}", "}"],
    ["#define F(x) x\nint x = ", "F(", "1", ")", ";"],
    ["#if ", "(", "1", ")", "\n#endif"],
];

#[test]
fn nesting_is_taken_up_to_its_limit_and_refused_past_it() {
    on_small_stack(|| {
        for [before, open, inner, close, after] in NESTS {
            let text =
                |depth| [before, &open.repeat(depth), inner, &close.repeat(depth), after].concat();
            accepted("vert", &text(limits::NESTING as usize - 2));
            refused("vert", &text(2000), "nest");
        }
        // These take the most stack for each level.
        for open in ["int[", "1 + a.length(", "struct { int a[", "layout(location = int[", "{"] {
            for before in ["int a[1] = ", "", "void main() { "] {
                assert!(!errors("vert", &[before, &open.repeat(2000)].concat()).is_empty());
            }
        }
    });
}

#[test]
fn long_chains_are_no_nesting() {
    on_small_stack(|| {
        accepted("vert", &format!("int x; int y = x{};", " + x * x".repeat(5000)));
        accepted(
            "vert",
            &format!("int x; void main() {{ {} ; }}", "if (x == 1) x++; else ".repeat(5000)),
        );
        let calls: String =
            (0..5000).map(|it| format!("void f{}() {{ f{it}(); }}", it + 1)).collect();
        accepted("vert", &format!("void f0() {{}} {calls} void main() {{ f5000(); }}"));
        let macros: String = (0..5000).map(|it| format!("#define M{} M{it}\n", it + 1)).collect();
        refused("vert", &format!("{macros} int x = M5000;"), "`M0` is not declared");
    });
}

#[test]
fn growth_past_a_limit_is_refused() {
    let doubling =
        |line: fn(usize, usize) -> String| (1..32).map(|it| line(it, it - 1)).collect::<String>();
    let macros = doubling(|new, old| format!("#define M{new} M{old} M{old}\n"));
    refused("vert", &format!("#define M0\n{macros}M31"), "macros expand to over");
    let structs = doubling(|new, old| format!("struct S{new} {{ S{old} a, b; }};"));
    refused("vert", &format!("struct S0 {{ int i; }}; {structs}"), "components");
    let values = doubling(|new, old| {
        format!("struct S{new} {{ S{old} a, b; }}; const S{new} c{new} = S{new}(c{old}, c{old});")
    });
    refused(
        "vert",
        &format!("struct S0 {{ int i; }}; const S0 c0 = S0(0); {values}"),
        "constant expressions",
    );
    refused("vert", &format!("float a{};", "[1]".repeat(40)), "levels of arrays");
    refused("vert", "float a[1 << 20][1 << 20];", "components");
    refused("vert", "out float a[1 << 20];", "locations");
    refused("vert", &format!("int {};", "a".repeat(100_000)), "characters");
    let found = run("a.vert", "#version 460\n#include <a>", &[("a", "#include <a>")]).diagnostics;
    assert!(found[0].message.contains("includes nest"), "{found:?}");
    assert_eq!(errors("vert", &"int = ;\n".repeat(1000)).len(), limits::DIAGNOSTICS + 1);
}

#[test]
fn spliced_programs_give_a_sound_tree_or_an_error() {
    on_small_stack(|| {
        let cases: Vec<_> =
            rules::cases().map(|(stage, text, _)| (stage, completed(stage, &text))).collect();
        let pieces = |text: &str| -> Vec<String> {
            text.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_')
                .map(str::to_owned)
                .collect()
        };
        let (mut random, mut sound) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..5000 {
            let ((stage, text), (_, other)) =
                (random.choice(&cases).unwrap(), random.choice(&cases).unwrap());
            let (mut text, other) = (pieces(text), pieces(other));
            let (at, from) = (random.usize(..text.len()), random.usize(..other.len()));
            let taken = other[from..].iter().take(random.usize(..4)).cloned();
            text.splice(at..text.len().min(at + random.usize(..3)), taken);
            sound += usize::from(errors(stage, &text.concat()).is_empty());
        }
        assert!(sound > 50, "only {sound} trees were verified");
    });
}
