//! Drops the packing around an image whose format is known.
//!
//! A guest may load a texel's bits and unpack them itself. A host can only load components, so the
//! program packs those first. Following each bit back shows where the two cancel.

use crate::ir::{Instruction, Node, Program, TexelOperands, Value};
use crate::model::image_format::TexelEncoding;

/// How many operations a bit is followed through.
const DEPTH: u32 = 9;
const HALF_BITS: u32 = 16;

/// A component of an image's format.
#[derive(Clone, Copy)]
struct Component {
    encoding: TexelEncoding,
    width: u32,
}

impl Component {
    /// That of the image which `access` loads or stores.
    fn of(program: &Program, access: &Node, lane: usize) -> Option<Self> {
        let format = program.resource(access.resource())?.format?;
        let width = u32::from(*format.component_bits().get(lane)?);
        (width < u32::BITS).then_some(Self { encoding: format.encoding(), width })
    }

    /// The integer that stands for 1, if it is normalized.
    fn unit(self) -> Option<f32> {
        match self.encoding {
            TexelEncoding::Unorm => Some(((1 << self.width) - 1) as f32),
            TexelEncoding::Snorm => Some(((1 << (self.width - 1)) - 1) as f32),
            _ => None,
        }
    }
}

pub(super) fn cancel_packing(program: &mut Program) {
    if !program.may_contain(Instruction::ImageLoad) && !program.may_contain(Instruction::ImageStore)
    {
        return;
    }
    for value in program.values() {
        let node = program[value];
        if node.instruction == Instruction::ImageStore {
            let data = TexelOperands::of(program, &node).map(|operands| operands.data);
            for (lane, operand) in data.into_iter().flatten().enumerate() {
                let Some(plain) = unpacked_for_store(program, &node, lane, operand) else {
                    continue;
                };
                let operands = program.operands_mut(value);
                operands[operands.len() - 4 + lane] = plain;
            }
        } else if let Some(plain) = unpacked(program, value).filter(|&plain| plain != value) {
            program.replace(value, Node::new(Instruction::Copy, program[plain].ty, 0), &[plain]);
        }
    }
}

/// The loaded component that `value` unpacks again.
fn unpacked(program: &Program, value: Value) -> Option<Value> {
    use Instruction::{BitAnd, Fmul, HighHalf, LowHalf, Sbfe, Sshr, Ubfe, Ushr};
    use TexelEncoding::{Float, Sint, Uint};
    let node = &program[value];
    // The component whose packed bits are all that these bits of a word hold.
    let source = |word: Value, start: u32, count: u32| {
        // The lowest bits of a short float are zeros.
        let probe = if count == HALF_BITS { count / 2 } else { 0 };
        let (bits, _) = origin(program, word, start + probe, DEPTH)?;
        let is_same =
            |bit| origin(program, word, start + bit, DEPTH) == origin(program, bits, bit, 0);
        packed(program, bits).filter(|_| (0..count).all(is_same))
    };
    match node.instruction {
        BitAnd | Ushr | Sshr | Ubfe | Sbfe => {
            let (plain, component) = source(value, 0, u32::BITS)?;
            matches!(component.encoding, Uint | Sint).then_some(plain)
        }
        LowHalf | HighHalf => {
            let start = if node.instruction == HighHalf { HALF_BITS } else { 0 };
            let (plain, component) = source(node.inline[0], start, HALF_BITS)?;
            (component.encoding == Float).then_some(plain)
        }
        Fmul => {
            let (integer, step) = normalized(program, value)?;
            let (plain, component) = source(integer, 0, u32::BITS)?;
            let is_signed = program[node.inline[0]].instruction == Instruction::I32ToF32;
            let keeps_sign = is_signed || component.encoding == TexelEncoding::Unorm;
            (keeps_sign && component.unit()?.recip() == step).then_some(plain)
        }
        _ => None,
    }
}

/// What the guest packed into the field that `operand` unpacks. The store rounds it in the same way.
fn unpacked_for_store(
    program: &Program,
    store: &Node,
    lane: usize,
    operand: Value,
) -> Option<Value> {
    let component = Component::of(program, store, lane)?;
    let field = |word: Value| {
        let (bits, start) = origin(program, word, 0, DEPTH)?;
        let is_next = |bit| origin(program, word, bit, DEPTH) == Some((bits, start + bit));
        (0..component.width).all(is_next).then_some((bits, start))
    };
    match component.encoding {
        TexelEncoding::Float if component.width == HALF_BITS => {
            let [word] = program.matches(operand, Instruction::LowHalf)?;
            let (bits, start) = field(word)?;
            let halves = program.matches::<2>(bits, Instruction::PackHalves)?;
            (start % HALF_BITS == 0).then(|| halves[(start / HALF_BITS) as usize])
        }
        TexelEncoding::Unorm => {
            let (bits, start) = field(normalized(program, operand)?.0)?;
            let (plain, unit) = quantized(program, bits)?;
            let is_in_range = program[plain].instruction == Instruction::Saturate;
            (start == 0 && is_in_range && component.unit() == Some(unit)).then_some(plain)
        }
        _ => None,
    }
}

/// `value` as an integer that is converted and multiplied by a constant.
fn normalized(program: &Program, value: Value) -> Option<(Value, f32)> {
    let (float, step) = program.with_constant(value, Instruction::Fmul)?;
    let node = &program[float];
    matches!(node.instruction, Instruction::I32ToF32 | Instruction::U32ToF32)
        .then(|| (node.inline[0], f32::from_bits(step)))
}

/// `value` as a float that is multiplied by a constant and rounded to an integer.
fn quantized(program: &Program, value: Value) -> Option<(Value, f32)> {
    use Instruction::{F32ToI32, F32ToI32Sat, F32ToU32, F32ToU32Sat};
    let node = &program[value];
    matches!(node.instruction, F32ToI32 | F32ToI32Sat | F32ToU32 | F32ToU32Sat).then_some(())?;
    let [scaled] = program.matches(node.inline[0], Instruction::Round)?;
    let (float, unit) = program.with_constant(scaled, Instruction::Fmul)?;
    Some((float, f32::from_bits(unit)))
}

/// The loaded component that `bits` has in its format's encoding.
fn packed(program: &Program, bits: Value) -> Option<(Value, Component)> {
    use TexelEncoding::{Float, Sint, Snorm, Uint, Unorm};
    let half = program.with_constant(bits, Instruction::PackHalves).filter(|&(_, high)| high == 0);
    let scaled = quantized(program, bits);
    let plain = half.map(|it| it.0).or(scaled.map(|it| it.0)).unwrap_or(bits);
    let [load] = program.matches(plain, Instruction::Extract)?;
    (program[load].instruction == Instruction::ImageLoad).then_some(())?;
    let component = Component::of(program, &program[load], program[plain].immediate as usize)?;
    let is_encoded = match component.encoding {
        Uint | Sint => plain == bits,
        Float => half.is_some(),
        Unorm | Snorm => scaled.map(|it| it.1) == component.unit(),
    };
    is_encoded.then_some((plain, component))
}

/// The value that a bit is copied from, and its place there. `None` if it is zero.
fn origin(program: &Program, value: Value, bit: u32, depth: u32) -> Option<(Value, u32)> {
    use Instruction::{BitAnd, BitOr, Copy, Sbfe, Shl, Sshr, Ubfe, Ushr};
    const TOP: u32 = u32::BITS - 1;
    let node = &program[value];
    let from = |operand: usize, bit| origin(program, node.inline[operand], bit, depth - 1);
    let constant = |operand: usize| program.constant(*program.operands(value).get(operand)?);
    match (node.instruction, constant(1), constant(2)) {
        _ if depth == 0 => {}
        (Copy, ..) => return from(0, bit),
        (BitAnd, Some(mask), _) => return (mask >> bit & 1 != 0).then(|| from(0, bit))?,
        (Shl, Some(count @ ..=TOP), _) => return from(0, bit.checked_sub(count)?),
        (Ushr, Some(count @ ..=TOP), _) => {
            return (bit + count <= TOP).then(|| from(0, bit + count))?;
        }
        (Sshr, Some(count @ ..=TOP), _) => return from(0, TOP.min(bit + count)),
        (Ubfe | Sbfe, Some(start @ ..=TOP), Some(count @ 1..=TOP))
            if start + count <= u32::BITS =>
        {
            let is_set = bit < count || node.instruction == Sbfe;
            return is_set.then(|| from(0, start + bit.min(count - 1)))?;
        }
        (BitOr, ..) => match (from(0, bit), from(1, bit)) {
            (Some(_), Some(_)) => {}
            (first, second) => return first.or(second),
        },
        _ => {}
    }
    let Some((_, Component { encoding, width })) = packed(program, value) else {
        return Some((value, bit));
    };
    match encoding {
        TexelEncoding::Sint | TexelEncoding::Snorm => Some((value, bit.min(width - 1))),
        // The floats of 10 and 11 bits are the top of a half with no sign.
        TexelEncoding::Float if width < HALF_BITS => {
            (HALF_BITS - 1 - width..HALF_BITS - 1).contains(&bit).then_some((value, bit))
        }
        _ => (bit < width).then_some((value, bit)),
    }
}
