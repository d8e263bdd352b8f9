//! Says why a name is not known, and what may have been meant.

use std::fmt;

use super::scope::Entity;
use super::syntax::closest;
use super::words::{WordClass, glsl_keyword, glsl_type, removed};
use super::*;

/// What a name is used as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Variable,
    Function,
    Type,
}

impl fmt::Display for Sort {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Variable => "variable",
            Self::Function => "function",
            Self::Type => "type",
        })
    }
}

/// What to write for names that other languages and older versions have.
const REPLACEMENTS: &str = "lerp=mix frac=fract rsqrt=inversesqrt ddx=dFdx ddy=dFdy atan2=atan fmod=mod \
    float2=vec2 float3=vec3 float4=vec4 float3x3=mat3 float4x4=mat4 int2=ivec2 int3=ivec3 int4=ivec4 \
    half2=vec2 half3=vec3 half4=vec4 shadow2D=texture shadow2DProj=textureProj";

/// How the names of the compatibility profile start.
const COMPATIBILITY: &str = "gl_Vertex gl_Normal gl_Color gl_SecondaryColor gl_MultiTexCoord \
    gl_TexCoord gl_Fog gl_ModelView gl_Projection gl_TextureMatrix gl_Front gl_Back gl_Light \
    gl_ClipVertex gl_ClipPlane ftransform";

impl Checker<'_> {
    /// Reports the name at `at`, which should be of this sort.
    #[cold]
    pub(super) fn refuse_unknown(&mut self, at: Position, sort: Sort) {
        let symbol = self.token_at(at).symbol();
        let word = &mut self.memory.words[symbol.0 as usize];
        if std::mem::replace(&mut word.is_reported, true) || word.may_be_declared {
            return;
        }
        let name = self.name(symbol).to_owned();
        let what = format!("`{name}`");
        let gates: Vec<u8> = match self.library_entry(symbol) {
            Some(Entry::Function(first)) => self.overloads(first).map(|(_, it)| it.gate).collect(),
            entry => Self::variables(self.library, entry).map(|it| it.gate).collect(),
        };
        let feature = glsl_type(&name).map(|it| it.1).or(glsl_keyword(&name).map(|it| it.1));
        if gates.iter().any(|&gate| self.is_open(gate)) {
            self.error(at, format!("{what} is built in, and is not a {sort}"));
        } else if !self.explain_gates(at, &what, &gates)
            && feature.is_none_or(|feature| self.is_sksl || self.require(at, feature, &what))
        {
            self.refuse_undeclared(at, &name, sort);
        }
    }

    fn refuse_undeclared(&mut self, at: Position, name: &str, sort: Sort) {
        if matches!(name, "gl_FragColor" | "gl_FragData") {
            self.error(at, removed(name)).help("declare `out vec4 color;` and write to that");
            return;
        } else if COMPATIBILITY.split_whitespace().any(|prefix| name.starts_with(prefix))
            && !name.starts_with("gl_VertexI")
            && !name.starts_with("gl_FrontF")
        {
            self.error(at, removed(name)).help("declare an input, output or uniform of your own");
            return;
        } else if name == "gl_DepthRange" {
            self.error(at, "`gl_DepthRange` is not supported").help("pass the range in a uniform");
            return;
        }
        let mut pairs = REPLACEMENTS.split_whitespace().filter_map(|pair| pair.split_once('='));
        let replacement = pairs.find(|(old, _)| *old == name).map(|(_, new)| new.to_owned());
        let replacement = replacement.or(deprecated::texture_function(name).map(str::to_owned));
        let suggestion = replacement.or_else(|| self.close_name(name, sort));
        let is_defined_later = sort == Sort::Function
            && self.tokens[at.0 as usize..].windows(2).any(|pair| {
                matches!(self.class_of(pair[0]), Some(WordClass::Type(_)))
                    && pair[1].kind == TokenKind::Name
                    && pair[1].value == self.token_at(at).value
            });
        let problem = self.error(at, format!("the {sort} `{name}` is not declared"));
        match is_defined_later {
            true => problem.help("it is defined later: move it up, or declare it above"),
            false => problem.suggest(suggestion),
        };
    }

    fn close_name(&self, name: &str, sort: Sort) -> Option<String> {
        const TYPES: &str = "float int uint bool void vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 \
            uvec4 mat2 mat3 mat4 sampler2D sampler3D samplerCube uniform const return struct";
        let fits = |entity: Entity| match entity {
            Entity::Function(_) => sort == Sort::Function,
            Entity::Type(_) => sort != Sort::Variable,
            _ => sort == Sort::Variable,
        };
        let declared = self.memory.bindings.iter().rev().filter(|it| fits(it.entity));
        let built_in = self.library.names.iter().filter(|(name, entry)| match *entry {
            Entry::Function(first) => {
                sort == Sort::Function
                    && !name.starts_with('$')
                    && self.overloads(first).any(|(_, it)| self.is_open(it.gate))
            }
            Entry::Variable(_) => {
                sort == Sort::Variable
                    && Self::variables(self.library, Some(*entry)).any(|it| self.is_open(it.gate))
            }
        });
        let types = TYPES.split_whitespace().filter(|_| sort != Sort::Variable);
        let declared = declared.map(|binding| self.name(binding.symbol));
        closest(name, built_in.map(|(name, _)| *name).chain(types).chain(declared))
    }
}
