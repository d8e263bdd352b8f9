//! Loads, stores and atomics in every kind of memory, memory barriers and the clock.

use spirv::{Capability, Decoration, MemoryAccess, MemorySemantics, Op, Scope, StorageClass};

use super::Emitter;
use super::module::Id;
use crate::ir::memory::{
    Access, AtomicAccess, AtomicOperation, Coherence, MemoryScope, Size, Space,
};
use crate::ir::{Instruction, Node, Type, Value};
use crate::{Error, ErrorKind, Resource, ResourceKind, Result, Stage};

/// What an access takes memory to be an array of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Integer(Size),
    Float,
    Wide,
}

impl Element {
    fn bytes(self) -> u32 {
        match self {
            Self::Integer(size) => size.bytes(),
            Self::Float => 4,
            Self::Wide => 8,
        }
    }
}

/// The variables and types that are declared so far. 0 is one that is not.
#[derive(Default)]
pub(super) struct MemoryVariables {
    shared: Id,
    local: Id,
    /// For each kind of element, the block that holds an array of them. One with a name is its
    /// descriptor's own.
    blocks: Vec<((Element, Option<usize>), Id)>,
    /// A buffer has a variable for each kind of element, by its place among the descriptors.
    views: Vec<(usize, Element, Id)>,
}

impl MemoryVariables {
    pub fn clear(&mut self) {
        (self.shared, self.local) = (0, 0);
        self.blocks.clear();
        self.views.clear();
    }
}

impl Emitter<'_> {
    pub(super) fn load(&mut self, value: Value, node: &Node) -> Result<()> {
        let access: Access = node.detail();
        let pointer = self.element_pointer(node, access.space, Element::Integer(Size::Word))?;
        let uint = self.module.scalar(Type::U32);
        let id = match self.memory_operands(access) {
            Some([flags, alignment]) => self.module.op(Op::Load, uint, [pointer, flags, alignment]),
            None => self.module.op(Op::Load, uint, [pointer]),
        };
        self.define(value, Type::U32, id);
        Ok(())
    }

    pub(super) fn store(&mut self, node: &Node) -> Result<()> {
        let access: Access = node.detail();
        let element = Element::Integer(access.size);
        let pointer = self.element_pointer(node, access.space, element)?;
        let mut id = self.operand(node.inline[2], Type::U32);
        if access.size != Size::Word {
            let narrow = self.element_type(element);
            id = self.module.op(Op::UConvert, narrow, [id]);
        }
        match self.memory_operands(access) {
            Some([flags, alignment]) => {
                self.module.body.push(Op::Store, [pointer, id, flags, alignment])
            }
            None => self.module.body.push(Op::Store, [pointer, id]),
        }
        Ok(())
    }

    pub(super) fn atomic(&mut self, value: Value, node: &Node) -> Result<()> {
        let AtomicAccess { operation, space, .. } = node.detail();
        let op = operation.description().spirv.ok_or_else(unlowered)?;
        let (element, ty, words): (Element, Type, usize) =
            if node.instruction == Instruction::WideAtomic {
                self.module.require(Capability::Int64Atomics);
                (Element::Wide, Type::U64, 2)
            } else if operation == AtomicOperation::FloatAdd {
                self.module.require(Capability::AtomicFloat32AddEXT);
                (Element::Float, Type::F32, 1)
            } else {
                (Element::Integer(Size::Word), Type::U32, 1)
            };
        let pointer = self.element_pointer(node, space, element)?;
        let (stored, expected) = self.program.operands_of(node)[2..].split_at(words);
        let stored = self.atomic_operand(stored, ty);
        let scope = if space == Space::Shared { Scope::Workgroup } else { Scope::Device };
        let (scope, relaxed) = (self.module.uint(scope as u32), self.module.uint(0));
        let type_id = self.module.scalar(ty);
        let old = if operation == AtomicOperation::CompareExchange {
            let expected = self.atomic_operand(expected, ty);
            self.module.op(op, type_id, [pointer, scope, relaxed, relaxed, stored, expected])
        } else {
            self.module.op(op, type_id, [pointer, scope, relaxed, stored])
        };
        if element == Element::Wide {
            let pair = self.module.vector(Type::U32, 2);
            let words = self.module.op(Op::Bitcast, pair, [old]);
            self.define_tuple(value, Type::U32, words);
        } else {
            self.define(value, ty, old);
        }
        Ok(())
    }

    pub(super) fn storage_length(&mut self, value: Value, node: &Node) -> Result<()> {
        let is_one_buffer = |&place: &usize| {
            let Resource { kind, count, .. } = self.usage.descriptors[place];
            (kind, count) == (ResourceKind::StorageBuffer, 1)
        };
        let place = (self.usage.resource(node.resource()).filter(is_one_buffer))
            .ok_or_else(|| Error::invalid("only a single storage buffer has a length"))?;
        let mut variable = self.buffer_view(place, Element::Integer(Size::Word));
        if let Some(element) = self.picked_element(node) {
            let block = self.buffer_block(self.usage.owner(place), Element::Integer(Size::Word));
            let ty = self.module.pointer(StorageClass::StorageBuffer, block);
            variable = self.module.op(Op::AccessChain, ty, [variable, element]);
        }
        let uint = self.module.scalar(Type::U32);
        let id = self.module.op(Op::ArrayLength, uint, [variable, 0]);
        self.define(value, Type::U32, id);
        Ok(())
    }

    pub(super) fn memory_barrier(&mut self, node: &Node) {
        let scope: Scope = match node.detail() {
            MemoryScope::Workgroup => Scope::Workgroup,
            MemoryScope::Device => Scope::Device,
        };
        let mut semantics = MemorySemantics::ACQUIRE_RELEASE
            | MemorySemantics::UNIFORM_MEMORY
            | MemorySemantics::IMAGE_MEMORY;
        semantics.set(MemorySemantics::WORKGROUP_MEMORY, self.program.stage() == Stage::Compute);
        let operands = [scope as u32, semantics.bits()].map(|word| self.module.uint(word));
        self.module.body.push(Op::MemoryBarrier, operands);
    }

    pub(super) fn clock(&mut self, value: Value, node: &Node) {
        self.module.require(Capability::ShaderClockKHR);
        let (uint, pair) = (self.module.scalar(Type::U32), self.module.vector(Type::U32, 2));
        let scope = self.module.uint(Scope::Subgroup as u32);
        let words = self.module.op(Op::ReadClockKHR, pair, [scope]);
        let id = self.module.op(Op::CompositeExtract, uint, [words, node.immediate]);
        self.define(value, Type::U32, id);
    }

    fn atomic_operand(&mut self, words: &[Value], ty: Type) -> Id {
        if ty != Type::U64 {
            return self.vector(words, ty);
        }
        let (pair, wide) = (self.vector(words, Type::U32), self.module.scalar(ty));
        self.module.op(Op::Bitcast, wide, [pair])
    }

    /// A device address has no declaration, so each access says its alignment and its coherence.
    fn memory_operands(&self, access: Access) -> Option<[u32; 2]> {
        let mut flags = MemoryAccess::ALIGNED;
        flags.set(MemoryAccess::VOLATILE, self.usage.memory.coherence != Coherence::None);
        (access.space == Space::Global).then_some([flags.bits(), access.size.bytes()])
    }

    fn element_pointer(&mut self, node: &Node, space: Space, element: Element) -> Result<Id> {
        let &[address, upper, ..] = self.program.operands_of(node) else { return Err(unlowered()) };
        let pointee = self.element_type(element);
        let (class, variable) = match space {
            Space::Generic => return Err(unlowered()),
            Space::Global => {
                self.module.require(Capability::PhysicalStorageBufferAddresses);
                let ty = self.module.pointer(StorageClass::PhysicalStorageBuffer, pointee);
                let words = self.vector(&[address, upper], Type::U32);
                return Ok(self.module.op(Op::Bitcast, ty, [words]));
            }
            Space::Storage => return self.buffer_pointer(node, element, address, upper),
            Space::Shared => {
                self.memory.shared =
                    self.word_array(self.memory.shared, space, StorageClass::Workgroup);
                (StorageClass::Workgroup, self.memory.shared)
            }
            Space::Local => {
                self.memory.local =
                    self.word_array(self.memory.local, space, StorageClass::Private);
                (StorageClass::Private, self.memory.local)
            }
        };
        let (ty, index) = (self.module.pointer(class, pointee), self.operand(address, Type::U32));
        Ok(self.module.op(Op::AccessChain, ty, [variable, index]))
    }

    /// The variable for shared or local memory: `declared`, unless that is 0.
    fn word_array(&mut self, declared: Id, space: Space, class: StorageClass) -> Id {
        if declared != 0 {
            return declared;
        }
        let uint = self.module.scalar(Type::U32);
        let array =
            self.module.array(uint, self.program.interface.memory_size(space).div_ceil(4).max(1));
        self.module.variable(class, array)
    }

    fn buffer_pointer(
        &mut self,
        node: &Node,
        element: Element,
        index: Value,
        buffer: Value,
    ) -> Result<Id> {
        let place = self.usage.resource(node.resource()).ok_or_else(unlowered)?;
        let (variable, pointee) = (self.buffer_view(place, element), self.element_type(element));
        let ty = self.module.pointer(StorageClass::StorageBuffer, pointee);
        let (member, index) = (self.module.uint(0), self.operand(index, Type::U32));
        if let Some(element) = self.picked_element(node) {
            return Ok(self.module.op(Op::AccessChain, ty, [variable, element, member, index]));
        }
        if buffer == Value::NONE {
            return Ok(self.module.op(Op::AccessChain, ty, [variable, member, index]));
        }
        self.module.require(Capability::ShaderNonUniform);
        self.module.require(Capability::StorageBufferArrayDynamicIndexing);
        self.module.require(Capability::StorageBufferArrayNonUniformIndexing);
        let buffer = self.operand(buffer, Type::U32);
        let pointer = self.module.op(Op::AccessChain, ty, [variable, buffer, member, index]);
        self.module.decorate(pointer, Decoration::NonUniform, &[]);
        Ok(pointer)
    }

    fn buffer_view(&mut self, place: usize, element: Element) -> Id {
        let place = self.usage.owner(place);
        let is_wanted = |view: &&(usize, Element, Id)| (view.0, view.1) == (place, element);
        if let Some(&(.., variable)) = self.memory.views.iter().find(is_wanted) {
            return variable;
        }
        let (count, written) = (self.usage.count(place), self.usage.descriptors[place].written);
        let block = self.buffer_block(place, element);
        let pointee = if count > 1 { self.module.array(block, count) } else { block };
        let variable = self.declare_descriptor(place, StorageClass::StorageBuffer, pointee);
        let coherence = self.usage.memory.coherence;
        for (decoration, applies) in [
            (Decoration::NonWritable, !written),
            (Decoration::Aliased, self.usage.memory.writes_buffers),
            (Decoration::Coherent, coherence != Coherence::None),
            (Decoration::Volatile, coherence == Coherence::Volatile),
        ] {
            if applies {
                self.module.decorate(variable, decoration, &[]);
            }
        }
        self.memory.views.push((place, element, variable));
        variable
    }

    fn buffer_block(&mut self, place: usize, element: Element) -> Id {
        let key = (element, self.usage.origin(place).map(|_| place));
        if let Some(&(_, block)) = self.memory.blocks.iter().find(|&&(known, _)| known == key) {
            return block;
        }
        let ty = self.element_type(element);
        let array = self.module.fresh_type(Op::TypeRuntimeArray, [ty]);
        self.module.decorate(array, Decoration::ArrayStride, &[element.bytes()]);
        let block = self.module.block(array);
        self.name_block(place, block);
        self.memory.blocks.push((key, block));
        block
    }

    fn element_type(&mut self, element: Element) -> Id {
        let capability = match element {
            Element::Integer(Size::Word) => return self.module.scalar(Type::U32),
            Element::Float => return self.module.scalar(Type::F32),
            Element::Wide => return self.module.scalar(Type::U64),
            Element::Integer(Size::Half) => Capability::StorageBuffer16BitAccess,
            Element::Integer(Size::Byte) => Capability::StorageBuffer8BitAccess,
        };
        self.module.require(capability);
        self.module.shared_type(Op::TypeInt, &[element.bytes() * 8, 0])
    }
}

fn unlowered() -> Error {
    Error::new(
        ErrorKind::Internal,
        "an access to memory reached the back end without being lowered",
    )
}
