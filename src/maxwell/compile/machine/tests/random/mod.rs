//! Seeded random programs, each written twice at once: as machine code, and as the IR.

mod control;

use fastrand::Rng;

use super::super::encode::{self, DataSize, IntegerComparison, SpecialRegister};
use super::super::{Block, Code, Edge, Source, Truth, Word};
use crate::ir::memory::{Access, Space};
use crate::ir::{Builder, Builtin, Program, Value, Variable};
use crate::{ConstantAddress, Resource, ResourceKind};

pub(super) const THREADS: u32 = 6;
/// Each thread has this many words of the input and of the output.
const ROW_WORDS: u32 = 512;
pub(super) const BUFFER_WORDS: u32 = THREADS * ROW_WORDS;
/// Where `Kernel` has the addresses of the input and the output.
const POINTERS: [u16; 2] = [0x140, 0x150];
const INPUT: usize = 0;
const OUTPUT: usize = 1;
const DEEPEST: u32 = 3;

/// How many variables a program has. All are live to its end.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) words: usize,
    pub(super) truths: usize,
}

/// What the variables hold. In the IR the truths come first.
#[derive(Clone, Default)]
struct Variables {
    truths: Vec<Truth>,
    words: Vec<Source>,
}

/// The ways into a block that is still to come.
type Arrivals = Vec<(Edge, Variables)>;

struct Writer<'a> {
    code: &'a mut Code,
    ir: Builder,
    rng: Rng,
    shape: Shape,
    buffers: [Access; 2],
    thread: Word,
    now: Variables,
    /// For each open loop, the block after it and the breaks so far.
    loops: Vec<(Block, Arrivals)>,
}

/// Fills `code`, and gives the IR that does the same.
pub(super) fn write(seed: u64, shape: Shape, code: &mut Code) -> Program {
    let mut ir = Builder::default();
    ir.start(0);
    ir.program.interface.workgroup_size = [THREADS, 1, 1];
    let buffers = POINTERS.map(|offset| {
        let resource =
            Resource::new(ResourceKind::StorageBuffer, ConstantAddress { cbuf: 0, offset });
        Access {
            resource: ir.program.declare_resource(resource).unwrap(),
            ..Access::word(Space::Storage)
        }
    });
    ir.begin_function();
    code.clear();
    let thread = code.word();
    code.emit(encode::S2r { dest: thread, special: SpecialRegister::ThreadIdX });
    let (rng, now, loops) = (Rng::with_seed(seed), Variables::default(), Vec::new());
    let mut writer = Writer { code, ir, rng, shape, buffers, thread, now, loops };
    writer.body();
    writer.ir.end_function();
    writer.ir.program
}

impl Writer<'_> {
    fn body(&mut self) {
        for _ in 0..self.shape.truths {
            self.ir.declare(Value::FALSE);
            self.now.truths.push(Truth::FALSE);
        }
        for index in 0..self.shape.words {
            self.ir.declare(Value::ZERO);
            self.now.words.push(Source::ZERO);
            self.load(index as u32, &[index]);
        }
        (0..self.shape.truths).for_each(|index| self.compare(index));
        (0..3).for_each(|_| self.block(0));
        for index in 0..self.shape.truths {
            self.select(index % self.shape.words, index);
        }
        (0..self.shape.words).for_each(|index| self.store(index as u32, &[index]));
        self.code.exit(Truth::TRUE, &[]);
    }

    fn any_word(&mut self) -> usize {
        self.rng.usize(..self.shape.words)
    }

    fn any_truth(&mut self) -> usize {
        self.rng.usize(..self.shape.truths)
    }

    fn get(&mut self, index: usize) -> (Word, Value) {
        let word = match self.now.words[index] {
            Source::Word(word) => word,
            b => {
                let dest = self.code.word();
                self.code.emit(encode::Mov32i { dest, b, ..Default::default() });
                self.now.words[index] = dest.into();
                dest
            }
        };
        (word, self.ir.get(Variable((self.shape.truths + index) as u32)))
    }

    fn get_any(&mut self) -> (Word, Value) {
        let index = self.any_word();
        self.get(index)
    }

    fn set(&mut self, index: usize, source: impl Into<Source>, value: Value) {
        self.now.words[index] = source.into();
        self.ir.set(Variable((self.shape.truths + index) as u32), value);
    }

    /// A truth, or its opposite.
    fn get_truth(&mut self, index: usize) -> (Truth, Value) {
        let (truth, value) = (self.now.truths[index], self.ir.get(Variable(index as u32)));
        if self.rng.bool() { (!truth, self.ir.not(value)) } else { (truth, value) }
    }

    fn set_truth(&mut self, index: usize, (truth, value): (Truth, Value)) {
        self.now.truths[index] = truth;
        self.ir.set(Variable(index as u32), value);
    }

    /// The address of the thread's row, and the index of a word of it.
    fn address(&mut self, buffer: usize, column: u32) -> (Word, Value) {
        let [low, high] = [self.code.word(), self.code.word()];
        let pointer =
            |word: u16| Source::Constant { buffer: 0, offset: POINTERS[buffer] + 4 * word };
        let (a, shift) = (self.thread, (4 * ROW_WORDS).ilog2());
        self.code.emit(encode::Iscadd {
            dest: low,
            a,
            b: pointer(0),
            shift,
            write_flags: true,
            ..Default::default()
        });
        self.code.emit(encode::Iadd {
            dest: high,
            b: pointer(1),
            extended: true,
            ..Default::default()
        });
        let (thread, row) = (self.ir.builtin(Builtin::LocalIndex, 0), self.ir.constant(ROW_WORDS));
        let (start, column) = (self.ir.imul(thread, row), self.ir.constant(column));
        (self.code.vector(&[low, high]), self.ir.iadd(start, column))
    }

    fn load(&mut self, column: u32, variables: &[usize]) {
        let words: Vec<Word> = variables.iter().map(|_| self.code.word()).collect();
        for (lane, &index) in variables.iter().enumerate() {
            let (_, place) = self.address(INPUT, column + lane as u32);
            let value = self.ir.load(self.buffers[INPUT], place, Value::NONE);
            self.set(index, words[lane], value);
        }
        let (dest, base) = (self.code.vector(&words), self.address(INPUT, 0).0);
        let (offset, size) = (4 * column as i32, size_of(variables));
        self.code.emit(encode::Ldg {
            dest,
            base,
            offset,
            size,
            wide_address: true,
            ..Default::default()
        });
    }

    fn store(&mut self, column: u32, variables: &[usize]) {
        let mut words = Vec::new();
        for (lane, &index) in (0..).zip(variables) {
            let ((word, value), (_, place)) =
                (self.get(index), self.address(OUTPUT, column + lane));
            self.ir.store(self.buffers[OUTPUT], place, Value::NONE, value);
            words.push(word);
        }
        let (data, base) = (self.code.vector(&words), self.address(OUTPUT, 0).0);
        let (offset, size) = (4 * column as i32, size_of(variables));
        self.code.emit(encode::Stg {
            data,
            base,
            offset,
            size,
            wide_address: true,
            ..Default::default()
        });
    }

    fn compare(&mut self, index: usize) {
        let ((a, x), (b, y), dest_predicate) = (self.get_any(), self.get_any(), self.code.truth());
        let (b, integer_comparison) = (b.into(), IntegerComparison::Lt);
        self.code.emit(encode::Isetp {
            dest_predicate,
            a,
            b,
            integer_comparison,
            signed: false,
            ..Default::default()
        });
        let value = self.ir.ult(x, y);
        self.set_truth(index, (dest_predicate, value));
    }

    /// Adds another word to a word, if a truth holds.
    fn select(&mut self, index: usize, truth: usize) {
        let ((a, x), (b, y), (truth, condition)) =
            (self.get(index), self.get_any(), self.get_truth(truth));
        let (dest, sum) = (self.code.word(), self.ir.iadd(x, y));
        self.code.set_guard(if self.rng.bool() { truth } else { Truth::TRUE });
        self.code.emit(encode::Iadd { dest, a, b: b.into(), ..Default::default() });
        self.code.set_guard(Truth::TRUE);
        let (chosen, value) =
            (self.code.choose(truth, dest, a.into()), self.ir.select(condition, sum, x));
        self.set(index, chosen, value);
    }

    fn block(&mut self, depth: u32) {
        (0..self.rng.u32(2..9)).for_each(|_| self.statement(depth));
    }

    fn statement(&mut self, depth: u32) {
        let (word, truth, dest) = (self.any_word(), self.any_truth(), self.code.word());
        let lanes = 2 << self.rng.u32(0..2);
        let vector: Vec<usize> = (0..lanes).map(|_| self.any_word()).collect();
        let column = self.rng.u32(ROW_WORDS - 32..ROW_WORDS) / lanes * lanes;
        match self.rng.u32(0..20) {
            0 | 1 if depth < DEEPEST => self.branch(depth + 1),
            2 if depth < DEEPEST => self.repeat(depth + 1),
            3 if !self.loops.is_empty() => {
                let condition = self.get_truth(truth);
                self.break_if(condition);
            }
            4 => self.load(column, &vector),
            5 | 6 => self.store(column, &vector),
            7 | 8 => self.compare(truth),
            9 => self.select(word, truth),
            10 | 11 => {
                let other = self.any_truth();
                let (first, second) = (self.get_truth(truth), self.get_truth(other));
                self.set_truth(truth, second);
                self.set_truth(other, first);
            }
            12 | 13 => {
                let ((a, x), (b, y)) = (self.get(word), self.get(vector[0]));
                self.set(word, b, y);
                self.set(vector[0], a, x);
            }
            14 => {
                let bits = self.rng.u32(..);
                let value = self.ir.constant(bits);
                self.set(word, Source::Immediate(bits), value);
            }
            // Its addend is tied to its result.
            15 | 16 => {
                let ((a, x), (c, z), bits) = (self.get_any(), self.get_any(), self.rng.u32(..) | 1);
                self.code.emit(encode::Imad32i {
                    dest,
                    a,
                    b: Source::Immediate(bits),
                    c,
                    ..Default::default()
                });
                let factor = self.ir.constant(bits);
                let product = self.ir.imul(x, factor);
                let sum = self.ir.iadd(product, z);
                self.set(word, dest, sum);
            }
            _ => {
                let ((a, x), (b, y)) = (self.get(word), self.get_any());
                self.code.emit(encode::Iadd { dest, a, b: b.into(), ..Default::default() });
                let sum = self.ir.iadd(x, y);
                self.set(word, dest, sum);
            }
        }
    }
}

fn size_of(variables: &[usize]) -> DataSize {
    [DataSize::B32, DataSize::B64, DataSize::B128][variables.len() / 2]
}
