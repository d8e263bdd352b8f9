//! Copies a program through the builder, so that a pass can replace nodes with any code at all.

use std::mem;

use super::{Builder, Effect, Instruction, Node, Optimizations, Program, Value, Variable};
use crate::ir::copies;
use crate::support::table::Table;
use crate::{Error, ErrorKind, Result};

/// A pass's say on one node of the old program, given its operands in the new one. It builds and
/// returns a replacement, or returns `None` to have the node copied.
///
/// It sees every node but structure. It sees an [`Effect::Operand`] that it replaces anew at each
/// use, since what it builds for one is visible only there.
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
    /// Replaces the builder's program by a copy in which `rewrite` has had its say on each node.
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
        let mut operands = mem::take(&mut self.operands);
        operands.clear();
        for &operand in old.operands_of(node) {
            operands.push(self.get(builder, old, operand, rewrite)?);
        }
        if effect == Effect::Structure {
            self.copy_structure(builder, old, value, &operands, rewrite)?;
        } else {
            self.map[value.index()] = match rewrite(builder, old, value, &operands)? {
                Some(replacement) => replacement,
                None if node.instruction == Instruction::Call => {
                    builder.call(self.map[node.link().index()], &operands)
                }
                // Pruning may have shown that the callee never returns.
                None if node.instruction == Instruction::Extract
                    && has_no_results(&builder.program, operands[0]) =>
                {
                    builder.typed_constant(node.ty, 0)
                }
                None => builder.build_like(node, &operands).ok_or_else(|| malformed(node))?,
            };
        }
        self.operands = operands;
        Ok(())
    }

    #[inline(never)]
    fn copy_structure(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        value: Value,
        operands: &[Value],
        rewrite: &mut impl Rewrite,
    ) -> Result<()> {
        let node = &old[value];
        let base = builder.next_variable();
        let innermost = self.edges_passed.len().saturating_sub(1);
        match (node.instruction, operands) {
            (Instruction::Function, _) => {
                self.map[value.index()] = builder.begin_function();
                self.old_is_reachable = true;
                return Ok(());
            }
            (Instruction::Parameter, _) => self.map[value.index()] = builder.parameter(node.ty),
            (Instruction::Return, _) => {
                builder.return_with(operands);
                self.old_is_reachable = false;
            }
            (Instruction::If, &[condition]) => {
                builder.begin_if(condition);
                self.edges_passed.push(0);
            }
            (Instruction::Switch, &[selector]) => {
                builder.begin_switch(selector);
                self.edges_passed.push(0);
                self.old_is_reachable = false;
            }
            (Instruction::Else | Instruction::Case, _) => {
                self.take_edge(builder, old, old[node.link()].link(), innermost, rewrite)?;
                match node.instruction {
                    Instruction::Else => builder.begin_else(),
                    _ => builder.begin_case(operands),
                }
                self.old_is_reachable = true;
            }
            (Instruction::Loop, _) => {
                self.declare_phis(builder, old, value, Some(0), rewrite)?;
                builder.begin_loop((0..builder.next_variable().0).map(Variable));
                self.read_phis(builder, old, value, base);
                self.loops.push(self.edges_passed.len());
                self.edges_passed.push(0);
            }
            (Instruction::Break, _) => {
                let construct = *self.loops.last().ok_or_else(|| malformed(node))?;
                self.take_edge(builder, old, old[node.link()].link(), construct, rewrite)?;
                builder.break_loop();
            }
            (Instruction::End, _) => self.copy_end(builder, old, value, rewrite)?,
            _ => return Err(malformed(node)),
        }
        builder.release(base);
        Ok(())
    }

    fn copy_end(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        end: Value,
        rewrite: &mut impl Rewrite,
    ) -> Result<()> {
        let opener = old[end].link();
        let base = builder.next_variable();
        let innermost = self.edges_passed.len().saturating_sub(1);
        match old[opener].instruction {
            Instruction::Function => {
                builder.end_function();
                return Ok(());
            }
            Instruction::Loop => {
                self.declare_phis(
                    builder,
                    old,
                    opener,
                    self.old_is_reachable.then_some(1),
                    rewrite,
                )?;
                // The same variables then take the results.
                self.declare_phis(builder, old, end, None, rewrite)?;
                builder.end_loop();
                self.loops.pop();
            }
            Instruction::Switch => {
                self.take_edge(builder, old, end, innermost, rewrite)?;
                builder.end_switch();
            }
            _ => {
                self.take_edge(builder, old, end, innermost, rewrite)?;
                if !builder.has_else() {
                    builder.begin_else();
                    builder.release(base);
                    self.old_is_reachable = true;
                    self.take_edge(builder, old, end, innermost, rewrite)?;
                }
                builder.end_if();
            }
        }
        self.old_is_reachable = self.edges_passed.pop().is_some_and(|edges| edges > 0);
        self.read_phis(builder, old, end, base);
        builder.check_size().map_err(|error| old[end].blame(error))
    }

    /// Leaves for the `end` of `construct`, with a variable for each of its phis.
    fn take_edge(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        end: Value,
        construct: usize,
        rewrite: &mut impl Rewrite,
    ) -> Result<()> {
        let passed = self.edges_passed.get_mut(construct).ok_or_else(|| malformed(&old[end]))?;
        let edge = mem::take(&mut self.old_is_reachable).then_some(*passed);
        *passed += usize::from(edge.is_some());
        self.declare_phis(builder, old, end, edge, rewrite)
    }

    fn declare_phis(
        &mut self,
        builder: &mut Builder,
        old: &Program,
        marker: Value,
        edge: Option<usize>,
        rewrite: &mut impl Rewrite,
    ) -> Result<()> {
        for phi in old.phis(marker) {
            let incoming = match edge.and_then(|edge| old.operands(phi).get(edge)) {
                Some(&incoming) if builder.is_reachable() => {
                    self.get(builder, old, incoming, rewrite)?
                }
                _ => Value::NONE,
            };
            builder.declare(incoming);
        }
        Ok(())
    }

    fn read_phis(&mut self, builder: &Builder, old: &Program, marker: Value, base: Variable) {
        for (phi, variable) in old.phis(marker).zip(base.0..) {
            self.map[phi.index()] = builder.get(Variable(variable));
        }
    }
}

fn has_no_results(program: &Program, tuple: Value) -> bool {
    program[tuple].instruction == Instruction::Call
        && program.results(program[tuple].link()).is_empty()
}

fn malformed(node: &Node) -> Error {
    Error::new(
        ErrorKind::Internal,
        format!("a malformed `{}` reached a pass", node.instruction.name()),
    )
}
