//! The rules for where a node stands: nesting, reachability, scopes and edges.

use std::collections::HashSet;

use super::{Fault, NESTING_LIMIT, Verdict, operation, require};
use crate::ir::{Effect, Instruction, Node, Program, Value};
use crate::support::table::Table;

/// A construct that is still open.
struct Frame {
    opener: Value,
    /// The marker that opened the current arm.
    arm: Value,
    /// A `break` here leaves the construct at this depth.
    break_depth: Option<usize>,
}

/// The walk's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    frames: Vec<Frame>,
    /// By depth: the places so far from which control goes on after that construct's `end`.
    edges: Vec<Vec<Value>>,
    /// Each `switch`, with each of its labels so far.
    labels: HashSet<(Value, u32)>,
    /// For each node, the marker that opened its arm.
    arm_of: Vec<Value>,
    /// For each marker that opened an arm, the marker that has closed it, or `NONE`.
    closer_of: Vec<Value>,
}

struct Walk<'a> {
    program: &'a Program,
    work: &'a mut Workspace,
    is_reachable: bool,
    /// The marker that phis or parameters may follow here.
    head: Value,
}

pub(super) fn check(program: &Program, work: &mut Workspace) -> Result<(), Fault> {
    work.frames.clear();
    work.labels.clear();
    work.arm_of.refill(program.nodes().len(), Value::NONE);
    work.closer_of.refill(program.nodes().len(), Value::NONE);
    let mut walk = Walk { program, work, is_reachable: false, head: Value::NONE };
    let blame = |value: Value| move |message: String| Fault { value, message };
    for value in program.values() {
        walk.visit(value).map_err(blame(value))?;
    }
    if let Some(frame) = walk.work.frames.last() {
        return Err(blame(frame.opener)("this has no `end`".to_owned()));
    }
    let entry = program.entry_marker();
    check_entry(program, entry).map_err(blame(entry))
}

fn check_entry(program: &Program, entry: Value) -> Verdict {
    require!(entry.is_some(), "there is no function");
    require!(program.parameters(entry).next().is_none(), "the entry point cannot have parameters");
    let gives_results = |node: &Node| {
        node.instruction == Instruction::Return && !program.operands_of(node).is_empty()
    };
    require!(
        !program.nodes()[entry.index()..].iter().any(gives_results),
        "the entry point cannot return results"
    );
    let mut depth: usize = 0;
    for node in &program.nodes()[..entry.index()] {
        match node.instruction {
            Instruction::Function | Instruction::If | Instruction::Switch | Instruction::Loop => {
                depth += 1;
            }
            Instruction::End => depth -= 1,
            Instruction::Return => {
                require!(depth == 1, "only this, the entry point, may return inside a construct");
            }
            _ => {}
        }
    }
    Ok(())
}

impl Walk<'_> {
    fn visit(&mut self, value: Value) -> Verdict {
        let node = &self.program[value];
        let name = node.instruction.name();
        match node.instruction {
            Instruction::Nop => return Ok(()),
            Instruction::Phi | Instruction::Parameter => {}
            _ => self.head = Value::NONE,
        }
        if node.instruction == Instruction::Phi {
            self.check_phi(value)?;
        } else {
            for &operand in self.program.operands_of(node) {
                self.check_scope(operand, value)?;
            }
        }
        if node.instruction == Instruction::Call {
            self.check_callee(node.link())?;
        }
        operation::check(self.program, node)?;
        match node.instruction {
            _ if node.instruction.effect() == Effect::Operand => return Ok(()),
            Instruction::Function => require!(self.work.frames.is_empty(), "functions cannot nest"),
            _ if self.work.frames.is_empty() => {
                return Err(format!("`{name}` is outside a function"));
            }
            Instruction::Else | Instruction::Case | Instruction::End => {}
            _ => require!(self.is_reachable, "`{name}` cannot be reached"),
        }
        self.work.arm_of[value.index()] =
            self.work.frames.last().map_or(Value::NONE, |frame| frame.arm);
        self.follow(value)
    }

    /// Whether `operand` can be used just before `place`.
    fn check_scope(&self, operand: Value, place: Value) -> Verdict {
        require!(operand < place, "an operand is used before it is defined");
        let closer = self.work.closer_of[self.work.arm_of[operand.index()].index()];
        require!(
            !closer.is_some() || place <= closer,
            "an operand is out of scope: a value leaves its arm or loop only through a `phi`"
        );
        Ok(())
    }

    fn check_callee(&self, callee: Value) -> Verdict {
        require!(
            self.work.closer_of.get(callee.index()).is_some_and(|closer| closer.is_some())
                && self.program[callee].instruction == Instruction::Function,
            "the callee must be an earlier function"
        );
        Ok(())
    }

    fn check_phi(&self, phi: Value) -> Verdict {
        let head = self.program[self.head].instruction;
        require!(
            matches!(head, Instruction::Loop | Instruction::End),
            "a `phi` must directly follow a `loop` or an `end`"
        );
        require!(self.program[phi].link() == self.head, "a `phi` links to the wrong marker");
        let operands = self.program.operands(phi);
        let limit = if head == Instruction::End { phi } else { self.program.end() };
        require!(
            operands.iter().all(|&operand| operand < limit),
            "an operand is used before it is defined"
        );
        if head == Instruction::End {
            return self.check_edges(operands, &self.work.edges[self.work.frames.len()]);
        }
        // The operand for the back edge is checked at the loop's `end`.
        self.check_edges(operands.get(..1).unwrap_or_default(), &[self.head])
    }

    fn check_edges(&self, operands: &[Value], edges: &[Value]) -> Verdict {
        let (found, wanted) = (operands.len(), edges.len());
        require!(found == wanted, "a `phi` has {found} operands for {wanted} edges");
        let floats = |operand: Value| self.program[operand].instruction.effect() == Effect::Operand;
        let mut scoped = operands.iter().zip(edges).filter(|&(&operand, _)| !floats(operand));
        scoped.try_for_each(|(&operand, &edge)| self.check_scope(operand, edge))
    }

    /// Takes the step in control flow that the node stands for.
    fn follow(&mut self, value: Value) -> Verdict {
        let node = &self.program[value];
        match node.instruction {
            Instruction::Function | Instruction::If | Instruction::Switch | Instruction::Loop => {
                return self.open(value);
            }
            Instruction::Else | Instruction::Case => return self.begin_arm(value),
            Instruction::End => return self.close(value),
            Instruction::Parameter => require!(
                self.program[self.head].instruction == Instruction::Function,
                "a `parameter` must directly follow its `function`"
            ),
            Instruction::Return => self.is_reachable = false,
            Instruction::Break => {
                let depth = self.work.frames.last().and_then(|frame| frame.break_depth);
                let Some(depth) = depth else {
                    return Err("a `break` needs a loop, with no `switch` between".to_owned());
                };
                require!(
                    node.link() == self.work.frames[depth].opener,
                    "a `break` links to the wrong loop"
                );
                self.work.edges[depth].push(value);
                self.is_reachable = false;
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, opener: Value) -> Verdict {
        let instruction = self.program[opener].instruction;
        require!(self.work.frames.len() <= NESTING_LIMIT, "nesting is deeper than {NESTING_LIMIT}");
        let break_depth = match instruction {
            Instruction::Loop => Some(self.work.frames.len()),
            Instruction::If => self.work.frames.last().and_then(|frame| frame.break_depth),
            _ => None,
        };
        match self.work.edges.get_mut(self.work.frames.len()) {
            Some(edges) => edges.clear(),
            None => self.work.edges.push(Vec::new()),
        }
        self.work.frames.push(Frame { opener, arm: opener, break_depth });
        self.is_reachable = instruction != Instruction::Switch;
        self.head = opener;
        Ok(())
    }

    /// Closes the innermost arm at `marker`, and gives its construct.
    fn end_arm(&mut self, marker: Value) -> Result<Frame, String> {
        let frame = self.work.frames.pop().ok_or("no construct is open")?;
        require!(self.program[marker].link() == frame.opener, "a marker links to the wrong opener");
        self.work.closer_of[frame.arm.index()] = marker;
        if self.is_reachable && self.program[frame.opener].instruction != Instruction::Loop {
            self.work.edges[self.work.frames.len()].push(marker);
        }
        Ok(frame)
    }

    fn begin_arm(&mut self, marker: Value) -> Verdict {
        let frame = self.end_arm(marker)?;
        let previous = self.program[frame.arm].instruction;
        if self.program[marker].instruction == Instruction::Else {
            require!(previous == Instruction::If, "this `else` has no `if`");
        } else {
            require!(!self.is_default(frame.arm), "the default must be the last `case`");
            require!(
                matches!(previous, Instruction::Switch | Instruction::Case),
                "this `case` has no `switch`"
            );
        }
        for &label in self.program.operands(marker) {
            let label = self.program.constant(label).ok_or("a label must be a constant")?;
            require!(
                self.work.labels.insert((frame.opener, label)),
                "the label {label} occurs twice"
            );
        }
        self.work.frames.push(Frame { arm: marker, ..frame });
        self.is_reachable = true;
        Ok(())
    }

    fn is_default(&self, arm: Value) -> bool {
        self.program[arm].instruction == Instruction::Case && self.program.operands(arm).is_empty()
    }

    fn close(&mut self, end: Value) -> Verdict {
        let Frame { opener, arm, .. } = self.end_arm(end)?;
        let depth = self.work.frames.len();
        require!(self.program[opener].link() == end, "an opener links to the wrong `end`");
        match self.program[opener].instruction {
            Instruction::Function => {
                require!(self.work.edges[depth].is_empty(), "a function must end by `return`")
            }
            Instruction::If if arm == opener => self.work.edges[depth].push(opener),
            Instruction::Switch => {
                require!(self.is_default(arm), "the last `case` must have no labels");
            }
            Instruction::Loop => {
                let round = &[opener, end][..1 + usize::from(self.is_reachable)];
                for phi in self.program.phis(opener) {
                    self.check_edges(self.program.operands(phi), round)
                        .map_err(|message| format!("in this loop's phis, {message}"))?;
                }
            }
            _ => {}
        }
        self.is_reachable = !self.work.edges[depth].is_empty();
        self.head = end;
        Ok(())
    }
}
