//! Putting a program in the place of another.

use sasslift::container::{Container, Driver, Format, Program};
use sasslift::{Compiler, ErrorKind, Shader, Stage, maxwell};

use super::relocatable::{self, Model, assert_loadable};
use crate::command::Scratch;
use crate::synthetic::{self, Image};
use crate::{COMPUTE, EVALUATION, FRAGMENT, SWITCH, VERTEX, shader};

/// A program like `old`, with `length` instructions and some constants of its own.
fn filler<'a>(old: &Shader<'a>, length: usize) -> Shader<'a> {
    let text = format!(".workgroup_size 1 1 1\n{}EXIT;", "MOV R0, RZ;\n".repeat(length - 1));
    let mut new = old.clone();
    new.code = shader(maxwell::assemble(&text).unwrap().leak()).code;
    new.code = &new.code[..=new.code.iter().rposition(|&byte| byte != 0).unwrap()];
    (new.constants, new.register_count) = (&[7; 24], 37);
    new
}

fn replace(file: &[u8], number: usize, new: &Shader) -> sasslift::Result<Vec<u8>> {
    Ok(Compiler::new().replace(&Container::parse(file)?, number, new)?.bytes)
}

fn all(file: &[u8]) -> Vec<Program<'_>> {
    Container::parse(file).unwrap().programs.into_iter().map(Result::unwrap).collect()
}

fn archive(version: u8, shares_programs: bool) -> Vec<u8> {
    let pair = [shader(VERTEX), shader(FRAGMENT)];
    let model = |name, variations: &[&[Shader]]| Model {
        name,
        bnsh: relocatable::bnsh(variations, shares_programs),
        keys: &[([0, 0], 0), ([1, 0], 1)],
    };
    let models = [model("cloth", &[&pair, &pair]), model("glass", &[&pair, &[shader(SWITCH)]])];
    relocatable::bfsha(version, &models)
}

/// Each container, and whether it has a relocation table.
fn containers() -> Vec<(Vec<u8>, bool)> {
    let pair = [shader(VERTEX), shader(FRAGMENT)];
    let plain_bnsh = synthetic::bnsh(&[&[shader(SWITCH)], &pair]);
    let mut tableless = Image(archive(8, false));
    let plain = [
        VERTEX.to_vec(),
        SWITCH.to_vec(),
        synthetic::dksh(&[VERTEX, SWITCH, FRAGMENT, EVALUATION, COMPUTE]),
        synthetic::dksh_sharing(SWITCH, 3),
        synthetic::overlay_bundle(&pair[0], &pair[1]),
        synthetic::epicsh(&shader(SWITCH)),
        synthetic::uam_nvn_epicsh(&shader(SWITCH)),
        synthetic::glslc(&pair),
        synthetic::bnsh_sharing(&pair[0], 3, &["a"]),
        synthetic::bfsha(5, &plain_bnsh),
        plain_bnsh,
        tableless.words(0x18, &[0]).done(),
    ];
    let variations: [&[Shader]; 3] = [&pair, &[shader(SWITCH)], &pair];
    let linked = [
        relocatable::bnsh(&variations, false),
        relocatable::bnsh(&variations, true),
        archive(4, false),
        archive(7, true),
        archive(9, false),
    ];
    plain.map(|file| (file, false)).into_iter().chain(linked.map(|file| (file, true))).collect()
}

fn choices(file: &[u8], number: usize) -> Vec<String> {
    let models = Container::parse(file).unwrap().shading_models().unwrap();
    let all = models.iter().flat_map(|model| model.choices(number)).flatten();
    all.map(|(option, choice)| format!("{}={choice}", option.name)).collect()
}

#[track_caller]
fn assert_only_one_changed(before: &[u8], after: &[u8], number: usize, new: &Shader) {
    let (old, found) = (all(before), all(after));
    assert_eq!(old.len(), found.len());
    for (index, (old, found)) in old.iter().zip(&found).enumerate() {
        let expected = if index == number { new } else { &old.shader };
        assert!(found.shader.to_dksh() == expected.to_dksh(), "{index} after {number}");
        assert_eq!(found.listing(), old.listing().filter(|_| index != number));
        assert_eq!((found.name(), found.variation()), (old.name(), old.variation()));
        assert_eq!(found.symbols(), old.symbols());
        assert_eq!(choices(after, index), choices(before, index));
    }
}

#[test]
fn a_program_in_its_own_place_changes_no_byte() {
    for (file, _) in containers() {
        for (number, program) in all(&file).iter().enumerate() {
            let text = {
                let mut listing = maxwell::Listing::default();
                listing.scheduling = true;
                maxwell::disassemble(&program.shader, &listing)
            };
            for copy in [program.shader.to_dksh(), maxwell::assemble(&text).unwrap()] {
                assert!(replace(&file, number, &shader(&copy)).unwrap() == file, "{number}");
            }
        }
    }
}

#[test]
fn a_larger_or_a_smaller_program_leaves_all_else_as_it_was() {
    for (file, has_table) in containers() {
        // Each change is made on top of the last.
        let mut latest = file.clone();
        for length in [500, 1] {
            for (number, program) in all(&file).iter().enumerate() {
                let new = filler(&program.shader, length + number);
                let next = replace(&latest, number, &new).unwrap();
                assert_only_one_changed(&latest, &next, number, &new);
                if has_table {
                    assert_loadable(&next);
                }
                latest = next;
            }
        }
    }
}

#[test]
fn a_program_that_fits_takes_no_more_room() {
    let pair = [shader(VERTEX), shader(FRAGMENT)];
    for file in [relocatable::bnsh(&[&pair], false), synthetic::dksh(&[VERTEX, FRAGMENT])] {
        let mut new = filler(&all(&file)[0].shader, 1);
        new.constants = &[];
        assert_eq!(replace(&file, 0, &new).unwrap().len(), file.len());
    }
}

#[test]
fn a_bundle_stays_fit_for_a_memory_pool() {
    let mut file = Image(vec![0; 0x3000]);
    let [(vertex_control, vertex), (control, fragment)] =
        [VERTEX, FRAGMENT].map(|file| synthetic::nvn(&shader(file)));
    file.words(0, &[0x10, 0xA00, 0x1500, 0x1700])
        .bytes(0x10, &control)
        .bytes(0xA00, &vertex_control);
    let file = file.bytes(0x1500, &fragment).bytes(0x1700, &vertex).done();
    let grown = Image(replace(&file, 1, &filler(&all(&file)[1].shader, 500)).unwrap());
    let vertex_at = grown.follow(0xC);
    assert_eq!((grown.0.len() % 0x1000, vertex_at % 0x100), (0, 0));
    assert!(vertex_at >= 0x1500 + grown.follow(0x10 + 0x704));
    assert!(grown.0[vertex_at..].starts_with(&file[0x1700..]));
}

#[test]
fn a_scanned_archive_takes_what_fits() {
    let bnsh = relocatable::bnsh(&[&[shader(VERTEX), shader(FRAGMENT)]], false);
    let file = [b"pak", SWITCH, &bnsh, b"end"].concat();
    let container = Container::scan(&file).unwrap();
    let old = &container.programs[2].as_ref().unwrap().shader;
    let mut new = filler(old, 1);
    new.constants = &[];
    let changed = Compiler::new().replace(&container, 2, &new).unwrap().bytes;
    assert_eq!(changed, [b"pak", SWITCH, &replace(&bnsh, 1, &new).unwrap(), b"end"].concat());
    let error = Compiler::new().replace(&container, 2, &filler(old, 500)).unwrap_err();
    assert!(error.message().contains("would grow by"), "{error}");
}

#[test]
fn damage_to_any_word_is_refused_or_harmless() {
    let pair = [shader(FRAGMENT)];
    let model =
        Model { name: "a", bnsh: relocatable::bnsh(&[&pair, &pair], true), keys: &[([0, 0], 1)] };
    for file in [
        relocatable::bfsha(9, &[model]),
        synthetic::dksh(&[FRAGMENT, SWITCH]),
        synthetic::overlay_bundle(&shader(VERTEX), &pair[0]),
        synthetic::glslc(&[shader(FRAGMENT), shader(VERTEX)]),
    ] {
        let new = filler(&all(&file)[0].shader, 40);
        let (mut compiler, mut outcomes) = (Compiler::new(), [0, 0]);
        let used = (0..file.len() - 4).step_by(4).filter(|&at| file[at..at + 4] != [0; 4]);
        for (at, damage) in used.flat_map(|at| [0, 0x48, 0xFFFF_FFF8].map(|damage| (at, damage))) {
            let damaged = Image(file.clone()).words(at, &[damage]).done();
            let Ok(container) = Container::parse(&damaged) else { continue };
            let result = compiler.replace(&container, 0, &new);
            outcomes[usize::from(result.is_ok())] += 1;
            if let Ok(replaced) = result {
                assert_eq!(shader(&replaced.bytes).constants, new.constants);
            }
        }
        assert!(!outcomes.contains(&0));
    }
}

#[track_caller]
fn assert_refused(file: &[u8], number: usize, text: &str, cause: &str) {
    let error = replace(file, number, &shader(&maxwell::assemble(text).unwrap())).unwrap_err();
    assert!(error.kind() == ErrorKind::Environment && error.message().contains(cause), "{error}");
}

#[test]
fn a_program_may_need_only_what_the_container_records() {
    let file = archive(9, false);
    let vertex = |code: &str| {
        format!(".stage vertex\n.driver nvn\n.output a[0x70].x\n{code}\nAST a[0x70], R0;\nEXIT;")
    };
    let sample = |index| format!("MOV R0, RZ; MOV R1, RZ; TEX.LZ R0, R0, RZ, {index}, 2D, 0x1;");
    for recorded in ["MOV R0, c[5][0x9c];", "MOV R0, c[0][0x640];", &sample(8 + 2 * 18)] {
        replace(&file, 0, &shader(&maxwell::assemble(&vertex(recorded)).unwrap())).unwrap();
    }
    assert_refused(&file, 0, &vertex("MOV R0, c[5][0xa0];"), "records only 160 bytes");
    assert_refused(&file, 0, &vertex("MOV R0, c[4][0x10];"), "uniform block 1 (c[4])");
    assert_refused(&file, 0, &vertex(&sample(8 + 2 * 3)), "sampler 3 (c[2][0x38])");
    assert_refused(&file, 0, &vertex(".input a[0xd0].x\nALD R0, a[0xd0];"), "input at location 5");
    assert_refused(&file, 1, &vertex("MOV R0, RZ;"), "a vertex program cannot replace a fragment");
    assert_refused(&file, 99, &vertex("MOV R0, RZ;"), "no program 99");
    assert_refused(
        &file,
        6,
        ".driver nvn\n.workgroup_size 3 1 1\nEXIT;",
        "records a workgroup size",
    );
}

#[test]
fn a_program_must_suit_its_driver_and_the_stage_before_it() {
    let file = synthetic::overlay_bundle(&shader(VERTEX), &shader(FRAGMENT));
    let reads = ".stage fragment\n.input a[0xd0].x flat\nIPA.CONSTANT R0, a[0xd0];\nEXIT;";
    assert_refused(&file, 1, reads, "location 5, which the stage before it does not write");
    let error = replace(&file, 1, &shader(FRAGMENT)).unwrap_err();
    assert!(error.message().contains("sampler 18 (c[0][0x6d8]) where deko3d keeps it"), "{error}");
    let bare = Shader::from_code(Stage::Fragment, shader(FRAGMENT).code);
    assert!(replace(&file, 1, &bare).unwrap_err().message().contains("no header"));
    let code_alone = synthetic::nvn(&shader(VERTEX)).1;
    assert!(replace(&code_alone, 0, &shader(VERTEX)).unwrap_err().message().contains("control"));
}

#[test]
fn the_command_writes_both_files_of_a_pair_and_never_an_input() {
    let (control, code) = synthetic::nvn(&shader(SWITCH));
    let mut new = filler(&shader(SWITCH), 200);
    new.driver = Driver::Nvn;
    let files =
        [("a_control.bin", &control), ("a_bytecode.bin", &code), ("new.dksh", &new.to_dksh())];
    let scratch = Scratch::with(&files.map(|(name, bytes)| (name, &bytes[..])));
    scratch.succeed("replace a_bytecode.bin new.dksh -o b_bytecode.bin");
    let (new_control, new_code) = (scratch.read("b_control.bin"), scratch.read("b_bytecode.bin"));
    let pair = Container::nvn_pair(&new_control, &new_code).unwrap();
    assert_eq!(pair.programs[0].as_ref().unwrap().shader.to_dksh(), new.to_dksh());
    assert_eq!((pair.format, &new_control[..0x18]), (Format::NvnPair, &control[..0x18]));

    scratch.succeed("replace a_bytecode.bin a_bytecode.bin -o code --out-control control");
    assert_eq!((scratch.read("control"), scratch.read("code")), (control.clone(), code.clone()));
    scratch.fail("replace a_bytecode.bin new.dksh -o code", "--out-control");
    for output in ["a_bytecode.bin", "x --out-control a_control.bin", "new.dksh --out-control y"] {
        scratch.fail(&format!("replace a_bytecode.bin new.dksh -o {output}"), "one of the inputs");
    }
    assert_eq!((scratch.read("a_control.bin"), scratch.read("a_bytecode.bin")), (control, code));
}

#[test]
fn the_command_takes_assembly_and_needs_one_program_chosen() {
    let file = archive(9, false);
    let text =
        b".stage vertex\r\n.output a[0x70].x\r\nMOV R0, c[5][0x10];\r\nAST a[0x70], R0;\r\nEXIT;";
    let scratch =
        Scratch::with(&[("a.bfsha", &file), ("new.sass", text), ("x.frag", b"void main(){}")]);
    scratch.fail("replace a.bfsha new.sass -o b.bfsha", "there are 7 programs");
    scratch.fail("replace a.bfsha --program 1 new.sass -o b.bfsha", "no fragment program");
    scratch.fail("replace a.bfsha --program 0 x.frag -o b.bfsha", "its name says fragment");
    let undeclared =
        b".stage vertex\n.registers 4\n.output a[0x70].x\nMOV R40, RZ;\nAST a[0x70], R40;\nEXIT;";
    std::fs::write(scratch.0.join("bad.sass"), undeclared).unwrap();
    scratch.fail("replace a.bfsha --program 0 bad.sass -o b.bfsha", "R40");
    let chosen = "replace a.bfsha --option fog=linear --stage vert new.sass -o b.bfsha";
    scratch.fail(chosen, "say so with --driver");
    scratch.succeed(&format!("{chosen} --driver nvn"));
    let new =
        maxwell::assemble(&String::from_utf8_lossy(text).replacen('\n', "\n.driver nvn\n", 1))
            .unwrap();
    assert_only_one_changed(&file, &scratch.read("b.bfsha"), 2, &shader(&new));
    assert!(scratch.succeed("replace a.bfsha --program 3 a.bfsha -o -") == file);
}
