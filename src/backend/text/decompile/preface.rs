//! What decompiled text starts with: the extensions that the guest's compilers know, and its losses.

use crate::backend::text::generated::idioms::SOURCE_EXTENSIONS;
use crate::backend::text::printer::{Printer, put, put_line};
use crate::ir::Builtin;

/// The thread's number in its subgroup, as the guest's compilers know it.
pub(super) const LANE: &str = "gl_SubGroupInvocationARB";

/// In source code, trades the extensions for subgroups that are noted for those of its own spellings.
pub(in crate::backend::text) fn choose_extensions(printer: &mut Printer<'_>) {
    if !printer.options.writes_source() {
        return;
    }
    printer.scratch.extensions.retain(|name| !name.starts_with("GL_KHR_shader_subgroup"));
    for &(instruction, name) in SOURCE_EXTENSIONS {
        if printer.is_used[instruction as usize] {
            printer.enable(name);
        }
    }
    if printer.usage.inputs.has(Builtin::SubgroupLane) {
        printer.enable("GL_ARB_shader_ballot");
    }
}

/// Writes what follows the extensions.
pub(in crate::backend::text) fn write(printer: &mut Printer<'_>) {
    let Some(labels) = printer.labels else { return };
    // Not required, since Vulkan's GLSL has these types without it.
    if labels.pairs.iter().any(Option::is_some) {
        put_line!(printer, "#extension GL_NV_separate_texture_types : enable");
    }
    put!(printer, labels.losses.as_str());
}
