//! The intermediate representation: typed, structured SSA in one flat array.
//!
//! A [`Program`] is a list of [`Node`]s, each the application of an [`Instruction`] to earlier
//! nodes. Control flow is markers in the same list (`if`, `else`, `loop`, `end`), and a value is
//! visible to the end of the arm or loop that defines it: it leaves only through a `phi`.

pub(crate) mod address;
mod arithmetic;
mod attribute;
mod builder;
mod description;
mod exact;
mod float_mode;
#[rustfmt::skip]
mod generated {
    pub mod atomic;
    pub mod builder;
    pub mod builtin;
    pub mod fold;
    pub mod instruction;
}
pub(crate) mod immediates;
mod interface;
pub(crate) mod memory;
mod node;
mod program;
mod rebuild;
mod resource;
mod text;
mod texture;
mod types;
mod verify;

pub(crate) use attribute::{Attribute, LOCATIONS, Slot};
pub(crate) use builder::{Builder, Optimizations, Variable};
pub use description::Effect;
pub(crate) use description::Traits;
pub(crate) use float_mode::{Direction, Doublings, FloatMode, Format};
pub(crate) use generated::builtin::Builtin;
pub(crate) use generated::fold::fold;
pub use generated::instruction::Instruction;
pub(crate) use generated::instruction::Lowering;
pub(crate) use interface::Interface;
pub use node::{Node, Value};
pub use program::Program;
pub(crate) use rebuild::Rebuilder;
pub(crate) use resource::{ADJUSTMENT_BUFFER, ResourceId};
pub(crate) use texture::{ImageAtomic, RESIDENCY, TexelOffset, TexelOperands, TextureAccess};
pub use types::Type;
pub(crate) use verify::verify;
