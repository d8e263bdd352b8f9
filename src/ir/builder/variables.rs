//! Variables, and the snapshots of them from which phis are made.
//!
//! There are few variables (a guest has some 270 registers, and most shaders use 40), so every edge
//! into a join simply copies them all.

use super::Builder;
use crate::ir::Value;

/// Variables are compared, and so also added, this many at a time.
const STEP: usize = 8;

/// A name for whichever value was last assigned to it on the way here.
///
/// One that was never assigned holds zero. One that holds [`Value::NONE`] on any edge into a join
/// is taken to be dead there, and gets no phi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variable(pub u32);

#[derive(Default)]
pub(super) struct Variables {
    pub current: Vec<Value>,
    /// For each open construct: its entry, then the end of each arm so far.
    pub arms: Snapshots,
    /// For each open loop: its `break`s so far.
    pub breaks: Snapshots,
    /// For each open loop: its phis.
    pub carried: Vec<(Variable, Value)>,
    /// Scratch for a join: a bit for each variable that some edge has changed.
    pub changed: Vec<u64>,
    /// Scratch for a join: one variable's value on each edge.
    pub incoming: Vec<Value>,
}

impl Variables {
    pub fn clear(&mut self) {
        self.current.clear();
        self.arms.truncate(0);
        self.breaks.truncate(0);
        self.carried.clear();
    }

    /// Puts every variable back to what it held at `self.arms[snapshot]`.
    pub fn restore(&mut self, snapshot: usize) {
        let saved: &[Value] = self.arms.get(snapshot);
        let shared: usize = saved.len().min(self.current.len());
        let (old, new) = self.current.split_at_mut(shared);
        old.copy_from_slice(&saved[..shared]);
        new.fill(Value::ZERO);
    }
}

/// A stack of copies of the variables.
#[derive(Default)]
pub(super) struct Snapshots {
    values: Vec<Value>,
    starts: Vec<usize>,
}

impl Snapshots {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn push(&mut self, variables: &[Value]) {
        self.starts.push(self.values.len());
        self.values.extend_from_slice(variables);
    }

    pub fn get(&self, index: usize) -> &[Value] {
        let end: usize = self.starts.get(index + 1).copied().unwrap_or(self.values.len());
        &self.values[self.starts[index]..end]
    }

    pub fn truncate(&mut self, len: usize) {
        if let Some(&start) = self.starts.get(len) {
            self.values.truncate(start);
            self.starts.truncate(len);
        }
    }
}

/// Sets the bit in `changed` of each variable that `before` and `after` disagree on.
pub(super) fn mark_changes(before: &[Value], after: &[Value], changed: &mut [u64]) {
    let shared: usize = before.len().min(after.len());
    let ((before, before_rest), (after, after_rest)) =
        (before[..shared].as_chunks::<STEP>(), after[..shared].as_chunks::<STEP>());
    let mut mark = |first: usize, before: &[Value], after: &[Value]| {
        let differences = before.iter().zip(after).enumerate();
        changed[first / 64] |= differences
            .fold(0, |bits: u64, (index, (a, b))| bits | u64::from(a != b) << index)
            << (first % 64);
    };
    for (step, (before, after)) in before.iter().zip(after).enumerate() {
        mark(step * STEP, before, after);
    }
    if !before_rest.is_empty() {
        mark(before.len() * STEP, before_rest, after_rest);
    }
}

impl Builder {
    #[inline]
    pub fn get(&self, variable: Variable) -> Value {
        self.variables.current.get(variable.0 as usize).copied().unwrap_or(Value::ZERO)
    }

    /// Assigns to a variable. Inside a loop, it must be one that the loop carries, or one that was
    /// dead on entry.
    #[inline]
    pub fn set(&mut self, variable: Variable, value: Value) {
        match self.variables.current.get_mut(variable.0 as usize) {
            Some(slot) => *slot = value,
            None => self.set_new(variable, value),
        }
    }

    #[cold]
    fn set_new(&mut self, variable: Variable, value: Value) {
        self.variables
            .current
            .resize((variable.0 as usize + 1).next_multiple_of(STEP), Value::ZERO);
        self.variables.current[variable.0 as usize] = value;
    }

    /// Makes a variable, above all the others. [`release`](Self::release) it in the same arm.
    pub fn declare(&mut self, initial: Value) -> Variable {
        let variable: Variable = self.next_variable();
        self.variables.current.push(initial);
        variable
    }

    /// The variable that `declare` would make.
    pub fn next_variable(&self) -> Variable {
        Variable(self.variables.current.len() as u32)
    }

    /// Gives the variable's value, and forgets it and all that were declared after it.
    pub fn release(&mut self, variable: Variable) -> Value {
        let value: Value = self.get(variable);
        self.variables.current.truncate(variable.0 as usize);
        value
    }
}
