//! What a variable holds inside a branch on the condition that chose its value.
//!
//! After `x = c ? a : b`, an arm that runs only if `c` reads `a`. So a temporary that is assigned and
//! then used under one predicate needs no select, and its old value is dead.

use super::{Builder, Variable};
use crate::ir::{Instruction, Program, Value};

const BUCKETS: usize = 32;
/// How many of the latest choices on a condition are looked at.
const RECENT: usize = 48;

/// A variable that a flattened `if` has merged.
#[derive(Clone, Copy)]
struct Choice {
    variable: Variable,
    merged: Value,
    condition: Value,
    /// Its value if the condition holds, and if not.
    sides: [Value; 2],
    /// The choice before it in its bucket, counting from 1.
    earlier: u32,
}

#[derive(Default)]
pub(super) struct Choices {
    made: Vec<Choice>,
    latest: [u32; BUCKETS],
    /// For each open `if`: the choices on its condition, with their sides in the order of its arms.
    assumed: Vec<Choice>,
}

impl Choices {
    pub fn clear(&mut self) {
        self.made.clear();
        self.latest = [0; BUCKETS];
        self.assumed.clear();
    }

    /// Where the assumptions of an `if` that opens now start.
    pub fn assumed(&self) -> u32 {
        self.assumed.len() as u32
    }
}

/// The operands of the comparison in `condition`. They identify it together with its opposite.
#[inline(always)]
fn tested(program: &Program, condition: Value) -> [Value; 3] {
    let [test] = program.matches(condition, Instruction::Not).unwrap_or([condition]);
    program[test].inline
}

#[inline(always)]
fn bucket([first, second, _]: [Value; 3]) -> usize {
    (first.index() + 5 * second.index()) % BUCKETS
}

impl Builder {
    /// Merges the sides of `variable` by a select.
    pub(super) fn choose(
        &mut self,
        variable: Variable,
        condition: Value,
        sides: [Value; 2],
    ) -> Value {
        let fresh = self.program.end();
        let merged = self.select(condition, sides[0], sides[1]);
        // The select came to an existing value, which may stay in scope for longer than the sides do.
        if merged < fresh {
            return merged;
        }
        let Choices { made, latest, .. } = &mut self.choices;
        let latest = &mut latest[bucket(tested(&self.program, condition))];
        let earlier = std::mem::replace(latest, made.len() as u32 + 1);
        made.push(Choice { variable, merged, condition, sides, earlier });
        merged
    }

    /// Finds the variables that still hold a choice on `condition`, or on its opposite.
    #[inline(always)]
    pub(super) fn find_choices(&mut self, condition: Value) {
        let operands = tested(&self.program, condition);
        let mut place = self.choices.latest[bucket(operands)] as usize;
        for _ in 0..RECENT {
            let Some(&choice) = self.choices.made.get(place.wrapping_sub(1)) else { break };
            // Older choices cannot test what was computed after them.
            if choice.merged < operands[0] {
                break;
            }
            if self.get(choice.variable) == choice.merged
                && tested(&self.program, choice.condition) == operands
            {
                self.assume(choice, condition);
            }
            place = choice.earlier as usize;
        }
    }

    #[inline(never)]
    fn assume(&mut self, choice: Choice, condition: Value) {
        let [first, second] = choice.sides;
        if choice.condition == condition {
            self.choices.assumed.push(choice);
        } else if self.not(condition) == choice.condition {
            self.choices.assumed.push(Choice { sides: [second, first], ..choice });
        }
    }

    /// Gives the variables of the assumptions from `first` on their sides for this arm.
    #[inline(always)]
    pub(super) fn take_sides(&mut self, first: u32, arm: usize) {
        for place in first as usize..self.choices.assumed.len() {
            let Choice { variable, sides, .. } = self.choices.assumed[place];
            self.set(variable, sides[arm]);
        }
    }

    /// After the join, puts back the selects of the variables that neither arm assigned.
    pub(super) fn drop_assumptions(&mut self, first: u32, end: Value) {
        while self.choices.assumed() > first
            && let Some(Choice { variable, merged, sides, .. }) = self.choices.assumed.pop()
        {
            let (value, node) = (self.get(variable), &self.program[self.get(variable)]);
            if node.instruction == Instruction::Phi
                && node.link() == end
                && self.program.operands(value) == sides
            {
                self.set(variable, merged);
            }
        }
    }
}
