//! Sets of the components of inputs or outputs.

use std::num::NonZeroU32;

use super::immediates::Immediate;
use super::{Attribute, Builtin, LOCATIONS, PackedAttribute, Slot};

/// The components in use of each input, or of each output.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Components {
    /// For each [`Slot::index`], with x in bit 0.
    masks: [u8; PackedAttribute::SLOTS],
    /// A bit for each of those that is not empty.
    slots: u128,
}

const _: () = assert!(Slot::COUNT < u128::BITS as usize && LOCATIONS == u32::BITS as usize);

impl Default for Components {
    fn default() -> Self {
        Self { masks: [0; _], slots: 0 }
    }
}

impl Components {
    pub fn of(&self, slot: Slot) -> u8 {
        self.masks[slot.index()]
    }

    pub fn has(&self, builtin: Builtin) -> bool {
        self.of(Slot::Builtin(builtin)) != 0
    }

    /// The slots in use, with their components.
    pub fn iter(&self) -> impl Iterator<Item = (Slot, u8)> {
        self.among(self.slots)
    }

    /// The generic ones of those, which are quicker to visit.
    #[inline(always)]
    pub fn generic_locations(&self) -> impl Iterator<Item = u8> + use<> {
        let mut rest = self.slots as u32;
        std::iter::from_fn(move || {
            let location = NonZeroU32::new(rest)?.trailing_zeros();
            rest &= rest - 1;
            Some(location as u8)
        })
    }

    /// The rest of them.
    #[inline(always)]
    pub fn others(&self) -> impl Iterator<Item = (Slot, u8)> {
        self.among(self.slots >> LOCATIONS << LOCATIONS)
    }

    #[inline(always)]
    fn among(&self, mut rest: u128) -> impl Iterator<Item = (Slot, u8)> {
        std::iter::from_fn(move || {
            let index = rest.trailing_zeros() as usize;
            rest &= rest.checked_sub(1)?;
            Some((Slot::from_index(index), self.masks[index]))
        })
    }

    /// The number of slots in use.
    pub fn count(&self) -> usize {
        self.slots.count_ones() as usize
    }

    /// One more than the highest generic location in use.
    pub fn locations(&self) -> u32 {
        u32::BITS - (self.slots as u32).leading_zeros()
    }

    pub fn contains(&self, attribute: Attribute) -> bool {
        self.of(attribute.slot) >> attribute.component & 1 != 0
    }

    /// Each component in use.
    pub fn attributes(&self) -> impl Iterator<Item = Attribute> {
        (self.iter())
            .flat_map(|(slot, _)| (0..slot.components()).map(move |at| slot.component(at)))
            .filter(|&attribute| self.contains(attribute))
    }

    pub fn add(&mut self, attribute: Attribute) {
        self.add_packed(PackedAttribute(attribute.pack()));
    }

    #[inline(always)]
    pub fn add_packed(&mut self, attribute: PackedAttribute) {
        let index = attribute.slot();
        if self.masks[index] == 0 {
            self.slots |= 1 << index;
        }
        self.masks[index] |= 1 << attribute.component();
    }
}

impl FromIterator<Attribute> for Components {
    fn from_iter<I: IntoIterator<Item = Attribute>>(attributes: I) -> Self {
        let mut components = Self::default();
        attributes.into_iter().for_each(|attribute| components.add(attribute));
        components
    }
}
