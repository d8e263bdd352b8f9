//! Compute programs must give the same results once they are compiled.

use crate::Target;
use crate::testing::{Kernel, random_words};

/// Runs `body`, which makes `%y` of `%x`, in a thread for each word.
fn map(body: &str, words: &[u32]) -> Vec<u32> {
    let text = format!(
        "interface stage=compute workgroup_size={},1,1; function; %i = input[local_index]
        %x = load[space=storage resource=1] %i, _; {body}
        store[space=storage resource=2] %i, _, %y; return; end",
        words.len()
    );
    let kernel = Kernel::assembly(&Kernel::ir(&text).compiled(None));
    kernel.input(words).options(|options| options.host.subgroup_size = 32).run(words.len())
}

#[test]
fn division_by_a_constant_is_exact() {
    let edges =
        [0, 1, 6, 7, 640, 641, 0x7fff_ffff, 0x8000_0000, 0x8000_0001, u32::MAX - 6, u32::MAX];
    let words = [&edges[..], &random_words(1, 21)].concat();
    for divisor in [
        1,
        2,
        3,
        7,
        10,
        16,
        641,
        0x7fff_ffff,
        0x8000_0000,
        0x8000_0001,
        -7_i32 as u32,
        -8_i32 as u32,
    ] {
        let signed = divisor.cast_signed();
        let operations: [(&str, &dyn Fn(u32) -> u32); 4] = [
            ("udiv", &|x| x / divisor),
            ("urem", &|x| x % divisor),
            ("sdiv", &|x| (x.cast_signed() / signed).cast_unsigned()),
            ("srem", &|x| (x.cast_signed() % signed).cast_unsigned()),
        ];
        for (name, operation) in operations {
            let expected: Vec<u32> = words.iter().copied().map(operation).collect();
            assert_eq!(
                map(&format!("%y = {name} %x, {divisor:#x}"), &words),
                expected,
                "{name} by {divisor}"
            );
        }
    }
}

#[test]
fn a_reduction_counts_only_the_threads_that_take_part() {
    let among_odd = |operation: &str| {
        let body = format!(
            "%bit = bit_and %x, 1; %odd = ine %bit, 0; if %odd; %r = {operation} %x; end; %y = phi %r, 0"
        );
        map(&body, &[2, 3, 4, 5, 9, 6])
    };
    assert_eq!(among_odd("reduce_iadd"), [0, 17, 0, 17, 17, 0]);
    assert_eq!(among_odd("prefix_imul"), [0, 1, 0, 3, 15, 0]);
    assert_eq!(among_odd("reduce_umax"), [0, 9, 0, 9, 9, 0]);
    assert_eq!(among_odd("subgroup_first"), [0, 3, 0, 3, 3, 0]);
}

#[test]
fn a_binary_keeps_its_rounding_and_its_unfused_products() {
    let body = "FMUL R3, R0, R1; FADD R3, R3, R2; FADD.RM R4, R0, R2; FMUL.FTZ R5, R0, R1";
    let rows = [[0x3f80_0001, 0x3f80_0001, 0xbf80_0002], [0x0040_0000, 0x4000_0000, 0xb380_0001]];
    let kernel = Kernel::rows(body, &rows).options(|options| options.exact_floats = true);
    let input: Vec<u32> = rows.iter().flat_map(|row| row.iter().copied().chain([0; 5])).collect();
    let again = Kernel::assembly(&kernel.compiled(None)).input(&input).workgroups([2, 1, 1]);
    assert_eq!(again.options(|options| options.exact_floats = true).run(16), kernel.run(16));
}

#[test]
fn a_budget_outside_the_register_file_is_refused() {
    for registers in [0, 15, 256] {
        let kernel = Kernel::rows("", &[[0]])
            .options(|it| (it.target, it.max_registers) = (Target::Maxwell, Some(registers)));
        assert!(kernel.translate().unwrap_err().message().contains("from 16 to 255"));
    }
}

#[test]
fn literals_that_come_again_much_later_keep_no_registers() {
    let step = |at: u32| {
        let (literal, next) = (1 + at % 200, at + 1);
        format!(
            "%c{at} = ult %v{at}, {next}; %s{at} = select %c{at}, {literal}, 0x7777
            %v{next} = iadd %v{at}, %s{at}\n"
        )
    };
    let steps: String = (0..400).map(step).collect();
    let body = format!("%v0 = iadd %x, 1; {steps} %y = iadd %v400, 1");
    let text = format!(
        "interface stage=compute workgroup_size=1,1,1; function
        %x = load[space=storage resource=1] 0, _; {body}
        store[space=storage resource=2] 0, _, %y; return; end"
    );
    let listing = Kernel::ir(&text).compiled(None);
    assert!(!listing.contains("R64"), "{listing}");
    let expected =
        (0..400).fold(1, |sum, at| sum + if sum < at + 1 { 1 + at % 200 } else { 0x7777 }) + 1;
    assert_eq!(map(&body, &[0]), [expected]);
}
