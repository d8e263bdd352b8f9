//! Seeded properties of every form in the table.

use fastrand::Rng;

use super::*;
use crate::ampere::generated::forms::FORMS;
use crate::ampere::{Ampere, Decoded, disassemble_word, encode};
use crate::maxwell::Listing;
use crate::sass::encoding::Encoding;
use crate::sass::form::Form;
use crate::{Architecture, ErrorKind};

const SCHEDULING: u128 = 0x1f_ffff << 105;

/// Sparse and dense words reach the defaults, which text leaves out: 0, RZ and PT.
fn any_word(form: &Form, rng: &mut Rng) -> u128 {
    let [a, b, c] = [(); 3].map(|()| rng.u128(..));
    form.bits | [a & b & c, a | b | c, a][rng.usize(..3)] & !form.mask
}

#[test]
fn every_form_round_trips() {
    let (mut rng, listing) =
        (Rng::with_seed(1), Listing { scheduling: true, ..Listing::default() });
    for form in FORMS.iter().flat_map(|form| [form; 30]) {
        let (word, address) = (any_word(form, &mut rng), rng.u32(..0x1000) * 16);
        assert!(std::ptr::eq(Ampere::form_of(word).unwrap(), form), "{word:032x}");
        let name = format!("{:?}", Decoded::new(word).unwrap().opcode());
        assert!(name.to_uppercase().starts_with(form.mnemonic), "{name} from {word:032x}");
        let text = disassemble_word(word, address, &listing);
        assert_eq!(encode(&text, address), Ok(word), "{text}");
    }
}

#[test]
fn a_word_with_any_bit_flipped_round_trips() {
    let (mut rng, listing) =
        (Rng::with_seed(2), Listing { scheduling: true, ..Listing::default() });
    for form in FORMS.iter().flat_map(|form| [form; 10]) {
        let word = any_word(form, &mut rng) ^ 1 << rng.u8(..128);
        let text = disassemble_word(word, 0, &listing);
        assert_eq!(encode(&text, 0), Ok(word), "{text}");
    }
}

#[test]
fn every_form_is_translated_or_refused_at_its_address() {
    let (mut rng, mut compiler, mut translated) = (Rng::with_seed(3), Compiler::new(), 0);
    let frames = [
        ".stage compute; .shared_memory 64",
        ".stage fragment; .output color0.xyzw",
        ".stage vertex",
    ]
    .map(|directives| {
        ampere::assemble(&format!("{directives}; .local_memory 64; NOP; EXIT")).unwrap()
    });
    for (form, frame) in FORMS.iter().flat_map(|form| frames.iter().map(move |frame| (form, frame)))
    {
        let word = any_word(form, &mut rng) & !SCHEDULING | 0x3f << 110;
        let code = [&word.to_le_bytes(), &frame.shader().code[16..]].concat();
        assert_eq!(Architecture::of_code(&code), Some(Architecture::Ampere), "{word:032x}");
        match compiler.translate(
            &crate::Shader { code: &code, ..frame.shader() },
            &(),
            &Options::default(),
        ) {
            Ok(_) => translated += 1,
            Err(error) => assert!(
                error.kind() != ErrorKind::Internal && error.address().is_some(),
                "{word:032x}: {error}"
            ),
        }
    }
    assert!(translated > FORMS.len() * 3 / 2, "{translated}");
}

#[test]
fn what_no_source_explains_is_refused_with_its_cause() {
    let add = encode("FADD R0, R1, R2 {stall=1}", 0).unwrap();
    for (body, cause) in [
        (
            format!(".word {:#x}", add | 1 << 85),
            "no source explains its bits 0x2000000000000000000000",
        ),
        (format!(".word {:#x}", add | 0xfff), "no source gives its opcode"),
        ("FMNMX.XORSIGN R0, R1, R2, PT".into(), "no source says"),
        ("HMMA.1688.F32 R0, R2, R4, R6".into(), "HMMA is not supported"),
    ] {
        let message = refusal(&body);
        assert!(message.contains(cause), "{message}");
    }
}
