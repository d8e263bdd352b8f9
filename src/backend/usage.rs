//! What a finished program touches. Back ends declare this and no more, and reflection reports it.

mod limits;

use super::bindings;
use super::declared::Declared;
use super::memory_usage::MemoryUsage;
use super::texture_usage::TextureUsage;
use crate::ir::{
    Builtin, Components, ConstantReach, Effect, Instruction, Interface, Node, Program, ResourceId,
    Type,
};
use crate::model::adjustment::ADJUSTMENT_BUFFER;
use crate::model::driver::Driver;
use crate::support::table::Table;
use crate::{ConstantAddress, Error, Features, Options, Resource, ResourceKind, Result, Stage};

/// Bytes in a guest constant buffer.
pub(crate) const CONSTANT_BUFFER_SIZE: u32 = 0x1_0000;

/// The variables, descriptors and host features that a program uses.
#[derive(Default)]
pub(crate) struct Usage {
    /// The driver whose conventions say what the source called each descriptor. The caller sets it.
    pub driver: Driver,
    pub declared: Declared,
    pub inputs: Components,
    pub outputs: Components,
    pub textures: TextureUsage,
    pub features: Features,
    pub memory: MemoryUsage,
    /// The highest vertex stream that a geometry shader names.
    pub last_stream: u32,
    /// The descriptors in use, with their bindings: constant buffers by number, then the rest.
    pub descriptors: Vec<Resource>,
    /// For each constant buffer among those: how many words are read, unless it is indexed.
    pub fixed_words: Vec<Option<u32>>,
    pub sampler_buffer: Option<u32>,
    /// For each of the program's resources, its place in `descriptors`, if it is in use.
    places: Vec<Option<u16>>,
    /// For each of the program's resources, whether it is read and whether it is written.
    accesses: Vec<(bool, bool)>,
}

impl Usage {
    /// Finds what `program` uses, and refuses it if the host lacks any of that.
    pub fn analyze(&mut self, program: &mut Program, options: &Options) -> Result<()> {
        (self.memory, self.textures, self.last_stream) = Default::default();
        self.features = Features::empty();
        self.accesses.refill(program.resources.len(), (false, false));
        program.with_footprint(|program, footprint| {
            (self.inputs, self.outputs) = (footprint.inputs, footprint.outputs);
            for node in footprint.others.iter().map(|&value| &program[value]) {
                match node.instruction {
                    Instruction::IndexedConstantWord => {
                        footprint.constants.add_indexed(program, node)
                    }
                    _ => self.note(program, options, node),
                }
            }
            self.list_descriptors(program, &footprint.constants);
        });
        if program.stage() == Stage::TessellationControl
            && self.outputs.iter().any(|(slot, _)| slot.is_per_vertex())
        {
            self.inputs.add(Builtin::InvocationId.component(0));
        }
        for capture in &program.captures {
            self.features |= Features::TRANSFORM_FEEDBACK;
            if capture.stream != 0 {
                self.features |= Features::GEOMETRY_STREAMS;
            }
        }
        self.features |= self.stage_features(&program.interface, options);
        if self.declared.is_present {
            self.declared.place(
                &mut self.descriptors,
                self.memory.writes_buffers,
                program,
                options,
            )?;
        } else {
            bindings::assign(&mut self.descriptors, self.driver, program.stage(), options)?;
        }
        self.sampler_buffer = bindings::sampler_buffer(&self.descriptors, options);
        self.check_features(program, options)?;
        // Decompiled text is for the guest's own compiler.
        if options.source_bindings || !options.abilities().runs_on_host {
            return Ok(());
        }
        limits::check(self, &program.interface, &bindings::limits(options))
    }

    /// Whether it writes a buffer or an image.
    pub fn writes_device_memory(&self) -> bool {
        self.memory.writes_buffers || self.descriptors.iter().any(|descriptor| descriptor.written)
    }

    /// The place in `descriptors` of one of the program's resources.
    pub fn resource(&self, id: ResourceId) -> Option<usize> {
        self.places.get(id.index()?)?.map(usize::from)
    }

    #[inline(always)]
    fn note(&mut self, program: &Program, options: &Options, node: &Node) {
        match node.instruction {
            Instruction::VertexInput => return self.inputs.add(node.detail()),
            Instruction::InputAtCentroid
            | Instruction::InputAtOffset
            | Instruction::InputAtSample => {
                if options.abilities().fragment_inputs_need_features {
                    self.features |= Features::SAMPLE_RATE_SHADING;
                }
                return self.inputs.add(node.detail());
            }
            Instruction::Discard | Instruction::IsHelper if !options.readable => {
                self.features |= options.host.features & Features::DEMOTE_TO_HELPER;
            }
            Instruction::ReadOutput => return self.outputs.add(node.detail()),
            Instruction::EmitVertex | Instruction::EndPrimitive if node.immediate != 0 => {
                self.features |= Features::GEOMETRY_STREAMS;
                self.last_stream = self.last_stream.max(node.immediate);
            }
            instruction => self.features |= instruction.description().needs,
        }
        let id = node.resource();
        if let Some((read, written)) = id.index().and_then(|index| self.accesses.get_mut(index)) {
            *read |= node.ty != Type::Void;
            *written |= node.instruction.effect() == Effect::Writes;
        }
        if MemoryUsage::concerns(node.instruction) {
            self.features |= self.memory.note(program, node);
        } else if let Some(resource) = program.resource(id) {
            self.features |= self.textures.note(program, node, resource, &options.host);
        }
        if program.resource(id).is_some_and(|resource| resource.count != 1) {
            self.features |= Features::DYNAMIC_DESCRIPTOR_INDEXING;
        }
    }

    fn list_descriptors(&mut self, program: &Program, reach: &ConstantReach) {
        self.descriptors.clear();
        self.fixed_words.clear();
        for (cbuf, range) in reach.ranges() {
            self.fixed_words.push(reach.fixed_words(cbuf));
            let kind = match cbuf {
                ADJUSTMENT_BUFFER => ResourceKind::RenderTargetAdjustment,
                _ => ResourceKind::ConstantBuffer,
            };
            let buffer = Resource::new(kind, ConstantAddress { cbuf, offset: 0 });
            self.descriptors.push(Resource { read: true, used_bytes: Some(range), ..buffer });
        }
        self.places.clear();
        for (resource, &(read, written)) in program.resources.iter().zip(&self.accesses) {
            self.places.push((read || written).then_some(self.descriptors.len() as u16));
            if read || written {
                self.descriptors.push(Resource { read, written, ..resource.clone() });
            }
        }
    }

    fn stage_features(&self, interface: &Interface, options: &Options) -> Features {
        let uses = |builtin: Builtin| self.inputs.has(builtin) || self.outputs.has(builtin);
        let stage = interface.stage;
        let picks_target =
            self.outputs.has(Builtin::Layer) || self.outputs.has(Builtin::ViewportIndex);
        let tessellates =
            matches!(stage, Stage::TessellationControl | Stage::TessellationEvaluation);
        // Vulkan gives a fragment its layer with the geometry stage, and its primitive's id with
        // that or tessellation. GLSL's compilers ask for the first.
        let is_vulkan_fragment =
            stage == Stage::Fragment && options.abilities().fragment_inputs_need_features;
        let reads_id = is_vulkan_fragment && uses(Builtin::PrimitiveId);
        let needs_geometry = is_vulkan_fragment && uses(Builtin::Layer)
            || reads_id
                && (options.host.has(Features::GEOMETRY_SHADER)
                    || !options.host.has(Features::TESSELLATION_SHADER)
                    || !options.abilities().primitive_id_by_tessellation);
        let stores = stage != Stage::Compute && self.writes_device_memory();
        [
            (Features::GEOMETRY_SHADER, stage == Stage::Geometry || needs_geometry),
            (Features::TESSELLATION_SHADER, tessellates || reads_id && !needs_geometry),
            (Features::FRAGMENT_STORES, stores && stage == Stage::Fragment),
            (Features::VERTEX_STORES, stores && stage != Stage::Fragment),
            (
                Features::GEOMETRY_POINT_SIZE,
                (tessellates || stage == Stage::Geometry) && uses(Builtin::PointSize),
            ),
            (Features::CLIP_DISTANCE, uses(Builtin::ClipDistance)),
            (Features::CULL_DISTANCE, uses(Builtin::CullDistance)),
            (Features::MULTI_VIEWPORT, uses(Builtin::ViewportIndex)),
            (Features::VERTEX_LAYER_VIEWPORT, picks_target && stage != Stage::Geometry),
            (
                Features::DRAW_PARAMETERS,
                uses(Builtin::BaseVertex)
                    || uses(Builtin::BaseInstance)
                    || uses(Builtin::DrawIndex),
            ),
            (
                Features::SAMPLE_RATE_SHADING,
                interface.per_sample_shading
                    || uses(Builtin::SampleId)
                    || uses(Builtin::SamplePosition),
            ),
            (Features::POST_DEPTH_COVERAGE, interface.post_depth_coverage),
            (Features::DUAL_SOURCE_BLENDING, interface.dual_source_blending),
            (
                Features::SUBGROUP_OPERATIONS,
                [
                    Builtin::SubgroupLane,
                    Builtin::SubgroupSize,
                    Builtin::SubgroupId,
                    Builtin::SubgroupCount,
                ]
                .into_iter()
                .any(|builtin| self.inputs.has(builtin)),
            ),
        ]
        .into_iter()
        .fold(
            Features::empty(),
            |all, (feature, is_used)| if is_used { all | feature } else { all },
        )
    }

    fn check_features(&self, program: &Program, options: &Options) -> Result<()> {
        let stage = program.stage();
        if !options.abilities().primitive_stages
            && !matches!(stage, Stage::Vertex | Stage::Fragment | Stage::Compute)
        {
            return Err(Error::unsupported(format!("Metal has no {stage} stage")));
        }
        let missing = self.features - options.host.features;
        let Err(error) = missing.refuse_any() else { return Ok(()) };
        let is_cause = |node: &&Node| {
            let on_resource = |resource: &Resource| {
                TextureUsage::default().note(program, node, resource, &options.host)
            };
            let implied =
                program.resource(node.resource()).map_or_else(Features::empty, on_resource);
            (node.instruction.description().needs | implied).intersects(missing)
        };
        Err(match program.nodes().iter().find(is_cause) {
            Some(node) => node.blame(error),
            None => error,
        })
    }
}
