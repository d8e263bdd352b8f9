//! How far an array of handles goes. No instruction says, and an index seldom has a bound.

use super::binder::{Binder, Descriptor};
use super::facts::Range;
use super::typing::Kind;
use crate::ir::Request;
use crate::ir::address::BUFFER_WORDS;
use crate::model::driver::SlotTable;
use crate::{ConstantAddress, Guess, ResourceKind};

/// The last word of a constant buffer.
const LAST_WORD: u32 = BUFFER_WORDS - 1;
/// The most words that an array of handles is taken to reach, either way from a known one.
const MOST_WORDS: u32 = 256;
/// Its length, when neither the program nor the environment says.
const ASSUMED_HANDLES: u32 = 32;
/// The furthest that its handles lie apart where the index does not show it, in words: a uniform
/// block pads each to 16 bytes.
const WIDEST_STRIDE: u32 = 4;

/// An array of handles in a constant buffer. Places count words.
#[derive(Clone, Copy)]
pub(super) struct HandleArray {
    /// What each element's descriptor is, but for its offset.
    pattern: Descriptor,
    pub first: u32,
    pub last: u32,
    /// The index reaches only words that lie this far apart.
    stride: u32,
    /// What its elements are, if the environment says.
    kind: Option<Kind>,
}

impl HandleArray {
    /// The descriptor for the handle in `word` alone.
    pub fn element(&self, word: u32) -> Descriptor {
        Descriptor { address: Some(self.address(word)), ..self.pattern }
    }

    /// The words that the index can reach.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = u32> + use<> {
        let Self { first, last, stride, .. } = *self;
        (0..=(last - first) / stride).map(move |element| first + element * stride)
    }

    fn address(&self, word: u32) -> ConstantAddress {
        ConstantAddress { offset: (word * 4) as u16, ..self.pattern.address.unwrap_or_default() }
    }

    fn resource_kind(&self, request: Request) -> ResourceKind {
        match self.kind {
            Some(Kind::Image(_)) => ResourceKind::Image,
            None if request.action.is_on_image() => ResourceKind::Image,
            _ => ResourceKind::Texture,
        }
    }

    /// The same, with no element after `word`.
    fn up_to(self, word: u32) -> Self {
        let last = self.first + (word.min(self.last) - self.first) / self.stride * self.stride;
        Self { last, ..self }
    }
}

/// The last word of a driver's table, or with none, of the constant buffer.
fn last_word(table: Option<SlotTable>) -> u32 {
    table.map_or(LAST_WORD, |table| u32::from(table.address(table.slots).offset) / 4 - 1)
}

impl Binder<'_, '_> {
    /// The array that an index in `range` reaches into, whose handles are made as in `pattern`.
    pub fn handle_array(&mut self, pattern: Descriptor, range: Range) -> HandleArray {
        let most = range.most.min(LAST_WORD);
        let stride = range.stride().min(MOST_WORDS);
        let aligned = |word: u32| (word + range.origin.wrapping_sub(word) % stride).min(most);
        let first = aligned(range.least.min(most));
        let reach = HandleArray { pattern, first, last: most, stride, kind: None }.up_to(most);
        let is_narrow = most - first < MOST_WORDS;
        let assumed = if is_narrow {
            reach
        } else {
            let first = range.origin.clamp(reach.first, reach.last);
            let words = (ASSUMED_HANDLES * stride).min(MOST_WORDS);
            HandleArray { first, ..reach }.up_to(first + words - 1)
        };

        let anchor = assumed.words().find_map(|word| {
            let kind = self.element_kind(&assumed.element(word))?;
            (kind.suits(self.request) || matches!(kind, Kind::Image(_))).then_some((word, kind))
        });
        match anchor {
            Some((word, kind)) => {
                self.array_around(word, HandleArray { kind: Some(kind), ..reach })
            }
            None if is_narrow => assumed,
            None => {
                let end = last_word(self.table_with(&assumed, assumed.first));
                self.assume_length(self.within_limit(assumed.up_to(end)))
            }
        }
    }

    /// Whether `word` has one of the array's handles, and is no gap between them.
    pub fn is_element(&mut self, array: &HandleArray, word: u32) -> bool {
        array.kind.is_none() || self.element_kind(&array.element(word)) == array.kind
    }

    /// The part of `reach` whose handles are like the one in the word `anchor`.
    fn array_around(&mut self, anchor: u32, reach: HandleArray) -> HandleArray {
        let table = self.table_with(&reach, anchor);
        let start = table.as_ref().map_or(0, |table| u32::from(table.start) / 4);
        let before = HandleArray { last: anchor, ..reach }.words().rev();
        let first = self.last_alike(&reach, before.take_while(|&word| word >= start));
        let array = HandleArray { first, ..reach };

        let after = || HandleArray { first: anchor, ..reach }.words();
        self.state.set_logging(false);
        let last = self.last_alike(&reach, after());
        self.state.set_logging(true);
        let end = last_word(table);
        if last < reach.last && last + reach.stride.max(WIDEST_STRIDE) > anchor + MOST_WORDS {
            // The answers never change, so they show no end. The array then gets every slot that it
            // could have, and the answers for those need not be dependencies.
            return self.assume_length(self.within_limit(array.up_to(last.min(end))));
        }
        // The answers do decide the length, so they are asked again to be logged.
        self.last_alike(&reach, after());
        let array = array.up_to(last);
        if last > end { self.assume_length(array) } else { array }
    }

    /// How far the elements of `array` go on through `words`, of which the first is one.
    fn last_alike(&mut self, array: &HandleArray, mut words: impl Iterator<Item = u32>) -> u32 {
        let anchor = words.next().unwrap_or(array.first);
        let mut last = anchor;
        for word in words.take_while(|word| word.abs_diff(anchor) <= MOST_WORDS) {
            if word.abs_diff(last) > array.stride.max(WIDEST_STRIDE) {
                break;
            }
            if self.is_element(array, word) {
                last = word;
            }
        }
        last
    }

    /// The driver's table that holds `word`, if its slots are as far apart as the array's elements.
    fn table_with(&self, array: &HandleArray, word: u32) -> Option<SlotTable> {
        let kind = array.resource_kind(self.request);
        self.state.driver().table(self.ir.program.stage(), kind).filter(|table| {
            u32::from(table.stride) == 4 * array.stride && table.slot(array.address(word)).is_some()
        })
    }

    /// As much of an `array` of unknown length as the host can bind beside the single descriptors.
    fn within_limit(&self, array: HandleArray) -> HandleArray {
        let (kind, limits) = (array.resource_kind(self.request), &self.profile.host.limits);
        let limit = if kind.is_image() { limits.max_images } else { limits.max_textures };
        let resources = self.ir.program.resources.iter();
        let singles = resources.filter(|it| it.kind == kind && it.count == 1).count() as u32;
        array.up_to(array.first.saturating_add(limit.saturating_sub(singles + 1)))
    }

    fn assume_length(&mut self, array: HandleArray) -> HandleArray {
        let handles = array.words().count();
        self.ir.warn(format!("nothing says where an array ends, so it is given {handles} handles"));
        self.state.guess(Guess::ArrayLength(array.address(array.first)));
        array
    }
}
