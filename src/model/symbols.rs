//! The names that a container gives to a program's resources and variables.

/// The names in a program's source, as far as its container keeps them. Numbers are the source's
/// `binding` and `location` qualifiers: the driver's conventions map them to constant buffers.
///
/// Names are whatever the file holds. They need not be identifiers, nor differ from each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Symbol {
    /// Its binding or location.
    pub number: u32,
    /// Its name.
    pub name: String,
    /// Blocks: the members, if the container names them.
    #[cfg_attr(feature = "serde", serde(default))]
    pub members: Vec<Member>,
}

/// A named member of a block.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Member {
    /// Bytes from the block's start.
    pub offset: u32,
    /// Its name.
    pub name: String,
    /// Its type in GLSL, such as `vec4`, if the container has it.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "member_type"))]
    // By its full path, serde does not take this for a string that borrows from the input.
    pub glsl_type: Option<&'static std::primitive::str>,
    /// If it is an array, its length. `glsl_type` or `members` then describes an element.
    #[cfg_attr(feature = "serde", serde(default))]
    pub count: Option<u32>,
    /// The bytes in a struct, where that is more than its `members` show.
    #[cfg_attr(feature = "serde", serde(default))]
    pub stride: Option<u32>,
    /// If it is a struct, its members, with offsets from its own start. They may not be structs.
    #[cfg_attr(feature = "serde", serde(default))]
    pub members: Vec<Member>,
}

impl Member {
    /// What `glsl_type` can be.
    pub(crate) const TYPES: &[&str] = &[
        "float", "vec2", "vec3", "vec4", "int", "ivec2", "ivec3", "ivec4", "uint", "uvec2",
        "uvec3", "uvec4", "bool", "mat2", "mat3", "mat4", "mat2x3", "mat2x4", "mat3x2", "mat3x4",
        "mat4x2", "mat4x3",
    ];
}

#[cfg(feature = "serde")]
fn member_type<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Option<&'static str>, D::Error> {
    let known = |name: String| {
        let found = Member::TYPES.iter().find(|known| **known == name);
        found.copied().ok_or_else(|| serde::de::Error::unknown_variant(&name, Member::TYPES))
    };
    <Option<String> as serde::Deserialize>::deserialize(from)?.map(known).transpose()
}

impl Symbols {
    /// Adds the names of `fallback` for what has none here, member by member.
    pub fn fill_from(&mut self, fallback: Self) {
        for (own, others) in [
            (&mut self.inputs, fallback.inputs),
            (&mut self.outputs, fallback.outputs),
            (&mut self.uniform_blocks, fallback.uniform_blocks),
            (&mut self.storage_blocks, fallback.storage_blocks),
            (&mut self.samplers, fallback.samplers),
            (&mut self.images, fallback.images),
        ] {
            // Of two names for one thing, the first counts.
            for other in others {
                match own.iter_mut().find(|symbol| symbol.number == other.number) {
                    Some(symbol) => symbol.members.extend(other.members),
                    None => own.push(other),
                }
            }
        }
    }
}
