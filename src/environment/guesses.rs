//! Finds which of a translation's facts the environment did not give.

use super::{Recorder, Topic};
use crate::model::profile::Abilities;
use crate::{Guess, Reflection, Resource, ResourceKind, ScalarType, Stage, Varying};

/// Finds the guesses behind a finished translation.
#[derive(Default)]
pub(crate) struct GuessFinder {
    found: Vec<Guess>,
}

impl GuessFinder {
    pub fn find(
        &mut self,
        reflection: &Reflection,
        can: &Abilities,
        state: &Recorder<'_>,
    ) -> Vec<Guess> {
        self.found.clear();
        // Those about handles are added below, if the output still uses the handle.
        self.found.extend(state.log.guesses.iter().filter(|guess| {
            !matches!(guess, Guess::Texture(_) | Guess::Image(_) | Guess::ArrayLength(_))
        }));
        let environment = state.environment;
        match reflection.stage {
            Stage::Vertex if state.has_asked(Topic::VertexInput) => {
                let guess = |location| Guess::VertexInput { location };
                self.add_floats(&reflection.inputs, environment.known_vertex_inputs(), guess);
            }
            Stage::Geometry if state.has_asked(Topic::InputTopology) => {
                self.add_if(Guess::InputTopology, environment.input_topology().is_none());
            }
            Stage::Vertex | Stage::Geometry => {}
            Stage::Fragment => self.add_framebuffer(reflection, state),
            Stage::TessellationControl | Stage::TessellationEvaluation => {
                self.add_patch(reflection.stage, can, state);
            }
            Stage::Compute => self.add_if(Guess::WorkgroupSize, state.facts.guesses_workgroup_size),
        }
        self.add_handles(&reflection.resources, state);
        self.found.clone()
    }

    fn add_if(&mut self, guess: Guess, is_made: bool) {
        if is_made {
            self.found.push(guess);
        }
    }

    /// Adds the `varyings` that are floats only for want of a bit in `known`.
    fn add_floats(&mut self, varyings: &[Varying], known: u32, guess: impl Fn(u8) -> Guess) {
        for varying in varyings {
            let is_known = known.wrapping_shr(varying.location) & 1 != 0;
            let is_float = varying.scalar_type == ScalarType::Float;
            self.add_if(guess(varying.location as u8), is_float && !is_known);
        }
    }

    fn add_framebuffer(&mut self, reflection: &Reflection, state: &Recorder<'_>) {
        let environment = state.environment;
        if state.has_asked(Topic::ColorOutput) {
            // The second source for blending has the type of the first.
            let second_source = if environment.dual_source_blending() { 0b10 } else { 0 };
            let known = u32::from(environment.known_color_outputs()) | second_source;
            self.add_floats(&reflection.outputs, known, |location| Guess::ColorOutput { location });
        }
        self.add_if(Guess::ColorTargets, {
            state.has_asked(Topic::ColorTargets) && environment.color_targets().is_none()
        });
        self.add_if(Guess::SampleCount, {
            state.has_asked(Topic::SampleCount) && environment.sample_count().is_none()
        });
    }

    fn add_patch(&mut self, stage: Stage, can: &Abilities, state: &Recorder<'_>) {
        let environment = state.environment;
        self.add_if(Guess::InputPatchVertices, {
            can.explicit_interface && environment.input_patch_vertices().is_none()
        });
        self.add_if(Guess::Tessellation, {
            (can.explicit_interface || stage == Stage::TessellationEvaluation)
                && state.has_asked(Topic::Tessellation)
                && environment.tessellation().or(state.facts.tessellation).is_none()
        });
    }

    fn add_handles(&mut self, resources: &[Resource], state: &Recorder<'_>) {
        let (environment, noted) = (state.environment, &state.log.guesses);
        for resource in resources {
            let address = resource.address();
            let guess = match resource.kind {
                ResourceKind::Texture => Guess::Texture(address),
                ResourceKind::Image => Guess::Image(address),
                ResourceKind::TexturePool | ResourceKind::ImagePool => {
                    self.add_once(Guess::PoolTypes, true);
                    self.add_once(Guess::PoolSizes, environment.pool_sizes().is_none());
                    continue;
                }
                _ => continue,
            };
            let is_made = match resource.kind {
                _ if resource.handle.is_some() => noted.contains(&guess),
                ResourceKind::Texture => environment.texture(address).is_none(),
                _ => environment.image(address).is_none_or(|image| image.format.is_none()),
            };
            self.add_once(guess, is_made);
            let length = Guess::ArrayLength(address);
            self.add_once(length, noted.contains(&length));
        }
    }

    /// One handle may have several descriptors.
    fn add_once(&mut self, guess: Guess, is_made: bool) {
        self.add_if(guess, is_made && !self.found.contains(&guess));
    }
}
