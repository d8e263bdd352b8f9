//! What the files in `ir-spec/` may say. `docs/extending.md` explains them by example.

use serde::Deserialize;

/// An entry of a file in `ir-spec/operations/`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OperationEntry {
    pub name: String,
    pub doc: String,
    /// As in Rust: `(a: f32, lod: Option<f32>, rest: [any]) -> f32`.
    pub signature: String,
    /// The Rust type of the fixed detail that each node carries, if any.
    pub immediate: Option<String>,
    #[serde(default)]
    pub effect: Effect,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// The host features that it needs, by their names in `Features`.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The stages that can use it, if not all.
    pub stages: Option<Vec<Stage>>,
    /// Rust that computes the result from the operands and `immediate`.
    pub fold: Option<String>,
    /// Rust that says which operands it is defined for, if not all. For others it gives any value.
    pub domain: Option<String>,
    pub spirv: Option<SpirvSpelling>,
    /// The SPIR-V capability that `spirv` needs.
    pub capability: Option<String>,
    /// A C-like expression over the operands' names, for each language that has none of its own.
    /// Text in braces is the body of a helper function that takes the operands.
    pub text: Option<String>,
    pub glsl: Option<String>,
    pub hlsl: Option<String>,
    /// HLSL for Vulkan, where that differs. glslang keeps fewer of Direct3D's promises.
    pub vulkan_hlsl: Option<String>,
    pub msl: Option<String>,
    /// GLSL for people, where that differs. It need be right only within rounding, and for numbers.
    pub readable: Option<String>,
    /// The GLSL extension that it needs.
    pub extension: Option<String>,
    /// The back ends that have no spelling here write it by hand.
    #[serde(default)]
    pub custom: bool,
    /// The same result, from other operations.
    pub expand: Option<String>,
    /// Why `expand` may differ from `fold` in its bits, if it may.
    pub inexact: Option<String>,
    /// The targets and hosts on which `expand` replaces it.
    #[serde(default)]
    pub lower: Vec<Lowering>,
}

/// What an operation depends on and changes, beyond its operands and result.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub enum Effect {
    Operand,
    #[default]
    Pure,
    Reads,
    Convergent,
    Writes,
    Structure,
}

/// A stage of the pipeline.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Stage {
    Vert,
    Tesc,
    Tese,
    Geom,
    Frag,
    Comp,
}

/// A property that passes and back ends may rely on.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub enum Trait {
    /// The first two operands may trade places.
    Commutative,
    /// The driver may not contract or reassociate it.
    Precise,
    /// It gives the same bits for signed and unsigned integers.
    Signless,
    /// Its immediate ends with a `ResourceId`.
    Resource,
}

/// How SPIR-V says an operation, by the names in its grammar.
#[derive(Debug, Deserialize)]
pub enum SpirvSpelling {
    /// A core instruction that takes the operands in order.
    Op(String),
    /// The same, after the subgroup scope.
    Subgroup(String),
    /// The same, as a reduction over the subgroup, and as an exclusive scan.
    Reduce(String),
    Prefix(String),
    /// An instruction of GLSL.std.450.
    Glsl(String),
}

/// A reason to replace an operation by its expansion: a target, or something that a host lacks.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lowering {
    Spirv,
    Glsl,
    Hlsl,
    Msl,
    Maxwell,
    NoDivision,
    NoModulo,
    /// Spells out what the guest makes of NaN and overflow. Only code meant for reading does without.
    EdgeCases,
}

/// An entry of a file in `ir-spec/rules/`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleEntry {
    pub from: String,
    pub to: String,
    /// Rust that tests the matched constants.
    pub when: Option<String>,
    /// Why the two sides may differ in their bits, if they may.
    pub inexact: Option<String>,
}

/// An entry of `ir-spec/builtins.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuiltinEntry {
    pub name: String,
    pub doc: String,
    #[serde(rename = "type")]
    pub ty: BuiltinType,
    pub components: Option<u8>,
    #[serde(default)]
    pub array: bool,
    /// Each vertex of an input primitive or a patch has its own.
    #[serde(default)]
    pub per_vertex: bool,
    #[serde(default)]
    pub per_patch: bool,
    /// The stages that can read it.
    #[serde(default)]
    pub input: Vec<Stage>,
    /// The stages that can write it.
    #[serde(default)]
    pub output: Vec<Stage>,
    pub spirv: String,
    pub glsl: String,
    /// Its name in OpenGL 4.5, where that differs.
    pub opengl: Option<String>,
    /// Its semantic, or the call that gives it.
    pub hlsl: Option<String>,
    /// Its attribute.
    pub msl: Option<String>,
}

/// The type of a built-in's components.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum BuiltinType {
    Bool,
    U32,
    I32,
    F32,
}

/// An entry of `ir-spec/atomics.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AtomicEntry {
    pub name: String,
    pub doc: String,
    /// Text targets must see memory as signed integers.
    #[serde(default)]
    pub signed: bool,
    /// Rust that computes what memory holds afterwards.
    pub fold: String,
    /// The same, from operations.
    pub combine: String,
    /// The same to the bit, where `combine` leaves something to the host.
    pub exact: Option<String>,
    pub spirv: Option<String>,
    pub glsl: Option<String>,
    pub glsl_image: Option<String>,
    pub hlsl: Option<String>,
    pub msl: Option<String>,
}
