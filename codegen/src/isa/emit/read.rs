//! Expressions that read a field out of a variable called `word`.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::quote;

use crate::isa::bits::{Bits, Piece};
use crate::isa::model::{Entry, Enumeration, Field, Form};
use crate::isa::schema::{Kind, Slot};
use crate::tokens::{hexadecimal, identifier, number};

/// The Rust type of the entry's field at `index`.
pub fn field_type(entry: &Entry, index: usize) -> TokenStream {
    match &entry.fields[index].kind {
        Kind::Source | Kind::Result if entry.is_register(index) => quote!(Register),
        Kind::Source | Kind::Result if entry.is_uniform_register(index) => quote!(UniformRegister),
        Kind::Source | Kind::Result => quote!(Source),
        Kind::Predicate | Kind::PredicateResult => quote!(Predicate),
        Kind::Unsigned => quote!(u32),
        Kind::Signed => quote!(i32),
        Kind::Target => quote!(Target),
        Kind::Flag(_) | Kind::Either(..) => quote!(bool),
        Kind::Enum(name) => {
            let name = identifier(name);
            quote!(#name)
        }
    }
}

/// The value that the entry's field at `index` has when the text leaves it out.
pub fn default_value(entry: &Entry, index: usize) -> TokenStream {
    let field = &entry.fields[index];
    let default = number(field.default);
    match (&field.kind, &field.values) {
        (_, Some(values)) => variant(values, &values.default_variant().name),
        (Kind::Source | Kind::Result, _) if entry.is_register(index) => quote!(Register::ZERO),
        (Kind::Source | Kind::Result, _) if entry.is_uniform_register(index) => {
            quote!(UniformRegister::ZERO)
        }
        (Kind::Source | Kind::Result, _) => quote!(Source::Immediate(0)),
        (Kind::Predicate | Kind::PredicateResult, _) => quote!(Predicate::TRUE),
        (Kind::Target, _) => quote!(Target::Absolute(0)),
        _ => quote!(#default),
    }
}

/// The value of the entry's field at `index` in one form. It may return a reserved code's error.
pub fn field_value(entry: &Entry, form: &Form, index: usize) -> TokenStream {
    let field = &entry.fields[index];
    let Some(slot) = &form.slots[index] else { return default_value(entry, index) };
    let raw = unsigned(slot.parts()[0]);
    let register = |register: TokenStream| match entry.is_register(index) {
        true => register,
        false => quote!(Source::Register(#register)),
    };
    match (slot, &field.kind) {
        (Slot::Register(_), _) => register(quote!(Register::from_bits(#raw))),
        (Slot::RegisterAfter(_, distance), _) => {
            let distance = number(*distance);
            register(quote!(Register::from_bits(#raw).offset(#distance)))
        }
        (Slot::Predicate(_), _) => quote!(Predicate::from_bits(#raw)),
        (Slot::InvertedPredicate(_), _) => quote!(Predicate::from_inverted_bits(#raw)),
        (Slot::UniformRegister(_), _) if entry.is_uniform_register(index) => {
            quote!(UniformRegister::from_bits(#raw))
        }
        (Slot::UniformRegister(_), _) => quote!(Source::Uniform(UniformRegister::from_bits(#raw))),
        (Slot::UniformPredicate(_), _) => quote!(Predicate::from_uniform_bits(#raw)),
        (Slot::BindlessConstant { offset, .. }, _) => {
            let offset = unsigned(offset);
            quote!(Source::bindless(#raw, #offset))
        }
        (Slot::Signed(bits), Kind::Source) => {
            let value = signed(bits);
            quote!(Source::Immediate(#value.cast_unsigned()))
        }
        (Slot::Signed(bits), _) => signed(bits),
        (Slot::Unsigned(_), Kind::Unsigned) => raw,
        (Slot::Unsigned(_), Kind::Signed) => quote!(u32::cast_signed(#raw)),
        (Slot::Unsigned(_) | Slot::Float(_) | Slot::Double(_) | Slot::Halves(_), _) => {
            quote!(Source::Immediate(#raw))
        }
        (Slot::Constant { offset, .. }, _) => {
            let (kind, offset) = (field_type(entry, index), unsigned(offset));
            quote!(#kind::constant(#raw, #offset))
        }
        (Slot::Relative(bits), _) => {
            let distance = signed(bits);
            quote!(Target::Relative(#distance))
        }
        (Slot::Absolute(_), _) => quote!(Target::Absolute(#raw)),
        (Slot::Coded(bits, codes), _) => coded(field, bits, codes),
    }
}

fn coded(field: &Field, bits: &Bits, codes: &BTreeMap<u32, String>) -> TokenStream {
    let Some(values) = &field.values else { unreachable!("only modifiers have coded slots") };
    let (name, raw) = (&field.name, unsigned(bits));
    if let ([], Some(implied)) = (&bits.0[..], codes.get(&0)) {
        return variant(values, implied);
    }
    let has_usual_codes = (values.variants.iter())
        .filter(|variant| u64::from(variant.code) >> bits.width() == 0)
        .map(|variant| (&variant.code, &variant.name))
        .eq(codes);
    match (&values.name, &bits.0[..]) {
        (None, [Piece::Equals(run, value)]) if has_usual_codes => {
            let (raw, value) = (unsigned(&Bits(vec![Piece::Run(*run)])), number(*value));
            quote!(#raw == #value)
        }
        (None, [_]) if has_usual_codes && bits.width() == 1 => quote!(#raw != 0),
        (Some(enumeration), _) if has_usual_codes => {
            let enumeration = identifier(enumeration);
            quote!(#enumeration::from_bits(#raw).ok_or_else(|| reserved(#name))?)
        }
        _ => {
            let variants = codes.values().map(|name| variant(values, name));
            let codes = codes.keys().copied().map(number);
            quote!(match #raw { #(#codes => #variants,)* _ => return Err(reserved(#name)) })
        }
    }
}

/// The path of a variant, or `true` or `false`.
pub fn variant(values: &Enumeration, name: &str) -> TokenStream {
    let variant = identifier(name);
    let enumeration = values.name.as_deref().map(identifier).into_iter();
    quote!(#(#enumeration::)* #variant)
}

/// The `u32` in `bits`.
pub fn unsigned(bits: &Bits) -> TokenStream {
    let mut terms: Vec<TokenStream> = Vec::new();
    let mut position: u32 = 0;
    for &piece in &bits.0 {
        let shift = number(position);
        let term = match piece {
            Piece::Zeros(_) => None,
            Piece::Run(run) => {
                let [low, width] = [run.low, run.width].map(number);
                Some(quote!(bits(word, #low, #width)))
            }
            Piece::Equals(run, value) => {
                let [low, width, value] = [run.low, run.width, value].map(number);
                Some(quote!(u32::from(bits(word, #low, #width) == #value)))
            }
        };
        terms.extend(term.map(|term| match position {
            0 => term,
            _ => quote!(#term << #shift),
        }));
        position += piece.width();
    }
    if terms.is_empty() { quote!(0) } else { quote!(#(#terms)|*) }
}

fn signed(bits: &Bits) -> TokenStream {
    let (raw, width) = (unsigned(bits), number(bits.width()));
    quote!(sign_extend(#raw, #width))
}

/// An expression that gives `value` of the form that `word` has, testing as few bits as it can.
pub fn by_form(entry: &Entry, value: impl Fn(&Form) -> TokenStream) -> TokenStream {
    let values: Vec<TokenStream> = entry.forms.iter().map(value).collect();
    let texts: Vec<String> = values.iter().map(TokenStream::to_string).collect();
    let mut tests: Vec<TokenStream> = Vec::new();
    let mut tested: BTreeSet<(u128, u128)> = BTreeSet::new();
    for (index, form) in entry.forms.iter().enumerate() {
        let value = &values[index];
        let rivals = (entry.forms.iter().zip(&texts).skip(index + 1))
            .filter(|(_, text)| **text != texts[index]);
        let mask = rivals.fold(0, |mask, (rival, _)| {
            let differing = (form.bits ^ rival.bits) & form.mask & rival.mask;
            if differing & mask == 0 { mask | 1 << differing.ilog2() } else { mask }
        });
        if mask == 0 {
            return if tests.is_empty() { value.clone() } else { quote!(#(#tests)* { #value }) };
        }
        // Forms that differ only in other fields may come to the same test.
        if !tested.insert((mask, form.bits & mask)) {
            continue;
        }
        let (bits, mask) = (hexadecimal(form.bits & mask), hexadecimal(mask));
        tests.push(quote!(if word & #mask == #bits { #value } else));
    }
    unreachable!("the last form has no rivals")
}
