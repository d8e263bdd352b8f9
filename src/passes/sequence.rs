//! The passes that a translation runs, in order. Each is skipped when it has no work.

use super::lower::memory::MemoryPasses;
use super::lower::pipeline_state::PipelineState;
use super::lower::soft_float::{Scope, SoftFloat};
use super::lower::stage::unwritten::UnwrittenOutputs;
use super::lower::stage::{self, discard, interlock, legacy, vertex_indices};
use super::lower::textures::TexturePass;
use super::lower::warps::Warps;
use super::lower::{hlsl_interface, metal, patch_barriers, source_conventions};
use super::optimize::dead_code::DeadCode;
use super::optimize::inline::Inliner;
use super::optimize::specialization;
use crate::environment::Recorder;
use crate::ir::{
    Builder, Instruction, Lowering, Optimizations, Program, Rebuilder, Verifier, copies, keep,
};
use crate::support::limits::{self, MAX_NODES};
use crate::{Options, Result, Target};

/// The passes' working memory.
#[derive(Default)]
pub(crate) struct Passes {
    rebuilder: Rebuilder,
    dead_code: DeadCode,
    unwritten: UnwrittenOutputs,
    pipeline_state: PipelineState,
    inliner: Inliner,
    warps: Warps,
    memory: MemoryPasses,
    textures: TexturePass,
    soft_float: SoftFloat,
    verifier: Verifier,
}

/// Tells the builder what to do to each node that it is given.
pub(crate) fn configure(builder: &mut Builder, options: &Options) {
    builder.optimizations =
        if options.optimize { Optimizations::all() } else { Optimizations::empty() };
    builder.lowering = match options.target {
        Target::Spirv => Lowering::SPIRV,
        Target::Glsl => Lowering::GLSL,
        Target::Hlsl => Lowering::HLSL,
        Target::Msl => Lowering::MSL,
        Target::Ir => Lowering::empty(),
    };
    builder.lowering.set(Lowering::EDGE_CASES, options.target != Target::Ir && !options.readable);
    builder.lowering.set(Lowering::NO_DIVISION, !options.host.native_division);
    builder.lowering.set(Lowering::NO_MODULO, !options.host.native_modulo);
}

impl Passes {
    /// Sends a program that was not written by this builder through it, for the builder's own passes.
    pub fn rebuild(&mut self, builder: &mut Builder) -> Result<()> {
        self.rebuilder.rewrite(builder, |_| {}, keep)
    }

    /// Takes the builder's program from as it was lifted to what a back end can write.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        state: &mut Recorder<'_>,
        options: &Options,
    ) -> Result<()> {
        self.unwritten.run(builder, &mut self.rebuilder, options.readable)?;
        if let Some(name) = &options.only_output {
            specialization::keep_only(&mut builder.program, name, &options.names)?;
        }
        self.tidy(builder, options)?;
        if self.pipeline_state.run(builder, &mut self.rebuilder, state, options)? {
            self.tidy(builder, options)?;
        }
        legacy::lower(&mut builder.program, state)?;
        if specialization::inline_constants(builder, &mut self.rebuilder, state, options)? {
            self.tidy(builder, options)?;
        }

        if options.inline && self.inliner.run(builder, &mut self.rebuilder)? {
            self.tidy(builder, options)?;
        }
        if builder.program.may_contain(Instruction::OrderingTicket) {
            self.inliner.inline_all(builder, &mut self.rebuilder)?;
            interlock::drop_lock(builder, &mut self.rebuilder)?;
            self.tidy(builder, options)?;
        }
        if vertex_indices::clamp(builder, &mut self.rebuilder, state, options.readable)? {
            self.tidy(builder, options)?;
        }
        // Pointers and handles are traced through values, so spills have to be gone first.
        if self.memory.promote_local(builder, &mut self.rebuilder)? {
            self.tidy(builder, options)?;
        }
        if TexturePass::is_needed(builder.program()) {
            self.textures.run(builder, &mut self.rebuilder, state, &options.host)?;
            self.tidy(builder, options)?;
        }
        if self.memory.lower(builder, &mut self.rebuilder, state.driver(), options)? {
            self.tidy(builder, options)?;
        }
        if discard::must_wait(builder.program(), options) {
            self.inliner.inline_all(builder, &mut self.rebuilder)?;
            discard::defer(builder, &mut self.rebuilder)?;
            self.tidy(builder, options)?;
        }
        if self.warps.run(builder, &mut self.rebuilder, options)? {
            self.tidy(builder, options)?;
        }
        if patch_barriers::is_needed(builder.program()) {
            patch_barriers::run(builder, &mut self.rebuilder)?;
            self.tidy(builder, options)?;
        }
        if options.target == Target::Hlsl
            && hlsl_interface::run(builder, &mut self.rebuilder, state, options)?
        {
            self.tidy(builder, options)?;
        }
        if matches!(options.target, Target::Hlsl | Target::Msl)
            && stage::centre_sample(builder, &mut self.rebuilder)?
        {
            self.tidy(builder, options)?;
        }
        // IR keeps the guest's winding, since it may be translated again.
        if options.target != Target::Ir && !options.is_for_opengl() {
            stage::mirror_winding(&mut builder.program.interface);
        }
        if options.writes_source()
            && source_conventions::run(builder, &mut self.rebuilder, state.driver())?
        {
            self.tidy(builder, options)?;
        }
        if options.target == Target::Msl
            && metal::run(builder, &mut self.rebuilder, state, &options.host)?
        {
            self.tidy(builder, options)?;
        }
        // Last, so that its functions are not inlined and it sees the floats of other passes.
        if self.soft_float.run(builder, &mut self.rebuilder, Scope::new(options))? {
            self.tidy(builder, options)?;
        }
        Ok(())
    }

    /// Clears up after the builder, and in debug builds checks what it made.
    fn tidy(&mut self, builder: &mut Builder, options: &Options) -> Result<()> {
        let program: &mut Program = &mut builder.program;
        limits::check(program.nodes().len(), MAX_NODES, "operations")?;
        if options.optimize {
            // Nearly all copies are dead, and this way cost no sweep.
            self.dead_code.run(program);
            copies::run(program);
        }
        if cfg!(debug_assertions) { self.verifier.verify(program) } else { Ok(()) }
    }
}
