//! Variables at file scope, their layout in memory, and the stage's modes.

use super::{BuiltInId, Position, Span, Symbol, Type};

/// An index into `Tree::globals`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GlobalId(pub u32);

/// An index into `Tree::layouts`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LayoutId(pub u32);

/// Where a global lives. A `const` is no global: its uses are constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::enum_variant_names, reason = "a storage block is what GLSL calls it")]
pub(crate) enum Storage {
    /// Each invocation has its own.
    Private,
    /// The workgroup shares it. It has a layout, by std430's rules, from offset 0.
    Shared,
    Input,
    Output,
    /// A uniform block, or an array of them.
    UniformBlock,
    /// A `buffer` block, or an array of them.
    StorageBlock,
    PushConstants,
    /// A `uniform` outside a block, as OpenGL and SkSL have. All lie in one block, in order, at the
    /// offset of their layout: by std140's rules in GLSL, and with no padding in SkSL. A struct may
    /// have opaque members, which take no room.
    LooseUniform,
    /// A `uniform` of an opaque type, or an array of them.
    Opaque,
}

bitflags::bitflags! {
    /// The qualifiers that are only present or absent.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Qualifiers: u16 {
        const FLAT = 1;
        const NO_PERSPECTIVE = 1 << 1;
        const SMOOTH = 1 << 2;
        const CENTROID = 1 << 3;
        const SAMPLE = 1 << 4;
        const PATCH = 1 << 5;
        const INVARIANT = 1 << 6;
        const PRECISE = 1 << 7;
        const COHERENT = 1 << 8;
        const VOLATILE = 1 << 9;
        const RESTRICT = 1 << 10;
        const READ_ONLY = 1 << 11;
        const WRITE_ONLY = 1 << 12;
    }
}

/// What both a global and a block's member may have.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Decorations {
    pub qualifiers: Qualifiers,
    pub built_in: Option<BuiltInId>,
    /// The first location. Every input and output that is not built in has one, declared or else the
    /// first that is free; so has each member of their blocks, counted from 0 and not from the block.
    /// In an array of blocks, each element lies `Types::locations` of the block after the last.
    /// A loose uniform has one only if it declares it.
    pub location: Option<u32>,
    /// The first 32-bit component in each of its locations.
    pub component: u8,
    /// The vertex stream of a geometry shader's output.
    pub stream: u8,
    /// Transform feedback's buffer, and the offset in it.
    pub capture: Option<(u8, u32)>,
}

/// A variable at file scope. An interface block is one variable, whose type is a struct.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Global {
    /// Empty for a block without an instance name. The block's own name is its struct's.
    pub name: Symbol,
    pub ty: Type,
    pub storage: Storage,
    pub position: Position,
    pub decorations: Decorations,
    /// Its outermost array is over the vertices of a patch or primitive, and takes no locations.
    pub is_per_vertex: bool,
    /// Some function names it, though perhaps none that runs.
    pub is_used: bool,
    /// Some place in it has an `Index` that is not constant.
    pub is_indexed: bool,
    /// As declared.
    pub set: Option<u32>,
    /// As declared.
    pub binding: Option<u32>,
    /// A fragment output's `index`, or a subpass input's `input_attachment_index`.
    pub index: u32,
    /// The byte offset of an atomic counter in its binding. Elements are 4 bytes apart.
    pub counter_offset: u32,
    /// An image's format, as GLSL spells it.
    pub format: Option<&'static str>,
    /// Of a shared variable, a loose uniform, or **one** block, even of an array of blocks.
    pub layout: Option<LayoutId>,
    /// A loose uniform's default value, in `Tree::constants`.
    pub default: Option<Span>,
}

impl Global {
    pub(crate) fn new(name: Symbol, ty: Type, storage: Storage, position: Position) -> Self {
        Self {
            name,
            ty,
            storage,
            position,
            decorations: Decorations::default(),
            is_per_vertex: false,
            is_used: false,
            is_indexed: false,
            set: None,
            binding: None,
            index: 0,
            counter_offset: 0,
            format: None,
            layout: None,
            default: None,
        }
    }
}

/// Where the parts of a value lie in memory, in bytes. Walk it beside the value's type.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Layout {
    /// From the start of the struct or block that has it as a member. Zero for an element.
    pub offset: u32,
    /// An open array counts as empty.
    pub size: u32,
    pub alignment: u32,
    /// Between the elements of an array, or the columns of a matrix, or its rows if it is row-major.
    pub stride: u32,
    pub is_row_major: bool,
    /// An array's element, or a struct's first member, which the other members follow.
    pub inner: LayoutId,
}

/// A primitive that a layout qualifier names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Primitive {
    Points,
    Lines,
    LinesAdjacency,
    Triangles,
    TrianglesAdjacency,
    Quads,
    Isolines,
    LineStrip,
    TriangleStrip,
}

/// How a tessellator divides an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    Equal,
    FractionalEven,
    FractionalOdd,
}

/// What a shader promises about `gl_FragDepth`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DepthPromise {
    Any,
    Greater,
    Less,
    Unchanged,
}

/// What the stage's layout qualifiers say. GLSL lets another file of the stage give them, so a
/// checked file may lack one that its translation needs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modes {
    pub workgroup_size: Option<[u32; 3]>,
    /// A geometry shader's input, or tessellation's domain.
    pub input_primitive: Option<Primitive>,
    pub output_primitive: Option<Primitive>,
    /// `vertices` in tessellation control, and `max_vertices` in geometry.
    pub output_vertices: Option<u32>,
    pub invocations: Option<u32>,
    pub spacing: Option<Spacing>,
    pub is_clockwise: Option<bool>,
    pub point_mode: bool,
    pub early_fragment_tests: bool,
    pub post_depth_coverage: bool,
    pub origin_upper_left: bool,
    pub pixel_center_integer: bool,
    /// It writes `gl_FragColor`, which goes to every colour target.
    pub has_one_color: bool,
    pub depth: Option<DepthPromise>,
    /// The stride of each transform feedback buffer that is used: declared, or else the least.
    pub capture_strides: [Option<u32>; 4],
}
