//! Inlining: calls become copies of their callees, and functions that nothing calls go.
//!
//! A function with one caller is always inlined. The copies of the others come out of a budget, so
//! that subroutines which share subroutines grow linearly, not exponentially.

use std::ops::Range;

use crate::ir::{
    Builder, Effect, Instruction, NESTING_LIMIT, Node, Program, Rebuilder, Value, copies, keep,
};
use crate::support::table::Table;
use crate::{Error, ErrorKind, Result};

/// A function with at most this many nodes costs about as much to call as to copy.
const TRIVIAL_SIZE: u64 = 24;
/// The copies may add this many nodes, and as many again as the program has.
const BASE_BUDGET: u64 = 2048;
/// The most nodes that inlining everything may add.
const GROWTH_LIMIT: u64 = 1 << 20;

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct Inliner {
    /// In program order.
    functions: Vec<Function>,
    /// The calls being inlined, outermost first, each with the rest of its caller.
    callers: Vec<(Value, Range<u32>)>,
    /// For each old call that was inlined, where its latest results start in `results`.
    result_starts: Vec<usize>,
    results: Vec<Value>,
}

#[derive(Clone, Copy, Default)]
struct Function {
    marker: Value,
    /// How many calls live functions make to it.
    calls: u64,
    /// How many constructs surround the deepest of those.
    call_depth: usize,
    /// Its nodes and its deepest nesting, with what is inlined into it.
    size: u64,
    depth: usize,
    is_inlined: bool,
}

impl Inliner {
    /// Inlines what is worth it, and returns whether the program was rebuilt.
    pub fn run(&mut self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<bool> {
        if builder.program.functions().nth(1).is_none() {
            return Ok(false);
        }
        self.plan(&builder.program, BASE_BUDGET + builder.program.nodes().len() as u64);
        self.apply(builder, rebuilder).map(|()| true)
    }

    /// Leaves only the entry point, for a pass that cannot see through calls.
    ///
    /// Fails with [`ErrorKind::Limit`], and changes nothing, if the result would be too large.
    pub fn inline_all(&mut self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
        if builder.program.functions().nth(1).is_none() {
            return Ok(());
        }
        self.plan(&builder.program, GROWTH_LIMIT);
        if self.functions.iter().any(|function| function.calls > 0 && !function.is_inlined) {
            let message = format!(
                "inlining every subroutine would add more than {GROWTH_LIMIT} operations, \
                 or nest deeper than {NESTING_LIMIT}"
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.apply(builder, rebuilder)?;
        copies::run(&mut builder.program);
        Ok(())
    }

    fn position(&self, marker: Value) -> usize {
        self.functions.partition_point(|function| function.marker < marker)
    }

    fn inlines(&self, node: &Node) -> bool {
        node.instruction == Instruction::Call
            && self.functions[self.position(node.link())].is_inlined
    }

    /// Counts calls from the entry point down, then decides from the leaves up.
    fn plan(&mut self, program: &Program, mut budget: u64) {
        self.functions.clear();
        let uncalled = |marker| Function { marker, ..Function::default() };
        self.functions.extend(program.functions().map(uncalled));
        let entry = self.functions.len().saturating_sub(1);
        for index in (0..self.functions.len()).rev() {
            if index < entry && self.functions[index].calls == 0 {
                continue;
            }
            for (node, depth) in steps(program, self.functions[index].marker) {
                if node.instruction == Instruction::Call {
                    let position = self.position(node.link());
                    let callee = &mut self.functions[position];
                    callee.calls += 1;
                    callee.call_depth = callee.call_depth.max(depth);
                }
            }
        }
        for index in 0..entry {
            let mut function = self.functions[index];
            for (node, depth) in steps(program, function.marker) {
                let (size, inner_depth) = if self.inlines(node) {
                    let callee = &self.functions[self.position(node.link())];
                    (callee.size, callee.depth)
                } else {
                    (1, 0)
                };
                function.size = function.size.saturating_add(size);
                function.depth = function.depth.max(depth + inner_depth);
            }
            let copies =
                if function.size <= TRIVIAL_SIZE { 0 } else { function.calls.saturating_sub(1) };
            let cost = copies.saturating_mul(function.size);
            function.is_inlined =
                cost <= budget && function.call_depth + function.depth <= NESTING_LIMIT;
            budget -= if function.is_inlined { cost } else { 0 };
            self.functions[index] = function;
        }
    }

    fn apply(&mut self, builder: &mut Builder, rebuilder: &mut Rebuilder) -> Result<()> {
        self.callers.clear();
        self.results.clear();
        self.result_starts.refill(builder.program.nodes().len(), 0);
        rebuilder.drive(builder, |rebuilder, builder, old| {
            for index in 0..self.functions.len() {
                let Function { marker, calls, is_inlined, .. } = self.functions[index];
                if index + 1 == self.functions.len() || calls > 0 && !is_inlined {
                    self.copy_function(rebuilder, builder, old, marker)?;
                }
            }
            Ok(())
        })
    }

    fn copy_function(
        &mut self,
        rebuilder: &mut Rebuilder,
        builder: &mut Builder,
        old: &Program,
        function: Value,
    ) -> Result<()> {
        let mut rest = function.0..old[function].link().next().0;
        loop {
            let Some(value) = rest.next().map(Value) else {
                let Some((_, outer)) = self.callers.pop() else { return Ok(()) };
                // Even if the callee never returns, the old caller has an edge here.
                rebuilder.old_is_reachable = true;
                rest = outer;
                continue;
            };
            let node = &old[value];
            match (node.instruction, self.callers.last()) {
                (Instruction::Call, _) if self.inlines(node) && builder.is_reachable() => {
                    let callee = node.link();
                    for (parameter, &argument) in old.parameters(callee).zip(old.operands(value)) {
                        let argument = rebuilder.get(builder, old, argument, &mut keep)?;
                        rebuilder.set(parameter, argument);
                    }
                    self.callers.push((value, rest));
                    rest = callee.next().0..old[callee].link().0;
                }
                (Instruction::Parameter, Some(_)) => {}
                (Instruction::Return, Some(&(call, _))) => {
                    self.result_starts[call.index()] = self.results.len();
                    for &result in old.operands(value) {
                        self.results.push(rebuilder.get(builder, old, result, &mut keep)?);
                    }
                }
                (Instruction::Extract, _) if self.inlines(&old[node.inline[0]]) => {
                    let index =
                        self.result_starts[node.inline[0].index()] + node.immediate as usize;
                    rebuilder.set(value, self.results.get(index).copied().unwrap_or(Value::NONE));
                }
                _ => rebuilder.copy(builder, old, value, &mut keep)?,
            }
        }
    }
}

/// The nodes of a function that a copy of it costs, each with the number of constructs around it.
fn steps(program: &Program, function: Value) -> impl Iterator<Item = (&Node, usize)> {
    let body = &program.nodes()[function.index() + 1..program[function].link().index()];
    let mut depth: usize = 0;
    body.iter().filter_map(move |node| {
        match node.instruction {
            Instruction::If | Instruction::Switch | Instruction::Loop => depth += 1,
            Instruction::End => depth -= 1,
            Instruction::Nop | Instruction::Parameter | Instruction::Extract => return None,
            instruction if instruction.effect() == Effect::Operand => return None,
            _ => {}
        }
        Some((node, depth))
    })
}
