//! Drops a fragment's depth where no test uses it, for a target that would refuse it.

use crate::ir::{Builtin, Instruction, Program};
use crate::{Host, Stage};

/// Removes the writes of a depth that nothing would use, and says whether there were any.
pub(super) fn remove(program: &mut Program, host: &Host) -> bool {
    let interface = &program.interface;
    let is_early = interface.early_fragment_tests || interface.post_depth_coverage;
    if interface.stage != Stage::Fragment || host.depth_output && !is_early {
        return false;
    }
    let depth = Builtin::FragDepth.component(0);
    program.remove_nodes(|node| node.detail_if(Instruction::Output) == Some(depth))
}
