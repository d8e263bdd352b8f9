//! The evaluator that constant folding and the interpreter share.

use anyhow::{Context, Result};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Block, Expr, parse::Parser};

use super::spec::{Operation, Spec};

pub fn generate(spec: &Spec) -> Result<TokenStream> {
    let (folds, domains) = (spec.map(fold)?, spec.map(domain)?);
    Ok(quote! {
        use crate::ir::arithmetic::*;
        use crate::ir::immediates::*;
        use crate::ir::{Instruction, Node};

        /// The bits that `node` gives for operands with these bits, if that depends on nothing else.
        pub(crate) fn fold(node: &Node, operands: &[u64]) -> Option<u64> {
            match (node.instruction, operands) { #(#folds)* _ => None }
        }

        /// Whether every host gives what `fold` does for these operands.
        #[cfg(test)]
        #[allow(unused_variables)]
        pub(crate) fn is_defined(node: &Node, operands: &[u64]) -> bool {
            match (node.instruction, operands) { #(#domains)* _ => true }
        }
    })
}

fn fold(operation: &Operation) -> Result<TokenStream> {
    let Some(text) = &operation.fold else { return Ok(TokenStream::new()) };
    let body = Block::parse_within.parse_str(text).context("fold")?;
    let result = operation.signature.result.rust();
    let value = if body.len() == 1 { quote!(#(#body)*) } else { quote!({ #(#body)* }) };
    // A double that is only put together from words keeps them, NaN or not.
    let is_assembled = operation.signature.result.name == "f64"
        && operation.signature.operands.iter().all(|operand| operand.ty.name == "u32");
    let bits = if is_assembled { quote!(to_bits) } else { quote!(to_raw) };
    Ok(arm(operation, quote!(let result: #result = #value; Some(result.#bits()))))
}

fn domain(operation: &Operation) -> Result<TokenStream> {
    let Some(text) = &operation.domain else { return Ok(TokenStream::new()) };
    let test: Expr = syn::parse_str(text).context("domain")?;
    Ok(arm(operation, quote!(#test)))
}

/// A match arm that gives `body` the operation's operands and immediate, in their Rust types.
fn arm(operation: &Operation, body: TokenStream) -> TokenStream {
    let variant = operation.variant();
    let names = operation.signature.names();
    let types = operation.signature.operands.iter().map(|operand| operand.ty.rust());
    let immediate = operation
        .immediate_type()
        .map(|ty| quote!(let immediate: #ty = Immediate::unpack(node.immediate);));
    quote! {
        (Instruction::#variant, &[#(#names),*]) => {
            #immediate
            #(let #names: #types = Scalar::from_raw(#names);)*
            #body
        }
    }
}
