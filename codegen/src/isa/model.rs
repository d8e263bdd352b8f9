//! A spec once it is checked, with every name looked up and every form spelled out.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::bits::Bits;
use super::schema::{Kind, Layout, Lift, Slot};
use super::template::Template;

/// One architecture.
#[derive(Debug)]
pub struct Isa {
    /// The shape of its code.
    pub layout: Layout,
    /// Its files of instructions.
    pub families: Vec<Family>,
    /// The enumerations that it has in common with other architectures.
    pub shared: Vec<Enumeration>,
    /// The entries that a conformance case has run, if those are told from the rest.
    pub confirmed: Vec<String>,
}

impl Isa {
    /// The shared enumerations and those of its fields, some of them many times.
    pub fn enumerations(&self) -> impl Iterator<Item = &Enumeration> {
        let fields = self.entries().flat_map(|entry| &entry.fields);
        self.shared.iter().chain(fields.filter_map(|field| field.values.as_deref()))
    }

    /// The enumerations of the fields that the decoder reads for a lifter, by name.
    pub fn decoded_enumerations(&self) -> BTreeMap<&str, &Enumeration> {
        let fields = self.entries().filter(|entry| entry.has_struct()).flat_map(|it| &it.fields);
        enumerations_of(fields.filter(|field| !matches!(field.treatment, Treatment::Ignored(_))))
    }

    /// Every entry of every family.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.families.iter().flat_map(|family| &family.entries)
    }
}

/// The enumerations that these fields take, by name. A flag has none.
pub fn enumerations_of<'a>(
    fields: impl Iterator<Item = &'a Field>,
) -> BTreeMap<&'a str, &'a Enumeration> {
    let values = fields.filter_map(|field| field.values.as_deref());
    values.filter_map(|values| Some((values.name.as_deref()?, values))).collect()
}

/// One file of instructions.
#[derive(Debug)]
pub struct Family {
    /// Its heading in the reference.
    pub title: String,
    /// Its entries.
    pub entries: Vec<Entry>,
}

/// One instruction.
#[derive(Debug)]
pub struct Entry {
    /// Its name in Rust.
    pub name: String,
    /// The file that it stands in.
    pub file: String,
    /// What it does.
    pub doc: String,
    /// Its syntax, as written.
    pub syntax: String,
    /// Its syntax, parsed.
    pub template: Template,
    /// Whether it has a guard predicate.
    pub guarded: bool,
    /// Whether its guard is a uniform predicate.
    pub is_uniform: bool,
    /// Its operands and modifiers.
    pub fields: Vec<Field>,
    /// Its encodings.
    pub forms: Vec<Form>,
    /// How it is translated.
    pub lift: Lift,
}

impl Entry {
    /// Whether it has a field called `name`.
    pub fn has_field(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.name == name)
    }

    /// Whether a lifter or the flow analysis reads its fields, and so needs a struct of them.
    pub fn has_struct(&self) -> bool {
        matches!(self.lift, Lift::Rust | Lift::Expression(_) | Lift::Flow)
    }

    /// Whether the field at `index` is a uniform register in every form that has it, and some form does.
    pub fn is_uniform_register(&self, index: usize) -> bool {
        let mut slots = self.forms.iter().filter_map(|form| form.slots[index].as_ref()).peekable();
        slots.peek().is_some() && slots.all(|slot| matches!(slot, Slot::UniformRegister(_)))
    }

    /// Whether the field at `index` is a register in every form that has it.
    pub fn is_register(&self, index: usize) -> bool {
        self.forms.iter().all(|form| {
            matches!(form.slots[index], None | Some(Slot::Register(_) | Slot::RegisterAfter(..)))
        })
    }
}

/// An operand or modifier of one entry.
#[derive(Debug)]
pub struct Field {
    /// Its name.
    pub name: String,
    /// What it means.
    pub doc: String,
    /// What it holds.
    pub kind: Kind,
    /// The values of a flag or an enumeration.
    pub values: Option<Rc<Enumeration>>,
    /// The value of a number that the text leaves out.
    pub default: u32,
    /// The most registers that a result spans.
    pub span: u8,
    /// The code that it nearly always holds, if there is one.
    pub usual: Option<u32>,
    /// What translation does with it.
    pub treatment: Treatment,
}

/// What translation does with a field.
#[derive(Debug, PartialEq, Eq)]
pub enum Treatment {
    /// The lifter gets it.
    Honoured,
    /// Nothing, for this reason.
    Ignored(String),
    /// Fails unless it has its default, for this reason.
    Refused(String),
}

/// The values of a modifier.
#[derive(Debug)]
pub struct Enumeration {
    /// Its name in Rust. Flags have none: their variants are `false` and `true`.
    pub name: Option<String>,
    /// What it chooses.
    pub doc: String,
    /// Its variants.
    pub variants: Vec<Variant>,
}

impl Enumeration {
    /// The variant called `name`.
    pub fn variant(&self, name: &str) -> Option<&Variant> {
        self.variants.iter().find(|variant| variant.name == name)
    }

    /// The variant that needs no spelling, or else the first.
    pub fn default_variant(&self) -> &Variant {
        let is_blank = |parts: &Vec<String>| parts.iter().all(String::is_empty);
        (self.variants.iter())
            .find(|variant| variant.spellings.iter().any(is_blank))
            .unwrap_or(&self.variants[0])
    }

    /// The bits that its largest code takes.
    pub fn width(&self) -> u32 {
        let largest = self.variants.iter().map(|variant| variant.code).max();
        largest.unwrap_or(0).max(1).ilog2() + 1
    }
}

/// One value of a modifier.
#[derive(Debug)]
pub struct Variant {
    /// Its name in Rust.
    pub name: String,
    /// Its usual encoding.
    pub code: u32,
    /// The ways to write it, each in one or more parts. The first is printed.
    pub spellings: Vec<Vec<String>>,
}

/// One encoding of an entry.
#[derive(Debug)]
pub struct Form {
    /// The bits that identify it.
    pub mask: u128,
    /// Their values.
    pub bits: u128,
    /// The bits that mean nothing.
    pub unused: u128,
    /// In a strict layout: the bits that must be zero, since nothing is known of them.
    pub zeros: u128,
    /// Where each of the entry's fields is. Only a register or a predicate can be missing: any
    /// other field that the form lacks has a slot with no bits.
    pub slots: Vec<Option<Slot>>,
}

impl Slot {
    /// Every list of pieces in it.
    pub fn parts(&self) -> Vec<&Bits> {
        match self {
            Self::Constant { buffer, offset }
            | Self::BindlessConstant { handle: buffer, offset } => vec![buffer, offset],
            Self::Register(bits)
            | Self::RegisterAfter(bits, _)
            | Self::Predicate(bits)
            | Self::InvertedPredicate(bits)
            | Self::UniformRegister(bits)
            | Self::UniformPredicate(bits)
            | Self::Unsigned(bits)
            | Self::Signed(bits)
            | Self::Float(bits)
            | Self::Double(bits)
            | Self::Halves(bits)
            | Self::Relative(bits)
            | Self::Absolute(bits)
            | Self::Coded(bits, _) => vec![bits],
        }
    }
}
