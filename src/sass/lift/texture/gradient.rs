//! `textureGrad`, where TXD cannot say it: on three axes, or with a depth comparison.
//!
//! Compilers then write a round for each lane of the quad, between SAM and RAM. SHFL copies that
//! lane's coordinates and derivatives to the quad, FSWZADD spreads the coordinates by the
//! derivatives, TEX samples, and a MOV with a mask of lanes keeps the result in that lane.
//!
//! Nothing here matches that sequence as a whole. Each instruction is lifted as it stands, and
//! notes what its result is in terms of lanes' own values. When the masked MOVs have given every
//! lane its own gradient sample, the register takes that, and the rounds are dead code.

use super::access::Handle;
use super::form::{Form, Words};
use crate::ir::{
    Effect, Instruction, Node, Program, QUAD_SIZE, Request, Texel, TexelOperands, Value,
};
use crate::sass::lift::{Architecture, Lifter};
use crate::sass::modifiers::Level;
use crate::sass::operand::Register;
use crate::sass::semantics::Word;
use crate::{Dimension, Result, Stage};

/// A mask with a bit for each lane of a quad.
const WHOLE_QUAD: u32 = 0xf;
/// How far back a note, or the sample of an earlier round, is looked for.
const RECENT_NOTES: usize = 128;
const RECENT_NODES: usize = 2048;

/// A value, with what it is multiplied by in each lane.
type Term = (Value, [i8; 4]);

/// In each of `lanes`, a value is the sum of `terms`, with their values as lane `source` has them,
/// or as that lane itself has them if there is no source.
#[derive(Clone, Copy)]
struct Note {
    lanes: u32,
    source: Option<u32>,
    terms: [Option<Term>; 3],
}

impl Note {
    fn plain(value: Value, lanes: u32, source: Option<u32>) -> Self {
        Self { lanes, source, terms: [Some((value, [1; 4])), None, None] }
    }

    /// The one value that it is in `lane`.
    fn value_in(self, lane: u32) -> Option<Value> {
        let mut present =
            self.terms.into_iter().flatten().filter(|(_, factors)| factors[lane as usize] != 0);
        let (value, factors) = present.next()?;
        let is_plain = factors[lane as usize] == 1 && present.next().is_none();
        (is_plain && self.lanes >> lane & 1 != 0).then_some(value)
    }
}

/// A gradient sample, in the values of the lane that takes it.
#[derive(Clone, Copy, PartialEq)]
struct Gradient {
    form: Form,
    bound: Handle,
    request: Request,
    words: Words,
    /// Along the screen's x and y, for each axis: the derivative, and whether it is negated.
    steps: [[(Value, bool); 3]; 2],
}

/// What is known about values across the quad.
#[derive(Default)]
pub(crate) struct QuadNotes {
    notes: Vec<(Value, Note)>,
    /// The latest gradient sample, with its results and where its nodes end.
    latest: Option<(Gradient, Texel, Value)>,
}

impl QuadNotes {
    pub fn clear(&mut self) {
        self.notes.clear();
        self.latest = None;
    }

    fn find(&self, value: Value) -> Option<Note> {
        let mut recent = self.notes.iter().rev().take(RECENT_NOTES);
        recent.find(|(known, _)| *known == value).map(|&(_, note)| note)
    }

    /// `value` as a sum, in the whole quad, over values of lane `source` or that all lanes share.
    fn spread(&self, program: &Program, value: Value, source: Option<u32>) -> Option<Note> {
        let is_shared = |value: Value| {
            matches!(program[value].instruction, Instruction::Constant | Instruction::ConstantWord)
        };
        if is_shared(value) {
            return Some(Note::plain(value, WHOLE_QUAD, source));
        }
        let note = self.find(value)?;
        let is_from_source = source.is_some() && note.source == source
            || note.terms.into_iter().flatten().all(|(value, _)| is_shared(value));
        (note.lanes == WHOLE_QUAD && is_from_source).then_some(note)
    }

    /// The value of its own that `lane` holds in `value`, if a note says so.
    fn own(&self, value: Value, lane: u32) -> Option<Value> {
        self.find(value)
            .filter(|note| note.source.is_none_or(|source| source == lane))?
            .value_in(lane)
    }

    /// Notes that `result` is `value` as `lane` has it.
    pub fn broadcast(&mut self, result: Value, value: Value, lane: u32) {
        let earlier = |note: Note| Some((note.value_in(lane)?, note.source.unwrap_or(lane)));
        let (value, source) = self.find(value).and_then(earlier).unwrap_or((value, lane));
        self.notes.push((result, Note::plain(value, WHOLE_QUAD, Some(source))));
    }

    /// Notes that `result` is the sum of two values, each times a factor that depends on the lane.
    pub fn sum(&mut self, program: &Program, result: Value, addends: [Term; 2]) {
        let combine = || -> Option<Note> {
            let source = addends.iter().find_map(|&(value, _)| self.find(value)?.source);
            let mut sum = Note { lanes: WHOLE_QUAD, source, terms: [None; 3] };
            let mut free = sum.terms.iter_mut();
            for (addend, outer) in addends {
                let terms = self.spread(program, addend, source)?.terms;
                for (value, inner) in terms.into_iter().flatten() {
                    *free.next()? =
                        Some((value, std::array::from_fn(|lane| outer[lane] * inner[lane])));
                }
            }
            Some(sum)
        };
        let sum = combine();
        self.notes.extend(sum.map(|sum| (result, sum)));
    }

    /// Recognizes one round, in which the quad samples around one lane's coordinates. Gives that
    /// lane, the lane that samples at the unmoved coordinates, and the sample in the first lane's
    /// own values.
    fn round(&self, program: &Program, mut sample: Gradient) -> Option<(u32, u32, Gradient)> {
        let coordinates = &mut sample.words[sample.form.coordinates()];
        if sample.request.dimension == Dimension::Cube
            && let [x, y, z] = *coordinates
            && let Some(direction) = program.undivided_direction([x, y, z])
        {
            coordinates.copy_from_slice(&direction);
        }
        let source = coordinates.iter().find_map(|&value| self.find(value)?.source)?;
        let mut unmoved = WHOLE_QUAD;
        for (axis, coordinate) in coordinates.iter_mut().enumerate() {
            let spread = self.spread(program, *coordinate, Some(source))?;
            // The coordinate itself, then its derivatives.
            let mut parts = [None; 3];
            for (value, factors @ [first, beside, below, last]) in
                spread.terms.into_iter().flatten()
            {
                let (part, slope) = match (beside - first, below - first) {
                    (0, 0) if factors == [1; 4] => (0, 1),
                    (slope @ (-1 | 1), 0) if last == beside => (1, slope),
                    (0, slope @ (-1 | 1)) if last == below => (2, slope),
                    _ => return None,
                };
                if parts[part].replace((value, slope < 0)).is_some() {
                    return None;
                }
                if part != 0 {
                    unmoved &= lanes_where(|lane| factors[lane as usize] == 0);
                }
            }
            *coordinate = parts[0]?.0;
            for (steps, part) in sample.steps.iter_mut().zip(&parts[1..]) {
                steps[axis] = part.unwrap_or((Value::ZERO, false));
            }
        }
        let origin = unmoved.is_power_of_two().then(|| unmoved.ilog2())?;

        for (place, word) in sample.words.iter_mut().enumerate().take(sample.form.length()) {
            // A word that was not copied is meant as the lane's own. Compilers count on a handle
            // being the same in the quad, and uam forgets the reference when there is an offset.
            if !sample.form.coordinates().contains(&place)
                && let Some(copied) = self.spread(program, *word, Some(source))
            {
                *word = copied.value_in(origin)?;
            }
        }
        Some((source, origin, sample))
    }
}

fn lanes_where(test: impl Fn(u32) -> bool) -> u32 {
    (0..QUAD_SIZE).filter(|&lane| test(lane)).map(|lane| 1 << lane).sum()
}

impl<A: Architecture> Lifter<'_, A> {
    /// A sample whose derivatives come from the quad, in any stage.
    pub(super) fn sample_across_quad(
        &mut self,
        form: Form,
        words: Words,
        bound: Handle,
        request: Request,
    ) -> Result<Texel> {
        let mut operands = TexelOperands::default();
        let handle = self.unpack(form, &words, bound, &mut operands);
        if self.ir.program.stage() != Stage::Fragment {
            self.differentiate(&mut operands);
        }
        let texel = self.request(handle, request, &mut operands)?;

        let sample = Gradient { form, bound, request, words, steps: Default::default() };
        if form.level == Level::Automatic
            && let Some((source, origin, sample)) = self.quads.round(&self.ir.program, sample)
        {
            for (result, own) in texel.into_iter().zip(self.gradient_sample(sample)?) {
                if result.is_some() && result != own {
                    self.quads.notes.push((result, Note::plain(own, 1 << origin, Some(source))));
                }
            }
        }
        Ok(texel)
    }

    /// Takes derivatives by hand, for the stages in which hosts have none.
    fn differentiate(&mut self, operands: &mut TexelOperands) {
        let lane = self.ir.subgroup_lane();
        let scale = operands.bias.is_some().then(|| self.ir.exp2(operands.bias));
        for (bit, derivatives) in [(1, &mut operands.dx), (2, &mut operands.dy)] {
            let (set, clear) = (self.ir.constant(bit), self.ir.constant(!bit));
            let lanes = [self.ir.bit_or(lane, set), self.ir.bit_and(lane, clear)];
            let axes = derivatives.iter_mut().zip(operands.position);
            for (derivative, coordinate) in axes.filter(|(_, coordinate)| coordinate.is_some()) {
                let [far, near] =
                    lanes.map(|lane| self.ir.subgroup_shuffle(QUAD_SIZE as u8, coordinate, lane));
                let step = self.ir.fsub(far, near);
                *derivative = scale.map_or(step, |scale| self.ir.fmul(step, scale));
            }
        }
    }

    /// The results of `sample`, which all four rounds share.
    fn gradient_sample(&mut self, sample: Gradient) -> Result<Texel> {
        let is_straight = |node: &Node| {
            node.instruction == Instruction::Nop || node.instruction.effect() != Effect::Structure
        };
        if let Some((known, texel, end)) = self.quads.latest
            && known == sample
            && let Some(since) = self.ir.program.nodes().get(end.index()..)
            && since.len() < RECENT_NODES
            && since.iter().all(is_straight)
        {
            return Ok(texel);
        }
        let mut operands = TexelOperands::default();
        let handle = self.unpack(sample.form, &sample.words, sample.bound, &mut operands);
        [operands.dx, operands.dy] = sample.steps.map(|steps| {
            steps.map(|(step, is_negated)| if is_negated { self.ir.fneg(step) } else { step })
        });
        let texel = self.request(handle, sample.request, &mut operands)?;
        self.quads.latest = Some((sample, texel, self.ir.program.end()));
        Ok(texel)
    }

    /// Writes `value` in the lanes of each quad that are in `mask`.
    #[inline(always)]
    pub fn write_in_quad(&mut self, dest: Register, value: Word, mask: u32) {
        let merged = if mask == WHOLE_QUAD { value } else { self.merge_lanes(dest, value, mask) };
        self.write(dest, merged);
    }

    #[cold]
    fn merge_lanes(&mut self, dest: Register, new: Value, mask: u32) -> Value {
        let old = self.read(dest);
        let own = |lane: u32| self.quads.own(if mask >> lane & 1 != 0 { new } else { old }, lane);
        let common = own(mask.trailing_zeros() % QUAD_SIZE);
        let lanes = lanes_where(|lane| own(lane) == common);
        if let (Some(common), WHOLE_QUAD) = (common, lanes) {
            return common;
        }
        let is_written = self.ir.is_quad_lane_in(mask);
        let merged = self.ir.select(is_written, new, old);
        self.quads.notes.extend(common.map(|common| (merged, Note::plain(common, lanes, None))));
        merged
    }
}
