//! The built-in functions that a module's body cannot say: each is an `= name;` there.

mod atomics;
mod subgroups;
mod textures;

use super::Lowerer;
use super::access::Words;
use super::place::{Place, PlaceId, Root};
use crate::ir::memory::{AtomicOperation, MemoryScope};
use crate::ir::{Builder, Value};
use crate::model::guest::STREAMS;
use crate::source::generated::library::LIBRARY;
use crate::source::generated::names::{Intrinsic, Role};
use crate::source::tree::{Binary, Overload, Parameter, Span, Type};
use crate::{Error, Result, Stage};

/// One call of an intrinsic.
#[derive(Clone, Copy)]
struct Call {
    parameters: &'static [Parameter],
    result: Type,
    /// Where its arguments start in the workspace.
    first: usize,
}

impl Call {
    /// The place in the workspace of the argument that has this role.
    #[inline]
    fn find(self, role: Role) -> Option<usize> {
        let place =
            self.parameters.iter().position(|parameter| Role::from(parameter.role) == role)?;
        Some(self.first + place)
    }
}

impl Lowerer<'_> {
    pub(super) fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        overload: &Overload,
        first: usize,
    ) -> Result<Span> {
        use {AtomicOperation as A, Intrinsic as I};

        let call =
            Call { parameters: LIBRARY.parameters(overload), result: overload.result, first };
        match intrinsic {
            I::SameBits => return Ok(self.own.arguments[first].0),
            I::Sample | I::Project | I::Gather | I::Fetch | I::Load | I::ReadAttachment => {
                return self.read_texel(intrinsic, call);
            }
            I::Size | I::Levels | I::Samples | I::LevelOfDetail => {
                return self.query(intrinsic, call);
            }
            I::Store => self.store_texel(call)?,
            I::AtomicAdd => return self.atomic([A::Add, A::Add], call),
            I::AtomicMin => return self.atomic([A::Smin, A::Umin], call),
            I::AtomicMax => return self.atomic([A::Smax, A::Umax], call),
            I::AtomicAnd => return self.atomic([A::And; 2], call),
            I::AtomicOr => return self.atomic([A::Or; 2], call),
            I::AtomicXor => return self.atomic([A::Xor; 2], call),
            I::AtomicExchange => return self.atomic([A::Exchange; 2], call),
            I::Interpolate => return self.interpolate(call),
            I::EmitVertex => self.use_stream(Builder::emit_vertex, call)?,
            I::EndPrimitive => self.use_stream(Builder::end_primitive, call)?,
            I::Barrier => _ = self.ir.barrier(),
            I::DeviceFence => _ = self.ir.memory_barrier(MemoryScope::Device),
            I::WorkgroupFence => self.workgroup_fence(),
            I::SubgroupBarrier => {
                self.workgroup_fence();
                self.ir.subgroup_barrier();
            }
            I::Clock => {
                let words = [false, true].map(|is_high| self.ir.clock(is_high));
                return Ok(self.add_value(&words));
            }
            I::Ballot => {
                let words = self.ballot(self.word(call, Role::Value));
                return Ok(self.add_value(&words));
            }
            I::Shuffle | I::BroadcastFirst | I::QuadBroadcast | I::QuadSwapX | I::QuadSwapY => {
                return Ok(self.exchange(intrinsic, call));
            }
            I::CombineAdd => return Ok(self.combine(Binary::Add, call)),
            I::CombineMul => return Ok(self.combine(Binary::Multiply, call)),
            I::CombineMin => return Ok(self.combine(Binary::Less, call)),
            I::CombineMax => return Ok(self.combine(Binary::Greater, call)),
            I::CombineAnd => return Ok(self.combine(Binary::And, call)),
            I::CombineOr => return Ok(self.combine(Binary::Or, call)),
            I::CombineXor => return Ok(self.combine(Binary::Xor, call)),
        }
        Ok(Span::default())
    }

    /// The components of the argument that has this role. It has none if there is no such one.
    #[inline]
    fn components(&self, call: Call, role: Role) -> &[Value] {
        call.find(role)
            .map_or(&[], |argument| &self.own.values[self.own.arguments[argument].0.range()])
    }

    /// The first of those, or `NONE`.
    #[inline]
    fn word(&self, call: Call, role: Role) -> Value {
        self.components(call, role).first().copied().unwrap_or(Value::NONE)
    }

    /// The first of those, then `NONE`s.
    #[inline]
    fn words<const N: usize>(&self, call: Call, role: Role) -> [Value; N] {
        let given = self.components(call, role);
        std::array::from_fn(|index| given.get(index).copied().unwrap_or(Value::NONE))
    }

    /// What the call works on: its first argument.
    fn object(&self, call: Call) -> PlaceId {
        self.own.arguments[call.first].1
    }

    fn workgroup_fence(&mut self) {
        let has_workgroup = self.tree.stage == Stage::Compute;
        self.ir.memory_barrier(if has_workgroup {
            MemoryScope::Workgroup
        } else {
            MemoryScope::Device
        });
    }

    fn use_stream(&mut self, action: fn(&mut Builder, u32) -> Value, call: Call) -> Result<()> {
        let stream = self.ir.program.constant(self.word(call, Role::Stream)).unwrap_or(0);
        if stream >= STREAMS {
            return Err(Error::invalid(format!("the streams are 0 to {}", STREAMS - 1)));
        }
        action(self.ir, stream);
        Ok(())
    }

    fn interpolate(&mut self, call: Call) -> Result<Span> {
        let (place, start) = (*self.at(self.object(call)), self.mark());
        let Root::Stage(port) = place.root else {
            return Err(Error::invalid("only an input can be interpolated"));
        };
        let ([x, y], sample) =
            (self.words(call, Role::Offset), self.word(call, Role::SampleNumber));
        let mut read = |this: &mut Self, words: &mut Words| {
            this.read_attributes(&place, port, words)?;
            let scalar = words.scalar;
            for (offset, word) in words.each().filter(|_| port.built_in.is_none()) {
                let attribute = this.attribute(&place, port, offset, scalar)?;
                *word = match this.is_interpolated(attribute) {
                    false => *word,
                    true if x.is_some() => this.ir.input_at_offset(attribute, x, y),
                    true if sample.is_some() => this.ir.input_at_sample(attribute, sample),
                    true => this.ir.input_at_centroid(attribute),
                };
            }
            Ok(())
        };
        self.load_vector(&place, |this, place: &Place, words| {
            this.read_any(place.subscripts, words, &mut read)
        })?;
        Ok(Span(start, self.mark()))
    }
}
