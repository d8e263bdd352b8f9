//! The lifters of the entries whose meaning is in the spec.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::quote;

use crate::isa::meaning::Meaning;
use crate::tokens::identifier;

pub fn emit(architecture: &str, meanings: &BTreeMap<String, Meaning>) -> TokenStream {
    let architecture = identifier(architecture);
    let methods = meanings.values().map(|meaning| &meaning.method);
    quote! {
        //! The lifters of the instructions whose meaning is in the spec.

        #![allow(clippy::let_unit_value, clippy::unit_arg, reason = "an effect is a value too")]

        use crate::Result;
        use crate::ir::Value;
        use crate::#architecture::lift::{Lifter, semantics as own};
        use crate::#architecture::{Predicate, fields, modifiers};
        use crate::sass::semantics::{self as shared, operand::Operand};

        impl Lifter<'_> { #(#methods)* }
    }
}
