//! Atomic operations on global and shared memory.

use super::Lifter;
use crate::ir::Value;
use crate::ir::memory::{AtomicOperation, Space};
use crate::ir::memory_operation::{Action, Operation, Place};
use crate::maxwell::modifiers::{self, AtomicType, SharedAtomicType, Swap};
use crate::maxwell::{Register, fields};
use crate::{Error, Result};

/// The IR's name for what an instruction does to memory that holds `ty`.
fn operation_of(operation: modifiers::AtomicOperation, ty: AtomicType) -> Result<AtomicOperation> {
    use AtomicType::{F16x2, F32, S32, S64, U32, U64};
    use modifiers::AtomicOperation as Guest;

    Ok(match (operation, ty) {
        (Guest::Add, U32 | S32 | U64 | S64) => AtomicOperation::Add,
        (Guest::Add, F32) => AtomicOperation::FloatAdd,
        (Guest::Add, F16x2) => AtomicOperation::HalvesAdd,
        (Guest::Min, U32 | U64) => AtomicOperation::Umin,
        (Guest::Min, S32 | S64) => AtomicOperation::Smin,
        (Guest::Min, F16x2) => AtomicOperation::HalvesMin,
        (Guest::Max, U32 | U64) => AtomicOperation::Umax,
        (Guest::Max, S32 | S64) => AtomicOperation::Smax,
        (Guest::Max, F16x2) => AtomicOperation::HalvesMax,
        (Guest::Increment, U32) => AtomicOperation::Increment,
        (Guest::Decrement, U32) => AtomicOperation::Decrement,
        (Guest::And, U32 | S32 | U64 | S64) => AtomicOperation::And,
        (Guest::Or, U32 | S32 | U64 | S64) => AtomicOperation::Or,
        (Guest::Xor, U32 | S32 | U64 | S64) => AtomicOperation::Xor,
        (Guest::Exchange, U32 | S32 | U64 | S64) => AtomicOperation::Exchange,
        (Guest::SafeAdd, _) => return Err(Error::unsupported("no source says what SAFEADD does")),
        _ => return Err(Error::invalid("this atomic operation does not apply to this type")),
    })
}

/// An atomic instruction, but for its address.
#[derive(Clone, Copy)]
struct Atomic {
    operation: AtomicOperation,
    is_wide: bool,
    value: Register,
    /// What a compare-and-swap compares with.
    expected: Option<Register>,
}

impl Atomic {
    fn combining(
        kind: modifiers::AtomicOperation,
        ty: AtomicType,
        value: Register,
    ) -> Result<Self> {
        let is_wide = matches!(ty, AtomicType::U64 | AtomicType::S64);
        Ok(Self { operation: operation_of(kind, ty)?, is_wide, value, expected: None })
    }

    fn swapping(is_wide: bool, expected: Register, value: Register) -> Self {
        let operation = AtomicOperation::CompareExchange;
        Self { operation, is_wide, value, expected: Some(expected) }
    }

    fn words(self) -> usize {
        1 + usize::from(self.is_wide)
    }

    fn bytes(self) -> u32 {
        4 * self.words() as u32
    }
}

impl Lifter<'_> {
    pub(super) fn atom(&mut self, fields: fields::Atom) -> Result<()> {
        let atomic = Atomic::combining(fields.atomic, fields.atomic_type, fields.b)?;
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.atomic(fields.dest, atomic, place);
        Ok(())
    }

    pub(super) fn atom_cas(&mut self, fields: fields::AtomCas) -> Result<()> {
        let atomic = Atomic::swapping(fields.wide_data, fields.b, fields.c);
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.atomic(fields.dest, atomic, place);
        Ok(())
    }

    pub(super) fn red(&mut self, fields: fields::Red) -> Result<()> {
        let atomic = Atomic::combining(fields.atomic, fields.atomic_type, fields.data)?;
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.atomic(Register::ZERO, atomic, place);
        Ok(())
    }

    pub(super) fn atoms(&mut self, fields: fields::Atoms) -> Result<()> {
        let ty = match fields.shared_type {
            SharedAtomicType::U32 => AtomicType::U32,
            SharedAtomicType::S32 => AtomicType::S32,
            SharedAtomicType::U64 => AtomicType::U64,
            SharedAtomicType::S64 => AtomicType::S64,
        };
        let atomic = Atomic::combining(fields.atomic, ty, fields.b)?;
        let place = self.indexed(Space::Shared, fields.base, fields.offset, atomic.bytes())?;
        self.atomic(fields.dest, atomic, place);
        Ok(())
    }

    pub(super) fn atoms_cas(&mut self, fields: fields::AtomsCas) -> Result<()> {
        let atomic = Atomic::swapping(fields.wide_data, fields.b, fields.c);
        let place = self.indexed(Space::Shared, fields.base, fields.offset, atomic.bytes())?;
        if fields.swap == Swap::Value {
            self.atomic(fields.dest, atomic, place);
            return Ok(());
        }
        let old = self.atomic(Register::ZERO, atomic, place);
        let mut has_stored = Value::TRUE;
        for (&old, expected) in old[..atomic.words()].iter().zip(self.read_pair(fields.b)) {
            let is_equal = self.ir.ieq(old, expected);
            has_stored = self.ir.and(has_stored, is_equal);
        }
        let result = self.ir.constant_if(has_stored, 1);
        self.write(fields.dest, result);
        Ok(())
    }

    /// Writes the words that memory held to `dest`, and gives them too.
    fn atomic(&mut self, dest: Register, atomic: Atomic, start: Place) -> [Value; 2] {
        let (operation, place) = (atomic.operation, self.place_after(start, 0, atomic.bytes()));
        let value = self.read_pair(atomic.value);
        let expected = atomic.expected.map_or([Value::NONE; 2], |first| self.read_pair(first));
        let action = match atomic.is_wide {
            true => Action::WideAtomic { operation, value, expected },
            false => Action::Atomic { operation, value: value[0], expected: expected[0] },
        };
        let old = Operation { place, action }.build(self.ir);
        self.write_all(dest, &old[..atomic.words()]);
        old
    }
}
