//! Finds the scalars that were lanes of one vector.
//!
//! The search starts where a program plainly wants a vector (an output, a texture's coordinates, a
//! dot product) and works back through the operands for as long as the lanes stay alike.

use super::generated::rules::VECTORS;
use super::kinship::{ALIKE, ENOUGH, Kinship, Source, is_lanewise};
use crate::backend::text::block::Place;
use crate::backend::text::dialect::Dialect;
use crate::backend::text::idiom::Operator;
use crate::ir::{Attribute, Effect, Instruction, Node, Program, Slot, Value};
use crate::support::array_vec::ArrayVec;
use crate::support::table::Table;

/// A lane joins a vector only if it is this close to being as alike as the best.
const TOLERANCE: Kinship = 3;
/// How many operations back one lane is looked for among the operands of another.
const DEPENDENCE_DEPTH: u32 = 4;

/// Up to four scalars, in order.
pub(super) type Lanes = ArrayVec<Value, 4>;

pub(super) fn are_distinct(lanes: &[Value]) -> bool {
    (1..lanes.len()).all(|lane| !lanes[..lane].contains(&lanes[lane]))
}

/// How a pack is computed from its inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// By its lanes' own operation.
    Lanewise,
    /// It has one lane.
    Dot,
    Cross,
    /// The inputs are a vector, and then the columns of a matrix to multiply it by.
    Transform,
    /// The matrix is in a constant buffer. The inputs are a vector, and the matrix's index.
    UniformTransform {
        corner: Place,
        is_transposed: bool,
    },
    /// Its lanes write components of one output.
    Output,
}

/// What a pack is computed from: at most a vector and four columns. Phis have theirs on each edge.
pub(super) type Inputs = ArrayVec<Lanes, 5>;

/// Nodes that become one.
#[derive(Clone, Copy)]
pub(super) struct Pack {
    pub lanes: Lanes,
    pub form: Form,
    pub inputs: Inputs,
}

/// What the search knows of one node.
#[derive(Clone, Copy, Default)]
pub(super) struct Scalar {
    /// How many [fences](is_fence) come before it. Between two, any order will do.
    pub segment: u32,
    pub signature: u32,
    /// Whether vectors have its operation.
    pub is_lanewise: bool,
    pub uses: u32,
    /// The vector that it is a part of without being computed, and its lane there.
    pub part: Option<(Source, u8)>,
    /// The node that must be written before it is read: itself, or what it is a part of. `NONE` if
    /// it is there without that.
    pub whole: Value,
    /// Its pack's place in the list.
    place: Option<u32>,
    /// Whether something uses it other than as a step of a product.
    is_needed: bool,
}

/// The step's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    scalars: Vec<Scalar>,
    list: Vec<Pack>,
    demands: Vec<Lanes>,
    writes: Vec<Value>,
    phis: Vec<Value>,
    fences: Vec<Value>,
}

/// The packs of a program.
pub(super) struct Packs<'a> {
    pub program: &'a Program,
    pub dialect: &'a dyn Dialect,
    /// One for each node.
    pub scalars: &'a mut [Scalar],
    pub list: &'a mut Vec<Pack>,
    /// Each [fence](is_fence), in order.
    pub fences: &'a [Value],
    /// Scalars that something wants as a vector.
    demands: &'a mut Vec<Lanes>,
}

/// Whether reads and writes must stay on their side of it. Outputs are no fences, so that those
/// between two fences can be written as one vector.
#[inline]
pub(super) fn is_fence(node: &Node) -> bool {
    static IS_FENCE: [bool; Instruction::COUNT] = {
        use Instruction::{Clock, Nop, Output, Parameter, Phi, ReadOutput};
        let (mut table, mut index) = ([false; Instruction::COUNT], 0);
        while index < Instruction::COUNT {
            table[index] = match Instruction::ALL[index] {
                Nop | Phi | Parameter | Output => false,
                ReadOutput | Clock => true,
                other => matches!(other.effect(), Effect::Structure | Effect::Writes),
            };
            index += 1;
        }
        table
    };
    IS_FENCE[node.instruction as usize]
}

/// The operands of `value` that are the lanes of a vector, and where they start.
pub(super) fn vector_operands(
    program: &Program,
    value: Value,
) -> impl Iterator<Item = (usize, Lanes)> {
    let declared = program[value].instruction.description().operands;
    let operands = program.operands(value);
    let may_have_any = operands.len() > 1 && program[value].instruction.effect() != Effect::Pure;
    let vectors = if may_have_any { VECTORS } else { &[] };
    vectors.iter().filter_map(move |names| {
        let start = declared.iter().position(|operand| operand.name == names[0])?;
        let lanes = declared[start..].iter().zip(*names).zip(&operands[start..]);
        let given =
            lanes.take_while(|((operand, name), value)| operand.name == **name && value.is_some());
        let lanes = Lanes::collect(given.map(|(_, &value)| value))?;
        (lanes.len() > 1).then_some((start, lanes))
    })
}

impl<'a> Packs<'a> {
    pub fn find(program: &'a Program, dialect: &'a dyn Dialect, work: &'a mut Workspace) -> Self {
        let Workspace { scalars, list, demands, writes, phis, fences } = work;
        scalars.refill(program.nodes().len(), Scalar::default());
        list.clear();
        writes.clear();
        phis.clear();
        fences.clear();
        let mut packs = Self { program, dialect, scalars, list, fences: &[], demands };
        for (value, node) in (0..).map(Value).zip(program.nodes()) {
            // `NONE` is a `nop` too, but it is an operand and so needs a signature.
            if node.instruction == Instruction::Nop && value.is_some() {
                continue;
            }
            packs.describe(value, node, fences.len() as u32);
            match node.instruction {
                Instruction::Output => writes.push(value),
                Instruction::Phi => phis.push(value),
                _ if is_fence(node) => fences.push(value),
                _ => {}
            }
        }
        packs.fences = fences;
        packs.group_phis(phis);
        packs.group_outputs(writes);
        for node in program.nodes().iter().rev() {
            if node.instruction != Instruction::Nop && node.instruction.effect() != Effect::Operand
            {
                packs.visit(program.name_of(node), node);
            }
        }
        packs
    }

    /// Fills in what a node says of itself and of its operands.
    #[inline(always)]
    fn describe(&mut self, value: Value, node: &Node, segment: u32) {
        use Instruction::{Nop, Parameter, Phi};
        let (effect, is_lanewise) = (node.instruction.effect(), is_lanewise(node));
        let part = if is_lanewise { None } else { self.find_part(node) };
        let whole = match part {
            Some(_) => self.scalars[node.inline[0].index()].whole,
            None if effect == Effect::Operand
                || matches!(node.instruction, Nop | Phi | Parameter) =>
            {
                Value::NONE
            }
            None => value,
        };
        let signature = self.signature(value, node, part, is_lanewise);
        let scalar = &mut self.scalars[value.index()];
        *scalar = Scalar { segment, signature, is_lanewise, part, whole, ..*scalar };
        for operand in self.program.operands_of(node) {
            let operand = &mut self.scalars[operand.index()];
            operand.uses += 1;
            operand.is_needed |= effect != Effect::Pure;
        }
    }

    pub fn segment(&self, value: Value) -> u32 {
        self.scalars[value.index()].segment
    }

    pub fn part(&self, value: Value) -> Option<(Source, u8)> {
        self.scalars[value.index()].part
    }

    pub fn place_of(&self, value: Value) -> Option<usize> {
        self.scalars[value.index()].place.map(|place| place as usize)
    }

    pub fn of(&self, value: Value) -> Option<&Pack> {
        self.place_of(value).map(|place| &self.list[place])
    }

    /// Makes scalars again of the pack that `value` is in.
    pub fn dissolve(&mut self, value: Value) {
        let lanes = self.of(value).map(|pack| pack.lanes).unwrap_or_default();
        lanes.iter().for_each(|lane| self.scalars[lane.index()].place = None);
    }

    fn add(&mut self, pack: Pack) {
        let place = Some(self.list.len() as u32);
        pack.lanes.iter().for_each(|lane| self.scalars[lane.index()].place = place);
        if self.program[pack.lanes[0]].instruction == Instruction::Phi {
            for edge in (0..self.program.operands(pack.lanes[0]).len()).rev() {
                self.demand(pack.lanes.map(|phi| self.program.operands(phi)[edge]));
            }
        } else {
            pack.inputs.iter().rev().for_each(|&input| self.demand(input));
        }
        self.list.push(pack);
    }

    fn demand(&mut self, lanes: Lanes) {
        self.need(&lanes);
        if lanes.len() > 1 {
            self.demands.push(lanes);
        }
    }

    fn need(&mut self, values: &[Value]) {
        values.iter().for_each(|value| self.scalars[value.index()].is_needed = true);
    }

    /// Packs the phis that keep the lanes of one texel unless an arm changes them.
    fn group_phis(&mut self, phis: &mut Vec<Value>) {
        let program = self.program;
        let kept = |packs: &Self, phi: Value| {
            let [_, unchanged] = *program.operands(phi) else { return None };
            let (source, lane) = packs.part(unchanged)?;
            let is_texel = program[unchanged].instruction == Instruction::Extract;
            let group = (program[phi].link(), program[phi].ty as u8, source.key());
            (is_texel && source.is_vector).then_some((group, lane))
        };
        phis.retain(|&phi| kept(self, phi).is_some());
        phis.sort_unstable_by_key(|&phi| (kept(self, phi), phi));
        phis.dedup_by_key(|phi| kept(self, *phi));
        let mut rest = &phis[..];
        while let Some(&first) = rest.first() {
            let group = |phi: Value| kept(self, phi).map(|(group, _)| group);
            let lanes =
                Lanes::take(rest.iter().copied().take_while(|&it| group(it) == group(first)));
            if lanes.len() > 1 {
                self.add(Pack { lanes, form: Form::Lanewise, inputs: Inputs::default() });
            }
            rest = &rest[lanes.len()..];
        }
    }

    /// Packs the last writes to each output between two fences. The others are left out of all packs.
    fn group_outputs(&mut self, writes: &mut Vec<Value>) {
        let program = self.program;
        let vector = |value: Value| match program[value].detail::<Attribute>() {
            Attribute { slot: Slot::Builtin(builtin), component } if builtin.shape().is_array => {
                builtin.component(component)
            }
            Attribute { slot, .. } => slot.component(0),
        };
        let target = |write: Value| (self.segment(write), program[write].immediate);
        writes.sort_unstable_by_key(|&write| (target(write), std::cmp::Reverse(write)));
        writes.dedup_by_key(|write| target(*write));
        let mut rest = &writes[..];
        while let Some(&first) = rest.first() {
            let group = |write: Value| (self.segment(write), vector(write));
            let lanes =
                Lanes::take(rest.iter().copied().take_while(|&it| group(it) == group(first)));
            let values = lanes.map(|write| program[write].inline[0]);
            self.add(Pack { lanes, form: Form::Output, inputs: Inputs::from([values]) });
            rest = &rest[lanes.len()..];
        }
        self.satisfy_demands();
    }

    /// Called on each value from the last to the first, so that its users have made their demands.
    /// If none has put it in a vector, it is a scalar, and may be a dot product.
    fn visit(&mut self, value: Value, node: &Node) {
        if node.instruction.effect() != Effect::Pure {
            vector_operands(self.program, value).for_each(|(_, lanes)| self.demands.push(lanes));
        } else if self.scalars[value.index()].is_needed && self.place_of(value).is_none() {
            match self.dot_product(value) {
                Some((_, pack)) => self.add(pack),
                None => {
                    self.need(self.program.operands(value));
                    let halves = self.program.matches::<2>(value, Instruction::PackHalves);
                    if let Some(lanes) = halves.map(Lanes::from).or(self.folded_vector(value)) {
                        self.demands.push(lanes);
                    }
                }
            }
        }
        self.satisfy_demands();
    }

    /// The vector whose lanes `value` combines, as in `max(v.x, max(v.y, v.z))`.
    fn folded_vector(&self, value: Value) -> Option<Lanes> {
        let node = &self.program[value];
        let [first, second, _] = node.inline;
        let flattened = |inner: Value, outer: Value| {
            let operands = self.program.operands(inner).iter().copied().chain([outer]);
            (self.program[inner].instruction == node.instruction)
                .then(|| Lanes::collect(operands))?
        };
        // A vector that saves one operation is not worth its variable.
        let is_computed = |operand: &Value| self.scalars[operand.index()].is_lanewise;
        let is_vector = |lanes: &Lanes| {
            self.program.operands(lanes[0]).iter().any(is_computed)
                && lanes[1..].iter().all(|&lane| self.kinship(lanes[0], lane) == ALIKE)
        };
        // Products that were no dot product are no vector either.
        let sums_products = node.instruction == Instruction::Fadd
            && self.program[first].instruction == Instruction::Fmul;
        (Operator::of(node).commutes() && !sums_products).then_some(())?;
        (flattened(first, second).filter(is_vector))
            .or_else(|| flattened(second, first).filter(is_vector))
            .or_else(|| Some(Lanes::from([first, second])).filter(is_vector))
    }

    #[inline]
    fn satisfy_demands(&mut self) {
        while let Some(wanted) = self.demands.pop() {
            let mut rest = &wanted[..];
            while let [first, others @ ..] = rest
                && !others.is_empty()
            {
                if self.may_start_pack(*first, rest) {
                    self.satisfy(rest);
                }
                rest = others;
            }
        }
    }

    /// A quick test that most demands fail: a pack needs two lanes, and one that is in no pack yet.
    #[inline(always)]
    fn may_start_pack(&self, first: Value, wanted: &[Value]) -> bool {
        self.scalars[first.index()].is_lanewise
            && wanted.iter().any(|&lane| self.place_of(lane).is_none())
            && wanted.iter().any(|&lane| lane != first)
    }

    #[inline(never)]
    fn satisfy(&mut self, wanted: &[Value]) {
        if let Some(pack) = self.pack_from(wanted) {
            // A smaller pack of some of the same lanes gives way.
            pack.lanes.iter().for_each(|&lane| self.dissolve(lane));
            self.add(pack);
        }
    }

    /// A new pack of the first of `wanted` and those of the rest that are like it.
    fn pack_from(&self, wanted: &[Value]) -> Option<Pack> {
        let first = wanted[0];
        let is_wanted = |pack: &Pack| pack.lanes.iter().all(|lane| wanted.contains(lane));
        let is_available =
            |value| self.of(value).is_none_or(|pack| pack.form != Form::Dot && is_wanted(pack));
        if !is_available(first) {
            return None;
        }
        let mut lanes = Lanes::from([first]);
        for &lane in &wanted[1..] {
            if !lanes.contains(&lane) && self.are_isomorphic(first, lane) && is_available(lane) {
                lanes.push(lane)?;
            }
        }
        let grows = |lanes: &Lanes| {
            lanes.len() > 1 && lanes.iter().any(|&lane| self.place_of(lane).is_none())
        };
        if !grows(&lanes) {
            return None;
        }
        if let Some(product) = self.cross_product(lanes).or_else(|| self.matrix_product(lanes)) {
            return Some(product);
        }
        let depend = |lane: Value| self.needs(first.max(lane), first.min(lane), DEPENDENCE_DEPTH);
        let kinships: [Kinship; 4] = std::array::from_fn(|place| match lanes.get(place) {
            Some(&lane) if place > 0 && !depend(lane) => self.kinship(first, lane),
            _ => 0,
        });
        let best = kinships.into_iter().max()?.min(ALIKE);
        if self.dot_product(first).is_some_and(|(score, _)| score > best) {
            return None;
        }
        let least = ENOUGH.max(best.saturating_sub(TOLERANCE));
        let kept = lanes.iter().zip(kinships).filter(|&(&lane, it)| lane == first || it >= least);
        let lanes = Lanes::collect(kept.map(|(&lane, _)| lane))?;
        let is_split = |pack: &Pack| pack.lanes.iter().any(|lane| !lanes.contains(lane));
        if !grows(&lanes) || lanes.iter().filter_map(|&lane| self.of(lane)).any(is_split) {
            return None;
        }
        Some(Pack { lanes, form: Form::Lanewise, inputs: self.aligned_operands(lanes)? })
    }

    /// Whether `user` is computed from the earlier `value` in at most `depth` steps. The schedule finds the rest.
    fn needs(&self, user: Value, value: Value, depth: u32) -> bool {
        let node = &self.program[user];
        let leads_there = |&operand: &Value| {
            operand == value
                || operand > value && depth > 1 && self.needs(operand, value, depth - 1)
        };
        node.instruction.effect() == Effect::Pure
            && self.program.operands_of(node).iter().any(leads_there)
    }

    /// For each operand, its value in each lane.
    fn aligned_operands(&self, lanes: Lanes) -> Option<Inputs> {
        if self.program[lanes[0]].instruction == Instruction::Phi {
            return Some(Inputs::default());
        }
        let swaps = lanes
            .map(|lane| (lane, usize::from(lane != lanes[0] && self.is_crossed(lanes[0], lane))));
        let input =
            |place: usize| swaps.map(|(lane, swap)| self.program.operands(lane)[place ^ swap]);
        Inputs::collect((0..self.program.operands(lanes[0]).len()).map(input))
    }
}
