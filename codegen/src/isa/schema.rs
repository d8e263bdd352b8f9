//! The spec files as they are written. `isa/README.md` explains them by example.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::bits::Bits;
use crate::keyed::{Named, unique_keys};

/// The name of the file that holds an architecture's [`Header`]. Every other is a [`Family`].
pub const HEADER_FILE: &str = "architecture.ron";

/// The folder of the files that every architecture shares, each a [`Common`].
pub const COMMON_FOLDER: &str = "isa/common";

/// Declarations for every architecture. An architecture's own fields hide these.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Common {
    /// Enumerations, which the shared semantic functions can take.
    #[serde(default)]
    pub enumerations: Named<Enumeration>,
    /// Fields.
    pub fields: Named<Field>,
}

/// What all of an architecture's instructions share.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    /// The shape of the code.
    pub layout: Layout,
    /// Encodings of operands, by name.
    pub slots: Named<Slot>,
    /// Sets of forms that many instructions have, without their opcodes.
    pub shapes: Named<Vec<Form>>,
    /// Enumerations for every family.
    #[serde(default)]
    pub enumerations: Named<Enumeration>,
    /// The entries that a conformance case has run, if the reference is to tell them from the rest.
    #[serde(default)]
    pub confirmed: Vec<String>,
    /// Fields for every family.
    pub fields: Named<Field>,
}

/// The shape of an architecture's code.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// The architecture's name in prose.
    pub title: String,
    /// The size of an instruction: 64 or 128.
    pub word_bits: u32,
    /// The run of bits that tells entries apart. Those that no field takes are the opcode.
    pub dispatch: Bits,
    /// How far left the opcodes in the spec are shifted to lie in the word.
    pub opcode_shift: u32,
    /// The predicate that guards an instruction.
    pub guard: Bits,
    /// The width of a register's number.
    pub register_bits: u32,
    /// The width of a predicate's number. In a source the next bit negates it.
    pub predicate_bits: u32,
    /// The width of a uniform register's number, or 0 if there are none.
    #[serde(default)]
    pub uniform_register_bits: u32,
    /// Set where the sources do not explain every bit. Those that a form gives no role must then be
    /// zero, and a word that matches no form is no instruction.
    #[serde(default)]
    pub is_strict: bool,
    /// Where an instruction's scheduling fields are.
    pub scheduling: Scheduling,
    /// Those fields, least significant first.
    pub scheduling_fields: Named<SchedulingField>,
}

/// Where scheduling fields are kept.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Scheduling {
    /// In a word of their own, before each group of this many instructions.
    Grouped(u32),
    /// In the instruction, from this bit up.
    Inline(u32),
}

/// One of an instruction's scheduling fields.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SchedulingField {
    /// Its size in bits.
    pub width: u32,
    /// The value that asks for nothing.
    pub idle: u32,
    /// A value that is right for any program, however slow.
    pub safe: u32,
}

/// A file of related instructions. Its own fields hide the header's.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    /// Its heading in the reference.
    pub title: String,
    /// Enumerations that only it uses.
    #[serde(default)]
    pub enumerations: Named<Enumeration>,
    /// Fields that only it uses.
    #[serde(default)]
    pub fields: Named<Field>,
    /// Its entries, by their names in Rust.
    pub instructions: Named<Entry>,
}

/// One instruction, in all its forms.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// What it does.
    pub doc: String,
    /// How it is written, which also names its fields. See [`super::template`].
    pub syntax: String,
    /// The places that its forms share.
    #[serde(default)]
    pub at: Named<Place>,
    /// Bits that mean nothing, in the forms where no field takes them.
    #[serde(default)]
    pub unused: Bits,
    /// The header's sets of forms that it has, with spaces between. With none, it has one form for
    /// each of `opcodes`.
    #[serde(default)]
    pub shapes: Option<String>,
    /// An opcode for each of the shapes, or one for all.
    #[serde(default)]
    pub opcodes: Vec<u32>,
    /// The slot that the place `"immediate"` stands for in its shapes, if not `bits32`.
    #[serde(default)]
    pub immediate: Option<String>,
    /// Forms that are its own.
    #[serde(default)]
    pub forms: Vec<Form>,
    /// Alternatives that every form comes in, each with what it adds to the form.
    #[serde(default)]
    pub variants: Vec<Form>,
    /// Set if its guard, and each register and predicate that is placed by bits alone, is uniform.
    #[serde(default)]
    pub is_uniform: bool,
    /// Its twin on uniform registers, whose name and mnemonic have a U in front.
    #[serde(default)]
    pub uniform_twin: Option<UniformTwin>,
    /// Set if it has no guard predicate.
    #[serde(default)]
    pub unguarded: bool,
    /// The most registers that a result can span, where that is more than one.
    #[serde(default)]
    pub spans: Named<u8>,
    /// For the commonest instructions: fields that are nearly always zero. Each form gets a copy
    /// of the lifter that knows them to be, in the loop over instructions.
    #[serde(default)]
    pub rare: Vec<String>,
    /// The same for fields that nearly always hold another code.
    #[serde(default)]
    pub usual: Named<u32>,
    /// Fields that cannot change a translation, each with the reason.
    #[serde(default)]
    pub ignored: Named<String>,
    /// Fields that are translated only at their default, each with the reason.
    #[serde(default)]
    pub refused: Named<String>,
    /// How it is translated.
    pub lift: Lift,
}

/// What an entry's uniform twin has of its own.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UniformTwin {
    /// Its sets of forms. With none, it has one.
    #[serde(default)]
    pub shapes: Option<String>,
    /// The opcode of them all.
    pub opcode: u32,
    /// Other bits that have one value in it.
    #[serde(default)]
    pub fixed: Bits,
}

/// How an instruction is translated.
#[derive(Clone, Debug, Deserialize)]
pub enum Lift {
    /// By the lifter's method of the same name.
    Rust,
    /// As this expression over its fields. See [`super::meaning`].
    Expression(String),
    /// By the analysis of control flow.
    Flow,
    /// As nothing, for this reason.
    NoOp(String),
    /// Not at all, for this reason.
    Unsupported(String),
}

/// One encoding of an instruction.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Form {
    /// Its dispatch bits. Those of a shape or a variant are ORed with the entry's.
    pub opcode: u32,
    /// Other bits that tell it from the entry's other forms, such as `"5=1"`.
    pub fixed: Bits,
    /// Places that add to or replace the entry's.
    pub at: Named<Place>,
    /// Bits that mean nothing in it.
    pub unused: Bits,
}

/// Where a form keeps a field.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Place {
    /// From this bit up, as wide as the field's kind needs.
    From(u32),
    /// Nowhere: the form implies this value of a flag.
    Implied(bool),
    /// [`Bits`], the name of a slot, or the name of the variant that the form implies.
    Text(String),
}

/// An encoding of a value: its bits, and how to read them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Slot {
    /// A general register.
    Register(Bits),
    /// The register this far after the one that another field keeps in these bits.
    RegisterAfter(Bits, u8),
    /// A predicate, with its negation if there is a bit to spare.
    Predicate(Bits),
    /// A predicate whose number is stored inverted.
    InvertedPredicate(Bits),
    /// A register that a warp's threads share.
    UniformRegister(Bits),
    /// A predicate that they share, with its negation if there is a bit to spare.
    UniformPredicate(Bits),
    /// A number, extended with zeros.
    Unsigned(Bits),
    /// A number, extended with its sign.
    Signed(Bits),
    /// A single-precision float.
    Float(Bits),
    /// The high word of a double.
    Double(Bits),
    /// Two half-precision floats.
    Halves(Bits),
    /// A word of a constant buffer.
    Constant {
        /// The buffer's number.
        buffer: Bits,
        /// Bytes from its start.
        offset: Bits,
    },
    /// A word of a constant buffer that a pair of uniform registers describes.
    BindlessConstant {
        /// The first of the pair.
        handle: Bits,
        /// Bytes from the buffer's start.
        offset: Bits,
    },
    /// A code address, as a signed distance from the next word.
    Relative(Bits),
    /// A code address.
    Absolute(Bits),
    /// A variant of an enumeration, with the code that each has in these bits.
    Coded(Bits, #[serde(deserialize_with = "unique_keys")] BTreeMap<u32, String>),
}

/// An operand or modifier, which means the same in every entry that names it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    /// What it holds.
    pub is: Kind,
    /// What it means.
    pub doc: String,
    /// The value of a number that the text leaves out.
    #[serde(default)]
    pub default: u32,
    /// Why it can never change a translation.
    #[serde(default)]
    pub ignored: Option<String>,
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Kind {
    /// A register, constant or immediate that is read.
    Source,
    /// A register that is written.
    Result,
    /// A predicate that is read.
    Predicate,
    /// A predicate that is written.
    PredicateResult,
    /// A number.
    Unsigned,
    /// A number that may be negative.
    Signed,
    /// A code address.
    Target,
    /// A truth value, with the spelling of true.
    Flag(String),
    /// A truth value, with the spellings of false and of true.
    Either(String, String),
    /// A variant of the named enumeration.
    Enum(String),
}

/// The values of a modifier.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enumeration {
    /// What it chooses.
    pub doc: String,
    /// Its variants, by their names in Rust.
    pub values: Named<Variant>,
}

/// A variant's spellings, and its code.
///
/// `|` separates spellings, of which the first is printed. An empty one makes the variant the
/// default. `,` separates the parts of a spelling, one for each time that a syntax names the field.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum Variant {
    /// With the code after that of the variant before.
    Next(String),
    /// With this code.
    At(u32, String),
}
