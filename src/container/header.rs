//! The shader program header, which precedes the code of every stage but compute.

use super::Architecture;
use crate::{AttributeSet, Interpolation, OutputTopology, Stage};

/// The shader program header: a stage's inputs, outputs and sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Header([u8; Header::SIZE]);

/// A number at a fixed place in the header. It never straddles two 32-bit words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeaderField {
    /// Its name in assembly directives.
    pub(crate) name: &'static str,
    word: u8,
    shift: u8,
    width: u8,
}

macro_rules! header_fields {
    ($($(#[$doc:meta])* $constant:ident $name:literal: $offset:literal, $shift:literal, $width:literal;)*) => {
        impl HeaderField {
            $($(#[$doc])* pub(crate) const $constant: Self =
                Self { name: $name, word: $offset / 4, shift: $shift, width: $width };)*

            /// The fields before the attribute maps, reserved bits included.
            pub(crate) const ALL: &[Self] = &[$(Self::$constant),*];
        }
    };
}

header_fields! {
    LAYOUT "layout": 0x00, 0, 5;
    VERSION "version": 0x00, 5, 5;
    STAGE "stage": 0x00, 10, 4;
    MULTIPLE_RENDER_TARGETS "multiple_render_targets": 0x00, 14, 1;
    DISCARDS "discards": 0x00, 15, 1;
    GLOBAL_STORES "global_stores": 0x00, 16, 1;
    ISA_VERSION "isa_version": 0x00, 17, 4;
    RESERVED_A "reserved_a": 0x00, 21, 3;
    /// Geometry: the primitive goes through unchanged, and the shader emits nothing.
    PASSTHROUGH "passthrough": 0x00, 24, 1;
    RESERVED_B "reserved_b": 0x00, 25, 1;
    LOADS_OR_STORES "loads_or_stores": 0x00, 26, 1;
    DOUBLES "doubles": 0x00, 27, 1;
    STREAM_MASK "stream_mask": 0x00, 28, 4;
    LOCAL_MEMORY_LOW "local_memory_low": 0x04, 0, 24;
    /// Tessellation control: words of per-patch output, tessellation levels included.
    PATCH_ATTRIBUTES "patch_attributes": 0x04, 24, 8;
    LOCAL_MEMORY_HIGH "local_memory_high": 0x08, 0, 24;
    /// Tessellation control: vertices in the output patch. Geometry: runs for each primitive.
    INVOCATIONS "invocations": 0x08, 24, 8;
    CALL_STACK "call_stack": 0x0C, 0, 24;
    OUTPUT_TOPOLOGY "output_topology": 0x0C, 24, 4;
    RESERVED_C "reserved_c": 0x0C, 28, 4;
    /// Geometry: the most vertices that it emits. Meaningless in a passthrough shader.
    MAX_OUTPUT_VERTICES "max_output_vertices": 0x10, 0, 12;
    STORE_REQUEST_START "store_request_start": 0x10, 12, 8;
    RESERVED_D "reserved_d": 0x10, 20, 4;
    STORE_REQUEST_END "store_request_end": 0x10, 24, 8;
}

impl HeaderField {
    /// Fragment only: four bits for each colour target.
    pub(crate) const COLOR_OUTPUTS: Self =
        Self { name: "color_outputs", word: 0x48 / 4, shift: 0, width: 32 };
    /// Fragment only.
    pub(crate) const WRITES_SAMPLE_MASK: Self =
        Self { name: "writes_sample_mask", word: 0x4C / 4, shift: 0, width: 1 };
    /// Fragment only.
    pub(crate) const WRITES_DEPTH: Self =
        Self { name: "writes_depth", word: 0x4C / 4, shift: 1, width: 1 };

    /// The largest value that the field holds.
    pub(crate) fn maximum(self) -> u32 {
        u32::MAX >> (32 - self.width)
    }
}

const MAXWELL_VERSION: u32 = 3;
const AMPERE_VERSION: u32 = 4;
const VERTEX_LAYOUT: u32 = 1;
const FRAGMENT_LAYOUT: u32 = 2;

/// By the header's stage number. The first is part A of a two-part vertex shader.
const STAGES: [Stage; 6] = [
    Stage::Vertex,
    Stage::Vertex,
    Stage::TessellationControl,
    Stage::TessellationEvaluation,
    Stage::Geometry,
    Stage::Fragment,
];

/// Each with its code in [`HeaderField::OUTPUT_TOPOLOGY`].
const TOPOLOGIES: [(OutputTopology, u32); 3] = [
    (OutputTopology::Points, 1),
    (OutputTopology::LineStrip, 6),
    (OutputTopology::TriangleStrip, 7),
];

// Outside fragment shaders, each map has one bit for each attribute word below `MAP_END`.
const INPUT_MAP: usize = 0x14;
const OUTPUT_MAP: usize = 0x32;
const MAP_END: u16 = 0x3C0;

/// An attribute's entry in a map: its first bit in the header, and its width.
type MapEntry = (usize, u8);

impl Header {
    /// The header's size in bytes. Ampere's goes on for longer, with nothing that a translation needs.
    pub const SIZE: usize = 0x50;
    pub(crate) const AMPERE_SIZE: usize = 0x80;

    /// A header with these bytes.
    pub fn from_bytes(bytes: [u8; Self::SIZE]) -> Self {
        Self(bytes)
    }

    /// The header as it is stored.
    pub fn as_bytes(&self) -> &[u8; Self::SIZE] {
        &self.0
    }

    /// A header for `stage` with no inputs or outputs. Compute programs have none.
    pub(crate) fn new(stage: Stage) -> Option<Self> {
        let number = STAGES.iter().rposition(|&known| known == stage)?;
        let layout = if stage == Stage::Fragment { FRAGMENT_LAYOUT } else { VERTEX_LAYOUT };
        let mut header = Self([0; Self::SIZE]);
        header.set(HeaderField::LAYOUT, layout);
        header.set(HeaderField::VERSION, MAXWELL_VERSION);
        header.set(HeaderField::STAGE, number as u32);
        header.set(HeaderField::ISA_VERSION, MAXWELL_VERSION);
        Some(header)
    }

    #[inline]
    fn word(&self, field: HeaderField) -> u32 {
        u32::from_le_bytes(self.0.as_chunks().0[usize::from(field.word)])
    }

    #[inline]
    pub(crate) fn get(&self, field: HeaderField) -> u32 {
        self.word(field) >> field.shift & field.maximum()
    }

    /// Whether a field is set.
    #[inline]
    pub(crate) fn has(&self, field: HeaderField) -> bool {
        self.get(field) != 0
    }

    /// Stores as many low bits of `value` as the field holds.
    pub(crate) fn set(&mut self, field: HeaderField, value: u32) {
        let mask = field.maximum() << field.shift;
        let word = self.word(field) & !mask | value << field.shift & mask;
        self.0.as_chunks_mut().0[usize::from(field.word)] = word.to_le_bytes();
    }

    /// The stage that the header is for, or `None` if these bytes are not a header.
    pub fn stage(&self) -> Option<Stage> {
        let stage = *STAGES.get(self.get(HeaderField::STAGE) as usize)?;
        let layout = if stage == Stage::Fragment { FRAGMENT_LAYOUT } else { VERTEX_LAYOUT };
        let known = self.get(HeaderField::LAYOUT) == layout
            && matches!(self.get(HeaderField::VERSION), MAXWELL_VERSION | AMPERE_VERSION);
        known.then_some(stage)
    }

    /// The architecture that its version stands for.
    #[inline]
    pub(crate) fn architecture(&self) -> Architecture {
        match self.get(HeaderField::VERSION) {
            AMPERE_VERSION => Architecture::Ampere,
            _ => Architecture::Maxwell,
        }
    }

    /// The same header, in the version that `architecture` has.
    pub(crate) fn for_architecture(mut self, architecture: Architecture) -> Self {
        if architecture == Architecture::Ampere {
            self.set(HeaderField::VERSION, AMPERE_VERSION);
        }
        self
    }

    /// Whether this is what uam-nvn puts before compute code: a header for no stage.
    pub(super) fn is_placeholder(&self) -> bool {
        let fields = [HeaderField::LAYOUT, HeaderField::VERSION, HeaderField::STAGE];
        fields.map(|field| self.get(field)) == [0, MAXWELL_VERSION, 0] || self.0 == [0; Self::SIZE]
    }

    #[inline]
    fn is_fragment(&self) -> bool {
        self.get(HeaderField::LAYOUT) == FRAGMENT_LAYOUT
    }

    /// Bytes of local memory for each thread.
    pub(crate) fn local_memory_size(&self) -> u32 {
        self.get(HeaderField::LOCAL_MEMORY_LOW) + self.get(HeaderField::LOCAL_MEMORY_HIGH)
    }

    /// Geometry: the primitives that it emits.
    pub(crate) fn output_topology(&self) -> Option<OutputTopology> {
        let code = self.get(HeaderField::OUTPUT_TOPOLOGY);
        TOPOLOGIES.into_iter().find_map(|(topology, known)| (known == code).then_some(topology))
    }

    pub(crate) fn set_output_topology(&mut self, topology: OutputTopology) {
        let code = TOPOLOGIES.into_iter().find(|&(known, _)| known == topology);
        self.set(HeaderField::OUTPUT_TOPOLOGY, code.map_or(0, |(_, code)| code));
    }

    /// Fragment: the components written to a colour target, red in bit 0.
    #[inline]
    pub(crate) fn color_mask(&self, target: u8) -> u8 {
        let masks = self.get(HeaderField::COLOR_OUTPUTS);
        masks.checked_shr(u32::from(target) * 4).unwrap_or(0) as u8 & 0xF
    }

    #[inline(always)]
    fn input_entry(&self, address: u16) -> Option<MapEntry> {
        let entry = |offset: usize, first: u16, width: u8| {
            Some((offset * 8 + usize::from((address - first) / 4) * usize::from(width), width))
        };
        match (self.is_fragment(), address) {
            (false, ..MAP_END) | (true, ..0x80) => entry(INPUT_MAP, 0, 1),
            (true, 0x80..0x2A0) => entry(0x18, 0x80, 2),
            (true, 0x2C0..0x300) => entry(0x3A, 0x2C0, 1),
            (true, 0x300..0x3A0) => entry(0x3C, 0x300, 2),
            _ => None,
        }
    }

    #[inline]
    fn output_entry(&self, address: u16) -> Option<MapEntry> {
        let mapped = !self.is_fragment() && address < MAP_END;
        mapped.then_some((OUTPUT_MAP * 8 + usize::from(address / 4), 1))
    }

    #[inline]
    fn read_entry(&self, (bit, width): MapEntry) -> u8 {
        self.0[bit / 8] >> (bit % 8) & ((1 << width) - 1)
    }

    fn write_entry(&mut self, (bit, width): MapEntry, value: u8) {
        let mask: u8 = ((1 << width) - 1) << (bit % 8);
        self.0[bit / 8] = self.0[bit / 8] & !mask | value << (bit % 8) & mask;
    }

    /// Whether the attribute word at `address` is an enabled input.
    #[inline]
    pub(crate) fn has_input(&self, address: u16) -> bool {
        self.input_entry(address).is_some_and(|entry| self.read_entry(entry) != 0)
    }

    /// Whether the attribute word at `address` is an enabled output. Colours are not attributes.
    #[inline]
    pub(crate) fn has_output(&self, address: u16) -> bool {
        self.output_entry(address).is_some_and(|entry| self.read_entry(entry) != 0)
    }

    /// Fragment: how an enabled generic, legacy colour or texture coordinate input varies.
    #[inline(always)]
    pub(crate) fn interpolation(&self, address: u16) -> Option<Interpolation> {
        let entry = self.input_entry(address).filter(|entry| entry.1 == 2)?;
        match self.read_entry(entry) {
            1 => Some(Interpolation::Flat),
            2 => Some(Interpolation::Perspective),
            3 => Some(Interpolation::Linear),
            _ => None,
        }
    }

    /// Enables an input, with `interpolation` if it takes one. False if the map has no such entry.
    pub(crate) fn enable_input(&mut self, address: u16, interpolation: Interpolation) -> bool {
        let Some(entry) = self.input_entry(address) else { return false };
        let value: u8 = match (entry.1, interpolation) {
            (1, _) | (_, Interpolation::Flat) => 1,
            (_, Interpolation::Perspective) => 2,
            (_, Interpolation::Linear) => 3,
        };
        self.write_entry(entry, value);
        true
    }

    /// Enables an output. False if the map has no such entry.
    pub(crate) fn enable_output(&mut self, address: u16) -> bool {
        self.output_entry(address).map(|entry| self.write_entry(entry, 1)).is_some()
    }

    /// The enabled inputs: what the stage before this one has to write.
    pub fn inputs(&self) -> AttributeSet {
        (0..MAP_END).step_by(4).filter(|&address| self.has_input(address)).collect()
    }

    /// The enabled outputs: what the stage after this one can read.
    pub fn outputs(&self) -> AttributeSet {
        (0..MAP_END).step_by(4).filter(|&address| self.has_output(address)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set_bytes(header: &Header) -> Vec<(usize, u8)> {
        header.0.into_iter().enumerate().skip(4).filter(|&(_, byte)| byte != 0).collect()
    }

    #[test]
    fn fields_cover_the_common_words_once() {
        let mut header = Header([0; Header::SIZE]);
        for &field in HeaderField::ALL {
            assert_eq!(header.get(field), 0, "{} overlaps", field.name);
            header.set(field, u32::MAX);
        }
        assert_eq!(header.0[..INPUT_MAP], [0xFF; INPUT_MAP]);
        assert_eq!(header.0[INPUT_MAP..], [0; Header::SIZE - INPUT_MAP]);
    }

    #[test]
    fn vertex_maps_have_the_documented_layout() {
        let mut header = Header::new(Stage::Vertex).unwrap();
        for address in [0x70, 0x84, 0x2FC] {
            assert!(header.enable_input(address, Interpolation::Linear));
        }
        for address in [0x7C, 0x80, 0x3A0] {
            assert!(header.enable_output(address));
        }
        assert!(!header.enable_output(0x3C0));
        let expected = [(0x17, 0x10), (0x18, 2), (0x2B, 0x80), (0x35, 0x80), (0x36, 1), (0x4F, 1)];
        assert_eq!(set_bytes(&header), expected);
        assert_eq!(header.inputs().iter().collect::<Vec<_>>(), [0x70, 0x84, 0x2FC]);
        assert_eq!(header.outputs().iter().collect::<Vec<_>>(), [0x7C, 0x80, 0x3A0]);
    }

    #[test]
    fn fragment_maps_hold_interpolation() {
        let mut header = Header::new(Stage::Fragment).unwrap();
        header.enable_input(0x84, Interpolation::Perspective);
        header.enable_input(0x280, Interpolation::Flat);
        header.enable_input(0x2E0, Interpolation::Linear);
        header.enable_input(0x310, Interpolation::Linear);
        assert_eq!(set_bytes(&header), [(0x18, 8), (0x38, 1), (0x3B, 1), (0x3D, 3)]);
        assert_eq!(header.interpolation(0x84), Some(Interpolation::Perspective));
        assert_eq!(header.interpolation(0x310), Some(Interpolation::Linear));
        assert_eq!((header.has_input(0x2E0), header.interpolation(0x2E0)), (true, None));
        assert!(header.outputs().is_empty());
    }
}
