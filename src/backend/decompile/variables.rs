//! Lets one variable hold several values in turn, so that phis need few copies: a sum that grows in
//! a loop or under a condition keeps its name throughout.
//!
//! A value takes over a variable only once nothing reads what that held. Positions are places in the
//! program, and a read inside a loop lasts until the loop ends.

use crate::backend::text::plan::Plan;
use crate::ir::{Effect, Instruction, Program, Value};
use crate::support::table::Table;

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    /// For each value, the last position that reads it.
    last_read: Vec<Value>,
    /// For each variable, the last position that reads any value put in it so far.
    busy_until: Vec<Value>,
    /// For each variable, the last join that gave it to one of its phis.
    claimed_by: Vec<Value>,
    /// For each value, a phi that it flows into, and the marker before which it does.
    flows_into: Vec<(Value, Value)>,
    /// The ends of the loops that are open.
    loop_ends: Vec<Value>,
}

struct Sharing<'a> {
    program: &'a Program,
    plan: &'a mut Plan,
    work: &'a mut Workspace,
}

pub(super) fn share(program: &Program, plan: &mut Plan, work: &mut Workspace) {
    if !program.may_contain(Instruction::Phi) {
        return;
    }
    work.last_read.refill(program.nodes().len(), Value::NONE);
    work.claimed_by.refill(program.nodes().len(), Value::NONE);
    work.flows_into.refill(program.nodes().len(), (Value::NONE, Value::NONE));
    let mut sharing = Sharing { program, plan, work };
    sharing.find_reads();
    sharing.work.busy_until.clone_from(&sharing.work.last_read);
    for value in program.values() {
        match program[value].instruction {
            Instruction::If | Instruction::Switch => sharing.place_results(value),
            Instruction::Loop => sharing.place_loop_phis(value),
            _ => sharing.place_operation(value),
        }
    }
}

impl Sharing<'_> {
    fn find_reads(&mut self) {
        let (program, plan) = (self.program, &*self.plan);
        let loop_ends = &mut self.work.loop_ends;
        loop_ends.clear();
        for statement in program.values().filter(|&value| plan[value].variable.is_some()) {
            let node = &program[statement];
            if node.instruction == Instruction::Phi {
                continue;
            }
            let mut read = |value: Value| {
                plan.variables_in(program, value, &mut |variable: Value| {
                    let inner_loop = loop_ends.get(plan[variable].loops as usize);
                    let position = inner_loop.map_or(statement, |end| end.next());
                    self.work.last_read[variable.index()] =
                        position.max(self.work.last_read[variable.index()]);
                });
            };
            program.operands(statement).iter().for_each(|&operand| read(operand));
            let edge = plan.edges.before(statement);
            for (phi, new) in edge.into_iter().flat_map(|edge| edge.copies(program)) {
                read(new);
                self.work.flows_into[new.index()] = (phi, statement);
            }
            if node.instruction == Instruction::Loop {
                loop_ends.push(node.link());
            } else if loop_ends.last() == Some(&statement) {
                loop_ends.pop();
            }
        }
    }

    /// The variable of `holder`, if `value` may have it from `position` on.
    fn vacancy(&self, holder: Value, value: Value, position: Value) -> Option<Value> {
        let variable = self.plan[holder].variable;
        let is_plain = self.program[variable].instruction != Instruction::Parameter;
        let is_free = self.work.busy_until[variable.index()] <= position;
        let fits = self.plan[variable].shape == self.plan[value].shape;
        (variable.is_some() && is_plain && is_free && fits).then_some(variable)
    }

    fn assign(&mut self, value: Value, variable: Value) {
        self.plan[value].variable = variable;
        self.plan[variable].is_shared = true;
        let busy = &mut self.work.busy_until[variable.index()];
        *busy = self.work.last_read[value.index()].max(*busy);
    }

    /// The variable of the phi that `value` flows into, if that is declared before `start`, is free
    /// from `position` on, and is not assigned again while `value` is still read.
    fn destination(&self, value: Value, start: Value, position: Value) -> Option<Value> {
        let (phi, edge) = self.work.flows_into[value.index()];
        let join = self.program[phi].link();
        let opener = match self.program[join].instruction {
            Instruction::End => self.program[join].link(),
            Instruction::Loop => join,
            _ => return None,
        };
        let loops = self.plan[start].loops
            - u32::from(self.program[start].instruction == Instruction::Loop);
        let is_inside = opener < start && self.plan[opener].loops == loops;
        // A phi after a construct holds nothing until that ends, so its variable is free inside.
        self.vacancy(phi, value, position)
            .filter(|_| is_inside && self.work.last_read[value.index()] <= edge)
    }

    fn place_operation(&mut self, value: Value) {
        let node = &self.program[value];
        if node.instruction == Instruction::End {
            // From here on the results hold their variables.
            for phi in self.program.phis(value) {
                let busy = &mut self.work.busy_until[self.plan[phi].variable.index()];
                *busy = self.work.last_read[phi.index()].max(*busy);
            }
        } else if self.work.flows_into[value.index()].0.is_some()
            && self.plan[value].variable == value
            && node.instruction.effect() != Effect::Structure
            && let Some(variable) = self.destination(value, value, value)
        {
            self.assign(value, variable);
        }
    }

    /// Gives `phi` one of `candidates` that no other phi of its join has, or else leaves it its own.
    fn claim(&mut self, phi: Value, candidates: impl IntoIterator<Item = Option<Value>>) -> Value {
        let join = self.program[phi].link();
        let is_free = |variable: &Value| self.work.claimed_by[variable.index()] != join;
        let variable = candidates.into_iter().flatten().find(is_free).unwrap_or(phi);
        self.work.claimed_by[variable.index()] = join;
        self.plan[phi].variable = variable;
        self.plan[variable].is_shared |= variable != phi;
        variable
    }

    fn place_results(&mut self, opener: Value) {
        let (program, end) = (self.program, self.program[opener].link());
        let skipping = self.plan.edges.before(opener);
        for phi in program.phis(end) {
            let operands = program.operands(phi);
            // An operand's variable will do if it is declared before the construct.
            let inherit =
                |&operand: &Value| self.vacancy(operand, phi, end).filter(|_| operand < opener);
            let candidates = match skipping {
                // The variable has to hold the value for the missing `else` from the start.
                Some(edge) => [
                    operands.get(edge.index as usize).and_then(inherit),
                    self.destination(phi, opener, Value(opener.0 - 1)),
                ],
                None => [self.destination(phi, opener, end), operands.iter().find_map(inherit)],
            };
            if self.claim(phi, candidates) == phi {
                self.work.busy_until[phi.index()] = Value::NONE;
            }
        }
    }

    fn place_loop_phis(&mut self, opener: Value) {
        let (program, end) = (self.program, self.program[opener].link());
        for phi in program.phis(opener) {
            let initial = program.operands(phi)[0];
            let inherited = self.vacancy(initial, phi, opener).filter(|_| initial < opener);
            let variable = self.claim(phi, [inherited]);
            self.work.busy_until[variable.index()] = self.work.last_read[phi.index()].max(opener);
        }
        // When the loop is left, nothing reads its phis any more.
        for result in program.phis(end) {
            let carrier = |&operand: &Value| {
                let is_carried = |phi: &Value| {
                    program[*phi].instruction == Instruction::Phi && program[*phi].link() == opener
                };
                let flows_into = self.work.flows_into[operand.index()].0;
                let phi = self.plan[[operand, flows_into].into_iter().find(is_carried)?];
                (phi.shape == self.plan[result].shape).then_some(phi.variable)
            };
            let candidate = program.operands(result).iter().find_map(carrier);
            self.claim(result, [candidate]);
        }
    }
}
