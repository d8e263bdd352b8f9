//! Multiplications of whole words, of fields and of packed lanes. XMAD has a file of its own.

use super::add::Addition;
use crate::Result;
use crate::ir::Value;
use crate::maxwell::fields;
use crate::maxwell::lift::Lifter;
use crate::maxwell::lift::wide::{Integer, Wide};
use crate::maxwell::modifiers::{AddendExtraction, DotProduct, Extraction, NarrowExtraction};

impl Lifter<'_> {
    pub(in crate::maxwell::lift) fn imul(&mut self, fields: fields::Imul) -> Result<()> {
        let a: Integer = Integer { value: self.read(fields.a), signed: fields.signed_a };
        let b: Integer = Integer { value: self.read(fields.b), signed: fields.signed_b };
        let product: Value =
            if fields.high { a.multiply(self.ir, b).high } else { self.ir.imul(a.value, b.value) };
        self.write_integer(fields.dest, product, fields.write_flags);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn imul32i(&mut self, fields: fields::Imul32i) -> Result<()> {
        let fields::Imul32i { dest, a, b, signed_a, signed_b, high, write_flags } = fields;
        self.imul(fields::Imul { dest, a, b, signed_a, signed_b, high, write_flags })
    }

    pub(in crate::maxwell::lift) fn imad(&mut self, fields: fields::Imad) -> Result<()> {
        let fields::Imad { negate_a, negate_c, plus_one, extended, saturate, write_flags, .. } =
            fields;
        let addition: Addition =
            Addition { negate_a, negate_b: negate_c, plus_one, extended, saturate, write_flags };
        let a: Integer = Integer { value: self.read(fields.a), signed: fields.signed_a };
        let b: Integer = Integer { value: self.read(fields.b), signed: fields.signed_b };
        let c: Value = self.read(fields.c);
        let sum: Value = if fields.high {
            let product: Wide = a.multiply(self.ir, b);
            self.add_high(product, c, addition)?
        } else {
            let product: Value = self.ir.imul(a.value, b.value);
            self.add(product, c, addition)?
        };
        self.write(fields.dest, sum);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn imad32i(&mut self, fields: fields::Imad32i) -> Result<()> {
        self.imad(fields::Imad {
            dest: fields.dest,
            a: fields.a,
            b: fields.b,
            c: fields.c.into(),
            signed_a: fields.signed_a,
            signed_b: fields.signed_b,
            high: fields.high,
            negate_a: fields.negate_a,
            negate_c: fields.negate_c,
            plus_one: fields.plus_one,
            write_flags: fields.write_flags,
            extended: false,
            saturate: false,
        })
    }

    pub(in crate::maxwell::lift) fn imadsp(&mut self, fields: fields::Imadsp) -> Result<()> {
        let (a, b, c) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        let (offset, width, signed) = match fields.extract_a {
            Extraction::U32 => (0, 32, false),
            Extraction::S32 => (0, 32, true),
            Extraction::U24 => (0, 24, false),
            Extraction::S24 => (0, 24, true),
            Extraction::U16H0 => (0, 16, false),
            Extraction::S16H0 => (0, 16, true),
            Extraction::U16H1 => (16, 16, false),
            Extraction::S16H1 => (16, 16, true),
        };
        let a: Integer = Integer::field(self.ir, a, offset, width, signed);
        let (width, signed) = match fields.extract_b {
            NarrowExtraction::U24 => (24, false),
            NarrowExtraction::S24 => (24, true),
            NarrowExtraction::U16H0 => (16, false),
            NarrowExtraction::S16H0 => (16, true),
        };
        let b: Integer = Integer::field(self.ir, b, 0, width, signed);
        let (offset, width) = match fields.extract_c {
            AddendExtraction::B32 => (0, 32),
            AddendExtraction::B24 => (0, 24),
            AddendExtraction::Low => (0, 16),
            AddendExtraction::High => (16, 16),
        };
        let c: Integer = Integer::field(self.ir, c, offset, width, a.signed);
        let product: Value = self.ir.imul(a.value, b.value);
        let addition: Addition =
            Addition { write_flags: fields.write_flags, ..Addition::default() };
        let sum: Value = self.add(product, c.value, addition)?;
        self.write(fields.dest, sum);
        Ok(())
    }

    pub(in crate::maxwell::lift) fn idp(&mut self, fields: fields::Idp) -> Result<()> {
        let (a, b, mut sum) = (self.read(fields.a), self.read(fields.b), self.read(fields.c));
        let (width, signed, first_byte) = match fields.lanes {
            DotProduct::U8 => (8, false, 0),
            DotProduct::S8 => (8, true, 0),
            DotProduct::U16Low => (16, false, 0),
            DotProduct::S16Low => (16, true, 0),
            DotProduct::U16High => (16, false, 2),
            DotProduct::S16High => (16, true, 2),
        };
        for lane in 0..u32::BITS / width {
            let left: Integer = Integer::field(self.ir, a, lane * width, width, signed);
            let right: Integer =
                Integer::field(self.ir, b, (first_byte + lane) * 8, 8, fields.signed_bytes);
            let product: Value = self.ir.imul(left.value, right.value);
            sum = self.ir.iadd(sum, product);
        }
        self.write(fields.dest, sum);
        Ok(())
    }
}
