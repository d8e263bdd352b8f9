//! Fits a stage's inputs and outputs to hosts, which leave undefined much that the guest defines.

pub(crate) mod discard;
pub(crate) mod interlock;
pub(crate) mod legacy;
#[cfg(test)]
mod tests;
pub(crate) mod unwritten;
pub(crate) mod vertex_indices;

use crate::Result;
use crate::ir::{Builder, Builtin, Node, Program, Rebuilder};

/// For a target with no built-in for the sample's position: puts the sample at the pixel's centre.
/// Returns whether the program's nodes changed.
pub(crate) fn centre_sample(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
    let [inputs, _] = builder.program.attributes_in_use();
    if !inputs.has(Builtin::SamplePosition) {
        return Ok(false);
    }
    let is_position = |node: &Node| node.input_builtin() == Some(Builtin::SamplePosition);
    let first = builder.program.nodes().iter().find(|node| is_position(node));
    builder.address = first.map_or(Node::NO_ADDRESS, |first| first.address);
    builder.warn("the environment has no `sample_count`: a pixel is taken to have one sample");
    let centre = |_: &Program, node: &Node| is_position(node).then_some(0.5);
    rebuilder.replace_each(builder, centre, |ir, centre, _| Some(ir.float(centre)))
}
