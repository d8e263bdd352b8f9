//! Joins the `if`s on one condition that have only independent work between them.
//!
//! Whatever must keep its place is a step: a write, a piece of structure, or a run of `if`s. Every
//! other node is moved up to just after the last step that it needs. An `if` can then join an earlier
//! run if it needs nothing from that step on, but for the run's own results. What an arm could
//! compute anywhere goes before the run, so that later runs need no phi for it.

use super::facts::Meanings;
use super::known::is_harmless;
use crate::Result;
use crate::backend::decompile::packs::is_fence;
use crate::ir::edges::Edges;
use crate::ir::{
    Builder, Effect, Instruction, Optimizations, Program, Rebuilder, Value, Variable, keep,
};
use crate::support::table::Table;

/// A pure `if` with at most this many operations and results reads better as a choice.
const MOST_IN_CHOICE: usize = 7;

/// What a node is to its step. They are written in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Itself,
    /// An `if` of its run.
    Branch,
    Follower,
}

/// An `if` with no construct and no exit in it, or several that are joined.
#[derive(Clone, Copy)]
struct Run {
    step: u32,
    /// The answer to its test on which it runs, if it does nothing on the other.
    only_on: Option<bool>,
    writes: bool,
}

#[derive(Default)]
pub(super) struct Runs {
    /// For each value, the last step that it needs.
    after: Vec<u32>,
    /// For each node of an arm, whether it goes before its run.
    is_early: Vec<bool>,
    /// For each test, the latest run on it.
    latest: Vec<Option<Run>>,
    /// For each test, whether a flat `if` on it was passed.
    is_tested: Vec<bool>,
    order: Vec<(u32, Role, Value)>,
    last_step: u32,
    /// The last step that nothing may pass, and the last that no read may.
    wall: u32,
    last_write: u32,
    /// The step that was last when something was last read.
    last_read: u32,
}

impl Runs {
    /// A quick test, false only if [`find`](Self::find) would join nothing and find no choice.
    pub fn may_join(&mut self, program: &Program, meanings: &Meanings) -> bool {
        if !program.may_contain(Instruction::If) {
            return false;
        }
        self.is_tested.refill(program.nodes().len(), false);
        let openers = program.nodes().iter().filter(|node| node.instruction == Instruction::If);
        openers.map(|node| program.name_of(node)).filter(|&it| is_flat(program, it)).any(|opener| {
            let test = meanings.of(program[opener].inline[0], true).test();
            std::mem::replace(&mut self.is_tested[test.index()], true) || is_choice(program, opener)
        })
    }

    /// Plans the order, and says whether any `if`s are joined in it, or become choices.
    pub fn find(&mut self, program: &Program, edges: &Edges, meanings: &Meanings) -> bool {
        self.after.refill(program.nodes().len(), 0);
        self.is_early.refill(program.nodes().len(), false);
        self.latest.refill(program.nodes().len(), None);
        self.order.clear();
        (self.last_step, self.wall, self.last_write, self.last_read) = (0, 0, 0, 0);
        let (mut value, mut has_joined) = (Value::FIRST, false);
        while value < program.end() {
            let node = &program[value];
            let effect = node.instruction.effect();
            if node.instruction == Instruction::If && is_flat(program, value) {
                has_joined |= self.add_branch(program, value, edges, meanings);
                has_joined |= is_choice(program, value);
                value = program.phis(node.link()).last().unwrap_or(node.link());
            } else if node.instruction == Instruction::Nop || effect == Effect::Operand {
                // The rebuilder copies an operand where it is first used.
            } else if is_fence(node) || matches!(effect, Effect::Writes | Effect::Structure) {
                self.last_step += 1;
                (self.wall, self.last_write) = (self.last_step, self.last_step);
                self.order.push((self.last_step, Role::Itself, value));
            } else {
                let mut step = self.wall;
                if effect != Effect::Pure {
                    (step, self.last_read) = (self.last_write, self.last_step);
                }
                let needs = program.operands(value).iter().map(|it| self.after[it.index()]);
                self.after[value.index()] = needs.fold(step, u32::max);
                self.order.push((self.after[value.index()], Role::Follower, value));
            }
            value = value.next();
        }
        has_joined
    }

    /// Puts the flat `if` at `opener` in a run, and says whether that was there before.
    fn add_branch(
        &mut self,
        program: &Program,
        opener: Value,
        edges: &Edges,
        meanings: &Meanings,
    ) -> bool {
        let (end, fact) = (program[opener].link(), meanings.of(program[opener].inline[0], true));
        let body = || (opener.0 + 1..end.0).map(Value);
        let writes = body().any(|value| {
            let node = &program[value];
            node.instruction.effect() == Effect::Writes
                || is_fence(node) && node.instruction != Instruction::Else
        });
        let only_on = edges.otherwise(opener).is_none().then_some(fact.holds());
        let can_join = |run: &Run| {
            let is_there = |&operand: &Value| {
                let is_result = program[operand].instruction == Instruction::Phi;
                self.after[operand.index()] < run.step + u32::from(is_result)
            };
            // Threads that take different arms would see each other's writes in another order.
            let is_same_arm = only_on.is_some() && only_on == run.only_on;
            run.step >= self.last_write
                && (is_same_arm || !writes && !run.writes)
                && (!writes || run.step == self.last_step && self.last_read < run.step)
                && body().chain(program.phis(end)).flat_map(|it| program.operands(it)).all(is_there)
        };
        let joined = self.latest[fact.test().index()].filter(can_join);
        self.last_step += u32::from(joined.is_none());
        let run = joined.unwrap_or(Run { step: self.last_step, only_on, writes });
        self.latest[fact.test().index()] = Some(Run {
            only_on: only_on.filter(|_| only_on == run.only_on),
            writes: writes || run.writes,
            ..run
        });
        if writes {
            self.last_write = run.step;
        }
        for value in body().filter(|&value| is_harmless(program[value].instruction)) {
            self.is_early[value.index()] = program.operands(value).iter().all(|&operand| {
                self.is_early[operand.index()]
                    || program[operand].instruction.effect() == Effect::Operand
                    || operand < opener && self.after[operand.index()] < run.step
            });
        }
        program.phis(end).for_each(|phi| self.after[phi.index()] = run.step);
        self.order.push((run.step, Role::Branch, opener));
        joined.is_some()
    }

    /// Copies `old` in the order that was planned.
    pub fn copy(
        &mut self,
        rebuilder: &mut Rebuilder,
        builder: &mut Builder,
        old: &Program,
        edges: &Edges,
        meanings: &Meanings,
    ) -> Result<()> {
        self.order.sort_unstable();
        for run in self.order.chunk_by(|a, b| a.0 == b.0 && b.1 == Role::Branch) {
            let (_, role, first) = run[0];
            if role != Role::Branch {
                rebuilder.copy(builder, old, first, &mut keep)?;
                continue;
            }
            if !builder.is_reachable() {
                continue;
            }
            let bodies = run.iter().flat_map(|&(.., opener)| opener.0..old[opener].link().0);
            for value in bodies.map(Value).filter(|value| self.is_early[value.index()]) {
                rebuilder.copy(builder, old, value, &mut keep)?;
            }
            let phis = || run.iter().flat_map(|&(.., opener)| old.phis(old[opener].link()));
            let base = builder.next_variable();
            phis().for_each(|_| _ = builder.declare(Value::ZERO));
            let condition = rebuilder.get(builder, old, old[first].inline[0], &mut keep)?;
            builder.address = old[first].address;
            builder.begin_if(condition);
            for truth in [true, false] {
                if !truth {
                    builder.begin_else();
                }
                let fact = meanings.of(old[first].inline[0], truth);
                let mut variables = (base.0..).map(Variable);
                for &(.., opener) in if builder.is_reachable() { run } else { &[] } {
                    let is_first_arm = meanings.of(old[opener].inline[0], true) == fact;
                    for value in arm(old, edges, opener, is_first_arm)
                        .filter(|it| !self.is_early[it.index()])
                    {
                        rebuilder.copy(builder, old, value, &mut keep)?;
                    }
                    for (phi, variable) in old.phis(old[opener].link()).zip(&mut variables) {
                        let side = old.operands(phi)[usize::from(!is_first_arm)];
                        let side = rebuilder.get(builder, old, side, &mut keep)?;
                        builder.set(variable, side);
                        rebuilder.set(phi, side);
                    }
                }
            }
            let is_choice = run.len() == 1 && is_choice(old, first);
            builder.optimizations.set(Optimizations::FLATTEN, is_choice);
            builder.end_if();
            builder.optimizations.remove(Optimizations::FLATTEN);
            for (phi, variable) in phis().zip(base.0..) {
                rebuilder.set(phi, builder.get(Variable(variable)));
            }
            builder.release(base);
        }
        Ok(())
    }
}

/// Whether an `if` has no structure in it but its own `else`.
fn is_flat(program: &Program, opener: Value) -> bool {
    program.nodes()[opener.index() + 1..program[opener].link().index()].iter().all(|node| {
        node.instruction.effect() != Effect::Structure
            || matches!(node.instruction, Instruction::Nop | Instruction::Else)
    })
}

/// Whether a flat `if` is short and pure. The builder judged it with its dead code, which varies.
fn is_choice(program: &Program, opener: Value) -> bool {
    let end = program[opener].link();
    let effects =
        program.nodes()[opener.index()..end.index()].iter().map(|it| it.instruction.effect());
    let mut work = effects.filter(|it| !matches!(it, Effect::Structure | Effect::Operand));
    work.clone().count() + program.phis(end).count() <= MOST_IN_CHOICE
        && work.all(|effect| effect == Effect::Pure)
}

/// The nodes of one arm of a flat `if`.
fn arm(
    program: &Program,
    edges: &Edges,
    opener: Value,
    is_first: bool,
) -> impl Iterator<Item = Value> + use<> {
    let end = program[opener].link();
    let middle = edges.otherwise(opener).unwrap_or(end);
    if is_first { opener.0 + 1..middle.0 } else { middle.0 + 1..end.0 }.map(Value)
}
