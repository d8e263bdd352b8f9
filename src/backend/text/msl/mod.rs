//! The Metal Shading Language.
//!
//! Metal has no globals that a shader can write or bind, so the functions are methods of a struct
//! whose members are its inputs, resources and outputs. `main0` makes one, and calls its `run`.

mod arguments;
mod memory;
mod patch;
mod stage;
mod texture;

use self::arguments::Role;
use super::descriptor;
use super::dialect::{Dialect, Syntax};
use super::generated::templates;
use super::printer::{Printer, put, put_line};
use super::shape::{Shape, scalar_name};
use super::variables::{Array, Direction};
use crate::Stage;
use crate::ir::memory::Space;
use crate::ir::{Instruction, Type, Value};

pub(super) struct Msl;

static SYNTAX: Syntax = Syntax {
    templates: &templates::MSL,
    type_name,
    has_precise: false,
    out_parameter: ["thread ", "&"],
    entry_point: "run",
    f32_suffix: "f",
    f64_suffix: "",
    u64_suffix: "ul",
    f64_from_words: ["as_type<double>(uint2(", "))"],
    repeats_operands: &[
        Instruction::IndexedConstantWord,
        Instruction::LevelOfDetail,
        Instruction::TextureSize,
        Instruction::ImageSize,
    ],
};

/// Arithmetic has no `precise` here, so fast math and contraction are off for the whole file.
const EXACT_FLOATS: &str = "\
#if __METAL_VERSION__ >= 320
#pragma METAL fp math_mode(safe)
#elif defined(__FAST_MATH__)
#error \"Before Metal 3.2, compile this with fast math off\"
#endif
#pragma STDC FP_CONTRACT OFF
";

fn type_name(shape: Shape) -> &'static str {
    match shape.ty {
        Type::U64 => "ulong",
        Type::I64 => "long",
        _ => scalar_name(shape),
    }
}

impl Dialect for Msl {
    fn syntax(&self) -> &'static Syntax {
        &SYNTAX
    }

    fn cast(&self, printer: &mut Printer<'_>, from: Type, to: Shape) {
        if from == Type::F32 || to.ty == Type::F32 {
            put!(printer, "as_type<", to, ">");
        } else {
            put!(printer, to);
        }
    }

    fn expression(&self, printer: &mut Printer<'_>, value: Value) {
        use Instruction::*;
        match printer.program[value].instruction {
            ConstantWord | IndexedConstantWord => descriptor::constant_word(printer, value),
            Input | InputAtCentroid | InputAtOffset | InputAtSample | ReadOutput | IsHelper => {
                stage::expression(printer, value);
            }
            Load | Atomic => memory::expression(printer, value),
            _ => texture::write(printer, value),
        }
    }

    fn statement(&self, printer: &mut Printer<'_>, value: Value) {
        use Instruction::*;
        match printer.program[value].instruction {
            Output => stage::output(printer, value),
            Discard => put_line!(printer, "discard_fragment();"),
            Store | Barrier | MemoryBarrier => memory::statement(printer, value),
            _ => texture::write(printer, value),
        }
    }

    fn depth(&self) -> usize {
        1
    }

    fn prologue(&self, printer: &mut Printer<'_>) {
        let program = printer.program;
        let is_exact =
            !program.interface.may_contract || program.may_contain(Instruction::KeepPrecise);
        put!(printer, "// Metal ", version(printer), "\n\n#include <metal_stdlib>\n");
        put!(printer, is_exact.then_some(EXACT_FLOATS), "\nusing namespace metal;\n\n");
        memory::require_qualifiers(printer);
        arguments::require_pool_entry(printer);
        printer.helpers();
        printer.end_paragraph();
        for place in
            (0..printer.usage.descriptors.len()).filter(|&it| !printer.usage.fields(it).is_empty())
        {
            super::fields::declare_struct(printer, place);
            printer.end_paragraph();
        }
        stage::declare(printer);
        put_line!(printer, "struct Shader {");
        printer.indent += 1;
        arguments::write(printer, Role::Member);
        if stage::has_struct(printer, Direction::Out) {
            put_line!(printer, "Output output;");
        }
        stage::declare_dropped(printer);
        if printer.usage.memory.local {
            put_line!(printer, Array(Space::Local));
        }
        printer.end_paragraph();
    }

    fn epilogue(&self, printer: &mut Printer<'_>) {
        put_line!(printer, "};\n");
        let returns = stage::has_struct(printer, Direction::Out);
        open_entry_point(printer, returns);
        if printer.usage.memory.shared {
            put_line!(printer, "threadgroup ", Array(Space::Shared));
        }
        printer.start_line();
        put!(printer, "Shader shader = {");
        arguments::write(printer, Role::Initializer);
        put!(printer, "};\n");
        put_line!(printer, "shader.", printer.syntax.entry_point, "();");
        if returns {
            put_line!(printer, "return shader.output;");
        }
        printer.close_block();
    }
}

/// The lowest version of the language that has all that the module uses.
fn version(printer: &Printer<'_>) -> &'static str {
    if memory::has_device_fence(printer) {
        "3.2"
    } else if printer.is_used[Instruction::ImageAtomic as usize] {
        "3.1"
    } else if arguments::has_argument_buffer(printer) || printer.usage.memory.global {
        "3.0"
    } else {
        "2.4"
    }
}

fn open_entry_point(printer: &mut Printer<'_>, returns: bool) {
    let interface = &printer.program.interface;
    match interface.stage {
        Stage::Vertex => {
            if interface.is_tessellated {
                patch::declare(printer);
            }
            put!(printer, "vertex ");
        }
        Stage::Fragment => {
            if interface.early_fragment_tests || interface.post_depth_coverage {
                put_line!(printer, "[[early_fragment_tests]]");
            }
            put!(printer, "fragment ");
        }
        _ => {
            let threads = interface.workgroup_threads();
            put!(printer, "[[max_total_threads_per_threadgroup(", threads, ")]]\nkernel ");
        }
    }
    put!(printer, if returns { "Output" } else { "void" }, " main0(");
    printer.indent += 1;
    arguments::write(printer, Role::Parameter);
    put!(printer, ") {\n");
}
