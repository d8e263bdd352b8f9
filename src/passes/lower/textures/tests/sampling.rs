//! Where operands and results lie, and what the guest does that hosts do not.

use super::*;

const ONE: u32 = 1f32.to_bits();

fn with_array(kernel: Kernel) -> Kernel {
    with_textures(kernel, [TextureEntry { array: true, ..texture(0x10, Dimension::D2) }])
}

#[test]
fn a_mask_packs_components_into_consecutive_registers() {
    let [x, y] = centre(5, 3);
    let body = "TEX.LZ R0, R0, RZ, 0x10, 2D, 0x6";
    expect(&with_2d(kernel(body, &[[x, y, 77]])), &[[305, 0, 77]]);
}

#[test]
fn rz_as_the_destination_drops_only_the_texel() {
    let body = "TLD.LZ P0, RZ, R0, RZ, 0x10, 2D, 0xf; SEL R2, RZ, 1, !P0";
    expect(&with_2d(kernel(body, &[[7, 1], [8, 1]])), &[[7, 1, 0], [8, 1, 1]]);
}

#[test]
fn a_host_without_sparse_textures_has_every_texel_resident() {
    let [x, y] = centre(12, 1);
    let body = "TLD4.G P0, R4, R0, RZ, 0x10, 2D, 0xf; SEL R0, RZ, 1, !P0; MOV R1, R7";
    let sparse = with_2d(kernel(body, &[[x, y]]));
    expect(&sparse, &[[1, 112]]);
    expect(&without(&sparse, Features::SPARSE_RESIDENCY), &[[0, 112]]);
}

#[test]
fn the_layer_comes_first_and_the_handle_level_and_offset_follow() {
    let [x, y] = centre(4, 2);
    let body = "MOV R4, c[0][0x40]; MOV32I R5, 0x3f800000; MOV32I R6, 0xf1
        TEX.B.LL.AOFFI R0, R0, R4, 0, ARRAY_2D, 0x7";
    // Only the low half of the register is the layer.
    expect(&with_array(kernel(body, &[[0x7_0002, x, y]])), &[[HANDLE, 20_003, 1]]);
}

#[test]
fn a_short_fetch_from_an_array_has_its_pair_second() {
    let body = "TLDS.LZ RZ, R0, R0, R2, 0x10, ARRAY_2D, G";
    expect(&with_array(kernel(body, &[[3, 9, 1, 2]])), &[[30_201]]);
}

#[test]
fn a_short_gather_has_its_offset_before_its_reference() {
    let [x, y] = centre(4, 2);
    let body = "MOV32I R2, 0x0101; TLD4S.R.AOFFI.DC R2, R0, R0, R2, 0x10";
    // The texels are 405, 406, 306 and 305.
    expect(&kernel(body, &[[x, y, 0, 306f32.to_bits()]]), &[[ONE, ONE, ONE, 0]]);
}

#[test]
fn each_texel_of_a_gather_may_have_its_own_offset() {
    let [x, y] = centre(4, 2);
    let body = "MOV32I R2, 0x00010000; MOV32I R3, 0x3f3f0100; TLD4.G.PTP R0, R0, R2, 0x10, 2D, 0xf";
    expect(&with_2d(kernel(body, &[[x, y]])), &[[204, 205, 304, 103]]);
}

#[test]
fn a_comparison_fills_three_components_and_alpha_is_one() {
    let [x, y] = centre(1, 0);
    let body = "TEXS.LZ.DC R2, R0, R0, R2, 0x10, 2D, RGBA";
    expect(&kernel(body, &[[x, y, ONE], [x, y, 2f32.to_bits()]]), &[[ONE; 4], [0, 0, 0, ONE]]);
}

#[test]
fn halves_are_packed_two_to_a_register() {
    let [x, y] = centre(2, 0);
    let body = "TEXS.F16.LZ RZ, R0, R0, R1, 0x10, 2D, RG";
    expect(&kernel(body, &[[x, y]]), &[[0x4000_4c00]]);
    expect(&with_2d(kernel(body, &[[x, y]])), &[[2 << 16 | HANDLE]]);
}

#[test]
fn outside_a_fragment_shader_the_level_is_zero_whatever_the_bias() {
    let [x, y] = centre(5, 3);
    let kernel = with_2d(kernel("TEX.LB R0, R0, R2, 0x10, 2D, 0x6", &[[x, y, 2f32.to_bits()]]));
    expect(&kernel, &[[305, 0]]);
    assert_eq!(count(&kernel, Instruction::Sample), 0);
}

#[test]
fn derivatives_come_in_pairs_and_the_offset_shares_the_layers_register() {
    let [x, y] = centre(4, 2);
    let body = "MOV32I R3, 0x1; BFI R2, R3, 0xc10, R2; TXD.AOFFI R0, R0, R4, 0x10, ARRAY_2D, 0x6";
    // Two texels of x along the screen's y.
    let kernel = with_array(kernel(body, &[[x, y, 3, 0, 0, 0.125f32.to_bits()]]));
    expect(&kernel, &[[30_103, 1]]);
    assert_eq!(warnings(&kernel.options(|options| options.optimize = false)), [""; 0]);
}

#[test]
fn a_texture_of_another_dimension_reads_as_zeros() {
    let kernel = with_2d(kernel("TEX.LZ R0, R0, RZ, 0x10, 3D, 0xf", &[[1, 2, 3, 4]]));
    expect(&kernel, &[[0; 4]]);
    expect_warning(&kernel, "dimension");
    assert_eq!(kinds(&kernel), []);
}

#[test]
fn a_missing_layer_is_the_first_and_a_spare_one_is_dropped() {
    let flat = kernel("TLD.LZ R0, R0, RZ, 0x10, 2D, 0x2", &[[1, 2]]);
    expect(&with_array(flat), &[[201]]);
    expect(&with_2d(kernel("TLD.LZ R0, R0, RZ, 0x10, ARRAY_2D, 0x2", &[[3, 1, 2]])), &[[201]]);
}

#[test]
fn a_fetch_may_clamp_its_coordinates() {
    let body = "TLD.LL.CL R0, R0, R2, 0x10, 2D, 0x6";
    expect(&with_2d(kernel(body, &[[99, -5i32 as u32, 1]])), &[[7, 1]]);
}

#[test]
fn a_plain_fetch_sees_samples_side_by_side() {
    let multisample = TextureEntry { multisample: true, ..texture(0x10, Dimension::D2) };
    let kernel = kernel("TLD.LZ R0, R0, RZ, 0x10, 2D, 0xa", &[[4, 2], [5, 2], [4, 3]]);
    expect(&with_textures(kernel, [multisample]), &[[102, 0], [102, 1], [102, 2]]);
}

#[test]
fn a_size_has_zeros_for_missing_axes_and_past_the_last_level() {
    let body = "TXQ R0, R0, TEX_HEADER_DIMENSION, 0x10, 0xf";
    expect(&with_2d(kernel(body, &[[1], [3]])), &[[8, 4, 0, 3], [0, 0, 0, 3]]);
}

#[test]
fn a_size_query_takes_its_type_from_a_later_sample() {
    let body =
        "TXQ R4, RZ, TEX_HEADER_DIMENSION, 0x10, 0x4; TEX.LZ.DC R0, R0, R3, 0x10, ARRAY_2D, 0x1";
    let kernel = kernel(body, &[[0]]);
    let [texture] = &declared(&kernel)[..] else { panic!("one descriptor serves both") };
    assert!(texture.depth_compare && texture.texture_type.unwrap().array);
    assert_eq!(warnings(&kernel), [""; 0]);
}

#[test]
fn a_size_query_that_nothing_explains_is_a_guess_with_a_warning() {
    let kernel = kernel("TXQ R0, RZ, TEX_HEADER_DIMENSION, 0x10, 0x3", &[[0]]);
    expect_warning(&kernel, "declared as 2D");
}

#[test]
fn what_no_host_has_is_an_error() {
    for (body, cause) in [
        ("TEX.LZ R0, R0, RZ, 0x10, ARRAY_3D, 0xf", "arrays of 3D"),
        ("TLD4.R R0, R0, RZ, 0x10, 3D, 0xf", "gather"),
        ("TEX.LZ.AOFFI R0, R0, R4, 0x10, CUBE, 0xf", "offset"),
        ("TXQ R0, R0, TEX_SAMPLER_WRAP, 0x10, 0x1", "size"),
        ("TMML.LOD R0, R0, 0x10, 2D, 0xf", "anisotropy"),
        ("TXA R0, R0, 0x10, 0x1", "coverage"),
    ] {
        expect_error(&kernel(body, &[[0]]), cause);
    }
    let cubes = kernel("TEX.LZ R0, R0, RZ, 0x10, ARRAY_CUBE, 0xf", &[[0]]);
    expect_error(&without(&cubes, Features::CUBE_ARRAYS), "cube_arrays");
}
