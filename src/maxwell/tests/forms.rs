//! Seeded properties of every form in the table.

use fastrand::Rng;

use crate::maxwell::generated::forms::FORMS;
use crate::maxwell::{Listing, Maxwell, decode, disassemble_word, encode};
use crate::sass::encoding::Encoding;

fn assert_round_trip(word: u64, address: u32) {
    let text = disassemble_word(word, address, &Listing::default());
    let encoded = encode(&text, address).unwrap_or_else(|error| panic!("{word:016x}: {error}"));
    assert_eq!(encoded, word, "`{text}` from {word:016x} gives {encoded:016x}");
}

#[test]
fn every_form_round_trips() {
    let mut rng = Rng::with_seed(1);
    let mut next = || rng.u64(..);
    for form in FORMS {
        for round in 0..120 {
            // Sparse and dense words reach the defaults, which text leaves out: 0, RZ and PT.
            let fields = match round % 4 {
                0 => next() & next() & next(),
                1 => next() | next() | next(),
                _ => next(),
            };
            let stray = if round % 5 == 0 { 0 } else { form.unused as u64 };
            let word = (form.bits as u64) | fields & !(form.mask as u64) & !stray;
            assert!(std::ptr::eq(Maxwell::form_of(word.into()).unwrap(), form), "{word:016x}");
            assert_eq!(decode(word).unwrap().opcode().mnemonic(), form.mnemonic);
            assert_round_trip(word, next() as u32 & 0xfff8);
        }
        assert_round_trip(form.bits as u64, 8);
        assert_round_trip((form.bits as u64) | !(form.mask as u64), 8);
    }
}

#[test]
fn any_word_round_trips_under_every_value_of_the_top_bits() {
    let mut rng = Rng::with_seed(2);
    for top in (0..=u64::from(u16::MAX)).step_by(2) {
        let low = rng.u64(..);
        let word = top << 48 | low >> 15;
        assert_round_trip(word, low as u32);
        if let Some(instruction) = decode(word) {
            instruction.written_registers(|_, span| assert!((1..=4).contains(&span)));
        }
    }
}

#[test]
fn damaged_text_is_an_error_or_a_word_and_never_a_panic() {
    let debris: Vec<char> = "-|~![]{}=.,@:;+ 09xeRPZ/*#é\t".chars().collect();
    let mut rng = Rng::with_seed(3);
    let mut errors = 0;
    for form in FORMS.iter().cycle().take(FORMS.len() * 20) {
        let [fields, place, pick] = [(); 3].map(|()| rng.u64(..));
        let word = form.bits as u64 | fields & !(form.mask as u64);
        let line = disassemble_word(word, 8, &Listing::default());
        let mut text: Vec<char> = line.chars().collect();
        let place = place as usize % text.len();
        text.splice(place..place + (pick >> 63) as usize, [debris[pick as usize % debris.len()]]);
        match encode(&String::from_iter(text), 8) {
            Ok(word) => assert_round_trip(word, 8),
            Err(_) => errors += 1,
        }
    }
    assert!(errors > FORMS.len() * 10);
}
