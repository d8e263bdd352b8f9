//! Random programs must give the same results whichever way they are translated.

use super::random_guest::Guest;
use super::random_ir::random_program;
use super::{Kernel, random_words, seeds};
use crate::passes::optimize::standalone::Pass;

const THREADS: u32 = 12;

#[test]
fn no_pass_changes_a_result() {
    let mut changes = [0; Pass::ALL.len()];
    for seed in seeds(60) {
        let program = random_program(seed, [THREADS, 1, 1], false);
        let kernel = Kernel::from_program(&program).input(&random_words(seed, THREADS));
        let expected = kernel.clone().untranslated().run(THREADS as usize);
        for (pass, changes) in Pass::ALL.into_iter().zip(&mut changes) {
            let after =
                pass.run(&program).unwrap_or_else(|error| panic!("seed {seed}, {pass:?}: {error}"));
            let actual = kernel.interpret(&after, THREADS as usize);
            assert_eq!(
                actual.as_ref(),
                Ok(&expected),
                "seed {seed}, {pass:?}:\n{program}\n{after}"
            );
            *changes += usize::from(after.to_string() != program.to_string());
        }
        for inline in [false, true] {
            let translated = kernel.clone().options(|options| options.inline = inline);
            assert_eq!(translated.run(THREADS as usize), expected, "seed {seed}, inline {inline}");
        }
    }
    assert!(!changes.contains(&0), "some pass never had work: {changes:?}");
}

fn check_against_walk(guest: &Guest, seed: u64) {
    let input = random_words(seed, THREADS);
    let expected: Vec<u32> = input.iter().map(|&word| guest.walk(word)).collect();
    let assembly = guest.assembly(THREADS);
    for (optimize, inline) in [(true, true), (true, false), (false, seed.is_multiple_of(2))] {
        let kernel = Kernel::assembly(&assembly)
            .input(&input)
            .options(|options| (options.optimize, options.inline) = (optimize, inline));
        let actual = kernel.try_run(THREADS as usize);
        let case = format!("seed {seed}, optimize {optimize}, inline {inline}");
        assert_eq!(actual.as_ref(), Ok(&expected), "{case}:\n{assembly}");
    }
}

#[test]
fn any_control_flow_does_what_the_guest_does() {
    seeds(120).for_each(|seed| check_against_walk(&Guest::random(seed), seed));
}

#[test]
fn a_subroutine_may_start_in_an_irreducible_loop() {
    let kernel = Kernel::rows(
        "CAL first; BRA done
        first: IADD R1, R1, 1; ISETP.EQ.AND P0, PT, R0, 0, PT; @P0 BRA third
        second: IADD R1, R1, 0x10; ISETP.GE.AND P0, PT, R1, 0x200, PT; @P0 RET
        third: IADD R1, R1, 0x100; ISETP.LT.AND P0, PT, R1, 0x200, PT; @P0 BRA first; BRA second
        done:",
        &[[0, 0], [1, 0]],
    );
    assert_eq!(kernel.run_rows::<2>(), [[0, 0x212], [1, 0x232]]);
}

#[test]
fn nesting_deeper_than_hosts_accept_does_too() {
    check_against_walk(&Guest::deep(0, 300), 0);
}

#[test]
fn warps_are_exact_on_any_host() {
    for seed in seeds(40) {
        let size = [[40, 1, 1], [64, 1, 1], [6, 6, 1], [7, 1, 1], [16, 5, 1]][seed as usize % 5];
        let threads: u32 = size.iter().product();
        let kernel = Kernel::from_program(&random_program(seed, size, true))
            .input(&random_words(seed, threads));
        let expected = kernel.clone().untranslated().run(threads as usize);
        let given = [[1, 8, 64], [4, 32, 128]][seed as usize / 5 % 2].map(|size| (size, size));
        for (subgroup_size, width) in given.into_iter().chain([(0, 1 << (seed % 8))]) {
            let fitted = kernel.clone().width(width).options(|options| {
                options.host.subgroup_size = subgroup_size;
                (options.optimize, options.inline) = (seed % 3 != 0, seed % 4 != 0);
            });
            let actual = fitted.try_run(threads as usize);
            assert_eq!(actual.as_ref(), Ok(&expected), "seed {seed}, subgroups of {subgroup_size}");
        }
    }
}

/// Words that a program holds from its start to its end, so that sixteen registers are too few.
#[cfg(feature = "compile")]
const BALLAST: u32 = 14;

#[cfg(feature = "compile")]
fn with_ballast(program: &crate::ir::Program) -> Kernel {
    let each = |line: fn(u32) -> String| (0..BALLAST).map(line).collect::<String>();
    let loads =
        each(|at| format!("%kept{at} = load[space=storage resource=1] {}, _\n", at % THREADS));
    let stores =
        each(|at| format!("store[space=storage resource=2] {}, _, %kept{at}\n", THREADS + at));
    let text = program.to_string();
    let (callees, entry) = text.split_at(text.rfind("function").unwrap());
    let (opener, body) = entry.split_once('\n').unwrap();
    let text =
        format!("{callees}{opener}\n{loads}{}", body.replace("return", &(stores + "return")));
    Kernel::from_program(&text.parse().unwrap())
}

#[cfg(feature = "compile")]
#[test]
fn random_programs_keep_their_results_in_sixteen_registers() {
    let (words, mut spilled) = ((THREADS + BALLAST) as usize, 0);
    for seed in seeds(40) {
        let program = random_program(seed, [THREADS, 1, 1], seed % 3 == 0);
        let input = random_words(seed, THREADS);
        let kernel = with_ballast(&program).input(&input);
        let expected = kernel.clone().untranslated().run(words);
        let [roomy, tight] = [None, Some(16)].map(|registers| kernel.compiled(registers));
        for assembly in [&roomy, &tight] {
            let actual = Kernel::assembly(assembly).input(&input).try_run(words);
            assert_eq!(actual.as_ref(), Ok(&expected), "seed {seed}:\n{program}\n{assembly}");
        }
        assert!(!tight.contains("R16"), "seed {seed}:\n{tight}");
        spilled += usize::from(tight.matches("STL").count() > roomy.matches("STL").count());
    }
    assert!(spilled > 0, "no program was large enough to spill");
}

#[cfg(feature = "compile")]
#[test]
fn any_control_flow_of_a_binary_is_compiled_again() {
    for seed in seeds(60) {
        let (guest, input) = (Guest::random(seed), random_words(seed, THREADS));
        let expected: Vec<u32> = input.iter().map(|&word| guest.walk(word)).collect();
        let assembly = Kernel::assembly(&guest.assembly(THREADS)).compiled(Some(16));
        let actual = Kernel::assembly(&assembly).input(&input).try_run(THREADS as usize);
        assert_eq!(actual.as_ref(), Ok(&expected), "seed {seed}:\n{assembly}");
    }
}
