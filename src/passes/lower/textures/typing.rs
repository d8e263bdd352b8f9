//! Asks the environment what a handle names.
//!
//! An environment may not answer for a composed handle. Its answer for one of the words then does,
//! where that word alone numbers the texture. Anywhere else that answer is only a guess.

use super::binder::{Binder, Descriptor};
use super::tracing::TEXTURE_MASK;
use crate::environment::{ComposedHandle, ImageType, Recorder, TextureType};
use crate::ir::Request;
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

    /// Whether it differs from what entry 0 of a pool usually is, which a sampler's word names.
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
    pub(super) fn known_texture(
        &mut self,
        descriptor: &Descriptor,
        request: Request,
    ) -> Option<TextureType> {
        if descriptor.formula.is_none() {
            return self.state.texture(descriptor.address?);
        }
        match self.known_kind(descriptor, request)? {
            Kind::Texture(texture) => Some(texture),
            Kind::Image(_) => None,
        }
    }

    /// What `descriptor` has, of the things that `request` can be aimed at.
    pub(super) fn known_kind(&mut self, descriptor: &Descriptor, request: Request) -> Option<Kind> {
        let Some(handle) = descriptor.composed() else {
            return self.word_kind(descriptor.address?, request);
        };
        let (kind, is_sure) = match self.composed_kind(handle, request) {
            Some(kind) => (Some(kind), true),
            None => {
                let (word, is_sure) = self.texture_word(handle, request);
                let kind = self.word_kind(word, request);
                (kind.filter(|kind| is_sure || kind.suits(request)), is_sure)
            }
        };
        match kind {
            Some(Kind::Texture(_) | Kind::Image(ImageType { format: Some(_), .. })) if is_sure => {}
            Some(Kind::Image(_)) => self.state.guess(Guess::Image(handle.address)),
            _ if request.action.is_on_image() => self.state.guess(Guess::Image(handle.address)),
            _ => self.state.guess(Guess::Texture(handle.address)),
        }
        kind
    }

    /// What the element of an array is, as far as its own word tells.
    pub(super) fn element_kind(&mut self, element: &Descriptor, request: Request) -> Option<Kind> {
        let composed = element.composed().and_then(|handle| self.composed_kind(handle, request));
        composed.or_else(|| self.word_kind(element.address?, request))
    }

    /// The word of `handle` to ask about, and whether its answer is surely the handle's.
    pub(super) fn texture_word(
        &mut self,
        handle: ComposedHandle,
        request: Request,
    ) -> (ConstantAddress, bool) {
        let is_plain = handle.has_plain_texture();
        let Some(rival) = handle.rival() else { return (handle.address, is_plain) };
        let words = [handle.address, rival];
        if is_plain && let Some(word) = self.word_that_is_no_sampler(words) {
            return (word, true);
        }
        let kinds = words.map(|word| self.word_kind(word, request));
        let ranks = kinds.map(|kind| kind.map(|kind| (kind.suits(request), kind.is_unusual())));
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
            let [first, second] = words.map(|word| self.state.environment().constant(word));
            other([first?, second?].map(|bits| bits & TEXTURE_MASK == 0))
        })
    }

    fn word_kind(&mut self, word: ConstantAddress, request: Request) -> Option<Kind> {
        self.ask(request, |state| state.texture(word), |state| state.image(word))
    }

    fn composed_kind(&mut self, handle: ComposedHandle, request: Request) -> Option<Kind> {
        self.ask(
            request,
            |state| state.composed_texture(handle),
            |state| state.composed_image(handle),
        )
    }

    /// Asks what suits `request`. A query may be aimed at either.
    fn ask(
        &mut self,
        request: Request,
        texture: impl FnOnce(&mut Recorder<'_>) -> Option<TextureType>,
        image: impl FnOnce(&mut Recorder<'_>) -> Option<ImageType>,
    ) -> Option<Kind> {
        if !request.action.is_on_image() {
            let texture = texture(self.state).map(Kind::Texture);
            if texture.is_some() || !request.action.is_query() {
                return texture;
            }
        }
        image(self.state).map(Kind::Image)
    }
}
