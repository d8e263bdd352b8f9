//! The buffers that the host provides. They are storage buffers, at addresses that no guest has.

use crate::ir::memory::{Access, Space};
use crate::ir::{Builder, ResourceId, Value};
use crate::model::emulation::{Buffer, Emulation, Role, Unit};
use crate::{ConstantAddress, Resource, ResourceKind, Result};

pub(super) const WORD_BYTES: u32 = 4;

/// Buffers lie as far apart as a guest's pointers, and each role has room for every location.
pub(super) fn address(role: Role, index: u8) -> ConstantAddress {
    ConstantAddress { cbuf: Emulation::CBUF, offset: 16 * (32 * role as u16 + u16::from(index)) }
}

/// A buffer that a program has declared.
#[derive(Clone, Copy)]
pub(super) struct Words(ResourceId);

impl Words {
    fn access(self) -> Access {
        Access { resource: self.0, ..Access::word(Space::Storage) }
    }

    /// The word at `index + distance`.
    pub fn load(self, ir: &mut Builder, index: Value, distance: u32) -> Value {
        let index = ir.offset_by(index, distance);
        ir.load(self.access(), index, Value::NONE)
    }

    pub fn store(self, ir: &mut Builder, index: Value, distance: u32, word: Value) -> Value {
        let index = ir.offset_by(index, distance);
        ir.store(self.access(), index, Value::NONE, word)
    }

    /// The field of a struct that is this many bytes from the buffer's start.
    pub fn field(self, ir: &mut Builder, offset: usize) -> Value {
        self.load(ir, Value::ZERO, offset as u32 / WORD_BYTES)
    }
}

impl Emulation {
    /// Declares one of the guest's buffers, whose size the host knows.
    pub(super) fn guest_buffer(
        &mut self,
        ir: &mut Builder,
        role: Role,
        index: u8,
    ) -> Result<Words> {
        self.declare(ir, Buffer { role, index, ..Buffer::default() })
    }

    /// Declares a buffer that has `each` words for each of `per`, and `fixed` more.
    pub(super) fn buffer(
        &mut self,
        ir: &mut Builder,
        role: Role,
        per: Unit,
        [each, fixed]: [u32; 2],
    ) -> Result<Words> {
        let (bytes_each, fixed_bytes) = (WORD_BYTES * each, WORD_BYTES * fixed);
        self.declare(ir, Buffer { role, per, bytes_each, fixed_bytes, ..Buffer::default() })
    }

    fn declare(&mut self, ir: &mut Builder, buffer: Buffer) -> Result<Words> {
        self.buffers.push(buffer);
        let address = address(buffer.role, buffer.index);
        ir.program.declare_resource(Resource::new(ResourceKind::StorageBuffer, address)).map(Words)
    }
}
