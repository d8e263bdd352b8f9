//! Names from a file, held to bounded sizes.

use super::{Symbol, Symbols};
use crate::ResourceKind;

/// No real list comes near this; a damaged count is cut to it.
pub(super) const MAX_SYMBOLS: usize = 1024;
const MAX_NAME_SIZE: usize = 256;

/// A name from a file, as text of bounded size.
pub(super) fn name_text(bytes: &[u8]) -> String {
    let name = &bytes[..bytes.len().min(MAX_NAME_SIZE)];
    String::from_utf8_lossy(name).trim_end_matches('\0').to_owned()
}

impl Symbols {
    /// The names of the resources of one kind.
    pub(crate) fn of_kind(&self, kind: ResourceKind) -> &[Symbol] {
        match kind {
            ResourceKind::ConstantBuffer => &self.uniform_blocks,
            ResourceKind::StorageBuffer => &self.storage_blocks,
            ResourceKind::Texture => &self.samplers,
            ResourceKind::Image => &self.images,
            _ => &[],
        }
    }
}

impl Symbol {
    /// `None` for a negative number, which marks what the stage does not use.
    pub(super) fn new(number: u32, name: &[u8]) -> Option<Self> {
        let is_used = number.cast_signed() >= 0;
        is_used.then(|| Self { number, name: name_text(name), members: Vec::new() })
    }
}
