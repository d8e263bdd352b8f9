//! Surface instructions: loads, stores and atomics on storage images.

use super::access::Handle;
use super::form::LAYER_BITS;
use crate::ir::memory::AtomicOperation;
use crate::ir::{Action, AtomicData, Request, Texel, TexelOperands, TexelView, Value};
use crate::maxwell::lift::Lifter;
use crate::maxwell::modifiers::{self, AtomicType, DataSize, OutOfBounds, SurfaceShape};
use crate::maxwell::{Predicate, Register, Source, fields};
use crate::{Dimension, Error, Result};

/// The fields that say which texel an instruction reaches.
struct Place {
    base: Register,
    handle: Source,
    shape: SurfaceShape,
    out_of_bounds: OutOfBounds,
    byte_address: bool,
}

/// The [`Place`] in an instruction's fields.
macro_rules! place {
    ($fields:ident, $byte_address:expr) => {
        Place {
            base: $fields.base,
            handle: $fields.handle,
            shape: $fields.shape,
            out_of_bounds: $fields.out_of_bounds,
            byte_address: $byte_address,
        }
    };
}

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn suld(&mut self, suld: fields::Suld) -> Result<()> {
        let request = surface_request(Action::Load, suld.components as u8);
        let texel = self.surface(place!(suld, false), request, Default::default())?;
        self.write_texel(suld.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn suld_raw(&mut self, suld: fields::SuldRaw) -> Result<()> {
        let (view, words) = raw_view(suld.size);
        let request = Request { view, ..surface_request(Action::Load, (1 << words) - 1) };
        let mut texel =
            self.surface(place!(suld, suld.byte_address), request, Default::default())?;
        match suld.size {
            DataSize::S8 => texel[0] = self.ir.signed_field(texel[0], 0, 8),
            DataSize::S16 => texel[0] = self.ir.signed_field(texel[0], 0, 16),
            _ => {}
        }
        self.write_texel(suld.dest, Predicate::TRUE, request, texel);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn sust(&mut self, sust: fields::Sust) -> Result<()> {
        let data = self.read_components(sust.data, sust.components as u8);
        self.surface(place!(sust, false), surface_request(Action::Store, 0), data).map(drop)
    }

    pub(in crate::maxwell::lift) fn sust_raw(&mut self, sust: fields::SustRaw) -> Result<()> {
        let (view, words) = raw_view(sust.size);
        let data = self.read_components(sust.data, (1 << words) - 1);
        let request = Request { view, ..surface_request(Action::Store, 0) };
        self.surface(place!(sust, sust.byte_address), request, data).map(drop)
    }

    pub(in crate::maxwell::lift) fn suatom(&mut self, suatom: fields::Suatom) -> Result<()> {
        let request = atomic_request(Some(suatom.atomic), suatom.atomic_type)?;
        let request = self.typed(request, suatom.untyped);
        let data = [self.read(suatom.b), Value::NONE, Value::NONE, Value::NONE];
        let [old, ..] = self.surface(place!(suatom, suatom.byte_address), request, data)?;
        self.write(suatom.dest, old);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn suatom_cas(&mut self, suatom: fields::SuatomCas) -> Result<()> {
        let request = self.typed(atomic_request(None, suatom.atomic_type)?, suatom.untyped);
        let [expected, value] = self.read_pair(suatom.b);
        let data = [value, expected, Value::NONE, Value::NONE];
        let [old, ..] = self.surface(place!(suatom, suatom.byte_address), request, data)?;
        self.write(suatom.dest, old);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn sured(&mut self, sured: fields::Sured) -> Result<()> {
        let request = atomic_request(Some(sured.atomic), sured.atomic_type)?;
        let data = [self.read(sured.data), Value::NONE, Value::NONE, Value::NONE];
        self.surface(place!(sured, sured.byte_address), request, data).map(drop)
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

    fn surface(&mut self, place: Place, request: Request, data: [Value; 4]) -> Result<Texel> {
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
        let handle = match place.handle {
            Source::Immediate(index) => Handle::Bound(index),
            register => Handle::Bindless(self.read(register)),
        };
        self.request(handle, Request { dimension, clamps, ..request }, &mut operands)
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
fn atomic_request(atomic: Option<modifiers::AtomicOperation>, ty: AtomicType) -> Result<Request> {
    use {AtomicOperation as Host, AtomicType as T, modifiers::AtomicOperation as Guest};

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
