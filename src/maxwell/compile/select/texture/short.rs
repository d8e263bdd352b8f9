//! TEXS, TLDS and TLD4S, whose operands and results need only pairs of registers.

use super::super::super::machine::Truth;
use super::super::super::machine::encode::{
    self, Components, Level, ShortFetch, ShortSample, TextureShape,
};
use super::packing::Words;
use super::{Access, Selector, components, gathered};
use crate::Result;
use crate::ir::Action;

fn short_sample(shape: TextureShape, level: Level, compares: bool) -> Option<ShortSample> {
    use {Level as L, ShortSample as S, TextureShape as T};

    Some(match (shape, level, compares) {
        (T::D1, L::Zero, false) => S::D1LevelZero,
        (T::D2, L::Automatic, false) => S::D2,
        (T::D2, L::Zero, false) => S::D2LevelZero,
        (T::D2, L::Explicit, false) => S::D2Level,
        (T::D2, L::Automatic, true) => S::D2Compare,
        (T::D2, L::Explicit, true) => S::D2LevelCompare,
        (T::D2, L::Zero, true) => S::D2LevelZeroCompare,
        (T::Array2d, L::Automatic, false) => S::Array2d,
        (T::Array2d, L::Zero, false) => S::Array2dLevelZero,
        (T::Array2d, L::Zero, true) => S::Array2dLevelZeroCompare,
        (T::D3, L::Automatic, false) => S::D3,
        (T::D3, L::Zero, false) => S::D3LevelZero,
        (T::Cube, L::Automatic, false) => S::Cube,
        (T::Cube, L::Explicit, false) => S::CubeLevel,
        _ => return None,
    })
}

fn short_fetch(
    shape: TextureShape,
    level: Level,
    has_offset: bool,
    has_sample: bool,
) -> Option<ShortFetch> {
    use {Level as L, ShortFetch as S, TextureShape as T};

    Some(match (shape, level, has_offset, has_sample) {
        (T::D1, L::Explicit, false, false) => S::D1Level,
        (T::D2, L::Zero, false, false) => S::D2LevelZero,
        (T::D2, L::Zero, true, false) => S::D2LevelZeroOffset,
        (T::D2, L::Explicit, false, false) => S::D2Level,
        (T::D2, L::Explicit, true, false) => S::D2LevelOffset,
        (T::D2, L::Zero, false, true) => S::D2Multisample,
        (T::D3, L::Zero, false, false) => S::D3LevelZero,
        (T::Array2d, L::Zero, false, false) => S::Array2dLevelZero,
        _ => return None,
    })
}

impl Selector<'_> {
    /// Emits a short form, if there is one for these operands and results. Says whether it did.
    pub(super) fn try_short_form(
        &mut self,
        access: &Access<'_>,
        words: &Words,
        level: Level,
        has_offset: bool,
    ) -> Result<bool> {
        let &Access { request, operands, shape, index, handle, ref results } = access;
        let components = components(results.mask);
        if handle.is_some()
            || request.clamps
            || operands.min_level.is_some()
            || results.is_missing != Truth::TRUE
            || matches!(components, Components::Rb | Components::Gb)
            || words.length > 4
        {
            return Ok(false);
        }
        // The one short form that has only the layer in `a`, and the pair in `b`.
        let has_lone_layer = request.action == Action::Fetch && operands.layer.is_some();
        let (a, b) = self.split(words, if words.length > 2 && !has_lone_layer { 2 } else { 1 })?;
        let (first, second) = results.words[..results.count()].split_at(results.count().min(2));
        let (dest, second_dest) = (self.code.vector(first), self.code.vector(second));
        let depth_compare = operands.reference.is_some();
        macro_rules! emit {
            ($entry:ident { $($field:tt)* }) => {
                self.guarded(encode::$entry { dest, second_dest, a, b, index, $($field)*, ..Default::default() })
            };
        }
        let emitted = match request.action {
            Action::Gather => (shape == TextureShape::D2 && components == Components::Rgba)
                .then(|| emit!(Tld4s { component: gathered(request), has_offset, depth_compare })),
            Action::Fetch => short_fetch(shape, level, has_offset, operands.sample.is_some())
                .map(|fetch| emit!(Tlds { fetch, components })),
            _ => (short_sample(shape, level, depth_compare).filter(|_| !has_offset))
                .map(|sample| emit!(Texs { sample, components })),
        };
        Ok(emitted.is_some())
    }
}
