//! A stage's inputs: attributes and special registers.

use super::super::header::address_of;
use super::super::machine::encode::{
    self, AttributeSize, IntegerComparison, PixelQuery, SampleLocation, SpecialRegister,
};
use super::super::machine::{Source, Truth, Word};
use super::operand::Operand;
use super::recent::Derived;
use super::vectors::{Quad, Widths, pieces};
use super::{Held, Selector, unknown};
use crate::ir::{Attribute, Builtin, Instruction, Slot, Value};
use crate::{Result, Stage};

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
}
