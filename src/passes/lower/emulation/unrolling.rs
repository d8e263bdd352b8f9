//! Follows a geometry shader through its loops and branches, to see what it makes of one input vertex.

use crate::ConstantAddress;
use crate::ir::edges::Edges;
use crate::ir::immediates::Immediate;
use crate::ir::{Attribute, Builder, Builtin, Effect, Instruction, Node, Program, Slot, Value};
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::support::table::Table;

/// A shader that only passes vertices through takes far fewer.
const MOST_STEPS: u32 = 1 << 14;
/// What depends on another vertex, or on anything else that the stage before cannot see.
pub(super) const UNKNOWN: Value = Value::NONE;

/// A value for each component of a stage's inputs or outputs.
#[derive(Default)]
pub(super) struct ByAttribute(Vec<Value>);

impl ByAttribute {
    pub fn fill(&mut self, value: Value) {
        self.0.refill(Slot::COUNT * u8::BITS as usize, value);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    pub fn get(&self, attribute: Attribute) -> Value {
        self.0[attribute.pack() as usize]
    }

    pub fn set(&mut self, attribute: Attribute, value: Value) {
        self.0[attribute.pack() as usize] = value;
    }
}

/// Writes what a shader computes as straight-line code, in which equal expressions are one value.
#[derive(Default)]
pub(super) struct Unroller {
    pub ir: Builder,
    /// Whichever vertex is followed, its inputs are these.
    pub inputs: ByAttribute,
    outputs: ByAttribute,
    /// For each old node.
    values: Vec<Value>,
    operands: Vec<Value>,
    steps: u32,
}

impl Unroller {
    /// Runs `old` with only `vertex` known, and shows `emit` the number and the outputs of each
    /// vertex that it emits. Gives how many it does, unless its path is unknown, it has any other
    /// effect, or they are not one strip.
    pub fn run(
        &mut self,
        old: &Program,
        edges: &Edges,
        vertex: u32,
        mut emit: impl FnMut(u32, &ByAttribute),
    ) -> Option<u32> {
        self.values.refill(old.nodes().len(), UNKNOWN);
        self.outputs.fill(Value::ZERO);
        self.steps = 0;
        let (mut at, mut emitted, mut is_cut) = (old.entry_marker(), 0, false);
        loop {
            at = at.next();
            self.count_step()?;
            let node = &old[at];
            match node.instruction {
                Instruction::Return => return Some(emitted),
                Instruction::Nop | Instruction::Phi => {}
                Instruction::EmitVertex if node.immediate == 0 && !is_cut => {
                    emit(emitted, &self.outputs);
                    emitted += 1;
                }
                Instruction::EndPrimitive => is_cut |= node.immediate == 0 && emitted > 0,
                Instruction::Output => {
                    let value = self.get(old, node.inline[0]);
                    self.outputs.set(node.detail(), value);
                }
                other => match other.effect() {
                    Effect::Writes => return None,
                    Effect::Structure => at = self.branch(old, edges, at)?,
                    _ => self.values[at.index()] = self.compute(old, node, vertex),
                },
            }
        }
    }

    fn count_step(&mut self) -> Option<()> {
        self.steps += 1;
        (self.steps <= MOST_STEPS).then_some(())
    }

    fn get(&mut self, old: &Program, value: Value) -> Value {
        let node = &old[value];
        if let Some(bits) = old.constant_bits(value) {
            return self.ir.typed_constant(node.ty, bits);
        }
        match node.detail_if::<ConstantAddress>(Instruction::ConstantWord) {
            // Each stage has its own of the guest's buffers, but all share ours.
            Some(word) if word.cbuf >= ADJUSTMENT_BUFFER => self.ir.constant_word(word),
            _ if node.input_builtin() == Some(Builtin::InvocationId) => Value::ZERO,
            _ => self.values[value.index()],
        }
    }

    fn known(&mut self, old: &Program, value: Value) -> Option<u64> {
        let value = self.get(old, value);
        self.ir.program.constant_bits(value)
    }

    fn compute(&mut self, old: &Program, node: &Node, vertex: u32) -> Value {
        match node.instruction {
            Instruction::ReadOutput => self.outputs.get(node.detail()),
            Instruction::VertexInput if self.known(old, node.inline[0]) == Some(vertex.into()) => {
                if self.inputs.get(node.detail()) == UNKNOWN {
                    let input = self.ir.vertex_input(node.detail(), node.ty, Value::ZERO);
                    self.inputs.set(node.detail(), input);
                }
                self.inputs.get(node.detail())
            }
            other if is_arithmetic(other) => {
                self.operands.clear();
                for &operand in old.operands_of(node) {
                    let operand = self.get(old, operand);
                    self.operands.push(operand);
                }
                let is_known = !self.operands.contains(&UNKNOWN);
                is_known
                    .then(|| self.ir.build_like(node, &self.operands))
                    .flatten()
                    .unwrap_or(UNKNOWN)
            }
            _ => UNKNOWN,
        }
    }

    /// Takes the way on from a marker, and gives the marker that it leads to.
    fn branch(&mut self, old: &Program, edges: &Edges, marker: Value) -> Option<Value> {
        let node = &old[marker];
        let (target, edge) = match node.instruction {
            Instruction::Loop => (marker, 0),
            Instruction::End if old[node.link()].instruction == Instruction::Loop => {
                (node.link(), 1)
            }
            Instruction::If | Instruction::Switch => match self.chosen_arm(old, marker)? {
                end if end == node.link() => (end, edges.operand_from(marker)),
                arm => return Some(arm),
            },
            _ => (old[node.link()].link(), edges.operand_from(marker)),
        };
        // Phis take their values all at once.
        self.operands.clear();
        for phi in old.phis(target) {
            self.count_step()?;
            let incoming = self.get(old, *old.operands(phi).get(edge)?);
            self.operands.push(incoming);
        }
        for (phi, &incoming) in old.phis(target).zip(&self.operands) {
            self.values[phi.index()] = incoming;
        }
        Some(target)
    }

    /// The marker that opens the arm that runs, or the `end` if none does.
    fn chosen_arm(&mut self, old: &Program, opener: Value) -> Option<Value> {
        let selector = self.known(old, old[opener].inline[0])?;
        if old[opener].instruction == Instruction::If && selector != 0 {
            return Some(opener);
        }
        let mut at = opener.next();
        loop {
            self.count_step()?;
            let labels = old.operands(at);
            let has_label =
                || labels.iter().any(|&label| old.constant_bits(label) == Some(selector));
            if old[at].continues_construct() && (labels.is_empty() || has_label()) {
                return Some(at);
            }
            at = old.step_over(at);
        }
    }
}

/// Whether an operation gives the same in any stage.
pub(super) fn is_arithmetic(instruction: Instruction) -> bool {
    instruction.effect() == Effect::Pure && instruction != Instruction::IndexedConstantWord
}
