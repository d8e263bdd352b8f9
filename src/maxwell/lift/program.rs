//! Lifts a whole program: each subroutine as a function, callees first.

use std::ops::Range;

use super::Lifter;
use super::assigned::{ALWAYS_ASSIGNED, Assigned, VariableSet, members};
use super::registers::{EXITED, ROUTE};
use super::texture::QuadNotes;
use crate::attribute_map::{GENERIC, GENERIC_END};
use crate::ir::{Instruction, Node, Program, Type, Value, Variable};
use crate::limits::{self, MAX_PARAMETERS, MAX_SUBROUTINES};
use crate::maxwell::flow::{Graph, Planner};
use crate::table::Table;
use crate::{Error, Result};

/// The front end's working memory.
#[derive(Default)]
pub(crate) struct Workspace {
    pub(super) graph: Graph,
    pub(super) planner: Planner,
    pub(super) assigned: Assigned,
    pub(super) functions: Functions,
    pub(super) values: Vec<Value>,
    quads: QuadNotes,
}

/// The subroutines that are lifted so far.
#[derive(Default)]
pub(super) struct Functions {
    /// By their places in the graph.
    signatures: Vec<Signature>,
    variables: Vec<Variable>,
    /// The variables that the program assigns anywhere. The others hold zero in every function.
    assigned: VariableSet,
    is_read: Vec<bool>,
}

/// A function, with the guest's registers that go in and come out, as ranges of `variables`.
#[derive(Clone, Default)]
struct Signature {
    function: Value,
    parameters: Range<usize>,
    results: Range<usize>,
}

impl Functions {
    /// The variables that a subroutine may change.
    pub fn results(&self, subroutine: usize) -> &[Variable] {
        &self.variables[self.signatures[subroutine].results.clone()]
    }
}

impl Lifter<'_> {
    /// Writes the shader into the builder, which must have just been started.
    pub(crate) fn lift(&mut self, workspace: &mut Workspace) -> Result<()> {
        std::mem::swap(&mut self.quads, &mut workspace.quads);
        self.quads.clear();
        let lifted: Result<()> = self.lift_parts(workspace);
        std::mem::swap(&mut self.quads, &mut workspace.quads);
        lifted
    }

    fn lift_parts(&mut self, workspace: &mut Workspace) -> Result<()> {
        self.describe_stage()?;
        workspace.functions.variables.clear();
        workspace.functions.assigned = ALWAYS_ASSIGNED;
        let mut first_part: Option<Signature> = None;
        if let Some(part) = &self.shader.vertex_part_a {
            self.header = Some(&part.header);
            self.state.read_code_from(Some(part.code));
            self.subroutines(workspace)
                .and_then(|()| self.subroutine(workspace, 0))
                .map_err(|error: Error| super::explain(error, &mut self.state))?;
            first_part = Some(workspace.functions.signatures[0].clone());
            let generic =
                self.attributes_written.iter().filter(|at| (GENERIC..GENERIC_END).contains(at));
            self.handed_over.extend(generic.map(|address: u16| (address, Value::NONE)));
            self.header = self.shader.header.as_ref();
            self.state.read_code_from(None);
        }
        self.subroutines(workspace)?;

        self.ir.begin_function();
        for boolean in (0..ROUTE.0).map(Variable) {
            self.ir.set(boolean, Value::FALSE);
        }
        if let Some(signature) = first_part {
            self.call_with_arguments(&workspace.functions, &signature, &mut workspace.values);
            // Now, since part B may write over them before it reads its inputs.
            for index in 0..self.handed_over.len() {
                self.handed_over[index].1 =
                    self.load_output(self.handed_over[index].0, false, Value::NONE)?;
            }
        }
        self.body(workspace, 0, true)?;
        self.ir.end_function();
        Ok(())
    }

    /// What part A of a vertex shader left at `address` for part B, if it left anything.
    #[inline]
    pub(super) fn input_from_part_a(&self, address: u16) -> Result<Option<Value>> {
        match self.handed_over.iter().find(|&&(written, _)| written == address) {
            Some((_, Value::NONE)) if self.ir.is_reachable() => {
                Err(Error::unsupported("a subroutine cannot read what part A of the shader wrote"))
            }
            found => Ok(found.map(|&(_, value)| value)),
        }
    }

    /// Finds the current code's blocks, and lifts all but its main program.
    fn subroutines(&mut self, workspace: &mut Workspace) -> Result<()> {
        workspace.graph.build(&mut self.state)?;
        let count: usize = workspace.graph.subroutines.len();
        limits::check(count, MAX_SUBROUTINES, "subroutines")
            .map_err(|error: Error| error.at(workspace.graph.subroutines[MAX_SUBROUTINES].entry))?;
        if count > 1 || self.shader.vertex_part_a.is_some() {
            for block in &workspace.graph.blocks {
                self.add_assigned(&mut workspace.functions.assigned, block);
            }
        }
        workspace.functions.signatures.resize(count, Signature::default());
        (0..count - 1).try_for_each(|order: usize| {
            self.subroutine(workspace, workspace.graph.bottom_up[order])
        })
    }

    /// Every variable that the program assigns starts as a parameter. Those that are never read are then dropped, and those
    /// that have changed are returned.
    fn subroutine(&mut self, workspace: &mut Workspace, subroutine: usize) -> Result<()> {
        self.ir.address = workspace.graph.subroutines[subroutine].entry;
        let function: Value = self.ir.begin_function();
        for variable in members(&workspace.functions.assigned) {
            let parameter: Value =
                self.ir.parameter(if variable.0 < ROUTE.0 { Type::Bool } else { Type::Word });
            self.ir.set(variable, parameter);
        }
        self.ir.set(EXITED, Value::FALSE);
        // The route to the first block, in case that starts a dispatch loop.
        self.ir.set(ROUTE, Value::ZERO);
        self.body(workspace, subroutine, false)?;

        let Workspace { functions, values, .. } = workspace;
        let first_result: usize = functions.variables.len();
        values.clear();
        for (variable, parameter) in members(&functions.assigned).zip(function.0 + 1..) {
            let initial: Value = if variable == EXITED { Value::FALSE } else { Value(parameter) };
            if variable != ROUTE && self.ir.is_reachable() && self.ir.get(variable) != initial {
                functions.variables.push(variable);
                values.push(self.ir.get(variable));
            }
        }
        self.ir.return_with(values);
        self.ir.end_function();

        let first_parameter: usize = functions.variables.len();
        functions.keep_parameters_in_use(&mut self.ir.program, function);
        let (parameters, results) =
            (first_parameter..functions.variables.len(), first_result..first_parameter);
        limits::check(parameters.len(), MAX_PARAMETERS, "registers that one subroutine reads")
            .map_err(|error: Error| error.at(workspace.graph.subroutines[subroutine].entry))?;
        functions.signatures[subroutine] = Signature { function, parameters, results };
        Ok(())
    }

    /// Calls a subroutine, and gives whether it ran EXIT.
    pub(super) fn call(
        &mut self,
        functions: &Functions,
        subroutine: usize,
        scratch: &mut Vec<Value>,
    ) -> Value {
        let signature: &Signature = &functions.signatures[subroutine];
        let call: Value = self.call_with_arguments(functions, signature, scratch);
        let mut exited: Value = Value::FALSE;
        for (index, &variable) in functions.results(subroutine).iter().enumerate() {
            let program: &Program = self.ir.program();
            let ty: Type = program[program.results(signature.function)[index]].ty;
            let value: Value = self.ir.extract(index as u32, ty, call);
            if variable == EXITED {
                exited = value;
            } else {
                self.ir.set(variable, value);
            }
        }
        exited
    }

    fn call_with_arguments(
        &mut self,
        functions: &Functions,
        signature: &Signature,
        scratch: &mut Vec<Value>,
    ) -> Value {
        scratch.clear();
        scratch.extend(
            functions.variables[signature.parameters.clone()]
                .iter()
                .map(|&variable| self.ir.get(variable)),
        );
        self.ir.call(signature.function, scratch)
    }
}

impl Functions {
    /// Adds to `variables` those whose parameters the program's last function reads, and drops the rest.
    fn keep_parameters_in_use(&mut self, program: &mut Program, function: Value) {
        let first: usize = function.next().index();
        self.is_read.refill(program.parameters(function).count(), false);
        for operand in
            program.nodes()[first..].iter().flat_map(|node: &Node| program.operands_of(node))
        {
            if program[*operand].instruction == Instruction::Parameter {
                self.is_read[operand.index() - first] = true;
            }
        }
        for ((variable, parameter), &is_read) in
            members(&self.assigned).zip(first as u32..).zip(&self.is_read)
        {
            if is_read {
                self.variables.push(variable);
            } else {
                program[Value(parameter)] = Node::NOP;
            }
        }
    }
}
