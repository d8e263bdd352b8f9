//! Bindless handles. Each test fetches red, which is the handle that a host would have bound.

use super::*;
use crate::environment::PoolSizes;
use crate::{ConstantAddress, Guess};

/// Fetches from the texture whose handle is in R4, as an integer in R0.
const FETCH: &str = "TLD.B.LZ R0, RZ, R4, 0, 2D, 0x1; F2I.U32.F32 R0, R0";

fn fetching<const N: usize>(handle: &str, rows: &[[u32; N]]) -> Kernel {
    kernel(&format!("{handle}; {FETCH}"), rows)
}

fn floats(kernel: Kernel, words: impl IntoIterator<Item = u16>) -> Kernel {
    let float =
        |word| TextureEntry { scalar_type: ScalarType::Float, ..texture(word, Dimension::D2) };
    with_textures(kernel, words.into_iter().map(float))
}

/// The first word and the length of each descriptor.
fn arrays(kernel: &Kernel) -> Vec<(u16, u32)> {
    let mut arrays: Vec<_> =
        declared(kernel).iter().map(|each| (each.offset / 4, each.count)).collect();
    arrays.sort_unstable();
    arrays
}

#[test]
fn texture_and_sampler_may_come_from_two_buffers() {
    for handle in [
        "MOV R4, c[0][0x40]; LOP.OR R4, R4, c[3][0x0]",
        "MOV R4, c[3][0x0]; LOP.OR R4, R4, c[0][0x40]",
        "MOV R5, c[3][0x4]; SHL R5, R5, 20; MOV R4, c[0][0x40]; LOP32I.AND R4, R4, 0xfffff; LOP.OR R4, R5, R4",
        "MOV R5, c[0][0x40]; MOV R6, c[3][0x8]; BFI R4, R5, 0x1400, R6",
    ] {
        let kernel =
            floats(fetching(handle, &[[0]]), [0x10]).constants(3, &[2 << 20, 2, 2 << 20 | 7]);
        expect(&kernel, &[[2 << 20 | HANDLE]]);
        let [texture] = &declared(&kernel)[..] else { panic!("{handle}") };
        assert_eq!((texture.cbuf, texture.offset), (0, 0x40), "{handle}");
        assert!(matches!(texture.sampler, Some(ConstantAddress { cbuf: 3, .. })), "{handle}");
    }
}

#[test]
fn a_sampler_may_be_a_literal_and_a_texture_half_of_a_word() {
    let handle = "MOV R4, c[3][0x0]; SHR.U32 R4, R4, 16; LOP32I.OR R4, R4, 0x300000";
    let kernel = fetching(handle, &[[0]]).constants(3, &[0x0005_0009]);
    expect(&kernel, &[[3 << 20 | 5]]);
    assert_eq!(kinds(&kernel), [ResourceKind::Texture]);
}

#[test]
fn a_select_needs_both_textures() {
    let handle = "ISETP.NE.AND P0, PT, R0, RZ, PT; MOV R4, c[0][0x40]; SEL R4, R4, c[0][0x48], P0";
    let kernel = fetching(handle, &[[1], [0]]);
    expect(&kernel, &[[16], [18]]);
    assert_eq!(arrays(&kernel), [(16, 1), (18, 1)]);
}

#[test]
fn a_loop_may_swap_handles() {
    let handle = "MOV R4, c[0][0x40]; MOV R5, c[0][0x44]; MOV R6, c[0][0x48]
        again: MOV R7, R4; MOV R4, R5; MOV R5, R6; MOV R6, R7
        IADD R0, R0, -1; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA again";
    let kernel = fetching(handle, &[[1], [2], [3]]);
    expect(&kernel, &[[17], [18], [16]]);
    assert_eq!(arrays(&kernel), [(16, 1), (17, 1), (18, 1)]);
}

#[test]
fn junk_on_a_path_that_the_read_does_not_take_is_no_handle() {
    // R4 starts as a word from memory, which could well be a handle.
    let body = "ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 MOV R4, c[0][0x40]; MOV R0, RZ
        @P0 TLD.B.LZ R0, RZ, R4, 0, 2D, 0x1";
    let kernel = with_2d(kernel(body, &[[1, 0, 0, 0, 99], [0, 0, 0, 0, 99]]));
    expect(&kernel, &[[HANDLE], [0]]);
    for optimize in [true, false] {
        let kernel = kernel.clone().options(|options| options.optimize = optimize);
        assert_eq!((kinds(&kernel), warnings(&kernel)), (vec![ResourceKind::Texture], vec![]));
    }
}

#[test]
fn a_handle_that_may_be_computed_or_a_literal_goes_to_the_pool() {
    for (other, handle) in [("IADD R4, R1, 5", 12), ("MOV R4, 9", 9), ("MOV R4, R1", 7)] {
        let body = format!("{other}; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 MOV R4, c[0][0x40]");
        let kernel = fetching(&body, &[[1, 7], [0, 7]]);
        expect(&kernel, &[[HANDLE], [handle]]);
        expect_error(&without(&kernel, Features::DESCRIPTOR_INDEXING), "descriptor_indexing");
    }
}

#[test]
fn an_index_into_a_pool_is_clamped_to_its_size() {
    let body = "TEX.B.LZ R0, R2, R0, 0, 2D, 0x1; F2I.U32.F32 R0, R0";
    let state =
        StaticEnvironment { pool_sizes: Some(PoolSizes::new(100, 4)), ..Default::default() };
    let unknown = kernel(body, &[[2 << 20 | 50], [9 << 20 | 1234]]);
    expect(&unknown.clone().environment(state), &[[2 << 20 | 50], [3 << 20 | 99]]);
    assert!(reflection(&unknown).guesses.contains(&Guess::PoolSizes));
}

#[test]
fn an_index_past_an_array_reads_its_last_element() {
    let rows = [[3], [4], [0x3000]];
    let kernel = floats(fetching("SHL R0, R0, 2; LDC R4, c[0][R0+0x40]", &rows), 16..20);
    expect(&kernel, &[[19]; 3]);
    expect(&without(&kernel, Features::DESCRIPTOR_INDEXING), &[[19]; 3]);
}

#[test]
fn a_host_that_cannot_index_an_array_selects_among_its_elements() {
    let varying =
        floats(fetching("SHL R0, R0, 3; LDC R4, c[0][R0+0x40]", &[[0], [2], [1]]), 16..21);
    for feature in [Features::DESCRIPTOR_INDEXING, Features::DYNAMIC_DESCRIPTOR_INDEXING] {
        let kernel = without(&varying, feature);
        expect(&kernel, &[[16], [20], [18]]);
        assert_eq!((arrays(&kernel), warnings(&kernel)), (vec![(16, 1), (18, 1), (20, 1)], vec![]));
        assert!(!reflection(&kernel).features.contains(feature));
    }

    let handle = "MOV R0, c[3][0x0]; SHL R0, R0, 2; LDC R4, c[0][R0+0x40]";
    let uniform = floats(fetching(handle, &[[0]]), 16..18).constants(3, &[1]);
    for (feature, descriptors) in [
        (Features::DESCRIPTOR_INDEXING, vec![(16, 2)]),
        (Features::DYNAMIC_DESCRIPTOR_INDEXING, vec![(16, 1), (17, 1)]),
    ] {
        expect(&without(&uniform, feature), &[[17]]);
        assert_eq!(arrays(&without(&uniform, feature)), descriptors);
    }

    let long = floats(fetching("SHL R0, R0, 2; LDC R4, c[0][R0]", &[[0]]), 0..70);
    expect_error(&without(&long, Features::DESCRIPTOR_INDEXING), "more than 64");
}

#[test]
fn a_store_without_indexing_goes_to_just_one_element() {
    let body = "LOP.AND R0, R0, 4; LDC R4, c[0][R0+0x40]; SUST.D.2D.32.IGN [R2], R1, R4
        SULD.D.2D.32.IGN R0, [R2], 0x10; SULD.D.2D.32.IGN R1, [R2], 0x11";
    let kernel = without(&kernel(body, &[[0, 5], [4, 6]]), Features::DESCRIPTOR_INDEXING);
    expect(&kernel, &[[5, 0], [5, 6]]);
}

#[test]
fn an_array_of_structures_has_handles_far_apart() {
    let kernel = floats(fetching("SHL R0, R0, 5; LDC R4, c[0][R0+0x40]", &[[2]]), [16, 24, 32]);
    expect(&kernel, &[[32]]);
}

#[test]
fn an_array_spans_the_handles_that_the_environment_has_alike() {
    let handle = "SHL R0, R0, 2; LDC R4, c[0][R0+0x44]";
    let kernel = floats(fetching(handle, &[[0], [2], [u32::MAX]]), (16..20).chain([30]));
    expect(&kernel, &[[17], [19], [16]]);
    assert_eq!(arrays(&kernel), [(16, 4)]);
}

#[test]
fn handles_of_64_bits_leave_holes_in_an_array() {
    let kernel = floats(fetching("SHL R0, R0, 3; LDC R4, c[0][R0+0x40]", &[[2]]), [16, 18, 20]);
    expect(&kernel, &[[20]]);
    assert_eq!(arrays(&kernel), [(16, 5)]);
}

#[test]
fn with_no_environment_a_clamp_gives_an_arrays_length() {
    let clamped = fetching("IMNMX.U32 R0, R0, 5, PT; SHL R0, R0, 2; LDC R4, c[0][R0+0x40]", &[[9]]);
    expect(&clamped, &[[21]]);
    assert_eq!((arrays(&clamped), warnings(&clamped)), (vec![(16, 6)], vec![]));
    let unbounded = fetching("SHL R0, R0, 2; LDC R4, c[0][R0+0x40]", &[[9]]);
    expect(&unbounded, &[[25]]);
    expect_warning(&unbounded, "32 handles");
}

#[test]
fn an_element_that_another_lane_picked_is_searched_for() {
    let kernel = Kernel::assembly(&format!(
        ".workgroup_size 4 1 1
        S2R R1, SR_TID.X; SHL R1, R1, 2; LDC R4, c[0][R1+0x40]; SHFL.BFLY PT, R4, R4, 3, 0x1f
        {FETCH}
        IADD R2.CC, R1, c[0][0x150]; IADD.X R3, RZ, c[0][0x154]; STG.E [R2], R0; EXIT"
    ));
    let kernel = floats(kernel.constants(0, &(0..0x50).collect::<Vec<_>>()), 16..20);
    assert_eq!(kernel.run(4), [19, 18, 17, 16]);
    assert_eq!(arrays(&kernel), [(16, 4)]);
}

#[test]
fn a_handle_is_followed_through_calls_and_spills() {
    let called = format!(
        "MOV R4, c[0][0x40]; CAL fetch; MOV R1, R0; MOV R4, c[0][0x48]; CAL fetch; BRA done
        fetch: {FETCH}; RET
        done: NOP"
    );
    let called = kernel(&called, &[[0]]).options(|options| options.inline = false);
    expect(&called, &[[18, 16]]);
    assert_eq!(arrays(&called), [(16, 1), (18, 1)]);
    let spilled =
        fetching(".local_memory 16\nMOV R5, c[0][0x44]; STL [0x4], R5; LDL R4, [0x4]", &[[0]]);
    assert_eq!(arrays(&spilled), [(17, 1)]);
}

#[test]
fn a_handle_from_memory_indexes_the_pools() {
    let body = "TEX.B.LZ R0, R2, R0, 0, 2D, 0x1; F2I.U32.F32 R0, R0";
    let kernel = kernel(body, &[[3 << 20 | 1234]]);
    expect(&kernel, &[[3 << 20 | 1234]]);
    expect_warning(&kernel, "pool");
    let [pool] = &declared(&kernel)[..] else { panic!("there is one pool") };
    assert!(pool.kind == ResourceKind::TexturePool && pool.sampler_binding.is_some());
    expect_error(&without(&kernel, Features::DESCRIPTOR_INDEXING), "descriptor_indexing");
}

#[test]
fn the_pool_stands_behind_the_handles_that_are_traced() {
    let kernel = fetching(
        "MOV R4, R0; ISETP.EQ.AND P0, PT, R0, RZ, PT; @P0 MOV R4, c[0][0x40]",
        &[[0], [77]],
    );
    expect(&kernel, &[[HANDLE], [77]]);
    assert_eq!(kinds(&kernel), [ResourceKind::TexturePool, ResourceKind::Texture]);
}

#[test]
fn a_store_goes_to_just_the_image_that_is_chosen() {
    let body = "ISETP.NE.AND P0, PT, R0, RZ, PT; MOV R4, c[0][0x40]; SEL R4, R4, c[0][0x44], P0
        SUST.D.2D.32.IGN [R2], R1, R4; SULD.D.2D.32.IGN R0, [R2], 0x10; SULD.D.2D.32.IGN R1, [R2], 0x11";
    expect(&kernel(body, &[[1, 5], [0, 6]]), &[[5, 0], [5, 6]]);
}

#[test]
fn a_guessed_length_fits_the_hosts_limit() {
    let body = "TLD.LZ R1, RZ, RZ, 0x1, 2D, 0x1; SHL R0, R0, 2; LDC R4, c[0][R0+0x40]";
    let kernel = fetching(body, &[[9]]).options(|options| options.host.limits.max_textures = 16);
    assert_eq!(arrays(&kernel), [(1, 1), (16, 15)]);
}
