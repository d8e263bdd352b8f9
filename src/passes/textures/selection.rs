//! From the ways in which a handle may be made to descriptors, and code that picks among them.

use std::ops::RangeInclusive;

use super::binder::{Binder, Descriptor};
use super::facts::Range;
use super::tracing::{Path, TEXTURE_BITS, Term};
use crate::environment::{ImageType, TextureType};
use crate::ir::{
    Builder, Instruction, Node, Program, Request, Texel, TexelOperands, Value, Variable,
};
use crate::{ConstantAddress, Error, Features, HandleFormula, Result};

/// The last word of a constant buffer.
const LAST_WORD: u32 = 0x3fff;
/// The most words that an array of handles is taken to reach, either way from a known one.
const MOST_WORDS: u32 = 256;
/// Its length in words, when neither the program nor the environment says.
const ASSUMED_WORDS: u32 = 32;
/// The furthest that its handles lie apart, in words: a uniform block pads each to 16 bytes.
const WIDEST_STRIDE: u32 = 4;

/// One descriptor that a handle may stand for.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub descriptor: Descriptor,
    /// Whether it does. The last choice needs none.
    pub test: Value,
}

/// What the environment knows of the handle in one word.
type Kind = (Option<TextureType>, Option<ImageType>);

impl Binder<'_, '_> {
    /// The descriptor for a `path` of the `old` program, whose texture's word is at a fixed place.
    pub(super) fn fixed_descriptor(&mut self, old: &Program, mut path: Path) -> Descriptor {
        let address = |term: Term| old[term.value].detail::<ConstantAddress>();
        // A plain OR does not say which word has the texture, but the environment may.
        if path.terms[1].names_texture()
            && self.kind(address(path.terms[0])) == (None, None)
            && self.kind(address(path.terms[1])) != (None, None)
        {
            path.terms.reverse();
        }
        Descriptor { address: Some(address(path.terms[0])), ..describe_formula(old, path) }
    }

    /// The descriptor for a `path` whose texture's word is at an index in `range`. That `index` is
    /// `NONE` where it is out of reach, and then the array is searched for `handle`.
    pub(super) fn array_descriptor(
        &mut self,
        old: &Program,
        path: Path,
        request: Request,
        (index, range): (Value, Range),
        handle: Value,
    ) -> Descriptor {
        let cbuf: u8 = old[path.terms[0].value].immediate as u8;
        let (first, last) = self.array_words(cbuf, range, request).into_inner();
        let mut descriptor: Descriptor = Descriptor {
            address: Some(word_at(cbuf, first)),
            count: last - first + 1,
            ..describe_formula(old, path)
        };
        if first == last {
            return descriptor;
        }
        if !self.host.has(Features::DESCRIPTOR_INDEXING) {
            self.ir.warn("the host needs all threads to pick the same element of this array");
        }
        descriptor.index = if index.is_some() {
            let (start, highest) = (self.ir.constant(first), self.ir.constant(last - first));
            let element: Value = self.ir.isub(index, start);
            let is_inside: bool = first <= range.least && range.most <= last;
            if is_inside { element } else { self.ir.umin(element, highest) }
        } else {
            self.search(descriptor, handle)
        };
        descriptor
    }

    /// The element of the guest's pools that `handle` names, wherever it came from.
    pub(super) fn pool_descriptor(&mut self, handle: Value) -> Result<Descriptor> {
        if !self.host.has(Features::DESCRIPTOR_INDEXING) {
            return Err(Error::unsupported(
                "the handle is not from a constant buffer, and the host lacks descriptor_indexing",
            ));
        }
        self.ir.warn("the handle is not from a constant buffer, so it indexes the guest's pool");
        Ok(Descriptor {
            index: self.ir.unsigned_field(handle, 0, TEXTURE_BITS),
            sampler_index: self.ir.unsigned_field(handle, TEXTURE_BITS, 32 - TEXTURE_BITS),
            ..Descriptor::default()
        })
    }

    /// Whether `handle` is the one that `descriptor` has.
    pub(super) fn has_handle(&mut self, descriptor: Descriptor, handle: Value) -> Value {
        let ir: &mut Builder = self.ir;
        let address: ConstantAddress = descriptor.address.unwrap_or_default();
        let mut own: Value = if descriptor.index.is_some() {
            let first: Value = ir.constant(u32::from(address.offset) / 4);
            let index: Value = ir.iadd(descriptor.index, first);
            ir.indexed_constant_word(address.cbuf.into(), index)
        } else {
            ir.constant_word(address)
        };
        if let Some(formula) = descriptor.formula {
            let literal: Value = ir.constant(formula.literal);
            own = add_bits(ir, literal, own, formula.shift, formula.mask);
            if let Some(sampler) = descriptor.sampler {
                let word: Value = ir.constant_word(sampler);
                own = add_bits(ir, own, word, formula.sampler_shift, formula.sampler_mask);
            }
        }
        ir.ieq(own, handle)
    }

    /// Meets `request` with the first of `choices` whose test holds.
    pub(super) fn access_one_of(
        &mut self,
        choices: &[Choice],
        request: Request,
        operands: TexelOperands,
    ) -> Result<Texel> {
        let Some((last, others)) = choices.split_last() else { return Ok(Texel::default()) };
        if request.action.writes() && !others.is_empty() {
            let old: Variable = self.ir.declare(Value::ZERO);
            let write = |binder: &mut Self, choice: &Choice| -> Result<()> {
                let [held, ..] = binder.access(&choice.descriptor, request, &mut { operands })?;
                binder.ir.set(old, held);
                Ok(())
            };
            for choice in others {
                self.ir.begin_if(choice.test);
                write(self, choice)?;
                self.ir.begin_else();
            }
            write(self, last)?;
            others.iter().for_each(|_| self.ir.end_if());
            return Ok([self.ir.release(old), Value::NONE, Value::NONE, Value::NONE, Value::NONE]);
        }
        // Every choice is read, since a branch that splits a quad would spoil its derivatives.
        let mut texel: Texel = self.access(&last.descriptor, request, &mut { operands })?;
        for choice in others.iter().rev() {
            let chosen: Texel = self.access(&choice.descriptor, request, &mut { operands })?;
            for (element, (result, chosen)) in (0..).zip(texel.iter_mut().zip(chosen)) {
                if request.wants(element) {
                    *result = self.ir.select(choice.test, chosen, *result);
                }
            }
        }
        Ok(texel)
    }

    /// The element of the array `descriptor` that has `handle`, or else its last.
    fn search(&mut self, descriptor: Descriptor, handle: Value) -> Value {
        let (one, last) = (self.ir.constant(1), self.ir.constant(descriptor.count - 1));
        let element: Variable = self.ir.declare(Value::ZERO);
        self.ir.begin_loop([element]);
        let index: Value = self.ir.get(element);
        let is_found: Value = self.has_handle(Descriptor { index, ..descriptor }, handle);
        let is_last: Value = self.ir.ieq(index, last);
        let is_done: Value = self.ir.or(is_found, is_last);
        self.ir.break_if(is_done);
        let next: Value = self.ir.iadd(index, one);
        self.ir.set(element, next);
        self.ir.end_loop();
        self.ir.release(element)
    }

    /// The words of `cbuf` that hold the array which an index in `range` reaches into.
    fn array_words(&mut self, cbuf: u8, range: Range, request: Request) -> RangeInclusive<u32> {
        let most: u32 = range.most.min(LAST_WORD);
        let least: u32 = range.least.min(most);
        let is_narrow: bool = most - least < MOST_WORDS;
        let origin: u32 = if is_narrow { least } else { range.origin.clamp(least, most) };
        let assumed: RangeInclusive<u32> =
            origin..=if is_narrow { most } else { most.min(origin + ASSUMED_WORDS - 1) };

        let anchor: Option<(u32, Kind)> = assumed.clone().find_map(|word: u32| {
            let kind: Kind = self.kind(word_at(cbuf, word));
            suits(kind, request).then_some((word, kind))
        });
        let Some((anchor, kind)) = anchor else {
            if !is_narrow {
                self.ir.warn(format!("an array of handles is taken to have {ASSUMED_WORDS} words"));
            }
            return assumed;
        };
        let first: u32 = self.last_alike(cbuf, kind, anchor, (least..anchor).rev());
        first..=self.last_alike(cbuf, kind, anchor, anchor + 1..=most)
    }

    /// How far the handles of one `kind` go on from `anchor`, through `words`.
    fn last_alike(
        &mut self,
        cbuf: u8,
        kind: Kind,
        mut anchor: u32,
        words: impl Iterator<Item = u32>,
    ) -> u32 {
        for word in words.take(MOST_WORDS as usize) {
            if word.abs_diff(anchor) > WIDEST_STRIDE {
                break;
            }
            if self.kind(word_at(cbuf, word)) == kind {
                anchor = word;
            }
        }
        anchor
    }

    fn kind(&mut self, address: ConstantAddress) -> Kind {
        (self.state.texture(address), self.state.image(address))
    }
}

/// Whether a handle of this kind is what `request` would be aimed at.
fn suits((texture, image): Kind, request: Request) -> bool {
    if request.action.is_query() {
        texture.is_some() || image.is_some()
    } else if request.action.is_on_image() {
        image.is_some()
    } else {
        texture.is_some_and(|texture: TextureType| texture.is_read_as(request))
    }
}

fn word_at(cbuf: u8, index: u32) -> ConstantAddress {
    ConstantAddress { cbuf, offset: (index * 4) as u16 }
}

/// One descriptor with no address yet, whose handle is made as `path` says.
fn describe_formula(old: &Program, path: Path) -> Descriptor {
    let [texture, sampler] = path.terms;
    let formula: HandleFormula = HandleFormula {
        shift: texture.shift,
        mask: texture.mask,
        sampler_shift: sampler.shift,
        sampler_mask: sampler.mask,
        literal: path.literal,
    };
    let word: &Node = &old[sampler.value];
    Descriptor {
        count: 1,
        sampler: (word.instruction == Instruction::ConstantWord).then(|| word.detail()),
        formula: Some(formula)
            .filter(|formula: &HandleFormula| *formula != HandleFormula::default()),
        ..Descriptor::default()
    }
}

/// `bits`, with those of `word` that a formula takes.
fn add_bits(ir: &mut Builder, bits: Value, word: Value, shift: i8, mask: u32) -> Value {
    let (distance, mask) = (ir.constant(shift.unsigned_abs().into()), ir.constant(mask));
    let moved: Value = if shift < 0 { ir.ushr(word, distance) } else { ir.shl(word, distance) };
    let taken: Value = ir.bit_and(moved, mask);
    ir.bit_or(bits, taken)
}
