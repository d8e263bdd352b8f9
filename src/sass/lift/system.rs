//! Special registers.

use super::{Architecture, Lifter};
use crate::environment::YDirection;
use crate::ir::memory::Space;
use crate::ir::{Builtin, Value};
use crate::sass::modifiers::SpecialRegister;
use crate::sass::semantics::Word;
use crate::{Error, Result, Stage};

/// Where SR_TID keeps the thread's y and z.
const THREAD_ID_SHIFTS: [(u8, u32); 2] = [(1, 16), (2, 26)];

impl<A: Architecture> Lifter<'_, A> {
    /// What a special register holds, as far as a host can tell.
    pub fn special_register(&mut self, register: SpecialRegister) -> Result<Word> {
        use SpecialRegister as R;

        let stage = self.shader.stage;
        let is_compute = stage == Stage::Compute;
        Ok(match register {
            R::ThreadIdX | R::ThreadIdY | R::ThreadIdZ if is_compute => {
                self.ir.builtin(Builtin::LocalId, register as u8 - R::ThreadIdX as u8)
            }
            R::WorkgroupIdX | R::WorkgroupIdY | R::WorkgroupIdZ if is_compute => {
                self.ir.builtin(Builtin::WorkgroupId, register as u8 - R::WorkgroupIdX as u8)
            }
            R::ThreadId if is_compute => self.packed_thread_id(),
            R::ThreadCount if is_compute => {
                self.ir.constant(self.shader.workgroup_size.iter().product())
            }
            R::InvocationId if matches!(stage, Stage::TessellationControl | Stage::Geometry) => {
                self.ir.builtin(Builtin::InvocationId, 0)
            }
            // Shaders address a vertex's outputs as `lane - invocation + vertex`. With the
            // invocation for the lane, that comes to the vertex's index.
            R::LaneId if stage == Stage::TessellationControl => {
                self.ir.builtin(Builtin::InvocationId, 0)
            }
            // Shaders address a vertex as `count * place + index`, where the low byte is the
            // primitive's place in its batch. With 0 for the place, that comes to the index.
            R::InvocationInfo if !is_compute && stage != Stage::Fragment => {
                self.vertex_count_at(16)
            }
            R::PrimitiveType
                if matches!(stage, Stage::TessellationControl | Stage::TessellationEvaluation) =>
            {
                self.vertex_count_at(8)
            }
            R::YDirection if self.profile.runs_on_guest => self.ir.y_direction(),
            R::YDirection => {
                let is_negative = self.state.y_direction() == YDirection::Negative;
                self.ir.float(if is_negative { -1.0 } else { 1.0 })
            }
            R::ThreadKill if stage == Stage::Fragment => {
                let is_helper = self.ir.is_helper();
                self.ir.constant_if(is_helper, u32::MAX)
            }
            R::ThreadKill => Value::ZERO,
            R::OrderingTicket if stage == Stage::Fragment => self.ir.ordering_ticket(),
            R::ClockLow | R::TimerLow => self.ir.clock(false),
            R::ClockHigh | R::TimerHigh => self.ir.clock(true),
            R::SharedWindowLow => self.ir.constant(Space::Shared.window()),
            R::LocalWindowLow => self.ir.constant(Space::Local.window()),
            R::SharedWindowHigh | R::LocalWindowHigh => Value::ZERO,
            R::SharedWindowSize | R::LocalWindowSize => self.ir.constant(Space::WINDOW_BYTES),
            R::SharedSize => self.ir.constant(self.shader.shared_memory_size),
            R::WScaleXy | R::WScaleZ => self.ir.float(1.0),
            R::Affinity | R::VirtualId | R::VirtualConfig => {
                self.ir.warn(
                    "the host does not reveal which processor runs the shader: it reads as 0",
                );
                Value::ZERO
            }
            _ => self.lane_register(register).ok_or_else(|| {
                Error::unsupported(format!("the host has no such register in a {stage} shader"))
            })?,
        })
    }

    fn packed_thread_id(&mut self) -> Value {
        let x = self.ir.builtin(Builtin::LocalId, 0);
        THREAD_ID_SHIFTS.into_iter().fold(x, |packed, (axis, shift)| {
            let id = self.ir.builtin(Builtin::LocalId, axis);
            let field = self.ir.shl_by(id, shift);
            self.ir.bit_or(packed, field)
        })
    }

    /// The number of vertices in the input primitive, shifted left.
    fn vertex_count_at(&mut self, shift: u32) -> Value {
        let vertices = match self.shader.stage {
            Stage::TessellationControl | Stage::TessellationEvaluation => {
                self.ir.builtin(Builtin::PatchVertices, 0)
            }
            _ => self.ir.constant(self.ir.program.interface.input_vertices),
        };
        self.ir.shl_by(vertices, shift)
    }
}
