//! Memory, from how the guest addresses it to what a back end can write. `docs/memory.md` has the rules.
//!
//! Resolution with emulation is one rebuild, and the search for what could not be traced is another.
//! Each is skipped unless some access needs it.

mod emulation;
mod origin;
mod pointer;
mod resolution;
mod search;
#[cfg(test)]
mod tests;
mod tracing;
mod wide_emulation;

use self::emulation::Emulator;
use self::resolution::Resolver;
use self::search::Search;
use self::tracing::Tracer;
use crate::ir::memory::Space;
use crate::ir::memory_operation::{Operation, Words, has_accesses};
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Value};
use crate::model::driver::Driver;
use crate::model::profile::Profile;
use crate::support::limits::{self, MAX_NODES};
use crate::support::table::Table;
use crate::{Features, Result};

/// The working memory of the passes.
#[derive(Default)]
pub(crate) struct MemoryPasses {
    tracer: Tracer,
    search: Search,
    /// For each old node: the words that a `wide_atomic` gives, or the index of an
    /// `indexed_constant_word`, in the new program.
    notes: Vec<Words>,
}

impl MemoryPasses {
    /// Leaves only the accesses that the target and the host have. Returns whether the program changed.
    pub fn lower(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        driver: Driver,
        profile: &Profile<'_>,
    ) -> Result<bool> {
        let program = &builder.program;
        if !has_accesses(program) {
            return Ok(false);
        }
        let mut emulator = Emulator::new(program, profile);
        // Source's addresses are the host's own, and need no tracing.
        let is_guest = !program.interface.from_source;
        let has_address =
            |node: &Node| is_guest && matches!(node.space(), Some(Space::Generic | Space::Global));
        if program.nodes().iter().any(has_address) {
            self.tracer.run(program);
        } else if program.nodes().iter().all(|node| emulator.keeps(node)) {
            return Ok(false);
        }
        let table = driver.storage_table(program.stage());
        emulator.prepare_wide_atomics(&mut builder.program);

        let Self { tracer, notes, search, .. } = self;
        replace_accesses(builder, rebuilder, notes, |ir, old, value, operation, notes| {
            if !has_address(&old[value]) {
                return emulator.build(ir, operation);
            }
            let mut resolver = Resolver { ir, old, emulator: &emulator, table, notes };
            resolver.resolve(operation, tracer.origin_of(value))
        })?;
        if !emulator.features.contains(Features::BUFFER_DEVICE_ADDRESS)
            && builder.program.nodes().iter().any(has_address)
        {
            search.start(&mut builder.program, table, profile);
            emulator.keep_to_one_view(profile);
            replace_accesses(builder, rebuilder, notes, |ir, old, value, operation, _| {
                match operation.place.space {
                    Space::Global => search.access(ir, old, value, operation, &emulator),
                    Space::Storage => emulator.build(ir, operation),
                    _ => Ok(operation.build(ir)),
                }
            })?;
        }
        emulator.clear_lock(builder, rebuilder)?;
        Ok(true)
    }
}

/// Rebuilds the program with what `replace` builds for each access.
fn replace_accesses(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    notes: &mut Vec<Words>,
    mut replace: impl FnMut(&mut Builder, &Program, Value, Operation, &[Words]) -> Result<Words>,
) -> Result<()> {
    notes.refill(builder.program.nodes().len(), [Value::NONE; 2]);
    let rewrite = |ir: &mut Builder, old: &Program, value: Value, operands: &[Value]| {
        let node = &old[value];
        if let Some(operation) = Operation::of(node, operands) {
            // One access may become a hundred times its size.
            limits::check(ir.program.nodes().len(), MAX_NODES, "operations")?;
            let words = replace(ir, old, value, operation, notes);
            notes[value.index()] = words.map_err(|error| node.blame(error))?;
            return Ok(Some(notes[value.index()][0]));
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
    rebuilder.rewrite(builder, |_| {}, rewrite)
}
