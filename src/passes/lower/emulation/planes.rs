//! The layout of what one stage leaves for the next.
//!
//! Each component has a plane, with a word for every vertex or patch. Its number is fixed, so two
//! stages agree without knowing each other, and neighbouring threads touch neighbouring words.

use super::buffers::Words;
use crate::ir::{Attribute, Builder, Builtin, Components, LOCATIONS, PATCH_LOCATIONS, Slot, Value};

/// A patch's first planes, in which the control shader describes its vertices: how many it has, and
/// the last word of their buffer.
pub(super) const PATCH_SIZE: u32 = 0;
pub(super) const LAST_CONTROL_WORD: u32 = 1;

/// What is common has low numbers, since a buffer has all planes up to the last in use.
pub(super) fn plane(Attribute { slot, component }: Attribute) -> u32 {
    const GENERIC: u32 = 15;
    let first = match slot {
        Slot::Builtin(Builtin::Position) => 0,
        Slot::Builtin(Builtin::PointSize) => 4,
        Slot::Builtin(Builtin::Layer) => 5,
        Slot::Builtin(Builtin::ViewportIndex) => 6,
        Slot::Builtin(Builtin::ClipDistance) => 7,
        Slot::Generic(location) => GENERIC + 4 * u32::from(location),
        Slot::Builtin(Builtin::TessLevelOuter) => 2,
        Slot::Builtin(Builtin::TessLevelInner) => 6,
        // Lifted locations count down, so the highest has the lowest planes.
        Slot::Patch(location) => {
            8 + 4 * (u32::from((PATCH_LOCATIONS - 1).wrapping_sub(location)) % LOCATIONS as u32)
        }
        // Only the distances that cull are left.
        Slot::Builtin(_) => GENERIC + 4 * LOCATIONS as u32,
    };
    first + u32::from(component)
}

/// The planes that a buffer needs for those of `used` that belong to a vertex.
pub(super) fn vertex_planes(used: &Components) -> u32 {
    let planes = used.attributes().filter(|it| !it.slot.is_per_patch()).map(plane);
    planes.max().map_or(0, |last| last + 1)
}

/// The same for a patch, which always has its levels.
pub(super) fn patch_planes(used: &Components) -> u32 {
    let planes = used.attributes().filter(|it| it.slot.is_per_patch()).map(plane);
    planes.fold(plane(Builtin::TessLevelInner.component(1)), u32::max) + 1
}

/// A buffer of planes.
#[derive(Clone, Copy)]
pub(super) struct Planes {
    pub words: Words,
    /// The words in each.
    pub length: Value,
}

impl Planes {
    pub fn index(self, ir: &mut Builder, plane: u32, item: Value) -> Value {
        let start = ir.times(self.length, plane);
        ir.iadd(start, item)
    }

    pub fn load(self, ir: &mut Builder, plane: u32, item: Value) -> Value {
        let index = self.index(ir, plane, item);
        self.words.load(ir, index, 0)
    }

    pub fn store(self, ir: &mut Builder, plane: u32, item: Value, word: Value) -> Value {
        let index = self.index(ir, plane, item);
        self.words.store(ir, index, 0, word)
    }
}
