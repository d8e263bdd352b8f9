//! Numbers that start where the caller says, and keep off those of earlier stages.

use std::ops::Range;

use super::Namespace;
use crate::model::numbering::TakenBinding;
use crate::{Options, ResourceKind};

/// Where a descriptor of this kind is first tried in `namespace`, if the caller says.
pub(in crate::backend) fn start(
    kind: ResourceKind,
    namespace: Namespace,
    options: &Options,
) -> Option<u32> {
    // A table of samplers is short, and has nothing else to keep apart from.
    let first = options.first_binding(kind).filter(|_| namespace != Namespace::Samplers)?;
    Some(first.binding.into())
}

impl TakenBinding {
    /// Its numbers and its sampler's, given the namespace of each.
    pub(in crate::backend) fn spans(
        self,
        namespaces: [Namespace; 2],
    ) -> impl Iterator<Item = (Namespace, Range<u32>)> {
        let firsts = [Some(self.binding), self.sampler_binding];
        namespaces.into_iter().zip(firsts).filter_map(move |(namespace, first)| {
            Some((namespace, first?..first?.saturating_add(namespace.span(self.count))))
        })
    }
}

/// The end of some numbers of `taken` that lie among the `wanted` ones.
pub(super) fn obstacle(
    taken: impl Iterator<Item = TakenBinding>,
    (set, namespace): (u32, Namespace),
    wanted: Range<u32>,
    options: &Options,
) -> Option<u32> {
    let spans = |it: TakenBinding| {
        it.spans([Namespace::of(it.kind, options), Namespace::of_samplers(it.kind, options)])
    };
    (taken.filter(|it| it.set == set || !namespace.has_sets()).flat_map(spans))
        .filter(|(own, numbers)| *own == namespace && numbers.start < wanted.end)
        .map(|(_, numbers)| numbers.end)
        .filter(|&end| end > wanted.start)
        .max()
}
