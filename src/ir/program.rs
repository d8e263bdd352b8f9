//! A whole program, and the questions that everything asks of one.

use std::ops::{Index, IndexMut, Range};

use super::footprint::KeptFootprint;
use super::{Capture, Effect, Instruction, Interface, Node, Type, Value};
use crate::{Features, Resource, Stage, Warning};

/// Nodes that a program starts with room for, which spares a new compiler many small steps of growth.
const FIRST_CAPACITY: usize = 256;

/// A shader in the IR: its functions, one after another, with the entry point last.
#[derive(Clone, Debug)]
pub struct Program {
    nodes: Vec<Node>,
    /// The operands of nodes that have more than three.
    pool: Vec<Value>,
    /// How often each operation was added, so that a pass can tell when it has no work.
    added: [u32; Instruction::COUNT],
    /// Its footprint. Each method that lends a node for change must outdate it.
    pub(super) kept: KeptFootprint,
    /// False only if no node is the input `subgroup_lane`, which `added` cannot tell from the others.
    pub(crate) may_read_lane: bool,
    pub(crate) interface: Interface,
    pub(crate) resources: Vec<Resource>,
    /// In order of buffer and offset.
    pub(crate) captures: Vec<Capture>,
    pub(crate) warnings: Vec<Warning>,
    /// In readable code, the guest compiler's constants, where they are indexed and so become an array.
    pub(crate) table: Vec<u32>,
}

impl Default for Program {
    /// A program with no nodes at all, which allocates nothing. `clear` makes it usable.
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            pool: Vec::new(),
            added: [0; Instruction::COUNT],
            kept: KeptFootprint::default(),
            may_read_lane: false,
            interface: Interface::default(),
            resources: Vec::new(),
            captures: Vec::new(),
            warnings: Vec::new(),
            table: Vec::new(),
        }
    }
}

impl Program {
    /// The stage that it runs in.
    pub fn stage(&self) -> Stage {
        self.interface.stage
    }

    /// Every node's name, in program order. Passes leave a `nop` where they removed one.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = Value> + use<> {
        (Value::FALSE.0..self.end().0).map(Value)
    }

    /// The operands of a node, in the order of its signature.
    #[inline]
    pub fn operands(&self, value: Value) -> &[Value] {
        self.operands_of(&self[value])
    }

    /// The bits of a constant of any type.
    pub fn constant_bits(&self, value: Value) -> Option<u64> {
        let node = &self[value];
        match node.instruction {
            Instruction::Constant | Instruction::Boolean => Some(node.immediate.into()),
            Instruction::WideConstant => {
                let [low, high, _] = node.inline.map(|half| u64::from(self[half].immediate));
                Some(high << 32 | low)
            }
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn operands_of<'a>(&'a self, node: &'a Node) -> &'a [Value] {
        match node.inline.get(..usize::from(node.count)) {
            Some(inline) => inline,
            None => &self.pool[pool_range(node)],
        }
    }

    #[inline]
    pub(crate) fn operands_mut(&mut self, value: Value) -> &mut [Value] {
        self.kept.outdate();
        let node = &mut self.nodes[value.index()];
        match node.count {
            Node::POOLED => &mut self.pool[pool_range(node)],
            count => &mut node.inline[..usize::from(count)],
        }
    }

    /// Every node, so that `nodes()[value.index()]` is `self[value]`.
    #[inline]
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline]
    pub(crate) fn nodes_mut(&mut self) -> &mut [Node] {
        self.kept.outdate();
        &mut self.nodes
    }

    /// The name of `node`, which is one of [`nodes`](Self::nodes). It spares a loop its counter.
    #[inline(always)]
    pub(crate) fn name_of(&self, node: &Node) -> Value {
        let bytes = std::ptr::from_ref(node).addr() - self.nodes.as_ptr().addr();
        Value((bytes / size_of::<Node>()) as u32)
    }

    /// The name that the next node will get.
    #[inline]
    pub(crate) fn end(&self) -> Value {
        Value(self.nodes.len() as u32)
    }

    /// False only if no node has this operation.
    pub(crate) fn may_contain(&self, instruction: Instruction) -> bool {
        self.added[instruction as usize] != 0
    }

    /// The most nodes that can have this operation.
    pub(crate) fn at_most(&self, instruction: Instruction) -> u32 {
        self.added[instruction as usize]
    }

    /// False only if no node's operation needs any of these features.
    pub(crate) fn may_need(&self, features: Features) -> bool {
        let needs =
            |instruction: &Instruction| instruction.description().needs.intersects(features);
        self.added
            .iter()
            .zip(&Instruction::ALL)
            .any(|(&added, instruction)| added != 0 && needs(instruction))
    }

    /// The bits of a 32-bit constant.
    #[inline]
    pub(crate) fn constant(&self, value: Value) -> Option<u32> {
        let node = &self[value];
        (node.instruction == Instruction::Constant).then_some(node.immediate)
    }

    /// The first operands of `value`, if `instruction` computes it.
    #[inline]
    pub(crate) fn matches<const N: usize>(
        &self,
        value: Value,
        instruction: Instruction,
    ) -> Option<[Value; N]> {
        let node = &self[value];
        (node.instruction == instruction).then(|| std::array::from_fn(|index| node.inline[index]))
    }

    /// The type for a value that may be any of `values`: a float only if that loses no bits.
    #[inline(always)]
    pub(crate) fn common_type(&self, values: &[Value]) -> Type {
        const QUIET_BIT: u32 = 1 << (f32::MANTISSA_DIGITS - 2);
        if let &[a, b] = values
            && self[a].ty == self[b].ty
            && self[a].ty != Type::Word
        {
            return self[a].ty;
        }
        let mut common = Type::Word;
        let mut is_safe_as_float = true;
        for node in values.iter().map(|&value| &self[value]) {
            match node.ty {
                Type::Word if node.instruction == Instruction::Constant => {
                    let float = f32::from_bits(node.immediate);
                    is_safe_as_float &= !float.is_nan() && !float.is_subnormal();
                    // A word could still become a float in a later join, and be made quiet there.
                    if float.is_nan() && node.immediate & QUIET_BIT == 0 && common == Type::Word {
                        common = Type::U32;
                    }
                }
                Type::Word => {}
                ty if common == Type::Word => common = ty,
                ty if (ty == Type::F32) != (common == Type::F32) => common = Type::U32,
                _ => {}
            }
        }
        if common == Type::F32 && !is_safe_as_float { Type::U32 } else { common }
    }

    /// The operands that the signature leaves as `any`, whose type the result then shares.
    pub(crate) fn generic_operands<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = Value> {
        let roles = node.instruction.description().operands.iter().cycle();
        let generic =
            self.operands_of(node).iter().zip(roles).filter(|(_, role)| role.ty == Type::Any);
        generic.map(|(&operand, _)| operand).filter(|operand| operand.is_some())
    }

    /// The phis that follow a `loop` or an `end`.
    pub(crate) fn phis(&self, marker: Value) -> impl Iterator<Item = Value> {
        self.phi_nodes(marker).map(|phi| self.name_of(phi))
    }

    #[inline(always)]
    pub(crate) fn phi_nodes(&self, marker: Value) -> impl Iterator<Item = &Node> {
        self.run_after(marker, Instruction::Phi)
    }

    /// The parameters of a function.
    pub(crate) fn parameters(&self, function: Value) -> impl Iterator<Item = Value> {
        self.run_after(function, Instruction::Parameter).map(|parameter| self.name_of(parameter))
    }

    #[inline(always)]
    fn run_after(&self, marker: Value, wanted: Instruction) -> impl Iterator<Item = &Node> {
        let mut rest = self.nodes[marker.index() + 1..].iter();
        std::iter::from_fn(move || {
            rest.find(|node| node.instruction != Instruction::Nop)
                .filter(|node| node.instruction == wanted)
        })
    }

    /// What a function returns. It is nothing if the function never does.
    pub(crate) fn results(&self, function: Value) -> &[Value] {
        let body = &self.nodes[function.index()..self[function].link().index()];
        let is_step = |node: &&Node| {
            node.instruction != Instruction::Nop && node.instruction.effect() != Effect::Operand
        };
        match body.iter().rfind(is_step) {
            Some(last) if last.instruction == Instruction::Return => self.operands_of(last),
            _ => &[],
        }
    }

    /// Each `function` marker, the entry point's last.
    pub(crate) fn functions(&self) -> impl Iterator<Item = Value> {
        let next = |from: Value| {
            (from.0..self.end().0)
                .map(Value)
                .find(|&value| self[value].instruction == Instruction::Function)
        };
        std::iter::successors(next(Value::FIRST), move |&function| next(self[function].link()))
    }

    /// Leaves only the nodes that every program starts with.
    pub(crate) fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.reserve(FIRST_CAPACITY);
        self.nodes.extend([
            Node::NOP,
            Node::new(Instruction::Boolean, Type::Bool, 0),
            Node::new(Instruction::Boolean, Type::Bool, 1),
            Node::new(Instruction::Constant, Type::Word, 0),
        ]);
        self.pool.clear();
        self.kept.outdate();
        self.added.fill(0);
        self.may_read_lane = false;
        self.resources.clear();
        self.captures.clear();
        self.warnings.clear();
        self.table.clear();
    }

    /// Takes everything but the nodes from the program that this one is to replace.
    pub(crate) fn inherit(&mut self, old: &mut Self) {
        self.may_read_lane = old.may_read_lane;
        self.interface = old.interface;
        std::mem::swap(&mut self.kept, &mut old.kept);
        self.kept.outdate();
        std::mem::swap(&mut self.resources, &mut old.resources);
        std::mem::swap(&mut self.captures, &mut old.captures);
        std::mem::swap(&mut self.warnings, &mut old.warnings);
        std::mem::swap(&mut self.table, &mut old.table);
    }

    /// Whether `push` can do without allocating.
    #[inline(always)]
    pub(crate) fn has_room(&self) -> bool {
        self.nodes.len() != self.nodes.capacity()
    }

    /// Adds a node as it is.
    #[inline(always)]
    pub(crate) fn push(&mut self, node: Node) -> Value {
        let value = self.end();
        self.added[node.instruction as usize] += 1;
        self.nodes.push(node);
        value
    }

    /// `node` with these operands, which go to the pool if it cannot hold them.
    #[inline(always)]
    pub(crate) fn attach(&mut self, node: Node, operands: &[Value]) -> Node {
        match *operands {
            [] => node.with_inline(0, [Value::NONE; 3]),
            [a] => node.with_inline(1, [a, Value::NONE, Value::NONE]),
            [a, b] => node.with_inline(2, [a, b, Value::NONE]),
            [a, b, c] => node.with_inline(3, [a, b, c]),
            _ => {
                let start = Value(self.pool.len() as u32);
                self.pool.extend_from_slice(operands);
                node.with_inline(Node::POOLED, [start, Value(self.pool.len() as u32), Value::NONE])
            }
        }
    }

    /// Puts another operation in the place of `value`, for the same guest instruction.
    pub(crate) fn replace(&mut self, value: Value, node: Node, operands: &[Value]) {
        let old = &mut self.added[self.nodes[value.index()].instruction as usize];
        *old = old.saturating_sub(1);
        self.added[node.instruction as usize] += 1;
        self[value] = Node { address: self[value].address, ..self.attach(node, operands) };
    }
}

fn pool_range(node: &Node) -> Range<usize> {
    node.inline[0].index()..node.inline[1].index()
}

impl Index<Value> for Program {
    type Output = Node;

    #[inline]
    fn index(&self, value: Value) -> &Node {
        &self.nodes[value.index()]
    }
}

impl IndexMut<Value> for Program {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Node {
        self.kept.outdate();
        &mut self.nodes[value.index()]
    }
}
