//! A module's sections, with its types and constants. It knows SPIR-V, and nothing of programs.

use std::ops::Range;

use spirv::{Capability, Decoration, GLOp, Op, StorageClass};

use super::capability::needs;
use super::section::{Section, first_word};
use crate::ir::Type;
use crate::{Error, ErrorKind, Features, Result};

/// A result's number. None is 0.
pub(super) type Id = u32;

const VERSION_1_3: u32 = 0x0001_0300;
/// The id of the instruction set GLSL.std.450.
pub(super) const GLSL_SET: Id = 1;
/// The id of the 32-bit float, if that is declared.
const FLOAT: Id = GLSL_SET + 1;
const FIRST_EXACT: Id = FLOAT + 1;
const EXACT_BATCH: usize = 16;
/// SPIR-V's universal limit on ids.
pub(super) const ID_LIMIT: Id = 0x3f_ffff;
/// Integer constants below this, which indices mostly are, are declared once.
const SHARED_INTEGERS: u32 = 4096;

/// Adds a `NoContraction` for each of `ids`. It writes whole batches, and drops the spare ones.
fn decorate_exact(words: &mut Vec<u32>, ids: Range<Id>) {
    let decoration = |id: Id| [first_word(Op::Decorate, 3), id, Decoration::NoContraction as u32];
    let end = words.len() + 3 * ids.len();
    for first in ids.step_by(EXACT_BATCH) {
        let batch: [_; EXACT_BATCH] = std::array::from_fn(|at| decoration(first + at as Id));
        words.extend_from_slice(batch.as_flattened());
    }
    words.truncate(end);
}

#[derive(Default)]
pub(super) struct Module {
    /// The entry point and its execution modes.
    pub entry: Section,
    pub decorations: Section,
    /// Types, constants and variables.
    pub globals: Section,
    pub body: Section,
    /// What the host must have for the capabilities.
    pub features: Features,
    /// The input and output variables.
    pub interface: Vec<Id>,
    preamble: Section,
    next_id: Id,
    /// The next of the ids whose operations must not contract. They come first, so that one loop
    /// decorates them all.
    next_exact: Id,
    exact_end: Id,
    capabilities: Vec<Capability>,
    /// For each [`Type`], its scalar and then its vectors of two to four.
    scalars: [[Id; 4]; Type::Any as usize + 1],
    /// Where in `globals` each other type that may be shared starts.
    types: Vec<usize>,
    /// Each pointer type, by its storage class and pointee.
    pointers: Vec<(u64, Id)>,
    integers: Vec<Id>,
    one: Id,
}

impl Module {
    /// Starts a module in which at most `exact` operations must not contract.
    pub fn clear(&mut self, exact: u32) {
        for section in [
            &mut self.preamble,
            &mut self.entry,
            &mut self.decorations,
            &mut self.globals,
            &mut self.body,
        ] {
            section.clear();
        }
        self.features = Features::empty();
        self.interface.clear();
        (self.next_exact, self.exact_end) = (FIRST_EXACT, FIRST_EXACT + exact);
        self.next_id = self.exact_end;
        self.capabilities.clear();
        self.capabilities.push(Capability::Shader);
        self.scalars = Default::default();
        self.types.clear();
        self.pointers.clear();
        self.integers.clear();
        self.one = 0;
    }

    #[inline]
    pub fn id(&mut self) -> Id {
        self.next_id += 1;
        self.next_id - 1
    }

    /// An id that is decorated with `NoContraction`.
    #[inline]
    pub fn exact_id(&mut self) -> Id {
        self.next_exact += 1;
        self.next_exact - 1
    }

    /// Declares a capability, with the extension and the features that it needs.
    pub fn require(&mut self, capability: Capability) {
        if !self.has(capability) {
            self.capabilities.push(capability);
            self.features |= needs(capability).0;
        }
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    #[inline]
    pub fn decorate(&mut self, id: Id, decoration: Decoration, operands: &[u32]) {
        match *operands {
            [] => self.decorations.push(Op::Decorate, [id, decoration as u32]),
            [operand] => self.decorations.push(Op::Decorate, [id, decoration as u32, operand]),
            _ => self.decorations.push_list(Op::Decorate, [id, decoration as u32], operands),
        }
    }

    /// An instruction of the body that has a result.
    #[inline(always)]
    pub fn op<const N: usize>(&mut self, op: Op, ty: Id, operands: [u32; N]) -> Id {
        let id = self.id();
        self.body.write(&[first_word(op, N + 3), ty, id], &operands);
        id
    }

    /// Loads the `pointee` that an access chain leads to.
    #[inline(always)]
    pub fn load_element<const N: usize>(&mut self, pointer: Id, pointee: Id, chain: [Id; N]) -> Id {
        let (element, id) = (self.id(), self.id());
        let mut words =
            [first_word(Op::AccessChain, N + 3), pointer, element, 0, 0, 0, 0, 0, 0, 0, 0];
        words[3..N + 3].copy_from_slice(&chain);
        words[N + 3..N + 7].copy_from_slice(&[first_word(Op::Load, 4), pointee, id, element]);
        self.body.extend(&words[..N + 7]);
        id
    }

    /// Like [`op`](Self::op), for any number of operands.
    pub fn op_list(&mut self, op: Op, ty: Id, operands: &[u32]) -> Id {
        let id = self.id();
        self.body.push_list(op, [ty, id], operands);
        id
    }

    /// An instruction of GLSL.std.450.
    pub fn extended(&mut self, op: GLOp, ty: Id, operands: &[u32]) -> Id {
        let id = self.id();
        self.body.push_list(Op::ExtInst, [ty, id, GLSL_SET, op as u32], operands);
        id
    }

    /// The type of the IR's values of type `ty`.
    #[inline]
    pub fn scalar(&mut self, ty: Type) -> Id {
        match self.scalars[ty as usize][0] {
            0 => self.declare_scalar(ty),
            id => id,
        }
    }

    /// The float, where it is sure to be declared.
    #[inline(always)]
    pub fn declared_float(&self) -> Id {
        debug_assert!(self.has_scalar(Type::F32));
        FLOAT
    }

    /// Whether [`scalar`](Self::scalar) was ever asked for `ty`.
    pub fn has_scalar(&self, ty: Type) -> bool {
        self.scalars[ty as usize][0] != 0
    }

    #[cold]
    fn declare_scalar(&mut self, ty: Type) -> Id {
        let id = match ty {
            Type::Tuple | Type::Any => self.scalar(Type::Void),
            Type::Word | Type::I32 => self.scalar(Type::U32),
            Type::I64 => self.scalar(Type::U64),
            Type::Void => self.fresh_type(Op::TypeVoid, []),
            Type::Bool => self.fresh_type(Op::TypeBool, []),
            Type::U32 => self.fresh_type(Op::TypeInt, [32, 0]),
            Type::F32 => {
                self.globals.push(Op::TypeFloat, [FLOAT, 32]);
                FLOAT
            }
            Type::U64 => {
                self.require(Capability::Int64);
                self.fresh_type(Op::TypeInt, [64, 0])
            }
            Type::F64 => {
                self.require(Capability::Float64);
                self.fresh_type(Op::TypeFloat, [64])
            }
        };
        self.scalars[ty as usize][0] = id;
        id
    }

    /// A vector of `count` of [`scalar`](Self::scalar), or that scalar for a count of 1.
    #[inline]
    pub fn vector(&mut self, ty: Type, count: usize) -> Id {
        match self.scalars[ty as usize][count - 1] {
            0 => self.declare_vector(ty, count),
            id => id,
        }
    }

    #[cold]
    fn declare_vector(&mut self, ty: Type, count: usize) -> Id {
        let scalar = self.scalar(ty);
        let id = match ty {
            _ if count == 1 => scalar,
            Type::Word | Type::I32 => self.vector(Type::U32, count),
            Type::I64 => self.vector(Type::U64, count),
            _ => self.fresh_type(Op::TypeVector, [scalar, count as u32]),
        };
        self.scalars[ty as usize][count - 1] = id;
        id
    }

    /// The signed 32-bit integer, for where the host's formats insist on it.
    pub fn signed(&mut self) -> Id {
        self.shared_type(Op::TypeInt, &[32, 1])
    }

    #[inline]
    pub fn pointer(&mut self, class: StorageClass, pointee: Id) -> Id {
        let key = (class as u64) << 32 | u64::from(pointee);
        // No older pointer can point to a newer type.
        let mut later = self.pointers.iter().rev().take_while(|&&(_, id)| id > pointee);
        if let Some(&(_, id)) = later.find(|&&(known, _)| known == key) {
            return id;
        }
        let id = self.fresh_type(Op::TypePointer, [class as u32, pointee]);
        self.pointers.push((key, id));
        id
    }

    /// An array with no explicit layout.
    pub fn array(&mut self, element: Id, length: u32) -> Id {
        let length = self.uint(length);
        self.shared_type(Op::TypeArray, &[element, length])
    }

    /// The one type with these operands. It must not be decorated.
    pub fn shared_type(&mut self, op: Op, operands: &[u32]) -> Id {
        let first = first_word(op, operands.len() + 2);
        let words = &*self.globals;
        let is_wanted = |&start: &usize| {
            words[start] == first && words[start + 2..].iter().zip(operands).all(|(a, b)| a == b)
        };
        if let Some(start) = self.types.iter().copied().find(is_wanted) {
            return words[start + 1];
        }
        self.types.push(words.len());
        self.fresh_list_type(op, operands)
    }

    /// A type of its own, which may be decorated.
    #[inline(always)]
    pub fn fresh_type<const N: usize>(&mut self, op: Op, operands: [u32; N]) -> Id {
        let id = self.id();
        self.globals.write(&[first_word(op, N + 2), id], &operands);
        id
    }

    /// Like [`fresh_type`](Self::fresh_type), for any number of operands.
    pub fn fresh_list_type(&mut self, op: Op, operands: &[u32]) -> Id {
        let id = self.id();
        self.globals.push_list(op, [id], operands);
        id
    }

    /// A block whose one member, at offset 0, is `member`.
    pub fn block(&mut self, member: Id) -> Id {
        let block = self.fresh_type(Op::TypeStruct, [member]);
        self.decorate(block, Decoration::Block, &[]);
        self.decorations.push(Op::MemberDecorate, [block, 0, Decoration::Offset as u32, 0]);
        block
    }

    /// A constant, or another global that has a type.
    #[inline(always)]
    pub fn global<const N: usize>(&mut self, op: Op, ty: Id, operands: [u32; N]) -> Id {
        let id = self.id();
        self.globals.write(&[first_word(op, N + 3), ty, id], &operands);
        id
    }

    #[inline]
    pub fn uint(&mut self, value: u32) -> Id {
        match self.integers.get(value as usize) {
            Some(0) | None => self.declare_uint(value),
            Some(&id) => id,
        }
    }

    #[inline(never)]
    fn declare_uint(&mut self, value: u32) -> Id {
        let ty = self.scalar(Type::U32);
        let id = self.global(Op::Constant, ty, [value]);
        match self.integers.get_mut(value as usize) {
            Some(shared) => *shared = id,
            None => self.share_uint(value, id),
        }
        id
    }

    #[cold]
    fn share_uint(&mut self, value: u32, id: Id) {
        if value < SHARED_INTEGERS {
            self.integers.resize((value as usize + 1).next_multiple_of(64), 0);
            self.integers[value as usize] = id;
        }
    }

    /// The float 1.
    #[inline]
    pub fn one(&mut self) -> Id {
        if self.one == 0 {
            let float = self.scalar(Type::F32);
            self.one = self.global(Op::Constant, float, [1f32.to_bits()]);
        }
        self.one
    }

    /// A global variable that holds a `pointee`, and is neither an input nor an output.
    #[inline]
    pub fn variable(&mut self, class: StorageClass, pointee: Id) -> Id {
        let pointer = self.pointer(class, pointee);
        self.global(Op::Variable, pointer, [class as u32])
    }

    /// An input or an output, by the type of a pointer to it.
    #[inline(always)]
    pub fn interface_variable(&mut self, class: StorageClass, pointer: Id) -> Id {
        let id = self.global(Op::Variable, pointer, [class as u32]);
        self.interface.push(id);
        id
    }

    /// The whole module.
    pub fn finish(&mut self) -> Result<Vec<u32>> {
        self.write_preamble();
        let sections = [&self.preamble, &self.entry, &self.decorations, &self.globals, &self.body];
        if self.next_id > ID_LIMIT || sections.iter().any(|section| section.overflowed) {
            return Err(Error::new(ErrorKind::Limit, "the program is too large for SPIR-V"));
        }
        if self.next_exact > self.exact_end {
            return Err(Error::new(ErrorKind::Internal, "the program miscounts its operations"));
        }
        let exact = FIRST_EXACT..self.next_exact;
        let length: usize = sections.iter().map(|section| section.end()).sum();
        let mut words = Vec::with_capacity(length + 3 * exact.len().next_multiple_of(EXACT_BATCH));
        let (annotations, rest) = sections.split_at(3);
        annotations.iter().for_each(|section| words.extend_from_slice(section));
        decorate_exact(&mut words, exact);
        rest.iter().for_each(|section| words.extend_from_slice(section));
        Ok(words)
    }

    fn write_preamble(&mut self) {
        let has_pointers = self.has(Capability::PhysicalStorageBufferAddresses);
        let out = &mut self.preamble;
        out.extend(&[spirv::MAGIC_NUMBER, VERSION_1_3, 0, self.next_id, 0]);
        for &capability in &self.capabilities {
            out.push(Op::Capability, [capability as u32]);
        }
        let extension = |capability| needs(capability).1;
        for (index, &capability) in self.capabilities.iter().enumerate() {
            if let Some(name) = extension(capability)
                && !self.capabilities[..index]
                    .iter()
                    .any(|&earlier| extension(earlier) == Some(name))
            {
                let start = out.open(Op::Extension);
                out.string(name);
                out.close(start);
            }
        }
        let start = out.open(Op::ExtInstImport);
        out.extend(&[GLSL_SET]);
        out.string("GLSL.std.450");
        out.close(start);
        let addressing = if has_pointers {
            spirv::AddressingModel::PhysicalStorageBuffer64
        } else {
            spirv::AddressingModel::Logical
        };
        out.push(Op::MemoryModel, [addressing as u32, spirv::MemoryModel::GLSL450 as u32]);
    }
}
