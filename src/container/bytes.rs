//! Bounds-checked reads of little-endian structures.

use std::ops::Range;

use crate::{Error, ErrorKind, Result};

/// A complaint about a file's structure.
#[cold]
pub(super) fn damaged(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Container, message)
}

/// Where `part` lies in `whole`, of which it is a slice.
pub(super) fn range_in(whole: &[u8], part: &[u8]) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start.max(b.start) < a.end.min(b.end)
}

/// Part of a file, with a name for it in errors.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region<'a> {
    pub(super) bytes: &'a [u8],
    name: &'static str,
}

impl<'a> Region<'a> {
    pub(super) fn new(bytes: &'a [u8], name: &'static str) -> Self {
        Self { bytes, name }
    }

    /// The `size` bytes at `offset`.
    pub(super) fn part(self, offset: usize, size: usize, name: &'static str) -> Result<Self> {
        let bytes = self.bytes.get(offset..).and_then(|rest| rest.get(..size));
        Ok(Self { bytes: bytes.ok_or_else(|| self.too_short(offset, size, name))?, name })
    }

    /// Everything from `offset` on.
    pub(super) fn rest(self, offset: usize, name: &'static str) -> Result<Self> {
        self.part(offset, self.bytes.len().saturating_sub(offset), name)
    }

    pub(super) fn array<const N: usize>(self, offset: usize) -> Result<[u8; N]> {
        let bytes = self.bytes.get(offset..).and_then(<[u8]>::first_chunk);
        bytes.copied().ok_or_else(|| self.too_short(offset, N, "a field"))
    }

    pub(super) fn flag(self, offset: usize) -> Result<bool> {
        self.array(offset).map(|[byte]| byte != 0)
    }

    pub(super) fn u16(self, offset: usize) -> Result<u16> {
        self.array(offset).map(u16::from_le_bytes)
    }

    pub(super) fn u32(self, offset: usize) -> Result<u32> {
        self.array(offset).map(u32::from_le_bytes)
    }

    /// A 32-bit size, count or offset.
    pub(super) fn size(self, offset: usize) -> Result<usize> {
        self.u32(offset).map(|value| value as usize)
    }

    /// A 64-bit size or offset. One that the address space cannot hold is out of any bounds.
    pub(super) fn wide_size(self, offset: usize) -> Result<usize> {
        let value = u64::from_le_bytes(self.array(offset)?);
        Ok(usize::try_from(value).unwrap_or(usize::MAX))
    }

    /// `count` records of `size` bytes each, from `offset`.
    pub(super) fn table(
        self,
        offset: usize,
        count: usize,
        size: usize,
        name: &'static str,
    ) -> Result<impl Iterator<Item = Self> + Clone> {
        let table = self.part(offset, count.saturating_mul(size), name)?;
        Ok(table.bytes.chunks_exact(size).map(move |bytes| Self { bytes, name }))
    }

    #[cold]
    fn too_short(self, offset: usize, size: usize, wanted: &str) -> Error {
        damaged(format!(
            "truncated or damaged: {} ends at {:#x}, but {wanted} needs {size:#x} bytes at {offset:#x}",
            self.name,
            self.bytes.len()
        ))
    }
}
