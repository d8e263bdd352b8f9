//! What the SPIR-V asks of a device.

use ::spirv::{Capability as C, Op};

use super::*;

#[test]
fn only_the_capabilities_in_use_are_declared() {
    for (body, expected) in [
        ("TEXS.LZ R2, R0, R0, R1, 0x10, 2D, RGBA", &[][..]),
        ("MOV R2, 1; TLD4.R.AOFFI R0, R0, R2, 0x10, 2D, 0xf", &[]),
        ("TLD4.R.AOFFI R0, R0, R2, 0x10, 2D, 0xf", &[C::ImageGatherExtended]),
        ("TEX.LZ R0, R0, RZ, 0x10, ARRAY_CUBE, 0xf", &[C::SampledCubeArray]),
        ("TLD.LZ P0, R0, R0, RZ, 0x10, 2D, 0xf", &[C::SparseResidency]),
        ("TLD.LZ P0, R0, R0, RZ, 0x10, 1D, 0xf", &[C::Sampled1D]),
        ("SUST.P.2D.RGBA.IGN [R4], R0, 0x10", &[C::StorageImageWriteWithoutFormat]),
        ("SULD.D.2D.U8.IGN R0, [R0], 0x10", &[C::StorageImageExtendedFormats]),
    ] {
        let kernel = without(&kernel(body, &[[0; 4]]), Features::FLOAT_CONTROLS);
        let expected: Vec<u32> = [C::Shader].iter().chain(expected).map(|&c| c as u32).collect();
        assert_eq!(spirv_operands(&kernel, Op::Capability).concat(), expected, "{body}");
    }
}

#[test]
fn a_pool_is_two_arrays_that_a_sample_combines() {
    let kernel = kernel("TEX.B.LZ R0, R2, R0, 0, 2D, 0x1", &[[0]]);
    assert_eq!(spirv_operands(&kernel, Op::SampledImage).len(), 1);
    let capabilities = spirv_operands(&kernel, Op::Capability).concat();
    for needed in [C::RuntimeDescriptorArray, C::SampledImageArrayNonUniformIndexing] {
        assert!(capabilities.contains(&(needed as u32)), "{needed:?}");
    }
}
