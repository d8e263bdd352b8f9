//! Statements.

use super::scope::Entity;
use super::words::Keyword;
use super::*;

/// Where the checker is in a function's control flow.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flow {
    pub function: Option<FunctionId>,
    pub is_in_main: bool,
    /// How many `if`s, loops and switches are open.
    pub constructs: u32,
    pub returns: u32,
    pub is_reachable: bool,
    /// A mistake of syntax has lost a statement.
    pub is_spoilt: bool,
    is_in_loop: bool,
    /// A switch is nearer than any loop.
    is_in_switch: bool,
    /// Those of the innermost loop or switch, so far.
    jumps: Jumps,
}

impl Flow {
    pub(super) fn entering(function: FunctionId, is_in_main: bool) -> Self {
        Self { function: Some(function), is_in_main, is_reachable: true, ..Self::default() }
    }
}

impl Checker<'_> {
    /// Reads `{ ... }` in the current scope.
    pub(super) fn statement_list(&mut self) -> Parsed<()> {
        let open = self.advance();
        while !self.accept(TokenKind::CloseBrace) {
            if self.token.kind == TokenKind::End {
                return Err(self.refuse_open_brace(open));
            }
            self.recovering(Self::statement);
        }
        Ok(())
    }

    #[cold]
    fn refuse_open_brace(&mut self, open: Position) -> Stop {
        let open = self.token_at(open);
        self.error(self.at, "expected `}` before the end of the file")
            .note(open, "this `{` is still open");
        self.problems.is_closed = true;
        Stop
    }

    fn statement(&mut self) -> Parsed<()> {
        match (self.token.kind, self.keyword()) {
            (TokenKind::OpenBrace, _) => self.nested(|this| this.scoped(Self::statement_list)),
            (_, Some(Keyword::If)) => self.nested(Self::if_statement),
            (_, Some(Keyword::For | Keyword::While)) => {
                self.nested(|this| this.scoped(Self::tested_loop))
            }
            (_, Some(Keyword::Do)) => self.nested(Self::do_loop),
            (_, Some(Keyword::Switch)) => self.nested(|this| this.scoped(Self::switch)),
            (_, Some(Keyword::Break | Keyword::Continue | Keyword::Discard | Keyword::Demote)) => {
                self.jump()
            }
            (_, Some(Keyword::Return)) => self.return_statement(),
            (_, Some(Keyword::Case | Keyword::Default)) => {
                self.error(self.at, "a label must stand directly in a `switch`");
                Err(Stop)
            }
            _ => self.simple_statement(),
        }
    }

    fn simple_statement(&mut self) -> Parsed<()> {
        if self.starts_declaration() {
            return self.declaration();
        } else if self.token.kind != TokenKind::Semicolon {
            self.expression()?;
        }
        self.expect(TokenKind::Semicolon)
    }

    #[inline(always)]
    fn scoped(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let outer = self.open_scope();
        let result = parse(self);
        self.close_scope(outer);
        result
    }

    /// The statement of an `if` or a loop, in the current scope.
    fn body(&mut self) -> Parsed<()> {
        self.flow.constructs += 1;
        let result = if self.token.kind == TokenKind::OpenBrace {
            self.statement_list()
        } else {
            if self.is_sksl && self.starts_declaration() {
                self.error(self.at, "a declaration here needs braces around it");
            }
            self.statement()
        };
        self.flow.constructs -= 1;
        result
    }

    pub(super) fn condition(&mut self, operand: Operand) -> Operand {
        let operand = self.value(operand);
        if operand.ty == Type::BOOL || operand.is_poison() {
            return operand;
        }
        let help = match operand.ty.numeric().map(|numeric| numeric.scalar) {
            Some(Scalar::Bool) => "reduce it with `any()` or `all()`",
            _ => "compare it with something, as in `x != 0`",
        };
        self.error(
            operand.at,
            format!("a condition must be a `bool`, not `{}`", self.describe(operand.ty)),
        )
        .help(help);
        Operand::poison(operand.at)
    }

    fn enclosed_condition(&mut self) -> Parsed<Operand> {
        self.expect(TokenKind::OpenParen)?;
        let operand = self.expression()?;
        self.expect(TokenKind::CloseParen)?;
        Ok(self.condition(operand))
    }

    /// A chain of `else if` is read in one loop, so that its length is no nesting.
    fn if_statement(&mut self) -> Parsed<()> {
        let (first, was_reachable) = (self.memory.open_arms.len(), self.flow.is_reachable);
        let mut reaches_end = false;
        let at = loop {
            let (at, condition) = (self.advance(), self.enclosed_condition()?.node);
            let start = self.emit_statement(Kind::Nop, at);
            self.scoped(Self::body)?;
            reaches_end |= std::mem::replace(&mut self.flow.is_reachable, was_reachable);
            self.patch(start, Kind::If(condition, self.next_node()));
            if !self.accept_keyword(Keyword::Else) {
                self.emit_statement(Kind::End, at);
                break at;
            }
            let arm = self.emit_statement(Kind::Nop, at);
            self.memory.open_arms.push(arm);
            if self.keyword() != Some(Keyword::If) {
                self.scoped(Self::body)?;
                break at;
            }
        };
        while self.memory.open_arms.len() > first {
            let (arm, end) = (self.memory.open_arms.pop(), self.emit_statement(Kind::End, at));
            self.patch(arm.unwrap_or_default(), Kind::Else(end));
        }
        self.flow.is_reachable |= reaches_end;
        Ok(())
    }

    /// Reads the inside of a loop or a switch, and gives its jumps.
    fn breakable(
        &mut self,
        is_loop: bool,
        parse: impl FnOnce(&mut Self) -> Parsed<()>,
    ) -> Parsed<Jumps> {
        let outer = self.flow;
        self.flow = Flow {
            is_in_loop: is_loop || outer.is_in_loop,
            is_in_switch: !is_loop,
            jumps: Jumps::default(),
            ..outer
        };
        let result = parse(self);
        let own = self.flow.jumps;
        let jumps = Jumps {
            breaks: outer.jumps.breaks,
            continues: outer.jumps.continues || own.continues && !is_loop,
            returns: outer.jumps.returns || own.returns,
        };
        // As in Skia, a loop's body counts as run.
        let is_reachable = self.flow.is_reachable
            || outer.is_reachable && (own.breaks || is_loop && own.continues);
        self.flow = Flow {
            returns: self.flow.returns,
            is_spoilt: self.flow.is_spoilt,
            is_reachable,
            jumps,
            ..outer
        };
        result.map(|()| own)
    }

    /// Reads the test of a `for` or a `while`, which may declare a variable.
    fn loop_test(&mut self) -> Parsed<()> {
        let operand = if self.starts_declaration() && !self.is_sksl {
            let (qualified, ty) = (self.qualifiers()?, self.type_specifier()?);
            let (name, at) = (self.token, self.at);
            if self.peek(1).kind != TokenKind::Assign {
                return Err(self.expected("a name and `=`"));
            }
            self.variable(&qualified, ty)?;
            self.named(self.binding(name.symbol()).map_or(Entity::Poison, |it| it.entity), at)
        } else {
            self.expression()?
        };
        let condition = self.condition(operand);
        self.emit_statement(Kind::BreakUnless(condition.node), condition.at);
        Ok(())
    }

    fn tested_loop(&mut self) -> Parsed<()> {
        let (is_for, at) = (self.keyword() == Some(Keyword::For), self.advance());
        self.expect(TokenKind::OpenParen)?;
        if is_for {
            self.simple_statement()?;
        }
        let start = self.emit_statement(Kind::Nop, at);
        if !is_for || self.token.kind != TokenKind::Semicolon {
            self.loop_test()?;
        }
        // The step runs after the body, so it is read after it.
        let mut step = None;
        if is_for {
            self.expect(TokenKind::Semicolon)?;
            step = (self.token.kind != TokenKind::CloseParen).then_some(self.at);
            let close = Position(self.after_brackets(self.at, 1).0 - 1);
            if self.token_at(close).kind == TokenKind::CloseParen {
                self.seek(close);
            } else {
                self.expression()?;
            }
        }
        self.expect(TokenKind::CloseParen)?;
        let bindings = self.memory.bindings.len();
        let jumps =
            self.breakable(
                true,
                |this| if this.is_sksl { this.scoped(Self::body) } else { this.body() },
            )?;
        self.unbind_from(bindings);
        self.emit_statement(Kind::Continuing, at);
        if let Some(step) = step {
            self.loop_step(step);
        }
        let end = self.emit_statement(Kind::End, at);
        self.patch(start, Kind::Loop(end, jumps));
        Ok(())
    }

    fn loop_step(&mut self, step: Position) {
        let resume = self.at;
        self.seek(step);
        if self.expression().is_ok() && self.token.kind != TokenKind::CloseParen {
            self.expected("`)`");
        }
        self.seek(resume);
    }

    fn do_loop(&mut self) -> Parsed<()> {
        let at = self.advance();
        let start = self.emit_statement(Kind::Nop, at);
        let jumps = self.breakable(true, |this| this.scoped(Self::body))?;
        self.emit_statement(Kind::Continuing, at);
        if !self.accept_keyword(Keyword::While) {
            return Err(self.expected("`while`"));
        }
        let condition = self.enclosed_condition()?;
        self.emit_statement(Kind::BreakUnless(condition.node), condition.at);
        let end = self.emit_statement(Kind::End, at);
        self.patch(start, Kind::Loop(end, jumps));
        self.expect(TokenKind::Semicolon)
    }

    fn switch(&mut self) -> Parsed<()> {
        let at = self.advance();
        self.expect(TokenKind::OpenParen)?;
        let selector = self.expression()?;
        let selector = self.index_value(selector, "a `switch`'s selector");
        self.expect(TokenKind::CloseParen)?;
        if self.token.kind != TokenKind::OpenBrace {
            return Err(self.expected("`{`"));
        }
        let (start, first) = (self.emit_statement(Kind::Nop, at), self.memory.labels.len());
        let jumps = self.breakable(false, |this| this.switch_body(selector))?;
        self.refuse_repeated_labels(first);
        let end = self.emit_statement(Kind::End, at);
        self.patch(start, Kind::Switch(selector.node, end, jumps));
        Ok(())
    }

    fn switch_body(&mut self, selector: Operand) -> Parsed<()> {
        let (open, was_reachable) = (self.advance(), self.flow.is_reachable);
        let (mut has_default, mut has_label, mut empty_label) = (false, false, None);
        self.flow.constructs += 1;
        while !self.accept(TokenKind::CloseBrace) {
            if self.token.kind == TokenKind::End {
                return Err(self.refuse_open_brace(open));
            } else if matches!(self.keyword(), Some(Keyword::Case | Keyword::Default)) {
                (has_label, empty_label, self.flow.is_reachable) =
                    (true, Some(self.at), was_reachable);
                self.recovering(|this| this.label(selector, &mut has_default));
                continue;
            } else if !std::mem::replace(&mut has_label, true) {
                self.error(self.at, "a `switch` must start with `case` or `default`");
            }
            empty_label = None;
            self.recovering(Self::statement);
        }
        if let Some(label) = empty_label.filter(|_| !self.is_sksl) {
            self.error(label, "the last label needs a statement").help("add `break;`");
        }
        self.flow.is_reachable |= was_reachable && !has_default;
        Ok(())
    }

    fn label(&mut self, selector: Operand, has_default: &mut bool) -> Parsed<()> {
        let (is_default, at) = (self.keyword() == Some(Keyword::Default), self.advance());
        if *has_default && (is_default || self.is_sksl) {
            self.error(
                at,
                if is_default {
                    "the `switch` already has a `default`"
                } else {
                    "`default` must come last in SkSL"
                },
            );
        }
        *has_default |= is_default;
        let mut kind = Kind::Default;
        if !is_default {
            let start = self.tree.nodes.len();
            let label = self.expression()?;
            let mut label = self.index_value(label, "a label");
            if !self.features.int_to_uint && !selector.is_poison() {
                label = self.coerce(label, selector.ty);
            }
            if let Some(value) = self.integer_value(label).filter(|_| label.is_constant()) {
                self.memory.labels.push((value as u32, at));
                kind = Kind::Case(value as u32);
            } else if !label.is_poison() {
                self.error(label.at, "a label must be a constant expression");
            }
            self.tree.nodes.truncate(start);
        }
        self.emit_statement(kind, at);
        self.expect(TokenKind::Colon)
    }

    fn refuse_repeated_labels(&mut self, first: usize) {
        self.memory.labels[first..].sort_unstable();
        for index in first + 1..self.memory.labels.len() {
            let ((earlier, earlier_at), (value, at)) =
                (self.memory.labels[index - 1], self.memory.labels[index]);
            if earlier == value {
                let earlier = self.token_at(earlier_at);
                self.error(at, "the `switch` already has this label").note(earlier, "it is here");
            }
        }
        self.memory.labels.truncate(first);
    }

    fn jump(&mut self) -> Parsed<()> {
        let (keyword, at, flow) = (self.keyword(), self.advance(), &mut self.flow);
        let (kind, fault) = match keyword {
            Some(Keyword::Break) => {
                flow.jumps.breaks = true;
                (
                    Kind::Break,
                    (!flow.is_in_loop && !flow.is_in_switch)
                        .then_some("is only for a loop or a `switch`"),
                )
            }
            Some(Keyword::Continue) if self.is_sksl && flow.is_in_switch => {
                (Kind::Continue, Some("cannot be used in a `switch` in SkSL"))
            }
            Some(Keyword::Continue) => {
                flow.jumps.continues = true;
                (Kind::Continue, (!flow.is_in_loop).then_some("is only for a loop"))
            }
            _ if self.is_sksl => (Kind::Discard, Some("is not allowed in a runtime effect")),
            _ => (
                if keyword == Some(Keyword::Demote) { Kind::Demote } else { Kind::Discard },
                (self.tree.stage != Stage::Fragment).then_some("is only for fragment shaders"),
            ),
        };
        flow.is_reachable = false;
        if let Some(fault) = fault {
            self.error(at, format!("`{}` {fault}", self.text_at(at)));
        }
        self.emit_statement(kind, at);
        self.expect(TokenKind::Semicolon)
    }

    fn return_statement(&mut self) -> Parsed<()> {
        let at = self.advance();
        let result =
            self.flow.function.map_or(Type::Poison, |id| self.tree.functions[id.0 as usize].result);
        let mut value = None;
        if self.token.kind != TokenKind::Semicolon {
            let operand = self.expression()?;
            if result == Type::Void {
                self.error(at, "a `void` function cannot return a value");
            } else {
                let operand = self.value(operand);
                value = Some(self.coerce(operand, result).node);
            }
        } else if !matches!(result, Type::Void | Type::Poison) {
            self.error(at, format!("this `return` needs a `{}`", self.describe(result)));
        }
        self.flow.returns += 1;
        (self.flow.is_reachable, self.flow.jumps.returns) = (false, true);
        self.emit_statement(Kind::Return(value), at);
        self.expect(TokenKind::Semicolon)
    }
}
