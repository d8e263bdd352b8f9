//! Lays out the signatures by which Direct3D links a stage with its neighbours.
//!
//! An element's register follows from all that is declared before it. The position and the
//! locations come first, so a stage that reads only those needs to know nothing. One that reads a
//! built-in behind them repeats its writer's layout, and so does every domain shader.

use crate::environment::Recorder;
use crate::ir::attribute_map::{GENERIC, LEGACY, vertex_attribute};
use crate::ir::{Attribute, Builtin, Components, Instruction, Node, Program, Signature, Slot};
use crate::{AttributeSet, Guess, Stage};

pub(super) fn lay_out(program: &mut Program, state: &mut Recorder<'_>) {
    let stage = program.stage();
    if !matches!(stage, Stage::Vertex | Stage::Compute) {
        program.interface.signatures[0] = of_inputs(program, state);
    }
    if !matches!(stage, Stage::Fragment | Stage::Compute) {
        program.interface.signatures[1] = of_outputs(program, state);
    }
}

/// What a built-in input is, if the previous stage does not write it.
pub(super) fn unwritten_input(program: &Program, supplied: &Signature, node: &Node) -> Option<f32> {
    let is_output = matches!(node.instruction, Instruction::Output | Instruction::ReadOutput);
    let Slot::Builtin(builtin) = node.attribute().filter(|_| !is_output)?.slot else { return None };
    let value = match (program.stage(), builtin) {
        (Stage::Fragment, Builtin::Layer | Builtin::ViewportIndex) => 0.0,
        (_, Builtin::PointSize) => 1.0,
        _ => return None,
    };
    (!supplied.has(builtin)).then_some(value)
}

/// The layout of a stage that writes these attributes.
pub(super) fn of_set(attributes: &AttributeSet) -> Signature {
    covering(on_host(attributes))
}

/// A legacy attribute has its low location, unless a generic one of the set is there.
fn on_host(attributes: &AttributeSet) -> impl Iterator<Item = Attribute> {
    attributes.iter().filter_map(|address| {
        let attribute = vertex_attribute(address)?;
        let is_moved = |&(legacy, low): &(u16, u8)| {
            legacy / 16 == address / 16
                && matches!(attribute.slot, Slot::Generic(_))
                && attributes.components(GENERIC + 16 * u16::from(low)) == 0
        };
        let low = LEGACY.into_iter().find(is_moved).map(|(_, low)| Slot::Generic(low));
        Some(low.unwrap_or(attribute.slot).component(attribute.component))
    })
}

fn covering(attributes: impl Iterator<Item = Attribute>) -> Signature {
    let used: Components = attributes.collect();
    let mut signature = Signature {
        scalars: Signature::SCALARS.map(|builtin| used.has(builtin)),
        ..Signature::default()
    };
    for (slot, components) in used.iter() {
        match slot {
            Slot::Generic(location) => signature.locations = location + 1,
            Slot::Builtin(Builtin::ClipDistance) => {
                signature.clip_distances = components.ilog2() as u8 + 1;
            }
            _ => {}
        }
    }
    signature
}

fn has_builtins(signature: &Signature) -> bool {
    signature.clip_distances > 0 || signature.scalars.contains(&true)
}

fn of_outputs(program: &Program, state: &mut Recorder<'_>) -> Signature {
    let is_repeated = program.stage() == Stage::TessellationControl
        || state.next_stage_inputs().is_none_or(|read| has_builtins(&of_set(&read)));
    if !is_repeated {
        return Signature::default();
    }
    // The reader is told what the guest's code writes, so outputs that were removed still count.
    let written = on_host(&state.attributes[1]);
    let [_, outputs] = program.attributes_in_use();
    covering(written.chain(outputs.attributes()))
}

fn of_inputs(program: &Program, state: &mut Recorder<'_>) -> Signature {
    let stage = program.stage();
    // Only a pixel shader's primitive id can be an output of the stage before.
    let is_linked = |input: &Attribute| {
        input.slot != Slot::Builtin(Builtin::PrimitiveId) || stage == Stage::Fragment
    };
    let [inputs, _] = program.attributes_in_use();
    let own = covering(inputs.attributes().filter(is_linked));
    let is_domain = stage == Stage::TessellationEvaluation;
    if !is_domain && !has_builtins(&own) {
        return Signature::default();
    }
    let Some(written) = state.previous_stage_outputs() else {
        state.guess(Guess::PreviousStageOutputs);
        return own;
    };
    let mut signature = of_set(&written);
    if !is_domain {
        // What comes after the last that it reads may be left out.
        let is_read = |place: &usize| own.scalars[*place] && signature.scalars[*place];
        let end = (0..own.scalars.len()).rfind(is_read).map_or(0, |last| last + 1);
        if end == 0 && own.clip_distances == 0 {
            return Signature::default();
        }
        signature.scalars[end..].fill(false);
    }
    // The writer adds the locations that it is told are read.
    signature.locations = signature.locations.max(of_set(&state.attributes[0]).locations);
    signature
}
