//! Loads, stores and atomics on storage images, and reads of input attachments.

use spirv::{ImageOperands, Op, Scope, StorageClass};

use super::Emitter;
use super::image_type::{ImageUse, component_type};
use super::module::Id;
use super::texture::OperandList;
use crate::ir::{ImageAtomic, Node, Type, Value};
use crate::{Error, ErrorKind, Result, ScalarType};

impl Emitter<'_> {
    /// A texel of an image, or of an attachment, which has no coordinates.
    pub(super) fn read_image(&mut self, value: Value, node: &Node) -> Result<()> {
        let (place, shape, operands) = self.texel_operands(node)?;
        let mut list = OperandList::default();
        list.push(self.load_image(place, [operands.index, operands.sampler], ImageUse::Image));
        list.push(if operands.position[0].is_some() {
            self.present_vector(operands.coordinates(), Type::U32)
        } else {
            let (pair, zero) = (self.module.vector(Type::U32, 2), self.module.uint(0));
            self.module.global(Op::ConstantComposite, pair, [zero, zero])
        });
        self.optional_operand(&mut list, ImageOperands::SAMPLE, operands.sample, Type::U32);
        let ty = self.texel_type(shape.scalar_type, 4);
        let texel = self.module.op_list(Op::ImageRead, ty, list.words()?);
        self.define_texel(value, shape.scalar_type, 4, texel);
        Ok(())
    }

    pub(super) fn write_image(&mut self, node: &Node) -> Result<()> {
        let (place, shape, operands) = self.texel_operands(node)?;
        let mut list = OperandList::default();
        list.push(self.load_image(place, [operands.index, operands.sampler], ImageUse::Image));
        list.push(self.present_vector(operands.coordinates(), Type::U32));
        list.push(self.texel_from(&operands.data, shape.scalar_type));
        self.optional_operand(&mut list, ImageOperands::SAMPLE, operands.sample, Type::U32);
        self.module.body.push_list(Op::ImageWrite, [], list.words()?);
        Ok(())
    }

    pub(super) fn image_atomic(&mut self, value: Value, node: &Node) -> Result<()> {
        let (place, shape, operands) = self.texel_operands(node)?;
        let op = (node.detail::<ImageAtomic>().operation.description().spirv)
            .ok_or_else(|| Error::new(ErrorKind::Internal, "an image atomic was not lowered"))?;
        let image = self.image_pointer(place, operands.index);
        let coordinates = self.present_vector(operands.coordinates(), Type::U32);
        let sample = if operands.sample.is_some() { operands.sample } else { Value::ZERO };
        let sample = self.operand(sample, Type::U32);
        let ty = self.texel_type(shape.scalar_type, 1);
        let pointer_type = self.module.pointer(StorageClass::Image, ty);
        let texel =
            self.module.op(Op::ImageTexelPointer, pointer_type, [image, coordinates, sample]);
        self.mark_if_indexed(texel, operands.index);

        let (scope, relaxed) = (self.module.uint(Scope::Device as u32), self.module.uint(0));
        let [stored, expected, ..] = operands.data;
        let stored = self.texel_from(&[stored], shape.scalar_type);
        let mut old = if expected.is_some() {
            let expected = self.texel_from(&[expected], shape.scalar_type);
            self.module.op(op, ty, [texel, scope, relaxed, relaxed, stored, expected])
        } else {
            self.module.op(op, ty, [texel, scope, relaxed, stored])
        };
        if shape.scalar_type == ScalarType::Sint {
            let uint = self.module.scalar(Type::U32);
            old = self.module.op(Op::Bitcast, uint, [old]);
        }
        self.define(value, Type::U32, old);
        Ok(())
    }

    /// `components`, in an image's own type.
    fn texel_from(&mut self, components: &[Value], scalar_type: ScalarType) -> Id {
        let texel = self.vector(components, component_type(scalar_type));
        if scalar_type != ScalarType::Sint {
            return texel;
        }
        let signed = self.texel_type(scalar_type, components.len());
        self.module.op(Op::Bitcast, signed, [texel])
    }
}
