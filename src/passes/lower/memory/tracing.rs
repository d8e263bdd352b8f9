//! Finds the pointers in constant buffers that each address may have come from.
//!
//! It follows the high word. Indices are added to the low word, and are often constant-buffer words
//! themselves, but a high word is only ever a pointer's own, plus carries.

use super::origin::Origin;
use crate::ConstantAddress;
use crate::ir::memory::{Access, Size, Space};
use crate::ir::{Effect, Instruction as I, Node, Program, Value};
use crate::support::table::Table;

/// How many steps back, and how many enclosing conditions, are looked at for one access.
const LOOK_BACK: usize = 16;
/// Spills are followed through this many words of local memory.
const SPILL_WORDS: u32 = 4096;
/// The operations whose result takes its origin from their operands.
const CARRIERS: [I; 9] = [
    I::Phi,
    I::Copy,
    I::SubgroupShuffle,
    I::Select,
    I::Iadd,
    I::Isub,
    I::BitAnd,
    I::BitOr,
    I::BitXor,
];

/// The analysis, and its working memory.
#[derive(Default)]
pub(super) struct Tracer {
    /// For each node, the origin of its result. Then for each word of local memory, all that is
    /// stored to it by a constant address, and last, the pointers that are stored by an index.
    origins: Vec<Origin>,
    /// Each place in `origins` with one that takes from it, in order.
    edges: Vec<(Value, Value)>,
    /// The places whose origin has grown since those that take from them last saw it.
    grown: Vec<Value>,
    /// Each access to generic or global memory, in order, with the origin of its address.
    accesses: Vec<(Value, Origin)>,
    /// For each open `if`: its condition, and whether that holds in the current arm.
    conditions: Vec<(Value, bool)>,
}

impl Tracer {
    pub fn run(&mut self, program: &Program) {
        let spills = (program.interface.local_memory_size / 4).min(SPILL_WORDS);
        self.origins.refill(program.nodes().len() + spills as usize + 1, Origin::NUMBER);
        self.edges.clear();
        let mut looks_ahead = false;
        for value in program.values() {
            self.origins[value.index()] = self.derive(program, value);
            let node = &program[value];
            looks_ahead |=
                matches!(node.instruction, I::Loop | I::Call) || node.space() == Some(Space::Local);
        }
        if looks_ahead {
            program.values().for_each(|value| self.add_edges(program, value));
            self.spread(program);
        }
        self.trace_accesses(program);
    }

    /// The origin of the address of an access to generic or global memory.
    pub fn origin_of(&self, access: Value) -> Origin {
        let found = self.accesses.binary_search_by_key(&access, |&(value, _)| value);
        found.map_or(Origin::UNKNOWN, |position| self.accesses[position].1)
    }

    /// The origin of `value`, from what is known of its operands so far.
    fn derive(&self, program: &Program, value: Value) -> Origin {
        let node = &program[value];
        let [a, b, c] = node.inline;
        let of = |value: Value| self.origins[value.index()];
        match node.instruction {
            I::ConstantWord if node.detail::<ConstantAddress>().offset % 8 == 4 => {
                Origin::of(value)
            }
            I::IndexedConstantWord => Origin::of(value),
            I::Constant => Origin::NUMBER,
            I::Copy => of(a),
            // A shuffle may hand on another lane's pointer, but not the index that read it.
            I::SubgroupShuffle => of(a).outside(program, Value::NONE),
            I::Select => of(b).or(&of(c)),
            I::Isub if of(b).is_number() => of(a),
            I::Iadd | I::BitAnd | I::BitOr | I::BitXor => of(a).plus(of(b)),
            I::Phi => (program.operands(value).iter())
                .fold(Origin::NUMBER, |origin, &incoming| origin.or(&of(incoming)))
                .outside(program, construct_of(program, node)),
            // These start as numbers, and `spread` adds what flows into them.
            I::Parameter => Origin::NUMBER,
            I::Extract if program[a].instruction == I::Call => Origin::NUMBER,
            I::Load if self.spill(program, node).is_some() => Origin::NUMBER,
            I::Extract | I::Isub => Origin::UNKNOWN,
            other if other.effect() == Effect::Pure => Origin::NUMBER,
            _ => Origin::UNKNOWN,
        }
    }

    fn add_edges(&mut self, program: &Program, value: Value) {
        let node = &program[value];
        let operands = program.operands_of(node).iter().copied();
        match node.instruction {
            I::Call => self.edges.extend(operands.zip(program.parameters(node.link()))),
            I::Extract if program[node.inline[0]].instruction == I::Call => {
                let results = program.results(program[node.inline[0]].link());
                self.edges.extend(results.get(node.immediate as usize).map(|&it| (it, value)));
            }
            I::Load => {
                if let Some(word) = self.spill(program, node) {
                    self.edges.extend([(word, value), (self.any_word(), value)]);
                }
            }
            I::Store if node.space() == Some(Space::Local) => {
                let word = self.spill(program, node).unwrap_or(self.any_word());
                self.edges.push((node.inline[2], word));
            }
            _ if CARRIERS.contains(&node.instruction) => {
                self.edges.extend(operands.map(|operand| (operand, value)));
            }
            _ => {}
        }
    }

    /// Carries origins along the edges until none grows. Each can grow only a few times, so the
    /// cost is in step with the edges however far a pointer travels.
    fn spread(&mut self, program: &Program) {
        self.edges.sort_unstable();
        self.grown.clear();
        let is_pointer = |value: &Value| !self.origins[value.index()].is_number();
        self.grown.extend(program.values().rev().filter(is_pointer));
        while let Some(source) = self.grown.pop() {
            let first = self.edges.partition_point(|&(from, _)| from < source);
            for &(_, target) in self.edges[first..].iter().take_while(|edge| edge.0 == source) {
                let origin = self.origins[source.index()];
                let more = match program.nodes().get(target.index()).map(|it| it.instruction) {
                    None if target == self.any_word() && !is_drivers(program, &origin) => continue,
                    Some(I::Phi) => {
                        origin.outside(program, construct_of(program, &program[target]))
                    }
                    None | Some(I::Parameter | I::Extract | I::Load) => {
                        origin.outside(program, Value::NONE)
                    }
                    Some(_) => self.derive(program, target),
                };
                let known = &mut self.origins[target.index()];
                if !more.is_number() && std::mem::replace(known, known.or(&more)) != *known {
                    self.grown.push(target);
                }
            }
        }
    }

    /// The place for what an index may have stored to any word of local memory. Nearly all of that
    /// is an array's data, far from the spills, so only the driver's own pointers count.
    fn any_word(&self) -> Value {
        Value(self.origins.len() as u32 - 1)
    }

    /// The place of the word of local memory that a load or store names by a constant.
    fn spill(&self, program: &Program, node: &Node) -> Option<Value> {
        let Access { space: Space::Local, size: Size::Word, .. } = node.detail() else {
            return None;
        };
        let (least, greatest) = program.bounds(node.inline[0]);
        let place = Value(program.end().0.checked_add(least)?);
        (least == greatest && place < self.any_word()).then_some(place)
    }

    fn trace_accesses(&mut self, program: &Program) {
        self.accesses.clear();
        self.conditions.clear();
        for value in program.values() {
            let node = &program[value];
            match node.instruction {
                I::If => self.conditions.push(without_not(program, node.inline[0])),
                I::Else => {
                    if let Some((_, holds)) = self.conditions.last_mut() {
                        *holds = !*holds;
                    }
                }
                I::End if program[node.link()].instruction == I::If => {
                    self.conditions.pop();
                }
                _ if node.has_address() => {
                    if let [low, high, ..] = *program.operands_of(node) {
                        // A 32-bit address has only its low word to go by.
                        let origin = if high == Value::ZERO {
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

    /// The origin of `high` at this access. A select or a phi on the condition of an enclosing `if`
    /// can have only one of its operands here.
    fn narrow(&self, program: &Program, high: Value) -> Origin {
        let sources = std::iter::successors(Some(high), |&value| self.source_here(program, value));
        self.origins[sources.take(LOOK_BACK + 1).last().unwrap_or(high).index()]
    }

    /// The one operand that `value` takes its origin from here, if there is one.
    fn source_here(&self, program: &Program, value: Value) -> Option<Value> {
        let node = &program[value];
        let [a, b, c] = node.inline;
        match node.instruction {
            I::Iadd if self.origins[b.index()].is_number() => Some(a),
            I::Iadd if self.origins[a.index()].is_number() => Some(b),
            I::Select => Some(if self.holds(program, a)? { b } else { c }),
            I::Phi if program.operands(value).len() == 2 => {
                let end = &program[node.link()];
                let opener = (end.instruction == I::End).then(|| end.link())?;
                let [condition] = program.matches(opener, I::If)?;
                let source = if self.holds(program, condition)? { a } else { b };
                let origin = self.origins[source.index()];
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

/// Whether it is sure to be a pointer from constant buffer 0, where both drivers keep theirs.
fn is_drivers(program: &Program, origin: &Origin) -> bool {
    let address = |&base: &Value| program.constant_address(base);
    let is_in_first = |base| address(base).is_some_and(|at| at.cbuf == 0);
    !origin.bases().is_empty() && origin.bases().iter().all(is_in_first)
}

/// The opener of the construct that a phi belongs to.
fn construct_of(program: &Program, phi: &Node) -> Value {
    let marker = &program[phi.link()];
    if marker.instruction == I::Loop { phi.link() } else { marker.link() }
}

/// `condition` as another, and the truth value that the other has when it holds.
fn without_not(program: &Program, condition: Value) -> (Value, bool) {
    match program.matches(condition, I::Not) {
        Some([inner]) => (inner, false),
        None => (condition, true),
    }
}

/// The one word of a constant buffer, at a pointer's alignment, that `low` is a sum of.
fn short_origin(program: &Program, low: Value) -> Origin {
    let (mut origin, mut rest) = (Origin::NUMBER, low);
    let of = |term: Value| {
        let is_base = program.constant_address(term).is_some_and(|at| at.offset.is_multiple_of(8));
        if is_base { Origin::of(term) } else { Origin::NUMBER }
    };
    for _ in 0..LOOK_BACK {
        let Some([a, b]) = program.matches(rest, I::Iadd) else { break };
        let (sum, term) = if program[b].instruction == I::Iadd { (b, a) } else { (a, b) };
        (origin, rest) = (origin.plus(of(term)), sum);
    }
    origin.plus(of(rest))
}
