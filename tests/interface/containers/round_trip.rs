//! `decompile` and then `compile` must leave everything where it was.

use sasslift::maxwell::{Listing, assemble, disassemble};
use sasslift::source::Source;
use sasslift::{
    Code, Compiler, Features, Options, Reflection, Resource, Result, Stage, Target, Translation,
};

use crate::shader;

const FRAGMENT: &str = ".stage fragment\n.input a[0x70].w\n";
const COLOR: &str = ".output color0.x\n.header multiple_render_targets 1\n";

fn from_source(text: &str, stage: Stage, target: Target) -> Result<Translation> {
    let (source, options) = (Source::new("a", text, stage), host_options(target));
    Compiler::new().translate_source(&source, &mut |_| Err(String::new()), &(), &options)
}

fn host_options(target: Target) -> Options {
    let mut options = Options::new(target);
    options.host.features = Features::all();
    options
}

/// The directives of its listing, apart from what any compiler works out anew.
fn settings(file: &[u8]) -> Vec<String> {
    let derived = [
        "registers",
        "constants",
        "bundle_targets",
        "store_request",
        "reserved",
        "loads_or_stores",
    ];
    let listing = disassemble(&shader(file), &Listing::default());
    let is_setting =
        |line: &&str| line.starts_with('.') && !derived.iter().any(|it| line.contains(it));
    listing.lines().filter(is_setting).map(str::to_owned).collect()
}

/// Where each resource is, in an order that does not depend on the code's.
fn places(reflection: &Reflection) -> Vec<String> {
    let place = |it: &Resource| {
        let Resource { kind, cbuf, offset, count, sampler, handle, texture_type, .. } = it;
        let formula = handle.unwrap_or_default();
        let second =
            sampler.map(|at| (at.cbuf, at.offset, formula.sampler_shift, formula.sampler_mask));
        // An OR does not say which word is the texture's.
        let mut words = [Some((*cbuf, *offset, formula.shift, formula.mask)), second];
        words.sort();
        format!("{kind:?} {count} {words:x?} {:#x} {texture_type:?}", formula.literal)
    };
    let mut places: Vec<String> = reflection.resources.iter().map(place).collect();
    places.sort();
    places
}

fn reflect(file: &[u8]) -> Reflection {
    Compiler::new().translate(&shader(file), &(), &host_options(Target::Spirv)).unwrap().reflection
}

/// Checks one program, and gives its decompiled text and its new listing.
#[track_caller]
fn round_trip(driver: &str, assembly: &str) -> (String, String) {
    let (stage, rest) = assembly.split_once('\n').unwrap();
    let before = assemble(&format!("{stage}\n.driver {driver}\n{rest}; EXIT")).unwrap();
    let decompiled = Compiler::new().translate(&shader(&before), &(), &Options::decompile());
    let Code::Text(text) = decompiled.unwrap().code else { unreachable!() };
    let compiled = from_source(&text, shader(&before).stage, Target::Maxwell);
    let compiled = compiled.unwrap_or_else(|error| panic!("{error}\n{text}"));
    let Code::Binary(after) = compiled.code else { unreachable!() };
    let lacks_constants = text.contains("at c1\n");
    assert_eq!(compiled.reflection.warnings.len(), usize::from(lacks_constants), "{text}");
    assert_eq!(settings(&before), settings(&after), "{text}");
    let [old, new] = [&before, &after].map(|file| reflect(file));
    assert_eq!(places(&old), places(&new), "{text}");
    let varyings =
        |it: Reflection| (it.inputs, it.outputs, it.attributes_read, it.attributes_written);
    assert_eq!(varyings(old), varyings(new), "{text}");
    (text, disassemble(&shader(&after), &Listing::default()))
}

/// Checks a program under both drivers. Its text must have these pragmas, besides the driver's.
#[track_caller]
fn check(assembly: &str, expected: &[&str]) {
    for driver in ["deko3d", "nvn"] {
        let (text, _) = round_trip(driver, assembly);
        let pragmas = text.lines().filter_map(|line| line.strip_prefix("#pragma sasslift "));
        let found: Vec<&str> = pragmas.filter(|it| !it.starts_with("driver")).collect();
        assert_eq!(found, expected, "{text}");
    }
}

fn sampling(handle: &str) -> String {
    format!("{FRAGMENT}{COLOR}{handle}; TEX.B.LZ R0, R0, R4, 0, 2D, 0x1")
}

#[test]
fn what_has_a_binding_needs_only_the_driver() {
    for (driver, texture, pointer, pragmas) in [("deko3d", 0x1a6, 0x740, 0), ("nvn", 0xc, 0x520, 1)]
    {
        let body = format!(
            "TEX.LZ R0, R0, RZ, {texture:#x}, 2D, 0x1; FMUL R0, R0, c[4][0x10]
            MOV R2, c[0][{pointer:#x}]; MOV R3, c[0][{:#x}]; LDG.E R1, [R2]; FADD R0, R0, R1",
            pointer + 4
        );
        let (text, _) = round_trip(driver, &format!("{FRAGMENT}{COLOR}{body}"));
        assert_eq!(text.matches("#pragma").count(), pragmas, "{text}");
    }
}

#[test]
fn handles_stay_in_any_buffer_and_keep_their_formulas() {
    check(&sampling("MOV R4, c[4][0x10]"), &["at c4[0x10]"]);
    check(&sampling("MOV R4, c[4][0x10]; LOP.OR R4, R4, c[5][0x8]"), &["at c4[0x10] | c5[0x8]"]);
    check(&sampling("MOV R4, c[4][0x0]; SHR.U32 R4, R4, 16"), &["at c4[0x0] >> 16 & 0xffff"]);
    let fixed = "MOV R4, c[4][0x0]; LOP32I.AND R4, R4, 0xfffff; LOP32I.OR R4, R4, 0x300000";
    check(&sampling(fixed), &["at c4[0x0] & 0xfffff | 0x300000"]);
    let indexed = "MOV R4, c[3][0x0]; LOP.AND R4, R4, 3; SHL R4, R4, 2; LDC R4, c[4][R4+0x20]";
    check(&sampling(indexed), &["at c4[0x20]"]);
}

#[test]
fn a_handle_from_an_input_stays_bindless() {
    let input = ".input a[0x80].x flat\nIPA.CONSTANT R4, a[0x80]";
    check(&sampling(input), &[]);
    check(&format!("{FRAGMENT}{COLOR}{input}; SULD.P.2D.R.IGN R0, [R0], R4"), &[]);
}

#[test]
fn nvns_tables_keep_their_slots() {
    let separate = sampling("MOV R4, c[2][0x3e8]; LOP.OR R4, R4, c[2][0x578]");
    let (text, _) = round_trip("nvn", &separate);
    assert!(text.contains("sampler2D(texture80, sampler2)"), "{text}");
    let array = "MOV R4, c[3][0x0]; LOP.AND R4, R4, 3; SHL R4, R4, 3; LDC R4, c[2][R4+0x28]";
    let also_one = "TEX.LZ R1, R0, RZ, 0xc, 2D, 0x1; FADD R0, R0, R1";
    let (text, _) = round_trip("nvn", &format!("{}; {also_one}", sampling(array)));
    assert_eq!(text.matches("#pragma").count(), 1, "{text}");
}

#[test]
fn compiling_warns_of_constants_that_the_file_lacks() {
    for (constants, count) in [("", 1), (".constants 1 2", 0)] {
        let text = format!("{FRAGMENT}{COLOR}{constants}\nMOV R0, c[2][0]; LDC R0, c[1][R0]; EXIT");
        let file = assemble(&text).unwrap();
        let (shader, options) = (shader(&file), Options::new(Target::Maxwell));
        let warnings =
            Compiler::new().translate(&shader, &(), &options).unwrap().reflection.warnings;
        assert_eq!(warnings.iter().filter(|it| it.message.contains("no constants")).count(), count);
    }
}

#[test]
fn blocks_and_pointers_stay_in_any_buffer() {
    let words = "MOV R0, c[0][0xf00]; FADD R0, R0, c[1][0x8]";
    check(&format!("{FRAGMENT}{COLOR}{words}"), &["at c0", "at c1"]);
    let compute = ".stage compute\n.shared_memory 256\n.barriers 0\n.call_stack 2048";
    check(&format!("{compute}\nMOV R0, c[0][0x0]; STS [0xfc], R0"), &["at c0"]);
    let pointer = "MOV R2, c[5][0x18]; MOV R3, c[5][0x1c]; LDG.E R0, [R2]";
    check(&format!("{FRAGMENT}{COLOR}{pointer}"), &["at c5[0x18]"]);
}

#[test]
fn a_texels_bits_are_not_converted() {
    let (_, listing) =
        round_trip("nvn", &format!("{FRAGMENT}{COLOR}SULD.D.2D.32.IGN R0, [R0], 0x48"));
    assert!(listing.contains("SULD.D.2D"), "{listing}");
}

#[test]
fn legacy_attributes_keep_their_addresses() {
    let fragment = |other: &str| {
        let inputs = format!(".input a[0x310].y linear\n.input a[{other}].x flat\n");
        let body = format!("IPA.PASS R0, a[0x314]; IPA.CONSTANT R1, a[{other}]; FADD R0, R0, R1");
        format!("{FRAGMENT}{inputs}{COLOR}{body}")
    };
    check(&fragment("0x280"), &["at a[0x310]", "at a[0x280]"]);
    // This generic attribute has the location that the legacy one would get.
    check(&fragment("0x140"), &["at a[0x310]"]);
    let vertex = ".stage vertex\n.output a[0x2e8]\n.output a[0x300].y\n.output a[0x90].xz
        MOV R0, c[4][0x0]; AST a[0x2e8], R0; AST a[0x304], R0; AST a[0x90], R0; AST a[0x98], R0";
    check(vertex, &["at a[0x2e8]", "at a[0x300]"]);
}

#[test]
fn a_patch_keeps_its_offsets() {
    for (patch, size, expected) in
        [(0x30, 16, &[][..]), (0x24, 12, &["at a[0x20]"]), (0x1c, 8, &["at a[0x18]"])]
    {
        let assembly = format!(
            ".stage tessellation_control\n.output a[0x80].x\n.header invocations 3
            .header patch_attributes {size}
            MOV R0, c[4][0x0]; AST a[0x80], R0; AST.P a[{patch:#x}], R0"
        );
        check(&assembly, expected);
        let (_, listing) = round_trip("nvn", &assembly);
        assert!(listing.contains(&format!("AST.P a[{patch:#x}]")), "{listing}");
    }
}

#[test]
fn a_fragments_settings_stay() {
    let one = "MOV R0, c[4][0x0]";
    check(&format!("{FRAGMENT}.output color0.xz\n{one}; MOV R2, R0"), &["one_color"]);
    for (driver, several) in [("deko3d", 1), ("nvn", 0)] {
        let none = format!(".header multiple_render_targets {several}\n.header discards 1\nKIL");
        let (text, _) = round_trip(driver, &format!("{FRAGMENT}{none}"));
        assert!(text.contains("#pragma sasslift no_color"), "{text}");
    }
    check(&format!("{FRAGMENT}{COLOR}.per_sample_shading\n{one}"), &["per_sample"]);
    check(&format!("{FRAGMENT}{COLOR}PIXLD.MY_INDEX R0"), &["per_pixel"]);
    check(&format!("{FRAGMENT}{COLOR}.early_fragment_tests\n.post_depth_coverage\n{one}"), &[]);
}

#[test]
fn every_target_honours_the_pragmas() {
    let assembly = include_str!("../../snapshots/placed.frag.sass");
    let expected = reflect(&assemble(assembly).unwrap());
    let text = include_str!("../../snapshots/placed.frag.decompiled");
    for target in [Target::Spirv, Target::Glsl, Target::Hlsl, Target::Msl, Target::Ir] {
        let found = from_source(text, Stage::Fragment, target).unwrap().reflection;
        assert_eq!(
            (places(&found), &found.inputs),
            (places(&expected), &expected.inputs),
            "{target:?}"
        );
    }
}

#[test]
fn a_place_that_the_gpu_lacks_is_refused_at_its_pragma() {
    for (stage, place, declaration, says) in [
        (Stage::Vertex, "c17", "uniform A { int a; } b[2]", "the last constant buffer is `c17`"),
        (Stage::Vertex, "c4[0xfff8]", "uniform sampler2D t[3]", "past the end"),
        (Stage::Vertex, "a[0x304]", "out vec2 v", "no legacy attribute starts at 0x304"),
        (Stage::Vertex, "a[0x300]", "layout(location = 2) out vec2 v", "has location 14, or 26"),
        (Stage::Vertex, "a[0x90]", "out vec2 v", "needs only its `location`"),
        (
            Stage::TessellationControl,
            "a[0x10]",
            "patch out vec2 v; layout(vertices = 1) out",
            "no vector",
        ),
    ] {
        let text =
            format!("#version 460\n#pragma sasslift at {place}\n{declaration};\nvoid main() {{}}");
        let message = from_source(&text, stage, Target::Spirv).unwrap_err().to_string();
        assert!(message.contains("a:2:") && message.contains(says), "{message}");
    }
}
