//! Fits a stage's inputs and outputs to hosts, which leave undefined much that the guest defines.

pub(crate) mod discard;
pub(crate) mod interlock;
pub(crate) mod legacy;
#[cfg(test)]
mod tests;
pub(crate) mod unwritten;
pub(crate) mod vertex_indices;

use crate::ir::{Builder, Builtin, Interface, Node, Program, Rebuilder};
use crate::{Result, TessellationOutput};

/// The guest's tessellation domain has its origin at the lower left. In one that is mirrored, the
/// same triangles are wound the other way.
pub(crate) fn mirror_winding(interface: &mut Interface) {
    let output = &mut interface.tessellation.output;
    *output = match *output {
        TessellationOutput::Clockwise => TessellationOutput::CounterClockwise,
        TessellationOutput::CounterClockwise => TessellationOutput::Clockwise,
        other => other,
    };
}

/// For a target with no built-in for the sample's position: puts the sample at the pixel's centre.
/// Returns whether the program's nodes changed.
pub(crate) fn centre_sample(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
    let is_position = |node: &Node| node.input_builtin() == Some(Builtin::SamplePosition);
    let Some(first) = builder.program.nodes().iter().find(|node| is_position(node)) else {
        return Ok(false);
    };
    builder.address = first.address;
    builder.warn("the environment has no `sample_count`: a pixel is taken to have one sample");
    let centre = |_: &Program, node: &Node| is_position(node).then_some(0.5);
    rebuilder.replace_each(builder, centre, |ir, centre, _| Some(ir.float(centre)))
}
