//! What the spec says about each operation.

use std::fmt;

use super::generated::instruction::{DESCRIPTIONS, EFFECTS};
use super::immediates::Immediate;
use super::{Instruction, Type};
use crate::{Features, Stages};

/// What an operation depends on and changes, beyond its operands and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Fixed for the whole invocation. It is visible everywhere, and a back end fetches it where
    /// it is used.
    Operand,
    /// Depends on its operands alone, and is safe to run where its result is not wanted.
    Pure,
    /// Reads something that may change, or that may not be there.
    Reads,
    /// Depends on which other threads run it.
    Convergent,
    /// Changes something, and so stays even if its result is unused.
    Writes,
    /// Shapes control flow.
    Structure,
}

bitflags::bitflags! {
    /// Properties that passes and back ends may rely on.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Traits: u8 {
        /// The first two operands may trade places.
        const COMMUTATIVE = 1;
        /// The driver may not contract or reassociate it.
        const PRECISE = 2;
        /// It gives the same bits for signed and unsigned integers.
        const SIGNLESS = 4;
        /// Its immediate ends with a `ResourceId`.
        const RESOURCE = 8;
    }
}

/// An operation's entry in the spec.
pub(crate) struct Description {
    pub name: &'static str,
    pub operands: &'static [OperandInfo],
    /// It takes any number of its one operand.
    pub takes_list: bool,
    pub result: Type,
    pub immediate: Option<ImmediateText>,
    pub traits: Traits,
    pub needs: Features,
    pub stages: Stages,
}

pub(crate) struct OperandInfo {
    pub name: &'static str,
    pub ty: Type,
    /// It may be [`Value::NONE`](super::Value::NONE).
    pub is_optional: bool,
}

impl OperandInfo {
    pub const fn required(name: &'static str, ty: Type) -> Self {
        Self { name, ty, is_optional: false }
    }

    pub const fn optional(name: &'static str, ty: Type) -> Self {
        Self { name, ty, is_optional: true }
    }
}

/// How to print and parse an operation's packed immediate.
pub(crate) struct ImmediateText {
    pub write: fn(u32, &mut dyn fmt::Write) -> fmt::Result,
    pub parse: fn(&str) -> Option<u32>,
    pub is_valid: fn(u32) -> bool,
}

impl ImmediateText {
    pub const fn of<T: Immediate>() -> Self {
        Self {
            write: |bits, out| T::unpack(bits).write(out),
            parse: |text| T::parse(text).map(T::pack),
            is_valid: |bits| T::unpack(bits).pack() == bits,
        }
    }
}

impl Instruction {
    /// What the text form calls it.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// Every operation's name.
    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        DESCRIPTIONS.iter().map(|description| description.name)
    }

    /// What it depends on and changes.
    #[inline]
    pub const fn effect(self) -> Effect {
        EFFECTS[self as usize]
    }

    /// Whether it gives the same bits for signed and unsigned integers.
    pub(crate) fn is_signless(self) -> bool {
        self.description().traits.contains(Traits::SIGNLESS)
    }

    #[inline]
    pub(crate) const fn description(self) -> &'static Description {
        &DESCRIPTIONS[self as usize]
    }

    /// For each operation, whether it is among `members`.
    pub(crate) const fn table(members: &[Self]) -> [bool; Self::COUNT] {
        let (mut table, mut index) = ([false; Self::COUNT], 0);
        while index < members.len() {
            table[members[index] as usize] = true;
            index += 1;
        }
        table
    }
}
