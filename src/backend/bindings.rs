//! Gives each descriptor its set and binding.

pub(super) mod moved;

use crate::environment::TextureType;
use crate::model::driver::Driver;
use crate::model::numbering::TakenBinding;
use crate::model::profile::BindingModel;
use crate::{
    Binding, Error, ErrorKind, HostLimits, Options, Resource, ResourceKind, Result, Stage,
};

/// The distance between the register spaces of a stage's pools, which leaves room for the other stages.
const SPACES_APART: u32 = 8;

/// The entries in Metal's tables.
pub(super) const METAL_BUFFERS: u32 = 31;
pub(super) const METAL_TEXTURES: u32 = 128;
pub(super) const METAL_SAMPLERS: u32 = 16;

/// A range of binding numbers. Where a target has several, the same number may be in use in each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Namespace {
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
    pub const COUNT: usize = Self::Samplers as usize + 1;

    pub fn of(kind: ResourceKind, options: &Options) -> Self {
        use ResourceKind::*;
        match options.abilities().bindings {
            BindingModel::PerKind => match kind {
                ConstantBuffer | RenderTargetAdjustment | PushConstants => Self::Buffers,
                StorageBuffer => Self::StorageBuffers,
                Texture | TexturePool | InputAttachment => Self::Textures,
                Image | ImagePool => Self::Images,
            },
            BindingModel::Registers => Self::Registers,
            // A pool is an argument buffer.
            BindingModel::Arguments if matches!(kind, Texture | Image | InputAttachment) => {
                Self::Textures
            }
            BindingModel::Arguments => Self::Buffers,
            BindingModel::Set => Self::Set,
        }
    }

    /// Where the samplers of this kind of resource are.
    pub fn of_samplers(kind: ResourceKind, options: &Options) -> Self {
        match (options.abilities().bindings, kind) {
            (BindingModel::Arguments, ResourceKind::Texture) => Self::Samplers,
            _ => Self::of(kind, options),
        }
    }

    /// Whether each descriptor set has numbers of its own.
    fn has_sets(self) -> bool {
        matches!(self, Self::Set | Self::Registers)
    }

    /// How many numbers an array of `count` descriptors takes.
    pub fn span(self, count: u32) -> u32 {
        if self == Self::Set { 1 } else { count.max(1) }
    }
}

/// Hands out the lowest numbers that the caller has left.
struct Allocator<'a> {
    options: &'a Options,
    next: [u32; Namespace::COUNT],
}

impl Allocator<'_> {
    /// A number for `all[place]`, or for its sampler once it has its own `binding`.
    fn take(
        &mut self,
        namespace: Namespace,
        all: &[Resource],
        place: usize,
        binding: Option<u32>,
    ) -> u32 {
        let Resource { kind, count, set, .. } = all[place];
        let span = namespace.span(count);
        if self.options.moves_bindings() {
            let own = |binding| TakenBinding { kind, count, set, binding, sampler_binding: None };
            let placed = all[..place].iter().filter_map(TakenBinding::of).chain(binding.map(own));
            return self.lowest_free(kind, (set, namespace), span, all, placed);
        }
        let mut first = self.next[namespace as usize];
        while (first..first + span).any(|number| self.is_chosen((set, namespace), number, all)) {
            first += 1;
        }
        self.next[namespace as usize] = first + span;
        first
    }

    /// Kinds that start apart may still meet, so this looks at all that is `placed`.
    #[cold]
    fn lowest_free(
        &self,
        kind: ResourceKind,
        table @ (_, namespace): (u32, Namespace),
        span: u32,
        all: &[Resource],
        placed: impl Iterator<Item = TakenBinding> + Clone,
    ) -> u32 {
        let options = self.options;
        let taken = options.earlier_bindings.iter().copied().chain(placed);
        let mut first =
            moved::start(kind, namespace, options).unwrap_or(self.next[namespace as usize]);
        loop {
            let wanted = first..first.saturating_add(span);
            let chosen = wanted.clone().find(|&number| self.is_chosen(table, number, all));
            match moved::obstacle(taken.clone(), table, wanted, options) {
                Some(end) => first = end,
                None if chosen.is_some() => first += 1,
                None => return first,
            }
        }
    }

    fn is_chosen(&self, (set, namespace): (u32, Namespace), number: u32, all: &[Resource]) -> bool {
        self.options.bindings.iter().any(|chosen| {
            let is_meant = |&place: &usize| {
                all[place].count > 1 && choice_for(all, place, self.options) == Some(chosen)
            };
            let span = namespace.span((0..all.len()).find(is_meant).map_or(1, |at| all[at].count));
            let covers = |first: u32| (first..first.saturating_add(span)).contains(&number);
            let has_resource =
                covers(chosen.binding) && Namespace::of(chosen.kind, self.options) == namespace;
            let has_sampler = chosen.sampler_binding.is_some_and(covers)
                && Namespace::of_samplers(chosen.kind, self.options) == namespace;
            (has_resource || has_sampler)
                && chosen.set.unwrap_or(self.options.set_for(chosen.kind)) == set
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
) -> Result<()> {
    let mut allocator = Allocator { options, next: first_bindings(stage, options) };
    let mut pools = options.earlier_bindings.iter().filter(|it| it.count == 0).count() as u32;
    let original = |descriptor: &Resource| {
        let is_wanted = options.source_bindings && is_per_kind(options);
        is_wanted.then(|| driver.source_binding(stage, descriptor)).flatten()
    };
    for descriptor in descriptors.iter() {
        if let Some(binding) = original(descriptor) {
            let next = &mut allocator.next[Namespace::of(descriptor.kind, options) as usize];
            *next = (binding + descriptor.count).max(*next);
        }
    }
    for place in 0..descriptors.len() {
        let chosen = choice_for(descriptors, place, options);
        let descriptor = &mut descriptors[place];
        let Resource { kind, count, .. } = *descriptor;
        if is_pushed(kind, options) {
            descriptor.kind = ResourceKind::PushConstants;
            continue;
        }
        if count == 0 && options.abilities().unsized_arrays_fill_space && chosen.is_none() {
            pools += 1;
            descriptor.set = options.descriptor_set.saturating_add(pools * SPACES_APART);
            descriptor.sampler_binding = has_own_sampler(descriptor, options).then_some(1);
            continue;
        }
        descriptor.set = chosen.and_then(|chosen| chosen.set).unwrap_or(options.set_for(kind));
        let has_sampler = has_own_sampler(descriptor, options);
        let given = chosen.map(|chosen| chosen.binding).or_else(|| original(descriptor));
        let binding = given.unwrap_or_else(|| {
            allocator.take(Namespace::of(kind, options), descriptors, place, None)
        });
        descriptors[place].binding = binding;
        if has_sampler {
            let samplers = Namespace::of_samplers(kind, options);
            descriptors[place].sampler_binding = (chosen.and_then(|chosen| chosen.sampler_binding))
                .or_else(|| Some(allocator.take(samplers, descriptors, place, Some(binding))));
        }
    }
    if options.bindings.is_empty() { Ok(()) } else { check_apart(descriptors, options) }
}

/// Whether this kind of resource is sasslift's own uniforms, and those are to be push constants.
#[inline]
pub(super) fn is_pushed(kind: ResourceKind, options: &Options) -> bool {
    kind == ResourceKind::RenderTargetAdjustment
        && options.push_constants
        && options.is_for_vulkan()
}

/// The caller's choice for a descriptor. An address that has several, as a texture with two samplers
/// does, has its choices given out in order, and the descriptors beyond those are numbered as usual.
pub(super) fn choice_for<'a>(
    all: &[Resource],
    place: usize,
    options: &'a Options,
) -> Option<&'a Binding> {
    let key = |it: &Resource| (it.kind, it.address());
    let (kind, address) = key(&all[place]);
    let mut choices = options.chosen_bindings(kind, address).peekable();
    choices.peek()?;
    choices.nth(all[..place].iter().filter(|earlier| key(earlier) == (kind, address)).count())
}

/// Refuses choices that put two descriptors on one binding.
#[cold]
pub(super) fn check_apart(descriptors: &[Resource], options: &Options) -> Result<()> {
    let mut taken: Vec<(u32, u8, u32, u32)> = Vec::new();
    for (place, it) in descriptors.iter().enumerate() {
        if choice_for(descriptors, place, options).is_some() {
            let own = (Namespace::of(it.kind, options), it.binding);
            let sampler =
                it.sampler_binding.map(|at| (Namespace::of_samplers(it.kind, options), at));
            // Direct3D's registers of different classes may share a number, and so may samplers.
            for (namespace, first) in
                std::iter::once(own).chain(sampler.filter(|_| own.0 == Namespace::Set))
            {
                let class = match namespace {
                    Namespace::Registers => Namespace::COUNT as u8 + it.kind as u8,
                    _ => namespace as u8,
                };
                taken.push((it.set, class, first, first.saturating_add(namespace.span(it.count))));
            }
        }
    }
    taken.sort_unstable();
    match taken
        .windows(2)
        .find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1) && pair[0].3 > pair[1].2)
    {
        Some(pair) => {
            let message = format!("two resources were given binding {}", pair[1].2);
            Err(Error::new(ErrorKind::Environment, message))
        }
        None => Ok(()),
    }
}

/// The limits that apply. OpenGL's stages share their bindings, so there each has only its share.
pub(super) fn limits(options: &Options) -> HostLimits {
    let mut limits = options.host.limits;
    if is_per_kind(options) {
        let usual = HostLimits::OPENGL;
        for (limit, share) in [
            (&mut limits.max_constant_buffers, usual.max_constant_buffers),
            (&mut limits.max_storage_buffers, usual.max_storage_buffers),
            (&mut limits.max_textures, usual.max_textures),
            (&mut limits.max_images, usual.max_images),
        ] {
            if *limit == HostLimits::UNLIMITED {
                *limit = share;
            }
        }
    }
    limits
}

/// Where each namespace's numbers start. An OpenGL program has one table of each kind for all of its
/// stages. Those that most often have resources come first, since some tables are short.
pub(super) fn first_bindings(stage: Stage, options: &Options) -> [u32; Namespace::COUNT] {
    let mut first = [0; Namespace::COUNT];
    if is_per_kind(options) && !options.source_bindings {
        let rank: u32 = match stage {
            Stage::Fragment | Stage::Compute => 0,
            Stage::Vertex => 1,
            Stage::Geometry => 2,
            Stage::TessellationEvaluation => 3,
            Stage::TessellationControl => 4,
        };
        let limits = limits(options);
        for (namespace, share) in [
            (Namespace::Buffers, limits.max_constant_buffers),
            (Namespace::StorageBuffers, limits.max_storage_buffers),
            (Namespace::Textures, limits.max_textures),
            (Namespace::Images, limits.max_images),
        ] {
            first[namespace as usize] = rank * share.min(u16::MAX.into());
        }
    }
    first
}

fn is_per_kind(options: &Options) -> bool {
    options.abilities().bindings == BindingModel::PerKind
}

pub(super) fn has_own_sampler(descriptor: &Resource, options: &Options) -> bool {
    let is_filtered = descriptor.texture_type.is_some_and(TextureType::has_levels);
    match descriptor.kind {
        // A pass has marked the textures that the program filters.
        _ if options.abilities().scarce_samplers => descriptor.sampler_binding.is_some(),
        ResourceKind::TexturePool => true,
        ResourceKind::Texture => {
            is_filtered && options.abilities().bindings == BindingModel::Registers
        }
        _ => false,
    }
}

/// Whether a texture has samplers past the end of Metal's table.
pub(super) fn has_samplers_apart(texture: &Resource) -> bool {
    let end =
        texture.sampler_binding.map_or(0, |first| first.saturating_add(texture.sampler_count()));
    texture.kind == ResourceKind::Texture && end > METAL_SAMPLERS
}

/// The index of the argument buffer that holds those: the lowest that nothing else has.
pub(super) fn sampler_buffer(descriptors: &[Resource], options: &Options) -> Option<u32> {
    if !options.abilities().scarce_samplers || !descriptors.iter().any(has_samplers_apart) {
        return None;
    }
    let allocator = Allocator { options, next: [0; Namespace::COUNT] };
    let kind = ResourceKind::ConstantBuffer;
    let (table, placed) = (
        (options.set_for(kind), Namespace::Buffers),
        descriptors.iter().filter_map(TakenBinding::of),
    );
    Some(allocator.lowest_free(kind, table, 1, descriptors, placed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ConstantAddress, Target};

    #[test]
    fn others_keep_clear_of_every_number_that_a_chosen_array_takes() {
        let handle = |offset| ConstantAddress { cbuf: 0, offset };
        let image = |offset, count| Resource {
            count,
            ..Resource::new(ResourceKind::Image, handle(offset))
        };
        for (target, expected) in
            [(Target::Spirv, [0, 1, 2]), (Target::Hlsl, [0, 1, 4]), (Target::Msl, [0, 1, 4])]
        {
            let mut options = Options::new(target);
            options.bindings.push(Binding::new(ResourceKind::Image, handle(4), 1));
            let mut descriptors = [image(0, 1), image(4, 3), image(16, 1)];
            assign(&mut descriptors, Driver::Deko3d, Stage::Fragment, &options).unwrap();
            assert_eq!(descriptors.map(|descriptor| descriptor.binding), expected, "{target:?}");
        }
    }
}
