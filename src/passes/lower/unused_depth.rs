//! For a target that refuses a fragment's depth where no test uses it.

use crate::ir::{Builtin, Instruction, Node, Program};
use crate::{Host, Stage};

/// Removes the writes of a depth that nothing would use, and says whether there were any.
pub(super) fn remove(program: &mut Program, host: &Host) -> bool {
    let interface = &program.interface;
    let is_early = interface.early_fragment_tests || interface.post_depth_coverage;
    if interface.stage != Stage::Fragment || host.depth_output && !is_early {
        return false;
    }
    let (depth, mut has_dropped) = (Builtin::FragDepth.component(0), false);
    for value in program.values() {
        let node = &mut program[value];
        if node.instruction == Instruction::Output && depth == node.detail() {
            (*node, has_dropped) = (Node::NOP, true);
        }
    }
    has_dropped
}
