//! Atomic operations on global and shared memory.

use super::Lifter;
use crate::Result;
use crate::ir::Value;
use crate::maxwell::modifiers::{AtomicType, SharedAtomicType, Swap};
use crate::maxwell::{Register, fields};

impl Lifter<'_> {
    pub(super) fn atom(&mut self, fields: fields::Atom) -> Result<()> {
        let atomic = self.combining(fields.atomic, fields.atomic_type, fields.b)?;
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.atomically(fields.dest, atomic, place);
        Ok(())
    }

    pub(super) fn atom_cas(&mut self, fields: fields::AtomCas) -> Result<()> {
        let atomic = self.swapping(fields.wide_data, fields.b, fields.c);
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.atomically(fields.dest, atomic, place);
        Ok(())
    }

    pub(super) fn red(&mut self, fields: fields::Red) -> Result<()> {
        let atomic = self.combining(fields.atomic, fields.atomic_type, fields.data)?;
        let place = self.global(fields.base, fields.offset, fields.wide_address);
        self.atomically(Register::ZERO, atomic, place);
        Ok(())
    }

    pub(super) fn atoms(&mut self, fields: fields::Atoms) -> Result<()> {
        let ty = match fields.shared_type {
            SharedAtomicType::U32 => AtomicType::U32,
            SharedAtomicType::S32 => AtomicType::S32,
            SharedAtomicType::U64 => AtomicType::U64,
            SharedAtomicType::S64 => AtomicType::S64,
        };
        let atomic = self.combining(fields.atomic, ty, fields.b)?;
        let base = self.read(fields.base);
        let place = self.shared_target(base, fields.offset.cast_unsigned(), atomic)?;
        self.atomically(fields.dest, atomic, place);
        Ok(())
    }

    pub(super) fn atoms_cas(&mut self, fields: fields::AtomsCas) -> Result<()> {
        let atomic = self.swapping(fields.wide_data, fields.b, fields.c);
        let base = self.read(fields.base);
        let place = self.shared_target(base, fields.offset.cast_unsigned(), atomic)?;
        if fields.swap == Swap::Value {
            self.atomically(fields.dest, atomic, place);
            return Ok(());
        }
        let old = self.apply_atomic(atomic, place);
        let mut has_stored = Value::TRUE;
        for (&old, expected) in old[..atomic.words()].iter().zip(self.read_pair(fields.b)) {
            let is_equal = self.ir.ieq(old, expected);
            has_stored = self.ir.and(has_stored, is_equal);
        }
        let result = self.ir.constant_if(has_stored, 1);
        self.write(fields.dest, result);
        Ok(())
    }
}
