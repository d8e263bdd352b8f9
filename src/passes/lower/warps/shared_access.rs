//! What is known of one access to shared memory, and whether two threads' accesses may meet.

use crate::ir::memory::AtomicOperation;
use crate::ir::{Builtin, Instruction, Program, Value};

/// The words of the widest instruction.
const WIDEST_ACCESS: u32 = 4;
/// How many operations deep an index is looked into.
const LOOK_BACK: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct SharedAccess {
    pub at: Value,
    /// It is made under a lock.
    is_exclusive: bool,
    /// Its operation, if it is an atomic that commutes and whose result is unused.
    reduction: Option<AtomicOperation>,
    /// Its word is `variable + constant`.
    variable: Value,
    constant: u32,
    /// `variable` is a multiple of this.
    stride: u32,
    /// It is that multiple of the thread's number.
    is_own: bool,
    /// The first and the last word that it can reach.
    span: (u32, u32),
}

impl SharedAccess {
    pub fn new(program: &Program, at: Value, is_exclusive: bool, is_used: bool) -> Self {
        let index = program.operands(at)[0];
        let (variable, constant) = without_limits(program, index);
        let (scaled, stride) = unscaled(program, variable);
        let is_own = is_thread_number(program, scaled);
        let last_thread = program.interface.workgroup_threads() - 1;
        let last = stride.checked_mul(last_thread).and_then(|last| last.checked_add(constant));
        let commutes = |operation: &AtomicOperation| {
            !matches!(operation, AtomicOperation::Exchange | AtomicOperation::CompareExchange)
        };
        Self {
            at,
            is_exclusive,
            reduction: program[at].atomic_operation().filter(|it| !is_used && commutes(it)),
            variable,
            constant,
            stride,
            is_own,
            span: last.filter(|_| is_own).map_or(program.bounds(index), |last| (constant, last)),
        }
    }

    /// Whether it matters which of two threads comes first, if one makes this access and one `other`.
    pub fn meets(&self, program: &Program, other: &Self) -> bool {
        let (node, other_node) = (&program[self.at], &program[other.at]);
        let is_one_instruction = node.instruction == other_node.instruction
            && node.address().is_some_and(|address| other_node.address() == Some(address))
            && self.variable == other.variable
            && self.constant != other.constant
            && self.constant.abs_diff(other.constant) < WIDEST_ACCESS;
        // A compare-and-swap fails and retries if the load before it was stale.
        let is_retried = (self.variable, self.constant) == (other.variable, other.constant)
            && [(node, other_node), (other_node, node)].into_iter().any(|(load, swap)| {
                load.instruction == Instruction::Load
                    && swap.atomic_operation() == Some(AtomicOperation::CompareExchange)
            });
        let is_guarded = |access: &Self| {
            access.is_exclusive || program[access.at].instruction == Instruction::Atomic
        };
        let is_locked =
            (self.is_exclusive || other.is_exclusive) && is_guarded(self) && is_guarded(other);
        let commutes = self.reduction.is_some() && self.reduction == other.reduction;
        let distance = self.constant.wrapping_sub(other.constant).cast_signed().unsigned_abs();
        let is_interleaved = self.stride == other.stride
            && (self.is_own && other.is_own && distance == 0
                || !distance.is_multiple_of(self.stride));
        let is_apart = self.span.1 < other.span.0 || other.span.1 < self.span.0;
        !(is_one_instruction || is_retried || is_locked || commutes || is_interleaved || is_apart)
    }
}

/// `index` as a variable and a constant, seen through what keeps it in range.
fn without_limits(program: &Program, mut index: Value) -> (Value, u32) {
    let mut constant = 0_u32;
    for _ in 0..LOOK_BACK {
        let (variable, addend) = program.split_constant(index);
        constant = constant.wrapping_add(addend);
        let last_word = program.interface.shared_memory_size.div_ceil(4).saturating_sub(1);
        let clamp = (program.with_constant(variable, Instruction::Umin))
            .filter(|&(_, limit)| limit >= last_word);
        let mask = (program.with_constant(variable, Instruction::BitAnd))
            .filter(|&(_, mask)| mask == u32::MAX / 4);
        index = clamp.or(mask).map_or(variable, |(inner, _)| inner);
    }
    (index, constant)
}

/// `variable` as a value and the small factor that scales it, which may be 1.
fn unscaled(program: &Program, variable: Value) -> (Value, u32) {
    let shifted = (program.with_constant(variable, Instruction::Shl))
        .map(|(inner, count)| (inner, 2_u32.saturating_pow(count)));
    (shifted.or(program.with_constant(variable, Instruction::Imul)))
        .filter(|(_, factor)| (1..=u16::MAX.into()).contains(factor))
        .unwrap_or((variable, 1))
}

fn is_thread_number(program: &Program, value: Value) -> bool {
    let is_input = |builtin: Builtin| {
        program[value].detail_if(Instruction::Input) == Some(builtin.component(0))
    };
    let is_one_row = program.interface.workgroup_size[1..] == [1, 1];
    is_input(Builtin::LocalIndex) || is_one_row && is_input(Builtin::LocalId)
}
