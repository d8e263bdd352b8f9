//! HLSL for Shader Model 6, with registers for Direct3D and annotations for Vulkan.
//!
//! Inputs and outputs are statics, which `main` fills and returns around its call of `run`.

mod entry_point;
mod hull;
mod limits;
mod memory;
mod patch_constants;
mod resources;
mod signature;
mod stage;
mod texture;

use super::descriptor;
use super::dialect::{Dialect, Syntax};
use super::generated::templates;
use super::printer::{Printer, put, put_line};
use super::shape::{Shape, scalar_name};
use crate::HlslFlavor;
use crate::ir::{Instruction, Type, Value};

/// Opens text that only glslang reads. It defines no macro of its own.
macro_rules! if_glslang {
    () => {
        "#if !defined(__hlsl_dx_compiler) && !defined(__SLANG__) // glslang\n"
    };
}
use if_glslang;

pub(super) struct Hlsl(&'static Syntax);

pub(super) static DIRECT3D: Hlsl = Hlsl(&SYNTAX);

pub(super) static VULKAN: Hlsl = Hlsl(&Syntax { templates: &templates::VULKAN_HLSL, ..SYNTAX });

const SYNTAX: Syntax = Syntax {
    templates: &templates::HLSL,
    type_name: scalar_name,
    has_precise: true,
    out_parameter: ["out ", ""],
    entry_point: "run",
    f32_suffix: "f",
    f64_suffix: "L",
    u64_suffix: "ull",
    f64_from_words: ["asdouble(", ")"],
    repeats_operands: &[Instruction::IndexedConstantWord, Instruction::LevelOfDetail],
};

fn is_vulkan(printer: &Printer<'_>) -> bool {
    printer.options.hlsl_flavor == HlslFlavor::Vulkan
}

impl Dialect for Hlsl {
    fn syntax(&self) -> &'static Syntax {
        self.0
    }

    fn cast(&self, printer: &mut Printer<'_>, from: Type, to: Shape) {
        if from == Type::F32 || to.ty == Type::F32 {
            put!(printer, "as", Shape::scalar(to.ty));
        } else {
            put!(printer, to);
        }
    }

    fn expression(&self, printer: &mut Printer<'_>, value: Value) {
        use Instruction::*;
        match printer.program[value].instruction {
            ConstantWord | IndexedConstantWord => descriptor::constant_word(printer, value),
            Input | VertexInput | InputAtCentroid | InputAtOffset | InputAtSample | ReadOutput
            | IsHelper => {
                stage::expression(printer, value);
            }
            Load => memory::load(printer, value),
            _ => texture::write(printer, value),
        }
    }

    fn statement(&self, printer: &mut Printer<'_>, value: Value) {
        use Instruction::*;
        match printer.program[value].instruction {
            Output | EmitVertex | EndPrimitive | Discard | Barrier => {
                stage::statement(printer, value);
            }
            Store | Atomic | WideAtomic | ImageStore | ImageAtomic
                if hull::is_repeated(printer, value) =>
            {
                hull::write_once(printer, value, write_memory);
            }
            StorageLength => memory::length(printer, value),
            MemoryBarrier => memory::barrier(printer),
            _ => write_memory(printer, value),
        }
    }

    fn is_statement(&self, instruction: Instruction) -> bool {
        matches!(
            instruction,
            Instruction::Atomic
                | Instruction::WideAtomic
                | Instruction::ImageAtomic
                | Instruction::StorageLength
        )
    }

    fn pass_context(&self, printer: &mut Printer<'_>, is_declaration: bool) {
        entry_point::pass_streams(printer, is_declaration);
    }

    fn prologue(&self, printer: &mut Printer<'_>) {
        put_line!(printer, "// Shader Model 6.", resources::shader_model(printer), "\n");
        for paragraph in [
            resources::declare,
            signature::declare,
            stage::declare,
            |printer: &mut Printer<'_>| printer.helpers(),
            texture::define_queries,
        ] {
            paragraph(printer);
            printer.end_paragraph();
        }
    }

    fn epilogue(&self, printer: &mut Printer<'_>) {
        if !is_vulkan(printer) {
            limits::check(printer);
        }
        printer.end_paragraph();
        entry_point::write(printer);
    }
}

fn write_memory(printer: &mut Printer<'_>, value: Value) {
    match printer.program[value].instruction {
        Instruction::Store => memory::store(printer, value),
        Instruction::Atomic => memory::atomic(printer, value),
        Instruction::WideAtomic => memory::wide_atomic(printer, value),
        _ => texture::write(printer, value),
    }
}
