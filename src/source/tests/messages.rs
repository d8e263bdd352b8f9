//! Typical mistakes get one message each, which says what to do.

use super::*;

fn in_main(body: &str) -> String {
    format!(
        "in vec2 uv; out vec4 color; uniform sampler2D image; uniform float time;\nvoid main() {{\n{body}\n}}"
    )
}

#[test]
fn typical_mistakes_say_what_to_do() {
    for (body, says) in [
        ("colour = vec4(1);", "`colour` is not declared; did you mean `color`?"),
        ("color = normalise(color);", "did you mean `normalize`?"),
        ("color = lerp(color, color, 0.5);", "did you mean `mix`?"),
        ("flaot x = 1.0; color.x = x;", "did you mean `float`?"),
        (
            "vec3 rgb = texture(image, uv); color.rgb = rgb;",
            "found `vec4`; take the components that you need, as in `.xyz`",
        ),
        ("color = uv.xyx;", "add the missing components, as in `vec4(v, 1)`"),
        ("color = vec4(uv, 1);", "`vec4` has 4 components, but its arguments have 3"),
        ("int i = time;", "convert it with `int(...)`"),
        ("color.x = time % 2.0;", "use `mod(x, y)`"),
        ("color.x = (float) 1;", "write a constructor: `float(x)`"),
        ("if (time) discard;", "compare it with something"),
        ("if (uv < uv) discard;", "`lessThan()`"),
        ("uv.x = 0.0;", "it is an input: copy it to a variable first"),
        (
            "color = texture(image, time);",
            "`texture` cannot take `(sampler2D, float)`; it takes `(sampler2D, vec2)`",
        ),
        ("color = texture2D(image, uv);", "did you mean `texture`?"),
        ("gl_FragColor = vec4(1);", "declare `out vec4 color;`"),
        ("color.x = uv.z;", "`vec2` has no `.z`: it names a component past the last"),
        (
            "float sample = 1.0; color.x = sample;",
            "`sample` is reserved, and cannot be a name; choose another name",
        ),
        ("color.x = 1f;", "as in `1.0f`"),
        ("color.x = 1.0 – time;", "(U+2013)"),
        ("int64_t i;", "needs `#extension GL_ARB_gpu_shader_int64 : enable`"),
        ("EmitVertex();", "only for geometry shaders"),
        ("later(); } void later() {", "it is defined later: move it up"),
    ] {
        assert_eq!(refused("frag", &in_main(body), says).location.line, 3, "{body}");
    }
    refused("frag", "in int id;", "declare this input `flat`");
    refused("frag", "varying vec2 uv; void main() { uv; }", "write `in`");
    refused("frag", "#version 300 es\nin vec2 a; in vec2 b;", "add `precision highp float;`");
    refused("frag", "struct S { int count; } s; int i = s.cuont;", "did you mean `count`?");
    refused(
        "frag",
        "layout(locaton = 0) in vec2 uv; void main() { uv; }",
        "did you mean `location`?",
    );
    assert!(
        run("a.frag", "void main() {}", &[]).diagnostics[0]
            .to_string()
            .contains("add `#version 460`")
    );
}

#[test]
fn a_missing_semicolon_or_brace_points_back() {
    let found =
        refused("frag", &in_main("float x = 1.0\ncolor.x = x;"), "expected `;`, found `color`");
    assert_eq!(
        (found.location.line, found.notes[0].location.to_string()),
        (4, "test.frag:3:11".to_owned())
    );
    refused("frag", "struct S { int i; }\nvoid main() { S s; }", "expected `;`");
    refused("frag", "void f() { if (true) { }\nvoid main() { f(); }", "missing `}`");
    assert_eq!(
        refused("frag", "void main()\n{\nif (true) {}", "expected `}`").notes[0].location.line,
        2
    );
}

#[test]
fn checking_goes_on_after_a_mistake() {
    let body = "float a = (1.0 + ;\ncolor = a * nothing + nothing;\nfor (int i = 0; i < 2; i += none) {\nint j = 0.5; j++;\n}\nif (a > ) { a; } else { a; }\nbreak;";
    let lines: Vec<_> = errors("frag", &in_main(body)).iter().map(|it| it.location.line).collect();
    assert_eq!(lines, [3, 4, 5, 6, 8, 9]);
}

#[test]
fn what_another_file_could_supply_only_stops_a_translation() {
    for (text, says) in [
        ("void f() {}", "no `main`"),
        ("void main() {}", "local_size_x"),
        ("layout(local_size_x = 1) in; void f(); void main() { f(); }", "never defined"),
    ] {
        let text = completed("comp", text);
        for (goal, severity) in
            [(Goal::Check, Severity::Warning), (Goal::Translate, Severity::Error)]
        {
            let mut front_end = FrontEnd::default();
            front_end.read(
                &Source::new("a", &text, crate::Stage::Compute),
                goal,
                &mut |_| unreachable!(),
            );
            let [found] = &front_end.diagnostics[..] else { panic!("{:?}", front_end.diagnostics) };
            assert!(found.severity == severity && found.message.contains(says), "{found}");
        }
    }
}
