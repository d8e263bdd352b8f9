//! Tells the host what a program needs.

use super::usage::Usage;
use crate::ir::{Components, LOCATIONS, Program, Slot};
use crate::{Reflection, ScalarType, Stage, Varying};

/// Everything in a reflection that the IR knows, but its warnings.
pub(crate) fn reflect(program: &Program, usage: &Usage) -> Reflection {
    let interface = &program.interface;
    let mut inputs = varyings(&usage.inputs, &interface.input_types);
    if interface.stage == Stage::Fragment {
        for input in &mut inputs {
            input.interpolation = Some(interface.interpolation[input.location as usize]);
        }
    }
    let mut reflection = Reflection {
        stage: interface.stage,
        resources: usage.descriptors.clone(),
        inputs,
        outputs: varyings(&usage.outputs, &interface.output_types),
        workgroup_size: (interface.stage == Stage::Compute).then_some(interface.workgroup_size),
        shared_memory_size: interface.shared_memory_size,
        sampler_buffer: usage.sampler_buffer,
        features: usage.features,
        required_subgroup_size: interface
            .subgroup_size
            .filter(|_| interface.requires_subgroup_size),
        full_subgroups: interface.requires_full_subgroups,
        ..Reflection::default()
    };
    if usage.declared.is_present {
        super::declared::reflect::describe(usage, &mut reflection);
    }
    reflection
}

fn varyings(used: &Components, types: &[ScalarType; LOCATIONS]) -> Vec<Varying> {
    let varying =
        |location: u8, components: u8, scalar_type: ScalarType, per_patch: bool| Varying {
            location: location.into(),
            components,
            scalar_type,
            interpolation: None,
            per_patch,
        };
    let mut varyings: Vec<Varying> = Vec::with_capacity(used.count());
    for location in used.generic_locations() {
        let components = used.of(Slot::Generic(location));
        varyings.push(varying(location, components, types[usize::from(location)], false));
    }
    for (slot, components) in used.others() {
        if let Slot::Patch(location) = slot {
            varyings.push(varying(location, components, ScalarType::Float, true));
        }
    }
    varyings
}
