//! Copies a program so that every thread of a workgroup passes every barrier.
//!
//! A flattened branch runs all its arms, one after another, and a flattened loop repeats while any
//! thread is in it. A flag says whether the thread is really there: `break` and `return` clear it,
//! phis become selects on it, and everything else with an effect is guarded by it.

use super::convergence::Convergence;
use super::exchange::Exchange;
use super::fit::{Fit, Method};
use crate::Result;
use crate::ir::{
    Builder, DefUse, Effect, Instruction, Program, Rebuilder, Rewrite, Type, Value, Variable,
};
use crate::support::table::Table;

/// The copy's working memory.
#[derive(Default)]
pub(super) struct Lockstep {
    def_use: DefUse,
    frames: Vec<Frame>,
    /// The old values that the open guard defines, outside any construct of their own.
    guarded: Vec<Value>,
    /// The `extract`s that were copied early, into the guard of their tuple.
    is_hoisted: Vec<bool>,
}

/// A flattened construct that is still open.
#[derive(Clone, Copy)]
struct Frame {
    opener: Value,
    /// Whether the thread entered it.
    entered: Value,
    /// Whether the thread entered it, and has yet to take an arm.
    undecided: Value,
    /// Whether the thread has come to its end. One variable follows for each phi there, and in a
    /// loop, one for the flag and one for each phi at the top.
    arrived: Variable,
    edges_passed: usize,
    has_else: bool,
    exits_before: Exits,
}

/// How many `break`s and `return`s have become flags. A loop's `break`s stop counting at its end.
#[derive(Clone, Copy, Default, PartialEq)]
struct Exits {
    breaks: u32,
    returns: u32,
}

/// One function being copied.
struct Walk<'a> {
    memory: &'a mut Lockstep,
    rebuilder: &'a mut Rebuilder,
    ir: &'a mut Builder,
    old: &'a Program,
    convergence: &'a Convergence,
    fit: &'a Fit,
    exchange: Exchange,
    /// Whether the thread is really here.
    active: Value,
    exits: Exits,
    /// The first old node under the open guard, if there is one.
    guard: Option<Value>,
    /// How many constructs that are not flattened are open, within the guard if there is one.
    depth: usize,
}

impl Lockstep {
    pub fn copy(
        &mut self,
        rebuilder: &mut Rebuilder,
        builder: &mut Builder,
        old: &Program,
        convergence: &Convergence,
        fit: &Fit,
    ) -> Result<()> {
        self.def_use.analyze(old);
        self.frames.clear();
        self.guarded.clear();
        self.is_hoisted.refill(old.nodes().len(), false);
        // A variable that was never assigned holds zero, and each function's start clears them all.
        let exchange =
            Exchange { base: old.interface.shared_memory_size.div_ceil(4), reduction: Variable(0) };
        let mut walk = Walk {
            memory: self,
            rebuilder,
            ir: builder,
            old,
            convergence,
            fit,
            exchange,
            active: Value::TRUE,
            exits: Exits::default(),
            guard: None,
            depth: 0,
        };
        old.values().try_for_each(|value| walk.step(value))
    }
}

impl<'a> Walk<'a> {
    fn rewrite(&self) -> impl Rewrite + use<'a> {
        let (fit, exchange, active) = (self.fit, self.exchange, self.active);
        move |builder: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
            Ok(match fit.method(&old[value]) {
                Method::Unchanged => None,
                Method::Subgroup => Some(fit.lower(builder, &old[value], operands)),
                Method::Memory => Some(exchange.lower(builder, &old[value], operands, active)),
            })
        }
    }

    fn get(&mut self, value: Value) -> Result<Value> {
        self.rebuilder.get(self.ir, self.old, value, &mut self.rewrite())
    }

    fn copy(&mut self, value: Value) -> Result<()> {
        self.rebuilder.copy(self.ir, self.old, value, &mut self.rewrite())
    }

    fn step(&mut self, value: Value) -> Result<()> {
        use Instruction as I;

        let node = &self.old[value];
        let owner = if node.continues_construct() { node.link() } else { value };
        if self.old[owner].instruction == I::Function {
            self.close_guard(value)?;
            self.copy(value)?;
            self.ir.set(self.exchange.reduction, Value::ZERO);
            return Ok(());
        }
        if !self.convergence.is_pinned(owner) {
            return self.copy_guarded(value);
        }
        self.close_guard(value)?;
        self.ir.address = node.address;
        match node.instruction {
            I::Return => {
                self.exits.returns += 1;
                (self.active, self.rebuilder.old_is_reachable) = (Value::FALSE, false);
            }
            I::Break => {
                let is_target = |frame: &Frame| frame.opener == node.link();
                self.take_edge(self.memory.frames.iter().rposition(is_target).unwrap_or_default())?;
                self.exits.breaks += 1;
            }
            _ if !self.convergence.is_flattened(owner) => self.copy(value)?,
            I::If | I::Switch | I::Loop => self.open(value)?,
            I::Else | I::Case => self.begin_arm(self.old.operands(value))?,
            I::End => self.close()?,
            _ => self.copy(value)?,
        }
        Ok(())
    }

    /// Copies a node that only the active threads need to run.
    fn copy_guarded(&mut self, value: Value) -> Result<()> {
        let node = &self.old[value];
        let effect = node.instruction.effect();
        if effect == Effect::Operand
            || node.instruction == Instruction::Nop
            || self.memory.is_hoisted[value.index()]
        {
            return Ok(());
        }
        let is_harmless = effect == Effect::Pure || node.instruction == Instruction::Phi;
        if self.guard.is_none() && self.active != Value::TRUE && !is_harmless {
            self.ir.begin_if(self.active);
            (self.guard, self.depth) = (Some(value), 0);
        }
        if self.guard.is_some() {
            match node.instruction {
                Instruction::If | Instruction::Switch | Instruction::Loop => self.depth += 1,
                Instruction::End => self.depth -= 1,
                _ if self.depth == 0 && node.ty != Type::Void => self.memory.guarded.push(value),
                _ => {}
            }
        }
        self.copy(value)
    }

    /// Ends the guard just before `boundary`. Its values that are used elsewhere leave by phis.
    fn close_guard(&mut self, boundary: Value) -> Result<()> {
        let Some(start) = self.guard.take() else { return Ok(()) };
        // No phi can carry a tuple, so its parts are taken now.
        for index in 0..self.memory.guarded.len() {
            let tuple = self.memory.guarded[index];
            let users = self.memory.def_use.users(tuple).len();
            for user in 0..if self.old[tuple].ty == Type::Tuple { users } else { 0 } {
                let extract = self.memory.def_use.users(tuple)[user];
                if extract >= boundary {
                    self.copy(extract)?;
                    self.memory.is_hoisted[extract.index()] = true;
                    self.memory.guarded.push(extract);
                }
            }
        }
        let Lockstep { guarded, def_use, .. } = &mut *self.memory;
        guarded.retain(|&value| {
            let is_outside = |user: &Value| !(start..boundary).contains(user);
            self.old[value].ty != Type::Tuple && def_use.users(value).iter().any(is_outside)
        });
        let first = self.ir.next_variable();
        for index in 0..self.memory.guarded.len() {
            let inside = self.get(self.memory.guarded[index])?;
            self.ir.declare(inside);
        }
        self.ir.begin_else();
        for (&value, variable) in self.memory.guarded.iter().zip(first.0..) {
            let zero = self.ir.typed_constant(self.old[value].ty, 0);
            self.ir.set(Variable(variable), zero);
        }
        self.ir.end_if();
        for (value, variable) in self.memory.guarded.drain(..).zip(first.0..) {
            self.rebuilder.set(value, self.ir.get(Variable(variable)));
        }
        self.ir.release(first);
        Ok(())
    }

    fn open(&mut self, opener: Value) -> Result<()> {
        let node = &self.old[opener];
        let mut frame = Frame {
            opener,
            entered: self.active,
            undecided: self.active,
            arrived: self.ir.declare(Value::FALSE),
            edges_passed: 0,
            has_else: false,
            exits_before: self.exits,
        };
        for phi in self.old.phis(node.link()) {
            let zero = self.ir.typed_constant(self.old[phi].ty, 0);
            self.ir.declare(zero);
        }
        match node.instruction {
            Instruction::If => {
                let condition = self.get(node.inline[0])?;
                self.enter(&mut frame, condition);
            }
            Instruction::Switch => self.rebuilder.old_is_reachable = false,
            _ => {
                let flag = self.ir.declare(self.active);
                for phi in self.old.phis(opener) {
                    let initial = self.get(self.old[phi].inline[0])?;
                    self.ir.declare(initial);
                }
                self.ir.begin_loop((0..self.ir.next_variable().0).map(Variable));
                self.active = self.ir.get(flag);
                self.read_phis(opener, flag);
            }
        }
        self.memory.frames.push(frame);
        Ok(())
    }

    /// Starts an arm for the undecided threads for which `condition` holds.
    fn enter(&mut self, frame: &mut Frame, condition: Value) {
        let opposite = self.ir.not(condition);
        self.active = self.ir.and(frame.undecided, condition);
        frame.undecided = self.ir.and(frame.undecided, opposite);
        self.rebuilder.old_is_reachable = true;
    }

    /// Starts the arm for these labels, or with none, for all the threads that are left.
    fn begin_arm(&mut self, labels: &[Value]) -> Result<()> {
        let innermost = self.memory.frames.len() - 1;
        self.take_edge(innermost)?;
        let mut frame = Frame { has_else: true, ..self.memory.frames[innermost] };
        let selector = self.get(self.old[frame.opener].inline[0])?;
        let mut condition = Value::from_bool(labels.is_empty());
        for &label in labels {
            let label = self.get(label)?;
            let is_equal = self.ir.ieq(selector, label);
            condition = self.ir.or(condition, is_equal);
        }
        self.enter(&mut frame, condition);
        self.memory.frames[innermost] = frame;
        Ok(())
    }

    /// Sends the active threads to the end of a construct, if the old program has an edge here.
    fn take_edge(&mut self, depth: usize) -> Result<()> {
        let Frame { opener, arrived, edges_passed, .. } = self.memory.frames[depth];
        if std::mem::take(&mut self.rebuilder.old_is_reachable) {
            self.memory.frames[depth].edges_passed += 1;
            for (phi, variable) in self.old.phis(self.old[opener].link()).zip(arrived.0 + 1..) {
                let incoming = self.get(self.old.operands(phi)[edges_passed])?;
                let others = self.ir.get(Variable(variable));
                let merged = self.ir.select(self.active, incoming, others);
                self.ir.set(Variable(variable), merged);
            }
            let has_arrived = self.ir.or(self.ir.get(arrived), self.active);
            self.ir.set(arrived, has_arrived);
        }
        self.active = Value::FALSE;
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let innermost = self.memory.frames.len() - 1;
        let Frame { opener, entered, arrived, has_else, exits_before, .. } =
            self.memory.frames[innermost];
        if self.old[opener].instruction == Instruction::Loop {
            self.repeat(opener, arrived)?;
            self.exits.breaks = exits_before.breaks;
        } else {
            if !has_else {
                self.begin_arm(&[])?;
            }
            self.take_edge(innermost)?;
        }
        self.rebuilder.old_is_reachable =
            self.memory.frames.pop().is_some_and(|frame| frame.edges_passed > 0);
        self.read_phis(self.old[opener].link(), arrived);
        let has_arrived = self.ir.release(arrived);
        self.active = if self.exits == exits_before { entered } else { has_arrived };
        Ok(())
    }

    /// Ends a loop's round, and the loop once no thread of the workgroup is left in it.
    fn repeat(&mut self, opener: Value, arrived: Variable) -> Result<()> {
        if self.rebuilder.old_is_reachable {
            let flag =
                Variable(arrived.0 + 1 + self.old.phis(self.old[opener].link()).count() as u32);
            self.ir.set(flag, self.active);
            for (phi, variable) in self.old.phis(opener).zip(flag.0 + 1..) {
                let repeated = self.get(self.old[phi].inline[1])?;
                self.ir.set(Variable(variable), repeated);
            }
            let remaining = self.exchange.count(self.ir, self.active);
            let is_done = self.ir.ieq(remaining, Value::ZERO);
            self.ir.break_if(is_done);
        } else {
            self.ir.break_loop();
        }
        self.ir.end_loop();
        Ok(())
    }

    /// Has the variables after `before` stand for the phis after `marker`.
    fn read_phis(&mut self, marker: Value, before: Variable) {
        for (phi, variable) in self.old.phis(marker).zip(before.0 + 1..) {
            self.rebuilder.set(phi, self.ir.get(Variable(variable)));
        }
    }
}
