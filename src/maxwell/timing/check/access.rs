//! A read or a write in flight, and what ends it.

use crate::maxwell::Predicate;
use crate::maxwell::timing::controls::{BARRIERS, Controls, barrier_bit};
use crate::maxwell::timing::generated::latencies::{BARRIER_DELAY, FLAGS_TO_BRANCH};
use crate::maxwell::timing::operands::{Operands, Place};

/// A read or a write that may not have happened yet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Access {
    pub place: Place,
    /// Only lanes in which this holds have it.
    pub guard: Predicate,
    pub progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Progress {
    /// A write with a fixed latency, and the cycles since it issued.
    Timed {
        latency: u8,
        age: u8,
    },
    Queued(Queued),
}

/// An access at no fixed time.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Queued {
    pub is_write: bool,
    /// Whether uam would take it for done: it [missed](Access::miss) a wait, or is bare of barriers.
    pub is_habit: bool,
    pub queue: Option<u8>,
    /// The barriers that end it if they are waited for now, in one cycle, and so on.
    pub barriers: [u8; BARRIER_DELAY as usize + 1],
    /// For each barrier: how much it must still count if the access has not happened.
    pub counts: [u8; BARRIERS],
}

impl Access {
    /// Lets `cycles` pass. False if it is then sure to have happened.
    pub fn outlives(&mut self, cycles: u8) -> bool {
        match &mut self.progress {
            Progress::Timed { latency, age } => {
                *age += cycles;
                *age < if self.place == Place::FLAGS { FLAGS_TO_BRANCH } else { *latency }
            }
            Progress::Queued(Queued { barriers, .. }) => {
                for _ in 0..cycles.min(BARRIER_DELAY) {
                    barriers[1] |= std::mem::take(&mut barriers[0]);
                    barriers.rotate_left(1);
                }
                true
            }
        }
    }

    /// Notes a wait that may be too early to count. uam writes those at the start of a block, where
    /// it waits for every barrier, and in the second of a pair.
    pub fn miss(&mut self, wait: u8) {
        if let Progress::Queued(queued) = &mut self.progress {
            queued.is_habit |= queued.barriers.iter().any(|set| set & wait != 0);
        }
    }

    /// Its guard says nothing more once an instruction writes that predicate.
    pub fn forget_guard(&mut self, operands: &Operands) {
        if Place::of_predicate(self.guard).is_some_and(|guard| operands.writes.contains(&guard)) {
            self.guard = Predicate::TRUE;
        }
    }

    /// Whether whatever ends this ends `earlier` too, which then need not be followed.
    pub fn outlasts(&self, earlier: &Self) -> bool {
        let (Progress::Queued(own), Progress::Queued(other)) = (self.progress, earlier.progress)
        else {
            return false;
        };
        (self.place, self.guard, own.is_write) == (earlier.place, earlier.guard, other.is_write)
            && (other.is_habit || !own.is_habit)
            && own.queue.is_some()
            && own.queue == other.queue
    }
}

impl Queued {
    /// Adds the barriers of an instruction that is done only once this access is.
    pub fn signal(&mut self, controls: Controls, most_count: u8) {
        let set =
            barrier_bit(controls.write) | barrier_bit(controls.read.filter(|_| !self.is_write));
        self.barriers[usize::from(BARRIER_DELAY)] |= set;
        for (number, count) in self.counts.iter_mut().enumerate() {
            *count = most_count.min(*count + (set >> number & 1));
        }
    }
}
