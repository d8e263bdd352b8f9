//! A program's control flow as Graphviz DOT, with the instructions in the blocks.

mod dominators;

use std::fmt::{self, Formatter};

use super::assembly::{Listing, architecture_of, disassemble_word};
use super::flow::{Block, Code, Flow, Graph};
use super::lift::explain;
use super::walk::{Blocks, Exit, Selector};
use crate::environment::{Facts, ReadLog, Recorder};
use crate::structure::{BlockId, FlowGraph};
use crate::{Result, Shader};

/// The edges that [`graph`](crate::maxwell::graph) draws between basic blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// Branches, and a dashed edge for each call.
    #[default]
    ControlFlow,
    /// From each block's immediate dominator, within its subroutine.
    Dominators,
}

/// The basic blocks that a translation of `shader` finds, as Graphviz DOT.
pub(crate) fn graph<F: Flow>(shader: &Shader<'_>, edges: Edges) -> Result<String> {
    shader.require(architecture_of::<F>())?;
    let part_a = shader.vertex_part_a.iter().map(|part| ('a', part.code));
    let mut dot = "digraph {\n  node [shape=box fontname=monospace]\n".to_owned();
    for (prefix, code) in part_a.chain([('b', shader.code)]) {
        let mut graph = Graph::<F>::default();
        let mut log = ReadLog::default();
        let (words, mut state) =
            (Code::closed(code), Recorder::new(Facts::of(shader), &(), &mut log));
        graph.build(&words, &mut state).map_err(|error| explain::<F>(error, &words, &mut state))?;
        dot += &Drawing { graph, code, prefix, edges }.to_string();
    }
    Ok(dot + "}\n")
}

struct Drawing<'a, F: Flow> {
    graph: Graph<F>,
    code: &'a [u8],
    /// Starts its nodes' names, which keeps the two parts of a vertex shader apart.
    prefix: char,
    edges: Edges,
}

impl<F: Flow> fmt::Display for Drawing<'_, F> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let prefix = self.prefix;
        for subroutine in self.graph.subroutines() {
            let mut tree =
                dominators::tree(subroutine.blocks.clone(), |block| self.successors(block));
            tree.sort_by_key(|&(block, _)| (self.graph.block(block).code.start, block));
            for (block, dominator) in tree {
                writeln!(out, "  {prefix}{block} [label=\"{}\"]", self.text(block))?;
                if self.edges == Edges::ControlFlow {
                    self.write_branches(block, out)?;
                } else if let Some(above) = dominator {
                    writeln!(out, "  {prefix}{above} -> {prefix}{block}")?;
                }
            }
        }
        Ok(())
    }
}

impl<F: Flow> Drawing<'_, F> {
    /// A call's successor for "the callee ran EXIT" is left out, since the callee shows that EXIT.
    fn successors(&self, id: BlockId) -> &[BlockId] {
        let (block, successors) = (self.graph.block(id), self.graph.successors(id));
        let stands_for_exit = matches!(block.exit, Exit::Call(_))
            && self.graph.block(successors[0]).code.start == block.code.end;
        &successors[usize::from(stands_for_exit)..]
    }

    fn write_branches(&self, block: BlockId, out: &mut Formatter<'_>) -> fmt::Result {
        let (prefix, exit) = (self.prefix, &self.graph.block(block).exit);
        for (index, &successor) in self.successors(block).iter().enumerate() {
            let style = match exit {
                Exit::Branch(_) if index == 0 => " [label=\"taken\"]".to_owned(),
                Exit::Switch(_) => {
                    let cases = self.graph.cases(block, successor).map(|case| case.to_string());
                    format!(" [label=\"{}\"]", cases.collect::<Vec<String>>().join(", "))
                }
                _ => String::new(),
            };
            writeln!(out, "  {prefix}{block} -> {prefix}{successor}{style}")?;
        }
        if let Exit::Call(callee) = *exit {
            let entry = self.graph.subroutines()[callee].blocks.start;
            writeln!(out, "  {prefix}{block} -> {prefix}{entry} [style=dashed]")?;
        }
        Ok(())
    }

    /// The block's instructions as a label. Their text has no quotes or backslashes to escape.
    fn text(&self, id: BlockId) -> String {
        let Block { code, exit, .. } = self.graph.block(id);
        if matches!(exit, Exit::Switch(Selector::Saved)) {
            return "jump table".to_owned();
        }
        let starts_at_end = |&next: &BlockId| self.graph.block(next).code.start == code.end;
        let falls_through = matches!(exit, Exit::Jump)
            && !code.is_empty()
            && self.successors(id).iter().all(starts_at_end);
        F::addresses(code.start..code.end + u32::from(!falls_through))
            .filter_map(|address| {
                let word = F::word_at(self.code, address)?;
                let text = disassemble_word::<F>(word, address, &Listing::default());
                Some(format!("{address:04x}  {text}\\l"))
            })
            .collect()
    }
}
