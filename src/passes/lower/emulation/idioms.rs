//! Builder methods for what every part needs: numbering its threads, indexing rows, and looping.

use crate::Stage;
use crate::ir::memory::MemoryScope;
use crate::ir::{Builder, Builtin, Value, Variable};
use crate::model::emulation::WORKGROUPS_IN_ROW;

impl Builder {
    /// Makes the program a compute shader, and gives the workgroup's number and the thread's in that.
    pub(super) fn begin_workgroup(&mut self, threads: u32) -> [Value; 2] {
        let interface = &mut self.program.interface;
        (interface.stage, interface.workgroup_size) = (Stage::Compute, [threads, 1, 1]);
        let [column, row] = [0, 1].map(|axis| self.builtin(Builtin::WorkgroupId, axis));
        let width = self.constant(WORKGROUPS_IN_ROW);
        [self.place_in(row, width, column), self.builtin(Builtin::LocalIndex, 0)]
    }

    /// The same, giving the thread's number in the dispatch.
    pub(super) fn begin_kernel(&mut self, threads: u32) -> Value {
        let ([workgroup, thread], width) = (self.begin_workgroup(threads), self.constant(threads));
        self.place_in(workgroup, width, thread)
    }

    /// Waits for the workgroup, and sees what it wrote to buffers.
    pub(super) fn share_buffers(&mut self) -> Value {
        self.memory_barrier(MemoryScope::Workgroup);
        self.barrier()
    }

    /// `row * width + column`.
    pub(super) fn place_in(&mut self, row: Value, width: Value, column: Value) -> Value {
        let start = self.imul(row, width);
        self.iadd(start, column)
    }

    /// The row and the column of `place`, in rows of `width`, which is not 0.
    pub(super) fn split_place(&mut self, place: Value, width: Value) -> [Value; 2] {
        [self.udiv(place, width), self.urem(place, width)]
    }

    pub(super) fn times(&mut self, value: Value, factor: u32) -> Value {
        self.with_literal(Self::imul, value, factor)
    }

    /// Ends the thread unless `value` is below `end`.
    pub(super) fn return_unless_below(&mut self, value: Value, end: Value) {
        let is_past = self.uge(value, end);
        self.when(is_past, |ir| ir.return_with(&[]));
    }

    /// Runs `body` for each number from `first` up to `end`. It may assign any variable.
    pub(super) fn for_each(
        &mut self,
        first: Value,
        end: Value,
        body: impl FnOnce(&mut Self, Value),
    ) {
        let counter = self.declare(first);
        self.begin_loop((0..=counter.0).map(Variable));
        let number = self.get(counter);
        let is_done = self.uge(number, end);
        self.break_if(is_done);
        body(self, number);
        let next = self.offset_by(number, 1);
        self.set(counter, next);
        self.end_loop();
        self.release(counter);
    }

    pub(super) fn add_to(&mut self, variable: Variable, amount: Value) {
        let sum = self.iadd(self.get(variable), amount);
        self.set(variable, sum);
    }
}
