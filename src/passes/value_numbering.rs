//! Value numbering: a pure operation that was already computed, in scope, is not computed again.

use crate::ir::{Node, Program, Value};

/// How many users of a value are searched. It keeps the cost linear where a value has very many.
const SEARCH_LIMIT: usize = 16;

/// Finds pure nodes again.
///
/// An equal node has the same newest operand, so each value lists the nodes whose newest operand it
/// is. That list is nearly always empty, which makes a miss one load: cheaper than any hash.
#[derive(Default)]
pub(crate) struct ValueTable {
    /// One for each node of the program.
    links: Vec<Links>,
    /// The stretches of the program that have gone out of scope, in order.
    hidden: Vec<(Value, Value)>,
}

#[derive(Clone, Copy, Default)]
struct Links {
    latest_user: Value,
    /// The user that came before this node, of the same operand.
    earlier_sibling: Value,
}

impl ValueTable {
    pub fn clear(&mut self, program: &Program) {
        self.links.clear();
        self.links.resize(program.nodes().len(), Links::default());
        self.hidden.clear();
    }

    /// Notes that the program got a node that is not to be found again.
    #[inline]
    pub fn skip(&mut self) {
        self.links.push(Links::default());
    }

    /// A node in scope that equals `node`. If there is none, `node` must be the program's next.
    #[inline]
    pub fn find_or_add(&mut self, program: &Program, node: &Node) -> Option<Value> {
        let [a, b, c] = node.inline;
        let newest: usize = a.max(b).max(c).index();
        let latest: Value = self.links[newest].latest_user;
        if latest.is_some()
            && let Some(found) = self.search(program, node, latest)
        {
            return Some(found);
        }
        self.links[newest].latest_user = program.end();
        self.links.push(Links { latest_user: Value::NONE, earlier_sibling: latest });
        None
    }

    fn search(&self, program: &Program, wanted: &Node, mut candidate: Value) -> Option<Value> {
        for _ in 0..SEARCH_LIMIT {
            let node: &Node = &program[candidate];
            if node.instruction == wanted.instruction
                && node.inline == wanted.inline
                && node.immediate == wanted.immediate
            {
                return self.is_visible(candidate).then_some(candidate);
            }
            candidate = self.links[candidate.index()].earlier_sibling;
            if candidate == Value::NONE {
                break;
            }
        }
        None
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

    fn is_visible(&self, value: Value) -> bool {
        let before: usize = self.hidden.partition_point(|&(start, _)| start <= value);
        self.hidden[..before].last().is_none_or(|&(_, end)| value >= end)
    }
}

/// Keeps one node for each constant, constant-buffer word and input: an open-addressed hash table.
#[derive(Default)]
pub(crate) struct OperandTable {
    /// A power of two of them, at most half in use. An empty one has `Value::NONE`.
    slots: Vec<(u64, Value)>,
    used: usize,
    spare: Vec<(u64, Value)>,
}

impl OperandTable {
    const INITIAL_SLOTS: usize = 256;

    /// Leaves only the nodes of `program`, which was just cleared.
    pub fn clear(&mut self, program: &Program) {
        self.slots.clear();
        self.slots.resize(Self::INITIAL_SLOTS, (0, Value::NONE));
        self.used = 0;
        for value in program.values() {
            self.find_or_add(&program[value], value);
        }
    }

    /// The node that equals `node`. If there is none, `fresh` is from now on.
    #[inline]
    pub fn find_or_add(&mut self, node: &Node, fresh: Value) -> Option<Value> {
        let key: u64 = (node.instruction as u64) << 32 | u64::from(node.immediate);
        let slot: &mut (u64, Value) = self.slot(key);
        if slot.1.is_some() {
            return Some(slot.1);
        }
        *slot = (key, fresh);
        self.used += 1;
        if self.used * 2 > self.slots.len() {
            self.grow();
        }
        None
    }

    #[inline]
    fn slot(&mut self, key: u64) -> &mut (u64, Value) {
        let mask: usize = self.slots.len() - 1;
        let mut index: usize = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & mask;
        while self.slots[index].0 != key && self.slots[index].1.is_some() {
            index = (index + 1) & mask;
        }
        &mut self.slots[index]
    }

    #[cold]
    fn grow(&mut self) {
        self.spare.clear();
        self.spare.extend(self.slots.iter().filter(|(_, value)| value.is_some()));
        let len: usize = self.slots.len() * 4;
        self.slots.clear();
        self.slots.resize(len, (0, Value::NONE));
        for index in 0..self.spare.len() {
            let entry: (u64, Value) = self.spare[index];
            *self.slot(entry.0) = entry;
        }
    }
}
