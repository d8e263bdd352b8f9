//! The names of descriptors, and reads of constant buffers, which every language writes alike.

use super::expression::Term;
use super::printer::{Fragment, Printer, put};
use super::shape::Lane;
use crate::ir::{Instruction, Type, Value};
use crate::{ConstantAddress, Resource, ResourceKind};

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

/// The size of a descriptor that is an array.
#[derive(Clone, Copy)]
pub(super) struct Count<'r>(pub &'r Resource);

impl Fragment for Count<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        if self.0.count != 1 {
            put!(printer, "[", (self.0.count > 0).then_some(self.0.count), "]");
        }
    }
}

pub(super) fn constant_word(printer: &mut Printer<'_>, value: Value) {
    let node = &printer.program[value];
    if node.instruction == Instruction::ConstantWord {
        let ConstantAddress { cbuf, offset } = node.detail();
        let word = u32::from(offset) / 4;
        put!(printer, StagePrefix, "c", cbuf, "[", word / 4, "]", Lane(word));
    } else {
        let index = Term(node.inline[0], Type::U32);
        put!(printer, StagePrefix, "c", node.immediate, "[", index, " >> 2u][", index, " & 3u]");
    }
}
