//! What happens to the outputs once the guest has finished a vertex or a fragment.

use super::feedback::Feedback;
use super::{State, adjustment};
use crate::Stage;
use crate::environment::{AlphaTest, Comparison};
use crate::ir::{Attribute, Builder, Builtin, Components, Instruction, Program, Slot, Value};
use crate::passes::lower::stage::unwritten::default_output;

/// The stream whose outputs are complete just before `value`, if any is. Only a geometry shader has
/// others than 0, which is the one that goes on down the pipeline.
pub(super) fn finished_stream(program: &Program, entry: Value, value: Value) -> Option<u32> {
    let node = &program[value];
    if program.stage() == Stage::Geometry {
        return (node.instruction == Instruction::EmitVertex).then_some(node.immediate);
    }
    let returns = node.instruction == Instruction::Return && value > entry;
    (returns || value == program[entry].link()).then_some(0)
}

/// The code that goes wherever the outputs are complete.
pub(super) struct Epilogue<'a> {
    written: &'a Components,
    /// The generic outputs that something reads and the guest never writes.
    unwritten: Components,
    feedback: &'a Feedback,
    alpha_test: Option<AlphaTest>,
    dithers: bool,
    converts_depth: bool,
    adjusts_position: bool,
    /// The size of points, if the guest writes none.
    point_size: Option<f32>,
    adjusts_point_size: bool,
}

impl<'a> Epilogue<'a> {
    pub fn new(
        state: &State<'_>,
        written: &'a Components,
        needed: &Components,
        feedback: &'a Feedback,
    ) -> Self {
        let is_unwritten = |output: &Attribute| {
            matches!(output.slot, Slot::Generic(_)) && !written.contains(*output)
        };
        let (has_position, has_size) =
            (written.has(Builtin::Position), written.has(Builtin::PointSize));
        Self {
            written,
            unwritten: needed.attributes().filter(is_unwritten).collect(),
            feedback,
            alpha_test: (state.alpha_test).filter(|test| test.function != Comparison::Always),
            dithers: state.dithers,
            converts_depth: state.converts_depth && has_position,
            adjusts_position: state.adjusts && has_position,
            point_size: state.point_size.filter(|_| !has_size),
            adjusts_point_size: state.adjusts && (has_size || state.point_size.is_some()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.unwritten.count() == 0
            && self.feedback.copies(None).next().is_none()
            && self.alpha_test.is_none()
            && self.point_size.is_none()
            && !(self.dithers
                || self.converts_depth
                || self.adjusts_position
                || self.adjusts_point_size)
    }

    pub fn write(&self, ir: &mut Builder, stream: u32) {
        // First, since the guest captures what its shader wrote, not what the rasterizer gets.
        for (from, to) in self.feedback.copies(Some(stream)) {
            let value = self.read(ir, from);
            ir.output(to, value);
        }
        if stream != 0 {
            return;
        }
        for output in self.unwritten.attributes() {
            let value = default_output(ir, output);
            ir.output(output, value);
        }
        self.write_position(ir);
        self.write_point_size(ir);
        if let Some(test) = self.alpha_test {
            self.test_alpha(ir, test);
        }
        if self.dithers {
            self.dither(ir);
        }
    }

    /// What the guest left in an output.
    fn read(&self, ir: &mut Builder, output: Attribute) -> Value {
        if !self.written.contains(output) {
            return default_output(ir, output);
        }
        let ty = ir.program.interface.output_type(output.slot);
        ir.read_output(output, ty, Value::NONE)
    }

    fn write_position(&self, ir: &mut Builder) {
        if !self.converts_depth && !self.adjusts_position {
            return;
        }
        let position = |component: u8| Builtin::Position.component(component);
        let w = self.read(ir, position(3));
        if self.adjusts_position {
            for axis in 0..2 {
                let old = self.read(ir, position(axis));
                let new = adjustment::position(ir, axis, old, w);
                ir.output(position(axis), new);
            }
        }
        if self.converts_depth {
            let (z, half) = (self.read(ir, position(2)), ir.float(0.5));
            let sum = ir.fadd(z, w);
            let depth = ir.fmul(sum, half);
            ir.output(position(2), depth);
        }
    }

    fn write_point_size(&self, ir: &mut Builder) {
        let output = Builtin::PointSize.component(0);
        let mut size = match self.point_size {
            Some(size) => ir.float(size),
            None if self.adjusts_point_size => self.read(ir, output),
            None => return,
        };
        if self.adjusts_point_size {
            size = adjustment::point_size(ir, size);
        }
        ir.output(output, size);
    }

    /// Keeps as many of each 2 by 2 pixels as alpha rounds to, in the order of a Bayer matrix.
    fn dither(&self, ir: &mut Builder) {
        let [x, y] = [0, 1].map(|axis| {
            let coordinate = ir.builtin(Builtin::FragCoord, axis);
            let pixel = ir.f32_to_u32(coordinate);
            ir.masked(pixel, 1)
        });
        let is_off_diagonal = ir.bit_xor(x, y);
        let pair = ir.shl_by(is_off_diagonal, 1);
        let rank = ir.bit_or(pair, y);
        let (rank, half) = (ir.u32_to_f32(rank), ir.float(0.5));
        let quarters = ir.fadd(rank, half);
        let (alpha, threshold) =
            (self.read(ir, Slot::Generic(0).component(3)), ir.fmul_by(quarters, 0.25));
        let is_covered = ir.fge(alpha, threshold);
        let is_dropped = ir.not(is_covered);
        ir.when(is_dropped, |ir| _ = ir.discard());
    }

    fn test_alpha(&self, ir: &mut Builder, AlphaTest { function, reference }: AlphaTest) {
        let (alpha, reference) =
            (self.read(ir, Slot::Generic(0).component(3)), ir.float(reference));
        let passes = match function {
            Comparison::Never => Value::FALSE,
            Comparison::Less => ir.flt(alpha, reference),
            Comparison::Equal => ir.feq(alpha, reference),
            Comparison::LessOrEqual => ir.fle(alpha, reference),
            Comparison::Greater => ir.fgt(alpha, reference),
            Comparison::NotEqual => ir.fne(alpha, reference),
            Comparison::GreaterOrEqual => ir.fge(alpha, reference),
            Comparison::Always => Value::TRUE,
        };
        let fails = ir.not(passes);
        ir.when(fails, |ir| _ = ir.discard());
    }
}
