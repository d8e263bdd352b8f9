//! The names of everything in a decompiled module: those that the caller gives, or else by role.

use super::blocks::{Blocks, Buffer};
use super::naming::Namer;
use crate::backend::declared::Origin;
use crate::backend::declared::fields::{Field, FieldName};
use crate::backend::text::block::{self, ROW};
use crate::backend::text::labels::{Labels, Names, Pair};
use crate::backend::text::literal::has_digits;
use crate::backend::text::plan::Plan;
use crate::backend::text::shape::Shape;
use crate::backend::usage::Usage;
use crate::ir::memory::Space;
use crate::ir::{
    Attribute, Builtin, Instruction, Node, Program, ResourceId, Slot, TexelOperands, Type,
};
use crate::model::driver::COMPILER_CBUF;
use crate::model::symbols::{Member, Symbol, Symbols};
use crate::support::table::Table;
use crate::{Dimension, Options, Resource, ResourceKind, Result, Stage};

/// The thread's number in its subgroup, as the guest's compilers know it.
const LANE: &str = "gl_SubGroupInvocationARB";

/// What the printer is told, and the step's working memory.
#[derive(Default)]
pub(super) struct Labeller {
    pub names: Names,
    pub labels: Labels,
    blocks: Blocks,
    namer: Namer,
}

fn find(symbols: &[Symbol], number: Option<u32>) -> Option<&Symbol> {
    symbols.iter().find(|symbol| Some(symbol.number) == number)
}

impl Labeller {
    pub fn choose(
        &mut self,
        program: &Program,
        plan: &Plan,
        usage: &Usage,
        options: &Options,
    ) -> Result<()> {
        find_element_types(program, plan, &mut self.labels.elements);
        self.blocks.find_reads(program, plan, &mut self.labels);
        self.names.inputs.refill(Slot::COUNT, None);
        self.names.outputs.refill(Slot::COUNT, None);
        self.names.descriptors.clear();
        self.names.companions.clear();
        self.labels.pairs.clear();
        self.labels.order.clear();
        self.labels.order.extend(0..usage.descriptors.len());
        self.labels.order.sort_unstable_by_key(|&place| {
            let descriptor = &usage.descriptors[place];
            (descriptor.kind as u8, descriptor.binding, place)
        });
        let identifiers = &mut self.names.identifiers;
        identifiers.clear();
        let names = &options.names;
        let declared = |is_output, slot| {
            usage
                .declared
                .is_present
                .then(|| usage.declared.slot_name(is_output, slot))?
                .map(|(name, _)| name)
        };
        let coordinates = coordinate_inputs(program);
        for (slot, _) in usage.inputs.iter() {
            let Slot::Generic(location) = slot else { continue };
            let role = if coordinates >> location & 1 != 0 { "uv" } else { "attr" };
            let given = find(&names.inputs, Some(location.into()))
                .map(|it| it.name.as_str())
                .or(declared(false, slot));
            self.names.inputs[slot.index()] =
                Some(identifiers.name(given, format_args!("in_{role}{location}")));
        }
        for (slot, _) in usage.outputs.iter() {
            let Slot::Generic(location) = slot else { continue };
            let role = if program.stage() == Stage::Fragment { "color" } else { "attr" };
            let given = find(&names.outputs, Some(location.into()))
                .map(|it| it.name.as_str())
                .or(declared(true, slot));
            self.names.outputs[slot.index()] =
                Some(identifiers.name(given, format_args!("out_{role}{location}")));
        }
        if options.writes_source() && usage.inputs.has(Builtin::SubgroupLane) {
            let lane = identifiers.name(None, format_args!("{LANE}"));
            self.names.inputs[Slot::Builtin(Builtin::SubgroupLane).index()] = Some(lane);
        }
        self.labels.table = (!program.table.is_empty()).then(|| block::Member {
            name: identifiers.name(None, format_args!("c{COMPILER_CBUF}")),
            ..table(&program.table)
        });
        for (place, descriptor) in usage.descriptors.iter().enumerate() {
            if let Some(origin) = usage.origin(place) {
                self.name_declared(program, usage, place, origin)?;
                continue;
            }
            self.names.companions.push(None);
            let apart = usage.driver.separate_bindings(descriptor);
            if let Some(bindings) = apart.filter(|_| options.writes_source()) {
                self.name_pair(usage, bindings);
                continue;
            }
            self.labels.pairs.push(None);
            let identifiers = &mut self.names.identifiers;
            let binding = usage.driver.source_binding(program.stage(), descriptor);
            let binding = binding.filter(|_| apart.is_none());
            let (symbols, role) = role(descriptor, names);
            let symbol = find(symbols, binding);
            let given = symbol.map(|symbol| symbol.name.as_str());
            let Resource { cbuf, offset, .. } = *descriptor;
            self.names.descriptors.push(match binding {
                Some(binding) => identifiers.name(given, format_args!("{role}{binding}")),
                None if descriptor.used_bytes.is_some() => {
                    identifiers.name(given, format_args!("Constants{cbuf}"))
                }
                None => identifiers.name(given, format_args!("{role}_c{cbuf}_{offset:x}")),
            });
            if let Some(bytes) = &descriptor.used_bytes {
                let given = symbol.map_or(&[][..], |symbol| &symbol.members);
                let buffer = Buffer { cbuf, size: bytes.end, given };
                self.blocks.infer(program, buffer, &mut self.labels, identifiers)?;
            }
        }
        self.namer.name_variables(program, plan, usage, &mut self.names, &mut self.labels);
        Ok(())
    }

    /// Names the next descriptor, which is at `place`, as its source does.
    fn name_declared(
        &mut self,
        program: &Program,
        usage: &Usage,
        place: usize,
        origin: Origin,
    ) -> Result<()> {
        let (source, declared, cbuf) =
            (&usage.declared.source, usage.declaration(origin), usage.descriptors[place].cbuf);
        let Names { identifiers, descriptors, companions, .. } = &mut self.names;
        let mut name =
            |text| identifiers.name(Some(source.get(text)), format_args!("resource{place}"));
        let has_instance = !declared.is_constant() && !source.get(declared.instance).is_empty();
        let sampler =
            usage.link(place).and_then(|link| link.sampler).filter(|it| it.owner == place);
        let companion =
            sampler.map(|it| usage.declaration(it).name).or(has_instance.then_some(declared.name));
        companions.push(companion.map(&mut name));
        descriptors.push(match origin.owner {
            owner if owner != place => descriptors[owner],
            _ => name(if has_instance { declared.instance } else { declared.name }),
        });
        self.labels.pairs.push(None);
        if declared.is_constant() {
            let member = |field: &Field| {
                let declared = source.get(source.members[field.member?].glsl_type);
                // Only a whole member, laid out by columns, is what its type says.
                let is_plain = source.members[field.member?].size == field.end() - field.offset
                    && !source.members[field.member?].is_row_major;
                let glsl_type =
                    Member::TYPES.iter().copied().find(|&known| is_plain && known == declared);
                Some(Member {
                    offset: field.offset,
                    name: FieldName(source, *field).to_string(),
                    glsl_type,
                    ..Member::default()
                })
            };
            let members: Vec<_> = usage.fields(place).iter().filter_map(member).collect();
            let size = usage.descriptors[place].used_bytes.as_ref().map_or(0, |bytes| bytes.end);
            let buffer = Buffer { cbuf, size, given: &members };
            self.blocks.infer(program, buffer, &mut self.labels, identifiers)?;
        }
        Ok(())
    }

    /// Names the next descriptor, whose texture and sampler have these bindings.
    fn name_pair(&mut self, usage: &Usage, [texture, sampler]: [u32; 2]) {
        let own = &usage.descriptors[self.names.descriptors.len()];
        let earlier = || {
            let all = usage.descriptors.iter().zip(&self.names.descriptors).zip(&self.labels.pairs);
            all.filter_map(|((descriptor, &name), pair)| Some((descriptor, name, (*pair)?)))
        };
        let same_texture = earlier().find(|(other, ..)| {
            (other.binding, other.count, other.texture_type)
                == (own.binding, own.count, own.texture_type)
        });
        let same_sampler = earlier().find(|(other, _, pair)| {
            (pair.sampler_binding, other.depth_compare) == (sampler, own.depth_compare)
        });
        let (texture_name, sampler_name) =
            (same_texture.map(|(_, name, _)| name), same_sampler.map(|(.., pair)| pair.sampler));
        let mut name =
            |role, binding| self.names.identifiers.name(None, format_args!("{role}{binding}"));
        self.names.descriptors.push(texture_name.unwrap_or_else(|| name("texture", texture)));
        self.labels.pairs.push(Some(Pair {
            sampler: sampler_name.unwrap_or_else(|| name("sampler", sampler)),
            sampler_binding: sampler,
            declares_texture: texture_name.is_none(),
            declares_sampler: sampler_name.is_none(),
        }));
    }
}

/// The compiler's constants as rows. They are floats, unless digits cannot give some word back as one.
fn table(words: &[u32]) -> block::Member {
    let are_floats = words.iter().all(|&word| has_digits(f32::from_bits(word)));
    let shape = Shape::vector(if are_floats { Type::F32 } else { Type::U32 }, 4);
    block::Member {
        count: words.len().div_ceil(4) as u32,
        stride: ROW,
        ..block::Member::new(0, shape, 1)
    }
}

fn find_element_types(
    program: &Program,
    plan: &Plan,
    elements: &mut Vec<((Space, ResourceId), Type)>,
) {
    elements.clear();
    for node in program.nodes() {
        let Some(space) = node.space().filter(|&space| space != Space::Global) else {
            continue;
        };
        let stored = node.inline[2];
        let ty = match node.instruction {
            Instruction::Load => node.ty,
            Instruction::Store if program.constant(stored).is_some() => continue,
            Instruction::Store => plan[stored].shape.ty,
            _ => Type::U32,
        };
        match elements.iter_mut().find(|(memory, _)| *memory == (space, node.resource())) {
            Some((_, known)) if *known != ty => *known = Type::U32,
            Some(_) => {}
            None => elements.push(((space, node.resource()), ty)),
        }
    }
}

/// The caller's names for this kind of descriptor, and the stem of a name if none is given.
fn role<'n>(descriptor: &Resource, names: &'n Symbols) -> (&'n [Symbol], &'static str) {
    let is_cube = descriptor.texture_type.is_some_and(|ty| ty.dimension == Dimension::Cube);
    match descriptor.kind {
        ResourceKind::ConstantBuffer | ResourceKind::RenderTargetAdjustment => {
            (&names.uniform_blocks, "Uniforms")
        }
        ResourceKind::StorageBuffer => (&names.storage_blocks, "storage"),
        ResourceKind::Image | ResourceKind::ImagePool => (&names.images, "img"),
        _ if descriptor.depth_compare => (&names.samplers, "shadow"),
        _ if is_cube => (&names.samplers, "cube"),
        _ => (&names.samplers, "tex"),
    }
}

/// A bit for each input location whose x is used unchanged as a texture's first coordinate.
fn coordinate_inputs(program: &Program) -> u32 {
    let location = |node: &Node| {
        let position = TexelOperands::of(program, node)?.position[0];
        match program[position].detail_if(Instruction::Input)? {
            Attribute { slot: Slot::Generic(location), component: 0 } => Some(location),
            _ => None,
        }
    };
    let accesses = program.nodes().iter().filter(|node| node.ty == Type::Tuple);
    accesses.filter_map(location).fold(0, |mask, location| mask | 1 << location)
}
