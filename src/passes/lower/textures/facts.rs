//! What is known about values at the point that a forward walk has reached.
//!
//! Handles must be traced just as well in a program that was not optimized, so this folds
//! constants by itself.

use crate::ir::{Effect, Instruction, Node, Program, Value, fold};
use crate::support::table::Table;

/// What an integer may be.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub least: u32,
    pub most: u32,
    /// Its value if all that is unknown were 0. For an index, that is about where its array starts.
    pub origin: u32,
    /// How many of its low bits are always those of `origin`.
    fixed_bits: u32,
    /// Every invocation of a draw has the same value.
    pub is_uniform: bool,
}

impl Range {
    const ANY: Self =
        Self { least: 0, most: u32::MAX, origin: 0, fixed_bits: 0, is_uniform: false };

    fn exactly(bits: u32) -> Self {
        Self { least: bits, most: bits, origin: bits, fixed_bits: u32::BITS, is_uniform: true }
    }

    /// The distance between its values is a multiple of this.
    pub fn stride(self) -> u32 {
        1 << self.fixed_bits.min(u32::BITS - 1)
    }

    /// The low bits that are fixed in a value that is this one or `other`.
    fn shared_bits(self, other: Self) -> u32 {
        self.fixed_bits.min(other.fixed_bits).min((self.origin ^ other.origin).trailing_zeros())
    }

    /// How many of its low bits are always 0.
    fn zero_bits(self) -> u32 {
        self.fixed_bits.min(self.origin.trailing_zeros())
    }

    fn constant(self) -> Option<u32> {
        (self.least == self.most).then_some(self.least)
    }

    /// The range of `operation`, which rises with both operands until it overflows.
    fn rising(self, other: Self, fixed_bits: u32, operation: impl Fn(u64, u64) -> u64) -> Self {
        let [least, most, origin] =
            [(self.least, other.least), (self.most, other.most), (self.origin, other.origin)]
                .map(|(a, b)| operation(a.into(), b.into()));
        let origin = origin as u32;
        let any = Self { origin, fixed_bits: fixed_bits.min(u32::BITS), ..Self::ANY };
        match u32::try_from(most) {
            Ok(most) => Self { least: least as u32, most, ..any },
            Err(_) => any,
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
            let range = self.range_of(program, node);
            let is_uniform = range.constant().is_some() || self.is_uniform(program, node);
            self.ranges.push(Range { is_uniform, ..range });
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
        self.assumed[condition.index()].map(|assumed| assumed == holds)
    }

    fn range_of(&self, program: &Program, node: &Node) -> Range {
        if matches!(node.instruction, Instruction::Constant | Instruction::Boolean) {
            return Range::exactly(node.immediate);
        }
        if let Some(bits) = self.folded(program, node) {
            return Range::exactly(bits);
        }
        let [a, b, c] = node.inline.map(|operand| self.range(operand));
        match (node.instruction, b.constant()) {
            (Instruction::Copy, _) => a,
            (Instruction::Iadd, _) => a.rising(b, a.fixed_bits.min(b.fixed_bits), |a, b| a + b),
            (Instruction::Imul, _) => {
                let fixed_bits = (a.fixed_bits + b.zero_bits()).min(b.fixed_bits + a.zero_bits());
                a.rising(b, fixed_bits, |a, b| a * b)
            }
            (Instruction::Umin, _) => a.rising(b, a.shared_bits(b), u64::min),
            (Instruction::Shl, Some(count @ ..32)) => {
                a.rising(b, a.fixed_bits + count, |a, _| a << count)
            }
            (Instruction::Ushr, Some(count @ ..32)) => {
                a.rising(b, a.fixed_bits.saturating_sub(count), |a, _| a >> count)
            }
            (Instruction::BitAnd, Some(mask)) => {
                let keeps_all = mask.trailing_ones() >= 32 - a.most.leading_zeros();
                let least: u32 = if keeps_all { a.least } else { 0 };
                let fixed_bits = a.fixed_bits.max(mask.trailing_zeros());
                Range { least, most: a.most.min(mask), origin: a.origin & mask, fixed_bits, ..a }
            }
            (Instruction::Select, _) => match a.constant() {
                Some(0) => c,
                Some(_) => b,
                None => Range {
                    least: b.least.min(c.least),
                    most: b.most.max(c.most),
                    origin: b.origin.min(c.origin),
                    fixed_bits: b.shared_bits(c),
                    ..Range::ANY
                },
            },
            _ => Range::ANY,
        }
    }

    /// Whether `node` comes from constant buffers alone.
    fn is_uniform(&self, program: &Program, node: &Node) -> bool {
        let follows_operands = match node.instruction {
            Instruction::ConstantWord => return true,
            Instruction::Phi | Instruction::Parameter => false,
            Instruction::IndexedConstantWord => true,
            other => other.effect() == Effect::Pure,
        };
        follows_operands
            && (program.operands_of(node).iter()).all(|&operand| self.range(operand).is_uniform)
    }

    /// The result of `node`, if that is a word or a boolean and its operands are constants.
    fn folded(&self, program: &Program, node: &Node) -> Option<u32> {
        let operands = program.operands_of(node);
        let mut bits: [u64; 4] = [0; 4];
        let bits = bits.get_mut(..operands.len()).filter(|bits| !bits.is_empty())?;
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

    let mut is_same = true;
    for _ in 0..MOST_NEGATIONS {
        let Some([opposite]) = program.matches(condition, Instruction::Not) else { break };
        (condition, is_same) = (opposite, !is_same);
    }
    (condition, is_same)
}
