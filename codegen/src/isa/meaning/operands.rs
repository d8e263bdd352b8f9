//! An entry's fields, as its expression reads them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::expression::Code;
use super::types::Type;
use crate::isa::model::{Entry, Field, Treatment};
use crate::isa::schema::Kind;
use crate::isa::template::Core;

/// What has been read of an entry's fields.
pub struct Operands<'a> {
    entry: &'a Entry,
    /// Every name in the expression. A flag that is among them is not applied by itself.
    named: BTreeSet<String>,
    used: BTreeSet<&'a str>,
    /// The results that a function is given to write.
    handed_over: BTreeSet<&'a str>,
    /// The type that each operand is taken in, and whether the statement that reads it is written.
    views: BTreeMap<&'a str, (Type, bool)>,
}

impl<'a> Operands<'a> {
    pub fn new(entry: &'a Entry, named: BTreeSet<String>) -> Self {
        Self {
            entry,
            named,
            used: BTreeSet::new(),
            handed_over: BTreeSet::new(),
            views: BTreeMap::new(),
        }
    }

    /// The field called `name`, if the entry has one. It now counts as used.
    pub fn take(&mut self, name: &str) -> Result<Option<&'a Field>> {
        let Some(field) = self.find(name) else { return Ok(None) };
        let is_honoured = field.treatment == Treatment::Honoured;
        ensure!(is_honoured, "`{name}` is used, and also ignored or refused");
        self.used.insert(&field.name);
        Ok(Some(field))
    }

    /// The Rust for a flag, if the entry has it and the expression leaves it to its usual effect.
    pub fn implied(&mut self, name: &str) -> Option<TokenStream> {
        let field = self.find(name).filter(|field| field.treatment == Treatment::Honoured)?;
        let name = format_ident!("{name}");
        (!self.named.contains(&field.name)).then(|| {
            self.used.insert(&field.name);
            quote!(fields.#name)
        })
    }

    pub fn find(&self, name: &str) -> Option<&'a Field> {
        self.entry.fields.iter().find(|field| field.name == name)
    }

    /// The first field that the lifter gets and nothing has used.
    pub fn unused(&self) -> Option<&'a Field> {
        (self.entry.fields.iter()).find(|field| {
            field.treatment == Treatment::Honoured && !self.used.contains(&*field.name)
        })
    }

    /// The names of the results that the expression must assign.
    pub fn results(&self) -> impl Iterator<Item = &'a str> {
        (self.entry.fields.iter())
            .filter(|field| field.treatment == Treatment::Honoured)
            .filter(|field| matches!(field.kind, Kind::Result | Kind::PredicateResult))
            .map(|field| field.name.as_str())
            .filter(|name| !self.handed_over.contains(name))
    }

    /// A field's value, where one of the `expected` type is wanted.
    pub fn value(&mut self, field: &'a Field, expected: Option<&Type>) -> Result<Code> {
        let name = format_ident!("{}", field.name);
        let wants = |name: &str| expected.is_some_and(|ty| ty.is(name));
        let (rust, ty) = match &field.kind {
            Kind::Source | Kind::Result if wants("Register") => self.hand_over(field, "Register"),
            Kind::Source if wants("Source") => self.hand_over(field, "Source"),
            Kind::PredicateResult if wants("Predicate") => self.hand_over(field, "Predicate"),
            Kind::Flag(_) | Kind::Either(..) => (quote!(fields.#name), Type::Bool),
            Kind::Enum(values) => (quote!(fields.#name), Type::Named(values.clone())),
            Kind::Unsigned => (quote!(fields.#name), Type::Number),
            Kind::Signed => (quote!(fields.#name.cast_unsigned()), Type::Number),
            Kind::Predicate => (quote!(#name), self.view(field, Type::Truth)?),
            Kind::Source | Kind::Result => match expected {
                Some(ty) if ty.is("Operand") => {
                    let (marks, ty) = (self.marks(field), self.view(field, ty.clone())?);
                    (quote!(Operand::new(#name, #marks)), ty)
                }
                Some(ty @ (Type::Word | Type::F32 | Type::F64)) => {
                    (quote!(#name), self.view(field, ty.clone())?)
                }
                Some(ty) if ty.is("Wide") => (quote!(#name), self.view(field, ty.clone())?),
                _ => (quote!(#name), self.view(field, Type::Bits)?),
            },
            Kind::PredicateResult => bail!("`{name}` is read before it is assigned"),
            Kind::Target => bail!("`{name}` is a code address, which needs `lift: Flow`"),
        };
        Ok(Code::atom(rust, ty))
    }

    /// The field itself and not its value, for a function that reads or writes a run of registers.
    fn hand_over(&mut self, field: &'a Field, ty: &str) -> (TokenStream, Type) {
        let name = format_ident!("{}", field.name);
        self.handed_over.insert(&field.name);
        (quote!(fields.#name), Type::from_rust(ty))
    }

    /// Whether the syntax leaves the operand out at its default.
    pub fn is_optional(&self, name: &str) -> bool {
        let mut optional = self.entry.template.operands.iter().filter(|operand| operand.optional);
        optional.any(|operand| matches!(&operand.core, Core::Word(word) if word == name))
    }

    /// An operand that has 64 bits if the Rust in `is_wide` says so, and otherwise 32.
    pub fn sized(&mut self, field: &'a Field, is_wide: &TokenStream) -> Code {
        let (name, marks) = (format_ident!("{}", field.name), self.marks(field));
        let rust = quote! {
            if #is_wide { Operand::wide(self.read_wide(fields.#name), #marks) }
            else { Operand::new(self.read(fields.#name), #marks) }
        };
        Code::new(rust, Type::Named("Operand".to_owned()))
    }

    /// Statements that read the operands first named since the last call, in the order of the syntax.
    pub fn reads(&mut self) -> Result<TokenStream> {
        let mut statements = TokenStream::new();
        for field in &self.entry.fields {
            if let Some((ty, is_read @ false)) = self.views.get_mut(&*field.name) {
                *is_read = true;
                let ty = ty.clone();
                statements.extend(self.read(field, &ty)?);
            }
        }
        Ok(statements)
    }

    /// Notes that an operand is taken in this type, and gives the type that it then has.
    fn view(&mut self, field: &'a Field, ty: Type) -> Result<Type> {
        let has_sign = ["negate", "absolute"].iter().any(|mark| self.mark(mark, field).is_some());
        let (known, is_read) = self.views.entry(&field.name).or_insert((ty.clone(), false));
        let is_narrow = |ty: &Type| ty.is_word() || ty.is("Operand");
        if ty == Type::Bits && !known.is("Operand") {
            return Ok(known.clone());
        } else if *known == Type::Bits && !*is_read {
            *known = ty.clone();
        }
        ensure!(
            *known == ty || is_narrow(known) && is_narrow(&ty) && !has_sign,
            "`{}` is taken both as {known} and as {ty}",
            field.name
        );
        Ok(ty)
    }

    fn mark(&mut self, mark: &str, field: &Field) -> Option<TokenStream> {
        self.implied(&format!("{mark}_{}", field.name))
    }

    /// The arguments that give an `Operand` its `-` and its bars.
    fn marks(&mut self, field: &Field) -> TokenStream {
        let marks =
            ["negate", "absolute"].map(|mark| self.mark(mark, field).unwrap_or(quote!(false)));
        quote!(#(#marks),*)
    }

    fn read(&mut self, field: &Field, ty: &Type) -> Result<TokenStream> {
        let name = format_ident!("{}", field.name);
        let mut statements = match ty {
            Type::Truth => quote!(let #name = self.predicate(fields.#name);),
            Type::F64 => quote! {
                let #name = self.read_wide(fields.#name);
                let #name = self.ir.pack_f64(#name.low, #name.high);
            },
            _ if ty.is("Wide") => quote!(let #name = self.read_wide(fields.#name);),
            _ => quote!(let #name = self.read(fields.#name);),
        };
        for mark in ["absolute", "negate", "invert"] {
            let Some(flag) = self.mark(mark, field) else { continue };
            let operation = match (mark, ty) {
                ("absolute", Type::F32) => quote!(fabs),
                ("absolute", Type::F64) => quote!(dabs),
                ("absolute", Type::Word) => quote!(iabs),
                ("negate", Type::F32) => quote!(fneg),
                ("negate", Type::F64) => quote!(dneg),
                ("negate", Type::Word) => quote!(ineg),
                ("invert", _) if ty.is_word() || ty.is("Operand") => quote!(bit_not),
                _ if ty.is("Operand") => continue,
                (_, Type::Bits) => {
                    bail!("`{mark}_{name}` needs a type: write `{name} as F32` or `{name} as Word`")
                }
                _ => bail!("`{mark}_{name}` does not apply to {ty}"),
            };
            statements
                .extend(quote!(let #name = if #flag { self.ir.#operation(#name) } else { #name };));
        }
        Ok(statements)
    }
}
