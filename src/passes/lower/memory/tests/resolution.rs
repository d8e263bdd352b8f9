//! From addresses to buffers.

use super::*;

const BOTH: [(u8, u16, u32); 2] = [(0, 0x140, 1), (0, 0x150, 1)];

/// A program whose every address must be traced.
fn traced(directives: &str, body: &str, input: &[u32]) -> Kernel {
    let kernel = kernel(1, directives, body).input(input);
    assert_eq!(warnings(&kernel), [""; 0]);
    kernel
}

#[test]
fn a_sum_with_a_pointer_needs_no_constant_buffer() {
    let body = "LDG.E R0, [R22]; ISCADD R2.CC, R0, R22, 2; IADD.X R3, RZ, R23; LDG.E R4, [R2-4]; STG.E [R24], R4";
    let kernel = traced("", body, &[3, 10, 20, 30]);
    check(&kernel, &[20]);
    assert_eq!(resources(&kernel, ResourceKind::StorageBuffer), BOTH);
    assert_eq!(resources(&kernel, ResourceKind::ConstantBuffer), []);
}

#[test]
fn scaling_an_index_drops_its_highest_bits() {
    let body = "LDG.E R0, [R22]; ISCADD R2.CC, R0, R22, 2; IADD.X R3, RZ, R23; LDG.E R4, [R2]
        SHL R0, R0, 2; STS [4], R4; STS [12], RZ; LDS R5, [R0]; STG.E.64 [R24], R4";
    check(&traced(".shared_memory 16", body, &[0xc000_0001, 10]), &[10, 10]);
}

#[test]
fn an_index_from_a_constant_buffer_is_not_taken_for_the_pointer() {
    let body =
        "MOV R0, c[2][8]; IADD R2.CC, R0, R22; IADD.X R3, RZ, R23; LDG.E R4, [R2]; STG.E [R24], R4";
    check(&traced("", body, &[10, 20, 30]).constants(2, &[0, 0, 8]), &[30]);
}

#[test]
fn a_pointer_may_lie_in_any_constant_buffer() {
    let kernel = traced("", "LDC.64 R2, c[5][0x18]; STG.E [R2], R20", &[]);
    assert_eq!(resources(&kernel, ResourceKind::StorageBuffer), [(5, 0x18, 1)]);
}

#[test]
fn a_32_bit_address_is_traced_by_its_low_word() {
    check(&traced("", "IADD R2, R22, 4; LDG R4, [R2+4]; STG [R24], R4", &[1, 2, 3]), &[3]);
}

#[test]
fn wide_accesses_read_their_address_first_and_take_rz_as_zeros() {
    let body = "MOV R0, R22; MOV R1, R23; LDG.E.128 R0, [R0]
        STG.E.128 [R24], R0; STG.E.128 [R24+0x10], R0; STG.E.128 [R24], RZ";
    check(&traced("", body, &[1, 2, 3, 4]), &[0, 0, 0, 0, 1, 2, 3, 4]);
}

#[test]
fn a_pointer_is_followed_round_a_loop_and_across_a_carry() {
    let body = "MOV R0, 100
        again: LDG.E R2, [R22]; IADD R1, R1, R2; IADD R22.CC, R22, 4; IADD.X R23, RZ, R23
        IADD R0, R0, -1; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA again
        STG.E [R24], R1";
    check(&traced("", body, &Vec::from_iter(1..=100)), &[5050]);
}

#[test]
fn a_choice_of_two_pointers_reaches_both() {
    let body = "MOV R0, 7; STG.E [R24+0x104], R0
        LDG.E R0, [R22]; ISETP.NE.AND P0, PT, R0, RZ, PT
        SEL R2, R22, R24, P0; SEL R3, R23, R25, P0
        LDG.E R4, [R2+0x104]; STG.E [R24], R4";
    for (flag, expected) in [(0, 7), (1, 9)] {
        let mut input = [9; 0x42];
        input[0] = flag;
        assert_eq!(traced("", body, &input).run(0x42)[0], expected);
    }
}

#[test]
fn pointers_that_trade_places_in_a_loop_are_both_found() {
    let body = "MOV R0, 3; MOV R2, R22; MOV R3, R23; MOV R4, R24; MOV R5, R25
        again: LDG.E R6, [R2]; IADD R6, R6, 1; STG.E [R4], R6
        MOV R6, R2; MOV R7, R3; MOV R2, R4; MOV R3, R5; MOV R4, R6; MOV R5, R7
        IADD R0, R0, -1; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA again";
    check(&traced("", body, &[10]), &[13]);
}

#[test]
fn what_a_register_held_before_a_predicated_write_does_not_count() {
    let body = "LDG.E.64 R2, [R22]; ISETP.NE.AND P0, PT, R2, RZ, PT
        @P0 MOV R2, c[0][0x150]; IADD R6, R3, 1; @P0 MOV R3, c[0][0x154]; IADD R6, R6, 1
        @P0 STG.E [R2], R6";
    check(&traced("", body, &[1, 40]), &[42]);
}

#[test]
fn a_spilled_pointer_is_traced_even_if_it_stays_in_memory() {
    for indexed_store in ["", "STL [R20], R20"] {
        let body = format!(
            "STL.64 [0x18], R22; {indexed_store}\nLDL.64 R2, [0x18]; LDG.E R4, [R2+4]; STG.E [R24], R4"
        );
        check(&traced(".local_memory 32", &body, &[1, 2]), &[2]);
    }
}

#[test]
fn a_pointer_that_an_index_stores_over_another_is_found() {
    let body = "STL.64 [8], R24; LDG.E R0, [R22]; STL.64 [R0], R22
        LDL.64 R2, [8]; LDG.E R4, [R2+4]; STG.E [R24], R4";
    check(&traced(".local_memory 16", body, &[8, 5]), &[5, 0]);
}

#[test]
fn a_pointer_is_followed_into_a_subroutine() {
    let body = "MOV R2, R22; MOV R3, R23; CAL bump; MOV R2, R24; MOV R3, R25; CAL bump; EXIT
        bump: LDG.E R5, [R2]; IADD R4, R4, R5; STG.E [R2], R4; RET";
    check(&traced("", body, &[5]).options(|options| options.inline = false), &[5]);
}

#[test]
fn a_table_of_pointers_is_an_array_or_a_switch() {
    let body = "MOV R0, 7; STG.E [R24+4], R0
        LDG.E R0, [R22]; LOP.AND R0, R0, 1; SHL R0, R0, 4; LDC.64 R2, c[0][R0+0x140]
        LDG.E R4, [R2+4]; STG.E [R24], R4";
    for (element, expected) in [(0, 9), (1, 7)] {
        let array = traced("", body, &[element, 9]);
        check(&array, &[expected, 7]);
        assert!(resources(&array, ResourceKind::StorageBuffer).contains(&(0, 0x140, 2)));

        for feature in [Features::DESCRIPTOR_INDEXING, Features::DYNAMIC_DESCRIPTOR_INDEXING] {
            assert!(reflection(&array).features.contains(feature));
            let switch = without(&array, feature);
            check(&switch, &[expected, 7]);
            assert_eq!(resources(&switch, ResourceKind::StorageBuffer), BOTH);
        }
    }
}

#[test]
fn an_array_ends_with_the_drivers_table_and_holds_its_index_in_range() {
    let body = "LDG.E R0, [R22]; SHL R0, R0, 4; LDC.64 R2, c[0][R0+0x220]; LDG.E R4, [R2]; STG.E [R24], R4";
    let kernel = traced("", body, &[]);
    assert!(resources(&kernel, ResourceKind::StorageBuffer).contains(&(0, 0x220, 2)));
    let program = kernel.program().unwrap();
    let element = (program.nodes().iter())
        .find(|node| node.space().is_some() && node.inline[1].is_some())
        .map(|node| program.bounds(node.inline[1]));
    assert_eq!(element, Some((0, 1)));
}

#[test]
fn spirv_declares_dynamic_indexing_and_what_it_only_reads() {
    use spirv::{Capability, Decoration, Op};

    let body = "SHL R0, R20, 4; LDC.64 R2, c[0][R0+0x160]; LDG.E R4, [R2]; STG.E [R24], R4";
    let kernel = kernel(4, "", body);
    let capability = Capability::StorageBufferArrayDynamicIndexing as u32;
    assert!(spirv_operands(&kernel, Op::Capability).contains(&vec![capability]));
    assert_eq!(decorations(&kernel, Decoration::NonWritable).len(), 1);
}

#[test]
fn of_two_buffers_that_overlap_the_one_that_holds_the_address_is_chosen() {
    // The third buffer is one word in the middle of the input.
    let body = "LDG.E R0, [R22]; ISETP.EQ.AND P0, PT, R0, RZ, PT; LDC.64 R4, c[0][0x160]
        SEL R2, R22, R4, P0; SEL R3, R23, R5, P0; LDG.E R4, [R2+12]; STG.E [R24], R4";
    check(&traced("", body, &[0, 1, 2, 3]).alias(0x160, 4, 4), &[3]);
}

#[test]
fn a_pointer_is_traced_through_calls_of_any_depth() {
    let depth = 40;
    let level =
        |n: u32| format!("f{n}: IADD R4.CC, R4, 4; IADD.X R5, RZ, R5; CAL f{}; RET\n", n + 1);
    let body = format!(
        "MOV R4, R22; MOV R5, R23; CAL f0; LDG.E R1, [R4+4]; STG.E.64 [R24], R0; EXIT
        {}f{depth}: LDG.E R0, [R4]; RET",
        (0..depth).map(level).collect::<String>()
    );
    let kernel =
        traced("", &body, &Vec::from_iter(0..50)).options(|options| options.inline = false);
    check(&kernel, &[40, 41]);
    assert_eq!(resources(&kernel, ResourceKind::StorageBuffer), BOTH);
}

#[test]
fn a_loaded_pointer_is_a_device_address_where_the_host_says_so() {
    let body = "STG.E.64 [R24], R22; LDG.E.64 R2, [R24]; LDG.E.U8 R4, [R2+0x101]; LDG.E R5, [R2+0x100]; STG.E.64 [R24], R4";
    let kernel = with_addresses(&kernel(1, "", body).input(&[0x1234; 0x41]));
    check(&kernel, &[0x12, 0x1234]);
    let reflection = reflection(&kernel);
    assert!(reflection.features.contains(Features::BUFFER_DEVICE_ADDRESS));
    assert_eq!(reflection.warnings, []);
}

#[test]
fn a_walk_from_a_known_root_is_not_taken_to_stay_in_its_buffer() {
    let body = "STG.E.64 [R22], R24; MOV R0, 2
        again: STG.E [R22+8], R0; LDG.E.64 R22, [R22]
        IADD R0, R0, -1; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA again";
    check(&kernel(1, "", body).input(&[0; 3]), &[0, 0, 1]);
}

#[test]
fn a_generic_address_in_a_window_needs_no_test() {
    let body = "MOV R0, 5; STS [8], R0; S2R R2, SR_SWINLO; LD.E R4, [R2+8]
        S2R R2, SR_LWINLO; ST.E [R2+4], R4; LDL R5, [4]; ST.E [R24], R5";
    let directives = ".shared_memory 16\n.local_memory 16";
    assert_eq!(traced(directives, body, &[]).run(1), [5]);
    check(&kernel(1, directives, body), &[5]);
}

#[test]
fn any_other_generic_address_is_tested() {
    let body = "MOV R0, 5; STS [8], R0; MOV R0, 6; STL [8], R0
        LDG.E.64 R2, [R22]; ISETP.EQ.AND P0, PT, R2, RZ, PT; @P0 MOV R2, R22; @P0 MOV R3, R23
        LD.E R4, [R2+8]; STG.E [R24], R4";
    let kernel = kernel(1, ".shared_memory 16\n.local_memory 16", body);
    for (low, expected) in [(Space::Shared.window(), 5), (Space::Local.window(), 6), (0, 7)] {
        check(&kernel.clone().input(&[low, 0, 7]), &[expected]);
    }
}

#[test]
fn a_false_predicate_sends_a_generic_access_to_shared_memory() {
    let body = "MOV R0, 5; STS [8], R0; LDG.E R0, [R22]; ISETP.NE.AND P0, PT, R0, RZ, PT
        @!P0 MOV R22, RZ; LD.E R4, [R22+8], P0; STG.E [R24], R4";
    for (flag, expected) in [(0, 5), (1, 7)] {
        check(&traced(".shared_memory 16", body, &[flag, 0, 7]), &[expected]);
    }
}

#[test]
fn a_pointer_is_traced_however_many_rounds_it_takes_to_arrive() {
    // The output's pointer moves down one pair of registers in each round, and arrives in the last.
    let pairs = || (30..60).step_by(2);
    let start: String =
        pairs().map(|low| format!("MOV R{low}, R22; MOV R{}, R23\n", low + 1)).collect();
    let step: String =
        (30..60).map(|register| format!("MOV R{register}, R{}\n", register + 2)).collect();
    let body = format!(
        "{start}MOV R60, R24; MOV R61, R25; MOV R0, {}
        again: {step}STG.E [R30], R0; IADD R0, R0, -1; ISETP.NE.AND P0, PT, R0, RZ, PT; @P0 BRA again",
        pairs().count()
    );
    check(&traced("", &body, &[0]), &[1]);
}
