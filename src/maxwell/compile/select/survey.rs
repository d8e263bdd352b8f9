//! What selection must know of a value before it gets to that value's users.

use std::ops::Index;

use crate::ir::{Effect, Instruction, Node, Program, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::support::table::Table;

/// The weight of what cannot run under a guard. It is above every limit on predication.
const UNGUARDABLE: u32 = 64;
/// A texture access costs its unit's time even in lanes that it skips.
const TEXTURE: u32 = 4;

/// What is known of one node.
#[derive(Clone, Copy, Default)]
pub(super) struct Facts {
    /// How often it is an operand, up to 255. A `switch`: how many arms it has.
    pub uses: u8,
    /// It is the same in every thread.
    pub is_uniform: bool,
    /// An `if`: it has a second arm.
    pub has_else: bool,
    /// An `end`: control gets past it.
    pub is_passed: bool,
    /// A tuple: a bit for each element that is extracted.
    pub extracted: u8,
    /// A constant: its place in the pool. An input: its place in `inputs`. Both count from 1.
    pub place: u16,
    /// About how many instructions the nodes before it come to.
    pub weight_before: u32,
}

/// An input, with the first node that reads it and the last.
#[derive(Clone, Copy)]
pub(super) struct InputUse {
    pub input: Value,
    pub first: Value,
    pub last: Value,
}

#[derive(Default)]
pub(super) struct Survey {
    pub facts: Vec<Facts>,
    /// In the order of their first uses.
    pub inputs: Vec<InputUse>,
    /// It has values of 64 bits, whose conversions run on the same unit as doubles.
    pub has_doubles: bool,
    /// The program has constants of its own, so that selection can add none.
    pub reads_constants: bool,
}

impl Index<Value> for Survey {
    type Output = Facts;

    #[inline]
    fn index(&self, value: Value) -> &Facts {
        &self.facts[value.index()]
    }
}

impl Survey {
    pub fn run(&mut self, program: &Program) {
        self.facts.refill(program.nodes().len(), Facts::default());
        self.inputs.clear();
        (self.has_doubles, self.reads_constants) = (false, false);
        let (mut weight, mut is_live) = (0_u32, true);
        for value in program.values() {
            let node = &program[value];
            let mut is_uniform = match node.instruction {
                Instruction::Nop => continue,
                Instruction::Input | Instruction::InputAtCentroid => false,
                Instruction::ConstantWord => {
                    let address = program.constant_address(value);
                    self.reads_constants |= address.is_some_and(|it| it.cbuf == COMPILER_CBUF);
                    true
                }
                Instruction::IndexedConstantWord => {
                    self.reads_constants |=
                        node.immediate == u32::from(COMPILER_CBUF) && program.table.is_empty();
                    true
                }
                Instruction::Extract => {
                    self.facts[program.operands(value)[0].index()].extracted |=
                        1 << (node.immediate % 8);
                    false
                }
                other if other.effect() == Effect::Structure => {
                    self.note_marker(program, value, &mut is_live);
                    false
                }
                other => matches!(other.effect(), Effect::Pure | Effect::Operand),
            };
            for &operand in program.operands_of(node) {
                let facts = &mut self.facts[operand.index()];
                facts.uses = facts.uses.saturating_add(1);
                is_uniform &= facts.is_uniform;
                let instruction = program[operand].instruction;
                if matches!(instruction, Instruction::Input | Instruction::InputAtCentroid) {
                    self.note_input(operand, value);
                }
            }
            let facts = &mut self.facts[value.index()];
            (facts.is_uniform, facts.weight_before) = (is_uniform, weight);
            weight = weight.saturating_add(weight_of(node));
            self.has_doubles |= node.ty.is_wide();
        }
    }

    fn note_marker(&mut self, program: &Program, marker: Value, is_live: &mut bool) {
        use Instruction as I;

        let node = &program[marker];
        match node.instruction {
            I::Else | I::Case | I::Break => {
                let opener = &mut self.facts[node.link().index()];
                opener.has_else |= node.instruction == I::Else;
                opener.uses = opener.uses.saturating_add(1);
                self.facts[program[node.link()].link().index()].is_passed |= *is_live;
                *is_live = node.instruction != I::Break;
            }
            I::Return | I::Switch => *is_live = false,
            I::End => {
                let falls = match program[node.link()].instruction {
                    I::Loop => false,
                    I::If => *is_live || !self[node.link()].has_else,
                    _ => *is_live,
                };
                *is_live = self[marker].is_passed || falls;
                self.facts[marker.index()].is_passed = *is_live;
            }
            _ => {}
        }
    }

    fn note_input(&mut self, input: Value, user: Value) {
        let place = &mut self.facts[input.index()].place;
        match usize::from(*place).checked_sub(1) {
            Some(known) => self.inputs[known].last = user,
            None => {
                self.inputs.push(InputUse { input, first: user, last: user });
                *place = self.inputs.len() as u16;
            }
        }
    }

    /// About how many instructions lie between two markers.
    pub fn weight(&self, from: Value, to: Value) -> u32 {
        self[to].weight_before - self[from].weight_before
    }
}

#[inline]
fn weight_of(node: &Node) -> u32 {
    use Instruction as I;

    match node.instruction {
        I::Fneg | I::Fabs | I::Not | I::Extract | I::Saturate | I::Else | I::End => 0,
        I::Loop | I::Switch | I::EmitVertex | I::EndPrimitive => UNGUARDABLE,
        I::Barrier | I::BarrierReduce | I::BarrierResult => UNGUARDABLE,
        I::SubgroupBallot | I::SubgroupAny | I::SubgroupAll | I::SubgroupShuffle => UNGUARDABLE,
        I::RequestRead | I::RequestWrite => TEXTURE,
        other => u32::from(other.effect() != Effect::Operand),
    }
}
