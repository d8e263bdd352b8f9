//! The rules of `texture.ron` and `image.ron`: an operation agrees with its resource's declaration.

use super::{Verdict, require};
use crate::ir::memory::AtomicOperation;
use crate::ir::{
    ImageAtomic, Instruction as I, Node, Program, RESIDENCY, TexelOperands, TextureAccess, Type,
    Value,
};
use crate::model::image_format::ImageFormat;
use crate::model::state::TextureType;
use crate::{Dimension, Resource, ResourceKind};

pub(super) fn check(program: &Program, node: &Node) -> Verdict {
    let Some(given) = TexelOperands::of(program, node) else { return Ok(()) };
    let (resource, shape) = declaration(program, node)?;
    let (instruction, name) = (node.instruction, node.instruction.name());
    let is_cube = shape.dimension == Dimension::Cube;
    let is_image = resource.kind.is_image();
    let samples = matches!(instruction, I::Sample | I::SampleLevel | I::SampleGradient | I::Gather);
    let filters = samples || instruction == I::LevelOfDetail;
    let addresses = matches!(instruction, I::Fetch | I::ImageLoad | I::ImageStore | I::ImageAtomic);
    let suits = match instruction {
        _ if shape != shape.normalized() => false,
        I::Gather if node.detail::<TextureAccess>().sparse => false,
        I::ImageAtomic => has_atomic(resource, node.detail::<ImageAtomic>().operation),
        I::Gather => shape.has_levels() && (is_cube || shape.dimension == Dimension::D2),
        I::Fetch => !is_cube,
        I::TextureSamples | I::ImageSamples => shape.multisample,
        _ => shape.has_levels() || !(filters || instruction == I::TextureLevels),
    };
    require!(suits, "`{name}` does not suit the resource's texture_type");

    let is_pool = matches!(resource.kind, ResourceKind::TexturePool | ResourceKind::ImagePool);
    let has_faces = is_image && is_cube;
    let axes: usize = if filters || addresses { shape.axes() - usize::from(has_faces) } else { 0 };
    let gradients: usize = if instruction == I::SampleGradient { axes } else { 0 };
    let has_level = matches!(instruction, I::SampleLevel | I::Fetch | I::TextureSize);
    let compares = instruction == I::ImageAtomic
        && node.detail::<ImageAtomic>().operation == AtomicOperation::CompareExchange;
    let names_texel = addresses || instruction == I::ReadAttachment;
    let roles: [(&str, &[Value], usize); 11] = [
        ("index", &[given.index], (is_pool || resource.count > 1).into()),
        ("sampler", &[given.sampler], (is_pool && filters).into()),
        ("coordinates", &given.position, axes),
        ("layer", &[given.layer], ((samples || addresses) && (shape.array || has_faces)).into()),
        ("reference", &[given.reference], (samples && resource.depth_compare).into()),
        ("level", &[given.level], (has_level && shape.has_levels()).into()),
        ("sample", &[given.sample], (names_texel && shape.multisample).into()),
        ("x derivatives", &given.dx, gradients),
        ("y derivatives", &given.dy, gradients),
        ("offsets", &given.offset, if given.offset[0].is_some() && !is_cube { 2 } else { 0 }),
        ("expected value", &given.data[1..2], (compares || instruction == I::ImageStore).into()),
    ];
    for (role, values, count) in roles {
        require!(
            values.iter().enumerate().all(|(place, value)| value.is_some() == (place < count)),
            "with this resource, `{name}` takes {count} operands for its {role}"
        );
    }
    if samples || instruction == I::Fetch {
        let TextureAccess { component, offset, .. } = node.detail();
        require!(component < 4, "a texel has no component {component}");
        require!(offset.is_zero() || samples && !is_cube, "`{name}` cannot have an offset here");
    }
    Ok(())
}

fn has_atomic(image: &Resource, operation: AtomicOperation) -> bool {
    use {AtomicOperation as A, ImageFormat as F};

    match (operation, image.format) {
        (A::Smin | A::Smax, format) => format == Some(F::R32i),
        (A::Umin | A::Umax, format) => format == Some(F::R32ui),
        (_, Some(F::R32i | F::R32ui)) => operation.description().glsl_image.is_some(),
        _ => false,
    }
}

fn declaration<'a>(
    program: &'a Program,
    node: &Node,
) -> Result<(&'a Resource, TextureType), String> {
    let is_suitable = |resource: &&Resource| match node.instruction {
        I::ImageLoad | I::ImageStore | I::ImageAtomic | I::ImageSize | I::ImageSamples => {
            resource.kind.is_image()
        }
        I::ReadAttachment => {
            resource.kind == ResourceKind::InputAttachment && resource.color_target.is_some()
        }
        _ => matches!(resource.kind, ResourceKind::Texture | ResourceKind::TexturePool),
    };
    let resource = program.resource(node.resource()).filter(is_suitable);
    (resource.and_then(|resource| Some((resource, resource.texture_type?))))
        .ok_or_else(|| format!("`{}` needs a resource of its kind", node.instruction.name()))
}

/// The type of an element of the tuple that `node` gives, if it has that element.
pub(super) fn element_type(program: &Program, node: &Node, element: u32) -> Option<Type> {
    let (resource, shape) = declaration(program, node).ok()?;
    let is_sparse = || node.detail::<TextureAccess>().sparse;
    let (count, has_residency): (usize, bool) = match node.instruction {
        I::TextureSize | I::ImageSize => (shape.size_elements(), false),
        I::LevelOfDetail => (2, false),
        I::ImageLoad | I::ReadAttachment => (4, false),
        I::Sample | I::SampleLevel | I::SampleGradient if resource.depth_compare => {
            (1, is_sparse())
        }
        _ => (4, is_sparse()),
    };
    match element {
        RESIDENCY => has_residency.then_some(Type::Bool),
        _ => ((element as usize) < count).then_some(Type::Word),
    }
}
