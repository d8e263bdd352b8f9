//! `if`, `match` and blocks. They choose by modifiers, so only one arm's operations are built.

use std::mem;

use anyhow::{Context, Result, bail, ensure};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Block, ExprIf, ExprMatch, Pat, Stmt};

use super::expression::{Code, Translator, variant};
use super::source_text;
use super::types::Type;
use crate::isa::model::Enumeration;

/// A value, and the statements that lead up to it.
pub type Arm = (Vec<TokenStream>, Code);

impl Translator<'_> {
    pub fn block(&mut self, block: &Block, expected: Option<&Type>) -> Result<Code> {
        let Some((Stmt::Expr(last, None), locals)) = block.stmts.split_last() else {
            bail!("`{}` does not end with a value", source_text(block));
        };
        self.scoped(|translator| {
            for statement in locals {
                let Stmt::Local(local) = statement else {
                    bail!(
                        "only `let` may come before a block's value, not `{}`",
                        source_text(statement)
                    );
                };
                translator.local(local)?;
            }
            translator.value(last, expected)
        })
    }

    pub fn if_else(&mut self, choice: &ExprIf, expected: Option<&Type>) -> Result<Code> {
        let test = (self.value_as(&choice.cond, &Type::Bool))
            .context("`if` tests modifiers, and `select` values")?;
        let (_, otherwise) = choice.else_branch.as_ref().context("an `if` needs an `else`")?;
        let arms = vec![
            self.arm(|translator| translator.block(&choice.then_branch, expected))?,
            self.arm(|translator| translator.value(otherwise, expected))?,
        ];
        self.either(&test.rust, arms)
    }

    /// The first of two arms if the Rust in `test` holds, else the second.
    pub fn either(&mut self, test: &TokenStream, arms: Vec<Arm>) -> Result<Code> {
        let (bodies, ty) = self.unify(arms)?;
        Ok(Code::new(quote!(if #test #(#bodies)else*), ty))
    }

    pub fn match_arms(&mut self, choice: &ExprMatch, expected: Option<&Type>) -> Result<Code> {
        let Code { rust: subject, ty, .. } = self.value(&choice.expr, None)?;
        let text = source_text(&choice.expr);
        let values = (self.enumeration(&ty))
            .with_context(|| format!("`match` takes an enumeration, but `{text}` is {ty}"))?;
        let mut left = Vec::from_iter(values.variants.iter().map(|variant| variant.name.clone()));
        let (mut patterns, mut arms) = (Vec::new(), Vec::new());
        for arm in &choice.arms {
            ensure!(arm.guard.is_none(), "an arm of `match` takes no `if`");
            patterns.push(pattern(&arm.pat, values, &mut left)?);
            arms.push(self.arm(|translator| translator.value(&arm.body, expected))?);
        }
        ensure!(left.is_empty(), "`match {text}` leaves out {}", left.join(", "));
        let (bodies, ty) = self.unify(arms)?;
        Ok(Code::new(quote!(match #subject { #(#patterns => #bodies)* }), ty))
    }

    /// Translates something that may not run, and so keeps its statements apart.
    pub fn arm(&mut self, translate: impl FnOnce(&mut Self) -> Result<Code>) -> Result<Arm> {
        let outer = mem::take(&mut self.statements);
        let code = translate(self)?;
        Ok((mem::replace(&mut self.statements, outer), code))
    }

    /// The arms as blocks, in the type that holds them all.
    fn unify(&mut self, arms: Vec<Arm>) -> Result<(Vec<TokenStream>, Type)> {
        let mut common = Type::Never;
        for (_, Code { ty, .. }) in &arms {
            common = match (common, ty) {
                (operand, other) if operand.is("Operand") && other.is_word() => operand,
                (other, operand) if operand.is("Operand") && other.is_word() => operand.clone(),
                (first, second) => (first.clone().join(second.clone()))
                    .with_context(|| format!("one arm is {first}, and another {second}"))?,
            };
        }
        let mut bodies = Vec::new();
        for (statements, code) in arms {
            let (conversion, Code { rust, .. }) = self.arm(|translator| {
                translator.convert(code, &common).with_context(|| format!("an arm is not {common}"))
            })?;
            bodies.push(quote!({ #(#statements)* #(#conversion)* #rust }));
        }
        Ok((bodies, common))
    }
}

/// The Rust for a pattern, whose values it takes from those that are `left`.
fn pattern(written: &Pat, values: &Enumeration, left: &mut Vec<String>) -> Result<TokenStream> {
    let (text, before) = (source_text(written), left.len());
    let rust = match written {
        Pat::Or(cases) => {
            let cases = cases.cases.iter().map(|case| pattern(case, values, left));
            let cases = cases.collect::<Result<Vec<_>>>()?;
            quote!(#(#cases)|*)
        }
        Pat::Wild(_) => {
            left.clear();
            quote!(_)
        }
        _ => {
            left.retain(|name| *name != text);
            variant(values, &text)?
        }
    };
    ensure!(left.len() < before, "the arm `{text}` is never taken");
    Ok(rust)
}
