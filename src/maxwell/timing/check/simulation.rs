//! A simulation of the accesses that are in flight, along every path.
//!
//! Each access lives on by itself, whatever the others do. So a stretch is run once for each access
//! that can enter it, and not once for each path.

use std::collections::HashSet;

use super::access::{Access, Progress, Queued};
use super::hazard::{Cause, Hazard};
use super::paths::{Paths, opposite};
use super::{Step, reuse};
use crate::container::HeaderField;
use crate::maxwell::timing::controls::{ALL_BARRIERS, Controls, MOST_STALL};
use crate::maxwell::timing::operands::{CountedWait, Operands, Place};
use crate::maxwell::{Opcode, Predicate, Register};
use crate::model::guest::COLOR_TARGETS;
use crate::support::limits;
use crate::{Result, Shader, Stage};

/// Accesses in flight, summed over the instructions that they pass. Compilers' code has a few for each.
const MAX_WORK: usize = 1 << 26;
/// Accesses in flight at the starts of stretches, and hazards.
const MAX_KEPT: usize = 1 << 21;

/// An access, and the index of its instruction.
type InFlight = (Access, usize);

/// Every hazard on any path, in the order of the later instruction.
pub(in crate::maxwell::timing) fn hazards(
    shader: &Shader<'_>,
    paths: &Paths,
    steps: &[Step],
) -> Result<Vec<Hazard>> {
    let counted = steps.iter().filter_map(|step| step.operands?.counted_wait);
    let mut simulation = Simulation {
        steps,
        outputs: outputs(shader),
        most_count: counted.map(|wait| wait.most + 1).max().unwrap_or(0),
        flying: Vec::new(),
        found: Vec::new(),
    };
    let mut seen: HashSet<(usize, Access)> = HashSet::new();
    // Each stretch runs once for the accesses that it starts, and again for any that reach it.
    let mut arrivals: Vec<_> = (0..paths.stretches.len()).map(|to| (to, None)).collect();
    let mut work = 0;
    while let Some((stretch, arrival)) = arrivals.pop() {
        let starts_accesses = arrival.is_none();
        let (flying, mut previous) = arrival.unwrap_or_default();
        simulation.flying = flying;
        for index in paths.stretches[stretch].steps.clone() {
            if !starts_accesses && simulation.flying.is_empty() {
                break;
            }
            simulation.run(index, previous, starts_accesses);
            previous = index;
            work += simulation.flying.len();
            limits::check(work, MAX_WORK, "steps to simulate")?;
            limits::check(simulation.found.len(), MAX_KEPT, "hazards")?;
        }
        for edge in &paths.stretches[stretch].edges {
            let is_new = |&(access, _): &InFlight| {
                Some(access.guard) != edge.excludes && seen.insert((edge.to, access))
            };
            let flying: Vec<InFlight> = simulation.flying.iter().copied().filter(is_new).collect();
            arrivals.extend((!flying.is_empty()).then_some((edge.to, Some((flying, previous)))));
            limits::check(seen.len(), MAX_KEPT, "accesses that cross its branches")?;
        }
    }
    let mut found = simulation.found;
    found.extend(paths.reached().flat_map(|index| reuse::stale_reads(steps, index)));
    found.sort_unstable();
    found.dedup();
    Ok(found)
}

struct Simulation<'a> {
    steps: &'a [Step],
    /// The registers that EXIT hands on.
    outputs: Vec<Place>,
    /// Counting further than any DEPBAR asks would only tell equal accesses apart.
    most_count: u8,
    flying: Vec<InFlight>,
    found: Vec<Hazard>,
}

impl Simulation<'_> {
    /// Runs the instruction at `index`, which follows the one at `previous`.
    fn run(&mut self, index: usize, previous: usize, starts_accesses: bool) {
        let Step { controls, ref operands, .. } = self.steps[index];
        self.end_queued(|queued| queued.barriers[0] & controls.wait != 0);
        let is_paired = self.steps[previous].controls.stall == 0;
        if controls.wait == ALL_BARRIERS || is_paired {
            self.flying.iter_mut().for_each(|(access, _)| access.miss(controls.wait));
        }
        if let Some(operands) = operands {
            self.report(index, previous, operands);
            if let Some(CountedWait { barrier, most, released }) = operands.counted_wait {
                self.end_queued(|queued| {
                    barrier.and_then(|number| queued.counts.get(usize::from(number))) > Some(&most)
                        || queued.barriers[0] & released != 0
                });
            }
            self.follow(operands, controls);
            if starts_accesses && !controls.drains() {
                self.start(index, operands, controls);
            }
        }
        let cycles = if controls.drains() { MOST_STALL } else { controls.stall };
        self.flying.retain_mut(|(access, _)| access.outlives(cycles));
    }

    fn end_queued(&mut self, has_ended: impl Fn(&Queued) -> bool) {
        self.flying.retain(|(access, _)| {
            !matches!(&access.progress, Progress::Queued(queued) if has_ended(queued))
        });
    }

    /// Notes each access in flight that the instruction at `index` comes too early for.
    fn report(&mut self, index: usize, previous: usize, operands: &Operands) {
        let (class, guard) = (operands.class, operands.instruction.guard());
        let reads_after =
            if self.steps[index].is_new { class.proven_reads_after() } else { class.reads_after };
        let is_exit = operands.instruction.opcode() == Opcode::Exit;
        for &(Access { place, guard: lanes, progress }, earlier) in &self.flying {
            let is_guard = operands.guard() == Some(place);
            if !is_guard && (lanes == opposite(guard) || guard == opposite(Predicate::TRUE)) {
                continue;
            }
            let reads = is_guard || operands.reads.contains(&place);
            let (cause, reads) = match progress {
                Progress::Timed { latency, age } if reads => {
                    let grace = if place.is_register() { reads_after } else { 0 };
                    match (latency + place.extra_latency(class)).saturating_sub(age + grace) {
                        0 => continue,
                        short => (Cause::Stall { short, previous }, true),
                    }
                }
                Progress::Timed { .. } => continue,
                Progress::Queued(queued) => {
                    let reads =
                        queued.is_write && (reads || is_exit && self.outputs.contains(&place));
                    let is_in_order = queued.queue.is_some() && queued.queue == class.queue;
                    if !reads && (is_in_order || !operands.writes.contains(&place)) {
                        continue;
                    }
                    let wait = self.steps[index].controls.wait;
                    let cause = match queued.is_write {
                        _ if queued.barriers.iter().any(|set| set & wait != 0) => {
                            Cause::Unarmed { previous }
                        }
                        true => Cause::Unwritten,
                        false => Cause::Unread,
                    };
                    (cause, reads)
                }
            };
            let is_habit = matches!(progress, Progress::Queued(queued) if queued.is_habit);
            self.found.push(Hazard { index, earlier, is_habit, overwrites: !reads, place, cause });
        }
    }

    /// Applies an instruction to the accesses before it.
    fn follow(&mut self, operands: &Operands, controls: Controls) {
        let (most_count, guard) = (self.most_count, operands.instruction.guard());
        self.flying.retain_mut(|(access, _)| {
            let is_replaced = operands.writes.contains(&access.place)
                && (guard == Predicate::TRUE || guard == access.guard);
            access.forget_guard(operands);
            match &mut access.progress {
                Progress::Timed { .. } => !is_replaced,
                Progress::Queued(queued) => {
                    // A later instruction of its queue cannot be done before it is.
                    if queued.queue.is_some() && queued.queue == operands.class.queue {
                        queued.signal(controls, most_count);
                    }
                    // That is a hazard already, or else its queue keeps the two in order.
                    !is_replaced
                }
            }
        });
    }

    /// Adds the accesses of the instruction at `index`.
    fn start(&mut self, index: usize, operands: &Operands, controls: Controls) {
        let class = operands.class;
        let late_reads = (operands.reads.iter()).filter(|place| {
            class.is_variable && place.is_register() && !operands.writes.contains(place)
        });
        let accesses = (operands.writes.iter().map(|&place| (place, true)))
            .chain(late_reads.map(|&place| (place, false)));
        let is_habit = class.is_often_bare && controls.write.or(controls.read).is_none();
        for (place, is_write) in accesses {
            let mut queued = Queued { is_write, is_habit, queue: class.queue, ..Queued::default() };
            queued.signal(controls, self.most_count);
            let timed = Progress::Timed { latency: place.latency(class), age: 0 };
            let progresses = [
                class.is_variable.then_some(Progress::Queued(queued)),
                (is_write && (!class.is_variable || is_habit)).then_some(timed),
            ];
            for progress in progresses.into_iter().flatten() {
                let mut access = Access { place, guard: operands.instruction.guard(), progress };
                self.flying.retain(|(earlier, _)| !access.outlasts(earlier));
                access.forget_guard(operands);
                if access.guard != opposite(Predicate::TRUE) {
                    self.flying.push((access, index));
                }
            }
        }
    }
}

/// The registers that hold a fragment's colours, sample mask and depth when it ends.
fn outputs(shader: &Shader<'_>) -> Vec<Place> {
    let Some(header) = shader.header.filter(|_| shader.stage == Stage::Fragment) else {
        return Vec::new();
    };
    let others = u8::from(header.has(HeaderField::WRITES_SAMPLE_MASK))
        | u8::from(header.has(HeaderField::WRITES_DEPTH)) << 1;
    let colors =
        (0..COLOR_TARGETS).map(|target| header.color_mask(target)).filter(|&mask| mask != 0);
    (colors.chain([others]).flat_map(|mask| (0..4).map(move |bit| mask >> bit & 1 != 0)).zip(0..))
        .filter_map(|(is_output, number)| {
            Place::of_register(Register(number)).filter(|_| is_output)
        })
        .collect()
}
