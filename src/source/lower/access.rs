//! Loads and stores of any type, taken apart into the words of vectors.

use super::Lowerer;
use super::arithmetic::{convert, join, scalar_of, split};
use super::place::{Place, PlaceId, Root, SubscriptId};
use super::values::is_number;
use crate::ir::{Value, Variable};
use crate::source::tree::{Numeric, Qualifiers, Scalar, Span, Type};
use crate::{Error, Result};

/// The most words in a vector.
const MOST_WORDS: usize = 8;
/// What a store must give the same bits for, wherever it is compiled.
const EXACT: Qualifiers = Qualifiers::PRECISE.union(Qualifiers::INVARIANT);

/// The words of one vector that an access moves.
#[derive(Clone, Copy)]
pub(super) struct Words {
    pub scalar: Scalar,
    count: usize,
    offsets: [u32; MOST_WORDS],
    values: [Value; MOST_WORDS],
}

impl Words {
    #[inline]
    pub fn of(place: &Place) -> Self {
        let vector = place.ty.numeric().unwrap_or(Numeric::new(scalar_of(place.ty), 1, 1));
        let (step, is_wide) = (place.component_step(vector), vector.scalar.bytes() == 8);
        let mut offsets = [0; MOST_WORDS];
        let mut count = 0;
        for &component in &place.swizzle[..usize::from(vector.rows)] {
            offsets[count] = place.offset.wrapping_add(u32::from(component) * step);
            offsets[count + 1] = offsets[count].wrapping_add(1);
            count += 1 + usize::from(is_wide);
        }
        Self { scalar: vector.scalar, count, offsets, values: [Value::NONE; MOST_WORDS] }
    }

    /// Each word's offset, and its value.
    pub fn each(&mut self) -> impl Iterator<Item = (u32, &mut Value)> {
        self.offsets.into_iter().zip(&mut self.values).take(self.count)
    }

    pub fn values(&mut self) -> &mut [Value] {
        &mut self.values[..self.count]
    }
}

/// Whether a root keeps a `bool` as one, and not as a word.
fn keeps_booleans(root: Root) -> bool {
    matches!(root, Root::Values | Root::Variables | Root::Stage(_))
}

/// Whether each component is one value or variable, in order.
#[inline]
fn is_one_run(place: &Place) -> bool {
    matches!(place.root, Root::Values | Root::Variables)
        && place.step == 1
        && place.subscripts == SubscriptId::default()
        && place.swizzle == Place::IN_ORDER
}

impl Lowerer<'_> {
    #[inline]
    pub(super) fn load(&mut self, id: PlaceId) -> Result<Span> {
        let (start, place) = (self.mark(), self.at(id));
        if !is_one_run(place) {
            let place = *place;
            self.for_each_vector(&place, &mut |this, vector| this.load_vector(vector, Self::read))?;
            return Ok(Span(start, self.mark()));
        }
        let words = Span(place.offset, place.offset + self.tree.types.components(place.ty));
        if place.root == Root::Values {
            self.own.values.extend_from_within(words.range());
        } else {
            self.own.values.extend((words.0..words.1).map(|word| self.ir.get(Variable(word))));
        }
        Ok(Span(start, self.mark()))
    }

    #[inline]
    pub(super) fn store(&mut self, id: PlaceId, value: Span) -> Result<()> {
        let place = self.at(id);
        if !is_one_run(place)
            || place.qualifiers.intersects(EXACT)
            || matches!(place.ty, Type::Struct(_) | Type::Array(_))
        {
            let (place, mut next) = (*place, value.0 as usize);
            return self
                .for_each_vector(&place, &mut |this, vector| this.store_vector(vector, &mut next));
        }
        let first = place.offset;
        if place.root == Root::Values {
            self.own.values.copy_within(value.range(), first as usize);
        } else {
            for (word, &component) in (first..).zip(&self.own.values[value.range()]) {
                self.ir.set(Variable(word), component);
            }
        }
        Ok(())
    }

    /// Visits the scalars, vectors and columns of a place, in the order of its components.
    pub(super) fn for_each_vector(
        &mut self,
        place: &Place,
        visit: &mut dyn FnMut(&mut Self, &Place) -> Result<()>,
    ) -> Result<()> {
        match place.ty {
            Type::Struct(id) => {
                for number in 0..self.tree.types.members(id).len() as u32 {
                    self.for_each_vector(&self.member(*place, number), visit)?;
                }
            }
            Type::Array(_) | Type::Numeric(Numeric { columns: 2.., .. }) => {
                let mut element = *place;
                let stride = self.descend(&mut element);
                for number in 0..self.tree.types.part_count(place.ty) {
                    self.charge(1)?;
                    if place.outer_dimensions > 0 {
                        let number = self.ir.constant(number);
                        element = self.subscript(*place, number);
                    }
                    self.for_each_vector(&element, visit)?;
                    element.offset = element.offset.wrapping_add(stride);
                }
            }
            Type::Opaque(_) => return Err(Error::unsupported("a handle cannot be copied")),
            _ => {
                self.charge(1)?;
                visit(self, place)?;
            }
        }
        Ok(())
    }

    /// Adds the components of a vector, given a way to read its words.
    pub(super) fn load_vector(
        &mut self,
        place: &Place,
        read: impl FnOnce(&mut Self, &Place, &mut Words) -> Result<()>,
    ) -> Result<()> {
        let mut words = Words::of(place);
        read(self, place, &mut words)?;
        let (scalar, values) = (words.scalar, &mut self.own.values);
        match scalar {
            Scalar::Bool if !keeps_booleans(place.root) => {
                values.extend(words.values().iter().map(|&word| self.ir.ine(word, Value::ZERO)));
            }
            _ if scalar.bytes() == 8 => {
                let pairs = words.values().as_chunks().0.iter();
                values.extend(pairs.map(|&pair| join(self.ir, pair, scalar)));
            }
            _ => values.extend_from_slice(words.values()),
        }
        Ok(())
    }

    /// Stores the workspace's values from `next` on, and moves that past them.
    fn store_vector(&mut self, place: &Place, next: &mut usize) -> Result<()> {
        let mut words = Words::of(place);
        let scalar = words.scalar;
        for slots in words.values().chunks_mut(if scalar.bytes() == 8 { 2 } else { 1 }) {
            let component = self.own.values[*next];
            *next += 1;
            match scalar {
                Scalar::Bool if !keeps_booleans(place.root) => {
                    slots[0] = convert(self.ir, component, Scalar::Bool, Scalar::Uint);
                }
                _ if scalar.bytes() == 8 => {
                    slots.copy_from_slice(&split(self.ir, component, scalar))
                }
                _ => slots[0] = component,
            }
            if scalar.is_float() && place.qualifiers.intersects(EXACT) {
                self.ir.keep_precise(slots[0]);
            }
        }
        match place.root {
            Root::Values | Root::Variables | Root::Stage(_) => {
                self.write_any(place, place.subscripts, Value::TRUE, &mut words)
            }
            _ => self.write_memory(place, &mut words),
        }
    }

    fn read(&mut self, place: &Place, words: &mut Words) -> Result<()> {
        match place.root {
            Root::Values | Root::Variables => {
                self.read_any(place.subscripts, words, &mut |this, words| {
                    words
                        .each()
                        .for_each(|(offset, word)| *word = this.get_word(place.root, offset));
                    Ok(())
                })
            }
            Root::Stage(port) => self.read_any(place.subscripts, words, &mut |this, words| {
                this.read_attributes(place, port, words)
            }),
            Root::Uniform(global) => self.read_uniform(place, global, words),
            _ => self.read_memory(place, words),
        }
    }

    /// Reads from a root that cannot be indexed: every element is read, and one is picked.
    pub(super) fn read_any(
        &mut self,
        subscripts: SubscriptId,
        words: &mut Words,
        read: &mut dyn FnMut(&mut Self, &mut Words) -> Result<()>,
    ) -> Result<()> {
        let Some(subscript) = self.subscript_at(subscripts) else { return read(self, words) };
        self.charge(subscript.length as usize)?;
        let mut other = *words;
        self.read_any(subscript.earlier, words, read)?;
        for number in 1..subscript.length {
            other.offsets.iter_mut().for_each(|offset| *offset += subscript.stride);
            self.read_any(subscript.earlier, &mut other, read)?;
            self.pick_words(subscript.index, number, &mut other, words);
        }
        Ok(())
    }

    /// Makes `words` those of `other` where `index` is `number`.
    pub(super) fn pick_words(
        &mut self,
        index: Value,
        number: u32,
        other: &mut Words,
        words: &mut Words,
    ) {
        let is_this = is_number(self.ir, index, number);
        for (word, &mut option) in words.values().iter_mut().zip(other.values()) {
            *word = self.ir.select(is_this, option, *word);
        }
    }

    /// Writes to such a root where `condition` holds. An index out of range writes nothing.
    fn write_any(
        &mut self,
        place: &Place,
        subscripts: SubscriptId,
        condition: Value,
        words: &mut Words,
    ) -> Result<()> {
        if let Some(subscript) = self.subscript_at(subscripts) {
            self.charge(subscript.length as usize)?;
            let mut element = *words;
            for number in 0..subscript.length {
                let mut is_this = is_number(self.ir, subscript.index, number);
                if condition != Value::TRUE {
                    is_this = self.ir.and(condition, is_this);
                }
                self.write_any(place, subscript.earlier, is_this, &mut element)?;
                element.offsets.iter_mut().for_each(|offset| *offset += subscript.stride);
            }
        } else if let Root::Stage(port) = place.root {
            if condition == Value::TRUE {
                return self.write_attributes(place, port, words);
            }
            self.ir.begin_if(condition);
            self.write_attributes(place, port, words)?;
            self.ir.end_if();
        } else {
            for (offset, &mut mut word) in words.each() {
                if condition != Value::TRUE {
                    word = self.ir.select(condition, word, self.get_word(place.root, offset));
                }
                self.set_word(place.root, offset, word);
            }
        }
        Ok(())
    }
}
