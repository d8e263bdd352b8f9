// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Sends each instruction to its lifter.
use crate::maxwell::lift::Lifter;
use crate::maxwell::{Decoded, Opcode, fields};
use crate::{Error, Result};
impl Lifter<'_> {
    /// Lifts one instruction, but for its guard and what it does to control flow.
    pub(in crate::maxwell) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
        match instruction.opcode() {
            Opcode::Ald => Err(Error::unsupported("ALD is not supported: not lifted")),
            Opcode::Ast => Err(Error::unsupported("AST is not supported: not lifted")),
            Opcode::Al2p => Err(Error::unsupported("AL2P is not supported: not lifted")),
            Opcode::Ipa => Err(Error::unsupported("IPA is not supported: not lifted")),
            Opcode::Pixld => {
                Err(Error::unsupported("PIXLD is not supported: not lifted"))
            }
            Opcode::Isberd => {
                Err(Error::unsupported("ISBERD is not supported: not lifted"))
            }
            Opcode::Out => Err(Error::unsupported("OUT is not supported: not lifted")),
            Opcode::Fset => Err(Error::unsupported("FSET is not supported: not lifted")),
            Opcode::Fsetp => {
                Err(Error::unsupported("FSETP is not supported: not lifted"))
            }
            Opcode::Fcmp => Err(Error::unsupported("FCMP is not supported: not lifted")),
            Opcode::Dset => Err(Error::unsupported("DSET is not supported: not lifted")),
            Opcode::Dsetp => {
                Err(Error::unsupported("DSETP is not supported: not lifted"))
            }
            Opcode::Iset => Err(Error::unsupported("ISET is not supported: not lifted")),
            Opcode::Isetp => {
                Err(Error::unsupported("ISETP is not supported: not lifted"))
            }
            Opcode::Icmp => Err(Error::unsupported("ICMP is not supported: not lifted")),
            Opcode::Pset => Err(Error::unsupported("PSET is not supported: not lifted")),
            Opcode::Psetp => {
                Err(Error::unsupported("PSETP is not supported: not lifted"))
            }
            Opcode::Cset => Err(Error::unsupported("CSET is not supported: not lifted")),
            Opcode::Csetp => {
                Err(Error::unsupported("CSETP is not supported: not lifted"))
            }
            Opcode::F2f => Err(Error::unsupported("F2F is not supported: not lifted")),
            Opcode::F2i => Err(Error::unsupported("F2I is not supported: not lifted")),
            Opcode::I2f => Err(Error::unsupported("I2F is not supported: not lifted")),
            Opcode::I2i => Err(Error::unsupported("I2I is not supported: not lifted")),
            Opcode::Dadd => Err(Error::unsupported("DADD is not supported: not lifted")),
            Opcode::Dmul => Err(Error::unsupported("DMUL is not supported: not lifted")),
            Opcode::Dfma => Err(Error::unsupported("DFMA is not supported: not lifted")),
            Opcode::Dmnmx => {
                Err(Error::unsupported("DMNMX is not supported: not lifted"))
            }
            Opcode::Fadd => Err(Error::unsupported("FADD is not supported: not lifted")),
            Opcode::Fadd32i => {
                Err(Error::unsupported("FADD32I is not supported: not lifted"))
            }
            Opcode::Fmul => Err(Error::unsupported("FMUL is not supported: not lifted")),
            Opcode::Fmul32i => {
                Err(Error::unsupported("FMUL32I is not supported: not lifted"))
            }
            Opcode::Ffma => Err(Error::unsupported("FFMA is not supported: not lifted")),
            Opcode::Ffma32i => {
                Err(Error::unsupported("FFMA32I is not supported: not lifted"))
            }
            Opcode::Fmnmx => {
                Err(Error::unsupported("FMNMX is not supported: not lifted"))
            }
            Opcode::Mufu => Err(Error::unsupported("MUFU is not supported: not lifted")),
            Opcode::Rro => Err(Error::unsupported("RRO is not supported: not lifted")),
            Opcode::Fchk => Err(Error::unsupported("FCHK is not supported: not lifted")),
            Opcode::Bra => Ok(()),
            Opcode::Brx => Ok(()),
            Opcode::Jmp => Ok(()),
            Opcode::Jmx => Ok(()),
            Opcode::Cal => Ok(()),
            Opcode::Jcal => Ok(()),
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
            Opcode::Kil => Err(Error::unsupported("KIL is not supported: not lifted")),
            Opcode::Hadd2 => {
                Err(Error::unsupported("HADD2 is not supported: not lifted"))
            }
            Opcode::Hadd2Immediate => {
                Err(Error::unsupported("HADD2_32I is not supported: not lifted"))
            }
            Opcode::Hmul2 => {
                Err(Error::unsupported("HMUL2 is not supported: not lifted"))
            }
            Opcode::Hmul2Immediate => {
                Err(Error::unsupported("HMUL2_32I is not supported: not lifted"))
            }
            Opcode::Hfma2 => {
                Err(Error::unsupported("HFMA2 is not supported: not lifted"))
            }
            Opcode::Hfma2Immediate => {
                Err(Error::unsupported("HFMA2_32I is not supported: not lifted"))
            }
            Opcode::Hset2 => {
                Err(Error::unsupported("HSET2 is not supported: not lifted"))
            }
            Opcode::Hsetp2 => {
                Err(Error::unsupported("HSETP2 is not supported: not lifted"))
            }
            Opcode::Iadd => Err(Error::unsupported("IADD is not supported: not lifted")),
            Opcode::Iadd32i => {
                Err(Error::unsupported("IADD32I is not supported: not lifted"))
            }
            Opcode::Iadd3 => {
                Err(Error::unsupported("IADD3 is not supported: not lifted"))
            }
            Opcode::Iscadd => {
                Err(Error::unsupported("ISCADD is not supported: not lifted"))
            }
            Opcode::Iscadd32i => {
                Err(Error::unsupported("ISCADD32I is not supported: not lifted"))
            }
            Opcode::Lea => Err(Error::unsupported("LEA is not supported: not lifted")),
            Opcode::Imul => Err(Error::unsupported("IMUL is not supported: not lifted")),
            Opcode::Imul32i => {
                Err(Error::unsupported("IMUL32I is not supported: not lifted"))
            }
            Opcode::Imad => Err(Error::unsupported("IMAD is not supported: not lifted")),
            Opcode::Imad32i => {
                Err(Error::unsupported("IMAD32I is not supported: not lifted"))
            }
            Opcode::Imadsp => {
                Err(Error::unsupported("IMADSP is not supported: not lifted"))
            }
            Opcode::Xmad => Err(Error::unsupported("XMAD is not supported: not lifted")),
            Opcode::Idp => Err(Error::unsupported("IDP is not supported: not lifted")),
            Opcode::Imnmx => {
                Err(Error::unsupported("IMNMX is not supported: not lifted"))
            }
            Opcode::Lop => Err(Error::unsupported("LOP is not supported: not lifted")),
            Opcode::Lop32i => {
                Err(Error::unsupported("LOP32I is not supported: not lifted"))
            }
            Opcode::Lop3 => Err(Error::unsupported("LOP3 is not supported: not lifted")),
            Opcode::Shl => Err(Error::unsupported("SHL is not supported: not lifted")),
            Opcode::Shr => Err(Error::unsupported("SHR is not supported: not lifted")),
            Opcode::Shf => Err(Error::unsupported("SHF is not supported: not lifted")),
            Opcode::Bfe => Err(Error::unsupported("BFE is not supported: not lifted")),
            Opcode::Bfi => Err(Error::unsupported("BFI is not supported: not lifted")),
            Opcode::Flo => Err(Error::unsupported("FLO is not supported: not lifted")),
            Opcode::Popc => Err(Error::unsupported("POPC is not supported: not lifted")),
            Opcode::Prmt => Err(Error::unsupported("PRMT is not supported: not lifted")),
            Opcode::Ldc => Err(Error::unsupported("LDC is not supported: not lifted")),
            Opcode::Ldl => Err(Error::unsupported("LDL is not supported: not lifted")),
            Opcode::Stl => Err(Error::unsupported("STL is not supported: not lifted")),
            Opcode::Lds => Err(Error::unsupported("LDS is not supported: not lifted")),
            Opcode::Sts => Err(Error::unsupported("STS is not supported: not lifted")),
            Opcode::Ldg => Err(Error::unsupported("LDG is not supported: not lifted")),
            Opcode::Stg => Err(Error::unsupported("STG is not supported: not lifted")),
            Opcode::Ld => Err(Error::unsupported("LD is not supported: not lifted")),
            Opcode::St => Err(Error::unsupported("ST is not supported: not lifted")),
            Opcode::Atom => Err(Error::unsupported("ATOM is not supported: not lifted")),
            Opcode::AtomCas => {
                Err(Error::unsupported("ATOM is not supported: not lifted"))
            }
            Opcode::Red => Err(Error::unsupported("RED is not supported: not lifted")),
            Opcode::Atoms => {
                Err(Error::unsupported("ATOMS is not supported: not lifted"))
            }
            Opcode::AtomsCas => {
                Err(Error::unsupported("ATOMS is not supported: not lifted"))
            }
            Opcode::Membar => {
                Err(Error::unsupported("MEMBAR is not supported: not lifted"))
            }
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
            Opcode::Mov => Err(Error::unsupported("MOV is not supported: not lifted")),
            Opcode::Mov32i => {
                Err(Error::unsupported("MOV32I is not supported: not lifted"))
            }
            Opcode::Sel => Err(Error::unsupported("SEL is not supported: not lifted")),
            Opcode::P2r => Err(Error::unsupported("P2R is not supported: not lifted")),
            Opcode::R2p => Err(Error::unsupported("R2P is not supported: not lifted")),
            Opcode::S2r => Err(Error::unsupported("S2R is not supported: not lifted")),
            Opcode::Cs2r => Err(Error::unsupported("CS2R is not supported: not lifted")),
            Opcode::Suld => Err(Error::unsupported("SULD is not supported: not lifted")),
            Opcode::SuldRaw => {
                Err(Error::unsupported("SULD is not supported: not lifted"))
            }
            Opcode::Sust => Err(Error::unsupported("SUST is not supported: not lifted")),
            Opcode::SustRaw => {
                Err(Error::unsupported("SUST is not supported: not lifted"))
            }
            Opcode::Suatom => {
                Err(Error::unsupported("SUATOM is not supported: not lifted"))
            }
            Opcode::SuatomCas => {
                Err(Error::unsupported("SUATOM is not supported: not lifted"))
            }
            Opcode::Sured => {
                Err(Error::unsupported("SURED is not supported: not lifted"))
            }
            Opcode::Tex => Err(Error::unsupported("TEX is not supported: not lifted")),
            Opcode::Texs => Err(Error::unsupported("TEXS is not supported: not lifted")),
            Opcode::Tld => Err(Error::unsupported("TLD is not supported: not lifted")),
            Opcode::Tlds => Err(Error::unsupported("TLDS is not supported: not lifted")),
            Opcode::Tld4 => Err(Error::unsupported("TLD4 is not supported: not lifted")),
            Opcode::Tld4s => {
                Err(Error::unsupported("TLD4S is not supported: not lifted"))
            }
            Opcode::Txd => Err(Error::unsupported("TXD is not supported: not lifted")),
            Opcode::Tmml => Err(Error::unsupported("TMML is not supported: not lifted")),
            Opcode::Txq => Err(Error::unsupported("TXQ is not supported: not lifted")),
            Opcode::Txa => {
                Err(
                    Error::unsupported(
                        "TXA is not supported: no host has virtual coverage samples",
                    ),
                )
            }
            Opcode::Vadd => Err(Error::unsupported("VADD is not supported: not lifted")),
            Opcode::Vabsdiff => {
                Err(Error::unsupported("VABSDIFF is not supported: not lifted"))
            }
            Opcode::Vmnmx => {
                Err(Error::unsupported("VMNMX is not supported: not lifted"))
            }
            Opcode::Vshl => Err(Error::unsupported("VSHL is not supported: not lifted")),
            Opcode::Vshr => Err(Error::unsupported("VSHR is not supported: not lifted")),
            Opcode::Vmad => Err(Error::unsupported("VMAD is not supported: not lifted")),
            Opcode::Vset => Err(Error::unsupported("VSET is not supported: not lifted")),
            Opcode::Vsetp => {
                Err(Error::unsupported("VSETP is not supported: not lifted"))
            }
            Opcode::Vabsdiff4 => {
                Err(Error::unsupported("VABSDIFF4 is not supported: not lifted"))
            }
            Opcode::Shfl => Err(Error::unsupported("SHFL is not supported: not lifted")),
            Opcode::Vote => Err(Error::unsupported("VOTE is not supported: not lifted")),
            Opcode::VoteVtg => Ok(()),
            Opcode::Fswzadd => {
                Err(Error::unsupported("FSWZADD is not supported: not lifted"))
            }
            Opcode::Bar => Err(Error::unsupported("BAR is not supported: not lifted")),
            Opcode::B2r => Err(Error::unsupported("B2R is not supported: not lifted")),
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
