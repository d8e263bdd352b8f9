//! Each pattern is selected, encoded, lifted back and run, and must give what the spec's `fold` does.

use fastrand::Rng;

use super::super::{BackEnd, Settings};
use super::generated::cases::CASES;
use crate::ir::memory::{Access, Space};
use crate::ir::{Builder, Builtin, Interface, Program, Type, Value};
use crate::maxwell::{Listing, disassemble};
use crate::model::driver::Driver;
use crate::testing::Kernel;
use crate::{ConstantAddress, Resource, ResourceKind, Stage};

/// How many sets of operands a program runs on, and the words that each has room for.
const ROWS: usize = 12;
const ROW_WORDS: usize = 16;
const DRAWS: usize = 4000;
const UNIFORMS: u8 = 2;

pub(super) struct PatternCase {
    pub text: &'static str,
    /// The type of each name, and whether it matches only constants.
    pub unknowns: &'static [(Type, bool)],
    pub applies: fn(&[u64]) -> bool,
    pub build: fn(&mut Builder, &[Value]) -> Value,
}

/// Where an operand comes from.
#[derive(Clone, Copy, PartialEq)]
enum Supply {
    Register,
    Uniform,
    Literal,
    /// A float, as the negated magnitude of a register.
    Modified,
}

fn operand(
    ir: &mut Builder,
    (ty, supply, bits): (Type, Supply, u64),
    place: u32,
    load: &mut dyn FnMut(&mut Builder, u32) -> Value,
) -> Value {
    let [low, high] = [0, 1].map(|half| match supply {
        Supply::Literal => ir.constant((bits >> (32 * half)) as u32),
        Supply::Uniform => {
            ir.constant_word(ConstantAddress { cbuf: UNIFORMS, offset: 4 * (place + half) as u16 })
        }
        Supply::Register | Supply::Modified => load(ir, place + half),
    });
    match (ty, supply) {
        // No pattern looks through `not`.
        (Type::Bool, _) => {
            let is_zero = ir.ieq(low, Value::ZERO);
            ir.not(is_zero)
        }
        (Type::F32, Supply::Modified) => {
            let magnitude = ir.fabs(low);
            ir.fneg(magnitude)
        }
        (Type::F64, _) => ir.pack_f64(low, high),
        _ if ty.is_wide() => ir.pack_u64(low, high),
        _ => low,
    }
}

/// A program that computes the case for each row, and the type of that result.
fn program(case: &PatternCase, supplies: &[Supply], fixed: &[u64]) -> (Program, Type) {
    let ir = &mut Builder::default();
    ir.start(0);
    ir.program.interface = Interface {
        stage: Stage::Compute,
        workgroup_size: [1; 3],
        may_contract: true,
        ..Default::default()
    };
    let [input, output] = [0x140, 0x150].map(|offset| {
        let buffer =
            Resource::new(ResourceKind::StorageBuffer, ConstantAddress { cbuf: 0, offset });
        Access {
            resource: ir.program.declare_resource(buffer).unwrap(),
            ..Access::word(Space::Storage)
        }
    });
    ir.begin_function();
    let row = ir.builtin(Builtin::WorkgroupId, 0);
    let start = ir.shl_by(row, ROW_WORDS.ilog2());
    let load = &mut |ir: &mut Builder, word| {
        let index = ir.offset_by(start, word);
        ir.load(input, index, Value::NONE)
    };
    let values: Vec<_> = (0..supplies.len())
        .map(|at| operand(ir, (case.unknowns[at].0, supplies[at], fixed[at]), 2 * at as u32, load))
        .collect();
    let result = (case.build)(ir, &values);
    let ty = ir.program[result].ty;
    let words = match ty {
        Type::Bool => vec![ir.constant_if(result, 1)],
        Type::F64 => vec![ir.f64_low(result), ir.f64_high(result)],
        _ if ty.is_wide() => vec![ir.u64_low(result), ir.u64_high(result)],
        _ => vec![result],
    };
    for (distance, word) in (0..).zip(words) {
        let index = ir.offset_by(start, distance);
        ir.store(output, index, Value::NONE, word);
    }
    ir.end_function();
    (std::mem::take(&mut ir.program), ty)
}

/// Whether the IR leaves open what becomes of these operands, or the GPU is known to differ.
fn is_open(case: &PatternCase, bits: &[u64], result: u64) -> bool {
    let floats = || bits.iter().chain([&result]).map(|&bits| f32::from_bits(bits as u32));
    match case.text.split('(').next().unwrap() {
        "min" | "max" => floats().any(|it| it.is_nan() || it == 0.0),
        "rcp" | "rsq" | "sqrt" | "log2" | "exp2" | "sin" | "cos" | "fmul_zero" | "ffma_zero" => {
            floats().any(f32::is_subnormal)
        }
        "fmul" if case.text.starts_with("fmul(fmul") => !floats().all(f32::is_normal),
        _ => false,
    }
}

/// The same bits, but for the payloads of NaNs.
fn agree(case: &PatternCase, ty: Type, expected: u64, actual: u64) -> bool {
    let half = |bits: u64| if bits & 0x7fff > 0x7c00 { 0x7fff } else { bits & 0xffff };
    let both = |is_nan: fn(u64) -> bool| is_nan(expected) && is_nan(actual);
    expected == actual
        || (ty == Type::F32 || case.text.starts_with("flush"))
            && both(|it| f32::from_bits(it as u32).is_nan())
        || ty == Type::F64 && both(|it| f64::from_bits(it).is_nan())
        || case.text.starts_with("pack_halves")
            && [0, 16].iter().all(|by| half(expected >> by) == half(actual >> by))
}

fn words_of(bits: &[u64]) -> Vec<u32> {
    let words = bits.iter().flat_map(|&bits| [bits as u32, (bits >> 32) as u32]);
    words.chain([0; ROW_WORDS]).take(ROW_WORDS).collect()
}

/// Checks the case with its operands supplied so, and gives the patterns that were selected.
fn trial(
    case: &PatternCase,
    supplies: &[Supply],
    rng: &mut Rng,
    back_end: &mut BackEnd,
) -> Vec<usize> {
    let mut rows: Vec<(Vec<u64>, u64)> = Vec::new();
    for _ in 0..DRAWS {
        let draw = |at: usize| match (supplies[at], rows.first(), case.unknowns[at].0) {
            (Supply::Uniform | Supply::Literal, Some((first, _)), _) => first[at],
            (Supply::Modified, _, Type::F32) => Type::F32.sample(rng) | 1 << 31,
            (.., ty) => ty.sample(rng),
        };
        let bits: Vec<u64> = (0..supplies.len()).map(draw).collect();
        let expected = (case.applies)(&bits)
            .then(|| Builder::evaluate(case.unknowns, &bits, case.build))
            .flatten();
        rows.extend(
            expected.filter(|&result| !is_open(case, &bits, result)).map(|result| (bits, result)),
        );
        if rows.len() == ROWS {
            break;
        }
    }
    assert!(!rows.is_empty(), "no operands fit {}", case.text);
    let (program, ty) = program(case, supplies, &rows[0].0);
    back_end.select.patterns.clear();
    let settings = Settings { driver: Driver::Deko3d, max_registers: None };
    let assembly =
        disassemble(&back_end.compile(&program, &[], settings).unwrap(), &Listing::default());
    let input: Vec<u32> = rows.iter().flat_map(|(bits, _)| words_of(bits)).collect();
    let kernel = Kernel::assembly(&assembly).input(&input).constants(UNIFORMS, &input[..ROW_WORDS]);
    let output = kernel
        .workgroups([rows.len() as u32, 1, 1])
        .options(|it| it.exact_floats = true)
        .run(input.len());
    for ((bits, expected), words) in rows.iter().zip(output.chunks(ROW_WORDS)) {
        let actual = u64::from(words[1]) << 32 | u64::from(words[0]);
        assert!(
            agree(case, ty, *expected, actual),
            "{} of {bits:x?} is {expected:x}, not {actual:x}:\n{assembly}",
            case.text
        );
    }
    back_end.select.patterns.clone()
}

#[test]
fn every_pattern_lifts_back_to_what_it_matched() {
    let (mut rng, mut back_end) = (Rng::with_seed(3), BackEnd::default());
    for (number, case) in CASES.iter().enumerate() {
        let mut run = |pick: &mut dyn FnMut(&mut Rng) -> Supply| {
            let supply = |&(_, is_constant): &(Type, bool)| {
                if is_constant { Supply::Literal } else { pick(&mut rng) }
            };
            let supplies: Vec<_> = case.unknowns.iter().map(supply).collect();
            trial(case, &supplies, &mut rng, &mut back_end).contains(&number)
        };
        // An earlier pattern may take some constants.
        assert!((0..40).any(|_| run(&mut |_| Supply::Register)), "{} is never selected", case.text);
        for _ in 0..3 {
            run(&mut |rng| {
                [Supply::Register, Supply::Uniform, Supply::Literal, Supply::Modified]
                    [rng.usize(..4)]
            });
        }
    }
}
