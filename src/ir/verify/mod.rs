//! The verifier. Passes and back ends may rely on all of this, since IR text is untrusted input:
//!
//! - **Functions.** There is at least one, and they do not nest. Parameters directly follow their
//!   function. The last function is the entry point, and has no parameters and no results.
//! - **Returns.** No function's `end` can be reached. The entry point may return anywhere, and
//!   any other function only outside every construct.
//! - **Calls.** A callee is an earlier function, so there is no recursion. Arguments match its
//!   parameters, and each `extract` matches one of its results.
//! - **Structure.** Markers nest, at most [`NESTING_LIMIT`] deep, and link to each other. An `if` has
//!   one `else` at most. A `switch` holds only `case` arms, whose labels are distinct constants;
//!   the last arm has none. A `break` is in a loop, with no `switch` between.
//! - **Reachability.** Only `else`, `case` and `end` stand where control cannot arrive.
//! - **Scopes.** An operand is an earlier node, from an arm or loop that is still open.
//! - **Phis.** They directly follow a `loop` or an `end`, and have one operand for each edge into
//!   it, which is in scope at that edge.
//! - **Signatures.** Operands and results have the number and types that the spec gives. An exact
//!   operation's are those of its mode.
//! - **Immediates.** They are in range: attributes, constant buffers, streams and resources exist.
//! - **Resources.** An access has the operands that its address space, or its texture's or image's
//!   declaration, calls for. A constant index lies within shared or local memory.
//! - **Stages.** An operation, input or output is used only in the stages that the spec gives it.
//! - **Declarations.** Workgroup, memory, patch and array sizes are ones that the guest can have.
//!
//! A `nop` may stand anywhere, and an [`Effect::Operand`] anywhere but among phis and parameters.

mod declarations;
mod memory;
mod operation;
mod structure;
#[cfg(test)]
mod tests;
mod texels;

#[cfg(doc)]
use super::Effect;
use super::{Node, Program, Value, text};
use crate::{Error, ErrorKind, Result};

/// The most constructs that may be open at once. It is SPIR-V's own limit.
pub(crate) const NESTING_LIMIT: usize = 1023;

/// A rule that a program breaks.
pub(super) struct Fault {
    /// The node at fault, or `NONE` for the program as a whole.
    pub value: Value,
    pub message: String,
}

/// The outcome of checking one thing, with the message if it is wrong.
type Verdict = std::result::Result<(), String>;

/// Fails with the message unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if $condition {} else {
            return Err(format!($($message)+));
        }
    };
}
use require;

/// The verifier's working memory.
#[derive(Default)]
pub(crate) struct Verifier(structure::Workspace);

impl Verifier {
    /// Checks a program that sasslift itself wrote, so that a failure is an internal error.
    pub fn verify(&mut self, program: &Program) -> Result<()> {
        let Some(Fault { value, message }) = self.find_fault(program) else { return Ok(()) };
        let excerpt = text::excerpt(program, value);
        let error = Error::new(ErrorKind::Internal, format!("invalid IR: {message}{excerpt}"));
        Err(program.nodes().get(value.index()).unwrap_or(&Node::NOP).blame(error))
    }

    /// The first rule that `program` breaks.
    pub(super) fn find_fault(&mut self, program: &Program) -> Option<Fault> {
        match declarations::check(program) {
            Ok(()) => structure::check(program, &mut self.0).err(),
            Err(message) => Some(Fault { value: Value::NONE, message }),
        }
    }
}
