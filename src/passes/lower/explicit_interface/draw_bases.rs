//! Vertex and instance indices, on a host that does not give a shader the bases of its draw.

use super::builtin_of;
use crate::environment::Recorder;
use crate::ir::{Builder, Builtin, Instruction, Node, Program, Rebuilder, Type, Value};
use crate::{Guess, Result};

/// Each index in a draw, and the base that it counts from.
const INDICES: [[Builtin; 2]; 2] =
    [[Builtin::VertexIndex, Builtin::BaseVertex], [Builtin::InstanceIndex, Builtin::BaseInstance]];

/// Takes each base from the guest's own word, or else to be 0. Returns whether the nodes changed.
pub(super) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    counts_from_zero: bool,
) -> Result<bool> {
    let program = &builder.program;
    let pair_of = |node: &Node| {
        let builtin = builtin_of(node)?;
        INDICES.iter().position(|pair| pair.contains(&builtin)).map(|pair| (pair, builtin))
    };
    if !program.nodes().iter().any(|node| pair_of(node).is_some()) {
        return Ok(false);
    }
    let parameters = state.draw_parameters();
    let words = [parameters.base_vertex, parameters.base_instance];
    let is_guessed =
        |pair: usize| words[pair].is_none() && needs_base(program, INDICES[pair], counts_from_zero);
    if (0..INDICES.len()).any(is_guessed) {
        state.guess(Guess::DrawBases);
    }
    let replace = |ir: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        let Some((pair, builtin)) = pair_of(&old[value]) else { return Ok(None) };
        let is_base = builtin == INDICES[pair][1];
        Ok(match words[pair] {
            None => is_base.then_some(Value::ZERO),
            Some(word) if is_base => Some(ir.constant_word(word)),
            Some(word) => counts_from_zero.then(|| {
                let index = ir.input(builtin.component(0), Type::I32);
                let base = ir.constant_word(word);
                ir.iadd(index, base)
            }),
        })
    };
    rebuilder.rewrite(builder, |_| {}, replace)?;
    Ok(true)
}

/// Without a base, only what the API's own index counts is right: the index less its base if that
/// counts from zero, and else the index alone.
fn needs_base(program: &Program, [index, base]: [Builtin; 2], counts_from_zero: bool) -> bool {
    program.nodes().iter().any(|node| {
        let operands = program.operands_of(node);
        let reads =
            |wanted| operands.iter().any(|&value| builtin_of(&program[value]) == Some(wanted));
        let is_difference = node.instruction == Instruction::Isub && reads(index) && reads(base);
        if counts_from_zero { !is_difference && (reads(index) || reads(base)) } else { reads(base) }
    })
}
