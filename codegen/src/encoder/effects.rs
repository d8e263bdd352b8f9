//! `machine.ron`: how registers are aligned, and what instructions touch besides their operands.

use anyhow::{Result, ensure};
use proc_macro2::TokenStream;
use quote::quote;
use serde::Deserialize;

use crate::isa::Isa;
use crate::isa::model::Entry;
use crate::keyed::Named;
use crate::tokens::{doc, identifier, number};

/// The file as it is written. Its comments explain each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Machine {
    pub alignments: [u8; 4],
    pub banks: u8,
    state: Named<String>,
    effects: Vec<Rule>,
}

/// Each string but `when` is a list of names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rule {
    of: String,
    when: Option<String>,
    reads: String,
    writes: String,
}

impl Rule {
    fn names(&self, entry: &Entry) -> bool {
        self.of.split_whitespace().any(|name| name == entry.name)
    }

    fn applies_to(&self, entry: &Entry) -> bool {
        (self.of.is_empty() || self.names(entry))
            && self.when.iter().all(|flag| entry.has_field(flag))
    }
}

impl Machine {
    /// Fails on a name that stands for nothing.
    pub fn check(&self, isa: &Isa) -> Result<()> {
        ensure!(self.state.0.len() <= 8, "the kinds of state must fit a byte");
        for rule in &self.effects {
            for name in rule.of.split_whitespace() {
                let fits = isa.entries().any(|entry| entry.name == name && rule.applies_to(entry));
                ensure!(fits, "`{name}` is no entry, or lacks the rule's flag");
            }
            ensure!(isa.entries().any(|entry| rule.applies_to(entry)), "a rule fits no entry");
            for name in rule.reads.split_whitespace().chain(rule.writes.split_whitespace()) {
                ensure!(self.state.get(name).is_some(), "`{name}` is no kind of state");
            }
        }
        Ok(())
    }

    /// Whether the entry gets an encoder.
    pub fn names(&self, entry: &Entry) -> bool {
        self.effects.iter().any(|rule| rule.names(entry))
    }

    /// A module with a bit for each kind of state.
    pub fn state_constants(&self) -> TokenStream {
        let constants = self.state.0.iter().enumerate().map(|(index, (name, text))| {
            let (name, summary) = (identifier(&name.to_uppercase()), doc(text));
            let bit = number(1_u32 << index);
            quote!(#summary pub(crate) const #name: u8 = #bit;)
        });
        let count = number(self.state.0.len() as u64);
        quote! {
            /// What instructions read and write besides their operands, a bit each.
            pub(crate) mod state {
                pub(crate) const COUNT: usize = #count;
                #(#constants)*
            }
        }
    }

    /// An expression for the effects of `self`, which is the entry's struct.
    pub fn effects_of(&self, entry: &Entry) -> TokenStream {
        let mask = |list: fn(&Rule) -> &str| {
            let mut terms: Vec<TokenStream> = Vec::new();
            for rule in self.effects.iter().filter(|rule| rule.applies_to(entry)) {
                terms.extend(list(rule).split_whitespace().map(|name| {
                    let name = identifier(&name.to_uppercase());
                    match rule.when.as_deref().map(identifier) {
                        Some(flag) => quote!(if self.#flag { state::#name } else { 0 }),
                        None => quote!(state::#name),
                    }
                }));
            }
            if terms.is_empty() { quote!(0) } else { quote!(#(#terms)|*) }
        };
        let (reads, writes) = (mask(|rule| &rule.reads), mask(|rule| &rule.writes));
        quote!(Effects { reads: #reads, writes: #writes })
    }
}
