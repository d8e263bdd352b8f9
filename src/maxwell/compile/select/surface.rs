//! Loads, stores and atomics on storage images.

use super::super::machine::Source;
use super::super::machine::encode::{
    self, AtomicType, Components, DataSize, LoadCache, OutOfBounds, StoreCache, SurfaceShape,
};
use super::atomic::atomic_fields;
use super::texture::components;
use super::{Held, Selector};
use crate::ir::memory::AtomicOperation;
use crate::ir::{Action, AtomicData, Instruction, Request, TexelOperands, Value};
use crate::support::array_vec::ArrayVec;
use crate::{Dimension, Error, Result};

fn raw_size(bytes: u32) -> DataSize {
    use DataSize::*;
    [U8, U16, B32, B64, B128][bytes.ilog2() as usize]
}

impl Selector<'_> {
    #[allow(clippy::needless_update, reason = "only some of the entries have more fields")]
    pub(super) fn surface(
        &mut self,
        value: Value,
        request: Request,
        handle: Value,
        operands: &TexelOperands,
    ) -> Result<Held> {
        let shape = match (request.dimension, operands.layer.is_some()) {
            (Dimension::Buffer, _) => SurfaceShape::Buffer,
            (Dimension::D1, false) => SurfaceShape::D1,
            (Dimension::D1, true) => SurfaceShape::Array1d,
            (Dimension::D3, _) => SurfaceShape::D3,
            (_, false) => SurfaceShape::D2,
            (_, true) => SurfaceShape::Array2d,
        };
        let base = self.vector(&ArrayVec::<Value, 4>::take(operands.coordinates()));
        // An atomic's type and a bound handle do not fit in one instruction together.
        let handle = match self.bound_handle(handle) {
            Some(index) if request.action != Action::Atomic => Source::Immediate(index),
            _ => self.word(handle).into(),
        };
        let out_of_bounds = if request.clamps { OutOfBounds::Nearest } else { OutOfBounds::Ignore };
        // The IR does not say which images are coherent, so all are if the program writes one.
        let is_coherent = self.program.may_contain(Instruction::RequestWrite);
        let load_cache = if is_coherent { LoadCache::Global } else { LoadCache::All };
        let raw = request.view.bytes().map(|bytes| (raw_size(bytes), bytes.div_ceil(4) as usize));
        self.needs.loads_or_stores = true;
        self.needs.stores_globally |= request.action.writes();
        macro_rules! emit {
            ($entry:ident { $($field:tt)* }) => {
                self.guarded(encode::$entry { base, handle, shape, out_of_bounds, $($field)*, ..Default::default() })
            };
        }
        let count = match (request.action, raw) {
            (Action::Store, _) => 0,
            (Action::Atomic, _) => 1,
            (_, Some((_, words))) => words,
            // The measured masks are R, RG and RGBA.
            _ => (u8::BITS - self.own.survey[value].extracted.leading_zeros())
                .next_power_of_two()
                .min(4) as usize,
        };
        let (results, texel) = self.texel((1 << count) - 1, false);
        let dest = self.code.vector(&results.words[..count]);
        let store_cache = StoreCache::Global;
        match (request.action, raw) {
            (Action::Load, Some((size, _))) => emit!(SuldRaw { dest, size, load_cache }),
            (Action::Load, None) => {
                emit!(Suld { dest, components: components(results.mask), load_cache })
            }
            (Action::Store, Some((size, words))) => {
                let data = self.vector(&operands.data[..words]);
                emit!(SustRaw { data, size, store_cache });
            }
            (Action::Store, None) => {
                let data = self.vector(&operands.data);
                emit!(Sust { data, components: Components::Rgba, store_cache });
            }
            _ => {
                let (atomic, atomic_type) = atomic_fields(request.operation, false);
                let atomic_type = match request.data {
                    AtomicData::Word => atomic_type,
                    AtomicData::FormatInteger => AtomicType::Sd32,
                    AtomicData::Halves => AtomicType::F16x2,
                    AtomicData::Format => {
                        return Err(Error::unsupported("nothing gives this atomic's type"));
                    }
                };
                let [data, expected, ..] = operands.data;
                if request.operation == AtomicOperation::CompareExchange {
                    let b = self.vector(&[expected, data]);
                    emit!(SuatomCas { dest, b, atomic_type, raw: true });
                } else {
                    let b = self.word(data);
                    emit!(Suatom { dest, b, atomic, atomic_type, raw: true });
                }
            }
        }
        Ok(texel)
    }
}
