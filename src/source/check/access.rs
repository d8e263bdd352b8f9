//! Indices, members, swizzles and methods.

use super::places::Owner;
use super::syntax::closest;
use super::types::Sizing;
use super::versions::Feature;
use super::*;

/// In a swizzle of SkSL, what stands for `0`. The next stands for `1`.
const ZERO: u8 = 4;

impl Checker<'_> {
    pub(super) fn extract(&mut self, whole: Operand, first: u32, ty: Type) -> Operand {
        self.operation(Kind::Extract(whole.node, first), ty, whole.is_constant(), whole.at)
    }

    pub(super) fn index(&mut self, whole: Operand, index: Operand) -> Operand {
        let index = self.index_value(index, "an index");
        if whole.is_poison() || index.is_poison() {
            return Operand::poison(whole.at);
        }
        let Some(ty) =
            self.tree.types.part_type(whole.ty, 0).filter(|_| !matches!(whole.ty, Type::Struct(_)))
        else {
            return self
                .poisoned(whole.at, format!("`{}` cannot be indexed", self.describe(whole.ty)));
        };
        let known = self.integer_value(index);
        if !self.check_index(whole, index, known) {
            return Operand::poison(whole.at);
        }
        let kind = match (self.node(whole.node).kind, known) {
            (_, Some(known)) if whole.form != Form::Place => {
                let part = self.extract(whole, known as u32 * self.tree.types.components(ty), ty);
                return Operand {
                    form: if index.is_constant() { part.form } else { Form::Value },
                    ..part
                };
            }
            (_, None) if whole.form != Form::Place => {
                return self.emit_operand(
                    Kind::Element(whole.node, index.node),
                    ty,
                    Form::Value,
                    whole.at,
                );
            }
            (Kind::Components(vector, swizzle), Some(known)) => {
                Kind::Components(vector, [swizzle[known as usize]; 4])
            }
            (Kind::Components(vector, _), None)
                if self.tree.types.part_count(self.node(vector).ty) == 1 =>
            {
                Kind::Components(vector, [0; 4])
            }
            (Kind::Components(vector, swizzle), None) => {
                let table =
                    self.constant(Type::vector(Scalar::Int, 4), swizzle.map(u64::from), index.at);
                Kind::Index(
                    vector,
                    self.emit(Kind::Element(table.node, index.node), Type::INT, index.at),
                )
            }
            _ => Kind::Index(whole.node, index.node),
        };
        self.emit_operand(kind, ty, Form::Place, whole.at)
    }

    fn check_index(&mut self, whole: Operand, index: Operand, known: Option<i64>) -> bool {
        let length = self.tree.types.part_count(whole.ty);
        let sizing =
            self.open_array(whole.ty).map(|id| &mut self.memory.sizings[usize::from(id.0)]);
        let message = match (known, sizing) {
            (Some(known), _)
                if known < 0
                    || known >= if length == 0 { limits::COMPONENTS } else { length }.into() =>
            {
                format!("the index {known} is out of range for `{}`", self.describe(whole.ty))
            }
            (Some(known), Some(Sizing::ByUse(least) | Sizing::ByStage(least))) => {
                *least = (*least).max(known as u32 + 1);
                return true;
            }
            (Some(_), _) => return true,
            (None, Some(Sizing::ByUse(_))) => {
                "an array needs a size before an index that is not constant".into()
            }
            (None, _) => {
                self.effects += 1;
                match self.root(whole.node).owner {
                    Owner::Local(id) => self.tree.locals[id.0 as usize].is_indexed = true,
                    Owner::Global(id) => self.global(id).is_indexed = true,
                    _ => {}
                }
                return true;
            }
        };
        self.error(index.at, message);
        false
    }

    pub(super) fn member(&mut self, whole: Operand, number: u32) -> Operand {
        let Type::Struct(id) = whole.ty else { return Operand::poison(whole.at) };
        let Member { ty, first_component, .. } = self.tree.types.members(id)[number as usize];
        match whole.form {
            _ if ty == Type::Poison => Operand::poison(whole.at),
            Form::Place => {
                self.emit_operand(Kind::Member(whole.node, number), ty, Form::Place, whole.at)
            }
            _ => self.extract(whole, first_component, ty),
        }
    }

    /// Reads from a `.` on.
    pub(super) fn selection(&mut self, mut whole: Operand) -> Parsed<Operand> {
        self.advance();
        if self.token.kind != TokenKind::Name {
            return Err(self.expected("a member or a swizzle"));
        } else if self.peek(1).kind == TokenKind::OpenParen {
            return self.nested(|this| this.method(whole));
        }
        let (name, at) = (self.token.symbol(), self.advance());
        if let Type::Reference(id) = whole.ty {
            let address = self.value(whole);
            self.effects += 1;
            whole = self.emit_operand(
                Kind::Dereference(address.node),
                Type::Struct(id),
                Form::Place,
                whole.at,
            );
        }
        let Type::Struct(id) = whole.ty else { return Ok(self.swizzle(whole, at)) };
        Ok(match self.tree.types.members(id).iter().position(|member| member.name == name) {
            Some(number) => self.member(whole, number as u32),
            None => self.refuse_member(id, at),
        })
    }

    #[cold]
    fn refuse_member(&mut self, id: StructId, at: Position) -> Operand {
        let (name, members) = (self.text_at(at), self.tree.types.members(id));
        let suggestion = closest(name, members.iter().map(|member| self.name(member.name)));
        self.error(at, format!("`{}` has no member `{name}`", self.describe(Type::Struct(id))))
            .suggest(suggestion);
        Operand::poison(at)
    }

    fn method(&mut self, object: Operand) -> Parsed<Operand> {
        let (at, first) = (self.advance(), self.memory.arguments.len());
        self.memory.arguments.push(object.into());
        self.arguments()?;
        let has_arguments = self.memory.arguments.len() > first + 1;
        let result = match (self.text_at(at), object.ty, self.library.find("$eval")) {
            (_, Type::Poison, _) => object,
            ("length", ..) if !self.is_sksl && !has_arguments => self.length(object, at),
            ("length", ..) if !self.is_sksl => self.poisoned(at, "`length()` takes no arguments"),
            (
                "eval",
                Type::Opaque(Opaque { class: Class::Child, .. }),
                Some(Entry::Function(eval)),
            ) => self.resolve_call(Symbol::default(), Some(eval), first, at),
            (name, ty, _) => {
                self.poisoned(at, format!("`{}` has no method `{name}`", self.describe(ty)))
            }
        };
        self.memory.arguments.truncate(first);
        Ok(Operand { at: object.at, ..result })
    }

    fn length(&mut self, object: Operand, at: Position) -> Operand {
        let length = self.tree.types.part_count(object.ty);
        match object.ty {
            Type::Array(id) if length == 0 => {
                let is_descriptors = matches!(self.node(object.node).kind, Kind::Global(_));
                if self.memory.sizings[usize::from(id.0)] == Sizing::AtRunTime && !is_descriptors {
                    return self.emit_operand(
                        Kind::Length(object.node),
                        Type::INT,
                        Form::Value,
                        at,
                    );
                }
                return self.poisoned(at, "this array has no size yet");
            }
            Type::Array(_) => {}
            Type::Numeric(numeric) if !numeric.is_scalar() => {
                self.require(at, Feature::PACK_420, "the `length()` of a vector or a matrix");
            }
            ty => return self.poisoned(at, format!("`{}` has no `length()`", self.describe(ty))),
        }
        self.constant(Type::INT, [length.into()], at)
    }

    /// The components that the letters at `at` name, and how many they are.
    fn components(&self, vector: Numeric, at: Position) -> Result<(Swizzle, u8), &'static str> {
        let text = self.text_at(at).as_bytes();
        let letters = text.strip_prefix(b".").unwrap_or(text);
        let (mut swizzle, mut sets) = ([0; 4], 0_u8);
        for (index, &letter) in letters.iter().enumerate() {
            let (set, component) = match letter {
                b'x'..=b'z' => (1, letter - b'x'),
                b'w' => (1, 3),
                b'0' | b'1' if self.is_sksl => (0, letter - b'0' + ZERO),
                _ => {
                    let known = if self.is_sksl { &b"rgbastpqLTRB"[..] } else { b"rgbastpq" };
                    let found = known.iter().position(|&it| it == letter);
                    let found =
                        found.ok_or("its letters must be from `xyzw`, `rgba` or `stpq`")? as u8;
                    (2 << (found / 4), found % 4)
                }
            };
            if set != 0 && component >= vector.rows {
                return Err("it names a component past the last");
            }
            sets |= set;
            *swizzle.get_mut(index).ok_or("it has over four components")? = component;
        }
        match sets.count_ones() {
            0 => Err("it names no component"),
            1 => Ok((swizzle, letters.len() as u8)),
            _ => Err("it mixes the sets `xyzw`, `rgba` and `stpq`"),
        }
    }

    pub(super) fn swizzle(&mut self, whole: Operand, at: Position) -> Operand {
        let parsed = match whole.ty {
            Type::Poison => return whole,
            Type::Numeric(it)
                if it.is_scalar() && !self.is_sksl && !self.has(Feature::PACK_420) =>
            {
                Err("a scalar has swizzles only from GLSL 420")
            }
            Type::Numeric(it) if !it.is_matrix() => {
                self.components(it, at).map(|found| (it, found))
            }
            _ => Err("it is no vector or struct"),
        };
        let (vector, (swizzle, rows)) = match parsed {
            Ok(parsed) => parsed,
            Err(cause) => return self.refuse_swizzle(whole, cause, at),
        };
        let ty = Type::Numeric(Numeric { rows, ..vector });
        if swizzle.iter().any(|&component| component >= ZERO) {
            return self.swizzle_with_constants(whole, vector, &swizzle[..rows.into()], ty);
        }
        let kind = match (whole.form, self.node(whole.node).kind) {
            (Form::Place, Kind::Components(vector, inner)) => {
                Kind::Components(vector, swizzle.map(|it| inner[usize::from(it)]))
            }
            (Form::Place, _) => Kind::Components(whole.node, swizzle),
            _ => {
                return self.operation(
                    Kind::Swizzle(whole.node, swizzle),
                    ty,
                    whole.is_constant(),
                    whole.at,
                );
            }
        };
        self.emit_operand(kind, ty, Form::Place, whole.at)
    }

    #[cold]
    fn refuse_swizzle(&mut self, whole: Operand, cause: &str, at: Position) -> Operand {
        let (ty, text) = (self.describe(whole.ty), self.text_at(at).trim_start_matches('.'));
        self.poisoned(at, format!("`{ty}` has no `.{text}`: {cause}"))
    }

    fn swizzle_with_constants(
        &mut self,
        whole: Operand,
        vector: Numeric,
        swizzle: &[u8],
        ty: Type,
    ) -> Operand {
        let (whole, scalar) = (self.value(whole), Type::Numeric(Numeric { rows: 1, ..vector }));
        let start = self.tree.lists.len();
        for &component in swizzle {
            let part = match component.checked_sub(ZERO) {
                Some(value) => self.constant(
                    scalar,
                    [fold::convert(value.into(), Scalar::Int, vector.scalar)],
                    whole.at,
                ),
                None => self.extract(whole, component.into(), scalar),
            };
            self.tree.lists.push(part.node);
        }
        self.construct(start, ty, whole.is_constant(), whole.at)
    }
}
