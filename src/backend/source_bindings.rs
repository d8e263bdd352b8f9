//! The `binding` that a resource had in a shader's source, by where its driver keeps it.

use crate::container::Driver;
use crate::{Resource, ResourceKind, Stage};

/// Where a driver keeps the handles or pointers of one kind of resource.
pub(crate) struct Table {
    pub cbuf: u8,
    pub start: u16,
    pub stride: u16,
    pub slots: u16,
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
pub(super) fn source_binding(driver: Driver, stage: Stage, resource: &Resource) -> Option<u32> {
    if resource.kind == ResourceKind::ConstantBuffer {
        return resource.cbuf.checked_sub(first_block(driver)).map(u32::from);
    }
    let Table { cbuf, start, stride, slots } = table(driver, stage, resource.kind)?;
    let distance: u16 = resource.offset.checked_sub(start).filter(|_| resource.cbuf == cbuf)?;
    (distance.is_multiple_of(stride) && distance / stride < slots)
        .then(|| (distance / stride).into())
}
