// Generated from isa/maxwell/selection/ by `cargo codegen`. Do not edit.

//! A test case for each pattern, in the order of their numbers.
#![allow(non_snake_case, unused_variables)]
use super::instructions::*;
use super::super::tests::PatternCase;
use crate::ir::{Type, Value};
pub(in super::super) static CASES: &[PatternCase] = &[
    PatternCase {
        text: "bit_and(bit_and(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_or(bit_and(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_or(step2, step3)
        },
    },
    PatternCase {
        text: "bit_xor(bit_and(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_xor(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(bit_or(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_or(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_or(bit_or(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_or(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_or(step2, step3)
        },
    },
    PatternCase {
        text: "bit_xor(bit_or(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_or(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_xor(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(bit_xor(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_xor(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_or(bit_xor(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_xor(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_or(step2, step3)
        },
    },
    PatternCase {
        text: "bit_xor(bit_xor(a, c), K)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_xor(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_xor(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(bit_and(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_or(bit_and(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_or(step2, step3)
        },
    },
    PatternCase {
        text: "bit_xor(bit_and(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_xor(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(bit_or(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_or(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_or(bit_or(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_or(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_or(step2, step3)
        },
    },
    PatternCase {
        text: "bit_xor(bit_or(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_or(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_xor(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(bit_xor(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_xor(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_or(bit_xor(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_xor(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_or(step2, step3)
        },
    },
    PatternCase {
        text: "bit_xor(bit_xor(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.bit_xor(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_xor(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(ushr(a, K), L)",
        unknowns: &[(Type::U32, false), (Type::U32, true), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            let L = bits[2usize] as u32;
            K < 32 && L.wrapping_add(1).is_power_of_two()
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ushr(step0, step1);
            let step3: Value = values[2usize];
            ir.bit_and(step2, step3)
        },
    },
    PatternCase {
        text: "bit_and(a, K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !LOP.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.bit_and(step0, step1)
        },
    },
    PatternCase {
        text: "bit_or(a, K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !LOP.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.bit_or(step0, step1)
        },
    },
    PatternCase {
        text: "bit_xor(a, K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !LOP.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.bit_xor(step0, step1)
        },
    },
    PatternCase {
        text: "bit_and(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.bit_and(step0, step1)
        },
    },
    PatternCase {
        text: "bit_or(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.bit_or(step0, step1)
        },
    },
    PatternCase {
        text: "bit_xor(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.bit_xor(step0, step1)
        },
    },
    PatternCase {
        text: "bit_not(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.bit_not(step0)
        },
    },
    PatternCase {
        text: "shl(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.shl(step0, step1)
        },
    },
    PatternCase {
        text: "ushr(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.ushr(step0, step1)
        },
    },
    PatternCase {
        text: "sshr(a, b)",
        unknowns: &[(Type::I32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.sshr(step0, step1)
        },
    },
    PatternCase {
        text: "funnel_left(a, c, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.funnel_left(step0, step1, step2)
        },
    },
    PatternCase {
        text: "funnel_right(a, c, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.funnel_right(step0, step1, step2)
        },
    },
    PatternCase {
        text: "ubfe(a, K, L)",
        unknowns: &[(Type::U32, false), (Type::I32, true), (Type::I32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            let L = bits[2usize] as u32;
            K <= 32 && L <= 32
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.ubfe(step0, step1, step2)
        },
    },
    PatternCase {
        text: "sbfe(a, K, L)",
        unknowns: &[(Type::I32, false), (Type::I32, true), (Type::I32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            let L = bits[2usize] as u32;
            K <= 32 && L <= 32
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.sbfe(step0, step1, step2)
        },
    },
    PatternCase {
        text: "ubfe(a, start, width)",
        unknowns: &[(Type::U32, false), (Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.ubfe(step0, step1, step2)
        },
    },
    PatternCase {
        text: "sbfe(a, start, width)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.sbfe(step0, step1, step2)
        },
    },
    PatternCase {
        text: "bit_insert(c, a, K, L)",
        unknowns: &[
            (Type::U32, false),
            (Type::U32, false),
            (Type::I32, true),
            (Type::I32, true),
        ],
        applies: |bits| {
            let K = bits[2usize] as u32;
            let L = bits[3usize] as u32;
            K <= 32 && L <= 32
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            let step3: Value = values[3usize];
            ir.bit_insert(step0, step1, step2, step3)
        },
    },
    PatternCase {
        text: "bit_insert(c, a, start, width)",
        unknowns: &[
            (Type::U32, false),
            (Type::U32, false),
            (Type::I32, false),
            (Type::I32, false),
        ],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            let step3: Value = values[3usize];
            ir.bit_insert(step0, step1, step2, step3)
        },
    },
    PatternCase {
        text: "bit_count(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.bit_count(step0)
        },
    },
    PatternCase {
        text: "bit_reverse(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.bit_reverse(step0)
        },
    },
    PatternCase {
        text: "ufind_msb(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.ufind_msb(step0)
        },
    },
    PatternCase {
        text: "sfind_msb(a)",
        unknowns: &[(Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.sfind_msb(step0)
        },
    },
    PatternCase {
        text: "find_lsb(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.find_lsb(step0)
        },
    },
    PatternCase {
        text: "flt(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.flt(step0, step1)
        },
    },
    PatternCase {
        text: "fle(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fle(step0, step1)
        },
    },
    PatternCase {
        text: "fgt(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fgt(step0, step1)
        },
    },
    PatternCase {
        text: "fge(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fge(step0, step1)
        },
    },
    PatternCase {
        text: "feq(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.feq(step0, step1)
        },
    },
    PatternCase {
        text: "fne(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fne(step0, step1)
        },
    },
    PatternCase {
        text: "and(flt(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.flt(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(fle(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fle(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(fgt(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fgt(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(fge(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fge(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(feq(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.feq(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(fne(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fne(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "or(flt(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.flt(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(fle(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fle(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(fgt(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fgt(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(fge(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fge(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(feq(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.feq(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(fne(a, b), p)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fne(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "select(flt(a, b), 1.0, 0.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.flt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fle(a, b), 1.0, 0.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fle(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fgt(a, b), 1.0, 0.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fgt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fge(a, b), 1.0, 0.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fge(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(feq(a, b), 1.0, 0.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.feq(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fne(a, b), 1.0, 0.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fne(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(flt(a, b), 0.0, 1.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.flt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, Value::ZERO, step3)
        },
    },
    PatternCase {
        text: "select(fle(a, b), 0.0, 1.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fle(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, Value::ZERO, step3)
        },
    },
    PatternCase {
        text: "select(fgt(a, b), 0.0, 1.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fgt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, Value::ZERO, step3)
        },
    },
    PatternCase {
        text: "select(fge(a, b), 0.0, 1.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fge(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, Value::ZERO, step3)
        },
    },
    PatternCase {
        text: "select(feq(a, b), 0.0, 1.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.feq(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, Value::ZERO, step3)
        },
    },
    PatternCase {
        text: "select(fne(a, b), 0.0, 1.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fne(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, Value::ZERO, step3)
        },
    },
    PatternCase {
        text: "select(flt(a, b), -1, 0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.flt(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fle(a, b), -1, 0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fle(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fgt(a, b), -1, 0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fgt(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fge(a, b), -1, 0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fge(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(feq(a, b), -1, 0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.feq(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(fne(a, b), -1, 0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fne(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "is_nan(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.is_nan(step0)
        },
    },
    PatternCase {
        text: "dlt(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.dlt(step0, step1)
        },
    },
    PatternCase {
        text: "dle(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.dle(step0, step1)
        },
    },
    PatternCase {
        text: "deq(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.deq(step0, step1)
        },
    },
    PatternCase {
        text: "d_is_nan(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.d_is_nan(step0)
        },
    },
    PatternCase {
        text: "ieq(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.ieq(step0, step1)
        },
    },
    PatternCase {
        text: "ine(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.ine(step0, step1)
        },
    },
    PatternCase {
        text: "slt(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.slt(step0, step1)
        },
    },
    PatternCase {
        text: "sle(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.sle(step0, step1)
        },
    },
    PatternCase {
        text: "sgt(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.sgt(step0, step1)
        },
    },
    PatternCase {
        text: "sge(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.sge(step0, step1)
        },
    },
    PatternCase {
        text: "ult(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.ult(step0, step1)
        },
    },
    PatternCase {
        text: "ule(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.ule(step0, step1)
        },
    },
    PatternCase {
        text: "ugt(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.ugt(step0, step1)
        },
    },
    PatternCase {
        text: "uge(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.uge(step0, step1)
        },
    },
    PatternCase {
        text: "and(ieq(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ieq(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(ine(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ine(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(slt(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.slt(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(sle(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sle(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(sgt(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sgt(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(sge(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sge(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(ult(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ult(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(ule(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ule(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(ugt(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ugt(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "and(uge(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.uge(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "or(ieq(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ieq(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(ine(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ine(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(slt(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.slt(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(sle(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sle(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(sgt(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sgt(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(sge(a, b), p)",
        unknowns: &[(Type::I32, false), (Type::I32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sge(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(ult(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ult(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(ule(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ule(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(ugt(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ugt(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "or(uge(a, b), p)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.uge(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "select(ieq(a, b), 1.0, 0.0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ieq(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ine(a, b), 1.0, 0.0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ine(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(slt(a, b), 1.0, 0.0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.slt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(sle(a, b), 1.0, 0.0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sle(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(sgt(a, b), 1.0, 0.0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sgt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(sge(a, b), 1.0, 0.0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sge(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ult(a, b), 1.0, 0.0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ult(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ule(a, b), 1.0, 0.0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ule(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ugt(a, b), 1.0, 0.0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ugt(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(uge(a, b), 1.0, 0.0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.uge(step0, step1);
            let step3: Value = ir.constant(0x3f800000);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ieq(a, b), -1, 0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ieq(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ine(a, b), -1, 0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ine(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(slt(a, b), -1, 0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.slt(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(sle(a, b), -1, 0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sle(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(sgt(a, b), -1, 0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sgt(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(sge(a, b), -1, 0)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.sge(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ult(a, b), -1, 0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ult(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ule(a, b), -1, 0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ule(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(ugt(a, b), -1, 0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.ugt(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "select(uge(a, b), -1, 0)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.uge(step0, step1);
            let step3: Value = ir.constant(0xffffffff);
            ir.select(step2, step3, Value::ZERO)
        },
    },
    PatternCase {
        text: "and(and(p, q), r)",
        unknowns: &[(Type::Bool, false), (Type::Bool, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.and(step0, step1);
            let step3: Value = values[2usize];
            ir.and(step2, step3)
        },
    },
    PatternCase {
        text: "or(or(p, q), r)",
        unknowns: &[(Type::Bool, false), (Type::Bool, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.or(step0, step1);
            let step3: Value = values[2usize];
            ir.or(step2, step3)
        },
    },
    PatternCase {
        text: "xor(xor(p, q), r)",
        unknowns: &[(Type::Bool, false), (Type::Bool, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.xor(step0, step1);
            let step3: Value = values[2usize];
            ir.xor(step2, step3)
        },
    },
    PatternCase {
        text: "and(p, q)",
        unknowns: &[(Type::Bool, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.and(step0, step1)
        },
    },
    PatternCase {
        text: "or(p, q)",
        unknowns: &[(Type::Bool, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.or(step0, step1)
        },
    },
    PatternCase {
        text: "xor(p, q)",
        unknowns: &[(Type::Bool, false), (Type::Bool, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.xor(step0, step1)
        },
    },
    PatternCase {
        text: "select(p, a, b)",
        unknowns: &[(Type::Bool, false), (Type::Any, false), (Type::Any, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.select(step0, step1, step2)
        },
    },
    PatternCase {
        text: "f32_to_f64(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_f64(step0)
        },
    },
    PatternCase {
        text: "f64_to_f32(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f64_to_f32(step0)
        },
    },
    PatternCase {
        text: "i32_to_f32(a)",
        unknowns: &[(Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.i32_to_f32(step0)
        },
    },
    PatternCase {
        text: "u32_to_f32(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.u32_to_f32(step0)
        },
    },
    PatternCase {
        text: "i32_to_f64(a)",
        unknowns: &[(Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.i32_to_f64(step0)
        },
    },
    PatternCase {
        text: "u32_to_f64(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.u32_to_f64(step0)
        },
    },
    PatternCase {
        text: "i64_to_f32(a)",
        unknowns: &[(Type::I64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.i64_to_f32(step0)
        },
    },
    PatternCase {
        text: "u64_to_f32(a)",
        unknowns: &[(Type::U64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.u64_to_f32(step0)
        },
    },
    PatternCase {
        text: "i64_to_f64(a)",
        unknowns: &[(Type::I64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.i64_to_f64(step0)
        },
    },
    PatternCase {
        text: "u64_to_f64(a)",
        unknowns: &[(Type::U64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.u64_to_f64(step0)
        },
    },
    PatternCase {
        text: "umin(f32_to_u32_sat(round(a)), 0xffff)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.round(step0);
            let step2: Value = ir.f32_to_u32_sat(step1);
            let step3: Value = ir.constant(0xffff);
            ir.umin(step2, step3)
        },
    },
    PatternCase {
        text: "f32_to_i32(floor(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.floor(step0);
            ir.f32_to_i32(step1)
        },
    },
    PatternCase {
        text: "f32_to_i32(ceil(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.ceil(step0);
            ir.f32_to_i32(step1)
        },
    },
    PatternCase {
        text: "f32_to_i32(round(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.round(step0);
            ir.f32_to_i32(step1)
        },
    },
    PatternCase {
        text: "f32_to_u32(floor(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.floor(step0);
            ir.f32_to_u32(step1)
        },
    },
    PatternCase {
        text: "f32_to_u32(ceil(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.ceil(step0);
            ir.f32_to_u32(step1)
        },
    },
    PatternCase {
        text: "f32_to_u32(round(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.round(step0);
            ir.f32_to_u32(step1)
        },
    },
    PatternCase {
        text: "f32_to_i32_sat(floor(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.floor(step0);
            ir.f32_to_i32_sat(step1)
        },
    },
    PatternCase {
        text: "f32_to_i32_sat(ceil(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.ceil(step0);
            ir.f32_to_i32_sat(step1)
        },
    },
    PatternCase {
        text: "f32_to_i32_sat(round(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.round(step0);
            ir.f32_to_i32_sat(step1)
        },
    },
    PatternCase {
        text: "f32_to_u32_sat(floor(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.floor(step0);
            ir.f32_to_u32_sat(step1)
        },
    },
    PatternCase {
        text: "f32_to_u32_sat(ceil(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.ceil(step0);
            ir.f32_to_u32_sat(step1)
        },
    },
    PatternCase {
        text: "f32_to_u32_sat(round(a))",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.round(step0);
            ir.f32_to_u32_sat(step1)
        },
    },
    PatternCase {
        text: "f32_to_i32(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_i32(step0)
        },
    },
    PatternCase {
        text: "f32_to_i32_sat(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_i32_sat(step0)
        },
    },
    PatternCase {
        text: "f32_to_u32(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_u32(step0)
        },
    },
    PatternCase {
        text: "f32_to_u32_sat(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_u32_sat(step0)
        },
    },
    PatternCase {
        text: "f32_to_i64(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_i64(step0)
        },
    },
    PatternCase {
        text: "f32_to_u64(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f32_to_u64(step0)
        },
    },
    PatternCase {
        text: "f64_to_i32(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f64_to_i32(step0)
        },
    },
    PatternCase {
        text: "f64_to_u32(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f64_to_u32(step0)
        },
    },
    PatternCase {
        text: "f64_to_i64(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f64_to_i64(step0)
        },
    },
    PatternCase {
        text: "f64_to_u64(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.f64_to_u64(step0)
        },
    },
    PatternCase {
        text: "dadd(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.dadd(step0, step1)
        },
    },
    PatternCase {
        text: "dmul(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.dmul(step0, step1)
        },
    },
    PatternCase {
        text: "dfma(a, b, c)",
        unknowns: &[(Type::F64, false), (Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.dfma(step0, step1, step2)
        },
    },
    PatternCase {
        text: "dneg(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.dneg(step0)
        },
    },
    PatternCase {
        text: "dabs(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.dabs(step0)
        },
    },
    PatternCase {
        text: "dmin(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.dmin(step0, step1)
        },
    },
    PatternCase {
        text: "dmax(a, b)",
        unknowns: &[(Type::F64, false), (Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.dmax(step0, step1)
        },
    },
    PatternCase {
        text: "dfloor(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.dfloor(step0)
        },
    },
    PatternCase {
        text: "dceil(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.dceil(step0)
        },
    },
    PatternCase {
        text: "dtrunc(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.dtrunc(step0)
        },
    },
    PatternCase {
        text: "dround(a)",
        unknowns: &[(Type::F64, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.dround(step0)
        },
    },
    PatternCase {
        text: "rcp_high_word(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.rcp_high_word(step0)
        },
    },
    PatternCase {
        text: "rsq_high_word(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.rsq_high_word(step0)
        },
    },
    PatternCase {
        text: "fadd(a, K)",
        unknowns: &[(Type::F32, false), (Type::F32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !FADD.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fadd(step0, step1)
        },
    },
    PatternCase {
        text: "fadd(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fadd(step0, step1)
        },
    },
    PatternCase {
        text: "fsub(a, K)",
        unknowns: &[(Type::F32, false), (Type::F32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !FADD.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fsub(step0, step1)
        },
    },
    PatternCase {
        text: "fsub(K, a)",
        unknowns: &[(Type::F32, true), (Type::F32, false)],
        applies: |bits| {
            let K = bits[0usize] as u32;
            !FADD.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fsub(step0, step1)
        },
    },
    PatternCase {
        text: "fsub(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fsub(step0, step1)
        },
    },
    PatternCase {
        text: "fmul(fmul(a, b), 2.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            let step3: Value = ir.constant(0x40000000);
            ir.fmul(step2, step3)
        },
    },
    PatternCase {
        text: "fmul(fmul(a, b), 4.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            let step3: Value = ir.constant(0x40800000);
            ir.fmul(step2, step3)
        },
    },
    PatternCase {
        text: "fmul(fmul(a, b), 8.0)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            let step3: Value = ir.constant(0x41000000);
            ir.fmul(step2, step3)
        },
    },
    PatternCase {
        text: "fmul(fmul(a, b), 0.5)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            let step3: Value = ir.constant(0x3f000000);
            ir.fmul(step2, step3)
        },
    },
    PatternCase {
        text: "fmul(fmul(a, b), 0.25)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            let step3: Value = ir.constant(0x3e800000);
            ir.fmul(step2, step3)
        },
    },
    PatternCase {
        text: "fmul(fmul(a, b), 0.125)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            let step3: Value = ir.constant(0x3e000000);
            ir.fmul(step2, step3)
        },
    },
    PatternCase {
        text: "fmul(a, K)",
        unknowns: &[(Type::F32, false), (Type::F32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !FMUL.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fmul(step0, step1)
        },
    },
    PatternCase {
        text: "fmul(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fmul(step0, step1)
        },
    },
    PatternCase {
        text: "over_w(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.over_w(step0, step1)
        },
    },
    PatternCase {
        text: "fmul_zero(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fmul_zero(step0, step1)
        },
    },
    PatternCase {
        text: "ffma(a, b, c)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.ffma(step0, step1, step2)
        },
    },
    PatternCase {
        text: "ffma_zero(a, b, c)",
        unknowns: &[(Type::F32, false), (Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            ir.ffma_zero(step0, step1, step2)
        },
    },
    PatternCase {
        text: "fneg(fmul(a, b))",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.fmul(step0, step1);
            ir.fneg(step2)
        },
    },
    PatternCase {
        text: "fneg(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.fneg(step0)
        },
    },
    PatternCase {
        text: "fabs(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.fabs(step0)
        },
    },
    PatternCase {
        text: "saturate(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.saturate(step0)
        },
    },
    PatternCase {
        text: "flush_denormal(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.flush_denormal(step0)
        },
    },
    PatternCase {
        text: "fmin(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fmin(step0, step1)
        },
    },
    PatternCase {
        text: "min(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.min(step0, step1)
        },
    },
    PatternCase {
        text: "fmax(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.fmax(step0, step1)
        },
    },
    PatternCase {
        text: "max(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.max(step0, step1)
        },
    },
    PatternCase {
        text: "floor(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.floor(step0)
        },
    },
    PatternCase {
        text: "ceil(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.ceil(step0)
        },
    },
    PatternCase {
        text: "trunc(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.trunc(step0)
        },
    },
    PatternCase {
        text: "round(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.round(step0)
        },
    },
    PatternCase {
        text: "rcp(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.rcp(step0)
        },
    },
    PatternCase {
        text: "rsq(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.rsq(step0)
        },
    },
    PatternCase {
        text: "sqrt(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.sqrt(step0)
        },
    },
    PatternCase {
        text: "log2(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.log2(step0)
        },
    },
    PatternCase {
        text: "exp2(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.exp2(step0)
        },
    },
    PatternCase {
        text: "sin(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.sin(step0)
        },
    },
    PatternCase {
        text: "cos(a)",
        unknowns: &[(Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.cos(step0)
        },
    },
    PatternCase {
        text: "pack_halves(fadd(low_half(a), low_half(b)), fadd(high_half(a), high_half(b)))",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.low_half(step0);
            let step2: Value = values[1usize];
            let step3: Value = ir.low_half(step2);
            let step4: Value = ir.fadd(step1, step3);
            let step5: Value = values[0usize];
            let step6: Value = ir.high_half(step5);
            let step7: Value = values[1usize];
            let step8: Value = ir.high_half(step7);
            let step9: Value = ir.fadd(step6, step8);
            ir.pack_halves(step4, step9)
        },
    },
    PatternCase {
        text: "pack_halves(fmul(low_half(a), low_half(b)), fmul(high_half(a), high_half(b)))",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.low_half(step0);
            let step2: Value = values[1usize];
            let step3: Value = ir.low_half(step2);
            let step4: Value = ir.fmul(step1, step3);
            let step5: Value = values[0usize];
            let step6: Value = ir.high_half(step5);
            let step7: Value = values[1usize];
            let step8: Value = ir.high_half(step7);
            let step9: Value = ir.fmul(step6, step8);
            ir.pack_halves(step4, step9)
        },
    },
    PatternCase {
        text: "pack_halves(ffma(low_half(a), low_half(b), low_half(c)), ffma(high_half(a), high_half(b), high_half(c)))",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.low_half(step0);
            let step2: Value = values[1usize];
            let step3: Value = ir.low_half(step2);
            let step4: Value = values[2usize];
            let step5: Value = ir.low_half(step4);
            let step6: Value = ir.ffma(step1, step3, step5);
            let step7: Value = values[0usize];
            let step8: Value = ir.high_half(step7);
            let step9: Value = values[1usize];
            let step10: Value = ir.high_half(step9);
            let step11: Value = values[2usize];
            let step12: Value = ir.high_half(step11);
            let step13: Value = ir.ffma(step8, step10, step12);
            ir.pack_halves(step6, step13)
        },
    },
    PatternCase {
        text: "pack_halves(a, b)",
        unknowns: &[(Type::F32, false), (Type::F32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.pack_halves(step0, step1)
        },
    },
    PatternCase {
        text: "low_half(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.low_half(step0)
        },
    },
    PatternCase {
        text: "high_half(a)",
        unknowns: &[(Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.high_half(step0)
        },
    },
    PatternCase {
        text: "iadd(iadd(x, y), select(ult(iadd(a, b), a), 1, 0))",
        unknowns: &[
            (Type::U32, false),
            (Type::U32, false),
            (Type::U32, false),
            (Type::U32, false),
        ],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.iadd(step0, step1);
            let step3: Value = values[2usize];
            let step4: Value = values[3usize];
            let step5: Value = ir.iadd(step3, step4);
            let step6: Value = values[2usize];
            let step7: Value = ir.ult(step5, step6);
            let step8: Value = ir.constant(0x1);
            let step9: Value = ir.select(step7, step8, Value::ZERO);
            ir.iadd(step2, step9)
        },
    },
    PatternCase {
        text: "iadd(x, select(ult(iadd(a, b), a), 1, 0))",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            let step3: Value = ir.iadd(step1, step2);
            let step4: Value = values[1usize];
            let step5: Value = ir.ult(step3, step4);
            let step6: Value = ir.constant(0x1);
            let step7: Value = ir.select(step5, step6, Value::ZERO);
            ir.iadd(step0, step7)
        },
    },
    PatternCase {
        text: "imul(bit_and(a, 0xffff), K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            K <= 0xffff
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.constant(0xffff);
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[1usize];
            ir.imul(step2, step3)
        },
    },
    PatternCase {
        text: "imul(bit_and(a, 0xffff), bit_and(b, 0xffff))",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.constant(0xffff);
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[1usize];
            let step4: Value = ir.constant(0xffff);
            let step5: Value = ir.bit_and(step3, step4);
            ir.imul(step2, step5)
        },
    },
    PatternCase {
        text: "imul(a, K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            K <= 0xffff
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.imul(step0, step1)
        },
    },
    PatternCase {
        text: "imul(a, K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.imul(step0, step1)
        },
    },
    PatternCase {
        text: "imul(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.imul(step0, step1)
        },
    },
    PatternCase {
        text: "iadd(imul(bit_and(a, 0xffff), K), c)",
        unknowns: &[(Type::U32, false), (Type::U32, true), (Type::U32, false)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            K <= 0xffff
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.constant(0xffff);
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[1usize];
            let step4: Value = ir.imul(step2, step3);
            let step5: Value = values[2usize];
            ir.iadd(step4, step5)
        },
    },
    PatternCase {
        text: "iadd(imul(bit_and(a, 0xffff), bit_and(b, 0xffff)), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = ir.constant(0xffff);
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[1usize];
            let step4: Value = ir.constant(0xffff);
            let step5: Value = ir.bit_and(step3, step4);
            let step6: Value = ir.imul(step2, step5);
            let step7: Value = values[2usize];
            ir.iadd(step6, step7)
        },
    },
    PatternCase {
        text: "iadd(imul(a, K), c)",
        unknowns: &[(Type::U32, false), (Type::U32, true), (Type::U32, false)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            K <= 0xffff
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.imul(step0, step1);
            let step3: Value = values[2usize];
            ir.iadd(step2, step3)
        },
    },
    PatternCase {
        text: "iadd(imul(a, K), c)",
        unknowns: &[(Type::U32, false), (Type::U32, true), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.imul(step0, step1);
            let step3: Value = values[2usize];
            ir.iadd(step2, step3)
        },
    },
    PatternCase {
        text: "iadd(imul(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.imul(step0, step1);
            let step3: Value = values[2usize];
            ir.iadd(step2, step3)
        },
    },
    PatternCase {
        text: "umul_high(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.umul_high(step0, step1)
        },
    },
    PatternCase {
        text: "smul_high(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.smul_high(step0, step1)
        },
    },
    PatternCase {
        text: "iadd(shl(a, K), b)",
        unknowns: &[(Type::U32, false), (Type::U32, true), (Type::U32, false)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            K < 32
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.shl(step0, step1);
            let step3: Value = values[2usize];
            ir.iadd(step2, step3)
        },
    },
    PatternCase {
        text: "iadd(iadd(a, b), c)",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = ir.iadd(step0, step1);
            let step3: Value = values[2usize];
            ir.iadd(step2, step3)
        },
    },
    PatternCase {
        text: "iadd(a, K)",
        unknowns: &[(Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[1usize] as u32;
            !IADD.holds(K)
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.iadd(step0, step1)
        },
    },
    PatternCase {
        text: "iadd(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.iadd(step0, step1)
        },
    },
    PatternCase {
        text: "isub(b, shl(a, K))",
        unknowns: &[(Type::U32, false), (Type::U32, false), (Type::U32, true)],
        applies: |bits| {
            let K = bits[2usize] as u32;
            K < 32
        },
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            let step2: Value = values[2usize];
            let step3: Value = ir.shl(step1, step2);
            ir.isub(step0, step3)
        },
    },
    PatternCase {
        text: "isub(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.isub(step0, step1)
        },
    },
    PatternCase {
        text: "ineg(a)",
        unknowns: &[(Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.ineg(step0)
        },
    },
    PatternCase {
        text: "iabs(a)",
        unknowns: &[(Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            ir.iabs(step0)
        },
    },
    PatternCase {
        text: "smin(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.smin(step0, step1)
        },
    },
    PatternCase {
        text: "smax(a, b)",
        unknowns: &[(Type::I32, false), (Type::I32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.smax(step0, step1)
        },
    },
    PatternCase {
        text: "umin(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.umin(step0, step1)
        },
    },
    PatternCase {
        text: "umax(a, b)",
        unknowns: &[(Type::U32, false), (Type::U32, false)],
        applies: |bits| true,
        build: |ir, values| {
            let step0: Value = values[0usize];
            let step1: Value = values[1usize];
            ir.umax(step0, step1)
        },
    },
];
