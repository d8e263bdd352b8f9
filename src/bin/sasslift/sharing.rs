//! Bounds the work on a file whose programs share their data.
//!
//! Any number of programs may point at the same code or names, so that a small file could
//! otherwise ask for time and output in the square of its size.

use anyhow::{Result, ensure};
use sasslift::container::{Program, ShadingModel, Symbols};

use crate::input::{Input, Selected};

/// How many times the size of their file its programs may come to.
const MAX_EXPANSION: usize = 64;
/// What they may come to besides.
const ALLOWANCE: usize = 4 << 20;
/// What a name costs besides its text.
const NAME_OVERHEAD: usize = 16;

/// What a command reads of each program, besides its code and constants.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reads {
    pub(crate) names: bool,
    pub(crate) listing: bool,
}

/// Refuses `programs` if, each counted in full, they are out of proportion to their file.
pub(crate) fn check(programs: &[Selected<'_>], file_size: usize, reads: Reads) -> Result<()> {
    if programs.len() < 2 {
        return Ok(());
    }
    let sizes = programs.iter().map(|selected| match &selected.input {
        Ok(Input::Machine(program)) => size(program, reads),
        _ => 0,
    });
    check_total(sizes, file_size)
}

/// The same for the choices of options that lead to them.
pub(crate) fn check_choices(
    programs: &[Selected<'_>],
    models: &[ShadingModel<'_>],
    file_size: usize,
) -> Result<()> {
    let numbers = programs.iter().map(|program| program.number.unwrap_or(0));
    let ways = numbers.flat_map(|number| models.iter().flat_map(move |it| it.choices(number)));
    check_total(
        ways.flatten().map(|(option, choice)| 1 + option.name.len() + choice.len()),
        file_size,
    )
}

fn check_total(sizes: impl Iterator<Item = usize>, file_size: usize) -> Result<()> {
    let limit = file_size.saturating_mul(MAX_EXPANSION).saturating_add(ALLOWANCE);
    let mut total: usize = 0;
    for size in sizes {
        total = total.saturating_add(size);
        ensure!(
            total <= limit,
            "its programs share so much data that they pass the limit of {MAX_EXPANSION} times \
             the file's size: choose one with --program"
        );
    }
    Ok(())
}

fn size(program: &Program<'_>, reads: Reads) -> usize {
    let shader = &program.shader;
    let part_a = shader.vertex_part_a.as_ref().map_or(0, |part| part.code.len());
    let names = if reads.names { names_size(&program.symbols()) } else { 0 };
    let listing = reads.listing.then(|| program.listing()).flatten().map_or(0, |text| text.len());
    shader.code.len() + part_a + shader.constants.len() + names + listing
}

fn names_size(symbols: &Symbols) -> usize {
    let Symbols { inputs, outputs, uniform_blocks, storage_blocks, samplers, images, .. } = symbols;
    let all =
        [inputs, outputs, uniform_blocks, storage_blocks, samplers, images].into_iter().flatten();
    let names = all
        .flat_map(|symbol| symbol.members.iter().map(|member| &member.name).chain([&symbol.name]));
    names.map(|name| name.len() + NAME_OVERHEAD).sum()
}
