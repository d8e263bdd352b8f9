//! The sizes that the guest's GPU fixes, whatever its driver.

pub(crate) const COLOR_TARGETS: u8 = 8;
/// The most vertices in a patch.
pub(crate) const PATCH_VERTICES: u32 = 32;
/// The most threads in a workgroup.
pub(crate) const MOST_THREADS: u32 = 1024;
/// The streams that a geometry shader can emit to.
pub(crate) const STREAMS: u32 = 4;
/// The layers that a cube takes.
pub(crate) const CUBE_FACES: u32 = 6;
/// The constant buffers that a graphics stage has, and that a compute program has.
pub(crate) const GRAPHICS_BUFFERS: u8 = 18;
pub(crate) const COMPUTE_BUFFERS: u8 = 8;
