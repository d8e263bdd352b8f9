//! What NVIDIA's architectures share.

pub(crate) mod assembly;
pub(crate) mod denormals;
pub(crate) mod drawing;
pub(crate) mod encoding;
pub(crate) mod float_literal;
pub(crate) mod flow;
pub(crate) mod form;
pub(crate) mod lift;
pub(crate) mod operand;
#[rustfmt::skip]
mod generated {
    pub(crate) mod modifiers;
}
pub(crate) mod semantics;
pub(crate) mod walk;

pub(crate) use generated::modifiers;
