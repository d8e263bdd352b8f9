//! The text back end's tables: for each dialect, a template for each operation.

use anyhow::{Result, ensure};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use syn::Ident;

use super::signature::Count;
use super::spec::{Operation, Spec};
use super::template::{self, Hole, Precedence, Template};

/// Keeps the names of helper functions apart from the languages' own.
const HELPER_PREFIX: &str = "op_";

/// An operation's own spelling in a dialect.
type Column = for<'s> fn(&'s Spec, &'s Operation) -> Option<&'s String>;

const DIALECTS: [(&str, Column); 6] = [
    ("GLSL", |_, operation| operation.glsl.as_ref()),
    ("READABLE_GLSL", |_, operation| readable(operation)),
    ("SOURCE_GLSL", |spec, operation| {
        let own = spec.idioms.source.get(&operation.name);
        own.map(|spelling| &spelling.glsl).or(readable(operation))
    }),
    ("HLSL", |_, operation| operation.hlsl.as_ref()),
    ("VULKAN_HLSL", |_, operation| operation.vulkan_hlsl.as_ref().or(operation.hlsl.as_ref())),
    ("MSL", |_, operation| operation.msl.as_ref()),
];

fn readable(operation: &Operation) -> Option<&String> {
    operation.readable.as_ref().or(operation.glsl.as_ref())
}

pub fn generate(spec: &Spec) -> Result<TokenStream> {
    let mut constants: Vec<TokenStream> = Vec::new();
    let mut tables: Vec<TokenStream> = Vec::new();
    let shared = spec
        .map(|operation| operation.text.as_ref().map(|text| spell(operation, text)).transpose())?;
    for (operation, template) in spec.operations.iter().zip(&shared) {
        let name = shared_name(operation);
        constants
            .extend(template.iter().map(|template| quote!(const #name: Template = #template;)));
    }
    for (name, column) in DIALECTS {
        let entries = spec.map(|operation| {
            Ok(match column(spec, operation) {
                Some(text) => spell(operation, text).map(|template| quote!(Some(&#template)))?,
                None if operation.text.is_none() => quote!(None),
                None => {
                    let name = shared_name(operation);
                    quote!(Some(&#name))
                }
            })
        })?;
        let name = format_ident!("{name}");
        tables
            .push(quote!(pub(in crate::backend::text) static #name: Templates = [#(#entries,)*];));
    }
    let extensions = spec.operations.iter().filter_map(|operation| {
        let (variant, extension) = (operation.variant(), operation.extension.as_ref()?);
        Some(quote!((Instruction::#variant, #extension)))
    });
    let vulkan = spec.builtins.iter().map(|builtin| &builtin.glsl);
    let opengl =
        spec.builtins.iter().map(|builtin| builtin.opengl.as_ref().unwrap_or(&builtin.glsl));
    let optional = |spelling: &Option<String>| match spelling {
        Some(spelling) => quote!(Some(#spelling)),
        None => quote!(None),
    };
    let hlsl = spec.builtins.iter().map(|builtin| optional(&builtin.hlsl));
    let msl = spec.builtins.iter().map(|builtin| optional(&builtin.msl));
    Ok(quote! {
        use crate::backend::text::template::Precedence::*;
        use crate::backend::text::template::{Hole, Template, Templates};
        use crate::ir::{Builtin, Instruction};

        #(#constants)*

        #(#tables)*

        pub(in crate::backend::text) static GLSL_EXTENSIONS: &[(Instruction, &str)] = &[#(#extensions,)*];

        pub(in crate::backend::text) static VULKAN_BUILTINS: [&str; Builtin::COUNT] = [#(#vulkan,)*];

        pub(in crate::backend::text) static OPENGL_BUILTINS: [&str; Builtin::COUNT] = [#(#opengl,)*];

        pub(in crate::backend::text) static HLSL_BUILTINS: [Option<&str>; Builtin::COUNT] = [#(#hlsl,)*];

        pub(in crate::backend::text) static MSL_BUILTINS: [Option<&str>; Builtin::COUNT] = [#(#msl,)*];
    })
}

fn shared_name(operation: &Operation) -> Ident {
    format_ident!("{}", operation.name.to_uppercase())
}

/// Text in braces is the body of a helper function, and the operation is a call of that.
fn spell(operation: &Operation, text: &str) -> Result<TokenStream> {
    let operands = &operation.signature.operands;
    ensure!(
        operands.iter().all(|operand| operand.count == Count::One),
        "a template cannot take a list or an optional operand"
    );
    let names: Vec<String> = operands.iter().map(|operand| operand.name.to_string()).collect();
    if !text.starts_with('{') {
        return Ok(tokens(&Template::parse(text, &names)?));
    }
    template::check_body(text, &names)?;
    ensure!(operation.signature.generic_operands().is_empty(), "a helper cannot take `any`");
    let function = format!("{HELPER_PREFIX}{}", operation.name);
    let call = format!("{function}({})", names.join(", "));
    let call = tokens(&Template::parse(&call, &names)?);
    Ok(quote!(#call.with_helper(#function, #text)))
}

pub fn tokens(template: &Template) -> TokenStream {
    let level = |precedence: Precedence| format_ident!("{}", format!("{precedence:?}"));
    let holes = template.holes.iter().map(|Hole { before, operand, precedence }| {
        let precedence = level(*precedence);
        let operand = Literal::usize_unsuffixed(*operand);
        quote!(Hole::new(#before, #operand, #precedence))
    });
    let (tail, precedence) = (&template.tail, level(template.precedence));
    let suffix = template.short_circuits.then(|| quote!(.short_circuiting()));
    quote!(Template::new(#precedence, &[#(#holes),*], #tail)#suffix)
}
