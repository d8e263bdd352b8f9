//! Calls, and the built-in functions that have bodies or are intrinsics.

use super::{check, check_all, check_with, kernel};
use crate::{Features, Options, Stage, Target};

#[test]
fn arguments_are_copied_in_and_then_out() {
    let text = "int kept = 1;
        int change(int by_value, inout int both, out ivec2 pair) { both += 10; by_value++; pair = ivec2(kept, by_value); return both; }
        void main() {
            ivec4 list[2] = ivec4[](ivec4(0), ivec4(0));
            int i = given[0];
            results[0] = change(i, kept, list[i++].wy);
            results[1] = kept; results[2] = list[1].w; results[3] = list[1].y; results[4] = i;
        }";
    check(text, &[1], &[11, 11, 1, 2, 2]);
}

#[test]
fn without_inlining_a_function_stays_unless_it_discards() {
    let text = "in vec4 a; out vec4 b; void test(float x) { if (x < 0.0) discard; }
        vec4 square(vec4 x) { return x * x; } vec4 both(vec4 x) { test(x.w); return square(square(x)); }
        void main() { b = both(a); }";
    for (inline, functions) in [(true, 1), (false, 2)] {
        let options = Options { inline, ..Options::new(Target::Ir) };
        assert_eq!(
            kernel(Stage::Fragment, text, &options).program().unwrap().functions().count(),
            functions
        );
    }
}

#[test]
fn inverses_undo_their_matrices() {
    check_all(
        "mat4 m = mat4(2, 1, 0, 3, 1, 4, 2, 0, 5, 0, 1, 1, 0, 2, 7, 3) * unit; vec4 v = vec4(1, 2, 3, 4);",
        &[
            "distance(inverse(m) * (m * v), v) < 1e-4",
            "distance(inverse(mat3(m)) * (mat3(m) * v.xyz), v.xyz) < 1e-4",
            "distance(inverse(mat2(m)) * (mat2(m) * v.xy), v.xy) < 1e-4",
            "determinant(m) == 376.0 && determinant(mat3(m)) == 17.0 && determinant(mat2(m)) == 7.0",
            "outerProduct(v.xyz * unit, v.zw) == mat2x3(3, 6, 9, 4, 8, 12)",
            "matrixCompMult(mat2(m), mat2(v)) == mat2(2, 2, 3, 16)",
        ],
    );
}

#[test]
fn functions_with_outputs_work_on_each_component() {
    check_all(
        "vec2 whole; ivec2 e; int de; uvec2 carry, high, low;",
        &[
            "modf(vec2(-2.25, 3.5) * unit, whole) == vec2(-0.25, 0.5) && whole == vec2(-2, 3)",
            "frexp(vec2(12, 0) * unit, e) == vec2(0.75, 0) && e == ivec2(4, 0)",
            "frexp(packDouble2x32(uvec2(one, 0)), de) == 0.5lf && de == -1073",
            "ldexp(0.5lf * one, -1073) == packDouble2x32(uvec2(1, 0)) && ldexp(packDouble2x32(uvec2(one, 0)), 1075) == 2.0lf",
            "uaddCarry(uvec2(-one, one), uvec2(2), carry) == uvec2(1, 3) && carry == uvec2(1, 0)",
            "(umulExtended(uvec2(-one, one), uvec2(2), high, low), high == uvec2(1, 0) && low == uvec2(-2, 2))",
        ],
    );
}

#[test]
fn packing_rounds_and_clamps() {
    check_all(
        "",
        &[
            "packUnorm4x8(vec4(0.2, -1, 2, 0.6) * unit) == 0x99ff0033u",
            "packSnorm4x8(vec4(-1, -9, 1, 0) * unit) == 0x007f8181u",
            "packSnorm2x16(vec2(-1, 1) * unit) == 0x7fff8001u",
            "unpackSnorm4x8(0x7f800081u * one) == vec4(-1, 0, -1, 1)",
            "unpackSnorm2x16(0x80007fffu * one) == vec2(1, -1)",
            "unpackUnorm2x16(0xffff0000u * one) == vec2(0, 1)",
        ],
    );
}

#[test]
fn atomics_take_the_sign_of_their_memory() {
    let text = "shared uint total; void main() {
        total = 5u;
        results[0] = atomicMin(given[0], -3); results[1] = given[0];
        atomicMin(total, uint(-3)); atomicCompSwap(total, 5u, 8u); results[2] = int(total);
    }";
    check(text, &[4], &[4, -3, 8]);
}

#[test]
fn subgroups_combine_the_lanes_that_take_part() {
    let text = "void main() {
        int lane = int(gl_SubgroupInvocationID);
        if (lane == 2) return;
        results[lane] = subgroupInclusiveAdd(lane);
        results[8 + lane] = subgroupExclusiveMax(10 - abs(lane - 4));
        results[16 + lane] = int(subgroupClusteredMul(double(lane + 1), 4u));
        results[24 + lane] = subgroupXor(1 << lane) + int(subgroupBallotExclusiveBitCount(subgroupBallot(true))) * 1000;
        results[32 + lane] = int(subgroupElect()) + int(subgroupOr(lane == 2)) + 2 * subgroupQuadBroadcast(lane, 1u);
    }";
    let expected = [
        [0, 1, 0, 4, 8, 13, 19, 26],
        [i32::MIN, 6, 0, 7, 9, 10, 10, 10],
        [8, 8, 0, 8, 1680, 1680, 1680, 1680],
        [251, 1251, 0, 2251, 3251, 4251, 5251, 6251],
        [3, 2, 0, 2, 10, 10, 10, 10],
    ];
    for lacking in [Features::empty(), Features::SUBGROUP_ARITHMETIC] {
        check_with(8, text, &[], expected.as_flattened(), |options| {
            options.host.features -= lacking
        });
    }
}

#[test]
fn threads_that_are_about_to_break_have_not_rejoined_the_others() {
    let text = "void main() {
        int lane = int(gl_SubgroupInvocationID);
        for (int round = 0; ; round++) {
            if (round == 1) continue;
            if (round >= lane / 2) { results[lane] = int(subgroupBallot(true).x); break; }
        }
    }";
    check_with(8, text, &[], &[3, 3, 60, 60, 60, 60, 192, 192], |_| {});
}
