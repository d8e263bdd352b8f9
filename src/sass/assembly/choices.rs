//! Matches the words after dots with a form's flags and enumerations.

use super::cursor::{Cursor, Parse};
use crate::sass::form::{Choice, Spelling};
use crate::support::syntax::suggestion;

/// `.NAME`, or `.field=code` for a code that has no name.
#[derive(Clone, Copy)]
struct Modifier<'a> {
    offset: usize,
    name: &'a str,
    code: Option<u32>,
}

/// The modifiers of a mnemonic or an operand that no field has claimed yet.
#[derive(Clone)]
pub(super) struct Modifiers<'a> {
    words: Vec<Modifier<'a>>,
    /// Where they end.
    end: Cursor<'a>,
}

/// What one mention of a field says.
#[derive(Clone, Copy)]
pub(super) enum Chosen {
    Code(u32),
    /// The first part of a spelling. The field's next mention settles the code.
    Part(&'static str),
}

impl<'a> Modifiers<'a> {
    pub(super) fn parse(cursor: &mut Cursor<'a>) -> Parse<Self> {
        let mut words: Vec<Modifier<'a>> = Vec::new();
        while cursor.eat('.') {
            let offset = cursor.offset();
            let name = cursor.word().ok_or_else(|| cursor.expected("a modifier"))?;
            words.push(Modifier { offset, name, code: raw_code(cursor)? });
        }
        Ok(Self { words, end: *cursor })
    }

    /// Claims the modifier `name`, and says whether it was there.
    pub(super) fn take_flag(&mut self, name: &str) -> bool {
        let found = self.find(name);
        found.map(|(start, length)| self.words.drain(start..start + length)).is_some()
    }

    /// Where the words of `text` first stand together, and how many they are.
    fn find(&self, text: &str) -> Option<(usize, usize)> {
        let length = text.split('.').count();
        let is_named = |(word, name): (&Modifier<'_>, &str)| {
            word.code.is_none() && word.name.eq_ignore_ascii_case(name)
        };
        let spells = |words: &[Modifier<'_>]| words.iter().zip(text.split('.')).all(is_named);
        Some((self.words.windows(length).position(spells)?, length))
    }

    /// Claims the first modifier that `choice` can be, wherever it stands, or else its default.
    ///
    /// Order only matters between modifiers of one kind, as in `F2F.F16.F32`.
    pub(super) fn choose(&mut self, choice: &Choice, earlier: Option<Chosen>) -> Parse<Chosen> {
        if let Some(Chosen::Code(code)) = earlier {
            return Ok(Chosen::Code(code));
        }
        let is_raw = |word: &Modifier<'_>| {
            word.code.is_some() && word.name.eq_ignore_ascii_case(choice.name)
        };
        if let Some(index) = self.words.iter().position(is_raw) {
            return Ok(Chosen::Code(self.words.remove(index).code.unwrap_or_default()));
        }
        let written = candidates(choice, earlier)
            .filter_map(|spelling| Some((self.find(choice.text(spelling))?, spelling)))
            .min_by_key(|&((start, length), _)| (start, std::cmp::Reverse(length)));
        if let Some(((start, length), spelling)) = written {
            self.words.drain(start..start + length);
            return Ok(chosen(choice, spelling));
        }
        let mut unspelled =
            candidates(choice, earlier).filter(|found| choice.text(found).is_empty());
        unspelled.next().map(|spelling| chosen(choice, spelling)).ok_or_else(|| {
            let offset = self.words.first().map_or(self.end.offset(), |word| word.offset);
            self.end.fault(offset, format!("a modifier is missing: {}", list(choice, earlier, ".")))
        })
    }

    /// Fails on the first modifier that none of `choices` has.
    pub(super) fn check_known<'c>(
        &self,
        choices: impl Iterator<Item = &'c Choice> + Clone,
    ) -> Parse<()> {
        let names = || {
            let texts = (choices.clone())
                .flat_map(|choice| choice.spellings.iter().map(|found| choice.text(found)));
            texts.flat_map(|text| text.split('.'))
        };
        let is_unknown = |word: &&Modifier<'_>| {
            word.code.is_none() && !names().any(|name| name.eq_ignore_ascii_case(word.name))
        };
        let Some(word) = self.words.iter().find(is_unknown) else { return Ok(()) };
        let hint = suggestion(word.name, names().filter(|name| !name.is_empty()));
        Err(self.end.fault(word.offset, format!("unknown modifier `{}`{hint}", word.name)))
    }

    /// Fails if any modifier is unclaimed.
    pub(super) fn finish(self) -> Parse<()> {
        let Some(word) = self.words.first() else { return Ok(()) };
        let message = format!("`{}` does not go with the rest of the instruction", word.name);
        Err(self.end.fault(word.offset, message))
    }
}

/// Reads an operand that is one of `choice`'s spellings.
pub(super) fn choose_operand(
    cursor: &mut Cursor<'_>,
    choice: &Choice,
    earlier: Option<Chosen>,
) -> Parse<Chosen> {
    let offset = cursor.offset();
    let word = cursor.dotted_word();
    if word.eq_ignore_ascii_case(choice.name)
        && let Some(code) = raw_code(cursor)?
    {
        return Ok(Chosen::Code(code));
    }
    let spells = |spelling: &&Spelling| choice.text(spelling).eq_ignore_ascii_case(word);
    let found = candidates(choice, earlier).find(spells);
    found.map(|spelling| chosen(choice, spelling)).ok_or_else(|| {
        let hint = suggestion(word, candidates(choice, earlier).map(|found| choice.text(found)));
        cursor.fault(offset, format!("expected {}{hint}", list(choice, earlier, "")))
    })
}

fn raw_code(cursor: &mut Cursor<'_>) -> Parse<Option<u32>> {
    cursor.eat('=').then(|| cursor.integer_in(0..=u32::MAX)).transpose()
}

/// The spellings that agree with the field's earlier mention.
fn candidates(choice: &Choice, earlier: Option<Chosen>) -> impl Iterator<Item = &'static Spelling> {
    choice.spellings.iter().filter(move |spelling| match earlier {
        Some(Chosen::Part(part)) => spelling.1.first() == Some(&part),
        Some(Chosen::Code(code)) => spelling.0 == code,
        None => true,
    })
}

fn chosen(choice: &Choice, spelling: &Spelling) -> Chosen {
    let is_last = choice.part + 1 >= spelling.1.len();
    if is_last { Chosen::Code(spelling.0) } else { Chosen::Part(choice.text(spelling)) }
}

/// The spellings that could stand here, for a message.
fn list(choice: &Choice, earlier: Option<Chosen>, dot: &str) -> String {
    const MOST: usize = 16;
    let mut texts = Vec::new();
    for spelling in candidates(choice, earlier) {
        let text = format!("{dot}{}", choice.text(spelling));
        if !texts.contains(&text) {
            texts.push(text);
        }
    }
    let more = if texts.len() > MOST { ", ..." } else { "" };
    texts.truncate(MOST);
    format!("one of {}{more}", texts.join(", "))
}
