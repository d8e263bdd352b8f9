//! Hull shaders, from tessellation control.
//!
//! The guest has one program, whose invocations share their outputs and meet at barriers. HLSL has
//! a function for each vertex and one for the patch, which share nothing. So the patch's function
//! runs every invocation in turn, and the vertex's does too if it reads the outputs of others.
//!
//! Barriers cut the program into phases. To do a phase, an invocation runs from the start again,
//! sees at each barrier the outputs as they were there, and returns at the end of the phase.

use super::{entry_point, is_vulkan};
use crate::Stage;
use crate::backend::text::printer::{Printer, put, put_line};
use crate::ir::{Builtin, Instruction, Node, Program, Value};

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

/// Whether an invocation may run more than once.
pub(super) fn repeats_work(printer: &Printer<'_>) -> bool {
    printer.program.stage() == Stage::TessellationControl
}

/// Has `write` take effect in only one of an invocation's runs.
pub(super) fn write_once(
    printer: &mut Printer<'_>,
    value: Value,
    write: fn(&mut Printer<'_>, Value),
) {
    if printer.plan[value].uses > 0 {
        printer.refuse(
            value,
            "a hull shader runs more than once, and so cannot use an atomic's result",
        );
    }
    let is_phased: bool = printer.program.may_contain(Instruction::Barrier);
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

pub(super) fn barrier(printer: &mut Printer<'_>, value: Value) {
    if printer.indent > 1 || printer.program.functions().last() > Some(value) {
        printer.refuse(value, "a hull shader can have barriers only at its top level");
    }
    put_line!(printer, "if (current_phase == last_phase) {");
    put_line!(printer, "    return;");
    put_line!(printer, "}");
    put_line!(printer, "enter_phase(current_phase + 1u);");
}

pub(super) fn declare(printer: &mut Printer<'_>) {
    if printer.usage.writes_device_memory() {
        put_line!(printer, "static bool writes_memory = false;");
    }
    if printer.program.may_contain(Instruction::Barrier) {
        let versions: u32 = barriers(printer.program) + 2;
        let vertices: u32 = printer.program.interface.output_vertices;
        put_line!(printer, "static Output saved_outputs[", versions, "][", vertices, "];");
        put_line!(printer, "static Patch saved_patch[", versions, "];");
        put_line!(printer, "static uint current_phase, last_phase;");
    }
}

pub(super) fn write(printer: &mut Printer<'_>) {
    check_reads(printer);
    run_patch(printer);
    entry_point::open(printer, "Patch patch_constants", Some(Builtin::InvocationId));
    if printer.usage.writes_device_memory() {
        put_line!(printer, "writes_memory = true;");
    }
    put_line!(printer, "run_patch();");
    put_line!(printer, "return patch;");
    printer.close_block();
    printer.end_paragraph();

    // Vulkan takes a mode that this stage does not know from the next.
    if !(is_vulkan(printer) && printer.program.interface.lacks_tessellation) {
        entry_point::tessellator(printer);
    }
    put_line!(printer, "[outputcontrolpoints(", printer.program.interface.output_vertices, ")]");
    put_line!(printer, "[patchconstantfunc(\"patch_constants\")]");
    entry_point::open(printer, "Output main", None);
    let is_shared: bool = printer.program.may_contain(Instruction::Barrier)
        || printer.is_used[Instruction::ReadOutput as usize];
    put_line!(printer, if is_shared { "run_patch" } else { printer.syntax.entry_point }, "();");
    put_line!(printer, "return outputs[stage_invocation_id];");
    printer.close_block();
}

/// Only one run writes memory, so the others could not read back what it wrote.
fn check_reads(printer: &mut Printer<'_>) {
    let (program, usage) = (printer.program, printer.usage);
    let reads_back = |&value: &Value| {
        let node: &Node = &program[value];
        matches!(node.instruction, Instruction::Load | Instruction::ImageLoad)
            && usage.resource(node.resource()).is_some_and(|place| usage.descriptors[place].written)
    };
    if let Some(value) = program.values().find(reads_back) {
        printer
            .refuse(value, "a hull shader runs more than once, and so cannot read what it writes");
    }
}

/// The function that runs all of the patch's invocations.
fn run_patch(printer: &mut Printer<'_>) {
    let is_phased: bool = printer.program.may_contain(Instruction::Barrier);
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
