//! Fits a stage's interface to a target that must declare what SPIR-V leaves to the pipeline.

mod signatures;

use super::pipeline_state::may_draw_points;
use super::unused_depth;
use crate::environment::Recorder;
use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Node, PATCH_LOCATIONS, Program, Rebuilder, Slot,
    Type, Value,
};
use crate::model::profile::Profile;
use crate::{Error, ErrorKind, Guess, Result, Stage, Tessellation};

/// glslang gives a domain shader no primitive id, so the hull shader passes it on here.
const RELAY: Attribute = Attribute { slot: Slot::Patch(PATCH_LOCATIONS - 1), component: 0 };

/// Returns whether the program's nodes changed.
pub(crate) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<bool> {
    let Profile { can, host, .. } = profile;
    let mut has_changed = match builder.program.stage() {
        Stage::TessellationControl | Stage::TessellationEvaluation => {
            fit_patch(builder, rebuilder, state, !can.domain_primitive_id)?
        }
        // The depth has to go before the signatures are laid out, or they would declare it.
        Stage::Fragment if !can.ignores_unused_depth => {
            unused_depth::remove(&mut builder.program, host)
        }
        Stage::Compute => return Ok(false),
        _ => false,
    };
    if !can.wide_points && host.point_size_output {
        check_point_size(&builder.program, state)?;
    }
    if can.links_by_signature {
        signatures::lay_out(&mut builder.program, state);
        // Direct3D refuses a pipeline in which a built-in is read and not written.
        if builder.program.stage() != Stage::Vertex
            && let Some(written) = state.previous_stage_outputs()
        {
            let supplied = signatures::of_set(&written);
            let default =
                |old: &Program, node: &Node| signatures::unwritten_input(old, &supplied, node);
            has_changed |=
                rebuilder.replace_each(builder, default, |ir, it, _| Some(ir.float(it)))?;
        }
    }
    Ok(has_changed)
}

/// Builds in the size of the input patch, and relays the primitive id if asked to.
fn fit_patch(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    relays_id: bool,
) -> Result<bool> {
    let program = &mut builder.program;
    let vertices = describe_patch(program, state)?;
    let stage = program.stage();
    if relays_id {
        vacate_relay(program);
    } else if !program.nodes().iter().any(is_patch_size) {
        return Ok(false);
    }
    let reads_relay = relays_id && stage == Stage::TessellationEvaluation;
    let write_relay = |ir: &mut Builder| {
        if relays_id && !reads_relay {
            let id = ir.input(Builtin::PrimitiveId.component(0), Type::I32);
            ir.output(RELAY, id);
        }
    };
    let replace = |ir: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        Ok(match old[value].input_builtin() {
            Some(Builtin::PrimitiveId) if reads_relay => Some(ir.input(RELAY, Type::F32)),
            Some(Builtin::PatchVertices) => Some(ir.constant(vertices)),
            _ => None,
        })
    };
    rebuilder.rewrite(builder, write_relay, replace).map(|()| true)
}

/// Moves each of the patch's vectors down by a location, out of the way of [`RELAY`]. The lowest,
/// which few shaders reach, goes to the top.
fn vacate_relay(program: &mut Program) {
    use Instruction::{Input, Output, ReadOutput};
    for value in program.values() {
        let node = &mut program[value];
        if matches!(node.instruction, Input | Output | ReadOutput)
            && let Attribute { slot: Slot::Patch(location), component } = node.detail()
        {
            let lower = location.checked_sub(1).unwrap_or(PATCH_LOCATIONS);
            node.immediate = Slot::Patch(lower).component(component).pack();
        }
    }
}

fn is_patch_size(node: &Node) -> bool {
    node.input_builtin() == Some(Builtin::PatchVertices)
}

/// Direct3D draws every point one pixel wide.
fn check_point_size(program: &Program, state: &mut Recorder<'_>) -> Result<()> {
    let interface = &program.interface;
    let is_rasterized = !matches!(interface.stage, Stage::Fragment | Stage::TessellationControl);
    if !is_rasterized
        || !may_draw_points(interface)
        || !program.attributes_in_use()[1].has(Builtin::PointSize)
    {
        return Ok(());
    }
    let size = Builtin::PointSize.component(0);
    let known = |node: &Node| program.constant(node.inline[0]).map(f32::from_bits);
    let is_wide = |node: &&Node| {
        node.detail_if(Instruction::Output) == Some(size)
            && known(node).is_none_or(|width| width > 1.0)
    };
    match program.nodes().iter().find(is_wide) {
        Some(node) if interface.stage == Stage::Geometry && known(node).is_some() => {
            let message = "Direct3D cannot draw a point wider than a pixel: turn off `point_size_output` to drop the size";
            return Err(node.blame(Error::unsupported(message)));
        }
        Some(_) => state.guess(Guess::PointSize),
        None => {}
    }
    Ok(())
}

/// Returns the size of the input patch, and notes a missing tessellator's mode. HLSL declares both.
fn describe_patch(program: &mut Program, state: &mut Recorder<'_>) -> Result<u32> {
    let interface = &mut program.interface;
    interface.lacks_tessellation = interface.stage == Stage::TessellationControl
        && interface.tessellation == Tessellation::default()
        && state.tessellation().is_none();
    let most = program.interface.input_vertices;
    match state.input_patch_vertices() {
        Some(vertices) if (1..=most).contains(&vertices) => {
            program.interface.input_vertices = vertices
        }
        None if !program.nodes().iter().any(is_patch_size) => {}
        _ => {
            let message = format!("HLSL needs `input_patch_vertices`, from 1 to {most}");
            return Err(Error::new(ErrorKind::Environment, message));
        }
    }
    Ok(program.interface.input_vertices)
}
