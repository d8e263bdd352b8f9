//! Samples, gathers, fetches and queries.

use spirv::{Capability, ImageOperands, Op};

use super::Emitter;
use super::image_type::{ImageUse, component_type};
use super::module::Id;
use crate::environment::TextureType;
use crate::ir::{Instruction, Node, TexelOffset, TexelOperands, TextureAccess, Type, Value};
use crate::support::array_vec::ArrayVec;
use crate::{Error, ErrorKind, Result, ScalarType};

/// The operands of an image instruction: some fixed ones, then a mask and those that it names.
#[derive(Default)]
pub(super) struct OperandList {
    words: ArrayVec<u32, 12>,
    has_overflowed: bool,
    /// Where the mask is, once there is one.
    mask: Option<usize>,
}

impl OperandList {
    pub fn push(&mut self, word: u32) {
        self.has_overflowed |= self.words.push(word).is_none();
    }

    /// Adds an optional operand. They must come in the order of their bits.
    pub fn push_optional(&mut self, which: ImageOperands, id: Id) {
        let place = *self.mask.get_or_insert(self.words.len());
        match self.words.get_mut(place) {
            Some(mask) => *mask |= which.bits(),
            None => self.push(which.bits()),
        }
        self.push(id);
    }

    pub fn words(&self) -> Result<&[u32]> {
        if self.has_overflowed {
            return Err(Error::new(
                ErrorKind::Internal,
                "an image instruction has too many operands",
            ));
        }
        Ok(&self.words)
    }
}

impl Emitter<'_> {
    /// A node's place among the descriptors, the type that is declared there, and its operands.
    #[inline(always)]
    pub(super) fn texel_operands(
        &self,
        node: &Node,
    ) -> Result<(usize, TextureType, TexelOperands)> {
        if let Some(place) = self.usage.resource(node.resource())
            && let Some(shape) = self.usage.descriptors[place].texture_type
            && let Some(operands) = TexelOperands::of(self.program, node)
        {
            return Ok((place, shape, operands));
        }
        Err(Error::new(ErrorKind::Internal, "a texture or image has no type"))
    }

    /// A sample, a gather or a fetch.
    #[inline(never)]
    pub(super) fn read_texture(&mut self, value: Value, node: &Node) -> Result<()> {
        let (place, shape, operands) = self.texel_operands(node)?;
        let access: TextureAccess = node.detail();
        let is_gather = node.instruction == Instruction::Gather;
        let (image_use, number) = match node.instruction {
            Instruction::Fetch => (ImageUse::Image, Type::U32),
            _ => (ImageUse::Sampled, Type::F32),
        };
        let mut list = OperandList::default();
        list.push(self.load_image(place, [operands.index, operands.sampler], image_use));
        list.push(self.present_vector(operands.coordinates(), number));
        if operands.reference.is_some() {
            list.push(self.operand(operands.reference, Type::F32));
        } else if is_gather {
            list.push(self.module.uint(access.component.into()));
        }
        self.optional_operand(&mut list, ImageOperands::BIAS, operands.bias, Type::F32);
        self.optional_operand(&mut list, ImageOperands::LOD, operands.level, number);
        if operands.dx[0].is_some() {
            list.push_optional(ImageOperands::GRAD, self.present_vector(operands.dx, Type::F32));
            list.push(self.present_vector(operands.dy, Type::F32));
        }
        if !access.offset.is_zero() {
            let offset = self.constant_offset(access.offset, shape.axes());
            list.push_optional(ImageOperands::CONST_OFFSET, offset);
        }
        if operands.offset[0].is_some() {
            self.module.require(Capability::ImageGatherExtended);
            let offset = self.present_vector(operands.offset, Type::U32);
            list.push_optional(ImageOperands::OFFSET, offset);
        }
        self.optional_operand(&mut list, ImageOperands::SAMPLE, operands.sample, Type::U32);
        if operands.min_level.is_some() {
            self.module.require(Capability::MinLod);
            self.optional_operand(&mut list, ImageOperands::MIN_LOD, operands.min_level, Type::F32);
        }

        let op = opcode(node.instruction, operands.reference.is_some(), access.sparse);
        let count: usize = if operands.reference.is_some() && !is_gather { 1 } else { 4 };
        let texel_type = self.texel_type(shape.scalar_type, count);
        if access.sparse {
            self.read_sparse(value, op, (shape.scalar_type, count), list.words()?);
        } else {
            let texel = self.module.op_list(op, texel_type, list.words()?);
            self.define_texel(value, shape.scalar_type, count, texel);
        }
        Ok(())
    }

    /// Defines `value` as a struct of four components and the residency.
    fn read_sparse(
        &mut self,
        value: Value,
        op: Op,
        (scalar_type, count): (ScalarType, usize),
        operands: &[u32],
    ) {
        self.module.require(Capability::SparseResidency);
        let (uint, boolean) = (self.module.scalar(Type::U32), self.module.scalar(Type::Bool));
        let texel_type = self.texel_type(scalar_type, count);
        let pair_type = self.module.shared_type(Op::TypeStruct, &[uint, texel_type]);
        let pair = self.module.op_list(op, pair_type, operands);
        let code = self.module.op(Op::CompositeExtract, uint, [pair, 0]);
        let resident = self.module.op(Op::ImageSparseTexelsResident, boolean, [code]);
        let texel = self.module.op(Op::CompositeExtract, texel_type, [pair, 1]);
        let texel = self.without_sign(texel, scalar_type, count);

        let part = self.module.scalar(component_type(scalar_type));
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|element| match count {
            1 => texel,
            _ => self.module.op(Op::CompositeExtract, part, [texel, element]),
        });
        let ty = self.module.shared_type(Op::TypeStruct, &[part, part, part, part, boolean]);
        let tuple = self.module.op(Op::CompositeConstruct, ty, [red, green, blue, alpha, resident]);
        self.define_tuple(value, component_type(scalar_type), tuple);
    }

    pub(super) fn level_of_detail(&mut self, value: Value, node: &Node) -> Result<()> {
        let (place, _, operands) = self.texel_operands(node)?;
        self.module.require(Capability::ImageQuery);
        let texture = self.load_image(place, [operands.index, operands.sampler], ImageUse::Sampled);
        let position = self.present_vector(operands.position, Type::F32);
        let ty = self.module.vector(Type::F32, 2);
        let levels = self.module.op(Op::ImageQueryLod, ty, [texture, position]);
        self.define_tuple(value, Type::F32, levels);
        Ok(())
    }

    /// The size of a texture or an image.
    pub(super) fn query_size(&mut self, value: Value, node: &Node) -> Result<()> {
        let (place, shape, operands) = self.texel_operands(node)?;
        self.module.require(Capability::ImageQuery);
        let image = self.load_image(place, [operands.index, operands.sampler], ImageUse::Image);
        let ty = self.module.vector(Type::U32, shape.size_elements());
        let size = if operands.level.is_some() {
            let level = self.operand(operands.level, Type::U32);
            self.module.op(Op::ImageQuerySizeLod, ty, [image, level])
        } else {
            self.module.op(Op::ImageQuerySize, ty, [image])
        };
        self.define_texel(value, ScalarType::Uint, shape.size_elements(), size);
        Ok(())
    }

    /// The number of levels or of samples of a texture or an image.
    pub(super) fn query_count(&mut self, value: Value, node: &Node, op: Op) -> Result<()> {
        let (place, _, operands) = self.texel_operands(node)?;
        self.module.require(Capability::ImageQuery);
        let image = self.load_image(place, [operands.index, operands.sampler], ImageUse::Image);
        let uint = self.module.scalar(Type::U32);
        let count = self.module.op(op, uint, [image]);
        self.define(value, Type::U32, count);
        Ok(())
    }

    /// Says that `texel`, which has `count` components in an image's own type, is the tuple `value`.
    pub(super) fn define_texel(&mut self, value: Value, ty: ScalarType, count: usize, texel: Id) {
        let texel = self.without_sign(texel, ty, count);
        match count {
            1 => self.define_single(value, component_type(ty), texel),
            _ => self.define_tuple(value, component_type(ty), texel),
        }
    }

    /// Only images have signed types.
    fn without_sign(&mut self, texel: Id, scalar_type: ScalarType, count: usize) -> Id {
        if scalar_type != ScalarType::Sint {
            return texel;
        }
        let unsigned = self.module.vector(Type::U32, count);
        self.module.op(Op::Bitcast, unsigned, [texel])
    }

    /// A vector of those of `values` that are there.
    #[inline]
    pub(super) fn present_vector(
        &mut self,
        values: impl IntoIterator<Item = Value>,
        ty: Type,
    ) -> Id {
        let (mut present, mut count): ([Value; 4], usize) = ([Value::NONE; 4], 0);
        for value in values.into_iter().filter(|value| value.is_some()) {
            present[count] = value;
            count += 1;
        }
        self.vector(&present[..count.max(1)], ty)
    }

    #[inline(always)]
    pub(super) fn optional_operand(
        &mut self,
        list: &mut OperandList,
        which: ImageOperands,
        value: Value,
        ty: Type,
    ) {
        if value.is_some() {
            list.push_optional(which, self.operand(value, ty));
        }
    }

    fn constant_offset(&mut self, offset: TexelOffset, axes: usize) -> Id {
        let int = self.module.signed();
        let mut parts = [0; 3];
        for (part, texels) in parts.iter_mut().zip(offset.0).take(axes) {
            *part = self.module.global(Op::Constant, int, [texels as u32]);
        }
        if axes == 1 {
            return parts[0];
        }
        let (ty, id) = (self.texel_type(ScalarType::Sint, axes), self.module.id());
        self.module.globals.push_list(Op::ConstantComposite, [ty, id], &parts[..axes]);
        id
    }
}

fn opcode(instruction: Instruction, compares: bool, is_sparse: bool) -> Op {
    match (instruction, compares, is_sparse) {
        (Instruction::Fetch, _, false) => Op::ImageFetch,
        (Instruction::Fetch, _, true) => Op::ImageSparseFetch,
        (Instruction::Gather, false, _) => Op::ImageGather,
        (Instruction::Gather, true, _) => Op::ImageDrefGather,
        (Instruction::Sample, false, false) => Op::ImageSampleImplicitLod,
        (Instruction::Sample, false, true) => Op::ImageSparseSampleImplicitLod,
        (Instruction::Sample, true, false) => Op::ImageSampleDrefImplicitLod,
        (Instruction::Sample, true, true) => Op::ImageSparseSampleDrefImplicitLod,
        (_, false, false) => Op::ImageSampleExplicitLod,
        (_, false, true) => Op::ImageSparseSampleExplicitLod,
        (_, true, false) => Op::ImageSampleDrefExplicitLod,
        (_, true, true) => Op::ImageSparseSampleDrefExplicitLod,
    }
}
