//! A stage's inputs: attributes, interpolation and special registers.

use super::super::header::address_of;
use super::super::machine::encode::{
    self, AttributeSize, Function, IntegerComparison, IntegerType, InterpolationMode, PixelQuery,
    SampleLocation, SpecialRegister,
};
use super::super::machine::{Source, Truth, Word};
use super::operand::Operand;
use super::recent::Derived;
use super::vectors::{Quad, Widths, pieces};
use super::{Held, Selector, unknown};
use crate::ir::{Attribute, Builtin, Instruction, Slot, Value};
use crate::{Interpolation, Result, Stage};

/// An offset from the pixel's centre has this many steps to the pixel, and twelve bits.
const OFFSET_STEPS: f32 = 4096.0;
const OFFSET_RANGE: [f32; 2] = [-0.5, 0.4375];

pub(super) fn attribute_size(words: usize) -> AttributeSize {
    [AttributeSize::B32, AttributeSize::B64, AttributeSize::B96, AttributeSize::B128][words - 1]
}

impl Selector<'_> {
    pub(super) fn special(&mut self, special: SpecialRegister) -> Word {
        self.define(|dest| encode::S2r { dest, special })
    }

    /// The `width` bits of `a` from `start` up.
    pub(super) fn field(&mut self, a: Word, start: u32, width: u32) -> Word {
        let b = Source::Immediate(width << 8 | start);
        self.define(|dest| encode::Bfe { dest, a, b, signed: false, ..Default::default() })
    }

    pub(super) fn is_nonzero(&mut self, a: Word) -> Truth {
        let (dest_predicate, integer_comparison) = (self.code.truth(), IntegerComparison::Ne);
        self.code.emit(encode::Isetp {
            dest_predicate,
            a,
            integer_comparison,
            ..Default::default()
        });
        dest_predicate
    }

    /// An `input` or an `input_at_centroid`, if the stage has such a thing.
    pub(super) fn input(&mut self, value: Value) -> Option<Held> {
        use {Builtin as B, SpecialRegister as R};

        let attribute @ Attribute { slot, component } = self.program[value].detail();
        let (axis, stage) = (usize::from(component), self.program.stage());
        let pixel =
            |pixel_query| move |dest| encode::Pixld { dest, pixel_query, ..Default::default() };
        let word = match slot {
            Slot::Builtin(B::LocalId) if axis == 2 => {
                let packed = self.special(R::ThreadId);
                self.field(packed, 26, 6)
            }
            Slot::Builtin(B::LocalId) => self.special([R::ThreadIdX, R::ThreadIdY][axis]),
            Slot::Builtin(B::WorkgroupId) => {
                self.special([R::WorkgroupIdX, R::WorkgroupIdY, R::WorkgroupIdZ][axis])
            }
            Slot::Builtin(B::SubgroupLane) => self.special(R::LaneId),
            Slot::Builtin(B::InvocationId) => self.special(R::InvocationId),
            Slot::Builtin(B::PatchVertices) => {
                let packed = self.special(R::PrimitiveType);
                self.field(packed, 8, 8)
            }
            Slot::Builtin(B::SampleId) => self.define(pixel(PixelQuery::SampleIndex)),
            Slot::Builtin(B::SampleMask) => self.define(pixel(PixelQuery::CoverageMask)),
            Slot::Builtin(B::FrontFacing) => {
                let mask = self.interpolate(attribute, SampleLocation::Center, Word::ZERO, true)?;
                return Some(self.is_nonzero(mask).into());
            }
            _ if stage == Stage::Fragment => {
                self.interpolate(attribute, self.location(value), Word::ZERO, true)?
            }
            _ => return self.load_input(value, attribute),
        };
        Some(word.into())
    }

    /// Loads an input of no vertex in particular, with the others of its vector that will be needed.
    fn load_input(&mut self, value: Value, attribute: Attribute) -> Option<Held> {
        let (address, patch) = address_of(&self.program.interface, attribute, false)?;
        let mut quad = Quad::default();
        quad[usize::from(address / 4 % 4)] = value;
        for other in self.own.survey.inputs.iter().map(|it| it.input) {
            let Attribute { slot, component } = self.program[other].detail();
            let lane =
                (address / 4 % 4 + u16::from(component)).wrapping_sub(attribute.component.into());
            if slot == attribute.slot && lane < 4 && self.own.held[other.index()] == Held::Nowhere {
                quad[usize::from(lane)] = other;
            }
        }
        // A point's coordinates in its patch are among the outputs, at its own lane.
        let output = attribute.slot == Slot::Builtin(Builtin::TessCoord);
        let vertex = match attribute.slot {
            _ if output => self.special(SpecialRegister::LaneId),
            Slot::Builtin(Builtin::PrimitiveId) => {
                self.define(|dest| encode::Isberd { dest, ..Default::default() })
            }
            _ => Word::ZERO,
        };
        self.load_attributes(
            address,
            quad,
            encode::Ald { vertex, output, patch, ..Default::default() },
        );
        Some(self.own.held[value.index()])
    }

    /// Loads `quad` from the vector that `address` is in.
    fn load_attributes(&mut self, address: u16, quad: Quad, fields: encode::Ald) {
        let most = if fields.patch { 1 } else { 4 };
        for lanes in pieces(quad, Widths { most, has_three: true, may_skip: false }) {
            let first = address / 16 * 16 + 4 * lanes.start as u16;
            for word in (first..).step_by(4).take(lanes.len()) {
                self.needs.read(word, fields.output, fields.patch);
            }
            let (offset, attribute_size) = (first.into(), attribute_size(lanes.len()));
            let dest = self.results(&quad[lanes]);
            self.code.emit(encode::Ald { dest, offset, attribute_size, ..fields });
        }
    }

    /// A `vertex_input`, or a `read_output` of a tessellation control shader.
    pub(super) fn vertex_input(&mut self, value: Value) -> Result<Held> {
        let (program, node) = (self.program, &self.program[value]);
        let output = node.instruction == Instruction::ReadOutput;
        let place = |load: Value| {
            let (address, patch) = address_of(&program.interface, program[load].detail(), output)?;
            Some((address, patch, program.operands(load)[0]))
        };
        let (address, patch, index) = place(value).ok_or_else(|| unknown(node))?;
        let quad = self.neighbours(value, |other| {
            let (word, is_patch, vertex) = place(other)?;
            ((word / 16, is_patch, vertex) == (address / 16, patch, index))
                .then_some(usize::from(word / 4 % 4))
        });
        let vertex = match (patch, output) {
            (true, _) => Word::ZERO,
            (false, true) => self.output_vertex(index),
            (false, false) => self.input_vertex(index),
        };
        self.code.set_guard(self.guard);
        self.load_attributes(
            address,
            quad,
            encode::Ald { vertex, output, patch, ..Default::default() },
        );
        self.code.set_guard(Truth::TRUE);
        Ok(self.own.held[value.index()])
    }

    fn plus(&mut self, a: Word, b: Operand) -> Word {
        if b.source == Source::ZERO {
            return a;
        }
        let dest = self.code.word();
        self.emit_iadd(a.into(), b, encode::Iadd { dest, ..Default::default() });
        dest
    }

    /// A batch has the vertices of several primitives, one primitive after another.
    fn input_vertex(&mut self, index: Value) -> Word {
        self.derive(Derived::InputVertex(index), |this| {
            let first = this.derive(Derived::FirstVertex, |this| {
                let packed = this.special(SpecialRegister::InvocationInfo);
                let (a, b) = (this.field(packed, 16, 8), this.field(packed, 0, 8).into());
                this.define(|dest| encode::Xmad { dest, a, b, ..Default::default() })
            });
            let index = this.operand(index);
            let base = this.plus(first, index);
            this.define(|dest| encode::Isberd { dest, base, ..Default::default() })
        })
    }

    /// The invocations of a patch are in consecutive lanes, and each lane has its own outputs.
    fn output_vertex(&mut self, index: Value) -> Word {
        self.derive(Derived::OutputVertex(index), |this| {
            let [lane, own] =
                [SpecialRegister::LaneId, SpecialRegister::InvocationId].map(|it| this.special(it));
            let first = this.plus(lane, Operand::from(own).negated());
            let index = this.operand(index);
            this.plus(first, index)
        })
    }

    /// A shader that runs for each sample has that sample for its centroid.
    fn location(&self, input: Value) -> SampleLocation {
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
    fn interpolate(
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
