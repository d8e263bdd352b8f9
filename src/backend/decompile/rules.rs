//! Applies the rules of `ir-spec/idioms.ron` to each node as it is added.

use super::graph::Graph;
use super::pattern::{NAMES, Pattern};
use crate::backend::text::idiom::Operator;
use crate::ir::{Instruction, Node, Type, Value};

/// How many times a rule's result may be rewritten in turn.
const MAX_REWRITES: u32 = 6;

/// What each name of a rule has matched.
type Captures = [Value; NAMES];

/// Which rules apply.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Scalars,
    /// The rules of `polish` too.
    Vectors,
}

impl Graph {
    /// Adds a plain operation or an idiom, or what the rules make of it.
    pub fn add(&mut self, node: Node, operands: &[Value]) -> Value {
        self.add_within(node, operands, MAX_REWRITES)
    }

    fn add_within(&mut self, node: Node, operands: &[Value], fuel: u32) -> Value {
        if fuel > 0
            && let Some(rewritten) = self.rewrite(Operator::of(&node), operands, fuel - 1)
        {
            return rewritten;
        }
        let is_sum = node.instruction == Instruction::Fadd;
        match *operands {
            [a, b] if is_sum && self.leads(b, a) => self.push_lanewise(node, &[b, a]),
            _ => self.push_lanewise(node, operands),
        }
    }

    /// What the first rule that matches makes of an operation.
    fn rewrite(&mut self, operator: Operator, operands: &[Value], fuel: u32) -> Option<Value> {
        let rules = Some(operator.rules()).filter(|rules| !rules.is_empty())?;
        let outline = self.outline(operands);
        for rule in rules.iter().filter(|rule| outline.covers(rule.outline)) {
            let mut captures = [Value::NONE; NAMES];
            if (self.phase == Phase::Vectors || !rule.is_polish)
                && self.matches_all(operator, rule.from, operands, &mut captures)
            {
                let bits = captures.map(|value| self.program[value].immediate);
                if (rule.when)(bits) {
                    return Some(self.build(&rule.to, &captures, bits, fuel));
                }
            }
        }
        None
    }

    /// Whether a sum reads better with `term` before `other`: the sum so far comes first.
    fn leads(&self, term: Value, other: Value) -> bool {
        use Instruction::{Fadd, Fmul, Fsub, Phi};
        match (self.program[term].instruction, self.program[other].instruction) {
            (Fadd | Fsub | Phi, Fmul) => true,
            (Fmul, Fmul) => term < other,
            _ => false,
        }
    }

    /// Tries both orders of a commutative operation. Plain names are matched before nested patterns,
    /// so that those find them bound and do not bind them the wrong way round.
    fn matches_all(
        &self,
        operator: Operator,
        patterns: &[Pattern],
        operands: &[Value],
        captures: &mut Captures,
    ) -> bool {
        let in_order = |swap: usize, captures: &mut Captures| {
            let pairs = patterns.iter().enumerate().map(|(place, pattern)| {
                (pattern, operands[if place < 2 { place ^ swap } else { place }])
            });
            let is_deep = |(pattern, _): &(&Pattern, Value)| matches!(pattern, Pattern::Apply(..));
            let mut pairs =
                pairs.clone().filter(|pair| !is_deep(pair)).chain(pairs.filter(is_deep));
            pairs.all(|(pattern, operand)| self.matches(pattern, operand, captures))
        };
        let before = *captures;
        in_order(0, captures)
            || operator.commutes() && {
                *captures = before;
                in_order(1, captures)
            }
    }

    #[inline(always)]
    fn matches(&self, pattern: &Pattern, value: Value, captures: &mut Captures) -> bool {
        let node = &self.program[value];
        match *pattern {
            Pattern::Constant(_) if node.instruction != Instruction::Constant => false,
            Pattern::Name(name) | Pattern::Constant(name) if captures[name] == Value::NONE => {
                captures[name] = value;
                true
            }
            Pattern::Name(name) | Pattern::Constant(name) => self.same(captures[name], value),
            Pattern::Bits(bits) => self.program.constant(value) == Some(bits),
            Pattern::Apply(operator, patterns) => {
                Operator::of(node) == operator
                    && self.matches_all(operator, patterns, self.program.operands(value), captures)
            }
            Pattern::Boolean(truth) => value == Value::from_bool(truth),
            Pattern::Computed(_) => false,
        }
    }

    fn build(
        &mut self,
        pattern: &Pattern,
        captures: &Captures,
        bits: [u32; NAMES],
        fuel: u32,
    ) -> Value {
        match *pattern {
            Pattern::Name(name) | Pattern::Constant(name) => captures[name],
            Pattern::Bits(bits) => self.constant(bits),
            Pattern::Boolean(truth) => Value::from_bool(truth),
            Pattern::Computed(compute) => self.constant(compute(bits)),
            Pattern::Apply(operator, patterns) => {
                let mut operands = [Value::NONE; NAMES];
                for (operand, pattern) in operands.iter_mut().zip(patterns) {
                    *operand = self.build(pattern, captures, bits, fuel);
                }
                let operands = &operands[..patterns.len()];
                self.add_within(self.node_for(operator, operands), operands, fuel)
            }
        }
    }

    fn node_for(&self, operator: Operator, operands: &[Value]) -> Node {
        let instruction = match operator {
            Operator::Idiom(idiom) => return idiom.node(Type::F32),
            Operator::Plain(instruction) => instruction,
        };
        let is_signed = self.program[operands[0]].ty == Type::I32;
        let ty = match instruction.description().result {
            Type::U32 if is_signed && instruction.is_signless() => Type::I32,
            Type::Any => self.program.common_type(&operands[1..]),
            ty => ty,
        };
        Node::new(instruction, ty, 0)
    }
}
