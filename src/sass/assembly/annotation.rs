//! The braces after an instruction: its scheduling, and any bits that its text does not show.

use super::cursor::{Cursor, Parse};
use crate::sass::encoding::{AnyWord, Encoding, Scheduling, SchedulingField};
use crate::sass::operand::bits;
use crate::support::syntax::suggestion;

/// The lowest bit of a scheduling word that no instruction has. Without such words, none is spare.
pub(super) const fn spare_low<E: Encoding>() -> u32 {
    match E::SCHEDULING {
        Scheduling::Grouped(instructions) => instructions * E::SCHEDULING_BITS,
        Scheduling::Inline(_) => 8 * E::WORD_BYTES,
    }
}

const STRAY: &str = "stray";
const SPARE: &str = "spare";

/// `{stall=6 wait=0x2 stray=0x100}`
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Annotation {
    /// The instruction's share of the scheduling word, if any of its fields is given.
    pub(super) scheduling: Option<u32>,
    /// Set bits of the instruction that mean nothing.
    pub(super) stray: AnyWord,
    /// What its group's scheduling word has from [`spare_low`] up.
    pub(super) spare: AnyWord,
}

/// The scheduling in which each field has `value` of it.
fn scheduling_of<E: Encoding>(value: impl Fn(&SchedulingField) -> u32) -> u32 {
    E::SCHEDULING_FIELDS.iter().map(|field| value(field) << field.low).sum()
}

impl Annotation {
    /// The scheduling that is given, or else one that is safe.
    pub(super) fn scheduling_or_safe<E: Encoding>(&self) -> u32 {
        self.scheduling.unwrap_or_else(|| scheduling_of::<E>(|field| field.safe))
    }

    /// Reads the end of a statement. Only the bits in `unused` may be stray.
    pub(super) fn parse<E: Encoding>(mut cursor: Cursor<'_>, unused: AnyWord) -> Parse<Self> {
        let mut annotation = Self::default();
        if cursor.eat('{') {
            while !cursor.eat('}') {
                annotation.parse_item::<E>(&mut cursor, unused)?;
                cursor.eat(',');
            }
        }
        cursor.expect_end().map(|()| annotation)
    }

    fn parse_item<E: Encoding>(&mut self, cursor: &mut Cursor<'_>, unused: AnyWord) -> Parse<()> {
        let offset = cursor.offset();
        let name = cursor.word().ok_or_else(|| cursor.expected("`}`"))?.to_ascii_lowercase();
        cursor.expect("`=`")?;
        match E::SCHEDULING_FIELDS.iter().find(|field| field.name == name) {
            Some(field) => {
                let largest = bits(u32::MAX, 0, field.width);
                let value = cursor.integer_in(0..=largest)?;
                let others =
                    self.scheduling.unwrap_or_else(|| scheduling_of::<E>(|field| field.idle));
                self.scheduling = Some(others & !(largest << field.low) | value << field.low);
            }
            None if name == SPARE => {
                self.spare = cursor.word_below(8 * E::WORD_BYTES - spare_low::<E>())?
            }
            None if name == STRAY => {
                self.stray = cursor.word_below(8 * E::WORD_BYTES)?;
                if self.stray & !unused != 0 {
                    let message = format!("only the bits {unused:#x} are unused");
                    return Err(cursor.fault(offset, message));
                }
            }
            None => {
                let names = E::SCHEDULING_FIELDS.iter().map(|field| field.name);
                let hint = suggestion(&name, names.chain([STRAY, SPARE]));
                return Err(cursor.fault(offset, format!("unknown annotation `{name}`{hint}")));
            }
        }
        Ok(())
    }

    /// Nothing if there is nothing to say, or else a space and the braces.
    pub(super) fn text<E: Encoding>(&self) -> String {
        let mut items: Vec<String> = Vec::new();
        if let Some(scheduling) = self.scheduling {
            for (index, field) in E::SCHEDULING_FIELDS.iter().enumerate() {
                let value = bits(scheduling, field.low, field.width);
                // The first field is always printed: with none, the assembler would choose safe
                // scheduling rather than idle.
                if index == 0 || value != field.idle {
                    items.push(format!("{}={value}", field.name));
                }
            }
        }
        for (name, value) in [(STRAY, self.stray), (SPARE, self.spare)] {
            items.extend((value != 0).then(|| format!("{name}={value:#x}")));
        }
        if items.is_empty() { String::new() } else { format!(" {{{}}}", items.join(" ")) }
    }
}
