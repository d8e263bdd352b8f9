//! Gives each resource of a source its guest address, by the driver's conventions.
//!
//! A resource has the slot of its `binding`, as the driver's own compiler would give it. One whose
//! slot is taken by another set, or that has none, gets the first that is free.

use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::driver::{Driver, SlotTable};
use crate::source::tree::{Class, Contents, Global, GlobalId, Storage, Tree, Type};
use crate::{ConstantAddress, Error, ErrorKind, ResourceKind, Result};

/// Where the handles and pointers go that a driver's tables have no room for: in its own constant
/// buffer, past all that it uses.
const OVERFLOW: SlotTable = SlotTable { cbuf: 0, start: 0x1000, stride: 16, slots: 0xf00 };

/// The numbers that resources draw from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pool {
    Blocks,
    Textures,
    Images,
    Buffers,
}

/// One resource, or one array of them.
#[derive(Clone, Copy)]
struct Entry {
    global: GlobalId,
    /// Tells apart the handles in one struct. A block has `WHOLE`.
    part: u32,
    pool: Pool,
    count: u32,
    /// Its set and binding. Those with the same are one resource.
    declared: Option<(u32, u32)>,
    /// Its first address, and the bytes to each next one. A block is known by its `cbuf` alone.
    place: Option<(ConstantAddress, u16)>,
}

pub(super) const WHOLE: u32 = u32::MAX;

/// The addresses of one program's resources.
#[derive(Default)]
pub(super) struct Addresses {
    /// In order of global and part.
    entries: Vec<Entry>,
    /// The constant buffer of the uniforms that are in no block.
    pub loose_uniforms: Option<u8>,
}

impl Addresses {
    pub fn assign(&mut self, tree: &Tree, driver: Driver) {
        self.entries.clear();
        for (id, global) in (0..).map(GlobalId).zip(&tree.globals) {
            self.list(tree, id, global);
        }
        let first_block = driver.conventions().first_block;
        let table = |kind| driver.table(tree.stage, kind).unwrap_or_default();
        let blocks = SlotTable { slots: (ADJUSTMENT_BUFFER - first_block).into(), ..OVERFLOW };
        let tables = [
            blocks,
            table(ResourceKind::Texture),
            table(ResourceKind::Image),
            table(ResourceKind::StorageBuffer),
        ];
        let mut taken = [0_u64; 4];
        let mut take = |pool: Pool, count: u32, wanted: Option<u32>| {
            let (table, taken) = (tables[pool as usize], &mut taken[pool as usize]);
            let run = |slot: u32| !u64::MAX.unbounded_shl(count) << slot;
            let fits =
                |&slot: &u32| slot.saturating_add(count) <= table.slots && *taken & run(slot) == 0;
            let slot = wanted
                .map_or_else(|| (0..table.slots).find(fits), |slot| Some(slot).filter(fits))?;
            *taken |= run(slot);
            Some(match pool {
                Pool::Blocks => (ConstantAddress { cbuf: first_block + slot as u8, offset: 0 }, 0),
                _ => (table.address(slot), table.stride),
            })
        };
        for entry in &mut self.entries {
            if let Some((0, binding)) = entry.declared {
                entry.place = take(entry.pool, entry.count, Some(binding));
            }
        }
        self.loose_uniforms = (tree.loose_uniforms_size > 0)
            .then(|| take(Pool::Blocks, 1, None).map(|(address, _)| address.cbuf))
            .flatten();
        let mut overflowed = 0;
        for index in 0..self.entries.len() {
            let Entry { pool, count, declared, place: None, .. } = self.entries[index] else {
                continue;
            };
            if overflowed > OVERFLOW.slots {
                break;
            }
            let is_alias = |other: &&Entry| {
                declared.is_some()
                    && (other.pool, other.declared) == (pool, declared)
                    && other.count >= count
            };
            let shared = self.entries.iter().filter(is_alias).find_map(|other| other.place);
            let free = || {
                take(pool, count, declared.map(|(_, binding)| binding))
                    .or_else(|| take(pool, count, None))
            };
            self.entries[index].place = shared.or_else(free).or_else(|| {
                let (first, stride) = (overflowed, tables[pool as usize].stride);
                overflowed =
                    count.saturating_mul(stride.into()).div_ceil(OVERFLOW.stride.into()) + first;
                (pool != Pool::Blocks && overflowed <= OVERFLOW.slots)
                    .then(|| (OVERFLOW.address(first), stride))
            });
        }
    }

    fn list(&mut self, tree: &Tree, id: GlobalId, global: &Global) {
        let declared = global.binding.map(|binding| (global.set.unwrap_or(0), binding));
        let count = tree.types.innermost(global.ty).1.max(1);
        let entry =
            Entry { global: id, part: WHOLE, pool: Pool::Blocks, count, declared, place: None };
        match global.storage {
            Storage::UniformBlock | Storage::PushConstants => self.entries.push(entry),
            Storage::StorageBlock => {
                self.entries.push(Entry { pool: Pool::Buffers, part: 0, ..entry })
            }
            Storage::Opaque | Storage::LooseUniform => {
                self.list_handles(tree, global.ty, Entry { part: 0, count: 1, ..entry });
            }
            _ => {}
        }
    }

    fn list_handles(&mut self, tree: &Tree, ty: Type, mut entry: Entry) {
        let (element, count) = tree.types.innermost(ty);
        entry.count = entry.count.saturating_mul(count.max(1));
        match element {
            Type::Opaque(opaque) => self.entries.push(match opaque.class {
                Class::Image => Entry { pool: Pool::Images, ..entry },
                // A binding's counters are one buffer, which is not the storage block of that number.
                Class::AtomicCounter => {
                    let declared = entry.declared.map(|(_, binding)| (u32::MAX, binding));
                    Entry { pool: Pool::Buffers, count: 1, declared, ..entry }
                }
                _ => Entry { pool: Pool::Textures, ..entry },
            }),
            Type::Struct(id) if tree.types.contents(element).contains(Contents::OPAQUE) => {
                for member in tree.types.members(id) {
                    // No more than could ever have an address.
                    if self.entries.len() < 8 * OVERFLOW.slots as usize {
                        let part = entry.part + member.first_component;
                        self.list_handles(tree, member.ty, Entry { part, declared: None, ..entry });
                    }
                }
            }
            _ => {}
        }
    }

    /// Whether a global has this part, or a later one.
    pub fn has_from(&self, global: GlobalId, part: u32) -> bool {
        let next =
            self.entries.partition_point(|entry| (entry.global.0, entry.part) < (global.0, part));
        self.entries.get(next).is_some_and(|entry| entry.global == global)
    }

    /// The address of a resource's first element, and the bytes to each next one.
    pub fn find(&self, global: GlobalId, part: u32) -> Option<(ConstantAddress, u16)> {
        let key = |entry: &Entry| (entry.global.0, entry.part);
        self.entries[self.entries.binary_search_by_key(&(global.0, part), key).ok()?].place
    }

    /// The constant buffer that holds a uniform, or that is an element of an array of blocks.
    pub fn constant_buffer(&self, tree: &Tree, id: GlobalId, element: u32) -> Result<u8> {
        match tree.globals[id.0 as usize].storage {
            Storage::LooseUniform => self.loose_uniforms,
            _ => self.find(id, WHOLE).map(|(first, _)| first.cbuf + element as u8),
        }
        .ok_or_else(|| too_many("uniform blocks"))
    }

    /// Where the handle or the pointer of an element of a resource is.
    pub fn descriptor(&self, global: GlobalId, part: u32, element: u32) -> Result<ConstantAddress> {
        let (first, stride) = self.find(global, part).ok_or_else(|| too_many("resources"))?;
        Ok(ConstantAddress { offset: first.offset + element as u16 * stride, ..first })
    }
}

fn too_many(what: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("the shader declares too many {what}"))
}
