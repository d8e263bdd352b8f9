//! VABSDIFF4: the distances between four pairs of bytes.

use super::Lifter;
use crate::Result;
use crate::maxwell::fields;
use crate::maxwell::modifiers::{LanesA, LanesB};
use crate::sass::semantics::wide::{field, wide};

impl Lifter<'_> {
    pub(super) fn vabsdiff4(&mut self, fields: fields::Vabsdiff4) -> Result<()> {
        let pair = wide(self.read(fields.a), self.read(fields.b));
        let mut result = self.read(fields.c);
        let ir = &mut *self.ir;
        let a = pair.pick_bytes(ir, first_lanes(fields.lanes_a));
        let b = pair.pick_bytes(ir, second_lanes(fields.lanes_b));
        let (eight, most) =
            (ir.constant(8), ir.constant(if fields.signed_result { 0x7f } else { 0xff }));
        for lane in (0..4).filter(|&lane| fields.lane_mask >> lane & 1 != 0) {
            let left = field(ir, a, 8 * lane, 8, fields.signed_a);
            let right = field(ir, b, 8 * lane, 8, fields.signed_b);
            let difference = ir.isub(left.value, right.value);
            let distance = ir.iabs(difference);
            let distance = if fields.saturate { ir.umin(distance, most) } else { distance };
            let offset = ir.constant(8 * lane);
            result = if fields.accumulate {
                ir.iadd(result, distance)
            } else {
                ir.bit_insert(result, distance, offset, eight)
            };
        }
        self.write(fields.dest, result);
        Ok(())
    }
}

fn first_lanes(lanes: LanesA) -> u32 {
    match lanes {
        LanesA::B0000 => 0x0000,
        LanesA::B1111 => 0x1111,
        LanesA::B2222 => 0x2222,
        LanesA::B3333 => 0x3333,
        LanesA::B3210 => 0x3210,
        LanesA::B4321 => 0x4321,
        LanesA::B5432 => 0x5432,
        LanesA::B6543 => 0x6543,
        LanesA::B3201 => 0x3201,
        LanesA::B3012 => 0x3012,
        LanesA::B0213 => 0x0213,
        LanesA::B3120 => 0x3120,
        LanesA::B1230 => 0x1230,
        LanesA::B2310 => 0x2310,
    }
}

fn second_lanes(lanes: LanesB) -> u32 {
    match lanes {
        LanesB::B4444 => 0x4444,
        LanesB::B5555 => 0x5555,
        LanesB::B6666 => 0x6666,
        LanesB::B7777 => 0x7777,
        LanesB::B7654 => 0x7654,
        LanesB::B6543 => 0x6543,
        LanesB::B5432 => 0x5432,
        LanesB::B4321 => 0x4321,
        LanesB::B4567 => 0x4567,
        LanesB::B6745 => 0x6745,
        LanesB::B5476 => 0x5476,
    }
}
