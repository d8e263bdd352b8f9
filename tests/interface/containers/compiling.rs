//! `compile`, and `replace` where it compiles.

use sasslift::container::{Container, Driver, Format};
use sasslift::{Compiler, Options, Shader, Stage};

use crate::command::Scratch;
use crate::{FRAGMENT, VERTEX, shader, synthetic};

const TEXTURED: &[u8] = include_bytes!("../data/texture.frag.glsl");
const PLAIN: &[u8] = include_bytes!("../data/plain.vert.glsl");

/// Where a program has the handle of its one texture.
fn handle(shader: &Shader) -> (u8, u16) {
    let translation = Compiler::new().translate(shader, &(), &Options::default()).unwrap();
    let [texture] = &translation.reflection.resources[..] else { panic!("{translation:?}") };
    (texture.cbuf, texture.offset)
}

const DEKO3D_HANDLE: (u8, u16) = (0, 0x690 + 4 * 18);
const NVN_HANDLE: (u8, u16) = (2, 0x20 + 8 * 18);

#[test]
fn each_kind_of_input_compiles_for_each_driver() {
    let scratch = Scratch::with(&[("a.glsl", TEXTURED), ("a.dksh", FRAGMENT)]);
    scratch.succeed("translate a.dksh -t ir -o a.ir");
    for input in ["a.glsl --stage frag", "a.dksh", "a.ir"] {
        let file = scratch.succeed(&format!("compile {input}"));
        assert_eq!(Format::detect(&file), Some(Format::Dksh));
        assert_eq!((shader(&file).stage, handle(&shader(&file))), (Stage::Fragment, DEKO3D_HANDLE));
        let file = scratch.succeed(&format!("compile {input} --driver nvn"));
        assert_eq!(Format::detect(&file), Some(Format::Epicsh));
        assert_eq!(handle(&shader(&file)), NVN_HANDLE, "{input}");
    }
}

#[test]
fn the_name_of_an_output_says_how_nvn_sections_are_stored() {
    let scratch = Scratch::with(&[("a.frag", TEXTURED)]);
    for output in ["one", "a.dksh", "program.bin"] {
        scratch.succeed(&format!("compile a.frag --driver nvn -o {output}"));
    }
    let [one, dksh, control, code] =
        ["one", "a.dksh", "control.bin", "program.bin"].map(|it| scratch.read(it));
    let pair = Container::nvn_pair(&control, &code).unwrap();
    assert_eq!(pair.programs[0].as_ref().unwrap().shader, shader(&one));
    assert_eq!((shader(&one).driver, shader(&one).to_dksh()), (Driver::Nvn, dksh));
}

#[test]
fn a_batch_has_each_drivers_files() {
    let scratch = Scratch::with(&[("in/a.frag", TEXTURED), ("in/a.vert", PLAIN)]);
    scratch.succeed("compile in --out-dir deko --reflect deko");
    assert_eq!(scratch.list("deko"), ["a.frag.dksh", "a.frag.json", "a.vert.dksh", "a.vert.json"]);
    scratch.succeed("compile in --driver nvn --stage frag --out-dir nvn");
    assert_eq!(scratch.list("nvn"), ["a.frag_bytecode.bin", "a.frag_control.bin"]);
    scratch.succeed("disasm nvn/a.frag_bytecode.bin");
}

#[test]
fn the_register_budget_holds() {
    let source = "#version 460
        layout(local_size_x = 1) in;
        layout(binding = 0) buffer Data { volatile float data[]; };
        #define LOAD(n) vec4 v##n = vec4(data[4 * n], data[4 * n + 1], data[4 * n + 2], data[4 * n + 3]);
        #define STORE(n) data[n] = v##n.x; data[n] = v##n.y; data[n] = v##n.z; data[n] = v##n.w;
        #define ALL(F) F(0) F(1) F(2) F(3) F(4) F(5)
        void main() { ALL(LOAD) barrier(); ALL(STORE) }";
    let scratch = Scratch::with(&[("a.comp", source.as_bytes())]);
    let registers = |options: &str| {
        shader(&scratch.succeed(&format!("compile a.comp{options}"))).register_count
    };
    assert!(registers("") > 24 && registers(" --max-registers 16") <= 16);
    scratch.fail("compile a.comp --max-registers 3", "register");
}

#[test]
fn replace_compiles_for_the_containers_driver_and_stage() {
    let bundle = synthetic::overlay_bundle(&shader(VERTEX), &shader(FRAGMENT));
    let module = synthetic::dksh(&[VERTEX, FRAGMENT]);
    let files = [
        ("bundle", &bundle[..]),
        ("module", &module),
        ("new.txt", TEXTURED),
        ("new.dksh", FRAGMENT),
    ];
    let scratch = Scratch::with(&files);
    for (arguments, expected) in [
        ("bundle new.txt", NVN_HANDLE),
        ("bundle new.dksh", NVN_HANDLE),
        ("module new.txt", DEKO3D_HANDLE),
    ] {
        let file = scratch.succeed(&format!("replace {arguments} --program 1 -o -"));
        let programs = Container::parse(&file).unwrap().programs;
        assert_eq!(handle(&programs[1].as_ref().unwrap().shader), expected, "{arguments}");
    }
}

#[test]
fn replace_names_the_cause_where_it_cannot_be_sure() {
    let bundle = synthetic::overlay_bundle(&shader(VERTEX), &shader(FRAGMENT));
    let scratch = Scratch::with(&[("bundle", &bundle), ("nul.frag", &[TEXTURED, b"\0;"].concat())]);
    scratch.fail("replace bundle --program 1 nul.frag -o out", "nul.frag:1");
}

#[test]
fn ir_remembers_its_driver() {
    let scratch = Scratch::with(&[("a.frag", TEXTURED)]);
    scratch.succeed("compile a.frag --driver nvn -o a.bin");
    scratch.succeed("translate a.bin -t ir -o a.ir");
    for (arguments, expected) in [
        ("compile a.ir", NVN_HANDLE),
        ("compile a.ir --driver nvn", NVN_HANDLE),
        ("compile a.ir --driver deko3d", DEKO3D_HANDLE),
        ("replace a.bin --program 0 a.ir", NVN_HANDLE),
    ] {
        let file = scratch.succeed(&format!("{arguments} -o -"));
        assert_eq!(handle(&shader(&file)), expected, "{arguments}");
    }
}
