//! What analysis tools may ask of a node, beyond its operation and its operands.

use super::{Effect, Instruction, Program, Value};
use crate::{ConstantAddress, Resource};

impl Program {
    /// The node that a marker or a call belongs with.
    ///
    /// For `function`, `if`, `switch` and `loop` that is their `end`. For `end`, `else`, `case` and
    /// `break` it is their opener, for a `phi` the `loop` or `end` that it follows, and for a `call`
    /// the `function`.
    pub fn partner(&self, value: Value) -> Option<Value> {
        let node = &self[value];
        let has_link =
            node.instruction.effect() == Effect::Structure || node.instruction == Instruction::Call;
        Some(node.link()).filter(|link| has_link && link.is_some())
    }

    /// The place that a `constant_word` reads.
    pub fn constant_address(&self, value: Value) -> Option<ConstantAddress> {
        (self[value].instruction == Instruction::ConstantWord).then(|| self[value].detail())
    }

    /// The storage buffer, texture or image that a node accesses. Bindings are in the reflection.
    pub fn accessed_resource(&self, value: Value) -> Option<&Resource> {
        self.resource(self[value].resource())
    }

    /// A node's immediate, as the text form has it between brackets. For a `call`, see
    /// [`partner`](Self::partner).
    pub fn immediate_text(&self, value: Value) -> Option<String> {
        let node = &self[value];
        let form = node.instruction.description().immediate.as_ref()?;
        let mut text = String::new();
        (form.write)(node.immediate, &mut text).ok()?;
        (node.instruction != Instruction::Call).then_some(text)
    }
}

#[cfg(test)]
mod tests {
    use crate::ir::{DefUse, Instruction};
    use crate::testing::Kernel;

    #[test]
    fn a_store_can_be_traced_to_the_constant_that_guards_it() {
        let kernel = Kernel::ir(
            "function; %c = ine constant_word[3:0x20], 0
            if %c; store[space=storage resource=2] 0, _, 1; end; return; end",
        );
        let program = kernel.program().unwrap();
        let find = |wanted| {
            program.values().find(|&value| program[value].instruction() == wanted).unwrap()
        };
        let [word, branch, store] =
            [Instruction::ConstantWord, Instruction::If, Instruction::Store].map(find);
        let uses = DefUse::new(&program);
        assert_eq!(uses.users(uses.users(word)[0]), [branch]);
        assert_eq!(uses.users(store), []);
        assert!((branch..program.partner(branch).unwrap()).contains(&store));
        assert_eq!(program.partner(store), None);
        assert_eq!(program.constant_address(word).map(|at| (at.cbuf, at.offset)), Some((3, 0x20)));
        assert_eq!(program.accessed_resource(store).map(|buffer| buffer.offset), Some(0x150));
        assert_eq!(program.immediate_text(store).as_deref(), Some("space=storage resource=2"));
    }
}
