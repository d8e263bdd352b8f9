//! The table of forms that drives the printer and the assembler.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail};
use heck::ToShoutySnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::isa::Isa;
use crate::isa::bits::{Bits, Piece};
use crate::isa::model::{Entry, Enumeration, Field, Form};
use crate::isa::schema::{Kind, Slot};
use crate::isa::template::{Core, Operand, is_field};
use crate::tokens::{hexadecimal, identifier, number};

pub fn emit(isa: &Isa) -> Result<TokenStream> {
    let mut constants = Constants::default();
    let mut rows: Vec<TokenStream> = Vec::new();
    for entry in isa.entries() {
        for form in &entry.forms {
            let mut row = Row { entry, form, constants: &mut constants, named: Vec::new() };
            rows.push(row.emit().with_context(|| format!("{}: {}", entry.file, entry.name))?);
        }
    }
    let (guard, definitions) = (bits(&isa.layout.guard), constants.definitions);
    Ok(quote! {
        //! Every form's syntax and encoding.

        use crate::sass::float_literal::Precision;
        use crate::sass::form::Piece::*;
        use crate::sass::form::*;

        /// Where the guard predicate is.
        pub(crate) const GUARD: Bits = #guard;

        /// Every form. Those of one opcode are together, in the order that the assembler tries them.
        pub(crate) static FORMS: &[Form] = &[#(#rows),*];

        #definitions
    })
}

/// Parts that many forms share, each defined once.
#[derive(Default)]
struct Constants {
    names: HashMap<String, Ident>,
    counts: HashMap<String, u32>,
    definitions: TokenStream,
}

impl Constants {
    fn share(&mut self, hint: &str, kind: TokenStream, value: TokenStream) -> TokenStream {
        let name = self.names.entry(value.to_string()).or_insert_with(|| {
            let stem = hint.to_shouty_snake_case();
            let count = self.counts.entry(stem.clone()).or_default();
            *count += 1;
            let name = identifier(&format!("{stem}_{count}"));
            self.definitions.extend(quote!(const #name: #kind = #value;));
            name
        });
        quote!(#name)
    }
}

/// One form on its way into the table.
struct Row<'a> {
    entry: &'a Entry,
    form: &'a Form,
    constants: &'a mut Constants,
    /// The modifiers named so far. Naming one again gives the next part of its spelling.
    named: Vec<&'a str>,
}

impl<'a> Row<'a> {
    fn emit(&mut self) -> Result<TokenStream> {
        let (entry, form) = (self.entry, self.form);
        let modifiers: Vec<TokenStream> = (entry.template.modifiers.iter())
            .map(|word| self.choice(word))
            .collect::<Result<_>>()?;
        let mut operands: Vec<TokenStream> = Vec::new();
        for operand in &entry.template.operands {
            operands.extend(self.operand(operand)?);
        }
        let (mnemonic, guarded) = (&entry.template.mnemonic, entry.guarded);
        let [mask, bits, unused] =
            [form.mask | form.zeros, form.bits, form.unused].map(hexadecimal);
        Ok(quote!(Form {
            mnemonic: #mnemonic, mask: #mask, bits: #bits, unused: #unused, guarded: #guarded,
            modifiers: &[#(#modifiers),*], operands: &[#(#operands),*],
        }))
    }

    fn field(&self, name: &str) -> Result<(usize, &'a Field, Option<&'a Slot>)> {
        let (entry, form) = (self.entry, self.form);
        let index = (entry.fields.iter().position(|field| field.name == name))
            .with_context(|| format!("`{name}` is not a field"))?;
        Ok((index, &entry.fields[index], form.slots[index].as_ref()))
    }

    /// The bits of a field, which are none if the form lacks or implies it.
    fn bits_of(&self, name: &str) -> Result<Option<&'a Bits>> {
        let bits = self.field(name)?.2.map(|slot| slot.parts()[0]);
        Ok(bits.filter(|bits| !bits.0.is_empty()))
    }

    fn choice(&mut self, word: &'a str) -> Result<TokenStream> {
        if !is_field(word) {
            let value = quote!(Choice::fixed(#word, &[Spelling(0, &[#word])]));
            return Ok(self.constants.share(&format!("fixed_{word}"), quote!(Choice), value));
        }
        let (_, Field { values: Some(values), .. }, Some(Slot::Coded(place, codes))) =
            self.field(word)?
        else {
            bail!("`{word}` follows a dot, but is not a flag or an enumeration");
        };
        let part = self.named.iter().filter(|named| **named == word).count();
        self.named.push(word);
        let spellings = self.spellings(word, values, codes);
        let (place, part) = (bits(place), number(part as u64));
        let value =
            quote!(Choice { name: #word, bits: #place, spellings: #spellings, part: #part });
        Ok(self.constants.share(word, quote!(Choice), value))
    }

    fn spellings(
        &mut self,
        word: &str,
        values: &Enumeration,
        codes: &BTreeMap<u32, String>,
    ) -> TokenStream {
        let rows = codes.iter().flat_map(|(code, name)| {
            let code = number(*code);
            let spellings = values.variant(name).into_iter().flat_map(|found| &found.spellings);
            spellings.map(move |parts| quote!(Spelling(#code, &[#(#parts),*])))
        });
        let hint = format!("{word}_spellings");
        self.constants.share(&hint, quote!(&[Spelling]), quote!(&[#(#rows),*]))
    }

    /// An operand, unless it is a register or a predicate that the form lacks.
    fn operand(&mut self, operand: &'a Operand) -> Result<Option<TokenStream>> {
        let Some((hint, value)) = self.value(&operand.core)? else { return Ok(None) };
        let mut members: Vec<TokenStream> = Vec::new();
        for (member, flag) in [
            (quote!(negate), &operand.negate),
            (quote!(absolute), &operand.absolute),
            (quote!(invert), &operand.invert),
        ] {
            let Some(flag) = flag else { continue };
            members.extend(self.bits_of(flag)?.map(bits).map(|place| quote!(#member: #place)));
        }

        let suffixes = self.suffixes(&operand.suffixes)?;
        members.extend((!suffixes.is_empty()).then(|| quote!(suffixes: &[#(#suffixes),*])));
        members.extend(self.is_optional(operand)?.then(|| quote!(optional: true)));
        let value = match members.is_empty() {
            true => quote!(Operand::plain(#value)),
            false => quote!(Operand { #(#members,)* ..Operand::plain(#value) }),
        };
        Ok(Some(self.constants.share(hint, quote!(Operand), value)))
    }

    /// What the form implies about an operand is not written.
    fn suffixes(&mut self, words: &'a [String]) -> Result<Vec<TokenStream>> {
        let mut suffixes = Vec::new();
        for word in words {
            if !is_field(word) || self.bits_of(word)?.is_some() {
                suffixes.push(self.choice(word)?);
            }
        }
        Ok(suffixes)
    }

    /// Where an operand can be an immediate, leaving it out means that form and no other.
    fn is_optional(&self, operand: &Operand) -> Result<bool> {
        let Core::Word(word) = &operand.core else { return Ok(operand.optional) };
        if !is_field(word) {
            return Ok(operand.optional);
        }
        let (index, _, slot) = self.field(word)?;
        let is_ambiguous = match slot {
            Some(Slot::Register(_)) => !self.entry.is_register(index),
            Some(Slot::UniformRegister(_)) => !self.entry.is_uniform_register(index),
            slot => matches!(slot, Some(Slot::Constant { .. } | Slot::BindlessConstant { .. })),
        };
        Ok(operand.optional && !is_ambiguous)
    }

    /// What stands for `core`, with a name for it.
    fn value(&mut self, core: &'a Core) -> Result<Option<(&'a str, TokenStream)>> {
        let word = match core {
            Core::Word(word) if is_field(word) => word,
            Core::Word(word) => return Ok(Some((word, quote!(Value::Keyword(#word))))),
            Core::Address { space, buffer, base, suffixes, uniform, offset } => {
                let suffixes = self.suffixes(suffixes)?;
                // A number alone in the brackets is an offset from nothing.
                let (base, offset) = match self.field(base)?.1.kind {
                    Kind::Source => (Some(base), offset.as_ref()),
                    _ => (None, Some(base)),
                };
                let place = |name: Option<&String>| -> Result<TokenStream> {
                    let found = name.map_or(Ok(None), |name| self.bits_of(name))?;
                    Ok(bits(found.unwrap_or(&Bits::default())))
                };
                let signed = match offset {
                    Some(name) => matches!(self.field(name)?.2, Some(Slot::Signed(_))),
                    None => false,
                };
                let [buffer, base, uniform, offset] =
                    [buffer.as_ref(), base, uniform.as_ref(), offset].map(place);
                let (buffer, base, uniform, offset) = (buffer?, base?, uniform?, offset?);
                let value = quote!(Value::Address(Address {
                    space: #space, buffer: #buffer, base: #base, suffixes: &[#(#suffixes),*],
                    uniform: #uniform, offset: #offset, signed: #signed,
                }));
                return Ok(Some(("address", value)));
            }
        };
        let (_, field, Some(slot)) = self.field(word)? else { return Ok(None) };
        let (place, default) = (bits(slot.parts()[0]), number(field.default));
        let value = match slot {
            Slot::Register(_) => quote!(Value::Register(#place)),
            Slot::RegisterAfter(_, distance) => {
                let distance = number(*distance);
                quote!(Value::RegisterAfter(#place, #distance))
            }
            Slot::Predicate(_) => quote!(Value::Predicate { bits: #place, inverted: false }),
            Slot::InvertedPredicate(_) => quote!(Value::Predicate { bits: #place, inverted: true }),
            Slot::UniformRegister(_) => quote!(Value::UniformRegister(#place)),
            Slot::UniformPredicate(_) => quote!(Value::UniformPredicate(#place)),
            Slot::BindlessConstant { offset, .. } => {
                let offset = bits(offset);
                quote!(Value::BindlessConstant { handle: #place, offset: #offset })
            }
            Slot::Unsigned(_) | Slot::Signed(_) => {
                let signed = matches!(slot, Slot::Signed(_));
                quote!(Value::Integer { bits: #place, signed: #signed, default: #default })
            }
            Slot::Float(_) => quote!(Value::Float(#place, Precision::Single)),
            Slot::Double(_) => quote!(Value::Float(#place, Precision::Double)),
            Slot::Halves(_) => quote!(Value::Halves(#place)),
            Slot::Constant { offset, .. } => {
                let offset = bits(offset);
                quote!(Value::Constant { buffer: #place, offset: #offset })
            }
            Slot::Relative(_) => quote!(Value::Target { bits: #place, relative: true }),
            Slot::Absolute(_) => quote!(Value::Target { bits: #place, relative: false }),
            Slot::Coded(..) => {
                let choice = self.choice(word)?;
                quote!(Value::Choice(#choice))
            }
        };
        Ok(Some((word, value)))
    }
}

fn bits(bits: &Bits) -> TokenStream {
    let pieces = bits.0.iter().map(|piece| match *piece {
        Piece::Run(run) => {
            let [low, width] = [run.low, run.width].map(number);
            quote!(Run(#low, #width))
        }
        Piece::Zeros(count) => {
            let count = number(count);
            quote!(Zeros(#count))
        }
        Piece::Equals(run, value) => {
            let [low, width, value] = [run.low, run.width, value].map(number);
            quote!(Equals(#low, #width, #value))
        }
    });
    quote!(Bits(&[#(#pieces),*]))
}
