//! The dominator tree of any graph, by Lengauer and Tarjan's method, in O(n log n) steps.
//!
//! Translation needs only a tree much like it, which `structure` builds in one pass.

use std::ops::Range;

use crate::structure::BlockId;

/// A block's place in the preorder of a depth-first search.
type Number = usize;

#[derive(Default)]
struct Vertex {
    block: BlockId,
    parent: Number,
    predecessors: Vec<Number>,
    semidominator: Number,
    /// The vertices whose semidominator it is, and that wait for their dominator.
    waiting: Vec<Number>,
    /// Its immediate dominator, or until the last sweep a vertex that has the same one.
    dominator: Number,
    /// A vertex above it in the search, and the one of least semidominator on the way there.
    ancestor: Number,
    least: Number,
}

#[derive(Default)]
struct Search {
    vertices: Vec<Vertex>,
    /// Scratch for `least_above`.
    path: Vec<Number>,
    #[cfg(test)]
    steps: usize,
}

/// Each block that the first of `blocks` reaches, with its immediate dominator.
pub(super) fn tree<'a>(
    blocks: Range<BlockId>,
    successors: impl Fn(BlockId) -> &'a [BlockId],
) -> Vec<(BlockId, Option<BlockId>)> {
    let mut search = Search::new(blocks, successors);
    search.find_dominators();
    let vertices = search.vertices;
    let above = |number: Number| (number > 0).then(|| vertices[vertices[number].dominator].block);
    (0..vertices.len()).map(|number| (vertices[number].block, above(number))).collect()
}

impl Search {
    fn new<'a>(blocks: Range<BlockId>, successors: impl Fn(BlockId) -> &'a [BlockId]) -> Self {
        let mut vertices: Vec<Vertex> = Vec::new();
        let mut numbers = vec![None; blocks.len()];
        let mut edges = vec![(0, blocks.start)];
        while let Some((parent, block)) = edges.pop() {
            let number = *numbers[(block - blocks.start) as usize].get_or_insert_with(|| {
                let number = vertices.len();
                edges.extend(successors(block).iter().map(|&next| (number, next)));
                let own = Vertex { semidominator: number, least: number, ..Vertex::default() };
                vertices.push(Vertex { block, parent, ancestor: parent, ..own });
                number
            });
            vertices[number].predecessors.push(parent);
        }
        Self { vertices, ..Self::default() }
    }

    fn find_dominators(&mut self) {
        for number in (0..self.vertices.len()).rev() {
            for below in std::mem::take(&mut self.vertices[number].waiting) {
                let least = self.least_above(below, number);
                let is_bypassed = self.vertices[least].semidominator < number;
                self.vertices[below].dominator = if is_bypassed { least } else { number };
            }
            let mut semidominator = self.vertices[number].parent;
            for source in std::mem::take(&mut self.vertices[number].predecessors) {
                let least = if source > number { self.least_above(source, number) } else { source };
                semidominator = semidominator.min(self.vertices[least].semidominator);
            }
            self.vertices[number].semidominator = semidominator;
            self.vertices[semidominator].waiting.push(number);
        }
        for number in 1..self.vertices.len() {
            let Vertex { dominator, semidominator, .. } = self.vertices[number];
            if dominator != semidominator {
                self.vertices[number].dominator = self.vertices[dominator].dominator;
            }
        }
    }

    /// The vertex of least semidominator from `start` upwards, among those after `current`. It
    /// shortens the path that it takes.
    fn least_above(&mut self, start: Number, current: Number) -> Number {
        let mut top = start;
        while self.vertices[top].ancestor > current {
            self.path.push(top);
            top = self.vertices[top].ancestor;
        }
        #[cfg(test)]
        {
            self.steps += 1 + self.path.len();
        }
        while let Some(below) = self.path.pop() {
            let Vertex { ancestor, least, .. } = self.vertices[top];
            let own = self.vertices[below].least;
            if self.vertices[least].semidominator < self.vertices[own].semidominator {
                self.vertices[below].least = least;
            }
            self.vertices[below].ancestor = ancestor;
            top = below;
        }
        self.vertices[start].least
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether `to` can be reached from block 0 without passing `avoided`.
    fn reaches(edges: &[Vec<BlockId>], to: BlockId, avoided: BlockId) -> bool {
        let (mut seen, mut open) = (vec![avoided], vec![0]);
        while let Some(block) = open.pop() {
            if !seen.contains(&block) {
                seen.push(block);
                open.extend(&edges[block as usize]);
            }
        }
        seen[1..].contains(&to)
    }

    #[test]
    fn a_chain_with_many_ways_out_or_back_takes_linear_steps() {
        const LENGTH: BlockId = 10_000;
        for (target, place) in [(LENGTH, 0), (LENGTH, 1), (1, 0), (1, 1)] {
            let mut edges: Vec<_> = (0..LENGTH).map(|block| vec![block + 1]).collect();
            edges.iter_mut().for_each(|edges| edges.insert(place, target));
            edges.push(Vec::new());
            let mut search = Search::new(0..LENGTH + 1, |block| &edges[block as usize]);
            search.find_dominators();
            assert!(search.steps < 5 * LENGTH as usize, "{} steps", search.steps);
        }
    }

    #[test]
    fn random_graphs_agree_with_the_definition() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let edges: Vec<_> = (0..10).map(|_| vec![rng.u32(..10), rng.u32(..10)]).collect();
            let tree = tree(0..10, |block| &edges[block as usize]);
            let above = |block: &BlockId| tree.iter().find(|node| node.0 == *block).unwrap().1;
            for &(block, _) in &tree {
                let chain: Vec<_> = std::iter::successors(Some(block), above).collect();
                for other in 0..10 {
                    assert_eq!(chain.contains(&other), !reaches(&edges, block, other), "{edges:?}");
                }
            }
        }
    }
}
