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

    /// Whether it is what `node` computes.
    #[inline(always)]
    pub fn computes(self, node: &Node) -> bool {
        match self {
            Self::Plain(instruction) => node.instruction == instruction,
            Self::Idiom(idiom) => {
                node.instruction == Instruction::Idiom && node.immediate == idiom as u32
            }
        }
    }

    /// Whether it works on each lane of vectors.
    #[inline]
    pub fn is_lanewise(self) -> bool {
        static PLAIN: [bool; Instruction::COUNT] = {
            let (mut table, mut index) = ([false; Instruction::COUNT], 0);
            while index < Instruction::COUNT {
                table[index] = Operator::Plain(Instruction::ALL[index]).lanewise().is_some();
                index += 1;
            }
            table
        };
        match self {
            Self::Plain(plain) => PLAIN[plain as usize],
            Self::Idiom(_) => self.lanewise().is_some(),
        }
    }

    /// The comparison that holds just when this one does not. For NaN, `<` has none.
    #[inline]
    pub fn opposite(self) -> Option<Instruction> {
        use Instruction::*;
        const PAIRS: [[Instruction; 2]; 6] =
            [[Ieq, Ine], [Slt, Sge], [Sle, Sgt], [Ult, Uge], [Ule, Ugt], [Feq, Fne]];
        static OPPOSITES: [Option<Instruction>; Instruction::COUNT] = {
            let (mut table, mut pairs) = ([None; Instruction::COUNT], PAIRS.as_slice());
            while let [[first, second], rest @ ..] = pairs {
                table[*first as usize] = Some(*second);
                table[*second as usize] = Some(*first);
                pairs = rest;
            }
            table
        };
        if let Self::Plain(plain) = self { OPPOSITES[plain as usize] } else { None }
    }

    /// Whether its first two operands may trade places.
    #[inline(always)]
    pub fn commutes(self) -> bool {
        match self {
            Self::Plain(plain) => plain.description().traits.contains(Traits::COMMUTATIVE),
            Self::Idiom(idiom) => idiom == Idiom::Dot,
        }
    }
}
