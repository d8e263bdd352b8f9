// Generated from ir-spec/ by `cargo codegen`. Do not edit.

#![allow(non_snake_case, unused_variables, unused_parens, clippy::all)]
use crate::ir::spec_tests::{RuleCase, Unknown};
use crate::ir::{Instruction, Type, Value};
/// Each operation that has an expansion, and whether that is inexact.
pub(in crate::ir) static EXPANSIONS: &[(Instruction, bool)] = &[
    (Instruction::Ubfe, false),
    (Instruction::Sbfe, false),
    (Instruction::BitInsert, false),
    (Instruction::BitMask, false),
    (Instruction::FindLsb, false),
    (Instruction::SfindMsb, false),
    (Instruction::FunnelLeft, false),
    (Instruction::FunnelRight, false),
    (Instruction::UmulHigh, false),
    (Instruction::SmulHigh, false),
    (Instruction::F32ToI32Sat, false),
    (Instruction::F32ToU32Sat, false),
    (Instruction::Ddiv, true),
    (Instruction::Dsqrt, true),
    (Instruction::Dmin, false),
    (Instruction::Dmax, false),
    (Instruction::RcpHighWord, true),
    (Instruction::RsqHighWord, true),
    (Instruction::FlushDenormal, false),
    (Instruction::FlushHalves, false),
    (Instruction::FmulZero, false),
    (Instruction::FfmaZero, false),
    (Instruction::Div, true),
    (Instruction::Mod, true),
    (Instruction::Fclamp, false),
    (Instruction::Saturate, false),
    (Instruction::Fract, false),
    (Instruction::Udiv, false),
    (Instruction::Sdiv, false),
    (Instruction::Urem, false),
    (Instruction::Srem, false),
    (Instruction::ClampBetween, true),
    (Instruction::Mix, false),
    (Instruction::Sign, true),
    (Instruction::Step, false),
    (Instruction::Smoothstep, true),
    (Instruction::Pow, true),
    (Instruction::Exp, true),
    (Instruction::Log, true),
    (Instruction::Tan, true),
    (Instruction::Asin, true),
    (Instruction::Acos, true),
    (Instruction::Atan, true),
    (Instruction::Atan2, true),
    (Instruction::Sinh, true),
    (Instruction::Cosh, true),
    (Instruction::Tanh, true),
    (Instruction::Ldexp, true),
    (Instruction::IsInf, false),
    (Instruction::Add64, false),
    (Instruction::Sub64, false),
    (Instruction::Mul64, false),
    (Instruction::Udiv64, false),
    (Instruction::Sdiv64, false),
    (Instruction::Negate64If, false),
    (Instruction::Shl64, false),
    (Instruction::Ushr64, false),
    (Instruction::Sshr64, false),
    (Instruction::Eq64, false),
    (Instruction::Ult64, false),
    (Instruction::Slt64, false),
];
pub(in crate::ir) static RULES: &[RuleCase] = &[
    RuleCase {
        text: "copy(x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Word)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.copy(step0)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "select(true, x, y)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Word), Unknown::Any(Type::Word)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.select(Value::TRUE, step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "select(false, x, y)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Word), Unknown::Any(Type::Word)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.select(Value::FALSE, step0, step1)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "select(c, x, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Any(Type::Word)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[1];
            ir.select(step0, step1, step2)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "select(not(c), x, y)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Any(Type::Word),
            Unknown::Any(Type::Word),
        ],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.not(step0);
            let step2: Value = values[1];
            let step3: Value = values[2];
            ir.select(step1, step2, step3)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[2];
            let step2: Value = values[1];
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "select(c, select(c, x, y), z)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Any(Type::Word),
            Unknown::Any(Type::Word),
            Unknown::Any(Type::Word),
        ],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            let step2: Value = values[1];
            let step3: Value = values[2];
            let step4: Value = ir.select(step1, step2, step3);
            let step5: Value = values[3];
            ir.select(step0, step4, step5)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[3];
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "select(c, x, select(c, y, z))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Any(Type::Word),
            Unknown::Any(Type::Word),
            Unknown::Any(Type::Word),
        ],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[0];
            let step3: Value = values[2];
            let step4: Value = values[3];
            let step5: Value = ir.select(step2, step3, step4);
            ir.select(step0, step1, step5)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[3];
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "select(c, x, false)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.select(step0, step1, Value::FALSE)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.and(step0, step1)
        },
    },
    RuleCase {
        text: "select(c, true, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.select(step0, Value::TRUE, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.or(step0, step1)
        },
    },
    RuleCase {
        text: "select(c, false, true)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.select(step0, Value::FALSE, Value::TRUE)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.not(step0)
        },
    },
    RuleCase {
        text: "not(not(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.not(step0);
            ir.not(step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "not(ieq(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ieq(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ine(step0, step1)
        },
    },
    RuleCase {
        text: "not(ine(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ine(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ieq(step0, step1)
        },
    },
    RuleCase {
        text: "not(slt(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.slt(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.sge(step0, step1)
        },
    },
    RuleCase {
        text: "not(sle(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.sle(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.sgt(step0, step1)
        },
    },
    RuleCase {
        text: "not(sgt(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.sgt(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.sle(step0, step1)
        },
    },
    RuleCase {
        text: "not(sge(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.sge(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.slt(step0, step1)
        },
    },
    RuleCase {
        text: "not(ult(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ult(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.uge(step0, step1)
        },
    },
    RuleCase {
        text: "not(ule(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ule(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ugt(step0, step1)
        },
    },
    RuleCase {
        text: "not(ugt(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ugt(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ule(step0, step1)
        },
    },
    RuleCase {
        text: "not(uge(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.uge(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ult(step0, step1)
        },
    },
    RuleCase {
        text: "not(feq(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.feq(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.fne(step0, step1)
        },
    },
    RuleCase {
        text: "not(fne(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.fne(step0, step1);
            ir.not(step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.feq(step0, step1)
        },
    },
    RuleCase {
        text: "and(x, true)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.and(step0, Value::TRUE)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "and(x, false)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.and(step0, Value::FALSE)
        },
        after: |ir, values, bits| { Value::FALSE },
    },
    RuleCase {
        text: "and(x, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            ir.and(step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "or(x, false)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.or(step0, Value::FALSE)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "or(x, true)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.or(step0, Value::TRUE)
        },
        after: |ir, values, bits| { Value::TRUE },
    },
    RuleCase {
        text: "or(x, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            ir.or(step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "xor(x, false)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.xor(step0, Value::FALSE)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "xor(x, true)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.xor(step0, Value::TRUE)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.not(step0)
        },
    },
    RuleCase {
        text: "ine(select(c, K, L), M)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Constant,
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            K != M && L == M
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            ir.ine(step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            values[0]
        },
    },
    RuleCase {
        text: "ine(select(c, K, L), M)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Constant,
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            K == M && L != M
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            ir.ine(step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            ir.not(step0)
        },
    },
    RuleCase {
        text: "ieq(select(c, K, L), M)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Constant,
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            K == M && L != M
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            ir.ieq(step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            values[0]
        },
    },
    RuleCase {
        text: "ieq(select(c, K, L), M)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Constant,
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            K != M && L == M
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            ir.ieq(step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            ir.not(step0)
        },
    },
    RuleCase {
        text: "ine(select(c, K, L), select(d, K, L))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Any(Type::Bool),
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K != L
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            let step5: Value = values[1];
            let step6: Value = values[2];
            let step7: Value = ir.select(step4, step5, step6);
            ir.ine(step3, step7)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[3];
            ir.xor(step0, step1)
        },
    },
    RuleCase {
        text: "ieq(select(c, K, L), select(d, K, L))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Any(Type::Bool),
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K != L
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            let step5: Value = values[1];
            let step6: Value = values[2];
            let step7: Value = ir.select(step4, step5, step6);
            ir.ieq(step3, step7)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[3];
            let step2: Value = ir.xor(step0, step1);
            ir.not(step2)
        },
    },
    RuleCase {
        text: "ineg(select(c, K, L))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            ir.ineg(step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K.wrapping_neg());
            let step2: Value = ir.constant(L.wrapping_neg());
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "bit_not(select(c, K, L))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            ir.bit_not(step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(!K);
            let step2: Value = ir.constant(!L);
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "bit_and(select(c, K, L), M)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Constant,
            Unknown::Constant,
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            let step4: Value = values[3];
            ir.bit_and(step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let M: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K & M);
            let step2: Value = ir.constant(L & M);
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "bit_and(select(c, K, 0), select(d, K, 0))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Any(Type::Bool),
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.select(step0, step1, Value::ZERO);
            let step3: Value = values[2];
            let step4: Value = values[1];
            let step5: Value = ir.select(step3, step4, Value::ZERO);
            ir.bit_and(step2, step5)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[2];
            let step2: Value = ir.and(step0, step1);
            let step3: Value = values[1];
            ir.select(step2, step3, Value::ZERO)
        },
    },
    RuleCase {
        text: "bit_or(select(c, K, 0), select(d, K, 0))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Any(Type::Bool),
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.select(step0, step1, Value::ZERO);
            let step3: Value = values[2];
            let step4: Value = values[1];
            let step5: Value = ir.select(step3, step4, Value::ZERO);
            ir.bit_or(step2, step5)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[2];
            let step2: Value = ir.or(step0, step1);
            let step3: Value = values[1];
            ir.select(step2, step3, Value::ZERO)
        },
    },
    RuleCase {
        text: "iadd(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.iadd(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "iadd(iadd(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.iadd(step0, step1);
            let step3: Value = values[2];
            ir.iadd(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K.wrapping_add(L));
            ir.iadd(step0, step1)
        },
    },
    RuleCase {
        text: "iadd(x, ineg(y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ineg(step1);
            ir.iadd(step0, step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.isub(step0, step1)
        },
    },
    RuleCase {
        text: "isub(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.isub(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "isub(x, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            ir.isub(step0, step1)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "imul(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.imul(step0, Value::ZERO)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "imul(x, 1)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0x1);
            ir.imul(step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "ineg(ineg(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.ineg(step0);
            ir.ineg(step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "bit_not(bit_not(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.bit_not(step0);
            ir.bit_not(step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "bit_and(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.bit_and(step0, Value::ZERO)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "bit_and(x, 0xffffffff)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0xffffffff);
            ir.bit_and(step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "bit_and(bit_and(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[2];
            ir.bit_and(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K & L);
            ir.bit_and(step0, step1)
        },
    },
    RuleCase {
        text: "bit_or(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.bit_or(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "bit_xor(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.bit_xor(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "shl(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.shl(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "ushr(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.ushr(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "sshr(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.sshr(step0, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "fneg(fneg(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.fneg(step0);
            ir.fneg(step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "fabs(fneg(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.fneg(step0);
            ir.fabs(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.fabs(step0)
        },
    },
    RuleCase {
        text: "fadd(x, -0.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0x80000000);
            ir.fadd(step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "fsub(-0.0, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = ir.constant(0x80000000);
            let step1: Value = values[0];
            ir.fsub(step0, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.fneg(step0)
        },
    },
    RuleCase {
        text: "fadd(x, fneg(y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.fneg(step1);
            ir.fadd(step0, step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.fsub(step0, step1)
        },
    },
    RuleCase {
        text: "fsub(K, fadd(x, x))",
        is_inexact: false,
        unknowns: &[Unknown::Constant, Unknown::Any(Type::F32)],
        applies: |bits| {
            let K: u32 = bits[0] as u32;
            f32::from_bits(K).abs() < 1e30
        },
        before: |ir, values, bits| {
            let K: u32 = bits[0] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[1];
            let step3: Value = ir.fadd(step1, step2);
            ir.fsub(step0, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[0] as u32;
            let step0: Value = values[1];
            let step1: Value = ir.constant(0xc0000000);
            let step2: Value = values[0];
            ir.ffma(step0, step1, step2)
        },
    },
    RuleCase {
        text: "fmul(x, 1.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0x3f800000);
            ir.fmul(step0, step1)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "fmul(over_w(x, w), rcp(w))",
        is_inexact: true,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.over_w(step0, step1);
            let step3: Value = values[1];
            let step4: Value = ir.rcp(step3);
            ir.fmul(step2, step4)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "fmul(x, -1.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0xbf800000);
            ir.fmul(step0, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.fneg(step0)
        },
    },
    RuleCase {
        text: "fmul(fneg(x), K)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.fneg(step0);
            let step2: Value = values[1];
            ir.fmul(step1, step2)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K ^ 0x8000_0000);
            ir.fmul(step0, step1)
        },
    },
    RuleCase {
        text: "ffma(x, y, -0.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.constant(0x80000000);
            ir.ffma(step0, step1, step2)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.fmul(step0, step1)
        },
    },
    RuleCase {
        text: "fmul_zero(x, K)",
        is_inexact: true,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            f32::from_bits(K).is_normal()
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.fmul_zero(step0, step1)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.fmul(step0, step1)
        },
    },
    RuleCase {
        text: "ffma_zero(x, K, z)",
        is_inexact: true,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Constant, Unknown::Any(Type::F32)],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            f32::from_bits(K).is_normal()
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.ffma_zero(step0, step1, step2)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.ffma(step0, step1, step2)
        },
    },
    RuleCase {
        text: "fabs(ffma(y, y, fmul(x, x)))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32), Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            let step2: Value = values[1];
            let step3: Value = values[1];
            let step4: Value = ir.fmul(step2, step3);
            let step5: Value = ir.ffma(step0, step1, step4);
            ir.fabs(step5)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            let step2: Value = values[1];
            let step3: Value = values[1];
            let step4: Value = ir.fmul(step2, step3);
            ir.ffma(step0, step1, step4)
        },
    },
    RuleCase {
        text: "fabs(ffma(z, z, ffma(y, y, fmul(x, x))))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::F32),
            Unknown::Any(Type::F32),
            Unknown::Any(Type::F32),
        ],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            let step2: Value = values[1];
            let step3: Value = values[1];
            let step4: Value = values[2];
            let step5: Value = values[2];
            let step6: Value = ir.fmul(step4, step5);
            let step7: Value = ir.ffma(step2, step3, step6);
            let step8: Value = ir.ffma(step0, step1, step7);
            ir.fabs(step8)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            let step2: Value = values[1];
            let step3: Value = values[1];
            let step4: Value = values[2];
            let step5: Value = values[2];
            let step6: Value = ir.fmul(step4, step5);
            let step7: Value = ir.ffma(step2, step3, step6);
            ir.ffma(step0, step1, step7)
        },
    },
    RuleCase {
        text: "fadd(fabs(x), 0.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.fabs(step0);
            ir.fadd(step1, Value::ZERO)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.fabs(step0)
        },
    },
    RuleCase {
        text: "saturate(fadd(x, 0.0))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.fadd(step0, Value::ZERO);
            ir.saturate(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.saturate(step0)
        },
    },
    RuleCase {
        text: "i32_to_f32(select(c, K, L))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.select(step0, step1, step2);
            ir.i32_to_f32(step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant((K as i32 as f32).to_bits());
            let step2: Value = ir.constant((L as i32 as f32).to_bits());
            ir.select(step0, step1, step2)
        },
    },
    RuleCase {
        text: "fne(select(c, 1.0, 0.0), 0.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0x3f800000);
            let step2: Value = ir.select(step0, step1, Value::ZERO);
            ir.fne(step2, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "feq(select(c, 1.0, 0.0), 0.0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0x3f800000);
            let step2: Value = ir.select(step0, step1, Value::ZERO);
            ir.feq(step2, Value::ZERO)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.not(step0)
        },
    },
    RuleCase {
        text: "fne(x, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            ir.fne(step0, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.is_nan(step0)
        },
    },
    RuleCase {
        text: "feq(x, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            ir.feq(step0, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.is_nan(step0);
            ir.not(step1)
        },
    },
    RuleCase {
        text: "round(i32_to_f32(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.i32_to_f32(step0);
            ir.round(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.i32_to_f32(step0)
        },
    },
    RuleCase {
        text: "round(u32_to_f32(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.u32_to_f32(step0);
            ir.round(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.u32_to_f32(step0)
        },
    },
    RuleCase {
        text: "f32_to_i32_sat(trunc(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.trunc(step0);
            ir.f32_to_i32_sat(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.f32_to_i32_sat(step0)
        },
    },
    RuleCase {
        text: "f32_to_u32_sat(trunc(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.trunc(step0);
            ir.f32_to_u32_sat(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.f32_to_u32_sat(step0)
        },
    },
    RuleCase {
        text: "flush_denormal(flush_denormal(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.flush_denormal(step0);
            ir.flush_denormal(step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.flush_denormal(step0)
        },
    },
    RuleCase {
        text: "pack_halves(low_half(x), 0.0)",
        is_inexact: true,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.low_half(step0);
            ir.pack_halves(step1, Value::ZERO)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0xffff);
            ir.bit_and(step0, step1)
        },
    },
    RuleCase {
        text: "pack_halves(low_half(x), low_half(y))",
        is_inexact: true,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.low_half(step0);
            let step2: Value = values[1];
            let step3: Value = ir.low_half(step2);
            ir.pack_halves(step1, step3)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0xffff);
            let step2: Value = ir.bit_and(step0, step1);
            let step3: Value = values[1];
            let step4: Value = ir.constant(0x10);
            let step5: Value = ir.shl(step3, step4);
            ir.bit_or(step2, step5)
        },
    },
    RuleCase {
        text: "pack_f64(f64_low(x), f64_high(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::F64)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.f64_low(step0);
            let step2: Value = values[0];
            let step3: Value = ir.f64_high(step2);
            ir.pack_f64(step1, step3)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "f64_low(pack_f64(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.pack_f64(step0, step1);
            ir.f64_low(step2)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "f64_high(pack_f64(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.pack_f64(step0, step1);
            ir.f64_high(step2)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "pack_u64(u64_low(x), u64_high(x))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U64)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.u64_low(step0);
            let step2: Value = values[0];
            let step3: Value = ir.u64_high(step2);
            ir.pack_u64(step1, step3)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "u64_low(pack_u64(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.pack_u64(step0, step1);
            ir.u64_low(step2)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "u64_high(pack_u64(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.pack_u64(step0, step1);
            ir.u64_high(step2)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "ubfe(x, y, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ubfe(step0, step1, Value::ZERO)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "ubfe(x, K, L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K < 32 && L == 32 - K
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.ubfe(step0, step1, step2)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ushr(step0, step1)
        },
    },
    RuleCase {
        text: "ubfe(x, 0, L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant],
        applies: |bits| {
            let L: u32 = bits[1] as u32;
            true
        },
        before: |ir, values, bits| {
            let L: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ubfe(step0, Value::ZERO, step1)
        },
        after: |ir, values, bits| {
            let L: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(!u32::MAX.unbounded_shl(L));
            ir.bit_and(step0, step1)
        },
    },
    RuleCase {
        text: "sbfe(x, y, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32), Unknown::Any(Type::I32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.sbfe(step0, step1, Value::ZERO)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "sbfe(x, K, L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::I32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K < 32 && L == 32 - K
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.sbfe(step0, step1, step2)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.sshr(step0, step1)
        },
    },
    RuleCase {
        text: "ubfe(shl(x, K), K, L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K.saturating_add(L) <= 32
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.shl(step0, step1);
            let step3: Value = values[1];
            let step4: Value = values[2];
            ir.ubfe(step2, step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[2];
            ir.ubfe(step0, Value::ZERO, step1)
        },
    },
    RuleCase {
        text: "sbfe(ubfe(x, y, K), 0, K)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::I32), Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[2] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.ubfe(step0, step1, step2);
            let step4: Value = values[2];
            ir.sbfe(step3, Value::ZERO, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.sbfe(step0, step1, step2)
        },
    },
    RuleCase {
        text: "bit_insert(x, y, z, 0)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::U32),
            Unknown::Any(Type::U32),
            Unknown::Any(Type::I32),
        ],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.bit_insert(step0, step1, step2, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "bit_insert(x, y, 0, 32)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.constant(0x20);
            ir.bit_insert(step0, step1, Value::ZERO, step2)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "shl(0, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.shl(Value::ZERO, step0)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "ushr(0, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.ushr(Value::ZERO, step0)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "shl(shl(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K.saturating_add(L) < 32
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.shl(step0, step1);
            let step3: Value = values[2];
            ir.shl(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K + L);
            ir.shl(step0, step1)
        },
    },
    RuleCase {
        text: "shl(shl(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K.saturating_add(L) >= 32
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.shl(step0, step1);
            let step3: Value = values[2];
            ir.shl(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            Value::ZERO
        },
    },
    RuleCase {
        text: "ushr(ushr(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K.saturating_add(L) < 32
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ushr(step0, step1);
            let step3: Value = values[2];
            ir.ushr(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = ir.constant(K + L);
            ir.ushr(step0, step1)
        },
    },
    RuleCase {
        text: "ushr(ushr(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            K.saturating_add(L) >= 32
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ushr(step0, step1);
            let step3: Value = values[2];
            ir.ushr(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            Value::ZERO
        },
    },
    RuleCase {
        text: "funnel_left(0, x, y)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.funnel_left(Value::ZERO, step0, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.shl(step0, step1)
        },
    },
    RuleCase {
        text: "funnel_left(x, y, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.funnel_left(step0, step1, Value::ZERO)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "funnel_right(x, 0, y)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.funnel_right(step0, Value::ZERO, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ushr(step0, step1)
        },
    },
    RuleCase {
        text: "funnel_right(x, y, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.funnel_right(step0, step1, Value::ZERO)
        },
        after: |ir, values, bits| { values[0] },
    },
    RuleCase {
        text: "bit_and(ubfe(x, y, K), L)",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::U32),
            Unknown::Any(Type::I32),
            Unknown::Constant,
            Unknown::Constant,
        ],
        applies: |bits| {
            let K: u32 = bits[2] as u32;
            let L: u32 = bits[3] as u32;
            L.trailing_ones() >= K
        },
        before: |ir, values, bits| {
            let K: u32 = bits[2] as u32;
            let L: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            let step3: Value = ir.ubfe(step0, step1, step2);
            let step4: Value = values[3];
            ir.bit_and(step3, step4)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[2] as u32;
            let L: u32 = bits[3] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = values[2];
            ir.ubfe(step0, step1, step2)
        },
    },
    RuleCase {
        text: "bit_and(shl(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            u32::MAX.wrapping_shl(K) & !L == 0
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.shl(step0, step1);
            let step3: Value = values[2];
            ir.bit_and(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.shl(step0, step1)
        },
    },
    RuleCase {
        text: "bit_and(shl(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            u32::MAX.wrapping_shl(K) & L == 0
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.shl(step0, step1);
            let step3: Value = values[2];
            ir.bit_and(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            Value::ZERO
        },
    },
    RuleCase {
        text: "bit_and(ushr(x, K), L)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Constant, Unknown::Constant],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            u32::MAX.wrapping_shr(K) & !L == 0
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ushr(step0, step1);
            let step3: Value = values[2];
            ir.bit_and(step2, step3)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let L: u32 = bits[2] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ushr(step0, step1)
        },
    },
    RuleCase {
        text: "bit_or(x, 0xffffffff)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0xffffffff);
            ir.bit_or(step0, step1)
        },
        after: |ir, values, bits| { ir.constant(0xffffffff) },
    },
    RuleCase {
        text: "bit_xor(x, 0xffffffff)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.constant(0xffffffff);
            ir.bit_xor(step0, step1)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.bit_not(step0)
        },
    },
    RuleCase {
        text: "bit_xor(select(c, K, 0), select(d, K, 0))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::Bool),
            Unknown::Constant,
            Unknown::Any(Type::Bool),
        ],
        applies: |bits| {
            let K: u32 = bits[1] as u32;
            true
        },
        before: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.select(step0, step1, Value::ZERO);
            let step3: Value = values[2];
            let step4: Value = values[1];
            let step5: Value = ir.select(step3, step4, Value::ZERO);
            ir.bit_xor(step2, step5)
        },
        after: |ir, values, bits| {
            let K: u32 = bits[1] as u32;
            let step0: Value = values[0];
            let step1: Value = values[2];
            let step2: Value = ir.xor(step0, step1);
            let step3: Value = values[1];
            ir.select(step2, step3, Value::ZERO)
        },
    },
    RuleCase {
        text: "isub(0, x)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.isub(Value::ZERO, step0)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.ineg(step0)
        },
    },
    RuleCase {
        text: "umul_high(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.umul_high(step0, Value::ZERO)
        },
        after: |ir, values, bits| { Value::ZERO },
    },
    RuleCase {
        text: "select(slt(ufind_msb(bit_reverse(x)), 0), -1, isub(31, ufind_msb(bit_reverse(x))))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = ir.bit_reverse(step0);
            let step2: Value = ir.ufind_msb(step1);
            let step3: Value = ir.slt(step2, Value::ZERO);
            let step4: Value = ir.constant(0xffffffff);
            let step5: Value = ir.constant(0x1f);
            let step6: Value = values[0];
            let step7: Value = ir.bit_reverse(step6);
            let step8: Value = ir.ufind_msb(step7);
            let step9: Value = ir.isub(step5, step8);
            ir.select(step3, step4, step9)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            ir.find_lsb(step0)
        },
    },
    RuleCase {
        text: "ieq(isub(x, y), 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32), Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.isub(step0, step1);
            ir.ieq(step2, Value::ZERO)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            ir.ieq(step0, step1)
        },
    },
    RuleCase {
        text: "ult(x, 0)",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::U32)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            ir.ult(step0, Value::ZERO)
        },
        after: |ir, values, bits| { Value::FALSE },
    },
    RuleCase {
        text: "xor(x, xor(x, y))",
        is_inexact: false,
        unknowns: &[Unknown::Any(Type::Bool), Unknown::Any(Type::Bool)],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[0];
            let step2: Value = values[1];
            let step3: Value = ir.xor(step1, step2);
            ir.xor(step0, step3)
        },
        after: |ir, values, bits| { values[1] },
    },
    RuleCase {
        text: "and(ieq(x, y), select(ult(x, y), p, q))",
        is_inexact: false,
        unknowns: &[
            Unknown::Any(Type::U32),
            Unknown::Any(Type::U32),
            Unknown::Any(Type::Bool),
            Unknown::Any(Type::Bool),
        ],
        applies: |bits| { true },
        before: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ieq(step0, step1);
            let step3: Value = values[0];
            let step4: Value = values[1];
            let step5: Value = ir.ult(step3, step4);
            let step6: Value = values[2];
            let step7: Value = values[3];
            let step8: Value = ir.select(step5, step6, step7);
            ir.and(step2, step8)
        },
        after: |ir, values, bits| {
            let step0: Value = values[0];
            let step1: Value = values[1];
            let step2: Value = ir.ieq(step0, step1);
            let step3: Value = values[3];
            ir.and(step2, step3)
        },
    },
];
