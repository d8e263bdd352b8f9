//! The classes of instructions, and what each takes.

use anyhow::{Result, ensure};
use heck::ToShoutySnakeCase;
use proc_macro2::TokenStream;
use quote::quote;
use serde::Deserialize;

use crate::isa::Isa;
use crate::keyed::Named;
use crate::tokens::{doc, identifier, number};

/// `latencies.ron`. The generated constants, and `Class` in the library, say what each key means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    predicate_latency: u8,
    flags_to_branch: u8,
    barrier_delay: u8,
    classes: Named<Class>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Class {
    doc: String,
    latency: u8,
    /// Given only for a variable latency.
    typical: Option<u8>,
    queue: Option<String>,
    reads_after: u8,
    unproven: bool,
    often_bare: bool,
    stall: Option<u8>,
    issue: Issue,
    reuse: bool,
    leaves: bool,
    settles: bool,
    members: String,
}

#[derive(Debug, Default, Deserialize)]
enum Issue {
    #[default]
    Alone,
    First,
    Second,
}

pub fn emit(isa: &Isa, spec: &Spec) -> Result<TokenStream> {
    let members = || spec.classes.0.iter().flat_map(|(_, class)| class.members.split_whitespace());
    for name in members() {
        ensure!(isa.entries().any(|entry| entry.name == name), "no instruction is called {name}");
    }
    for entry in isa.entries() {
        let classes = members().filter(|&name| name == entry.name).count();
        ensure!(classes == 1, "{} is in {classes} classes, and needs one", entry.name);
    }

    let queues: Vec<_> = spec.classes.0.iter().map(|(_, class)| &class.queue).collect();
    let (mut classes, mut arms) = (TokenStream::new(), TokenStream::new());
    for (name, class) in &spec.classes.0 {
        ensure!(class.latency > 0, "{name} needs a latency");
        let Class { unproven, often_bare, reuse, leaves, settles, .. } = class;
        let (summary, constant) = (doc(&class.doc), identifier(&name.to_shouty_snake_case()));
        let is_variable = class.typical.is_some();
        let typical = number(class.typical.unwrap_or(class.latency));
        let [latency, reads_after, stall] =
            [class.latency, class.reads_after, class.stall.unwrap_or(1)].map(number);
        let queue = match queues.iter().position(|&known| known.is_some() && *known == class.queue)
        {
            Some(first) => {
                let first = number(first as u8);
                quote!(Some(#first))
            }
            None => quote!(None),
        };
        let issue = identifier(&format!("{:?}", class.issue));
        classes.extend(quote! {
            #summary
            static #constant: Class = Class {
                latency: #latency, typical: #typical, is_variable: #is_variable, queue: #queue,
                reads_after: #reads_after, is_unproven: #unproven, stall: #stall,
                is_often_bare: #often_bare,
                issue: Issue::#issue, reuses: #reuse, leaves: #leaves, settles: #settles,
                #[cfg(test)]
                name: #name,
            };
        });
        let opcodes = class.members.split_whitespace().map(identifier);
        arms.extend(quote!(#(Opcode::#opcodes)|* => &#constant,));
    }
    let [predicate, flags, barrier] =
        [spec.predicate_latency, spec.flags_to_branch, spec.barrier_delay].map(number);
    Ok(quote! {
        //! How long each instruction takes.

        use super::super::class::{Class, Issue};
        use crate::maxwell::Opcode;

        /// Cycles from the write of a predicate to any read of it.
        pub(crate) const PREDICATE_LATENCY: u8 = #predicate;
        /// Cycles from a write of the flags to a branch that tests them.
        pub(crate) const FLAGS_TO_BRANCH: u8 = #flags;
        /// Cycles from an instruction that sets a barrier to the first that can wait for it.
        pub(crate) const BARRIER_DELAY: u8 = #barrier;

        #classes

        /// The class of an instruction.
        #[inline]
        pub(crate) fn class(opcode: Opcode) -> &'static Class {
            match opcode { #arms }
        }
    })
}
