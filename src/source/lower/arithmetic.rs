//! Operators and conversions, on scalars of every type.
//!
//! A 64-bit scalar is one value here, and two words wherever it is kept.

use super::Lowerer;
use crate::Result;
use crate::ir::{self, Builder, Value};
use crate::source::tree::{Binary, Kind, NodeId, Numeric, Scalar, Span, Type, Unary};

/// A builder's method for an operation with two operands.
pub(super) type Operation = fn(&mut Builder, Value, Value) -> Value;

/// What the components of a type that is no array or struct are.
pub(super) fn scalar_of(ty: Type) -> Scalar {
    match ty {
        Type::Numeric(numeric) => numeric.scalar,
        Type::Reference(_) => Scalar::Uint64,
        _ => Scalar::Uint,
    }
}

pub(super) fn ir_type(scalar: Scalar) -> ir::Type {
    match scalar {
        Scalar::Bool => ir::Type::Bool,
        Scalar::Int => ir::Type::I32,
        Scalar::Uint => ir::Type::U32,
        Scalar::Int64 | Scalar::Uint64 => ir::Type::U64,
        Scalar::Float => ir::Type::F32,
        Scalar::Double => ir::Type::F64,
    }
}

/// The low and the high word of a 64-bit scalar.
pub(super) fn split(ir: &mut Builder, value: Value, scalar: Scalar) -> [Value; 2] {
    match scalar {
        Scalar::Double => [ir.f64_low(value), ir.f64_high(value)],
        _ => [ir.u64_low(value), ir.u64_high(value)],
    }
}

pub(super) fn join(ir: &mut Builder, [low, high]: [Value; 2], scalar: Scalar) -> Value {
    if scalar == Scalar::Double { ir.pack_f64(low, high) } else { ir.pack_u64(low, high) }
}

/// The number 1.
pub(super) fn one(ir: &mut Builder, scalar: Scalar) -> Value {
    let bits = match scalar {
        Scalar::Float => 1_f32.to_bits().into(),
        Scalar::Double => 1_f64.to_bits(),
        _ => 1,
    };
    ir.typed_constant(ir_type(scalar), bits)
}

pub(super) fn convert(ir: &mut Builder, value: Value, from: Scalar, to: Scalar) -> Value {
    use Scalar::{Bool, Double, Float, Int, Int64, Uint, Uint64};

    match (from, to) {
        (Bool, Bool) | (Float, Float) | (Double, Double) => value,
        (Int | Uint, Int | Uint) | (Int64 | Uint64, Int64 | Uint64) => value,
        (Bool, Int64 | Uint64) => {
            let word = convert(ir, value, Bool, Uint);
            ir.pack_u64(word, Value::ZERO)
        }
        (Bool, _) => {
            let (one, zero) = (one(ir, to), ir.typed_constant(ir_type(to), 0));
            ir.select(value, one, zero)
        }
        (_, Bool) => {
            let zero = ir.typed_constant(ir_type(from), 0);
            operation(Binary::NotEqual, from)(ir, value, zero)
        }
        (Int, Int64 | Uint64) => {
            let last = ir.constant(u32::BITS - 1);
            let signs = ir.sshr(value, last);
            ir.pack_u64(value, signs)
        }
        (Uint, Int64 | Uint64) => ir.pack_u64(value, Value::ZERO),
        (Int64 | Uint64, Int | Uint) => ir.u64_low(value),
        (Int, Float) => ir.i32_to_f32(value),
        (Int, Double) => ir.i32_to_f64(value),
        (Uint, Float) => ir.u32_to_f32(value),
        (Uint, Double) => ir.u32_to_f64(value),
        (Int64, Float) => ir.i64_to_f32(value),
        (Int64, Double) => ir.i64_to_f64(value),
        (Uint64, Float) => ir.u64_to_f32(value),
        (Uint64, Double) => ir.u64_to_f64(value),
        (Float, Int) => ir.f32_to_i32(value),
        (Float, Uint) => ir.f32_to_u32(value),
        (Float, Int64) => ir.f32_to_i64(value),
        (Float, Uint64) => ir.f32_to_u64(value),
        (Float, Double) => ir.f32_to_f64(value),
        (Double, Int) => ir.f64_to_i32(value),
        (Double, Uint) => ir.f64_to_u32(value),
        (Double, Int64) => ir.f64_to_i64(value),
        (Double, Uint64) => ir.f64_to_u64(value),
        (Double, Float) => ir.f64_to_f32(value),
    }
}

/// What an operator does to two scalars. A shift's count is a word.
pub(super) fn operation(operator: Binary, scalar: Scalar) -> Operation {
    match scalar {
        Scalar::Bool => on_booleans(operator),
        Scalar::Int | Scalar::Uint => on_words(operator, scalar.is_signed()),
        Scalar::Int64 | Scalar::Uint64 => on_wide_integers(operator, scalar.is_signed()),
        Scalar::Float => on_floats(operator),
        Scalar::Double => on_doubles(operator),
    }
}

/// The operation that holds where `$test` of these operands does not.
macro_rules! unless {
    ($test:ident($a:tt, $b:tt)) => {
        |ir, left, right| {
            let holds = ir.$test([left, right][$a], [left, right][$b]);
            ir.not(holds)
        }
    };
}

fn on_booleans(operator: Binary) -> Operation {
    match operator {
        Binary::And => Builder::and,
        Binary::Or => Builder::or,
        Binary::Equal => unless!(xor(0, 1)),
        _ => Builder::xor,
    }
}

fn on_words(operator: Binary, is_signed: bool) -> Operation {
    let by_sign = |signed: Operation, unsigned| if is_signed { signed } else { unsigned };
    match operator {
        Binary::Add => Builder::iadd,
        Binary::Subtract => Builder::isub,
        Binary::Multiply => Builder::imul,
        Binary::Divide => by_sign(Builder::sdiv, Builder::udiv),
        Binary::Remainder => by_sign(Builder::srem, Builder::urem),
        Binary::ShiftLeft => Builder::shl,
        Binary::ShiftRight => by_sign(Builder::sshr, Builder::ushr),
        Binary::And => Builder::bit_and,
        Binary::Or => Builder::bit_or,
        Binary::Xor => Builder::bit_xor,
        Binary::Equal => Builder::ieq,
        Binary::NotEqual => Builder::ine,
        Binary::Less => by_sign(Builder::slt, Builder::ult),
        Binary::LessEqual => by_sign(Builder::sle, Builder::ule),
        Binary::Greater => by_sign(Builder::sgt, Builder::ugt),
        Binary::GreaterEqual => by_sign(Builder::sge, Builder::uge),
    }
}

fn on_wide_integers(operator: Binary, is_signed: bool) -> Operation {
    fn wordwise(ir: &mut Builder, operation: Operation, a: Value, b: Value) -> Value {
        let [a, b] = [a, b].map(|operand| split(ir, operand, Scalar::Uint64));
        let words = [0, 1].map(|word| operation(ir, a[word], b[word]));
        join(ir, words, Scalar::Uint64)
    }
    fn remainder(ir: &mut Builder, divide: Operation, a: Value, b: Value) -> Value {
        let quotient = divide(ir, a, b);
        let taken = ir.mul64(quotient, b);
        ir.sub64(a, taken)
    }
    match (operator, is_signed) {
        (Binary::Add, _) => Builder::add64,
        (Binary::Subtract, _) => Builder::sub64,
        (Binary::Multiply, _) => Builder::mul64,
        (Binary::Divide, true) => Builder::sdiv64,
        (Binary::Divide, false) => Builder::udiv64,
        (Binary::Remainder, true) => |ir, a, b| remainder(ir, Builder::sdiv64, a, b),
        (Binary::Remainder, false) => |ir, a, b| remainder(ir, Builder::udiv64, a, b),
        (Binary::ShiftLeft, _) => Builder::shl64,
        (Binary::ShiftRight, true) => Builder::sshr64,
        (Binary::ShiftRight, false) => Builder::ushr64,
        (Binary::And, _) => |ir, a, b| wordwise(ir, Builder::bit_and, a, b),
        (Binary::Or, _) => |ir, a, b| wordwise(ir, Builder::bit_or, a, b),
        (Binary::Xor, _) => |ir, a, b| wordwise(ir, Builder::bit_xor, a, b),
        (Binary::Equal, _) => Builder::eq64,
        (Binary::NotEqual, _) => unless!(eq64(0, 1)),
        (Binary::Less, true) => Builder::slt64,
        (Binary::Less, false) => Builder::ult64,
        (Binary::LessEqual, true) => unless!(slt64(1, 0)),
        (Binary::LessEqual, false) => unless!(ult64(1, 0)),
        (Binary::Greater, true) => |ir, a, b| ir.slt64(b, a),
        (Binary::Greater, false) => |ir, a, b| ir.ult64(b, a),
        (Binary::GreaterEqual, true) => unless!(slt64(0, 1)),
        (Binary::GreaterEqual, false) => unless!(ult64(0, 1)),
    }
}

fn on_floats(operator: Binary) -> Operation {
    match operator {
        Binary::Add => Builder::fadd,
        Binary::Subtract => Builder::fsub,
        Binary::Multiply => Builder::fmul,
        Binary::Divide => Builder::div,
        Binary::Equal => Builder::feq,
        Binary::Less => Builder::flt,
        Binary::LessEqual => Builder::fle,
        Binary::Greater => Builder::fgt,
        Binary::GreaterEqual => Builder::fge,
        _ => Builder::fne,
    }
}

fn on_doubles(operator: Binary) -> Operation {
    match operator {
        Binary::Add => Builder::dadd,
        Binary::Subtract => |ir, a, b| {
            let negated = ir.dneg(b);
            ir.dadd(a, negated)
        },
        Binary::Multiply => Builder::dmul,
        Binary::Divide => Builder::ddiv,
        Binary::Equal => Builder::deq,
        Binary::Less => Builder::dlt,
        Binary::LessEqual => Builder::dle,
        Binary::Greater => |ir, a, b| ir.dlt(b, a),
        Binary::GreaterEqual => |ir, a, b| ir.dle(b, a),
        _ => unless!(deq(0, 1)),
    }
}

impl Lowerer<'_> {
    pub(super) fn unary(&mut self, operator: Unary, operand: NodeId) -> Result<u32> {
        let (ty, operand) = (self.node(operand).ty, self.value(operand)?);
        let apply: fn(&mut Builder, Value) -> Value = match (operator, scalar_of(ty)) {
            (_, Scalar::Bool) => Builder::not,
            (_, Scalar::Float) => Builder::fneg,
            (_, Scalar::Double) => Builder::dneg,
            (Unary::Negate, Scalar::Int | Scalar::Uint) => Builder::ineg,
            (Unary::Negate, _) => |ir, a| ir.negate64_if(a, Value::TRUE),
            (Unary::Not, Scalar::Int | Scalar::Uint) => Builder::bit_not,
            (Unary::Not, _) => |ir, a| {
                let words = split(ir, a, Scalar::Uint64).map(|word| ir.bit_not(word));
                join(ir, words, Scalar::Uint64)
            },
        };
        Ok(self.map(ty, |this, index| {
            let component = this.component(operand, index);
            apply(this.ir, component)
        }))
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        left: NodeId,
        right: NodeId,
        ty: Type,
    ) -> Result<u32> {
        let apply = operation(operator, scalar_of(self.node(left).ty));
        let has_wide_count = matches!(operator, Binary::ShiftLeft | Binary::ShiftRight)
            && scalar_of(self.node(right).ty).bytes() == 8;
        let (left, right) = (self.value(left)?, self.value(right)?);
        Ok(self.map(ty, |this, index| {
            let (a, b) = (this.component(left, index), this.component(right, index));
            let b = if has_wide_count { this.ir.u64_low(b) } else { b };
            apply(this.ir, a, b)
        }))
    }

    pub(super) fn product(&mut self, mut left: NodeId, right: NodeId) -> Result<u32> {
        let (mut shape, mut right) = (self.shape(right), self.value(right)?);
        // `A * (B * v)` takes less than half the products of `(A * B) * v`.
        while self.own.may_regroup
            && !shape.is_matrix()
            && let Kind::Product(first, second) = self.node(left).kind
            && self.shape(first).is_matrix()
            && self.shape(second).is_matrix()
        {
            let start = self.times(second, right, shape)?;
            (left, right, shape.rows) = (first, Span(start, self.mark()), self.shape(second).rows);
            self.own.has_regrouped = true;
        }
        self.times(left, right, shape)
    }

    fn shape(&self, id: NodeId) -> Numeric {
        self.node(id).ty.numeric().unwrap_or(Numeric::new(Scalar::Float, 1, 1))
    }

    /// The product of `left` and a value of this `shape`.
    fn times(&mut self, left: NodeId, right: Span, shape: Numeric) -> Result<u32> {
        let Numeric { scalar, rows: terms, columns, .. } = shape;
        // A vector on the left is one row.
        let rows = u32::from(if self.shape(left).is_matrix() { self.shape(left).rows } else { 1 });
        let [add, multiply] = [Binary::Add, Binary::Multiply].map(|it| operation(it, scalar));
        let left = self.value(left)?;
        let (start, terms) = (self.mark(), u32::from(terms));
        for column in 0..u32::from(columns) {
            for row in 0..rows {
                let mut sum = Value::NONE;
                for term in 0..terms {
                    let a = self.component(left, term * rows + row);
                    let b = self.component(right, column * terms + term);
                    let product = multiply(self.ir, a, b);
                    sum = if term == 0 { product } else { add(self.ir, sum, product) };
                }
                self.own.values.push(sum);
            }
        }
        Ok(start)
    }

    pub(super) fn all_equal(&mut self, left: NodeId, right: NodeId) -> Result<u32> {
        let (ty, left, right) = (self.node(left).ty, self.value(left)?, self.value(right)?);
        self.charge(left.len())?;
        let (mut all, mut next) = (None, 0);
        self.for_each_run(ty, &mut |this, scalar, count| {
            for index in next..next + count {
                let (a, b) = (this.component(left, index), this.component(right, index));
                let is_equal = operation(Binary::Equal, scalar)(this.ir, a, b);
                all = Some(all.map_or(is_equal, |earlier| this.ir.and(earlier, is_equal)));
            }
            next += count;
        });
        Ok(self.add_value(&[all.unwrap_or(Value::TRUE)]).0)
    }
}
