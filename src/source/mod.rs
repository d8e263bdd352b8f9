//! The source languages: GLSL, and SkSL as a dialect of it.

#[allow(dead_code, unused_imports, reason = "lowering is not written yet")]
pub(crate) mod tree;
