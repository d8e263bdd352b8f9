//! The rules for a program's interface and resources.

use std::ops::RangeInclusive;

use super::{Verdict, require};
use crate::ir::{Capture, Interface, LOCATIONS, Program, ResourceId};
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::guest::PATCH_VERTICES;
use crate::{Resource, ResourceKind, Stage};

const WORKGROUP_THREADS: RangeInclusive<u32> = 1..=1536;
const EMITTED_VERTICES: RangeInclusive<u32> = 0..=4095;
const GEOMETRY_INVOCATIONS: RangeInclusive<u32> = 1..=255;
/// The guest's addresses in local and shared memory have 24 bits.
const MEMORY_BYTES: RangeInclusive<u32> = 0..=1 << 24;
/// As many handles as a constant buffer holds.
const ARRAY_LENGTHS: RangeInclusive<u32> = 0..=0x4000;

pub(super) fn check(program: &Program) -> Verdict {
    check_interface(&program.interface)?;
    check_captures(program)?;
    let limit = ResourceId::LIMIT;
    require!(program.resources.len() <= limit, "there are more than {limit} resources");
    (1..).zip(&program.resources).try_for_each(|(number, resource)| {
        check_resource(resource).map_err(|message| format!("resource {number}: {message}"))
    })
}

fn check_interface(interface: &Interface) -> Verdict {
    within("local_memory_size", interface.local_memory_size, MEMORY_BYTES)?;
    within("shared_memory_size", interface.shared_memory_size, MEMORY_BYTES)?;
    require!(
        interface.subgroup_size.is_none_or(|size| size.count_ones() <= 1 && size <= 128),
        "subgroup_size must be a power of two, up to 128, or 0 for any"
    );
    match interface.stage {
        Stage::Compute => {
            let threads = interface.workgroup_threads();
            within("the product of workgroup_size", threads, WORKGROUP_THREADS)
        }
        Stage::TessellationControl => {
            within("input_vertices", interface.input_vertices, 1..=PATCH_VERTICES)?;
            within("output_vertices", interface.output_vertices, 1..=PATCH_VERTICES)
        }
        Stage::TessellationEvaluation => {
            within("input_vertices", interface.input_vertices, 1..=PATCH_VERTICES)
        }
        Stage::Geometry => {
            let vertices = interface.input_topology.vertices();
            require!(
                interface.input_vertices == vertices,
                "input_vertices must be {vertices}, to match input_topology"
            );
            within("output_vertices", interface.output_vertices, EMITTED_VERTICES)?;
            within("invocations", interface.invocations, GEOMETRY_INVOCATIONS)
        }
        Stage::Vertex | Stage::Fragment => Ok(()),
    }
}

fn check_captures(program: &Program) -> Verdict {
    let stage = program.stage();
    let mut locations: u32 = 0;
    for capture in &program.captures {
        require!(
            matches!(stage, Stage::Vertex | Stage::TessellationEvaluation | Stage::Geometry),
            "a {stage} shader's outputs cannot be captured"
        );
        within("a capture's location", capture.location.into(), 0..=LOCATIONS as u32 - 1)?;
        within("a capture's words", capture.words.into(), 1..=4)?;
        let location = capture.location;
        require!(locations >> location & 1 == 0, "location {location} is captured twice");
        locations |= 1 << location;
    }
    Capture::check_layout(program.captures.iter().copied(), stage == Stage::Geometry)
}

fn check_resource(resource: &Resource) -> Verdict {
    within("count", resource.count, ARRAY_LENGTHS)?;
    require!(
        resource.kind != ResourceKind::RenderTargetAdjustment,
        "the adjustment is read as constant buffer {ADJUSTMENT_BUFFER}, and is not declared"
    );
    require!(
        resource.texture_type.is_none_or(|shape| shape == shape.normalized()),
        "its dimension cannot have these flags"
    );
    if let (Some(format), Some(shape)) = (resource.format, resource.texture_type) {
        require!(format.scalar_type() == shape.scalar_type, "its format is of another scalar_type");
    }
    require!(
        resource.texture_type.is_some()
            || !matches!(resource.kind, ResourceKind::Texture | ResourceKind::Image),
        "a texture or an image needs a texture_type"
    );
    Ok(())
}

fn within(name: &str, value: u32, range: RangeInclusive<u32>) -> Verdict {
    let (least, most) = (range.start(), range.end());
    require!(range.contains(&value), "{name} must be from {least} to {most}, not {value}");
    Ok(())
}
