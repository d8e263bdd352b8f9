//! Maxwell's part of [the lifter](crate::sass::lift): the methods that are generated from its specs,
//! and a file for each family that has some in Rust.

mod atomic;
mod barrier;
mod control;
mod flags;
#[rustfmt::skip]
mod generated {
    mod dispatch;
    mod expressions;
}
mod memory;
mod semantics;
#[cfg(test)]
mod tests;
mod texture;
mod xmad;

use super::{Maxwell, Words};
use crate::Error;
use crate::environment::Recorder;
use crate::sass::lift;

pub(crate) type Lifter<'a> = lift::Lifter<'a, Maxwell>;
pub(crate) type Workspace = lift::Workspace<Maxwell>;

/// The assembly text of the instruction at `address`.
pub(crate) fn instruction_text(
    code: &Words<'_>,
    state: &mut Recorder<'_>,
    address: u32,
) -> Option<String> {
    lift::instruction_text::<Maxwell>(code, state, address)
}

/// Adds the text of the instruction that `error` blames.
pub(crate) fn explain(error: Error, code: &Words<'_>, state: &mut Recorder<'_>) -> Error {
    lift::explain::<Maxwell>(error, code, state)
}
