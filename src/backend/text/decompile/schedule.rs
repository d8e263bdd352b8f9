//! Orders packs and scalars so that each comes just before what first needs it.
//!
//! The guest's compiler interleaved them to hide latency. Here the program is cut into segments at
//! its fences, and a walk back from what each segment must do lists what that takes. What is pure
//! then sinks to the segment of its first use, as far as scopes and loops allow.

use super::packs::{Form, Pack, Packs, is_fence};
use crate::backend::text::edges::Edges;
use crate::ir::{Attribute, Effect, Instruction, Program, Slot, Value};

/// The most scopes that a value sinks into.
const MAX_SINKING: usize = 32;

/// A function's body, an arm or a loop.
#[derive(Clone, Copy, Default)]
struct Scope {
    parent: usize,
    /// The segment that ends by opening its construct.
    opening: u32,
    last_segment: u32,
    is_loop: bool,
}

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

/// What to write, in order. A pack is known by its first lane.
pub(super) struct Schedule(pub Vec<Value>);

struct Scheduler<'s, 'a> {
    packs: &'s mut Packs<'a>,
    edges: &'s Edges,
    states: Vec<State>,
    steps: Vec<Step>,
    order: Vec<Value>,
}

impl Schedule {
    /// Packs that would have to come before each other are dissolved.
    pub fn new<'a>(packs: &mut Packs<'a>, edges: &Edges) -> Self {
        let program: &'a Program = packs.program;
        let mut outputs: Vec<Value> = (packs.list.iter())
            .filter(|pack: &&Pack| pack.form == Form::Output)
            .map(|pack: &Pack| pack.lanes[0])
            .collect();
        outputs.sort_by_key(|&output: &Value| {
            let has_location: bool =
                !matches!(program[output].detail::<Attribute>().slot, Slot::Builtin(_));
            (packs.segments[output.index()], has_location)
        });
        let mut outputs = outputs.into_iter().peekable();
        let states: Vec<State> = vec![State::Unseen; program.nodes().len()];
        let mut scheduler: Scheduler<'_, 'a> =
            Scheduler { packs, edges, states, steps: Vec::new(), order: Vec::new() };
        for fence in program.values().filter(|&value: &Value| is_fence(&program[value])) {
            while let Some(output) = outputs.next_if(|&output: &Value| output < fence) {
                scheduler.list(output);
            }
            scheduler.list(fence);
        }
        Self(scheduler.sink())
    }
}

impl Scheduler<'_, '_> {
    /// What stands in the schedule for `value`. A part of a vector is written where it is used, and
    /// stands for what it needs.
    fn unit(&self, mut value: Value) -> Option<Value> {
        while self.packs.part(value).is_some() {
            value = self.packs.program[value].inline[0];
        }
        let instruction: Instruction = self.packs.program[value].instruction;
        let is_there: bool = instruction.effect() == Effect::Operand
            || matches!(instruction, Instruction::Nop | Instruction::Phi | Instruction::Parameter);
        (!is_there).then(|| self.packs.of(value).map_or(value, |pack: &Pack| pack.lanes[0]))
    }

    /// Calls `visit` with each scalar that `unit` reads, last first.
    fn needs(&self, unit: Value, mut visit: impl FnMut(Value)) {
        let program: &Program = self.packs.program;
        match self.packs.of(unit) {
            Some(pack) => pack
                .inputs
                .iter()
                .rev()
                .flat_map(|input| input.iter().rev())
                .for_each(|&lane| visit(lane)),
            None => program.operands(unit).iter().rev().for_each(|&operand: &Value| visit(operand)),
        }
        if let Some(edge) = self.edges.before(unit) {
            let values: Vec<Value> = edge.copies(program).map(|(_, new)| new).collect();
            values.into_iter().rev().for_each(visit);
        }
    }

    fn list(&mut self, root: Value) {
        let mut steps: Vec<Step> = std::mem::take(&mut self.steps);
        steps.push(Step::Enter(root));
        while let Some(step) = steps.pop() {
            let (Step::Enter(value) | Step::Leave(value)) = step;
            let Some(unit) = self.unit(value) else { continue };
            match (step, self.states[unit.index()]) {
                (Step::Leave(_), _) => {
                    self.states[unit.index()] = State::Listed;
                    self.order.push(unit);
                }
                (_, State::Unseen) => {
                    self.states[unit.index()] = State::Open;
                    steps.push(Step::Leave(value));
                    self.needs(unit, |needed: Value| steps.push(Step::Enter(needed)));
                }
                (_, State::Open) => self.break_cycle(&mut steps),
                (_, State::Listed) => {}
            }
        }
        self.steps = steps;
    }

    /// Scalars form no cycle, so the innermost open pack is on this one. The walk goes back to it.
    fn break_cycle(&mut self, steps: &mut Vec<Step>) {
        while let Some(step) = steps.pop() {
            let Step::Leave(value) = step else { continue };
            let Some(unit) = self.unit(value) else { continue };
            self.states[unit.index()] = State::Unseen;
            if self.packs.of(unit).is_some_and(|pack: &Pack| pack.lanes.len() > 1) {
                self.packs.dissolve(unit);
                return steps.push(Step::Enter(value));
            }
        }
    }

    /// The order, with each unit in its last possible segment and each fence at the end of its own.
    fn sink(self) -> Vec<Value> {
        let program: &Program = self.packs.program;
        let (scopes, scope_of) = scopes(program);
        let mut segments: Vec<u32> = self.packs.segments.clone();
        let mut uses: Vec<(u32, u32)> = vec![(u32::MAX, 0); segments.len()];
        for &unit in self.order.iter().rev() {
            let (home, (first, last)) = (segments[unit.index()], uses[unit.index()]);
            if program[unit].instruction.effect() == Effect::Pure {
                segments[unit.index()] =
                    latest(&scopes, &scope_of, home, first, last).unwrap_or(home);
            }
            self.needs(unit, |needed: Value| {
                if let Some(needed) = self.unit(needed) {
                    let ((first, last), here) = (&mut uses[needed.index()], segments[unit.index()]);
                    (*first, *last) = (here.min(*first), here.max(*last));
                }
            });
        }
        let mut order: Vec<Value> = self.order;
        order.sort_by_key(|&unit: &Value| (segments[unit.index()], is_fence(&program[unit])));
        order
    }
}

/// The last segment that every use from `first` to `last` comes after, in no more loops than `home`.
fn latest(scopes: &[Scope], scope_of: &[usize], home: u32, first: u32, last: u32) -> Option<u32> {
    let (mut scope, mut segment) = (*scope_of.get(first as usize)?, first);
    let mut found: Option<u32> = None;
    for _ in 0..MAX_SINKING {
        if last <= scopes[scope].last_segment {
            found = found.or(Some(segment));
        }
        if scope == scope_of[home as usize] {
            return found;
        }
        found = found.filter(|_| !scopes[scope].is_loop);
        (scope, segment) = (scopes[scope].parent, scopes[scope].opening);
    }
    None
}

/// Every scope, and for each segment the place of its own among them.
fn scopes(program: &Program) -> (Vec<Scope>, Vec<usize>) {
    use Instruction::{Case, Else, End, Function, If, Loop, Switch};
    let (mut scopes, mut scope_of) = (vec![Scope::default()], Vec::new());
    let mut current: usize = 0;
    for (segment, fence) in (0..).zip(program.nodes().iter().filter(|node| is_fence(node))) {
        scope_of.push(current);
        scopes[current].last_segment = segment;
        let opened: Scope = match fence.instruction {
            Function | If | Switch | Loop => Scope {
                parent: current,
                opening: segment,
                last_segment: segment,
                is_loop: fence.instruction == Loop,
            },
            Else | Case => scopes[current],
            End => {
                current = scopes[current].parent;
                continue;
            }
            _ => continue,
        };
        current = scopes.len();
        scopes.push(opened);
    }
    (scopes, scope_of)
}
