//! The immediates and indices of the memory operations. `ir-spec/operations/memory.ron` says what the operands mean.

use super::address::ADDRESS_DEPTH;
pub(crate) use super::generated::atomic::AtomicOperation;
use super::immediates::{enum_immediate, struct_immediate};
use super::{
    Attribute, Builder, Builtin, Instruction, Interface, Node, Program, ResourceId, Slot, Value,
};

/// A kind of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    /// Global, shared or local memory, as the address says.
    Generic,
    /// Anything that has a 64-bit address.
    Global,
    /// One bound buffer.
    Storage,
    /// The workgroup's memory.
    Shared,
    /// The thread's own memory.
    Local,
}

enum_immediate!(Space {
    Generic = "generic",
    Global = "global",
    Storage = "storage",
    Shared = "shared",
    Local = "local",
});

impl Space {
    /// The size of the windows of generic addresses in which shared and local memory lie.
    pub const WINDOW_BYTES: u32 = 1 << 24;

    /// The generic address at which shared or local memory starts.
    pub fn window(self) -> u32 {
        if self == Self::Shared { 0xfe00_0000 } else { 0xff00_0000 }
    }
}

/// How much a load or a store moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    Word,
    Half,
    Byte,
}

enum_immediate!(Size { Word = "word", Half = "half", Byte = "byte" });

impl Size {
    pub fn bytes(self) -> u32 {
        match self {
            Self::Word => 4,
            Self::Half => 2,
            Self::Byte => 1,
        }
    }
}

/// How soon an access must see, or be seen by, other workgroups. Each asks for more than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Coherence {
    /// A cache that only some threads share may serve it.
    #[default]
    None,
    /// The whole device sees the same memory.
    Coherent,
    /// It is also made anew each time.
    Volatile,
}

enum_immediate!(Coherence { None = "none", Coherent = "coherent", Volatile = "volatile" });

/// The threads that a memory barrier concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MemoryScope {
    /// Only in a compute shader.
    Workgroup,
    Device,
}

enum_immediate!(MemoryScope { Workgroup = "workgroup", Device = "device" });

/// The immediate of `load` and `store`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Access {
    pub space: Space,
    pub size: Size,
    pub coherence: Coherence,
    /// The buffer, in [`Space::Storage`].
    pub resource: ResourceId,
}

struct_immediate!(Access { space: Space, size: Size, coherence: Coherence, resource: ResourceId });

impl Access {
    /// A plain access to a word.
    pub const fn word(space: Space) -> Self {
        Self { space, size: Size::Word, coherence: Coherence::None, resource: ResourceId::NONE }
    }
}

/// The immediate of `atomic` and `wide_atomic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AtomicAccess {
    pub operation: AtomicOperation,
    pub space: Space,
    /// The buffer, in [`Space::Storage`].
    pub resource: ResourceId,
}

struct_immediate!(AtomicAccess { operation: AtomicOperation, space: Space, resource: ResourceId });

/// How targets spell an [`AtomicOperation`]: `None` where one cannot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AtomicDescription {
    /// Text targets must see memory as signed integers.
    pub is_signed: bool,
    pub spirv: Option<spirv::Op>,
    pub glsl: Option<&'static str>,
    pub glsl_image: Option<&'static str>,
    pub hlsl: Option<&'static str>,
    /// A texture's method. With `_explicit` after it, the function for memory.
    pub msl: Option<&'static str>,
}

#[cfg(test)]
impl AtomicOperation {
    /// What a word in memory holds afterwards.
    pub(crate) fn fold(self, old: u32, value: u32, expected: u32) -> u32 {
        // Extending the sign keeps both the signed and the unsigned order.
        let [old, value, expected] = [old, value, expected].map(|word| word as i32 as u64);
        self.fold_wide(old, value, expected) as u32
    }
}

impl Node {
    /// The memory that it loads from, stores to or works on atomically, if any.
    #[inline]
    pub(crate) fn space(&self) -> Option<Space> {
        match self.instruction {
            Instruction::Load | Instruction::Store => Some(self.detail::<Access>().space),
            Instruction::Atomic | Instruction::WideAtomic => {
                Some(self.detail::<AtomicAccess>().space)
            }
            _ => None,
        }
    }
}

impl Interface {
    /// The bytes of shared or of local memory.
    pub fn memory_size(&self, space: Space) -> u32 {
        if space == Space::Shared { self.shared_memory_size } else { self.local_memory_size }
    }
}

impl Builder {
    /// [`index_of`](Self::index_of), cut to the bits that survive the guest's scaling of an
    /// index to bytes. With `omits_guards` it is not cut, since that code is to be compiled for the
    /// guest again, which scales it in the same way.
    pub(crate) fn wrapped_index(&mut self, bytes: Value, unit: u32, omits_guards: bool) -> Value {
        let (index, last) = (self.index_of(bytes, unit), u32::MAX / unit);
        if omits_guards || greatest(&self.program, index, ADDRESS_DEPTH) <= last {
            return index;
        }
        self.masked(index, last)
    }
}

/// The upper end of [`Program::bounds`], but also knowing that a thread's id is below the workgroup's size.
fn greatest(program: &Program, value: Value, depth: u32) -> u32 {
    let node = &program[value];
    let [a, b, _] = node.inline;
    let of = |operand: Value| greatest(program, operand, depth - 1);
    match node.instruction {
        Instruction::Input => match node.detail::<Attribute>().slot {
            Slot::Builtin(Builtin::LocalId | Builtin::LocalIndex) => {
                program.interface.workgroup_threads()
            }
            _ => u32::MAX,
        },
        Instruction::Iadd if depth > 0 => of(a).saturating_add(of(b)),
        Instruction::Imul if depth > 0 => of(a).saturating_mul(of(b)),
        Instruction::Shl if depth > 0 => of(a).saturating_mul(2_u32.saturating_pow(of(b))),
        _ => program.bounds(value).1,
    }
}
