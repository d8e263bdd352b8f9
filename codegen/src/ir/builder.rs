//! One builder method for each operation. It folds, rewrites, expands and numbers, in that order.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::expression::Translator;
use super::pattern::{self, CompiledRule, Trigger};
use super::schema::{Effect, Trait};
use super::spec::{Operation, Spec, flag_name, flag_union};

/// Structure has methods written by hand. The one pure operation on a list is the decompiler's.
fn is_built(operation: &Operation) -> bool {
    match operation.effect {
        Effect::Structure => false,
        Effect::Pure => !operation.signature.takes_list(),
        _ => true,
    }
}

pub fn generate(spec: &Spec) -> Result<TokenStream> {
    let rules: Vec<CompiledRule<'_>> =
        spec.rules.iter().map(|rule| pattern::compile(spec, rule)).collect::<Result<_>>()?;
    let methods = spec.map(|operation| {
        if is_built(operation) { method(spec, operation, &rules) } else { Ok(TokenStream::new()) }
    })?;
    let arms = spec.operations.iter().filter(|operation| is_built(operation)).map(rebuild_arm);
    Ok(quote! {
        // Patterns name constants in capitals, and need not use all that they match.
        #![allow(non_snake_case, unused_variables, unused_parens, clippy::too_many_arguments, clippy::collapsible_if)]

        use crate::ir::immediates::*;
        use crate::ir::{Builder, Instruction, Lowering, Node, Optimizations, Type};

        impl Builder {
            #(#methods)*

            /// Builds the operation of `node` anew, on these operands. `None` for structure, or a wrong arity.
            pub(crate) fn build_like(&mut self, node: &Node, operands: &[Value]) -> Option<Value> {
                Some(match (node.instruction, operands) { #(#arms)* _ => return None })
            }
        }
    })
}

fn method(spec: &Spec, operation: &Operation, rules: &[CompiledRule<'_>]) -> Result<TokenStream> {
    let (method, variant) = (operation.method(), operation.variant());
    let doc = format!(" {}", operation.doc);
    let names = operation.signature.names();

    let mut parameters: Vec<TokenStream> = Vec::new();
    parameters.extend(operation.immediate_type().map(|ty| quote!(immediate: #ty)));
    parameters.extend(operation.signature.takes_type().then(|| quote!(ty: Type)));
    let (operand_type, operands) = match operation.signature.takes_list() {
        true => (quote!(&[Value]), quote!(#(#names)*)),
        false => (quote!(Value), quote!(&[#(#names),*])),
    };
    parameters.extend(names.iter().map(|name| quote!(#name: #operand_type)));

    let immediate =
        if operation.immediate.is_some() { quote!(immediate.pack()) } else { quote!(0) };
    let ty = result_type(operation);
    let header = quote!(Node::new(Instruction::#variant, #ty, #immediate));
    let order = operation.has(Trait::Commutative).then(|| {
        let (first, second) = (names[0], names[1]);
        quote!(let (#first, #second) = self.constant_last(#first, #second);)
    });
    let fold = operation.fold.is_some().then(|| {
        quote! {
            if #(self.is_constant(#names) &&)* let Some(folded) = self.fold_constants(#header, #operands) {
                return folded;
            }
        }
    });
    let rules: Vec<&CompiledRule<'_>> =
        rules.iter().filter(|rule| rule.root.name == operation.name).collect();
    let rewrites: Vec<&TokenStream> = rules.iter().map(|rule| &rule.code).collect();
    let rewrite = (!rewrites.is_empty())
        .then(|| quote!(if self.optimizes(Optimizations::SIMPLIFY) { #(#rewrites)* }));
    let expansion = expansion(spec, operation)?;
    let append = match operation.effect {
        Effect::Operand if names.is_empty() => quote!(self.intern(#header)),
        Effect::Operand => quote!(self.append_operand(#header, #operands)),
        Effect::Pure if names.len() <= 3 => {
            let padding = std::iter::repeat_n(quote!(Value::NONE), 3 - names.len());
            let count = Literal::usize_unsuffixed(names.len());
            let number = match operation.has(Trait::Precise) {
                true => quote!(number_arithmetic),
                false => quote!(number),
            };
            quote!(self.#number(#header.with_inline(#count, [#(#names,)* #(#padding),*])))
        }
        _ => quote!(self.append(#header, #operands)),
    };
    let body = quote!(#order #fold #rewrite #expansion #append);
    let Some(may_change) = may_change(operation, &rules) else {
        return Ok(quote! {
            #[doc = #doc]
            pub(crate) fn #method(&mut self, #(#parameters),*) -> Value { #body }
        });
    };
    let in_full = format_ident!("{}_in_full", operation.name);
    let quick = quote! {
        let may_change = #may_change;
        if may_change { self.#in_full(#(#names),*) } else { #append }
    };
    let in_line = format_ident!("{}_in_line", operation.name);
    let (quick, in_line) = match operation.has(Trait::Precise) {
        false => (quick, None),
        true => (
            quote!(self.#in_line(#(#names),*)),
            Some(quote! {
                /// The same, for the lifters of the commonest instructions.
                #[inline(always)]
                pub(crate) fn #in_line(&mut self, #(#parameters),*) -> Value { #quick }
            }),
        ),
    };
    Ok(quote! {
        #[doc = #doc]
        pub(crate) fn #method(&mut self, #(#parameters),*) -> Value { #quick }

        #in_line

        #[inline(never)]
        fn #in_full(&mut self, #(#parameters),*) -> Value { #body }
    })
}

/// A quick test that is false only if no folding, reordering or rule applies, as for most nodes.
fn may_change(operation: &Operation, rules: &[&CompiledRule<'_>]) -> Option<TokenStream> {
    if rules.is_empty()
        || operation.expand.is_some()
        || operation.immediate.is_some()
        || operation.signature.takes_type()
    {
        return None;
    }
    let constants = || ["Constant", "Boolean", "WideConstant"].map(String::from);
    let mut triggers: Vec<BTreeSet<String>> =
        vec![BTreeSet::new(); operation.signature.operands.len()];
    triggers[0].extend(constants());
    let needs = |Trigger { operand, operation: inner }: &Trigger| {
        let commutes = operation.has(Trait::Commutative) && *operand < 2;
        let variants = inner.as_ref().map_or(constants().to_vec(), |it| vec![it.to_string()]);
        (if commutes { 0..2 } else { *operand..operand + 1 }, variants)
    };
    // Any one of a rule's triggers will do, so those that have no choice go first.
    let mut rules = rules.to_vec();
    rules.sort_by_key(|rule| rule.triggers.len());
    for rule in rules {
        let is_covered = rule.triggers.iter().map(needs).any(|(operands, variants)| {
            triggers[operands].iter().all(|set| variants.iter().all(|it| set.contains(it)))
        });
        if !is_covered {
            let (operands, variants) = needs(rule.triggers.first()?);
            triggers[operands].iter_mut().for_each(|set| set.extend(variants.clone()));
        }
    }
    let tests = operation
        .signature
        .names()
        .into_iter()
        .zip(triggers)
        .filter(|(_, set)| !set.is_empty())
        .map(|(name, set)| {
            let variants = set.iter().map(|variant| format_ident!("{variant}"));
            quote!(self.is_among(#name, &const { Instruction::table(&[#(Instruction::#variants),*]) }))
        });
    Some(quote!(#(#tests)||*))
}

fn result_type(operation: &Operation) -> TokenStream {
    if operation.signature.takes_type() {
        quote!(ty)
    } else if operation.signature.result.name == "any" {
        let generic = operation.signature.generic_operands();
        quote!(self.program().common_type(&[#(#generic),*]))
    } else {
        operation.signature.result.variant()
    }
}

fn expansion(spec: &Spec, operation: &Operation) -> Result<Option<TokenStream>> {
    let Some(text) = &operation.expand else { return Ok(None) };
    let mut translator = Translator::new(spec, quote!(self));
    for name in operation.signature.names() {
        translator.define(name.clone(), quote!(#name));
    }
    let (statements, value) =
        translator.translate(text, operation.signature.result).context("expand")?;
    let reasons = flag_union("Lowering", operation.lower.iter().map(flag_name));
    Ok(Some(quote!(if self.lowers(#reasons) { #(#statements)* return #value; })))
}

fn rebuild_arm(operation: &Operation) -> TokenStream {
    let (method, variant) = (operation.method(), operation.variant());
    let names = operation.signature.names();
    let pattern =
        if operation.signature.takes_list() { quote!(#(#names)*) } else { quote!(&[#(#names),*]) };
    let immediate = operation.immediate.is_some().then(|| quote!(node.detail(),));
    let ty = operation.signature.takes_type().then(|| quote!(node.ty,));
    quote!((Instruction::#variant, #pattern) => self.#method(#immediate #ty #(#names),*),)
}
