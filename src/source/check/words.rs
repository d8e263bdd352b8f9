//! Keywords, reserved words and the names of types, in each dialect.

use super::versions::{Feature, NEVER};
use super::*;

/// A storage qualifier, or a parameter's direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StorageWord {
    In,
    Out,
    InOut,
    Uniform,
    Buffer,
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    Const,
    Storage(StorageWord),
    Qualifier(Qualifiers),
    /// `highp`, `mediump` or `lowp`.
    Precision,
    /// SkSL's `inline` or `noinline`.
    Inlining,
    Layout,
    NonUniform,
    DefaultPrecision,
    Struct,
    Boolean(bool),
    If,
    Else,
    For,
    While,
    Do,
    Switch,
    Case,
    Default,
    Break,
    Continue,
    Return,
    Discard,
    Demote,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum WordClass {
    #[default]
    Name,
    Keyword(Keyword),
    Type(Type),
    /// A type of Vulkan's alone, such as `sampler`, which a shader for OpenGL may take as a name.
    PredeclaredType(Type),
    Reserved,
}

/// What the checker knows of a symbol.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    pub class: WordClass,
    /// Its innermost binding, counted from 1, or 0.
    pub binding: u32,
    /// What the library has for it, once that was asked.
    pub entry: Option<Option<Entry>>,
    /// A bit for each storage that has a block of this name.
    pub blocks: u8,
    /// Its misuse was reported, so other uses are not.
    pub is_reported: bool,
    /// It occurs in text that a mistake of syntax spoilt.
    pub may_be_declared: bool,
    /// It is a built-in variable that the shader has declared again.
    pub is_redeclared: bool,
    /// The start of the last struct that has a member of this name.
    pub member_of: Option<Position>,
}

fn width(digit: u8) -> Option<u8> {
    matches!(digit, b'2'..=b'4').then(|| digit - b'0')
}

fn glsl_numeric(name: &[u8]) -> Option<Numeric> {
    let (scalar, rest) = match name {
        b"float" => return Some(Numeric::new(Scalar::Float, 1, 1)),
        b"int" => return Some(Numeric::new(Scalar::Int, 1, 1)),
        b"uint" => return Some(Numeric::new(Scalar::Uint, 1, 1)),
        b"bool" => return Some(Numeric::new(Scalar::Bool, 1, 1)),
        b"double" => return Some(Numeric::new(Scalar::Double, 1, 1)),
        b"int64_t" => return Some(Numeric::new(Scalar::Int64, 1, 1)),
        b"uint64_t" => return Some(Numeric::new(Scalar::Uint64, 1, 1)),
        [b'i', b'6', b'4', rest @ ..] => (Scalar::Int64, rest),
        [b'u', b'6', b'4', rest @ ..] => (Scalar::Uint64, rest),
        [b'i', rest @ ..] => (Scalar::Int, rest),
        [b'u', rest @ ..] => (Scalar::Uint, rest),
        [b'b', rest @ ..] => (Scalar::Bool, rest),
        [b'd', rest @ ..] => (Scalar::Double, rest),
        rest => (Scalar::Float, rest),
    };
    let (rows, columns) = match *rest {
        [b'v', b'e', b'c', rows] => (width(rows)?, 1),
        [b'm', b'a', b't', size] if scalar.is_float() => (width(size)?, width(size)?),
        [b'm', b'a', b't', columns, b'x', rows] if scalar.is_float() => {
            (width(rows)?, width(columns)?)
        }
        _ => return None,
    };
    Some(Numeric::new(scalar, rows, columns))
}

pub(super) const SKSL_SCALARS: [(&str, Scalar, bool); 7] = [
    ("float", Scalar::Float, false),
    ("half", Scalar::Float, true),
    ("int", Scalar::Int, false),
    ("short", Scalar::Int, true),
    ("uint", Scalar::Uint, false),
    ("ushort", Scalar::Uint, true),
    ("bool", Scalar::Bool, false),
];

fn sksl_numeric(name: &str) -> Option<Numeric> {
    let &(prefix, scalar, is_narrow) = SKSL_SCALARS.iter().find(|it| name.starts_with(it.0))?;
    let (rows, columns) = match name.as_bytes()[prefix.len()..] {
        [] => (1, 1),
        [rows] => (width(rows)?, 1),
        [columns, b'x', rows] if scalar.is_float() => (width(rows)?, width(columns)?),
        _ => return None,
    };
    Some(Numeric { scalar, rows, columns, is_narrow })
}

pub(super) const SHAPES: [(&str, Shape); 11] = [
    ("1D", Shape::D1),
    ("2D", Shape::D2),
    ("3D", Shape::D3),
    ("Cube", Shape::Cube),
    ("2DRect", Shape::Rectangle),
    ("Buffer", Shape::Buffer),
    ("1DArray", Shape::D1Array),
    ("2DArray", Shape::D2Array),
    ("CubeArray", Shape::CubeArray),
    ("2DMS", Shape::Multisample),
    ("2DMSArray", Shape::MultisampleArray),
];

fn plain(class: Class) -> Opaque {
    Opaque { class, shape: Shape::D2, texel: Scalar::Float }
}

fn glsl_opaque(name: &str) -> Option<Opaque> {
    let (texel, rest) = match name.as_bytes() {
        b"sampler" => return Some(plain(Class::Sampler)),
        b"samplerShadow" => return Some(plain(Class::SamplerShadow)),
        b"atomic_uint" => return Some(plain(Class::AtomicCounter)),
        [b'i', b's' | b't' | b'i', ..] => (Scalar::Int, &name[1..]),
        [b'u', ..] => (Scalar::Uint, &name[1..]),
        [b's' | b't' | b'i', ..] => (Scalar::Float, name),
        _ => return None,
    };
    let (class, shape) = if let Some(shape) = rest.strip_prefix("sampler") {
        match shape.strip_suffix("Shadow") {
            Some("3D" | "Buffer" | "2DMS" | "2DMSArray") => return None,
            Some(shape) if texel == Scalar::Float => (Class::CombinedShadow, shape),
            _ => (Class::Combined, shape),
        }
    } else if let Some(shape) = rest.strip_prefix("texture") {
        (Class::Texture, shape)
    } else {
        match rest {
            "subpassInput" => (Class::SubpassInput, "2D"),
            "subpassInputMS" => (Class::SubpassInput, "2DMS"),
            _ => (Class::Image, rest.strip_prefix("image")?),
        }
    };
    let &(_, shape) = SHAPES.iter().find(|(known, _)| *known == shape)?;
    Some(Opaque { class, shape, texel })
}

/// A type of GLSL, and what it needs.
pub(super) fn glsl_type(name: &str) -> Option<(Type, Feature)> {
    if let Some(numeric) = glsl_numeric(name.as_bytes()) {
        let feature = match numeric.scalar {
            Scalar::Double => Feature::DOUBLES,
            Scalar::Int64 | Scalar::Uint64 => Feature::INT64,
            _ => Feature::ALWAYS,
        };
        return Some((Type::Numeric(numeric), feature));
    }
    let opaque = glsl_opaque(name)?;
    let feature = match (opaque.class, opaque.shape) {
        (Class::AtomicCounter, _) => Feature::COUNTERS,
        (Class::Image, Shape::D2 | Shape::D3 | Shape::Cube | Shape::D2Array) => Feature::IMAGES,
        (Class::Image, Shape::Buffer | Shape::CubeArray) => Feature(420, 320, Feature::IMAGES.2),
        (Class::Image, _) => Feature(420, NEVER, Feature::IMAGES.2),
        (_, Shape::D1 | Shape::D1Array | Shape::Rectangle) => Feature::DESKTOP,
        (_, Shape::CubeArray) => Feature(400, 320, &["GL_ARB_texture_cube_map_array"]),
        (_, Shape::Buffer | Shape::MultisampleArray) => Feature(0, 320, &[]),
        (_, Shape::Multisample) => Feature(0, 310, &[]),
        _ => Feature::ALWAYS,
    };
    Some((Type::Opaque(opaque), feature))
}

/// A word that means the same in both languages.
fn common_word(name: &str) -> Option<WordClass> {
    Some(WordClass::Keyword(match name {
        "void" => return Some(WordClass::Type(Type::Void)),
        "const" => Keyword::Const,
        "in" => Keyword::Storage(StorageWord::In),
        "out" => Keyword::Storage(StorageWord::Out),
        "inout" => Keyword::Storage(StorageWord::InOut),
        "uniform" => Keyword::Storage(StorageWord::Uniform),
        "highp" | "mediump" | "lowp" => Keyword::Precision,
        "layout" => Keyword::Layout,
        "struct" => Keyword::Struct,
        "true" => Keyword::Boolean(true),
        "false" => Keyword::Boolean(false),
        "if" => Keyword::If,
        "else" => Keyword::Else,
        "for" => Keyword::For,
        "while" => Keyword::While,
        "do" => Keyword::Do,
        "switch" => Keyword::Switch,
        "case" => Keyword::Case,
        "default" => Keyword::Default,
        "break" => Keyword::Break,
        "continue" => Keyword::Continue,
        "return" => Keyword::Return,
        "discard" => Keyword::Discard,
        "attribute" | "varying" | "asm" | "class" | "union" | "enum" | "typedef" | "template"
        | "this" | "goto" | "public" | "static" | "extern" | "external" | "interface" | "long"
        | "fixed" | "unsigned" | "superp" | "input" | "output" | "hvec2" | "hvec3" | "hvec4"
        | "fvec2" | "fvec3" | "fvec4" | "sizeof" | "cast" | "namespace" | "using" => {
            return Some(WordClass::Reserved);
        }
        _ => return None,
    }))
}

/// A keyword of GLSL alone, and what makes it one.
pub(super) fn glsl_keyword(name: &str) -> Option<(Keyword, Feature)> {
    const MEMORY: Feature = Feature(
        420,
        310,
        &["GL_ARB_shader_image_load_store", "GL_ARB_shader_storage_buffer_object"],
    );
    let qualifier = |qualifier, feature| (Keyword::Qualifier(qualifier), feature);
    Some(match name {
        "precision" => (Keyword::DefaultPrecision, Feature::ALWAYS),
        "buffer" => (Keyword::Storage(StorageWord::Buffer), Feature::BUFFERS),
        "shared" => (Keyword::Storage(StorageWord::Shared), Feature::COMPUTE),
        "flat" => qualifier(Qualifiers::FLAT, Feature::ALWAYS),
        "smooth" => qualifier(Qualifiers::SMOOTH, Feature::ALWAYS),
        "noperspective" => qualifier(Qualifiers::NO_PERSPECTIVE, Feature::DESKTOP),
        "centroid" => qualifier(Qualifiers::CENTROID, Feature::ALWAYS),
        "sample" => qualifier(Qualifiers::SAMPLE, Feature::GPU_SHADER5),
        "patch" => qualifier(Qualifiers::PATCH, Feature::TESSELLATION),
        "invariant" => qualifier(Qualifiers::INVARIANT, Feature::ALWAYS),
        "precise" => qualifier(Qualifiers::PRECISE, Feature::GPU_SHADER5),
        "coherent" => qualifier(Qualifiers::COHERENT, MEMORY),
        "volatile" => qualifier(Qualifiers::VOLATILE, MEMORY),
        "restrict" => qualifier(Qualifiers::RESTRICT, MEMORY),
        "readonly" => qualifier(Qualifiers::READ_ONLY, MEMORY),
        "writeonly" => qualifier(Qualifiers::WRITE_ONLY, MEMORY),
        "nonuniformEXT" => (Keyword::NonUniform, Feature::NON_UNIFORM),
        "demote" => {
            (Keyword::Demote, Feature(NEVER, NEVER, &["GL_EXT_demote_to_helper_invocation"]))
        }
        _ => return None,
    })
}

fn sksl_word(name: &str) -> WordClass {
    let alias = || glsl_numeric(name.as_bytes());
    match (name, sksl_numeric(name).or_else(alias)) {
        (_, Some(numeric)) if numeric.scalar == Scalar::Double => WordClass::Reserved,
        (_, Some(numeric)) if numeric.scalar.bytes() == 4 => {
            WordClass::Type(Type::Numeric(numeric))
        }
        ("shader", _) => WordClass::Type(Type::Opaque(plain(Class::Child))),
        ("inline" | "noinline", _) => WordClass::Keyword(Keyword::Inlining),
        (
            "precision" | "invariant" | "packed" | "volatile" | "flat" | "noperspective"
            | "readonly" | "writeonly" | "buffer" | "workgroup" | "colorFilter" | "blender"
            | "sampler2D" | "samplerCube" | "sampler1D" | "sampler3D" | "texture2D",
            _,
        ) => WordClass::Reserved,
        _ if name.starts_with("gl_") => WordClass::Reserved,
        _ => WordClass::Name,
    }
}

impl Checker<'_> {
    pub(super) fn classify_words(&mut self) {
        for symbol in 0..self.tree.names.spans.len() {
            let name = self.name(Symbol(symbol as u32));
            let class = match common_word(name) {
                Some(class) => class,
                None if self.is_sksl => sksl_word(name),
                None => self.glsl_word(name),
            };
            let mut word = Word { class, ..Word::default() };
            if self.has_deprecated() {
                self.revive(name, &mut word);
            }
            self.memory.words.push(word);
        }
    }

    fn glsl_word(&self, name: &str) -> WordClass {
        if let Some((ty, feature)) = glsl_type(name) {
            use Class::{Sampler, SamplerShadow, SubpassInput, Texture};
            return match ty {
                _ if !self.has(feature) => WordClass::Name,
                Type::Opaque(Opaque {
                    class: Texture | Sampler | SamplerShadow | SubpassInput,
                    ..
                }) => WordClass::PredeclaredType(ty),
                _ => WordClass::Type(ty),
            };
        }
        match (name, glsl_keyword(name)) {
            (_, Some((keyword, feature))) if self.has(feature) => WordClass::Keyword(keyword),
            ("shader", _) if self.goal == Goal::Module => sksl_word(name),
            ("resource", _) if !self.has(Feature(420, 0, &[])) => WordClass::Name,
            (
                "subroutine" | "common" | "partition" | "active" | "resource" | "inline"
                | "noinline" | "short" | "half" | "filter" | "sampler3DRect" | "volatile",
                _,
            ) => WordClass::Reserved,
            _ => WordClass::Name,
        }
    }

    /// Reports the next token, which is a reserved word.
    #[cold]
    pub(super) fn refuse_reserved(&mut self) {
        let word = self.text_at(self.at);
        let (message, help) = match word {
            "colorFilter" | "blender" => {
                (format!("a child of type `{word}` is not supported"), Some("use a `shader`"))
            }
            _ if self.is_sksl => (format!("`{word}` is not part of SkSL's runtime effects"), None),
            "attribute" => (removed(word), Some("write `in`")),
            "varying" if self.tree.stage == Stage::Fragment => (removed(word), Some("write `in`")),
            "varying" => (removed(word), Some("write `out`")),
            "subroutine" => ("subroutines are not supported".to_owned(), Some("use a `switch`")),
            "half" => ("`half` is reserved in GLSL".to_owned(), Some("write `float`")),
            _ => (format!("`{word}` is reserved, and has no meaning"), None),
        };
        let problem = self.error(self.at, message);
        if let Some(help) = help {
            problem.help(help);
        }
    }
}

pub(super) fn removed(name: &str) -> String {
    format!("`{name}` belongs to the compatibility profile, which is not supported")
}
