//! Writes to buffers and images, in a stage where the host has none.

use crate::Result;
use crate::ir::memory::Space;
use crate::ir::{Builder, Effect, Instruction, Node, Program, Rebuilder, Type, Value};
use crate::passes::lower::memory::MemoryPasses;

/// Drops the stores, and leaves each atomic just its load. Returns whether there were any.
pub(super) fn drop_all(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    memory: &mut MemoryPasses,
) -> Result<bool> {
    let is_write = |node: &&Node| {
        let is_in_buffer = matches!(node.space(), Some(Space::Storage | Space::Global));
        is_in_buffer && node.instruction.effect() == Effect::Writes
            || matches!(node.instruction, Instruction::ImageStore | Instruction::ImageAtomic)
    };
    let program = &mut builder.program;
    let Some(first) = program.nodes().iter().find(is_write) else { return Ok(false) };
    let message = "the host lacks vertex_stores, so stores are dropped and atomics only load";
    program.add_warning(first.address(), message);

    program.remove_nodes(|node| node.instruction == Instruction::ImageStore);
    let atomic = |_: &Program, node: &Node| {
        (node.instruction == Instruction::ImageAtomic).then(|| node.resource())
    };
    rebuilder.replace_each(builder, atomic, |ir, image, operands| {
        let &[index, x, y, z, layer, sample]: &[Value; 6] = operands.first_chunk()?;
        let ty = Type::from(ir.program.resource(image)?.texture_type?.scalar_type);
        let texel = ir.image_load(image, index, x, y, z, layer, sample);
        Some(ir.extract(0, ty, texel))
    })?;
    memory.drop_writes(builder, rebuilder).map(|()| true)
}
