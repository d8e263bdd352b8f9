//! The grammar of expressions, and the operators that choose what runs.

use super::scope::Entity;
use super::syntax::Number;
use super::unknown::Sort;
use super::versions::Feature;
use super::words::{Keyword, WordClass};
use super::*;

/// Arms of up to this many nodes, which can do no harm, both run. Longer ones get a branch.
const LONGEST_SELECTED: u32 = 24;

/// Nodes left before an operand that may have to be skipped, in case it needs a branch.
#[derive(Clone, Copy, Debug, Default)]
struct Gap {
    start: NodeId,
    effects: u32,
}

/// A binary operator that waits for its right operand.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenOperator {
    left: Operand,
    kind: TokenKind,
    at: Position,
    gap: Gap,
}

impl Checker<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Operand> {
        let mut result = self.assignment()?;
        while self.accept(TokenKind::Comma) {
            let last = self.assignment()?;
            result = Operand { form: Form::Value, at: result.at, ..self.loaded(last) };
        }
        Ok(result)
    }

    pub(super) fn assignment(&mut self) -> Parsed<Operand> {
        let left = self.conditional()?;
        match operators::assigned_operator(self.token.kind) {
            Some(operator) => self.nested(|this| this.assignment_rest(left, operator)),
            None => Ok(left),
        }
    }

    fn assignment_rest(&mut self, left: Operand, operator: TokenKind) -> Parsed<Operand> {
        let (at, right) = (self.advance(), self.assignment()?);
        Ok(self.assign(left, operator, right, at))
    }

    pub(super) fn conditional(&mut self) -> Parsed<Operand> {
        let mut operand = self.unary()?;
        if self.token.kind.precedence() > 0 {
            operand = self.binary_chain(operand)?;
        }
        if self.token.kind == TokenKind::Question {
            self.nested(|this| this.choice(operand))
        } else {
            Ok(operand)
        }
    }

    /// Reads operators by their precedence, on a stack of its own.
    fn binary_chain(&mut self, mut operand: Operand) -> Parsed<Operand> {
        let first = self.memory.operators.len();
        loop {
            operand = self.close_operators(first, operand);
            if self.token.kind.precedence() == 0 {
                return Ok(operand);
            }
            self.open_operator(operand);
            operand = self.unary()?;
        }
    }

    /// Applies the open operators that bind at least as tightly as the next token.
    fn close_operators(&mut self, first: usize, right: Operand) -> Operand {
        let mut right = self.value(right);
        while let Some(&open) = self.memory.operators[first..].last()
            && open.kind.precedence() >= self.token.kind.precedence()
        {
            self.memory.operators.pop();
            right = match open.kind {
                TokenKind::And | TokenKind::Or => self.short_circuit(open, right),
                kind => self.binary(open.left, kind, right, open.at),
            };
        }
        right
    }

    fn open_operator(&mut self, left: Operand) {
        let (kind, at) = (self.token.kind, self.advance());
        let gap = if matches!(kind, TokenKind::And | TokenKind::Or) {
            self.leave_gap(5, at)
        } else {
            Gap::default()
        };
        self.memory.operators.push(OpenOperator { left, kind, at, gap });
    }

    fn leave_gap(&mut self, length: usize, position: Position) -> Gap {
        let gap = Gap { start: self.next_node(), effects: self.effects };
        let nodes = &mut self.tree.nodes;
        nodes.resize(nodes.len() + length, Node { kind: Kind::Nop, ty: Type::Void, position });
        gap
    }

    fn needs_branch(&self, gap: Gap) -> bool {
        self.effects != gap.effects || self.next_node().0 - gap.start.0 > LONGEST_SELECTED
    }

    /// Fills the next node of a gap.
    fn fill(&mut self, gap: &mut Gap, kind: Kind, ty: Type) -> NodeId {
        let (id, node) = (gap.start, &mut self.tree.nodes[gap.start.0 as usize]);
        (node.kind, node.ty) = (kind, ty);
        gap.start.0 += 1;
        id
    }

    /// Declares a temporary in a gap, and gives its place.
    fn fill_temporary(&mut self, gap: &mut Gap, ty: Type) -> NodeId {
        self.effects += 1;
        let local = self.temporary(ty);
        self.fill(gap, Kind::Declare(local), Type::Void);
        self.fill(gap, Kind::Local(local), ty)
    }

    fn short_circuit(&mut self, open: OpenOperator, right: Operand) -> Operand {
        let OpenOperator { left, kind, at, mut gap } = open;
        let are_boolean = left.ty == Type::BOOL && right.ty == Type::BOOL;
        if !are_boolean || !self.needs_branch(gap) || left.is_constant() && right.is_constant() {
            return self.binary(left, kind, right, at);
        }
        let place = self.fill_temporary(&mut gap, Type::BOOL);
        self.fill(&mut gap, Kind::Store(place, left.node), Type::Void);
        let test = match kind {
            TokenKind::Or => self.fill(&mut gap, Kind::Unary(Unary::Not, left.node), Type::BOOL),
            _ => left.node,
        };
        self.emit_statement(Kind::Store(place, right.node), at);
        let end = self.emit_statement(Kind::End, at);
        self.fill(&mut gap, Kind::If(test, end), Type::Void);
        self.emit_operand(Kind::Load(place), Type::BOOL, Form::Value, left.at)
    }

    /// Reads from the `?` on.
    fn choice(&mut self, condition: Operand) -> Parsed<Operand> {
        let (condition, at) = (self.condition(condition), self.advance());
        let (before, yes) = (self.leave_gap(3, at), self.expression()?);
        let (yes, between) = (self.loaded(yes), self.leave_gap(3, at));
        self.expect(TokenKind::Colon)?;
        let no = self.assignment()?;
        Ok(self.choose(condition, [yes, no], [before, between], at))
    }

    fn choose(
        &mut self,
        condition: Operand,
        [yes, no]: [Operand; 2],
        gaps: [Gap; 2],
        at: Position,
    ) -> Operand {
        let ([mut before, mut between], no) = (gaps, self.loaded(no));
        if condition.is_poison() || yes.is_poison() || no.is_poison() {
            return Operand::poison(condition.at);
        }
        let Some(ty) = self.common_type(yes, no) else {
            let (yes, no) = (self.describe(yes.ty), self.describe(no.ty));
            return self.poisoned(
                at,
                format!("the two results of `?:` must have one type, not `{yes}` and `{no}`"),
            );
        };
        let is_literal = yes.is_literal && no.is_literal;
        let (no, end) = (self.coerce(no, ty), self.next_node());
        let mut yes = self.coerce(yes, ty);
        if condition.is_constant() && yes.is_constant() && no.is_constant() {
            let chosen = if self.integer_value(condition) == Some(0) { no } else { yes };
            return Operand { is_literal, at: condition.at, ..chosen };
        } else if !self.needs_branch(before) && ty.numeric().is_some() {
            let kind = Kind::Select(condition.node, yes.node, no.node);
            return Operand {
                is_literal,
                ..self.emit_operand(kind, ty, Form::Value, condition.at)
            };
        }
        // The first arm's conversion belongs in that arm.
        if let Some(&conversion) = self.tree.nodes.get(end.0 as usize) {
            self.tree.nodes.truncate(end.0 as usize);
            yes.node = self.fill(&mut between, conversion.kind, conversion.ty);
        }
        let place = (ty != Type::Void).then(|| self.fill_temporary(&mut before, ty));
        if let Some(place) = place {
            self.fill(&mut between, Kind::Store(place, yes.node), Type::Void);
            self.emit_statement(Kind::Store(place, no.node), at);
        }
        let end = self.emit_statement(Kind::End, at);
        let second = self.fill(&mut between, Kind::Else(end), Type::Void);
        self.fill(&mut before, Kind::If(condition.node, second), Type::Void);
        let result = place.map_or(Kind::Nop, Kind::Load);
        Operand { is_literal, ..self.emit_operand(result, ty, Form::Value, condition.at) }
    }

    fn unary(&mut self) -> Parsed<Operand> {
        use TokenKind::{Bang, Decrement, Increment, Minus, Plus, Tilde};
        let operand = match self.token.kind {
            TokenKind::Name => self.word()?,
            TokenKind::Number => self.number(),
            TokenKind::OpenParen => self.nested(Self::parenthesized)?,
            Plus | Minus | Bang | Tilde | Increment | Decrement => {
                return self.nested(Self::prefixed);
            }
            TokenKind::Poison => Operand::poison(self.advance()),
            _ => return Err(self.expected("an expression")),
        };
        match self.token.kind {
            TokenKind::Dot | TokenKind::OpenBracket | TokenKind::Number | Increment | Decrement => {
                self.postfixed(operand)
            }
            _ => Ok(operand),
        }
    }

    fn parenthesized(&mut self) -> Parsed<Operand> {
        let at = self.advance();
        if self.type_named(self.token).is_some() && self.peek(1).kind == TokenKind::CloseParen {
            return Err(self.refuse_cast());
        }
        let operand = self.expression()?;
        self.expect(TokenKind::CloseParen)?;
        Ok(Operand { at, ..operand })
    }

    #[cold]
    fn refuse_cast(&mut self) -> Stop {
        let help = format!("write a constructor: `{}(x)`", self.text_at(self.at));
        self.error(self.at, "there are no casts").help(help);
        Stop
    }

    fn prefixed(&mut self) -> Parsed<Operand> {
        let (kind, at, operand) = (self.token.kind, self.advance(), self.unary()?);
        Ok(match kind {
            TokenKind::Increment | TokenKind::Decrement => self.step(operand, at, true),
            _ => self.prefix(kind, operand, at),
        })
    }

    fn postfixed(&mut self, mut operand: Operand) -> Parsed<Operand> {
        loop {
            operand = match self.token.kind {
                TokenKind::Dot => self.selection(operand)?,
                // `v.0x` looks like a number.
                TokenKind::Number if self.is_sksl && self.text_at(self.at).starts_with('.') => {
                    let at = self.advance();
                    self.swizzle(operand, at)
                }
                TokenKind::OpenBracket => {
                    self.advance();
                    let index = self.nested(Self::expression)?;
                    self.expect(TokenKind::CloseBracket)?;
                    self.index(operand, index)
                }
                TokenKind::Increment | TokenKind::Decrement => {
                    let at = self.advance();
                    self.step(operand, at, false)
                }
                _ => return Ok(operand),
            };
        }
    }

    /// Reads what starts with a name or a keyword.
    fn word(&mut self) -> Parsed<Operand> {
        if let Some(ty) = self.type_named(self.token) {
            let is_old_call = matches!(ty, Type::Opaque(Opaque { class: Class::Texture, .. }))
                && self.has_deprecated()
                && self.peek(1).kind == TokenKind::OpenParen;
            return self
                .nested(|this| if is_old_call { this.call() } else { this.constructor(ty) });
        }
        match self.class_of(self.token) {
            Some(WordClass::Keyword(Keyword::Boolean(value))) => {
                let at = self.advance();
                Ok(self.constant(Type::BOOL, [value.into()], at))
            }
            Some(WordClass::Keyword(Keyword::NonUniform))
                if self.peek(1).kind == TokenKind::OpenParen =>
            {
                self.advance();
                self.nested(Self::parenthesized)
            }
            Some(WordClass::Keyword(_) | WordClass::Reserved) => {
                Err(self.expected("an expression"))
            }
            _ if self.peek(1).kind == TokenKind::OpenParen => self.nested(Self::call),
            _ => Ok(self.variable_use()),
        }
    }

    fn variable_use(&mut self) -> Operand {
        let (name, at) = (self.token.symbol(), self.advance());
        match self.binding(name).map(|binding| binding.entity).or_else(|| self.built_in(name, at)) {
            Some(entity) => self.named(entity, at),
            None => {
                self.refuse_unknown(at, Sort::Variable);
                Operand::poison(at)
            }
        }
    }

    #[inline]
    pub(super) fn named(&mut self, entity: Entity, at: Position) -> Operand {
        match entity {
            Entity::Local(id) => self.emit_operand(
                Kind::Local(id),
                self.tree.locals[id.0 as usize].ty,
                Form::Place,
                at,
            ),
            Entity::Global(id) => self.global_place(id, at),
            Entity::Member(id, number) => {
                let block = self.global_place(id, at);
                self.member(block, number)
            }
            Entity::Constant(ty, span) => {
                self.emit_operand(Kind::Constant(span), ty, Form::Constant, at)
            }
            Entity::Poison => Operand::poison(at),
            Entity::Function(_) | Entity::Type(_) => self.poisoned(
                at,
                format!("`{}` is a function, and needs arguments in `()`", self.text_at(at)),
            ),
        }
    }

    fn global_place(&mut self, id: GlobalId, at: Position) -> Operand {
        let global = self.global(id);
        global.is_used = true;
        let (kind, ty) =
            (global.decorations.built_in.map_or(Kind::Global(id), Kind::BuiltIn), global.ty);
        let is_memory = matches!(global.storage, Storage::StorageBlock | Storage::Shared);
        self.effects += u32::from(is_memory);
        self.emit_operand(kind, ty, Form::Place, at)
    }

    fn number(&mut self) -> Operand {
        let at = self.advance();
        match Number::parse(self.text_at(at)).and_then(|number| self.fit_number(number, at)) {
            Ok(Number { scalar, bits, .. }) => Operand {
                is_literal: self.is_sksl,
                ..self.constant(Type::vector(scalar, 1), [bits], at)
            },
            Err(cause) => {
                self.poisoned(at, format!("`{}` is not a valid number: {cause}", self.text_at(at)))
            }
        }
    }

    fn fit_number(&mut self, mut number: Number, at: Position) -> Result<Number, &'static str> {
        match number.scalar {
            Scalar::Int | Scalar::Uint if number.bits > u32::MAX.into() => {
                return Err("it does not fit in 32 bits");
            }
            _ if !self.is_sksl && number.scalar.bytes() == 4 => {}
            Scalar::Double if !self.is_sksl => _ = self.require(at, Feature::DOUBLES, "a `double`"),
            _ if !self.is_sksl => _ = self.require(at, Feature::INT64, "a 64-bit integer"),
            Scalar::Float if f32::from_bits(number.bits as u32).is_infinite() => {
                return Err("it is too large");
            }
            // Its use decides its type, so it need only keep its value.
            Scalar::Int | Scalar::Uint => {
                number.scalar =
                    if number.bits > i32::MAX as u64 { Scalar::Uint } else { Scalar::Int };
            }
            _ if number.has_suffix => return Err("SkSL has no such suffix"),
            _ => {}
        }
        Ok(number)
    }
}
