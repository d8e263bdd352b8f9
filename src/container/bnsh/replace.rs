//! Replaces one stage of one variation.

use super::*;
use crate::container::Shader;
use crate::container::bytes::{overlap, range_in};
use crate::container::relocation::Editor;
use crate::container::write::{ALIGNMENT, put, put_size};
use crate::{ErrorKind, Stage};

/// In the first block: the memory pool, which holds all the code.
const POOL: usize = 0x28;
const POOL_SIZE: usize = 0x04;
const POOL_DATA: usize = 0x08;
/// The GPU reads ahead of a program, so a pool's last bytes hold none.
const POOL_PADDING: usize = 0x400;

const PROGRAM_SIZE: usize = 0xA0;
/// In a program: memory for the game's own object, and the way back to the variation.
const OBJECT_SIZE: usize = 0x60;
const OBJECT: usize = 0x68;
const PARENT: usize = 0x70;
const STAGE_SIZE: usize = 0x40;
/// In a stage's reflection. Descriptions of the format disagree.
const WORKGROUP_SIZES: [usize; 2] = [0x3C, 0x40];

/// Which parts of a stage other stages use too.
#[derive(Default)]
struct Shared {
    program: bool,
    stage: bool,
    control: bool,
    code: bool,
}

/// The BNSH file of `entry` with `new` there. Stages that shared the old program keep it.
pub(in crate::container) fn replace(entry: StageEntry<'_>, new: &Shader<'_>) -> Result<Vec<u8>> {
    let [control, code] = sections(entry.file, entry.stage_record()?)?;
    check_workgroup_size(entry, &nvn::read_pair(control, code)?.shader, new)?;
    let replaced = nvn::replace_sections(control, code, new)?;
    let shared = entry.shared()?;

    let mut editor = Editor::new(entry.file)?;
    let stage = unshare(&mut editor, entry, &shared)?;
    let mut start = editor.pointer(stage + CONTROL)?;
    editor.file().0.part(start, control.len(), "the control section")?;
    put(&mut editor.bytes, start, &replaced.control);
    start = editor.pointer(stage + CODE)?;
    editor.file().0.part(start, code.len(), "the code section")?;
    if !shared.code {
        editor.bytes[start..][..code.len()].fill(0);
    }
    if shared.code || replaced.code.len() > code.len() {
        start = grow_pool(&mut editor, stage, replaced.code.len())?;
    }
    put(&mut editor.bytes, start, &replaced.code);
    editor.set_pointer(stage + CODE, start);
    put_size(&mut editor.bytes, stage + CODE_SIZE, replaced.code.len());
    editor.finish()
}

/// The game counts its workgroups by the size in the reflection.
fn check_workgroup_size(entry: StageEntry<'_>, old: &Shader<'_>, new: &Shader<'_>) -> Result<()> {
    let size @ [x, y, z] = old.workgroup_size;
    let is_recorded = entry.reflection().is_ok_and(|reflection| {
        let size_at =
            |field: usize| [0, 4, 8].map(|axis| reflection.u32(field + axis).unwrap_or(0));
        WORKGROUP_SIZES.map(size_at).contains(&size)
    });
    if new.stage == Stage::Compute && is_recorded && new.workgroup_size != size {
        let message = format!(
            "the container records a workgroup size of {x},{y},{z}, and the new program has another"
        );
        return Err(Error::new(ErrorKind::Environment, message));
    }
    Ok(())
}

impl<'a> StageEntry<'a> {
    fn stage_record(self) -> Result<Region<'a>> {
        self.file.require(self.program, self.stage_field(), "the stage")
    }

    fn shared(self) -> Result<Shared> {
        let place = |part: &[u8]| range_in(self.file.0.bytes, part);
        let stage = self.stage_record()?;
        let [control, code] = sections(self.file, stage)?.map(place);
        let mut shared = Shared::default();
        let mut compare = |other: Self| -> Result<()> {
            let other_stage = other.stage_record()?;
            let [other_control, other_code] = sections(self.file, other_stage)?.map(place);
            shared.program |= other.variation_offset != self.variation_offset
                && place(other.program.bytes) == place(self.program.bytes);
            shared.stage |= place(other_stage.bytes) == place(stage.bytes);
            shared.control |= overlap(&other_control, &control);
            shared.code |= overlap(&other_code, &code);
            Ok(())
        };
        let key = |entry: &Self| (entry.variation_offset, entry.stage_index);
        let mut result = Ok(());
        let _ = walk(self.file.0.bytes, &mut |program| {
            let other = program.ok().and_then(|program| program.bnsh_entry());
            result = other.filter(|other| key(other) != key(&self)).map_or(Ok(()), &mut compare);
            if result.is_ok() { Walk::Continue(()) } else { Walk::Break(()) }
        })?;
        result.map(|()| shared)
    }
}

/// Copies the records on the way to a stage's code that are shared. Returns where its record is.
fn unshare(editor: &mut Editor, entry: StageEntry<'_>, shared: &Shared) -> Result<usize> {
    let program_pointer = entry.variation_offset + BINARY_PROGRAM;
    if shared.program {
        editor.unshare(program_pointer, PROGRAM_SIZE)?;
    }
    let program = editor.pointer(program_pointer)?;
    editor.file().0.part(program, PROGRAM_SIZE, "the program")?;
    if shared.program && editor.pointer(program + PARENT)? != 0 {
        editor.set_pointer(program + PARENT, entry.variation_offset);
    }
    if shared.program && editor.pointer(program + OBJECT)? != 0 {
        editor.unshare(program + OBJECT, entry.program.size(OBJECT_SIZE)?)?;
    }
    if shared.stage {
        editor.unshare(program + entry.stage_field(), STAGE_SIZE)?;
    }
    let stage = editor.pointer(program + entry.stage_field())?;
    let control_size = editor.file().0.rest(stage, "the stage")?.size(CONTROL_SIZE)?;
    if shared.control {
        editor.unshare(stage + CONTROL, control_size)?;
    }
    Ok(stage)
}

/// Makes room for `size` bytes of the code of `stage` after all other code, and returns its offset.
fn grow_pool(editor: &mut Editor, stage: usize, size: usize) -> Result<usize> {
    let (file, old_code) = (editor.file(), editor.pointer(stage + CODE)?);
    let pool = match file.follow(first_block(file)?, POOL, "the memory pool")? {
        Some(pool) => {
            let data =
                file.0.part(pool.wide_size(POOL_DATA)?, pool.size(POOL_SIZE)?, "the pool")?;
            Some((range_in(file.0.bytes, pool.bytes).start, range_in(file.0.bytes, data.bytes)))
        }
        None => None,
    };
    let (base, at) = match &pool {
        Some((_, data)) if editor.has_table() => (data.start, data.end),
        Some((_, data)) => (data.start, editor.bytes.len()),
        None => (0, editor.section_end(old_code)),
    };
    if at <= stage || pool.as_ref().is_some_and(|&(record, _)| at <= record) {
        return Err(Error::unsupported("the BNSH file's code comes before its tables"));
    }
    let start = base + (at - base).next_multiple_of(ALIGNMENT);
    let end = editor.insert(at, start - at + size + POOL_PADDING, old_code, &[])?;
    if let Some((record, _)) = pool {
        put_size(&mut editor.bytes, record + POOL_SIZE, end - base);
    }
    Ok(start)
}
