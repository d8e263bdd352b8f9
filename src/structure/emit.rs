//! Takes the steps of a plan in the builder.

use super::plan::{Planner, Routes, Step};
use super::{BlockId, FlowGraph};
use crate::Result;
use crate::ir::{Builder, Value, Variable};

/// The code that a plan puts in order.
pub(crate) trait Contents {
    /// The variable for routes, which every loop must carry. It starts as zero.
    const ROUTE: Variable;

    fn ir(&mut self) -> &mut Builder;
    /// Writes a block, and gives what it branches or switches on.
    fn block(&mut self, block: BlockId) -> Result<Value>;
    /// Opens the plan's next loop, with the variables that it may assign.
    fn begin_loop(&mut self);
    /// Ends the thread. In the entry point it must return, and elsewhere the plan leaves the function.
    fn end_thread(&mut self) -> Result<()>;
}

impl Planner {
    /// Writes the latest plan into the function that is open.
    pub fn emit<C: Contents>(&mut self, graph: &impl FlowGraph, contents: &mut C) -> Result<()> {
        // What the latest block branches or switches on.
        let mut selector = Value::FALSE;
        for &step in &self.steps {
            let ir = contents.ir();
            match step {
                Step::Block(block) if ir.is_reachable() => {
                    selector =
                        contents.block(block).map_err(|error| error.at(contents.ir().address))?;
                }
                Step::If { is_taken: true } => ir.begin_if(selector),
                Step::If { is_taken: false } => {
                    let opposite = ir.not(selector);
                    ir.begin_if(opposite);
                }
                Step::IfRoute(routes) => {
                    let condition = route_is(ir, C::ROUTE, routes);
                    ir.begin_if(condition);
                }
                Step::Else => ir.begin_else(),
                Step::EndIf => ir.end_if(),
                Step::Switch => ir.begin_switch(selector),
                Step::Case { block, target } => {
                    self.labels.clear();
                    if let Some(target) = target {
                        self.labels
                            .extend(graph.cases(block, target).map(|label| ir.constant(label)));
                    }
                    ir.begin_case(&self.labels);
                }
                Step::EndSwitch => ir.end_switch(),
                Step::Loop { is_dispatch } => {
                    if !is_dispatch {
                        ir.set(C::ROUTE, Value::NONE);
                    }
                    contents.begin_loop();
                }
                Step::Break => ir.break_loop(),
                Step::BreakUnlessRoute(routes) => {
                    let repeats = route_is(ir, C::ROUTE, routes);
                    let leaves = ir.not(repeats);
                    ir.break_if(leaves);
                }
                Step::EndLoop => ir.end_loop(),
                Step::Route(route) if self.uses_routes => {
                    let route = ir.constant(route);
                    ir.set(C::ROUTE, route);
                }
                Step::End => {
                    contents.end_thread().map_err(|error| error.at(contents.ir().address))?
                }
                Step::Block(_) | Step::Route(_) => {}
            }
            contents.ir().check_nodes()?;
        }
        Ok(())
    }
}

fn route_is(ir: &mut Builder, route: Variable, Routes { first, last }: Routes) -> Value {
    let (route, lowest) = (ir.get(route), ir.constant(first));
    if first == last {
        return ir.ieq(route, lowest);
    }
    let (distance, span) = (ir.isub(route, lowest), ir.constant(last - first));
    ir.ule(distance, span)
}
