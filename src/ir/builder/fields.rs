//! Fixed fields of a word.

use super::Builder;
use crate::ir::{Instruction, Program, Value, fold};

/// How many nodes a look for constant bits may visit.
const MOST_VISITS: u32 = 48;

impl Builder {
    /// The `width` bits from `start` up, extended with zeros.
    pub(crate) fn unsigned_field(&mut self, word: Value, start: u32, width: u32) -> Value {
        let mask = u32::MAX >> (32 - width);
        if let Some(bits) = self.program.constant(word) {
            return self.constant(bits >> start & mask);
        }
        if start == 0 {
            let (is_narrow, mask) = (self.program.bounds(word).1 <= mask, self.constant(mask));
            return if is_narrow { word } else { self.bit_and(word, mask) };
        }
        let (start, width) = (self.constant(start), self.constant(width));
        self.ubfe(word, start, width)
    }

    /// The same, extended with its sign. A constant that was packed with other things comes out as
    /// a constant, even without folding: hosts insist on that for texel offsets.
    pub(crate) fn signed_field(&mut self, word: Value, start: u32, width: u32) -> Value {
        let [ones, zeros] = known_bits(&self.program, word, &mut { MOST_VISITS });
        let field = |bits: u32| (bits << (32 - start - width)) as i32 >> (32 - width);
        if field(ones | zeros) == -1 {
            return self.constant(field(ones) as u32);
        }
        let (start, width) = (self.constant(start), self.constant(width));
        self.sbfe(word, start, width)
    }
}

/// The bits of `value` that are sure to be set, and those that are sure to be clear.
fn known_bits(program: &Program, value: Value, visits: &mut u32) -> [u32; 2] {
    if let Some(bits) = program.constant(value) {
        return [bits, !bits];
    }
    let node = &program[value];
    let count = program.operands_of(node).len();
    let mut known = [[0; 2]; 4];
    if *visits == 0 || count == 0 || count > known.len() || node.instruction == Instruction::Phi {
        return [0; 2];
    }
    *visits -= 1;
    // Constants tend to come last, and are worth the visits most.
    for (known, &operand) in known.iter_mut().zip(program.operands_of(node)).rev() {
        *known = known_bits(program, operand, visits);
    }
    let folded = |bits: [u32; 4]| Some(fold(node, &bits.map(u64::from)[..count])? as u32);
    // These operations only move and merge the bits of their first `moved` operands. Folding them
    // with every unknown bit clear, and then with every one set, so bounds the result's bits.
    let moved: usize = match node.instruction {
        Instruction::BitOr | Instruction::BitAnd | Instruction::BitInsert => 2,
        Instruction::Shl | Instruction::Ushr | Instruction::Ubfe | Instruction::Copy => 1,
        _ => 0,
    };
    if known[..count].iter().skip(moved).all(|[ones, zeros]| ones | zeros == u32::MAX)
        && node.ty.is_word()
        && let Some(least) = folded(known.map(|[ones, _]| ones))
        && let Some(most) = folded(known.map(|[_, zeros]| !zeros))
    {
        return [least, !most];
    }
    [0, !u32::MAX.unbounded_shr(program.bounds(value).1.leading_zeros())]
}
