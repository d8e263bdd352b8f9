//! Global addresses, loads under a predicate, and the one atomic that hosts lack.

use super::Lifter;
use super::semantics::address::{native_type, wide_sum};
use crate::ampere::modifiers::{AtomicOperation, DataSize, MemoryType, Order};
use crate::ir::Value;
use crate::ir::memory::{self, Coherence};
use crate::ir::memory_operation::{Action, Operation, Place, swap_until_stored};
use crate::sass::lift::{Destination, shape_of};
use crate::sass::modifiers::Rounding;
use crate::sass::operand::Register;
use crate::sass::semantics::Truth;
use crate::sass::semantics::float::{double_add, f64_bits};
use crate::sass::semantics::wide::Wide;
use crate::{Error, Result};

impl Lifter<'_> {
    /// The address `base + uniform + offset` in global memory. Each of the first two has one word
    /// unless it is wide.
    pub fn global_address(
        &mut self,
        base: Wide,
        wide_base: bool,
        uniform: Wide,
        wide_uniform: bool,
        offset: u32,
        order: Order,
    ) -> Place {
        let narrowed =
            |term: Wide, is_wide| if is_wide { term } else { Wide { high: Value::ZERO, ..term } };
        let sum = wide_sum(self.ir, narrowed(uniform, wide_uniform), narrowed(base, wide_base));
        self.global_memory(sum, offset, wide_base || wide_uniform).with(match order {
            Order::Weak | Order::Constant => Coherence::None,
            Order::Workgroup | Order::Device => Coherence::Coherent,
            Order::System => Coherence::Volatile,
        })
    }

    /// Loads where `condition` holds, and elsewhere gives zeros.
    pub fn load_where(
        &mut self,
        condition: Truth,
        dest: impl Destination,
        place: Place,
        size: DataSize,
    ) {
        if condition == Value::TRUE {
            return self.load_registers(dest, place, size);
        }
        self.write_all(dest, &[Value::ZERO; 4][..shape_of(size).1]);
        self.ir.begin_if(condition);
        self.load_registers(dest, place, size);
        self.ir.end_if();
    }

    /// Combines `value` with global memory atomically. `dest` gets the old value.
    pub fn combine_globally(
        &mut self,
        dest: Register,
        place: Place,
        kind: AtomicOperation,
        ty: MemoryType,
        value: Register,
    ) -> Result<()> {
        match (ty, kind) {
            (MemoryType::F64, AtomicOperation::Add) => self.add_double(dest, place, value),
            (MemoryType::F64, _) => {
                return Err(Error::invalid("a double can only be added atomically"));
            }
            _ => self.atomically(dest, self.combining(kind, native_type(ty)?, value)?, place),
        }
        Ok(())
    }

    /// Swaps the sum in, until memory has not changed in between. The first round only finds the value.
    fn add_double(&mut self, dest: Register, place: Place, addend: Register) {
        let ([low, high], ir) = (self.read_pair(addend), &mut *self.ir);
        let addend = ir.pack_f64(low, high);
        let old = swap_until_stored(ir, [Value::ZERO; 2], |ir, expected| {
            let old = ir.pack_f64(expected[0], expected[1]);
            let sum = double_add(ir, &self.floats, old, addend, Rounding::Nearest);
            let Wide { low, high } = f64_bits(ir, sum);
            let operation = memory::AtomicOperation::CompareExchange;
            let action = Action::WideAtomic { operation, value: [low, high], expected };
            Operation { place, action }.build(ir)
        });
        self.write_all(dest, &old);
    }
}
