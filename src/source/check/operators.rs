//! The types of operators.

use super::*;

/// For an assignment's token: the operator that it applies, or `Assign` itself.
#[inline]
pub(super) fn assigned_operator(kind: TokenKind) -> Option<TokenKind> {
    use TokenKind::*;
    Some(match kind {
        Assign => Assign,
        PlusAssign => Plus,
        MinusAssign => Minus,
        StarAssign => Star,
        SlashAssign => Slash,
        PercentAssign => Percent,
        ShiftLeftAssign => ShiftLeft,
        ShiftRightAssign => ShiftRight,
        AmpersandAssign => Ampersand,
        BarAssign => Bar,
        CaretAssign => Caret,
        _ => return None,
    })
}

fn operation_of(kind: TokenKind) -> Binary {
    match kind {
        TokenKind::Plus => Binary::Add,
        TokenKind::Minus => Binary::Subtract,
        TokenKind::Star => Binary::Multiply,
        TokenKind::Slash => Binary::Divide,
        TokenKind::Percent => Binary::Remainder,
        TokenKind::ShiftLeft => Binary::ShiftLeft,
        TokenKind::ShiftRight => Binary::ShiftRight,
        TokenKind::Ampersand | TokenKind::And => Binary::And,
        TokenKind::Bar | TokenKind::Or => Binary::Or,
        TokenKind::Less => Binary::Less,
        TokenKind::LessEqual => Binary::LessEqual,
        TokenKind::Greater => Binary::Greater,
        TokenKind::GreaterEqual => Binary::GreaterEqual,
        TokenKind::Equal => Binary::Equal,
        TokenKind::NotEqual => Binary::NotEqual,
        _ => Binary::Xor,
    }
}

/// The rows and columns of a product of linear algebra.
fn product_shape(a: Numeric, b: Numeric) -> Option<(u8, u8)> {
    match a.columns {
        1 => (a.rows == b.rows).then_some((b.columns, 1)),
        columns => (columns == b.rows).then_some((a.rows, b.columns)),
    }
}

impl Checker<'_> {
    /// Applies an operator to two values.
    #[inline]
    pub(super) fn binary(
        &mut self,
        left: Operand,
        kind: TokenKind,
        right: Operand,
        at: Position,
    ) -> Operand {
        self.try_binary(left, kind, right, at)
            .unwrap_or_else(|| self.refuse_binary(left, kind, right, at))
    }

    fn try_binary(
        &mut self,
        left: Operand,
        kind: TokenKind,
        right: Operand,
        at: Position,
    ) -> Option<Operand> {
        use TokenKind::*;
        if matches!(kind, Equal | NotEqual) {
            return self.equality(left, kind, right, at);
        }
        let (a, b) = (left.ty.numeric()?, right.ty.numeric()?);
        let is_shift = matches!(kind, ShiftLeft | ShiftRight);
        let common = if is_shift { a } else { self.common_scalar(left, a, right, b)? };
        let are_scalars = a.is_scalar() && b.is_scalar();
        let is_allowed = match kind {
            Plus | Minus | Star | Slash => common.scalar != Scalar::Bool,
            And | Or | Xor => common.scalar == Scalar::Bool && are_scalars,
            Less | LessEqual | Greater | GreaterEqual => {
                common.scalar != Scalar::Bool && are_scalars
            }
            _ if is_shift => {
                a.scalar.is_integer() && b.scalar.is_integer() && (b.is_scalar() || !a.is_scalar())
            }
            _ => common.scalar.is_integer(),
        };
        let is_product =
            kind == Star && !a.is_scalar() && !b.is_scalar() && (a.is_matrix() || b.is_matrix());
        let (rows, columns) = match () {
            () if !is_allowed => return None,
            () if is_product => product_shape(a, b)?,
            () if a.is_scalar() => (b.rows, b.columns),
            () if b.is_scalar() || (a.rows, a.columns) == (b.rows, b.columns) => {
                (a.rows, a.columns)
            }
            () => return None,
        };
        let is_literal =
            left.is_literal && right.is_literal && kind.precedence() != Less.precedence();
        let left = self.convert(left, common);
        let right = if is_shift { right } else { self.convert(right, common) };
        if self.is_sksl && matches!(kind, Slash | Percent) && self.has_zero(right) {
            return Some(self.poisoned(at, "this divides by zero"));
        }
        let ty = match kind {
            Less | LessEqual | Greater | GreaterEqual => Type::BOOL,
            _ => Type::Numeric(Numeric { rows, columns, ..common }),
        };
        let node = match is_product {
            true => Kind::Product(left.node, right.node),
            false => Kind::Binary(operation_of(kind), left.node, right.node),
        };
        let result = self.operation(node, ty, left.is_constant() && right.is_constant(), at);
        Some(Operand { is_literal, at: left.at, ..result })
    }

    fn has_zero(&self, operand: Operand) -> bool {
        let sign =
            if operand.ty.numeric().is_some_and(|it| it.scalar.is_float()) { 1 << 31 } else { 0 };
        operand.is_constant()
            && self.tree.constants[self.constant_span(operand.node).range()]
                .iter()
                .any(|bits| bits & !sign == 0)
    }

    fn equality(
        &mut self,
        left: Operand,
        kind: TokenKind,
        right: Operand,
        at: Position,
    ) -> Option<Operand> {
        let ty = self
            .common_type(left, right)
            .filter(|ty| !matches!(ty, Type::Poison | Type::Reference(_)))?;
        let (left, right) = (self.coerce(left, ty), self.coerce(right, ty));
        let is_constant = left.is_constant() && right.is_constant();
        let result = if ty.numeric().is_some_and(Numeric::is_scalar) {
            self.operation(
                Kind::Binary(operation_of(kind), left.node, right.node),
                Type::BOOL,
                is_constant,
                at,
            )
        } else {
            let equal =
                self.operation(Kind::AllEqual(left.node, right.node), Type::BOOL, is_constant, at);
            match kind {
                TokenKind::Equal => equal,
                _ => self.operation(
                    Kind::Unary(Unary::Not, equal.node),
                    Type::BOOL,
                    equal.is_constant(),
                    at,
                ),
            }
        };
        Some(Operand { at: left.at, ..result })
    }

    #[cold]
    fn refuse_binary(
        &mut self,
        left: Operand,
        kind: TokenKind,
        right: Operand,
        at: Position,
    ) -> Operand {
        use TokenKind::*;
        if left.is_poison() || right.is_poison() {
            return Operand::poison(left.at);
        }
        let help = match (kind, left.ty.numeric().zip(right.ty.numeric())) {
            (_, None) => None,
            (And | Or | Xor, _) => Some("it takes two `bool`s"),
            (Percent, Some((a, b))) if a.scalar.is_float() || b.scalar.is_float() => {
                Some("use `mod(x, y)` for floats")
            }
            (Ampersand | Bar | Caret | ShiftLeft | ShiftRight, Some((a, b)))
                if !a.scalar.is_integer() || !b.scalar.is_integer() =>
            {
                Some("it takes integers")
            }
            (Less | LessEqual | Greater | GreaterEqual, Some((a, b)))
                if !a.is_scalar() || !b.is_scalar() =>
            {
                Some("compare vectors with `lessThan()` and the like")
            }
            (_, Some((a, b))) if self.common_scalar(left, a, right, b).is_none() => {
                Some("convert one side with a constructor, such as `float(x)`")
            }
            (_, Some((a, b))) if a.rows != b.rows => {
                Some("make the sizes agree, with a swizzle or a constructor")
            }
            _ => None,
        };
        let (a, b) = (self.describe(left.ty), self.describe(right.ty));
        let problem =
            self.error(at, format!("`{}` cannot be applied to `{a}` and `{b}`", self.text_at(at)));
        if let Some(help) = help {
            problem.help(help);
        }
        Operand::poison(left.at)
    }

    pub(super) fn prefix(&mut self, kind: TokenKind, operand: Operand, at: Position) -> Operand {
        let mut operand = self.value(operand);
        let is_allowed = operand.ty.numeric().is_some_and(|numeric| match kind {
            TokenKind::Bang => operand.ty == Type::BOOL,
            TokenKind::Tilde => numeric.scalar.is_integer(),
            _ => numeric.scalar != Scalar::Bool,
        });
        if !is_allowed {
            return self.refuse_unary(operand, at);
        } else if kind == TokenKind::Plus {
            return Operand { at, ..operand };
        } else if kind == TokenKind::Minus
            && operand.is_literal
            && self.integer_value(operand) == Some(1 << 31)
        {
            operand.ty = Type::INT;
        }
        let operation = if kind == TokenKind::Minus { Unary::Negate } else { Unary::Not };
        let result = self.operation(
            Kind::Unary(operation, operand.node),
            operand.ty,
            operand.is_constant(),
            at,
        );
        Operand { is_literal: operand.is_literal, ..result }
    }

    #[cold]
    fn refuse_unary(&mut self, operand: Operand, at: Position) -> Operand {
        if !operand.is_poison() {
            self.error(
                at,
                format!(
                    "`{}` cannot be applied to `{}`",
                    self.text_at(at),
                    self.describe(operand.ty)
                ),
            );
        }
        Operand::poison(at)
    }

    /// Applies the `++` or `--` at `at`.
    pub(super) fn step(&mut self, place: Operand, at: Position, is_prefix: bool) -> Operand {
        let Some(numeric) = place.ty.numeric().filter(|it| it.scalar != Scalar::Bool) else {
            return self.refuse_unary(place, at);
        };
        if !self.check_writable(place, at) {
            return Operand::poison(place.at);
        }
        let (old, one) = (self.value(place), fold::convert(1, Scalar::Int, numeric.scalar));
        let one = self.constant(Type::vector(numeric.scalar, 1), [one], at);
        let operation = if self.token_at(at).kind == TokenKind::Increment {
            Binary::Add
        } else {
            Binary::Subtract
        };
        let new = self.emit_operand(
            Kind::Binary(operation, old.node, one.node),
            place.ty,
            Form::Value,
            at,
        );
        self.store(place, new, at);
        if is_prefix { new } else { old }
    }

    pub(super) fn assign(
        &mut self,
        place: Operand,
        operator: TokenKind,
        value: Operand,
        at: Position,
    ) -> Operand {
        let mut value = self.value(value);
        if !self.check_writable(place, at) {
            return Operand::poison(place.at);
        }
        if operator != TokenKind::Assign {
            let old = self.value(place);
            value = self.binary(old, operator, value, at);
        }
        let value = self.coerce(Operand { at, ..value }, place.ty);
        self.store(place, value, at);
        Operand { form: Form::Value, at: place.at, ..value }
    }

    pub(super) fn store(&mut self, place: Operand, value: Operand, at: Position) {
        self.effects += 1;
        self.emit_statement(Kind::Store(place.node, value.node), at);
    }
}
