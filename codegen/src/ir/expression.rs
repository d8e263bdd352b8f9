//! The little language of expansions and rewrites: nested operations, literals and `let`.
//!
//! Braces hold Rust that computes a 32-bit constant. An operation's immediate and result type, where
//! it takes them, come first and are Rust too.

use anyhow::{Result, bail, ensure};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::parse::Parser;
use syn::{Block, Expr, ExprCall, Ident, Lit, Pat, Stmt, UnOp};

use super::signature::Type;
use super::spec::{Operation, Spec};
use crate::tokens::{compact, hexadecimal};

/// Turns expressions into calls of the IR builder.
pub struct Translator<'a> {
    spec: &'a Spec,
    builder: TokenStream,
    /// The names in scope, and the Rust that gives each one's value.
    names: Vec<(Ident, TokenStream)>,
    statements: Vec<TokenStream>,
}

impl<'a> Translator<'a> {
    /// `builder` is the Rust that names the builder.
    pub fn new(spec: &'a Spec, builder: TokenStream) -> Self {
        Self { spec, builder, names: Vec::new(), statements: Vec::new() }
    }

    /// Lets expressions use `name`, for the value that the Rust in `value` gives.
    pub fn define(&mut self, name: Ident, value: TokenStream) {
        self.names.push((name, value));
    }

    /// The statements that compute `text`, and the expression that then gives its value.
    pub fn translate(mut self, text: &str, ty: Type) -> Result<(Vec<TokenStream>, TokenStream)> {
        let statements = Block::parse_within.parse_str(text)?;
        let Some((Stmt::Expr(last, None), bindings)) = statements.split_last() else {
            bail!("`{text}` does not end with a value");
        };
        for binding in bindings {
            let Stmt::Local(syn::Local { pat: Pat::Ident(name), init: Some(init), .. }) = binding
            else {
                bail!("expected `let NAME = ...;`, not `{}`", binding.to_token_stream());
            };
            let value = self.operand(&init.expr, Type::named("word")?)?;
            self.define(name.ident.clone(), value);
        }
        let value = self.value(last, ty)?;
        Ok((self.statements, value))
    }

    /// Like `value`, but a call of the builder goes into a `let`, so that it can be an argument of another.
    fn operand(&mut self, expression: &Expr, ty: Type) -> Result<TokenStream> {
        let value = self.value(expression, ty)?;
        if syn::parse2::<syn::Path>(value.clone()).is_ok() {
            return Ok(value);
        }
        let name = format_ident!("step{}", self.statements.len());
        self.statements.push(quote!(let #name: Value = #value;));
        Ok(quote!(#name))
    }

    fn value(&mut self, expression: &Expr, ty: Type) -> Result<TokenStream> {
        let builder = self.builder.clone();
        if let Some(literal) = Constant::parse(expression, ty)? {
            return Ok(literal.build(&builder, ty));
        }
        match expression {
            Expr::Call(call) => self.call(call),
            Expr::Block(block) => {
                let rust = &block.block.stmts;
                Ok(quote!(#builder.constant(#(#rust)*)))
            }
            Expr::Path(path) if path.path.is_ident("None") => Ok(quote!(Value::NONE)),
            Expr::Path(path) => match self.names.iter().rfind(|(name, _)| path.path.is_ident(name))
            {
                Some((_, value)) => Ok(value.clone()),
                None => bail!("`{}` is not defined", path.to_token_stream()),
            },
            _ => {
                bail!("`{}` is not an operation, a name or a literal", expression.to_token_stream())
            }
        }
    }

    fn call(&mut self, call: &ExprCall) -> Result<TokenStream> {
        let operation = called(self.spec, call)?;
        let fixed = fixed_arguments(operation);
        let mut arguments: Vec<TokenStream> =
            call.args.iter().take(fixed).map(Expr::to_token_stream).collect();
        for (argument, operand) in call.args.iter().skip(fixed).zip(&operation.signature.operands) {
            arguments.push(self.operand(argument, operand.ty)?);
        }
        let (builder, method) = (&self.builder, operation.method());
        Ok(quote!(#builder.#method(#(#arguments),*)))
    }
}

/// The operation that `call` names, which must be given the right number of arguments.
pub fn called<'a>(spec: &'a Spec, call: &ExprCall) -> Result<&'a Operation> {
    let name = call.func.to_token_stream().to_string();
    let operation = spec.operation(name.trim_start_matches("r#"))?;
    let arity = fixed_arguments(operation) + operation.signature.operands.len();
    ensure!(call.args.len() == arity, "`{name}` takes {arity} operands, not {}", call.args.len());
    Ok(operation)
}

/// The same in a pattern, which can test operands but no immediate and no type.
pub fn matched<'a>(spec: &'a Spec, call: &ExprCall) -> Result<&'a Operation> {
    let operation = called(spec, call)?;
    ensure!(fixed_arguments(operation) == 0, "a pattern cannot hold `{}`", operation.name);
    Ok(operation)
}

/// The same inside another operation, where only the operands that a node holds itself are seen.
pub fn matched_inside<'a>(spec: &'a Spec, call: &ExprCall) -> Result<&'a Operation> {
    let operation = matched(spec, call)?;
    ensure!(call.args.len() <= 3, "a nested pattern has three operands at most");
    Ok(operation)
}

/// How many arguments come before the operands.
fn fixed_arguments(operation: &Operation) -> usize {
    usize::from(operation.immediate.is_some()) + usize::from(operation.signature.takes_type())
}

/// A literal's bits.
#[derive(Clone, Copy)]
pub enum Constant {
    Boolean(bool),
    Word(u32),
    Wide(u64),
}

impl Constant {
    /// The literal that `expression` is, if it is one, where a value of type `ty` is expected.
    pub fn parse(expression: &Expr, ty: Type) -> Result<Option<Self>> {
        let (literal, sign): (&Expr, i8) = match expression {
            Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => (&unary.expr, -1),
            _ => (expression, 1),
        };
        let Expr::Lit(literal) = literal else { return Ok(None) };
        let text = compact(expression);
        Ok(Some(match (&literal.lit, ty.is_wide()) {
            (Lit::Bool(value), _) if sign == 1 => Self::Boolean(value.value),
            // An integer gives the bits, which is surely meant only of 0 and of hexadecimal.
            (Lit::Int(_), _) if ty.is_float() && text != "0" && !text.starts_with("0x") => {
                bail!("expected {}, but `{text}` has no decimal point", ty.name)
            }
            (Lit::Int(value), false) => {
                Self::Word(value.base10_parse::<u32>()?.wrapping_mul(sign as u32))
            }
            (Lit::Int(value), true) => {
                Self::Wide(value.base10_parse::<u64>()?.wrapping_mul(sign as u64))
            }
            (Lit::Float(value), false) => {
                Self::Word((value.base10_parse::<f32>()? * f32::from(sign)).to_bits())
            }
            (Lit::Float(value), true) => {
                Self::Wide((value.base10_parse::<f64>()? * f64::from(sign)).to_bits())
            }
            _ => bail!("`{text}` is not a number or a boolean"),
        }))
    }

    fn build(self, builder: &TokenStream, ty: Type) -> TokenStream {
        match self {
            Self::Boolean(true) => quote!(Value::TRUE),
            Self::Boolean(false) => quote!(Value::FALSE),
            Self::Word(0) => quote!(Value::ZERO),
            Self::Word(bits) => {
                let bits = hexadecimal(bits);
                quote!(#builder.constant(#bits))
            }
            Self::Wide(bits) => {
                let (bits, ty) = (hexadecimal(bits), ty.variant());
                quote!(#builder.typed_constant(#ty, #bits))
            }
        }
    }
}
