//! A whole program as text that assembles back to it.

use std::collections::BTreeSet;
use std::fmt::{self, Formatter, Write};
use std::marker::PhantomData;

use super::annotation::{Annotation, spare_low};
use super::declarations::{BUNDLE_TARGETS, MOST_ZEROS, PART_B, architecture_of};
use super::describe::{describe, describe_constants};
use super::{Printer, VERSION};
use crate::Shader;
use crate::container::Architecture;
use crate::sass::encoding::{AnyWord, Encoding, Placed, Scheduling};
use crate::sass::operand::bits;

/// A DKSH file pads code with fewer zeros than this, so `.zeros` need not list them.
const IMPLIED_ZEROS: usize = 0x100;

/// What [`disassemble`](crate::maxwell::disassemble) shows beside the instructions. The default is none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// Each instruction's address, in a comment.
    pub addresses: bool,
    /// Each instruction's word, in a comment.
    pub words: bool,
    /// Stalls, barriers, and the yield and reuse flags. Without them the text assembles to the
    /// same instructions, which are then scheduled afresh.
    pub scheduling: bool,
    /// Colour, as ANSI escapes. Such text does not assemble.
    pub color: bool,
}

#[derive(Clone, Copy)]
enum Style {
    Mnemonic,
    Label,
    Directive,
    Aside,
}

/// The assembly text of a program, with its header and constants as directives.
pub(crate) fn disassemble<E: Encoding>(shader: &Shader<'_>, listing: &Listing) -> String {
    match shader.require(architecture_of::<E>()) {
        Ok(()) => Disassembly::<E> { shader, listing, encoding: PhantomData }.to_string(),
        Err(error) => format!("// Not disassembled: {error}\n"),
    }
}

/// One line that encodes to `word` at `address`, whatever the word. One that holds its own scheduling
/// comes back exactly if the listing shows that.
pub(crate) fn disassemble_word<E: Encoding>(
    word: AnyWord,
    address: u32,
    listing: &Listing,
) -> String {
    let mut line = String::new();
    let instruction = Placed { address, word, scheduling: 0 };
    let scheduling = match E::SCHEDULING {
        Scheduling::Inline(low) if listing.scheduling => Some(bits(word, low, E::SCHEDULING_BITS)),
        _ => None,
    };
    let annotation = Annotation { scheduling, ..Annotation::default() };
    // Writing to a `String` cannot fail.
    let _ = listing.write_instruction::<E>(instruction, None, annotation, &mut line);
    line
}

impl Listing {
    /// What goes before and after text of a style.
    fn escapes(&self, style: Style) -> [&'static str; 2] {
        let start = match style {
            _ if !self.color => return [""; 2],
            Style::Mnemonic => "\x1b[1;34m",
            Style::Label => "\x1b[33m",
            Style::Directive => "\x1b[35m",
            Style::Aside => "\x1b[2m",
        };
        [start, "\x1b[0m"]
    }

    fn paint(&self, style: Style, text: impl fmt::Display) -> String {
        let [start, end] = self.escapes(style);
        format!("{start}{text}{end}")
    }

    fn label(&self, address: u32) -> String {
        self.paint(Style::Label, format_args!("L_{address:04x}"))
    }

    fn write_instruction<E: Encoding>(
        &self,
        Placed { address, word, .. }: Placed,
        label: Option<&str>,
        mut annotation: Annotation,
        out: &mut impl Write,
    ) -> fmt::Result {
        let digits = 2 * E::WORD_BYTES as usize;
        let comment = match (self.addresses, self.words) {
            (true, true) => Some(format!("{address:04x} {word:0digits$x}")),
            (true, false) => Some(format!("{address:04x}")),
            (false, true) => Some(format!("{word:0digits$x}")),
            (false, false) => None,
        };
        if let Some(comment) = comment {
            write!(out, "{}  ", self.paint(Style::Aside, format_args!("/* {comment} */")))?;
        }
        if let Some(mut printer) = Printer::new::<E>(word, address) {
            (printer.label, printer.highlight) = (label, self.escapes(Style::Mnemonic));
            // A word that schedules itself comes back exactly only with that shown, so these can wait too.
            if E::is_scheduling_word(0) || annotation.scheduling.is_some() {
                annotation.stray = printer.stray_bits();
            }
            write!(out, "{printer}")?;
        } else {
            write!(out, "{} 0x{word:0digits$x}", self.paint(Style::Directive, ".word"))?;
        }
        write!(out, "{};", self.paint(Style::Aside, annotation.text::<E>()))
    }
}

struct Disassembly<'a, E> {
    encoding: PhantomData<E>,
    shader: &'a Shader<'a>,
    listing: &'a Listing,
}

impl<E: Encoding> fmt::Display for Disassembly<'_, E> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_directive(&format!("version {VERSION}"), out)?;
        if let Some(part) = &self.shader.vertex_part_a {
            let mut first = Shader::from_code(self.shader.stage, part.code);
            (first.header, first.register_count) = (Some(part.header), self.shader.register_count);
            (first.driver, first.architecture) = (self.shader.driver, self.shader.architecture);
            self.write_part(&first, out)?;
            writeln!(out)?;
            self.write_directive(PART_B, out)?;
        }
        self.write_part(self.shader, out)?;
        if !self.shader.constants.is_empty() {
            writeln!(out)?;
        }
        let constants = describe_constants(self.shader.constants);
        constants.iter().try_for_each(|line| self.write_directive(line, out))
    }
}

impl<E: Encoding> Disassembly<'_, E> {
    fn write_directive(&self, line: &str, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.listing.paint(Style::Directive, format_args!(".{line}")))
    }

    fn write_part(&self, shader: &Shader<'_>, out: &mut Formatter<'_>) -> fmt::Result {
        // Whole groups: zeros fill the last, and groups of nothing but zeros are only counted.
        let used = shader.code.iter().rposition(|&byte| byte != 0).map_or(1, |last| last + 1);
        let mut code = shader.code.to_vec();
        code.resize(used.next_multiple_of(E::GROUP_BYTES as usize), 0);
        let zeros = shader.code.len().saturating_sub(code.len());

        let targets = Targets::find::<E>(&code);
        let mut directives = describe(shader);
        directives.extend(targets.are_bundled.then(|| BUNDLE_TARGETS.to_owned()));
        let implied = if shader.architecture == Architecture::Maxwell { IMPLIED_ZEROS } else { 1 };
        directives.extend((zeros >= implied).then(|| format!("zeros {}", zeros.min(MOST_ZEROS))));
        directives.iter().try_for_each(|line| self.write_directive(line, out))?;
        writeln!(out)?;
        for instruction in E::instructions(&code) {
            if targets.labelled.contains(&instruction.address) {
                writeln!(out, "{}:", self.listing.label(instruction.address))?;
            }
            let label = (target_of::<E>(instruction))
                .and_then(|target| targets.label_for::<E>(target))
                .map(|address| self.listing.label(address));
            let annotation = self.scheduling(&code, instruction);
            out.write_str("    ")?;
            self.listing.write_instruction::<E>(instruction, label.as_deref(), annotation, out)?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn scheduling(&self, code: &[u8], instruction: Placed) -> Annotation {
        if !self.listing.scheduling {
            return Annotation::default();
        }
        let before = instruction.address.wrapping_sub(E::WORD_BYTES);
        let group = E::word_at(code, before).filter(|_| E::is_scheduling_word(before));
        let spare = group.unwrap_or(0).unbounded_shr(spare_low::<E>());
        Annotation { scheduling: Some(instruction.scheduling), stray: 0, spare }
    }
}

fn target_of<E: Encoding>(instruction: Placed) -> Option<u32> {
    Printer::new::<E>(instruction.word, instruction.address)?.target()
}

/// The instructions that get labels.
struct Targets {
    labelled: BTreeSet<u32>,
    /// Whether branches to a group's first instruction name its scheduling word, as some compilers do.
    are_bundled: bool,
    code_size: usize,
}

impl Targets {
    fn find<E: Encoding>(code: &[u8]) -> Self {
        let all: BTreeSet<u32> = E::instructions(code).filter_map(target_of::<E>).collect();
        let at =
            |offset: u32| all.iter().filter(|&&target| target % E::GROUP_BYTES == offset).count();
        let are_bundled = E::is_scheduling_word(0) && at(0) > 0 && at(0) >= at(E::WORD_BYTES);
        let mut targets = Self { labelled: BTreeSet::new(), are_bundled, code_size: code.len() };
        targets.labelled =
            all.iter().filter_map(|&target| targets.label_for::<E>(target)).collect();
        targets
    }

    /// The instruction whose label assembles to `target`, if there is one.
    fn label_for<E: Encoding>(&self, target: u32) -> Option<u32> {
        let unreachable = if self.are_bundled { E::WORD_BYTES } else { 0 };
        let is_label = (target as usize) < self.code_size
            && target.is_multiple_of(E::WORD_BYTES)
            && (!E::is_scheduling_word(0) || target % E::GROUP_BYTES != unreachable);
        is_label.then(|| E::instruction_at_or_after(target))
    }
}
