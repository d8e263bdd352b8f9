//! The parts of a texture or image operation that every language writes alike.

use super::expression::{As, Vector};
use super::printer::{Fragment, Name, Printer, ResultName, put};
use super::shape::{Lane, Shape};
use super::template::Precedence;
use crate::Resource;
use crate::environment::TextureType;
use crate::ir::{
    Instruction, Node, Program, TexelOffset, TexelOperands, TextureAccess, Type, Value,
};
use crate::support::array_vec::ArrayVec;

/// Up to four values that are there, for one vector.
pub(super) struct Lanes(pub ArrayVec<Value, 4>);

impl Lanes {
    pub fn of(values: impl IntoIterator<Item = Value>) -> Self {
        Self(ArrayVec::take(values.into_iter().filter(|value| value.is_some())))
    }

    pub fn typed(&self, ty: Type) -> Vector<'_> {
        Vector(&self.0, ty)
    }
}

/// A comma and a value, unless that is `NONE`.
#[derive(Clone, Copy)]
pub(super) struct Argument(pub Value, pub Type);

impl Fragment for Argument {
    fn put(self, printer: &mut Printer<'_>) {
        if self.0.is_some() {
            put!(printer, ", ", As(self.0, self.1));
        }
    }
}

/// One operation on a texture or an image.
pub(super) struct Call<'a> {
    pub value: Value,
    pub node: &'a Node,
    /// Its descriptor's place in the usage.
    pub place: usize,
    pub ty: TextureType,
    pub operands: TexelOperands,
}

impl<'a> Call<'a> {
    /// `None` if it is some other operation.
    pub fn of(printer: &Printer<'a>, value: Value) -> Option<Self> {
        let node = &printer.program[value];
        let place = printer.usage.resource(node.resource())?;
        let ty = printer.usage.descriptors[place].texture_type.unwrap_or_default();
        Some(Self { value, node, place, ty, operands: TexelOperands::of(printer.program, node)? })
    }

    /// Picks from the samplers: those of a pool have an index of their own.
    pub fn sampler_index(&self, printer: &Printer<'_>) -> Value {
        if self.operands.sampler.is_some()
            || printer.usage.descriptors[self.place].has_one_sampler()
        {
            self.operands.sampler
        } else {
            self.operands.index
        }
    }

    /// Declares a variable for each lane of a sparse read's texel, which is `path` in its variable.
    pub fn split_texel(&self, printer: &mut Printer<'_>, shape: Shape, path: &str) {
        for lane in 0..u32::from(shape.lanes) {
            printer.start_line();
            put!(printer, Shape::scalar(shape.ty), " ", ResultName(self.value, lane), " = ");
            put!(printer, Name(self.value), path, (shape.lanes > 1).then_some(Lane(lane)), ";\n");
        }
    }
}

/// The immediate's offset along this many axes, as a vector.
#[derive(Clone, Copy)]
pub(super) struct FixedOffset(pub TexelOffset, pub usize);

impl Fragment for FixedOffset {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(TexelOffset(texels), axes) = self;
        put!(printer, Shape::vector(Type::I32, axes as u8), "(");
        printer.list(&texels[..axes], |printer, &texels| {
            printer.literal(texels as u64, Type::I32, Precedence::Conditional);
        });
        put!(printer, ")");
    }
}

/// The fixed detail of an operation that gives a texel of a texture.
fn texture_access(node: &Node) -> Option<TextureAccess> {
    use Instruction::{Fetch, Gather, Sample, SampleGradient, SampleLevel};
    matches!(node.instruction, Sample | SampleLevel | SampleGradient | Gather | Fetch)
        .then(|| node.detail())
}

pub(super) fn tuple_shape(program: &Program, value: Value) -> Option<Shape> {
    let node = &program[value];
    let resource = program.resource(node.resource())?;
    let ty = resource.texture_type?;
    match node.instruction {
        Instruction::LevelOfDetail => Some(Shape::vector(Type::F32, 2)),
        Instruction::TextureSize | Instruction::ImageSize => {
            Some(Shape::vector(Type::I32, ty.size_elements() as u8))
        }
        _ if texture_access(node).is_some_and(|access| access.sparse) => None,
        _ => Some(texel_shape(resource, node)),
    }
}

pub(super) fn texel_shape(resource: &Resource, node: &Node) -> Shape {
    let is_comparison = resource.depth_compare && node.instruction != Instruction::Gather;
    let scalar = resource.texture_type.unwrap_or_default().scalar_type;
    Shape::vector(scalar.into(), if is_comparison { 1 } else { 4 })
}
