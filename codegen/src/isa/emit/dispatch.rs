//! The table that sends each instruction to its lifter.

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::identifier;
use crate::isa::Isa;
use crate::isa::model::Entry;
use crate::isa::schema::Lift;

pub fn emit(architecture: &str, isa: &Isa) -> TokenStream {
    let architecture: Ident = identifier(architecture);
    let (lifters, count) = (isa.entries().map(lifter), isa.entries().count());
    let count: proc_macro2::Literal = proc_macro2::Literal::usize_unsuffixed(count);
    quote! {
        //! Sends each instruction to its lifter.

        use crate::#architecture::lift::Lifter;
        use crate::#architecture::{Decoded, fields};
        use crate::{Error, Result};

        /// One small function for each opcode costs less to enter than one `match` that holds them all.
        static LIFTERS: [fn(&mut Lifter<'_>, Decoded) -> Result<()>; #count] = [#(#lifters,)*];

        impl Lifter<'_> {
            /// Lifts one instruction, but for its guard and what it does to control flow.
            #[inline(always)]
            pub(in crate::#architecture) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
                LIFTERS[instruction.opcode() as usize](self, instruction)
            }
        }
    }
}

fn lifter(entry: &Entry) -> TokenStream {
    let name: Ident = identifier(&entry.name);
    match &entry.lift {
        Lift::Rust | Lift::Expression(_) => {
            let method: Ident = identifier(&entry.name.to_snake_case());
            quote!(|lifter, instruction| lifter.#method(fields::#name::read(instruction)?))
        }
        Lift::Flow | Lift::NoOp(_) => quote!(|_, _| Ok(())),
        Lift::Unsupported(reason) => {
            let message: String = format!("{} is not supported: {reason}", entry.template.mnemonic);
            quote!(|_, _| Err(Error::unsupported(#message)))
        }
    }
}
