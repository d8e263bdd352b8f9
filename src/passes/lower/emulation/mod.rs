//! Geometry shaders, transform feedback and tessellation, for a host that lacks them.
//! `docs/emulated-stages.md` has the contract with the host.
//!
//! A translation is one [`Part`] of a shader. Either the guest's code moves to another stage, or a
//! program that goes with it takes its place. Parts agree on a buffer's layout because each derives
//! it from the same code, and stages agree because theirs is [fixed](planes).

mod assembly;
mod attributes;
mod buffers;
mod feedback;
mod fold;
mod geometry;
mod idioms;
mod outputs;
mod plan;
mod planes;
mod programs;
mod raster;
mod relay;
mod scan;
mod strips;
mod tessellation;
#[cfg(test)]
mod tests;
mod unrolling;
mod vertex;

use self::geometry::{Emitted, Layout};
use self::outputs::written_outputs;
use self::programs::Job;
use self::vertex::Shaded;
use crate::environment::{Recorder, Topic};
use crate::ir::{Builder, Capture, Instruction, Program};
use crate::model::emulation::{Emulation, Part};
use crate::model::profile::Profile;
use crate::passes::optimize::Optimizer;
use crate::{Error, ErrorKind, Features, Guess, Reflection, Resource, Result, Stage};

/// The pass's working memory, and what it has to tell the host.
#[derive(Default)]
pub(crate) struct Emulator {
    plan: Option<Box<Emulation>>,
    captures: Vec<Capture>,
    folding: fold::Workspace,
}

impl Emulator {
    /// Runs after the passes that go by the guest's stage, and before those that go by the host's.
    #[inline]
    pub fn run(
        &mut self,
        builder: &mut Builder,
        optimizer: &mut Optimizer,
        state: &mut Recorder<'_>,
        profile: &Profile<'_>,
    ) -> Result<()> {
        self.plan = None;
        let program = &builder.program;
        let is_ordinary =
            matches!(program.stage(), Stage::Vertex | Stage::Fragment | Stage::Compute)
                && matches!(profile.part, Part::Main)
                && program.captures.is_empty();
        if is_ordinary { Ok(()) } else { self.lower(builder, optimizer, state, profile) }
    }

    /// Adds the plan, if there is one, to the reflection of the finished `program`.
    #[inline]
    pub fn describe(&mut self, program: &Program, reflection: &mut Reflection) {
        if let Some(mut plan) = self.plan.take() {
            plan.tessellation =
                program.interface.is_tessellated.then_some(program.interface.tessellation);
            plan.buffers.retain_mut(|buffer| {
                let address = buffers::address(buffer.role, buffer.index);
                let is_it = |it: &Resource| (it.cbuf, it.offset) == (address.cbuf, address.offset);
                let place = reflection.resources.iter().position(is_it);
                place.map(|place| buffer.resource = place as u32).is_some()
            });
            reflection.emulation = Some(plan);
        }
    }

    #[inline(never)]
    fn lower(
        &mut self,
        builder: &mut Builder,
        optimizer: &mut Optimizer,
        state: &mut Recorder<'_>,
        profile: &Profile<'_>,
    ) -> Result<()> {
        let (stage, mut part) = (builder.program.stage(), profile.part);
        if *part == Part::Main && runs_natively(&builder.program, profile) {
            return Ok(());
        }
        optimizer.inliner.inline_all(builder, &mut optimizer.rebuilder)?;
        self.captures.clear();
        self.captures.append(&mut builder.program.captures);
        let mut plan = Emulation { part: part.clone(), ..Emulation::default() };
        let (rebuilder, captures) = (&mut optimizer.rebuilder, self.captures.as_slice());
        let mut job = Job { builder, rebuilder, plan: &mut plan, captures };
        let mut is_native = false;
        match (stage, part) {
            (Stage::Vertex | Stage::TessellationEvaluation, Part::Fold(work)) => {
                fold::apply(&mut job, work)?;
                (is_native, part) = (runs_natively(&job.builder.program, profile), &Part::Main);
            }
            (Stage::Fragment, &Part::Relay(location)) => {
                relay::receive(&mut job, location)?;
                is_native = true;
            }
            _ => {}
        }
        if !is_native {
            job.plan.make_room();
            note_guesses(&job.builder.program, state);
            if matches!(stage, Stage::Geometry | Stage::TessellationEvaluation) {
                relay::send(&mut job, state, profile)?;
            }
            let may_fold = !has_stage(Features::GEOMETRY_SHADER, profile) && captures.is_empty();
            let work = (may_fold && (stage, part) == (Stage::Geometry, &Part::Main))
                .then(|| {
                    fold::find(&job.builder.program, &job.plan.fragment_part, &mut self.folding)
                })
                .flatten();
            write_part(&mut job, part, profile)?;
            if let Some(work) = work {
                plan.steps.clear();
                plan.previous_part = Part::Fold(work);
            }
            self.plan = Some(Box::new(plan));
        }
        optimizer.tidy(builder)
    }
}

fn write_part(job: &mut Job<'_>, part: &Part, profile: &Profile<'_>) -> Result<()> {
    let program = &job.builder.program;
    let (stage, outputs, captures) = (program.stage(), written_outputs(program), job.captures);
    match (stage, part) {
        (Stage::Vertex, Part::Main | Part::Kernel) => vertex::kernel(job, &outputs),
        (Stage::Vertex, Part::Strips) => strips::find(job),
        (Stage::Vertex, Part::Count | Part::Capture | Part::Draw) if !captures.is_empty() => {
            raster::follow(job, part, &outputs, |ir, plan| Shaded::open(ir, plan, &outputs))
        }
        (Stage::Geometry, Part::Main | Part::Kernel) => {
            geometry::kernel(job, &Layout::new(&program.interface, &outputs, captures), &outputs)
        }
        (Stage::Geometry, Part::Count | Part::Capture | Part::Draw)
            if *part == Part::Draw || !captures.is_empty() =>
        {
            let layout = Layout::new(&program.interface, &outputs, captures);
            raster::follow(job, part, &outputs, |ir, plan| Emitted::open(ir, plan, &layout))
        }
        (Stage::TessellationControl, Part::Main | Part::Kernel) => {
            tessellation::control(job, &outputs)
        }
        (Stage::TessellationEvaluation, _) if !captures.is_empty() => Err(Error::unsupported(
            "what a tessellator makes can be captured only with the host's own tessellation and transform feedback",
        )),
        (Stage::TessellationEvaluation, Part::Kernel) => Err(Error::unsupported(
            "what a tessellator makes cannot feed a geometry shader that runs as compute",
        )),
        (Stage::TessellationEvaluation, Part::Factors) => tessellation::factors(job),
        (Stage::TessellationEvaluation, Part::Main) => {
            tessellation::evaluation(job, !has_stage(Features::GEOMETRY_SHADER, profile))
        }
        _ => {
            let message = format!("this {stage} shader has no part `{}`", part.name());
            Err(Error::new(ErrorKind::Environment, message))
        }
    }
}

fn has_stage(stage: Features, profile: &Profile<'_>) -> bool {
    profile.can.primitive_stages && profile.host.has(stage)
}

/// Whether the host has the program's stage, its streams and its captures.
fn runs_natively(program: &Program, profile: &Profile<'_>) -> bool {
    let can_capture =
        profile.can.transform_feedback && profile.host.has(Features::TRANSFORM_FEEDBACK);
    let uses_streams = || {
        program.captures.iter().any(|capture| capture.stream != 0)
            || program.nodes().iter().any(|node| {
                matches!(node.instruction, Instruction::EmitVertex | Instruction::EndPrimitive)
                    && node.immediate != 0
            })
    };
    (can_capture || program.captures.is_empty())
        && match program.stage() {
            Stage::Geometry => {
                has_stage(Features::GEOMETRY_SHADER, profile)
                    && (profile.host.has(Features::GEOMETRY_STREAMS) || !uses_streams())
            }
            Stage::TessellationControl | Stage::TessellationEvaluation => {
                has_stage(Features::TESSELLATION_SHADER, profile)
            }
            _ => true,
        }
}

/// Guesses are otherwise found by the stage, which is about to change.
fn note_guesses(program: &Program, state: &mut Recorder<'_>) {
    match program.stage() {
        _ if program.interface.from_source => {}
        Stage::Geometry
            if state.has_asked(Topic::InputTopology) && state.input_topology().is_none() =>
        {
            state.guess(Guess::InputTopology);
        }
        Stage::TessellationEvaluation
            if state.has_asked(Topic::Tessellation) && state.tessellation().is_none() =>
        {
            state.guess(Guess::Tessellation);
        }
        _ => {}
    }
}
