// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::backend::decompile::graph::Graph;
use crate::backend::decompile::pattern::{bind, float, in_any_order, is_reciprocal, tidy};
use crate::backend::decompile::rules::Phase;
use crate::backend::text::idiom::{Idiom, Operator};
use crate::ir::{Instruction, Value};
#[allow(non_snake_case, unused_variables)]
impl Graph {
    /// What the first rule that matches makes of an operation.
    #[inline(always)]
    pub(in crate::backend::decompile) fn rewrite(
        &mut self,
        operator: Operator,
        operands: &[Value],
        fuel: u32,
    ) -> Option<Value> {
        match operator {
            Operator::Plain(Instruction::And) => {
                self.rewrite_and(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::BitAnd) => {
                self.rewrite_bit_and(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Div) => {
                self.rewrite_div(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Exp2) => {
                self.rewrite_exp2(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::F32ToI32Sat) => {
                self.rewrite_f32_to_i32_sat(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fabs) => {
                self.rewrite_fabs(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fadd) => {
                self.rewrite_fadd(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ffma) => {
                self.rewrite_ffma(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::FfmaZero) => {
                self.rewrite_ffma_zero(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fge) => {
                self.rewrite_fge(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fgt) => {
                self.rewrite_fgt(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fle) => {
                self.rewrite_fle(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Flt) => {
                self.rewrite_flt(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fmax) => {
                self.rewrite_fmax(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fmin) => {
                self.rewrite_fmin(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fmul) => {
                self.rewrite_fmul(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::FmulZero) => {
                self.rewrite_fmul_zero(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fneg) => {
                self.rewrite_fneg(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Fsub) => {
                self.rewrite_fsub(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::I32ToF32) => {
                self.rewrite_i32_to_f32(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Iabs) => {
                self.rewrite_iabs(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Iadd) => {
                self.rewrite_iadd(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ieq) => {
                self.rewrite_ieq(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Imul) => {
                self.rewrite_imul(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ine) => {
                self.rewrite_ine(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ineg) => {
                self.rewrite_ineg(*operands.first_chunk()?, fuel)
            }
            Operator::Idiom(Idiom::Length) => {
                self.rewrite_length(*operands.first_chunk()?, fuel)
            }
            Operator::Idiom(Idiom::Mix) => {
                self.rewrite_mix(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Not) => {
                self.rewrite_not(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Or) => {
                self.rewrite_or(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::OverW) => {
                self.rewrite_over_w(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Rcp) => {
                self.rewrite_rcp(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Select) => {
                self.rewrite_select(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Sge) => {
                self.rewrite_sge(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Sgt) => {
                self.rewrite_sgt(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Sle) => {
                self.rewrite_sle(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Slt) => {
                self.rewrite_slt(*operands.first_chunk()?, fuel)
            }
            Operator::Idiom(Idiom::Smoothstep) => {
                self.rewrite_smoothstep(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Sqrt) => {
                self.rewrite_sqrt(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Uge) => {
                self.rewrite_uge(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ugt) => {
                self.rewrite_ugt(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ule) => {
                self.rewrite_ule(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ult) => {
                self.rewrite_ult(*operands.first_chunk()?, fuel)
            }
            Operator::Plain(Instruction::Ushr) => {
                self.rewrite_ushr(*operands.first_chunk()?, fuel)
            }
            _ => None,
        }
    }
    #[inline(never)]
    fn rewrite_and(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::And),
            operands,
            #[inline(always)]
            |[first, second]| bind(&mut a, first) && second == Value::from_bool(true),
        ) {
            return Some(a);
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::And),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Not),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Not),
                            #[inline(always)]
                            |[first]| bind(&mut b, first),
                        )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, b];
                        self.build(Operator::Plain(Instruction::Or), &operands, fuel)
                    },
                ];
                self.build(Operator::Plain(Instruction::Not), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_bit_and(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::BitAnd),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Select),
                            #[inline(always)]
                            |[first, second, third]| {
                                bind(&mut c, first)
                                    && self.program.constant(second) == Some(0xffffffff)
                                    && self.program.constant(third) == Some(0x0)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [c, a, self.constant(0x0)];
                self.build(Operator::Plain(Instruction::Select), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_div(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Div),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Sin),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Cos),
                            #[inline(always)]
                            |[first]| self.same(a, first),
                        )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Tan), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Div),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first)
                        && self
                            .matches(
                                second,
                                Operator::Idiom(Idiom::Length),
                                #[inline(always)]
                                |[first]| self.same(a, first),
                            )
                },
            )
        {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Normalize), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_exp2(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut b = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Exp2),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fmul),
                        #[inline(always)]
                        |[first, second]| {
                            bind(&mut b, second)
                                && self
                                    .matches(
                                        first,
                                        Operator::Plain(Instruction::Log2),
                                        #[inline(always)]
                                        |[first]| bind(&mut a, first),
                                    )
                        },
                    )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Idiom(Idiom::Pow), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Exp2),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fmul),
                        #[inline(always)]
                        |[first, second]| {
                            bind(&mut a, first)
                                && self.program.constant(second) == Some(0x3fb8aa3b)
                        },
                    )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Exp), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Exp2),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fmul),
                        #[inline(always)]
                        |[first, second]| {
                            bind(&mut a, first)
                                && self.program.constant(second) == Some(0xbfb8aa3b)
                        },
                    )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a];
                        self.build(Operator::Plain(Instruction::Fneg), &operands, fuel)
                    },
                ];
                self.build(Operator::Idiom(Idiom::Exp), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Exp2),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fneg),
                        #[inline(always)]
                        |[first]| {
                            self
                                .matches(
                                    first,
                                    Operator::Plain(Instruction::Fmul),
                                    #[inline(always)]
                                    |[first, second]| {
                                        bind(&mut a, first)
                                            && self.program.constant(second) == Some(0x3fb8aa3b)
                                    },
                                )
                        },
                    )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a];
                        self.build(Operator::Plain(Instruction::Fneg), &operands, fuel)
                    },
                ];
                self.build(Operator::Idiom(Idiom::Exp), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_f32_to_i32_sat(
        &mut self,
        operands: [Value; 1],
        fuel: u32,
    ) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::F32ToI32Sat),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fneg),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a];
                        self.build(
                            Operator::Plain(Instruction::F32ToI32Sat),
                            &operands,
                            fuel,
                        )
                    },
                ];
                self.build(Operator::Plain(Instruction::Ineg), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fabs(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fabs),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fneg),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Plain(Instruction::Fabs), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fabs),
                operands,
                #[inline(always)]
                |[first]| {
                    self
                        .matches(
                            first,
                            Operator::Idiom(Idiom::Dot),
                            #[inline(always)]
                            |[first, second]| bind(&mut a, first) && self.same(a, second),
                        )
                },
            )
        {
            return Some({
                let operands = [a, a];
                self.build(Operator::Idiom(Idiom::Dot), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fadd(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first) && self.program.constant(second) == Some(0x0)
            },
        ) {
            return Some(a);
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| bind(&mut a, first) && self.same(a, second),
        ) {
            return Some({
                let operands = [a, self.constant(0x40000000)];
                self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fneg),
                            #[inline(always)]
                            |[first]| bind(&mut b, first),
                        )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Fsub), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut L = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && bind(&mut L, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Floor),
                                            #[inline(always)]
                                            |[first]| {
                                                self
                                                    .matches(
                                                        first,
                                                        Operator::Plain(Instruction::Fmul),
                                                        #[inline(always)]
                                                        |[first, second]| {
                                                            self.same(a, first)
                                                                && self.program.constant(second).is_some()
                                                                && bind(&mut K, second)
                                                        },
                                                    )
                                            },
                                        )
                            },
                        )
            },
        )
            && {
                let L = self.program[L].immediate;
                let K = self.program[K].immediate;
                float(L).recip() == -float(K) && L << 9 == 0
            }
        {
            return Some({
                let operands = [
                    a,
                    self
                        .constant({
                            let L = self.program[L].immediate;
                            L ^ 1 << 31
                        }),
                ];
                self.build(Operator::Plain(Instruction::Mod), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut t = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut t, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Fsub),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut b, first) && self.same(a, second)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [a, b, t];
                self.build(Operator::Idiom(Idiom::Mix), &operands, fuel)
            });
        }
        let mut b = Value::NONE;
        let mut t = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fmul),
                        #[inline(always)]
                        |[first, second]| bind(&mut b, first) && bind(&mut t, second),
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Fsub),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.program.constant(first) == Some(0x3f800000)
                                                    && self.same(t, second)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [a, b, t];
                self.build(Operator::Idiom(Idiom::Mix), &operands, fuel)
            });
        }
        let mut K = Value::NONE;
        let mut t = Value::NONE;
        let mut b = Value::NONE;
        let mut L = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut t, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Fadd),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut b, first)
                                                    && self.program.constant(second).is_some()
                                                    && bind(&mut L, second)
                                            },
                                        )
                            },
                        )
            },
        )
            && {
                let K = self.program[K].immediate;
                let L = self.program[L].immediate;
                float(K) == -float(L)
            }
        {
            return Some({
                let operands = [K, b, t];
                self.build(Operator::Idiom(Idiom::Mix), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fadd),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first) && self.program.constant(second).is_some()
                        && bind(&mut K, second)
                },
            )
            && {
                let K = self.program[K].immediate;
                float(K) < 0.0
            }
        {
            return Some({
                let operands = [
                    a,
                    self
                        .constant({
                            let K = self.program[K].immediate;
                            (-float(K)).to_bits()
                        }),
                ];
                self.build(Operator::Plain(Instruction::Fsub), &operands, fuel)
            });
        }
        let mut b = Value::NONE;
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fadd),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut b, first)
                        && self
                            .matches(
                                second,
                                Operator::Plain(Instruction::Fmul),
                                #[inline(always)]
                                |[first, second]| {
                                    bind(&mut a, first)
                                        && self.program.constant(second).is_some()
                                        && bind(&mut K, second)
                                },
                            )
                },
            )
            && {
                let K = self.program[K].immediate;
                float(K) < 0.0
            }
        {
            return Some({
                let operands = [
                    b,
                    {
                        let operands = [
                            a,
                            self
                                .constant({
                                    let K = self.program[K].immediate;
                                    (-float(K)).to_bits()
                                }),
                        ];
                        self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
                    },
                ];
                self.build(Operator::Plain(Instruction::Fsub), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ffma(&mut self, operands: [Value; 3], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ffma),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut a, first) && bind(&mut b, second) && bind(&mut c, third)
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, b];
                        self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
                    },
                    c,
                ];
                self.build(Operator::Plain(Instruction::Fadd), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ffma_zero(&mut self, operands: [Value; 3], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::FfmaZero),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut a, first) && bind(&mut b, second) && bind(&mut c, third)
            },
        ) {
            return Some({
                let operands = [a, b, c];
                self.build(Operator::Plain(Instruction::Ffma), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fge(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fge),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Fle), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fgt(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fgt),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Flt), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fle(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fle),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Fge), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_flt(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Flt),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Fgt), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fmax(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        let mut L = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmax),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second).is_some() && bind(&mut K, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fmin),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, first)
                                    && self.program.constant(second).is_some()
                                    && bind(&mut L, second)
                            },
                        )
            },
        )
            && {
                let K = self.program[K].immediate;
                let L = self.program[L].immediate;
                float(K) <= float(L)
            }
        {
            return Some({
                let operands = [a, K, L];
                self.build(Operator::Idiom(Idiom::Clamp), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fmin(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut L = Value::NONE;
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmin),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second).is_some() && bind(&mut L, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fmax),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, first)
                                    && self.program.constant(second).is_some()
                                    && bind(&mut K, second)
                            },
                        )
            },
        )
            && {
                let L = self.program[L].immediate;
                let K = self.program[K].immediate;
                float(K) <= float(L)
            }
        {
            return Some({
                let operands = [a, K, L];
                self.build(Operator::Idiom(Idiom::Clamp), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fmul(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut b = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmul),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut b, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fneg),
                            #[inline(always)]
                            |[first]| bind(&mut a, first),
                        )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, b];
                        self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
                    },
                ];
                self.build(Operator::Plain(Instruction::Fneg), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmul),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Rcp),
                            #[inline(always)]
                            |[first]| bind(&mut b, first),
                        )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Div), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmul),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second) == Some(0x3f317218)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Log2),
                            #[inline(always)]
                            |[first]| bind(&mut a, first),
                        )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Log), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmul),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Saturate),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                self
                                    .matches(
                                        first,
                                        Operator::Plain(Instruction::Saturate),
                                        #[inline(always)]
                                        |[first]| self.same(a, first),
                                    )
                                    && self
                                        .matches(
                                            second,
                                            Operator::Plain(Instruction::Fsub),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.program.constant(first) == Some(0x40400000)
                                                    && self
                                                        .matches(
                                                            second,
                                                            Operator::Plain(Instruction::Fmul),
                                                            #[inline(always)]
                                                            |[first, second]| {
                                                                self.program.constant(second) == Some(0x40000000)
                                                                    && self
                                                                        .matches(
                                                                            first,
                                                                            Operator::Plain(Instruction::Saturate),
                                                                            #[inline(always)]
                                                                            |[first]| self.same(a, first),
                                                                        )
                                                            },
                                                        )
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [self.constant(0x0), self.constant(0x3f800000), a];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmul),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fmul),
                        #[inline(always)]
                        |[first, second]| {
                            self
                                .matches(
                                    first,
                                    Operator::Plain(Instruction::Saturate),
                                    #[inline(always)]
                                    |[first]| bind(&mut a, first),
                                )
                                && self
                                    .matches(
                                        second,
                                        Operator::Plain(Instruction::Saturate),
                                        #[inline(always)]
                                        |[first]| self.same(a, first),
                                    )
                        },
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fsub),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(first) == Some(0x40400000)
                                    && self
                                        .matches(
                                            second,
                                            Operator::Plain(Instruction::Fmul),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.program.constant(second) == Some(0x40000000)
                                                    && self
                                                        .matches(
                                                            first,
                                                            Operator::Plain(Instruction::Saturate),
                                                            #[inline(always)]
                                                            |[first]| self.same(a, first),
                                                        )
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [self.constant(0x0), self.constant(0x3f800000), a];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fmul),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fmul),
                        #[inline(always)]
                        |[first, second]| {
                            self
                                .matches(
                                    first,
                                    Operator::Plain(Instruction::Saturate),
                                    #[inline(always)]
                                    |[first]| bind(&mut a, first),
                                )
                                && self
                                    .matches(
                                        second,
                                        Operator::Plain(Instruction::Saturate),
                                        #[inline(always)]
                                        |[first]| self.same(a, first),
                                    )
                        },
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fadd),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(first) == Some(0x40400000)
                                    && self
                                        .matches(
                                            second,
                                            Operator::Plain(Instruction::Fmul),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.program.constant(second) == Some(0xc0000000)
                                                    && self
                                                        .matches(
                                                            first,
                                                            Operator::Plain(Instruction::Saturate),
                                                            #[inline(always)]
                                                            |[first]| self.same(a, first),
                                                        )
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [self.constant(0x0), self.constant(0x3f800000), a];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fmul),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first)
                        && self
                            .matches(
                                second,
                                Operator::Plain(Instruction::Rsq),
                                #[inline(always)]
                                |[first]| {
                                    self
                                        .matches(
                                            first,
                                            Operator::Idiom(Idiom::Dot),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.same(a, first) && self.same(a, second)
                                            },
                                        )
                                },
                            )
                },
            )
        {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Normalize), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fmul),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first) && self.program.constant(second).is_some()
                        && bind(&mut K, second)
                },
            )
            && {
                let K = self.program[K].immediate;
                is_reciprocal(float(K))
            }
        {
            return Some({
                let operands = [
                    a,
                    self
                        .constant({
                            let K = self.program[K].immediate;
                            float(K).recip().round().to_bits()
                        }),
                ];
                self.build(Operator::Plain(Instruction::Div), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fmul_zero(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::FmulZero),
            operands,
            #[inline(always)]
            |[first, second]| bind(&mut a, first) && bind(&mut b, second),
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_fneg(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fneg),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Fneg),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
            },
        ) {
            return Some(a);
        }
        None
    }
    #[inline(never)]
    fn rewrite_fsub(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first) == Some(0x0) && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Plain(Instruction::Fneg), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first) == Some(0x80000000) && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Plain(Instruction::Fneg), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fneg),
                            #[inline(always)]
                            |[first]| bind(&mut b, first),
                        )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Fadd), &operands, fuel)
            });
        }
        let mut b = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut b, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fneg),
                            #[inline(always)]
                            |[first]| bind(&mut a, first),
                        )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, b];
                        self.build(Operator::Plain(Instruction::Fadd), &operands, fuel)
                    },
                ];
                self.build(Operator::Plain(Instruction::Fneg), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Floor),
                            #[inline(always)]
                            |[first]| self.same(a, first),
                        )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Plain(Instruction::Fract), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut b, first)
                                    && self
                                        .matches(
                                            second,
                                            Operator::Plain(Instruction::Floor),
                                            #[inline(always)]
                                            |[first]| {
                                                self
                                                    .matches(
                                                        first,
                                                        Operator::Plain(Instruction::Div),
                                                        #[inline(always)]
                                                        |[first, second]| {
                                                            self.same(a, first) && self.same(b, second)
                                                        },
                                                    )
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Mod), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut L = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && bind(&mut L, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Floor),
                                            #[inline(always)]
                                            |[first]| {
                                                self
                                                    .matches(
                                                        first,
                                                        Operator::Plain(Instruction::Fmul),
                                                        #[inline(always)]
                                                        |[first, second]| {
                                                            self.same(a, first)
                                                                && self.program.constant(second).is_some()
                                                                && bind(&mut K, second)
                                                        },
                                                    )
                                            },
                                        )
                            },
                        )
            },
        )
            && {
                let L = self.program[L].immediate;
                let K = self.program[K].immediate;
                float(L).recip() == float(K) && L << 9 == 0
            }
        {
            return Some({
                let operands = [a, L];
                self.build(Operator::Plain(Instruction::Mod), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut t = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| self.same(a, first) && bind(&mut t, second),
                        )
            },
        ) {
            return Some({
                let operands = [
                    a,
                    {
                        let operands = [self.constant(0x3f800000), t];
                        self.build(Operator::Plain(Instruction::Fsub), &operands, fuel)
                    },
                ];
                self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Fsub),
            operands,
            #[inline(always)]
            |[first, second]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Select),
                        #[inline(always)]
                        |[first, second, third]| {
                            self.program.constant(second) == Some(0x3f800000)
                                && self.program.constant(third) == Some(0x0)
                                && self
                                    .matches(
                                        first,
                                        Operator::Plain(Instruction::Fgt),
                                        #[inline(always)]
                                        |[first, second]| {
                                            bind(&mut a, first)
                                                && self.program.constant(second) == Some(0x0)
                                        },
                                    )
                        },
                    )
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Select),
                            #[inline(always)]
                            |[first, second, third]| {
                                self.program.constant(second) == Some(0x3f800000)
                                    && self.program.constant(third) == Some(0x0)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Flt),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.same(a, first)
                                                    && self.program.constant(second) == Some(0x0)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Sign), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut normal = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fsub),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first)
                        && self
                            .matches(
                                second,
                                Operator::Plain(Instruction::Fmul),
                                #[inline(always)]
                                |[first, second]| {
                                    self.program.constant(second) == Some(0x40000000)
                                        && self
                                            .matches(
                                                first,
                                                Operator::Plain(Instruction::Fmul),
                                                #[inline(always)]
                                                |[first, second]| {
                                                    bind(&mut normal, first)
                                                        && self
                                                            .matches(
                                                                second,
                                                                Operator::Idiom(Idiom::Dot),
                                                                #[inline(always)]
                                                                |[first, second]| {
                                                                    self.same(normal, first) && self.same(a, second)
                                                                },
                                                            )
                                                },
                                            )
                                },
                            )
                },
            )
        {
            return Some({
                let operands = [a, normal];
                self.build(Operator::Idiom(Idiom::Reflect), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut normal = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Fsub),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first)
                        && self
                            .matches(
                                second,
                                Operator::Plain(Instruction::Fmul),
                                #[inline(always)]
                                |[first, second]| {
                                    bind(&mut normal, first)
                                        && self
                                            .matches(
                                                second,
                                                Operator::Plain(Instruction::Fmul),
                                                #[inline(always)]
                                                |[first, second]| {
                                                    self.program.constant(second) == Some(0x40000000)
                                                        && self
                                                            .matches(
                                                                first,
                                                                Operator::Idiom(Idiom::Dot),
                                                                #[inline(always)]
                                                                |[first, second]| {
                                                                    self.same(normal, first) && self.same(a, second)
                                                                },
                                                            )
                                                },
                                            )
                                },
                            )
                },
            )
        {
            return Some({
                let operands = [a, normal];
                self.build(Operator::Idiom(Idiom::Reflect), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_i32_to_f32(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::I32ToF32),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Select),
                        #[inline(always)]
                        |[first, second, third]| {
                            bind(&mut c, first)
                                && self.program.constant(second) == Some(0x1)
                                && self.program.constant(third) == Some(0x0)
                        },
                    )
            },
        ) {
            return Some({
                let operands = [c, self.constant(0x3f800000), self.constant(0x0)];
                self.build(Operator::Plain(Instruction::Select), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_iabs(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Iabs),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Select),
                        #[inline(always)]
                        |[first, second, third]| {
                            bind(&mut c, first)
                                && self.program.constant(second) == Some(0xffffffff)
                                && self.program.constant(third) == Some(0x0)
                        },
                    )
            },
        ) {
            return Some({
                let operands = [c, self.constant(0x1), self.constant(0x0)];
                self.build(Operator::Plain(Instruction::Select), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_iadd(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Iadd),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Ineg),
                            #[inline(always)]
                            |[first]| bind(&mut b, first),
                        )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Isub), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Iadd),
                operands,
                #[inline(always)]
                |[first, second]| {
                    bind(&mut a, first) && self.program.constant(second).is_some()
                        && bind(&mut K, second)
                },
            )
            && {
                let K = self.program[K].immediate;
                (-0xffff..0).contains(&K.cast_signed())
            }
        {
            return Some({
                let operands = [
                    a,
                    self
                        .constant({
                            let K = self.program[K].immediate;
                            K.wrapping_neg()
                        }),
                ];
                self.build(Operator::Plain(Instruction::Isub), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ieq(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ieq),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Imul),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && bind(&mut K, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Udiv),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.same(a, first)
                                                    && self.program.constant(second).is_some()
                                                    && self.same(K, second)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, K];
                        self.build(Operator::Plain(Instruction::Urem), &operands, fuel)
                    },
                    self.constant(0x0),
                ];
                self.build(Operator::Plain(Instruction::Ieq), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ieq),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second) == Some(0x0)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Select),
                            #[inline(always)]
                            |[first, second, third]| {
                                bind(&mut c, first)
                                    && self.program.constant(second) == Some(0xffffffff)
                                    && self.program.constant(third) == Some(0x0)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [c];
                self.build(Operator::Plain(Instruction::Not), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_imul(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut b = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Imul),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut b, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Ineg),
                            #[inline(always)]
                            |[first]| bind(&mut a, first),
                        )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, b];
                        self.build(Operator::Plain(Instruction::Imul), &operands, fuel)
                    },
                ];
                self.build(Operator::Plain(Instruction::Ineg), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ine(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ine),
            operands,
            #[inline(always)]
            |[first, second]| {
                bind(&mut a, first)
                    && self
                        .matches(
                            second,
                            Operator::Plain(Instruction::Imul),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && bind(&mut K, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Udiv),
                                            #[inline(always)]
                                            |[first, second]| {
                                                self.same(a, first)
                                                    && self.program.constant(second).is_some()
                                                    && self.same(K, second)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [a, K];
                        self.build(Operator::Plain(Instruction::Urem), &operands, fuel)
                    },
                    self.constant(0x0),
                ];
                self.build(Operator::Plain(Instruction::Ine), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ine),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second) == Some(0x0)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Select),
                            #[inline(always)]
                            |[first, second, third]| {
                                bind(&mut c, first)
                                    && self.program.constant(second) == Some(0xffffffff)
                                    && self.program.constant(third) == Some(0x0)
                            },
                        )
            },
        ) {
            return Some(c);
        }
        None
    }
    #[inline(never)]
    fn rewrite_ineg(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ineg),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Select),
                        #[inline(always)]
                        |[first, second, third]| {
                            bind(&mut c, first)
                                && self.program.constant(second) == Some(0xffffffff)
                                && self.program.constant(third) == Some(0x0)
                        },
                    )
            },
        ) {
            return Some({
                let operands = [c, self.constant(0x1), self.constant(0x0)];
                self.build(Operator::Plain(Instruction::Select), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_length(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Idiom(Idiom::Length),
                operands,
                #[inline(always)]
                |[first]| {
                    self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fsub),
                            #[inline(always)]
                            |[first, second]| bind(&mut a, first) && bind(&mut b, second),
                        )
                },
            )
        {
            return Some({
                let operands = [a, b];
                self.build(Operator::Idiom(Idiom::Distance), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_mix(&mut self, operands: [Value; 3], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut t = Value::NONE;
        if in_any_order(
            Operator::Idiom(Idiom::Mix),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut a, first) && self.same(a, second) && bind(&mut t, third)
            },
        ) {
            return Some(a);
        }
        None
    }
    #[inline(never)]
    fn rewrite_not(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Not),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Not),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
            },
        ) {
            return Some(a);
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Not),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Ieq),
                        #[inline(always)]
                        |[first, second]| bind(&mut a, first) && bind(&mut b, second),
                    )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Ine), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Not),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Ine),
                        #[inline(always)]
                        |[first, second]| bind(&mut a, first) && bind(&mut b, second),
                    )
            },
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Ieq), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_or(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Or),
            operands,
            #[inline(always)]
            |[first, second]| bind(&mut a, first) && second == Value::from_bool(false),
        ) {
            return Some(a);
        }
        None
    }
    #[inline(never)]
    fn rewrite_over_w(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::OverW),
            operands,
            #[inline(always)]
            |[first, second]| bind(&mut a, first) && bind(&mut b, second),
        ) {
            return Some({
                let operands = [a, b];
                self.build(Operator::Plain(Instruction::Fmul), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_rcp(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Rcp),
            operands,
            #[inline(always)]
            |[first]| {
                self
                    .matches(
                        first,
                        Operator::Plain(Instruction::Rsq),
                        #[inline(always)]
                        |[first]| bind(&mut a, first),
                    )
            },
        ) {
            return Some({
                let operands = [a];
                self.build(Operator::Plain(Instruction::Sqrt), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_select(&mut self, operands: [Value; 3], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut edge = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(second) == Some(0x3f800000)
                    && self.program.constant(third) == Some(0x0)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fge),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, first) && bind(&mut edge, second)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [edge, a];
                self.build(Operator::Idiom(Idiom::Step), &operands, fuel)
            });
        }
        let mut edge = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(second) == Some(0x3f800000)
                    && self.program.constant(third) == Some(0x0)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fle),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut edge, first) && bind(&mut a, second)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [edge, a];
                self.build(Operator::Idiom(Idiom::Step), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut edge = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(second) == Some(0x0)
                    && self.program.constant(third) == Some(0x3f800000)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Flt),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, first) && bind(&mut edge, second)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [edge, a];
                self.build(Operator::Idiom(Idiom::Step), &operands, fuel)
            });
        }
        let mut edge = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(second) == Some(0x0)
                    && self.program.constant(third) == Some(0x3f800000)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Fgt),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut edge, first) && bind(&mut a, second)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [edge, a];
                self.build(Operator::Idiom(Idiom::Step), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut c, first) && bind(&mut a, second)
                    && third == Value::from_bool(false)
            },
        ) {
            return Some({
                let operands = [c, a];
                self.build(Operator::Plain(Instruction::And), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut c, first) && second == Value::from_bool(true)
                    && bind(&mut a, third)
            },
        ) {
            return Some({
                let operands = [c, a];
                self.build(Operator::Plain(Instruction::Or), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut c, first) && second == Value::from_bool(false)
                    && bind(&mut a, third)
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [c];
                        self.build(Operator::Plain(Instruction::Not), &operands, fuel)
                    },
                    a,
                ];
                self.build(Operator::Plain(Instruction::And), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut c, first) && bind(&mut a, second)
                    && third == Value::from_bool(true)
            },
        ) {
            return Some({
                let operands = [
                    {
                        let operands = [c];
                        self.build(Operator::Plain(Instruction::Not), &operands, fuel)
                    },
                    a,
                ];
                self.build(Operator::Plain(Instruction::Or), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut b = Value::NONE;
        let mut c = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut a, second) && bind(&mut b, third)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Not),
                            #[inline(always)]
                            |[first]| bind(&mut c, first),
                        )
            },
        ) {
            return Some({
                let operands = [c, b, a];
                self.build(Operator::Plain(Instruction::Select), &operands, fuel)
            });
        }
        let mut c = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Select),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                bind(&mut c, first) && bind(&mut a, second) && self.same(a, third)
            },
        ) {
            return Some(a);
        }
        None
    }
    #[inline(never)]
    fn rewrite_sge(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Sge),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Sle), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_sgt(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Sgt),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Slt), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_sle(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Sle),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Sge), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_slt(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Slt),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Sgt), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_smoothstep(&mut self, operands: [Value; 3], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        let mut low = Value::NONE;
        let mut high = Value::NONE;
        if in_any_order(
            Operator::Idiom(Idiom::Smoothstep),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(first) == Some(0x0)
                    && self.program.constant(second) == Some(0x3f800000)
                    && self
                        .matches(
                            third,
                            Operator::Plain(Instruction::Div),
                            #[inline(always)]
                            |[first, second]| {
                                self
                                    .matches(
                                        first,
                                        Operator::Plain(Instruction::Fsub),
                                        #[inline(always)]
                                        |[first, second]| {
                                            bind(&mut a, first) && bind(&mut low, second)
                                        },
                                    )
                                    && self
                                        .matches(
                                            second,
                                            Operator::Plain(Instruction::Fsub),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut high, first) && self.same(low, second)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [low, high, a];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        let mut high = Value::NONE;
        if in_any_order(
            Operator::Idiom(Idiom::Smoothstep),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(first) == Some(0x0)
                    && self.program.constant(second) == Some(0x3f800000)
                    && self
                        .matches(
                            third,
                            Operator::Plain(Instruction::Div),
                            #[inline(always)]
                            |[first, second]| {
                                self
                                    .matches(
                                        first,
                                        Operator::Plain(Instruction::Fadd),
                                        #[inline(always)]
                                        |[first, second]| {
                                            bind(&mut a, first)
                                                && self.program.constant(second).is_some()
                                                && bind(&mut K, second)
                                        },
                                    )
                                    && self
                                        .matches(
                                            second,
                                            Operator::Plain(Instruction::Fadd),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut high, first)
                                                    && self.program.constant(second).is_some()
                                                    && self.same(K, second)
                                            },
                                        )
                            },
                        )
            },
        ) {
            return Some({
                let operands = [
                    self
                        .constant({
                            let K = self.program[K].immediate;
                            (-float(K)).to_bits()
                        }),
                    high,
                    a,
                ];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut high = Value::NONE;
        if in_any_order(
            Operator::Idiom(Idiom::Smoothstep),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(first) == Some(0x0)
                    && self.program.constant(second) == Some(0x3f800000)
                    && self
                        .matches(
                            third,
                            Operator::Plain(Instruction::Div),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, first) && bind(&mut high, second)
                            },
                        )
            },
        ) {
            return Some({
                let operands = [self.constant(0x0), high, a];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut L = Value::NONE;
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Idiom(Idiom::Smoothstep),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(first) == Some(0x0)
                    && self.program.constant(second) == Some(0x3f800000)
                    && self
                        .matches(
                            third,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && bind(&mut L, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Fadd),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut a, first)
                                                    && self.program.constant(second).is_some()
                                                    && bind(&mut K, second)
                                            },
                                        )
                            },
                        )
            },
        )
            && {
                let L = self.program[L].immediate;
                let K = self.program[K].immediate;
                float(L) > 1e-30 && (float(K) * float(L)).abs() < 10.0
            }
        {
            return Some({
                let operands = [
                    self
                        .constant({
                            let K = self.program[K].immediate;
                            (-float(K)).to_bits()
                        }),
                    self
                        .constant({
                            let L = self.program[L].immediate;
                            let K = self.program[K].immediate;
                            tidy(float(L).recip() - float(K))
                        }),
                    a,
                ];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Idiom(Idiom::Smoothstep),
            operands,
            #[inline(always)]
            |[first, second, third]| {
                self.program.constant(first) == Some(0x0)
                    && self.program.constant(second) == Some(0x3f800000)
                    && self
                        .matches(
                            third,
                            Operator::Plain(Instruction::Fmul),
                            #[inline(always)]
                            |[first, second]| {
                                bind(&mut a, first)
                                    && self.program.constant(second).is_some()
                                    && bind(&mut K, second)
                            },
                        )
            },
        )
            && {
                let K = self.program[K].immediate;
                float(K) > 1e-30
            }
        {
            return Some({
                let operands = [
                    self.constant(0x0),
                    self
                        .constant({
                            let K = self.program[K].immediate;
                            tidy(float(K).recip())
                        }),
                    a,
                ];
                self.build(Operator::Idiom(Idiom::Smoothstep), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_sqrt(&mut self, operands: [Value; 1], fuel: u32) -> Option<Value> {
        let mut a = Value::NONE;
        if self.phase == Phase::Vectors
            && in_any_order(
                Operator::Plain(Instruction::Sqrt),
                operands,
                #[inline(always)]
                |[first]| {
                    self
                        .matches(
                            first,
                            Operator::Idiom(Idiom::Dot),
                            #[inline(always)]
                            |[first, second]| bind(&mut a, first) && self.same(a, second),
                        )
                },
            )
        {
            return Some({
                let operands = [a];
                self.build(Operator::Idiom(Idiom::Length), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_uge(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Uge),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Ule), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ugt(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ugt),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Ult), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ule(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ule),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Uge), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ult(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ult),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(first).is_some() && bind(&mut K, first)
                    && bind(&mut a, second)
            },
        ) {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Ugt), &operands, fuel)
            });
        }
        None
    }
    #[inline(never)]
    fn rewrite_ushr(&mut self, operands: [Value; 2], fuel: u32) -> Option<Value> {
        let mut L = Value::NONE;
        let mut a = Value::NONE;
        let mut K = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ushr),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second).is_some() && bind(&mut L, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::Shl),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && self.same(L, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Umin),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut a, first)
                                                    && self.program.constant(second).is_some()
                                                    && bind(&mut K, second)
                                            },
                                        )
                            },
                        )
            },
        )
            && {
                let L = self.program[L].immediate;
                let K = self.program[K].immediate;
                K.leading_zeros() >= L
            }
        {
            return Some({
                let operands = [a, K];
                self.build(Operator::Plain(Instruction::Umin), &operands, fuel)
            });
        }
        let mut L = Value::NONE;
        let mut K = Value::NONE;
        let mut a = Value::NONE;
        if in_any_order(
            Operator::Plain(Instruction::Ushr),
            operands,
            #[inline(always)]
            |[first, second]| {
                self.program.constant(second).is_some() && bind(&mut L, second)
                    && self
                        .matches(
                            first,
                            Operator::Plain(Instruction::BitAnd),
                            #[inline(always)]
                            |[first, second]| {
                                self.program.constant(second).is_some()
                                    && bind(&mut K, second)
                                    && self
                                        .matches(
                                            first,
                                            Operator::Plain(Instruction::Shl),
                                            #[inline(always)]
                                            |[first, second]| {
                                                bind(&mut a, first)
                                                    && self.program.constant(second).is_some()
                                                    && self.same(L, second)
                                            },
                                        )
                            },
                        )
            },
        )
            && {
                let L = self.program[L].immediate;
                L < 32
            }
        {
            return Some({
                let operands = [
                    a,
                    self
                        .constant({
                            let L = self.program[L].immediate;
                            let K = self.program[K].immediate;
                            K.wrapping_shr(L)
                        }),
                ];
                self.build(Operator::Plain(Instruction::BitAnd), &operands, fuel)
            });
        }
        None
    }
}
pub(in crate::backend::decompile) static VECTORS: &[&[&str]] = &[
    &["x", "y", "z"],
    &["x_dx", "y_dx", "z_dx"],
    &["x_dy", "y_dy", "z_dy"],
    &["offset_x", "offset_y"],
    &["red", "green", "blue", "alpha"],
];
