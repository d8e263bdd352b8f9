//! Operators and conversions.

use super::{check_all, check_with, compute, text_of};
use crate::{Features, Stage, Target};

#[test]
fn integers_divide_towards_zero() {
    check_all(
        "",
        &[
            "-7 * one / 2 == -3",
            "7 * one % 4 == 3",
            "uint(-one) / 2u == 0x7fffffffu",
            "uint(-one) % 10u == 5u",
        ],
    );
}

#[test]
fn products_take_matrices_by_columns() {
    check_all(
        "mat2x3 m = mat2x3(1, 2, 3, 4, 5, 6) * unit;",
        &[
            "m * vec2(1, 10) == vec3(41, 52, 63)",
            "vec3(1, 10, 100) * m == vec2(321, 654)",
            "transpose(m) * m == mat2(14, 32, 32, 77)",
            "m != mat2x3(1, 2, 3, 4, 5, 7)",
        ],
    );
}

const WIDE: &str = "void main() {
    int64_t big = int64_t(given[0]) << 40, small = int64_t(given[1]);
    double d = double(given[0]);
    ivec2 words = unpackInt2x32((big + 5l) / small);
    results[0] = words.x; results[1] = words.y;
    results[2] = int((big + 5l) % -small);
    results[3] = int(-big >> 38) + int(uint64_t(-big) >> 62ul);
    results[4] = int(big * small < small) + int(uint64_t(small) > uint64_t(big)) + int((~big & big) == 0l);
    results[5] = int(sqrt(d * 12.0lf) / 0.25lf - 0.5lf);
    results[6] = int(double(big) / 1e10lf);
}";

#[test]
fn wide_numbers_are_the_same_on_a_host_without_them() {
    let quotient = ((3_i64 << 40) + 5) / -7;
    let expected = [
        quotient as i32,
        (quotient >> 32) as i32,
        (((3_i64 << 40) + 5) % 7) as i32,
        -9,
        3,
        23,
        329,
    ];
    check_with(1, WIDE, &[3, -7], &expected, |_| {});
    check_with(1, WIDE, &[3, -7], &expected, |options| options.host.features -= Features::FLOAT64);
    let hlsl = text_of(Stage::Compute, &compute(1, WIDE), Target::Hlsl);
    assert!(!hlsl.contains("int64_t") && !hlsl.contains("double"), "{hlsl}");
}

#[test]
fn conversions_go_between_all_scalars() {
    check_all(
        "",
        &[
            "int(-2.75 * unit) == -2 && uint(3.5 * unit) == 3u",
            "uint64_t(-one) == 0xfffffffffffffffful && uint64_t(uint(-one)) == 0xfffffffful",
            "bool(0.5 * unit) && !bool(one - 1) && bool(int64_t(one) << 32) && !bool(double(one - 1))",
            "double(one > 0) == 1.0lf && float(one < 0) == 0.0 && int64_t(one > 0) == 1l",
            "floatBitsToUint(uintBitsToFloat(0xffc00001u)) == 0xffc00001u",
        ],
    );
}

#[test]
fn source_pays_for_none_of_the_guests_edge_cases() {
    let text = "in vec4 a; out ivec4 b; void main() { b = ivec4(clamp(min(a, a.wzyx) * a + 1.0, 0.0, 9.0)); }";
    let glsl = text_of(Stage::Fragment, text, Target::Glsl);
    assert!(!glsl.contains("isnan") && !glsl.contains("precise") && !glsl.contains('?'), "{glsl}");
}

#[test]
fn only_what_a_precise_variable_depends_on_is_precise() {
    let text = "in vec4 a; layout(location = 0) precise out float exact; layout(location = 1) out float loose;
        float twice(float x) { return x * 2.5; }
        void main() { loose = a.z * 3.5 + a.w; exact = twice(a.x) + a.y; }";
    let glsl = text_of(Stage::Fragment, text, Target::Glsl);
    let is_precise =
        |factor| glsl.lines().find(|line| line.contains(factor)).unwrap().contains("precise");
    assert!(is_precise("2.5") && !is_precise("3.5"), "{glsl}");
    let has_pragma =
        |text: &str| text_of(Stage::Fragment, text, Target::Msl).contains("FP_CONTRACT OFF");
    assert!(has_pragma(text) && !has_pragma(&text.replace("precise", "")));
}
