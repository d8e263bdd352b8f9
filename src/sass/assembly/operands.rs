//! Encodes one operand of one form.

use std::collections::HashMap;

use super::choices::{Chosen, Modifiers, choose_operand};
use super::cursor::{Cursor, Parse, after, parse_unsigned};
use crate::sass::encoding::{AnyWord, Encoding};
use crate::sass::float_literal::Precision;
use crate::sass::form::{Address, Bits, Choice, Operand, Value};
use crate::sass::operand::{Register, TRUE_PREDICATE, ZERO_REGISTER, ZERO_UNIFORM};
use crate::support::syntax::suggestion;

/// The address that each label stands for, by its name in lower case.
pub(super) type Labels = HashMap<String, u32>;

/// An instruction word that is being filled in. Clone it to backtrack.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub(super) cursor: Cursor<'a>,
    word: AnyWord,
    /// What a relative target counts from.
    origin: u32,
    labels: &'a Labels,
    /// Each value placed, and its offset in the source. Fields may share bits, and so disagree.
    placed: Vec<(Bits, u32, usize)>,
    chosen: Vec<(&'static str, Chosen)>,
}

impl<'a> Draft<'a> {
    /// Starts from `word`, for the instruction at `address`.
    pub(super) fn new<E: Encoding>(
        cursor: Cursor<'a>,
        word: AnyWord,
        address: u32,
        labels: &'a Labels,
    ) -> Self {
        let origin = address.wrapping_add(E::WORD_BYTES);
        Self { cursor, word, origin, labels, placed: Vec::new(), chosen: Vec::new() }
    }

    /// The word, if every value still reads back from it.
    pub(super) fn finish(&self) -> Parse<AnyWord> {
        let is_lost = |&&(bits, value, _): &&(Bits, u32, usize)| bits.read(self.word) != value;
        let Some(&(lost, _, mut blamed)) = self.placed.iter().rfind(is_lost) else {
            return Ok(self.word);
        };
        // Of two fields that disagree, the later is blamed.
        for &(bits, _, offset) in &self.placed {
            if bits.place(u32::MAX) & lost.place(u32::MAX) != 0 {
                blamed = blamed.max(offset);
            }
        }
        Err(self.cursor.fault(blamed, "this contradicts the rest of the instruction"))
    }

    /// Places a value that was read from `offset` on, extended to 32 bits.
    fn place(&mut self, bits: Bits, value: u32, signed: bool, offset: usize) -> Parse<()> {
        let placed = bits.place(value);
        // A flag that shares its bits with other fields can be checked only in `finish`.
        let fits = match bits.compares() {
            true => value.unbounded_shr(bits.width()) == 0,
            false => bits.read_extended(placed, signed) == value,
        };
        if !fits {
            return Err(self.cursor.fault(offset, misfit(bits, value, signed)));
        }
        self.word |= placed;
        self.placed.push((bits, value & !u32::MAX.unbounded_shl(bits.width()), offset));
        Ok(())
    }

    pub(super) fn modifiers(&mut self, mut text: Modifiers<'_>, choices: &[Choice]) -> Parse<()> {
        for choice in choices {
            let chosen = text.choose(choice, self.earlier(choice))?;
            self.settle(choice, chosen, self.cursor.offset())?;
        }
        text.finish()
    }

    fn earlier(&self, choice: &Choice) -> Option<Chosen> {
        let mention = self.chosen.iter().find(|(name, _)| choice.part > 0 && *name == choice.name);
        mention.map(|&(_, chosen)| chosen)
    }

    fn settle(&mut self, choice: &Choice, chosen: Chosen, offset: usize) -> Parse<()> {
        self.chosen.push((choice.name, chosen));
        match chosen {
            Chosen::Code(code) => self.place(choice.bits, code, false, offset),
            Chosen::Part(_) => Ok(()),
        }
    }

    /// Encodes an optional operand that the text leaves out.
    pub(super) fn omit(&mut self, operand: &Operand) -> Parse<()> {
        let offset = self.cursor.offset();
        match operand.value {
            Value::Register(bits) | Value::Address(Address { base: bits, .. }) => {
                self.place(bits, ZERO_REGISTER.into(), false, offset)?;
            }
            Value::Predicate { bits, inverted: false } => {
                self.place(bits, TRUE_PREDICATE.into(), false, offset)?;
            }
            #[cfg(feature = "ampere")]
            Value::UniformRegister(bits) => self.place(bits, ZERO_UNIFORM.into(), false, offset)?,
            #[cfg(feature = "ampere")]
            Value::UniformPredicate(bits) => {
                self.place(bits, TRUE_PREDICATE.into(), false, offset)?
            }
            Value::Integer { bits, default, .. } => self.place(bits, default, false, offset)?,
            Value::Target { bits, relative } => self.place_target(bits, relative, 0, offset)?,
            _ => {}
        }
        self.modifiers(Modifiers::parse(&mut Cursor::new("", offset))?, operand.suffixes)
    }

    pub(super) fn operand(&mut self, operand: &Operand) -> Parse<()> {
        let offset = self.cursor.offset();
        let is_number = operand.value.is_number();
        let mut invert = self.cursor.eat('~');
        let mut negate = !is_number && self.cursor.eat('-');
        let mut absolute = self.cursor.eat('|');
        self.value(operand.value)?;
        if absolute {
            self.cursor.expect("`|`")?;
        }
        let mut suffixes = Modifiers::parse(&mut self.cursor)?;
        negate |= suffixes.take_flag("NEG");
        absolute |= suffixes.take_flag("ABS");
        invert |= suffixes.take_flag("INV");
        for (is_set, bits, what) in [
            (negate, operand.negate, "be negated"),
            (absolute, operand.absolute, "have its magnitude taken"),
            (invert, operand.invert, "be inverted"),
        ] {
            if is_set && bits == Bits::NONE {
                return Err(self.cursor.fault(offset, format!("this operand cannot {what}")));
            } else if is_set {
                self.place(bits, 1, false, offset)?;
            }
        }
        suffixes.check_known(operand.suffixes.iter())?;
        self.modifiers(suffixes, operand.suffixes)
    }

    fn value(&mut self, value: Value) -> Parse<()> {
        let offset = self.cursor.offset();
        let (bits, number, signed) = match value {
            Value::Keyword(word) if self.cursor.eat_word(word) => return Ok(()),
            Value::Keyword(word) => return Err(self.cursor.expected(word)),
            Value::Choice(choice) => {
                let earlier = self.earlier(&choice);
                let chosen = choose_operand(&mut self.cursor, &choice, earlier)?;
                return self.settle(&choice, chosen, offset);
            }
            Value::Register(bits) => (bits, register(&mut self.cursor)?, false),
            Value::RegisterAfter(bits, distance) => {
                let wanted = Register::from_bits(bits.read(self.word)).offset(distance);
                return match Register::from_bits(register(&mut self.cursor)?) == wanted {
                    true => Ok(()),
                    false => Err(self.cursor.fault(offset, format!("this must be {wanted}"))),
                };
            }
            Value::Predicate { bits, inverted } => {
                let number = predicate(&mut self.cursor, false)?;
                if number.unbounded_shr(bits.width()) != 0 {
                    return Err(self.cursor.fault(offset, "this predicate cannot be negated"));
                }
                (bits, if inverted { number ^ u32::from(TRUE_PREDICATE) } else { number }, false)
            }
            #[cfg(feature = "ampere")]
            Value::UniformRegister(bits) => (bits, uniform_register(&mut self.cursor)?, false),
            #[cfg(feature = "ampere")]
            Value::UniformPredicate(bits) => (bits, predicate(&mut self.cursor, true)?, false),
            #[cfg(feature = "ampere")]
            Value::BindlessConstant { handle, offset } => {
                return self.bindless_constant(handle, offset);
            }
            Value::Integer { bits, signed, .. } => (bits, word(&mut self.cursor)?, signed),
            Value::Float(bits, precision) => (bits, float(&mut self.cursor, precision)?, false),
            Value::Halves(bits) => {
                let high = float(&mut self.cursor, Precision::Half)?;
                self.cursor.expect("`,`")?;
                (bits, high << u16::BITS | float(&mut self.cursor, Precision::Half)?, false)
            }
            Value::Constant { buffer, offset } => return self.constant(buffer, offset),
            Value::Address(address) => return self.address(address),
            Value::Target { bits, relative } => {
                let target = code_address(&mut self.cursor, self.labels)?;
                return self.place_target(bits, relative, target, offset);
            }
        };
        self.place(bits, number, signed, offset)
    }

    fn place_target(&mut self, bits: Bits, relative: bool, target: u32, at: usize) -> Parse<()> {
        let origin = if relative { self.origin } else { 0 };
        self.place(bits, target.wrapping_sub(origin), relative, at)
    }

    fn constant(&mut self, buffer: Bits, place: Bits) -> Parse<()> {
        if !self.cursor.eat_word("c") {
            return Err(self.cursor.expected("a constant"));
        }
        self.buffer(buffer)?;
        self.cursor.expect("`[`")?;
        self.absolute_offset(place)?;
        self.cursor.expect("`]`")
    }

    #[cfg(feature = "ampere")]
    fn bindless_constant(&mut self, handle: Bits, place: Bits) -> Parse<()> {
        if !self.cursor.eat_word("cx") {
            return Err(self.cursor.expected("a constant"));
        }
        self.cursor.expect("`[`")?;
        self.value(Value::UniformRegister(handle))?;
        self.cursor.expect("`]`")?;
        self.cursor.expect("`[`")?;
        self.absolute_offset(place)?;
        self.cursor.expect("`]`")
    }

    fn integer(&mut self, bits: Bits, signed: bool) -> Parse<()> {
        self.value(Value::Integer { bits, signed, default: 0 })
    }

    fn buffer(&mut self, bits: Bits) -> Parse<()> {
        self.cursor.expect("`[`")?;
        self.integer(bits, false)?;
        self.cursor.expect("`]`")
    }

    /// With no register to add it to, an offset may be written with a sign or without.
    fn absolute_offset(&mut self, bits: Bits) -> Parse<()> {
        let signed = { self.cursor }.eat('-') && bits != Bits::NONE;
        self.integer(bits, signed)
    }

    fn address(&mut self, address: Address) -> Parse<()> {
        if !address.space.is_empty() && !self.cursor.eat_word(address.space) {
            let what = "an address with its letter, such as a[..] or c[..][..]";
            return Err(self.cursor.expected(what));
        }
        if address.buffer != Bits::NONE {
            self.buffer(address.buffer)?;
        }
        self.cursor.expect("`[`")?;
        if address.base == Bits::NONE {
            self.absolute_offset(address.offset)?;
            return self.cursor.expect("`]`");
        }
        let offset = self.cursor.offset();
        let base = register(&mut self.cursor);
        self.place(address.base, *base.as_ref().unwrap_or(&ZERO_REGISTER.into()), false, offset)?;
        if base.is_ok() && !address.suffixes.is_empty() {
            let suffixes = Modifiers::parse(&mut self.cursor)?;
            suffixes.check_known(address.suffixes.iter())?;
            self.modifiers(suffixes, address.suffixes)?;
        }
        if address.uniform != Bits::NONE {
            self.cursor.expect("`+`")?;
            let (offset, uniform) = (self.cursor.offset(), uniform_register(&mut self.cursor)?);
            self.place(address.uniform, uniform, false, offset)?;
        }
        match base {
            Err(fault) => self.absolute_offset(address.offset).map_err(|other| fault.or(other))?,
            Ok(_) if self.cursor.eat('+') || { self.cursor }.eat('-') => {
                self.integer(address.offset, address.signed)?;
            }
            Ok(_) => {}
        }
        self.cursor.expect("`]`")
    }
}

/// Says why `bits` cannot hold `value`.
fn misfit(bits: Bits, value: u32, signed: bool) -> String {
    let width = bits.width();
    let lost = (value ^ bits.read(bits.place(value))) & !u32::MAX.unbounded_shl(width);
    match width {
        0 => "this form has no such field, so it must be 0".to_owned(),
        _ if lost != 0 => format!("its bits {lost:#x} are too low to be encoded here"),
        _ if signed => format!("it does not fit {width} bits with a sign"),
        _ => format!("it does not fit {width} bits without a sign"),
    }
}

/// `R7` or `P3` as a number, with `last` spelled by a letter.
fn numbered(word: &str, prefix: &str, letter: &str, last: u8) -> Option<u32> {
    let rest = after(word, prefix)?;
    let number: Option<u8> = rest.parse().ok().filter(|&number| number < last);
    number.or(rest.eq_ignore_ascii_case(letter).then_some(last)).map(u32::from)
}

fn register(cursor: &mut Cursor<'_>) -> Parse<u32> {
    let read = |ahead: &mut Cursor<'_>| numbered(ahead.word()?, "R", "Z", ZERO_REGISTER);
    cursor.attempt(read).ok_or_else(|| cursor.expected("a register"))
}

fn uniform_register(cursor: &mut Cursor<'_>) -> Parse<u32> {
    let read = |ahead: &mut Cursor<'_>| numbered(ahead.word()?, "UR", "Z", ZERO_UNIFORM);
    cursor.attempt(read).ok_or_else(|| cursor.expected("a uniform register"))
}

/// A predicate's number, with its negation in the next bit.
pub(super) fn predicate(cursor: &mut Cursor<'_>, is_uniform: bool) -> Parse<u32> {
    let (prefix, what) =
        if is_uniform { ("UP", "a uniform predicate") } else { ("P", "a predicate") };
    let read = |ahead: &mut Cursor<'_>| {
        let negation = u32::from(ahead.eat('!')) * (u32::from(TRUE_PREDICATE) + 1);
        Some(numbered(ahead.word()?, prefix, "T", TRUE_PREDICATE)? | negation)
    };
    cursor.attempt(read).ok_or_else(|| cursor.expected(what))
}

/// The 32 bits of an integer, signed or not.
pub(super) fn word(cursor: &mut Cursor<'_>) -> Parse<u32> {
    cursor.integer_in(i64::from(i32::MIN)..=i64::from(u32::MAX)).map(|value| value as u32)
}

/// The bits of a float, which is decimal, or hexadecimal for the bits themselves.
pub(super) fn float(cursor: &mut Cursor<'_>, precision: Precision) -> Parse<u32> {
    let start = *cursor;
    let negative = cursor.sign();
    let text = cursor.float_text();
    let bits = match after(text, "0x") {
        Some(_) => (parse_unsigned(text))
            .filter(|&bits| !negative && bits >> precision.width() == 0)
            .map(|bits| bits as u32),
        None => precision.parse(negative, text),
    };
    bits.ok_or_else(|| match text.starts_with(|first: char| first.is_ascii_digit()) {
        true => cursor.fault(start.offset(), "this float cannot be encoded here"),
        false => start.expected("a float"),
    })
}

/// A label, or a number of bytes from the start of the code.
pub(super) fn code_address(cursor: &mut Cursor<'_>, labels: &Labels) -> Parse<u32> {
    let offset = cursor.offset();
    let Some(name) = cursor.attempt(Cursor::label) else {
        return word(cursor).map_err(|fault| cursor.expected("a label").or(fault));
    };
    labels.get(&name.to_ascii_lowercase()).copied().ok_or_else(|| {
        // Past this many, the search would make a file of bad labels take quadratic time.
        const MOST_SEARCHED: usize = 256;
        let mut known: Vec<&str> = Vec::new();
        if labels.len() <= MOST_SEARCHED {
            known.extend(labels.keys().map(String::as_str));
            known.sort_unstable();
        }
        cursor.fault(offset, format!("no label `{name}`{}", suggestion(name, known)))
    })
}
