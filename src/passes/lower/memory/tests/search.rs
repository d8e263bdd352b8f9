//! Addresses that cannot be traced, on a host whose addresses are not the guest's.

use super::*;
use crate::Host;

/// Leaves the input's address in R2, by way of shared memory.
const HIDE: &str = "STS.64 [0], R22; LDS.64 R2, [0]";

fn hidden(body: &str) -> Kernel {
    kernel(1, ".shared_memory 8", &format!("{HIDE}; {body}"))
}

#[test]
fn no_preset_takes_a_guests_address_for_its_own() {
    for host in [Host::vulkan(), Host::opengl(), Host::direct3d12(), Host::metal()] {
        assert!(!host.has(Features::BUFFER_DEVICE_ADDRESS));
    }
}

#[test]
fn an_untraced_address_is_found_in_the_drivers_table() {
    // The words lie on both sides of a carry.
    let kernel = hidden("LDG.E.128 R4, [R2+0xf0]; LDG.E.U8 R7, [R2+0x104]; STG.E.128 [R24], R4")
        .input(&Vec::from_iter(0..0x42));
    check(&kernel, &[0x3c, 0x3d, 0x3e, 0x41]);
    let table = Vec::from_iter((0..16).map(|slot| (0, 0x140 + 16 * slot, 1)));
    assert_eq!(resources(&kernel, ResourceKind::StorageBuffer), table);
    assert_eq!(accesses(&kernel, Space::Global), 0);
    assert_eq!(count(&kernel, Instruction::Loop), 2);
    let [warning] = &warnings(&kernel)[..] else { panic!("not one warning") };
    assert!(warning.contains("16 storage buffers of the driver's table at c[0][0x140]"));
}

#[test]
fn stores_and_atomics_find_their_buffer_too() {
    let body = "STS.64 [0], R24; LDS.64 R2, [0]; MOV R0, 5; MOV R1, 6; STG.E.64 [R2], R0
        ATOM.E.ADD.U64 R4, [R2], R0; STG.E.64 [R2+8], R4; RED.E.MIN.S32 [R2+12], R0; STG.E.U8 [R2+9], R1";
    check(&hidden(body), &[10, 12, 0x605, 5]);
}

#[test]
fn an_address_in_no_buffer_reads_zero_and_takes_no_store() {
    let body = "LDG.E R4, [R2+4]; LDG.E R5, [R2+8]; LDG.E R6, [R2-4]; STG.E [R2+8], R4
        IADD R3, R3, 9; LDG.E R7, [R2]; STG.E.128 [R24], R4";
    check(&hidden(body).input(&[1, 2]), &[2, 0, 0, 0]);
}

#[test]
fn a_buffer_outside_the_table_is_searched_if_the_shader_uses_it() {
    let body = "LDC.64 R6, c[0][0x310]; LDG.E R5, [R6]; STS.64 [0], R6; LDS.64 R2, [0]
        LDG.E R4, [R2+4]; STG.E.64 [R24], R4";
    let kernel = kernel(1, ".shared_memory 8", body).input(&[1, 2, 3]).alias(0x310, 4, 8);
    // With room for no slot of the table, only that can have found it.
    let cramped = kernel.options(|options| options.host.limits.max_storage_buffers = 2);
    check(&cramped, &[3, 2]);
    assert_eq!(resources(&cramped, ResourceKind::StorageBuffer), [(0, 0x150, 1), (0, 0x310, 1)]);
}

#[test]
fn every_target_searches_within_its_hosts_limit() {
    let body = "LDC.64 R6, c[0][0x310]; LDG.E.64 R2, [R6]; LDG.E R4, [R2]; STG.E [R6+8], R4
        RED.E.MAX.S32 [R6+12], R4";
    let kernel = kernel(1, "", body);
    for options in [Options::decompile(), Options { readable: false, ..Options::decompile() }] {
        assert_eq!(text(&kernel, options).matches("std430").count(), 16);
    }
    let mut hlsl = Options::new(Target::Hlsl);
    hlsl.host.features |= Features::BUFFER_DEVICE_ADDRESS;
    for options in [hlsl, Options::new(Target::Msl), Options::new(Target::Spirv)] {
        let kernel = kernel.clone().options(|old| *old = options);
        assert_eq!(resources(&kernel, ResourceKind::StorageBuffer).len(), 17);
    }
}

#[test]
fn a_host_with_no_buffer_to_search_refuses() {
    let kernel =
        hidden("STG.E [R2], RZ").options(|options| options.host.limits.max_storage_buffers = 0);
    expect_refusal(&kernel, &["STG.E [R2], RZ", "cannot be traced"]);
}
