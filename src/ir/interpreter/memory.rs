//! Constant buffers, and memory in every address space.

use std::collections::HashMap;

use super::textures::Place;
use super::{Interpreter, Thread, fault};
use crate::ir::memory::{Access, AtomicAccess, Space};
use crate::ir::{Instruction, Node};
use crate::{ConstantAddress, Resource, Result};

/// Bytes from one pointer of an array of storage buffers to the next.
const POINTER_STRIDE: u64 = 16;
/// Buffers start this far apart, and just below a multiple of it, so that a lost carry shows.
const BUFFER_SPACING: u64 = 1 << 32;
const BUFFER_LEAD: u64 = 0x100;

/// What outlives a workgroup. Constant words that were never set read as zero.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    constants: HashMap<ConstantAddress, u32>,
    buffers: Vec<Vec<u8>>,
    /// The bytes that are bound of those buffers that are parts of others.
    lengths: HashMap<ConstantAddress, u32>,
    /// A storage buffer is bound at its pointer without these bits.
    pub unaligned_bits: u64,
    pub(super) images: HashMap<Place, [u32; 4]>,
}

impl Memory {
    /// Fills a constant buffer from `start` on.
    pub fn set_constants(&mut self, start: ConstantAddress, words: &[u32]) {
        let places =
            (start.offset..=u16::MAX).step_by(4).map(|offset| ConstantAddress { offset, ..start });
        self.constants.extend(places.zip(words.iter().copied()));
    }

    /// Makes a buffer in global memory, writes its address and size at `pointer`, and numbers it.
    pub fn bind(&mut self, pointer: ConstantAddress, words: &[u32]) -> usize {
        let number = self.buffers.len();
        let address = (number as u64 + 1) * BUFFER_SPACING - BUFFER_LEAD;
        self.set_pointer(pointer, address, 4 * words.len() as u32);
        self.buffers.push(words.iter().flat_map(|word| word.to_le_bytes()).collect());
        number
    }

    /// Writes at `pointer` the address and size of a part of the buffer that `whole` points to.
    pub fn alias(
        &mut self,
        pointer: ConstantAddress,
        whole: ConstantAddress,
        start: u32,
        bytes: u32,
    ) {
        self.set_pointer(pointer, self.pointer(whole, 0) + u64::from(start), bytes);
        self.lengths.insert(pointer, bytes);
    }

    fn set_pointer(&mut self, pointer: ConstantAddress, address: u64, bytes: u32) {
        self.set_constants(pointer, &[address as u32, (address >> 32) as u32, bytes]);
    }

    /// What a buffer now holds.
    pub fn words(&self, buffer: usize) -> Vec<u32> {
        self.buffers[buffer].chunks(4).map(|bytes| from_bytes(bytes) as u32).collect()
    }

    pub(super) fn constant(&self, address: ConstantAddress) -> u32 {
        self.constants.get(&address).copied().unwrap_or_default()
    }

    /// The address of element `index` of the array of storage buffers at `first`.
    fn pointer(&self, first: ConstantAddress, index: u64) -> u64 {
        let [low, high] = [0, 4].map(|half| {
            let offset = (u64::from(first.offset) + index * POINTER_STRIDE + half) as u16;
            u64::from(self.constant(ConstantAddress { offset, ..first }))
        });
        high << 32 | low
    }

    fn global(&mut self, address: u64, length: u64) -> Option<&mut [u8]> {
        let place = address.checked_add(BUFFER_LEAD)?.checked_sub(BUFFER_SPACING)?;
        let buffer = self.buffers.get_mut((place / BUFFER_SPACING) as usize)?;
        slice(buffer, place % BUFFER_SPACING, length)
    }
}

impl Interpreter<'_> {
    /// Runs a load, a store or an atomic, and gives what memory held.
    pub(super) fn access(
        &mut self,
        thread: &mut Thread,
        node: &Node,
        operands: &[u64],
    ) -> Result<u64> {
        let length: u64 = match node.instruction {
            Instruction::Atomic => 4,
            Instruction::WideAtomic => 8,
            _ => node.detail::<Access>().size.bytes().into(),
        };
        let is_helper = thread.is_discarded && node.space() != Some(Space::Local);
        let bytes = self.locate(thread, node, [operands[0], operands[1]], length)?;
        let old = from_bytes(bytes);
        let operation = || node.detail::<AtomicAccess>().operation;
        let new: u64 = match (node.instruction, &operands[2..]) {
            _ if is_helper => old,
            (Instruction::Store, &[value]) => value,
            (Instruction::Atomic, &[value, expected]) => {
                operation().fold(old as u32, value as u32, expected as u32).into()
            }
            (Instruction::WideAtomic, &[low, high, expected_low, expected_high]) => {
                operation().fold_wide(old, high << 32 | low, expected_high << 32 | expected_low)
            }
            _ => old,
        };
        bytes.copy_from_slice(&new.to_le_bytes()[..bytes.len()]);
        Ok(old)
    }

    fn locate<'m>(
        &'m mut self,
        thread: &'m mut Thread,
        node: &Node,
        [address, upper]: [u64; 2],
        length: u64,
    ) -> Result<&'m mut [u8]> {
        let space = node.space().unwrap_or(Space::Generic);
        let bytes: Option<&mut [u8]> = match space {
            Space::Local => slice(&mut thread.local, address * length, length),
            Space::Shared => slice(&mut self.shared, address * length, length),
            Space::Storage => {
                let resource = self.program.resource(node.resource());
                let is_bound = |first: &ConstantAddress| {
                    let bytes = self.memory.lengths.get(first);
                    let lead = self.memory.pointer(*first, upper) & self.memory.unaligned_bits;
                    bytes.is_none_or(|&bytes| address * length < u64::from(bytes) + lead)
                };
                let start: Option<u64> = resource
                    .filter(|resource| upper < resource.count.into())
                    .map(|&Resource { cbuf, offset, .. }| ConstantAddress { cbuf, offset })
                    .filter(is_bound)
                    .map(|first| self.memory.pointer(first, upper) & !self.memory.unaligned_bits);
                start.and_then(|start| self.memory.global(start + address * length, length))
            }
            Space::Global => self.memory.global(upper << 32 | address, length),
            Space::Generic => return Err(fault("a generic access has not been resolved")),
        };
        bytes.ok_or_else(|| {
            fault(format!("{space:?} memory has nothing at {address:#x}, {upper:#x}"))
        })
    }
}

/// The `length` bytes at `start`, if they are there and aligned.
fn slice(memory: &mut [u8], start: u64, length: u64) -> Option<&mut [u8]> {
    memory
        .get_mut(start as usize..(start + length) as usize)
        .filter(|_| start.is_multiple_of(length))
}

fn from_bytes(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
}
