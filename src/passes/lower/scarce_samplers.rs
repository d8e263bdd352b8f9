//! For a target that has few samplers.

use crate::ir::{Instruction, Program};

/// Gives a sampler to each texture that is filtered, and to no other. Its number comes later.
pub(super) fn mark(program: &mut Program) {
    use Instruction::{Gather, LevelOfDetail, Sample, SampleGradient, SampleLevel};

    for value in program.values() {
        let node = program[value];
        if matches!(
            node.instruction,
            Sample | SampleLevel | SampleGradient | Gather | LevelOfDetail
        ) && let Some(texture) =
            node.resource().index().and_then(|index| program.resources.get_mut(index))
        {
            texture.sampler_binding = Some(0);
        }
    }
}
