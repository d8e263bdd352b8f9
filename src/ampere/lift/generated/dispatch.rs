// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! Sends each instruction to its lifter.
use crate::ampere::generated::decoder::{DISPATCH_BITS, DISPATCH_LOW, always_runs};
use crate::ampere::generated::layout::Word;
use crate::ampere::lift::Lifter;
use crate::sass::encoding::dispatch_table;
use crate::sass::operand::bits;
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
/// The values of the dispatch bits whose commonest words are lifted in line.
#[derive(Clone, Copy)]
enum Common {
    FaddAt221,
    FaddAt421,
    FaddAt621,
    FaddAte21,
    FmulAt220,
    FmulAt820,
    FmulAta20,
    FmulAtc20,
    FfmaAt223,
    FfmaAt423,
    FfmaAt623,
    FfmaAt823,
    FfmaAta23,
    FfmaAtc23,
    FfmaAte23,
    MufuAt308,
    MufuAt908,
    MufuAtb08,
    MufuAtd08,
    MovAt202,
    MovAt802,
    MovAta02,
    MovAtc02,
}
static COMMON: [Option<Common>; 1 << DISPATCH_BITS] = dispatch_table(
    &[
        (Common::FaddAt221, 0xfff, 0x221),
        (Common::FaddAt421, 0xfff, 0x421),
        (Common::FaddAt621, 0xfff, 0x621),
        (Common::FaddAte21, 0xfff, 0xe21),
        (Common::FmulAt220, 0xfff, 0x220),
        (Common::FmulAt820, 0xfff, 0x820),
        (Common::FmulAta20, 0xfff, 0xa20),
        (Common::FmulAtc20, 0xfff, 0xc20),
        (Common::FfmaAt223, 0xfff, 0x223),
        (Common::FfmaAt423, 0xfff, 0x423),
        (Common::FfmaAt623, 0xfff, 0x623),
        (Common::FfmaAt823, 0xfff, 0x823),
        (Common::FfmaAta23, 0xfff, 0xa23),
        (Common::FfmaAtc23, 0xfff, 0xc23),
        (Common::FfmaAte23, 0xfff, 0xe23),
        (Common::MufuAt308, 0xfff, 0x308),
        (Common::MufuAt908, 0xfff, 0x908),
        (Common::MufuAtb08, 0xfff, 0xb08),
        (Common::MufuAtd08, 0xfff, 0xd08),
        (Common::MovAt202, 0xfff, 0x202),
        (Common::MovAt802, 0xfff, 0x802),
        (Common::MovAta02, 0xfff, 0xa02),
        (Common::MovAtc02, 0xfff, 0xc02),
    ],
);
impl Lifter<'_> {
    /// Lifts one instruction, but for its guard and what it does to control flow.
    #[inline(always)]
    pub(in crate::ampere) fn dispatch(&mut self, instruction: Decoded) -> Result<()> {
        LIFTERS[instruction.opcode() as usize](self, instruction)
    }
    /// Lifts a word, unless it may have a guard or is no instruction.
    #[inline(always)]
    pub(in crate::ampere) fn dispatch_unguarded(
        &mut self,
        word: Word,
    ) -> Option<Result<()>> {
        match COMMON[bits(word, DISPATCH_LOW, DISPATCH_BITS) as usize] {
            Some(Common::FaddAt221) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0x1e300c00000000000ffff,
                    0x100000000000000007221,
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
                    0x1e200400000000000ffff,
                    0x100000000000000007221,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FaddAt421) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0x1e300000000000000ffff,
                    0x100000000000000007421,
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
                    0x1e200000000000000ffff,
                    0x100000000000000007421,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FaddAt621) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0x801e300c00000000000ffff,
                    0x100000000000000007621,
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
                    0x801e200400000000000ffff,
                    0x100000000000000007621,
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
                    0x801e300c00000000000ffff,
                    0x80100000000000000007621,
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
                    0x801e200400000000000ffff,
                    0x80100000000000000007621,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FaddAte21) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fadd,
                    word,
                    0x801e300c00000000000ffff,
                    0x80100000000000000007e21,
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
                    0x801e200400000000000ffff,
                    0x80100000000000000007e21,
                ) {
                    return Some(
                        match fields::Fadd::read(known) {
                            Ok(fields) => self.fadd(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAt220) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0x71f300c00000000000ffff,
                    0x4100000000000000007220,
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
                    0x71f200400000000000ffff,
                    0x4100000000000000007220,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAt820) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0x71f300000000000000ffff,
                    0x4100000000000000007820,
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
                    0x71f200000000000000ffff,
                    0x4100000000000000007820,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAta20) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0x871f300c00000000000ffff,
                    0x4100000000000000007a20,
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
                    0x871f200400000000000ffff,
                    0x4100000000000000007a20,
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
                    0x871f300c00000000000ffff,
                    0x84100000000000000007a20,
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
                    0x871f200400000000000ffff,
                    0x84100000000000000007a20,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FmulAtc20) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Fmul,
                    word,
                    0x871f300c00000000000ffff,
                    0x84100000000000000007c20,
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
                    0x871f200400000000000ffff,
                    0x84100000000000000007c20,
                ) {
                    return Some(
                        match fields::Fmul::read(known) {
                            Ok(fields) => self.fmul(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAt223) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x1ff00c00000000000ffff,
                    0x100000000000000007223,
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
                    0x1f600400000000000ffff,
                    0x100000000000000007223,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAt423) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x1ff00000000000000ffff,
                    0x100000000000000007423,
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
                    0x1f600000000000000ffff,
                    0x100000000000000007423,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAt623) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x801ff00c00000000000ffff,
                    0x100000000000000007623,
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
                    0x801f600400000000000ffff,
                    0x100000000000000007623,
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
                    0x801ff00c00000000000ffff,
                    0x80100000000000000007623,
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
                    0x801f600400000000000ffff,
                    0x80100000000000000007623,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAt823) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x1ff00000000000000ffff,
                    0x100000000000000007823,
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
                    0x1f600000000000000ffff,
                    0x100000000000000007823,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAta23) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x801ff00c00000000000ffff,
                    0x100000000000000007a23,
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
                    0x801f600400000000000ffff,
                    0x100000000000000007a23,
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
                    0x801ff00c00000000000ffff,
                    0x80100000000000000007a23,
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
                    0x801f600400000000000ffff,
                    0x80100000000000000007a23,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAtc23) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x801ff00c00000000000ffff,
                    0x80100000000000000007c23,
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
                    0x801f600400000000000ffff,
                    0x80100000000000000007c23,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::FfmaAte23) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Ffma,
                    word,
                    0x801ff00c00000000000ffff,
                    0x80100000000000000007e23,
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
                    0x801f600400000000000ffff,
                    0x80100000000000000007e23,
                ) {
                    return Some(
                        match fields::Ffma::read(known) {
                            Ok(fields) => self.ffma(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MufuAt308) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mufu,
                    word,
                    0x200d00000000000ffff,
                    0x7308,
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
                    0x200900000000000ffff,
                    0x7308,
                ) {
                    return Some(
                        match fields::Mufu::read(known) {
                            Ok(fields) => self.mufu(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MufuAt908) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mufu,
                    word,
                    0x200000000000000ffff,
                    0x7908,
                ) {
                    return Some(
                        match fields::Mufu::read(known) {
                            Ok(fields) => self.mufu(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MufuAtb08) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mufu,
                    word,
                    0x8000200d00000000000ffff,
                    0x7b08,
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
                    0x8000200900000000000ffff,
                    0x7b08,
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
                    0x8000200d00000000000ffff,
                    0x80000000000000000007b08,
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
                    0x8000200900000000000ffff,
                    0x80000000000000000007b08,
                ) {
                    return Some(
                        match fields::Mufu::read(known) {
                            Ok(fields) => self.mufu(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MufuAtd08) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mufu,
                    word,
                    0x8000200d00000000000ffff,
                    0x80000000000000000007d08,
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
                    0x8000200900000000000ffff,
                    0x80000000000000000007d08,
                ) {
                    return Some(
                        match fields::Mufu::read(known) {
                            Ok(fields) => self.mufu(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAt202) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0xf00000000000000ffff,
                    0xf000000000000007202,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAt802) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0xf00000000000000ffff,
                    0xf000000000000007802,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAta02) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0x8000f00000000000000ffff,
                    0xf000000000000007a02,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0x8000f00000000000000ffff,
                    0x8000f000000000000007a02,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
                            Err(error) => Err(error),
                        },
                    );
                }
            }
            Some(Common::MovAtc02) => {
                if let Some(known) = Decoded::if_bits(
                    Opcode::Mov,
                    word,
                    0x8000f00000000000000ffff,
                    0x8000f000000000000007c02,
                ) {
                    return Some(
                        match fields::Mov::read(known) {
                            Ok(fields) => self.mov(fields),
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
