//! The integer expressions of `#if` and `#line`.

use std::ops::Range;

use super::limits;
use super::preprocessor::Preprocessor;
use super::token::{Number, Token, TokenKind};
use super::tree::Span;

/// What is left of a directive, on the work stack.
pub(super) struct Rest {
    pub tokens: Range<usize>,
    /// What to blame when they run out.
    directive: Token,
}

impl Preprocessor<'_, '_> {
    /// Expands a directive up to the end of its line or a quote, onto the work stack.
    pub(super) fn expand_line(&mut self, directive: Token, is_condition: bool) -> Rest {
        let start = self.memory.work.len();
        while is_condition || self.peek_byte() != Some(b'"') {
            let token = self.lex(true);
            if token.kind == TokenKind::End || !self.spend(token, 1) {
                break;
            }
            self.memory.work.push(token);
        }
        let tokens = self.expand_list(Span::new(start..self.memory.work.len()), is_condition);
        Rest { tokens: tokens.range(), directive }
    }

    /// Reads the rest of an `#if` or `#elif`.
    pub(super) fn holds(&mut self, directive: Token) -> bool {
        let base = self.memory.work.len();
        let mut rest = self.expand_line(directive, true);
        let value = self.evaluate(&mut rest, 1, true);
        if value.is_some() && !rest.tokens.is_empty() {
            let token = self.memory.work[rest.tokens.start];
            self.expected(token, "an operator");
        }
        self.memory.work.truncate(base);
        value.is_some_and(|value| value != 0)
    }

    /// Reads the operand of `defined`, and gives the answer as a token.
    pub(super) fn defined(&mut self, operator: Token) -> Token {
        let mut name = self.take_raw();
        let is_enclosed = name.kind == TokenKind::OpenParen;
        if is_enclosed {
            name = self.take_raw();
        }
        if name.kind != TokenKind::Name
            || is_enclosed && self.take_raw().kind != TokenKind::CloseParen
        {
            self.error(operator, "`defined` takes one macro's name");
            return Token { kind: TokenKind::Poison, ..operator };
        }
        let value = self.is_defined(name).into();
        self.number(operator, value)
    }

    fn take(&mut self, rest: &mut Rest) -> Token {
        let end = Token { kind: TokenKind::End, ..rest.directive };
        rest.tokens.next().map_or(end, |at| self.memory.work[at])
    }

    #[cold]
    pub(super) fn expected(&mut self, token: Token, what: &str) {
        let message = match token.kind {
            TokenKind::Poison => return,
            TokenKind::End => format!("expected {what} before the end of the line"),
            _ => format!("expected {what}, found `{}`", self.spelling(token).escape_debug()),
        };
        self.error(token, message);
    }

    /// An expression of operators from this precedence up. One that is not live cannot go wrong.
    pub(super) fn evaluate(&mut self, rest: &mut Rest, least: u8, is_live: bool) -> Option<i64> {
        let mut left = self.operand(rest, is_live)?;
        while let Some(at) = rest.tokens.clone().next() {
            let operator = self.memory.work[at];
            let precedence = operator.kind.precedence();
            if precedence < least || operator.kind == TokenKind::Xor {
                break;
            }
            rest.tokens.next();
            let is_needed = match operator.kind {
                TokenKind::And => left != 0,
                TokenKind::Or => left == 0,
                _ => true,
            };
            self.depth += 1;
            let right = self.evaluate(rest, precedence + 1, is_live && is_needed);
            self.depth -= 1;
            left = match apply(operator.kind, left, right?) {
                None if is_live => {
                    self.error(operator, "this divides by zero");
                    return None;
                }
                value => value.unwrap_or(0),
            };
        }
        Some(left)
    }

    fn operand(&mut self, rest: &mut Rest, is_live: bool) -> Option<i64> {
        let token = self.take(rest);
        if self.depth >= limits::NESTING {
            self.refuse_depth(token);
            return None;
        }
        self.depth += 1;
        let value = match token.kind {
            TokenKind::Plus => self.operand(rest, is_live),
            TokenKind::Minus => self.operand(rest, is_live).map(i64::wrapping_neg),
            TokenKind::Tilde => self.operand(rest, is_live).map(|value| !value),
            TokenKind::Bang => self.operand(rest, is_live).map(|value| (value == 0).into()),
            TokenKind::OpenParen => self.evaluate(rest, 1, is_live).filter(|_| {
                let close = self.take(rest);
                if close.kind != TokenKind::CloseParen {
                    self.expected(close, "`)`");
                }
                close.kind == TokenKind::CloseParen
            }),
            _ => self.leaf(token, is_live),
        };
        self.depth -= 1;
        value
    }

    fn leaf(&mut self, token: Token, is_live: bool) -> Option<i64> {
        match token.kind {
            TokenKind::Name if is_live && self.result.version.is_es => {
                self.error(token, format!("`{}` is not a macro", self.spelling(token)))
                    .help("GLSL ES does not take it as 0: test it with `defined`");
                return None;
            }
            TokenKind::Name => return Some(0),
            TokenKind::Number => match Number::parse(self.spelling(token)) {
                Ok(number) if number.scalar.is_integer() => return Some(number.bits as i64),
                _ => {}
            },
            _ => {}
        }
        self.expected(token, "an integer");
        None
    }
}

fn apply(operator: TokenKind, a: i64, b: i64) -> Option<i64> {
    Some(match operator {
        TokenKind::Slash | TokenKind::Percent if b == 0 => return None,
        TokenKind::Slash => a.wrapping_div(b),
        TokenKind::Percent => a.wrapping_rem(b),
        TokenKind::Star => a.wrapping_mul(b),
        TokenKind::Plus => a.wrapping_add(b),
        TokenKind::Minus => a.wrapping_sub(b),
        TokenKind::ShiftLeft => a.wrapping_shl(b as u32),
        TokenKind::ShiftRight => a.wrapping_shr(b as u32),
        TokenKind::Ampersand => a & b,
        TokenKind::Caret => a ^ b,
        TokenKind::Bar => a | b,
        TokenKind::Less => (a < b).into(),
        TokenKind::Greater => (a > b).into(),
        TokenKind::LessEqual => (a <= b).into(),
        TokenKind::GreaterEqual => (a >= b).into(),
        TokenKind::Equal => (a == b).into(),
        TokenKind::NotEqual => (a != b).into(),
        TokenKind::And => (a != 0 && b != 0).into(),
        _ => (a != 0 || b != 0).into(),
    })
}
