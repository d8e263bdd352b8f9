//! Finds where the threads of a warp pass data through memory, counting on lockstep.
//!
//! On the guest, every thread of a warp finishes one instruction before any starts the next. Where
//! the host's subgroups split the warp, a barrier has to stand between two accesses to shared memory
//! that may meet, and after a memory barrier, which is all that compilers write for a barrier in a
//! workgroup of one warp.

use crate::Result;
use crate::ir::memory::{AtomicOperation, Space};
use crate::ir::{Builder, Builtin, Effect, Instruction, Node, Program, Rebuilder, Value, keep};
use crate::support::table::Table;

/// An access is compared with this many earlier ones, and taken to meet the rest.
const MOST_COMPARED: usize = 32;
/// The words of the widest instruction.
const WIDEST_ACCESS: u32 = 4;
/// How many operations deep an index is looked into.
const LOOK_BACK: usize = 8;

/// The analysis of an entry point, and its working memory.
#[derive(Default)]
pub(super) struct Ordering {
    /// The nodes that need a barrier before them.
    needs_barrier: Vec<bool>,
    /// The nodes whose result is used.
    is_used: Vec<bool>,
    reads: Vec<SharedAccess>,
    writes: Vec<SharedAccess>,
    open: Vec<Construct>,
    /// Every access before this node has a barrier between it and the place that the walk is at.
    ordered: Value,
}

#[derive(Clone, Copy)]
struct Construct {
    opener: Value,
    ordered_on_entry: Value,
    /// The first barrier that is not within an inner construct.
    first_barrier: Option<Value>,
    /// Only the thread that holds a lock is in it.
    is_exclusive: bool,
}

#[derive(Clone, Copy)]
struct SharedAccess {
    at: Value,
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

/// Whether lockstep may matter to `node`.
pub(super) fn concerns(node: &Node) -> bool {
    node.instruction == Instruction::MemoryBarrier || node.space() == Some(Space::Shared)
}

impl Ordering {
    /// Returns whether any barrier is needed.
    pub fn analyze(&mut self, program: &Program) -> bool {
        self.needs_barrier.refill(program.nodes().len(), false);
        self.is_used.refill(program.nodes().len(), false);
        for operand in program.values().flat_map(|value| program.operands(value)) {
            self.is_used[operand.index()] = true;
        }
        self.reads.clear();
        self.writes.clear();
        self.open.clear();
        self.ordered = Value::NONE;
        let entry = program.entry_marker();
        for value in (entry.next().0..program[entry].link().0).map(Value) {
            let node = &program[value];
            let is_exclusive = self.open.last().is_some_and(|inner| inner.is_exclusive);
            match node.instruction {
                Instruction::If | Instruction::Switch | Instruction::Loop => {
                    self.open.push(Construct {
                        opener: value,
                        ordered_on_entry: self.ordered,
                        first_barrier: None,
                        is_exclusive: is_exclusive || takes_lock(program, value),
                    });
                }
                Instruction::Else | Instruction::Case | Instruction::End => {
                    self.end_arm(program, value);
                }
                Instruction::Barrier | Instruction::BarrierReduce => {
                    self.note_barrier(self.open.len(), value);
                }
                Instruction::MemoryBarrier if !is_exclusive && !barrier_follows(program, value) => {
                    self.add_barrier(self.open.len(), value.next());
                }
                _ if node.space() == Some(Space::Shared) => {
                    let is_used = self.is_used[value.index()];
                    self.access(program, SharedAccess::new(program, value, is_exclusive, is_used));
                }
                _ => {}
            }
        }
        self.needs_barrier.contains(&true)
    }

    /// Adds the barriers that the analysis asked for.
    pub fn insert(&self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
        rebuilder.drive(builder, |rebuilder, builder, old| {
            old.values().try_for_each(|value| {
                if self.needs_barrier[value.index()] {
                    builder.barrier();
                }
                rebuilder.copy(builder, old, value, &mut keep)
            })
        })
    }

    fn access(&mut self, program: &Program, access: SharedAccess) {
        let writes = program[access.at].instruction != Instruction::Load;
        let latest_met = |earlier: &[SharedAccess]| {
            let mut unordered = between(earlier, self.ordered, access.at).iter().rev().enumerate();
            let met =
                unordered.find(|&(rank, it)| rank == MOST_COMPARED || access.meets(program, it));
            met.map(|(_, other)| other.at)
        };
        let overwritten = if writes { latest_met(&self.reads) } else { None };
        if let Some(earlier) = latest_met(&self.writes).max(overwritten) {
            // The barrier goes as far out as it can, so that fewer constructs have to be flattened.
            let depth = self.open.partition_point(|construct| construct.opener < earlier);
            self.add_barrier(depth, self.open.get(depth).map_or(access.at, |outer| outer.opener));
        }
        if writes { self.writes.push(access) } else { self.reads.push(access) }
    }

    fn end_arm(&mut self, program: &Program, marker: Value) {
        let Some(&construct) = self.open.last() else { return };
        if program[construct.opener].instruction == Instruction::Loop
            && self.rounds_meet(program, construct, marker)
        {
            self.add_barrier(self.open.len(), marker);
        }
        self.ordered = construct.ordered_on_entry;
        if program[marker].instruction == Instruction::End {
            self.open.pop();
        }
    }

    /// Whether one round of a loop may read what the round before it wrote, or the reverse.
    fn rounds_meet(&self, program: &Program, construct: Construct, end: Value) -> bool {
        let head = |all| between(all, construct.opener, construct.first_barrier.unwrap_or(end));
        let tail = |all| between(all, self.ordered.max(construct.opener), end);
        [(tail(&self.writes), head(&self.reads)), (tail(&self.reads), head(&self.writes))]
            .into_iter()
            .filter(|(earlier, later)| !earlier.is_empty() && !later.is_empty())
            .any(|(earlier, later)| {
                earlier.len().max(later.len()) > MOST_COMPARED
                    || earlier.iter().any(|a| later.iter().any(|b| a.meets(program, b)))
            })
    }

    fn add_barrier(&mut self, depth: usize, before: Value) {
        self.needs_barrier[before.index()] = true;
        self.note_barrier(depth, before);
    }

    /// A barrier stands at `place`, within the first `depth` open constructs.
    fn note_barrier(&mut self, depth: usize, place: Value) {
        let (outer, inner) = self.open.split_at_mut(depth);
        if let Some(innermost) = outer.last_mut() {
            innermost.first_barrier.get_or_insert(place);
        }
        for construct in inner {
            construct.ordered_on_entry = construct.ordered_on_entry.max(place);
        }
        self.ordered = self.ordered.max(place);
    }
}

impl SharedAccess {
    fn new(program: &Program, at: Value, is_exclusive: bool, is_used: bool) -> Self {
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
    fn meets(&self, program: &Program, other: &Self) -> bool {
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

/// The accesses from `start` on and before `end`.
fn between(accesses: &[SharedAccess], start: Value, end: Value) -> &[SharedAccess] {
    let rest = &accesses[accesses.partition_point(|access| access.at < start)..];
    &rest[..rest.partition_point(|access| access.at < end)]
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

/// Whether `opener` is an `if` that a thread enters by finding a lock open.
fn takes_lock(program: &Program, opener: Value) -> bool {
    let test = (program.matches(opener, Instruction::If))
        .and_then(|[condition]| program.with_constant(condition, Instruction::Ieq));
    test.is_some_and(|(found, open)| {
        open == 0 && program[found].atomic_operation() == Some(AtomicOperation::Exchange)
    })
}

/// Whether the next node that does anything is a barrier, or leaves no one to wait for.
fn barrier_follows(program: &Program, value: Value) -> bool {
    let is_step = |node: &&Node| {
        node.instruction != Instruction::Nop
            && !matches!(node.instruction.effect(), Effect::Pure | Effect::Operand)
    };
    program.nodes()[value.next().index()..].iter().find(is_step).is_some_and(|next| {
        use Instruction as I;
        matches!(next.instruction, I::Barrier | I::BarrierReduce | I::MemoryBarrier | I::Return)
    })
}
