//! From `isa/maxwell/selection/` to the selector's patterns, and a test case for each.

mod instruction;
mod matcher;
mod schema;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Expr, ExprCall};

use self::instruction::Instruction;
use self::matcher::{Matcher, Name, Way, operand_variables};
use self::schema::{Freedom, PatternEntry};
use self::writer::{Action, Writer};
use crate::ir::Spec;
use crate::ir::expression::{Translator, called};
use crate::isa::{Isa, maxwell};
use crate::keyed::Map;
use crate::output::GeneratedFile;
use crate::source::SpecFile;

const FOLDER: &str = "isa/maxwell/selection";
const FREEDOMS_FILE: &str = "isa/maxwell/selection/instructions.ron";

/// What the patterns so far have come to.
struct Selection<'a> {
    spec: &'a Spec,
    instructions: BTreeMap<String, Instruction<'a>>,
    /// By operation, the code that tries each of its patterns.
    attempts: BTreeMap<&'a str, TokenStream>,
    emitted: BTreeSet<String>,
    cases: Vec<TokenStream>,
}

/// The selector's generated half.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    generate_from(&maxwell(root)?, &Spec::read(root)?, &SpecFile::read_folder(root, FOLDER)?)
}

/// The same, from the `files` of the selection folder.
pub fn generate_from(isa: &Isa, spec: &Spec, files: &[SpecFile]) -> Result<Vec<GeneratedFile>> {
    let freedoms = files.iter().find(|file| file.name == FREEDOMS_FILE);
    let Map::<Freedom>(mut freedoms) =
        freedoms.with_context(|| format!("there is no {FREEDOMS_FILE}"))?.parse()?;
    let instructions = isa.entries().map(|entry| {
        let freedom = freedoms.remove(&entry.name).unwrap_or_default();
        (entry.name.clone(), Instruction { entry, freedom })
    });
    let instructions = BTreeMap::from_iter(instructions);
    for (name, instruction) in &instructions {
        instruction.check().with_context(|| format!("{FREEDOMS_FILE}: {name}"))?;
    }
    ensure!(freedoms.is_empty(), "{FREEDOMS_FILE}: there is no entry for {:?}", freedoms.keys());
    let (attempts, emitted, cases) = Default::default();
    let mut selection = Selection { spec, instructions, attempts, emitted, cases };
    for file in files.iter().filter(|it| it.name != FREEDOMS_FILE) {
        for entry in file.parse::<Vec<PatternEntry>>()? {
            for pattern in entry.spread().with_context(|| file.name.clone())? {
                selection
                    .add(&pattern)
                    .with_context(|| format!("{}: `{}`", file.name, pattern.from))?;
            }
        }
    }
    let file = |name: &str, tokens: TokenStream| {
        let path = format!("src/maxwell/compile/select/generated/{name}.rs");
        GeneratedFile::rust(&path, "isa/maxwell/selection/", tokens)
    };
    let modules = quote! {
        #[cfg(test)]
        pub(super) mod cases;
        mod instructions;
        mod patterns;
    };
    Ok(vec![
        file("mod", modules)?,
        file("instructions", selection.instructions())?,
        file("patterns", selection.patterns()?)?,
        file("cases", selection.cases())?,
    ])
}

impl<'a> Selection<'a> {
    fn add(&mut self, pattern: &PatternEntry) -> Result<()> {
        let (spec, call): (&'a Spec, ExprCall) = (self.spec, syn::parse_str(&pattern.from)?);
        let operation = called(spec, &call)?;
        let guard: Option<Expr> = pattern.when.as_deref().map(syn::parse_str).transpose()?;
        let is_inexact = pattern.inexact.is_some();
        let matcher = Matcher { spec, is_shared: pattern.shared, is_inexact, text: &pattern.from };
        let variables = operand_variables("x", call.args.len());
        let ways = matcher.operands(&call, &variables, &Way::default())?;
        let number = self.cases.len();
        for way in &ways {
            let Action { statements, result, can_saturate, entries } =
                Writer::new(&self.instructions, way)
                    .write(&pattern.to, operation.signature.result)?;
            self.emitted.extend(entries);
            let mut tests = way.tests.clone();
            tests.extend(guard.iter().map(|guard| quote!((#guard))));
            tests.extend(is_inexact.then(|| quote!(self.may_contract(value))));
            tests.extend((!can_saturate).then(|| quote!(!saturate)));
            let body = quote! {
                self.note_pattern(#number);
                #(#statements)*
                return Some(#result);
            };
            self.attempts.entry(&operation.name).or_default().extend(match tests.is_empty() {
                true => body,
                false => quote!(if #(#tests)&&* { #body }),
            });
        }
        self.add_case(pattern, &ways[0].names, guard)
    }

    fn add_case(
        &mut self,
        pattern: &PatternEntry,
        names: &[Name],
        guard: Option<Expr>,
    ) -> Result<()> {
        let mut translator = Translator::new(self.spec, quote!(ir));
        let (mut unknowns, mut constants) = (Vec::new(), Vec::new());
        for (index, it @ Name { name, ty, .. }) in names.iter().enumerate() {
            translator.define(name.clone(), quote!(values[#index]));
            let (ty, is_constant) = (ty.variant(), it.is_constant());
            unknowns.push(quote!((#ty, #is_constant)));
            constants.extend(is_constant.then(|| quote!(let #name = bits[#index] as u32;)));
        }
        let first = names.first().context("a pattern needs a name")?;
        let (statements, value) = translator.translate(&pattern.from, first.ty)?;
        let applies = guard.map_or(quote!(true), |guard| quote!({ #(#constants)* #guard }));
        let text = &pattern.from;
        self.cases.push(quote! {
            PatternCase {
                text: #text,
                unknowns: &[#(#unknowns),*],
                applies: |bits| #applies,
                build: |ir, values| { #(#statements)* #value },
            }
        });
        Ok(())
    }

    fn instructions(&self) -> TokenStream {
        let methods = self.emitted.iter().map(|name| self.instructions[name].emit());
        let rooms = self.emitted.iter().filter_map(|name| self.instructions[name].room_constant());
        quote! {
            //! For each instruction that patterns name, a method that finds places for its operands.
            #![allow(dead_code, unused_mut, clippy::needless_update)]

            use super::super::Selector;
            use super::super::operand::{Mirrored, Number, Operand, Room};
            use crate::maxwell::compile::machine::encode;

            #(#rooms)*

            impl Selector<'_> { #(#methods)* }
        }
    }

    fn patterns(&self) -> Result<TokenStream> {
        let (mut arms, mut methods) = (Vec::new(), Vec::new());
        for (name, attempts) in &self.attempts {
            let operation = self.spec.operation(name)?;
            let (variant, method) = (operation.variant(), format_ident!("select_{name}"));
            let operands = operand_variables("x", operation.signature.operands.len());
            arms.push(quote!(Instruction::#variant => self.#method(value, saturate),));
            methods.push(quote! {
                fn #method(&mut self, value: Value, saturate: bool) -> Option<Held> {
                    let &[#(#operands),*] = self.program.operands(value) else { return None };
                    #attempts
                    None
                }
            });
        }
        Ok(quote! {
            //! For each operation, its patterns in order.
            #![allow(non_snake_case, unreachable_code, unused_parens, unused_variables, clippy::needless_update)]

            use super::super::operand::Operand;
            use super::instructions::*;
            use super::super::{Held, Selector};
            use crate::ir::{Instruction, Value};
            use crate::maxwell::compile::machine::{Truth, encode};

            impl Selector<'_> {
                /// Emits the first pattern that matches `value`, and that can `saturate` it if asked to.
                pub(in super::super) fn by_pattern(&mut self, value: Value, saturate: bool) -> Option<Held> {
                    match self.program[value].instruction { #(#arms)* _ => None }
                }

                #(#methods)*
            }
        })
    }

    fn cases(&self) -> TokenStream {
        let cases = &self.cases;
        quote! {
            //! A test case for each pattern, in the order of their numbers.
            #![allow(non_snake_case, unused_variables)]

            use super::instructions::*;
            use super::super::tests::PatternCase;
            use crate::ir::{Type, Value};

            pub(in super::super) static CASES: &[PatternCase] = &[#(#cases),*];
        }
    }
}
