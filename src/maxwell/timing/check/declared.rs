//! An instruction's operands, against what its program declares.

use super::FindingKind;
use crate::container::{Header, HeaderField};
use crate::maxwell::modifiers::ConstantIndexing;
use crate::maxwell::timing::operands::Operands;
use crate::maxwell::{Opcode, Register, Source, Target, fields};
use crate::model::driver::COMPILER_CBUF;
use crate::{Interpolation, Shader};

/// Reports each fault of one instruction.
pub(super) fn check(
    shader: &Shader<'_>,
    operands: &Operands,
    report: &mut impl FnMut(FindingKind, String),
) {
    if let Some((first, alignment)) = operands.misaligned {
        let message =
            format!("{first} starts several registers, so it must be a multiple of {alignment}");
        report(FindingKind::Misaligned, message);
    }
    if let Some(message) = shader.header.and_then(|header| attribute(header, operands)) {
        report(FindingKind::UndeclaredAttribute, message);
    }
    // Code that came without its container has no count of registers, and no constants.
    if shader.register_count == 0 {
        return;
    }
    let registers =
        operands.reads.iter().chain(operands.writes.iter()).filter(|it| it.is_register());
    if let Some(last) = registers.max().filter(|last| last.index() as u32 >= shader.register_count)
    {
        let message = format!("{last} is beyond the {} declared registers", shader.register_count);
        report(FindingKind::UndeclaredRegister, message);
    }
    if let Some((buffer, offset, bytes)) = constant(operands)
        && buffer == COMPILER_CBUF
        && !binds_own_constants(shader)
        && (offset + bytes) as usize > shader.constants.len()
    {
        let length = shader.constants.len();
        let message =
            format!("c[{buffer:#x}][{offset:#x}] is beyond the {length} bytes of constants");
        report(FindingKind::UndeclaredConstant, message);
    }
}

/// Whether it is NAK's, by its header. Mesa binds descriptors where the Switch's drivers bind constants.
fn binds_own_constants(shader: &Shader<'_>) -> bool {
    const NAK_ISA_VERSION: u32 = 1;

    let version = shader.header.map(|header| header.get(HeaderField::ISA_VERSION));
    shader.constants.is_empty() && version == Some(NAK_ISA_VERSION)
}

/// The buffer, the offset and the size of the constant that it reads, if those are fixed.
fn constant(operands: &Operands) -> Option<(u8, u32, u32)> {
    match (operands.literal, operands.target) {
        (Some((Source::Constant { buffer, offset }, words)), _) => {
            Some((buffer, offset.into(), 4 * u32::from(words)))
        }
        (_, Some(Target::Constant { buffer, offset })) => Some((buffer, offset.into(), 4)),
        _ if operands.instruction.opcode() == Opcode::Ldc => {
            let load = fields::Ldc::read(operands.instruction).ok()?;
            let is_fixed = load.base == Register::ZERO && load.indexing == ConstantIndexing::None;
            // A load is aligned to its size, so its first byte stands for a narrow one.
            let bytes = 4 * operands.writes.len().saturating_sub(1) as u32 + 1;
            is_fixed.then_some((load.buffer as u8, (load.offset as u16).into(), bytes))
        }
        _ => None,
    }
}

/// What is wrong with the attributes that it reaches at a fixed address.
fn attribute(header: Header, operands: &Operands) -> Option<String> {
    let instruction = operands.instruction;
    let (is_output, base, offset, last) = match instruction.opcode() {
        Opcode::Ipa => {
            let read = fields::Ipa::read(instruction).ok()?;
            (false, read.base, read.offset, 0)
        }
        Opcode::Ald => {
            let load = fields::Ald::read(instruction).ok().filter(|it| !it.patch && !it.output)?;
            (false, load.base, load.offset, load.attribute_size as u16)
        }
        Opcode::Ast => {
            let store = fields::Ast::read(instruction).ok().filter(|store| !store.patch)?;
            (true, store.base, store.offset, store.attribute_size as u16)
        }
        _ => return None,
    };
    // An attribute that the header has no bit for needs none.
    let is_missing = |&address: &u16| match is_output {
        true => !header.has_output(address) && { header }.enable_output(address),
        false => {
            !header.has_input(address) && { header }.enable_input(address, Interpolation::Flat)
        }
    };
    let first = (base == Register::ZERO).then_some(offset as u16 & !3)?;
    let address = (0..=last).map(|word| first.wrapping_add(4 * word)).find(is_missing)?;
    let direction = if is_output { "output" } else { "input" };
    Some(format!("a[{address:#x}] is not a declared {direction}"))
}
