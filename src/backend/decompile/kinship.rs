//! How likely it is that two scalars were lanes of one vector.

use super::packs::Packs;
use crate::backend::text::block::Place;
use crate::backend::text::idiom::Operator;
use crate::ir::immediates::Immediate;
use crate::ir::{Attribute, Instruction, Node, Slot, Type, Value};

/// A score from 0 up to [`CERTAIN`].
pub(super) type Kinship = u8;

/// The same value, or lanes of one vector already.
pub(super) const CERTAIN: Kinship = 16;
/// Computed in the same way, all the way down.
pub(super) const ALIKE: Kinship = 14;
/// The same operation, on operands that are too deep to look at.
const PLAUSIBLE: Kinship = 8;
/// The least for which a vector reads better than its lanes.
pub(super) const ENOUGH: Kinship = 7;
const BOTH_CONSTANT: Kinship = 6;

const LOOKAHEAD: u32 = 3;

/// A vector that is there without being computed: an input, a row of constants, a texel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Source {
    instruction: Instruction,
    ty: Type,
    /// The immediate of its first lane.
    immediate: u32,
    operand: Value,
    /// Otherwise it is an element of an array or one result of several, which takes no swizzle.
    pub is_vector: bool,
}

impl Source {
    /// What tells it from others, in a form that can be sorted.
    pub fn key(self) -> (u32, u32, Value) {
        (self.instruction as u32, self.immediate, self.operand)
    }
}

/// Whether vectors have the operation of `node`.
#[inline(always)]
pub(super) fn is_lanewise(node: &Node) -> bool {
    let is_comparison = || !matches!(node.instruction, Instruction::Phi | Instruction::Select);
    (Operator::of(node).is_lanewise() || node.instruction == Instruction::Phi)
        && (node.ty.is_word() || node.ty == Type::Bool && is_comparison())
}

impl Packs<'_> {
    /// The vector that `node` is a part of, and its lane there. A part of something that is no
    /// vector has a source to itself.
    #[inline(always)]
    pub fn find_part(&self, node: &Node) -> Option<(Source, u8)> {
        let (immediate, lane) = match node.instruction {
            // Parts are written where they are used, so they may not form a chain.
            Instruction::VertexInput | Instruction::IndexedConstantWord
                if matches!(
                    self.program[node.inline[0]].instruction,
                    Instruction::VertexInput | Instruction::IndexedConstantWord
                ) =>
            {
                return None;
            }
            Instruction::Input | Instruction::InputAtCentroid | Instruction::VertexInput => {
                match node.detail::<Attribute>() {
                    Attribute { slot: Slot::Builtin(builtin), .. } if builtin.shape().is_array => {
                        (node.immediate, None)
                    }
                    Attribute { slot, component } => (slot.component(0).pack(), Some(component)),
                }
            }
            Instruction::ConstantWord | Instruction::IndexedConstantWord => {
                let place = Place::of(node)?;
                (place.row().node(node.ty).immediate, Some(place.lane()))
            }
            Instruction::Extract => match self.dialect.tuple_shape(self.program, node.inline[0]) {
                Some(_) => (0, Some(node.immediate as u8)),
                None => (node.immediate, None),
            },
            _ => return None,
        };
        // Extracts may ask for different views of the same bits.
        let ty = if node.instruction == Instruction::Extract { Type::Word } else { node.ty };
        let (instruction, operand, is_vector) = (node.instruction, node.inline[0], lane.is_some());
        Some((Source { instruction, ty, immediate, operand, is_vector }, lane.unwrap_or(0)))
    }

    /// A hash of how `value` is computed, which lanes of one vector operation share. Operands that
    /// come later, as a loop's phi has, are left out, since they have no hash yet.
    #[inline(always)]
    pub fn signature(
        &self,
        value: Value,
        node: &Node,
        part: Option<(Source, u8)>,
        is_lanewise: bool,
    ) -> u32 {
        let mix = |hash: u32, word: u32| (hash.rotate_left(5) ^ word).wrapping_mul(0x9E37_79B9);
        let own = mix(1, node.instruction as u32);
        if let Some((source, _)) = part {
            return mix(mix(own, source.immediate), source.operand.0);
        }
        let operands = || {
            let earlier = self.program.operands_of(node).iter().filter(|&&operand| operand < value);
            earlier.map(|operand| self.scalars[operand.index()].signature)
        };
        match node.instruction {
            Instruction::Constant => own,
            _ if !is_lanewise => mix(own, value.0),
            _ if Operator::of(node).commutes() => mix(own, operands().fold(0, u32::wrapping_add)),
            _ => operands().fold(mix(own, node.immediate), mix),
        }
    }

    /// Whether one vector operation could stand for both.
    #[inline(always)]
    pub fn are_isomorphic(&self, first: Value, second: Value) -> bool {
        let (a, b) = (&self.program[first], &self.program[second]);
        (a.instruction, a.immediate, a.ty) == (b.instruction, b.immediate, b.ty)
            && self.segment(first) == self.segment(second)
            && self.scalars[first.index()].is_lanewise
            && (a.instruction != Instruction::Select || self.choose_alike(a.inline[0], b.inline[0]))
    }

    /// Whether two conditions are one, or lanes of one comparison.
    #[inline(never)]
    fn choose_alike(&self, first: Value, second: Value) -> bool {
        first == second
            || self.program[first].instruction != Instruction::Select
                && self.are_isomorphic(first, second)
                && self.is_alike(first, second)
    }

    fn is_alike(&self, first: Value, second: Value) -> bool {
        self.scalars[first.index()].signature == self.scalars[second.index()].signature
    }

    pub fn kinship(&self, first: Value, second: Value) -> Kinship {
        self.kinship_to(first, second, LOOKAHEAD)
    }

    #[inline(always)]
    fn kinship_to(&self, first: Value, second: Value, depth: u32) -> Kinship {
        if first == second {
            CERTAIN
        } else if self.program[first].instruction == self.program[second].instruction {
            self.kinship_of_namesakes(first, second, depth)
        } else {
            0
        }
    }

    /// The kinship of two different nodes that have the same instruction.
    #[inline(never)]
    fn kinship_of_namesakes(&self, first: Value, second: Value, depth: u32) -> Kinship {
        let (a, b) = (&self.program[first], &self.program[second]);
        if a.instruction == Instruction::Constant {
            return if a.immediate == b.immediate { CERTAIN } else { BOTH_CONSTANT };
        }
        if let Some((first, _)) = &self.scalars[first.index()].part
            && let Some((second, _)) = &self.scalars[second.index()].part
        {
            return if first == second { CERTAIN } else { 0 };
        }
        match (self.place_of(first), self.place_of(second)) {
            (Some(first), Some(second)) => return if first == second { CERTAIN } else { 0 },
            _ if !self.are_isomorphic(first, second) => return 0,
            _ => {}
        }
        match depth {
            _ if self.is_alike(first, second) => ALIKE,
            0 => PLAUSIBLE,
            _ => self.kinship_by_operands(first, second, depth - 1).min(ALIKE - 1),
        }
    }

    /// Whether the operands of `second` match those of `first` better the other way round.
    pub fn is_crossed(&self, first: Value, second: Value) -> bool {
        let score = |swap: usize| self.score(first, second, swap, LOOKAHEAD - 1);
        let crossed = if self.can_cross(first) { score(1) } else { 0 };
        crossed > 0 && crossed > score(0)
    }

    fn can_cross(&self, value: Value) -> bool {
        Operator::of(&self.program[value]).commutes() && self.program.operands(value).len() == 2
    }

    /// The kinship of two isomorphic nodes, with their operands in the order that matches best.
    #[inline(never)]
    fn kinship_by_operands(&self, first: Value, second: Value, depth: u32) -> Kinship {
        let straight = self.score(first, second, 0, depth);
        let may_gain = straight < 3 * CERTAIN && self.can_cross(first);
        straight.max(if may_gain { self.score(first, second, 1, depth) } else { 0 }) / 3
    }

    /// Three times the kinship of the operands. A `swap` of 1 crosses the first two.
    #[inline(always)]
    fn score(&self, first: Value, second: Value, swap: usize, depth: u32) -> Kinship {
        /// A phi may have thousands.
        const MAX_OPERANDS: usize = 4;
        let (a, b) = (self.program.operands(first), self.program.operands(second));
        let skipped = usize::from(self.program[first].instruction == Instruction::Select);
        let (mut best, mut worst) = (0, CERTAIN);
        for place in skipped..a.len().min(MAX_OPERANDS) {
            let kinship = self.kinship_to(a[place], b[place ^ swap], depth);
            (best, worst) = (best.max(kinship), worst.min(kinship));
        }
        // The best operand counts double: one vector operand makes up for one that is not.
        2 * best + worst
    }
}
