//! Puts back the barriers of a tessellation control shader.
//!
//! On the guest a patch's invocations run in lockstep, so compilers emit nothing for `barrier()`.
//! The source could only have had one at the top level of `main`, and so that is where they go:
//! before each step that touches an output in a way that may race with an earlier step.

use crate::ir::{Attribute, Builder, Builtin, Instruction, Node, Program, Rebuilder, Slot, Value};
use crate::{Result, Stage};

/// For each slot, the components that are read and those that are written.
#[derive(Clone, Copy)]
struct Accesses([(u8, u8); Slot::COUNT]);

impl Accesses {
    const NONE: Self = Self([(0, 0); Slot::COUNT]);

    fn of(program: &Program, nodes: &[Node]) -> Self {
        let mut accesses = Self::NONE;
        for node in nodes {
            let Attribute { slot, component } = node.detail();
            match node.instruction {
                Instruction::ReadOutput if is_own_vertex(&program[node.inline[0]]) => {}
                Instruction::ReadOutput => accesses.0[slot.index()].0 |= 1 << component,
                Instruction::Output => accesses.0[slot.index()].1 |= 1 << component,
                Instruction::Call => return Self([(u8::MAX, u8::MAX); Slot::COUNT]),
                _ => {}
            }
        }
        accesses
    }

    fn race_with(&self, later: &Self) -> bool {
        self.0.iter().zip(later.0).enumerate().any(
            |(index, (&(read, written), (reads, writes)))| {
                // Each invocation writes only its own vertex, but all may write the patch's outputs.
                let overwrites = !Slot::from_index(index).is_per_vertex() && written & writes != 0;
                overwrites || written & reads != 0 || read & writes != 0
            },
        )
    }

    fn add(&mut self, other: &Self) {
        for ((read, written), (reads, writes)) in self.0.iter_mut().zip(other.0) {
            (*read, *written) = (*read | reads, *written | writes);
        }
    }
}

fn is_own_vertex(vertex: &Node) -> bool {
    vertex.instruction == Instruction::Input
        && vertex.detail::<Attribute>() == Builtin::InvocationId.component(0)
}

pub(crate) fn is_needed(program: &Program) -> bool {
    program.stage() == Stage::TessellationControl && program.interface.output_vertices > 1
}

pub(crate) fn run(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
    rebuilder.drive(builder, |rebuilder, builder, old| {
        let mut step = old.functions().last().map_or(old.end(), Value::next);
        let mut pending = Accesses::NONE;
        for value in old.values() {
            if value == step {
                let node = &old[value];
                let opens = matches!(
                    node.instruction,
                    Instruction::If | Instruction::Switch | Instruction::Loop
                );
                step = if opens { node.link() } else { value }.next();
                let mut nodes = &old.nodes()[value.index()..step.index()];
                // The source cannot have had a barrier after a return, so all the rest is one step.
                if nodes.iter().any(|node| node.instruction == Instruction::Return) {
                    (step, nodes) = (old.end(), &old.nodes()[value.index()..]);
                }
                let accesses = Accesses::of(old, nodes);
                if node.instruction == Instruction::Barrier || pending.race_with(&accesses) {
                    pending = Accesses::NONE;
                    if node.instruction != Instruction::Barrier {
                        builder.barrier();
                    }
                }
                pending.add(&accesses);
            }
            rebuilder.copy(
                builder,
                old,
                value,
                &mut |_: &mut Builder, _: &Program, _: Value, _: &[Value]| Ok(None),
            )?;
        }
        Ok(())
    })
}
