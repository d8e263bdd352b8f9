//! Attribute loads and stores, at fixed and computed addresses.

use super::{Architecture, Lifter};
use crate::container::{Header, HeaderField};
use crate::ir::attribute_map::{
    GENERIC, GENERIC_END, LEGACY, PATCH_END, PATCH_GENERIC, PATCH_SPARE, VIEWPORT_INDEX,
    VIEWPORT_MASK, generic_attribute, patch_attribute, vertex_attribute,
};
use crate::ir::{Attribute, Builtin, Instruction, Program, Slot, Value};
use crate::sass::modifiers::AttributeSize;
use crate::sass::operand::Register;
use crate::sass::semantics::Word;
use crate::{AttributeSet, Error, Result, Stage};

/// Which attributes an address is among.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bank {
    Input,
    Output,
    Patch,
}

impl Bank {
    fn or_patch(self, is_patch: bool) -> Self {
        if is_patch { Self::Patch } else { self }
    }
}

impl<A: Architecture> Lifter<'_, A> {
    /// Loads attributes from `base + offset`, among the `output`s or the inputs of `vertex`, or of the `patch`.
    #[allow(clippy::too_many_arguments, reason = "they are the instruction's fields")]
    #[inline(always)]
    pub fn load_attributes(
        &mut self,
        dest: Register,
        base: Word,
        offset: u32,
        vertex: Word,
        size: AttributeSize,
        output: bool,
        patch: bool,
    ) -> Result<()> {
        let stage = self.shader.stage;
        // An evaluation shader reads its coordinate with `.O`, but on a host that is an input.
        let is_output = match stage {
            Stage::TessellationControl => output || patch,
            _ => output && stage != Stage::TessellationEvaluation,
        };
        let bank = if is_output { Bank::Output } else { Bank::Input }.or_patch(patch);

        for word in 0..=size as u8 {
            let offset = offset.wrapping_add(4 * u32::from(word));
            let value =
                self.at_address(bank, base, offset, move |lifter, address| match is_output {
                    true => lifter.load_output(address, patch, vertex),
                    false => lifter.load_input(address, patch, vertex),
                })?;
            self.write(dest.offset(word), value);
        }
        Ok(())
    }

    /// Stores attributes at `base + offset`, among the thread's outputs or those of the `patch`.
    #[inline(always)]
    pub fn store_attributes(
        &mut self,
        data: Register,
        base: Word,
        offset: u32,
        size: AttributeSize,
        patch: bool,
    ) -> Result<()> {
        let bank = Bank::Output.or_patch(patch);

        for word in 0..=size as u8 {
            let value = self.read(data.offset(word));
            self.at_address(
                bank,
                base,
                offset.wrapping_add(4 * u32::from(word)),
                #[inline(always)]
                move |lifter, address| {
                    lifter.store_output(address, patch, value).map(|()| Value::ZERO)
                },
            )?;
        }
        Ok(())
    }

    /// Runs `access` on the address `base + offset`.
    #[inline(always)]
    pub(super) fn at_address(
        &mut self,
        bank: Bank,
        base: Value,
        offset: u32,
        mut access: impl FnMut(&mut Self, u16) -> Result<Value>,
    ) -> Result<Value> {
        if base == Value::ZERO {
            access(self, offset as u16 & !3)
        } else {
            // Moved here, so that what it holds is in memory only on this path.
            self.at_computed_address(bank, base, offset, &mut { access })
        }
    }

    /// Switches over the attributes that the address can reach. Any other reads as zero.
    fn at_computed_address(
        &mut self,
        bank: Bank,
        base: Value,
        offset: u32,
        access: &mut dyn FnMut(&mut Self, u16) -> Result<Value>,
    ) -> Result<Value> {
        let (index, shift, start) = split_address(self.ir.program(), base, offset);
        // The high bits of the index are shifted out of the address.
        let selector = self.ir.masked(index, (u32::from(AttributeSet::END) - 1) >> shift);
        let result = self.ir.declare(Value::ZERO);
        self.ir.begin_switch(selector);
        let step = 1 << shift;
        let reached = (start as u16 % step..AttributeSet::END).step_by(step.into());
        for address in reached.filter(|address| address % 4 == 0) {
            let distance = u32::from(address).wrapping_sub(start) % u32::from(AttributeSet::END);
            if self.can_index(bank, address, start) {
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

    /// Whether an index that counts from `start` may be meant to reach `address`.
    fn can_index(&self, bank: Bank, address: u16, start: u32) -> bool {
        if bank == Bank::Patch {
            let is_control = self.shader.stage == Stage::TessellationControl;
            let header = self.header.filter(|_| is_control);
            let written = header.map(|header| header.get(HeaderField::PATCH_ATTRIBUTES));
            return patch_attribute(address).is_some()
                && !(PATCH_SPARE..PATCH_GENERIC).contains(&address)
                && u32::from(address) < written.map_or(PATCH_END.into(), |words| words * 4);
        }
        let is_array = |attribute: Attribute| {
            matches!(attribute.slot, Slot::Generic(_) | Slot::Builtin(Builtin::ClipDistance))
        };
        // Any other built-in gets a case only in the vector where the index starts.
        let is_first_vector = start % u32::from(AttributeSet::END) / 16 == u32::from(address / 16);
        match self.header {
            Some(_) => {
                self.is_enabled(bank, address)
                    && vertex_attribute(address).is_some_and(|it| is_array(it) || is_first_vector)
            }
            None => (GENERIC..GENERIC_END).contains(&address),
        }
    }

    /// Whether there is a header that enables this input or output.
    fn is_enabled(&self, bank: Bank, address: u16) -> bool {
        let has = if bank == Bank::Input { Header::has_input } else { Header::has_output };
        self.header.is_some_and(|header| has(header, address))
    }

    /// The host's attribute for an address of the guest's.
    #[inline(always)]
    pub(super) fn attribute(&mut self, bank: Bank, address: u16) -> Result<Attribute> {
        let attribute =
            if bank == Bank::Patch { patch_attribute(address) } else { vertex_attribute(address) };
        let attribute = attribute.ok_or_else(|| no_attribute(address))?;
        let has_patches =
            |stage| matches!(stage, Stage::TessellationControl | Stage::TessellationEvaluation);
        match bank {
            Bank::Input => self.attributes_read.insert(address),
            Bank::Output => self.attributes_written.insert(address),
            Bank::Patch if has_patches(self.shader.stage) => {}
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
        let [clash, low_clash] = [location, low_location(address)].map(|location| {
            let first = GENERIC + 16 * u16::from(location);
            (first..first + 16).step_by(4).find(|&word| self.is_enabled(bank, word))
        });
        if clash.is_some() {
            return Err(Error::unsupported(format!(
                "a legacy attribute needs location {location}, which a generic one has"
            )));
        }
        if self.profile.source_bindings && !self.profile.restores_source {
            let first = address & !0xF;
            self.ir.warn(format!("the legacy attribute at {first:#x} is shown as a generic one"));
        }
        let interface = &mut self.ir.program.interface;
        match low_clash.filter(|_| !self.profile.runs_on_guest) {
            _ if bank != Bank::Input => interface.legacy_outputs |= 1 << location,
            None => interface.legacy_inputs |= 1 << location,
            // A generic input has the low location. Listing it as read makes the stage before
            // leave its legacy output at the high location too.
            Some(word) => self.attributes_read.insert(word),
        }
        Ok(())
    }

    pub(super) fn load_input(&mut self, address: u16, patch: bool, vertex: Value) -> Result<Value> {
        if !patch && let Some(value) = self.input_from_part_a(address)? {
            return Ok(value);
        }
        let attribute = self.attribute(Bank::Input.or_patch(patch), address)?;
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
            (_, slot) if patch || slot.is_per_vertex() => {}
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
        let parameters = self.state.draw_parameters_if_read();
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
        patch: bool,
        vertex: Value,
    ) -> Result<Value> {
        let attribute = self.output_attribute(address, patch)?;
        let interface = &self.ir.program.interface;
        let vertex = if interface.output_is_arrayed(attribute.slot) { vertex } else { Value::NONE };
        Ok(self.ir.read_output(attribute, interface.output_type(attribute.slot), vertex))
    }

    #[inline(always)]
    pub(super) fn store_output(&mut self, address: u16, patch: bool, value: Value) -> Result<()> {
        // A vertex shader has every generic output.
        if let Some(attribute) =
            generic_attribute(address).filter(|_| !patch && self.shader.stage == Stage::Vertex)
        {
            self.attributes_written.insert(address);
            self.ir.output(attribute, value);
            return Ok(());
        }
        self.store_any_output(address, patch, value)
    }

    fn store_any_output(&mut self, address: u16, patch: bool, value: Value) -> Result<()> {
        if address == VIEWPORT_MASK && !patch {
            return self.store_viewport_mask(value);
        }
        let attribute = self.output_attribute(address, patch)?;
        self.ir.output(attribute, value);
        Ok(())
    }

    /// Hosts draw a primitive to one viewport, so it goes to the first that the mask names.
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

    #[inline(always)]
    fn output_attribute(&mut self, address: u16, is_patch: bool) -> Result<Attribute> {
        let attribute = self.attribute(Bank::Output.or_patch(is_patch), address)?;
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
fn split_address(program: &Program, base: Value, offset: u32) -> (Value, u32, u32) {
    const LARGEST_SHIFT: u32 = 8;
    if let Some(base) = program.constant(base) {
        return (Value::ZERO, 0, base.wrapping_add(offset));
    }
    let (base, addend) = program.with_constant(base, Instruction::Iadd).unwrap_or((base, 0));
    let start = addend.wrapping_add(offset);
    match program.with_constant(base, Instruction::Shl) {
        Some((index, shift @ ..=LARGEST_SHIFT)) => (index, shift, start),
        _ => (base, 0, start),
    }
}
