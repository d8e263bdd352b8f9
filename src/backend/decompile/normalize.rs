//! The first copy of a program: through the rules, with booleans for its [`masks`], its
//! [`branches`] straightened and its indexed constants in [`rows`](super::rows).

use super::branches::{self, Fate};
use super::division;
use super::graph::Graph;
use super::ids::Ids;
use super::loops::{self, Bound, LateTest};
use super::masks;
use super::rows::Rows;
use super::rules::Phase;
use crate::Options;
use crate::backend::text::idiom::Operator;
use crate::ir::edges::Edges;
use crate::ir::{Effect, Instruction, Node, Program, Type, Value};
use crate::support::table::Table;

/// How many operations back phis are told apart.
const FINGERPRINT_DEPTH: u32 = 5;

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    is_mask: Vec<bool>,
    /// For each value, how often it is an operand. Only loops need it.
    uses: Vec<u32>,
    /// For each `if` that was passed, and for the `break` of one that has moved.
    fates: Vec<Fate>,
    /// For each `switch`, what was added to its selector.
    added: Vec<u32>,
    rows: Rows,
    /// For each phi, where `incoming` has its new operands on the edges that were passed.
    first_incoming: Vec<Option<u32>>,
    incoming: Vec<Value>,
    operands: Vec<Value>,
    phis: Vec<(u32, Value)>,
}

struct Normalizer<'a> {
    old: &'a Program,
    edges: &'a Edges,
    graph: &'a mut Graph,
    work: &'a mut Workspace,
    ids: Ids,
    /// The conditions of the `if`s that are merged into the next.
    pending: Option<Value>,
}

pub(super) fn run(
    old: &Program,
    edges: &Edges,
    options: &Options,
    graph: &mut Graph,
    work: &mut Workspace,
) {
    graph.start(old, Phase::Scalars);
    masks::find(old, &mut work.is_mask, &mut work.operands);
    if old.may_contain(Instruction::Loop) {
        work.uses.refill(old.nodes().len(), 0);
        for node in old.nodes() {
            old.operands_of(node).iter().for_each(|it| work.uses[it.index()] += 1);
        }
    }
    work.fates.refill(old.nodes().len(), Fate::Kept);
    work.first_incoming.refill(old.nodes().len(), None);
    work.added.refill(old.nodes().len(), 0);
    work.incoming.clear();
    work.rows.clear();
    let ids = Ids::declare(graph, options.is_for_opengl());
    let mut normalizer = Normalizer { old, edges, graph, work, ids, pending: None };
    let nodes = &old.nodes()[Value::FIRST.index()..];
    // Operands are visible everywhere, wherever they stand.
    for node in nodes.iter().filter(|node| node.instruction.effect() == Effect::Operand) {
        normalizer.copy_as_it_is(old.name_of(node));
    }
    for (value, node) in (Value::FIRST.0..).map(Value).zip(nodes) {
        normalizer.graph.address = node.address;
        match (node.instruction.effect(), node.instruction) {
            (Effect::Pure, _) => normalizer.copy_pure(value, node),
            (Effect::Operand, _) | (_, Instruction::Nop | Instruction::Phi) => {}
            _ if normalizer.work.fates[value.index()] == Fate::Moved => {}
            (_, Instruction::If) => normalizer.open_if(value),
            (_, Instruction::Call) | (Effect::Structure, _) => normalizer.copy_structure(value),
            _ => normalizer.copy_as_it_is(value),
        }
    }
}

/// A hash of the last few operations that compute `value`. Nothing in it depends on their places.
fn fingerprint(program: &Program, value: Value, depth: u32) -> u32 {
    let node = &program[value];
    let is_placeless = matches!(node.instruction.effect(), Effect::Operand | Effect::Pure);
    let mut below: u32 = 0;
    if depth > 0 {
        for &operand in program.operands_of(node).iter().filter(|it| it.is_some()).take(3) {
            below = below.wrapping_add(fingerprint(program, operand, depth - 1));
        }
    }
    let own =
        (node.instruction as u32).rotate_left(16) ^ if is_placeless { node.immediate } else { 0 };
    (own ^ below.rotate_left(5)).wrapping_mul(0x9E37_79B9)
}

impl Workspace {
    fn incoming_of(&mut self, old: &Program, phi: Value) -> &mut [Value] {
        let count = old.operands(phi).len();
        let first = *self.first_incoming[phi.index()].get_or_insert_with(|| {
            self.incoming.resize(self.incoming.len() + count, Value::NONE);
            (self.incoming.len() - count) as u32
        });
        &mut self.incoming[first as usize..][..count]
    }
}

impl Normalizer<'_> {
    /// What stands for the old `value`, as a boolean or in its own type.
    #[inline(always)]
    fn operand(&mut self, value: Value, as_boolean: bool) -> Value {
        match as_boolean || self.work.is_mask[value.index()] {
            true => self.mask(value, as_boolean),
            false => self.graph.get(value),
        }
    }

    /// The same, where the value or its user is a mask.
    #[inline(never)]
    fn mask(&mut self, value: Value, as_boolean: bool) -> Value {
        let new = self.graph.get(value);
        match self.old.constant(value) {
            Some(bits) if as_boolean => Value::from_bool(bits != 0),
            _ if as_boolean => new,
            _ => {
                let all = self.graph.constant(u32::MAX);
                let select = Node::new(Instruction::Select, Type::Word, 0);
                self.graph.push_lanewise(select, &[new, all, Value::ZERO])
            }
        }
    }

    #[inline(always)]
    fn gather_operands(&mut self, value: Value) {
        self.work.operands.clear();
        let as_boolean = self.work.is_mask[value.index()];
        for &operand in self.old.operands(value) {
            let new = self.operand(operand, as_boolean);
            self.work.operands.push(new);
        }
    }

    fn copy_as_it_is(&mut self, value: Value) {
        self.gather_operands(value);
        let new = self.graph.push_scalar(self.old[value], &self.work.operands);
        self.graph.set(value, new);
    }

    fn copy_pure(&mut self, value: Value, node: &Node) {
        self.gather_operands(value);
        let operands = &self.work.operands;
        let is_mask = self.work.is_mask[value.index()];
        let new = if is_mask && let Some(logical) = masks::logical(node.instruction) {
            self.graph.add(Node::new(logical, Type::Bool, 0), operands)
        } else if node.instruction == Instruction::Copy {
            operands[0]
        } else if node.instruction == Instruction::IndexedConstantWord {
            self.work.rows.add(self.graph, *node, operands[0])
        } else {
            let new = self.graph.add(*node, operands);
            let recovered = division::recover(self.graph, new);
            recovered.or_else(|| self.ids.recover(self.graph, new)).unwrap_or(new)
        };
        self.graph.set(value, new);
    }

    fn logic(&mut self, instruction: Instruction, operands: &[Value]) -> Value {
        let compared = self.graph.program[operands[0]];
        match Operator::of(&compared).opposite() {
            Some(opposite) if instruction == Instruction::Not => {
                self.graph.add(Node::new(opposite, Type::Bool, 0), &compared.inline[..2])
            }
            _ => self.graph.add(Node::new(instruction, Type::Bool, 0), operands),
        }
    }

    fn open_if(&mut self, opener: Value) {
        let tested = self.old[opener].inline[0];
        self.take_edge(opener);

        let is_boolean =
            |phi: Value| self.work.is_mask[phi.index()] || self.old[phi].ty == Type::Bool;
        let fate = match branches::fate(self.old, opener, is_boolean) {
            // It has to stay an `if`, since it tests the condition of the one merged into it.
            Fate::Logical if self.pending.is_some() => Fate::Kept,
            fate => fate,
        };
        self.work.fates[opener.index()] = fate;
        // An empty arm goes, so what it gives the phis has to be there before the `if`.
        if let Some(marker) = self.end_of_empty_arm(opener) {
            self.take_edge(marker);
        }
        let mut condition = self.graph.get(tested);
        if fate == Fate::Inverted {
            condition = self.logic(Instruction::Not, &[condition]);
        }
        if let Some(outer) = self.pending.take() {
            condition = self.logic(Instruction::And, &[outer, condition]);
        }
        match fate {
            Fate::Logical => {}
            Fate::Merged => self.pending = Some(condition),
            _ => {
                self.work.rows.end_stretch();
                self.graph.push_linked(self.old, opener, &[condition], 1);
            }
        }
    }

    /// The marker that closes the arm which the construct at `opener` loses, if any.
    fn end_of_empty_arm(&self, opener: Value) -> Option<Value> {
        match self.work.fates[opener.index()] {
            Fate::Inverted => self.edges.otherwise(opener),
            Fate::WithoutElse => Some(self.old[opener].link()),
            _ => None,
        }
    }

    fn copy_structure(&mut self, marker: Value) {
        let node = &self.old[marker];
        let is_part = matches!(node.instruction, Instruction::Else | Instruction::End);
        let opener = if is_part { node.link() } else { Value::NONE };
        let fate = self.work.fates[opener.index()];
        if self.end_of_empty_arm(opener) != Some(marker) {
            self.take_edge(marker);
        }
        self.work.rows.end_stretch();
        match (node.instruction, fate) {
            (Instruction::Else, Fate::WithoutElse | Fate::Inverted)
            | (_, Fate::Logical | Fate::Merged | Fate::Moved) => {}
            _ => {
                self.gather_operands(marker);
                match node.instruction {
                    Instruction::Switch => self.work.operands[0] = self.selector(marker),
                    Instruction::Case => self.shift_labels(node.link()),
                    _ => {}
                }
                self.graph.push_linked(self.old, marker, &self.work.operands, 1);
            }
        }
        // Their own order is that of the guest's registers, which differs between two variants.
        let mut phis = std::mem::take(&mut self.work.phis);
        phis.extend(self.old.phis(marker).map(|phi| (0, phi)));
        if phis.len() > 1 {
            phis.iter_mut()
                .for_each(|(key, phi)| *key = fingerprint(self.old, *phi, FINGERPRINT_DEPTH));
            phis.sort_unstable();
        }
        phis.drain(..).for_each(|(_, phi)| self.join(phi, opener));
        self.work.phis = phis;
        if node.instruction == Instruction::Loop {
            self.test_first(marker);
        }
    }

    /// Starts the loop that was just opened with its test, if that can be moved there.
    fn test_first(&mut self, opener: Value) {
        let old = self.old;
        let Some(test) = LateTest::of(old, self.edges, &self.work.uses, opener) else { return };
        let results = || {
            let carried = |result| loops::carrier(old, opener, old.operands(result)[0]);
            old.phis(old[opener].link()).filter_map(move |it| Some((it, carried(it)?)))
        };
        let is_mask = |value: Value| self.work.is_mask[value.index()];
        if results().any(|(result, phi)| is_mask(result) != is_mask(phi)) {
            return;
        }
        for (result, phi) in results() {
            self.work.incoming_of(old, result)[0] = self.graph.get(phi);
        }
        let bound = match test.bound {
            Bound::Value(bound) => self.operand(bound, false),
            Bound::Constant(bits) => self.graph.constant(bits),
        };
        let counter = self.operand(test.counter, false);
        let stops = self.graph.add(Node::new(test.comparison, Type::Bool, 0), &[counter, bound]);
        for (marker, operands) in test.markers.into_iter().zip([&[stops][..], &[], &[]]) {
            self.graph.push_linked(old, marker, operands, 1);
            self.work.fates[marker.index()] = Fate::Moved;
        }
    }

    /// What a `switch` tests, without what a jump table has added to that. The clamp that keeps it
    /// in the table goes too, if the default arm covers that case.
    fn selector(&mut self, switch: Value) -> Value {
        let clamped = self.operand(self.old[switch].inline[0], false);
        let new = &self.graph.program;
        let is_needless = |&(_, limit): &_| branches::labels_are_below(self.old, switch, limit);
        let index = new.with_constant(clamped, Instruction::Umin).filter(is_needless);
        let index = index.map_or(clamped, |(index, _)| index);
        let (selector, added) = new.with_constant(index, Instruction::Iadd).unwrap_or((index, 0));
        self.work.added[switch.index()] = added;
        selector
    }

    fn shift_labels(&mut self, switch: Value) {
        for label in &mut self.work.operands {
            let bits = self.graph.program[*label].immediate;
            *label = self.graph.constant(bits.wrapping_sub(self.work.added[switch.index()]));
        }
    }

    /// Notes the phis' operands on the edge before `marker`.
    fn take_edge(&mut self, marker: Value) {
        let Some(edge) = self.edges.before(marker) else { return };
        for (phi, old) in edge.copies(self.old) {
            let new = self.operand(old, self.work.is_mask[phi.index()]);
            let incoming = if edge.join < marker {
                let phi = self.graph.get(phi);
                self.graph.program.operands_mut(phi)
            } else {
                self.work.incoming_of(self.old, phi)
            };
            incoming[edge.index as usize] = new;
        }
    }

    fn join(&mut self, phi: Value, opener: Value) {
        let mut incoming = std::mem::take(&mut self.work.operands);
        self.work.incoming_of(self.old, phi).clone_into(&mut incoming);
        let new = match self.work.fates[opener.index()] {
            Fate::Merged => incoming[0],
            Fate::Logical => {
                let condition = self.graph.get(self.old[opener].inline[0]);
                self.logic(Instruction::Select, &[condition, incoming[0], incoming[1]])
            }
            _ if self.is_trivial(&incoming, opener) => incoming[0].min(incoming[1]),
            fate => {
                if fate == Fate::Inverted {
                    incoming.reverse();
                }
                self.graph.push_linked(self.old, phi, &incoming, 1);
                self.graph.get(phi)
            }
        };
        if self.work.is_mask[phi.index()] {
            self.graph.program[new].ty = Type::Bool;
        }
        self.graph.set(phi, new);
        if let Some((start, step)) = loops::start_and_step(self.old, phi) {
            self.work.rows.note_counter(new, start, step);
        }
        self.work.operands = incoming;
    }

    /// Whether an arm only computes again what was there before its construct.
    fn is_trivial(&self, incoming: &[Value], opener: Value) -> bool {
        matches!(*incoming, [first, second]
            if first.min(second) < self.graph.get(opener) && self.graph.same(first, second))
    }
}
