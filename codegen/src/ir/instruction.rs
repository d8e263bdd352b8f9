//! The `Instruction` enum, with each operation's name, signature and effect.

use std::collections::BTreeSet;

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::Ident;

use super::schema::Lowering;
use super::signature::Count;
use super::spec::{Operation, Spec, flag_name, flag_union};

pub fn generate(spec: &Spec) -> TokenStream {
    let count = Literal::usize_unsuffixed(spec.operations.len());
    let variants: Vec<Ident> = spec.operations.iter().map(Operation::variant).collect();
    let names: Vec<&str> =
        spec.operations.iter().map(|operation| operation.name.as_str()).collect();
    let docs = spec.operations.iter().map(|operation| format!(" {}", operation.doc));
    let effects = spec
        .operations
        .iter()
        .map(|operation| format_ident!("{}", format!("{:?}", operation.effect)));
    let descriptions = spec.operations.iter().map(description);
    let lowering = lowering_flags(spec);
    quote! {
        use crate::{Features, Stages};
        use crate::ir::description::{Description, Effect, ImmediateText, OperandInfo, Traits};
        use crate::ir::immediates::*;
        use crate::ir::Type;

        /// An operation of the IR.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u16)]
        #[non_exhaustive]
        pub enum Instruction { #(#[doc = #docs] #variants,)* }

        impl Instruction {
            pub(crate) const COUNT: usize = #count;
            pub(crate) const ALL: [Self; Self::COUNT] = [#(Self::#variants),*];

            /// The operation that the text form calls `name`.
            pub fn from_name(name: &str) -> Option<Self> {
                Some(match name { #(#names => Self::#variants,)* _ => return None })
            }
        }

        pub(in crate::ir) static EFFECTS: [Effect; Instruction::COUNT] = [#(Effect::#effects,)*];

        pub(in crate::ir) static DESCRIPTIONS: [Description; Instruction::COUNT] = [#(#descriptions,)*];

        #lowering
    }
}

fn description(operation: &Operation) -> TokenStream {
    let name = &operation.name;
    let operands = operation.signature.operands.iter().map(|operand| {
        let (name, ty) = (operand.name.to_string(), operand.ty.variant());
        match operand.count {
            Count::Optional => quote!(OperandInfo::optional(#name, #ty)),
            Count::One | Count::Many => quote!(OperandInfo::required(#name, #ty)),
        }
    });
    let takes_list = operation.signature.takes_list();
    let result = operation.signature.result.variant();
    let immediate = match operation.immediate_type() {
        Some(ty) => quote!(Some(ImmediateText::of::<#ty>())),
        None => quote!(None),
    };
    let traits = flag_union("Traits", operation.traits.iter().map(flag_name));
    let needs = flag_union("Features", operation.needs.iter().map(|name| format_ident!("{name}")));
    let stages = match &operation.stages {
        Some(stages) => flag_union("Stages", stages.iter().map(flag_name)),
        None => quote!(Stages::all()),
    };
    quote! {
        Description {
            name: #name,
            operands: &[#(#operands),*],
            takes_list: #takes_list,
            result: #result,
            immediate: #immediate,
            traits: #traits,
            needs: #needs,
            stages: #stages,
        }
    }
}

fn lowering_flags(spec: &Spec) -> TokenStream {
    let reasons: BTreeSet<&Lowering> =
        spec.operations.iter().flat_map(|operation| &operation.lower).collect();
    let flags = reasons.iter().enumerate().map(|(index, reason)| {
        let (name, bit) = (flag_name(reason), Literal::u32_unsuffixed(1 << index));
        quote!(const #name = #bit;)
    });
    quote! {
        bitflags::bitflags! {
            /// Reasons to replace operations by their expansions: the target, and what the host lacks.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub(crate) struct Lowering: u32 { #(#flags)* }
        }
    }
}
