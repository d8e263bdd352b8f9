//! The method that encodes one form, and gives `None` for fields that the form cannot hold.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use proc_macro2::TokenStream;
use quote::quote;

use crate::isa::bits::{Bits, Piece};
use crate::isa::emit::read::variant;
use crate::isa::model::{Entry, Field, Form};
use crate::isa::schema::{Kind, Slot};
use crate::tokens::{hexadecimal, identifier, number};

/// The method's statements, in the order that they run. All that can fail precede the operands.
#[derive(Default)]
struct Method {
    /// Tests that the operands are of the form's kinds.
    matches: TokenStream,
    bits: TokenStream,
    /// Tests that bits which several fields share say what each of them meant.
    agreements: TokenStream,
    results: TokenStream,
    sources: TokenStream,
    /// The bits that results take, and those that any register takes.
    result_mask: u128,
    register_mask: u128,
}

/// The method, from its parameters on.
pub fn emit(entry: &Entry, form: &Form) -> Result<TokenStream> {
    let mut method = Method::default();
    for (field, slot) in entry.fields.iter().zip(&form.slots) {
        if let Some(Slot::Register(bits)) = slot {
            method.register_mask |= bits.owned();
            method.result_mask |= if field.kind == Kind::Result { bits.owned() } else { 0 };
        }
    }
    for (index, field) in entry.fields.iter().enumerate() {
        (method.field(field, form.slots[index].as_ref(), entry.is_register(index)))
            .with_context(|| format!("`{}`", field.name))?;
    }
    let Method { matches, bits, agreements, results, sources, .. } = method;
    let opcode = hexadecimal(form.bits);
    let has_operands = !results.is_empty() || !sources.is_empty();
    let operands = if has_operands { quote!(operands) } else { quote!(_) };
    let mutable = (!bits.is_empty()).then(|| quote!(mut));
    Ok(quote!((&self, #operands: &mut Operands) -> Option<u64> {
        #matches
        let #mutable word: u64 = #opcode;
        #bits #agreements #results #sources
        Some(word)
    }))
}

impl Method {
    fn field(&mut self, field: &Field, slot: Option<&Slot>, is_register: bool) -> Result<()> {
        let name = identifier(&field.name);
        let mut value = quote!(self.#name);
        let mut unwrap = |pattern: TokenStream| {
            self.matches.extend(quote!(let Source::#pattern = self.#name else { return None };));
        };
        let Some(slot) = slot else {
            let absent = match field.kind {
                Kind::Predicate | Kind::PredicateResult => quote!(Truth::TRUE),
                _ if is_register => quote!(Word::ZERO),
                _ => quote!(Source::ZERO),
            };
            self.matches.extend(quote!(if #value != #absent { return None; }));
            return Ok(());
        };
        match slot {
            Slot::Register(bits) => {
                if !is_register {
                    unwrap(quote!(Word(#name)));
                    value = quote!(#name);
                }
                self.register(field, &value, bits)?;
            }
            Slot::Predicate(bits) => self.predicate(field, &value, bits, false)?,
            Slot::InvertedPredicate(bits) => self.predicate(field, &value, bits, true)?,
            Slot::Constant { buffer, offset } => {
                unwrap(quote!(Constant { buffer, offset }));
                self.set(checked(&quote!(buffer.into()), buffer, false));
                self.set(checked(&quote!(offset.into()), offset, false));
            }
            Slot::Coded(bits, codes) => self.modifier(field, &value, bits, codes)?,
            Slot::Relative(_) => self.sources.extend(quote!(operands.target(#value);)),
            Slot::RegisterAfter(..) => {}
            Slot::Absolute(_) => bail!("a block has no absolute address"),
            _ => {
                if field.kind == Kind::Source {
                    unwrap(quote!(Immediate(#name)));
                    value = quote!(#name);
                } else if field.kind == Kind::Signed {
                    value = quote!(#value.cast_unsigned());
                }
                match slot.parts()[0] {
                    bits if bits.0.is_empty() => {
                        self.matches.extend(quote!(if #value != 0 { return None; }));
                    }
                    bits => self.set(checked(&value, bits, matches!(slot, Slot::Signed(_)))),
                }
            }
        }
        Ok(())
    }

    fn set(&mut self, bits: TokenStream) {
        self.bits.extend(quote!(word |= #bits;));
    }

    fn register(&mut self, field: &Field, value: &TokenStream, bits: &Bits) -> Result<()> {
        let [Piece::Run(run)] = bits.0[..] else { bail!("a register must be one run of bits") };
        let shift = number(run.low);
        if field.kind == Kind::Result {
            self.results.extend(quote!(operands.result(#value, #shift);));
        } else if self.result_mask & run.mask() != 0 {
            self.sources.extend(quote!(operands.tied(#value, #shift);));
            return Ok(());
        } else {
            self.sources.extend(quote!(operands.source(#value, #shift);));
        }
        self.set(shifted(quote!(#value.bits()), run.low));
        Ok(())
    }

    fn predicate(
        &mut self,
        field: &Field,
        value: &TokenStream,
        bits: &Bits,
        is_inverted: bool,
    ) -> Result<()> {
        let Some(Piece::Run(run)) = bits.0.first() else { bail!("a predicate needs bits") };
        let shift = number(run.low);
        let known = if is_inverted { quote!(inverted_bits) } else { quote!(bits) };
        self.set(checked(&quote!(#value.#known()), bits, false));
        match field.kind {
            Kind::PredicateResult => {
                self.results.extend(quote!(operands.truth_result(#value, #shift, #is_inverted);));
            }
            _ => self.sources.extend(quote!(operands.truth(#value, #shift, #is_inverted);)),
        }
        Ok(())
    }

    fn modifier(
        &mut self,
        field: &Field,
        value: &TokenStream,
        bits: &Bits,
        codes: &BTreeMap<u32, String>,
    ) -> Result<()> {
        let values = field.values.as_deref().context("only modifiers have coded slots")?;
        let usual = values.variants.iter().map(|variant| (&variant.code, &variant.name));
        if let ([], Some(implied)) = (&bits.0[..], codes.get(&0)) {
            let differs = match (implied.as_str(), variant(values, implied)) {
                ("true", _) => quote!(!#value),
                ("false", _) => quote!(#value),
                (_, implied) => quote!(#value != #implied),
            };
            self.matches.extend(quote!(if #differs { return None; }));
            return Ok(());
        }
        if let (None, [Piece::Run(run)], true) = (&values.name, &bits.0[..], usual.eq(codes)) {
            self.set(shifted(quote!(u64::from(#value)), run.low));
            return Ok(());
        }
        let mut placed: BTreeMap<&str, u128> = BTreeMap::new();
        for (code, name) in codes {
            placed.entry(name).or_insert(constant(*code, bits));
        }
        let arms = placed.iter().map(|(name, word)| {
            let (name, word) = (variant(values, name), hexadecimal(word & !self.register_mask));
            quote!(#name => #word,)
        });
        let others = (placed.len() < values.variants.len()).then(|| quote!(_ => return None,));
        self.set(quote!(match #value { #(#arms)* #others }));

        let (mask, expected) = bits.compared();
        if mask != 0 {
            let set = placed.iter().filter(|(_, word)| **word & mask == expected);
            let set = set.map(|(name, _)| variant(values, name));
            let meant = match values.name {
                Some(_) => quote!(matches!(#value, #(#set)|*)),
                None => quote!(#value),
            };
            let (mask, expected) = (hexadecimal(mask), hexadecimal(expected));
            (self.agreements)
                .extend(quote!(if (word & #mask == #expected) != #meant { return None; }));
        }
        Ok(())
    }
}

/// The bits of a word that holds `code` in `bits`.
fn constant(mut code: u32, bits: &Bits) -> u128 {
    let mut word = 0;
    for &piece in &bits.0 {
        word |= match piece {
            Piece::Run(run) => u128::from(code) << run.low & run.mask(),
            Piece::Equals(run, value) => u128::from(value * (code & 1)) << run.low,
            Piece::Zeros(_) => 0,
        };
        code = code.checked_shr(piece.width()).unwrap_or(0);
    }
    word
}

/// An expression for the `u32` `value` in `bits`, which returns `None` unless it fits.
fn checked(value: &TokenStream, bits: &Bits, is_signed: bool) -> TokenStream {
    let placed = if_it_fits(value, bits, is_signed);
    quote!(#placed?)
}

/// The same, as an `Option`.
pub fn if_it_fits(value: &TokenStream, bits: &Bits, is_signed: bool) -> TokenStream {
    let zeros = bits.0.iter().take_while(|piece| matches!(piece, Piece::Zeros(_)));
    let zeros = number(zeros.map(|piece| piece.width()).sum::<u32>());
    let check = if is_signed { quote!(signed) } else { quote!(unsigned) };
    let (width, placed) = (number(bits.width()), scattered(&quote!(bits), bits));
    quote!(#check(#value, #zeros, #width).map(|bits| #placed))
}

/// An expression for the `u32` `value` in `bits`.
pub fn scattered(value: &TokenStream, bits: &Bits) -> TokenStream {
    let mut terms: Vec<TokenStream> = Vec::new();
    let mut position: u32 = 0;
    for &piece in &bits.0 {
        if let Piece::Run(run) = piece {
            let (skipped, mask) = (number(position), hexadecimal(run.mask() >> run.low));
            let part = if position == 0 { quote!(#value) } else { quote!(#value >> #skipped) };
            let part = if run.width == u32::BITS { part } else { quote!(#part & #mask) };
            terms.push(shifted(quote!(u64::from(#part)), run.low));
        }
        position += piece.width();
    }
    quote!(#(#terms)|*)
}

fn shifted(value: TokenStream, low: u32) -> TokenStream {
    let shift = number(low);
    if low == 0 { value } else { quote!(#value << #shift) }
}
