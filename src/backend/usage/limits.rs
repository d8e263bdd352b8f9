//! Holds a translation to the host's limits.

use super::Usage;
use crate::ir::{Interface, Slot};
use crate::{HostLimits, ResourceKind, Result, Stage};

pub(super) fn check(usage: &Usage, interface: &Interface, limits: &HostLimits) -> Result<()> {
    let (mut constant_buffers, mut storage_buffers, mut textures, mut images) = (0, 0, 0, 0);
    let mut longest = 0;
    for descriptor in &usage.descriptors {
        *match descriptor.kind {
            ResourceKind::ConstantBuffer | ResourceKind::RenderTargetAdjustment => {
                &mut constant_buffers
            }
            ResourceKind::PushConstants => continue,
            ResourceKind::StorageBuffer => &mut storage_buffers,
            ResourceKind::Image | ResourceKind::ImagePool => &mut images,
            _ => &mut textures,
        } += descriptor.count;
        longest = descriptor.used_bytes.as_ref().map_or(longest, |used| used.end.max(longest));
    }
    HostLimits::check("max_constant_buffers", limits.max_constant_buffers, constant_buffers)?;
    HostLimits::check("max_constant_buffer_size", limits.max_constant_buffer_size, longest)?;
    HostLimits::check("max_storage_buffers", limits.max_storage_buffers, storage_buffers)?;
    HostLimits::check("max_textures", limits.max_textures, textures)?;
    HostLimits::check("max_images", limits.max_images, images)?;
    let locations = usage.inputs.locations().max(usage.outputs.locations());
    HostLimits::check("max_locations", limits.max_locations, locations)?;
    let inputs = || usage.inputs.locations();
    match interface.stage {
        Stage::Vertex if locations > limits.max_vertex_inputs => {
            HostLimits::check("max_vertex_inputs", limits.max_vertex_inputs, inputs())
        }
        Stage::Fragment if locations > limits.max_fragment_inputs => {
            HostLimits::check("max_fragment_inputs", limits.max_fragment_inputs, inputs())
        }
        Stage::Compute => {
            let (bytes, threads) =
                (interface.shared_memory_size, interface.workgroup_size.iter().product());
            HostLimits::check("max_shared_memory", limits.max_shared_memory, bytes)?;
            HostLimits::check(
                "max_workgroup_invocations",
                limits.max_workgroup_invocations,
                threads,
            )
        }
        // The least that any target declares. One that pads its outputs checks again.
        Stage::Geometry => {
            let count = |(_, components): (Slot, u8)| components.count_ones();
            let words = usage.outputs.iter().map(count).sum::<u32>();
            let (limit, all) = (
                limits.max_geometry_output_components,
                words.saturating_mul(interface.output_vertices),
            );
            HostLimits::check("max_geometry_output_components", limit, all)
        }
        _ => Ok(()),
    }
}
