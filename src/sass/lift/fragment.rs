//! A fragment shader's inputs: IPA.

use super::attribute::{Bank, no_attribute};
use super::{Architecture, Lifter};
use crate::ir::immediates::Immediate;
use crate::ir::{Attribute, Builtin, Instruction, Optimizations, Slot, Type, Value};
use crate::sass::modifiers::{InterpolationMode, SampleLocation};
use crate::sass::semantics::{F32, Word};
use crate::{Error, Interpolation, Result, Stage};

/// An offset from the pixel's centre has this many steps to the pixel.
pub(super) const OFFSET_STEPS: f32 = 4096.0;

/// How an attribute is evaluated.
#[derive(Clone, Copy)]
struct Evaluation {
    mode: InterpolationMode,
    location: SampleLocation,
    multiplier: F32,
    sample_offset: Word,
}

impl<A: Architecture> Lifter<'_, A> {
    /// The fragment's input at `base + offset`. One with perspective is divided by w, until `multiplier` undoes that.
    #[inline(always)]
    pub fn interpolated(
        &mut self,
        base: Word,
        offset: u32,
        mode: InterpolationMode,
        location: SampleLocation,
        multiplier: F32,
        sample_offset: Word,
    ) -> Result<F32> {
        self.require_stage(Stage::Fragment)?;
        let how = Evaluation { mode, location, multiplier, sample_offset };
        self.at_address(
            Bank::Input,
            base,
            offset,
            #[inline(always)]
            move |lifter, address| lifter.interpolate(&how, address),
        )
    }

    #[inline(always)]
    fn interpolate(&mut self, how: &Evaluation, address: u16) -> Result<Value> {
        let attribute = self.attribute(Bank::Input, address)?;
        let (mut value, is_perspective) = match attribute.slot {
            Slot::Builtin(builtin) => (
                self.fragment_builtin(builtin, attribute.component, address)?,
                builtin == Builtin::ClipDistance,
            ),
            slot => {
                let declared = self.header.and_then(|header| header.interpolation(address));
                let interpolation = declared.unwrap_or(match how.mode {
                    InterpolationMode::Constant => Interpolation::Flat,
                    _ => Interpolation::Perspective,
                });
                let known = &mut self.ir.program.interface.interpolation[slot.index()];
                if std::mem::replace(known, interpolation) != interpolation {
                    self.check_one_mode(address, interpolation)?;
                }
                let value = match interpolation {
                    Interpolation::Flat => self.ir.input(attribute, Type::F32),
                    _ => self.sample_input(how, attribute),
                };
                (value, interpolation == Interpolation::Perspective)
            }
        };
        let multiplies = match how.mode {
            InterpolationMode::Constant => return Ok(value),
            InterpolationMode::Pass => false,
            InterpolationMode::Multiply => true,
            InterpolationMode::StateControlled => is_perspective,
        };
        // A rule would undo the division too, but only after it was built for nothing.
        if is_perspective && multiplies && self.is_w(how.multiplier) {
            return Ok(value);
        }
        if is_perspective {
            let inverse_w = self.ir.builtin(Builtin::FragCoord, 3);
            value = self.ir.over_w(value, inverse_w);
        }
        if multiplies {
            value = self.ir.fmul(value, how.multiplier);
        }
        Ok(value)
    }

    #[inline(always)]
    fn is_w(&self, value: Value) -> bool {
        let program = self.ir.program();
        self.ir.optimizes(Optimizations::SIMPLIFY)
            && program.matches(value, Instruction::Rcp).is_some_and(|[inverse]| {
                let node = &program[inverse];
                (node.instruction, node.immediate)
                    == (Instruction::Input, Builtin::FragCoord.component(3).pack())
            })
    }

    /// Refuses a location that is read in two modes. The guest has a mode for each component, but
    /// hosts have one for each location.
    #[cold]
    fn check_one_mode(&self, address: u16, mode: Interpolation) -> Result<()> {
        let vector = address - address % 16;
        let read =
            (vector..vector + 16).step_by(4).filter(|&word| self.attributes_read.contains(word));
        if read.filter_map(|word| self.header?.interpolation(word)).any(|other| other != mode) {
            return Err(Error::unsupported(
                "this input's components have different interpolation modes, which no host allows",
            ));
        }
        Ok(())
    }

    #[inline(always)]
    fn sample_input(&mut self, how: &Evaluation, attribute: Attribute) -> Value {
        match how.location {
            SampleLocation::Center => self.ir.input(attribute, Type::F32),
            // A shader that runs for each sample has that sample for its centroid.
            SampleLocation::Centroid if self.shader.per_sample_shading => {
                self.ir.input(attribute, Type::F32)
            }
            SampleLocation::Centroid => self.ir.input_at_centroid(attribute),
            SampleLocation::Offset => {
                let (packed, half) = (how.sample_offset, self.ir.constant(16));
                let step = self.ir.float(OFFSET_STEPS.recip());
                let [x, y] = [self.ir.shl(packed, half), packed].map(|high| {
                    let steps = self.ir.sshr(high, half);
                    let steps = self.ir.i32_to_f32(steps);
                    self.ir.fmul(steps, step)
                });
                self.ir.input_at_offset(attribute, x, y)
            }
        }
    }

    fn fragment_builtin(&mut self, builtin: Builtin, component: u8, address: u16) -> Result<Value> {
        Ok(match builtin {
            Builtin::Position => self.ir.builtin(Builtin::FragCoord, component),
            Builtin::FrontFacing => {
                let is_front = self.ir.builtin(builtin, 0);
                self.ir.constant_if(is_front, u32::MAX)
            }
            Builtin::PrimitiveId
            | Builtin::Layer
            | Builtin::ViewportIndex
            | Builtin::ClipDistance
            | Builtin::PointCoord => self.ir.builtin(builtin, component),
            _ => return Err(no_attribute(address)),
        })
    }
}
