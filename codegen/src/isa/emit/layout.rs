//! The architecture's header, as constants.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::number;
use crate::isa::schema::{Layout, Scheduling};

pub fn emit(layout: &Layout) -> TokenStream {
    let word: Ident = format_ident!("u{}", layout.word_bits);
    let word_bytes: Literal = number(layout.word_bits / 8);
    let zero_register: Literal = number((1_u32 << layout.register_bits) - 1);
    let true_predicate: Literal = number((1_u32 << layout.predicate_bits) - 1);
    let scheduling_bits: Literal = number(layout.scheduling_bits());
    let placement: TokenStream = match layout.scheduling {
        Scheduling::Grouped(instructions) => {
            let instructions: Literal = number(instructions);
            quote! {
                /// The instructions that follow each scheduling word.
                pub(crate) const GROUP_INSTRUCTIONS: u32 = #instructions;
            }
        }
        Scheduling::Inline(low) => {
            let low: Literal = number(low);
            quote! {
                /// Where an instruction's scheduling fields start.
                pub(crate) const SCHEDULING_LOW: u32 = #low;
            }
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

        use super::super::table::SchedulingField;

        /// One instruction.
        pub(crate) type Word = #word;
        /// The size of an instruction in bytes.
        pub(crate) const WORD_BYTES: u32 = #word_bytes;
        /// The number of the register that reads as zero.
        pub(crate) const ZERO_REGISTER: u8 = #zero_register;
        /// The number of the predicate that is always true, and the mask of a predicate's number.
        pub(crate) const TRUE_PREDICATE: u8 = #true_predicate;
        #placement
        /// The size of one instruction's scheduling fields.
        pub(crate) const SCHEDULING_BITS: u32 = #scheduling_bits;
        /// Those fields.
        pub(crate) const SCHEDULING_FIELDS: &[SchedulingField] = &[#(#fields),*];
    }
}
