//! The passes that fit a program to what its target and its host can do, in order.

mod bounds_checks;
mod emulation;
mod explicit_interface;
mod fallbacks;
mod memory;
mod patch_barriers;
mod pipeline_state;
mod precision;
mod scaling;
mod scarce_samplers;
mod soft_float;
mod source_conventions;
mod specialization;
mod stage;
mod textures;
mod unused_depth;
mod warps;

use self::emulation::Emulator;
use self::fallbacks::clip_distances;
use self::memory::MemoryPasses;
use self::pipeline_state::{PipelineState, formats};
pub(crate) use self::precision::Precision;
use self::soft_float::{Scope, SoftFloat};
use self::specialization::NamedOutput;
use self::stage::unwritten::UnwrittenOutputs;
use self::stage::{discard, interlock, legacy, vertex_indices};
use self::textures::TexturePass;
pub(crate) use self::textures::bind_early;
use self::warps::{Warps, broadcasts};
use super::optimize::Optimizer;
use crate::environment::Recorder;
use crate::ir::{Builder, Instruction};
use crate::model::profile::Profile;
use crate::{Features, Result, Stage};

/// The passes' working memory.
#[derive(Default)]
pub(crate) struct Lowerer {
    unwritten: UnwrittenOutputs,
    pipeline_state: PipelineState,
    warps: Warps,
    memory: MemoryPasses,
    textures: TexturePass,
    soft_float: SoftFloat,
    precision: Precision,
    pub emulator: Emulator,
}

impl Lowerer {
    /// Takes the builder's program from as a front end wrote it to what a back end can write. Each
    /// pass is skipped when it has no work.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        optimizer: &mut Optimizer,
        state: &mut Recorder<'_>,
        profile: &Profile<'_>,
        only_output: Option<NamedOutput<'_>>,
    ) -> Result<()> {
        let Profile { can, host, .. } = profile;
        textures::answer_sizes(builder, state, profile)?;
        self.unwritten.run(builder, &mut optimizer.rebuilder, profile)?;
        if let Some(output) = only_output {
            specialization::keep_only(&mut builder.program, output)?;
        }
        optimizer.tidy(builder)?;
        if self.pipeline_state.run(builder, &mut optimizer.rebuilder, state, profile)? {
            optimizer.tidy(builder)?;
        }
        match profile.restores_source {
            true => legacy::lower_for_source(&mut builder.program, state)?,
            false => legacy::lower(&mut builder.program, state)?,
        }
        if specialization::inline_constants(builder, &mut optimizer.rebuilder, state, profile)? {
            optimizer.tidy(builder)?;
        }

        if profile.inline {
            optimizer.inline(builder)?;
        }
        if builder.program.may_contain(Instruction::OrderingTicket) {
            optimizer.inliner.inline_all(builder, &mut optimizer.rebuilder)?;
            interlock::drop_lock(builder, &mut optimizer.rebuilder)?;
            optimizer.tidy(builder)?;
        }
        if vertex_indices::clamp(builder, &mut optimizer.rebuilder, state, profile.omits_guards)? {
            optimizer.tidy(builder)?;
        }
        // Pointers and handles are traced through values, so spills have to be gone first.
        optimizer.promote_local(builder)?;
        if TexturePass::is_needed(builder.program()) {
            self.textures.run(builder, &mut optimizer.rebuilder, state, profile)?;
            optimizer.tidy(builder)?;
        }
        if formats::run(builder, &mut optimizer.rebuilder, state)? {
            optimizer.tidy(builder)?;
        }
        if profile.scale_resolution && scaling::run(builder, &mut optimizer.rebuilder)? {
            optimizer.tidy(builder)?;
        }
        if self.memory.lower(builder, &mut optimizer.rebuilder, state.driver(), profile)? {
            optimizer.tidy(builder)?;
        }
        // Apart from the other fallbacks, since its discard may have to wait too.
        if !host.has(Features::CLIP_DISTANCE)
            && builder.program.stage() == Stage::Fragment
            && clip_distances::clip(builder, &mut optimizer.rebuilder, state, profile)?
        {
            optimizer.tidy(builder)?;
        }
        if discard::must_wait(builder.program(), profile) {
            optimizer.inliner.inline_all(builder, &mut optimizer.rebuilder)?;
            discard::defer(builder, &mut optimizer.rebuilder)?;
            optimizer.tidy(builder)?;
        }
        if self.warps.run(builder, &mut optimizer.rebuilder, profile)? {
            optimizer.tidy(builder)?;
        }
        if profile.only_broadcasts && broadcasts::run(builder, &mut optimizer.rebuilder)? {
            optimizer.tidy(builder)?;
        }
        if patch_barriers::is_needed(builder.program()) {
            patch_barriers::run(builder, &mut optimizer.rebuilder)?;
            optimizer.tidy(builder)?;
        }
        if !can.checks_bounds
            && bounds_checks::run(
                builder,
                &mut optimizer.rebuilder,
                state.driver(),
                profile.storage_alignment,
            )?
        {
            optimizer.tidy(builder)?;
        }

        // From here on the stage is the host's, which may not be the guest's.
        self.emulator.run(builder, optimizer, state, profile)?;
        if fallbacks::may_be_needed(profile)
            && fallbacks::run(builder, &mut optimizer.rebuilder, &mut self.memory, state, profile)?
        {
            optimizer.tidy(builder)?;
        }
        if can.explicit_interface
            && explicit_interface::run(builder, &mut optimizer.rebuilder, state, profile)?
        {
            optimizer.tidy(builder)?;
        }
        if !can.sample_position && stage::centre_sample(builder, &mut optimizer.rebuilder)? {
            optimizer.tidy(builder)?;
        }
        if can.mirrored_domain {
            builder.program.interface.mirror_winding();
        }
        if profile.restores_source
            && source_conventions::run(builder, &mut optimizer.rebuilder, state.driver())?
        {
            optimizer.tidy(builder)?;
        }
        if can.scarce_samplers {
            scarce_samplers::mark(&mut builder.program);
        }
        if !can.ignores_unused_depth && unused_depth::remove(&mut builder.program, host) {
            optimizer.tidy(builder)?;
        }
        // Last, so that its functions are not inlined and it sees the floats of other passes.
        if self.soft_float.run(builder, &mut optimizer.rebuilder, Scope::new(profile))? {
            optimizer.tidy(builder)?;
        }
        if can.runs_on_host && builder.program.may_contain(Instruction::KeepPrecise) {
            self.precision.run(&mut builder.program);
            optimizer.tidy(builder)?;
        }
        Ok(())
    }
}
