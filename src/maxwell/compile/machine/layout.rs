//! Instructions with real registers, in their last order, and the addresses that they get.

use super::encode;
use super::encoder::{Encode, Operands};
use super::generated::facts;
use super::value::{Block, Truth};
use crate::maxwell::timing::{GROUP, address_of};
use crate::maxwell::{Maxwell, Opcode};
use crate::sass::encoding::Encoding;
use crate::support::table::Table;
use crate::{Error, ErrorKind, Result};

/// An instruction that names a block.
#[derive(Clone, Copy)]
struct Reference {
    index: u32,
    target: Block,
    is_jump: bool,
}

#[derive(Default)]
pub(super) struct Layout {
    words: Vec<u64>,
    /// For each block, the index of its first word.
    starts: Vec<u32>,
    placed: Vec<Block>,
    references: Vec<Reference>,
    scratch: Operands,
}

impl Layout {
    pub(super) fn clear(&mut self, blocks: usize) {
        self.words.clear();
        self.starts.refill(blocks, 0);
        self.placed.clear();
        self.references.clear();
    }

    /// A block that the machine IR does not have.
    pub(super) fn label(&mut self) -> Block {
        self.starts.push(0);
        Block(self.starts.len() as u32 - 1)
    }

    /// Starts `block`. A jump to it that would come just before is dropped.
    pub(super) fn begin(&mut self, block: Block) {
        while let Some(&Reference { index, target, is_jump: true }) = self.references.last()
            && (target, index as usize + 1) == (block, self.words.len())
        {
            self.references.pop();
            self.words.pop();
            for later in self.placed.iter().rev() {
                match &mut self.starts[later.index()] {
                    start if *start > index => *start = index,
                    _ => break,
                }
            }
        }
        self.starts[block.index()] = self.words.len() as u32;
        self.placed.push(block);
    }

    #[inline]
    pub(super) fn push(&mut self, word: u64, opcode: Opcode, target: Option<Block>) {
        if let Some(target) = target {
            let (index, is_jump) = (self.words.len() as u32, opcode == Opcode::Bra);
            self.references.push(Reference { index, target, is_jump });
        }
        self.words.push(word);
    }

    /// Adds an instruction whose words and truths are real registers and predicates.
    pub(super) fn emit<E: Encode>(&mut self, fields: E, guard: Truth) {
        self.scratch.pool.clear();
        let instruction = (self.scratch.instruction(&fields, guard))
            .expect("moves and spills use only fields that their forms hold");
        let operands = &self.scratch.pool[instruction.operands()];
        let word = (operands.iter())
            .fold(instruction.word, |word, operand| word | operand.bits(operand.value.register()));
        self.push(word, E::OPCODE, self.scratch.target_of(&instruction));
    }

    /// Appends the program to `code`, with room for scheduling words.
    pub(super) fn write(&mut self, code: &mut Vec<u64>) -> Result<()> {
        // The hardware fetches past the last instruction, so compilers end on a loop.
        let end = self.label();
        self.begin(end);
        self.emit(encode::Bra { target: end, ..Default::default() }, Truth::TRUE);
        while !self.words.len().is_multiple_of(GROUP) {
            self.emit(encode::Nop::default(), Truth::TRUE);
        }
        for &Reference { index, target, .. } in &self.references {
            let [from, to] = [index, self.starts[target.index()]].map(|it| address_of(it as usize));
            let distance = i64::from(to) - i64::from(from + Maxwell::WORD_BYTES);
            let bits = i32::try_from(distance).ok().and_then(facts::target);
            self.words[index as usize] |= bits.ok_or_else(|| {
                Error::new(ErrorKind::Limit, "the program is too long for a branch to cross it")
            })?;
        }
        code.reserve(self.words.len() / GROUP * (GROUP + 1));
        for group in self.words.chunks(GROUP) {
            code.push(0);
            code.extend_from_slice(group);
        }
        Ok(())
    }
}
