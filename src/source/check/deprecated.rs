//! What the core profile still has, though deprecated, before GLSL 420.

use super::scope::Entity;
use super::types::Sizing;
use super::words::{Keyword, StorageWord, Word, WordClass};
use super::*;

/// The function that replaces one such as `texture2DLod`.
pub(super) fn texture_function(name: &str) -> Option<&'static str> {
    let rest = name.strip_prefix("texture")?;
    match ["1D", "2D", "3D", "Cube"].iter().find_map(|shape| rest.strip_prefix(shape))? {
        "" => Some("texture"),
        "Lod" => Some("textureLod"),
        "Proj" => Some("textureProj"),
        "ProjLod" => Some("textureProjLod"),
        _ => None,
    }
}

impl Checker<'_> {
    pub(super) fn has_deprecated(&self) -> bool {
        self.tree.version.number < 420 && !self.is_es() && !self.is_sksl
    }

    /// Gives a word its old meaning, if it has one.
    pub(super) fn revive(&self, name: &str, word: &mut Word) {
        let storage = match (name, self.tree.stage) {
            ("attribute", Stage::Vertex) | ("varying", Stage::Fragment) => StorageWord::In,
            ("varying", Stage::Vertex) => StorageWord::Out,
            _ => return word.entry = texture_function(name).map(|name| self.library.find(name)),
        };
        word.class = WordClass::Keyword(Keyword::Storage(storage));
    }

    /// Declares `gl_FragColor` or `gl_FragData` at its first use, as an ordinary output.
    pub(super) fn deprecated_output(&mut self, symbol: Symbol, at: Position) -> Option<Entity> {
        let (slot, name) = match self.name(symbol) {
            _ if !self.has_deprecated() || self.tree.stage != Stage::Fragment => return None,
            "gl_FragColor" => (0, "FragColor"),
            "gl_FragData" => (1, "FragData"),
            _ => return None,
        };
        if self.defaults.colors[slot].is_none() {
            let mut ty = Type::vector(Scalar::Float, 4);
            if slot == 1 {
                ty = self.array_of(ty, 0, at);
                ty = self.own_array(ty, Sizing::ByUse(0));
            }
            let mut global = Global::new(self.symbol_for(name), ty, Storage::Output, at);
            global.decorations.location = Some(0);
            self.tree.modes.has_one_color |= slot == 0;
            self.defaults.colors[slot] = Some(self.add_global(global));
        }
        self.defaults.colors[slot].map(Entity::Global)
    }
}
