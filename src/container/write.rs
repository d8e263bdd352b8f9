//! What the writers of all containers share.

use super::{Architecture, Driver, Header, Shader};
use crate::Result;

/// Code sections, and the constants in them, start at multiples of this.
pub(super) const ALIGNMENT: usize = 0x100;
/// The start and the size of one of NVN's memory pools are multiples of this.
pub(super) const POOL_ALIGNMENT: usize = 0x1000;
const THREADS_IN_A_WARP: u32 = 32;

/// Stores `bytes` at `offset`, making `file` longer if it ends before them.
pub(super) fn put(file: &mut Vec<u8>, offset: usize, bytes: &[u8]) {
    let end = offset + bytes.len();
    file.resize(file.len().max(end), 0);
    file[offset..end].copy_from_slice(bytes);
}

/// Stores consecutive 32-bit fields.
pub(super) fn put_words(file: &mut Vec<u8>, offset: usize, words: &[u32]) {
    for (index, word) in words.iter().enumerate() {
        put(file, offset + index * 4, &word.to_le_bytes());
    }
}

/// Stores a 32-bit size, count or offset.
pub(super) fn put_size(file: &mut Vec<u8>, offset: usize, size: usize) {
    put_words(file, offset, &[size as u32]);
}

/// Moves everything from `offset` on by `size` bytes.
pub(super) fn insert_zeros(file: &mut Vec<u8>, offset: usize, size: usize) {
    file.splice(offset..offset, std::iter::repeat_n(0, size));
}

/// Adds zeros up to a multiple of `alignment`.
pub(super) fn pad(file: &mut Vec<u8>, alignment: usize) {
    file.resize(file.len().next_multiple_of(alignment), 0);
}

/// Appends a header and code, and the padding after them. Returns their offset and size.
pub(super) fn append_code(file: &mut Vec<u8>, header: Option<&Header>, code: &[u8]) -> [u32; 2] {
    let start = file.len();
    file.extend(header.into_iter().flat_map(Header::as_bytes));
    file.extend_from_slice(code);
    let size = file.len() - start;
    pad(file, ALIGNMENT);
    [start as u32, size as u32]
}

impl Shader<'_> {
    /// One file that holds this program for its driver: DKSH for deko3d, and for NVN both
    /// [sections](Self::to_nvn) in the `epicsh` layout. [`Shader::parse`] opens either.
    pub fn to_file(&self) -> Result<Vec<u8>> {
        self.require(Architecture::Maxwell)?;
        match self.driver {
            Driver::Deko3d => Ok(self.to_dksh()),
            Driver::Nvn => Ok(self.to_nvn()?.to_epicsh()),
        }
    }

    pub(super) fn warp_scratch_size(&self) -> u32 {
        let local_memory = self.local_memory_size.saturating_mul(THREADS_IN_A_WARP);
        local_memory.saturating_add(self.call_stack_size)
    }

    /// Fragment: the number of colour targets that it writes.
    pub(super) fn color_count(&self) -> u32 {
        let is_written = |&target: &u8| self.header.is_some_and(|it| it.color_mask(target) != 0);
        (0..8).filter(is_written).count() as u32
    }
}
