//! What passes between the lanes of a subgroup.

use super::Call;
use crate::ir::{Builder, Builtin, QUAD_SIZE, Value};
use crate::source::generated::names::{Intrinsic, Role};
use crate::source::lower::Lowerer;
use crate::source::lower::arithmetic::{convert, ir_type, join, one, operation, scalar_of, split};
use crate::source::lower::attributes::built_in_input;
use crate::source::lower::values::pick;
use crate::source::tree::{Binary, Scalar, Span};
use crate::{Features, Stage};

/// No host's subgroups have more lanes.
const WIDEST: u8 = 128;

/// Which lanes' values are combined.
#[derive(Clone, Copy, PartialEq)]
enum Lanes {
    All,
    UpToOwn,
    BelowOwn,
    /// Those in the thread's own aligned group of this many.
    Cluster(Value),
}

/// Applies what moves a word to a scalar of any type.
fn wordwise(
    ir: &mut Builder,
    value: Value,
    scalar: Scalar,
    mut moved: impl FnMut(&mut Builder, Value) -> Value,
) -> Value {
    match scalar {
        Scalar::Bool => {
            let word = convert(ir, value, scalar, Scalar::Uint);
            let word = moved(ir, word);
            convert(ir, word, Scalar::Uint, scalar)
        }
        _ if scalar.bytes() == 8 => {
            let words = split(ir, value, scalar).map(|word| moved(ir, word));
            join(ir, words, scalar)
        }
        _ => moved(ir, value),
    }
}

/// `a` and `b` under an operator. A comparison keeps the one for which it holds.
fn combined(ir: &mut Builder, operator: Binary, scalar: Scalar, a: Value, b: Value) -> Value {
    let result = operation(operator, scalar)(ir, a, b);
    if matches!(operator, Binary::Less | Binary::Greater) {
        ir.select(result, a, b)
    } else {
        result
    }
}

/// What no lanes combine to.
fn identity(ir: &mut Builder, operator: Binary, scalar: Scalar) -> Value {
    let bits = match (operator, scalar) {
        (Binary::Multiply, _) => return one(ir, scalar),
        (Binary::And, _) | (Binary::Less, Scalar::Uint) => u64::MAX,
        (Binary::Less, Scalar::Int) => i32::MAX as u64,
        (Binary::Greater, Scalar::Int) => i32::MIN as u64,
        (Binary::Less, Scalar::Float) => f32::INFINITY.to_bits().into(),
        (Binary::Greater, Scalar::Float) => f32::NEG_INFINITY.to_bits().into(),
        (Binary::Less, Scalar::Double) => f64::INFINITY.to_bits(),
        (Binary::Greater, Scalar::Double) => f64::NEG_INFINITY.to_bits(),
        _ => 0,
    };
    ir.typed_constant(ir_type(scalar), bits)
}

/// The IR's own operation, where it has one.
fn native(
    operator: Binary,
    scalar: Scalar,
    lanes: Lanes,
) -> Option<fn(&mut Builder, Value) -> Value> {
    use Scalar::{Double, Float, Int};

    Some(match (lanes, operator, scalar) {
        (Lanes::Cluster(_), ..) | (.., Double) => return None,
        (Lanes::All, Binary::Add, Float) => Builder::reduce_fadd,
        (Lanes::All, Binary::Add, _) => Builder::reduce_iadd,
        (Lanes::All, Binary::Multiply, Float) => Builder::reduce_fmul,
        (Lanes::All, Binary::Multiply, _) => Builder::reduce_imul,
        (Lanes::All, Binary::Less, Float) => Builder::reduce_min,
        (Lanes::All, Binary::Less, Int) => Builder::reduce_smin,
        (Lanes::All, Binary::Less, _) => Builder::reduce_umin,
        (Lanes::All, Binary::Greater, Float) => Builder::reduce_max,
        (Lanes::All, Binary::Greater, Int) => Builder::reduce_smax,
        (Lanes::All, Binary::Greater, _) => Builder::reduce_umax,
        (Lanes::All, Binary::And, _) => Builder::reduce_bit_and,
        (Lanes::All, Binary::Or, _) => Builder::reduce_bit_or,
        (Lanes::All, _, _) => Builder::reduce_bit_xor,
        (_, Binary::Add, Float) => Builder::prefix_fadd,
        (_, Binary::Add, _) => Builder::prefix_iadd,
        (_, Binary::Multiply, Float) => Builder::prefix_fmul,
        (_, Binary::Multiply, _) => Builder::prefix_imul,
        _ => return None,
    })
}

impl Lowerer<'_> {
    pub(super) fn ballot(&mut self, condition: Value) -> [Value; 4] {
        let words = if self.profile.can.wide_ballots { 4 } else { 2 };
        [0, 1, 2, 3].map(|word| match self.ir.constant(word) {
            _ if word >= words => Value::ZERO,
            word => self.ir.subgroup_ballot(condition, word),
        })
    }

    /// A value from another lane.
    pub(super) fn exchange(&mut self, intrinsic: Intrinsic, call: Call) -> Span {
        let (value, lane) = (self.word(call, Role::Value), self.word(call, Role::Lane));
        let has_quads = self.tree.stage == Stage::Fragment;
        let in_quad = self.ir.program.constant(lane).is_some_and(|lane| lane < QUAD_SIZE);
        let from_quad = |ir: &mut Builder, word, flipped: u32, kept: u32, added: Value| {
            let (own, flipped, kept) =
                (ir.subgroup_lane(), ir.constant(flipped), ir.constant(kept));
            let source = ir.bit_xor(own, flipped);
            let source = ir.bit_and(source, kept);
            let source = ir.bit_or(source, added);
            ir.subgroup_shuffle(WIDEST, word, source)
        };
        let moved = wordwise(self.ir, value, scalar_of(call.result), |ir, word| match intrinsic {
            Intrinsic::BroadcastFirst => ir.subgroup_first(word),
            Intrinsic::QuadBroadcast if has_quads && in_quad => ir.quad_broadcast(word, lane),
            Intrinsic::QuadBroadcast => from_quad(ir, word, 0, !(QUAD_SIZE - 1), lane),
            Intrinsic::QuadSwapX if has_quads => ir.quad_swap_x(word),
            Intrinsic::QuadSwapX => from_quad(ir, word, 1, u32::MAX, Value::ZERO),
            Intrinsic::QuadSwapY if has_quads => ir.quad_swap_y(word),
            Intrinsic::QuadSwapY => from_quad(ir, word, 2, u32::MAX, Value::ZERO),
            _ => ir.subgroup_shuffle(WIDEST, word, lane),
        });
        self.add_value(&[moved])
    }

    /// A reduction or a scan.
    pub(super) fn combine(&mut self, operator: Binary, call: Call) -> Span {
        let (value, scalar) =
            (self.component(self.own.arguments[call.first].0, 0), scalar_of(call.result));
        let lanes = match (Role::from(call.parameters[0].role), self.word(call, Role::Cluster)) {
            (Role::Inclusive, _) => Lanes::UpToOwn,
            (Role::Exclusive, _) => Lanes::BelowOwn,
            (_, Value::NONE) => Lanes::All,
            (_, size) => Lanes::Cluster(size),
        };
        let has_arithmetic = self.profile.host.has(Features::SUBGROUP_ARITHMETIC);
        let result = match native(operator, scalar, lanes).filter(|_| has_arithmetic) {
            Some(reduce) if lanes == Lanes::UpToOwn => {
                let below = reduce(self.ir, value);
                combined(self.ir, operator, scalar, below, value)
            }
            Some(reduce) => wordwise(self.ir, value, scalar, reduce),
            None => self.combine_in_turn(operator, scalar, lanes, value),
        };
        self.add_value(&[result])
    }

    /// The same by a loop, in which all threads read each lane that takes part.
    fn combine_in_turn(
        &mut self,
        operator: Binary,
        scalar: Scalar,
        lanes: Lanes,
        value: Value,
    ) -> Value {
        let (active, ir) = (self.ballot(Value::TRUE), &mut *self.ir);
        let is_wide = scalar.bytes() == 8;
        let to_words = |ir: &mut Builder, total| {
            if is_wide { split(ir, total, scalar) } else { [total, Value::NONE] }
        };
        let initial = identity(ir, operator, scalar);
        let next = ir.declare(Value::ZERO);
        let total = to_words(ir, initial).map(|word| ir.declare(word));
        let read_total = |ir: &mut Builder| match total.map(|word| ir.get(word)) {
            words if is_wide => join(ir, words, scalar),
            [word, _] => word,
        };
        ir.begin_loop([next, total[0], total[1]]);
        let (lane, size) = (ir.get(next), built_in_input(ir, Builtin::SubgroupSize, 0));
        let is_past = ir.uge(lane, size);
        ir.break_if(is_past);
        let word = ir.index_of(lane, u32::BITS);
        let word = pick(ir, word, active.into_iter());
        let (bit, one) = (ir.unsigned_field(lane, 0, u32::BITS.ilog2()), ir.constant(1));
        let takes_part = ir.ubfe(word, bit, one);
        let takes_part = ir.ine(takes_part, Value::ZERO);
        ir.when(takes_part, |ir| {
            let other =
                wordwise(ir, value, scalar, |ir, word| ir.subgroup_shuffle(WIDEST, word, lane));
            let (own, before) = (ir.subgroup_lane(), read_total(ir));
            let counts = match lanes {
                Lanes::All => Value::TRUE,
                Lanes::UpToOwn => ir.ule(lane, own),
                Lanes::BelowOwn => ir.ult(lane, own),
                Lanes::Cluster(size) => {
                    let difference = ir.bit_xor(lane, own);
                    ir.ult(difference, size)
                }
            };
            let after = combined(ir, operator, scalar, before, other);
            let after = ir.select(counts, after, before);
            total
                .into_iter()
                .zip(to_words(ir, after))
                .for_each(|(variable, word)| ir.set(variable, word));
        });
        let following = ir.iadd(lane, one);
        ir.set(next, following);
        ir.end_loop();
        let result = read_total(ir);
        ir.release(next);
        result
    }
}
