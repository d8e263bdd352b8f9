//! Words of local memory that only constant addresses reach become variables, and so SSA values.

use crate::Result;
use crate::ir::memory::{Size, Space};
use crate::ir::memory_operation::{Action, Operation, has_accesses};
use crate::ir::{Builder, Node, Program, Rebuilder, Value, Variable};

/// Every join compares all variables, so their number is bounded to keep the cost linear.
const MOST_VARIABLES: usize = 256;

/// The pass's working memory.
#[derive(Default)]
pub(super) struct Promotion {
    /// The words to promote, in rising order. Each one's position is its variable.
    words: Vec<u32>,
    /// The first and last of each run of words that must stay in memory.
    pinned: Vec<(u32, u32)>,
}

impl Promotion {
    /// Returns whether the program changed.
    pub fn run(&mut self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
        if builder.program.interface.local_memory_size == 0 || !has_accesses(&builder.program) {
            return Ok(false);
        }
        self.choose_words(&builder.program);
        if self.words.is_empty() {
            return Ok(false);
        }
        let declare =
            |ir: &mut Builder| self.words.iter().for_each(|_| _ = ir.declare(Value::ZERO));
        let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
            Ok(self.access(ir, old, &old[value], operands))
        };
        rebuilder.rewrite(builder, declare, rewrite).map(|()| true)
    }

    fn choose_words(&mut self, program: &Program) {
        self.words.clear();
        self.pinned.clear();
        // Variables do not reach into the functions that come before the entry point.
        let entry_point = program.entry_marker();
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            let space = node.space();
            if space == Some(Space::Generic) {
                return self.words.clear();
            }
            if space == Some(Space::Local)
                && let Some(operation) = Operation::of(node, program.operands_of(node))
            {
                let (least, greatest) = program.bounds(operation.place.address);
                let unit = operation.unit();
                let last_byte = greatest.saturating_mul(unit).saturating_add(unit - 1);
                let words = (least.saturating_mul(unit) / 4, last_byte / 4);
                if least == greatest && value > entry_point {
                    self.words.push(words.0);
                } else if words.0 == 0 && last_byte >= program.interface.local_memory_size - 1 {
                    return self.words.clear();
                } else {
                    self.pinned.push(words);
                }
            }
        }
        self.words.sort_unstable();
        self.words.dedup();
        self.pinned.sort_unstable();
        let mut runs = self.pinned.iter().peekable();
        self.words.retain(|&word| {
            while runs.next_if(|&&(_, last)| last < word).is_some() {}
            runs.peek().is_none_or(|&&(first, _)| word < first)
        });
        self.words.truncate(MOST_VARIABLES);
    }

    /// What stands for `node`, if it is an access to a promoted word.
    fn access(&self, ir: &mut Builder, old: &Program, node: &Node, new: &[Value]) -> Option<Value> {
        let operation = Operation::of(node, new).filter(|it| it.place.space == Space::Local)?;
        let byte = old.bounds(node.inline[0]).0.saturating_mul(operation.unit());
        let variable = Variable(self.words.binary_search(&(byte / 4)).ok()? as u32);
        let (word, index) = (ir.get(variable), operation.place.address);
        let stored = match operation.action {
            Action::Load(Size::Word) => return Some(word),
            Action::Load(size) => return Some(ir.part_of_word(word, size, index)),
            Action::Store(Size::Word, stored) => stored,
            Action::Store(size, part) => ir.with_part(word, size, index, part),
            Action::Atomic { .. } | Action::WideAtomic { .. } => return None,
        };
        ir.set(variable, stored);
        Some(Value::NONE)
    }
}
