//! What each version and extension of GLSL allows.

use super::*;

/// A part of GLSL that not every version has: its first version, its first version of GLSL ES, and
/// the extensions that give it to any.
#[derive(Clone, Copy, Debug)]
pub(super) struct Feature(pub u16, pub u16, pub &'static [&'static str]);

pub(super) const NEVER: u16 = u16::MAX;

impl Feature {
    pub(super) const ALWAYS: Self = Self(0, 0, &[]);
    pub(super) const DESKTOP: Self = Self(0, NEVER, &[]);
    pub(super) const DOUBLES: Self = Self(400, NEVER, &["GL_ARB_gpu_shader_fp64"]);
    pub(super) const INT64: Self = Self(NEVER, NEVER, &["GL_ARB_gpu_shader_int64"]);
    pub(super) const GPU_SHADER5: Self = Self(400, 320, &["GL_ARB_gpu_shader5"]);
    pub(super) const TESSELLATION: Self = Self(400, 320, &["GL_ARB_tessellation_shader"]);
    pub(super) const GEOMETRY: Self = Self(0, 320, &[]);
    pub(super) const COMPUTE: Self = Self(430, 310, &["GL_ARB_compute_shader"]);
    pub(super) const IMAGES: Self = Self(420, 310, &["GL_ARB_shader_image_load_store"]);
    pub(super) const COUNTERS: Self = Self(420, 310, &["GL_ARB_shader_atomic_counters"]);
    pub(super) const BUFFERS: Self = Self(430, 310, &["GL_ARB_shader_storage_buffer_object"]);
    pub(super) const BINDINGS: Self = Self(420, 310, &["GL_ARB_shading_language_420pack"]);
    /// Braces as initializers, swizzles of scalars, and `const` that is only read-only.
    pub(super) const PACK_420: Self = Self(420, NEVER, &["GL_ARB_shading_language_420pack"]);
    pub(super) const ARRAYS_OF_ARRAYS: Self = Self(430, 310, &["GL_ARB_arrays_of_arrays"]);
    pub(super) const ENHANCED_LAYOUTS: Self = Self(440, NEVER, &["GL_ARB_enhanced_layouts"]);
    pub(super) const REFERENCES: Self = Self(NEVER, NEVER, &["GL_EXT_buffer_reference"]);
    pub(super) const BINDLESS: Self = Self(NEVER, NEVER, &["GL_ARB_bindless_texture"]);
    pub(super) const NON_UNIFORM: Self = Self(NEVER, NEVER, &["GL_EXT_nonuniform_qualifier"]);
}

/// The features that expressions ask about, worked out once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Features {
    pub int_to_float: bool,
    pub int_to_uint: bool,
    pub doubles: bool,
    pub int64: bool,
    /// This program's bit of [`Gate::stages`].
    stage: u8,
}

const STAGES: [(Stage, &str); 6] = [
    (Stage::Vertex, "vertex"),
    (Stage::TessellationControl, "tessellation control"),
    (Stage::TessellationEvaluation, "tessellation evaluation"),
    (Stage::Geometry, "geometry"),
    (Stage::Fragment, "fragment"),
    (Stage::Compute, "compute"),
];

/// The numbers of the bits that are set.
fn bits(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

impl Checker<'_> {
    pub(super) fn find_features(&mut self) -> Features {
        let stage = STAGES.iter().position(|(stage, _)| *stage == self.tree.stage).unwrap_or(0);
        let needed = match self.tree.stage {
            Stage::TessellationControl | Stage::TessellationEvaluation => Feature::TESSELLATION,
            Stage::Geometry => Feature::GEOMETRY,
            Stage::Compute => Feature::COMPUTE,
            _ => Feature::ALWAYS,
        };
        if !self.require(Position(0), needed, format_args!("a {} shader", STAGES[stage].1)) {
            self.problems.is_closed = true;
        }
        let is_glsl = !self.is_sksl;
        let converts = Feature(0, NEVER, &["GL_EXT_shader_implicit_conversions"]);
        Features {
            int_to_float: is_glsl && self.has(converts),
            int_to_uint: is_glsl
                && self.has(converts)
                && (self.is_es() || self.has(Feature::GPU_SHADER5)),
            doubles: is_glsl && self.has(Feature::DOUBLES),
            int64: is_glsl && self.has(Feature::INT64),
            stage: if is_glsl { 1 << stage } else { Gate::SKSL },
        }
    }

    pub(super) fn is_es(&self) -> bool {
        self.tree.version.is_es
    }

    fn reaches(&self, desktop: u16, es: u16) -> bool {
        self.tree.version.number >= if self.is_es() { es } else { desktop }
    }

    pub(super) fn has(&self, Feature(desktop, es, extensions): Feature) -> bool {
        self.reaches(desktop, es)
            || self.goal == Goal::Module
            || bits(self.extensions).any(|bit| extensions.contains(&self.library.extensions[bit].0))
    }

    /// Reports `what` unless the program has the feature, and says whether it has.
    pub(super) fn require(
        &mut self,
        at: Position,
        feature: Feature,
        what: impl std::fmt::Display,
    ) -> bool {
        let has = self.has(feature);
        if !has {
            self.refuse_feature(
                at,
                &what.to_string(),
                (feature.0, feature.1, feature.2.first().copied()),
            );
        }
        has
    }

    #[cold]
    fn refuse_feature(&mut self, at: Position, what: &str, needs: (u16, u16, Option<&str>)) {
        let (first, suffix) = if self.is_es() { (needs.1, " es") } else { (needs.0, "") };
        let version = (first != NEVER).then(|| format!("`#version {first}{suffix}`"));
        let extension = needs.2.filter(|name| !self.is_es() || !name.starts_with("GL_ARB"));
        let extension = extension.map(|name| format!("`#extension {name} : enable`"));
        let ways: Vec<String> = version.into_iter().chain(extension).collect();
        match ways.is_empty() {
            true => self.error(at, format!("{what} is not part of GLSL ES")),
            false => self.error(at, format!("{what} needs {}", ways.join(" or "))),
        };
    }

    #[inline]
    pub(super) fn is_open(&self, gate: u8) -> bool {
        let gate = &self.library.gates[usize::from(gate)];
        let is_in_version =
            || self.reaches(gate.desktop, gate.es) || gate.extensions & self.extensions != 0;
        gate.stages & self.features.stage != 0 && (self.is_sksl || is_in_version())
            || self.goal == Goal::Module
    }

    /// Says why a built-in with these gates is out of reach, unless only the other language has it.
    #[cold]
    pub(super) fn explain_gates(&mut self, at: Position, what: &str, gates: &[u8]) -> bool {
        let mut gates = gates.iter().map(|&gate| self.library.gates[usize::from(gate)]);
        let stages = gates.clone().fold(0, |all, gate| all | gate.stages) & !Gate::SKSL;
        if stages == 0 || self.is_sksl {
            return false;
        }
        if let Some(gate) = gates.find(|gate| gate.stages & self.features.stage != 0) {
            let extension = bits(gate.extensions).next().map(|bit| self.library.extensions[bit].0);
            self.refuse_feature(at, what, (gate.desktop, gate.es, extension));
        } else {
            let names: Vec<&str> = bits(stages.into()).map(|bit| STAGES[bit].1).collect();
            self.error(at, format!("{what} is only for {} shaders", names.join(", ")));
        }
        true
    }

    pub(super) fn stage_name(&self) -> &'static str {
        STAGES.iter().find(|(stage, _)| *stage == self.tree.stage).map_or("", |(_, name)| name)
    }
}
