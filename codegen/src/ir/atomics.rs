//! The `AtomicOperation` enum, with what each one computes and how targets spell it.

use anyhow::{Context, Result};
use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Expr;

use super::expression::Translator;
use super::schema::AtomicEntry;
use super::signature::Type;
use super::spec::Spec;

pub fn generate(spec: &Spec) -> Result<TokenStream> {
    let variants = map(spec, |atomic| Ok(format_ident!("{}", atomic.name.to_upper_camel_case())))?;
    let names = spec.atomics.iter().map(|atomic| &atomic.name);
    let docs = spec.atomics.iter().map(|atomic| format!(" {}", atomic.doc));
    let folds: Vec<Expr> = map(spec, |atomic| syn::parse_str(&atomic.fold).context("fold"))?;
    let combinations = map(spec, |atomic| combination(spec, &atomic.combine).context("combine"))?;
    let exact_combinations = map(spec, |atomic| match &atomic.exact {
        Some(exact) => combination(spec, exact).context("exact"),
        None => Ok(quote!(self.combine(ir, old, value, expected))),
    })?;
    let descriptions = spec.atomics.iter().map(description);
    Ok(quote! {
        #[cfg(test)]
        use crate::ir::arithmetic::*;
        use crate::ir::float_mode::{FloatMode, Format};
        use crate::ir::immediates::enum_immediate;
        use crate::ir::memory::AtomicDescription;
        use crate::ir::{Builder, Value};

        /// What an atomic operation does to memory.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum AtomicOperation { #(#[doc = #docs] #variants,)* }

        enum_immediate!(AtomicOperation { #(#variants = #names),* });

        impl AtomicOperation {
            /// Its entry in the spec.
            pub(crate) fn description(self) -> AtomicDescription {
                match self { #(Self::#variants => #descriptions,)* }
            }

            /// What a 64-bit integer in memory holds afterwards.
            #[cfg(test)]
            pub(crate) fn fold_wide(self, old: u64, value: u64, expected: u64) -> u64 {
                match self { #(Self::#variants => #folds,)* }
            }

            /// Builds what a word in memory holds afterwards.
            pub(crate) fn combine(self, ir: &mut Builder, old: Value, value: Value, expected: Value) -> Value {
                match self { #(Self::#variants => #combinations,)* }
            }

            /// Like [`combine`](Self::combine), with floats that are the guest's to the bit.
            pub(crate) fn combine_exactly(self, ir: &mut Builder, old: Value, value: Value, expected: Value) -> Value {
                match self { #(Self::#variants => #exact_combinations,)* }
            }
        }
    })
}

/// Applies `generate` to each entry, and blames the one on which it fails.
fn map<T>(spec: &Spec, generate: impl Fn(&AtomicEntry) -> Result<T>) -> Result<Vec<T>> {
    let blamed = |atomic: &AtomicEntry| {
        generate(atomic).with_context(|| format!("ir-spec/atomics.ron: `{}`", atomic.name))
    };
    spec.atomics.iter().map(blamed).collect()
}

fn combination(spec: &Spec, text: &str) -> Result<TokenStream> {
    let mut translator = Translator::new(spec, quote!(ir));
    for name in ["old", "value", "expected"].map(|name| format_ident!("{name}")) {
        translator.define(name.clone(), quote!(#name));
    }
    let (statements, value) = translator.translate(text, Type::named("word")?)?;
    Ok(quote!({ #(#statements)* #value }))
}

fn description(atomic: &AtomicEntry) -> TokenStream {
    let optional =
        |value: Option<TokenStream>| value.map_or(quote!(None), |some| quote!(Some(#some)));
    let [glsl, glsl_image, hlsl, msl] =
        [&atomic.glsl, &atomic.glsl_image, &atomic.hlsl, &atomic.msl]
            .map(|name| optional(name.as_ref().map(|name| quote!(#name))));
    let spirv = optional(atomic.spirv.as_ref().map(|name| {
        let op = format_ident!("{name}");
        quote!(spirv::Op::#op)
    }));
    let is_signed = atomic.signed;
    quote! {
        AtomicDescription {
            is_signed: #is_signed, spirv: #spirv, glsl: #glsl, glsl_image: #glsl_image, hlsl: #hlsl, msl: #msl,
        }
    }
}
