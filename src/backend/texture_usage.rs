//! What a program's texture and image operations ask of the host.

use crate::environment::{ImageFormat, TextureType};
use crate::ir::{Instruction, Node, Program, TexelOperands, TextureAccess};
use crate::{Dimension, Features, Host, Resource};

/// How a program uses its storage images.
#[derive(Clone, Copy, Default)]
pub(crate) struct TextureUsage {
    loads_images: bool,
    writes_images: bool,
}

impl TextureUsage {
    /// Whether a thread may load what another has written. Any two images may be the same one.
    pub fn images_are_coherent(self) -> bool {
        self.loads_images && self.writes_images
    }

    /// Notes a node that accesses `resource`, and gives the features that this needs.
    pub(super) fn note(
        &mut self,
        program: &Program,
        node: &Node,
        resource: &Resource,
        host: &Host,
    ) -> Features {
        let Some(shape) = resource.texture_type else { return Features::empty() };
        let mut features = declaration_features(resource, shape, host);
        let has_no_format = resource.format.is_none();
        match node.instruction {
            Instruction::Sample
            | Instruction::SampleLevel
            | Instruction::SampleGradient
            | Instruction::Gather
            | Instruction::Fetch => {
                let operands = TexelOperands::of(program, node).unwrap_or_default();
                features.set(Features::SPARSE_RESIDENCY, node.detail::<TextureAccess>().sparse);
                features.set(Features::MIN_LOD, operands.min_level.is_some());
                features.set(Features::VARIABLE_GATHER_OFFSETS, operands.offset[0].is_some());
            }
            Instruction::ImageLoad => {
                self.loads_images = true;
                features.set(Features::IMAGE_READ_WITHOUT_FORMAT, has_no_format);
            }
            Instruction::ImageStore | Instruction::ImageAtomic => {
                self.writes_images = true;
                features.set(Features::IMAGE_WRITE_WITHOUT_FORMAT, has_no_format);
            }
            _ => {}
        }
        features
    }
}

fn declaration_features(resource: &Resource, shape: TextureType, host: &Host) -> Features {
    let mut features = Features::empty();
    features.set(Features::CUBE_ARRAYS, shape.array && shape.dimension == Dimension::Cube);
    features.set(Features::MULTISAMPLE_IMAGES, shape.multisample && resource.kind.is_image());
    features.set(
        Features::EXTENDED_IMAGE_FORMATS,
        resource.format.is_some_and(ImageFormat::is_extended),
    );
    // A host without it can still index an array of fixed size, if all threads agree.
    let is_indexed_freely =
        resource.count == 0 || resource.count > 1 && host.has(Features::DESCRIPTOR_INDEXING);
    features.set(Features::DESCRIPTOR_INDEXING, is_indexed_freely);
    features
}
