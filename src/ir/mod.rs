//! The intermediate representation: typed, structured SSA in one flat array.
//!
//! A [`Program`] is a list of [`Node`]s, each the application of an [`Instruction`] to earlier
//! nodes. Control flow is markers in the same list (`if`, `else`, `loop`, `end`), and a value is
//! visible to the end of the arm or loop that defines it: it leaves only through a `phi`.

pub(crate) mod address;
mod arithmetic;
mod attribute;
pub(crate) mod attribute_map;
mod builder;
mod capture;
mod components;
mod constant_reach;
pub(crate) mod copies;
mod def_use;
mod description;
pub(crate) mod edges;
mod exact;
mod float_mode;
mod footprint;
#[rustfmt::skip]
mod generated {
    pub mod atomic;
    pub mod builder;
    pub mod builtin;
    #[cfg(test)]
    pub mod cases;
    pub mod fold;
    pub mod instruction;
}
pub(crate) mod immediates;
mod inspect;
mod interface;
#[cfg(test)]
pub(crate) mod interpreter;
pub(crate) mod memory;
pub(crate) mod memory_operation;
mod node;
mod program;
mod queries;
mod rebuild;
mod request;
mod resource;
mod signature;
mod sources;
#[cfg(test)]
mod spec_tests;
mod subgroup;
mod text;
mod texture;
mod types;
mod verify;

pub(crate) use attribute::{Attribute, LOCATIONS, PATCH_LOCATIONS, PackedAttribute, Slot};
pub(crate) use builder::{Builder, Optimizations, Variable};
pub(crate) use capture::Capture;
pub(crate) use components::Components;
pub(crate) use constant_reach::{CONSTANT_BUFFERS, ConstantReach};
pub use def_use::DefUse;
pub use description::Effect;
pub(crate) use description::Traits;
pub(crate) use float_mode::{Direction, Doublings, FloatMode, Format};
pub(crate) use footprint::{Footprint, leaves_footprint};
pub(crate) use generated::builtin::Builtin;
pub(crate) use generated::fold::fold;
pub use generated::instruction::Instruction;
pub(crate) use generated::instruction::Lowering;
pub(crate) use interface::Interface;
pub use node::{Node, Value};
pub use program::Program;
pub(crate) use rebuild::{Rebuilder, Rewrite, keep};
pub(crate) use request::{Action, AtomicData, BindTexture, Channel, Request, Texel, TexelView};
pub(crate) use resource::ResourceId;
pub(crate) use signature::Signature;
pub use sources::{OutputSources, ResourceChannel, UniformWord, VariableChannel};
pub(crate) use subgroup::{QUAD_SIZE, Reduction, WARP_SIZE};
#[cfg(test)]
pub(crate) use text::VERSION_LINE;
pub(crate) use texture::{ImageAtomic, RESIDENCY, TexelOffset, TexelOperands, TextureAccess};
pub use types::Type;
pub(crate) use verify::{NESTING_LIMIT, Verifier};
