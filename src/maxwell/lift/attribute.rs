//! Attribute loads and stores, at fixed and computed addresses, and a geometry shader's output.

use super::Lifter;
use crate::container::Header;
use crate::ir::attribute_map::{
    GENERIC, GENERIC_END, LEGACY, PATCH_END, PATCH_GENERIC, PATCH_SPARE, VIEWPORT_INDEX,
    VIEWPORT_MASK, patch_attribute, vertex_attribute,
};
use crate::ir::{Attribute, Builtin, Instruction, Program, Slot, Value};
use crate::maxwell::fields;
use crate::{AttributeSet, Error, Result, Stage};

const STREAMS: u32 = 4;

/// Which attributes an address is among.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bank {
    Input,
    Output,
    Patch,
}

impl Lifter<'_> {
    pub(super) fn ald(&mut self, fields: fields::Ald) -> Result<()> {
        let stage = self.shader.stage;
        // An evaluation shader finds its coordinate among the outputs, and has only inputs to read.
        let is_output = match stage {
            Stage::TessellationControl => fields.output || fields.patch,
            _ => fields.output && stage != Stage::TessellationEvaluation,
        };
        let bank = if fields.patch {
            Bank::Patch
        } else if is_output {
            Bank::Output
        } else {
            Bank::Input
        };
        let (base, vertex) = (self.read(fields.base), self.read(fields.vertex));
        for word in 0..=fields.attribute_size as u8 {
            let offset = fields.offset + 4 * i32::from(word);
            let value = self.at_address(bank, base, offset, |lifter, address| match is_output {
                true => lifter.load_output(address, fields.patch, vertex),
                false => lifter.load_input(address, fields.patch, vertex),
            })?;
            self.write(fields.dest.offset(word), value);
        }
        Ok(())
    }

    pub(super) fn ast(&mut self, fields: fields::Ast) -> Result<()> {
        let bank = if fields.patch { Bank::Patch } else { Bank::Output };
        let base = self.read(fields.base);
        for word in 0..=fields.attribute_size as u8 {
            let value = self.read(fields.data.offset(word));
            self.at_address(bank, base, fields.offset + 4 * i32::from(word), |lifter, address| {
                lifter.store_output(address, fields.patch, value).map(|()| Value::ZERO)
            })?;
        }
        Ok(())
    }

    /// Indexed accesses are lifted from the attribute's own address, so that is all this gives.
    pub(super) fn al2p(&mut self, fields: fields::Al2p) -> Result<()> {
        let (base, offset) =
            (self.read(fields.base), self.ir.constant(fields.offset.cast_unsigned()));
        let address = self.ir.iadd(base, offset);
        self.write(fields.dest, address);
        Ok(())
    }

    /// A vertex's handle is its index: see the invocation info in `system.rs`.
    pub(super) fn isberd(&mut self, fields: fields::Isberd) -> Result<()> {
        let index = self.read(fields.base);
        self.write(fields.dest, index);
        Ok(())
    }

    pub(super) fn out(&mut self, fields: fields::Out) -> Result<()> {
        self.require_stage(Stage::Geometry)?;
        let stream = self.read(fields.b);
        let known = self.ir.program().constant(stream).map(|stream| stream % STREAMS);
        for candidate in known.map_or(0..STREAMS, |stream| stream..stream + 1) {
            if known.is_none() {
                let number = self.ir.constant(candidate);
                let is_chosen = self.ir.ieq(stream, number);
                self.ir.begin_if(is_chosen);
            }
            if fields.emit {
                self.ir.emit_vertex(candidate);
            }
            if fields.cut {
                self.ir.end_primitive(candidate);
            }
            if known.is_none() {
                self.ir.end_if();
            }
        }
        // Only later stores and OUTs read the output state, and they do not need it.
        self.write(fields.dest, Value::ZERO);
        Ok(())
    }

    /// Runs `access` on the address `base + offset`.
    #[inline]
    pub(super) fn at_address(
        &mut self,
        bank: Bank,
        base: Value,
        offset: i32,
        mut access: impl FnMut(&mut Self, u16) -> Result<Value>,
    ) -> Result<Value> {
        if base == Value::ZERO {
            access(self, offset as u16 & !3)
        } else {
            self.at_computed_address(bank, base, offset, &mut access)
        }
    }

    /// Switches over the attributes that the address can reach. Any other reads as zero, as on the guest.
    fn at_computed_address(
        &mut self,
        bank: Bank,
        base: Value,
        offset: i32,
        access: &mut dyn FnMut(&mut Self, u16) -> Result<Value>,
    ) -> Result<Value> {
        let (index, shift, start) = split_address(self.ir.program(), base, offset);
        // The high bits of the index are shifted out of the address.
        let mask = self.ir.constant((u32::from(AttributeSet::END) - 1) >> shift);
        let selector = self.ir.bit_and(index, mask);
        let result = self.ir.declare(Value::ZERO);
        self.ir.begin_switch(selector);
        for address in (0..AttributeSet::END).step_by(4) {
            let distance = u32::from(address).wrapping_sub(start) % u32::from(AttributeSet::END);
            if distance.is_multiple_of(1 << shift) && self.can_index(bank, address) {
                let label = self.ir.constant(distance >> shift);
                self.ir.begin_case(&[label]);
                let value = access(self, address)?;
                self.ir.set(result, value);
            }
        }
        self.ir.begin_case(&[]);
        self.ir.end_switch();
        Ok(self.ir.release(result))
    }

    fn can_index(&self, bank: Bank, address: u16) -> bool {
        if bank == Bank::Patch {
            let is_control = self.shader.stage == Stage::TessellationControl;
            let written = self.header.filter(|_| is_control).map(Header::patch_attribute_words);
            return patch_attribute(address).is_some()
                && !(PATCH_SPARE..PATCH_GENERIC).contains(&address)
                && u32::from(address) < written.map_or(PATCH_END.into(), |words| words * 4);
        }
        let is_array = |attribute: Attribute| {
            matches!(attribute.slot, Slot::Generic(_) | Slot::Builtin(Builtin::ClipDistance))
        };
        match self.header {
            Some(header) if bank == Bank::Input && !header.has_input(address) => false,
            Some(header) if bank == Bank::Output && !header.has_output(address) => false,
            Some(_) => vertex_attribute(address).is_some_and(is_array),
            None => (GENERIC..GENERIC_END).contains(&address),
        }
    }

    /// The host's attribute for an address of the guest's.
    #[inline]
    pub(super) fn attribute(&mut self, bank: Bank, address: u16) -> Result<Attribute> {
        let attribute =
            if bank == Bank::Patch { patch_attribute(address) } else { vertex_attribute(address) };
        let attribute = attribute.ok_or_else(|| no_attribute(address))?;
        match bank {
            Bank::Input => self.attributes_read.insert(address),
            Bank::Output => self.attributes_written.insert(address),
            Bank::Patch
                if matches!(
                    self.shader.stage,
                    Stage::TessellationControl | Stage::TessellationEvaluation
                ) => {}
            Bank::Patch => return Err(self.wrong_stage()),
        }
        match attribute.slot {
            Slot::Generic(location) if address >= GENERIC_END => {
                self.place_legacy(bank, address, location).map(|()| attribute)
            }
            _ => Ok(attribute),
        }
    }

    /// Notes that `location` holds a legacy attribute, which may move to a low one.
    #[cold]
    fn place_legacy(&mut self, bank: Bank, address: u16, location: u8) -> Result<()> {
        let (header, is_input) = (self.header, bank == Bank::Input);
        let generic_at = |location: u8| {
            (0..4).map(move |word| GENERIC + 16 * u16::from(location) + 4 * word).find(|&word| {
                header.is_some_and(
                    |it| if is_input { it.has_input(word) } else { it.has_output(word) },
                )
            })
        };
        if generic_at(location).is_some() {
            return Err(Error::unsupported(format!(
                "a legacy attribute needs location {location}, which a generic one has"
            )));
        }
        if self.profile.source_bindings {
            self.ir.warn(format!(
                "the legacy attribute at {:#x} is shown as a generic one",
                address & !0xF
            ));
        }
        let interface = &mut self.ir.program.interface;
        match generic_at(low_location(address)) {
            _ if !is_input => interface.legacy_outputs |= 1 << location,
            None => interface.legacy_inputs |= 1 << location,
            // This tells the stage before to keep clear of the low location too.
            Some(word) => self.attributes_read.insert(word),
        }
        Ok(())
    }

    pub(super) fn load_input(
        &mut self,
        address: u16,
        is_patch: bool,
        vertex: Value,
    ) -> Result<Value> {
        if !is_patch && let Some(value) = self.input_from_part_a(address)? {
            return Ok(value);
        }
        let attribute =
            self.attribute(if is_patch { Bank::Patch } else { Bank::Input }, address)?;
        let stage = self.shader.stage;
        match (stage, attribute.slot) {
            (Stage::Fragment | Stage::Compute, _) => return Err(self.wrong_stage()),
            (Stage::Vertex, Slot::Generic(location)) => {
                let interface = &mut self.ir.program.interface;
                let moves = interface.legacy_inputs >> location & 1 != 0;
                interface.input_types[usize::from(location)] =
                    self.state.vertex_input(if moves { low_location(address) } else { location });
            }
            (
                Stage::Vertex,
                Slot::Builtin(id @ (Builtin::VertexIndex | Builtin::InstanceIndex)),
            ) => return Ok(self.draw_id(id)),
            (Stage::Vertex, _) => return Err(no_attribute(address)),
            (Stage::TessellationEvaluation, Slot::Builtin(Builtin::TessCoord))
            | (_, Slot::Builtin(Builtin::PrimitiveId)) => {}
            (_, slot) if is_patch || slot.is_per_vertex() => {}
            _ => return Err(no_attribute(address)),
        }
        if stage == Stage::Geometry {
            self.make_room_for(vertex);
        }
        let ty = self.ir.program.interface.input_type(attribute.slot);
        Ok(match self.ir.program.interface.input_is_arrayed(attribute.slot) {
            true => self.ir.vertex_input(attribute, ty, vertex),
            false => self.ir.input(attribute, ty),
        })
    }

    /// The vertex's or instance's id. The host's counts from the draw's base, and the guest's may not.
    fn draw_id(&mut self, id: Builtin) -> Value {
        let parameters = self.state.draw_parameters();
        let (base, includes_base) = match id {
            Builtin::VertexIndex => (Builtin::BaseVertex, parameters.vertex_id_includes_base),
            _ => (Builtin::BaseInstance, parameters.instance_id_includes_base),
        };
        let index = self.ir.builtin(id, 0);
        if includes_base {
            return index;
        }
        let base = self.ir.builtin(base, 0);
        self.ir.isub(index, base)
    }

    pub(super) fn load_output(
        &mut self,
        address: u16,
        is_patch: bool,
        vertex: Value,
    ) -> Result<Value> {
        let attribute = self.output_attribute(address, is_patch)?;
        let interface = &self.ir.program.interface;
        let vertex = if interface.output_is_arrayed(attribute.slot) { vertex } else { Value::NONE };
        Ok(self.ir.read_output(attribute, interface.output_type(attribute.slot), vertex))
    }

    pub(super) fn store_output(
        &mut self,
        address: u16,
        is_patch: bool,
        value: Value,
    ) -> Result<()> {
        if address == VIEWPORT_MASK && !is_patch {
            return self.store_viewport_mask(value);
        }
        let attribute = self.output_attribute(address, is_patch)?;
        self.ir.output(attribute, value);
        Ok(())
    }

    /// Hosts draw a primitive to one viewport, so that is the mask's first.
    #[cold]
    fn store_viewport_mask(&mut self, mask: Value) -> Result<()> {
        if self.shader.stage == Stage::TessellationControl {
            self.ir.warn("the viewport mask of a tessellation control shader is not written");
            return Ok(());
        }
        let program = self.ir.program();
        let is_one_bit = |value| program.constant(value).is_some_and(u32::is_power_of_two);
        match (program.constant(mask), program.matches(mask, Instruction::Shl)) {
            (Some(bits), _) if bits.count_ones() > 1 => {
                return Err(Error::unsupported("no host draws a primitive to several viewports"));
            }
            _ if is_one_bit(mask) => {}
            (_, Some([bit, _])) if is_one_bit(bit) => {}
            _ => self.ir.warn("the primitive goes only to the first viewport of the mask, or to 0"),
        }
        let lowest = self.ir.find_lsb(mask);
        let index = self.ir.smax(lowest, Value::ZERO);
        self.store_output(VIEWPORT_INDEX, false, index)
    }

    fn output_attribute(&mut self, address: u16, is_patch: bool) -> Result<Attribute> {
        let attribute =
            self.attribute(if is_patch { Bank::Patch } else { Bank::Output }, address)?;
        let exists = match (self.shader.stage, attribute.slot) {
            (Stage::Fragment | Stage::Compute, _) => return Err(self.wrong_stage()),
            (Stage::TessellationControl, slot) => is_patch || slot.is_per_vertex(),
            (Stage::Geometry, Slot::Builtin(Builtin::PrimitiveId)) => true,
            (_, Slot::Builtin(Builtin::Layer | Builtin::ViewportIndex)) => true,
            (_, slot) => slot.is_per_vertex(),
        };
        if exists { Ok(attribute) } else { Err(no_attribute(address)) }
    }
}

fn low_location(legacy_address: u16) -> u8 {
    let entry = LEGACY.into_iter().find(|(first, _)| first / 16 == legacy_address / 16);
    entry.map_or(0, |(_, location)| location)
}

#[cold]
pub(super) fn no_attribute(address: u16) -> Error {
    Error::unsupported(format!("this stage has no attribute at {address:#x} on the host"))
}

/// `base + offset` as `(index << shift) + start`, with as large a shift as the code shows.
fn split_address(program: &Program, mut base: Value, offset: i32) -> (Value, u32, u32) {
    const LARGEST_SHIFT: u32 = 8;
    let mut start = offset.cast_unsigned();
    if let Some([rest, addend]) = program.matches(base, Instruction::Iadd)
        && let Some(addend) = program.constant(addend)
    {
        (base, start) = (rest, start.wrapping_add(addend));
    }
    match program
        .matches(base, Instruction::Shl)
        .map(|[index, shift]| (index, program.constant(shift)))
    {
        Some((index, Some(shift @ ..=LARGEST_SHIFT))) => (index, shift, start),
        _ => (base, 0, start),
    }
}
