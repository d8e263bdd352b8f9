//! What depends on other threads, or on the thread's own state.

use super::super::machine::encode::{
    self, BarrierMode, BarrierState, Poll, Shuffle, SpecialRegister,
};
use super::super::machine::{Source, Word};
use super::recent::Derived;
use super::{Held, Selector, unknown};
use crate::ir::{Instruction, QUAD_SIZE, Reduction, Value, WARP_SIZE};
use crate::{Result, Stage};

/// FSWZADD's patterns that take a quad's first column from its second, and its first row from its
/// second, when `a` is the neighbour's value and `b` the lane's own.
const DIFFERENCES: [u32; 2] = [0x99, 0xa5];

impl Selector<'_> {
    pub(super) fn across_threads(&mut self, value: Value) -> Result<Held> {
        use Instruction as I;

        let (node, operands) = (&self.program[value], self.program.operands(value));
        let word = match node.instruction {
            I::SubgroupBallot => {
                let predicate = self.truth(operands[0]);
                self.define(|dest| encode::Vote {
                    dest,
                    predicate,
                    poll: Poll::Any,
                    ..Default::default()
                })
            }
            I::SubgroupAny | I::SubgroupAll => {
                let (predicate, dest_predicate) = (self.truth(operands[0]), self.code.truth());
                let poll = if node.instruction == I::SubgroupAny { Poll::Any } else { Poll::All };
                self.code.emit(encode::Vote {
                    dest_predicate,
                    predicate,
                    poll,
                    ..Default::default()
                });
                return Ok(dest_predicate.into());
            }
            I::SubgroupShuffle | I::QuadBroadcast => {
                let lane = match self.program.constant(operands[1]) {
                    Some(lane) => Source::Immediate(lane % WARP_SIZE),
                    None => self.word(operands[1]).into(),
                };
                let group =
                    if node.instruction == I::QuadBroadcast { QUAD_SIZE } else { WARP_SIZE };
                self.shuffle(operands[0], Shuffle::Index, lane, group)
            }
            I::QuadSwapX => self.swap_in_quad(operands[0], 0),
            I::QuadSwapY => self.swap_in_quad(operands[0], 1),
            I::Dfdx | I::DfdxCoarse | I::DfdxAny => self.derivative(operands[0], 0),
            I::Dfdy | I::DfdyCoarse | I::DfdyAny => self.derivative(operands[0], 1),
            I::IsHelper => {
                let mask = self.special(SpecialRegister::ThreadKill);
                return Ok(self.is_nonzero(mask).into());
            }
            I::Clock => {
                let special = if node.detail() {
                    SpecialRegister::ClockHigh
                } else {
                    SpecialRegister::ClockLow
                };
                self.define(|dest| encode::Cs2r { dest, special })
            }
            I::YDirection => {
                self.derive(Derived::YDirection, |this| this.special(SpecialRegister::YDirection))
            }
            I::OrderingTicket => self.special(SpecialRegister::OrderingTicket),
            I::BarrierResult => self.define(|dest| encode::B2r {
                dest,
                state: BarrierState::Result,
                ..Default::default()
            }),
            _ => return self.without_result(value).map(|()| Held::Nowhere),
        };
        Ok(word.into())
    }

    fn without_result(&mut self, value: Value) -> Result<()> {
        let node = &self.program[value];
        match node.instruction {
            Instruction::Discard => {
                self.needs.discards = true;
                self.guarded(encode::Kil::default());
            }
            // A warp runs in step, and a patch is never more than a warp.
            Instruction::SubgroupBarrier => {}
            Instruction::Barrier if self.program.stage() != Stage::Compute => {}
            Instruction::Barrier => {
                self.needs.has_barrier = true;
                self.code.emit(encode::Bar::default());
            }
            Instruction::BarrierReduce => {
                let barrier_mode = match node.detail() {
                    Reduction::Count => BarrierMode::Count,
                    Reduction::All => BarrierMode::All,
                    Reduction::Any => BarrierMode::Any,
                };
                let predicate = self.truth(self.program.operands(value)[0]);
                self.needs.has_barrier = true;
                self.code.emit(encode::Bar { barrier_mode, predicate, ..Default::default() });
            }
            _ => return Err(unknown(node)),
        }
        Ok(())
    }

    /// `value` from the lane that `b` gives, in an aligned `group` of lanes.
    fn shuffle(&mut self, value: Value, shuffle: Shuffle, b: Source, group: u32) -> Word {
        let (a, c) = (self.word(value), Source::Immediate((WARP_SIZE - group) << 8 | (group - 1)));
        self.define(|dest| encode::Shfl { dest, a, b, c, shuffle, ..Default::default() })
    }

    fn swap_in_quad(&mut self, value: Value, axis: usize) -> Word {
        self.shuffle(value, Shuffle::Butterfly, Source::Immediate(1 << axis), QUAD_SIZE)
    }

    fn derivative(&mut self, value: Value, axis: usize) -> Word {
        let (a, b, pattern) = (self.swap_in_quad(value, axis), self.word(value), DIFFERENCES[axis]);
        self.define(|dest| encode::Fswzadd { dest, a, b, pattern, ..Default::default() })
    }
}
