//! Takes the steps of a subroutine's plan.

use super::Lifter;
use super::assigned::{SELECTOR, members};
use super::program::{Functions, Workspace};
use super::registers::{EXITED, ROUTE};
use crate::ir::Value;
use crate::limits::{self, MAX_NODES};
use crate::maxwell::fields;
use crate::maxwell::flow::{Block, Exit, Layout, Routes, Selector, Step, Test};
use crate::{Error, Result};

impl Lifter<'_> {
    pub(super) fn body(
        &mut self,
        workspace: &mut Workspace,
        subroutine: usize,
        is_entry_point: bool,
    ) -> Result<()> {
        let Workspace { graph, planner, assigned, functions, values, .. } = workspace;
        let blocks = &graph.subroutines[subroutine].blocks;
        planner.plan(graph, blocks.clone(), is_entry_point, Layout::Nested)?;
        if planner.is_crowded && self.has_too_many_phis(assigned, &planner.steps, graph, functions)
        {
            planner.plan(graph, blocks.clone(), is_entry_point, Layout::Flat)?;
        }
        self.find_carried(assigned, &planner.steps, graph, functions);
        let mut loops = assigned.loops.iter();
        // What the latest block branches or switches on.
        let mut selector: Value = Value::FALSE;
        for &step in &planner.steps {
            match step {
                Step::Block(block) if self.ir.is_reachable() => {
                    selector = self
                        .block(graph.block(block), functions, values)
                        .map_err(|error: Error| error.at(self.ir.address))?;
                }
                Step::If { is_taken: true } => self.ir.begin_if(selector),
                Step::If { is_taken: false } => {
                    let opposite: Value = self.ir.not(selector);
                    self.ir.begin_if(opposite);
                }
                Step::IfRoute(routes) => {
                    let condition: Value = self.route_is(routes);
                    self.ir.begin_if(condition);
                }
                Step::Else => self.ir.begin_else(),
                Step::EndIf => self.ir.end_if(),
                Step::Switch => self.ir.begin_switch(selector),
                Step::Case { block, target } => {
                    values.clear();
                    if let Some(target) = target {
                        values.extend(
                            graph.cases(block, target).map(|label| self.ir.constant(label)),
                        );
                    }
                    self.ir.begin_case(values);
                }
                Step::EndSwitch => self.ir.end_switch(),
                Step::Loop { is_dispatch } => {
                    if !is_dispatch {
                        self.ir.set(ROUTE, Value::NONE);
                    }
                    self.ir.begin_loop(loops.next().into_iter().flat_map(members));
                }
                Step::Break => self.ir.break_loop(),
                Step::BreakUnlessRoute(routes) => {
                    let repeats: Value = self.route_is(routes);
                    let leaves: Value = self.ir.not(repeats);
                    self.ir.break_if(leaves);
                }
                Step::EndLoop => self.ir.end_loop(),
                Step::Route(route) if planner.uses_routes => {
                    let route: Value = self.ir.constant(route);
                    self.ir.set(ROUTE, route);
                }
                Step::End if !is_entry_point => self.ir.set(EXITED, Value::TRUE),
                Step::End if self.ir.is_reachable() => {
                    self.finish_stage().map_err(|error: Error| error.at(self.ir.address))?;
                    self.ir.return_with(&[]);
                }
                Step::Block(_) | Step::Route(_) | Step::End => {}
            }
            self.check_size()?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn check_size(&self) -> Result<()> {
        limits::check(self.ir.program().nodes().len(), MAX_NODES, "operations")
            .map_err(|error: Error| error.at(self.ir.address))
    }

    /// Lifts a block, and gives what its exit depends on.
    fn block(
        &mut self,
        block: &Block,
        functions: &Functions,
        scratch: &mut Vec<Value>,
    ) -> Result<Value> {
        if let Exit::Switch(selector, _) | Exit::ToSharedSwitch(selector) = block.exit {
            return self.block_with_table(block, selector);
        }
        self.instructions(block.code.clone())?;
        self.ir.address = block.code.end;
        match block.exit {
            Exit::Branch(test) => self.test(test),
            Exit::Call(subroutine) => Ok(self.call(functions, subroutine, scratch)),
            _ => Ok(Value::FALSE),
        }
    }

    fn block_with_table(&mut self, block: &Block, selector: Selector) -> Result<Value> {
        let value = match selector {
            Selector::Index { load, offset } => {
                self.instructions(block.code.start..load)?;
                let (offset, shift) = (self.read(offset), self.ir.constant(2));
                let index = self.ir.ushr(offset, shift);
                self.instructions(load..block.code.end)?;
                index
            }
            Selector::Entry(register) => {
                self.instructions(block.code.clone())?;
                self.read(register)
            }
            Selector::Saved => self.ir.get(SELECTOR),
        };
        self.ir.address = block.code.end;
        if matches!(block.exit, Exit::ToSharedSwitch(_)) {
            self.ir.set(SELECTOR, value);
        }
        Ok(value)
    }

    fn test(&mut self, Test { guard, condition }: Test) -> Result<Value> {
        let (guard, condition) = (self.predicate(guard), self.condition(condition)?);
        Ok(if condition == Value::TRUE { guard } else { self.ir.and(guard, condition) })
    }

    fn route_is(&mut self, Routes { first, last }: Routes) -> Value {
        let (route, lowest) = (self.ir.get(ROUTE), self.ir.constant(first));
        if first == last {
            return self.ir.ieq(route, lowest);
        }
        let (distance, span) = (self.ir.isub(route, lowest), self.ir.constant(last - first));
        self.ir.ule(distance, span)
    }

    pub(super) fn kil(&mut self, fields: fields::Kil) -> Result<()> {
        self.require_stage(crate::Stage::Fragment)?;
        let condition: Value = self.condition(fields.condition)?;
        if condition == Value::TRUE {
            self.ir.discard();
        } else {
            self.ir.when(condition, |ir| _ = ir.discard());
        }
        Ok(())
    }
}
