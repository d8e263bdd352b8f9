//! Coordinates in texels, and SNORM texel buffers.

use super::*;

fn rectangle(word: u16) -> TextureEntry {
    TextureEntry { normalized: false, ..texture(word, Dimension::D2) }
}

#[test]
fn coordinates_and_derivatives_may_count_texels() {
    let [x, y, two] = [5.5, 3.5, 2.0].map(f32::to_bits);
    let reading = |body| with_textures(kernel(body, &[[x, y, 0, 0, two]]), [rectangle(0x10)]);
    expect(&reading("TEX.LZ R0, R0, RZ, 0x10, 2D, 0x6"), &[[305, 0]]);
    expect(&reading("TLD4.G R0, R0, RZ, 0x10, 2D, 0xf"), &[[405, 406, 306, 305]]);
    // Two texels to the pixel are level 1.
    expect(&reading("TXD R0, R0, R4, 0x10, 2D, 0x6"), &[[102, 1]]);
    expect(
        &with_textures(kernel("TLD.LZ R0, R0, RZ, 0x10, 2D, 0x2", &[[5, 3]]), [rectangle(0x10)]),
        &[[305]],
    );
}

#[test]
fn each_element_of_an_array_has_its_own_kind_of_coordinates() {
    let body = "LOP.AND R2, R2, 1; SHL R2, R2, 2; LDC R4, c[0][R2+0x40]
        TEX.B.LZ R0, R0, R4, 0, 2D, 0x3";
    let [x, y] = centre(5, 3);
    let rows = [[x, y, 0], [5.5f32.to_bits(), 3.5f32.to_bits(), 1]];
    let kernel =
        with_textures(kernel(body, &rows), [texture(0x10, Dimension::D2), rectangle(0x11)]);
    expect(&kernel, &[[16, 305], [17, 305]]);
    assert_eq!(declared(&kernel)[0].count, 2);
}

#[test]
fn a_snorm_buffer_is_bound_as_integers() {
    let fetch = |format, handle: i32| {
        let buffer = TextureEntry { snorm_format: Some(format), ..Default::default() };
        let buffer = TextureEntry { dimension: Dimension::Buffer, ..buffer };
        // The interpreter's red is the handle, and its green is x.
        let kernel = Kernel::rows("TLD.LZ R0, R0, RZ, 0, 1D, 0xf", &[[9]]);
        with_textures(kernel.constants(0, &[handle as u32]), [buffer])
    };
    for (format, red, expected) in [
        (ImageFormat::R8Snorm, 127, [1.0, 0.0, 0.0, 1.0]),
        (ImageFormat::Rg8Snorm, -128, [-1.0, 9.0 / 127.0, 0.0, 1.0]),
        (ImageFormat::Rgba16Snorm, -32767, [-1.0, 9.0 / 32767.0, 0.0, 0.0]),
    ] {
        expect(&fetch(format, red), &[expected.map(f32::to_bits)]);
        assert_eq!(
            declared(&fetch(format, red))[0].texture_type.unwrap().scalar_type,
            ScalarType::Sint
        );
    }
    expect_error(&fetch(ImageFormat::Rgba8, 0), "`rgba8` is not SNORM");
}
