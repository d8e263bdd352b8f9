//! Atomic functions, on memory, counters and images.

use super::Call;
use crate::environment::ImageFormat;
use crate::ir::memory::{AtomicAccess, AtomicOperation, Space};
use crate::ir::{self, ImageAtomic, TexelOperands, Value};
use crate::source::generated::names::Role;
use crate::source::lower::Lowerer;
use crate::source::lower::access::Words;
use crate::source::lower::arithmetic::{scalar_of, split};
use crate::source::lower::place::Root;
use crate::source::tree::{Scalar, Span};
use crate::{Error, Resource, Result, ScalarType};

impl Lowerer<'_> {
    /// Takes the first of the operations on signed integers, and else the second.
    pub(super) fn atomic(
        &mut self,
        [signed, unsigned]: [AtomicOperation; 2],
        call: Call,
    ) -> Result<Span> {
        let scalar = scalar_of(call.result);
        let (data, expected) = (self.word(call, Role::Data), self.word(call, Role::Expected));
        let operation = match scalar {
            _ if expected.is_some() => AtomicOperation::CompareExchange,
            Scalar::Float if signed == AtomicOperation::Add => AtomicOperation::FloatAdd,
            _ if scalar.is_signed() => signed,
            _ => unsigned,
        };
        let old = match call.find(Role::Position) {
            Some(_) => self.image_atomic(operation, data, expected, call)?,
            None => self.memory_atomic(operation, data, expected, call)?,
        };
        Ok(self.add_value(&[old]))
    }

    fn image_atomic(
        &mut self,
        operation: AtomicOperation,
        data: Value,
        expected: Value,
        call: Call,
    ) -> Result<Value> {
        let as_integers = |image: &mut Resource| match (image.format, &mut image.texture_type) {
            (Some(ImageFormat::R32i | ImageFormat::R32ui), _) => Ok(()),
            // Few hosts exchange floats, and the reflection asks for this view.
            (Some(ImageFormat::R32f), Some(shape)) => {
                (image.format, shape.scalar_type) = (Some(ImageFormat::R32ui), ScalarType::Uint);
                Ok(())
            }
            // A handle has no qualifier to give its format.
            (None, Some(shape)) if image.count == 0 && shape.scalar_type != ScalarType::Float => {
                let is_signed = shape.scalar_type == ScalarType::Sint;
                image.format = Some(if is_signed { ImageFormat::R32i } else { ImageFormat::R32ui });
                Ok(())
            }
            _ => Err(Error::invalid("an atomic function needs an `r32i`, `r32ui` or `r32f` image")),
        };
        let handle = self.handle(self.object(call), as_integers)?;
        let TexelOperands { index, position: [x, y, z], layer, sample, .. } =
            self.texel_operands(handle, call);
        let atomic = ImageAtomic { operation, resource: handle.id };
        Ok(self.ir.image_atomic(atomic, index, x, y, z, layer, sample, data, expected))
    }

    fn memory_atomic(
        &mut self,
        operation: AtomicOperation,
        data: Value,
        expected: Value,
        call: Call,
    ) -> Result<Value> {
        let place = *self.at(self.object(call));
        if !matches!(
            place.root,
            Root::Buffer(_) | Root::SharedMemory | Root::Address | Root::Handle(_)
        ) {
            return Err(Error::unsupported(
                "an atomic function needs a buffer, shared memory, or a counter outside any struct",
            ));
        }
        let offset = Words::of(&place).each().map(|(offset, _)| offset).next().unwrap_or_default();
        let scalar = scalar_of(call.result);
        let mut old = [Value::NONE; 2];
        let old = &mut old[..scalar.bytes() as usize / 4];
        self.in_memory(&place, old, &mut |ir, base, old| {
            let (space, resource) = (base.access.space, base.access.resource);
            let access = AtomicAccess { operation, space, resource };
            let (address, upper) = base.operands(ir, offset);
            if let [word] = old {
                *word = ir.atomic(access, address, upper, data, expected);
                return;
            }
            let address = if space == Space::Global { address } else { ir.index_of(address, 2) };
            let [low, high] = split(ir, data, scalar);
            let [expected_low, expected_high] =
                if expected.is_some() { split(ir, expected, scalar) } else { [Value::NONE; 2] };
            let words =
                ir.wide_atomic(access, address, upper, low, high, expected_low, expected_high);
            old.copy_from_slice(&[0, 1].map(|word| ir.extract(word, ir::Type::U32, words)));
        })?;
        Ok(match *old {
            [low, high] => self.ir.pack_u64(low, high),
            _ => old[0],
        })
    }
}
