//! A function that lists what any instruction word reads and writes.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use serde::Deserialize;

use super::count::{Counter, Table};
use crate::isa::Isa;
use crate::isa::emit::read;
use crate::isa::model::{Entry, Form};
use crate::isa::schema::{Kind, Slot};
use crate::keyed::{Named, unique_keys};
use crate::tokens::{identifier, number};

/// The operands that have a place in the reuse cache, in the order of their flags.
const PORTS: [&str; 3] = ["a", "b", "c"];
/// Stands for `dest` as something that is read.
const OLD_DEST: &str = "old_dest";

/// `operands.ron`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    tables: Named<Table>,
    /// For a field: whether an entry that has it writes or reads the flags.
    writes_flags: Named<String>,
    reads_flags: Named<String>,
    /// For an entry: the fields of a `CountedWait`.
    counted_waits: Named<[String; 4]>,
    /// For a list of entries: the registers in each operand that does not have exactly one.
    #[serde(deserialize_with = "unique_keys")]
    widths: BTreeMap<String, Named<String>>,
}

pub fn emit(isa: &Isa, spec: &Spec) -> Result<TokenStream> {
    for name in spec.reads_flags.names().chain(spec.writes_flags.names()) {
        ensure!(
            isa.entries().any(|entry| entry.has_field(name)),
            "no instruction has a field {name}"
        );
    }
    let with_widths = spec.widths.keys().flat_map(|key| key.split_whitespace());
    for name in with_widths.chain(spec.counted_waits.names()) {
        ensure!(isa.entries().any(|entry| entry.name == name), "no instruction is called {name}");
    }
    // Entries with the same operands share an arm.
    let mut arms: BTreeMap<String, (Vec<Ident>, TokenStream)> = BTreeMap::new();
    for entry in isa.entries() {
        let body = operands(entry, spec).with_context(|| entry.name.clone())?;
        arms.entry(body.to_string()).or_insert((Vec::new(), body)).0.push(identifier(&entry.name));
    }
    let arms = arms.values().map(|(names, body)| quote!(#(Opcode::#names)|* => { #body }));
    Ok(quote! {
        //! What each instruction word reads and writes.
        #![allow(unused_parens, reason = "a table's value is written the same way everywhere")]
        #![allow(clippy::if_same_then_else, clippy::needless_bool, reason = "one branch a form")]

        use super::super::operands::Operands;
        use crate::Result;
        use crate::maxwell::modifiers::*;
        use crate::maxwell::Opcode;
        use crate::sass::operand::{Predicate, Register, Source, Target, bits, reserved, sign_extend};

        /// Adds all but the guard to `found`. It fails if a count depends on a reserved code.
        #[inline]
        pub(crate) fn list(opcode: Opcode, word: u64, found: &mut Operands) -> Result<()> {
            match opcode { #(#arms)* }
            Ok(())
        }
    })
}

fn operands(entry: &Entry, spec: &Spec) -> Result<TokenStream> {
    let counter = Counter { entry, tables: &spec.tables };
    let widths = (spec.widths.iter())
        .filter(|(key, _)| key.split_whitespace().any(|name| name == entry.name))
        .flat_map(|(_, widths)| &widths.0);
    let mut body = TokenStream::new();
    let mut counted: Vec<&str> = Vec::new();
    for (name, count) in widths {
        ensure!(entry.has_field(name) || name == OLD_DEST, "there is no field {name}");
        let (variable, count) = (identifier(name), counter.translate(count)?);
        body.extend(quote!(let #variable = #count;));
        counted.push(name);
    }
    if let Some(field) =
        entry.fields.iter().find(|field| field.span > 1 && !counted.contains(&&*field.name))
    {
        anyhow::bail!("{} spans several registers, and needs a width", field.name);
    }
    body.extend(read::by_form(entry, |form| {
        (0..entry.fields.len()).map(|index| operand(entry, form, index, &counted)).collect()
    }));
    for (rules, method) in
        [(&spec.reads_flags, quote!(read_flags)), (&spec.writes_flags, quote!(write_flags))]
    {
        for (_, count) in rules.0.iter().filter(|(field, _)| entry.has_field(field)) {
            let count = counter.translate(count)?;
            body.extend(quote!(found.#method(#count);));
        }
    }
    if let Some(names) = spec.counted_waits.get(&entry.name) {
        let values = names.iter().map(|name| {
            let slot = entry.forms[0].slots[counter.field(name)?.0].as_ref();
            Ok(read::unsigned(slot.context("a wait has no registers")?.parts()[0]))
        });
        let values = values.collect::<Result<Vec<_>>>()?;
        body.extend(quote!(found.wait_for(#(#values),*);));
    }
    Ok(body)
}

/// The statements for the field at `index`, in one form.
fn operand(entry: &Entry, form: &Form, index: usize, counted: &[&str]) -> TokenStream {
    let (field, Some(slot)) = (&entry.fields[index], &form.slots[index]) else { return quote!() };
    let value = read::field_value(entry, form, index);
    let count = match counted.contains(&&*field.name) {
        true => quote::ToTokens::into_token_stream(identifier(&field.name)),
        false => quote!(1),
    };
    match field.kind {
        Kind::Result if field.name == "dest" && counted.contains(&OLD_DEST) => {
            quote!(found.read(#value, old_dest); found.write(#value, #count);)
        }
        Kind::Result => quote!(found.write(#value, #count);),
        Kind::Source => {
            let read = match entry.is_register(index) {
                true => quote!(found.read(#value, #count);),
                false => quote!(found.read_source(#value, #count);),
            };
            let port = port(entry, form, index).map(|port| {
                let (port, register) = (number(port as u8), read::unsigned(slot.parts()[0]));
                quote!(found.ports[#port] = Register::from_bits(#register);)
            });
            quote!(#read #port)
        }
        Kind::Predicate => quote!(found.read_predicate(#value);),
        Kind::PredicateResult => quote!(found.write_predicate(#value);),
        Kind::Target => quote!(found.target = Some(#value);),
        _ => quote!(),
    }
}

/// The reuse flag of a register operand. Compilers disagree on one that is out of its usual bits.
fn port(entry: &Entry, form: &Form, index: usize) -> Option<usize> {
    let bits = |form: &Form, index: usize| match &form.slots[index] {
        Some(Slot::Register(bits)) => Some(bits.owned()),
        _ => None,
    };
    let own = bits(form, index)?;
    let is_shared =
        (0..entry.fields.len()).any(|other| other != index && bits(form, other) == Some(own));
    let is_usual = bits(&entry.forms[0], index) == Some(own) && !is_shared;
    PORTS.iter().position(|&port| is_usual && port == entry.fields[index].name)
}
