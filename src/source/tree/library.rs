//! The built-in functions, variables and constants, as `cargo codegen` compiles them from
//! `ir-spec/modules/`, whose README has the notation. `generated::LIBRARY` is the one in use.
//!
//! The generator itself runs the checker, so nothing here may name a generated item. Each id below
//! therefore has a generated enum of the same name without `Id`, and converts to it with `from`.

use super::{Array, Code, Local, Node, NodeId, Passing, Qualifiers, Span, Storage, Type};

/// An index into [`Library::overloads`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OverloadId(pub u16);

/// An IR operation that some body names as `$name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OperationId(pub u16);

/// What stands after `=` in a declaration without a body: `Intrinsic::Sample` for `= sample;`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct IntrinsicId(pub u16);

/// The name of an intrinsic's parameter: `Role::Bias` for `float bias`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoleId(pub u8);

/// A built-in variable: `BuiltIn::FragCoord` for `gl_FragCoord`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BuiltInId(pub u8);

/// Where a declaration can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gate {
    /// A bit for each stage, in the pipeline's order, and then [`Gate::SKSL`].
    pub stages: u8,
    /// The first version of GLSL that has it, or `u16::MAX`.
    pub desktop: u16,
    /// The same for GLSL ES.
    pub es: u16,
    /// A bit for each of [`Library::extensions`] that gives it to any version.
    pub extensions: u128,
}

impl Gate {
    pub(crate) const SKSL: u8 = 1 << 6;
}

/// What a built-in function does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    /// Written in the language: [`Library::code`] of this routine. All of its nodes are the body, and
    /// its first locals are the parameters. Its only `Return` is its last node, and its only control
    /// flow is `If`. It has no `Global` and no `Call`.
    Code(u16),
    /// One IR operation, on scalars, with the arguments as its operands.
    Operation(OperationId),
    /// Lowering knows it, and finds its arguments by their roles.
    Intrinsic(IntrinsicId),
}

/// Whether a function that is declared for scalars also takes vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Widths {
    /// Only the declared types.
    Declared,
    /// Componentwise, on scalars and vectors.
    Any,
    /// Componentwise, on vectors alone.
    Vectors,
}

/// What a parameter asks of its argument, besides its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    None,
    /// A constant expression.
    Constant,
    /// A scalar, though the function is componentwise.
    Scalar,
    /// All such arguments are scalars, or all are as wide as the others.
    Broadcast,
    /// A part of a buffer or of a shared variable.
    Memory,
    /// A part of a fragment input.
    Interpolant,
}

/// A parameter of a built-in function.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    pub ty: Type,
    pub passing: Passing,
    pub demand: Demand,
    /// Which of `READ_ONLY` and `WRITE_ONLY` an image may have.
    pub allows: Qualifiers,
    /// Only an intrinsic's means anything.
    pub role: RoleId,
}

/// One signature of a built-in function.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overload {
    pub result: Type,
    /// In [`Library::parameters`].
    pub parameters: Span,
    pub widths: Widths,
    pub body: Body,
    /// It depends on its arguments alone and changes nothing, so it folds, and may run needlessly.
    pub is_pure: bool,
    /// In [`Library::gates`].
    pub gate: u8,
    /// The next overload of the same name.
    pub next: Option<OverloadId>,
}

/// The parts of the library's tables that one body has. Its ids count from their starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Routine {
    pub nodes: Span,
    pub lists: Span,
    pub constants: Span,
    pub locals: Span,
}

/// One declaration of a built-in variable or constant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variable {
    /// An array of length 0 is sized by the shader.
    pub ty: Type,
    pub meaning: Meaning,
    pub gate: u8,
    /// The next declaration of the same name, in [`Library::variables`].
    pub next: Option<u16>,
}

/// What a built-in name that is no function stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Meaning {
    /// In [`Library::constants`].
    Constant(Span),
    /// An `Input` or an `Output`.
    Variable(BuiltInId, Storage, Qualifiers),
    /// `gl_in` or `gl_out`: an array of blocks of the variables in [`Library::per_vertex`].
    Vertices(BuiltInId, Storage),
}

/// What a name leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Entry {
    Function(OverloadId),
    /// In [`Library::variables`].
    Variable(u16),
}

/// Every module, compiled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Library<'a> {
    /// Sorted by length, and then by name.
    pub names: &'a [(&'a str, Entry)],
    pub overloads: &'a [Overload],
    pub parameters: &'a [Parameter],
    pub variables: &'a [Variable],
    /// The members of `gl_PerVertex`.
    pub per_vertex: &'a [&'a str],
    pub gates: &'a [Gate],
    /// Each extension's name, and a bit for each that it turns on, itself included.
    pub extensions: &'a [(&'a str, u128)],
    /// Every tree's array types start with these, so the library's types hold in any tree.
    pub arrays: &'a [Array],
    pub routines: &'a [Routine],
    pub nodes: &'a [Node],
    pub lists: &'a [NodeId],
    pub constants: &'a [u64],
    pub locals: &'a [Local],
    /// The `fold` of an operation's entry in `ir-spec/`, on components.
    pub fold: fn(OperationId, &[u64]) -> Option<u64>,
}

impl<'a> Library<'a> {
    pub(crate) fn find(&self, name: &str) -> Option<Entry> {
        let order = |(known, _): &(&str, Entry)| (known.len(), *known).cmp(&(name.len(), name));
        self.names.binary_search_by(order).ok().map(|index| self.names[index].1)
    }

    pub(crate) fn overload(&self, id: OverloadId) -> &'a Overload {
        &self.overloads[usize::from(id.0)]
    }

    pub(crate) fn parameters(&self, overload: &Overload) -> &'a [Parameter] {
        &self.parameters[overload.parameters.range()]
    }

    pub(crate) fn code(&self, routine: u16) -> Code<'a> {
        let routine = &self.routines[usize::from(routine)];
        Code {
            nodes: &self.nodes[routine.nodes.range()],
            lists: &self.lists[routine.lists.range()],
            constants: &self.constants[routine.constants.range()],
            locals: &self.locals[routine.locals.range()],
        }
    }
}
