//! Moves legacy attributes from the last locations, where they are lifted, to ones that every host has.
//!
//! Each trades places with a fixed low location, unless the stage that reads it has a generic
//! attribute there. So two stages agree if the first knows what the second reads, or has no such
//! generic output itself.

use crate::environment::Recorder;
use crate::ir::attribute_map::{GENERIC, GENERIC_END, LEGACY, vertex_attribute};
use crate::ir::immediates::Immediate;
use crate::ir::{Attribute, Instruction, Program, Slot};
use crate::passes::lower::pipeline_state::linking::LINKED;
use crate::{AttributeSet, Error, ErrorKind, Result, Stage};

/// The locations that trade places, from a bit for each of the high ones.
fn pairs(high: u32) -> impl Iterator<Item = (u8, u8)> {
    LEGACY.into_iter().filter_map(move |(address, low)| {
        let Slot::Generic(location) = vertex_attribute(address)?.slot else { return None };
        (high >> location & 1 != 0).then_some((location, low))
    })
}

fn traded(high: u32, location: u8) -> u8 {
    let partner = |(a, b)| (location == a).then_some(b).or((location == b).then_some(a));
    pairs(high).find_map(partner).unwrap_or(location)
}

/// The legacy attributes that a stage with these inputs has at low locations.
fn lowered_by(inputs: &AttributeSet) -> u32 {
    (LEGACY.into_iter().zip(pairs(u32::MAX)))
        .filter(|&((address, low), _)| {
            // Fog shares its vector with the point coordinate.
            let is_read = inputs.components(address) >> (address / 4 % 4) != 0;
            is_read && inputs.components(GENERIC + 16 * u16::from(low)) == 0
        })
        .fold(0, |high, (_, (location, _))| high | 1 << location)
}

pub(crate) fn lower(program: &mut Program, state: &mut Recorder<'_>) -> Result<()> {
    let next_inputs = match program.stage() {
        Stage::Fragment | Stage::Compute => None,
        _ => state.next_inputs_among(LINKED),
    };
    let inputs = std::mem::take(&mut program.interface.legacy_inputs);
    let written = std::mem::take(&mut program.interface.legacy_outputs);
    let outputs = next_inputs.as_ref().map_or(written, lowered_by);
    if inputs | outputs == 0 {
        return Ok(());
    }
    trade(program, inputs, outputs, next_inputs.is_some())
}

/// The same for decompiled code. Its pragmas say where each is, so no generic attribute makes way,
/// and the interface is left with a bit for each location that needs one.
pub(crate) fn lower_for_source(program: &mut Program, state: &Recorder<'_>) -> Result<()> {
    let lowered = state.attributes.each_ref().map(lowered_by);
    let [inputs, outputs] = [0, 1].map(|side| {
        let legacy = state.attributes[side].iter().filter(|&address| address >= GENERIC_END);
        let held = pairs(lowered_by(&legacy.collect()));
        held.fold(0, |all, (high, _)| all | 1 << traded(lowered[side], high))
    });
    (program.interface.legacy_inputs, program.interface.legacy_outputs) = (inputs, outputs);
    if lowered == [0; 2] {
        return Ok(());
    }
    trade(program, lowered[0], lowered[1], true)
}

/// Has the legacy attributes with these high locations trade places with their low ones.
fn trade(program: &mut Program, inputs: u32, outputs: u32, may_raise_outputs: bool) -> Result<()> {
    for value in program.values() {
        let node = &mut program[value];
        let high = match node.instruction {
            Instruction::Input
            | Instruction::VertexInput
            | Instruction::InputAtCentroid
            | Instruction::InputAtOffset
            | Instruction::InputAtSample => inputs,
            Instruction::Output | Instruction::ReadOutput => outputs,
            _ => continue,
        };
        let Attribute { slot: Slot::Generic(location), component } = node.detail() else {
            continue;
        };
        let new = traded(high, location);
        if new > location && node.instruction == Instruction::Output && !may_raise_outputs {
            let message = format!(
                "a legacy output's location depends on whether the next stage reads generic \
                 attribute {location}: give `next_stage_inputs`"
            );
            return Err(node.blame(Error::new(ErrorKind::Environment, message)));
        }
        node.immediate = Slot::Generic(new).component(component).pack();
    }
    for (high, low) in pairs(inputs) {
        program.interface.interpolation.swap(high.into(), low.into());
        program.interface.input_types.swap(high.into(), low.into());
    }
    for (high, low) in pairs(outputs) {
        program.interface.output_types.swap(high.into(), low.into());
    }
    for capture in &mut program.captures {
        capture.location = traded(outputs, capture.location);
    }
    Ok(())
}
