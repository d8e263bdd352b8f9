//! What cannot be encoded or does not fit is an error, and never other code.

use super::super::encode::{self, Components};
use super::super::{Budget, Code, Encode, Finisher, MOST_LOCAL_BYTES, Source, Truth};

fn fits(fields: impl Encode) -> bool {
    let mut code = Code::default();
    code.clear();
    code.try_emit(fields)
}

fn refusal(budget: Budget, write: impl FnOnce(&mut Code)) -> String {
    let mut code = Code::default();
    code.clear();
    write(&mut code);
    Finisher::default().finish(&mut code, budget, &mut Vec::new()).unwrap_err().message().to_owned()
}

#[test]
fn an_operand_must_fit_its_field() {
    let integer =
        |bits: i32| fits(encode::Iadd { b: Source::Immediate(bits as u32), ..Default::default() });
    assert_eq!([0x7ffff, 0x80000, -0x80000, -0x80001].map(integer), [true, false, true, false]);
    let float = |value: f32| {
        fits(encode::Fadd { b: Source::Immediate(value.to_bits()), ..Default::default() })
    };
    assert_eq!([-1.5, 0.1].map(float), [true, false]);
    let constant = |(buffer, offset)| {
        fits(encode::Mov { b: Source::Constant { buffer, offset }, ..Default::default() })
    };
    assert_eq!([(31, 0xfffc), (32, 0), (0, 2)].map(constant), [true, false, false]);
    assert!(!fits(encode::Isetp { dest_predicate: Truth::FALSE, ..Default::default() }));
}

#[test]
fn fields_that_share_bits_must_agree() {
    // Both negations together would spell `.PO`.
    assert!(fits(encode::Iadd { negate_a: true, ..Default::default() }));
    assert!(!fits(encode::Iadd { negate_a: true, negate_b: true, ..Default::default() }));
    // With no second result, the code of RGB means R.
    assert!(fits(encode::Texs { components: Components::R, ..Default::default() }));
    assert!(!fits(encode::Texs { components: Components::Rgb, ..Default::default() }));
}

#[test]
fn a_program_that_cannot_be_finished_says_why() {
    let (budget, exit) =
        (Budget { registers: 32, local_bytes: 0 }, |code: &mut Code| code.exit(Truth::TRUE, &[]));
    let misfit = |code: &mut Code| code.emit(encode::Fmul32i::default());
    assert!(refusal(budget, misfit).contains("no form of FMUL32I"));
    assert!(refusal(budget, |_| {}).contains("runs past its end"));
    assert!(refusal(Budget { registers: 15, ..budget }, exit).contains("16 registers"));
    assert!(
        refusal(Budget { local_bytes: MOST_LOCAL_BYTES + 4, ..budget }, exit)
            .contains("local memory")
    );
}
