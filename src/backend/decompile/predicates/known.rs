//! Replaces a choice by its side, and a test by its answer, wherever the condition is known.
//!
//! A condition is known in the arms of an `if`. It is also known to a value that matters only if the
//! condition holds, such as one that feeds a side of a choice and nothing else. One sweep backwards
//! sees all users of a value before the value, and so finds what they agree on.

use super::facts::{Fact, Guard, Meanings};
use crate::backend::decompile::loops::is_carried;
use crate::ir::edges::Edges;
use crate::ir::{Effect, Instruction, Program, Type, Value};
use crate::support::table::Table;

/// The most choices that an operand is followed through.
const MAX_CHOICES: usize = 16;
/// How deep a condition is taken apart, at `&&` and `||`.
const DEPTH: u32 = 3;

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    /// For each value.
    guards: Vec<Guard>,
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
    work.guards.refill(program.nodes().len(), Guard::UNNEEDED);
    work.answers.refill(program.nodes().len(), None);
    if program.may_contain(Instruction::Loop) {
        // The sweep comes to these after their operands.
        for phi in program.nodes().iter().filter(|node| node.instruction == Instruction::Phi) {
            if program[phi.link()].instruction == Instruction::Loop {
                program
                    .operands_of(phi)
                    .iter()
                    .for_each(|it| work.guards[it.index()] = Guard::default());
            }
        }
    }
    let mut sweep = Sweep { program, meanings, work, has_changed: false };
    for value in sweep.program.values().rev() {
        let instruction = sweep.program[value].instruction;
        match instruction.effect() {
            Effect::Operand => {}
            Effect::Structure => sweep.visit_structure(value, edges),
            Effect::Writes => sweep.pass_on(value, Guard::default()),
            _ => match sweep.work.guards[value.index()] {
                Guard::UNNEEDED => {}
                guard if instruction == Instruction::Select => sweep.visit_choice(value, guard),
                guard if is_harmless(instruction) => sweep.pass_on(value, guard),
                _ => sweep.pass_on(value, Guard::default()),
            },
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
    #[inline]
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
        if self.work.answers[fact.test().index()].is_some() {
            return;
        }
        let implying = if fact.holds() { Instruction::And } else { Instruction::Or };
        if let Some(parts) = self.program.matches::<2>(fact.test(), implying).filter(|_| depth > 0)
        {
            parts.into_iter().for_each(|part| self.assume(part, fact.holds(), depth - 1));
        }
        self.work.answers[fact.test().index()] = Some(fact.holds());
        self.work.assumed.push(fact);
    }

    fn leave_arm(&mut self) {
        let start = self.work.arms.pop().unwrap_or_default();
        for fact in self.work.assumed.drain(start..) {
            self.work.answers[fact.test().index()] = None;
        }
    }

    fn truth(&self, condition: Value, guard: Guard) -> Option<bool> {
        let fact = self.meanings.of(condition, true);
        let answer = self.work.answers[fact.test().index()].or_else(|| guard.answer(fact.test()));
        Some(answer? == fact.holds())
    }

    fn visit_structure(&mut self, value: Value, edges: &Edges) {
        use Instruction::{Else, End, If, Nop, Phi};
        let node = self.program[value];
        if matches!(node.instruction, If | Else) {
            self.leave_arm();
        }
        match node.instruction {
            Nop => {}
            Else | End => {
                let Some([condition]) = self.program.matches(node.link(), If) else { return };
                let is_first_arm = edges.otherwise(node.link()).is_none_or(|arm| arm == value);
                self.work.arms.push(self.work.assumed.len());
                self.assume(condition, is_first_arm, DEPTH);
            }
            Phi => {
                let guard = self.work.guards[value.index()];
                if guard != Guard::UNNEEDED && !is_carried(self.program, value) {
                    self.visit_choice(value, guard);
                }
            }
            _ => self.pass_on(value, Guard::default()),
        }
    }

    /// Visits a `select` or a phi, each of whose sides matters only on its own condition.
    fn visit_choice(&mut self, user: Value, inherited: Guard) {
        let Some(choice) = Choice::of(self.program, user) else {
            return self.pass_on(user, inherited);
        };
        let node = &self.program[user];
        if node.instruction == Instruction::Phi
            && node.ty.is_word()
            && let Some(truth) = self.truth(choice.condition, inherited)
        {
            self.program.operands_mut(user)[choice.place(!truth)] = Value::ZERO;
            self.has_changed = true;
        }
        let guard = self.in_arms(inherited);
        (0..choice.first_side).for_each(|place| self.need(user, place, guard));
        for truth in [true, false] {
            self.need(
                user,
                choice.place(truth),
                guard.with(self.meanings.of(choice.condition, truth)),
            );
        }
    }

    /// Visits a node whose operands all matter when it does.
    #[inline(always)]
    fn pass_on(&mut self, user: Value, inherited: Guard) {
        let guard = self.in_arms(inherited);
        for place in 0..self.program.operands(user).len() {
            self.need(user, place, guard);
        }
    }

    /// `guard`, with the last things that the open arms say.
    #[inline(always)]
    fn in_arms(&self, guard: Guard) -> Guard {
        match self.work.assumed[..] {
            [] => guard,
            [only] => guard.with(only),
            [.., outer, inner] => guard.with(outer).with(inner),
        }
    }

    /// Notes that an operand of `user` matters under `guard`, and replaces it if that decides it.
    #[inline(always)]
    fn need(&mut self, user: Value, place: usize, guard: Guard) {
        let mut operand = self.program.operands(user)[place];
        let node = &self.program[operand];
        if node.ty == Type::Bool
            || matches!(node.instruction, Instruction::Select | Instruction::Phi)
        {
            operand = self.resolve(operand, guard);
            self.program.operands_mut(user)[place] = operand;
        } else if node.instruction.effect() == Effect::Operand {
            return;
        }
        let agreed = &mut self.work.guards[operand.index()];
        *agreed = agreed.shared_with(guard);
    }

    /// What `value` comes to under `guard`, in the arms that are open.
    #[inline(never)]
    fn resolve(&mut self, mut value: Value, guard: Guard) -> Value {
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
