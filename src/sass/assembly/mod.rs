//! Assembly text, in both directions. `docs/assembly.md` describes the language.
//!
//! No instruction's bits stand here: `print` and `operands` walk an architecture's generated table of forms.

mod annotation;
mod choices;
mod cursor;
mod declarations;
mod describe;
mod instruction;
mod listing;
mod operands;
mod print;
mod program;

pub(crate) use declarations::architecture_of;
pub use listing::Listing;
pub(crate) use listing::{disassemble, disassemble_word};
pub(crate) use print::Printer;
#[cfg(feature = "ampere")]
pub(crate) use program::named_architecture;
pub(crate) use program::{Assembly, UNCHECKED, encode};

/// What `.version` says. It rises when old text would come to mean something else.
const VERSION: u32 = 1;
