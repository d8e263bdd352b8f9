//! One step of a program.

use super::immediates::Immediate;
use super::{Instruction, Type};
use crate::Error;

/// A node's place in its program, which also names its result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub(crate) u32);

impl Value {
    /// Stands for an optional operand that is left out.
    pub const NONE: Self = Self(0);
    pub(crate) const FALSE: Self = Self(1);
    pub(crate) const TRUE: Self = Self(2);
    pub(crate) const ZERO: Self = Self(3);
    /// Every program starts with the four above.
    pub(crate) const FIRST: Self = Self(4);

    /// Its position, for tables with an entry for each node.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    pub(crate) fn is_some(self) -> bool {
        self != Self::NONE
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// An operation applied to operands. [`Program::operands`](super::Program::operands) gives those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Node {
    pub(crate) instruction: Instruction,
    pub(crate) ty: Type,
    /// How many of `inline` are operands, or `POOLED`.
    pub(super) count: u8,
    /// The packed detail that the spec declares. In structure it is a [`link`](Self::link).
    pub(crate) immediate: u32,
    /// The operands, padded with `NONE`; or, for more than three, their start and end in the pool.
    pub(crate) inline: [Value; 3],
    pub(crate) address: u32,
}

const _: () = assert!(size_of::<Node>() == 24);

/// What a node is apart from its operands and address. It fits in a register.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(super) struct Header {
    instruction: Instruction,
    ty: Type,
    count: u8,
    immediate: u32,
}

impl Header {
    #[inline(always)]
    pub fn with_operands(self, inline: [Value; 3]) -> Node {
        Node::new(self.instruction, self.ty, self.immediate).with_inline(self.count, inline)
    }
}

impl Node {
    pub(super) const POOLED: u8 = u8::MAX;
    /// The address of a node that no guest instruction gave rise to.
    pub(crate) const NO_ADDRESS: u32 = u32::MAX;
    /// The immediate of arithmetic that must not contract, in a program where the rest may.
    pub(crate) const KEPT_PRECISE: u32 = 1;
    pub(crate) const NOP: Self = Self::new(Instruction::Nop, Type::Void, 0);

    /// A node with no operands yet.
    #[inline]
    pub(crate) const fn new(instruction: Instruction, ty: Type, immediate: u32) -> Self {
        Self {
            instruction,
            ty,
            count: 0,
            immediate,
            inline: [Value::NONE; 3],
            address: Self::NO_ADDRESS,
        }
    }

    #[inline]
    pub(crate) fn with_inline(self, count: u8, inline: [Value; 3]) -> Self {
        Self { count, inline, ..self }
    }

    #[inline(always)]
    pub(super) fn header(&self) -> Header {
        Header {
            instruction: self.instruction,
            ty: self.ty,
            count: self.count,
            immediate: self.immediate,
        }
    }

    /// The operation.
    pub fn instruction(&self) -> Instruction {
        self.instruction
    }

    /// The type of its result.
    pub fn result_type(&self) -> Type {
        self.ty
    }

    /// The guest instruction that it comes from, in bytes from the start of the code.
    pub fn address(&self) -> Option<u32> {
        (self.address != Self::NO_ADDRESS).then_some(self.address)
    }

    /// Puts `error` down to the guest instruction that it comes from.
    pub(crate) fn blame(&self, error: Error) -> Error {
        match self.address() {
            Some(address) => error.at(address),
            None => error,
        }
    }

    /// The immediate, as the type that the operation declares.
    #[inline]
    pub(crate) fn detail<T: Immediate>(&self) -> T {
        T::unpack(self.immediate)
    }

    /// The marker that a piece of structure belongs with. `function`, `if`, `switch` and `loop`
    /// link to their `end`; `end`, `else`, `case` and `break` to their opener; a `phi` to the
    /// `loop` or `end` that it follows.
    #[inline]
    pub(crate) fn link(&self) -> Value {
        Value(self.immediate)
    }
}
