//! Dead code removal: what no effect depends on becomes a `nop`, branches and phi cycles included.
//! The program keeps the footprint of what is left.

use std::cell::Cell;

use crate::ir::{Effect, Footprint, Instruction, Node, Program, Value, leaves_footprint};
use crate::support::table::Table;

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
    fn new(cells: &'a [Cell<bool>], mask: u32) -> Self {
        Self { cells: &cells[..mask as usize + 1], mask }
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
    revived: Vec<Value>,
    outer_effects: Vec<bool>,
}

impl DeadCode {
    pub fn run(&mut self, program: &mut Program) {
        let Self { is_live, revived, outer_effects } = self;
        let count = program.nodes().len();
        is_live.refill(count.next_power_of_two().max(8), false);
        outer_effects.clear();
        let (mask, mut footprint) = (is_live.len() as u32 - 1, program.blank_footprint());
        let mut sweep = Sweep {
            program,
            is_live: Marks::new(Cell::from_mut(&mut is_live[..]).as_slice_of_cells(), mask),
            footprint: &mut footprint,
            revived,
            outer_effects,
            has_effect: false,
        };
        sweep.run();
        let marks = &mut is_live[..count.next_multiple_of(8)];
        marks[..Value::FIRST.index()].fill(true);
        marks[count..].fill(true);
        // Most nodes are live, so eight are tested at once.
        let nodes = program.nodes_mut();
        for (chunk, eight) in marks.as_chunks::<8>().0.iter().enumerate() {
            let mut dead = u64::from_le_bytes(eight.map(u8::from)) ^ u64::from_le_bytes([1; 8]);
            while dead != 0 {
                let node = &mut nodes[chunk * 8 + dead.trailing_zeros() as usize / 8];
                dead &= dead - 1;
                if !node.continues_construct() || !marks[node.link().index()] {
                    *node = Node::NOP;
                }
            }
        }
        program.keep_footprint(footprint);
    }
}

/// Marks what is live. One sweep backwards is enough, since only a loop's phis use values that come
/// after them.
struct Sweep<'a> {
    program: &'a Program,
    is_live: Marks<'a>,
    footprint: &'a mut Footprint,
    /// Nodes that it had already passed when a loop's phi showed them to be live.
    revived: &'a mut Vec<Value>,
    /// For each construct that it is in: whether the one around it had shown an effect.
    outer_effects: &'a mut Vec<bool>,
    /// Whether the construct that it is in has shown one.
    has_effect: bool,
}

impl Sweep<'_> {
    #[inline(never)]
    fn run(&mut self) {
        let (nodes, is_live) =
            (self.program.nodes(), Marks::new(self.is_live.cells, self.is_live.mask));
        // Four nodes a round, since most take less work than a round does.
        let (fours, rest) = nodes.as_chunks::<4>();
        let (four_marks, other_marks) = is_live.cells[..nodes.len()].as_chunks::<4>();
        for (node, mark) in rest.iter().zip(other_marks).rev() {
            self.visit(node, mark, is_live);
        }
        for (nodes, marks) in fours.iter().zip(four_marks).rev() {
            self.visit(&nodes[3], &marks[3], is_live);
            self.visit(&nodes[2], &marks[2], is_live);
            self.visit(&nodes[1], &marks[1], is_live);
            self.visit(&nodes[0], &marks[0], is_live);
        }
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, mark: &Cell<bool>, is_live: Marks<'_>) {
        // Ranges are tested, since a jump table costs more than the commonest cases do.
        let state = KINDS[node.instruction as usize] as u8 | u8::from(mark.get());
        if state == Kind::Simple as u8 | 1 {
            node.inline.into_iter().for_each(|operand| is_live.set(operand));
        } else if state <= Kind::Phi as u8 {
            // A leaf, or something pure that nothing uses.
        } else if state == Kind::ConstantWord as u8 | 1 {
            self.footprint.constants.add_word(node.detail());
        } else {
            self.visit_uncommon(node, mark);
        }
    }

    #[inline(never)]
    fn visit_uncommon(&mut self, node: &Node, mark: &Cell<bool>) {
        if node.instruction == Instruction::Output {
            self.footprint.add(self.program, node);
            self.has_effect = true;
            mark.set(true);
            self.is_live.set(node.inline[0]);
        } else if node.instruction != Instruction::Input {
            self.visit_other(node, mark);
        } else if mark.get() {
            self.footprint.add(self.program, node);
        }
    }

    /// Marks any node, and its operands, if it is live.
    #[inline(never)]
    fn visit_other(&mut self, node: &Node, mark: &Cell<bool>) {
        let effect = node.instruction.effect();
        if effect == Effect::Structure {
            if !self.structure_is_live(node, mark.get()) {
                return;
            }
        } else if effect == Effect::Writes || mark.get() {
            self.has_effect |= effect == Effect::Writes;
            self.footprint.add(self.program, node);
        } else {
            return;
        }
        mark.set(true);
        self.mark_operands(node);
    }

    #[inline(always)]
    fn mark_operands(&self, node: &Node) {
        let cells = self.is_live.cells;
        self.program.operands_of(node).iter().for_each(|operand| cells[operand.index()].set(true));
    }

    #[inline(always)]
    fn structure_is_live(&mut self, node: &Node, is_used: bool) -> bool {
        match node.instruction {
            Instruction::Case => {
                self.mark_operands(node);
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
                let marker = &self.program[node.link()];
                match marker.instruction {
                    Instruction::End => self.is_live.set(marker.link()),
                    _ => self.revive(self.program.name_of(node)),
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
    fn revive(&mut self, phi: Value) {
        let (program, is_live) = (self.program, Marks::new(self.is_live.cells, self.is_live.mask));
        let reach = |needed: Value, revived: &mut Vec<Value>| {
            if !is_live.at(needed).replace(true) && needed > phi {
                revived.push(needed);
            }
        };
        let mut next = Some(phi);
        while let Some(value) = next {
            let node = &program[value];
            if KINDS[node.instruction as usize] == Kind::Simple {
                node.inline.into_iter().for_each(|operand| reach(operand, self.revived));
            } else {
                self.footprint.add(program, node);
                program.operands_of(node).iter().for_each(|&operand| reach(operand, self.revived));
                if node.instruction == Instruction::Phi
                    && program[node.link()].instruction == Instruction::End
                {
                    reach(program[node.link()].link(), self.revived);
                }
            }
            next = self.revived.pop();
        }
    }
}
