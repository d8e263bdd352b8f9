//! What the rules of `ir-spec/idioms.ron` are made of.

use crate::backend::text::idiom::Operator;
use crate::ir::Instruction;

/// The most names in a rule.
pub(super) const NAMES: usize = 6;

/// One side of a rule, or a part of one.
pub(super) enum Pattern {
    /// Any value, and the same one wherever this number recurs.
    Name(usize),
    /// The same, for a 32-bit constant.
    Constant(usize),
    Bits(u32),
    Boolean(bool),
    /// A constant, from the bits of those that were matched.
    Computed(fn([u32; NAMES]) -> u32),
    Apply(Operator, &'static [Pattern]),
}

/// The operators among an operation's operands and among theirs, as two sets that may hold too many.
/// It rules out most rules at a glance.
#[derive(Clone, Copy, Default)]
pub(super) struct Outline([u64; 2]);

impl Outline {
    #[inline]
    pub const fn add(&mut self, depth: usize, operator: Operator) {
        let number = match operator {
            Operator::Plain(instruction) => instruction as u32,
            Operator::Idiom(idiom) => Instruction::COUNT as u32 + idiom as u32,
        };
        self.0[depth] |= 1 << (number % u64::BITS);
    }

    /// What an operation with this outline adds to the outline of its user.
    #[inline]
    pub fn beneath(self, operator: Operator) -> Self {
        let mut outline = Self([0, self.0[0]]);
        outline.add(0, operator);
        outline
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline]
    pub fn covers(self, wanted: Self) -> bool {
        wanted.0[0] & !self.0[0] | wanted.0[1] & !self.0[1] == 0
    }

    const fn add_patterns(&mut self, depth: usize, mut patterns: &[Pattern]) {
        while let [pattern, rest @ ..] = patterns
            && depth < self.0.len()
        {
            match *pattern {
                Pattern::Constant(_) | Pattern::Bits(_) => {
                    self.add(depth, Operator::Plain(Instruction::Constant));
                }
                Pattern::Apply(operator, inner) => {
                    self.add(depth, operator);
                    self.add_patterns(depth + 1, inner);
                }
                _ => {}
            }
            patterns = rest;
        }
    }
}

/// A rewrite of the operator that lists it.
pub(super) struct Rule {
    /// What the operands must be.
    pub from: &'static [Pattern],
    pub outline: Outline,
    pub to: Pattern,
    /// Tests the bits of the constants that were matched.
    pub when: fn([u32; NAMES]) -> bool,
    pub is_polish: bool,
}

impl Rule {
    pub const fn new(
        from: &'static [Pattern],
        to: Pattern,
        when: fn([u32; NAMES]) -> bool,
    ) -> Self {
        let mut outline = Outline([0; 2]);
        outline.add_patterns(0, from);
        Self { from, outline, to, when, is_polish: false }
    }

    pub const fn polish(self) -> Self {
        Self { is_polish: true, ..self }
    }
}

pub(super) fn float(bits: u32) -> f32 {
    f32::from_bits(bits)
}

/// Whether `factor` is one over a whole number, and is longer to write than that.
pub(super) fn is_reciprocal(factor: f32) -> bool {
    let divisor = factor.recip().round();
    let is_short = (factor * 1000.0).round() / 1000.0 == factor;
    divisor.abs() < 65536.0 && divisor.recip() == factor && !is_short
}

/// The bits of a number that was worked out from rounded ones, without its last, doubtful digit.
pub(super) fn tidy(number: f32) -> u32 {
    const DIGITS: i32 = 6;
    if !number.is_normal() {
        return number.to_bits();
    }
    let number: f64 = number.into();
    let scale: f64 = 10_f64.powi(DIGITS - 1 - number.abs().log10().floor() as i32);
    (((number * scale).round() / scale) as f32).to_bits()
}
