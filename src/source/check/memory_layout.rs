//! Offsets and strides, by the rules of std140, std430 and SkSL.

use super::*;

/// A set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Packing {
    Std140,
    Std430,
    /// `shared` or `packed`, which leave it to the compiler. They get std140's rules.
    Unspecified,
    /// SkSL's uniforms, with no padding.
    Tight,
}

impl Packing {
    /// The alignment of an array, a matrix or a struct whose parts have this one.
    pub(super) fn aggregate(self, alignment: u32) -> u32 {
        if matches!(self, Self::Std140 | Self::Unspecified) { alignment.max(16) } else { alignment }
    }

    fn vector(self, scalar: Scalar, width: u8) -> Layout {
        let aligned = if self == Self::Tight { 1 } else { u32::from(width).next_power_of_two() };
        let (size, alignment) = (scalar.bytes() * u32::from(width), scalar.bytes() * aligned);
        Layout { size, alignment, ..Layout::default() }
    }

    fn array(self, element: Layout, length: u32) -> Layout {
        let alignment = self.aggregate(element.alignment);
        let stride = round_up(element.size, alignment);
        Layout { size: stride.saturating_mul(length), alignment, stride, ..Layout::default() }
    }
}

/// Sizes saturate, and whoever finishes a block refuses one that did.
pub(super) fn round_up(offset: u32, alignment: u32) -> u32 {
    offset.checked_next_multiple_of(alignment).unwrap_or(u32::MAX)
}

impl Checker<'_> {
    pub(super) fn add_layout(&mut self, layout: Layout) -> LayoutId {
        self.tree.layouts.push(layout);
        LayoutId(self.tree.layouts.len() as u32 - 1)
    }

    /// The layout of a value at offset 0. Its parts are added to the tree.
    pub(super) fn lay_out(&mut self, ty: Type, packing: Packing, is_row_major: bool) -> Layout {
        match ty {
            Type::Numeric(Numeric { scalar, rows, columns: 1, .. }) => packing.vector(scalar, rows),
            Type::Numeric(Numeric { scalar, rows, columns, .. }) => {
                let (width, count) = if is_row_major { (columns, rows) } else { (rows, columns) };
                Layout {
                    is_row_major,
                    ..packing.array(packing.vector(scalar, width), count.into())
                }
            }
            Type::Reference(_) => packing.vector(Scalar::Uint64, 1),
            Type::Array(id) => {
                let Array { element, length } = self.tree.types.array(id);
                let element = self.lay_out(element, packing, is_row_major);
                Layout { inner: self.add_layout(element), ..packing.array(element, length) }
            }
            Type::Struct(id) => self.lay_out_struct(id, packing, is_row_major),
            Type::Opaque(_) | Type::Void | Type::Poison => {
                Layout { alignment: 1, ..Layout::default() }
            }
        }
    }

    fn lay_out_struct(&mut self, id: StructId, packing: Packing, is_row_major: bool) -> Layout {
        if let Some(&known) = self.memory.struct_layouts.get(&(id, packing, is_row_major)) {
            return known;
        }
        let (members, first) = (self.tree.types.record(id).members, self.tree.layouts.len());
        self.tree.layouts.resize(first + members.len(), Layout::default());
        let (mut end, mut alignment) = (0, packing.aggregate(1));
        for (slot, member) in (first..).zip(members.range()) {
            let mut layout =
                self.lay_out(self.tree.types.members[member].ty, packing, is_row_major);
            layout.offset = round_up(end, layout.alignment);
            end = layout.offset.saturating_add(layout.size);
            alignment = alignment.max(layout.alignment);
            self.tree.layouts[slot] = layout;
        }
        let (size, inner) = (round_up(end, alignment), LayoutId(first as u32));
        let layout = Layout { size, alignment, inner, ..Layout::default() };
        self.memory.struct_layouts.insert((id, packing, is_row_major), layout);
        layout
    }

    pub(super) fn check_size(&mut self, size: u32, at: Position) {
        if size > i32::MAX as u32 {
            self.error(at, "this takes over 2 GiB");
        }
    }
}
