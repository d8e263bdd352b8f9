//! Fetches vertex attributes, in whatever format the draw says.

use std::mem::offset_of;

use super::buffers::Words;
use crate::ir::{Builder, Value};
use crate::model::emulation::{AttributeFormat, Draw, VertexAttribute};

/// One vertex's element of an attribute.
pub(super) struct Element {
    buffer: Words,
    buffer_size: Value,
    /// In bytes.
    start: Value,
    bits: Value,
    format: Value,
    swaps: Value,
}

/// Whose element is wanted.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub vertex_index: Value,
    /// Without its base.
    pub instance: Value,
    pub base_instance: Value,
}

impl Element {
    pub fn find(
        ir: &mut Builder,
        draw: Words,
        buffer: Words,
        location: u8,
        reader: Reader,
    ) -> Self {
        let entry =
            offset_of!(Draw, attributes) + usize::from(location) * size_of::<VertexAttribute>();
        let [offset, stride, divisor, buffer_size, bits, format, swaps] = [
            offset_of!(VertexAttribute, offset),
            offset_of!(VertexAttribute, stride),
            offset_of!(VertexAttribute, divisor),
            offset_of!(VertexAttribute, buffer_size),
            offset_of!(VertexAttribute, bits),
            offset_of!(VertexAttribute, format),
            offset_of!(VertexAttribute, swaps_x_and_z),
        ]
        .map(|field| draw.field(ir, entry + field));
        let (number, is_instanced) =
            (ir.declare(reader.vertex_index), ir.ine(divisor, Value::ZERO));
        ir.when(is_instanced, |ir| {
            let safe = ir.with_literal(Builder::umax, divisor, 1);
            let shared = ir.udiv(reader.instance, safe);
            let element = ir.iadd(reader.base_instance, shared);
            ir.set(number, element);
        });
        let number = ir.release(number);
        let (start, swaps) = (ir.place_in(number, stride, offset), ir.ine(swaps, Value::ZERO));
        Self { buffer, buffer_size, start, bits, format, swaps }
    }

    fn is(&self, ir: &mut Builder, formats: [AttributeFormat; 2]) -> Value {
        let [first, second] = formats.map(|format| ir.equals(self.format, format as u32));
        ir.or(first, second)
    }

    /// What the guest's register gets for a component.
    pub fn component(&self, ir: &mut Builder, component: u8) -> Value {
        let swapped = if component.is_multiple_of(2) { 2 - component } else { component };
        let [own, swapped] = [component, swapped].map(|it| ir.constant(8 * u32::from(it)));
        let lane = ir.select(self.swaps, swapped, own);
        // Each byte of the product is the sum of the widths below it.
        let starts = ir.times(self.bits, 0x0101_0100);
        let [width, first_bit] = [self.bits, starts].map(|bytes| {
            let shifted = ir.ushr(bytes, lane);
            ir.masked(shifted, 0xFF)
        });
        let whole_bytes = ir.ushr_by(first_bit, 3);
        let byte = ir.iadd(self.start, whole_bytes);
        let (is_inside, is_there) = (ir.ult(byte, self.buffer_size), ir.ine(width, Value::ZERO));
        let is_fetched = ir.and(is_inside, is_there);

        let is_integer = self.is(ir, [AttributeFormat::Uint, AttributeFormat::Sint]);
        let [integer, float] =
            [1, 1_f32.to_bits()].map(|one| ir.constant(if component == 3 { one } else { 0 }));
        let default = ir.select(is_integer, integer, float);
        let result = ir.declare(default);
        ir.when(is_fetched, |ir| {
            let (word, width) =
                (self.bits_at(ir, byte, first_bit), ir.with_literal(Builder::umin, width, 32));
            let converted = self.convert(ir, word, width);
            ir.set(result, converted);
        });
        ir.release(result)
    }

    /// The 32 bits that start in `byte`, where `first_bit` would in the element. They need no alignment.
    fn bits_at(&self, ir: &mut Builder, byte: Value, first_bit: Value) -> Value {
        let last_byte = ir.with_literal(Builder::isub, self.buffer_size, 1);
        let [first, last] = [byte, last_byte].map(|byte| ir.ushr_by(byte, 2));
        let next = ir.offset_by(first, 1);
        let [low, high] = [first, ir.umin(next, last)].map(|word| self.buffer.load(ir, word, 0));
        let (bytes, bits, eight) = (ir.masked(byte, 3), ir.masked(first_bit, 7), ir.constant(8));
        let distance = ir.place_in(bytes, eight, bits);
        ir.funnel_right(low, high, distance)
    }

    fn convert(&self, ir: &mut Builder, word: Value, width: Value) -> Value {
        use AttributeFormat::{Sint, Snorm, Sscaled, Uint, Unorm, Uscaled};

        let result = ir.declare(Value::ZERO);
        ir.begin_switch(self.format);
        for format in [Unorm, Snorm, Uint, Sint, Uscaled, Sscaled] {
            let label = ir.constant(format as u32);
            ir.begin_case(&[label]);
            let is_signed = matches!(format, Snorm | Sint | Sscaled);
            let integer = if is_signed {
                ir.sbfe(word, Value::ZERO, width)
            } else {
                ir.ubfe(word, Value::ZERO, width)
            };
            let mut value = match format {
                Uint | Sint => integer,
                _ if is_signed => ir.i32_to_f32(integer),
                _ => ir.u32_to_f32(integer),
            };
            if matches!(format, Unorm | Snorm) {
                let mask = ir.bit_mask(width);
                let greatest = ir.ushr_by(mask, is_signed.into());
                let scale = ir.u32_to_f32(greatest);
                value = ir.div(value, scale);
            }
            if format == Snorm {
                value = ir.with_literal(Builder::fmax, value, (-1_f32).to_bits());
            }
            ir.set(result, value);
        }
        ir.begin_case(&[]);
        let float = float_of(ir, word, width);
        ir.set(result, float);
        ir.end_switch();
        ir.release(result)
    }
}

/// A float of fewer than 16 bits is a half without its sign and its lowest bits.
fn float_of(ir: &mut Builder, word: Value, width: Value) -> Value {
    let (field, unsigned_width) = (ir.ubfe(word, Value::ZERO, width), ir.constant(15));
    let present = ir.umin(width, unsigned_width);
    let missing = ir.isub(unsigned_width, present);
    let half = ir.shl(field, missing);
    let (widened, is_whole) = (ir.low_half(half), ir.equals(width, 32));
    ir.select(is_whole, word, widened)
}
