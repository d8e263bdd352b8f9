//! Moves through the tokens, reports mistakes of syntax, and finds where to go on after one.

use super::words::{Keyword, WordClass};
use super::*;

impl Checker<'_> {
    #[inline]
    pub(super) fn token_at(&self, at: Position) -> Token {
        self.tokens[(at.0 as usize).min(self.tokens.len() - 1)]
    }

    #[inline]
    pub(super) fn peek(&self, ahead: u32) -> Token {
        self.token_at(Position(self.at.0 + ahead))
    }

    pub(super) fn text_at(&self, at: Position) -> &str {
        self.files.spelling(&self.tree.names, self.token_at(at))
    }

    pub(super) fn seek(&mut self, at: Position) {
        self.at = if self.problems.is_closed { Position(self.tokens.len() as u32 - 1) } else { at };
        self.token = self.token_at(self.at);
    }

    /// Takes a token, unless it is the end, and says where it was.
    #[inline]
    pub(super) fn advance(&mut self) -> Position {
        let at = self.at;
        if let Some(&next) = self.tokens.get(at.0 as usize + 1) {
            (self.at.0, self.token) = (at.0 + 1, next);
        }
        at
    }

    #[inline]
    pub(super) fn accept(&mut self, kind: TokenKind) -> bool {
        let is_there = self.token.kind == kind;
        if is_there {
            self.advance();
        }
        is_there
    }

    #[inline]
    pub(super) fn expect(&mut self, kind: TokenKind) -> Parsed<()> {
        if self.accept(kind) { Ok(()) } else { self.missing(kind) }
    }

    #[cold]
    fn missing(&mut self, kind: TokenKind) -> Parsed<()> {
        let previous = self.token_at(Position(self.at.0.saturating_sub(1)));
        let ends_line = match self.token.kind {
            TokenKind::CloseBrace => true,
            kind => kind == TokenKind::Name && self.token.has(Token::STARTS_LINE),
        };
        match self.complain(&format!("`{}`", kind.spelling())) {
            // It was only forgotten, so the next statement starts here.
            Some(problem) if kind == TokenKind::Semicolon && ends_line => {
                problem.note(previous, "add `;` after this");
                Ok(())
            }
            _ => Err(Stop),
        }
    }

    #[inline]
    pub(super) fn class_of(&self, token: Token) -> Option<WordClass> {
        (token.kind == TokenKind::Name).then(|| self.memory.words[token.value as usize].class)
    }

    #[inline]
    pub(super) fn keyword(&self) -> Option<Keyword> {
        match self.class_of(self.token) {
            Some(WordClass::Keyword(keyword)) => Some(keyword),
            _ => None,
        }
    }

    pub(super) fn accept_keyword(&mut self, keyword: Keyword) -> bool {
        let is_there = self.keyword() == Some(keyword);
        if is_there {
            self.advance();
        }
        is_there
    }

    pub(super) fn is_name(&self, token: Token) -> bool {
        matches!(self.class_of(token), Some(WordClass::Name | WordClass::PredeclaredType(_)))
    }

    /// Reads the name that a declaration gives.
    pub(super) fn new_name(&mut self) -> Parsed<(Symbol, Position)> {
        match self.class_of(self.token) {
            Some(WordClass::Name | WordClass::PredeclaredType(_)) => {
                Ok((self.token.symbol(), self.advance()))
            }
            Some(_) => {
                let message =
                    format!("`{}` is reserved, and cannot be a name", self.text_at(self.at));
                self.error(self.at, message).help("choose another name");
                self.memory.words[self.token.value as usize].is_reported = true;
                Err(Stop)
            }
            None => Err(self.expected("a name")),
        }
    }

    /// Reports that the next token is not what should come.
    #[cold]
    pub(super) fn expected(&mut self, what: &str) -> Stop {
        self.complain(what);
        Stop
    }

    /// Gives nothing if the token's fault is known already.
    fn complain(&mut self, what: &str) -> Option<&mut Problem> {
        let found = self.text_at(self.at);
        let message = match self.token.kind {
            TokenKind::Poison => return None,
            TokenKind::Name if self.memory.words[self.token.value as usize].is_reported => {
                return None;
            }
            TokenKind::End => format!("expected {what} before the end of the file"),
            TokenKind::Stray => {
                let code = found.chars().next().map_or(0, u32::from);
                format!("the language has no character `{}` (U+{code:04X})", found.escape_debug())
            }
            _ if self.class_of(self.token) == Some(WordClass::Reserved) => {
                self.refuse_reserved();
                return None;
            }
            _ => format!("expected {what}, found `{found}`"),
        };
        Some(self.error(self.at, message))
    }

    /// The token after the bracket that closes those that are open, or where the statement ends.
    pub(super) fn after_brackets(&self, at: Position, mut depth: u32) -> Position {
        for (index, token) in self.tokens.iter().enumerate().skip(at.0 as usize) {
            match token.kind {
                TokenKind::OpenParen | TokenKind::OpenBracket => depth += 1,
                TokenKind::CloseParen | TokenKind::CloseBracket if depth <= 1 => {
                    return Position(index as u32 + 1);
                }
                TokenKind::CloseParen | TokenKind::CloseBracket => depth -= 1,
                TokenKind::Semicolon | TokenKind::OpenBrace | TokenKind::End => {
                    return Position(index as u32);
                }
                _ => {}
            }
        }
        at
    }

    /// Reads a statement or a declaration, and passes the rest of it if its syntax is wrong.
    #[inline(always)]
    pub(super) fn recovering(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<()>) {
        let start = self.at;
        if parse(self).is_err() {
            self.recover(start);
        }
    }

    #[cold]
    fn recover(&mut self, start: Position) {
        // No expression holds a statement, so none is open now.
        self.memory.arguments.clear();
        self.memory.operators.clear();
        self.memory.members.clear();
        // The lost statement may have been the `return`.
        self.flow.is_spoilt = true;
        let (fault, mut braces, mut parentheses) = (self.at, 0_u32, 0_u32);
        self.seek(start);
        let is_for = self.keyword() == Some(Keyword::For);
        while self.token.kind != TokenKind::End {
            let is_past = self.at >= fault;
            match self.token.kind {
                // It may have been declared there.
                TokenKind::Name if self.is_name(self.token) => {
                    let word = &mut self.memory.words[self.token.value as usize];
                    word.may_be_declared = true;
                }
                TokenKind::OpenParen => parentheses += 1,
                TokenKind::CloseParen => parentheses = parentheses.saturating_sub(1),
                TokenKind::OpenBrace => braces += 1,
                TokenKind::CloseBrace if braces == 0 && self.flow.function.is_some() && is_past => {
                    return;
                }
                TokenKind::CloseBrace => braces = braces.saturating_sub(1),
                _ => {}
            }
            let kind = self.token.kind;
            self.advance();
            let ends = match kind {
                TokenKind::Semicolon => !is_for || parentheses == 0,
                // A block's instance name, or the end of a struct or an initializer, may follow.
                TokenKind::CloseBrace => {
                    let is_named = self.is_name(self.token)
                        && matches!(
                            self.peek(1).kind,
                            TokenKind::Semicolon | TokenKind::OpenBracket
                        );
                    !is_named || self.flow.function.is_some()
                }
                _ => false,
            };
            if ends && is_past && braces == 0 && self.keyword() != Some(Keyword::Else) {
                return;
            }
        }
        self.problems.is_closed = true;
    }
}
