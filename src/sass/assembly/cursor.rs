//! A place in a statement, and the words and numbers that can be read from it.

use std::ops::RangeInclusive;

/// Why a statement does not parse.
#[derive(Debug)]
pub(super) struct Fault {
    /// Where to point, in bytes from the start of the source.
    pub(super) offset: usize,
    /// How far the statement made sense. Of several readings, the one that got furthest is reported.
    reach: usize,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Expected(Vec<&'static str>),
    Message(String),
}

pub(super) type Parse<T> = Result<T, Fault>;

impl Fault {
    /// The better explanation of two failed readings.
    pub(super) fn or(mut self, other: Self) -> Self {
        if other.reach > self.reach {
            return other;
        }
        match (&mut self.cause, other.cause) {
            _ if other.reach < self.reach => {}
            (Cause::Expected(known), Cause::Expected(mut more)) => {
                more.retain(|item| !known.contains(item));
                known.append(&mut more);
            }
            (Cause::Expected(_), cause) => return Self { cause, ..other },
            _ => {}
        }
        self
    }

    pub(super) fn message(self) -> String {
        match self.cause {
            Cause::Expected(items) => format!("expected {}", items.join(" or ")),
            Cause::Message(message) => message,
        }
    }
}

/// The unread part of a statement. Copy it to backtrack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'a> {
    /// Never starts with white space.
    rest: &'a str,
    /// The offset of the statement's end in the source.
    end: usize,
}

impl<'a> Cursor<'a> {
    /// The start of `statement`, which lies at `offset` in the source.
    pub(super) fn new(statement: &'a str, offset: usize) -> Self {
        let statement = statement.trim_end();
        Self { rest: statement.trim_start(), end: offset + statement.len() }
    }

    pub(super) fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn expected(&self, what: &'static str) -> Fault {
        Fault { offset: self.offset(), reach: self.offset(), cause: Cause::Expected(vec![what]) }
    }

    /// A fault in what was read since `offset`.
    pub(super) fn fault(&self, offset: usize, message: impl Into<String>) -> Fault {
        Fault { offset, reach: self.offset(), cause: Cause::Message(message.into()) }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub(super) fn eat(&mut self, symbol: char) -> bool {
        self.rest.starts_with(symbol) && !self.take(symbol.len_utf8()).is_empty()
    }

    /// Reads the symbol that is written between backquotes in `quoted`.
    pub(super) fn expect(&mut self, quoted: &'static str) -> Parse<()> {
        let is_there = quoted.chars().nth(1).is_some_and(|symbol| self.eat(symbol));
        if is_there { Ok(()) } else { Err(self.expected(quoted)) }
    }

    pub(super) fn expect_end(&self) -> Parse<()> {
        if self.is_empty() { Ok(()) } else { Err(self.expected("the end of the statement")) }
    }

    /// Letters, digits and underscores.
    pub(super) fn word(&mut self) -> Option<&'a str> {
        let length = word_length(self.rest);
        (length > 0).then(|| self.take(length))
    }

    /// A word that does not start with a digit.
    pub(super) fn label(&mut self) -> Option<&'a str> {
        self.word().filter(|word| !word.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// Words joined by dots, such as `SR_TID.X`.
    pub(super) fn dotted_word(&mut self) -> &'a str {
        let end = self.rest.find(|next| !is_in_word(next) && next != '.');
        self.take(end.unwrap_or(self.rest.len()))
    }

    pub(super) fn eat_word(&mut self, wanted: &str) -> bool {
        let is_wanted = |word: &&str| word.eq_ignore_ascii_case(wanted);
        self.attempt(|ahead| ahead.word().filter(is_wanted)).is_some()
    }

    /// Whether a sign is there, and is `-`.
    pub(super) fn sign(&mut self) -> bool {
        !self.eat('+') && self.eat('-')
    }

    /// A decimal or hexadecimal integer, with any sign.
    pub(super) fn integer(&mut self) -> Parse<i128> {
        let read = |ahead: &mut Self| {
            let negative = ahead.sign();
            let magnitude: i128 = parse_unsigned(ahead.word()?)?.try_into().ok()?;
            Some(if negative { -magnitude } else { magnitude })
        };
        self.attempt(read).ok_or_else(|| self.expected("an integer"))
    }

    /// An integer that must lie in `range`.
    pub(super) fn integer_in<T>(&mut self, range: RangeInclusive<T>) -> Parse<T>
    where
        T: TryFrom<i128> + PartialOrd + std::fmt::Display,
    {
        let offset = self.offset();
        let value = T::try_from(self.integer()?).ok();
        let message = || format!("the number must be from {} to {}", range.start(), range.end());
        value.filter(|value| range.contains(value)).ok_or_else(|| self.fault(offset, message()))
    }

    /// An unsigned integer of at most `width` bits, which may be as wide as any instruction.
    pub(super) fn word_below(&mut self, width: u32) -> Parse<u128> {
        let (offset, largest) = (self.offset(), !u128::MAX.unbounded_shl(width));
        let word = self.attempt(|ahead| parse_unsigned(ahead.word()?));
        let word = word.ok_or_else(|| self.expected("an integer"))?;
        if word > largest {
            return Err(self.fault(offset, format!("the number must be from 0 to {largest}")));
        }
        Ok(word)
    }

    /// The text of a float without its sign: a word, with any fraction and exponent.
    pub(super) fn float_text(&mut self) -> &'a str {
        let mut length = word_length(self.rest);
        loop {
            let (read, rest) = self.rest.split_at(length);
            let joins = match rest.as_bytes() {
                [b'.', b'0'..=b'9', ..] => true,
                [b'+' | b'-', b'0'..=b'9', ..] => read.ends_with(['e', 'E']),
                _ => false,
            };
            if !joins {
                return self.take(length);
            }
            length += 1 + word_length(&rest[1..]);
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn word_length(text: &str) -> usize {
    text.find(|character| !is_in_word(character)).unwrap_or(text.len())
}

/// The rest of `word`, if it starts with `prefix` in either case.
pub(super) fn after<'a>(word: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = word.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

pub(super) fn parse_unsigned(word: &str) -> Option<u128> {
    after(word, "0x").map_or_else(|| word.parse(), |digits| u128::from_str_radix(digits, 16)).ok()
}
