//! The lines that start with `#`, apart from the definition of macros.

use super::files::Renumbering;
use super::limits;
use super::preprocessor::{Condition, IncludeRequest, Preprocessor};
use super::problems::closest;
use super::token::{Token, TokenKind};
use super::tree::{Language, Span, Version};

const NAMES: &str =
    "define undef if ifdef ifndef elif else endif error pragma extension version line include";
const NAMING_FILES: [&str; 3] = [
    "GL_GOOGLE_cpp_style_line_directive",
    "GL_GOOGLE_include_directive",
    "GL_ARB_shading_language_include",
];
const LATEST: Version = Version { number: 460, is_es: false };
const VERSIONS: &str = "use 330 to 460, or `300 es` to `320 es`";

impl Preprocessor<'_, '_> {
    #[inline(never)]
    pub(super) fn directive(&mut self, hash: Token) {
        let name = self.lex(true);
        let spelling = self.spelling(name);
        let run: fn(&mut Self, Token) = match spelling {
            "version" => Self::version,
            _ if self.language == Language::Sksl => |this, name| {
                this.stop(name, "SkSL has no preprocessor, apart from a leading `#version`");
            },
            "define" => |this, _| this.define(),
            "undef" => |this, _| this.undefine(),
            "if" | "ifdef" | "ifndef" => Self::open_condition,
            "elif" | "else" | "endif" => |this, name| {
                if !this.continue_condition(name) {
                    this.skip_group();
                }
            },
            "error" => Self::raise,
            "pragma" => Self::pragma,
            "extension" => Self::extension,
            "line" => Self::renumber,
            "include" => return self.include(hash, name),
            _ if name.kind == TokenKind::End => |_, _| {},
            _ => |this, name| {
                let spelling = this.spelling(name);
                let suggestion = closest(spelling, NAMES.split(' '));
                this.error(name, format!("`#{}` is not a directive", spelling.escape_debug()))
                    .suggest(suggestion);
            },
        };
        if spelling != "version" {
            self.begin(hash);
        }
        run(self, name);
        self.lexer.skip_line(self.files.text.as_bytes());
    }

    /// Notes that something other than `#version` has come.
    pub(super) fn begin(&mut self, token: Token) {
        if std::mem::replace(&mut self.has_begun, true) {
            return;
        }
        self.result.version = LATEST;
        let has_one_later = self.files.text[self.lexer.at..self.lexer.end].contains("#version");
        if self.language == Language::Glsl && !has_one_later {
            self.error(token, "the shader does not start with `#version`")
                .help("add `#version 460` as its first line");
        } else if self.language == Language::Glsl {
            self.error(token, "only comments may come before `#version`")
                .help("move `#version` to the first line");
        }
    }

    pub(super) fn end_directive(&mut self) {
        let token = self.lex(true);
        if token.kind != TokenKind::End {
            self.expected(token, "the end of the line");
        }
    }

    pub(super) fn peek_byte(&mut self) -> Option<u8> {
        self.lexer.skip_space(self.files.text.as_bytes(), true);
        self.files.text.as_bytes()[..self.lexer.end].get(self.lexer.at).copied()
    }

    fn version(&mut self, directive: Token) {
        if std::mem::replace(&mut self.has_begun, true) {
            if !self.problems.has_errors() {
                self.error(directive, "`#version` must come first, and only once");
            }
            return;
        }
        self.result.version = LATEST;
        let (number, profile) = (self.lex(true), self.lex(true));
        let value: u16 = self.spelling(number).parse().unwrap_or(0);
        let is_es = match (self.language, value, self.spelling(profile)) {
            (Language::Sksl, 100 | 300, "") => return,
            (Language::Sksl, ..) => Err(("SkSL has no such version".into(), "use 100 or 300")),
            (_, 330 | 400 | 410 | 420 | 430 | 440 | 450 | 460, "" | "core") => Ok(false),
            (_, 300 | 310 | 320, "es") => Ok(true),
            (_, 300 | 310 | 320, _) => Err((format!("version {value} is GLSL ES"), "add `es`")),
            (_, _, "compatibility") => {
                Err(("the compatibility profile is not supported".into(), "use `core`"))
            }
            (_, 0, _) => Err(("expected a version's number".into(), VERSIONS)),
            (_, _, "" | "core") => Err((format!("GLSL {value} is not supported"), VERSIONS)),
            (_, _, other) => {
                Err((format!("GLSL {value} has no profile `{}`", other.escape_debug()), VERSIONS))
            }
        };
        match is_es {
            Ok(is_es) => {
                self.result.version = Version { number: value, is_es };
                self.end_directive();
            }
            Err((message, help)) => {
                self.error(number, message).help(help);
                self.problems.is_closed = true;
            }
        }
    }

    fn extension(&mut self, _: Token) {
        let (name, colon, behaviour) = (self.lex(true), self.lex(true), self.lex(true));
        if name.kind != TokenKind::Name {
            return self.expected(name, "an extension's name");
        } else if colon.kind != TokenKind::Colon {
            return self.expected(colon, "`:`");
        }
        let (spelling, wish) = (self.spelling(name), self.spelling(behaviour));
        if !matches!(wish, "require" | "enable" | "warn" | "disable") {
            return self.expected(behaviour, "`require`, `enable`, `warn` or `disable`");
        }
        match (self.extensions.iter().find(|(known, _)| *known == spelling), wish) {
            (_, "disable") => {}
            (Some((_, bits)), _) => self.result.extensions |= bits,
            (None, "warn") if spelling == "all" => {}
            (None, _) if spelling == "all" => {
                self.error(behaviour, "`all` takes only `warn` or `disable`");
            }
            (None, _) => {
                let is_required = wish == "require";
                let known = self.extensions.iter().map(|(known, _)| *known);
                let suggestion = closest(spelling, known);
                let problem =
                    self.error(name, format!("the extension `{spelling}` is not supported"));
                problem.suggest(suggestion);
                if is_required {
                    self.problems.is_closed = true;
                } else {
                    problem.only_warn();
                }
            }
        }
        self.end_directive();
    }

    fn rest_of_line(&mut self) -> &str {
        let start = self.lexer.at;
        self.lexer.skip_line(self.files.text.as_bytes());
        self.files.text[start..self.lexer.at].trim()
    }

    fn raise(&mut self, directive: Token) {
        let text = self.rest_of_line().chars().take(500);
        let text: String = text.map(|it| if it.is_control() { ' ' } else { it }).collect();
        self.stop(directive, format!("#error {text}"));
    }

    /// The language says to pass over any pragma that is not known.
    fn pragma(&mut self, _: Token) {
        let first = self.lex(true);
        match self.spelling(first) {
            "once" => {
                let name = self.reading().file.name;
                self.memory.read_once.insert(self.files.get(name).to_owned());
            }
            "sasslift" => _ = self.own_pragma(),
            "STDGL" => {
                self.result.is_all_invariant |= ["invariant", "(", "all", ")"].iter().all(|word| {
                    let token = self.lex(true);
                    self.spelling(token) == *word
                });
            }
            _ => {}
        }
    }

    /// Reads `"text"` or `<text>`, whose opening character is next.
    fn quoted(&mut self, close: char) -> Option<Span> {
        let start = self.lexer.at + 1;
        let rest = &self.files.text[start..self.lexer.end];
        let length = rest.find([close, '\n', '\r']).filter(|&at| rest[at..].starts_with(close))?;
        self.lexer.at = start + length + 1;
        Some(Span::new(start..start + length))
    }

    fn renumber(&mut self, directive: Token) {
        let base = self.memory.work.len();
        let mut rest = self.expand_line(directive, false);
        if let Some(line) = self.evaluate(&mut rest, 1, true) {
            if !rest.tokens.is_empty() {
                self.reading().number = self.evaluate(&mut rest, 1, true).unwrap_or(0) as u32;
            } else if self.peek_byte() == Some(b'"') {
                let mut known = self.extensions.iter().enumerate();
                let enabled = self.result.extensions;
                if !known.any(|(bit, it)| enabled >> bit & 1 != 0 && NAMING_FILES.contains(&it.0)) {
                    self.error(directive, "a file's name after `#line` needs an extension")
                        .help(format!("add `#extension {} : enable`", NAMING_FILES[0]));
                }
                self.reading().name = self.quoted('"').unwrap_or(self.reading().name);
            }
            match (u32::try_from(line), rest.tokens.next()) {
                (Err(_), _) => _ = self.error(directive, "this line number is out of range"),
                (_, Some(at)) => self.expected(self.memory.work[at], "the end of the line"),
                (Ok(line), None) => {
                    self.end_directive();
                    self.line();
                    self.reading().counted.1 = line.wrapping_sub(1);
                    let (offset, name) = (self.lexer.at as u32, self.reading().name);
                    self.files.renumberings.push(Renumbering { offset, line, name });
                }
            }
        }
        self.memory.work.truncate(base);
    }

    fn include(&mut self, hash: Token, directive: Token) {
        self.begin(hash);
        let opening = self.peek_byte();
        let path = match opening {
            Some(b'"') => self.quoted('"'),
            Some(b'<') => self.quoted('>'),
            _ => None,
        };
        let Some(path) = path else {
            return self.stop(directive, "expected `\"file\"` or `<file>` after `#include`");
        };
        let length = u16::try_from(path.len() + 2).unwrap_or(u16::MAX);
        let site = Token { offset: path.0 - 1, length, ..Token::default() };
        self.end_directive();
        self.lexer.skip_line(self.files.text.as_bytes());
        if self.memory.readings.len() > limits::INCLUDE_DEPTH {
            let depth = limits::INCLUDE_DEPTH;
            let message = format!("includes nest over {depth} deep: one may lack `#pragma once`");
            return self.stop(site, message);
        }
        self.includes += 1;
        if self.includes > limits::INCLUDES {
            return self.stop(site, format!("there are over {} includes", limits::INCLUDES));
        }
        let includer = self.reading().file.name;
        let (path, includer) = (self.files.get(path), self.files.get(includer));
        match (self.include)(IncludeRequest { path, includer, is_quoted: opening == Some(b'"') }) {
            Ok(file) if self.memory.read_once.contains(&file.name) => {}
            Ok(file) => self.open(&file.name, &file.text, Some(site)),
            Err(cause) => {
                self.stop(site, format!("cannot include `{}`: {cause}", path.escape_debug()))
            }
        }
    }

    fn open_condition(&mut self, directive: Token) {
        let holds = match self.spelling(directive) {
            "if" => self.holds(directive),
            other => {
                let wanted = other == "ifdef";
                let name = self.lex(true);
                if name.kind == TokenKind::Name {
                    self.end_directive();
                    self.is_defined(name) == wanted
                } else {
                    self.expected(name, "a macro's name");
                    false
                }
            }
        };
        let condition = Condition { start: directive, was_taken: holds, has_else: false };
        self.memory.conditions.push(condition);
        if !holds {
            self.skip_group();
        }
    }

    /// Takes an `#elif`, `#else` or `#endif`, and says whether what follows counts.
    fn continue_condition(&mut self, directive: Token) -> bool {
        let outer = self.reading().conditions;
        let Some(mut condition) = self.memory.conditions[outer..].last().copied() else {
            self.error(directive, format!("this `#{}` has no `#if`", self.spelling(directive)));
            return true;
        };
        self.memory.conditions.pop();
        let spelling = self.spelling(directive);
        let (is_end, is_else) = (spelling == "endif", spelling == "else");
        if condition.has_else && !is_end {
            self.error(directive, format!("`#{spelling}` cannot follow `#else`"));
        }
        if is_end || is_else {
            self.end_directive();
        }
        let counts = is_end || !condition.was_taken && (is_else || self.holds(directive));
        condition.was_taken |= counts;
        condition.has_else |= is_else;
        self.memory.conditions.extend((!is_end).then_some(condition));
        counts
    }

    /// Passes over lines, up to a directive after which they count again.
    fn skip_group(&mut self) {
        let mut depth: usize = 0;
        while self.lexer.at < self.lexer.end {
            let text = self.files.text.as_bytes();
            self.lexer.skip_line(text);
            self.lexer.skip_space(text, false);
            if text[self.lexer.at..self.lexer.end].first() != Some(&b'#') {
                continue;
            }
            self.lexer.at += 1;
            let name = self.lex(true);
            let spelling = self.spelling(name);
            let continues = depth == 0 && matches!(spelling, "elif" | "else" | "endif");
            match spelling {
                "if" | "ifdef" | "ifndef" => depth += 1,
                "endif" if depth > 0 => depth -= 1,
                _ => {}
            }
            if continues && self.continue_condition(name) {
                return;
            }
        }
    }
}
