//! Does for Metal what other hosts do themselves: ignores a depth that goes nowhere, and keeps
//! accesses inside their buffers.

use crate::environment::Recorder;
use crate::ir::memory::Space;
use crate::ir::{Builder, Builtin, Instruction, Node, Program, Rebuilder, Value};
use crate::{ConstantAddress, Host, Resource, Result, Stage};

/// Bytes from a pointer in a driver's table to its buffer's size.
const SIZE_OFFSET: u16 = 8;

/// Returns whether the program's nodes changed.
pub(crate) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &Recorder<'_>,
    host: &Host,
) -> Result<bool> {
    let program = &mut builder.program;
    mark_samplers(program);
    let has_dropped = drop_unused_depth(program, host);
    // Source leaves an access past a buffer's end undefined, and has no driver to give the sizes.
    let has_changed = match builder.program.interface.from_source {
        true => read_lengths(builder, rebuilder)?,
        false => check_bounds(builder, rebuilder, state)?,
    };
    Ok(has_changed || has_dropped)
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
        let offset = offset.saturating_add(SIZE_OFFSET) & !3;
        ir.warn(format!("Metal has no `length()`: put the buffer's size in bytes at {offset:#x} of constant buffer {cbuf}"));
        Ok(Some(words_in(ir, ConstantAddress { cbuf, offset })))
    };
    rebuilder.rewrite(builder, |_| {}, read).map(|()| true)
}

/// Removes the writes of a depth that nothing would use, and says whether there were any.
pub(crate) fn drop_unused_depth(program: &mut Program, host: &Host) -> bool {
    let interface = &program.interface;
    let is_early = interface.early_fragment_tests || interface.post_depth_coverage;
    if interface.stage != Stage::Fragment || host.depth_output && !is_early {
        return false;
    }
    let (depth, mut has_dropped) = (Builtin::FragDepth.component(0), false);
    for value in program.values() {
        let node = &mut program[value];
        if node.instruction == Instruction::Output && depth == node.detail() {
            (*node, has_dropped) = (Node::NOP, true);
        }
    }
    has_dropped
}

/// Samplers are scarce, so only a texture that is filtered has one. Its number comes later.
fn mark_samplers(program: &mut Program) {
    use Instruction::{Gather, LevelOfDetail, Sample, SampleGradient, SampleLevel};

    for value in program.values() {
        let node = program[value];
        if matches!(
            node.instruction,
            Sample | SampleLevel | SampleGradient | Gather | LevelOfDetail
        ) && let Some(texture) =
            node.resource().index().and_then(|index| program.resources.get_mut(index))
        {
            texture.sampler_binding = Some(0);
        }
    }
}

/// Past a storage buffer's end, loads and atomics give 0, and nothing is written.
fn check_bounds(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &Recorder<'_>,
) -> Result<bool> {
    let is_checked = |node: &Node| {
        matches!(node.instruction, Instruction::Load | Instruction::Store | Instruction::Atomic)
            && node.space() == Some(Space::Storage)
    };
    if !builder.program.nodes().iter().any(is_checked) {
        return Ok(false);
    }
    let table = state.driver().storage_table(builder.program.stage());
    let is_in_table = |buffer: &Resource| {
        table.slot(ConstantAddress { cbuf: buffer.cbuf, offset: buffer.offset }).is_some()
    };
    let mut has_warned = false;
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
        let size = ConstantAddress { cbuf: buffer.cbuf, offset: buffer.offset + SIZE_OFFSET };
        let words = words_in(ir, size);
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

/// The words of a buffer whose size in bytes is at `size`, rounded up.
fn words_in(ir: &mut Builder, size: ConstantAddress) -> Value {
    let [largest, rounding, shift] = [u32::MAX - 3, 3, 2].map(|number| ir.constant(number));
    let given = ir.constant_word(size);
    let bytes = ir.umin(given, largest);
    let rounded = ir.iadd(bytes, rounding);
    ir.ushr(rounded, shift)
}
