//! Shuffles for a host on which all threads must read the same lane, as with `ARB_shader_ballot`.

use crate::Result;
use crate::ir::{Builder, Builtin, Instruction as I, Node, Program, QUAD_SIZE, Rebuilder, Value};

/// The most lanes that such a host has, since its ballot is 64 bits.
const WIDEST: u8 = 64;

/// Returns whether the program had any shuffle whose lane may differ.
#[cold]
pub(crate) fn run(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
    let shuffles = [I::SubgroupShuffle, I::QuadBroadcast, I::QuadSwapX, I::QuadSwapY];
    let program = &builder.program;
    if program.interface.from_source || !shuffles.iter().any(|&it| program.may_contain(it)) {
        return Ok(false);
    }
    let differing = |program: &Program, node: &Node| match node.instruction {
        I::SubgroupShuffle if program.constant(node.inline[1]).is_some() => None,
        instruction => shuffles.contains(&instruction).then_some(instruction),
    };
    rebuilder.replace_each(builder, differing, |ir, instruction, operands| {
        let own = ir.subgroup_lane();
        let source = match instruction {
            I::QuadSwapX => ir.with_literal(Builder::bit_xor, own, 1),
            I::QuadSwapY => ir.with_literal(Builder::bit_xor, own, 2),
            I::QuadBroadcast => {
                let first = ir.masked(own, !(QUAD_SIZE - 1));
                ir.bit_or(first, operands[1])
            }
            _ => operands[1],
        };
        Some(read_lane(ir, operands[0], source))
    })
}

/// Each lane is broadcast in turn, and a thread keeps the one that it wants.
fn read_lane(ir: &mut Builder, value: Value, source: Value) -> Value {
    let (result, counter) = (ir.declare(value), ir.declare(Value::ZERO));
    ir.begin_loop([result, counter]);
    let (lane, earlier) = (ir.get(counter), ir.get(result));
    let (offered, is_wanted) = (ir.subgroup_shuffle(WIDEST, value, lane), ir.ieq(lane, source));
    let kept = ir.select(is_wanted, offered, earlier);
    ir.set(result, kept);
    let (next, size) = (ir.offset_by(lane, 1), ir.builtin(Builtin::SubgroupSize, 0));
    let is_last = ir.uge(next, size);
    ir.break_if(is_last);
    ir.set(counter, next);
    ir.end_loop();
    ir.release(result)
}
