//! The questions that several passes ask of nodes and programs.

use super::immediates::Immediate;
use super::memory::{AtomicAccess, AtomicOperation, Space};
use super::{Attribute, Builtin, Instruction, Node, Program, Slot, Value};

impl Node {
    /// Its immediate, if its operation is `instruction`.
    #[inline]
    pub(crate) fn detail_if<T: Immediate>(&self, instruction: Instruction) -> Option<T> {
        (self.instruction == instruction).then(|| self.detail())
    }

    /// The built-in that it reads, if it is an `input`.
    #[inline]
    pub(crate) fn input_builtin(&self) -> Option<Builtin> {
        let Attribute { slot, .. } = self.detail_if(Instruction::Input)?;
        if let Slot::Builtin(builtin) = slot { Some(builtin) } else { None }
    }

    /// The input or the output that it accesses, if any.
    pub(crate) fn attribute(&self) -> Option<Attribute> {
        use Instruction::*;
        let is_read = matches!(
            self.instruction,
            Input | VertexInput | InputAtCentroid | InputAtOffset | InputAtSample | ReadOutput
        );
        (is_read || self.instruction == Output).then(|| self.detail())
    }

    pub(crate) fn atomic_operation(&self) -> Option<AtomicOperation> {
        self.detail_if(Instruction::Atomic).map(|access: AtomicAccess| access.operation)
    }

    /// Whether it accesses memory by a guest's address, which has yet to be traced to a buffer.
    #[inline]
    pub(crate) fn has_address(&self) -> bool {
        matches!(self.space(), Some(Space::Generic | Space::Global))
    }

    #[inline]
    pub(crate) fn opens_construct(&self) -> bool {
        matches!(self.instruction, Instruction::If | Instruction::Switch | Instruction::Loop)
    }

    /// Whether it is a later marker of a construct, and so links to the opener.
    #[inline]
    pub(crate) fn continues_construct(&self) -> bool {
        matches!(self.instruction, Instruction::Else | Instruction::Case | Instruction::End)
    }
}

impl Program {
    /// The `function` marker of the entry point.
    pub(crate) fn entry_marker(&self) -> Value {
        self.functions().last().unwrap_or_default()
    }

    /// The node after `value`, or after the whole construct if `value` opens one.
    pub(crate) fn step_over(&self, value: Value) -> Value {
        if self[value].opens_construct() { self[value].link() } else { value }.next()
    }
}
