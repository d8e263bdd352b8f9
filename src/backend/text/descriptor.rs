//! The names of descriptors, and reads of constant buffers, which every language writes alike.

use super::expression::Term;
use super::identifiers::Identifier;
use super::printer::{Fragment, Printer, put};
use super::shape::Lane;
use crate::backend::declared::Origin;
use crate::ir::{Instruction, Type, Value};
use crate::{ConstantAddress, ResourceKind};

/// What keeps a stage's resources apart from the other stages', where they are linked by name.
#[derive(Clone, Copy)]
pub(super) struct StagePrefix;

impl Fragment for StagePrefix {
    fn put(self, printer: &mut Printer<'_>) {
        if printer.options.is_for_opengl() && printer.labels.is_none() {
            put!(printer, printer.program.stage().abbreviation(), "_");
        }
    }
}

/// The name of the descriptor at this place in the usage.
#[derive(Clone, Copy)]
pub(super) struct DescriptorName(pub usize);

impl Fragment for DescriptorName {
    fn put(self, printer: &mut Printer<'_>) {
        if let Some(names) = printer.names {
            return put!(printer, names.descriptors[self.0]);
        }
        let role = match printer.usage.descriptors[self.0].kind {
            ResourceKind::StorageBuffer => "storage",
            ResourceKind::Image | ResourceKind::ImagePool => "image",
            _ => "tex",
        };
        put!(printer, StagePrefix, role, self.0 as u32);
    }
}

/// The sampler of the descriptor at this place, or its array of them.
#[derive(Clone, Copy)]
pub(super) struct SamplerName(pub usize);

impl Fragment for SamplerName {
    fn put(self, printer: &mut Printer<'_>) {
        match printer.usage.link(self.0).and_then(|link| link.sampler) {
            Some(origin) => put!(printer, printer.companion(origin.owner)),
            None => put!(printer, DescriptorName(self.0), "_sampler"),
        }
    }
}

impl Printer<'_> {
    /// The name in source of the block at `place`, or of its sampler.
    pub(super) fn companion(&self, place: usize) -> Option<Identifier> {
        *self.names?.companions.get(place)?
    }

    /// Whether the descriptor at `place` declares its variable, and does not use an earlier one's.
    pub(super) fn declares(&self, place: usize) -> bool {
        self.usage.owner(place) == place
    }

    /// The same for its sampler.
    pub(super) fn declares_sampler(&self, place: usize) -> bool {
        self.usage.link(place).and_then(|link| link.sampler).is_none_or(|it| it.owner == place)
    }
}

/// Picks from an array that the source declares, where the program has a descriptor for each element.
#[derive(Clone, Copy)]
pub(super) struct Element(pub Option<Origin>);

impl Element {
    pub fn of(printer: &Printer<'_>, place: usize) -> Self {
        Self(printer.usage.origin(place))
    }
}

impl Fragment for Element {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, self.0.and_then(Origin::pick).map(|element| ("[", (element, "]"))));
    }
}

/// The size of an array of descriptors: nothing for 1, and left open for 0.
#[derive(Clone, Copy)]
pub(super) struct Count(pub u32);

impl Fragment for Count {
    fn put(self, printer: &mut Printer<'_>) {
        if self.0 != 1 {
            put!(printer, "[", (self.0 > 0).then_some(self.0), "]");
        }
    }
}

pub(super) fn constant_word(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    if let Some(found) = printer.usage.field_read(printer.program, node) {
        super::fields::read(printer, value, found);
    } else if node.instruction == Instruction::ConstantWord {
        let ConstantAddress { cbuf, offset } = node.detail();
        let word = u32::from(offset) / 4;
        put!(printer, StagePrefix, "c", cbuf, "[", word / 4, "]", Lane(word));
    } else {
        let index = Term(node.inline[0], Type::U32);
        put!(printer, StagePrefix, "c", node.immediate, "[", index, " >> 2u][", index, " & 3u]");
    }
}
