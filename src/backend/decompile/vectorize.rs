//! Writes the scheduled packs and scalars as a program of vectors.

use std::collections::VecDeque;

use super::graph::Graph;
use super::packs::{Form, Lanes, Pack, Packs, are_distinct, vector_operands};
use super::products::ONE;
use super::rules::Phase;
use crate::backend::text::block::{Place, ROW};
use crate::backend::text::idiom::Idiom;
use crate::backend::text::shape::Swizzle;
use crate::ir::edges::{Edge, Edges};
use crate::ir::{Attribute, Effect, Instruction, Node, Program, Type, Value};
use crate::support::array_vec::ArrayVec;
use crate::support::table::Table;

/// How many of the latest composed vectors are kept, to be used again.
const REMEMBERED: usize = 16;

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    /// For each old phi and edge, the new operand.
    incoming: Vec<(Value, u32, Value)>,
    /// The vectors that were put together lately, since the last piece of structure.
    composed: VecDeque<(Lanes, Value)>,
    operands: Vec<Value>,
}

struct Vectorizer<'v, 'a> {
    old: &'a Program,
    packs: &'v mut Packs<'a>,
    edges: &'v Edges,
    graph: &'v mut Graph,
    incoming: &'v mut Vec<(Value, u32, Value)>,
    composed: &'v mut VecDeque<(Lanes, Value)>,
}

pub(super) fn run(
    packs: &mut Packs<'_>,
    schedule: &[Value],
    edges: &Edges,
    graph: &mut Graph,
    work: &mut Workspace,
) {
    let (old, Workspace { incoming, composed, operands }) = (packs.program, work);
    graph.start(old, Phase::Vectors);
    let mut vectorizer = Vectorizer { old, packs, edges, graph, incoming, composed };
    for &unit in schedule {
        vectorizer.graph.address = old[unit].address;
        match vectorizer.packs.place_of(unit) {
            Some(place) => vectorizer.pack(place),
            None => vectorizer.scalar(unit, operands),
        }
    }
    for (phi, edge, new) in incoming.drain(..) {
        let phi = graph.get(phi);
        graph.program.operands_mut(phi)[edge as usize] = new;
    }
}

impl Vectorizer<'_, '_> {
    fn scalar(&mut self, value: Value, operands: &mut Vec<Value>) {
        let (old, node) = (self.old, &self.old[value]);
        if let Some(halves) = old.matches::<2>(value, Instruction::PackHalves) {
            let vector = self.gather_whole(halves.into(), Type::F32);
            let new = self.graph.add(Idiom::PackHalves.node(Type::U32), &[vector]);
            return self.graph.set(value, new);
        }
        operands.clear();
        old.operands_of(node).iter().for_each(|&operand| operands.push(self.read(operand)));
        for (start, lanes) in vector_operands(old, value) {
            let ty = node.instruction.description().operands[start].ty;
            operands[start..][..lanes.len()].fill(Value::ZERO);
            operands[start] = self.gather_whole(lanes, ty);
        }
        let new = match node.instruction.effect() {
            Effect::Pure => self.graph.add(*node, operands),
            Effect::Structure => return self.structure(value, operands),
            _ if node.instruction == Instruction::Call => {
                return self.graph.push_linked(old, value, operands, 1);
            }
            _ => self.graph.push_scalar(*node, operands),
        };
        self.graph.set(value, new);
    }

    /// The lanes of the phi that `phi` leads, or nothing if it is a later lane of one.
    fn led_by(&self, phi: Value) -> Option<Lanes> {
        let lanes = self.packs.of(phi).map_or(Lanes::from([phi]), |pack| pack.lanes);
        (lanes[0] == phi).then_some(lanes)
    }

    fn structure(&mut self, marker: Value, operands: &mut Vec<Value>) {
        let old = self.old;
        if let Some(Edge { join, index }) = self.edges.before(marker) {
            for phi in old.phis(join) {
                let Some(lanes) = self.led_by(phi) else { continue };
                let incoming = |lane: Value| old.operands(lane).get(index as usize).copied();
                if let Some(new) = lanes.try_map(incoming) {
                    let new = self.gather_whole(new, old[phi].ty);
                    self.incoming.push((phi, index, new));
                }
            }
        }
        self.composed.clear();
        self.graph.push_linked(old, marker, operands, 1);
        for follower in old.phis(marker).chain(old.parameters(marker)) {
            let Some(lanes) = self.led_by(follower) else { continue };
            operands.refill(old.operands(follower).len(), Value::NONE);
            self.graph.push_linked(old, follower, operands, lanes.len() as u8);
        }
    }

    fn pack(&mut self, place: usize) {
        self.sort_lanes(place);
        let Pack { lanes, form, inputs } = self.packs.list[place];
        let node = self.old[lanes[0]];
        let width = lanes.len() as u8;
        let new = match form {
            Form::Lanewise => {
                let mut declared = node.instruction.description().operands.iter();
                let operands = inputs.map(|input| {
                    let wanted = declared.next().map(|operand| operand.ty);
                    let is_own = node.instruction.is_signless() || wanted == Some(Type::Any);
                    self.gather(input, wanted.filter(|_| !is_own).unwrap_or(node.ty))
                });
                self.graph.add(node, &operands)
            }
            Form::Dot | Form::Cross => {
                let first = self.gather_whole(inputs[0], Type::F32);
                let is_square = inputs[0] == inputs[1];
                let second =
                    if is_square { first } else { self.gather_whole(inputs[1], Type::F32) };
                let idiom = if form == Form::Dot { Idiom::Dot } else { Idiom::Cross };
                self.graph.add(idiom.node(Type::F32), &[first, second])
            }
            Form::Transform => {
                let mut columns =
                    inputs[1..].iter().map(|&column| self.gather_whole(column, Type::F32));
                let columns = inputs[0].map(|_| columns.next().unwrap_or_default());
                let vector = self.gather_whole(inputs[0], Type::F32);
                let matrix = self.graph.push_idiom(Idiom::Matrix, Type::F32, &columns, width);
                self.graph.push_idiom(Idiom::Transform, Type::F32, &[matrix, vector], width)
            }
            Form::UniformTransform { corner, is_transposed } => {
                let vector = self.gather_whole(inputs[0], Type::F32);
                let given = inputs[0].len() as u8;
                let operands = match is_transposed {
                    false => [self.uniform_matrix(corner, inputs[0], width), vector],
                    true => [vector, self.uniform_matrix(corner, lanes, given)],
                };
                self.graph.push_idiom(Idiom::Transform, Type::F32, &operands, width)
            }
            Form::Output => {
                let ty = self.old.interface.output_type(node.detail::<Attribute>().slot);
                let value = self.gather_whole(inputs[0], ty);
                let components = lanes.map(|lane| self.old[lane].detail::<Attribute>().component);
                self.graph.push(node, &[value], Swizzle(components))
            }
        };
        self.graph.set(self.packs.list[place].lanes[0], new);
    }

    /// The matrix at `corner`, with a column for each of `columns`.
    fn uniform_matrix(&mut self, corner: Place, columns: Lanes, lanes: u8) -> Value {
        let mut row = corner;
        let columns = columns.map(|_| {
            let node = row.node(Type::F32);
            row.offset += ROW as i32;
            let index = Lanes::take(corner.index.is_some().then(|| self.read(corner.index)));
            self.graph.push(node, &index, Swizzle::whole(lanes))
        });
        self.graph.push_idiom(Idiom::Matrix, Type::F32, &columns, lanes)
    }

    /// Puts a pack's lanes in the order of the first vector that it reads, to spare that a swizzle.
    fn sort_lanes(&mut self, place: usize) {
        let pack = &self.packs.list[place];

        let is_one_vector = |input: &&Lanes| {
            input.iter().rev().all(|&lane| self.share_vector(input[0], lane)) && are_distinct(input)
        };
        let sorted = match pack.form {
            Form::Lanewise | Form::Dot => &pack.inputs,
            Form::Transform => &pack.inputs[..1],
            _ => &[],
        };
        let Some(guide) = sorted.iter().find(is_one_vector) else { return };
        let places = guide.map(|lane| self.place(lane).1);
        if places.is_sorted() {
            return;
        }
        let mut order = ArrayVec::<usize, 4>::take(0..guide.len());
        order.sort_unstable_by_key(|&lane| places[lane]);
        let permuted = |lanes: &Lanes| order.map(|lane| lanes[lane]);
        let pack = &mut self.packs.list[place];
        match pack.form {
            Form::Transform => {
                let columns = order.map(|column| pack.inputs[1 + column]);
                pack.inputs[0] = permuted(&pack.inputs[0]);
                pack.inputs[1..].copy_from_slice(&columns);
            }
            form => {
                pack.inputs.iter_mut().for_each(|input| *input = permuted(input));
                if form == Form::Lanewise {
                    pack.lanes = permuted(&pack.lanes);
                }
            }
        }
    }

    /// Where a scalar is to be found: the old value that leads its vector, and its lane there.
    #[inline(always)]
    fn place(&self, value: Value) -> (Value, u8) {
        if let Some((_, lane)) = self.packs.part(value) {
            return (value, lane);
        }
        let Some(Pack { lanes, .. }) = self.packs.of(value) else { return (value, 0) };
        (lanes[0], lanes.iter().take_while(|&&lane| lane != value).count() as u8)
    }

    /// Whether a swizzle can pick both.
    #[inline(always)]
    fn share_vector(&self, first: Value, second: Value) -> bool {
        let part = |value: Value| self.packs.scalars[value.index()].part.as_ref();
        match part(first) {
            Some((first, _)) => {
                first.is_vector && part(second).is_some_and(|(second, _)| first == second)
            }
            None => self
                .packs
                .of(first)
                .is_some_and(|pack| pack.lanes.len() > 1 && pack.lanes.contains(&second)),
        }
    }

    /// What stands for one old scalar.
    fn read(&mut self, value: Value) -> Value {
        let (leader, lane) = self.place(value);
        self.swizzled(value, leader, Swizzle([lane].into()))
    }

    /// Scalars that one swizzle can pick, or one of any sort.
    fn pick(&mut self, lanes: &[Value]) -> Value {
        let swizzle = Swizzle(ArrayVec::take(lanes.iter().map(|&lane| self.place(lane).1)));
        self.swizzled(lanes[0], self.place(lanes[0]).0, swizzle)
    }

    /// Lanes of the vector that `leader` leads. The old `first` is the first of them.
    #[inline(always)]
    fn swizzled(&mut self, first: Value, leader: Value, swizzle: Swizzle) -> Value {
        if first < Value::FIRST {
            return first;
        }
        let node = &self.old[first];
        if self.packs.part(first).is_some() || node.instruction.effect() == Effect::Operand {
            let old = self.old.operands_of(node);
            if old.is_empty() {
                return self.graph.push(*node, &[], swizzle);
            }
            // Neither sort has more than two operands.
            let operands = Lanes::take(old.iter().map(|&operand| self.read(operand)));
            return self.graph.push(*node, &operands, swizzle);
        }
        let vector = self.graph.get(leader);
        let width = self.graph.lanes(vector);
        if width == 1 || swizzle.within(width).is_none() {
            return vector;
        }
        let extract = Node::new(Instruction::Extract, node.ty, swizzle.lanes()[0].into());
        self.graph.push(extract, &[vector], swizzle)
    }

    /// A vector of these scalars, or the scalar if they are all the same.
    fn gather(&mut self, lanes: Lanes, ty: Type) -> Value {
        if lanes[0] != ONE && lanes.iter().all(|&lane| lane == lanes[0]) {
            return self.read(lanes[0]);
        }
        if let Some(&(_, known)) = self.composed.iter().find(|(known, _)| *known == lanes) {
            return known;
        }
        let (mut rest, mut parts) = (&lanes[..], Lanes::default());
        while let [first, ref others @ ..] = *rest {
            let followers = others.iter().take_while(|&&lane| self.share_vector(first, lane));
            let run = &rest[..1 + followers.count()];
            let part =
                if first == ONE { self.graph.constant(1_f32.to_bits()) } else { self.pick(run) };
            // A pack whose lanes proved equal is a scalar, which has to be repeated.
            let copies = run.len().div_ceil(self.graph.lanes(part).into());
            (0..copies).for_each(|_| _ = parts.push(part));
            rest = &rest[run.len()..];
        }
        let is_repeat =
            |&part: &Value| self.graph.lanes(parts[0]) == 1 && self.graph.same(parts[0], part);
        if parts[1..].iter().all(is_repeat) {
            return parts[0];
        }
        let vector = self.graph.push_idiom(Idiom::Compose, ty, &parts, lanes.len() as u8);
        // A constant reads better in place than by a name.
        if lanes.iter().any(|&lane| lane != ONE && self.old.constant(lane).is_none()) {
            self.composed.truncate(REMEMBERED);
            self.composed.push_front((lanes, vector));
        }
        vector
    }

    /// Like [`gather`](Self::gather), where a scalar will not do for a vector.
    fn gather_whole(&mut self, lanes: Lanes, ty: Type) -> Value {
        let (value, width) = (self.gather(lanes, ty), lanes.len() as u8);
        if self.graph.lanes(value) == width {
            return value;
        }
        self.graph.push_idiom(Idiom::Compose, ty, &[value], width)
    }
}
