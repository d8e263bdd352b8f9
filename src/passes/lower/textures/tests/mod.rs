//! Assembly goes through the whole pipeline, and what comes out is executed. The interpreter's
//! texels are `[handle, x + 100 y + 10000 (z or layer), level, sample]`.

mod conversions;
mod gradients;
mod handles;
mod images;
mod lowerings;
mod sampling;
mod spirv;

use crate::environment::{ImageEntry, ImageFormat, StaticEnvironment, TextureEntry};
use crate::ir::Instruction;
use crate::passes::tests::{count, reflection, spirv_operands, warnings, without};
use crate::testing::Kernel;
use crate::{Dimension, Features, Resource, ResourceKind, ScalarType};

/// The handle in the word of constant buffer 0 that `0x10` names. The next words have 17, 18...
const HANDLE: u32 = 16;

/// Runs `body` once a row, with each word of constant buffer 0 below the pointers holding its index.
fn kernel<const N: usize>(body: &str, rows: &[[u32; N]]) -> Kernel {
    Kernel::rows(body, rows).constants(0, &(0..0x50).collect::<Vec<_>>())
}

/// An integer texture, so that texels are plain to read, in a word of constant buffer 0.
fn texture(word: u16, dimension: Dimension) -> TextureEntry {
    let scalar_type = ScalarType::Uint;
    TextureEntry { offset: 4 * word, dimension, scalar_type, ..Default::default() }
}

fn with_textures(kernel: Kernel, textures: impl IntoIterator<Item = TextureEntry>) -> Kernel {
    let textures = textures.into_iter().collect();
    kernel.environment(StaticEnvironment { textures, ..Default::default() })
}

/// With an integer 2D texture for [`HANDLE`].
fn with_2d(kernel: Kernel) -> Kernel {
    with_textures(kernel, [texture(0x10, Dimension::D2)])
}

fn image(format: ImageFormat) -> ImageEntry {
    ImageEntry { offset: 0x40, format: Some(format), ..Default::default() }
}

fn with_image(kernel: Kernel, image: ImageEntry) -> Kernel {
    kernel.environment(StaticEnvironment { images: vec![image], ..Default::default() })
}

/// The coordinates of the centre of a texel of level 0.
fn centre(x: u32, y: u32) -> [u32; 2] {
    [(x as f32 + 0.5) / 16.0, (y as f32 + 0.5) / 8.0].map(f32::to_bits)
}

/// Checks the first registers, with and without optimization.
#[track_caller]
fn expect<const M: usize>(kernel: &Kernel, rows: &[[u32; M]]) {
    for optimize in [true, false] {
        let kernel = kernel.clone().options(|options| options.optimize = optimize);
        assert_eq!(kernel.run_rows::<M>(), rows, "optimize: {optimize}");
    }
}

/// The textures, images and attachments that are declared.
#[track_caller]
fn declared(kernel: &Kernel) -> Vec<Resource> {
    let mut resources = reflection(kernel).resources;
    resources.retain(|resource| resource.texture_type.is_some());
    resources
}

#[track_caller]
fn kinds(kernel: &Kernel) -> Vec<ResourceKind> {
    declared(kernel).iter().map(|resource| resource.kind).collect()
}

#[track_caller]
fn expect_warning(kernel: &Kernel, part: &str) {
    let warnings = warnings(kernel);
    assert!(warnings.iter().any(|warning| warning.contains(part)), "{warnings:?}");
}

/// Checks that the error names an instruction, and says `part`.
#[track_caller]
fn expect_error(kernel: &Kernel, part: &str) {
    let error = kernel.translate().unwrap_err();
    assert!(error.address().is_some() && error.message().contains(part), "{error}");
}
