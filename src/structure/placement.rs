//! Gives each block its place in a tree: the dominator tree, with what follows a loop moved out of it.
//!
//! A block with one edge into it goes inside the arm that has that edge. Any other becomes a
//! *follower*: it comes after the nearest place that all its edges go through. A block may always
//! follow a place further up instead, at the cost of a test of the route, and that is how nesting is
//! kept within what hosts accept.

use super::loops::{Loops, Rank, RankedBlock};
use super::{FlowGraph, Scope};
use crate::Result;
use crate::support::limits::{self, MAX_LOOP_DEPTH};
use crate::support::table::Table;

/// A place's position in [`Placement::places`].
pub(super) type PlaceId = usize;

/// The root: the function's body. No place follows it, so it also stands for none.
pub(super) const ROOT: PlaceId = 0;

/// A follower deeper than the first, or an arm deeper than the second, moves up to depth `SHALLOW`.
const DEEP_FOLLOWER: u32 = 128;
const DEEP_ARM: u32 = 192;
const SHALLOW: u32 = 64;

/// How much a plan nests.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Layout {
    /// As much as the graph allows, which reads and runs best.
    #[default]
    Nested,
    /// Only in loops. Each block is tested for by its route, and each loop has one `break`, so a
    /// join merges no more than one block assigns.
    Flat,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Holds {
    /// The inside of the function, or of the loop just before it. It has only followers.
    #[default]
    Body,
    Block,
    Loop,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub holds: Holds,
    /// The block, or the loop's first.
    pub rank: Rank,
    /// It goes inside the one branch that leads to it, and is not a follower.
    pub is_inline: bool,
    /// The innermost loop that it is inside, or `ROOT`.
    pub in_loop: PlaceId,
    /// What comes after it, in order: a list through `next_follower`.
    pub first_follower: PlaceId,
    pub next_follower: PlaceId,
    /// The size of the code in it and below it.
    pub size: u32,
    last_follower: PlaceId,
    parent: PlaceId,
    /// An ancestor, chosen so that any other is a logarithmic number of steps away.
    shortcut: PlaceId,
    depth: u32,
    loop_depth: usize,
    /// For a loop: the depth of the scope that was opened for it, or 0.
    scope_depth: u32,
}

/// The forward edges into a block, so far.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    count: u32,
    /// The nearest place that they all go through.
    anchor: PlaceId,
}

#[derive(Default)]
pub(super) struct Placement {
    pub layout: Layout,
    pub places: Vec<Place>,
    /// For each rank: its block's place, and that of the loop that it is first in, or `ROOT`.
    pub of_rank: Vec<(PlaceId, PlaceId)>,
    /// The blocks of dispatch loops that a round can start at.
    pub dispatched: Vec<Rank>,
    arrivals: Vec<Arrivals>,
}

impl Placement {
    pub fn place_all(&mut self, graph: &impl FlowGraph, loops: &Loops) -> Result<()> {
        self.places.refill(1, Place::default());
        self.of_rank.refill(loops.blocks.len(), (ROOT, ROOT));
        self.arrivals.refill(loops.blocks.len(), Arrivals::default());
        self.dispatched.clear();
        for (rank, ranked) in (0..).zip(&loops.blocks) {
            let code = graph.code(ranked.block);
            // `NO_RANK` is past the end of the table.
            let mut enclosing = self.of_rank.get(ranked.enclosing as usize).map_or(ROOT, |of| of.1);
            if ranked.last_repeat.is_some() {
                enclosing = self
                    .place_loop(graph, loops, rank, enclosing)
                    .map_err(|error| error.at(code.start))?;
            }
            let place = self.place(graph.scope(ranked.block), Holds::Block, rank, enclosing);
            self.places[place].size = code.end - code.start;
            self.of_rank[rank as usize].0 = place;
            let successors = graph.successors(ranked.block).iter().map(|&next| loops.rank(next));
            for successor in successors.filter(|&successor| successor > rank) {
                self.arrive(successor, Arrivals { count: 1, anchor: place });
            }
        }
        for place in (1..self.places.len()).rev() {
            let Place { parent, size, .. } = self.places[place];
            self.places[parent].size = self.places[parent].size.saturating_add(size);
        }
        Ok(())
    }

    fn place_loop(
        &mut self,
        graph: &impl FlowGraph,
        loops: &Loops,
        header: Rank,
        enclosing: PlaceId,
    ) -> Result<PlaceId> {
        let RankedBlock { block, last_repeat, is_dispatch, .. } = loops.blocks[header as usize];
        let last_entry = last_repeat.filter(|_| is_dispatch).unwrap_or(header);
        for entry in header + 1..=last_entry {
            self.arrive(header, self.arrivals[entry as usize]);
        }
        let place = self.place(graph.scope(block), Holds::Loop, header, enclosing);
        limits::check(self.places[place].loop_depth + 1, MAX_LOOP_DEPTH, "nested loops")?;
        self.of_rank[header as usize].1 = place;

        let scope = graph.loop_scope(block);
        let before = self.places[self.places[place].parent];
        let outer_scope = match before.holds {
            Holds::Body => Scope::default(),
            _ => graph.loop_scope(loops.blocks[before.rank as usize].block),
        };
        if !is_dispatch && scope != outer_scope {
            self.places[place].scope_depth = scope.depth;
        }

        let body = self.add(Holds::Body, header, place, true);
        for entry in header..=last_entry {
            if loops.sources(entry).any(|source| source < header || source >= entry) {
                self.arrivals[entry as usize] = Arrivals { count: 1, anchor: body };
                self.dispatched.push(entry);
            }
        }
        Ok(place)
    }

    fn arrive(&mut self, rank: Rank, new: Arrivals) {
        let old = self.arrivals[rank as usize];
        let anchor = match (old.count, new.count) {
            (0, _) => new.anchor,
            (_, 0) => old.anchor,
            _ => self.common_ancestor(old.anchor, new.anchor),
        };
        self.arrivals[rank as usize] = Arrivals { count: old.count + new.count, anchor };
    }

    /// Places a block, or the loop that it is first in, inside the loop `enclosing`.
    fn place(&mut self, scope: Scope, holds: Holds, rank: Rank, enclosing: PlaceId) -> PlaceId {
        let arrivals = self.arrivals[rank as usize];
        let mut anchor = arrivals.anchor;
        // Code that is still in a loop's scope stays inside: its threads have not reconverged yet.
        let stays_in = |outer: &Place| (1..=scope.depth).contains(&outer.scope_depth);
        while self.places[anchor].in_loop != enclosing
            && self.places[anchor].in_loop != ROOT
            && !stays_in(&self.places[self.places[anchor].in_loop])
        {
            anchor = self.places[anchor].in_loop;
        }
        let Place { depth, in_loop, .. } = self.places[anchor];
        let body_depth = self.places[in_loop].depth + 1;
        if self.layout == Layout::Flat {
            return self.add(holds, rank, self.ancestor_at(anchor, body_depth), false);
        }
        let is_inline =
            arrivals.count == 1 && self.places[anchor].holds == Holds::Block && depth < DEEP_ARM;
        if !is_inline && depth >= DEEP_FOLLOWER {
            anchor = self.ancestor_at(anchor, SHALLOW.max(body_depth));
        }
        self.add(holds, rank, anchor, is_inline)
    }

    fn add(&mut self, holds: Holds, rank: Rank, parent: PlaceId, is_inline: bool) -> PlaceId {
        let (place, above) = (self.places.len(), self.places[parent]);
        let (far, further) = (&self.places[above.shortcut], self.places[above.shortcut].shortcut);
        let is_even = above.depth - far.depth == far.depth - self.places[further].depth;
        let is_body = holds == Holds::Body;
        self.places.push(Place {
            holds,
            rank,
            is_inline,
            in_loop: if is_body { parent } else { above.in_loop },
            parent,
            shortcut: if is_even { further } else { parent },
            depth: above.depth + 1,
            loop_depth: above.loop_depth + usize::from(is_body),
            ..Place::default()
        });
        if !is_inline {
            match above.last_follower {
                ROOT => self.places[parent].first_follower = place,
                last => self.places[last].next_follower = place,
            }
            self.places[parent].last_follower = place;
        }
        place
    }

    fn ancestor_at(&self, mut place: PlaceId, depth: u32) -> PlaceId {
        while self.places[place].depth > depth {
            let Place { shortcut, parent, .. } = self.places[place];
            place = if self.places[shortcut].depth >= depth { shortcut } else { parent };
        }
        place
    }

    fn common_ancestor(&self, first: PlaceId, second: PlaceId) -> PlaceId {
        let depth = self.places[first].depth.min(self.places[second].depth);
        let (mut first, mut second) =
            (self.ancestor_at(first, depth), self.ancestor_at(second, depth));
        while first != second {
            let (a, b) = (&self.places[first], &self.places[second]);
            (first, second) = match a.shortcut == b.shortcut {
                true => (a.parent, b.parent),
                false => (a.shortcut, b.shortcut),
            };
        }
        first
    }
}
