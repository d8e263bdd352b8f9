//! Dead code removal: what no effect depends on becomes a `nop`, branches and phi cycles included.

use crate::ir::{Effect, Instruction, Node, Program, Value};

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct DeadCode {
    is_live: Vec<bool>,
    /// Live nodes that the sweep had passed before they were found to be.
    revived: Vec<Value>,
    /// For each construct that the sweep is in: whether the one around it had shown an effect.
    outer_effects: Vec<bool>,
}

impl DeadCode {
    pub fn run(&mut self, program: &mut Program) {
        self.mark(program);
        for value in (Value::FIRST.0..program.end().0).map(Value) {
            if !self.is_live[value.index()] && !self.belongs_to_live_construct(&program[value]) {
                program[value] = Node::NOP;
            }
        }
    }

    fn belongs_to_live_construct(&self, node: &Node) -> bool {
        matches!(node.instruction, Instruction::Else | Instruction::Case | Instruction::End)
            && self.is_live[node.link().index()]
    }

    /// One sweep backwards. Operands come before their users, but for those of a loop's phis.
    fn mark(&mut self, program: &Program) {
        self.is_live.clear();
        self.is_live.resize(program.nodes().len(), false);
        self.outer_effects.clear();
        let mut has_effect: bool = false;
        for (index, node) in program.nodes().iter().enumerate().rev() {
            match node.instruction.effect() {
                Effect::Writes => has_effect = true,
                Effect::Structure => {
                    if !self.structure_is_live(program, Value(index as u32), &mut has_effect) {
                        continue;
                    }
                }
                _ if self.is_live[index] => {}
                _ => continue,
            }
            self.is_live[index] = true;
            if node.is_pooled() {
                program
                    .operands_of(node)
                    .iter()
                    .for_each(|operand| self.is_live[operand.index()] = true);
            } else {
                node.inline.iter().for_each(|operand| self.is_live[operand.index()] = true);
            }
        }
    }

    fn structure_is_live(
        &mut self,
        program: &Program,
        value: Value,
        has_effect: &mut bool,
    ) -> bool {
        let node: &Node = &program[value];
        match node.instruction {
            Instruction::Nop | Instruction::Else => false,
            Instruction::Case => {
                program
                    .operands_of(node)
                    .iter()
                    .for_each(|label| self.is_live[label.index()] = true);
                false
            }
            Instruction::End => {
                self.outer_effects.push(std::mem::take(has_effect));
                false
            }
            Instruction::If | Instruction::Switch => {
                let is_live: bool = *has_effect || self.is_live[value.index()];
                *has_effect |= self.outer_effects.pop().unwrap_or(true);
                is_live
            }
            Instruction::Phi if self.is_live[value.index()] => {
                self.revive(program, value);
                true
            }
            Instruction::Phi => false,
            Instruction::Loop | Instruction::Function => {
                self.outer_effects.pop();
                *has_effect = true;
                true
            }
            _ => {
                *has_effect = true;
                true
            }
        }
    }

    /// Marks what the live `phi` depends on, following whatever the sweep has passed already.
    fn revive(&mut self, program: &Program, phi: Value) {
        self.revived.push(phi);
        while let Some(value) = self.revived.pop() {
            let node: &Node = &program[value];
            let marker: &Node = &program
                [if node.instruction == Instruction::Phi { node.link() } else { Value::NONE }];
            let branch: Option<Value> =
                (marker.instruction == Instruction::End).then(|| marker.link());
            for needed in program.operands_of(node).iter().copied().chain(branch) {
                if !std::mem::replace(&mut self.is_live[needed.index()], true) && needed > phi {
                    self.revived.push(needed);
                }
            }
        }
    }
}
