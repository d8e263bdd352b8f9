//! From a word to its opcode, in one table load, and from there to typed fields.
//!
//! ```text
//! let instruction: Decoded = decode(word).ok_or_else(..)?;
//! if instruction.opcode() == Opcode::Fadd {
//!     let fadd: fields::Fadd = fields::Fadd::read(instruction)?;
//!     if fadd.rounding == modifiers::Rounding::Nearest { .. }
//! }
//! ```
//!
//! - `fields` has a struct for each entry that is lifted in Rust or read by the flow analysis.
//!   `read` inlines to shifts and masks. It fails on a reserved code, and on a field that the
//!   entry lists as `refused` and that is not at its default. `ignored` fields are left out.
//!   A field that a form lacks has its default: false, 0, RZ, PT or the unspelled variant.
//! - `modifiers` has the enumerations. A variant's discriminant is its code in the spec.
//! - `sass::operand` has `Register`, `Predicate`, `Source` and `Target`.
//! - An entry marked `lift: Rust` makes `Lifter::dispatch` call the method with the entry's name in
//!   snake case, such as `fn fadd32i(&mut self, fields: fields::Fadd32i) -> Result<()>`.

use std::fmt;

use super::Maxwell;
use super::generated::decoder::{self, DISPATCH_BITS, DISPATCH_LOW, OPCODES, Opcode};
use crate::sass::assembly::Printer;
use crate::sass::operand::{Predicate, Register, bits};

const TABLE_SIZE: usize = 1 << DISPATCH_BITS;

/// For each value of the dispatch bits: whether it is an instruction that transfers no control.
static RUNS_ON: [bool; TABLE_SIZE] = {
    let (mut table, mut index) = ([false; TABLE_SIZE], 0);
    while index < TABLE_SIZE {
        table[index] = matches!(OPCODES[index], Some(opcode) if !opcode.is_flow());
        index += 1;
    }
    table
};

/// Whether `word` is an instruction that transfers no control.
#[inline(always)]
pub(crate) fn runs_on(word: u64) -> bool {
    RUNS_ON[bits(word, DISPATCH_LOW, DISPATCH_BITS) as usize]
}

/// An instruction word whose opcode is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoded {
    word: u64,
    opcode: Opcode,
}

/// The instruction in `word`, or `None` if its opcode is not one of Maxwell's.
///
/// ```
/// let instruction = sasslift::maxwell::decode(0x5c58_1000_0027_0100).unwrap();
/// assert_eq!(instruction.display(8).to_string(), "FADD.FTZ R0, R1, R2");
/// ```
#[inline(always)]
pub fn decode(word: u64) -> Option<Decoded> {
    Decoded::new(word)
}

impl Decoded {
    #[inline(always)]
    pub(super) fn new(word: u64) -> Option<Self> {
        Some(Self { word, opcode: decoder::opcode(word)? })
    }

    /// The word that was decoded.
    #[inline(always)]
    pub fn word(self) -> u64 {
        self.word
    }

    /// Which instruction it is.
    #[inline(always)]
    pub fn opcode(self) -> Opcode {
        self.opcode
    }

    /// The predicate that must hold for it to run: PT for those that have no guard, such as SSY.
    #[inline(always)]
    pub fn guard(self) -> Predicate {
        decoder::guard(self.opcode, self.word)
    }

    /// The `opcode` in `word`, if its bits in `mask` are `bits`. The word is rebuilt from those
    /// constants, so that the Rust compiler can fold the fields that lie in them.
    #[inline(always)]
    pub(super) fn if_bits(opcode: Opcode, word: u64, mask: u64, bits: u64) -> Option<Self> {
        (word & mask == bits).then_some(Self { word: word & !mask | bits, opcode })
    }

    /// Whether it is sure to have no guard. It is quicker than [`guard`](Self::guard), but may miss.
    #[inline(always)]
    pub(crate) fn always_runs(self) -> bool {
        decoder::always_runs(self.word)
    }

    /// Its assembly text, without a semicolon. `address` is where it lies, for branch targets.
    pub fn display(self, address: u32) -> impl fmt::Display {
        Printer::new::<Maxwell>(self.word.into(), address)
            .expect("the generator leaves no gaps between forms")
    }

    /// Visits each register result, with the most consecutive registers that it can span.
    ///
    /// A result may be RZ, and a span may reach past it.
    #[inline(always)]
    pub(crate) fn written_registers(self, visit: impl FnMut(Register, u8)) {
        decoder::written_registers(self.opcode, self.word, visit);
    }
}
