//! Tells declarations apart, and reads variables with their initializers.

use super::places::LocalFacts;
use super::qualifiers::{Allowed, Qualified};
use super::scope::Entity;
use super::types::Sizing;
use super::versions::Feature;
use super::words::Keyword;
use super::*;

/// One name of a declaration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Declarator {
    pub name: Symbol,
    pub at: Position,
    pub ty: Type,
    /// A value of that type, or poison.
    pub value: Option<Operand>,
}

impl Checker<'_> {
    pub(super) fn external_declaration(&mut self) -> Parsed<()> {
        if self.accept(TokenKind::Semicolon) { Ok(()) } else { self.declaration() }
    }

    /// Whether a statement that starts here is a declaration.
    pub(super) fn starts_declaration(&self) -> bool {
        if self.token.kind != TokenKind::Name {
            return false;
        } else if self.type_named(self.token).is_none() {
            return match self.keyword() {
                None => self.is_name(self.token) && self.is_name(self.peek(1)),
                Some(Keyword::Struct | Keyword::DefaultPrecision) => true,
                Some(_) => self.starts_qualifier(),
            };
        }
        let mut next = Position(self.at.0 + 1);
        while self.token_at(next).kind == TokenKind::OpenBracket {
            next = self.after_brackets(next, 0);
        }
        self.token_at(next).kind != TokenKind::OpenParen
    }

    pub(super) fn declaration(&mut self) -> Parsed<()> {
        if self.keyword() == Some(Keyword::DefaultPrecision) {
            return self.default_precision();
        }
        let qualified = self.qualifiers()?;
        if !qualified.is_empty() && !self.is_sksl {
            let is_global = self.flow.function.is_none();
            match (self.token.kind, self.peek(1).kind) {
                (TokenKind::Semicolon, _) if is_global => return self.default_layout(&qualified),
                (TokenKind::Name, TokenKind::OpenBrace)
                    if is_global && self.is_name(self.token) =>
                {
                    return self.block(&qualified);
                }
                (TokenKind::Name, TokenKind::Semicolon | TokenKind::Comma)
                    if self.is_name(self.token) && self.type_named(self.token).is_none() =>
                {
                    return self.requalify(&qualified);
                }
                _ => {}
            }
        }
        let is_struct = self.keyword() == Some(Keyword::Struct);
        let base = self.type_specifier()?;
        self.check_precision(&qualified, base);
        if self.token.kind == TokenKind::Semicolon && (is_struct || !self.is_sksl) {
            return self.empty_declaration(&qualified, base);
        } else if is_struct && self.token.has(Token::STARTS_LINE) && !self.is_name(self.token) {
            return self.expect(TokenKind::Semicolon);
        } else if self.peek(1).kind == TokenKind::OpenParen && self.token.kind == TokenKind::Name {
            return self.function(&qualified, base);
        }
        loop {
            self.variable(&qualified, base)?;
            if !self.accept(TokenKind::Comma) {
                return self.expect(TokenKind::Semicolon);
            }
        }
    }

    /// Reads one name, with its dimensions and its initializer, and declares it.
    pub(super) fn variable(&mut self, qualified: &Qualified, base: Type) -> Parsed<()> {
        let (name, at) = self.new_name()?;
        let mut declarator = Declarator { name, at, ty: self.dimensions(base)?, value: None };
        let start = (self.tree.nodes.len(), self.tree.locals.len());
        if self.accept(TokenKind::Assign) {
            let value = self.initializer(declarator.ty)?;
            if !value.is_poison() || matches!(declarator.ty, Type::Array(_)) {
                declarator.ty = value.ty;
            }
            declarator.value = Some(value);
        }
        declarator.ty =
            self.complete(declarator.ty, !self.is_es() || self.flow.function.is_none(), at);
        match self.flow.function {
            Some(_) => self.local_variable(qualified, declarator),
            None => self.global_variable(qualified, declarator, start),
        }
        Ok(())
    }

    /// Reads a value for a type, whose missing sizes it may fill in.
    fn initializer(&mut self, ty: Type) -> Parsed<Operand> {
        if self.token.kind == TokenKind::OpenBrace && !self.is_sksl {
            return self.nested(|this| this.initializer_list(ty));
        }
        let value = self.assignment()?;
        let value = self.value(value);
        Ok(self.coerce(value, self.sized_like(ty, value.ty)))
    }

    /// `actual`, if it is `declared` with the missing sizes filled in, and else `declared`.
    pub(super) fn sized_like(&self, declared: Type, actual: Type) -> Type {
        let (mut a, mut b) = (declared, actual);
        while let (Type::Array(left), Type::Array(right)) = (a, b) {
            let (left, right) = (self.tree.types.array(left), self.tree.types.array(right));
            if left.length != 0 && left.length != right.length {
                return declared;
            }
            (a, b) = (left.element, right.element);
        }
        if a == b { actual } else { declared }
    }

    fn initializer_list(&mut self, ty: Type) -> Parsed<Operand> {
        let (at, first) = (self.advance(), self.memory.arguments.len());
        self.require(at, Feature::PACK_420, "an initializer in braces");
        if ty != Type::Poison && self.tree.types.part_type(ty, 0).is_none() {
            self.error(at, format!("`{}` cannot be initialized with braces", self.describe(ty)));
        }
        loop {
            let index = self.memory.arguments.len() - first;
            let part = match (ty, self.memory.arguments.get(first)) {
                (Type::Array(_), Some(first)) if !first.operand.is_poison() => first.operand.ty,
                _ => self.tree.types.part_type(ty, index).unwrap_or(Type::Poison),
            };
            let operand = self.initializer(part)?;
            self.memory.arguments.push(operand.into());
            if !self.accept(TokenKind::Comma) || self.token.kind == TokenKind::CloseBrace {
                break;
            }
        }
        self.expect(TokenKind::CloseBrace)?;
        let result = self.aggregate(ty, first, at);
        self.memory.arguments.truncate(first);
        Ok(result)
    }

    /// Declares a `const` whose value is known, and says whether it was one.
    pub(super) fn declare_constant(&mut self, declarator: Declarator, may_vary: bool) -> bool {
        let Declarator { name, at, ty, value } = declarator;
        let entity = match value {
            Some(value) if value.is_constant() && ty != Type::Poison => {
                Entity::Constant(ty, self.constant_span(value.node))
            }
            Some(value) if value.is_poison() || ty == Type::Poison => Entity::Poison,
            Some(_) if may_vary => return false,
            Some(value) => {
                self.error(value.at, "a `const` needs a constant expression here");
                Entity::Poison
            }
            None => {
                self.error(at, "a `const` needs an initializer");
                Entity::Poison
            }
        };
        self.declare(name, entity, at);
        true
    }

    /// Takes a declaration that gives its size to an earlier array, and says whether it was one.
    pub(super) fn resize(&mut self, earlier: Type, declarator: Declarator) -> bool {
        let (Some(old), Type::Array(new)) = (self.open_array(earlier), declarator.ty) else {
            return false;
        };
        let (types, new) = (&self.tree.types, self.tree.types.array(new));
        let fits = new.length != 0 && types.same(types.array(old).element, new.element);
        if fits {
            self.set_length(old, new.length, declarator.at);
        }
        fits
    }

    fn local_variable(&mut self, qualified: &Qualified, declarator: Declarator) {
        let Declarator { name, at, mut ty, value } = declarator;
        let allowed = Allowed { is_const: true, ..Qualified::PLAIN }.with(Qualifiers::PRECISE);
        self.allow(qualified, allowed, "a local variable");
        if qualified.is_const
            && self.declare_constant(declarator, !self.is_sksl && self.has(Feature::PACK_420))
        {
            return;
        }
        if ty.numeric().is_none() {
            if self.tree.types.contents(ty).contains(Contents::OPAQUE) {
                ty = self.poisoned(at, format!("`{}` must be a uniform", self.describe(ty))).ty;
            }
            if let Some(Entity::Local(earlier)) = self.own_binding(name).map(|it| it.entity)
                && self.resize(self.tree.locals[earlier.0 as usize].ty, declarator)
            {
                return self.initialize_local(earlier, value, at);
            }
            ty = self.own_array(ty, Sizing::ByUse(0));
        }
        let facts =
            LocalFacts { is_const: qualified.is_const, qualifiers: qualified.qualifiers, at };
        let local = self.add_local(name, ty, Passing::In, facts);
        self.declare(name, Entity::Local(local), at);
        self.emit_statement(Kind::Declare(local), at);
        self.initialize_local(local, value, at);
    }

    fn initialize_local(&mut self, local: LocalId, value: Option<Operand>, at: Position) {
        if let Some(value) = value {
            let place = self.emit(Kind::Local(local), self.tree.locals[local.0 as usize].ty, at);
            self.emit_statement(Kind::Store(place, value.node), at);
        }
    }

    pub(super) fn add_local(
        &mut self,
        name: Symbol,
        ty: Type,
        passing: Passing,
        facts: LocalFacts,
    ) -> LocalId {
        let is_precise = facts.qualifiers.contains(Qualifiers::PRECISE);
        self.tree.locals.push(Local { name, ty, passing, is_precise, is_indexed: false });
        self.memory.local_facts.push(facts);
        LocalId(self.tree.locals.len() as u32 - 1)
    }

    pub(super) fn temporary(&mut self, ty: Type) -> LocalId {
        self.add_local(Symbol::default(), ty, Passing::In, LocalFacts::default())
    }
}
