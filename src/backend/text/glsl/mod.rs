//! GLSL, for Vulkan and for OpenGL 4.5.

mod idioms;
mod interface;
mod memory;
mod pragmas;
mod preamble;
mod resources;
mod texture;
mod uniforms;

pub(crate) use self::interface::output_named;
use super::dialect::{Dialect, Syntax, shared_tuple_shape};
use super::generated::idioms::SOURCE_EXTENSIONS;
use super::generated::templates;
use super::printer::{Printer, put};
use super::shape::{Shape, scalar_name};
use super::template::Templates;

use crate::ir::{Instruction, Program, Type, Value};
use crate::{GlslFlavor, Options};

pub(in crate::backend) struct Glsl(&'static Syntax);

/// GLSL that means exactly what the IR does.
pub(super) static EXACT: Glsl = Glsl(&SYNTAX);

/// The same, with warp operations as `ARB_shader_ballot` has them.
pub(super) static ARB_BALLOT: Glsl = Glsl(&Syntax { templates: &ARB_TEMPLATES, ..SYNTAX });

/// The guest's own compilers have that extension too, so these are their spellings.
static ARB_TEMPLATES: Templates = {
    let (mut table, mut entry) = (templates::GLSL, 0);
    while entry < SOURCE_EXTENSIONS.len() {
        let instruction = SOURCE_EXTENSIONS[entry].0 as usize;
        table[instruction] = templates::SOURCE_GLSL[instruction];
        entry += 1;
    }
    table
};

/// Source may need all of `KHR_shader_subgroup`, and so keeps it.
pub(super) fn uses_arb_ballot(program: &Program, options: &Options) -> bool {
    options.uses_arb_ballot() && !program.interface.from_source
}

/// GLSL as people write it, which leaves NaN and rounding to the host.
pub(in crate::backend) static READABLE: Glsl =
    Glsl(&Syntax { templates: &templates::READABLE_GLSL, has_precise: false, ..SYNTAX });

/// The same, for the guest's own compilers.
pub(in crate::backend) static SOURCE: Glsl =
    Glsl(&Syntax { templates: &templates::SOURCE_GLSL, has_precise: false, ..SYNTAX });

const SYNTAX: Syntax = Syntax {
    templates: &templates::GLSL,
    type_name,
    has_precise: true,
    out_parameter: ["out ", ""],
    entry_point: "main",
    f32_suffix: "",
    f64_suffix: "lf",
    u64_suffix: "ul",
    f64_from_words: ["packDouble2x32(uvec2(", "))"],
    repeats_operands: &[Instruction::IndexedConstantWord],
};

fn type_name(shape: Shape) -> &'static str {
    match shape.ty {
        _ if shape.lanes <= 1 => scalar_name(shape),
        Type::Bool => "bvec",
        Type::I32 => "ivec",
        Type::F32 => "vec",
        Type::U64 => "u64vec",
        Type::I64 => "i64vec",
        Type::F64 => "dvec",
        _ => "uvec",
    }
}

fn is_vulkan(printer: &Printer<'_>) -> bool {
    printer.options.glsl_flavor == GlslFlavor::Vulkan
}

impl Dialect for Glsl {
    fn syntax(&self) -> &'static Syntax {
        self.0
    }

    fn tuple_shape(&self, program: &Program, value: Value) -> Option<Shape> {
        match program[value].instruction {
            Instruction::Idiom => Some(idioms::tuple_shape(&program[value])),
            _ => shared_tuple_shape(program, value),
        }
    }

    fn cast(&self, printer: &mut Printer<'_>, from: Type, to: Shape) {
        match (from, to.ty) {
            (Type::F32, Type::I32) => put!(printer, "floatBitsToInt"),
            (Type::F32, _) => put!(printer, "floatBitsToUint"),
            (Type::I32, Type::F32) => put!(printer, "intBitsToFloat"),
            (_, Type::F32) => put!(printer, "uintBitsToFloat"),
            _ => put!(printer, to),
        }
    }

    fn expression(&self, printer: &mut Printer<'_>, value: Value) {
        use Instruction::*;
        match printer.program[value].instruction {
            ConstantWord | IndexedConstantWord => uniforms::read(printer, value),
            Idiom => idioms::expression(printer, value),
            Input | VertexInput | InputAtCentroid | InputAtOffset | InputAtSample | ReadOutput
            | IsHelper => {
                interface::expression(printer, value);
            }
            Load | Atomic | WideAtomic | Clock | StorageLength => {
                memory::expression(printer, value)
            }
            _ => texture::write(printer, value),
        }
    }

    fn statement(&self, printer: &mut Printer<'_>, value: Value) {
        use Instruction::*;
        match printer.program[value].instruction {
            Output | EmitVertex | EndPrimitive | Discard | Barrier => {
                interface::statement(printer, value);
            }
            Store | MemoryBarrier => memory::statement(printer, value),
            _ => texture::write(printer, value),
        }
    }

    fn prologue(&self, printer: &mut Printer<'_>) {
        for paragraph in [
            preamble::version,
            preamble::modes,
            resources::declare,
            interface::declare,
            |printer: &mut Printer<'_>| printer.helpers(),
        ] {
            paragraph(printer);
            printer.end_paragraph();
        }
    }
}
