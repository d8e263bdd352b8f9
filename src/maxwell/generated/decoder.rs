// Generated from isa/maxwell/ by `cargo codegen`. Do not edit.

//! Which instruction a word is, and what any instruction can be asked.
use crate::sass::operand::{Predicate, Register, bits};
use super::layout::Word;
/// An instruction, whatever its form, operands and modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opcode {
    /// Loads attributes. A register with no offset holds an address from AL2P.
    Ald,
    /// Stores attributes. A register with no offset holds an address from AL2P.
    Ast,
    /// Turns an attribute's address into the one that an indexed access takes.
    Al2p,
    /// Interpolates an attribute.
    Ipa,
    /// Reads a fact about the pixel's samples.
    Pixld,
    /// Reads the buffer between stages: usually a vertex's handle.
    Isberd,
    /// Emits a vertex or ends a strip, in the stream `b`. `a` and `dest` carry the output state.
    Out,
    /// Compares two floats, into a register.
    Fset,
    /// Compares two floats, into predicates.
    Fsetp,
    /// Takes `a` if `c` passes a comparison with zero, else `b`.
    Fcmp,
    /// Compares two doubles, into a register.
    Dset,
    /// Compares two doubles, into predicates.
    Dsetp,
    /// Compares two integers, into a register.
    Iset,
    /// Compares two integers, into predicates.
    Isetp,
    /// Takes `a` if `c` passes a comparison with zero, else `b`.
    Icmp,
    /// Combines three predicates, into a register.
    Pset,
    /// Combines three predicates, into predicates.
    Psetp,
    /// Tests the flags, into a register.
    Cset,
    /// Tests the flags, into predicates.
    Csetp,
    /// Converts a float to another format, or rounds it to an integer.
    F2f,
    /// Converts a float to an integer, clamping it.
    F2i,
    /// Converts an integer to a float.
    I2f,
    /// Converts an integer to another format, of at most 32 bits.
    I2i,
    /// Adds two doubles.
    Dadd,
    /// Multiplies two doubles.
    Dmul,
    /// Computes `a * b + c` on doubles, rounding once.
    Dfma,
    /// Takes the lesser double if the predicate holds, else the greater. A NaN loses.
    Dmnmx,
    /// Adds two floats.
    Fadd,
    /// Adds a whole immediate to a float.
    Fadd32i,
    /// Multiplies two floats.
    Fmul,
    /// Multiplies a float by a whole immediate.
    Fmul32i,
    /// Computes `a * b + c`, rounding once.
    Ffma,
    /// Computes `a * b + c` with a whole immediate. The addend is the destination register.
    Ffma32i,
    /// Takes the lesser float if the predicate holds, else the greater. A NaN loses.
    Fmnmx,
    /// Approximates a function.
    Mufu,
    /// Reduces the range of an operand, for MUFU alone to read.
    Rro,
    /// Tests whether `a / b` needs the slow path of an exact division.
    Fchk,
    /// Branches.
    Bra,
    /// Branches to a computed address.
    Brx,
    /// Branches to an absolute address.
    Jmp,
    /// Branches to a computed absolute address.
    Jmx,
    /// Calls a subroutine.
    Cal,
    /// Calls a subroutine at an absolute address.
    Jcal,
    /// Pushes the address that RET goes to.
    Pret,
    /// Returns to the address that CAL or PRET pushed.
    Ret,
    /// Pushes the address that SYNC goes to.
    Ssy,
    /// Goes to the address that SSY pushed, and waits there for the other lanes.
    Sync,
    /// Pushes the address that BRK goes to.
    Pbk,
    /// Goes to the address that PBK pushed, and waits there for the other lanes.
    Brk,
    /// Pushes the address that CONT goes to.
    Pcnt,
    /// Goes to the address that PCNT pushed, and waits there for the other lanes.
    Cont,
    /// Pushes the address that LONGJMP goes to.
    Plongjmp,
    /// Goes to the address that PLONGJMP pushed, and waits there for the other lanes.
    Longjmp,
    /// Pushes the address that EXIT goes to.
    Pexit,
    /// Ends the thread.
    Exit,
    /// Discards the fragment. The thread runs on as a helper.
    Kil,
    /// Adds two pairs of halves.
    Hadd2,
    /// Adds two whole immediates to a pair of halves.
    Hadd2Immediate,
    /// Multiplies two pairs of halves.
    Hmul2,
    /// Multiplies a pair of halves by two whole immediates.
    Hmul2Immediate,
    /// Computes `a * b + c` on pairs of halves.
    Hfma2,
    /// Computes `a * b + c` with two whole immediates. The addend is the destination register.
    Hfma2Immediate,
    /// Compares two pairs of halves, into the halves of a register.
    Hset2,
    /// Compares two pairs of halves. The first result is for the low lane, the second for the high.
    Hsetp2,
    /// Adds two integers.
    Iadd,
    /// Adds a whole immediate to an integer.
    Iadd32i,
    /// Adds three integers.
    Iadd3,
    /// Computes `(a << shift) + b`.
    Iscadd,
    /// Computes `(a << shift) + b` with a whole immediate.
    Iscadd32i,
    /// Computes `(a << shift) + b` for an address. HI takes the high word of `c:a` shifted.
    Lea,
    /// Multiplies two integers.
    Imul,
    /// Multiplies an integer by a whole immediate.
    Imul32i,
    /// Computes `a * b + c`. The negation of `a` is that of the product.
    Imad,
    /// Computes `a * b + c` with a whole immediate. The addend is the destination register.
    Imad32i,
    /// Computes `a * b + c` on parts of its operands.
    Imadsp,
    /// Multiplies a half of `a` by a half of `b`, and adds `c`.
    Xmad,
    /// Adds a dot product of packed integers to `c`. Pascal only.
    Idp,
    /// Takes the lesser integer if the predicate holds, else the greater.
    Imnmx,
    /// Combines the bits of two words.
    Lop,
    /// Combines the bits of a word and a whole immediate.
    Lop32i,
    /// Combines the bits of three words by a truth table.
    Lop3,
    /// Shifts left.
    Shl,
    /// Shifts right.
    Shr,
    /// Shifts the 64 bits `c:a` by `b`, and takes one word.
    Shf,
    /// Extracts a field of `a`. Byte 0 of `b` is its position, and byte 1 its width.
    Bfe,
    /// Inserts `a` into `c`. Byte 0 of `b` is the position, and byte 1 the width.
    Bfi,
    /// Finds the highest bit that is not a sign bit, or gives all ones.
    Flo,
    /// Counts the set bits.
    Popc,
    /// Picks four of the eight bytes of `c:a`, as `b` selects.
    Prmt,
    /// Loads from a constant buffer.
    Ldc,
    /// Loads from local memory.
    Ldl,
    /// Stores to local memory.
    Stl,
    /// Loads from shared memory.
    Lds,
    /// Stores to shared memory.
    Sts,
    /// Loads from global memory. The predicate result says that the page is not resident.
    Ldg,
    /// Stores to global memory.
    Stg,
    /// Loads from a generic address. A false predicate means shared memory.
    Ld,
    /// Stores to a generic address. A false predicate means shared memory.
    St,
    /// Combines `b` with global memory atomically, and gives the old value.
    Atom,
    /// Stores `c` to global memory if it holds `b`, and gives the old value.
    AtomCas,
    /// Combines a value with global memory atomically.
    Red,
    /// Combines `b` with shared memory atomically, and gives the old value.
    Atoms,
    /// Stores `c` to shared memory if it holds `b`.
    AtomsCas,
    /// Orders this thread's accesses to memory.
    Membar,
    /// Controls the cache line of a generic address.
    Cctl,
    /// Controls the cache line of a local address.
    Cctll,
    /// Empties the texture cache.
    Cctlt,
    /// Does nothing.
    Nop,
    /// Waits for earlier instructions.
    Depbar,
    /// Makes every lane of each active quad run, until RAM.
    Sam,
    /// Restores the lanes that ran before SAM.
    Ram,
    /// Sets the thread's scheduling priority.
    Stp,
    /// Reads the address of this instruction.
    Lepc,
    /// Stops at a breakpoint.
    Bpt,
    /// Returns from a trap handler.
    Rtt,
    /// Enables or disables interrupts.
    Ide,
    /// Reads the pointer of the stack of tokens.
    Getcrsptr,
    /// Sets the pointer of the stack of tokens.
    Setcrsptr,
    /// Reads the address of local memory.
    Getlmembase,
    /// Sets the address of local memory.
    Setlmembase,
    /// Copies a word.
    Mov,
    /// Sets a register to a whole immediate.
    Mov32i,
    /// Takes `a` if the predicate holds, else `b`.
    Sel,
    /// Copies the predicates or flags that the mask `b` names into a byte of `a`.
    P2r,
    /// Sets the predicates or flags that the mask `b` names from a byte of `a`.
    R2p,
    /// Reads a special register.
    S2r,
    /// Reads a special register that takes a fixed time, such as a clock.
    Cs2r,
    /// Loads a texel, converted from the surface's format.
    Suld,
    /// Loads a texel's bits.
    SuldRaw,
    /// Stores a texel, converted to the surface's format.
    Sust,
    /// Stores a texel's bits.
    SustRaw,
    /// Combines `b` with a texel atomically, and gives the old value.
    Suatom,
    /// Stores the value after `b` to a texel that holds `b`, and gives the old value.
    SuatomCas,
    /// Combines a value with a texel atomically.
    Sured,
    /// Samples a texture.
    Tex,
    /// Samples a texture, with few operands and two pairs of results.
    Texs,
    /// Fetches a texel.
    Tld,
    /// Fetches a texel, with few operands and two pairs of results.
    Tlds,
    /// Gathers one component of four texels.
    Tld4,
    /// Gathers from a 2D texture, with few operands and two pairs of results.
    Tld4s,
    /// Samples a texture, with derivatives from operands.
    Txd,
    /// Gives the level of detail that a sample would use.
    Tmml,
    /// Reads a texture's or a sampler's header.
    Txq,
    /// Samples a texture for virtual coverage anti-aliasing.
    Txa,
    /// Adds parts of two words.
    Vadd,
    /// Takes the distance between parts of two words.
    Vabsdiff,
    /// Takes the lesser or the greater of parts of two words.
    Vmnmx,
    /// Shifts part of a word left.
    Vshl,
    /// Shifts part of a word right.
    Vshr,
    /// Multiplies parts of two words, and adds `c`. The negation of `a` is that of the product.
    Vmad,
    /// Compares parts of two words, into a register.
    Vset,
    /// Compares parts of two words, into predicates.
    Vsetp,
    /// Takes the distances between four pairs of bytes.
    Vabsdiff4,
    /// Reads `a` from another lane. `c` holds the limit and the segment mask. The predicate says in range.
    Shfl,
    /// Polls a predicate across the warp. `dest` gets the ballot.
    Vote,
    /// Updates the clipping state, for culling before rasterization.
    VoteVtg,
    /// Adds two floats, with signs that depend on the lane in the quad.
    Fswzadd,
    /// Meets the other threads of the workgroup.
    Bar,
    /// Reads the result of a barrier's reduction, or its state.
    B2r,
    /// Restores a barrier's state.
    R2b,
}
impl Opcode {
    /// Its name in assembly text. Some opcodes share one, and differ by a modifier.
    pub fn mnemonic(self) -> &'static str {
        match self {
            Self::Ald => "ALD",
            Self::Ast => "AST",
            Self::Al2p => "AL2P",
            Self::Ipa => "IPA",
            Self::Pixld => "PIXLD",
            Self::Isberd => "ISBERD",
            Self::Out => "OUT",
            Self::Fset => "FSET",
            Self::Fsetp => "FSETP",
            Self::Fcmp => "FCMP",
            Self::Dset => "DSET",
            Self::Dsetp => "DSETP",
            Self::Iset => "ISET",
            Self::Isetp => "ISETP",
            Self::Icmp => "ICMP",
            Self::Pset => "PSET",
            Self::Psetp => "PSETP",
            Self::Cset => "CSET",
            Self::Csetp => "CSETP",
            Self::F2f => "F2F",
            Self::F2i => "F2I",
            Self::I2f => "I2F",
            Self::I2i => "I2I",
            Self::Dadd => "DADD",
            Self::Dmul => "DMUL",
            Self::Dfma => "DFMA",
            Self::Dmnmx => "DMNMX",
            Self::Fadd => "FADD",
            Self::Fadd32i => "FADD32I",
            Self::Fmul => "FMUL",
            Self::Fmul32i => "FMUL32I",
            Self::Ffma => "FFMA",
            Self::Ffma32i => "FFMA32I",
            Self::Fmnmx => "FMNMX",
            Self::Mufu => "MUFU",
            Self::Rro => "RRO",
            Self::Fchk => "FCHK",
            Self::Bra => "BRA",
            Self::Brx => "BRX",
            Self::Jmp => "JMP",
            Self::Jmx => "JMX",
            Self::Cal => "CAL",
            Self::Jcal => "JCAL",
            Self::Pret => "PRET",
            Self::Ret => "RET",
            Self::Ssy => "SSY",
            Self::Sync => "SYNC",
            Self::Pbk => "PBK",
            Self::Brk => "BRK",
            Self::Pcnt => "PCNT",
            Self::Cont => "CONT",
            Self::Plongjmp => "PLONGJMP",
            Self::Longjmp => "LONGJMP",
            Self::Pexit => "PEXIT",
            Self::Exit => "EXIT",
            Self::Kil => "KIL",
            Self::Hadd2 => "HADD2",
            Self::Hadd2Immediate => "HADD2_32I",
            Self::Hmul2 => "HMUL2",
            Self::Hmul2Immediate => "HMUL2_32I",
            Self::Hfma2 => "HFMA2",
            Self::Hfma2Immediate => "HFMA2_32I",
            Self::Hset2 => "HSET2",
            Self::Hsetp2 => "HSETP2",
            Self::Iadd => "IADD",
            Self::Iadd32i => "IADD32I",
            Self::Iadd3 => "IADD3",
            Self::Iscadd => "ISCADD",
            Self::Iscadd32i => "ISCADD32I",
            Self::Lea => "LEA",
            Self::Imul => "IMUL",
            Self::Imul32i => "IMUL32I",
            Self::Imad => "IMAD",
            Self::Imad32i => "IMAD32I",
            Self::Imadsp => "IMADSP",
            Self::Xmad => "XMAD",
            Self::Idp => "IDP",
            Self::Imnmx => "IMNMX",
            Self::Lop => "LOP",
            Self::Lop32i => "LOP32I",
            Self::Lop3 => "LOP3",
            Self::Shl => "SHL",
            Self::Shr => "SHR",
            Self::Shf => "SHF",
            Self::Bfe => "BFE",
            Self::Bfi => "BFI",
            Self::Flo => "FLO",
            Self::Popc => "POPC",
            Self::Prmt => "PRMT",
            Self::Ldc => "LDC",
            Self::Ldl => "LDL",
            Self::Stl => "STL",
            Self::Lds => "LDS",
            Self::Sts => "STS",
            Self::Ldg => "LDG",
            Self::Stg => "STG",
            Self::Ld => "LD",
            Self::St => "ST",
            Self::Atom => "ATOM",
            Self::AtomCas => "ATOM",
            Self::Red => "RED",
            Self::Atoms => "ATOMS",
            Self::AtomsCas => "ATOMS",
            Self::Membar => "MEMBAR",
            Self::Cctl => "CCTL",
            Self::Cctll => "CCTLL",
            Self::Cctlt => "CCTLT",
            Self::Nop => "NOP",
            Self::Depbar => "DEPBAR",
            Self::Sam => "SAM",
            Self::Ram => "RAM",
            Self::Stp => "STP",
            Self::Lepc => "LEPC",
            Self::Bpt => "BPT",
            Self::Rtt => "RTT",
            Self::Ide => "IDE",
            Self::Getcrsptr => "GETCRSPTR",
            Self::Setcrsptr => "SETCRSPTR",
            Self::Getlmembase => "GETLMEMBASE",
            Self::Setlmembase => "SETLMEMBASE",
            Self::Mov => "MOV",
            Self::Mov32i => "MOV32I",
            Self::Sel => "SEL",
            Self::P2r => "P2R",
            Self::R2p => "R2P",
            Self::S2r => "S2R",
            Self::Cs2r => "CS2R",
            Self::Suld => "SULD",
            Self::SuldRaw => "SULD",
            Self::Sust => "SUST",
            Self::SustRaw => "SUST",
            Self::Suatom => "SUATOM",
            Self::SuatomCas => "SUATOM",
            Self::Sured => "SURED",
            Self::Tex => "TEX",
            Self::Texs => "TEXS",
            Self::Tld => "TLD",
            Self::Tlds => "TLDS",
            Self::Tld4 => "TLD4",
            Self::Tld4s => "TLD4S",
            Self::Txd => "TXD",
            Self::Tmml => "TMML",
            Self::Txq => "TXQ",
            Self::Txa => "TXA",
            Self::Vadd => "VADD",
            Self::Vabsdiff => "VABSDIFF",
            Self::Vmnmx => "VMNMX",
            Self::Vshl => "VSHL",
            Self::Vshr => "VSHR",
            Self::Vmad => "VMAD",
            Self::Vset => "VSET",
            Self::Vsetp => "VSETP",
            Self::Vabsdiff4 => "VABSDIFF4",
            Self::Shfl => "SHFL",
            Self::Vote => "VOTE",
            Self::VoteVtg => "VOTE",
            Self::Fswzadd => "FSWZADD",
            Self::Bar => "BAR",
            Self::B2r => "B2R",
            Self::R2b => "R2B",
        }
    }
    /// Whether it is the flow analysis that gives it its meaning.
    #[inline(always)]
    pub(crate) const fn is_flow(self) -> bool {
        matches!(
            self, Self::Bra | Self::Brx | Self::Cal | Self::Pret | Self::Ret | Self::Ssy
            | Self::Sync | Self::Pbk | Self::Brk | Self::Pcnt | Self::Cont |
            Self::Plongjmp | Self::Longjmp | Self::Pexit | Self::Exit
        )
    }
}
/// The lowest of the bits that tell opcodes apart.
pub(crate) const DISPATCH_LOW: u32 = 51;
/// The number of those bits.
pub(crate) const DISPATCH_BITS: u32 = 13;
/// Each opcode, with which of those bits it fixes and what it fixes them to.
pub(crate) const PATTERNS: &[(Opcode, usize, usize)] = &[
    (Opcode::Ald, 0x1fff, 0x1dfb),
    (Opcode::Ast, 0x1fff, 0x1dfe),
    (Opcode::Al2p, 0x1fff, 0x1df4),
    (Opcode::Ipa, 0x1fe0, 0x1c00),
    (Opcode::Pixld, 0x1fff, 0x1dfd),
    (Opcode::Isberd, 0x1fff, 0x1dfa),
    (Opcode::Out, 0x1fff, 0x1f7c),
    (Opcode::Out, 0x1fff, 0x1d7c),
    (Opcode::Out, 0x1fdf, 0x1edc),
    (Opcode::Fset, 0x1fe0, 0xb00),
    (Opcode::Fset, 0x1fe0, 0x900),
    (Opcode::Fset, 0x1fc0, 0x600),
    (Opcode::Fsetp, 0x1ffe, 0xb76),
    (Opcode::Fsetp, 0x1ffe, 0x976),
    (Opcode::Fsetp, 0x1fde, 0x6d6),
    (Opcode::Fcmp, 0x1ffe, 0xb74),
    (Opcode::Fcmp, 0x1ffe, 0x974),
    (Opcode::Fcmp, 0x1fde, 0x6d4),
    (Opcode::Fcmp, 0x1ffe, 0xa74),
    (Opcode::Dset, 0x1ff0, 0xb20),
    (Opcode::Dset, 0x1ff0, 0x920),
    (Opcode::Dset, 0x1fd0, 0x640),
    (Opcode::Dsetp, 0x1ffe, 0xb70),
    (Opcode::Dsetp, 0x1ffe, 0x970),
    (Opcode::Dsetp, 0x1fde, 0x6d0),
    (Opcode::Iset, 0x1ffe, 0xb6a),
    (Opcode::Iset, 0x1ffe, 0x96a),
    (Opcode::Iset, 0x1fde, 0x6ca),
    (Opcode::Isetp, 0x1ffe, 0xb6c),
    (Opcode::Isetp, 0x1ffe, 0x96c),
    (Opcode::Isetp, 0x1fde, 0x6cc),
    (Opcode::Icmp, 0x1ffe, 0xb68),
    (Opcode::Icmp, 0x1ffe, 0x968),
    (Opcode::Icmp, 0x1fde, 0x6c8),
    (Opcode::Icmp, 0x1ffe, 0xa68),
    (Opcode::Pset, 0x1fff, 0xa11),
    (Opcode::Psetp, 0x1fff, 0xa12),
    (Opcode::Cset, 0x1fff, 0xa13),
    (Opcode::Csetp, 0x1fff, 0xa14),
    (Opcode::F2f, 0x1fff, 0xb95),
    (Opcode::F2f, 0x1fff, 0x995),
    (Opcode::F2f, 0x1fdf, 0x715),
    (Opcode::F2i, 0x1fff, 0xb96),
    (Opcode::F2i, 0x1fff, 0x996),
    (Opcode::F2i, 0x1fdf, 0x716),
    (Opcode::I2f, 0x1fff, 0xb97),
    (Opcode::I2f, 0x1fff, 0x997),
    (Opcode::I2f, 0x1fdf, 0x717),
    (Opcode::I2i, 0x1fff, 0xb9c),
    (Opcode::I2i, 0x1fff, 0x99c),
    (Opcode::I2i, 0x1fdf, 0x71c),
    (Opcode::Dadd, 0x1fff, 0xb8e),
    (Opcode::Dadd, 0x1fff, 0x98e),
    (Opcode::Dadd, 0x1fdf, 0x70e),
    (Opcode::Dmul, 0x1fff, 0xb90),
    (Opcode::Dmul, 0x1fff, 0x990),
    (Opcode::Dmul, 0x1fdf, 0x710),
    (Opcode::Dfma, 0x1ffe, 0xb6e),
    (Opcode::Dfma, 0x1ffe, 0x96e),
    (Opcode::Dfma, 0x1fde, 0x6ce),
    (Opcode::Dfma, 0x1ffe, 0xa6e),
    (Opcode::Dmnmx, 0x1fff, 0xb8a),
    (Opcode::Dmnmx, 0x1fff, 0x98a),
    (Opcode::Dmnmx, 0x1fdf, 0x70a),
    (Opcode::Fadd, 0x1fff, 0xb8b),
    (Opcode::Fadd, 0x1fff, 0x98b),
    (Opcode::Fadd, 0x1fdf, 0x70b),
    (Opcode::Fadd32i, 0x1f80, 0x100),
    (Opcode::Fmul, 0x1fff, 0xb8d),
    (Opcode::Fmul, 0x1fff, 0x98d),
    (Opcode::Fmul, 0x1fdf, 0x70d),
    (Opcode::Fmul32i, 0x1fe0, 0x3c0),
    (Opcode::Ffma, 0x1ff0, 0xb30),
    (Opcode::Ffma, 0x1ff0, 0x930),
    (Opcode::Ffma, 0x1fd0, 0x650),
    (Opcode::Ffma, 0x1ff0, 0xa30),
    (Opcode::Ffma32i, 0x1f80, 0x180),
    (Opcode::Fmnmx, 0x1fff, 0xb8c),
    (Opcode::Fmnmx, 0x1fff, 0x98c),
    (Opcode::Fmnmx, 0x1fdf, 0x70c),
    (Opcode::Mufu, 0x1fff, 0xa10),
    (Opcode::Rro, 0x1fff, 0xb92),
    (Opcode::Rro, 0x1fff, 0x992),
    (Opcode::Rro, 0x1fdf, 0x712),
    (Opcode::Fchk, 0x1fff, 0xb91),
    (Opcode::Fchk, 0x1fff, 0x991),
    (Opcode::Fchk, 0x1fdf, 0x711),
    (Opcode::Bra, 0x1fff, 0x1c48),
    (Opcode::Brx, 0x1fff, 0x1c4a),
    (Opcode::Jmp, 0x1ffe, 0x1c42),
    (Opcode::Jmx, 0x1ffe, 0x1c40),
    (Opcode::Cal, 0x1fff, 0x1c4c),
    (Opcode::Jcal, 0x1ffe, 0x1c44),
    (Opcode::Pret, 0x1fff, 0x1c4e),
    (Opcode::Ret, 0x1fff, 0x1c64),
    (Opcode::Ssy, 0x1fff, 0x1c52),
    (Opcode::Sync, 0x1fff, 0x1e1f),
    (Opcode::Pbk, 0x1fff, 0x1c54),
    (Opcode::Brk, 0x1fff, 0x1c68),
    (Opcode::Pcnt, 0x1fff, 0x1c56),
    (Opcode::Cont, 0x1fff, 0x1c6a),
    (Opcode::Plongjmp, 0x1fff, 0x1c50),
    (Opcode::Longjmp, 0x1fff, 0x1c62),
    (Opcode::Pexit, 0x1fff, 0x1c46),
    (Opcode::Exit, 0x1fff, 0x1c60),
    (Opcode::Kil, 0x1fff, 0x1c66),
    (Opcode::Hadd2, 0x1fff, 0xba2),
    (Opcode::Hadd2, 0x1fd5, 0xf50),
    (Opcode::Hadd2, 0x1fdd, 0xf40),
    (Opcode::Hadd2Immediate, 0x1fc0, 0x580),
    (Opcode::Hmul2, 0x1fff, 0xba1),
    (Opcode::Hmul2, 0x1ff5, 0xf10),
    (Opcode::Hmul2, 0x1fdd, 0xf00),
    (Opcode::Hmul2Immediate, 0x1fc0, 0x540),
    (Opcode::Hfma2, 0x1fff, 0xba0),
    (Opcode::Hfma2, 0x1f10, 0xe10),
    (Opcode::Hfma2, 0x1f10, 0xe00),
    (Opcode::Hfma2, 0x1f10, 0xc10),
    (Opcode::Hfma2Immediate, 0x1fc0, 0x500),
    (Opcode::Hset2, 0x1fff, 0xba3),
    (Opcode::Hset2, 0x1fd0, 0xf90),
    (Opcode::Hset2, 0x1fd0, 0xf80),
    (Opcode::Hsetp2, 0x1fff, 0xba4),
    (Opcode::Hsetp2, 0x1fd0, 0xfd0),
    (Opcode::Hsetp2, 0x1fd8, 0xfc0),
    (Opcode::Iadd, 0x1fff, 0xb82),
    (Opcode::Iadd, 0x1fff, 0x982),
    (Opcode::Iadd, 0x1fdf, 0x702),
    (Opcode::Iadd32i, 0x1fc0, 0x380),
    (Opcode::Iadd3, 0x1ffe, 0xb98),
    (Opcode::Iadd3, 0x1ffe, 0x998),
    (Opcode::Iadd3, 0x1fde, 0x718),
    (Opcode::Iscadd, 0x1fff, 0xb83),
    (Opcode::Iscadd, 0x1fff, 0x983),
    (Opcode::Iscadd, 0x1fdf, 0x703),
    (Opcode::Iscadd32i, 0x1f80, 0x280),
    (Opcode::Lea, 0x1fff, 0xb7a),
    (Opcode::Lea, 0x1fff, 0x97a),
    (Opcode::Lea, 0x1fdf, 0x6da),
    (Opcode::Lea, 0x1fff, 0xb7b),
    (Opcode::Lea, 0x1f80, 0x300),
    (Opcode::Imul, 0x1fff, 0xb87),
    (Opcode::Imul, 0x1fff, 0x987),
    (Opcode::Imul, 0x1fdf, 0x707),
    (Opcode::Imul32i, 0x1fe0, 0x3e0),
    (Opcode::Imad, 0x1ff0, 0xb40),
    (Opcode::Imad, 0x1ff0, 0x940),
    (Opcode::Imad, 0x1fd0, 0x680),
    (Opcode::Imad, 0x1ff0, 0xa40),
    (Opcode::Imad32i, 0x1f80, 0x200),
    (Opcode::Imadsp, 0x1ff0, 0xb50),
    (Opcode::Imadsp, 0x1ff0, 0x950),
    (Opcode::Imadsp, 0x1fd0, 0x690),
    (Opcode::Imadsp, 0x1ff0, 0xa50),
    (Opcode::Xmad, 0x1ff8, 0xb60),
    (Opcode::Xmad, 0x1fc0, 0x9c0),
    (Opcode::Xmad, 0x1fd8, 0x6c0),
    (Opcode::Xmad, 0x1ff0, 0xa20),
    (Opcode::Idp, 0x1fff, 0xa7f),
    (Opcode::Idp, 0x1fff, 0xa7b),
    (Opcode::Imnmx, 0x1fff, 0xb84),
    (Opcode::Imnmx, 0x1fff, 0x984),
    (Opcode::Imnmx, 0x1fdf, 0x704),
    (Opcode::Lop, 0x1fff, 0xb88),
    (Opcode::Lop, 0x1fff, 0x988),
    (Opcode::Lop, 0x1fdf, 0x708),
    (Opcode::Lop32i, 0x1f80, 0x80),
    (Opcode::Lop3, 0x1fff, 0xb7c),
    (Opcode::Lop3, 0x1fc0, 0x40),
    (Opcode::Lop3, 0x1f80, 0x780),
    (Opcode::Shl, 0x1fff, 0xb89),
    (Opcode::Shl, 0x1fff, 0x989),
    (Opcode::Shl, 0x1fdf, 0x709),
    (Opcode::Shr, 0x1fff, 0xb85),
    (Opcode::Shr, 0x1fff, 0x985),
    (Opcode::Shr, 0x1fdf, 0x705),
    (Opcode::Shf, 0x1fff, 0xb7f),
    (Opcode::Shf, 0x1fdf, 0x6df),
    (Opcode::Shf, 0x1fff, 0xb9f),
    (Opcode::Shf, 0x1fdf, 0x71f),
    (Opcode::Bfe, 0x1fff, 0xb80),
    (Opcode::Bfe, 0x1fff, 0x980),
    (Opcode::Bfe, 0x1fdf, 0x700),
    (Opcode::Bfi, 0x1fff, 0xb7e),
    (Opcode::Bfi, 0x1fff, 0x97e),
    (Opcode::Bfi, 0x1fdf, 0x6de),
    (Opcode::Bfi, 0x1fff, 0xa7e),
    (Opcode::Flo, 0x1fff, 0xb86),
    (Opcode::Flo, 0x1fff, 0x986),
    (Opcode::Flo, 0x1fdf, 0x706),
    (Opcode::Popc, 0x1fff, 0xb81),
    (Opcode::Popc, 0x1fff, 0x981),
    (Opcode::Popc, 0x1fdf, 0x701),
    (Opcode::Prmt, 0x1ffe, 0xb78),
    (Opcode::Prmt, 0x1ffe, 0x978),
    (Opcode::Prmt, 0x1fde, 0x6d8),
    (Opcode::Prmt, 0x1ffe, 0xa78),
    (Opcode::Ldc, 0x1fff, 0x1df2),
    (Opcode::Ldl, 0x1fff, 0x1de8),
    (Opcode::Stl, 0x1fff, 0x1dea),
    (Opcode::Lds, 0x1fff, 0x1de9),
    (Opcode::Sts, 0x1fff, 0x1deb),
    (Opcode::Ldg, 0x1fff, 0x1dda),
    (Opcode::Ldg, 0x1fff, 0x1dd9),
    (Opcode::Stg, 0x1fff, 0x1ddb),
    (Opcode::Ld, 0x1c00, 0x1000),
    (Opcode::St, 0x1c00, 0x1400),
    (Opcode::Atom, 0x1fe0, 0x1da0),
    (Opcode::AtomCas, 0x1ffe, 0x1dde),
    (Opcode::Red, 0x1fff, 0x1d7f),
    (Opcode::Atoms, 0x1fe0, 0x1d80),
    (Opcode::AtomsCas, 0x1ff2, 0x1dc0),
    (Opcode::AtomsCas, 0x1ff2, 0x1dc2),
    (Opcode::Membar, 0x1fff, 0x1df3),
    (Opcode::Cctl, 0x1ffc, 0x1dec),
    (Opcode::Cctll, 0x1fff, 0x1df0),
    (Opcode::Cctlt, 0x1fff, 0x1d7e),
    (Opcode::Cctlt, 0x1fff, 0x1d7d),
    (Opcode::Nop, 0x1fff, 0xa16),
    (Opcode::Depbar, 0x1fff, 0x1e1e),
    (Opcode::Sam, 0x1fff, 0x1c6e),
    (Opcode::Ram, 0x1fff, 0x1c70),
    (Opcode::Stp, 0x1fff, 0x1dd4),
    (Opcode::Lepc, 0x1fff, 0xa1a),
    (Opcode::Bpt, 0x1fff, 0x1c74),
    (Opcode::Rtt, 0x1fff, 0x1c6c),
    (Opcode::Ide, 0x1fff, 0x1c72),
    (Opcode::Getcrsptr, 0x1fff, 0x1c58),
    (Opcode::Setcrsptr, 0x1fff, 0x1c5c),
    (Opcode::Getlmembase, 0x1fff, 0x1c5a),
    (Opcode::Setlmembase, 0x1fff, 0x1c5e),
    (Opcode::Mov, 0x1fff, 0xb93),
    (Opcode::Mov, 0x1fff, 0x993),
    (Opcode::Mov, 0x1fdf, 0x713),
    (Opcode::Mov32i, 0x1ffe, 0x20),
    (Opcode::Sel, 0x1fff, 0xb94),
    (Opcode::Sel, 0x1fff, 0x994),
    (Opcode::Sel, 0x1fdf, 0x714),
    (Opcode::P2r, 0x1fff, 0xb9d),
    (Opcode::P2r, 0x1fff, 0x99d),
    (Opcode::P2r, 0x1fdf, 0x71d),
    (Opcode::R2p, 0x1fff, 0xb9e),
    (Opcode::R2p, 0x1fff, 0x99e),
    (Opcode::R2p, 0x1fdf, 0x71e),
    (Opcode::S2r, 0x1fff, 0x1e19),
    (Opcode::Cs2r, 0x1fff, 0xa19),
    (Opcode::Suld, 0x1fff, 0x1d60),
    (Opcode::Suld, 0x1fff, 0x1d61),
    (Opcode::SuldRaw, 0x1fff, 0x1d62),
    (Opcode::SuldRaw, 0x1fff, 0x1d63),
    (Opcode::Sust, 0x1fff, 0x1d64),
    (Opcode::Sust, 0x1fff, 0x1d65),
    (Opcode::SustRaw, 0x1fff, 0x1d66),
    (Opcode::SustRaw, 0x1fff, 0x1d67),
    (Opcode::Suatom, 0x1ffd, 0x1d4c),
    (Opcode::Suatom, 0x1ff8, 0x1d40),
    (Opcode::Suatom, 0x1ffd, 0x1d4d),
    (Opcode::SuatomCas, 0x1ffd, 0x1d58),
    (Opcode::SuatomCas, 0x1ff8, 0x1d50),
    (Opcode::SuatomCas, 0x1ffd, 0x1d59),
    (Opcode::Sured, 0x1ffd, 0x1d68),
    (Opcode::Sured, 0x1ffd, 0x1d69),
    (Opcode::Tex, 0x1f00, 0x1800),
    (Opcode::Tex, 0x1ff8, 0x1bd0),
    (Opcode::Texs, 0x1ec0, 0x1a00),
    (Opcode::Tld, 0x1fe0, 0x1b80),
    (Opcode::Tld, 0x1fe0, 0x1ba0),
    (Opcode::Tlds, 0x1ec0, 0x1a40),
    (Opcode::Tld4, 0x1f00, 0x1900),
    (Opcode::Tld4, 0x1ff8, 0x1bd8),
    (Opcode::Tld4s, 0x1fe8, 0x1be0),
    (Opcode::Txd, 0x1ff8, 0x1bc0),
    (Opcode::Txd, 0x1ff8, 0x1bc8),
    (Opcode::Tmml, 0x1fff, 0x1beb),
    (Opcode::Tmml, 0x1fff, 0x1bec),
    (Opcode::Txq, 0x1fff, 0x1be9),
    (Opcode::Txq, 0x1fff, 0x1bea),
    (Opcode::Txa, 0x1fff, 0x1be8),
    (Opcode::Vadd, 0x1f80, 0x400),
    (Opcode::Vabsdiff, 0x1fe0, 0xa80),
    (Opcode::Vmnmx, 0x1fc0, 0x740),
    (Opcode::Vshl, 0x1fe0, 0xae0),
    (Opcode::Vshr, 0x1fe0, 0xac0),
    (Opcode::Vmad, 0x1fe0, 0xbe0),
    (Opcode::Vset, 0x1fc0, 0x800),
    (Opcode::Vsetp, 0x1fff, 0xa1e),
    (Opcode::Vabsdiff4, 0x1ff8, 0xa00),
    (Opcode::Shfl, 0x1fff, 0x1de2),
    (Opcode::Vote, 0x1fff, 0xa1b),
    (Opcode::VoteVtg, 0x1fff, 0xa1c),
    (Opcode::Fswzadd, 0x1fff, 0xa1f),
    (Opcode::Bar, 0x1fff, 0x1e15),
    (Opcode::B2r, 0x1fff, 0x1e17),
    (Opcode::R2b, 0x1fff, 0x1e18),
];
const TABLE_SIZE: usize = 1 << DISPATCH_BITS;
/// The opcode for each value of the dispatch bits, worked out at compile time.
pub(crate) static OPCODES: [Option<Opcode>; TABLE_SIZE] = crate::sass::encoding::dispatch_table(
    PATTERNS,
);
/// The instruction that the dispatch bits of `word` stand for.
#[inline(always)]
pub(crate) fn opcode(word: Word) -> Option<Opcode> {
    OPCODES[bits(word, DISPATCH_LOW, DISPATCH_BITS) as usize]
}
/// Whether the guard's bits say PT. If not, the instruction may still be one that has no guard.
#[inline(always)]
pub(crate) fn always_runs(word: Word) -> bool {
    bits(word, 16, 4) == u32::from(Predicate::TRUE.index)
}
/// The predicate that must hold for the instruction to run.
#[inline(always)]
pub(crate) fn guard(opcode: Opcode, word: Word) -> Predicate {
    match opcode {
        Opcode::Cal => Predicate::TRUE,
        Opcode::Jcal => Predicate::TRUE,
        Opcode::Pret => Predicate::TRUE,
        Opcode::Ssy => Predicate::TRUE,
        Opcode::Pbk => Predicate::TRUE,
        Opcode::Pcnt => Predicate::TRUE,
        Opcode::Plongjmp => Predicate::TRUE,
        Opcode::Pexit => Predicate::TRUE,
        Opcode::Sam => Predicate::TRUE,
        Opcode::Ram => Predicate::TRUE,
        Opcode::Bpt => Predicate::TRUE,
        Opcode::Rtt => Predicate::TRUE,
        Opcode::Ide => Predicate::TRUE,
        Opcode::Getcrsptr => Predicate::TRUE,
        Opcode::Setcrsptr => Predicate::TRUE,
        Opcode::Getlmembase => Predicate::TRUE,
        Opcode::Setlmembase => Predicate::TRUE,
        _ => Predicate::from_bits(bits(word, 16, 4)),
    }
}
/// Visits each register result, with the most consecutive registers that it can span.
#[inline(always)]
pub(crate) fn written_registers(
    opcode: Opcode,
    word: Word,
    mut visit: impl FnMut(Register, u8),
) {
    match opcode {
        Opcode::Ast
        | Opcode::Fsetp
        | Opcode::Dsetp
        | Opcode::Isetp
        | Opcode::Psetp
        | Opcode::Csetp
        | Opcode::Fchk
        | Opcode::Bra
        | Opcode::Brx
        | Opcode::Jmp
        | Opcode::Jmx
        | Opcode::Cal
        | Opcode::Jcal
        | Opcode::Pret
        | Opcode::Ret
        | Opcode::Ssy
        | Opcode::Sync
        | Opcode::Pbk
        | Opcode::Brk
        | Opcode::Pcnt
        | Opcode::Cont
        | Opcode::Plongjmp
        | Opcode::Longjmp
        | Opcode::Pexit
        | Opcode::Exit
        | Opcode::Kil
        | Opcode::Hsetp2
        | Opcode::Stl
        | Opcode::Sts
        | Opcode::Stg
        | Opcode::St
        | Opcode::Red
        | Opcode::Membar
        | Opcode::Cctl
        | Opcode::Cctll
        | Opcode::Cctlt
        | Opcode::Nop
        | Opcode::Depbar
        | Opcode::Sam
        | Opcode::Ram
        | Opcode::Stp
        | Opcode::Bpt
        | Opcode::Rtt
        | Opcode::Ide
        | Opcode::Setcrsptr
        | Opcode::Setlmembase
        | Opcode::R2p
        | Opcode::Sust
        | Opcode::SustRaw
        | Opcode::Sured
        | Opcode::Vsetp
        | Opcode::VoteVtg
        | Opcode::Bar
        | Opcode::R2b => {}
        Opcode::Al2p
        | Opcode::Ipa
        | Opcode::Pixld
        | Opcode::Isberd
        | Opcode::Out
        | Opcode::Fset
        | Opcode::Fcmp
        | Opcode::Dset
        | Opcode::Iset
        | Opcode::Icmp
        | Opcode::Pset
        | Opcode::Cset
        | Opcode::I2i
        | Opcode::Fadd
        | Opcode::Fadd32i
        | Opcode::Fmul
        | Opcode::Fmul32i
        | Opcode::Ffma
        | Opcode::Ffma32i
        | Opcode::Fmnmx
        | Opcode::Mufu
        | Opcode::Rro
        | Opcode::Hadd2
        | Opcode::Hadd2Immediate
        | Opcode::Hmul2
        | Opcode::Hmul2Immediate
        | Opcode::Hfma2
        | Opcode::Hfma2Immediate
        | Opcode::Hset2
        | Opcode::Iadd
        | Opcode::Iadd32i
        | Opcode::Iadd3
        | Opcode::Iscadd
        | Opcode::Iscadd32i
        | Opcode::Lea
        | Opcode::Imul
        | Opcode::Imul32i
        | Opcode::Imad
        | Opcode::Imad32i
        | Opcode::Imadsp
        | Opcode::Xmad
        | Opcode::Idp
        | Opcode::Imnmx
        | Opcode::Lop
        | Opcode::Lop32i
        | Opcode::Lop3
        | Opcode::Shl
        | Opcode::Shr
        | Opcode::Shf
        | Opcode::Bfe
        | Opcode::Bfi
        | Opcode::Flo
        | Opcode::Popc
        | Opcode::Prmt
        | Opcode::Getcrsptr
        | Opcode::Mov
        | Opcode::Mov32i
        | Opcode::Sel
        | Opcode::P2r
        | Opcode::S2r
        | Opcode::Cs2r
        | Opcode::Vadd
        | Opcode::Vabsdiff
        | Opcode::Vmnmx
        | Opcode::Vshl
        | Opcode::Vshr
        | Opcode::Vmad
        | Opcode::Vset
        | Opcode::Vabsdiff4
        | Opcode::Shfl
        | Opcode::Vote
        | Opcode::Fswzadd
        | Opcode::B2r => {
            visit(Register::from_bits(bits(word, 0, 8)), 1);
        }
        Opcode::F2f
        | Opcode::F2i
        | Opcode::I2f
        | Opcode::Dadd
        | Opcode::Dmul
        | Opcode::Dfma
        | Opcode::Dmnmx
        | Opcode::Atom
        | Opcode::AtomCas
        | Opcode::Atoms
        | Opcode::AtomsCas
        | Opcode::Lepc
        | Opcode::Getlmembase
        | Opcode::Suatom
        | Opcode::SuatomCas => {
            visit(Register::from_bits(bits(word, 0, 8)), 2);
        }
        Opcode::Ald
        | Opcode::Ldc
        | Opcode::Ldl
        | Opcode::Lds
        | Opcode::Ldg
        | Opcode::Ld
        | Opcode::Suld
        | Opcode::SuldRaw
        | Opcode::Tex
        | Opcode::Tld
        | Opcode::Tld4
        | Opcode::Txd
        | Opcode::Tmml
        | Opcode::Txq
        | Opcode::Txa => {
            visit(Register::from_bits(bits(word, 0, 8)), 4);
        }
        Opcode::Texs | Opcode::Tlds | Opcode::Tld4s => {
            visit(Register::from_bits(bits(word, 28, 8)), 2);
            visit(Register::from_bits(bits(word, 0, 8)), 2);
        }
    }
}
