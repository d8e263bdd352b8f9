//! Who uses each value. Nodes hold no such lists, since most programs never need them.

use super::{Program, Value};
use crate::support::table::Table;

/// For each value of a program, the nodes that have it as an operand.
///
/// ```
/// use sasslift::ir::{DefUse, Instruction, Program};
///
/// let program = Program::parse(
///     "sasslift-ir 1
///      interface stage=vertex
///      function
///          %x = fabs input[generic0.0]
///          %square = fmul %x, %x
///          output[position.0] %square
///          output[position.1] %x
///          return
///      end",
/// )?;
/// let x = program.values().find(|&value| program[value].instruction() == Instruction::Fabs);
/// let uses = DefUse::new(&program);
/// let users = uses.users(x.unwrap()).iter().map(|&user| program[user].instruction().name());
/// assert!(users.eq(["fmul", "fmul", "output"]));
/// # Ok::<(), sasslift::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DefUse {
    /// Where each value's users start in `users`. The next entry says where they end.
    starts: Vec<u32>,
    users: Vec<Value>,
}

impl DefUse {
    /// Analyzes `program`, in time linear in its size.
    pub fn new(program: &Program) -> Self {
        let mut def_use = Self::default();
        def_use.analyze(program);
        def_use
    }

    /// The users of `value` in program order, each once for every time that it names it.
    pub fn users(&self, value: Value) -> &[Value] {
        match self.starts.get(value.index()..) {
            Some(&[start, end, ..]) => &self.users[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Analyzes `program`, reusing the memory of the last analysis.
    pub(crate) fn analyze(&mut self, program: &Program) {
        let operands = |user: Value| program.operands(user).iter().filter(|used| used.is_some());
        self.starts.refill(program.nodes().len() + 1, 0);
        for used in program.values().flat_map(operands) {
            self.starts[used.index()] += 1;
        }
        // Each entry becomes its list's end, and moves back to the start as the list is filled.
        let mut total: u32 = 0;
        for entry in &mut self.starts {
            total += *entry;
            *entry = total;
        }
        self.users.refill(total as usize, Value::NONE);
        for user in program.values().rev() {
            for used in operands(user) {
                self.starts[used.index()] -= 1;
                self.users[self.starts[used.index()] as usize] = user;
            }
        }
    }
}
