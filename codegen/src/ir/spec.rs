//! The IR's specs, read and checked.

use std::ops::Deref;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use super::idioms::{self, Idioms};
use super::schema::{
    AtomicEntry, BuiltinEntry, Effect, Lowering, OperationEntry, RuleEntry, Trait,
};
use super::signature::Signature;
use super::targets::{self, Targets};
use crate::source::SpecFile;

/// Everything in `ir-spec/`.
#[derive(Debug)]
pub struct Spec {
    pub(crate) operations: Vec<Operation>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) builtins: Vec<BuiltinEntry>,
    pub(crate) atomics: Vec<AtomicEntry>,
    pub(crate) idioms: Idioms,
    pub(crate) targets: Targets,
}

#[derive(Debug)]
pub(crate) struct Operation {
    pub file: String,
    pub signature: Signature,
    entry: OperationEntry,
}

#[derive(Debug)]
pub(crate) struct Rule {
    pub file: String,
    pub entry: RuleEntry,
}

impl Spec {
    /// Reads `ir-spec/` under `root`.
    pub fn read(root: &Path) -> Result<Self> {
        let mut spec: Self = Self {
            operations: Vec::new(),
            rules: Vec::new(),
            builtins: SpecFile::read(root, "ir-spec/builtins.ron")?.parse()?,
            atomics: SpecFile::read(root, "ir-spec/atomics.ron")?.parse()?,
            idioms: SpecFile::read(root, idioms::FILE)?.parse()?,
            targets: Targets::parse(&SpecFile::read(root, targets::FILE)?)?,
        };
        spec.extend(
            &SpecFile::read_folder(root, "ir-spec/operations")?,
            &SpecFile::read_folder(root, "ir-spec/rules")?,
        )?;
        Ok(spec)
    }

    /// Parses, checks and adds files of operations and of rules.
    pub fn extend(&mut self, operations: &[SpecFile], rules: &[SpecFile]) -> Result<()> {
        for file in operations {
            for entry in file.parse::<Vec<OperationEntry>>()? {
                let place = format!("{}: `{}`", file.name, entry.name);
                self.add(&file.name, entry).context(place)?;
            }
        }
        for file in rules {
            let entries: Vec<RuleEntry> = file.parse()?;
            self.rules
                .extend(entries.into_iter().map(|entry| Rule { file: file.name.clone(), entry }));
        }
        Ok(())
    }

    fn add(&mut self, file: &str, entry: OperationEntry) -> Result<()> {
        ensure!(self.operation(&entry.name).is_err(), "another operation has this name");
        let signature = Signature::parse(&entry.signature).context("signature")?;
        let operation = Operation { file: file.to_owned(), signature, entry };
        operation.check()?;
        self.operations.push(operation);
        Ok(())
    }

    pub(crate) fn operation(&self, name: &str) -> Result<&Operation> {
        let found = self.operations.iter().find(|operation| operation.name == name);
        found.ok_or_else(|| anyhow!("there is no operation `{name}`"))
    }

    /// Applies `generate` to each operation, and blames the one on which it fails.
    pub(crate) fn map<T>(&self, generate: impl Fn(&Operation) -> Result<T>) -> Result<Vec<T>> {
        let blamed = |operation: &Operation| {
            generate(operation).with_context(|| format!("{}: `{}`", operation.file, operation.name))
        };
        self.operations.iter().map(blamed).collect()
    }
}

impl Operation {
    fn check(&self) -> Result<()> {
        ensure!(self.expand.is_some() != self.lower.is_empty(), "`expand` and `lower` go together");
        ensure!(self.inexact.is_none() || self.expand.is_some(), "`inexact` needs `expand`");
        ensure!(self.capability.is_none() || self.spirv.is_some(), "`capability` needs `spirv`");
        ensure!(
            !self.has(Trait::Resource) || self.immediate.is_some(),
            "the trait `Resource` needs an `immediate`"
        );
        ensure!(
            self.effect != Effect::Pure || self.fold.is_some() || self.custom,
            "a pure operation needs `fold`"
        );
        ensure!(
            !self.has(Trait::Commutative) || self.signature.operands.len() >= 2,
            "a commutative operation needs two operands"
        );
        for (target, is_spelled) in [
            (Lowering::Spirv, self.spirv.is_some()),
            (Lowering::Glsl, self.glsl.is_some() || self.text.is_some()),
            (Lowering::Hlsl, self.hlsl.is_some() || self.text.is_some()),
            (Lowering::Msl, self.msl.is_some() || self.text.is_some()),
        ] {
            ensure!(
                is_spelled || self.custom || self.lower.contains(&target),
                "{target:?} cannot spell it: give a spelling, an expansion or `custom`"
            );
        }
        Ok(())
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Its variant of `Instruction`.
    pub fn variant(&self) -> Ident {
        format_ident!("{}", self.name.to_upper_camel_case())
    }

    /// The builder's method for it.
    pub fn method(&self) -> Ident {
        syn::parse_str(&self.name).unwrap_or_else(|_| format_ident!("r#{}", self.name))
    }

    pub fn immediate_type(&self) -> Option<Ident> {
        self.immediate.as_ref().map(|name| format_ident!("{name}"))
    }
}

impl Deref for Operation {
    type Target = OperationEntry;

    fn deref(&self) -> &OperationEntry {
        &self.entry
    }
}

/// The name that a spec's word has as a flag.
pub(crate) fn flag_name(word: impl std::fmt::Debug) -> Ident {
    format_ident!("{}", format!("{word:?}").to_shouty_snake_case())
}

/// A constant expression for these flags of the set `ty`.
pub(crate) fn flag_union(ty: &str, flags: impl Iterator<Item = Ident>) -> TokenStream {
    let ty = format_ident!("{ty}");
    flags
        .map(|flag| quote!(#ty::#flag))
        .reduce(|union, flag| quote!(#union.union(#flag)))
        .unwrap_or_else(|| quote!(#ty::empty()))
}
