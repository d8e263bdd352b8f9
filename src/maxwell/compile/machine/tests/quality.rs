//! What a right but poor order or allocation would lose.

use super::super::encode::{self, DataSize, IntegerComparison, SpecialRegister};
use super::super::{Code, Finisher, Source, Truth, Word};
use super::{ALL_REGISTERS, Finished};

/// Finishes what `write` makes of the thread's number.
fn finish(registers: u8, write: impl FnOnce(&mut Code, Word)) -> Finished {
    let mut code = Code::default();
    code.clear();
    let dest = code.word();
    code.emit(encode::S2r { dest, special: SpecialRegister::ThreadIdX });
    write(&mut code, dest);
    if code.is_reached() {
        code.exit(Truth::TRUE, &[]);
    }
    Finished::new(&mut Finisher::default(), &mut code, registers)
}

fn add(code: &mut Code, a: Word, b: impl Into<Source>) -> Word {
    let dest = code.word();
    code.emit(encode::Iadd { dest, a, b: b.into(), ..Default::default() });
    dest
}

fn is_less(code: &mut Code, a: Word, limit: u32) -> Truth {
    let (dest_predicate, b, integer_comparison) =
        (code.truth(), Source::Immediate(limit), IntegerComparison::Lt);
    code.emit(encode::Isetp { dest_predicate, a, b, integer_comparison, ..Default::default() });
    dest_predicate
}

fn store(code: &mut Code, words: &[Word]) {
    let size = [DataSize::B32, DataSize::B64, DataSize::B128][words.len() / 2];
    let data = code.vector(words);
    code.emit(encode::Stg { data, size, ..Default::default() });
}

fn sum(code: &mut Code, words: &[Word]) -> Word {
    words[1..].iter().fold(words[0], |sum, &word| add(code, sum, word))
}

#[test]
fn what_nothing_reads_is_dropped() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let unused = add(code, thread, thread);
        code.emit(encode::Iadd { a: unused, write_flags: true, ..Default::default() });
        store(code, &[thread]);
    });
    assert_eq!(finished.lines(), ["S2R R0, SR_TID.X", "STG [0x0], R0"]);
}

#[test]
fn words_are_made_where_their_vector_needs_them() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let [w, z, y, x] = [1, 2, 3, 4].map(|step| add(code, thread, Source::Immediate(step)));
        store(code, &[x, y, z, w]);
        store(code, &[z, w]);
    });
    assert_eq!((finished.count("IADD"), finished.count("MOV")), (4, 0), "{}", finished.text());
}

#[test]
fn outputs_are_made_in_their_registers() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let first = add(code, thread, thread);
        let second = add(code, first, thread);
        code.exit(Truth::TRUE, &[(0, second.into()), (1, first.into()), (2, Source::Immediate(7))]);
    });
    assert_eq!(finished.lines()[1..], ["IADD R1, R0, R0", "IADD R0, R1, R0", "MOV32I R2, 0x7"]);
    assert_eq!(finished.usage.registers, 3);
}

#[test]
fn a_loop_keeps_its_counter_in_one_register() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let header = code.block();
        let (entry, counter) = (code.begin(header).unwrap(), code.phi(header));
        code.pass(entry, counter, thread.into());
        let next = add(code, counter, Source::Immediate(1));
        let goes_on = is_less(code, next, 9);
        let back =
            code.branch(encode::Bra { target: header, ..Default::default() }, goes_on, header);
        code.pass(back, counter, next.into());
    });
    assert_eq!(
        finished.lines()[1..],
        ["IADD R0, R0, 0x1", "ISETP.LT.AND P0, PT, R0, 0x9, PT", "@P0 BRA 0x10"]
    );
}

#[test]
fn a_choice_becomes_a_guard() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let (doubled, is_small) = (add(code, thread, thread), is_less(code, thread, 9));
        let chosen = code.choose(is_small, thread, doubled.into());
        store(code, &[chosen]);
    });
    assert_eq!(finished.lines()[2..], ["@!P0 IADD R0, R0, R0", "STG [0x0], R0"]);
}

#[test]
fn constants_are_made_again_and_not_spilled() {
    let finished = finish(16, |code, thread| {
        let constants: Vec<Word> = (0..40).map(|_| code.word()).collect();
        for (bits, &dest) in (0..).zip(&constants) {
            code.emit(encode::Mov32i { dest, b: Source::Immediate(bits), ..Default::default() });
        }
        let total = sum(code, &[&[thread], &constants[..], &constants[..]].concat());
        store(code, &[total]);
    });
    assert_eq!(finished.usage.local_bytes, 0);
    assert!(finished.count("MOV32I") > 40);
}

#[test]
fn slots_are_reused() {
    let local_bytes = |rounds: u32| {
        let write = |code: &mut Code, mut seed: Word| {
            for _ in 0..rounds {
                let words: Vec<Word> =
                    (0..30).map(|step| add(code, seed, Source::Immediate(step))).collect();
                seed = sum(code, &words.repeat(2));
            }
            store(code, &[seed]);
        };
        finish(16, write).usage.local_bytes
    };
    assert!((1..2 * local_bytes(1)).contains(&local_bytes(10)));
}

#[test]
fn values_are_made_no_sooner_than_needed() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let words: Vec<Word> =
            (0..100).map(|step| add(code, thread, Source::Immediate(step))).collect();
        let total = sum(code, &words);
        store(code, &[total]);
    });
    assert!(finished.usage.registers <= 4, "{}", finished.text());
}

#[test]
fn independent_chains_take_turns() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let chain = |step: u32| (0..3).fold(thread, |a, _| add(code, a, Source::Immediate(step)));
        let ends = [1, 2].map(chain);
        store(code, &ends);
    });
    let steps: String =
        finished.lines()[1..7].iter().filter_map(|line| line.chars().last()).collect();
    assert!(["121212", "212121"].contains(&&*steps), "{}", finished.text());
}

#[test]
fn loads_are_under_way_together() {
    let finished = finish(ALL_REGISTERS, |code, thread| {
        let total = (0..6).fold(thread, |total, index| {
            let dest = code.word();
            code.emit(encode::Ldg { dest, offset: 4 * index, ..Default::default() });
            add(code, total, dest)
        });
        store(code, &[total]);
    });
    assert!(
        finished.lines()[7..13].iter().all(|line| line.starts_with("IADD")),
        "{}",
        finished.text()
    );
}

#[test]
fn reloads_start_before_they_are_needed() {
    let finished = finish(16, |code, thread| {
        let words: Vec<Word> =
            (0..40).map(|step| add(code, thread, Source::Immediate(step))).collect();
        let total = sum(code, &words.repeat(2));
        store(code, &[total]);
    });
    let lines = finished.lines();
    let loaded = |pair: &[String]| {
        let register = pair[0].strip_prefix("LDL ")?.split(',').next()?;
        Some(pair[1].ends_with(register))
    };
    let is_read_at_once: Vec<bool> = lines.windows(2).filter_map(loaded).collect();
    assert!(is_read_at_once.len() > 20 && !is_read_at_once.contains(&true), "{}", finished.text());
}
