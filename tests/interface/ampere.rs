//! Ampere programs through each command, and in the Switch 2's container.

use sasslift::container::Container;
use sasslift::{Architecture, Compiler, ErrorKind, Options, Shader, Stage, ampere};

use crate::command::Scratch;
use crate::{COMPUTE, FRAGMENT, shader};

const COLOUR: &str = include_str!("data/colour.sm86.sass");
const DOUBLE: &str = include_str!("data/double.sm86.sass");

fn bytes(text: &str) -> Vec<u8> {
    ampere::assemble(text).unwrap().to_bytes()
}

fn scratch() -> Scratch {
    Scratch::with(&[
        ("colour.sass", COLOUR.as_bytes()),
        ("colour.bin", &bytes(COLOUR)),
        ("double.sass", DOUBLE.as_bytes()),
        ("double.bin", &bytes(DOUBLE)),
        ("maxwell.dksh", FRAGMENT),
        ("maxwell.bin", shader(COMPUTE).code),
    ])
}

fn text(output: Vec<u8>) -> String {
    String::from_utf8(output).unwrap()
}

/// A Switch 2 control section for this much code, with 24 registers and a workgroup of 8 by 4 by 2.
fn switch_2_control(code_size: usize) -> Vec<u8> {
    let mut words = [0u32; 0x40];
    (words[0], words[1], words[0x11], words[0x13]) = (0x9876_1234, 0xc9, code_size as u32, 24);
    words[0x16..0x19].copy_from_slice(&[8, 4, 2]);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

#[test]
fn a_header_names_the_architecture_for_every_command() {
    let scratch = scratch();
    for (arguments, expected) in [
        ("translate colour.bin --target glsl", "texture("),
        ("translate colour.bin --target hlsl", ".Sample("),
        ("translate colour.bin --target msl", ".sample("),
        ("decompile colour.bin", "while ("),
        ("disasm colour.bin", "BRA.U UP0, L_0040"),
        ("graph colour.bin", "UISETP.GT"),
        ("info colour.bin", "Ampere (sm_86)"),
        ("info colour.bin --json", "\"architecture\": \"ampere\""),
    ] {
        let output = text(scratch.succeed(arguments));
        assert!(output.contains(expected), "{arguments}: {output}");
    }
}

#[test]
fn bare_code_with_its_options_is_the_same_program_as_its_assembly() {
    let scratch = scratch();
    let options = "--arch sm86 --stage comp --workgroup-size 32 --shared-memory 128";
    let module = scratch.succeed(&format!("translate double.bin {options} -o -"));
    assert_eq!(module[..4], 0x0723_0203_u32.to_le_bytes());
    assert_eq!(module, scratch.succeed("translate double.sass -o -"));
}

#[test]
fn a_listing_assembles_to_the_same_bytes() {
    let scratch = scratch();
    for (name, options) in [("colour.bin", ""), ("double.bin", " --arch sm86 --stage comp")] {
        let listing = scratch.succeed(&format!("disasm {name} --scheduling{options}"));
        assert_eq!(scratch.feed("asm - -o -", &listing).stdout, scratch.read(name));
    }
    let word = scratch.feed("disasm --words --arch sm86", b"000fe20000000f000000000400087202");
    assert_eq!(text(word.stdout), "MOV R8, R4;\n");
}

#[test]
fn code_of_the_wrong_generation_is_refused_with_the_cause() {
    let scratch = scratch();
    for (arguments, cause) in [
        ("translate double.bin --stage comp -o -", "give --arch sm86"),
        ("disasm double.bin --stage comp", "give --arch sm86"),
        ("translate maxwell.bin --stage comp --arch sm86 -o -", "this is Maxwell code"),
        ("translate maxwell.dksh --arch sm86 -o -", "its code is for Maxwell"),
        ("graph colour.bin --arch sm53", "its code is for Ampere"),
        ("asm colour.sass --arch sm53 -o -", "Ampere"),
        ("asm colour.sass -o colour.dksh", "only Maxwell code"),
        ("check colour.sass", "only Maxwell code"),
        ("check colour.bin", "this needs Maxwell code"),
    ] {
        scratch.fail(arguments, cause);
    }
}

#[test]
fn the_library_names_the_wrong_generation_too() {
    let (wide, mut narrow) = (bytes(DOUBLE), shader(COMPUTE));
    narrow.architecture = Architecture::Ampere;
    let mut with_header = shader(FRAGMENT);
    with_header.architecture = Architecture::Ampere;
    for (shader, cause) in [
        (Shader::from_code(Stage::Compute, &wide), "128-bit instructions"),
        (narrow, "may be code for Maxwell"),
        (with_header, "Maxwell header"),
    ] {
        let error = Compiler::new().translate(&shader, &(), &Options::default()).unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidProgram && error.message().contains(cause),
            "{error}"
        );
    }
    assert_eq!(shader(&bytes(COLOUR)).to_file().unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_switch_2_pair_opens_and_says_that_it_is_unchecked() {
    for (text, stage, size) in
        [(COLOUR, Stage::Fragment, None), (DOUBLE, Stage::Compute, Some([8, 4, 2]))]
    {
        let code = bytes(text);
        let control = switch_2_control(code.len());
        let shader =
            Container::nvn_pair(&control, &code).unwrap().programs.remove(0).unwrap().shader;
        assert_eq!(
            (shader.stage, shader.architecture, shader.register_count),
            (stage, Architecture::Ampere, 24)
        );
        let reflection =
            Compiler::new().translate(&shader, &(), &Options::default()).unwrap().reflection;
        assert_eq!(reflection.workgroup_size, size);
        assert!(reflection.warnings.iter().any(|warning| warning.message.contains("Switch 2")));
    }
}

#[test]
fn a_switch_2_pair_is_refused_where_its_description_does_not_hold() {
    let refusal = |code: &[u8], size: usize| {
        let control = switch_2_control(size);
        let translate = || {
            let program = Container::nvn_pair(&control, code)?.programs.remove(0)?;
            Compiler::new().translate(&program.shader, &(), &Options::default())
        };
        translate().unwrap_err().to_string()
    };
    let (maxwell, gaps) =
        (shader(COMPUTE).code, bytes(&COLOUR.replace("color0.xyzw", "color0.xzw")));
    assert!(refusal(maxwell, maxwell.len()).contains("not Ampere's"));
    assert!(refusal(&gaps, gaps.len()).contains("lacks a component"));
    assert!(refusal(&gaps, gaps.len() + 1).contains("Switch 2 code section"));
}
