//! Implicit conversions, and how each language ranks them.

use super::*;

/// SkSL ranks any number of widening conversions above one that narrows.
const NARROWING: u32 = 1 << 16;

impl Checker<'_> {
    /// How far a value's components are from those of `to`, if they convert at all. 0 is best.
    #[inline]
    pub(super) fn scalar_cost(&self, from: Numeric, is_literal: bool, to: Numeric) -> Option<u32> {
        use Scalar::*;
        let features = &self.features;
        match (from.scalar, to.scalar) {
            (Int | Uint, Int | Uint | Float) if is_literal => Some(0),
            (Float, Float) if is_literal => Some(if to.is_narrow { 1 } else { 2 }),
            (a, b) if a == b => Some(match (from.is_narrow, to.is_narrow) {
                (true, false) => 1,
                (false, true) => NARROWING,
                _ => 0,
            }),
            (Float, Double) if features.doubles => Some(1),
            (Int | Uint, Float) if features.int_to_float => Some(2),
            (Int, Uint) if features.int_to_uint => Some(2),
            (Int, Int64) | (Int | Uint | Int64, Uint64) if features.int64 => Some(2),
            (Int | Uint | Int64 | Uint64, Double) if features.doubles => Some(3),
            _ => None,
        }
    }

    /// The same for whole types.
    #[inline]
    pub(super) fn cost(&self, from: Type, is_literal: bool, to: Type) -> Option<u32> {
        match (from, to) {
            (Type::Numeric(a), Type::Numeric(b)) if (a.rows, a.columns) == (b.rows, b.columns) => {
                self.scalar_cost(a, is_literal, b)
            }
            (Type::Array(a), Type::Array(b)) if self.is_sksl => {
                let (a, b) = (self.tree.types.array(a), self.tree.types.array(b));
                self.cost(a.element, false, b.element).filter(|_| a.length == b.length)
            }
            _ => self.tree.types.same(from, to).then_some(0),
        }
    }

    /// Of the two, the one whose scalar type both operands take on.
    #[inline]
    pub(super) fn common_scalar(
        &self,
        left: Operand,
        a: Numeric,
        right: Operand,
        b: Numeric,
    ) -> Option<Numeric> {
        if a.scalar == b.scalar && !self.is_sksl {
            return Some(a);
        }
        let to_right = self.scalar_cost(a, left.is_literal, b);
        let to_left = self.scalar_cost(b, right.is_literal, a);
        match (to_right, to_left) {
            (None, None) => None,
            (Some(_), None) => Some(b),
            (None, Some(_)) => Some(a),
            _ if left.is_literal != right.is_literal => Some(if left.is_literal { b } else { a }),
            _ => Some(if to_right < to_left || a.scalar < b.scalar { b } else { a }),
        }
    }

    /// The type that two operands of `==` or `?:` take on.
    pub(super) fn common_type(&self, left: Operand, right: Operand) -> Option<Type> {
        match (left.ty, right.ty) {
            (Type::Numeric(a), Type::Numeric(b)) if (a.rows, a.columns) == (b.rows, b.columns) => {
                self.common_scalar(left, a, right, b).map(Type::Numeric)
            }
            (a, b) => self.cost(a, false, b).map(|_| b),
        }
    }

    /// A numeric value with the scalar type of `to`, in its own shape. It adds one node at most.
    #[inline]
    pub(super) fn convert(&mut self, value: Operand, to: Numeric) -> Operand {
        let Type::Numeric(from) = value.ty else { return value };
        let ty = Type::Numeric(Numeric { rows: from.rows, columns: from.columns, ..to });
        if value.is_literal && to.scalar.is_integer() {
            self.check_range(value, to);
        }
        if from.scalar == to.scalar {
            return Operand { ty, is_literal: false, ..value };
        }
        self.operation(Kind::Convert(value.node), ty, value.is_constant(), value.at)
    }

    fn check_range(&mut self, literal: Operand, to: Numeric) {
        let bits = if to.is_narrow { 16 } else { 32 };
        let range =
            if to.scalar.is_signed() { -(1 << (bits - 1))..1 << (bits - 1) } else { 0..1 << bits };
        if let Some(value) = self.integer_value(literal).filter(|value| !range.contains(value)) {
            let ty = self.describe(Type::Numeric(Numeric { rows: 1, columns: 1, ..to }));
            self.error(literal.at, format!("{value} is out of range for `{ty}`"));
        }
    }

    /// A value as this type, to which it must convert implicitly.
    #[inline]
    pub(super) fn coerce(&mut self, value: Operand, ty: Type) -> Operand {
        if value.ty == ty && !value.is_literal {
            return value;
        }
        match (self.cost(value.ty, value.is_literal, ty), ty) {
            (Some(_), Type::Numeric(to)) => self.convert(value, to),
            (Some(_), _) => Operand { ty, ..value },
            (None, _) => self.refuse_type(value, ty),
        }
    }

    #[cold]
    fn refuse_type(&mut self, value: Operand, ty: Type) -> Operand {
        if !value.is_poison() && ty != Type::Poison {
            let (from, to) = (self.describe(value.ty), self.describe(ty));
            let help = value.ty.numeric().zip(ty.numeric()).map(|(a, b)| match (a.rows, b.rows) {
                (wide, narrow) if wide > narrow && !a.is_matrix() && !b.is_matrix() => {
                    format!(
                        "take the components that you need, as in `.{}`",
                        &"xyzw"[..narrow.into()]
                    )
                }
                (narrow @ 2.., wide) if narrow < wide && !a.is_matrix() && !b.is_matrix() => {
                    format!(
                        "add the missing components, as in `{to}(v{})`",
                        ", 1".repeat((wide - narrow).into())
                    )
                }
                _ => format!("convert it with `{to}(...)`"),
            });
            let problem = self.error(value.at, format!("expected `{to}`, found `{from}`"));
            if let Some(help) = help {
                problem.help(help);
            }
        }
        Operand::poison(value.at)
    }

    /// A value that must be one `int` or `uint`.
    pub(super) fn index_value(&mut self, operand: Operand, what: &str) -> Operand {
        let value = self.value(operand);
        match value.ty {
            Type::Numeric(Numeric { scalar: Scalar::Int | Scalar::Uint, rows: 1, .. })
            | Type::Poison => value,
            ty => self.poisoned(
                value.at,
                format!("{what} must be an `int` or a `uint`, not `{}`", self.describe(ty)),
            ),
        }
    }
}
