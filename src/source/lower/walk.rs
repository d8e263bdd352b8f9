//! Takes a body's nodes in order. What would recurse waits on a stack of tasks.

use super::jumps::Move;
use super::{Lowerer, MOST_NESTING};
use crate::Result;
use crate::ir::{Value, Variable};
use crate::source::tree::{Jumps, Kind, Node, NodeId, Span};
use crate::structure::Step;
use crate::support::limits;

/// What is left to lower.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// These nodes of the current body.
    Nodes(Span),
    /// The rest of a plan.
    Plan(Plan),
    /// The end of the innermost call.
    Leave,
}

/// How far the moves of a region's plan are taken. They are the last in the workspace.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub first: u32,
    pub next: u32,
    pub first_label: u32,
    pub route: Variable,
}

/// A construct of the IR that is still open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Construct {
    If,
    Loop,
    /// One that a plan will close.
    Planned,
}

impl Lowerer<'_> {
    pub(super) fn run(&mut self) -> Result<()> {
        while let Some(task) = self.own.tasks.pop() {
            match task {
                Task::Nodes(nodes) => self.nodes(nodes)?,
                Task::Plan(plan) => self.follow(plan)?,
                Task::Leave => self.leave()?,
            }
        }
        Ok(())
    }

    /// Lowers nodes up to their end, or up to a call or a plan, which it leaves as tasks.
    pub(super) fn nodes(&mut self, Span(mut next, end): Span) -> Result<()> {
        let nodes = self.frame.code.nodes;
        while next < end {
            let (id, node) = (NodeId(next), &nodes[next as usize]);
            next += 1;
            match node.kind {
                Kind::Nop | Kind::Constant(_) | Kind::Continuing => {}
                Kind::Else(last) => {
                    self.ir.begin_else();
                    next = if self.ir.is_reachable() { next } else { last.0 };
                }
                Kind::End => self.close()?,
                _ if !self.ir.is_reachable() => next = self.end_of(id).0 + 1,
                Kind::If(condition, other) => {
                    self.blame(node);
                    let condition = self.scalar(condition)?;
                    self.open(Construct::If)?;
                    self.ir.begin_if(condition);
                    next = if self.ir.is_reachable() { next } else { other.0 };
                }
                Kind::Loop(last, jumps) if !self.needs_plan(jumps) => {
                    self.blame(node);
                    self.open(Construct::Loop)?;
                    self.begin_loop(Span(id.0, last.0))?;
                }
                Kind::Loop(last, _) | Kind::Switch(_, last, _) => {
                    self.blame(node);
                    self.own.tasks.push(Task::Nodes(Span(last.0 + 1, end)));
                    return self.plan(Span(id.0, last.0 + 1));
                }
                Kind::Call(function, arguments) => {
                    self.blame(node);
                    self.gather_arguments(function, arguments)?;
                    let Some(callee) = self.own.outlined.get(function) else {
                        self.own.tasks.push(Task::Nodes(Span(next, end)));
                        return self.enter(function, Some(id));
                    };
                    let result = self.call_outlined(function, callee)?;
                    self.set_result(id, result);
                }
                _ => self.plain(id, node)?,
            }
        }
        Ok(())
    }

    /// A node that opens and closes nothing.
    #[inline]
    fn plain(&mut self, id: NodeId, node: &Node) -> Result<()> {
        let result = match node.kind {
            Kind::Local(local) => self.home_of(local).0,
            Kind::Global(global) => self.own.homes[global.0 as usize].0,
            Kind::BuiltIn(_)
            | Kind::Member(..)
            | Kind::Index(..)
            | Kind::Components(..)
            | Kind::Dereference(_)
            | Kind::Combine(..) => {
                self.blame(node);
                self.derive_place(node)?.0
            }
            Kind::Declare(local) => return self.clear_local(local),
            Kind::Store(..)
            | Kind::BreakUnless(_)
            | Kind::Break
            | Kind::Return(_)
            | Kind::Discard
            | Kind::Demote => return self.statement(node),
            _ => {
                self.blame(node);
                let before = self.own.values.len();
                let start = self.expression(node)?;
                self.charge(self.own.values.len() - before)?;
                start
            }
        };
        self.set_result(id, result);
        Ok(())
    }

    fn statement(&mut self, node: &Node) -> Result<()> {
        self.blame(node);
        match node.kind {
            Kind::Store(place, value) => {
                let value = self.value(value)?;
                self.store(self.place_id(place), value)?;
            }
            Kind::BreakUnless(condition) => {
                let condition = self.scalar(condition)?;
                let leaves = self.ir.not(condition);
                self.ir.break_if(leaves);
            }
            Kind::Break => self.ir.break_loop(),
            Kind::Return(value) => self.return_from(value)?,
            Kind::Demote => _ = self.ir.discard(),
            // The IR's `discard` may go on as a helper, which could keep a loop going for ever.
            _ => {
                self.ir.discard();
                self.ir.return_with(&[]);
            }
        }
        Ok(())
    }

    /// Puts what follows down to `node`. The library's nodes leave that to their call.
    #[inline]
    fn blame(&mut self, node: &Node) {
        if !self.frame.is_library {
            self.ir.address = node.position.0;
        }
    }

    /// The `End` of the construct that `id` opens, or else `id` itself.
    pub(super) fn end_of(&self, id: NodeId) -> NodeId {
        match self.node(id).kind {
            Kind::If(_, other) => match self.node(other).kind {
                Kind::Else(end) => end,
                _ => other,
            },
            Kind::Loop(end, _) | Kind::Switch(_, end, _) => end,
            _ => id,
        }
    }

    /// Whether a loop has jumps that the IR cannot say. The entry point may return anywhere.
    fn needs_plan(&self, jumps: Jumps) -> bool {
        jumps.continues || jumps.returns && !self.frame.is_entry_point
    }

    fn open(&mut self, construct: Construct) -> Result<()> {
        self.own.open.push(construct);
        let what = "nested branches and loops, once its calls are expanded";
        limits::check(self.own.open.len(), MOST_NESTING, what)
    }

    fn close(&mut self) -> Result<()> {
        match self.own.open.pop() {
            Some(Construct::Loop) => self.ir.end_loop(),
            _ => self.ir.end_if(),
        }
        self.ir.check_size()
    }

    /// Takes a plan's moves up to its next block, or to its end.
    fn follow(&mut self, mut plan: Plan) -> Result<()> {
        let mut selector = Value::FALSE;
        while let Some(&next) = self.own.moves.get(plan.next as usize) {
            plan.next += 1;
            match next {
                Move::Nodes(nodes) if self.ir.is_reachable() => {
                    self.own.tasks.extend([Task::Plan(plan), Task::Nodes(nodes)]);
                    return Ok(());
                }
                Move::Test(node) if self.ir.is_reachable() => selector = self.scalar(node)?,
                Move::Nodes(_) | Move::Test(_) => {}
                Move::Case(labels) => self.ir.begin_case(&self.own.labels[labels.range()]),
                Move::Loop(nodes) => {
                    self.open(Construct::Planned)?;
                    self.ir.set(plan.route, Value::NONE);
                    self.begin_loop(nodes)?;
                }
                Move::Step(step) => {
                    match step {
                        Step::If { .. } | Step::IfRoute(_) | Step::Switch => {
                            self.open(Construct::Planned)?;
                        }
                        Step::EndIf | Step::EndSwitch | Step::EndLoop => _ = self.own.open.pop(),
                        _ => {}
                    }
                    step.take(self.ir, plan.route, selector);
                    self.ir.check_size()?;
                }
            }
        }
        self.own.moves.truncate(plan.first as usize);
        self.own.labels.truncate(plan.first_label as usize);
        self.ir.release(plan.route);
        Ok(())
    }
}
