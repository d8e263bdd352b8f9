//! The `match` that sends each instruction to its lifter.

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::identifier;
use crate::isa::Isa;
use crate::isa::model::Entry;
use crate::isa::schema::Lift;

pub fn emit(architecture: &str, isa: &Isa) -> TokenStream {
    let architecture: Ident = identifier(architecture);
    let arms = isa.entries().map(arm);
    quote! {
        //! Sends each instruction to its lifter.

        use crate::#architecture::lift::Lifter;
        use crate::#architecture::{Decoded, Opcode, fields};
        use crate::{Error, Result};

        impl Lifter<'_> {
            /// Lifts one instruction, but for its guard and what it does to control flow.
            pub(in crate::#architecture) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
                match instruction.opcode() { #(#arms)* }
            }
        }
    }
}

fn arm(entry: &Entry) -> TokenStream {
    let name: Ident = identifier(&entry.name);
    let action: TokenStream = match &entry.lift {
        Lift::Rust | Lift::Expression(_) => {
            let method: Ident = identifier(&entry.name.to_snake_case());
            quote!(self.#method(fields::#name::read(instruction)?))
        }
        Lift::Flow | Lift::NoOp(_) => quote!(Ok(())),
        Lift::Unsupported(reason) => {
            let message: String = format!("{} is not supported: {reason}", entry.template.mnemonic);
            quote!(Err(Error::unsupported(#message)))
        }
    };
    quote!(Opcode::#name => #action,)
}
