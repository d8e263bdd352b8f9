//! Reads the directives that describe a program: its stage, header, sizes and constants.

use super::VERSION;
use super::cursor::{Cursor, Parse, after};
use super::operands::{self, Labels};
use crate::container::{Architecture, Header, HeaderField};
use crate::model::driver::Driver;
use crate::model::guest::COLOR_TARGETS;
use crate::sass::encoding::Encoding;
use crate::sass::float_literal::Precision;
use crate::support::syntax::suggestion;
use crate::{
    AttributeSet, Interpolation, OutputTopology, Shader, Stage, Tessellation, TessellationDomain,
    TessellationOutput, TessellationSpacing,
};

/// Makes a label that opens a group stand for the group's scheduling word.
pub(super) const BUNDLE_TARGETS: &str = "bundle_targets";
/// Ends the first part of a two-part vertex shader.
pub(super) const PART_B: &str = "vertex_part_b";

/// The values of an enumeration, by their names in text.
pub(super) type Names<T> = &'static [(&'static str, T)];

pub(super) const STAGES: Names<Stage> = &[
    ("vertex", Stage::Vertex),
    ("tessellation_control", Stage::TessellationControl),
    ("tessellation_evaluation", Stage::TessellationEvaluation),
    ("geometry", Stage::Geometry),
    ("fragment", Stage::Fragment),
    ("compute", Stage::Compute),
];
pub(super) const ARCHITECTURES: Names<Architecture> =
    &[("sm53", Architecture::Maxwell), ("sm86", Architecture::Ampere)];
pub(super) const DRIVERS: Names<Driver> = &[("deko3d", Driver::Deko3d), ("nvn", Driver::Nvn)];
pub(super) const INTERPOLATIONS: Names<Interpolation> = &[
    ("perspective", Interpolation::Perspective),
    ("linear", Interpolation::Linear),
    ("flat", Interpolation::Flat),
];
pub(super) const TOPOLOGIES: Names<OutputTopology> = &[
    ("points", OutputTopology::Points),
    ("line_strip", OutputTopology::LineStrip),
    ("triangle_strip", OutputTopology::TriangleStrip),
];
pub(super) const DOMAINS: Names<TessellationDomain> = &[
    ("isolines", TessellationDomain::Isolines),
    ("triangles", TessellationDomain::Triangles),
    ("quads", TessellationDomain::Quads),
];
pub(super) const SPACINGS: Names<TessellationSpacing> = &[
    ("equal", TessellationSpacing::Equal),
    ("fractional_odd", TessellationSpacing::FractionalOdd),
    ("fractional_even", TessellationSpacing::FractionalEven),
];
pub(super) const TESSELLATION_OUTPUTS: Names<TessellationOutput> = &[
    ("points", TessellationOutput::Points),
    ("lines", TessellationOutput::Lines),
    ("counter_clockwise", TessellationOutput::CounterClockwise),
    ("clockwise", TessellationOutput::Clockwise),
];
/// The fragment outputs that are not colours.
pub(super) const FRAGMENT_OUTPUTS: Names<HeaderField> =
    &[("depth", HeaderField::WRITES_DEPTH), ("sample_mask", HeaderField::WRITES_SAMPLE_MASK)];
pub(super) const COMPONENTS: [char; 4] = ['x', 'y', 'z', 'w'];

/// The directives that [`Declarations::apply`] reads, each with the one stage that has it, if any.
const DIRECTIVES: Names<Option<Stage>> = &[
    ("version", None),
    ("arch", None),
    ("stage", None),
    ("driver", None),
    ("no_header", None),
    ("no_workgroup_size", Some(Stage::Compute)),
    ("no_tessellation", Some(Stage::TessellationEvaluation)),
    ("registers", None),
    ("local_memory", None),
    ("call_stack", None),
    ("workgroup_size", Some(Stage::Compute)),
    ("shared_memory", Some(Stage::Compute)),
    ("barriers", Some(Stage::Compute)),
    ("tessellation", Some(Stage::TessellationEvaluation)),
    ("early_fragment_tests", Some(Stage::Fragment)),
    ("post_depth_coverage", Some(Stage::Fragment)),
    ("per_sample_shading", Some(Stage::Fragment)),
    ("output_topology", Some(Stage::Geometry)),
    ("input", None),
    ("output", None),
    ("header", None),
    ("header_byte", None),
    ("constants", None),
    ("constant_bytes", None),
    ("table", None),
    ("zeros", None),
];

/// The most that `.zeros` may ask for.
pub(super) const MOST_ZEROS: usize = 1 << 24;

/// What the directives so far have said.
#[derive(Default)]
pub(super) struct Declarations {
    /// All but its code and constants.
    pub(super) shader: Shader<'static>,
    pub(super) constants: Vec<u8>,
    /// Bytes to add after the code.
    pub(super) trailing_zeros: usize,
    /// Whether a directive has been read that `.stage` would undo.
    has_details: bool,
    /// Whether a directive has been read that `.no_header` would undo.
    describes_header: bool,
}

/// The architecture whose encodings these are.
pub(crate) fn architecture_of<E: Encoding>() -> Architecture {
    if E::UNIFORM_REGISTERS == 0 { Architecture::Maxwell } else { Architecture::Ampere }
}

/// The architecture that a statement names, if it is `.arch`.
#[cfg(feature = "ampere")]
pub(super) fn named_architecture(mut statement: Cursor<'_>) -> Option<Architecture> {
    (statement.eat('.') && statement.eat_word("arch")).then_some(())?;
    one_of(&mut statement, "architecture", ARCHITECTURES).ok()
}

/// A program that asks for as many registers and barriers as there are, so that any code fits.
/// Ampere's files have no room to ask, and so declare nothing.
pub(super) fn undeclared(architecture: Architecture, stage: Stage) -> Shader<'static> {
    if architecture == Architecture::Ampere {
        let header = Header::new(stage).map(|header| header.for_architecture(architecture));
        return Shader { architecture, header, ..Shader::from_code(stage, &[]) };
    }
    let barrier_count = if stage == Stage::Compute { 16 } else { 0 };
    let empty = Shader::from_code(stage, &[]);
    Shader {
        header: Header::new(stage),
        driver: Driver::Deko3d,
        register_count: 255,
        barrier_count,
        guesses_workgroup_size: false,
        tessellation: (stage == Stage::TessellationEvaluation).then(Tessellation::default),
        ..empty
    }
}

impl Declarations {
    pub(super) fn new(architecture: Architecture) -> Self {
        Self { shader: undeclared(architecture, Stage::Compute), ..Self::default() }
    }

    /// Reads one directive, from after its dot.
    pub(super) fn apply(&mut self, mut cursor: Cursor<'_>, labels: &Labels) -> Parse<()> {
        let offset = cursor.offset();
        let &(name, stage) = named(&mut cursor, "directive", DIRECTIVES, |(name, _)| name)?;
        if let Some(stage) = stage.filter(|&stage| stage != self.shader.stage) {
            return Err(cursor.fault(offset, format!("only a {stage} program has `.{name}`")));
        }
        let architecture = self.shader.architecture;
        match name {
            "version" if cursor.integer_in(1..=u32::MAX)? > VERSION => {
                let message = format!("this sasslift reads assembly up to version {VERSION}");
                return Err(cursor.fault(offset, message));
            }
            "version" => return cursor.expect_end(),
            "arch" => {
                let named = one_of(&mut cursor, "architecture", ARCHITECTURES)?;
                if named != architecture {
                    return Err(cursor.fault(
                        offset,
                        format!(
                            "this text is for {named}, and is being assembled for {architecture}"
                        ),
                    ));
                }
                return cursor.expect_end();
            }
            "constants" | "constant_bytes" | "table" if architecture == Architecture::Ampere => {
                return Err(cursor.fault(offset, "an Ampere program has no place for constants"));
            }
            "header_byte" if self.shader.header.is_some() => {
                set_header_byte(&mut cursor, &mut self.shader)?;
                self.describes_header = true;
            }
            "stage" if self.has_details => {
                return Err(cursor.fault(offset, "`.stage` must come before other directives"));
            }
            "stage" => {
                self.shader = undeclared(architecture, one_of(&mut cursor, "stage", STAGES)?)
            }
            "constants" | "constant_bytes" | "table" => self.append(name, &mut cursor, labels)?,
            "no_header" if self.describes_header => {
                return Err(cursor.fault(offset, "the directives above need a header"));
            }
            "zeros" => self.trailing_zeros = cursor.integer_in(0..=MOST_ZEROS)?,
            "output_topology" | "input" | "output" | "header" | "header_byte" => {
                let Some(header) = &mut self.shader.header else {
                    let message = match self.shader.stage {
                        Stage::Compute => "a compute program has no header: give `.stage`",
                        _ => "this needs a header: remove `.no_header`",
                    };
                    return Err(cursor.fault(offset, message));
                };
                apply_to_header(name, &mut cursor, header)?;
                self.describes_header = true;
            }
            _ => apply_to_shader(name, &mut cursor, &mut self.shader)?,
        }
        self.has_details = true;
        cursor.expect_end()
    }

    fn append(&mut self, name: &str, cursor: &mut Cursor<'_>, labels: &Labels) -> Parse<()> {
        while !cursor.is_empty() {
            match name {
                "constant_bytes" => self.constants.push(cursor.integer_in(0..=u8::MAX)?),
                "table" => {
                    self.constants.extend(operands::code_address(cursor, labels)?.to_le_bytes())
                }
                _ => self.constants.extend(constant(cursor)?.to_le_bytes()),
            }
            cursor.eat(',');
        }
        Ok(())
    }
}

/// An integer, or a float if it is written as one.
fn constant(cursor: &mut Cursor<'_>) -> Parse<u32> {
    let mut ahead = *cursor;
    match ahead.integer().is_ok() && !ahead.eat('.') {
        true => operands::word(cursor),
        false => operands::float(cursor, Precision::Single),
    }
}

fn apply_to_shader(name: &str, cursor: &mut Cursor<'_>, shader: &mut Shader<'_>) -> Parse<()> {
    let number = |cursor: &mut Cursor<'_>| cursor.integer_in(0..=u32::MAX);
    // A graphics program keeps these two sizes in its header.
    let mut size = |cursor: &mut Cursor<'_>, field: HeaderField| match &mut shader.header {
        Some(header) => {
            cursor.integer_in(0..=field.maximum()).inspect(|&size| header.set(field, size))
        }
        None => number(cursor),
    };
    match name {
        "local_memory" => shader.local_memory_size = size(cursor, HeaderField::LOCAL_MEMORY_LOW)?,
        "call_stack" => shader.call_stack_size = size(cursor, HeaderField::CALL_STACK)?,
        "driver" => shader.driver = one_of(cursor, "driver", DRIVERS)?,
        "no_header" => shader.header = None,
        "no_workgroup_size" => shader.guesses_workgroup_size = true,
        "no_tessellation" => shader.tessellation = None,
        "registers" => shader.register_count = number(cursor)?,
        "shared_memory" => shader.shared_memory_size = number(cursor)?,
        "barriers" => shader.barrier_count = number(cursor)?,
        "workgroup_size" => {
            shader.guesses_workgroup_size &= shader.architecture == Architecture::Maxwell;
            for (axis, size) in shader.workgroup_size.iter_mut().enumerate() {
                *size = if axis > 0 && cursor.is_empty() { 1 } else { number(cursor)? };
                cursor.eat(',');
            }
        }
        "tessellation" => {
            shader.tessellation = Some(Tessellation {
                domain: one_of(cursor, "domain", DOMAINS)?,
                spacing: one_of(cursor, "spacing", SPACINGS)?,
                output: one_of(cursor, "output", TESSELLATION_OUTPUTS)?,
            });
        }
        "early_fragment_tests" => shader.early_fragment_tests = true,
        "post_depth_coverage" => shader.post_depth_coverage = true,
        _ => shader.per_sample_shading = true,
    }
    Ok(())
}

fn set_header_byte(cursor: &mut Cursor<'_>, shader: &mut Shader<'_>) -> Parse<()> {
    let mut bytes = shader.header_bytes();
    let index = cursor.integer_in(0..=bytes.len() - 1)?;
    bytes[index] = cursor.integer_in(0..=u8::MAX)?;
    if let Some((start, tail)) = bytes.split_first_chunk() {
        shader.header = Some(Header::from_bytes(*start));
        (shader.header_tail.iter_mut().zip(tail.as_chunks().0))
            .for_each(|(word, bytes)| *word = u64::from_le_bytes(*bytes));
    }
    Ok(())
}

fn apply_to_header(name: &str, cursor: &mut Cursor<'_>, header: &mut Header) -> Parse<()> {
    match name {
        "output_topology" => header.set_output_topology(one_of(cursor, "topology", TOPOLOGIES)?),
        "header" => {
            let field = *named(cursor, "field", HeaderField::ALL, |field| field.name)?;
            header.set(field, cursor.integer_in(0..=field.maximum())?);
        }
        "output" if header.stage() == Some(Stage::Fragment) => {
            enable_fragment_output(cursor, header)?
        }
        _ => enable_attributes(name, cursor, header)?,
    }
    Ok(())
}

/// Reads `a[0x80].xy`, and for an input any interpolation.
fn enable_attributes(name: &str, cursor: &mut Cursor<'_>, header: &mut Header) -> Parse<()> {
    let offset = cursor.offset();
    if !cursor.eat_word("a") {
        return Err(cursor.expected("an attribute, such as a[0x80].xyz"));
    }
    cursor.expect("`[`")?;
    let first = cursor.integer_in(0..=AttributeSet::END - 1)?;
    cursor.expect("`]`")?;
    let mask = components(cursor)?.unwrap_or(1);
    let interpolation = match name == "input" && !cursor.is_empty() {
        true => one_of(cursor, "interpolation", INTERPOLATIONS)?,
        false => Interpolation::default(),
    };
    for component in (0..4).filter(|component| mask >> component & 1 != 0) {
        let address = first + 4 * component;
        let is_mapped = match name {
            _ if address % 4 != 0 => false,
            "input" => header.enable_input(address, interpolation),
            _ => header.enable_output(address),
        };
        if !is_mapped {
            return Err(cursor.fault(offset, format!("the header has no {name} at {address:#x}")));
        }
    }
    Ok(())
}

/// Reads `color0.xyz`, `depth` or `sample_mask`.
fn enable_fragment_output(cursor: &mut Cursor<'_>, header: &mut Header) -> Parse<()> {
    let read = |ahead: &mut Cursor<'_>| after(ahead.word()?, "color")?.parse::<u8>().ok();
    let Some(target) = cursor.attempt(|ahead| read(ahead).filter(|&n| n < COLOR_TARGETS)) else {
        let expected = |_| cursor.expected("color0 to color7, depth or sample_mask");
        let mut ahead = *cursor;
        header.set(one_of(&mut ahead, "output", FRAGMENT_OUTPUTS).map_err(expected)?, 1);
        *cursor = ahead;
        return Ok(());
    };
    let mask = components(cursor)?.unwrap_or(0xF) << (4 * target);
    header.set(HeaderField::COLOR_OUTPUTS, header.get(HeaderField::COLOR_OUTPUTS) | mask);
    if target > 0 {
        header.set(HeaderField::MULTIPLE_RENDER_TARGETS, 1);
    }
    Ok(())
}

/// The mask that a suffix such as `.xyw` names.
fn components(cursor: &mut Cursor<'_>) -> Parse<Option<u32>> {
    if !cursor.eat('.') {
        return Ok(None);
    }
    let add = |mask: u32, letter: char| {
        Some(mask | 1 << COMPONENTS.iter().position(|known| known.eq_ignore_ascii_case(&letter))?)
    };
    let mask = cursor.attempt(|ahead| ahead.word()?.chars().try_fold(0, add));
    mask.map(Some).ok_or_else(|| cursor.expected("some of x, y, z and w"))
}

fn one_of<T: Copy>(cursor: &mut Cursor<'_>, what: &str, names: Names<T>) -> Parse<T> {
    named(cursor, what, names, |(name, _)| name).map(|&(_, value)| value)
}

/// The item whose name comes next.
fn named<T>(
    cursor: &mut Cursor<'_>,
    what: &str,
    items: &'static [T],
    name: impl Fn(&'static T) -> &'static str,
) -> Parse<&'static T> {
    let offset = cursor.offset();
    let word = cursor.word().unwrap_or_default();
    items.iter().find(|&item| name(item).eq_ignore_ascii_case(word)).ok_or_else(|| {
        let names: Vec<&str> = items.iter().map(&name).collect();
        let mut hint = suggestion(word, names.iter().copied());
        if hint.is_empty() {
            hint = format!("; there are {}", names.join(", "));
        }
        cursor.fault(offset, format!("unknown {what} `{word}`{hint}"))
    })
}
