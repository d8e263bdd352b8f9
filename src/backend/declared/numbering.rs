//! Gives a source's descriptors the sets and bindings that it declares, as far as the target can.
//!
//! The caller's choices come first. Then each declaration claims its numbers, whether it is used or
//! not, so that stages which share a header agree. What is left takes the lowest that are free.

use std::collections::HashSet;

use super::{Declared, Origin, is_bound_apart};
use crate::backend::bindings::{
    self, METAL_BUFFERS, METAL_SAMPLERS, METAL_TEXTURES, Namespace, moved,
};
use crate::model::declarations::{DeclaredKind, DeclaredResource};
use crate::model::profile::BindingModel;
use crate::{HlslFlavor, Options, Resource, ResourceKind, Result, Stage};

/// A set and a binding.
type Number = (u32, u32);

/// More than any array has, which bounds the work that a stored reflection can cause.
const MOST_IN_ARRAY: usize = 1 << 16;

/// The order in which kinds that want the same number get it.
const PRECEDENCE: [&[DeclaredKind]; 3] = {
    use DeclaredKind::*;
    [&[UniformBlock], &[StorageBlock], &[Combined, Texture, Sampler, Image, Attachment]]
};

#[derive(Default)]
pub(super) struct Workspace {
    taken: HashSet<(u8, Number)>,
    /// What earlier stages have. A declaration may still claim it, since stages share those.
    earlier: HashSet<(u8, Number)>,
    /// For each declared resource, the number of its first element, once it has one.
    granted: Vec<Option<Number>>,
}

struct Numberer<'a> {
    work: &'a mut Workspace,
    options: &'a Options,
    model: BindingModel,
    writes_buffers: bool,
    /// Where each namespace's free numbers start.
    first: [u32; Namespace::COUNT],
}

impl Numberer<'_> {
    fn is_direct3d(&self) -> bool {
        self.model == BindingModel::Registers && self.options.hlsl_flavor == HlslFlavor::Direct3d
    }

    /// Direct3D's four classes of register count apart.
    fn namespace(&self, kind: ResourceKind) -> Namespace {
        use ResourceKind::*;
        match kind {
            _ if !self.is_direct3d() => Namespace::of(kind, self.options),
            ConstantBuffer | RenderTargetAdjustment => Namespace::Buffers,
            StorageBuffer if self.writes_buffers => Namespace::Images,
            Image | ImagePool => Namespace::Images,
            _ => Namespace::Textures,
        }
    }

    fn samplers(&self) -> Namespace {
        if self.is_direct3d() {
            Namespace::Samplers
        } else {
            Namespace::of_samplers(ResourceKind::Texture, self.options)
        }
    }

    /// Where a declared resource is numbered, and how many numbers it takes.
    fn needs(&self, declared: &DeclaredResource) -> (Namespace, u32) {
        let namespace = match declared.kind {
            DeclaredKind::Sampler => self.samplers(),
            _ => self.namespace(kind_of(declared)),
        };
        let is_apart = is_bound_apart(declared, self.options);
        (namespace, if is_apart { declared.count } else { namespace.span(declared.count) })
    }

    fn set_of(&self, declared: &DeclaredResource) -> u32 {
        let has_sets = matches!(self.model, BindingModel::Set | BindingModel::Registers);
        declared
            .set
            .filter(|_| has_sets && !self.options.single_set)
            .unwrap_or(self.options.set_for(kind_of(declared)))
    }

    fn note_earlier_stages(&mut self) {
        self.work.earlier.clear();
        for taken in &self.options.earlier_bindings {
            for (namespace, numbers) in taken.spans([self.namespace(taken.kind), self.samplers()]) {
                let numbers = numbers.take(MOST_IN_ARRAY);
                self.work.earlier.extend(numbers.map(|it| (namespace as u8, (taken.set, it))));
            }
        }
    }

    fn reserve(&mut self, namespace: Namespace, (set, first): Number, span: u32) {
        let numbers = first..first.saturating_add(span);
        self.work.taken.extend(numbers.map(|binding| (namespace as u8, (set, binding))));
    }

    /// The first of these numbers that is taken.
    fn obstacle(&self, namespace: Namespace, (set, first): Number, span: u32) -> Option<u32> {
        (first..first.saturating_add(span))
            .find(|&it| self.work.taken.contains(&(namespace as u8, (set, it))))
    }

    /// Takes `wanted`, if it is free and the target has it.
    fn claim(&mut self, namespace: Namespace, wanted: Number, span: u32) -> Option<Number> {
        let size = match namespace {
            _ if self.model != BindingModel::Arguments => u32::MAX,
            Namespace::Buffers => METAL_BUFFERS,
            Namespace::Samplers => METAL_SAMPLERS,
            _ => METAL_TEXTURES,
        };
        let is_free =
            wanted.1.checked_add(span)? <= size && self.obstacle(namespace, wanted, span).is_none();
        is_free.then(|| self.reserve(namespace, wanted, span)).map(|()| wanted)
    }

    fn take(&mut self, kind: ResourceKind, namespace: Namespace, set: u32, span: u32) -> Number {
        let mut first =
            moved::start(kind, namespace, self.options).unwrap_or(self.first[namespace as usize]);
        let is_earlier = |&it: &u32| self.work.earlier.contains(&(namespace as u8, (set, it)));
        while let Some(taken) = (self.obstacle(namespace, (set, first), span))
            .or_else(|| (first..first.saturating_add(span)).find(is_earlier))
        {
            first = taken + 1;
        }
        self.reserve(namespace, (set, first), span);
        (set, first)
    }

    /// The number of a part of `declared`. One that needs a second variable is `repeated`.
    fn part(&mut self, declared: &DeclaredResource, origin: Origin, is_repeated: bool) -> Number {
        let ((namespace, span), set) = (self.needs(declared), self.set_of(declared));
        // Only Vulkan lets two variables share a binding.
        if is_repeated && self.model != BindingModel::Set {
            return self.take(kind_of(declared), namespace, set, span);
        }
        let (set, first) = (self.work.granted[origin.declared])
            .or_else(|| self.claim(namespace, (set, declared.binding?), span))
            .unwrap_or_else(|| self.take(kind_of(declared), namespace, set, span));
        self.work.granted[origin.declared] = Some((set, first));
        (set, if origin.is_picked { first } else { first + origin.element })
    }
}

/// The kind of resource that a declaration is numbered as.
fn kind_of(declared: &DeclaredResource) -> ResourceKind {
    use DeclaredKind::*;
    match declared.kind {
        UniformBlock | LooseUniforms | PushConstants => ResourceKind::ConstantBuffer,
        StorageBlock | Counters => ResourceKind::StorageBuffer,
        Combined | Texture | Sampler | Attachment => ResourceKind::Texture,
        Image => ResourceKind::Image,
    }
}

impl Declared {
    pub(super) fn number(
        &mut self,
        descriptors: &mut [Resource],
        writes_buffers: bool,
        stage: Stage,
        options: &Options,
    ) -> Result<()> {
        let (work, resources) = (&mut self.numbers, &self.source.resources);
        work.taken.clear();
        work.granted.clear();
        work.granted.resize(resources.len(), None);
        let (model, first) =
            (options.abilities().bindings, bindings::first_bindings(stage, options));
        let mut numberer = Numberer { work, options, model, writes_buffers, first };
        numberer.note_earlier_stages();

        for place in 0..descriptors.len() {
            let Some(chosen) = bindings::choice_for(descriptors, place, options) else { continue };
            let own = &descriptors[place];
            let set = chosen.set.unwrap_or(options.set_for(own.kind));
            let (namespace, samplers) = (numberer.namespace(own.kind), numberer.samplers());
            numberer.reserve(namespace, (set, chosen.binding), namespace.span(own.count));
            if let Some(binding) = chosen.sampler_binding {
                numberer.reserve(samplers, (set, binding), samplers.span(own.sampler_count()));
            }
        }
        for kinds in PRECEDENCE {
            for (place, declared) in
                resources.iter().enumerate().filter(|(_, it)| kinds.contains(&it.kind))
            {
                // Metal's tables are short, and OpenGL has no samplers to bind.
                let is_left_out = match model {
                    BindingModel::Arguments => !declared.is_used,
                    BindingModel::PerKind => declared.kind == DeclaredKind::Sampler,
                    _ => false,
                };
                let Some(binding) = declared.binding.filter(|_| !is_left_out) else { continue };
                let (namespace, span) = numberer.needs(declared);
                numberer.work.granted[place] =
                    numberer.claim(namespace, (numberer.set_of(declared), binding), span);
            }
        }

        for place in 0..descriptors.len() {
            let chosen = bindings::choice_for(descriptors, place, options);
            let (own, (earlier, rest)) = (&descriptors[place], self.links.split_at_mut(place));
            let link = &mut rest[0];
            let is_same = |a: Option<Origin>, b: Origin| {
                a.is_some_and(|a| (a.declared, a.element) == (b.declared, b.element))
            };
            let (set, binding) = match (link.origin, chosen) {
                _ if link.is_push_constants || own.kind == ResourceKind::PushConstants => (0, 0),
                (Some(Origin { owner, .. }), _) if owner != place => {
                    (descriptors[owner].set, descriptors[owner].binding)
                }
                (_, Some(chosen)) => {
                    (chosen.set.unwrap_or(options.set_for(own.kind)), chosen.binding)
                }
                (Some(origin), None) => {
                    let is_repeated = earlier.iter().any(|other| is_same(other.origin, origin));
                    numberer.part(&resources[origin.declared], origin, is_repeated)
                }
                (None, None) => {
                    let namespace = numberer.namespace(own.kind);
                    numberer.take(
                        own.kind,
                        namespace,
                        options.set_for(own.kind),
                        namespace.span(own.count),
                    )
                }
            };
            let sampler = match (link.sampler, chosen.and_then(|chosen| chosen.sampler_binding)) {
                (None, _) if link.is_bare || !bindings::has_own_sampler(own, options) => None,
                (Some(Origin { owner, .. }), _) if owner != place => descriptors[owner]
                    .sampler_binding
                    .map(|binding| (earlier[owner].sampler_set, binding)),
                (_, Some(chosen)) => Some((set, chosen)),
                (Some(origin), None) => {
                    let is_repeated = earlier.iter().any(|other| is_same(other.sampler, origin));
                    Some(numberer.part(&resources[origin.declared], origin, is_repeated))
                }
                (None, None) => {
                    let (samplers, span) =
                        (numberer.samplers(), numberer.samplers().span(own.count));
                    numberer
                        .claim(samplers, (set, binding), span)
                        .or_else(|| Some(numberer.take(own.kind, samplers, set, span)))
                }
            };
            link.sampler_set = sampler.map_or(set, |(set, _)| set);
            let own = &mut descriptors[place];
            (own.set, own.binding, own.sampler_binding) =
                (set, binding, sampler.map(|(_, binding)| binding));
        }
        bindings::check_apart(descriptors, options)
    }
}
