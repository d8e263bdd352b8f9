//! Whether 32-bit denormals are left to the host, or handled by the translated code.
//!
//! The guest chooses for each instruction, and a host at best for a whole shader. So a shader is
//! first lifted with everything left to the host, which notes the kinds of instruction that it has.
//! In the rare case that this is not enough, it is lifted again.

use crate::ir::{Builder, Instruction, Optimizations, Program, Value};
use crate::model::profile::Profile;
use crate::{Features, Stage};

const SIGN: u32 = 0x8000_0000;
const EXPONENT: u32 = 0x7f80_0000;
const FRACTION_BITS: i32 = 23;
/// The power of two of the least normal float.
const LEAST_NORMAL: i32 = -126;
/// The least exponent of a value that may be denormal. It is so low that any product is too.
const UNKNOWN: i32 = -1000;
/// How far back a look at an operand goes.
const DEPTH: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Policy {
    /// Every instruction is the host's own operation.
    Host,
    /// The host keeps denormals, and `.FTZ` is spelled out.
    Preserving,
    /// `.FTZ` is spelled out, and so is keeping a denormal.
    Spelled,
    /// Every bit is spelled out.
    Exact,
}

/// How one shader's floats are translated, and what has been seen of them.
pub(crate) struct Floats {
    policy: Policy,
    /// Indexed by `.FTZ`: whether such an instruction has been left to the host. One without
    /// `.FTZ` counts only if it may meet a denormal.
    is_left: [bool; 2],
}

impl Floats {
    /// For a shader's first lifting.
    pub fn new(profile: &Profile<'_>) -> Self {
        let policy = if profile.exact_floats { Policy::Exact } else { Policy::Host };
        Self { policy, is_left: [false; 2] }
    }

    /// Whether every result must have the guest's bits.
    #[inline(always)]
    pub fn is_exact(&self) -> bool {
        self.policy == Policy::Exact
    }

    /// Whether an instruction is the host's own operation, with nothing more to note or to ask.
    #[inline(always)]
    pub fn is_settled(&self, ftz: bool) -> bool {
        self.is_left[usize::from(ftz)]
    }

    /// A float as `.FTZ` sees it, if flushing is spelled out.
    #[inline(always)]
    pub fn flush(&self, ir: &mut Builder, value: Value, ftz: bool) -> Value {
        let flushes = self.policy != Policy::Host
            && ftz
            && (self.is_exact() || !is_flushed(ir.program(), value));
        if flushes { ir.flush_denormal(value) } else { value }
    }

    /// Whether keeping a denormal is spelled out, for a host that may flush it.
    #[inline(always)]
    pub fn spells_keeping(&self) -> bool {
        self.policy == Policy::Spelled
    }

    /// Notes an instruction, and says whether the translation must keep its denormals by itself.
    #[inline(always)]
    pub fn must_keep(&mut self, ftz: bool, may_meet_denormal: impl FnOnce() -> bool) -> bool {
        match self.policy {
            Policy::Host if self.is_settled(ftz) => {}
            Policy::Host => self.is_left[usize::from(ftz)] = ftz || may_meet_denormal(),
            Policy::Spelled => return !ftz && may_meet_denormal(),
            Policy::Preserving | Policy::Exact => {}
        }
        false
    }

    /// Notes a difference, and says whether it is the host's own subtraction.
    #[inline(always)]
    pub fn leaves_difference(&mut self, ir: &Builder, terms: [Value; 2], ftz: bool) -> bool {
        self.is_settled(ftz) || self.note_difference(ir, terms, ftz)
    }

    #[cold]
    fn note_difference(&mut self, ir: &Builder, terms: [Value; 2], ftz: bool) -> bool {
        let only_negates = !ftz && ir.program().constant(terms[0]) == Some(SIGN);
        self.policy == Policy::Host
            && !only_negates
            && !self.must_keep(ftz, || sum_may_change(ir, terms))
    }

    /// Asks the host for the mode that the lifted shader needs. Gives true if it must be lifted again.
    #[inline]
    pub fn conclude(&mut self, ir: &mut Builder, profile: &Profile<'_>) -> bool {
        let has = |mode| profile.host.has(Features::FLOAT_CONTROLS | mode);
        let [keeps, flushes] = self.is_left;
        if !keeps {
            let interface = &mut ir.program.interface;
            interface.flushes_denormals = flushes && has(Features::DENORMAL_FLUSH);
            interface.preserves_denormals = self.policy == Policy::Preserving;
            return false;
        }
        let policy = if profile.keeps_guest_operations {
            if flushes {
                ir.warn(
                    "some instructions flush denormals and others keep them: this is not shown",
                );
            }
            return false;
        } else if has(Features::DENORMAL_PRESERVE) {
            Policy::Preserving
        } else if flushes || ir.program.stage() == Stage::Compute {
            Policy::Spelled
        } else {
            return false;
        };
        *self = Self { policy, is_left: [false; 2] };
        true
    }
}

/// Whether a float may be denormal.
pub(crate) fn may_be_denormal(program: &Program, value: Value) -> bool {
    least_exponent(program, value, DEPTH) < LEAST_NORMAL
}

/// Whether a float is the result of `flush_denormal`, or of its expansion.
fn is_flushed(program: &Program, value: Value) -> bool {
    let expansion = || {
        let [is_tiny, zero, kept] = program.matches(value, Instruction::Select)?;
        let [exponent, compared] = program.matches(is_tiny, Instruction::Ieq)?;
        let mask = |masked| {
            let (word, mask) = program.with_constant(masked, Instruction::BitAnd)?;
            (word == kept).then_some(mask)
        };
        Some(compared == Value::ZERO && mask(exponent)? == EXPONENT && mask(zero)? == SIGN)
    };
    program[value].instruction == Instruction::FlushDenormal || expansion() == Some(true)
}

/// Whether flushing may change a sum that is rounded to nearest.
pub(crate) fn sum_may_change(ir: &Builder, terms: [Value; 2]) -> bool {
    let program = ir.program();
    let is_coarse = |term| least_exponent(program, term, DEPTH) - FRACTION_BITS >= LEAST_NORMAL;
    let decides = |term| match program.constant(term) {
        // A rewrite rule turns the addition of -0 into a copy, which no host flushes.
        Some(SIGN) => ir.optimizes(Optimizations::SIMPLIFY),
        // The constant is so large that a denormal term is rounded away, and that even a sum which
        // nearly cancels is not denormal.
        Some(bits) => bits & EXPONENT >= 2_f32.powi(LEAST_NORMAL + 2 * FRACTION_BITS).to_bits(),
        None => false,
    };
    !(terms.into_iter().all(is_coarse) || terms.into_iter().any(decides))
}

/// Whether flushing may change a product that is doubled so many times, with an addend or without.
pub(crate) fn product_may_change(
    program: &Program,
    factors: [Value; 2],
    doublings: i8,
    addend: Option<Value>,
) -> bool {
    let least = |value| least_exponent(program, value, DEPTH);
    let product = least(factors[0]) + least(factors[1]) + i32::from(doublings);
    let result = addend
        .map_or(product, |addend| (product - 2 * FRACTION_BITS).min(least(addend) - FRACTION_BITS));
    result < LEAST_NORMAL
}

/// Whether flushing may change how two floats compare.
pub(crate) fn order_may_change(program: &Program, [a, b]: [Value; 2]) -> bool {
    let is_far_from_zero = |value| program.constant(value).is_some_and(|bits| bits & EXPONENT != 0);
    (may_be_denormal(program, a) || may_be_denormal(program, b))
        && !(a == b || is_far_from_zero(a) || is_far_from_zero(b))
}

/// Two floats that compare as `pair` does, even on a host that flushes denormals. If both are
/// denormal or zero, they are scaled up to normal floats below a half.
pub(crate) fn magnified(ir: &mut Builder, pair: [Value; 2]) -> [Value; 2] {
    let [sign, exponent, magnitude] = [SIGN, EXPONENT, !SIGN].map(|bits| ir.constant(bits));
    let (either, scale) = (ir.bit_or(pair[0], pair[1]), ir.float(2_f32.powi(-FRACTION_BITS - 1)));
    let exponents = ir.bit_and(either, exponent);
    let are_tiny = ir.ieq(exponents, Value::ZERO);
    pair.map(|value| {
        let (fraction, sign) = (ir.bit_and(value, magnitude), ir.bit_and(value, sign));
        let (whole, scale) = (ir.u32_to_f32(fraction), ir.bit_or(sign, scale));
        let scaled = ir.fmul(whole, scale);
        ir.select(are_tiny, scaled, value)
    })
}

/// A float held to 0..1, on a host that would flush it on the way.
pub(crate) fn saturate_keeping(ir: &mut Builder, value: Value) -> Value {
    let (clamped, least_normal) = (ir.saturate(value), ir.float(f32::MIN_POSITIVE));
    let is_tiny = ir.ult(value, least_normal);
    ir.select(is_tiny, value, clamped)
}

/// The lesser of two floats if `lesser` holds and else the greater, on a host that would flush it.
pub(crate) fn extreme_keeping(ir: &mut Builder, [a, b]: [Value; 2], lesser: Value) -> Value {
    let [x, y] = magnified(ir, [a, b]);
    let (less, greater, b_loses) = (ir.flt(x, y), ir.fgt(x, y), ir.is_nan(b));
    let a_wins = ir.select(lesser, less, greater);
    // Of two zeros, -0 is the lesser.
    let (is_tie, b_is_negative) = (ir.feq(x, y), ir.slt(b, Value::ZERO));
    let a_wins_tie = ir.xor(b_is_negative, lesser);
    let a_wins = ir.select(is_tie, a_wins_tie, a_wins);
    let takes_a = ir.or(a_wins, b_loses);
    ir.select(takes_a, a, b)
}

/// A power of two that the magnitude of a float reaches on the guest, unless it is zero.
///
/// The result of the host's own arithmetic counts as normal: an instruction that may give a denormal
/// has either been noted already, or is built from other operations.
fn least_exponent(program: &Program, value: Value, depth: u32) -> i32 {
    use Instruction as I;

    let node = &program[value];
    let of = |index: usize| least_exponent(program, node.inline[index], depth - 1);
    match node.instruction {
        I::Constant if node.immediate & !SIGN == 0 => 0,
        I::Constant if node.immediate & EXPONENT != 0 => {
            ((node.immediate & EXPONENT) >> FRACTION_BITS).cast_signed() + LEAST_NORMAL - 1
        }
        I::I32ToF32 | I::U32ToF32 | I::Round | I::Floor | I::Ceil | I::Trunc => 0,
        I::LowHalf | I::HighHalf => -24,
        I::Rcp if matches!(program[node.inline[0]].instruction, I::I32ToF32 | I::U32ToF32) => -33,
        I::Fadd | I::Fsub | I::Fmul | I::Ffma | I::FlushDenormal => LEAST_NORMAL,
        I::Rcp | I::Rsq | I::Sqrt | I::Exp2 | I::Log2 | I::Sin | I::Cos => LEAST_NORMAL,
        I::Fneg | I::Fabs if depth > 0 => of(0),
        I::Fmin | I::Fmax if depth > 0 => of(0).min(of(1)),
        I::Select if is_flushed(program, value) => LEAST_NORMAL,
        I::Select if depth > 0 => of(1).min(of(2)),
        _ => UNKNOWN,
    }
}
