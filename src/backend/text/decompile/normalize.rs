//! The first copy of a program: through the rules, with its branches straightened.

use std::collections::HashMap;

use super::graph::Graph;
use crate::backend::text::generated::idioms::RULES;
use crate::backend::text::idiom::Operator;
use crate::backend::text::shape::Swizzle;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};

/// What becomes of an `if`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Fate {
    #[default]
    Kept,
    /// Its `else` arm is empty, and goes.
    WithoutElse,
    /// Its first arm is empty, so the other runs on the opposite condition.
    Inverted,
    /// It holds nothing but the `if` at this place, which takes both conditions.
    MergedInto(Value),
    /// It only decides a boolean, which becomes `&&` or `||`.
    Logical,
}

struct Normalizer<'a> {
    old: &'a Program,
    graph: &'a mut Graph,
    fates: Vec<Fate>,
    /// The conditions of the `if`s that are merged into the next.
    pending: Option<Value>,
    /// The rows of constant buffers read since the last piece of structure: by buffer, by the value
    /// and the factor that make up the index, and by the rows added to that.
    rows: HashMap<(u32, Value, u32, u32), Value>,
    operands: Vec<Value>,
}

pub(super) fn run(old: &Program, graph: &mut Graph) {
    graph.start(old);
    let mut normalizer: Normalizer<'_> = Normalizer {
        old,
        graph,
        fates: vec![Fate::Kept; old.nodes().len()],
        pending: None,
        rows: HashMap::new(),
        operands: Vec::new(),
    };
    (Value::FIRST.0..old.end().0).for_each(|index: u32| normalizer.copy(Value(index)));
    // Only now are the values at the end of each loop known.
    for (value, node) in (0..).map(Value).zip(old.nodes()) {
        if node.instruction == Instruction::Phi
            && old[node.link()].instruction == Instruction::Loop
            && let [_, repeated] = *old.operands(value)
        {
            let (phi, repeated) = (graph.get(value), graph.get(repeated));
            graph.program.operands_mut(phi)[1] = repeated;
        }
    }
}

impl Normalizer<'_> {
    fn copy(&mut self, value: Value) {
        let node: &Node = &self.old[value];
        self.graph.address = node.address;
        self.operands.clear();
        self.operands.extend(self.old.operands(value).iter().map(|&old| self.graph.get(old)));
        let new: Value = match (node.instruction, node.instruction.effect()) {
            (Instruction::Nop, _) => return,
            (Instruction::Call, _) | (_, Effect::Structure) => return self.copy_structure(value),
            (Instruction::Copy, _) => self.operands[0],
            (Instruction::IndexedConstantWord, _) => self.indexed_word(node),
            (_, Effect::Pure) => self.graph.add(&[RULES], *node, &self.operands),
            _ => self.graph.push(*node, &self.operands, Swizzle::whole(1)),
        };
        self.graph.set(value, new);
    }

    fn copy_structure(&mut self, value: Value) {
        let (old, node) = (self.old, &self.old[value]);
        self.rows.clear();
        let opener: Value = match node.instruction {
            Instruction::If => value,
            Instruction::Else | Instruction::End => node.link(),
            Instruction::Phi if old[node.link()].instruction == Instruction::End => {
                old[node.link()].link()
            }
            _ => Value::NONE,
        };
        if node.instruction == Instruction::If {
            self.fates[value.index()] = self.fate(value);
        }
        match (node.instruction, self.fates[opener.index()]) {
            (Instruction::If, Fate::Logical)
            | (Instruction::Else, Fate::WithoutElse | Fate::Inverted) => return,
            (Instruction::End, Fate::Logical | Fate::MergedInto(_)) => return,
            (Instruction::If, fate) => {
                let mut condition: Value = self.operands[0];
                if fate == Fate::Inverted {
                    condition = self.logic(Instruction::Not, &[condition]);
                }
                if let Some(outer) = self.pending.take() {
                    condition = self.logic(Instruction::And, &[outer, condition]);
                }
                if let Fate::MergedInto(_) = fate {
                    return self.pending = Some(condition);
                }
                self.operands[0] = condition;
            }
            (Instruction::Phi, Fate::Inverted) => self.operands.reverse(),
            (Instruction::Phi, Fate::MergedInto(_)) => {
                return self.graph.set(value, self.operands[0]);
            }
            (Instruction::Phi, Fate::Logical) => {
                let (condition, rest) = (self.graph.get(old[opener].inline[0]), self.operands[0]);
                let result: Value = if self.operands[1] == Value::FALSE {
                    self.logic(Instruction::And, &[condition, rest])
                } else {
                    let opposite: Value = self.logic(Instruction::Not, &[condition]);
                    self.logic(Instruction::Or, &[opposite, rest])
                };
                return self.graph.set(value, result);
            }
            _ => {}
        }
        self.graph.push_linked(old, value, &self.operands, 1);
    }

    fn logic(&mut self, instruction: Instruction, operands: &[Value]) -> Value {
        let compared: Node = self.graph.program[operands[0]];
        match Operator::of(&compared).opposite(true) {
            Some(opposite) if instruction == Instruction::Not => {
                self.graph.add(&[RULES], Node::new(opposite, Type::Bool, 0), &compared.inline[..2])
            }
            _ => self.graph.add(&[RULES], Node::new(instruction, Type::Bool, 0), operands),
        }
    }

    /// The first node after `value` that has none of these effects, and is no `nop` or `phi`.
    fn next_beyond(&self, value: Value, passed: &[Effect]) -> Value {
        let stops = |&next: &Value| {
            let instruction: Instruction = self.old[next].instruction;
            !passed.contains(&instruction.effect())
                && !matches!(instruction, Instruction::Nop | Instruction::Phi)
        };
        (value.0 + 1..self.old.end().0).map(Value).find(stops).unwrap_or(value)
    }

    fn fate(&self, opener: Value) -> Fate {
        let (old, end) = (self.old, self.old[opener].link());
        let next_step = |value: Value| self.next_beyond(value, &[Effect::Operand]);
        let first_effect: Value = self.next_beyond(opener, &[Effect::Operand, Effect::Pure]);
        let decides_boolean =
            |phi: Value| matches!(old.operands(phi), [_, Value::FALSE | Value::TRUE]);
        if old[next_step(opener)].instruction == Instruction::Else {
            Fate::Inverted
        } else if self
            .last_step(opener)
            .is_some_and(|last| old[last].instruction == Instruction::Else)
        {
            Fate::WithoutElse
        } else if first_effect == end
            && self.pending.is_none()
            && old.phis(end).all(decides_boolean)
        {
            Fate::Logical
        } else if old[first_effect].instruction == Instruction::If
            && next_step(old[first_effect].link()) == end
            && self.can_merge(opener, first_effect)
        {
            Fate::MergedInto(first_effect)
        } else {
            Fate::Kept
        }
    }

    /// The last node before the `end` of a construct that does something.
    fn last_step(&self, opener: Value) -> Option<Value> {
        (opener.0 + 1..self.old[opener].link().0).map(Value).rfind(|&value: &Value| {
            let instruction: Instruction = self.old[value].instruction;
            instruction != Instruction::Nop && instruction.effect() != Effect::Operand
        })
    }

    /// Whether all is the same after `outer` when it is not entered as when `inner` is not.
    fn can_merge(&self, outer: Value, inner: Value) -> bool {
        let (old, inner_end) = (self.old, self.old[inner].link());
        let is_same = |phi: Value| match *old.operands(phi) {
            [taken, skipped] => {
                old[taken].instruction == Instruction::Phi
                    && old[taken].link() == inner_end
                    && matches!(*old.operands(taken), [_, also] if also == skipped)
            }
            _ => false,
        };
        !self.has_else(inner) && old.phis(old[outer].link()).all(is_same)
    }

    /// Steps over the constructs inside, so that each node is passed by one `if` only.
    fn has_else(&self, opener: Value) -> bool {
        let step = |&value: &Value| {
            let node: &Node = &self.old[value];
            let opens: bool = matches!(
                node.instruction,
                Instruction::If | Instruction::Switch | Instruction::Loop
            );
            Some(if opens { node.link() } else { value }.next())
        };
        std::iter::successors(Some(opener.next()), step)
            .take_while(|&value: &Value| value < self.old[opener].link())
            .any(|value: Value| self.old[value].instruction == Instruction::Else)
    }

    /// A word whose lane is fixed becomes a part of its row, so that it can join a vector. The row
    /// is an `indexed_constant_word` that gives a tuple.
    fn indexed_word(&mut self, node: &Node) -> Value {
        let (base, factor, words) = linear_form(&self.graph.program, self.operands[0]);
        if !factor.is_multiple_of(4) {
            return self.graph.push(*node, &self.operands, Swizzle::whole(1));
        }
        let (factor, added) = (factor / 4, (words.cast_signed() >> 2).cast_unsigned());
        let graph: &mut Graph = self.graph;
        let row: Value =
            *self.rows.entry((node.immediate, base, factor, added)).or_insert_with(|| {
                let mut index: Value = base;
                for (instruction, amount, identity) in
                    [(Instruction::Imul, factor, 1), (Instruction::Iadd, added, 0)]
                {
                    if amount != identity {
                        let amount: Value = graph.constant(amount);
                        index = graph
                            .push_lanewise(Node::new(instruction, Type::U32, 0), &[index, amount]);
                    }
                }
                let row: Node = Node::new(node.instruction, Type::Tuple, node.immediate);
                graph.push(row, &[index], Swizzle::whole(1))
            });
        graph.push(Node::new(Instruction::Extract, Type::F32, words % 4), &[row], Swizzle::whole(1))
    }
}

/// `value` as `base * factor + added`, taking it that nothing overflows.
fn linear_form(program: &Program, value: Value) -> (Value, u32, u32) {
    /// Addresses are short. This keeps a long chain of sums from costing its square.
    const MAX_STEPS: usize = 8;
    // The factor and the sum are in 256ths, so that a shift right can be undone by one further in.
    const ONE: u64 = 256;
    let (mut base, mut factor, mut added): (Value, u64, u64) = (value, ONE, 0);
    let mut best: (Value, u32, u32) = (value, 1, 0);
    for _ in 0..MAX_STEPS {
        let [inner, amount, _] = program[base].inline;
        let Some(amount) = program.constant(amount) else { break };
        let signed: u64 = i64::from(amount.cast_signed()).cast_unsigned();
        match program[base].instruction {
            Instruction::Iadd => added = added.wrapping_add(factor.wrapping_mul(signed)),
            Instruction::Imul => factor = factor.wrapping_mul(signed),
            Instruction::Shl if amount < 16 => factor <<= amount,
            Instruction::Ushr if amount < 8 && factor.is_multiple_of(1 << amount) => {
                factor >>= amount
            }
            // A mask that keeps an index inside the buffer.
            Instruction::BitAnd
                if amount >= 0x3fff && (amount | 3).count_zeros() == amount.leading_zeros() => {}
            _ => break,
        }
        base = inner;
        if (factor | added).is_multiple_of(ONE) {
            best = (base, (factor / ONE) as u32, (added.cast_signed() >> 8) as u32);
        }
    }
    best
}
