//! Takes the steps of a subroutine's plan.

use super::Lifter;
use super::program::{Functions, Workspace};
use super::registers::{EXITED, FIRST_REGISTER, ROUTE, VARIABLES};
use crate::ir::{Value, Variable};
use crate::limits::{self, MAX_NODES};
use crate::maxwell::flow::{Block, Exit, Graph, Routes, Step, Test};
use crate::maxwell::layout::next_instruction;
use crate::maxwell::{Register, decode, fields};
use crate::{Error, Result};

/// A set of variables.
pub(super) type VariableSet = [u64; (VARIABLES as usize).div_ceil(64)];

/// Predicates and flags are few, and so are not looked for.
pub(super) const ALWAYS_ASSIGNED: VariableSet = [(1 << FIRST_REGISTER) - 1, 0, 0, 0, 0];

/// For each loop of a plan, in order, the variables that it may assign.
#[derive(Default)]
pub(super) struct Carried {
    loops: Vec<VariableSet>,
    open: Vec<usize>,
}

impl Lifter<'_> {
    pub(super) fn body(
        &mut self,
        workspace: &mut Workspace,
        subroutine: usize,
        is_entry_point: bool,
    ) -> Result<()> {
        let Workspace { graph, planner, carried, functions, values, .. } = workspace;
        planner.plan(graph, graph.subroutines[subroutine].blocks.clone(), is_entry_point)?;
        self.find_carried(carried, &planner.steps, graph, functions);
        let mut loops = carried.loops.iter();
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
                    if let (Exit::Switch(table), Some(target)) = (&graph.block(block).exit, target)
                    {
                        values.extend(
                            graph.cases(table, target).map(|index: u32| self.ir.constant(index)),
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
        let mut start: u32 = block.code.start;
        let mut table_index: Option<Value> = None;
        if let Some(load) = block.table_load {
            self.instructions(start..load.address)?;
            let (offset, shift) = (self.read(load.offset), self.ir.constant(2));
            table_index = Some(self.ir.ushr(offset, shift));
            start = load.address;
        }
        self.instructions(start..block.code.end)?;
        self.ir.address = block.code.end;
        match block.exit {
            Exit::Branch(test) => self.test(test),
            Exit::Call(subroutine) => Ok(self.call(functions, subroutine, scratch)),
            Exit::Switch(ref table) => Ok(table_index.unwrap_or_else(|| self.read(table.entry))),
            _ => Ok(Value::FALSE),
        }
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

    fn find_carried(
        &mut self,
        carried: &mut Carried,
        steps: &[Step],
        graph: &Graph,
        functions: &Functions,
    ) {
        carried.loops.clear();
        for &step in steps {
            match (step, carried.open.last()) {
                (Step::Loop { .. }, _) => {
                    carried.open.push(carried.loops.len());
                    carried.loops.push(ALWAYS_ASSIGNED);
                }
                (Step::EndLoop, Some(&inner)) => {
                    carried.open.pop();
                    if let Some(&outer) = carried.open.last() {
                        carried.loops[outer] = std::array::from_fn(|word| {
                            carried.loops[outer][word] | carried.loops[inner][word]
                        });
                    }
                }
                (Step::Block(block), Some(&inner)) => {
                    let (set, block) = (&mut carried.loops[inner], graph.block(block));
                    self.add_assigned(set, block);
                    if let Exit::Call(subroutine) = block.exit {
                        functions
                            .results(subroutine)
                            .iter()
                            .for_each(|variable: &Variable| add(set, variable.0));
                    }
                }
                _ => {}
            }
        }
    }

    /// Adds the general registers that the block's own instructions may write.
    pub(super) fn add_assigned(&mut self, set: &mut VariableSet, block: &Block) {
        let mut address: u32 = block.code.start;
        while address < block.code.end {
            if let Some(instruction) = self.state.code_word(address).and_then(decode) {
                instruction.written_registers(|first: Register, count: u8| {
                    (first.0..first.offset(count).0)
                        .for_each(|register: u8| add(set, FIRST_REGISTER + u32::from(register)));
                });
            }
            address = next_instruction(address);
        }
    }
}

fn add(set: &mut VariableSet, variable: u32) {
    set[variable as usize / 64] |= 1 << (variable % 64);
}

pub(super) fn members(set: &VariableSet) -> impl Iterator<Item = Variable> {
    (0..).step_by(64).zip(set).flat_map(|(base, &word): (u32, &u64)| {
        let rests =
            std::iter::successors(Some(word), |&rest: &u64| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest: &u64| rest != 0)
            .map(move |rest: u64| Variable(base + rest.trailing_zeros()))
    })
}
