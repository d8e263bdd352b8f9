//! Refuses signatures that Direct3D has no room for.

use super::signature::{self, CLIP_LANES};
use crate::backend::text::printer::Printer;
use crate::backend::text::variables::Direction;
use crate::ir::{Builtin, Slot, Value};
use crate::{HostLimits, OutputTopology, Stage};

const REGISTERS: u32 = 32;
/// In all of a hull shader's output vertices.
const CONTROL_POINT_COMPONENTS: u32 = 3968;

pub(super) fn check(printer: &mut Printer<'_>) {
    let interface = &printer.program.interface;
    for (direction, name) in [(Direction::In, "inputs"), (Direction::Out, "outputs")] {
        let needed = registers(printer, direction);
        if needed > REGISTERS {
            printer.refuse(Value::NONE, format!(
                "a Direct3D signature has a limit of {REGISTERS} registers, and the {name} need {needed}"
            ));
        }
    }
    let streams = printer.usage.last_stream + 1;
    let needed =
        components(printer).saturating_mul(interface.output_vertices).saturating_mul(streams);
    match interface.stage {
        Stage::Geometry if streams > 1 && interface.output_topology != OutputTopology::Points => {
            printer.refuse(Value::NONE, "Direct3D has several streams only for points");
        }
        Stage::Geometry => {
            let limit = printer.options.host.limits.max_geometry_output_components;
            if let Err(error) = HostLimits::check("max_geometry_output_components", limit, needed) {
                let cause = "in Direct3D every location up to the highest takes four";
                printer.refuse(Value::NONE, format!("{error}: {cause}"));
            }
        }
        Stage::TessellationControl if needed > CONTROL_POINT_COMPONENTS => {
            printer.refuse(Value::NONE, format!(
                "a hull shader's vertices have a limit of {CONTROL_POINT_COMPONENTS} components, and these need {needed}"
            ));
        }
        _ => {}
    }
}

fn registers(printer: &Printer<'_>, direction: Direction) -> u32 {
    let used = direction.used(printer);
    let stage = printer.program.stage();
    match (stage, direction) {
        (Stage::Compute, _) | (Stage::Fragment, Direction::Out) => 0,
        (Stage::Vertex, Direction::In) => {
            let takes_row = |slot| {
                matches!(
                    slot,
                    Slot::Generic(_) | Slot::Builtin(Builtin::VertexIndex | Builtin::InstanceIndex)
                )
            };
            used.iter().filter(|&(slot, _)| takes_row(slot)).count() as u32
        }
        _ => {
            let rows = signature::rows(printer, direction);
            let [layer, viewport, primitive_id, point_size] = rows.scalars;
            // These share a register.
            let has_integers = layer || viewport || primitive_id || used.has(Builtin::FrontFacing);
            1 + u32::from(rows.locations + rows.clip_distances.div_ceil(CLIP_LANES))
                + u32::from(has_integers)
                + u32::from(point_size)
        }
    }
}

/// In one output vertex.
fn components(printer: &Printer<'_>) -> u32 {
    let rows = signature::rows(printer, Direction::Out);
    let scalars = rows.scalars.into_iter().map(u32::from).sum::<u32>();
    4 * (1 + u32::from(rows.locations)) + u32::from(rows.clip_distances) + scalars
}
