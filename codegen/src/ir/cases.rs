//! The expansions, and both sides of each rewrite rule, for the tests that compare them by `fold`.

use anyhow::{Context, Result};
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::{Expr, ExprCall, Ident};

use super::expression::{Constant, Translator, called};
use super::signature::Type;
use super::spec::{Rule, Spec};
use crate::tokens::{is_capital, plain_name};

pub fn generate(spec: &Spec) -> Result<TokenStream> {
    let blamed = |rule: &Rule| {
        case(spec, rule).with_context(|| format!("{}: `{}`", rule.file, rule.entry.from))
    };
    let cases: Vec<TokenStream> = spec.rules.iter().map(blamed).collect::<Result<_>>()?;
    let expanded = spec
        .operations
        .iter()
        .filter(|operation| operation.expand.is_some() && operation.fold.is_some());
    let expansions = expanded.map(|operation| {
        let (variant, is_inexact) = (operation.variant(), operation.inexact.is_some());
        quote!((Instruction::#variant, #is_inexact))
    });
    Ok(quote! {
        #![allow(non_snake_case, unused_variables, unused_parens, clippy::all)]

        use crate::ir::spec_tests::{RuleCase, Unknown};
        use crate::ir::{Instruction, Type, Value};

        /// Each operation that has an expansion, and whether that is inexact.
        pub(in crate::ir) static EXPANSIONS: &[(Instruction, bool)] = &[#(#expansions),*];

        pub(in crate::ir) static RULES: &[RuleCase] = &[#(#cases),*];
    })
}

fn case(spec: &Spec, rule: &Rule) -> Result<TokenStream> {
    let from = syn::parse_str(&rule.entry.from)?;
    let result = called(spec, &from)?.signature.result;
    let mut unknowns: Vec<(Ident, Type)> = Vec::new();
    find_unknowns(spec, &from, Type::named("word")?, &mut unknowns)?;

    let index = |position: usize| Literal::usize_unsuffixed(position);
    let constants = unknowns.iter().enumerate().filter(|(_, (name, _))| is_capital(name));
    let constants: Vec<TokenStream> = constants
        .map(|(position, (name, _))| {
            let position = index(position);
            quote!(let #name: u32 = bits[#position] as u32;)
        })
        .collect();
    let side = |text: &str| -> Result<TokenStream> {
        let mut translator = Translator::new(spec, quote!(ir));
        for (position, (name, _)) in unknowns.iter().enumerate() {
            let position = index(position);
            translator.define(name.clone(), quote!(values[#position]));
        }
        let (statements, value) = translator.translate(text, result)?;
        Ok(quote!(|ir, values, bits| { #(#constants)* #(#statements)* #value }))
    };
    let (text, is_inexact) = (&rule.entry.from, rule.entry.inexact.is_some());
    let (before, after) = (side(text)?, side(&rule.entry.to)?);
    let guard: Expr = syn::parse_str(rule.entry.when.as_deref().unwrap_or("true"))?;
    let kinds = unknowns.iter().map(|(name, ty)| {
        let ty = ty.variant();
        if is_capital(name) { quote!(Unknown::Constant) } else { quote!(Unknown::Any(#ty)) }
    });
    Ok(quote! {
        RuleCase {
            text: #text,
            is_inexact: #is_inexact,
            unknowns: &[#(#kinds),*],
            applies: |bits| { #(#constants)* #guard },
            before: #before,
            after: #after,
        }
    })
}

/// Lists the pattern's names with their types. `wanted` is the type of the call's own result.
fn find_unknowns(
    spec: &Spec,
    call: &ExprCall,
    wanted: Type,
    found: &mut Vec<(Ident, Type)>,
) -> Result<()> {
    let operation = called(spec, call)?;
    let operands = || call.args.iter().zip(&operation.signature.operands);
    let is_boolean =
        |pattern: &Expr| matches!(Constant::parse(pattern, wanted), Ok(Some(Constant::Boolean(_))));
    let has_boolean =
        operands().any(|(pattern, operand)| operand.ty.name == "any" && is_boolean(pattern));
    let generic = if has_boolean { Type::named("bool")? } else { wanted };
    for (pattern, operand) in operands() {
        let ty = if operand.ty.name == "any" { generic } else { operand.ty };
        if let Expr::Call(inner) = pattern {
            find_unknowns(spec, inner, ty, found)?;
        } else if let Some(name) = plain_name(pattern)
            && !found.iter().any(|(known, _)| known == name)
        {
            found.push((name.clone(), ty));
        }
    }
    Ok(())
}
