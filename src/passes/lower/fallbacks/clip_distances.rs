//! Clip distances as ordinary varyings, by which the fragment shader discards.
//!
//! They take the last two locations that every stage has. Where the writer has a varying of its own
//! at one, its four distances stay built-ins and are dropped. A reader sees that from the same set.

use crate::Result;
use crate::environment::Recorder;
use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Components, Instruction, LOCATIONS, Node, Program, Rebuilder,
    Slot, Type, Value, keep,
};
use crate::model::profile::Profile;
use crate::passes::lower::pipeline_state::linking::varyings;
use crate::{Interpolation, ScalarType, Stage};

const CLIP: Slot = Slot::Builtin(Builtin::ClipDistance);

/// The varying that carries `distance`, if that is a clip distance and `taken` leaves room for it.
fn carrier(distance: Attribute, taken: &Components, profile: &Profile<'_>) -> Option<Attribute> {
    let limits = &profile.host.limits;
    let end = limits.max_locations.min(limits.max_fragment_inputs).min(LOCATIONS as u32) as u8;
    let slot = Slot::Generic(end.checked_sub(1 + distance.component / 4)?);
    (distance.slot == CLIP && taken.of(slot) == 0).then_some(slot.component(distance.component % 4))
}

fn is_output(node: &Node) -> bool {
    matches!(node.instruction, Instruction::Output | Instruction::ReadOutput)
}

/// The inputs or the outputs that the program has, and these.
fn in_use(program: &Program, outputs: bool, others: Components) -> Components {
    let own = program.nodes().iter().filter(|node| is_output(node) == outputs);
    own.filter_map(Node::attribute).chain(others.attributes()).collect()
}

/// What the stage before writes, if that is known.
fn supplied(program: &Program, state: &mut Recorder<'_>) -> Components {
    let known = (program.stage() != Stage::Vertex).then(|| state.previous_stage_outputs());
    known.flatten().as_ref().map(varyings).unwrap_or_default()
}

/// Moves the distances that the program reads and writes to their varyings.
pub(super) fn pass_on(program: &mut Program, state: &mut Recorder<'_>, profile: &Profile<'_>) {
    let inputs = in_use(program, false, supplied(program, state));
    let outputs = in_use(program, true, varyings(&state.attributes[1]));
    let mut first_write = None;
    for value in program.values() {
        let node = &mut program[value];
        let taken = if is_output(node) { &outputs } else { &inputs };
        let Some(varying) = node.attribute().and_then(|it| carrier(it, taken, profile)) else {
            continue;
        };
        node.immediate = varying.pack();
        if is_output(node) {
            first_write.get_or_insert(node.address());
        } else {
            declare_input(program, varying);
        }
    }
    if let Some(address) = first_write {
        let message = "the host lacks clip_distance, so the fragment stage clips, if it is given \
                       `previous_stage_outputs`";
        program.add_warning(address, message);
    }
}

fn declare_input(program: &mut Program, varying: Attribute) {
    program.interface.input_types[varying.slot.index()] = ScalarType::Float;
    program.interface.interpolation[varying.slot.index()] = Interpolation::Perspective;
}

/// Has a fragment shader start by discarding where a distance is negative. Returns whether it has any.
#[cold]
pub(crate) fn clip(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<bool> {
    let supplied = supplied(&builder.program, state);
    let distances: Components =
        supplied.attributes().filter_map(|it| carrier(it, &supplied, profile)).collect();
    pass_on(&mut builder.program, state, profile);
    if distances.count() == 0 {
        return Ok(false);
    }
    distances.attributes().for_each(|varying| declare_input(&mut builder.program, varying));
    rebuilder.drive(builder, |rebuilder, ir, old| {
        let entry = old.entry_marker();
        for value in old.values().filter(|&value| value >= Value::FIRST) {
            rebuilder.copy(ir, old, value, &mut keep)?;
            if value == entry {
                let is_outside =
                    distances.attributes().fold(Value::FALSE, |is_outside, varying| {
                        let distance = ir.input(varying, Type::F32);
                        let is_negative = ir.flt(distance, Value::ZERO);
                        ir.or(is_outside, is_negative)
                    });
                ir.when(is_outside, |ir| _ = ir.discard());
            }
        }
        Ok(())
    })?;
    Ok(true)
}
