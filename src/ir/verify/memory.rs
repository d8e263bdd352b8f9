//! The rules of `ir-spec/operations/memory.ron`: an access agrees with its address space.

use super::{Verdict, require};
use crate::ir::memory::{Access, AtomicAccess, AtomicOperation, MemoryScope, Space};
use crate::ir::{Instruction, Node, Program, Value};
use crate::{ResourceKind, Stage};

pub(super) fn check(program: &Program, node: &Node) -> Verdict {
    let is_compute = program.stage() == Stage::Compute;
    if node.instruction == Instruction::MemoryBarrier {
        let scope: MemoryScope = node.detail();
        require!(
            is_compute || scope != MemoryScope::Workgroup,
            "only compute shaders have workgroups"
        );
    }
    let (Some(space), &[address, upper, ref data @ ..]) = (node.space(), program.operands_of(node))
    else {
        return Ok(());
    };
    let resource = program.resource(node.resource());
    require!(
        resource.map(|resource| resource.kind)
            == (space == Space::Storage).then_some(ResourceKind::StorageBuffer),
        "an access names a storage buffer just when its space is `storage`"
    );
    let has_upper = match resource {
        Some(buffer) => buffer.count > 1,
        None => matches!(space, Space::Generic | Space::Global),
    };
    require!(upper.is_some() == has_upper, "`upper` is for 64-bit addresses and arrays of buffers");
    require!(is_compute || space != Space::Shared, "only compute shaders have shared memory");

    let unit = match node.instruction {
        Instruction::Atomic => check_atomic(node, &data[1..]).map(|()| 4)?,
        Instruction::WideAtomic => check_atomic(node, &data[2..]).map(|()| 8)?,
        _ => node.detail::<Access>().size.bytes(),
    };
    if !matches!(space, Space::Shared | Space::Local) {
        return Ok(());
    }
    let bytes = program.interface.memory_size(space);
    let index = program.constant(address).unwrap_or(0);
    require!(
        index < bytes.div_ceil(unit),
        "the access is beyond the {bytes} bytes that are declared"
    );
    Ok(())
}

fn check_atomic(node: &Node, expected: &[Value]) -> Verdict {
    let AtomicAccess { operation, space, .. } = node.detail();
    require!(!matches!(space, Space::Generic | Space::Local), "this memory has no atomics");
    let is_plain_integer =
        operation != AtomicOperation::FloatAdd && operation.description().spirv.is_some();
    require!(
        node.instruction == Instruction::Atomic || is_plain_integer,
        "this operation has no 64-bit form"
    );
    let compares = operation == AtomicOperation::CompareExchange;
    require!(
        expected.iter().all(|word| word.is_some() == compares),
        "only `compare_exchange` has an expected value, and it must"
    );
    Ok(())
}
