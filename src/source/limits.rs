//! How much the front end takes. `docs/source.md` lists those that are not the language's own.

/// Bytes of source, counting a file each time that it is included.
pub(crate) const SOURCE_BYTES: usize = 64 << 20;
/// Tokens in the program, and also tokens that macros handle.
pub(crate) const TOKENS: usize = 4 << 20;
/// Bytes in one name or number.
pub(crate) const TOKEN_BYTES: usize = 4096;
pub(crate) const INCLUDE_DEPTH: usize = 64;
pub(crate) const INCLUDES: usize = 16384;
pub(crate) const MACRO_PARAMETERS: usize = 256;
/// Brackets, statements, prefix operators and macro arguments, one inside another.
pub(crate) const NESTING: u32 = 100;
/// Arrays and structs, one inside another.
pub(crate) const TYPE_DEPTH: u32 = 32;
/// Struct types, and also array types.
pub(crate) const TYPES: usize = 65535;
/// Members of a struct or block, and also parameters of a function.
pub(crate) const MEMBERS: usize = 4096;
/// Scalars in one type. At 16 bytes each, a size still fits in 32 bits.
pub(crate) const COMPONENTS: u32 = 1 << 27;
/// Scalars that constant expressions make or compare.
pub(crate) const CONSTANTS: usize = 8 << 20;
/// Functions of one name.
pub(crate) const OVERLOADS: usize = 256;
/// Locations of inputs, and also of outputs.
pub(crate) const LOCATIONS: u32 = 256;
/// Vertices in a patch: `gl_MaxPatchVertices`.
pub(crate) const PATCH_VERTICES: u32 = 32;
/// Errors and warnings, after which checking stops.
pub(crate) const DIAGNOSTICS: usize = 100;
