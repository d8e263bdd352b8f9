//! Joins accesses to neighbouring words into accesses of two, three or four.

use std::ops::Range;

use super::super::machine::Word;
use super::address::Location;
use super::{Held, Selector};
use crate::Result;
use crate::ir::memory::Size;
use crate::ir::{Effect, Instruction, Value};

/// How many nodes past a load are searched for its neighbours.
const LOOK_AHEAD: usize = 24;

/// The values of four words that start at a multiple of four. `NONE` stands for those not accessed.
pub(super) type Quad = [Value; 4];

/// Stores to one [`Quad`], which wait for any more that follow.
#[derive(Clone, Copy)]
pub(super) struct PendingStore {
    destination: Destination,
    values: Quad,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    Attribute { address: u16, patch: bool },
    Memory(Location),
}

/// Which accesses there are beside those of one word.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    /// The most words in one. Its address is a multiple of that many.
    pub most: usize,
    pub has_three: bool,
    /// A word that nothing needs may be among them.
    pub may_skip: bool,
}

/// The fewest accesses that cover `quad`.
pub(super) fn pieces(quad: Quad, widths: Widths) -> impl Iterator<Item = Range<usize>> {
    let has = quad.map(Value::is_some);
    let count = has.iter().filter(|&&it| it).count();
    let whole = match has {
        _ if widths.most < 4 => None,
        [true, true, true, false] if widths.has_three => Some(0..3),
        _ => (count == 4 || count == 3 && widths.may_skip).then_some(0..4),
    };
    let is_split = whole.is_none();
    let is_pair = move |lane: usize| widths.most > 1 && has[lane] && has[lane ^ 1];
    let starts =
        (0..4).filter(move |&lane| is_split && has[lane] && !(lane % 2 == 1 && is_pair(lane)));
    whole.into_iter().chain(starts.map(move |lane| lane..lane + 1 + usize::from(is_pair(lane))))
}

impl Selector<'_> {
    /// `first` and the loads like it that soon follow, each in the lane that `lane_of` gives it.
    pub(super) fn neighbours(
        &self,
        first: Value,
        lane_of: impl Fn(Value) -> Option<usize>,
    ) -> Quad {
        let (program, mut quad) = (self.program, Quad::default());
        let instruction = program[first].instruction;
        for (node, index) in program.nodes()[first.index()..].iter().zip(first.0..).take(LOOK_AHEAD)
        {
            let value = Value(index);
            if node.instruction == instruction {
                let is_due = self.own.held[value.index()] == Held::Nowhere;
                if let Some(lane) = lane_of(value).filter(|&lane| is_due && !quad[lane].is_some()) {
                    quad[lane] = value;
                }
            } else if node.instruction != Instruction::Nop
                && matches!(node.instruction.effect(), Effect::Writes | Effect::Structure)
            {
                break;
            }
        }
        quad
    }

    /// A vector of new words, which hold `values` from now on.
    pub(super) fn results(&mut self, values: &[Value]) -> Word {
        let mut words = [Word::UNDEFINED; 4];
        for (word, &value) in words.iter_mut().zip(values) {
            *word = self.code.word();
            if value.is_some() {
                self.hold(value, Held::Word(*word));
            }
        }
        self.code.vector(&words[..values.len()])
    }

    /// A vector of up to four values.
    pub(super) fn vector(&mut self, values: &[Value]) -> Word {
        if let [only] = *values {
            return self.word(only);
        }
        let mut words = [Word::UNDEFINED; 4];
        words.iter_mut().zip(values).for_each(|(word, &value)| *word = self.lane(value));
        self.code.vector(&words[..values.len()])
    }

    pub(super) fn defer_store(
        &mut self,
        destination: Destination,
        lane: usize,
        value: Value,
    ) -> Result<()> {
        if self.pending.is_some_and(|pending| pending.destination != destination) {
            self.flush_store()?;
        }
        self.pending.get_or_insert(PendingStore { destination, values: Quad::default() }).values
            [lane] = value;
        Ok(())
    }

    #[inline]
    pub(super) fn flush_store(&mut self) -> Result<()> {
        match self.pending.take() {
            Some(PendingStore { destination: Destination::Memory(location), values }) => {
                self.store_at(location, Size::Word, values)
            }
            Some(PendingStore {
                destination: Destination::Attribute { address, patch },
                values,
            }) => {
                self.store_attributes(address, patch, values);
                Ok(())
            }
            None => Ok(()),
        }
    }
}
