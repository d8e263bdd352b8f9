//! BFSHA: shading models, each of which embeds a BNSH.

use super::{Visitor, Walk, bnsh};
use crate::Result;

pub(super) const MAGIC: [u8; 4] = *b"FSHA";

pub(super) fn walk<'a>(bytes: &'a [u8], visit: Visitor<'_, 'a>) -> Result<Walk> {
    let mut rest: &'a [u8] = bytes;
    while let Some(start) = rest.windows(8).position(|window: &[u8]| window == bnsh::MAGIC) {
        let size: usize = bnsh::open(&rest[start..]).stored_size()?.max(bnsh::MAGIC.len());
        let (inner, after) = rest[start..].split_at(size.min(rest.len() - start));
        if bnsh::walk(inner, visit)?.is_break() {
            return Ok(Walk::Break(()));
        }
        rest = after;
    }
    Ok(Walk::Continue(()))
}
