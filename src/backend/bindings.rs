//! Gives each descriptor its set and binding.

use crate::{Binding, ConstantAddress, GlslFlavor, Options, Resource, ResourceKind, Target};

/// A range of binding numbers. Where a target has several, the same number may be in use in each.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Namespace {
    /// A Vulkan descriptor set, which holds every kind.
    Set,
    UniformBuffers,
    StorageBuffers,
    Textures,
    Images,
}

impl Namespace {
    const COUNT: usize = Self::Images as usize + 1;

    fn of(kind: ResourceKind, options: &Options) -> Self {
        if (options.target, options.glsl_flavor) != (Target::Glsl, GlslFlavor::OpenGl) {
            return Self::Set;
        }
        match kind {
            ResourceKind::ConstantBuffer | ResourceKind::RenderTargetAdjustment => {
                Self::UniformBuffers
            }
            ResourceKind::StorageBuffer => Self::StorageBuffers,
            ResourceKind::Texture | ResourceKind::TexturePool | ResourceKind::InputAttachment => {
                Self::Textures
            }
            ResourceKind::Image | ResourceKind::ImagePool => Self::Images,
        }
    }

    /// How many numbers an array of `count` descriptors takes.
    fn span(self, count: u32) -> u32 {
        if self == Self::Set { 1 } else { count.max(1) }
    }
}

/// Hands out the lowest numbers that the caller has left.
struct Allocator<'a> {
    options: &'a Options,
    next: [u32; Namespace::COUNT],
}

impl Allocator<'_> {
    fn take(&mut self, namespace: Namespace, count: u32) -> u32 {
        let span: u32 = namespace.span(count);
        let mut first: u32 = self.next[namespace as usize];
        while (first..first + span).any(|number: u32| self.is_chosen(namespace, number)) {
            first += 1;
        }
        self.next[namespace as usize] = first + span;
        first
    }

    fn is_chosen(&self, namespace: Namespace, number: u32) -> bool {
        self.options.bindings.iter().any(|chosen: &Binding| {
            chosen.binding == number
                && chosen.set.is_none_or(|set: u32| set == self.options.descriptor_set)
                && Namespace::of(chosen.kind, self.options) == namespace
        })
    }
}

/// Descriptors that the caller has placed go there. The others take the lowest bindings left.
pub(super) fn assign(descriptors: &mut [Resource], options: &Options) {
    let mut allocator: Allocator<'_> = Allocator { options, next: [0; Namespace::COUNT] };
    for descriptor in descriptors {
        let Resource { kind, cbuf, offset, count, .. } = *descriptor;
        let chosen: Option<&Binding> =
            options.chosen_binding(kind, ConstantAddress { cbuf, offset });
        descriptor.set =
            chosen.and_then(|chosen: &Binding| chosen.set).unwrap_or(options.descriptor_set);
        descriptor.binding = match chosen {
            Some(chosen) => chosen.binding,
            None => allocator.take(Namespace::of(kind, options), count),
        };
        if kind == ResourceKind::TexturePool {
            descriptor.sampler_binding = (chosen
                .and_then(|chosen: &Binding| chosen.sampler_binding))
            .or_else(|| Some(allocator.take(Namespace::of(kind, options), count)));
        }
    }
}
