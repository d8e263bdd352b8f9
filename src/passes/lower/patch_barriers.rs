//! Puts back the barriers of a tessellation control shader.
//!
//! On the guest a patch's invocations run in lockstep, so compilers emit nothing for `barrier()`.
//! The source could only have had one at the top level of `main`, and so that is where they go:
//! before each step that touches an output in a way that may race with an earlier step.

use crate::ir::{Attribute, Builder, Builtin, Instruction, Node, Program, Rebuilder, Slot, keep};
use crate::{Result, Stage};

/// For each slot, the components that are read and those that are written.
#[derive(Clone, Copy)]
struct Accesses([(u8, u8); Slot::COUNT]);

impl Accesses {
    const NONE: Self = Self([(0, 0); Slot::COUNT]);

    fn of(program: &Program, nodes: &[Node]) -> Self {
        let is_own_vertex =
            |read: &Node| program[read.inline[0]].input_builtin() == Some(Builtin::InvocationId);
        let mut accesses = Self::NONE;
        for node in nodes {
            let Attribute { slot, component } = node.detail();
            match node.instruction {
                // An invocation cannot race with itself.
                Instruction::ReadOutput if is_own_vertex(node) => {}
                Instruction::ReadOutput => accesses.0[slot.index()].0 |= 1 << component,
                Instruction::Output => accesses.0[slot.index()].1 |= 1 << component,
                Instruction::Call => return Self([(u8::MAX, u8::MAX); Slot::COUNT]),
                _ => {}
            }
        }
        accesses
    }

    fn race_with(&self, later: &Self) -> bool {
        (0..Slot::COUNT).any(|index| {
            let ((read, written), (reads, writes)) = (self.0[index], later.0[index]);
            // Each invocation writes only its own vertex, but all may write the patch's outputs.
            let overwrites = !Slot::from_index(index).is_per_vertex() && written & writes != 0;
            overwrites || written & reads != 0 || read & writes != 0
        })
    }

    fn add(&mut self, other: &Self) {
        for ((read, written), (reads, writes)) in self.0.iter_mut().zip(other.0) {
            (*read, *written) = (*read | reads, *written | writes);
        }
    }
}

pub(crate) fn is_needed(program: &Program) -> bool {
    program.stage() == Stage::TessellationControl && program.interface.output_vertices > 1
}

pub(crate) fn run(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
    rebuilder.drive(builder, |rebuilder, builder, old| {
        let mut step = old.entry_marker().next();
        let mut pending = Accesses::NONE;
        for value in old.values() {
            if value == step {
                let node = &old[value];
                step = old.step_over(value);
                let mut nodes = &old.nodes()[value.index()..step.index()];
                // The source cannot have had a barrier after a return, so all the rest is one step.
                if nodes.iter().any(|node| node.instruction == Instruction::Return) {
                    (step, nodes) = (old.end(), &old.nodes()[value.index()..]);
                }
                let accesses = Accesses::of(old, nodes);
                if node.instruction == Instruction::Barrier {
                    pending = Accesses::NONE;
                } else if pending.race_with(&accesses) {
                    pending = Accesses::NONE;
                    builder.barrier();
                }
                pending.add(&accesses);
            }
            rebuilder.copy(builder, old, value, &mut keep)?;
        }
        Ok(())
    })
}
