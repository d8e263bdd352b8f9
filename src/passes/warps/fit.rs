//! Which way each warp operation goes on a host, and the ways that need no memory.

use std::fmt::Arguments;

use crate::ir::{
    Attribute, Builder, Builtin, Instruction, Interface, Node, Program, QUAD_SIZE, Slot, Type,
    Value, WARP_SIZE,
};
use crate::{Error, ErrorKind, Host, Result, Stage};

/// How an operation reaches the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Unchanged,
    /// By the host's own subgroup operations, or by none if a warp has one lane.
    Subgroup,
    /// Through shared memory.
    Memory,
}

/// A program's warps against a host's subgroups.
pub(super) struct Fit {
    /// The lanes in a subgroup of this stage: 1 where the host has no subgroup operations.
    pub size: u32,
    /// The program is already written for that size.
    is_native: bool,
    is_compute: bool,
    /// Compute: no operation reaches beyond an aligned group of this many lanes.
    longest_reach: u32,
    /// Compute: a subgroup is a run of consecutive threads, however the host tiles a workgroup's rows.
    is_linear: bool,
    can_use_memory: bool,
}

impl Fit {
    pub fn new(interface: &Interface, host: &Host) -> Result<Self> {
        let size: u32 = if host.has_subgroups_in(interface.stage) { host.subgroup_size } else { 1 };
        if !size.is_power_of_two() || size > 128 {
            let message: String = format!("a subgroup of {size} is not a power of two up to 128");
            return Err(Error::new(ErrorKind::Environment, message));
        }
        if let Some(fitted) =
            interface.subgroup_size.filter(|&fitted| fitted != size && fitted != WARP_SIZE)
        {
            let message: String = format!("the program is for subgroups of {fitted}, not {size}");
            return Err(Error::new(ErrorKind::Environment, message));
        }
        let [width, height, depth] = interface.workgroup_size;
        let is_compute: bool = interface.stage == Stage::Compute;
        let threads: u32 = if is_compute { interface.workgroup_threads() } else { WARP_SIZE };
        Ok(Self {
            size,
            is_native: size == interface.subgroup_size.unwrap_or(WARP_SIZE),
            is_compute,
            longest_reach: threads.min(WARP_SIZE).next_power_of_two(),
            is_linear: width % size == 0 || (height, depth) == (1, 1),
            can_use_memory: is_compute,
        })
    }

    /// Makes do with the host's subgroups, and leaves barriers as they are.
    pub fn forgo_memory(&mut self) {
        self.can_use_memory = false;
    }

    /// A quick test that rules out most programs.
    pub fn may_change(&self, program: &Program) -> bool {
        let barriers =
            [Instruction::Barrier, Instruction::BarrierReduce, Instruction::BarrierResult];
        self.is_compute && barriers.into_iter().any(|barrier| program.may_contain(barrier))
            || !self.is_native
                && program.nodes().iter().any(|node: &Node| self.method(node) != Method::Unchanged)
    }

    /// The size of the aligned group of lanes that an operation spans, if it is a warp's.
    fn reach(&self, node: &Node) -> Option<u32> {
        let reach: u32 = match node.instruction {
            Instruction::SubgroupBallot | Instruction::SubgroupAny | Instruction::SubgroupAll => {
                WARP_SIZE
            }
            Instruction::SubgroupShuffle => node.immediate,
            Instruction::QuadBroadcast | Instruction::QuadSwapX | Instruction::QuadSwapY => {
                QUAD_SIZE
            }
            _ => return None,
        };
        (!self.is_native).then_some(reach.min(self.longest_reach))
    }

    pub fn method(&self, node: &Node) -> Method {
        match (node.instruction, self.reach(node)) {
            (Instruction::BarrierReduce | Instruction::BarrierResult, _) => Method::Memory,
            (Instruction::Input, _) if !self.is_native && is_lane(node) => Method::Subgroup,
            (_, None) => Method::Unchanged,
            (Instruction::QuadBroadcast | Instruction::QuadSwapX | Instruction::QuadSwapY, _)
                if self.size >= QUAD_SIZE =>
            {
                Method::Unchanged
            }
            _ if self.can_use_memory && self.outreaches(node) => Method::Memory,
            _ => Method::Subgroup,
        }
    }

    fn outreaches(&self, node: &Node) -> bool {
        let is_scattered: bool = self.is_compute && !self.is_linear && self.size < WARP_SIZE;
        self.reach(node).is_some_and(|reach: u32| reach > self.size || is_scattered)
    }

    /// Whether the whole workgroup must reach the node together.
    pub fn has_barrier(&self, node: &Node) -> bool {
        match node.instruction {
            Instruction::Barrier => self.can_use_memory,
            Instruction::BarrierResult => false,
            _ => self.method(node) == Method::Memory,
        }
    }

    pub fn is_inexact(&self, node: &Node) -> bool {
        self.method(node) == Method::Subgroup && self.outreaches(node)
    }

    /// The warning for a program with a node that is inexact.
    pub fn shortfall(&self, stage: Stage) -> String {
        let size: u32 = self.size;
        let warning = |cause: Arguments<'_>| {
            format!(
                "the warp cannot be exact: it has {size} of its {WARP_SIZE} lanes, since {cause}"
            )
        };
        match size {
            _ if self.is_compute => {
                warning(format_args!("its subroutines are too large to inline"))
            }
            1 => warning(format_args!("the host has no subgroups in {stage} shaders")),
            _ => warning(format_args!(
                "a {stage} shader has no shared memory to join the host's subgroups"
            )),
        }
    }

    /// The guest's number for this thread's lane.
    fn lane(&self, builder: &mut Builder) -> Value {
        let number: Value = match self.size {
            ..WARP_SIZE if self.can_use_memory => thread_index(builder),
            1 => return Value::ZERO,
            ..=WARP_SIZE => return builder.subgroup_lane(),
            _ => builder.subgroup_lane(),
        };
        masked(builder, number, WARP_SIZE - 1)
    }

    /// The ballot of this thread's warp.
    fn ballot(&self, builder: &mut Builder, condition: Value) -> Value {
        match self.size {
            1 => {
                let one: Value = builder.constant(1);
                builder.select(condition, one, Value::ZERO)
            }
            ..=WARP_SIZE => builder.subgroup_ballot(condition, Value::ZERO),
            _ => {
                let lane: Value = builder.subgroup_lane();
                let warp: Value = warp_of(builder, lane);
                builder.subgroup_ballot(condition, warp)
            }
        }
    }

    fn shuffle(&self, builder: &mut Builder, reach: u32, value: Value, source: Value) -> Value {
        let source: Value = match self.size {
            WARP_SIZE.. => {
                let lane: Value = builder.subgroup_lane();
                let first: Value = masked(builder, lane, !(WARP_SIZE - 1));
                builder.bit_or(first, source)
            }
            size if reach <= size => masked(builder, source, size - 1),
            size => {
                // The lanes that the host lacks take no part, so any value will do for them.
                let (lane, size) = (builder.subgroup_lane(), builder.constant(size));
                let exists: Value = builder.ult(source, size);
                builder.select(exists, source, lane)
            }
        };
        builder.subgroup_shuffle(reach.min(self.size) as u8, value, source)
    }

    /// Builds what stands for a node whose method is [`Method::Subgroup`].
    pub fn lower(&self, builder: &mut Builder, node: &Node, operands: &[Value]) -> Value {
        use Instruction as I;

        match (node.instruction, operands) {
            (I::SubgroupBallot, &[condition, _]) => self.ballot(builder, condition),
            (I::SubgroupAny | I::SubgroupAll, &[condition]) if self.size > WARP_SIZE => {
                vote(builder, node.instruction, condition, |builder, condition| {
                    self.ballot(builder, condition)
                })
            }
            (I::SubgroupAny, &[condition]) if self.size > 1 => builder.subgroup_any(condition),
            (I::SubgroupAll, &[condition]) if self.size > 1 => builder.subgroup_all(condition),
            (I::SubgroupShuffle, &[value, source]) if self.size > 1 => {
                self.shuffle(builder, node.immediate, value, source)
            }
            // Alone, a lane can only read itself.
            (_, &[own, ..]) => own,
            (_, []) => self.lane(builder),
        }
    }
}

fn is_lane(input: &Node) -> bool {
    input.detail::<Attribute>().slot == Slot::Builtin(Builtin::SubgroupLane)
}

/// `subgroup_any` or `subgroup_all`, from a way to take a ballot.
pub(super) fn vote(
    builder: &mut Builder,
    instruction: Instruction,
    condition: Value,
    ballot: impl FnOnce(&mut Builder, Value) -> Value,
) -> Value {
    if instruction == Instruction::SubgroupAny {
        let assent: Value = ballot(builder, condition);
        return builder.ine(assent, Value::ZERO);
    }
    let opposite: Value = builder.not(condition);
    let dissent: Value = ballot(builder, opposite);
    builder.ieq(dissent, Value::ZERO)
}

pub(super) fn thread_index(builder: &mut Builder) -> Value {
    builder.input(Builtin::LocalIndex.component(0), Type::U32)
}

/// The number of the warp that a thread with this number is in.
pub(super) fn warp_of(builder: &mut Builder, number: Value) -> Value {
    let shift: Value = builder.constant(WARP_SIZE.ilog2());
    builder.ushr(number, shift)
}

pub(super) fn masked(builder: &mut Builder, value: Value, mask: u32) -> Value {
    let mask: Value = builder.constant(mask);
    builder.bit_and(value, mask)
}
