//! Directives, macros and positions.

use super::*;
use crate::Stage;

/// Whether `expression` comes to `value` after these lines.
#[track_caller]
fn assert_gives(lines: &str, expression: &str, value: i32) {
    let tree = accepted("vert", &format!("{lines}\nfloat test[{expression}];"));
    assert_eq!(
        tree.describe(tree.globals.last().unwrap().ty).to_string(),
        format!("float[{value}]")
    );
}

#[test]
fn macros_expand_as_in_c() {
    assert_gives("#define F(a, b) ((a) * (b))\n#define G F", "G(1 + 1, F(2, max(1, 3)))", 12);
    assert_gives("const int x = 2;\n#define x (x + 1)", "x", 3);
    assert_gives("const int a = 1, b = 5;\n#define a b\n#define b a + 1", "a", 2);
    assert_gives("const int F = 4;\n#define F(x) x", "F + F (1)", 5);
    assert_gives(
        "#define CAT(a, b) a ## b\n#define N 7\n#define N1 9",
        "CAT(N, 1) + CAT(, 2) + CAT(1, 0)",
        21,
    );
    assert_gives("#define F(x) x\n#define E()", "F(\n#if 0\n1\n#else\n2\n#endif\n) E()", 2);
    assert_gives("#define A 1 + \\\n 2 /* over\n lines */ + 3 // and \\\n no more", "A", 6);
    assert_gives("#define A 1\n#undef A\n#define A 2\n#define A  2", "A", 2);
    assert_gives("\n\n#line 40\n", "__LINE__ + __VERSION__", 501);
}

#[test]
fn conditions_choose_one_group() {
    let chain = "#if X\n#error no\n#elif defined(GL_ES) || !defined GL_ARB_gpu_shader5 || 0 && 1 / 0
        #if unread ( ' \n#else\n#endif\n#elif -1 < 0 && 2 + 3 * 4 == 14\n#define A 3\n#else\n#define A 4\n#endif";
    assert_gives(chain, "A", 3);
}

#[test]
fn wrong_directives_are_refused() {
    for (text, says) in [
        ("#if 1", "has no `#endif`"),
        ("#endif", "has no `#if`"),
        ("#if 1\n#else\n#else\n#endif", "cannot follow"),
        ("#if 1 / 0\n#endif", "divides by zero"),
        ("#if 1 2\n#endif", "expected an operator"),
        ("#define A 1\n#define A 2", "already defined"),
        ("#define F(a, a) a", "two parameters"),
        ("#define F(a) a\nint x = F(1, 2);", "takes 1 argument, not 2"),
        ("#define F(a) a ## +\nint x = F(1);", "not one token"),
        ("#define GL_X", "reserved"),
        ("#defne X", "did you mean `define`"),
        ("#error stop here", "stop here"),
        ("/* open", "has no `*/`"),
        (
            "#extension GL_ARB_shader_subroutine : require",
            "`GL_ARB_shader_subroutine` is not supported",
        ),
        ("#version 120", "GLSL 120 is not supported"),
        ("#version 460 compatibility", "compatibility profile"),
        ("int x;\n#version 460", "only comments may come before"),
        ("#version 300 es\n#if X\n#endif", "not a macro"),
    ] {
        refused("vert", text, says);
    }
}

#[test]
fn a_diagnostic_follows_macros_and_includes() {
    let files = [
        ("a.h", "#pragma once\n#include <b.h>\nint once;"),
        ("b.h", "#define IN(x) x + y\n#define OUT IN(1)\n\t/*é*/int z = OUT;"),
    ];
    let found =
        run("main.vert", "#version 460\n#include \"a.h\"\n#include \"a.h\"", &files).diagnostics;
    let [diagnostic] = &found[..] else { panic!("{found:?}") };
    assert_eq!(
        (diagnostic.location.to_string(), diagnostic.location.length),
        ("b.h:3:15".to_owned(), 3)
    );
    let notes: Vec<_> =
        diagnostic.notes.iter().map(|it| format!("{} {}", it.location, it.message)).collect();
    assert_eq!(
        notes,
        [
            "b.h:2:13 in the macro `OUT`",
            "b.h:1:19 in the macro `IN`",
            "a.h:2:10 included from here",
            "main.vert:2:10 included from here"
        ]
    );
}

#[test]
fn a_file_gives_the_same_however_it_was_saved() {
    let text =
        "#version 460\n// Grüße\n#define A 1 + \\\n 2\nvoid main() {\n  int i = A + \\\n j;\n}\n";
    let found = |text: &str| run("a.vert", text, &[]).diagnostics;
    assert_eq!(found(text)[0].location.to_string(), "a.vert:7:2");
    for saved in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
    ] {
        assert_eq!(found(&saved), found(text));
    }
}

#[test]
fn a_reused_front_end_forgets_its_macros_and_errors() {
    let mut front_end = FrontEnd::default();
    let mut source =
        Source::new("a", "#version 460\nfloat a[TWICE(N)]; void main() {}", Stage::Vertex);
    let mut read =
        |source: &Source<'_>| front_end.read(source, Goal::Translate, &mut |_| unreachable!());
    let plain = source;
    source.defines = &[("N", "2"), ("TWICE(x)", "2 * x")];
    assert_eq!([read(&source), read(&plain), read(&source)], [true, false, true]);
}

#[test]
fn a_name_gives_the_stage() {
    for (name, stage) in [
        ("x.frag", Some(Stage::Fragment)),
        ("vert/x.TESC.glsl", Some(Stage::TessellationControl)),
        ("geom.glsl", Some(Stage::Geometry)),
        ("vertex_blur_fsh.glsl", Some(Stage::Fragment)),
        ("vert.sksl", Some(Stage::Fragment)),
        ("frag/convert.glsl", None),
    ] {
        assert_eq!(stage_of(name.as_ref()), stage, "{name}");
    }
}
