//! From the ways in which a handle may be made to descriptors, and code that picks among them.

use super::arrays::HandleArray;
use super::binder::{Binder, Descriptor};
use super::facts::Range;
use super::tracing::Path;
use crate::ir::{Builder, Program, Texel, TexelOperands, Value};
use crate::model::driver::TEXTURE_BITS;
use crate::{ConstantAddress, Error, Features, HandleFormula, Result};

/// What a host needs for an index that differs between invocations.
const FREE_INDEXING: Features =
    Features::DESCRIPTOR_INDEXING.union(Features::DYNAMIC_DESCRIPTOR_INDEXING);
/// The most descriptors that one access chooses among.
const MOST_CHOICES: usize = 64;

/// One descriptor that a handle may stand for.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub descriptor: Descriptor,
    /// Whether it does. The last choice needs none.
    pub test: Value,
}

impl Binder<'_, '_> {
    /// The descriptor for a `path` of the `old` program, whose texture's word is at a fixed place.
    pub fn fixed_descriptor(&mut self, old: &Program, mut path: Path) -> Descriptor {
        let describe = |path: Path| describe(old, path, old[path.terms[0].value].detail());
        // A plain OR does not say which word has the texture.
        if let Some(handle) = describe(path).composed().filter(|handle| handle.rival().is_some())
            && self.texture_word(handle).0 != handle.address
        {
            path.terms.reverse();
        }
        describe(path)
    }

    /// The feature that the host lacks for an index that `is_uniform` or not.
    pub fn missing_feature(&self, is_uniform: bool) -> Option<&'static str> {
        if !self.profile.host.has(Features::DYNAMIC_DESCRIPTOR_INDEXING) {
            Some("dynamic_descriptor_indexing")
        } else {
            (!is_uniform && !self.profile.host.has(FREE_INDEXING)).then_some("descriptor_indexing")
        }
    }

    /// One descriptor for all of `array`. Its `index`, which is in `range`, is `NONE` where it is
    /// out of reach, and then the array is searched for `handle`.
    pub fn array_descriptor(
        &mut self,
        array: HandleArray,
        index: Value,
        range: Range,
        handle: Value,
    ) -> Descriptor {
        let HandleArray { first, last, .. } = array;
        let mut descriptor = Descriptor { count: last - first + 1, ..array.element(first) };
        if first == last {
            return descriptor;
        }
        descriptor.index = if index.is_some() {
            let element = self.ir.with_literal(Builder::isub, index, first);
            let is_inside = first <= range.least && range.most <= last;
            if is_inside {
                element
            } else {
                self.ir.with_literal(Builder::umin, element, last - first)
            }
        } else {
            self.search(descriptor, handle)
        };
        descriptor
    }

    /// Adds a choice for each element of `array`, for a host that lacks the `feature` to index it.
    /// They go by `index`, or by `handle` if that is `NONE`.
    pub fn list_elements(
        &mut self,
        array: HandleArray,
        feature: &str,
        index: Value,
        handle: Value,
        choices: &mut Vec<Choice>,
    ) -> Result<()> {
        for word in array.words() {
            if !self.is_element(&array, word) {
                continue;
            }
            if choices.len() >= MOST_CHOICES {
                return Err(Error::unsupported(format!(
                    "the handle is one of more than {MOST_CHOICES}, and the host lacks {feature}"
                )));
            }
            let descriptor = array.element(word);
            let test = if index.is_some() {
                self.ir.equals(index, word)
            } else {
                self.has_handle(descriptor, handle)
            };
            choices.push(Choice { descriptor, test });
        }
        Ok(())
    }

    /// The element of the guest's pools that `handle` names, wherever it came from.
    pub fn pool_descriptor(&mut self, handle: Value) -> Result<Descriptor> {
        if let Some(feature) = self.missing_feature(false) {
            return Err(Error::unsupported(format!(
                "the handle may not be from a constant buffer, and the host lacks {feature}"
            )));
        }
        self.ir
            .warn("the handle may not be from a constant buffer, so it indexes the guest's pool");
        let mut index = self.ir.unsigned_field(handle, 0, TEXTURE_BITS);
        let mut sampler = self.ir.unsigned_field(handle, TEXTURE_BITS, 32 - TEXTURE_BITS);
        if let Some(sizes) = self.state.pool_sizes() {
            index = self.ir.with_literal(Builder::umin, index, sizes.textures.saturating_sub(1));
            sampler =
                self.ir.with_literal(Builder::umin, sampler, sizes.samplers.saturating_sub(1));
        }
        Ok(Descriptor { index, sampler_index: sampler, ..Descriptor::default() })
    }

    /// Whether `handle` is the one that `descriptor` has.
    pub fn has_handle(&mut self, descriptor: Descriptor, handle: Value) -> Value {
        let ir: &mut Builder = self.ir;
        let address = descriptor.address.unwrap_or_default();
        let mut own = if descriptor.index.is_some() {
            let index =
                ir.with_literal(Builder::iadd, descriptor.index, u32::from(address.offset) / 4);
            ir.indexed_constant_word(address.cbuf.into(), index)
        } else {
            ir.constant_word(address)
        };
        if let Some(formula) = descriptor.formula {
            let literal = ir.constant(formula.literal);
            own = add_bits(ir, literal, own, formula.shift, formula.mask);
            if let Some(sampler) = descriptor.sampler {
                let word = ir.constant_word(sampler);
                own = add_bits(ir, own, word, formula.sampler_shift, formula.sampler_mask);
            }
        }
        ir.ieq(own, handle)
    }

    /// Meets the request with the first of `choices` whose test holds.
    pub fn access_one_of(&mut self, choices: &[Choice], operands: TexelOperands) -> Result<Texel> {
        let Some((last, others)) = choices.split_last() else { return Ok(Texel::default()) };
        if self.request.action.writes() && !others.is_empty() {
            let old = self.ir.declare(Value::ZERO);
            let write = |binder: &mut Self, choice: &Choice| {
                let texel = binder.access(&choice.descriptor, &mut { operands });
                texel.map(|[held, ..]| binder.ir.set(old, held))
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
        let mut texel = self.access(&last.descriptor, &mut { operands })?;
        for choice in others.iter().rev() {
            let chosen = self.access(&choice.descriptor, &mut { operands })?;
            for (element, (result, chosen)) in (0..).zip(texel.iter_mut().zip(chosen)) {
                if self.request.wants(element) {
                    *result = self.ir.select(choice.test, chosen, *result);
                }
            }
        }
        Ok(texel)
    }

    /// The element of the array `descriptor` that has `handle`, or else its last.
    fn search(&mut self, descriptor: Descriptor, handle: Value) -> Value {
        let element = self.ir.declare(Value::ZERO);
        self.ir.begin_loop([element]);
        let index = self.ir.get(element);
        let is_found = self.has_handle(Descriptor { index, ..descriptor }, handle);
        let is_last = self.ir.equals(index, descriptor.count - 1);
        let is_done = self.ir.or(is_found, is_last);
        self.ir.break_if(is_done);
        let next = self.ir.offset_by(index, 1);
        self.ir.set(element, next);
        self.ir.end_loop();
        self.ir.release(element)
    }
}

/// One descriptor whose handle is made as `path` says, with its first word at `address`.
pub(super) fn describe(old: &Program, path: Path, address: ConstantAddress) -> Descriptor {
    let [texture, sampler] = path.terms;
    let formula = HandleFormula {
        shift: texture.shift,
        mask: texture.mask,
        sampler_shift: sampler.shift,
        sampler_mask: sampler.mask,
        literal: path.literal,
    };
    Descriptor {
        sampler: old.constant_address(sampler.value),
        formula: Some(formula).filter(|formula| *formula != HandleFormula::default()),
        ..Descriptor::at(address)
    }
}

/// `bits`, with those of `word` that a formula takes.
fn add_bits(ir: &mut Builder, bits: Value, word: Value, shift: i8, mask: u32) -> Value {
    let distance = shift.unsigned_abs().into();
    let moved = if shift < 0 { ir.ushr_by(word, distance) } else { ir.shl_by(word, distance) };
    let taken = ir.masked(moved, mask);
    ir.bit_or(bits, taken)
}
