//! Hull shaders, from tessellation control.
//!
//! The guest has one program, whose invocations share their outputs and meet at barriers. HLSL has
//! a function for each vertex and one for the patch, which share nothing. So the patch's function
//! runs every invocation in turn, and the vertex's does too if it reads the outputs of others.
//!
//! Barriers cut the program into phases. To do a phase, an invocation runs from the start again,
//! sees at each barrier the outputs as they were there, and returns at the end of the phase.

use super::signature::patch_type;
use super::{entry_point, is_vulkan, patch_constants};
use crate::Stage;
use crate::backend::text::printer::{Printer, put, put_line};
use crate::backend::text::variables::Direction;
use crate::ir::memory::Space;
use crate::ir::{Attribute, Builtin, Instruction, Program, Value};

const ENTER_PHASE: &str = "\
void enter_phase(uint phase) {
    uint version = phase == last_phase ? phase + 1u : phase;
    outputs = saved_outputs[version];
    patch = saved_patch[version];
    current_phase = phase;
}";

fn barriers(program: &Program) -> u32 {
    program.nodes().iter().filter(|node| node.instruction == Instruction::Barrier).count() as u32
}

/// Whether it is a write that others can see, in a shader whose invocations run more than once.
pub(super) fn is_repeated(printer: &Printer<'_>, value: Value) -> bool {
    printer.program.stage() == Stage::TessellationControl
        && printer.program[value].space() != Some(Space::Local)
}

/// Has `write` take effect in only one of an invocation's runs.
pub(super) fn write_once(
    printer: &mut Printer<'_>,
    value: Value,
    write: fn(&mut Printer<'_>, Value),
) {
    if printer.plan[value].uses > 0 {
        // `writer` makes sure that the other runs have all their outputs by now.
        return_if(printer, "!writes_memory");
        return write(printer, value);
    }
    let is_phased = printer.program.may_contain(Instruction::Barrier);
    put_line!(
        printer,
        "if (writes_memory",
        is_phased.then_some(" && current_phase == last_phase"),
        ") {"
    );
    printer.indent += 1;
    write(printer, value);
    printer.close_block();
}

fn return_if(printer: &mut Printer<'_>, condition: &str) {
    put_line!(printer, "if (", condition, ") {");
    put_line!(printer, "    return;");
    put_line!(printer, "}");
}

pub(super) fn barrier(printer: &mut Printer<'_>, value: Value) {
    if printer.indent > 1 || printer.program.entry_marker() > value {
        printer.refuse(value, "a hull shader can have barriers only at its top level");
    }
    return_if(printer, "current_phase == last_phase");
    put_line!(printer, "enter_phase(current_phase + 1u);");
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    if printer.usage.writes_device_memory() {
        put_line!(printer, "static bool writes_memory;");
    }
    if printer.program.may_contain(Instruction::Barrier) {
        let versions = barriers(printer.program) + 2;
        let vertices = printer.program.interface.output_vertices;
        put_line!(printer, "static Output saved_outputs[", versions, "][", vertices, "];");
        put_line!(printer, "static Patch saved_patch[", versions, "];");
        put_line!(printer, "static uint current_phase, last_phase;");
    }
}

/// One of the two functions that the host calls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Function {
    Vertex,
    Patch,
}

pub(super) fn write(printer: &mut Printer<'_>) {
    let writer = printer.usage.writes_device_memory().then(|| writer(printer));
    let open = |printer: &mut Printer<'_>, function: Function| {
        match function {
            Function::Vertex => entry_point::open(printer, "Output main", None),
            Function::Patch => {
                put!(printer, patch_type(printer), " ");
                entry_point::open(printer, "patch_constants", Some(Builtin::InvocationId))
            }
        }
        if let Some(writer) = writer {
            put_line!(
                printer,
                "writes_memory = ",
                if writer == function { "true;" } else { "false;" }
            );
        }
    };
    run_patch(printer);
    open(printer, Function::Patch);
    put_line!(printer, "run_patch();");
    if is_vulkan(printer) {
        put_line!(printer, "return patch;");
    } else {
        put_line!(printer, "StagePatch stage_patch = (StagePatch)0;");
        patch_constants::copy(printer, Direction::Out);
        put_line!(printer, "return stage_patch;");
    }
    printer.close_block();
    printer.end_paragraph();

    // Vulkan takes a mode that this stage does not know from the next.
    if !(is_vulkan(printer) && printer.program.interface.lacks_tessellation) {
        entry_point::tessellator(printer);
    }
    put_line!(printer, "[outputcontrolpoints(", printer.program.interface.output_vertices, ")]");
    put_line!(printer, "[patchconstantfunc(\"patch_constants\")]");
    open(printer, Function::Vertex);
    let body = if shares_outputs(printer) { "run_patch" } else { printer.syntax.entry_point };
    put_line!(printer, body, "();");
    put_line!(printer, "return outputs[stage_invocation_id];");
    printer.close_block();
}

fn shares_outputs(printer: &Printer<'_>) -> bool {
    printer.program.may_contain(Instruction::Barrier)
        || printer.is_used[Instruction::ReadOutput as usize]
}

/// The function whose runs write memory. The other's cannot see those writes, so its outputs must
/// all come before anything that depends on one.
fn writer(printer: &mut Printer<'_>) -> Function {
    let Some(first) = first_feedback(printer) else { return Function::Patch };
    let program = printer.program;
    let entry = program.entry_marker();
    let is_loop_around = |&value: &Value| {
        program[value].instruction == Instruction::Loop && program[value].link() > first
    };
    let start =
        program.values().take_while(|&value| value < first).find(is_loop_around).unwrap_or(first);
    let has_late_output = |of_vertex: bool| {
        program.values().filter(|&value| value > start || value < entry).any(|value| {
            let node = &program[value];
            node.instruction == Instruction::Output
                && node.detail::<Attribute>().slot.is_per_vertex() == of_vertex
        })
    };
    if !has_late_output(true) && !program.may_contain(Instruction::Barrier) {
        return Function::Patch;
    }
    if has_late_output(false) || shares_outputs(printer) {
        let message = "a hull shader runs once for its vertex and once for its patch, and both cannot depend on memory that it writes";
        printer.refuse(first, message);
    }
    Function::Vertex
}

/// The first operation whose result depends on the shader's own writes to memory.
fn first_feedback(printer: &Printer<'_>) -> Option<Value> {
    let (program, usage) = (printer.program, printer.usage);
    program.values().find(|&value| match program[value].instruction {
        Instruction::Atomic | Instruction::ImageAtomic => printer.plan[value].uses > 0,
        Instruction::Load | Instruction::ImageLoad => usage
            .resource(program[value].resource())
            .is_some_and(|place| usage.descriptors[place].written),
        _ => false,
    })
}

/// The function that runs all of the patch's invocations.
fn run_patch(printer: &mut Printer<'_>) {
    let is_phased = printer.program.may_contain(Instruction::Barrier);
    put_line!(printer, "void run_patch() {");
    printer.indent += 1;
    if is_phased {
        printer.require(ENTER_PHASE);
        put_line!(
            printer,
            "for (last_phase = 0u; last_phase <= ",
            barriers(printer.program),
            "u; last_phase++) {"
        );
        printer.indent += 1;
        put_line!(printer, "saved_outputs[last_phase + 1u] = saved_outputs[last_phase];");
        put_line!(printer, "saved_patch[last_phase + 1u] = saved_patch[last_phase];");
    }
    printer.start_line();
    put!(
        printer,
        "for (invocation_id = 0; invocation_id < ",
        printer.program.interface.output_vertices
    );
    put!(printer, "; invocation_id++) {\n");
    printer.indent += 1;
    if is_phased {
        put_line!(printer, "enter_phase(0u);");
    }
    put_line!(printer, printer.syntax.entry_point, "();");
    if is_phased {
        put_line!(printer, "saved_outputs[last_phase + 1u] = outputs;");
        put_line!(printer, "saved_patch[last_phase + 1u] = patch;");
    }
    while printer.indent > 0 {
        printer.close_block();
    }
    printer.end_paragraph();
}
