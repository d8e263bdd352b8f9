//! Switches, `continue` and early returns: what the IR cannot say goes through the structurizer.
//!
//! A *region* is a loop, a switch or a body that no jump leaves. Its graph is made only of the
//! constructs that some jump does leave. Any other lies whole within a block, and so does every
//! expression, whose values then stay in scope.

use std::ops::Range;

use super::Lowerer;
use super::walk::{Plan, Task};
use crate::Result;
use crate::ir::Value;
use crate::source::tree::{Kind, Node, NodeId, Span};
use crate::structure::{BlockId, Ending, FlowGraph, Layout, Planner, Scope, Step};
use crate::support::table::Table;

/// One step of a region's plan, in terms of its nodes.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Nodes(Span),
    /// What the next branch or switch depends on.
    Test(NodeId),
    /// Opens an arm, for these of the workspace's labels.
    Case(Span),
    /// Opens the loop that has these nodes.
    Loop(Span),
    Step(Step),
}

#[derive(Clone, Copy, Default)]
enum Exit {
    #[default]
    Return,
    Jump,
    Branch(NodeId),
    /// With these of the graph's cases.
    Switch(NodeId, Span),
}

#[derive(Clone, Copy, Default)]
struct Block {
    nodes: Span,
    exit: Exit,
    successors: Span,
    /// The innermost loop. Its id is its node.
    scope: Scope,
}

/// Where an edge leads. It gets a block once its nodes are met, if some edge leads there.
type Target = u32;
const UNREACHED: BlockId = BlockId::MAX;
const REACHED: BlockId = BlockId::MAX - 1;

/// A construct of the graph that is still open.
#[derive(Clone, Copy)]
enum Open {
    If {
        other: Target,
        end: Target,
    },
    Loop {
        header: Target,
        outer: Surroundings,
    },
    /// `block` is the one that it ends, unless it cannot be reached.
    Switch {
        block: Option<usize>,
        first_case: usize,
        default: Target,
        outer: Surroundings,
    },
}

/// Where the jumps of the current node go.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    on_break: Target,
    on_continue: Target,
    scope: Scope,
}

#[derive(Default)]
struct Graph {
    blocks: Vec<Block>,
    /// Targets while the graph is being made, and then blocks. So are the first halves of `cases`.
    successors: Vec<u32>,
    cases: Vec<(u32, u32)>,
    targets: Vec<BlockId>,
    /// The labels so far of the switches that are open.
    open_cases: Vec<(Target, u32)>,
    open: Vec<Open>,
    around: Surroundings,
    /// Whether the last block still takes nodes.
    is_in_block: bool,
}

/// The working memory for planning regions.
#[derive(Default)]
pub(super) struct Regions {
    graph: Graph,
    planner: Planner,
    /// For each node of the region: whether it opens a construct of the graph.
    is_split: Vec<bool>,
    enclosing: Vec<usize>,
}

impl Lowerer<'_> {
    /// Leaves the plan of the region that has these nodes as a task.
    pub(super) fn plan(&mut self, region: Span) -> Result<()> {
        let mut regions = std::mem::take(&mut self.own.regions);
        let planned = self.plan_with(&mut regions, region);
        self.own.regions = regions;
        planned
    }

    fn plan_with(&mut self, regions: &mut Regions, region: Span) -> Result<()> {
        self.find_split_constructs(regions, region);
        let Regions { graph, planner, is_split, .. } = regions;
        graph.start(region.0);
        let mut next = region.0;
        let mut latest_label = None;
        while next < region.1 {
            let (id, node) = (NodeId(next), self.node(NodeId(next)));
            let last = if is_split[(next - region.0) as usize] { id } else { self.end_of(id) };
            next = last.0 + 1;
            match node.kind {
                Kind::Nop | Kind::Constant(_) => continue,
                Kind::Case(_) | Kind::Default => {
                    latest_label = Some(graph.add_label(id, node.kind, latest_label));
                    continue;
                }
                // A label may skip it, and a join that its arm falls to would find it dead.
                Kind::Declare(local) => self.clear_local(local)?,
                Kind::Return(_) if self.frame.is_entry_point => {}
                _ if last == id => graph.add(id, node),
                _ => {}
            }
            latest_label = None;
        }
        graph.finish(region.1);
        planner.plan(graph, 0..graph.blocks.len() as BlockId, false, Layout::Nested)?;

        let (first, first_label) = (self.own.moves.len() as u32, self.own.labels.len() as u32);
        self.list_moves(graph, planner);
        let route = self.ir.declare(Value::ZERO);
        self.own.tasks.push(Task::Plan(Plan { first, next: first, first_label, route }));
        Ok(())
    }

    fn find_split_constructs(&self, regions: &mut Regions, region: Span) {
        let Regions { is_split, enclosing, .. } = regions;
        is_split.refill(region.len(), false);
        enclosing.clear();
        let returns_jump = !self.frame.is_entry_point;
        let mut next = region.0;
        while next < region.1 {
            let (place, kind) = ((next - region.0) as usize, self.node(NodeId(next)).kind);
            next += 1;
            let leaves = match kind {
                Kind::If(..) => {
                    enclosing.push(place);
                    false
                }
                Kind::Loop(end, jumps) | Kind::Switch(_, end, jumps) => {
                    let is_region = Span(next - 1, end.0 + 1) == region;
                    let continues_outside = jumps.continues && matches!(kind, Kind::Switch(..));
                    if is_region || continues_outside || jumps.returns && returns_jump {
                        enclosing.push(place);
                        is_split[place] = true;
                    } else {
                        next = end.0 + 1;
                    }
                    false
                }
                Kind::End => enclosing.pop().is_some_and(|opener| is_split[opener]),
                Kind::Break | Kind::Continue => true,
                Kind::Return(_) => returns_jump,
                _ => false,
            };
            if let (true, Some(&opener)) = (leaves, enclosing.last()) {
                is_split[opener] = true;
            }
        }
    }

    fn list_moves(&mut self, graph: &Graph, planner: &Planner) {
        for (place, &step) in planner.steps.iter().enumerate() {
            let next = match step {
                Step::Block(block) => {
                    let Block { nodes, exit, .. } = graph.blocks[block as usize];
                    self.own.moves.extend((nodes.len() > 0).then_some(Move::Nodes(nodes)));
                    let (Exit::Branch(test) | Exit::Switch(test, _)) = exit else { continue };
                    Move::Test(test)
                }
                Step::Case { block, target } => {
                    let first = self.own.labels.len();
                    let labels = target.into_iter().flat_map(|target| graph.cases(block, target));
                    self.own.labels.extend(labels.map(|label| self.ir.constant(label)));
                    Move::Case(Span::new(first..self.own.labels.len()))
                }
                Step::Loop { .. } => {
                    let header = planner.steps[place..].iter().find_map(|step| match step {
                        Step::Block(header) => Some(graph.scope(*header).id),
                        _ => None,
                    });
                    let opener = header.unwrap_or_default();
                    Move::Loop(Span(opener, self.end_of(NodeId(opener)).0))
                }
                Step::Route(_) if !planner.uses_routes => continue,
                _ => Move::Step(step),
            };
            self.own.moves.push(next);
        }
    }
}

impl Graph {
    fn start(&mut self, first_node: u32) {
        self.blocks.clear();
        self.successors.clear();
        self.cases.clear();
        self.targets.refill(1, REACHED);
        self.open_cases.clear();
        self.open.clear();
        self.around = Surroundings::default();
        self.begin_block(0, first_node);
    }

    /// Takes in a node that is directly in the region, or in a construct of the graph.
    fn add(&mut self, NodeId(at): NodeId, node: &Node) {
        match node.kind {
            Kind::If(condition, _) => {
                let [then, other, end] = self.new_targets();
                self.end_block(at, Exit::Branch(condition), &[then, other]);
                self.open.push(Open::If { other, end });
                self.begin_block(then, at + 1);
            }
            Kind::Else(_) => {
                if let Some(&Open::If { other, end }) = self.open.last() {
                    self.end_block(at, Exit::Jump, &[end]);
                    self.begin_block(other, at + 1);
                }
            }
            Kind::Loop(..) => {
                let [header, on_continue, on_break] = self.new_targets();
                self.open.push(Open::Loop { header, outer: self.around });
                let scope = Scope { id: at, depth: self.around.scope.depth + 1 };
                self.around = Surroundings { on_break, on_continue, scope };
                self.go_on_at(header, at);
            }
            Kind::Continuing => self.go_on_at(self.around.on_continue, at),
            Kind::BreakUnless(condition) => {
                let [rest] = self.new_targets();
                self.end_block(at, Exit::Branch(condition), &[rest, self.around.on_break]);
                self.begin_block(rest, at + 1);
            }
            Kind::Switch(selector, ..) => {
                let [end] = self.new_targets();
                let block = self.is_in_block.then(|| self.blocks.len() - 1);
                self.end_block(at, Exit::Switch(selector, Span::default()), &[]);
                let (first_case, outer) = (self.open_cases.len(), self.around);
                self.open.push(Open::Switch { block, first_case, default: end, outer });
                self.around.on_break = end;
            }
            Kind::Break => self.end_block(at, Exit::Jump, &[self.around.on_break]),
            Kind::Continue => self.end_block(at, Exit::Jump, &[self.around.on_continue]),
            Kind::Return(_) => self.end_block(at + 1, Exit::Return, &[]),
            Kind::End => self.close(at),
            _ => {}
        }
    }

    /// Gives the target of a label, which it shares with a label `just_before` it.
    fn add_label(&mut self, NodeId(at): NodeId, kind: Kind, just_before: Option<Target>) -> Target {
        let target = just_before.unwrap_or_else(|| self.new_targets::<1>()[0]);
        let Some(Open::Switch { block, default, .. }) = self.open.last_mut() else { return target };
        match kind {
            Kind::Case(label) => self.open_cases.push((target, label)),
            _ => *default = target,
        }
        if just_before.is_none() {
            if block.is_some() {
                self.targets[target as usize] = REACHED;
            }
            self.go_on_at(target, at);
        } else if let (true, Some(block)) = (self.is_in_block, self.blocks.last_mut()) {
            block.nodes.0 = at + 1;
        }
        target
    }

    fn close(&mut self, at: u32) {
        let end = self.around.on_break;
        match self.open.pop() {
            Some(Open::If { other, end }) => {
                self.end_block(at, Exit::Jump, &[end]);
                // With no `Else`, the second arm is empty.
                if self.targets[other as usize] == REACHED {
                    self.begin_block(other, at);
                }
                self.go_on_at(end, at);
            }
            Some(Open::Loop { header, outer }) => {
                self.end_block(at, Exit::Jump, &[header]);
                self.around = outer;
                self.begin_block(end, at + 1);
            }
            Some(Open::Switch { block, first_case, default, outer }) => {
                if let Some(block) = block {
                    self.link_switch(block, first_case, default);
                }
                self.open_cases.truncate(first_case);
                self.around = outer;
                self.go_on_at(end, at);
            }
            None => {}
        }
    }

    fn link_switch(&mut self, block: usize, first_open: usize, default: Target) {
        let (first_case, first_successor) = (self.cases.len(), self.successors.len());
        self.cases.extend(self.open_cases[first_open..].iter().filter(|case| case.0 != default));
        let arms = self.cases[first_case..].chunk_by(|a, b| a.0 == b.0);
        self.successors.extend(arms.map(|arm| arm[0].0).chain([default]));
        self.reach(default);
        let block = &mut self.blocks[block];
        block.successors = Span::new(first_successor..self.successors.len());
        if let Exit::Switch(_, cases) = &mut block.exit {
            *cases = Span::new(first_case..self.cases.len());
        }
    }

    fn finish(&mut self, end: u32) {
        self.end_block(end, Exit::Return, &[]);
        for target in
            self.successors.iter_mut().chain(self.cases.iter_mut().map(|case| &mut case.0))
        {
            *target = self.targets[*target as usize];
        }
    }

    fn new_targets<const N: usize>(&mut self) -> [Target; N] {
        [(); N].map(|()| {
            self.targets.push(UNREACHED);
            self.targets.len() as Target - 1
        })
    }

    fn reach(&mut self, target: Target) {
        let block = &mut self.targets[target as usize];
        *block = REACHED.min(*block);
    }

    /// Falls from the nodes before `at` into `target`, which has those after it.
    fn go_on_at(&mut self, target: Target, at: u32) {
        self.end_block(at, Exit::Jump, &[target]);
        self.begin_block(target, at + 1);
    }

    fn begin_block(&mut self, target: Target, first_node: u32) {
        self.is_in_block = self.targets[target as usize] == REACHED;
        if self.is_in_block {
            self.targets[target as usize] = self.blocks.len() as BlockId;
            let (nodes, scope) = (Span(first_node, first_node), self.around.scope);
            self.blocks.push(Block { nodes, scope, ..Block::default() });
        }
    }

    fn end_block(&mut self, end: u32, exit: Exit, targets: &[Target]) {
        if let (true, Some(block)) = (std::mem::take(&mut self.is_in_block), self.blocks.last_mut())
        {
            let first = self.successors.len();
            (block.nodes.1, block.exit) = (end, exit);
            block.successors = Span::new(first..first + targets.len());
            self.successors.extend(targets);
            targets.iter().for_each(|&target| self.reach(target));
        }
    }
}

impl FlowGraph for Graph {
    fn ending(&self, block: BlockId) -> Ending {
        match self.blocks[block as usize].exit {
            Exit::Return => Ending::Return,
            Exit::Jump => Ending::Jump,
            Exit::Branch(_) => Ending::Branch,
            Exit::Switch(..) => Ending::Switch,
        }
    }

    fn successors(&self, block: BlockId) -> &[BlockId] {
        &self.successors[self.blocks[block as usize].successors.range()]
    }

    fn cases(&self, block: BlockId, target: BlockId) -> impl Iterator<Item = u32> {
        let cases = match self.blocks[block as usize].exit {
            Exit::Switch(_, cases) => &self.cases[cases.range()],
            _ => &[],
        };
        let rest = &cases[cases.partition_point(|case| case.0 < target)..];
        rest.iter().take_while(move |case| case.0 == target).map(|case| case.1)
    }

    fn code(&self, block: BlockId) -> Range<u32> {
        let Span(start, end) = self.blocks[block as usize].nodes;
        start..end
    }

    fn scope(&self, block: BlockId) -> Scope {
        self.blocks[block as usize].scope
    }

    fn loop_scope(&self, block: BlockId) -> Scope {
        self.scope(block)
    }
}
