//! The parts of a reflection that only source has.

/// What the source says of a resource.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Declaration {
    /// A block's own name, or else the variable's. The uniforms in no block are `Uniforms`.
    pub name: String,
    /// A block's instance name, if it has one.
    pub instance: Option<String>,
    /// Its type as GLSL spells it, such as `sampler2D` or `texture2D[4]`.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub glsl_type: String,
    /// Which element of that array it is, where the target binds each by itself.
    pub element: u32,
    /// The set that the source gives.
    pub set: Option<u32>,
    /// The binding that the source gives.
    pub binding: Option<u32>,
    /// Blocks: the bytes to bind, without an open array's.
    pub size: u32,
    /// Blocks: the members, used or not.
    pub members: Vec<BlockMember>,
    /// The uniforms in no block: what to fill the buffer with at first, if any has an initializer.
    pub initial_words: Vec<u32>,
    /// Textures: the name of the sampler that the source declares apart.
    pub sampler: Option<String>,
    /// The descriptor set of that sampler, if the target binds it apart.
    pub sampler_set: Option<u32>,
}

/// A member of a block, or of a struct in one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct BlockMember {
    /// Its name.
    pub name: String,
    /// Its type as GLSL spells it, such as `mat4` or `Light[8]`.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub glsl_type: String,
    /// Bytes from the start of the block. In an array of structs, it is the first element's.
    pub offset: u32,
    /// Its bytes. An open array has none.
    pub size: u32,
    /// Arrays: bytes from one element of the outermost dimension to the next.
    pub array_stride: Option<u32>,
    /// Matrices: bytes from one column to the next, or from one row if it is `row_major`.
    pub matrix_stride: Option<u32>,
    /// Matrices: whether each row is a vector in memory.
    pub row_major: bool,
    /// The `location` of a uniform that is in no block.
    pub location: Option<u32>,
    /// Structs, and arrays of them: the members.
    pub members: Vec<BlockMember>,
}

/// An input or an output as the source declares it, used or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Variable {
    /// Its name. A block has an entry for each member, under the member's name.
    pub name: String,
    /// Its type as GLSL spells it, without the array over vertices.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub glsl_type: String,
    /// Its first location.
    pub location: u32,
    /// Its first component there.
    pub component: u8,
    /// Fragment outputs: 1 for the second source of blending.
    pub index: u32,
    /// Tessellation: whether it belongs to the patch, not to a vertex.
    pub per_patch: bool,
}

/// A source's inputs and outputs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Variables {
    /// In order of declaration.
    pub inputs: Vec<Variable>,
    /// In order of declaration.
    pub outputs: Vec<Variable>,
}
