//! The inputs and outputs that `#pragma sasslift at` has placed: legacy attributes, and a patch's.
//!
//! Each gets the slot that a binary's would be lifted to, so that later passes treat both alike.

use super::Lowerer;
use super::place::LOCATION_WORDS;
use crate::ir::attribute_map::{
    GENERIC, GENERIC_END, LEGACY, PATCH_END, PATCH_GENERIC, PATCH_SPARE, patch_attribute,
    vertex_attribute,
};
use crate::ir::{Attribute, LOCATIONS, Slot};
use crate::source::tree::{Placement, Qualifiers, Site, Storage};
use crate::{AttributeSet, Error, Result};

/// Bytes from one vector of attributes to the next.
const VECTOR_BYTES: u32 = 16;

/// A location that has moved.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Moved {
    is_output: bool,
    declared: Slot,
    /// Where its first component goes.
    to: Attribute,
}

impl Lowerer<'_> {
    pub(super) fn place_varyings(&mut self) -> Result<()> {
        for &Placement { global, site, position } in &self.tree.pragmas.placements {
            let Site::Attribute(first) = site else { continue };
            let (global, types) = (&self.tree.globals[global.0 as usize], &self.tree.types);
            let ty = types.vertex_type(global);
            let is_output = global.storage == Storage::Output;
            let is_patch = global.decorations.qualifiers.contains(Qualifiers::PATCH);
            let locations = global.decorations.location.unwrap_or(0)..LOCATIONS as u32;
            for (step, location) in (0..types.locations(ty)).zip(locations) {
                let address = u32::from(first) + step * VECTOR_BYTES;
                let address = address.min(AttributeSet::END.into()) as u16;
                match is_patch {
                    true => self.place_in_patch(is_output, location as u8, address),
                    false => self.place_legacy(is_output, location as u8, address),
                }
                .map_err(|error| error.at(position.0))?;
            }
        }
        Ok(())
    }

    fn place_in_patch(&mut self, is_output: bool, location: u8, address: u16) -> Result<()> {
        let to = match address {
            PATCH_SPARE => patch_attribute(address),
            PATCH_GENERIC..PATCH_END if address.is_multiple_of(VECTOR_BYTES as u16) => Some(
                Slot::Patch(((address - PATCH_GENERIC) / VECTOR_BYTES as u16) as u8).component(0),
            ),
            _ => None,
        };
        let to =
            to.ok_or_else(|| Error::invalid(format!("a patch has no vector at {address:#x}")))?;
        // A host's patches have no addresses, and may share their locations with its vertices.
        match self.profile.runs_on_guest {
            true => self.note_move(Moved { is_output, declared: Slot::Patch(location), to }),
            false => Ok(()),
        }
    }

    /// Its location must be one that translations give it, since hosts link by that.
    fn place_legacy(&mut self, is_output: bool, location: u8, address: u16) -> Result<()> {
        let low = LEGACY.into_iter().find(|&(first, _)| first == address);
        let (Some((_, low)), Some(to @ Attribute { slot: Slot::Generic(high), .. })) =
            (low, vertex_attribute(address))
        else {
            return Err(Error::invalid(match address {
                GENERIC..GENERIC_END => "a generic attribute needs only its `location`".to_owned(),
                _ => format!("no legacy attribute starts at {address:#x}"),
            }));
        };
        if location != low && location != high {
            return Err(Error::invalid(format!(
                "the attribute at {address:#x} has location {low}, or {high} if that is taken"
            )));
        }
        if location == low || self.profile.runs_on_guest {
            let interface = &mut self.ir.program.interface;
            *(if is_output {
                &mut interface.legacy_outputs
            } else {
                &mut interface.legacy_inputs
            }) |= 1 << high;
        }
        self.note_move(Moved { is_output, declared: Slot::Generic(location), to })
    }

    fn note_move(&mut self, new: Moved) -> Result<()> {
        let meets = |old: &&Moved| {
            old.is_output == new.is_output
                && (old.declared == new.declared || old.to.slot == new.to.slot)
        };
        match self.own.moved.iter().find(meets) {
            None => self.own.moved.push(new),
            Some(&old) if old == new => {}
            Some(_) => return Err(Error::invalid("this contradicts an earlier `at`")),
        }
        Ok(())
    }

    /// What stands for a word that the source declares.
    #[cold]
    pub(super) fn placed(&self, is_output: bool, declared: Attribute) -> Result<Attribute> {
        let mut moves = self.own.moved.iter().filter(|it| it.is_output == is_output);
        match moves.clone().find(|it| it.declared == declared.slot) {
            Some(&Moved { to, .. }) => Some(to.component + declared.component)
                .filter(|&component| u32::from(component) < LOCATION_WORDS)
                .map(|component| to.slot.component(component))
                .ok_or_else(|| Error::invalid("this component is past the end of its attribute")),
            None if moves.any(|it| it.to.slot == declared.slot) => {
                Err(Error::invalid("an `at` has put another variable in this one's place"))
            }
            None => Ok(declared),
        }
    }
}
