//! Adds what a source declares to its reflection.

use std::ops::Range;

use super::{Link, Origin};
use crate::backend::usage::Usage;
use crate::model::declarations::{Declarations, DeclaredKind, DeclaredVariable};
use crate::{BlockMember, Declaration, Reflection, ResourceKind, Variable, Variables};

/// `reflection` has one resource for each of the usage's descriptors.
#[inline(never)]
pub(in crate::backend) fn describe(usage: &Usage, reflection: &mut Reflection) {
    let mut links = usage.declared.links.iter().enumerate();
    reflection.resources.retain_mut(|resource| {
        let Some((place, link @ &Link { origin: Some(origin), .. })) = links.next() else {
            return true;
        };
        // The host sees one array, where the program has a buffer for each element.
        if origin.is_picked && origin.owner != place {
            return false;
        }
        let declaration = declaration(usage, place, link, origin);
        if origin.is_picked {
            let whole = usage.declaration(origin);
            (resource.cbuf, resource.offset, resource.count) =
                (whole.address.cbuf, whole.address.offset, whole.count);
            resource.used_bytes = resource.used_bytes.take().map(|_| 0..declaration.size);
            resource.read = true;
        }
        if link.is_push_constants {
            resource.kind = ResourceKind::PushConstants;
        }
        resource.declaration = Some(Box::new(declaration));
        true
    });
    let source = &usage.declared.source;
    let [inputs, outputs] = [false, true].map(|is_output| {
        let all = source.variables.iter().filter(move |it| it.is_output == is_output);
        exactly(all.clone().map(|declared| variable(source, declared)), all.count())
    });
    reflection.variables = Some(Box::new(Variables { inputs, outputs }));
}

/// Collects `count` items with one allocation.
fn exactly<T>(items: impl Iterator<Item = T>, count: usize) -> Vec<T> {
    let mut all = Vec::with_capacity(count);
    all.extend(items);
    all
}

fn declaration(usage: &Usage, place: usize, link: &Link, origin: Origin) -> Declaration {
    let (source, declared) = (&usage.declared.source, usage.declaration(origin));
    let instance = source.get(declared.instance);
    let is_loose = declared.kind == DeclaredKind::LooseUniforms;
    Declaration {
        name: source.get(declared.name).to_owned(),
        instance: (!instance.is_empty()).then(|| instance.to_owned()),
        glsl_type: source.get(declared.glsl_type).to_owned(),
        element: if origin.is_picked { 0 } else { origin.element },
        set: declared.set,
        binding: declared.binding,
        size: usage
            .fields(place)
            .last()
            .map_or(declared.size, |last| last.end().max(declared.size)),
        members: members(source, declared.members.clone()),
        initial_words: if is_loose { source.initial_words.clone() } else { Vec::new() },
        sampler: link.paired.map(|sampler| source.get(source.resources[sampler].name).to_owned()),
        sampler_set: link.sampler.map(|_| link.sampler_set),
    }
}

fn members(source: &Declarations, places: Range<usize>) -> Vec<BlockMember> {
    let member = |place: usize| {
        let declared = &source.members[place];
        BlockMember {
            name: source.get(declared.name).to_owned(),
            glsl_type: source.get(declared.glsl_type).to_owned(),
            offset: declared.offset,
            size: declared.size,
            array_stride: declared.array_stride,
            matrix_stride: declared.matrix_stride,
            row_major: declared.is_row_major,
            location: declared.location,
            members: members(source, source.inside(place)),
        }
    };
    let outermost = source.outermost(places);
    exactly(outermost.clone().map(member), outermost.count())
}

fn variable(source: &Declarations, declared: &DeclaredVariable) -> Variable {
    let DeclaredVariable { location, component, index, per_patch, .. } = *declared;
    let [name, glsl_type] =
        [declared.name, declared.glsl_type].map(|text| source.get(text).to_owned());
    Variable { name, glsl_type, location, component, index, per_patch }
}
