//! Rewrite rules, compiled to chains of tests.

use anyhow::{Context, Result, bail};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Expr, ExprCall, Ident};

use super::expression::{Constant, Translator, called, matched, matched_inside};
use super::schema::Trait;
use super::signature::Type;
use super::spec::{Operation, Rule, Spec};
use crate::tokens::{hexadecimal, is_capital, plain_name};

/// A rule as Rust, for the method that builds `root`.
pub struct CompiledRule<'a> {
    pub root: &'a Operation,
    /// Statements that return the replacement if the method's operands match.
    pub code: TokenStream,
    /// What is true of its operands whenever the rule matches, with operations before constants.
    pub triggers: Vec<Trigger>,
}

/// The operation that computes an operand.
pub struct Trigger {
    pub operand: usize,
    /// Its variant of `Instruction`, or `None` for any constant.
    pub operation: Option<Ident>,
}

/// One way for a pattern to match, with one order for each commutative operation in it.
#[derive(Clone, Default)]
struct Match {
    tests: Vec<TokenStream>,
    /// The pattern's names, and the Rust variables that hold what they matched.
    names: Vec<(Ident, Ident)>,
    /// The same for the operations inside the pattern, by their text.
    parts: Vec<(String, Ident)>,
}

pub fn compile<'a>(spec: &'a Spec, rule: &Rule) -> Result<CompiledRule<'a>> {
    compile_unblamed(spec, rule).with_context(|| format!("{}: `{}`", rule.file, rule.entry.from))
}

fn compile_unblamed<'a>(spec: &'a Spec, rule: &Rule) -> Result<CompiledRule<'a>> {
    let call = syn::parse_str(&rule.entry.from)?;
    let root = matched(spec, &call)?;
    let operands: Vec<Ident> = root.signature.names().into_iter().cloned().collect();
    let guard: Option<Expr> = rule.entry.when.as_deref().map(syn::parse_str).transpose()?;
    let replacement = unspaced(&rule.entry.to);
    let mut code = TokenStream::new();
    for Match { mut tests, names, parts } in
        match_operands(spec, root, &call, &operands, Match::default())?
    {
        let mut translator = Translator::new(spec, quote!(self));
        for (name, variable) in names {
            translator.define(name, quote!(#variable));
        }
        // A replacement that is a part of the pattern need not be built again.
        let (statements, value) = match parts.iter().find(|(text, _)| *text == replacement) {
            Some((_, variable)) => (Vec::new(), quote!(#variable)),
            None => translator.translate(&rule.entry.to, root.signature.result)?,
        };
        tests.extend(guard.iter().map(|guard| quote!((#guard))));
        let condition = if tests.is_empty() { quote!(true) } else { quote!(#(#tests)&&*) };
        code.extend(quote!(if #condition { #(#statements)* return #value; }));
    }
    Ok(CompiledRule { root, code, triggers: triggers(spec, &call)? })
}

fn unspaced(text: &str) -> String {
    text.split_whitespace().collect()
}

fn triggers(spec: &Spec, call: &ExprCall) -> Result<Vec<Trigger>> {
    let mut triggers = Vec::new();
    for (operand, pattern) in call.args.iter().enumerate() {
        if let Expr::Call(inner) = pattern {
            triggers.push(Trigger { operand, operation: Some(called(spec, inner)?.variant()) });
        } else if plain_name(pattern).is_none_or(is_capital) {
            triggers.push(Trigger { operand, operation: None });
        }
    }
    triggers.sort_by_key(|trigger| trigger.operation.is_none());
    Ok(triggers)
}

fn match_operands(
    spec: &Spec,
    operation: &Operation,
    call: &ExprCall,
    variables: &[Ident],
    so_far: Match,
) -> Result<Vec<Match>> {
    let patterns: Vec<&Expr> = call.args.iter().collect();
    let mut orders: Vec<Vec<Ident>> = vec![variables.to_vec()];
    if operation.has(Trait::Commutative) && order_matters(patterns[0], patterns[1], &so_far) {
        let mut swapped = variables.to_vec();
        swapped.swap(0, 1);
        orders.push(swapped);
    }
    let mut all: Vec<Match> = Vec::new();
    for order in orders {
        let mut matches: Vec<Match> = vec![so_far.clone()];
        for ((pattern, variable), operand) in
            patterns.iter().zip(&order).zip(&operation.signature.operands)
        {
            let extended = matches
                .into_iter()
                .map(|each| match_value(spec, pattern, variable, operand.ty, each));
            matches = extended.collect::<Result<Vec<Vec<Match>>>>()?.concat();
        }
        all.extend(matches);
    }
    Ok(all)
}

/// The builder keeps constants on the right, and two fresh names match either way round.
fn order_matters(first: &Expr, second: &Expr, so_far: &Match) -> bool {
    let is_fresh =
        |pattern: &Expr| plain_name(pattern).is_some_and(|name| so_far.variable(name).is_none());
    let is_constant = matches!(second, Expr::Lit(_) | Expr::Unary(_))
        || plain_name(second).is_some_and(is_capital);
    !(is_constant || is_fresh(first) && is_fresh(second))
}

fn match_value(
    spec: &Spec,
    pattern: &Expr,
    variable: &Ident,
    ty: Type,
    mut so_far: Match,
) -> Result<Vec<Match>> {
    if let Some(constant) = Constant::parse(pattern, ty)? {
        so_far.tests.push(match constant {
            Constant::Boolean(true) => quote!(#variable == Value::TRUE),
            Constant::Boolean(false) => quote!(#variable == Value::FALSE),
            Constant::Word(0) => quote!(#variable == Value::ZERO),
            Constant::Word(bits) => {
                let bits = hexadecimal(bits);
                quote!(self.program().constant(#variable) == Some(#bits))
            }
            Constant::Wide(bits) => {
                let bits = hexadecimal(bits);
                quote!(self.program().constant_bits(#variable) == Some(#bits))
            }
        });
    } else if let Some(name) = plain_name(pattern) {
        if let Some(earlier) = so_far.variable(name) {
            so_far.tests.push(quote!(#variable == #earlier));
        } else {
            if is_capital(name) {
                so_far.tests.push(quote!(let Some(#name) = self.program().constant(#variable)));
            }
            so_far.names.push((name.clone(), variable.clone()));
        }
    } else if let Expr::Call(call) = pattern {
        let operation = matched_inside(spec, call)?;
        let inner: Vec<Ident> =
            (0..call.args.len()).map(|index| format_ident!("{variable}{index}")).collect();
        let variant = operation.variant();
        so_far.parts.push((unspaced(&call.to_token_stream().to_string()), variable.clone()));
        so_far.tests.push(quote!(let Some([#(#inner),*]) = self.program().matches(#variable, Instruction::#variant)));
        return match_operands(spec, operation, call, &inner, so_far);
    } else {
        bail!("`{}` is not an operation, a name or a literal", pattern.to_token_stream());
    }
    Ok(vec![so_far])
}

impl Match {
    fn variable(&self, wanted: &Ident) -> Option<&Ident> {
        self.names.iter().find(|(name, _)| name == wanted).map(|(_, variable)| variable)
    }
}
