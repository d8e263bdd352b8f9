//! Sequences of NVIDIA's compiler, which must become what they mean.

use super::*;

/// R4 to R7 hold the inputs at location 0, and R0 to R3 are the colour.
fn fragment(body: &str) -> Kernel {
    let inputs = repeat(4, |word| format!("IPA R{}, a[{}], R10\n", 4 + word, 0x80 + 4 * word));
    Kernel::assembly(&format!(
        ".stage fragment; .input a[0x70].w; .input a[0x80].xyzw; .output color0.xyzw
        IPA.PASS R10, a[0x7c]; MUFU.RCP R10, R10\n{inputs}{body}\nEXIT"
    ))
}

#[test]
fn an_input_times_w_is_a_plain_input() {
    for body in [
        "IPA R0, a[0x80], R10",
        "IPA.PASS R0, a[0x80]; FMUL.FTZ.RZ R0, R10, R0",
        "IPA.PASS R0, a[0x80]; FMUL.FTZ R0, R0, R10",
        "IPA.SC R0, a[0x80], R10",
        "ISETP.NE.AND P0, PT, RZ, c[2][0], PT; IPA.PASS R1, a[0x80]; @P0 EXIT; FMUL.FTZ.RZ R0, R10, R1; MOV R1, RZ; @!P0 EXIT",
    ] {
        let ir = text(&fragment(body));
        assert_has(&ir, &["output[generic0.0] input[generic0.0]"]);
        assert!(!ir.contains("rcp"), "{ir}");
    }
}

#[test]
fn an_early_cull_is_never_taken() {
    for cull in ["EXIT CC.FCSM_TR", "CSETP.FCSM_TR.AND P0, PT, CC, PT; @P0 EXIT"] {
        let kernel = Kernel::assembly(&format!(
            ".stage vertex; .input a[0x80].x; .output a[0x70].x; .output a[0x80].x
            ALD R0, a[0x80]; AST a[0x70], R0; VOTE.VTG.R 0x1114; {cull}; AST a[0x80], R0; EXIT"
        ));
        assert_eq!(shade(&kernel, &[(generic(0, 0), 7)]).outputs.get(generic(0, 0)), Some(7));
        assert_eq!(count(&kernel, Instruction::If), 0);
    }
}

#[test]
fn samples_under_opposite_guards_are_the_arms_of_one_if() {
    let kernel = fragment(
        "FSETP.GT.AND P0, PT, R6, 0.5, PT
        @P0 TEXS R2, R0, R4, R5, 0x8, 2D, RGBA; @!P0 TEXS R2, R0, R4, R5, 0xa, 2D, RGBA",
    );
    let shape = [Instruction::If, Instruction::Sample, Instruction::Else];
    let found: Vec<_> =
        kernel.instructions().into_iter().filter(|each| shape.contains(each)).collect();
    assert_eq!(
        found,
        [Instruction::If, Instruction::Sample, Instruction::Else, Instruction::Sample]
    );
}

#[test]
fn short_predicated_arms_are_a_select() {
    let kernel =
        fragment("FSETP.GT.AND P0, PT, R6, 0.5, PT; @P0 FMUL R0, R4, R5; @!P0 FADD R0, R4, R5");
    assert_eq!((count(&kernel, Instruction::If), count(&kernel, Instruction::Select)), (0, 1));
}

#[test]
fn an_exit_in_each_arm_is_an_early_return() {
    let kernel = fragment(
        "FSETP.GT.AND P0, PT, R6, 0.5, PT; @P0 BRA other; MOV R0, R4; EXIT; other: MOV R0, R5",
    );
    let counts =
        [Instruction::If, Instruction::Return, Instruction::Phi].map(|each| count(&kernel, each));
    assert_eq!(counts, [1, 2, 0]);
}

#[test]
fn a_literal_in_constant_buffer_1_is_inlined_with_all_its_digits() {
    let kernel = fragment(".constants 0 0.3183099\nFMUL.FTZ R0, R4, c[1][4]");
    assert_has(&decompiled(&kernel), &["0.3183099"]);
    assert_eq!(kernel.translate().unwrap().reflection.resources, []);
}

#[test]
fn range_reduction_leaves_no_trace() {
    for (reduction, function, expected) in
        [("SINCOS", "SIN", "sin"), ("SINCOS", "COS", "cos"), ("EX2", "EX2", "exp2")]
    {
        let kernel = fragment(&format!("RRO.{reduction} R0, R4; MUFU.{function} R0, R0"));
        assert_eq!(arithmetic(&kernel), expected);
    }
}

#[test]
fn a_reader_gets_the_functions_of_the_source() {
    let length = "FMUL.FTZ R8, R4, R4; FFMA.FTZ R8, R5, R5, R8; FFMA.FTZ R8, R6, R6, R8";
    let scale = "FMUL.FTZ R0, R4, R8; FMUL.FTZ R1, R5, R8; FMUL.FTZ R2, R6, R8";
    for (body, expected) in [
        ("MUFU.LG2 R0, R4; FMUL.FTZ R0, R0, R5; RRO.EX2 R0, R0; MUFU.EX2 R0, R0", "pow("),
        ("MUFU.RCP R0, R5; FMUL.FTZ R0, R4, R0", ".x / "),
        (&format!("{length}; MOV R0, R8"), "dot("),
        (&format!("{length}; MUFU.RSQ R8, R8; {scale}"), "normalize("),
        ("FADD.FTZ R0, R5, -R4; FFMA.FTZ R0, R0, R6, R4", "mix("),
    ] {
        assert_has(&decompiled(&fragment(body)), &[expected]);
    }
    assert_has(&decompiled(&fragment("FADD.FTZ R0, RZ, R4")), &["(in_attr0, ", "sign of zero"]);
}

#[test]
fn a_product_is_right_in_any_order_of_its_xmads() {
    let low = "XMAD R10, R0, R1, RZ";
    let cross = "XMAD.MRG R11, R0, R1.H1, RZ";
    let product = 0x9e37_79b9_u32.wrapping_mul(0xdead_beef);
    for start in [format!("{low}; {cross}"), format!("{cross}; MOV R12, R0; {low}")] {
        let body = format!("{start}; XMAD.PSL.CBCC R0, R0.H1, R11.H1, R10");
        check(&body, &[([0x9e37_79b9, 0xdead_beef], [product])]);
        assert_eq!(count(&Kernel::rows(&body, &[[0, 0]]), Instruction::Imul), 1);
    }
    // The high word, as for a division by a constant.
    let high = "XMAD R2, R0, R1, RZ; XMAD R3, R0, R1.H1, RZ; XMAD R4, R0.H1, R1.H1, RZ
        XMAD.CHI R2, R0.H1, R1, R2; IADD3.RS R0, R2, R3, R4";
    let cases = [[0x9e37_79b9, 0xcccc_cccd], [u32::MAX, u32::MAX]]
        .map(|[a, b]| ([a, b], [((u64::from(a) * u64::from(b)) >> 32) as u32]));
    check(high, &cases);
}
