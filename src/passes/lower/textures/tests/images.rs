//! Storage images. They keep their contents from one row to the next.

use super::*;

#[test]
fn a_typed_access_packs_the_components_in_its_mask() {
    let body = "SUST.P.2D.RGBA.IGN [R4], R0, 0x10; SULD.P.2D.GA.IGN R0, [R4], 0x10";
    expect(&with_image(kernel(body, &[[1, 2, 3, 4]]), image(ImageFormat::Rgba32ui)), &[[2, 4, 3]]);
}

#[test]
fn a_bindless_load_takes_its_handle_from_the_register_that_it_names() {
    let body = "MOV R0, c[0][0x44]; MOV R6, c[0][0x40]; SULD.P.2D.R.IGN R0, [R2], R6";
    assert_eq!(declared(&kernel(body, &[[0]]))[0].offset, 0x40);
}

#[test]
fn raw_accesses_convert_through_the_format() {
    let floats = |components: [f32; 4]| components.map(f32::to_bits);
    for (format, size, words, components) in [
        (ImageFormat::Rgba8, "32", [0xff00_00ff, 0], floats([1.0, 0.0, 0.0, 1.0])),
        (ImageFormat::Rg8Snorm, "U16", [0x817f, 0], floats([1.0, -1.0, 0.0, 0.0])),
        (ImageFormat::Rgba16f, "64", [0xc000_3c00, 0x4400_3800], floats([1.0, -2.0, 0.5, 4.0])),
        (ImageFormat::R11fG11fB10f, "32", [0x7020_03c0, 0], floats([1.0, 2.0, 0.5, 0.0])),
        (ImageFormat::Rgb10A2ui, "32", [0xc030_0801, 0], [1, 2, 3, 3]),
        (ImageFormat::Rg16i, "32", [0x0002_ffff, 0], [u32::MAX, 2, 0, 0]),
        (ImageFormat::R8i, "S8", [-2i32 as u32, 0], [-2i32 as u32, 0, 0, 0]),
    ] {
        let store =
            format!("SUST.D.2D.{size}.IGN [R4], R0, 0x10; SULD.P.2D.RGBA.IGN R0, [R4], 0x10");
        expect(&with_image(kernel(&store, &[words]), image(format)), &[components]);
        let load = format!(
            "SUST.P.2D.RGBA.IGN [R4], R0, 0x10; MOV R1, RZ; SULD.D.2D.{size}.IGN R0, [R4], 0x10"
        );
        expect(&with_image(kernel(&load, &[components]), image(format)), &[words]);
    }
}

#[test]
fn a_conversion_that_loses_bits_is_named() {
    let load =
        |format| with_image(kernel("SULD.D.2D.32.IGN R0, [R2], 0x10", &[[0]]), image(format));
    expect_warning(&load(ImageFormat::Rgba8Snorm), "the lowest value");
    expect_warning(&load(ImageFormat::Rg16f), "payload");
    assert_eq!(warnings(&load(ImageFormat::Rgba8)), [""; 0]);
}

#[test]
fn a_raw_access_to_an_unknown_image_declares_an_integer_view() {
    let kernel = kernel("SULD.D.2D.64.IGN R0, [R2], 0x10", &[[0]]);
    assert_eq!(declared(&kernel)[0].format, Some(ImageFormat::Rg32ui));
    expect_error(&with_image(kernel, image(ImageFormat::Rgba8)), "8-byte view of `rgba8`");
}

#[test]
fn a_byte_address_counts_bytes_and_near_clamps() {
    let body = "SUST.D.BA.2D.32.IGN [R0], R2, 0x10; MOV R0, 99; SULD.D.2D.32.NEAR R0, [R0], 0x10";
    expect(&kernel(body, &[[56, 1, 7], [60, 1, 8]]), &[[0], [8]]);
}

#[test]
fn an_atomic_outside_the_image_does_nothing_and_gives_zero() {
    let body = "SUATOM.D.2D.ADD.IGN R0, [R0], R2, 0x10";
    let rows = [[15, 7, 5], [16, 7, 5], [15, u32::MAX, 5], [15, 7, 5]];
    expect(&with_image(kernel(body, &rows), image(ImageFormat::R32ui)), &[[0], [0], [0], [5]]);
}

#[test]
fn a_cubes_layers_count_faces() {
    let cube = ImageEntry { dimension: Dimension::Cube, array: true, ..image(ImageFormat::R32ui) };
    let body = "SUATOM.D.2D_ARRAY.EXCH.IGN R0, [R0], R3, 0x10; TXQ R1, RZ, TEX_HEADER_DIMENSION, 0x10, 0x4";
    let rows = [[0, 0, 23, 1], [0, 0, 23, 2], [0, 0, 24, 3], [0, 0, 24, 4]];
    expect(&with_image(kernel(body, &rows), cube), &[[0, 24], [1, 24], [0, 24], [0, 24]]);
}

#[test]
fn atomics_that_hosts_lack_become_loops() {
    for (atomic, format, first, value, result) in [
        ("INC", ImageFormat::R32ui, 3, 3, 0),
        ("DEC", ImageFormat::R32ui, 0, 9, 9),
        ("MIN.S32", ImageFormat::R32ui, 1, u32::MAX, u32::MAX),
        ("MIN.U32", ImageFormat::R32i, 1, u32::MAX, 1),
        ("MIN.SD32", ImageFormat::R32i, 1, u32::MAX, u32::MAX),
        ("ADD.F32.FTZ.RN", ImageFormat::R32f, 1f32.to_bits(), 2f32.to_bits(), 3f32.to_bits()),
        ("MAX.F16x2.RN", ImageFormat::Rg16f, 0x4000_3c00, 0x3c00_4400, 0x4000_4400),
    ] {
        let body = format!(
            "MOV R6, c[0][0x40]; SUATOM.D.2D.EXCH.IGN RZ, [R4], R0, R6
            SUATOM.D.2D.{atomic}.IGN R0, [R4], R1, R6; SUATOM.D.2D.OR.IGN R1, [R4], RZ, R6"
        );
        expect(&with_image(kernel(&body, &[[first, value]]), image(format)), &[[first, result]]);
    }
}

#[test]
fn an_exact_atomic_sum_flushes_denormals() {
    let body = "MOV R6, c[0][0x40]; SUATOM.D.2D.EXCH.IGN RZ, [R4], R0, R6
        SUATOM.D.2D.ADD.F32.FTZ.RN.IGN R0, [R4], R1, R6; SUATOM.D.2D.OR.IGN R1, [R4], RZ, R6";
    let kernel = with_image(kernel(body, &[[1, 2]]), image(ImageFormat::R32f));
    expect(&kernel.options(|options| options.exact_floats = true), &[[1, 0]]);
}

#[test]
fn an_untyped_atomic_has_the_type_of_its_image() {
    for (atomic, format, first, value, result) in [
        ("ADD", ImageFormat::R32ui, 3, 4, 7),
        ("MIN", ImageFormat::R32ui, 1, u32::MAX, 1),
        ("MIN", ImageFormat::R32i, 1, u32::MAX, u32::MAX),
        ("ADD", ImageFormat::R32f, 1f32.to_bits(), 2f32.to_bits(), 3f32.to_bits()),
        ("MAX", ImageFormat::Rg16f, 0x4000_3c00, 0x3c00_4400, 0x4000_4400),
    ] {
        let body = format!(
            "SUATOM.D.2D.EXCH.UNTYPED.IGN RZ, [R4], R0, 0x10
            SUATOM.D.2D.{atomic}.UNTYPED.IGN R0, [R4], R1, 0x10; SUATOM.D.2D.OR.IGN R1, [R4], RZ, 0x10"
        );
        let kernel = with_image(kernel(&body, &[[first, value]]), image(format));
        expect(&kernel, &[[first, result]]);
        expect_warning(&kernel, "the image's format");
    }
}

#[test]
fn compare_and_swap_has_the_expected_value_first() {
    let body = "SUATOM.D.2D.CAS.IGN R0, [R4], R0, 0x10";
    expect(&kernel(body, &[[0, 7], [1, 8], [7, 9], [0, 0]]), &[[0], [7], [7], [9]]);
}

#[test]
fn a_reduction_is_an_atomic_with_no_result() {
    let body = "SURED.D.2D.ADD.IGN [R4], R0, 0x10; SULD.D.2D.32.IGN R0, [R4], 0x10";
    expect(&kernel(body, &[[2], [3]]), &[[2], [5]]);
}

#[test]
fn a_multisample_image_is_a_larger_surface() {
    let multisample = ImageEntry { multisample: true, ..image(ImageFormat::R32ui) };
    let body = "SUATOM.D.2D.ADD.IGN R0, [R0], R2, 0x10
        TXQ R1, RZ, TEX_HEADER_DIMENSION, 0x10, 0x1; TXQ R2, RZ, TEX_HEADER_TEXTURE_TYPE, 0x10, 0x4";
    let rows = [[30, 15, 1], [31, 15, 2], [31, 15, 4]];
    expect(&with_image(kernel(body, &rows), multisample), &[[0, 32, 4], [0, 32, 4], [2, 32, 4]]);
}

#[test]
fn a_host_without_extended_formats_is_told_no_format() {
    let kernel =
        with_image(kernel("SULD.P.2D.R.IGN R0, [R2], 0x10", &[[0]]), image(ImageFormat::Rg16f));
    assert_eq!(declared(&kernel)[0].format, Some(ImageFormat::Rg16f));
    assert_eq!(declared(&without(&kernel, Features::EXTENDED_IMAGE_FORMATS))[0].format, None);
}
