//! Marks the textures that need a sampler, for a target that has too few to give each one.

use crate::ir::{Instruction, Program};

/// Gives a sampler to each texture that is filtered, and to no other. Its number comes later.
pub(super) fn mark(program: &mut Program) {
    use Instruction::{Gather, LevelOfDetail, Sample, SampleGradient, SampleLevel};

    for value in program.values() {
        let node = program[value];
        let is_filtered = matches!(
            node.instruction,
            Sample | SampleLevel | SampleGradient | Gather | LevelOfDetail
        );
        let index = is_filtered.then(|| node.resource().index()).flatten();
        if let Some(texture) = index.and_then(|index| program.resources.get_mut(index)) {
            texture.sampler_binding = Some(0);
        }
    }
}
