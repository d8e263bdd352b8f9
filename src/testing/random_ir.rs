//! Seeded random compute programs in the IR, with nothing optimized yet.

use fastrand::Rng;

use super::{INPUT, OUTPUT};
use crate::ir::memory::{Access, Space};
use crate::ir::{Builder, Builtin, Program, Type, Value, Variable, WARP_SIZE};
use crate::{Resource, ResourceKind};

/// The variables that a program computes with. All go through calls.
const WORDS: u32 = 4;
const FLAG: Variable = Variable(WORDS);
const DEEPEST: u32 = 4;

type Binary = fn(&mut Builder, Value, Value) -> Value;

const ARITHMETIC: [Binary; 8] = [
    Builder::iadd,
    Builder::iadd,
    Builder::isub,
    Builder::imul,
    Builder::bit_and,
    Builder::bit_or,
    Builder::bit_xor,
    Builder::umin,
];
const COMPARISONS: [Binary; 4] = [Builder::ult, Builder::sge, Builder::ieq, Builder::ine];

/// A program in which each thread reads one word of the input and keeps a digest of its path in
/// one word of the output. `has_warps` adds votes, shuffles, barriers and data that passes in
/// lockstep, under any control flow.
pub(crate) fn random_program(seed: u64, workgroup_size: [u32; 3], has_warps: bool) -> Program {
    let mut ir = Builder::default();
    ir.start(0);
    ir.program.interface.workgroup_size = workgroup_size;
    if has_warps {
        let threads = ir.program.interface.workgroup_threads();
        ir.program.interface.shared_memory_size = 4 * threads.next_multiple_of(WARP_SIZE);
    }
    let [input, output] = [INPUT, OUTPUT].map(|pointer| {
        let resource =
            ir.program.declare_resource(Resource::new(ResourceKind::StorageBuffer, pointer));
        Access { resource: resource.unwrap(), ..Access::word(Space::Storage) }
    });
    let rng = Rng::with_seed(seed);
    let mut writer = Writer { ir, rng, input, output, has_warps, functions: Vec::new() };
    for _ in 0..writer.rng.u32(0..3) {
        writer.subroutine();
    }
    writer.entry_point();
    writer.ir.program
}

struct Writer {
    ir: Builder,
    rng: Rng,
    input: Access,
    output: Access,
    has_warps: bool,
    functions: Vec<Value>,
}

/// What surrounds a statement.
#[derive(Clone, Copy)]
struct Place {
    depth: u32,
    can_break: bool,
    can_return: bool,
}

impl Writer {
    fn subroutine(&mut self) {
        let function = self.ir.begin_function();
        for index in 0..=FLAG.0 {
            let parameter = self.ir.parameter(type_of(index));
            self.ir.declare(parameter);
        }
        self.block(Place { depth: DEEPEST / 2, can_break: false, can_return: false });
        self.ir.return_with(&self.state());
        self.ir.end_function();
        self.functions.push(function);
    }

    fn entry_point(&mut self) {
        self.ir.begin_function();
        let thread = self.thread();
        let word = self.ir.load(self.input, thread, Value::NONE);
        let uniform = self.ir.load(self.input, Value::ZERO, Value::NONE);
        for initial in [word, thread, uniform, Value::ZERO, Value::FALSE] {
            self.ir.declare(initial);
        }
        for _ in 0..2 {
            self.block(Place { depth: 0, can_break: false, can_return: true });
        }
        (0..WORDS).for_each(|index| self.record(self.ir.get(Variable(index))));
        self.ir.end_function();
    }

    fn state(&self) -> Vec<Value> {
        (0..=FLAG.0).map(|index| self.ir.get(Variable(index))).collect()
    }

    fn thread(&mut self) -> Value {
        self.ir.builtin(Builtin::LocalIndex, 0)
    }

    /// Mixes `value` into the thread's word of the output.
    fn record(&mut self, value: Value) {
        let (thread, factor) = (self.thread(), self.ir.constant(0x9e37_79b1));
        let digest = self.ir.load(self.output, thread, Value::NONE);
        let digest = self.ir.iadd(digest, value);
        let digest = self.ir.imul(digest, factor);
        self.ir.store(self.output, thread, Value::NONE, digest);
    }

    fn word(&mut self) -> Value {
        match self.rng.u32(0..8) {
            0 => self.ir.constant([0, 1, u32::MAX][self.rng.usize(0..3)]),
            1 => self.ir.constant(self.rng.u32(..)),
            _ => self.ir.get(Variable(self.rng.u32(0..WORDS))),
        }
    }

    /// The bits of a word that `mask` covers, after a shift.
    fn field(&mut self, mask: u32) -> Value {
        let word = self.word();
        let shifted = self.ir.ushr_by(word, self.rng.u32(0..4));
        self.ir.masked(shifted, mask)
    }

    fn condition(&mut self) -> Value {
        match self.rng.u32(0..12) {
            0 => Value::from_bool(self.rng.bool()),
            1 => self.ir.get(FLAG),
            2 => self.ir.not(self.ir.get(FLAG)),
            _ => {
                let (a, b) = (self.field(3), self.field(3));
                COMPARISONS[self.rng.usize(..COMPARISONS.len())](&mut self.ir, a, b)
            }
        }
    }

    fn assign(&mut self, value: Value) {
        self.ir.set(Variable(self.rng.u32(0..WORDS)), value);
    }

    fn block(&mut self, place: Place) {
        for _ in 0..self.rng.u32(1..5) {
            if self.ir.is_reachable() {
                self.statement(place);
            }
        }
    }

    /// A block that may end by leaving.
    fn arm(&mut self, place: Place) {
        if self.rng.u32(0..6) > 0 {
            self.block(place);
        }
        match self.rng.u32(0..12) {
            0..3 if place.can_break => self.ir.break_loop(),
            3 if place.can_return => self.ir.return_with(&[]),
            _ => {}
        }
    }

    fn statement(&mut self, place: Place) {
        let inner = Place { depth: place.depth + 1, ..place };
        match self.rng.u32(place.depth.min(DEEPEST) * 6 / DEEPEST..20) {
            0..3 => self.branch(inner),
            3 => self.switch(Place { can_break: false, ..inner }),
            4..6 => self.repeat(Place { can_break: true, ..inner }),
            6 if !self.functions.is_empty() => self.call(),
            7..10 if self.has_warps => self.warp_operation(),
            10..12 => {
                let word = self.word();
                self.record(word);
            }
            12 => {
                let condition = self.condition();
                self.ir.set(FLAG, condition);
            }
            13 => {
                let (condition, a, b) = (self.condition(), self.word(), self.word());
                let chosen = self.ir.select(condition, a, b);
                self.assign(chosen);
            }
            14 => {
                let word = self.word();
                self.assign(word);
            }
            _ => {
                let (a, b) = (self.word(), self.word());
                let result = ARITHMETIC[self.rng.usize(..ARITHMETIC.len())](&mut self.ir, a, b);
                self.assign(result);
            }
        }
    }

    fn branch(&mut self, place: Place) {
        let condition = self.condition();
        self.ir.begin_if(condition);
        self.arm(place);
        if self.rng.bool() {
            self.ir.begin_else();
            self.arm(place);
        }
        self.ir.end_if();
    }

    fn switch(&mut self, place: Place) {
        let selector = self.field(3);
        self.ir.begin_switch(selector);
        for labels in [&[1, 3][..], &[0], &[]].into_iter().skip(self.rng.usize(0..2)) {
            let labels: Vec<Value> = labels.iter().map(|&label| self.ir.constant(label)).collect();
            self.ir.begin_case(&labels);
            self.arm(place);
        }
        self.ir.end_switch();
    }

    /// A loop of up to three rounds, which is tested at its top or its bottom, or never repeats.
    fn repeat(&mut self, place: Place) {
        let (rounds, one) = (self.field(3), self.ir.constant(1));
        let counter = self.ir.declare(rounds);
        self.ir.begin_loop((0..=counter.0).map(Variable));
        let is_done = self.ir.ule(self.ir.get(counter), one);
        let next = self.ir.isub(self.ir.get(counter), one);
        self.ir.set(counter, next);
        let shape = self.rng.u32(0..5);
        if shape < 2 {
            self.ir.break_if(is_done);
        }
        self.block(place);
        match shape {
            0..2 => {}
            2..4 => self.ir.break_if(is_done),
            _ => self.ir.break_loop(),
        }
        self.ir.end_loop();
        self.ir.release(counter);
    }

    fn call(&mut self) {
        let callee = self.functions[self.rng.usize(..self.functions.len())];
        let results = self.ir.call(callee, &self.state());
        // Between a call and its results, so that they end up under different guards.
        if self.has_warps && self.rng.bool() {
            self.ir.barrier();
        }
        for index in 0..=FLAG.0 {
            let result = self.ir.extract(index, type_of(index), results);
            self.ir.set(Variable(index), result);
        }
    }

    fn warp_operation(&mut self) {
        let condition = self.condition();
        match self.rng.u32(0..10) {
            0 => _ = self.ir.barrier(),
            1 | 2 => {
                let poll =
                    if self.rng.bool() { Builder::subgroup_any } else { Builder::subgroup_all };
                let verdict = poll(&mut self.ir, condition);
                self.ir.set(FLAG, verdict);
            }
            3 => {
                let ballot = self.ir.subgroup_ballot(condition, Value::ZERO);
                self.assign(ballot);
            }
            4 | 5 => self.shuffle(),
            6 | 7 => {
                let (thread, word) = (self.thread(), self.word());
                self.ir.store(Access::word(Space::Shared), thread, Value::NONE, word);
            }
            // What another thread of the warp has stored by now.
            _ => {
                let (thread, distance) = (self.thread(), self.field(WARP_SIZE - 1));
                let other = self.ir.bit_xor(thread, distance);
                let word = self.ir.load(Access::word(Space::Shared), other, Value::NONE);
                self.record(word);
            }
        }
    }

    /// A shuffle whose result is used only where it is defined.
    fn shuffle(&mut self) {
        let reach: u32 = 2 << self.rng.u32(0..WARP_SIZE.ilog2());
        let (lane, distance, word) = (self.ir.subgroup_lane(), self.field(reach - 1), self.word());
        let source = self.ir.bit_xor(lane, distance);
        let shuffled = self.ir.subgroup_shuffle(reach as u8, word, source);
        let (present, one) =
            (self.ir.subgroup_ballot(Value::TRUE, Value::ZERO), self.ir.constant(1));
        let bit = self.ir.ubfe(present, source, one);
        let is_defined = self.ir.ine(bit, Value::ZERO);
        let result = self.ir.select(is_defined, shuffled, lane);
        self.assign(result);
    }
}

fn type_of(variable: u32) -> Type {
    if variable == FLAG.0 { Type::Bool } else { Type::U32 }
}
