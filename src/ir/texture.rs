//! The immediates of texture and image operations, and their operands by name.

use std::fmt;

use super::immediates::{Immediate, struct_immediate};
use super::memory::AtomicOperation;
use super::{Action, Instruction, Node, Program, Request, ResourceId, Value};
use crate::Dimension;
use crate::model::state::TextureType;

/// The element of a sparse read's tuple that says whether the texels were resident.
pub(crate) const RESIDENCY: u32 = 4;

/// The fixed detail of an operation that gives a texel of a texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TextureAccess {
    /// The result has the element [`RESIDENCY`].
    pub sparse: bool,
    /// `gather`: the component that is gathered. It is 0 where depths are compared.
    pub component: u8,
    pub offset: TexelOffset,
    pub resource: ResourceId,
}

struct_immediate!(TextureAccess {
    sparse: bool,
    component: u8,
    offset: TexelOffset,
    resource: ResourceId
});

/// The immediate of `image_atomic`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ImageAtomic {
    pub operation: AtomicOperation,
    pub resource: ResourceId,
}

struct_immediate!(ImageAtomic { operation: AtomicOperation, resource: ResourceId });

/// Texels to add along x, y and z, each in -8..8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TexelOffset(pub [i8; 3]);

impl TexelOffset {
    pub fn is_zero(self) -> bool {
        self.0 == [0; 3]
    }
}

impl Immediate for TexelOffset {
    const BITS: u32 = 12;

    fn pack(self) -> u32 {
        self.0.iter().rfold(0, |bits, &axis| bits << 4 | axis as u32 & 0xf)
    }

    fn unpack(bits: u32) -> Self {
        Self([0, 4, 8].map(|shift| ((bits >> shift) as i8) << 4 >> 4))
    }

    fn write(self, out: &mut dyn fmt::Write) -> fmt::Result {
        let [x, y, z] = self.0;
        write!(out, "{x}:{y}:{z}")
    }

    fn parse(text: &str) -> Option<Self> {
        let mut axes = text.split(':').map(|axis| axis.parse::<i8>().ok());
        let offset = Self([axes.next()??, axes.next()??, axes.next()??]);
        (axes.next().is_none() && Self::unpack(offset.pack()) == offset).then_some(offset)
    }
}

impl TextureType {
    /// How many of `x`, `y` and `z` a sample has.
    pub(crate) fn axes(self) -> usize {
        match self.dimension {
            Dimension::D1 | Dimension::Buffer => 1,
            Dimension::D2 => 2,
            Dimension::D3 | Dimension::Cube => 3,
        }
    }

    /// How many elements a size has.
    pub(crate) fn size_elements(self) -> usize {
        self.axes() - usize::from(self.dimension == Dimension::Cube) + usize::from(self.array)
    }

    /// The same without the flags that its dimension cannot have.
    pub(crate) fn normalized(self) -> Self {
        Self {
            array: self.array && !matches!(self.dimension, Dimension::D3 | Dimension::Buffer),
            multisample: self.multisample && self.dimension == Dimension::D2,
            ..self
        }
    }

    /// Whether it has the dimension that `request` expects. The guest fetches from a buffer as 1D.
    pub(crate) fn is_read_as(self, request: Request) -> bool {
        match (self.dimension, request.action) {
            (Dimension::Buffer, Action::Fetch) => request.dimension == Dimension::D1,
            (dimension, _) => request.dimension == dimension,
        }
    }

    /// Whether it can have more than one level.
    pub(crate) fn has_levels(self) -> bool {
        self.dimension != Dimension::Buffer && !self.multisample
    }
}

/// The operands of any texture or image operation, by name. Those that it lacks are `Value::NONE`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TexelOperands {
    pub index: Value,
    pub sampler: Value,
    /// `x`, `y` and `z`.
    pub position: [Value; 3],
    pub layer: Value,
    pub reference: Value,
    pub level: Value,
    pub bias: Value,
    pub min_level: Value,
    /// The derivatives of `position` along the screen's x.
    pub dx: [Value; 3],
    /// The derivatives of `position` along the screen's y.
    pub dy: [Value; 3],
    /// Texels to add, where the immediate does not say.
    pub offset: [Value; 3],
    pub sample: Value,
    /// A store's components, or an atomic's `value` and `expected`.
    pub data: [Value; 4],
}

impl TexelOperands {
    /// The operands of `node`, if it is a texture or image operation.
    #[inline(always)]
    pub fn of(program: &Program, node: &Node) -> Option<Self> {
        let none = Self::default();
        let at = |index, position, layer| Self { index, position, layer, ..none };
        let (base, rest): (Self, &[Value]) = match (node.instruction, program.operands_of(node)) {
            (
                Instruction::Sample
                | Instruction::SampleLevel
                | Instruction::SampleGradient
                | Instruction::Gather,
                &[index, sampler, x, y, z, layer, reference, ref rest @ ..],
            ) => (Self { sampler, reference, ..at(index, [x, y, z], layer) }, rest),
            (Instruction::Fetch, &[index, x, y, z, layer, level, sample]) => {
                (Self { level, sample, ..at(index, [x, y, z], layer) }, &[])
            }
            (Instruction::LevelOfDetail, &[index, sampler, x, y, z]) => {
                (Self { index, sampler, position: [x, y, z], ..none }, &[])
            }
            (Instruction::TextureSize, &[index, level]) => (Self { index, level, ..none }, &[]),
            (
                Instruction::TextureLevels
                | Instruction::TextureSamples
                | Instruction::ImageSize
                | Instruction::ImageSamples,
                &[index],
            ) => (Self { index, ..none }, &[]),
            (Instruction::ReadAttachment, &[sample]) => (Self { sample, ..none }, &[]),
            (
                Instruction::ImageLoad | Instruction::ImageStore | Instruction::ImageAtomic,
                &[index, x, y, z, layer, sample, ref rest @ ..],
            ) => (Self { sample, ..at(index, [x, y, z], layer) }, rest),
            _ => return None,
        };
        Some(match (node.instruction, rest) {
            (Instruction::Sample, &[bias, min_level]) => Self { bias, min_level, ..base },
            (Instruction::SampleLevel, &[level]) => Self { level, ..base },
            (Instruction::SampleGradient, &[min_level, x_dx, y_dx, z_dx, x_dy, y_dy, z_dy]) => {
                Self { min_level, dx: [x_dx, y_dx, z_dx], dy: [x_dy, y_dy, z_dy], ..base }
            }
            (Instruction::Gather, &[x, y]) => Self { offset: [x, y, Value::NONE], ..base },
            (_, data) => {
                let item = |place: usize| data.get(place).copied().unwrap_or(Value::NONE);
                Self { data: std::array::from_fn(item), ..base }
            }
        })
    }

    /// Those of `x`, `y`, `z` and `layer` that are there, as hosts put them in one vector.
    pub fn coordinates(&self) -> impl Iterator<Item = Value> + use<> {
        let [x, y, z] = self.position;
        [x, y, z, self.layer].into_iter().filter(|value| value.is_some())
    }
}

impl Program {
    /// A cube's coordinates before the guest divided them by the largest of their magnitudes, if it
    /// did. Every host does that again.
    pub(crate) fn undivided_direction(&self, coordinates: [Value; 3]) -> Option<[Value; 3]> {
        let [x, y, z] = coordinates.map(|value| self.matches::<2>(value, Instruction::Fmul));
        let (x, y, z) = (x?, y?, z?);
        let unsigned = |mut value: Value| {
            while matches!(self[value].instruction, Instruction::Fneg | Instruction::Fabs) {
                value = self[value].inline[0];
            }
            value
        };
        x.into_iter().find_map(|factor| {
            let other =
                |[a, b]: [Value; 2]| (a == factor).then_some(b).or((b == factor).then_some(a));
            let direction = [other(x)?, other(y)?, other(z)?];
            let [largest] = self.matches(factor, Instruction::Rcp)?;
            let [a, b] = self.matches(largest, Instruction::Fmax)?;
            let inner = |pair: Value, third: Value| {
                self.matches(pair, Instruction::Fmax).map(|[first, second]| [first, second, third])
            };
            let magnitudes = inner(a, b).or_else(|| inner(b, a))?;
            let is_positive =
                magnitudes.iter().any(|&each| self[each].instruction == Instruction::Fabs);
            let covers = |&axis: &Value| magnitudes.map(unsigned).contains(&unsigned(axis));
            (is_positive && direction.iter().all(covers)).then_some(direction)
        })
    }
}
