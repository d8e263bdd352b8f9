//! Integer instructions. Whatever is wider than 32 bits is a pair of words, which every host has.

mod add;
mod bit_field;
mod compare;
mod logic;
mod multiply;
mod permute;
mod shift;
#[cfg(test)]
mod tests;
mod truth_table;
mod video;
mod xmad;
