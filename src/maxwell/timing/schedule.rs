//! Sets every instruction's stall, barriers, waits and reuse flags, in one sweep of laid-out code.
//!
//! The sweep follows addresses, not branches, and that is sound for two reasons:
//!
//! - A branch stalls for longer than any fixed latency, so no such result is in flight after one.
//! - A branch waits for every open barrier, unless it goes forward to a known address. Then the
//!   instruction there waits instead, and the path that falls through need not.

use super::class::Class;
use super::controls::{self, BARRIERS, Controls, GROUP, MOST_STALL, address_of, index_at};
use super::generated::latencies::BARRIER_DELAY;
use super::operands::{Operands, PORTS, Place};
use crate::maxwell::{Maxwell, Opcode, Predicate, Register};
use crate::sass::encoding::Encoding;
use crate::support::table::Table;

/// Barriers count, so instructions can share one. All reads share this; results have the others.
const READ_BARRIER: usize = BARRIERS - 1;

/// The working memory of scheduling. Once warm, it allocates nothing.
#[derive(Default)]
pub(crate) struct Scheduler {
    /// For each instruction: the barriers that were open at the branches to it.
    owed: Vec<u8>,
}

impl Scheduler {
    /// Fills in the scheduling words of `code`, whose branches have their targets already.
    pub(crate) fn schedule(&mut self, code: &mut [u64]) {
        let count = index_at(code.len() as u32 * Maxwell::WORD_BYTES);
        self.owed.refill(count, 0);
        code.iter_mut().step_by(GROUP + 1).for_each(|word| *word = 0);
        let mut warp = Warp::new();
        // An instruction's stall depends on the next, so each is stored one step late.
        let (mut previous, mut earlier) = (None, Controls::default());
        for index in 0..count {
            let current = Operands::of(code[(address_of(index) / Maxwell::WORD_BYTES) as usize]);
            let mut controls = Controls { wait: self.owed[index], ..Controls::default() };
            controls.wait |= match &current {
                Some(current) => warp.conflicts(current) | self.settle(index, current, warp.open),
                None => warp.open,
            };
            let delay = warp.earliest(current.as_ref(), controls.wait).saturating_sub(warp.cycle);
            if let Some(previous) = &previous {
                link(previous, &mut earlier, current.as_ref(), controls.wait, delay as u8);
            }
            // What is not known drains, which leaves nothing in flight.
            warp.cycle += u32::from(if earlier.drains() { MOST_STALL } else { earlier.stall });
            warp.wait(index, controls.wait);
            if let Some(current) = &current {
                warp.issue(index, current, &mut controls);
                controls.stall = current.class.stall;
            }
            if let Some(before) = index.checked_sub(1) {
                controls::store(code, before, earlier);
            }
            (previous, earlier) = (current, controls);
        }
        if let Some(last) = count.checked_sub(1) {
            controls::store(code, last, earlier);
        }
    }

    /// The barriers among `open` that must not stay open past this instruction.
    #[inline]
    fn settle(&mut self, index: usize, current: &Operands, open: u8) -> u8 {
        if !current.class.leaves && !current.class.settles {
            return 0;
        }
        let owed = (current.target.filter(|_| current.instruction.opcode() == Opcode::Bra))
            .and_then(|target| target.resolve::<Maxwell>(address_of(index)))
            .map(index_at)
            .filter(|&target| target > index)
            .and_then(|target| self.owed.get_mut(target));
        owed.map_or(open, |owed| {
            *owed |= open;
            0
        })
    }
}

/// Sets what depends on the instruction after `first`, which can issue `delay` cycles later.
#[inline]
fn link(first: &Operands, controls: &mut Controls, second: Option<&Operands>, wait: u8, delay: u8) {
    /// With the yield bit set, a longer stall has another meaning.
    const LONGEST_STAY: u8 = 11;

    controls.stall = controls.stall.max(delay);
    let Some(second) = second else { return };
    if delay == 0 && can_pair(first, second) {
        (controls.stall, controls.stays) = (0, true);
    } else if wait == 0 && controls.stall <= LONGEST_STAY {
        controls.reuse = reusable(first, second);
        // Another warp would empty the cache.
        controls.stays = controls.reuse != 0;
    }
}

#[inline]
fn can_pair(first: &Operands, second: &Operands) -> bool {
    let has_literal = second.literal.is_some() || second.instruction.opcode() == Opcode::Ldc;
    first.class.pairs_with(second.class)
        && !(first.literal.is_some() && has_literal)
        && !second
            .writes
            .iter()
            .any(|place| first.reads.contains(place) || first.guard() == Some(*place))
}

/// The ports at which `second` reads the register that `first` did.
#[inline]
fn reusable(first: &Operands, second: &Operands) -> u8 {
    if !first.class.reuses || !second.class.reuses {
        return 0;
    }
    // An instruction that does not run fills no cache.
    let guard = first.instruction.guard();
    let runs = guard == Predicate::TRUE
        || guard == second.instruction.guard()
            && first.guard().is_some_and(|place| !first.writes.contains(&place));
    let is_kept = |register: Register| {
        Place::of_register(register).is_some_and(|place| !first.writes.contains(&place))
    };
    (0..PORTS)
        .filter(|&port| {
            runs && first.ports[port] == second.ports[port] && is_kept(first.ports[port])
        })
        .map(|port| 1 << port)
        .sum()
}

/// A use of a place that a barrier guards. It is over once that barrier has been waited for.
#[derive(Clone, Copy, Default)]
struct Claim {
    /// The number of instructions up to and including its own.
    made: u32,
    barrier: u8,
}

#[derive(Clone, Copy, Default)]
struct PlaceState {
    /// The cycle from which it may be read.
    ready: u32,
    /// Whether it is a register with a fixed latency, part of which a late reader can hide.
    is_pipelined: bool,
    write: Claim,
    /// The read barrier ends this too, sooner than the reader's write barrier does.
    read: Claim,
}

#[derive(Clone, Copy, Default)]
struct Barrier {
    /// The number of instructions before the last wait for it.
    waited: u32,
    /// The cycle from which it can be waited for.
    armed: u32,
    /// The cycle at which it will probably be released.
    expected: u32,
}

/// What is in flight.
struct Warp {
    /// When the last instruction issued.
    cycle: u32,
    places: [PlaceState; Place::COUNT],
    barriers: [Barrier; BARRIERS],
    /// The mask of barriers that were set since they were last waited for.
    open: u8,
}

impl Warp {
    fn new() -> Self {
        let places = [PlaceState::default(); Place::COUNT];
        Self { cycle: 0, places, barriers: Default::default(), open: 0 }
    }

    #[inline]
    fn holds(&self, claim: Claim) -> bool {
        claim.made > self.barriers[usize::from(claim.barrier)].waited
    }

    #[inline]
    fn is_being_read(&self, read: Claim) -> bool {
        read.made > self.barriers[READ_BARRIER].waited && self.holds(read)
    }

    /// The barriers that `current` must wait for.
    #[inline]
    fn conflicts(&self, current: &Operands) -> u8 {
        if self.open == 0 {
            return 0;
        }
        let mut wait = 0;
        for place in current.reads.iter().chain(&current.guard()).chain(current.writes.iter()) {
            let write = self.places[place.index()].write;
            wait |= u8::from(self.holds(write)) << write.barrier;
        }
        for place in current.writes.iter() {
            let read = self.places[place.index()].read;
            if wait >> read.barrier & 1 == 0 && self.is_being_read(read) {
                wait |= 1 << READ_BARRIER;
            }
        }
        wait
    }

    /// The first cycle in which `current` may issue.
    #[inline]
    fn earliest(&self, current: Option<&Operands>, wait: u8) -> u32 {
        let Some(current) = current else { return self.cycle + u32::from(MOST_STALL) };
        let ready = |&place: &Place| {
            let state = &self.places[place.index()];
            match state.is_pipelined {
                true => state.ready.saturating_sub(current.class.proven_reads_after().into()),
                false => state.ready + u32::from(place.extra_latency(current.class)),
            }
        };
        let mut earliest =
            current.reads.iter().chain(&current.guard()).map(ready).fold(0, u32::max);
        // Results with one fixed latency land in order, but a variable one could overtake.
        if current.class.is_variable {
            earliest = current.writes.iter().map(ready).fold(earliest, u32::max);
        }
        barriers_in(wait).fold(earliest, |cycle, number| cycle.max(self.barriers[number].armed))
    }

    #[inline]
    fn wait(&mut self, index: usize, wait: u8) {
        barriers_in(wait).for_each(|number| self.barriers[number].waited = index as u32);
        self.open &= !wait;
    }

    /// Starts the instruction at `index`, and gives it the barriers that it needs.
    #[inline]
    fn issue(&mut self, index: usize, current: &Operands, controls: &mut Controls) {
        for &place in current.writes.iter() {
            let state = &mut self.places[place.index()];
            // If it does not run, the earlier write is what will be read.
            let earlier =
                if current.instruction.guard() == Predicate::TRUE { 0 } else { state.ready };
            state.ready = earlier.max(self.cycle + u32::from(place.latency(current.class)));
            state.is_pipelined = place.is_register() && !current.class.is_variable;
        }
        if !current.class.is_variable {
            return;
        }
        let mut claim = Claim { made: index as u32 + 1, barrier: READ_BARRIER as u8 };
        if !current.writes.is_empty() {
            claim.barrier = self.open_barrier(self.choose_barrier(current.class), current.class);
            controls.write = Some(claim.barrier);
            current.writes.iter().for_each(|place| self.places[place.index()].write = claim);
        }
        // What overwrites a result waits for it anyway.
        for place in current.reads.iter().filter(|place| !current.writes.contains(place)) {
            let earlier = self.places[place.index()].read;
            let is_shared = earlier.barrier != claim.barrier && self.is_being_read(earlier);
            let barrier = if is_shared { READ_BARRIER as u8 } else { claim.barrier };
            self.places[place.index()].read = Claim { barrier, ..claim };
            controls.read = Some(self.open_barrier(READ_BARRIER, current.class));
        }
    }

    /// A free barrier, or else the one that will be released nearest to this instruction's end.
    #[inline]
    fn choose_barrier(&self, class: &Class) -> usize {
        let free = self.open.trailing_ones() as usize;
        if free < READ_BARRIER {
            return free;
        }
        let end = self.cycle + u32::from(class.typical);
        let distance = |&number: &usize| self.barriers[number].expected.abs_diff(end);
        (0..READ_BARRIER).min_by_key(distance).unwrap_or_default()
    }

    #[inline]
    fn open_barrier(&mut self, number: usize, class: &Class) -> u8 {
        let (barrier, end) = (&mut self.barriers[number], self.cycle + u32::from(class.typical));
        barrier.expected =
            if self.open >> number & 1 == 0 { end } else { barrier.expected.max(end) };
        barrier.armed = self.cycle + u32::from(BARRIER_DELAY);
        self.open |= 1 << number;
        number as u8
    }
}

#[inline]
fn barriers_in(mask: u8) -> impl Iterator<Item = usize> {
    let without_lowest = |&rest: &u8| Some(rest & (rest - 1)).filter(|&rest| rest != 0);
    std::iter::successors((mask != 0).then_some(mask), without_lowest)
        .map(|rest| rest.trailing_zeros() as usize)
}
