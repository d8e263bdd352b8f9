//! Where each driver keeps a shader's resources and its own words. Every table reads both ways:
//! from a `binding` in source to an address in a constant buffer, and back.

use crate::{ConstantAddress, Resource, ResourceKind, Stage};

/// The constant buffer that starts with the compiler's own constants, under both drivers.
pub(crate) const COMPILER_CBUF: u8 = 1;
/// The constant buffer that holds the driver's own words.
const DRIVER_CBUF: u8 = 0;
/// The bits of a handle that number its texture. The rest number its sampler.
pub(crate) const TEXTURE_BITS: u32 = 20;
pub(crate) const TEXTURE_MASK: u32 = (1 << TEXTURE_BITS) - 1;
/// Bytes from a storage buffer's pointer to its size.
const SIZE_OFFSET: u16 = 8;

/// The driver whose conventions a program was compiled for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Driver {
    /// deko3d, with the compiler uam.
    Deko3d,
    /// NVN, with NVIDIA's compiler. It is the default wherever no container says otherwise.
    #[default]
    Nvn,
}

/// One driver's conventions. Offsets for each stage are in the pipeline's order, with compute last.
#[cfg_attr(not(feature = "compile"), expect(dead_code, reason = "only machine code needs some"))]
pub(crate) struct Conventions {
    /// The constant buffer that is uniform block 0.
    pub first_block: u8,
    pub textures: StageTables,
    images: StageTables,
    storage_buffers: StageTables,
    /// Textures and samplers that are bound apart. A shader ORs a word of each.
    pub separate: Option<[SlotTable; 2]>,
    /// Three words each: base vertex, base instance and draw index; then x, y and z.
    draw_parameters: u16,
    workgroup_count: u16,
    /// Compute: the pointers of the uniform blocks, for those that get no constant buffer.
    pub block_pointers: Option<SlotTable>,
    /// Fragment: the offset of each sample from its pixel's centre, for each pixel of a 2 by 4 grid.
    pub sample_offsets: Option<ConstantAddress>,
    /// Whether `dFdy` follows the window's y, which may run against the rasterizer's.
    pub flips_derivatives: bool,
    /// Whether a compute shader, which has no header to say so, may use the top of local memory.
    pub has_high_local_memory: bool,
}

static DEKO3D: Conventions = Conventions {
    first_block: 2,
    textures: StageTables {
        cbuf: 0,
        starts: [0x010, 0x1B0, 0x350, 0x4F0, 0x690, 0x0A0],
        stride: 4,
        slots: 32,
    },
    images: StageTables {
        cbuf: 0,
        starts: [0x090, 0x230, 0x3D0, 0x570, 0x710, 0x120],
        stride: 4,
        slots: 8,
    },
    storage_buffers: StageTables {
        cbuf: 0,
        starts: [0x0B0, 0x250, 0x3F0, 0x590, 0x730, 0x140],
        stride: 16,
        slots: 16,
    },
    separate: None,
    draw_parameters: 0,
    workgroup_count: 0xC,
    block_pointers: Some(SlotTable { cbuf: DRIVER_CBUF, start: 0x20, stride: 8, slots: 16 }),
    sample_offsets: Some(ConstantAddress { cbuf: DRIVER_CBUF, offset: 0x830 }),
    flips_derivatives: false,
    has_high_local_memory: false,
};

static NVN: Conventions = Conventions {
    first_block: 3,
    textures: StageTables { cbuf: 2, starts: [0x20; 6], stride: 8, slots: 32 },
    images: StageTables { cbuf: 2, starts: [0x120; 6], stride: 8, slots: 8 },
    storage_buffers: StageTables {
        cbuf: 0,
        starts: [0x110, 0x210, 0x310, 0x410, 0x510, 0x310],
        stride: 16,
        slots: 16,
    },
    separate: Some([
        SlotTable { cbuf: 2, start: 0x168, stride: 8, slots: 128 },
        SlotTable { cbuf: 2, start: 0x568, stride: 8, slots: 32 },
    ]),
    draw_parameters: 0x640,
    workgroup_count: 0x200,
    block_pointers: None,
    sample_offsets: None,
    flips_derivatives: true,
    has_high_local_memory: true,
};

/// A [`SlotTable`] for each stage.
pub(crate) struct StageTables {
    pub cbuf: u8,
    starts: [u16; 6],
    stride: u16,
    slots: u32,
}

impl StageTables {
    fn of(&self, stage: Stage) -> SlotTable {
        let Self { cbuf, starts, stride, slots } = *self;
        SlotTable { cbuf, start: starts[stage as usize], stride, slots }
    }
}

/// Where the handles or pointers of one kind of resource are. A slot's number is its `binding`.
#[derive(Clone, Copy, Default)]
pub(crate) struct SlotTable {
    pub cbuf: u8,
    /// In bytes, as `stride` is.
    pub start: u16,
    pub stride: u16,
    pub slots: u32,
}

impl SlotTable {
    /// The slot that starts at `address`.
    pub fn slot(self, ConstantAddress { cbuf, offset }: ConstantAddress) -> Option<u32> {
        let distance = offset.checked_sub(self.start).filter(|_| cbuf == self.cbuf)?;
        let slot = u32::from(distance.checked_div(self.stride)?);
        (distance.is_multiple_of(self.stride) && slot < self.slots).then_some(slot)
    }

    /// Where `slot` starts. One past the last gives the table's end.
    pub fn address(self, slot: u32) -> ConstantAddress {
        ConstantAddress { cbuf: self.cbuf, offset: self.start + slot as u16 * self.stride }
    }
}

/// What a word of a driver's own constant buffer was in the source.
pub(crate) enum DriverWord {
    BaseVertex,
    BaseInstance,
    DrawIndex,
    /// Along this axis.
    WorkgroupCount(u8),
    /// In bytes, of the buffer whose pointer is here.
    StorageSize(ConstantAddress),
}

impl Driver {
    pub(crate) fn conventions(self) -> &'static Conventions {
        match self {
            Self::Deko3d => &DEKO3D,
            Self::Nvn => &NVN,
        }
    }

    /// Each slot has an address of two words, then a size.
    pub(crate) fn storage_table(self, stage: Stage) -> SlotTable {
        self.conventions().storage_buffers.of(stage)
    }

    pub(crate) fn table(self, stage: Stage, kind: ResourceKind) -> Option<SlotTable> {
        match kind {
            ResourceKind::Texture => Some(self.conventions().textures.of(stage)),
            ResourceKind::Image => Some(self.conventions().images.of(stage)),
            ResourceKind::StorageBuffer => Some(self.storage_table(stage)),
            _ => None,
        }
    }

    /// Bytes from the handle or the pointer at `address` to the next of its array. Outside the
    /// driver's tables, each word is a handle.
    pub(crate) fn stride_at(
        self,
        stage: Stage,
        kind: ResourceKind,
        address: ConstantAddress,
    ) -> u16 {
        let separate = self.conventions().separate.into_iter().flatten();
        let holds_it = |table: &SlotTable| {
            kind == ResourceKind::StorageBuffer || table.slot(address).is_some()
        };
        self.table(stage, kind).into_iter().chain(separate).find(holds_it).map_or(4, |it| it.stride)
    }

    /// `None` for what the source did not declare, such as the driver's own constants.
    pub(crate) fn source_binding(self, stage: Stage, resource: &Resource) -> Option<u32> {
        if resource.kind == ResourceKind::ConstantBuffer {
            return resource.cbuf.checked_sub(self.conventions().first_block).map(u32::from);
        }
        if let Some([texture, _]) = self.separate_bindings(resource) {
            return Some(texture);
        }
        let address = resource.address();
        let is_whole = resource.sampler.is_none() && keeps_words_in_place(resource);
        self.table(stage, resource.kind)?.slot(address).filter(|_| is_whole)
    }

    /// The bindings of the texture and of the sampler, if the source bound them apart.
    pub(crate) fn separate_bindings(self, resource: &Resource) -> Option<[u32; 2]> {
        let [textures, samplers] = self.conventions().separate?;
        let first = resource.address();
        let second = resource.sampler.filter(|_| keeps_words_in_place(resource))?;
        let both = |texture, sampler| Some([textures.slot(texture)?, samplers.slot(sampler)?]);
        // An OR does not say which word is which.
        both(first, second).or_else(|| both(second, first).filter(|_| resource.count == 1))
    }

    pub(crate) fn word(self, stage: Stage, address: ConstantAddress) -> Option<DriverWord> {
        use DriverWord::*;

        let conventions = self.conventions();
        let among = |start| {
            SlotTable { cbuf: DRIVER_CBUF, start, stride: 4, slots: 3 }
                .slot(address)
                .map(|at| at as u8)
        };
        let own = match stage {
            Stage::Vertex => among(conventions.draw_parameters).and_then(|word| {
                [BaseVertex, BaseInstance, DrawIndex].into_iter().nth(word.into())
            }),
            Stage::Compute => among(conventions.workgroup_count).map(WorkgroupCount),
            _ => None,
        };
        own.or_else(|| {
            let pointer =
                ConstantAddress { offset: address.offset.checked_sub(SIZE_OFFSET)?, ..address };
            self.storage_table(stage).slot(pointer).map(|_| StorageSize(pointer))
        })
    }
}

#[cfg(feature = "compile")]
impl Driver {
    /// Where this driver keeps `word`, if it does.
    pub(crate) fn address_of(self, word: DriverWord) -> Option<ConstantAddress> {
        let conventions = self.conventions();
        let (start, place) = match word {
            DriverWord::BaseVertex => (conventions.draw_parameters, 0),
            DriverWord::BaseInstance => (conventions.draw_parameters, 1),
            DriverWord::DrawIndex => (conventions.draw_parameters, 2),
            DriverWord::WorkgroupCount(axis) => (conventions.workgroup_count, axis),
            DriverWord::StorageSize(pointer) => {
                return Some(ConstantAddress {
                    offset: pointer.offset.checked_add(SIZE_OFFSET)?,
                    ..pointer
                });
            }
        };
        Some(ConstantAddress { cbuf: DRIVER_CBUF, offset: start + 4 * u16::from(place) })
    }

    /// Where `other` keeps what this driver has at `address`, if both have a place for it.
    pub(crate) fn moved_to(
        self,
        other: Self,
        stage: Stage,
        address: ConstantAddress,
    ) -> Option<ConstantAddress> {
        if self == other || address.cbuf == COMPILER_CBUF {
            return Some(address);
        }
        if let Some(block) = address.cbuf.checked_sub(self.conventions().first_block) {
            return Some(ConstantAddress {
                cbuf: block.checked_add(other.conventions().first_block)?,
                ..address
            });
        }
        let kinds = [ResourceKind::Texture, ResourceKind::Image, ResourceKind::StorageBuffer];
        let in_table = kinds.into_iter().find_map(|kind| {
            let (from, to) = (self.table(stage, kind)?, other.table(stage, kind)?);
            let within = address.offset.checked_sub(from.start)? % from.stride;
            let slot = from.slot(ConstantAddress { offset: address.offset - within, ..address })?;
            let first = to.address(slot);
            (within < to.stride)
                .then_some(ConstantAddress { offset: first.offset + within, ..first })
        });
        in_table.or_else(|| other.address_of(self.word(stage, address)?))
    }
}

fn keeps_words_in_place(resource: &Resource) -> bool {
    resource.handle.is_none_or(|made| (made.shift, made.sampler_shift, made.literal) == (0, 0, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_binding_has_an_address_of_its_own_that_leads_back_to_it() {
        let kinds = [ResourceKind::Texture, ResourceKind::Image, ResourceKind::StorageBuffer];
        for driver in [Driver::Deko3d, Driver::Nvn] {
            for stage in [Stage::Vertex, Stage::Geometry, Stage::Fragment, Stage::Compute] {
                let mut seen = std::collections::HashSet::new();
                for kind in kinds {
                    let table = driver.table(stage, kind).unwrap();
                    for binding in 0..table.slots {
                        let resource = Resource::new(kind, table.address(binding));
                        assert_eq!(driver.source_binding(stage, &resource), Some(binding));
                        assert!(seen.insert(table.address(binding)));
                    }
                    assert_eq!(table.slot(table.address(table.slots)), None);
                }
            }
        }
    }
}
