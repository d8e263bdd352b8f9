//! Lifters for the entries whose meaning is in the spec: `lift: Expression("bit_count(b)")`.
//! `isa/README.md` describes the language.

mod choice;
mod expression;
mod library;
mod operands;
mod results;
mod types;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow, ensure};
use heck::ToSnakeCase;
use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::Block;
use syn::parse::Parser;
use syn::spanned::Spanned;

use self::expression::Translator;
pub use self::library::Library;
use self::operands::Operands;
use self::results::Body;
use super::Isa;
use super::model::Entry;
use super::schema::Lift;

/// What an expression calls the condition flags.
const FLAGS: &str = "CC";

/// An entry's expression, once it is checked.
#[derive(Debug)]
pub struct Meaning {
    /// The lifter's method.
    pub method: TokenStream,
    /// The steps that `saturate` and `write_flags` add, in Markdown.
    pub implied: Vec<String>,
    /// The semantic functions that it calls.
    pub calls: BTreeSet<String>,
}

/// The meaning of each entry that has an expression, by its name. The error lists every faulty entry.
pub fn check(isa: &Isa, library: &Library) -> Result<BTreeMap<String, Meaning>> {
    let (mut meanings, mut faults) = (BTreeMap::new(), Vec::new());
    for entry in isa.entries() {
        let Lift::Expression(text) = &entry.lift else { continue };
        match meaning(isa, library, entry, text) {
            Ok(meaning) => _ = meanings.insert(entry.name.clone(), meaning),
            Err(fault) => faults.push(format!("{}: {}: {fault:#}", entry.file, entry.name)),
        }
    }
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(meanings)
}

fn meaning(isa: &Isa, library: &Library, entry: &Entry, text: &str) -> Result<Meaning> {
    let statements = Block::parse_within.parse_str(text).map_err(|error| {
        let line = text.lines().nth(error.span().start().line.saturating_sub(1));
        anyhow!("{error}, in `{}`", line.unwrap_or(text).trim())
    })?;
    let operands = Operands::new(entry, names(quote!(#(#statements)*)));
    let mut body = Body::new(Translator::new(isa, library, operands));
    statements.iter().try_for_each(|statement| body.statement(statement))?;
    let steps = body.finish()?;

    let (fields, name) =
        (format_ident!("{}", entry.name), format_ident!("{}", entry.name.to_snake_case()));
    let doc = format!(" {}", entry.doc);
    // Only in line can a copy of the lifter know its rare fields to be zero.
    let always = entry.fields.iter().any(|field| field.usual.is_some()).then(|| quote!((always)));
    let method = quote! {
        #[doc = #doc]
        #[inline #always]
        pub(super) fn #name(&mut self, fields: fields::#fields) -> Result<()> { #steps Ok(()) }
    };
    Ok(Meaning { method, implied: body.implied, calls: body.translator.calls })
}

/// Every name in `tokens`, but those that are called.
fn names(tokens: TokenStream) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let is_called = matches!(tokens.peek(), Some(TokenTree::Group(group))
            if group.delimiter() == proc_macro2::Delimiter::Parenthesis);
        match token {
            TokenTree::Ident(name) if !is_called => _ = found.insert(name.to_string()),
            TokenTree::Group(group) => found.extend(names(group.stream())),
            _ => {}
        }
    }
    found
}

/// A part of an expression, as it was written.
fn source_text(part: &impl Spanned) -> String {
    let text = part.span().source_text().unwrap_or_default();
    Vec::from_iter(text.split_whitespace()).join(" ")
}
