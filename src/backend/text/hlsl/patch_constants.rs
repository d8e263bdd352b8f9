//! The signature in which Direct3D passes a patch from the hull shader to the domain shader.
//!
//! Both must declare the same, and neither is told which of a patch's attributes the other uses. So
//! it has all that a guest can. That fills its 32 registers only if the last are single words, which
//! fit beside the tessellation levels.

use super::signature::{self, declare_levels};
use crate::backend::text::printer::{Printer, put_line};
use crate::backend::text::shape::Lane;
use crate::backend::text::variables::{Direction, Member};
use crate::ir::{Attribute, Builtin, PATCH_LOCATIONS, Slot, Value};

/// Lower locations are split into words.
const LOWEST_WHOLE: u8 = 4;
/// The two words that follow the guest's levels.
const SPARE: [Attribute; 2] = [
    Attribute { slot: Slot::Patch(PATCH_LOCATIONS), component: 2 },
    Attribute { slot: Slot::Patch(PATCH_LOCATIONS), component: 3 },
];
const LEVELS: [Builtin; 2] = [Builtin::TessLevelOuter, Builtin::TessLevelInner];

fn words() -> impl Iterator<Item = Attribute> {
    let of_vector = |location| (0..4).map(move |lane| Slot::Patch(location).component(lane));
    (0..LOWEST_WHOLE).rev().flat_map(of_vector).chain(SPARE)
}

pub(super) fn declare(printer: &mut Printer<'_>, direction: Direction) {
    let inner = signature::levels(printer, Builtin::TessLevelInner);
    declare_levels(printer, direction, Builtin::TessLevelOuter);
    // DXC puts an array in the last column. A single level takes the first that is free, and
    // nothing may then go to its right.
    if inner > 1 {
        declare_levels(printer, direction, Builtin::TessLevelInner);
    }
    for location in (LOWEST_WHOLE..PATCH_LOCATIONS).rev() {
        let name = Member(direction, Slot::Patch(location));
        put_line!(printer, "float4 ", name, " : PATCH", location, ";");
    }
    for (number, Attribute { slot, component }) in (0_u32..).zip(words()) {
        put_line!(
            printer,
            "float ",
            Member(direction, slot),
            "_",
            component,
            " : WORD",
            number,
            ";"
        );
    }
    if inner == 1 {
        declare_levels(printer, direction, Builtin::TessLevelInner);
    }
}

/// Copies what is in use from the signature `stage_patch` to the static `patch`, or back.
pub(super) fn copy(printer: &mut Printer<'_>, direction: Direction) {
    let [to, from] = if direction == Direction::In {
        ["patch.", "stage_patch."]
    } else {
        ["stage_patch.", "patch."]
    };
    for builtin in LEVELS {
        if signature::levels(printer, builtin) > 0 {
            let name = Member(direction, Slot::Builtin(builtin));
            put_line!(printer, to, name, " = ", from, name, ";");
        }
    }
    let used = direction.used(printer);
    for (slot, _) in used.iter() {
        let name = Member(direction, slot);
        match slot {
            Slot::Patch(LOWEST_WHOLE..PATCH_LOCATIONS) => {
                put_line!(printer, to, name, " = ", from, name, ";");
            }
            Slot::Patch(..=PATCH_LOCATIONS) => {
                for word in words().filter(|word| word.slot == slot) {
                    let (lane, suffix) = (Lane(word.component.into()), ("_", word.component));
                    match direction {
                        Direction::In => {
                            put_line!(printer, to, name, lane, " = ", from, name, suffix, ";")
                        }
                        Direction::Out => {
                            put_line!(printer, to, name, suffix, " = ", from, name, lane, ";")
                        }
                    }
                }
            }
            Slot::Patch(location) => {
                printer.refuse(
                    Value::NONE,
                    format!("Direct3D has no room for patch location {location}"),
                );
            }
            _ => {}
        }
    }
}
