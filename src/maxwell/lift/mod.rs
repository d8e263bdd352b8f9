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

use super::Maxwell;
use crate::sass::lift;

type Lifter<'a> = lift::Lifter<'a, Maxwell>;
