//! Textures with their samplers, storage images, and the colour target under a fragment.

use super::resources::{Annotation, Register};
use super::{if_glslang, is_vulkan, memory};
use crate::backend::text::descriptor::{Count, DescriptorName, SamplerName};
use crate::backend::text::expression::{As, Vector};
use crate::backend::text::printer::{Fragment, Name, Printer, ResultName, put, put_line};
use crate::backend::text::shape::{Shape, Swizzle};
use crate::backend::text::texel::{Argument, Call, FixedOffset, Lanes, texel_shape};
use crate::environment::ImageFormat;
use crate::ir::{ImageAtomic, Instruction, RESIDENCY, TexelOperands, TextureAccess, Type, Value};
use crate::model::image_format::TexelEncoding;
use crate::{Dimension, Features, Resource, ResourceKind, ScalarType};

/// The bits of a descriptor's note: its shape is asked for, or it needs a later shader model.
const QUERIED: u8 = 1;
const MODEL_6_7: u8 = 2;
const MODEL_6_8: u8 = 4;

const COMPONENTS: [&str; 4] = ["Red", "Green", "Blue", "Alpha"];

/// glslang lacks this function.
const NON_UNIFORM: &str =
    concat!(if_glslang!(), "#define NonUniformResourceIndex(index) (index)\n#endif");

/// Picks from an array of descriptors, unless the index is `NONE`.
#[derive(Clone, Copy)]
struct Subscript(Value);

impl Fragment for Subscript {
    fn put(self, printer: &mut Printer<'_>) {
        if self.0 == Value::NONE {
            return;
        }
        let index = As(self.0, Type::U32);
        if !printer.options.host.has(Features::DESCRIPTOR_INDEXING) {
            return put!(printer, "[", index, "]");
        }
        if is_vulkan(printer) {
            printer.require(NON_UNIFORM);
        }
        put!(printer, "[NonUniformResourceIndex(", index, ")]");
    }
}

/// The texture or the image of an operation.
#[derive(Clone, Copy)]
struct Object<'c>(&'c Call<'c>);

impl Fragment for Object<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        put!(printer, DescriptorName(self.0.place), Subscript(self.0.operands.index));
    }
}

/// The sampler and the coordinates, with which every method that filters starts.
#[derive(Clone, Copy)]
struct Sampling<'c>(&'c Call<'c>);

impl Fragment for Sampling<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Call { place, operands, .. } = *self.0;
        put!(printer, SamplerName(place), Subscript(self.0.sampler_index(printer)));
        put!(printer, ", ", Lanes::of(operands.coordinates()).typed(Type::F32));
    }
}

/// One texel of an image, as a variable.
#[derive(Clone, Copy)]
struct Texel<'c>(&'c Call<'c>);

impl Fragment for Texel<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Call { place, operands, .. } = *self.0;
        put!(printer, Object(self.0));
        if operands.sample.is_some() {
            printer.scratch.notes[place] |= MODEL_6_7;
            put!(printer, ".sample[", As(operands.sample, Type::U32), "]");
        }
        put!(printer, "[", Lanes::of(operands.coordinates()).typed(Type::U32), "]");
    }
}

/// Atomics need an image of scalars.
fn holds_scalars(descriptor: &Resource) -> bool {
    matches!(descriptor.format, Some(ImageFormat::R32ui | ImageFormat::R32i))
}

/// Writes any operation on a texture or an image: as an expression, or as lines if it must be.
pub(super) fn write(printer: &mut Printer<'_>, value: Value) {
    use Instruction::{
        ImageLoad, ImageSamples, ImageSize, ImageStore, LevelOfDetail, ReadAttachment,
        TextureLevels, TextureSamples, TextureSize,
    };
    let Some(call) = &Call::of(printer, value) else { return printer.refuse_operation(value) };
    let Call { node, place, ty, operands, .. } = *call;
    let scalar: Type = ty.scalar_type.into();
    let is_scalar = holds_scalars(&printer.usage.descriptors[place]);
    match node.instruction {
        LevelOfDetail => {
            if printer.usage.descriptors[place].depth_compare {
                printer.scratch.notes[place] |= MODEL_6_8;
            }
            put!(printer, "float2(", Object(call), ".CalculateLevelOfDetail(", Sampling(call));
            put!(printer, "), ", Object(call), ".CalculateLevelOfDetailUnclamped(");
            put!(printer, Sampling(call), "))");
        }
        TextureSize | ImageSize => query(printer, call, Swizzle::whole(ty.size_elements() as u8)),
        TextureLevels | TextureSamples | ImageSamples => query(printer, call, Swizzle([3].into())),
        ReadAttachment if !is_vulkan(printer) => {
            printer.refuse(value, "Direct3D cannot read the colour target under a fragment");
        }
        ReadAttachment => {
            let sample = operands.sample.is_some().then_some(As(operands.sample, Type::I32));
            put!(printer, Object(call), ".SubpassLoad(", sample, ")");
        }
        ImageLoad if is_scalar => {
            put!(printer, Shape::vector(scalar, 4), "(", Texel(call), ", 0, 0, 1)");
        }
        ImageLoad => put!(printer, Texel(call)),
        ImageStore => {
            let data = &operands.data[..if is_scalar { 1 } else { 4 }];
            put_line!(printer, Texel(call), " = ", Vector(data, scalar), ";");
        }
        Instruction::ImageAtomic => {
            let ([new, expected, ..], atomic) = (operands.data, node.detail::<ImageAtomic>());
            let data = [new, expected];
            memory::interlocked(printer, value, atomic.operation, Texel(call), scalar, data);
        }
        _ if node.detail::<TextureAccess>().sparse => sparse_read(printer, call),
        _ => read(printer, call),
    }
}

/// `GetDimensions` is a statement, so a function for each descriptor wraps it.
fn query(printer: &mut Printer<'_>, call: &Call<'_>, lanes: Swizzle) {
    let TexelOperands { index, level, .. } = call.operands;
    printer.scratch.notes[printer.usage.owner(call.place)] |= QUERIED;
    if index.is_some() && is_vulkan(printer) {
        printer.require(NON_UNIFORM);
    }
    put!(printer, DescriptorName(call.place), "_shape(");
    put!(printer, As(if level.is_some() { level } else { Value::ZERO }, Type::U32));
    put!(printer, Argument(index, Type::U32), ")", lanes);
}

fn sparse_read(printer: &mut Printer<'_>, call: &Call<'_>) {
    let shape = texel_shape(&printer.usage.descriptors[call.place], call.node);
    let name = Name(call.value);
    put_line!(printer, "uint ", name, "_status;");
    printer.start_line();
    put!(printer, shape, " ", name, " = ");
    read(printer, call);
    put!(printer, ";\n");
    let residency = ResultName(call.value, RESIDENCY);
    put_line!(printer, "bool ", residency, " = CheckAccessFullyMapped(", name, "_status);");
    call.split_texel(printer, shape, "");
}

/// A sample, a gather or a fetch. Each optional argument needs those before it.
fn read(printer: &mut Printer<'_>, call: &Call<'_>) {
    let TextureAccess { sparse, offset, .. } = call.node.detail();
    let TexelOperands { reference, level, bias, min_level, sample, dx, dy, .. } = call.operands;
    let instruction = call.node.instruction;
    put!(printer, Object(call), ".");
    if instruction == Instruction::Fetch {
        let position = Lanes::of(call.operands.coordinates().chain([level]));
        put!(printer, "Load(", position.typed(Type::I32), Argument(sample, Type::I32));
    } else {
        let is_level_zero = reference.is_some() && printer.program.constant(level) == Some(0);
        method(printer, call, is_level_zero);
        put!(printer, "(", Sampling(call), Argument(reference, Type::F32));
        put!(printer, (!is_level_zero).then_some(Argument(level, Type::F32)));
        put!(printer, Argument(bias, Type::F32));
        for derivative in [dx, dy].into_iter().filter(|derivative| derivative[0].is_some()) {
            put!(printer, ", ", Lanes::of(derivative).typed(Type::F32));
        }
    }
    let offsets = Lanes::of(call.operands.offset);
    let takes_offset = !matches!(call.ty.dimension, Dimension::Cube | Dimension::Buffer);
    // glslang mistranslates a gather that compares and has no offset.
    let needs_offset =
        sparse || min_level.is_some() || instruction == Instruction::Gather && reference.is_some();
    if !offsets.0.is_empty() {
        put!(printer, ", ", offsets.typed(Type::I32));
    } else if takes_offset && (needs_offset || !offset.is_zero()) {
        put!(printer, ", ", FixedOffset(offset, call.ty.axes()));
    }
    put!(printer, Argument(min_level, Type::F32));
    if sparse {
        let clamps = matches!(instruction, Instruction::Sample | Instruction::SampleGradient);
        put!(printer, (clamps && min_level == Value::NONE).then_some(", 0.0f"));
        put!(printer, ", ", Name(call.value), "_status");
    }
    put!(printer, ")");
}

/// Writes the name of the method that samples or gathers, and notes the shader model that has it.
fn method(printer: &mut Printer<'_>, call: &Call<'_>, is_level_zero: bool) {
    let compares = call.operands.reference.is_some();
    let comparison = compares.then_some("Cmp");
    let (variant, comparing_model) = match call.node.instruction {
        Instruction::Gather => {
            let component: usize = call.node.detail::<TextureAccess>().component.into();
            return put!(printer, "Gather", comparison, COMPONENTS[component % COMPONENTS.len()]);
        }
        Instruction::SampleLevel if is_level_zero => ("LevelZero", 0),
        Instruction::SampleLevel => ("Level", MODEL_6_7),
        Instruction::SampleGradient => ("Grad", MODEL_6_8),
        _ if call.operands.bias.is_some() => ("Bias", MODEL_6_8),
        _ => ("", 0),
    };
    printer.scratch.notes[call.place] |= match call.ty.scalar_type {
        ScalarType::Float if compares => comparing_model,
        ScalarType::Float => 0,
        _ => MODEL_6_7,
    };
    put!(printer, "Sample", comparison, variant);
}

/// The minor version of the lowest shader model that has the methods in use.
pub(super) fn shader_model(printer: &Printer<'_>) -> u8 {
    let notes = printer.scratch.notes.iter().fold(0, |all, note| all | note);
    [(MODEL_6_8, 8), (MODEL_6_7, 7)]
        .iter()
        .find(|(bit, _)| notes & bit != 0)
        .map_or(0, |(_, minor)| *minor)
}

pub(super) fn declare(printer: &mut Printer<'_>, place: usize) {
    if printer.declares(place) {
        declare_texture(printer, place);
    }
    let descriptor = &printer.usage.descriptors[place];
    if let Some(binding) = descriptor.sampler_binding.filter(|_| printer.declares_sampler(place)) {
        let set = printer.usage.link(place).map_or(descriptor.set, |link| link.sampler_set);
        let comparison = descriptor.depth_compare.then_some("Comparison");
        put!(
            printer,
            Annotation(set, binding),
            "Sampler",
            comparison,
            "State ",
            SamplerName(place)
        );
        put!(printer, Count(descriptor.sampler_count()), Register("s", set, binding), ";\n");
    }
}

fn declare_texture(printer: &mut Printer<'_>, place: usize) {
    let descriptor = &printer.usage.descriptors[place];
    let Resource { kind, set, binding, format, .. } = *descriptor;
    let ty = descriptor.texture_type.unwrap_or_default();
    let name = DescriptorName(place);
    put!(printer, Annotation(set, binding));
    if let Some(target) = descriptor.color_target {
        put!(printer, "[[vk::input_attachment_index(", target, ")]] ");
    }
    if let Some(format) = format.filter(|_| is_vulkan(printer)) {
        annotate_format(printer, format);
    }
    if kind.is_image() {
        put!(printer, printer.usage.textures.images_are_coherent().then_some("globallycoherent "));
        put!(printer, "RW");
    }
    let (family, is_array) = match ty.dimension {
        _ if kind == ResourceKind::InputAttachment => ("SubpassInput", false),
        Dimension::D1 => ("Texture1D", ty.array),
        Dimension::D2 => ("Texture2D", ty.array),
        Dimension::D3 => ("Texture3D", false),
        Dimension::Cube if kind.is_image() => ("Texture2D", true),
        Dimension::Cube => ("TextureCube", ty.array),
        Dimension::Buffer => ("Buffer", false),
    };
    put!(printer, family, ty.multisample.then_some("MS"), is_array.then_some("Array"), "<");
    match format.map(ImageFormat::encoding) {
        Some(TexelEncoding::Unorm) => put!(printer, "unorm "),
        Some(TexelEncoding::Snorm) => put!(printer, "snorm "),
        _ => {}
    }
    let lanes: u8 = if holds_scalars(descriptor) { 1 } else { 4 };
    put!(printer, Shape::vector(ty.scalar_type.into(), lanes), "> ", name, Count(descriptor.count));
    put!(printer, Register(if kind.is_image() { "u" } else { "t" }, set, binding), ";\n");
}

/// DXC and Slang read the first annotation, and glslang the second. Both drop GLSL's underscores.
fn annotate_format(printer: &mut Printer<'_>, format: ImageFormat) {
    for [open, close] in [["[[vk::image_format(\"", "\")]] "], ["[[spv::format_", "]] "]] {
        put!(printer, open);
        if format == ImageFormat::R11fG11fB10f && open.contains('"') {
            put!(printer, "r11g11b10f");
        } else {
            format.name().split('_').for_each(|part| put!(printer, part));
        }
        put!(printer, close);
    }
}

/// For each descriptor that is queried, a function that gives its size, and in `w` its levels or
/// samples.
pub(super) fn define_queries(printer: &mut Printer<'_>) {
    for (place, descriptor) in printer.usage.descriptors.iter().enumerate() {
        if printer.scratch.notes[place] & QUERIED == 0 {
            continue;
        }
        let ty = descriptor.texture_type.unwrap_or_default();
        let (name, is_image) = (DescriptorName(place), descriptor.kind.is_image());
        let has_levels = ty.has_levels() && !is_image;
        let counts_faces = is_image && ty.dimension == Dimension::Cube;
        let sizes: usize = if counts_faces { 3 } else { ty.size_elements() };
        let is_array = descriptor.count != 1;
        put_line!(
            printer,
            "int4 ",
            name,
            "_shape(uint level",
            is_array.then_some(", uint index"),
            ") {"
        );
        put_line!(printer, "    uint x = 1u, y = 1u, z = 1u, count = 1u;");
        put!(printer, "    ", name, is_array.then_some("[NonUniformResourceIndex(index)]"));
        put!(
            printer,
            ".GetDimensions(",
            has_levels.then_some("level, "),
            &"x, y, z"[..3 * sizes - 2]
        );
        put!(printer, (has_levels || ty.multisample).then_some(", count"), ");\n");
        put_line!(printer, "    return int4(x, y, z", counts_faces.then_some(" / 6u"), ", count);");
        put_line!(printer, "}");
        printer.end_paragraph();
    }
}
