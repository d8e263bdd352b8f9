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

impl Packs<'_> {
    /// The vector that `value` is a part of, and its lane there. A part of something that is no
    /// vector has a source to itself.
    pub fn find_part(&self, value: Value) -> Option<(Source, u8)> {
        let node = &self.program[value];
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
    pub fn signature(&self, value: Value) -> u32 {
        let mix = |hash: u32, word: u32| (hash.rotate_left(5) ^ word).wrapping_mul(0x9E37_79B9);
        let node = &self.program[value];
        let own = mix(1, node.instruction as u32);
        if let Some((source, _)) = self.part(value) {
            return mix(mix(own, source.immediate), source.operand.0);
        }
        let operands = || {
            let earlier = self.program.operands(value).iter().filter(|&&operand| operand < value);
            earlier.map(|operand| self.scalars[operand.index()].signature)
        };
        match node.instruction {
            Instruction::Constant => own,
            _ if !self.is_lanewise(node) => mix(own, value.0),
            _ if Operator::of(node).commutes() => mix(own, operands().fold(0, u32::wrapping_add)),
            _ => operands().fold(mix(own, node.immediate), mix),
        }
    }

    pub fn is_lanewise(&self, node: &Node) -> bool {
        let is_comparison = !matches!(node.instruction, Instruction::Phi | Instruction::Select);
        (node.ty.is_word() || node.ty == Type::Bool && is_comparison)
            && (node.instruction == Instruction::Phi || Operator::of(node).lanewise().is_some())
    }

    /// Whether one vector operation could stand for both.
    pub fn are_isomorphic(&self, first: Value, second: Value) -> bool {
        let (a, b) = (&self.program[first], &self.program[second]);
        (a.instruction, a.immediate, a.ty) == (b.instruction, b.immediate, b.ty)
            && self.segment(first) == self.segment(second)
            && self.is_lanewise(a)
            && (a.instruction != Instruction::Select || self.choose_alike(a.inline[0], b.inline[0]))
    }

    /// Whether two conditions are one, or lanes of one comparison.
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

    fn kinship_to(&self, first: Value, second: Value, depth: u32) -> Kinship {
        let (a, b) = (&self.program[first], &self.program[second]);
        if first == second {
            return CERTAIN;
        }
        if a.instruction != b.instruction {
            return 0;
        }
        if a.instruction == Instruction::Constant {
            return if a.immediate == b.immediate { CERTAIN } else { BOTH_CONSTANT };
        }
        if let Some(((first, _), (second, _))) = self.part(first).zip(self.part(second)) {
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
            _ => self.align_to(first, second, depth - 1).0.min(ALIKE - 1),
        }
    }

    /// Whether the operands of `second` match those of `first` better the other way round.
    pub fn is_crossed(&self, first: Value, second: Value) -> bool {
        self.align_to(first, second, LOOKAHEAD - 1).1
    }

    /// The kinship of two isomorphic nodes by their operands, and whether that takes a swap.
    fn align_to(&self, first: Value, second: Value, depth: u32) -> (Kinship, bool) {
        /// A phi may have thousands.
        const MAX_OPERANDS: usize = 4;
        let node = &self.program[first];
        let (a, b) = (self.program.operands(first), self.program.operands(second));
        let score = |swap: usize| {
            let skipped = usize::from(node.instruction == Instruction::Select);
            let (mut best, mut worst) = (0, CERTAIN);
            for place in skipped..a.len().min(MAX_OPERANDS) {
                let kinship = self.kinship_to(a[place], b[place ^ swap], depth);
                (best, worst) = (best.max(kinship), worst.min(kinship));
            }
            // The best operand counts double: one vector operand makes up for one that is not.
            2 * best + worst
        };
        let straight = score(0);
        let can_cross = a.len() == 2 && Operator::of(node).commutes() && straight < 3 * CERTAIN;
        let crossed = if can_cross { score(1) } else { 0 };
        (straight.max(crossed) / 3, crossed > straight)
    }
}
