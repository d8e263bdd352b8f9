//! The rules for loads, stores and atomics.

use super::{Verdict, require};
use crate::ir::memory::{AtomicAccess, AtomicOperation, Space};
use crate::ir::{Instruction, Node, Program, Value};
use crate::{Resource, ResourceKind, Stage};

/// Checks an access to `space`, whose operands match its signature.
pub(super) fn check(program: &Program, node: &Node, space: Space) -> Verdict {
    let operands: &[Value] = program.operands_of(node);
    let resource: Option<&Resource> = program.resource(node.resource());
    require!(
        resource.map(|resource: &Resource| resource.kind)
            == (space == Space::Storage).then_some(ResourceKind::StorageBuffer),
        "an access has a resource only in storage, and then a storage buffer"
    );
    let needs_upper: bool = matches!(space, Space::Generic | Space::Global)
        || resource.is_some_and(|resource: &Resource| resource.count > 1);
    require!(
        operands[1].is_some() == needs_upper,
        "`upper` goes with a byte address or an array of buffers, and only with those"
    );
    require!(
        space != Space::Shared || program.stage() == Stage::Compute,
        "only a compute shader has shared memory"
    );
    let expected: &[Value] = match node.instruction {
        Instruction::Atomic => &operands[3..],
        Instruction::WideAtomic => &operands[4..],
        _ => return Ok(()),
    };
    let AtomicAccess { operation, .. } = node.detail();
    require!(!matches!(space, Space::Generic | Space::Local), "this memory has no atomics");
    let compares: bool = operation == AtomicOperation::CompareExchange;
    require!(
        expected.iter().all(|word: &Value| word.is_some() == compares),
        "`expected` goes with `compare_exchange`, and only with that"
    );
    let is_plain_integer: bool =
        operation != AtomicOperation::FloatAdd && operation.description().spirv.is_some();
    require!(
        node.instruction == Instruction::Atomic || is_plain_integer,
        "this operation has no 64-bit form"
    );
    Ok(())
}
