//! Function bodies.
//!
//! A body is a run of [`Node`]s **in the order in which they run**, so that one loop lowers it,
//! with no recursion. A node's index names its result, and its operands are earlier nodes of the
//! same function. Control flow is marked in the same list, as in the IR. A node is one of:
//!
//! - A **value**: a run of components. It is computed where it stands, and is used only within the
//!   same source statement, and never outside the arm or loop that computed it.
//! - A **constant**, which is a value that needs no work. Folding leaves unused ones behind, so
//!   skip them, and read one when something uses it.
//! - A **place**: a variable or a part of one. It does nothing until a `Load`, `Store`, `Length` or
//!   `Call` uses it, and may be unused. Anything that holds an opaque type is only ever a place.
//! - A **statement**, whose type is `Void`.
//!
//! Compound assignments, `++`, `,`, and the forms of `?:`, `&&` and `||` that must not run both
//! sides, are all spelt out with these. Nodes may follow a jump in its arm, and never run.

use super::{BuiltInId, GlobalId, OverloadId, Position, Span, Symbol, Type};

/// An index into [`Code::nodes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(pub u32);

/// An index into [`Code::locals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LocalId(pub u32);

/// An index into `Tree::functions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FunctionId(pub u32);

/// The tables behind some bodies: those of a whole program, or that of one built-in function.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Code<'a> {
    pub nodes: &'a [Node],
    /// Operand lists.
    pub lists: &'a [NodeId],
    /// One entry for each component: 0 or 1 for a `bool`, and else its bits, extended with zeros.
    pub constants: &'a [u64],
    pub locals: &'a [Local],
}

/// One step of a body.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub kind: Kind,
    pub ty: Type,
    pub position: Position,
}

/// What a node does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Nop,

    // Places.
    Local(LocalId),
    Global(GlobalId),
    /// A built-in variable. `gl_in` and `gl_out` are arrays of blocks whose members are built in.
    BuiltIn(BuiltInId),
    /// A place's member, by its number in the struct.
    Member(NodeId, u32),
    /// A place's element, column or component. The index is an `int` or a `uint` value, which is in
    /// range if it is a constant. The place is never a `Components`.
    Index(NodeId, NodeId),
    /// Some components of a place that is a vector or a scalar, and is never itself a `Components`.
    Components(NodeId, Swizzle),
    /// The block that a value of type `Reference` points to, or the texture or image whose handle is
    /// a `uvec2`.
    Dereference(NodeId),
    /// `sampler2D(texture, sampler)`, of two places.
    Combine(NodeId, NodeId),

    // Values.
    /// Its components are this run of [`Code::constants`].
    Constant(Span),
    Load(NodeId),
    /// As many of a value's components as the node's type has, from this one on: a member, or a
    /// constant index.
    Extract(NodeId, u32),
    /// A value's element, column or component, by an `int` or `uint` that is not constant.
    Element(NodeId, NodeId),
    Swizzle(NodeId, Swizzle),
    /// Each component as the node's scalar type. The shape stays.
    Convert(NodeId),
    /// Between a `Reference` and a `uvec2` (low word first), a `uint64_t` or another `Reference`.
    Reinterpret(NodeId),
    /// The components of the values in this run of [`Code::lists`], one after another. They have the
    /// right types and number already. Every constructor of a matrix comes to this too.
    Construct(Span),
    /// A scalar in every component.
    Splat(NodeId),
    Unary(Unary, NodeId),
    /// Component by component. Either operand may be a scalar, which then stands for all. Both have
    /// one scalar type, except that the count of a shift may be any integer.
    Binary(Binary, NodeId, NodeId),
    /// The product of linear algebra: matrix by matrix, matrix by column, or row by matrix.
    Product(NodeId, NodeId),
    /// Whether all components of two values of one type, which is not a scalar, are equal.
    AllEqual(NodeId, NodeId),
    /// A `bool`, the value if it is true, and the value if it is false.
    Select(NodeId, NodeId, NodeId),
    /// The `int` length of a place that is the open array at the end of a buffer.
    Length(NodeId),
    /// A call, with its arguments in [`Code::lists`]. [`Passing`] says which are values and which are
    /// places. Each has exactly its parameter's type. The node's type may be `Void`.
    Call(FunctionId, Span),
    /// The same for a built-in function. One that is componentwise is declared for scalars: run it
    /// for each component of the widest argument, and give a scalar argument to every run.
    CallBuiltIn(OverloadId, Span),

    // Statements.
    /// A local begins to exist, with no defined value, up to the end of the arm or loop. One that is
    /// declared directly in a `Switch` lasts to its `End`. Parameters have no such node.
    Declare(LocalId),
    /// A place, and a value of its type.
    Store(NodeId, NodeId),
    /// A `bool`, and this construct's `Else` or, without one, its `End`.
    If(NodeId, NodeId),
    /// Has its `End`.
    Else(NodeId),
    /// Repeats up to its `End`, which it has. Every loop has one `Continuing`, directly in it:
    ///
    /// ```text
    /// for, while:  Loop  test BreakUnless  body  Continuing  step              End
    /// do:          Loop                    body  Continuing  test BreakUnless  End
    /// ```
    Loop(NodeId, Jumps),
    /// Where `Continue` goes.
    Continuing,
    /// Leaves the loop that it stands directly in, if a `bool` is false.
    BreakUnless(NodeId),
    /// An `int` or a `uint`, and its `End`. A label comes next, unless the `End` does.
    Switch(NodeId, NodeId, Jumps),
    /// A label, directly in its `Switch`, with distinct bits. Control falls through labels.
    Case(u32),
    /// The default label, which need not be the last.
    Default,
    /// Closes an `If`, a `Loop` or a `Switch`.
    End,
    /// Leaves the innermost loop or switch.
    Break,
    Continue,
    /// A GLSL function may also reach the end of its body, even if it has a result.
    Return(Option<NodeId>),
    Discard,
    /// Goes on as a helper invocation.
    Demote,
}

/// Which components a swizzle takes. The node's type says how many count.
pub(crate) type Swizzle = [u8; 4];

/// An operation on each component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    /// `!` of a `bool`, or `~` of an integer.
    Not,
}

/// An operation on pairs of components. Comparisons take scalars, and give a `bool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Of integers.
    Remainder,
    ShiftLeft,
    ShiftRight,
    /// Of integers or `bool`s, as are `Or` and `Xor`.
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
}

/// The jumps that occur, at any depth, in a loop or a switch. `BreakUnless` does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Jumps {
    /// A `Break` that leaves this construct.
    pub breaks: bool,
    /// A `Continue` of this loop, or of the loop around this switch.
    pub continues: bool,
    pub returns: bool,
}

/// How an argument reaches a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    /// A value, which the callee's local starts as. Also said of a local that is no parameter.
    In,
    /// A place, to which the callee's local is copied when it returns.
    Out,
    /// A place, which is copied in and out.
    InOut,
    /// A place, for which the parameter is another name: anything opaque, the memory of an atomic
    /// function, and the input of `interpolateAt...`.
    Alias,
}

impl Passing {
    /// Whether the callee's local starts as the argument's value.
    pub(crate) fn copies_in(self) -> bool {
        matches!(self, Self::In | Self::InOut)
    }

    /// Whether the argument gets the local's value when the callee returns.
    pub(crate) fn copies_out(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }
}

/// A parameter, a local variable, or a temporary, which has the empty name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Local {
    pub name: Symbol,
    pub ty: Type,
    pub passing: Passing,
    pub is_precise: bool,
    /// Whether some place in it has an `Index` that is not constant.
    pub is_indexed: bool,
}

/// A function of the program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Function {
    pub name: Symbol,
    pub position: Position,
    pub result: Type,
    /// Its result is `precise`.
    pub is_precise: bool,
    /// In [`Code::locals`].
    pub parameters: Span,
    /// In [`Code::locals`]: its parameters, then all the rest.
    pub locals: Span,
    /// In [`Code::nodes`]. Whatever the entry point can reach has one.
    pub body: Option<Span>,
    /// It has a `Return` other than as the last node of its body.
    pub returns_early: bool,
    /// How many `Call`s name it.
    pub calls: u32,
}
