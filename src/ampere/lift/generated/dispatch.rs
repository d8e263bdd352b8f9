// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! Sends each instruction to its lifter.
use crate::ampere::lift::Lifter;
use crate::ampere::{Decoded, Opcode, fields};
use crate::{Error, Result};
/// One small function for each opcode costs less to enter than one `match` that holds them all.
static LIFTERS: [fn(&mut Lifter<'_>, Decoded) -> Result<()>; 131] = [
    |lifter, instruction| lifter.ald(fields::Ald::read(instruction)?),
    |lifter, instruction| lifter.ast(fields::Ast::read(instruction)?),
    |lifter, instruction| lifter.al2p(fields::Al2p::read(instruction)?),
    |lifter, instruction| lifter.ipa(fields::Ipa::read(instruction)?),
    |lifter, instruction| lifter.pixld(fields::Pixld::read(instruction)?),
    |lifter, instruction| lifter.isberd(fields::Isberd::read(instruction)?),
    |_, _| Err(
        Error::unsupported("ISBEWR is not supported: it belongs in a mesh shader"),
    ),
    |_, _| Err(
        Error::unsupported(
            "LDTRAM is not supported: the IR has no inputs of single vertices in a fragment shader",
        ),
    ),
    |lifter, instruction| lifter.out(fields::Out::read(instruction)?),
    |lifter, instruction| lifter.f2f(fields::F2f::read(instruction)?),
    |lifter, instruction| lifter.frnd(fields::Frnd::read(instruction)?),
    |lifter, instruction| lifter.f2i(fields::F2i::read(instruction)?),
    |lifter, instruction| lifter.i2f(fields::I2f::read(instruction)?),
    |lifter, instruction| lifter.i2fp(fields::I2fp::read(instruction)?),
    |lifter, instruction| lifter.f2fp(fields::F2fp::read(instruction)?),
    |lifter, instruction| lifter.uf2fp(fields::Uf2fp::read(instruction)?),
    |lifter, instruction| lifter.dadd(fields::Dadd::read(instruction)?),
    |lifter, instruction| lifter.dmul(fields::Dmul::read(instruction)?),
    |lifter, instruction| lifter.dfma(fields::Dfma::read(instruction)?),
    |lifter, instruction| lifter.dsetp(fields::Dsetp::read(instruction)?),
    |lifter, instruction| lifter.fadd(fields::Fadd::read(instruction)?),
    |lifter, instruction| lifter.fmul(fields::Fmul::read(instruction)?),
    |lifter, instruction| lifter.ffma(fields::Ffma::read(instruction)?),
    |lifter, instruction| lifter.fmnmx(fields::Fmnmx::read(instruction)?),
    |lifter, instruction| lifter.fsel(fields::Fsel::read(instruction)?),
    |lifter, instruction| lifter.fset(fields::Fset::read(instruction)?),
    |lifter, instruction| lifter.fsetp(fields::Fsetp::read(instruction)?),
    |lifter, instruction| lifter.mufu(fields::Mufu::read(instruction)?),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |lifter, instruction| lifter.kill(fields::Kill::read(instruction)?),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |lifter, instruction| lifter.bmov_from(fields::BmovFrom::read(instruction)?),
    |_, _| Ok(()),
    |lifter, instruction| lifter.hadd2(fields::Hadd2::read(instruction)?),
    |lifter, instruction| lifter.hmul2(fields::Hmul2::read(instruction)?),
    |lifter, instruction| lifter.hfma2(fields::Hfma2::read(instruction)?),
    |lifter, instruction| lifter.hfma2_mma(fields::Hfma2Mma::read(instruction)?),
    |lifter, instruction| lifter.hmnmx2(fields::Hmnmx2::read(instruction)?),
    |lifter, instruction| lifter.hset2(fields::Hset2::read(instruction)?),
    |lifter, instruction| lifter.hsetp2(fields::Hsetp2::read(instruction)?),
    |lifter, instruction| lifter.iadd3(fields::Iadd3::read(instruction)?),
    |lifter, instruction| lifter.uiadd3(fields::Uiadd3::read(instruction)?),
    |lifter, instruction| lifter.lea(fields::Lea::read(instruction)?),
    |lifter, instruction| lifter.ulea(fields::Ulea::read(instruction)?),
    |lifter, instruction| lifter.imad(fields::Imad::read(instruction)?),
    |lifter, instruction| lifter.uimad(fields::Uimad::read(instruction)?),
    |lifter, instruction| lifter.imad_wide(fields::ImadWide::read(instruction)?),
    |lifter, instruction| lifter.uimad_wide(fields::UimadWide::read(instruction)?),
    |lifter, instruction| lifter.idp(fields::Idp::read(instruction)?),
    |lifter, instruction| lifter.iabs(fields::Iabs::read(instruction)?),
    |lifter, instruction| lifter.imnmx(fields::Imnmx::read(instruction)?),
    |lifter, instruction| lifter.isetp(fields::Isetp::read(instruction)?),
    |lifter, instruction| lifter.uisetp(fields::Uisetp::read(instruction)?),
    |lifter, instruction| lifter.lop3(fields::Lop3::read(instruction)?),
    |lifter, instruction| lifter.ulop3(fields::Ulop3::read(instruction)?),
    |lifter, instruction| lifter.plop3(fields::Plop3::read(instruction)?),
    |lifter, instruction| lifter.uplop3(fields::Uplop3::read(instruction)?),
    |lifter, instruction| lifter.shf(fields::Shf::read(instruction)?),
    |lifter, instruction| lifter.ushf(fields::Ushf::read(instruction)?),
    |lifter, instruction| lifter.prmt(fields::Prmt::read(instruction)?),
    |lifter, instruction| lifter.uprmt(fields::Uprmt::read(instruction)?),
    |lifter, instruction| lifter.sgxt(fields::Sgxt::read(instruction)?),
    |lifter, instruction| lifter.usgxt(fields::Usgxt::read(instruction)?),
    |lifter, instruction| lifter.bmsk(fields::Bmsk::read(instruction)?),
    |lifter, instruction| lifter.ubmsk(fields::Ubmsk::read(instruction)?),
    |lifter, instruction| lifter.brev(fields::Brev::read(instruction)?),
    |lifter, instruction| lifter.ubrev(fields::Ubrev::read(instruction)?),
    |lifter, instruction| lifter.flo(fields::Flo::read(instruction)?),
    |lifter, instruction| lifter.uflo(fields::Uflo::read(instruction)?),
    |lifter, instruction| lifter.popc(fields::Popc::read(instruction)?),
    |lifter, instruction| lifter.upopc(fields::Upopc::read(instruction)?),
    |lifter, instruction| lifter.ldc(fields::Ldc::read(instruction)?),
    |lifter, instruction| lifter.ldc_bindless(fields::LdcBindless::read(instruction)?),
    |lifter, instruction| lifter.uldc(fields::Uldc::read(instruction)?),
    |lifter, instruction| lifter.uldc_global(fields::UldcGlobal::read(instruction)?),
    |lifter, instruction| lifter.ldg(fields::Ldg::read(instruction)?),
    |lifter, instruction| lifter.stg(fields::Stg::read(instruction)?),
    |lifter, instruction| lifter.ldl(fields::Ldl::read(instruction)?),
    |lifter, instruction| lifter.stl(fields::Stl::read(instruction)?),
    |lifter, instruction| lifter.lds(fields::Lds::read(instruction)?),
    |lifter, instruction| lifter.sts(fields::Sts::read(instruction)?),
    |lifter, instruction| lifter.atomg(fields::Atomg::read(instruction)?),
    |lifter, instruction| lifter.atomg_cas(fields::AtomgCas::read(instruction)?),
    |lifter, instruction| lifter.red(fields::Red::read(instruction)?),
    |lifter, instruction| lifter.atoms(fields::Atoms::read(instruction)?),
    |lifter, instruction| lifter.atoms_cas(fields::AtomsCas::read(instruction)?),
    |lifter, instruction| lifter.membar(fields::Membar::read(instruction)?),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Ok(()),
    |_, _| Err(
        Error::unsupported(
            "HMMA is not supported: the IR has no matrices that a warp shares",
        ),
    ),
    |_, _| Err(
        Error::unsupported(
            "IMMA is not supported: the IR has no matrices that a warp shares",
        ),
    ),
    |_, _| Err(
        Error::unsupported(
            "LDSM is not supported: the IR has no matrices that a warp shares",
        ),
    ),
    |_, _| Err(
        Error::unsupported(
            "MOVM is not supported: the IR has no matrices that a warp shares",
        ),
    ),
    |lifter, instruction| lifter.mov(fields::Mov::read(instruction)?),
    |lifter, instruction| lifter.umov(fields::Umov::read(instruction)?),
    |lifter, instruction| lifter.r2ur(fields::R2ur::read(instruction)?),
    |lifter, instruction| lifter.sel(fields::Sel::read(instruction)?),
    |lifter, instruction| lifter.usel(fields::Usel::read(instruction)?),
    |lifter, instruction| lifter.p2r(fields::P2r::read(instruction)?),
    |lifter, instruction| lifter.r2p(fields::R2p::read(instruction)?),
    |lifter, instruction| lifter.s2r(fields::S2r::read(instruction)?),
    |lifter, instruction| lifter.s2ur(fields::S2ur::read(instruction)?),
    |lifter, instruction| lifter.cs2r(fields::Cs2r::read(instruction)?),
    |lifter, instruction| lifter.suld(fields::Suld::read(instruction)?),
    |lifter, instruction| lifter.suld_raw(fields::SuldRaw::read(instruction)?),
    |lifter, instruction| lifter.sust(fields::Sust::read(instruction)?),
    |lifter, instruction| lifter.sust_raw(fields::SustRaw::read(instruction)?),
    |lifter, instruction| lifter.suatom(fields::Suatom::read(instruction)?),
    |lifter, instruction| lifter.suatom_cas(fields::SuatomCas::read(instruction)?),
    |lifter, instruction| lifter.sured(fields::Sured::read(instruction)?),
    |lifter, instruction| lifter.tex(fields::Tex::read(instruction)?),
    |lifter, instruction| lifter.tld(fields::Tld::read(instruction)?),
    |lifter, instruction| lifter.tld4(fields::Tld4::read(instruction)?),
    |lifter, instruction| lifter.txd(fields::Txd::read(instruction)?),
    |lifter, instruction| lifter.tmml(fields::Tmml::read(instruction)?),
    |lifter, instruction| lifter.txq(fields::Txq::read(instruction)?),
    |lifter, instruction| lifter.shfl(fields::Shfl::read(instruction)?),
    |lifter, instruction| lifter.vote(fields::Vote::read(instruction)?),
    |lifter, instruction| lifter.voteu(fields::Voteu::read(instruction)?),
    |lifter, instruction| lifter.match_lanes(fields::MatchLanes::read(instruction)?),
    |lifter, instruction| lifter.redux(fields::Redux::read(instruction)?),
    |lifter, instruction| lifter.fswzadd(fields::Fswzadd::read(instruction)?),
    |lifter, instruction| lifter.bar(fields::Bar::read(instruction)?),
    |_, _| Ok(()),
];
impl Lifter<'_> {
    /// Lifts one instruction, but for its guard and what it does to control flow.
    #[inline(always)]
    pub(in crate::ampere) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
        LIFTERS[instruction.opcode() as usize](self, instruction)
    }
    /// The same, with the commonest words lifted in line.
    #[inline(always)]
    pub(in crate::ampere) fn dispatch_in_line(
        &mut self,
        instruction: Decoded,
    ) -> Result<()> {
        match instruction.opcode() {
            Opcode::Fadd => {
                if let Some(known) = instruction
                    .if_bits(0x1e2004000000000000fff, 0x100000000000000000221)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801e2004000000000000fff, 0x100000000000000000621)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x1e2000000000000000fff, 0x100000000000000000421)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801e2004000000000000fff, 0x80100000000000000000e21)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801e2004000000000000fff, 0x80100000000000000000621)
                {
                    return self.fadd(fields::Fadd::read(known)?);
                }
            }
            Opcode::Fmul => {
                if let Some(known) = instruction
                    .if_bits(0x71f2004000000000000fff, 0x4100000000000000000220)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x871f2004000000000000fff, 0x4100000000000000000a20)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x71f2000000000000000fff, 0x4100000000000000000820)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x871f2004000000000000fff, 0x84100000000000000000c20)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x871f2004000000000000fff, 0x84100000000000000000a20)
                {
                    return self.fmul(fields::Fmul::read(known)?);
                }
            }
            Opcode::Ffma => {
                if let Some(known) = instruction
                    .if_bits(0x1f6004000000000000fff, 0x100000000000000000223)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801f6004000000000000fff, 0x100000000000000000a23)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x1f6000000000000000fff, 0x100000000000000000823)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801f6004000000000000fff, 0x80100000000000000000c23)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801f6004000000000000fff, 0x80100000000000000000a23)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801f6004000000000000fff, 0x100000000000000000623)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x1f6000000000000000fff, 0x100000000000000000423)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801f6004000000000000fff, 0x80100000000000000000e23)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x801f6004000000000000fff, 0x80100000000000000000623)
                {
                    return self.ffma(fields::Ffma::read(known)?);
                }
            }
            Opcode::Mufu => {
                if let Some(known) = instruction.if_bits(0x2009000000000000fff, 0x308) {
                    return self.mufu(fields::Mufu::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x80002009000000000000fff, 0xb08)
                {
                    return self.mufu(fields::Mufu::read(known)?);
                }
                if let Some(known) = instruction.if_bits(0x2000000000000000fff, 0x908) {
                    return self.mufu(fields::Mufu::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x80002009000000000000fff, 0x80000000000000000000d08)
                {
                    return self.mufu(fields::Mufu::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x80002009000000000000fff, 0x80000000000000000000b08)
                {
                    return self.mufu(fields::Mufu::read(known)?);
                }
            }
            Opcode::Mov => {
                if let Some(known) = instruction
                    .if_bits(0xf000000000000000fff, 0xf000000000000000202)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x8000f000000000000000fff, 0xf000000000000000a02)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0xf000000000000000fff, 0xf000000000000000802)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x8000f000000000000000fff, 0x8000f000000000000000c02)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
                if let Some(known) = instruction
                    .if_bits(0x8000f000000000000000fff, 0x8000f000000000000000a02)
                {
                    return self.mov(fields::Mov::read(known)?);
                }
            }
            _ => {}
        }
        self.dispatch(instruction)
    }
}
