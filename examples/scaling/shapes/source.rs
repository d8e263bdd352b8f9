//! What GLSL and SkSL can both say: a function `result`, in which `x` is the running result.

use super::{Shape, repeat};

pub const SHAPES: &[(&str, Shape)] = &[
    ("straight-line", |size| function(&repeat(size / 2, work))),
    ("many ifs", |size| function(&repeat(size / 6, branch))),
    ("many loops", |size| function(&repeat(size / 6, round))),
    ("many returns", |size| function(&repeat(size / 4, leave))),
    ("many variables", many_variables),
    ("many functions", many_functions),
];

pub fn as_glsl(shape: &str) -> String {
    let main = "in float first;\nout float last;\nvoid main() { last = result(first); }\n";
    ["#version 460\n", shape, main].concat()
}

pub fn as_sksl(shape: &str) -> String {
    [shape, "half4 main(float2 place) { return half4(result(place.x)); }\n"].concat()
}

fn function(body: &str) -> String {
    format!("float result(float x) {{\n{body}return x;\n}}\n")
}

/// Two operations that nothing can fold away.
fn work(step: usize) -> String {
    format!("x = sin(x) + {step}.5;\n")
}

fn branch(step: usize) -> String {
    format!("if (x < {step}.0) {{ {} }} else {{ x *= x; }}\n", work(step))
}

fn round(step: usize) -> String {
    format!("for (int i = 0; i < 4; ++i) {{ if (x < 0.0) break; {} }}\n", work(step))
}

fn leave(step: usize) -> String {
    format!("if (x < {step}.0) return x;\n{}", work(step))
}

/// All are live while each is changed in a branch of its own.
fn many_variables(size: usize) -> String {
    let passes: [fn(usize) -> String; 3] = [
        |step| format!("float v{step} = x + {step}.5;\n"),
        |step| format!("if (x < {step}.0) v{step} *= x;\n"),
        |step| format!("x += v{step};\n"),
    ];
    function(&passes.map(|pass| repeat(size / 5, pass)).concat())
}

fn many_functions(size: usize) -> String {
    let define =
        |step: usize| format!("float f{step}(float x) {{ {} return x * x; }}\n", work(step));
    repeat(size / 3, define) + &function(&repeat(size / 3, |step| format!("x = f{step}(x);\n")))
}
