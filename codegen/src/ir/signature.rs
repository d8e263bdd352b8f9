//! Operations' signatures, which the spec writes as Rust does.

use anyhow::{Result, bail, ensure};
use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{FnArg, Ident, ReturnType};

use crate::tokens::compact;

/// Each type of the IR, and the Rust type that `fold` expressions see it as.
const TYPES: [(&str, &str); 11] = [
    ("void", "()"),
    ("any", "u64"),
    ("bool", "bool"),
    ("word", "u32"),
    ("u32", "u32"),
    ("i32", "i32"),
    ("f32", "f32"),
    ("u64", "u64"),
    ("i64", "i64"),
    ("f64", "f64"),
    ("tuple", "()"),
];

/// A type of the IR.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub name: &'static str,
    rust: &'static str,
}

impl Type {
    pub fn named(name: &str) -> Result<Self> {
        match TYPES.iter().find(|(known, _)| *known == name) {
            Some(&(name, rust)) => Ok(Self { name, rust }),
            None => bail!("unknown type `{name}`"),
        }
    }

    /// Its variant of `ir::Type`.
    pub fn variant(self) -> TokenStream {
        let variant = format_ident!("{}", self.name.to_upper_camel_case());
        quote!(Type::#variant)
    }

    /// The Rust type that holds its values.
    pub fn rust(self) -> TokenStream {
        self.rust.parse().unwrap_or_default()
    }

    pub fn is_float(self) -> bool {
        self.name.starts_with('f')
    }

    pub fn is_wide(self) -> bool {
        self.name.ends_with("64")
    }
}

/// How many values an operand takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    One,
    Optional,
    Many,
}

#[derive(Debug)]
pub struct Operand {
    pub name: Ident,
    pub ty: Type,
    pub count: Count,
}

#[derive(Debug)]
pub struct Signature {
    pub operands: Vec<Operand>,
    pub result: Type,
}

impl Signature {
    pub fn parse(text: &str) -> Result<Self> {
        let parsed: syn::Signature = syn::parse_str(&format!("fn operation{text}"))?;
        let operands: Vec<Operand> =
            parsed.inputs.iter().map(parse_operand).collect::<Result<_>>()?;
        let has_list = operands.iter().any(|operand| operand.count == Count::Many);
        ensure!(!has_list || operands.len() == 1, "a list must be the only operand");
        let result = match &parsed.output {
            ReturnType::Default => Type::named("void")?,
            ReturnType::Type(_, ty) => Type::named(&compact(ty))?,
        };
        Ok(Self { operands, result })
    }

    pub fn takes_list(&self) -> bool {
        self.operands.first().is_some_and(|operand| operand.count == Count::Many)
    }

    pub fn names(&self) -> Vec<&Ident> {
        self.operands.iter().map(|operand| &operand.name).collect()
    }

    /// The operands whose common type the result has.
    pub fn generic_operands(&self) -> Vec<&Ident> {
        let generic = self.operands.iter().filter(|operand| operand.ty.name == "any");
        generic.map(|operand| &operand.name).collect()
    }

    /// Whether whoever builds the operation must say its result's type.
    pub fn takes_type(&self) -> bool {
        self.result.name == "any" && self.generic_operands().is_empty()
    }
}

fn parse_operand(argument: &FnArg) -> Result<Operand> {
    let FnArg::Typed(argument) = argument else { bail!("an operand needs a name and a type") };
    let text = compact(&argument.ty);
    let between = |open: &str, close: char| text.strip_prefix(open)?.strip_suffix(close);
    let (name, count) = match (between("Option<", '>'), between("[", ']')) {
        (Some(inner), _) => (inner, Count::Optional),
        (_, Some(inner)) => (inner, Count::Many),
        _ => (text.as_str(), Count::One),
    };
    Ok(Operand { name: syn::parse_str(&compact(&argument.pat))?, ty: Type::named(name)?, count })
}
