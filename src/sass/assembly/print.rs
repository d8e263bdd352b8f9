//! One instruction as assembly text, by walking its row in the table of forms.

use std::fmt::{self, Formatter};
use std::mem::discriminant;

use crate::sass::encoding::{AnyWord, Encoding};
use crate::sass::float_literal::Precision;
use crate::sass::form::{Address, Bits, Choice, Form, Operand, Value};
use crate::sass::operand::{Predicate, Register, Target, ZERO_UNIFORM};

/// An instruction on its way to text.
pub(crate) struct Printer<'a> {
    word: AnyWord,
    guard: Predicate,
    form: &'static Form,
    /// What a relative target counts from.
    origin: u32,
    /// What to call its branch target, instead of a number.
    pub(super) label: Option<&'a str>,
    /// What goes before and after the mnemonic and its modifiers.
    pub(super) highlight: [&'a str; 2],
}

impl Printer<'_> {
    /// For the word at `address`, if it is an instruction.
    pub(crate) fn new<E: Encoding>(word: AnyWord, address: u32) -> Option<Self> {
        let form = E::form_of(word)?;
        let guard = match form.guarded {
            true if E::has_uniform_guard(word) => Predicate::from_uniform_bits(E::GUARD.read(word)),
            true => Predicate::from_bits(E::GUARD.read(word)),
            false => Predicate::TRUE,
        };
        let origin = Target::Relative(0).resolve::<E>(address)?;
        Some(Self { word, guard, form, origin, label: None, highlight: [""; 2] })
    }

    /// The set bits that mean nothing, and so are not in the text.
    pub(super) fn stray_bits(&self) -> AnyWord {
        self.word & self.form.unused
    }

    /// The code address among the operands, if one is printed.
    pub(super) fn target(&self) -> Option<u32> {
        let mut shown = self.form.operands.iter().filter(|operand| !self.is_default(operand));
        shown.find_map(|operand| self.target_of(operand.value))
    }

    fn target_of(&self, value: Value) -> Option<u32> {
        let Value::Target { bits, relative } = value else { return None };
        let number = bits.read_extended(self.word, relative);
        Some(if relative { self.origin.wrapping_add(number) } else { number })
    }

    fn read(&self, bits: Bits) -> u32 {
        bits.read(self.word)
    }

    fn register(&self, bits: Bits) -> Register {
        Register::from_bits(self.read(bits))
    }

    fn predicate(&self, bits: Bits, inverted: bool) -> Predicate {
        match inverted {
            true => Predicate::from_inverted_bits(self.read(bits)),
            false => Predicate::from_bits(self.read(bits)),
        }
    }

    /// Whether the operand is optional, and has the value that leaving it out gives.
    fn is_default(&self, operand: &Operand) -> bool {
        let word = self.word;
        let is_unspelled = |choice: &Choice| choice.spellings_in(word).any(str::is_empty);
        operand.optional
            && operand.suffixes.iter().all(is_unspelled)
            && match operand.value {
                Value::Keyword(_) => true,
                Value::Register(bits) => self.register(bits) == Register::ZERO,
                Value::Predicate { bits, inverted } => {
                    self.predicate(bits, inverted) == Predicate::TRUE
                }
                #[cfg(feature = "ampere")]
                Value::UniformRegister(bits) => self.read(bits) == u32::from(ZERO_UNIFORM),
                #[cfg(feature = "ampere")]
                Value::UniformPredicate(bits) => {
                    Predicate::from_bits(self.read(bits)) == Predicate::TRUE
                }
                Value::Integer { bits, default, .. } => self.read(bits) == default,
                Value::Address(address) => {
                    self.register(address.base) == Register::ZERO && self.read(address.offset) == 0
                }
                value => self.target_of(value) == Some(0),
            }
    }

    /// Whether the first of `operands` can be left out without the next being taken for it.
    fn is_omitted(&self, operands: &[Operand]) -> bool {
        let is_alike = |operand: &&Operand| {
            operand.optional && discriminant(&operand.value) == discriminant(&operands[0].value)
        };
        operands[0].optional
            && operands.iter().take_while(is_alike).all(|operand| self.is_default(operand))
    }

    fn write_modifier(&self, choice: &Choice, out: &mut Formatter<'_>) -> fmt::Result {
        match choice.spellings_in(self.word).next() {
            Some("") => Ok(()),
            Some(text) => write!(out, ".{text}"),
            None if choice.part > 0 => Ok(()),
            None => write!(out, ".{}={}", choice.name, self.read(choice.bits)),
        }
    }

    fn write_operand(&self, operand: &Operand, out: &mut Formatter<'_>) -> fmt::Result {
        let mark = |bits: Bits, text: &'static str| if self.read(bits) == 0 { "" } else { text };
        out.write_str(mark(operand.invert, "~"))?;
        if operand.value.is_number() {
            self.write_value(operand.value, out)?;
            out.write_str(mark(operand.negate, " .NEG"))?;
            out.write_str(mark(operand.absolute, " .ABS"))?;
        } else {
            let bar = mark(operand.absolute, "|");
            write!(out, "{}{bar}", mark(operand.negate, "-"))?;
            self.write_value(operand.value, out)?;
            out.write_str(bar)?;
        }
        operand.suffixes.iter().try_for_each(|suffix| self.write_modifier(suffix, out))
    }

    fn write_value(&self, value: Value, out: &mut Formatter<'_>) -> fmt::Result {
        let word = self.word;
        match value {
            Value::Keyword(text) => out.write_str(text),
            Value::Choice(choice) => match choice.spellings_in(word).next() {
                Some(text) => out.write_str(text),
                None => write!(out, "{}={}", choice.name, self.read(choice.bits)),
            },
            Value::Register(bits) => write!(out, "{}", self.register(bits)),
            Value::RegisterAfter(bits, distance) => {
                write!(out, "{}", self.register(bits).offset(distance))
            }
            Value::Predicate { bits, inverted } => {
                write!(out, "{}", self.predicate(bits, inverted))
            }
            #[cfg(feature = "ampere")]
            Value::UniformRegister(bits) => self.write_uniform(bits, out),
            #[cfg(feature = "ampere")]
            Value::UniformPredicate(bits) => {
                out.write_str(&Predicate::from_bits(self.read(bits)).to_string().replace('P', "UP"))
            }
            #[cfg(feature = "ampere")]
            Value::BindlessConstant { handle, offset } => {
                out.write_str("cx[")?;
                self.write_uniform(handle, out)?;
                write!(out, "][{:#x}]", self.read(offset))
            }
            Value::Integer { bits, signed, .. } => self.write_integer(bits, signed, "", out),
            Value::Float(bits, precision) => precision.write(self.read(bits), out),
            Value::Halves(bits) => {
                Precision::Half.write(self.read(bits) >> u16::BITS, out)?;
                out.write_str(", ")?;
                Precision::Half.write(self.read(bits) & u32::from(u16::MAX), out)
            }
            Value::Constant { buffer, offset } => {
                write!(out, "c[{:#x}][{:#x}]", self.read(buffer), self.read(offset))
            }
            Value::Address(address) => self.write_address(address, out),
            Value::Target { .. } => match self.label {
                Some(label) => out.write_str(label),
                None => write!(out, "{:#x}", self.target_of(value).unwrap_or_default()),
            },
        }
    }

    fn write_uniform(&self, bits: Bits, out: &mut Formatter<'_>) -> fmt::Result {
        match self.read(bits) as u8 {
            ZERO_UNIFORM => out.write_str("URZ"),
            number => write!(out, "UR{number}"),
        }
    }

    fn write_integer(
        &self,
        bits: Bits,
        signed: bool,
        plus: &str,
        out: &mut Formatter<'_>,
    ) -> fmt::Result {
        let value = bits.read_extended(self.word, signed);
        match signed && value.cast_signed() < 0 {
            true => write!(out, "-{:#x}", value.wrapping_neg()),
            false => write!(out, "{plus}{value:#x}"),
        }
    }

    fn write_address(&self, address: Address, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{}[", address.space)?;
        if address.buffer != Bits::NONE {
            write!(out, "{:#x}][", self.read(address.buffer))?;
        }
        let base = self.register(address.base);
        let is_plain = address.uniform == Bits::NONE
            && address.suffixes.iter().all(|suffix| self.read(suffix.bits) == 0);
        if address.base == Bits::NONE
            || base == Register::ZERO && address.offset != Bits::NONE && is_plain
        {
            self.write_integer(address.offset, address.signed, "", out)?;
        } else {
            write!(out, "{base}")?;
            address.suffixes.iter().try_for_each(|suffix| self.write_modifier(suffix, out))?;
            if address.uniform != Bits::NONE {
                out.write_str("+")?;
                self.write_uniform(address.uniform, out)?;
            }
            if self.read(address.offset) != 0 {
                self.write_integer(address.offset, address.signed, "+", out)?;
            }
        }
        out.write_str("]")
    }
}

impl fmt::Display for Printer<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let guard = self.guard;
        if guard != Predicate::TRUE {
            write!(out, "@{guard} ")?;
        }
        write!(out, "{}{}", self.highlight[0], self.form.mnemonic)?;
        for modifier in self.form.modifiers {
            self.write_modifier(modifier, out)?;
        }
        out.write_str(self.highlight[1])?;
        let mut separator = " ";
        for (index, operand) in self.form.operands.iter().enumerate() {
            if !self.is_omitted(&self.form.operands[index..]) {
                out.write_str(std::mem::replace(&mut separator, ", "))?;
                self.write_operand(operand, out)?;
            }
        }
        Ok(())
    }
}
