//! The assembler and the printer on an invented architecture whose 128-bit words schedule themselves.

use super::{Listing, assemble, disassemble};
use crate::Shader;
use crate::sass::encoding::{Encoding, Scheduling, SchedulingField};
use crate::sass::form::Piece::Run;
use crate::sass::form::{Bits, Form, Operand, Value};

#[derive(Clone, Copy)]
struct Wide;

impl Encoding for Wide {
    const WORD_BYTES: u32 = 16;
    const SCHEDULING: Scheduling = Scheduling::Inline(105);
    const SCHEDULING_BITS: u32 = 4;
    const SCHEDULING_FIELDS: &[SchedulingField] =
        &[SchedulingField { name: "stall", low: 0, width: 4, idle: 0, safe: 15 }];
    const GUARD: Bits = Bits(&[Run(12, 4)]);

    fn forms() -> &'static [Form] {
        const fn form(mnemonic: &'static str, bits: u128, operands: &'static [Operand]) -> Form {
            Form { mnemonic, mask: 0xfff, bits, unused: 0, guarded: true, modifiers: &[], operands }
        }
        const TARGET: Value = Value::Target { bits: Bits(&[Run(50, 32)]), relative: true };
        const FORMS: &[Form] = &[
            form("INC", 0x202, &[Operand::plain(Value::Register(Bits(&[Run(64, 8)])))]),
            form("BRA", 0x947, &[Operand::plain(TARGET)]),
        ];
        FORMS
    }
}

#[test]
fn words_of_128_bits_assemble_and_print() {
    let raw = 0x8000_01ff_0000_0000_0000_0000_0000_0001;
    let text = format!("again: INC R5 {{stall=2}}; @P1 BRA again; .word {raw:#x} {{stall=0}}");
    let file = assemble::<Wide>(&text).unwrap();
    let shader = Shader::parse(&file).unwrap();
    let words: Vec<_> = Wide::instructions(shader.code).map(|placed| placed.word).take(3).collect();
    let branch = 0x1947 | 0xffff_ffe0 << 50 | 15 << 105;
    assert_eq!(words, [0x7202 | 5 << 64 | 2 << 105, branch, raw]);

    let listing = disassemble::<Wide>(&shader, &Listing { scheduling: true, ..Listing::default() });
    assert!(listing.contains("L_0000:\n    INC R5 {stall=2};\n    @P1 BRA L_0000"), "{listing}");
    assert_eq!(assemble::<Wide>(&listing).unwrap(), file);
}
