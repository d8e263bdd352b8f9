//! Finds the element, the row and the lane in an index into a constant buffer.

use std::collections::HashMap;

use super::graph::Graph;
use super::sums::{Sum, greatest_common_divisor};
use crate::backend::text::block::{Place, ROW};
use crate::ir::{Instruction, Node, Program, Type, Value};
use crate::support::array_vec::ArrayVec;

/// The low bits of a byte's offset, which say where it is in its row.
const ROW_BITS: u32 = 4;
const WORD_BYTES: i64 = 4;
/// How many operations deep an index is looked into, so that each costs a bounded time.
const DEPTH: u32 = 7;
/// A factor or an addend beyond this may be there to overflow, so it is left as the guest has it.
const LARGEST: i64 = 1 << 16;

/// A byte's offset in a buffer, as a constant and terms that are each a whole number of rows.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Offset {
    /// Values and their factors. Those that are not in use have none.
    terms: [(Value, i64); 3],
    constant: i64,
}

/// The indices that were computed.
#[derive(Default)]
pub(super) struct Rows {
    /// By stretch and by the terms of an offset: the index of its element, and the element's size.
    known: HashMap<(u32, Offset), (Value, u32)>,
    /// The first value and the step of each loop's counter that may count bytes.
    counters: HashMap<Value, (i32, i32)>,
    /// How many pieces of structure were passed. An index serves only up to the next.
    stretch: u32,
}

impl Rows {
    pub fn clear(&mut self) {
        self.known.clear();
        self.counters.clear();
    }

    /// Compilers step an offset through an array, to spare a multiplication.
    pub fn note_counter(&mut self, phi: Value, start: i32, step: i32) {
        if step != 0 && step % WORD_BYTES as i32 == 0 {
            self.counters.insert(phi, (start, step));
        }
    }

    /// Takes the indices so far out of use. Clearing would cost as much as the table has ever held.
    pub fn end_stretch(&mut self) {
        self.stretch = self.stretch.wrapping_add(1);
    }

    /// Adds `word`, an `indexed_constant_word`: as a word of an element, if its lane is fixed.
    pub fn add(&mut self, graph: &mut Graph, word: Node, index: Value) -> Value {
        match self.place(graph, word.immediate as u8, index) {
            Some(place) => graph.push_scalar(place.node(word.ty), &[place.index]),
            None => graph.push_scalar(word, &[index]),
        }
    }

    fn place(&mut self, graph: &mut Graph, cbuf: u8, index: Value) -> Option<Place> {
        let mut offset = Offset::default();
        let known = Known { program: &graph.program, counters: &self.counters };
        offset.add(known, index, WORD_BYTES, DEPTH)?;
        let constant = i32::try_from(std::mem::take(&mut offset.constant)).ok()?;
        let (index, stride) = *(self.known.entry((self.stretch, offset)))
            .or_insert_with(|| offset.element(graph, &self.counters));
        let place = Place { cbuf, stride, index, offset: constant };
        let packed = place.node(Type::Word).with_inline(1, [index; 3]);
        Place::of(&packed).filter(|&packed| packed == place)
    }
}

/// What an index is worked out from.
#[derive(Clone, Copy)]
struct Known<'a> {
    program: &'a Program,
    counters: &'a HashMap<Value, (i32, i32)>,
}

impl Offset {
    /// Adds `value * factor`, unless the lane that this reaches may vary.
    fn add(&mut self, known: Known<'_>, value: Value, factor: i64, depth: u32) -> Option<()> {
        let program = known.program;
        use Instruction::{BitAnd, Iadd, Imul, Isub, Shl, Ushr};
        let Node { instruction, inline: [first, second, _], .. } = program[value];
        let is_arithmetic = matches!(instruction, BitAnd | Iadd | Imul | Isub | Shl | Ushr);
        let is_open = is_arithmetic && depth > 0;
        let amount = is_open.then(|| program.constant(second)).flatten();
        let is_small = |number: i64| number.abs() <= LARGEST;
        let zeros = |value| low_zeros(known, value, DEPTH);
        let (added, inner_factor) = match (instruction, amount.map(|bits| i64::from(bits as i32))) {
            (Iadd, Some(amount)) if is_small(amount) => (amount, factor),
            (Isub, Some(amount)) if is_small(amount) => (-amount, factor),
            (Imul, Some(amount)) if is_small(factor * amount) => (0, factor * amount),
            (Shl, Some(count @ 0..32)) if is_small(factor << count) => (0, factor << count),
            // A shift from bytes to words, or a mask, is seen through if it drops only zeros.
            (Ushr, Some(2)) if factor == WORD_BYTES && zeros(first) >= 2 => (0, 1),
            (BitAnd, Some(mask)) if !mask >> zeros(first) == 0 => (0, factor),
            (Iadd, None) if is_open && factor.trailing_zeros() < ROW_BITS => {
                self.add(known, first, factor, depth - 1)?;
                return self.add(known, second, factor, depth - 1);
            }
            _ => {
                let free = self.terms.iter_mut().find(|(_, factor)| *factor == 0)?;
                *free = (value, factor);
                if let Some((start, step)) = counted(known.counters, value, factor) {
                    self.constant += i64::from(start) * factor;
                    return ((i64::from(step) * factor).trailing_zeros() >= ROW_BITS).then_some(());
                }
                return (factor.trailing_zeros() + zeros(value) >= ROW_BITS).then_some(());
            }
        };
        self.constant += added * factor;
        self.add(known, first, inner_factor, depth - 1)
    }

    /// Computes the index of its element, and gives that with the element's size.
    fn element(self, graph: &mut Graph, counters: &HashMap<Value, (i32, i32)>) -> (Value, u32) {
        let terms = self.terms.into_iter().filter(|&(_, factor)| factor != 0);
        let in_rows = terms.map(|(mut term, factor)| {
            if let Some((start, step)) = counted(counters, term, factor) {
                if start != 0 {
                    term =
                        graph.with_constant(Instruction::Iadd, term, start.wrapping_neg() as u32);
                }
                let divide = if step > 0 { Instruction::Udiv } else { Instruction::Sdiv };
                let rounds = graph.with_constant(divide, term, step as u32);
                return (rounds, ((i64::from(step) * factor) >> ROW_BITS) as u32);
            }
            let from_factor = factor.trailing_zeros().min(ROW_BITS);
            if from_factor < ROW_BITS {
                // A term may be negative while the whole offset is not, so the shift keeps its sign.
                let may_be_negative = graph.program.bounds(term).1 > i32::MAX as u32;
                let shift = if may_be_negative { Instruction::Sshr } else { Instruction::Ushr };
                term = graph.with_constant(shift, term, ROW_BITS - from_factor);
            }
            (term, (factor >> from_factor) as u32)
        });
        let terms = ArrayVec::<_, 4>::take(in_rows);
        let magnitudes = terms.iter().map(|(_, rows)| rows.cast_signed().unsigned_abs());
        let rows = magnitudes.fold(0, greatest_common_divisor).clamp(1, LARGEST as u32);
        let terms = terms.map(|(term, factor)| (term, (factor as i32 / rows as i32) as u32));
        (Sum { terms, constant: 0 }.build(graph), rows * ROW)
    }
}

/// The start and the step of `value`, if it is a counter that a `factor` leaves short of whole rows.
fn counted(counters: &HashMap<Value, (i32, i32)>, value: Value, factor: i64) -> Option<(i32, i32)> {
    counters.get(&value).copied().filter(|_| factor.trailing_zeros() < ROW_BITS)
}

/// How many of the low bits of `value` are plainly zero.
fn low_zeros(known: Known<'_>, value: Value, depth: u32) -> u32 {
    use Instruction::{BitOr, BitXor, Iadd, Isub, Smax, Smin, Umax, Umin};
    let program = known.program;
    let counted = known.counters.get(&value).map(|(start, step)| (start | step).cast_unsigned());
    if let Some(bits) = program.constant(value).or(counted) {
        return bits.trailing_zeros();
    }
    let node = &program[value];
    let of = |operand: usize| low_zeros(known, node.inline[operand], depth - 1);
    let count = || program.constant(node.inline[1]).filter(|&count| count < u32::BITS);
    let zeros = match node.instruction {
        _ if depth == 0 => 0,
        Iadd | Isub | BitOr | BitXor | Umin | Umax | Smin | Smax => of(0).min(of(1)),
        Instruction::Select => of(1).min(of(2)),
        Instruction::BitAnd => of(0).max(of(1)),
        Instruction::Imul => of(0) + of(1),
        Instruction::Ineg => of(0),
        Instruction::Shl => of(0) + count().unwrap_or(0),
        Instruction::Ushr | Instruction::Sshr => {
            count().map_or(0, |count| of(0).saturating_sub(count))
        }
        _ => 0,
    };
    zeros.min(u32::BITS)
}
