//! Machine code to IR.
//!
//! The generated `dispatch` calls one method of [`Lifter`] for each instruction; those are in a file
//! for each family. A method sees neither its guard nor control flow. It must read all its sources
//! before it writes a result, since they may be the same register.

mod flags;
#[rustfmt::skip]
mod generated {
    mod dispatch;
}
mod registers;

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
