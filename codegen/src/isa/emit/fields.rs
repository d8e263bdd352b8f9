//! A struct of operands and modifiers for each entry that a lifter or the flow analysis reads.

use proc_macro2::TokenStream;
use quote::quote;

use super::read;
use crate::isa::Isa;
use crate::isa::model::{Entry, Form, Treatment};
use crate::tokens::{doc, identifier};

pub fn emit(isa: &Isa) -> TokenStream {
    let structs = isa.entries().filter(|entry| entry.has_struct()).map(structure);
    // An architecture with uniform registers has more kinds of operand, and so types of its own.
    let operands = match isa.layout.uniform_register_bits {
        0 => quote!(
            use crate::sass::operand::{Predicate, Register, Source, Target};
        ),
        _ => quote! {
            use super::super::operand::{Source, UniformRegister};
            use crate::sass::operand::{Predicate, Register, Target};
        },
    };
    quote! {
        //! Each instruction's operands and modifiers, as its lifter gets them.
        #![allow(clippy::if_same_then_else, clippy::needless_bool, reason = "one branch a form")]

        use super::super::decode::Decoded;
        #operands
        use crate::sass::operand::{bits, refused, reserved, sign_extend};
        use super::layout::Word;
        use super::modifiers::*;
        use crate::Result;

        #(#structs)*
    }
}

fn structure(entry: &Entry) -> TokenStream {
    let name = identifier(&entry.name);
    let summary = doc(&format!("{}\n\n`{}`", entry.doc, entry.syntax));
    let honoured: Vec<usize> = (0..entry.fields.len())
        .filter(|&index| entry.fields[index].treatment == Treatment::Honoured)
        .collect();
    let members = honoured.iter().map(|&index| {
        let field = &entry.fields[index];
        let (summary, name) = (doc(&field.doc), identifier(&field.name));
        let kind = read::field_type(entry, index);
        quote!(#summary pub(crate) #name: #kind)
    });
    let refusals = refusals(entry);
    let construction = construction(entry, &honoured);
    let (parameter, word) = match honoured.is_empty() && refusals.is_empty() {
        true => (quote!(_), quote!()),
        false => (quote!(instruction), quote!(let word: Word = instruction.word();)),
    };
    quote! {
        #summary
        #[derive(Clone, Copy)]
        pub(crate) struct #name { #(#members,)* }

        impl #name {
            /// Reads an instruction with this opcode.
            #[inline(always)]
            pub(crate) fn read(#parameter: Decoded) -> Result<Self> {
                #word
                #refusals
                #construction
            }
        }
    }
}

fn refusals(entry: &Entry) -> TokenStream {
    let mut checks = TokenStream::new();
    for (index, field) in entry.fields.iter().enumerate() {
        let Treatment::Refused(reason) = &field.treatment else { continue };
        let (text, name) = (&field.name, identifier(&field.name));
        let kind = read::field_type(entry, index);
        let value = read::by_form(entry, |form| read::field_value(entry, form, index));
        let default = read::default_value(entry, index);
        let is_set = match default.to_string().as_str() {
            "false" => quote!(#name),
            "true" => quote!(!#name),
            _ => quote!(#name != #default),
        };
        checks.extend(quote! {
            let #name: #kind = #value;
            if #is_set { return Err(refused(#text, #reason)); }
        });
    }
    checks
}

/// Builds the struct, with one branch on the form for all the fields that move.
fn construction(entry: &Entry, honoured: &[usize]) -> TokenStream {
    let name = |index: usize| identifier(&entry.fields[index].name);
    let value = |form: &Form, index: usize| read::field_value(entry, form, index);
    let moves = |index: usize| {
        let first = value(&entry.forms[0], index).to_string();
        entry.forms.iter().any(|form| value(form, index).to_string() != first)
    };
    let moving: Vec<usize> = honoured.iter().copied().filter(|&index| moves(index)).collect();
    let tuple = |each: &dyn Fn(usize) -> TokenStream| {
        let items = moving.iter().copied().map(each);
        if moving.len() == 1 { quote!(#(#items)*) } else { quote!((#(#items),*)) }
    };
    let binding = (!moving.is_empty()).then(|| {
        let names = tuple(&|index: usize| quote::ToTokens::into_token_stream(name(index)));
        let values = read::by_form(entry, |form| tuple(&|index: usize| value(form, index)));
        quote!(let #names = #values;)
    });
    let members = honoured.iter().map(|&index| {
        let (name, value) = (name(index), value(&entry.forms[0], index));
        if moving.contains(&index) { quote!(#name) } else { quote!(#name: #value) }
    });
    quote!(#binding Ok(Self { #(#members),* }))
}
