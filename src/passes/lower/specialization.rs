//! Narrows a program to what a reader asks about: constants that are known, and a single output.

use crate::environment::Recorder;
use crate::ir::{Attribute, Builder, Instruction, Node, Program, Rebuilder, Slot, Value};
use crate::model::driver::COMPILER_CBUF;
use crate::model::profile::Profile;
use crate::{ConstantAddress, Error, ErrorKind, Result};

/// Replaces the words of constant buffers that are assumed, and if the profile asks the compiler's
/// own, by their values. It says whether there were any.
pub(crate) fn inline_constants(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<bool> {
    if profile.inlines_constants {
        carry_table(&mut builder.program, state.facts.constants);
    }
    let mut known = |node: &Node| -> Option<u32> {
        let address: ConstantAddress = node.detail();
        (node.instruction == Instruction::ConstantWord).then_some(())?;
        match profile.assumptions.iter().rfind(|assumed| assumed.address == address) {
            Some(assumed) => Some(assumed.bits),
            None if profile.inlines_constants && address.cbuf == COMPILER_CBUF => {
                state.constant(address)
            }
            None => None,
        }
    };
    let may_know = profile.inlines_constants || !profile.assumptions.is_empty();
    if !may_know || builder.program.nodes().iter().all(|node| known(node).is_none()) {
        return Ok(false);
    }
    let inline = |builder: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        Ok(known(&old[value]).map(|bits| builder.constant(bits)))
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

/// An output as the caller named it, and its slot if any has that name.
pub(crate) type NamedOutput<'a> = (&'a str, Option<Slot>);

/// Removes the writes to every output but one, unless the program reads them back.
pub(crate) fn keep_only(program: &mut Program, (name, kept): NamedOutput<'_>) -> Result<()> {
    let refusal =
        || Error::new(ErrorKind::Environment, format!("the shader writes no output `{name}`"));
    let kept = kept.ok_or_else(refusal)?;
    let slot = |node: &Node, instruction: Instruction| {
        (node.instruction == instruction).then(|| node.detail::<Attribute>().slot)
    };
    if program.nodes().iter().all(|node| slot(node, Instruction::Output) != Some(kept)) {
        return Err(refusal());
    }
    let mut is_wanted = [false; Slot::COUNT];
    let read_back = program.nodes().iter().filter_map(|node| slot(node, Instruction::ReadOutput));
    read_back.chain([kept]).for_each(|slot| is_wanted[slot.index()] = true);
    for value in program.values() {
        if slot(&program[value], Instruction::Output).is_some_and(|slot| !is_wanted[slot.index()]) {
            program[value] = Node::NOP;
        }
    }
    Ok(())
}
