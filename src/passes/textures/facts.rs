//! What is known about values at the point that a forward walk has reached.
//!
//! Handles must be traced just as well in a program that was not optimized, so this folds
//! constants by itself.

use crate::ir::{Instruction, Node, Program, Value, fold};
use crate::table::Table;

/// What an integer may be.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub least: u32,
    pub most: u32,
    /// Its value if all that is unknown were 0. For an index, that is about where its array starts.
    pub origin: u32,
}

impl Range {
    const ANY: Self = Self { least: 0, most: u32::MAX, origin: 0 };

    fn exactly(bits: u32) -> Self {
        Self { least: bits, most: bits, origin: bits }
    }

    fn constant(self) -> Option<u32> {
        (self.least == self.most).then_some(self.least)
    }

    /// The range of `operation`, which rises with both operands until it overflows.
    fn rising(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let [least, most, origin] =
            [(self.least, other.least), (self.most, other.most), (self.origin, other.origin)]
                .map(|(a, b): (u32, u32)| operation(a.into(), b.into()));
        let origin: u32 = origin as u32;
        match u32::try_from(most) {
            Ok(most) => Self { least: least as u32, most, origin },
            Err(_) => Self { origin, ..Self::ANY },
        }
    }
}

#[derive(Default)]
pub(super) struct Facts {
    ranges: Vec<Range>,
    /// For each boolean, what the `if`s around this point say that it is.
    assumed: Vec<Option<bool>>,
    /// For each of those `if`s, its condition and what was assumed of that before.
    conditions: Vec<(Value, Option<bool>)>,
}

impl Facts {
    /// Works out every value's range, and goes to the start of `program`.
    /// Without `finds_ranges`, nothing is known of any integer.
    pub fn start(&mut self, program: &Program, finds_ranges: bool) {
        self.ranges.clear();
        for node in program.nodes().iter().take_while(|_| finds_ranges) {
            let range: Range = self.range_of(program, node);
            self.ranges.push(range);
        }
        self.ranges.resize(program.nodes().len(), Range::ANY);
        self.assumed.refill(program.nodes().len(), None);
        self.conditions.clear();
    }

    /// Moves past `node`.
    pub fn pass(&mut self, program: &Program, node: &Node) {
        match node.instruction {
            Instruction::If => {
                let (condition, holds) = without_negations(program, node.inline[0]);
                self.conditions.push((condition, self.assumed[condition.index()].replace(holds)));
            }
            Instruction::Else => {
                let (condition, holds) = without_negations(program, program[node.link()].inline[0]);
                self.assumed[condition.index()] = Some(!holds);
            }
            Instruction::End if program[node.link()].instruction == Instruction::If => {
                if let Some((condition, before)) = self.conditions.pop() {
                    self.assumed[condition.index()] = before;
                }
            }
            _ => {}
        }
    }

    pub fn range(&self, value: Value) -> Range {
        self.ranges.get(value.index()).copied().unwrap_or(Range::ANY)
    }

    pub fn constant(&self, value: Value) -> Option<u32> {
        self.range(value).constant()
    }

    /// What `condition` is here and now, if that is known.
    pub fn assumption(&self, program: &Program, condition: Value) -> Option<bool> {
        let (condition, holds) = without_negations(program, condition);
        self.assumed[condition.index()].map(|assumed: bool| assumed == holds)
    }

    fn range_of(&self, program: &Program, node: &Node) -> Range {
        if matches!(node.instruction, Instruction::Constant | Instruction::Boolean) {
            return Range::exactly(node.immediate);
        }
        if let Some(bits) = self.folded(program, node) {
            return Range::exactly(bits);
        }
        let [a, b, c] = node.inline.map(|operand: Value| self.range(operand));
        match (node.instruction, b.constant()) {
            (Instruction::Copy, _) => a,
            (Instruction::Iadd, _) => a.rising(b, |a: u64, b: u64| a + b),
            (Instruction::Imul, _) => a.rising(b, |a: u64, b: u64| a * b),
            (Instruction::Umin, _) => a.rising(b, u64::min),
            (Instruction::Shl, Some(count @ ..32)) => a.rising(b, |a: u64, _| a << count),
            (Instruction::Ushr, Some(count @ ..32)) => a.rising(b, |a: u64, _| a >> count),
            (Instruction::BitAnd, Some(mask)) => {
                let keeps_all: bool = mask.trailing_ones() >= 32 - a.most.leading_zeros();
                let least: u32 = if keeps_all { a.least } else { 0 };
                Range { least, most: a.most.min(mask), origin: a.origin & mask }
            }
            (Instruction::Select, _) => match a.constant() {
                Some(0) => c,
                Some(_) => b,
                None => Range {
                    least: b.least.min(c.least),
                    most: b.most.max(c.most),
                    origin: b.origin.min(c.origin),
                },
            },
            _ => Range::ANY,
        }
    }

    /// The result of `node`, if that is a word or a boolean and its operands are constants.
    fn folded(&self, program: &Program, node: &Node) -> Option<u32> {
        let operands: &[Value] = program.operands_of(node);
        let mut bits: [u64; 4] = [0; 4];
        let bits: &mut [u64] =
            bits.get_mut(..operands.len()).filter(|bits: &&mut [u64]| !bits.is_empty())?;
        for (bits, &operand) in bits.iter_mut().zip(operands) {
            *bits = self.constant(operand)?.into();
        }
        u32::try_from(fold(node, bits)?).ok()
    }
}

/// The boolean that `condition` is or negates, and whether it is the same.
fn without_negations(program: &Program, mut condition: Value) -> (Value, bool) {
    /// Each guard adds one at most.
    const MOST_NEGATIONS: usize = 4;

    let mut is_same: bool = true;
    for _ in 0..MOST_NEGATIONS {
        let Some([opposite]) = program.matches(condition, Instruction::Not) else { break };
        (condition, is_same) = (opposite, !is_same);
    }
    (condition, is_same)
}
