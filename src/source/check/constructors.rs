//! Constructors, and the values that initializers in braces make.

use super::versions::Feature;
use super::*;

impl Checker<'_> {
    /// Reads from the name of a type on.
    pub(super) fn constructor(&mut self, element: Type) -> Parsed<Operand> {
        let (at, ty) = (self.advance(), self.dimensions(element)?);
        if self.token.kind != TokenKind::OpenParen {
            return Err(self.expected("`(` after this type"));
        }
        let first = self.memory.arguments.len();
        self.arguments()?;
        let result = self.build(ty, first, at);
        self.memory.arguments.truncate(first);
        Ok(result)
    }

    fn build(&mut self, ty: Type, first: usize, at: Position) -> Operand {
        if let Type::Opaque(opaque) = ty {
            return self.combine(opaque, first, at);
        }
        let mut is_poison = ty == Type::Poison;
        for index in first..self.memory.arguments.len() {
            let value = self.argument_value(index);
            self.memory.arguments[index] = value.into();
            is_poison |= value.is_poison();
        }
        match (ty, &self.memory.arguments[first..]) {
            _ if is_poison => Operand::poison(at),
            (_, [only]) if self.reinterprets(only.operand.ty, ty) => {
                self.emit_operand(Kind::Reinterpret(only.operand.node), ty, Form::Value, at)
            }
            (Type::Numeric(numeric), _) => self.build_numeric(numeric, first, at),
            (Type::Array(_) | Type::Struct(_), _) => self.aggregate(ty, first, at),
            _ => self.poisoned(
                at,
                format!("`{}` cannot be made from these arguments", self.describe(ty)),
            ),
        }
    }

    fn reinterprets(&self, from: Type, to: Type) -> bool {
        let is_address =
            |ty| ty == Type::vector(Scalar::Uint, 2) || ty == Type::vector(Scalar::Uint64, 1);
        match (from, to) {
            (Type::Reference(_), Type::Reference(_)) => true,
            (Type::Reference(_), other) | (other, Type::Reference(_)) => is_address(other),
            _ => false,
        }
    }

    /// `sampler2D(texture, sampler)`, or `sampler2D(handle)`.
    fn combine(&mut self, opaque: Opaque, first: usize, at: Position) -> Operand {
        let (ty, texture) =
            (Type::Opaque(opaque), Type::Opaque(Opaque { class: Class::Texture, ..opaque }));
        let is_sampler = |ty| {
            matches!(ty, Type::Opaque(Opaque { class: Class::Sampler | Class::SamplerShadow, .. }))
        };
        match (opaque.class, &self.memory.arguments[first..]) {
            (_, all) if all.iter().any(|it| it.operand.is_poison()) => {}
            (Class::Combined | Class::CombinedShadow, [a, b])
                if a.operand.ty == texture && is_sampler(b.operand.ty) =>
            {
                return self.emit_operand(
                    Kind::Combine(a.operand.node, b.operand.node),
                    ty,
                    Form::Place,
                    at,
                );
            }
            (Class::Combined | Class::CombinedShadow | Class::Image, [handle])
                if handle.operand.ty == Type::vector(Scalar::Uint, 2) =>
            {
                let handle = self.argument_value(first);
                if self.require(at, Feature::BINDLESS, "a constructor from a handle")
                    && !handle.is_poison()
                {
                    return self.emit_operand(Kind::Dereference(handle.node), ty, Form::Place, at);
                }
            }
            (Class::Combined | Class::CombinedShadow, _) => {
                self.error(
                    at,
                    format!(
                        "`{}` is made of a `{}` and a `sampler`",
                        self.describe(ty),
                        self.describe(texture)
                    ),
                );
            }
            (Class::Texture, _) => {
                let message = words::removed(&format!("{}()", self.text_at(at)));
                self.error(at, message).suggest(Some("texture".to_owned()));
            }
            _ => _ = self.error(at, format!("`{}` has no constructor", self.describe(ty))),
        }
        Operand::poison(at)
    }

    /// The value whose parts are in the lists from `start` on.
    pub(super) fn construct(
        &mut self,
        start: usize,
        ty: Type,
        is_constant: bool,
        at: Position,
    ) -> Operand {
        let result = self.operation(
            Kind::Construct(Span::new(start..self.tree.lists.len())),
            ty,
            is_constant,
            at,
        );
        if is_constant {
            self.tree.lists.truncate(start);
        }
        result
    }

    /// A value from one argument for each of its members, elements, columns or components.
    pub(super) fn aggregate(&mut self, mut ty: Type, first: usize, at: Position) -> Operand {
        let given = self.memory.arguments.len() - first;
        if ty == Type::Poison
            || self.memory.arguments[first..].iter().any(|it| it.operand.is_poison())
        {
            return Operand::poison(at);
        }
        if let (Type::Array(id), Some(argument)) = (ty, self.memory.arguments.get(first)) {
            let Array { element, length } = self.tree.types.array(id);
            let element = self.sized_like(element, argument.operand.ty);
            ty = self.array_of(element, if length == 0 { given as u32 } else { length }, at);
        }
        let wanted = self.tree.types.part_count(ty) as usize;
        if ty == Type::Poison {
            return Operand::poison(at);
        } else if given != wanted || given == 0 {
            let wanted = wanted.max(1);
            return self.poisoned(
                at,
                format!("`{}` is made of {wanted} values, not {given}", self.describe(ty)),
            );
        }
        let (start, mut is_constant) = (self.tree.lists.len(), true);
        for index in 0..given {
            let part = self.tree.types.part_type(ty, index).unwrap_or(Type::Poison);
            let value = self.coerce(self.memory.arguments[first + index].operand, part);
            if value.is_poison() {
                return value;
            }
            is_constant &= value.is_constant();
            self.tree.lists.push(value.node);
        }
        self.construct(start, ty, is_constant, at)
    }

    fn build_numeric(&mut self, to: Numeric, first: usize, at: Position) -> Operand {
        let (ty, end) = (Type::Numeric(to), self.memory.arguments.len());
        let (start, mut missing, mut is_constant) = (self.tree.lists.len(), to.components(), true);
        for index in first..end {
            let mut value = self.memory.arguments[index].operand;
            let Type::Numeric(from) = value.ty else {
                return self.poisoned(
                    value.at,
                    format!(
                        "`{}` cannot be made from `{}`",
                        self.describe(ty),
                        self.describe(value.ty)
                    ),
                );
            };
            let is_alone = end == first + 1;
            if is_alone
                && (from.is_scalar()
                    || from.is_matrix() && to.is_matrix()
                    || from.rows == to.rows && from.columns == to.columns)
            {
                let value = self.convert(value, to);
                return self.spread(Operand { at, ..value }, from, to);
            }
            let is_mixed =
                self.is_sksl && from.is_matrix() && !(is_alone && from.components() == 4);
            if from.is_matrix() && to.is_matrix() || is_mixed {
                return self.poisoned(
                    value.at,
                    format!("`{}` cannot be made from a matrix in this way", self.describe(ty)),
                );
            } else if missing == 0 || self.is_sksl && from.components() > missing {
                return self.refuse_count(to, first, at);
            } else if from.components() > missing {
                value = self.extract(
                    value,
                    0,
                    Type::Numeric(Numeric { rows: missing as u8, columns: 1, ..from }),
                );
            }
            missing = missing.saturating_sub(from.components());
            let value = self.convert(value, to);
            is_constant &= value.is_constant();
            self.tree.lists.push(value.node);
        }
        if missing > 0 {
            self.refuse_count(to, first, at)
        } else {
            self.construct(start, ty, is_constant, at)
        }
    }

    #[cold]
    fn refuse_count(&mut self, to: Numeric, first: usize, at: Position) -> Operand {
        let given: u32 = self.memory.arguments[first..]
            .iter()
            .filter_map(|it| it.operand.ty.numeric())
            .map(Numeric::components)
            .sum();
        let (ty, wanted) = (self.describe(Type::Numeric(to)), to.components());
        let plural = if wanted == 1 { "" } else { "s" };
        self.poisoned(
            at,
            format!("`{ty}` has {wanted} component{plural}, but its arguments have {given}"),
        )
    }

    /// Fills a vector with a scalar, or a matrix with a diagonal or with another matrix.
    fn spread(&mut self, value: Operand, from: Numeric, to: Numeric) -> Operand {
        let (ty, at) = (Type::Numeric(to), value.at);
        if (from.rows, from.columns) == (to.rows, to.columns) {
            return value;
        } else if !to.is_matrix() {
            return self.operation(Kind::Splat(value.node), ty, value.is_constant(), at);
        }
        let scalar = Type::vector(to.scalar, 1);
        let zero = self.constant(scalar, [0], at);
        let diagonal = if from.is_scalar() {
            value
        } else {
            self.constant(scalar, [fold::convert(1, Scalar::Int, to.scalar)], at)
        };
        let start = self.tree.lists.len();
        for column in 0..to.columns {
            for row in 0..to.rows {
                let part = if from.is_matrix() && column < from.columns && row < from.rows {
                    self.extract(value, (column * from.rows + row).into(), scalar)
                } else if row == column {
                    diagonal
                } else {
                    zero
                };
                self.tree.lists.push(part.node);
            }
        }
        self.construct(start, ty, value.is_constant(), at)
    }
}
