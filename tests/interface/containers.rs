mod compiling;
mod finding;
mod modding;
mod relocatable;
mod replacing;
mod round_trip;
mod writing;

use sasslift::container::{Container, Driver, Format, Header, Program, Symbol};
use sasslift::{ErrorKind, Shader, Stage, Tessellation, TessellationDomain};

use crate::command::Scratch;
use crate::synthetic::{self, Image};
use crate::{COMPUTE, EVALUATION, FRAGMENT, SWITCH, VERTEX, shader};

fn programs(file: &[u8], format: Format) -> Vec<Program<'_>> {
    let container = Container::parse(file).unwrap();
    assert_eq!(container.format, format);
    container.programs.into_iter().map(Result::unwrap).collect()
}

/// Code may run on past its end, so only the instructions are compared.
#[track_caller]
fn assert_same_programs(found: &[Program], originals: &[&[u8]]) {
    assert_eq!(found.len(), originals.len());
    for (Program { shader: found, .. }, original) in found.iter().zip(originals) {
        let original = shader(original);
        let size = original.instruction_count() / 3 * 32;
        assert_eq!((found.stage, found.header), (original.stage, original.header));
        assert_eq!(found.instruction_count(), original.instruction_count());
        assert_eq!(found.code[..size], original.code[..size]);
        assert!(found.constants.starts_with(original.constants));
    }
}

fn listed(symbols: &[Symbol]) -> Vec<String> {
    let members = |symbol: &Symbol| -> String {
        symbol.members.iter().map(|member| format!(" {}@{}", member.name, member.offset)).collect()
    };
    symbols
        .iter()
        .map(|symbol| format!("{}={}{}", symbol.name, symbol.number, members(symbol)))
        .collect()
}

fn as_part_a(mut shader: Shader) -> Shader {
    let mut bytes = *shader.header.unwrap().as_bytes();
    bytes[1] &= !0x3C;
    shader.header = Some(Header::from_bytes(bytes));
    shader
}

#[test]
fn dksh_gives_what_the_source_declares() {
    assert_eq!(shader(COMPUTE).workgroup_size, [8, 1, 1]);
    assert_eq!(shader(COMPUTE).header, None);
    assert_eq!(shader(SWITCH).constants.len(), 16);
    assert_eq!(shader(SWITCH).instruction_count(), 29);
    let triangles = Tessellation { domain: TessellationDomain::Triangles, ..Default::default() };
    assert_eq!(shader(EVALUATION).tessellation, Some(triangles));
    let inputs = shader(VERTEX).header.unwrap().inputs();
    assert_eq!(
        [0x80, 0x90, 0xA0, 0xB0].map(|vector| inputs.components(vector)),
        [0b11, 0xF, 0xF, 0]
    );
}

#[test]
fn dksh_is_written_as_it_is_read() {
    let mut early = shader(FRAGMENT);
    (early.early_fragment_tests, early.per_sample_shading) = (true, true);
    let two_parts = Shader::join_vertex_parts(shader(VERTEX), as_part_a(shader(VERTEX))).unwrap();
    for original in [VERTEX, EVALUATION, COMPUTE, SWITCH].map(shader).into_iter().chain([early]) {
        assert_eq!(shader(&original.to_dksh()), original);
    }
    let file = two_parts.to_dksh();
    let (found, expected) =
        (shader(&file).vertex_part_a.unwrap(), two_parts.vertex_part_a.unwrap());
    assert_eq!(found.header, expected.header);
    assert!(found.code.starts_with(expected.code));
}

#[test]
fn dksh_holds_several_programs() {
    let originals = [VERTEX, SWITCH, FRAGMENT];
    let mut file = synthetic::dksh(&originals);
    assert_same_programs(&programs(&file, Format::Dksh), &originals);

    file[0x58] = 9;
    let outcomes: Vec<_> =
        Container::parse(&file).unwrap().programs.iter().map(Result::is_ok).collect();
    assert_eq!(outcomes, [true, false, true]);
}

#[test]
fn a_program_of_a_dksh_ends_at_the_next() {
    let file = synthetic::dksh(&[COMPUTE, VERTEX, COMPUTE, FRAGMENT]);
    let sizes: Vec<_> =
        programs(&file, Format::Dksh).iter().map(|found| found.shader.code.len()).collect();
    assert_eq!(sizes, [COMPUTE, VERTEX, COMPUTE, FRAGMENT].map(|alone| shader(alone).code.len()));
    assert_eq!(shader(&file), shader(COMPUTE));
}

#[test]
fn a_program_of_a_dksh_may_run_on_into_the_next() {
    let module = sasslift::maxwell::assemble(&("IADD R0, R0, 1\n".repeat(6) + "EXIT")).unwrap();
    let file = Image(synthetic::dksh_sharing(&module, 3)).words(0x9C, &[0x40]).done();
    let counts: Vec<_> = programs(&file, Format::Dksh)
        .iter()
        .map(|found| found.shader.instruction_count())
        .collect();
    assert_eq!(counts, [9, 9, 3]);
}

#[test]
fn what_uam_nvn_writes_opens() {
    for original in [VERTEX, FRAGMENT, COMPUTE, SWITCH] {
        let (control, code) = synthetic::uam_nvn(&shader(original));
        assert_same_programs(&programs(&code, Format::NvnCode), &[original]);
        let epicsh = synthetic::uam_nvn_epicsh(&shader(original));
        let archive = [b"pak", &epicsh[..], b"end"].concat();
        for container in [
            Container::nvn_pair(&control, &code),
            Container::parse(&epicsh),
            Container::scan(&archive),
        ] {
            let found: Vec<_> =
                container.unwrap().programs.into_iter().map(Result::unwrap).collect();
            assert_same_programs(&found, &[original]);
            assert_eq!(found[0].shader.constants, shader(original).constants);
            assert_eq!(found[0].shader.workgroup_size, shader(original).workgroup_size);
        }
    }
}

#[test]
fn a_scan_keeps_the_damaged_and_refused_programs_of_a_real_object() {
    let mut module = synthetic::dksh(&[VERTEX, SWITCH, FRAGMENT]);
    module[0x18] = 9;
    let mut other_api = two_variations();
    other_api[0x70] = 2;
    let archive = [b"pak", &module[..], &other_api].concat();
    let faults: Vec<_> = Container::scan(&archive)
        .unwrap()
        .programs
        .into_iter()
        .map(|found| found.err().map(|error| error.kind()))
        .collect();
    assert_eq!(faults, [Some(ErrorKind::Container), None, None, Some(ErrorKind::Unsupported)]);
}

#[test]
fn nvn_sections_open_alone_and_as_a_pair() {
    for original in [VERTEX, FRAGMENT, EVALUATION, SWITCH] {
        let (control, code) = synthetic::nvn(&shader(original));
        let alone = programs(&code, Format::NvnCode);
        assert_same_programs(&alone, &[original]);
        assert_eq!(alone[0].has_sizes(), original != SWITCH);

        let pair = Container::nvn_pair(&control, &code).unwrap().programs.remove(0).unwrap();
        assert_eq!(pair.shader.driver, Driver::Nvn);
        assert_eq!(pair.shader.workgroup_size, shader(original).workgroup_size);
        assert_eq!(pair.shader.register_count, shader(original).register_count);
        assert_eq!(pair.listing().unwrap(), "!!NVvp5.0");
        assert_same_programs(&[pair], &[original]);
        assert!(Shader::parse(&control).unwrap_err().message().contains("code section is needed"));
    }
}

#[test]
fn two_part_vertex_shaders_may_have_constants_between_them() {
    let mut part_a = as_part_a(shader(VERTEX));
    part_a.constants = &[7; 0x100];
    let (control, first) = synthetic::nvn(&part_a);
    let code = [&first[..], &synthetic::nvn(&shader(VERTEX)).1].concat();
    let size = synthetic::header_and_code(&part_a).len();
    let mut control = Image(control);
    control.words(0x748, &[0x30, size, 0, first.len() + 0x30, size]);

    let pair = Container::nvn_pair(&control.0, &code).unwrap().programs.remove(0).unwrap().shader;
    for joined in [shader(&code), pair] {
        assert_eq!(joined.header, shader(VERTEX).header);
        assert_eq!(joined.constants, part_a.constants);
        assert_eq!(joined.vertex_part_a.map(|part| part.header), part_a.header);
    }
}

#[test]
fn small_wrappers_open() {
    let bundle = synthetic::overlay_bundle(&shader(VERTEX), &shader(FRAGMENT));
    assert_same_programs(&programs(&bundle, Format::OverlayBundle), &[VERTEX, FRAGMENT]);
    assert_same_programs(&programs(&synthetic::epicsh(&shader(SWITCH)), Format::Epicsh), &[SWITCH]);
    let dump = synthetic::header_and_code(&shader(FRAGMENT));
    assert_same_programs(&programs(&dump, Format::HeaderAndCode), &[FRAGMENT]);
}

#[test]
fn glslc_names_go_to_the_stages_that_use_them() {
    let file = synthetic::glslc(&[shader(VERTEX), shader(FRAGMENT)]);
    let found = programs(&file, Format::Glslc);
    assert_same_programs(&found, &[VERTEX, FRAGMENT]);
    let (vertex, fragment) = (found[0].symbols(), found[1].symbols());
    assert_eq!(listed(&vertex.uniform_blocks), ["Scene=2 tint@16"]);
    assert_eq!(vertex.uniform_blocks[0].members[0].glsl_type, Some("vec4"));
    assert_eq!(listed(&vertex.inputs), ["position=3"]);
    assert_eq!(listed(&fragment.samplers), ["albedo=18"]);
    assert_eq!(listed(&fragment.outputs), ["color=0"]);
    assert_eq!(
        [vertex.samplers, vertex.outputs, fragment.uniform_blocks, fragment.inputs].concat(),
        []
    );
}

fn two_variations() -> Vec<u8> {
    synthetic::bnsh(&[&[shader(SWITCH)], &[shader(VERTEX), shader(EVALUATION), shader(FRAGMENT)]])
}

#[test]
fn bnsh_has_variations_and_names() {
    let file = two_variations();
    let found = programs(&file, Format::Bnsh);
    assert_same_programs(&found, &[SWITCH, VERTEX, EVALUATION, FRAGMENT]);
    assert_eq!(found.iter().flat_map(Program::variation).collect::<Vec<_>>(), [0, 1, 1, 1]);
    assert_eq!(found[3].name().unwrap(), "effects");
    let symbols = found[3].symbols();
    assert_eq!(
        listed(&[symbols.inputs, symbols.samplers, symbols.uniform_blocks].concat()),
        ["position=3", "albedo=18", "Scene=2"]
    );
}

#[test]
fn bfsha_adds_the_members_of_blocks() {
    for version in 4..=9 {
        let file = synthetic::bfsha(version, &two_variations());
        let found = programs(&file, Format::Bfsha);
        assert_same_programs(&found, &[SWITCH, VERTEX, EVALUATION, FRAGMENT]);
        assert_eq!(found[3].name().unwrap(), "cloth");
        assert_eq!(listed(&found[3].symbols().uniform_blocks), ["Scene=2 gloss@32"]);
        assert_eq!(listed(&found[3].symbols().samplers), ["albedo=18", "_n0=5"]);
        assert_eq!(listed(&found[1].symbols().uniform_blocks), ["Scene=2"]);
    }
}

#[test]
fn a_scan_finds_objects_at_any_offset_and_passes_over_coincidences() {
    let (control, code) = synthetic::nvn(&shader(FRAGMENT));
    let glslc = synthetic::glslc(&[shader(COMPUTE)]);
    let archive =
        [b"pak", VERTEX, b"DKSH is a format", &control, &code, b"x", &two_variations(), &glslc]
            .concat();
    let found: Vec<_> =
        Container::scan(&archive).unwrap().programs.into_iter().map(Result::unwrap).collect();
    assert_same_programs(
        &found,
        &[VERTEX, FRAGMENT, SWITCH, VERTEX, EVALUATION, FRAGMENT, COMPUTE],
    );
    assert!(
        Container::scan(b"DKSH and BNSH\0\0\0\0")
            .unwrap_err()
            .message()
            .contains("no Maxwell programs")
    );
}

#[test]
fn caches_and_unknown_switch_2_layouts_are_refused_by_name() {
    let (_, mut code) = synthetic::nvn(&shader(VERTEX));
    code[0x30] = 1 | 4 << 5;
    let files: [(&[u8], &str); 3] =
        [(&code, "Switch 2"), (b"TOCG", "Ryujinx"), (b"yuzucach", "yuzu")];
    for (file, name) in files {
        let error = Shader::parse(file).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.message().contains(name), "{error}");
    }
    assert!(
        Container::scan(&code).unwrap().programs[0]
            .as_ref()
            .unwrap_err()
            .message()
            .contains("Switch 2")
    );
}

#[test]
fn a_truncated_dksh_is_an_error() {
    for size in 0..SWITCH.len() {
        assert_eq!(Shader::parse(&SWITCH[..size]).unwrap_err().kind(), ErrorKind::Container);
    }
}

#[test]
fn damage_to_any_word_is_an_error_or_harmless() {
    let files: [(&str, &[u8]); 6] = [
        ("relocatable", &relocatable::bnsh(&[&[shader(FRAGMENT)], &[shader(FRAGMENT)]], true)),
        ("dksh", &synthetic::dksh(&[VERTEX, SWITCH])),
        ("epicsh", &synthetic::epicsh(&shader(VERTEX))),
        ("bundle", &synthetic::overlay_bundle(&shader(VERTEX), &shader(FRAGMENT))),
        ("glslc", &synthetic::glslc(&[shader(VERTEX)])),
        ("bfsha", &synthetic::bfsha(9, &synthetic::bnsh(&[&[], &[shader(FRAGMENT)]]))),
    ];
    // `fuzz/run` takes these as seeds.
    Scratch::with(&files);
    for (_, file) in files {
        let mut refusals = 0;
        for at in (0..file.len() - 8).step_by(4) {
            for damage in [&[0xFF; 8][..], &[0xFF, 0xFF, 0xFF, 0x7F]] {
                let mut damaged = Image(file.to_vec());
                damaged.bytes(at, damage);
                let programs = Container::parse(&damaged.0)
                    .map_or_else(|error| vec![Err(error)], |found| found.programs);
                refusals += programs
                    .iter()
                    .filter(|program| program.as_ref().map(Program::symbols).is_err())
                    .count();
            }
        }
        assert!(refusals > 0);
    }
}

#[test]
fn bare_code_has_no_format() {
    assert_eq!(Format::detect(shader(COMPUTE).code), None);
    assert_eq!(Program::from_code(Stage::Compute, shader(COMPUTE).code).shader.driver, Driver::Nvn);
}
