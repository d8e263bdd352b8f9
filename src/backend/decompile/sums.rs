//! Integers as sums of multiples, however a compiler spelled those.

use super::graph::Graph;
use crate::ir::{Instruction, Node, Type, Value};
use crate::support::array_vec::ArrayVec;

/// How many operations deep a sum is looked into, so that each costs a bounded time.
const DEPTH: u32 = 4;

pub(super) fn greatest_common_divisor(mut a: u32, mut b: u32) -> u32 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// Values with their factors, and a constant. It wraps at 32 bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    pub terms: ArrayVec<(Value, u32), 4>,
    pub constant: u32,
}

impl Sum {
    /// `None` if it has too many terms.
    pub fn of(graph: &Graph, value: Value) -> Option<Self> {
        let mut sum = Self::default();
        sum.add(graph, value, 1, DEPTH).map(|()| sum)
    }

    fn add(&mut self, graph: &Graph, value: Value, factor: u32, depth: u32) -> Option<()> {
        use Instruction::{Iadd, Imul, Ineg, Isub, Shl};
        let program = &graph.program;
        let Node { instruction, inline: [first, second, _], .. } = program[value];
        if let Some(bits) = program.constant(value) {
            self.constant = self.constant.wrapping_add(bits.wrapping_mul(factor));
            return Some(());
        }
        let mut add = |value, by: u32| self.add(graph, value, factor.wrapping_mul(by), depth - 1);
        let amount = program.operands(value).get(1).and_then(|&it| program.constant(it));
        match (instruction, amount) {
            (Iadd, _) if depth > 0 => add(first, 1).and_then(|()| add(second, 1)),
            (Isub, _) if depth > 0 => add(first, 1).and_then(|()| add(second, u32::MAX)),
            (Ineg, _) if depth > 0 => add(first, u32::MAX),
            (Imul, Some(amount)) if depth > 0 => add(first, amount),
            (Shl, Some(count @ ..32)) if depth > 0 => add(first, 1 << count),
            _ => match self.terms.iter_mut().find(|(term, _)| graph.same(*term, value)) {
                Some((_, known)) => {
                    *known = known.wrapping_add(factor);
                    Some(())
                }
                None => self.terms.push((value, factor)),
            },
        }
    }

    /// Adds the nodes that compute it.
    pub fn build(self, graph: &mut Graph) -> Value {
        let mut sum = None;
        for &(term, factor) in self.terms.iter().filter(|(_, factor)| *factor != 0) {
            let is_taken = sum.is_some() && factor.cast_signed() < 0;
            let term = match if is_taken { factor.wrapping_neg() } else { factor } {
                1 => term,
                u32::MAX => graph.add(Node::new(Instruction::Ineg, Type::I32, 0), &[term]),
                factor => graph.with_constant(Instruction::Imul, term, factor),
            };
            let join = if is_taken { Instruction::Isub } else { Instruction::Iadd };
            sum = Some(
                sum.map_or(term, |sum| graph.add(Node::new(join, Type::U32, 0), &[sum, term])),
            );
        }
        match (sum, self.constant) {
            (Some(sum), 0) => sum,
            (Some(sum), constant) => graph.with_constant(Instruction::Iadd, sum, constant),
            (None, constant) => graph.constant(constant),
        }
    }
}
