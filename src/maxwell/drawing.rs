//! The shared drawing of control flow, as Maxwell's own.

use super::Maxwell;
use crate::sass::drawing;
pub use crate::sass::drawing::Edges;
use crate::{Result, Shader};

/// The basic blocks that a translation of `shader` finds, as Graphviz DOT.
///
/// Code that is reached with different stacks of SSY and PBK tokens is a block for each.
///
/// ```
/// use sasslift::{Shader, maxwell};
///
/// let file: Vec<u8> = maxwell::assemble("again: @P0 BRA again; EXIT")?;
/// let dot: String = maxwell::graph(&Shader::parse(&file)?, maxwell::Edges::ControlFlow)?;
/// assert!(dot.contains("b0 -> b0"));
/// # Ok::<(), sasslift::Error>(())
/// ```
pub fn graph(shader: &Shader<'_>, edges: Edges) -> Result<String> {
    drawing::graph::<Maxwell>(shader, edges)
}
