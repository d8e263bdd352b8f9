//! Narrows a program to what a reader asks about: constants that are known, and a single output.

use crate::backend::text::output_named;
use crate::environment::Recorder;
use crate::ir::{Attribute, Builder, Instruction, Node, Program, Rebuilder, Slot, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::model::symbols::Symbols;
use crate::{Assumption, ConstantAddress, Error, ErrorKind, Options, Result};

/// Replaces the words of constant buffers that are assumed, and in readable code the compiler's
/// own, by their values. It says whether there were any.
pub(crate) fn inline_constants(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    options: &Options,
) -> Result<bool> {
    if options.readable {
        carry_table(&mut builder.program, state.shader().constants);
    }
    let mut known = |node: &Node| -> Option<u32> {
        let address: ConstantAddress = node.detail();
        (node.instruction == Instruction::ConstantWord).then_some(())?;
        match options.assumptions.iter().rfind(|assumed: &&Assumption| assumed.address == address) {
            Some(assumed) => Some(assumed.bits),
            None if options.readable && address.cbuf == COMPILER_CBUF => state.constant(address),
            None => None,
        }
    };
    let may_know: bool = options.readable || !options.assumptions.is_empty();
    if !may_know || builder.program.nodes().iter().all(|node: &Node| known(node).is_none()) {
        return Ok(false);
    }
    let inline = |builder: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        Ok(known(&old[value]).map(|bits: u32| builder.constant(bits)))
    };
    rebuilder.rewrite(builder, |_| {}, inline)?;
    Ok(true)
}

/// Gives the program as many of the compiler's `constants` as an index can reach.
fn carry_table(program: &mut Program, constants: &[u8]) {
    if !program.may_contain(Instruction::IndexedConstantWord) {
        return;
    }
    let reads = program.nodes().iter().filter(|node| {
        node.instruction == Instruction::IndexedConstantWord
            && node.immediate == u32::from(COMPILER_CBUF)
    });
    let Some(last) = reads.map(|read| program.bounds(read.inline[0]).1).max() else { return };
    let words = constants.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    // Whole rows, as they are written.
    program.table.extend(words.take(((last | 3) as usize).saturating_add(1)));
}

/// Removes the writes to every output but the one called `name`, unless the program reads them back.
pub(crate) fn keep_only(program: &mut Program, name: &str, names: &Symbols) -> Result<()> {
    let refusal =
        || Error::new(ErrorKind::Environment, format!("the shader writes no output `{name}`"));
    let kept: Slot = output_named(name, names).ok_or_else(refusal)?;
    let slot = |node: &Node, instruction: Instruction| {
        (node.instruction == instruction).then(|| node.detail::<Attribute>().slot)
    };
    if program.nodes().iter().all(|node: &Node| slot(node, Instruction::Output) != Some(kept)) {
        return Err(refusal());
    }
    let mut is_wanted: [bool; Slot::COUNT] = [false; Slot::COUNT];
    let read_back = program.nodes().iter().filter_map(|node| slot(node, Instruction::ReadOutput));
    read_back.chain([kept]).for_each(|slot: Slot| is_wanted[slot.index()] = true);
    for value in program.values() {
        if slot(&program[value], Instruction::Output).is_some_and(|slot| !is_wanted[slot.index()]) {
            program[value] = Node::NOP;
        }
    }
    Ok(())
}
