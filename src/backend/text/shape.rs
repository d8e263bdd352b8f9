//! Scalars and vectors. Only the decompiler makes vectors of plain operations.

use super::printer::{Fragment, Printer, put};
use crate::ir::Type;
use crate::support::array_vec::ArrayVec;

fn lane_name(lane: u32) -> char {
    // The alphabet has w before x.
    char::from(b'w' + (lane.wrapping_add(1) % 4) as u8)
}

/// A scalar or a vector type. As a fragment, its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::backend) struct Shape {
    pub ty: Type,
    pub lanes: u8,
}

impl Shape {
    pub const fn scalar(ty: Type) -> Self {
        Self::vector(ty, 1)
    }

    /// Bits with no meaning are unsigned.
    pub const fn vector(ty: Type, lanes: u8) -> Self {
        Self { ty: if matches!(ty, Type::Word) { Type::U32 } else { ty }, lanes }
    }
}

/// The name of its lanes' type, as most languages have it.
pub(super) fn scalar_name(shape: Shape) -> &'static str {
    match shape.ty {
        Type::Void => "void",
        Type::Bool => "bool",
        Type::I32 => "int",
        Type::F32 => "float",
        Type::U64 => "uint64_t",
        Type::I64 => "int64_t",
        Type::F64 => "double",
        _ => "uint",
    }
}

impl Fragment for Shape {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, (printer.syntax.type_name)(self), (self.lanes > 1).then_some(self.lanes));
    }
}

/// A lane of the vector before it, as in `.y`.
#[derive(Clone, Copy)]
pub(super) struct Lane(pub u32);

impl Fragment for Lane {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, ".");
        printer.out.push(lane_name(self.0));
    }
}

/// Up to four lanes of a vector, in any order. As a fragment, as in `.zyx`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::backend) struct Swizzle(pub ArrayVec<u8, 4>);

impl Swizzle {
    /// All of a vector of this many lanes.
    pub fn whole(count: u8) -> Self {
        Self(ArrayVec::take(0..count))
    }

    pub fn lanes(&self) -> &[u8] {
        &self.0
    }

    pub fn count(self) -> u8 {
        self.0.len() as u8
    }

    /// `None` if it is all of a vector of `width` lanes, which needs no swizzle.
    pub fn within(self, width: u8) -> Option<Self> {
        (self != Self::whole(width)).then_some(self)
    }
}

impl Fragment for Swizzle {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, ".");
        self.lanes().iter().for_each(|&lane| printer.out.push(lane_name(lane.into())));
    }
}
