//! Dead code removal: what no effect depends on becomes a `nop`, branches and phi cycles included.
//! The program keeps the footprint of what is left.

use std::cell::Cell;

use crate::ir::{Effect, Footprint, Instruction, Node, Program, Value, leaves_footprint};

/// What the sweep does for an operation. Bit 0 is left for its node's mark.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It touches nothing, and has at most three operands, all in its node.
    Simple = 0,
    /// It needs nothing, and touches nothing.
    Leaf = 2,
    Phi = 4,
    ConstantWord = 6,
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
            (Instruction::ConstantWord, ..) => Kind::ConstantWord,
            (_, Effect::Writes | Effect::Structure, _) | (.., 4..) => Kind::Other,
            _ if description.takes_list || leaves_footprint(instruction) => Kind::Other,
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
        let mut footprint = program.blank_footprint();
        self.mark(program, &mut is_live, mask, &mut footprint);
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
        program.keep_footprint(footprint);
        self.is_live = is_live;
    }

    /// One sweep backwards is enough, since only a loop's phis use values that come after them.
    #[inline(never)]
    fn mark(
        &mut self,
        program: &Program,
        marks: &mut [bool],
        mask: u32,
        footprint: &mut Footprint,
    ) {
        let is_live = Marks::new(marks, mask);
        self.outer_effects.clear();
        self.has_effect = false;
        let nodes = program.nodes();
        for (node, mark) in nodes.iter().rev().zip(is_live.cells[..nodes.len()].iter().rev()) {
            // Ranges are tested, since a jump table costs more than the commonest cases do.
            let state = KINDS[node.instruction as usize] as u8 | u8::from(mark.get());
            if state == Kind::Simple as u8 | 1 {
                node.inline.into_iter().for_each(|operand| is_live.set(operand));
            } else if state <= Kind::Phi as u8 {
                // A leaf, or something pure that nothing uses.
            } else if state == Kind::ConstantWord as u8 | 1 {
                footprint.constants.add_word(node.detail());
            } else {
                self.mark_other(program, node, mark, is_live, footprint);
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
        footprint: &mut Footprint,
    ) {
        if node.instruction == Instruction::Output {
            footprint.add(program, node);
            is_live.set(node.inline[0]);
            self.has_effect = true;
            return mark.set(true);
        }
        if node.instruction == Instruction::Input && mark.get() {
            return footprint.add(program, node);
        }
        let effect = node.instruction.effect();
        if effect == Effect::Structure {
            if !self.structure_is_live(program, node, mark.get(), is_live, footprint) {
                return;
            }
        } else if effect == Effect::Writes || mark.get() {
            self.has_effect |= effect == Effect::Writes;
            footprint.add(program, node);
        } else {
            return;
        }
        mark.set(true);
        program.operands_of(node).iter().for_each(|&operand| is_live.set(operand));
    }

    #[inline(always)]
    fn structure_is_live(
        &mut self,
        program: &Program,
        node: &Node,
        is_used: bool,
        is_live: Marks<'_>,
        footprint: &mut Footprint,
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
                    _ => self.revive(program, program.name_of(node), is_live, footprint),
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
    fn revive(
        &mut self,
        program: &Program,
        phi: Value,
        is_live: Marks<'_>,
        footprint: &mut Footprint,
    ) {
        let reach = |needed: Value, revived: &mut Vec<Value>| {
            if !is_live.at(needed).replace(true) && needed > phi {
                revived.push(needed);
            }
        };
        self.revived.push(phi);
        while let Some(value) = self.revived.pop() {
            let node = &program[value];
            if KINDS[node.instruction as usize] as u8 > Kind::Phi as u8 {
                footprint.add(program, node);
            }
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
