//! A fragment's inputs: IPA.

use super::super::header::address_of;
use super::super::machine::encode::{
    self, Function, IntegerType, InterpolationMode, SampleLocation,
};
use super::super::machine::{Source, Truth, Word};
use super::recent::Derived;
use super::{Selector, unknown};
use crate::ir::{Attribute, Builtin, Instruction, Slot, Value};
use crate::{Interpolation, Result, Stage};

/// An offset from the pixel's centre has this many steps to the pixel, and twelve bits.
const OFFSET_STEPS: f32 = 4096.0;
const OFFSET_RANGE: [f32; 2] = [-0.5, 0.4375];

impl Selector<'_> {
    /// A shader that runs for each sample has that sample for its centroid.
    pub(super) fn location(&self, input: Value) -> SampleLocation {
        let node = &self.program[input];
        let is_varying = matches!(node.detail::<Attribute>().slot, Slot::Generic(_));
        let is_centroid = node.instruction == Instruction::InputAtCentroid
            || is_varying && self.program.interface.per_sample_shading;
        if is_centroid { SampleLocation::Centroid } else { SampleLocation::Center }
    }

    fn interpolation(&self, slot: Slot) -> Interpolation {
        match slot {
            Slot::Generic(_) => self.program.interface.interpolation[slot.index()],
            Slot::Builtin(Builtin::FragCoord | Builtin::PointCoord) => Interpolation::Linear,
            Slot::Builtin(Builtin::ClipDistance) => Interpolation::Perspective,
            _ => Interpolation::Flat,
        }
    }

    /// A fragment's input. The rasterizer has divided one with perspective by w, which this `corrects`.
    pub(super) fn interpolate(
        &mut self,
        attribute: Attribute,
        location: SampleLocation,
        sample_offset: Word,
        corrects: bool,
    ) -> Option<Word> {
        let (address, _) = address_of(&self.program.interface, attribute, false)?;
        let interpolation = self.interpolation(attribute.slot);
        self.needs.interpolate(address, interpolation);
        let fields =
            encode::Ipa { offset: address.into(), location, sample_offset, ..Default::default() };
        let fields = match interpolation {
            Interpolation::Flat => encode::Ipa {
                offset: address.into(),
                mode: InterpolationMode::Constant,
                ..Default::default()
            },
            Interpolation::Perspective if corrects => {
                let multiplier = self.derive(Derived::W(location, sample_offset), |this| {
                    let inverse = this.interpolate(
                        Builtin::FragCoord.component(3),
                        location,
                        sample_offset,
                        false,
                    );
                    let (a, function) = (inverse.unwrap_or(Word::ZERO), Function::Reciprocal);
                    this.define(|dest| encode::Mufu { dest, a, function, ..Default::default() })
                });
                encode::Ipa { multiplier, mode: InterpolationMode::Multiply, ..fields }
            }
            _ => encode::Ipa { mode: InterpolationMode::Pass, ..fields },
        };
        Some(self.define(|dest| encode::Ipa { dest, ..fields }))
    }

    pub(super) fn is_perspective_input(&self, value: Value) -> bool {
        let node = &self.program[value];
        self.program.stage() == Stage::Fragment
            && matches!(node.instruction, Instruction::Input | Instruction::InputAtCentroid)
            && self.interpolation(node.detail::<Attribute>().slot) == Interpolation::Perspective
    }

    /// Such an input as the rasterizer has it.
    pub(super) fn over_w(&mut self, input: Value) -> Word {
        let location = self.location(input);
        self.interpolate(self.program[input].detail(), location, Word::ZERO, false)
            .unwrap_or(Word::ZERO)
    }

    pub(super) fn input_at_offset(&mut self, value: Value) -> Result<Word> {
        let (node, operands) = (&self.program[value], self.program.operands(value));
        let (x, y) = (operands[0], operands[1]);
        let packed = self.derive(Derived::Offset(x, y), |this| {
            let [low, high] = [x, y].map(|axis| this.offset_steps(axis));
            let (b, c) = (Source::Immediate(16 << 8 | 16), low.into());
            this.define(|dest| encode::Bfi { dest, a: high, b, c, ..Default::default() })
        });
        self.interpolate(node.detail(), SampleLocation::Offset, packed, true)
            .ok_or_else(|| unknown(node))
    }

    fn offset_steps(&mut self, pixels: Value) -> Word {
        let (mut a, ftz) = (self.word(pixels), self.ftz());
        for (bound, predicate) in OFFSET_RANGE.into_iter().zip([Truth::FALSE, Truth::TRUE]) {
            let b = Source::Immediate(bound.to_bits());
            a = self.define(|dest| encode::Fmnmx {
                dest,
                a,
                b,
                predicate,
                ftz,
                ..Default::default()
            });
        }
        let (b, denormals) = (Source::Immediate(OFFSET_STEPS.to_bits()), self.denormals());
        let b =
            self.define(|dest| encode::Fmul { dest, a, b, denormals, ..Default::default() }).into();
        self.define(|dest| encode::F2i {
            dest,
            b,
            to_integer: IntegerType::S32,
            ftz,
            ..Default::default()
        })
    }
}
