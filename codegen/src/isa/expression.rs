//! Lifters for the entries whose meaning is one expression: `lift: Expression("bit_count(b)")`.
//!
//! The expression is in the language of the IR's rules, over the entry's operands, predicates and
//! numbers. Everything else goes by convention:
//!
//! - `absolute_x`, `negate_x` and `invert_x` apply to `x`, as a float or an integer according to
//!   the operation that takes it.
//! - The value goes to `dest`, or to `dest_predicate` if the entry has no `dest`.
//! - `saturate` clamps a float to 0..1, and `write_flags` sets the flags from an integer.
//!
//! A field that none of this reads must be `ignored` or `refused`.

use anyhow::{Context, Result, bail, ensure};
use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use super::Isa;
use super::model::{Entry, Field, Treatment};
use super::schema::{Kind, Lift};
use crate::ir::Spec;
use crate::ir::expression::{Translator, Types};
use crate::ir::signature::Type;
use crate::output::GeneratedFile;

/// The file of lifters for the architecture in `isa/{name}`.
pub fn generate(name: &str, isa: &Isa, ir: &Spec) -> Result<GeneratedFile> {
    let mut methods: TokenStream = TokenStream::new();
    for entry in isa.entries() {
        if let Lift::Expression(text) = &entry.lift {
            let place = || format!("{}: {}", entry.file, entry.name);
            methods.extend(method(entry, text, ir).with_context(place)?);
        }
    }
    let architecture: Ident = format_ident!("{name}");
    let tokens: TokenStream = quote! {
        //! The lifters of the instructions whose meaning is in the spec.

        use crate::Result;
        use crate::ir::Value;
        use crate::#architecture::fields;
        use crate::#architecture::lift::Lifter;

        impl Lifter<'_> { #methods }
    };
    let path: String = format!("src/{name}/lift/generated/expressions.rs");
    GeneratedFile::rust(&path, &format!("isa/{name}/"), tokens)
}

fn method(entry: &Entry, text: &str, ir: &Spec) -> Result<TokenStream> {
    let types: Types = Types::of(ir, text)?;
    let mut unread: Unread<'_> = Unread::all(entry);
    let mut translator: Translator<'_> = Translator::new(ir, quote!(self.ir));
    let mut reads: TokenStream = TokenStream::new();
    for field in &entry.fields {
        let Some(ty) = types.name(&field.name) else { continue };
        let name: Ident = format_ident!("{}", field.name);
        ensure!(unread.take(&field.name), "`{name}` is used, and also ignored or refused");
        reads.extend(read(field, ty, &mut unread)?);
        translator.define(name.clone(), quote!(#name));
    }
    let (steps, value) = translator.translate(text, types.result)?;
    let write: TokenStream = write(types.result, &mut unread)?;
    if let Some(name) = unread.0.first() {
        bail!("`{name}` is not used by the expression, and is neither ignored nor refused");
    }
    let (fields, method) =
        (format_ident!("{}", entry.name), format_ident!("{}", entry.name.to_snake_case()));
    let doc: String = format!(" {}", entry.doc);
    Ok(quote! {
        #[doc = #doc]
        #[inline]
        pub(super) fn #method(&mut self, fields: fields::#fields) -> Result<()> {
            #reads
            #(#steps)*
            let result: Value = #value;
            #write
            Ok(())
        }
    })
}

/// Statements that give a field's value its own name, with its modifiers applied.
fn read(field: &Field, ty: Type, unread: &mut Unread<'_>) -> Result<TokenStream> {
    let name: Ident = format_ident!("{}", field.name);
    ensure!(!ty.is_wide(), "`{name}` is used as 64 bits, which needs a lifter in Rust");
    let value: TokenStream = match field.kind {
        Kind::Source => quote!(self.read(fields.#name)),
        Kind::Predicate => quote!(self.predicate(fields.#name)),
        Kind::Unsigned => quote!(self.ir.constant(fields.#name)),
        Kind::Signed => quote!(self.ir.constant(fields.#name.cast_unsigned())),
        _ => bail!("`{name}` is not an operand or a number: a choice needs a lifter in Rust"),
    };
    let mut statements: TokenStream = quote!(let #name: Value = #value;);
    let modifiers: &[(&str, &str)] = match ty.name {
        "f32" => &[("absolute", "fabs"), ("negate", "fneg")],
        "u32" | "i32" => &[("absolute", "iabs"), ("negate", "ineg"), ("invert", "bit_not")],
        _ => &[("invert", "bit_not")],
    };
    for (modifier, operation) in modifiers {
        let (flag, operation) = (format_ident!("{modifier}_{name}"), format_ident!("{operation}"));
        if unread.take(&flag.to_string()) {
            statements.extend(quote! {
                let #name: Value = if fields.#flag { self.ir.#operation(#name) } else { #name };
            });
        }
    }
    Ok(statements)
}

/// Statements that put `result` where it belongs.
fn write(ty: Type, unread: &mut Unread<'_>) -> Result<TokenStream> {
    if ty.name == "bool" {
        ensure!(unread.take("dest_predicate"), "a truth value needs `dest_predicate`");
        return Ok(quote!(self.write_predicate(fields.dest_predicate, result);));
    }
    ensure!(!ty.is_wide() && unread.take("dest"), "the value must be 32 bits, and go to `dest`");
    let saturate: Option<TokenStream> = (ty.name == "f32" && unread.take("saturate")).then(|| {
        quote!(let result: Value = if fields.saturate { self.ir.saturate(result) } else { result };)
    });
    Ok(if ty.name != "f32" && unread.take("write_flags") {
        quote!(self.write_integer(fields.dest, result, fields.write_flags);)
    } else {
        quote!(#saturate self.write(fields.dest, result);)
    })
}

/// The fields that the lifter gets and has not yet read.
struct Unread<'a>(Vec<&'a str>);

impl<'a> Unread<'a> {
    fn all(entry: &'a Entry) -> Self {
        let honoured =
            entry.fields.iter().filter(|field: &&Field| field.treatment == Treatment::Honoured);
        Self(honoured.map(|field: &Field| field.name.as_str()).collect())
    }

    /// Marks a field as read, and says whether it was there to be.
    fn take(&mut self, name: &str) -> bool {
        let before: usize = self.0.len();
        self.0.retain(|unread: &&str| *unread != name);
        self.0.len() != before
    }
}
