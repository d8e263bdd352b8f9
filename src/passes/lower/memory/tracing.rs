//! Finds the pointers in constant buffers that each address may have come from.
//!
//! It follows the high word. Indices are added to the low word, and are often constant-buffer words
//! themselves, but a high word is only ever a pointer's own, plus carries.

use super::origin::Origin;
use crate::ConstantAddress;
use crate::ir::memory::{Access, Size, Space};
use crate::ir::{Effect, Instruction, Node, Program, Value};
use crate::support::table::Table;

/// How many steps back, and how many enclosing conditions, are looked at for one access.
const LOOK_BACK: usize = 16;
/// Spills are followed through this many words of local memory.
const SPILL_WORDS: u32 = 4096;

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
            looks_ahead |= matches!(node.instruction, Instruction::Loop | Instruction::Call)
                || node.space() == Some(Space::Local);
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
            Instruction::Phi => (program.operands(value).iter())
                .fold(Origin::NUMBER, |origin, &incoming| origin.or(&of(incoming)))
                .outside(program, construct_of(program, node)),
            // These have only what their edges bring.
            Instruction::Parameter => Origin::NUMBER,
            Instruction::Extract if program[a].instruction == Instruction::Call => Origin::NUMBER,
            Instruction::Load if self.spill(program, node).is_some() => Origin::NUMBER,
            Instruction::Extract | Instruction::Isub => Origin::UNKNOWN,
            other if other.effect() == Effect::Pure => Origin::NUMBER,
            _ => Origin::UNKNOWN,
        }
    }

    fn add_edges(&mut self, program: &Program, value: Value) {
        use Instruction as I;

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
            I::Phi
            | I::Copy
            | I::SubgroupShuffle
            | I::Select
            | I::Iadd
            | I::Isub
            | I::BitAnd
            | I::BitOr
            | I::BitXor => self.edges.extend(operands.map(|operand| (operand, value))),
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
                    Some(Instruction::Phi) => {
                        origin.outside(program, construct_of(program, &program[target]))
                    }
                    None
                    | Some(Instruction::Parameter | Instruction::Extract | Instruction::Load) => {
                        origin.outside(program, Value::NONE)
                    }
                    Some(_) => self.derive(program, target),
                };
                if widen(&mut self.origins[target.index()], &more) {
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
        let node = &program[value];
        let [a, b, c] = node.inline;
        match node.instruction {
            Instruction::Iadd if self.origins[b.index()].is_number() => Some(a),
            Instruction::Iadd if self.origins[a.index()].is_number() => Some(b),
            Instruction::Select => Some(if self.holds(program, a)? { b } else { c }),
            Instruction::Phi if program.operands(value).len() == 2 => {
                let end = &program[node.link()];
                let opener = (end.instruction == Instruction::End).then(|| end.link())?;
                let [condition] = program.matches(opener, Instruction::If)?;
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
    let is_in_first = |&base: &Value| {
        let node = &program[base];
        node.instruction == Instruction::ConstantWord && node.detail::<ConstantAddress>().cbuf == 0
    };
    !origin.bases().is_empty() && origin.bases().iter().all(is_in_first)
}

/// The opener of the construct that a phi belongs to.
fn construct_of(program: &Program, phi: &Node) -> Value {
    let marker = &program[phi.link()];
    if marker.instruction == Instruction::Loop { phi.link() } else { marker.link() }
}

/// Adds `more` to `origin`, and says whether that changed it.
fn widen(origin: &mut Origin, more: &Origin) -> bool {
    if more.is_number() {
        return false;
    }
    let wider = origin.or(more);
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
        let node = &program[term];
        let is_base = node.instruction == Instruction::ConstantWord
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
