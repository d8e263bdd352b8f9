//! What the operations in `ir-spec/operations/warp.ron` work with.

use super::immediates::enum_immediate;
use super::{Builder, Builtin, Effect, Instruction, Interface, Program, Type, Value};

/// The threads in one of the guest's warps.
pub(crate) const WARP_SIZE: u32 = 32;
/// The fragments in a quad.
pub(crate) const QUAD_SIZE: u32 = 4;

/// The most nodes that the search for a value's uniformity looks at.
const UNIFORM_SEARCH: u32 = 16;

/// What `barrier_reduce` finds out about its condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reduction {
    /// For how many threads it holds.
    Count,
    All,
    Any,
}

enum_immediate!(Reduction { Count = "count", All = "all", Any = "any" });

impl Interface {
    /// Compute: the threads in a workgroup.
    pub fn workgroup_threads(&self) -> u32 {
        self.workgroup_size.into_iter().fold(1, u32::saturating_mul)
    }
}

impl Program {
    /// Whether `value` plainly follows from constants alone, so that all threads agree on it.
    pub(crate) fn is_uniform(&self, value: Value) -> bool {
        self.is_uniform_within(value, &mut { UNIFORM_SEARCH })
    }

    fn is_uniform_within(&self, value: Value, budget: &mut u32) -> bool {
        match self[value].instruction {
            Instruction::Constant | Instruction::Boolean | Instruction::ConstantWord => true,
            other if other.effect() == Effect::Pure && *budget > 0 => {
                *budget -= 1;
                self.operands(value).iter().all(|&operand| self.is_uniform_within(operand, budget))
            }
            _ => false,
        }
    }
}

impl Builder {
    /// The thread's number in its subgroup.
    pub fn subgroup_lane(&mut self) -> Value {
        self.program.may_read_lane = true;
        self.input(Builtin::SubgroupLane.component(0), Type::U32)
    }
}
