//! Takes a primitive's id and layer to the fragment shader through a free location.
//!
//! A vertex shader cannot set the id, and under Vulkan a fragment reads the layer only with the geometry stage.

use super::outputs::written_outputs;
use super::programs::{Job, StandIn};
use crate::environment::Recorder;
use crate::ir::attribute_map::{LAYER, PRIMITIVE_ID};
use crate::ir::{Attribute, Builder, Builtin, Instruction, LOCATIONS, Node, Slot, Type, Value};
use crate::model::emulation::Part;
use crate::model::profile::Profile;
use crate::passes::lower::stage::unwritten::default_value;
use crate::{Error, ErrorKind, Features, Interpolation, Result, ScalarType, Stage};

const ID_COMPONENT: u8 = 0;
const LAYER_COMPONENT: u8 = 1;

/// The component of the relay at `location` that stands for `attribute`, if one does.
fn relayed(location: Slot, attribute: Attribute) -> Option<Attribute> {
    match attribute.slot {
        Slot::Builtin(Builtin::PrimitiveId) => Some(location.component(ID_COMPONENT)),
        Slot::Builtin(Builtin::Layer) => Some(location.component(LAYER_COMPONENT)),
        _ => None,
    }
}

struct Sender(Slot);

/// Has a geometry or an evaluation shader write the relay, if a fragment may need that.
pub(super) fn send(
    job: &mut Job<'_>,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<()> {
    let (outputs, next_inputs) = (written_outputs(&job.builder.program), state.next_stage_inputs());
    let may_read = |address: u16| next_inputs.is_none_or(|read| read.contains(address));
    let is_patch = job.builder.program.stage() == Stage::TessellationEvaluation;
    let hides_layer =
        profile.can.fragment_inputs_need_features && !profile.host.has(Features::GEOMETRY_SHADER);
    let sets_id = outputs.has(Builtin::PrimitiveId);
    let is_needed = sets_id
        || is_patch && may_read(PRIMITIVE_ID)
        || hides_layer && outputs.has(Builtin::Layer) && may_read(LAYER);
    if !is_needed {
        return Ok(());
    }
    let Some(location) = (0..LOCATIONS as u8).find(|&it| outputs.of(Slot::Generic(it)) == 0) else {
        let message =
            "no location is left to take the primitive's id and layer to the fragment shader";
        job.builder.program.add_warning(None, message);
        return if sets_id { Err(Error::unsupported(message)) } else { Ok(()) };
    };
    job.plan.fragment_part = Part::Relay(location);
    job.rehost(|ir, _, _| {
        let slot = Slot::Generic(location);
        ir.program.interface.output_types[slot.index()] = ScalarType::Sint;
        let id = if is_patch { ir.builtin(Builtin::PrimitiveId, 0) } else { Value::ZERO };
        ir.output(slot.component(ID_COMPONENT), id);
        ir.output(slot.component(LAYER_COMPONENT), Value::ZERO);
        Ok(Sender(slot))
    })
}

impl StandIn for Sender {
    fn replace(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Option<Value> {
        let relayed = || relayed(self.0, node.detail());
        match node.instruction {
            Instruction::ReadOutput => Some(ir.read_output(relayed()?, Type::I32, Value::NONE)),
            Instruction::Output => {
                let copy = ir.output(relayed()?, operands[0]);
                // The rasterizer needs the layer too.
                (relayed()?.component == ID_COMPONENT).then_some(copy)
            }
            _ => None,
        }
    }
}

struct Receiver(Slot);

/// Has a fragment shader read the relay at `location`.
pub(super) fn receive(job: &mut Job<'_>, location: u8) -> Result<()> {
    if usize::from(location) >= LOCATIONS {
        return Err(Error::new(ErrorKind::Environment, format!("there is no location {location}")));
    }
    job.rehost(|ir, _, _| {
        let (interface, slot) = (&mut ir.program.interface, Slot::Generic(location));
        interface.interpolation[slot.index()] = Interpolation::Flat;
        interface.input_types[slot.index()] = ScalarType::Sint;
        Ok(Receiver(slot))
    })
}

impl StandIn for Receiver {
    fn replace(&self, ir: &mut Builder, node: &Node, _: &[Value]) -> Option<Value> {
        use Instruction::{Input, InputAtCentroid, InputAtOffset, InputAtSample};

        let is_input =
            matches!(node.instruction, Input | InputAtCentroid | InputAtOffset | InputAtSample);
        let input: Attribute = is_input.then(|| node.detail())?;
        match relayed(self.0, input) {
            Some(relayed) => Some(ir.input(relayed, Type::I32)),
            // The guest's earlier stage never wrote this location.
            None => (input.slot == self.0).then(|| default_value(ir, input, node.ty)),
        }
    }
}
