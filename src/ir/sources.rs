//! What each channel of each output is made from.

mod slice;

use std::collections::{BTreeMap, BTreeSet};

use self::slice::Dependences;
use super::{Attribute, Instruction, Node, Program, Slot, TextureAccess, Value};
use crate::model::driver::{COMPILER_CBUF, Driver};
use crate::model::symbols::{Symbol, Symbols};
use crate::{ConstantAddress, ResourceKind};

/// How far into an index its constant part is sought.
const INDEX_DEPTH: u32 = 6;

/// All that can change one channel of an output, whether through arithmetic or through a branch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OutputSources {
    /// The channel. `None` stands for whether the fragment is discarded.
    pub output: Option<VariableChannel>,
    /// Channels of inputs.
    pub inputs: Vec<VariableChannel>,
    /// Words of constant buffers, other than the compiler's own.
    pub uniforms: Vec<UniformWord>,
    /// Channels of textures.
    pub textures: Vec<ResourceChannel>,
    /// Channels of images.
    pub images: Vec<ResourceChannel>,
    /// Storage buffers.
    pub storage_buffers: Vec<ResourceChannel>,
}

/// One component of an input or an output.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct VariableChannel {
    /// A built-in's name in the IR, such as `position`.
    pub builtin: Option<&'static str>,
    /// Tessellation: whether it belongs to the patch, not to a vertex.
    pub per_patch: bool,
    /// The location of anything but a built-in.
    pub location: Option<u32>,
    /// The container's name for it.
    pub name: Option<String>,
    /// The component, where x is 0.
    pub channel: u8,
}

/// Four bytes of a constant buffer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct UniformWord {
    /// The constant buffer.
    pub cbuf: u8,
    /// In bytes.
    pub offset: u32,
    /// Whether the shader adds an index to `offset`.
    pub indexed: bool,
    /// The uniform block's binding. The driver's own buffers have none.
    pub binding: Option<u32>,
    /// The container's name for the block.
    pub block: Option<String>,
    /// The container's name for the last member that starts at or before `offset`.
    pub member: Option<String>,
    /// The word's place in that member, where the first is 0.
    pub channel: Option<u32>,
}

/// A texture, an image or a storage buffer, or one channel of its texels.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ResourceChannel {
    /// The constant buffer that holds its handle or pointer.
    pub cbuf: u8,
    /// The offset of that, in bytes.
    pub offset: u16,
    /// Its binding, if it is in one of the driver's tables.
    pub binding: Option<u32>,
    /// The container's name for it.
    pub name: Option<String>,
    /// The component, where red is 0. A buffer has none, nor has a texture's size or level.
    pub channel: Option<u8>,
}

/// A program, with the means to name what it reads.
struct Namer<'a> {
    program: &'a Program,
    driver: Driver,
    names: &'a Symbols,
}

impl Program {
    /// The sources of each output channel that it writes, and then of its discards. `driver` and
    /// `names` are those of the shader that it came from.
    ///
    /// No source is missed, but a read of memory counts as made from every write to memory of its kind.
    pub fn output_sources(&self, driver: Driver, names: &Symbols) -> Vec<OutputSources> {
        let namer = Namer { program: self, driver, names };
        let (mut writes, mut discards) = (BTreeMap::<_, Vec<Value>>::new(), Vec::new());
        for value in self.values() {
            match self[value].instruction {
                Instruction::Output => {
                    let channel = variable_channel(self[value].detail(), &names.outputs);
                    writes.entry(channel).or_default().push(value);
                }
                Instruction::Discard => discards.push(value),
                _ => {}
            }
        }
        let dependences = Dependences::new(self);
        let outputs = writes.into_iter().map(|(output, roots)| (Some(output), roots));
        let all = outputs.chain((!discards.is_empty()).then_some((None, discards)));
        all.map(|(output, roots)| OutputSources {
            output,
            ..namer.sources(&dependences.of(&roots))
        })
        .collect()
    }

    /// What `index` is where all that varies in it is 0.
    fn constant_part(&self, index: Value, depth: u32) -> u32 {
        let Some(depth) = depth.checked_sub(1) else { return 0 };
        let part = |operand: usize| self.constant_part(self.operands(index)[operand], depth);
        match self[index].instruction {
            Instruction::Iadd => part(0).wrapping_add(part(1)),
            Instruction::Imul => part(0).wrapping_mul(part(1)),
            Instruction::Shl => part(0).unbounded_shl(part(1)),
            Instruction::Ushr => part(0).unbounded_shr(part(1)),
            Instruction::BitAnd => part(0) & part(1),
            Instruction::Umin => part(0).min(part(1)),
            _ => self.constant(index).unwrap_or(0),
        }
    }
}

fn numbered(symbols: &[Symbol], number: Option<u32>) -> Option<&Symbol> {
    symbols.iter().find(|symbol| Some(symbol.number) == number)
}

fn variable_channel(attribute: Attribute, names: &[Symbol]) -> VariableChannel {
    let (builtin, location) = match attribute.slot {
        Slot::Generic(location) | Slot::Patch(location) => (None, Some(location.into())),
        Slot::Builtin(builtin) => (Some(builtin.shape().name), None),
    };
    let per_patch = matches!(attribute.slot, Slot::Patch(_));
    let name = numbered(names, location).filter(|_| !per_patch).map(|it| it.name.clone());
    VariableChannel { builtin, per_patch, location, name, channel: attribute.component }
}

impl Namer<'_> {
    fn sources(&self, nodes: &[Value]) -> OutputSources {
        let (mut inputs, mut words, mut accesses) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for &value in nodes {
            let node = &self.program[value];
            match node.instruction {
                Instruction::Input
                | Instruction::VertexInput
                | Instruction::InputAtCentroid
                | Instruction::InputAtOffset
                | Instruction::InputAtSample => {
                    inputs.insert(variable_channel(node.detail(), &self.names.inputs));
                }
                Instruction::ConstantWord => {
                    let ConstantAddress { cbuf, offset } = node.detail();
                    words.insert((cbuf, u32::from(offset), false));
                }
                Instruction::IndexedConstantWord => {
                    let word = self.program.constant_part(node.inline[0], INDEX_DEPTH);
                    words.insert((node.detail::<u32>() as u8, word.wrapping_mul(4), true));
                }
                _ => accesses.extend(self.access(node)),
            }
        }
        words.retain(|&(cbuf, ..)| cbuf != COMPILER_CBUF);
        let mut sources = OutputSources {
            inputs: inputs.into_iter().collect(),
            uniforms: words.into_iter().map(|word| self.uniform_word(word)).collect(),
            ..OutputSources::default()
        };
        let named =
            accesses.into_iter().map(|(index, channel)| self.resource_channel(index, channel));
        for (kind, channel) in named.collect::<BTreeSet<_>>() {
            match kind {
                ResourceKind::StorageBuffer => sources.storage_buffers.push(channel),
                kind if kind.is_image() => sources.images.push(channel),
                _ => sources.textures.push(channel),
            }
        }
        sources
    }

    /// The index of the resource that a node's value comes from, and the channel.
    fn access(&self, node: &Node) -> Option<(usize, Option<u8>)> {
        use super::Type::{Tuple, Void};

        if node.instruction != Instruction::Extract {
            return Some((node.resource().index()?, None))
                .filter(|_| !matches!(node.ty, Tuple | Void));
        }
        let (texel, element) = (&self.program[node.inline[0]], node.detail::<u32>());
        let channel = match texel.instruction {
            Instruction::Gather => Some(texel.detail::<TextureAccess>().component),
            Instruction::Sample
            | Instruction::SampleLevel
            | Instruction::SampleGradient
            | Instruction::Fetch
            | Instruction::ReadAttachment
            | Instruction::ImageLoad => (element < 4).then_some(element as u8),
            _ => None,
        };
        Some((texel.resource().index()?, channel))
    }

    fn uniform_word(&self, (cbuf, offset, indexed): (u8, u32, bool)) -> UniformWord {
        let binding = cbuf.checked_sub(self.driver.conventions().first_block).map(u32::from);
        let block = numbered(&self.names.uniform_blocks, binding);
        let members = block.into_iter().flat_map(|block| &block.members);
        let member = members.filter(|it| it.offset <= offset).max_by_key(|it| it.offset);
        UniformWord {
            cbuf,
            offset,
            indexed,
            binding,
            block: block.map(|block| block.name.clone()),
            member: member.map(|member| member.name.clone()),
            channel: member.map(|member| (offset - member.offset) / 4),
        }
    }

    fn resource_channel(
        &self,
        index: usize,
        channel: Option<u8>,
    ) -> (ResourceKind, ResourceChannel) {
        let resource = &self.program.resources[index];
        let binding = self.driver.source_binding(self.program.stage(), resource);
        let name = numbered(self.names.of_kind(resource.kind), binding).map(|it| it.name.clone());
        let (cbuf, offset) = (resource.cbuf, resource.offset);
        (resource.kind, ResourceChannel { cbuf, offset, binding, name, channel })
    }
}
