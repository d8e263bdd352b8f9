//! Each subroutine as a function, callees first.

use std::ops::Range;

use super::assigned::{Assigned, VariableSet, add_assigned, always_assigned, members};
use super::{Blocks, Lifter, Variables};
use crate::Result;
use crate::ir::{Builder, Instruction, Node, Program, Type, Value, Variable};
use crate::structure::Planner;
use crate::support::limits::{self, MAX_PARAMETERS, MAX_SUBROUTINES};
use crate::support::table::Table;

/// The walk's working memory.
#[derive(Default)]
pub(crate) struct Walk {
    pub(super) planner: Planner,
    pub(super) assigned: Assigned,
    pub(super) functions: Functions,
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
    values: Vec<Value>,
}

/// A function, with the guest's registers that go in and come out, as ranges of `variables`.
#[derive(Clone, Default)]
pub(crate) struct Signature {
    function: Value,
    parameters: Range<usize>,
    results: Range<usize>,
}

impl Walk {
    /// Starts on a shader.
    pub fn clear<L: Lifter>(&mut self) {
        self.functions.variables.clear();
        self.functions.assigned = always_assigned::<L::Encoding>();
    }

    /// Lifts all of a graph but its main program. A shader that `has_parts` has several graphs.
    pub fn callees<L: Lifter>(
        &mut self,
        lifter: &mut L,
        graph: &L::Graph,
        has_parts: bool,
    ) -> Result<()> {
        let (subroutines, count) = (graph.subroutines(), graph.subroutines().len());
        limits::check(count, MAX_SUBROUTINES, "subroutines")
            .map_err(|error| error.at(subroutines[MAX_SUBROUTINES].entry))?;
        if count > 1 || has_parts {
            for block in 0..subroutines[count - 1].blocks.end {
                add_assigned(lifter, &mut self.functions.assigned, graph, block);
            }
        }
        self.functions.signatures.resize(count, Signature::default());
        for &callee in &graph.bottom_up()[..count - 1] {
            self.functions.signatures[callee] = self.function(lifter, graph, callee)?;
        }
        Ok(())
    }

    /// Opens the entry point, which starts by calling the `first_part`, if there is one.
    pub fn begin_entry_point<L: Lifter>(
        &mut self,
        ir: &mut Builder,
        first_part: Option<Signature>,
    ) {
        ir.begin_function();
        (0..L::Encoding::ROUTE.0).for_each(|boolean| ir.set(Variable(boolean), Value::FALSE));
        if let Some(signature) = first_part {
            self.functions.call_with_arguments(ir, signature);
        }
    }

    /// Lifts a subroutine as a function. Every variable that the program assigns starts as a
    /// parameter. Those that are never read are then dropped, and those that have changed are returned.
    pub fn function<L: Lifter>(
        &mut self,
        lifter: &mut L,
        graph: &L::Graph,
        subroutine: usize,
    ) -> Result<Signature> {
        let (ir, entry) = (lifter.ir(), graph.subroutines()[subroutine].entry);
        ir.address = entry;
        let function = ir.begin_function();
        for variable in members(&self.functions.assigned) {
            let parameter = ir.parameter(if variable.0 < L::Encoding::ROUTE.0 {
                Type::Bool
            } else {
                Type::Word
            });
            ir.set(variable, parameter);
        }
        ir.set(L::Encoding::EXITED, Value::FALSE);
        // The route to the first block, in case that starts a dispatch loop.
        ir.set(L::Encoding::ROUTE, Value::ZERO);
        self.body(lifter, graph, subroutine, false)?;

        let (ir, functions) = (lifter.ir(), &mut self.functions);
        let first_result = functions.variables.len();
        functions.values.clear();
        for (variable, parameter) in members(&functions.assigned).zip(function.0 + 1..) {
            let initial =
                if variable == L::Encoding::EXITED { Value::FALSE } else { Value(parameter) };
            if variable != L::Encoding::ROUTE && ir.is_reachable() && ir.get(variable) != initial {
                functions.variables.push(variable);
                functions.values.push(ir.get(variable));
            }
        }
        ir.return_with(&functions.values);
        ir.end_function();

        let first_parameter = functions.variables.len();
        functions.keep_parameters_in_use(&mut ir.program, function);
        let (parameters, results) =
            (first_parameter..functions.variables.len(), first_result..first_parameter);
        limits::check(parameters.len(), MAX_PARAMETERS, "registers that one subroutine reads")
            .map_err(|error| error.at(entry))?;
        Ok(Signature { function, parameters, results })
    }
}

impl Functions {
    /// The variables that a subroutine may change.
    pub fn results(&self, subroutine: usize) -> &[Variable] {
        &self.variables[self.signatures[subroutine].results.clone()]
    }

    /// Calls a subroutine, and gives whether it ran EXIT.
    pub fn call<L: Lifter>(&mut self, ir: &mut Builder, subroutine: usize) -> Value {
        let function = self.signatures[subroutine].function;
        let call = self.call_with_arguments(ir, self.signatures[subroutine].clone());
        let mut exited = Value::FALSE;
        for (index, &variable) in self.results(subroutine).iter().enumerate() {
            let program = ir.program();
            let ty = program[program.results(function)[index]].ty;
            let value = ir.extract(index as u32, ty, call);
            if variable == L::Encoding::EXITED {
                exited = value;
            } else {
                ir.set(variable, value);
            }
        }
        exited
    }

    fn call_with_arguments(&mut self, ir: &mut Builder, signature: Signature) -> Value {
        self.values.clear();
        self.values.extend(self.variables[signature.parameters].iter().map(|&each| ir.get(each)));
        ir.call(signature.function, &self.values)
    }

    /// Adds to `variables` those whose parameters the program's last function reads, and drops the rest.
    fn keep_parameters_in_use(&mut self, program: &mut Program, function: Value) {
        let first = function.next().index();
        self.is_read.refill(program.parameters(function).count(), false);
        for operand in program.nodes()[first..].iter().flat_map(|node| program.operands_of(node)) {
            if program[*operand].instruction == Instruction::Parameter {
                self.is_read[operand.index() - first] = true;
            }
        }
        let parameters = members(&self.assigned).zip(first as u32..);
        for ((variable, parameter), &is_read) in parameters.zip(&self.is_read) {
            if is_read {
                self.variables.push(variable);
            } else {
                program[Value(parameter)] = Node::NOP;
            }
        }
    }
}
