//! Defines and expands macros.

use std::fmt::Write;

use super::files::Expansion;
use super::lexer::Lexer;
use super::limits;
use super::preprocessor::Preprocessor;
use super::token::{Token, TokenKind};
use super::tree::Span;

/// A definition.
#[derive(Clone, Copy, Debug)]
pub(super) struct Macro {
    name: Token,
    parameters: Option<usize>,
    body: Span,
    /// Its expansion is being read.
    is_open: bool,
}

impl Preprocessor<'_, '_> {
    /// The value of a macro that needs no `#define`.
    fn predefined(&mut self, name: Token) -> Option<u32> {
        let version = self.result.version;
        match self.spelling(name) {
            "__LINE__" => Some(self.line()),
            "__FILE__" => Some(self.reading().number),
            "__VERSION__" => Some(version.number.into()),
            "GL_ES" | "GL_es_profile" => version.is_es.then_some(1),
            "GL_core_profile" => (!version.is_es).then_some(1),
            "GL_FRAGMENT_PRECISION_HIGH" => Some(1),
            name => self.extensions.iter().any(|(known, _)| *known == name).then_some(1),
        }
    }

    pub(super) fn is_defined(&mut self, name: Token) -> bool {
        match self.memory.meanings[name.value as usize] {
            Self::PREDEFINED => self.predefined(name).is_some(),
            meaning => meaning != 0,
        }
    }

    /// Reads the name after `#define` or `#undef`.
    fn macro_name(&mut self) -> Option<Token> {
        let name = self.lex(true);
        let spelling = self.spelling(name);
        let message = match spelling {
            _ if name.kind != TokenKind::Name => "expected a macro's name".to_owned(),
            "defined" | "__LINE__" | "__FILE__" | "__VERSION__" => {
                format!("`{spelling}` is built in, and cannot be changed")
            }
            _ if spelling.starts_with("GL_") => "macros that start with `GL_` are reserved".into(),
            _ => return Some(name),
        };
        self.error(name, message);
        None
    }

    pub(super) fn undefine(&mut self) {
        if let Some(name) = self.macro_name() {
            self.memory.meanings[name.value as usize] = 0;
            self.end_directive();
        }
    }

    pub(super) fn define(&mut self) {
        let Some(name) = self.macro_name() else { return };
        let base = self.memory.work.len();
        if let Some(definition) = self.definition(name, base) {
            let meaning = self.memory.meanings[name.value as usize];
            let earlier = self.memory.macros.get((meaning as usize).wrapping_sub(1)).copied();
            if let Some(earlier) = earlier.filter(|it| !self.are_alike(it, &definition)) {
                self.error(name, format!("the macro `{}` is already defined", self.spelling(name)))
                    .help("`#undef` it first")
                    .note(earlier.name, "it was defined here");
            }
            self.memory.macros.push(definition);
            self.memory.meanings[name.value as usize] = self.memory.macros.len() as u32;
        }
        self.memory.work.truncate(base);
    }

    fn definition(&mut self, name: Token, base: usize) -> Option<Macro> {
        let mut token = self.lex(true);
        let mut parameters = None;
        if token.kind == TokenKind::OpenParen && !token.has(Token::FOLLOWS_SPACE) {
            parameters = Some(self.parameters(base)?);
            token = self.lex(true);
        }
        let start = self.memory.bodies.len();
        while token.kind != TokenKind::End && self.spend(token, 1) {
            let is_it = |it: &Token| token.kind == TokenKind::Name && it.value == token.value;
            if let Some(index) = self.memory.work[base..].iter().position(is_it) {
                (token.kind, token.value) = (TokenKind::Parameter, index as u32);
            }
            self.memory.bodies.push(token);
            token = self.lex(true);
        }
        let body = &self.memory.bodies[start..];
        let mut ends = body.first().into_iter().chain(body.last());
        if let Some(&paste) = ends.find(|it| it.kind == TokenKind::Paste) {
            self.error(paste, "`##` needs a token on each side");
            return None;
        }
        Some(Macro { name, parameters, body: Span::new(start..start + body.len()), is_open: false })
    }

    /// Reads parameters onto the work stack.
    fn parameters(&mut self, base: usize) -> Option<usize> {
        loop {
            let (token, count) = (self.lex(true), self.memory.work.len() - base);
            let message = match token.kind {
                TokenKind::CloseParen if count == 0 => return Some(0),
                TokenKind::Name if count == limits::MACRO_PARAMETERS => {
                    format!("a macro may have up to {count} parameters")
                }
                TokenKind::Name
                    if self.memory.work[base..].iter().any(|it| it.value == token.value) =>
                {
                    format!("the macro has two parameters named `{}`", self.spelling(token))
                }
                TokenKind::Name => {
                    self.memory.work.push(token);
                    match self.lex(true).kind {
                        TokenKind::Comma => continue,
                        TokenKind::CloseParen => return Some(count + 1),
                        _ => "expected `,` or `)` after this parameter".to_owned(),
                    }
                }
                _ => "expected a parameter's name".to_owned(),
            };
            self.error(token, message);
            return None;
        }
    }

    fn are_alike(&self, a: &Macro, b: &Macro) -> bool {
        let body = |it: &Macro| {
            self.memory.bodies[it.body.range()].iter().enumerate().map(|(index, &token)| {
                let parameter = (token.kind == TokenKind::Parameter).then_some(token.value);
                (parameter, self.spelling(token), index > 0 && token.has(Token::FOLLOWS_SPACE))
            })
        };
        a.parameters == b.parameters && body(a).eq(body(b))
    }

    /// Counts work against the limit, and says whether to go on.
    pub(super) fn spend(&mut self, token: Token, tokens: usize) -> bool {
        self.effort += tokens;
        if self.effort > limits::TOKENS {
            self.stop(token, format!("macros expand to over {} tokens", limits::TOKENS));
        }
        !self.problems.is_closed
    }

    /// The next token, unexpanded. An `End` that closes a list stays until its owner takes it.
    #[inline(always)]
    pub(super) fn next_raw(&mut self) -> Token {
        while let Some(mut token) = self.memory.pending.pop() {
            match token.kind {
                TokenKind::EndOfMacro => self.memory.macros[token.value as usize].is_open = false,
                TokenKind::End => {
                    self.memory.pending.push(token);
                    return token;
                }
                TokenKind::Name => {
                    let index =
                        (self.memory.meanings[token.value as usize] as usize).wrapping_sub(1);
                    if self.memory.macros.get(index).is_some_and(|it| it.is_open) {
                        token.flags |= Token::IS_INERT;
                    }
                    return token;
                }
                _ => return token,
            }
        }
        self.read()
    }

    #[inline(always)]
    pub(super) fn next_expanded(&mut self) -> Token {
        loop {
            let token = self.next_raw();
            let is_macro =
                token.kind == TokenKind::Name && self.memory.meanings[token.value as usize] != 0;
            if !is_macro || !self.expand(token) {
                return token;
            }
        }
    }

    /// For callers off the main path, where inlining would only swell the code and the stack.
    #[inline(never)]
    pub(super) fn take_raw(&mut self) -> Token {
        self.next_raw()
    }

    /// Puts a macro's expansion before the tokens to come, if `name` starts a use of one.
    pub(super) fn expand(&mut self, name: Token) -> bool {
        let index = match self.memory.meanings[name.value as usize] {
            _ if name.has(Token::IS_INERT) || self.problems.is_closed => return false,
            0 => return false,
            Self::PREDEFINED => {
                let Some(value) = self.predefined(name) else { return false };
                let number = self.number(name, value);
                self.memory.pending.push(number);
                return true;
            }
            meaning => meaning as usize - 1,
        };
        let definition = self.memory.macros[index];
        if definition.parameters.is_some() {
            let next = self.take_raw();
            if next.kind != TokenKind::OpenParen {
                self.memory.pending.extend((next.kind != TokenKind::End).then_some(next));
                return false;
            }
        }
        let (work, arguments) = (self.memory.work.len(), self.memory.arguments.len());
        if definition.parameters.is_none() || self.collect_arguments(name, definition) {
            self.expand_arguments(definition, arguments);
            self.substitute(name, index, arguments);
        } else {
            self.memory.pending.push(Token { kind: TokenKind::Poison, ..name });
        }
        self.memory.work.truncate(work);
        self.memory.arguments.truncate(arguments);
        true
    }

    pub(super) fn number(&mut self, at: Token, value: u32) -> Token {
        let start = self.files.text.len();
        let _ = write!(self.files.text, "{value}");
        let length = (self.files.text.len() - start) as u16;
        Token { kind: TokenKind::Number, value: start as u32, length, ..at }
    }

    fn collect_arguments(&mut self, name: Token, definition: Macro) -> bool {
        let (first, mut start) = (self.memory.arguments.len(), self.memory.work.len());
        let mut depth: u32 = 0;
        loop {
            let token = self.take_raw();
            if !self.spend(name, 1) {
                return false;
            }
            match token.kind {
                TokenKind::End => {
                    self.stop(name, format!("this use of `{}` has no `)`", self.spelling(name)));
                    return false;
                }
                TokenKind::Comma | TokenKind::CloseParen if depth == 0 => {
                    self.memory.arguments.push((Span::new(start..self.memory.work.len()), None));
                    start = self.memory.work.len();
                    if token.kind == TokenKind::CloseParen {
                        break;
                    }
                    continue;
                }
                TokenKind::OpenParen => depth += 1,
                TokenKind::CloseParen => depth -= 1,
                _ => {}
            }
            self.memory.work.push(token);
        }
        let wanted = definition.parameters.unwrap_or(0);
        let given = match self.memory.arguments[first..] {
            [(only, _)] if only.len() == 0 && wanted == 0 => 0,
            ref all => all.len(),
        };
        if given != wanted {
            let (name_text, plural) = (self.spelling(name), if wanted == 1 { "" } else { "s" });
            self.error(name, format!("`{name_text}` takes {wanted} argument{plural}, not {given}"))
                .note(definition.name, "the macro is defined here");
        }
        given == wanted
    }

    fn is_pasted(&self, body: Span, at: usize) -> bool {
        let is_paste =
            |at| body.range().contains(&at) && self.memory.bodies[at].kind == TokenKind::Paste;
        is_paste(at.wrapping_sub(1)) || is_paste(at + 1)
    }

    fn expand_arguments(&mut self, definition: Macro, first: usize) {
        for at in definition.body.range() {
            let token = self.memory.bodies[at];
            if token.kind == TokenKind::Parameter && !self.is_pasted(definition.body, at) {
                let index = first + token.value as usize;
                if let (written, None) = self.memory.arguments[index] {
                    self.memory.arguments[index].1 = Some(self.expand_list(written, false));
                }
            }
        }
    }

    /// Expands a part of the work stack alone, onto the work stack.
    pub(super) fn expand_list(&mut self, list: Span, is_condition: bool) -> Span {
        let start = self.memory.work.len();
        if self.depth == limits::NESTING && list.len() > 0 {
            self.refuse_depth(self.memory.work[list.0 as usize]);
        }
        self.depth += 1;
        self.memory.pending.push(Token::default());
        self.memory.pending.extend(self.memory.work[list.range()].iter().rev());
        while !self.problems.is_closed {
            let mut token = self.take_raw();
            match token.kind {
                TokenKind::End => break,
                TokenKind::Name if is_condition && self.spelling(token) == "defined" => {
                    token = self.defined(token);
                }
                TokenKind::Name if self.expand(token) => continue,
                _ => {}
            }
            self.memory.work.push(token);
        }
        self.memory.pending.pop();
        self.depth -= 1;
        Span::new(start..self.memory.work.len())
    }

    #[cold]
    pub(super) fn refuse_depth(&mut self, token: Token) {
        self.stop(token, format!("this is nested over {} deep", limits::NESTING));
    }

    fn substitute(&mut self, name: Token, index: usize, arguments: usize) {
        let body = self.memory.macros[index].body;
        self.files.expansions.push(Expansion { name: name.symbol(), site: name });
        let expansion = self.files.expansions.len() as u32;
        let start = self.memory.work.len();
        // Where the left operand of a `##` starts. An empty one pastes to nothing.
        let (mut left, mut pastes) = (start, false);
        for at in body.range() {
            let (token, end) = (self.memory.bodies[at], self.memory.work.len());
            match token.kind {
                TokenKind::Paste => {
                    pastes = true;
                    continue;
                }
                TokenKind::Parameter => {
                    let (written, expanded) =
                        self.memory.arguments[arguments + token.value as usize];
                    let list = expanded.filter(|_| !self.is_pasted(body, at)).unwrap_or(written);
                    self.memory.work.extend_from_within(list.range());
                }
                _ => self.memory.work.push(Token { expansion, ..token }),
            }
            if !self.spend(name, 1 + self.memory.work.len() - end) {
                return;
            }
            if !std::mem::take(&mut pastes) {
                left = end;
            } else if left < end && end < self.memory.work.len() {
                let right = self.memory.work.remove(end);
                self.memory.work[end - 1] = self.paste(self.memory.work[end - 1], right);
            }
        }
        self.memory.macros[index].is_open = true;
        self.memory.pending.push(Token {
            kind: TokenKind::EndOfMacro,
            value: index as u32,
            ..name
        });
        self.memory.pending.extend(self.memory.work[start..].iter().rev());
    }

    fn paste(&mut self, left: Token, right: Token) -> Token {
        let text = [self.spelling(left), self.spelling(right)].concat();
        self.spend(left, text.len());
        let span = self.files.store(&text);
        let outer = self.lexer;
        self.lexer = Lexer { at: span.0 as usize, end: span.1 as usize, ..outer };
        let token = self.lex(true);
        self.lexer = outer;
        if usize::from(token.length) != text.len() || text.is_empty() {
            self.error(
                left,
                format!("`##` makes `{}`, which is not one token", text.escape_debug()),
            );
            return Token { kind: TokenKind::Poison, ..left };
        }
        Token { offset: left.offset, expansion: left.expansion, flags: 0, ..token }
    }
}
