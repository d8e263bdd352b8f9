//! Lists the steps that the host takes for a shader.

use super::scan::SCAN_THREADS;
use crate::ir::LOCATIONS;
use crate::model::emulation::{Action, Emulation, Part, Step, Unit};

/// The threads in a workgroup whose threads share nothing.
pub(super) const KERNEL_THREADS: u32 = 64;

/// A vertex shader with captures has the most steps, and its kernel the most buffers.
const MOST_STEPS: usize = 5;
const MOST_BUFFERS: usize = LOCATIONS + 4;

impl Emulation {
    /// So that its lists never grow, and all that is allocated for it is a part of the result.
    pub(super) fn make_room(&mut self) {
        self.steps.reserve_exact(MOST_STEPS);
        self.buffers.reserve_exact(MOST_BUFFERS);
    }

    pub(super) fn dispatch(&mut self, part: Part, per: Unit, times: u32, workgroup_size: u32) {
        self.steps.push(Step { part, per, times, workgroup_size, ..Step::default() });
    }

    /// Adds a step that is one workgroup.
    pub(super) fn scan(&mut self, part: Part) {
        let only_with_restart = part == Part::Strips;
        let (times, workgroup_size) = (SCAN_THREADS, SCAN_THREADS);
        self.steps.push(Step { part, times, workgroup_size, only_with_restart, ..Step::default() });
    }

    /// Adds transform feedback, for up to `slots` primitives from each of the draw's.
    pub(super) fn capture(&mut self, slots: u32) {
        self.scan(Part::Count);
        self.dispatch(Part::Capture, Unit::Primitive, slots, KERNEL_THREADS);
    }

    pub(super) fn draw(&mut self, part: Part, action: Action, per: Unit, times: u32) {
        self.steps.push(Step { part, action, per, times, ..Step::default() });
    }
}
