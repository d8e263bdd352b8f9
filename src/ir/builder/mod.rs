//! Writes a program, in SSA form, from operations, variables and structured control flow.
//!
//! There is a generated method for each operation. It runs the local passes (folding, rewriting,
//! lowering, numbering) on the way in, so lifting and every later rebuild get them in the same walk.

mod choices;
mod constant_load;
mod control;
mod fields;
mod folding;
mod joins;
mod literals;
mod numbering;
mod operands;
mod pruning;
mod trial;
mod variables;

use self::choices::Choices;
use self::constant_load::RecentGroups;
use self::control::{Frame, OpenLoop};
use self::joins::Sides;
use self::operands::OperandTable;
pub(crate) use self::variables::Variable;
use self::variables::Variables;
use super::node::Header;
use super::{Effect, Instruction, Lowering, Node, Program, Type, Value};
use crate::ir::builder::numbering::ValueTable;
use crate::support::limits::{self, MAX_NODES, MAX_PHI_OPERANDS};
use crate::{Result, Warning};

bitflags::bitflags! {
    /// The passes that the builder runs on each node that it is given.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Optimizations: u8 {
        /// Constant folding.
        const FOLD = 1;
        /// The rewrite rules.
        const SIMPLIFY = 2;
        /// Value numbering.
        const NUMBER = 4;
        /// Arms that a constant condition rules out are left out.
        const PRUNE = 8;
        /// A loop's phi that never changes becomes a `copy`. Copy propagation must follow.
        const COPIES = 16;
        /// A short, pure `if` becomes selects.
        const FLATTEN = 32;
    }
}

/// Writes one program at a time, and keeps its memory for the next.
#[derive(Default)]
pub(crate) struct Builder {
    /// What is written so far. Callers fill in its interface; nodes go through the methods.
    pub program: Program,
    /// The guest instruction that new nodes are put down to.
    pub address: u32,
    pub optimizations: Optimizations,
    pub lowering: Lowering,
    /// Whether another compiler has numbered the floats that are coming. `start` clears it.
    pub has_numbered_input: bool,
    is_reachable: bool,
    /// How many nodes so far are not pure, and so keep the `if` around them from being flattened.
    pinned: u32,
    /// The operands so far of phis that have more than two.
    phi_operands: usize,
    values: ValueTable,
    operands: OperandTable,
    variables: Variables,
    sides: Sides,
    choices: Choices,
    recent_groups: RecentGroups,
    frames: Vec<Frame>,
    loops: Vec<OpenLoop>,
}

impl Builder {
    /// Starts on an empty program, which is `expected` to have about this many nodes.
    pub fn start(&mut self, expected: usize) {
        self.program.clear();
        self.address = Node::NO_ADDRESS;
        self.is_reachable = false;
        (self.pinned, self.phi_operands) = (0, 0);
        self.values.clear(&self.program, expected);
        self.start_operands();
        self.has_numbered_input = false;
        self.variables.clear();
        self.choices.clear();
        self.recent_groups.clear();
        self.frames.clear();
        self.loops.clear();
    }

    #[inline]
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// False after a `break` or `return`, and in an arm that was pruned. Nodes built there are
    /// dropped, so callers may as well skip them.
    #[inline]
    pub fn is_reachable(&self) -> bool {
        self.is_reachable
    }

    /// Refuses a program that has grown past a limit, counting the phis that open loops will get.
    pub fn check_size(&self) -> Result<()> {
        let operands = self.phi_operands + self.variables.breaks.len();
        limits::check(operands, MAX_PHI_OPERANDS, "values that leave loops and switches")?;
        self.check_nodes()
    }

    /// The part of [`check_size`](Self::check_size) that straight-line code can fail.
    #[inline]
    pub fn check_nodes(&self) -> Result<()> {
        limits::check(self.program.nodes().len(), MAX_NODES, "operations")
            .map_err(|error| Node { address: self.address, ..Node::NOP }.blame(error))
    }

    #[inline]
    pub fn optimizes(&self, optimization: Optimizations) -> bool {
        self.optimizations.contains(optimization)
    }

    #[inline]
    pub fn lowers(&self, reasons: Lowering) -> bool {
        self.lowering.intersects(reasons)
    }

    pub fn float(&mut self, value: f32) -> Value {
        self.constant(value.to_bits())
    }

    /// A constant of any scalar type.
    pub fn typed_constant(&mut self, ty: Type, bits: u64) -> Value {
        match ty {
            Type::Bool => Value::from_bool(bits != 0),
            Type::U64 | Type::I64 | Type::F64 => {
                let (low, high) = (self.constant(bits as u32), self.constant((bits >> 32) as u32));
                self.wide_constant(ty, low, high)
            }
            _ => self.constant(bits as u32),
        }
    }

    /// Tells the user that the current guest instruction is not translated exactly.
    pub fn warn(&mut self, message: impl Into<String>) {
        let address = (self.address != Node::NO_ADDRESS).then_some(self.address);
        self.program.warnings.push(Warning { address, message: message.into() });
    }

    #[inline(always)]
    pub(super) fn append_operand(&mut self, node: Node, operands: &[Value]) -> Value {
        let node = self.program.attach(node, operands);
        self.push(node)
    }

    /// Adds a pure node, unless an equal one is in scope.
    ///
    /// The common case makes no call, so that each operation's method needs no stack frame for it.
    #[inline(always)]
    pub(super) fn number(&mut self, node: Node) -> Value {
        if self.is_reachable
            && self.program.has_room()
            && self.values.add_at_once(&node, self.program.end())
        {
            return self.push(node);
        }
        self.number_slowly(node.header(), node.inline[0], node.inline[1], node.inline[2])
    }

    /// Adds arithmetic on floats, which is most of a shader, and seldom repeats in compiled code.
    #[inline(always)]
    pub(super) fn number_arithmetic(&mut self, node: Node) -> Value {
        if self.has_numbered_input && self.is_reachable && self.program.has_room() {
            return self.push(node);
        }
        self.number(node)
    }

    /// An `extract` from a tuple that was just added, so that none like it can be found.
    #[inline(always)]
    pub(super) fn new_element(&mut self, element: u32, ty: Type, tuple: Value) -> Value {
        let node = Node::new(Instruction::Extract, ty, element);
        self.push(node.with_inline(1, [tuple, Value::NONE, Value::NONE]))
    }

    #[inline(never)]
    fn number_slowly(&mut self, header: Header, a: Value, b: Value, c: Value) -> Value {
        match (self.is_reachable, self.optimizes(Optimizations::NUMBER)) {
            (false, _) => Value::NONE,
            (true, false) => self.push(header.with_operands([a, b, c])),
            (true, true) => self.search_or_push(header, a, b, c),
        }
    }

    #[inline(never)]
    fn search_or_push(&mut self, header: Header, a: Value, b: Value, c: Value) -> Value {
        let node = header.with_operands([a, b, c]);
        self.values.find_or_add(&self.program, &node).unwrap_or_else(|| self.push(node))
    }

    #[inline(always)]
    pub(super) fn append(&mut self, node: Node, operands: &[Value]) -> Value {
        if !self.is_reachable {
            return Value::NONE;
        }
        self.pinned += u32::from(node.instruction.effect() != Effect::Pure);
        self.append_operand(node, operands)
    }

    fn push_marker(&mut self, instruction: Instruction, link: Value, operands: &[Value]) -> Value {
        self.append_operand(Node::new(instruction, Type::Void, link.0), operands)
    }

    #[inline(always)]
    fn push(&mut self, node: Node) -> Value {
        self.program.push(Node { address: self.address, ..node })
    }
}
