//! Variables, and the undo log from which phis are made.
//!
//! The first assignment to a variable in an arm logs what it held. The end of the arm puts that
//! back and notes what changed, so a branch costs as much as it assigns, however many variables
//! there are.

use super::Builder;
use crate::ir::Value;

/// Variables that are assigned without being declared are added this many at a time.
const STEP: u32 = 16;
/// This many are stored inline. That covers the guest's registers, which so need no bounds check.
pub(super) const NEAR: usize = 288;
/// Marks the `logged_at` of a variable that is not in use, so that assigning it takes the slow path.
const UNUSED: u32 = 1 << 31;

/// A name for whichever value was last assigned to it on the way here.
///
/// One that was never assigned holds zero. One that holds [`Value::NONE`] on any edge into a join
/// is taken to be dead there, and gets no phi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variable(pub u32);

#[derive(Clone, Copy)]
struct Slot {
    value: Value,
    /// The depth of the innermost open arm that has logged it.
    logged_at: u32,
}

impl Slot {
    const BLANK: Self = Self { value: Value::ZERO, logged_at: UNUSED };
}

/// A slot for every variable. Those that are not in use hold zero.
struct Slots {
    near: [Slot; NEAR],
    far: Vec<Slot>,
}

impl Default for Slots {
    fn default() -> Self {
        Self { near: [Slot::BLANK; NEAR], far: Vec::new() }
    }
}

impl Slots {
    #[inline(always)]
    fn value(&self, Variable(index): Variable) -> Value {
        match (index as usize).checked_sub(NEAR) {
            None => self.near[index as usize].value,
            Some(far) => self.far.get(far).map_or(Value::ZERO, |slot| slot.value),
        }
    }

    /// The slot of a variable that has been in use.
    #[inline(always)]
    fn at(&mut self, Variable(index): Variable) -> &mut Slot {
        match (index as usize).checked_sub(NEAR) {
            None => &mut self.near[index as usize],
            Some(far) => &mut self.far[far],
        }
    }
}

/// What an edge into a join has in a variable, where that differs from the construct's entry.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub variable: Variable,
    pub edge: u32,
    pub value: Value,
}

#[derive(Default)]
pub(super) struct Variables {
    slots: Slots,
    /// How many are in use.
    count: u32,
    /// How many constructs are open inside the function.
    pub depth: u32,
    /// For each open arm: the variables that it has assigned, as they were before.
    log: Vec<(Variable, Slot)>,
    /// For each open branch: what its finished arms changed.
    pub arms: Vec<Change>,
    /// For each open loop: what had changed at its `break`s.
    pub breaks: Vec<Change>,
    /// For each open loop: its phis.
    pub carried: Vec<(Variable, Value)>,
    /// Scratch for a join: one variable's value on each edge.
    pub incoming: Vec<Value>,
}

impl Variables {
    pub fn clear(&mut self) {
        // A variable that was released in an arm is still in that arm's log.
        self.log.iter().for_each(|&(variable, _)| *self.slots.at(variable) = Slot::BLANK);
        self.slots.near[..NEAR.min(self.count as usize)].fill(Slot::BLANK);
        self.slots.far.clear();
        (self.count, self.depth) = (0, 0);
        self.log.clear();
        self.arms.clear();
        self.breaks.clear();
        self.carried.clear();
    }

    /// Where the log of an arm that opens now starts.
    pub fn log_end(&self) -> u32 {
        self.log.len() as u32
    }

    /// Undoes the arm whose log starts at `start`. If it is an `edge`, its changes go to `arms`.
    #[inline(always)]
    pub fn undo(&mut self, start: u32, edge: Option<u32>) {
        for &(variable, before) in &self.log[start as usize..] {
            let released = Slot { value: Value::ZERO, logged_at: before.logged_at | UNUSED };
            let restored = if variable.0 < self.count { before } else { released };
            let value = std::mem::replace(self.slots.at(variable), restored).value;
            if let Some(edge) = edge.filter(|_| value != before.value) {
                self.arms.push(Change { variable, edge, value });
            }
        }
        self.log.truncate(start as usize);
    }

    /// Adds to `breaks` what has changed in the loop at `depth`, whose log starts at `start`.
    pub fn note_break(&mut self, start: u32, depth: u32, edge: u32) {
        for &(variable, before) in &self.log[start as usize..] {
            let value = self.slots.value(variable);
            if before.logged_at < depth && value != before.value {
                self.breaks.push(Change { variable, edge, value });
            }
        }
    }

    #[inline(never)]
    #[cold]
    fn set_slowly(&mut self, index: usize, value: Value) {
        let variable = Variable(index as u32);
        // The common case makes no call, and so needs no stack frame.
        if variable.0 < self.count && index < NEAR && self.log.len() != self.log.capacity() {
            return self.log_and_set(variable, value);
        }
        let count = if variable.0 < self.count {
            self.count
        } else {
            (variable.0 + 1).next_multiple_of(STEP)
        };
        self.set_new(variable, value, count);
    }

    /// Brings the first `count` variables into use, and assigns to one of them.
    #[inline(never)]
    fn set_new(&mut self, variable: Variable, value: Value, count: u32) {
        let far = (count as usize).saturating_sub(NEAR);
        self.slots.far.resize(far.max(self.slots.far.len()), Slot::BLANK);
        let Slots { near, far: rest } = &mut self.slots;
        let first = std::mem::replace(&mut self.count, count) as usize;
        let near = &mut near[first.min(NEAR)..NEAR.min(count as usize)];
        for slots in [near, &mut rest[first.saturating_sub(NEAR)..far]] {
            slots.iter_mut().for_each(|slot| slot.logged_at &= !UNUSED);
        }
        self.log_and_set(variable, value);
    }

    #[inline(always)]
    pub fn log_and_set(&mut self, variable: Variable, value: Value) {
        let new = Slot { value, logged_at: self.depth };
        let before = std::mem::replace(self.slots.at(variable), new);
        if before.logged_at != self.depth {
            self.log.push((variable, before));
        }
    }
}

impl Builder {
    #[inline]
    pub fn get(&self, variable: Variable) -> Value {
        self.variables.slots.value(variable)
    }

    /// Assigns to a variable. Inside a loop, it must be one that the loop carries, or one that was
    /// dead on entry.
    #[inline]
    pub fn set(&mut self, variable: Variable, value: Value) {
        let index = variable.0 as usize;
        match self.variables.slots.near.get_mut(index) {
            Some(slot) if slot.logged_at == self.variables.depth => slot.value = value,
            _ => self.variables.set_slowly(index, value),
        }
    }

    /// Makes a variable, above all the others. [`release`](Self::release) it in the same arm.
    pub fn declare(&mut self, initial: Value) -> Variable {
        let variable = self.next_variable();
        self.variables.set_new(variable, initial, variable.0 + 1);
        variable
    }

    /// The variable that `declare` would make.
    pub fn next_variable(&self) -> Variable {
        Variable(self.variables.count)
    }

    /// Gives the variable's value, and forgets it and all that were declared after it.
    pub fn release(&mut self, variable: Variable) -> Value {
        let (value, variables) = (self.get(variable), &mut self.variables);
        for released in (variable.0..variables.count).map(Variable) {
            variables.log_and_set(released, Value::ZERO);
            variables.slots.at(released).logged_at |= UNUSED;
        }
        variables.count = variables.count.min(variable.0);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Type;

    fn with_variables(count: u32) -> (Builder, Value) {
        let mut ir = Builder::default();
        ir.start(0);
        ir.begin_function();
        let condition = ir.parameter(Type::Bool);
        (0..count).for_each(|_| _ = ir.declare(Value::ZERO));
        (ir, condition)
    }

    #[test]
    fn an_edge_keeps_only_what_changed_on_it() {
        let (mut ir, condition) = with_variables(100_000);
        ir.begin_loop([Variable(7)]);
        for round in 1..=1000 {
            let value = ir.constant(round);
            ir.when(condition, |ir| (0..3).for_each(|_| ir.set(Variable(7), value)));
            ir.break_if(condition);
        }
        let Variables { log, arms, breaks, .. } = &ir.variables;
        assert_eq!((log.len(), arms.len(), breaks.len()), (1, 0, 1000));
        assert!(log.capacity() + arms.capacity() < 100);
    }

    #[test]
    fn a_variable_that_is_declared_again_is_logged_once() {
        let (mut ir, condition) = with_variables(1);
        ir.begin_if(condition);
        for _ in 0..1000 {
            let variable = ir.declare(Value::FALSE);
            ir.when(condition, |ir| ir.set(variable, Value::TRUE));
            assert_ne!(ir.release(variable), Value::FALSE);
        }
        assert_eq!(ir.variables.log.len(), 1);
    }
}
