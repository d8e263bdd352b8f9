//! Fits a stage's interface to a target that must declare what SPIR-V leaves to the pipeline.

mod draw_bases;
mod signatures;

use super::unused_depth;
use crate::environment::Recorder;
use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Node, PATCH_LOCATIONS, Program, Rebuilder, Slot,
    Type, Value,
};
use crate::model::profile::Profile;
use crate::{
    Error, ErrorKind, Features, Guess, OutputTopology, Result, Stage, Tessellation,
    TessellationOutput,
};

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
        Stage::Vertex if !host.has(Features::DRAW_PARAMETERS) => {
            draw_bases::run(builder, rebuilder, state, !can.indices_include_base)?
        }
        Stage::TessellationControl | Stage::TessellationEvaluation => {
            fit_patch(builder, rebuilder, state, !can.domain_primitive_id)?
        }
        // Now, since the signatures must not have it.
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
        has_changed |= replace_unwritten_inputs(builder, rebuilder, state)?;
    }
    Ok(has_changed)
}

/// Direct3D refuses a pipeline in which a built-in is read and not written.
fn replace_unwritten_inputs(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
) -> Result<bool> {
    let program = &builder.program;
    let written = (program.stage() != Stage::Vertex).then(|| state.previous_stage_outputs());
    let Some(supplied) = written.flatten().as_ref().map(signatures::of_set) else {
        return Ok(false);
    };
    let default =
        |program: &Program, node: &Node| signatures::unwritten_input(program, &supplied, node);
    if !program.nodes().iter().any(|node| default(program, node).is_some()) {
        return Ok(false);
    }
    let replace = |ir: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        Ok(default(old, &old[value]).map(|default| ir.float(default)))
    };
    rebuilder.rewrite(builder, |_| {}, replace)?;
    Ok(true)
}

/// Builds in the size of the input patch, and relays the primitive id if asked to.
fn fit_patch(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    relays_id: bool,
) -> Result<bool> {
    let program = &mut builder.program;
    let constant = describe_patch(program, state)?;
    let is_constant = |node: &Node| builtin_of(node) == Some(Builtin::PatchVertices);
    let stage = program.stage();
    if relays_id {
        vacate_relay(program);
    } else if !program.nodes().iter().any(is_constant) {
        return Ok(false);
    }
    let reads_relay = relays_id && stage == Stage::TessellationEvaluation;
    rebuilder.rewrite(
        builder,
        |builder| {
            if relays_id && !reads_relay {
                let id = builder.input(Builtin::PrimitiveId.component(0), Type::I32);
                builder.output(RELAY, id);
            }
        },
        |builder, old, value, _| {
            if reads_relay && builtin_of(&old[value]) == Some(Builtin::PrimitiveId) {
                return Ok(Some(builder.input(RELAY, Type::F32)));
            }
            Ok(is_constant(&old[value]).then(|| builder.constant(constant)))
        },
    )?;
    Ok(true)
}

/// Moves each of the patch's vectors down by a location, out of the way of [`RELAY`]. The lowest,
/// which few shaders reach, goes to the top.
fn vacate_relay(program: &mut Program) {
    for value in program.values() {
        let node = &mut program[value];
        if matches!(
            node.instruction,
            Instruction::Input | Instruction::Output | Instruction::ReadOutput
        ) && let Attribute { slot: Slot::Patch(location), component } = node.detail()
        {
            let lower = location.checked_sub(1).unwrap_or(PATCH_LOCATIONS);
            node.immediate = Slot::Patch(lower).component(component).pack();
        }
    }
}

fn builtin_of(node: &Node) -> Option<Builtin> {
    match (node.instruction == Instruction::Input).then(|| node.detail::<Attribute>().slot)? {
        Slot::Builtin(builtin) => Some(builtin),
        _ => None,
    }
}

/// Direct3D draws every point one pixel wide.
fn check_point_size(program: &Program, state: &mut Recorder<'_>) -> Result<()> {
    let interface = &program.interface;
    let may_draw_points = match interface.stage {
        Stage::Vertex => true,
        Stage::TessellationEvaluation => {
            interface.tessellation.output == TessellationOutput::Points
        }
        Stage::Geometry => interface.output_topology == OutputTopology::Points,
        _ => false,
    };
    let size = Builtin::PointSize.component(0);
    let known = |node: &Node| program.constant(node.inline[0]).map(f32::from_bits);
    let is_wide = |node: &&Node| {
        node.instruction == Instruction::Output
            && size == node.detail()
            && known(node).is_none_or(|width| width > 1.0)
    };
    match program.nodes().iter().find(is_wide).filter(|_| may_draw_points) {
        Some(node) if interface.stage == Stage::Geometry && known(node).is_some() => {
            let message = "Direct3D cannot draw a point wider than a pixel: turn off `point_size_output` to drop the size";
            return Err(node.blame(Error::unsupported(message)));
        }
        Some(_) => state.guess(Guess::PointSize),
        None => {}
    }
    Ok(())
}

/// Gives the size of the input patch. Vulkan can do without it, and without the tessellator's mode.
fn describe_patch(program: &mut Program, state: &mut Recorder<'_>) -> Result<u32> {
    let interface = &mut program.interface;
    interface.lacks_tessellation = interface.stage == Stage::TessellationControl
        && interface.tessellation == Tessellation::default()
        && state.tessellation().is_none();
    let most = program.interface.input_vertices;
    let is_read = |node: &Node| builtin_of(node) == Some(Builtin::PatchVertices);
    match state.input_patch_vertices() {
        Some(vertices) if (1..=most).contains(&vertices) => {
            program.interface.input_vertices = vertices
        }
        None if !program.nodes().iter().any(is_read) => {}
        _ => {
            let message = format!("HLSL needs `input_patch_vertices`, from 1 to {most}");
            return Err(Error::new(ErrorKind::Environment, message));
        }
    }
    Ok(program.interface.input_vertices)
}
