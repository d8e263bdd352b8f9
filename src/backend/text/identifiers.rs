//! Makes any text an identifier that nothing else in the module has.

use std::fmt::{self, Write};

use super::literal::push_decimal;
use super::printer::{Fragment, Printer, put};
use super::reserved::is_reserved_when_readable;
use crate::support::hashing::{QuickMap, hash_name};

/// GLSL allows 1024 characters. People read far fewer.
const MAX_LENGTH: usize = 64;
/// A name from source is cut only at this length.
const MAX_KEPT_LENGTH: usize = 1000;

/// What stands around each identifier while it is not yet known to differ from the printer's words.
pub(super) const MARK: &str = "\u{1}";

/// How default names start where the rest of them says enough.
const KINDS: [&str; 6] = ["in_", "tex_", "cube_", "shadow_", "img_", "storage_"];

/// One of the [`Identifiers`], as its place in their text.
#[derive(Clone, Copy, Default)]
pub(in crate::backend) struct Identifier {
    start: u32,
    end: u32,
}

impl Identifier {
    pub const EMPTY: Self = Self { start: 0, end: 0 };
}

impl Fragment for Identifier {
    fn put(self, printer: &mut Printer<'_>) {
        if let Some(names) = printer.names {
            let mark = names.is_marked.then_some(MARK);
            put!(printer, mark, names.identifiers.get(self), mark);
        }
    }
}

/// The identifiers that are taken.
#[derive(Default)]
pub(in crate::backend) struct Identifiers {
    text: String,
    /// For the hash of each, the last number that was put after it. A collision only costs a number.
    taken: QuickMap<u64, u32>,
    scopes: usize,
}

impl Identifiers {
    pub fn clear(&mut self) {
        self.text.clear();
        self.taken.clear();
        self.scopes = 0;
    }

    pub fn get(&self, Identifier { start, end }: Identifier) -> &str {
        &self.text[start as usize..end as usize]
    }

    /// The name that a user or a file has `given`, if any of it can be kept. Otherwise `default`,
    /// which is valid, and which the printer does not make up by itself.
    pub fn name(&mut self, given: Option<&str>, default: fmt::Arguments<'_>) -> Identifier {
        self.name_in(0, given, default)
    }

    /// A scope of its own, for the fields of a struct.
    pub fn open_scope(&mut self) -> usize {
        self.scopes += 1;
        self.scopes
    }

    /// Like [`name`](Self::name), for one that must differ only from the others of its `scope`.
    pub fn name_in(
        &mut self,
        scope: usize,
        given: Option<&str>,
        default: fmt::Arguments<'_>,
    ) -> Identifier {
        let start = self.text.len();
        let Some(given) = given else {
            // Writing to a `String` cannot fail.
            let _ = self.text.write_fmt(default);
            return self.take(scope, start, |_| false);
        };
        let words = given.split(|letter: char| !letter.is_ascii_alphanumeric());
        for word in words.filter(|word| !word.is_empty()) {
            self.text.push_str(if self.text.len() > start { "_" } else { "" });
            self.text.push_str(word);
        }
        self.text.truncate(start + MAX_LENGTH);
        self.text.truncate(start + self.text[start..].trim_end_matches('_').len());
        let name = &self.text[start..];
        if name.is_empty() {
            return self.name_in(scope, None, default);
        }
        if name.starts_with(|letter: char| letter.is_ascii_digit())
            || is_reserved_when_readable(name)
        {
            self.text.insert(start, '_');
        }
        self.take(scope, start, |_| false)
    }

    /// A name from source, which must differ only from the others of its `scope`. It is kept as it is,
    /// unless it is taken or reserved, or has two underscores in a row, as GLSL and C++ forbid.
    pub fn keep(
        &mut self,
        scope: usize,
        name: impl fmt::Display,
        is_reserved: impl Fn(&str) -> bool,
    ) -> Identifier {
        let start = self.text.len();
        let _ = write!(self.text, "{name}");
        self.text.truncate(start + MAX_KEPT_LENGTH);
        while let Some(at) = self.text[start..].find('.') {
            self.text.replace_range(start + at..=start + at, "_");
        }
        while let Some(at) = self.text[start..].find("__") {
            self.text.remove(start + at);
        }
        self.take(scope, start, is_reserved)
    }

    /// Text for a part of other names. It takes nothing.
    pub fn word(&mut self, word: &str) -> Identifier {
        let start = self.text.len() as u32;
        self.text.push_str(word);
        Identifier { start, end: self.text.len() as u32 }
    }

    /// `name` as a part of others: with no underscore in front, and no word for its kind.
    pub fn without_prefix(&self, name: Identifier) -> Identifier {
        let text = self.get(name);
        let rest = KINDS
            .iter()
            .find_map(|kind| text.strip_prefix(kind))
            .unwrap_or(text)
            .trim_start_matches('_');
        Identifier { start: name.end - rest.len() as u32, ..name }
    }

    /// A variable's name, as in `dot2_normal`, unless the module's own scope has that.
    pub fn local(
        &mut self,
        word: &str,
        number: Option<u32>,
        suffix: Option<Identifier>,
    ) -> Option<Identifier> {
        let start = self.word(word).start;
        number.into_iter().for_each(|number| push_decimal(&mut self.text, number));
        if let Some(Identifier { start, end }) = suffix {
            self.text.push('_');
            self.text.extend_from_within(start as usize..end as usize);
        }
        let name = Identifier { start, end: self.text.len() as u32 };
        (!self.has(self.get(name))).then_some(name)
    }

    /// Whether the module's own scope has this name.
    pub fn has(&self, name: &str) -> bool {
        self.taken.contains_key(&hash_name(0, name))
    }

    /// Takes the text from `start` on, with a number after it if it is not free.
    fn take(
        &mut self,
        scope: usize,
        start: usize,
        is_reserved: impl Fn(&str) -> bool,
    ) -> Identifier {
        let stem = hash_name(scope as u64, &self.text[start..]);
        let stem_end = start + self.text[start..].trim_end_matches('_').len();
        let mut name = stem;
        while self.taken.contains_key(&name) || is_reserved(&self.text[start..]) {
            let number = self.taken.entry(stem).or_insert(1);
            *number += 1;
            self.text.truncate(stem_end);
            let _ = write!(self.text, "_{number}");
            name = hash_name(scope as u64, &self.text[start..]);
        }
        self.taken.insert(name, 1);
        Identifier { start: start as u32, end: self.text.len() as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_becomes_a_free_identifier() {
        let mut identifiers = Identifiers::default();
        for (text, expected) in [
            ("albedo", "albedo"),
            ("albedo", "albedo_2"),
            ("albedo_2", "albedo_2_2"),
            ("lights[0].color", "lights_0_color"),
            ("a__b", "a_b"),
            ("*/ main() { //\n", "_main"),
            ("gl_Position", "_gl_Position"),
            ("gl", "_gl"),
            ("gl", "_gl_2"),
            ("GL", "_GL"),
            (&format!("{}_b", "a".repeat(63)), &"a".repeat(63)),
            ("vec4", "_vec4"),
            ("f12", "_f12"),
            ("3d", "_3d"),
            ("色", "tex0"),
            ("", "tex0_2"),
        ] {
            let name = identifiers.name(Some(text), format_args!("tex0"));
            assert_eq!(identifiers.get(name), expected);
        }
    }
}
