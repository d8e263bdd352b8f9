//! What the host gives a shader. Each is a parameter of the entry point and a member of `Shader`.

use super::stage::{self, BuiltinAttribute};
use super::{memory, patch, texture};
use crate::backend::bindings::{METAL_BUFFERS, METAL_SAMPLERS, METAL_TEXTURES, has_samplers_apart};
use crate::backend::text::descriptor::{DescriptorName, SamplerName};
use crate::backend::text::printer::{Fragment, Printer, put};
use crate::backend::text::variables::{Direction, Member};
use crate::ir::{Builtin, Slot, Value};
use crate::{Resource, ResourceKind};

/// Which of the three lists of the arguments is being written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Member,
    Parameter,
    Initializer,
}

/// One of Metal's argument tables, and how many entries it has.
#[derive(Clone, Copy)]
struct Table(&'static str, u32);

const BUFFERS: Table = Table("buffer", METAL_BUFFERS);
const TEXTURES: Table = Table("texture", METAL_TEXTURES);
const SAMPLERS: Table = Table("sampler", METAL_SAMPLERS);

/// The attribute that binds this many entries of a table, from an index on.
#[derive(Clone, Copy)]
struct Entries(Table, u32, u32);

impl Fragment for Entries {
    fn put(self, printer: &mut Printer<'_>) {
        let Self(Table(name, size), first, count) = self;
        if first.saturating_add(count) > size {
            printer.refuse(Value::NONE, format!("Metal can bind only {size} {name}s to a stage"));
        }
        put!(printer, name, "(", first, ")");
    }
}

impl Role {
    pub fn put(
        self,
        printer: &mut Printer<'_>,
        ty: impl Fragment,
        name: impl Fragment,
        attribute: impl Fragment,
    ) {
        match self {
            Self::Member => {
                printer.start_line();
                put!(printer, ty, " ", name, ";\n");
            }
            Self::Parameter => {
                put!(printer, if printer.out.ends_with('(') { "\n" } else { ",\n" });
                printer.start_line();
                put!(printer, ty, " ", name, " [[", attribute, "]]");
            }
            Self::Initializer => put!(printer, (!printer.out.ends_with('{')).then_some(", "), name),
        }
    }
}

pub(super) fn write(printer: &mut Printer<'_>, role: Role) {
    if stage::has_struct(printer, Direction::In) {
        let ty = if role == Role::Member { "thread Input&" } else { "Input" };
        role.put(printer, ty, "input", "stage_in");
    }
    if printer.program.interface.is_tessellated {
        patch::arguments(printer, role);
    }
    for builtin in Builtin::ALL {
        let slot = Slot::Builtin(builtin);
        if stage::is_argument(printer, builtin) {
            let (shape, name) = (Direction::In.shape(printer, slot), Member(Direction::In, slot));
            role.put(printer, shape, name, BuiltinAttribute(Direction::In, builtin));
        }
    }
    for (place, descriptor) in printer.usage.descriptors.iter().enumerate() {
        bind(printer, role, place, descriptor);
    }
    if let Some(index) = printer.usage.sampler_buffer {
        role.put(printer, Several("sampler", 0), "samplers", Entries(BUFFERS, index, 1));
    }
    // The entry point declares shared memory itself.
    if printer.usage.memory.shared && role != Role::Parameter {
        role.put(printer, (memory::volatile(printer), "threadgroup uint*"), "shared_memory", "");
    }
}

fn bind(printer: &mut Printer<'_>, role: Role, place: usize, descriptor: &Resource) {
    let name = DescriptorName(place);
    let Resource { kind, binding, count, cbuf, .. } = *descriptor;
    let buffer = Entries(BUFFERS, binding, 1);
    let entries = |table: Table, first: u32, count: u32| {
        if count == 0 { Entries(BUFFERS, first, 1) } else { Entries(table, first, count) }
    };
    match (kind, descriptor.color_target) {
        _ if !printer.declares(place) => {}
        _ if !printer.usage.fields(place).is_empty() => {
            role.put(printer, ("constant ", (printer.companion(place), "&")), name, buffer);
        }
        _ if descriptor.used_bytes.is_some() => {
            role.put(printer, "constant uint4*", ("c", cbuf), buffer);
        }
        (ResourceKind::StorageBuffer, _) => {
            let access = (!descriptor.written).then_some("const ");
            role.put(printer, (access, (memory::DeviceSpace, " uint*")), name, buffer);
        }
        (_, Some(target)) => {
            role.put(printer, texture::TypeName(descriptor), name, ("color(", (target, ")")));
        }
        _ => {
            let ty = texture::TypeName(descriptor);
            role.put(printer, Several(ty, count), name, entries(TEXTURES, binding, count));
        }
    }
    if let Some(binding) = descriptor
        .sampler_binding
        .filter(|_| !has_samplers_apart(descriptor) && printer.declares_sampler(place))
    {
        let count = descriptor.sampler_count();
        role.put(
            printer,
            Several("sampler", count),
            SamplerName(place),
            entries(SAMPLERS, binding, count),
        );
    }
}

/// An argument buffer can hold textures and samplers only in a struct.
const POOL_ENTRY: &str = "template <typename T> struct PoolEntry { T item; };";

pub(super) fn has_argument_buffer(printer: &Printer<'_>) -> bool {
    printer.usage.sampler_buffer.is_some()
        || printer.usage.descriptors.iter().any(|pool| pool.count == 0)
}

pub(super) fn require_pool_entry(printer: &mut Printer<'_>) {
    if has_argument_buffer(printer) {
        printer.require(POOL_ENTRY);
    }
}

/// The type of one texture or sampler, of an array of this many, or for 0 of a pool.
#[derive(Clone, Copy)]
struct Several<T>(T, u32);

impl<T: Fragment> Fragment for Several<T> {
    fn put(self, printer: &mut Printer<'_>) {
        match self {
            Self(ty, 0) => put!(printer, "constant PoolEntry<", ty, ">*"),
            Self(ty, 1) => put!(printer, ty),
            Self(ty, count) => put!(printer, "array<", ty, ", ", count, ">"),
        }
    }
}
