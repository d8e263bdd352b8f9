//! The functions on vectors that `ir-spec/idioms.ron` adds to the operations.

pub(in crate::backend) use super::generated::idioms::Idiom;
use super::generated::idioms::TEMPLATES;
use super::template::Template;
use crate::ir::{Instruction, Node, Traits, Type};

impl Idiom {
    pub fn node(self, ty: Type) -> Node {
        Node::new(Instruction::Idiom, ty, self as u32)
    }

    #[inline]
    pub fn of(node: &Node) -> Option<Self> {
        if node.instruction == Instruction::Idiom { Self::numbered(node.immediate) } else { None }
    }

    /// Out of line, so that the test before it stays a branch that is seldom taken.
    #[cold]
    fn numbered(number: u32) -> Option<Self> {
        Self::ALL.get(number as usize).copied()
    }

    pub fn template(self) -> Option<&'static Template> {
        TEMPLATES[self as usize]
    }
}

/// What a node computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::backend) enum Operator {
    Plain(Instruction),
    Idiom(Idiom),
}

impl Operator {
    #[inline]
    pub fn of(node: &Node) -> Self {
        Idiom::of(node).map_or(Self::Plain(node.instruction), Self::Idiom)
    }

    /// The comparison that holds just when this one does not. For NaN, `<` has none.
    pub fn opposite(self) -> Option<Instruction> {
        use Instruction::*;
        const PAIRS: [[Instruction; 2]; 6] =
            [[Ieq, Ine], [Slt, Sge], [Sle, Sgt], [Ult, Uge], [Ule, Ugt], [Feq, Fne]];
        (PAIRS.iter())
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
