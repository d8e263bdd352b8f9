//! Names each variable by what it computes, and by the nearest thing that it is computed from.
//!
//! So a change in one place leaves the names elsewhere alone. Variables that would have the same name
//! are numbered, those of a scope before those of the scopes inside it, and arms do not see each other.

use super::loops::is_carried;
use crate::backend::text::block::Place;
use crate::backend::text::identifiers::{Identifier, Identifiers};
use crate::backend::text::idiom::{Idiom, Operator};
use crate::backend::text::labels::{Labels, Names};
use crate::backend::text::plan::{Entry, Plan};
use crate::backend::usage::Usage;
use crate::ir::memory::Space;
use crate::ir::{Attribute, Instruction, Program, Slot, Type, Value};
use crate::support::hashing::{QuickMap, hash_name};
use crate::support::table::Table;

/// An input counts as this many steps further away than a resource, since it says less.
const INPUT_DISTANCE: u32 = 3;
/// Each sweep of the phis carries an anchor out of one more loop.
const ANCHOR_SWEEPS: usize = 3;
const COUNTERS: [&str; 3] = ["i", "j", "k"];

/// A uniform, a resource or an input that a value depends on, and how many steps away that is.
#[derive(Clone, Copy)]
struct Anchor {
    name: Identifier,
    distance: u32,
}

impl Anchor {
    /// Further away than any other.
    const NONE: Self = Self { name: Identifier::EMPTY, distance: u32::MAX };

    fn name(self) -> Option<Identifier> {
        (self.distance != u32::MAX).then_some(self.name)
    }
}

/// The step's working memory.
#[derive(Default)]
pub(super) struct Namer {
    anchors: Vec<Anchor>,
    /// The phis that have no anchor at first.
    adrift: Vec<Value>,
    /// Each variable after the marker that opens its scope.
    variables: Vec<(Value, Value)>,
    /// For each such marker, the one that closes its scope.
    ends: Vec<Value>,
    open: Vec<Value>,
    /// By the hash of a name with no number, the last number that is in scope.
    counts: QuickMap<u64, u32>,
    /// For each variable in scope: where that ends, its hash, and the count before it.
    undo: Vec<(Value, u64, u32)>,
}

impl Namer {
    /// Everything else has its name by now.
    pub fn name_variables(
        &mut self,
        program: &Program,
        plan: &Plan,
        usage: &Usage,
        names: &mut Names,
        labels: &mut Labels,
    ) {
        self.anchors.refill(program.nodes().len(), Anchor::NONE);
        self.adrift.clear();
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            let is_plain = Operator::Plain(node.instruction).is_lanewise();
            let own =
                if is_plain { None } else { own_anchor(program, value, usage, names, labels) };
            let anchor = own.unwrap_or_else(|| self.inherited(program.operands_of(node)));
            self.anchors[value.index()] = anchor;
            if node.instruction == Instruction::Phi && anchor.name().is_none() {
                self.adrift.push(value);
            }
        }
        // What starts as a constant is named by what a loop adds to it, or a loop inside that.
        for &phi in (0..ANCHOR_SWEEPS).flat_map(|_| &self.adrift) {
            if self.anchors[phi.index()].name().is_none() {
                self.anchors[phi.index()] = self.inherited(program.operands(phi));
            }
        }
        self.find_scopes(program, plan);
        self.counts.clear();
        self.undo.clear();
        labels.variables.refill(program.nodes().len(), Identifier::default());
        for place in 0..self.variables.len() {
            let (scope, value) = self.variables[place];
            labels.variables[value.index()] =
                self.name(scope, stem(program, plan, value), value, &mut names.identifiers);
        }
    }

    #[inline]
    fn inherited(&self, operands: &[Value]) -> Anchor {
        let mut nearest = Anchor::NONE;
        for operand in operands {
            if self.anchors[operand.index()].distance < nearest.distance {
                nearest = self.anchors[operand.index()];
            }
        }
        Anchor { distance: nearest.distance.saturating_add(1), ..nearest }
    }

    fn find_scopes(&mut self, program: &Program, plan: &Plan) {
        use Instruction::{Case, Else, End, Function, If, Loop, Switch};
        self.variables.clear();
        self.ends.refill(program.nodes().len(), program.end());
        self.open.refill(1, Value::NONE);
        for value in program.values().filter(|&value| plan[value].variable.is_some()) {
            let (node, Entry { shape, variable, .. }) = (&program[value], plan[value]);
            if variable == value && (shape.ty != Type::Void || node.instruction == Function) {
                // What a loop carries is declared before it.
                let outward = usize::from(is_carried(program, value));
                let scope = self.open[self.open.len().saturating_sub(1 + outward)];
                self.variables.push((scope, value));
            }
            if matches!(node.instruction, Else | Case | End)
                && let Some(scope) = self.open.pop()
                && self.open.last() != Some(&scope)
            {
                self.ends[scope.index()] = value;
            }
            match node.instruction {
                // After an arm that leaves, the other has no braces.
                Else if plan.edges.before(value).is_none() => {
                    self.open.extend(self.open.last().copied())
                }
                Function | If | Switch | Loop | Else | Case => self.open.push(value),
                _ => {}
            }
        }
        self.variables.sort_unstable();
    }

    fn name(
        &mut self,
        scope: Value,
        stem: Stem,
        value: Value,
        text: &mut Identifiers,
    ) -> Identifier {
        while let Some((_, key, count)) = self.undo.pop_if(|(end, ..)| *end <= scope) {
            self.counts.insert(key, count);
        }
        let (word, anchor) = match stem {
            Stem::Anchored(word) => (word, self.anchors[value.index()].name()),
            Stem::Bare(word) => (word, None),
        };
        let anchor = anchor.map(|anchor| text.without_prefix(anchor));
        let key =
            anchor.iter().fold(hash_name(0, word), |key, &anchor| hash_name(key, text.get(anchor)));
        let count = self.counts.entry(key).or_default();
        self.undo.push((self.ends[scope.index()], key, *count));
        // A word alone may be one of GLSL's own.
        let needs_number = anchor.is_none() && !COUNTERS.contains(&word);
        loop {
            *count += 1;
            let number = Some(*count).filter(|&count| count > 1 || needs_number);
            if let Some(name) = text.local(word, number, anchor) {
                return name;
            }
        }
    }
}

/// What `value` reads by name, if anything.
fn own_anchor(
    program: &Program,
    value: Value,
    usage: &Usage,
    names: &mut Names,
    labels: &Labels,
) -> Option<Anchor> {
    use Instruction::*;
    let node = &program[value];
    let (name, distance) = match node.instruction {
        Nop | Constant | Extract | Phi => return None,
        ConstantWord | IndexedConstantWord => match Place::of(node) {
            Some(place) => (labels.path(value, place)?.member.0.name, 0),
            None => (labels.view(node.immediate as u8)?.name, 0),
        },
        Input | VertexInput | InputAtCentroid | InputAtOffset | InputAtSample => {
            let name = match node.detail::<Attribute>().slot {
                Slot::Builtin(builtin) => names.identifiers.word(builtin.shape().name),
                slot => names.inputs[slot.index()]?,
            };
            (name, INPUT_DISTANCE)
        }
        _ if super::ids::is_id(program, value) => (names.identifiers.word("id"), INPUT_DISTANCE),
        _ if node.space() == Some(Space::Shared) => (names.identifiers.word("shared"), 0),
        _ if node.space() == Some(Space::Local) => (names.identifiers.word("local"), 0),
        _ => (names.descriptors[usage.resource(node.resource())?], 0),
    };
    Some(Anchor { name, distance })
}

/// The first word of a name. It has only letters, so that no two ways of naming can meet.
#[derive(Clone, Copy)]
enum Stem {
    Anchored(&'static str),
    Bare(&'static str),
}

fn stem(program: &Program, plan: &Plan, value: Value) -> Stem {
    use Instruction::*;
    let Entry { shape, loops, .. } = plan[value];
    // A part is called what its whole is.
    let [whole] = program.matches(value, Extract).unwrap_or([value]);
    let node = &program[whole];
    let is_carried = is_carried(program, whole);
    let is_integer = shape.lanes == 1 && matches!(shape.ty, Type::I32 | Type::U32);
    let instruction = match Operator::of(node) {
        Operator::Idiom(idiom) => return Stem::Anchored(idiom_stem(idiom)),
        Operator::Plain(instruction) => instruction,
    };
    Stem::Anchored(match instruction {
        Function => return Stem::Bare("function"),
        Parameter => return Stem::Bare("argument"),
        // Each result has a number after this.
        _ if shape.ty == Type::Tuple => return Stem::Bare("results"),
        Phi if is_carried && is_integer && is_stepped(program, whole) => {
            return Stem::Bare(COUNTERS[loops.saturating_sub(1) as usize % COUNTERS.len()]);
        }
        _ if shape.ty == Type::Bool => "test",
        Phi if is_carried => "running",
        Phi | Select => "pick",
        Fadd | Iadd => "sum",
        Fsub | Isub => "diff",
        Fmul | Imul if node.inline[0] == node.inline[1] => "square",
        Fmul | Imul | Shl => "scaled",
        Div | Udiv | Sdiv => "ratio",
        Mod | Urem | Srem => "rest",
        Fneg | Ineg => "minus",
        Rcp | Rsq => "inverse",
        Sqrt => "root",
        Exp2 | Pow => "power",
        Log2 => "logarithm",
        Fabs | Iabs => "abs",
        Fmin | Smin | Umin => "min",
        Fmax | Smax | Umax => "max",
        Saturate | Fclamp => "clamped",
        Floor | Ceil | Trunc | Round => "rounded",
        Fract | Sin | Cos | Dfdx | Dfdy => instruction.name(),
        F32ToI32 | F32ToI32Sat | F32ToU32 | F32ToU32Sat => "whole",
        I32ToF32 | U32ToF32 => "real",
        BitAnd | BitOr | BitXor | BitNot | Ushr | Sshr | Ubfe | Sbfe | BitInsert => "bits",
        TextureSize | ImageSize => "size",
        Sample | SampleLevel | SampleGradient | Gather | Fetch | ImageLoad => "texel",
        Load | IndexedConstantWord => "read",
        Atomic | WideAtomic | ImageAtomic => "old",
        _ => "value",
    })
}

fn idiom_stem(idiom: Idiom) -> &'static str {
    match idiom {
        Idiom::Compose => "joined",
        Idiom::Transform => "mapped",
        Idiom::Dot => "dot",
        Idiom::Length => "length",
        Idiom::Distance => "distance",
        Idiom::Normalize => "dir",
        Idiom::Cross => "cross",
        Idiom::Reflect => "reflected",
        Idiom::Mix => "mixed",
        Idiom::Clamp => "clamped",
        Idiom::Step | Idiom::Smoothstep => "step",
        Idiom::Sign => "sign",
        Idiom::Pow | Idiom::Exp => "power",
        Idiom::Log => "logarithm",
        Idiom::Tan => "tan",
        Idiom::ToHalf | Idiom::UnpackHalves => "halves",
        Idiom::PackHalves => "bits",
        Idiom::Matrix | Idiom::GlobalId | Idiom::InstanceId => "value",
    }
}

/// Whether each round adds a constant to a loop's `phi`, or takes one from it.
fn is_stepped(program: &Program, phi: Value) -> bool {
    let step = |&next: &Value, by| program.with_constant(next, by).is_some_and(|it| it.0 == phi);
    let next = program.operands(phi).get(1);
    next.is_some_and(|next| step(next, Instruction::Iadd) || step(next, Instruction::Isub))
}
