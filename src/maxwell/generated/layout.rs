// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! The shape of the code.
use super::super::table::SchedulingField;
/// One instruction.
pub(crate) type Word = u64;
/// The size of an instruction in bytes.
pub(crate) const WORD_BYTES: u32 = 8;
/// The number of the register that reads as zero.
pub(crate) const ZERO_REGISTER: u8 = 255;
/// The number of the predicate that is always true, and the mask of a predicate's number.
pub(crate) const TRUE_PREDICATE: u8 = 7;
/// The instructions that follow each scheduling word.
pub(crate) const GROUP_INSTRUCTIONS: u32 = 3;
/// The size of one instruction's scheduling fields.
pub(crate) const SCHEDULING_BITS: u32 = 21;
/// Those fields.
pub(crate) const SCHEDULING_FIELDS: &[SchedulingField] = &[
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
