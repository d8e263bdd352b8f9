//! Undoes a driver's conventions, so that decompiled text compiles to the same places again.

use crate::ir::attribute_map::PATCH_SPARE;
use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Node, PATCH_LOCATIONS, Program, Rebuilder, Slot,
    TexelOperands, Value,
};
use crate::model::driver::{Driver, DriverWord};
use crate::model::driver::{TEXTURE_BITS, TEXTURE_MASK};
use crate::support::array_vec::ArrayVec;
use crate::{Resource, ResourceKind, Result, Stage};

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
    let is_formatted = |it: &Resource| it.kind == ResourceKind::ImagePool && it.format.is_some();
    if builder.program.resources.iter().any(is_formatted) {
        let message = "a bindless image has no format here, so it is read and written in its own";
        builder.program.add_warning(None, message);
    }
    let driver_word = |node: &Node| driver.word(stage, node.detail_if(Instruction::ConstantWord)?);
    if builder.program.resources.iter().all(|resource| resource.count == 1)
        && builder.program.nodes().iter().all(|node| driver_word(node).is_none())
    {
        return Ok(false);
    }
    let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        let node = &old[value];
        Ok(match node.instruction {
            Instruction::ConstantWord => {
                driver_word(node).map(|word| read(ir, word)).transpose()?
            }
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

/// What the source code read, where the guest reads a word of the driver's.
fn read(ir: &mut Builder, word: DriverWord) -> Result<Value> {
    Ok(match word {
        DriverWord::BaseVertex => ir.builtin(Builtin::BaseVertex, 0),
        DriverWord::BaseInstance => ir.builtin(Builtin::BaseInstance, 0),
        DriverWord::DrawIndex => ir.builtin(Builtin::DrawIndex, 0),
        DriverWord::WorkgroupCount(axis) => ir.builtin(Builtin::WorkgroupCount, axis),
        DriverWord::StorageSize(pointer) => {
            let buffer =
                ir.program.declare_resource(Resource::new(ResourceKind::StorageBuffer, pointer))?;
            let words = ir.storage_length(buffer);
            ir.shl_by(words, WORD_BITS)
        }
    })
}

/// Compilers get a length from a size by `max(size, 0) >> 2`.
fn simplify_length(ir: &Builder, node: &Node, operands: &[Value]) -> Option<Value> {
    let (length, count) = ir.program.with_constant(operands[0], Instruction::Shl)?;
    if ir.program[length].instruction != Instruction::StorageLength || count != WORD_BITS {
        return None;
    }
    match (node.instruction, ir.program.constant(operands[1])?) {
        (Instruction::Smax, 0) => Some(operands[0]),
        (Instruction::Ushr, WORD_BITS) => Some(length),
        _ => None,
    }
}

/// The words from one handle of an array to the next. Earlier passes count each word as an element.
fn words_apart(driver: Driver, stage: Stage, array: &Resource) -> u32 {
    let has_handles = matches!(array.kind, ResourceKind::Texture | ResourceKind::Image);
    let first = array.address();
    if has_handles { u32::from(driver.stride_at(stage, array.kind, first)) / 4 } else { 1 }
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
        Some((handle, mask)) if mask == TEXTURE_MASK && has_sampler_of(handle) => handle,
        _ => {
            let high = ir.shl_by(sampler, TEXTURE_BITS);
            ir.bit_or(texture, high)
        }
    }
}

/// A patch's locations count down for hosts, and up in source code, unless vertices have those.
fn renumber_patches(program: &mut Program) {
    // A patch is written by one stage and read by the other.
    let is_control = program.stage() == Stage::TessellationControl;
    let attribute = |node: &Node| match node.instruction {
        Instruction::Output | Instruction::ReadOutput if is_control => Some(node.detail()),
        Instruction::Input | Instruction::VertexInput if !is_control => Some(node.detail()),
        _ => None,
    };
    let in_source = |location: u8| (PATCH_LOCATIONS - 1).checked_sub(location);
    let (mut of_vertices, mut of_patch) = (0_u32, 0_u32);
    for Attribute { slot, .. } in program.nodes().iter().filter_map(attribute) {
        match slot {
            Slot::Generic(location) => of_vertices |= 1 << location,
            Slot::Patch(location) => of_patch |= in_source(location).map_or(0, |it| 1 << it),
            Slot::Builtin(_) => {}
        }
    }
    let counts_down = of_vertices & of_patch != 0;
    program.interface.patches_count_down = counts_down;
    for value in program.values() {
        let Some(Attribute { slot: slot @ Slot::Patch(location), component }) =
            attribute(&program[value])
        else {
            continue;
        };
        let new = match in_source(location) {
            Some(_) if counts_down => continue,
            Some(location) => Slot::Patch(location).component(component),
            // The two spare words end a vector, and are a variable of their own.
            None => slot.component(component.saturating_sub((PATCH_SPARE / 4 % 4) as u8)),
        };
        program[value].immediate = new.pack();
    }
}
