//! Dead code removal: what no effect depends on becomes a `nop`, branches and phi cycles included.

use std::cell::Cell;

use crate::ir::{Effect, Instruction, Node, Program, Value};

/// What the sweep does for an operation. Bit 0 is left for its node's mark.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It has no side effect and at most three operands, all in its node.
    Simple = 0,
    /// It needs nothing, and has no effect.
    Leaf = 2,
    Phi = 4,
    /// It is live whatever uses it, and has one operand.
    Output = 6,
    Other = 8,
}

static KINDS: [Kind; Instruction::COUNT] = {
    let (mut table, mut index) = ([Kind::Other; Instruction::COUNT], 0);
    while index < Instruction::COUNT {
        let instruction = Instruction::ALL[index];
        let description = instruction.description();
        table[index] = match (instruction, instruction.effect(), description.operands.len()) {
            (Instruction::Nop | Instruction::Else, ..) => Kind::Leaf,
            (Instruction::Phi, ..) => Kind::Phi,
            (Instruction::Output, ..) => Kind::Output,
            (_, Effect::Writes | Effect::Structure, _) | (.., 4..) => Kind::Other,
            _ if description.takes_list => Kind::Other,
            (.., 0) => Kind::Leaf,
            _ => Kind::Simple,
        };
        index += 1;
    }
    table
};

/// A mark for each node. Their number is a power of two, so that a mask stands for a bounds check.
#[derive(Clone, Copy)]
struct Marks<'a> {
    cells: &'a [Cell<bool>],
    mask: u32,
}

impl<'a> Marks<'a> {
    #[inline(always)]
    fn new(marks: &'a mut [bool], mask: u32) -> Self {
        Self { cells: Cell::from_mut(&mut marks[..mask as usize + 1]).as_slice_of_cells(), mask }
    }

    #[inline(always)]
    fn at(self, value: Value) -> &'a Cell<bool> {
        &self.cells[(value.0 & self.mask) as usize]
    }

    #[inline(always)]
    fn set(self, value: Value) {
        self.at(value).set(true);
    }
}

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct DeadCode {
    is_live: Vec<bool>,
    /// Nodes that the sweep had already passed when a loop's phi showed them to be live.
    revived: Vec<Value>,
    /// For each construct that the sweep is in: whether the one around it had shown an effect.
    outer_effects: Vec<bool>,
    /// Whether the construct that the sweep is in has shown one.
    has_effect: bool,
}

impl DeadCode {
    pub fn run(&mut self, program: &mut Program) {
        let mut is_live = std::mem::take(&mut self.is_live);
        is_live.clear();
        let count = program.nodes().len();
        is_live.resize(count.next_power_of_two().max(8), false);
        let mask = is_live.len() as u32 - 1;
        self.mark(program, &mut is_live, mask);
        let marks = &mut is_live[..count.next_multiple_of(8)];
        marks[..Value::FIRST.index()].fill(true);
        marks[count..].fill(true);
        // Most nodes are live, so eight are tested at once.
        for (first, eight) in (0..).step_by(8).zip(marks.as_chunks::<8>().0) {
            let mut dead = u64::from_le_bytes(eight.map(u8::from)) ^ u64::from_le_bytes([1; 8]);
            while dead != 0 {
                let node = &mut program[Value(first + dead.trailing_zeros() / 8)];
                dead &= dead - 1;
                if !node.continues_construct() || !marks[node.link().index()] {
                    *node = Node::NOP;
                }
            }
        }
        self.is_live = is_live;
    }

    /// One sweep backwards is enough, since only a loop's phis use values that come after them.
    #[inline(never)]
    fn mark(&mut self, program: &Program, marks: &mut [bool], mask: u32) {
        let is_live = Marks::new(marks, mask);
        self.outer_effects.clear();
        self.has_effect = false;
        for (node, mark) in program.nodes().iter().zip(is_live.cells).rev() {
            // Ranges are tested, since a jump table costs more than the commonest cases do.
            let state = KINDS[node.instruction as usize] as u8 | u8::from(mark.get());
            if state == Kind::Simple as u8 | 1 {
                node.inline.into_iter().for_each(|operand| is_live.set(operand));
            } else if state <= Kind::Phi as u8 {
                // A leaf, or something pure that nothing uses.
            } else if state == Kind::Output as u8 {
                is_live.set(node.inline[0]);
                mark.set(true);
                self.has_effect = true;
            } else {
                self.mark_other(program, node, mark, is_live);
            }
        }
    }

    /// Marks a node that is not simple, and its operands, if it is live.
    #[inline(always)]
    fn mark_other(
        &mut self,
        program: &Program,
        node: &Node,
        mark: &Cell<bool>,
        is_live: Marks<'_>,
    ) {
        let is_needed = match node.instruction.effect() {
            Effect::Structure => self.structure_is_live(program, node, mark.get(), is_live),
            Effect::Writes => {
                self.has_effect = true;
                true
            }
            _ => mark.get(),
        };
        if is_needed {
            mark.set(true);
            program.operands_of(node).iter().for_each(|&operand| is_live.set(operand));
        }
    }

    #[inline(always)]
    fn structure_is_live(
        &mut self,
        program: &Program,
        node: &Node,
        is_used: bool,
        is_live: Marks<'_>,
    ) -> bool {
        match node.instruction {
            Instruction::Case => {
                program.operands_of(node).iter().for_each(|&label| is_live.set(label));
                false
            }
            Instruction::End => {
                self.outer_effects.push(std::mem::take(&mut self.has_effect));
                false
            }
            Instruction::If | Instruction::Switch => {
                let is_needed = self.has_effect || is_used;
                self.has_effect |= self.outer_effects.pop().unwrap_or(true);
                is_needed
            }
            Instruction::Phi => {
                let marker = &program[node.link()];
                match marker.instruction {
                    Instruction::End => is_live.set(marker.link()),
                    _ => self.revive(program, program.name_of(node), is_live),
                }
                true
            }
            Instruction::Loop | Instruction::Function => {
                self.outer_effects.pop();
                self.has_effect = true;
                true
            }
            _ => {
                self.has_effect = true;
                true
            }
        }
    }

    /// Marks what the live `phi` depends on, following whatever the sweep has passed already.
    #[inline(never)]
    fn revive(&mut self, program: &Program, phi: Value, is_live: Marks<'_>) {
        let reach = |needed: Value, revived: &mut Vec<Value>| {
            if !is_live.at(needed).replace(true) && needed > phi {
                revived.push(needed);
            }
        };
        self.revived.push(phi);
        while let Some(value) = self.revived.pop() {
            let node = &program[value];
            for &operand in program.operands_of(node) {
                reach(operand, &mut self.revived);
            }
            if node.instruction == Instruction::Phi
                && program[node.link()].instruction == Instruction::End
            {
                reach(program[node.link()].link(), &mut self.revived);
            }
        }
    }
}
