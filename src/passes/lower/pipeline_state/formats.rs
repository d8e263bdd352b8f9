//! Vertex attributes and colour targets whose formats the host lacks.

use crate::environment::{Recorder, VertexConversion, VertexConversions};
use crate::ir::immediates::Immediate;
use crate::ir::{Attribute, Builder, Instruction, LOCATIONS, Node, Program, Rebuilder, Slot, Type};
use crate::passes::lower::stage::unwritten::default_value;
use crate::{Result, ScalarType, Stage};

/// Runs once attributes are at the host's locations, and textures are resolved. Returns whether
/// the program needs tidying.
#[inline]
pub(crate) fn run(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
) -> Result<bool> {
    let program = &mut builder.program;
    match (program.stage(), state.locations()) {
        (Stage::Vertex, read @ 1..) => {
            let conversions = state.vertex_conversions(read).within(read);
            if conversions != VertexConversions::default() {
                // These leave the interface, but their types still say what the shader reads.
                state.note_vertex_inputs(conversions.disabled);
                return convert_attributes(builder, rebuilder, conversions);
            }
        }
        (Stage::Fragment, written) => {
            let fetches = program.may_contain(Instruction::ReadAttachment);
            if let targets @ 1.. = state.bgra_targets(if fetches { u32::MAX } else { written }) {
                swap_red_and_blue(program, targets);
            }
        }
        _ => {}
    }
    Ok(false)
}

#[cold]
fn convert_attributes(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    conversions: VertexConversions,
) -> Result<bool> {
    let interface = &mut builder.program.interface;
    let mut planned = [VertexConversion::None; LOCATIONS];
    for ((location, plan), ty) in (0..).zip(&mut planned).zip(&mut interface.input_types) {
        // Source that declares integers wants them as they are.
        let wants_floats = *ty == ScalarType::Float || !interface.from_source;
        (*plan, *ty) = match conversions.at(location) {
            conversion @ VertexConversion::Disabled => (conversion, *ty),
            conversion @ VertexConversion::Uscaled if wants_floats => {
                (conversion, ScalarType::Uint)
            }
            conversion @ VertexConversion::Sscaled if wants_floats => {
                (conversion, ScalarType::Sint)
            }
            _ => continue,
        };
    }
    let converted = |_: &Program, node: &Node| {
        let input: Attribute = node.detail_if(Instruction::Input)?;
        let is_planned = |location: u8| planned[usize::from(location)] != VertexConversion::None;
        matches!(input.slot, Slot::Generic(at) if is_planned(at)).then_some((input, node.ty))
    };
    rebuilder.replace_each(builder, converted, |ir, (input, ty), _| {
        match planned[input.slot.index()] {
            VertexConversion::None => None,
            VertexConversion::Disabled => Some(default_value(ir, input, ty)),
            VertexConversion::Uscaled => {
                let whole = ir.input(input, Type::U32);
                Some(ir.u32_to_f32(whole))
            }
            VertexConversion::Sscaled => {
                let whole = ir.input(input, Type::I32);
                Some(ir.i32_to_f32(whole))
            }
        }
    })
}

/// Swaps them in what the program writes to these targets, and in what it reads from them.
#[cold]
fn swap_red_and_blue(program: &mut Program, mut targets: u32) {
    const RED_AND_BLUE: [u32; 2] = [0, 2];

    if program.interface.dual_source_blending {
        // Both sources blend into target 0.
        targets = (targets & 1) * 0b11;
    }
    let is_swapped = |target: u8, component: u32| {
        targets.unbounded_shr(target.into()) & 1 != 0 && RED_AND_BLUE.contains(&component)
    };
    for value in program.values() {
        let node = &program[value];
        let swapped = match node.instruction {
            Instruction::Output | Instruction::ReadOutput => match node.detail() {
                Attribute { slot: slot @ Slot::Generic(target), component }
                    if is_swapped(target, component.into()) =>
                {
                    slot.component(2 - component).pack()
                }
                _ => continue,
            },
            Instruction::Extract => {
                let source = program.resource(program[node.inline[0]].resource());
                match source.and_then(|source| source.color_target) {
                    Some(target) if is_swapped(target, node.immediate) => 2 - node.immediate,
                    _ => continue,
                }
            }
            _ => continue,
        };
        program[value].immediate = swapped;
    }
}
