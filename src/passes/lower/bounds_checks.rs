//! Keeps accesses inside their buffers, for a target whose host does not.

use super::memory::Alignment;
use crate::ir::memory::Space;
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Value};
use crate::model::driver::Driver;
use crate::{ConstantAddress, Resource, Result};

/// Bytes from a pointer in a driver's table to its buffer's size.
const SIZE_OFFSET: u16 = 8;

/// Past a storage buffer's end, loads and atomics give 0, and nothing is written. Returns
/// whether the program changed.
pub(super) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    driver: Driver,
    alignment: u32,
) -> Result<bool> {
    // Source leaves an access past a buffer's end undefined, and has no driver to give the sizes.
    if builder.program.interface.from_source {
        return read_lengths(builder, rebuilder);
    }
    let is_checked = |node: &Node| {
        matches!(node.instruction, Instruction::Load | Instruction::Store | Instruction::Atomic)
            && node.space() == Some(Space::Storage)
    };
    if !builder.program.nodes().iter().any(is_checked) {
        return Ok(false);
    }
    let table = driver.storage_table(builder.program.stage());
    let is_in_table = |buffer: &Resource| table.slot(buffer.address()).is_some();
    let (alignment, mut has_warned) = (Alignment::new(alignment)?, false);
    let guard = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        let node = &old[value];
        let buffer = is_checked(node).then(|| ir.program.resource(node.resource())).flatten();
        let Some(buffer) = buffer else { return Ok(None) };
        if !is_in_table(buffer) {
            if !std::mem::replace(&mut has_warned, true) {
                ir.warn("the pointer is outside the driver's table, so it has no size to check");
            }
            return Ok(None);
        }
        let pointer = buffer.address();
        let words = words_in(ir, pointer, alignment);
        let is_inside = ir.ult(operands[0], words);
        let result = ir.declare(Value::ZERO);
        ir.when(is_inside, |ir| {
            if ir.is_reachable()
                && let Some(access) = ir.build_like(node, operands)
                && node.instruction != Instruction::Store
            {
                ir.set(result, access);
            }
        });
        Ok(Some(ir.release(result)))
    };
    rebuilder.rewrite(builder, |_| {}, guard)?;
    Ok(true)
}

/// Where the size is of the buffer that `pointer` points to.
fn size_after(pointer: ConstantAddress) -> ConstantAddress {
    ConstantAddress { offset: pointer.offset.saturating_add(SIZE_OFFSET) & !3, ..pointer }
}

/// The words in the binding of the buffer that `pointer` points to, rounded up.
fn words_in(ir: &mut Builder, pointer: ConstantAddress, alignment: Alignment) -> Value {
    let [largest, rounding, shift] =
        [u32::MAX - 3 - alignment.mask, 3, 2].map(|number| ir.constant(number));
    let given = ir.constant_word(size_after(pointer));
    let mut bytes = ir.umin(given, largest);
    if alignment.mask != 0 {
        let low = ir.constant_word(pointer);
        bytes = alignment.offset(ir, low, bytes);
    }
    let rounded = ir.iadd(bytes, rounding);
    ir.ushr(rounded, shift)
}

/// Metal cannot measure a buffer, so its length comes from where a driver would keep it.
fn read_lengths(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
    if !builder.program.may_contain(Instruction::StorageLength) {
        return Ok(false);
    }
    let read = |ir: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        let node = &old[value];
        let buffer = ir.program.resource(node.resource());
        let Some(&Resource { cbuf, offset, .. }) =
            buffer.filter(|_| node.instruction == Instruction::StorageLength)
        else {
            return Ok(None);
        };
        let pointer = ConstantAddress { cbuf, offset };
        let offset = size_after(pointer).offset;
        ir.warn(format!("Metal has no `length()`: put the buffer's size in bytes at {offset:#x} of constant buffer {cbuf}"));
        Ok(Some(words_in(ir, pointer, Alignment { mask: 0 })))
    };
    rebuilder.rewrite(builder, |_| {}, read).map(|()| true)
}
