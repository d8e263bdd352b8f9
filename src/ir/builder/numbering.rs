//! Value numbering: a pure operation that was already computed, in scope, is not computed again.

use crate::ir::{Effect, Node, Program, Value};
use crate::support::limits::MAX_NODES;

/// A slot has a value in its low bits, and the generation that wrote it above them.
const GENERATION: u32 = 1 << 24;
const _: () = assert!(MAX_NODES < GENERATION as usize);

const SLOTS_A_NODE: usize = 8;
const FEWEST_SLOTS: usize = 256;
/// How many slots are searched. It keeps the cost linear whatever the hashes are.
const SEARCH_LIMIT: usize = 32;

/// Finds nodes again: an open-addressed hash table, so sparse that most misses are one load.
#[derive(Default)]
pub(crate) struct ValueTable {
    slots: Vec<u32>,
    /// How many of `slots` this program uses.
    size: usize,
    /// A slot below this is empty, so emptying them all costs nothing.
    generation: u32,
    /// The stretches of the program that have gone out of scope, in order.
    hidden: Vec<(Value, Value)>,
}

impl ValueTable {
    /// Leaves only the nodes of `program`, which was just cleared and may grow to `expected` nodes.
    pub fn clear(&mut self, program: &Program, expected: usize) {
        self.hidden.clear();
        self.rebuild(program, expected);
    }

    /// The fast path: if the slot for `node` is empty, it is new, and is entered as `fresh`.
    #[inline(always)]
    pub fn add_at_once(&mut self, node: &Node, fresh: Value) -> bool {
        let home = self.home(node);
        match self.slots.get_mut(home) {
            Some(slot) if *slot < self.generation => {
                *slot = self.generation | (fresh.0 % GENERATION);
                true
            }
            _ => false,
        }
    }

    /// A node in scope that equals `node`. If there is none, `node` must be the program's next.
    #[inline(always)]
    pub fn find_or_add(&mut self, program: &Program, node: &Node) -> Option<Value> {
        if program.nodes().len() * 2 > self.size {
            self.rebuild(program, program.nodes().len());
        }
        let (place, known) = self.search(program, node);
        let is_visible =
            |&known: &Value| node.instruction.effect() == Effect::Operand || self.is_visible(known);
        known.filter(is_visible).or_else(|| {
            self.slots[place] = self.generation | (program.end().0 % GENERATION);
            None
        })
    }

    /// Takes the nodes from `start` up to `end`, the program's last, out of scope.
    pub fn hide(&mut self, start: Value, end: Value) {
        self.reveal(start);
        self.hidden.push((start, end));
    }

    /// Brings the nodes from `start` on back into scope.
    pub fn reveal(&mut self, start: Value) {
        while self.hidden.pop_if(|(hidden, _)| *hidden >= start).is_some() {}
    }

    pub fn is_visible(&self, value: Value) -> bool {
        let before = self.hidden.partition_point(|&(start, _)| start <= value);
        self.hidden[..before].last().is_none_or(|&(_, end)| value >= end)
    }

    #[inline(always)]
    fn home(&self, node: &Node) -> usize {
        let [a, b, c] = node.inline;
        let hash: u32 = [
            (node.instruction as u32, 0x1656_67b1),
            (node.immediate, 0x9e37_79b1),
            (a.0, 0x85eb_ca77),
            (b.0, 0xc2b2_ae3d),
            (c.0, 0x27d4_eb2f),
        ]
        .into_iter()
        .fold(0, |sum, (word, factor)| sum.wrapping_add(word.wrapping_mul(factor)));
        ((u64::from(hash) * self.size as u64) >> u32::BITS) as usize
    }

    /// The slot for `node`, and the equal node that it holds, if any.
    #[inline(always)]
    fn search(&self, program: &Program, node: &Node) -> (usize, Option<Value>) {
        let home = self.home(node);
        for (place, slot) in (home..).zip(&self.slots[home..home + SEARCH_LIMIT]) {
            let value = Value(slot.wrapping_sub(self.generation));
            match program.nodes().get(value.index()) {
                Some(known) if is_same(known, node) => return (place, Some(value)),
                Some(_) => {}
                None => return (place, None),
            }
        }
        (home + SEARCH_LIMIT - 1, None)
    }

    /// Starts a generation that has room for `expected` nodes, with those of `program`.
    #[cold]
    fn rebuild(&mut self, program: &Program, expected: usize) {
        self.generation = self.generation.checked_add(GENERATION).unwrap_or_else(|| {
            self.slots.clear();
            GENERATION
        });
        self.size = FEWEST_SLOTS.max(expected * SLOTS_A_NODE);
        self.slots.resize(self.slots.len().max(self.size + SEARCH_LIMIT), 0);
        for value in program.values() {
            if matches!(program[value].instruction.effect(), Effect::Operand | Effect::Pure) {
                let (place, _) = self.search(program, &program[value]);
                self.slots[place] = self.generation | (value.0 % GENERATION);
            }
        }
    }
}

/// The type is left out: it is only a view of the same bits.
#[inline(always)]
fn is_same(first: &Node, second: &Node) -> bool {
    first.immediate == second.immediate
        && first.instruction == second.instruction
        && first.inline == second.inline
}

#[cfg(test)]
mod tests {
    use crate::ir::{Builder, Optimizations, Value};

    /// A chain of sums, each of the one before and a constant.
    fn sums(ir: &mut Builder, first: Value, count: u32) -> Vec<Value> {
        let step = |sum: &mut Value, bits: u32| {
            let constant = ir.constant(bits);
            *sum = ir.fadd(*sum, constant);
            Some(*sum)
        };
        (1..=count).scan(first, step).collect()
    }

    #[test]
    fn every_node_is_found_again_after_growth_and_in_every_generation() {
        let mut ir = Builder { optimizations: Optimizations::NUMBER, ..Builder::default() };
        for count in [5000].into_iter().chain((1..100).cycle().take(600)) {
            ir.start(0);
            ir.begin_function();
            let first = sums(&mut ir, Value::ZERO, count);
            let end = ir.program().end();
            assert_eq!(end.0, Value::FIRST.0 + 1 + 2 * count);
            assert_eq!(sums(&mut ir, Value::ZERO, count), first);
            assert_eq!(ir.program().end(), end);
        }
    }
}
