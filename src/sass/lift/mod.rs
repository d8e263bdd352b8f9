//! Machine code to IR, on any architecture.
//!
//! An architecture's generated `dispatch` calls one method of [`Lifter`] for each instruction. Most are
//! generated too, from the entry's expression. Here is what they call to reach registers, memory,
//! attributes, textures and the warp. `cargo codegen` offers each plain `pub fn` of the lifter to
//! expressions, as it does the functions of [`semantics`](super::semantics).
//!
//! A method sees neither its guard nor control flow. It must read all its sources
//! before it writes a result, since they may be the same register.

mod atomic;
mod attribute;
mod constant_load;
mod control;
mod fragment;
mod geometry;
mod memory;
mod pixel;
mod predicate;
mod program;
mod registers;
mod stage;
mod swizzled_add;
mod system;
pub(crate) mod texture;
mod warp;

use std::marker::PhantomData;

pub(crate) use self::program::Workspace;
pub(crate) use self::registers::Destination;
use self::texture::QuadNotes;
#[cfg(feature = "ampere")]
pub(crate) use self::{
    memory::{extend_sign, shape_of},
    registers::Readable,
};
use super::assembly::Printer;
use super::denormals::Floats;
use super::encoding::AnyWord;
use super::flow::{Code, Flow, UNIT_BYTES};
use crate::container::Header;
use crate::environment::Recorder;
use crate::ir::{BindTexture, Builder, Value};
use crate::model::profile::Profile;
use crate::{AttributeSet, Error, ErrorKind, Result, Shader};

/// What lifting needs of an architecture, beside its flow.
pub(crate) trait Architecture: Flow {
    /// Whether its compilers keep their own constants in a known buffer, which is then inlined.
    const HAS_COMPILER_CBUF: bool;

    /// Lifts one instruction, but for its guard and what it does to control flow.
    fn lift(lifter: &mut Lifter<'_, Self>, instruction: Self::Instruction) -> Result<()>;

    /// Lifts a word, unless it may have a guard or is no instruction. The commonest are lifted in line.
    fn lift_unguarded(lifter: &mut Lifter<'_, Self>, word: AnyWord) -> Option<Result<()>>;

    /// Refuses a shader, or warns of it, before its code is lifted.
    #[inline(always)]
    fn vet(_lifter: &mut Lifter<'_, Self>) -> Result<()> {
        Ok(())
    }

    /// Whether a transfer happens.
    fn test(lifter: &mut Lifter<'_, Self>, test: Self::Test) -> Result<Value>;
}

/// What an instruction's lifter works with.
// With `ir` first, its address needs no register of its own.
#[repr(C)]
pub(crate) struct Lifter<'a, A> {
    pub ir: &'a mut Builder,
    state: Recorder<'a>,
    pub shader: &'a Shader<'a>,
    profile: &'a Profile<'a>,
    bind: BindTexture,
    /// The code and the header of the part of the shader that is being lifted.
    code: Code<'a>,
    header: Option<&'a Header>,
    attributes_read: AttributeSet,
    attributes_written: AttributeSet,
    /// The generic attributes that part A of a vertex shader wrote, which are inputs of part B, by
    /// address. Their values are known only in the entry point.
    handed_over: Vec<(u16, Value)>,
    quads: QuadNotes,
    pub floats: Floats,
    architecture: PhantomData<A>,
}

impl<'a, A: Architecture> Lifter<'a, A> {
    pub(crate) fn new(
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
            code: Code::new(shader.code),
            header: shader.header.as_ref(),
            attributes_read: AttributeSet::default(),
            attributes_written: AttributeSet::default(),
            handed_over: Vec::new(),
            quads: QuadNotes::default(),
            floats: Floats::new(profile),
            architecture: PhantomData,
        }
    }

    /// Writes the shader into the builder, which must have just been started. If that shows that
    /// its denormals cannot be left to the host, it is lifted a second time.
    pub(crate) fn lift_shader(&mut self, workspace: &mut Workspace<A>) -> Result<()> {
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
    pub(crate) fn attributes(self) -> (AttributeSet, AttributeSet) {
        (self.attributes_read, self.attributes_written)
    }
}

/// The assembly text of the instruction at `address`.
pub(crate) fn instruction_text<A: Flow>(
    code: &Code<'_>,
    state: &mut Recorder<'_>,
    address: u32,
) -> Option<String> {
    let word = A::fetch(code, state, address).filter(|_| !A::is_scheduling_word(address))?;
    Some(Printer::new::<A>(word, address)?.to_string())
}

/// Adds the text of the instruction that `error` blames, unless the code is another generation's.
pub(crate) fn explain<A: Flow>(error: Error, code: &Code<'_>, state: &mut Recorder<'_>) -> Error {
    let bytes = code.own_words.as_flattened();
    // A few words may look wide by chance, but wide code never reads as Maxwell's to its end.
    let is_cut_short = error.address().is_some_and(|address| address as usize >= bytes.len());
    let is_wide = !is_cut_short && crate::container::Architecture::of_code(bytes).is_some();
    if is_wide && A::WORD_BYTES == UNIT_BYTES && error.kind() == ErrorKind::InvalidProgram {
        return Error::invalid(
            "this is not Maxwell code: it has the 128-bit instructions of Volta and later, so name its \
             architecture if that is Ampere (sm86)",
        );
    }
    match error.address().and_then(|address| instruction_text::<A>(code, state, address)) {
        Some(text) => error.showing(text),
        None => error,
    }
}
