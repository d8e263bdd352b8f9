//! Buffers that are bound below their pointers.

use super::*;

const WORDS: [u32; 6] = [0, 0x0403_0201, 0x0807_0605, 13, 14, 15];

/// The driver's third pointer is `start` bytes into the input, and `body` leaves a result in R4.
fn reading(start: u32, body: &str) -> Kernel {
    kernel(1, ".shared_memory 8", &format!("{body}; STG.E [R24], R4"))
        .input(&WORDS)
        .alias(0x160, start, 12)
        .options(|options| options.storage_alignment = 64)
}

#[test]
fn every_way_to_a_buffer_adds_what_the_binding_starts_before_it() {
    for pointer in [
        "LDC.64 R2, c[0][0x160]",
        "LDG.E R0, [R22]; LOP.AND R0, R0, 1; SHL R0, R0, 4; LDC.64 R2, c[0][R0+0x160]",
        "LDG.E R0, [R22]; ISETP.NE.AND P0, PT, R0, RZ, PT; LDC.64 R2, c[0][0x160]
            @P0 LDC.64 R2, c[0][0x150]",
    ] {
        check(&reading(12, &format!("{pointer}; LDG.E R4, [R2+4]")), &[14]);
        check(&reading(5, &format!("{pointer}; LDG.E.U8 R4, [R2+3]")), &[5]);
    }
}

#[test]
fn a_search_adds_it_too() {
    // The first slot's pointer goes into the input, and no other buffer has the address.
    let body = "STS.64 [0], R22; LDS.64 R2, [0]; LDG.E R4, [R2+4]; STG.E [R24], R4";
    let kernel = kernel(1, ".shared_memory 8", body).input(&WORDS).alias(0x140, 12, 12);
    check(&kernel.options(|options| options.storage_alignment = 64), &[14]);
}

#[test]
fn bounds_checks_allow_for_it() {
    for (offset, expected) in [(4, 14), (8, 15), (12, 0)] {
        let kernel = reading(12, &format!("LDC.64 R2, c[0][0x160]; LDG.E R4, [R2+{offset}]"));
        let checked = kernel.clone().options(|options| options.target = Target::Msl);
        assert_eq!(kernel.interpret(&checked.finished().unwrap(), 1), Ok(vec![expected]));
    }
}

#[test]
fn it_is_a_power_of_two() {
    let kernel = reading(0, "NOP").options(|options| options.storage_alignment = 48);
    expect_refusal(&kernel, &["power of two", "48"]);
}
