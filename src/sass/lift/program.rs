//! Lifts a whole shader, with both parts if it has two.

use super::texture::QuadNotes;
use super::{Architecture, Lifter};
use crate::ir::Value;
use crate::ir::attribute_map::{GENERIC, GENERIC_END};
use crate::sass::flow::{Code, Flow, Graph};
use crate::sass::walk::{Signature, Walk};
use crate::{Error, Result};

/// The front end's working memory.
#[derive(Default)]
pub(crate) struct Workspace<A: Flow> {
    graph: Graph<A>,
    walk: Walk,
    quads: QuadNotes,
}

impl<A: Architecture> Lifter<'_, A> {
    /// Lifts the shader with the current policy for denormals.
    pub(super) fn lift_once(&mut self, workspace: &mut Workspace<A>) -> Result<()> {
        std::mem::swap(&mut self.quads, &mut workspace.quads);
        self.quads.clear();
        let lifted = self.lift_parts(workspace);
        std::mem::swap(&mut self.quads, &mut workspace.quads);
        lifted
    }

    fn lift_parts(&mut self, Workspace { graph, walk, .. }: &mut Workspace<A>) -> Result<()> {
        self.describe_stage()?;
        walk.clear::<Self>();
        let mut first_part: Option<Signature> = None;
        if let Some(part) = &self.shader.vertex_part_a {
            self.header = Some(&part.header);
            self.code = Code::closed(part.code);
            let function = (graph.build(&self.code, &mut self.state))
                .and_then(|()| walk.callees(self, graph, true))
                .and_then(|()| walk.function(self, graph, 0));
            first_part = Some(
                function
                    .map_err(|error| super::explain::<A>(error, &self.code, &mut self.state))?,
            );
            let generic =
                self.attributes_written.iter().filter(|at| (GENERIC..GENERIC_END).contains(at));
            self.handed_over.extend(generic.map(|address| (address, Value::NONE)));
            self.header = self.shader.header.as_ref();
            self.code = Code::new(self.shader.code);
        }
        graph.build(&self.code, &mut self.state)?;
        walk.callees(self, graph, first_part.is_some())?;

        walk.begin_entry_point::<Self>(self.ir, first_part);
        // Part A's outputs are read here, since part B may overwrite them before it reads its inputs.
        for index in 0..self.handed_over.len() {
            self.handed_over[index].1 =
                self.load_output(self.handed_over[index].0, false, Value::NONE)?;
        }
        walk.body(self, graph, 0, true)?;
        self.ir.end_function();
        Ok(())
    }

    /// What part A of a vertex shader left at `address` for part B, if it left anything.
    #[inline]
    pub(super) fn input_from_part_a(&self, address: u16) -> Result<Option<Value>> {
        match self.handed_over.iter().find(|&&(written, _)| written == address) {
            Some((_, Value::NONE)) if self.ir.is_reachable() => {
                Err(Error::unsupported("a subroutine cannot read what part A of the shader wrote"))
            }
            found => Ok(found.map(|&(_, value)| value)),
        }
    }
}
