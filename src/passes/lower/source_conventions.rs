//! Undoes a driver's conventions, so that decompiled text compiles to the same places again.

use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Node, PATCH_LOCATIONS, Program, Rebuilder, Slot,
    TexelOperands, Value,
};
use crate::model::driver::{Driver, DriverWord};
use crate::support::array_vec::ArrayVec;
use crate::{ConstantAddress, Resource, ResourceKind, Result, Stage, Warning};

/// The bits of a handle that number its texture. The rest number its sampler.
const TEXTURE_BITS: u32 = 20;
/// More than any access to a texture or an image has.
const MOST_OPERANDS: usize = 32;
/// The shift from words to bytes.
const WORD_BITS: u32 = 2;

/// Says whether it rebuilt the program.
pub(crate) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    driver: Driver,
) -> Result<bool> {
    let stage = builder.program.stage();
    if matches!(stage, Stage::TessellationControl | Stage::TessellationEvaluation) {
        renumber_patches(&mut builder.program);
    }
    let is_driver_word = |node: &Node| {
        node.instruction == Instruction::ConstantWord && driver.word(stage, node.detail()).is_some()
    };
    if builder.program.resources.iter().all(|resource| resource.count == 1)
        && !builder.program.nodes().iter().any(is_driver_word)
    {
        return Ok(false);
    }
    let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        let node = &old[value];
        Ok(match node.instruction {
            Instruction::ConstantWord => read_driver_word(ir, driver, node.detail())?,
            Instruction::Smax | Instruction::Ushr => simplify_length(ir, node, operands),
            _ => TexelOperands::of(old, node)
                .and_then(|named| index_as_source(ir, driver, node, named, operands)),
        })
    };
    rebuilder.rewrite(builder, |_| {}, rewrite)?;
    for array in builder.program.resources.iter_mut().filter(|array| array.count > 1) {
        array.count = array.count.div_ceil(words_apart(driver, stage, array));
    }
    Ok(true)
}

fn read_driver_word(
    ir: &mut Builder,
    driver: Driver,
    address: ConstantAddress,
) -> Result<Option<Value>> {
    let Some(word) = driver.word(ir.program.stage(), address) else { return Ok(None) };
    Ok(Some(match word {
        DriverWord::BaseVertex => ir.builtin(Builtin::BaseVertex, 0),
        DriverWord::BaseInstance => ir.builtin(Builtin::BaseInstance, 0),
        DriverWord::DrawIndex => ir.builtin(Builtin::DrawIndex, 0),
        DriverWord::WorkgroupCount(axis) => ir.builtin(Builtin::WorkgroupCount, axis),
        DriverWord::WorkgroupSize(axis) => {
            ir.constant(ir.program.interface.workgroup_size[usize::from(axis)])
        }
        DriverWord::StorageSize(pointer) => {
            let buffer =
                ir.program.declare_resource(Resource::new(ResourceKind::StorageBuffer, pointer))?;
            let (words, count) = (ir.storage_length(buffer), ir.constant(WORD_BITS));
            ir.shl(words, count)
        }
    }))
}

/// Compilers get a length from a size by `max(size, 0) >> 2`.
fn simplify_length(ir: &Builder, node: &Node, operands: &[Value]) -> Option<Value> {
    let (length, count) = ir.program.with_constant(operands[0], Instruction::Shl)?;
    (ir.program[length].instruction == Instruction::StorageLength && count == WORD_BITS)
        .then_some(())?;
    match (node.instruction, ir.program.constant(operands[1])?) {
        (Instruction::Smax, 0) => Some(operands[0]),
        (Instruction::Ushr, WORD_BITS) => Some(length),
        _ => None,
    }
}

/// Each word of an array of handles is an element until now, but a driver may leave gaps.
fn words_apart(driver: Driver, stage: Stage, array: &Resource) -> u32 {
    let has_handles = matches!(array.kind, ResourceKind::Texture | ResourceKind::Image);
    let is_bound = has_handles && driver.source_binding(stage, array).is_some();
    driver
        .table(stage, array.kind)
        .filter(|_| is_bound)
        .map_or(1, |table| u32::from(table.stride) / 4)
}

/// Builds an access to an array with the source's index, and one to a pool with the whole handle.
fn index_as_source(
    ir: &mut Builder,
    driver: Driver,
    node: &Node,
    named: TexelOperands,
    operands: &[Value],
) -> Option<Value> {
    let resource = ir.program.resource(node.resource()).filter(|resource| resource.count != 1)?;
    let (is_pool, step) = (resource.count == 0, words_apart(driver, ir.program.stage(), resource));
    let mut operands = ArrayVec::<Value, MOST_OPERANDS>::collect(operands.iter().copied())?;
    if !is_pool {
        operands[0] = divide(ir, operands[0], step);
    } else if named.sampler.is_some() {
        (operands[0], operands[1]) = (join_handle(ir, operands[0], operands[1]), Value::ZERO);
    }
    ir.build_like(node, &operands)
}

fn divide(ir: &mut Builder, index: Value, step: u32) -> Value {
    let clamped = ir.program.with_constant(index, Instruction::Umin);
    let mut inner = clamped.map_or(index, |(inner, _)| inner);
    // The array's start was added by the guest, and taken away again.
    if let Some((word, start)) = ir.program.with_constant(inner, Instruction::Isub) {
        let (variable, constant) = ir.program.split_constant(word);
        inner = ir.offset_by(variable, constant.wrapping_sub(start));
    }
    let element = ir.index_of(inner, step);
    clamped.map_or(element, |(_, last)| ir.clamp_index(element, (last / step).saturating_add(1)))
}

fn join_handle(ir: &mut Builder, texture: Value, sampler: Value) -> Value {
    let program = &ir.program;
    let has_sampler_of = |handle| {
        let from = |instruction| {
            program.with_constant(sampler, instruction) == Some((handle, TEXTURE_BITS))
        };
        from(Instruction::Ubfe) || from(Instruction::Ushr)
    };
    match program.with_constant(texture, Instruction::BitAnd) {
        Some((handle, mask)) if mask == (1 << TEXTURE_BITS) - 1 && has_sampler_of(handle) => handle,
        _ => {
            let count = ir.constant(TEXTURE_BITS);
            let high = ir.shl(sampler, count);
            ir.bit_or(texture, high)
        }
    }
}

/// A patch's locations count down for hosts, and up in source code.
fn renumber_patches(program: &mut Program) {
    // A patch is written by one stage and read by the other.
    let is_control = program.stage() == Stage::TessellationControl;
    let attribute = |node: &Node| match node.instruction {
        Instruction::Output | Instruction::ReadOutput if is_control => {
            Some(node.detail::<Attribute>())
        }
        Instruction::Input | Instruction::VertexInput if !is_control => Some(node.detail()),
        _ => None,
    };
    let in_source = |location: u8| (PATCH_LOCATIONS - 1).checked_sub(location);
    let (mut of_vertices, mut of_patch, mut has_spare) = (0_u32, 0_u32, false);
    for Attribute { slot, .. } in program.nodes().iter().filter_map(attribute) {
        match slot {
            Slot::Generic(location) => of_vertices |= 1 << location,
            Slot::Patch(location) => match in_source(location) {
                Some(location) => of_patch |= 1 << location,
                None => has_spare = true,
            },
            Slot::Builtin(_) => {}
        }
    }
    let mut warn =
        |message: &str| program.warnings.push(Warning { address: None, message: message.into() });
    if has_spare {
        warn(
            "the patch's words at 0x18 and 0x1c have no location, so location 30 compiles to another address",
        );
    }
    if of_vertices & of_patch != 0 {
        return warn(
            "the patch's locations are also a vertex's, so they count down from 29 and compile to other addresses",
        );
    }
    for value in program.values() {
        if let Some(Attribute { slot: Slot::Patch(location), component }) =
            attribute(&program[value])
            && let Some(location) = in_source(location)
        {
            program[value].immediate = Slot::Patch(location).component(component).pack();
        }
    }
}
