//! Which parts of the answers changed the output.
//!
//! Answers are recorded whole, so that a replay has them. A check comes here only for one that differs.

use std::ops::Range;

use super::{AlphaTest, Comparison, Dependency, DrawParameters, Environment, Recorder};
use crate::model::emulation::Part;
use crate::{AttributeSet, ConstantAddress, Options, Reflection, ResourceKind, Stage};

/// With `None`, all of an answer matters.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Relevance {
    /// The words of the previous stage's outputs that are read.
    previous_outputs: Option<AttributeSet>,
    /// The addresses that count among the next stage's inputs.
    next_inputs: Option<Range<u16>>,
    /// A bit for each constant buffer that is used, in a shader that reads no draw parameter from one.
    constant_buffers: Option<u32>,
    /// A bit for each vertex attribute that reaches the output.
    vertex_inputs: Option<u32>,
}

/// The answers that some pass took whole, whatever the others need of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Whole {
    previous_outputs: bool,
    next_inputs: bool,
    draw_parameters: bool,
    /// A bit for each vertex attribute that matters even if the output does not declare it.
    vertex_inputs: u32,
}

impl Relevance {
    #[inline]
    pub fn except(&self, whole: Whole) -> Self {
        Self {
            previous_outputs: self.previous_outputs.filter(|_| !whole.previous_outputs),
            next_inputs: self.next_inputs.clone().filter(|_| !whole.next_inputs),
            constant_buffers: self.constant_buffers.filter(|_| !whole.draw_parameters),
            vertex_inputs: self.vertex_inputs.map(|declared| declared | whole.vertex_inputs),
        }
    }

    /// Whether `environment` differs from `answer` only in what the output does not show.
    #[inline(never)]
    pub fn excuses(&self, answer: &Dependency, environment: &dyn Environment) -> bool {
        let vertex_inputs = self.vertex_inputs.unwrap_or(u32::MAX);
        match *answer {
            Dependency::PreviousStageOutputs(then) => self.previous_outputs.is_some_and(|read| {
                // With no answer, the previous stage is taken to write all.
                let [then, now] = [then, environment.previous_stage_outputs()]
                    .map(|written| written.unwrap_or(read));
                differences(then, now).all(|address| !read.contains(address))
            }),
            Dependency::NextStageInputs(Some(then)) => {
                (self.next_inputs.as_ref().zip(environment.next_stage_inputs())).is_some_and(
                    |(linked, now)| differences(then, now).all(|at| !linked.contains(&at)),
                )
            }
            Dependency::DrawParameters(then) => self.constant_buffers.is_some_and(|used| {
                within(then, used) == within(environment.draw_parameters(), used)
            }),
            Dependency::VertexInput(location, _) => {
                vertex_inputs.wrapping_shr(location.into()) & 1 == 0
            }
            Dependency::VertexConversions(asked, then) => {
                let locations = asked & vertex_inputs;
                then.within(locations) == environment.vertex_conversions(asked).within(locations)
            }
            Dependency::BgraTargets(asked, then) => {
                (then ^ environment.bgra_targets(asked)) & asked == 0
            }
            Dependency::AlphaTest(then) => effect(then) == effect(environment.alpha_test()),
            _ => false,
        }
    }
}

/// The addresses that are in just one of two sets.
fn differences(a: AttributeSet, b: AttributeSet) -> impl Iterator<Item = u16> {
    let (a, b) = (a.to_bits(), b.to_bits());
    AttributeSet::from_bits(std::array::from_fn(|at| a[at] ^ b[at])).iter()
}

/// `draw`, without the words that are in none of these constant buffers.
fn within(mut draw: DrawParameters, buffers: u32) -> DrawParameters {
    for word in [&mut draw.base_vertex, &mut draw.base_instance, &mut draw.draw_id] {
        word.take_if(|word| buffer_bit(*word) & buffers == 0);
    }
    draw
}

fn buffer_bit(address: ConstantAddress) -> u32 {
    1_u32.wrapping_shl(address.cbuf.into())
}

/// The function, and the bits of the reference if it looks at that.
fn effect(test: Option<AlphaTest>) -> (Comparison, Option<u32>) {
    match test {
        None => (Comparison::Always, None),
        Some(AlphaTest { function: blind @ (Comparison::Always | Comparison::Never), .. }) => {
            (blind, None)
        }
        Some(AlphaTest { function, reference }) => (function, Some(reference.to_bits())),
    }
}

/// A getter with the name of the environment's method is always safe. The others promise to use
/// less of the answer.
impl Recorder<'_> {
    pub(crate) fn previous_stage_outputs(&mut self) -> Option<AttributeSet> {
        self.log.whole.previous_outputs = true;
        self.given_previous_stage_outputs()
    }

    /// For a caller that looks only at `words`, and takes no answer to mean all of them.
    #[inline]
    pub(crate) fn previous_outputs_among(&mut self, words: AttributeSet) -> Option<AttributeSet> {
        self.log.relevance.previous_outputs = Some(words);
        self.given_previous_stage_outputs()
    }

    pub(crate) fn next_stage_inputs(&mut self) -> Option<AttributeSet> {
        self.log.whole.next_inputs = true;
        self.given_next_stage_inputs()
    }

    /// For a caller that looks only at `addresses`, which must be the same for all callers.
    #[inline]
    pub(crate) fn next_inputs_among(&mut self, addresses: Range<u16>) -> Option<AttributeSet> {
        self.log.relevance.next_inputs = Some(addresses);
        self.given_next_stage_inputs()
    }

    pub(crate) fn draw_parameters(&mut self) -> DrawParameters {
        self.log.whole.draw_parameters = true;
        self.given_draw_parameters()
    }

    /// For a caller that asks again, for the whole, if the program reads one of the words.
    #[inline]
    pub(crate) fn draw_parameters_if_read(&mut self) -> DrawParameters {
        self.given_draw_parameters()
    }

    /// Notes that the answers for these locations matter, though the output may not declare them.
    pub(crate) fn note_vertex_inputs(&mut self, locations: u32) {
        self.log.whole.vertex_inputs |= locations;
    }

    /// Notes what is left of the program in the output.
    #[inline]
    pub(crate) fn note_output(&mut self, reflection: &Reflection, options: &Options) {
        self.log.known_locations = match reflection.stage {
            Stage::Fragment => self.environment.known_color_outputs().into(),
            _ => self.environment.known_vertex_inputs(),
        };
        // Otherwise an attribute or a constant may be used without showing in the reflection.
        let shows_all = reflection.stage == Stage::Vertex
            && self.is_lifted()
            && reflection.emulation.is_none()
            && options.part == Part::Main
            && options.assumptions.is_empty()
            && !options.readable;
        if !shows_all {
            return;
        }
        let inputs = reflection.inputs.iter().map(|input| 1_u32.wrapping_shl(input.location));
        let buffers = reflection.resources.iter().map(|resource| match resource.kind {
            ResourceKind::ConstantBuffer if resource.count > 1 => u32::MAX,
            _ => 1_u32.wrapping_shl(resource.cbuf.into()) | resource.sampler.map_or(0, buffer_bit),
        });
        self.log.relevance.vertex_inputs = Some(inputs.fold(0, |all, one| all | one));
        self.log.relevance.constant_buffers = Some(buffers.fold(0, |all, one| all | one));
    }
}
