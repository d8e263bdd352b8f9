//! Every rewrite rule and every expansion in the spec, against `fold`, on seeded random operands.

use std::cell::RefCell;
use std::collections::HashMap;

use fastrand::Rng;

use super::generated::cases::{EXPANSIONS, RULES};
use super::generated::fold::is_defined;
use super::{Builder, Instruction, Lowering, Node, Optimizations, Program, Type, Value, fold};

/// How many samples each rule and expansion gets, and how many may be drawn to find them.
const SAMPLES: usize = 300;
const DRAWS: usize = 20_000;
/// How far apart, relative to the largest float involved, the sides of an inexact rewrite may be.
/// Integers may be one apart.
const TOLERANCE: f32 = 1e-5;

/// Builds one side of a rule, from its unknowns as values and as bits.
type Side = fn(&mut Builder, &[Value], &[u64]) -> Value;

pub(super) struct RuleCase {
    pub text: &'static str,
    pub is_inexact: bool,
    pub unknowns: &'static [Unknown],
    pub applies: fn(&[u64]) -> bool,
    pub before: Side,
    pub after: Side,
}

/// A name in a pattern.
#[derive(Clone, Copy)]
pub(super) enum Unknown {
    Constant,
    Any(Type),
}

fn sample(rng: &mut Rng, ty: Type) -> u64 {
    let floats =
        [0.0, 0.5, 1.0, 2.5, 65520.0, 2147483648.0, 4294967296.0, 1e-40, f64::INFINITY, f64::NAN];
    let float = if rng.bool() { floats[rng.usize(..floats.len())] } else { rng.f64() * 100.0 };
    let float = if rng.bool() { float } else { -float };
    match (ty, rng.u32(0..8)) {
        (Type::Bool, _) => rng.bool().into(),
        (Type::F64, 0..6) => float.to_bits(),
        (Type::U64 | Type::I64 | Type::F64, _) => rng.u64(..) >> rng.u32(0..2),
        (Type::F32, 0..6) | (_, 0) => (float as f32).to_bits().into(),
        (Type::F32, _) | (_, 1) => rng.u32(..).into(),
        (_, 2) => (u32::MAX >> rng.u32(0..32)).into(),
        (_, 3) => (1_u32 << rng.u32(0..32)).into(),
        (_, 4) => [0, 1, u32::MAX][rng.usize(0..3)].into(),
        _ => rng.u64(0..=33),
    }
}

/// A function whose parameters stand for operands that the builder cannot see into.
#[derive(Default)]
struct Bench {
    ir: Builder,
    parameters: Vec<(Value, u64)>,
    /// What has been evaluated. An expansion uses its steps many times over.
    known: RefCell<HashMap<Value, Option<u64>>>,
}

impl Bench {
    fn start(&mut self, unknowns: &[Unknown], bits: &[u64]) -> Vec<Value> {
        (self.ir.optimizations, self.ir.lowering) = Default::default();
        self.known.get_mut().clear();
        self.ir.start(0);
        self.ir.begin_function();
        let value = |(&unknown, &bits): (&Unknown, &u64)| match unknown {
            Unknown::Constant => (self.ir.constant(bits as u32), bits),
            Unknown::Any(ty) => (self.ir.parameter(ty), bits),
        };
        self.parameters = unknowns.iter().zip(bits).map(value).collect();
        self.parameters.iter().map(|&(value, _)| value).collect()
    }

    /// The bits of `value`, unless they depend on an operation outside its domain.
    fn evaluate(&self, value: Value) -> Option<u64> {
        let known = self.known.borrow().get(&value).copied();
        let bits = known.unwrap_or_else(|| self.compute(value));
        self.known.borrow_mut().insert(value, bits);
        bits
    }

    fn compute(&self, value: Value) -> Option<u64> {
        let program = &self.ir.program;
        if let Some(&(_, bits)) = self.parameters.iter().find(|&&(parameter, _)| parameter == value)
        {
            return Some(bits);
        }
        if let Some([condition, a, b]) = program.matches(value, Instruction::Select) {
            return self.evaluate(if self.evaluate(condition)? != 0 { a } else { b });
        }
        if let Some(bits) = program.constant_bits(value) {
            return Some(bits);
        }
        let operands: Vec<Option<u64>> =
            program.operands(value).iter().map(|&operand| self.evaluate(operand)).collect();
        // No bit of an undefined value gets past a mask that an expansion computes to be zero.
        if let Some([_, mask]) = program.matches(value, Instruction::BitAnd)
            && program.constant(mask).is_none()
            && operands[1] == Some(0)
        {
            return Some(0);
        }
        let operands: Vec<u64> = operands.into_iter().collect::<Option<_>>()?;
        is_defined(&program[value], &operands).then(|| fold(&program[value], &operands).unwrap())
    }

    /// The largest float up to `value`, if all are ordinary enough for an inexact rewrite to hold.
    fn scale(&self, value: Value) -> Option<f32> {
        let mut largest: f32 = 0.0;
        for each in self.ir.program.values().take_while(|&each| each <= value) {
            let float: f32 = match self.ir.program[each].ty {
                Type::F32 => f32::from_bits(self.evaluate(each)? as u32).abs(),
                Type::F64 => f64::from_bits(self.evaluate(each)?).abs() as f32,
                _ => 0.0,
            };
            if float != 0.0 && !(1e-15..1e15).contains(&float) {
                return None;
            }
            largest = largest.max(float);
        }
        Some(largest)
    }

    /// Asserts that `after` gives what `before` does, and returns whether this sample could tell.
    fn compare(&self, before: Value, after: Value, is_inexact: bool, what: &str) -> bool {
        let (Some(expected), Some(scale)) =
            (self.evaluate(before), if is_inexact { self.scale(before) } else { Some(0.0) })
        else {
            return false;
        };
        let float = |bits: u64| f32::from_bits(bits as u32);
        let actual = self.evaluate(after);
        let agrees = |actual: u64| match self.ir.program[before].ty {
            _ if actual == expected => true,
            Type::F32 if is_inexact => (float(actual) - float(expected)).abs() <= scale * TOLERANCE,
            Type::F32 => float(actual).is_nan() && float(expected).is_nan(),
            Type::F64 if is_inexact && actual.abs_diff(expected) == 1 => true,
            Type::F64 => f64::from_bits(actual).is_nan() && f64::from_bits(expected).is_nan(),
            _ => is_inexact && actual.abs_diff(expected) == 1,
        };
        assert!(
            actual.is_some_and(agrees),
            "{what} gives {actual:x?}, not {expected:x}, for {:x?}",
            self.parameters
        );
        true
    }
}

#[cfg(feature = "compile")]
impl Builder {
    /// What `build` computes from operands of these types, each a constant or not, if that is defined.
    pub(crate) fn evaluate(
        unknowns: &[(Type, bool)],
        bits: &[u64],
        build: fn(&mut Builder, &[Value]) -> Value,
    ) -> Option<u64> {
        let unknown =
            |&(ty, is_constant)| if is_constant { Unknown::Constant } else { Unknown::Any(ty) };
        let mut bench = Bench::default();
        let values = bench.start(&unknowns.iter().map(unknown).collect::<Vec<_>>(), bits);
        let result = build(&mut bench.ir, &values);
        bench.evaluate(result)
    }
}

#[cfg(feature = "compile")]
impl Type {
    /// Bits of this type, which are often an edge case.
    pub(crate) fn sample(self, rng: &mut Rng) -> u64 {
        sample(rng, self)
    }
}

fn draw(rng: &mut Rng, unknowns: &[Unknown]) -> Vec<u64> {
    let mut bits: Vec<u64> = Vec::new();
    for (index, unknown) in unknowns.iter().enumerate() {
        bits.push(match (unknown, unknowns[..index].last()) {
            // Guards often ask for equal constants.
            (Unknown::Constant, Some(Unknown::Constant)) if rng.u32(0..4) == 0 => bits[index - 1],
            (Unknown::Constant, _) => sample(rng, Type::Word),
            (&Unknown::Any(ty), _) => sample(rng, ty),
        });
    }
    bits
}

/// Runs `trial` until enough of its samples were ones that could show a difference.
fn repeat(what: &str, mut trial: impl FnMut() -> bool) {
    let told: usize = (0..DRAWS).filter(|_| trial()).take(SAMPLES).count();
    assert!(told >= SAMPLES / 10, "only {told} samples fit {what}");
}

#[test]
fn every_rule_keeps_its_result() {
    let (mut rng, mut bench) = (Rng::with_seed(1), Bench::default());
    for rule in RULES {
        repeat(rule.text, || {
            let bits = draw(&mut rng, rule.unknowns);
            if !(rule.applies)(&bits) {
                return false;
            }
            let values = bench.start(rule.unknowns, &bits);
            let [before, after] =
                [rule.before, rule.after].map(|side| side(&mut bench.ir, &values, &bits));
            bench.ir.optimizations = Optimizations::SIMPLIFY;
            let built = (rule.before)(&mut bench.ir, &values, &bits);
            assert!(
                !are_alike(&bench.ir.program, before, built),
                "{} does not fire for {bits:x?}",
                rule.text
            );
            // On the way, the builder may also apply rules that are inexact.
            bench.compare(before, built, true, rule.text);
            bench.compare(before, after, rule.is_inexact, rule.text)
        });
    }
}

fn are_alike(program: &Program, a: Value, b: Value) -> bool {
    let pairs = || program.operands(a).iter().zip(program.operands(b));
    a == b
        || program[a].instruction == program[b].instruction
            && pairs().next().is_some()
            && pairs().all(|(&a, &b)| are_alike(program, a, b))
}

#[test]
fn every_expansion_keeps_its_result() {
    let (mut rng, mut bench) = (Rng::with_seed(2), Bench::default());
    assert!(!EXPANSIONS.is_empty());
    for &(instruction, is_inexact) in EXPANSIONS {
        let description = instruction.description();
        let unknowns: Vec<Unknown> =
            description.operands.iter().map(|operand| Unknown::Any(operand.ty)).collect();
        repeat(description.name, || {
            let values = bench.start(&unknowns, &draw(&mut rng, &unknowns));
            let immediate =
                description.immediate.as_ref().map_or(0, |_| rng.u32(..) >> rng.u32(0..32));
            if description.immediate.as_ref().is_some_and(|form| !(form.is_valid)(immediate)) {
                return false;
            }
            let node = Node::new(instruction, description.result, immediate);
            let before = bench.ir.build_like(&node, &values).unwrap();
            bench.ir.lowering =
                Lowering::from_bits_truncate(1 << rng.u32(0..Lowering::all().bits().count_ones()));
            let after = bench.ir.build_like(&node, &values).unwrap();
            bench.ir.program[after].instruction != instruction
                && bench.compare(before, after, is_inexact, description.name)
        });
    }
}
