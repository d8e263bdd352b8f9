//! Gives each descriptor its set and binding.

use super::source_bindings::source_binding;
use crate::container::Driver;
use crate::environment::TextureType;
use crate::{
    Binding, ConstantAddress, GlslFlavor, HlslFlavor, Options, Resource, ResourceKind, Stage,
    Target,
};

/// The distance between the register spaces of a stage's pools, which leaves room for the other stages.
const SPACES_APART: u32 = 8;

/// A range of binding numbers. Where a target has several, the same number may be in use in each.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Namespace {
    /// A Vulkan descriptor set, which holds every kind.
    Set,
    /// The same, where a binding is also a register, and each element of an array takes one.
    Registers,
    /// OpenGL's uniform buffers, and all of Metal's buffers.
    Buffers,
    StorageBuffers,
    /// In Metal, images too.
    Textures,
    Images,
    Samplers,
}

impl Namespace {
    const COUNT: usize = Self::Samplers as usize + 1;

    fn of(kind: ResourceKind, options: &Options) -> Self {
        use ResourceKind::*;
        match (options.target, options.glsl_flavor) {
            (Target::Glsl, GlslFlavor::OpenGl) => match kind {
                ConstantBuffer | RenderTargetAdjustment => Self::Buffers,
                StorageBuffer => Self::StorageBuffers,
                Texture | TexturePool | InputAttachment => Self::Textures,
                Image | ImagePool => Self::Images,
            },
            (Target::Hlsl, _) => Self::Registers,
            // A pool is an argument buffer.
            (Target::Msl, _) if matches!(kind, Texture | Image | InputAttachment) => Self::Textures,
            (Target::Msl, _) => Self::Buffers,
            _ => Self::Set,
        }
    }

    /// Where the samplers of this kind of resource are.
    fn of_samplers(kind: ResourceKind, options: &Options) -> Self {
        match (options.target, kind) {
            (Target::Msl, ResourceKind::Texture) => Self::Samplers,
            _ => Self::of(kind, options),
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
            let has_resource: bool =
                chosen.binding == number && Namespace::of(chosen.kind, self.options) == namespace;
            let has_sampler: bool = chosen.sampler_binding == Some(number)
                && Namespace::of_samplers(chosen.kind, self.options) == namespace;
            (has_resource || has_sampler)
                && chosen.set.is_none_or(|set: u32| set == self.options.descriptor_set)
        })
    }
}

/// Descriptors that the caller has placed go there. So do those that the source had placed, if the
/// options ask for that. The others take the lowest bindings left, above the source's.
pub(super) fn assign(
    descriptors: &mut [Resource],
    driver: Driver,
    stage: Stage,
    options: &Options,
) {
    let mut allocator: Allocator<'_> = Allocator { options, next: [0; Namespace::COUNT] };
    let mut pools: u32 = 0;
    let original = |descriptor: &Resource| {
        let is_wanted: bool =
            options.source_bindings && Namespace::of(descriptor.kind, options) != Namespace::Set;
        is_wanted.then(|| source_binding(driver, stage, descriptor)).flatten()
    };
    for descriptor in descriptors.iter() {
        if let Some(binding) = original(descriptor) {
            let next: &mut u32 =
                &mut allocator.next[Namespace::of(descriptor.kind, options) as usize];
            *next = (binding + descriptor.count).max(*next);
        }
    }
    for descriptor in descriptors {
        let Resource { kind, cbuf, offset, count, .. } = *descriptor;
        let chosen: Option<&Binding> =
            options.chosen_binding(kind, ConstantAddress { cbuf, offset });
        // An HLSL array with no size takes all the registers that are left in its space.
        if count == 0
            && options.target == Target::Hlsl
            && options.hlsl_flavor == HlslFlavor::Direct3d
            && chosen.is_none()
        {
            pools += 1;
            descriptor.set = options.descriptor_set.saturating_add(pools * SPACES_APART);
            descriptor.sampler_binding = has_own_sampler(descriptor, options.target).then_some(1);
            continue;
        }
        descriptor.set =
            chosen.and_then(|chosen: &Binding| chosen.set).unwrap_or(options.descriptor_set);
        descriptor.binding = match chosen {
            Some(chosen) => chosen.binding,
            None => original(descriptor)
                .unwrap_or_else(|| allocator.take(Namespace::of(kind, options), count)),
        };
        if has_own_sampler(descriptor, options.target) {
            descriptor.sampler_binding = (chosen
                .and_then(|chosen: &Binding| chosen.sampler_binding))
            .or_else(|| Some(allocator.take(Namespace::of_samplers(kind, options), count)));
        }
    }
}

fn has_own_sampler(descriptor: &Resource, target: Target) -> bool {
    let is_filtered: bool = descriptor.texture_type.is_some_and(TextureType::has_levels);
    match descriptor.kind {
        ResourceKind::TexturePool => true,
        ResourceKind::Texture => is_filtered && matches!(target, Target::Hlsl | Target::Msl),
        _ => false,
    }
}
