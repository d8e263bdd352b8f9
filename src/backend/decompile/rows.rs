//! Finds the row and the lane in an index into a constant buffer, so that its words can be vectors.

use std::collections::HashMap;

use super::graph::Graph;
use crate::ir::{Instruction, Node, Program, Type, Value};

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

/// The rows that were read. A row is an `indexed_constant_word` that gives a tuple.
#[derive(Default)]
pub(super) struct Rows {
    /// By stretch, by buffer, and by the offset of the row's first byte.
    known: HashMap<(u32, u32, Offset), Value>,
    /// How many pieces of structure were passed. A row serves only up to the next.
    stretch: u32,
}

impl Rows {
    pub fn clear(&mut self) {
        self.known.clear();
    }

    /// Takes the rows so far out of use. Clearing would cost as much as the table has ever held.
    pub fn end_stretch(&mut self) {
        self.stretch = self.stretch.wrapping_add(1);
    }

    /// Adds `word`, an `indexed_constant_word`: as a part of its row, if its lane is fixed.
    pub fn add(&mut self, graph: &mut Graph, word: Node, index: Value) -> Value {
        let mut offset = Offset::default();
        if offset.add(&graph.program, index, WORD_BYTES, DEPTH).is_none() {
            return graph.push_scalar(word, &[index]);
        }
        let within_row = offset.constant.rem_euclid(1 << ROW_BITS);
        offset.constant -= within_row;
        let row = *self.known.entry((self.stretch, word.immediate, offset)).or_insert_with(|| {
            let index = offset.row(graph);
            graph.push_scalar(Node::new(word.instruction, Type::Tuple, word.immediate), &[index])
        });
        let lane = (within_row / WORD_BYTES) as u32;
        graph.push_scalar(Node::new(Instruction::Extract, Type::F32, lane), &[row])
    }
}

impl Offset {
    /// Adds `value * factor`, unless the lane that this reaches may vary.
    fn add(&mut self, program: &Program, value: Value, factor: i64, depth: u32) -> Option<()> {
        use Instruction::{BitAnd, Iadd, Imul, Isub, Shl, Ushr};
        let Node { instruction, inline: [first, second, _], .. } = program[value];
        let is_arithmetic = matches!(instruction, BitAnd | Iadd | Imul | Isub | Shl | Ushr);
        let is_open = is_arithmetic && depth > 0;
        let amount = is_open.then(|| program.constant(second)).flatten();
        let is_small = |number: i64| number.abs() <= LARGEST;
        let zeros = |value| low_zeros(program, value, DEPTH);
        let (added, inner_factor) = match (instruction, amount.map(|bits| i64::from(bits as i32))) {
            (Iadd, Some(amount)) if is_small(amount) => (amount, factor),
            (Isub, Some(amount)) if is_small(amount) => (-amount, factor),
            (Imul, Some(amount)) if is_small(factor * amount) => (0, factor * amount),
            (Shl, Some(count @ 0..32)) if is_small(factor << count) => (0, factor << count),
            // A shift from bytes to words, or a mask, is seen through if it drops only zeros.
            (Ushr, Some(2)) if factor == WORD_BYTES && zeros(first) >= 2 => (0, 1),
            (BitAnd, Some(mask)) if !mask >> zeros(first) == 0 => (0, factor),
            (Iadd, None) if is_open && factor.trailing_zeros() < ROW_BITS => {
                self.add(program, first, factor, depth - 1)?;
                return self.add(program, second, factor, depth - 1);
            }
            _ => {
                let free = self.terms.iter_mut().find(|(_, factor)| *factor == 0)?;
                *free = (value, factor);
                return (factor.trailing_zeros() + zeros(value) >= ROW_BITS).then_some(());
            }
        };
        self.constant += added * factor;
        self.add(program, first, inner_factor, depth - 1)
    }

    /// Computes the number of its row.
    fn row(self, graph: &mut Graph) -> Value {
        let with = |graph: &mut Graph, instruction: Instruction, value, amount: i64| {
            let operands = [value, graph.constant(amount as u32)];
            graph.add(Node::new(instruction, instruction.description().result, 0), &operands)
        };
        let mut sum = None;
        for (mut term, factor) in self.terms.into_iter().filter(|&(_, factor)| factor != 0) {
            let from_factor = factor.trailing_zeros().min(ROW_BITS);
            if from_factor < ROW_BITS {
                // A term may be negative while the whole offset is not, so the shift keeps its sign.
                let may_be_negative = graph.program.bounds(term).1 > i32::MAX as u32;
                let shift = if may_be_negative { Instruction::Sshr } else { Instruction::Ushr };
                term = with(graph, shift, term, (ROW_BITS - from_factor).into());
            }
            if factor >> from_factor != 1 {
                term = with(graph, Instruction::Imul, term, factor >> from_factor);
            }
            let add = Node::new(Instruction::Iadd, Type::U32, 0);
            sum = Some(sum.map_or(term, |sum| graph.add(add, &[sum, term])));
        }
        match (sum.unwrap_or(Value::ZERO), self.constant >> ROW_BITS) {
            (sum, 0) => sum,
            (sum, rows) => with(graph, Instruction::Iadd, sum, rows),
        }
    }
}

/// How many of the low bits of `value` are plainly zero.
fn low_zeros(program: &Program, value: Value, depth: u32) -> u32 {
    use Instruction::{BitOr, BitXor, Iadd, Isub, Smax, Smin, Umax, Umin};
    if let Some(bits) = program.constant(value) {
        return bits.trailing_zeros();
    }
    let node = &program[value];
    let of = |operand: usize| low_zeros(program, node.inline[operand], depth - 1);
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
