// Generated from isa/maxwell/timing/ by `cargo codegen`. Do not edit.

//! How long each instruction takes.
use super::super::class::{Class, Issue};
use crate::maxwell::Opcode;
/// Cycles from the write of a predicate to any read of it.
pub(crate) const PREDICATE_LATENCY: u8 = 13;
/// Cycles from a write of the flags to a branch that tests them.
pub(crate) const FLAGS_TO_BRANCH: u8 = 13;
/// Cycles from an instruction that sets a barrier to the first that can wait for it.
pub(crate) const BARRIER_DELAY: u8 = 2;
/// Common arithmetic, whose operands the reuse cache can hold.
static ARITHMETIC: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::First,
    reuses: true,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Arithmetic",
};
/// Moves, and the other arithmetic that compilers issue in pairs.
static MOVE: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::First,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Move",
};
/// The rest of the instructions that take a fixed time.
static UNCOMMON: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Uncommon",
};
/// Approximated functions and conversions.
static SPECIAL: Class = Class {
    latency: 2,
    typical: 18,
    is_variable: true,
    queue: Some(3),
    reads_after: 4,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Special",
};
/// The other work of the special unit.
static BIT_COUNT: Class = Class {
    latency: 6,
    typical: 18,
    is_variable: true,
    queue: Some(3),
    reads_after: 4,
    is_unproven: true,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "BitCount",
};
/// Whole integer products.
static MULTIPLY: Class = Class {
    latency: 6,
    typical: 40,
    is_variable: true,
    queue: Some(5),
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: true,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Multiply",
};
/// Double-precision arithmetic.
static DOUBLE: Class = Class {
    latency: 6,
    typical: 50,
    is_variable: true,
    queue: Some(6),
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Double",
};
/// A fragment's inputs.
static INTERPOLATION: Class = Class {
    latency: 6,
    typical: 30,
    is_variable: true,
    queue: Some(7),
    reads_after: 4,
    is_unproven: true,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Interpolation",
};
/// Loads of attributes.
static ATTRIBUTE: Class = Class {
    latency: 6,
    typical: 30,
    is_variable: true,
    queue: Some(8),
    reads_after: 2,
    is_unproven: true,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Attribute",
};
/// Stores of attributes.
static ATTRIBUTE_STORE: Class = Class {
    latency: 6,
    typical: 30,
    is_variable: true,
    queue: Some(8),
    reads_after: 2,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "AttributeStore",
};
/// Indexed loads of constants.
static CONSTANT: Class = Class {
    latency: 6,
    typical: 30,
    is_variable: true,
    queue: Some(10),
    reads_after: 2,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Constant",
};
/// Shared memory, shuffles, and the buffer between stages.
static SHARED: Class = Class {
    latency: 6,
    typical: 30,
    is_variable: true,
    queue: Some(8),
    reads_after: 2,
    is_unproven: true,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Shared",
};
/// Samples, fetches and queries.
static TEXTURE: Class = Class {
    latency: 5,
    typical: 200,
    is_variable: true,
    queue: Some(12),
    reads_after: 4,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Texture",
};
/// Global and local memory, and surfaces.
static GLOBAL: Class = Class {
    latency: 6,
    typical: 200,
    is_variable: true,
    queue: Some(13),
    reads_after: 4,
    is_unproven: true,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Global",
};
/// Reads and writes of the machine's state.
static STATE: Class = Class {
    latency: 6,
    typical: 25,
    is_variable: true,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "State",
};
/// Transfers of control.
static BRANCH: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 13,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: true,
    settles: false,
    #[cfg(test)]
    name: "Branch",
};
/// The push of a join.
static RECONVERGENCE: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 1,
    is_often_bare: false,
    issue: Issue::Second,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Reconvergence",
};
/// The other pushes, and changes to the lanes that run.
static CONTROL: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 13,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: false,
    #[cfg(test)]
    name: "Control",
};
/// Barriers between threads.
static FENCE: Class = Class {
    latency: 6,
    typical: 6,
    is_variable: false,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 15,
    is_often_bare: false,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: true,
    #[cfg(test)]
    name: "Fence",
};
/// Control of caches.
static CACHE: Class = Class {
    latency: 6,
    typical: 30,
    is_variable: true,
    queue: None,
    reads_after: 0,
    is_unproven: false,
    stall: 15,
    is_often_bare: true,
    issue: Issue::Alone,
    reuses: false,
    leaves: false,
    settles: true,
    #[cfg(test)]
    name: "Cache",
};
/// The class of an instruction.
#[inline]
pub(crate) fn class(opcode: Opcode) -> &'static Class {
    match opcode {
        Opcode::Fadd
        | Opcode::Fadd32i
        | Opcode::Fmul
        | Opcode::Fmul32i
        | Opcode::Ffma
        | Opcode::Ffma32i
        | Opcode::Fmnmx
        | Opcode::Fset
        | Opcode::Fsetp
        | Opcode::Iadd
        | Opcode::Iscadd
        | Opcode::Imnmx
        | Opcode::Iset
        | Opcode::Isetp
        | Opcode::Icmp
        | Opcode::Xmad
        | Opcode::Lop
        | Opcode::Lop32i
        | Opcode::Shl
        | Opcode::Shr
        | Opcode::Bfe => &ARITHMETIC,
        Opcode::Mov
        | Opcode::Mov32i
        | Opcode::Sel
        | Opcode::Iadd32i
        | Opcode::Bfi
        | Opcode::Shf
        | Opcode::Pset
        | Opcode::Rro
        | Opcode::Fswzadd => &MOVE,
        Opcode::Fcmp
        | Opcode::Psetp
        | Opcode::Cset
        | Opcode::Csetp
        | Opcode::Iadd3
        | Opcode::Iscadd32i
        | Opcode::Lea
        | Opcode::Idp
        | Opcode::Lop3
        | Opcode::Prmt
        | Opcode::P2r
        | Opcode::R2p
        | Opcode::Cs2r
        | Opcode::Vote
        | Opcode::VoteVtg
        | Opcode::Nop
        | Opcode::Lepc
        | Opcode::Hadd2
        | Opcode::Hadd2Immediate
        | Opcode::Hmul2
        | Opcode::Hmul2Immediate
        | Opcode::Hfma2
        | Opcode::Hfma2Immediate
        | Opcode::Hset2
        | Opcode::Hsetp2
        | Opcode::Vadd
        | Opcode::Vabsdiff
        | Opcode::Vmnmx
        | Opcode::Vshl
        | Opcode::Vshr
        | Opcode::Vmad
        | Opcode::Vset
        | Opcode::Vsetp
        | Opcode::Vabsdiff4 => &UNCOMMON,
        Opcode::Mufu | Opcode::F2f | Opcode::F2i | Opcode::I2f | Opcode::I2i => &SPECIAL,
        Opcode::Flo | Opcode::Popc | Opcode::Fchk => &BIT_COUNT,
        Opcode::Imul
        | Opcode::Imul32i
        | Opcode::Imad
        | Opcode::Imad32i
        | Opcode::Imadsp => &MULTIPLY,
        Opcode::Dadd
        | Opcode::Dmul
        | Opcode::Dfma
        | Opcode::Dmnmx
        | Opcode::Dset
        | Opcode::Dsetp => &DOUBLE,
        Opcode::Ipa => &INTERPOLATION,
        Opcode::Ald => &ATTRIBUTE,
        Opcode::Ast => &ATTRIBUTE_STORE,
        Opcode::Ldc => &CONSTANT,
        Opcode::Lds
        | Opcode::Sts
        | Opcode::Atoms
        | Opcode::AtomsCas
        | Opcode::Shfl
        | Opcode::Al2p
        | Opcode::Isberd
        | Opcode::Out => &SHARED,
        Opcode::Tex
        | Opcode::Texs
        | Opcode::Tld
        | Opcode::Tlds
        | Opcode::Tld4
        | Opcode::Tld4s
        | Opcode::Txd
        | Opcode::Tmml
        | Opcode::Txq
        | Opcode::Txa => &TEXTURE,
        Opcode::Ldg
        | Opcode::Stg
        | Opcode::Ldl
        | Opcode::Stl
        | Opcode::Ld
        | Opcode::St
        | Opcode::Atom
        | Opcode::AtomCas
        | Opcode::Red
        | Opcode::Suld
        | Opcode::SuldRaw
        | Opcode::Sust
        | Opcode::SustRaw
        | Opcode::Suatom
        | Opcode::SuatomCas
        | Opcode::Sured => &GLOBAL,
        Opcode::S2r
        | Opcode::Pixld
        | Opcode::B2r
        | Opcode::R2b
        | Opcode::Getcrsptr
        | Opcode::Setcrsptr
        | Opcode::Getlmembase
        | Opcode::Setlmembase => &STATE,
        Opcode::Bra
        | Opcode::Brx
        | Opcode::Jmp
        | Opcode::Jmx
        | Opcode::Cal
        | Opcode::Jcal
        | Opcode::Ret
        | Opcode::Sync
        | Opcode::Brk
        | Opcode::Cont
        | Opcode::Longjmp
        | Opcode::Exit
        | Opcode::Rtt => &BRANCH,
        Opcode::Ssy => &RECONVERGENCE,
        Opcode::Pbk
        | Opcode::Pcnt
        | Opcode::Pret
        | Opcode::Plongjmp
        | Opcode::Pexit
        | Opcode::Kil
        | Opcode::Sam
        | Opcode::Ram
        | Opcode::Depbar
        | Opcode::Stp
        | Opcode::Bpt
        | Opcode::Ide => &CONTROL,
        Opcode::Bar | Opcode::Membar => &FENCE,
        Opcode::Cctl | Opcode::Cctll | Opcode::Cctlt => &CACHE,
    }
}
