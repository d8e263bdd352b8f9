//! What a translation assumed, because only the caller can know it and did not say.

use std::fmt;

use crate::environment::{Recorder, Topic};
use crate::{
    ConstantAddress, Reflection, Resource, ResourceKind, ScalarType, Stage, Target, Varying,
};

/// A fact that only the caller can know, which a translation had to assume. If the assumption is
/// wrong, so is the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Guess {
    /// The type of the texture whose handle is here. Its [`Resource`] has what was assumed.
    Texture(ConstantAddress),
    /// The type or the format of the image whose handle is here. Likewise.
    Image(ConstantAddress),
    /// Where the array of handles that starts here ends. A larger index reads its last element.
    ArrayLength(ConstantAddress),
    /// That the entries of a pool have the type that its [`Resource`] has.
    PoolTypes,
    /// That every handle which indexes a pool lies within what the host binds.
    PoolSizes,
    /// That a vertex attribute holds floats.
    VertexInput {
        /// The attribute's number.
        location: u8,
    },
    /// That a colour target holds floats.
    ColorOutput {
        /// The target's number.
        location: u8,
    },
    /// Which colour targets are bound.
    ColorTargets,
    /// That a pixel has one sample.
    SampleCount,
    /// That a geometry shader receives triangles, or else the least that has the vertices it reads.
    InputTopology,
    /// That an input patch has 32 vertices.
    InputPatchVertices,
    /// That the tessellator makes triangles with equal spacing.
    Tessellation,
    /// That a workgroup has one thread.
    WorkgroupSize,
    /// HLSL without `draw_parameters`: that a draw starts at vertex and instance 0.
    DrawBases,
    /// Direct3D: that the previous stage writes just what this one reads.
    PreviousStageOutputs,
    /// Direct3D: that no point wider than a pixel is drawn, since none can be.
    PointSize,
}

impl fmt::Display for Guess {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Texture(_) => "texture types",
            Self::Image(_) => "image types",
            Self::ArrayLength(_) => "the lengths of arrays of handles",
            Self::PoolTypes => "the types of pooled textures",
            Self::PoolSizes => "the sizes of pools",
            Self::VertexInput { .. } => "vertex input types",
            Self::ColorOutput { .. } => "colour target types",
            Self::ColorTargets => "which colour targets are bound",
            Self::SampleCount => "the sample count",
            Self::InputTopology => "the input topology",
            Self::InputPatchVertices => "the size of the input patch",
            Self::Tessellation => "the tessellator's mode",
            Self::WorkgroupSize => "the workgroup size",
            Self::DrawBases => "where draws start",
            Self::PreviousStageOutputs => "the previous stage's outputs",
            Self::PointSize => "that no wide points are drawn",
        })
    }
}

/// Finds the guesses behind a finished translation.
#[derive(Default)]
pub(crate) struct GuessFinder {
    found: Vec<Guess>,
}

impl GuessFinder {
    pub fn find(
        &mut self,
        reflection: &Reflection,
        target: Target,
        state: &Recorder<'_>,
    ) -> Vec<Guess> {
        self.found.clear();
        self.found.extend(state.noted_guesses().iter().filter(|guess| {
            !matches!(guess, Guess::Texture(_) | Guess::Image(_) | Guess::ArrayLength(_))
        }));
        let environment = state.environment();
        match reflection.stage {
            Stage::Vertex if state.has_asked(Topic::VertexInput) => {
                let guess = |location| Guess::VertexInput { location };
                self.add_floats(&reflection.inputs, environment.known_vertex_inputs(), guess);
            }
            Stage::Vertex => {}
            Stage::Fragment => self.add_framebuffer(reflection, state),
            Stage::Geometry => self.add_if(Guess::InputTopology, {
                state.has_asked(Topic::InputTopology) && environment.input_topology().is_none()
            }),
            Stage::TessellationControl | Stage::TessellationEvaluation => {
                self.add_patch(reflection.stage, target, state);
            }
            Stage::Compute => self.add_if(Guess::WorkgroupSize, state.shader().lacks_sizes()),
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
        let environment = state.environment();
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

    fn add_patch(&mut self, stage: Stage, target: Target, state: &Recorder<'_>) {
        let environment = state.environment();
        // Only HLSL declares the patch's size, and only there does a control shader state the mode.
        let is_hlsl = target == Target::Hlsl;
        self.add_if(Guess::InputPatchVertices, {
            is_hlsl && environment.input_patch_vertices().is_none()
        });
        self.add_if(Guess::Tessellation, {
            (is_hlsl || stage == Stage::TessellationEvaluation)
                && state.has_asked(Topic::Tessellation)
                && environment.tessellation().or(state.shader().tessellation).is_none()
        });
    }

    fn add_handles(&mut self, resources: &[Resource], state: &Recorder<'_>) {
        let (environment, noted) = (state.environment(), state.noted_guesses());
        for resource in resources {
            let address = ConstantAddress { cbuf: resource.cbuf, offset: resource.offset };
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
