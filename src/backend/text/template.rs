//! How a language spells a plain operation. `ir-spec/` generates a table of these for each.

use crate::ir::Instruction;

/// How tightly an expression binds, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::backend) enum Precedence {
    Conditional,
    Or,
    And,
    /// Shifts too. As operands of anything but a logical operator, they all get parentheses.
    Bitwise,
    Comparison,
    Sum,
    Product,
    Unary,
    /// Names, calls, members and elements.
    Postfix,
}

/// For each operation, its template, unless the dialect writes it by hand.
pub(in crate::backend) type Templates = [Option<&'static Template>; Instruction::COUNT];

/// A place for an operand, and the text before it.
pub(in crate::backend) struct Hole {
    pub before: &'static str,
    /// Its position in the signature.
    pub operand: u8,
    /// What binds more loosely than this needs parentheses.
    pub precedence: Precedence,
}

impl Hole {
    pub const fn new(before: &'static str, operand: u8, precedence: Precedence) -> Self {
        Self { before, operand, precedence }
    }
}

/// A function that the module must define for a template to call. It has the operation's signature.
pub(in crate::backend) struct Helper {
    pub name: &'static str,
    pub body: &'static str,
}

pub(in crate::backend) struct Template {
    pub precedence: Precedence,
    pub holes: &'static [Hole],
    pub tail: &'static str,
    /// Some operand may go unevaluated.
    pub short_circuits: bool,
    pub helper: Option<Helper>,
}

impl Template {
    pub const fn new(precedence: Precedence, holes: &'static [Hole], tail: &'static str) -> Self {
        Self { precedence, holes, tail, short_circuits: false, helper: None }
    }

    pub const fn short_circuiting(self) -> Self {
        Self { short_circuits: true, ..self }
    }

    /// Its operator, if it is nothing but one that has a compound assignment.
    pub fn operator(&self) -> Option<&'static str> {
        let is_arithmetic =
            matches!(self.precedence, Precedence::Bitwise | Precedence::Sum | Precedence::Product);
        match self.holes {
            [Hole { before: "", operand: 0, .. }, right @ Hole { operand: 1, .. }] => {
                let operator = right.before.trim();
                (is_arithmetic && operator.len() <= 2 && self.tail.is_empty()).then_some(operator)
            }
            _ => None,
        }
    }

    pub const fn with_helper(self, name: &'static str, body: &'static str) -> Self {
        Self { helper: Some(Helper { name, body }), ..self }
    }
}
