//! The shortest expression for each function of three words.

use super::Word;
use crate::ir::{Builder, Value};

/// The tables of the operands themselves.
const OPERANDS: [u8; 3] = [0xf0, 0xcc, 0xaa];
const TABLES: usize = 256;

/// The last operation of an expression. Its operands are the tables of shorter ones.
#[derive(Clone, Copy)]
enum Step {
    Constant(bool),
    Operand(u8),
    Not(u8),
    And(u8, u8),
    Or(u8, u8),
    Xor(u8, u8),
}

type Binary = fn(&mut Builder, Value, Value) -> Value;

static SHORTEST: [Step; TABLES] = Search::run();

/// Applies a truth table to each bit of the operands. The table is the operation's result for 0xf0,
/// 0xcc and 0xaa.
pub(crate) fn truth_table(ir: &mut Builder, a: Word, b: Word, c: Word, table: u32) -> Word {
    let (operands, mut table) = ([a, b, c], table as u8);
    for (operand, rows) in operands.into_iter().zip(OPERANDS) {
        if operand == Value::ZERO {
            // The rows where it is set never count, so they may as well repeat the others.
            table &= !rows;
            table |= table << rows.trailing_zeros();
        }
    }
    Gates::BITWISE.apply(ir, table, operands)
}

/// The operations that an expression is built from, for words or for truth values.
pub(crate) struct Gates {
    pub(crate) constant: fn(&mut Builder, bool) -> Value,
    pub(crate) not: fn(&mut Builder, Value) -> Value,
    pub(crate) and: Binary,
    pub(crate) or: Binary,
    pub(crate) xor: Binary,
}

impl Gates {
    const BITWISE: Self = Self {
        constant: |ir, is_set| ir.constant(if is_set { u32::MAX } else { 0 }),
        not: Builder::bit_not,
        and: Builder::bit_and,
        or: Builder::bit_or,
        xor: Builder::bit_xor,
    };

    /// Applies a table. The depth is that of the expression, which the table of steps fixes.
    pub fn apply(&self, ir: &mut Builder, table: u8, operands: [Value; 3]) -> Value {
        let (left, right, operation) = match SHORTEST[usize::from(table)] {
            Step::Constant(is_set) => return (self.constant)(ir, is_set),
            Step::Operand(index) => return operands[usize::from(index)],
            Step::Not(inner) => {
                let inner = self.apply(ir, inner, operands);
                return (self.not)(ir, inner);
            }
            Step::And(left, right) => (left, right, self.and),
            Step::Or(left, right) => (left, right, self.or),
            Step::Xor(left, right) => (left, right, self.xor),
        };
        let (left, right) = (self.apply(ir, left, operands), self.apply(ir, right, operands));
        operation(ir, left, right)
    }
}

/// Finds expressions at compile time, in order of their length.
struct Search {
    steps: [Step; TABLES],
    is_found: [bool; TABLES],
    /// The tables in the order found.
    order: [u8; TABLES],
    count: usize,
}

impl Search {
    const fn run() -> [Step; TABLES] {
        let mut search = Self {
            steps: [Step::Constant(false); TABLES],
            is_found: [false; TABLES],
            order: [0; TABLES],
            count: 0,
        };
        search.offer(0, Step::Constant(false));
        search.offer(0xff, Step::Constant(true));
        // Where in `order` the expressions with each number of operations start.
        let mut starts = [search.count; 16];
        search.offer(OPERANDS[0], Step::Operand(0));
        search.offer(OPERANDS[1], Step::Operand(1));
        search.offer(OPERANDS[2], Step::Operand(2));

        let mut length = 1;
        while search.count < TABLES {
            starts[length] = search.count;
            let mut left_length = 0;
            while 2 * left_length < length {
                let right_length = length - 1 - left_length;
                let mut left = starts[left_length];
                while left < starts[left_length + 1] {
                    search.combine(
                        search.order[left],
                        starts[right_length],
                        starts[right_length + 1],
                    );
                    left += 1;
                }
                left_length += 1;
            }
            let mut inner = starts[length - 1];
            while inner < starts[length] {
                search.offer(!search.order[inner], Step::Not(search.order[inner]));
                inner += 1;
            }
            length += 1;
        }
        search.steps
    }

    /// Offers each operation on `left` and one of a run of `order`.
    const fn combine(&mut self, left: u8, mut index: usize, end: usize) {
        while index < end {
            let right = self.order[index];
            self.offer(left & right, Step::And(left, right));
            self.offer(left | right, Step::Or(left, right));
            self.offer(left ^ right, Step::Xor(left, right));
            index += 1;
        }
    }

    const fn offer(&mut self, table: u8, step: Step) {
        if !self.is_found[table as usize] {
            self.is_found[table as usize] = true;
            self.steps[table as usize] = step;
            self.order[self.count] = table;
            self.count += 1;
        }
    }
}
