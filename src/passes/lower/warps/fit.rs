//! Which way each warp operation goes on a host, and the ways that need no memory.

use crate::ir::{
    Builder, Builtin, Instruction as I, Interface, Node, Program, QUAD_SIZE, Value, WARP_SIZE,
};
use crate::model::profile::Profile;
use crate::{Error, ErrorKind, Result, Stage};

/// The size of subgroups that the caller did not give, and of a program that is right on any.
const ANY_SIZE: u32 = 0;
const WIDEST: u32 = 128;
const WARP_OPERATIONS: [I; 4] =
    [I::SubgroupBallot, I::SubgroupAny, I::SubgroupAll, I::SubgroupShuffle];
const QUAD_OPERATIONS: [I; 3] = [I::QuadBroadcast, I::QuadSwapX, I::QuadSwapY];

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
    ///
    /// If the caller gave none, a compute shader counts on one lane, and others allow for the most.
    size: u32,
    is_given: bool,
    /// The program is already written for that size.
    is_native: bool,
    /// It has been through this pass, and its warps are no longer the guest's.
    is_fitted: bool,
    stage: Stage,
    /// The threads of a workgroup, or outside compute, of a warp.
    threads: u32,
    /// Compute: a subgroup is a run of consecutive threads, however the host tiles a workgroup's rows.
    is_linear: bool,
}

impl Fit {
    pub fn new(interface: &Interface, profile: &Profile<'_>) -> Result<Self> {
        let given = match profile.host.subgroup_size {
            _ if !profile.host.has_subgroups_in(interface.stage) => 1,
            // The reflection then asks the host for the guest's size.
            ANY_SIZE if profile.keeps_guest_operations => WARP_SIZE,
            size => size,
        };
        let fitted = interface.subgroup_size.filter(|&fitted| fitted != WARP_SIZE);
        if given > WIDEST || given.count_ones() > 1 {
            let message = format!("a subgroup of {given} is not a power of two up to {WIDEST}");
            return Err(Error::new(ErrorKind::Environment, message));
        }
        if let Some(other) = fitted.filter(|&fitted| fitted != given && fitted != ANY_SIZE) {
            let message = format!(
                "the program is for subgroups of {other}, and the host's subgroup_size is {given}"
            );
            return Err(Error::new(ErrorKind::Environment, message));
        }
        let is_compute = interface.stage == Stage::Compute;
        let size = match given {
            ANY_SIZE if is_compute => 1,
            ANY_SIZE => WIDEST,
            size => size,
        };
        let [width, height, depth] = interface.workgroup_size;
        Ok(Self {
            size,
            is_given: given != ANY_SIZE,
            is_native: fitted.is_some() || size == WARP_SIZE,
            is_fitted: fitted.is_some(),
            stage: interface.stage,
            threads: if is_compute { interface.workgroup_threads() } else { WARP_SIZE },
            is_linear: width & (size - 1) == 0 || (height, depth) == (1, 1),
        })
    }

    /// A quick test that rules out most programs.
    pub fn may_matter(&self, program: &Program) -> bool {
        let has_any = |wanted: &[I]| wanted.iter().any(|&it| program.may_contain(it));
        program.may_read_lane
            || has_any(&WARP_OPERATIONS)
            || self.size < QUAD_SIZE && has_any(&QUAD_OPERATIONS)
            || self.is_compute()
                && (program.interface.shared_memory_size > 0
                    || has_any(&[I::Barrier, I::BarrierReduce, I::BarrierResult, I::MemoryBarrier]))
    }

    fn is_compute(&self) -> bool {
        self.stage == Stage::Compute
    }

    /// No operation reaches beyond an aligned group of this many lanes.
    fn longest_reach(&self) -> u32 {
        self.threads.min(WARP_SIZE).next_power_of_two()
    }

    /// Whether a subgroup may lack some lanes of an aligned group of `reach`.
    fn falls_short_of(&self, reach: u32) -> bool {
        reach > self.size || self.is_compute() && !self.is_linear && self.size < WARP_SIZE
    }

    /// Compute: the threads of a warp may be in different subgroups, and so out of step.
    pub fn splits_warps(&self) -> bool {
        self.is_compute() && !self.is_fitted && self.falls_short_of(self.longest_reach())
    }

    /// Compute: a warp has several threads, and lies in one subgroup.
    pub fn keeps_warps(&self) -> bool {
        self.is_compute() && self.threads > 1 && !self.is_fitted && !self.splits_warps()
    }

    pub fn has_several_warps(&self) -> bool {
        self.threads > WARP_SIZE
    }

    /// Whether what becomes of `node` is right only on subgroups of the size that was given.
    pub fn relies_on_size(&self, program: &Program, node: &Node) -> bool {
        let is_lane = |&operand: &Value| is_lane(&program[operand]);
        let relies = match node.instruction {
            it if WARP_OPERATIONS.contains(&it) => self.method(node) != Method::Memory,
            // A lane's place in its quad is the same on any host.
            I::BitAnd if program.constant(node.inline[1]).is_some_and(|it| it < QUAD_SIZE) => false,
            _ => !self.numbers_lanes_itself() && program.operands_of(node).iter().any(is_lane),
        };
        relies && self.is_given && self.size > 1
    }

    /// Notes what the program is now written for, and what the host must ask for.
    pub fn record(&self, interface: &mut Interface, relies_on_size: bool) {
        if self.is_fitted {
            return;
        }
        interface.subgroup_size = Some(if self.is_given { self.size } else { ANY_SIZE });
        interface.requires_subgroup_size = relies_on_size;
        // A host can promise full subgroups only if the workgroup's width is a multiple of the size.
        interface.requires_full_subgroups = relies_on_size
            && self.is_compute()
            && interface.workgroup_size[0].is_multiple_of(self.size);
    }

    fn numbers_lanes_itself(&self) -> bool {
        self.is_compute() && self.size < WARP_SIZE
    }

    /// The size of the aligned group of lanes that an operation spans, if it is a warp's.
    fn reach(&self, node: &Node) -> Option<u32> {
        let reach = match node.instruction {
            I::SubgroupBallot | I::SubgroupAny | I::SubgroupAll => WARP_SIZE,
            I::SubgroupShuffle => node.immediate,
            I::QuadBroadcast | I::QuadSwapX | I::QuadSwapY => QUAD_SIZE,
            _ => return None,
        };
        (!self.is_native).then_some(reach.min(self.longest_reach()))
    }

    pub fn method(&self, node: &Node) -> Method {
        match (node.instruction, self.reach(node)) {
            (I::BarrierReduce | I::BarrierResult, _) => Method::Memory,
            (I::Input, _) if !self.is_native && is_lane(node) => Method::Subgroup,
            (_, None) => Method::Unchanged,
            (it, _) if QUAD_OPERATIONS.contains(&it) && self.size >= QUAD_SIZE => Method::Unchanged,
            _ if self.is_compute() && self.outreaches(node) => Method::Memory,
            _ => Method::Subgroup,
        }
    }

    fn outreaches(&self, node: &Node) -> bool {
        self.reach(node).is_some_and(|reach| self.falls_short_of(reach))
    }

    /// Whether the whole workgroup must reach the node together.
    pub fn has_barrier(&self, node: &Node) -> bool {
        match node.instruction {
            I::Barrier => self.is_compute(),
            I::BarrierResult => false,
            _ => self.method(node) == Method::Memory,
        }
    }

    pub fn is_inexact(&self, node: &Node) -> bool {
        self.method(node) == Method::Subgroup && self.outreaches(node)
    }

    /// The warning for a program with a node that is inexact.
    pub fn shortfall(&self, stage: Stage) -> String {
        let size = self.size;
        let cause = match size {
            1 => format!("the host has no subgroups in {stage} shaders"),
            _ => format!("a {stage} shader has no shared memory to join the host's subgroups"),
        };
        format!("the warp cannot be exact: it has {size} of its {WARP_SIZE} lanes, since {cause}")
    }

    /// The guest's number for this thread's lane.
    fn lane(&self, ir: &mut Builder) -> Value {
        let number = match self.size {
            _ if self.numbers_lanes_itself() => thread_index(ir),
            1 => return Value::ZERO,
            ..=WARP_SIZE => return ir.subgroup_lane(),
            _ => ir.subgroup_lane(),
        };
        ir.masked(number, WARP_SIZE - 1)
    }

    /// The ballot of this thread's warp.
    fn ballot(&self, ir: &mut Builder, condition: Value) -> Value {
        match self.size {
            1 => ir.constant_if(condition, 1),
            ..=WARP_SIZE => ir.subgroup_ballot(condition, Value::ZERO),
            _ => {
                let lane = ir.subgroup_lane();
                let warp = ir.ushr_by(lane, WARP_SIZE.ilog2());
                ir.subgroup_ballot(condition, warp)
            }
        }
    }

    fn shuffle(&self, ir: &mut Builder, reach: u32, value: Value, source: Value) -> Value {
        let source = match self.size {
            WARP_SIZE.. => {
                let lane = ir.subgroup_lane();
                let first = ir.masked(lane, !(WARP_SIZE - 1));
                let source = ir.bit_or(first, source);
                if self.is_given { source } else { self.existing_lane(ir, reach, source) }
            }
            size if reach <= size => ir.masked(source, size - 1),
            size => {
                // The lanes that the host lacks take no part, so any value will do for them.
                let (lane, size) = (ir.subgroup_lane(), ir.constant(size));
                let exists = ir.ult(source, size);
                ir.select(exists, source, lane)
            }
        };
        ir.subgroup_shuffle(reach.min(self.size) as u8, value, source)
    }

    /// `source`, or this thread's own lane if the subgroup may be too narrow to have that.
    fn existing_lane(&self, ir: &mut Builder, reach: u32, source: Value) -> Value {
        // A ballot may leave out helpers, but quads are always whole, so fragments ask by the quad.
        let group = if self.stage == Stage::Fragment { QUAD_SIZE } else { 1 };
        if reach <= group {
            return source;
        }
        let first = ir.masked(source, WARP_SIZE - group);
        let running = self.ballot(ir, Value::TRUE);
        let from_there = ir.ushr(running, first);
        let (exists, lane) = (ir.ine(from_there, Value::ZERO), ir.subgroup_lane());
        ir.select(exists, source, lane)
    }

    /// Builds what stands for a node whose method is [`Method::Subgroup`].
    pub fn lower(&self, ir: &mut Builder, node: &Node, operands: &[Value]) -> Value {
        match (node.instruction, operands) {
            (I::SubgroupBallot, &[condition, _]) => self.ballot(ir, condition),
            (I::SubgroupAny | I::SubgroupAll, &[condition]) if self.size > WARP_SIZE => {
                vote(ir, node.instruction, condition, |ir, it| self.ballot(ir, it))
            }
            (I::SubgroupAny, &[condition]) if self.size > 1 => ir.subgroup_any(condition),
            (I::SubgroupAll, &[condition]) if self.size > 1 => ir.subgroup_all(condition),
            (I::SubgroupShuffle, &[value, source]) if self.size > 1 => {
                self.shuffle(ir, node.immediate, value, source)
            }
            // Alone, a lane can only read itself.
            (_, &[own, ..]) => own,
            (_, []) => self.lane(ir),
        }
    }
}

fn is_lane(node: &Node) -> bool {
    node.input_builtin() == Some(Builtin::SubgroupLane)
}

/// `subgroup_any` or `subgroup_all`, from a way to take a ballot.
pub(super) fn vote(
    ir: &mut Builder,
    instruction: I,
    condition: Value,
    ballot: impl FnOnce(&mut Builder, Value) -> Value,
) -> Value {
    if instruction == I::SubgroupAny {
        let assent = ballot(ir, condition);
        return ir.ine(assent, Value::ZERO);
    }
    let opposite = ir.not(condition);
    let dissent = ballot(ir, opposite);
    ir.ieq(dissent, Value::ZERO)
}

pub(super) fn thread_index(ir: &mut Builder) -> Value {
    ir.builtin(Builtin::LocalIndex, 0)
}
