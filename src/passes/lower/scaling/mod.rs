//! Makes a texture that the host has scaled look as the guest left it. `docs/scaling.md` has the rules.
//!
//! A mask says at run time which textures those are, so every access is written for both cases.

mod grid;
#[cfg(test)]
mod tests;

use self::grid::Grid;
use crate::ir::memory::AtomicOperation;
use crate::ir::{
    Builder, ImageAtomic, Instruction as I, Node, Program, Rebuilder, TextureAccess, Value,
};
use crate::support::array_vec::ArrayVec;
use crate::{Error, ErrorKind, HostUniforms, Result};

/// The most operands of a texture operation.
const MOST_OPERANDS: usize = 14;
/// Where x is among the operands of an access by texel, and of one through a sampler. y follows it.
const TEXEL_X: usize = 1;
const SAMPLE_X: usize = 2;
/// Where a fetch has its level, and a gather the x of its offset.
const FETCH_LEVEL: usize = 5;
const GATHER_OFFSET: usize = 7;

/// Returns whether the program changed.
#[cold]
pub(super) fn run(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
    if !assign_bits(&mut builder.program)? {
        return Ok(false);
    }
    let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        Ok(scale(ir, old, &old[value], operands))
    };
    rebuilder.rewrite(builder, |_| {}, rewrite).map(|()| true)
}

/// Whether `node` counts texels, which a plain sample does not.
fn counts_texels(program: &Program, node: &Node) -> bool {
    match node.instruction {
        I::Fetch | I::ImageLoad | I::ImageStore | I::ImageAtomic => true,
        I::TextureSize | I::ImageSize => true,
        I::Gather if program.operands_of(node)[GATHER_OFFSET].is_some() => true,
        I::Sample | I::SampleLevel | I::SampleGradient | I::Gather => {
            !node.detail::<TextureAccess>().offset.is_zero()
        }
        _ => false,
    }
}

/// Gives bits of the mask to the resources whose scale matters, and returns whether there are any.
fn assign_bits(program: &mut Program) -> Result<bool> {
    // IR text may have been through this pass.
    if program.resources.iter().any(|resource| resource.scale_bit.is_some()) {
        return Ok(false);
    }
    let all = HostUniforms::scale_bits(program.stage());
    let (mut next, mut has_warned) = (all.start, false);
    for value in program.values() {
        let node = program[value];
        let Some(index) = node.resource().index().filter(|_| counts_texels(program, &node)) else {
            continue;
        };
        let resource = &mut program.resources[index];
        if resource.scale_bit.is_some() || resource.texture_type.is_none_or(|it| it.axes() < 2) {
            continue;
        }
        if resource.count == 0 {
            if !std::mem::replace(&mut has_warned, true) {
                let message = "a pool has no bits in the mask, so its entries must not be scaled";
                program.add_warning(node.address(), message);
            }
        } else if resource.count > u32::from(all.end - next) {
            let message = format!("more than {} textures and images may be scaled", all.len());
            return Err(node.blame(Error::new(ErrorKind::Limit, message)));
        } else {
            resource.scale_bit = Some(next);
            next += resource.count as u16;
        }
    }
    Ok(next != all.start)
}

/// What stands for `node`, if its result depends on a scale.
fn scale(ir: &mut Builder, old: &Program, node: &Node, operands: &[Value]) -> Option<Value> {
    if node.instruction == I::Extract {
        return extent(ir, node, operands[0]);
    }
    if matches!(node.instruction, I::TextureSize | I::ImageSize) || !counts_texels(old, node) {
        return None;
    }
    let grid = Grid::of(ir, node.resource(), operands[0])?;
    let mut operands: ArrayVec<Value, MOST_OPERANDS> = ArrayVec::take(operands.iter().copied());
    match node.instruction {
        I::ImageStore | I::ImageAtomic => return Some(write_block(ir, grid, node, &mut operands)),
        I::Fetch | I::ImageLoad => {
            let is_fetch = node.instruction == I::Fetch;
            let size = grid.size(ir, if is_fetch { operands[FETCH_LEVEL] } else { Value::NONE });
            for (axis, coordinate) in (0..2).zip(&mut operands[TEXEL_X..]) {
                *coordinate = grid.texel_to_read(ir, axis, *coordinate, size);
            }
        }
        _ => lengthen_offset(ir, grid, node, &mut operands),
    }
    ir.build_like(node, &operands)
}

/// The guest's width or height, if `extract` takes the host's out of `size`.
fn extent(ir: &mut Builder, extract: &Node, size: Value) -> Option<Value> {
    let query = ir.program[size];
    if extract.immediate >= 2 || !matches!(query.instruction, I::TextureSize | I::ImageSize) {
        return None;
    }
    let [index, level, _] = query.inline;
    let grid = Grid::of(ir, query.resource(), index)?;
    Some(grid.guest_extent(ir, extract.immediate as u8, size, level))
}

/// A sampler adds the offset in the host's texels, so the rest of it goes into the coordinates.
fn lengthen_offset(ir: &mut Builder, grid: Grid, node: &Node, operands: &mut [Value]) {
    let (fixed, size) = (node.detail::<TextureAccess>().offset.0, grid.size(ir, Value::ZERO));
    for axis in 0..2 {
        let offset = match operands.get(GATHER_OFFSET + axis) {
            Some(&offset) if node.instruction == I::Gather && offset.is_some() => {
                ir.i32_to_f32(offset)
            }
            _ if fixed[axis] == 0 => continue,
            _ => ir.float(fixed[axis].into()),
        };
        let rest = grid.rest_of_offset(ir, axis as u8, offset, size);
        operands[SAMPLE_X + axis] = ir.fadd(operands[SAMPLE_X + axis], rest);
    }
}

/// Repeats a store or an atomic for each of the host's texels that this thread stands for. An
/// atomic gives what the first held.
fn write_block(ir: &mut Builder, grid: Grid, node: &Node, operands: &mut [Value]) -> Value {
    let atomic = node.detail_if::<ImageAtomic>(I::ImageAtomic);
    if atomic.is_some_and(|atomic| atomic.operation == AtomicOperation::CompareExchange) {
        ir.warn("in a scaled image, threads that race here may leave a texel's copies unequal");
    }
    let size = grid.size(ir, Value::NONE);
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        grid.texels_to_write(
            ir,
            axis,
            operands[TEXEL_X + usize::from(axis)],
            size,
            atomic.is_some(),
        )
    });
    let (result, row) = (ir.declare(Value::ZERO), ir.declare(top));
    ir.begin_loop([result, row]);
    let y = ir.get(row);
    let is_below = ir.sge(y, bottom);
    ir.break_if(is_below);

    let column = ir.declare(left);
    ir.begin_loop([result, column]);
    let x = ir.get(column);
    let is_beyond = ir.sge(x, right);
    ir.break_if(is_beyond);
    operands[TEXEL_X..][..2].copy_from_slice(&[x, y]);
    if ir.is_reachable()
        && let Some(held) = ir.build_like(node, operands).filter(|_| atomic.is_some())
    {
        let (is_left, is_top, earlier) = (ir.ieq(x, left), ir.ieq(y, top), ir.get(result));
        let is_first = ir.and(is_left, is_top);
        let kept = ir.select(is_first, held, earlier);
        ir.set(result, kept);
    }
    let next = ir.offset_by(x, 1);
    ir.set(column, next);
    ir.end_loop();
    ir.release(column);

    let next = ir.offset_by(y, 1);
    ir.set(row, next);
    ir.end_loop();
    ir.release(result)
}
