//! The `Opcode` enumeration, the patterns that find it, and what can be said of any instruction.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::read;
use crate::isa::Isa;
use crate::isa::schema::{Kind, Lift, Slot};
use crate::tokens::{doc, hexadecimal, identifier, number};

pub fn emit(isa: &Isa) -> TokenStream {
    let names: Vec<Ident> = isa.entries().map(|entry| identifier(&entry.name)).collect();
    let docs = isa.entries().map(|entry| doc(&entry.doc));
    let mnemonics = isa.entries().map(|entry| &entry.template.mnemonic);
    let flow = isa
        .entries()
        .filter(|entry| matches!(entry.lift, Lift::Flow))
        .map(|entry| identifier(&entry.name));
    let dispatch = isa.layout.dispatch.owned();
    let [low, width] = [dispatch.trailing_zeros(), dispatch.count_ones()].map(number);
    let patterns = patterns(isa);
    let guard = guard(isa);
    let written = written_registers(isa);
    let strict = isa.layout.is_strict.then(|| strict_patterns(isa));
    // In a strict layout it takes a form to make an instruction, and so forms answer these.
    let questions = (!isa.layout.is_strict).then(|| {
        quote! { impl Opcode {
            /// Its name in assembly text. Some opcodes share one, and differ by a modifier.
            pub fn mnemonic(self) -> &'static str {
                match self { #(Self::#names => #mnemonics,)* }
            }

            /// Whether it is the flow analysis that gives it its meaning.
            #[inline(always)]
            pub(crate) const fn is_flow(self) -> bool {
                matches!(self, #(Self::#flow)|*)
            }
        }}
    });
    quote! {
        //! Which instruction a word is, and what any instruction can be asked.

        use crate::sass::operand::{Predicate, Register, bits};
        use super::layout::Word;

        /// An instruction, whatever its form, operands and modifiers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Opcode { #(#docs #names,)* }

        #questions

        /// The lowest of the bits that tell opcodes apart.
        pub(crate) const DISPATCH_LOW: u32 = #low;
        /// The number of those bits.
        pub(crate) const DISPATCH_BITS: u32 = #width;
        /// Each opcode, with which of those bits it fixes and what it fixes them to.
        pub(crate) const PATTERNS: &[(Opcode, usize, usize)] = &[#(#patterns),*];

        const TABLE_SIZE: usize = 1 << DISPATCH_BITS;

        /// The opcode for each value of the dispatch bits, worked out at compile time.
        pub(crate) static OPCODES: [Option<Opcode>; TABLE_SIZE] = crate::sass::encoding::dispatch_table(PATTERNS);

        /// The instruction that the dispatch bits of `word` stand for.
        #[inline(always)]
        pub(crate) fn opcode(word: Word) -> Option<Opcode> {
            OPCODES[bits(word, DISPATCH_LOW, DISPATCH_BITS) as usize]
        }

        #strict
        #guard
        #written
    }
}

fn patterns(isa: &Isa) -> Vec<TokenStream> {
    let dispatch = isa.layout.dispatch.owned();
    let index = |bits: u128| hexadecimal((bits & dispatch) >> dispatch.trailing_zeros());
    let mut patterns: Vec<TokenStream> = Vec::new();
    for entry in isa.entries() {
        let name = identifier(&entry.name);
        patterns.extend(entry.forms.iter().map(|form| {
            let (mask, bits) = (index(form.mask), index(form.bits));
            quote!((Opcode::#name, #mask, #bits))
        }));
    }
    patterns.dedup_by_key(|pattern| pattern.to_string());
    patterns
}

/// Each form's known bits, in the order of its dispatch bits.
fn strict_patterns(isa: &Isa) -> TokenStream {
    let dispatch = isa.layout.dispatch.owned();
    let mut forms =
        Vec::from_iter(isa.entries().flat_map(|entry| {
            entry.forms.iter().map(|form| (form, matches!(entry.lift, Lift::Flow)))
        }));
    forms.sort_by_key(|(form, _)| form.bits & dispatch);
    let rows = forms.iter().map(|(form, is_flow)| {
        let [mask, bits] = [form.mask | form.zeros, form.bits].map(hexadecimal);
        let is_bindless =
            form.slots.iter().any(|slot| matches!(slot, Some(Slot::BindlessConstant { .. })));
        quote!(Pattern { mask: #mask, bits: #bits, is_flow: #is_flow, is_bindless: #is_bindless })
    });
    quote! {
        use super::super::decode::Pattern;

        /// What identifies each form. Those with the same dispatch bits are together.
        pub(crate) const STRICT_PATTERNS: &[Pattern] = &[#(#rows),*];
    }
}

fn guard(isa: &Isa) -> TokenStream {
    let raw = read::unsigned(&isa.layout.guard);
    let unguarded =
        (isa.entries().filter(|entry| !entry.guarded)).map(|entry| identifier(&entry.name));
    let uniform = Vec::from_iter(
        isa.entries().filter(|entry| entry.is_uniform).map(|entry| identifier(&entry.name)),
    );
    let (uniform_arm, is_uniform) = match uniform.is_empty() {
        true => Default::default(),
        false => (
            quote!(_ if opcode.is_uniform() => Predicate::from_uniform_bits(#raw),),
            quote! {
                impl Opcode {
                    /// Whether its guard is a uniform predicate.
                    #[inline(always)]
                    pub(crate) fn is_uniform(self) -> bool {
                        matches!(self, #(Self::#uniform)|*)
                    }
                }
            },
        ),
    };
    quote! {
        #is_uniform

        /// Whether the guard's bits say PT. If not, the instruction may still be one that has no guard.
        #[inline(always)]
        pub(crate) fn always_runs(word: Word) -> bool {
            #raw == u32::from(Predicate::TRUE.index)
        }

        /// The predicate that must hold for the instruction to run.
        #[inline(always)]
        pub(crate) fn guard(opcode: Opcode, word: Word) -> Predicate {
            match opcode {
                #(Opcode::#unguarded => Predicate::TRUE,)*
                #uniform_arm
                _ => Predicate::from_bits(#raw),
            }
        }
    }
}

fn written_registers(isa: &Isa) -> TokenStream {
    let general = result_arms(isa, false);
    let uniform = (isa.layout.uniform_register_bits > 0).then(|| {
        let arms = result_arms(isa, true);
        quote! {
            use super::super::operand::UniformRegister;

            /// The same for uniform registers.
            #[inline(always)]
            pub(crate) fn written_uniform_registers(opcode: Opcode, word: Word, mut visit: impl FnMut(UniformRegister, u8)) {
                match opcode { #arms }
            }
        }
    });
    quote! {
        /// Visits each register result, with the most consecutive registers that it can span.
        #[inline(always)]
        pub(crate) fn written_registers(opcode: Opcode, word: Word, mut visit: impl FnMut(Register, u8)) {
            match opcode { #general }
        }

        #uniform
    }
}

/// The arms that visit each entry's results in one of the two files of registers.
fn result_arms(isa: &Isa, are_uniform: bool) -> TokenStream {
    // Entries that write the same places share an arm.
    let mut arms: BTreeMap<String, (Vec<Ident>, TokenStream)> = BTreeMap::new();
    for entry in isa.entries() {
        let results = entry.fields.iter().enumerate().filter(|&(index, field)| {
            field.kind == Kind::Result && entry.is_uniform_register(index) == are_uniform
        });
        let body: TokenStream = results
            .map(|(index, field)| {
                let first = read::by_form(entry, |form| read::field_value(entry, form, index));
                let span = number(field.span);
                quote!(visit(#first, #span);)
            })
            .collect();
        arms.entry(body.to_string()).or_insert((Vec::new(), body)).0.push(identifier(&entry.name));
    }
    let arms = arms.values().map(|(names, body)| quote!(#(Opcode::#names)|* => { #body }));
    quote!(#(#arms)*)
}
