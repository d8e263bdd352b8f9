//! `Abilities`, with a constant for each target.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde::Deserialize;

use super::spec::flag_union;
use crate::keyed::unique_keys;
use crate::source::SpecFile;

pub const FILE: &str = "ir-spec/targets.ron";

/// The table of what each target can do.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Targets {
    pub(super) abilities: Vec<Ability>,
    pub(super) targets: Vec<Row>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ability {
    pub name: String,
    pub doc: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Row {
    pub name: String,
    pub bindings: String,
    pub unusable: Vec<String>,
    #[serde(deserialize_with = "unique_keys")]
    pub can: BTreeMap<String, bool>,
}

impl Targets {
    /// Parses the table, and refuses a row that does not state exactly the declared abilities.
    pub fn parse(file: &SpecFile) -> Result<Self> {
        let table: Self = file.parse()?;
        let declared = || table.abilities.iter().map(|ability| &ability.name);
        for Row { name, can, .. } in &table.targets {
            if let Some(omitted) = declared().find(|&ability| !can.contains_key(ability)) {
                bail!("{}: `{name}`: it does not state `{omitted}`", file.name);
            }
            if let Some(unknown) = can.keys().find(|&key| declared().all(|known| known != key)) {
                bail!("{}: `{name}`: there is no ability `{unknown}`", file.name);
            }
        }
        Ok(table)
    }
}

pub fn generate(table: &Targets) -> TokenStream {
    let constant = |name: &String| format_ident!("{}", name.to_uppercase());
    let fields: Vec<_> = table.abilities.iter().map(|it| format_ident!("{}", it.name)).collect();
    let docs = table.abilities.iter().map(|ability| format!(" {}", ability.doc));
    let rows = table.targets.iter().map(|row| {
        let (name, bindings) = (constant(&row.name), format_ident!("{}", row.bindings));
        let unusable = flag_union("Features", row.unusable.iter().map(constant));
        let values = table.abilities.iter().map(|ability| row.can[&ability.name]);
        quote! {
            pub const #name: Self =
                Self { bindings: BindingModel::#bindings, unusable: #unusable, #(#fields: #values,)* };
        }
    });
    quote! {
        use crate::Features;
        use crate::model::profile::BindingModel;

        /// What a target can do, whatever the host.
        #[derive(Clone, Copy, Debug)]
        #[cfg_attr(not(feature = "source"), allow(dead_code, reason = "only source asks about some"))]
        pub(crate) struct Abilities {
            /// How it numbers resources.
            pub bindings: BindingModel,
            /// The host features that it can never use.
            pub unusable: Features,
            #(#[doc = #docs] pub #fields: bool,)*
        }

        impl Abilities { #(#rows)* }
    }
}
