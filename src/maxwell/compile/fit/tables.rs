//! Arrays in local memory that only ever hold constants become the compiler's constants.
//!
//! Every thread would otherwise store its own copy. In source, a word that is read before it is
//! written is undefined, so it does not matter where or whether its one constant is stored.

use std::ops::Range;

use super::Origin;
use crate::Resource;
use crate::ir::memory::{Size, Space};
use crate::ir::memory_operation::{Action, Operation};
use crate::ir::{Builder, Instruction, Program, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::support::table::Table;

/// The words at the start of local memory that are looked at. That is half of a constant buffer.
const MOST_WORDS: usize = 0x2000;

/// The pass's working memory.
#[derive(Default)]
pub(super) struct Tables {
    /// For each word, a constant that is stored to it.
    constants: Vec<Option<u32>>,
    /// The words that anything else may be stored to.
    varying: Marks,
    /// The words that are still read from local memory.
    read: Marks,
    /// The words that the program's table has.
    moved: Range<usize>,
}

/// A set of words, that is built from ranges and asked about ranges in constant time for each.
#[derive(Default)]
struct Marks(Vec<i32>);

impl Marks {
    fn add(&mut self, words: Range<usize>) {
        self.0[words.start] += 1;
        self.0[words.end] -= 1;
    }

    /// Turns the ranges' ends into the number of marked words before each word.
    fn close(&mut self) {
        let (mut depth, mut before) = (0, 0);
        for entry in &mut self.0 {
            depth += std::mem::replace(entry, before);
            before += i32::from(depth > 0);
        }
    }

    fn has_any(&self, words: Range<usize>) -> bool {
        self.0[words.start] != self.0[words.end]
    }
}

/// Whether a pragma has put something in the buffer that would hold the table.
fn reads_own_buffer(program: &Program) -> bool {
    let is_read = |value| {
        program.constant_address(value).is_some_and(|it| it.cbuf == COMPILER_CBUF)
            || program[value].detail_if(Instruction::IndexedConstantWord)
                == Some(u32::from(COMPILER_CBUF))
    };
    let is_there = |it: &Resource| {
        it.cbuf == COMPILER_CBUF || it.sampler.is_some_and(|at| at.cbuf == COMPILER_CBUF)
    };
    program.values().any(is_read) || program.resources.iter().any(is_there)
}

impl Tables {
    /// What `value` does to local memory, and to which words. The last word stands for all later ones.
    fn reach(&self, program: &Program, value: Value) -> Option<(Action, Range<usize>)> {
        let node = &program[value];
        (node.space() == Some(Space::Local)).then_some(())?;
        let operation = Operation::of(node, program.operands(value))?;
        let (last, (least, greatest)) =
            (self.constants.len() - 1, program.bounds(operation.place.address));
        let word =
            |index: u32| ((u64::from(index) * u64::from(operation.unit()) / 4) as usize).min(last);
        Some((operation.action, word(least)..word(greatest) + 1))
    }

    /// Fills the program's table.
    pub fn find(&mut self, program: &mut Program, origin: &Origin<'_>) {
        self.moved = 0..0;
        let words = (program.interface.local_memory_size as usize / 4).min(MOST_WORDS);
        if words == 0 || !program.interface.from_source || !origin.constants.is_empty() {
            return;
        }
        if reads_own_buffer(program) {
            return;
        }
        self.constants.refill(words + 1, None);
        self.varying.0.refill(words + 2, 0);
        self.read.0.refill(words + 2, 0);
        self.varying.add(words..words + 1);
        for value in program.values() {
            match self.reach(program, value) {
                None | Some((Action::Load(_), _)) => {}
                Some((Action::Store(Size::Word, stored), words))
                    if words.len() == 1
                        && program.constant(stored).is_some_and(|bits| {
                            *self.constants[words.start].get_or_insert(bits) == bits
                        }) => {}
                Some((_, words)) => self.varying.add(words),
            }
        }
        self.varying.close();
        for value in program.values() {
            match self.reach(program, value) {
                None | Some((Action::Store(..), _)) => {}
                Some((Action::Load(Size::Word), words)) if !self.varying.has_any(words.clone()) => {
                    let first = if self.moved.is_empty() {
                        words.start
                    } else {
                        self.moved.start.min(words.start)
                    };
                    self.moved = first..self.moved.end.max(words.end);
                }
                Some((_, words)) => self.read.add(words),
            }
        }
        self.read.close();
        // Vectors stay aligned.
        self.moved.start -= self.moved.start % 4;
        program
            .table
            .extend(self.constants[self.moved.clone()].iter().map(|word| word.unwrap_or(0)));
    }

    /// What stands for a load from a table, or for a store that nothing reads any more.
    pub fn access(
        &self,
        ir: &mut Builder,
        old: &Program,
        value: Value,
        operands: &[Value],
    ) -> Option<Value> {
        (!self.moved.is_empty()).then_some(())?;
        match self.reach(old, value)? {
            (Action::Store(..), words) => (!self.read.has_any(words)).then_some(Value::NONE),
            (Action::Load(Size::Word), words) if !self.varying.has_any(words.clone()) => {
                if words.len() == 1 {
                    return Some(ir.constant(self.constants[words.start].unwrap_or(0)));
                }
                let index = ir.offset_by(operands[0], (self.moved.start as u32).wrapping_neg());
                Some(ir.indexed_constant_word(COMPILER_CBUF.into(), index))
            }
            _ => None,
        }
    }
}
