//! What a stage declares, and what it does implicitly when a thread ends.

use super::{Architecture, Lifter};
use crate::container::{Header, HeaderField};
use crate::ir::{Builtin, Interface, Slot, Value};
use crate::model::guest::{COLOR_TARGETS, MOST_THREADS, PATCH_VERTICES};
use crate::sass::operand::Register;
use crate::sass::semantics::Truth;
use crate::support::limits::{self, MAX_MEMORY_BYTES};
use crate::{Error, ErrorKind, Result, Stage};

impl<'a, A: Architecture> Lifter<'a, A> {
    pub(super) fn require_stage(&self, stage: Stage) -> Result<()> {
        if self.shader.stage == stage { Ok(()) } else { Err(self.wrong_stage()) }
    }

    #[cold]
    pub(super) fn wrong_stage(&self) -> Error {
        Error::invalid(format!("this has no meaning in a {} shader", self.shader.stage))
    }

    /// Discards the fragment where `condition` holds. The thread runs on as a helper.
    pub fn discard_if(&mut self, condition: Truth) -> Result<()> {
        self.require_stage(Stage::Fragment)?;
        if condition == Value::TRUE {
            self.ir.discard();
        } else {
            self.ir.when(condition, |ir| _ = ir.discard());
        }
        Ok(())
    }

    pub(super) fn describe_stage(&mut self) -> Result<()> {
        let bytes = self.shader.local_memory_size.max(self.shader.shared_memory_size);
        limits::check(bytes as usize, MAX_MEMORY_BYTES, "bytes of local or shared memory")?;
        let mut interface = Interface {
            stage: self.shader.stage,
            local_memory_size: self.shader.local_memory_size,
            ..Interface::default()
        };
        match interface.stage {
            Stage::Vertex => {}
            Stage::TessellationControl | Stage::TessellationEvaluation => {
                if interface.stage == Stage::TessellationControl {
                    interface.output_vertices = self
                        .required_header()?
                        .get(HeaderField::INVOCATIONS)
                        .clamp(1, PATCH_VERTICES);
                }
                interface.input_vertices = PATCH_VERTICES;
                interface.tessellation = self.state.tessellation().unwrap_or_default();
            }
            Stage::Geometry => self.describe_geometry(&mut interface)?,
            Stage::Fragment => {
                interface.early_fragment_tests = self.state.early_fragment_tests();
                interface.post_depth_coverage = self.shader.post_depth_coverage;
                interface.per_sample_shading = self.shader.per_sample_shading;
                if self.header.is_none() {
                    self.ir
                        .warn("there is no header: R0 to R3 are taken for the only colour output");
                }
            }
            Stage::Compute => {
                interface.shared_memory_size = self.shader.shared_memory_size;
                interface.workgroup_size = self.shader.workgroup_size;
                let threads = interface
                    .workgroup_size
                    .map(u64::from)
                    .into_iter()
                    .fold(1, u64::saturating_mul);
                if !(1..=MOST_THREADS.into()).contains(&threads) {
                    return Err(Error::invalid(format!(
                        "a workgroup has 1 to {MOST_THREADS} threads, not {threads}"
                    )));
                }
            }
        }
        self.ir.program.interface = interface;
        A::vet(self)
    }

    pub(super) fn required_header(&self) -> Result<&'a Header> {
        let message =
            || format!("a {} shader cannot be translated without its header", self.shader.stage);
        self.header.ok_or_else(|| Error::new(ErrorKind::Environment, message()))
    }

    /// What happens at the program's EXIT.
    pub(super) fn finish_stage(&mut self) -> Result<()> {
        match (self.shader.stage, self.header) {
            (Stage::Fragment, _) => self.write_fragment_outputs(),
            (Stage::Geometry, Some(header)) if header.has(HeaderField::PASSTHROUGH) => {
                self.pass_primitive_through(header)?
            }
            _ => {}
        }
        Ok(())
    }

    /// A fragment's outputs are in the first registers: four for each enabled target, then the
    /// sample mask and the depth.
    fn write_fragment_outputs(&mut self) {
        let mut register = Register(0);
        for target in 0..COLOR_TARGETS {
            let guess = if target == 0 { 0xF } else { 0 };
            let mask = self.header.map_or(guess, |header| header.color_mask(target));
            if mask == 0 {
                continue;
            }
            let is_dual = target > 0 && self.state.dual_source_blending();
            if is_dual && target > 1 {
                self.ir.warn(format!("colour {target} is not written under dual-source blending"));
            } else {
                self.ir.program.interface.dual_source_blending |= is_dual;
                self.write_color(target, mask, register);
            }
            register = register.offset(4);
        }
        if let Some(header) = self.header.filter(|header| has_one_color_for_all(header)) {
            self.ir.program.interface.has_one_color = true;
            let bound = self.state.color_targets().unwrap_or(1);
            for target in (1..COLOR_TARGETS).filter(|target| bound >> target & 1 != 0) {
                self.write_color(target, header.color_mask(0), Register(0));
            }
        }
        for (builtin, field, distance) in [
            (Builtin::SampleMask, HeaderField::WRITES_SAMPLE_MASK, 0),
            (Builtin::FragDepth, HeaderField::WRITES_DEPTH, 1),
        ] {
            if self.header.is_some_and(|header| header.has(field)) {
                let value = self.read(register.offset(distance));
                self.ir.output(builtin.component(0), value);
            }
        }
    }

    #[inline]
    fn write_color(&mut self, target: u8, mask: u8, first: Register) {
        let interface = &mut self.ir.program.interface;
        interface.output_types[usize::from(target)] =
            self.state.color_output(if interface.dual_source_blending { 0 } else { target });
        for component in (0..4).filter(|component| mask >> component & 1 != 0) {
            let value = self.read(first.offset(component));
            self.ir.output(Slot::Generic(target).component(component), value);
        }
    }
}

/// Whether colour 0 goes to every target. A header that enables others does not mean that.
fn has_one_color_for_all(header: &Header) -> bool {
    !header.has(HeaderField::MULTIPLE_RENDER_TARGETS)
        && (1..=0xF).contains(&header.get(HeaderField::COLOR_OUTPUTS))
}
