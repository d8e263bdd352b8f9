// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Sends each instruction to its lifter.
use crate::maxwell::lift::Lifter;
use crate::maxwell::{Decoded, Opcode, fields};
use crate::{Error, Result};
impl Lifter<'_> {
    /// Lifts one instruction, but for its guard and what it does to control flow.
    pub(in crate::maxwell) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
        match instruction.opcode() {
            Opcode::Ald => self.ald(fields::Ald::read(instruction)?),
            Opcode::Ast => self.ast(fields::Ast::read(instruction)?),
            Opcode::Al2p => self.al2p(fields::Al2p::read(instruction)?),
            Opcode::Ipa => self.ipa(fields::Ipa::read(instruction)?),
            Opcode::Pixld => self.pixld(fields::Pixld::read(instruction)?),
            Opcode::Isberd => self.isberd(fields::Isberd::read(instruction)?),
            Opcode::Out => self.out(fields::Out::read(instruction)?),
            Opcode::Fset => self.fset(fields::Fset::read(instruction)?),
            Opcode::Fsetp => self.fsetp(fields::Fsetp::read(instruction)?),
            Opcode::Fcmp => self.fcmp(fields::Fcmp::read(instruction)?),
            Opcode::Dset => self.dset(fields::Dset::read(instruction)?),
            Opcode::Dsetp => self.dsetp(fields::Dsetp::read(instruction)?),
            Opcode::Iset => self.iset(fields::Iset::read(instruction)?),
            Opcode::Isetp => self.isetp(fields::Isetp::read(instruction)?),
            Opcode::Icmp => self.icmp(fields::Icmp::read(instruction)?),
            Opcode::Pset => self.pset(fields::Pset::read(instruction)?),
            Opcode::Psetp => self.psetp(fields::Psetp::read(instruction)?),
            Opcode::Cset => self.cset(fields::Cset::read(instruction)?),
            Opcode::Csetp => self.csetp(fields::Csetp::read(instruction)?),
            Opcode::F2f => self.f2f(fields::F2f::read(instruction)?),
            Opcode::F2i => self.f2i(fields::F2i::read(instruction)?),
            Opcode::I2f => self.i2f(fields::I2f::read(instruction)?),
            Opcode::I2i => self.i2i(fields::I2i::read(instruction)?),
            Opcode::Dadd => self.dadd(fields::Dadd::read(instruction)?),
            Opcode::Dmul => self.dmul(fields::Dmul::read(instruction)?),
            Opcode::Dfma => self.dfma(fields::Dfma::read(instruction)?),
            Opcode::Dmnmx => self.dmnmx(fields::Dmnmx::read(instruction)?),
            Opcode::Fadd => self.fadd(fields::Fadd::read(instruction)?),
            Opcode::Fadd32i => self.fadd32i(fields::Fadd32i::read(instruction)?),
            Opcode::Fmul => self.fmul(fields::Fmul::read(instruction)?),
            Opcode::Fmul32i => self.fmul32i(fields::Fmul32i::read(instruction)?),
            Opcode::Ffma => self.ffma(fields::Ffma::read(instruction)?),
            Opcode::Ffma32i => self.ffma32i(fields::Ffma32i::read(instruction)?),
            Opcode::Fmnmx => self.fmnmx(fields::Fmnmx::read(instruction)?),
            Opcode::Mufu => self.mufu(fields::Mufu::read(instruction)?),
            Opcode::Rro => self.rro(fields::Rro::read(instruction)?),
            Opcode::Fchk => self.fchk(fields::Fchk::read(instruction)?),
            Opcode::Bra => Ok(()),
            Opcode::Brx => Ok(()),
            Opcode::Jmp => {
                Err(
                    Error::unsupported(
                        "JMP is not supported: where the program lies in the code segment is not known",
                    ),
                )
            }
            Opcode::Jmx => {
                Err(
                    Error::unsupported(
                        "JMX is not supported: where the program lies in the code segment is not known",
                    ),
                )
            }
            Opcode::Cal => Ok(()),
            Opcode::Jcal => {
                Err(
                    Error::unsupported(
                        "JCAL is not supported: where the program lies in the code segment is not known",
                    ),
                )
            }
            Opcode::Pret => Ok(()),
            Opcode::Ret => Ok(()),
            Opcode::Ssy => Ok(()),
            Opcode::Sync => Ok(()),
            Opcode::Pbk => Ok(()),
            Opcode::Brk => Ok(()),
            Opcode::Pcnt => Ok(()),
            Opcode::Cont => Ok(()),
            Opcode::Plongjmp => Ok(()),
            Opcode::Longjmp => Ok(()),
            Opcode::Pexit => Ok(()),
            Opcode::Exit => Ok(()),
            Opcode::Kil => self.kil(fields::Kil::read(instruction)?),
            Opcode::Hadd2 => self.hadd2(fields::Hadd2::read(instruction)?),
            Opcode::Hadd2Immediate => {
                self.hadd2_immediate(fields::Hadd2Immediate::read(instruction)?)
            }
            Opcode::Hmul2 => self.hmul2(fields::Hmul2::read(instruction)?),
            Opcode::Hmul2Immediate => {
                self.hmul2_immediate(fields::Hmul2Immediate::read(instruction)?)
            }
            Opcode::Hfma2 => self.hfma2(fields::Hfma2::read(instruction)?),
            Opcode::Hfma2Immediate => {
                self.hfma2_immediate(fields::Hfma2Immediate::read(instruction)?)
            }
            Opcode::Hset2 => self.hset2(fields::Hset2::read(instruction)?),
            Opcode::Hsetp2 => self.hsetp2(fields::Hsetp2::read(instruction)?),
            Opcode::Iadd => self.iadd(fields::Iadd::read(instruction)?),
            Opcode::Iadd32i => self.iadd32i(fields::Iadd32i::read(instruction)?),
            Opcode::Iadd3 => self.iadd3(fields::Iadd3::read(instruction)?),
            Opcode::Iscadd => self.iscadd(fields::Iscadd::read(instruction)?),
            Opcode::Iscadd32i => self.iscadd32i(fields::Iscadd32i::read(instruction)?),
            Opcode::Lea => self.lea(fields::Lea::read(instruction)?),
            Opcode::Imul => self.imul(fields::Imul::read(instruction)?),
            Opcode::Imul32i => self.imul32i(fields::Imul32i::read(instruction)?),
            Opcode::Imad => self.imad(fields::Imad::read(instruction)?),
            Opcode::Imad32i => self.imad32i(fields::Imad32i::read(instruction)?),
            Opcode::Imadsp => self.imadsp(fields::Imadsp::read(instruction)?),
            Opcode::Xmad => self.xmad(fields::Xmad::read(instruction)?),
            Opcode::Idp => self.idp(fields::Idp::read(instruction)?),
            Opcode::Imnmx => self.imnmx(fields::Imnmx::read(instruction)?),
            Opcode::Lop => self.lop(fields::Lop::read(instruction)?),
            Opcode::Lop32i => self.lop32i(fields::Lop32i::read(instruction)?),
            Opcode::Lop3 => self.lop3(fields::Lop3::read(instruction)?),
            Opcode::Shl => self.shl(fields::Shl::read(instruction)?),
            Opcode::Shr => self.shr(fields::Shr::read(instruction)?),
            Opcode::Shf => self.shf(fields::Shf::read(instruction)?),
            Opcode::Bfe => self.bfe(fields::Bfe::read(instruction)?),
            Opcode::Bfi => self.bfi(fields::Bfi::read(instruction)?),
            Opcode::Flo => self.flo(fields::Flo::read(instruction)?),
            Opcode::Popc => self.popc(fields::Popc::read(instruction)?),
            Opcode::Prmt => self.prmt(fields::Prmt::read(instruction)?),
            Opcode::Ldc => self.ldc(fields::Ldc::read(instruction)?),
            Opcode::Ldl => self.ldl(fields::Ldl::read(instruction)?),
            Opcode::Stl => self.stl(fields::Stl::read(instruction)?),
            Opcode::Lds => self.lds(fields::Lds::read(instruction)?),
            Opcode::Sts => self.sts(fields::Sts::read(instruction)?),
            Opcode::Ldg => self.ldg(fields::Ldg::read(instruction)?),
            Opcode::Stg => self.stg(fields::Stg::read(instruction)?),
            Opcode::Ld => self.ld(fields::Ld::read(instruction)?),
            Opcode::St => self.st(fields::St::read(instruction)?),
            Opcode::Atom => self.atom(fields::Atom::read(instruction)?),
            Opcode::AtomCas => self.atom_cas(fields::AtomCas::read(instruction)?),
            Opcode::Red => self.red(fields::Red::read(instruction)?),
            Opcode::Atoms => self.atoms(fields::Atoms::read(instruction)?),
            Opcode::AtomsCas => self.atoms_cas(fields::AtomsCas::read(instruction)?),
            Opcode::Membar => self.membar(fields::Membar::read(instruction)?),
            Opcode::Cctl => Ok(()),
            Opcode::Cctll => Ok(()),
            Opcode::Cctlt => Ok(()),
            Opcode::Nop => Ok(()),
            Opcode::Depbar => Ok(()),
            Opcode::Sam => Ok(()),
            Opcode::Ram => Ok(()),
            Opcode::Stp => Ok(()),
            Opcode::Lepc => {
                Err(
                    Error::unsupported(
                        "LEPC is not supported: the address of the code is not known",
                    ),
                )
            }
            Opcode::Bpt => {
                Err(
                    Error::unsupported(
                        "BPT is not supported: no host has a trap handler",
                    ),
                )
            }
            Opcode::Rtt => {
                Err(
                    Error::unsupported(
                        "RTT is not supported: it belongs in a trap handler",
                    ),
                )
            }
            Opcode::Ide => {
                Err(
                    Error::unsupported(
                        "IDE is not supported: it belongs in a trap handler",
                    ),
                )
            }
            Opcode::Getcrsptr => {
                Err(
                    Error::unsupported(
                        "GETCRSPTR is not supported: it belongs in a trap handler",
                    ),
                )
            }
            Opcode::Setcrsptr => {
                Err(
                    Error::unsupported(
                        "SETCRSPTR is not supported: it belongs in a trap handler",
                    ),
                )
            }
            Opcode::Getlmembase => {
                Err(
                    Error::unsupported(
                        "GETLMEMBASE is not supported: it belongs in a trap handler",
                    ),
                )
            }
            Opcode::Setlmembase => {
                Err(
                    Error::unsupported(
                        "SETLMEMBASE is not supported: it belongs in a trap handler",
                    ),
                )
            }
            Opcode::Mov => self.mov(fields::Mov::read(instruction)?),
            Opcode::Mov32i => self.mov32i(fields::Mov32i::read(instruction)?),
            Opcode::Sel => self.sel(fields::Sel::read(instruction)?),
            Opcode::P2r => self.p2r(fields::P2r::read(instruction)?),
            Opcode::R2p => self.r2p(fields::R2p::read(instruction)?),
            Opcode::S2r => self.s2r(fields::S2r::read(instruction)?),
            Opcode::Cs2r => self.cs2r(fields::Cs2r::read(instruction)?),
            Opcode::Suld => self.suld(fields::Suld::read(instruction)?),
            Opcode::SuldRaw => self.suld_raw(fields::SuldRaw::read(instruction)?),
            Opcode::Sust => self.sust(fields::Sust::read(instruction)?),
            Opcode::SustRaw => self.sust_raw(fields::SustRaw::read(instruction)?),
            Opcode::Suatom => self.suatom(fields::Suatom::read(instruction)?),
            Opcode::SuatomCas => self.suatom_cas(fields::SuatomCas::read(instruction)?),
            Opcode::Sured => self.sured(fields::Sured::read(instruction)?),
            Opcode::Tex => self.tex(fields::Tex::read(instruction)?),
            Opcode::Texs => self.texs(fields::Texs::read(instruction)?),
            Opcode::Tld => self.tld(fields::Tld::read(instruction)?),
            Opcode::Tlds => self.tlds(fields::Tlds::read(instruction)?),
            Opcode::Tld4 => self.tld4(fields::Tld4::read(instruction)?),
            Opcode::Tld4s => self.tld4s(fields::Tld4s::read(instruction)?),
            Opcode::Txd => self.txd(fields::Txd::read(instruction)?),
            Opcode::Tmml => self.tmml(fields::Tmml::read(instruction)?),
            Opcode::Txq => self.txq(fields::Txq::read(instruction)?),
            Opcode::Txa => {
                Err(
                    Error::unsupported(
                        "TXA is not supported: no host has virtual coverage samples",
                    ),
                )
            }
            Opcode::Vadd => self.vadd(fields::Vadd::read(instruction)?),
            Opcode::Vabsdiff => self.vabsdiff(fields::Vabsdiff::read(instruction)?),
            Opcode::Vmnmx => self.vmnmx(fields::Vmnmx::read(instruction)?),
            Opcode::Vshl => self.vshl(fields::Vshl::read(instruction)?),
            Opcode::Vshr => self.vshr(fields::Vshr::read(instruction)?),
            Opcode::Vmad => self.vmad(fields::Vmad::read(instruction)?),
            Opcode::Vset => self.vset(fields::Vset::read(instruction)?),
            Opcode::Vsetp => self.vsetp(fields::Vsetp::read(instruction)?),
            Opcode::Vabsdiff4 => self.vabsdiff4(fields::Vabsdiff4::read(instruction)?),
            Opcode::Shfl => self.shfl(fields::Shfl::read(instruction)?),
            Opcode::Vote => self.vote(fields::Vote::read(instruction)?),
            Opcode::VoteVtg => Ok(()),
            Opcode::Fswzadd => self.fswzadd(fields::Fswzadd::read(instruction)?),
            Opcode::Bar => self.bar(fields::Bar::read(instruction)?),
            Opcode::B2r => self.b2r(fields::B2r::read(instruction)?),
            Opcode::R2b => {
                Err(
                    Error::unsupported(
                        "R2B is not supported: only a trap handler restores barriers",
                    ),
                )
            }
        }
    }
}
