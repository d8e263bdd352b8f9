//! Atomic operations on global and shared memory.

use super::{Architecture, Lifter};
use crate::ir::Value;
use crate::ir::memory::{AtomicOperation as Host, Space};
use crate::ir::memory_operation::{Action, Operation, Place};
use crate::sass::modifiers::{AtomicOperation, AtomicType};
use crate::sass::operand::Register;
use crate::sass::semantics::Word;
use crate::{Error, Result};

/// The IR's name for what an instruction does to memory that holds `ty`.
fn operation_of(operation: AtomicOperation, ty: AtomicType) -> Result<Host> {
    use AtomicOperation as Guest;
    use AtomicType::{F16x2, F32, S32, S64, U32, U64};

    Ok(match (operation, ty) {
        (Guest::Add, U32 | S32 | U64 | S64) => Host::Add,
        (Guest::Add, F32) => Host::FloatAdd,
        (Guest::Add, F16x2) => Host::HalvesAdd,
        (Guest::Min, U32 | U64) => Host::Umin,
        (Guest::Min, S32 | S64) => Host::Smin,
        (Guest::Min, F16x2) => Host::HalvesMin,
        (Guest::Max, U32 | U64) => Host::Umax,
        (Guest::Max, S32 | S64) => Host::Smax,
        (Guest::Max, F16x2) => Host::HalvesMax,
        (Guest::Increment, U32) => Host::Increment,
        (Guest::Decrement, U32) => Host::Decrement,
        (Guest::And, U32 | S32 | U64 | S64) => Host::And,
        (Guest::Or, U32 | S32 | U64 | S64) => Host::Or,
        (Guest::Xor, U32 | S32 | U64 | S64) => Host::Xor,
        (Guest::Exchange, U32 | S32 | U64 | S64) => Host::Exchange,
        (Guest::SafeAdd, _) => return Err(Error::unsupported("no source says what SAFEADD does")),
        _ => return Err(Error::invalid("this atomic operation does not apply to this type")),
    })
}

/// An atomic instruction, but for its address.
#[derive(Clone, Copy)]
pub(crate) struct Atomic {
    operation: Host,
    is_wide: bool,
    value: Register,
    /// What a compare-and-swap compares with.
    expected: Option<Register>,
}

impl Atomic {
    pub(crate) fn words(self) -> usize {
        1 + usize::from(self.is_wide)
    }

    fn bytes(self) -> u32 {
        4 * self.words() as u32
    }
}

impl<A: Architecture> Lifter<'_, A> {
    /// The atomic that combines memory of this type with `value`, which is a pair if that has 64 bits.
    pub fn combining(
        &self,
        kind: AtomicOperation,
        ty: AtomicType,
        value: Register,
    ) -> Result<Atomic> {
        let is_wide = matches!(ty, AtomicType::U64 | AtomicType::S64);
        Ok(Atomic { operation: operation_of(kind, ty)?, is_wide, value, expected: None })
    }

    /// The atomic that stores `value` to memory that holds `expected`.
    pub fn swapping(&self, is_wide: bool, expected: Register, value: Register) -> Atomic {
        Atomic { operation: Host::CompareExchange, is_wide, value, expected: Some(expected) }
    }

    /// Does an atomic at `place`. `dest` gets what memory held.
    pub fn atomically(&mut self, dest: Register, atomic: Atomic, place: Place) {
        let old = self.apply_atomic(atomic, place);
        self.write_all(dest, &old[..atomic.words()]);
    }

    /// The address `base + offset` in the workgroup's memory, for an atomic.
    pub fn shared_target(&mut self, base: Word, offset: u32, atomic: Atomic) -> Result<Place> {
        let bytes = self.ir.offset_by(base, offset);
        self.index_into(Space::Shared, bytes, atomic.bytes())
    }

    /// Does an atomic at `start`, and gives the words that memory held.
    pub(crate) fn apply_atomic(&mut self, atomic: Atomic, start: Place) -> [Value; 2] {
        let (operation, place) = (atomic.operation, self.place_after(start, 0, atomic.bytes()));
        let value = self.read_pair(atomic.value);
        let expected = atomic.expected.map_or([Value::NONE; 2], |first| self.read_pair(first));
        let action = match atomic.is_wide {
            true => Action::WideAtomic { operation, value, expected },
            false => Action::Atomic { operation, value: value[0], expected: expected[0] },
        };
        Operation { place, action }.build(self.ir)
    }
}
