//! A fragment shader's inputs and outputs.

use super::*;
use crate::environment::{LocationEntry, StaticEnvironment, YDirection};
use crate::ir::Builtin;
use crate::{Interpolation, ScalarType};

fn fragment(text: &str) -> Kernel {
    Kernel::assembly(&format!(".stage fragment\n{text}"))
}

/// Each register holds 100 more than its number at the EXIT.
fn numbered_registers(directives: &str) -> Thread {
    let moves = repeat(12, |register| format!("MOV R{register}, {}\n", 100 + register));
    shade(&fragment(&format!("{directives}\n{moves}EXIT")), &[])
}

fn color(thread: &Thread, target: u8) -> [Option<u32>; 4] {
    [0, 1, 2, 3].map(|component| thread.outputs.get(generic(target, component)))
}

#[test]
fn an_enabled_target_takes_four_registers_and_a_disabled_one_none() {
    let thread = numbered_registers(".output color0.xz; .output color2.yw");
    assert_eq!(color(&thread, 0), [100, 0, 102, 1f32.to_bits()].map(Some));
    assert_eq!(color(&thread, 1), [None; 4]);
    assert_eq!(color(&thread, 2), [0, 105, 0, 107].map(Some));
}

#[test]
fn the_sample_mask_and_then_depth_follow_the_colours() {
    for (directives, expected) in [
        (".output depth", [None, Some(101)]),
        (".output color0.x; .output sample_mask", [Some(104), None]),
        (
            ".output color0.x; .output color3.x; .output sample_mask; .output depth",
            [Some(108), Some(109)],
        ),
    ] {
        let outputs = numbered_registers(directives).outputs;
        let actual =
            [Builtin::SampleMask, Builtin::FragDepth].map(|each| outputs.get(each.component(0)));
        assert_eq!(actual, expected, "{directives}");
    }
}

#[test]
fn outputs_are_written_at_an_exit_and_not_at_a_return() {
    let kernel = fragment(
        ".input a[0x80].x flat; .output color0.x
        IPA.CONSTANT R1, a[0x80]; CAL callee; MOV R0, 2; EXIT
        callee: MOV R0, 1; ISETP.NE.AND P0, PT, R1, RZ, PT; @P0 EXIT; RET",
    );
    for inline in [false, true] {
        let kernel = kernel.clone().options(|options| options.inline = inline);
        let outputs = [0, 1].map(|exits| color(&shade(&kernel, &[(generic(0, 0), exits)]), 0)[0]);
        assert_eq!(outputs, [Some(2), Some(1)]);
    }
}

#[test]
fn a_kill_obeys_both_its_guard_and_the_flags() {
    let kernel = fragment(
        ".input a[0x80].xy flat; .output color0.x
        IPA.CONSTANT R0, a[0x80]; ISETP.NE.AND P0, PT, R0, RZ, PT
        IPA.CONSTANT R1, a[0x84]; IADD RZ.CC, R1, RZ
        @P0 KIL CC.NE; S2R R0, SR_THREAD_KILL; EXIT",
    );
    for (x, y, is_killed) in [(0, 0, false), (0, 1, false), (1, 0, false), (1, 1, true)] {
        let thread = shade(&kernel, &[(generic(0, 0), x), (generic(0, 1), y)]);
        assert_eq!(thread.is_discarded, is_killed);
        assert_eq!(color(&thread, 0)[0], Some(if is_killed { u32::MAX } else { 0 }));
    }
}

#[test]
fn the_header_says_how_an_input_is_interpolated() {
    let kernel = fragment(
        ".input a[0x70].w; .input a[0x80].x; .input a[0x90].x linear; .input a[0xa0].x flat
        .output color0.xyz
        IPA.PASS R0, a[0x80]; IPA.PASS R1, a[0x90]; IPA.CONSTANT R2, a[0xa0]; EXIT",
    );
    let reflection = kernel.translate().unwrap().reflection;
    let modes: Vec<_> =
        reflection.inputs.iter().map(|input| input.interpolation.unwrap()).collect();
    assert_eq!(modes, [Interpolation::Perspective, Interpolation::Linear, Interpolation::Flat]);
    assert_eq!(reflection.warnings, []);

    // The guest gets a perspective input divided by w, and must multiply it back itself.
    let [six, half] = [6.0, 0.5].map(f32::to_bits);
    let inputs = [0, 1, 2].map(|location| (generic(location, 0), six));
    let thread =
        shade(&kernel, &[&inputs[..], &[(Builtin::FragCoord.component(3), half)]].concat());
    assert_eq!(color(&thread, 0), [3f32.to_bits(), six, six, 1f32.to_bits()].map(Some));
}

#[test]
fn reading_one_location_in_several_modes_is_refused() {
    let reading = |body| {
        fragment(&format!(
            ".input a[0x80].x; .input a[0x80].y flat; .output color0.xy; {body}; EXIT"
        ))
    };
    let (smooth, flat) = ("IPA.PASS R0, a[0x80]", "IPA.CONSTANT R1, a[0x84]");
    for body in [format!("{smooth}; {flat}"), format!("{flat}; {smooth}")] {
        let error = reading(body).translate().unwrap_err();
        assert_has(&error.to_string(), &["0x0010", "different interpolation modes"]);
    }
    assert_eq!(reading(flat.into()).translate().unwrap().reflection.warnings, []);
}

#[test]
fn an_input_may_be_read_at_the_centroid_or_an_offset() {
    let kernel = fragment(
        ".input a[0x70].w; .input a[0x80].xy; .output color0.xy
        IPA.PASS.CENTROID R2, a[0x7c]; MUFU.RCP R2, R2; IPA.CENTROID R0, a[0x80], R2
        MOV32I R3, 0xfc000800; IPA.PASS.OFFSET R2, a[0x7c], RZ, R3; MUFU.RCP R2, R2
        IPA.OFFSET R1, a[0x84], R2, R3; EXIT",
    );
    assert_has(
        &text(&kernel),
        &["input_at_centroid[generic0.0]", "input_at_offset[generic0.1] 0.5, -0.25"],
    );
    assert_eq!(arithmetic(&kernel), "");
}

#[test]
fn an_input_may_be_indexed() {
    let kernel = fragment(
        ".input a[0x80].x flat; .input a[0x90].y linear; .input a[0xa0].y linear; .output color0.x
        IPA.CONSTANT R0, a[0x80]; SHL R0, R0, 4; AL2P R0, R0, 0x94; IPA.IDX.PASS R0, a[R0]; EXIT",
    );
    let inputs = |index| [(generic(0, 0), index), (generic(1, 1), 11), (generic(2, 1), 22)];
    let read = |index| color(&shade(&kernel, &inputs(index)), 0)[0];
    assert_eq!([0, 1, 2].map(read), [Some(11), Some(22), Some(0)]);
}

#[test]
fn facing_and_coverage_are_words() {
    let kernel = fragment(
        ".output color0.xyzw
        IPA.CONSTANT R0, a[0x3fc]; PIXLD.COVMASK R1; PIXLD.MY_INDEX R2; PIXLD.COVERED R3, [0x2]; EXIT",
    );
    let inputs = [(Builtin::FrontFacing, 1), (Builtin::SampleMask, 0b1100), (Builtin::SampleId, 3)];
    let thread = shade(&kernel, &inputs.map(|(builtin, bits)| (builtin.component(0), bits)));
    assert_eq!(color(&thread, 0), [u32::MAX, 0b1100, 3, 1].map(Some));
}

#[test]
fn the_caller_gives_the_direction_of_y_and_the_types_of_targets() {
    let kernel = fragment(".output color0.x; S2R R0, SR_Y_DIRECTION; EXIT");
    let flipped = kernel.clone().environment(StaticEnvironment {
        y_direction: YDirection::Negative,
        color_outputs: vec![LocationEntry::new(0, ScalarType::Uint)],
        ..StaticEnvironment::default()
    });
    for (kernel, direction, scalar_type) in
        [(kernel, 1f32, ScalarType::Float), (flipped, -1.0, ScalarType::Uint)]
    {
        assert_eq!(color(&shade(&kernel, &[]), 0)[0], Some(direction.to_bits()));
        assert_eq!(kernel.translate().unwrap().reflection.outputs[0].scalar_type, scalar_type);
    }
}
