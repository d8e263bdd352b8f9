//! Holds each index of a vertex within its primitive or patch. Past it, hosts are undefined.

use crate::environment::Recorder;
use crate::ir::{Builder, Builtin, Instruction, Node, Program, Rebuilder, Value};
use crate::{Result, Stage};

/// Returns whether the program's nodes changed. Readable code has only its constants held, which
/// no language takes past the end.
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
    // The count of vertices that the index in `node` may pass.
    let passed = |program: &Program, node: &Node| {
        let count = match node.instruction {
            Instruction::VertexInput => inputs.max(1),
            Instruction::ReadOutput if node.inline[0].is_some() => outputs.max(1),
            _ => return None,
        };
        let index = &program[node.inline[0]];
        let is_own = program.stage() == Stage::TessellationControl
            && index.instruction == Instruction::Input
            && Builtin::InvocationId.component(0) == index.detail();
        let greatest = match program.constant(node.inline[0]) {
            None if omits_guards => 0,
            None if is_own => outputs.saturating_sub(1),
            _ => program.bounds(node.inline[0]).1,
        };
        (greatest >= count).then_some(count)
    };
    if program.nodes().iter().all(|node| passed(program, node).is_none()) {
        return Ok(false);
    }
    let hold = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        let node = &old[value];
        Ok(passed(old, node).and_then(|count| {
            let index = match ir.program.constant(operands[0]) {
                Some(_) => ir.constant(count - 1),
                None => ir.clamp_index(operands[0], count),
            };
            ir.build_like(node, &[index])
        }))
    };
    rebuilder.rewrite(builder, |_| {}, hold).map(|()| true)
}
