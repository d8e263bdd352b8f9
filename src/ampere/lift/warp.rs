//! Matches and reductions across the warp, and the clocks.
//!
//! They are made of ballots and shuffles, which a pass can fit to a host whose subgroups are narrower.

use super::Lifter;
use crate::ampere::modifiers::{Counter, WarpOperation};
use crate::ir::{Builder, Value, WARP_SIZE};
use crate::sass::semantics::operand::Words;
use crate::sass::semantics::wide::Wide;
use crate::sass::semantics::{Truth, Word};

fn ballot(ir: &mut Builder, condition: Truth) -> Word {
    ir.subgroup_ballot(condition, Value::ZERO)
}

/// `value` as the lowest of `lanes` has it.
fn from_lowest(ir: &mut Builder, lanes: Word, value: Word) -> Word {
    let lane = ir.find_lsb(lanes);
    let lane = ir.masked(lane, WARP_SIZE - 1);
    ir.subgroup_shuffle(WARP_SIZE as u8, value, lane)
}

/// Whether this lane has the same `words` as the lowest of `lanes`.
fn agrees_with_lowest(ir: &mut Builder, lanes: Word, words: &[Word]) -> Truth {
    words.iter().fold(Value::TRUE, |so_far, &word| {
        let other = from_lowest(ir, lanes, word);
        let is_same = ir.ieq(word, other);
        ir.and(so_far, is_same)
    })
}

impl Lifter<'_> {
    /// A bit for each lane that runs this instruction.
    pub fn active_lanes(&mut self) -> Word {
        ballot(self.ir, Value::TRUE)
    }

    /// With `any`, the active lanes that have this lane's `value`. Without, all of them if they agree,
    /// and else none. `value` has one word unless it `is_wide`.
    pub fn lanes_alike(&mut self, value: Wide, is_wide: bool, any: bool) -> Word {
        let (active, ir) = (self.active_lanes(), &mut *self.ir);
        let words = &[value.low, value.high][..1 + usize::from(is_wide)];
        if !any {
            let agrees = agrees_with_lowest(ir, active, words);
            let all_agree = ir.subgroup_all(agrees);
            return ir.select(all_agree, active, Value::ZERO);
        }
        // Each round finds the lanes of one value. Every lane stays until the last.
        let (alike, left) = (ir.declare(Value::ZERO), ir.declare(active));
        ir.begin_loop([alike, left]);
        let agrees = agrees_with_lowest(ir, ir.get(left), words);
        let group = ballot(ir, agrees);
        let (own, others) =
            (ir.select(agrees, group, ir.get(alike)), ir.bit_xor(ir.get(left), group));
        ir.set(alike, own);
        ir.set(left, others);
        let is_done = ir.ieq(others, Value::ZERO);
        ir.break_if(is_done);
        ir.end_loop();
        ir.release(alike)
    }

    /// The `value` of every active lane, combined.
    pub fn reduce_lanes(
        &mut self,
        mut value: Word,
        operation: WarpOperation,
        signed: bool,
    ) -> Word {
        let combine = match (operation, signed) {
            (WarpOperation::And, _) => Builder::bit_and,
            (WarpOperation::Or, _) => Builder::bit_or,
            (WarpOperation::Xor, _) => Builder::bit_xor,
            (WarpOperation::Sum, _) => Builder::iadd,
            (WarpOperation::Min, true) => Builder::smin,
            (WarpOperation::Min, false) => Builder::umin,
            (WarpOperation::Max, true) => Builder::smax,
            (WarpOperation::Max, false) => Builder::umax,
        };
        let (active, ir) = (self.active_lanes(), &mut *self.ir);
        let (lane, pattern) = (ir.subgroup_lane(), ir.constant(!1));
        let above = ir.shl(pattern, lane);
        // Any lane may be missing. So each keeps the active lanes above it that it has yet to take in, and
        // takes over the lowest one's total and its list, which doubles its reach in every round.
        let mut left = ir.bit_and(active, above);
        for _ in 0..WARP_SIZE.ilog2() {
            let is_done = ir.ieq(left, Value::ZERO);
            let source = ir.select(is_done, active, left);
            let (other, others_left) =
                (from_lowest(ir, source, value), from_lowest(ir, source, left));
            let combined = combine(ir, value, other);
            (value, left) =
                (ir.select(is_done, value, combined), ir.select(is_done, left, others_left));
        }
        from_lowest(ir, active, value)
    }

    /// A counter's word, and with `is_pair` the word above it.
    pub fn counter_words(&mut self, counter: Counter, is_pair: bool) -> Words {
        match counter {
            Counter::ClockLow | Counter::TimerLow => {
                Words(self.ir.clock(false), is_pair.then(|| self.ir.clock(true)))
            }
            Counter::ClockHigh | Counter::TimerHigh => {
                Words(self.ir.clock(true), is_pair.then_some(Value::ZERO))
            }
            Counter::Zero => Words(Value::ZERO, is_pair.then_some(Value::ZERO)),
        }
    }
}
