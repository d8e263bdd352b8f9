//! Surface instructions: loads, stores and atomics on storage images.

use super::access::Handle;
use super::form::LAYER_BITS;
use crate::ir::memory::AtomicOperation as Host;
use crate::ir::{Action, AtomicData, Request, Texel, TexelOperands, TexelView, Value};
use crate::sass::lift::memory::extend_sign;
use crate::sass::lift::{Architecture, Lifter};
use crate::sass::modifiers::{
    AtomicOperation, AtomicType, Components, DataSize, OutOfBounds, SurfaceShape,
};
use crate::sass::operand::{Predicate, Register};
use crate::sass::semantics::Word;
use crate::sass::semantics::wide::Wide;
use crate::{Dimension, Error, Result};

/// The texel that an instruction reaches.
#[derive(Clone, Copy)]
pub(crate) struct SurfaceTexel {
    base: Register,
    handle: Handle,
    shape: SurfaceShape,
    out_of_bounds: OutOfBounds,
    byte_address: bool,
}

impl<A: Architecture> Lifter<'_, A> {
    /// The texel whose coordinates start at `base`. With `byte_address` the first of them counts bytes.
    pub fn texel_at(
        &self,
        base: Register,
        handle: Handle,
        shape: SurfaceShape,
        out_of_bounds: OutOfBounds,
        byte_address: bool,
    ) -> SurfaceTexel {
        SurfaceTexel { base, handle, shape, out_of_bounds, byte_address }
    }

    /// Loads some of a texel's components, converted from its format.
    pub fn load_texel(
        &mut self,
        dest: Register,
        place: SurfaceTexel,
        components: Components,
    ) -> Result<()> {
        let request = surface_request(Action::Load, components as u8);
        let texel = self.surface(place, request, Default::default())?;
        self.write_texel(dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    /// Loads a texel's bits.
    pub fn load_texel_bits(
        &mut self,
        dest: Register,
        place: SurfaceTexel,
        size: DataSize,
    ) -> Result<()> {
        let (view, words) = raw_view(size);
        let request = Request { view, ..surface_request(Action::Load, (1 << words) - 1) };
        let mut texel = self.surface(place, request, Default::default())?;
        texel[0] = extend_sign(self.ir, size, texel[0]);
        self.write_texel(dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    /// Stores a texel, converted to its format. The components that are not given are zero.
    pub fn store_texel(
        &mut self,
        place: SurfaceTexel,
        data: Register,
        components: Components,
    ) -> Result<()> {
        let data = self.read_components(data, components as u8);
        self.surface(place, surface_request(Action::Store, 0), data).map(drop)
    }

    /// Stores a texel's bits.
    pub fn store_texel_bits(
        &mut self,
        place: SurfaceTexel,
        data: Register,
        size: DataSize,
    ) -> Result<()> {
        let (view, words) = raw_view(size);
        let data = self.read_components(data, (1 << words) - 1);
        let request = Request { view, ..surface_request(Action::Store, 0) };
        self.surface(place, request, data).map(drop)
    }

    /// Combines `value` with a texel atomically. `dest` gets the old value. If it is `untyped`, the
    /// image's format gives the type.
    pub fn combine_texel(
        &mut self,
        dest: Register,
        place: SurfaceTexel,
        kind: AtomicOperation,
        ty: AtomicType,
        untyped: bool,
        value: Word,
    ) -> Result<()> {
        let request = self.typed(atomic_request(Some(kind), ty)?, untyped);
        let [old, ..] =
            self.surface(place, request, [value, Value::NONE, Value::NONE, Value::NONE])?;
        self.write(dest, old);
        Ok(())
    }

    /// Stores the high word of `pair` to a texel that holds its low word. `dest` gets the old value.
    pub fn swap_texel(
        &mut self,
        dest: Register,
        place: SurfaceTexel,
        ty: AtomicType,
        untyped: bool,
        pair: Wide,
    ) -> Result<()> {
        let request = self.typed(atomic_request(None, ty)?, untyped);
        let [old, ..] =
            self.surface(place, request, [pair.high, pair.low, Value::NONE, Value::NONE])?;
        self.write(dest, old);
        Ok(())
    }

    /// Takes an atomic's type from the image's format, in the encodings that have no room for it.
    fn typed(&mut self, request: Request, is_untyped: bool) -> Request {
        if !is_untyped {
            return request;
        }
        self.ir.warn("the handle lies over the atomic's type, so the image's format gives that");
        Request { data: AtomicData::Format, ..request }
    }

    /// The components in `mask`, from consecutive registers. The others are zero.
    fn read_components(&mut self, first: Register, mask: u8) -> [Value; 4] {
        [1, 2, 4, 8].map(|bit| match mask & bit {
            0 => Value::ZERO,
            _ => self.read(first.offset((mask & (bit - 1)).count_ones() as u8)),
        })
    }

    fn surface(
        &mut self,
        place: SurfaceTexel,
        request: Request,
        data: [Value; 4],
    ) -> Result<Texel> {
        let (dimension, axes, is_array) = match place.shape {
            SurfaceShape::D1 => (Dimension::D1, 1, false),
            SurfaceShape::Buffer => (Dimension::Buffer, 1, false),
            SurfaceShape::Array1d => (Dimension::D1, 1, true),
            SurfaceShape::D2 => (Dimension::D2, 2, false),
            SurfaceShape::Array2d => (Dimension::D2, 2, true),
            SurfaceShape::D3 => (Dimension::D3, 3, false),
        };
        let mut operands = TexelOperands { data, ..TexelOperands::default() };
        for (axis, coordinate) in (0..axes).zip(&mut operands.position) {
            *coordinate = self.read(place.base.offset(axis));
        }
        if is_array {
            let packed = self.read(place.base.offset(axes));
            operands.layer = self.ir.unsigned_field(packed, 0, LAYER_BITS);
        }
        if let Some(bytes) = request.view.bytes().filter(|_| place.byte_address) {
            operands.position[0] = self.ir.sshr_by(operands.position[0], bytes.ilog2());
        }
        if place.out_of_bounds == OutOfBounds::Trap {
            self.ir.warn("an access outside the image is ignored, where the guest would trap");
        }
        let clamps = place.out_of_bounds == OutOfBounds::Nearest;
        self.request(place.handle, Request { dimension, clamps, ..request }, &mut operands)
    }
}

/// A request that has yet to be given its shape.
fn surface_request(action: Action, wanted: u8) -> Request {
    Request::new(action, Dimension::default(), wanted)
}

/// The bytes that are moved, and the registers that hold them.
fn raw_view(size: DataSize) -> (TexelView, u8) {
    match size {
        DataSize::U8 | DataSize::S8 => (TexelView::Bytes1, 1),
        DataSize::U16 | DataSize::S16 => (TexelView::Bytes2, 1),
        DataSize::B32 => (TexelView::Bytes4, 1),
        DataSize::B64 => (TexelView::Bytes8, 2),
        DataSize::B128 | DataSize::Uniform128 => (TexelView::Bytes16, 4),
    }
}

/// The request for an atomic, or for compare-and-swap if there is none.
fn atomic_request(atomic: Option<AtomicOperation>, ty: AtomicType) -> Result<Request> {
    use {AtomicOperation as Guest, AtomicType as T};

    let operation = match (atomic, ty) {
        (_, T::U64 | T::S64 | T::Sd64) => {
            return Err(Error::unsupported("64-bit atomics on images are not portable"));
        }
        (None, _) => Host::CompareExchange,
        (Some(Guest::Exchange), _) => Host::Exchange,
        (Some(Guest::Add), T::F32) => Host::FloatAdd,
        (Some(Guest::Add), _) => Host::Add,
        (Some(Guest::Min), T::S32) => Host::Smin,
        (Some(Guest::Max), T::S32) => Host::Smax,
        (Some(Guest::Min), T::U32 | T::Sd32 | T::F16x2) => Host::Umin,
        (Some(Guest::Max), T::U32 | T::Sd32 | T::F16x2) => Host::Umax,
        (Some(Guest::SafeAdd), _) | (_, T::F32 | T::F16x2) => {
            return Err(Error::invalid("an image has no such atomic operation"));
        }
        (Some(Guest::Increment), _) => Host::Increment,
        (Some(Guest::Decrement), _) => Host::Decrement,
        (Some(Guest::And), _) => Host::And,
        (Some(Guest::Or), _) => Host::Or,
        (Some(Guest::Xor), _) => Host::Xor,
    };
    let data = match (operation, ty) {
        (Host::Add | Host::Umin | Host::Umax, T::F16x2) => AtomicData::Halves,
        (_, T::Sd32) => AtomicData::FormatInteger,
        _ => AtomicData::Word,
    };
    Ok(Request { operation, data, view: TexelView::Bytes4, ..surface_request(Action::Atomic, 1) })
}
