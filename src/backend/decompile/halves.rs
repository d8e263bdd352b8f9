//! Turns words that hold two halves into pairs of floats.
//!
//! The lifter unpacks the operands of each instruction and packs its result. Here a lane that is
//! packed and unpacked again is only rounded, and an expression of halves is rounded once, at its end.

use std::collections::HashMap;

use super::graph::Graph;
use super::rules::Phase;
use crate::backend::text::idiom::Idiom;
use crate::ir::edges::{Edge, Edges};
use crate::ir::{Effect, Instruction, Node, Program, Type, Value, fold};
use crate::passes::optimize::dead_code::DeadCode;
use crate::support::table::Table;

const HALF_BITS: u32 = 16;
const SIGN: u32 = 0x8000;
const MAGNITUDE: u32 = 0x7fff;
const WHOLE: u32 = 0xffff;

/// What becomes of a float, if all of its users agree.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destiny {
    Unused,
    Rounded,
    /// It is the operand of one operation, whose result is rounded.
    Combined,
    Other,
}

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    /// For each old word, whether some of its bits come from `pack_halves`.
    is_packed: Vec<bool>,
    /// For each old word, the new floats for those of its lanes that need no unpacking.
    lanes: Vec<[Value; 2]>,
    /// The vectors that words were unpacked to, by how many pieces of structure came before.
    unpacked: HashMap<(u32, Value), Value>,
    /// For each old phi and edge: the new word, and its lanes if the phi is split.
    incoming: Vec<(Value, u32, [Value; 3])>,
    operands: Vec<Value>,
    destinies: Vec<Destiny>,
}

struct Splitter<'a> {
    old: &'a Program,
    graph: &'a mut Graph,
    work: &'a mut Workspace,
    stretch: u32,
}

pub(super) fn are_in(program: &Program) -> bool {
    [Instruction::LowHalf, Instruction::HighHalf].into_iter().any(|it| program.may_contain(it))
}

/// Copies `old` into `graph`, and says whether any rounding was left out.
pub(super) fn run(
    old: &Program,
    edges: &Edges,
    graph: &mut Graph,
    dead_code: &mut DeadCode,
    work: &mut Workspace,
) -> bool {
    graph.start(old, Phase::Scalars);
    find_packed(old, &mut work.is_packed);
    work.lanes.refill(old.nodes().len(), [Value::NONE; 2]);
    work.unpacked.clear();
    let mut splitter = Splitter { old, graph, work, stretch: 0 };
    let values = || old.values().filter(|&value| value >= Value::FIRST);
    let is_operand = |value: &Value| old[*value].instruction.effect() == Effect::Operand;
    for value in values().filter(is_operand).chain(values().filter(|it| !is_operand(it))) {
        splitter.graph.address = old[value].address;
        edges.before(value).into_iter().for_each(|edge| splitter.take_edge(edge));
        splitter.copy(value);
    }
    for (phi, edge, new) in work.incoming.drain(..) {
        // The phis for its lanes follow that for the word.
        for (phi, new) in (graph.get(phi).0..).zip(new).filter(|(_, new)| new.is_some()) {
            graph.program.operands_mut(Value(phi))[edge as usize] = new;
        }
    }
    dead_code.run(&mut graph.program);
    round_once(&mut graph.program, &mut work.destinies)
}

fn find_packed(program: &Program, is_packed: &mut Vec<bool>) {
    use Instruction::*;
    is_packed.refill(program.nodes().len(), false);
    // The second sweep knows what comes round a loop.
    for value in program.values().chain(program.values()) {
        is_packed[value.index()] = match program[value].instruction {
            PackHalves => true,
            Phi | Select | Copy | FlushHalves | BitAnd | BitOr | BitXor | BitInsert | Shl
            | Ushr => program.operands(value).iter().any(|operand| is_packed[operand.index()]),
            _ => false,
        };
    }
}

impl Splitter<'_> {
    fn take_edge(&mut self, edge: Edge) {
        for (phi, word) in edge.copies(self.old) {
            let is_split = self.work.is_packed[phi.index()];
            let [low, high] = if is_split { self.both(word) } else { [Value::NONE; 2] };
            self.work.incoming.push((phi, edge.index, [self.graph.get(word), low, high]));
        }
    }

    fn copy(&mut self, value: Value) {
        let (old, node) = (self.old, self.old[value]);
        self.work.operands.clear();
        self.work.operands.extend(old.operands(value).iter().map(|&it| self.graph.get(it)));
        let new = match (node.instruction, node.instruction.effect()) {
            (Instruction::Nop, _) => return,
            (Instruction::LowHalf, _) => self.lane(node.inline[0], 0),
            (Instruction::HighHalf, _) => self.lane(node.inline[0], 1),
            (Instruction::Call, _) | (_, Effect::Structure) => return self.copy_structure(value),
            _ => self.graph.push_scalar(node, &self.work.operands),
        };
        self.graph.set(value, new);
        let lanes = self.split(value).unwrap_or_default();
        self.work.lanes[value.index()] = lanes;
        // Two merges make one word.
        if node.instruction == Instruction::BitOr
            && let [Some(low), Some(high)] = lanes.map(|lane| rounded(&self.graph.program, lane))
        {
            let word = self.push(Instruction::PackHalves, Type::U32, &[low, high]);
            self.graph.set(value, word);
        }
    }

    fn copy_structure(&mut self, marker: Value) {
        self.stretch += 1;
        self.graph.push_linked(self.old, marker, &self.work.operands, 1);
        if self.old[marker].instruction == Instruction::Phi && self.work.is_packed[marker.index()] {
            let link = self.graph.get(self.old[marker].link());
            let phi = Node::new(Instruction::Phi, Type::F32, link.0);
            self.work.lanes[marker.index()] =
                [0, 1].map(|_| self.graph.push_scalar(phi, &self.work.operands));
        }
    }

    fn push(&mut self, instruction: Instruction, ty: Type, operands: &[Value]) -> Value {
        self.graph.push_scalar(Node::new(instruction, ty, 0), operands)
    }

    /// The lanes of the word `value`, from those of its operands. One that is unknown is `NONE`.
    fn split(&mut self, value: Value) -> Option<[Value; 2]> {
        use Instruction::*;
        let (old, is_packed) = (self.old, self.work.is_packed[value.index()]);
        let operands = old.operands(value);
        let constant = |place: usize| old.constant(*operands.get(place)?);
        Some(match (old[value].instruction, operands) {
            (PackHalves, &[low, high]) => [low, high].map(|lane| self.round(self.graph.get(lane))),
            (Copy | FlushHalves, &[word]) if old[value].ty.is_word() => self.both(word),
            (Select, &[condition, a, b]) if is_packed => [0, 1].map(|lane| {
                let operands = [self.graph.get(condition), self.lane(a, lane), self.lane(b, lane)];
                self.push(Select, Type::F32, &operands)
            }),
            (instruction @ (BitAnd | BitXor), &[word, _]) => {
                let mask = constant(1)?;
                [0, 1].map(|lane| match (instruction, mask >> (HALF_BITS * lane) & WHOLE) {
                    (BitAnd, 0) => Value::ZERO,
                    (BitAnd, WHOLE) | (BitXor, 0) => self.lane(word, lane),
                    (BitAnd, MAGNITUDE) | (BitXor, SIGN) => {
                        let half = self.lane(word, lane);
                        self.push(
                            if instruction == BitAnd { Fabs } else { Fneg },
                            Type::F32,
                            &[half],
                        )
                    }
                    _ => Value::NONE,
                })
            }
            (BitOr, &[a, b]) if is_packed => {
                [0, 1].map(|lane| match [a, b].map(|word| self.lane(word, lane)) {
                    [Value::ZERO, half] | [half, Value::ZERO] => half,
                    _ => Value::NONE,
                })
            }
            (Shl, &[word, _]) if constant(1)? == HALF_BITS => [Value::ZERO, self.lane(word, 0)],
            (Ushr, &[word, _]) if constant(1)? == HALF_BITS => [self.lane(word, 1), Value::ZERO],
            (BitInsert, &[word, part, ..]) => match (constant(2)?, constant(3)?) {
                (0, HALF_BITS) => [self.lane(part, 0), self.lane(word, 1)],
                (HALF_BITS, HALF_BITS) => [self.lane(word, 0), self.lane(part, 0)],
                _ => return None,
            },
            _ => return None,
        })
    }

    fn both(&mut self, word: Value) -> [Value; 2] {
        [0, 1].map(|lane| self.lane(word, lane))
    }

    /// One lane of an old word, as a new float.
    fn lane(&mut self, word: Value, lane: u32) -> Value {
        let known = self.work.lanes[word.index()][lane as usize];
        if known.is_some() {
            return known;
        }
        if let Some(bits) = self.old.constant(word) {
            return self.constant(bits >> (HALF_BITS * lane));
        }
        let word = self.graph.get(word);
        let vector = *self.work.unpacked.entry((self.stretch, word)).or_insert_with(|| {
            self.graph.push_scalar(Idiom::UnpackHalves.node(Type::Tuple), &[word])
        });
        self.graph.push_scalar(Node::new(Instruction::Extract, Type::F32, lane), &[vector])
    }

    /// The half in the low bits, as a new float.
    fn constant(&mut self, bits: u32) -> Value {
        match folded(Instruction::LowHalf, &[bits.into()]) {
            0 => Value::ZERO,
            float => self.graph.constant(float),
        }
    }

    /// A new float, rounded to a half.
    fn round(&mut self, float: Value) -> Value {
        match self.graph.program.constant(float) {
            Some(bits) => self.constant(folded(Instruction::PackHalves, &[bits.into(), 0])),
            None if is_half(&self.graph.program, float, false) => float,
            None => self.graph.push_scalar(Idiom::ToHalf.node(Type::F32), &[float]),
        }
    }
}

fn folded(instruction: Instruction, operands: &[u64]) -> u32 {
    fold(&Node::new(instruction, Type::Word, 0), operands).unwrap_or_default() as u32
}

/// What `value` rounds to a half.
fn rounded(program: &Program, value: Value) -> Option<Value> {
    (Idiom::of(&program[value]) == Some(Idiom::ToHalf)).then(|| program[value].inline[0])
}

/// The operand of `value`, if that only changes its sign or saturates it. Either leaves a half a half.
fn unmodified(program: &Program, value: Value) -> Option<Value> {
    use Instruction::{Fabs, Fneg, Saturate};
    matches!(program[value].instruction, Fneg | Fabs | Saturate).then(|| program[value].inline[0])
}

/// The node under the few modifiers that an instruction can have.
fn bare(program: &Program, value: Value) -> &Node {
    let chain = std::iter::successors(Some(value), |&value| unmodified(program, value));
    &program[chain.take(4).last().unwrap_or(value)]
}

/// Whether `value` is plainly a half. What was chosen among others is one if `trusts_choices`.
fn is_half(program: &Program, value: Value, trusts_choices: bool) -> bool {
    let node = bare(program, value);
    match node.instruction {
        Instruction::Extract => Idiom::of(&program[node.inline[0]]) == Some(Idiom::UnpackHalves),
        Instruction::Phi | Instruction::Select => {
            trusts_choices
                && program.operands_of(node).iter().any(|&it| is_half(program, it, false))
        }
        _ => Idiom::of(node) == Some(Idiom::ToHalf),
    }
}

fn is_arithmetic(node: &Node) -> bool {
    use Instruction::{Fadd, Ffma, FfmaZero, Fmul, FmulZero, Fsub};
    matches!(node.instruction, Fadd | Fsub | Fmul | FmulZero | Ffma | FfmaZero)
}

/// Leaves out the rounding between two operations on halves, and says whether there was any.
/// A conversion from a float always stays, since a program may do that for its effect.
fn round_once(program: &mut Program, destinies: &mut Vec<Destiny>) -> bool {
    destinies.refill(program.nodes().len(), Destiny::Unused);
    let mut has_skipped = false;
    for value in program.values().rev() {
        let (node, own) = (&program[value], destinies[value.index()]);
        let exact = rounded(program, value);
        let destiny = match own {
            _ if exact.is_some() || node.instruction == Instruction::PackHalves => Destiny::Rounded,
            _ if unmodified(program, value).is_some() => own,
            Destiny::Rounded if is_arithmetic(node) => Destiny::Combined,
            _ => Destiny::Other,
        };
        for operand in program.operands(value) {
            let agreed = &mut destinies[operand.index()];
            *agreed = match (*agreed, destiny) {
                (Destiny::Unused, _) | (Destiny::Rounded, Destiny::Rounded) => destiny,
                _ => Destiny::Other,
            };
        }
        if let Some(exact) = exact.filter(|_| own == Destiny::Combined)
            && let operation = bare(program, exact)
            && is_arithmetic(operation)
            && program.operands_of(operation).iter().any(|&it| is_half(program, it, true))
        {
            program.replace(value, Node::new(Instruction::Copy, Type::F32, 0), &[exact]);
            has_skipped = true;
        }
    }
    has_skipped
}
