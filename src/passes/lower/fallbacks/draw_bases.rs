//! Vertex and instance indices, on a host that does not give a shader the bases of its draw.

use crate::environment::Recorder;
use crate::ir::{Builder, Builtin, Instruction, Node, Program, Rebuilder, Type, Value};
use crate::model::profile::Profile;
use crate::{Guess, Result};

/// Each index in a draw, and the base that it counts from.
const INDICES: [[Builtin; 2]; 2] =
    [[Builtin::VertexIndex, Builtin::BaseVertex], [Builtin::InstanceIndex, Builtin::BaseInstance]];

/// Takes each base from the guest's own word, or else to be 0. Returns whether the nodes changed.
pub(super) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<bool> {
    let [inputs, _] = builder.program.attributes_in_use();
    let has_draw_index =
        inputs.has(Builtin::DrawIndex) && replace_draw_index(builder, rebuilder, state)?;
    let counts_from_zero = [!profile.can.indices_include_base, profile.instances_count_from_zero];
    let pair_of = |node: &Node| {
        let builtin = node.input_builtin()?;
        INDICES.iter().position(|pair| pair.contains(&builtin)).map(|pair| (pair, builtin))
    };
    if !INDICES.as_flattened().iter().any(|&builtin| inputs.has(builtin)) {
        return Ok(has_draw_index);
    }
    let parameters = state.draw_parameters();
    let words = [parameters.base_vertex, parameters.base_instance];
    let is_guessed = |pair: usize| {
        words[pair].is_none() && needs_base(&builder.program, INDICES[pair], counts_from_zero[pair])
    };
    if (0..INDICES.len()).any(is_guessed) {
        state.guess(Guess::DrawBases);
    }
    let replace = |ir: &mut Builder, (pair, builtin): (usize, Builtin), _: &[Value]| {
        let is_base = builtin == INDICES[pair][1];
        match words[pair] {
            None => is_base.then_some(Value::ZERO),
            Some(word) if is_base => Some(ir.constant_word(word)),
            Some(word) => counts_from_zero[pair].then(|| {
                let (index, base) =
                    (ir.input(builtin.component(0), Type::I32), ir.constant_word(word));
                ir.iadd(index, base)
            }),
        }
    };
    rebuilder.replace_each(builder, |_, node| pair_of(node), replace)
}

/// The same for the draw's number in a multiple draw.
fn replace_draw_index(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
) -> Result<bool> {
    let is_read =
        |_: &Program, node: &Node| node.input_builtin().filter(|&it| it == Builtin::DrawIndex);
    rebuilder.replace_each(builder, is_read, |ir, _, _| {
        let word = state.draw_parameters().draw_id;
        if word.is_none() {
            state.guess(Guess::DrawBases);
        }
        Some(word.map_or(Value::ZERO, |word| ir.constant_word(word)))
    })
}

/// Whether the result depends on a base that is unknown. The host's index is the guest's less its
/// base if it counts from zero, and else the guest's own. Any other use needs the base.
fn needs_base(program: &Program, [index, base]: [Builtin; 2], counts_from_zero: bool) -> bool {
    program.nodes().iter().any(|node| {
        let operands = program.operands_of(node);
        let reads =
            |wanted| operands.iter().any(|&value| program[value].input_builtin() == Some(wanted));
        let is_difference = node.instruction == Instruction::Isub && reads(index) && reads(base);
        if counts_from_zero { !is_difference && (reads(index) || reads(base)) } else { reads(base) }
    })
}
