//! Applies the rules of `ir-spec/idioms.ron` to each node as it is added.

use super::graph::Graph;
use crate::backend::text::idiom::{NAMES, Operator, Pattern, Rule};
use crate::ir::{Instruction, Node, Type, Value};

/// How many times a rule's result may be rewritten in turn.
const MAX_REWRITES: u32 = 6;

/// What each name of a rule has matched.
type Captures = [Value; NAMES];

/// Sets of rules, tried in order.
pub(super) type Rules<'r> = &'r [&'static [Rule]];

impl Graph {
    /// Adds a plain operation or an idiom, or what the rules make of it.
    pub fn add(&mut self, rules: Rules<'_>, node: Node, operands: &[Value]) -> Value {
        self.add_within(rules, node, operands, MAX_REWRITES)
    }

    fn add_within(&mut self, rules: Rules<'_>, node: Node, operands: &[Value], fuel: u32) -> Value {
        let operator: Operator = Operator::of(&node);
        for rule in rules.iter().copied().flatten().filter(|_| fuel > 0) {
            let Pattern::Apply(root, patterns) = rule.from else { continue };
            let mut captures: Captures = [Value::NONE; NAMES];
            if root == operator && self.matches_all(root, patterns, operands, &mut captures) {
                let bits: [u32; NAMES] = captures.map(|value: Value| self.program[value].immediate);
                if (rule.when)(bits) {
                    return self.build(rules, &rule.to, (&captures, bits), fuel - 1);
                }
            }
        }
        match *operands {
            [first, second]
                if node.instruction == Instruction::Fadd && self.leads(second, first) =>
            {
                self.push_lanewise(node, &[second, first])
            }
            _ => self.push_lanewise(node, operands),
        }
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

    /// Tries both orders of a commutative operation, and matches its operands from either end, so
    /// that a name which stands alone is known before a deeper pattern has to agree with it.
    fn matches_all(
        &self,
        operator: Operator,
        patterns: &[Pattern],
        operands: &[Value],
        captures: &mut Captures,
    ) -> bool {
        let before: Captures = *captures;
        for swap in 0..=usize::from(operator.commutes()) {
            let operand = |place: usize| operands[if place < 2 { place ^ swap } else { place }];
            let mut pass = |is_deep: bool| {
                (patterns.iter().enumerate())
                    .filter(|(_, pattern)| matches!(pattern, Pattern::Apply(..)) == is_deep)
                    .all(|(place, pattern)| self.matches(pattern, operand(place), captures))
            };
            if pass(false) && pass(true) {
                return true;
            }
            *captures = before;
        }
        false
    }

    fn matches(&self, pattern: &Pattern, value: Value, captures: &mut Captures) -> bool {
        let node: &Node = &self.program[value];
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
        rules: Rules<'_>,
        pattern: &Pattern,
        matched @ (captures, bits): (&Captures, [u32; NAMES]),
        fuel: u32,
    ) -> Value {
        match *pattern {
            Pattern::Name(name) | Pattern::Constant(name) => captures[name],
            Pattern::Bits(bits) => self.constant(bits),
            Pattern::Boolean(truth) => Value::from_bool(truth),
            Pattern::Computed(compute) => self.constant(compute(bits)),
            Pattern::Apply(operator, patterns) => {
                let mut operands: Captures = [Value::NONE; NAMES];
                for (operand, pattern) in operands.iter_mut().zip(patterns) {
                    *operand = self.build(rules, pattern, matched, fuel);
                }
                let operands: &[Value] = &operands[..patterns.len()];
                self.add_within(rules, self.node_for(operator, operands), operands, fuel)
            }
        }
    }

    fn node_for(&self, operator: Operator, operands: &[Value]) -> Node {
        let instruction: Instruction = match operator {
            Operator::Idiom(idiom) => return idiom.node(Type::F32),
            Operator::Plain(instruction) => instruction,
        };
        let is_signed: bool = self.program[operands[0]].ty == Type::I32;
        let ty: Type = match instruction.description().result {
            Type::U32 if is_signed && instruction.is_signless() => Type::I32,
            Type::Any => self.program.common_type(&operands[1..]),
            ty => ty,
        };
        Node::new(instruction, ty, 0)
    }
}
