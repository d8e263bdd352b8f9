//! What hosts have across a subgroup, from the warp's votes and shuffles.

use super::Fitter;
use crate::ir::{Builder, Instruction, Value, WARP_SIZE};

type Combine = fn(&mut Builder, Value, Value) -> Value;

/// How a reduction combines two values, the bits of what none combine to, and whether it is a prefix.
fn reduction(instruction: Instruction) -> Option<(Combine, u32, bool)> {
    use Instruction as I;

    let (combine, identity): (Combine, u32) = match instruction {
        I::ReduceIadd | I::PrefixIadd => (Builder::iadd, 0),
        I::ReduceFadd | I::PrefixFadd => (Builder::fadd, 0),
        I::ReduceImul | I::PrefixImul => (Builder::imul, 1),
        I::ReduceFmul | I::PrefixFmul => (Builder::fmul, 1_f32.to_bits()),
        I::ReduceSmin => (Builder::smin, i32::MAX.cast_unsigned()),
        I::ReduceSmax => (Builder::smax, i32::MIN.cast_unsigned()),
        I::ReduceUmin => (Builder::umin, u32::MAX),
        I::ReduceUmax => (Builder::umax, 0),
        I::ReduceMin => (Builder::fmin, f32::INFINITY.to_bits()),
        I::ReduceMax => (Builder::fmax, f32::NEG_INFINITY.to_bits()),
        I::ReduceBitAnd => (Builder::bit_and, u32::MAX),
        I::ReduceBitOr => (Builder::bit_or, 0),
        I::ReduceBitXor => (Builder::bit_xor, 0),
        _ => return None,
    };
    let is_prefix =
        matches!(instruction, I::PrefixIadd | I::PrefixFadd | I::PrefixImul | I::PrefixFmul);
    Some((combine, identity, is_prefix))
}

impl Fitter<'_> {
    pub(super) fn across_warp(
        &mut self,
        instruction: Instruction,
        operands: &[Value],
    ) -> Option<Value> {
        let ir = &mut *self.ir;
        match (instruction, operands) {
            (Instruction::SubgroupBallot, &[condition, word]) => {
                let (ballot, is_first) =
                    (ir.subgroup_ballot(condition, Value::ZERO), ir.equals(word, 0));
                Some(ir.select(is_first, ballot, Value::ZERO))
            }
            (Instruction::SubgroupFirst, &[value]) => {
                let active = ir.subgroup_ballot(Value::TRUE, Value::ZERO);
                let first = ir.find_lsb(active);
                Some(ir.subgroup_shuffle(WARP_SIZE as u8, value, first))
            }
            (Instruction::Dfdy | Instruction::DfdyCoarse | Instruction::DfdyAny, &[value])
                if self.old.interface.from_source
                    && self.driver.conventions().flips_derivatives =>
            {
                let (step, direction) = (ir.dfdy(value), ir.y_direction());
                Some(ir.fmul(step, direction))
            }
            (_, &[value]) => Some(in_turn(ir, value, reduction(instruction)?)),
            _ => None,
        }
    }
}

/// All threads read each lane that takes part, so the result is right whichever those are.
fn in_turn(
    ir: &mut Builder,
    value: Value,
    (combine, identity, is_prefix): (Combine, u32, bool),
) -> Value {
    let (active, identity) = (ir.subgroup_ballot(Value::TRUE, Value::ZERO), ir.constant(identity));
    let [total, left] = [identity, active].map(|initial| ir.declare(initial));
    ir.begin_loop([total, left]);
    let (before, lanes) = (ir.get(total), ir.get(left));
    let lane = ir.find_lsb(lanes);
    let other = ir.subgroup_shuffle(WARP_SIZE as u8, value, lane);
    let mut after = combine(ir, before, other);
    if is_prefix {
        let own = ir.subgroup_lane();
        let counts = ir.ult(lane, own);
        after = ir.select(counts, after, before);
    }
    let below = ir.offset_by(lanes, u32::MAX);
    let rest = ir.bit_and(lanes, below);
    ir.set(total, after);
    ir.set(left, rest);
    let is_done = ir.equals(rest, 0);
    ir.break_if(is_done);
    ir.end_loop();
    ir.release(total)
}
