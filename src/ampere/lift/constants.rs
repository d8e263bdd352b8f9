//! Loads from constant buffers, bound and bindless.

use super::Lifter;
use crate::ampere::modifiers::{ConstantIndexing, DataSize};
use crate::ampere::operand::{Source, UniformRegister};
use crate::ir::Value;
use crate::ir::memory::Size;
use crate::ir::memory_operation::{Action, Operation};
use crate::sass::lift::{Destination, extend_sign, shape_of};
use crate::sass::semantics::Word;
use crate::sass::semantics::wide::{Wide, add_wide, wide};

/// A bindless buffer's descriptor has its address in this many bits, and its size in the rest.
const ADDRESS_BITS: u32 = 45;
/// Both count in units of 16 bytes.
const UNIT_SHIFT: u32 = 4;

/// Whether a sum with `offset` wraps at 64 KiB. It does if the offset has its top bit, since compilers
/// mean a negative one by that as well as a large one.
fn wraps(offset: u32) -> bool {
    (offset as i16) < 0
}

impl Lifter<'_> {
    /// Loads from the constant buffer `cbuf` at `base + offset`.
    pub fn load_from_buffer(
        &mut self,
        dest: impl Destination,
        cbuf: u32,
        mut base: Word,
        mut offset: u32,
        size: DataSize,
        indexing: ConstantIndexing,
    ) {
        if wraps(offset) && indexing == ConstantIndexing::None {
            let sum = self.ir.offset_by(base, offset);
            (base, offset) = (self.ir.masked(sum, u16::MAX.into()), 0);
        }
        self.load_constants(dest, cbuf, base, offset, size, indexing);
    }

    /// Loads from `distance` bytes after the constant `start`, which may be bindless.
    pub fn load_after(
        &mut self,
        dest: impl Destination,
        start: Source,
        distance: Word,
        data: DataSize,
    ) {
        match start {
            Source::Constant { buffer, offset } => {
                self.load_from_buffer(
                    dest,
                    buffer.into(),
                    distance,
                    offset.into(),
                    data,
                    ConstantIndexing::None,
                );
            }
            Source::Bindless { handle, offset } => {
                let ((size, count), descriptor) = (shape_of(data), self.read_wide(handle));
                let first = self.ir.offset_by(distance, offset.into());
                let first = if wraps(offset.into()) {
                    self.ir.masked(first, u16::MAX.into())
                } else {
                    first
                };
                for index in 0..count as u8 {
                    let bytes = self.ir.offset_by(first, 4 * u32::from(index));
                    let loaded = self.load_described(descriptor, bytes, size);
                    let extended = extend_sign(self.ir, data, loaded);
                    self.write(dest.after(index), extended);
                }
            }
            _ => unreachable!("the entries place only constants there"),
        }
    }

    #[cold]
    pub(super) fn bindless_word(&mut self, handle: UniformRegister, offset: u32) -> Value {
        let (descriptor, bytes) = (self.read_wide(handle), self.ir.constant(offset));
        self.load_described(descriptor, bytes, Size::Word)
    }

    /// Loads from a bindless buffer, which lies in global memory. Past its end it reads as zero.
    fn load_described(&mut self, descriptor: Wide, bytes: Value, size: Size) -> Value {
        let (ir, high_bits) = (&mut *self.ir, ADDRESS_BITS - u32::BITS);
        let (units, unit) = (ir.ushr_by(descriptor.high, high_bits), ir.ushr_by(bytes, UNIT_SHIFT));
        let (is_inside, result) = (ir.ult(unit, units), ir.declare(Value::ZERO));
        ir.begin_if(is_inside);
        let (high, shift) =
            (ir.unsigned_field(descriptor.high, 0, high_bits), ir.constant(UNIT_SHIFT));
        let start =
            wide(ir.shl(descriptor.low, shift), ir.funnel_left(descriptor.low, high, shift));
        let address = add_wide(ir, start, false, wide(bytes, Value::ZERO), false, false);
        let place = self.global_memory(address, 0, true);
        let [loaded, _] = Operation { place, action: Action::Load(size) }.build(self.ir);
        self.ir.set(result, loaded);
        self.ir.end_if();
        self.ir.release(result)
    }
}
