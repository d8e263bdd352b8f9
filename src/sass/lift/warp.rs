//! Shuffles, votes and barriers, for a warp of 32. A pass fits them to the host.

use super::{Architecture, Destination, Lifter};
use crate::ir::{Builder, QUAD_SIZE, Value, WARP_SIZE};
use crate::sass::modifiers::{Poll, Shuffle, SpecialRegister};
use crate::sass::operand::{Predicate, Register};
use crate::sass::semantics::{Truth, Word};
use crate::{Error, Result, Stage};

const LANE_MASK: u32 = WARP_SIZE - 1;
/// Where SHFL's `c` holds its segment mask. The limit is in its lowest bits.
const SEGMENT_SHIFT: u32 = 8;
/// The `c` that keeps a shuffle within its quad, and the bits of `c` that matter then.
const WITHIN_QUAD: (u32, u32) = (0x1c03, 0x1f03);

impl<A: Architecture> Lifter<'_, A> {
    /// Reads `value` from the lane that `b` gives. `c` holds the limit and the segment mask, and
    /// `dest_predicate` gets whether that lane was in range.
    pub fn shuffle_lanes(
        &mut self,
        dest: Register,
        dest_predicate: Predicate,
        value: Word,
        b: Word,
        c: Word,
        shuffle: Shuffle,
    ) {
        if dest_predicate == Predicate::TRUE && self.ir.is_constant(value) {
            // It may be a texel offset, which has to stay a constant.
            return self.write(dest, value);
        }
        let in_quad = self.lane_in_quad(b, c);
        let (result, is_in_range) =
            match in_quad.and_then(|b| self.shuffle_in_quad(shuffle, value, b)) {
                Some(result) => (result, Value::TRUE),
                None => {
                    let reach = self.shuffle_reach(shuffle, b, c);
                    let (source, is_in_range) = source_lane(self.ir, shuffle, b, c);
                    (self.ir.subgroup_shuffle(reach as u8, value, source), is_in_range)
                }
            };
        if let (Shuffle::Index, Some(lane)) = (shuffle, in_quad) {
            self.quads.broadcast(result, value, lane % QUAD_SIZE);
        }
        self.write(dest, result);
        self.write_predicate(dest_predicate, is_in_range);
    }

    /// A shuffle's `b`, if that is a constant and `c` keeps the shuffle within its quad.
    fn lane_in_quad(&self, b: Value, c: Value) -> Option<u32> {
        let (b, c) = (self.ir.program.constant(b)?, self.ir.program.constant(c)?);
        (c & WITHIN_QUAD.1 == WITHIN_QUAD.0).then_some(b & LANE_MASK)
    }

    /// A fragment shader's shuffle with a fixed pattern in the quad, where helpers must take part.
    fn shuffle_in_quad(&mut self, shuffle: Shuffle, value: Value, b: u32) -> Option<Value> {
        let ir = &mut *self.ir;
        if ir.program.stage() != Stage::Fragment {
            return None;
        }
        // A swap is nearly always the start of a derivative. The derivative is built here, where the
        // neighbour is sure to be running, and FSWZADD finds it in the node after the swap.
        Some(match (shuffle, b) {
            (Shuffle::Butterfly, 1 | 2) => {
                let swapped = if b == 1 { ir.quad_swap_x(value) } else { ir.quad_swap_y(value) };
                _ = if b == 1 { ir.dfdx(value) } else { ir.dfdy(value) };
                swapped
            }
            (Shuffle::Butterfly, 3) => {
                let beside = ir.quad_swap_x(value);
                ir.quad_swap_y(beside)
            }
            (Shuffle::Index, _) => {
                let lane = ir.constant(b % QUAD_SIZE);
                ir.quad_broadcast(value, lane)
            }
            _ => return None,
        })
    }

    /// The size of the smallest aligned group of lanes that the shuffle is sure to stay in.
    fn shuffle_reach(&self, shuffle: Shuffle, b: Value, c: Value) -> u32 {
        match (shuffle, self.ir.program.constant(b), self.ir.program.constant(c)) {
            // A butterfly may also read the segments below its own.
            (Shuffle::Butterfly, Some(b), _) => ((b & LANE_MASK) + 1).next_power_of_two(),
            (Shuffle::Butterfly, None, _) | (_, _, None) => WARP_SIZE,
            (_, _, Some(c)) => ((!c >> SEGMENT_SHIFT & LANE_MASK) + 1).next_power_of_two(),
        }
    }

    /// Polls `condition` across the warp. `dest` gets the ballot, and `dest_predicate` the verdict.
    pub fn poll_warp(
        &mut self,
        dest: impl Destination,
        dest_predicate: Predicate,
        condition: Truth,
        poll: Poll,
    ) {
        if dest.variable::<A>().is_some() {
            let ballot = self.ir.subgroup_ballot(condition, Value::ZERO);
            self.write(dest, ballot);
        }
        if dest_predicate != Predicate::TRUE {
            let ir = &mut *self.ir;
            let verdict = match poll {
                // Ampere's compilers vote only to move a predicate into a uniform one.
                Poll::All | Poll::Any if ir.program.is_uniform(condition) => condition,
                Poll::All => ir.subgroup_all(condition),
                Poll::Any => ir.subgroup_any(condition),
                Poll::Equal => {
                    let (all, any) = (ir.subgroup_all(condition), ir.subgroup_any(condition));
                    let none = ir.not(any);
                    ir.or(all, none)
                }
            };
            self.write_predicate(dest_predicate, verdict);
        }
    }

    /// The lane's number or one of its masks, if `register` is one of those.
    pub(super) fn lane_register(&mut self, register: SpecialRegister) -> Option<Value> {
        // Each mask is a pattern moved up to the lane, or the opposite of one.
        let (pattern, is_inverted) = match register {
            SpecialRegister::LaneId => return Some(self.ir.subgroup_lane()),
            SpecialRegister::EqMask => (1, false),
            SpecialRegister::GeMask => (!0, false),
            SpecialRegister::GtMask => (!1, false),
            SpecialRegister::LtMask => (!0, true),
            SpecialRegister::LeMask => (!1, true),
            _ => return None,
        };
        let (pattern, lane) = (self.ir.constant(pattern), self.ir.subgroup_lane());
        let mask = self.ir.shl(pattern, lane);
        Some(if is_inverted { self.ir.bit_not(mask) } else { mask })
    }

    /// Waits for so many `threads` of the workgroup, or with 0 for all.
    pub fn synchronize(&mut self, threads: u32) -> Result<()> {
        self.check_barrier(threads, &[Stage::Compute, Stage::TessellationControl])?;
        self.ir.barrier();
        Ok(())
    }

    /// Refuses a barrier that is for only some threads, or that is not in one of `stages`.
    pub(crate) fn check_barrier(&self, threads: u32, stages: &[Stage]) -> Result<()> {
        let stage = self.ir.program.stage();
        if (1..self.ir.program.interface.workgroup_threads()).contains(&threads) {
            Err(Error::unsupported("hosts have no barrier for a part of a workgroup"))
        } else if stages.contains(&stage) {
            Ok(())
        } else {
            Err(Error::invalid(format!("a {stage} shader has no such barrier")))
        }
    }
}

impl Builder {
    /// Whether this thread's lane in its quad is among the bits of `lanes`.
    pub(super) fn is_quad_lane_in(&mut self, lanes: u32) -> Value {
        if lanes == 0 {
            return Value::FALSE;
        }
        let lane = self.subgroup_lane();
        let lane = self.masked(lane, QUAD_SIZE - 1);
        let (lanes, one) = (self.constant(lanes), self.constant(1));
        let bits = self.ushr(lanes, lane);
        let bit = self.bit_and(bits, one);
        self.ine(bit, Value::ZERO)
    }
}

/// The lane that a shuffle reads, and whether the one that it asked for was in range. If it was not,
/// the lane reads itself.
fn source_lane(ir: &mut Builder, shuffle: Shuffle, b: Value, c: Value) -> (Value, Value) {
    let (lane, lane_mask) = (ir.subgroup_lane(), ir.constant(LANE_MASK));
    let segment_mask = ir.ushr_by(c, SEGMENT_SHIFT);
    let segment_mask = ir.bit_and(segment_mask, lane_mask);
    let offset_mask = ir.bit_xor(segment_mask, lane_mask);
    let segment = ir.bit_and(lane, segment_mask);
    let in_segment = |ir: &mut Builder, offset: Value| {
        let offset = ir.bit_and(offset, offset_mask);
        ir.bit_or(segment, offset)
    };
    let (limit, b) = (in_segment(ir, c), ir.bit_and(b, lane_mask));
    let wanted = match shuffle {
        Shuffle::Index => in_segment(ir, b),
        Shuffle::Up => ir.isub(lane, b),
        Shuffle::Down => ir.iadd(lane, b),
        Shuffle::Butterfly => ir.bit_xor(lane, b),
    };
    let has_no_limit = ir.program.constant(c).is_some_and(|c| c & LANE_MASK == LANE_MASK);
    let is_in_range = match shuffle {
        Shuffle::Up => ir.sge(wanted, limit),
        Shuffle::Index if has_no_limit => Value::TRUE,
        Shuffle::Butterfly if has_no_limit && segment_mask == Value::ZERO => Value::TRUE,
        _ => ir.ule(wanted, limit),
    };
    (ir.select(is_in_range, wanted, lane), is_in_range)
}
