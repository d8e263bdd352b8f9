//! The `Builtin` enum, with each one's shape.

use heck::ToUpperCamelCase;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::Ident;

use super::schema::BuiltinEntry;
use super::spec::{Spec, flag_name, flag_union};

pub fn generate(spec: &Spec) -> TokenStream {
    let count = Literal::usize_unsuffixed(spec.builtins.len());
    let variants: Vec<Ident> = spec.builtins.iter().map(variant).collect();
    let docs = spec.builtins.iter().map(|builtin| format!(" {}", builtin.doc));
    let shapes = spec.builtins.iter().map(|builtin| {
        let BuiltinEntry { name, array, per_vertex, per_patch, .. } = builtin;
        let ty = format_ident!("{}", format!("{:?}", builtin.ty));
        let components = Literal::u8_unsuffixed(builtin.components.unwrap_or(1));
        let input = flag_union("Stages", builtin.input.iter().map(flag_name));
        let output = flag_union("Stages", builtin.output.iter().map(flag_name));
        quote! {
            BuiltinShape {
                name: #name,
                ty: Type::#ty,
                components: #components,
                is_array: #array,
                per_vertex: #per_vertex,
                per_patch: #per_patch,
                input: #input,
                output: #output,
            }
        }
    });
    quote! {
        use crate::Stages;
        use crate::ir::Type;
        use crate::ir::attribute::BuiltinShape;

        /// An input or output that has a meaning of its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Builtin { #(#[doc = #docs] #variants,)* }

        impl Builtin {
            pub(crate) const COUNT: usize = #count;
            pub(crate) const ALL: [Self; Self::COUNT] = [#(Self::#variants),*];
        }

        pub(in crate::ir) static SHAPES: [BuiltinShape; Builtin::COUNT] = [#(#shapes,)*];
    }
}

pub fn variant(builtin: &BuiltinEntry) -> Ident {
    format_ident!("{}", builtin.name.to_upper_camel_case())
}
