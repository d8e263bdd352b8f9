//! Replaces a choice by its side, and a test by its answer, wherever the condition is known.
//!
//! A condition is known in the arms of an `if`. It is also known to a value that matters only if the
//! condition holds, such as one that feeds a side of a choice and nothing else. One sweep backwards
//! sees all users of a value before the value, and so finds what they agree on.

use super::facts::{Fact, Meanings};
use crate::backend::decompile::loops::is_carried;
use crate::ir::edges::Edges;
use crate::ir::{Effect, Instruction, Program, Type, Value};
use crate::support::array_vec::ArrayVec;
use crate::support::table::Table;

/// The most choices that an operand is followed through.
const MAX_CHOICES: usize = 16;
/// How deep a condition is taken apart, at `&&` and `||`.
const DEPTH: u32 = 3;

/// Some of what is so whenever a value matters. Forgetting a fact is always safe.
type Guard = ArrayVec<Fact, 4>;

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    /// For each value, if anything needs it.
    guards: Vec<Option<Guard>>,
    /// For each test, its answer in the arms that are open.
    answers: Vec<Option<bool>>,
    /// What the open arms say, the innermost last, and where each one's part starts.
    assumed: Vec<Fact>,
    arms: Vec<usize>,
}

struct Sweep<'a> {
    program: &'a mut Program,
    meanings: &'a Meanings,
    work: &'a mut Workspace,
    has_changed: bool,
}

/// Says whether a test gave way to its answer or a phi lost a side, which leaves more to do.
pub(super) fn apply(
    program: &mut Program,
    edges: &Edges,
    meanings: &Meanings,
    work: &mut Workspace,
) -> bool {
    work.guards.refill(program.nodes().len(), None);
    work.answers.refill(program.nodes().len(), None);
    // The sweep comes to these after their operands.
    for phi in program.values().filter(|&value| is_carried(program, value)) {
        for operand in program.operands(phi) {
            work.guards[operand.index()] = Some(Guard::default());
        }
    }
    let mut sweep = Sweep { program, meanings, work, has_changed: false };
    for value in sweep.program.values().rev() {
        let node = sweep.program[value];
        let tested = |program: &Program| program.matches(node.link(), Instruction::If);
        if matches!(node.instruction, Instruction::If | Instruction::Else) {
            sweep.leave_arm();
        }
        if matches!(node.instruction, Instruction::Else | Instruction::End)
            && let Some([condition]) = tested(sweep.program)
        {
            let is_first_arm = edges.otherwise(node.link()).is_none_or(|arm| arm == value);
            sweep.work.arms.push(sweep.work.assumed.len());
            sweep.assume(condition, is_first_arm, DEPTH);
        } else if !is_carried(sweep.program, value) {
            sweep.visit(value);
        }
    }
    sweep.has_changed
}

/// Whether a wrong operand can affect only its own result, in its own thread.
pub(super) fn is_harmless(instruction: Instruction) -> bool {
    use Instruction::{IndexedConstantWord, Sdiv, Srem, Udiv, Urem};
    instruction.effect() == Effect::Pure
        && !matches!(instruction, IndexedConstantWord | Udiv | Sdiv | Urem | Srem)
}

/// A `select`, or a phi after both arms of an `if`.
struct Choice {
    condition: Value,
    /// The place among its operands of the side for a true condition. The other follows.
    first_side: usize,
    /// Sides from here on are in an arm, and cannot be seen from outside.
    scope: Value,
}

impl Choice {
    fn of(program: &Program, value: Value) -> Option<Self> {
        let node = &program[value];
        match node.instruction {
            Instruction::Select => {
                Some(Self { condition: node.inline[0], first_side: 1, scope: value })
            }
            Instruction::Phi if program.operands(value).len() == 2 => {
                let opener = program[node.link()].link();
                let [condition] = program.matches(opener, Instruction::If)?;
                Some(Self { condition, first_side: 0, scope: opener })
            }
            _ => None,
        }
    }

    fn place(&self, truth: bool) -> usize {
        self.first_side + usize::from(!truth)
    }
}

impl Sweep<'_> {
    fn assume(&mut self, condition: Value, truth: bool, depth: u32) {
        let fact = self.meanings.of(condition, truth);
        if self.work.answers[fact.test.index()].is_some() {
            return;
        }
        let implying = if fact.holds { Instruction::And } else { Instruction::Or };
        if let Some(parts) = self.program.matches::<2>(fact.test, implying).filter(|_| depth > 0) {
            parts.into_iter().for_each(|part| self.assume(part, fact.holds, depth - 1));
        }
        self.work.answers[fact.test.index()] = Some(fact.holds);
        self.work.assumed.push(fact);
    }

    fn leave_arm(&mut self) {
        let start = self.work.arms.pop().unwrap_or_default();
        for fact in self.work.assumed.drain(start..) {
            self.work.answers[fact.test.index()] = None;
        }
    }

    fn truth(&self, condition: Value, guard: &[Fact]) -> Option<bool> {
        let Fact { test, holds } = self.meanings.of(condition, true);
        let guarded = || Some(guard.iter().find(|fact| fact.test == test)?.holds);
        Some(self.work.answers[test.index()].or_else(guarded)? == holds)
    }

    fn visit(&mut self, user: Value) {
        use Instruction::Phi;
        let node = self.program[user];
        let inherited = match (node.instruction, node.instruction.effect()) {
            (Phi, _) | (_, Effect::Pure | Effect::Reads | Effect::Convergent) => {
                let Some(guard) = self.work.guards[user.index()] else { return };
                let is_isolated = node.instruction == Phi || is_harmless(node.instruction);
                if is_isolated { guard } else { Guard::default() }
            }
            _ => Guard::default(),
        };
        let choice = Choice::of(self.program, user);
        if node.instruction == Phi
            && node.ty.is_word()
            && let Some(choice) = &choice
            && let Some(truth) = self.truth(choice.condition, &inherited)
        {
            self.program.operands_mut(user)[choice.place(!truth)] = Value::ZERO;
            self.has_changed = true;
        }
        for place in 0..self.program.operands(user).len() {
            let side = choice.as_ref().filter(|choice| place >= choice.first_side);
            let own = side.map(|it| self.meanings.of(it.condition, place == it.first_side));
            let enclosing = self.work.assumed.iter().rev().take(2);
            let guard = Guard::take(own.iter().chain(enclosing).chain(inherited.iter()).copied());
            let operand = self.resolve(self.program.operands(user)[place], &guard);
            self.program.operands_mut(user)[place] = operand;
            let agreed = &mut self.work.guards[operand.index()];
            *agreed = Some(agreed.map_or(guard, |old| old.filter(|fact| guard.contains(fact))));
        }
    }

    /// What `value` comes to under `guard`, in the arms that are open.
    fn resolve(&mut self, mut value: Value, guard: &[Fact]) -> Value {
        for _ in 0..MAX_CHOICES {
            let Some(choice) = Choice::of(self.program, value) else { break };
            let Some(truth) = self.truth(choice.condition, guard) else { break };
            let side = self.program.operands(value)[choice.place(truth)];
            if side > choice.scope && self.program[side].instruction.effect() != Effect::Operand {
                break;
            }
            value = side;
        }
        let is_test = self.program[value].ty == Type::Bool && value >= Value::FIRST;
        let answer = is_test.then(|| self.truth(value, guard)).flatten();
        self.has_changed |= answer.is_some();
        answer.map_or(value, Value::from_bool)
    }
}
