//! How much of each thing a host lets one shader use.

use crate::{Error, ErrorKind, Result};

/// Declares each limit once: its prose, and its value under Vulkan, OpenGL, Direct3D 12, Metal and
/// Android.
macro_rules! limits {
    ($($(#[$doc:meta])* $name:ident: [$vulkan:expr, $opengl:expr, $direct3d:expr, $metal:expr, $android:expr],)*) => {
        /// How much of each thing one shader may use. A translation that needs more is refused, with
        /// an error that names the limit. Set them from the device: a preset has those of a
        /// typical one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct HostLimits {
            $($(#[$doc])* pub $name: u32,)*
        }

        impl HostLimits {
            pub(crate) const VULKAN: Self = Self { $($name: $vulkan,)* };
            pub(crate) const OPENGL: Self = Self { $($name: $opengl,)* };
            pub(crate) const DIRECT3D12: Self = Self { $($name: $direct3d,)* };
            pub(crate) const METAL: Self = Self { $($name: $metal,)* };
            pub(crate) const ANDROID: Self = Self { $($name: $android,)* };
            pub(crate) const NAMES: &[&str] = &[$(stringify!($name),)*];

            pub(crate) fn named(&mut self, name: &str) -> Option<&mut u32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

const UNLIMITED: u32 = u32::MAX;

limits! {
    /// Bytes of shared memory in a workgroup.
    max_shared_memory: [0xC000, 0xC000, 0x8000, 0x8000, 0x4000],
    /// Invocations in a workgroup.
    max_workgroup_invocations: [1024, 1024, 1024, 1024, 256],
    /// Bytes in a uniform buffer.
    max_constant_buffer_size: [0x1_0000, 0x1_0000, 0x1_0000, 0x1_0000, 0x1_0000],
    /// Uniform buffers.
    max_constant_buffers: [UNLIMITED, 14, UNLIMITED, 31, 36],
    /// Storage buffers.
    max_storage_buffers: [UNLIMITED, 16, UNLIMITED, 31, 35],
    /// Textures, counting each element of an array.
    max_textures: [UNLIMITED, 32, UNLIMITED, 128, 128],
    /// Storage images, counting each element of an array.
    max_images: [UNLIMITED, 8, UNLIMITED, 128, 8],
    /// Locations of inputs, and of outputs: one more than the highest.
    max_locations: [32, 32, 32, 32, 32],
    /// The same for a fragment shader's inputs alone.
    max_fragment_inputs: [32, 32, 32, 32, 28],
    /// The same for a vertex shader's inputs alone.
    max_vertex_inputs: [32, 32, 32, 32, 16],
    /// Components in all the vertices that one geometry invocation may emit.
    max_geometry_output_components: [UNLIMITED, UNLIMITED, 1024, 0, 1024],
}

impl HostLimits {
    pub(crate) const UNLIMITED: u32 = UNLIMITED;

    /// Refuses a shader that needs more than `limit`, which is the field called `name`.
    #[inline]
    pub(crate) fn check(name: &str, limit: u32, needed: u32) -> Result<()> {
        if needed > limit { Err(exceeded(name, limit, needed)) } else { Ok(()) }
    }
}

#[cold]
fn exceeded(name: &str, limit: u32, needed: u32) -> Error {
    let message = format!("the host's `{name}` is {limit}, and the translation needs {needed}");
    Error::new(ErrorKind::Unsupported, message)
}
