//! The generations of machine code.

use std::fmt;

/// The GPU generation that a program's code is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Architecture {
    /// sm_50 to sm_53, as in the Switch. Pascal has the same encoding.
    #[default]
    Maxwell,
    /// sm_86. Only a build with the feature `ampere` reads its code.
    Ampere,
}

/// In a 128-bit instruction: the bits above its scheduling, and those between that and its operands.
const NEVER_SET: u128 = 0b11 << 126 | 0x1ff << 92;
/// Its form, and the two barriers that it signals, which are never the same.
const NEVER_ZERO: [u128; 2] = [0b111 << 9, 0x3f << 110];
/// How many instructions are looked at.
const SAMPLE: usize = 8;

impl Architecture {
    /// Ampere, if bare `code` starts as 128-bit instructions do. Those of Volta and its other successors
    /// look the same. Older code has no such landmark, and gives `None`.
    ///
    /// ```
    /// use sasslift::container::Architecture;
    ///
    /// let exit = 0x000f_ea00_0380_0000_0000_0000_0000_794d_u128.to_le_bytes();
    /// assert_eq!(Architecture::of_code(&exit), Some(Architecture::Ampere));
    /// ```
    pub fn of_code(code: &[u8]) -> Option<Self> {
        let words = code.as_chunks().0.iter().map(|word| u128::from_le_bytes(*word));
        let mut start = words.take(SAMPLE).take_while(|&word| word != 0).peekable();
        let is_wide =
            |word: u128| word & NEVER_SET == 0 && NEVER_ZERO.iter().all(|bits| word & bits != 0);
        (start.peek().is_some() && start.all(is_wide)).then_some(Self::Ampere)
    }
}

impl fmt::Display for Architecture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Maxwell => "Maxwell",
            Self::Ampere => "Ampere",
        })
    }
}

/// The index of the closing branch among 128-bit instructions.
fn wide_closing_index(words: &[[u8; 16]]) -> Option<usize> {
    /// The branch to itself that NVIDIA's compiler closes a program with, less its scheduling.
    const CLOSING_WORD: u128 = 0x0383_ffff_ffff_fff0_0000_7947;
    words.iter().position(|word| u128::from_le_bytes(*word) << 32 == CLOSING_WORD << 32)
}

/// The number of 128-bit instructions in `code`, up to its closing branch and padding.
pub(super) fn wide_instruction_count(code: &[u8]) -> usize {
    let words = code.as_chunks().0;
    let last_used = || words.iter().rposition(|word| *word != [0; 16]);
    wide_closing_index(words).or_else(|| Some(last_used()? + 1)).unwrap_or(0)
}

/// The bytes of 128-bit instructions in `code`, with its closing branch, if it has one.
pub(super) fn wide_program_size(code: &[u8]) -> Option<usize> {
    Some((wide_closing_index(code.as_chunks().0)? + 1) * size_of::<u128>())
}
