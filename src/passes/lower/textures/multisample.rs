//! Samples as the guest lays them out: side by side, as the texels of a larger surface.
//!
//! The bits of a sample's number go to x and y in turn, so 8 samples make a block of 4 by 2.

use super::binder::Binder;
use crate::ir::{TexelOperands, Value};

/// Bits in the number of a sample. There are at most 16.
const SAMPLE_BITS: u32 = 4;

impl Binder<'_, '_> {
    /// The logarithms of the width and the height of a pixel's block of `samples`.
    pub(super) fn sample_block(&mut self, samples: Value) -> [Value; 2] {
        let mut block = [Value::ZERO; 2];
        let one = self.ir.constant(1);
        for bit in 0..SAMPLE_BITS {
            let fewer = self.ir.constant(1 << bit);
            let has_bit = self.ir.ugt(samples, fewer);
            let step = self.ir.select(has_bit, one, Value::ZERO);
            let axis = &mut block[bit as usize % 2];
            *axis = self.ir.iadd(*axis, step);
        }
        block
    }

    /// Turns a place in the larger surface into a pixel and one of its `samples`.
    pub(super) fn find_sample(&mut self, operands: &mut TexelOperands, samples: Value) {
        let mut interleaved = Value::ZERO;
        for bit in 0..SAMPLE_BITS {
            let (distance, mask) = (self.ir.constant(bit.div_ceil(2)), self.ir.constant(1 << bit));
            let moved = self.ir.shl(operands.position[bit as usize % 2], distance);
            let alone = self.ir.bit_and(moved, mask);
            interleaved = self.ir.bit_or(interleaved, alone);
        }
        let one = self.ir.constant(1);
        let last = self.ir.isub(samples, one);
        operands.sample = self.ir.bit_and(interleaved, last);
        for (coordinate, shift) in operands.position.iter_mut().zip(self.sample_block(samples)) {
            *coordinate = self.ir.sshr(*coordinate, shift);
        }
    }
}
