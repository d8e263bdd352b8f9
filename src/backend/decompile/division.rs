//! Finds division and remainder by constants, which compilers turn into multiplications and shifts.
//!
//! A divisor is accepted only if the arithmetic gives its quotient for every possible operand.

use super::graph::Graph;
use super::ids::is_id;
use super::sums::Sum;
use crate::ir::{Attribute, Builtin, Instruction, Program, Slot, Type, Value};

/// How many operations back the sign of a value is looked for.
const SIGN_DEPTH: u32 = 4;

/// `floor(operand * multiplier / 2^shift)`.
#[derive(Clone, Copy)]
struct Scaled {
    operand: Value,
    multiplier: u128,
    shift: u32,
}

impl Scaled {
    /// The divisor that gives the same for each operand from 0 to `largest`.
    ///
    /// The multiplier is too large by some error, and that does most harm at the last operand which
    /// is one short of a multiple. Negative operands need some error, and can bear a little more.
    fn divisor(self, largest: u128, is_for_negatives: bool) -> Option<u32> {
        let power = 1_u128 << self.shift;
        let divisor = power.div_ceil(self.multiplier.max(1));
        let error = (self.multiplier * divisor).checked_sub(power)?;
        let worst = ((largest + 1) / divisor * divisor).checked_sub(1)?;
        let is_exact = match is_for_negatives {
            true => error > 0 && error * worst <= power,
            false => error * worst < power,
        };
        u32::try_from(divisor).ok().filter(|&divisor| is_exact && divisor > 1)
    }
}

/// The division or the remainder that `value` computes, as a new node.
pub(super) fn recover(graph: &mut Graph, value: Value) -> Option<Value> {
    use Instruction::{Iadd, Isub, Sdiv, Select, Sshr, Udiv, UmulHigh, Ushr};
    let (instruction, (operand, divisor)) = match graph.program[value].instruction {
        UmulHigh | Ushr => (Udiv, unsigned_quotient(graph, value)?),
        Select => (Sdiv, shifted_magnitude(graph, value)?),
        Sshr => (Sdiv, biased_shift(graph, value)?),
        Iadd | Isub => match signed_quotient(graph, value) {
            Some(quotient) => (Sdiv, quotient),
            None => remainder(graph, value)?,
        },
        _ => return None,
    };
    Some(graph.with_constant(instruction, operand, divisor))
}

/// `value` as something that is shifted right, if only by zero.
fn shifted(program: &Program, value: Value, shift: Instruction) -> (Value, u32) {
    program
        .with_constant(value, shift)
        .filter(|&(_, count)| count < u32::BITS)
        .unwrap_or((value, 0))
}

/// The operands of an addition, in both orders.
fn addends(program: &Program, value: Value) -> impl Iterator<Item = [Value; 2]> {
    let operands = program.matches(value, Instruction::Iadd);
    operands.into_iter().flat_map(|[a, b]| [[a, b], [b, a]])
}

fn unsigned_quotient(graph: &Graph, value: Value) -> Option<(Value, u32)> {
    let program = &graph.program;
    let (inner, count) = shifted(program, value, Instruction::Ushr);
    let (operand, divisor) = match program.with_constant(inner, Instruction::Udiv) {
        Some((operand, divisor)) => (operand, divisor.checked_mul(1 << count)?),
        None => {
            let scaled = high_product(graph, inner)?;
            let scaled = Scaled { shift: scaled.shift + count, ..scaled };
            let exact = scaled.divisor(program.bounds(scaled.operand).1.into(), false);
            exact
                .map(|divisor| (scaled.operand, divisor))
                .or_else(|| rounded_down(graph, scaled))?
        }
    };
    // An even divisor may be split, with its power of two taken first.
    let (whole, first) = shifted(program, operand, Instruction::Ushr);
    Some(divisor.checked_mul(1 << first).map_or((operand, divisor), |divisor| (whole, divisor)))
}

/// The high half of a product. A multiplier of 33 bits is spelled `high + (x - high) / 2`.
fn high_product(graph: &Graph, value: Value) -> Option<Scaled> {
    let program = &graph.program;
    let plain = |high: Value| {
        let (operand, multiplier) = program.with_constant(high, Instruction::UmulHigh)?;
        Some(Scaled { operand, multiplier: multiplier.into(), shift: u32::BITS })
    };
    let long = |[high, half]: [Value; 2]| {
        let (Scaled { operand, multiplier, shift }, (rest, 1)) =
            (plain(high)?, shifted(program, half, Instruction::Ushr))
        else {
            return None;
        };
        let [whole, taken] = program.matches(rest, Instruction::Isub)?;
        let scaled = Scaled { operand, multiplier: multiplier + (1 << shift), shift: shift + 1 };
        (graph.same(whole, operand) && graph.same(taken, high)).then_some(scaled)
    };
    plain(value).or_else(|| addends(program, value).find_map(long))
}

/// The other way to round: a multiplier that is too small, and one more than the operand.
fn rounded_down(graph: &Graph, scaled: Scaled) -> Option<(Value, u32)> {
    let operand = saturated_increment(graph, scaled.operand)?;
    let power = 1_u128 << scaled.shift;
    let divisor = u32::try_from(power.checked_div(scaled.multiplier)?).ok()?;
    let error = power - scaled.multiplier * u128::from(divisor);
    // The largest operand is taken for the one before it, which must have the same quotient.
    let is_exact = error > 0 && error << u32::BITS <= power && !u32::MAX.is_multiple_of(divisor);
    is_exact.then_some((operand, divisor))
}

/// What `value` is one more than, unless that would wrap.
fn saturated_increment(graph: &Graph, value: Value) -> Option<Value> {
    let program = &graph.program;
    let [test, first, second] = program.matches(value, Instruction::Select)?;
    let wraps = program.matches(test, Instruction::Ult).map(|compared| (compared, [first, second]));
    let fits = program.matches(test, Instruction::Uge).map(|compared| (compared, [second, first]));
    let ([tested, operand], [largest, sum]) = wraps.or(fits)?;
    let [(base, added), (same_base, less)] = [sum, operand].map(|it| program.split_constant(it));
    let is_increment = graph.same(base, same_base) && added == less.wrapping_add(1);
    let saturates = graph.same(tested, sum) && program.constant(largest) == Some(u32::MAX);
    (is_increment && saturates).then_some(operand)
}

/// `value` as a choice by a sign: what is tested, the side if that is negative, and the other.
fn by_sign(program: &Program, value: Value) -> Option<[Value; 3]> {
    let [condition, first, second] = program.matches(value, Instruction::Select)?;
    let tested = |test| program.with_constant(condition, test).filter(|&(_, bound)| bound == 0);
    let negative = tested(Instruction::Slt).map(|(tested, _)| [tested, first, second]);
    negative.or(tested(Instruction::Sge).map(|(tested, _)| [tested, second, first]))
}

/// `value` as something that is zero unless another is negative: that other, and what it is then.
fn sign_of(program: &Program, value: Value) -> Option<(Value, u32)> {
    const TOP: u32 = u32::BITS - 1;
    match [Instruction::Sshr, Instruction::Ushr].map(|shift| shifted(program, value, shift)) {
        [(tested, TOP), _] => Some((tested, u32::MAX)),
        [_, (tested, TOP)] => Some((tested, 1)),
        [_, (sign, count @ 1..)] => match shifted(program, sign, Instruction::Sshr) {
            (tested, TOP) => Some((tested, u32::MAX >> count)),
            _ => None,
        },
        _ => {
            let [tested, negative, other] = by_sign(program, value)?;
            (program.constant(other)? == 0).then_some((tested, program.constant(negative)?))
        }
    }
}

/// A product that rounds down, plus one if it is negative.
fn signed_quotient(graph: &Graph, value: Value) -> Option<(Value, u32)> {
    let program = &graph.program;
    let corrected = |[floor, sign]: [Value; 2], correction: u32| {
        let (tested, amount) = sign_of(program, sign)?;
        let (high, count) = shifted(program, floor, Instruction::Sshr);
        let product = |high| program.with_constant(high, Instruction::SmulHigh);
        // A multiplier from 2^31 up counts as negative, and adding the operand makes up for that.
        let long = |[high, added]: [Value; 2]| {
            product(high).filter(|&(it, by)| by.cast_signed() < 0 && graph.same(it, added))
        };
        let short = product(high).filter(|(_, multiplier)| multiplier.cast_signed() > 0);
        let (operand, multiplier) = short.or_else(|| addends(program, high).find_map(long))?;
        let scaled = Scaled { operand, multiplier: multiplier.into(), shift: u32::BITS + count };
        let divisor = scaled.divisor(i32::MAX as u128, false)?;
        let is_exact = amount == correction
            && [operand, high, floor].into_iter().any(|it| graph.same(it, tested))
            && scaled.divisor(1 << 31, true).is_some();
        (is_exact && divisor.cast_signed() > 0).then_some((operand, divisor))
    };
    match program.matches(value, Instruction::Isub) {
        Some(operands) => corrected(operands, u32::MAX),
        None => addends(program, value).find_map(|operands| corrected(operands, 1)),
    }
}

/// `x < 0 ? -(abs(x) >> n) : abs(x) >> n`.
fn shifted_magnitude(graph: &Graph, value: Value) -> Option<(Value, u32)> {
    let program = &graph.program;
    let [tested, negative, other] = by_sign(program, value)?;
    let [negated] = program.matches(negative, Instruction::Ineg)?;
    let (magnitude, count @ 1..31) = shifted(program, other, Instruction::Ushr) else {
        return None;
    };
    let [operand] = program.matches(magnitude, Instruction::Iabs)?;
    (graph.same(negated, other) && graph.same(operand, tested)).then_some((operand, 1 << count))
}

/// `(x + (x < 0 ? 2^n - 1 : 0)) >> n`.
fn biased_shift(graph: &Graph, value: Value) -> Option<(Value, u32)> {
    let program = &graph.program;
    let (sum, count @ 1..31) = shifted(program, value, Instruction::Sshr) else { return None };
    addends(program, sum).find_map(|[operand, bias]| {
        let (tested, amount) = sign_of(program, bias)?;
        (amount == (1 << count) - 1 && graph.same(tested, operand)).then_some((operand, 1 << count))
    })
}

/// `x - x / n * n`. GLSL's `%` is undefined for a negative `x`, so that stays as it is.
fn remainder(graph: &Graph, value: Value) -> Option<(Instruction, (Value, u32))> {
    let program = &graph.program;
    let less = |[whole, multiple]: [Value; 2], sign: u32| {
        let sum = Sum::of(graph, multiple).filter(|sum| sum.constant == 0)?;
        let [(quotient, factor)] = *sum.terms else { return None };
        let (division, remainder) = match program[quotient].instruction {
            Instruction::Udiv => (Instruction::Udiv, Instruction::Urem),
            _ if is_never_negative(program, whole) => (Instruction::Sdiv, Instruction::Srem),
            _ => return None,
        };
        let (operand, divisor) = program.with_constant(quotient, division)?;
        let is_remainder = divisor == factor.wrapping_mul(sign) && graph.same(operand, whole);
        is_remainder.then_some((remainder, (operand, divisor)))
    };
    match program.matches(value, Instruction::Isub) {
        Some(operands) => less(operands, 1),
        None => addends(program, value).find_map(|operands| less(operands, u32::MAX)),
    }
}

/// Whether `value` is plainly zero or more, as a signed integer.
pub(super) fn is_never_negative(program: &Program, value: Value) -> bool {
    is_never_negative_within(program, value, SIGN_DEPTH)
}

fn is_never_negative_within(program: &Program, value: Value, depth: u32) -> bool {
    use Instruction::*;
    let node = &program[value];
    let holds =
        |&operand: &Value| depth > 0 && is_never_negative_within(program, operand, depth - 1);
    let by_positive = || program.constant(node.inline[1]).is_some_and(|it| it.cast_signed() > 1);
    program.bounds(value).1.cast_signed() >= 0
        || match node.instruction {
            // The built-in integers count things, but for a draw's base vertex.
            Input => matches!(
                node.detail(),
                Attribute { slot: Slot::Builtin(builtin), .. }
                    if builtin.shape().ty != Type::F32
                        && !matches!(builtin, Builtin::BaseVertex | Builtin::SampleMask)
            ),
            Idiom => is_id(program, value),
            Extract => is_id(program, node.inline[0]),
            Udiv | Urem => by_positive(),
            Sdiv | Srem => by_positive() && holds(&node.inline[0]),
            Smax | BitAnd | Umin => node.inline[..2].iter().any(holds),
            Smin => node.inline[..2].iter().all(holds),
            _ => false,
        }
}
