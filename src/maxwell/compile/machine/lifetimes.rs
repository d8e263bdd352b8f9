//! When each value is live, as one span of time.
//!
//! Time counts through the blocks as they are placed: a tick for a block's phis, one for each
//! instruction, and one for its edges. In structured code, a span from a value's definition to its
//! last use, or to the end of a loop around that use, covers every path between them. So there is
//! no set of live values for each block, whose total size would be quadratic.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use super::code::{Code, END};
use super::value::{Block, Value};
use crate::support::table::Table;

/// How many values are live.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pressure {
    pub(super) words: i32,
    pub(super) truths: i32,
}

impl Pressure {
    #[inline(always)]
    pub(super) fn of_one(is_truth: bool) -> Self {
        Self { words: i32::from(!is_truth), truths: i32::from(is_truth) }
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        Self { words: self.words.max(other.words), truths: self.truths.max(other.truths) }
    }

    #[inline(always)]
    pub(super) fn is_within(self, limit: Self) -> bool {
        self.words <= limit.words && self.truths <= limit.truths
    }
}

impl Add for Pressure {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { words: self.words + other.words, truths: self.truths + other.truths }
    }
}

impl Sub for Pressure {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { words: self.words - other.words, truths: self.truths - other.truths }
    }
}

impl AddAssign for Pressure {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Pressure {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// From a value's definition to its last use. One that is never used ends where it starts.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub(super) since: u32,
    pub(super) until: u32,
}

impl Span {
    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.until <= self.since
    }

    /// Whether they need two registers. A result can take that of a source that ends there.
    #[inline(always)]
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.since < other.until && other.since < self.until
    }
}

/// What is known of a block that is placed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// The times of its phis and of its edges.
    pub(super) start: u32,
    pub(super) end: u32,
    /// The values that are live at its start, with its phis.
    pub(super) pressure: Pressure,
    /// If it heads a loop, the last block that goes back to it.
    pub(super) latch: Option<Block>,
    /// The header of the innermost loop that it is in, and of the loop around the one it heads.
    innermost: u32,
    outer: u32,
    /// The values that come from earlier blocks and end in it.
    ending: Pressure,
}

#[derive(Default)]
pub(super) struct Lifetimes {
    spans: Vec<Span>,
    places: Vec<Place>,
    /// For each value, the block of its last use.
    last_blocks: Vec<Block>,
}

impl Lifetimes {
    #[inline(always)]
    pub(super) fn span(&self, value: Value) -> Span {
        self.spans[value.index()]
    }

    #[inline(always)]
    pub(super) fn place(&self, block: Block) -> &Place {
        &self.places[block.index()]
    }

    /// The most words that are live at the start of a block.
    pub(super) fn most_at_entry(&self, code: &Code) -> i32 {
        code.order.iter().map(|&block| self.place(block).pressure.words).max().unwrap_or(0)
    }

    pub(super) fn compute(&mut self, code: &Code) {
        self.find_loops(code);
        self.spans.refill(code.is_truth.len(), Span::default());
        self.last_blocks.refill(code.is_truth.len(), Block::ENTRY);
        for &block in code.order.iter().rev() {
            self.sweep(code, block);
        }
        // Until here, a place's pressure counts only what starts in it and leaves it.
        let mut live = Pressure::default();
        for &block in &code.order {
            let phis = code.phis(block).filter(|&phi| !self.span(phi).is_empty());
            let entering = phis.fold(live, |sum, phi| sum + code.pressure_of(phi));
            let place = &mut self.places[block.index()];
            live += place.pressure - place.ending;
            place.pressure = entering;
        }
    }

    fn find_loops(&mut self, code: &Code) {
        let (pressure, ending) = Default::default();
        let unplaced = Place {
            start: END,
            end: END,
            pressure,
            latch: None,
            innermost: END,
            outer: END,
            ending,
        };
        self.places.refill(code.blocks.len(), unplaced);
        let mut time = 1;
        for &block in &code.order {
            let (data, place) = (&code.blocks[block.index()], &mut self.places[block.index()]);
            (place.start, place.end) = (time, time + data.body.len() as u32 + 1);
            time = place.end + 1;
            if let Some(to) = data.branch.and_then(|branch| code.edges[branch.edge.index()].to)
                && self.places[to.index()].start < time
            {
                self.places[to.index()].latch = Some(block);
            }
        }
        let mut open = END;
        for &block in &code.order {
            let start = self.place(block).start;
            while open != END && self.loop_end(Block(open)) < start {
                open = self.close(Block(open));
            }
            let place = &mut self.places[block.index()];
            if place.latch.is_some() {
                place.outer = std::mem::replace(&mut open, block.0);
            }
            place.innermost = open;
        }
        while open != END {
            open = self.close(Block(open));
        }
    }

    /// Gives the header of the loop around `header`'s, and makes that loop last at least as long.
    fn close(&mut self, header: Block) -> u32 {
        let Place { outer, latch, .. } = *self.place(header);
        if outer != END && self.loop_end(Block(outer)) < self.loop_end(header) {
            self.places[outer as usize].latch = latch;
        }
        outer
    }

    /// The time of the last edge of the loop that `header` heads, or of the block if it heads none.
    pub(super) fn loop_end(&self, header: Block) -> u32 {
        self.place(self.place(header).latch.unwrap_or(header)).end
    }

    fn sweep(&mut self, code: &Code, block: Block) {
        let (data, mut time) = (&code.blocks[block.index()], self.place(block).end);
        code.edge_uses(block).for_each(|value| self.read(value, block, time));
        for instruction in code.instructions[data.instructions()].iter().rev() {
            time -= 1;
            for result in code.results(instruction) {
                self.define(code, result.value, block, time);
            }
            for source in code.sources(instruction) {
                self.read(source.value, block, time);
            }
        }
        code.phis(block).for_each(|phi| self.define(code, phi, block, time - 1));
    }

    #[inline(always)]
    fn read(&mut self, value: Value, block: Block, time: u32) {
        let span = &mut self.spans[value.index()];
        if span.until == 0 {
            span.until = time;
            self.last_blocks[value.index()] = block;
        }
    }

    #[inline(always)]
    fn define(&mut self, code: &Code, value: Value, block: Block, time: u32) {
        let (mut until, mut last) = (self.span(value).until, self.last_blocks[value.index()]);
        if until != 0 && last != block {
            let mut header = self.place(last).innermost;
            while let Some(place) = self.places.get(header as usize)
                && place.start > time
            {
                last = place.latch.unwrap_or(last);
                (until, header) = (self.place(last).end, place.outer);
            }
            self.places[block.index()].pressure += code.pressure_of(value);
            self.places[last.index()].ending += code.pressure_of(value);
        }
        self.spans[value.index()] = Span { since: time, until: until.max(time) };
    }
}
