//! Reads and writes a stage's inputs and outputs, the built-in ones included.

use super::Lowerer;
use super::access::Words;
use super::place::{LOCATION_WORDS, Place, Port};
use crate::ir::{Attribute, Builder, Builtin, LOCATIONS, Slot, Type, Value};
use crate::model::guest::COLOR_TARGETS;
use crate::source::generated::names::BuiltIn;
use crate::source::tree::{Qualifiers, Scalar};
use crate::{Error, ErrorKind, Interpolation, Result, ScalarType, Stage};

/// The IR's variable that is the same as one of GLSL's.
fn counterpart(variable: BuiltIn) -> Option<Builtin> {
    use BuiltIn as Glsl;

    Some(match variable {
        Glsl::Position => Builtin::Position,
        Glsl::PointSize => Builtin::PointSize,
        Glsl::ClipDistance => Builtin::ClipDistance,
        Glsl::CullDistance => Builtin::CullDistance,
        Glsl::Layer => Builtin::Layer,
        Glsl::ViewportIndex => Builtin::ViewportIndex,
        Glsl::PrimitiveId | Glsl::PrimitiveIdIn => Builtin::PrimitiveId,
        Glsl::VertexId | Glsl::VertexIndex => Builtin::VertexIndex,
        Glsl::InstanceIndex => Builtin::InstanceIndex,
        Glsl::BaseVertex | Glsl::BaseVertexArb => Builtin::BaseVertex,
        Glsl::BaseInstance | Glsl::BaseInstanceArb => Builtin::BaseInstance,
        Glsl::DrawId | Glsl::DrawIdarb => Builtin::DrawIndex,
        Glsl::InvocationId => Builtin::InvocationId,
        Glsl::PatchVerticesIn => Builtin::PatchVertices,
        Glsl::TessLevelOuter => Builtin::TessLevelOuter,
        Glsl::TessLevelInner => Builtin::TessLevelInner,
        Glsl::TessCoord => Builtin::TessCoord,
        Glsl::FragCoord => Builtin::FragCoord,
        Glsl::PointCoord => Builtin::PointCoord,
        Glsl::FrontFacing => Builtin::FrontFacing,
        Glsl::SampleId => Builtin::SampleId,
        Glsl::SamplePosition => Builtin::SamplePosition,
        Glsl::SampleMask | Glsl::SampleMaskIn => Builtin::SampleMask,
        Glsl::FragDepth => Builtin::FragDepth,
        Glsl::LocalInvocationId => Builtin::LocalId,
        Glsl::LocalInvocationIndex => Builtin::LocalIndex,
        Glsl::WorkGroupId => Builtin::WorkgroupId,
        Glsl::NumWorkGroups => Builtin::WorkgroupCount,
        Glsl::SubgroupInvocationId | Glsl::SubGroupInvocationArb => Builtin::SubgroupLane,
        Glsl::SubgroupSize | Glsl::SubGroupSizeArb => Builtin::SubgroupSize,
        Glsl::SubgroupId => Builtin::SubgroupId,
        Glsl::NumSubgroups => Builtin::SubgroupCount,
        _ => return None,
    })
}

pub(super) fn built_in_input(ir: &mut Builder, builtin: Builtin, component: u32) -> Value {
    ir.input(builtin.component(component as u8), builtin.shape().ty)
}

/// One word of the mask of the lanes below `lane`.
fn lanes_below(ir: &mut Builder, lane: Value, word: u32) -> Value {
    let [first, end] = [word, word + 1].map(|word| ir.constant(word * u32::BITS));
    let held = ir.umin(lane, end);
    let held = if word == 0 { held } else { ir.umax(held, first) };
    let count = ir.isub(held, first);
    ir.bit_mask(count)
}

impl Lowerer<'_> {
    /// The word at `offset` of a place, whose location it gives its type and interpolation.
    pub(super) fn attribute(
        &mut self,
        place: &Place,
        port: Port,
        offset: u32,
        scalar: Scalar,
    ) -> Result<Attribute> {
        if let Some(variable) = port.built_in.map(BuiltIn::from) {
            let builtin = counterpart(variable).filter(|it| offset < it.shape().components.into());
            let builtin = builtin.ok_or_else(|| {
                Error::unsupported("no host has this built-in variable or element")
            })?;
            return Ok(builtin.component(offset as u8));
        }
        let (location, component) = (offset / LOCATION_WORDS, (offset % LOCATION_WORDS) as u8);
        let is_fragment = self.tree.stage == Stage::Fragment;
        let count =
            if is_fragment && port.is_output { COLOR_TARGETS.into() } else { LOCATIONS as u32 };
        if location >= count {
            return Err(Error::unsupported(format!(
                "this needs location {location}, and the last is {}",
                count - 1
            )));
        }
        let slot =
            if place.qualifiers.contains(Qualifiers::PATCH) { Slot::Patch } else { Slot::Generic };
        let mut attribute = slot(location as u8).component(component);
        if !self.own.moved.is_empty() {
            attribute = self.placed(port.is_output, attribute)?;
        }
        let Slot::Generic(location) = attribute.slot else { return Ok(attribute) };
        let interface = &mut self.ir.program.interface;
        let typed = &mut self.typed_locations[usize::from(port.is_output)];
        if *typed >> location & 1 == 0 {
            *typed |= 1 << location;
            let types = if port.is_output {
                &mut interface.output_types
            } else {
                &mut interface.input_types
            };
            types[location as usize] = match scalar {
                Scalar::Float => ScalarType::Float,
                Scalar::Int => ScalarType::Sint,
                _ => ScalarType::Uint,
            };
            if is_fragment && !port.is_output {
                interface.interpolation[location as usize] = match place.qualifiers {
                    given if given.contains(Qualifiers::FLAT) || scalar != Scalar::Float => {
                        Interpolation::Flat
                    }
                    given if given.contains(Qualifiers::NO_PERSPECTIVE) => Interpolation::Linear,
                    _ => Interpolation::Perspective,
                };
            }
        }
        Ok(attribute)
    }

    pub(super) fn read_attributes(
        &mut self,
        place: &Place,
        port: Port,
        words: &mut Words,
    ) -> Result<()> {
        let scalar = words.scalar;
        for (offset, word) in words.each() {
            if let Some(variable) = port.built_in
                && let Some(value) = self.derived_input(variable.into(), offset)?
            {
                *word = value;
                continue;
            }
            let attribute = self.attribute(place, port, offset, scalar)?;
            let interface = &self.ir.program.interface;
            *word = if port.is_output {
                self.ir.read_output(attribute, interface.output_type(attribute.slot), place.outer)
            } else if place.outer.is_some() {
                self.ir.vertex_input(attribute, interface.input_type(attribute.slot), place.outer)
            } else if place.qualifiers.contains(Qualifiers::CENTROID)
                && !interface.per_sample_shading
                && self.is_interpolated(attribute)
            {
                self.ir.input_at_centroid(attribute)
            } else {
                self.ir.input(attribute, interface.input_type(attribute.slot))
            };
        }
        Ok(())
    }

    /// Whether an input depends on where in its pixel it is read.
    pub(super) fn is_interpolated(&self, Attribute { slot, .. }: Attribute) -> bool {
        let interface = &self.ir.program.interface;
        interface.stage == Stage::Fragment
            && matches!(slot, Slot::Generic(_) if interface.interpolation[slot.index()] != Interpolation::Flat)
    }

    pub(super) fn write_attributes(
        &mut self,
        place: &Place,
        port: Port,
        words: &mut Words,
    ) -> Result<()> {
        let scalar = words.scalar;
        for (offset, &mut word) in words.each() {
            let attribute = self.attribute(place, port, offset, scalar)?;
            match attribute.slot {
                Slot::Generic(_) => self.written_locations[0] |= 1 << (offset / LOCATION_WORDS),
                Slot::Patch(_) => self.written_locations[1] |= 1 << (offset / LOCATION_WORDS),
                Slot::Builtin(Builtin::Position)
                    if place.qualifiers.contains(Qualifiers::INVARIANT) =>
                {
                    self.ir.program.interface.invariant_position = true;
                }
                Slot::Builtin(_) => {}
            }
            self.ir.output(attribute, word);
            if self.copied_colors != 0 && attribute.slot == Slot::Generic(0) {
                for target in (1..COLOR_TARGETS).filter(|it| self.copied_colors >> it & 1 != 0) {
                    self.ir.output(Slot::Generic(target).component(attribute.component), word);
                }
            }
        }
        Ok(())
    }

    /// A word of a built-in input that is worked out from others.
    fn derived_input(&mut self, variable: BuiltIn, word: u32) -> Result<Option<Value>> {
        use BuiltIn as Glsl;

        let (ir, modes) = (&mut *self.ir, &self.tree.modes);
        // The lanes from the thread's own, or the next, up to one of those or to the last.
        let mut lanes = |first: Option<u32>, end: Option<u32>| {
            let lane = ir.subgroup_lane();
            let end = match end {
                Some(distance) => ir.offset_by(lane, distance),
                None => built_in_input(ir, Builtin::SubgroupSize, 0),
            };
            let below_end = lanes_below(ir, end, word);
            let Some(first) = first.map(|distance| ir.offset_by(lane, distance)) else {
                return below_end;
            };
            let below_first = lanes_below(ir, first, word);
            ir.bit_xor(below_end, below_first)
        };
        Ok(Some(match variable {
            Glsl::SubgroupEqMask | Glsl::SubGroupEqMaskArb => lanes(Some(0), Some(1)),
            Glsl::SubgroupGeMask | Glsl::SubGroupGeMaskArb => lanes(Some(0), None),
            Glsl::SubgroupGtMask | Glsl::SubGroupGtMaskArb => lanes(Some(1), None),
            Glsl::SubgroupLeMask | Glsl::SubGroupLeMaskArb => lanes(None, Some(1)),
            Glsl::SubgroupLtMask | Glsl::SubGroupLtMaskArb => lanes(None, Some(0)),
            Glsl::HelperInvocation => ir.is_helper(),
            Glsl::NumSamples => {
                let message = "`gl_NumSamples` needs a `sample_count` in the environment";
                ir.constant(
                    self.sample_count.ok_or_else(|| Error::new(ErrorKind::Environment, message))?,
                )
            }
            Glsl::InstanceId => {
                let [index, base] = [Builtin::InstanceIndex, Builtin::BaseInstance]
                    .map(|it| built_in_input(ir, it, 0));
                ir.isub(index, base)
            }
            Glsl::GlobalInvocationId => {
                let [group, thread] =
                    [Builtin::WorkgroupId, Builtin::LocalId].map(|it| built_in_input(ir, it, word));
                let size = ir.constant(ir.program.interface.workgroup_size[word as usize]);
                let first = ir.imul(group, size);
                ir.iadd(first, thread)
            }
            Glsl::FragCoord
                if word == 1 && modes.origin_upper_left && !self.profile.can.upper_left_origin =>
            {
                return Err(Error::unsupported("`origin_upper_left` cannot be written for OpenGL"));
            }
            Glsl::FragCoord if word < 2 && modes.pixel_center_integer => {
                let (centre, half) =
                    (ir.input(Builtin::FragCoord.component(word as u8), Type::F32), ir.float(0.5));
                ir.fsub(centre, half)
            }
            _ => return Ok(None),
        }))
    }
}
