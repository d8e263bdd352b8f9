//! The changes that several passes make to a program.

use crate::ir::{Builder, Node, Program, Rebuilder, Value};
use crate::{Result, Warning};

impl Rebuilder {
    /// Replaces each node that `pick` has an answer for by what `build` makes of that answer and
    /// the node's new operands. Returns whether there was any, and rebuilds only then.
    pub(super) fn replace_each<T>(
        &mut self,
        builder: &mut Builder,
        mut pick: impl FnMut(&Program, &Node) -> Option<T>,
        mut build: impl FnMut(&mut Builder, T, &[Value]) -> Option<Value>,
    ) -> Result<bool> {
        if builder.program.nodes().iter().all(|node| pick(&builder.program, node).is_none()) {
            return Ok(false);
        }
        let replace = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
            Ok(pick(old, &old[value]).and_then(|picked| build(ir, picked, operands)))
        };
        self.rewrite(builder, |_| {}, replace).map(|()| true)
    }
}

impl Program {
    /// Puts a `nop` in the place of each node that `is_unwanted`, and returns whether there was any.
    pub(super) fn remove_nodes(&mut self, is_unwanted: impl Fn(&Node) -> bool) -> bool {
        let mut has_removed = false;
        for value in self.values() {
            if is_unwanted(&self[value]) {
                (self[value], has_removed) = (Node::NOP, true);
            }
        }
        has_removed
    }

    pub(super) fn add_warning(&mut self, address: Option<u32>, message: impl Into<String>) {
        self.warnings.push(Warning { address, message: message.into() });
    }
}
