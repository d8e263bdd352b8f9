//! What DKSH and NVN say alike of a program's stage, read and written.

use super::Shader;
use super::bytes::{Region, damaged};
use super::write::put;
use crate::{
    Result, Stage, Tessellation, TessellationDomain as Domain, TessellationOutput as Output,
    TessellationSpacing as Spacing,
};

/// By their numbers.
const STAGES: [Stage; 6] = [
    Stage::Vertex,
    Stage::Fragment,
    Stage::Geometry,
    Stage::TessellationControl,
    Stage::TessellationEvaluation,
    Stage::Compute,
];
const DOMAINS: [Domain; 3] = [Domain::Isolines, Domain::Triangles, Domain::Quads];
const SPACINGS: [Spacing; 3] = [Spacing::Equal, Spacing::FractionalOdd, Spacing::FractionalEven];
const OUTPUTS: [Output; 4] =
    [Output::Points, Output::Lines, Output::CounterClockwise, Output::Clockwise];

pub(super) fn stage_from_number(number: u32) -> Result<Stage> {
    let stage = STAGES.get(number as usize);
    stage.copied().ok_or_else(|| damaged(format!("there is no stage number {number}")))
}

pub(super) fn stage_number(stage: Stage) -> u32 {
    number_of(&STAGES, stage)
}

/// Reads the bytes that ask for early tests, post-depth coverage and per-sample shading.
pub(super) fn read_fragment_flags(
    from: Region<'_>,
    at: [usize; 3],
    to: &mut Shader<'_>,
) -> Result<()> {
    [to.early_fragment_tests, to.post_depth_coverage, to.per_sample_shading] =
        [from.flag(at[0])?, from.flag(at[1])?, from.flag(at[2])?];
    Ok(())
}

/// Reads the eight words about a compute program.
pub(super) fn read_compute_data(from: Region<'_>, at: usize, to: &mut Shader<'_>) -> Result<()> {
    let word = |index: usize| from.u32(at + index * 4);
    to.workgroup_size = [word(0)?, word(1)?, word(2)?];
    to.shared_memory_size = word(3)?;
    to.local_memory_size = word(4)?.saturating_add(word(5)?);
    to.call_stack_size = word(6)?;
    to.barrier_count = word(7)?;
    Ok(())
}

impl Shader<'_> {
    /// The words that [`read_compute_data`] reads.
    pub(super) fn compute_data(&self) -> [u32; 8] {
        let [x, y, z] = self.workgroup_size;
        let (shared, local) = (self.shared_memory_size, self.local_memory_size);
        [x, y, z, shared, local, 0, self.call_stack_size, self.barrier_count]
    }

    /// Writes the bytes that [`read_fragment_flags`] reads.
    pub(super) fn put_fragment_flags(&self, to: &mut Vec<u8>, offsets: [usize; 3]) {
        let flags = [self.early_fragment_tests, self.post_depth_coverage, self.per_sample_shading];
        for (offset, flag) in offsets.into_iter().zip(flags) {
            put(to, offset, &[flag.into()]);
        }
    }
}

pub(super) fn decode_tessellation(mode: u32) -> Result<Tessellation> {
    let field = |shift: u32| (mode >> shift & 3) as usize;
    match (DOMAINS.get(field(0)), SPACINGS.get(field(4)), OUTPUTS.get(field(8))) {
        (Some(&domain), Some(&spacing), Some(&output)) => {
            Ok(Tessellation { domain, spacing, output })
        }
        _ => Err(damaged(format!("there is no tessellation mode {mode:#x}"))),
    }
}

pub(super) fn encode_tessellation(mode: Tessellation) -> u32 {
    number_of(&DOMAINS, mode.domain)
        | number_of(&SPACINGS, mode.spacing) << 4
        | number_of(&OUTPUTS, mode.output) << 8
}

/// The index of `value` in a table that lists every value of its type.
fn number_of<T: PartialEq>(table: &[T], value: T) -> u32 {
    table.iter().take_while(|&entry| *entry != value).count() as u32
}
