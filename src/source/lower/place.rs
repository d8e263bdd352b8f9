//! Places: where a variable or a part of one lies, in words from the start of its root.

use super::Lowerer;
use crate::ir::Value;
use crate::source::tree::{
    BuiltInId, Contents, GlobalId, Kind, Layout, LayoutId, Node, NodeId, Numeric, Qualifiers,
    Swizzle, Type,
};
use crate::{Error, ErrorKind, Features, Result};

const WORD_BYTES: u32 = 4;
/// Words in one location of an input or output.
pub(super) const LOCATION_WORDS: u32 = 4;

/// An index into the workspace's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlaceId(pub u32);

impl PlaceId {
    pub const NONE: Self = Self(u32::MAX);
}

/// What a place is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Root {
    /// The workspace's values: a local of a body that never branches.
    Values,
    /// The builder's variables.
    Variables,
    LocalMemory,
    SharedMemory,
    /// A uniform or a block of them, which may hold handles too.
    Uniform(GlobalId),
    Buffer(GlobalId),
    /// Memory at the address that is the place's `outer`, or the texture or image with that handle.
    Address,
    /// A texture, an image, a sampler or a counter.
    Handle(GlobalId),
    Stage(Port),
}

/// A stage's inputs or outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Port {
    pub is_output: bool,
    /// Without one, the offset counts from location 0.
    pub built_in: Option<BuiltInId>,
}

/// An index that is known only at run time.
#[derive(Clone, Copy)]
pub(super) struct Subscript {
    pub index: Value,
    /// 0 for an open array.
    pub length: u32,
    pub stride: u32,
    /// The one before it in the same place.
    pub earlier: SubscriptId,
}

/// An index into the workspace's subscripts, from 1. The default is none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SubscriptId(u32);

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub root: Root,
    pub ty: Type,
    pub offset: u32,
    /// What adds to the offset at run time.
    pub subscripts: SubscriptId,
    /// The least words from one component of a vector to the next. In a root that has no layout,
    /// every component has this many.
    pub step: u32,
    pub layout: LayoutId,
    /// Which components of a vector it has.
    pub swizzle: Swizzle,
    pub qualifiers: Qualifiers,
    /// How many of its array dimensions are over vertices or descriptors, and not within one.
    pub outer_dimensions: u8,
    /// The vertex, or the element among `outer_count` descriptors.
    pub outer: Value,
    pub outer_count: u32,
    /// Tells a handle from the others in its struct.
    pub part: u32,
    /// The sampler that a texture is combined with.
    pub sampler: PlaceId,
}

impl Place {
    pub const IN_ORDER: Swizzle = [0, 1, 2, 3];

    #[inline]
    pub fn new(root: Root, ty: Type, offset: u32) -> Self {
        Self {
            root,
            ty,
            offset,
            subscripts: SubscriptId::default(),
            step: 1,
            layout: LayoutId::default(),
            swizzle: Self::IN_ORDER,
            qualifiers: Qualifiers::empty(),
            outer_dimensions: 0,
            outer: Value::NONE,
            outer_count: 1,
            part: 0,
            sampler: PlaceId::NONE,
        }
    }

    fn has_layout(&self) -> bool {
        matches!(self.root, Root::SharedMemory | Root::Uniform(_) | Root::Buffer(_) | Root::Address)
    }

    /// The words from one component to the next, in a vector of this type.
    #[inline]
    pub fn component_step(&self, vector: Numeric) -> u32 {
        self.step.max(vector.scalar.bytes() / WORD_BYTES)
    }
}

impl Lowerer<'_> {
    #[inline]
    pub(super) fn at(&self, id: PlaceId) -> &Place {
        &self.own.places[id.0 as usize]
    }

    pub(super) fn at_mut(&mut self, id: PlaceId) -> &mut Place {
        &mut self.own.places[id.0 as usize]
    }

    #[inline]
    pub(super) fn place_id(&self, node: NodeId) -> PlaceId {
        PlaceId(self.result(node))
    }

    #[inline]
    pub(super) fn add_place(&mut self, place: Place) -> PlaceId {
        self.own.places.push(place);
        PlaceId(self.own.places.len() as u32 - 1)
    }

    #[inline]
    pub(super) fn subscript_at(&self, id: SubscriptId) -> Option<Subscript> {
        self.own.subscripts.get(id.0.wrapping_sub(1) as usize).copied()
    }

    pub(super) fn layout(&self, id: LayoutId) -> Layout {
        self.tree.layouts.get(id.0 as usize).copied().unwrap_or_default()
    }

    /// The place of a node that is one, but is not a whole local or global.
    pub(super) fn derive_place(&mut self, node: &Node) -> Result<PlaceId> {
        let whole = |this: &Self, whole| *this.at(this.place_id(whole));
        let place = match node.kind {
            Kind::Member(record, number) => self.member(whole(self, record), number),
            Kind::Index(array, index) => {
                let index = self.scalar(index)?;
                self.subscript(whole(self, array), index)
            }
            Kind::Components(vector, swizzle) => {
                Place { ty: node.ty, swizzle, ..whole(self, vector) }
            }
            Kind::Combine(texture, sampler) => {
                Place { ty: node.ty, sampler: self.place_id(sampler), ..whole(self, texture) }
            }
            Kind::BuiltIn(id) => {
                if let Some(&(_, home)) = self.own.built_ins.iter().find(|known| known.0 == id) {
                    return Ok(home);
                }
                // Only the library names it, and that reads only inputs.
                Place::new(Root::Stage(Port { is_output: false, built_in: Some(id) }), node.ty, 0)
            }
            // The guest's handles have 32 bits.
            Kind::Dereference(handle) if matches!(node.ty, Type::Opaque(_)) => {
                Place { outer: self.scalar(handle)?, ..Place::new(Root::Address, node.ty, 0) }
            }
            Kind::Dereference(reference) => {
                (Features::BUFFER_DEVICE_ADDRESS - self.profile.host.features).refuse_any()?;
                let layout = match node.ty {
                    Type::Struct(block) => self.tree.types.record(block).layout,
                    _ => None,
                };
                let (outer, layout) = (self.scalar(reference)?, layout.unwrap_or_default());
                Place { outer, layout, ..Place::new(Root::Address, node.ty, 0) }
            }
            kind => return Err(Error::new(ErrorKind::Internal, format!("{kind:?} is no place"))),
        };
        Ok(self.add_place(place))
    }

    pub(super) fn member(&self, mut place: Place, number: u32) -> Place {
        let types = &self.tree.types;
        let Type::Struct(id) = place.ty else { return place };
        let (before, member) =
            (&types.members(id)[..number as usize], &types.members(id)[number as usize]);
        let decorations = &member.decorations;
        place.ty = member.ty;
        place.qualifiers |= decorations.qualifiers;
        place.part += member.first_component;
        let distance = match place.root {
            Root::Stage(port) if decorations.built_in.is_some() => {
                let port = Port { built_in: decorations.built_in, ..port };
                return Place { root: Root::Stage(port), offset: 0, ..place };
            }
            Root::Stage(_) => {
                let location = (decorations.location)
                    .unwrap_or_else(|| before.iter().map(|other| types.locations(other.ty)).sum());
                location * LOCATION_WORDS + u32::from(decorations.component)
            }
            _ if place.has_layout() => {
                place.layout = LayoutId(self.layout(place.layout).inner.0 + number);
                self.layout(place.layout).offset / WORD_BYTES
            }
            _ => member.first_component * place.step,
        };
        place.offset = place.offset.wrapping_add(distance);
        place
    }

    /// An element, a column or a component of a place, by an index that may be constant.
    pub(super) fn subscript(&mut self, mut place: Place, index: Value) -> Place {
        let length = self.tree.types.part_count(place.ty);
        let holds_handles = matches!(place.root, Root::Uniform(_))
            && self.tree.types.contents(place.ty).contains(Contents::OPAQUE);
        if place.outer_dimensions > 0 || holds_handles {
            self.step_outside(&mut place, index, length);
        }
        let stride = self.descend(&mut place);
        match self.ir.program.constant(index) {
            _ if stride == 0 => {}
            // Expanding a call may show that an index is out of range, where no thread comes.
            Some(number) => {
                let number = number.min(length.wrapping_sub(1));
                place.offset = place.offset.wrapping_add(number.wrapping_mul(stride));
            }
            None => {
                let earlier = place.subscripts;
                self.own.subscripts.push(Subscript { index, length, stride, earlier });
                place.subscripts = SubscriptId(self.own.subscripts.len() as u32);
            }
        }
        place
    }

    /// Takes an index over vertices or descriptors into `outer`.
    fn step_outside(&mut self, place: &mut Place, index: Value, length: u32) {
        if matches!(place.root, Root::Stage(_)) {
            // A pass holds it within the primitive, whose size the environment may know.
            place.outer = index;
            return;
        }
        let length = length.max(1);
        place.outer_count = place.outer_count.saturating_mul(length);
        let index = match self.ir.program.constant(index) {
            Some(number) => self.ir.constant(number.min(length - 1)),
            None => self.ir.clamp_index(index, length),
        };
        place.outer = match self.ir.program.constant(place.outer) {
            _ if !place.outer.is_some() => index,
            Some(row) => self.ir.offset_by(index, row.wrapping_mul(length)),
            None => {
                let length = self.ir.constant(length);
                let row = self.ir.imul(place.outer, length);
                self.ir.iadd(row, index)
            }
        };
    }

    /// Makes a place its own first element, and gives the words from that to the next.
    pub(super) fn descend(&self, place: &mut Place) -> u32 {
        let types = &self.tree.types;
        let whole = place.ty;
        place.ty = match whole {
            Type::Array(id) => types.array(id).element,
            Type::Numeric(matrix) if matrix.is_matrix() => {
                Type::Numeric(Numeric { columns: 1, ..matrix })
            }
            Type::Numeric(vector) => {
                place.ty = Type::Numeric(Numeric { rows: 1, ..vector });
                return place.component_step(vector);
            }
            other => other,
        };
        match place.root {
            _ if place.outer_dimensions > 0 => {
                place.outer_dimensions -= 1;
                0
            }
            Root::Stage(Port { built_in: None, .. }) => types.locations(place.ty) * LOCATION_WORDS,
            _ if !place.has_layout() => types.components(place.ty) * place.step,
            _ => {
                let layout = self.layout(place.layout);
                place.layout = layout.inner;
                match whole {
                    Type::Numeric(matrix) if layout.is_row_major => {
                        place.step = layout.stride / WORD_BYTES;
                        matrix.scalar.bytes() / WORD_BYTES
                    }
                    _ => layout.stride / WORD_BYTES,
                }
            }
        }
    }

    /// What a place's subscripts add to its offset, or `NONE`. `is_held` keeps each in its array.
    pub(super) fn computed_offset(&mut self, place: &Place, is_held: bool) -> Value {
        let (mut sum, mut next) = (Value::NONE, place.subscripts);
        while let Some(Subscript { mut index, length, stride, earlier }) = self.subscript_at(next) {
            if is_held && length > 0 {
                index = self.ir.clamp_index(index, length);
            }
            if stride != 1 {
                let stride = self.ir.constant(stride);
                index = self.ir.imul(index, stride);
            }
            sum = if sum.is_some() { self.ir.iadd(index, sum) } else { index };
            next = earlier;
        }
        sum
    }
}
