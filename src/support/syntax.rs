//! Errors in source text: each with its line, its column and the line itself, several to a run.

use std::fmt::Write;

use crate::{Error, ErrorKind, Result};

/// After this many, the rest are only counted.
const MOST_SHOWN: usize = 20;
/// The characters of a long line that are shown on each side of the error.
const CONTEXT_CHARACTERS: usize = 100;

/// The errors found so far in one text.
pub(crate) struct Diagnostics<'a> {
    source: &'a str,
    errors: Vec<(usize, String)>,
}

impl<'a> Diagnostics<'a> {
    pub(crate) fn new(source: &'a str) -> Self {
        Self { source, errors: Vec::new() }
    }

    /// Reports an error `offset` bytes into the source.
    pub(crate) fn report(&mut self, offset: usize, message: impl Into<String>) {
        self.errors.push((offset, message.into()));
    }

    /// Reports an error at the start of `part`, which is a slice of the source.
    pub(crate) fn report_at(&mut self, part: &str, message: impl Into<String>) {
        self.report(part.as_ptr().addr().wrapping_sub(self.source.as_ptr().addr()), message);
    }

    /// Fails with every error, in the order of the text, if there is any.
    pub(crate) fn finish(mut self) -> Result<()> {
        if self.errors.is_empty() {
            return Ok(());
        }
        self.errors.sort_by_key(|(offset, _)| *offset);
        let shown: Vec<String> = (self.errors.iter().take(MOST_SHOWN))
            .map(|(offset, message)| self.render(*offset, message))
            .collect();
        let mut text = shown.join("\n");
        if self.errors.len() > MOST_SHOWN {
            let _ = write!(text, "\nand {} more errors", self.errors.len() - MOST_SHOWN);
        }
        Err(Error::new(ErrorKind::Syntax, text))
    }

    fn render(&self, offset: usize, message: &str) -> String {
        let (before, after) = self.source.split_at_checked(offset).unwrap_or((self.source, ""));
        let line = before.matches('\n').count() + 1;
        let left = before.rsplit('\n').next().unwrap_or(before);
        let column = left.chars().count();
        let indent = column.min(CONTEXT_CHARACTERS);
        let right = after.lines().next().unwrap_or_default().chars().take(CONTEXT_CHARACTERS);
        // A tab or an escape would move the text from under the caret.
        let excerpt: String = (left.chars().skip(column - indent).chain(right))
            .map(|character| if character.is_control() { ' ' } else { character })
            .collect();
        format!("line {line}, column {}: {message}\n    {excerpt}\n    {:indent$}^", column + 1, "")
    }
}

/// `; did you mean X?` for the candidate nearest to `word`, or nothing if none is near.
pub(crate) fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_ascii_uppercase();
    (candidates.into_iter())
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= word.len() / 2 + 1)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_ascii_uppercase()), candidate))
        .filter(|(distance, _)| *distance <= word.len().div_ceil(3))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, nearest)| format!("; did you mean `{nearest}`?"))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_come_in_order_with_a_caret() {
        let source = "one\r\n\ttwo é three\r\n";
        let mut diagnostics = Diagnostics::new(source);
        diagnostics.report_at(&source[13..], "second");
        diagnostics.report(0, "first");
        let expected = "line 1, column 1: first\n    one\n    ^\n\
                        line 2, column 8: second\n     two é three\n           ^";
        assert_eq!(diagnostics.finish().unwrap_err().to_string(), expected);
    }

    #[test]
    fn only_near_words_are_suggested() {
        assert_eq!(suggestion("fmla", ["FADD", "FMUL", "FFMA"]), "; did you mean `FMUL`?");
        assert_eq!(suggestion("banana", ["FADD", "FMUL"]), "");
    }
}
