//! The rules for textures and images: an operation agrees with its resource's declaration, and a
//! request has the operands that its action needs.

use super::{Verdict, require};
use crate::environment::{ImageFormat, TextureType};
use crate::ir::memory::AtomicOperation;
use crate::ir::{
    Action, ImageAtomic, Instruction, Node, Program, RESIDENCY, Request, TexelOperands, TexelView,
    TextureAccess, Type, Value,
};
use crate::{Dimension, Resource, ResourceKind, ScalarType};

/// Checks `node`, if it has to do with a texture or an image.
pub(super) fn check(program: &Program, node: &Node) -> Verdict {
    if node.is_request() {
        return check_request(program, node);
    }
    if let (Instruction::Extract, &[tuple]) = (node.instruction, program.operands_of(node)) {
        let Some(elements) = elements(program, &program[tuple]) else { return Ok(()) };
        let element: u32 = node.immediate;
        require!(elements.unbounded_shr(element) & 1 != 0, "there is no result {element}");
        let is_typed: bool =
            if element == RESIDENCY { node.ty == Type::Bool } else { node.ty.is_word() };
        require!(is_typed, "result {element} is not {}", node.ty);
    }
    let Some(operands) = TexelOperands::of(program, node) else { return Ok(()) };
    let name: &str = node.instruction.name();
    let Some(resource @ &Resource { texture_type: Some(shape), .. }) =
        program.resource(node.resource())
    else {
        return Err(format!("`{name}` needs a resource with a texture_type"));
    };
    require!(shape == shape.normalized(), "the texture_type has a flag that its dimension lacks");
    require!(suits(node, resource, shape), "`{name}` cannot be used on this resource");
    check_operands(node.instruction, resource, shape, &operands)
}

/// A bit for each element of `node`'s tuple, if it is a texel or a size.
fn elements(program: &Program, node: &Node) -> Option<u32> {
    use Instruction as I;

    if node.is_request() {
        return Some(node.detail::<Request>().wanted.into());
    }
    let resource: &Resource = program.resource(node.resource())?;
    let residency: u32 = u32::from(node.detail::<TextureAccess>().sparse) << RESIDENCY;
    Some(match node.instruction {
        I::Sample | I::SampleLevel | I::SampleGradient if resource.depth_compare => 1 | residency,
        I::Sample | I::SampleLevel | I::SampleGradient | I::Fetch => 0xf | residency,
        I::Gather | I::ImageLoad | I::ReadAttachment => 0xf,
        I::LevelOfDetail => 0b11,
        I::TextureSize | I::ImageSize => (1 << resource.texture_type?.size_elements()) - 1,
        _ => return None,
    })
}

/// Whether the resource is of a kind and a shape that the operation takes.
fn suits(node: &Node, resource: &Resource, shape: TextureType) -> bool {
    use Instruction as I;

    let is_image: bool = resource.kind.is_image();
    let is_texture: bool =
        matches!(resource.kind, ResourceKind::Texture | ResourceKind::TexturePool);
    let is_cube: bool = shape.dimension == Dimension::Cube;
    let access: TextureAccess = node.detail();
    let can_filter: bool = is_texture && shape.has_levels();
    let can_sample: bool = can_filter && (!is_cube || access.offset.is_zero());
    match node.instruction {
        I::Sample | I::SampleLevel | I::SampleGradient => can_sample,
        I::Gather => {
            let is_flat: bool = is_cube || shape.dimension == Dimension::D2;
            can_sample && is_flat && !access.sparse && access.component < 4
        }
        I::Fetch => is_texture && !is_cube && !resource.depth_compare && access.offset.is_zero(),
        I::LevelOfDetail | I::TextureLevels => can_filter,
        I::TextureSize => is_texture,
        I::TextureSamples => is_texture && shape.multisample,
        I::ReadAttachment => {
            resource.kind == ResourceKind::InputAttachment && resource.color_target.is_some()
        }
        I::ImageSamples => is_image && shape.multisample,
        I::ImageAtomic => {
            let operation: AtomicOperation = node.detail::<ImageAtomic>().operation;
            let has_sign: bool = match operation {
                AtomicOperation::Smin | AtomicOperation::Smax => {
                    shape.scalar_type == ScalarType::Sint
                }
                AtomicOperation::Umin | AtomicOperation::Umax => {
                    shape.scalar_type == ScalarType::Uint
                }
                _ => shape.scalar_type != ScalarType::Float,
            };
            let is_word: bool =
                matches!(resource.format, Some(ImageFormat::R32ui | ImageFormat::R32i));
            is_image && is_word && has_sign && operation.description().glsl_image.is_some()
        }
        _ => is_image,
    }
}

fn check_operands(
    instruction: Instruction,
    resource: &Resource,
    shape: TextureType,
    operands: &TexelOperands,
) -> Verdict {
    use Instruction as I;

    let samples: bool =
        matches!(instruction, I::Sample | I::SampleLevel | I::SampleGradient | I::Gather);
    let filters: bool = samples || instruction == I::LevelOfDetail;
    let on_image: bool = matches!(instruction, I::ImageLoad | I::ImageStore | I::ImageAtomic);
    let names_texel: bool = on_image || instruction == I::Fetch;
    let has_faces: bool = on_image && shape.dimension == Dimension::Cube;
    let axes: usize =
        if filters || names_texel { shape.axes() - usize::from(has_faces) } else { 0 };
    let has_level: bool = instruction == I::SampleLevel
        || matches!(instruction, I::Fetch | I::TextureSize) && shape.has_levels();
    let has_sample: bool = (names_texel || instruction == I::ReadAttachment) && shape.multisample;
    let derivatives: usize = if instruction == I::SampleGradient { axes } else { 0 };
    for (name, value, is_needed) in [
        ("index", operands.index, resource.count != 1),
        ("sampler", operands.sampler, filters && resource.kind == ResourceKind::TexturePool),
        ("layer", operands.layer, (samples || names_texel) && shape.array || has_faces),
        ("reference", operands.reference, samples && resource.depth_compare),
        ("level", operands.level, has_level),
        ("sample", operands.sample, has_sample),
    ] {
        let verb: &str = if is_needed { "needs" } else { "has no" };
        require!(value.is_some() == is_needed, "this resource {verb} `{name}`");
    }
    require!(has_first(&operands.position, axes), "this resource needs {axes} coordinates");
    require!(
        has_first(&operands.dx, derivatives) && has_first(&operands.dy, derivatives),
        "each coordinate needs both derivatives"
    );
    require!(
        has_first(&operands.offset, 0) || has_first(&operands.offset, axes),
        "each coordinate needs an offset, if any has one"
    );
    Ok(())
}

fn check_request(program: &Program, node: &Node) -> Verdict {
    let Some((request, _, given)) = Request::of(program, node) else {
        return Err("a request lacks operands that it lists".to_owned());
    };
    let is_word = |&operand: &Value| program[operand].ty.is_word();
    require!(program.operands_of(node).iter().all(is_word), "a request's operands are words");
    let Request { action, dimension, .. } = request;
    let writes: bool = node.instruction == Instruction::RequestWrite;
    require!(action.writes() == writes, "`{}` has the wrong action", node.instruction.name());

    let axes: usize = TextureType::new(dimension, ScalarType::Float).axes();
    let all_or_none = |values: &[Value]| has_first(values, 0) || has_first(values, axes);
    let is_swap: bool = request.operation == AtomicOperation::CompareExchange;
    let (results, has_operands): (u8, bool) = match action {
        Action::Sample => {
            let has_derivatives: bool = given.dx[0].is_some();
            (
                0x1f,
                all_or_none(&given.dx) && has_first(&given.dy, axes * usize::from(has_derivatives)),
            )
        }
        Action::Gather => (0x1f, has_first(&given.dx, 0)),
        Action::Fetch => (0x1f, given.level.is_some() && !given.reference.is_some()),
        Action::LevelOfDetail => (0b11, !given.reference.is_some()),
        Action::Size => (0xf, given.level.is_some()),
        Action::Samples => (1, true),
        Action::Load => (0xf, true),
        Action::Store => (0, has_first(&given.data, 4)),
        Action::Atomic => (
            1,
            request.view == TexelView::Bytes4 && has_first(&given.data, 1 + usize::from(is_swap)),
        ),
    };
    let impossible: Dimension =
        if action.is_on_image() { Dimension::Cube } else { Dimension::Buffer };
    let has_place: bool = has_first(&given.position, axes)
        && all_or_none(&given.offset)
        && dimension != impossible
        && (action == Action::Fetch || !given.sample.is_some());
    require!(has_operands && (has_place || action.is_query()), "the action has other operands");
    require!(request.wanted & !results == 0, "the action has no such result");
    Ok(())
}

/// Whether just the first `count` of `values` are there.
fn has_first(values: &[Value], count: usize) -> bool {
    values.iter().enumerate().all(|(place, value)| value.is_some() == (place < count))
}
