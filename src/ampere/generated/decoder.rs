// Generated from isa/ampere/ by `cargo codegen`. Do not edit.

//! Which instruction a word is, and what any instruction can be asked.
use crate::sass::operand::{Predicate, Register, bits};
use super::layout::Word;
/// An instruction, whatever its form, operands and modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opcode {
    /// Loads attributes.
    Ald,
    /// Stores attributes.
    Ast,
    /// Turns an attribute's address into the one that an indexed access takes.
    Al2p,
    /// Interpolates an attribute. One with perspective comes divided by w.
    Ipa,
    /// Reads a fact about the pixel's samples.
    Pixld,
    /// Reads the buffer between stages: usually a vertex's handle.
    Isberd,
    /// Writes the buffer between stages.
    Isbewr,
    /// Reads the plane of an attribute, for its value at one of the primitive's vertices.
    Ldtram,
    /// Emits a vertex or ends a strip, in the stream `b`. With neither it closes the output.
    Out,
    /// Converts a float to another format.
    F2f,
    /// Rounds a float to an integer, in the same format.
    Frnd,
    /// Converts a float to an integer, clamping it.
    F2i,
    /// Converts an integer to a float.
    I2f,
    /// Converts a word to a float, in the arithmetic unit.
    I2fp,
    /// Converts two floats to halves, and packs them with `a` high.
    F2fp,
    /// Converts two floats to halves, and packs them with `a` high. It works on uniform registers and predicates.
    Uf2fp,
    /// Adds two doubles.
    Dadd,
    /// Multiplies two doubles.
    Dmul,
    /// Computes `a * b + c` on doubles, rounding once.
    Dfma,
    /// Compares two doubles, into predicates.
    Dsetp,
    /// Adds two floats.
    Fadd,
    /// Multiplies two floats.
    Fmul,
    /// Computes `a * b + c`, rounding once.
    Ffma,
    /// Takes the lesser float if the predicate holds, else the greater. A NaN loses, unless it is kept.
    Fmnmx,
    /// Takes the float `a` if the predicate holds, else `b`.
    Fsel,
    /// Compares two floats, and gives 1.0 or 0.
    Fset,
    /// Compares two floats, into predicates.
    Fsetp,
    /// Approximates a function. An angle is in turns.
    Mufu,
    /// Branches.
    Bra,
    /// Calls a subroutine. The caller has put the address to return to in registers.
    Call,
    /// Returns to the address in `base`.
    Ret,
    /// Ends the thread.
    Exit,
    /// Discards the fragment. The thread runs on as a helper.
    Kill,
    /// Notes the active threads in a barrier.
    Bssy,
    /// Waits for the threads of a barrier.
    Bsync,
    /// Takes this thread out of a barrier.
    Break,
    /// Copies a barrier to a register, to spill it.
    BmovFrom,
    /// Restores a barrier from a register.
    BmovTo,
    /// Adds two pairs of halves.
    Hadd2,
    /// Multiplies two pairs of halves.
    Hmul2,
    /// Computes `a * b + c` on pairs of halves.
    Hfma2,
    /// Computes `a * b + c` on pairs of halves, in the matrix unit. NVIDIA's compiler loads constants with it.
    Hfma2Mma,
    /// Takes the lesser half in each lane if the predicate holds, else the greater.
    Hmnmx2,
    /// Compares two pairs of halves, into the halves of a register.
    Hset2,
    /// Compares two pairs of halves. The first result is for the low lane, the second for the high.
    Hsetp2,
    /// Adds three words.
    Iadd3,
    /// Adds three words. It works on uniform registers and predicates.
    Uiadd3,
    /// Computes `(a << shift) + b`, for an address. The `-` of `a` applies after the shift.
    Lea,
    /// Computes `(a << shift) + b`, for an address. The `-` of `a` applies after the shift. It works on uniform registers and predicates.
    Ulea,
    /// Computes the low word of `a * b + c`.
    Imad,
    /// Computes the low word of `a * b + c`. It works on uniform registers and predicates.
    Uimad,
    /// Adds the whole product of `a` and `b` to the 64 bits of `c`.
    ImadWide,
    /// Adds the whole product of `a` and `b` to the 64 bits of `c`. It works on uniform registers and predicates.
    UimadWide,
    /// Adds the dot product of the bytes of `a` and `b` to `c`.
    Idp,
    /// Takes the magnitude of an integer.
    Iabs,
    /// Takes the lesser integer if the predicate holds, else the greater.
    Imnmx,
    /// Compares two integers, into predicates.
    Isetp,
    /// Compares two integers, into predicates. It works on uniform registers and predicates.
    Uisetp,
    /// Combines the bits of three words by a truth table. The predicate result says that some bit is set.
    Lop3,
    /// Combines the bits of three words by a truth table. The predicate result says that some bit is set. It works on uniform registers and predicates.
    Ulop3,
    /// Combines three predicates by two truth tables.
    Plop3,
    /// Combines three predicates by two truth tables. It works on uniform registers and predicates.
    Uplop3,
    /// Shifts the 64 bits `c:a` by `b`, and takes one word.
    Shf,
    /// Shifts the 64 bits `c:a` by `b`, and takes one word. It works on uniform registers and predicates.
    Ushf,
    /// Picks four of the eight bytes of `c:a`, as `b` selects.
    Prmt,
    /// Picks four of the eight bytes of `c:a`, as `b` selects. It works on uniform registers and predicates.
    Uprmt,
    /// Extends the low `b` bits of `a`.
    Sgxt,
    /// Extends the low `b` bits of `a`. It works on uniform registers and predicates.
    Usgxt,
    /// Makes a mask of `b` bits, from the bit `a` up.
    Bmsk,
    /// Makes a mask of `b` bits, from the bit `a` up. It works on uniform registers and predicates.
    Ubmsk,
    /// Reverses the bits of a word.
    Brev,
    /// Reverses the bits of a word. It works on uniform registers and predicates.
    Ubrev,
    /// Finds the highest bit that is not a sign bit, or gives all ones.
    Flo,
    /// Finds the highest bit that is not a sign bit, or gives all ones. It works on uniform registers and predicates.
    Uflo,
    /// Counts the set bits.
    Popc,
    /// Counts the set bits. It works on uniform registers and predicates.
    Upopc,
    /// Loads from a constant buffer.
    Ldc,
    /// Loads from `base` bytes after `b`, in a constant buffer that a pair of uniform registers describes.
    LdcBindless,
    /// Loads uniform registers from `base` bytes after the constant `b`.
    Uldc,
    /// Loads uniform registers from global memory that never changes. A false predicate gives zeros.
    UldcGlobal,
    /// Loads from global memory. A false predicate gives zeros.
    Ldg,
    /// Stores to global memory.
    Stg,
    /// Loads from local memory.
    Ldl,
    /// Stores to local memory.
    Stl,
    /// Loads from shared memory.
    Lds,
    /// Stores to shared memory.
    Sts,
    /// Combines `b` with global memory atomically, and gives the old value.
    Atomg,
    /// Stores `c` to global memory if it holds `b`, and gives the old value.
    AtomgCas,
    /// Combines a value with global memory atomically.
    Red,
    /// Combines `b` with shared memory atomically, and gives the old value.
    Atoms,
    /// Stores `c` to shared memory if it holds `b`, and gives the old value.
    AtomsCas,
    /// Orders this thread's accesses to memory.
    Membar,
    /// Controls the cache line of a global address, or the whole cache.
    Cctl,
    /// Does nothing.
    Nop,
    /// Waits for earlier instructions.
    Depbar,
    /// Lets other threads run for up to `b` nanoseconds.
    Nanosleep,
    /// Computes `a * b + c` on matrices of halves that are spread over the warp.
    Hmma,
    /// Computes `a * b + c` on matrices of integers that are spread over the warp.
    Imma,
    /// Loads matrices of halves from shared memory, and spreads them over the warp.
    Ldsm,
    /// Transposes a matrix of halves that is spread over the warp.
    Movm,
    /// Copies a word.
    Mov,
    /// Copies a word to a uniform register.
    Umov,
    /// Copies a word on which the threads agree to a uniform register.
    R2ur,
    /// Takes `a` if the predicate holds, else `b`.
    Sel,
    /// Takes `a` if the predicate holds, else `b`. It works on uniform registers and predicates.
    Usel,
    /// Copies the predicates that the mask `b` names into the low byte of `a`.
    P2r,
    /// Sets the predicates that the mask `b` names from the low byte of `a`.
    R2p,
    /// Reads a special register.
    S2r,
    /// Reads a special register on which the threads agree.
    S2ur,
    /// Reads a clock, or zeros.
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
    /// Fetches a texel.
    Tld,
    /// Gathers one component of four texels.
    Tld4,
    /// Samples a texture, with derivatives in `b`. `a` has the handle, the coordinates, and the layer under the offsets.
    Txd,
    /// Gives the level of detail that a sample would use.
    Tmml,
    /// Reads a texture's header. `a` has the handle, then the level.
    Txq,
    /// Reads `a` from another lane. `c` holds the limit and the segment mask. The predicate says in range.
    Shfl,
    /// Polls a predicate across the warp. `dest` gets the ballot.
    Vote,
    /// Polls a predicate across the warp, into uniform results. `dest` gets the ballot.
    Voteu,
    /// Finds the active lanes that have the same `a`. The predicate says that all do.
    MatchLanes,
    /// Combines the `a` of every active lane.
    Redux,
    /// Adds two floats, with signs that depend on the lane in the quad.
    Fswzadd,
    /// Meets the other threads of the workgroup.
    Bar,
    /// Waits for the lanes in the mask `b`.
    Warpsync,
}
/// The lowest of the bits that tell opcodes apart.
pub(crate) const DISPATCH_LOW: u32 = 0;
/// The number of those bits.
pub(crate) const DISPATCH_BITS: u32 = 12;
/// Each opcode, with which of those bits it fixes and what it fixes them to.
pub(crate) const PATTERNS: &[(Opcode, usize, usize)] = &[
    (Opcode::Ald, 0xfff, 0x321),
    (Opcode::Ast, 0xfff, 0x322),
    (Opcode::Al2p, 0xfff, 0x920),
    (Opcode::Ipa, 0xfff, 0x326),
    (Opcode::Pixld, 0xfff, 0x925),
    (Opcode::Isberd, 0xfff, 0x923),
    (Opcode::Isbewr, 0xfff, 0x927),
    (Opcode::Ldtram, 0xfff, 0x3ad),
    (Opcode::Out, 0xfff, 0x324),
    (Opcode::Out, 0xfff, 0xb24),
    (Opcode::Out, 0xfff, 0x924),
    (Opcode::Out, 0xfff, 0xd24),
    (Opcode::Out, 0xfff, 0xb24),
    (Opcode::F2f, 0xfff, 0x304),
    (Opcode::F2f, 0xfff, 0xb04),
    (Opcode::F2f, 0xfff, 0x904),
    (Opcode::F2f, 0xfff, 0xd04),
    (Opcode::F2f, 0xfff, 0xb04),
    (Opcode::F2f, 0xfff, 0x310),
    (Opcode::F2f, 0xfff, 0xb10),
    (Opcode::F2f, 0xfff, 0x910),
    (Opcode::F2f, 0xfff, 0xd10),
    (Opcode::F2f, 0xfff, 0xb10),
    (Opcode::F2f, 0xfff, 0x310),
    (Opcode::F2f, 0xfff, 0xb10),
    (Opcode::F2f, 0xfff, 0x910),
    (Opcode::F2f, 0xfff, 0xd10),
    (Opcode::F2f, 0xfff, 0xb10),
    (Opcode::F2f, 0xfff, 0x310),
    (Opcode::F2f, 0xfff, 0xb10),
    (Opcode::F2f, 0xfff, 0x910),
    (Opcode::F2f, 0xfff, 0xd10),
    (Opcode::F2f, 0xfff, 0xb10),
    (Opcode::Frnd, 0xfff, 0x307),
    (Opcode::Frnd, 0xfff, 0xb07),
    (Opcode::Frnd, 0xfff, 0x907),
    (Opcode::Frnd, 0xfff, 0xd07),
    (Opcode::Frnd, 0xfff, 0xb07),
    (Opcode::Frnd, 0xfff, 0x307),
    (Opcode::Frnd, 0xfff, 0xb07),
    (Opcode::Frnd, 0xfff, 0x907),
    (Opcode::Frnd, 0xfff, 0xd07),
    (Opcode::Frnd, 0xfff, 0xb07),
    (Opcode::Frnd, 0xfff, 0x313),
    (Opcode::Frnd, 0xfff, 0xb13),
    (Opcode::Frnd, 0xfff, 0x913),
    (Opcode::Frnd, 0xfff, 0xd13),
    (Opcode::Frnd, 0xfff, 0xb13),
    (Opcode::F2i, 0xfff, 0x305),
    (Opcode::F2i, 0xfff, 0xb05),
    (Opcode::F2i, 0xfff, 0x905),
    (Opcode::F2i, 0xfff, 0xd05),
    (Opcode::F2i, 0xfff, 0xb05),
    (Opcode::F2i, 0xfff, 0x311),
    (Opcode::F2i, 0xfff, 0xb11),
    (Opcode::F2i, 0xfff, 0x911),
    (Opcode::F2i, 0xfff, 0xd11),
    (Opcode::F2i, 0xfff, 0xb11),
    (Opcode::F2i, 0xfff, 0x311),
    (Opcode::F2i, 0xfff, 0xb11),
    (Opcode::F2i, 0xfff, 0x911),
    (Opcode::F2i, 0xfff, 0xd11),
    (Opcode::F2i, 0xfff, 0xb11),
    (Opcode::F2i, 0xfff, 0x311),
    (Opcode::F2i, 0xfff, 0xb11),
    (Opcode::F2i, 0xfff, 0x911),
    (Opcode::F2i, 0xfff, 0xd11),
    (Opcode::F2i, 0xfff, 0xb11),
    (Opcode::I2f, 0xfff, 0x306),
    (Opcode::I2f, 0xfff, 0xb06),
    (Opcode::I2f, 0xfff, 0x906),
    (Opcode::I2f, 0xfff, 0xd06),
    (Opcode::I2f, 0xfff, 0xb06),
    (Opcode::I2f, 0xfff, 0x312),
    (Opcode::I2f, 0xfff, 0xb12),
    (Opcode::I2f, 0xfff, 0x912),
    (Opcode::I2f, 0xfff, 0xd12),
    (Opcode::I2f, 0xfff, 0xb12),
    (Opcode::I2f, 0xfff, 0x312),
    (Opcode::I2f, 0xfff, 0xb12),
    (Opcode::I2f, 0xfff, 0x912),
    (Opcode::I2f, 0xfff, 0xd12),
    (Opcode::I2f, 0xfff, 0xb12),
    (Opcode::I2f, 0xfff, 0x312),
    (Opcode::I2f, 0xfff, 0xb12),
    (Opcode::I2f, 0xfff, 0x912),
    (Opcode::I2f, 0xfff, 0xd12),
    (Opcode::I2f, 0xfff, 0xb12),
    (Opcode::I2fp, 0xfff, 0x245),
    (Opcode::I2fp, 0xfff, 0xa45),
    (Opcode::I2fp, 0xfff, 0x845),
    (Opcode::I2fp, 0xfff, 0xc45),
    (Opcode::I2fp, 0xfff, 0xa45),
    (Opcode::F2fp, 0xfff, 0x23e),
    (Opcode::F2fp, 0xfff, 0xa3e),
    (Opcode::F2fp, 0xfff, 0x83e),
    (Opcode::F2fp, 0xfff, 0xc3e),
    (Opcode::F2fp, 0xfff, 0xa3e),
    (Opcode::Uf2fp, 0xfff, 0x2ba),
    (Opcode::Uf2fp, 0xfff, 0x8ba),
    (Opcode::Dadd, 0xfff, 0x629),
    (Opcode::Dadd, 0xfff, 0x429),
    (Opcode::Dadd, 0xfff, 0xe29),
    (Opcode::Dadd, 0xfff, 0x629),
    (Opcode::Dadd, 0xfff, 0x229),
    (Opcode::Dmul, 0xfff, 0x228),
    (Opcode::Dmul, 0xfff, 0xa28),
    (Opcode::Dmul, 0xfff, 0x828),
    (Opcode::Dmul, 0xfff, 0xc28),
    (Opcode::Dmul, 0xfff, 0xa28),
    (Opcode::Dfma, 0xfff, 0x22b),
    (Opcode::Dfma, 0xfff, 0xa2b),
    (Opcode::Dfma, 0xfff, 0x82b),
    (Opcode::Dfma, 0xfff, 0xc2b),
    (Opcode::Dfma, 0xfff, 0xa2b),
    (Opcode::Dfma, 0xfff, 0x62b),
    (Opcode::Dfma, 0xfff, 0x42b),
    (Opcode::Dfma, 0xfff, 0xe2b),
    (Opcode::Dfma, 0xfff, 0x62b),
    (Opcode::Dsetp, 0xfff, 0x22a),
    (Opcode::Dsetp, 0xfff, 0x62a),
    (Opcode::Dsetp, 0xfff, 0x42a),
    (Opcode::Dsetp, 0xfff, 0xe2a),
    (Opcode::Dsetp, 0xfff, 0x62a),
    (Opcode::Fadd, 0xfff, 0x221),
    (Opcode::Fadd, 0xfff, 0x621),
    (Opcode::Fadd, 0xfff, 0x421),
    (Opcode::Fadd, 0xfff, 0xe21),
    (Opcode::Fadd, 0xfff, 0x621),
    (Opcode::Fmul, 0xfff, 0x220),
    (Opcode::Fmul, 0xfff, 0xa20),
    (Opcode::Fmul, 0xfff, 0x820),
    (Opcode::Fmul, 0xfff, 0xc20),
    (Opcode::Fmul, 0xfff, 0xa20),
    (Opcode::Ffma, 0xfff, 0x223),
    (Opcode::Ffma, 0xfff, 0xa23),
    (Opcode::Ffma, 0xfff, 0x823),
    (Opcode::Ffma, 0xfff, 0xc23),
    (Opcode::Ffma, 0xfff, 0xa23),
    (Opcode::Ffma, 0xfff, 0x623),
    (Opcode::Ffma, 0xfff, 0x423),
    (Opcode::Ffma, 0xfff, 0xe23),
    (Opcode::Ffma, 0xfff, 0x623),
    (Opcode::Fmnmx, 0xfff, 0x209),
    (Opcode::Fmnmx, 0xfff, 0xa09),
    (Opcode::Fmnmx, 0xfff, 0x809),
    (Opcode::Fmnmx, 0xfff, 0xc09),
    (Opcode::Fmnmx, 0xfff, 0xa09),
    (Opcode::Fsel, 0xfff, 0x208),
    (Opcode::Fsel, 0xfff, 0xa08),
    (Opcode::Fsel, 0xfff, 0x808),
    (Opcode::Fsel, 0xfff, 0xc08),
    (Opcode::Fsel, 0xfff, 0xa08),
    (Opcode::Fset, 0xfff, 0x20a),
    (Opcode::Fset, 0xfff, 0xa0a),
    (Opcode::Fset, 0xfff, 0x80a),
    (Opcode::Fset, 0xfff, 0xc0a),
    (Opcode::Fset, 0xfff, 0xa0a),
    (Opcode::Fsetp, 0xfff, 0x20b),
    (Opcode::Fsetp, 0xfff, 0xa0b),
    (Opcode::Fsetp, 0xfff, 0x80b),
    (Opcode::Fsetp, 0xfff, 0xc0b),
    (Opcode::Fsetp, 0xfff, 0xa0b),
    (Opcode::Mufu, 0xfff, 0x308),
    (Opcode::Mufu, 0xfff, 0xb08),
    (Opcode::Mufu, 0xfff, 0x908),
    (Opcode::Mufu, 0xfff, 0xd08),
    (Opcode::Mufu, 0xfff, 0xb08),
    (Opcode::Bra, 0xfff, 0x947),
    (Opcode::Bra, 0xfff, 0x547),
    (Opcode::Call, 0xfff, 0x944),
    (Opcode::Ret, 0xfff, 0x950),
    (Opcode::Exit, 0xfff, 0x94d),
    (Opcode::Kill, 0xfff, 0x95b),
    (Opcode::Bssy, 0xfff, 0x945),
    (Opcode::Bsync, 0xfff, 0x941),
    (Opcode::Break, 0xfff, 0x942),
    (Opcode::BmovFrom, 0xfff, 0x355),
    (Opcode::BmovTo, 0xfff, 0x356),
    (Opcode::Hadd2, 0xfff, 0x230),
    (Opcode::Hadd2, 0xfff, 0x630),
    (Opcode::Hadd2, 0xfff, 0x430),
    (Opcode::Hadd2, 0xfff, 0xe30),
    (Opcode::Hadd2, 0xfff, 0x630),
    (Opcode::Hmul2, 0xfff, 0x232),
    (Opcode::Hmul2, 0xfff, 0xa32),
    (Opcode::Hmul2, 0xfff, 0x832),
    (Opcode::Hmul2, 0xfff, 0xc32),
    (Opcode::Hmul2, 0xfff, 0xa32),
    (Opcode::Hfma2, 0xfff, 0x231),
    (Opcode::Hfma2, 0xfff, 0xa31),
    (Opcode::Hfma2, 0xfff, 0x831),
    (Opcode::Hfma2, 0xfff, 0xc31),
    (Opcode::Hfma2, 0xfff, 0xa31),
    (Opcode::Hfma2, 0xfff, 0x631),
    (Opcode::Hfma2, 0xfff, 0x431),
    (Opcode::Hfma2, 0xfff, 0xe31),
    (Opcode::Hfma2, 0xfff, 0x631),
    (Opcode::Hfma2Mma, 0xfff, 0x435),
    (Opcode::Hmnmx2, 0xfff, 0x240),
    (Opcode::Hmnmx2, 0xfff, 0xa40),
    (Opcode::Hmnmx2, 0xfff, 0x840),
    (Opcode::Hmnmx2, 0xfff, 0xc40),
    (Opcode::Hmnmx2, 0xfff, 0xa40),
    (Opcode::Hset2, 0xfff, 0x233),
    (Opcode::Hset2, 0xfff, 0x633),
    (Opcode::Hset2, 0xfff, 0x433),
    (Opcode::Hset2, 0xfff, 0xe33),
    (Opcode::Hset2, 0xfff, 0x633),
    (Opcode::Hsetp2, 0xfff, 0x234),
    (Opcode::Hsetp2, 0xfff, 0x634),
    (Opcode::Hsetp2, 0xfff, 0x434),
    (Opcode::Hsetp2, 0xfff, 0xe34),
    (Opcode::Hsetp2, 0xfff, 0x634),
    (Opcode::Iadd3, 0xfff, 0x210),
    (Opcode::Iadd3, 0xfff, 0xa10),
    (Opcode::Iadd3, 0xfff, 0x810),
    (Opcode::Iadd3, 0xfff, 0xc10),
    (Opcode::Iadd3, 0xfff, 0xa10),
    (Opcode::Iadd3, 0xfff, 0x210),
    (Opcode::Iadd3, 0xfff, 0xa10),
    (Opcode::Iadd3, 0xfff, 0x810),
    (Opcode::Iadd3, 0xfff, 0xc10),
    (Opcode::Iadd3, 0xfff, 0xa10),
    (Opcode::Uiadd3, 0xfff, 0x290),
    (Opcode::Uiadd3, 0xfff, 0x890),
    (Opcode::Uiadd3, 0xfff, 0x290),
    (Opcode::Uiadd3, 0xfff, 0x890),
    (Opcode::Lea, 0xfff, 0x211),
    (Opcode::Lea, 0xfff, 0xa11),
    (Opcode::Lea, 0xfff, 0x811),
    (Opcode::Lea, 0xfff, 0xc11),
    (Opcode::Lea, 0xfff, 0xa11),
    (Opcode::Lea, 0xfff, 0x611),
    (Opcode::Lea, 0xfff, 0xe11),
    (Opcode::Lea, 0xfff, 0x611),
    (Opcode::Lea, 0xfff, 0x411),
    (Opcode::Lea, 0xfff, 0x211),
    (Opcode::Lea, 0xfff, 0xa11),
    (Opcode::Lea, 0xfff, 0x811),
    (Opcode::Lea, 0xfff, 0xc11),
    (Opcode::Lea, 0xfff, 0xa11),
    (Opcode::Lea, 0xfff, 0x611),
    (Opcode::Lea, 0xfff, 0xe11),
    (Opcode::Lea, 0xfff, 0x611),
    (Opcode::Lea, 0xfff, 0x411),
    (Opcode::Ulea, 0xfff, 0x291),
    (Opcode::Ulea, 0xfff, 0x891),
    (Opcode::Ulea, 0xfff, 0x491),
    (Opcode::Ulea, 0xfff, 0x291),
    (Opcode::Ulea, 0xfff, 0x891),
    (Opcode::Ulea, 0xfff, 0x491),
    (Opcode::Imad, 0xfff, 0x224),
    (Opcode::Imad, 0xfff, 0xa24),
    (Opcode::Imad, 0xfff, 0x824),
    (Opcode::Imad, 0xfff, 0xc24),
    (Opcode::Imad, 0xfff, 0xa24),
    (Opcode::Imad, 0xfff, 0x624),
    (Opcode::Imad, 0xfff, 0xe24),
    (Opcode::Imad, 0xfff, 0x624),
    (Opcode::Imad, 0xfff, 0x424),
    (Opcode::Imad, 0xfff, 0x224),
    (Opcode::Imad, 0xfff, 0xa24),
    (Opcode::Imad, 0xfff, 0x824),
    (Opcode::Imad, 0xfff, 0xc24),
    (Opcode::Imad, 0xfff, 0xa24),
    (Opcode::Imad, 0xfff, 0x624),
    (Opcode::Imad, 0xfff, 0xe24),
    (Opcode::Imad, 0xfff, 0x624),
    (Opcode::Imad, 0xfff, 0x424),
    (Opcode::Uimad, 0xfff, 0x2a4),
    (Opcode::Uimad, 0xfff, 0x8a4),
    (Opcode::Uimad, 0xfff, 0x4a4),
    (Opcode::Uimad, 0xfff, 0x2a4),
    (Opcode::Uimad, 0xfff, 0x8a4),
    (Opcode::Uimad, 0xfff, 0x4a4),
    (Opcode::ImadWide, 0xfff, 0x225),
    (Opcode::ImadWide, 0xfff, 0xa25),
    (Opcode::ImadWide, 0xfff, 0x825),
    (Opcode::ImadWide, 0xfff, 0xc25),
    (Opcode::ImadWide, 0xfff, 0xa25),
    (Opcode::ImadWide, 0xfff, 0x625),
    (Opcode::ImadWide, 0xfff, 0xe25),
    (Opcode::ImadWide, 0xfff, 0x625),
    (Opcode::UimadWide, 0xfff, 0x2a5),
    (Opcode::UimadWide, 0xfff, 0x8a5),
    (Opcode::Idp, 0xfff, 0x226),
    (Opcode::Idp, 0xfff, 0xa26),
    (Opcode::Idp, 0xfff, 0x826),
    (Opcode::Idp, 0xfff, 0xc26),
    (Opcode::Idp, 0xfff, 0xa26),
    (Opcode::Iabs, 0xfff, 0x213),
    (Opcode::Iabs, 0xfff, 0xa13),
    (Opcode::Iabs, 0xfff, 0x813),
    (Opcode::Iabs, 0xfff, 0xc13),
    (Opcode::Iabs, 0xfff, 0xa13),
    (Opcode::Imnmx, 0xfff, 0x217),
    (Opcode::Imnmx, 0xfff, 0xa17),
    (Opcode::Imnmx, 0xfff, 0x817),
    (Opcode::Imnmx, 0xfff, 0xc17),
    (Opcode::Imnmx, 0xfff, 0xa17),
    (Opcode::Isetp, 0xfff, 0x20c),
    (Opcode::Isetp, 0xfff, 0xa0c),
    (Opcode::Isetp, 0xfff, 0x80c),
    (Opcode::Isetp, 0xfff, 0xc0c),
    (Opcode::Isetp, 0xfff, 0xa0c),
    (Opcode::Uisetp, 0xfff, 0x28c),
    (Opcode::Uisetp, 0xfff, 0x88c),
    (Opcode::Lop3, 0xfff, 0x212),
    (Opcode::Lop3, 0xfff, 0xa12),
    (Opcode::Lop3, 0xfff, 0x812),
    (Opcode::Lop3, 0xfff, 0xc12),
    (Opcode::Lop3, 0xfff, 0xa12),
    (Opcode::Ulop3, 0xfff, 0x292),
    (Opcode::Ulop3, 0xfff, 0x892),
    (Opcode::Plop3, 0xfff, 0x81c),
    (Opcode::Uplop3, 0xfff, 0x89c),
    (Opcode::Shf, 0xfff, 0x219),
    (Opcode::Shf, 0xfff, 0xa19),
    (Opcode::Shf, 0xfff, 0x819),
    (Opcode::Shf, 0xfff, 0xc19),
    (Opcode::Shf, 0xfff, 0xa19),
    (Opcode::Shf, 0xfff, 0x619),
    (Opcode::Shf, 0xfff, 0xe19),
    (Opcode::Shf, 0xfff, 0x619),
    (Opcode::Shf, 0xfff, 0x419),
    (Opcode::Ushf, 0xfff, 0x299),
    (Opcode::Ushf, 0xfff, 0x899),
    (Opcode::Ushf, 0xfff, 0x499),
    (Opcode::Prmt, 0xfff, 0x216),
    (Opcode::Prmt, 0xfff, 0xa16),
    (Opcode::Prmt, 0xfff, 0x816),
    (Opcode::Prmt, 0xfff, 0xc16),
    (Opcode::Prmt, 0xfff, 0xa16),
    (Opcode::Prmt, 0xfff, 0x616),
    (Opcode::Prmt, 0xfff, 0xe16),
    (Opcode::Prmt, 0xfff, 0x616),
    (Opcode::Prmt, 0xfff, 0x416),
    (Opcode::Uprmt, 0xfff, 0x296),
    (Opcode::Uprmt, 0xfff, 0x896),
    (Opcode::Uprmt, 0xfff, 0x496),
    (Opcode::Sgxt, 0xfff, 0x21a),
    (Opcode::Sgxt, 0xfff, 0xa1a),
    (Opcode::Sgxt, 0xfff, 0x81a),
    (Opcode::Sgxt, 0xfff, 0xc1a),
    (Opcode::Sgxt, 0xfff, 0xa1a),
    (Opcode::Usgxt, 0xfff, 0x29a),
    (Opcode::Usgxt, 0xfff, 0x89a),
    (Opcode::Bmsk, 0xfff, 0x21b),
    (Opcode::Bmsk, 0xfff, 0xa1b),
    (Opcode::Bmsk, 0xfff, 0x81b),
    (Opcode::Bmsk, 0xfff, 0xc1b),
    (Opcode::Bmsk, 0xfff, 0xa1b),
    (Opcode::Ubmsk, 0xfff, 0x29b),
    (Opcode::Ubmsk, 0xfff, 0x89b),
    (Opcode::Brev, 0xfff, 0x301),
    (Opcode::Brev, 0xfff, 0xb01),
    (Opcode::Brev, 0xfff, 0x901),
    (Opcode::Brev, 0xfff, 0xd01),
    (Opcode::Brev, 0xfff, 0xb01),
    (Opcode::Ubrev, 0xfff, 0x2be),
    (Opcode::Ubrev, 0xfff, 0x8be),
    (Opcode::Flo, 0xfff, 0x300),
    (Opcode::Flo, 0xfff, 0xb00),
    (Opcode::Flo, 0xfff, 0x900),
    (Opcode::Flo, 0xfff, 0xd00),
    (Opcode::Flo, 0xfff, 0xb00),
    (Opcode::Uflo, 0xfff, 0x2bd),
    (Opcode::Uflo, 0xfff, 0x8bd),
    (Opcode::Popc, 0xfff, 0x309),
    (Opcode::Popc, 0xfff, 0xb09),
    (Opcode::Popc, 0xfff, 0x909),
    (Opcode::Popc, 0xfff, 0xd09),
    (Opcode::Popc, 0xfff, 0xb09),
    (Opcode::Upopc, 0xfff, 0x2bf),
    (Opcode::Upopc, 0xfff, 0x8bf),
    (Opcode::Ldc, 0xfff, 0xb82),
    (Opcode::LdcBindless, 0xfff, 0x582),
    (Opcode::Uldc, 0xfff, 0xab9),
    (Opcode::Uldc, 0xfff, 0xabb),
    (Opcode::UldcGlobal, 0xfff, 0x8b8),
    (Opcode::Ldg, 0xfff, 0x381),
    (Opcode::Ldg, 0xfff, 0x981),
    (Opcode::Stg, 0xfff, 0x386),
    (Opcode::Stg, 0xfff, 0x986),
    (Opcode::Ldl, 0xfff, 0x983),
    (Opcode::Stl, 0xfff, 0x387),
    (Opcode::Stl, 0xfff, 0x987),
    (Opcode::Lds, 0xfff, 0x984),
    (Opcode::Sts, 0xfff, 0x388),
    (Opcode::Sts, 0xfff, 0x988),
    (Opcode::Atomg, 0xfff, 0x3a8),
    (Opcode::Atomg, 0xfff, 0x9a8),
    (Opcode::AtomgCas, 0xfff, 0x3a9),
    (Opcode::Red, 0xfff, 0x98e),
    (Opcode::Atoms, 0xfff, 0x38c),
    (Opcode::Atoms, 0xfff, 0x98c),
    (Opcode::AtomsCas, 0xfff, 0x38d),
    (Opcode::Membar, 0xfff, 0x992),
    (Opcode::Cctl, 0xfff, 0x98f),
    (Opcode::Nop, 0xfff, 0x918),
    (Opcode::Depbar, 0xfff, 0x91a),
    (Opcode::Nanosleep, 0xfff, 0x35d),
    (Opcode::Nanosleep, 0xfff, 0xb5d),
    (Opcode::Nanosleep, 0xfff, 0x95d),
    (Opcode::Nanosleep, 0xfff, 0xd5d),
    (Opcode::Nanosleep, 0xfff, 0xb5d),
    (Opcode::Hmma, 0xfff, 0x23c),
    (Opcode::Imma, 0xfff, 0x237),
    (Opcode::Ldsm, 0xfff, 0x83b),
    (Opcode::Movm, 0xfff, 0x23a),
    (Opcode::Mov, 0xfff, 0x202),
    (Opcode::Mov, 0xfff, 0xa02),
    (Opcode::Mov, 0xfff, 0x802),
    (Opcode::Mov, 0xfff, 0xc02),
    (Opcode::Mov, 0xfff, 0xa02),
    (Opcode::Umov, 0xfff, 0x882),
    (Opcode::Umov, 0xfff, 0xc82),
    (Opcode::R2ur, 0xfff, 0x3c2),
    (Opcode::Sel, 0xfff, 0x207),
    (Opcode::Sel, 0xfff, 0xa07),
    (Opcode::Sel, 0xfff, 0x807),
    (Opcode::Sel, 0xfff, 0xc07),
    (Opcode::Sel, 0xfff, 0xa07),
    (Opcode::Usel, 0xfff, 0x287),
    (Opcode::Usel, 0xfff, 0x887),
    (Opcode::P2r, 0xfff, 0x803),
    (Opcode::R2p, 0xfff, 0x804),
    (Opcode::S2r, 0xfff, 0x919),
    (Opcode::S2ur, 0xfff, 0x9c3),
    (Opcode::Cs2r, 0xfff, 0x805),
    (Opcode::Suld, 0xfff, 0x998),
    (Opcode::Suld, 0xfff, 0xb97),
    (Opcode::Suld, 0xfff, 0xf97),
    (Opcode::SuldRaw, 0xfff, 0x99a),
    (Opcode::Sust, 0xfff, 0x99c),
    (Opcode::Sust, 0xfff, 0xb9b),
    (Opcode::Sust, 0xfff, 0xf9b),
    (Opcode::SustRaw, 0xfff, 0x99e),
    (Opcode::Suatom, 0xfff, 0x394),
    (Opcode::Suatom, 0xfff, 0x593),
    (Opcode::SuatomCas, 0xfff, 0x396),
    (Opcode::Sured, 0xfff, 0x3a0),
    (Opcode::Sured, 0xfff, 0x59f),
    (Opcode::Tex, 0xfff, 0xb60),
    (Opcode::Tex, 0xfff, 0x361),
    (Opcode::Tex, 0xfff, 0xf60),
    (Opcode::Tex, 0xfff, 0xb60),
    (Opcode::Tex, 0xfff, 0x361),
    (Opcode::Tex, 0xfff, 0xf60),
    (Opcode::Tld, 0xfff, 0xb66),
    (Opcode::Tld, 0xfff, 0x367),
    (Opcode::Tld, 0xfff, 0xf66),
    (Opcode::Tld4, 0xfff, 0xb63),
    (Opcode::Tld4, 0xfff, 0x364),
    (Opcode::Tld4, 0xfff, 0xf63),
    (Opcode::Txd, 0xfff, 0xb6c),
    (Opcode::Txd, 0xfff, 0x36d),
    (Opcode::Tmml, 0xfff, 0xb69),
    (Opcode::Tmml, 0xfff, 0x36a),
    (Opcode::Txq, 0xfff, 0xb6f),
    (Opcode::Txq, 0xfff, 0x370),
    (Opcode::Txq, 0xfff, 0xf6f),
    (Opcode::Shfl, 0xfff, 0x389),
    (Opcode::Shfl, 0xfff, 0x589),
    (Opcode::Shfl, 0xfff, 0x989),
    (Opcode::Shfl, 0xfff, 0xf89),
    (Opcode::Vote, 0xfff, 0x806),
    (Opcode::Voteu, 0xfff, 0x886),
    (Opcode::MatchLanes, 0xfff, 0x3a1),
    (Opcode::Redux, 0xfff, 0x3c4),
    (Opcode::Fswzadd, 0xfff, 0x822),
    (Opcode::Bar, 0xfff, 0xb1d),
    (Opcode::Warpsync, 0xfff, 0x348),
    (Opcode::Warpsync, 0xfff, 0xb48),
    (Opcode::Warpsync, 0xfff, 0x948),
    (Opcode::Warpsync, 0xfff, 0xd48),
    (Opcode::Warpsync, 0xfff, 0xb48),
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
use super::super::decode::Pattern;
/// What identifies each form. Those with the same dispatch bits are together.
pub(crate) const STRICT_PATTERNS: &[Pattern] = &[
    Pattern {
        mask: 0xc00001fffffff0ffffffff00ff000fff,
        bits: 0x202,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffff0000000fff,
        bits: 0x207,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffcff3fffff0000000fff,
        bits: 0x208,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878fcff3fffff0000000fff,
        bits: 0x209,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e00ff3fffff0000000fff,
        bits: 0x20a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80000ff3fffff0000ff0fff,
        bits: 0x20b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff801800fffffff0000ff0fff,
        bits: 0x20c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff81f6007fffff0000000fff,
        bits: 0x781e0000000000000000210,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80016007fffff0000000fff,
        bits: 0x4000000000000000210,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004007fffff0000000fff,
        bits: 0x211,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004007fffff0000000fff,
        bits: 0x4000000000000000211,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700000ffffff0000000fff,
        bits: 0x212,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffff00ff000fff,
        bits: 0x213,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff800ffffff0000000fff,
        bits: 0x216,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffdffffffff0000000fff,
        bits: 0x217,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee100ffffff0000000fff,
        bits: 0x219,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff5ffffffff0000000fff,
        bits: 0x21a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff7ffffffff0000000fff,
        bits: 0x21b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e0c003fffff0000000fff,
        bits: 0x220,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1c003fffff0000000fff,
        bits: 0x221,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00003fffff0000000fff,
        bits: 0x223,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f500ffffff0000000fff,
        bits: 0x224,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f500ffffff0000000fff,
        bits: 0x4000000000000000224,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd00ffffff0000000fff,
        bits: 0x225,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff900ffffff0000000fff,
        bits: 0x226,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff3fffff0000000fff,
        bits: 0x228,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3000ffffffff00000fff,
        bits: 0x229,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80100ff3fffff0000ff0fff,
        bits: 0x22a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30003fffff0000000fff,
        bits: 0x22b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe90ff0fffff0000000fff,
        bits: 0x230,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000fffff0000000fff,
        bits: 0x231,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffec0ff0fffff0000000fff,
        bits: 0x232,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e001f0fffff0000000fff,
        bits: 0x233,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff800001f0fffff0000ff0fff,
        bits: 0x234,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff83a700ffffff0000000fff,
        bits: 0x4000000000000000237,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffffff00000fff,
        bits: 0x23a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffa700ffffff0000000fff,
        bits: 0x23c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe7d003fffff0000000fff,
        bits: 0x23e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878f0ff0fffff0000000fff,
        bits: 0x240,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffffffff00ff000fff,
        bits: 0x2010000000000000000245,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffffc0c0c00fff,
        bits: 0x80000000000000000000287,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff801800fffffffc0c0ff0fff,
        bits: 0x8000000000000000000028c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff81f6c07fffffc0c0c00fff,
        bits: 0xf81e0000000000000000290,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80016c07fffffc0c0c00fff,
        bits: 0x80004000000000000000290,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004c07fffffc0c0c00fff,
        bits: 0x80000000000000000000291,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004c07fffffc0c0c00fff,
        bits: 0x80004000000000000000291,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87000c0ffffffc0c0c00fff,
        bits: 0x80000000000000000000292,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff8c0ffffffc0c0c00fff,
        bits: 0x80000000000000000000296,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee1c0ffffffc0c0c00fff,
        bits: 0x80000000000000000000299,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff5ffffffffc0c0c00fff,
        bits: 0x8000000000000000000029a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff7ffffffffc0c0c00fff,
        bits: 0x8000000000000000000029b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f5c0ffffffc0c0c00fff,
        bits: 0x800000000000000000002a4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f5c0ffffffc0c0c00fff,
        bits: 0x800040000000000000002a4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fdc0ffffffc0c0c00fff,
        bits: 0x800000000000000000002a5,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe7d003fffffc0c0c00fff,
        bits: 0x820080000000000000002ba,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff7fffffc0ffc00fff,
        bits: 0x800000000000000000002bd,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffffc0ffc00fff,
        bits: 0x800000000000000000002be,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff7fffffc0ffc00fff,
        bits: 0x800000000000000000002bf,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff7fffff00ff000fff,
        bits: 0x300,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffff00ff000fff,
        bits: 0x301,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce27ff2fffff00ff000fff,
        bits: 0x304,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce06ff2fffff00ff000fff,
        bits: 0x305,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf23ffcfffff00ff000fff,
        bits: 0x306,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffff00ff000fff,
        bits: 0x2010000000000000000307,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffff00ff000fff,
        bits: 0x1008000000000000000307,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffc1ff2fffff00ff000fff,
        bits: 0x308,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff7fffff00ff000fff,
        bits: 0x309,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe27ff2fffff00ff000fff,
        bits: 0x3000000000000000000310,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffff00ff000fff,
        bits: 0x2018000000000000000310,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffff00ff000fff,
        bits: 0x1018000000000000000310,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe06ff2fffff00ff000fff,
        bits: 0x3000000000000000000311,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff2fffff00ff000fff,
        bits: 0x2018000000000000000311,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff2fffff00ff000fff,
        bits: 0x1018000000000000000311,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf3bffcfffff00ff000fff,
        bits: 0x18000000000000000312,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffcfffff00ff000fff,
        bits: 0x3010000000000000000312,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffcfffff00ff000fff,
        bits: 0x3008000000000000000312,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffff00ff000fff,
        bits: 0x3018000000000000000313,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff43fffffc000000000fff,
        bits: 0x321,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffc300fffc000000ff0fff,
        bits: 0x322,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3fffffffff0000000fff,
        bits: 0x324,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff10f00ffffff00ff000fff,
        bits: 0x326,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffff00ffff0fff,
        bits: 0x348,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffeffffffffffffff0000fff,
        bits: 0x355,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffefffffffffff00f0ff0fff,
        bits: 0x356,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffff00ffff0fff,
        bits: 0x35d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffa0180000fffff0000000fff,
        bits: 0x800000000000361,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb0180000fffff0000000fff,
        bits: 0x20000000800000000000361,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffa0180000fffff0000000fff,
        bits: 0x800000000000364,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80180000fffff0000000fff,
        bits: 0x800000000000367,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffbffd0001fffff0000000fff,
        bits: 0x80000000000036a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb81e0001fffff0000000fff,
        bits: 0x80000000000036d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffbfff0003fffff0000000fff,
        bits: 0x800000000000370,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8010ff000000ff00000fff,
        bits: 0x381,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e10ff0000000000ff0fff,
        bits: 0x386,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8ff1ff0000000000ff0fff,
        bits: 0x387,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff31ff0000000000ff0fff,
        bits: 0x388,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1ff00f3ffff0000000fff,
        bits: 0x389,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87f31ff0000000000000fff,
        bits: 0x38c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff31000000000000000fff,
        bits: 0x38d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff800100007ffff0000000fff,
        bits: 0x394,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff80100007ffff0000000fff,
        bits: 0x396,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffc00100007ffff0000000fff,
        bits: 0x3a0,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff17dffffffffff00000fff,
        bits: 0x3a1,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80010ff0000000000000fff,
        bits: 0x3a8,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8010000000000000000fff,
        bits: 0x3a9,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffffe00ffffffffc0000fff,
        bits: 0x800000000000000000003ad,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1ffffffffffff00c00fff,
        bits: 0x3c2,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3dffffffffff00c00fff,
        bits: 0x3c4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004000000000000000fff,
        bits: 0x411,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004000000000000000fff,
        bits: 0x4000000000000000411,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff8000000000000000fff,
        bits: 0x416,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee1000000000000000fff,
        bits: 0x419,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1c000000000000000fff,
        bits: 0x421,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00000000000000000fff,
        bits: 0x423,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd000000000000000fff,
        bits: 0x424,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd000000000000000fff,
        bits: 0x4000000000000000424,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff0000000000000fff,
        bits: 0x429,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80100ff0000000000ff0fff,
        bits: 0x42a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30000000000000000fff,
        bits: 0x42b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe90ff0000000000000fff,
        bits: 0x430,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000000000000000fff,
        bits: 0x431,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e001f0000000000000fff,
        bits: 0x433,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff800001f0000000000ff0fff,
        bits: 0x434,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffffe000000000000000fff,
        bits: 0x435,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004c000000000c0c00fff,
        bits: 0x80000000000000000000491,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004c000000000c0c00fff,
        bits: 0x80004000000000000000491,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff8c000000000c0c00fff,
        bits: 0x80000000000000000000496,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee1c000000000c0c00fff,
        bits: 0x80000000000000000000499,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fdc000000000c0c00fff,
        bits: 0x800000000000000000004a4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fdc000000000c0c00fff,
        bits: 0x800040000000000000004a4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff80000003f0ff0fff,
        bits: 0xb8000000000000100000547,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff80000003f0ff0fff,
        bits: 0xb83ffff8000000100000547,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff100ffc0003fc0000fff,
        bits: 0x80000000000000000000582,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffff1fffff3e0000000000fff,
        bits: 0x589,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80010ff0000000000000fff,
        bits: 0x593,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffc0010ff0000000000000fff,
        bits: 0x59f,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700400f80000ff00000fff,
        bits: 0x611,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700400ffc000c000000fff,
        bits: 0x80000000000000000000611,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff8700400f80000ff00000fff,
        bits: 0x4000000000000000611,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700400ffc000c000000fff,
        bits: 0x80004000000000000000611,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff800f80000ff00000fff,
        bits: 0x616,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff800ffc000c000000fff,
        bits: 0x80000000000000000000616,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffee100f80000ff00000fff,
        bits: 0x619,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee100ffc000c000000fff,
        bits: 0x80000000000000000000619,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe1c00380000ff00000fff,
        bits: 0x621,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1c003fc000c000000fff,
        bits: 0x80000000000000000000621,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe0000380000ff00000fff,
        bits: 0x623,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00003fc000c000000fff,
        bits: 0x80000000000000000000623,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff871fd00780000ff00000fff,
        bits: 0x624,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd007fc000c000000fff,
        bits: 0x80000000000000000000624,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff871fd00780000ff00000fff,
        bits: 0x4000000000000000624,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd007fc000c000000fff,
        bits: 0x80004000000000000000624,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff871fd00f80000ff00000fff,
        bits: 0x625,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd00ffc000c000000fff,
        bits: 0x80000000000000000000625,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3cff380000ff00000fff,
        bits: 0x629,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff3fc000c000000fff,
        bits: 0x80000000000000000000629,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff80100ff380000ff00ff0fff,
        bits: 0x62a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80100ff3fc000c000ff0fff,
        bits: 0x8000000000000000000062a,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3000380000ff00000fff,
        bits: 0x62b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30003fc000c000000fff,
        bits: 0x8000000000000000000062b,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe90ff080000ff00000fff,
        bits: 0x630,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe90ff0fc000c000000fff,
        bits: 0x80000000000000000000630,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffe08000080000ff00000fff,
        bits: 0x631,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000fc000c000000fff,
        bits: 0x80000000000000000000631,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87e001f080000ff00000fff,
        bits: 0x633,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e001f0fc000c000000fff,
        bits: 0x80000000000000000000633,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff800001f080000ff00ff0fff,
        bits: 0x634,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff800001f0fc000c000ff0fff,
        bits: 0x80000000000000000000634,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff0ff00000000ff000fff,
        bits: 0x802,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff0000000000000fff,
        bits: 0x803,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff0000000000ff0fff,
        bits: 0x804,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00ffffffffffff000fff,
        bits: 0x805,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fcffffffffffff000fff,
        bits: 0x806,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff0000000000000fff,
        bits: 0x807,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffcff0000000000000fff,
        bits: 0x808,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878fcff0000000000000fff,
        bits: 0x809,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e00ff0000000000000fff,
        bits: 0x80a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80000ff0000000000ff0fff,
        bits: 0x80b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff801800f0000000000ff0fff,
        bits: 0x80c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff81f6000000000000000fff,
        bits: 0x781e0000000000000000810,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80016000000000000000fff,
        bits: 0x4000000000000000810,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004000000000000000fff,
        bits: 0x811,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004000000000000000fff,
        bits: 0x4000000000000000811,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87000000000000000000fff,
        bits: 0x812,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff00000000ff000fff,
        bits: 0x813,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff8000000000000000fff,
        bits: 0x816,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffdff0000000000000fff,
        bits: 0x817,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee1000000000000000fff,
        bits: 0x819,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff5ff0000000000000fff,
        bits: 0x81a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff7ff0000000000000fff,
        bits: 0x81b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8000008ffffffffff000fff,
        bits: 0x81c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8000008ffffffffff000fff,
        bits: 0x8000000000000081c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e0c000000000000000fff,
        bits: 0x820,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1f00ffffff0000000fff,
        bits: 0x822,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00000000000000000fff,
        bits: 0x823,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f5000000000000000fff,
        bits: 0x824,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f5000000000000000fff,
        bits: 0x4000000000000000824,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd000000000000000fff,
        bits: 0x825,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff9000000000000000fff,
        bits: 0x826,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff0000000000000fff,
        bits: 0x828,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30000000000000000fff,
        bits: 0x82b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000000000000000fff,
        bits: 0x831,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffec0ff0000000000000fff,
        bits: 0x832,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffbcff000000c000000fff,
        bits: 0x83b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffbcff000000c000000fff,
        bits: 0x8000000000000000000083b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe7d000000000000000fff,
        bits: 0x83e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878f0ff0000000000000fff,
        bits: 0x840,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bff00000000ff000fff,
        bits: 0x2010000000000000000845,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff00000000ffc00fff,
        bits: 0x882,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fcffffffffffffc00fff,
        bits: 0x886,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff00000000c0c00fff,
        bits: 0x80000000000000000000887,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff801800f00000000c0ff0fff,
        bits: 0x8000000000000000000088c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff81f6c000000000c0c00fff,
        bits: 0xf81e0000000000000000890,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80016c000000000c0c00fff,
        bits: 0x80004000000000000000890,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004c000000000c0c00fff,
        bits: 0x80000000000000000000891,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004c000000000c0c00fff,
        bits: 0x80004000000000000000891,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87000c000000000c0c00fff,
        bits: 0x80000000000000000000892,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff8c000000000c0c00fff,
        bits: 0x80000000000000000000896,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee1c000000000c0c00fff,
        bits: 0x80000000000000000000899,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff5ff00000000c0c00fff,
        bits: 0x8000000000000000000089a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff7ff00000000c0c00fff,
        bits: 0x8000000000000000000089b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8000008ffffffffff000fff,
        bits: 0x89c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f5c000000000c0c00fff,
        bits: 0x800000000000000000008a4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f5c000000000c0c00fff,
        bits: 0x800040000000000000008a4,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fdc000000000c0c00fff,
        bits: 0x800000000000000000008a5,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ff1c00000003fc0c00fff,
        bits: 0x800000000000000000008b8,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe7d0000000000c0c00fff,
        bits: 0x820080000000000000008ba,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff00000000ffc00fff,
        bits: 0x800000000000000000008bd,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff00000000ffc00fff,
        bits: 0x800000000000000000008be,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff00000000ffc00fff,
        bits: 0x800000000000000000008bf,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff00000000ff000fff,
        bits: 0x900,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff00000000ff000fff,
        bits: 0x901,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce27ff00000000ff000fff,
        bits: 0x904,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce06ff00000000ff000fff,
        bits: 0x905,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf23ff00000000ff000fff,
        bits: 0x906,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff00000000ff000fff,
        bits: 0x2010000000000000000907,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff00000000ff000fff,
        bits: 0x1008000000000000000907,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffc1ff00000000ff000fff,
        bits: 0x908,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff00000000ff000fff,
        bits: 0x909,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe27ff00000000ff000fff,
        bits: 0x3000000000000000000910,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff00000000ff000fff,
        bits: 0x2018000000000000000910,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff00000000ff000fff,
        bits: 0x1018000000000000000910,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe06ff00000000ff000fff,
        bits: 0x3000000000000000000911,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff00000000ff000fff,
        bits: 0x2018000000000000000911,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff00000000ff000fff,
        bits: 0x1018000000000000000911,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf3bff00000000ff000fff,
        bits: 0x18000000000000000912,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bff00000000ff000fff,
        bits: 0x3010000000000000000912,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bff00000000ff000fff,
        bits: 0x3008000000000000000912,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff00000000ff000fff,
        bits: 0x3018000000000000000913,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffffffffff0fff,
        bits: 0x918,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff00ffffffffffff000fff,
        bits: 0x919,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffff0000ffff0fff,
        bits: 0x91a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff73fffffc00ff00000fff,
        bits: 0x920,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff03ffff0000ff00000fff,
        bits: 0x923,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3fff0000000000000fff,
        bits: 0x924,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff03fffffffffffff000fff,
        bits: 0x925,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff03ffff00000000ff0fff,
        bits: 0x927,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffffffffffffffff00fff,
        bits: 0x941,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffffffffffffffff00fff,
        bits: 0x942,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff83fffff80000003ffff0fff,
        bits: 0x944,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff83fffff80000003ffff0fff,
        bits: 0x3ffff8000000000000944,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff00000003fff00fff,
        bits: 0x945,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff80000003ffff0fff,
        bits: 0x947,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff80000003ffff0fff,
        bits: 0x3ffff8000000000000947,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff00000000ffff0fff,
        bits: 0x948,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffffffffff0fff,
        bits: 0x94d,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff81fffff8000000300ff0fff,
        bits: 0x950,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff81fffff8000000300ff0fff,
        bits: 0x3ffff8000000000000950,
        is_flow: true,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffffffffff0fff,
        bits: 0x95b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff00000000ffff0fff,
        bits: 0x95d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb8010f0000000c000000fff,
        bits: 0x80000000000000000000981,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8ff1ff000000ff00000fff,
        bits: 0x983,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8ff1ff000000c000000fff,
        bits: 0x80000000000000000000983,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff31ff000000ff00000fff,
        bits: 0x984,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff31ff000000c000000fff,
        bits: 0x80000000000000000000984,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb8e10c00000000000ff0fff,
        bits: 0x80000000000000000000986,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8ff1c00000000000ff0fff,
        bits: 0x80000000000000000000987,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff31c00000000000ff0fff,
        bits: 0x80000000000000000000988,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1ff00f01fffff00000fff,
        bits: 0x989,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87f31c00000000000000fff,
        bits: 0x8000000000000000000098c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffc0e10ff0000000000000fff,
        bits: 0x98e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80e10c00000000000000fff,
        bits: 0x8000000000000000000098e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffff0000000000ff0fff,
        bits: 0x98f,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffcfffffffffffffff0fff,
        bits: 0x992,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff80100007ffffff00000fff,
        bits: 0x998,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff80110007ffffff00000fff,
        bits: 0x99a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e100007ffff0000ff0fff,
        bits: 0x99c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e110007ffff0000ff0fff,
        bits: 0x99e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80010800000000000000fff,
        bits: 0x800000000000000000009a8,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff00ffffffffffffc00fff,
        bits: 0x9c3,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff0fff80000ffff000fff,
        bits: 0xa02,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff0ffffc000c0ff000fff,
        bits: 0x80000000000000000000a02,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87ffffff80000ff00000fff,
        bits: 0xa07,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffc000c000000fff,
        bits: 0x80000000000000000000a07,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87ffcff380000ff00000fff,
        bits: 0xa08,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffcff3fc000c000000fff,
        bits: 0x80000000000000000000a08,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff878fcff380000ff00000fff,
        bits: 0xa09,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878fcff3fc000c000000fff,
        bits: 0x80000000000000000000a09,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87e00ff380000ff00000fff,
        bits: 0xa0a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e00ff3fc000c000000fff,
        bits: 0x80000000000000000000a0a,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff80000ff380000ff00ff0fff,
        bits: 0xa0b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80000ff3fc000c000ff0fff,
        bits: 0x80000000000000000000a0b,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff801800ff80000ff00ff0fff,
        bits: 0xa0c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff801800fffc000c000ff0fff,
        bits: 0x80000000000000000000a0c,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffff81f600780000ff00000fff,
        bits: 0x781e0000000000000000a10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff81f6007fc000c000000fff,
        bits: 0xf81e0000000000000000a10,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff8001600780000ff00000fff,
        bits: 0x4000000000000000a10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80016007fc000c000000fff,
        bits: 0x80004000000000000000a10,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff8700400780000ff00000fff,
        bits: 0xa11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004007fc000c000000fff,
        bits: 0x80000000000000000000a11,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff8700400780000ff00000fff,
        bits: 0x4000000000000000a11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004007fc000c000000fff,
        bits: 0x80004000000000000000a11,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff8700000f80000ff00000fff,
        bits: 0xa12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700000ffc000c000000fff,
        bits: 0x80000000000000000000a12,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffffffff80000ffff000fff,
        bits: 0xa13,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffc000c0ff000fff,
        bits: 0x80000000000000000000a13,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff800f80000ff00000fff,
        bits: 0xa16,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff800ffc000c000000fff,
        bits: 0x80000000000000000000a16,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87ffdfff80000ff00000fff,
        bits: 0xa17,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffdffffc000c000000fff,
        bits: 0x80000000000000000000a17,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffee100f80000ff00000fff,
        bits: 0xa19,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee100ffc000c000000fff,
        bits: 0x80000000000000000000a19,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff5fff80000ff00000fff,
        bits: 0xa1a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff5ffffc000c000000fff,
        bits: 0x80000000000000000000a1a,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff7fff80000ff00000fff,
        bits: 0xa1b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff7ffffc000c000000fff,
        bits: 0x80000000000000000000a1b,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffff8e0c00380000ff00000fff,
        bits: 0xa20,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e0c003fc000c000000fff,
        bits: 0x80000000000000000000a20,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe0000380000ff00000fff,
        bits: 0xa23,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00003fc000c000000fff,
        bits: 0x80000000000000000000a23,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff871f500f80000ff00000fff,
        bits: 0xa24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f500ffc000c000000fff,
        bits: 0x80000000000000000000a24,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff871f500f80000ff00000fff,
        bits: 0x4000000000000000a24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f500ffc000c000000fff,
        bits: 0x80004000000000000000a24,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff871fd00f80000ff00000fff,
        bits: 0xa25,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd00ffc000c000000fff,
        bits: 0x80000000000000000000a25,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff900f80000ff00000fff,
        bits: 0xa26,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff900ffc000c000000fff,
        bits: 0x80000000000000000000a26,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3cff380000ff00000fff,
        bits: 0xa28,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff3fc000c000000fff,
        bits: 0x80000000000000000000a28,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3000380000ff00000fff,
        bits: 0xa2b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30003fc000c000000fff,
        bits: 0x80000000000000000000a2b,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffe08000080000ff00000fff,
        bits: 0xa31,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000fc000c000000fff,
        bits: 0x80000000000000000000a31,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffec0ff080000ff00000fff,
        bits: 0xa32,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffec0ff0fc000c000000fff,
        bits: 0x80000000000000000000a32,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe7d00380000ff00000fff,
        bits: 0xa3e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe7d003fc000c000000fff,
        bits: 0x80000000000000000000a3e,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff878f0ff080000ff00000fff,
        bits: 0xa40,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878f0ff0fc000c000000fff,
        bits: 0x80000000000000000000a40,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3bfff80000ffff000fff,
        bits: 0x2010000000000000000a45,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffffc000c0ff000fff,
        bits: 0x82010000000000000000a45,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff1fff800003fffc00fff,
        bits: 0xab9,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff1ffffc0003fc0c00fff,
        bits: 0x80000000000000000000ab9,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffff1fff800003fc0c00fff,
        bits: 0x80000000000000000000abb,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff780000ffff000fff,
        bits: 0xb00,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff7fc000c0ff000fff,
        bits: 0x80000000000000000000b00,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffffffff80000ffff000fff,
        bits: 0xb01,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffc000c0ff000fff,
        bits: 0x80000000000000000000b01,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffce27ff280000ffff000fff,
        bits: 0xb04,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce27ff2fc000c0ff000fff,
        bits: 0x80000000000000000000b04,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffce06ff280000ffff000fff,
        bits: 0xb05,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce06ff2fc000c0ff000fff,
        bits: 0x80000000000000000000b05,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffcf23ffc80000ffff000fff,
        bits: 0xb06,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf23ffcfc000c0ff000fff,
        bits: 0x80000000000000000000b06,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe3fff280000ffff000fff,
        bits: 0x2010000000000000000b07,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fc000c0ff000fff,
        bits: 0x82010000000000000000b07,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe3fff280000ffff000fff,
        bits: 0x1008000000000000000b07,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fc000c0ff000fff,
        bits: 0x81008000000000000000b07,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffffc1ff280000ffff000fff,
        bits: 0xb08,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffc1ff2fc000c0ff000fff,
        bits: 0x80000000000000000000b08,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffffffff780000ffff000fff,
        bits: 0xb09,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff7fc000c0ff000fff,
        bits: 0x80000000000000000000b09,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe27ff280000ffff000fff,
        bits: 0x3000000000000000000b10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe27ff2fc000c0ff000fff,
        bits: 0x83000000000000000000b10,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe3fff280000ffff000fff,
        bits: 0x2018000000000000000b10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fc000c0ff000fff,
        bits: 0x82018000000000000000b10,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe3fff280000ffff000fff,
        bits: 0x1018000000000000000b10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fc000c0ff000fff,
        bits: 0x81018000000000000000b10,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe06ff280000ffff000fff,
        bits: 0x3000000000000000000b11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe06ff2fc000c0ff000fff,
        bits: 0x83000000000000000000b11,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe1eff280000ffff000fff,
        bits: 0x2018000000000000000b11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff2fc000c0ff000fff,
        bits: 0x82018000000000000000b11,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe1eff280000ffff000fff,
        bits: 0x1018000000000000000b11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff2fc000c0ff000fff,
        bits: 0x81018000000000000000b11,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffcf3bffc80000ffff000fff,
        bits: 0x18000000000000000b12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf3bffcfc000c0ff000fff,
        bits: 0x80018000000000000000b12,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3bffc80000ffff000fff,
        bits: 0x3010000000000000000b12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffcfc000c0ff000fff,
        bits: 0x83010000000000000000b12,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001ffffff3bffc80000ffff000fff,
        bits: 0x3008000000000000000b12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffcfc000c0ff000fff,
        bits: 0x83008000000000000000b12,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffe3fff280000ffff000fff,
        bits: 0x3018000000000000000b13,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fc000c0ff000fff,
        bits: 0x83018000000000000000b13,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffffedffffc0003ffffff0fff,
        bits: 0xb1d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3ffff80000ff00000fff,
        bits: 0xb24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3fffffc000c000000fff,
        bits: 0x80000000000000000000b24,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87ffffff80000ffffff0fff,
        bits: 0xb48,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffc000c0ffff0fff,
        bits: 0x80000000000000000000b48,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fff87ffffff80000ffffff0fff,
        bits: 0xb5d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffc000c0ffff0fff,
        bits: 0x80000000000000000000b5d,
        is_flow: false,
        is_bindless: true,
    },
    Pattern {
        mask: 0xc00001fffa0180000800000000000fff,
        bits: 0xb60,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb0180000800000000000fff,
        bits: 0x20000000000000000000b60,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffa0180000800000000000fff,
        bits: 0xb63,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80180000800000000000fff,
        bits: 0xb66,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffbffd0001800000000000fff,
        bits: 0xb69,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb81e0001800000000000fff,
        bits: 0xb6c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffbfff0003800000000000fff,
        bits: 0xb6f,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff31fff800003f00000fff,
        bits: 0xb82,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8010ff000000ff00000fff,
        bits: 0xb97,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e10ff0000000000ff0fff,
        bits: 0xb9b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff0ffffffffc0ff000fff,
        bits: 0x80000000000000000000c02,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffffc000000fff,
        bits: 0x80000000000000000000c07,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffcff3fffffc000000fff,
        bits: 0x80000000000000000000c08,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878fcff3fffffc000000fff,
        bits: 0x80000000000000000000c09,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e00ff3fffffc000000fff,
        bits: 0x80000000000000000000c0a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80000ff3fffffc000ff0fff,
        bits: 0x80000000000000000000c0b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff801800fffffffc000ff0fff,
        bits: 0x80000000000000000000c0c,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff81f6007fffffc000000fff,
        bits: 0xf81e0000000000000000c10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80016007fffffc000000fff,
        bits: 0x80004000000000000000c10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004007fffffc000000fff,
        bits: 0x80000000000000000000c11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87004007fffffc000000fff,
        bits: 0x80004000000000000000c11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700000ffffffc000000fff,
        bits: 0x80000000000000000000c12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffffc0ff000fff,
        bits: 0x80000000000000000000c13,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff800ffffffc000000fff,
        bits: 0x80000000000000000000c16,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87ffdffffffffc000000fff,
        bits: 0x80000000000000000000c17,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee100ffffffc000000fff,
        bits: 0x80000000000000000000c19,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff5ffffffffc000000fff,
        bits: 0x80000000000000000000c1a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff7ffffffffc000000fff,
        bits: 0x80000000000000000000c1b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e0c003fffffc000000fff,
        bits: 0x80000000000000000000c20,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00003fffffc000000fff,
        bits: 0x80000000000000000000c23,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f500ffffffc000000fff,
        bits: 0x80000000000000000000c24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871f500ffffffc000000fff,
        bits: 0x80004000000000000000c24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd00ffffffc000000fff,
        bits: 0x80000000000000000000c25,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff900ffffffc000000fff,
        bits: 0x80000000000000000000c26,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff3fffffc000000fff,
        bits: 0x80000000000000000000c28,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30003fffffc000000fff,
        bits: 0x80000000000000000000c2b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000fffffc000000fff,
        bits: 0x80000000000000000000c31,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffec0ff0fffffc000000fff,
        bits: 0x80000000000000000000c32,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe7d003fffffc000000fff,
        bits: 0x80000000000000000000c3e,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff878f0ff0fffffc000000fff,
        bits: 0x80000000000000000000c40,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffffffffc0ff000fff,
        bits: 0x82010000000000000000c45,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffffc0ffc00fff,
        bits: 0x80000000000000000000c82,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1f9ff7fffffc0ff000fff,
        bits: 0x80000000000000000000d00,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffffffffffc0ff000fff,
        bits: 0x80000000000000000000d01,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce27ff2fffffc0ff000fff,
        bits: 0x80000000000000000000d04,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffce06ff2fffffc0ff000fff,
        bits: 0x80000000000000000000d05,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf23ffcfffffc0ff000fff,
        bits: 0x80000000000000000000d06,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffffc0ff000fff,
        bits: 0x82010000000000000000d07,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffffc0ff000fff,
        bits: 0x81008000000000000000d07,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffc1ff2fffffc0ff000fff,
        bits: 0x80000000000000000000d08,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffffffff7fffffc0ff000fff,
        bits: 0x80000000000000000000d09,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe27ff2fffffc0ff000fff,
        bits: 0x83000000000000000000d10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffffc0ff000fff,
        bits: 0x82018000000000000000d10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffffc0ff000fff,
        bits: 0x81018000000000000000d10,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe06ff2fffffc0ff000fff,
        bits: 0x83000000000000000000d11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff2fffffc0ff000fff,
        bits: 0x82018000000000000000d11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1eff2fffffc0ff000fff,
        bits: 0x81018000000000000000d11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffcf3bffcfffffc0ff000fff,
        bits: 0x80018000000000000000d12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffcfffffc0ff000fff,
        bits: 0x83010000000000000000d12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3bffcfffffc0ff000fff,
        bits: 0x83008000000000000000d12,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe3fff2fffffc0ff000fff,
        bits: 0x83018000000000000000d13,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3fffffffffc000000fff,
        bits: 0x80000000000000000000d24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffffc0ffff0fff,
        bits: 0x80000000000000000000d48,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87fffffffffffc0ffff0fff,
        bits: 0x80000000000000000000d5d,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700400ffffffc000000fff,
        bits: 0x80000000000000000000e11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff8700400ffffffc000000fff,
        bits: 0x80004000000000000000e11,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffff800ffffffc000000fff,
        bits: 0x80000000000000000000e16,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffee100ffffffc000000fff,
        bits: 0x80000000000000000000e19,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe1c003fffffc000000fff,
        bits: 0x80000000000000000000e21,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe00003fffffc000000fff,
        bits: 0x80000000000000000000e23,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd007fffffc000000fff,
        bits: 0x80000000000000000000e24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd007fffffc000000fff,
        bits: 0x80004000000000000000e24,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff871fd00ffffffc000000fff,
        bits: 0x80000000000000000000e25,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff3cff3fffffc000000fff,
        bits: 0x80000000000000000000e29,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80100ff3fffffc000ff0fff,
        bits: 0x80000000000000000000e2a,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffff30003fffffc000000fff,
        bits: 0x80000000000000000000e2b,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffffe90ff0fffffc000000fff,
        bits: 0x80000000000000000000e30,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffffe080000fffffc000000fff,
        bits: 0x80000000000000000000e31,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff87e001f0fffffc000000fff,
        bits: 0x80000000000000000000e33,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff800001f0fffffc000ff0fff,
        bits: 0x80000000000000000000e34,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffa0180000fffc00000000fff,
        bits: 0x80000000000000000000f60,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffb0180000fffc00000000fff,
        bits: 0xa0000000000000000000f60,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffa0180000fffc00000000fff,
        bits: 0x80000000000000000000f63,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fff80180000fffc00000000fff,
        bits: 0x80000000000000000000f66,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffbfff0003fffc00000000fff,
        bits: 0x80000000000000000000f6f,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001fffff1fffff00000ff00000fff,
        bits: 0xf89,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8010ff07ffc0ff00000fff,
        bits: 0x80000000000000000000f97,
        is_flow: false,
        is_bindless: false,
    },
    Pattern {
        mask: 0xc00001ffff8e10ff07ffc00000ff0fff,
        bits: 0x80000000000000000000f9b,
        is_flow: false,
        is_bindless: false,
    },
];
impl Opcode {
    /// Whether its guard is a uniform predicate.
    #[inline(always)]
    pub(crate) fn is_uniform(self) -> bool {
        matches!(
            self, Self::Uf2fp | Self::Uiadd3 | Self::Ulea | Self::Uimad | Self::UimadWide
            | Self::Uisetp | Self::Ulop3 | Self::Uplop3 | Self::Ushf | Self::Uprmt |
            Self::Usgxt | Self::Ubmsk | Self::Ubrev | Self::Uflo | Self::Upopc |
            Self::Uldc | Self::UldcGlobal | Self::Umov | Self::Usel | Self::S2ur
        )
    }
}
/// Whether the guard's bits say PT. If not, the instruction may still be one that has no guard.
#[inline(always)]
pub(crate) fn always_runs(word: Word) -> bool {
    bits(word, 12, 4) == u32::from(Predicate::TRUE.index)
}
/// The predicate that must hold for the instruction to run.
#[inline(always)]
pub(crate) fn guard(opcode: Opcode, word: Word) -> Predicate {
    match opcode {
        _ if opcode.is_uniform() => Predicate::from_uniform_bits(bits(word, 12, 4)),
        _ => Predicate::from_bits(bits(word, 12, 4)),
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
        | Opcode::Isbewr
        | Opcode::Uf2fp
        | Opcode::Dsetp
        | Opcode::Fsetp
        | Opcode::Bra
        | Opcode::Call
        | Opcode::Ret
        | Opcode::Exit
        | Opcode::Kill
        | Opcode::Bssy
        | Opcode::Bsync
        | Opcode::Break
        | Opcode::BmovTo
        | Opcode::Hsetp2
        | Opcode::Uiadd3
        | Opcode::Ulea
        | Opcode::Uimad
        | Opcode::UimadWide
        | Opcode::Isetp
        | Opcode::Uisetp
        | Opcode::Ulop3
        | Opcode::Plop3
        | Opcode::Uplop3
        | Opcode::Ushf
        | Opcode::Uprmt
        | Opcode::Usgxt
        | Opcode::Ubmsk
        | Opcode::Ubrev
        | Opcode::Uflo
        | Opcode::Upopc
        | Opcode::Uldc
        | Opcode::UldcGlobal
        | Opcode::Stg
        | Opcode::Stl
        | Opcode::Sts
        | Opcode::Red
        | Opcode::Membar
        | Opcode::Cctl
        | Opcode::Nop
        | Opcode::Depbar
        | Opcode::Nanosleep
        | Opcode::Umov
        | Opcode::R2ur
        | Opcode::Usel
        | Opcode::R2p
        | Opcode::S2ur
        | Opcode::Sust
        | Opcode::SustRaw
        | Opcode::Sured
        | Opcode::Voteu
        | Opcode::Redux
        | Opcode::Bar
        | Opcode::Warpsync => {}
        Opcode::Al2p
        | Opcode::Ipa
        | Opcode::Pixld
        | Opcode::Isberd
        | Opcode::Out
        | Opcode::F2fp
        | Opcode::Fadd
        | Opcode::Fmul
        | Opcode::Ffma
        | Opcode::Fmnmx
        | Opcode::Fsel
        | Opcode::Fset
        | Opcode::Mufu
        | Opcode::BmovFrom
        | Opcode::Hadd2
        | Opcode::Hmul2
        | Opcode::Hfma2
        | Opcode::Hfma2Mma
        | Opcode::Hmnmx2
        | Opcode::Hset2
        | Opcode::Iadd3
        | Opcode::Lea
        | Opcode::Imad
        | Opcode::Idp
        | Opcode::Iabs
        | Opcode::Imnmx
        | Opcode::Lop3
        | Opcode::Shf
        | Opcode::Prmt
        | Opcode::Sgxt
        | Opcode::Bmsk
        | Opcode::Brev
        | Opcode::Flo
        | Opcode::Popc
        | Opcode::Movm
        | Opcode::Mov
        | Opcode::Sel
        | Opcode::P2r
        | Opcode::S2r
        | Opcode::Suatom
        | Opcode::SuatomCas
        | Opcode::Shfl
        | Opcode::Vote
        | Opcode::MatchLanes
        | Opcode::Fswzadd => {
            visit(Register::from_bits(bits(word, 16, 8)), 1);
        }
        Opcode::Ldtram
        | Opcode::F2f
        | Opcode::Frnd
        | Opcode::F2i
        | Opcode::I2f
        | Opcode::I2fp
        | Opcode::Dadd
        | Opcode::Dmul
        | Opcode::Dfma
        | Opcode::ImadWide
        | Opcode::Atomg
        | Opcode::AtomgCas
        | Opcode::Atoms
        | Opcode::AtomsCas
        | Opcode::Cs2r => {
            visit(Register::from_bits(bits(word, 16, 8)), 2);
        }
        Opcode::Ald
        | Opcode::Ldc
        | Opcode::LdcBindless
        | Opcode::Ldg
        | Opcode::Ldl
        | Opcode::Lds
        | Opcode::Hmma
        | Opcode::Imma
        | Opcode::Ldsm
        | Opcode::Suld
        | Opcode::SuldRaw => {
            visit(Register::from_bits(bits(word, 16, 8)), 4);
        }
        Opcode::Tex
        | Opcode::Tld
        | Opcode::Tld4
        | Opcode::Txd
        | Opcode::Tmml
        | Opcode::Txq => {
            visit(Register::from_bits(bits(word, 64, 8)), 2);
            visit(Register::from_bits(bits(word, 16, 8)), 2);
        }
    }
}
use super::super::operand::UniformRegister;
/// The same for uniform registers.
#[inline(always)]
pub(crate) fn written_uniform_registers(
    opcode: Opcode,
    word: Word,
    mut visit: impl FnMut(UniformRegister, u8),
) {
    match opcode {
        Opcode::Ald
        | Opcode::Ast
        | Opcode::Al2p
        | Opcode::Ipa
        | Opcode::Pixld
        | Opcode::Isberd
        | Opcode::Isbewr
        | Opcode::Ldtram
        | Opcode::Out
        | Opcode::F2f
        | Opcode::Frnd
        | Opcode::F2i
        | Opcode::I2f
        | Opcode::I2fp
        | Opcode::F2fp
        | Opcode::Dadd
        | Opcode::Dmul
        | Opcode::Dfma
        | Opcode::Dsetp
        | Opcode::Fadd
        | Opcode::Fmul
        | Opcode::Ffma
        | Opcode::Fmnmx
        | Opcode::Fsel
        | Opcode::Fset
        | Opcode::Fsetp
        | Opcode::Mufu
        | Opcode::Bra
        | Opcode::Call
        | Opcode::Ret
        | Opcode::Exit
        | Opcode::Kill
        | Opcode::Bssy
        | Opcode::Bsync
        | Opcode::Break
        | Opcode::BmovFrom
        | Opcode::BmovTo
        | Opcode::Hadd2
        | Opcode::Hmul2
        | Opcode::Hfma2
        | Opcode::Hfma2Mma
        | Opcode::Hmnmx2
        | Opcode::Hset2
        | Opcode::Hsetp2
        | Opcode::Iadd3
        | Opcode::Lea
        | Opcode::Imad
        | Opcode::ImadWide
        | Opcode::Idp
        | Opcode::Iabs
        | Opcode::Imnmx
        | Opcode::Isetp
        | Opcode::Uisetp
        | Opcode::Lop3
        | Opcode::Plop3
        | Opcode::Uplop3
        | Opcode::Shf
        | Opcode::Prmt
        | Opcode::Sgxt
        | Opcode::Bmsk
        | Opcode::Brev
        | Opcode::Flo
        | Opcode::Popc
        | Opcode::Ldc
        | Opcode::LdcBindless
        | Opcode::Ldg
        | Opcode::Stg
        | Opcode::Ldl
        | Opcode::Stl
        | Opcode::Lds
        | Opcode::Sts
        | Opcode::Atomg
        | Opcode::AtomgCas
        | Opcode::Red
        | Opcode::Atoms
        | Opcode::AtomsCas
        | Opcode::Membar
        | Opcode::Cctl
        | Opcode::Nop
        | Opcode::Depbar
        | Opcode::Nanosleep
        | Opcode::Hmma
        | Opcode::Imma
        | Opcode::Ldsm
        | Opcode::Movm
        | Opcode::Mov
        | Opcode::Sel
        | Opcode::P2r
        | Opcode::R2p
        | Opcode::S2r
        | Opcode::Cs2r
        | Opcode::Suld
        | Opcode::SuldRaw
        | Opcode::Sust
        | Opcode::SustRaw
        | Opcode::Suatom
        | Opcode::SuatomCas
        | Opcode::Sured
        | Opcode::Tex
        | Opcode::Tld
        | Opcode::Tld4
        | Opcode::Txd
        | Opcode::Tmml
        | Opcode::Txq
        | Opcode::Shfl
        | Opcode::Vote
        | Opcode::MatchLanes
        | Opcode::Fswzadd
        | Opcode::Bar
        | Opcode::Warpsync => {}
        Opcode::Uf2fp
        | Opcode::Uiadd3
        | Opcode::Ulea
        | Opcode::Uimad
        | Opcode::Ulop3
        | Opcode::Ushf
        | Opcode::Uprmt
        | Opcode::Usgxt
        | Opcode::Ubmsk
        | Opcode::Ubrev
        | Opcode::Uflo
        | Opcode::Upopc
        | Opcode::Umov
        | Opcode::R2ur
        | Opcode::Usel
        | Opcode::S2ur
        | Opcode::Voteu
        | Opcode::Redux => {
            visit(UniformRegister::from_bits(bits(word, 16, 6)), 1);
        }
        Opcode::UimadWide => {
            visit(UniformRegister::from_bits(bits(word, 16, 6)), 2);
        }
        Opcode::Uldc | Opcode::UldcGlobal => {
            visit(UniformRegister::from_bits(bits(word, 16, 6)), 4);
        }
    }
}
