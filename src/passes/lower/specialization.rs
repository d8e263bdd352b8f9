//! Narrows a program to what a reader asks about: constants that are known, and a single output.

use crate::environment::Recorder;
use crate::ir::{Attribute, Builder, Components, Instruction, Node, Program, Rebuilder, Slot};
use crate::model::driver::COMPILER_CBUF;
use crate::model::profile::Profile;
use crate::{Error, ErrorKind, Result};

/// Builds in the constants that the caller assumes, and the compiler's own if the profile asks.
/// Returns whether there were any.
pub(crate) fn inline_constants(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    state: &mut Recorder<'_>,
    profile: &Profile<'_>,
) -> Result<bool> {
    if profile.inlines_constants {
        carry_table(&mut builder.program, state.facts.constants);
    } else if profile.assumptions.is_empty() {
        return Ok(false);
    }
    let known = |_: &Program, node: &Node| {
        let address = node.detail_if(Instruction::ConstantWord)?;
        let assumed = profile.assumptions.iter().rfind(|assumed| assumed.address == address);
        let is_own = profile.inlines_constants && address.cbuf == COMPILER_CBUF;
        assumed.map(|assumed| assumed.bits).or_else(|| is_own.then(|| state.constant(address))?)
    };
    rebuilder.replace_each(builder, known, |ir, bits, _| Some(ir.constant(bits)))
}

/// Gives the program as many of the compiler's `constants` as an index can reach.
fn carry_table(program: &mut Program, constants: &[u8]) {
    if !program.may_contain(Instruction::IndexedConstantWord) {
        return;
    }
    let is_read = |node: &&Node| {
        node.detail_if(Instruction::IndexedConstantWord) == Some(u32::from(COMPILER_CBUF))
    };
    let reads = program.nodes().iter().filter(is_read);
    let Some(last) = reads.map(|read| program.bounds(read.inline[0]).1).max() else { return };
    let words = constants.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    // The table is printed in rows of four words, so the last row is taken whole.
    program.table.extend(words.take(((last | 3) as usize).saturating_add(1)));
}

/// An output as the caller named it. If any has that name: its slot, and a bit for each channel.
pub(crate) type NamedOutput<'a> = (&'a str, Option<(Slot, u8)>);

/// Removes the writes to all but some channels of one output, unless the program reads them back.
pub(crate) fn keep_only(program: &mut Program, (name, kept): NamedOutput<'_>) -> Result<()> {
    let refusal =
        || Error::new(ErrorKind::Environment, format!("the shader writes no output `{name}`"));
    let (slot, channels) = kept.ok_or_else(refusal)?;
    let is_kept = |it: Attribute| it.slot == slot && channels >> it.component & 1 != 0;
    let accesses =
        |instruction| program.nodes().iter().filter_map(move |it| it.detail_if(instruction));
    if !accesses(Instruction::Output).any(is_kept) {
        return Err(refusal());
    }
    let read_back: Components = accesses(Instruction::ReadOutput).collect();
    program.remove_nodes(|node| {
        node.detail_if(Instruction::Output)
            .is_some_and(|it| !is_kept(it) && !read_back.contains(it))
    });
    Ok(())
}
