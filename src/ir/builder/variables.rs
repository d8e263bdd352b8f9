//! Variables, and the undo log from which phis are made.
//!
//! The first assignment to a variable in an arm logs what it held. The end of the arm puts that
//! back and notes what changed, so a branch costs as much as it assigns, however many variables
//! there are.

use super::Builder;
use crate::ir::Value;

/// Variables that are assigned without being declared are added this many at a time.
const STEP: usize = 16;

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

/// What an edge into a join has in a variable, where that differs from the construct's entry.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub variable: Variable,
    pub edge: u32,
    pub value: Value,
}

#[derive(Default)]
pub(super) struct Variables {
    slots: Vec<Slot>,
    /// How many constructs are open inside the function.
    pub depth: u32,
    /// For each open arm: the variables that it has assigned, as they were before.
    log: Vec<(Variable, Slot)>,
    /// The `logged_at` of released variables, so that declaring one again does not log it twice.
    released: Vec<u32>,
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
        self.slots.clear();
        self.depth = 0;
        self.log.clear();
        self.released.clear();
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
            let value = match self.slots.get_mut(variable.0 as usize) {
                Some(slot) => std::mem::replace(slot, before).value,
                None => {
                    self.released[variable.0 as usize] = before.logged_at;
                    Value::ZERO
                }
            };
            if let Some(edge) = edge.filter(|_| value != before.value) {
                self.arms.push(Change { variable, edge, value });
            }
        }
        self.log.truncate(start as usize);
    }

    /// Adds to `breaks` what has changed in the loop at `depth`, whose log starts at `start`.
    pub fn note_break(&mut self, start: u32, depth: u32, edge: u32) {
        for &(variable, before) in &self.log[start as usize..] {
            let value = self.get(variable);
            if before.logged_at < depth && value != before.value {
                self.breaks.push(Change { variable, edge, value });
            }
        }
    }

    #[inline]
    fn get(&self, variable: Variable) -> Value {
        self.slots.get(variable.0 as usize).map_or(Value::ZERO, |slot| slot.value)
    }

    #[cold]
    fn set_first(&mut self, variable: Variable, value: Value) {
        if variable.0 as usize >= self.slots.len() {
            self.grow((variable.0 as usize + 1).next_multiple_of(STEP));
        }
        self.log_and_set(variable, value);
    }

    #[inline(always)]
    fn log_and_set(&mut self, variable: Variable, value: Value) {
        let new = Slot { value, logged_at: self.depth };
        let before = std::mem::replace(&mut self.slots[variable.0 as usize], new);
        if before.logged_at != self.depth {
            self.log.push((variable, before));
        }
    }

    #[inline(never)]
    fn grow(&mut self, len: usize) {
        let first = self.slots.len();
        self.slots.resize(len, Slot { value: Value::ZERO, logged_at: 0 });
        let released = self.released.get(first..).unwrap_or_default();
        for (slot, &logged_at) in self.slots[first..].iter_mut().zip(released) {
            slot.logged_at = logged_at;
        }
    }
}

impl Builder {
    #[inline]
    pub fn get(&self, variable: Variable) -> Value {
        self.variables.get(variable)
    }

    /// Assigns to a variable. Inside a loop, it must be one that the loop carries, or one that was
    /// dead on entry.
    #[inline]
    pub fn set(&mut self, variable: Variable, value: Value) {
        match self.variables.slots.get_mut(variable.0 as usize) {
            Some(slot) if slot.logged_at == self.variables.depth => slot.value = value,
            _ => self.variables.set_first(variable, value),
        }
    }

    /// Makes a variable, above all the others. [`release`](Self::release) it in the same arm.
    pub fn declare(&mut self, initial: Value) -> Variable {
        let variable = self.next_variable();
        let logged_at = self.variables.released.get(variable.0 as usize).copied().unwrap_or(0);
        self.variables.slots.push(Slot { value: Value::ZERO, logged_at });
        self.variables.log_and_set(variable, initial);
        variable
    }

    /// The variable that `declare` would make.
    pub fn next_variable(&self) -> Variable {
        Variable(self.variables.slots.len() as u32)
    }

    /// Gives the variable's value, and forgets it and all that were declared after it.
    pub fn release(&mut self, variable: Variable) -> Value {
        let (value, variables) = (self.get(variable), &mut self.variables);
        if variables.released.len() < variables.slots.len() {
            variables.released.resize(variables.slots.len(), 0);
        }
        for index in variable.0..variables.slots.len() as u32 {
            variables.log_and_set(Variable(index), Value::ZERO);
            variables.released[index as usize] = variables.depth;
        }
        variables.slots.truncate(variable.0 as usize);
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
