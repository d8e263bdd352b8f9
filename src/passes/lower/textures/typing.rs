//! Asks the environment what a handle names.
//!
//! If it has no answer for a composed handle, it is asked about one of the words. That answer is
//! sure where the word alone numbers the texture, and a guess otherwise.

use super::binder::{Binder, Descriptor};
use crate::environment::{ComposedHandle, ImageType, Recorder, TextureType};
use crate::ir::Request;
use crate::model::driver::TEXTURE_MASK;
use crate::{ConstantAddress, Dimension, Guess, HandleFormula, ScalarType};

/// What a handle names.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Texture(TextureType),
    Image(ImageType),
}

impl Kind {
    /// Whether it has the shape that `request` expects.
    pub fn suits(self, request: Request) -> bool {
        use Dimension as D;

        match self {
            _ if request.action.is_query() => true,
            Self::Texture(texture) => texture.is_read_as(request),
            Self::Image(image) => matches!(
                (request.dimension, image.dimension),
                (D::D1 | D::Buffer, D::D1 | D::Buffer) | (D::D2, D::D2 | D::Cube) | (D::D3, D::D3)
            ),
        }
    }

    /// A sampler's word has texture number 0, which is usually 2D and float. Anything else is more
    /// likely the answer for the texture's word.
    fn is_unusual(self) -> bool {
        self != Self::Texture(TextureType::new(Dimension::D2, ScalarType::Float))
    }
}

impl ComposedHandle {
    /// Whether the texture's number is all of one word's low bits, as the environment expects.
    pub(super) fn has_plain_texture(self) -> bool {
        let HandleFormula { shift, mask, sampler_shift, sampler_mask, literal } = self.formula;
        let is_plain = |shift: i8, mask: u32| shift == 0 && mask & TEXTURE_MASK == TEXTURE_MASK;
        literal & TEXTURE_MASK == 0
            && is_plain(shift, mask)
            && (sampler_mask & TEXTURE_MASK == 0 || is_plain(sampler_shift, sampler_mask))
    }

    /// The second word, if the texture's number may be in that one.
    pub(super) fn rival(self) -> Option<ConstantAddress> {
        self.sampler.filter(|_| self.formula.sampler_mask & TEXTURE_MASK != 0)
    }
}

impl Binder<'_, '_> {
    /// The texture that `descriptor` has, if the environment says.
    #[inline]
    pub fn known_texture(&mut self, descriptor: &Descriptor) -> Option<TextureType> {
        if descriptor.formula.is_none() {
            return self.state.texture(descriptor.address?);
        }
        match self.known_kind(descriptor)? {
            Kind::Texture(texture) => Some(texture),
            Kind::Image(_) => None,
        }
    }

    /// What `descriptor` has, of the things that the request can be aimed at.
    pub fn known_kind(&mut self, descriptor: &Descriptor) -> Option<Kind> {
        let Some(handle) = descriptor.composed() else {
            return self.word_kind(descriptor.address?);
        };
        let (kind, is_sure) = match self.composed_kind(handle) {
            Some(kind) => (Some(kind), true),
            None => {
                let (word, is_sure) = self.texture_word(handle);
                let kind = self.word_kind(word);
                (kind.filter(|kind| is_sure || kind.suits(self.request)), is_sure)
            }
        };
        match kind {
            Some(Kind::Texture(_) | Kind::Image(ImageType { format: Some(_), .. })) if is_sure => {}
            Some(Kind::Image(_)) => self.state.guess(Guess::Image(handle.address)),
            _ if self.request.action.is_on_image() => {
                self.state.guess(Guess::Image(handle.address))
            }
            _ => self.state.guess(Guess::Texture(handle.address)),
        }
        kind
    }

    /// What the element of an array is, as far as its own word tells.
    pub fn element_kind(&mut self, element: &Descriptor) -> Option<Kind> {
        let composed = element.composed().and_then(|handle| self.composed_kind(handle));
        composed.or_else(|| self.word_kind(element.address?))
    }

    /// The word of `handle` to ask about, and whether its answer is surely the handle's.
    pub fn texture_word(&mut self, handle: ComposedHandle) -> (ConstantAddress, bool) {
        let is_plain = handle.has_plain_texture();
        let Some(rival) = handle.rival() else { return (handle.address, is_plain) };
        let words = [handle.address, rival];
        if is_plain && let Some(word) = self.word_that_is_no_sampler(words) {
            return (word, true);
        }
        let kinds = words.map(|word| self.word_kind(word));
        let ranks =
            kinds.map(|kind| kind.map(|kind| (kind.suits(self.request), kind.is_unusual())));
        let best = usize::from(ranks[1] > ranks[0]);
        // Of two different answers, one is for the sampler's word, and so for entry 0.
        let is_sole = kinds[1 - best].is_none() && ranks[best].is_some_and(|(suits, _)| suits);
        (words[best], is_plain && (kinds[0] == kinds[1] || is_sole))
    }

    /// Which of two ORed words has the texture, by where they are or by what they hold.
    fn word_that_is_no_sampler(&mut self, words: [ConstantAddress; 2]) -> Option<ConstantAddress> {
        let other = |is_sampler: [bool; 2]| {
            (is_sampler[0] != is_sampler[1]).then_some(words[usize::from(is_sampler[0])])
        };
        let samplers = self.state.driver().conventions().separate.unwrap_or_default()[1];
        other(words.map(|word| samplers.slot(word).is_some())).or_else(|| {
            // A word has the same job in every draw, so its value is no dependency.
            let [first, second] = words.map(|word| self.state.constant_aside(word));
            other([first?, second?].map(|bits| bits & TEXTURE_MASK == 0))
        })
    }

    fn word_kind(&mut self, word: ConstantAddress) -> Option<Kind> {
        self.ask(|state| state.texture(word), |state| state.image(word))
    }

    fn composed_kind(&mut self, handle: ComposedHandle) -> Option<Kind> {
        self.ask(|state| state.composed_texture(handle), |state| state.composed_image(handle))
    }

    /// Asks what suits the request. A query may be aimed at either.
    fn ask(
        &mut self,
        texture: impl FnOnce(&mut Recorder<'_>) -> Option<TextureType>,
        image: impl FnOnce(&mut Recorder<'_>) -> Option<ImageType>,
    ) -> Option<Kind> {
        if !self.request.action.is_on_image() {
            let texture = texture(self.state).map(Kind::Texture);
            if texture.is_some() || !self.request.action.is_query() {
                return texture;
            }
        }
        image(self.state).map(Kind::Image)
    }
}
