//! Orders packs and scalars so that each comes just before what first needs it.
//!
//! The guest's compiler interleaved them to hide latency. Here the program is cut into segments at
//! its fences, and a walk back from what each segment must do lists what that takes. What is pure
//! then sinks to the segment of its first use, as far as scopes and loops allow.

use super::packs::{Form, Packs, is_fence};
use super::scopes::Scopes;
use crate::ir::edges::Edges;
use crate::ir::{Attribute, Effect, Instruction, Slot, Value};
use crate::support::table::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    Open,
    Listed,
}

/// A step of the walk.
#[derive(Clone, Copy)]
enum Step {
    Enter(Value),
    /// All that this value needs is listed.
    Leave(Value),
}

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    outputs: Vec<Value>,
    states: Vec<State>,
    steps: Vec<Step>,
    listed: Vec<Value>,
    scopes: Scopes,
    /// For each unit, the segment that it sinks to, and the first and last that use it.
    segments: Vec<u32>,
    uses: Vec<(u32, u32)>,
    /// For each segment, the next free place in `order`.
    places: Vec<u32>,
    order: Vec<Value>,
}

struct Scheduler<'s, 'a> {
    packs: &'s mut Packs<'a>,
    edges: &'s Edges,
}

/// What to write, in order. A pack is known by its first lane, and packs that would have to come
/// before each other are dissolved.
pub(super) fn run<'w>(
    packs: &mut Packs<'_>,
    edges: &Edges,
    work: &'w mut Workspace,
) -> &'w [Value] {
    let (program, fences) = (packs.program, packs.fences);
    let outputs = packs.list.iter().filter(|pack| pack.form == Form::Output);
    work.outputs.clear();
    work.outputs.extend(outputs.map(|pack| pack.lanes[0]));
    work.outputs.sort_unstable_by_key(|&output| {
        let has_location = !matches!(program[output].detail::<Attribute>().slot, Slot::Builtin(_));
        (packs.segment(output), has_location, program[output].immediate)
    });
    work.states.refill(program.nodes().len(), State::Unseen);
    work.listed.clear();
    let mut scheduler = Scheduler { packs, edges };
    let mut next_output = 0;
    for &fence in fences {
        while let Some(&output) = work.outputs.get(next_output).filter(|&&output| output < fence) {
            scheduler.list(output, work);
            next_output += 1;
        }
        scheduler.list(fence, work);
    }
    scheduler.sink(work);
    &work.order
}

impl Scheduler<'_, '_> {
    /// What stands in the schedule for `value`. A part of a vector is written where it is used, and
    /// stands for what it needs.
    #[inline(always)]
    fn unit(&self, value: Value) -> Option<Value> {
        let whole = self.packs.scalars[value.index()].whole;
        whole.is_some().then(|| self.packs.of(whole).map_or(whole, |pack| pack.lanes[0]))
    }

    /// Calls `visit` with each scalar that `unit` reads.
    #[inline(always)]
    fn needs(&self, unit: Value, mut visit: impl FnMut(Value)) {
        let program = self.packs.program;
        if let Some(pack) = self.packs.of(unit) {
            for input in pack.inputs.iter() {
                input.iter().for_each(|&lane| visit(lane));
            }
            return;
        }
        if let Some(edge) = self.edges.before(unit) {
            edge.copies(program).for_each(|(_, new)| visit(new));
        }
        program.operands(unit).iter().for_each(|&operand| visit(operand));
    }

    fn list(&mut self, root: Value, work: &mut Workspace) {
        let Workspace { states, steps, listed, .. } = work;
        steps.push(Step::Enter(root));
        while let Some(step) = steps.pop() {
            let (Step::Enter(value) | Step::Leave(value)) = step;
            let Some(unit) = self.unit(value) else { continue };
            match (step, states[unit.index()]) {
                (Step::Leave(_), _) => {
                    states[unit.index()] = State::Listed;
                    listed.push(unit);
                }
                (_, State::Unseen) => {
                    states[unit.index()] = State::Open;
                    steps.push(Step::Leave(value));
                    let first = steps.len();
                    self.needs(
                        unit,
                        #[inline(always)]
                        |needed| {
                            if self
                                .unit(needed)
                                .is_some_and(|it| states[it.index()] != State::Listed)
                            {
                                steps.push(Step::Enter(needed));
                            }
                        },
                    );
                    steps[first..].reverse();
                }
                (_, State::Open) => self.break_cycle(steps, states),
                (_, State::Listed) => {}
            }
        }
    }

    /// Only packs can make a cycle, so the innermost open one is dissolved and walked again.
    fn break_cycle(&mut self, steps: &mut Vec<Step>, states: &mut [State]) {
        while let Some(step) = steps.pop() {
            let Step::Leave(value) = step else { continue };
            let Some(unit) = self.unit(value) else { continue };
            states[unit.index()] = State::Unseen;
            if self.packs.of(unit).is_some_and(|pack| pack.lanes.len() > 1) {
                self.packs.dissolve(unit);
                return steps.push(Step::Enter(value));
            }
        }
    }

    /// Orders the units, each in its last possible segment and each fence at the end of its own.
    fn sink(&self, work: &mut Workspace) {
        use Instruction::{Fetch, Gather, Sample, SampleGradient, SampleLevel};
        let Workspace { listed, scopes, segments, uses, places, order, .. } = work;
        let program = self.packs.program;
        scopes.find(program, self.packs.fences);
        segments.refill(program.nodes().len(), 0);
        uses.refill(program.nodes().len(), (u32::MAX, 0));
        places.refill(scopes.of_segment.len() + 1, 0);
        for &unit in listed.iter().rev() {
            let (home, (first, last)) = (self.packs.segment(unit), uses[unit.index()]);
            let latest = match program[unit].instruction {
                // Compilers read textures long before they need them.
                Sample | SampleLevel | SampleGradient | Gather | Fetch => {
                    scopes.latest_beside(home, first)
                }
                other if other.effect() == Effect::Pure => scopes.latest(home, first, last),
                _ => None,
            };
            let here = latest.unwrap_or(home);
            segments[unit.index()] = here;
            places[here as usize] += 1;
            self.needs(
                unit,
                #[inline(always)]
                |needed| {
                    if let Some(needed) = self.unit(needed) {
                        let (first, last) = &mut uses[needed.index()];
                        (*first, *last) = (here.min(*first), here.max(*last));
                    }
                },
            );
        }
        let mut count: u32 = 0;
        places.iter_mut().for_each(|place| count += std::mem::replace(place, count));
        order.refill(listed.len(), Value::NONE);
        for &unit in listed.iter().filter(|&&unit| !is_fence(&program[unit])) {
            let place = &mut places[segments[unit.index()] as usize];
            order[*place as usize] = unit;
            *place += 1;
        }
        for (&fence, &place) in self.packs.fences.iter().zip(places.iter()) {
            order[place as usize] = fence;
        }
    }
}
