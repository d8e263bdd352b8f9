//! Fits a stage's interface to HLSL, which must declare what SPIR-V leaves to the pipeline.

use crate::environment::Recorder;
use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Interface, Node, PATCH_LOCATIONS, Program, Rebuilder,
    Slot, Type, Value,
};
use crate::{
    Error, ErrorKind, Features, HlslFlavor, Options, Result, Stage, Tessellation, Warning,
};

/// Each index in a draw, and the base that it counts from.
const INDICES: [[Builtin; 2]; 2] =
    [[Builtin::VertexIndex, Builtin::BaseVertex], [Builtin::InstanceIndex, Builtin::BaseInstance]];

/// glslang gives a domain shader no primitive id, so the hull shader passes it on here.
const RELAY: Attribute = Attribute { slot: Slot::Patch(PATCH_LOCATIONS - 1), component: 0 };

/// Returns whether the program's nodes changed.
pub(crate) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    options: &Options,
) -> Result<bool> {
    let program: &mut Program = &mut builder.program;
    let is_direct3d: bool = options.hlsl_flavor == HlslFlavor::Direct3d;
    if is_direct3d {
        warn_of_point_size(program);
    }
    let (constant, builtins): (u32, &[Builtin]) = match program.stage() {
        Stage::Vertex if !options.host.has(Features::DRAW_PARAMETERS) => {
            warn_of_bases(program, is_direct3d);
            (0, &[Builtin::BaseVertex, Builtin::BaseInstance])
        }
        Stage::TessellationControl | Stage::TessellationEvaluation => {
            (describe_patch(program, state, is_direct3d)?, &[Builtin::PatchVertices])
        }
        _ => return Ok(false),
    };
    let is_constant = |node: &Node| builtin_of(node).is_some_and(|read| builtins.contains(&read));
    let stage: Stage = program.stage();
    let relays_id: bool = !is_direct3d && stage != Stage::Vertex;
    if relays_id {
        vacate_relay(program);
    } else if !program.nodes().iter().any(is_constant) {
        return Ok(false);
    }
    let reads_relay: bool = relays_id && stage == Stage::TessellationEvaluation;
    rebuilder.rewrite(
        builder,
        |builder: &mut Builder| {
            if relays_id && !reads_relay {
                let id: Value = builder.input(Builtin::PrimitiveId.component(0), Type::I32);
                builder.output(RELAY, id);
            }
        },
        |builder: &mut Builder, old: &Program, value: Value, _: &[Value]| {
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
        let node: &mut Node = &mut program[value];
        if matches!(
            node.instruction,
            Instruction::Input | Instruction::Output | Instruction::ReadOutput
        ) && let Attribute { slot: Slot::Patch(location), component } = node.detail()
        {
            let lower: u8 = location.checked_sub(1).unwrap_or(PATCH_LOCATIONS);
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

fn warn(program: &mut Program, address: Option<u32>, message: &str) {
    program.warnings.push(Warning { address, message: message.into() });
}

fn warn_of_point_size(program: &mut Program) {
    if matches!(program.stage(), Stage::Fragment | Stage::Compute) {
        return;
    }
    let size: Attribute = Builtin::PointSize.component(0);
    let is_write = |node: &&Node| node.instruction == Instruction::Output && size == node.detail();
    if let Some(address) = program.nodes().iter().find(is_write).map(Node::address) {
        warn(program, address, "Direct3D draws every point one pixel wide");
    }
}

/// With no bases, only what the API's own indices count is right: in Direct3D an index less its
/// base, and in Vulkan an index alone.
fn warn_of_bases(program: &mut Program, is_direct3d: bool) {
    let builtin = |value: Value| builtin_of(&program[value]);
    let is_inexact = |node: &&Node| {
        let operands: &[Value] = program.operands_of(node);
        INDICES.iter().any(|&[index, base]| {
            let reads =
                |wanted: Builtin| operands.iter().any(|&value| builtin(value) == Some(wanted));
            let is_difference: bool =
                node.instruction == Instruction::Isub && reads(index) && reads(base);
            if is_direct3d { !is_difference && (reads(index) || reads(base)) } else { reads(base) }
        })
    };
    if !program.nodes().iter().any(
        |node| matches!(builtin_of(node), Some(read) if INDICES.as_flattened().contains(&read)),
    ) {
        return;
    }
    if let Some(address) = program.nodes().iter().find(is_inexact).map(Node::address) {
        let message: &str =
            "the host lacks draw_parameters: draws are taken to start at vertex and instance 0";
        warn(program, address, message);
    }
}

/// Gives the size of the input patch. Vulkan can do without it, and without the tessellator's mode.
fn describe_patch(
    program: &mut Program,
    state: &mut Recorder<'_>,
    is_direct3d: bool,
) -> Result<u32> {
    let interface: &mut Interface = &mut program.interface;
    interface.lacks_tessellation = interface.stage == Stage::TessellationControl
        && interface.tessellation == Tessellation::default()
        && state.tessellation().is_none();
    if interface.lacks_tessellation && is_direct3d {
        warn(
            program,
            None,
            "the tessellator's mode is not known: triangles with equal spacing are assumed",
        );
    }
    let most: u32 = program.interface.input_vertices;
    let is_read = |node: &Node| builtin_of(node) == Some(Builtin::PatchVertices);
    match state.input_patch_vertices() {
        Some(vertices) if (1..=most).contains(&vertices) => {
            program.interface.input_vertices = vertices
        }
        None if !program.nodes().iter().any(is_read) => {
            if is_direct3d {
                warn(
                    program,
                    None,
                    "the size of the input patch is not known: the largest is assumed",
                );
            }
        }
        _ => {
            let message: String = format!("HLSL needs `input_patch_vertices`, from 1 to {most}");
            return Err(Error::new(ErrorKind::Environment, message));
        }
    }
    Ok(program.interface.input_vertices)
}
