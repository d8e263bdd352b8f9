//! Writes the directives that describe a program: the reverse of `declarations`.

use super::cursor::Cursor;
use super::declarations::{
    ARCHITECTURES, COMPONENTS, DOMAINS, DRIVERS, Declarations, FRAGMENT_OUTPUTS, INTERPOLATIONS,
    Names, SPACINGS, STAGES, TESSELLATION_OUTPUTS, TOPOLOGIES, undeclared,
};
use super::operands::Labels;
use crate::container::{Architecture, Header, HeaderField};
use crate::model::guest::COLOR_TARGETS;
use crate::{AttributeSet, Shader, Stage, Tessellation};

const CONSTANTS_IN_A_LINE: usize = 8;

/// Directives, without their dots, and what the assembler makes of them.
struct Description {
    lines: Vec<String>,
    effect: Declarations,
}

/// The directives for all of `shader` but its code and constants, without their dots.
pub(super) fn describe(shader: &Shader<'_>) -> Vec<String> {
    let mut description =
        Description { lines: Vec::new(), effect: Declarations::new(shader.architecture) };
    if shader.architecture != Architecture::default() {
        description.say(format!("arch {}", name(ARCHITECTURES, shader.architecture)));
    }
    description.say(format!("stage {}", name(STAGES, shader.stage)));
    description.origin(shader);
    description.sizes(shader);
    description.stage_details(shader);
    if let Some(header) = &shader.header {
        description.attributes(header);
        if shader.stage == Stage::Fragment {
            description.fragment_outputs(header);
        }
        description.rest_of_header(header, &shader.header_bytes());
    }
    description.lines
}

/// The directives for a program's constants, without their dots.
pub(super) fn describe_constants(constants: &[u8]) -> Vec<String> {
    let (words, bytes) = constants.as_chunks();
    let word = |word: &[u8; 4]| format!(" {:#010x}", u32::from_le_bytes(*word));
    let mut lines: Vec<String> = (words.chunks(CONSTANTS_IN_A_LINE))
        .map(|line| format!("constants{}", line.iter().map(word).collect::<String>()))
        .collect();
    lines.extend(bytes.iter().map(|byte| format!("constant_bytes {byte:#04x}")));
    lines
}

impl Description {
    /// Adds a line, unless the assembler would refuse it. `rest_of_header` then supplies its effect.
    fn say(&mut self, line: String) {
        if self.effect.apply(Cursor::new(&line, 0), &Labels::new()).is_ok() {
            self.lines.push(line);
        }
    }

    fn say_if(&mut self, directive: &str, holds: bool) {
        if holds {
            self.say(directive.to_owned());
        }
    }

    /// The driver, and what the program's container did not give.
    fn origin(&mut self, shader: &Shader<'_>) {
        if shader.driver != self.effect.shader.driver {
            self.say(format!("driver {}", name(DRIVERS, shader.driver)));
        }
        self.say_if("no_header", shader.header.is_none() && shader.stage != Stage::Compute);
        let said = self.effect.shader.clone();
        self.say_if("no_workgroup_size", shader.lacks_sizes() && !said.lacks_sizes());
        self.say_if(
            "no_tessellation",
            shader.tessellation.is_none() && said.tessellation.is_some(),
        );
    }

    fn sizes(&mut self, shader: &Shader<'_>) {
        let default = undeclared(shader.architecture, shader.stage);
        let [x, y, z] = shader.workgroup_size;
        if !shader.lacks_sizes() {
            self.say(format!("workgroup_size {x} {y} {z}"));
        }
        for (directive, value, default) in [
            ("registers", shader.register_count, default.register_count),
            ("local_memory", shader.local_memory_size, default.local_memory_size),
            ("shared_memory", shader.shared_memory_size, default.shared_memory_size),
            ("call_stack", shader.call_stack_size, default.call_stack_size),
            ("barriers", shader.barrier_count, default.barrier_count),
        ] {
            if value != default {
                self.say(format!("{directive} {value}"));
            }
        }
    }

    fn stage_details(&mut self, shader: &Shader<'_>) {
        if let Some(Tessellation { domain, spacing, output }) = shader.tessellation {
            let (domain, spacing) = (name(DOMAINS, domain), name(SPACINGS, spacing));
            let output = name(TESSELLATION_OUTPUTS, output);
            self.say(format!("tessellation {domain} {spacing} {output}"));
        }
        if let Some(topology) = shader.header.as_ref().and_then(Header::output_topology) {
            self.say(format!("output_topology {}", name(TOPOLOGIES, topology)));
        }
        self.say_if("early_fragment_tests", shader.early_fragment_tests);
        self.say_if("post_depth_coverage", shader.post_depth_coverage);
        self.say_if("per_sample_shading", shader.per_sample_shading);
    }

    /// One line for the components of a vector that are alike.
    fn attributes(&mut self, header: &Header) {
        let modes = [None].into_iter().chain(INTERPOLATIONS.iter().map(|&(_, mode)| Some(mode)));
        let vectors = (0..AttributeSet::END).step_by(16);
        for (vector, mode) in
            vectors.clone().flat_map(|at| modes.clone().map(move |mode| (at, mode)))
        {
            let letters = letters(|component| {
                let address = vector + 4 * component;
                header.has_input(address) && header.interpolation(address) == mode
            });
            let mode = mode.map_or("", |mode| name(INTERPOLATIONS, mode));
            if !letters.is_empty() {
                self.say(format!("input a[{vector:#x}].{letters} {mode}").trim_end().to_owned());
            }
        }
        for vector in vectors {
            let letters = letters(|component| header.has_output(vector + 4 * component));
            if !letters.is_empty() {
                self.say(format!("output a[{vector:#x}].{letters}"));
            }
        }
    }

    fn fragment_outputs(&mut self, header: &Header) {
        for target in (0..COLOR_TARGETS).filter(|&target| header.color_mask(target) != 0) {
            let letters = letters(|component| header.color_mask(target) >> component & 1 != 0);
            self.say(format!("output color{target}.{letters}"));
        }
        for (output, _) in FRAGMENT_OUTPUTS.iter().filter(|(_, field)| header.get(*field) != 0) {
            self.say(format!("output {output}"));
        }
    }

    /// Whatever the lines so far do not give: by field where there is one, or else by byte.
    fn rest_of_header(&mut self, header: &Header, bytes: &[u8]) {
        for &field in HeaderField::ALL {
            if self.effect.shader.header.is_some_and(|said| said.get(field) != header.get(field)) {
                self.say(format!("header {} {}", field.name, header.get(field)));
            }
        }
        for (index, (byte, said)) in bytes.iter().zip(self.effect.shader.header_bytes()).enumerate()
        {
            if said != *byte {
                self.say(format!("header_byte {index:#x} {byte:#x}"));
            }
        }
    }
}

fn letters(is_set: impl Fn(u16) -> bool) -> String {
    (0..).zip(COMPONENTS).filter(|&(index, _)| is_set(index)).map(|(_, letter)| letter).collect()
}

fn name<T: PartialEq>(names: Names<T>, value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or("", |(name, _)| name)
}
