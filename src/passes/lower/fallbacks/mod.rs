//! What a program does in place of a feature that the host lacks. `docs/hosts.md` has the table.

pub(super) mod clip_distances;
mod draw_bases;
mod dropped;
mod stores;
#[cfg(test)]
mod tests;

use super::memory::MemoryPasses;
use crate::environment::Recorder;
use crate::ir::{Builder, Rebuilder};
use crate::model::profile::Profile;
use crate::{Features, Result, Stage};

/// The features that have a fallback here.
const OPTIONAL: Features = Features::CLIP_DISTANCE
    .union(Features::CULL_DISTANCE)
    .union(Features::MULTI_VIEWPORT)
    .union(Features::VERTEX_LAYER_VIEWPORT)
    .union(Features::GEOMETRY_POINT_SIZE)
    .union(Features::GEOMETRY_SHADER)
    .union(Features::POST_DEPTH_COVERAGE)
    .union(Features::DRAW_PARAMETERS)
    .union(Features::VERTEX_STORES);

#[inline]
pub(super) fn may_be_needed(profile: &Profile<'_>) -> bool {
    !profile.host.has(OPTIONAL)
}

/// Runs once the program's stage is the host's. Returns whether its nodes changed.
pub(super) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    memory: &mut MemoryPasses,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<bool> {
    let (stage, mut has_changed) = (builder.program.stage(), false);
    let lacks = |feature: Features| !profile.host.has(feature);
    if stage == Stage::Compute {
        return Ok(false);
    }
    if stage == Stage::Vertex
        && lacks(Features::DRAW_PARAMETERS)
        && !builder.program.interface.has_no_bases
    {
        has_changed |= draw_bases::run(builder, rebuilder, state, profile)?;
    }
    if stage != Stage::Fragment && lacks(Features::VERTEX_STORES) {
        has_changed |= stores::drop_all(builder, rebuilder, memory)?;
    }
    if stage != Stage::Fragment && lacks(Features::CLIP_DISTANCE) {
        clip_distances::pass_on(&mut builder.program, state, profile);
    }
    let program = &mut builder.program;
    if lacks(Features::POST_DEPTH_COVERAGE)
        && std::mem::take(&mut program.interface.post_depth_coverage)
    {
        let message =
            "the host lacks post_depth_coverage, so the sample mask is from before the tests";
        program.add_warning(None, message);
    }
    Ok(dropped::run(builder, rebuilder, profile)? || has_changed)
}
