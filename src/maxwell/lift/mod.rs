//! Machine code to IR.
//!
//! The generated `dispatch` calls one method of [`Lifter`] for each instruction; those are in a file
//! for each family. A method sees neither its guard nor control flow. It must read all its sources
//! before it writes a result, since they may be the same register.

mod atomic;
mod bit_field;
mod constant_load;
mod flags;
mod float;
#[rustfmt::skip]
mod generated {
    mod dispatch;
    mod expressions;
}
mod integer_add;
mod integer_compare;
mod integer_multiply;
mod logic;
mod memory;
mod permute;
mod predicate;
mod registers;
mod shift;
mod truth_table;
mod video;
mod warp;
mod wide;
mod xmad;

use crate::environment::Recorder;
use crate::ir::Builder;
use crate::{Options, Shader};

/// What an instruction's lifter works with.
pub(crate) struct Lifter<'a> {
    ir: &'a mut Builder,
    state: Recorder<'a>,
    shader: &'a Shader<'a>,
    options: &'a Options,
}
