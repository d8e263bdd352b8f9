//! A subroutine's blocks, as the contents of its plan.

use super::assigned::{Code, VariableSet, members};
use super::functions::{Functions, Walk};
use super::runs::instructions;
use super::{Blocks, Exit, Lifter, Selector, Variables};
use crate::Result;
use crate::ir::{Builder, Value, Variable};
use crate::structure::{BlockId, Contents, FlowGraph, Layout};

struct Body<'a, L: Lifter> {
    lifter: &'a mut L,
    graph: &'a L::Graph,
    functions: &'a mut Functions,
    /// What each loop that is still to come may assign.
    loops: std::slice::Iter<'a, VariableSet>,
    is_entry_point: bool,
}

impl Walk {
    /// Lifts a subroutine into the function that is open.
    pub fn body<L: Lifter>(
        &mut self,
        lifter: &mut L,
        graph: &L::Graph,
        subroutine: usize,
        is_entry_point: bool,
    ) -> Result<()> {
        let Self { planner, assigned, functions } = self;
        let blocks = &graph.subroutines()[subroutine].blocks;
        planner.plan(graph, blocks.clone(), is_entry_point, Layout::Nested)?;
        if planner.is_crowded
            && assigned.has_too_many_phis(&planner.steps, Code { lifter, graph, functions })
        {
            planner.plan(graph, blocks.clone(), is_entry_point, Layout::Flat)?;
        }
        assigned.find_carried(&planner.steps, Code { lifter, graph, functions });
        let loops = assigned.loops.iter();
        planner.emit(graph, &mut Body { lifter, graph, functions, loops, is_entry_point })
    }
}

impl<L: Lifter> Contents for Body<'_, L> {
    const ROUTE: Variable = L::Encoding::ROUTE;

    #[inline(always)]
    fn ir(&mut self) -> &mut Builder {
        self.lifter.ir()
    }

    #[inline(always)]
    fn block(&mut self, block: BlockId) -> Result<Value> {
        let (mut code, exit) = (self.graph.code(block), self.graph.exit(block));
        let mut selected = Value::FALSE;
        if let Exit::Switch(selector) | Exit::ToSharedSwitch(selector) = exit
            && let Selector::Index { load, offset } = selector
        {
            instructions(self.lifter, std::mem::replace(&mut code.start, load)..load)?;
            let ir = self.ir();
            selected = ir.ushr_by(ir.get(L::Encoding::variable_of(offset)), 2);
        }
        instructions(self.lifter, code.clone())?;
        let ir = self.lifter.ir();
        ir.address = code.end;
        match exit {
            Exit::Branch(test) => return self.lifter.test(test),
            Exit::Call(subroutine) => return Ok(self.functions.call::<L>(ir, subroutine)),
            Exit::Switch(Selector::Entry(entry)) | Exit::ToSharedSwitch(Selector::Entry(entry)) => {
                selected = ir.get(L::Encoding::variable_of(entry));
            }
            Exit::Switch(Selector::Saved) => selected = ir.get(L::Encoding::SELECTOR),
            _ => {}
        }
        if matches!(exit, Exit::ToSharedSwitch(_)) {
            ir.set(L::Encoding::SELECTOR, selected);
        }
        Ok(selected)
    }

    fn begin_loop(&mut self) {
        self.lifter.ir().begin_loop(self.loops.next().into_iter().flat_map(members));
    }

    fn end_thread(&mut self) -> Result<()> {
        if !self.is_entry_point {
            self.ir().set(L::Encoding::EXITED, Value::TRUE);
        } else if self.ir().is_reachable() {
            self.lifter.finish_thread()?;
            self.ir().return_with(&[]);
        }
        Ok(())
    }
}
