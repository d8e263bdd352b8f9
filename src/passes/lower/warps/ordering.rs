//! Finds where the threads of a warp pass data through memory, counting on lockstep.
//!
//! On the guest, every thread of a warp finishes one instruction before any starts the next. Where
//! the host's subgroups split the warp, a barrier has to stand between two accesses to shared memory
//! that may meet, and after a memory barrier, which is all that compilers write for a barrier in a
//! workgroup of one warp.

use super::shared_access::SharedAccess;
use crate::Result;
use crate::ir::memory::{AtomicOperation, Space};
use crate::ir::{Builder, Effect, Instruction, Node, Program, Rebuilder, Value, keep};
use crate::support::table::Table;

/// An access is compared with this many earlier ones, and taken to meet the rest.
const MOST_COMPARED: usize = 32;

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

/// The accesses from `start` on and before `end`.
fn between(accesses: &[SharedAccess], start: Value, end: Value) -> &[SharedAccess] {
    let rest = &accesses[accesses.partition_point(|access| access.at < start)..];
    &rest[..rest.partition_point(|access| access.at < end)]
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
