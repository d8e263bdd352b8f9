// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Sends each instruction to its lifter.
use crate::maxwell::generated::decoder::{DISPATCH_BITS, DISPATCH_LOW, always_runs};
use crate::maxwell::generated::layout::Word;
use crate::maxwell::lift::Lifter;
use crate::sass::encoding::dispatch_table;
use crate::sass::operand::bits;
use crate::maxwell::{Decoded, Opcode, fields};
use crate::{Error, Result};
/// One small function for each opcode costs less to enter than one `match` that holds them all.
static LIFTERS: [fn(&mut Lifter<'_>, Decoded) -> Result<()>; 160] = [
    |lifter, instruction| lifter.ald(fields::Ald::read(instruction)?),
    |lifter, instruction| lifter.ast(fields::Ast::read(instruction)?),
    |lifter, instruction| lifter.al2p(fields::Al2p::read(instruction)?),
    |lifter, instruction| lifter.ipa(fields::Ipa::read(instruction)?),
    |lifter, instruction| lifter.pixld(fields::Pixld::read(instruction)?),
    |lifter, instruction| lifter.isberd(fields::Isberd::read(instruction)?),
    |lifter, instruction| lifter.out(fields::Out::read(instruction)?),
    |lifter, instruction| lifter.fset(fields::Fset::read(instruction)?),
    |lifter, instruction| lifter.fsetp(fields::Fsetp::read(instruction)?),
    |lifter, instruction| lifter.fcmp(fields::Fcmp::read(instruction)?),
    |lifter, instruction| lifter.dset(fields::Dset::read(instruction)?),
    |lifter, instruction| lifter.dsetp(fields::Dsetp::read(instruction)?),
    |lifter, instruction| lifter.iset(fields::Iset::read(instruction)?),
    |lifter, instruction| lifter.isetp(fields::Isetp::read(instruction)?),
    |lifter, instruction| lifter.icmp(fields::Icmp::read(instruction)?),
    |lifter, instruction| lifter.pset(fields::Pset::read(instruction)?),
    |lifter, instruction| lifter.psetp(fields::Psetp::read(instruction)?),
    |lifter, instruction| lifter.cset(fields::Cset::read(instruction)?),
    |lifter, instruction| lifter.csetp(fields::Csetp::read(instruction)?),
    |lifter, instruction| lifter.f2f(fields::F2f::read(instruction)?),
    |lifter, instruction| lifter.f2i(fields::F2i::read(instruction)?),
    |lifter, instruction| lifter.i2f(fields::I2f::read(instruction)?),
    |lifter, instruction| lifter.i2i(fields::I2i::read(instruction)?),
    |lifter, instruction| lifter.dadd(fields::Dadd::read(instruction)?),
    |lifter, instruction| lifter.dmul(fields::Dmul::read(instruction)?),
    |lifter, instruction| lifter.dfma(fields::Dfma::read(instruction)?),
    |lifter, instruction| lifter.dmnmx(fields::Dmnmx::read(instruction)?),
    |lifter, instruction| lifter.fadd(fields::Fadd::read(instruction)?),
    |lifter, instruction| lifter.fadd32i(fields::Fadd32i::read(instruction)?),
    |lifter, instruction| lifter.fmul(fields::Fmul::read(instruction)?),
    |lifter, instruction| lifter.fmul32i(fields::Fmul32i::read(instruction)?),
    |lifter, instruction| lifter.ffma(fields::Ffma::read(instruction)?),
    |lifter, instruction| lifter.ffma32i(fields::Ffma32i::read(instruction)?),
    |lifter, instruction| lifter.fmnmx(fields::Fmnmx::read(instruction)?),
    |lifter, instruction| lifter.mufu(fields::Mufu::read(instruction)?),
    |lifter, instruction| lifter.rro(fields::Rro::read(instruction)?),
    |lifter, instruction| lifter.fchk(fields::Fchk::read(instruction)?),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Err(
        Error::unsupported(
            "JMP is not supported: where the program lies in the code segment is not known",
        ),
    ),
    |_, _| Err(
        Error::unsupported(
            "JMX is not supported: where the program lies in the code segment is not known",
        ),
    ),
    |_, _| Ok(()),
    |_, _| Err(
        Error::unsupported(
            "JCAL is not supported: where the program lies in the code segment is not known",
        ),
    ),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |lifter, instruction| lifter.kil(fields::Kil::read(instruction)?),
    |lifter, instruction| lifter.hadd2(fields::Hadd2::read(instruction)?),
    |lifter, instruction| {
        lifter.hadd2_immediate(fields::Hadd2Immediate::read(instruction)?)
    },
    |lifter, instruction| lifter.hmul2(fields::Hmul2::read(instruction)?),
    |lifter, instruction| {
        lifter.hmul2_immediate(fields::Hmul2Immediate::read(instruction)?)
    },
    |lifter, instruction| lifter.hfma2(fields::Hfma2::read(instruction)?),
    |lifter, instruction| {
        lifter.hfma2_immediate(fields::Hfma2Immediate::read(instruction)?)
    },
    |lifter, instruction| lifter.hset2(fields::Hset2::read(instruction)?),
    |lifter, instruction| lifter.hsetp2(fields::Hsetp2::read(instruction)?),
    |lifter, instruction| lifter.iadd(fields::Iadd::read(instruction)?),
    |lifter, instruction| lifter.iadd32i(fields::Iadd32i::read(instruction)?),
    |lifter, instruction| lifter.iadd3(fields::Iadd3::read(instruction)?),
    |lifter, instruction| lifter.iscadd(fields::Iscadd::read(instruction)?),
    |lifter, instruction| lifter.iscadd32i(fields::Iscadd32i::read(instruction)?),
    |lifter, instruction| lifter.lea(fields::Lea::read(instruction)?),
    |lifter, instruction| lifter.imul(fields::Imul::read(instruction)?),
    |lifter, instruction| lifter.imul32i(fields::Imul32i::read(instruction)?),
    |lifter, instruction| lifter.imad(fields::Imad::read(instruction)?),
    |lifter, instruction| lifter.imad32i(fields::Imad32i::read(instruction)?),
    |lifter, instruction| lifter.imadsp(fields::Imadsp::read(instruction)?),
    |lifter, instruction| lifter.xmad(fields::Xmad::read(instruction)?),
    |lifter, instruction| lifter.idp(fields::Idp::read(instruction)?),
    |lifter, instruction| lifter.imnmx(fields::Imnmx::read(instruction)?),
    |lifter, instruction| lifter.lop(fields::Lop::read(instruction)?),
    |lifter, instruction| lifter.lop32i(fields::Lop32i::read(instruction)?),
    |lifter, instruction| lifter.lop3(fields::Lop3::read(instruction)?),
    |lifter, instruction| lifter.shl(fields::Shl::read(instruction)?),
    |lifter, instruction| lifter.shr(fields::Shr::read(instruction)?),
    |lifter, instruction| lifter.shf(fields::Shf::read(instruction)?),
    |lifter, instruction| lifter.bfe(fields::Bfe::read(instruction)?),
    |lifter, instruction| lifter.bfi(fields::Bfi::read(instruction)?),
    |lifter, instruction| lifter.flo(fields::Flo::read(instruction)?),
    |lifter, instruction| lifter.popc(fields::Popc::read(instruction)?),
    |lifter, instruction| lifter.prmt(fields::Prmt::read(instruction)?),
    |lifter, instruction| lifter.ldc(fields::Ldc::read(instruction)?),
    |lifter, instruction| lifter.ldl(fields::Ldl::read(instruction)?),
    |lifter, instruction| lifter.stl(fields::Stl::read(instruction)?),
    |lifter, instruction| lifter.lds(fields::Lds::read(instruction)?),
    |lifter, instruction| lifter.sts(fields::Sts::read(instruction)?),
    |lifter, instruction| lifter.ldg(fields::Ldg::read(instruction)?),
    |lifter, instruction| lifter.stg(fields::Stg::read(instruction)?),
    |lifter, instruction| lifter.ld(fields::Ld::read(instruction)?),
    |lifter, instruction| lifter.st(fields::St::read(instruction)?),
    |lifter, instruction| lifter.atom(fields::Atom::read(instruction)?),
    |lifter, instruction| lifter.atom_cas(fields::AtomCas::read(instruction)?),
    |lifter, instruction| lifter.red(fields::Red::read(instruction)?),
    |lifter, instruction| lifter.atoms(fields::Atoms::read(instruction)?),
    |lifter, instruction| lifter.atoms_cas(fields::AtomsCas::read(instruction)?),
    |lifter, instruction| lifter.membar(fields::Membar::read(instruction)?),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Err(
        Error::unsupported("LEPC is not supported: the address of the code is not known"),
    ),
    |_, _| Err(Error::unsupported("BPT is not supported: no host has a trap handler")),
    |_, _| Err(Error::unsupported("RTT is not supported: it belongs in a trap handler")),
    |_, _| Err(Error::unsupported("IDE is not supported: it belongs in a trap handler")),
    |_, _| Err(
        Error::unsupported("GETCRSPTR is not supported: it belongs in a trap handler"),
    ),
    |_, _| Err(
        Error::unsupported("SETCRSPTR is not supported: it belongs in a trap handler"),
    ),
    |_, _| Err(
        Error::unsupported("GETLMEMBASE is not supported: it belongs in a trap handler"),
    ),
    |_, _| Err(
        Error::unsupported("SETLMEMBASE is not supported: it belongs in a trap handler"),
    ),
    |lifter, instruction| lifter.mov(fields::Mov::read(instruction)?),
    |lifter, instruction| lifter.mov32i(fields::Mov32i::read(instruction)?),
    |lifter, instruction| lifter.sel(fields::Sel::read(instruction)?),
    |lifter, instruction| lifter.p2r(fields::P2r::read(instruction)?),
    |lifter, instruction| lifter.r2p(fields::R2p::read(instruction)?),
    |lifter, instruction| lifter.s2r(fields::S2r::read(instruction)?),
    |lifter, instruction| lifter.cs2r(fields::Cs2r::read(instruction)?),
    |lifter, instruction| lifter.suld(fields::Suld::read(instruction)?),
    |lifter, instruction| lifter.suld_raw(fields::SuldRaw::read(instruction)?),
    |lifter, instruction| lifter.sust(fields::Sust::read(instruction)?),
    |lifter, instruction| lifter.sust_raw(fields::SustRaw::read(instruction)?),
    |lifter, instruction| lifter.suatom(fields::Suatom::read(instruction)?),
    |lifter, instruction| lifter.suatom_cas(fields::SuatomCas::read(instruction)?),
    |lifter, instruction| lifter.sured(fields::Sured::read(instruction)?),
    |lifter, instruction| lifter.tex(fields::Tex::read(instruction)?),
    |lifter, instruction| lifter.texs(fields::Texs::read(instruction)?),
    |lifter, instruction| lifter.tld(fields::Tld::read(instruction)?),
    |lifter, instruction| lifter.tlds(fields::Tlds::read(instruction)?),
    |lifter, instruction| lifter.tld4(fields::Tld4::read(instruction)?),
    |lifter, instruction| lifter.tld4s(fields::Tld4s::read(instruction)?),
    |lifter, instruction| lifter.txd(fields::Txd::read(instruction)?),
    |lifter, instruction| lifter.tmml(fields::Tmml::read(instruction)?),
    |lifter, instruction| lifter.txq(fields::Txq::read(instruction)?),
    |_, _| Err(
        Error::unsupported("TXA is not supported: no host has virtual coverage samples"),
    ),
    |lifter, instruction| lifter.vadd(fields::Vadd::read(instruction)?),
    |lifter, instruction| lifter.vabsdiff(fields::Vabsdiff::read(instruction)?),
    |lifter, instruction| lifter.vmnmx(fields::Vmnmx::read(instruction)?),
    |lifter, instruction| lifter.vshl(fields::Vshl::read(instruction)?),
    |lifter, instruction| lifter.vshr(fields::Vshr::read(instruction)?),
    |lifter, instruction| lifter.vmad(fields::Vmad::read(instruction)?),
    |lifter, instruction| lifter.vset(fields::Vset::read(instruction)?),
    |lifter, instruction| lifter.vsetp(fields::Vsetp::read(instruction)?),
    |lifter, instruction| lifter.vabsdiff4(fields::Vabsdiff4::read(instruction)?),
    |lifter, instruction| lifter.shfl(fields::Shfl::read(instruction)?),
    |lifter, instruction| lifter.vote(fields::Vote::read(instruction)?),
    |_, _| Ok(()),
    |lifter, instruction| lifter.fswzadd(fields::Fswzadd::read(instruction)?),
    |lifter, instruction| lifter.bar(fields::Bar::read(instruction)?),
    |lifter, instruction| lifter.b2r(fields::B2r::read(instruction)?),
    |_, _| Err(
        Error::unsupported("R2B is not supported: only a trap handler restores barriers"),
    ),
];
/// The values of the dispatch bits whose commonest words are lifted in line.
#[derive(Clone, Copy)]
enum Common {
    AldAt1dfb,
    AstAt1dfe,
    IpaAt1c00,
    FsetAt600,
    FsetAt900,
    FsetAtb00,
    FsetpAt6d6,
    FsetpAt976,
    FsetpAtb76,
    F2fAt715,
    F2fAt995,
    F2fAtb95,
    FaddAt70b,
    FaddAt98b,
    FaddAtb8b,
    Fadd32iAt100,
    FmulAt70d,
    FmulAt98d,
    FmulAtb8d,
    Fmul32iAt3c0,
    FfmaAt650,
    FfmaAt930,
    FfmaAta30,
    FfmaAtb30,
    Ffma32iAt180,
    FmnmxAt70c,
    FmnmxAt98c,
    FmnmxAtb8c,
    MufuAta10,
    RroAt712,
    RroAt992,
    RroAtb92,
    MovAt713,
    MovAt993,
    MovAtb93,
    Mov32iAt20,
}
static COMMON: [Option<Common>; 1 << DISPATCH_BITS] = dispatch_table(
    &[
        (Common::AldAt1dfb, 0x1fff, 0x1dfb),
        (Common::AstAt1dfe, 0x1fff, 0x1dfe),
        (Common::IpaAt1c00, 0x1fe0, 0x1c00),
        (Common::FsetAt600, 0x1fc0, 0x600),
        (Common::FsetAt900, 0x1fe0, 0x900),
        (Common::FsetAtb00, 0x1fe0, 0xb00),
        (Common::FsetpAt6d6, 0x1fde, 0x6d6),
        (Common::FsetpAt976, 0x1ffe, 0x976),
        (Common::FsetpAtb76, 0x1ffe, 0xb76),
        (Common::F2fAt715, 0x1fdf, 0x715),
        (Common::F2fAt995, 0x1fff, 0x995),
        (Common::F2fAtb95, 0x1fff, 0xb95),
        (Common::FaddAt70b, 0x1fdf, 0x70b),
        (Common::FaddAt98b, 0x1fff, 0x98b),
        (Common::FaddAtb8b, 0x1fff, 0xb8b),
        (Common::Fadd32iAt100, 0x1f80, 0x100),
        (Common::FmulAt70d, 0x1fdf, 0x70d),
        (Common::FmulAt98d, 0x1fff, 0x98d),
        (Common::FmulAtb8d, 0x1fff, 0xb8d),
        (Common::Fmul32iAt3c0, 0x1fe0, 0x3c0),
        (Common::FfmaAt650, 0x1fd0, 0x650),
        (Common::FfmaAt930, 0x1ff0, 0x930),
        (Common::FfmaAta30, 0x1ff0, 0xa30),
        (Common::FfmaAtb30, 0x1ff0, 0xb30),
        (Common::Ffma32iAt180, 0x1f80, 0x180),
        (Common::FmnmxAt70c, 0x1fdf, 0x70c),
        (Common::FmnmxAt98c, 0x1fff, 0x98c),
        (Common::FmnmxAtb8c, 0x1fff, 0xb8c),
        (Common::MufuAta10, 0x1fff, 0xa10),
        (Common::RroAt712, 0x1fdf, 0x712),
        (Common::RroAt992, 0x1fff, 0x992),
        (Common::RroAtb92, 0x1fff, 0xb92),
        (Common::MovAt713, 0x1fdf, 0x713),
        (Common::MovAt993, 0x1fff, 0x993),
        (Common::MovAtb93, 0x1fff, 0xb93),
        (Common::Mov32iAt20, 0x1ffe, 0x20),
    ],
);
impl Lifter<'_> {
    /// Lifts one instruction, but for its guard and what it does to control flow.
    #[inline(always)]
    pub(in crate::maxwell) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
        LIFTERS[instruction.opcode() as usize](self, instruction)
    }
    /// Lifts a word, unless it may have a guard or is no instruction.
    #[inline(always)]
    pub(in crate::maxwell) fn dispatch_unguarded(
        &mut self,
        word: Word,
    ) -> Option<Result<()>> {
        match COMMON[bits(word, DISPATCH_LOW, DISPATCH_BITS) as usize] {
            Some(Common::AldAt1dfb) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ald,
                    word,
                    0xfff80001800f0000,
                    0xefd8000000070000,
                ) {
                    return Some(
                        match fields::Ald::read(known) {
                            Ok(fields) => self.ald(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::AstAt1dfe) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ast,
                    word,
                    0xfff80000800f0000,
                    0xeff0000000070000,
                ) {
                    return Some(
                        match fields::Ast::read(known) {
                            Ok(fields) => self.ast(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::IpaAt1c00) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ipa,
                    word,
                    0xffff8040000f0000,
                    0xe043800000070000,
                ) {
                    return Some(
                        match fields::Ipa::read(known) {
                            Ok(fields) => self.ipa(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FsetAt600) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fset,
                    word,
                    0xfee0ff80000f0000,
                    0x3080038000070000,
                ) {
                    return Some(
                        match fields::Fset::read(known) {
                            Ok(fields) => self.fset(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fset,
                    word,
                    0xfea0ff80000f0000,
                    0x3080038000070000,
                ) {
                    return Some(
                        match fields::Fset::read(known) {
                            Ok(fields) => self.fset(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FsetAt900) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fset,
                    word,
                    0xffe0ff80000f0000,
                    0x4880038000070000,
                ) {
                    return Some(
                        match fields::Fset::read(known) {
                            Ok(fields) => self.fset(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fset,
                    word,
                    0xffa0ff80000f0000,
                    0x4880038000070000,
                ) {
                    return Some(
                        match fields::Fset::read(known) {
                            Ok(fields) => self.fset(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FsetAtb00) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fset,
                    word,
                    0xffe0ff80000f0000,
                    0x5880038000070000,
                ) {
                    return Some(
                        match fields::Fset::read(known) {
                            Ok(fields) => self.fset(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fset,
                    word,
                    0xffa0ff80000f0000,
                    0x5880038000070000,
                ) {
                    return Some(
                        match fields::Fset::read(known) {
                            Ok(fields) => self.fset(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FsetpAt6d6) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fsetp,
                    word,
                    0xfef0ff80000f00c7,
                    0x36b0838000070007,
                ) {
                    return Some(
                        match fields::Fsetp::read(known) {
                            Ok(fields) => self.fsetp(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fsetp,
                    word,
                    0xfef0ff80000f0047,
                    0x36b0838000070007,
                ) {
                    return Some(
                        match fields::Fsetp::read(known) {
                            Ok(fields) => self.fsetp(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FsetpAt976) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fsetp,
                    word,
                    0xfff0ff80000f00c7,
                    0x4bb0838000070007,
                ) {
                    return Some(
                        match fields::Fsetp::read(known) {
                            Ok(fields) => self.fsetp(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fsetp,
                    word,
                    0xfff0ff80000f0047,
                    0x4bb0838000070007,
                ) {
                    return Some(
                        match fields::Fsetp::read(known) {
                            Ok(fields) => self.fsetp(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FsetpAtb76) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fsetp,
                    word,
                    0xfff0ff80000f00c7,
                    0x5bb0838000070007,
                ) {
                    return Some(
                        match fields::Fsetp::read(known) {
                            Ok(fields) => self.fsetp(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fsetp,
                    word,
                    0xfff0ff80000f0047,
                    0x5bb0838000070007,
                ) {
                    return Some(
                        match fields::Fsetp::read(known) {
                            Ok(fields) => self.fsetp(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::F2fAt715) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::F2f,
                    word,
                    0xfefeb200000f0f00,
                    0x38a8100000070a00,
                ) {
                    return Some(
                        match fields::F2f::read(known) {
                            Ok(fields) => self.f2f(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::F2f,
                    word,
                    0xfefab200000f0f00,
                    0x38a8100000070a00,
                ) {
                    return Some(
                        match fields::F2f::read(known) {
                            Ok(fields) => self.f2f(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::F2fAt995) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::F2f,
                    word,
                    0xfffeb200000f0f00,
                    0x4ca8100000070a00,
                ) {
                    return Some(
                        match fields::F2f::read(known) {
                            Ok(fields) => self.f2f(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::F2f,
                    word,
                    0xfffab200000f0f00,
                    0x4ca8100000070a00,
                ) {
                    return Some(
                        match fields::F2f::read(known) {
                            Ok(fields) => self.f2f(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::F2fAtb95) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::F2f,
                    word,
                    0xfffeb200000f0f00,
                    0x5ca8100000070a00,
                ) {
                    return Some(
                        match fields::F2f::read(known) {
                            Ok(fields) => self.f2f(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::F2f,
                    word,
                    0xfffab200000f0f00,
                    0x5ca8100000070a00,
                ) {
                    return Some(
                        match fields::F2f::read(known) {
                            Ok(fields) => self.f2f(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FaddAt70b) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0xfefff180000f0000,
                    0x3858100000070000,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0xfef89180000f0000,
                    0x3858100000070000,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FaddAt98b) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0xfffff180000f0000,
                    0x4c58100000070000,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0xfff89180000f0000,
                    0x4c58100000070000,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FaddAtb8b) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0xfffff180000f0000,
                    0x5c58100000070000,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0xfff89180000f0000,
                    0x5c58100000070000,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::Fadd32iAt100) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd32i,
                    word,
                    0xfff00000000f0000,
                    0x880000000070000,
                ) {
                    return Some(
                        match fields::Fadd32i::read(known) {
                            Ok(fields) => self.fadd32i(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd32i,
                    word,
                    0xfef00000000f0000,
                    0x880000000070000,
                ) {
                    return Some(
                        match fields::Fadd32i::read(known) {
                            Ok(fields) => self.fadd32i(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAt70d) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0xfefdbf80000f0000,
                    0x3868100000070000,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0xfef8bf80000f0000,
                    0x3868100000070000,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAt98d) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0xfffdbf80000f0000,
                    0x4c68100000070000,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0xfff8bf80000f0000,
                    0x4c68100000070000,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAtb8d) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0xfffdbf80000f0000,
                    0x5c68100000070000,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0xfff8bf80000f0000,
                    0x5c68100000070000,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::Fmul32iAt3c0) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul32i,
                    word,
                    0xfff00000000f0000,
                    0x1e20000000070000,
                ) {
                    return Some(
                        match fields::Fmul32i::read(known) {
                            Ok(fields) => self.fmul32i(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAt650) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xfeff8000000f0000,
                    0x32a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xfef88000000f0000,
                    0x32a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAt930) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xffff8000000f0000,
                    0x49a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xfff88000000f0000,
                    0x49a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAta30) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xffff8000000f0000,
                    0x51a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xfff88000000f0000,
                    0x51a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAtb30) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xffff8000000f0000,
                    0x59a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0xfff88000000f0000,
                    0x59a0000000070000,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::Ffma32iAt180) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma32i,
                    word,
                    0xfff00000000f0000,
                    0xc20000000070000,
                ) {
                    return Some(
                        match fields::Ffma32i::read(known) {
                            Ok(fields) => self.ffma32i(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma32i,
                    word,
                    0xfcf00000000f0000,
                    0xc20000000070000,
                ) {
                    return Some(
                        match fields::Ffma32i::read(known) {
                            Ok(fields) => self.ffma32i(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmnmxAt70c) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmnmx,
                    word,
                    0xfefbf000000f0000,
                    0x3860100000070000,
                ) {
                    return Some(
                        match fields::Fmnmx::read(known) {
                            Ok(fields) => self.fmnmx(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmnmx,
                    word,
                    0xfef89000000f0000,
                    0x3860100000070000,
                ) {
                    return Some(
                        match fields::Fmnmx::read(known) {
                            Ok(fields) => self.fmnmx(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmnmxAt98c) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmnmx,
                    word,
                    0xfffbf000000f0000,
                    0x4c60100000070000,
                ) {
                    return Some(
                        match fields::Fmnmx::read(known) {
                            Ok(fields) => self.fmnmx(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmnmx,
                    word,
                    0xfff89000000f0000,
                    0x4c60100000070000,
                ) {
                    return Some(
                        match fields::Fmnmx::read(known) {
                            Ok(fields) => self.fmnmx(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmnmxAtb8c) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmnmx,
                    word,
                    0xfffbf000000f0000,
                    0x5c60100000070000,
                ) {
                    return Some(
                        match fields::Fmnmx::read(known) {
                            Ok(fields) => self.fmnmx(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmnmx,
                    word,
                    0xfff89000000f0000,
                    0x5c60100000070000,
                ) {
                    return Some(
                        match fields::Fmnmx::read(known) {
                            Ok(fields) => self.fmnmx(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MufuAta10) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mufu,
                    word,
                    0xfffd4000000f0000,
                    0x5080000000070000,
                ) {
                    return Some(
                        match fields::Mufu::read(known) {
                            Ok(fields) => self.mufu(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mufu,
                    word,
                    0xfffd0000000f0000,
                    0x5080000000070000,
                ) {
                    return Some(
                        match fields::Mufu::read(known) {
                            Ok(fields) => self.mufu(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::RroAt712) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Rro,
                    word,
                    0xfefa2000000f0000,
                    0x3890000000070000,
                ) {
                    return Some(
                        match fields::Rro::read(known) {
                            Ok(fields) => self.rro(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Rro,
                    word,
                    0xfefa0000000f0000,
                    0x3890000000070000,
                ) {
                    return Some(
                        match fields::Rro::read(known) {
                            Ok(fields) => self.rro(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::RroAt992) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Rro,
                    word,
                    0xfffa2000000f0000,
                    0x4c90000000070000,
                ) {
                    return Some(
                        match fields::Rro::read(known) {
                            Ok(fields) => self.rro(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Rro,
                    word,
                    0xfffa0000000f0000,
                    0x4c90000000070000,
                ) {
                    return Some(
                        match fields::Rro::read(known) {
                            Ok(fields) => self.rro(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::RroAtb92) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Rro,
                    word,
                    0xfffa2000000f0000,
                    0x5c90000000070000,
                ) {
                    return Some(
                        match fields::Rro::read(known) {
                            Ok(fields) => self.rro(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Rro,
                    word,
                    0xfffa0000000f0000,
                    0x5c90000000070000,
                ) {
                    return Some(
                        match fields::Rro::read(known) {
                            Ok(fields) => self.rro(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAt713) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0xfef80780000f0000,
                    0x3898078000070000,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAt993) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0xfff80780000f0000,
                    0x4c98078000070000,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAtb93) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0xfff80780000f0000,
                    0x5c98078000070000,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::Mov32iAt20) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov32i,
                    word,
                    0xfff00000000ff000,
                    0x10000000007f000,
                ) {
                    return Some(
                        match fields::Mov32i::read(known) {
                            Ok(fields) => self.mov32i(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            None => {}
        }
        let instruction = Decoded::new(word).filter(|_| always_runs(word))?;
        Some(self.dispatch(instruction))
    }
}
