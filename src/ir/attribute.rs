//! The names of a stage's inputs and outputs.

use std::fmt;

use super::generated::builtin::SHAPES;
use super::immediates::Immediate;
use super::{Builder, Builtin, Type, Value};
use crate::Stages;

/// The number of generic locations, and of per-patch ones.
pub(crate) const LOCATIONS: usize = 32;
/// As many per-patch vectors as every host has.
pub(crate) const PATCH_LOCATIONS: u8 = 30;

/// An input or output variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// Four components at a location: a vertex attribute, a varying or a colour target.
    Generic(u8),
    /// Four components that a whole patch shares.
    Patch(u8),
    Builtin(Builtin),
}

/// One component of an input or output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attribute {
    pub slot: Slot,
    pub component: u8,
}

/// A built-in's entry in the spec.
pub(crate) struct BuiltinShape {
    pub name: &'static str,
    pub ty: Type,
    pub components: u8,
    /// Its components form an array, not a vector.
    pub is_array: bool,
    pub per_vertex: bool,
    pub per_patch: bool,
    /// The stages that can read it, and those that can write it.
    pub input: Stages,
    pub output: Stages,
}

impl Builtin {
    pub(crate) fn shape(self) -> &'static BuiltinShape {
        &SHAPES[self as usize]
    }

    pub(crate) fn component(self, component: u8) -> Attribute {
        Attribute { slot: Slot::Builtin(self), component }
    }
}

impl Builder {
    /// One component of a built-in input.
    pub(crate) fn builtin(&mut self, builtin: Builtin, component: u8) -> Value {
        self.input(builtin.component(component), builtin.shape().ty)
    }
}

impl Slot {
    /// One more than the largest [`index`](Self::index).
    pub const COUNT: usize = 2 * LOCATIONS + Builtin::COUNT;

    /// A dense number, for tables.
    pub fn index(self) -> usize {
        match self {
            Self::Generic(location) => usize::from(location) % LOCATIONS,
            Self::Patch(location) => LOCATIONS + usize::from(location) % LOCATIONS,
            Self::Builtin(builtin) => 2 * LOCATIONS + builtin as usize,
        }
    }

    pub fn from_index(index: usize) -> Self {
        match index / LOCATIONS {
            0 => Self::Generic(index as u8),
            1 => Self::Patch((index - LOCATIONS) as u8),
            _ => Self::Builtin(Builtin::ALL[(index - 2 * LOCATIONS) % Builtin::COUNT]),
        }
    }

    pub fn components(self) -> u8 {
        match self {
            Self::Generic(_) | Self::Patch(_) => 4,
            Self::Builtin(builtin) => builtin.shape().components,
        }
    }

    /// Whether each vertex of a primitive or patch has its own.
    pub fn is_per_vertex(self) -> bool {
        match self {
            Self::Generic(_) => true,
            Self::Patch(_) => false,
            Self::Builtin(builtin) => builtin.shape().per_vertex,
        }
    }

    /// Whether a whole patch has one.
    pub fn is_per_patch(self) -> bool {
        match self {
            Self::Generic(_) => false,
            Self::Patch(_) => true,
            Self::Builtin(builtin) => builtin.shape().per_patch,
        }
    }

    pub fn component(self, component: u8) -> Attribute {
        Attribute { slot: self, component }
    }
}

/// An [`Attribute`] as an immediate holds it, for tables that go by [`Slot::index`].
#[derive(Clone, Copy)]
pub(crate) struct PackedAttribute(pub u32);

impl PackedAttribute {
    /// A table of this length needs no bounds check.
    pub const SLOTS: usize = Slot::COUNT.next_power_of_two();

    #[inline(always)]
    pub fn slot(self) -> usize {
        (self.0 >> 3) as usize % Self::SLOTS
    }

    #[inline(always)]
    pub fn component(self) -> u8 {
        self.0 as u8 & 7
    }
}

impl Immediate for Attribute {
    const BITS: u32 = 11;

    fn pack(self) -> u32 {
        (self.slot.index() as u32) << 3 | u32::from(self.component & 7)
    }

    fn unpack(bits: u32) -> Self {
        Self { slot: Slot::from_index(bits as usize >> 3), component: bits as u8 & 7 }
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        match self.slot {
            Slot::Generic(location) => write!(out, "generic{location}")?,
            Slot::Patch(location) => write!(out, "patch{location}")?,
            Slot::Builtin(builtin) => out.write_str(builtin.shape().name)?,
        }
        if self.slot.components() > 1 { write!(out, ".{}", self.component) } else { Ok(()) }
    }

    fn parse(text: &str) -> Option<Self> {
        let (name, component) = text.split_once('.').unwrap_or((text, "0"));
        let location = |prefix: &str| {
            let location: u8 = name.strip_prefix(prefix)?.parse().ok()?;
            (usize::from(location) < LOCATIONS).then_some(location)
        };
        let builtin = || Builtin::ALL.into_iter().find(|builtin| builtin.shape().name == name);
        let slot = (location("generic").map(Slot::Generic))
            .or_else(|| location("patch").map(Slot::Patch))
            .or_else(|| builtin().map(Slot::Builtin))?;
        let component: u8 = component.parse().ok()?;
        (component < slot.components()).then_some(Self { slot, component })
    }
}
