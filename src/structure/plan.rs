//! Turns the tree of places into steps that use only `if`, `switch`, `loop` and a plain `break`.
//!
//! An edge to a follower writes nothing but its route (the rank of its target) and falls out of
//! whatever branches it is in. A follower is tested for only if edges to somewhere else are falling
//! past it too, which in compiled code is rare; without any test, no route is written at all.

use std::mem;
use std::ops::Range;

use super::loops::{Loops, NO_RANK, Rank, RankedBlock};
use super::placement::{Holds, Layout, Place, PlaceId, Placement, ROOT};
use super::{BlockId, Ending, FlowGraph};
use crate::Result;
use crate::ir::Value;
use crate::support::table::Table;

/// Open constructs, or edges into one join, that make a plan crowded.
const CROWD: usize = 24;

/// Routes from `first` to `last`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Routes {
    pub first: u32,
    pub last: u32,
}

/// One step of writing a function.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// The block's instructions.
    Block(BlockId),
    /// Opens an `if` on whether the latest block goes to its first successor, or on the opposite.
    If {
        is_taken: bool,
    },
    IfRoute(Routes),
    Else,
    EndIf,
    /// Opens a `switch` on the latest block's table.
    Switch,
    /// Opens the arm in which the block goes to `target`. The default arm has none.
    Case {
        block: BlockId,
        target: Option<BlockId>,
    },
    EndSwitch,
    /// Opens a loop. A dispatch loop's rounds start by the route.
    Loop {
        is_dispatch: bool,
    },
    Break,
    BreakUnlessRoute(Routes),
    EndLoop,
    Route(u32),
    /// The thread ends.
    End,
}

/// What is left to plan, in place of recursion.
#[derive(Clone, Copy)]
enum Task {
    Enter(PlaceId),
    /// This follower, and those after it.
    Follow(PlaceId),
    Edge(Rank, Rank),
    SecondArm(Rank, Rank),
    /// The arm for this successor of the block. `falling` edges have come out of the earlier arms.
    Case {
        source: Rank,
        index: usize,
        falling: u32,
    },
    EndIf {
        falling: u32,
    },
    EndLoop {
        breaking: u32,
        switches: u32,
    },
}

#[derive(Default)]
pub(crate) struct Planner {
    pub steps: Vec<Step>,
    /// Whether any step tests the route.
    pub uses_routes: bool,
    /// Scratch for a case's labels.
    pub(super) labels: Vec<Value>,
    /// Whether it nests deeply, or has a join of many edges. Its phis may then outgrow its code.
    pub is_crowded: bool,
    loops: Loops,
    placement: Placement,
    tasks: Vec<Task>,
    /// For each place: the edges that are falling towards it, and for a loop those that repeat it.
    waiting: Vec<u32>,
    repeating: Vec<u32>,
    /// The edges that fall out of the current arm so far.
    falling: u32,
    current_loop: PlaceId,
    /// The edges that have left the current loop by `break`.
    breaking: u32,
    /// The switches that are open inside the current loop. No `break` may cross one.
    switches: u32,
    /// Whether the end of a thread can be a `return`.
    is_entry_point: bool,
}

impl Planner {
    /// Plans the function with these blocks. Only the entry point's plan returns before its end.
    pub fn plan(
        &mut self,
        graph: &impl FlowGraph,
        blocks: Range<BlockId>,
        is_entry_point: bool,
        layout: Layout,
    ) -> Result<()> {
        (self.placement.layout, self.is_crowded) = (layout, false);
        self.steps.clear();
        if is_entry_point && matches!(graph.ending(blocks.start), Ending::End) {
            self.uses_routes = false;
            self.steps.extend([Step::Block(blocks.start), Step::End]);
            return Ok(());
        }
        self.loops.analyze(graph, blocks);
        self.placement.place_all(graph, &self.loops)?;
        self.waiting.refill(self.placement.places.len(), 0);
        self.repeating.refill(self.placement.places.len(), 0);
        (self.falling, self.current_loop, self.breaking, self.switches) = (0, ROOT, 0, 0);
        (self.uses_routes, self.is_entry_point) = (false, is_entry_point);
        self.tasks.refill(1, Task::Enter(ROOT));
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Enter(place) => self.enter(graph, place),
                Task::Follow(place) => self.follow(place),
                Task::Edge(source, target) => self.edge(source, target),
                Task::SecondArm(source, target) => self.second_arm(source, target),
                Task::Case { source, index, falling } => self.case(graph, source, index, falling),
                Task::EndIf { falling } => {
                    self.steps.push(Step::EndIf);
                    self.falling += falling;
                }
                Task::EndLoop { breaking, switches } => self.end_loop(breaking, switches),
            }
        }
        Ok(())
    }

    fn enter(&mut self, graph: &impl FlowGraph, id: PlaceId) {
        let place = self.placement.places[id];
        if place.first_follower != ROOT {
            self.tasks.push(Task::Follow(place.first_follower));
        }
        match place.holds {
            Holds::Block => self.block(graph, place),
            Holds::Loop => self.begin_loop(id),
            Holds::Body => {}
        }
    }

    fn follow(&mut self, id: PlaceId) {
        let place = self.placement.places[id];
        if place.next_follower != ROOT {
            self.tasks.push(Task::Follow(place.next_follower));
        }
        let passing = mem::take(&mut self.falling) - self.waiting[id];
        if passing > 0 {
            self.uses_routes = true;
            self.steps.push(Step::IfRoute(self.routes_into(id)));
            self.tasks.push(Task::EndIf { falling: passing });
        }
        self.tasks.push(Task::Enter(id));
    }

    fn block(&mut self, graph: &impl FlowGraph, place: Place) {
        let (source, block) = (place.rank, self.loops.blocks[place.rank as usize].block);
        let successor = |index: usize| self.loops.rank(graph.successors(block)[index]);
        self.steps.push(Step::Block(block));
        match graph.ending(block) {
            Ending::Jump => self.edge(source, successor(0)),
            Ending::Branch => {
                let (taken, other) = (successor(0), successor(1));
                let is_taken = self.goes_first(source, taken, other, place.first_follower != ROOT);
                let (first, second) = if is_taken { (taken, other) } else { (other, taken) };
                self.steps.push(Step::If { is_taken });
                self.is_crowded |= self.tasks.len() > CROWD;
                self.tasks.extend([Task::SecondArm(source, second), Task::Edge(source, first)]);
            }
            Ending::Switch => {
                self.is_crowded |= self.tasks.len() + graph.successors(block).len() > CROWD;
                self.steps.push(Step::Switch);
                self.switches += 1;
                self.tasks.push(Task::Case { source, index: 0, falling: 0 });
            }
            Ending::End => {
                self.steps.push(Step::End);
                if !self.is_entry_point {
                    self.leave(NO_RANK, ROOT);
                }
            }
            Ending::Return => self.leave(NO_RANK, ROOT),
        }
    }

    /// Whether the taken side of a branch should be the first arm. One that ends by leaving should
    /// be, since the second then needs no nesting; otherwise the code's order reads best.
    fn goes_first(&self, source: Rank, taken: Rank, other: Rank, rejoins: bool) -> bool {
        let [taken, other] = [taken, other].map(|target| {
            let (place, in_loop) = self.landing(source, target);
            let inline = Some(&self.placement.places[place])
                .filter(|place| place.is_inline && target > source);
            (in_loop != self.current_loop, inline.map(|place| place.size))
        });
        match (taken, other) {
            ((true, _), _) => true,
            (_, (true, _)) => false,
            ((_, Some(taken)), (_, Some(other))) => taken == 0 || !rejoins && taken < other / 2,
            ((_, taken), _) => taken.is_some(),
        }
    }

    fn second_arm(&mut self, source: Rank, target: Rank) {
        if self.falling == 0 {
            self.steps.push(Step::EndIf);
        } else {
            self.steps.push(Step::Else);
            self.tasks.push(Task::EndIf { falling: mem::take(&mut self.falling) });
        }
        self.edge(source, target);
    }

    fn case(&mut self, graph: &impl FlowGraph, source: Rank, index: usize, falling: u32) {
        let block = self.loops.blocks[source as usize].block;
        let successors = graph.successors(block);
        let Some(&target) = successors.get(index) else {
            self.steps.push(Step::EndSwitch);
            self.switches -= 1;
            self.falling += falling;
            return;
        };
        self.steps
            .push(Step::Case { block, target: (index + 1 < successors.len()).then_some(target) });
        self.tasks.push(Task::Case {
            source,
            index: index + 1,
            falling: falling + mem::take(&mut self.falling),
        });
        self.edge(source, self.loops.rank(target));
    }

    /// The place that an edge leads to, and the loop that it is in on getting there.
    fn landing(&self, source: Rank, target: Rank) -> (PlaceId, PlaceId) {
        let (block, own_loop) = self.placement.of_rank[target as usize];
        let around = self.placement.places[block].in_loop;
        let header = self.placement.places[around].rank;
        let enters_dispatch = around != ROOT && source < header;
        if target <= source {
            (around, around)
        } else if own_loop != ROOT || enters_dispatch {
            (around, self.placement.places[around].in_loop)
        } else {
            (block, around)
        }
    }

    fn edge(&mut self, source: Rank, target: Rank) {
        let (place, in_loop) = self.landing(source, target);
        if target <= source {
            self.repeating[place] += 1;
        } else if self.placement.places[place].is_inline {
            if self.loops.blocks[self.placement.places[place].rank as usize].is_dispatch {
                self.steps.push(Step::Route(target));
            }
            return self.tasks.push(Task::Enter(place));
        } else {
            self.waiting[place] += 1;
        }
        self.leave(target, in_loop);
    }

    /// Sets out for `route`, which is in the loop `in_loop`.
    fn leave(&mut self, route: u32, in_loop: PlaceId) {
        self.steps.push(Step::Route(route));
        if in_loop != self.current_loop
            && self.switches == 0
            && self.placement.layout == Layout::Nested
        {
            self.steps.push(Step::Break);
            self.breaking += 1;
            self.is_crowded |= self.breaking as usize > CROWD;
        } else {
            self.falling += 1;
        }
    }

    fn begin_loop(&mut self, id: PlaceId) {
        let Routes { first, last } = self.routes_into(id);
        self.steps.push(Step::Loop { is_dispatch: self.loops.blocks[first as usize].is_dispatch });
        let (breaking, switches) = (mem::take(&mut self.breaking), mem::take(&mut self.switches));
        self.tasks.extend([Task::EndLoop { breaking, switches }, Task::Enter(id + 1)]);
        self.current_loop = id;
        let entries = &self.placement.dispatched;
        for &entry in entries[entries.partition_point(|&entry| entry < first)..]
            .iter()
            .take_while(|&&entry| entry <= last)
        {
            self.waiting[self.placement.of_rank[entry as usize].0] += 1;
            self.falling += 1;
        }
    }

    fn end_loop(&mut self, outer_breaking: u32, outer_switches: u32) {
        let leaving = self.falling - self.repeating[self.current_loop];
        if leaving > 0 {
            self.uses_routes = true;
            self.steps.push(Step::BreakUnlessRoute(self.routes_into(self.current_loop)));
        }
        self.steps.push(Step::EndLoop);
        self.falling = leaving + mem::replace(&mut self.breaking, outer_breaking);
        self.switches = outer_switches;
        self.current_loop = self.placement.places[self.current_loop].in_loop;
    }

    fn routes_into(&self, id: PlaceId) -> Routes {
        let Place { holds, rank, .. } = self.placement.places[id];
        let RankedBlock { last_repeat, is_dispatch, .. } = self.loops.blocks[rank as usize];
        Routes {
            first: rank,
            last: last_repeat.filter(|_| is_dispatch && holds == Holds::Loop).unwrap_or(rank),
        }
    }
}
