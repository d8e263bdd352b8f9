//! Wraps programs in the containers of which the repository has no real file.
//!
//! Offsets are written out here, apart from the readers' own, so that a slip in either shows.

use sasslift::{Shader, Stage};

#[derive(Default)]
pub struct Image(pub Vec<u8>);

impl Image {
    pub fn bytes(&mut self, at: usize, bytes: &[u8]) -> &mut Self {
        self.0.resize(self.0.len().max(at + bytes.len()), 0);
        self.0[at..at + bytes.len()].copy_from_slice(bytes);
        self
    }

    pub fn words(&mut self, at: usize, words: &[usize]) -> &mut Self {
        self.bytes(
            at,
            &words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect::<Vec<_>>(),
        )
    }

    pub fn pointer(&mut self, at: usize, target: usize) -> &mut Self {
        self.words(at, &[target, 0])
    }

    pub fn follow(&self, pointer: usize) -> usize {
        u32::from_le_bytes(self.0[pointer..pointer + 4].try_into().unwrap()) as usize
    }

    /// Adds bytes at the next multiple of 8, and returns their offset.
    pub fn append(&mut self, bytes: &[u8]) -> usize {
        let at = self.0.len().next_multiple_of(8);
        self.bytes(at, bytes);
        at
    }

    /// Adds zeros, and points `pointer` at them.
    fn allocate(&mut self, pointer: usize, size: usize) -> usize {
        let at = self.append(&vec![0; size]);
        self.pointer(pointer, at);
        at
    }

    fn name(&mut self, name: &str) -> usize {
        self.append(&[&(name.len() as u16).to_le_bytes(), name.as_bytes(), &[0]].concat())
    }

    fn dictionary(&mut self, pointer: usize, names: &[&str]) {
        let at = self.allocate(pointer, 0x18 + 0x10 * names.len());
        self.bytes(at, b"_DIC").words(at + 4, &[names.len()]);
        for (index, name) in names.iter().enumerate() {
            let name = self.name(name);
            self.pointer(at + 0x20 + 0x10 * index, name);
        }
    }

    pub fn done(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }
}

pub const UNUSED: usize = u32::MAX as usize;

fn stage_number(stage: Stage) -> usize {
    ["vert", "frag", "geom", "tesc", "tese", "comp"]
        .iter()
        .position(|&name| name == stage.abbreviation())
        .unwrap()
}

pub fn header_and_code(shader: &Shader) -> Vec<u8> {
    [shader.header.as_ref().map_or(&[][..], |header| header.as_bytes()), shader.code].concat()
}

/// The control section and the code section.
pub fn nvn(shader: &Shader) -> (Vec<u8>, Vec<u8>) {
    let (magic, start) =
        if shader.stage == Stage::Compute { (0x1234_5679, 0x100) } else { (0x1234_5678, 0x30) };
    let program = header_and_code(shader);
    let constants = (start + program.len()).next_multiple_of(0x100);
    let code = Image::default()
        .words(0, &[magic])
        .bytes(start, &program)
        .bytes(constants, shader.constants)
        .done();

    let mut control = Image::default();
    control.words(0, &[0x9876_1234, 1, 12]).words(0x14, &[0x7C8, 10]).bytes(0x7C8, b"!!NVvp5.0\0");
    control.words(0x6F8, &[program.len(), shader.constants.len(), constants, code.len(), start]);
    control.words(0x70C, &[shader.register_count as usize, 0, stage_number(shader.stage)]);
    control.bytes(0x718, &[shader.early_fragment_tests.into()]);
    if shader.stage == Stage::Compute {
        control.words(0x748, &shader.workgroup_size.map(|size| size as usize));
        control
            .words(0x754, &[shader.shared_memory_size as usize, shader.local_memory_size as usize]);
    }
    (control.done(), code)
}

pub fn overlay_bundle(vertex: &Shader, fragment: &Shader) -> Vec<u8> {
    let ((vertex_control, vertex_code), (fragment_control, fragment_code)) =
        (nvn(vertex), nvn(fragment));
    let mut file = Image(vec![0; 16]);
    let offsets = [fragment_control, vertex_control, fragment_code, vertex_code]
        .map(|section| file.append(&section));
    file.words(0, &offsets).done()
}

pub fn epicsh(shader: &Shader) -> Vec<u8> {
    let (control, code) = nvn(shader);
    [code, control]
        .iter()
        .flat_map(|section| [&(section.len() as u64).to_le_bytes(), &section[..]].concat())
        .collect()
}

/// The sections that uam-nvn writes. Compute code follows the graphics prefix and a header for no
/// stage, and the constants lack the padding that the control section counts.
pub fn uam_nvn(shader: &Shader) -> (Vec<u8>, Vec<u8>) {
    let mut program = header_and_code(shader);
    program.truncate(program.iter().rposition(|&byte| byte != 0).unwrap() + 1);
    if shader.stage == Stage::Compute {
        let header = Image(vec![0; 0x50]).words(0, &[0x0007_0060, 0, 0, 0, 0xF_F000]).done();
        program = [header, program].concat();
    }
    let constants = (0x30 + program.len()).next_multiple_of(0x100);
    let mut code = Image::default();
    code.words(0, &[0x1234_5678]).bytes(0x30, &program).bytes(constants, shader.constants);
    let sizes = [
        program.len(),
        shader.constants.len(),
        constants,
        code.0.len().next_multiple_of(0x100),
        0x30,
    ];
    (Image(nvn(shader).0).words(0x6F8, &sizes).done(), code.0)
}

pub fn uam_nvn_epicsh(shader: &Shader) -> Vec<u8> {
    let (control, code) = uam_nvn(shader);
    let sizes =
        [code.len().next_multiple_of(0x100), control.len()].map(|size| (size as u64).to_le_bytes());
    [&sizes[0][..], &code, &sizes[1], &control].concat()
}

/// A DKSH module whose `count` entries are all the one program of `module`.
pub fn dksh_sharing(module: &[u8], count: usize) -> Vec<u8> {
    let control = (0x18 + 0x40 * count).next_multiple_of(0x100);
    let mut file = Image::default();
    file.bytes(0, b"DKSH").words(4, &[0x18, control, module.len() - 0x100, 0x18, count]);
    file.bytes(0x18, &module[0x18..0x58].repeat(count)).bytes(control, &module[0x100..]).done()
}

/// glslc output whose `count` code sections are all one.
pub fn glslc_sharing(shader: &Shader, count: usize) -> Vec<u8> {
    let mut file = Image(glslc(std::slice::from_ref(shader)));
    let (header, data) = (file.0[0x90..0x120].to_vec(), file.0.split_off(0x1B0));
    file.0.truncate(0x90);
    for index in 1..=count {
        file.bytes(0x90 * index, &header).words(0x90 * index + 4, &[0x90 * (count + 1)]);
    }
    file.append(&data);
    let size = file.0.len();
    file.words(0x44, &[size, 0, count]).done()
}

/// A BNSH file whose `count` variations all have one program, with inputs of these names.
pub fn bnsh_sharing(shader: &Shader, count: usize, inputs: &[&str]) -> Vec<u8> {
    let mut file = Image(bnsh(&[std::slice::from_ref(shader)]));
    let program = file.follow(0xD0);
    let reflection = file.follow(file.follow(program + 0x78) + bnsh_column(shader.stage));
    file.bytes(reflection, &[0; 0x60]).dictionary(reflection, inputs);
    let slots = file.allocate(reflection + 0x38, 0);
    file.words(slots, &(0..inputs.len()).collect::<Vec<_>>());
    let table = file.allocate(0x80, 0x40 * count);
    for index in 0..count {
        file.pointer(table + 0x40 * index + 0x10, program);
    }
    let size = file.0.len();
    file.words(0x7C, &[count]).words(0x1C, &[size]).done()
}

pub fn bnsh_column(stage: Stage) -> usize {
    8 * [0, 4, 3, 1, 2, 5][stage_number(stage)]
}

/// One DKSH module from several that hold one program each.
pub fn dksh(modules: &[&[u8]]) -> Vec<u8> {
    let mut file = Image(vec![0; 0x200]);
    for (index, module) in modules.iter().enumerate() {
        let word = |at: usize| u32::from_le_bytes(module[at..at + 4].try_into().unwrap()) as usize;
        let (entry, base) = (0x18 + 0x40 * index, file.append(&module[0x100..]) - 0x200);
        file.bytes(entry, &module[0x18..0x58]);
        file.words(entry + 4, &[base + word(0x1C)]).words(entry + 0xC, &[base + word(0x24)]);
    }
    let size = file.0.len();
    file.bytes(0, b"DKSH").words(4, &[0x18, 0x200, size - 0x200, 0x18, modules.len()]).done()
}

/// Has a block `Scene` with a member `tint`, which the vertex stage binds to 2, a sampler `albedo`,
/// which the fragment stage binds to 18, an input `position` and an output `color`.
pub fn glslc(shaders: &[Shader]) -> Vec<u8> {
    let mut file = Image(vec![0; 0x90 * (shaders.len() + 2)]);
    for (index, shader) in shaders.iter().enumerate() {
        let (header, (control, code)) = (0x90 * (index + 1), nvn(shader));
        let data = file.append(&[&control[..], &code].concat());
        file.words(header, &[control.len() + code.len(), data, 0]);
        file.words(header + 0x30, &[0, control.len(), code.len(), control.len()]);
    }
    let mut data = Image::default();
    data.bytes(0x400, b"Scene\0tint\0albedo\0position\0color\0");
    data.words(0, &[0, 6]).words(0x34, &[2, UNUSED]);
    data.words(0x100, &[6, 5]).words(0x128, &[39, 0, 16]);
    data.words(0x1A4, &[11, 7])
        .words(0x1A4 + 0x28, &[67, UNUSED])
        .words(0x1A4 + 0x48, &[UNUSED, 18]);
    data.words(0x300, &[18, 9]).words(0x330, &[3]).words(0x380, &[27, 6]);
    let (header, at) = (0x90 * (shaders.len() + 1), file.append(&data.0));
    file.words(header, &[data.0.len(), at, 3])
        .words(header + 0x2C, &[1, 0, 2, 0x100, 1, 0x300, 1, 0x380]);
    let size = file.0.len();
    file.words(header + 0x68, &[0x400])
        .words(0, &[0x1986_6891])
        .words(0x44, &[size, 0, shaders.len() + 1])
        .done()
}

/// Is called `effects`. Each stage has an input `position` at 3, samplers `unused` and `albedo` at
/// 18, and a block `Scene` at 2.
pub fn bnsh(variations: &[&[Shader]]) -> Vec<u8> {
    let mut file = Image(vec![0; 0xC0]);
    file.bytes(0, b"BNSH")
        .bytes(0x16, &[0x60])
        .bytes(0x60, b"grsc")
        .words(0x70, &[4, 0, 0, variations.len()]);
    let table = file.allocate(0x80, 0x40 * variations.len());
    for (index, shaders) in variations.iter().enumerate() {
        let program = file.allocate(table + 0x40 * index + 0x10, 0xA0);
        let reflections = file.allocate(program + 0x78, 0x30);
        for shader in *shaders {
            let column = bnsh_column(shader.stage);
            let (stage, (control, code)) = (file.allocate(program + 8 + column, 0x40), nvn(shader));
            let (control_at, code_at) = (file.append(&control), file.append(&code));
            file.pointer(stage + 8, control_at).pointer(stage + 0x10, code_at);
            file.words(stage + 0x18, &[code.len(), control.len()]);

            let reflection = file.allocate(reflections + column, 0x60);
            file.dictionary(reflection, &["position"]);
            file.dictionary(reflection + 0x10, &["unused", "albedo"]);
            file.dictionary(reflection + 0x18, &["Scene"]);
            let slots = file.append(&[0; 16]);
            file.words(slots, &[3, UNUSED, 18, 2]).words(reflection + 0x28, &[1, 1, 3, 4, slots]);
        }
    }
    let name = file.name("effects");
    let size = file.0.len();
    file.words(0x10, &[name + 2]).words(0x1C, &[size]).done()
}

/// Has a model `cloth` around `bnsh`, whose second program uses variation 1. Its fragment stage binds
/// a sampler `_n0` to 5 and a block `material` to 2, with a member `gloss` at 32.
pub fn bfsha(version: u8, bnsh: &[u8]) -> Vec<u8> {
    let (blocks, programs, inner, block_table, variation, fragment) = match version {
        4..7 => (0x48, 0x60, 0x80, 0x08, 0x10, 8),
        7 => (0x48, 0x78, 0x98, 0x08, 0x18, 8),
        8 => (0x58, 0x88, 0xA8, 0x10, 0x20, 8),
        _ => (0x58, 0x88, 0xA8, 0x10, 0x20, 4),
    };
    let mut file = Image(vec![0; 0x80]);
    file.bytes(0, b"FSHA    ").bytes(0x0A, &[version]).dictionary(0x50, &["other", "cloth"]);
    let model = file.allocate(0x48, 0x200) + 0xE8;
    let name = file.name("cloth");
    file.pointer(model, name).dictionary(model + 0x40, &["_n0"]);
    file.dictionary(model + blocks + 8, &["material"]);
    let block = file.allocate(model + blocks, 0x20);
    file.dictionary(block + 8, &["gloss"]);
    let member = file.allocate(block, 0x10);
    file.words(member + 0xC, &[33]);

    let program_size = match version {
        ..5 => 0x30,
        5..8 => 0x38,
        8.. => 0x40,
    };
    let program = file.allocate(model + programs, 2 * program_size) + program_size;
    for (table, binding) in [(0, 5), (block_table, 2)] {
        let row = file.allocate(program + table, 24);
        file.words(row, &[UNUSED; 6]).words(row + fragment, &[binding]);
    }
    let at = file.append(bnsh);
    let size = file.0.len();
    file.pointer(model + inner, at)
        .pointer(program + variation, at + 0xC0 + 0x40)
        .words(0x1C, &[size])
        .done()
}
