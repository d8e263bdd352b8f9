//! The guest's attribute addresses, and the host's variables that stand for them.

use crate::ir::{Attribute, Builtin, LOCATIONS, PATCH_LOCATIONS, Slot};

pub(crate) const PRIMITIVE_ID: u16 = 0x60;
pub(crate) const LAYER: u16 = 0x64;
pub(crate) const VIEWPORT_INDEX: u16 = 0x68;
pub(crate) const POSITION: u16 = 0x70;
pub(crate) const GENERIC: u16 = 0x80;
pub(crate) const GENERIC_END: u16 = 0x280;
pub(crate) const VIEWPORT_MASK: u16 = 0x3A0;
/// The two words between the tessellation levels and a patch's first whole vector.
pub(crate) const PATCH_SPARE: u16 = 0x18;
pub(crate) const PATCH_GENERIC: u16 = 0x20;
pub(crate) const PATCH_END: u16 = PATCH_GENERIC + 16 * PATCH_LOCATIONS as u16;

const LAST_LOCATION: u8 = LOCATIONS as u8 - 1;

/// The address of each legacy attribute, with the low location that it gets if that is free. The
/// commonest lie furthest from the generic attributes, which count up from 0.
pub(crate) const LEGACY: [(u16, u8); 15] = [
    (0x280, 15),
    (0x300, 14),
    (0x290, 13),
    (0x310, 12),
    (0x320, 11),
    (0x330, 10),
    (0x2E8, 9),
    (0x2A0, 8),
    (0x2B0, 7),
    (0x340, 6),
    (0x350, 5),
    (0x360, 4),
    (0x370, 3),
    (0x380, 2),
    (0x390, 1),
];

/// The attribute word of a vertex or fragment at `address`.
///
/// Hosts have no legacy attributes, so those take locations from the last one down: four colours,
/// fog, and ten texture coordinates. A pass then moves them to those in [`LEGACY`].
#[inline(always)]
pub(crate) fn vertex_attribute(address: u16) -> Option<Attribute> {
    generic_attribute(address).or_else(|| special_attribute(address))
}

/// The same, if it is one of the guest's generic attributes.
#[inline(always)]
pub(crate) fn generic_attribute(address: u16) -> Option<Attribute> {
    let word = address.wrapping_sub(GENERIC) / 4;
    (word < 4 * LOCATIONS as u16).then(|| Slot::Generic(word as u8 / 4).component(word as u8 % 4))
}

fn special_attribute(address: u16) -> Option<Attribute> {
    let word = |first: u16| ((address - first) / 4) as u8;
    let generic = |location: u8| Slot::Generic(location).component(word(0) % 4);
    Some(match address & !3 {
        POSITION..GENERIC => Builtin::Position.component(word(POSITION)),
        PRIMITIVE_ID => Builtin::PrimitiveId.component(0),
        LAYER => Builtin::Layer.component(0),
        VIEWPORT_INDEX => Builtin::ViewportIndex.component(0),
        0x6C => Builtin::PointSize.component(0),
        0x280..0x2C0 => generic(LAST_LOCATION - word(0x280) / 4),
        0x2C0..0x2E0 => Builtin::ClipDistance.component(word(0x2C0)),
        0x2E0..0x2E8 => Builtin::PointCoord.component(word(0x2E0)),
        0x2E8 => Slot::Generic(LAST_LOCATION - 4).component(0),
        0x2F0..0x2F8 => Builtin::TessCoord.component(word(0x2F0)),
        0x2F8 => Builtin::InstanceIndex.component(0),
        0x2FC => Builtin::VertexIndex.component(0),
        0x300..VIEWPORT_MASK => generic(LAST_LOCATION - 5 - word(0x300) / 4),
        0x3FC => Builtin::FrontFacing.component(0),
        _ => return None,
    })
}

/// The attribute word of a patch at `address`.
///
/// Some hosts give patches and vertices one range of locations, so a patch's count down.
pub(crate) fn patch_attribute(address: u16) -> Option<Attribute> {
    let word = (address / 4) as u8;
    Some(match address {
        0..0x10 => Builtin::TessLevelOuter.component(word),
        0x10..PATCH_SPARE => Builtin::TessLevelInner.component(word - 4),
        PATCH_SPARE..PATCH_GENERIC => Slot::Patch(PATCH_LOCATIONS).component(word % 4),
        PATCH_GENERIC..PATCH_END => {
            Slot::Patch(PATCH_LOCATIONS - 1 - ((address - PATCH_GENERIC) / 16) as u8)
                .component(word % 4)
        }
        _ => return None,
    })
}
