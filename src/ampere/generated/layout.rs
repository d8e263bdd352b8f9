// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! The shape of the code.
use super::forms::{FORMS, GUARD};
use crate::sass::encoding::{Encoding, Scheduling, SchedulingField};
use crate::sass::form::{Bits, Form};
use crate::sass::operand::{TRUE_PREDICATE, ZERO_REGISTER};
/// One instruction.
pub(crate) type Word = u128;
/// The architecture, for code that is generic over one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ampere;
impl Encoding for Ampere {
    const WORD_BYTES: u32 = 16;
    const SCHEDULING: Scheduling = Scheduling::Inline(105);
    const SCHEDULING_BITS: u32 = 21;
    const SCHEDULING_FIELDS: &'static [SchedulingField] = &[
        SchedulingField {
            name: "stall",
            low: 0,
            width: 4,
            idle: 0,
            safe: 15,
        },
        SchedulingField {
            name: "yield",
            low: 4,
            width: 1,
            idle: 0,
            safe: 0,
        },
        SchedulingField {
            name: "write",
            low: 5,
            width: 3,
            idle: 7,
            safe: 0,
        },
        SchedulingField {
            name: "read",
            low: 8,
            width: 3,
            idle: 7,
            safe: 1,
        },
        SchedulingField {
            name: "wait",
            low: 11,
            width: 6,
            idle: 0,
            safe: 3,
        },
        SchedulingField {
            name: "reuse",
            low: 17,
            width: 4,
            idle: 0,
            safe: 0,
        },
    ];
    const GUARD: Bits = GUARD;
    const UNIFORM_REGISTERS: u32 = 64;
    fn has_uniform_guard(word: u128) -> bool {
        super::decoder::opcode(word).is_some_and(super::decoder::Opcode::is_uniform)
    }
    fn forms() -> &'static [Form] {
        FORMS
    }
}
const _: () = assert!(ZERO_REGISTER == 255 && TRUE_PREDICATE == 7);
