//! Types.
//!
//! Every value is a flat run of scalars, its *components*: a matrix by columns, an array by
//! elements, a struct by members. An opaque type counts as one component, and so does a reference.

use super::{Decorations, Global, LayoutId, Position, Span, Symbol};

/// What one component is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Scalar {
    Bool,
    Int,
    Uint,
    Int64,
    Uint64,
    Float,
    Double,
}

impl Scalar {
    pub(crate) fn is_float(self) -> bool {
        matches!(self, Self::Float | Self::Double)
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::Int | Self::Uint | Self::Int64 | Self::Uint64)
    }

    pub(crate) fn is_signed(self) -> bool {
        matches!(self, Self::Int | Self::Int64)
    }

    /// Its size in a buffer, where a `bool` is a word that is zero or not.
    pub(crate) fn bytes(self) -> u32 {
        if matches!(self, Self::Int64 | Self::Uint64 | Self::Double) { 8 } else { 4 }
    }
}

/// A scalar (1 x 1), a vector (one column) or a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Numeric {
    pub scalar: Scalar,
    pub rows: u8,
    pub columns: u8,
    /// SkSL's `half`, `short` or `ushort`. Only overloads care: such a value has all 32 bits.
    pub is_narrow: bool,
}

impl Numeric {
    pub(crate) const fn new(scalar: Scalar, rows: u8, columns: u8) -> Self {
        Self { scalar, rows, columns, is_narrow: false }
    }

    pub(crate) fn components(self) -> u32 {
        u32::from(self.rows * self.columns)
    }

    pub(crate) fn is_scalar(self) -> bool {
        self.rows == 1
    }

    pub(crate) fn is_matrix(self) -> bool {
        self.columns > 1
    }
}

/// What an opaque type is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    /// `sampler2D`: a texture with its sampler.
    Combined,
    /// `sampler2DShadow`.
    CombinedShadow,
    /// `texture2D`.
    Texture,
    /// `sampler`.
    Sampler,
    /// `samplerShadow`.
    SamplerShadow,
    Image,
    SubpassInput,
    AtomicCounter,
    /// SkSL's `shader`.
    Child,
}

/// The shape of a texture or an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    D1,
    D2,
    D3,
    Cube,
    Rectangle,
    Buffer,
    D1Array,
    D2Array,
    CubeArray,
    Multisample,
    MultisampleArray,
}

/// A handle. A class that has no shape or no texels says `D2` and `Float`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Opaque {
    pub class: Class,
    pub shape: Shape,
    /// `Float`, `Int` or `Uint`.
    pub texel: Scalar,
}

/// An index into [`Types::arrays`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ArrayId(pub u16);

/// An index into [`Types::structs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StructId(pub u16);

/// A type. Two equal array types may have different ids: [`Types::same`] sees through that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Void,
    Numeric(Numeric),
    Opaque(Opaque),
    Array(ArrayId),
    /// A struct or an interface block.
    Struct(StructId),
    /// The 64-bit address of a `buffer_reference` block.
    Reference(StructId),
    /// Stands in for a faulty expression while checking. A finished tree has none.
    Poison,
}

impl Type {
    pub(crate) const BOOL: Self = Self::vector(Scalar::Bool, 1);
    pub(crate) const INT: Self = Self::vector(Scalar::Int, 1);
    pub(crate) const FLOAT: Self = Self::vector(Scalar::Float, 1);

    pub(crate) const fn vector(scalar: Scalar, rows: u8) -> Self {
        Self::Numeric(Numeric::new(scalar, rows, 1))
    }

    pub(crate) fn numeric(self) -> Option<Numeric> {
        if let Self::Numeric(numeric) = self { Some(numeric) } else { None }
    }
}

/// An array type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Array {
    pub element: Type,
    /// Zero if it is known only at run time: the last member of a buffer, or an open array of
    /// descriptors. An array that is sized by its uses or by the stage has its final length here.
    pub length: u32,
}

/// A struct or an interface block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Struct {
    /// The struct's or the block's name. It may be empty, and need not be unique.
    pub name: Symbol,
    /// In [`Types::members`].
    pub members: Span,
    pub components: u32,
    /// How many input or output locations it takes.
    pub locations: u32,
    /// How many levels of structs and arrays it has, itself included.
    pub depth: u32,
    /// What occurs in it, at any depth.
    pub contents: Contents,
    pub is_block: bool,
    /// Of a `buffer_reference` block.
    pub layout: Option<LayoutId>,
}

bitflags::bitflags! {
    /// The sorts of thing that a type holds.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Contents: u8 {
        const BOOL = 1;
        const INTEGER = 2;
        /// A scalar of 64 bits.
        const WIDE = 4;
        const OPAQUE = 8;
        const ARRAY = 16;
        const STRUCT = 32;
        const MATRIX = 64;
        const POISON = 128;
    }
}

/// A member of a struct or a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Member {
    pub name: Symbol,
    pub ty: Type,
    pub position: Position,
    /// How many components the members before it have.
    pub first_component: u32,
    /// A block's member has its own and the block's. A struct's has only `PRECISE`.
    pub decorations: Decorations,
}

/// The array and struct types of one program. They nest at most `limits::TYPE_DEPTH` deep.
#[derive(Debug, Default)]
pub(crate) struct Types {
    pub arrays: Vec<Array>,
    pub structs: Vec<Struct>,
    pub members: Vec<Member>,
}

impl Types {
    pub(crate) fn array(&self, id: ArrayId) -> Array {
        self.arrays[usize::from(id.0)]
    }

    pub(crate) fn record(&self, id: StructId) -> &Struct {
        &self.structs[usize::from(id.0)]
    }

    pub(crate) fn members(&self, id: StructId) -> &[Member] {
        &self.members[self.record(id).members.range()]
    }

    /// What is left of a type without its array dimensions, and how many of those it has in all.
    pub(crate) fn innermost(&self, mut ty: Type) -> (Type, u32) {
        let mut count: u32 = 1;
        while let Type::Array(id) = ty {
            ty = self.array(id).element;
            count = count.saturating_mul(self.array(id).length);
        }
        (ty, count)
    }

    /// The type of a member, an element, a column or a component.
    pub(crate) fn part_type(&self, ty: Type, index: usize) -> Option<Type> {
        match ty {
            Type::Array(id) => Some(self.array(id).element),
            Type::Struct(id) => self.members(id).get(index).map(|member| member.ty),
            Type::Numeric(it) if it.is_matrix() => {
                Some(Type::Numeric(Numeric { columns: 1, ..it }))
            }
            Type::Numeric(it) if !it.is_scalar() => Some(Type::Numeric(Numeric { rows: 1, ..it })),
            _ => None,
        }
    }

    /// How many of those a type has.
    pub(crate) fn part_count(&self, ty: Type) -> u32 {
        match ty {
            Type::Array(id) => self.array(id).length,
            Type::Struct(id) => self.members(id).len() as u32,
            Type::Numeric(it) => (if it.is_matrix() { it.columns } else { it.rows }).into(),
            _ => 0,
        }
    }

    /// An input's or output's type, for one vertex.
    pub(crate) fn vertex_type(&self, global: &Global) -> Type {
        match global.ty {
            Type::Array(id) if global.is_per_vertex => self.array(id).element,
            ty => ty,
        }
    }

    /// How many scalars a value has.
    #[inline]
    pub(crate) fn components(&self, ty: Type) -> u32 {
        match ty {
            Type::Numeric(numeric) => numeric.components(),
            Type::Void | Type::Poison => 0,
            Type::Opaque(_) | Type::Reference(_) => 1,
            Type::Struct(id) => self.record(id).components,
            Type::Array(_) => {
                let (element, count) = self.innermost(ty);
                self.components(element).saturating_mul(count)
            }
        }
    }

    /// How many locations an input or output takes. Each column of a matrix, element of an array
    /// and member of a struct starts a new one, and a vector of over 16 bytes takes two.
    pub(crate) fn locations(&self, ty: Type) -> u32 {
        let (element, count) = self.innermost(ty);
        count.saturating_mul(match element {
            Type::Numeric(Numeric { scalar, rows, columns, .. }) => {
                (u32::from(rows) * scalar.bytes()).div_ceil(16) * u32::from(columns)
            }
            Type::Struct(id) => self.record(id).locations,
            _ => 1,
        })
    }

    pub(crate) fn contents(&self, ty: Type) -> Contents {
        match ty {
            Type::Numeric(numeric) => {
                let mut contents = Contents::empty();
                contents.set(Contents::BOOL, numeric.scalar == Scalar::Bool);
                contents.set(Contents::INTEGER, numeric.scalar.is_integer());
                contents.set(Contents::WIDE, numeric.scalar.bytes() == 8);
                contents.set(Contents::MATRIX, numeric.is_matrix());
                contents
            }
            Type::Void => Contents::empty(),
            Type::Poison => Contents::POISON,
            Type::Opaque(_) => Contents::OPAQUE,
            Type::Reference(_) => Contents::INTEGER | Contents::WIDE,
            Type::Struct(id) => self.record(id).contents | Contents::STRUCT,
            Type::Array(_) => self.contents(self.innermost(ty).0) | Contents::ARRAY,
        }
    }

    /// Whether two types are the same.
    #[inline]
    pub(crate) fn same(&self, mut a: Type, mut b: Type) -> bool {
        while a != b {
            let (Type::Array(left), Type::Array(right)) = (a, b) else { return false };
            let (left, right) = (self.array(left), self.array(right));
            if left.length != right.length {
                return false;
            }
            (a, b) = (left.element, right.element);
        }
        true
    }
}
