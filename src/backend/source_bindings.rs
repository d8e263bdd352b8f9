//! The `binding` that a resource had in a shader's source, by where its driver keeps it.

use crate::container::Driver;
use crate::ir::{Attribute, Builtin};
use crate::{ConstantAddress, GlslFlavor, Options, Resource, ResourceKind, Stage};

/// NVN's textures and samplers that are bound apart. A shader ORs a word of each.
const SEPARATE_TEXTURES: Table = Table { cbuf: 2, start: 0x168, stride: 8, slots: 128 };
const SEPARATE_SAMPLERS: Table = Table { cbuf: 2, start: 0x568, stride: 8, slots: 32 };

/// Bytes from a storage buffer's pointer to its size.
const SIZE_OFFSET: u16 = 8;

impl Options {
    /// Whether the output is source code for the guest's own compilers, not for a host.
    pub(crate) fn writes_source(&self) -> bool {
        self.readable && self.source_bindings && self.glsl_flavor == GlslFlavor::OpenGl
    }
}

/// Where a driver keeps the handles or pointers of one kind of resource.
pub(crate) struct Table {
    pub cbuf: u8,
    pub start: u16,
    pub stride: u16,
    pub slots: u16,
}

impl Table {
    /// The binding whose entry starts at `address`.
    fn slot(&self, ConstantAddress { cbuf, offset }: ConstantAddress) -> Option<u32> {
        let distance = offset.checked_sub(self.start).filter(|_| cbuf == self.cbuf)?;
        (distance.is_multiple_of(self.stride) && distance / self.stride < self.slots)
            .then(|| (distance / self.stride).into())
    }
}

/// The constant buffer that is uniform block 0.
fn first_block(driver: Driver) -> u8 {
    match driver {
        Driver::Deko3d => 2,
        Driver::Nvn => 3,
    }
}

pub(crate) fn table(driver: Driver, stage: Stage, kind: ResourceKind) -> Option<Table> {
    // Where deko3d keeps all of a stage's tables, and NVN its storage blocks.
    let (deko3d, nvn): (u16, u16) = match stage {
        Stage::Vertex => (0x010, 0x110),
        Stage::TessellationControl => (0x1B0, 0x210),
        Stage::TessellationEvaluation => (0x350, 0x310),
        Stage::Geometry => (0x4F0, 0x410),
        Stage::Fragment => (0x690, 0x510),
        Stage::Compute => (0x0A0, 0x310),
    };
    let (cbuf, start, stride, slots): (u8, u16, u16, u16) = match (driver, kind) {
        (Driver::Deko3d, ResourceKind::Texture) => (0, deko3d, 4, 32),
        (Driver::Deko3d, ResourceKind::Image) => (0, deko3d + 0x80, 4, 8),
        (Driver::Deko3d, ResourceKind::StorageBuffer) => (0, deko3d + 0xA0, 16, 16),
        (Driver::Nvn, ResourceKind::Texture) => (2, 0x20, 8, 32),
        (Driver::Nvn, ResourceKind::Image) => (2, 0x120, 8, 8),
        (Driver::Nvn, ResourceKind::StorageBuffer) => (0, nvn, 16, 16),
        _ => return None,
    };
    Some(Table { cbuf, start, stride, slots })
}

/// `None` for what the source did not declare, such as the driver's own constants.
pub(crate) fn source_binding(driver: Driver, stage: Stage, resource: &Resource) -> Option<u32> {
    if resource.kind == ResourceKind::ConstantBuffer {
        return resource.cbuf.checked_sub(first_block(driver)).map(u32::from);
    }
    if let Some([texture, _]) = separate_bindings(driver, resource) {
        return Some(texture);
    }
    let address = ConstantAddress { cbuf: resource.cbuf, offset: resource.offset };
    let is_whole = resource.sampler.is_none() && keeps_words_in_place(resource);
    table(driver, stage, resource.kind)?.slot(address).filter(|_| is_whole)
}

/// The bindings of the texture and of the sampler, if the source bound them apart.
pub(crate) fn separate_bindings(driver: Driver, resource: &Resource) -> Option<[u32; 2]> {
    let first = ConstantAddress { cbuf: resource.cbuf, offset: resource.offset };
    let second =
        resource.sampler.filter(|_| driver == Driver::Nvn && keeps_words_in_place(resource))?;
    let both = |texture, sampler| {
        Some([SEPARATE_TEXTURES.slot(texture)?, SEPARATE_SAMPLERS.slot(sampler)?])
    };
    // An OR does not say which word is which.
    both(first, second).or_else(|| both(second, first).filter(|_| resource.count == 1))
}

fn keeps_words_in_place(resource: &Resource) -> bool {
    resource.handle.is_none_or(|made| (made.shift, made.sampler_shift, made.literal) == (0, 0, 0))
}

/// What a word of a driver's own constant buffer was in the source.
pub(crate) enum DriverWord {
    Input(Attribute),
    /// Along this axis.
    WorkgroupSize(usize),
    /// In bytes, of the buffer whose pointer is here.
    StorageSize(ConstantAddress),
}

pub(crate) fn driver_word(
    driver: Driver,
    stage: Stage,
    address: ConstantAddress,
) -> Option<DriverWord> {
    let word_from = |start: u16| {
        let distance = address.offset.checked_sub(start).filter(|_| address.cbuf == 0)?;
        (distance < 12).then_some(usize::from(distance / 4))
    };
    let (draw, workgroups) = match driver {
        Driver::Deko3d => (0, 0xC),
        Driver::Nvn => (0x640, 0x200),
    };
    let input = match stage {
        Stage::Vertex => word_from(draw).map(|word| {
            [Builtin::BaseVertex, Builtin::BaseInstance, Builtin::DrawIndex][word].component(0)
        }),
        Stage::Compute => {
            word_from(workgroups).map(|axis| Builtin::WorkgroupCount.component(axis as u8))
        }
        _ => None,
    };
    let axis = word_from(0).filter(|_| (driver, stage) == (Driver::Deko3d, Stage::Compute));
    input.map(DriverWord::Input).or(axis.map(DriverWord::WorkgroupSize)).or_else(|| {
        let pointer =
            ConstantAddress { offset: address.offset.checked_sub(SIZE_OFFSET)?, ..address };
        table(driver, stage, ResourceKind::StorageBuffer)?.slot(pointer)?;
        Some(DriverWord::StorageSize(pointer))
    })
}
