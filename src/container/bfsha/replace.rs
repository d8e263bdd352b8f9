//! Replaces a program in one model's BNSH, and moves the models after it.

use super::*;
use crate::container::Shader;
use crate::container::bytes::range_in;
use crate::container::relocation::Editor;
use crate::container::write::put;

pub(in crate::container) fn replace(
    bytes: &[u8],
    entry: bnsh::StageEntry<'_>,
    new: &Shader<'_>,
) -> Result<Vec<u8>> {
    let (place, inner) = (range_in(bytes, entry.file.0.bytes), bnsh::replace(entry, new)?);
    let mut editor = Editor::new(ResourceFile(Region::new(bytes, "the BFSHA file")))?;
    if inner.len() > place.len() {
        editor.insert(
            place.end,
            inner.len() - place.len(),
            place.start,
            &inward_pointers(bytes),
        )?;
    }
    put(&mut editor.bytes, place.start, &inner);
    editor.finish()
}

/// The places of the pointers to each BNSH and to its variations.
fn inward_pointers(bytes: &[u8]) -> Vec<usize> {
    let mut positions = Vec::new();
    for inner in embedded(bytes) {
        let Some(Model { record, layout, .. }) = inner.model else { continue };
        positions.push(range_in(bytes, record.bytes).start + layout.bnsh);
        let programs = inner.program_records().map(|(_, record, _)| range_in(bytes, record).start);
        positions.extend(programs.map(|program| program + layout.program_variation));
    }
    positions
}
