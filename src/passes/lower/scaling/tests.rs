//! The interpreter's textures are 16 by 8, and here stand for smaller ones of the guest's.

use crate::environment::{ImageEntry, ImageFormat, TextureEntry};
use crate::ir::Instruction;
use crate::ir::interpreter::Attributes;
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::passes::tests::{attribute, attributes, count, reflection, state, warnings};
use crate::testing::Kernel;
use crate::{HostUniforms, RenderTargetAdjustment, ScalarType};

/// Words 0 and 1 of constant buffer 0 have textures of integers, and word 2 an image.
fn scaled(kernel: Kernel, mut uniforms: HostUniforms, marked: &[u16]) -> Kernel {
    let texture =
        |offset| TextureEntry { offset, scalar_type: ScalarType::Uint, ..Default::default() };
    let image = ImageEntry { offset: 8, format: Some(ImageFormat::R32ui), ..Default::default() };
    marked.iter().for_each(|&bit| uniforms.mark_scaled(bit));
    (kernel.environment(state(|it| {
        (it.textures, it.images) = (vec![texture(0), texture(4)], vec![image])
    })))
    .options(|options| options.scale_resolution = true)
    .constants(0, &[0, 1, 2])
    .constants(ADJUSTMENT_BUFFER, &uniforms.to_words())
}

#[track_caller]
fn expect<const N: usize, const M: usize>(
    (scale, marked): (f32, &[u16]),
    body: &str,
    rows: &[[u32; N]],
    expected: &[[u32; M]],
) {
    let kernel = scaled(Kernel::rows(body, rows), HostUniforms::scaled([scale; 2]), marked);
    for optimize in [true, false] {
        assert_eq!(kernel.clone().options(|it| it.optimize = optimize).run_rows::<M>(), expected);
    }
}

/// Leaves the fragment's own pixel in R4 and R5, and outputs R0.
fn at_own_pixel(body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".stage fragment\n.input a[0x70].xy\n.output color0.x
        IPA.PASS R4, a[0x70]; IPA.PASS R5, a[0x74]
        F2I.S32.F32.TRUNC R4, R4; F2I.S32.F32.TRUNC R5, R5; {body}; EXIT"
    ))
}

/// What the first eight of the host's pixels in row 3 output.
fn row_of_pixels(kernel: &Kernel) -> Vec<u32> {
    let pixel = |x: u8| -> Attributes {
        attributes(&[("frag_coord", &[f32::from(x) + 0.5, 3.5].map(f32::to_bits))])
    };
    let threads = kernel.run_threads((0..8).map(pixel));
    threads.iter().map(|it| it.outputs.get(attribute("generic0.0")).unwrap()).collect()
}

#[test]
fn a_fragment_fetches_its_own_texel_at_any_scale_and_the_guests_from_another_texture() {
    let fetch = |uniforms, marked: &[u16]| {
        row_of_pixels(&scaled(at_own_pixel("TLD.LZ R0, R4, RZ, 0, 2D, 0x2"), uniforms, marked))
    };
    for scale in [0.5, 1.0, 1.5, 2.0, 3.0] {
        assert_eq!(
            fetch(HostUniforms::scaled([scale; 2]), &[0]),
            Vec::from_iter(300..308),
            "{scale}"
        );
    }
    let doubled = HostUniforms::scaled([2.0; 2]);
    assert_eq!(fetch(doubled, &[1]), [100, 100, 101, 101, 102, 102, 103, 103]);
    let flipped = HostUniforms { adjustment: doubled.adjustment.flipped(4.0), ..doubled };
    assert_eq!(fetch(flipped, &[0]), Vec::from_iter(400..408));
    let plain_target = HostUniforms { adjustment: RenderTargetAdjustment::default(), ..doubled };
    assert_eq!(fetch(plain_target, &[0]), [701, 703, 705, 707, 709, 711, 713, 715]);
}

#[test]
fn a_fetch_outside_the_guests_texture_stays_outside() {
    let rows = [[7, 3], [8, 3], [u32::MAX, 3], [1 << 31, 3], [0x7fff_ffff, 3]];
    expect((2.0, &[0]), "TLD.LZ R0, R0, RZ, 0, 2D, 0x2", &rows, &[[715], [0], [0], [0], [0]]);
}

#[test]
fn sizes_are_the_guests_at_every_level() {
    let (body, levels) = ("TXQ R0, R0, TEX_HEADER_DIMENSION, 0, 0x3", [[0], [1], [2], [3]]);
    expect((2.0, &[0]), body, &levels, &[[8, 4], [4, 2], [2, 1], [0, 0]]);
    expect((3.0, &[0]), body, &levels, &[[5, 3], [2, 1], [1, 1], [0, 0]]);
    expect((2.0, &[]), body, &levels, &[[16, 8], [8, 4], [4, 2], [0, 0]]);
}

#[test]
fn an_offset_counts_the_guests_texels() {
    let body = "MOV32I R2, 0xf2; TEX.LZ.AOFFI R0, R0, R2, 0, 2D, 0x2";
    let place = [[4.5 / 16.0, 4.5 / 8.0].map(f32::to_bits)];
    expect((2.0, &[0]), body, &place, &[[208]]);
    expect((2.0, &[]), body, &place, &[[306]]);
}

#[test]
fn each_element_of_an_array_has_a_bit() {
    let body =
        "LOP.AND R2, R2, 1; SHL R2, R2, 2; LDC R4, c[0][R2]; TLD.B.LZ R0, R0, R4, 0, 2D, 0x3";
    expect((2.0, &[1]), body, &[[2, 1, 0], [2, 1, 1]], &[[0, 102], [1, 305]]);
}

/// Words 2 and 3 both have the image, and only the first is marked, so the second shows the host's texels.
fn after_writing(write: &str, host_texels: &[[u32; 2]]) -> Vec<u32> {
    let body = format!(
        "MOV R4, 2; MOV R5, 1; MOV R6, 5; {write}; SULD.D.2D.32.IGN R0, [R0], 3; IADD R0, R0, R7"
    );
    let kernel = scaled(Kernel::rows(&body, host_texels), HostUniforms::scaled([2.0; 2]), &[0]);
    kernel.constants(0, &[0, 1, 2, 2]).run_rows::<1>().concat()
}

#[test]
fn a_write_outside_a_fragment_shader_fills_the_whole_of_the_guests_texel() {
    let texels = [[4, 2], [5, 2], [4, 3], [5, 3], [3, 2], [6, 2], [4, 1], [4, 4]];
    assert_eq!(after_writing("SUST.P.2D.R.IGN [R4], R6, 2", &texels), [5, 5, 5, 5, 0, 0, 0, 0]);
    // Each row adds 5 to all four, and then sums one of them with what the atomic gave.
    let sums = after_writing("SUATOM.D.2D.ADD.U32.IGN R7, [R4], R6, 2", &texels[..5]);
    assert_eq!(sums, [5, 15, 25, 35, 20]);
}

#[test]
fn a_fragment_writes_only_its_own_part() {
    let body = "IPA.PASS R6, a[0x70]; F2I.S32.F32.TRUNC R6, R6; MOV R7, 1
        SUATOM.D.2D.ADD.U32.IGN R0, [R4], R7, 2; SULD.P.2D.R.IGN R0, [R4], 2";
    let kernel = scaled(at_own_pixel(body), HostUniforms::scaled([2.0; 2]), &[0]);
    assert_eq!(row_of_pixels(&kernel), [1; 8]);
    let unmarked = scaled(at_own_pixel(body), HostUniforms::scaled([2.0; 2]), &[]);
    assert_eq!(row_of_pixels(&unmarked), [2; 8]);
}

#[test]
fn a_stage_that_may_not_be_the_last_keeps_its_position() {
    let vertex = Kernel::assembly(".stage vertex\nMOV R0, 7; AST a[0x74], R0; EXIT");
    let adjustment = RenderTargetAdjustment::default().flipped(4.0);
    let vertex = scaled(vertex, HostUniforms { adjustment, ..Default::default() }, &[]);
    assert_eq!(
        vertex.run_threads([attributes(&[])])[0].outputs.get(attribute("position.1")),
        Some(7)
    );
}

#[test]
fn only_what_counts_texels_has_a_bit_and_stages_share_none() {
    let bits = |stage: &str, result: &str| {
        let text = format!(
            ".stage {stage}\nTEX.LZ R0, R4, RZ, 0, 2D, 0x1; TLD.LZ R1, R4, RZ, 1, 2D, 0x1; {result}; EXIT"
        );
        let resources =
            reflection(&scaled(Kernel::assembly(&text), Default::default(), &[])).resources;
        Vec::from_iter(
            resources.iter().filter(|it| it.texture_type.is_some()).map(|it| it.scale_bit),
        )
    };
    assert_eq!(bits("fragment\n.output color0.xy", "NOP"), [None, Some(0)]);
    assert_eq!(bits("vertex", "AST.64 a[0x80], R0"), [None, Some(192)]);

    let pooled =
        scaled(Kernel::rows("TLD.B.LZ R0, R0, R2, 0, 2D, 0x1", &[[0; 3]]), Default::default(), &[]);
    assert!(warnings(&pooled).iter().any(|warning| warning.contains("must not be scaled")));
    assert_eq!(count(&pooled, Instruction::TextureSize), 0);
}
