//! Samples as the guest lays them out: side by side, as the texels of a larger surface.
//!
//! The bits of a sample's number go to x and y in turn, so 8 samples make a block of 4 by 2.

use super::binder::Binder;
use crate::ir::{Builder, TexelOperands, Value};

/// Bits in the number of a sample. There are at most 16.
const SAMPLE_BITS: u32 = 4;

impl Binder<'_, '_> {
    /// The logarithms of the width and the height of a pixel's block of `samples`.
    pub fn sample_block(&mut self, samples: Value) -> [Value; 2] {
        let mut block = [Value::ZERO; 2];
        for bit in 0..SAMPLE_BITS {
            let has_bit = self.ir.with_literal(Builder::ugt, samples, 1 << bit);
            let step = self.ir.constant_if(has_bit, 1);
            let axis = &mut block[bit as usize % 2];
            *axis = self.ir.iadd(*axis, step);
        }
        block
    }

    /// Turns a place in the larger surface into a pixel and one of its `samples`.
    pub fn find_sample(&mut self, operands: &mut TexelOperands, samples: Value) {
        let mut interleaved = Value::ZERO;
        for bit in 0..SAMPLE_BITS {
            let coordinate = operands.position[bit as usize % 2];
            let moved = self.ir.shl_by(coordinate, bit.div_ceil(2));
            let alone = self.ir.masked(moved, 1 << bit);
            interleaved = self.ir.bit_or(interleaved, alone);
        }
        let last = self.ir.with_literal(Builder::isub, samples, 1);
        operands.sample = self.ir.bit_and(interleaved, last);
        for (coordinate, shift) in operands.position.iter_mut().zip(self.sample_block(samples)) {
            *coordinate = self.ir.sshr(*coordinate, shift);
        }
    }
}
