//! A Rust enumeration for each modifier that a lifter gets.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use crate::isa::Isa;
use crate::isa::model::{Enumeration, Variant};
use crate::tokens::{doc, identifier, number};

pub fn emit(isa: &Isa) -> TokenStream {
    let used = isa.decoded_enumerations();
    let shared = (!isa.shared.is_empty()).then(|| {
        quote!(
            pub(crate) use crate::sass::modifiers::*;
        )
    });
    let own = (used.iter())
        .filter(|(_, values)| isa.shared.iter().all(|shared| shared.name != values.name))
        .map(|(name, values)| enumeration(name, values));
    quote! {
        //! The values of modifiers. A variant's discriminant is its code in the spec.

        #shared

        #(#own)*
    }
}

pub fn emit_shared(shared: &[Enumeration]) -> TokenStream {
    let enumerations =
        shared.iter().filter_map(|values| Some(enumeration(values.name.as_ref()?, values)));
    quote! {
        //! The values of the modifiers that architectures share. A variant's discriminant is its code in the spec.

        #![allow(dead_code, reason = "every architecture may ignore one")]

        #(#enumerations)*
    }
}

fn enumeration(name: &str, values: &Enumeration) -> TokenStream {
    let (name, summary) = (identifier(name), doc(&values.doc));
    let variants = || values.variants.iter();
    let names: Vec<Ident> = variants().map(|variant| identifier(&variant.name)).collect();
    let codes: Vec<Literal> = variants().map(|variant| number(variant.code)).collect();
    let docs = variants().map(|variant| doc(&variant.written()));
    // A table, since a `match` gets merged with the lifter's own into a slow jump.
    let size = variants().map(|variant| variant.code + 1).max().unwrap_or(1).next_power_of_two();
    let table = (0..size).map(|code| match variants().position(|variant| variant.code == code) {
        Some(index) => {
            let variant = &names[index];
            quote!(Some(#name::#variant))
        }
        None => quote!(None),
    });
    let table_size = number(size);
    quote! {
        #summary
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub(crate) enum #name { #(#docs #names = #codes,)* }

        impl #name {
            #[inline(always)]
            pub(crate) fn from_bits(bits: u32) -> Option<Self> {
                static BY_CODE: [Option<#name>; #table_size] = [#(#table),*];
                BY_CODE.get(bits as usize).copied().flatten()
            }
        }
    }
}

impl Variant {
    /// Its spellings, in Markdown.
    pub(super) fn written(&self) -> String {
        let spellings: Vec<String> = (self.spellings.iter())
            .map(|parts| match parts.join(" ").trim() {
                "" => "nothing".to_owned(),
                text => format!("`{text}`"),
            })
            .collect();
        spellings.join(" or ")
    }
}
