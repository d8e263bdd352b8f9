// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Sends each instruction to its lifter.
use crate::maxwell::lift::Lifter;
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
impl Lifter<'_> {
    /// Lifts one instruction, but for its guard and what it does to control flow.
    #[inline(always)]
    pub(in crate::maxwell) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
        LIFTERS[instruction.opcode() as usize](self, instruction)
    }
    /// The same, with the commonest words lifted in line.
    #[inline(always)]
    pub(in crate::maxwell) fn dispatch_in_line(
        &mut self,
        instruction: Decoded,
    ) -> Result<()> {
        match instruction.opcode() {
            Opcode::Fadd => {
                if let Some(known) = instruction
                    .if_bits(0xfffed18000000000, 0x5c58100000000000)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfffed18000000000, 0x4c58100000000000)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfefed18000000000, 0x3858100000000000)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
            }
            Opcode::Fmul => {
                if let Some(known) = instruction
                    .if_bits(0xfffcbf8000000000, 0x5c68100000000000)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfffcbf8000000000, 0x4c68100000000000)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfefcbf8000000000, 0x3868100000000000)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
            }
            Opcode::Fmul32i => {
                if let Some(known) = instruction
                    .if_bits(0xfff0000000000000, 0x1e20000000000000)
                {
                    return self.fmul32i(fields::Fmul32i::read(known)?);
                }
            }
            Opcode::Ffma => {
                if let Some(known) = instruction
                    .if_bits(0xfffc800000000000, 0x59a0000000000000)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfffc800000000000, 0x49a0000000000000)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfefc800000000000, 0x32a0000000000000)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfffc800000000000, 0x51a0000000000000)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
            }
            Opcode::Mufu => {
                if let Some(known) = instruction
                    .if_bits(0xfffd000000000000, 0x5080000000000000)
                {
                    return self.mufu(fields::Mufu::read(known)?);
                }
            }
            Opcode::Mov => {
                if let Some(known) = instruction
                    .if_bits(0xfff8078000000000, 0x5c98078000000000)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfff8078000000000, 0x4c98078000000000)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xfef8078000000000, 0x3898078000000000)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
            }
            Opcode::Mov32i => {
                if let Some(known) = instruction
                    .if_bits(0xfff000000000f000, 0x10000000000f000)
                {
                    return self.mov32i(fields::Mov32i::read(known)?);
                }
            }
            _ => {}
        }
        self.dispatch(instruction)
    }
}
