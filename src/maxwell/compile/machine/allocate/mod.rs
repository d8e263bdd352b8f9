//! Register allocation: one walk over the blocks, which writes their final instructions.
//!
//! A value gets a register where it is defined, and keeps it unless a vector needs that one or
//! registers run out. Looking ahead, through `wishes`, makes most moves needless.

mod choice;
mod copies;
mod edges;
mod eviction;
mod file;
mod operands;
mod spills;
mod wishes;

use std::ops::Range;

use self::copies::Copies;
use self::edges::Arrival;
use self::file::{File, Set};
use self::spills::{SLOT_BYTES, Slot, Spills};
use self::wishes::Wishes;
use super::code::{Code, END, Input};
use super::generated::facts::ALIGNMENTS;
use super::layout::Layout;
use super::lifetimes::Lifetimes;
use super::value::{Truth, Value, Word};
use super::{Budget, MOST_LOCAL_BYTES, Usage, encode, occupancy};
use crate::support::table::Table;

#[derive(Default)]
pub(super) struct Allocator {
    words: File,
    truths: File,
    wishes: Wishes,
    spills: Spills,
    /// For each value that is a constant, the instruction that makes it.
    constants: Vec<u32>,
    /// For each block that an edge has come to, what it expects among `arrivals`.
    entries: Vec<Option<Range<usize>>>,
    arrivals: Vec<Arrival>,
    /// Of the edge at hand: what each phi gets, the moves, and what comes from no register.
    inputs: Vec<Option<Input>>,
    word_copies: Copies,
    truth_copies: Copies,
    fills: Vec<(u8, Input)>,
}

/// One run over a program.
struct Walk<'a> {
    state: &'a mut Allocator,
    code: &'a Code,
    lifetimes: &'a Lifetimes,
    layout: &'a mut Layout,
    now: u32,
    /// Values get registers below this. In a crowded program, that one itself is for edges.
    limit: u8,
    /// Using more than this many lets fewer warps run.
    ceiling: u8,
    used: u8,
    /// Whether more words are live at once than there are registers.
    is_crowded: bool,
    /// Where the slots start in local memory.
    first_slot: u32,
    /// The sources of the last slow instruction. Writing one would have to wait for it.
    being_read: Set,
}

impl Allocator {
    /// Fills `layout`. `pressure` is the most words that must be live at once.
    pub(super) fn run(
        &mut self,
        code: &Code,
        lifetimes: &Lifetimes,
        pressure: i32,
        budget: Budget,
        layout: &mut Layout,
    ) -> Usage {
        self.spills.clear();
        let usage = self.walk(code, lifetimes, pressure, budget, layout);
        if self.spills.is_empty() {
            return usage;
        }
        self.spills.restart();
        self.walk(code, lifetimes, pressure, budget, layout)
    }

    fn walk(
        &mut self,
        code: &Code,
        lifetimes: &Lifetimes,
        pressure: i32,
        budget: Budget,
        layout: &mut Layout,
    ) -> Usage {
        let values = code.is_truth.len();
        self.words.clear(values);
        self.truths.clear(values);
        self.wishes.gather(code, lifetimes);
        self.constants.refill(values, END);
        self.entries.refill(code.blocks.len(), None);
        self.arrivals.clear();
        self.inputs.resize(values, None);
        layout.clear(code.blocks.len());

        let is_crowded = pressure > budget.registers.into();
        let limit = budget.registers - u8::from(is_crowded);
        let mut walk = Walk {
            state: self,
            code,
            lifetimes,
            layout,
            now: 0,
            limit,
            ceiling: occupancy::ceiling(pressure).min(limit),
            used: 0,
            is_crowded,
            first_slot: budget.local_bytes.next_multiple_of(SLOT_BYTES),
            being_read: Set::default(),
        };
        walk.blocks();
        let local_bytes = match walk.state.spills.slot_count() {
            0 => budget.local_bytes,
            slots => walk.first_slot + slots * SLOT_BYTES,
        };
        Usage { registers: walk.used, local_bytes }
    }
}

impl Walk<'_> {
    fn blocks(&mut self) {
        let code = self.code;
        let mut unreached = code.unreached.iter().peekable();
        for (place, &block) in (0..).zip(&code.order) {
            while let Some(&(skipped, _)) = unreached.next_if(|(_, before)| *before <= place) {
                self.layout.begin(skipped);
            }
            self.layout.begin(block);
            self.now = self.lifetimes.place(block).start;
            self.enter(block);
            let data = &code.blocks[block.index()];
            for index in data.instructions() {
                self.now += 1;
                if self.is_crowded {
                    self.reload_early(&code.instructions[index..data.instructions().end]);
                }
                self.instruction(index);
            }
            self.now += 1;
            data.branch.into_iter().for_each(|branch| self.branch(branch));
            data.fall.into_iter().for_each(|edge| self.fall(edge));
        }
        unreached.for_each(|&(skipped, _)| self.layout.begin(skipped));
    }

    #[inline(always)]
    fn file(&mut self, is_truth: bool) -> &mut File {
        if is_truth { &mut self.state.truths } else { &mut self.state.words }
    }

    /// Notes that the program names `register`.
    #[inline(always)]
    fn count(&mut self, register: u8) {
        self.used = self.used.max(register + 1);
    }

    fn is_constant(&self, value: Value) -> bool {
        self.state.constants[value.index()] != END
    }

    /// Stores a new word if it will be read from memory, and frees its register if nothing reads it.
    #[inline]
    fn after_definition(&mut self, value: Value) {
        if self.state.spills.is_stored(value)
            && let Some(register) = self.state.words.home(value)
        {
            let offset = self.offset(value);
            self.store(register, offset, Truth::TRUE);
        }
        if self.lifetimes.span(value).is_empty() {
            self.state.words.release(value);
        }
    }

    /// Puts a copy of `value` in `register`, from wherever it is cheapest to get.
    fn fetch(&mut self, value: Value, register: u8, guard: Truth) {
        self.count(register);
        let (dest, home) = (Word::real(register), self.state.words.home(value));
        if let Some(maker) =
            self.code.instructions.get(self.state.constants[value.index()] as usize)
        {
            let word = maker.word | self.code.results(maker)[0].bits(register);
            self.layout.push(guard.guarding(word), maker.opcode, None);
        } else if home.is_some() || value.is_built_in() {
            let b = home.map_or(Word::ZERO, Word::real).into();
            self.layout.emit(encode::Mov { dest, b, ..Default::default() }, guard);
        } else {
            let offset = self.offset(value);
            self.load(register, offset, guard);
        }
    }

    /// Where `value` is in local memory.
    fn offset(&mut self, value: Value) -> i32 {
        self.slot_offset(Slot::Home(value), self.lifetimes.span(value).until)
    }

    fn slot_offset(&mut self, slot: Slot, until: u32) -> i32 {
        let slot = self.state.spills.slot(self.code, slot, self.now, until);
        // A program that goes past the most is refused afterwards.
        (self.first_slot + slot * SLOT_BYTES).min(MOST_LOCAL_BYTES).cast_signed()
    }

    fn load(&mut self, register: u8, offset: i32, guard: Truth) {
        self.count(register);
        let dest = Word::real(register);
        self.layout.emit(encode::Ldl { dest, offset, ..Default::default() }, guard);
    }

    fn store(&mut self, register: u8, offset: i32, guard: Truth) {
        let data = Word::real(register);
        self.layout.emit(encode::Stl { data, offset, ..Default::default() }, guard);
    }
}

/// Whether a vector of `lanes` words can start at `base`, and end below `limit`.
#[inline]
fn is_base(base: u8, lanes: usize, limit: u8) -> bool {
    base.is_multiple_of(ALIGNMENTS[lanes - 1]) && usize::from(base) + lanes <= limit.into()
}

/// Every such base, lowest first.
fn bases(lanes: usize, limit: u8) -> impl Iterator<Item = u8> {
    (0..=limit - lanes as u8).step_by(ALIGNMENTS[lanes - 1].into())
}
