//! The architecture's header, as its implementation of `Encoding`.

use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::isa::Isa;
use crate::isa::schema::Scheduling;
use crate::tokens::number;

pub fn emit(name: &str, isa: &Isa) -> TokenStream {
    let layout = &isa.layout;
    let uniform = (layout.uniform_register_bits > 0).then(|| {
        let count = number(1_u32 << layout.uniform_register_bits);
        quote! {
            const UNIFORM_REGISTERS: u32 = #count;

            fn has_uniform_guard(word: u128) -> bool {
                super::decoder::opcode(word).is_some_and(super::decoder::Opcode::is_uniform)
            }
        }
    });
    let name = format_ident!("{}", name.to_upper_camel_case());
    let word = format_ident!("u{}", layout.word_bits);
    let word_bytes = number(layout.word_bits / 8);
    let zero_register = number((1_u32 << layout.register_bits) - 1);
    let true_predicate = number((1_u32 << layout.predicate_bits) - 1);
    let scheduling_bits = number(layout.scheduling_bits());
    let placement = match layout.scheduling {
        Scheduling::Grouped(instructions) => {
            let instructions = number(instructions);
            quote!(Scheduling::Grouped(#instructions))
        }
        Scheduling::Inline(low) => {
            let low = number(low);
            quote!(Scheduling::Inline(#low))
        }
    };
    let mut next: u32 = 0;
    let fields = layout.scheduling_fields.0.iter().map(|(name, field)| {
        let [low, width, idle, safe] = [next, field.width, field.idle, field.safe].map(number);
        next += field.width;
        quote!(SchedulingField { name: #name, low: #low, width: #width, idle: #idle, safe: #safe })
    });
    quote! {
        //! The shape of the code.

        use super::forms::{FORMS, GUARD};
        use crate::sass::encoding::{Encoding, Scheduling, SchedulingField};
        use crate::sass::form::{Bits, Form};
        use crate::sass::operand::{TRUE_PREDICATE, ZERO_REGISTER};

        /// One instruction.
        pub(crate) type Word = #word;

        /// The architecture, for code that is generic over one.
        #[derive(Clone, Copy, Default)]
        pub(crate) struct #name;

        impl Encoding for #name {
            const WORD_BYTES: u32 = #word_bytes;
            const SCHEDULING: Scheduling = #placement;
            const SCHEDULING_BITS: u32 = #scheduling_bits;
            const SCHEDULING_FIELDS: &'static [SchedulingField] = &[#(#fields),*];
            const GUARD: Bits = GUARD;
            #uniform

            fn forms() -> &'static [Form] {
                FORMS
            }
        }

        const _: () = assert!(ZERO_REGISTER == #zero_register && TRUE_PREDICATE == #true_predicate);
    }
}
