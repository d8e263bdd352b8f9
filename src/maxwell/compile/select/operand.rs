//! Finds a place for each operand: a register, a constant buffer or the instruction itself.

use super::super::machine::encode::{self, Denormals, FloatComparison, IntegerComparison};
use super::super::machine::{Source, Truth, Word, signed, unsigned};
use super::{Held, Selector};
use crate::ConstantAddress;
use crate::ir::{Instruction, Value};
use crate::model::driver::COMPILER_CBUF;

/// The most words of the compiler's constants. Any more go through registers.
const POOL_WORDS: usize = 0x3000;
/// A literal keeps its register for this many fetches. Kept for good, literals would fill every one.
const LITERAL_REACH: usize = 32;
const SIGN: u32 = 1 << 31;

/// What an instruction reads, with its modifiers.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub source: Source,
    /// The value that it is, by which a register that holds it is found again.
    value: Value,
    pub negate: bool,
    pub absolute: bool,
    pub invert: bool,
}

/// How an instruction reads an immediate.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Number {
    Float,
    Signed,
    Unsigned,
}

/// What an instruction's field can hold besides a register.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub has_constant: bool,
    /// With how many of its low bits must be clear, and how many bits it has in all.
    pub immediate: Option<(Number, u32, u32)>,
}

impl Operand {
    #[inline]
    fn new(source: Source, value: Value) -> Self {
        Self { source, value, negate: false, absolute: false, invert: false }
    }

    #[inline]
    pub fn bits(bits: u32) -> Self {
        Self::new(if bits == 0 { Source::ZERO } else { Source::Immediate(bits) }, Value::NONE)
    }

    pub fn negated(self) -> Self {
        Self { negate: !self.negate, ..self }
    }

    pub fn inverted(self) -> Self {
        Self { invert: !self.invert, ..self }
    }

    pub fn magnitude(self) -> Self {
        Self { negate: false, absolute: true, ..self }
    }

    /// Its register, once it is in one.
    #[inline]
    pub fn word(self) -> Word {
        if let Source::Word(word) = self.source { word } else { Word::UNDEFINED }
    }

    #[inline]
    fn is_register(self) -> bool {
        matches!(self.source, Source::Word(_))
    }

    /// `bits` under its modifiers.
    fn modify(self, bits: u32, number: Number) -> u32 {
        if number == Number::Float {
            return (if self.absolute { bits & !SIGN } else { bits })
                ^ (SIGN * u32::from(self.negate));
        }
        let bits = if self.absolute { bits.cast_signed().unsigned_abs() } else { bits };
        let bits = if self.negate { bits.wrapping_neg() } else { bits };
        if self.invert { !bits } else { bits }
    }
}

impl From<Word> for Operand {
    #[inline]
    fn from(word: Word) -> Self {
        Self::new(word.into(), Value::NONE)
    }
}

impl From<ConstantAddress> for Source {
    #[inline]
    fn from(ConstantAddress { cbuf, offset }: ConstantAddress) -> Self {
        Self::Constant { buffer: cbuf, offset }
    }
}

/// A field that says the same of two operands once they have traded places.
pub(super) trait Mirrored {
    fn mirrored(self) -> Self;
}

impl Mirrored for Truth {
    fn mirrored(self) -> Self {
        !self
    }
}

macro_rules! mirror {
    ($ty:ident: $($left:ident $right:ident),*) => {
        impl Mirrored for $ty {
            fn mirrored(self) -> Self {
                match self {
                    $(Self::$left => Self::$right, Self::$right => Self::$left,)*
                    symmetric => symmetric,
                }
            }
        }
    };
}

mirror!(FloatComparison: Lt Gt, Le Ge, Ltu Gtu, Leu Geu);
mirror!(IntegerComparison: Lt Gt, Le Ge);

impl Room {
    /// Whether its immediate can be `bits`.
    #[inline]
    pub fn holds(self, bits: u32) -> bool {
        match self.immediate {
            Some((Number::Signed, zeros, width)) => signed(bits, zeros, width).is_some(),
            Some((_, zeros, width)) => unsigned(bits, zeros, width).is_some(),
            None => false,
        }
    }
}

impl Selector<'_> {
    pub(super) fn denormals(&self) -> Denormals {
        Denormals::flushed_if(self.ftz())
    }

    /// `value` as it is. Only what has no other place is put in a register.
    #[inline]
    pub(super) fn operand(&mut self, value: Value) -> Operand {
        let node = &self.program[value];
        let source = match node.instruction {
            Instruction::Constant => return Operand { value, ..Operand::bits(node.immediate) },
            Instruction::ConstantWord => node.detail::<ConstantAddress>().into(),
            _ => self.word(value).into(),
        };
        Operand::new(source, value)
    }

    /// A float or a double, with as much of its negation and its magnitude as a field can take.
    #[inline]
    pub(super) fn float(&mut self, mut value: Value, negates: bool, absolutes: bool) -> Operand {
        use Instruction as I;

        let program = self.program;
        let mut strip = |may: bool, operations: [I; 2]| {
            let is_there = may && operations.contains(&program[value].instruction);
            if is_there {
                value = program.operands(value)[0];
            }
            is_there
        };
        let negate = strip(negates, [I::Fneg, I::Dneg]);
        let absolute = strip(absolutes, [I::Fabs, I::Dabs]);
        Operand { negate, absolute, ..self.operand(value) }
    }

    /// A word, for a field that can invert it.
    pub(super) fn invertible(&mut self, value: Value) -> Operand {
        match self.program.matches(value, Instruction::BitNot) {
            Some([inner]) => self.operand(inner).inverted(),
            None => self.operand(value),
        }
    }

    /// The register of a value, or the vector of a wide one.
    #[inline]
    pub(super) fn word(&mut self, value: Value) -> Word {
        match self.own.held[value.index()] {
            Held::Word(word) => word,
            _ => match self.fetch(value) {
                Held::Word(word) => word,
                Held::Pair(words) => self.code.vector(&words),
                _ => Word::UNDEFINED,
            },
        }
    }

    pub(super) fn pair(&mut self, value: Value) -> [Word; 2] {
        if let Held::Pair(words) = self.fetch(value) { words } else { [Word::UNDEFINED; 2] }
    }

    pub(super) fn truth(&mut self, value: Value) -> Truth {
        match self.fetch(value) {
            Held::Truth(truth) => truth,
            _ if value == Value::TRUE => Truth::TRUE,
            _ => Truth::FALSE,
        }
    }

    /// Where `value` is. What floats in the IR is put somewhere now, if this scope has not done so.
    pub(super) fn fetch(&mut self, value: Value) -> Held {
        let (held, node) = (self.own.held[value.index()], &self.program[value]);
        let fetched = match node.instruction {
            _ if held != Held::Nowhere => return held,
            Instruction::Boolean | Instruction::Nop => return held,
            Instruction::Constant | Instruction::ConstantWord => Some(self.lane(value).into()),
            Instruction::WideConstant => {
                let halves = self.program.operands(value);
                Some(Held::Pair([self.lane(halves[0]), self.lane(halves[1])]))
            }
            Instruction::Input | Instruction::InputAtCentroid => self.input(value),
            _ => self.by_pattern(value, false),
        };
        self.unselected = self.unselected.or(fetched.is_none().then_some(value));
        self.hold(value, fetched.unwrap_or(Held::Nowhere))
    }

    /// Notes where a value is, until the end of the scope.
    pub(super) fn hold(&mut self, value: Value, held: Held) -> Held {
        if let Some(&old) = self.own.fetched.iter().nth_back(LITERAL_REACH)
            && self.program[old].instruction == Instruction::Constant
        {
            self.own.held[old.index()] = Held::Nowhere;
        }
        self.own.fetched.push(value);
        self.own.held[value.index()] = held;
        held
    }

    /// A register for one word of a vector. A constant gets one of its own, which spares it a copy.
    pub(super) fn lane(&mut self, value: Value) -> Word {
        let source = self.operand(value).source;
        self.moved(source)
    }

    pub(super) fn moved(&mut self, b: Source) -> Word {
        match b {
            Source::Word(word) => word,
            Source::Immediate(0) => Word::ZERO,
            Source::Immediate(_) => {
                self.define(|dest| encode::Mov32i { dest, b, ..Default::default() })
            }
            Source::Constant { .. } => {
                self.define(|dest| encode::Mov { dest, b, ..Default::default() })
            }
        }
    }

    fn has_register(&self, operand: Operand) -> bool {
        operand.is_register() || self.own.held[operand.value.index()] != Held::Nowhere
    }

    /// Whether it is `b` that should go to the field that takes only a register.
    #[inline]
    pub(super) fn should_trade(&self, a: Operand, b: Operand) -> bool {
        !a.is_register() && (b.is_register() || self.has_register(b) && !self.has_register(a))
    }

    #[inline]
    pub(super) fn in_register(&mut self, operand: Operand) -> Operand {
        let word = match operand.source {
            Source::Word(_) => return operand,
            _ if operand.value.is_some() => self.word(operand.value),
            source => self.moved(source),
        };
        Operand { source: word.into(), ..operand }
    }

    /// `operand` in the cheapest place that there is room for.
    #[inline]
    pub(super) fn anywhere(&mut self, operand: Operand, room: Room) -> Operand {
        self.outside_registers(operand, room).unwrap_or_else(|| self.in_register(operand))
    }

    /// The same for `second`, where only one of the two can be outside a register.
    #[inline]
    pub(super) fn beside(
        &mut self,
        first: Operand,
        second: Operand,
        room: Room,
    ) -> (Operand, Operand) {
        if self.has_register(second) || !self.has_register(first) {
            (first, self.in_register(second))
        } else {
            (self.in_register(first), self.anywhere(second, room))
        }
    }

    #[inline]
    fn outside_registers(&mut self, operand: Operand, room: Room) -> Option<Operand> {
        let bits = match operand.source {
            Source::Word(_) => return Some(operand),
            Source::Constant { .. } => return room.has_constant.then_some(operand),
            Source::Immediate(bits) => bits,
        };
        match room.immediate.map(|(number, ..)| operand.modify(bits, number)) {
            Some(bits) if room.holds(bits) => {
                Some(Operand::new(Source::Immediate(bits), Value::NONE))
            }
            _ if room.has_constant => {
                Some(Operand { source: self.pooled(operand.value, bits)?, ..operand })
            }
            _ => None,
        }
    }

    /// A word of the compiler's constants, which costs no instruction as an operand.
    fn pooled(&mut self, constant: Value, bits: u32) -> Option<Source> {
        let (survey, pool) = (&mut self.own.survey, &mut self.own.pool);
        let place = &mut survey.facts[constant.index()].place;
        if *place == 0 {
            (constant.is_some() && !survey.reads_constants && pool.len() < POOL_WORDS)
                .then_some(())?;
            pool.push(bits);
            *place = pool.len() as u16;
        }
        Some(Source::Constant { buffer: COMPILER_CBUF, offset: (*place - 1) * 4 })
    }
}
