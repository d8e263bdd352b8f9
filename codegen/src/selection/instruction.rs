//! For each instruction that patterns name, a method that finds places for its operands.

use anyhow::{Result, ensure};
use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use super::schema::Freedom;
use crate::isa::bits::Piece;
use crate::isa::model::Entry;
use crate::isa::schema::{Kind, Slot};

/// The modifiers that an operand can have, as its fields and the selector's `Operand` name them.
pub const MODIFIERS: [&str; 3] = ["negate", "absolute", "invert"];

/// An entry, with what selection may do with it.
#[derive(Clone)]
pub struct Instruction<'a> {
    pub entry: &'a Entry,
    pub freedom: Freedom,
}

impl Instruction<'_> {
    pub fn method(&self) -> Ident {
        format_ident!("emit_{}", self.entry.name.to_snake_case())
    }

    /// The place and the name of each register, constant or immediate that it reads.
    pub fn sources(&self) -> impl Iterator<Item = (usize, &str)> {
        let fields = self.entry.fields.iter().enumerate();
        fields.filter(|(_, field)| field.kind == Kind::Source).map(|(index, it)| (index, &*it.name))
    }

    fn has_modifier(&self, modifier: &str, operand: &str) -> bool {
        let field = format!("{modifier}_{operand}");
        self.entry.has_field(&field) && !self.freedom.avoids.contains(&field)
    }

    /// Whether its method can be given an operand with this modifier.
    pub fn takes(&self, modifier: &str, operand: &str) -> bool {
        self.has_modifier(modifier, operand)
            || self.freedom.is_product && (modifier, operand) == ("negate", "a")
    }

    /// The selector's `Room` for what the operand can be besides a register, if anything.
    fn room(&self, index: usize, name: &str) -> Option<TokenStream> {
        if self.entry.is_register(index) || self.freedom.in_registers.iter().any(|it| it == name) {
            return None;
        }
        let slots = || self.entry.forms.iter().filter_map(|form| form.slots[index].as_ref());
        let has_constant = slots().any(|slot| matches!(slot, Slot::Constant { .. }));
        let immediate = slots().find_map(|slot| {
            let (kind, bits) = match slot {
                Slot::Float(bits) | Slot::Double(bits) => (quote!(Float), bits),
                Slot::Signed(bits) => (quote!(Signed), bits),
                Slot::Unsigned(bits) => (quote!(Unsigned), bits),
                _ => return None,
            };
            let zeros = if let Some(&Piece::Zeros(count)) = bits.0.first() { count } else { 0 };
            let width = bits.width();
            Some(quote!(Some((Number::#kind, #zeros, #width))))
        });
        let immediate =
            immediate.filter(|_| !self.freedom.avoids_immediates).unwrap_or_else(|| quote!(None));
        Some(quote!(Room { has_constant: #has_constant, immediate: #immediate }))
    }

    /// A constant of its name, for guards that ask what its operand `b` has room for.
    pub fn room_constant(&self) -> Option<TokenStream> {
        let room = self
            .sources()
            .find(|&(_, name)| name == "b")
            .and_then(|(index, name)| self.room(index, name))?;
        let name = format_ident!("{}", self.entry.name.to_uppercase());
        Some(quote!(pub(super) const #name: Room = #room;))
    }

    /// Fails if its freedom names what it lacks, or could have no effect.
    pub fn check(&self) -> Result<()> {
        let Freedom { trades, mirrors, avoids, in_registers, .. } = &self.freedom;
        for field in mirrors.iter().chain(avoids).chain(in_registers) {
            ensure!(self.entry.has_field(field), "there is no field `{field}`");
        }
        ensure!(*trades || mirrors.is_none(), "`mirrors` needs `trades`");
        Ok(())
    }

    /// Whether its method sets `field` from one of its operands.
    pub fn is_operand_modifier(&self, field: &str) -> bool {
        field.split_once('_').is_some_and(|(modifier, operand)| {
            MODIFIERS.contains(&modifier)
                && self.sources().any(|(_, source)| source == operand)
                && self.has_modifier(modifier, operand)
        })
    }

    pub fn emit(&self) -> TokenStream {
        let Freedom { trades, mirrors, is_product, .. } = &self.freedom;
        let (method, name) = (self.method(), format_ident!("{}", self.entry.name));
        let operands: Vec<Ident> = self.sources().map(|(_, it)| format_ident!("{it}")).collect();
        let mirror = mirrors.iter().map(|field| format_ident!("{field}"));
        let trade = trades.then(|| {
            quote! {
                if self.should_trade(a, b) {
                    std::mem::swap(&mut a, &mut b);
                    #(rest.#mirror = rest.#mirror.mirrored();)*
                }
            }
        });
        let move_sign = is_product.then(|| quote!(b.negate ^= std::mem::take(&mut a.negate);));
        let (mut places, mut fields) = (Vec::new(), Vec::new());
        let mut flexible: Option<Ident> = None;
        for ((index, text), operand) in self.sources().zip(&operands) {
            let room = self.room(index, text);
            // No form has two operands outside registers.
            places.push(match (&room, &flexible) {
                (None, _) => quote!(let #operand = self.in_register(#operand);),
                (Some(room), None) => quote!(let #operand = self.anywhere(#operand, #room);),
                (Some(room), Some(other)) => {
                    quote!(let (#other, #operand) = self.beside(#other, #operand, #room);)
                }
            });
            fields.push(match self.entry.is_register(index) {
                true => quote!(#operand: #operand.word()),
                false => quote!(#operand: #operand.source),
            });
            flexible = flexible.or(room.map(|_| operand.clone()));
            for modifier in MODIFIERS.into_iter().filter(|it| self.has_modifier(it, text)) {
                let (field, modifier) =
                    (format_ident!("{modifier}_{text}"), format_ident!("{modifier}"));
                fields.push(quote!(#field: #operand.#modifier));
            }
        }
        quote! {
            pub(in super::super) fn #method(&mut self, #(mut #operands: Operand,)* mut rest: encode::#name) {
                #trade #move_sign #(#places)*
                self.code.emit(encode::#name { #(#fields,)* ..rest });
            }
        }
    }
}
