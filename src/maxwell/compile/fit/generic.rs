//! Accesses by a generic address. The lifter gave shared and local memory windows of its own choosing,
//! so the program must tell them apart itself.

use super::Fitter;
use crate::ir::memory::Space;
use crate::ir::memory_operation::{Action, Operation, Place};
use crate::ir::{Builder, Instruction, ResourceId, Value, Variable};
use crate::{Result, Stage};

impl Fitter<'_> {
    pub(super) fn generic(&mut self, value: Value, operands: &[Value]) -> Result<Option<Value>> {
        let node = &self.old[value];
        let operation = Operation::of(node, operands).filter(|it| it.place.space == Space::Generic);
        let Some(operation @ Operation { place, action }) = operation else { return Ok(None) };
        let (ir, interface) = (&mut *self.ir, &self.old.interface);
        let (unit, is_atomic) = match action {
            Action::Load(size) | Action::Store(size, _) => (size.bytes(), false),
            Action::Atomic { .. } => (4, true),
            Action::WideAtomic { .. } => (8, true),
        };
        let results = [ir.declare(Value::ZERO), ir.declare(Value::ZERO)];
        let exists = |&space: &Space| {
            interface.memory_size(space) != 0
                && if space == Space::Shared {
                    interface.stage == Stage::Compute
                } else {
                    !is_atomic
                }
        };
        let windows = || [Space::Shared, Space::Local].into_iter().filter(exists);
        for space in windows() {
            let distance = ir.offset_by(place.address, space.window().wrapping_neg());
            let (is_low, is_near) = (
                ir.equals(place.upper, 0),
                ir.with_literal(Builder::ult, distance, Space::WINDOW_BYTES),
            );
            let is_inside = ir.and(is_low, is_near);
            ir.begin_if(is_inside);
            let index = ir.index_of(distance, unit);
            keep(ir, operation.at(space, ResourceId::NONE, index), results);
            ir.begin_else();
        }
        keep(ir, Operation { place: Place { space: Space::Global, ..place }, action }, results);
        windows().for_each(|_| ir.end_if());
        let (high, low) = (ir.get(results[1]), ir.release(results[0]));
        Ok(Some(match node.instruction {
            Instruction::WideAtomic => {
                self.replace_tuple(value, [low, high, Value::NONE, Value::NONE, Value::NONE])
            }
            _ => low,
        }))
    }
}

fn keep(ir: &mut Builder, operation: Operation, results: [Variable; 2]) {
    let words = operation.build(ir);
    if !matches!(operation.action, Action::Store(..)) {
        results
            .into_iter()
            .zip(words)
            .filter(|(_, word)| word.is_some())
            .for_each(|(result, word)| ir.set(result, word));
    }
}
