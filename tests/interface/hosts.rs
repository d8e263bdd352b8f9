//! What a translation asks of its host: features, limits and bindings.

use sasslift::container::Driver;
use sasslift::maxwell::assemble;
use sasslift::{
    Binding, Code, Compiler, ConstantAddress, Features, GlslFlavor, Host, Options, ResourceKind,
    Shader, Target, Translation,
};

const STORE: &str = "MOV R2, c[0][0x110]; MOV R3, c[0][0x114]; STG.E [R2], RZ; EXIT";
const PRIMITIVE_ID: &str =
    ".stage fragment\n.input a[0x60]\n.output color0.x\nIPA.CONSTANT R0, a[0x60]; EXIT";

fn translate(text: &str, options: &Options) -> sasslift::Result<Translation> {
    let file = assemble(text).unwrap();
    let mut shader = Shader::parse(&file).unwrap();
    shader.driver = Driver::Nvn;
    Compiler::new().translate(&shader, &(), options)
}

fn on_host(target: Target, settings: &[(&str, &str)]) -> Options {
    let mut options = Options::new(target);
    settings.iter().for_each(|(name, value)| options.host.set(name, value).unwrap());
    options
}

fn opengl() -> Options {
    let mut options = Options::new(Target::Glsl);
    (options.host, options.glsl_flavor) = (Host::opengl(), GlslFlavor::OpenGl);
    options
}

fn text(translation: &Translation) -> &str {
    match &translation.code {
        Code::Text(text) => text,
        code => panic!("{code:?}"),
    }
}

#[test]
fn a_feature_that_is_used_is_listed_and_can_be_turned_off() {
    let points = ".stage geometry\n.output_topology points\n.header max_output_vertices 1";
    for (name, shader) in [
        ("vertex_stores", format!(".stage vertex\n{STORE}")),
        ("fragment_stores", format!(".stage fragment\n{STORE}")),
        ("geometry_point_size", format!("{points}\nAST a[0x6c], RZ; OUT.EMIT R0, RZ, RZ; EXIT")),
        (
            "sample_rate_shading",
            ".stage fragment\n.output color0.x\nIPA.PASS.CENTROID R0, a[0x80]; EXIT".into(),
        ),
    ] {
        for target in [Target::Spirv, Target::Glsl] {
            let features = translate(&shader, &Options::new(target)).unwrap().reflection.features;
            assert!(features.names().any(|listed| listed == name), "{name}: {features:?}");
            let cause = match translate(&shader, &on_host(target, &[(name, "false")])) {
                Ok(mut degraded) => degraded.reflection.warnings.remove(0).message,
                Err(error) => error.message().to_owned(),
            };
            assert!(cause.starts_with(&format!("the host lacks {name}")), "{cause}");
        }
    }
}

#[test]
fn an_array_of_buffers_needs_dynamic_indexing() {
    let shader = ".workgroup_size 1\nMOV R0, c[2][0]; LOP.AND R0, R0, 1; SHL R0, R0, 4
        LDC.64 R2, c[0][R0+0x310]; STG.E [R2], RZ; EXIT";
    let features = |options| translate(shader, &options).unwrap().reflection.features;
    assert!(features(Options::default()).contains(Features::DYNAMIC_DESCRIPTOR_INDEXING));
}

#[test]
fn a_fragments_primitive_id_uses_no_stage_that_is_off() {
    let features = |off: &[(&str, &str)]| {
        translate(PRIMITIVE_ID, &on_host(Target::Spirv, off))
            .map(|translation| translation.reflection.features - Features::FLOAT_CONTROLS)
    };
    let off = [("geometry_shader", "false"), ("tessellation_shader", "false")];
    assert_eq!(features(&[]), Ok(Features::GEOMETRY_SHADER));
    assert_eq!(features(&off[..1]), Ok(Features::TESSELLATION_SHADER));
    assert_eq!(features(&off), Ok(Features::empty()));
    assert!(translate(PRIMITIVE_ID, &on_host(Target::Msl, &[])).is_ok());
}

#[test]
fn passing_a_limit_is_an_error_that_names_it() {
    let shader = ".stage vertex\nMOV R0, c[2][0x4000]; MOV R1, c[3][0]; AST.64 a[0x180], R0; EXIT";
    for (name, enough) in
        [("max_constant_buffer_size", 0x4004), ("max_constant_buffers", 2), ("max_locations", 17)]
    {
        let with =
            |limit: u32| translate(shader, &on_host(Target::Spirv, &[(name, &limit.to_string())]));
        assert!(with(enough).is_ok());
        let expected =
            format!("the host's `{name}` is {}, and the translation needs {enough}", enough - 1);
        assert_eq!(with(enough - 1).unwrap_err().message(), expected);
    }
}

#[test]
fn the_inputs_of_the_first_and_the_last_stage_have_limits_of_their_own() {
    for (name, shader) in [
        ("max_vertex_inputs", ".stage vertex\nALD R0, a[0x180]; AST a[0x270], R0; EXIT"),
        ("max_fragment_inputs", ".stage fragment\n.output color0.x\nIPA.PASS R0, a[0x180]; EXIT"),
    ] {
        let with = |limit| translate(shader, &on_host(Target::Spirv, &[(name, limit)]));
        assert!(with("17").is_ok() && with("16").unwrap_err().message().contains(name));
    }
}

#[test]
fn a_block_is_as_long_as_its_index_can_reach() {
    for (index, end) in [
        ("LOP.AND R0, R0, 7", 0x74),
        ("LOP.AND R0, R0, 7; LOP.AND R0, R0, c[2][4]", 0x74),
        ("IMNMX.U32 R0, R0, 3, PT", 0x34),
        ("IMNMX R0, R0, RZ, !PT; IMNMX R0, R0, 5, PT", 0x54),
        ("IMNMX R0, R0, 5, PT; IMNMX R0, R0, RZ, !PT", 0x54),
        ("IMNMX R0, R0, 5, PT", 0xFFF4),
    ] {
        let shader = format!(
            ".stage fragment\n.output color0.x
             MOV R0, c[2][0]; {index}; SHL R0, R0, 4; LDC R0, c[3][R0]; EXIT"
        );
        let resources = translate(&shader, &Options::default()).unwrap().reflection.resources;
        assert_eq!(resources[1].used_bytes, Some(0..end), "{index}");
    }
}

#[test]
fn only_the_blocks_that_an_index_can_reach_are_declared() {
    let shader = ".stage fragment\n.output color0.x
        MOV R0, c[2][0]; LOP.AND R0, R0, 1; SHL R0, R0, 16; LDC.IS R0, c[3][R0]; EXIT";
    let resources = translate(shader, &opengl()).unwrap().reflection.resources;
    assert_eq!(resources.iter().map(|block| block.cbuf).collect::<Vec<_>>(), [2, 3, 4]);
}

#[test]
fn the_stages_of_an_opengl_program_share_no_name_and_no_binding() {
    let stage = |name: &str, result: &str| {
        let body = "MOV R0, c[2][0]; TEX.LZ R0, R0, RZ, 0x8, 1D, 0x1";
        translate(&format!(".stage {name}\n{body}; {result}; {STORE}"), &opengl()).unwrap()
    };
    let (vertex, fragment) =
        (stage("vertex", "AST a[0x70], R0"), stage("fragment\n.output color0.x", "NOP"));
    let bindings = |translation: &Translation| {
        translation.reflection.resources.iter().map(|it| it.binding).collect::<Vec<_>>()
    };
    assert_eq!((bindings(&fragment), bindings(&vertex)), (vec![0, 0, 0], vec![14, 32, 16]));
    for name in ["Constants2", "c2[", "tex1", "Storage2", "storage2"] {
        assert!(text(&vertex).contains(&format!(" vert_{name}")), "{}", text(&vertex));
        assert!(text(&fragment).contains(&format!(" frag_{name}")), "{}", text(&fragment));
    }
    assert!(text(&vertex).contains("out gl_PerVertex {"));
}

#[test]
fn descriptors_from_one_address_never_share_a_chosen_binding() {
    let shader = ".stage fragment\n.output color0.xy
        MOV R4, c[2][0x20]; LOP.OR R5, R4, c[2][0x100]; LOP.OR R6, R4, c[2][0x104]
        TEX.B.LZ R0, R8, R5, 0, 2D, 0x1; TEX.B.LZ R1, R8, R6, 0, 2D, 0x1; EXIT";
    let bindings = |chosen: &[u32]| {
        let mut options = Options::default();
        let address = ConstantAddress { cbuf: 2, offset: 0x20 };
        options.bindings =
            chosen.iter().map(|&at| Binding::new(ResourceKind::Texture, address, at)).collect();
        let resources = translate(shader, &options)?.reflection.resources;
        Ok::<_, sasslift::Error>(resources.iter().map(|it| it.binding).collect::<Vec<_>>())
    };
    assert_eq!(bindings(&[5]), Ok(vec![5, 0]));
    assert_eq!(bindings(&[5, 7]), Ok(vec![5, 7]));
    assert_eq!(bindings(&[5, 5]).unwrap_err().message(), "two resources were given binding 5");
}
