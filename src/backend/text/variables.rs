//! The variables of a stage. In HLSL and MSL inputs and outputs are members of structs, and memory
//! is arrays of words.

use super::descriptor::DescriptorName;
use super::expression::As;
use super::identifiers::Identifier;
use super::printer::{Fragment, Printer, put};
use super::shape::Shape;
use crate::ir::memory::Space;
use crate::ir::{Builtin, Components, Slot, Type, Value};
use crate::{Stage, Target};

/// Which way a variable of a stage goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    In,
    Out,
}

impl Direction {
    /// What the program uses on this side.
    pub fn used<'a>(self, printer: &Printer<'a>) -> &'a Components {
        if self == Self::In { &printer.usage.inputs } else { &printer.usage.outputs }
    }

    /// The name that the caller gives a slot.
    #[inline]
    pub fn name(self, printer: &Printer<'_>, slot: Slot) -> Option<Identifier> {
        let names = printer.names?;
        *if self == Self::In { &names.inputs } else { &names.outputs }.get(slot.index())?
    }

    /// Whether a slot is an array, with an element for each vertex.
    pub fn is_arrayed(self, printer: &Printer<'_>, slot: Slot) -> bool {
        match self {
            Self::In => printer.program.interface.input_is_arrayed(slot),
            Self::Out => printer.program.interface.output_is_arrayed(slot),
        }
    }

    /// The type of a slot's components.
    pub fn ty(self, printer: &Printer<'_>, slot: Slot) -> Type {
        match self {
            Self::In => printer.program.interface.input_type(slot),
            Self::Out => printer.program.interface.output_type(slot),
        }
    }

    /// The type that hosts give a whole slot. Their built-in integers are unsigned.
    pub fn shape(self, printer: &Printer<'_>, slot: Slot) -> Shape {
        match (slot, self.ty(printer, slot)) {
            (Slot::Builtin(_), Type::I32) => Shape::scalar(Type::U32),
            (_, ty) => Shape::vector(ty, slot.components()),
        }
    }

    /// The clip distances up to the last in use. Each that is declared takes part in clipping.
    pub fn clip_distances(self, printer: &Printer<'_>) -> u8 {
        let used = self.used(printer).of(Slot::Builtin(Builtin::ClipDistance));
        (u8::BITS - used.leading_zeros()) as u8
    }
}

/// The index of a vertex. No language takes a constant past the last, which means nothing on the guest.
#[derive(Clone, Copy)]
pub(super) struct Vertex(pub Direction, pub Value);

impl Fragment for Vertex {
    fn put(self, printer: &mut Printer<'_>) {
        let (Self(direction, vertex), interface) = (self, &printer.program.interface);
        let count = if direction == Direction::In {
            interface.input_vertices
        } else {
            interface.output_vertices
        };
        match printer.program.constant(vertex) {
            Some(index) => put!(printer, index.min(count.saturating_sub(1))),
            None => put!(printer, As::index(printer, vertex)),
        }
    }
}

/// The name of a slot in its struct.
#[derive(Clone, Copy)]
pub(super) struct Member(pub Direction, pub Slot);

impl Fragment for Member {
    fn put(self, printer: &mut Printer<'_>) {
        if let Some(name) = self.0.name(printer, self.1) {
            return put!(printer, name);
        }
        let is_color = self.0 == Direction::Out && printer.program.stage() == Stage::Fragment;
        match self.1 {
            Slot::Generic(location) if is_color => put!(printer, "color", location),
            Slot::Generic(location) | Slot::Patch(location) => put!(printer, "attr", location),
            Slot::Builtin(builtin) => put!(printer, builtin.shape().name),
        }
    }
}

/// The word that a load, a store or an atomic accesses.
#[derive(Clone, Copy)]
pub(super) struct Word(pub Value);

impl Fragment for Word {
    fn put(self, printer: &mut Printer<'_>) {
        let node = &printer.program[self.0];
        match (node.space(), printer.usage.resource(node.resource())) {
            (Some(Space::Shared), _) => put!(printer, "shared_memory"),
            (Some(Space::Local), _) => put!(printer, "local_memory"),
            (Some(Space::Storage), Some(place)) => put!(printer, DescriptorName(place)),
            _ => printer.refuse(self.0, "this target cannot reach memory by its address"),
        }
        put!(printer, "[", As::index(printer, printer.program.operands(self.0)[0]), "]");
    }
}

/// The declaration of shared or local memory, without its qualifier.
#[derive(Clone, Copy)]
pub(super) struct Array(pub Space);

impl Fragment for Array {
    fn put(self, printer: &mut Printer<'_>) {
        let words = printer.program.interface.memory_size(self.0).div_ceil(4).max(1);
        let name = if self.0 == Space::Shared { "shared_memory" } else { "local_memory" };
        put!(printer, "uint ", name, "[", words, "];");
    }
}

fn language(printer: &Printer<'_>) -> &'static str {
    if printer.options.target == Target::Hlsl { "HLSL" } else { "MSL" }
}

/// Refuses a built-in that the target lacks.
#[cold]
pub(super) fn refuse_builtin(printer: &mut Printer<'_>, builtin: Builtin) {
    let (language, name) = (language(printer), builtin.shape().name);
    printer.refuse(Value::NONE, format!("{language} has no built-in for `{name}`"));
}
