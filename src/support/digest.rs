//! A hash that is the same in every run.

#![allow(deprecated, reason = "`DefaultHasher`, which replaces `SipHasher`, names no algorithm")]

use std::hash::{Hash, Hasher, SipHasher};

/// SipHash-2-4 of all that `value` hashes. With a derived `Hash` that is every field.
pub(crate) fn digest(value: &impl Hash) -> u64 {
    let mut hasher = SipHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
