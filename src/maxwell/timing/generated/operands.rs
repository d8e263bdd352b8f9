// Generated from isa/maxwell/timing/ by `cargo codegen`. Do not edit.

//! What each instruction word reads and writes.
#![allow(unused_parens, reason = "a table's value is written the same way everywhere")]
#![allow(clippy::if_same_then_else, clippy::needless_bool, reason = "one branch a form")]
use super::super::operands::Operands;
use crate::Result;
use crate::maxwell::modifiers::*;
use crate::maxwell::Opcode;
use crate::sass::operand::{
    Predicate, Register, Source, Target, bits, reserved, sign_extend,
};
/// Adds all but the guard to `found`. It fails if a count depends on a reserved code.
#[inline]
pub(crate) fn list(opcode: Opcode, word: u64, found: &mut Operands) -> Result<()> {
    match opcode {
        Opcode::Membar
        | Opcode::Sam
        | Opcode::Ram
        | Opcode::Stp
        | Opcode::Bpt
        | Opcode::Rtt
        | Opcode::Ide
        | Opcode::VoteVtg => {}
        Opcode::R2b => {
            found.read(Register::from_bits(bits(word, 20, 8)), 1);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Cctll => {
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
        }
        Opcode::Setcrsptr => {
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
        }
        Opcode::Ret
        | Opcode::Sync
        | Opcode::Brk
        | Opcode::Cont
        | Opcode::Longjmp
        | Opcode::Exit
        | Opcode::Kil => {
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 0, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Nop => {
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 8, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Pexit => {
            found.target = Some(Target::Relative(sign_extend(bits(word, 20, 24), 24)));
        }
        Opcode::Depbar => {
            found
                .wait_for(
                    bits(word, 29, 1),
                    bits(word, 26, 3),
                    bits(word, 20, 6),
                    bits(word, 0, 6),
                );
        }
        Opcode::Getcrsptr | Opcode::S2r | Opcode::Cs2r => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
        }
        Opcode::Isberd => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
        }
        Opcode::Mufu => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
        }
        Opcode::Vabsdiff4 => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), 1);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
            found.read(Register::from_bits(bits(word, 39, 8)), 1);
            found.ports[2] = Register::from_bits(bits(word, 39, 8));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Fswzadd => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), 1);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Hadd2Immediate | Opcode::Hmul2Immediate => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read_source(Source::Immediate(bits(word, 20, 32)), 1);
        }
        Opcode::Hfma2Immediate => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read_source(Source::Immediate(bits(word, 20, 32)), 1);
            found.read(Register::from_bits(bits(word, 0, 8)), 1);
        }
        Opcode::Ffma32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read_source(Source::Immediate(bits(word, 20, 32)), 1);
            found.read(Register::from_bits(bits(word, 0, 8)), 1);
            found.write_flags(u8::from(bits(word, 52, 1) != 0));
        }
        Opcode::Lop32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read_source(Source::Immediate(bits(word, 20, 32)), 1);
            found.read_flags(u8::from(bits(word, 57, 1) != 0));
            found.write_flags(u8::from(bits(word, 52, 1) != 0));
        }
        Opcode::Fadd32i | Opcode::Fmul32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read_source(Source::Immediate(bits(word, 20, 32)), 1);
            found.write_flags(u8::from(bits(word, 52, 1) != 0));
        }
        Opcode::Imad32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found
                .read_source(
                    Source::Immediate(
                        sign_extend(bits(word, 20, 32), 32).cast_unsigned(),
                    ),
                    1,
                );
            found.read(Register::from_bits(bits(word, 0, 8)), 1);
            found.write_flags(u8::from(bits(word, 52, 1) != 0));
        }
        Opcode::Iadd32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found
                .read_source(
                    Source::Immediate(
                        sign_extend(bits(word, 20, 32), 32).cast_unsigned(),
                    ),
                    1,
                );
            found.read_flags(u8::from(bits(word, 53, 1) != 0));
            found.write_flags(u8::from(bits(word, 52, 1) != 0));
        }
        Opcode::Iscadd32i | Opcode::Imul32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found
                .read_source(
                    Source::Immediate(
                        sign_extend(bits(word, 20, 32), 32).cast_unsigned(),
                    ),
                    1,
                );
            found.write_flags(u8::from(bits(word, 52, 1) != 0));
        }
        Opcode::Ipa => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.read(Register::from_bits(bits(word, 20, 8)), 1);
            found.read(Register::from_bits(bits(word, 39, 8)), 1);
            found.read_predicate(Predicate::from_bits(bits(word, 47, 4)));
        }
        Opcode::Pset => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read_predicate(Predicate::from_bits(bits(word, 12, 4)));
            found.read_predicate(Predicate::from_bits(bits(word, 29, 4)));
            found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Cset => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 8, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Mov32i => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read_source(Source::Immediate(bits(word, 20, 32)), 1);
        }
        Opcode::B2r => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.write_predicate(Predicate::from_bits(bits(word, 45, 3)));
        }
        Opcode::Pixld => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.write_predicate(Predicate::from_bits(bits(word, 45, 3)));
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
        }
        Opcode::Vote => {
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.write_predicate(Predicate::from_bits(bits(word, 45, 3)));
            found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
        }
        Opcode::Psetp => {
            found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
            found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
            found.read_predicate(Predicate::from_bits(bits(word, 12, 4)));
            found.read_predicate(Predicate::from_bits(bits(word, 29, 4)));
            found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
        }
        Opcode::Csetp => {
            found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
            found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
            found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 8, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Al2p => {
            found.write_predicate(Predicate::from_bits(bits(word, 44, 3)));
            found.write(Register::from_bits(bits(word, 0, 8)), 1);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
        }
        Opcode::Cctlt => {
            if word & 0x10000000000000 == 0x10000000000000 {
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            } else {
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 8, 8))),
                        1,
                    );
            }
        }
        Opcode::Bar => {
            if word & 0x180000000000 == 0x180000000000 {
                found.read_source(Source::Immediate(bits(word, 8, 8)), 1);
                found.read_source(Source::Immediate(bits(word, 20, 12)), 1);
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x100000000000 == 0x100000000000 {
                found.read_source(Source::Immediate(bits(word, 8, 8)), 1);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x80000000000 == 0x80000000000 {
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 8, 8))),
                        1,
                    );
                found.read_source(Source::Immediate(bits(word, 20, 12)), 1);
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 8, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Out => {
            if word & 0x1800000000000000 == 0x1800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x1000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
        }
        Opcode::Jmx => {
            if word & 0x20 == 0x0 {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.target = Some(Target::Absolute(bits(word, 20, 32)));
            } else {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.target = Some(
                    Target::constant(bits(word, 36, 5), bits(word, 20, 16)),
                );
            }
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 0, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Brx => {
            if word & 0x20 == 0x0 {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.target = Some(
                    Target::Relative(sign_extend(bits(word, 20, 24), 24)),
                );
            } else {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.target = Some(
                    Target::constant(bits(word, 36, 5), bits(word, 20, 16)),
                );
            }
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 0, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Jcal => {
            if word & 0x20 == 0x0 {
                found.target = Some(Target::Absolute(bits(word, 20, 32)));
            } else {
                found.target = Some(
                    Target::constant(bits(word, 36, 5), bits(word, 20, 16)),
                );
            }
        }
        Opcode::Jmp => {
            if word & 0x20 == 0x0 {
                found.target = Some(Target::Absolute(bits(word, 20, 32)));
            } else {
                found.target = Some(
                    Target::constant(bits(word, 36, 5), bits(word, 20, 16)),
                );
            }
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 0, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Cal
        | Opcode::Pret
        | Opcode::Ssy
        | Opcode::Pbk
        | Opcode::Pcnt
        | Opcode::Plongjmp => {
            if word & 0x20 == 0x0 {
                found.target = Some(
                    Target::Relative(sign_extend(bits(word, 20, 24), 24)),
                );
            } else {
                found.target = Some(
                    Target::constant(bits(word, 36, 5), bits(word, 20, 16)),
                );
            }
        }
        Opcode::Bra => {
            if word & 0x20 == 0x0 {
                found.target = Some(
                    Target::Relative(sign_extend(bits(word, 20, 24), 24)),
                );
            } else {
                found.target = Some(
                    Target::constant(bits(word, 36, 5), bits(word, 20, 16)),
                );
            }
            found
                .read_flags(
                    (match Condition::from_bits(bits(word, 0, 5))
                        .ok_or_else(|| reserved("condition"))?
                    {
                        Condition::False | Condition::True => 0,
                        _ => 1,
                    }),
                );
        }
        Opcode::Idp => {
            if word & 0x20000000000000 == 0x20000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            }
        }
        Opcode::Hset2 => {
            if word & 0x2000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x80000000000000 == 0x80000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                                | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Hsetp2 => {
            if word & 0x2000000000000000 == 0x0 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x80000000000000 == 0x80000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                                | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Shfl => {
            if word & 0x30000000 == 0x0 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x20000000 == 0x0 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 5)), 1);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x10000000 == 0x0 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_source(Source::Immediate(bits(word, 34, 13)), 1);
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 5)), 1);
                found.read_source(Source::Immediate(bits(word, 34, 13)), 1);
            }
        }
        Opcode::Vadd
        | Opcode::Vabsdiff
        | Opcode::Vmnmx
        | Opcode::Vshl
        | Opcode::Vshr
        | Opcode::Vmad
        | Opcode::Vset => {
            if word & 0x4000000000000 == 0x4000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 16)), 1);
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Vsetp => {
            if word & 0x4000000000000 == 0x4000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 16)), 1);
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Shf => {
            if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 6)), 1);
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 6)), 1);
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            }
            found
                .read_flags(
                    (match FunnelMode::from_bits(bits(word, 48, 2))
                        .ok_or_else(|| reserved("funnel_mode"))?
                    {
                        FunnelMode::Extended | FunnelMode::ExtendedHigh => 1,
                        FunnelMode::Plain | FunnelMode::High => 0,
                    }),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Lop3 => {
            if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x2000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            }
            found
                .read_flags(
                    u8::from(
                        if word & 0x4000000000000000 == 0x4000000000000000 {
                            bits(word, 38, 1) != 0
                        } else if word & 0x2000000000000000 == 0x0 {
                            bits(word, 56, 1) != 0
                        } else {
                            bits(word, 57, 1) != 0
                        },
                    ),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::R2p => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
        }
        Opcode::Iadd3 => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            }
            found.read_flags(u8::from(bits(word, 48, 1) != 0));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Fset | Opcode::Fmnmx => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Sel => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Imnmx => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
            found
                .read_flags(
                    (match WordPart::from_bits(bits(word, 43, 2))
                        .ok_or_else(|| reserved("word_part"))?
                    {
                        WordPart::Middle | WordPart::High => 1,
                        WordPart::Only | WordPart::Low => 0,
                    }),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Iset => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
            found.read_flags(u8::from(bits(word, 43, 1) != 0));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Fadd | Opcode::Fmul => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::P2r => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
        }
        Opcode::Shr => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
            found
                .read_flags(
                    (match ShiftExtension::from_bits(bits(word, 43, 2))
                        .ok_or_else(|| reserved("extension"))?
                    {
                        ShiftExtension::Middle | ShiftExtension::High => 1,
                        ShiftExtension::None => 0,
                    }),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Iadd | Opcode::Shl => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
            found.read_flags(u8::from(bits(word, 43, 1) != 0));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Iscadd | Opcode::Imul | Opcode::Bfe => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Rro => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
            }
        }
        Opcode::Popc | Opcode::Mov => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
        }
        Opcode::I2i | Opcode::Flo => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Fchk => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
            }
        }
        Opcode::Fsetp => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Isetp => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
            found.read_flags(u8::from(bits(word, 43, 1) != 0));
        }
        Opcode::Lop => {
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            }
            found.read_flags(u8::from(bits(word, 43, 1) != 0));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Lea => {
            if word & 0x5008000000000000 == 0x5000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else if word & 0x6000000000000000 == 0x2000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 48, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found.read(Register::from_bits(bits(word, 39, 8)), 1);
            }
            found
                .read_flags(
                    u8::from(
                        if word & 0x4008000000000000 == 0x4000000000000000 {
                            bits(word, 46, 1) != 0
                        } else if word & 0x1000000000000000 == 0x0 {
                            bits(word, 46, 1) != 0
                        } else if word & 0x6000000000000000 == 0x2000000000000000 {
                            bits(word, 46, 1) != 0
                        } else if word & 0x4000000000000000 == 0x4000000000000000 {
                            bits(word, 38, 1) != 0
                        } else {
                            bits(word, 57, 1) != 0
                        },
                    ),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Xmad => {
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found.read_source(Source::Immediate(bits(word, 20, 16)), 1);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
            found
                .read_flags(
                    u8::from(
                        if word & 0x1800000000000000 == 0x1800000000000000 {
                            bits(word, 38, 1) != 0
                        } else if word & 0x4000000000000000 == 0x4000000000000000 {
                            bits(word, 54, 1) != 0
                        } else if word & 0x4000000000000000 == 0x0 {
                            bits(word, 38, 1) != 0
                        } else {
                            bits(word, 54, 1) != 0
                        },
                    ),
                );
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Fcmp => {
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
        }
        Opcode::Ffma => {
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Icmp | Opcode::Prmt => {
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
        }
        Opcode::Imad => {
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
            found.read_flags(u8::from(bits(word, 49, 1) != 0));
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Imadsp | Opcode::Bfi => {
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Setlmembase => {
            let a = 2;
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
        }
        Opcode::Dset => {
            let a = 2;
            let b = 2;
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Dsetp => {
            let a = 2;
            let b = 2;
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write_predicate(Predicate::from_bits(bits(word, 3, 3)));
                found.write_predicate(Predicate::from_bits(bits(word, 0, 3)));
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
        }
        Opcode::Cctl => {
            let base = 1 + u8::from(bits(word, 52, 1) != 0);
            found.read(Register::from_bits(bits(word, 8, 8)), base);
        }
        Opcode::Sured => {
            let data = (match AtomicType::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("atomic_type"))?
            {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x8000000000000 == 0x0 {
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 0, 8)), data);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 0, 8)), data);
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::Red => {
            let data = (match AtomicType::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("atomic_type"))?
            {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let base = 1 + u8::from(bits(word, 48, 1) != 0);
            found.read(Register::from_bits(bits(word, 8, 8)), base);
            found.read(Register::from_bits(bits(word, 0, 8)), data);
        }
        Opcode::Ast => {
            let data = (match AttributeSize::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("attribute_size"))?
            {
                AttributeSize::B128 => 4,
                AttributeSize::B32 => 1,
                AttributeSize::B64 => 2,
                AttributeSize::B96 => 3,
            });
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.read(Register::from_bits(bits(word, 0, 8)), data);
            found.read(Register::from_bits(bits(word, 39, 8)), 1);
        }
        Opcode::Sust => {
            let data = (match Components::from_bits(bits(word, 20, 4))
                .ok_or_else(|| reserved("components"))?
            {
                Components::R | Components::G | Components::B | Components::A => 1,
                Components::Rg
                | Components::Rb
                | Components::Gb
                | Components::Ra
                | Components::Ga
                | Components::Ba => 2,
                Components::Rgb | Components::Rga | Components::Rba | Components::Gba => {
                    3
                }
                Components::Rgba => 4,
            });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x8000000000000 == 0x0 {
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 0, 8)), data);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 0, 8)), data);
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::SustRaw => {
            let data = (match DataSize::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x8000000000000 == 0x0 {
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 0, 8)), data);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 0, 8)), data);
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::Stl | Opcode::Sts => {
            let data = (match DataSize::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.read(Register::from_bits(bits(word, 0, 8)), data);
        }
        Opcode::Stg => {
            let data = (match DataSize::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            let base = 1 + u8::from(bits(word, 45, 1) != 0);
            found.read(Register::from_bits(bits(word, 8, 8)), base);
            found.read(Register::from_bits(bits(word, 0, 8)), data);
        }
        Opcode::St => {
            let data = (match DataSize::from_bits(bits(word, 53, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            let base = 1 + u8::from(bits(word, 52, 1) != 0);
            found.read(Register::from_bits(bits(word, 8, 8)), base);
            found.read(Register::from_bits(bits(word, 0, 8)), data);
            found.read_predicate(Predicate::from_bits(bits(word, 58, 3)));
        }
        Opcode::Atom => {
            let dest = (match AtomicType::from_bits(bits(word, 49, 3))
                .ok_or_else(|| reserved("atomic_type"))?
            {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let b = (match AtomicType::from_bits(bits(word, 49, 3))
                .ok_or_else(|| reserved("atomic_type"))?
            {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let base = 1 + u8::from(bits(word, 48, 1) != 0);
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), base);
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Ald => {
            let dest = (match AttributeSize::from_bits(bits(word, 47, 2))
                .ok_or_else(|| reserved("attribute_size"))?
            {
                AttributeSize::B128 => 4,
                AttributeSize::B32 => 1,
                AttributeSize::B64 => 2,
                AttributeSize::B96 => 3,
            });
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.read(Register::from_bits(bits(word, 39, 8)), 1);
        }
        Opcode::Suld => {
            let dest = (match Components::from_bits(bits(word, 20, 4))
                .ok_or_else(|| reserved("components"))?
            {
                Components::R | Components::G | Components::B | Components::A => 1,
                Components::Rg
                | Components::Rb
                | Components::Gb
                | Components::Ra
                | Components::Ga
                | Components::Ba => 2,
                Components::Rgb | Components::Rga | Components::Rba | Components::Gba => {
                    3
                }
                Components::Rgba => 4,
            });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x8000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::SuldRaw => {
            let dest = (match DataSize::from_bits(bits(word, 20, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x8000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::Ldc | Opcode::Ldl => {
            let dest = (match DataSize::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
        }
        Opcode::Ldg => {
            let dest = (match DataSize::from_bits(bits(word, 48, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            let base = 1 + u8::from(bits(word, 45, 1) != 0);
            if word & 0x10000000000000 == 0x10000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
            } else {
                found.write_predicate(Predicate::from_inverted_bits(bits(word, 41, 3)));
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
            }
        }
        Opcode::Ld => {
            let dest = (match DataSize::from_bits(bits(word, 53, 3))
                .ok_or_else(|| reserved("size"))?
            {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            let base = 1 + u8::from(bits(word, 52, 1) != 0);
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), base);
            found.read_predicate(Predicate::from_bits(bits(word, 58, 3)));
        }
        Opcode::F2f => {
            let dest = (match FloatType::from_bits(bits(word, 8, 2))
                .ok_or_else(|| reserved("to_float"))?
            {
                FloatType::F16 | FloatType::F32 => 1,
                FloatType::F64 => 2,
            });
            let b = (match FloatType::from_bits(bits(word, 10, 2))
                .ok_or_else(|| reserved("from_float"))?
            {
                FloatType::F16 | FloatType::F32 => 1,
                FloatType::F64 => 2,
            });
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::I2f => {
            let dest = (match FloatType::from_bits(bits(word, 8, 2))
                .ok_or_else(|| reserved("to_float"))?
            {
                FloatType::F16 | FloatType::F32 => 1,
                FloatType::F64 => 2,
            });
            let b = (match IntegerType::from_bits(
                    bits(word, 10, 2) | bits(word, 13, 1) << 2,
                )
                .ok_or_else(|| reserved("from_integer"))?
            {
                IntegerType::U64 | IntegerType::S64 => 2,
                IntegerType::U8
                | IntegerType::U16
                | IntegerType::U32
                | IntegerType::S8
                | IntegerType::S16
                | IntegerType::S32 => 1,
            });
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::Immediate(
                            sign_extend(bits(word, 20, 19) | bits(word, 56, 1) << 19, 20)
                                .cast_unsigned(),
                        ),
                        b,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::F2i => {
            let dest = (match IntegerType::from_bits(
                    bits(word, 8, 2) | bits(word, 12, 1) << 2,
                )
                .ok_or_else(|| reserved("to_integer"))?
            {
                IntegerType::U64 | IntegerType::S64 => 2,
                IntegerType::U8
                | IntegerType::U16
                | IntegerType::U32
                | IntegerType::S8
                | IntegerType::S16
                | IntegerType::S32 => 1,
            });
            let b = (match FloatType::from_bits(bits(word, 10, 2))
                .ok_or_else(|| reserved("from_float"))?
            {
                FloatType::F16 | FloatType::F32 => 1,
                FloatType::F64 => 2,
            });
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Atoms => {
            let dest = (match SharedAtomicType::from_bits(bits(word, 28, 2))
                .ok_or_else(|| reserved("shared_type"))?
            {
                SharedAtomicType::U32 | SharedAtomicType::S32 => 1,
                SharedAtomicType::U64 | SharedAtomicType::S64 => 2,
            });
            let b = (match SharedAtomicType::from_bits(bits(word, 28, 2))
                .ok_or_else(|| reserved("shared_type"))?
            {
                SharedAtomicType::U32 | SharedAtomicType::S32 => 1,
                SharedAtomicType::U64 | SharedAtomicType::S64 => 2,
            });
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Suatom => {
            let dest = (match if word & 0x48000000000000 == 0x40000000000000 {
                AtomicType::from_bits(bits(word, 36, 3))
                    .ok_or_else(|| reserved("atomic_type"))?
            } else if word & 0x40000000000000 == 0x0 {
                AtomicType::from_bits(bits(word, 51, 3))
                    .ok_or_else(|| reserved("atomic_type"))?
            } else {
                AtomicType::U32
            } {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let b = (match if word & 0x48000000000000 == 0x40000000000000 {
                AtomicType::from_bits(bits(word, 36, 3))
                    .ok_or_else(|| reserved("atomic_type"))?
            } else if word & 0x40000000000000 == 0x0 {
                AtomicType::from_bits(bits(word, 51, 3))
                    .ok_or_else(|| reserved("atomic_type"))?
            } else {
                AtomicType::U32
            } {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x48000000000000 == 0x40000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::SuatomCas => {
            let dest = (match if word & 0x48000000000000 == 0x40000000000000 {
                AtomicType::from_bits(bits(word, 36, 3))
                    .ok_or_else(|| reserved("atomic_type"))?
            } else if word & 0x40000000000000 == 0x0 {
                AtomicType::from_bits(bits(word, 51, 3))
                    .ok_or_else(|| reserved("atomic_type"))?
            } else {
                AtomicType::U32
            } {
                AtomicType::U32
                | AtomicType::S32
                | AtomicType::F32
                | AtomicType::F16x2
                | AtomicType::Sd32 => 1,
                AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
            });
            let b = 2
                * (match if word & 0x48000000000000 == 0x40000000000000 {
                    AtomicType::from_bits(bits(word, 36, 3))
                        .ok_or_else(|| reserved("atomic_type"))?
                } else if word & 0x40000000000000 == 0x0 {
                    AtomicType::from_bits(bits(word, 51, 3))
                        .ok_or_else(|| reserved("atomic_type"))?
                } else {
                    AtomicType::U32
                } {
                    AtomicType::U32
                    | AtomicType::S32
                    | AtomicType::F32
                    | AtomicType::F16x2
                    | AtomicType::Sd32 => 1,
                    AtomicType::U64 | AtomicType::S64 | AtomicType::Sd64 => 2,
                });
            let base = (match SurfaceShape::from_bits(bits(word, 33, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                SurfaceShape::Array1d | SurfaceShape::D2 => 2,
                SurfaceShape::Array2d | SurfaceShape::D3 => 3,
                SurfaceShape::D1 | SurfaceShape::Buffer => 1,
            });
            if word & 0x48000000000000 == 0x40000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_source(Source::Immediate(bits(word, 36, 13)), 1);
            }
        }
        Opcode::Lds => {
            let dest = (match match bits(word, 48, 3) {
                0 => DataSize::U8,
                1 => DataSize::S8,
                2 => DataSize::U16,
                3 => DataSize::S16,
                4 => DataSize::B32,
                5 => DataSize::B64,
                6 => DataSize::B128,
                _ => return Err(reserved("size")),
            } {
                DataSize::B128 | DataSize::Uniform128 => 4,
                DataSize::B64 => 2,
                DataSize::U8
                | DataSize::S8
                | DataSize::U16
                | DataSize::S16
                | DataSize::B32 => 1,
            });
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
        }
        Opcode::AtomsCas => {
            let dest = 1
                + u8::from(if word & 0x10000000000000 == 0x0 { false } else { true })
                    * (match Swap::from_bits(bits(word, 53, 2))
                        .ok_or_else(|| reserved("swap"))?
                    {
                        Swap::Value => 1,
                        _ => 0,
                    });
            let b = 1
                + u8::from(if word & 0x10000000000000 == 0x0 { false } else { true });
            let c = 1
                + u8::from(if word & 0x10000000000000 == 0x0 { false } else { true });
            if word & 0x10000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 20, 8)).offset(1), c);
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 20, 8)).offset(2), c);
            }
        }
        Opcode::AtomCas => {
            let dest = 1
                + u8::from(if word & 0x2000000000000 == 0x0 { false } else { true });
            let b = 1
                + u8::from(if word & 0x2000000000000 == 0x0 { false } else { true });
            let c = 1
                + u8::from(if word & 0x2000000000000 == 0x0 { false } else { true });
            let base = 1 + u8::from(bits(word, 48, 1) != 0);
            if word & 0x2000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 20, 8)).offset(1), c);
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), base);
                found.read(Register::from_bits(bits(word, 20, 8)), b);
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read(Register::from_bits(bits(word, 20, 8)).offset(2), c);
            }
        }
        Opcode::Tld4s => {
            let dest = 2 - u8::from(bits(word, 55, 1) != 0);
            let second_dest = 2 - u8::from(bits(word, 55, 1) != 0);
            let a = 1
                + u8::max(
                    u8::from(bits(word, 51, 1) != 0),
                    u8::from(bits(word, 50, 1) != 0),
                );
            let b = u8::max(
                u8::from(bits(word, 51, 1) != 0) + u8::from(bits(word, 50, 1) != 0),
                1,
            );
            found.write(Register::from_bits(bits(word, 28, 8)), second_dest);
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Lepc | Opcode::Getlmembase => {
            let dest = 2;
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
        }
        Opcode::Dmnmx => {
            let dest = 2;
            let a = 2;
            let b = 2;
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
                found.read_predicate(Predicate::from_bits(bits(word, 39, 4)));
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Dadd | Opcode::Dmul => {
            let dest = 2;
            let a = 2;
            let b = 2;
            if word & 0x5000000000000000 == 0x5000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x4000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Dfma => {
            let dest = 2;
            let a = 2;
            let b = 2;
            let c = 2;
            if word & 0x5800000000000000 == 0x5800000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        b,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        c,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x5000000000000000 == 0x4000000000000000 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        b,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        c,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x4000000000000000 == 0x0 {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 19) << 12 | bits(word, 56, 1) << 31,
                        ),
                        b,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        c,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.write(Register::from_bits(bits(word, 0, 8)), dest);
                found.read(Register::from_bits(bits(word, 8, 8)), a);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        b,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        c,
                    );
            }
            found.write_flags(u8::from(bits(word, 47, 1) != 0));
        }
        Opcode::Txa => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), 1);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
        }
        Opcode::Tld => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            let a = (match TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                TextureShape::D1 | TextureShape::Array1d => 1,
                TextureShape::D2 | TextureShape::Array2d => 2,
                TextureShape::D3
                | TextureShape::Array3d
                | TextureShape::Cube
                | TextureShape::ArrayCube => 3,
            })
                + (match TextureShape::from_bits(bits(word, 28, 3))
                    .ok_or_else(|| reserved("shape"))?
                {
                    TextureShape::Array1d
                    | TextureShape::Array2d
                    | TextureShape::Array3d
                    | TextureShape::ArrayCube => 1,
                    TextureShape::D1
                    | TextureShape::D2
                    | TextureShape::D3
                    | TextureShape::Cube => 0,
                });
            let b = u8::from(if word & 0x100000000000000 == 0x0 { false } else { true })
                + u8::from(bits(word, 55, 1) != 0) + u8::from(bits(word, 35, 1) != 0)
                + u8::from(bits(word, 50, 1) != 0);
            found.write_predicate(Predicate::from_bits(bits(word, 51, 3)));
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Tmml => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            let a = (match TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                TextureShape::D1 | TextureShape::Array1d => 1,
                TextureShape::D2 | TextureShape::Array2d => 2,
                TextureShape::D3
                | TextureShape::Array3d
                | TextureShape::Cube
                | TextureShape::ArrayCube => 3,
            })
                + (match TextureShape::from_bits(bits(word, 28, 3))
                    .ok_or_else(|| reserved("shape"))?
                {
                    TextureShape::Array1d
                    | TextureShape::Array2d
                    | TextureShape::Array3d
                    | TextureShape::ArrayCube => 1,
                    TextureShape::D1
                    | TextureShape::D2
                    | TextureShape::D3
                    | TextureShape::Cube => 0,
                });
            let b = u8::from(if word & 0x20000000000000 == 0x0 { false } else { true });
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Tld4 => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            let a = (match TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                TextureShape::D1 | TextureShape::Array1d => 1,
                TextureShape::D2 | TextureShape::Array2d => 2,
                TextureShape::D3
                | TextureShape::Array3d
                | TextureShape::Cube
                | TextureShape::ArrayCube => 3,
            })
                + u8::max(
                    (match TextureShape::from_bits(bits(word, 28, 3))
                        .ok_or_else(|| reserved("shape"))?
                    {
                        TextureShape::Array1d
                        | TextureShape::Array2d
                        | TextureShape::Array3d
                        | TextureShape::ArrayCube => 1,
                        TextureShape::D1
                        | TextureShape::D2
                        | TextureShape::D3
                        | TextureShape::Cube => 0,
                    }),
                    u8::from(
                        if word & 0x1000000000000000 == 0x0 {
                            bits(word, 58, 1) != 0
                        } else {
                            bits(word, 40, 1) != 0
                        },
                    ),
                );
            let b = u8::from(if word & 0x1000000000000000 == 0x0 { false } else { true })
                + (match if word & 0x1000000000000000 == 0x0 {
                    GatherOffsets::from_bits(bits(word, 54, 2))
                        .ok_or_else(|| reserved("offsets"))?
                } else {
                    GatherOffsets::from_bits(bits(word, 36, 2))
                        .ok_or_else(|| reserved("offsets"))?
                } {
                    GatherOffsets::None => 0,
                    GatherOffsets::One => 1,
                    GatherOffsets::PerTexel => 2,
                }) + u8::from(bits(word, 50, 1) != 0);
            found.write_predicate(Predicate::from_bits(bits(word, 51, 3)));
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Tex => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            let a = (match TextureShape::from_bits(bits(word, 28, 3))
                .ok_or_else(|| reserved("shape"))?
            {
                TextureShape::D1 | TextureShape::Array1d => 1,
                TextureShape::D2 | TextureShape::Array2d => 2,
                TextureShape::D3
                | TextureShape::Array3d
                | TextureShape::Cube
                | TextureShape::ArrayCube => 3,
            })
                + u8::max(
                    (match TextureShape::from_bits(bits(word, 28, 3))
                        .ok_or_else(|| reserved("shape"))?
                    {
                        TextureShape::Array1d
                        | TextureShape::Array2d
                        | TextureShape::Array3d
                        | TextureShape::ArrayCube => 1,
                        TextureShape::D1
                        | TextureShape::D2
                        | TextureShape::D3
                        | TextureShape::Cube => 0,
                    }),
                    u8::from(
                        if word & 0x1000000000000000 == 0x0 {
                            bits(word, 58, 1) != 0
                        } else {
                            bits(word, 40, 1) != 0
                        },
                    ),
                );
            let b = u8::from(if word & 0x1000000000000000 == 0x0 { false } else { true })
                + (match if word & 0x1000000000000000 == 0x0 {
                    Level::from_bits(bits(word, 55, 3)).ok_or_else(|| reserved("level"))?
                } else {
                    Level::from_bits(bits(word, 37, 3)).ok_or_else(|| reserved("level"))?
                } {
                    Level::Automatic | Level::Zero => 0,
                    Level::Bias
                    | Level::Explicit
                    | Level::BiasAverage
                    | Level::ExplicitAverage => 1,
                })
                + u8::from(
                    if word & 0x1000000000000000 == 0x0 {
                        bits(word, 54, 1) != 0
                    } else {
                        bits(word, 36, 1) != 0
                    },
                ) + u8::from(bits(word, 50, 1) != 0);
            found.write_predicate(Predicate::from_bits(bits(word, 51, 3)));
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Txq => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            let a = u8::from(if word & 0x10000000000000 == 0x0 { false } else { true })
                + (match TextureQuery::from_bits(bits(word, 22, 6))
                    .ok_or_else(|| reserved("query"))?
                {
                    TextureQuery::Size => 1,
                    _ => 0,
                });
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
        }
        Opcode::Txd => {
            let dest = u32::count_ones(bits(word, 31, 4)) as u8;
            let a = u8::from(if word & 0x40000000000000 == 0x0 { false } else { true })
                + (match TextureShape::from_bits(bits(word, 28, 3))
                    .ok_or_else(|| reserved("shape"))?
                {
                    TextureShape::D1 | TextureShape::Array1d => 1,
                    TextureShape::D2 | TextureShape::Array2d => 2,
                    TextureShape::D3
                    | TextureShape::Array3d
                    | TextureShape::Cube
                    | TextureShape::ArrayCube => 3,
                })
                + u8::max(
                    (match TextureShape::from_bits(bits(word, 28, 3))
                        .ok_or_else(|| reserved("shape"))?
                    {
                        TextureShape::Array1d
                        | TextureShape::Array2d
                        | TextureShape::Array3d
                        | TextureShape::ArrayCube => 1,
                        TextureShape::D1
                        | TextureShape::D2
                        | TextureShape::D3
                        | TextureShape::Cube => 0,
                    }),
                    u8::max(
                        u8::from(bits(word, 35, 1) != 0),
                        u8::from(bits(word, 50, 1) != 0),
                    ),
                );
            let b = 2
                * (match TextureShape::from_bits(bits(word, 28, 3))
                    .ok_or_else(|| reserved("shape"))?
                {
                    TextureShape::D1 | TextureShape::Array1d => 1,
                    TextureShape::D2 | TextureShape::Array2d => 2,
                    TextureShape::D3
                    | TextureShape::Array3d
                    | TextureShape::Cube
                    | TextureShape::ArrayCube => 3,
                });
            found.write_predicate(Predicate::from_bits(bits(word, 51, 3)));
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Tlds => {
            let dest = u8::min(
                (match match bits(word, 50, 3) | u32::from(bits(word, 28, 8) == 255) << 3
                {
                    0 => Components::Rgb,
                    1 => Components::Rga,
                    2 => Components::Rba,
                    3 => Components::Gba,
                    4 => Components::Rgba,
                    8 => Components::R,
                    9 => Components::G,
                    10 => Components::B,
                    11 => Components::A,
                    12 => Components::Rg,
                    13 => Components::Ra,
                    14 => Components::Ga,
                    15 => Components::Ba,
                    _ => return Err(reserved("components")),
                } {
                    Components::R | Components::G | Components::B | Components::A => 1,
                    Components::Rg
                    | Components::Rb
                    | Components::Gb
                    | Components::Ra
                    | Components::Ga
                    | Components::Ba => 2,
                    Components::Rgb
                    | Components::Rga
                    | Components::Rba
                    | Components::Gba => 3,
                    Components::Rgba => 4,
                }),
                2
                    - u8::from(
                        match bits(word, 59, 1) {
                            0 => true,
                            1 => false,
                            _ => return Err(reserved("half")),
                        },
                    ),
            );
            let second_dest = u8::min(
                u8::max(
                    (match match bits(word, 50, 3)
                        | u32::from(bits(word, 28, 8) == 255) << 3
                    {
                        0 => Components::Rgb,
                        1 => Components::Rga,
                        2 => Components::Rba,
                        3 => Components::Gba,
                        4 => Components::Rgba,
                        8 => Components::R,
                        9 => Components::G,
                        10 => Components::B,
                        11 => Components::A,
                        12 => Components::Rg,
                        13 => Components::Ra,
                        14 => Components::Ga,
                        15 => Components::Ba,
                        _ => return Err(reserved("components")),
                    } {
                        Components::R | Components::G | Components::B | Components::A => {
                            1
                        }
                        Components::Rg
                        | Components::Rb
                        | Components::Gb
                        | Components::Ra
                        | Components::Ga
                        | Components::Ba => 2,
                        Components::Rgb
                        | Components::Rga
                        | Components::Rba
                        | Components::Gba => 3,
                        Components::Rgba => 4,
                    }),
                    2,
                ) - 2,
                2
                    - u8::from(
                        match bits(word, 59, 1) {
                            0 => true,
                            1 => false,
                            _ => return Err(reserved("half")),
                        },
                    ),
            );
            let a = (match ShortFetch::from_bits(bits(word, 53, 4))
                .ok_or_else(|| reserved("fetch"))?
            {
                ShortFetch::D1LevelZero
                | ShortFetch::D1Level
                | ShortFetch::D2LevelZero
                | ShortFetch::Array2dLevelZero => 1,
                _ => 2,
            });
            let b = (match ShortFetch::from_bits(bits(word, 53, 4))
                .ok_or_else(|| reserved("fetch"))?
            {
                ShortFetch::Array2dLevelZero | ShortFetch::D2LevelOffset => 2,
                ShortFetch::D1LevelZero => 0,
                _ => 1,
            });
            found.write(Register::from_bits(bits(word, 28, 8)), second_dest);
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Texs => {
            let dest = u8::min(
                (match match bits(word, 50, 3) | u32::from(bits(word, 28, 8) == 255) << 3
                {
                    0 => Components::Rgb,
                    1 => Components::Rga,
                    2 => Components::Rba,
                    3 => Components::Gba,
                    4 => Components::Rgba,
                    8 => Components::R,
                    9 => Components::G,
                    10 => Components::B,
                    11 => Components::A,
                    12 => Components::Rg,
                    13 => Components::Ra,
                    14 => Components::Ga,
                    15 => Components::Ba,
                    _ => return Err(reserved("components")),
                } {
                    Components::R | Components::G | Components::B | Components::A => 1,
                    Components::Rg
                    | Components::Rb
                    | Components::Gb
                    | Components::Ra
                    | Components::Ga
                    | Components::Ba => 2,
                    Components::Rgb
                    | Components::Rga
                    | Components::Rba
                    | Components::Gba => 3,
                    Components::Rgba => 4,
                }),
                2
                    - u8::from(
                        match bits(word, 59, 1) {
                            0 => true,
                            1 => false,
                            _ => return Err(reserved("half")),
                        },
                    ),
            );
            let second_dest = u8::min(
                u8::max(
                    (match match bits(word, 50, 3)
                        | u32::from(bits(word, 28, 8) == 255) << 3
                    {
                        0 => Components::Rgb,
                        1 => Components::Rga,
                        2 => Components::Rba,
                        3 => Components::Gba,
                        4 => Components::Rgba,
                        8 => Components::R,
                        9 => Components::G,
                        10 => Components::B,
                        11 => Components::A,
                        12 => Components::Rg,
                        13 => Components::Ra,
                        14 => Components::Ga,
                        15 => Components::Ba,
                        _ => return Err(reserved("components")),
                    } {
                        Components::R | Components::G | Components::B | Components::A => {
                            1
                        }
                        Components::Rg
                        | Components::Rb
                        | Components::Gb
                        | Components::Ra
                        | Components::Ga
                        | Components::Ba => 2,
                        Components::Rgb
                        | Components::Rga
                        | Components::Rba
                        | Components::Gba => 3,
                        Components::Rgba => 4,
                    }),
                    2,
                ) - 2,
                2
                    - u8::from(
                        match bits(word, 59, 1) {
                            0 => true,
                            1 => false,
                            _ => return Err(reserved("half")),
                        },
                    ),
            );
            let a = (match ShortSample::from_bits(bits(word, 53, 4))
                .ok_or_else(|| reserved("sample"))?
            {
                ShortSample::D1LevelZero | ShortSample::D2 | ShortSample::D2LevelZero => {
                    1
                }
                _ => 2,
            });
            let b = (match ShortSample::from_bits(bits(word, 53, 4))
                .ok_or_else(|| reserved("sample"))?
            {
                ShortSample::D1LevelZero => 0,
                ShortSample::D2LevelCompare
                | ShortSample::Array2dLevelZeroCompare
                | ShortSample::CubeLevel => 2,
                _ => 1,
            });
            found.write(Register::from_bits(bits(word, 28, 8)), second_dest);
            found.write(Register::from_bits(bits(word, 0, 8)), dest);
            found.read(Register::from_bits(bits(word, 8, 8)), a);
            found.ports[0] = Register::from_bits(bits(word, 8, 8));
            found.read(Register::from_bits(bits(word, 20, 8)), b);
            found.ports[1] = Register::from_bits(bits(word, 20, 8));
        }
        Opcode::Hfma2 => {
            let old_dest = (match HalfOutput::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("output"))?
            {
                HalfOutput::MergeH0 | HalfOutput::MergeH1 => 1,
                HalfOutput::Packed | HalfOutput::F32 => 0,
            });
            if word & 0x2000000000000000 == 0x0 {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x1080000000000000 == 0x1080000000000000 {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else if word & 0x1000000000000000 == 0x1000000000000000 {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                                | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found.ports[2] = Register::from_bits(bits(word, 39, 8));
            } else {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 39, 8))),
                        1,
                    );
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            }
        }
        Opcode::Hadd2 | Opcode::Hmul2 => {
            let old_dest = (match HalfOutput::from_bits(bits(word, 49, 2))
                .ok_or_else(|| reserved("output"))?
            {
                HalfOutput::MergeH0 | HalfOutput::MergeH1 => 1,
                HalfOutput::Packed | HalfOutput::F32 => 0,
            });
            if word & 0x2000000000000000 == 0x0 {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Register(Register::from_bits(bits(word, 20, 8))),
                        1,
                    );
                found.ports[1] = Register::from_bits(bits(word, 20, 8));
            } else if word & 0x80000000000000 == 0x80000000000000 {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::constant(bits(word, 34, 5), bits(word, 20, 14) << 2),
                        1,
                    );
            } else {
                found.read(Register::from_bits(bits(word, 0, 8)), old_dest);
                found.write(Register::from_bits(bits(word, 0, 8)), 1);
                found.read(Register::from_bits(bits(word, 8, 8)), 1);
                found.ports[0] = Register::from_bits(bits(word, 8, 8));
                found
                    .read_source(
                        Source::Immediate(
                            bits(word, 20, 10) << 6 | bits(word, 30, 9) << 22
                                | bits(word, 56, 1) << 31,
                        ),
                        1,
                    );
            }
        }
    }
    Ok(())
}
