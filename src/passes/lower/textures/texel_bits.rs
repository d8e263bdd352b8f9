//! Between a texel's bits and its components. The guest can move the bits of any image, where a
//! host always converts through the format.

use crate::environment::ImageFormat;
use crate::ir::{Builder, Texel, Value};
use crate::model::image_format::TexelEncoding;

/// Bits in a half, less its sign. The floats of 10 and 11 bits are the top of those.
const UNSIGNED_HALF_BITS: u32 = 15;

/// Where each component starts, and its width.
fn fields(format: ImageFormat) -> impl Iterator<Item = (u32, u32)> {
    format.component_bits().iter().scan(0, |end, &width| {
        *end += u32::from(width);
        Some((*end - u32::from(width), width.into()))
    })
}

/// The integer that stands for 1 in a normalized component.
pub(super) fn unit(encoding: TexelEncoding, width: u32) -> f32 {
    (u32::MAX >> (32 - width + u32::from(encoding == TexelEncoding::Snorm))) as f32
}

/// The bits that do not survive a host's conversion through `format`.
pub(super) fn loss(format: ImageFormat) -> Option<&'static str> {
    match (format.encoding(), format.component_bits()) {
        (TexelEncoding::Snorm, _) => Some("the lowest value"),
        (TexelEncoding::Float, [0..32, ..]) => Some("a NaN's payload"),
        _ => None,
    }
}

/// The words of a texel in `format` that has these components.
pub(super) fn encode(ir: &mut Builder, format: ImageFormat, texel: &Texel) -> [Value; 4] {
    let encoding = format.encoding();
    let mut words = [Value::ZERO; 4];
    for ((start, width), &component) in fields(format).zip(texel) {
        let word = &mut words[start as usize / 32];
        let bits = match encoding {
            _ if width == 32 => component,
            TexelEncoding::Uint => component,
            TexelEncoding::Sint => ir.unsigned_field(component, 0, width),
            TexelEncoding::Float => {
                let half = ir.pack_halves(component, Value::ZERO);
                ir.unsigned_field(half, UNSIGNED_HALF_BITS.saturating_sub(width), width)
            }
            TexelEncoding::Unorm | TexelEncoding::Snorm => {
                let scaled = ir.fmul_by(component, unit(encoding, width));
                let whole = ir.round(scaled);
                let integer = ir.f32_to_i32(whole);
                ir.unsigned_field(integer, 0, width)
            }
        };
        *word = if start % 32 == 0 {
            bits
        } else {
            let placed = ir.shl_by(bits, start % 32);
            ir.bit_or(*word, placed)
        };
    }
    words
}

/// The components of a texel in `format` that has these words.
pub(super) fn decode(ir: &mut Builder, format: ImageFormat, words: [Value; 4]) -> [Value; 4] {
    let encoding = format.encoding();
    let mut components = [Value::ZERO; 4];
    for ((start, width), component) in fields(format).zip(&mut components) {
        let word = words[start as usize / 32];
        let bits = match encoding {
            TexelEncoding::Sint | TexelEncoding::Snorm => ir.signed_field(word, start % 32, width),
            _ => ir.unsigned_field(word, start % 32, width),
        };
        *component = match encoding {
            _ if width == 32 => bits,
            TexelEncoding::Uint | TexelEncoding::Sint => bits,
            TexelEncoding::Float => {
                let half = ir.shl_by(bits, UNSIGNED_HALF_BITS.saturating_sub(width));
                ir.low_half(half)
            }
            TexelEncoding::Unorm | TexelEncoding::Snorm => {
                let (whole, step) = (ir.i32_to_f32(bits), ir.float(1.0 / unit(encoding, width)));
                ir.fmul(whole, step)
            }
        };
    }
    components
}
