//! Builds pipeline state into a program: what the guest's fixed functions did, and hosts do not.
//!
//! All of it takes one rebuild at most, and none where the state asks for nothing.

pub(super) mod adjustment;
mod feedback;
pub(super) mod formats;
pub(super) mod linking;
mod outputs;
#[cfg(test)]
mod tests;

use self::feedback::Feedback;
use self::linking::Accesses;
use self::outputs::Epilogue;
use super::stage::unwritten::default_value;
use crate::environment::{AlphaTest, CapturedOutput, DepthRange, DrawParameters, Recorder};
use crate::ir::attribute_map::POSITION;
use crate::ir::{Builder, Builtin, Instruction, Interface, Node, Program, Rebuilder, Value};
use crate::model::profile::Profile;
use crate::{AttributeSet, OutputTopology, Result, ScalarType, Stage, TessellationOutput};

/// The word before the position.
const POINT_SIZE: u16 = POSITION - 4;

/// The state that concerns a program's stage. The rest is not asked for, and so is no dependency.
#[derive(Default)]
struct State<'a> {
    previous_outputs: Option<AttributeSet>,
    next_inputs: Option<AttributeSet>,
    captured: &'a [CapturedOutput],
    alpha_test: Option<AlphaTest>,
    dithers: bool,
    converts_depth: bool,
    point_size: Option<f32>,
    draw_words: Option<DrawParameters>,
    adjusts: bool,
}

impl<'a> State<'a> {
    #[inline]
    fn read(program: &mut Program, recorder: &mut Recorder<'a>, profile: &Profile<'_>) -> Self {
        let mut state = Self::default();
        let stage = program.stage();
        if stage == Stage::Vertex {
            state.draw_words = (program.may_contain(Instruction::ConstantWord))
                .then(|| recorder.draw_parameters_if_read())
                .filter(|draw| draw.base_vertex.or(draw.base_instance).or(draw.draw_id).is_some());
            if state.draw_words.is_some() {
                let is_read =
                    program.nodes().iter().any(|node| state.draw_parameter(node).is_some());
                state.draw_words = is_read.then(|| recorder.draw_parameters());
            }
        } else {
            state.previous_outputs = match linking::linked_inputs(recorder) {
                Some(words) => recorder.previous_outputs_among(words),
                None => recorder.previous_stage_outputs(),
            };
        }
        if stage != Stage::Fragment {
            state.next_inputs = recorder.next_inputs_among(linking::LINKED);
        } else if program.interface.output_types[0] == ScalarType::Float {
            // An integer target has no alpha to test.
            state.alpha_test = recorder.alpha_test();
            state.dithers = recorder.alpha_to_coverage_dither();
        }
        if !matches!(stage, Stage::Fragment | Stage::TessellationControl) {
            state.captured = recorder.transform_feedback();
            state.converts_depth = recorder.depth_range() == DepthRange::MinusOneToOne;
            program.interface.invariant_position |= recorder.invariant_position();
            if may_draw_points(&program.interface) && !has_point_size(program, recorder) {
                state.point_size = recorder.point_size();
            }
        }
        state.adjusts = match stage {
            Stage::Fragment => profile.adjust_render_target,
            Stage::TessellationControl => false,
            _ => profile.adjusts_vertices,
        };
        state
    }

    #[inline]
    fn asks_for_nothing(&self) -> bool {
        self.previous_outputs.is_none()
            && self.next_inputs.is_none()
            && self.captured.is_empty()
            && self.alpha_test.is_none()
            && self.point_size.is_none()
            && self.draw_words.is_none()
            && !self.dithers
            && !self.converts_depth
            && !self.adjusts
    }

    /// The built-in that stands for `node`, if that reads one of a draw's parameters.
    fn draw_parameter(&self, node: &Node) -> Option<Builtin> {
        let draw = self.draw_words?;
        let address = Some(node.detail_if(Instruction::ConstantWord)?);
        [
            (draw.base_vertex, Builtin::BaseVertex),
            (draw.base_instance, Builtin::BaseInstance),
            (draw.draw_id, Builtin::DrawIndex),
        ]
        .into_iter()
        .find_map(|(word, builtin)| (word == address).then_some(builtin))
    }
}

/// Whether the stage's primitives may be points, if it is the last before the rasterizer.
pub(super) fn may_draw_points(interface: &Interface) -> bool {
    match interface.stage {
        Stage::Geometry => interface.output_topology == OutputTopology::Points,
        Stage::TessellationEvaluation => {
            interface.tessellation.output == TessellationOutput::Points
        }
        _ => true,
    }
}

/// Whether lifted code sets the size itself. What the lifter listed spares most shaders the sweep.
#[inline]
fn has_point_size(program: &Program, recorder: &Recorder<'_>) -> bool {
    recorder.attributes[1].contains(POINT_SIZE)
        && Accesses::of(program).written.has(Builtin::PointSize)
}

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct PipelineState {
    feedback: Feedback,
}

impl PipelineState {
    /// Returns whether the program's nodes changed.
    #[inline]
    pub fn run(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        recorder: &mut Recorder<'_>,
        profile: &Profile<'_>,
    ) -> Result<bool> {
        if builder.program.stage() == Stage::Compute {
            return Ok(false);
        }
        let state = State::read(&mut builder.program, recorder, profile);
        if state.asks_for_nothing() {
            return Ok(false);
        }
        self.apply(builder, rebuilder, &state)
    }

    #[inline(never)]
    fn apply(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        state: &State<'_>,
    ) -> Result<bool> {
        let program = &mut builder.program;
        let mut accesses = Accesses::of(program);
        let mut needed = state.next_inputs.as_ref().map(linking::varyings).unwrap_or_default();
        let captured = self.feedback.read(state.captured, program)?;
        let has_removed =
            state.next_inputs.is_some() && accesses.remove_outputs(program, [&needed, &captured]);
        self.feedback.place(program, &accesses.written, &mut needed)?;

        let epilogue = Epilogue::new(state, &accesses.written, &needed, &self.feedback);
        let supplied = state.previous_outputs.as_ref().map(linking::varyings);
        let missing_input = |node: &Node| linking::missing_input(supplied.as_ref()?, node);
        let is_replaced =
            |node: &Node| missing_input(node).is_some() || state.draw_parameter(node).is_some();
        let adjusts_inputs = state.adjusts && program.stage() == Stage::Fragment;
        if epilogue.is_empty() && !adjusts_inputs && !program.nodes().iter().any(is_replaced) {
            return Ok(has_removed);
        }

        let mut replace = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
            let node = &old[value];
            Ok(match (missing_input(node), state.draw_parameter(node)) {
                (Some(attribute), _) => Some(default_value(ir, attribute, node.ty)),
                (_, Some(builtin)) => Some(ir.builtin(builtin, 0)),
                _ if adjusts_inputs => adjustment::fragment_input(ir, node, operands),
                _ => None,
            })
        };
        rebuilder.drive(builder, |rebuilder, ir, old| {
            let entry = old.entry_marker();
            for value in old.values().filter(|&value| value >= Value::FIRST) {
                if let Some(stream) = outputs::finished_stream(old, entry, value)
                    && ir.is_reachable()
                {
                    ir.address = old[value].address;
                    epilogue.write(ir, stream);
                }
                rebuilder.copy(ir, old, value, &mut replace)?;
            }
            Ok(())
        })?;
        Ok(true)
    }
}
