//! Programs of any size, in the shapes that make compilers slow.

pub mod ampere;
pub mod maxwell;
pub mod source;

/// Writes a program with about this many instructions.
pub type Shape = fn(usize) -> String;

fn repeat(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}
