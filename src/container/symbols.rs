//! The names that a container gives to a program's resources and variables.

/// No real list comes near this; a damaged count is cut to it.
pub(super) const MAX_SYMBOLS: usize = 1024;
const MAX_NAME_SIZE: usize = 256;

/// The names in a program's source, as far as its container keeps them. Numbers are the source's
/// `binding` and `location` qualifiers: the driver's conventions map them to constant buffers.
///
/// Names are whatever the file holds. They need not be identifiers, nor differ from each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Symbols {
    /// By location.
    pub inputs: Vec<Symbol>,
    /// By location.
    pub outputs: Vec<Symbol>,
    /// By binding.
    pub uniform_blocks: Vec<Symbol>,
    /// By binding.
    pub storage_blocks: Vec<Symbol>,
    /// Combined textures and samplers, by binding.
    pub samplers: Vec<Symbol>,
    /// By binding.
    pub images: Vec<Symbol>,
}

/// A named resource, input or output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Symbol {
    /// Its binding or location.
    pub number: u32,
    /// Its name.
    pub name: String,
    /// Blocks: the members, if the container names them.
    pub members: Vec<Member>,
}

/// A named member of a block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Member {
    /// Bytes from the block's start.
    pub offset: u32,
    /// Its name.
    pub name: String,
    /// Its type in GLSL, such as `vec4`, if the container has it.
    pub glsl_type: Option<&'static str>,
}

/// A name from a file, as text of bounded size.
pub(super) fn name_text(bytes: &[u8]) -> String {
    let name: &[u8] = &bytes[..bytes.len().min(MAX_NAME_SIZE)];
    String::from_utf8_lossy(name).trim_end_matches('\0').to_owned()
}

impl Symbol {
    /// `None` for a negative number, which marks what the stage does not use.
    pub(super) fn new(number: u32, name: &[u8]) -> Option<Self> {
        (number.cast_signed() >= 0).then(|| Self {
            number,
            name: name_text(name),
            members: Vec::new(),
        })
    }
}
