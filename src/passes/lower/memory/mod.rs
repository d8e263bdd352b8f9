//! Memory, from how the guest addresses it to what a back end can write. `docs/memory.md` has the rules.
//!
//! One rebuild resolves and emulates accesses, and a second searches for untraced addresses.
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

use self::emulation::AccessEmulator;
pub(super) use self::pointer::Alignment;
use self::resolution::Resolver;
use self::search::Search;
use self::tracing::Tracer;
use crate::ir::memory::Space;
use crate::ir::memory_operation::{Action, Operation, Words, has_accesses};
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
        let mut emulator = AccessEmulator::new(program, profile)?;
        // Source's addresses are the host's own, and need no tracing.
        if !program.interface.from_source && program.nodes().iter().any(Node::has_address) {
            self.tracer.run(program);
        } else if program.nodes().iter().all(|node| emulator.keeps(node)) {
            return Ok(false);
        }
        let table = driver.storage_table(program.stage());
        emulator.prepare_wide_atomics(&mut builder.program);

        let Self { tracer, notes, search, .. } = self;
        replace_accesses(builder, rebuilder, notes, |ir, old, value, operation, notes| {
            if !old[value].has_address() {
                return emulator.build(ir, operation);
            }
            let mut resolver = Resolver { ir, old, emulator: &emulator, table, operation, notes };
            resolver.resolve(tracer.origin_of(value))
        })?;
        if !emulator.features.contains(Features::BUFFER_DEVICE_ADDRESS)
            && builder.program.nodes().iter().any(Node::has_address)
        {
            search.start(&mut builder.program, table, profile);
            // Signed atomics may need a second declaration of each buffer, and many are searched.
            emulator.has_signed_atomics &= profile.can.free_buffer_views;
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

    /// Drops the stores to buffers, and leaves each atomic on one just its load.
    pub fn drop_writes(&mut self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
        replace_accesses(builder, rebuilder, &mut self.notes, |ir, _, _, operation, _| {
            let place = operation.place;
            Ok(match operation.action {
                _ if matches!(place.space, Space::Local | Space::Shared) => operation.build(ir),
                Action::Load(_) => operation.build(ir),
                Action::Store(..) => operation.zeros(),
                Action::Atomic { .. } => [place.load(ir), Value::NONE],
                Action::WideAtomic { .. } => place.halves(ir).map(|half| half.load(ir)),
            })
        })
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
