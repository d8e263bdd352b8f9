//! From `isa/maxwell/` to the typed encoder that the compiler writes instructions with.

mod effects;
mod entry;
mod form;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::quote;

use self::effects::Machine;
use crate::isa::model::{Entry, enumerations_of};
use crate::isa::schema::Slot;
use crate::isa::{Isa, maxwell};
use crate::output::GeneratedFile;
use crate::source::SpecFile;
use crate::tokens::{doc, identifier, number};

const ORIGIN: &str = "isa/maxwell/";
const MACHINE_FILE: &str = "isa/maxwell/allocation/machine.ron";

/// The encoder, and the facts about registers and effects that go with it.
pub fn generate(root: &Path) -> Result<Vec<GeneratedFile>> {
    let isa = maxwell(root)?;
    let machine: Machine = SpecFile::read(root, MACHINE_FILE)?.parse()?;
    machine.check(&isa).context(MACHINE_FILE)?;
    let file = |name: &str, tokens: TokenStream| {
        let path = format!("src/maxwell/compile/machine/generated/{name}.rs");
        GeneratedFile::rust(&path, ORIGIN, tokens)
    };
    let modules = quote!(
        pub(crate) mod encode;
        pub(super) mod facts;
    );
    Ok(vec![
        file("mod", modules)?,
        file("encode", encoders(&isa, &machine)?)?,
        file("facts", facts(&isa, &machine)?)?,
    ])
}

fn encoders(isa: &Isa, machine: &Machine) -> Result<TokenStream> {
    let entries: Vec<&Entry> = isa.entries().filter(|entry| machine.names(entry)).collect();
    let structs: Vec<TokenStream> = (entries.iter())
        .map(|entry| entry::emit(entry, machine).with_context(|| entry.name.clone()))
        .collect::<Result<_>>()?;
    let enumerations = unlifted_enumerations(isa, &entries);
    Ok(quote! {
        //! A struct for each instruction that the compiler can write, with the fields of its entry.
        #![allow(dead_code, reason = "an entry comes with all its fields and their values")]

        use super::super::encoder::{Encode, Operands, signed, unsigned};
        use super::super::instruction::Effects;
        use super::super::value::{Block, Source, Truth, Word};
        use super::facts::state;
        use crate::maxwell::Opcode;
        pub(crate) use crate::maxwell::modifiers::*;

        #enumerations
        #(#structs)*
    })
}

/// The enumerations that the decoder leaves out, since no lifter gets them.
fn unlifted_enumerations(isa: &Isa, entries: &[&Entry]) -> TokenStream {
    let mut wanted = enumerations_of(entries.iter().flat_map(|entry| &entry.fields));
    let shared = isa.shared.iter().filter_map(|values| values.name.as_deref());
    for name in isa.decoded_enumerations().into_keys().chain(shared) {
        wanted.remove(name);
    }
    let definitions = wanted.iter().map(|(name, values)| {
        let (name, summary) = (identifier(name), doc(&values.doc));
        let variants = values.variants.iter().map(|variant| identifier(&variant.name));
        quote! {
            #summary
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum #name { #(#variants),* }
        }
    });
    definitions.collect()
}

fn facts(isa: &Isa, machine: &Machine) -> Result<TokenStream> {
    let slots = isa.entries().flat_map(|entry| &entry.forms).flat_map(|form| &form.slots);
    let mut targets = slots.filter_map(|slot| match slot {
        Some(Slot::Relative(bits)) => Some(bits),
        _ => None,
    });
    let target = targets.next().context("no entry has a relative target")?;
    ensure!(targets.all(|other| other == target), "relative targets must all have one place");
    let distance = form::if_it_fits(&quote!(distance.cast_unsigned()), target, true);
    let guard = form::scattered(&quote!(bits), &isa.layout.guard);
    let guard_shift = number(isa.layout.guard.owned().trailing_zeros());
    let (alignments, banks) = (machine.alignments.map(number), number(machine.banks));
    let state = machine.state_constants();
    Ok(quote! {
        //! What the compiler must know of any instruction.

        use super::super::encoder::signed;

        /// What the number of the first of 1, 2, 3 or 4 consecutive registers is a multiple of.
        pub(crate) const ALIGNMENTS: [u8; 4] = [#(#alignments),*];
        /// Registers whose numbers differ by a multiple of this share a bank.
        pub(crate) const BANKS: u8 = #banks;
        /// The lowest bit of the guard's number.
        pub(crate) const GUARD_SHIFT: u8 = #guard_shift;

        /// A predicate's number and negation, in the guard's place.
        #[inline]
        pub(crate) fn guard(bits: u32) -> u64 { #guard }

        /// A distance in bytes from the next word, in a branch target's place.
        pub(crate) fn target(distance: i32) -> Option<u64> { #distance }

        #state
    })
}
