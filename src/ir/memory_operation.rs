//! Any load, store or atomic, taken apart so that a pass can send it elsewhere.

use crate::ir::memory::{Access, AtomicAccess, AtomicOperation, Coherence, Size, Space};
use crate::ir::{Builder, Instruction, Node, Program, ResourceId, Type, Value};
use crate::{Result, Stage};

/// The words that an access reads. `NONE` stands for those that it does not.
pub(crate) type Words = [Value; 2];

/// Where an access goes, as the operations' operands say it.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub space: Space,
    pub resource: ResourceId,
    pub coherence: Coherence,
    pub address: Value,
    pub upper: Value,
}

/// What an access does there.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Load(Size),
    Store(Size, Value),
    Atomic { operation: AtomicOperation, value: Value, expected: Value },
    WideAtomic { operation: AtomicOperation, value: [Value; 2], expected: [Value; 2] },
}

#[derive(Clone, Copy)]
pub(crate) struct Operation {
    pub place: Place,
    pub action: Action,
}

impl Operation {
    /// What `node` does with these operands, if it is an access.
    pub fn of(node: &Node, operands: &[Value]) -> Option<Self> {
        let space = node.space()?;
        let (access, AtomicAccess { operation, .. }): (Access, AtomicAccess) =
            (node.detail(), node.detail());
        let (&[address, upper], rest) = operands.split_first_chunk()?;
        let (action, coherence) = match (node.instruction, rest) {
            (Instruction::Load, []) => (Action::Load(access.size), access.coherence),
            (Instruction::Store, &[value]) => (Action::Store(access.size, value), access.coherence),
            (Instruction::Atomic, &[value, expected]) => {
                (Action::Atomic { operation, value, expected }, Coherence::None)
            }
            (Instruction::WideAtomic, &[low, high, expected_low, expected_high]) => {
                let (value, expected) = ([low, high], [expected_low, expected_high]);
                (Action::WideAtomic { operation, value, expected }, Coherence::None)
            }
            _ => return None,
        };
        let place = Place { space, resource: node.resource(), coherence, address, upper };
        Some(Self { place, action })
    }

    /// The same action on another place, which is not an array of buffers.
    pub fn at(self, space: Space, resource: ResourceId, address: Value) -> Self {
        Self { place: Place { space, resource, address, upper: Value::NONE, ..self.place }, ..self }
    }

    /// The bytes that it covers.
    pub fn unit(self) -> u32 {
        match self.action {
            Action::Load(size) | Action::Store(size, _) => size.bytes(),
            Action::Atomic { .. } => 4,
            Action::WideAtomic { .. } => 8,
        }
    }

    /// What it reads where there is no memory.
    pub fn zeros(self) -> Words {
        match self.action {
            Action::Store(..) => [Value::NONE; 2],
            Action::Load(_) | Action::Atomic { .. } => [Value::ZERO, Value::NONE],
            Action::WideAtomic { .. } => [Value::ZERO; 2],
        }
    }

    /// Builds it as it is.
    #[inline]
    pub fn build(self, ir: &mut Builder) -> Words {
        let place @ Place { address, upper, .. } = self.place;
        match self.action {
            Action::Load(size) => [ir.load(place.access(size), address, upper), Value::NONE],
            Action::Store(size, value) => {
                ir.store(place.access(size), address, upper, value);
                [Value::NONE; 2]
            }
            Action::Atomic { operation, value, expected } => {
                [place.atomic(ir, operation, value, expected), Value::NONE]
            }
            Action::WideAtomic { operation, value: [low, high], expected: [if_low, if_high] } => {
                let access = place.atomic_access(operation);
                let old = ir.wide_atomic(access, address, upper, low, high, if_low, if_high);
                [0, 1].map(|word| ir.extract(word, Type::U32, old))
            }
        }
    }
}

impl Place {
    /// A place that is in no bound buffer.
    pub fn new(space: Space, address: Value, upper: Value) -> Self {
        Self { space, resource: ResourceId::NONE, coherence: Coherence::None, address, upper }
    }

    pub fn with(self, coherence: Coherence) -> Self {
        Self { coherence, ..self }
    }

    pub fn load(self, ir: &mut Builder) -> Value {
        ir.load(self.access(Size::Word), self.address, self.upper)
    }

    pub fn store(self, ir: &mut Builder, word: Value) {
        ir.store(self.access(Size::Word), self.address, self.upper, word);
    }

    pub fn atomic(
        self,
        ir: &mut Builder,
        operation: AtomicOperation,
        value: Value,
        expected: Value,
    ) -> Value {
        ir.atomic(self.atomic_access(operation), self.address, self.upper, value, expected)
    }

    /// For a narrow access: the word that it lies in, and its index among accesses of its size.
    pub fn word_around(self, ir: &mut Builder, size: Size) -> (Self, Value) {
        if self.space == Space::Global {
            let address = ir.masked(self.address, !3);
            return (Self { address, ..self }, ir.index_of(self.address, size.bytes()));
        }
        (Self { address: ir.index_of(self.address, 4 / size.bytes()), ..self }, self.address)
    }

    /// For a 64-bit access: its low and its high word.
    pub fn halves(self, ir: &mut Builder) -> [Self; 2] {
        let (low, step) = match self.space {
            Space::Global => (self.address, 4),
            _ => (ir.shl_by(self.address, 1), 1),
        };
        [low, ir.offset_by(low, step)].map(|address| Self { address, ..self })
    }

    fn access(self, size: Size) -> Access {
        Access { space: self.space, size, coherence: self.coherence, resource: self.resource }
    }

    fn atomic_access(self, operation: AtomicOperation) -> AtomicAccess {
        AtomicAccess { operation, space: self.space, resource: self.resource }
    }
}

/// Builds `arm` for each number below `count`. The last also takes any greater `selector`.
pub(crate) fn switch(
    ir: &mut Builder,
    selector: Value,
    count: u32,
    mut arm: impl FnMut(&mut Builder, u32) -> Result<Words>,
) -> Result<Words> {
    let results = [Value::NONE; 2].map(|dead| ir.declare(dead));
    ir.begin_switch(selector);
    for number in 0..count {
        let label = (number + 1 < count).then(|| ir.constant(number));
        ir.begin_case(label.as_slice());
        if ir.is_reachable() {
            let words = arm(ir, number)?;
            results.into_iter().zip(words).for_each(|(result, word)| ir.set(result, word));
        }
    }
    ir.end_switch();
    let words = results.map(|result| ir.get(result));
    ir.release(results[0]);
    Ok(words)
}

/// Repeats a compare-and-swap until memory holds the words that it expects, and returns those.
/// `swap` takes the expected words, which start as `guess`, and returns the ones that it found.
pub(crate) fn swap_until_stored<const N: usize>(
    ir: &mut Builder,
    guess: [Value; N],
    swap: impl FnOnce(&mut Builder, [Value; N]) -> [Value; N],
) -> [Value; N] {
    let seen = guess.map(|word| ir.declare(word));
    ir.begin_loop(seen);
    if ir.program.stage() == Stage::Fragment {
        // A helper's atomics give any value, so its swap might never succeed.
        let is_helper = ir.is_helper();
        ir.break_if(is_helper);
    }
    let old = seen.map(|word| ir.get(word));
    let found = swap(ir, old);
    let matches: [Value; N] = std::array::from_fn(|word| ir.ieq(found[word], old[word]));
    let has_stored = matches[1..].iter().fold(matches[0], |all, &next| ir.and(all, next));
    ir.break_if(has_stored);
    seen.into_iter().zip(found).for_each(|(variable, word)| ir.set(variable, word));
    ir.end_loop();
    let old = seen.map(|word| ir.get(word));
    ir.release(seen[0]);
    old
}

/// Whether the program may load, store or update memory.
pub(crate) fn has_accesses(program: &Program) -> bool {
    [Instruction::Load, Instruction::Store, Instruction::Atomic, Instruction::WideAtomic]
        .into_iter()
        .any(|instruction| program.may_contain(instruction))
}
