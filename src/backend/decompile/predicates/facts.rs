//! One name for a condition, however it or its opposite is spelled.

use crate::backend::text::idiom::Operator;
use crate::ir::{Instruction, Program, Value};
use crate::support::hashing::QuickMap;

/// That a test holds, or that it does not: the test, and then a bit for its answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact(u32);

impl Fact {
    fn new(test: Value, holds: bool) -> Self {
        Self(test.0 << 1 | u32::from(holds))
    }

    pub fn test(self) -> Value {
        Value(self.0 >> 1)
    }

    pub fn holds(self) -> bool {
        self.0 & 1 != 0
    }

    fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Some of what is so whenever a value matters. Forgetting a fact is always safe.
///
/// It has up to four facts, the newest in the lowest word, and then zeros.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Guard(u128);

impl Guard {
    /// That of a value that nothing needs.
    pub const UNNEEDED: Self = Self(u128::MAX);

    /// With one more fact, which may push out the oldest.
    pub fn with(self, fact: Fact) -> Self {
        Self(self.0 << u32::BITS | u128::from(fact.0))
    }

    fn facts(self) -> [Fact; 4] {
        [0, 1, 2, 3].map(|place| Fact((self.0 >> (place * u32::BITS)) as u32))
    }

    /// What it says of `test`.
    pub fn answer(self, test: Value) -> Option<bool> {
        self.facts().into_iter().find(|fact| fact.test() == test).map(Fact::holds)
    }

    /// Those of its facts that `other` has too.
    #[inline]
    pub fn shared_with(self, other: Self) -> Self {
        if self == Self::UNNEEDED || self == other {
            return other;
        }
        let (mut shared, others) = (Self::default(), other.facts());
        for fact in self.facts().into_iter().rev() {
            if fact.0 != 0 && others.contains(&fact) {
                shared = shared.with(fact);
            }
        }
        shared
    }
}

/// For each boolean, what is so when it is true.
#[derive(Default)]
pub(super) struct Meanings {
    of_value: Vec<Fact>,
    /// By operation and operands, for the comparisons that were passed and their opposites.
    comparisons: QuickMap<(u32, Value, Value), Fact>,
}

impl Meanings {
    pub fn find(&mut self, program: &Program) {
        self.of_value.clear();
        self.comparisons.clear();
        self.of_value.extend((0..program.end().0).map(|test| Fact::new(Value(test), true)));
        for (place, node) in program.nodes().iter().enumerate() {
            let [first, second, _] = node.inline;
            if node.instruction == Instruction::Not {
                self.of_value[place] = self.of(first, false);
            } else if let Some(opposite) = Operator::Plain(node.instruction).opposite() {
                let key = |instruction: Instruction| (instruction as u32, first, second);
                let fact =
                    *self.comparisons.entry(key(node.instruction)).or_insert(self.of_value[place]);
                self.comparisons.insert(key(opposite), fact.opposite());
                self.of_value[place] = fact;
            }
        }
    }

    /// What is so when `condition` has this `truth`.
    pub fn of(&self, condition: Value, truth: bool) -> Fact {
        let fact = self.of_value[condition.index()];
        if truth { fact } else { fact.opposite() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guard_keeps_its_newest_facts_and_shares_only_equal_ones() {
        let guard = |facts: &[(u32, bool)]| {
            let facts = facts.iter().map(|&(test, holds)| Fact::new(Value(test), holds));
            facts.fold(Guard::default(), Guard::with)
        };
        let full = guard(&[(4, true), (5, false), (6, true), (7, true), (8, false)]);
        let answers = [4, 5, 6, 9].map(|test| full.answer(Value(test)));
        assert_eq!(answers, [None, Some(false), Some(true), None]);
        let other = guard(&[(8, false), (6, false), (5, false)]);
        assert!(full.shared_with(other) == guard(&[(5, false), (8, false)]));
        assert!(Guard::UNNEEDED.shared_with(other) == other);
    }
}
