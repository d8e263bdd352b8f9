//! The registers, predicates and flags that an instruction word reads and writes.

use std::fmt;

use super::class::Class;
use super::generated::latencies::{FLAGS_TO_BRANCH, PREDICATE_LATENCY, class};
use super::generated::operands::list;
use crate::maxwell::{Decoded, Opcode, Predicate, Register, Source, Target, decode, fields};
use crate::sass::operand::{TRUE_PREDICATE, ZERO_REGISTER};
use crate::support::array_vec::ArrayVec;

/// The operands that have a place in the reuse cache.
pub(super) const PORTS: usize = 3;

/// A register, a predicate or the flags, numbered in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Place(u16);

impl Place {
    const FIRST_PREDICATE: u16 = ZERO_REGISTER as u16;
    pub const FLAGS: Self = Self(Self::FIRST_PREDICATE + TRUE_PREDICATE as u16);
    pub const COUNT: usize = Self::FLAGS.0 as usize + 1;

    /// Nothing for RZ.
    #[inline]
    pub fn of_register(register: Register) -> Option<Self> {
        (register != Register::ZERO).then_some(Self(register.0.into()))
    }

    /// Nothing for PT.
    #[inline]
    pub fn of_predicate(predicate: Predicate) -> Option<Self> {
        (predicate.index != TRUE_PREDICATE)
            .then_some(Self(Self::FIRST_PREDICATE + u16::from(predicate.index)))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn is_register(self) -> bool {
        self.0 < Self::FIRST_PREDICATE
    }

    /// Cycles from the issue of `writer` until this may be read.
    #[inline]
    pub fn latency(self, writer: &Class) -> u8 {
        if self.is_register() || self == Self::FLAGS { writer.latency } else { PREDICATE_LATENCY }
    }

    /// Cycles that `reader` adds to the latency of this.
    #[inline]
    pub fn extra_latency(self, reader: &Class) -> u8 {
        let is_control = reader.stall > 1;
        if self == Self::FLAGS && is_control { FLAGS_TO_BRANCH - reader.latency } else { 0 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.checked_sub(Self::FIRST_PREDICATE) {
            _ if *self == Self::FLAGS => out.write_str("CC"),
            Some(predicate) => Predicate::from_bits(predicate.into()).fmt(out),
            None => Register(self.0 as u8).fmt(out),
        }
    }
}

/// What a DEPBAR waits for: `barrier` to count no more than `most`, and those in `released` to be released.
#[derive(Clone, Copy)]
pub(super) struct CountedWait {
    pub barrier: Option<u8>,
    pub most: u8,
    pub released: u8,
}

/// What one instruction touches.
#[derive(Clone, Copy)]
pub(crate) struct Operands {
    pub(super) instruction: Decoded,
    pub(super) class: &'static Class,
    /// All but the guard. The most is TXD's.
    pub(super) reads: ArrayVec<Place, 12>,
    /// The most is R2P's.
    pub(super) writes: ArrayVec<Place, 8>,
    /// The register at each port of the reuse cache, or RZ.
    pub(super) ports: [Register; PORTS],
    /// Its constant or immediate operand, with the words that it takes.
    pub(super) literal: Option<(Source, u8)>,
    pub(super) target: Option<Target>,
    pub(super) counted_wait: Option<CountedWait>,
    /// An operand of several registers that starts at the wrong one, and its alignment.
    pub(super) misaligned: Option<(Register, u8)>,
}

impl Operands {
    /// Nothing if the word is no instruction, or a reserved code leaves its operands unknown.
    #[inline]
    pub(super) fn of(word: u64) -> Option<Self> {
        let instruction = decode(word)?;
        let mut found = Self {
            instruction,
            class: class(instruction.opcode()),
            reads: ArrayVec::default(),
            writes: ArrayVec::default(),
            ports: [Register::ZERO; PORTS],
            literal: None,
            target: None,
            counted_wait: None,
            misaligned: None,
        };
        list(instruction.opcode(), word, &mut found).ok()?;
        match instruction.opcode() {
            Opcode::P2r => {
                let fields::P2r { flags, b, .. } = fields::P2r::read(instruction).ok()?;
                masked(flags, b).for_each(|place| add(&mut found.reads, place));
            }
            Opcode::R2p => {
                let fields::R2p { flags, b, .. } = fields::R2p::read(instruction).ok()?;
                masked(flags, b).for_each(|place| add(&mut found.writes, place));
            }
            _ => {}
        }
        Some(found)
    }

    #[inline]
    pub(super) fn guard(&self) -> Option<Place> {
        Place::of_predicate(self.instruction.guard())
    }

    /// The `count` registers from `first`, which must be aligned to their size. RZ stands for any number.
    #[inline]
    fn registers(&mut self, first: Register, count: u8) -> impl Iterator<Item = Place> + use<> {
        let alignment = count.next_power_of_two().min(4);
        if first != Register::ZERO && first.0 & (alignment - 1) != 0 {
            self.misaligned = Some((first, alignment));
        }
        (first.0..first.offset(count).0).map(|number| Place(number.into()))
    }

    #[inline]
    pub(super) fn read(&mut self, first: Register, count: u8) {
        self.registers(first, count).for_each(|place| add(&mut self.reads, place));
    }

    #[inline]
    pub(super) fn write(&mut self, first: Register, count: u8) {
        self.registers(first, count).for_each(|place| add(&mut self.writes, place));
    }

    #[inline]
    pub(super) fn read_source(&mut self, source: Source, count: u8) {
        match source {
            Source::Register(first) => self.read(first, count),
            literal => self.literal = Some((literal, count)),
        }
    }

    #[inline]
    pub(super) fn read_predicate(&mut self, predicate: Predicate) {
        Place::of_predicate(predicate).into_iter().for_each(|place| add(&mut self.reads, place));
    }

    #[inline]
    pub(super) fn write_predicate(&mut self, predicate: Predicate) {
        Place::of_predicate(predicate).into_iter().for_each(|place| add(&mut self.writes, place));
    }

    pub(super) fn wait_for(&mut self, counts: u32, barrier: u32, most: u32, released: u32) {
        let (barrier, most, released) =
            ((counts != 0).then_some(barrier as u8), most as u8, released as u8);
        self.counted_wait = Some(CountedWait { barrier, most, released })
            .filter(|_| self.instruction.guard() == Predicate::TRUE);
    }

    #[inline]
    pub(super) fn read_flags(&mut self, count: u8) {
        (0..count).for_each(|_| add(&mut self.reads, Place::FLAGS));
    }

    #[inline]
    pub(super) fn write_flags(&mut self, count: u8) {
        (0..count).for_each(|_| add(&mut self.writes, Place::FLAGS));
    }
}

#[inline]
fn add<const N: usize>(places: &mut ArrayVec<Place, N>, place: Place) {
    let fits = places.push(place).is_some();
    debug_assert!(fits, "the list has room for the instruction with the most operands");
}

/// The flags, or else the predicates that `mask` may name.
fn masked(flags: bool, mask: Source) -> impl Iterator<Item = Place> {
    let bits = if let Source::Immediate(bits) = mask { bits } else { u32::MAX };
    (0..u32::from(TRUE_PREDICATE))
        .filter(move |index| !flags && bits >> index & 1 != 0)
        .filter_map(|index| Place::of_predicate(Predicate::from_bits(index)))
        .chain(flags.then_some(Place::FLAGS))
}
