//! Memory, from how the guest addresses it to what a back end can write. `docs/memory.md` has the rules.
//!
//! Promotion is one rebuild, and resolution with emulation is another. Each is skipped unless some
//! access needs it.

mod emulation;
mod operation;
mod origin;
mod promotion;
mod resolution;
#[cfg(test)]
mod tests;
mod tracing;
mod wide_emulation;

use self::emulation::Emulator;
use self::operation::Operation;
use self::promotion::Promotion;
use self::resolution::Resolver;
use self::tracing::Tracer;
use crate::ir::memory::Space;
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Value};
use crate::table::Table;
use crate::{Error, Options, Result};

/// The working memory of the passes.
#[derive(Default)]
pub(crate) struct MemoryPasses {
    promotion: Promotion,
    tracer: Tracer,
    /// For each old node: the words that a `wide_atomic` gives, or the index of an
    /// `indexed_constant_word`, in the new program.
    notes: Vec<[Value; 2]>,
}

impl MemoryPasses {
    /// Turns the words of local memory that only constant addresses reach into values. Returns
    /// whether the program changed.
    pub fn promote_local(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
    ) -> Result<bool> {
        if builder.program.interface.local_memory_size == 0 || !has_accesses(&builder.program) {
            return Ok(false);
        }
        self.promotion.run(builder, rebuilder)
    }

    /// Leaves only the accesses that the target and the host have. Returns whether the program changed.
    pub fn lower(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        options: &Options,
    ) -> Result<bool> {
        let program: &Program = &builder.program;
        if !has_accesses(program) {
            return Ok(false);
        }
        let mut emulator: Emulator = Emulator::new(program, options);
        let has_address =
            |node: &Node| matches!(node.space(), Some(Space::Generic | Space::Global));
        if program.nodes().iter().any(has_address) {
            self.tracer.run(program);
        } else if program.nodes().iter().all(|node: &Node| emulator.keeps(node)) {
            return Ok(false);
        }
        self.notes.refill(program.nodes().len(), [Value::NONE; 2]);
        emulator.reserve_lock(&mut builder.program);

        let Self { tracer, notes, .. } = self;
        let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
            let node: &Node = &old[value];
            if let Some(operation) = Operation::of(node, operands) {
                let mut resolver: Resolver<'_> = Resolver { ir, old, emulator: &emulator, notes };
                let words: [Value; 2] = if has_address(node) {
                    let resolved = resolver.resolve(operation, tracer.origin_of(value));
                    resolved.map_err(|error: Error| node.blame(error))?
                } else {
                    emulator.build(ir, operation)
                };
                notes[value.index()] = words;
                return Ok(Some(words[0]));
            }
            Ok(match (node.instruction, operands) {
                (Instruction::Extract, _)
                    if old[node.inline[0]].instruction == Instruction::WideAtomic =>
                {
                    notes[node.inline[0].index()].get(node.immediate as usize).copied()
                }
                (Instruction::IndexedConstantWord, &[index]) => {
                    notes[value.index()][0] = index;
                    None
                }
                _ => None,
            })
        };
        rebuilder.rewrite(builder, |_| {}, rewrite)?;
        emulator.clear_lock(builder, rebuilder)?;
        Ok(true)
    }
}

fn has_accesses(program: &Program) -> bool {
    [Instruction::Load, Instruction::Store, Instruction::Atomic, Instruction::WideAtomic]
        .into_iter()
        .any(|instruction: Instruction| program.may_contain(instruction))
}
