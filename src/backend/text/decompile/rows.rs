//! Finds the row and the lane in an index into a constant buffer, so that its words can be vectors.

use std::collections::HashMap;

use super::graph::Graph;
use crate::backend::text::shape::Swizzle;
use crate::ir::{Instruction, Node, Program, Type, Value};

/// The rows that were read. A row is an `indexed_constant_word` that gives a tuple.
#[derive(Default)]
pub(super) struct Rows {
    /// By stretch, by buffer, by the value and the factor that make up the index, and by the rows
    /// added to that.
    known: HashMap<(u32, u32, Value, u32, u32), Value>,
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
        let (base, factor, words) = linear_form(&graph.program, index);
        if !factor.is_multiple_of(4) {
            return graph.push(word, &[index], Swizzle::whole(1));
        }
        let (factor, added) = (factor / 4, (words.cast_signed() >> 2).cast_unsigned());
        let key = (self.stretch, word.immediate, base, factor, added);
        let row: Value = *self.known.entry(key).or_insert_with(|| {
            let mut index: Value = base;
            for (instruction, amount, identity) in
                [(Instruction::Imul, factor, 1), (Instruction::Iadd, added, 0)]
            {
                if amount != identity {
                    let amount: Value = graph.constant(amount);
                    index =
                        graph.push_lanewise(Node::new(instruction, Type::U32, 0), &[index, amount]);
                }
            }
            let row: Node = Node::new(word.instruction, Type::Tuple, word.immediate);
            graph.push(row, &[index], Swizzle::whole(1))
        });
        graph.push(Node::new(Instruction::Extract, Type::F32, words % 4), &[row], Swizzle::whole(1))
    }
}

/// `value` as `base * factor + added`, taking it that nothing overflows.
fn linear_form(program: &Program, value: Value) -> (Value, u32, u32) {
    /// Addresses are short. This keeps a long chain of sums from costing its square.
    const MAX_STEPS: usize = 8;
    // The factor and the sum are in 256ths, so that a shift right can be undone by one further in.
    const ONE: u64 = 256;
    let (mut base, mut factor, mut added): (Value, u64, u64) = (value, ONE, 0);
    let mut best: (Value, u32, u32) = (value, 1, 0);
    for _ in 0..MAX_STEPS {
        let [inner, amount, _] = program[base].inline;
        let Some(amount) = program.constant(amount) else { break };
        let signed: u64 = i64::from(amount.cast_signed()).cast_unsigned();
        match program[base].instruction {
            Instruction::Iadd => added = added.wrapping_add(factor.wrapping_mul(signed)),
            Instruction::Imul => factor = factor.wrapping_mul(signed),
            Instruction::Shl if amount < 16 => factor <<= amount,
            Instruction::Ushr if amount < 8 && factor.is_multiple_of(1 << amount) => {
                factor >>= amount
            }
            // A mask that keeps an index inside the buffer.
            Instruction::BitAnd
                if amount >= 0x3fff && (amount | 3).count_zeros() == amount.leading_zeros() => {}
            _ => break,
        }
        base = inner;
        if (factor | added).is_multiple_of(ONE) {
            best = (base, (factor / ONE) as u32, (added.cast_signed() >> 8) as u32);
        }
    }
    best
}
