//! Where a stage's bindings start, and how they go on from the stages before it.

use std::str::FromStr;

use crate::{Error, ErrorKind, Options, Reflection, Resource, ResourceKind, Result};

/// The kinds that can have a first binding, with their names in text.
const KINDS: [(&str, ResourceKind); 4] = [
    ("constant_buffer", ResourceKind::ConstantBuffer),
    ("storage_buffer", ResourceKind::StorageBuffer),
    ("texture", ResourceKind::Texture),
    ("image", ResourceKind::Image),
];

/// Where the bindings of one kind of resource start.
///
/// ```
/// let first: sasslift::FirstBinding = "texture=2:8".parse()?;
/// assert_eq!((first.set, first.binding), (Some(2), 8));
/// # Ok::<(), sasslift::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FirstBinding {
    /// Constant buffers, storage buffers, textures or images. A pool goes with its entries, an input
    /// attachment with the textures, and sasslift's own uniforms with the constant buffers.
    pub kind: ResourceKind,
    /// Their descriptor set, if not [`Options::descriptor_set`].
    pub set: Option<u32>,
    /// The lowest binding that they take.
    pub binding: u16,
}

impl FirstBinding {
    /// Resources of this kind are numbered from `binding` on.
    pub fn new(kind: ResourceKind, binding: u16) -> Self {
        Self { kind, set: None, binding }
    }
}

impl FromStr for FirstBinding {
    type Err = Error;

    /// Reads `KIND=BINDING` or `KIND=SET:BINDING`.
    fn from_str(text: &str) -> Result<Self> {
        let parse = || {
            let (name, place) = text.split_once('=')?;
            let &(_, kind) = KINDS.iter().find(|(known, _)| *known == name.trim())?;
            let (set, binding) = match place.split_once(':') {
                Some((set, binding)) => (Some(set.trim().parse().ok()?), binding),
                None => (None, place),
            };
            Some(Self { kind, set, binding: binding.trim().parse().ok()? })
        };
        parse().ok_or_else(|| {
            let kinds = KINDS.map(|(name, _)| name).join(", ");
            let message = format!(
                "expected KIND=BINDING or KIND=SET:BINDING, with one of {kinds} and a binding below 65536"
            );
            Error::new(ErrorKind::Syntax, message)
        })
    }
}

/// The numbers that a descriptor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TakenBinding {
    pub kind: ResourceKind,
    pub count: u32,
    pub set: u32,
    pub binding: u32,
    pub sampler_binding: Option<u32>,
}

impl TakenBinding {
    /// Those of `resource`, if it is a descriptor.
    pub fn of(resource: &Resource) -> Option<Self> {
        let Resource { kind, count, set, binding, sampler_binding, .. } = *resource;
        let taken = Self { kind, count, set, binding, sampler_binding };
        (kind != ResourceKind::PushConstants).then_some(taken)
    }
}

impl ResourceKind {
    /// The one of [`KINDS`] that it is numbered with.
    fn family(self) -> Self {
        match self {
            Self::ConstantBuffer | Self::RenderTargetAdjustment | Self::PushConstants => {
                Self::ConstantBuffer
            }
            Self::StorageBuffer => Self::StorageBuffer,
            Self::Image | Self::ImagePool => Self::Image,
            _ => Self::Texture,
        }
    }
}

impl Options {
    /// Keeps later translations off the bindings of an earlier stage, so that a pipeline's numbers
    /// go on from stage to stage. Call it after each stage.
    pub fn continue_after(&mut self, stage: &Reflection) {
        self.earlier_bindings.extend(stage.resources.iter().filter_map(TakenBinding::of));
    }

    /// Forgets the stages that [`Self::continue_after`] was given, for the next pipeline.
    pub fn restart_bindings(&mut self) {
        self.earlier_bindings.clear();
    }

    /// Whether the caller has a say in where numbers start.
    #[inline]
    pub(crate) fn moves_bindings(&self) -> bool {
        !(self.first_bindings.is_empty() && self.earlier_bindings.is_empty())
    }

    /// The last entry for this very kind, or else for its family.
    #[inline]
    pub(crate) fn first_binding(&self, kind: ResourceKind) -> Option<&FirstBinding> {
        let entry = |kind: ResourceKind| self.first_bindings.iter().rfind(|it| it.kind == kind);
        entry(kind).or_else(|| entry(kind.family()))
    }

    /// The descriptor set for resources of this kind.
    #[inline]
    pub(crate) fn set_for(&self, kind: ResourceKind) -> u32 {
        self.first_binding(kind).and_then(|first| first.set).unwrap_or(self.descriptor_set)
    }
}
