//! The text of every file of a compilation, and the way back from a token to its line.

use std::cell::OnceCell;

use super::diagnostic::Location;
use super::token::{Token, TokenKind};
use super::tree::{Names, Span, Symbol};

/// How many characters an excerpt has before the place at fault, and from it on.
const EXCERPT_REACH: usize = 160;

/// One reading of a file.
#[derive(Clone, Copy, Debug)]
pub(super) struct File {
    pub name: Span,
    /// What the lexer reads: the original, with each line that ends in `\` joined to the next.
    pub text: Span,
    original: Span,
    /// The `#include` that brought it in.
    pub included_at: Option<Token>,
}

/// What a `#line` says of the lines after its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Renumbering {
    /// The end of the directive.
    pub offset: u32,
    pub line: u32,
    pub name: Span,
}

/// One use of a macro.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expansion {
    pub name: Symbol,
    pub site: Token,
}

/// All files, one after another in one string, with their names and the tokens that macros make.
#[derive(Debug, Default)]
pub(crate) struct Files {
    pub(super) text: String,
    pub(super) files: Vec<File>,
    /// For each joined line: where the join is, and where what follows it is in the original.
    joins: Vec<(u32, u32)>,
    pub(super) renumberings: Vec<Renumbering>,
    pub(super) expansions: Vec<Expansion>,
    /// Where each line of `text` starts. Only a diagnostic needs it.
    line_starts: OnceCell<Vec<u32>>,
}

fn starts_line(text: &[u8], offset: usize) -> bool {
    text[offset - 1] == b'\n' || text[offset - 1] == b'\r' && text.get(offset) != Some(&b'\n')
}

impl Files {
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.files.clear();
        self.joins.clear();
        self.renumberings.clear();
        self.expansions.clear();
        self.line_starts.take();
    }

    pub(super) fn store(&mut self, text: &str) -> Span {
        let start = self.text.len();
        self.text.push_str(text);
        let span = Span::new(start..self.text.len());
        self.text.push('\n');
        span
    }

    pub(super) fn get(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    pub(super) fn add(
        &mut self,
        name: &str,
        text: &str,
        joins_lines: bool,
        included_at: Option<Token>,
    ) -> File {
        let source = text.strip_prefix('\u{feff}').unwrap_or(text);
        let (name, original) = (self.store(name), self.store(source));
        let (start, mut copied) = (self.text.len(), 0);
        for (at, _) in source.match_indices('\\').filter(|_| joins_lines) {
            let length = match source.as_bytes()[at + 1..] {
                [b'\r', b'\n', ..] => 3,
                [b'\r' | b'\n', ..] => 2,
                _ => continue,
            };
            self.text.push_str(&source[copied..at]);
            copied = at + length;
            self.joins.push((self.text.len() as u32, original.0 + copied as u32));
        }
        let text = match copied {
            0 => original,
            _ => Span(start as u32, self.store(&source[copied..]).1),
        };
        let file = File { name, text, original, included_at };
        self.files.push(file);
        file
    }

    /// How a token is written.
    pub(crate) fn spelling<'a>(&'a self, names: &'a Names, token: Token) -> &'a str {
        match token.kind {
            TokenKind::Name => names.get(token.symbol()),
            TokenKind::Number | TokenKind::Stray => {
                self.get(Span(token.value, token.value + u32::from(token.length)))
            }
            kind => kind.spelling(),
        }
    }

    pub(super) fn file_at(&self, offset: u32) -> &File {
        &self.files[self.files.partition_point(|file| file.original.0 <= offset).saturating_sub(1)]
    }

    /// Where an offset of a file's joined text is in its original.
    pub(super) fn unjoined(&self, file: &File, offset: u32) -> usize {
        let joins = &self.joins[..self.joins.partition_point(|join| join.0 <= offset)];
        let (joined, original) = match joins.last() {
            Some(&join) if join.0 >= file.text.0 => join,
            _ => (file.text.0, file.original.0),
        };
        (original + offset.saturating_sub(joined)).min(file.original.1) as usize
    }

    /// How many lines start after one offset of an original, up to another.
    pub(super) fn lines_between(&self, from: usize, to: usize) -> u32 {
        (from + 1..=to).filter(|&offset| starts_line(self.text.as_bytes(), offset)).count() as u32
    }

    /// Where a token stands, with no regard to macros.
    pub(super) fn locate(&self, token: Token) -> Location {
        let starts = self.line_starts.get_or_init(|| {
            let offsets = 1..=self.text.len();
            offsets
                .filter(|&at| starts_line(self.text.as_bytes(), at))
                .map(|at| at as u32)
                .collect()
        });
        let line_of = |offset: usize| starts.partition_point(|&start| start as usize <= offset);
        let file = self.file_at(token.offset);
        let offset = self.unjoined(file, token.offset);
        let row = line_of(offset);

        let earlier = file.text.0..token.offset;
        let (name, line) = match self.renumberings.iter().rfind(|it| earlier.contains(&it.offset)) {
            Some(it) => {
                let rows = row.saturating_sub(line_of(self.unjoined(file, it.offset)) + 1);
                (it.name, it.line.saturating_add(rows as u32))
            }
            None => (file.name, (row - line_of(file.original.0 as usize)) as u32 + 1),
        };

        // A file follows its name's line, so `row` is not 0.
        let before = &self.text[starts[row - 1] as usize..offset];
        let after = self.text[offset..file.original.1 as usize].chars();
        let after: String =
            after.take_while(|it| !matches!(it, '\n' | '\r')).take(EXCERPT_REACH).collect();
        let near = before.char_indices().nth_back(EXCERPT_REACH).map_or(0, |(at, _)| at);
        let length = after.char_indices().take_while(|(at, _)| *at < token.length.into()).count();
        let excerpt_column = before[..near].chars().count() as u32 + 1;
        Location {
            file: self.get(name).to_owned(),
            line,
            column: excerpt_column + before[near..].chars().count() as u32,
            length: length as u32,
            excerpt: format!("{}{after}", &before[near..]),
            excerpt_column,
        }
    }
}
