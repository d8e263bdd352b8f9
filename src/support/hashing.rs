//! Hashes of short keys, which the standard hasher takes long over.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hasher, RandomState};

/// A hash of a name that is the same in every run.
pub(crate) fn hash_name(scope: u64, name: &str) -> u64 {
    let mut hasher = Mixer(0);
    hasher.write_u64(scope);
    hasher.write(name.as_bytes());
    hasher.finish()
}

/// A map for keys of a few words. Its order differs from run to run.
pub(crate) type QuickMap<K, V> = HashMap<K, V, Seed>;

/// Where a map's hashes start. It is random, so that no input can aim at one bucket.
pub(crate) struct Seed(u64);

impl Default for Seed {
    fn default() -> Self {
        Self(RandomState::new().hash_one(()))
    }
}

impl BuildHasher for Seed {
    type Hasher = Mixer;

    fn build_hasher(&self) -> Mixer {
        Mixer(self.0)
    }
}

/// Hashes a word with one wide multiplication, whose halves it folds together.
pub(crate) struct Mixer(u64);

impl Hasher for Mixer {
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> u64::BITS) as u64;
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        self.write_u64(rest.iter().fold(1, |word, &byte| word << u8::BITS | u64::from(byte)));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
