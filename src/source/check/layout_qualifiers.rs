//! Reads `layout(...)`.

use super::memory_layout::Packing;
use super::syntax::closest;
use super::versions::{Feature, NEVER};
use super::*;

/// What a layout qualifier sets. Those before `Packing` are written with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Key {
    Location,
    Component,
    Index,
    Binding,
    Set,
    Offset,
    Align,
    Stream,
    CaptureBuffer,
    CaptureOffset,
    CaptureStride,
    LocalSizeX,
    LocalSizeY,
    LocalSizeZ,
    Vertices,
    MaxVertices,
    Invocations,
    Attachment,
    ReferenceAlign,
    Packing,
    RowMajor,
    Primitive,
    Spacing,
    Clockwise,
    Depth,
    Format,
    PointMode,
    EarlyFragmentTests,
    PostDepthCoverage,
    OriginUpperLeft,
    PixelCenterInteger,
    PushConstant,
    Reference,
    Color,
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys(u64);

impl Keys {
    pub(super) const fn of(keys: &[Key]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < keys.len() {
            bits |= 1 << keys[index] as u8;
            index += 1;
        }
        Self(bits)
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn contains(self, key: Key) -> bool {
        self.0 >> key as u8 & 1 != 0
    }

    pub(super) fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

/// What the `layout`s of one declaration say. A later word replaces an earlier one of its key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LayoutQualifiers {
    pub keys: Keys,
    values: [u32; Key::PointMode as usize],
}

impl LayoutQualifiers {
    pub(super) fn has(&self, key: Key) -> bool {
        self.keys.contains(key)
    }

    pub(super) fn get(&self, key: Key) -> Option<u32> {
        self.has(key).then(|| self.values[key as usize])
    }

    pub(super) fn set(&mut self, key: Key, value: u32) {
        self.keys.0 |= 1 << key as u8;
        if let Some(slot) = self.values.get_mut(key as usize) {
            *slot = value;
        }
    }

    pub(super) fn remove(&mut self, key: Key) {
        self.keys.0 &= !(1 << key as u8);
    }

    /// The entry of `table` that a key's word names.
    pub(super) fn choice<T: Copy>(&self, key: Key, table: &[(&str, T)]) -> Option<T> {
        self.get(key).map(|index| table[index as usize].1)
    }
}

pub(super) const PACKINGS: [(&str, Packing); 4] = [
    ("std140", Packing::Std140),
    ("std430", Packing::Std430),
    ("shared", Packing::Unspecified),
    ("packed", Packing::Unspecified),
];

pub(super) const PRIMITIVES: [(&str, Primitive); 9] = [
    ("points", Primitive::Points),
    ("lines", Primitive::Lines),
    ("lines_adjacency", Primitive::LinesAdjacency),
    ("triangles", Primitive::Triangles),
    ("triangles_adjacency", Primitive::TrianglesAdjacency),
    ("quads", Primitive::Quads),
    ("isolines", Primitive::Isolines),
    ("line_strip", Primitive::LineStrip),
    ("triangle_strip", Primitive::TriangleStrip),
];

pub(super) const SPACINGS: [(&str, Spacing); 3] = [
    ("equal_spacing", Spacing::Equal),
    ("fractional_even_spacing", Spacing::FractionalEven),
    ("fractional_odd_spacing", Spacing::FractionalOdd),
];

pub(super) const DEPTHS: [(&str, DepthPromise); 4] = [
    ("depth_any", DepthPromise::Any),
    ("depth_greater", DepthPromise::Greater),
    ("depth_less", DepthPromise::Less),
    ("depth_unchanged", DepthPromise::Unchanged),
];

#[rustfmt::skip]
pub(super) const FORMATS: [&str; 39] = [
    "rgba32f", "rgba16f", "rg32f", "rg16f", "r11f_g11f_b10f", "r32f", "r16f",
    "rgba16", "rgb10_a2", "rgba8", "rg16", "rg8", "r16", "r8",
    "rgba16_snorm", "rgba8_snorm", "rg16_snorm", "rg8_snorm", "r16_snorm", "r8_snorm",
    "rgba32i", "rgba16i", "rgba8i", "rg32i", "rg16i", "rg8i", "r32i", "r16i", "r8i",
    "rgba32ui", "rgba16ui", "rgb10_a2ui", "rgba8ui", "rg32ui", "rg16ui", "rg8ui", "r32ui", "r16ui", "r8ui",
];

/// A word of a layout qualifier.
#[derive(Clone, Copy, Debug)]
pub(super) struct LayoutWord {
    pub key: Key,
    /// Its value or, if that is written, the least that it may be.
    value: u32,
    feature: Feature,
}

const STREAMS: Feature = Feature(400, NEVER, Feature::GPU_SHADER5.2);

const WORDS: [(&str, Key, u32, Feature); 31] = [
    ("location", Key::Location, 0, Feature::ALWAYS),
    ("binding", Key::Binding, 0, Feature::BINDINGS),
    ("set", Key::Set, 0, Feature::ALWAYS),
    ("component", Key::Component, 0, Feature::ENHANCED_LAYOUTS),
    ("index", Key::Index, 0, Feature(0, NEVER, &["GL_EXT_blend_func_extended"])),
    ("offset", Key::Offset, 0, Feature::ALWAYS),
    ("align", Key::Align, 1, Feature::ENHANCED_LAYOUTS),
    ("stream", Key::Stream, 0, STREAMS),
    ("xfb_buffer", Key::CaptureBuffer, 0, Feature::ENHANCED_LAYOUTS),
    ("xfb_offset", Key::CaptureOffset, 0, Feature::ENHANCED_LAYOUTS),
    ("xfb_stride", Key::CaptureStride, 0, Feature::ENHANCED_LAYOUTS),
    ("local_size_x", Key::LocalSizeX, 1, Feature::ALWAYS),
    ("local_size_y", Key::LocalSizeY, 1, Feature::ALWAYS),
    ("local_size_z", Key::LocalSizeZ, 1, Feature::ALWAYS),
    ("vertices", Key::Vertices, 1, Feature::ALWAYS),
    ("max_vertices", Key::MaxVertices, 0, Feature::ALWAYS),
    ("invocations", Key::Invocations, 1, Feature::GPU_SHADER5),
    ("input_attachment_index", Key::Attachment, 0, Feature::ALWAYS),
    ("buffer_reference_align", Key::ReferenceAlign, 1, Feature::REFERENCES),
    ("row_major", Key::RowMajor, 1, Feature::ALWAYS),
    ("column_major", Key::RowMajor, 0, Feature::ALWAYS),
    ("cw", Key::Clockwise, 1, Feature::ALWAYS),
    ("ccw", Key::Clockwise, 0, Feature::ALWAYS),
    ("point_mode", Key::PointMode, 0, Feature::ALWAYS),
    ("early_fragment_tests", Key::EarlyFragmentTests, 0, Feature::IMAGES),
    (
        "post_depth_coverage",
        Key::PostDepthCoverage,
        0,
        Feature(NEVER, NEVER, &["GL_ARB_post_depth_coverage"]),
    ),
    ("origin_upper_left", Key::OriginUpperLeft, 0, Feature::DESKTOP),
    ("pixel_center_integer", Key::PixelCenterInteger, 0, Feature::DESKTOP),
    ("push_constant", Key::PushConstant, 0, Feature::ALWAYS),
    ("buffer_reference", Key::Reference, 0, Feature::REFERENCES),
    ("color", Key::Color, 0, Feature::ALWAYS),
];

fn all_words() -> impl Iterator<Item = (&'static str, LayoutWord)> {
    fn choices(
        key: Key,
        names: impl Iterator<Item = &'static str>,
    ) -> impl Iterator<Item = (&'static str, LayoutWord)> {
        names
            .zip(0..)
            .map(move |(name, value)| (name, LayoutWord { key, value, feature: Feature::ALWAYS }))
    }
    let words =
        WORDS.iter().map(|&(name, key, value, feature)| (name, LayoutWord { key, value, feature }));
    words
        .chain(choices(Key::Packing, PACKINGS.iter().map(|it| it.0)))
        .chain(choices(Key::Primitive, PRIMITIVES.iter().map(|it| it.0)))
        .chain(choices(Key::Spacing, SPACINGS.iter().map(|it| it.0)))
        .chain(choices(Key::Depth, DEPTHS.iter().map(|it| it.0)))
        .chain(choices(Key::Format, FORMATS.iter().copied()))
}

impl Checker<'_> {
    pub(super) fn layout_word(&self, at: Position) -> Option<LayoutWord> {
        let (text, ignores_case) = (self.text_at(at), !self.is_es() && !self.is_sksl);
        let is_it = |name: &str| name.eq_ignore_ascii_case(text) && (ignores_case || name == text);
        let word = all_words().find(|(name, _)| is_it(name))?.1;
        ((word.key == Key::Color) == self.is_sksl).then_some(word)
    }

    pub(super) fn layout_qualifiers(&mut self, layout: &mut LayoutQualifiers) -> Parsed<()> {
        self.expect(TokenKind::OpenParen)?;
        loop {
            if self.token.kind != TokenKind::Name {
                return Err(self.expected("a layout qualifier"));
            }
            let at = self.advance();
            let Some(word) = self.layout_word(at) else { return Err(self.refuse_layout_word(at)) };
            let value = if word.key < Key::Packing {
                self.expect(TokenKind::Assign)?;
                self.constant_integer("this qualifier's value", word.value.into())?
            } else {
                Some(word.value)
            };
            // After a wrong value the least one stands in, so that the qualifier is not missed later.
            if value.is_some() || word.key != Key::Offset {
                self.set_layout(layout, word, value.unwrap_or(word.value), at);
            }
            if !self.accept(TokenKind::Comma) {
                return self.expect(TokenKind::CloseParen);
            }
        }
    }

    fn set_layout(
        &mut self,
        layout: &mut LayoutQualifiers,
        word: LayoutWord,
        value: u32,
        at: Position,
    ) {
        if !self.has(word.feature) {
            self.require(at, word.feature, format!("`{}`", self.text_at(at)));
        }
        let most = match word.key {
            Key::Component | Key::Stream | Key::CaptureBuffer => 3,
            Key::Index => 1,
            Key::Vertices => limits::PATCH_VERTICES,
            Key::Invocations => 32,
            Key::MaxVertices | Key::LocalSizeX | Key::LocalSizeY | Key::LocalSizeZ => 1024,
            Key::Binding | Key::Set | Key::Location | Key::Attachment => u16::MAX.into(),
            _ => u32::MAX,
        };
        if value > most {
            self.error(at, format!("`{}` can be at most {most}, not {value}", self.text_at(at)));
        } else if matches!(word.key, Key::Align | Key::ReferenceAlign) && !value.is_power_of_two() {
            self.error(at, format!("an alignment must be a power of two, not {value}"));
        }
        layout.set(word.key, value.min(most));
    }

    #[cold]
    fn refuse_layout_word(&mut self, at: Position) -> Stop {
        let text = self.text_at(at);
        if text == "constant_id" || text.starts_with("local_size_") && text.ends_with("_id") {
            self.error(at, "specialization constants are not supported")
                .help("use a plain constant, or a macro that `-D` sets");
        } else {
            let suggestion =
                closest(text, all_words().map(|(name, _)| name)).filter(|_| !self.is_sksl);
            self.error(at, format!("the layout qualifier `{text}` is not known"))
                .suggest(suggestion);
        }
        Stop
    }
}
