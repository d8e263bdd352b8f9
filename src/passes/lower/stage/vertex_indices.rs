//! Holds each index of a vertex within its primitive or patch. Past it, hosts are undefined.

use crate::environment::Recorder;
use crate::ir::{Builder, Builtin, Instruction, Node, Program, Rebuilder};
use crate::{Result, Stage};

/// Returns whether the program's nodes changed. Code that omits guards has only constant indices
/// clamped, since a constant past the end does not compile.
pub(crate) fn clamp(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    omits_guards: bool,
) -> Result<bool> {
    let program = &builder.program;
    let (mut inputs, outputs) =
        (program.interface.input_vertices, program.interface.output_vertices);
    match program.stage() {
        Stage::Vertex | Stage::Fragment | Stage::Compute => return Ok(false),
        Stage::Geometry => {}
        _ if !program.may_contain(Instruction::VertexInput) => {}
        _ => inputs = state.input_patch_vertices().map_or(inputs, |given| given.min(inputs)),
    }
    // `node` and its number of vertices, if its index may reach past them.
    let overrun = |program: &Program, node: &Node| {
        let count = match node.instruction {
            Instruction::VertexInput => inputs.max(1),
            Instruction::ReadOutput if node.inline[0].is_some() => outputs.max(1),
            _ => return None,
        };
        let is_own = program.stage() == Stage::TessellationControl
            && program[node.inline[0]].input_builtin() == Some(Builtin::InvocationId);
        let greatest = match program.constant(node.inline[0]) {
            None if omits_guards => 0,
            None if is_own => outputs.saturating_sub(1),
            _ => program.bounds(node.inline[0]).1,
        };
        (greatest >= count).then_some((*node, count))
    };
    rebuilder.replace_each(builder, overrun, |ir, (node, count), operands| {
        let index = match ir.program.constant(operands[0]) {
            Some(_) => ir.constant(count - 1),
            None => ir.clamp_index(operands[0], count),
        };
        ir.build_like(&node, &[index])
    })
}
