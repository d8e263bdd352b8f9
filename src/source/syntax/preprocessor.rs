//! The preprocessor's state, and its reading of files.

use std::collections::HashSet;

use super::files::{File, Files};
use super::interner::Interner;
use super::lexer::Lexer;
use super::limits;
use super::macros::Macro;
use super::pragmas::Pragma;
use super::problems::{Problem, Problems};
use super::token::{Token, TokenKind};
use super::tree::{Language, Names, Span, Version};

/// What an `#include` asks for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct IncludeRequest<'a> {
    /// What stands between the quotes or the angle brackets.
    pub path: &'a str,
    /// The name of the file that has the directive.
    pub includer: &'a str,
    /// Whether it has quotes, and so should be sought beside the includer first.
    pub is_quoted: bool,
}

/// The answer to an `#include`.
#[derive(Clone, Debug)]
pub struct IncludedFile {
    /// What diagnostics call the file. `#pragma once` tells files apart by it.
    pub name: String,
    /// Its contents.
    pub text: String,
}

/// Finds an included file, or says why it cannot.
pub type Include<'a> = dyn FnMut(IncludeRequest<'_>) -> Result<IncludedFile, String> + 'a;

/// A file that is being read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub file: File,
    /// Where to go on in the file before it.
    pub resume: Lexer,
    /// How many conditions were open at its start.
    pub conditions: usize,
    /// An offset in the original, and its line as `__LINE__` counts.
    pub counted: (usize, u32),
    /// As `#line` last set them.
    pub name: Span,
    pub number: u32,
}

/// An open `#if`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Condition {
    pub start: Token,
    pub was_taken: bool,
    pub has_else: bool,
}

/// What the preprocessor keeps between compilations.
#[derive(Debug, Default)]
pub(crate) struct PreprocessorMemory {
    pub(super) interner: Interner,
    pub(super) readings: Vec<Reading>,
    pub(super) conditions: Vec<Condition>,
    pub(super) macros: Vec<Macro>,
    pub(super) bodies: Vec<Token>,
    /// For each symbol: its macro's number from 1, or `PREDEFINED`, or 0.
    pub(super) meanings: Vec<u32>,
    /// Tokens to read before the file's, last first.
    pub(super) pending: Vec<Token>,
    /// A stack of the token lists that macros and directives are working on.
    pub(super) work: Vec<Token>,
    /// Each argument in `work`: as written, and expanded.
    pub(super) arguments: Vec<(Span, Option<Span>)>,
    pub(super) read_once: HashSet<String>,
    /// The latest program's `#pragma sasslift`s, in order.
    pub(crate) pragmas: Vec<Pragma>,
}

/// What the directives say of the whole program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Preprocessed {
    pub version: Version,
    /// A bit for each extension that is enabled anywhere.
    pub extensions: u128,
    /// `#pragma STDGL invariant(all)`.
    pub is_all_invariant: bool,
}

/// Turns files into the program's tokens.
pub(crate) struct Preprocessor<'a, 'b> {
    pub(super) memory: &'a mut PreprocessorMemory,
    pub(super) files: &'a mut Files,
    pub(super) names: &'a mut Names,
    pub(super) tokens: &'a mut Vec<Token>,
    pub(super) problems: &'a mut Problems,
    pub(super) include: &'a mut Include<'b>,
    pub(super) extensions: &'a [(&'a str, u128)],
    pub(super) language: Language,
    pub(super) lexer: Lexer,
    pub(super) result: Preprocessed,
    /// A `#version` would be late now.
    pub(super) has_begun: bool,
    /// How many tokens macros have handled.
    pub(super) effort: usize,
    pub(super) includes: usize,
    pub(super) depth: u32,
}

impl<'a, 'b> Preprocessor<'a, 'b> {
    pub(super) const PREDEFINED: u32 = u32::MAX;

    pub(crate) fn new(
        memory: &'a mut PreprocessorMemory,
        (files, names, tokens): (&'a mut Files, &'a mut Names, &'a mut Vec<Token>),
        problems: &'a mut Problems,
        include: &'a mut Include<'b>,
        extensions: &'a [(&'a str, u128)],
        language: Language,
    ) -> Self {
        memory.interner.reset(names);
        memory.readings.clear();
        memory.conditions.clear();
        memory.macros.clear();
        memory.bodies.clear();
        memory.meanings.clear();
        memory.meanings.push(0);
        memory.pending.clear();
        memory.work.clear();
        memory.arguments.clear();
        memory.read_once.clear();
        memory.pragmas.clear();
        files.clear();
        tokens.clear();
        Self {
            memory,
            files,
            names,
            tokens,
            problems,
            include,
            extensions,
            language,
            lexer: Lexer::default(),
            result: Preprocessed::default(),
            has_begun: false,
            effort: 0,
            includes: 0,
            depth: 0,
        }
    }

    /// Fills the list of tokens, which ends with an `End`. A module may use `$` in names.
    pub(crate) fn run(
        mut self,
        (name, text): (&str, &str),
        defines: &[(&str, &str)],
        is_module: bool,
    ) -> Preprocessed {
        self.lexer.allows_dollar = is_module;
        for (name, value) in defines {
            self.open(
                "<command line>",
                &format!("{name} {value}").replace(['\n', '\r'], " "),
                None,
            );
            self.define();
            self.memory.readings.clear();
        }
        self.open(name, text, None);
        while !self.problems.is_closed {
            let token = self.next_expanded();
            if token.kind == TokenKind::End {
                break;
            }
            if !self.has_begun {
                self.begin(token);
            }
            if self.tokens.len() == limits::TOKENS {
                self.stop(token, format!("the program has over {} tokens", limits::TOKENS));
            }
            self.tokens.push(token);
        }
        // The end is blamed on the last token, since an empty last line shows nothing.
        let first = Token { offset: self.lexer.at as u32, ..Token::default() };
        let last = self.tokens.last().copied().unwrap_or(first);
        self.begin(last);
        self.tokens.push(Token { kind: TokenKind::End, value: 0, ..last });
        self.result
    }

    #[cold]
    pub(super) fn error(&mut self, token: Token, message: impl Into<String>) -> &mut Problem {
        self.problems.add(Problem::new(self.tokens.len(), token, message.into()))
    }

    /// Reports an error, and reads no more.
    #[cold]
    pub(super) fn stop(&mut self, token: Token, message: impl Into<String>) {
        self.problems.add_last(Problem::new(self.tokens.len(), token, message.into()));
        self.memory.pending.clear();
        self.lexer.at = self.lexer.end;
    }

    pub(super) fn spelling(&self, token: Token) -> &str {
        self.files.spelling(self.names, token)
    }

    /// Goes on in a new file.
    pub(super) fn open(&mut self, name: &str, text: &str, included_at: Option<Token>) {
        let fits = self.files.text.len() + name.len() + text.len() <= limits::SOURCE_BYTES;
        let joins_lines = self.language == Language::Glsl;
        let file = self.files.add(name, if fits { text } else { "" }, joins_lines, included_at);
        self.memory.readings.push(Reading {
            file,
            resume: self.lexer,
            conditions: self.memory.conditions.len(),
            counted: (self.files.unjoined(&file, file.text.0), 1),
            name: file.name,
            number: 0,
        });
        let (at, end) = (file.text.0 as usize, file.text.1 as usize);
        self.lexer = Lexer { at, end, flags: Token::STARTS_LINE, open_comment: None, ..self.lexer };
        if !fits {
            let start = Token { offset: file.text.0, ..Token::default() };
            let message = format!("the source has over {} MiB", limits::SOURCE_BYTES >> 20);
            self.stop(included_at.unwrap_or(start), message);
        }
    }

    pub(super) fn reading(&mut self) -> &mut Reading {
        let last = self.memory.readings.len() - 1;
        &mut self.memory.readings[last]
    }

    /// Goes back to the includer, if there is one.
    #[cold]
    fn close(&mut self) -> bool {
        let reading = *self.reading();
        if let Some(offset) = self.lexer.open_comment {
            let token = Token { offset: offset as u32, length: 2, ..Token::default() };
            self.stop(token, "this comment has no `*/`");
        }
        if let Some(&Condition { start, .. }) = self.memory.conditions.get(reading.conditions) {
            self.stop(start, format!("this `#{}` has no `#endif`", self.spelling(start)));
        }
        let goes_on = reading.file.included_at.is_some() && !self.problems.is_closed;
        if goes_on {
            self.memory.readings.pop();
            self.lexer = reading.resume;
        }
        goes_on
    }

    #[inline(always)]
    pub(super) fn lex(&mut self, within_line: bool) -> Token {
        let mut token = self.lexer.next(self.files.text.as_bytes(), within_line);
        if usize::from(token.length) > limits::TOKEN_BYTES {
            self.refuse_length(token);
            token.kind = TokenKind::Poison;
        } else if token.kind == TokenKind::Name {
            let name = &self.files.text[token.offset as usize..self.lexer.at];
            token.value = self.memory.interner.intern(self.names, name).0;
            if token.value as usize == self.memory.meanings.len() {
                let is_special = name.starts_with("GL_") || name.starts_with("__");
                let is_predefined = is_special && self.language == Language::Glsl;
                self.memory.meanings.push(if is_predefined { Self::PREDEFINED } else { 0 });
            }
        }
        token
    }

    #[cold]
    fn refuse_length(&mut self, token: Token) {
        // A pasted token stands in no file.
        let offset = token.offset.min(self.reading().file.text.1);
        let message = format!("this token has over {} characters", limits::TOKEN_BYTES);
        self.stop(Token { offset, ..token }, message);
    }

    /// The next token of the files, after any directives.
    #[inline(always)]
    pub(super) fn read(&mut self) -> Token {
        loop {
            let token = self.lex(false);
            match token.kind {
                TokenKind::Hash if token.has(Token::STARTS_LINE) => self.directive(token),
                TokenKind::End if self.close() => {}
                _ => return token,
            }
        }
    }

    /// The line that is being read.
    pub(super) fn line(&mut self) -> u32 {
        let Reading { file, counted: (from, line), .. } = *self.reading();
        let to = self.files.unjoined(&file, self.lexer.at as u32);
        let line = line.wrapping_add(self.files.lines_between(from, to));
        self.reading().counted = (to, line);
        line
    }
}
