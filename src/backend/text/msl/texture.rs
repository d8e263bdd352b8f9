//! Textures with their samplers, storage images, and the colour target under a fragment.
//!
//! Metal's 1D textures have no levels, offsets or comparisons, so a 2D texture of one row stands
//! for each. A 2D array stands for a cube that is a storage image.

use crate::backend::bindings::has_samplers_apart;
use crate::backend::text::descriptor::{DescriptorName, SamplerName};
use crate::backend::text::expression::{As, Term, Vector};
use crate::backend::text::printer::{Fragment, Name, Printer, ResultName, put, put_line};
use crate::backend::text::shape::Shape;
use crate::backend::text::texel::{Argument, Call, FixedOffset, Lanes, texel_shape};
use crate::ir::{ImageAtomic, Instruction, RESIDENCY, TexelOperands, TextureAccess, Type, Value};
use crate::{Dimension, Resource, ResourceKind};

/// Metal's own may fail though the texel holds the expected value.
const COMPARE_EXCHANGE: &str = "\
template <typename Image, typename T, typename... Position>
T image_compare_exchange(Image image, T expected, T value, Position... position) {
    vec<T, 4> old = vec<T, 4>(expected);
    while (!image.atomic_compare_exchange_weak(position..., &old, vec<T, 4>(value)) && old.x == expected) {}
    return old.x;
}";

/// The texture or the image of an operation, or if the flag is set its sampler, and an index into those.
#[derive(Clone, Copy)]
struct Object(usize, bool, Value);

impl Fragment for Object {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(place, is_sampler, index) = self;
        if is_sampler {
            put!(printer, SamplerName(place));
        } else {
            put!(printer, DescriptorName(place));
        }
        if index.is_some() {
            let is_pool = printer.usage.descriptors[place].count == 0;
            put!(printer, "[", As(index, Type::U32), "]", is_pool.then_some(".item"));
        }
    }
}

fn object(call: &Call<'_>) -> Object {
    Object(call.place, false, call.operands.index)
}

/// A vector along a texture's axes, which for a row has `filler` as its second lane.
#[derive(Clone, Copy)]
struct Axes<'c>(&'c Call<'c>, [Value; 3], Type, &'static str);

impl Fragment for Axes<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(call, values, ty, filler) = self;
        if call.ty.dimension == Dimension::D1 {
            put!(printer, Shape::vector(ty, 2), "(", As(values[0], ty), ", ", filler, ")");
        } else {
            put!(printer, Lanes::of(values).typed(ty));
        }
    }
}

/// The sampler and the coordinates, with which every method that filters starts.
#[derive(Clone, Copy)]
struct Sampling<'c>(&'c Call<'c>);

impl Fragment for Sampling<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(call) = self;
        let TexelOperands { position, layer, .. } = call.operands;
        let (descriptor, index) =
            (&printer.usage.descriptors[call.place], call.sampler_index(printer));
        match descriptor.sampler_binding.filter(|_| has_samplers_apart(descriptor)) {
            Some(first) => {
                let element = index.is_some().then_some((" + ", Term(index, Type::U32)));
                put!(printer, "samplers[", first, element, "].item, ");
            }
            None => put!(printer, Object(call.place, true, index), ", "),
        }
        put!(printer, Axes(call, position, Type::F32, "0.5f"));
        if layer.is_some() {
            put!(printer, ", uint(rint(fmax(", As(layer, Type::F32), ", 0.0f)))");
        }
    }
}

/// The arguments that pick one texel.
#[derive(Clone, Copy)]
struct Position<'c>(&'c Call<'c>);

impl Fragment for Position<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let TexelOperands { position, layer, level, sample, .. } = self.0.operands;
        put!(printer, Axes(self.0, position, Type::U32, "0u"));
        [layer, level, sample]
            .into_iter()
            .for_each(|value| put!(printer, Argument(value, Type::U32)));
    }
}

/// Writes any operation on a texture or an image: as an expression, or as lines if it must be.
pub(super) fn write(printer: &mut Printer<'_>, value: Value) {
    let Some(call) = &Call::of(printer, value) else { return printer.refuse_operation(value) };
    let object = object(call);
    match call.node.instruction {
        Instruction::LevelOfDetail => {
            put!(printer, "float2(", object, ".calculate_clamped_lod(", Sampling(call), "), ");
            put!(printer, object, ".calculate_unclamped_lod(", Sampling(call), "))");
        }
        Instruction::TextureSize | Instruction::ImageSize => size(printer, call),
        Instruction::TextureLevels => put!(printer, "int(", object, ".get_num_mip_levels())"),
        Instruction::TextureSamples | Instruction::ImageSamples => {
            put!(printer, "int(", object, ".get_num_samples())");
        }
        Instruction::ReadAttachment if call.ty.multisample => {
            printer.refuse(value, "Metal cannot read a chosen sample of the colour target");
        }
        Instruction::ReadAttachment => put!(printer, object),
        Instruction::ImageLoad => put!(printer, object, ".read(", Position(call), ")"),
        Instruction::ImageStore => {
            let data: Vector<'_> = Vector(&call.operands.data, call.ty.scalar_type.into());
            put_line!(printer, object, ".write(", data, ", ", Position(call), ");");
            // Without this, even the same thread may read the old texel.
            let descriptor = &printer.usage.descriptors[call.place];
            match (descriptor.read, descriptor.count) {
                (false, _) => {}
                (true, 1) => put_line!(printer, object, ".fence();"),
                // The method is not `const`, and an array's elements are.
                (true, _) => put_line!(printer, TypeName(descriptor), "(", object, ").fence();"),
            }
        }
        Instruction::ImageAtomic => atomic(printer, call),
        _ if call.node.detail::<TextureAccess>().sparse => sparse_read(printer, call),
        _ => read(printer, call),
    }
}

fn size(printer: &mut Printer<'_>, call: &Call<'_>) {
    let (count, level) = (call.ty.size_elements(), call.operands.level);
    let level = level.is_some().then_some(As(level, Type::U32));
    let axes = count - usize::from(call.ty.array);
    put!(printer, Shape::vector(Type::I32, count as u8), "(");
    printer.list(&["width", "height", "depth"][..axes], |printer, &axis| {
        put!(printer, "int(", object(call), ".get_", axis, "(", level, "))");
    });
    if call.ty.array {
        let counts_faces =
            call.node.instruction == Instruction::ImageSize && call.ty.dimension == Dimension::Cube;
        put!(
            printer,
            ", int(",
            object(call),
            ".get_array_size()",
            counts_faces.then_some(" / 6u"),
            ")"
        );
    }
    put!(printer, ")");
}

fn atomic(printer: &mut Printer<'_>, call: &Call<'_>) {
    let Some(method) = call.node.detail::<ImageAtomic>().operation.description().msl else {
        return printer.refuse_operation(call.value);
    };
    let ([new, expected, ..], ty): (_, Type) = (call.operands.data, call.ty.scalar_type.into());
    let result = printer.plan[call.value].shape;
    put!(printer, (result.ty != ty).then_some((result, "(")));
    if expected.is_some() {
        printer.require(COMPARE_EXCHANGE);
        put!(printer, "image_compare_exchange(", object(call), Argument(expected, ty));
        put!(printer, Argument(new, ty), ", ", Position(call), ")");
    } else {
        put!(printer, object(call), ".", method, "(", Position(call), ", ");
        put!(printer, Shape::vector(ty, 4), "(", As(new, ty), ")).x");
    }
    put!(printer, (result.ty != ty).then_some(")"));
}

fn sparse_read(printer: &mut Printer<'_>, call: &Call<'_>) {
    let shape = texel_shape(&printer.usage.descriptors[call.place], call.node);
    let name = Name(call.value);
    if call.ty.dimension == Dimension::Buffer {
        printer.refuse(call.value, "Metal has no sparse texture buffers");
    }
    printer.start_line();
    put!(printer, "sparse_color<", shape, "> ", name, " = ");
    read(printer, call);
    put!(printer, ";\n");
    put_line!(printer, "bool ", ResultName(call.value, RESIDENCY), " = ", name, ".resident();");
    call.split_texel(printer, shape, ".value()");
}

/// A sample, a gather or a fetch.
fn read(printer: &mut Printer<'_>, call: &Call<'_>) {
    let TextureAccess { sparse, component, offset, .. } = call.node.detail();
    let TexelOperands { reference, level, bias, min_level, dx, dy, .. } = call.operands;
    put!(printer, object(call), ".", sparse.then_some("sparse_"));
    match call.node.instruction {
        Instruction::Fetch => return put!(printer, "read(", Position(call), ")"),
        Instruction::Gather => put!(printer, "gather"),
        _ => put!(printer, "sample"),
    }
    put!(printer, reference.is_some().then_some("_compare"), "(", Sampling(call));
    put!(printer, Argument(reference, Type::F32));
    let option = |name: &'static str, value: Value| {
        value.is_some().then_some((name, (As(value, Type::F32), ")")))
    };
    put!(printer, option(", level(", level), option(", bias(", bias));
    if dx[0].is_some() {
        let kind = match call.ty.dimension {
            Dimension::D3 => "3d",
            Dimension::Cube => "cube",
            _ => "2d",
        };
        let [dx, dy] = [dx, dy].map(|derivative| Axes(call, derivative, Type::F32, "0.0f"));
        put!(printer, ", gradient", kind, "(", dx, ", ", dy, ")");
    }
    put!(printer, option(", min_lod_clamp(", min_level));
    if call.operands.offset[0].is_some() {
        put!(printer, ", ", Axes(call, call.operands.offset, Type::I32, "0"));
    } else if call.ty.dimension != Dimension::Cube && (component != 0 || !offset.is_zero()) {
        put!(printer, ", ", FixedOffset(offset, call.ty.axes().max(2)));
    }
    if component != 0 {
        put!(printer, ", component::", ["x", "y", "z", "w"][usize::from(component) % 4]);
    }
    put!(printer, ")");
}

/// The type of one of a descriptor's textures or images.
#[derive(Clone, Copy)]
pub(super) struct TypeName<'r>(pub &'r Resource);

impl Fragment for TypeName<'_> {
    fn put(self, printer: &mut Printer<'_>) {
        let Resource { kind, depth_compare, read, written, .. } = *self.0;
        let ty = self.0.texture_type.unwrap_or_default();
        let (dimension, is_array) = match ty.dimension {
            _ if kind == ResourceKind::InputAttachment => {
                return put!(printer, Shape::vector(ty.scalar_type.into(), 4));
            }
            Dimension::D1 | Dimension::D2 => ("2d", ty.array),
            Dimension::D3 => ("3d", false),
            Dimension::Cube if kind.is_image() => ("2d", true),
            Dimension::Cube => ("cube", ty.array),
            Dimension::Buffer => ("_buffer", false),
        };
        put!(printer, if depth_compare { "depth" } else { "texture" }, dimension);
        put!(printer, ty.multisample.then_some("_ms"), is_array.then_some("_array"));
        put!(printer, "<", Shape::scalar(ty.scalar_type.into()));
        match (read, written) {
            _ if !kind.is_image() => {}
            (true, true) => put!(printer, ", access::read_write"),
            (true, false) => put!(printer, ", access::read"),
            (false, _) => put!(printer, ", access::write"),
        }
        let is_coherent = kind.is_image() && printer.usage.textures.images_are_coherent();
        put!(printer, is_coherent.then_some(" COHERENT_TEXTURE"), ">");
    }
}
