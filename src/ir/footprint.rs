//! What a program's nodes touch outside it. Dead code removal gathers that on its way, and the
//! program keeps it until a node changes, so it seldom costs a walk of its own.

use super::{
    Components, ConstantReach, Effect, Instruction, Node, PackedAttribute, Program, Value,
};

/// Whether a node with this operation can be part of a footprint. Arithmetic and structure cannot.
pub(crate) const fn leaves_footprint(instruction: Instruction) -> bool {
    match (instruction, instruction.effect()) {
        (Instruction::Constant | Instruction::Boolean | Instruction::WideConstant, _)
        | (_, Effect::Structure) => false,
        (Instruction::IndexedConstantWord, _) => true,
        (_, Effect::Pure) => !instruction.description().needs.is_empty(),
        _ => true,
    }
}

static LEAVES_FOOTPRINT: [bool; Instruction::COUNT] = {
    let (mut table, mut index) = ([false; Instruction::COUNT], 0);
    while index < Instruction::COUNT {
        table[index] = leaves_footprint(Instruction::ALL[index]);
        index += 1;
    }
    table
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Footprint {
    /// What `constant_word` reads.
    pub constants: ConstantReach,
    /// What `input` reads, and what `output` writes.
    pub inputs: Components,
    pub outputs: Components,
    /// The other nodes that touch anything, in no order.
    pub others: Vec<Value>,
}

impl Footprint {
    pub fn clear(&mut self) {
        self.constants.clear();
        (self.inputs, self.outputs) = Default::default();
        self.others.clear();
    }

    /// Adds one of the nodes of `program`.
    #[inline(always)]
    pub fn add(&mut self, program: &Program, node: &Node) {
        match node.instruction {
            Instruction::ConstantWord => self.constants.add_word(node.detail()),
            Instruction::Input => self.inputs.add_packed(PackedAttribute(node.immediate)),
            Instruction::Output => self.outputs.add_packed(PackedAttribute(node.immediate)),
            other if LEAVES_FOOTPRINT[other as usize] => self.others.push(program.name_of(node)),
            _ => {}
        }
    }
}

/// A program's footprint, or just the memory for one.
#[derive(Clone, Debug, Default)]
pub(super) struct KeptFootprint {
    footprint: Option<Box<Footprint>>,
    /// The end of the program that it is true of, or `NONE` once a node has changed.
    end: Value,
}

impl KeptFootprint {
    #[inline(always)]
    pub fn outdate(&mut self) {
        self.end = Value::NONE;
    }
}

impl Program {
    /// An empty footprint, to fill and [keep](Self::keep_footprint).
    pub(crate) fn blank_footprint(&mut self) -> Box<Footprint> {
        let mut footprint = self.kept.footprint.take().unwrap_or_default();
        footprint.clear();
        footprint
    }

    /// Keeps the footprint of all its nodes, as they are now.
    pub(crate) fn keep_footprint(&mut self, footprint: Box<Footprint>) {
        self.kept = KeptFootprint { footprint: Some(footprint), end: self.end() };
    }

    /// The inputs that it reads, and the outputs that it writes or reads back.
    pub(crate) fn attributes_in_use(&self) -> [Components; 2] {
        let kept = self.kept.footprint.as_deref().filter(|_| self.kept.end == self.end());
        let mut used = kept.map_or_else(Default::default, |kept| [kept.inputs, kept.outputs]);
        let mut add = |node: &Node| {
            let is_output =
                matches!(node.instruction, Instruction::Output | Instruction::ReadOutput);
            node.attribute().into_iter().for_each(|it| used[usize::from(is_output)].add(it));
        };
        match kept {
            Some(kept) => kept.others.iter().for_each(|&value| add(&self[value])),
            None => self.nodes().iter().for_each(add),
        }
        used
    }

    /// Lends its footprint to `read`, which may add to it.
    pub(crate) fn with_footprint<T>(&mut self, read: impl FnOnce(&Self, &mut Footprint) -> T) -> T {
        let is_current = self.kept.end == self.end();
        let mut footprint = self.kept.footprint.take_if(|_| is_current).unwrap_or_else(|| {
            let mut footprint = self.blank_footprint();
            self.nodes().iter().for_each(|node| footprint.add(self, node));
            footprint
        });
        let result = read(self, &mut footprint);
        self.kept = KeptFootprint { footprint: Some(footprint), end: Value::NONE };
        result
    }
}
