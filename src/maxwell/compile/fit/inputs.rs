//! The built-in inputs that are no attribute and no special register.
//!
//! Afterwards `vertex_index` and `instance_index` stand for the attributes, whichever base they count from.

use super::Fitter;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Interface, Program, Slot, Value, WARP_SIZE,
};
use crate::model::driver::DriverWord;
use crate::{Error, Result, Stage, TessellationDomain};

/// A sample's offset has twelve bits for each axis, at the start of a half.
const OFFSET_BITS: u32 = 12;

/// Refuses an attribute that no header can describe.
pub(super) fn check(attribute: Attribute) -> Result<()> {
    match attribute.slot {
        Slot::Builtin(Builtin::CullDistance) => {
            Err(Error::unsupported("a program's file cannot tell the driver to cull by a distance"))
        }
        _ => Ok(()),
    }
}

/// In GLSL, asking which sample it is makes a shader run for each.
pub(super) fn note_sample_shading(program: &Program, interface: &mut Interface) {
    let is_of_sample =
        |slot| matches!(slot, Slot::Builtin(Builtin::SampleId | Builtin::SamplePosition));
    let mut inputs = program.nodes().iter().filter(|node| node.instruction == Instruction::Input);
    interface.per_sample_shading |= interface.from_source
        && !interface.is_per_pixel
        && interface.stage == Stage::Fragment
        && inputs.any(|node| is_of_sample(node.detail::<Attribute>().slot));
}

fn local_id(ir: &mut Builder, axis: u8) -> Value {
    match ir.program.interface.workgroup_size[usize::from(axis)] {
        1 => Value::ZERO,
        _ => ir.builtin(Builtin::LocalId, axis),
    }
}

fn local_index(ir: &mut Builder) -> Value {
    let [width, height, _] = ir.program.interface.workgroup_size;
    let [x, y, z] = [0, 1, 2].map(|axis| local_id(ir, axis));
    [(y, width), (z, width.wrapping_mul(height))].into_iter().fold(x, |index, (id, step)| {
        let scaled = match step.is_power_of_two() {
            true => ir.shl_by(id, step.ilog2()),
            false => ir.with_literal(Builder::imul, id, step),
        };
        ir.iadd(scaled, index)
    })
}

impl Fitter<'_> {
    pub(super) fn input(&mut self, attribute: Attribute) -> Result<Option<Value>> {
        use Builtin as B;

        check(attribute)?;
        let Attribute { slot: Slot::Builtin(builtin), component } = attribute else {
            return Ok(None);
        };
        let (ir, parameters) = (&mut *self.ir, &self.origin.draw_parameters);
        let interface = &ir.program.interface;
        Ok(Some(match builtin {
            B::BaseVertex => self.driver_word(DriverWord::BaseVertex)?,
            B::BaseInstance => self.driver_word(DriverWord::BaseInstance)?,
            B::DrawIndex => self.driver_word(DriverWord::DrawIndex)?,
            B::WorkgroupCount => self.driver_word(DriverWord::WorkgroupCount(component))?,
            B::VertexIndex if !parameters.vertex_id_includes_base => {
                self.plus_base(builtin, DriverWord::BaseVertex)?
            }
            B::InstanceIndex if !parameters.instance_id_includes_base => {
                self.plus_base(builtin, DriverWord::BaseInstance)?
            }
            B::LocalId => local_id(ir, component),
            B::LocalIndex => local_index(ir),
            B::SubgroupSize => ir.constant(WARP_SIZE),
            B::SubgroupCount => ir.constant(interface.workgroup_threads().div_ceil(WARP_SIZE)),
            B::SubgroupId => {
                let index = local_index(ir);
                ir.ushr_by(index, WARP_SIZE.ilog2())
            }
            B::TessCoord
                if component == 2
                    && interface.tessellation.domain != TessellationDomain::Triangles =>
            {
                Value::ZERO
            }
            B::TessCoord if component == 2 => {
                let (u, v, one) = (ir.builtin(builtin, 0), ir.builtin(builtin, 1), ir.float(1.0));
                let sum = ir.fadd(u, v);
                ir.fsub(one, sum)
            }
            B::SampleMask if interface.per_sample_shading && interface.from_source => {
                let (mask, sample, one) =
                    (ir.builtin(builtin, 0), ir.builtin(B::SampleId, 0), ir.constant(1));
                let own = ir.shl(one, sample);
                ir.bit_and(mask, own)
            }
            B::SamplePosition => {
                let (sample, half) = (ir.builtin(B::SampleId, 0), ir.float(0.5));
                let offset = self.sample_offset(sample)?[usize::from(component)];
                self.ir.fadd(offset, half)
            }
            _ => return Ok(None),
        }))
    }

    fn plus_base(&mut self, id: Builtin, base: DriverWord) -> Result<Value> {
        let (id, base) = (self.ir.builtin(id, 0), self.driver_word(base)?);
        Ok(self.ir.iadd(id, base))
    }

    /// Whether a difference takes the base from the instance's index, and so is the attribute itself.
    pub(super) fn is_instance_id(&self, difference: Value) -> bool {
        let is = |place: usize, builtin: Builtin| {
            let node = &self.old[self.old.operands(difference)[place]];
            node.instruction == Instruction::Input
                && node.detail::<Attribute>() == builtin.component(0)
        };
        is(0, Builtin::InstanceIndex)
            && is(1, Builtin::BaseInstance)
            && !self.origin.draw_parameters.instance_id_includes_base
    }

    pub(super) fn input_at_sample(&mut self, attribute: Attribute, sample: Value) -> Result<Value> {
        let [x, y] = self.sample_offset(sample)?;
        Ok(self.ir.input_at_offset(attribute, x, y))
    }

    /// How many pixels a sample is from the centre. The driver's table has eight for each pixel of its grid.
    fn sample_offset(&mut self, sample: Value) -> Result<[Value; 2]> {
        let table = self.driver.conventions().sample_offsets;
        let table = table.ok_or_else(|| {
            Error::unsupported("no source says where this driver keeps the samples' positions")
        })?;
        let ir = &mut *self.ir;
        let mut index = ir.masked(sample, 7);
        for (axis, start, width) in [(0, 3, 1), (1, 4, 2)] {
            let place = ir.builtin(Builtin::FragCoord, axis);
            let (pixel, start, width) =
                (ir.f32_to_u32(place), ir.constant(start), ir.constant(width));
            index = ir.bit_insert(index, pixel, start, width);
        }
        let index = ir.offset_by(index, u32::from(table.offset / 4));
        let packed = ir.indexed_constant_word(table.cbuf.into(), index);
        Ok([0, 16].map(|start| {
            let steps = ir.signed_field(packed, start, OFFSET_BITS);
            let steps = ir.i32_to_f32(steps);
            ir.fmul_by(steps, 1.0 / (1 << OFFSET_BITS) as f32)
        }))
    }
}
