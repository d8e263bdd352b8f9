//! The SPIR-V back end's tables.

use std::fmt::Debug;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use super::schema::{Effect, SpirvSpelling, Trait};
use super::spec::{Operation, Spec};

/// Above every number that the SPIR-V grammar has given out.
const NUMBER_LIMIT: u32 = 8192;

pub fn generate(spec: &Spec) -> Result<TokenStream> {
    let grammar = Grammar {
        ops: names(spirv::Op::from_u32),
        extended: names(spirv::GLOp::from_u32),
        capabilities: names(spirv::Capability::from_u32),
    };
    let spellings = spec.map(|operation| spelling(&grammar, operation))?;
    let known_builtins = names(spirv::BuiltIn::from_u32);
    let builtins = spec.builtins.iter().map(|builtin| {
        known(&known_builtins, &builtin.spirv)
            .with_context(|| format!("ir-spec/builtins.ron: `{}`", builtin.name))
    });
    let builtins: Vec<Ident> = builtins.collect::<Result<_>>()?;
    Ok(quote! {
        use spirv::{BuiltIn, Capability, GLOp, Op};

        use crate::backend::spirv::plain::Spelling;
        use crate::ir::{Builtin, Instruction, Type};

        pub(in crate::backend::spirv) static SPELLINGS: [Spelling; Instruction::COUNT] = [#(#spellings,)*];

        pub(in crate::backend::spirv) static BUILTINS: [BuiltIn; Builtin::COUNT] = [#(BuiltIn::#builtins,)*];
    })
}

struct Grammar {
    ops: Vec<String>,
    extended: Vec<String>,
    capabilities: Vec<String>,
}

fn names<T: Debug>(from_number: fn(u32) -> Option<T>) -> Vec<String> {
    (0..NUMBER_LIMIT).filter_map(from_number).map(|item| format!("{item:?}")).collect()
}

fn known(names: &[String], name: &str) -> Result<Ident> {
    ensure!(names.iter().any(|known| known == name), "SPIR-V has no `{name}`");
    Ok(format_ident!("{name}"))
}

fn spelling(grammar: &Grammar, operation: &Operation) -> Result<TokenStream> {
    if operation.effect == Effect::Operand || operation.name == "nop" {
        return Ok(quote!(Spelling::ABSENT));
    }
    let Some(spelling) = &operation.spirv else { return Ok(quote!(Spelling::CUSTOM)) };
    let types: Vec<TokenStream> =
        operation.signature.operands.iter().map(|operand| operand.ty.variant()).collect();
    ensure!(
        types.len() <= 4 && !operation.signature.takes_list(),
        "`spirv` takes four operands at most"
    );
    let (constructor, set, name) = match spelling {
        SpirvSpelling::Op(name) => (quote!(core), quote!(Op), known(&grammar.ops, name)?),
        SpirvSpelling::Subgroup(name) => (quote!(subgroup), quote!(Op), known(&grammar.ops, name)?),
        SpirvSpelling::Reduce(name) => (quote!(reduce), quote!(Op), known(&grammar.ops, name)?),
        SpirvSpelling::Prefix(name) => (quote!(prefix), quote!(Op), known(&grammar.ops, name)?),
        SpirvSpelling::Glsl(name) => {
            (quote!(extended), quote!(GLOp), known(&grammar.extended, name)?)
        }
    };
    let mut tokens = quote!(Spelling::#constructor(#set::#name, &[#(#types),*]));
    if operation.has(Trait::Precise) {
        tokens.extend(quote!(.precise()));
    }
    if let Some(capability) = &operation.capability {
        let capability = known(&grammar.capabilities, capability)?;
        tokens.extend(quote!(.needing(Capability::#capability)));
    }
    Ok(tokens)
}
