//! Constant expressions, and the choice of overloads and conversions that they show.

use super::{accepted, refused};
use crate::source::tree::Kind;

/// Whether a condition folds to true.
fn holds(stage: &str, prelude: &str, condition: &str) -> bool {
    let main = if stage == "sksl" { "half4 main(float2 p) { return p.xyxy; }" } else { "" };
    let tree = accepted(stage, &format!("{prelude}\n{main} bool test() {{ return {condition}; }}"));
    match tree.nodes[tree.nodes.len() - 2].kind {
        Kind::Constant(span) => tree.constants[span.range()] == [1],
        kind => panic!("`{condition}` gives {kind:?}"),
    }
}

#[test]
fn operators_and_constructors_fold() {
    let prelude = "#extension GL_ARB_gpu_shader_int64 : require
        struct S { vec2 v; int i[2]; }; const S s = {{1, 2}, {3, 4}};";
    for condition in [
        "7 / 2 == 3 && -7 / 2 == -3 && 7u % 4u == 3u && 1 + 2 * 3 == 7 && 8 - 4 - 2 == 2",
        "-8 >> 1 == -4 && 0x80000000u >> 31 == 1u && 1l << 40 == 1099511627776l && ~0u == 0xffffffffu",
        "0x7fffffff + 1 < 0 && -1 > 0u && 010 == 8 && 1e1 == 10 && 0.1lf != 0.1",
        "int(-2.7) == -2 && uint(-1) == 4294967295u && bool(0.5) && float(true) == 1.0",
        "mat2(1, 2, 3, 4) * vec2(5, 6) == vec2(23, 34) && vec2(5, 6) * mat2(1, 2, 3, 4) == vec2(17, 39)",
        "mat2x3(1, 2, 3, 4, 5, 6) * mat2(0, 1, 1, 0) == mat2x3(4, 5, 6, 1, 2, 3)",
        "mat3(mat2(2)) == mat3(2, 0, 0, 0, 2, 0, 0, 0, 1) && vec3(1, mat2(2, 3, 4, 5)).zyx == vec3(3, 2, 1)",
        "s.i[1] == 4 && s.v.y == 2.0 && s == S(vec2(1, 2), int[](3, 4)) && s.i.length() == 2",
        "vec2(0.0) == vec2(-0.0) && (true ? 1 : 2.0) == 1.0 && (true ^^ false)",
    ] {
        assert!(holds("vert", prelude, condition), "{condition}");
    }
    assert!(!holds("vert", prelude, "s == S(vec2(1, 2), int[](3, 5))"));
}

#[test]
fn built_in_functions_fold_by_their_bodies() {
    for condition in [
        "length(vec2(3, 4)) == 5.0 && dot(dvec2(1, 2), dvec2(3, 4)) == 11.0",
        "clamp(ivec3(-5, 1, 9), 0, 2) == ivec3(0, 1, 2) && max(1, 2u) == 2u",
        "cross(vec3(1, 0, 0), vec3(0, 1, 0)) == vec3(0, 0, 1)",
        "inverse(mat2(2, 0, 0, 4)) == mat2(0.5, 0, 0, 0.25) && determinant(mat3(2)) == 8.0",
        "lessThan(vec2(1, 3), vec2(2)) == bvec2(true, false) && bitCount(7) == 3",
        "floatBitsToUint(uintBitsToFloat(0x7fc00001u)) == 0x7fc00001u",
    ] {
        assert!(holds("vert", "", condition), "{condition}");
    }
}

#[test]
fn sksl_takes_literals_as_their_use_needs() {
    for condition in [
        "min(1, 2) / 2 == 0.5",
        "float(1 / 2) == 0",
        "float2(3, 4).y0x1 == float4(4, 0, 3, 1)",
        "-2147483648 < 0",
    ] {
        assert!(holds("sksl", "", condition), "{condition}");
    }
}

#[test]
fn what_is_no_constant_expression_is_refused_as_one() {
    for size in ["(1, 2)", "i", "(i = 2)", "f()", "int(dFdx(1.0))"] {
        refused(
            "frag",
            &format!("int i; int f() {{ return 1; }} float a[{size}];"),
            "constant expression",
        );
    }
}

#[test]
fn the_nearest_overload_is_called() {
    let called = |stage, text: &str| {
        let tree = accepted(stage, text);
        let calls = tree
            .nodes
            .iter()
            .filter_map(|it| if let Kind::Call(id, _) = it.kind { Some(id.0) } else { None });
        calls.collect::<Vec<_>>()
    };
    assert_eq!(
        called(
            "vert",
            "void f(double x) {} void f(float x) {} void main() { f(1); f(1.0); f(1.0lf); }"
        ),
        [1, 1, 0]
    );
    let effect = "void f(float x) {} void f(half x) {} void f(int x) {}
        half4 main(float2 p) { f(p.x); f(0.5); f(1); f(short(1)); return p.xyxy; }";
    assert_eq!(called("sksl", effect), [0, 1, 0, 2]);
    refused(
        "vert",
        "void f(int a, float b) {} void f(float a, int b) {} void main() { f(1, 1); }",
        "more than one",
    );
}
