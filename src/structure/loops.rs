//! A function's blocks in reverse postorder, and its loops.
//!
//! From here on a block is known by its rank in that order. An edge to the same or a lower rank
//! repeats a loop. Where loops can be entered in the middle, all those that overlap become one
//! dispatch loop, whose blocks are a run of ranks.

use std::ops::Range;

use super::{BlockId, FlowGraph};
use crate::support::table::Table;

/// A block's place in reverse postorder.
pub(super) type Rank = u32;

pub(super) const NO_RANK: Rank = Rank::MAX;
/// The rank of a block while the search is below it.
const ON_PATH: Rank = NO_RANK - 1;

#[derive(Clone, Copy)]
pub(super) struct RankedBlock {
    pub block: BlockId,
    /// The first block of the innermost loop that holds this one, not counting a loop that it is first in.
    pub enclosing: Rank,
    /// If it is the first block of a loop: the highest rank that repeats that loop.
    pub last_repeat: Option<Rank>,
    /// It is first in a loop that can be entered in the middle.
    pub is_dispatch: bool,
    /// The outermost loop found so far that holds it, or itself.
    collapsed_into: Rank,
    /// Its latest incoming edge.
    edge: usize,
}

#[derive(Default)]
pub(super) struct Loops {
    pub blocks: Vec<RankedBlock>,
    first_block: BlockId,
    ranks: Vec<Rank>,
    /// Lists of incoming edges: a source, and the edge before. Edge 0 ends a list.
    edges: Vec<(Rank, usize)>,
    path: Vec<(BlockId, usize)>,
    pending: Vec<Rank>,
}

impl Loops {
    pub fn analyze(&mut self, graph: &impl FlowGraph, blocks: Range<BlockId>) {
        if !self.order(graph, blocks) {
            return;
        }
        self.edges.clear();
        self.edges.push((NO_RANK, 0));
        for source in 0..self.blocks.len() as Rank {
            for &successor in graph.successors(self.blocks[source as usize].block) {
                let rank = self.rank(successor);
                let target = &mut self.blocks[rank as usize];
                self.edges.push((source, std::mem::replace(&mut target.edge, self.edges.len())));
                if rank <= source {
                    target.last_repeat = Some(source);
                }
            }
        }
        let mut is_reducible = true;
        for header in (0..self.blocks.len()).rev() {
            if self.blocks[header].last_repeat.is_some() {
                self.collapse(header as Rank);
                is_reducible &= !self.blocks[header].is_dispatch;
            }
        }
        if !is_reducible {
            self.merge_irreducible();
        }
    }

    pub fn rank(&self, block: BlockId) -> Rank {
        self.ranks[(block - self.first_block) as usize]
    }

    /// The ranks of the blocks that have an edge to this one, in a function that has a loop.
    pub fn sources(&self, rank: Rank) -> impl Iterator<Item = Rank> {
        let first = self.edges[self.blocks[rank as usize].edge];
        let edges = std::iter::successors(Some(first), |&(_, earlier)| Some(self.edges[earlier]));
        edges.map(|(source, _)| source).take_while(|&source| source != NO_RANK)
    }

    /// A depth-first search. It takes branches before falling through, which keeps the code's order.
    /// Says whether there is any loop.
    fn order(&mut self, graph: &impl FlowGraph, blocks: Range<BlockId>) -> bool {
        self.first_block = blocks.start;
        self.ranks.refill(blocks.len(), NO_RANK);
        let blank = RankedBlock {
            block: 0,
            enclosing: NO_RANK,
            last_repeat: None,
            is_dispatch: false,
            collapsed_into: 0,
            edge: 0,
        };
        self.blocks.resize(blocks.len(), blank);
        let (ranks, mut rank, mut has_loop) = (&mut self.ranks[..], blocks.len() as Rank, false);
        let (mut block, mut passed) = (blocks.start, 0);
        self.path.clear();
        ranks[0] = ON_PATH;
        loop {
            let successors = graph.successors(block);
            let mut unseen = None;
            while unseen.is_none() && passed < successors.len() {
                let seen = &mut ranks[(successors[passed] - blocks.start) as usize];
                has_loop |= *seen == ON_PATH;
                if *seen == NO_RANK {
                    (*seen, unseen) = (ON_PATH, Some(successors[passed]));
                }
                passed += 1;
            }
            if let Some(successor) = unseen {
                self.path.push((block, passed));
                (block, passed) = (successor, 0);
                continue;
            }
            rank -= 1;
            ranks[(block - blocks.start) as usize] = rank;
            self.blocks[rank as usize] = RankedBlock { block, collapsed_into: rank, ..blank };
            let Some(outer) = self.path.pop() else { return has_loop };
            (block, passed) = outer;
        }
    }

    /// Walks back from the edges that repeat `header`'s loop. Inner loops are single blocks by now.
    fn collapse(&mut self, header: Rank) {
        let mut pending = std::mem::take(&mut self.pending);
        pending.extend(self.sources(header).filter(|&source| source >= header));
        while let Some(reached) = pending.pop() {
            let member = self.outermost(reached);
            if member < header {
                self.blocks[header as usize].is_dispatch = true;
            } else if member > header {
                let block = &mut self.blocks[member as usize];
                (block.enclosing, block.collapsed_into) = (header, header);
                pending.extend(self.sources(member).filter(|&source| source < member));
            }
        }
        self.pending = pending;
    }

    /// Union-find, with path halving.
    fn outermost(&mut self, mut rank: Rank) -> Rank {
        loop {
            let parent = self.blocks[rank as usize].collapsed_into;
            if parent == rank {
                return rank;
            }
            let grandparent = self.blocks[parent as usize].collapsed_into;
            self.blocks[rank as usize].collapsed_into = grandparent;
            rank = grandparent;
        }
    }

    /// Makes one dispatch loop of each run of overlapping loops that has an irreducible one.
    fn merge_irreducible(&mut self) {
        let mut first: usize = 0;
        while first < self.blocks.len() {
            let (mut next, mut last, mut is_dispatch) = (first, first, false);
            while next <= last {
                last = last.max(self.blocks[next].last_repeat.unwrap_or(0) as usize);
                is_dispatch |= self.blocks[next].is_dispatch;
                next += 1;
            }
            if is_dispatch {
                for block in &mut self.blocks[first + 1..=last] {
                    (block.enclosing, block.last_repeat, block.is_dispatch) =
                        (first as Rank, None, false);
                }
                (self.blocks[first].last_repeat, self.blocks[first].is_dispatch) =
                    (Some(last as Rank), true);
            }
            first = next;
        }
    }
}
