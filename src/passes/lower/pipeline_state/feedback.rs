//! Transform feedback. The guest captures any words in any order, and hosts only whole variables.
//!
//! A generic output that is captured whole and in order is captured where it is. Every other run of
//! words is copied to a variable of its own, at a free location. So the variables that link to the
//! next stage keep their types, and a position is captured before it is adjusted.

use crate::environment::CapturedOutput;
use crate::ir::attribute_map::vertex_attribute;
use crate::ir::{Attribute, Capture, Components, LOCATIONS, Program, Slot};
use crate::{Error, ErrorKind, Result, Stage};

const VECTOR: usize = 4;

/// One captured word.
#[derive(Clone, Copy)]
struct Word {
    place: CapturedOutput,
    /// The guest's output, and the one that the host captures.
    from: Attribute,
    to: Attribute,
}

/// The captured words, by buffer and offset.
#[derive(Default)]
pub(super) struct Feedback(Vec<Word>);

impl Feedback {
    /// Takes in the guest's list, and gives the outputs that it names.
    pub fn read(&mut self, captured: &[CapturedOutput], program: &Program) -> Result<Components> {
        self.0.clear();
        for &place in captured {
            let from = vertex_attribute(place.address)
                .filter(|_| place.address % 4 == 0)
                .ok_or_else(|| refusal(format!("there is no output at {:#x}", place.address)))?;
            self.0.push(Word { place, from, to: from });
        }
        self.0.sort_unstable_by_key(|word| (word.place.buffer, word.place.offset));
        // Before places are found, so that a faulty list is not blamed on a lack of room.
        let words = self.0.iter().map(|word| capture(word.place, 0, 1));
        Capture::check_layout(words, program.stage() == Stage::Geometry).map_err(refusal)?;
        Ok(self.0.iter().map(|word| word.from).collect())
    }

    /// Declares the variables that are captured. Those of the guest's own become `needed`.
    pub fn place(
        &mut self,
        program: &mut Program,
        written: &Components,
        needed: &mut Components,
    ) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        program.captures.clear();
        let mut taken: Components = (written.attributes().chain(needed.attributes()))
            .chain(self.0.iter().map(|word| word.from))
            .collect();
        let mut rest: &mut [Word] = &mut self.0;
        while let Some(&Word { place, .. }) = rest.first() {
            let own = whole_output(rest).filter(|&at| program.capture(at).is_none());
            let is_free = |location: &u8| taken.of(Slot::Generic(*location)) == 0;
            let location = (own.or_else(|| (0..LOCATIONS as u8).find(is_free)))
                .ok_or_else(|| Error::unsupported("transform feedback has run out of locations"))?;
            let count = (1..VECTOR)
                .find(|&next| !follows(rest, next) || whole_output(&rest[next..]).is_some())
                .unwrap_or(VECTOR);
            let run = rest.split_off_mut(..count).unwrap_or_default();
            for (component, word) in (0..).zip(run) {
                word.to = Slot::Generic(location).component(component);
                taken.add(word.to);
                if own.is_some() {
                    needed.add(word.to);
                }
            }
            program.captures.push(capture(place, location, count as u8));
        }
        Ok(())
    }

    /// Each output that must be copied for a vertex of `stream`, or of any, and where to.
    pub fn copies(&self, stream: Option<u32>) -> impl Iterator<Item = (Attribute, Attribute)> {
        (self.0.iter())
            .filter(move |word| stream.is_none_or(|stream| stream == u32::from(word.place.stream)))
            .filter(|word| word.from != word.to)
            .map(|word| (word.from, word.to))
    }
}

fn capture(first: CapturedOutput, location: u8, words: u8) -> Capture {
    let CapturedOutput { buffer, stream, offset, stride, .. } = first;
    Capture { location, words, buffer, stream, offset, stride }
}

/// Whether `words[index]` lies that many words after `words[0]`, in the same buffer.
fn follows(words: &[Word], index: usize) -> bool {
    words.get(index).is_some_and(|word| {
        word.place.buffer == words[0].place.buffer
            && word.place.offset - words[0].place.offset == 4 * index as u32
    })
}

/// The location of the generic output that `words` start with, if they start with all of it.
fn whole_output(words: &[Word]) -> Option<u8> {
    let first = words.first().filter(|word| word.place.stream == 0)?;
    let Slot::Generic(location) = first.from.slot else { return None };
    let is_in_place = |index: usize| {
        follows(words, index) && words[index].from == first.from.slot.component(index as u8)
    };
    (0..VECTOR).all(is_in_place).then_some(location)
}

#[cold]
fn refusal(cause: String) -> Error {
    Error::new(ErrorKind::Environment, format!("transform feedback: {cause}"))
}
