//! Fields of a word: extracting them, finding them, and changing their width.

use crate::ir::{Builder, Value};
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::wide::{Integer, Wide};
use crate::maxwell::modifiers::IntegerType;
use crate::{Error, Result};

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn bfe(&mut self, fields: fields::Bfe) -> Result<()> {
        let (mut a, b) = (self.read(fields.a), self.read(fields.b));
        let ir: &mut Builder = self.ir;
        if fields.reverse {
            a = ir.bit_reverse(a);
        }
        // The field is cut off at the top of the word. A signed one keeps the sign bit at least.
        let [position, width] =
            [0, 8].map(|offset: u32| Integer::field(ir, b, offset, 8, false).value);
        let (last_offset, word_bits) =
            (ir.constant(32 - u32::from(fields.signed)), ir.constant(32));
        let offset: Value = ir.umin(position, last_offset);
        let room: Value = ir.isub(word_bits, offset);
        let count: Value = ir.umin(width, room);
        let field: Value =
            if fields.signed { ir.sbfe(a, offset, count) } else { ir.ubfe(a, offset, count) };
        self.write_integer(fields.dest, field, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn flo(&mut self, fields: fields::Flo) -> Result<()> {
        let b: Value = self.read_inverted(fields.b, fields.invert_b);
        let ir: &mut Builder = self.ir;
        let mut position: Value = if fields.signed { ir.sfind_msb(b) } else { ir.ufind_msb(b) };
        if fields.as_shift {
            let (top, none) = (ir.constant(31), ir.constant(u32::MAX));
            let (is_missing, from_top) = (ir.slt(position, Value::ZERO), ir.isub(top, position));
            position = ir.select(is_missing, none, from_top);
        }
        self.write_integer(fields.dest, position, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn i2i(&mut self, fields: fields::I2i) -> Result<()> {
        let (from_width, from_signed) = narrow_format(fields.from_integer)?;
        let (width, signed) = narrow_format(fields.to_integer)?;
        let offset: u32 = 8 * fields.byte as u32;
        if !offset.is_multiple_of(from_width) {
            return Err(Error::invalid("the source's byte is not aligned to its format"));
        }
        let b: Value = self.read(fields.b);
        let ir: &mut Builder = self.ir;
        let source: Integer = Integer::field(ir, b, offset, from_width, from_signed);
        let takes_magnitude: bool = fields.absolute_b && from_signed;
        let result: Value = if fields.saturate {
            let exact: Wide = source.widen(ir);
            let exact: Wide = if takes_magnitude { exact.magnitude(ir) } else { exact };
            let exact: Wide = if fields.negate_b { exact.negate(ir) } else { exact };
            let is_negative: Value = exact.is_negative(ir);
            exact.clamp(ir, is_negative, width, signed)
        } else {
            let value: Value = if takes_magnitude { ir.iabs(source.value) } else { source.value };
            let value: Value = if fields.negate_b { ir.ineg(value) } else { value };
            // The bits above a narrow result are clear, whatever its sign.
            Integer::field(ir, value, 0, width, false).value
        };
        self.write_integer(fields.dest, result, fields.write_flags);
        Ok(())
    }
}

/// The width of a format, and whether it is signed.
fn narrow_format(format: IntegerType) -> Result<(u32, bool)> {
    match format.shape() {
        (64, _) => Err(Error::invalid("I2I has no 64-bit formats")),
        shape => Ok(shape),
    }
}
