//! Assembles a whole text: one pass to place labels, and one to encode.

use super::annotation::{Annotation, spare_low};
use super::cursor::{Cursor, Parse};
use super::declarations::{self, Declarations};
use super::instruction::{self, eat_raw_word_directive};
use super::operands::Labels;
use crate::container::{HeaderField, VertexPartA};
use crate::model::driver::Driver;
use crate::sass::encoding::{AnyWord, Encoding};
use crate::support::syntax::Diagnostics;
use crate::{Result, Shader, Stage};

/// Keeps a program's own scheduling, and lets its faults through.
pub(crate) const UNCHECKED: &str = "unchecked";

/// An assembled text. An instruction with no scheduling of its own has the architecture's safe one.
pub(crate) struct Assembly {
    pub main: Part,
    /// The first part of a two-part vertex shader.
    pub part_a: Option<Part>,
    /// Whether the text has `.unchecked`.
    pub is_unchecked: bool,
    constants: Vec<u8>,
}

impl Assembly {
    /// The error lists every faulty statement.
    pub(crate) fn parse<E: Encoding>(text: &str) -> Result<Self> {
        let mut diagnostics = Diagnostics::new(text);
        let plain = blank_comments(text, &mut diagnostics);
        let (unchecked, statements): (Vec<_>, Vec<_>) =
            statements(&plain).partition(|line| is_directive(*line, UNCHECKED));
        let divider = statements.iter().position(|line| is_directive(*line, declarations::PART_B));
        let (first, second) = statements.split_at(divider.unwrap_or(0));
        let part_a = divider.map(|_| Part::assemble::<E>(first, &mut diagnostics));
        let second = &second[usize::from(divider.is_some())..];
        let main = Part::assemble::<E>(second, &mut diagnostics);

        let parts = || part_a.iter().chain([&main]).map(|part| &part.declarations);
        let is_vertex =
            |shader: &Shader<'_>| shader.stage == Stage::Vertex && shader.header.is_some();
        if part_a.is_some() && !parts().all(|part| is_vertex(&part.shader)) {
            let divider = statements[first.len()].offset();
            diagnostics.report(divider, "both parts need `.stage vertex` and a header");
        }
        diagnostics.finish()?;
        let constants = parts().flat_map(|part| &part.constants).copied().collect();
        Ok(Self { main, part_a, is_unchecked: !unchecked.is_empty(), constants })
    }

    pub(crate) fn shader(&self) -> Shader<'_> {
        let (code, constants) = (&self.main.code, &self.constants);
        let mut shader = Shader { code, constants, ..self.main.declarations.shader.clone() };
        if let Some(Part { declarations: Declarations { shader: first, .. }, code, .. }) =
            &self.part_a
        {
            if first.driver == Driver::Nvn {
                shader.driver = Driver::Nvn;
            }
            shader.vertex_part_a = first.header.map(|mut header| {
                header.set(HeaderField::STAGE, 0);
                VertexPartA { header, code }
            });
        }
        shader
    }
}

/// The architecture that a text's first `.arch` names.
#[cfg(feature = "ampere")]
pub(crate) fn named_architecture(text: &str) -> Option<crate::container::Architecture> {
    let plain = blank_comments(text, &mut Diagnostics::new(text));
    statements(&plain).find_map(declarations::named_architecture)
}

/// Encodes one instruction as it would be at `address`.
pub(crate) fn encode<E: Encoding>(text: &str, address: u32) -> Result<AnyWord> {
    let mut diagnostics = Diagnostics::new(text);
    let plain = blank_comments(text, &mut diagnostics);
    let mut statements = statements(&plain);
    let statement = statements.next().unwrap_or(Cursor::new("", 0));
    let encoded = instruction::encode::<E>(statement, address, &Labels::new());
    let word = report(encoded, &mut diagnostics).map(|(word, _)| word);
    if let Some(second) = statements.next() {
        diagnostics.report(second.offset(), "expected one instruction only");
    }
    diagnostics.finish().map(|()| word.unwrap_or_default())
}

fn report<T>(result: Parse<T>, diagnostics: &mut Diagnostics<'_>) -> Option<T> {
    result.map_err(|fault| diagnostics.report(fault.offset, fault.message())).ok()
}

/// `text` with spaces for its comments and any byte order mark, so that offsets stay true.
fn blank_comments(text: &str, diagnostics: &mut Diagnostics<'_>) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let comment = if rest.starts_with("//") || next == '#' {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            inside.find("*/").map(|length| length + "/**/".len()).unwrap_or_else(|| {
                diagnostics.report_at(rest, "this comment never ends");
                rest.len()
            })
        } else if next == '\u{feff}' {
            next.len_utf8()
        } else {
            plain.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        plain.extend(rest[..comment].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = &rest[comment..];
    }
    plain
}

/// A statement ends with a semicolon or with its line.
fn statements(plain: &str) -> impl Iterator<Item = Cursor<'_>> {
    let mut offset: usize = 0;
    let place = move |statement| {
        let cursor = Cursor::new(statement, offset);
        offset += str::len(statement) + 1;
        cursor
    };
    plain.split([';', '\n', '\r']).map(place).filter(|cursor| !cursor.is_empty())
}

fn is_directive(mut statement: Cursor<'_>, name: &str) -> bool {
    statement.eat('.') && statement.eat_word(name) && statement.is_empty()
}

/// A program, or one of the two parts of a vertex shader.
pub(crate) struct Part {
    declarations: Declarations,
    pub code: Vec<u8>,
    /// One for each instruction but the padding.
    pub origins: Vec<Origin>,
}

/// The statement that an instruction came from.
pub(crate) struct Origin {
    /// Bytes from the start of the text.
    pub offset: usize,
    pub is_scheduled: bool,
}

/// A statement without its labels.
enum Statement<'a> {
    Instruction(u32, Cursor<'a>),
    /// From after its dot.
    Directive(Cursor<'a>),
}

impl Part {
    fn assemble<E: Encoding>(statements: &[Cursor<'_>], diagnostics: &mut Diagnostics<'_>) -> Self {
        let (placed, labels) = place_labels::<E>(statements, diagnostics);
        let mut part = Self {
            declarations: Declarations::new(declarations::architecture_of::<E>()),
            code: Vec::new(),
            origins: Vec::new(),
        };
        for statement in placed {
            match statement {
                Statement::Directive(cursor) => {
                    report(part.declarations.apply(cursor, &labels), diagnostics);
                }
                Statement::Instruction(address, cursor) => {
                    let encoded =
                        report(instruction::encode::<E>(cursor, address, &labels), diagnostics);
                    let encoded = encoded.unwrap_or_default();
                    let is_scheduled = encoded.1.scheduling.is_some();
                    part.origins.push(Origin { offset: cursor.offset(), is_scheduled });
                    part.push::<E>(encoded);
                }
            }
        }
        if part.code.is_empty() {
            let end = statements.last().map_or(0, Cursor::offset);
            diagnostics.report(end, "the program has no instructions");
        }
        while !part.code.len().is_multiple_of(E::GROUP_BYTES as usize) {
            let nop = instruction::encode::<E>(Cursor::new("NOP", 0), 0, &labels);
            part.push::<E>(nop.unwrap_or_default());
        }
        part.code.resize(part.code.len() + part.declarations.trailing_zeros, 0);
        part
    }

    fn push<E: Encoding>(&mut self, (word, annotation): (AnyWord, Annotation)) {
        let address = E::instruction_at_or_after(self.code.len() as u32);
        self.code.resize(address as usize, 0);
        self.code.extend(&word.to_le_bytes()[..E::WORD_BYTES as usize]);
        let (holder, low) = E::scheduling_place(address);
        let share = AnyWord::from(annotation.scheduling_or_safe::<E>()) << low
            | annotation.spare.unbounded_shl(spare_low::<E>());
        let holder = &mut self.code[holder as usize..];
        holder.iter_mut().zip(share.to_le_bytes()).for_each(|(byte, bits)| *byte |= bits);
    }
}

/// Gives each instruction its address, and each label that of the next instruction.
fn place_labels<'a, E: Encoding>(
    statements: &[Cursor<'a>],
    diagnostics: &mut Diagnostics<'_>,
) -> (Vec<Statement<'a>>, Labels) {
    /// Far more than a GPU takes, and far less than overflows an address.
    const LAST_ADDRESS: u32 = 1 << 30;
    let mut placed: Vec<Statement<'a>> = Vec::new();
    let mut labels = Labels::new();
    let mut address = E::FIRST_INSTRUCTION;
    let mut are_bundled = false;
    for mut cursor in statements.iter().copied() {
        let mut offset = cursor.offset();
        while let Some(name) = cursor.attempt(|ahead| ahead.label().filter(|_| ahead.eat(':'))) {
            if labels.insert(name.to_ascii_lowercase(), address).is_some() {
                diagnostics.report(offset, format!("the label `{name}` is defined twice"));
            }
            offset = cursor.offset();
        }
        if is_directive(cursor, declarations::BUNDLE_TARGETS) {
            are_bundled = true;
        } else if !eat_raw_word_directive(&mut { cursor }) && cursor.eat('.') {
            placed.push(Statement::Directive(cursor));
        } else if address > LAST_ADDRESS {
            diagnostics.report(offset, "the program is too long");
            break;
        } else if !cursor.is_empty() {
            placed.push(Statement::Instruction(address, cursor));
            address = E::next_instruction(address);
        }
    }
    for address in labels.values_mut() {
        if are_bundled && E::is_scheduling_word(address.wrapping_sub(E::WORD_BYTES)) {
            *address -= E::WORD_BYTES;
        }
    }
    (placed, labels)
}
