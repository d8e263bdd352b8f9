//! One symbol for each spelling of a name.

use std::hash::{BuildHasher, RandomState};

use super::tree::{Names, Span, Symbol};

const FIRST_SIZE: usize = 512;

/// An open hash table over [`Names`].
#[derive(Debug)]
pub(crate) struct Interner {
    /// A hash and a symbol, which is 0 in a free slot.
    slots: Vec<(u32, u32)>,
    /// Random, so that no text can be made to collide. Symbols do not depend on it.
    seed: u64,
}

impl Default for Interner {
    fn default() -> Self {
        Self { slots: Vec::new(), seed: RandomState::new().hash_one(0) }
    }
}

impl Interner {
    /// Forgets every name but the empty one.
    pub(crate) fn reset(&mut self, names: &mut Names) {
        self.slots.clear();
        self.slots.resize(FIRST_SIZE, (0, 0));
        names.text.clear();
        names.spans.clear();
        names.spans.push(Span::default());
    }

    #[inline]
    pub(crate) fn intern(&mut self, names: &mut Names, name: &str) -> Symbol {
        let mix = |hash: u64, byte: u8| {
            (hash.rotate_left(23) ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = (name.bytes().fold(self.seed, mix) >> 32) as u32;
        let mut index = hash as usize;
        loop {
            index &= self.slots.len() - 1;
            match self.slots[index] {
                (_, 0) => return self.add(names, name, hash, index),
                (known, symbol) if known == hash && names.get(Symbol(symbol)) == name => {
                    return Symbol(symbol);
                }
                _ => index += 1,
            }
        }
    }

    #[inline(never)]
    fn add(&mut self, names: &mut Names, name: &str, hash: u32, index: usize) -> Symbol {
        let symbol = names.add(name);
        self.slots[index] = (hash, symbol.0);
        if names.spans.len() * 2 > self.slots.len() {
            self.grow();
        }
        symbol
    }

    /// Builds the larger table behind the old one, so that a warm interner does not allocate.
    fn grow(&mut self) {
        let size = self.slots.len();
        self.slots.resize(size * 5, (0, 0));
        let (old, new) = self.slots.split_at_mut(size);
        for &slot in old.iter().filter(|slot| slot.1 != 0) {
            let mut index = slot.0 as usize & (new.len() - 1);
            while new[index].1 != 0 {
                index = (index + 1) & (new.len() - 1);
            }
            new[index] = slot;
        }
        self.slots.drain(..size);
    }
}
