//! Machine code to IR.
//!
//! The generated `dispatch` calls one method of [`Lifter`] for each instruction. Most are generated
//! too, from the entry's expression, and the others are in a file for each family.
//!
//! A method sees neither its guard nor control flow. It must read all its sources
//! before it writes a result, since they may be the same register.

mod atomic;
mod attribute;
mod constant_load;
mod control;
mod flags;
mod fragment;
#[rustfmt::skip]
mod generated {
    mod dispatch;
    mod expressions;
}
mod memory;
mod predicate;
mod program;
mod registers;
mod semantics;
mod stage;
mod swizzled_add;
mod system;
#[cfg(test)]
mod tests;
mod texture;
mod warp;
mod xmad;

pub(crate) use self::program::Workspace;
use self::texture::QuadNotes;
use super::decode;
use crate::container::Header;
use crate::environment::Recorder;
use crate::ir::{BindTexture, Builder, Value};
use crate::maxwell::{Maxwell, Words};
use crate::model::profile::Profile;
use crate::sass::denormals::Floats;
use crate::sass::encoding::Encoding;
use crate::{AttributeSet, Error, Result, Shader};

/// What an instruction's lifter works with.
pub(crate) struct Lifter<'a> {
    ir: &'a mut Builder,
    state: Recorder<'a>,
    shader: &'a Shader<'a>,
    profile: &'a Profile<'a>,
    bind: BindTexture,
    /// The code and the header of the part of the shader that is being lifted.
    code: Words<'a>,
    header: Option<&'a Header>,
    attributes_read: AttributeSet,
    attributes_written: AttributeSet,
    /// The generic attributes that part A of a vertex shader wrote, which are inputs of part B, by
    /// address. Their values are known only in the entry point.
    handed_over: Vec<(u16, Value)>,
    quads: QuadNotes,
    floats: Floats,
}

impl<'a> Lifter<'a> {
    pub fn new(
        ir: &'a mut Builder,
        state: Recorder<'a>,
        shader: &'a Shader<'a>,
        profile: &'a Profile<'a>,
        bind: BindTexture,
    ) -> Self {
        Self {
            ir,
            state,
            shader,
            profile,
            bind,
            code: Words::new(shader.code),
            header: shader.header.as_ref(),
            attributes_read: AttributeSet::default(),
            attributes_written: AttributeSet::default(),
            handed_over: Vec::new(),
            quads: QuadNotes::default(),
            floats: Floats::new(profile),
        }
    }

    /// Writes the shader into the builder, which must have just been started. If that shows that
    /// its denormals cannot be left to the host, it is lifted a second time.
    pub fn lift_shader(&mut self, workspace: &mut Workspace) -> Result<()> {
        loop {
            self.lift_once(workspace)?;
            if !self.floats.conclude(self.ir, self.profile) {
                return Ok(());
            }
            self.ir.start(self.ir.program().nodes().len());
            (self.attributes_read, self.attributes_written) = Default::default();
            self.handed_over.clear();
        }
    }

    /// The attributes that the shader reads, and those that it writes.
    pub fn attributes(self) -> (AttributeSet, AttributeSet) {
        (self.attributes_read, self.attributes_written)
    }
}

/// The assembly text of the instruction at `address`.
pub(crate) fn instruction_text(
    code: &Words<'_>,
    state: &mut Recorder<'_>,
    address: u32,
) -> Option<String> {
    let word = code.word(state, address).filter(|_| !Maxwell::is_scheduling_word(address))?;
    Some(decode(u64::from_le_bytes(word))?.display(address).to_string())
}

/// Adds the text of the instruction that `error` blames.
pub(crate) fn explain(error: Error, code: &Words<'_>, state: &mut Recorder<'_>) -> Error {
    match error.address().and_then(|address| instruction_text(code, state, address)) {
        Some(text) => error.showing(text),
        None => error,
    }
}
