//! What the generated encoders are written against.

use super::generated::facts;
use super::instruction::{Effects, Instruction, Operand, Role};
use super::value::{Block, Truth, Value, Word};
use crate::maxwell::Opcode;

/// An instruction with typed fields. The generator implements it for each struct in `encode`.
pub(crate) trait Encode {
    const OPCODE: Opcode;
    /// Whether it can have a guard.
    const IS_GUARDED: bool;

    /// The word of the first form that holds its fields. Only then does it add its operands.
    fn encode(&self, operands: &mut Operands) -> Option<u64>;

    fn effects(&self) -> Effects;
}

/// The pool of every instruction's operands.
#[derive(Default)]
pub(crate) struct Operands {
    pub(super) pool: Vec<Operand>,
    pub(super) vectors: Vec<([Word; 4], u8)>,
    /// Of the instruction that is being added.
    results_end: usize,
    target: Option<Block>,
}

impl Operands {
    /// Encodes `fields`, and adds its operands.
    #[inline]
    pub(super) fn instruction<E: Encode>(
        &mut self,
        fields: &E,
        guard: Truth,
    ) -> Option<Instruction> {
        let first = self.pool.len();
        self.results_end = first;
        let word = fields.encode(self)?;
        Some(self.complete(
            word,
            first,
            E::OPCODE,
            fields.effects(),
            E::IS_GUARDED.then_some(guard),
        ))
    }

    fn complete(
        &mut self,
        mut word: u64,
        first: usize,
        opcode: Opcode,
        effects: Effects,
        guard: Option<Truth>,
    ) -> Instruction {
        if let Some(guard) = guard {
            word |= facts::guard(guard.bits());
            self.truth(guard, facts::GUARD_SHIFT, false);
        }
        let instruction = Instruction {
            word,
            first: first as u32,
            result_count: (self.results_end - first) as u8,
            source_count: (self.pool.len() - self.results_end) as u8,
            opcode,
            effects,
            has_target: self.target.is_some(),
            is_conditional: guard.is_some_and(|guard| guard != Truth::TRUE),
        };
        if let Some(block) = self.target.take() {
            self.pool.push(Operand::scalar(Value(block.0), 0, Role::Target));
        }
        instruction
    }

    #[inline]
    pub(super) fn result(&mut self, word: Word, shift: u8) {
        self.source(word, shift);
        self.results_end = self.pool.len();
    }

    #[inline]
    pub(super) fn source(&mut self, word: Word, shift: u8) {
        match word.vector() {
            Some(index) => self.vector(index, shift),
            None if word.is_zero() => {}
            None => self.pool.push(Operand::scalar(word.value(), shift, Role::Word)),
        }
    }

    fn vector(&mut self, index: usize, shift: u8) {
        let (words, lanes) = self.vectors[index];
        self.pool.extend((0..lanes).zip(words).map(|(lane, word)| Operand {
            value: word.value(),
            shift,
            lane,
            lanes,
            role: Role::Word,
        }));
    }

    pub(super) fn tied(&mut self, word: Word, shift: u8) {
        self.pool.push(Operand::scalar(word.value(), shift, Role::Tied));
    }

    #[inline]
    pub(super) fn truth_result(&mut self, truth: Truth, shift: u8, is_inverted: bool) {
        self.truth(truth, shift, is_inverted);
        self.results_end = self.pool.len();
    }

    #[inline]
    pub(super) fn truth(&mut self, truth: Truth, shift: u8, is_inverted: bool) {
        if truth.value() != Value::TRUE {
            let role = if is_inverted { Role::InvertedTruth } else { Role::Truth };
            self.pool.push(Operand::scalar(truth.value(), shift, role));
        }
    }

    #[inline]
    pub(super) fn target_of(&self, instruction: &Instruction) -> Option<Block> {
        instruction.has_target.then(|| Block(self.pool[instruction.operands().end].value.0))
    }

    pub(super) fn target(&mut self, block: Block) {
        self.target = Some(block);
    }
}

/// `value`, if it has at most `width` bits and the lowest `zeros` are clear.
#[inline(always)]
pub(crate) fn unsigned(value: u32, zeros: u32, width: u32) -> Option<u32> {
    (value.trailing_zeros() >= zeros && value.leading_zeros() >= u32::BITS - width).then_some(value)
}

/// The same, for bits that are extended with their sign.
#[inline(always)]
pub(crate) fn signed(value: u32, zeros: u32, width: u32) -> Option<u32> {
    let extended = crate::sass::operand::sign_extend(value, width).cast_unsigned();
    (value.trailing_zeros() >= zeros && extended == value).then_some(value)
}
