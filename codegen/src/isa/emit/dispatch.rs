//! The table that sends each instruction to its lifter.

use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::quote;

use super::{hexadecimal, identifier};
use crate::isa::Isa;
use crate::isa::model::Entry;
use crate::isa::schema::Lift;

pub fn emit(architecture: &str, isa: &Isa) -> TokenStream {
    let architecture = identifier(architecture);
    let (lifters, count) = (isa.entries().map(lifter), isa.entries().count());
    let count = proc_macro2::Literal::usize_unsuffixed(count);
    let common = isa
        .entries()
        .filter(|entry| entry.fields.iter().any(|field| field.usual.is_some()))
        .map(common_arm);
    quote! {
        //! Sends each instruction to its lifter.

        use crate::#architecture::lift::Lifter;
        use crate::#architecture::{Decoded, Opcode, fields};
        use crate::{Error, Result};

        /// One small function for each opcode costs less to enter than one `match` that holds them all.
        static LIFTERS: [fn(&mut Lifter<'_>, Decoded) -> Result<()>; #count] = [#(#lifters,)*];

        impl Lifter<'_> {
            /// Lifts one instruction, but for its guard and what it does to control flow.
            #[inline(always)]
            pub(in crate::#architecture) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
                LIFTERS[instruction.opcode() as usize](self, instruction)
            }

            /// The same, with the commonest words lifted in line.
            #[inline(always)]
            pub(in crate::#architecture) fn dispatch_in_line(&mut self, instruction: Decoded) -> Result<()> {
                match instruction.opcode() { #(#common)* _ => {} }
                self.dispatch(instruction)
            }
        }
    }
}

fn common_arm(entry: &Entry) -> TokenStream {
    let (name, method) = (identifier(&entry.name), identifier(&entry.name.to_snake_case()));
    let forms = entry.forms.iter().map(|form| {
        let (mut mask, mut bits) = (form.mask, form.bits);
        for (field, slot) in entry.fields.iter().zip(&form.slots) {
            if let Some((code, slot)) = field.usual.zip(slot.as_ref()) {
                for part in slot.parts() {
                    (mask, bits) = (mask | part.owned(), bits | part.place(code));
                }
            }
        }
        let (mask, bits) = (hexadecimal(mask), hexadecimal(bits));
        quote! {
            if let Some(known) = instruction.if_bits(#mask, #bits) {
                return self.#method(fields::#name::read(known)?);
            }
        }
    });
    quote!(Opcode::#name => { #(#forms)* })
}

fn lifter(entry: &Entry) -> TokenStream {
    let name = identifier(&entry.name);
    match &entry.lift {
        Lift::Rust | Lift::Expression(_) => {
            let method = identifier(&entry.name.to_snake_case());
            quote!(|lifter, instruction| lifter.#method(fields::#name::read(instruction)?))
        }
        Lift::Flow | Lift::NoOp(_) => quote!(|_, _| Ok(())),
        Lift::Unsupported(reason) => {
            let message = format!("{} is not supported: {reason}", entry.template.mnemonic);
            quote!(|_, _| Err(Error::unsupported(#message)))
        }
    }
}
