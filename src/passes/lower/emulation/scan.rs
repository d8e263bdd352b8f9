//! A running sum over any number of items, in one workgroup. It keeps primitives in their order.

use super::buffers::WORD_BYTES;
use crate::ir::memory::{Access, Space};
use crate::ir::{Builder, Builtin, Value};

/// As many as every Vulkan device has in a workgroup.
pub(super) const SCAN_THREADS: u32 = 128;

const SHARED: Access = Access::word(Space::Shared);

/// Gives the sum of `amount` over the items below `count`. `visit` gets each item, and the sum of
/// those before it. All threads see what it stored, afterwards.
pub(super) fn scan(
    ir: &mut Builder,
    count: Value,
    amount: impl Fn(&mut Builder, Value) -> Value,
    visit: impl FnOnce(&mut Builder, Value, Value),
) -> Value {
    ir.program.interface.shared_memory_size = SCAN_THREADS * WORD_BYTES;
    // Each thread takes one run of the items.
    let (thread, threads) = (ir.builtin(Builtin::LocalIndex, 0), ir.constant(SCAN_THREADS));
    let rounded_down = ir.udiv(count, threads);
    let length = ir.offset_by(rounded_down, 1);
    let first = ir.imul(thread, length);
    let unbounded = ir.iadd(first, length);
    let end = ir.umin(unbounded, count);

    let sum = ir.declare(Value::ZERO);
    ir.for_each(first, end, |ir, item| {
        let amount = amount(ir, item);
        ir.add_to(sum, amount);
    });
    let own = ir.release(sum);
    ir.store(SHARED, thread, Value::NONE, own);
    ir.barrier();

    let [total, before] = [(); 2].map(|()| ir.declare(Value::ZERO));
    ir.for_each(Value::ZERO, threads, |ir, other| {
        let is_own = ir.ieq(other, thread);
        let earlier = ir.select(is_own, ir.get(total), ir.get(before));
        ir.set(before, earlier);
        let theirs = ir.load(SHARED, other, Value::NONE);
        ir.add_to(total, theirs);
    });
    ir.for_each(first, end, |ir, item| {
        let amount = amount(ir, item);
        visit(ir, item, ir.get(before));
        ir.add_to(before, amount);
    });
    ir.share_buffers();
    ir.release(total)
}

/// Runs `body` in one thread of the workgroup.
pub(super) fn once(ir: &mut Builder, body: impl FnOnce(&mut Builder)) {
    let thread = ir.builtin(Builtin::LocalIndex, 0);
    let is_first = ir.equals(thread, 0);
    ir.when(is_first, body);
}
