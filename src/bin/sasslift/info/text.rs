//! What `info` prints for people.

use std::fmt::{self, Display, Formatter};

use sasslift::container::{ShadingModel, Symbol, Symbols};
use sasslift::{Architecture, Reflection, Resource, ResourceKind, Varying};
use serde::Serialize;

use super::{Choices, ProgramInfo};
use crate::{guesses, terminal};

fn row(out: &mut Formatter<'_>, heading: &str, value: impl Display) -> fmt::Result {
    writeln!(out, "  {heading:<17}{}", terminal::escaped(value))
}

/// A row for each line, so that none can pass for one of this command's own.
fn rows(out: &mut Formatter<'_>, heading: &str, text: &str) -> fmt::Result {
    let headings = [heading].into_iter().chain(std::iter::repeat(""));
    let mut lines = headings.zip(text.trim_end().lines());
    lines.try_for_each(|(heading, line)| row(out, heading, line.replace('\t', "    ")))
}

/// A model's options, each with its choices.
pub(super) struct ModelText<'a>(pub(super) &'a ShadingModel<'a>);

impl Display for ModelText<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "model {}", terminal::escaped(&self.0.name))?;
        self.0.options.iter().try_for_each(|option| {
            let heading = if option.dynamic { "dynamic option" } else { "option" };
            let default = option.default.as_ref().map(|choice| format!(" (default {choice})"));
            let (name, choices) = (&option.name, option.choices.join(", "));
            row(out, heading, format_args!("{name}: {choices}{}", default.unwrap_or_default()))
        })
    }
}

/// A model may have hundreds of options, so those at their defaults are left out.
fn describe_choices(Choices(choices): &Choices<'_>) -> String {
    let unusual =
        choices.iter().filter(|(option, choice)| option.default.as_deref() != Some(choice));
    let listed: Vec<String> = unusual.map(|(it, choice)| format!("{}={choice}", it.name)).collect();
    if listed.is_empty() { "the defaults".to_owned() } else { listed.join(" ") }
}

impl Display for ProgramInfo<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self.stage {
            Some(stage) => writeln!(out, "program {}: {stage}", self.program)?,
            None => writeln!(out, "program {}", self.program)?,
        }
        if self.architecture == Some(Architecture::Ampere) {
            let caveat = if self.unchecked {
                ", in a Switch 2 container whose layout is unchecked"
            } else {
                ""
            };
            row(out, "architecture", format_args!("Ampere (sm_86){caveat}"))?;
        }
        self.name.iter().try_for_each(|name| row(out, "name", name))?;
        self.variation.iter().try_for_each(|number| row(out, "variation", number))?;
        self.options.iter().try_for_each(|it| row(out, "options", describe_choices(it)))?;
        let sizes = [
            ("instructions", self.instructions, ""),
            ("registers", self.registers as usize, ""),
            ("constants", self.constants_size, " bytes"),
            ("local memory", self.local_memory_size as usize, " bytes"),
        ];
        for (heading, size, unit) in sizes {
            if size > 0 {
                row(out, heading, format_args!("{size}{unit}"))?;
            }
        }
        self.reflection.iter().try_for_each(|reflection| write_reflection(out, reflection))?;
        write_symbols(out, &self.symbols)?;
        self.error.iter().try_for_each(|error| rows(out, "error", error))?;
        self.listing.iter().try_for_each(|listing| rows(out, "listing", listing))
    }
}

fn write_reflection(out: &mut Formatter<'_>, reflection: &Reflection) -> fmt::Result {
    if let Some([x, y, z]) = reflection.workgroup_size {
        row(out, "workgroup size", format_args!("{x},{y},{z}"))?;
    }
    if reflection.shared_memory_size > 0 {
        row(out, "shared memory", format_args!("{} bytes", reflection.shared_memory_size))?;
    }
    for (heading, varyings) in [("input", &reflection.inputs), ("output", &reflection.outputs)] {
        varyings.iter().try_for_each(|varying| row(out, heading, describe_varying(varying)))?;
    }
    for resource in &reflection.resources {
        let heading = match resource.kind {
            ResourceKind::ConstantBuffer => "constant buffer",
            ResourceKind::StorageBuffer => "storage buffer",
            ResourceKind::Texture => "texture",
            ResourceKind::Image => "image",
            ResourceKind::TexturePool => "texture pool",
            ResourceKind::ImagePool => "image pool",
            ResourceKind::InputAttachment => "attachment",
            _ => "resource",
        };
        row(out, heading, describe_resource(resource))?;
    }
    if !reflection.guesses.is_empty() {
        row(out, "guessed", guesses::kinds(&reflection.guesses))?;
    }
    if !reflection.features.is_empty() {
        row(out, "needs", reflection.features.names().collect::<Vec<String>>().join(", "))?;
    }
    reflection.warnings.iter().try_for_each(|warning| row(out, "warning", warning))
}

/// The name of an enum's variant in JSON.
fn json_name(value: impl Serialize) -> Option<String> {
    Some(serde_json::to_value(value).ok()?.as_str()?.to_owned())
}

fn describe_varying(varying: &Varying) -> String {
    let components =
        "xyzw".char_indices().filter(|(index, _)| varying.components >> index & 1 != 0);
    let components: String = components.map(|(_, letter)| letter).collect();
    let facts = [
        Some(format!("location {}.{components}", varying.location)),
        json_name(varying.interpolation),
        varying.per_patch.then(|| "per patch".to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

fn describe_resource(resource: &Resource) -> String {
    let Resource { cbuf, offset, count, .. } = *resource;
    let facts = [
        Some(match resource.kind {
            ResourceKind::ConstantBuffer => format!("c[{cbuf}]"),
            ResourceKind::TexturePool | ResourceKind::ImagePool => "any handle".to_owned(),
            _ => format!("at c[{cbuf}][{offset:#x}]"),
        }),
        resource
            .used_bytes
            .as_ref()
            .map(|used| format!("bytes {:#x} to {:#x}", used.start, used.end)),
        (count > 1).then(|| format!("{count} in a row")),
        resource.texture_type.and_then(|texture| {
            Some(json_name(texture.dimension)? + if texture.array { " array" } else { "" })
        }),
        resource.depth_compare.then(|| "shadow".to_owned()),
        resource
            .written
            .then(|| if resource.read { "read and written" } else { "written" }.to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<String>>().join(", ")
}

fn write_symbols(out: &mut Formatter<'_>, symbols: &Symbols) -> fmt::Result {
    let lists = [
        ("input", &symbols.inputs),
        ("output", &symbols.outputs),
        ("uniform block", &symbols.uniform_blocks),
        ("storage block", &symbols.storage_blocks),
        ("sampler", &symbols.samplers),
        ("image", &symbols.images),
    ];
    for (kind, list) in lists {
        for Symbol { number, name, members, .. } in list {
            row(out, "symbol", format_args!("{kind} {number}: {name}"))?;
            for member in members {
                row(out, "", format_args!("  {:#06x}: {}", member.offset, member.name))?;
            }
        }
    }
    Ok(())
}
