//! Copies a program through the builder, so that a pass can replace nodes with any code at all.

use std::mem;

use super::{Builder, Effect, Instruction, Node, Optimizations, Program, Value, Variable};
use crate::ir::copies;
use crate::support::table::Table;
use crate::{Error, ErrorKind, Result};

/// What a pass does with one node of the old program, given its operands in the new one. It builds
/// and returns a replacement, or returns `None` to have the node copied.
///
/// It is called for every node but structure. An [`Effect::Operand`] that it replaces is passed to it
/// again at each use, since the replacement is in scope only there.
pub(crate) trait Rewrite:
    FnMut(&mut Builder, &Program, Value, &[Value]) -> Result<Option<Value>>
{
}

impl<F: FnMut(&mut Builder, &Program, Value, &[Value]) -> Result<Option<Value>>> Rewrite for F {}

/// The [`Rewrite`] that has every node copied.
pub(crate) fn keep(_: &mut Builder, _: &Program, _: Value, _: &[Value]) -> Result<Option<Value>> {
    Ok(None)
}

/// The state of a copy. Phis travel through the builder's variables, so that edges may come and go.
#[derive(Default)]
pub(crate) struct Rebuilder {
    /// The program being copied, while the builder's is being written.
    old: Program,
    /// For each old node, the new one.
    map: Vec<Value>,
    operands: Vec<Value>,
    /// For each open construct: how many of the old edges into its `end` were passed.
    edges_passed: Vec<usize>,
    /// For each open loop: its place in `edges_passed`.
    loops: Vec<usize>,
    /// Whether control reaches this far in the old program. A walk that deals with some markers
    /// itself must keep it true to that.
    pub old_is_reachable: bool,
}

impl Rebuilder {
    /// Replaces the builder's program by a copy in which `rewrite` has seen each node.
    ///
    /// `prologue` runs at the start of each function, after its parameters. The variables that it
    /// declares are carried round every loop.
    pub fn rewrite(
        &mut self,
        builder: &mut Builder,
        mut prologue: impl FnMut(&mut Builder),
        mut rewrite: impl Rewrite,
    ) -> Result<()> {
        self.drive(builder, |rebuilder, builder, old| {
            for function in old.functions() {
                let body = old.parameters(function).last().unwrap_or(function).next();
                for index in function.0..=old[function].link().0 {
                    if index == body.0 {
                        prologue(builder);
                    }
                    rebuilder.copy(builder, old, Value(index), &mut rewrite)?;
                }
            }
            Ok(())
        })
    }

    /// Restarts the builder, and lets `walk` fill it from the old program, with [`copy`](Self::copy).
    pub fn drive(
        &mut self,
        builder: &mut Builder,
        walk: impl FnOnce(&mut Self, &mut Builder, &Program) -> Result<()>,
    ) -> Result<()> {
        let mut old = mem::replace(&mut builder.program, mem::take(&mut self.old));
        builder.start(old.nodes().len());
        builder.program.inherit(&mut old);
        self.map.refill(old.nodes().len(), Value::NONE);
        self.edges_passed.clear();
        self.loops.clear();
        let result = walk(self, builder, &old);
        self.old = old;
        result?;
        // A loop's phi that became a `copy` would hide the phis after it from the next walk.
        if builder.optimizes(Optimizations::COPIES) {
            copies::run(&mut builder.program);
        }
        Ok(())
    }

    /// What stands for the old `value` in the new program.
    #[inline(always)]
    pub fn get(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        value: Value,
        rewrite: &mut impl Rewrite,
    ) -> Result<Value> {
        match self.map[value.index()] {
            Value::NONE if old[value].instruction.effect() == Effect::Operand => {
                self.copy_operand(builder, old, value, rewrite)
            }
            new => Ok(new),
        }
    }

    #[inline(never)]
    fn copy_operand(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        value: Value,
        rewrite: &mut impl Rewrite,
    ) -> Result<Value> {
        let node = &old[value];
        self.map[value.index()] = if let Some(bits) = old.constant_bits(value) {
            builder.typed_constant(node.ty, bits)
        } else if let Some(replacement) = rewrite(builder, old, value, &[])? {
            return Ok(replacement);
        } else {
            builder.build_like(node, &[]).ok_or_else(|| malformed(node))?
        };
        Ok(self.map[value.index()])
    }

    /// Says what stands for the old `value` from now on.
    pub fn set(&mut self, value: Value, new: Value) {
        self.map[value.index()] = new;
    }

    /// Copies one node. Each construct's nodes must be given whole and in order.
    pub fn copy(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        value: Value,
        rewrite: &mut impl Rewrite,
    ) -> Result<()> {
        let node = &old[value];
        let effect = node.instruction.effect();
        let is_skipped = matches!(node.instruction, Instruction::Nop | Instruction::Phi)
            || effect == Effect::Operand
            || effect != Effect::Structure && !builder.is_reachable();
        if is_skipped {
            return Ok(());
        }
        builder.address = node.address;
        let given = old.operands_of(node);
        if given.len() <= node.inline.len() {
            let mut operands = node.inline;
            for operand in &mut operands[..given.len()] {
                *operand = self.get(builder, old, *operand, rewrite)?;
            }
            return self.build(builder, old, value, &operands[..given.len()], rewrite);
        }
        let mut operands = mem::take(&mut self.operands);
        operands.clear();
        for &operand in given {
            operands.push(self.get(builder, old, operand, rewrite)?);
        }
        self.build(builder, old, value, &operands, rewrite)?;
        self.operands = operands;
        Ok(())
    }

    #[inline(always)]
    fn build(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        value: Value,
        operands: &[Value],
        rewrite: &mut impl Rewrite,
    ) -> Result<()> {
        let node = &old[value];
        if node.instruction.effect() == Effect::Structure {
            Markers { state: self, builder, old, rewrite }.copy(value, operands)?;
        } else {
            self.map[value.index()] = match rewrite(builder, old, value, operands)? {
                Some(replacement) => replacement,
                None if node.instruction == Instruction::Call => {
                    builder.call(self.map[node.link().index()], operands)
                }
                // Pruning may have shown that the callee never returns.
                None if node.instruction == Instruction::Extract
                    && has_no_results(&builder.program, operands[0]) =>
                {
                    builder.typed_constant(node.ty, 0)
                }
                None => builder.build_like(node, operands).ok_or_else(|| malformed(node))?,
            };
        }
        Ok(())
    }
}

/// Copies the markers of control flow, and the phis that follow them.
struct Markers<'a, R> {
    state: &'a mut Rebuilder,
    builder: &'a mut Builder,
    old: &'a Program,
    rewrite: &'a mut R,
}

impl<R: Rewrite> Markers<'_, R> {
    #[inline(never)]
    fn copy(&mut self, value: Value, operands: &[Value]) -> Result<()> {
        let node = &self.old[value];
        let base = self.builder.next_variable();
        let innermost = self.state.edges_passed.len().saturating_sub(1);
        match (node.instruction, operands) {
            (Instruction::Function, _) => {
                self.state.map[value.index()] = self.builder.begin_function();
                self.state.old_is_reachable = true;
                return Ok(());
            }
            (Instruction::Parameter, _) => {
                self.state.map[value.index()] = self.builder.parameter(node.ty)
            }
            (Instruction::Return, _) => {
                self.builder.return_with(operands);
                self.state.old_is_reachable = false;
            }
            (Instruction::If, &[condition]) => {
                self.builder.begin_if(condition);
                self.state.edges_passed.push(0);
            }
            (Instruction::Switch, &[selector]) => {
                self.builder.begin_switch(selector);
                self.state.edges_passed.push(0);
                self.state.old_is_reachable = false;
            }
            (Instruction::Else | Instruction::Case, _) => {
                self.take_edge(self.old[node.link()].link(), innermost)?;
                match node.instruction {
                    Instruction::Else => self.builder.begin_else(),
                    _ => self.builder.begin_case(operands),
                }
                self.state.old_is_reachable = true;
            }
            (Instruction::Loop, _) => {
                self.declare_phis(value, Some(0))?;
                self.builder.begin_loop((0..self.builder.next_variable().0).map(Variable));
                self.read_phis(value, base);
                self.state.loops.push(self.state.edges_passed.len());
                self.state.edges_passed.push(0);
            }
            (Instruction::Break, _) => {
                let construct = *self.state.loops.last().ok_or_else(|| malformed(node))?;
                self.take_edge(self.old[node.link()].link(), construct)?;
                self.builder.break_loop();
            }
            (Instruction::End, _) => self.copy_end(value)?,
            _ => return Err(malformed(node)),
        }
        self.builder.release(base);
        Ok(())
    }

    fn copy_end(&mut self, end: Value) -> Result<()> {
        let opener = self.old[end].link();
        let base = self.builder.next_variable();
        let innermost = self.state.edges_passed.len().saturating_sub(1);
        match self.old[opener].instruction {
            Instruction::Function => {
                self.builder.end_function();
                return Ok(());
            }
            Instruction::Loop => {
                self.declare_phis(opener, self.state.old_is_reachable.then_some(1))?;
                // The same variables then take the results.
                self.declare_phis(end, None)?;
                self.builder.end_loop();
                self.state.loops.pop();
            }
            Instruction::Switch => {
                self.take_edge(end, innermost)?;
                self.builder.end_switch();
            }
            _ => {
                self.take_edge(end, innermost)?;
                if !self.builder.has_else() {
                    self.builder.begin_else();
                    self.builder.release(base);
                    self.state.old_is_reachable = true;
                    self.take_edge(end, innermost)?;
                }
                self.builder.end_if();
            }
        }
        self.state.old_is_reachable = self.state.edges_passed.pop().is_some_and(|edges| edges > 0);
        self.read_phis(end, base);
        self.builder.check_size().map_err(|error| self.old[end].blame(error))
    }

    /// Leaves for the `end` of `construct`, with a variable for each of its phis.
    fn take_edge(&mut self, end: Value, construct: usize) -> Result<()> {
        let passed =
            self.state.edges_passed.get_mut(construct).ok_or_else(|| malformed(&self.old[end]))?;
        let edge = mem::take(&mut self.state.old_is_reachable).then_some(*passed);
        *passed += usize::from(edge.is_some());
        self.declare_phis(end, edge)
    }

    /// Declares a variable for each phi of `marker`, with its operand for `edge`, or dead for `None`.
    fn declare_phis(&mut self, marker: Value, edge: Option<usize>) -> Result<()> {
        for phi in self.old.phis(marker) {
            let incoming = match edge.and_then(|edge| self.old.operands(phi).get(edge)) {
                Some(&incoming) if self.builder.is_reachable() => {
                    self.state.get(self.builder, self.old, incoming, self.rewrite)?
                }
                _ => Value::NONE,
            };
            self.builder.declare(incoming);
        }
        Ok(())
    }

    /// Maps each phi of `marker` to its variable's value. The variables start at `base`.
    fn read_phis(&mut self, marker: Value, base: Variable) {
        for (phi, variable) in self.old.phis(marker).zip(base.0..) {
            self.state.map[phi.index()] = self.builder.get(Variable(variable));
        }
    }
}

fn has_no_results(program: &Program, tuple: Value) -> bool {
    program[tuple].instruction == Instruction::Call
        && program.results(program[tuple].link()).is_empty()
}

fn malformed(node: &Node) -> Error {
    let name = node.instruction.name();
    Error::new(ErrorKind::Internal, format!("a malformed `{name}` reached a pass"))
}
