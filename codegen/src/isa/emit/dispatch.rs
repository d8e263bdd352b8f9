//! The table that sends each instruction to its lifter.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::isa::Isa;
use crate::isa::model::{Entry, Form};
use crate::isa::schema::Lift;
use crate::tokens::{hexadecimal, identifier};

pub fn emit(architecture: &str, isa: &Isa) -> TokenStream {
    let architecture = identifier(architecture);
    let (lifters, count) = (isa.entries().map(lifter), isa.entries().count());
    let count = proc_macro2::Literal::usize_unsuffixed(count);
    let common = common_words(isa);
    let names = Vec::from_iter(common.iter().map(|words| &words.name));
    let patterns = common.iter().map(|words| &words.pattern);
    let attempts = common.iter().map(|words| &words.attempts);
    quote! {
        //! Sends each instruction to its lifter.

        use crate::#architecture::generated::decoder::{DISPATCH_BITS, DISPATCH_LOW, always_runs};
        use crate::#architecture::generated::layout::Word;
        use crate::#architecture::lift::Lifter;
        use crate::sass::encoding::dispatch_table;
        use crate::sass::operand::bits;
        use crate::#architecture::{Decoded, Opcode, fields};
        use crate::{Error, Result};

        /// One small function for each opcode costs less to enter than one `match` that holds them all.
        static LIFTERS: [fn(&mut Lifter<'_>, Decoded) -> Result<()>; #count] = [#(#lifters,)*];

        /// The values of the dispatch bits whose commonest words are lifted in line.
        #[derive(Clone, Copy)]
        enum Common { #(#names,)* }

        static COMMON: [Option<Common>; 1 << DISPATCH_BITS] = dispatch_table(&[#((Common::#names, #patterns),)*]);

        impl Lifter<'_> {
            /// Lifts one instruction, but for its guard and what it does to control flow.
            #[inline(always)]
            pub(in crate::#architecture) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
                LIFTERS[instruction.opcode() as usize](self, instruction)
            }

            /// Lifts a word, unless it may have a guard or is no instruction.
            #[inline(always)]
            pub(in crate::#architecture) fn dispatch_unguarded(&mut self, word: Word) -> Option<Result<()>> {
                match COMMON[bits(word, DISPATCH_LOW, DISPATCH_BITS) as usize] {
                    #(Some(Common::#names) => { #attempts })*
                    None => {}
                }
                let instruction = Decoded::new(word).filter(|_| always_runs(word))?;
                Some(self.dispatch(instruction))
            }
        }
    }
}

/// The forms of one entry that have the same dispatch bits.
struct CommonWords {
    name: Ident,
    /// Which dispatch bits they fix, and what to.
    pattern: TokenStream,
    /// For each form, the code that lifts it if it has no guard and its usual fields.
    attempts: TokenStream,
}

fn common_words(isa: &Isa) -> Vec<CommonWords> {
    let dispatch = isa.layout.dispatch.owned();
    let index = |bits: u128| (bits & dispatch) >> dispatch.trailing_zeros();
    let mut common = Vec::new();
    for entry in isa.entries().filter(|it| it.fields.iter().any(|field| field.usual.is_some())) {
        let mut groups: BTreeMap<[u128; 2], TokenStream> = BTreeMap::new();
        for form in &entry.forms {
            let attempts = groups.entry([form.bits, form.mask].map(index)).or_default();
            attempts.extend(attempt(isa, entry, form));
        }
        common.extend(groups.into_iter().map(|([bits, mask], attempts)| {
            let name = identifier(&format!("{}At{bits:x}", entry.name));
            let [mask, bits] = [mask, bits].map(hexadecimal);
            CommonWords { name, pattern: quote!(#mask, #bits), attempts }
        }));
    }
    common
}

fn attempt(isa: &Isa, entry: &Entry, form: &Form) -> TokenStream {
    let (name, method) = (identifier(&entry.name), identifier(&entry.name.to_snake_case()));
    // PT is the last predicate.
    let (guard, always) = (&isa.layout.guard, (1 << isa.layout.predicate_bits) - 1);
    let (mut mask, mut bits) = (form.mask | guard.owned(), form.bits | guard.place(always));
    for (field, slot) in entry.fields.iter().zip(&form.slots) {
        if let Some((code, slot)) = field.usual.zip(slot.as_ref()) {
            for part in slot.parts() {
                (mask, bits) = (mask | part.owned(), bits | part.place(code));
            }
        }
    }
    // Each of these modifiers costs a call, and so spills registers. Words without them get a copy too.
    let calls =
        |name: &str| ["negate_", "absolute_", "saturate"].iter().any(|it| name.starts_with(it));
    let plainest = (entry.fields.iter().zip(&form.slots))
        .filter(|(field, _)| field.usual.is_none() && calls(&field.name))
        .flat_map(|(_, slot)| slot.iter().flat_map(|slot| slot.parts()))
        .fold(mask, |mask, part| mask | part.owned());
    let masks = [plainest].into_iter().chain((plainest != mask).then_some(mask)).map(hexadecimal);
    let bits = hexadecimal(bits);
    quote! {#(
        if let Some(known) = Decoded::if_bits(Opcode::#name, word, #masks, #bits) {
            return Some(match fields::#name::read(known) {
                Ok(fields) => self.#method(fields),
                Err(error) => Err(error),
            });
        }
    )*}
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
