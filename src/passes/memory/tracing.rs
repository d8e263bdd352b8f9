//! Finds the pointers in constant buffers that each address may have come from.
//!
//! It follows the high word. Indices are added to the low word, and are often constant-buffer words
//! themselves, but a high word is only ever a pointer's own, plus carries.

use super::origin::Origin;
use crate::ConstantAddress;
use crate::ir::memory::{Access, Size, Space};
use crate::ir::{Effect, Instruction, Node, Program, Value};
use crate::table::Table;

/// Each sweep follows a pointer once round a loop or through memory. The last one gives up on those.
const MOST_SWEEPS: u32 = 8;
/// How many steps back, and how many enclosing conditions, are looked at for one access.
const LOOK_BACK: usize = 16;
/// Spills are followed through this many words of local memory.
const SPILL_WORDS: u32 = 4096;

/// The analysis, and its working memory.
#[derive(Default)]
pub(super) struct Tracer {
    /// For each node, the origin of its result.
    origins: Vec<Origin>,
    /// For each word of local memory, all that is stored to it by a constant address.
    spills: Vec<Origin>,
    /// Each access to generic or global memory, in order, with the origin of its address.
    accesses: Vec<(Value, Origin)>,
    /// For each open `if`: its condition, and whether that holds in the current arm.
    conditions: Vec<(Value, bool)>,
    has_changed: bool,
    /// Whether some node takes an origin from a later one, so that one sweep may not be enough.
    looks_ahead: bool,
}

impl Tracer {
    pub fn run(&mut self, program: &Program) {
        self.origins.refill(program.nodes().len(), Origin::NUMBER);
        self.spills.refill(
            (program.interface.local_memory_size / 4).min(SPILL_WORDS) as usize,
            Origin::NUMBER,
        );
        self.looks_ahead = false;
        for sweep in 1..=MOST_SWEEPS {
            self.has_changed = false;
            for value in program.values() {
                self.visit(program, value, sweep == MOST_SWEEPS);
            }
            if !(self.has_changed && self.looks_ahead) {
                break;
            }
        }
        self.trace_accesses(program);
    }

    /// The origin of the address of an access to generic or global memory.
    pub fn origin_of(&self, access: Value) -> Origin {
        let found =
            self.accesses.binary_search_by_key(&access, |&(value, _): &(Value, Origin)| value);
        found.map_or(Origin::UNKNOWN, |position: usize| self.accesses[position].1)
    }

    fn visit(&mut self, program: &Program, value: Value, gives_up: bool) {
        let node: &Node = &program[value];
        let [a, b, c] = node.inline;
        let of = |value: Value| self.origins[value.index()];
        let origin: Origin = match node.instruction {
            Instruction::ConstantWord if node.detail::<ConstantAddress>().offset % 8 == 4 => {
                Origin::of(value)
            }
            Instruction::IndexedConstantWord => Origin::of(value),
            Instruction::Constant => Origin::NUMBER,
            Instruction::Copy => of(a),
            // One lane's pointer, given to the whole warp.
            Instruction::SubgroupShuffle => of(a).outside(program, Value::NONE),
            Instruction::Select => of(b).or(&of(c)),
            Instruction::Iadd => of(a).plus(of(b)),
            Instruction::Isub if of(b).is_number() => of(a),
            Instruction::BitAnd | Instruction::BitOr | Instruction::BitXor => of(a).plus(of(b)),
            Instruction::Phi => self.phi(program, value, gives_up),
            Instruction::Parameter => {
                self.looks_ahead = true;
                if gives_up { Origin::UNKNOWN } else { self.origins[value.index()] }
            }
            Instruction::Call => return self.pass_arguments(program, node),
            Instruction::Extract if program[a].instruction == Instruction::Call => {
                let result: Option<&Value> =
                    program.results(program[a].link()).get(node.immediate as usize);
                result.map_or(Origin::UNKNOWN, |&result: &Value| {
                    of(result).outside(program, Value::NONE)
                })
            }
            Instruction::Load if !gives_up => {
                let spill: Option<usize> = self.spill(program, node);
                self.looks_ahead |= spill.is_some();
                spill.map_or(Origin::UNKNOWN, |word: usize| self.spills[word])
            }
            Instruction::Store => {
                if let Some(word) = self.spill(program, node) {
                    let stored: Origin = of(c).outside(program, Value::NONE);
                    self.has_changed |= widen(&mut self.spills[word], &stored);
                }
                return;
            }
            Instruction::Extract | Instruction::Isub => Origin::UNKNOWN,
            other if other.effect() == Effect::Pure => Origin::NUMBER,
            _ => Origin::UNKNOWN,
        };
        self.has_changed |= widen(&mut self.origins[value.index()], &origin);
    }

    fn phi(&mut self, program: &Program, phi: Value, gives_up: bool) -> Origin {
        let marker: Value = program[phi].link();
        let is_in_loop: bool = program[marker].instruction == Instruction::Loop;
        self.looks_ahead |= is_in_loop;
        if is_in_loop && gives_up {
            return Origin::UNKNOWN;
        }
        let join = |origin: Origin, incoming: &Value| origin.or(&self.origins[incoming.index()]);
        let opener: Value = if is_in_loop { marker } else { program[marker].link() };
        program.operands(phi).iter().fold(Origin::NUMBER, join).outside(program, opener)
    }

    fn pass_arguments(&mut self, program: &Program, call: &Node) {
        for (parameter, argument) in program.parameters(call.link()).zip(program.operands_of(call))
        {
            let passed: Origin = self.origins[argument.index()].outside(program, Value::NONE);
            self.has_changed |= widen(&mut self.origins[parameter.index()], &passed);
        }
    }

    /// The word of local memory that a load or store names by a constant. A compiler never lets an
    /// array's index reach its spills, so the other stores do not count.
    fn spill(&self, program: &Program, node: &Node) -> Option<usize> {
        let Access { space: Space::Local, size: Size::Word, .. } = node.detail() else {
            return None;
        };
        let (least, greatest) = program.bounds(node.inline[0]);
        (least == greatest && (least as usize) < self.spills.len()).then_some(least as usize)
    }

    fn trace_accesses(&mut self, program: &Program) {
        self.accesses.clear();
        self.conditions.clear();
        for value in program.values() {
            let node: &Node = &program[value];
            match node.instruction {
                Instruction::If => self.conditions.push(without_not(program, node.inline[0])),
                Instruction::Else => {
                    if let Some((_, holds)) = self.conditions.last_mut() {
                        *holds = !*holds;
                    }
                }
                Instruction::End if program[node.link()].instruction == Instruction::If => {
                    self.conditions.pop();
                }
                _ if matches!(node.space(), Some(Space::Generic | Space::Global)) => {
                    if let [low, high, ..] = *program.operands_of(node) {
                        // A 32-bit address has only its low word to go by.
                        let origin: Origin = if high == Value::ZERO {
                            short_origin(program, low)
                        } else {
                            self.narrow(program, high)
                        };
                        self.accesses.push((value, origin));
                    }
                }
                _ => {}
            }
        }
    }

    /// The origin of `high` here. Under a predicate, a register that was written under the same one
    /// does not hold what it held before.
    fn narrow(&self, program: &Program, mut high: Value) -> Origin {
        for _ in 0..LOOK_BACK {
            match self.source_here(program, high) {
                Some(source) => high = source,
                None => break,
            }
        }
        self.origins[high.index()]
    }

    /// The one operand that `value` takes its origin from here, if there is one.
    fn source_here(&self, program: &Program, value: Value) -> Option<Value> {
        let node: &Node = &program[value];
        let [a, b, c] = node.inline;
        match node.instruction {
            Instruction::Iadd if self.origins[b.index()].is_number() => Some(a),
            Instruction::Iadd if self.origins[a.index()].is_number() => Some(b),
            Instruction::Select => Some(if self.holds(program, a)? { b } else { c }),
            Instruction::Phi if program.operands(value).len() == 2 => {
                let end: &Node = &program[node.link()];
                let opener: Value = (end.instruction == Instruction::End).then(|| end.link())?;
                let [condition] = program.matches(opener, Instruction::If)?;
                let source: Value = if self.holds(program, condition)? { a } else { b };
                let origin: Origin = self.origins[source.index()];
                (origin.outside(program, opener) == origin).then_some(source)
            }
            _ => None,
        }
    }

    /// Whether `condition` holds, if an enclosing `if` says.
    fn holds(&self, program: &Program, condition: Value) -> Option<bool> {
        let (wanted, sense) = without_not(program, condition);
        let mut enclosing = self.conditions.iter().rev().take(LOOK_BACK);
        enclosing.find(|&&(known, _)| known == wanted).map(|&(_, holds)| holds == sense)
    }
}

/// Adds `more` to `origin`, and says whether that changed it.
fn widen(origin: &mut Origin, more: &Origin) -> bool {
    if more.is_number() {
        return false;
    }
    let wider: Origin = origin.or(more);
    std::mem::replace(origin, wider) != wider
}

/// `condition` as another, and the truth value that the other has when it holds.
fn without_not(program: &Program, condition: Value) -> (Value, bool) {
    match program.matches(condition, Instruction::Not) {
        Some([inner]) => (inner, false),
        None => (condition, true),
    }
}

/// The one word of a constant buffer, at a pointer's alignment, that `low` is a sum of.
fn short_origin(program: &Program, low: Value) -> Origin {
    let (mut origin, mut rest) = (Origin::NUMBER, low);
    let of = |term: Value| {
        let node: &Node = &program[term];
        let is_base: bool = node.instruction == Instruction::ConstantWord
            && node.detail::<ConstantAddress>().offset.is_multiple_of(8);
        if is_base { Origin::of(term) } else { Origin::NUMBER }
    };
    for _ in 0..LOOK_BACK {
        let Some([a, b]) = program.matches(rest, Instruction::Iadd) else { break };
        let (sum, term) = if program[b].instruction == Instruction::Iadd { (b, a) } else { (a, b) };
        (origin, rest) = (origin.plus(of(term)), sum);
    }
    origin.plus(of(rest))
}
