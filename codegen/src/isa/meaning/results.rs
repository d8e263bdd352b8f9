//! An expression's statements, and how their values reach registers, predicates and flags.
//!
//! Every write waits until the end, since a result's register may be an operand's too.

use std::mem;

use anyhow::{Context, Result, bail, ensure};
use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Expr, Stmt};

use super::expression::{Code, Translator};
use super::types::Type;
use super::{FLAGS, source_text};
use crate::isa::model::Field;
use crate::isa::schema::Kind;

/// The result that `saturate` and `write_flags` apply to, and that a bare value goes to.
const DEST: &str = "dest";

/// The body of one lifter.
pub struct Body<'a> {
    pub translator: Translator<'a>,
    /// The steps that `saturate` and `write_flags` add to what is written.
    pub implied: Vec<String>,
    steps: Vec<TokenStream>,
    writes: Vec<TokenStream>,
    assigned: Vec<String>,
    /// The registers that are assigned, with their values.
    registers: Vec<(&'a Field, Code)>,
}

impl<'a> Body<'a> {
    pub fn new(translator: Translator<'a>) -> Self {
        let (implied, steps, writes, assigned, registers) = Default::default();
        Self { translator, implied, steps, writes, assigned, registers }
    }

    pub fn statement(&mut self, statement: &Stmt) -> Result<()> {
        match statement {
            Stmt::Local(local) => self.translator.local(local)?,
            Stmt::Expr(Expr::Assign(assignment), _) => {
                let name = source_text(&assignment.left);
                self.assign(&name, &assignment.right)?;
            }
            Stmt::Expr(effect, Some(_)) => {
                let Code { rust, ty, .. } = self.translator.value(effect, None)?;
                ensure!(ty.is("Nothing"), "the value of `{}` goes nowhere", source_text(statement));
                self.translator.statements.push(quote!(#rust;));
            }
            Stmt::Expr(value, None) => {
                let has_dest = self.translator.operands.find(DEST).is_some();
                self.assign(if has_dest { DEST } else { "dest_predicate" }, value)?;
            }
            _ => bail!("the value of `{}` goes nowhere", source_text(statement)),
        }
        self.steps.push(self.translator.operands.reads()?);
        self.steps.append(&mut self.translator.statements);
        Ok(())
    }

    /// All its Rust, once every field is seen to have an effect.
    pub fn finish(&mut self) -> Result<TokenStream> {
        for (field, value) in mem::take(&mut self.registers) {
            if field.name == DEST && !self.is_assigned(FLAGS) {
                self.imply_flags(value.clone())?;
            }
            self.write_register(field, value)?;
        }
        self.translator.check_locals(0)?;
        if let Some(Field { name, .. }) = self.translator.operands.unused() {
            bail!("`{name}` is not used by the expression, and is neither ignored nor refused");
        }
        if let Some(name) = self.translator.operands.results().find(|name| !self.is_assigned(name))
        {
            bail!("`{name}` is never assigned");
        }
        let (steps, last, writes) = (&self.steps, &self.translator.statements, &self.writes);
        Ok(quote!(#(#steps)* #(#last)* #(#writes)*))
    }

    fn is_assigned(&self, name: &str) -> bool {
        self.assigned.iter().any(|assigned| assigned == name)
    }

    fn assign(&mut self, name: &str, value: &Expr) -> Result<()> {
        ensure!(!self.is_assigned(name), "`{name}` is assigned twice");
        self.assigned.push(name.to_owned());
        if name == FLAGS {
            let field = self.translator.operands.take("write_flags")?;
            ensure!(field.is_some(), "`{FLAGS}` is assigned, but the entry has no `write_flags`");
            return self
                .write_flags(|translator| translator.value_as(value, &Type::from_rust("Flags")));
        }
        match self.translator.operands.take(name)? {
            Some(field) if field.kind == Kind::Result => self.assign_register(field, value),
            Some(field) if field.kind == Kind::PredicateResult => {
                self.assign_predicate(name, value)
            }
            _ => bail!("`{name}` is not a result of the entry"),
        }
    }

    fn assign_register(&mut self, field: &'a Field, value: &Expr) -> Result<()> {
        let translator = &mut self.translator;
        let mut value = translator.value(value, None)?;
        let ty = value.ty.clone().at_run_time();
        ensure!(!matches!(ty, Type::Truth | Type::Never), "`{}` cannot hold {ty}", field.name);
        value = translator.convert(value, &ty).context("it is not a value")?;
        if field.name == DEST
            && let Some(flag) = translator.operands.implied("saturate")
        {
            let (name, plain) =
                (function_for(translator, &ty, "saturated")?, translator.step(value));
            let saturated =
                translator.arm(|translator| translator.apply(&name, vec![plain.clone()]))?;
            value = translator.either(&flag, vec![saturated, (Vec::new(), plain)])?;
            self.implied.push(format!("With `saturate`, `{DEST}` goes through `{name}`."));
        }
        self.registers.push((field, translator.bind(&field.name, value, true)));
        Ok(())
    }

    fn assign_predicate(&mut self, name: &str, value: &Expr) -> Result<()> {
        let (translator, field) = (&mut self.translator, format_ident!("{name}"));
        let blame = || format!("`{name}`");
        // Such a result is nearly always PT, and then not worth computing.
        if name == "dest_complement" || translator.operands.is_optional(name) {
            let (steps, Code { rust, .. }) = translator
                .arm(|translator| translator.value_as(value, &Type::Truth))
                .with_context(blame)?;
            translator.statements.push(quote! {
                let #field = if fields.#field == Predicate::TRUE { Value::TRUE } else { #(#steps)* #rust };
            });
            self.writes.push(quote!(self.write_predicate(fields.#field, #field);));
            return Ok(());
        }
        let value = translator.value_as(value, &Type::Truth).with_context(blame)?;
        let value = translator.bind(name, value, true).rust;
        self.writes.push(quote!(self.write_predicate(fields.#field, #value);));
        Ok(())
    }

    fn imply_flags(&mut self, value: Code) -> Result<()> {
        if self.translator.operands.implied("write_flags").is_none() {
            return Ok(());
        }
        let name = function_for(&self.translator, &value.ty, "flags")?;
        self.implied.push(format!("With `write_flags`, `{FLAGS} = {name}({DEST})`."));
        self.write_flags(|translator| translator.apply(&name, vec![value]))
    }

    fn write_flags(
        &mut self,
        flags: impl FnOnce(&mut Translator<'a>) -> Result<Code>,
    ) -> Result<()> {
        let (steps, Code { rust, .. }) =
            self.translator.arm(flags).context(format!("`{FLAGS}`"))?;
        self.translator.statements.push(quote! {
            let new_flags = if fields.write_flags { #(#steps)* Some(#rust) } else { None };
        });
        self.writes.push(quote!(if let Some(flags) = new_flags {
            self.write_flags(flags);
        }));
        Ok(())
    }

    fn write_register(&mut self, field: &Field, mut value: Code) -> Result<()> {
        if !(value.ty.is_word() || value.ty.is("Wide") || value.ty.is("Words")) {
            let name = function_for(&self.translator, &value.ty, "bits")?;
            value = self.translator.apply(&name, vec![value])?;
        }
        let (name, Code { rust, ty, .. }) =
            (format_ident!("{}", field.name), self.translator.step(value));
        ensure!(
            ty.is_word() || field.span >= 2,
            "`{name}` may take two registers, which needs `spans: ({name}: 2)`"
        );
        self.writes.push(match ty {
            _ if ty.is("Wide") => quote!(self.write_all(fields.#name, &[#rust.low, #rust.high]);),
            _ if ty.is("Words") => quote!(self.write_words(fields.#name, #rust);),
            _ => quote!(self.write(fields.#name, #rust);),
        });
        Ok(())
    }
}

/// The name of the function that does a usual job on a result of this type, such as `f32_flags`.
fn function_for(translator: &Translator<'_>, ty: &Type, job: &str) -> Result<String> {
    let name = format!("{}_{job}", ty.to_string().to_snake_case());
    let exists = translator.library.functions.contains_key(&name);
    ensure!(exists, "the result is {ty}, and there is no function `{name}` for it");
    Ok(name)
}
