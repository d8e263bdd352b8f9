// Generated from ir-spec/ by `cargo codegen`. Do not edit.

#![allow(
    non_snake_case,
    unused_variables,
    unused_parens,
    clippy::too_many_arguments,
    clippy::collapsible_if
)]
use crate::ir::immediates::*;
use crate::ir::{Builder, Instruction, Lowering, Node, Optimizations, Type};
impl Builder {
    /// `count` bits from `offset` up, extended with zeros. A field that passes bit 31 gives any value.
    pub(crate) fn ubfe(&mut self, a: Value, offset: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(offset) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Ubfe, Type::U32, 0),
                    &[a, offset, count],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if count == Value::ZERO {
                return Value::ZERO;
            }
            if let Some(K) = self.program().constant(offset)
                && let Some(L) = self.program().constant(count)
                && (K < 32 && L == 32 - K)
            {
                return self.ushr(a, offset);
            }
            if offset == Value::ZERO && let Some(L) = self.program().constant(count) {
                let step0: Value = self.constant(!u32::MAX.unbounded_shl(L));
                return self.bit_and(a, step0);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Shl)
                && let Some(K) = self.program().constant(a1) && offset == a1
                && let Some(L) = self.program().constant(count)
                && (K.saturating_add(L) <= 32)
            {
                return self.ubfe(a0, Value::ZERO, count);
            }
        }
        if self.lowers(Lowering::HLSL) {
            let step0: Value = self.ushr(a, offset);
            let step1: Value = self.bit_mask(count);
            return self.bit_and(step0, step1);
        }
        self.number(
            Node::new(Instruction::Ubfe, Type::U32, 0).with_inline(3, [a, offset, count]),
        )
    }
    /// `count` bits from `offset` up, extended with their sign. No bits give 0, and a field that passes bit 31 any value.
    pub(crate) fn sbfe(&mut self, a: Value, offset: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(offset) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Sbfe, Type::I32, 0),
                    &[a, offset, count],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if count == Value::ZERO {
                return Value::ZERO;
            }
            if let Some(K) = self.program().constant(offset)
                && let Some(L) = self.program().constant(count)
                && (K < 32 && L == 32 - K)
            {
                return self.sshr(a, offset);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Ubfe)
                && let Some(K) = self.program().constant(a2) && offset == Value::ZERO
                && count == a2
            {
                return self.sbfe(a0, a1, a2);
            }
        }
        if self.lowers(Lowering::HLSL) {
            let step0: Value = self.constant(0x20);
            let step1: Value = self.isub(step0, count);
            let step2: Value = self.ieq(count, Value::ZERO);
            let step3: Value = self.isub(step1, offset);
            let step4: Value = self.shl(a, step3);
            let step5: Value = self.sshr(step4, step1);
            return self.select(step2, Value::ZERO, step5);
        }
        self.number(
            Node::new(Instruction::Sbfe, Type::I32, 0).with_inline(3, [a, offset, count]),
        )
    }
    /// `base`, with the low `count` bits of `field` from `offset` up. A field that passes bit 31 gives any value.
    pub(crate) fn bit_insert(
        &mut self,
        base: Value,
        field: Value,
        offset: Value,
        count: Value,
    ) -> Value {
        if self.is_constant(base) && self.is_constant(field) && self.is_constant(offset)
            && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::BitInsert, Type::U32, 0),
                    &[base, field, offset, count],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if count == Value::ZERO {
                return base;
            }
            if offset == Value::ZERO && self.program().constant(count) == Some(0x20) {
                return field;
            }
        }
        if self.lowers(Lowering::HLSL) {
            let step0: Value = self.constant(0x1f);
            let step1: Value = self.bit_and(offset, step0);
            let step2: Value = self.bit_mask(count);
            let step3: Value = self.shl(step2, step1);
            let step4: Value = self.bit_not(step3);
            let step5: Value = self.bit_and(base, step4);
            let step6: Value = self.shl(field, step1);
            let step7: Value = self.bit_and(step6, step3);
            return self.bit_or(step5, step7);
        }
        self.append(
            Node::new(Instruction::BitInsert, Type::U32, 0),
            &[base, field, offset, count],
        )
    }
    /// The low `count` bits, for a count from 0 to 32.
    pub(crate) fn bit_mask(&mut self, count: Value) -> Value {
        if self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitMask, Type::U32, 0), &[count])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.constant(0x20);
            let step1: Value = self.ult(count, step0);
            let step2: Value = self.constant(0x1);
            let step3: Value = self.shl(step2, count);
            let step4: Value = self.constant(0x1);
            let step5: Value = self.isub(step3, step4);
            let step6: Value = self.constant(0xffffffff);
            return self.select(step1, step5, step6);
        }
        self.number(
            Node::new(Instruction::BitMask, Type::U32, 0)
                .with_inline(1, [count, Value::NONE, Value::NONE]),
        )
    }
    /// How many bits are set.
    pub(crate) fn bit_count(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitCount, Type::I32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::BitCount, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The bits in the opposite order.
    pub(crate) fn bit_reverse(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitReverse, Type::U32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::BitReverse, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The number of the lowest set bit, or -1.
    pub(crate) fn find_lsb(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::FindLsb, Type::I32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MSL) {
            let step0: Value = self.ineg(a);
            let step1: Value = self.bit_and(a, step0);
            return self.ufind_msb(step1);
        }
        self.number(
            Node::new(Instruction::FindLsb, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The number of the highest set bit, or -1.
    pub(crate) fn ufind_msb(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::UfindMsb, Type::I32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::UfindMsb, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The number of the highest bit that differs from the sign, or -1.
    pub(crate) fn sfind_msb(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::SfindMsb, Type::I32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::HLSL.union(Lowering::MSL)) {
            let step0: Value = self.constant(0x1f);
            let step1: Value = self.sshr(a, step0);
            let step2: Value = self.bit_xor(a, step1);
            return self.ufind_msb(step2);
        }
        self.number(
            Node::new(Instruction::SfindMsb, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The high word of `high:low` shifted left. A count of 32 or more gives any value.
    pub(crate) fn funnel_left(
        &mut self,
        low: Value,
        high: Value,
        count: Value,
    ) -> Value {
        if self.is_constant(low) && self.is_constant(high) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::FunnelLeft, Type::U32, 0),
                    &[low, high, count],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if low == Value::ZERO {
                return self.shl(high, count);
            }
            if count == Value::ZERO {
                return high;
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL),
            )
        {
            let step0: Value = self.shl(high, count);
            let step1: Value = self.constant(0x1);
            let step2: Value = self.ushr(low, step1);
            let step3: Value = self.constant(0x1f);
            let step4: Value = self.isub(step3, count);
            let step5: Value = self.ushr(step2, step4);
            return self.bit_or(step0, step5);
        }
        self.number(
            Node::new(Instruction::FunnelLeft, Type::U32, 0)
                .with_inline(3, [low, high, count]),
        )
    }
    /// The low word of `high:low` shifted right. A count of 32 or more gives any value.
    pub(crate) fn funnel_right(
        &mut self,
        low: Value,
        high: Value,
        count: Value,
    ) -> Value {
        if self.is_constant(low) && self.is_constant(high) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::FunnelRight, Type::U32, 0),
                    &[low, high, count],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if high == Value::ZERO {
                return self.ushr(low, count);
            }
            if count == Value::ZERO {
                return low;
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL),
            )
        {
            let step0: Value = self.ushr(low, count);
            let step1: Value = self.constant(0x1);
            let step2: Value = self.shl(high, step1);
            let step3: Value = self.constant(0x1f);
            let step4: Value = self.isub(step3, count);
            let step5: Value = self.shl(step2, step4);
            return self.bit_or(step0, step5);
        }
        self.number(
            Node::new(Instruction::FunnelRight, Type::U32, 0)
                .with_inline(3, [low, high, count]),
        )
    }
    /// The high half of the product, unsigned.
    pub(crate) fn umul_high(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::UmulHigh, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::ZERO {
                return Value::ZERO;
            }
        }
        if self.lowers(Lowering::HLSL) {
            let step0: Value = self.constant(0xffff);
            let step1: Value = self.bit_and(a, step0);
            let step2: Value = self.constant(0x10);
            let step3: Value = self.ushr(a, step2);
            let step4: Value = self.constant(0xffff);
            let step5: Value = self.bit_and(b, step4);
            let step6: Value = self.constant(0x10);
            let step7: Value = self.ushr(b, step6);
            let step8: Value = self.imul(step3, step5);
            let step9: Value = self.imul(step1, step5);
            let step10: Value = self.constant(0x10);
            let step11: Value = self.ushr(step9, step10);
            let step12: Value = self.iadd(step8, step11);
            let step13: Value = self.imul(step1, step7);
            let step14: Value = self.constant(0xffff);
            let step15: Value = self.bit_and(step12, step14);
            let step16: Value = self.iadd(step13, step15);
            let step17: Value = self.imul(step3, step7);
            let step18: Value = self.constant(0x10);
            let step19: Value = self.ushr(step12, step18);
            let step20: Value = self.iadd(step17, step19);
            let step21: Value = self.constant(0x10);
            let step22: Value = self.ushr(step16, step21);
            return self.iadd(step20, step22);
        }
        self.number(
            Node::new(Instruction::UmulHigh, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The high half of the product, signed.
    pub(crate) fn smul_high(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::SmulHigh, Type::I32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::HLSL) {
            let step0: Value = self.umul_high(a, b);
            let step1: Value = self.constant(0x1f);
            let step2: Value = self.sshr(a, step1);
            let step3: Value = self.bit_and(step2, b);
            let step4: Value = self.isub(step0, step3);
            let step5: Value = self.constant(0x1f);
            let step6: Value = self.sshr(b, step5);
            let step7: Value = self.bit_and(step6, a);
            return self.isub(step4, step7);
        }
        self.number(
            Node::new(Instruction::SmulHigh, Type::I32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Calls a function, and gives what it returns.
    pub(crate) fn call(&mut self, immediate: Value, arguments: &[Value]) -> Value {
        self.append(
            Node::new(Instruction::Call, Type::Tuple, immediate.pack()),
            arguments,
        )
    }
    /// 32 fixed bits.
    pub(crate) fn constant(&mut self, immediate: u32) -> Value {
        self.intern(Node::new(Instruction::Constant, Type::Word, immediate.pack()))
    }
    /// True or false.
    pub(crate) fn boolean(&mut self, immediate: bool) -> Value {
        self.intern(Node::new(Instruction::Boolean, Type::Bool, immediate.pack()))
    }
    /// 64 fixed bits, as two `constant`s.
    pub(crate) fn wide_constant(&mut self, ty: Type, low: Value, high: Value) -> Value {
        self.append_operand(Node::new(Instruction::WideConstant, ty, 0), &[low, high])
    }
    /// One of the results of an operation that has several.
    pub(crate) fn extract(&mut self, immediate: u32, ty: Type, tuple: Value) -> Value {
        self.number(
            Node::new(Instruction::Extract, ty, immediate.pack())
                .with_inline(1, [tuple, Value::NONE, Value::NONE]),
        )
    }
    /// Its operand.
    pub(crate) fn copy(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Copy, self.program().common_type(&[a]), 0),
                    &[a],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if true {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::Copy, self.program().common_type(&[a]), 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// `a` if the condition holds, else `b`.
    pub(crate) fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        if self.is_constant(condition) && self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(
                        Instruction::Select,
                        self.program().common_type(&[a, b]),
                        0,
                    ),
                    &[condition, a, b],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if condition == Value::TRUE {
                return a;
            }
            if condition == Value::FALSE {
                return b;
            }
            if b == a {
                return a;
            }
            if let Some([condition0]) = self
                .program()
                .matches(condition, Instruction::Not)
            {
                return self.select(condition0, b, a);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && a0 == condition
            {
                return self.select(condition, a1, b);
            }
            if let Some([b0, b1, b2]) = self.program().matches(b, Instruction::Select)
                && b0 == condition
            {
                return self.select(condition, a, b2);
            }
            if b == Value::FALSE {
                return self.and(condition, a);
            }
            if a == Value::TRUE {
                return self.or(condition, b);
            }
            if a == Value::FALSE && b == Value::TRUE {
                return self.not(condition);
            }
            if let Some([condition0, condition1]) = self
                .program()
                .matches(condition, Instruction::Slt)
                && let Some([condition00]) = self
                    .program()
                    .matches(condition0, Instruction::UfindMsb)
                && let Some([condition000]) = self
                    .program()
                    .matches(condition00, Instruction::BitReverse)
                && condition1 == Value::ZERO
                && self.program().constant(a) == Some(0xffffffff)
                && let Some([b0, b1]) = self.program().matches(b, Instruction::Isub)
                && self.program().constant(b0) == Some(0x1f)
                && let Some([b10]) = self.program().matches(b1, Instruction::UfindMsb)
                && let Some([b100]) = self
                    .program()
                    .matches(b10, Instruction::BitReverse) && b100 == condition000
            {
                return self.find_lsb(condition000);
            }
        }
        self.number(
            Node::new(Instruction::Select, self.program().common_type(&[a, b]), 0)
                .with_inline(3, [condition, a, b]),
        )
    }
    /// The integer with these two words.
    pub(crate) fn pack_u64(&mut self, low: Value, high: Value) -> Value {
        let may_change = self
            .is_among(
                low,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::U64Low,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.pack_u64_in_full(low, high)
        } else {
            self.number(
                Node::new(Instruction::PackU64, Type::U64, 0)
                    .with_inline(2, [low, high, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn pack_u64_in_full(&mut self, low: Value, high: Value) -> Value {
        if self.is_constant(low) && self.is_constant(high)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::PackU64, Type::U64, 0),
                    &[low, high],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([low0]) = self.program().matches(low, Instruction::U64Low)
                && let Some([high0]) = self.program().matches(high, Instruction::U64High)
                && high0 == low0
            {
                return low0;
            }
        }
        self.number(
            Node::new(Instruction::PackU64, Type::U64, 0)
                .with_inline(2, [low, high, Value::NONE]),
        )
    }
    /// The low word of an integer.
    pub(crate) fn u64_low(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::PackU64,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.u64_low_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::U64Low, Type::U32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn u64_low_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::U64Low, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1]) = self.program().matches(a, Instruction::PackU64) {
                return a0;
            }
        }
        self.number(
            Node::new(Instruction::U64Low, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The high word of an integer.
    pub(crate) fn u64_high(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::PackU64,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.u64_high_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::U64High, Type::U32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn u64_high_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::U64High, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1]) = self.program().matches(a, Instruction::PackU64) {
                return a1;
            }
        }
        self.number(
            Node::new(Instruction::U64High, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Two floats as halves. Some hosts round towards zero.
    pub(crate) fn pack_halves(&mut self, low: Value, high: Value) -> Value {
        let may_change = self
            .is_among(
                low,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::LowHalf,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.pack_halves_in_full(low, high)
        } else {
            self.number(
                Node::new(Instruction::PackHalves, Type::U32, 0)
                    .with_inline(2, [low, high, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn pack_halves_in_full(&mut self, low: Value, high: Value) -> Value {
        if self.is_constant(low) && self.is_constant(high)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::PackHalves, Type::U32, 0),
                    &[low, high],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([low0]) = self.program().matches(low, Instruction::LowHalf)
                && high == Value::ZERO
            {
                let step0: Value = self.constant(0xffff);
                return self.bit_and(low0, step0);
            }
            if let Some([low0]) = self.program().matches(low, Instruction::LowHalf)
                && let Some([high0]) = self.program().matches(high, Instruction::LowHalf)
            {
                let step0: Value = self.constant(0xffff);
                let step1: Value = self.bit_and(low0, step0);
                let step2: Value = self.constant(0x10);
                let step3: Value = self.shl(high0, step2);
                return self.bit_or(step1, step3);
            }
        }
        self.number(
            Node::new(Instruction::PackHalves, Type::U32, 0)
                .with_inline(2, [low, high, Value::NONE]),
        )
    }
    /// The half in the low 16 bits.
    pub(crate) fn low_half(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::LowHalf, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::LowHalf, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The half in the high 16 bits.
    pub(crate) fn high_half(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::HighHalf, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::HighHalf, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to a double.
    pub(crate) fn f32_to_f64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToF64, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F32ToF64, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a double to a float.
    pub(crate) fn f64_to_f32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64ToF32, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F64ToF32, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a signed word to a float.
    pub(crate) fn i32_to_f32(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.i32_to_f32_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::I32ToF32, Type::F32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn i32_to_f32_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::I32ToF32, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
            {
                let step0: Value = self.constant((K as i32 as f32).to_bits());
                let step1: Value = self.constant((L as i32 as f32).to_bits());
                return self.select(a0, step0, step1);
            }
        }
        self.number(
            Node::new(Instruction::I32ToF32, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to a signed word.
    pub(crate) fn f32_to_i32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToI32, Type::I32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F32ToI32, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From an unsigned word to a float.
    pub(crate) fn u32_to_f32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::U32ToF32, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::U32ToF32, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to an unsigned word.
    pub(crate) fn f32_to_u32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToU32, Type::U32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F32ToU32, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a signed 64-bit integer to a float.
    pub(crate) fn i64_to_f32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::I64ToF32, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::I64ToF32, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to a signed 64-bit integer.
    pub(crate) fn f32_to_i64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToI64, Type::I64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F32ToI64, Type::I64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From an unsigned 64-bit integer to a float.
    pub(crate) fn u64_to_f32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::U64ToF32, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::U64ToF32, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to an unsigned 64-bit integer.
    pub(crate) fn f32_to_u64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToU64, Type::U64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F32ToU64, Type::U64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a signed word to a double.
    pub(crate) fn i32_to_f64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::I32ToF64, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::I32ToF64, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a double to a signed word.
    pub(crate) fn f64_to_i32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64ToI32, Type::I32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F64ToI32, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From an unsigned word to a double.
    pub(crate) fn u32_to_f64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::U32ToF64, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::U32ToF64, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a double to an unsigned word.
    pub(crate) fn f64_to_u32(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64ToU32, Type::U32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F64ToU32, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a signed 64-bit integer to a double.
    pub(crate) fn i64_to_f64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::I64ToF64, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::I64ToF64, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a double to a signed 64-bit integer.
    pub(crate) fn f64_to_i64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64ToI64, Type::I64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F64ToI64, Type::I64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From an unsigned 64-bit integer to a double.
    pub(crate) fn u64_to_f64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::U64ToF64, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::U64ToF64, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a double to an unsigned 64-bit integer.
    pub(crate) fn f64_to_u64(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64ToU64, Type::U64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::F64ToU64, Type::U64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to a signed word, saturating. NaN gives 0.
    pub(crate) fn f32_to_i32_sat(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToI32Sat, Type::I32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::Trunc) {
                return self.f32_to_i32_sat(a0);
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::EDGE_CASES),
            )
        {
            let step0: Value = self.constant(0x4f000000);
            let step1: Value = self.fge(a, step0);
            let step2: Value = self.constant(0x7fffffff);
            let step3: Value = self.is_nan(a);
            let step4: Value = self.constant(0xcf000000);
            let step5: Value = self.fmax(a, step4);
            let step6: Value = self.f32_to_i32(step5);
            let step7: Value = self.select(step3, Value::ZERO, step6);
            return self.select(step1, step2, step7);
        }
        self.number(
            Node::new(Instruction::F32ToI32Sat, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// From a float to an unsigned word, saturating. NaN gives 0.
    pub(crate) fn f32_to_u32_sat(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F32ToU32Sat, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::Trunc) {
                return self.f32_to_u32_sat(a0);
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::EDGE_CASES),
            )
        {
            let step0: Value = self.constant(0x4f800000);
            let step1: Value = self.fge(a, step0);
            let step2: Value = self.constant(0xffffffff);
            let step3: Value = self.fmax(a, Value::ZERO);
            let step4: Value = self.f32_to_u32(step3);
            return self.select(step1, step2, step4);
        }
        self.number(
            Node::new(Instruction::F32ToU32Sat, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The double with these two words.
    pub(crate) fn pack_f64(&mut self, low: Value, high: Value) -> Value {
        let may_change = self
            .is_among(
                low,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::F64Low,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.pack_f64_in_full(low, high)
        } else {
            self.number(
                Node::new(Instruction::PackF64, Type::F64, 0)
                    .with_inline(2, [low, high, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn pack_f64_in_full(&mut self, low: Value, high: Value) -> Value {
        if self.is_constant(low) && self.is_constant(high)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::PackF64, Type::F64, 0),
                    &[low, high],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([low0]) = self.program().matches(low, Instruction::F64Low)
                && let Some([high0]) = self.program().matches(high, Instruction::F64High)
                && high0 == low0
            {
                return low0;
            }
        }
        self.number(
            Node::new(Instruction::PackF64, Type::F64, 0)
                .with_inline(2, [low, high, Value::NONE]),
        )
    }
    /// The low word of a double.
    pub(crate) fn f64_low(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::PackF64,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.f64_low_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::F64Low, Type::U32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn f64_low_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64Low, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1]) = self.program().matches(a, Instruction::PackF64) {
                return a0;
            }
        }
        self.number(
            Node::new(Instruction::F64Low, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The high word of a double.
    pub(crate) fn f64_high(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::PackF64,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.f64_high_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::F64High, Type::U32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn f64_high_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::F64High, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1]) = self.program().matches(a, Instruction::PackF64) {
                return a1;
            }
        }
        self.number(
            Node::new(Instruction::F64High, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Sum.
    pub(crate) fn dadd(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dadd, Type::F64, 0), &[a, b])
        {
            return folded;
        }
        self.number_arithmetic(
            Node::new(Instruction::Dadd, Type::F64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Product.
    pub(crate) fn dmul(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dmul, Type::F64, 0), &[a, b])
        {
            return folded;
        }
        self.number_arithmetic(
            Node::new(Instruction::Dmul, Type::F64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `a * b + c`, fused if the host fuses.
    pub(crate) fn dfma(&mut self, a: Value, b: Value, c: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b) && self.is_constant(c)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dfma, Type::F64, 0), &[a, b, c])
        {
            return folded;
        }
        self.number_arithmetic(
            Node::new(Instruction::Dfma, Type::F64, 0).with_inline(3, [a, b, c]),
        )
    }
    /// Quotient, to the host's precision.
    pub(crate) fn ddiv(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ddiv, Type::F64, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.f64_high(b);
            let step1: Value = self.constant(0x7ff00000);
            let step2: Value = self.bit_and(step0, step1);
            let step3: Value = self.constant(0x4000000);
            let step4: Value = self.ult(step2, step3);
            let step5: Value = self.constant(0x44000000);
            let step6: Value = self.constant(0x7c000000);
            let step7: Value = self.ugt(step2, step6);
            let step8: Value = self.constant(0x3bf00000);
            let step9: Value = self.constant(0x3ff00000);
            let step10: Value = self.select(step7, step8, step9);
            let step11: Value = self.select(step4, step5, step10);
            let step12: Value = self.pack_f64(Value::ZERO, step11);
            let step13: Value = self.dmul(a, step12);
            let step14: Value = self.dmul(b, step12);
            let step15: Value = self.dneg(step14);
            let step16: Value = self.dmul(b, step12);
            let step17: Value = self.f64_high(step16);
            let step18: Value = self.rcp_high_word(step17);
            let step19: Value = self.pack_f64(Value::ZERO, step18);
            let step20: Value = self.typed_constant(Type::F64, 0x3ff0000000000000);
            let step21: Value = self.dfma(step15, step19, step20);
            let step22: Value = self.dfma(step21, step21, step21);
            let step23: Value = self.dfma(step19, step22, step19);
            let step24: Value = self.dmul(step13, step23);
            let step25: Value = self.dfma(step15, step24, step13);
            let step26: Value = self.dfma(step25, step23, step24);
            let step27: Value = self.d_is_nan(step26);
            let step28: Value = self.typed_constant(Type::F64, 0x0);
            let step29: Value = self.deq(step24, step28);
            let step30: Value = self.or(step27, step29);
            let step31: Value = self.dmul(step13, step19);
            return self.select(step30, step31, step26);
        }
        self.number_arithmetic(
            Node::new(Instruction::Ddiv, Type::F64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Square root, to the host's precision.
    pub(crate) fn dsqrt(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dsqrt, Type::F64, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.f64_high(a);
            let step1: Value = self.constant(0x7ff00000);
            let step2: Value = self.bit_and(step0, step1);
            let step3: Value = self.constant(0x4000000);
            let step4: Value = self.ult(step2, step3);
            let step5: Value = self.constant(0x47f00000);
            let step6: Value = self.constant(0x3ff00000);
            let step7: Value = self.select(step4, step5, step6);
            let step8: Value = self.pack_f64(Value::ZERO, step7);
            let step9: Value = self.dmul(a, step8);
            let step10: Value = self.f64_high(step9);
            let step11: Value = self.rsq_high_word(step10);
            let step12: Value = self.pack_f64(Value::ZERO, step11);
            let step13: Value = self.dmul(step9, step12);
            let step14: Value = self.dneg(step12);
            let step15: Value = self.typed_constant(Type::F64, 0x3ff0000000000000);
            let step16: Value = self.dfma(step13, step14, step15);
            let step17: Value = self.dmul(step12, step16);
            let step18: Value = self.typed_constant(Type::F64, 0x3fd8000000000000);
            let step19: Value = self.typed_constant(Type::F64, 0x3fe0000000000000);
            let step20: Value = self.dfma(step16, step18, step19);
            let step21: Value = self.dfma(step17, step20, step12);
            let step22: Value = self.dmul(step9, step21);
            let step23: Value = self.dneg(step22);
            let step24: Value = self.dfma(step22, step23, step9);
            let step25: Value = self.typed_constant(Type::F64, 0x3fe0000000000000);
            let step26: Value = self.dmul(step21, step25);
            let step27: Value = self.dfma(step24, step26, step22);
            let step28: Value = self.constant(0x3bf00000);
            let step29: Value = self.constant(0x3ff00000);
            let step30: Value = self.select(step4, step28, step29);
            let step31: Value = self.pack_f64(Value::ZERO, step30);
            let step32: Value = self.dmul(step27, step31);
            let step33: Value = self.typed_constant(Type::F64, 0x0);
            let step34: Value = self.deq(a, step33);
            let step35: Value = self.f64_high(a);
            let step36: Value = self.constant(0x7ff00000);
            let step37: Value = self.ieq(step35, step36);
            let step38: Value = self.or(step34, step37);
            return self.select(step38, a, step32);
        }
        self.number(
            Node::new(Instruction::Dsqrt, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Negation.
    pub(crate) fn dneg(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dneg, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dneg, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Magnitude.
    pub(crate) fn dabs(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dabs, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dabs, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The lesser. If one operand is NaN, the other.
    pub(crate) fn dmin(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dmin, Type::F64, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::GLSL) {
            let step0: Value = self.d_is_nan(b);
            let step1: Value = self.dlt(a, b);
            let step2: Value = self.deq(a, b);
            let step3: Value = self.f64_high(a);
            let step4: Value = self.slt(step3, Value::ZERO);
            let step5: Value = self.and(step2, step4);
            let step6: Value = self.or(step1, step5);
            let step7: Value = self.or(step0, step6);
            return self.select(step7, a, b);
        }
        self.number(
            Node::new(Instruction::Dmin, Type::F64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The greater. If one operand is NaN, the other.
    pub(crate) fn dmax(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dmax, Type::F64, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::GLSL) {
            let step0: Value = self.d_is_nan(b);
            let step1: Value = self.dlt(b, a);
            let step2: Value = self.deq(a, b);
            let step3: Value = self.f64_high(b);
            let step4: Value = self.slt(step3, Value::ZERO);
            let step5: Value = self.and(step2, step4);
            let step6: Value = self.or(step1, step5);
            let step7: Value = self.or(step0, step6);
            return self.select(step7, a, b);
        }
        self.number(
            Node::new(Instruction::Dmax, Type::F64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Rounded down to an integer.
    pub(crate) fn dfloor(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dfloor, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dfloor, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded up to an integer.
    pub(crate) fn dceil(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dceil, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dceil, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded towards zero to an integer.
    pub(crate) fn dtrunc(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dtrunc, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dtrunc, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded to the nearest integer, ties to even.
    pub(crate) fn dround(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dround, Type::F64, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dround, Type::F64, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Whether it is NaN.
    pub(crate) fn d_is_nan(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::DIsNan, Type::Bool, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::DIsNan, Type::Bool, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Equal. False with NaN.
    pub(crate) fn deq(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Deq, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Deq, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less. False with NaN.
    pub(crate) fn dlt(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dlt, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dlt, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less or equal. False with NaN.
    pub(crate) fn dle(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Dle, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Dle, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The high word of a double's reciprocal, from its high word, to about the last bit. Denormals count as zero.
    pub(crate) fn rcp_high_word(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::RcpHighWord, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL),
            )
        {
            let step0: Value = self.constant(0x7ff00000);
            let step1: Value = self.bit_and(a, step0);
            let step2: Value = self.constant(0xfffff);
            let step3: Value = self.bit_and(a, step2);
            let step4: Value = self.constant(0x3);
            let step5: Value = self.shl(step3, step4);
            let step6: Value = self.constant(0x3f800000);
            let step7: Value = self.bit_or(step5, step6);
            let step8: Value = self.rcp(step7);
            let step9: Value = self.constant(0x3);
            let step10: Value = self.ushr(step8, step9);
            let step11: Value = self.constant(0x77f00000);
            let step12: Value = self.iadd(step10, step11);
            let step13: Value = self.isub(step12, step1);
            let step14: Value = self.ieq(step1, Value::ZERO);
            let step15: Value = self.constant(0x7ff00000);
            let step16: Value = self.constant(0x100000);
            let step17: Value = self.slt(step13, step16);
            let step18: Value = self.select(step17, Value::ZERO, step13);
            let step19: Value = self.select(step14, step15, step18);
            let step20: Value = self.constant(0x7fffffff);
            let step21: Value = self.bit_and(a, step20);
            let step22: Value = self.constant(0x7ff00000);
            let step23: Value = self.ugt(step21, step22);
            let step24: Value = self.constant(0x7fffffff);
            let step25: Value = self.constant(0x80000000);
            let step26: Value = self.bit_and(a, step25);
            let step27: Value = self.bit_or(step19, step26);
            return self.select(step23, step24, step27);
        }
        self.number(
            Node::new(Instruction::RcpHighWord, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The same for the reciprocal square root.
    pub(crate) fn rsq_high_word(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::RsqHighWord, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL),
            )
        {
            let step0: Value = self.constant(0x3ff00000);
            let step1: Value = self.isub(a, step0);
            let step2: Value = self.constant(0x1fffff);
            let step3: Value = self.bit_and(step1, step2);
            let step4: Value = self.constant(0x3);
            let step5: Value = self.shl(step3, step4);
            let step6: Value = self.constant(0x3f800000);
            let step7: Value = self.iadd(step5, step6);
            let step8: Value = self.rsq(step7);
            let step9: Value = self.constant(0x3);
            let step10: Value = self.ushr(step8, step9);
            let step11: Value = self.constant(0x38000000);
            let step12: Value = self.iadd(step10, step11);
            let step13: Value = self.constant(0x15);
            let step14: Value = self.sshr(step1, step13);
            let step15: Value = self.constant(0x14);
            let step16: Value = self.shl(step14, step15);
            let step17: Value = self.isub(step12, step16);
            let step18: Value = self.constant(0x7ff00000);
            let step19: Value = self.ult(a, step18);
            let step20: Value = self.constant(0x7ff00000);
            let step21: Value = self.ieq(a, step20);
            let step22: Value = self.constant(0x7fffffff);
            let step23: Value = self.select(step21, Value::ZERO, step22);
            let step24: Value = self.select(step19, step17, step23);
            let step25: Value = self.constant(0x7ff00000);
            let step26: Value = self.bit_and(a, step25);
            let step27: Value = self.ieq(step26, Value::ZERO);
            let step28: Value = self.constant(0x80000000);
            let step29: Value = self.bit_and(a, step28);
            let step30: Value = self.constant(0x7ff00000);
            let step31: Value = self.bit_or(step29, step30);
            return self.select(step27, step31, step24);
        }
        self.number(
            Node::new(Instruction::RsqHighWord, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The number of words in a storage buffer that is not an array.
    pub(crate) fn storage_length(&mut self, immediate: ResourceId) -> Value {
        self.append(
            Node::new(Instruction::StorageLength, Type::I32, immediate.pack()),
            &[],
        )
    }
    /// 1, or -1 if the window's y runs against the rasterizer's. It is only for machine code, where the GPU supplies it.
    pub(crate) fn y_direction(&mut self) -> Value {
        self.append(Node::new(Instruction::YDirection, Type::F32, 0), &[])
    }
    /// Sum.
    pub(crate) fn exact_add(
        &mut self,
        immediate: FloatMode,
        a: Value,
        b: Value,
    ) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(
                        Instruction::ExactAdd,
                        self.program().common_type(&[a, b]),
                        immediate.pack(),
                    ),
                    &[a, b],
                )
        {
            return folded;
        }
        self.number(
            Node::new(
                    Instruction::ExactAdd,
                    self.program().common_type(&[a, b]),
                    immediate.pack(),
                )
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Product.
    pub(crate) fn exact_mul(
        &mut self,
        immediate: FloatMode,
        a: Value,
        b: Value,
    ) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(
                        Instruction::ExactMul,
                        self.program().common_type(&[a, b]),
                        immediate.pack(),
                    ),
                    &[a, b],
                )
        {
            return folded;
        }
        self.number(
            Node::new(
                    Instruction::ExactMul,
                    self.program().common_type(&[a, b]),
                    immediate.pack(),
                )
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `a * b + c`.
    pub(crate) fn exact_fma(
        &mut self,
        immediate: FloatMode,
        a: Value,
        b: Value,
        c: Value,
    ) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b) && self.is_constant(c)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(
                        Instruction::ExactFma,
                        self.program().common_type(&[a, b, c]),
                        immediate.pack(),
                    ),
                    &[a, b, c],
                )
        {
            return folded;
        }
        self.number(
            Node::new(
                    Instruction::ExactFma,
                    self.program().common_type(&[a, b, c]),
                    immediate.pack(),
                )
                .with_inline(3, [a, b, c]),
        )
    }
    /// From a float or an integer to a float. Only a 64-bit format reads `high`.
    pub(crate) fn exact_convert(
        &mut self,
        immediate: FloatMode,
        ty: Type,
        low: Value,
        high: Value,
    ) -> Value {
        if self.is_constant(low) && self.is_constant(high)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::ExactConvert, ty, immediate.pack()),
                    &[low, high],
                )
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::ExactConvert, ty, immediate.pack())
                .with_inline(2, [low, high, Value::NONE]),
        )
    }
    /// A float's bits, with a denormal replaced by the zero of its sign.
    pub(crate) fn flush_denormal(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::FlushDenormal, Type::U32, 0),
                    &[a],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::FlushDenormal) {
                return a;
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL),
            )
        {
            let step0: Value = self.constant(0x7f800000);
            let step1: Value = self.bit_and(a, step0);
            let step2: Value = self.ieq(step1, Value::ZERO);
            let step3: Value = self.constant(0x80000000);
            let step4: Value = self.bit_and(a, step3);
            return self.select(step2, step4, a);
        }
        self.number(
            Node::new(Instruction::FlushDenormal, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The same for both halves of a word.
    pub(crate) fn flush_halves(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::FlushHalves, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.constant(0x7c00);
            let step1: Value = self.bit_and(a, step0);
            let step2: Value = self.ieq(step1, Value::ZERO);
            let step3: Value = self.constant(0x8000);
            let step4: Value = self.constant(0xffff);
            let step5: Value = self.select(step2, step3, step4);
            let step6: Value = self.constant(0x7c000000);
            let step7: Value = self.bit_and(a, step6);
            let step8: Value = self.ieq(step7, Value::ZERO);
            let step9: Value = self.constant(0x80000000);
            let step10: Value = self.constant(0xffff0000);
            let step11: Value = self.select(step8, step9, step10);
            let step12: Value = self.bit_or(step5, step11);
            return self.bit_and(a, step12);
        }
        self.number(
            Node::new(Instruction::FlushHalves, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Sum.
    pub(crate) fn fadd(&mut self, a: Value, b: Value) -> Value {
        self.fadd_in_line(a, b)
    }
    /// The same, for the lifters of the commonest instructions.
    #[inline(always)]
    pub(crate) fn fadd_in_line(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Fneg,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::Fneg,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.fadd_in_full(a, b)
        } else {
            self.number_arithmetic(
                Node::new(Instruction::Fadd, Type::F32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn fadd_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fadd, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if self.program().constant(b) == Some(0x80000000) {
                return a;
            }
            if let Some([b0]) = self.program().matches(b, Instruction::Fneg) {
                return self.fsub(a, b0);
            }
            if let Some([a0]) = self.program().matches(a, Instruction::Fneg) {
                return self.fsub(b, a0);
            }
            if let Some([a0]) = self.program().matches(a, Instruction::Fabs)
                && b == Value::ZERO
            {
                return a;
            }
        }
        self.number_arithmetic(
            Node::new(Instruction::Fadd, Type::F32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Difference.
    pub(crate) fn fsub(&mut self, a: Value, b: Value) -> Value {
        self.fsub_in_line(a, b)
    }
    /// The same, for the lifters of the commonest instructions.
    #[inline(always)]
    pub(crate) fn fsub_in_line(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.fsub_in_full(a, b)
        } else {
            self.number_arithmetic(
                Node::new(Instruction::Fsub, Type::F32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn fsub_in_full(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fsub, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if self.program().constant(a) == Some(0x80000000) {
                return self.fneg(b);
            }
            if let Some(K) = self.program().constant(a)
                && let Some([b0, b1]) = self.program().matches(b, Instruction::Fadd)
                && b1 == b0 && (f32::from_bits(K).abs() < 1e30)
            {
                let step0: Value = self.constant(0xc0000000);
                return self.ffma(b0, step0, a);
            }
        }
        self.number_arithmetic(
            Node::new(Instruction::Fsub, Type::F32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Product.
    pub(crate) fn fmul(&mut self, a: Value, b: Value) -> Value {
        self.fmul_in_line(a, b)
    }
    /// The same, for the lifters of the commonest instructions.
    #[inline(always)]
    pub(crate) fn fmul_in_line(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::OverW,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::OverW,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.fmul_in_full(a, b)
        } else {
            self.number_arithmetic(
                Node::new(Instruction::Fmul, Type::F32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn fmul_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fmul, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if self.program().constant(b) == Some(0x3f800000) {
                return a;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::OverW)
                && let Some([b0]) = self.program().matches(b, Instruction::Rcp)
                && b0 == a1
            {
                return a0;
            }
            if let Some([b0, b1]) = self.program().matches(b, Instruction::OverW)
                && let Some([a0]) = self.program().matches(a, Instruction::Rcp)
                && a0 == b1
            {
                return b0;
            }
            if self.program().constant(b) == Some(0xbf800000) {
                return self.fneg(a);
            }
            if let Some([a0]) = self.program().matches(a, Instruction::Fneg)
                && let Some(K) = self.program().constant(b)
            {
                let step0: Value = self.constant(K ^ 0x8000_0000);
                return self.fmul(a0, step0);
            }
        }
        self.number_arithmetic(
            Node::new(Instruction::Fmul, Type::F32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `a * b + c`, fused if the host fuses.
    pub(crate) fn ffma(&mut self, a: Value, b: Value, c: Value) -> Value {
        self.ffma_in_line(a, b, c)
    }
    /// The same, for the lifters of the commonest instructions.
    #[inline(always)]
    pub(crate) fn ffma_in_line(&mut self, a: Value, b: Value, c: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    c,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.ffma_in_full(a, b, c)
        } else {
            self.number_arithmetic(
                Node::new(Instruction::Ffma, Type::F32, 0).with_inline(3, [a, b, c]),
            )
        }
    }
    #[inline(never)]
    fn ffma_in_full(&mut self, a: Value, b: Value, c: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b) && self.is_constant(c)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ffma, Type::F32, 0), &[a, b, c])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if self.program().constant(c) == Some(0x80000000) {
                return self.fmul(a, b);
            }
        }
        self.number_arithmetic(
            Node::new(Instruction::Ffma, Type::F32, 0).with_inline(3, [a, b, c]),
        )
    }
    /// Product, in which zero times anything is +0.
    pub(crate) fn fmul_zero(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::FmulZero, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some(K) = self.program().constant(b)
                && (f32::from_bits(K).is_normal())
            {
                return self.fmul(a, b);
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::EDGE_CASES),
            )
        {
            let step0: Value = self.feq(a, Value::ZERO);
            let step1: Value = self.feq(b, Value::ZERO);
            let step2: Value = self.or(step0, step1);
            let step3: Value = self.fmul(a, b);
            return self.select(step2, Value::ZERO, step3);
        }
        self.number_arithmetic(
            Node::new(Instruction::FmulZero, Type::F32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// As `ffma`, but `c` if either factor is zero.
    pub(crate) fn ffma_zero(&mut self, a: Value, b: Value, c: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b) && self.is_constant(c)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::FfmaZero, Type::F32, 0),
                    &[a, b, c],
                )
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some(K) = self.program().constant(b)
                && (f32::from_bits(K).is_normal())
            {
                return self.ffma(a, b, c);
            }
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::EDGE_CASES),
            )
        {
            let step0: Value = self.feq(a, Value::ZERO);
            let step1: Value = self.feq(b, Value::ZERO);
            let step2: Value = self.or(step0, step1);
            let step3: Value = self.ffma(a, b, c);
            return self.select(step2, c, step3);
        }
        self.number_arithmetic(
            Node::new(Instruction::FfmaZero, Type::F32, 0).with_inline(3, [a, b, c]),
        )
    }
    /// Quotient, to the host's precision.
    pub(crate) fn div(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Div, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::NO_DIVISION.union(Lowering::MAXWELL)) {
            let step0: Value = self.rcp(b);
            return self.fmul(a, step0);
        }
        self.number_arithmetic(
            Node::new(Instruction::Div, Type::F32, 0).with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `a - b * floor(a / b)`, to the host's precision.
    pub(crate) fn r#mod(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Mod, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::NO_MODULO.union(Lowering::HLSL).union(Lowering::MSL)) {
            let step0: Value = self.div(a, b);
            let step1: Value = self.fract(step0);
            return self.fmul(step1, b);
        }
        self.number_arithmetic(
            Node::new(Instruction::Mod, Type::F32, 0).with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Negation.
    pub(crate) fn fneg(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Fneg,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.fneg_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::Fneg, Type::F32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn fneg_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fneg, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::Fneg) {
                return a0;
            }
        }
        self.number(
            Node::new(Instruction::Fneg, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Magnitude.
    pub(crate) fn fabs(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Ffma,
                            Instruction::Fneg,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.fabs_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::Fabs, Type::F32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn fabs_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fabs, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::Fneg) {
                return self.fabs(a0);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Ffma)
                && a1 == a0
                && let Some([a20, a21]) = self.program().matches(a2, Instruction::Fmul)
                && a21 == a20
            {
                return a;
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Ffma)
                && a1 == a0
                && let Some([a20, a21, a22]) = self
                    .program()
                    .matches(a2, Instruction::Ffma) && a21 == a20
                && let Some([a220, a221]) = self
                    .program()
                    .matches(a22, Instruction::Fmul) && a221 == a220
            {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::Fabs, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The lesser. If one operand is NaN, the other.
    pub(crate) fn fmin(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fmin, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Fmin, Type::F32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The greater. If one operand is NaN, the other.
    pub(crate) fn fmax(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fmax, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Fmax, Type::F32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `a`, held between two numbers in rising order. NaN gives `low`.
    pub(crate) fn fclamp(&mut self, a: Value, low: Value, high: Value) -> Value {
        if self.is_constant(a) && self.is_constant(low) && self.is_constant(high)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Fclamp, Type::F32, 0),
                    &[a, low, high],
                )
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::GLSL
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.fmax(a, low);
            return self.fmin(step0, high);
        }
        self.number(
            Node::new(Instruction::Fclamp, Type::F32, 0).with_inline(3, [a, low, high]),
        )
    }
    /// `a`, held between 0 and 1. NaN gives 0.
    pub(crate) fn saturate(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Saturate, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Fadd)
                && a1 == Value::ZERO
            {
                return self.saturate(a0);
            }
        }
        if self.lowers(Lowering::SPIRV) {
            let step0: Value = self.constant(0x3f800000);
            return self.fclamp(a, Value::ZERO, step0);
        }
        self.number(
            Node::new(Instruction::Saturate, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded down to an integer.
    pub(crate) fn floor(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Floor, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Floor, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded up to an integer.
    pub(crate) fn ceil(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ceil, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Ceil, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded towards zero to an integer.
    pub(crate) fn trunc(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Trunc, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Trunc, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Rounded to the nearest integer, ties to even.
    pub(crate) fn round(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::I32ToF32,
                            Instruction::U32ToF32,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.round_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::Round, Type::F32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn round_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Round, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::I32ToF32) {
                return a;
            }
            if let Some([a0]) = self.program().matches(a, Instruction::U32ToF32) {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::Round, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// `a - floor(a)`.
    pub(crate) fn fract(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fract, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.floor(a);
            return self.fsub(a, step0);
        }
        self.number(
            Node::new(Instruction::Fract, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Reciprocal, to the host's precision.
    pub(crate) fn rcp(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Rcp, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Rcp, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Reciprocal square root, to the host's precision.
    pub(crate) fn rsq(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Rsq, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Rsq, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Square root, to the host's precision.
    pub(crate) fn sqrt(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sqrt, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Sqrt, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Two to the power `a`, to the host's precision.
    pub(crate) fn exp2(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Exp2, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Exp2, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Logarithm to base two, to the host's precision.
    pub(crate) fn log2(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Log2, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Log2, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Sine of radians, to the host's precision.
    pub(crate) fn sin(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sin, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Sin, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Cosine of radians, to the host's precision.
    pub(crate) fn cos(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Cos, Type::F32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Cos, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Whether it is NaN.
    pub(crate) fn is_nan(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::IsNan, Type::Bool, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::IsNan, Type::Bool, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Equal. False with NaN.
    pub(crate) fn feq(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Feq, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && self.program().constant(a1) == Some(0x3f800000) && a2 == Value::ZERO
                && b == Value::ZERO
            {
                return self.not(a0);
            }
            if b == a {
                let step0: Value = self.is_nan(a);
                return self.not(step0);
            }
        }
        self.number(
            Node::new(Instruction::Feq, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less. False with NaN.
    pub(crate) fn flt(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Flt, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Flt, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less or equal. False with NaN.
    pub(crate) fn fle(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fle, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Fle, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Greater. False with NaN.
    pub(crate) fn fgt(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fgt, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Fgt, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Greater or equal. False with NaN.
    pub(crate) fn fge(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fge, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Fge, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Not equal. True with NaN.
    pub(crate) fn fne(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Fne, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && self.program().constant(a1) == Some(0x3f800000) && a2 == Value::ZERO
                && b == Value::ZERO
            {
                return a0;
            }
            if b == a {
                return self.is_nan(a);
            }
        }
        self.number(
            Node::new(Instruction::Fne, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// One texel.
    pub(crate) fn image_load(
        &mut self,
        immediate: ResourceId,
        index: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        sample: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::ImageLoad, Type::Tuple, immediate.pack()),
            &[index, x, y, z, layer, sample],
        )
    }
    /// Writes one texel, whose components are read in the declared scalar type.
    pub(crate) fn image_store(
        &mut self,
        immediate: ResourceId,
        index: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        sample: Value,
        red: Value,
        green: Value,
        blue: Value,
        alpha: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::ImageStore, Type::Void, immediate.pack()),
            &[index, x, y, z, layer, sample, red, green, blue, alpha],
        )
    }
    /// `atomic` on a texel that lies inside an `r32ui` or `r32i` image, in the declared scalar type. The operation is one that atomics.ron spells for GLSL's images; a minimum or maximum has the image's sign.
    pub(crate) fn image_atomic(
        &mut self,
        immediate: ImageAtomic,
        index: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        sample: Value,
        value: Value,
        expected: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::ImageAtomic, Type::Word, immediate.pack()),
            &[index, x, y, z, layer, sample, value, expected],
        )
    }
    /// An `i32` for each axis (two for a cube), then one for the layers or cubes of an array.
    pub(crate) fn image_size(&mut self, immediate: ResourceId, index: Value) -> Value {
        self.append(
            Node::new(Instruction::ImageSize, Type::Tuple, immediate.pack()),
            &[index],
        )
    }
    /// The number of samples in a texel of a multisample image.
    pub(crate) fn image_samples(
        &mut self,
        immediate: ResourceId,
        index: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::ImageSamples, Type::I32, immediate.pack()),
            &[index],
        )
    }
    /// Sum.
    pub(crate) fn iadd(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Ineg,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::Ineg,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.iadd_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::Iadd, Type::U32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn iadd_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Iadd, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::ZERO {
                return a;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Iadd)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(b)
            {
                let step0: Value = self.constant(K.wrapping_add(L));
                return self.iadd(a0, step0);
            }
            if let Some([b0]) = self.program().matches(b, Instruction::Ineg) {
                return self.isub(a, b0);
            }
            if let Some([a0]) = self.program().matches(a, Instruction::Ineg) {
                return self.isub(b, a0);
            }
        }
        self.number(
            Node::new(Instruction::Iadd, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Difference.
    pub(crate) fn isub(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Isub, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::ZERO {
                return a;
            }
            if b == a {
                return Value::ZERO;
            }
            if a == Value::ZERO {
                return self.ineg(b);
            }
        }
        self.number(
            Node::new(Instruction::Isub, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The low half of the product.
    pub(crate) fn imul(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.imul_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::Imul, Type::U32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn imul_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Imul, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::ZERO {
                return Value::ZERO;
            }
            if self.program().constant(b) == Some(0x1) {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::Imul, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Quotient, unsigned.
    pub(crate) fn udiv(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Udiv, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.u32_to_f32(b);
            let step1: Value = self.rcp(step0);
            let step2: Value = self.constant(0x4f7ffffc);
            let step3: Value = self.fmul(step1, step2);
            let step4: Value = self.f32_to_u32_sat(step3);
            let step5: Value = self.ineg(b);
            let step6: Value = self.imul(step4, step5);
            let step7: Value = self.umul_high(step4, step6);
            let step8: Value = self.iadd(step4, step7);
            let step9: Value = self.umul_high(a, step8);
            let step10: Value = self.imul(step9, b);
            let step11: Value = self.isub(a, step10);
            let step12: Value = self.isub(step11, b);
            let step13: Value = self.uge(step12, b);
            let step14: Value = self.constant(0x2);
            let step15: Value = self.iadd(step9, step14);
            let step16: Value = self.constant(0x1);
            let step17: Value = self.iadd(step9, step16);
            let step18: Value = self.select(step13, step15, step17);
            let step19: Value = self.uge(step11, b);
            return self.select(step19, step18, step9);
        }
        self.number(
            Node::new(Instruction::Udiv, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Quotient, signed, and rounded towards zero.
    pub(crate) fn sdiv(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sdiv, Type::I32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.iabs(a);
            let step1: Value = self.iabs(b);
            let step2: Value = self.udiv(step0, step1);
            let step3: Value = self.bit_xor(a, b);
            let step4: Value = self.slt(step3, Value::ZERO);
            let step5: Value = self.ineg(step2);
            return self.select(step4, step5, step2);
        }
        self.number(
            Node::new(Instruction::Sdiv, Type::I32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Remainder, unsigned.
    pub(crate) fn urem(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Urem, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.udiv(a, b);
            let step1: Value = self.imul(step0, b);
            return self.isub(a, step1);
        }
        self.number(
            Node::new(Instruction::Urem, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Remainder, signed. Hosts differ on its sign if an operand is negative.
    pub(crate) fn srem(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Srem, Type::I32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.sdiv(a, b);
            let step1: Value = self.imul(step0, b);
            return self.isub(a, step1);
        }
        self.number(
            Node::new(Instruction::Srem, Type::I32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Negation.
    pub(crate) fn ineg(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Ineg,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.ineg_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::Ineg, Type::I32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn ineg_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ineg, Type::I32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
            {
                let step0: Value = self.constant(K.wrapping_neg());
                let step1: Value = self.constant(L.wrapping_neg());
                return self.select(a0, step0, step1);
            }
            if let Some([a0]) = self.program().matches(a, Instruction::Ineg) {
                return a0;
            }
        }
        self.number(
            Node::new(Instruction::Ineg, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Magnitude. The most negative number stays as it is.
    pub(crate) fn iabs(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Iabs, Type::I32, 0), &[a])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Iabs, Type::I32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The lesser, signed.
    pub(crate) fn smin(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Smin, Type::I32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Smin, Type::I32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The greater, signed.
    pub(crate) fn smax(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Smax, Type::I32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Smax, Type::I32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The lesser, unsigned.
    pub(crate) fn umin(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Umin, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Umin, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The greater, unsigned.
    pub(crate) fn umax(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Umax, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Umax, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Equal.
    pub(crate) fn ieq(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Isub,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(&[Instruction::Isub, Instruction::Select])
                    },
                );
        if may_change {
            self.ieq_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::Ieq, Type::Bool, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn ieq_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ieq, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some(M) = self.program().constant(b) && (K == M && L != M)
            {
                return a0;
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some(M) = self.program().constant(b) && (K != M && L == M)
            {
                return self.not(a0);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some([b0, b1, b2]) = self
                    .program()
                    .matches(b, Instruction::Select) && b1 == a1 && b2 == a2 && (K != L)
            {
                let step0: Value = self.xor(a0, b0);
                return self.not(step0);
            }
            if let Some([b0, b1, b2]) = self.program().matches(b, Instruction::Select)
                && let Some(K) = self.program().constant(b1)
                && let Some(L) = self.program().constant(b2)
                && let Some([a0, a1, a2]) = self
                    .program()
                    .matches(a, Instruction::Select) && a1 == b1 && a2 == b2 && (K != L)
            {
                let step0: Value = self.xor(b0, a0);
                return self.not(step0);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Isub)
                && b == Value::ZERO
            {
                return self.ieq(a0, a1);
            }
        }
        self.number(
            Node::new(Instruction::Ieq, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Not equal.
    pub(crate) fn ine(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            ) || self.is_among(b, &const { Instruction::table(&[Instruction::Select]) });
        if may_change {
            self.ine_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::Ine, Type::Bool, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn ine_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ine, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some(M) = self.program().constant(b) && (K != M && L == M)
            {
                return a0;
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some(M) = self.program().constant(b) && (K == M && L != M)
            {
                return self.not(a0);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some([b0, b1, b2]) = self
                    .program()
                    .matches(b, Instruction::Select) && b1 == a1 && b2 == a2 && (K != L)
            {
                return self.xor(a0, b0);
            }
            if let Some([b0, b1, b2]) = self.program().matches(b, Instruction::Select)
                && let Some(K) = self.program().constant(b1)
                && let Some(L) = self.program().constant(b2)
                && let Some([a0, a1, a2]) = self
                    .program()
                    .matches(a, Instruction::Select) && a1 == b1 && a2 == b2 && (K != L)
            {
                return self.xor(b0, a0);
            }
        }
        self.number(
            Node::new(Instruction::Ine, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less, signed.
    pub(crate) fn slt(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Slt, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Slt, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less or equal, signed.
    pub(crate) fn sle(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sle, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Sle, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Greater, signed.
    pub(crate) fn sgt(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sgt, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Sgt, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Greater or equal, signed.
    pub(crate) fn sge(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sge, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Sge, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less, unsigned.
    pub(crate) fn ult(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.ult_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::Ult, Type::Bool, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn ult_in_full(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ult, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::ZERO {
                return Value::FALSE;
            }
        }
        self.number(
            Node::new(Instruction::Ult, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less or equal, unsigned.
    pub(crate) fn ule(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ule, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Ule, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Greater, unsigned.
    pub(crate) fn ugt(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ugt, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Ugt, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Greater or equal, unsigned.
    pub(crate) fn uge(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Uge, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Uge, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Every bit inverted.
    pub(crate) fn bit_not(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::BitNot,
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.bit_not_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::BitNot, Type::U32, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn bit_not_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitNot, Type::U32, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
            {
                let step0: Value = self.constant(!K);
                let step1: Value = self.constant(!L);
                return self.select(a0, step0, step1);
            }
            if let Some([a0]) = self.program().matches(a, Instruction::BitNot) {
                return a0;
            }
        }
        self.number(
            Node::new(Instruction::BitNot, Type::U32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Bitwise and.
    pub(crate) fn bit_and(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::Select,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.bit_and_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::BitAnd, Type::U32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn bit_and_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitAnd, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(a2)
                && let Some(M) = self.program().constant(b)
            {
                let step0: Value = self.constant(K & M);
                let step1: Value = self.constant(L & M);
                return self.select(a0, step0, step1);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1) && a2 == Value::ZERO
                && let Some([b0, b1, b2]) = self
                    .program()
                    .matches(b, Instruction::Select) && b1 == a1 && b2 == Value::ZERO
            {
                let step0: Value = self.and(a0, b0);
                return self.select(step0, a1, Value::ZERO);
            }
            if let Some([b0, b1, b2]) = self.program().matches(b, Instruction::Select)
                && let Some(K) = self.program().constant(b1) && b2 == Value::ZERO
                && let Some([a0, a1, a2]) = self
                    .program()
                    .matches(a, Instruction::Select) && a1 == b1 && a2 == Value::ZERO
            {
                let step0: Value = self.and(b0, a0);
                return self.select(step0, b1, Value::ZERO);
            }
            if b == Value::ZERO {
                return Value::ZERO;
            }
            if self.program().constant(b) == Some(0xffffffff) {
                return a;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::BitAnd)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(b)
            {
                let step0: Value = self.constant(K & L);
                return self.bit_and(a0, step0);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Ubfe)
                && let Some(K) = self.program().constant(a2)
                && let Some(L) = self.program().constant(b) && (L.trailing_ones() >= K)
            {
                return a;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Shl)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(b)
                && (u32::MAX.wrapping_shl(K) & !L == 0)
            {
                return a;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Shl)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(b)
                && (u32::MAX.wrapping_shl(K) & L == 0)
            {
                return Value::ZERO;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ushr)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(b)
                && (u32::MAX.wrapping_shr(K) & !L == 0)
            {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::BitAnd, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Bitwise or.
    pub(crate) fn bit_or(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::Select,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.bit_or_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::BitOr, Type::U32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn bit_or_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitOr, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1) && a2 == Value::ZERO
                && let Some([b0, b1, b2]) = self
                    .program()
                    .matches(b, Instruction::Select) && b1 == a1 && b2 == Value::ZERO
            {
                let step0: Value = self.or(a0, b0);
                return self.select(step0, a1, Value::ZERO);
            }
            if let Some([b0, b1, b2]) = self.program().matches(b, Instruction::Select)
                && let Some(K) = self.program().constant(b1) && b2 == Value::ZERO
                && let Some([a0, a1, a2]) = self
                    .program()
                    .matches(a, Instruction::Select) && a1 == b1 && a2 == Value::ZERO
            {
                let step0: Value = self.or(b0, a0);
                return self.select(step0, b1, Value::ZERO);
            }
            if b == Value::ZERO {
                return a;
            }
            if self.program().constant(b) == Some(0xffffffff) {
                return self.constant(0xffffffff);
            }
        }
        self.number(
            Node::new(Instruction::BitOr, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Bitwise exclusive or.
    pub(crate) fn bit_xor(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Select,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::Select,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.bit_xor_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::BitXor, Type::U32, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn bit_xor_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::BitXor, Type::U32, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::ZERO {
                return a;
            }
            if self.program().constant(b) == Some(0xffffffff) {
                return self.bit_not(a);
            }
            if let Some([a0, a1, a2]) = self.program().matches(a, Instruction::Select)
                && let Some(K) = self.program().constant(a1) && a2 == Value::ZERO
                && let Some([b0, b1, b2]) = self
                    .program()
                    .matches(b, Instruction::Select) && b1 == a1 && b2 == Value::ZERO
            {
                let step0: Value = self.xor(a0, b0);
                return self.select(step0, a1, Value::ZERO);
            }
            if let Some([b0, b1, b2]) = self.program().matches(b, Instruction::Select)
                && let Some(K) = self.program().constant(b1) && b2 == Value::ZERO
                && let Some([a0, a1, a2]) = self
                    .program()
                    .matches(a, Instruction::Select) && a1 == b1 && a2 == Value::ZERO
            {
                let step0: Value = self.xor(b0, a0);
                return self.select(step0, b1, Value::ZERO);
            }
        }
        self.number(
            Node::new(Instruction::BitXor, Type::U32, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Left shift. A count of 32 or more gives any value.
    pub(crate) fn shl(&mut self, a: Value, count: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    count,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.shl_in_full(a, count)
        } else {
            self.number(
                Node::new(Instruction::Shl, Type::U32, 0)
                    .with_inline(2, [a, count, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn shl_in_full(&mut self, a: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Shl, Type::U32, 0), &[a, count])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if count == Value::ZERO {
                return a;
            }
            if a == Value::ZERO {
                return Value::ZERO;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Shl)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(count)
                && (K.saturating_add(L) < 32)
            {
                let step0: Value = self.constant(K + L);
                return self.shl(a0, step0);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Shl)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(count)
                && (K.saturating_add(L) >= 32)
            {
                return Value::ZERO;
            }
        }
        self.number(
            Node::new(Instruction::Shl, Type::U32, 0)
                .with_inline(2, [a, count, Value::NONE]),
        )
    }
    /// Right shift, bringing in zeros. A count of 32 or more gives any value.
    pub(crate) fn ushr(&mut self, a: Value, count: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    count,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.ushr_in_full(a, count)
        } else {
            self.number(
                Node::new(Instruction::Ushr, Type::U32, 0)
                    .with_inline(2, [a, count, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn ushr_in_full(&mut self, a: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ushr, Type::U32, 0), &[a, count])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if count == Value::ZERO {
                return a;
            }
            if a == Value::ZERO {
                return Value::ZERO;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ushr)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(count)
                && (K.saturating_add(L) < 32)
            {
                let step0: Value = self.constant(K + L);
                return self.ushr(a0, step0);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ushr)
                && let Some(K) = self.program().constant(a1)
                && let Some(L) = self.program().constant(count)
                && (K.saturating_add(L) >= 32)
            {
                return Value::ZERO;
            }
        }
        self.number(
            Node::new(Instruction::Ushr, Type::U32, 0)
                .with_inline(2, [a, count, Value::NONE]),
        )
    }
    /// Right shift, bringing in the sign. A count of 32 or more gives any value.
    pub(crate) fn sshr(&mut self, a: Value, count: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    count,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                            ],
                        )
                    },
                );
        if may_change {
            self.sshr_in_full(a, count)
        } else {
            self.number(
                Node::new(Instruction::Sshr, Type::I32, 0)
                    .with_inline(2, [a, count, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn sshr_in_full(&mut self, a: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sshr, Type::I32, 0), &[a, count])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if count == Value::ZERO {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::Sshr, Type::I32, 0)
                .with_inline(2, [a, count, Value::NONE]),
        )
    }
    /// Logical negation.
    pub(crate) fn not(&mut self, a: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::Feq,
                            Instruction::Fne,
                            Instruction::Ieq,
                            Instruction::Ine,
                            Instruction::Not,
                            Instruction::Sge,
                            Instruction::Sgt,
                            Instruction::Sle,
                            Instruction::Slt,
                            Instruction::Uge,
                            Instruction::Ugt,
                            Instruction::Ule,
                            Instruction::Ult,
                            Instruction::WideConstant,
                        ],
                    )
                },
            );
        if may_change {
            self.not_in_full(a)
        } else {
            self.number(
                Node::new(Instruction::Not, Type::Bool, 0)
                    .with_inline(1, [a, Value::NONE, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn not_in_full(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Not, Type::Bool, 0), &[a])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if let Some([a0]) = self.program().matches(a, Instruction::Not) {
                return a0;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ieq) {
                return self.ine(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ine) {
                return self.ieq(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Slt) {
                return self.sge(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Sle) {
                return self.sgt(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Sgt) {
                return self.sle(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Sge) {
                return self.slt(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ult) {
                return self.uge(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ule) {
                return self.ugt(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ugt) {
                return self.ule(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Uge) {
                return self.ult(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Feq) {
                return self.fne(a0, a1);
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Fne) {
                return self.feq(a0, a1);
            }
        }
        self.number(
            Node::new(Instruction::Not, Type::Bool, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Both.
    pub(crate) fn and(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::And, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::TRUE {
                return a;
            }
            if b == Value::FALSE {
                return Value::FALSE;
            }
            if b == a {
                return a;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Ieq)
                && let Some([b0, b1, b2]) = self
                    .program()
                    .matches(b, Instruction::Select)
                && let Some([b00, b01]) = self.program().matches(b0, Instruction::Ult)
                && b00 == a0 && b01 == a1
            {
                let step0: Value = self.ieq(a0, a1);
                return self.and(step0, b2);
            }
            if let Some([b0, b1]) = self.program().matches(b, Instruction::Ieq)
                && let Some([a0, a1, a2]) = self
                    .program()
                    .matches(a, Instruction::Select)
                && let Some([a00, a01]) = self.program().matches(a0, Instruction::Ult)
                && a00 == b0 && a01 == b1
            {
                let step0: Value = self.ieq(b0, b1);
                return self.and(step0, a2);
            }
        }
        self.number(
            Node::new(Instruction::And, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Either.
    pub(crate) fn or(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Or, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::FALSE {
                return a;
            }
            if b == Value::TRUE {
                return Value::TRUE;
            }
            if b == a {
                return a;
            }
        }
        self.number(
            Node::new(Instruction::Or, Type::Bool, 0).with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Exactly one.
    pub(crate) fn xor(&mut self, a: Value, b: Value) -> Value {
        let may_change = self
            .is_among(
                a,
                &const {
                    Instruction::table(
                        &[
                            Instruction::Boolean,
                            Instruction::Constant,
                            Instruction::WideConstant,
                            Instruction::Xor,
                        ],
                    )
                },
            )
            || self
                .is_among(
                    b,
                    &const {
                        Instruction::table(
                            &[
                                Instruction::Boolean,
                                Instruction::Constant,
                                Instruction::WideConstant,
                                Instruction::Xor,
                            ],
                        )
                    },
                );
        if may_change {
            self.xor_in_full(a, b)
        } else {
            self.number(
                Node::new(Instruction::Xor, Type::Bool, 0)
                    .with_inline(2, [a, b, Value::NONE]),
            )
        }
    }
    #[inline(never)]
    fn xor_in_full(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Xor, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self.optimizes(Optimizations::SIMPLIFY) {
            if b == Value::FALSE {
                return a;
            }
            if b == Value::TRUE {
                return self.not(a);
            }
            if let Some([b0, b1]) = self.program().matches(b, Instruction::Xor)
                && b0 == a
            {
                return b1;
            }
            if let Some([b0, b1]) = self.program().matches(b, Instruction::Xor)
                && b1 == a
            {
                return b0;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Xor)
                && a0 == b
            {
                return a1;
            }
            if let Some([a0, a1]) = self.program().matches(a, Instruction::Xor)
                && a1 == b
            {
                return a0;
            }
        }
        self.number(
            Node::new(Instruction::Xor, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The lesser. If one operand is NaN, either.
    pub(crate) fn min(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Min, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Min, Type::F32, 0).with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The greater. If one operand is NaN, either.
    pub(crate) fn max(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Max, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::Max, Type::F32, 0).with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `min(max(a, low), high)`.
    pub(crate) fn clamp_between(&mut self, a: Value, low: Value, high: Value) -> Value {
        if self.is_constant(a) && self.is_constant(low) && self.is_constant(high)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::ClampBetween, Type::F32, 0),
                    &[a, low, high],
                )
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.max(a, low);
            return self.min(step0, high);
        }
        self.number(
            Node::new(Instruction::ClampBetween, Type::F32, 0)
                .with_inline(3, [a, low, high]),
        )
    }
    /// `a * (1 - t) + b * t`.
    pub(crate) fn mix(&mut self, a: Value, b: Value, t: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b) && self.is_constant(t)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Mix, Type::F32, 0), &[a, b, t])
        {
            return folded;
        }
        if self.lowers(Lowering::MSL.union(Lowering::MAXWELL)) {
            let step0: Value = self.constant(0x3f800000);
            let step1: Value = self.fsub(step0, t);
            let step2: Value = self.fmul(a, step1);
            let step3: Value = self.fmul(b, t);
            return self.fadd(step2, step3);
        }
        self.number_arithmetic(
            Node::new(Instruction::Mix, Type::F32, 0).with_inline(3, [a, b, t]),
        )
    }
    /// 1, 0 or -1.
    pub(crate) fn sign(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sign, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.fgt(a, Value::ZERO);
            let step1: Value = self.constant(0x3f800000);
            let step2: Value = self.select(step0, step1, Value::ZERO);
            let step3: Value = self.flt(a, Value::ZERO);
            let step4: Value = self.constant(0x3f800000);
            let step5: Value = self.select(step3, step4, Value::ZERO);
            return self.fsub(step2, step5);
        }
        self.number(
            Node::new(Instruction::Sign, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// 0 if `a` is below `edge`, and else 1.
    pub(crate) fn step(&mut self, edge: Value, a: Value) -> Value {
        if self.is_constant(edge) && self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Step, Type::F32, 0), &[edge, a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.flt(a, edge);
            let step1: Value = self.constant(0x3f800000);
            return self.select(step0, Value::ZERO, step1);
        }
        self.number(
            Node::new(Instruction::Step, Type::F32, 0)
                .with_inline(2, [edge, a, Value::NONE]),
        )
    }
    /// A cubic that rises from 0 at `low` to 1 at `high`. It falls if they are the other way round, as shaders expect.
    pub(crate) fn smoothstep(&mut self, low: Value, high: Value, a: Value) -> Value {
        if self.is_constant(low) && self.is_constant(high) && self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Smoothstep, Type::F32, 0),
                    &[low, high, a],
                )
        {
            return folded;
        }
        if self.lowers(Lowering::MSL.union(Lowering::MAXWELL)) {
            let step0: Value = self.fsub(a, low);
            let step1: Value = self.fsub(high, low);
            let step2: Value = self.div(step0, step1);
            let step3: Value = self.constant(0x3f800000);
            let step4: Value = self.clamp_between(step2, Value::ZERO, step3);
            let step5: Value = self.fmul(step4, step4);
            let step6: Value = self.constant(0x40400000);
            let step7: Value = self.constant(0x40000000);
            let step8: Value = self.fmul(step4, step7);
            let step9: Value = self.fsub(step6, step8);
            return self.fmul(step5, step9);
        }
        self.number(
            Node::new(Instruction::Smoothstep, Type::F32, 0)
                .with_inline(3, [low, high, a]),
        )
    }
    /// `a` to the power `b`.
    pub(crate) fn pow(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Pow, Type::F32, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.log2(a);
            let step1: Value = self.fmul(step0, b);
            return self.exp2(step1);
        }
        self.number(
            Node::new(Instruction::Pow, Type::F32, 0).with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// e to the power `a`.
    pub(crate) fn exp(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Exp, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.constant(0x3fb8aa3b);
            let step1: Value = self.fmul(a, step0);
            return self.exp2(step1);
        }
        self.number(
            Node::new(Instruction::Exp, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Natural logarithm.
    pub(crate) fn log(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Log, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.log2(a);
            let step1: Value = self.constant(0x3f317218);
            return self.fmul(step0, step1);
        }
        self.number(
            Node::new(Instruction::Log, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Tangent of radians.
    pub(crate) fn tan(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Tan, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.sin(a);
            let step1: Value = self.cos(a);
            return self.div(step0, step1);
        }
        self.number(
            Node::new(Instruction::Tan, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Inverse sine.
    pub(crate) fn asin(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Asin, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.fabs(a);
            let step1: Value = self.constant(0x3f000000);
            let step2: Value = self.fgt(step0, step1);
            let step3: Value = self.fabs(a);
            let step4: Value = self.constant(0xbf000000);
            let step5: Value = self.constant(0x3f000000);
            let step6: Value = self.ffma(step3, step4, step5);
            let step7: Value = self.fmul(a, a);
            let step8: Value = self.select(step2, step6, step7);
            let step9: Value = self.constant(0x3d4e43db);
            let step10: Value = self.constant(0x3d22ff7f);
            let step11: Value = self.ffma(step8, step9, step10);
            let step12: Value = self.constant(0x3d9a8757);
            let step13: Value = self.ffma(step8, step11, step12);
            let step14: Value = self.sqrt(step8);
            let step15: Value = self.fabs(a);
            let step16: Value = self.select(step2, step14, step15);
            let step17: Value = self.constant(0x3e2aa6e0);
            let step18: Value = self.ffma(step8, step13, step17);
            let step19: Value = self.constant(0x3f800001);
            let step20: Value = self.ffma(step8, step18, step19);
            let step21: Value = self.fmul(step16, step20);
            let step22: Value = self.constant(0xc0000000);
            let step23: Value = self.constant(0x3fc90fdb);
            let step24: Value = self.ffma(step21, step22, step23);
            let step25: Value = self.select(step2, step24, step21);
            let step26: Value = self.constant(0x80000000);
            let step27: Value = self.bit_and(a, step26);
            return self.bit_or(step25, step27);
        }
        self.number(
            Node::new(Instruction::Asin, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Inverse cosine.
    pub(crate) fn acos(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Acos, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.fabs(a);
            let step1: Value = self.constant(0xbb890081);
            let step2: Value = self.constant(0x3c9b4769);
            let step3: Value = self.ffma(step0, step1, step2);
            let step4: Value = self.constant(0xbd36b8ca);
            let step5: Value = self.ffma(step0, step3, step4);
            let step6: Value = self.constant(0x3f800000);
            let step7: Value = self.fsub(step6, step0);
            let step8: Value = self.sqrt(step7);
            let step9: Value = self.constant(0x3db3b63f);
            let step10: Value = self.ffma(step0, step5, step9);
            let step11: Value = self.constant(0xbe5ba4e8);
            let step12: Value = self.ffma(step0, step10, step11);
            let step13: Value = self.constant(0x3fc90fcf);
            let step14: Value = self.ffma(step0, step12, step13);
            let step15: Value = self.fmul(step8, step14);
            let step16: Value = self.flt(a, Value::ZERO);
            let step17: Value = self.constant(0x40490fdb);
            let step18: Value = self.fsub(step17, step15);
            return self.select(step16, step18, step15);
        }
        self.number(
            Node::new(Instruction::Acos, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Inverse tangent.
    pub(crate) fn atan(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Atan, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.constant(0x3f800000);
            return self.atan2(a, step0);
        }
        self.number(
            Node::new(Instruction::Atan, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// The angle of the point (`x`, `y`), from -pi to pi.
    pub(crate) fn atan2(&mut self, y: Value, x: Value) -> Value {
        if self.is_constant(y) && self.is_constant(x)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Atan2, Type::F32, 0), &[y, x])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.fabs(y);
            let step1: Value = self.fabs(x);
            let step2: Value = self.min(step0, step1);
            let step3: Value = self.fabs(y);
            let step4: Value = self.fabs(x);
            let step5: Value = self.constant(0x2081cea);
            let step6: Value = self.max(step4, step5);
            let step7: Value = self.max(step3, step6);
            let step8: Value = self.div(step2, step7);
            let step9: Value = self.fmul(step8, step8);
            let step10: Value = self.constant(0x3bfa9f0b);
            let step11: Value = self.constant(0xbd14eead);
            let step12: Value = self.ffma(step9, step10, step11);
            let step13: Value = self.constant(0x3daa3e34);
            let step14: Value = self.ffma(step9, step12, step13);
            let step15: Value = self.constant(0xbe09b4c5);
            let step16: Value = self.ffma(step9, step14, step15);
            let step17: Value = self.constant(0x3e4b7d5c);
            let step18: Value = self.ffma(step9, step16, step17);
            let step19: Value = self.constant(0xbeaaa0a2);
            let step20: Value = self.ffma(step9, step18, step19);
            let step21: Value = self.constant(0x3f7ffff3);
            let step22: Value = self.ffma(step9, step20, step21);
            let step23: Value = self.fmul(step8, step22);
            let step24: Value = self.fabs(y);
            let step25: Value = self.fabs(x);
            let step26: Value = self.fgt(step24, step25);
            let step27: Value = self.constant(0x3fc90fdb);
            let step28: Value = self.fsub(step27, step23);
            let step29: Value = self.select(step26, step28, step23);
            let step30: Value = self.flt(x, Value::ZERO);
            let step31: Value = self.constant(0x40490fdb);
            let step32: Value = self.fsub(step31, step29);
            let step33: Value = self.select(step30, step32, step29);
            let step34: Value = self.constant(0x80000000);
            let step35: Value = self.bit_and(y, step34);
            return self.bit_or(step33, step35);
        }
        self.number(
            Node::new(Instruction::Atan2, Type::F32, 0)
                .with_inline(2, [y, x, Value::NONE]),
        )
    }
    /// Hyperbolic sine.
    pub(crate) fn sinh(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sinh, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.fmul(a, a);
            let step1: Value = self.fmul(a, step0);
            let step2: Value = self.constant(0x3c088885);
            let step3: Value = self.constant(0x3e2aaaab);
            let step4: Value = self.ffma(step0, step2, step3);
            let step5: Value = self.ffma(step1, step4, a);
            let step6: Value = self.constant(0x3e23d70a);
            let step7: Value = self.flt(step0, step6);
            let step8: Value = self.constant(0x3fb8aa3b);
            let step9: Value = self.constant(0xbf800000);
            let step10: Value = self.ffma(a, step8, step9);
            let step11: Value = self.exp2(step10);
            let step12: Value = self.constant(0xbfb8aa3b);
            let step13: Value = self.constant(0xbf800000);
            let step14: Value = self.ffma(a, step12, step13);
            let step15: Value = self.exp2(step14);
            let step16: Value = self.fsub(step11, step15);
            return self.select(step7, step5, step16);
        }
        self.number(
            Node::new(Instruction::Sinh, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Hyperbolic cosine.
    pub(crate) fn cosh(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Cosh, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.constant(0x3fb8aa3b);
            let step1: Value = self.constant(0xbf800000);
            let step2: Value = self.ffma(a, step0, step1);
            let step3: Value = self.exp2(step2);
            let step4: Value = self.constant(0xbfb8aa3b);
            let step5: Value = self.constant(0xbf800000);
            let step6: Value = self.ffma(a, step4, step5);
            let step7: Value = self.exp2(step6);
            return self.fadd(step3, step7);
        }
        self.number(
            Node::new(Instruction::Cosh, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// Hyperbolic tangent.
    pub(crate) fn tanh(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Tanh, Type::F32, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.fmul(a, a);
            let step1: Value = self.fmul(a, step0);
            let step2: Value = self.constant(0x3e088889);
            let step3: Value = self.constant(0xbeaaaaab);
            let step4: Value = self.ffma(step0, step2, step3);
            let step5: Value = self.ffma(step1, step4, a);
            let step6: Value = self.constant(0x3cb851ec);
            let step7: Value = self.flt(step0, step6);
            let step8: Value = self.constant(0x4038aa3b);
            let step9: Value = self.fmul(a, step8);
            let step10: Value = self.exp2(step9);
            let step11: Value = self.constant(0x3f800000);
            let step12: Value = self.fadd(step10, step11);
            let step13: Value = self.rcp(step12);
            let step14: Value = self.constant(0xc0000000);
            let step15: Value = self.constant(0x3f800000);
            let step16: Value = self.ffma(step13, step14, step15);
            return self.select(step7, step5, step16);
        }
        self.number(
            Node::new(Instruction::Tanh, Type::F32, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// `a` times two to the power `exponent`.
    pub(crate) fn ldexp(&mut self, a: Value, exponent: Value) -> Value {
        if self.is_constant(a) && self.is_constant(exponent)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Ldexp, Type::F32, 0),
                    &[a, exponent],
                )
        {
            return folded;
        }
        if self.lowers(Lowering::HLSL.union(Lowering::MAXWELL)) {
            let step0: Value = self.constant(0xffffff04);
            let step1: Value = self.smax(exponent, step0);
            let step2: Value = self.constant(0x1);
            let step3: Value = self.sshr(step1, step2);
            let step4: Value = self.constant(0x7f);
            let step5: Value = self.iadd(step3, step4);
            let step6: Value = self.constant(0x17);
            let step7: Value = self.shl(step5, step6);
            let step8: Value = self.fmul(a, step7);
            let step9: Value = self.isub(step1, step3);
            let step10: Value = self.constant(0x7f);
            let step11: Value = self.iadd(step9, step10);
            let step12: Value = self.constant(0x17);
            let step13: Value = self.shl(step11, step12);
            return self.fmul(step8, step13);
        }
        self.number(
            Node::new(Instruction::Ldexp, Type::F32, 0)
                .with_inline(2, [a, exponent, Value::NONE]),
        )
    }
    /// Whether it is infinite.
    pub(crate) fn is_inf(&mut self, a: Value) -> Value {
        if self.is_constant(a)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::IsInf, Type::Bool, 0), &[a])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.constant(0x7fffffff);
            let step1: Value = self.bit_and(a, step0);
            let step2: Value = self.constant(0x7f800000);
            return self.ieq(step1, step2);
        }
        self.number(
            Node::new(Instruction::IsInf, Type::Bool, 0)
                .with_inline(1, [a, Value::NONE, Value::NONE]),
        )
    }
    /// In a program that `may_contract`, exempts all the arithmetic that `value` depends on. No back end sees one.
    pub(crate) fn keep_precise(&mut self, value: Value) -> Value {
        self.append(Node::new(Instruction::KeepPrecise, Type::Void, 0), &[value])
    }
    /// Reads a word, or a byte or halfword, which it extends with zeros.
    pub(crate) fn load(
        &mut self,
        immediate: Access,
        address: Value,
        upper: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::Load, Type::Word, immediate.pack()),
            &[address, upper],
        )
    }
    /// Writes a word, or its low byte or halfword. The bytes around it do not change.
    pub(crate) fn store(
        &mut self,
        immediate: Access,
        address: Value,
        upper: Value,
        value: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::Store, Type::Void, immediate.pack()),
            &[address, upper, value],
        )
    }
    /// Combines a word with `value` in one step, and gives what it held. Only `compare_exchange` has `expected`. It orders no other access.
    pub(crate) fn atomic(
        &mut self,
        immediate: AtomicAccess,
        address: Value,
        upper: Value,
        value: Value,
        expected: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::Atomic, Type::U32, immediate.pack()),
            &[address, upper, value, expected],
        )
    }
    /// `atomic` on a 64-bit integer. It gives the low and the high word of what memory held, each a `u32`.
    pub(crate) fn wide_atomic(
        &mut self,
        immediate: AtomicAccess,
        address: Value,
        upper: Value,
        low: Value,
        high: Value,
        expected_low: Value,
        expected_high: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::WideAtomic, Type::Tuple, immediate.pack()),
            &[address, upper, low, high, expected_low, expected_high],
        )
    }
    /// Threads in the scope see this one's earlier accesses to buffers, images and shared memory before its later ones.
    pub(crate) fn memory_barrier(&mut self, immediate: MemoryScope) -> Value {
        self.append(
            Node::new(Instruction::MemoryBarrier, Type::Void, immediate.pack()),
            &[],
        )
    }
    /// The low word of a 64-bit counter that only rises within a subgroup, or its high word if the immediate is true.
    pub(crate) fn clock(&mut self, immediate: bool) -> Value {
        self.append(Node::new(Instruction::Clock, Type::U32, immediate.pack()), &[])
    }
    /// `iadd` of `a` over the subgroup.
    pub(crate) fn reduce_iadd(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceIadd, Type::U32, 0), &[a])
    }
    /// `iadd` of `a` over the lanes below this one.
    pub(crate) fn prefix_iadd(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::PrefixIadd, Type::U32, 0), &[a])
    }
    /// `fadd` of `a` over the subgroup.
    pub(crate) fn reduce_fadd(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceFadd, Type::F32, 0), &[a])
    }
    /// `fadd` of `a` over the lanes below this one.
    pub(crate) fn prefix_fadd(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::PrefixFadd, Type::F32, 0), &[a])
    }
    /// `imul` of `a` over the subgroup.
    pub(crate) fn reduce_imul(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceImul, Type::U32, 0), &[a])
    }
    /// `imul` of `a` over the lanes below this one.
    pub(crate) fn prefix_imul(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::PrefixImul, Type::U32, 0), &[a])
    }
    /// `fmul` of `a` over the subgroup.
    pub(crate) fn reduce_fmul(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceFmul, Type::F32, 0), &[a])
    }
    /// `fmul` of `a` over the lanes below this one.
    pub(crate) fn prefix_fmul(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::PrefixFmul, Type::F32, 0), &[a])
    }
    /// `smin` of `a` over the subgroup.
    pub(crate) fn reduce_smin(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceSmin, Type::I32, 0), &[a])
    }
    /// `umin` of `a` over the subgroup.
    pub(crate) fn reduce_umin(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceUmin, Type::U32, 0), &[a])
    }
    /// `min` of `a` over the subgroup.
    pub(crate) fn reduce_min(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceMin, Type::F32, 0), &[a])
    }
    /// `smax` of `a` over the subgroup.
    pub(crate) fn reduce_smax(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceSmax, Type::I32, 0), &[a])
    }
    /// `umax` of `a` over the subgroup.
    pub(crate) fn reduce_umax(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceUmax, Type::U32, 0), &[a])
    }
    /// `max` of `a` over the subgroup.
    pub(crate) fn reduce_max(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceMax, Type::F32, 0), &[a])
    }
    /// `bit_and` of `a` over the subgroup.
    pub(crate) fn reduce_bit_and(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceBitAnd, Type::U32, 0), &[a])
    }
    /// `bit_or` of `a` over the subgroup.
    pub(crate) fn reduce_bit_or(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceBitOr, Type::U32, 0), &[a])
    }
    /// `bit_xor` of `a` over the subgroup.
    pub(crate) fn reduce_bit_xor(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::ReduceBitXor, Type::U32, 0), &[a])
    }
    /// Samples, loads from or measures whatever a handle names.
    pub(crate) fn request_read(
        &mut self,
        immediate: Request,
        operands: &[Value],
    ) -> Value {
        self.append(
            Node::new(Instruction::RequestRead, Type::Tuple, immediate.pack()),
            operands,
        )
    }
    /// Stores to, or works atomically on, the image that a handle names.
    pub(crate) fn request_write(
        &mut self,
        immediate: Request,
        operands: &[Value],
    ) -> Value {
        self.append(
            Node::new(Instruction::RequestWrite, Type::Tuple, immediate.pack()),
            operands,
        )
    }
    /// The word at a fixed, aligned place in a constant buffer.
    pub(crate) fn constant_word(&mut self, immediate: ConstantAddress) -> Value {
        self.intern(Node::new(Instruction::ConstantWord, Type::Word, immediate.pack()))
    }
    /// The word at an index, below 16384, of the constant buffer with this number.
    pub(crate) fn indexed_constant_word(
        &mut self,
        immediate: u32,
        index: Value,
    ) -> Value {
        self.number(
            Node::new(Instruction::IndexedConstantWord, Type::Word, immediate.pack())
                .with_inline(1, [index, Value::NONE, Value::NONE]),
        )
    }
    /// One component of an input.
    pub(crate) fn input(&mut self, immediate: Attribute, ty: Type) -> Value {
        self.intern(Node::new(Instruction::Input, ty, immediate.pack()))
    }
    /// One component of an input of one vertex of the primitive or patch.
    pub(crate) fn vertex_input(
        &mut self,
        immediate: Attribute,
        ty: Type,
        vertex: Value,
    ) -> Value {
        self.append(Node::new(Instruction::VertexInput, ty, immediate.pack()), &[vertex])
    }
    /// A fragment input, interpolated at a covered point of the pixel.
    pub(crate) fn input_at_centroid(&mut self, immediate: Attribute) -> Value {
        self.intern(Node::new(Instruction::InputAtCentroid, Type::F32, immediate.pack()))
    }
    /// A fragment input, interpolated this many pixels from the pixel's centre.
    pub(crate) fn input_at_offset(
        &mut self,
        immediate: Attribute,
        x: Value,
        y: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::InputAtOffset, Type::F32, immediate.pack()),
            &[x, y],
        )
    }
    /// A fragment input, interpolated at one of the pixel's samples.
    pub(crate) fn input_at_sample(
        &mut self,
        immediate: Attribute,
        sample: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::InputAtSample, Type::F32, immediate.pack()),
            &[sample],
        )
    }
    /// A perspective-correct input as the rasterizer has it, before the shader multiplies it by w.
    pub(crate) fn over_w(&mut self, a: Value, inverse_w: Value) -> Value {
        if self.is_constant(a) && self.is_constant(inverse_w)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::OverW, Type::F32, 0),
                    &[a, inverse_w],
                )
        {
            return folded;
        }
        self.number(
            Node::new(Instruction::OverW, Type::F32, 0)
                .with_inline(2, [a, inverse_w, Value::NONE]),
        )
    }
    /// Writes one component of an output. In tessellation control, a vertex's outputs are this invocation's.
    pub(crate) fn output(&mut self, immediate: Attribute, value: Value) -> Value {
        self.append(
            Node::new(Instruction::Output, Type::Void, immediate.pack()),
            &[value],
        )
    }
    /// Reads back one component of an output: in tessellation control, of any vertex of the patch.
    pub(crate) fn read_output(
        &mut self,
        immediate: Attribute,
        ty: Type,
        vertex: Value,
    ) -> Value {
        self.append(Node::new(Instruction::ReadOutput, ty, immediate.pack()), &[vertex])
    }
    /// Geometry: emits a vertex to this stream. The outputs are then undefined.
    pub(crate) fn emit_vertex(&mut self, immediate: u32) -> Value {
        self.append(
            Node::new(Instruction::EmitVertex, Type::Void, immediate.pack()),
            &[],
        )
    }
    /// Geometry: ends the strip of this stream.
    pub(crate) fn end_primitive(&mut self, immediate: u32) -> Value {
        self.append(
            Node::new(Instruction::EndPrimitive, Type::Void, immediate.pack()),
            &[],
        )
    }
    /// Fragment: drops the fragment. The thread either ends or goes on as a helper, whose writes have no effect.
    pub(crate) fn discard(&mut self) -> Value {
        self.append(Node::new(Instruction::Discard, Type::Void, 0), &[])
    }
    /// Fragment: whether this thread runs only for its neighbours' derivatives.
    pub(crate) fn is_helper(&mut self) -> Value {
        self.append(Node::new(Instruction::IsHelper, Type::Bool, 0), &[])
    }
    /// Fragment: its turn among the fragments of its pixel. A pass drops the lock that uses it, so no back end sees one.
    pub(crate) fn ordering_ticket(&mut self) -> Value {
        self.append(Node::new(Instruction::OrderingTicket, Type::U32, 0), &[])
    }
    /// Waits for the whole workgroup or patch, and orders its accesses to shared memory or outputs.
    pub(crate) fn barrier(&mut self) -> Value {
        self.append(Node::new(Instruction::Barrier, Type::Void, 0), &[])
    }
    /// Fragment: a filtered texel, at the level of detail that the quad's coordinates give.
    pub(crate) fn sample(
        &mut self,
        immediate: TextureAccess,
        index: Value,
        sampler: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        reference: Value,
        bias: Value,
        min_level: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::Sample, Type::Tuple, immediate.pack()),
            &[index, sampler, x, y, z, layer, reference, bias, min_level],
        )
    }
    /// A filtered texel, at this level of detail.
    pub(crate) fn sample_level(
        &mut self,
        immediate: TextureAccess,
        index: Value,
        sampler: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        reference: Value,
        level: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::SampleLevel, Type::Tuple, immediate.pack()),
            &[index, sampler, x, y, z, layer, reference, level],
        )
    }
    /// A filtered texel, at the level of detail that these derivatives of the coordinates give.
    pub(crate) fn sample_gradient(
        &mut self,
        immediate: TextureAccess,
        index: Value,
        sampler: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        reference: Value,
        min_level: Value,
        x_dx: Value,
        y_dx: Value,
        z_dx: Value,
        x_dy: Value,
        y_dy: Value,
        z_dy: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::SampleGradient, Type::Tuple, immediate.pack()),
            &[
                index,
                sampler,
                x,
                y,
                z,
                layer,
                reference,
                min_level,
                x_dx,
                y_dx,
                z_dx,
                x_dy,
                y_dy,
                z_dy,
            ],
        )
    }
    /// The immediate's `component` of the four texels of level 0 that a linear filter would read, in GLSL's order, from a 2D texture or a cube. The offsets come both or neither, lie in -32..32, and stand in for the immediate's. They are constants unless the host has variable gather offsets.
    pub(crate) fn gather(
        &mut self,
        immediate: TextureAccess,
        index: Value,
        sampler: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        reference: Value,
        offset_x: Value,
        offset_y: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::Gather, Type::Tuple, immediate.pack()),
            &[index, sampler, x, y, z, layer, reference, offset_x, offset_y],
        )
    }
    /// One texel, with no offset, of anything but a cube. A multisample texture has `sample`, a buffer neither, and any other `level`.
    pub(crate) fn fetch(
        &mut self,
        immediate: TextureAccess,
        index: Value,
        x: Value,
        y: Value,
        z: Value,
        layer: Value,
        level: Value,
        sample: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::Fetch, Type::Tuple, immediate.pack()),
            &[index, x, y, z, layer, level, sample],
        )
    }
    /// Fragment: two floats, the level that `sample` would read, and the level of detail before it is clamped.
    pub(crate) fn level_of_detail(
        &mut self,
        immediate: ResourceId,
        index: Value,
        sampler: Value,
        x: Value,
        y: Value,
        z: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::LevelOfDetail, Type::Tuple, immediate.pack()),
            &[index, sampler, x, y, z],
        )
    }
    /// An `i32` for each axis (two for a cube), then one for the layers or cubes of an array. A buffer or a multisample texture has no `level`.
    pub(crate) fn texture_size(
        &mut self,
        immediate: ResourceId,
        index: Value,
        level: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::TextureSize, Type::Tuple, immediate.pack()),
            &[index, level],
        )
    }
    /// The number of levels of a texture that is neither a buffer nor multisample.
    pub(crate) fn texture_levels(
        &mut self,
        immediate: ResourceId,
        index: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::TextureLevels, Type::I32, immediate.pack()),
            &[index],
        )
    }
    /// The number of samples in a texel of a multisample texture.
    pub(crate) fn texture_samples(
        &mut self,
        immediate: ResourceId,
        index: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::TextureSamples, Type::I32, immediate.pack()),
            &[index],
        )
    }
    /// Fragment: the texel of the resource's `color_target` under this fragment. A multisample target has `sample`.
    pub(crate) fn read_attachment(
        &mut self,
        immediate: ResourceId,
        sample: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::ReadAttachment, Type::Tuple, immediate.pack()),
            &[sample],
        )
    }
    /// A bit for each thread for which the condition holds, from lane `32 * word` on.
    pub(crate) fn subgroup_ballot(&mut self, condition: Value, word: Value) -> Value {
        self.append(
            Node::new(Instruction::SubgroupBallot, Type::U32, 0),
            &[condition, word],
        )
    }
    /// Whether the condition holds for some thread.
    pub(crate) fn subgroup_any(&mut self, condition: Value) -> Value {
        self.append(Node::new(Instruction::SubgroupAny, Type::Bool, 0), &[condition])
    }
    /// Whether the condition holds for every thread.
    pub(crate) fn subgroup_all(&mut self, condition: Value) -> Value {
        self.append(Node::new(Instruction::SubgroupAll, Type::Bool, 0), &[condition])
    }
    /// `value` in another lane, or any value if that takes no part. Both lanes lie in one aligned group, whose size is the immediate.
    pub(crate) fn subgroup_shuffle(
        &mut self,
        immediate: u8,
        value: Value,
        lane: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::SubgroupShuffle, Type::U32, immediate.pack()),
            &[value, lane],
        )
    }
    /// `value` in the lowest lane that takes part. The subgroup is always the host's.
    pub(crate) fn subgroup_first(&mut self, value: Value) -> Value {
        self.append(Node::new(Instruction::SubgroupFirst, Type::U32, 0), &[value])
    }
    /// Waits for the threads of the host's subgroup that take part. HLSL's run in step anyway.
    pub(crate) fn subgroup_barrier(&mut self) -> Value {
        self.append(Node::new(Instruction::SubgroupBarrier, Type::Void, 0), &[])
    }
    /// `value` in one lane of the quad, which is a constant below 4.
    pub(crate) fn quad_broadcast(&mut self, value: Value, lane: Value) -> Value {
        self.append(Node::new(Instruction::QuadBroadcast, Type::U32, 0), &[value, lane])
    }
    /// `value` in the other lane of the quad's row.
    pub(crate) fn quad_swap_x(&mut self, value: Value) -> Value {
        self.append(Node::new(Instruction::QuadSwapX, Type::U32, 0), &[value])
    }
    /// `value` in the other lane of the quad's column.
    pub(crate) fn quad_swap_y(&mut self, value: Value) -> Value {
        self.append(Node::new(Instruction::QuadSwapY, Type::U32, 0), &[value])
    }
    /// `a` in the second lane of this row of the quad, less `a` in the first.
    pub(crate) fn dfdx(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::Dfdx, Type::F32, 0), &[a])
    }
    /// `a` in the second lane of this column of the quad, less `a` in the first.
    pub(crate) fn dfdy(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::Dfdy, Type::F32, 0), &[a])
    }
    /// `dfdx` of one row, for the whole quad. Metal has only the fine one.
    pub(crate) fn dfdx_coarse(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::DfdxCoarse, Type::F32, 0), &[a])
    }
    /// `dfdx` or `dfdx_coarse`, as the host prefers.
    pub(crate) fn dfdx_any(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::DfdxAny, Type::F32, 0), &[a])
    }
    /// `dfdy` of one column, for the whole quad. Metal has only the fine one.
    pub(crate) fn dfdy_coarse(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::DfdyCoarse, Type::F32, 0), &[a])
    }
    /// `dfdy` or `dfdy_coarse`, as the host prefers.
    pub(crate) fn dfdy_any(&mut self, a: Value) -> Value {
        self.append(Node::new(Instruction::DfdyAny, Type::F32, 0), &[a])
    }
    /// A `barrier` that also reduces the condition over the threads that arrive, for `barrier_result`.
    pub(crate) fn barrier_reduce(
        &mut self,
        immediate: Reduction,
        condition: Value,
    ) -> Value {
        self.append(
            Node::new(Instruction::BarrierReduce, Type::Void, immediate.pack()),
            &[condition],
        )
    }
    /// What this thread's last `barrier_reduce` found: a count, or 1 for true and 0 for false.
    pub(crate) fn barrier_result(&mut self) -> Value {
        self.append(Node::new(Instruction::BarrierResult, Type::U32, 0), &[])
    }
    /// Sum.
    pub(crate) fn add64(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Add64, Type::U64, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_low(a);
            let step1: Value = self.u64_low(b);
            let step2: Value = self.iadd(step0, step1);
            let step3: Value = self.u64_high(a);
            let step4: Value = self.u64_high(b);
            let step5: Value = self.iadd(step3, step4);
            let step6: Value = self.u64_low(a);
            let step7: Value = self.ult(step2, step6);
            let step8: Value = self.constant(0x1);
            let step9: Value = self.select(step7, step8, Value::ZERO);
            let step10: Value = self.iadd(step5, step9);
            return self.pack_u64(step2, step10);
        }
        self.number(
            Node::new(Instruction::Add64, Type::U64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Difference.
    pub(crate) fn sub64(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sub64, Type::U64, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_low(a);
            let step1: Value = self.u64_low(b);
            let step2: Value = self.ult(step0, step1);
            let step3: Value = self.constant(0x1);
            let step4: Value = self.select(step2, step3, Value::ZERO);
            let step5: Value = self.u64_low(a);
            let step6: Value = self.u64_low(b);
            let step7: Value = self.isub(step5, step6);
            let step8: Value = self.u64_high(a);
            let step9: Value = self.u64_high(b);
            let step10: Value = self.isub(step8, step9);
            let step11: Value = self.isub(step10, step4);
            return self.pack_u64(step7, step11);
        }
        self.number(
            Node::new(Instruction::Sub64, Type::U64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// The low half of the product.
    pub(crate) fn mul64(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Mul64, Type::U64, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_low(a);
            let step1: Value = self.u64_high(b);
            let step2: Value = self.imul(step0, step1);
            let step3: Value = self.u64_high(a);
            let step4: Value = self.u64_low(b);
            let step5: Value = self.imul(step3, step4);
            let step6: Value = self.iadd(step2, step5);
            let step7: Value = self.u64_low(a);
            let step8: Value = self.u64_low(b);
            let step9: Value = self.imul(step7, step8);
            let step10: Value = self.u64_low(a);
            let step11: Value = self.u64_low(b);
            let step12: Value = self.umul_high(step10, step11);
            let step13: Value = self.iadd(step12, step6);
            return self.pack_u64(step9, step13);
        }
        self.number(
            Node::new(Instruction::Mul64, Type::U64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Quotient, unsigned. Where the host has no 64-bit integers, the soft-float pass works it out.
    pub(crate) fn udiv64(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Udiv64, Type::U64, 0), &[a, b])
        {
            return folded;
        }
        if self.lowers(Lowering::MAXWELL) {
            let step0: Value = self.typed_constant(Type::F64, 0x3fefffffffffffee);
            let step1: Value = self.u64_to_f64(b);
            let step2: Value = self.ddiv(step0, step1);
            let step3: Value = self.u64_to_f64(a);
            let step4: Value = self.dmul(step3, step2);
            let step5: Value = self.f64_to_u64(step4);
            let step6: Value = self.mul64(step5, b);
            let step7: Value = self.sub64(a, step6);
            let step8: Value = self.u64_to_f64(step7);
            let step9: Value = self.dmul(step8, step2);
            let step10: Value = self.f64_to_u64(step9);
            let step11: Value = self.mul64(step10, b);
            let step12: Value = self.sub64(step7, step11);
            let step13: Value = self.ult64(step12, b);
            let step14: Value = self.not(step13);
            let step15: Value = self.add64(step5, step10);
            let step16: Value = self.constant(0x1);
            let step17: Value = self.select(step14, step16, Value::ZERO);
            let step18: Value = self.pack_u64(step17, Value::ZERO);
            return self.add64(step15, step18);
        }
        self.number(
            Node::new(Instruction::Udiv64, Type::U64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Quotient, signed, and rounded towards zero.
    pub(crate) fn sdiv64(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Sdiv64, Type::U64, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_high(a);
            let step1: Value = self.slt(step0, Value::ZERO);
            let step2: Value = self.negate64_if(a, step1);
            let step3: Value = self.u64_high(b);
            let step4: Value = self.slt(step3, Value::ZERO);
            let step5: Value = self.negate64_if(b, step4);
            let step6: Value = self.udiv64(step2, step5);
            let step7: Value = self.u64_high(a);
            let step8: Value = self.u64_high(b);
            let step9: Value = self.bit_xor(step7, step8);
            let step10: Value = self.slt(step9, Value::ZERO);
            return self.negate64_if(step6, step10);
        }
        self.number(
            Node::new(Instruction::Sdiv64, Type::U64, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// `-a` if the condition holds, and else `a`.
    pub(crate) fn negate64_if(&mut self, a: Value, condition: Value) -> Value {
        if self.is_constant(a) && self.is_constant(condition)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Negate64If, Type::U64, 0),
                    &[a, condition],
                )
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.typed_constant(Type::U64, 0x0);
            let step1: Value = self.sub64(step0, a);
            let step2: Value = self.u64_low(step1);
            let step3: Value = self.u64_low(a);
            let step4: Value = self.select(condition, step2, step3);
            let step5: Value = self.u64_high(step1);
            let step6: Value = self.u64_high(a);
            let step7: Value = self.select(condition, step5, step6);
            return self.pack_u64(step4, step7);
        }
        self.number(
            Node::new(Instruction::Negate64If, Type::U64, 0)
                .with_inline(2, [a, condition, Value::NONE]),
        )
    }
    /// Left shift.
    pub(crate) fn shl64(&mut self, a: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Shl64, Type::U64, 0), &[a, count])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.constant(0x1f);
            let step1: Value = self.bit_and(count, step0);
            let step2: Value = self.u64_low(a);
            let step3: Value = self.shl(step2, step1);
            let step4: Value = self.constant(0x20);
            let step5: Value = self.ult(count, step4);
            let step6: Value = self.select(step5, step3, Value::ZERO);
            let step7: Value = self.u64_low(a);
            let step8: Value = self.u64_high(a);
            let step9: Value = self.funnel_left(step7, step8, step1);
            let step10: Value = self.select(step5, step9, step3);
            return self.pack_u64(step6, step10);
        }
        self.number(
            Node::new(Instruction::Shl64, Type::U64, 0)
                .with_inline(2, [a, count, Value::NONE]),
        )
    }
    /// Right shift, bringing in zeros.
    pub(crate) fn ushr64(&mut self, a: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Ushr64, Type::U64, 0),
                    &[a, count],
                )
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.constant(0x1f);
            let step1: Value = self.bit_and(count, step0);
            let step2: Value = self.u64_high(a);
            let step3: Value = self.ushr(step2, step1);
            let step4: Value = self.constant(0x20);
            let step5: Value = self.ult(count, step4);
            let step6: Value = self.u64_low(a);
            let step7: Value = self.u64_high(a);
            let step8: Value = self.funnel_right(step6, step7, step1);
            let step9: Value = self.select(step5, step8, step3);
            let step10: Value = self.select(step5, step3, Value::ZERO);
            return self.pack_u64(step9, step10);
        }
        self.number(
            Node::new(Instruction::Ushr64, Type::U64, 0)
                .with_inline(2, [a, count, Value::NONE]),
        )
    }
    /// Right shift, bringing in the top bit.
    pub(crate) fn sshr64(&mut self, a: Value, count: Value) -> Value {
        if self.is_constant(a) && self.is_constant(count)
            && let Some(folded) = self
                .fold_constants(
                    Node::new(Instruction::Sshr64, Type::U64, 0),
                    &[a, count],
                )
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.constant(0x1f);
            let step1: Value = self.bit_and(count, step0);
            let step2: Value = self.u64_high(a);
            let step3: Value = self.sshr(step2, step1);
            let step4: Value = self.constant(0x20);
            let step5: Value = self.ult(count, step4);
            let step6: Value = self.u64_low(a);
            let step7: Value = self.u64_high(a);
            let step8: Value = self.funnel_right(step6, step7, step1);
            let step9: Value = self.select(step5, step8, step3);
            let step10: Value = self.u64_high(a);
            let step11: Value = self.constant(0x1f);
            let step12: Value = self.sshr(step10, step11);
            let step13: Value = self.select(step5, step3, step12);
            return self.pack_u64(step9, step13);
        }
        self.number(
            Node::new(Instruction::Sshr64, Type::U64, 0)
                .with_inline(2, [a, count, Value::NONE]),
        )
    }
    /// Equal.
    pub(crate) fn eq64(&mut self, a: Value, b: Value) -> Value {
        let (a, b) = self.constant_last(a, b);
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Eq64, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_low(a);
            let step1: Value = self.u64_low(b);
            let step2: Value = self.ieq(step0, step1);
            let step3: Value = self.u64_high(a);
            let step4: Value = self.u64_high(b);
            let step5: Value = self.ieq(step3, step4);
            return self.and(step2, step5);
        }
        self.number(
            Node::new(Instruction::Eq64, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less, unsigned.
    pub(crate) fn ult64(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Ult64, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_high(a);
            let step1: Value = self.u64_high(b);
            let step2: Value = self.ieq(step0, step1);
            let step3: Value = self.u64_low(a);
            let step4: Value = self.u64_low(b);
            let step5: Value = self.ult(step3, step4);
            let step6: Value = self.u64_high(a);
            let step7: Value = self.u64_high(b);
            let step8: Value = self.ult(step6, step7);
            return self.select(step2, step5, step8);
        }
        self.number(
            Node::new(Instruction::Ult64, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Less, signed.
    pub(crate) fn slt64(&mut self, a: Value, b: Value) -> Value {
        if self.is_constant(a) && self.is_constant(b)
            && let Some(folded) = self
                .fold_constants(Node::new(Instruction::Slt64, Type::Bool, 0), &[a, b])
        {
            return folded;
        }
        if self
            .lowers(
                Lowering::SPIRV
                    .union(Lowering::GLSL)
                    .union(Lowering::HLSL)
                    .union(Lowering::MSL)
                    .union(Lowering::MAXWELL),
            )
        {
            let step0: Value = self.u64_high(a);
            let step1: Value = self.u64_high(b);
            let step2: Value = self.ieq(step0, step1);
            let step3: Value = self.u64_low(a);
            let step4: Value = self.u64_low(b);
            let step5: Value = self.ult(step3, step4);
            let step6: Value = self.u64_high(a);
            let step7: Value = self.u64_high(b);
            let step8: Value = self.slt(step6, step7);
            return self.select(step2, step5, step8);
        }
        self.number(
            Node::new(Instruction::Slt64, Type::Bool, 0)
                .with_inline(2, [a, b, Value::NONE]),
        )
    }
    /// Builds the operation of `node` anew, on these operands. `None` for structure, or a wrong arity.
    pub(crate) fn build_like(
        &mut self,
        node: &Node,
        operands: &[Value],
    ) -> Option<Value> {
        Some(
            match (node.instruction, operands) {
                (Instruction::Ubfe, &[a, offset, count]) => self.ubfe(a, offset, count),
                (Instruction::Sbfe, &[a, offset, count]) => self.sbfe(a, offset, count),
                (Instruction::BitInsert, &[base, field, offset, count]) => {
                    self.bit_insert(base, field, offset, count)
                }
                (Instruction::BitMask, &[count]) => self.bit_mask(count),
                (Instruction::BitCount, &[a]) => self.bit_count(a),
                (Instruction::BitReverse, &[a]) => self.bit_reverse(a),
                (Instruction::FindLsb, &[a]) => self.find_lsb(a),
                (Instruction::UfindMsb, &[a]) => self.ufind_msb(a),
                (Instruction::SfindMsb, &[a]) => self.sfind_msb(a),
                (Instruction::FunnelLeft, &[low, high, count]) => {
                    self.funnel_left(low, high, count)
                }
                (Instruction::FunnelRight, &[low, high, count]) => {
                    self.funnel_right(low, high, count)
                }
                (Instruction::UmulHigh, &[a, b]) => self.umul_high(a, b),
                (Instruction::SmulHigh, &[a, b]) => self.smul_high(a, b),
                (Instruction::Call, arguments) => self.call(node.detail(), arguments),
                (Instruction::Constant, &[]) => self.constant(node.detail()),
                (Instruction::Boolean, &[]) => self.boolean(node.detail()),
                (Instruction::WideConstant, &[low, high]) => {
                    self.wide_constant(node.ty, low, high)
                }
                (Instruction::Extract, &[tuple]) => {
                    self.extract(node.detail(), node.ty, tuple)
                }
                (Instruction::Copy, &[a]) => self.copy(a),
                (Instruction::Select, &[condition, a, b]) => self.select(condition, a, b),
                (Instruction::PackU64, &[low, high]) => self.pack_u64(low, high),
                (Instruction::U64Low, &[a]) => self.u64_low(a),
                (Instruction::U64High, &[a]) => self.u64_high(a),
                (Instruction::PackHalves, &[low, high]) => self.pack_halves(low, high),
                (Instruction::LowHalf, &[a]) => self.low_half(a),
                (Instruction::HighHalf, &[a]) => self.high_half(a),
                (Instruction::F32ToF64, &[a]) => self.f32_to_f64(a),
                (Instruction::F64ToF32, &[a]) => self.f64_to_f32(a),
                (Instruction::I32ToF32, &[a]) => self.i32_to_f32(a),
                (Instruction::F32ToI32, &[a]) => self.f32_to_i32(a),
                (Instruction::U32ToF32, &[a]) => self.u32_to_f32(a),
                (Instruction::F32ToU32, &[a]) => self.f32_to_u32(a),
                (Instruction::I64ToF32, &[a]) => self.i64_to_f32(a),
                (Instruction::F32ToI64, &[a]) => self.f32_to_i64(a),
                (Instruction::U64ToF32, &[a]) => self.u64_to_f32(a),
                (Instruction::F32ToU64, &[a]) => self.f32_to_u64(a),
                (Instruction::I32ToF64, &[a]) => self.i32_to_f64(a),
                (Instruction::F64ToI32, &[a]) => self.f64_to_i32(a),
                (Instruction::U32ToF64, &[a]) => self.u32_to_f64(a),
                (Instruction::F64ToU32, &[a]) => self.f64_to_u32(a),
                (Instruction::I64ToF64, &[a]) => self.i64_to_f64(a),
                (Instruction::F64ToI64, &[a]) => self.f64_to_i64(a),
                (Instruction::U64ToF64, &[a]) => self.u64_to_f64(a),
                (Instruction::F64ToU64, &[a]) => self.f64_to_u64(a),
                (Instruction::F32ToI32Sat, &[a]) => self.f32_to_i32_sat(a),
                (Instruction::F32ToU32Sat, &[a]) => self.f32_to_u32_sat(a),
                (Instruction::PackF64, &[low, high]) => self.pack_f64(low, high),
                (Instruction::F64Low, &[a]) => self.f64_low(a),
                (Instruction::F64High, &[a]) => self.f64_high(a),
                (Instruction::Dadd, &[a, b]) => self.dadd(a, b),
                (Instruction::Dmul, &[a, b]) => self.dmul(a, b),
                (Instruction::Dfma, &[a, b, c]) => self.dfma(a, b, c),
                (Instruction::Ddiv, &[a, b]) => self.ddiv(a, b),
                (Instruction::Dsqrt, &[a]) => self.dsqrt(a),
                (Instruction::Dneg, &[a]) => self.dneg(a),
                (Instruction::Dabs, &[a]) => self.dabs(a),
                (Instruction::Dmin, &[a, b]) => self.dmin(a, b),
                (Instruction::Dmax, &[a, b]) => self.dmax(a, b),
                (Instruction::Dfloor, &[a]) => self.dfloor(a),
                (Instruction::Dceil, &[a]) => self.dceil(a),
                (Instruction::Dtrunc, &[a]) => self.dtrunc(a),
                (Instruction::Dround, &[a]) => self.dround(a),
                (Instruction::DIsNan, &[a]) => self.d_is_nan(a),
                (Instruction::Deq, &[a, b]) => self.deq(a, b),
                (Instruction::Dlt, &[a, b]) => self.dlt(a, b),
                (Instruction::Dle, &[a, b]) => self.dle(a, b),
                (Instruction::RcpHighWord, &[a]) => self.rcp_high_word(a),
                (Instruction::RsqHighWord, &[a]) => self.rsq_high_word(a),
                (Instruction::StorageLength, &[]) => self.storage_length(node.detail()),
                (Instruction::YDirection, &[]) => self.y_direction(),
                (Instruction::ExactAdd, &[a, b]) => self.exact_add(node.detail(), a, b),
                (Instruction::ExactMul, &[a, b]) => self.exact_mul(node.detail(), a, b),
                (Instruction::ExactFma, &[a, b, c]) => {
                    self.exact_fma(node.detail(), a, b, c)
                }
                (Instruction::ExactConvert, &[low, high]) => {
                    self.exact_convert(node.detail(), node.ty, low, high)
                }
                (Instruction::FlushDenormal, &[a]) => self.flush_denormal(a),
                (Instruction::FlushHalves, &[a]) => self.flush_halves(a),
                (Instruction::Fadd, &[a, b]) => self.fadd(a, b),
                (Instruction::Fsub, &[a, b]) => self.fsub(a, b),
                (Instruction::Fmul, &[a, b]) => self.fmul(a, b),
                (Instruction::Ffma, &[a, b, c]) => self.ffma(a, b, c),
                (Instruction::FmulZero, &[a, b]) => self.fmul_zero(a, b),
                (Instruction::FfmaZero, &[a, b, c]) => self.ffma_zero(a, b, c),
                (Instruction::Div, &[a, b]) => self.div(a, b),
                (Instruction::Mod, &[a, b]) => self.r#mod(a, b),
                (Instruction::Fneg, &[a]) => self.fneg(a),
                (Instruction::Fabs, &[a]) => self.fabs(a),
                (Instruction::Fmin, &[a, b]) => self.fmin(a, b),
                (Instruction::Fmax, &[a, b]) => self.fmax(a, b),
                (Instruction::Fclamp, &[a, low, high]) => self.fclamp(a, low, high),
                (Instruction::Saturate, &[a]) => self.saturate(a),
                (Instruction::Floor, &[a]) => self.floor(a),
                (Instruction::Ceil, &[a]) => self.ceil(a),
                (Instruction::Trunc, &[a]) => self.trunc(a),
                (Instruction::Round, &[a]) => self.round(a),
                (Instruction::Fract, &[a]) => self.fract(a),
                (Instruction::Rcp, &[a]) => self.rcp(a),
                (Instruction::Rsq, &[a]) => self.rsq(a),
                (Instruction::Sqrt, &[a]) => self.sqrt(a),
                (Instruction::Exp2, &[a]) => self.exp2(a),
                (Instruction::Log2, &[a]) => self.log2(a),
                (Instruction::Sin, &[a]) => self.sin(a),
                (Instruction::Cos, &[a]) => self.cos(a),
                (Instruction::IsNan, &[a]) => self.is_nan(a),
                (Instruction::Feq, &[a, b]) => self.feq(a, b),
                (Instruction::Flt, &[a, b]) => self.flt(a, b),
                (Instruction::Fle, &[a, b]) => self.fle(a, b),
                (Instruction::Fgt, &[a, b]) => self.fgt(a, b),
                (Instruction::Fge, &[a, b]) => self.fge(a, b),
                (Instruction::Fne, &[a, b]) => self.fne(a, b),
                (Instruction::ImageLoad, &[index, x, y, z, layer, sample]) => {
                    self.image_load(node.detail(), index, x, y, z, layer, sample)
                }
                (
                    Instruction::ImageStore,
                    &[index,
                    x,
                    y,
                    z,
                    layer,
                    sample,
                    red,
                    green,
                    blue,
                    alpha,
                    ],
                ) => {
                    self.image_store(
                        node.detail(),
                        index,
                        x,
                        y,
                        z,
                        layer,
                        sample,
                        red,
                        green,
                        blue,
                        alpha,
                    )
                }
                (
                    Instruction::ImageAtomic,
                    &[index,
                    x,
                    y,
                    z,
                    layer,
                    sample,
                    value,
                    expected,
                    ],
                ) => {
                    self.image_atomic(
                        node.detail(),
                        index,
                        x,
                        y,
                        z,
                        layer,
                        sample,
                        value,
                        expected,
                    )
                }
                (Instruction::ImageSize, &[index]) => {
                    self.image_size(node.detail(), index)
                }
                (Instruction::ImageSamples, &[index]) => {
                    self.image_samples(node.detail(), index)
                }
                (Instruction::Iadd, &[a, b]) => self.iadd(a, b),
                (Instruction::Isub, &[a, b]) => self.isub(a, b),
                (Instruction::Imul, &[a, b]) => self.imul(a, b),
                (Instruction::Udiv, &[a, b]) => self.udiv(a, b),
                (Instruction::Sdiv, &[a, b]) => self.sdiv(a, b),
                (Instruction::Urem, &[a, b]) => self.urem(a, b),
                (Instruction::Srem, &[a, b]) => self.srem(a, b),
                (Instruction::Ineg, &[a]) => self.ineg(a),
                (Instruction::Iabs, &[a]) => self.iabs(a),
                (Instruction::Smin, &[a, b]) => self.smin(a, b),
                (Instruction::Smax, &[a, b]) => self.smax(a, b),
                (Instruction::Umin, &[a, b]) => self.umin(a, b),
                (Instruction::Umax, &[a, b]) => self.umax(a, b),
                (Instruction::Ieq, &[a, b]) => self.ieq(a, b),
                (Instruction::Ine, &[a, b]) => self.ine(a, b),
                (Instruction::Slt, &[a, b]) => self.slt(a, b),
                (Instruction::Sle, &[a, b]) => self.sle(a, b),
                (Instruction::Sgt, &[a, b]) => self.sgt(a, b),
                (Instruction::Sge, &[a, b]) => self.sge(a, b),
                (Instruction::Ult, &[a, b]) => self.ult(a, b),
                (Instruction::Ule, &[a, b]) => self.ule(a, b),
                (Instruction::Ugt, &[a, b]) => self.ugt(a, b),
                (Instruction::Uge, &[a, b]) => self.uge(a, b),
                (Instruction::BitNot, &[a]) => self.bit_not(a),
                (Instruction::BitAnd, &[a, b]) => self.bit_and(a, b),
                (Instruction::BitOr, &[a, b]) => self.bit_or(a, b),
                (Instruction::BitXor, &[a, b]) => self.bit_xor(a, b),
                (Instruction::Shl, &[a, count]) => self.shl(a, count),
                (Instruction::Ushr, &[a, count]) => self.ushr(a, count),
                (Instruction::Sshr, &[a, count]) => self.sshr(a, count),
                (Instruction::Not, &[a]) => self.not(a),
                (Instruction::And, &[a, b]) => self.and(a, b),
                (Instruction::Or, &[a, b]) => self.or(a, b),
                (Instruction::Xor, &[a, b]) => self.xor(a, b),
                (Instruction::Min, &[a, b]) => self.min(a, b),
                (Instruction::Max, &[a, b]) => self.max(a, b),
                (Instruction::ClampBetween, &[a, low, high]) => {
                    self.clamp_between(a, low, high)
                }
                (Instruction::Mix, &[a, b, t]) => self.mix(a, b, t),
                (Instruction::Sign, &[a]) => self.sign(a),
                (Instruction::Step, &[edge, a]) => self.step(edge, a),
                (Instruction::Smoothstep, &[low, high, a]) => {
                    self.smoothstep(low, high, a)
                }
                (Instruction::Pow, &[a, b]) => self.pow(a, b),
                (Instruction::Exp, &[a]) => self.exp(a),
                (Instruction::Log, &[a]) => self.log(a),
                (Instruction::Tan, &[a]) => self.tan(a),
                (Instruction::Asin, &[a]) => self.asin(a),
                (Instruction::Acos, &[a]) => self.acos(a),
                (Instruction::Atan, &[a]) => self.atan(a),
                (Instruction::Atan2, &[y, x]) => self.atan2(y, x),
                (Instruction::Sinh, &[a]) => self.sinh(a),
                (Instruction::Cosh, &[a]) => self.cosh(a),
                (Instruction::Tanh, &[a]) => self.tanh(a),
                (Instruction::Ldexp, &[a, exponent]) => self.ldexp(a, exponent),
                (Instruction::IsInf, &[a]) => self.is_inf(a),
                (Instruction::KeepPrecise, &[value]) => self.keep_precise(value),
                (Instruction::Load, &[address, upper]) => {
                    self.load(node.detail(), address, upper)
                }
                (Instruction::Store, &[address, upper, value]) => {
                    self.store(node.detail(), address, upper, value)
                }
                (Instruction::Atomic, &[address, upper, value, expected]) => {
                    self.atomic(node.detail(), address, upper, value, expected)
                }
                (
                    Instruction::WideAtomic,
                    &[address,
                    upper,
                    low,
                    high,
                    expected_low,
                    expected_high,
                    ],
                ) => {
                    self.wide_atomic(
                        node.detail(),
                        address,
                        upper,
                        low,
                        high,
                        expected_low,
                        expected_high,
                    )
                }
                (Instruction::MemoryBarrier, &[]) => self.memory_barrier(node.detail()),
                (Instruction::Clock, &[]) => self.clock(node.detail()),
                (Instruction::ReduceIadd, &[a]) => self.reduce_iadd(a),
                (Instruction::PrefixIadd, &[a]) => self.prefix_iadd(a),
                (Instruction::ReduceFadd, &[a]) => self.reduce_fadd(a),
                (Instruction::PrefixFadd, &[a]) => self.prefix_fadd(a),
                (Instruction::ReduceImul, &[a]) => self.reduce_imul(a),
                (Instruction::PrefixImul, &[a]) => self.prefix_imul(a),
                (Instruction::ReduceFmul, &[a]) => self.reduce_fmul(a),
                (Instruction::PrefixFmul, &[a]) => self.prefix_fmul(a),
                (Instruction::ReduceSmin, &[a]) => self.reduce_smin(a),
                (Instruction::ReduceUmin, &[a]) => self.reduce_umin(a),
                (Instruction::ReduceMin, &[a]) => self.reduce_min(a),
                (Instruction::ReduceSmax, &[a]) => self.reduce_smax(a),
                (Instruction::ReduceUmax, &[a]) => self.reduce_umax(a),
                (Instruction::ReduceMax, &[a]) => self.reduce_max(a),
                (Instruction::ReduceBitAnd, &[a]) => self.reduce_bit_and(a),
                (Instruction::ReduceBitOr, &[a]) => self.reduce_bit_or(a),
                (Instruction::ReduceBitXor, &[a]) => self.reduce_bit_xor(a),
                (Instruction::RequestRead, operands) => {
                    self.request_read(node.detail(), operands)
                }
                (Instruction::RequestWrite, operands) => {
                    self.request_write(node.detail(), operands)
                }
                (Instruction::ConstantWord, &[]) => self.constant_word(node.detail()),
                (Instruction::IndexedConstantWord, &[index]) => {
                    self.indexed_constant_word(node.detail(), index)
                }
                (Instruction::Input, &[]) => self.input(node.detail(), node.ty),
                (Instruction::VertexInput, &[vertex]) => {
                    self.vertex_input(node.detail(), node.ty, vertex)
                }
                (Instruction::InputAtCentroid, &[]) => {
                    self.input_at_centroid(node.detail())
                }
                (Instruction::InputAtOffset, &[x, y]) => {
                    self.input_at_offset(node.detail(), x, y)
                }
                (Instruction::InputAtSample, &[sample]) => {
                    self.input_at_sample(node.detail(), sample)
                }
                (Instruction::OverW, &[a, inverse_w]) => self.over_w(a, inverse_w),
                (Instruction::Output, &[value]) => self.output(node.detail(), value),
                (Instruction::ReadOutput, &[vertex]) => {
                    self.read_output(node.detail(), node.ty, vertex)
                }
                (Instruction::EmitVertex, &[]) => self.emit_vertex(node.detail()),
                (Instruction::EndPrimitive, &[]) => self.end_primitive(node.detail()),
                (Instruction::Discard, &[]) => self.discard(),
                (Instruction::IsHelper, &[]) => self.is_helper(),
                (Instruction::OrderingTicket, &[]) => self.ordering_ticket(),
                (Instruction::Barrier, &[]) => self.barrier(),
                (
                    Instruction::Sample,
                    &[index,
                    sampler,
                    x,
                    y,
                    z,
                    layer,
                    reference,
                    bias,
                    min_level,
                    ],
                ) => {
                    self.sample(
                        node.detail(),
                        index,
                        sampler,
                        x,
                        y,
                        z,
                        layer,
                        reference,
                        bias,
                        min_level,
                    )
                }
                (
                    Instruction::SampleLevel,
                    &[index,
                    sampler,
                    x,
                    y,
                    z,
                    layer,
                    reference,
                    level,
                    ],
                ) => {
                    self.sample_level(
                        node.detail(),
                        index,
                        sampler,
                        x,
                        y,
                        z,
                        layer,
                        reference,
                        level,
                    )
                }
                (
                    Instruction::SampleGradient,
                    &[index,
                    sampler,
                    x,
                    y,
                    z,
                    layer,
                    reference,
                    min_level,
                    x_dx,
                    y_dx,
                    z_dx,
                    x_dy,
                    y_dy,
                    z_dy,
                    ],
                ) => {
                    self.sample_gradient(
                        node.detail(),
                        index,
                        sampler,
                        x,
                        y,
                        z,
                        layer,
                        reference,
                        min_level,
                        x_dx,
                        y_dx,
                        z_dx,
                        x_dy,
                        y_dy,
                        z_dy,
                    )
                }
                (
                    Instruction::Gather,
                    &[index,
                    sampler,
                    x,
                    y,
                    z,
                    layer,
                    reference,
                    offset_x,
                    offset_y,
                    ],
                ) => {
                    self.gather(
                        node.detail(),
                        index,
                        sampler,
                        x,
                        y,
                        z,
                        layer,
                        reference,
                        offset_x,
                        offset_y,
                    )
                }
                (Instruction::Fetch, &[index, x, y, z, layer, level, sample]) => {
                    self.fetch(node.detail(), index, x, y, z, layer, level, sample)
                }
                (Instruction::LevelOfDetail, &[index, sampler, x, y, z]) => {
                    self.level_of_detail(node.detail(), index, sampler, x, y, z)
                }
                (Instruction::TextureSize, &[index, level]) => {
                    self.texture_size(node.detail(), index, level)
                }
                (Instruction::TextureLevels, &[index]) => {
                    self.texture_levels(node.detail(), index)
                }
                (Instruction::TextureSamples, &[index]) => {
                    self.texture_samples(node.detail(), index)
                }
                (Instruction::ReadAttachment, &[sample]) => {
                    self.read_attachment(node.detail(), sample)
                }
                (Instruction::SubgroupBallot, &[condition, word]) => {
                    self.subgroup_ballot(condition, word)
                }
                (Instruction::SubgroupAny, &[condition]) => self.subgroup_any(condition),
                (Instruction::SubgroupAll, &[condition]) => self.subgroup_all(condition),
                (Instruction::SubgroupShuffle, &[value, lane]) => {
                    self.subgroup_shuffle(node.detail(), value, lane)
                }
                (Instruction::SubgroupFirst, &[value]) => self.subgroup_first(value),
                (Instruction::SubgroupBarrier, &[]) => self.subgroup_barrier(),
                (Instruction::QuadBroadcast, &[value, lane]) => {
                    self.quad_broadcast(value, lane)
                }
                (Instruction::QuadSwapX, &[value]) => self.quad_swap_x(value),
                (Instruction::QuadSwapY, &[value]) => self.quad_swap_y(value),
                (Instruction::Dfdx, &[a]) => self.dfdx(a),
                (Instruction::Dfdy, &[a]) => self.dfdy(a),
                (Instruction::DfdxCoarse, &[a]) => self.dfdx_coarse(a),
                (Instruction::DfdxAny, &[a]) => self.dfdx_any(a),
                (Instruction::DfdyCoarse, &[a]) => self.dfdy_coarse(a),
                (Instruction::DfdyAny, &[a]) => self.dfdy_any(a),
                (Instruction::BarrierReduce, &[condition]) => {
                    self.barrier_reduce(node.detail(), condition)
                }
                (Instruction::BarrierResult, &[]) => self.barrier_result(),
                (Instruction::Add64, &[a, b]) => self.add64(a, b),
                (Instruction::Sub64, &[a, b]) => self.sub64(a, b),
                (Instruction::Mul64, &[a, b]) => self.mul64(a, b),
                (Instruction::Udiv64, &[a, b]) => self.udiv64(a, b),
                (Instruction::Sdiv64, &[a, b]) => self.sdiv64(a, b),
                (Instruction::Negate64If, &[a, condition]) => {
                    self.negate64_if(a, condition)
                }
                (Instruction::Shl64, &[a, count]) => self.shl64(a, count),
                (Instruction::Ushr64, &[a, count]) => self.ushr64(a, count),
                (Instruction::Sshr64, &[a, count]) => self.sshr64(a, count),
                (Instruction::Eq64, &[a, b]) => self.eq64(a, b),
                (Instruction::Ult64, &[a, b]) => self.ult64(a, b),
                (Instruction::Slt64, &[a, b]) => self.slt64(a, b),
                _ => return None,
            },
        )
    }
}
