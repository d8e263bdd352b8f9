//! SPIR-V 1.3 for Vulkan 1.1 and later, written as words in one pass over the program.
//!
//! Types, constants, variables and capabilities are declared when first needed, into their own
//! sections. Signed integers share the unsigned type, since SPIR-V's operations carry the sign.

mod capability;
mod constant_buffer;
mod control;
mod declared;
mod entry_point;
#[rustfmt::skip]
mod generated {
    pub mod spelling;
}
mod image;
mod image_type;
mod memory;
mod module;
mod outputs;
mod packing;
mod plain;
mod section;
mod slots;
mod stage;
mod subgroup;
mod texture;
mod values;

use std::mem;

use self::constant_buffer::ConstantBuffers;
use self::control::Control;
use self::declared::Named;
use self::image_type::ImageVariable;
use self::memory::MemoryVariables;
use self::module::{Id, Module};
use self::outputs::HeldOutputs;
use self::slots::{SlotMemory, Slots};
use self::stage::StageVariables;
use super::usage::Usage;
use crate::ir::{Effect, Instruction, Node, Program};
use crate::support::table::Table;
use crate::{Error, Features, Options, Result};

/// For each operation, whether it leaves the block or can see an output.
static SEES_OUTPUTS: [bool; Instruction::COUNT] = {
    let (mut table, mut index) = ([false; Instruction::COUNT], 0);
    while index < Instruction::COUNT {
        let instruction = Instruction::ALL[index];
        table[index] = matches!(instruction, Instruction::ReadOutput)
            || matches!(instruction.effect(), Effect::Structure | Effect::Writes);
        index += 1;
    }
    table
};

/// The back end's working memory.
#[derive(Default)]
pub(crate) struct SpirvWriter {
    module: Module,
    ids: SlotMemory,
    held: HeldOutputs,
    control: Control,
    constant_buffers: Box<ConstantBuffers>,
    stage_variables: Box<StageVariables>,
    descriptors: Vec<Id>,
    images: Vec<ImageVariable>,
    memory: MemoryVariables,
    named: Named,
}

/// One module being written.
struct Emitter<'a> {
    program: &'a Program,
    usage: &'a Usage,
    options: &'a Options,
    // Held by value, since every node touches them.
    module: Module,
    ids: Slots<'a>,
    /// The block being written, or 0 after its last instruction.
    label: Id,
    held: &'a mut HeldOutputs,
    control: &'a mut Control,
    constant_buffers: &'a mut ConstantBuffers,
    stage_variables: &'a mut StageVariables,
    /// The variable of each of `usage.descriptors`, or 0 until it is declared.
    descriptors: &'a mut Vec<Id>,
    /// For each of `usage.descriptors`, what is declared if it is a texture or an image.
    images: &'a mut Vec<ImageVariable>,
    memory: &'a mut MemoryVariables,
    named: &'a mut Named,
    /// The variable that `is_helper` reads where there is no demotion, or 0.
    helper_invocation: Id,
}

impl SpirvWriter {
    /// The module's words, and the host features that this spelling of it needs beyond `usage`'s.
    pub fn emit(
        &mut self,
        program: &Program,
        usage: &Usage,
        options: &Options,
    ) -> Result<(Vec<u32>, Features)> {
        self.module.clear(plain::most_exact(program));
        self.held.clear();
        self.control.clear();
        self.memory.clear();
        self.named.clear();
        self.images.refill(usage.descriptors.len(), ImageVariable::default());
        self.descriptors.refill(usage.descriptors.len(), 0);
        let Self {
            module,
            ids,
            held,
            control,
            constant_buffers,
            stage_variables,
            descriptors,
            images,
            memory,
            named,
        } = self;
        let mut emitter = Emitter {
            program,
            usage,
            options,
            module: mem::take(module),
            ids: Slots::new(ids, program.nodes().len(), constant_buffer::field_slots(usage)),
            label: 0,
            held,
            control,
            constant_buffers,
            stage_variables,
            descriptors,
            images,
            memory,
            named,
            helper_invocation: 0,
        };
        let written = emitter.write();
        *module = emitter.module;
        ids.scoped = emitter.ids.scoped;
        written.inspect_err(|_| ids.reset())
    }
}

impl Emitter<'_> {
    fn write(&mut self) -> Result<(Vec<u32>, Features)> {
        self.declare_constant_buffers();
        self.declare_stage_variables();
        self.nodes()?;
        self.entry_point();
        if self.usage.declared.is_present {
            self.write_names();
        }
        (self.module.features - self.options.host.features).refuse_any()?;
        Ok((self.module.finish()?, self.module.features))
    }

    /// Writes an operation that has no spelling in the spec.
    #[inline(never)]
    fn custom(&mut self, node: &Node) -> Result<()> {
        use Instruction as I;

        let value = self.program.name_of(node);
        if !self.held.is_empty() && SEES_OUTPUTS[node.instruction as usize] {
            self.store_held();
        }
        match node.instruction {
            I::Function => self.begin_function(value),
            I::Call => self.call(value, node),
            I::Return => self.return_from(node),
            I::If => self.begin_if(node),
            I::Switch => self.begin_switch(value, node),
            I::Else | I::Case => self.begin_arm(node),
            I::Loop => self.begin_loop(value),
            I::Break => self.break_loop(node),
            I::End => self.end(value, node),
            I::UmulHigh => self.high_product(value, node, spirv::Op::UMulExtended),
            I::SmulHigh => self.high_product(value, node, spirv::Op::SMulExtended),
            I::PackHalves => self.pack_halves(value, node),
            I::LowHalf => self.unpack_half(value, node, 0),
            I::HighHalf => self.unpack_half(value, node, 1),
            I::PackF64 | I::PackU64 => self.pack_words(value, node),
            I::F64Low => self.unpack_word(value, node, 0),
            I::F64High | I::U64High => self.unpack_word(value, node, 1),
            I::IndexedConstantWord => self.indexed_constant_word(value, node),
            I::VertexInput | I::ReadOutput => self.read_attribute(value, node),
            I::InputAtOffset => self.input_at_offset(value, node),
            I::InputAtSample => self.input_at_sample(value, node),
            I::EmitVertex | I::EndPrimitive => self.geometry_output(node),
            I::Discard => self.discard(),
            I::IsHelper => self.is_helper(value),
            I::Load => self.load(value, node)?,
            I::Store => self.store(node)?,
            I::Atomic | I::WideAtomic => self.atomic(value, node)?,
            I::StorageLength => self.storage_length(value, node)?,
            I::MemoryBarrier => self.memory_barrier(node),
            I::Clock => self.clock(value, node),
            I::SubgroupBallot => self.ballot(value, node),
            I::SubgroupBarrier => self.subgroup_barrier(),
            I::QuadSwapX | I::QuadSwapY => self.quad_swap(value, node),
            I::Barrier => self.barrier(),
            I::Sample | I::SampleLevel | I::SampleGradient | I::Gather | I::Fetch => {
                self.read_texture(value, node)?
            }
            I::LevelOfDetail => self.level_of_detail(value, node)?,
            I::TextureSize | I::ImageSize => self.query_size(value, node)?,
            I::TextureLevels => self.query_count(value, node, spirv::Op::ImageQueryLevels)?,
            I::TextureSamples | I::ImageSamples => {
                self.query_count(value, node, spirv::Op::ImageQuerySamples)?
            }
            I::ImageLoad | I::ReadAttachment => self.read_image(value, node)?,
            I::ImageStore => self.write_image(node)?,
            I::ImageAtomic => self.image_atomic(value, node)?,
            other => return Err(Error::unsupported(format!("SPIR-V has no `{}`", other.name()))),
        }
        Ok(())
    }
}
