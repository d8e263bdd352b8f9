//! What a guest asks of a texture or an image, before that is matched with what is bound.

use super::immediates::{Immediate, enum_immediate, struct_immediate};
use super::memory::AtomicOperation;
use super::{Builder, Effect, Instruction, Node, Program, RESIDENCY, TexelOperands, Type, Value};
use crate::environment::Recorder;
use crate::model::profile::Profile;
use crate::{ConstantAddress, Dimension, Result};

/// Meets a request as it is made, which spares the program a rebuild. Its handle is the word at the
/// address. With `None`, the front end leaves the request in the program, unbound.
pub(crate) type BindTexture = fn(
    &mut Builder,
    &mut Recorder<'_>,
    &Profile<'_>,
    ConstantAddress,
    Request,
    &mut TexelOperands,
) -> Option<Result<Texel>>;

/// A request's results: four components and then [`RESIDENCY`]. Those not asked for may be `NONE`.
pub(crate) type Texel = [Value; 5];

/// What is done to a texture or an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Sample,
    Gather,
    Fetch,
    /// Gives the two floats of `level_of_detail`.
    LevelOfDetail,
    /// Gives three extents, with zeros for those that the resource lacks, and the number of levels.
    Size,
    /// Gives the number of samples.
    Samples,
    Load,
    Store,
    Atomic,
}

enum_immediate!(Action {
    Sample = "sample",
    Gather = "gather",
    Fetch = "fetch",
    LevelOfDetail = "level_of_detail",
    Size = "size",
    Samples = "samples",
    Load = "load",
    Store = "store",
    Atomic = "atomic",
});

impl Action {
    /// Whether it applies to textures and images of any shape, and so says nothing of theirs.
    pub fn is_query(self) -> bool {
        matches!(self, Self::Size | Self::Samples)
    }

    pub fn is_on_image(self) -> bool {
        self == Self::Load || self.writes()
    }

    pub fn writes(self) -> bool {
        matches!(self, Self::Store | Self::Atomic)
    }
}

/// One component of a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Red,
    Green,
    Blue,
    Alpha,
}

enum_immediate!(Channel { Red = "red", Green = "green", Blue = "blue", Alpha = "alpha" });

/// How a load or a store sees a texel: as components, or as so many bytes, in consecutive words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TexelView {
    Components,
    Bytes1,
    Bytes2,
    Bytes4,
    Bytes8,
    Bytes16,
}

enum_immediate!(TexelView {
    Components = "components",
    Bytes1 = "1",
    Bytes2 = "2",
    Bytes4 = "4",
    Bytes8 = "8",
    Bytes16 = "16",
});

impl TexelView {
    pub fn bytes(self) -> Option<u32> {
        (self as u32).checked_sub(1).map(|power| 1 << power)
    }
}

/// What the word that an atomic works on holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtomicData {
    /// What the operation says.
    Word,
    /// An integer with the sign of the image's format, whatever the operation says.
    FormatInteger,
    /// Two halves, which are added, or of which the least or the greatest are kept.
    Halves,
    /// Whatever the image's format has: an integer, a float or two halves.
    Format,
}

enum_immediate!(AtomicData { Word = "word", FormatInteger = "format_integer", Halves = "halves", Format = "format" });

enum_immediate!(Dimension { D2 = "2d", D1 = "1d", D3 = "3d", Cube = "cube", Buffer = "buffer" });

/// The fixed detail of a request. Its operands say the rest: there, `layer` is always an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub action: Action,
    /// The shape that the guest expects.
    pub dimension: Dimension,
    /// The results that are wanted, with the first in bit 0.
    pub wanted: u8,
    /// The component that is gathered.
    pub channel: Channel,
    /// Integer coordinates outside the resource reach the nearest texel.
    pub clamps: bool,
    pub view: TexelView,
    pub operation: AtomicOperation,
    pub data: AtomicData,
}

struct_immediate!(Request {
    action: Action,
    dimension: Dimension,
    wanted: u8,
    channel: Channel,
    clamps: bool,
    view: TexelView,
    operation: AtomicOperation,
    data: AtomicData
});

impl Request {
    #[inline]
    pub fn new(action: Action, dimension: Dimension, wanted: u8) -> Self {
        Self { action, dimension, wanted, ..Self::unpack(0) }
    }

    #[inline]
    pub fn wants(self, element: u32) -> bool {
        self.wanted >> element & 1 != 0
    }

    /// The request that `node` makes, with its handle and its other operands.
    pub fn of(program: &Program, node: &Node) -> Option<(Self, Value, TexelOperands)> {
        if !node.is_request() {
            return None;
        }
        let &[handle, present, ref given @ ..] = program.operands_of(node) else { return None };
        let (present, mut given) = (program.constant(present)?, given.iter());
        let mut operands = TexelOperands::default();
        for (bit, field) in operands.fields().enumerate() {
            if present >> bit & 1 != 0 {
                *field = *given.next()?;
            }
        }
        Some((node.detail(), handle, operands))
    }
}

impl Node {
    pub(crate) fn is_request(&self) -> bool {
        matches!(self.instruction, Instruction::RequestRead | Instruction::RequestWrite)
    }
}

impl TexelOperands {
    const FIELDS: usize = size_of::<Self>() / size_of::<Value>();

    /// Every field, in a fixed order.
    pub fn fields(&mut self) -> impl Iterator<Item = &mut Value> {
        let Self {
            index,
            sampler,
            position,
            layer,
            reference,
            level,
            bias,
            min_level,
            dx,
            dy,
            offset,
            sample,
            data,
        } = self;
        let singles = [index, sampler, layer, reference, level, bias, min_level, sample];
        [position, dx, dy, offset].into_iter().flatten().chain(singles).chain(data)
    }
}

impl Builder {
    /// Leaves a request for the texture pass, which knows more about `handle`.
    pub fn defer(&mut self, request: Request, handle: Value, mut operands: TexelOperands) -> Texel {
        let mut list = [handle; 2 + TexelOperands::FIELDS];
        let (mut length, mut present) = (2, 0);
        for (bit, field) in operands.fields().enumerate().filter(|(_, field)| field.is_some()) {
            list[length] = *field;
            length += 1;
            present |= 1 << bit;
        }
        list[1] = self.constant(present);
        let tuple = if request.action.writes() {
            self.request_write(request, &list[..length])
        } else {
            self.request_read(request, &list[..length])
        };
        let ty = if request.action == Action::Size { Type::I32 } else { Type::Word };
        self.take_apart(tuple, ty, request.wanted)
    }

    /// The `wanted` elements of the tuple that was just asked for, whose components have type `ty`.
    #[inline]
    pub(crate) fn take_apart(&mut self, tuple: Value, ty: Type, wanted: u8) -> Texel {
        // Only a pure operation can have given a tuple that has been taken apart before.
        let is_new =
            self.is_reachable() && self.program[tuple].instruction.effect() != Effect::Pure;
        let (mut texel, mut rest) = (Texel::default(), wanted);
        while let Some(result) = texel.get_mut(rest.trailing_zeros() as usize) {
            let element = rest.trailing_zeros();
            let ty = if element == RESIDENCY { Type::Bool } else { ty };
            *result = match is_new {
                true => self.new_element(element, ty, tuple),
                false => self.extract(element, ty, tuple),
            };
            rest &= rest - 1;
        }
        texel
    }
}
