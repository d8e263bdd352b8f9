//! Ties a program's descriptors to what its source declares, by their guest addresses.
//!
//! [`numbering`] then keeps the source's sets and bindings, [`fields`] gives uniform blocks their
//! members, and [`reflect`] reports both. For a binary none of this runs.

pub(super) mod fields;
mod numbering;
pub(super) mod reflect;

use std::ops::Range;

use self::fields::Field;
use super::bindings;
use super::usage::Usage;
use crate::ir::{LOCATIONS, Program, Slot};
use crate::model::declarations::{Declarations, DeclaredKind, DeclaredResource};
use crate::model::profile::BindingModel;
use crate::{ConstantAddress, Options, Resource, ResourceKind, Result};

/// A descriptor, or its sampler, as a part of something that the source declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    /// Its place among the declared resources.
    pub declared: usize,
    /// Which of that one's elements it is.
    pub element: u32,
    /// Whether the output declares the whole array, and picks the element where it is used.
    pub is_picked: bool,
    /// The place of the descriptor that declares its variable: its own, or an earlier one's.
    pub owner: usize,
}

/// What the source says of one descriptor.
#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    /// None for what sasslift adds.
    pub origin: Option<Origin>,
    /// The sampler that the source declares apart, if the target does too.
    pub sampler: Option<Origin>,
    /// The place of that sampler among the declared resources, whatever the target does.
    pub paired: Option<usize>,
    pub sampler_set: u32,
    /// Whether it is a texture that the output declares without a sampler.
    pub is_bare: bool,
    pub is_push_constants: bool,
    /// A uniform block's, by offset.
    pub fields: Range<usize>,
}

/// A source's declarations, and what becomes of them in one translation.
#[derive(Default)]
pub(crate) struct Declared {
    /// Whether the program comes from source. Otherwise the rest is stale. The caller sets both.
    pub is_present: bool,
    pub source: Declarations,
    /// One for each descriptor.
    pub links: Vec<Link>,
    pub fields: Vec<Field>,
    numbers: numbering::Workspace,
}

impl Declared {
    /// Does for source what `bindings::assign` does for a binary.
    pub(super) fn place(
        &mut self,
        descriptors: &mut [Resource],
        writes_buffers: bool,
        program: &Program,
        options: &Options,
    ) -> Result<()> {
        self.links.clear();
        for place in 0..descriptors.len() {
            let link = self.link(descriptors, place, options);
            // The owner's declaration serves both.
            if let Some(Origin { owner, is_picked: true, .. }) = link.origin {
                descriptors[owner].written |= descriptors[place].written;
            }
            self.links.push(link);
        }
        // A stage has one block of push constants, and the source's comes first.
        if self.source.resources.iter().all(|it| it.kind != DeclaredKind::PushConstants)
            && let Some(own) =
                descriptors.iter_mut().find(|it| bindings::is_pushed(it.kind, options))
        {
            own.kind = ResourceKind::PushConstants;
        }
        self.choose_fields(descriptors, program);
        self.number(descriptors, writes_buffers, program.stage(), options)
    }

    fn link(&self, descriptors: &[Resource], place: usize, options: &Options) -> Link {
        let (own, model) = (&descriptors[place], options.abilities().bindings);
        let address = ConstantAddress { cbuf: own.cbuf, offset: own.offset };
        let Some(mut origin) = self.find(address, place, |kind| fits(kind, own.kind)) else {
            return Link::default();
        };
        let earlier = || self.links.iter().zip(descriptors);
        let declared = &self.source.resources[origin.declared];
        let is_vulkan = model == BindingModel::Set;
        origin.is_picked = is_vulkan
            && declared.count > 1
            && !is_bound_apart(declared, options)
            && own.texture_type.is_none();
        let is_bare = declared.kind == DeclaredKind::Texture && model != BindingModel::PerKind;
        // Metal has another type for a texture that is compared.
        let declares_it = |other: &Resource| {
            (other.texture_type, other.format, other.count)
                == (own.texture_type, own.format, own.count)
                && (model != BindingModel::Arguments || other.depth_compare == own.depth_compare)
        };
        if is_bare || origin.is_picked {
            origin.share(
                earlier().filter(|(_, other)| declares_it(other)).map(|(link, _)| link.origin),
            );
        }

        let paired =
            own.sampler.and_then(|at| self.find(at, place, |kind| kind == DeclaredKind::Sampler));
        let mut sampler =
            paired.filter(|_| is_bare && (is_vulkan || bindings::has_own_sampler(own, options)));
        if let Some(sampler) = &mut sampler {
            sampler.is_picked = is_vulkan && self.source.resources[sampler.declared].count > 1;
            // HLSL has another type for a sampler that compares.
            let alike = earlier().filter(|(_, other)| {
                model != BindingModel::Registers || other.depth_compare == own.depth_compare
            });
            sampler.share(alike.map(|(link, _)| link.sampler));
        }
        Link {
            origin: Some(origin),
            sampler,
            paired: paired.map(|sampler| sampler.declared),
            is_bare,
            is_push_constants: options.is_for_vulkan()
                && declared.kind == DeclaredKind::PushConstants,
            ..Link::default()
        }
    }

    /// Of several that share an address, one that is used has its members listed.
    fn find(
        &self,
        address: ConstantAddress,
        owner: usize,
        is_wanted: impl Fn(DeclaredKind) -> bool,
    ) -> Option<Origin> {
        let origin = |(declared, resource): (usize, &DeclaredResource)| {
            (resource.is_used && is_wanted(resource.kind)).then_some(())?;
            Some(Origin {
                declared,
                element: resource.element_at(address)?,
                is_picked: false,
                owner,
            })
        };
        self.source.resources.iter().enumerate().find_map(origin)
    }

    /// The first slot of the output that the source calls `name`.
    pub fn output_named(&self, name: &str) -> Option<Slot> {
        let mut outputs = self.source.variables.iter().filter(|it| self.is_present && it.is_output);
        let found = outputs.find(|it| self.source.get(it.name) == name)?;
        let location = u8::try_from(found.location + found.index)
            .ok()
            .filter(|&it| usize::from(it) < LOCATIONS)?;
        Some(if found.per_patch { Slot::Patch(location) } else { Slot::Generic(location) })
    }

    /// What the source declares in a slot: its name, and if it takes several, which of them this is.
    pub fn slot_name(&self, is_output: bool, slot: Slot) -> Option<(&str, Option<u32>)> {
        let (Slot::Generic(location) | Slot::Patch(location)) = slot else { return None };
        self.source.variables.iter().find_map(|variable| {
            let distance = u32::from(location).checked_sub(variable.location + variable.index)?;
            let is_there = (variable.is_output, variable.per_patch)
                == (is_output, matches!(slot, Slot::Patch(_)))
                && distance < variable.locations.min(LOCATIONS as u32);
            is_there.then(|| {
                (self.source.get(variable.name), (variable.locations > 1).then_some(distance))
            })
        })
    }
}

impl Origin {
    /// Takes the variable of the first of `others` that has the same one.
    fn share(&mut self, others: impl Iterator<Item = Option<Self>>) {
        let is_same = |other: &Self| {
            other.declared == self.declared && (self.is_picked || other.element == self.element)
        };
        self.owner = others.flatten().find(is_same).map_or(self.owner, |other| other.owner);
    }

    /// The element to pick from its variable, if that is the whole array.
    pub fn pick(self) -> Option<u32> {
        self.is_picked.then_some(self.element)
    }
}

/// Whether each element of an array has a binding of its own, even in Vulkan.
fn is_bound_apart(declared: &DeclaredResource, options: &Options) -> bool {
    // The decompiler finds members for each constant buffer by itself.
    declared.kind == DeclaredKind::Attachment || options.readable && declared.is_constant()
}

fn fits(declared: DeclaredKind, kind: ResourceKind) -> bool {
    use DeclaredKind::*;
    match declared {
        UniformBlock | LooseUniforms | PushConstants => kind == ResourceKind::ConstantBuffer,
        StorageBlock | Counters => kind == ResourceKind::StorageBuffer,
        Combined | Texture => matches!(kind, ResourceKind::Texture | ResourceKind::InputAttachment),
        Image => kind == ResourceKind::Image,
        Attachment => kind == ResourceKind::InputAttachment,
        Sampler => false,
    }
}

impl Usage {
    /// What the source says of the descriptor at `place`.
    #[inline]
    pub fn link(&self, place: usize) -> Option<&Link> {
        self.declared.is_present.then(|| &self.declared.links[place])
    }

    /// Whether the descriptor at `place` is the push constants: the source's, or sasslift's own.
    #[inline]
    pub fn is_pushed(&self, place: usize) -> bool {
        self.descriptors[place].kind == ResourceKind::PushConstants
            || self.link(place).is_some_and(|link| link.is_push_constants)
    }

    #[inline]
    pub fn origin(&self, place: usize) -> Option<Origin> {
        self.link(place)?.origin
    }

    /// The place of the descriptor that declares this one's variable.
    #[inline]
    pub fn owner(&self, place: usize) -> usize {
        self.origin(place).map_or(place, |origin| origin.owner)
    }

    pub fn declaration(&self, origin: Origin) -> &DeclaredResource {
        &self.declared.source.resources[origin.declared]
    }

    /// The length of the array that the output declares for `origin`, or 1.
    pub fn length(&self, origin: Origin) -> u32 {
        if origin.is_picked { self.declaration(origin).count } else { 1 }
    }

    /// The same for the descriptor at `place`, with 0 for a pool.
    pub fn count(&self, place: usize) -> u32 {
        let whole = self.origin(place).filter(|origin| origin.is_picked);
        whole.map_or(self.descriptors[place].count, |origin| self.length(origin))
    }
}
