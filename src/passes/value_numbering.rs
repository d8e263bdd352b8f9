//! Value numbering: a pure operation that was already computed, in scope, is not computed again.

use crate::ir::{Node, Program, Value};

/// How many users of a value are searched. It keeps the cost linear where a value has very many.
const SEARCH_LIMIT: usize = 8;
const LINKS_AT_ONCE: usize = 128;

/// Finds pure nodes again.
///
/// An equal node has the same newest operand, so each value lists the nodes whose newest operand it
/// is. That list is nearly always empty, which makes a miss one load: cheaper than any hash.
#[derive(Default)]
pub(crate) struct ValueTable {
    /// One for each node of the program, made ahead of time.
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
    pub fn clear(&mut self) {
        self.links.clear();
        self.hidden.clear();
    }

    /// Notes that `fresh` will use these operands, if nothing like it can exist. Otherwise `false`.
    #[inline(always)]
    pub fn add_first_user(&mut self, operands: [Value; 3], fresh: Value) -> bool {
        let has_room: bool = fresh.index() < self.links.len();
        match self.links.get_mut(newest(operands)) {
            Some(links) if has_room && links.latest_user == Value::NONE => {
                links.latest_user = fresh;
                true
            }
            _ => false,
        }
    }

    /// Notes that `fresh` will use these operands, if no earlier user has just the same. Otherwise `false`.
    #[inline(always)]
    pub fn add_distinct_user(
        &mut self,
        program: &Program,
        operands: [Value; 3],
        fresh: Value,
    ) -> bool {
        let (nodes, anchor) = (program.nodes(), newest(operands));
        let Some(links) = self.links.get_mut(..=fresh.index()).filter(|_| anchor < fresh.index())
        else {
            return false;
        };
        let latest: Value = links[anchor].latest_user;
        let (mut candidate, mut budget) = (latest, SEARCH_LIMIT);
        while candidate.is_some() && budget > 0 {
            match (nodes.get(candidate.index()), links.get(candidate.index())) {
                (Some(node), Some(links)) if node.inline != operands => {
                    candidate = links.earlier_sibling
                }
                _ => return false,
            }
            budget -= 1;
        }
        links[anchor].latest_user = fresh;
        links[fresh.index()].earlier_sibling = latest;
        true
    }

    /// A node in scope that equals `node`. If there is none, `node` must be the program's next.
    #[inline]
    pub fn find_or_add(&mut self, program: &Program, node: &Node) -> Option<Value> {
        let fresh: Value = program.end();
        if fresh.index() >= self.links.len() {
            self.links.resize(fresh.index() + LINKS_AT_ONCE, Links::default());
        }
        let latest: Value = self.links[newest(node.inline)].latest_user;
        let found: Option<Value> = self.search(program, node, latest);
        if found.is_none() {
            self.links[newest(node.inline)].latest_user = fresh;
            self.links[fresh.index()].earlier_sibling = latest;
        }
        found
    }

    #[inline]
    fn search(&self, program: &Program, wanted: &Node, mut candidate: Value) -> Option<Value> {
        let mut budget: usize = SEARCH_LIMIT;
        while candidate.is_some() && budget > 0 {
            let node: &Node = &program[candidate];
            if node.inline == wanted.inline
                && node.instruction == wanted.instruction
                && node.immediate == wanted.immediate
            {
                return self.is_visible(candidate).then_some(candidate);
            }
            (candidate, budget) = (self.links[candidate.index()].earlier_sibling, budget - 1);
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

#[inline(always)]
fn newest([a, b, c]: [Value; 3]) -> usize {
    a.0.max(b.0).max(c.0) as usize
}

/// Keeps one node for each constant, constant-buffer word and input: an open-addressed hash table.
#[derive(Default)]
pub(crate) struct OperandTable {
    /// A power of two of them, at most a quarter in use. An empty one has `Value::NONE`.
    slots: Vec<Entry>,
    /// The places of those in use. Emptying just these costs less than emptying all.
    used: Vec<u32>,
    spare: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: Value,
}

impl OperandTable {
    const INITIAL_SLOTS: usize = 256;

    /// Leaves only the nodes of `program`, which was just cleared.
    pub fn clear(&mut self, program: &Program) {
        self.empty(self.slots.len().max(Self::INITIAL_SLOTS));
        for value in program.values() {
            self.add(Self::key(&program[value]), value);
        }
    }

    #[inline(always)]
    pub fn key(node: &Node) -> u64 {
        // Never 0, which is an empty entry's.
        (node.instruction as u64 + 1) << 32 | u64::from(node.immediate)
    }

    /// The node with this key, if it is in the first place where it might be.
    #[inline(always)]
    pub fn find_at_once(&self, key: u64) -> Option<Value> {
        self.slots
            .get(self.home(key))
            .filter(|entry: &&Entry| entry.key == key)
            .map(|entry: &Entry| entry.value)
    }

    /// The node with this key. If there is none, `fresh` is from now on.
    #[inline(always)]
    pub fn add(&mut self, key: u64, fresh: Value) -> Value {
        let index: usize = self.place_for(key);
        if self.slots[index].value.is_some() {
            return self.slots[index].value;
        }
        self.slots[index] = Entry { key, value: fresh };
        self.used.push(index as u32);
        if self.used.len() * 4 > self.slots.len() {
            self.grow();
        }
        fresh
    }

    #[inline(always)]
    fn home(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline(always)]
    fn place_for(&self, key: u64) -> usize {
        let mut index: usize = self.home(key);
        while self.slots[index].value.is_some() && self.slots[index].key != key {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    fn empty(&mut self, slots: usize) {
        for index in self.used.drain(..) {
            self.slots[index as usize] = Entry::default();
        }
        self.slots.resize(slots, Entry::default());
    }

    #[cold]
    fn grow(&mut self) {
        self.spare.clear();
        self.spare.extend(self.used.iter().map(|&index: &u32| self.slots[index as usize]));
        self.empty(self.slots.len() * 4);
        for spare in 0..self.spare.len() {
            let index: usize = self.place_for(self.spare[spare].key);
            self.slots[index] = self.spare[spare];
            self.used.push(index as u32);
        }
    }
}
