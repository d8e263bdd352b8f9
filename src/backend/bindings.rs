//! Gives each descriptor its set and binding.

use crate::{Binding, Options, Resource};

/// Descriptors that the caller has placed go there. The others take the lowest bindings left.
pub(super) fn assign(descriptors: &mut [Resource], options: &Options) {
    let is_taken = |binding: u32| {
        let in_set =
            |chosen: &&Binding| chosen.set.is_none_or(|set: u32| set == options.descriptor_set);
        options.bindings.iter().filter(in_set).any(|chosen: &Binding| chosen.binding == binding)
    };
    let mut free = (0..).filter(|&binding: &u32| !is_taken(binding));
    for descriptor in descriptors {
        let chosen: Option<&Binding> = options.bindings.iter().find(|chosen: &&Binding| {
            (chosen.kind, chosen.cbuf, chosen.offset)
                == (descriptor.kind, descriptor.cbuf, descriptor.offset)
        });
        descriptor.set =
            chosen.and_then(|chosen: &Binding| chosen.set).unwrap_or(options.descriptor_set);
        descriptor.binding = chosen
            .map(|chosen: &Binding| chosen.binding)
            .or_else(|| free.next())
            .unwrap_or_default();
    }
}
