//! Finds the words of constant buffers that a handle may be made of.
//!
//! The search goes backwards from the handle with a [`Path`]: the handle as the OR of a literal and
//! two values, each shifted and masked. Each step replaces one of the values by what computes it,
//! and a choice forks the path. A handle gets a fixed number of steps, so the cost is linear.

use super::facts::Facts;
use crate::ir::{Instruction, Node, Program, Value};
use crate::model::driver::TEXTURE_MASK;
use crate::model::reflection::shifted;

const MOST_STEPS: usize = 256;
const MOST_CANDIDATES: usize = 16;

/// Some of a handle's bits: `value` moved left by `shift`, or right if that is negative, and masked.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Term {
    pub value: Value,
    pub shift: i8,
    /// It is 0 in a term that is not in use.
    pub mask: u32,
}

impl Term {
    pub fn names_texture(self) -> bool {
        self.mask & TEXTURE_MASK != 0
    }

    /// What it adds to the handle if its value is `bits`.
    fn apply(self, bits: u32) -> u32 {
        shifted(bits, self.shift) & self.mask
    }

    /// The same term, where its value is `inner`.
    fn through(self, inner: Self) -> Self {
        let kept = inner.apply(u32::MAX);
        match self.apply(kept) {
            0 => Self::default(),
            mask => Self { value: inner.value, shift: self.shift + inner.shift, mask },
        }
    }
}

/// One way in which a handle may be made.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Path {
    pub terms: [Term; 2],
    pub literal: u32,
    /// If the handle is a select, the arm that this path takes, unless both arms lead to it.
    pub arm: Option<bool>,
    /// Its values are visible where the handle is used.
    pub is_visible: bool,
    /// Its values are from this thread and loop round, so the `if`s around the use apply to them.
    is_current: bool,
}

/// The working memory of a search, and what it found.
#[derive(Default)]
pub(super) struct Tracer {
    /// The paths whose terms are all words of constant buffers.
    pub candidates: Vec<Path>,
    /// Whether the handle may be anything else, apart from the 0 that a register starts with.
    pub may_stray: bool,
    pending: Vec<Path>,
    /// The paths that a choice has led to, since a loop leads to the same ones again.
    seen: Vec<Path>,
    /// Each call, sorted by its callee.
    calls: Vec<(Value, Value)>,
}

impl Tracer {
    pub fn start(&mut self, program: &Program) {
        self.calls.clear();
        if program.may_contain(Instruction::Call) {
            let calls =
                program.values().filter(|&value| program[value].instruction == Instruction::Call);
            self.calls.extend(calls.map(|call| (program[call].link(), call)));
            self.calls.sort_unstable();
        }
    }

    pub fn trace(&mut self, program: &Program, facts: &Facts, handle: Value) {
        self.candidates.clear();
        self.pending.clear();
        self.seen.clear();
        self.may_stray = false;
        let terms = [whole(handle), Term::default()];
        let root = Path { terms, literal: 0, arm: None, is_visible: true, is_current: true };
        self.pending.push(root);
        for step in 0..MOST_STEPS {
            let Some(path) = self.pending.pop() else { return };
            let is_open = |term: &Term| term.mask != 0 && !is_word(&program[term.value]);
            match path.terms.iter().position(is_open) {
                Some(slot) => self.step(program, facts, path, slot, step == 0),
                None => self.accept(program, path),
            }
        }
        self.give_up();
    }

    /// Replaces the term in `slot` by what computes its value.
    fn step(&mut self, program: &Program, facts: &Facts, path: Path, slot: usize, is_root: bool) {
        let value = path.terms[slot].value;
        let node = &program[value];
        let operands = program.operands_of(node);
        let elsewhere = Path { is_visible: false, is_current: false, ..path };
        let known = |condition: Value| {
            let assumed = || facts.assumption(program, condition).filter(|_| path.is_current);
            facts.constant(condition).map(|bits| bits != 0).or_else(assumed)
        };
        if facts.constant(value).is_some() {
            return self.substitute(facts, path, slot, &[whole(value)]);
        }
        match (node.instruction, operands) {
            (Instruction::Select, &[condition, then, otherwise]) => {
                for (holds, arm) in [(false, otherwise), (true, then)] {
                    if known(condition) != Some(!holds) {
                        let side = if is_root { Some(holds) } else { path.arm };
                        self.fork(Path { arm: side, ..path }, slot, arm);
                    }
                }
            }
            (Instruction::Phi, incoming) => {
                let opener = &program[program[node.link()].link()];
                let is_after_if = opener.instruction == Instruction::If;
                let path = Path { is_current: path.is_current && is_after_if, ..elsewhere };
                match (incoming, is_after_if.then(|| known(opener.inline[0])).flatten()) {
                    (&[taken, _], Some(true)) | (&[_, taken], Some(false)) => {
                        self.fork(path, slot, taken);
                    }
                    _ => self.fork_each(path, slot, incoming.iter().copied()),
                }
            }
            (
                Instruction::SubgroupShuffle
                | Instruction::QuadBroadcast
                | Instruction::QuadSwapX
                | Instruction::QuadSwapY,
                &[source, ..],
            ) => self.fork(elsewhere, slot, source),
            (Instruction::Parameter, _) => self.fork_callers(program, elsewhere, slot),
            (Instruction::Extract, &[call]) if program[call].instruction == Instruction::Call => {
                let results = program.results(program[call].link());
                self.fork_each(elsewhere, slot, results.get(node.immediate as usize).copied());
            }
            _ => match parts(facts, node.instruction, operands) {
                Some(parts) => self.substitute(facts, path, slot, &parts),
                None => self.give_up(),
            },
        }
    }

    /// Goes on with the OR of `parts` for the value in `slot`.
    fn substitute(&mut self, facts: &Facts, mut path: Path, slot: usize, parts: &[Term]) {
        let outer = std::mem::take(&mut path.terms[slot]);
        for term in parts.iter().map(|&part| outer.through(part)) {
            let free = path.terms.iter_mut().find(|term| term.mask == 0);
            match (facts.constant(term.value), free) {
                _ if term.mask == 0 => {}
                (Some(bits), _) => path.literal |= term.apply(bits),
                (None, Some(free)) => *free = term,
                (None, None) => return self.give_up(),
            }
        }
        self.pending.push(path);
    }

    fn fork(&mut self, mut path: Path, slot: usize, value: Value) {
        path.terms[slot].value = value;
        if self.seen.len() == MOST_STEPS {
            self.give_up();
        } else if !self.seen.contains(&path) {
            self.seen.push(path);
            self.pending.push(path);
        }
    }

    fn fork_each(&mut self, path: Path, slot: usize, values: impl IntoIterator<Item = Value>) {
        for value in values.into_iter().take(MOST_STEPS + 1) {
            self.fork(path, slot, value);
        }
    }

    /// Follows a parameter to the arguments of each call.
    fn fork_callers(&mut self, program: &Program, path: Path, slot: usize) {
        let parameter = path.terms[slot].value;
        let end = self.calls.partition_point(|&(callee, _)| callee < parameter);
        let Some(&(function, _)) = self.calls[..end].last() else { return };
        let Some(position) = program.parameters(function).position(|each| each == parameter) else {
            return;
        };
        let start = self.calls.partition_point(|&(callee, _)| callee < function);
        for call in (start..end).take(MOST_STEPS + 1) {
            let argument = program.operands(self.calls[call].1).get(position);
            self.fork_each(path, slot, argument.copied());
        }
    }

    /// Takes a path that has no more steps to make.
    fn accept(&mut self, program: &Program, mut path: Path) {
        let is_indexed =
            |term: &Term| program[term.value].instruction == Instruction::IndexedConstantWord;
        // The texture's term goes first. It alone can be an element of an array.
        path.terms.sort_by_key(|term| (!term.names_texture(), term.mask == 0, !is_indexed(term)));
        let [texture, sampler] = path.terms;
        if texture.mask == 0 {
            self.may_stray |= path.literal != 0;
            return;
        }
        let is_full = self.candidates.len() == MOST_CANDIDATES;
        let is_same =
            |known: &&mut Path| (known.terms, known.literal) == (path.terms, path.literal);
        match self.candidates.iter_mut().find(is_same) {
            Some(known) => {
                known.arm = known.arm.filter(|_| known.arm == path.arm);
                known.is_visible &= path.is_visible;
            }
            None if is_full || !texture.names_texture() || is_indexed(&sampler) => self.give_up(),
            None => self.candidates.push(path),
        }
    }

    fn give_up(&mut self) {
        self.may_stray = true;
    }
}

fn whole(value: Value) -> Term {
    Term { value, shift: 0, mask: u32::MAX }
}

fn is_word(node: &Node) -> bool {
    matches!(node.instruction, Instruction::ConstantWord | Instruction::IndexedConstantWord)
}

/// The result of an operation that only moves bits about, as the OR of two terms.
fn parts(facts: &Facts, instruction: Instruction, operands: &[Value]) -> Option<[Term; 2]> {
    let alone = |value: Value, shift: i8, mask: u32| [Term { value, shift, mask }, Term::default()];
    let distance = |count: Value| facts.constant(count).filter(|&count| count < 32);
    let low_bits = |count: Value| u32::MAX.checked_shr(32u32.checked_sub(facts.constant(count)?)?);
    Some(match (instruction, operands) {
        (Instruction::Copy, &[a]) => alone(a, 0, u32::MAX),
        (Instruction::BitOr, &[a, b]) => [whole(a), whole(b)],
        (Instruction::Iadd, &[a, b]) if facts.constant(b) == Some(0) => alone(a, 0, u32::MAX),
        (Instruction::BitAnd, &[a, b]) => match facts.constant(a) {
            Some(mask) => alone(b, 0, mask),
            None => alone(a, 0, facts.constant(b)?),
        },
        (Instruction::Shl, &[a, count]) => alone(a, distance(count)? as i8, u32::MAX),
        (Instruction::Ushr, &[a, count]) => alone(a, -(distance(count)? as i8), u32::MAX),
        (Instruction::Ubfe, &[a, offset, count]) => {
            alone(a, -(distance(offset)? as i8), low_bits(count)?)
        }
        (Instruction::BitInsert, &[base, field, offset, count]) => {
            let (shift, mask) = (distance(offset)? as i8, low_bits(count)? << distance(offset)?);
            [Term { value: base, shift: 0, mask: !mask }, Term { value: field, shift, mask }]
        }
        _ => return None,
    })
}
