//! Drops the lock with which the guest orders the fragments of a pixel.
//!
//! A fragment takes a ticket, waits until a counter in memory shows it, and then advances the
//! counter. Here every ticket is 0 and so is every counter, which ends each wait at once.

use crate::Result;
use crate::ir::{Builder, Instruction, Program, Rebuilder, Value};

/// The program must have no calls, which would hide where an address comes from.
pub(crate) fn drop_lock(builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
    let program = &builder.program;
    let mut has_ticket = vec![false; program.nodes().len()];
    for value in program.values() {
        let node = &program[value];
        let operands = program.operands(value);
        // Of an access, only the address says whether it is the counter's.
        let operands = if node.space().is_some() { &operands[..2] } else { operands };
        has_ticket[value.index()] = node.instruction == Instruction::OrderingTicket
            || operands.iter().any(|operand| has_ticket[operand.index()]);
    }
    let unlock = |ir: &mut Builder, old: &Program, value: Value, _: &[Value]| {
        let node = &old[value];
        if node.instruction == Instruction::OrderingTicket {
            ir.warn("fragment interlock is dropped: fragments of one pixel may run in any order");
            return Ok(Some(Value::ZERO));
        }
        let is_counter = node.space().is_some() && node.instruction != Instruction::WideAtomic;
        Ok((is_counter && has_ticket[value.index()]).then_some(Value::ZERO))
    };
    rebuilder.rewrite(builder, |_| {}, unlock)
}
