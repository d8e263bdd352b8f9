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
                Step::Case { block, target } => {
                    self.labels.clear();
                    if let Some(target) = target {
                        self.labels
                            .extend(graph.cases(block, target).map(|label| ir.constant(label)));
                    }
                    ir.begin_case(&self.labels);
                }
                Step::Loop { is_dispatch } => {
                    if !is_dispatch {
                        ir.set(C::ROUTE, Value::NONE);
                    }
                    contents.begin_loop();
                }
                Step::End => {
                    contents.end_thread().map_err(|error| error.at(contents.ir().address))?
                }
                Step::Route(_) if !self.uses_routes => {}
                _ => step.take(ir, C::ROUTE, selector),
            }
            contents.ir().check_nodes()?;
        }
        Ok(())
    }
}

impl Step {
    /// Takes a step that needs neither the graph nor its contents, and ignores any other.
    #[inline(always)]
    pub fn take(self, ir: &mut Builder, route: Variable, selector: Value) {
        match self {
            Self::If { is_taken: true } => ir.begin_if(selector),
            Self::If { is_taken: false } => {
                let opposite = ir.not(selector);
                ir.begin_if(opposite);
            }
            Self::IfRoute(routes) => {
                let condition = route_is(ir, route, routes);
                ir.begin_if(condition);
            }
            Self::Else => ir.begin_else(),
            Self::EndIf => ir.end_if(),
            Self::Switch => ir.begin_switch(selector),
            Self::EndSwitch => ir.end_switch(),
            Self::Break => ir.break_loop(),
            Self::BreakUnlessRoute(routes) => {
                let repeats = route_is(ir, route, routes);
                let leaves = ir.not(repeats);
                ir.break_if(leaves);
            }
            Self::EndLoop => ir.end_loop(),
            Self::Route(target) => {
                let target = ir.constant(target);
                ir.set(route, target);
            }
            Self::Block(_) | Self::Case { .. } | Self::Loop { .. } | Self::End => {}
        }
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
