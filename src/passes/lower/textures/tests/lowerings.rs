//! What a host lacks gives the same results as what it has.

use super::*;
use crate::ir::interpreter::Attributes;
use crate::ir::{Attribute, Builtin, Slot};

/// Runs `body` in a quad at pixel (2, 4), with R0 and R1 a texel of level 0 for each pixel.
fn fragment(body: &str) -> Kernel {
    Kernel::assembly(&format!(
        ".stage fragment\n.input a[0x70].xy\n.output color0.xyzw
        IPA.PASS R0, a[0x70]; IPA.PASS R1, a[0x74]; FMUL R0, R0, 0.0625; FMUL R1, R1, 0.125
        {body}; EXIT"
    ))
    .constants(0, &(0..0x50).collect::<Vec<_>>())
}

/// The colour of each pixel of the quad.
fn colors(kernel: &Kernel) -> Vec<[f32; 4]> {
    let pixel = |lane: u32| {
        let mut inputs = Attributes::default();
        for (axis, place) in [(0, 2 + lane % 2), (1, 4 + lane / 2)] {
            inputs.set(Builtin::FragCoord.component(axis), (place as f32 + 0.5).to_bits());
        }
        inputs
    };
    let threads = kernel.run_threads((0..4).map(pixel));
    let output = |component| Attribute { slot: Slot::Generic(0), component };
    (threads.iter())
        .map(|thread| [0, 1, 2, 3].map(|c| f32::from_bits(thread.outputs.get(output(c)).unwrap())))
        .collect()
}

#[test]
fn variable_gather_offsets_move_the_coordinates() {
    let [x, y] = centre(4, 2);
    let body = "TLD4.G.AOFFI R0, R0, R2, 0x10, 2D, 0xf";
    let native = with_2d(kernel(body, &[[x, y, 0x3f02], [x, y, 0x002b]]));
    let lowered = without(&native, Features::VARIABLE_GATHER_OFFSETS);
    for (kernel, is_native) in [(&native, true), (&lowered, false)] {
        expect(kernel, &[[206, 207, 107, 106], [315, 300, 200, 215]]);
        let features = reflection(kernel).features;
        assert_eq!(features.contains(Features::VARIABLE_GATHER_OFFSETS), is_native);
    }
}

#[test]
fn a_variable_offset_counts_texels_of_the_level_that_is_read() {
    let [x, y] = centre(8, 4);
    for level in [0.0, 1.0, 2.0, 9.0].map(f32::to_bits) {
        let sample = "TEX.LL.AOFFI R0, R0, R2, 0x10, 2D, 0x6";
        let fixed = with_2d(kernel(&format!("MOV32I R3, 0xf1; {sample}"), &[[x, y, level]]));
        let varying = with_2d(kernel(sample, &[[x, y, level, 0xf1]]));
        expect(&varying, &fixed.run_rows::<2>());
        expect_warning(&varying, "nearest level");
    }
}

#[test]
fn a_variable_offset_works_with_derivatives_and_fetches() {
    let [x, y] = centre(8, 4);
    let body = "TXD.AOFFI R0, R0, R4, 0x10, 2D, 0x6";
    expect(&with_2d(kernel(body, &[[x, y, 0xf1 << 16, 0, 0.125f32.to_bits()]])), &[[105, 1]]);
    expect(&with_2d(kernel("TLD.LZ.AOFFI R0, R0, R2, 0x10, 2D, 0x2", &[[8, 4, 0xf1]])), &[[309]]);
}

#[test]
fn offsets_that_differ_in_a_quad_do_not_change_the_level() {
    let body = "S2R R2, SR_LANEID; SHL R2, R2, 1; TEX.AOFFI R0, R0, R2, 0x10, 2D, 0xf";
    let places: Vec<_> = colors(&fragment(body)).iter().map(|color| (color[1], color[2])).collect();
    assert_eq!(places, [(402.0, 0.0), (405.0, 0.0), (506.0, 0.0), (509.0, 0.0)]);
}

#[test]
fn a_level_clamp_becomes_an_explicit_level() {
    let body = "MOV R2, R1; MOV R1, R0; MOV32I R0, 0x02000000; TEX.LC R0, R0, RZ, 0x10, 2D, 0xf";
    let native = fragment(body);
    let lowered = without(&native, Features::MIN_LOD);
    assert_eq!(colors(&native), [[16.0, 100.0, 2.0, 0.0]; 4]);
    assert_eq!(colors(&lowered), colors(&native));
    assert_eq!([&native, &lowered].map(|kernel| count(kernel, Instruction::Sample)), [1, 0]);
}

#[test]
fn levels_of_detail_are_fixed_point_with_the_unclamped_one_first() {
    let body =
        "FMUL R0, R0, 8; TMML.LOD R0, R0, 0x10, 2D, 0x3; I2F.F32.S16 R0, R0; I2F.F32.U16 R1, R1";
    assert_eq!(colors(&fragment(body))[0][..2], [3.0 * 256.0, 2.0 * 256.0]);
}

#[test]
fn a_read_of_the_render_target_is_a_framebuffer_fetch() {
    let target = TextureEntry { offset: 0x40, render_target: Some(3), ..Default::default() };
    let fetched = with_textures(fragment("TEXS R2, R0, R0, R1, 0x10, 2D, RGBA"), [target]);
    let sampled = without(&fetched, Features::FRAMEBUFFER_FETCH);
    assert_eq!(colors(&fetched)[3], [16.0, 503.0, 0.0, 0.0]);
    assert_eq!(colors(&fetched), colors(&sampled));
    let [attachment] = &declared(&fetched)[..] else { panic!("there is one attachment") };
    assert_eq!(attachment.kind, ResourceKind::InputAttachment);
    assert_eq!(attachment.color_target, Some(3));
    assert_eq!(kinds(&sampled), [ResourceKind::Texture]);
}

#[test]
fn an_averaged_level_is_the_quads() {
    // The lanes' own levels are 0, 0, 0 and 4.
    let body =
        "S2R R2, SR_LANEID; ISETP.EQ.AND P0, PT, R2, 3, PT; MOV R2, RZ; @P0 MOV32I R2, 0x40800000
        TEX.LLA R0, R0, R2, 0x10, 2D, 0xf";
    let levels: Vec<_> = colors(&fragment(body)).iter().map(|color| color[2]).collect();
    assert_eq!(levels, [1.0; 4]);
}

#[test]
fn a_gather_is_resident_only_if_all_its_texels_are() {
    // Texels are resident up to column 7, and a gather at a texel's centre reaches the next.
    let body = "TLD4.G P0, R4, R0, RZ, 0x10, 2D, 0xf; SEL R0, RZ, 1, !P0";
    expect(&with_2d(kernel(body, &[centre(6, 1), centre(7, 1)])), &[[0], [1]]);
}
