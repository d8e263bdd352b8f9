//! What each host setting changes, and that results stay as they were.

use fastrand::Rng;

use super::{joined, kernel, samples};
use crate::ir::Format::{self, F32, F64, I64, U32};
use crate::ir::Instruction::{self, Div, Fract, Mod, Rcp};
use crate::ir::Program;
use crate::model::profile::Profile;
use crate::passes::lower::soft_float::Scope;
use crate::passes::tests::{expect_refusal, reflection, without};
use crate::{Features, Options, Target};

const ROWS: usize = 256;

fn rows(format: Format) -> Vec<[u64; 3]> {
    let mut rng = Rng::with_seed(3);
    (0..ROWS).map(|_| samples::operands(&mut rng, format)).collect()
}

fn contains(program: &Program, instruction: Instruction) -> bool {
    program.nodes().iter().any(|node| node.instruction == instruction)
}

#[test]
fn only_what_the_host_lacks_is_emulated() {
    let body = "%x = i64_to_f64 %a; %y = u64_to_f64 %b; %half = dmul %y, 0.5
        %sum = exact_add[from=f64 to=f64 rounding=up] %x, %half; %small = dmul %sum, 0.25; %r = f64_to_i64 %small";
    let native = kernel(I64, I64, body, &rows(I64));
    let expected = native.clone().untranslated().run(2 * ROWS);
    let both = Features::FLOAT64 | Features::INT64;
    for lacking in [Features::empty(), Features::FLOAT64, Features::INT64, both] {
        for optimize in [true, false] {
            let lowered = without(&native, lacking).options(|options| options.optimize = optimize);
            assert_eq!(lowered.run(2 * ROWS), expected, "{lacking:?}");
            assert!(!reflection(&lowered).features.intersects(lacking), "{lacking:?}");
            let is_native = contains(&lowered.program().unwrap(), Instruction::Dmul);
            assert_eq!(is_native, !lacking.contains(Features::FLOAT64));
        }
    }
}

#[test]
fn some_targets_emulate_whatever_the_host_has() {
    let scopes = [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl].map(|target| {
        let mut options = Options::new(target);
        options.host.features = Features::all();
        Scope::new(&Profile::new(&options))
    });
    assert_eq!(scopes.map(|scope| scope.doubles), [false, false, true, true]);
    assert_eq!(scopes.map(|scope| scope.wide_integers), [false, false, true, false]);
}

#[test]
fn a_double_in_a_phi_is_refused_where_there_are_none() {
    let body = "%less = dlt %a, %b; if %less; store[space=storage resource=2] 0, _, 0; end; %r = phi %a, %b";
    let kernel = without(&kernel(F64, F64, body, &[[0; 3]]), Features::FLOAT64);
    expect_refusal(&kernel, &["a 64-bit `phi` cannot be emulated"]);
}

#[test]
fn halves_need_nothing_of_the_host() {
    let body = "%x = low_half %a; %y = high_half %a; %sum = fadd %x, %y; %r = pack_halves %sum, %x";
    let kernel = without(&kernel(U32, U32, body, &[[0x4000_3c00, 0, 0]]), Features::all());
    assert_eq!(kernel.run(2), [0x3c00_4200, 0]);
}

/// The results of `body`, as it stands and on a host that neither divides nor takes remainders.
fn with_and_without_division(body: &str, rows: &[[f32; 2]]) -> (Program, Vec<[f32; 2]>) {
    let bits: Vec<[u64; 3]> =
        rows.iter().map(|&[a, b]| [a.to_bits().into(), b.to_bits().into(), 0]).collect();
    let native = kernel(F32, F32, body, &bits);
    let lowered = native.clone().options(|options| {
        (options.host.native_division, options.host.native_modulo) = (false, false);
    });
    let [before, after] = [&native, &lowered].map(|kernel| joined(kernel.run(2 * rows.len())));
    let results =
        before.into_iter().zip(after).map(|(a, b)| [a, b].map(|bits| f32::from_bits(bits as u32)));
    (lowered.program().unwrap(), results.collect())
}

const QUOTIENTS: [[f32; 2]; 6] =
    [[1.0, 3.0], [-7.5, 2.0], [7.5, -2.0], [100.25, 0.7], [0.0, 5.0], [-0.1, 360.0]];

#[test]
fn division_becomes_a_product_with_the_reciprocal() {
    let (program, results) = with_and_without_division("%r = div %a, %b", &QUOTIENTS);
    assert!(!contains(&program, Div) && contains(&program, Rcp), "{program}");
    for ([native, lowered], [a, b]) in results.into_iter().zip(QUOTIENTS) {
        assert_eq!(native, a / b);
        assert!(native.to_bits().abs_diff(lowered.to_bits()) <= 1, "{a} / {b} gives {lowered}");
    }
}

#[test]
fn the_reciprocal_of_a_constant_divisor_folds() {
    let (program, results) = with_and_without_division("%r = div %a, 4.0", &QUOTIENTS);
    assert!(!contains(&program, Div) && !contains(&program, Rcp), "{program}");
    assert_eq!(results, QUOTIENTS.map(|[a, _]| [a / 4.0; 2]));
}

#[test]
fn a_remainder_goes_through_fract_and_takes_the_divisors_sign() {
    let (program, results) = with_and_without_division("%r = mod %a, %b", &QUOTIENTS);
    assert!(!contains(&program, Mod) && contains(&program, Fract), "{program}");
    for (results, expected) in results.into_iter().zip([1.0, 0.5, -0.5, 0.15, 0.0, 359.9]) {
        assert!(
            results.iter().all(|result| (result - expected).abs() < 1e-4),
            "{results:?} for {expected}"
        );
    }
}
