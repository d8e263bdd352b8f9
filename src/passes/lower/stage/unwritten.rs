//! Gives each component of an output that the guest may leave unwritten its part of (0, 0, 0, 1).
//!
//! A host declares whole vectors, and every clip distance up to the last that is written.

use crate::ir::immediates::Immediate;
use crate::ir::{
    Attribute, Builder, Builtin, Instruction, LOCATIONS, Node, PackedAttribute, Program, Rebuilder,
    Slot, Type, Value, keep,
};
use crate::model::profile::Profile;
use crate::{Result, Stage};

/// A set of output components.
#[derive(Clone, Copy, Default, PartialEq)]
struct Outputs {
    /// Four bits for each generic vector, and then for each per-patch one.
    vectors: [u64; 2 * LOCATIONS / VECTORS_A_WORD],
    builtin: u32,
}

const VECTORS_A_WORD: usize = 16;

/// The built-ins that get a default, each with its first bit.
const BUILTINS: [(Builtin, u32); 5] = [
    (Builtin::Position, 0),
    (Builtin::ClipDistance, 4),
    (Builtin::PointSize, 12),
    (Builtin::Layer, 13),
    (Builtin::ViewportIndex, 14),
];
const POSITION: u32 = 0xF;
const CLIP_DISTANCES: u32 = 0xFF0;
/// The x of every vector.
const FIRST_COMPONENTS: u64 = u64::MAX / 0xF;

impl Outputs {
    const ALL: Self = Self { vectors: [u64::MAX; _], builtin: u32::MAX };
    const PER_PATCH: Self = Self { vectors: [0, 0, u64::MAX, u64::MAX], builtin: 0 };

    /// Adds the output that `node` writes or reads.
    #[inline(always)]
    fn add(&mut self, node: &Node) {
        let output = PackedAttribute(node.immediate);
        let (slot, component) = (output.slot(), u32::from(output.component()));
        if let Some(bits) = self.vectors.get_mut(slot / VECTORS_A_WORD) {
            *bits |= 1_u64.wrapping_shl(4 * slot as u32 + component);
        } else if let Some((_, first)) =
            BUILTINS.iter().find(|it| Slot::Builtin(it.0).index() == slot)
        {
            self.builtin |= 1 << (first + component);
        }
    }

    fn and(self, other: Self) -> Self {
        let vectors = std::array::from_fn(|word| self.vectors[word] & other.vectors[word]);
        Self { vectors, builtin: self.builtin & other.builtin }
    }

    fn without(self, other: Self) -> Self {
        self.and(Self { vectors: other.vectors.map(|bits| !bits), builtin: !other.builtin })
    }

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// All that a host declares for these. Code without guards has no components past the last in use.
    fn declared(self, omits_guards: bool) -> Self {
        let vectors = |bits: u64| {
            let up_to_last = bits
                | bits >> 1 & (FIRST_COMPONENTS * 7)
                | bits >> 2 & (FIRST_COMPONENTS * 3)
                | bits >> 3 & FIRST_COMPONENTS;
            if omits_guards { up_to_last } else { (up_to_last & FIRST_COMPONENTS) * 0xF }
        };
        let mut builtin = self.builtin;
        if builtin & POSITION != 0 {
            builtin |= POSITION;
        }
        if let Some(last) = (builtin & CLIP_DISTANCES).checked_ilog2() {
            builtin |= CLIP_DISTANCES & ((1 << last) - 1);
        }
        Self { vectors: self.vectors.map(vectors), builtin }
    }

    fn for_each(self, mut visit: impl FnMut(Attribute)) {
        for (word, mut bits) in self.vectors.into_iter().enumerate() {
            while bits != 0 {
                let bit = bits.trailing_zeros() as u8;
                visit(
                    Slot::from_index(word * VECTORS_A_WORD + usize::from(bit / 4))
                        .component(bit % 4),
                );
                bits &= bits - 1;
            }
        }
        for (builtin, first) in BUILTINS.into_iter().filter(|_| self.builtin != 0) {
            (0..builtin.shape().components)
                .filter(|&component| self.builtin >> (first + u32::from(component)) & 1 != 0)
                .for_each(|component| visit(builtin.component(component)));
        }
    }
}

/// What an input or output of type `ty` holds if nothing wrote it.
pub(crate) fn default_value(ir: &mut Builder, attribute: Attribute, ty: Type) -> Value {
    let is_one = match attribute.slot {
        Slot::Builtin(Builtin::PointSize) => true,
        Slot::Builtin(Builtin::ClipDistance) => false,
        _ => attribute.component == 3,
    };
    if ty == Type::F32 { ir.float(f32::from(is_one)) } else { ir.constant(is_one.into()) }
}

/// What a sweep finds out about the outputs.
#[derive(Default)]
struct Findings {
    /// Those that are written or read back anywhere.
    accessed: Outputs,
    /// Those that are written on every way to the end, or to an emitted vertex.
    certain: Outputs,
    /// How many ways out the entry point has.
    returns: u32,
}

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct UnwrittenOutputs {
    /// For each open construct: what was written before it, and what on all of its arms so far.
    open: Vec<(Outputs, Outputs)>,
}

impl UnwrittenOutputs {
    /// Must run before any node is removed, since it may ask the builder for constants.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        profile: &Profile<'_>,
    ) -> Result<()> {
        let stage = builder.program.stage();
        if stage == Stage::Compute || builder.program.interface.from_source {
            return Ok(());
        }
        let Findings { accessed, certain, returns } =
            written_at_end(&builder.program).unwrap_or_else(|| self.sweep(&builder.program));
        // Padding would change the header that decompiled code compiles to.
        let declared = if profile.restores_source {
            accessed
        } else {
            accessed.declared(profile.omits_guards)
        };
        let mut missing = declared.without(certain);
        // Another invocation may have written the patch's already.
        missing = missing.without(accessed.and(Outputs::PER_PATCH));
        if stage == Stage::Geometry {
            // A layer or a viewport belongs to a primitive, and is often set for one vertex alone.
            missing.builtin &= POSITION | CLIP_DISTANCES;
        }
        if missing.is_empty() {
            Ok(())
        } else if stage != Stage::Geometry
            && returns == 1
            && ends_in_return(&builder.program)
            && missing.and(accessed).is_empty()
        {
            write_at_end(builder, missing);
            Ok(())
        } else {
            write_at_start(builder, rebuilder, missing)
        }
    }

    fn sweep(&mut self, program: &Program) -> Findings {
        use Instruction as I;

        let mut found = Findings { certain: Outputs::ALL, ..Findings::default() };
        let mut written = Outputs::default();
        let emits = program.stage() == Stage::Geometry;
        self.open.clear();
        for node in program.nodes().iter().filter(|node| MATTERS[node.instruction as usize]) {
            match node.instruction {
                I::Output => {
                    found.accessed.add(node);
                    written.add(node);
                }
                I::ReadOutput => found.accessed.add(node),
                // The entry point is last, and what it calls may not run.
                I::Function => {
                    (written, found.returns) = (Outputs::default(), 0);
                    found.certain = if emits { found.certain } else { Outputs::ALL };
                }
                I::EmitVertex => {
                    found.certain = found.certain.and(written);
                    written = Outputs::default();
                }
                I::Call if emits => written = Outputs::default(),
                I::Return => {
                    found.returns += 1;
                    found.certain = if emits { found.certain } else { found.certain.and(written) };
                    written = Outputs::ALL;
                }
                I::If => self.open.push((written, written)),
                // No way leads from a switch to its first case.
                I::Switch => {
                    self.open.push((std::mem::replace(&mut written, Outputs::ALL), Outputs::ALL))
                }
                I::Loop => {
                    written = if emits { Outputs::default() } else { written };
                    self.open.push((written, written));
                }
                I::Else | I::Case => {
                    if let Some((before, common)) = self.open.last_mut() {
                        *common =
                            if node.instruction == I::Else { written } else { common.and(written) };
                        written = *before;
                    }
                }
                I::End if program[node.link()].instruction != I::Function => {
                    written = written.and(self.open.pop().unwrap_or_default().1);
                }
                _ => {}
            }
        }
        found
    }
}

/// What a sweep would find, if the program has one way out and writes all its outputs after its last
/// branch. Most do, and are spared the sweep.
fn written_at_end(program: &Program) -> Option<Findings> {
    let is_plain = program.at_most(Instruction::Return) == 1
        && program.stage() != Stage::Geometry
        && !program.may_contain(Instruction::ReadOutput)
        && ends_in_return(program);
    let body = program.nodes().iter().rev().skip(2);
    let mut tail = is_plain.then_some(body)?.filter(|node| MATTERS[node.instruction as usize]);
    let mut written = Outputs::default();
    for _ in 0..program.at_most(Instruction::Output) {
        written.add(tail.next().filter(|node| node.instruction == Instruction::Output)?);
    }
    Some(Findings { accessed: written, certain: written, returns: 1 })
}

/// For each operation, whether the sweep wants to see it.
static MATTERS: [bool; Instruction::COUNT] = Instruction::table(&[
    Instruction::Output,
    Instruction::ReadOutput,
    Instruction::EmitVertex,
    Instruction::Function,
    Instruction::Call,
    Instruction::Return,
    Instruction::If,
    Instruction::Else,
    Instruction::Switch,
    Instruction::Case,
    Instruction::Loop,
    Instruction::End,
]);

pub(crate) fn default_output(ir: &mut Builder, output: Attribute) -> Value {
    let ty = ir.program.interface.output_type(output.slot);
    default_value(ir, output, ty)
}

fn ends_in_return(program: &Program) -> bool {
    matches!(program.nodes(), [.., last, _] if last.instruction == Instruction::Return)
}

/// The usual case, which needs no rebuild: the entry point's only `return` and its `end` move on.
fn write_at_end(ir: &mut Builder, outputs: Outputs) {
    let last = [2, 1].map(|distance| Value(ir.program.end().0 - distance));
    let [leave, end] = last.map(|value| std::mem::replace(&mut ir.program[value], Node::NOP));
    ir.address = leave.address;
    outputs.for_each(|output| {
        let value = default_output(ir, output);
        let mut store = Node::new(Instruction::Output, Type::Void, output.pack());
        store.address = leave.address;
        let store = ir.program.attach(store, &[value]);
        ir.program.push(store);
    });
    ir.program.push(leave);
    ir.program[end.link()].immediate = ir.program.push(end).0;
}

/// Writes the defaults before the guest's own code, and again whenever a vertex has been emitted.
#[cold]
fn write_at_start(
    builder: &mut Builder,
    rebuilder: &mut Rebuilder,
    outputs: Outputs,
) -> Result<()> {
    // Nothing has tidied up yet, and a loop's phi that became a copy would hide those after it.
    crate::ir::copies::run(&mut builder.program);
    rebuilder.drive(builder, |rebuilder, ir, old| {
        let entry = old.functions().last().unwrap_or_default();
        for value in old.values() {
            rebuilder.copy(ir, old, value, &mut keep)?;
            if value == entry || old[value].instruction == Instruction::EmitVertex {
                outputs.for_each(|output| {
                    let value = default_output(ir, output);
                    ir.output(output, value);
                });
            }
        }
        Ok(())
    })
}
