//! Checks the types of an expression, and turns it into direct calls.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, bail, ensure};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{
    BinOp, Expr, ExprBinary, ExprCall, ExprField, ExprLit, ExprUnary, Lit, Local, Pat, UnOp,
};

use super::library::Library;
use super::operands::Operands;
use super::types::Type;
use super::{FLAGS, source_text};
use crate::ir::expression::Constant;
use crate::ir::signature;
use crate::isa::Isa;
use crate::isa::model::Enumeration;
use crate::isa::schema::Kind;
use crate::tokens::hexadecimal;

/// Rust that gives a value.
#[derive(Clone)]
pub struct Code {
    pub rust: TokenStream,
    pub ty: Type,
    /// Whether it builds nothing and borrows nothing, so that it can stand anywhere.
    is_atom: bool,
}

impl Code {
    pub fn new(rust: TokenStream, ty: Type) -> Self {
        Self { rust, ty, is_atom: false }
    }

    pub fn atom(rust: TokenStream, ty: Type) -> Self {
        Self { rust, ty, is_atom: true }
    }
}

/// A name that `let` or an assignment gave.
struct Binding {
    name: String,
    value: Code,
    is_used: bool,
}

/// Translates one entry's expression.
pub struct Translator<'a> {
    isa: &'a Isa,
    pub library: &'a Library,
    pub operands: Operands<'a>,
    /// What must run before the value that is being translated.
    pub statements: Vec<TokenStream>,
    /// The semantic functions that have been called.
    pub calls: BTreeSet<String>,
    bindings: Vec<Binding>,
    steps: usize,
}

impl<'a> Translator<'a> {
    pub fn new(isa: &'a Isa, library: &'a Library, operands: Operands<'a>) -> Self {
        let (statements, calls, bindings) = Default::default();
        Self { isa, library, operands, statements, calls, bindings, steps: 0 }
    }

    /// The value of `expression`, which must pass for the `wanted` type.
    pub fn value_as(&mut self, expression: &Expr, wanted: &Type) -> Result<Code> {
        let code = self.value(expression, Some(wanted))?;
        let found = code.ty.clone();
        self.convert(code, wanted).ok_or_else(|| {
            anyhow!("expected {wanted}, but `{}` is {found}", source_text(expression))
        })
    }

    /// The value of `expression`. What is `expected` decides how operands and literals are read.
    pub fn value(&mut self, expression: &Expr, expected: Option<&Type>) -> Result<Code> {
        if let Some(code) = literal(expression, expected)? {
            return Ok(code);
        }
        match expression {
            Expr::Path(_) => self.name(&source_text(expression), expected),
            Expr::Paren(inner) => self.value(&inner.expr, expected),
            Expr::Call(call) => self.call(call, expected),
            Expr::Field(field) => self.member(field),
            Expr::Binary(test) => self.test(test),
            Expr::Unary(ExprUnary { op: UnOp::Not(_), expr, .. }) => {
                let flag = self.atom_as(expr, &Type::Bool)?.rust;
                Ok(Code::atom(quote!(!#flag), Type::Bool))
            }
            Expr::Cast(cast) => {
                let ty = Type::from_rust(&source_text(&cast.ty));
                Ok(Code { ty: ty.clone(), ..self.value_as(&cast.expr, &ty)? })
            }
            Expr::Block(block) => self.block(&block.block, expected),
            Expr::If(choice) => self.if_else(choice, expected),
            Expr::Match(choice) => self.match_arms(choice, expected),
            _ => bail!("expressions have nothing like `{}`", source_text(expression)),
        }
    }

    /// The same value in the `wanted` type, if it passes for that.
    pub fn convert(&mut self, code: Code, wanted: &Type) -> Option<Code> {
        let rust = &code.rust;
        match (&code.ty, wanted) {
            (Type::Never, _) => Some(code),
            (found, _) if found == wanted => Some(code),
            (Type::Bool, Type::Truth) => Some(match rust.to_string().as_str() {
                "true" => Code::atom(quote!(Value::TRUE), Type::Truth),
                "false" => Code::atom(quote!(Value::FALSE), Type::Truth),
                _ => Code::new(quote!(Value::from_bool(#rust)), Type::Truth),
            }),
            (Type::Number, _) if wanted.is_word() => Some(match rust.to_string().as_str() {
                "0x0" => Code::atom(quote!(Value::ZERO), wanted.clone()),
                _ => Code::new(quote!(self.ir.constant(#rust)), wanted.clone()),
            }),
            (found, _) if found.is_word() && wanted.is_word() => {
                Some(Code { ty: wanted.clone(), ..code })
            }
            _ if wanted.is("Operand") => {
                let word = self.convert(code, &Type::Word)?;
                let word = self.step(word).rust;
                Some(Code::atom(quote!(Operand::new(#word, false, false)), wanted.clone()))
            }
            _ => None,
        }
    }

    /// Computes a value now, so that it can stand anywhere.
    pub fn step(&mut self, code: Code) -> Code {
        if code.is_atom { code } else { self.store("step", code) }
    }

    /// Lets the rest of the block use `name`.
    pub fn bind(&mut self, name: &str, code: Code, is_used: bool) -> Code {
        let value = self.store(name, code);
        self.bindings.push(Binding { name: name.to_owned(), value: value.clone(), is_used });
        value
    }

    /// Translates `let NAME = VALUE;`.
    pub fn local(&mut self, local: &Local) -> Result<()> {
        let (Pat::Ident(name), Some(init)) = (&local.pat, &local.init) else {
            bail!("expected `let NAME = VALUE;`, not `{}`", source_text(local));
        };
        let value = self.value(&init.expr, None)?;
        ensure!(value.ty != Type::Never, "`{}` has no value", name.ident);
        self.bind(&name.ident.to_string(), value, false);
        Ok(())
    }

    /// Runs `translate` with names of its own, each of which it must use.
    pub fn scoped<T>(&mut self, translate: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.bindings.len();
        let result = translate(self)?;
        self.check_locals(outer)?;
        Ok(result)
    }

    /// Drops all but the `outer` names, each of which must have been used.
    pub fn check_locals(&mut self, outer: usize) -> Result<()> {
        match self.bindings.drain(outer..).find(|binding| !binding.is_used) {
            Some(Binding { name, .. }) => bail!("`let {name}` is never used"),
            None => Ok(()),
        }
    }

    /// The enumeration that a type names, if it names one.
    pub fn enumeration(&self, ty: &Type) -> Option<&'a Enumeration> {
        self.isa
            .enumerations()
            .find(|values| values.name.as_deref().is_some_and(|name| ty.is(name)))
    }

    /// Calls a function or an operation on values of the right types.
    pub fn apply(&mut self, name: &str, arguments: Vec<Code>) -> Result<Code> {
        let function = self.library.callable(name)?;
        if self.library.functions.contains_key(name) {
            self.calls.insert(name.to_owned());
        }
        let arguments = arguments.into_iter().map(|argument| self.step(argument).rust);
        let (callee, arguments) = (function.callee, function.context.into_iter().chain(arguments));
        let check = function.can_fail.then(|| quote!(?));
        Ok(Code::new(quote!(#callee(#(#arguments),*) #check), function.result))
    }

    fn store(&mut self, name: &str, Code { rust, ty, .. }: Code) -> Code {
        // The number keeps it apart from operands and from other values of the same name.
        let name = format_ident!("{name}_{}", self.steps);
        self.steps += 1;
        self.statements.push(quote!(let #name = #rust;));
        Code::atom(quote!(#name), ty)
    }

    fn atom_as(&mut self, expression: &Expr, wanted: &Type) -> Result<Code> {
        let code = self.value_as(expression, wanted)?;
        ensure!(code.ty != Type::Never, "a refusal must be an arm of `if` or `match`");
        Ok(self.step(code))
    }

    fn name(&mut self, name: &str, expected: Option<&Type>) -> Result<Code> {
        if let Some(binding) = self.bindings.iter_mut().rfind(|binding| binding.name == name) {
            binding.is_used = true;
            return Ok(binding.value.clone());
        }
        if name == FLAGS {
            return Ok(Code::new(quote!(self.flags()), Type::from_rust("Flags")));
        }
        if name == "RZ" {
            return Ok(Code::atom(
                quote!(crate::sass::operand::Register::ZERO),
                Type::from_rust("Register"),
            ));
        }
        if let Some(field) = self.operands.take(name)? {
            return self.operands.value(field, expected);
        }
        match expected.and_then(|ty| Some((ty, self.enumeration(ty)?))) {
            Some((ty, values)) if name.starts_with(char::is_uppercase) => {
                Ok(Code::atom(variant(values, name)?, ty.clone()))
            }
            _ => bail!("`{name}` is not a field of the entry, nor defined by `let`"),
        }
    }

    fn member(&mut self, access: &ExprField) -> Result<Code> {
        let (base, member) = (self.value(&access.base, None)?, &access.member);
        let (name, record) = (source_text(member), self.library.records.get(&base.ty.to_string()));
        let found =
            record.and_then(|record| record.fields.iter().find(|(known, _)| *known == name));
        let (_, ty) = found.with_context(|| format!("{} has no `{name}`", base.ty))?;
        let base = self.step(base).rust;
        Ok(Code::atom(quote!(#base.#member), ty.clone()))
    }

    /// A test of modifiers.
    fn test(&mut self, ExprBinary { left, op, right, .. }: &ExprBinary) -> Result<Code> {
        let left = match op {
            BinOp::And(_) | BinOp::Or(_) => self.atom_as(left, &Type::Bool)?,
            BinOp::Eq(_) | BinOp::Ne(_) => {
                let code = self.value(left, None)?;
                let is_known = matches!(code.ty, Type::Bool | Type::Number)
                    || self.enumeration(&code.ty).is_some();
                ensure!(
                    is_known,
                    "`{}` compares modifiers, but `{}` is {}",
                    source_text(op),
                    source_text(left),
                    code.ty
                );
                self.step(code)
            }
            _ => bail!("expressions have no `{}`: call an operation", source_text(op)),
        };
        let (left, right) = (left.rust, self.atom_as(right, &left.ty)?.rust);
        Ok(Code::new(quote!(#left #op #right), Type::Bool))
    }

    fn call(&mut self, call: &ExprCall, expected: Option<&Type>) -> Result<Code> {
        let (name, given) = (source_text(&call.func), Vec::from_iter(&call.args));
        match (name.as_str(), &given[..]) {
            ("refuse", [Expr::Lit(ExprLit { lit: Lit::Str(reason), .. })]) => {
                return Ok(Code::new(
                    quote!(return Err(crate::Error::unsupported(#reason))),
                    Type::Never,
                ));
            }
            ("refuse", _) => bail!("`refuse` takes a reason, in quotes"),
            ("wide_if", _) => return self.wide_if(&given),
            _ => {}
        }
        let function = self.library.callable(&name)?;
        let names = Vec::from_iter(function.parameters.iter().map(|(name, _)| name.as_str()));
        ensure!(
            given.len() == names.len(),
            "`{name}({})` takes {} arguments, not {}",
            names.join(", "),
            names.len(),
            given.len()
        );
        // The type that the parameters of any type have in common.
        let mut common = Type::Never;
        let mut arguments = Vec::new();
        for (argument, (parameter, ty)) in given.into_iter().zip(&function.parameters) {
            let code = match ty {
                Type::Any => self.generic_argument(argument, expected, &mut common),
                _ => self.atom_as(argument, ty),
            };
            arguments.push(code.with_context(|| format!("`{parameter}` of `{name}`"))?);
        }
        let code = self.apply(&name, arguments)?;
        Ok(if code.ty == Type::Any { Code { ty: common, ..code } } else { code })
    }

    fn generic_argument(
        &mut self,
        argument: &Expr,
        expected: Option<&Type>,
        common: &mut Type,
    ) -> Result<Code> {
        let expected = expected.filter(|ty| !matches!(ty, Type::Named(_)));
        let code = self.value(argument, expected)?;
        let (ty, text) = (code.ty.clone().at_run_time(), source_text(argument));
        ensure!(
            !matches!(ty, Type::Named(_) | Type::Never),
            "expected {}, but `{text}` is {ty}",
            Type::Any
        );
        let mismatch = || format!("expected {common}, but `{text}` is {ty}");
        let joined = common.clone().join(ty.clone()).with_context(mismatch)?;
        let code = self.convert(code, &ty).with_context(mismatch)?;
        *common = joined;
        Ok(self.step(code))
    }

    fn wide_if(&mut self, arguments: &[&Expr]) -> Result<Code> {
        if let [is_wide, operand] = arguments
            && let Some(field) = self.operands.take(&source_text(operand))?
            && field.kind == Kind::Source
        {
            let is_wide = self.value_as(is_wide, &Type::Bool)?;
            return Ok(self.operands.sized(field, &is_wide.rust));
        }
        bail!("`wide_if` takes a test of modifiers and the name of an operand")
    }
}

/// The Rust for a value of an enumeration.
pub fn variant(values: &Enumeration, name: &str) -> Result<TokenStream> {
    let enumeration = format_ident!("{}", values.name.as_deref().unwrap_or_default());
    let names = Vec::from_iter(values.variants.iter().map(|variant| variant.name.as_str()));
    ensure!(names.contains(&name), "{enumeration} has no `{name}`, only {}", names.join(", "));
    let name = format_ident!("{name}");
    Ok(quote!(modifiers::#enumeration::#name))
}

/// The literal that `expression` is, if it is one.
fn literal(expression: &Expr, expected: Option<&Type>) -> Result<Option<Code>> {
    let unsigned = if let Expr::Unary(unary) = expression { &unary.expr } else { expression };
    let is_float = matches!(unsigned, Expr::Lit(ExprLit { lit: Lit::Float(_), .. }));
    let is_double = is_float && expected == Some(&Type::F64);
    let width = signature::Type::named(if is_double { "f64" } else { "word" })?;
    let Some(constant) = Constant::parse(expression, width)? else { return Ok(None) };
    Ok(Some(match constant {
        Constant::Boolean(value) => Code::atom(value.to_token_stream(), Type::Bool),
        Constant::Word(0) if is_float => Code::atom(quote!(Value::ZERO), Type::F32),
        Constant::Word(bits) if is_float => {
            let bits = hexadecimal(bits);
            Code::new(quote!(self.ir.constant(#bits)), Type::F32)
        }
        Constant::Word(bits) => {
            let text = source_text(expression);
            ensure!(
                expected != Some(&Type::F32),
                "expected F32, but `{text}` has no decimal point"
            );
            Code::atom(hexadecimal(bits).into_token_stream(), Type::Number)
        }
        Constant::Wide(bits) => {
            let bits = hexadecimal(bits);
            Code::new(quote!(self.ir.typed_constant(crate::ir::Type::F64, #bits)), Type::F64)
        }
    }))
}
