//! Atomics on shared and global memory.

use super::super::machine::encode::{self, AtomicType, SharedAtomicType, Swap};
use super::address::WORD_SHIFT;
use super::{Held, Selector, unknown};
use crate::ir::memory::{AtomicOperation, Space};
use crate::ir::memory_operation::Action;
use crate::ir::{Instruction, Value};
use crate::{Error, Result};

/// What an atomic instruction says for `operation`. Compare-and-swap has instructions of its own.
pub(super) fn atomic_fields(
    operation: AtomicOperation,
    is_wide: bool,
) -> (encode::AtomicOperation, AtomicType) {
    use {AtomicOperation as A, encode::AtomicOperation as Guest};

    let atomic = match operation {
        A::Add | A::FloatAdd | A::HalvesAdd => Guest::Add,
        A::Smin | A::Umin | A::HalvesMin => Guest::Min,
        A::Smax | A::Umax | A::HalvesMax => Guest::Max,
        A::And => Guest::And,
        A::Or => Guest::Or,
        A::Xor => Guest::Xor,
        A::Exchange | A::CompareExchange => Guest::Exchange,
        A::Increment => Guest::Increment,
        A::Decrement => Guest::Decrement,
    };
    let ty = match (operation, is_wide) {
        (A::FloatAdd, _) => AtomicType::F32,
        (A::HalvesAdd | A::HalvesMin | A::HalvesMax, _) => AtomicType::F16x2,
        (A::Smin | A::Smax, false) => AtomicType::S32,
        (A::Smin | A::Smax, true) => AtomicType::S64,
        (_, false) => AtomicType::U32,
        (_, true) => AtomicType::U64,
    };
    (atomic, ty)
}

impl Selector<'_> {
    pub(super) fn atomic(&mut self, value: Value) -> Result<Held> {
        let (at, action) = self.access(value)?;
        let (operation, words, data, expected) = match action {
            Action::Atomic { operation, value, expected } => {
                (operation, 1, [value; 2], [expected; 2])
            }
            Action::WideAtomic { operation, value, expected } => (operation, 2, value, expected),
            _ => return Err(unknown(&self.program[value])),
        };
        let (wide_data, wide_address) = (words == 2, true);
        let (base, offset) = self.address(at, WORD_SHIFT + u32::from(wide_data))?;
        let (atomic, atomic_type) = atomic_fields(operation, wide_data);
        let is_swap = operation == AtomicOperation::CompareExchange;
        let b = match (is_swap, wide_data) {
            (true, true) => self.vector(&[expected[0], expected[1], data[0], data[1]]),
            (true, false) => self.vector(&[expected[0], data[0]]),
            (false, _) => self.vector(&data[..words]),
        };
        let old = [self.code.word(), self.code.word()];
        let dest = self.code.vector(&old[..words]);
        let is_unread =
            self.own.survey[value].uses == 0 && atomic != encode::AtomicOperation::Exchange;
        match (at.space, is_swap) {
            (Space::Local, _) => return Err(Error::unsupported("local memory has no atomics")),
            (Space::Shared, true) => {
                self.guarded(encode::AtomsCas {
                    dest,
                    base,
                    offset,
                    b,
                    wide_data,
                    swap: Swap::Value,
                    zeroed: 0,
                });
            }
            (Space::Shared, false) => {
                let shared_type = match atomic_type {
                    AtomicType::U32 => SharedAtomicType::U32,
                    AtomicType::S32 => SharedAtomicType::S32,
                    AtomicType::U64 => SharedAtomicType::U64,
                    AtomicType::S64 => SharedAtomicType::S64,
                    _ => return Err(Error::unsupported("shared memory has no atomics on floats")),
                };
                self.guarded(encode::Atoms { dest, base, offset, b, atomic, shared_type });
            }
            (_, true) => self.guarded(encode::AtomCas {
                dest,
                base,
                offset,
                b,
                wide_address,
                wide_data,
                zeroed: 0,
            }),
            _ if is_unread => self.guarded(encode::Red {
                data: b,
                base,
                offset,
                wide_address,
                atomic,
                atomic_type,
            }),
            _ => self.guarded(encode::Atom {
                dest,
                base,
                offset,
                b,
                wide_address,
                atomic,
                atomic_type,
            }),
        }
        if at.space != Space::Shared {
            self.needs.stores_globally = true;
            if self.program.may_contain(Instruction::Load) {
                self.invalidate(base, offset);
            }
        }
        Ok(if wide_data { self.tuple(old.map(Held::Word)) } else { old[0].into() })
    }
}
