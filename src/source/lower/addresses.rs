//! Gives each resource of a source its guest address, by the driver's conventions.
//!
//! A resource has the slot of its `binding`, as the driver's own compiler would give it. One whose
//! slot is taken by another set, or that has none, gets the first that is free. `#pragma sasslift at`
//! overrides both.

use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::driver::{Driver, SlotTable};
use crate::model::guest::GRAPHICS_BUFFERS;
use crate::source::tree::{
    Class, Contents, Field, Global, GlobalId, Placement, Site, Storage, Tree, Type,
};
use crate::{ConstantAddress, Error, ErrorKind, HandleFormula, Resource, ResourceKind, Result};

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
    /// These two are among the `Textures`, unless the driver has tables for them.
    BareTextures,
    Samplers,
}

impl Pool {
    const COUNT: usize = Self::Samplers as usize + 1;

    fn kind(self) -> ResourceKind {
        match self {
            Self::Blocks => ResourceKind::ConstantBuffer,
            Self::Images => ResourceKind::Image,
            Self::Buffers => ResourceKind::StorageBuffer,
            _ => ResourceKind::Texture,
        }
    }
}

/// A driver's tables, and a bit for each slot that is taken.
struct Slots {
    first_block: u8,
    tables: [SlotTable; Pool::COUNT],
    taken: [u128; Pool::COUNT],
}

impl Slots {
    fn new(tree: &Tree, driver: Driver) -> Self {
        let (first_block, separate) =
            (driver.conventions().first_block, driver.conventions().separate);
        let blocks = SlotTable { slots: (ADJUSTMENT_BUFFER - first_block).into(), ..OVERFLOW };
        let [textures, images, buffers] = [Pool::Textures, Pool::Images, Pool::Buffers]
            .map(|pool| driver.table(tree.stage, pool.kind()).unwrap_or_default());
        let [bare, samplers] = separate.unwrap_or_default();
        let tables = [blocks, textures, images, buffers, bare, samplers];
        Self { first_block, tables, taken: [0; Pool::COUNT] }
    }

    fn run(slot: u32, count: u32) -> u128 {
        (!u128::MAX.unbounded_shl(count)).unbounded_shl(slot)
    }

    /// Takes `count` slots from `slot` on, free or not, if the table has them.
    fn share(&mut self, pool: Pool, count: u32, slot: u32) -> Option<Place> {
        let table = self.tables[pool as usize];
        if slot.saturating_add(count) > table.slots {
            return None;
        }
        self.taken[pool as usize] |= Self::run(slot, count);
        Some(match pool {
            Pool::Blocks => (ConstantAddress { cbuf: self.first_block + slot as u8, offset: 0 }, 0),
            _ => (table.address(slot), table.stride),
        })
    }

    /// Takes `count` free slots: from the `wanted` one on, or else the first that there are.
    fn take(&mut self, pool: Pool, count: u32, wanted: Option<u32>) -> Option<Place> {
        let is_free = |&slot: &u32| self.taken[pool as usize] & Self::run(slot, count) == 0;
        let first = || (0..self.tables[pool as usize].slots).find(is_free);
        let slot = wanted.map_or_else(first, |slot| Some(slot).filter(is_free))?;
        self.share(pool, count, slot)
    }

    /// The slot that is at `address`, if any is.
    fn slot(&self, pool: Pool, address: ConstantAddress) -> Option<u32> {
        match pool {
            Pool::Blocks => address.cbuf.checked_sub(self.first_block).map(u32::from),
            _ => self.tables[pool as usize].slot(address),
        }
    }
}

/// A resource's first address, and the bytes to each next one. A block is known by its `cbuf` alone.
type Place = (ConstantAddress, u16);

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
    place: Option<Place>,
}

pub(super) const WHOLE: u32 = u32::MAX;

/// The addresses of one program's resources.
#[derive(Default)]
pub(super) struct Addresses {
    /// In order of global and part.
    entries: Vec<Entry>,
    /// The constant buffer of the uniforms that are in no block.
    pub loose_uniforms: Option<u8>,
    has_separate_tables: bool,
}

impl Addresses {
    pub fn assign(&mut self, tree: &Tree, driver: Driver) -> Result<()> {
        self.entries.clear();
        self.has_separate_tables = driver.conventions().separate.is_some();
        for (id, global) in (0..).map(GlobalId).zip(&tree.globals) {
            self.list(tree, id, global);
        }
        let mut slots = Slots::new(tree, driver);
        for entry in &mut self.entries {
            let Entry { pool, count, .. } = *entry;
            entry.place = match (tree.pragmas.placement(entry.global), entry.declared) {
                (Some(placement), _) => {
                    let place = stated_place(tree, driver, entry, placement)?;
                    // What has no binding must keep clear of it.
                    slots.slot(pool, place.0).and_then(|slot| slots.share(pool, count, slot));
                    entry.declared = None;
                    Some(place)
                }
                // A console's bindings are OpenGL's, where each element of an array takes one.
                (_, Some((0, binding))) if tree.pragmas.driver.is_some() => {
                    slots.share(pool, count, binding)
                }
                (_, Some((0, binding))) => slots.take(pool, count, Some(binding)),
                _ => None,
            };
        }
        self.loose_uniforms = (tree.loose_uniforms_size > 0)
            .then(|| slots.take(Pool::Blocks, 1, None).map(|(address, _)| address.cbuf))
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
                (slots.take(pool, count, declared.map(|(_, binding)| binding)))
                    .or_else(|| slots.take(pool, count, None))
            };
            self.entries[index].place = shared.or_else(free).or_else(|| {
                let (first, stride) = (overflowed, slots.tables[pool as usize].stride);
                overflowed =
                    count.saturating_mul(stride.into()).div_ceil(OVERFLOW.stride.into()) + first;
                (pool != Pool::Blocks && overflowed <= OVERFLOW.slots)
                    .then(|| (OVERFLOW.address(first), stride))
            });
        }
        Ok(())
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
                Class::Texture if self.has_separate_tables => {
                    Entry { pool: Pool::BareTextures, ..entry }
                }
                Class::Sampler | Class::SamplerShadow if self.has_separate_tables => {
                    Entry { pool: Pool::Samplers, ..entry }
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
    pub fn find(&self, global: GlobalId, part: u32) -> Option<Place> {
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

fn address_of(Field { cbuf, offset, .. }: Field) -> ConstantAddress {
    ConstantAddress { cbuf, offset }
}

/// Where a pragma has put `entry`.
fn stated_place(
    tree: &Tree,
    driver: Driver,
    entry: &Entry,
    placement: &Placement,
) -> Result<Place> {
    let (place, last_cbuf) = match placement.site {
        Site::Words { first, second, .. } => {
            let stride = driver.stride_at(tree.stage, entry.pool.kind(), address_of(first));
            ((address_of(first), stride), second.map_or(0, |it| it.cbuf).max(first.cbuf).into())
        }
        Site::Buffer(cbuf) => (
            (ConstantAddress { cbuf, offset: 0 }, 0),
            (entry.count - 1).saturating_add(cbuf.into()),
        ),
        Site::Attribute(_) => {
            return Err(Error::new(ErrorKind::Internal, "a resource is at an attribute"));
        }
    };
    let last_offset = u64::from(place.0.offset) + u64::from(entry.count - 1) * u64::from(place.1);
    let message = if last_cbuf >= GRAPHICS_BUFFERS.into() {
        format!(
            "this needs `c{last_cbuf}`, and the last constant buffer is `c{}`",
            GRAPHICS_BUFFERS - 1
        )
    } else if last_offset > u16::MAX.into() {
        "the array would run past the end of its constant buffer".to_owned()
    } else {
        return Ok(place);
    };
    Err(Error::invalid(message).at(placement.position.0))
}

/// Says how the handle of `resource` is made, if that is more than reading the word at its `site`.
pub(super) fn compose_handle(site: Site, resource: &mut Resource) {
    if let (true, Site::Words { first, second, literal }) = (site.is_composed(), site) {
        let (sampler_shift, sampler_mask) = second.map_or((0, 0), |it| (it.shift, it.mask));
        let Field { shift, mask, .. } = first;
        resource.handle = Some(HandleFormula { shift, mask, sampler_shift, sampler_mask, literal });
        resource.sampler = second.map(address_of);
    }
}

fn too_many(what: &str) -> Error {
    Error::new(ErrorKind::Limit, format!("the shader declares too many {what}"))
}
