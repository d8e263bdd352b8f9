//! What a program tells its driver: the header's maps and fields, and the sizes of its memory.

use super::machine::Usage;
use crate::container::{Header, HeaderField};
use crate::ir::attribute_map::{
    GENERIC, GENERIC_END, PATCH_END, PATCH_GENERIC, PATCH_SPARE, patch_attribute, vertex_attribute,
};
use crate::ir::{
    Attribute, Builtin, Instruction, Interface, PATCH_LOCATIONS, Program, Slot, WARP_SIZE,
};
use crate::model::driver::Driver;
use crate::support::limits;
use crate::{AttributeSet, Interpolation, OutputTopology, Result, Shader, Stage};

const LEAST_REGISTERS: u32 = 4;
const MOST_EMITTED_VERTICES: usize = 1024;
const MOST_SHARED_BYTES: usize = 48 << 10;
/// The entries of the reconvergence stack that need no memory, and the bytes of each other.
const STACK_ON_CHIP: u32 = 16;
const STACK_ENTRY_BYTES: u32 = 16;
/// What uam gives every compute program.
const LEAST_COMPUTE_STACK: u32 = 0x800;

/// The address of an input or an output, and whether that is among a patch's.
pub(super) fn address_of(
    interface: &Interface,
    attribute: Attribute,
    is_output: bool,
) -> Option<(u16, bool)> {
    let Attribute { slot, component } = attribute;
    let in_vector =
        |first: u16, location: u8| first + 16 * u16::from(location) + 4 * u16::from(component);
    let search = |from: u16, to: u16, map: fn(u16) -> Option<Attribute>, wanted: Attribute| {
        (from..to).step_by(4).find(|&address| map(address) == Some(wanted))
    };
    let legacy = if is_output { interface.legacy_outputs } else { interface.legacy_inputs };
    let (address, patch) = match slot {
        Slot::Generic(location) if legacy >> location & 1 == 0 => {
            (Some(in_vector(GENERIC, location)), false)
        }
        // A source's locations count up, where those that are lifted count down.
        Slot::Patch(location) if interface.from_source && location < PATCH_LOCATIONS => {
            (Some(in_vector(PATCH_GENERIC, location)), true)
        }
        Slot::Patch(_) | Slot::Builtin(Builtin::TessLevelOuter | Builtin::TessLevelInner) => {
            (search(0, PATCH_END, patch_attribute, attribute), true)
        }
        _ => {
            let is_place = slot == Slot::Builtin(Builtin::FragCoord);
            let wanted = if is_place { Builtin::Position.component(component) } else { attribute };
            let low = search(0, GENERIC, vertex_attribute, wanted);
            (
                low.or_else(|| search(GENERIC_END, AttributeSet::END, vertex_attribute, wanted)),
                false,
            )
        }
    };
    Some((address?, patch))
}

/// What selection finds that a program needs.
pub(super) struct Needs {
    /// Its maps so far. A compute program's are not used.
    header: Header,
    /// Tessellation control: the words that the patch has.
    patch_words: u32,
    pub stack_depth: u32,
    pub loads_or_stores: bool,
    pub stores_globally: bool,
    pub has_local_memory: bool,
    pub discards: bool,
    pub has_doubles: bool,
    pub has_barrier: bool,
}

impl Needs {
    pub fn new(program: &Program) -> Self {
        let mut header =
            Header::new(program.stage()).unwrap_or(Header::from_bytes([0; Header::SIZE]));
        header.set(HeaderField::STORE_REQUEST_START, u32::MAX);
        if program.stage() == Stage::Fragment {
            let outputs =
                program.nodes().iter().filter(|node| node.instruction == Instruction::Output);
            for Attribute { slot, component } in outputs.map(|node| node.detail()) {
                let (field, bits) = match slot {
                    Slot::Generic(target) => (
                        HeaderField::COLOR_OUTPUTS,
                        1_u32.unbounded_shl((4 * target + component).into()),
                    ),
                    Slot::Builtin(Builtin::FragDepth) => (HeaderField::WRITES_DEPTH, 1),
                    _ => (HeaderField::WRITES_SAMPLE_MASK, 1),
                };
                header.set(field, header.get(field) | bits);
            }
        }
        Self {
            header,
            patch_words: u32::from(PATCH_SPARE / 4),
            stack_depth: 0,
            loads_or_stores: false,
            stores_globally: false,
            has_local_memory: false,
            discards: false,
            has_doubles: false,
            has_barrier: false,
        }
    }

    /// Where a fragment leaves an output: four registers for each target that it writes, then the
    /// sample mask and the depth.
    pub fn result_register(&self, Attribute { slot, component }: Attribute) -> Option<u8> {
        let before =
            |end: u8| 4 * (0..end).filter(|&it| self.header.color_mask(it) != 0).count() as u8;
        match slot {
            Slot::Generic(target) => {
                (self.header.color_mask(target) != 0).then(|| before(target) + component)
            }
            Slot::Builtin(Builtin::SampleMask) => Some(before(8)),
            Slot::Builtin(Builtin::FragDepth) => Some(before(8) + 1),
            _ => None,
        }
    }

    pub fn interpolate(&mut self, address: u16, interpolation: Interpolation) {
        self.header.enable_input(address, interpolation);
    }

    pub fn read(&mut self, address: u16, is_output: bool, patch: bool) {
        if !is_output && !patch {
            self.header.enable_input(address, Interpolation::Flat);
        } else if is_output {
            self.write(address, patch);
        }
        // Outputs that are read back must be stored where the shader can reach them.
        if is_output && !patch {
            let (start, end, word) = (
                HeaderField::STORE_REQUEST_START,
                HeaderField::STORE_REQUEST_END,
                u32::from(address / 4),
            );
            self.header.set(start, self.header.get(start).min(word));
            self.header.set(end, self.header.get(end).max(word));
        }
    }

    pub fn write(&mut self, address: u16, patch: bool) {
        if !patch {
            self.header.enable_output(address);
        } else if address >= PATCH_SPARE {
            self.patch_words = self.patch_words.max(u32::from(address / 16 + 1) * 4);
        }
    }

    /// The same sizes as NAK's, for a stack of this depth.
    fn stack_bytes(&self, stage: Stage) -> u32 {
        let least = if stage == Stage::Compute { LEAST_COMPUTE_STACK } else { 0 };
        match self.stack_depth {
            ..=STACK_ON_CHIP => least,
            depth => {
                ((depth + 2 * STACK_ON_CHIP) * STACK_ENTRY_BYTES).next_multiple_of(512).max(least)
            }
        }
    }

    /// All of a [`Shader`] but its code and its constants.
    pub fn describe(
        mut self,
        interface: &Interface,
        usage: Usage,
        driver: Driver,
    ) -> Result<Shader<'static>> {
        use HeaderField as F;

        let stage = interface.stage;
        limits::check(
            interface.shared_memory_size as usize,
            MOST_SHARED_BYTES,
            "bytes of shared memory",
        )?;
        let (local_memory_size, call_stack_size) =
            (usage.local_bytes.next_multiple_of(16), self.stack_bytes(stage));
        let header = &mut self.header;
        header.set(F::LOCAL_MEMORY_LOW, local_memory_size);
        header.set(F::CALL_STACK, call_stack_size);
        header.set(F::GLOBAL_STORES, self.stores_globally.into());
        header.set(F::LOADS_OR_STORES, (self.loads_or_stores || local_memory_size != 0).into());
        header.set(F::DOUBLES, self.has_doubles.into());
        // Each compiler has its own way to say that no output is read back.
        if driver == Driver::Nvn && !header.has(F::STORE_REQUEST_END) {
            header.set(F::STORE_REQUEST_START, 0);
        }
        match stage {
            // NVIDIA's compiler always sets it. No source says what it does.
            Stage::Vertex => header.set(F::RESERVED_B, (driver == Driver::Nvn).into()),
            Stage::TessellationControl => {
                header.set(F::PATCH_ATTRIBUTES, self.patch_words);
                header.set(F::INVOCATIONS, interface.output_vertices);
                // The same count again, as every compiler writes it for this generation.
                header.set(F::RESERVED_C, self.patch_words);
                header.set(F::RESERVED_D, self.patch_words >> 4);
            }
            Stage::Geometry => describe_geometry(header, interface)?,
            Stage::Fragment => {
                // A program with no output at all would not be run.
                if !header.has(F::COLOR_OUTPUTS)
                    && !header.has(F::WRITES_DEPTH)
                    && !header.has(F::WRITES_SAMPLE_MASK)
                    && interface.from_source
                    && !interface.has_no_color
                {
                    header.set(F::COLOR_OUTPUTS, 0xf);
                }
                let has_several = match header.get(F::COLOR_OUTPUTS) {
                    // It means nothing then. uam sets it anyway.
                    0 => driver == Driver::Deko3d,
                    colors => !interface.has_one_color || colors > 0xf,
                };
                header.set(F::MULTIPLE_RENDER_TARGETS, has_several.into());
                header.set(F::DISCARDS, self.discards.into());
                // The rasterizer needs w whether the shader does or not.
                let w = address_of(interface, Builtin::FragCoord.component(3), false);
                w.map(|(address, _)| header.enable_input(address, Interpolation::Linear));
            }
            Stage::TessellationEvaluation | Stage::Compute => {}
        }
        Ok(Shader {
            stage,
            header: (stage != Stage::Compute).then_some(self.header),
            driver,
            register_count: u32::from(usage.registers).max(LEAST_REGISTERS),
            local_memory_size,
            call_stack_size,
            barrier_count: self.has_barrier.into(),
            shared_memory_size: interface.shared_memory_size.next_multiple_of(256),
            workgroup_size: interface.workgroup_size.map(|threads| threads.max(1)),
            tessellation: (stage == Stage::TessellationEvaluation)
                .then_some(interface.tessellation),
            early_fragment_tests: interface.early_fragment_tests,
            post_depth_coverage: interface.post_depth_coverage,
            per_sample_shading: interface.per_sample_shading,
            ..Shader::default()
        })
    }
}

fn describe_geometry(header: &mut Header, interface: &Interface) -> Result<()> {
    let Interface { invocations, output_vertices, output_topology, .. } = *interface;
    limits::check(invocations as usize, WARP_SIZE as usize, "invocations")?;
    limits::check(output_vertices as usize, MOST_EMITTED_VERTICES, "vertices to emit")?;
    header.set(HeaderField::INVOCATIONS, invocations.max(1));
    header.set(HeaderField::MAX_OUTPUT_VERTICES, output_vertices.max(1));
    // Only points can go to several streams.
    header.set(
        HeaderField::STREAM_MASK,
        if output_topology == OutputTopology::Points { 0xf } else { 1 },
    );
    header.set_output_topology(output_topology);
    Ok(())
}
