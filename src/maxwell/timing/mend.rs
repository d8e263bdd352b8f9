//! Completes the scheduling of assembled code, and changes what was given only where it is unsound.

use std::collections::HashSet;

use super::check::{Cause, Hazard, Paths, Step, hazards, steps};
use super::controls::{self, ALL_BARRIERS, BARRIERS, Controls, GROUP, MOST_STALL, barrier_bit};
use super::generated::latencies::BARRIER_DELAY;
use super::schedule::Scheduler;
use crate::maxwell::Maxwell;
use crate::sass::encoding::Encoding;
use crate::{Result, Shader};

/// One repair often ends several hazards, so the first rounds skip those that it may have ended.
const SPARING_ROUNDS: usize = 2;
/// A round mends an access on one of the paths by which it reaches a place, so a few are enough.
const MOST_ROUNDS: usize = 16;

/// What becomes of the scheduling that a text gives.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::maxwell) enum Given {
    Kept,
    /// Changed where it is unsound.
    Mended,
}

/// The code of `shader`, scheduled. `is_given` says which instructions have scheduling already.
pub(super) fn mend(shader: &Shader<'_>, is_given: &[bool], given: Given) -> Vec<u8> {
    // Zeros may follow the instructions.
    let length = (is_given.len() / GROUP) * Maxwell::GROUP_BYTES as usize;
    let (code, zeros) = shader.code.split_at(length);
    let bytes = |words: &[u64]| -> Vec<u8> {
        words.iter().flat_map(|word| word.to_le_bytes()).chain(zeros.iter().copied()).collect()
    };
    let mut code: Vec<u64> = code.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
    let mut fresh = code.clone();
    Scheduler::default().schedule(&mut fresh);
    let fresh = bytes(&fresh);
    if !is_given.contains(&true) {
        return fresh;
    }

    let own = steps(&fresh, is_given.len());
    let mut mended = steps(shader.code, is_given.len());
    (0..own.len())
        .filter(|&index| !is_given[index])
        .for_each(|index| insert(&mut mended, index, own[index]));
    let is_edited = is_given.contains(&false);
    let mended = match Paths::find(shader)
        .and_then(|paths| repair(shader, &paths, &mut mended, is_edited))
    {
        Ok(true) => mended,
        // What cannot be followed cannot be shown to be broken, unless lines were added to it.
        Err(_) if !is_edited => Vec::new(),
        // The scheduler needs no paths, and longer stalls and more waits than its own do no harm.
        _ => own.iter().zip(&mended).map(|(&own, given)| at_least(own, given.controls)).collect(),
    };
    for (index, step) in mended.iter().enumerate() {
        if given == Given::Mended || !is_given[index] {
            controls::store(&mut code, index, step.controls);
        }
    }
    bytes(&code)
}

fn at_least(mut step: Step, given: Controls) -> Step {
    if step.operands.is_some() {
        step.controls.stall = step.controls.stall.max(given.stall).max(1);
        (step.controls.stays, step.controls.reuse) = (false, 0);
    }
    step.controls.wait |= given.wait;
    step
}

/// Gives a new instruction the stall that the scheduler chose. Repairs add its barriers and waits.
fn insert(steps: &mut [Step], index: usize, own: Step) {
    steps[index].is_new = true;
    // A word that is not understood drains.
    steps[index].controls = match own.operands {
        Some(_) => Controls { stall: own.controls.stall.max(1), ..Controls::default() },
        None => Controls { wait: ALL_BARRIERS, ..Controls::default() },
    };
    // The instruction before it was paired with another, or kept operands for another.
    if let Some(Step { controls, operands: Some(operands), .. }) = steps[..index].last_mut() {
        if controls.stays {
            controls.stall = controls.stall.max(1);
        }
        if !operands.class.is_variable {
            controls.reuse = 0;
        }
    }
}

/// Mends hazards until there are none. False if that takes too many rounds.
///
/// uam's habits stay in a program that has no new instructions, so that a listing gives its program back.
fn repair(shader: &Shader<'_>, paths: &Paths, steps: &mut [Step], is_edited: bool) -> Result<bool> {
    for round in 0..MOST_ROUNDS {
        let mut hazards = hazards(shader, paths, steps)?;
        hazards.retain(|hazard| is_edited || !hazard.is_habit);
        if hazards.is_empty() {
            return Ok(true);
        }
        let stalls = steps.iter().map(|step| step.controls.stall).collect();
        let is_sparing = round < SPARING_ROUNDS;
        let mut round =
            Round { steps, stalls, is_sparing, awaited: HashSet::new(), next_barrier: 0 };
        hazards.iter().for_each(|hazard| round.mend(hazard));
    }
    Ok(false)
}

struct Round<'a> {
    steps: &'a mut [Step],
    /// As they were when the hazards were found.
    stalls: Vec<u8>,
    is_sparing: bool,
    /// The instructions that have gained a waiter, and whether that waits for the write.
    awaited: HashSet<(usize, bool)>,
    next_barrier: u8,
}

impl Round<'_> {
    fn mend(&mut self, &Hazard { index, earlier, cause, .. }: &Hazard) {
        match cause {
            Cause::Stall { short, previous } => {
                let gained =
                    |between: usize| self.steps[between].controls.stall - self.stalls[between];
                let is_near = self.is_sparing
                    && previous.saturating_sub(earlier) <= 2 * usize::from(MOST_STALL);
                let gained: u32 =
                    if is_near { (earlier..previous).map(gained).map(u32::from).sum() } else { 0 };
                if gained < short.into() {
                    self.stall(previous, self.stalls[previous] + short - gained as u8);
                }
            }
            Cause::Unarmed { previous } => self.stall(previous, BARRIER_DELAY),
            Cause::Unwritten | Cause::Unread => {
                let is_write = cause == Cause::Unwritten;
                if self.awaited.insert((earlier, is_write)) || !self.is_sparing {
                    self.steps[index].controls.wait |= self.barrier_of(earlier, is_write);
                }
            }
            Cause::Reused { port } => self.steps[earlier].controls.reuse &= !(1 << port),
        }
    }

    fn stall(&mut self, index: usize, cycles: u8) {
        let controls = &mut self.steps[index].controls;
        if cycles > controls.stall {
            (controls.stall, controls.stays) = (cycles.min(MOST_STALL), false);
        }
    }

    /// The bit of the barrier that ends an instruction's write or read. It gets one if it has none.
    fn barrier_of(&mut self, index: usize, is_write: bool) -> u8 {
        let controls = &mut self.steps[index].controls;
        let barrier = if is_write { &mut controls.write } else { &mut controls.read };
        if barrier_bit(*barrier) == 0 {
            // Barriers count, so sharing one with the given code is sound, and only waits longer.
            *barrier = Some(self.next_barrier);
            self.next_barrier = (self.next_barrier + 1) % BARRIERS as u8;
        }
        barrier_bit(*barrier)
    }
}
