//! Options, behind a handle.

use std::ffi::c_char;

use super::boundary::{
    Extensible, SassliftError, guard, misuse, read_sized, required, return_handle, string,
};
use super::compiler::SassliftTranslation;
use super::enums::Mirrored;
use super::environment::SassliftConstantAddress;
use crate::{
    Binding, FirstBinding, GlslFlavor, HlslFlavor, Host, HostUniforms, Options, ResourceKind,
    Target,
};

/// What to translate to, and how.
pub struct SassliftOptions {
    pub(super) options: Options,
    /// Whether the caller chose a host preset. Until then the host follows the target's flavour.
    has_preset: bool,
    /// The caller's changes to the host, which a change of flavour keeps.
    host_changes: Vec<(String, String)>,
}

impl SassliftOptions {
    fn new(target: Target) -> Self {
        Self { options: Options::new(target), has_preset: false, host_changes: Vec::new() }
    }

    fn set_glsl_flavor(&mut self, is_opengl: bool) -> crate::Result<()> {
        let options = &mut self.options;
        options.glsl_flavor = if is_opengl { GlslFlavor::OpenGl } else { GlslFlavor::Vulkan };
        if self.has_preset || options.target != Target::Glsl {
            return Ok(());
        }
        options.host = if is_opengl { Host::opengl() } else { Host::vulkan() };
        self.host_changes.iter().try_for_each(|(name, value)| options.host.set(name, value))
    }
}

/// A number or a switch of `SassliftOptions`. A switch is on unless its value is 0.
#[repr(u32)]
pub enum SassliftOption {
    /// The descriptor set for the shader's resources.
    DescriptorSet = 0,
    /// Simplify the program. On by default.
    Optimize = 1,
    /// Copy subroutines into their callers. On by default.
    Inline = 2,
    /// Reproduce denormals, fused multiply-add and directed rounding bit for bit.
    ExactFloats = 3,
    /// Scale, move and flip the image as a small uniform buffer says.
    AdjustRenderTarget = 4,
    /// Write GLSL for OpenGL, not Vulkan. The host follows, unless a preset was chosen.
    OpenglGlsl = 5,
    /// Show the guest's instructions as comments.
    Annotate = 6,
    /// Write text for a human reader.
    Readable = 7,
    /// Replace the whole host with a `SassliftHostPreset`.
    HostPreset = 8,
    /// Write HLSL for Vulkan, not Direct3D.
    VulkanHlsl = 9,
    /// Source: move the resources that name a set of their own to `DESCRIPTOR_SET` too.
    SingleSet = 10,
    /// Machine code: a `SassliftDriver`, that will load it. Unless this is set it is the input's own.
    Driver = 11,
    /// Machine code: the most registers that it may use, from 16 to 255, or 0 to let the compiler choose.
    MaxRegisters = 12,
    /// Bind each storage buffer at its pointer rounded down to a multiple of this power of two.
    StorageAlignment = 13,
    /// Vulkan: make sasslift's own uniforms push constants.
    PushConstants = 14,
    /// Scale the textures that a `SassliftHostUniforms` marks. In a fragment shader it implies
    /// `ADJUST_RENDER_TARGET`.
    ScaleResolution = 15,
}

/// A typical host.
#[repr(u32)]
pub enum SassliftHostPreset {
    Vulkan = 0,
    Opengl = 1,
    Direct3d12 = 2,
    Metal = 3,
    Android = 4,
}

/// The binding that a resource is to have.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SassliftBinding {
    pub size: u32,
    /// A `SassliftResourceKind`.
    pub kind: u32,
    /// The constant buffer that the resource is, or the place of its handle or pointer.
    pub address: SassliftConstantAddress,
    pub set: u32,
    pub binding: u32,
    /// Whether `sampler_binding` is given.
    pub has_sampler_binding: bool,
    /// For targets that bind a texture's sampler separately.
    pub sampler_binding: u32,
}

// SAFETY: it has only numbers and flags, and ends in its widest type.
unsafe impl Extensible for SassliftBinding {}

/// The uniforms that sasslift adds to a shader. `ADJUST_RENDER_TARGET` alone reads the first 48
/// bytes. Pairs are x and y.
#[repr(C)]
pub struct SassliftHostUniforms {
    /// The host's position is the guest's times the scale, plus w times the offset.
    pub position_scale: [f32; 2],
    pub position_offset: [f32; 2],
    /// The guest's fragment coordinate is the host's times the scale, plus the offset.
    pub frag_coord_scale: [f32; 2],
    pub frag_coord_offset: [f32; 2],
    pub derivative_scale: [f32; 2],
    pub point_size_scale: f32,
    /// Not 0 if the guest's front faces are the host's back faces.
    pub swaps_faces: u32,
    /// The host's texels for each of the guest's, in a texture that is scaled.
    pub texture_scale: [f32; 2],
    /// Bit `i % 32` of word `i / 32` marks the resource whose `scale_bit` is `i` as scaled.
    pub scaled_textures: [u32; 18],
}

/// The uniforms for a target and textures at this scale, with no texture marked yet.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_host_uniforms(scale_x: f32, scale_y: f32) -> SassliftHostUniforms {
    // SAFETY: both are the same 32 words, and any bits are valid in each.
    unsafe { std::mem::transmute(HostUniforms::scaled([scale_x, scale_y]).to_words()) }
}

/// Makes the default options for a `SassliftTarget`, with the host that usually runs it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_options_new(
    target: u32,
    result: *mut *mut SassliftOptions,
) -> Option<Box<SassliftError>> {
    unsafe { return_handle(result, || Ok(SassliftOptions::new(Target::from_c(target)?))) }
}

/// Sets a `SassliftOption`.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_options_set(
    options: Option<&mut SassliftOptions>,
    option: u32,
    value: u32,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let handle = required(options, "options")?;
        let options = &mut handle.options;
        let is = |known: SassliftOption| -> bool { option == known as u32 };
        let on = value != 0;
        match () {
            () if is(SassliftOption::DescriptorSet) => options.descriptor_set = value,
            () if is(SassliftOption::SingleSet) => options.single_set = on,
            () if is(SassliftOption::Driver) => options.driver = Some(Mirrored::from_c(value)?),
            () if is(SassliftOption::MaxRegisters) => options.max_registers = on.then_some(value),
            () if is(SassliftOption::Optimize) => options.optimize = on,
            () if is(SassliftOption::Inline) => options.inline = on,
            () if is(SassliftOption::ExactFloats) => options.exact_floats = on,
            () if is(SassliftOption::AdjustRenderTarget) => options.adjust_render_target = on,
            () if is(SassliftOption::ScaleResolution) => options.scale_resolution = on,
            () if is(SassliftOption::PushConstants) => options.push_constants = on,
            () if is(SassliftOption::StorageAlignment) => options.storage_alignment = value,
            () if is(SassliftOption::OpenglGlsl) => handle.set_glsl_flavor(on)?,
            () if is(SassliftOption::VulkanHlsl) => {
                options.hlsl_flavor = if on { HlslFlavor::Vulkan } else { HlslFlavor::Direct3d };
            }
            () if is(SassliftOption::Annotate) => options.annotate = on,
            () if is(SassliftOption::Readable) => options.readable = on,
            () if is(SassliftOption::HostPreset) => {
                (options.host, handle.has_preset) = (host_preset(value)?, true)
            }
            () => return Err(misuse(format!("{option} is not a SassliftOption"))),
        }
        Ok(())
    })
}

fn host_preset(number: u32) -> crate::Result<Host> {
    let presets = [
        (SassliftHostPreset::Vulkan as u32, Host::vulkan()),
        (SassliftHostPreset::Opengl as u32, Host::opengl()),
        (SassliftHostPreset::Direct3d12 as u32, Host::direct3d12()),
        (SassliftHostPreset::Metal as u32, Host::metal()),
        (SassliftHostPreset::Android as u32, Host::android()),
    ];
    (presets.into_iter().find_map(|(known, host)| (known == number).then_some(host)))
        .ok_or_else(|| misuse(format!("{number} is not a SassliftHostPreset")))
}

/// Changes one thing about the host, such as "float64" to "false" or "subgroup_size" to "64".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_options_set_host(
    options: Option<&mut SassliftOptions>,
    name: *const c_char,
    value: *const c_char,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let (name, value) = unsafe { (string(name, "name")?, string(value, "value")?) };
        let handle = required(options, "options")?;
        handle.options.host.set(name, value)?;
        handle.host_changes.retain(|(changed, _)| changed != name);
        handle.host_changes.push((name.to_owned(), value.to_owned()));
        Ok(())
    })
}

/// Chooses a resource's binding, in place of any earlier choice for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sasslift_options_bind(
    options: Option<&mut SassliftOptions>,
    binding: *const SassliftBinding,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let given = unsafe { read_sized(binding, "binding") }?;
        let binding: Binding = Binding {
            set: Some(given.set),
            sampler_binding: given.has_sampler_binding.then_some(given.sampler_binding),
            ..Binding::new(ResourceKind::from_c(given.kind)?, given.address.into(), given.binding)
        };
        let bindings = &mut required(options, "options")?.options.bindings;
        bindings.retain(|old| {
            (old.kind, old.cbuf, old.offset) != (binding.kind, binding.cbuf, binding.offset)
        });
        bindings.push(binding);
        Ok(())
    })
}

/// Numbers the resources of a `SassliftResourceKind` from `binding` on, in descriptor set `set`.
/// With a `set` of -1 they stay in `DESCRIPTOR_SET`.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_options_set_first_binding(
    options: Option<&mut SassliftOptions>,
    kind: u32,
    set: i32,
    binding: u16,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let kind = ResourceKind::from_c(kind)?;
        let firsts = &mut required(options, "options")?.options.first_bindings;
        firsts.retain(|old| old.kind != kind);
        firsts.push(FirstBinding { kind, set: set.try_into().ok(), binding });
        Ok(())
    })
}

/// Keeps later translations off the bindings of `stage`, so that a pipeline's numbers go on from
/// stage to stage. NULL forgets all earlier stages, for the next pipeline.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_options_continue_after(
    options: Option<&mut SassliftOptions>,
    stage: Option<&SassliftTranslation>,
) -> Option<Box<SassliftError>> {
    guard(|| {
        let options = &mut required(options, "options")?.options;
        match stage {
            Some(stage) => options.continue_after(&stage.translation.reflection),
            None => options.restart_bindings(),
        }
        Ok(())
    })
}

/// Frees options.
#[unsafe(no_mangle)]
pub extern "C" fn sasslift_options_free(options: Option<Box<SassliftOptions>>) {
    drop(options);
}
