//! One entry's struct, with its defaults and its encoder.

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::effects::Machine;
use super::form;
use crate::isa::emit::read::variant;
use crate::isa::model::{Entry, Form};
use crate::isa::schema::{Kind, Slot};
use crate::tokens::{doc, identifier, number};

pub fn emit(entry: &Entry, machine: &Machine) -> Result<TokenStream> {
    let (name, is_guarded) = (identifier(&entry.name), entry.guarded);
    let summary = doc(&format!("{}\n\n`{}`", entry.doc, entry.syntax));
    let (mut members, mut defaults) = (Vec::new(), Vec::new());
    for (index, field) in entry.fields.iter().enumerate() {
        if is_implied(entry, index) {
            continue;
        }
        let (member, (kind, default)) = (identifier(&field.name), type_and_default(entry, index));
        members.push(quote!(pub(crate) #member: #kind));
        defaults.push(quote!(#member: #default));
    }
    let (mut methods, mut attempts) = (Vec::new(), Vec::new());
    for (index, form) in entry.forms.iter().filter(|form| reaches_blocks(entry, form)).enumerate() {
        let (method, body) = (format_ident!("form_{index}"), form::emit(entry, form)?);
        methods.push(quote!(#[inline] fn #method #body));
        attempts.push(match index {
            0 => quote!(self.#method(operands)),
            _ => quote!(.or_else(|| self.#method(operands))),
        });
    }
    let effects = machine.effects_of(entry);
    Ok(quote! {
        #summary
        #[derive(Clone, Copy)]
        pub(crate) struct #name { #(#members,)* }

        #[allow(clippy::derivable_impls, reason = "written alike for every entry")]
        impl Default for #name {
            #[inline]
            fn default() -> Self { Self { #(#defaults,)* } }
        }

        impl #name { #(#methods)* }

        impl Encode for #name {
            const OPCODE: Opcode = Opcode::#name;
            const IS_GUARDED: bool = #is_guarded;

            #[inline]
            fn encode(&self, operands: &mut Operands) -> Option<u64> { #(#attempts)* }

            #[inline]
            fn effects(&self) -> Effects { #effects }
        }
    })
}

/// Whether the field only names a later register of another field's vector.
fn is_implied(entry: &Entry, index: usize) -> bool {
    entry.forms.iter().all(|form| matches!(form.slots[index], Some(Slot::RegisterAfter(..))))
}

/// Whether the form's target, if it has one, can be a block.
fn reaches_blocks(entry: &Entry, form: &Form) -> bool {
    (entry.fields.iter().zip(&form.slots))
        .all(|(field, slot)| field.kind != Kind::Target || matches!(slot, Some(Slot::Relative(_))))
}

fn type_and_default(entry: &Entry, index: usize) -> (TokenStream, TokenStream) {
    let field = &entry.fields[index];
    let default = number(field.default);
    match (&field.kind, field.values.as_deref()) {
        (_, Some(values)) => {
            let kind = identifier(values.name.as_deref().unwrap_or("bool"));
            (quote!(#kind), variant(values, &values.default_variant().name))
        }
        (Kind::Source | Kind::Result, _) if entry.is_register(index) => {
            (quote!(Word), quote!(Word::ZERO))
        }
        (Kind::Source | Kind::Result, _) => (quote!(Source), quote!(Source::ZERO)),
        (Kind::Predicate | Kind::PredicateResult, _) => (quote!(Truth), quote!(Truth::TRUE)),
        (Kind::Target, _) => (quote!(Block), quote!(Block::ENTRY)),
        (Kind::Signed, _) => (quote!(i32), quote!(#default)),
        _ => (quote!(u32), quote!(#default)),
    }
}
