//! The functions and rules that `ir-spec/idioms.ron` gives the decompiler.

pub(super) use super::generated::idioms::Idiom;
use super::generated::idioms::TEMPLATES;
use super::template::Template;
use crate::ir::{Instruction, Node, Traits, Type};

impl Idiom {
    /// Idioms exist only between the decompiler and the printer, so the IR has no operation for
    /// them. Each is a `copy` with an immediate, which no other `copy` has.
    pub fn node(self, ty: Type) -> Node {
        Node::new(Instruction::Copy, ty, self as u32 + 1)
    }

    #[inline]
    pub fn of(node: &Node) -> Option<Self> {
        let number: u32 = if node.instruction == Instruction::Copy { node.immediate } else { 0 };
        Self::ALL.get(number.checked_sub(1)? as usize).copied()
    }

    pub fn template(self) -> Option<&'static Template> {
        TEMPLATES[self as usize]
    }
}

/// What a node computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Plain(Instruction),
    Idiom(Idiom),
}

impl Operator {
    #[inline]
    pub fn of(node: &Node) -> Self {
        Idiom::of(node).map_or(Self::Plain(node.instruction), Self::Idiom)
    }

    /// The comparison that holds just when this one does not. Only `ignoring_nan` do those of
    /// floats have one.
    pub fn opposite(self, ignoring_nan: bool) -> Option<Instruction> {
        use Instruction::*;
        const EXACT: [[Instruction; 2]; 6] =
            [[Ieq, Ine], [Slt, Sge], [Sle, Sgt], [Ult, Uge], [Ule, Ugt], [Feq, Fne]];
        let loose: &[[Instruction; 2]] = if ignoring_nan { &[[Flt, Fge], [Fle, Fgt]] } else { &[] };
        (EXACT.iter().chain(loose))
            .flat_map(|&[first, second]| [(first, second), (second, first)])
            .find_map(|(from, to)| (self == Self::Plain(from)).then_some(to))
    }

    /// Whether its first two operands may trade places.
    pub fn commutes(self) -> bool {
        match self {
            Self::Plain(plain) => plain.description().traits.contains(Traits::COMMUTATIVE),
            Self::Idiom(idiom) => idiom == Idiom::Dot,
        }
    }
}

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

pub(super) struct Rule {
    pub from: Pattern,
    pub to: Pattern,
    /// Tests the bits of the constants that were matched.
    pub when: fn([u32; NAMES]) -> bool,
}

pub(super) fn float(bits: u32) -> f32 {
    f32::from_bits(bits)
}

/// Whether `factor` is one over a whole number, and is longer to write than that.
pub(super) fn is_reciprocal(factor: f32) -> bool {
    let divisor: f32 = factor.recip().round();
    let is_short: bool = (factor * 1000.0).round() / 1000.0 == factor;
    divisor.abs() < 65536.0 && divisor.recip() == factor && !is_short
}

/// The bits of a number that was worked out from rounded ones, without its last, doubtful digit.
pub(super) fn tidy(number: f32) -> u32 {
    format!("{number:.5e}").parse().unwrap_or(number).to_bits()
}
