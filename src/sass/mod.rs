//! What NVIDIA's architectures share.

pub(crate) mod denormals;
#[rustfmt::skip]
mod generated {
    pub(crate) mod modifiers;
}
pub(crate) mod semantics;

pub(crate) use generated::modifiers;
