//! Structured control flow, as guards, branches and reconvergence tokens.
//!
//! Threads that part at an `if` or a `switch` meet again by SSY and SYNC, and those of a loop by PBK
//! and BRK. So all that get to a loop's end are together, and a plain branch takes them round. A
//! condition that is the same in every thread parts none, and needs no token.

use super::super::machine::encode::{self, Combination, IntegerComparison};
use super::super::machine::{Block, Truth, Word};
use super::recent::Recent;
use super::survey::InputUse;
use super::{Held, Selector, unknown};
use crate::ir::{Instruction, Value, WARP_SIZE};
use crate::{Result, Stage};

/// The most instructions that run under guards, where a branch would cost a token and three jumps.
const PREDICATED: u32 = 16;
/// The same, where it would be one jump that all threads take together.
const PREDICATED_IF_UNIFORM: u32 = 4;

/// An `if`, a `switch` or a `loop` that is open.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a box would allocate for every branch")]
pub(super) enum Construct {
    Predicated { condition: Truth, outer_guard: Truth },
    Branching(Branching),
}

/// A construct that has blocks of its own.
#[derive(Clone, Copy)]
pub(super) struct Branching {
    /// Where its threads meet, and the `end` whose phis are there.
    pub join: Join,
    /// How many of the IR's edges have gone there.
    pub edges: usize,
    /// Where the next arm starts.
    next: Option<Block>,
    /// A loop: where each round starts, and the loop around it.
    round: Option<(Join, Option<usize>)>,
    /// The entries that the reconvergence stack needs for this and all around it.
    depth: u32,
    has_token: bool,
    /// What each arm starts from.
    fetched: usize,
    recent: Recent,
    emitter: Word,
}

/// A block that several edges lead to.
#[derive(Clone, Copy)]
pub(super) struct Join {
    pub block: Block,
    /// The `end` or the `loop` that its phis follow.
    pub marker: Value,
    /// The phi of a geometry shader's state.
    pub emitter: Option<Word>,
}

impl Selector<'_> {
    pub(super) fn structure(&mut self, value: Value) -> Result<()> {
        use Instruction as I;

        let node = &self.program[value];
        match (node.instruction, self.own.open.last().copied()) {
            (I::Function, _) => {}
            (I::If, _) => self.begin_if(value),
            (I::Switch, _) => self.begin_switch(value),
            (I::Loop, _) => self.begin_loop(value),
            (I::Break, _) => self.break_loop(),
            (I::Return, _) => self.leave(value),
            (I::Else, Some(Construct::Predicated { condition, outer_guard })) => {
                (self.guard, self.is_live) = (self.both(outer_guard, !condition), true);
            }
            (I::Else | I::Case, Some(Construct::Branching(open))) => self.begin_arm(value, open),
            (I::End, Some(Construct::Predicated { condition, outer_guard })) => {
                self.end_predicated(value, condition, outer_guard);
            }
            (I::End, Some(Construct::Branching(open))) => self.end_branching(open),
            (I::End, None) if self.code.is_reached() => self.code.exit(Truth::TRUE, &[]),
            (I::End, None) => {}
            _ => return Err(unknown(node)),
        }
        Ok(())
    }

    pub(super) fn both(&mut self, first: Truth, second: Truth) -> Truth {
        if first == Truth::TRUE {
            return second;
        }
        let dest_predicate = self.code.truth();
        self.code.emit(encode::Psetp { dest_predicate, first, second, ..Default::default() });
        dest_predicate
    }

    fn begin_if(&mut self, opener: Value) {
        let (test, end) = (self.program.operands(opener)[0], self.program[opener].link());
        let (condition, is_uniform) = (self.truth(test), self.own.survey[test].is_uniform);
        let is_guarded = matches!(self.own.open.last(), Some(Construct::Predicated { .. }));
        let limit = if is_uniform && !is_guarded { PREDICATED_IF_UNIFORM } else { PREDICATED };
        if self.own.survey.weight(opener, end) <= limit {
            self.own.open.push(Construct::Predicated { condition, outer_guard: self.guard });
            self.guard = self.both(self.guard, condition);
            return;
        }
        let has_else = self.own.survey[opener].has_else;
        let mut open = self.open(opener, !is_uniform, 1 + u32::from(has_else));
        if has_else {
            open.next = Some(self.skip_unless(condition));
        } else {
            // A missing `else` is the last edge.
            self.go(open, !condition, Some(usize::MAX));
            open.fetched = self.own.fetched.len();
        }
        self.own.open.push(Construct::Branching(open));
    }

    fn begin_switch(&mut self, opener: Value) {
        let selector = self.program.operands(opener)[0];
        self.word(selector);
        // Threads may wait at every arm while others test the next.
        let waiting = u32::from(self.own.survey[opener].uses).min(WARP_SIZE);
        let open = self.open(opener, !self.own.survey[selector].is_uniform, waiting);
        self.own.open.push(Construct::Branching(open));
    }

    fn begin_loop(&mut self, opener: Value) {
        let mut open = self.open(opener, true, 1);
        let round = self.join(opener);
        self.prepare_edge(round, 0);
        if let Some(edge) = self.code.begin(round.block) {
            self.pass(edge, round, Some(0));
        }
        self.emitter = round.emitter.unwrap_or(self.emitter);
        open.round = Some((round, self.innermost_loop));
        (self.innermost_loop, self.loop_start) = (Some(self.own.open.len()), opener);
        self.own.open.push(Construct::Branching(open));
    }

    /// Pushes the token of a construct that `has_token`, for which the stack needs `entries`.
    fn open(&mut self, opener: Value, has_token: bool, entries: u32) -> Branching {
        let (end, is_loop) =
            (self.program[opener].link(), self.program[opener].instruction == Instruction::Loop);
        // An input is read once, if it is needed both inside and after, or in every round.
        for place in 0..self.own.survey.inputs.len() {
            let InputUse { input, first, last } = self.own.survey.inputs[place];
            if opener < first && first < end && (is_loop || last > end) {
                self.fetch(input);
            }
        }
        let join = self.join(end);
        if is_loop {
            self.code.emit(encode::Pbk { target: join.block });
        } else if has_token {
            self.code.emit(encode::Ssy { target: join.block });
        }
        let outer = match self.own.open.last() {
            Some(Construct::Branching(outer)) => outer.depth,
            _ => 0,
        };
        let depth = outer + if has_token { entries } else { 0 };
        self.needs.stack_depth = self.needs.stack_depth.max(depth);
        let (fetched, recent, emitter) = (self.own.fetched.len(), self.recent, self.emitter);
        Branching {
            join,
            edges: 0,
            next: None,
            round: None,
            depth,
            has_token,
            fetched,
            recent,
            emitter,
        }
    }

    /// Goes to a new block unless `condition` holds.
    fn skip_unless(&mut self, condition: Truth) -> Block {
        let target = self.code.block();
        self.code.branch(encode::Bra { target, ..Default::default() }, !condition, target);
        target
    }

    /// Goes to the end of `open` where `guard` holds, along the IR's edge of this number.
    fn go(&mut self, open: Branching, guard: Truth, number: Option<usize>) {
        let (join, target) = (open.join, open.join.block);
        number.inspect(|&number| self.prepare_edge(join, number));
        let edge = match (open.round, open.has_token) {
            (Some(_), _) => self.code.branch(encode::Brk::default(), guard, target),
            (None, true) => self.code.branch(encode::Sync::default(), guard, target),
            (None, false) => {
                self.code.branch(encode::Bra { target, ..Default::default() }, guard, target)
            }
        };
        self.pass(edge, join, number);
    }

    /// The same along its next edge, if the IR has one here. A discarded thread has none, but goes.
    fn go_on(&mut self, open: &mut Branching) {
        if self.code.is_reached() {
            self.go(*open, self.guard, self.is_live.then_some(open.edges));
        }
        open.edges += usize::from(std::mem::take(&mut self.is_live));
    }

    fn leave_scope(&mut self, open: Branching) {
        for value in self.own.fetched.drain(open.fetched..) {
            self.own.held[value.index()] = Held::Nowhere;
        }
        (self.recent, self.emitter) = (open.recent, open.emitter);
    }

    fn begin_arm(&mut self, marker: Value, mut open: Branching) {
        if let Some(next) = open.next.take() {
            self.go_on(&mut open);
            self.leave_scope(open);
            self.code.begin(next);
        }
        let mut matches = None;
        for &label in self.program.operands(marker) {
            let selector = self.program.operands(self.program[marker].link())[0];
            let (a, b, dest_predicate) =
                (self.operand(selector), self.operand(label), self.code.truth());
            let test = encode::Isetp {
                dest_predicate,
                integer_comparison: IntegerComparison::Eq,
                combine: if matches.is_some() { Combination::Or } else { Combination::And },
                predicate: matches.unwrap_or(Truth::TRUE),
                ..Default::default()
            };
            self.emit_isetp(a, b, test);
            matches = Some(dest_predicate);
        }
        open.next = matches.map(|matches| self.skip_unless(matches));
        self.is_live = true;
        self.own.open.pop();
        self.own.open.push(Construct::Branching(open));
    }

    fn break_loop(&mut self) {
        if let Some(place) = self.innermost_loop
            && let Construct::Branching(mut open) = self.own.open[place]
        {
            self.go_on(&mut open);
            self.own.open[place] = Construct::Branching(open);
        }
    }

    fn end_branching(&mut self, mut open: Branching) {
        match open.round {
            Some((round, outer)) => {
                if self.is_live {
                    self.prepare_edge(round, 1);
                    let again = encode::Bra { target: round.block, ..Default::default() };
                    let edge = self.code.branch(again, Truth::TRUE, round.block);
                    self.pass(edge, round, Some(1));
                } else {
                    self.go_on(&mut open);
                }
                self.innermost_loop = outer;
                self.loop_start = match outer.map(|place| self.own.open[place]) {
                    Some(Construct::Branching(Branching { round: Some((round, _)), .. })) => {
                        round.marker
                    }
                    _ => Value::NONE,
                };
            }
            None => self.go_on(&mut open),
        }
        self.own.open.pop();
        self.leave_scope(open);
        self.code.begin(open.join.block);
        self.emitter = open.join.emitter.unwrap_or(self.emitter);
        self.is_live = self.own.survey[open.join.marker].is_passed;
    }

    fn end_predicated(&mut self, end: Value, condition: Truth, outer_guard: Truth) {
        self.own.open.pop();
        (self.guard, self.is_live) = (outer_guard, self.own.survey[end].is_passed);
        for phi in self.program.phis(end) {
            self.own.held[phi.index()] = match *self.program.operands(phi) {
                [first, second] => self.merge(condition, [first, second]),
                ref only => self.whole(only.first().copied().unwrap_or(Value::ZERO)),
            };
        }
    }

    /// Ends the thread. One that was just discarded goes on as a helper, as it does under the other
    /// compilers, so that its neighbours' derivatives stay right. In a loop it might never end.
    fn leave(&mut self, value: Value) {
        self.is_live = false;
        let goes_on = super::super::fit::follows_discard(self.program, value)
            && self.innermost_loop.is_none()
            && !self.own.open.is_empty();
        if goes_on {
            return;
        }
        if self.program.stage() == Stage::Geometry {
            self.own.results.push((0, self.emitter.into()));
        }
        self.code.exit(self.guard, &self.own.results);
        self.own.results.clear();
    }
}
